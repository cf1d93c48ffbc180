// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of constants, conversions and calls.

func.func @f(%a: f64) {
  // expected-error@+1 {{invalid type conversion'f64' / '!fir.ref<f64>'}}
  %r = fir.convert %a : (f64) -> !fir.ref<f64>
  return
}

// -----

func.func @f(%a: !fir.logical<4>) {
  // expected-error@+1 {{invalid type conversion'!fir.logical<4>' / 'f32'}}
  %r = fir.convert %a : (!fir.logical<4>) -> f32
  return
}

// -----

func.func @f(%a: !fir.box<i32>) {
  // expected-error@+1 {{invalid type conversion'!fir.box<i32>' / '!fir.class<i32>'}}
  %r = fir.convert %a : (!fir.box<i32>) -> !fir.class<i32>
  return
}

// -----

func.func @f(%a: !fir.vector<2:f32>) {
  // expected-error@+1 {{invalid type conversion'!fir.vector<2:f32>' / 'vector<2xi32>'}}
  %r = fir.convert %a : (!fir.vector<2:f32>) -> vector<2xi32>
  return
}

// -----

func.func @f(%a: !fir.ref<i32>) {
  // expected-error@+1 {{types must be identical except for volatility '!fir.ref<i32>' / '!fir.ref<f32, volatile>'}}
  %r = fir.volatile_cast %a : (!fir.ref<i32>) -> !fir.ref<f32, volatile>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{size must be non-negative}}
  %r = "fir.string_lit"() {size = -1, value = "a"} : () -> !fir.char<1>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{values in initializer must be integers}}
  %r = fir.string_lit [1.0](1) : !fir.char<2>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{has unexpected attribute}}
  %r = "fir.string_lit"() {size = 1, xlist = "a"} : () -> !fir.char<2>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{custom op 'fir.string_lit' found an invalid constant}}
  %r = fir.string_lit 1(1) : !fir.char<2>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{custom op 'fir.string_lit' must have character type}}
  %r = fir.string_lit "a"(1) : i32
  return
}

// -----

func.func @f(%a: !fir.array<?xi32>, %b: i32) {
  // expected-error@+1 {{must have constant shape and size}}
  %r = fir.insert_on_range %a, %b from (0) to (1) : (!fir.array<?xi32>, i32) -> !fir.array<?xi32>
  return
}

// -----

func.func @f(%a: !fir.array<4xi32>, %b: i32) {
  // expected-error@+1 {{has uneven number of values in ranges}}
  %r = "fir.insert_on_range"(%a, %b) <{coor = dense<0> : tensor<3xindex>}> : (!fir.array<4xi32>, i32) -> !fir.array<4xi32>
  return
}

// -----

func.func @f(%a: !fir.array<4xi32>, %b: i32) {
  // expected-error@+1 {{negative range bound}}
  %r = fir.insert_on_range %a, %b from (-1) to (1) : (!fir.array<4xi32>, i32) -> !fir.array<4xi32>
  return
}

// -----

func.func @f(%a: !fir.array<4x4xi32>, %b: i32) {
  // expected-error@+1 {{empty range}}
  %r = fir.insert_on_range %a, %b from (0, 2) to (3, 1) : (!fir.array<4x4xi32>, i32) -> !fir.array<4x4xi32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{attribute 'in_type' failed to satisfy constraint: Fortran surface type}}
  %r = fir.type_desc !fir.ref<i32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{must be !fir.tdesc type}}
  %r = "fir.type_desc"() <{in_type = !fir.type<t{k:i32}>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{wrapped type mismatched}}
  %r = "fir.type_desc"() <{in_type = !fir.type<t{k:i32}>}> : () -> !fir.tdesc<i32>
  return
}

// -----

func.func @f(%a: !fir.class<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{pass_arg_pos must be smaller than the number of operands}}
  fir.dispatch "p"(%a : !fir.class<!fir.type<t{k:i32}>>) (%a : !fir.class<!fir.type<t{k:i32}>>) {pass_arg_pos = 1 : i32}
  return
}

// -----

func.func @f(%a: !fir.class<!fir.type<t{k:i32}>>, %b: i32) {
  // expected-error@+1 {{pass_arg_pos must be a polymorphic operand}}
  fir.dispatch "p"(%a : !fir.class<!fir.type<t{k:i32}>>) (%b : i32) {pass_arg_pos = 0 : i32}
  return
}
