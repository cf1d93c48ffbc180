// RUN: firlab opt --split-input-file --verify-diagnostics --strict-fir-volatile-verifier %s
// Each part breaks one rule of volatility.

func.func @f(%a: !fir.ref<i32, volatile>) {
  // expected-error@+1 {{this conversion does not preserve volatility: '!fir.ref<i32, volatile>' / '!fir.ref<i32>'}}
  %r = fir.convert %a : (!fir.ref<i32, volatile>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<i32, volatile>) {
  // expected-error@+1 {{cannot convert between volatile and non-volatile types: '!fir.ref<i32, volatile>' '!fir.box<i32>'}}
  %r = fir.embox %a : (!fir.ref<i32, volatile>) -> !fir.box<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>, volatile>) {
  // expected-error@+1 {{volatility mismatch between memref and result type memref type: '!fir.ref<!fir.type<t{k:i32}>, volatile>' result type: '!fir.ref<i32>'}}
  %r = hlfir.designate %a{"k"} : (!fir.ref<!fir.type<t{k:i32}>, volatile>) -> !fir.ref<i32>
  return
}
