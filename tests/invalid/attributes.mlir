// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of attributes and properties.

func.func @f(%a: !fir.ref<i32>) {
  // expected-error@+1 {{custom op 'fir.declare' 'fir.declare' op attribute 'uniq_name' failed to satisfy constraint: An Attribute containing a string}}
  %r = fir.declare %a {uniq_name = 1} : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  // expected-error@+1 {{attribute 'predicate' failed to satisfy constraint: allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}
  %r = "arith.cmpi"(%a, %b) {predicate = "eq"} : (i32, i32) -> i1
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  // expected-error@+1 {{invalid properties {predicate = 77 : i64} for op arith.cmpi: Invalid attribute `predicate` in property conversion: 77 : i64}}
  %r = "arith.cmpi"(%a, %b) <{predicate = 77}> : (i32, i32) -> i1
  return
}

// -----

func.func @f(%a: i32, %b: i32) {
  // expected-error@+1 {{requires attribute 'predicate'}}
  %r = "arith.cmpi"(%a, %b) : (i32, i32) -> i1
  return
}

// -----

func.func @f(%a: !fir.shape<1>) {
  // expected-error@+1 {{attribute 'dim' failed to satisfy constraint: index attribute}}
  %r = "hlfir.get_extent"(%a) <{dim = 0 : i32}> : (!fir.shape<1>) -> index
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{invalid properties {exact} for op fir.convert: this operation does not support properties}}
  %r = "fir.convert"(%a) <{exact}> : (i32) -> i64
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{invalid properties 1 : i64 for op fir.alloca: expected DictionaryAttr to set properties}}
  %r = "fir.alloca"() <1> : () -> !fir.ref<i32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{invalid properties {in_type = i32, operandSegmentSizes = array<i32: 0>} for op fir.alloca: size mismatch in attribute conversion: 1 vs 2}}
  %r = "fir.alloca"() <{in_type = i32, operandSegmentSizes = array<i32: 0>}> : () -> !fir.ref<i32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{invalid properties {in_type = i32, operandSegmentSizes = 0 : i64} for op fir.alloca: expected DenseI32ArrayAttr for key `value`}}
  %r = "fir.alloca"() <{in_type = i32, operandSegmentSizes = 0}> : () -> !fir.ref<i32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{operand count (0) does not match with the total size (1) specified in attribute 'operandSegmentSizes'}}
  %r = "fir.alloca"() <{in_type = i32, operandSegmentSizes = array<i32: 1, 0>}> : () -> !fir.ref<i32>
  return
}
