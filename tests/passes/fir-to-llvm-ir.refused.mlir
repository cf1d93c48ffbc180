// RUN: firlab opt --split-input-file --verify-diagnostics --fir-to-llvm-ir %s

func.func @overflows() {
  %n = arith.constant 4611686018427387904 : index
  // expected-error@+1 {{its size does not fit in 63 bits}}
  %0 = fir.allocmem !fir.array<?xf64>, %n
  return
}

// -----

func.func @too_early(%c: i1) {
  // expected-error@+1 {{failed to legalize operation 'fir.if'}}
  fir.if %c {
  }
  return
}

// -----

func.func @undescribed(%x: !fir.ref<!fir.type<_QMmTt{i:i32}>>) {
  // expected-error@+1 {{runtime derived type info descriptor was not generated for m::t}}
  %0 = fir.embox %x : (!fir.ref<!fir.type<_QMmTt{i:i32}>>) -> !fir.box<!fir.type<_QMmTt{i:i32}>>
  return
}
