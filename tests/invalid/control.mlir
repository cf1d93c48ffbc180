// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of blocks, branches and scf.

func.func @f() {
  // expected-error@+1 {{expected 1 or more operands, but found 0}}
  "cf.cond_br"()[^end, ^end] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : () -> ()
^end:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%a)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<[1, 2]> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{'flag' type ('i32') should match case value type ('i64')}}
  "cf.switch"(%a)[^end, ^end] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %a weights([1]), ^end, ^end
^end:
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{branch has 0 operands for successor #0, but target block has 1}}
  cf.br ^end
^end(%k: i32):
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{type mismatch for bb argument #0 of successor #0}}
  cf.br ^end(%a : f32)
^end(%k: i32):
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{reference to an undefined block}}
  cf.br ^missing
^end:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{operand #0 does not dominate this use}}
  %r = arith.addi %later, %a : i32
  // expected-note@+1 {{operand defined here (op in the same block)}}
  %later = arith.muli %a, %a : i32
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{block with no terminator, has %0 = "fir.undefined"() : () -> i32}}
  %r = fir.undefined i32
}

// -----

// expected-note@+1 {{see existing symbol definition here}}
fir.global @x : i32
// expected-error@+1 {{redefinition of symbol named 'x'}}
func.func private @x()

// -----

func.func @f() {
  // expected-error@+1 {{expects parent op to be one of 'fir.if, fir.do_loop, fir.iterate_while'}}
  fir.result
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{mismatch in number of loop-carried values and defined values}}
  %r = "scf.for"(%a, %a, %a) ({
  ^bb0(%i: index):
    scf.yield
  }) : (index, index, index) -> i32
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{expected induction variable to be same type as bounds and step}}
  "scf.for"(%a, %a, %a) ({
  ^bb0(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{different number of inits and region iter_args: 0 != 1}}
  "scf.for"(%a, %a, %a) ({
  ^bb0(%i: index, %j: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%a: index, %b: i32) {
  // expected-error@+1 {{0-th region iter_arg and 0-th yielded value have different type: 'i32' != 'index'}}
  %r = scf.for %i = %a to %a step %a iter_args(%j = %b) -> (i32) {
    scf.yield %a : index
  }
  return
}

// -----

func.func @f(%a: index, %b: i32) {
  // expected-error@+1 {{along control flow edge from Operation scf.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  %r = scf.for %i = %a to %a step %a iter_args(%j = %b) -> (i32) {
    // expected-note@+1 {{region branch point}}
    scf.yield
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{must have an else block if defining values}}
  %r = scf.if %a -> i1 {
    scf.yield %a : i1
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{along control flow edge from Operation scf.yield to parent: successor operand type #0 'i1' should match successor input type #0 'i32'}}
  %r = scf.if %a -> i32 {
    // expected-note@+1 {{region branch point}}
    scf.yield %a : i1
  } else {
    scf.yield %a : i1
  }
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{expects the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note@+1 {{terminator here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{expects the 'after' region to terminate with 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%a)
  } do {
    // expected-note@+1 {{terminator here}}
    scf.condition(%a)
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{along control flow edge from Operation scf.condition to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    // expected-note@+1 {{region branch point}}
    scf.condition(%a) %a : i1
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{region needs to have at least one block}}
  scf.execute_region {
  }
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{region cannot have any arguments}}
  scf.execute_region {
  ^bb0(%i: i32):
    scf.yield
  }
  return
}
