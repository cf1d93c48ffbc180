// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of the shape that an op declares.

func.func @f() {
  // expected-error@+1 {{requires zero results}}
  %r = "fir.unreachable"() : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires one result}}
  "fir.undefined"() : () -> ()
  return
}

// -----

func.func @f(%a: !fir.boxchar<1>) {
  // expected-error@+1 {{expected 2 results}}
  %r = "fir.unboxchar"(%a) : (!fir.boxchar<1>) -> index
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires 1 successor but found 0}}
  "cf.br"() : () -> ()
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{requires zero operands}}
  %r = "fir.undefined"(%a) : (i32) -> i32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires a single operand}}
  %r = "fir.load"() : () -> i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{expected 2 operands, but found 1}}
  "fir.store"(%a) : (i32) -> ()
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{requires zero regions}}
  %r = "fir.convert"(%a) ({}) : (i32) -> i32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires one region}}
  "fir.do_concurrent"() : () -> ()
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{expected 2 regions}}
  "fir.if"(%a) : (i1) -> ()
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{region #0 ('thenRegion') failed to verify constraint: region with 1 blocks}}
  "fir.if"(%a) ({}, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{region #0 should have no arguments}}
  "fir.if"(%a) ({
  ^bb0(%x: i32):
    fir.result
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{expects region #0 to have 0 or 1 blocks}}
  "fir.if"(%a) ({
    fir.result
  ^bb1:
    fir.result
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{expects a non-empty block}}
  "fir.if"(%a) ({
  ^bb0:
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+2 {{expects regions to end with 'fir.result', found 'fir.unreachable'}}
  // expected-note@+1 {{in custom textual format, the absence of terminator implies 'fir.result'}}
  "fir.if"(%a) ({
    fir.unreachable
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%a: !fir.box<i32>, %b: f32) {
  // expected-error@+1 {{expected 3 results}}
  %r = fir.box_dims %a, %b : (!fir.box<i32>, f32) -> index
  return
}

// -----

func.func @f(%a: !fir.box<i32>, %b: f32) {
  // expected-error@+1 {{operand #1 must be any integer, but got 'f32'}}
  %r:3 = fir.box_dims %a, %b : (!fir.box<i32>, f32) -> (index, index, index)
  return
}

// -----

func.func @f(%a: () -> (), %b: !fir.ref<i32>, %c: !fir.ref<i32>) {
  // expected-error@+1 {{operand group starting at #1 requires 0 or 1 element, but found 2}}
  %r = "fir.emboxproc"(%a, %b, %c) : (() -> (), !fir.ref<i32>, !fir.ref<i32>) -> !fir.boxproc<() -> ()>
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{'operandSegmentSizes' attribute cannot have negative elements}}
  %r = "fir.alloca"(%a) <{in_type = i32, operandSegmentSizes = array<i32: -1, 2>}> : (index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: i32, %b: i64) {
  // expected-error@+1 {{requires all operands to have the same type}}
  %r = "arith.cmpi"(%a, %b) <{predicate = 0}> : (i32, i64) -> i1
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{must be the last operation in the parent block}}
  fir.unreachable
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{operation with block successors must terminate its parent block}}
  cf.br ^end
  fir.unreachable
^end:
  return
}

// -----

// expected-error@+1 {{empty block: expect at least a terminator}}
func.func @f() {
  cf.br ^end
^end:
}

// -----

// expected-error@+1 {{entry block of region may not have predecessors}}
func.func @f() {
^start:
  cf.br ^start
}

// -----

func.func @f() {
  // expected-error@+1 {{symbol's parent must have the SymbolTable trait}}
  fir.global @x : i32
  return
}

// -----

// expected-error@+1 {{visibility expected to be one of ["public", "private", "nested"], but got "hidden"}}
"func.func"() <{function_type = () -> (), sym_name = "f", sym_visibility = "hidden"}> ({}) : () -> ()

// -----

%x = fir.undefined i32
// expected-note@+1 {{required by region isolation constraints}}
func.func @f() -> i32 {
  // expected-error@+1 {{using value defined outside the region}}
  return %x : i32
}

// -----

// expected-note@+1 {{prior use here}}
func.func @f(%a: i32) {
  // expected-error@+1 {{use of value '%a' expects different type than prior uses: 'i64' vs 'i32'}}
  %r = fir.convert %a : (i64) -> i32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{use of undeclared SSA value name}}
  %r = fir.convert %nowhere : (i64) -> i32
  return
}

// -----

func.func @f() {
  // expected-note@+1 {{previously defined here}}
  %r = fir.undefined i32
  // expected-error@+1 {{redefinition of SSA value '%r'}}
  %r = fir.undefined i32
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{custom op 'fir.negate' is unknown}}
  %r = fir.negate %a : i32
  return
}
