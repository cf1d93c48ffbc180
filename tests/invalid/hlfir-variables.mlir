// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of variables and their parts.

func.func @f(%a: !fir.ref<i64>) {
  // expected-error@+1 {{second result type must match input memref type, unless it is a box with heap or pointer attribute}}
  %r:2 = hlfir.declare %a {uniq_name = "a"} : (!fir.ref<i64>) -> (!fir.ref<i64>, !fir.ptr<i64>)
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<?xi64>>, %b: !fir.shape<1>) {
  // expected-error@+1 {{first result type is inconsistent with variable properties: expected '!fir.box<!fir.array<?xi64>>'}}
  %r:2 = hlfir.declare %a(%b) {uniq_name = "a"} : (!fir.ref<!fir.array<?xi64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi64>>, !fir.ref<!fir.array<?xi64>>)
  return
}

// -----

func.func @f(%a: !fir.ref<i64>) {
  // expected-error@+1 {{skip_rebox attribute must only be set when the input is a box}}
  %r:2 = hlfir.declare %a skip_rebox {uniq_name = "a"} : (!fir.ref<i64>) -> (!fir.ref<i64>, !fir.ref<i64>)
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4x!fir.char<1,9>>>, %b: index) {
  // expected-error@+1 {{must be provided one length parameter when the result is a character}}
  %r = hlfir.designate %a (%b) : (!fir.ref<!fir.array<4x!fir.char<1,9>>>, index) -> !fir.ref<!fir.char<1,9>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.type<sheet(n:i32){k:i32}>>>, %b: index) {
  // expected-error@+1 {{must be provided the same number of length parameters as in the result derived type}}
  %r = hlfir.designate %a (%b) : (!fir.box<!fir.array<?x!fir.type<sheet(n:i32){k:i32}>>>, index) -> !fir.box<!fir.type<sheet(n:i32){k:i32}>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>, %b: index, %c: index) {
  // expected-error@+1 {{must not be provided length parameters if the result type does not have length parameters}}
  %r = hlfir.designate %a (%b) typeparams %c : (!fir.box<!fir.array<?xf32>>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<f64>) {
  // expected-error@+1 {{component must be provided only when the memref is a derived type}}
  %r = hlfir.designate %a{"k"} : (!fir.ref<f64>) -> !fir.ref<f64>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{component "z" is not a component of memref element type '!fir.type<t{k:i32}>'}}
  %r = hlfir.designate %a{"z"} : (!fir.ref<!fir.type<t{k:i32}>>) -> !fir.ref<f64>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.type<row{cells:!fir.array<6xi32>}>>>, %b: !fir.shape<1>) {
  // expected-error@+1 {{indices must be provided and must not contain triplets when both memref and component are arrays}}
  %r = hlfir.designate %a{"cells"} shape %b : (!fir.box<!fir.array<?x!fir.type<row{cells:!fir.array<6xi32>}>>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>>, %b: index) {
  // expected-error@+1 {{indices must not be provided if component appears and is not an array component}}
  %r = hlfir.designate %a{"k"} (%b) : (!fir.ref<!fir.type<t{k:i32}>>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>, %b: index) {
  // expected-error@+1 {{component_shape must be provided when indexing a component}}
  %r = hlfir.designate %a{"cells"} (%b) : (!fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>, %b: !fir.shape<2>, %c: index) {
  // expected-error@+1 {{component_shape must be a fir.shape or fir.shapeshift with the rank of the component}}
  %r = hlfir.designate %a{"cells"} <%b> (%c) : (!fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>, !fir.shape<2>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>, %b: !fir.shape<1>, %c: index, %d: index) {
  // expected-error@+1 {{indices number must match array component rank}}
  %r = hlfir.designate %a{"cells"} <%b> (%c, %d) : (!fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>, !fir.shape<1>, index, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x?xi8>>, %b: index) {
  // expected-error@+1 {{indices number must match memref rank}}
  %r = hlfir.designate %a (%b) : (!fir.box<!fir.array<?x?xi8>>, index) -> !fir.ref<i8>
  return
}

// -----

func.func @f(%a: !fir.ref<i32>, %b: index, %c: index) {
  // expected-error@+1 {{memref or component must have character type if substring indices are provided}}
  %r = hlfir.designate %a substr %b, %c : (!fir.ref<i32>, index, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,12>>, %b: index, %c: index) {
  // expected-error@+1 {{substring must contain 2 indices when provided}}
  %r = hlfir.designate %a substr %b typeparams %c : (!fir.ref<!fir.char<1,12>>, index, index) -> !fir.boxchar<1>
  return
}

// -----

func.func @f(%a: !fir.ref<f64>) {
  // expected-error@+1 {{memref or component must have complex type if complex_part is provided}}
  %r = hlfir.designate %a imag : (!fir.ref<f64>) -> !fir.ref<f64>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xi32>>, %b: index, %c: index, %d: index) {
  // expected-error@+1 {{result type rank is not consistent with operands, expected rank 1}}
  %r = hlfir.designate %a (%b:%c:%d) : (!fir.box<!fir.array<?xi32>>, index, index, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<complex<f64>>) {
  // expected-error@+1 {{result element type is not consistent with operands, expected 'f64'}}
  %r = hlfir.designate %a real : (!fir.ref<complex<f64>>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{result type must only be a box address type if it designates a component that is a fir.box or fir.class and if there are no indices, substrings, and complex part}}
  %r = hlfir.designate %a{"k"} : (!fir.ref<!fir.type<t{k:i32}>>) -> !fir.ref<!fir.box<!fir.ptr<i32>>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>) {
  // expected-error@+1 {{shape must be provided if and only if the result is an array that is not a box address}}
  %r = hlfir.designate %a{"cells"} : (!fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>) -> !fir.ref<!fir.array<6xi32>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>, %b: !fir.shape<2>) {
  // expected-error@+1 {{shape must be a fir.shape or fir.shapeshift with the rank of the result}}
  %r = hlfir.designate %a{"cells"} shape %b : (!fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>, !fir.shape<2>) -> !fir.ref<!fir.array<6xi32>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4x!fir.type<row{cells:!fir.array<6xi32>}>>>) {
  // expected-error@+1 {{must be provided a shape if and only if the base is an array}}
  %r = hlfir.parent_comp %a : (!fir.ref<!fir.array<4x!fir.type<row{cells:!fir.array<6xi32>}>>>) -> !fir.box<!fir.array<4x!fir.type<t{k:i32}>>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4x!fir.type<row{cells:!fir.array<6xi32>}>>>, %b: !fir.shape<1>) {
  // expected-error@+1 {{result type rank must match input type rank}}
  %r = hlfir.parent_comp %a shape %b : (!fir.ref<!fir.array<4x!fir.type<row{cells:!fir.array<6xi32>}>>>, !fir.shape<1>) -> !fir.box<!fir.type<t{k:i32}>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4x!fir.type<row{cells:!fir.array<6xi32>}>>>, %b: !fir.shape<1>) {
  // expected-error@+1 {{result type extents are inconsistent with memref type}}
  %r = hlfir.parent_comp %a shape %b : (!fir.ref<!fir.array<4x!fir.type<row{cells:!fir.array<6xi32>}>>>, !fir.shape<1>) -> !fir.box<!fir.array<5x!fir.type<t{k:i32}>>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>) {
  // expected-error@+1 {{result type and input type must be derived types}}
  %r = hlfir.parent_comp %a : (!fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>) {
  // expected-error@+1 {{result type must not be polymorphic}}
  %r = hlfir.parent_comp %a : (!fir.ref<!fir.type<row{cells:!fir.array<6xi32>}>>) -> !fir.class<!fir.type<t{k:i32}>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4x!fir.type<row{cells:!fir.array<6xi32>}>>>, %b: !fir.shape<1>) {
  // expected-error@+1 {{result type must be a fir.box if the result is an array or has length parameters}}
  %r = hlfir.parent_comp %a shape %b : (!fir.ref<!fir.array<4x!fir.type<row{cells:!fir.array<6xi32>}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<4x!fir.type<t{k:i32}>>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<?x!fir.type<list{items:!fir.box<!fir.heap<f32>>}>>>, %b: i1) {
  // expected-error@+1 {{that requires components deallocation must have var operand that is a Fortran entity}}
  hlfir.end_associate %a, %b : !fir.ref<!fir.array<?x!fir.type<list{items:!fir.box<!fir.heap<f32>>}>>>, i1
  return
}
