// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of functions, calls and modules.

// expected-error@+1 {{symbol declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error@+1 {{arguments may only have dialect attributes}}
func.func private @f(i32 {value})

// -----

// expected-error@+1 {{results may only have dialect attributes}}
func.func private @f() -> (i32 {value})

// -----

// expected-error@+1 {{expects argument attribute array to have the same number of elements as the number of function arguments, got 0, but expected 1}}
"func.func"() <{arg_attrs = [], function_type = (i32) -> (), sym_name = "f", sym_visibility = "private"}> ({}) : () -> ()

// -----

// expected-error@+1 {{entry block must have 1 arguments to match function signature}}
"func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  func.return
}) : () -> ()

// -----

// expected-error@+1 {{type of entry block argument #0('f32') must match the type of the corresponding argument in function signature('i32')}}
"func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
^bb0(%a: f32):
  func.return
}) : () -> ()

// -----

func.func @f() -> i32 {
  // expected-error@+1 {{has 0 operands, but enclosing function (@f) returns 1}}
  return
}

// -----

func.func @f(%a: f32) -> i32 {
  // expected-error@+1 {{type of return operand 0 ('f32') doesn't match function result type ('i32') in function @f}}
  return %a : f32
}

// -----

func.func @f() {
  // expected-error@+1 {{'g' does not reference a valid function}}
  func.call @g() : () -> ()
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{incorrect number of operands for callee}}
  func.call @f() : () -> ()
  return
}

// -----

func.func @f(%a: i32, %b: f32) {
  // expected-error@+1 {{operand type mismatch: expected operand type 'f32', but provided 'i32' for operand number 1}}
  func.call @f(%a, %a) : (i32, i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{incorrect number of results for callee}}
  %r = func.call @f() : () -> i32
  return
}

// -----

func.func @f() -> i32 {
  // expected-error@+3 {{result type mismatch at index 0}}
  // expected-note@+2 {{      op result types: 'f32'}}
  // expected-note@+1 {{function result types: 'i32'}}
  %r = call @f() : () -> f32
  fir.unreachable
}

// -----

func.func @f() {
  // expected-error@+1 {{reference to undefined function 'g'}}
  %r = func.constant @g : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{reference to function with mismatched type}}
  %r = func.constant @f : (i32) -> ()
  return
}

// -----

func.func @f(%a: () -> (), %b: i32) {
  // expected-error@+1 {{failed to verify that callee input types match argument types}}
  "func.call_indirect"(%a, %b) : (() -> (), i32) -> ()
  return
}

// -----

func.func @f(%a: () -> ()) {
  // expected-error@+1 {{failed to verify that callee result types match result types}}
  %r = "func.call_indirect"(%a) : (() -> ()) -> i32
  return
}

// -----

// expected-error@+1 {{can only contain attributes with dialect-prefixed names, found: 'fast'}}
module attributes {fast} {
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{expected at least one result for cast operation}}
  "builtin.unrealized_conversion_cast"(%a) : (i1) -> ()
  return
}
