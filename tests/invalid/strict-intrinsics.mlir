// RUN: firlab opt --split-input-file --verify-diagnostics --strict-intrinsic-verifier %s
// Each part breaks one rule of extents, kinds and lengths in intrinsics.

func.func @f(%a: !hlfir.expr<6x2x!fir.logical<4>>, %b: i32) {
  // expected-error@+1 {{result must have the same element type as MASK argument}}
  %r = hlfir.any %a dim %b : (!hlfir.expr<6x2x!fir.logical<4>>, i32) -> !hlfir.expr<?x!fir.logical<1>>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?xf32>) {
  // expected-error@+1 {{result must have the same element type as ARRAY argument}}
  %r = hlfir.product %a : (!hlfir.expr<?xf32>) -> f64
  return
}

// -----

func.func @f(%a: !hlfir.expr<3x!fir.char<1,5>>) {
  // expected-error@+1 {{result must have the same element type as ARRAY argument}}
  %r = hlfir.maxval %a : (!hlfir.expr<3x!fir.char<1,5>>) -> !hlfir.expr<!fir.char<2,5>>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xf32>, %b: !hlfir.expr<6xf32>) {
  // expected-error@+1 {{both arrays must have the same size}}
  %r = hlfir.dot_product %a %b : (!hlfir.expr<4xf32>, !hlfir.expr<6xf32>) -> f32
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xf32>, %b: !hlfir.expr<4x!fir.logical<4>>) {
  // expected-error@+1 {{if one array is logical, so should the other be}}
  %r = hlfir.dot_product %a %b : (!hlfir.expr<4xf32>, !hlfir.expr<4x!fir.logical<4>>) -> f32
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xi32>, %b: !hlfir.expr<4xi32>) {
  // expected-error@+1 {{the result type should be a logical only if the argument types are logical}}
  %r = hlfir.dot_product %a %b : (!hlfir.expr<4xi32>, !hlfir.expr<4xi32>) -> !fir.logical<4>
  return
}

// -----

func.func @f(%a: !hlfir.expr<2x3xf32>, %b: !hlfir.expr<5x4xf32>) {
  // expected-error@+1 {{the last dimension of LHS should match the first dimension of RHS}}
  %r = hlfir.matmul %a %b : (!hlfir.expr<2x3xf32>, !hlfir.expr<5x4xf32>) -> !hlfir.expr<2x4xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<2x3xf32>, %b: !hlfir.expr<3xf32>) {
  // expected-error@+1 {{incorrect result shape}}
  %r = hlfir.matmul %a %b : (!hlfir.expr<2x3xf32>, !hlfir.expr<3xf32>) -> !hlfir.expr<2x1xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3xf32>, %b: !hlfir.expr<3x4xf32>) {
  // expected-error@+1 {{incorrect result shape}}
  %r = hlfir.matmul %a %b : (!hlfir.expr<3xf32>, !hlfir.expr<3x4xf32>) -> !hlfir.expr<3xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<2x3xf64>, %b: !hlfir.expr<3x4xf64>) {
  // expected-error@+1 {{the first dimension of LHS should match the first dimension of RHS}}
  %r = hlfir.matmul_transpose %a %b : (!hlfir.expr<2x3xf64>, !hlfir.expr<3x4xf64>) -> !hlfir.expr<3x4xf64>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3x2xf64>, %b: !hlfir.expr<3xf64>) {
  // expected-error@+1 {{incorrect result shape}}
  %r = hlfir.matmul_transpose %a %b : (!hlfir.expr<3x2xf64>, !hlfir.expr<3xf64>) -> !hlfir.expr<3xf64>
  return
}

// -----

func.func @f(%a: !hlfir.expr<2x7xi16>) {
  // expected-error@+1 {{output shape does not match input array}}
  %r = hlfir.transpose %a : (!hlfir.expr<2x7xi16>) -> !hlfir.expr<7x3xi16>
  return
}

// -----

func.func @f(%a: !hlfir.expr<2x7xi16>) {
  // expected-error@+1 {{input and output arrays should have the same element type}}
  %r = hlfir.transpose %a : (!hlfir.expr<2x7xi16>) -> !hlfir.expr<7x2xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<9xi32>, %b: i32) {
  %dim = arith.constant 0 : i32
  // expected-error@+1 {{DIM must be >= 1}}
  %r = hlfir.cshift %a %b dim %dim : (!hlfir.expr<9xi32>, i32, i32) -> !hlfir.expr<9xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<9xi32>, %b: i32) {
  %dim = arith.constant 2 : i32
  // expected-error@+1 {{DIM must be <= input array's rank}}
  %r = hlfir.cshift %a %b dim %dim : (!hlfir.expr<9xi32>, i32, i32) -> !hlfir.expr<9xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<9x2xi32>, %b: !hlfir.expr<9xi32>) {
  // expected-error@+1 {{SHAPE(ARRAY)(2) must be equal to SHAPE(SHIFT)(1): 2 != 9}}
  %r = hlfir.cshift %a %b : (!hlfir.expr<9x2xi32>, !hlfir.expr<9xi32>) -> !hlfir.expr<9x2xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<9x2xi32>, %b: i32, %c: !hlfir.expr<9xi32>) {
  // expected-error@+1 {{SHAPE(ARRAY)(2) must be equal to SHAPE(BOUNDARY)(1): 2 != 9}}
  %r = hlfir.eoshift %a %b boundary %c : (!hlfir.expr<9x2xi32>, i32, !hlfir.expr<9xi32>) -> !hlfir.expr<9x2xi32>
  return
}
