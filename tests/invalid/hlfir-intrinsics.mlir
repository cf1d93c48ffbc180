// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of transformational intrinsics.

func.func @f(%a: !hlfir.expr<6x2x!fir.logical<4>>, %b: i32) {
  // expected-error@+1 {{result must be an array}}
  %r = hlfir.any %a dim %b : (!hlfir.expr<6x2x!fir.logical<4>>, i32) -> !hlfir.expr<!fir.logical<4>>
  return
}

// -----

func.func @f(%a: !hlfir.expr<6x2x!fir.logical<4>>, %b: i32) {
  // expected-error@+1 {{result rank must be one less than MASK}}
  %r = hlfir.all %a dim %b : (!hlfir.expr<6x2x!fir.logical<4>>, i32) -> !hlfir.expr<6x2x!fir.logical<4>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.logical<4>>>) {
  // expected-error@+1 {{result must be of logical type}}
  %r = hlfir.any %a : (!fir.box<!fir.array<?x!fir.logical<4>>>) -> i32
  return
}

// -----

func.func @f(%a: !hlfir.expr<3x3x3x!fir.logical<4>>, %b: i32) {
  // expected-error@+1 {{result rank must be one less than MASK}}
  %r = hlfir.count %a dim %b : (!hlfir.expr<3x3x3x!fir.logical<4>>, i32) -> !hlfir.expr<3xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3x!fir.logical<4>>, %b: i32) {
  // expected-error@+1 {{result must be of numerical array type}}
  %r = hlfir.count %a dim %b : (!hlfir.expr<3x!fir.logical<4>>, i32) -> !hlfir.expr<1xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3x!fir.logical<4>>) {
  // expected-error@+1 {{result must be of numerical scalar type}}
  %r = hlfir.count %a : (!hlfir.expr<3x!fir.logical<4>>) -> !fir.logical<4>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?x?x?xf64>, %b: i32) {
  // expected-error@+1 {{result rank must be one less than ARRAY}}
  %r = hlfir.product %a dim %b : (!hlfir.expr<?x?x?xf64>, i32) -> !hlfir.expr<?xf64>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?x?xf64>) {
  // expected-error@+1 {{result must be of numerical scalar type}}
  %r = hlfir.maxval %a : (!hlfir.expr<?x?xf64>) -> !hlfir.expr<?xf64>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3x2x!fir.char<1,5>>, %b: i32) {
  // expected-error@+1 {{result must be an array}}
  %r = hlfir.minval %a dim %b : (!hlfir.expr<3x2x!fir.char<1,5>>, i32) -> !hlfir.expr<!fir.char<1,5>>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3x2x!fir.char<1,5>>) {
  // expected-error@+1 {{result must be scalar character}}
  %r = hlfir.minval %a : (!hlfir.expr<3x2x!fir.char<1,5>>) -> !hlfir.expr<3x!fir.char<1,5>>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?xf32>, %b: i32) {
  // expected-error@+1 {{result must be scalar integer}}
  %r = hlfir.minloc %a dim %b : (!hlfir.expr<?xf32>, i32) -> !hlfir.expr<1xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?xf32>) {
  // expected-error@+1 {{result must be of numerical expr type}}
  %r = hlfir.maxloc %a : (!hlfir.expr<?xf32>) -> i32
  return
}

// -----

func.func @f(%a: !hlfir.expr<?xf32>) {
  // expected-error@+1 {{result must have integer elements}}
  %r = hlfir.maxloc %a : (!hlfir.expr<?xf32>) -> !hlfir.expr<1xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?x?xf32>, %b: i32) {
  // expected-error@+1 {{result rank must be one less than ARRAY}}
  %r = hlfir.maxloc %a dim %b : (!hlfir.expr<?x?xf32>, i32) -> !hlfir.expr<?x?xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?x?xf32>) {
  // expected-error@+1 {{result rank must be 1}}
  %r = hlfir.minloc %a : (!hlfir.expr<?x?xf32>) -> !hlfir.expr<2x1xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xf32>, %b: !hlfir.expr<2x2xf32>) {
  // expected-error@+1 {{both arrays must have rank 1}}
  %r = hlfir.dot_product %a %b : (!hlfir.expr<4xf32>, !hlfir.expr<2x2xf32>) -> f32
  return
}

// -----

func.func @f(%a: !hlfir.expr<4xi32>, %b: !hlfir.expr<4xi32>) {
  // expected-error@+1 {{the result must be of scalar numerical or logical type}}
  %r = hlfir.dot_product %a %b : (!hlfir.expr<4xi32>, !hlfir.expr<4xi32>) -> !hlfir.expr<4xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3x3x3xf32>, %b: !hlfir.expr<3xf32>) {
  // expected-error@+1 {{array must have either rank 1 or rank 2}}
  %r = hlfir.matmul %a %b : (!hlfir.expr<3x3x3xf32>, !hlfir.expr<3xf32>) -> !hlfir.expr<3xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3xf32>, %b: !hlfir.expr<3xf32>) {
  // expected-error@+1 {{at least one array must have rank 2}}
  %r = hlfir.matmul %a %b : (!hlfir.expr<3xf32>, !hlfir.expr<3xf32>) -> !hlfir.expr<1xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<2x3xf32>, %b: !hlfir.expr<3x4x!fir.logical<4>>) {
  // expected-error@+1 {{if one array is logical, so should the other be}}
  %r = hlfir.matmul %a %b : (!hlfir.expr<2x3xf32>, !hlfir.expr<3x4x!fir.logical<4>>) -> !hlfir.expr<2x4xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3xf64>, %b: !hlfir.expr<3x4xf64>) {
  // expected-error@+1 {{array must have either rank 1 or rank 2}}
  %r = hlfir.matmul_transpose %a %b : (!hlfir.expr<3xf64>, !hlfir.expr<3x4xf64>) -> !hlfir.expr<4xf64>
  return
}

