// RUN: firlab opt --split-input-file --verify-diagnostics=only-expected --strict-intrinsic-verifier %s
// On each part fir-opt 22 reports a second error, which we leave out.

// expected-error@+1 {{expected valid keyword}}
func.func private @f(!fir.type<t{}>)

// -----

func.func @f(%a: !hlfir.expr<5x!fir.char<1,3>>, %b: i32) {
  // expected-error@+1 {{character KIND mismatch}}
  %r = hlfir.cshift %a %b : (!hlfir.expr<5x!fir.char<1,3>>, i32) -> !hlfir.expr<5x!fir.char<4,3>>
  return
}

// -----

func.func @f(%a: !hlfir.expr<5x!fir.char<1,3>>, %b: i32) {
  // expected-error@+1 {{character LEN mismatch}}
  %r = hlfir.cshift %a %b : (!hlfir.expr<5x!fir.char<1,3>>, i32) -> !hlfir.expr<5x!fir.char<1,7>>
  return
}
