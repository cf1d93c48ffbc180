// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of expressions and strings.

func.func @f(%a: !fir.shape<1>, %b: i32) {
  // expected-error@+1 {{result must be polymorphic when mold is present and vice versa}}
  %r = hlfir.elemental %a : (!fir.shape<1>) -> !hlfir.expr<?x!fir.type<t{k:i32}>?> {
  ^bb0(%i: index):
    hlfir.yield_element %b : i32
  }
  return
}

// -----

func.func @f(%a: !fir.shape<2>) {
  // expected-error@+1 {{`shape` rank must match the result rank}}
  %r = hlfir.eval_in_mem shape %a : (!fir.shape<2>) -> !hlfir.expr<12xf32> {
  ^bb0(%m: !fir.ref<!fir.array<12xf32>>):
  }
  return
}

// -----

func.func @f(%a: !hlfir.expr<12xf32>) {
  // expected-error@+1 {{the element type must be finalizable, when 'finalize' is set}}
  hlfir.destroy %a finalize : !hlfir.expr<12xf32>
  return
}

// -----

func.func @f(%a: !hlfir.expr<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{cannot get the shape of a shape-less expression}}
  %r = hlfir.shape_of %a : (!hlfir.expr<!fir.type<t{k:i32}>>) -> !fir.shape<1>
  return
}

// -----

func.func @f(%a: !hlfir.expr<?xf32>) {
  // expected-error@+1 {{result rank and expr rank do not match}}
  %r = hlfir.shape_of %a : (!hlfir.expr<?xf32>) -> !fir.shape<2>
  return
}

// -----

func.func @f(%a: !fir.shape<2>) {
  // expected-error@+1 {{dimension index out of bounds}}
  %r = hlfir.get_extent %a {dim = 2 : index} : (!fir.shape<2>) -> index
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,4>>, %b: index) {
  // expected-error@+1 {{must be provided at least two string operands}}
  %r = hlfir.concat %a len %b : (!fir.ref<!fir.char<1,4>>, index) -> !hlfir.expr<!fir.char<1,4>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,4>>, %b: !fir.ref<!fir.char<2,4>>, %c: index) {
  // expected-error@+1 {{strings must have the same KIND as the result type}}
  %r = hlfir.concat %a, %b len %c : (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<2,4>>, index) -> !hlfir.expr<!fir.char<1,8>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,4>>, %b: !fir.ref<!fir.char<2,4>>) {
  // expected-error@+1 {{strings must have the same KIND as the result type}}
  %r = hlfir.char_extremum max, %a, %b : (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<2,4>>) -> !hlfir.expr<!fir.char<1,4>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,4>>, %b: !fir.ref<!fir.char<2,4>>) {
  // expected-error@+1 {{character arguments must have the same KIND}}
  %r = hlfir.index %a in %b : (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<2,4>>) -> i32
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,4>>, %b: !fir.ref<!fir.char<1,4>>) {
  // expected-error@+1 {{expected signed predicate}}
  %r = hlfir.cmpchar ult %a %b : (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>) -> i1
  return
}
