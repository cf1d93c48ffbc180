// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of FIR's branches and loops.

func.func @f(%a: f32) {
  // expected-error@+1 {{must be an integer}}
  fir.select %a : f32 [unit, ^end]
^end:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{invalid case alternative}}
  fir.select_rank %a : i32 ["one", ^end]
^end:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{number of cases and targets don't match}}
  "fir.select"(%a)[^end] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [1, unit], target_operand_offsets = array<i32: 0>} : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{must have at least one successor}}
  "fir.select"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [], target_operand_offsets = array<i32>} : (i32) -> ()
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{incorrect number of successor operand groups}}
  "fir.select"(%a)[^end] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [unit], target_operand_offsets = array<i32: 0, 0>} : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{must be an integer, character, or logical}}
  fir.select_case %a : f32 [#fir.point, %a, ^end, unit, ^end]
^end:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{number of conditions and successors don't match}}
  "fir.select_case"(%a)[^end] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [], compare_operand_offsets = array<i32: 0>, target_operand_offsets = array<i32: 0>} : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{incorrect number of compare operand groups}}
  "fir.select_case"(%a)[^end] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [unit], compare_operand_offsets = array<i32>, target_operand_offsets = array<i32: 0>} : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{incorrect select case attribute type}}
  "fir.select_case"(%a)[^end] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [1], compare_operand_offsets = array<i32: 0>, target_operand_offsets = array<i32: 0>} : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{must be a fir.class or fir.box type}}
  fir.select_type %a : !fir.ref<!fir.type<t{k:i32}>> [unit, ^end]
^end:
  return
}

// -----

func.func @f(%a: !fir.box<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{selector must be polymorphic}}
  fir.select_type %a : !fir.box<!fir.type<t{k:i32}>> [unit, ^end]
^end:
  return
}

// -----

func.func @f(%a: !fir.class<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{default must be the last attribute}}
  fir.select_type %a : !fir.class<!fir.type<t{k:i32}>> [unit, ^end, #fir.type_is<!fir.type<t{k:i32}>>, ^end]
^end:
  return
}

// -----

func.func @f(%a: !fir.class<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{invalid type-case alternative}}
  fir.select_type %a : !fir.class<!fir.type<t{k:i32}>> [1, ^end]
^end:
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{expected body first argument to be an index argument for the induction variable}}
  "fir.do_loop"(%a, %a, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
  ^bb0(%i: i32):
    fir.result
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{unordered loop has no final value}}
  %r = fir.do_loop %i = %a to %a step %a unordered -> index {
    fir.result %i : index
  }
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{mismatch in number of loop-carried values and defined values}}
  %r = "fir.do_loop"(%a, %a, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
  ^bb0(%i: index):
    fir.result %i : index
  }) : (index, index, index) -> index
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{mismatch in number of basic block args and defined values}}
  %r = "fir.do_loop"(%a, %a, %a, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
  ^bb0(%i: index):
    fir.result %i : index
  }) : (index, index, index, index) -> index
  return
}

// -----

func.func @f(%a: index, %b: i32) {
  // expected-error@+1 {{types mismatch between 0th iter operand and defined value}}
  %r = "fir.do_loop"(%a, %a, %a, %b) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
  ^bb0(%i: index, %j: index):
    fir.result %i : index
  }) : (index, index, index, i32) -> index
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{types mismatch between 0th iter region arg and defined value}}
  %r = "fir.do_loop"(%a, %a, %a, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
  ^bb0(%i: index, %j: i32):
    fir.result %i : index
  }) : (index, index, index, index) -> index
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{mismatch in number of reduction variables and reduction attributes}}
  %r = "fir.do_loop"(%a, %a, %a, %a, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>}> ({
  ^bb0(%i: index, %j: index):
    fir.result %i : index
  }) : (index, index, index, index, index) -> index
  return
}

// -----

func.func @f(%a: index, %b: i1) {
  // expected-error@+1 {{expected body second argument to be an index argument for the induction variable}}
  %r = "fir.iterate_while"(%a, %a, %a, %b) ({
  ^bb0(%i: index, %go: i32):
    fir.result %b : i1
  }) : (index, index, index, i1) -> i1
  return
}

// -----

func.func @f(%a: index, %b: i1) {
  // expected-error@+1 {{result #0 expected to be i1}}
  %r = "fir.iterate_while"(%a, %a, %a, %b) ({
  ^bb0(%i: index, %go: i1):
    fir.result %a : index
  }) : (index, index, index, i1) -> index
  return
}

// -----

func.func @f(%a: index, %b: i1) {
  // expected-error@+1 {{result #1 expected to be i1}}
  %r:2 = "fir.iterate_while"(%a, %a, %a, %b) <{finalValue}> ({
  ^bb0(%i: index, %go: i1):
    fir.result %a, %a : index, index
  }) : (index, index, index, i1) -> (index, index)
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{must have an else block if defining values}}
  %r = fir.if %a -> (i1) {
    fir.result %a : i1
  }
  return
}

// -----

func.func @f(%a: i1) {
  fir.if %a {
    // expected-error@+1 {{parent of result must have same arity}}
    fir.result %a : i1
  }
  return
}

// -----

func.func @f(%a: index, %b: i32) {
  %r = fir.do_loop %i = %a to %a step %a iter_args(%s = %b) -> (i32) {
    // expected-error@+1 {{types mismatch between result op and its parent}}
    fir.result %a : index
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{expects number of region weights to match number of regions: 1 vs 2}}
  fir.if %a weights([1]) {
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{branch weights cannot all be zero}}
  fir.if %a weights([0, 0]) {
  }
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{must be terminated by 'fir.do_concurrent.loop'}}
  fir.do_concurrent {
    fir.unreachable
  }
  return
}

// -----

func.func @f() {
  fir.do_concurrent {
    // expected-error@+1 {{needs at least one tuple element for lowerBound, upperBound and step}}
    fir.do_concurrent.loop () = () to () step () {
      fir.unreachable
    }
  }
  return
}

// -----

func.func @f(%a: index) {
  fir.do_concurrent {
    // expected-error@+1 {{different number of tuple elements for lowerBound, upperBound or step}}
    "fir.do_concurrent.loop"(%a, %a) <{operandSegmentSizes = array<i32: 1, 0, 1, 0, 0>}> ({
    ^bb0(%i: index):
    }) : (index, index) -> ()
  }
  return
}

// -----

func.func @f(%a: index) {
  fir.do_concurrent {
    // expected-error@+1 {{expects the same number of induction variables: 2 as bound and step values: 1}}
    "fir.do_concurrent.loop"(%a, %a, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
    ^bb0(%i: index, %j: index):
    }) : (index, index, index) -> ()
  }
  return
}

// -----

func.func @f(%a: index) {
  fir.do_concurrent {
    // expected-error@+1 {{expects arguments for the induction variable to be of index type}}
    "fir.do_concurrent.loop"(%a, %a, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
    ^bb0(%i: i32):
    }) : (index, index, index) -> ()
  }
  return
}

// -----

func.func @f(%a: index) {
  fir.do_concurrent {
    // expected-error@+1 {{mismatch in number of reduction variables and reduction attributes}}
    "fir.do_concurrent.loop"(%a, %a, %a, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>}> ({
    ^bb0(%i: index, %j: index):
    }) : (index, index, index, index) -> ()
  }
  return
}
