// RUN: firlab opt --split-input-file --verify-diagnostics --strict-intrinsic-verifier %s
// On each part fir-opt 22 crashes, fails without a message, or reads past its operands.

func.func @f(%a: !fir.ref<!fir.array<2xf32>>) {
  // expected-error@+1 {{has fewer coordinates than `field_indices` calls for}}
  %r = "fir.coordinate_of"(%a) <{baseType = !fir.ref<!fir.array<2xf32>>, field_indices = array<i32: -2147483648>}> : (!fir.ref<!fir.array<2xf32>>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{custom op 'fir.load' expected a reference type}}
  %r = fir.load %a : i32
  return
}

// -----

func.func @f(%a: !fir.array<3xf32>, %b: index) {
  // expected-error@+1 {{argument #0 must be result of fir.array_load}}
  %r = fir.array_fetch %a, %b : (!fir.array<3xf32>, index) -> f32
  return
}

// -----

func.func @f(%a: !fir.array<3xf32>, %b: !fir.array<3xf32>, %c: !fir.ref<!fir.array<3xf32>>) {
  // expected-error@+1 {{operand #0 must be result of a fir.array_load op}}
  fir.array_merge_store %a, %b to %c : !fir.array<3xf32>, !fir.array<3xf32>, !fir.ref<!fir.array<3xf32>>
  return
}

// -----

func.func @f(%a: !fir.ref<i32>, %b: index) {
  // expected-error@+1 {{operand #0 must be the address of a character}}
  %r = fir.emboxchar %a, %b : (!fir.ref<i32>, index) -> !fir.boxchar<1>
  return
}

// -----

func.func @f(%a: () -> (), %b: !fir.ref<i32>) {
  // expected-error@+1 {{operand #1 must be the address of a tuple}}
  %r = fir.emboxproc %a, %b : (() -> (), !fir.ref<i32>) -> !fir.boxproc<() -> ()>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires attribute 'size'}}
  %r = "fir.string_lit"() {value = "abc"} : () -> !fir.char<1,3>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires attribute 'value' or 'xlist'}}
  %r = "fir.string_lit"() {size = 3} : () -> !fir.char<1,3>
  return
}

// -----

func.func @f(%a: complex<f32>, %b: complex<f32>) {
  // expected-error@+1 {{requires attribute 'predicate'}}
  %r = "fir.cmpc"(%a, %b) : (complex<f32>, complex<f32>) -> i1
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{requires a callee}}
  "fir.call"() : () -> ()
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{has fewer values to compare with than its cases call for}}
  "fir.select_case"(%a)[^end] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [#fir.point], compare_operand_offsets = array<i32: 1>, target_operand_offsets = array<i32: 0>} : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{expected body first argument to be an index argument for the induction variable}}
  "fir.do_loop"(%a, %a, %a) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>}> ({
    fir.result
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%a: index, %b: i1) {
  // expected-error@+1 {{result #0 expected to be index}}
  %r:2 = fir.iterate_while (%i = %a to %a step %a) and (%go = %b) -> (i32, i1) {
    fir.result %a, %b : index, i1
  }
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4xi32>>) {
  // expected-error@+1 {{has fewer indices than `is_triplet` calls for}}
  %r = "hlfir.designate"(%a) <{is_triplet = array<i1: false>, operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0>}> : (!fir.ref<!fir.array<4xi32>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?x?xf32>, %b: !hlfir.expr<?x!fir.logical<4>>) {
  // expected-error@+1 {{MASK must be conformable to ARRAY}}
  %r = hlfir.sum %a mask %b : (!hlfir.expr<?x?xf32>, !hlfir.expr<?x!fir.logical<4>>) -> f32
  return
}

// -----

func.func @f(%a: !hlfir.expr<3x4xf32>, %b: !hlfir.expr<3x5x!fir.logical<4>>) {
  // expected-error@+1 {{MASK must be conformable to ARRAY}}
  %r = hlfir.maxloc %a mask %b : (!hlfir.expr<3x4xf32>, !hlfir.expr<3x5x!fir.logical<4>>) -> !hlfir.expr<2xi32>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>) {
  // expected-error@+1 {{user defined assignment region must have two arguments}}
  "hlfir.region_assign"() ({
    hlfir.yield %a : !fir.ref<f32>
  }, {
    hlfir.yield %a : !fir.ref<f32>
  }, {
    "fir.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{body region must have an argument}}
  "hlfir.forall"() ({
    hlfir.yield %a : index
  }, {
    hlfir.yield %a : index
  }, {
  }, {
    "fir.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%a: f32, %b: !fir.ref<f32>) {
  // expected-error@+1 {{expect src and dst to be references or descriptors or src to be a constant: 'f32' - '!fir.ref<f32>'}}
  cuf.data_transfer %a to %b {transfer_kind = #cuf.cuda_transfer<host_device>} : f32, !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<i32>) {
  // expected-error@+1 {{stream is expected to be an i64 reference}}
  %r = cuf.stream_cast %a : !fir.ref<i32>
  return
}
