// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of assignments, WHERE and FORALL.

func.func @f(%a: f32, %b: !fir.ref<f32>) {
  // expected-error@+1 {{lhs must be an allocatable when `realloc` is set}}
  hlfir.assign %a to %b realloc : f32, !fir.ref<f32>
  return
}

// -----

func.func @f(%a: i16, %b: !fir.ref<!fir.box<!fir.heap<i16>>>) {
  // expected-error@+1 {{`realloc` must be set and lhs must be a character allocatable when `keep_lhs_length_if_realloc` is set}}
  hlfir.assign %a to %b realloc keep_lhs_len : i16, !fir.ref<!fir.box<!fir.heap<i16>>>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>) {
  // expected-error@+1 {{right-hand side region must be terminated by an hlfir.yield}}
  hlfir.region_assign {
    "fir.end"() : () -> ()
  } to {
    hlfir.yield %a : !fir.ref<f32>
  }
  return
}

// -----

func.func @f(%a: !fir.ref<f32>) {
  // expected-error@+1 {{left-hand side region must be terminated by an hlfir.yield or hlfir.elemental_addr}}
  hlfir.region_assign {
    hlfir.yield %a : !fir.ref<f32>
  } to {
    "fir.end"() : () -> ()
  }
  return
}

// -----

func.func @f(%a: !fir.ref<f32>, %b: !fir.shape<1>) {
  hlfir.region_assign {
    hlfir.yield %a : !fir.ref<f32>
  } to {
    // expected-error@+1 {{body region must be terminated by an hlfir.yield}}
    hlfir.elemental_addr %b : !fir.shape<1> {
    ^bb0(%i: index):
      "fir.end"() : () -> ()
    }
  }
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4xf32>>, %b: !fir.shape<1>) {
  hlfir.region_assign {
    hlfir.yield %a : !fir.ref<!fir.array<4xf32>>
  } to {
    // expected-error@+1 {{body must compute the address of a scalar entity}}
    hlfir.elemental_addr %b : !fir.shape<1> {
    ^bb0(%i: index):
      hlfir.yield %a : !fir.ref<!fir.array<4xf32>>
    }
  }
  return
}

// -----

func.func @f(%a: !fir.ref<f32>, %b: !fir.shape<2>) {
  hlfir.region_assign {
    hlfir.yield %a : !fir.ref<f32>
  } to {
    // expected-error@+1 {{body number of indices must match shape rank}}
    hlfir.elemental_addr %b : !fir.shape<2> {
    ^bb0(%i: index):
      hlfir.yield %a : !fir.ref<f32>
    }
  }
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error@+1 {{region #0 ('lb_region') failed to verify constraint: single block region that yields an integer scalar value}}
  hlfir.forall lb {
    hlfir.yield %a : f32
  } ub {
    hlfir.yield %a : f32
  } (%i: index) {
  }
  return
}

// -----

func.func @f(%a: index, %b: f32) {
  // expected-error@+1 {{region #2 ('step_region') failed to verify constraint: optional single block region that yields an integer scalar value}}
  hlfir.forall lb {
    hlfir.yield %a : index
  } ub {
    hlfir.yield %a : index
  } step {
    hlfir.yield %b : f32
  } (%i: index) {
  }
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{body region must only contain OrderedAssignmentTreeOpInterface operations or fir.end}}
  hlfir.forall lb {
    hlfir.yield %a : index
  } ub {
    hlfir.yield %a : index
  } (%i: index) {
    %r = fir.undefined i32
  }
  return
}

// -----

func.func @f(%a: index) {
  hlfir.forall lb {
    hlfir.yield %a : index
  } ub {
    hlfir.yield %a : index
  } (%i: index) {
    // expected-error@+1 {{mask region must yield a scalar i1}}
    hlfir.forall_mask {
      hlfir.yield %a : index
    } do {
    }
  }
  return
}

// -----

func.func @f(%a: i1) {
  // expected-error@+1 {{must be inside the body region of an hlfir.forall}}
  hlfir.forall_mask {
    hlfir.yield %a : i1
  } do {
  }
  return
}

// -----

func.func @f(%a: !fir.logical<4>) {
  // expected-error@+1 {{mask region must yield a logical array}}
  hlfir.where {
    hlfir.yield %a : !fir.logical<4>
  } do {
  }
  return
}

// -----

func.func @f(%a: index, %b: !hlfir.expr<8x!fir.logical<4>>) {
  // expected-error@+1 {{body region must not contain hlfir.forall}}
  hlfir.where {
    hlfir.yield %b : !hlfir.expr<8x!fir.logical<4>>
  } do {
    hlfir.forall lb {
      hlfir.yield %a : index
    } ub {
      hlfir.yield %a : index
    } (%i: index) {
    }
  }
  return
}

// -----

func.func @f(%a: i1, %b: !hlfir.expr<8x!fir.logical<4>>) {
  hlfir.where {
    hlfir.yield %b : !hlfir.expr<8x!fir.logical<4>>
  } do {
    // expected-error@+1 {{mask region must yield a logical array when provided}}
    hlfir.elsewhere mask {
      hlfir.yield %a : i1
    } do {
    }
  }
  return
}
