// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of arith, math and complex.

func.func @f() {
  // expected-error@+1 {{failed to verify that all of {value, result} have same type}}
  %r = "arith.constant"() <{value = 1 : i32}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{integer return type must be signless}}
  %r = arith.constant 1 : ui32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{value must be an integer, float, or elements attribute}}
  %r = arith.constant "a" : i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{operand type 'i32' and result type 'i32' are cast incompatible}}
  %r = arith.extsi %a : i32 to i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{operand type 'f32' and result type 'f64' are cast incompatible}}
  %r = arith.truncf %a : f32 to f64
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{operand type 'i32' and result type 'i64' are cast incompatible}}
  %r = arith.index_cast %a : i32 to i64
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{operand type 'i32' and result type 'f64' are cast incompatible}}
  %r = arith.bitcast %a : i32 to f64
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{requires the same shape for all operands and results}}
  %r = arith.sitofp %a : i32 to vector<2xf64>
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  // expected-error@+1 {{failed to verify that result type has i1 element type and same shape as operands}}
  %r = "arith.cmpi"(%a, %b) <{predicate = 1}> : (i32, i32) -> vector<2xi1>
  return
}

// -----

func.func @f(%a: i32, %b: i64) {
  // expected-error@+1 {{requires the same type for all operands and results}}
  %r = "arith.addi"(%a, %b) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%a: vector<3xi1>, %b: vector<2xi32>, %c: vector<2xi32>) {
  // expected-error@+1 {{failed to verify that condition is signless i1 or has matching shape}}
  %r = "arith.select"(%a, %b, %c) : (vector<3xi1>, vector<2xi32>, vector<2xi32>) -> vector<2xi32>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{failed to verify that result type has i1 element type and same shape as operands}}
  %r = "math.isnan"(%a) : (f32) -> vector<2xi1>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires 'value' to be a complex constant, represented as array of two values}}
  %r = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires attribute's elements to be float or integer attributes}}
  %r = complex.constant [1.0, "a"] : complex<f64>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires attribute's element types ('f64', 'f64') to match the element type of the op's return type ('f32')}}
  %r = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%a: complex<f32>) {
  // expected-error@+1 {{failed to verify that complex element type matches result type}}
  %r = "complex.re"(%a) : (complex<f32>) -> f64
  return
}

// -----

func.func @f(%a: f32, %b: f32) {
  // expected-error@+1 {{failed to verify that complex element type matches real operand type}}
  %r = "complex.create"(%a, %b) : (f32, f32) -> complex<f64>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{custom op 'complex.add' invalid kind of type specified: expected builtin.complex, but found 'f32'}}
  %r = complex.add %a, %a : f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{requires that either input or output has a complex type}}
  %r = complex.bitcast %a : f32 to i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{casting bitwidths do not match}}
  %r = complex.bitcast %a : f32 to complex<f32>
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{operand must be int/float/complex}}
  %r = complex.bitcast %a : index to complex<f32>
  return
}

// -----

func.func @f(%a: complex<f32>) {
  // expected-error@+1 {{result must be int/float/complex}}
  %r = complex.bitcast %a : complex<f32> to index
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{custom op 'arith.cmpi' 'lhs' must be signless-integer-like, but got 'f32'}}
  %r = arith.cmpi eq, %a, %a : f32
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{custom op 'arith.select' expected 3 operands}}
  %r = arith.select %a, %a : i1
  return
}

// -----

func.func @f() {
  %r = arith.constant 1.5 : i32
  // expected-error@+1 {{floating point value not valid for specified type}}
  return
}