// -----

func.func @f(%a: !hlfir.expr<3xf64>) {
  // expected-error@+1 {{input and output arrays should have rank 2}}
  %r = hlfir.transpose %a : (!hlfir.expr<3xf64>) -> !hlfir.expr<3xf64>
  return
}

// -----

func.func @f(%a: !hlfir.expr<9xi32>, %b: i32) {
  // expected-error@+1 {{input and output arrays should have the same element type}}
  %r = hlfir.cshift %a %b : (!hlfir.expr<9xi32>, i32) -> !hlfir.expr<9xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<9xi32>, %b: i32) {
  // expected-error@+1 {{input and output arrays should have the same rank}}
  %r = hlfir.cshift %a %b : (!hlfir.expr<9xi32>, i32) -> !hlfir.expr<9x1xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?x9xi32>, %b: i32) {
  // expected-error@+1 {{output array's shape conflicts with the input array's shape}}
  %r = hlfir.cshift %a %b : (!hlfir.expr<?x9xi32>, i32) -> !hlfir.expr<4x8xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<9x2xi32>, %b: !hlfir.expr<9x2xi32>) {
  // expected-error@+1 {{SHIFT's rank must be 1 less than the input array's rank}}
  %r = hlfir.cshift %a %b : (!hlfir.expr<9x2xi32>, !hlfir.expr<9x2xi32>) -> !hlfir.expr<9x2xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<9xi32>, %b: i32, %c: f32) {
  // expected-error@+1 {{ARRAY and BOUNDARY operands must have the same element type}}
  %r = hlfir.eoshift %a %b boundary %c : (!hlfir.expr<9xi32>, i32, f32) -> !hlfir.expr<9xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<9xi32>, %b: i32, %c: !hlfir.expr<9xi32>) {
  // expected-error@+1 {{BOUNDARY's rank must be 1 less than the input array's rank}}
  %r = hlfir.eoshift %a %b boundary %c : (!hlfir.expr<9xi32>, i32, !hlfir.expr<9xi32>) -> !hlfir.expr<9xi32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<12xf32>, %b: !hlfir.expr<1xi32>) {
  // expected-error@+1 {{ARRAY and the result must have the same element type}}
  %r = hlfir.reshape %a %b : (!hlfir.expr<12xf32>, !hlfir.expr<1xi32>) -> !hlfir.expr<?xf64>
  return
}

// -----

func.func @f(%a: !fir.class<!fir.array<?x!fir.type<t{k:i32}>>>, %b: !hlfir.expr<1xi32>) {
  // expected-error@+1 {{ARRAY must be polymorphic iff result is polymorphic}}
  %r = hlfir.reshape %a %b : (!fir.class<!fir.array<?x!fir.type<t{k:i32}>>>, !hlfir.expr<1xi32>) -> !hlfir.expr<?x!fir.type<t{k:i32}>>
  return
}

// -----

func.func @f(%a: !hlfir.expr<12xf32>, %b: !hlfir.expr<2x1xi32>) {
  // expected-error@+1 {{SHAPE must be an array of rank 1}}
  %r = hlfir.reshape %a %b : (!hlfir.expr<12xf32>, !hlfir.expr<2x1xi32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<12xf32>, %b: !hlfir.expr<2xf32>) {
  // expected-error@+1 {{SHAPE must be an integer array}}
  %r = hlfir.reshape %a %b : (!hlfir.expr<12xf32>, !hlfir.expr<2xf32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<12xf32>, %b: !hlfir.expr<?xi32>) {
  // expected-error@+1 {{SHAPE must have known size}}
  %r = hlfir.reshape %a %b : (!hlfir.expr<12xf32>, !hlfir.expr<?xi32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<12xf32>, %b: !hlfir.expr<3xi32>) {
  // expected-error@+1 {{SHAPE's extent must match the result rank}}
  %r = hlfir.reshape %a %b : (!hlfir.expr<12xf32>, !hlfir.expr<3xi32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<12xf32>, %b: !hlfir.expr<1xi32>, %c: !hlfir.expr<2xf64>) {
  // expected-error@+1 {{ARRAY and PAD must be of the same type}}
  %r = hlfir.reshape %a %b pad %c : (!hlfir.expr<12xf32>, !hlfir.expr<1xi32>, !hlfir.expr<2xf64>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<12xf32>, %b: !hlfir.expr<2xi32>, %c: !hlfir.expr<1x2xi32>) {
  // expected-error@+1 {{ORDER must be an array of rank 1}}
  %r = hlfir.reshape %a %b order %c : (!hlfir.expr<12xf32>, !hlfir.expr<2xi32>, !hlfir.expr<1x2xi32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<12xf32>, %b: !hlfir.expr<2xi32>, %c: !hlfir.expr<2xf64>) {
  // expected-error@+1 {{ORDER must be an integer array}}
  %r = hlfir.reshape %a %b order %c : (!hlfir.expr<12xf32>, !hlfir.expr<2xi32>, !hlfir.expr<2xf64>) -> !hlfir.expr<?x?xf32>
  return
}
