// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of shapes, sections and array values.

func.func @f(%a: index) {
  // expected-error@+1 {{shape type rank mismatch}}
  %r = fir.shape %a : (index) -> !fir.shape<2>
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{shift type rank mismatch}}
  %r = fir.shift %a : (index) -> !fir.shift<2>
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{incorrect number of args}}
  %r = fir.shape_shift %a : (index) -> !fir.shapeshift<1>
  return
}

// -----

func.func @f(%a: index, %b: index, %c: index) {
  // expected-error@+1 {{requires a multiple of 2 args}}
  %r = fir.shape_shift %a, %b, %c : (index, index, index) -> !fir.shapeshift<1>
  return
}

// -----

func.func @f(%a: index, %b: index) {
  // expected-error@+1 {{shape type rank mismatch}}
  %r = fir.shape_shift %a, %b : (index, index) -> !fir.shapeshift<2>
  return
}

// -----

func.func @f(%a: index, %b: index) {
  // expected-error@+1 {{incorrect number of args for triple}}
  %r = fir.slice %a, %b : (index, index) -> !fir.slice<1>
  return
}

// -----

func.func @f(%a: index, %b: index, %c: index, %d: index) {
  // expected-error@+1 {{requires a multiple of 3 args}}
  %r = fir.slice %a, %b, %c, %d : (index, index, index, index) -> !fir.slice<1>
  return
}

// -----

func.func @f(%a: index, %b: index, %c: index) {
  // expected-error@+1 {{slice type rank mismatch}}
  %r = fir.slice %a, %b, %c : (index, index, index) -> !fir.slice<2>
  return
}

// -----

func.func @f(%a: !fir.ref<i32>, %b: !fir.shape<1>, %c: index) {
  // expected-error@+1 {{must be a reference to an array}}
  %r = fir.array_coor %a(%b) %c : (!fir.ref<i32>, !fir.shape<1>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<?xi32>>, %b: !fir.shift<1>, %c: index) {
  // expected-error@+1 {{shift can only be provided with fir.box memref}}
  %r = fir.array_coor %a(%b) %c : (!fir.ref<!fir.array<?xi32>>, !fir.shift<1>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<3x4xi32>>, %b: !fir.shape<1>, %c: index) {
  // expected-error@+1 {{rank of dimension mismatched}}
  %r = fir.array_coor %a(%b) %c : (!fir.ref<!fir.array<3x4xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<3x4xi32>>, %b: !fir.shape<2>, %c: index) {
  // expected-error@+1 {{number of indices do not match dim rank}}
  %r = fir.array_coor %a(%b) %c : (!fir.ref<!fir.array<3x4xi32>>, !fir.shape<2>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xi32>>, %b: !fir.slice<2>, %c: index) {
  // expected-error@+1 {{rank of dimension in slice mismatched}}
  %r = fir.array_coor %a [%b] %c : (!fir.box<!fir.array<?xi32>>, !fir.slice<2>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %b: !fir.shape<1>, %c: index) {
  // expected-error@+1 {{invalid type parameters}}
  %r = fir.array_coor %a(%b) %c : (!fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.shape<1>, index) -> !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.char<1,?>>>, %b: index) {
  %s = fir.slice %b, %b, %b substr %b, %b : (index, index, index, index, index) -> !fir.slice<1>
  // expected-error@+1 {{array_coor cannot take a slice with substring}}
  %r = fir.array_coor %a [%s] %b : (!fir.box<!fir.array<?x!fir.char<1,?>>>, !fir.slice<1>, index) -> !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.char<1,?>>>, %b: index) {
  %s = fir.slice %b, %b, %b substr %b, %b : (index, index, index, index, index) -> !fir.slice<1>
  // expected-error@+1 {{array_load cannot take a slice with substring}}
  %r = fir.array_load %a [%s] : (!fir.box<!fir.array<?x!fir.char<1,?>>>, !fir.slice<1>) -> !fir.array<?x!fir.char<1,?>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<?xf32>>, %b: !fir.shape<1>, %c: index) {
  // expected-error@+1 {{invalid type parameters}}
  %r = fir.array_load %a(%b) typeparams %c : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, index) -> !fir.array<?xf32>
  return
}

// -----

func.func @f(%a: !fir.array<3x4xf32>, %b: index) {
  // expected-error@+1 {{number of indices != dimension of array}}
  %r = fir.array_fetch %a, %b : (!fir.array<3x4xf32>, index) -> f32
  return
}

// -----

func.func @f(%a: !fir.array<3xf32>, %b: index) {
  // expected-error@+1 {{return type does not match array}}
  %r = fir.array_fetch %a, %b : (!fir.array<3xf32>, index) -> f64
  return
}

// -----

func.func @f(%a: !fir.array<3xf32>, %b: index, %c: index) {
  // expected-error@+1 {{return type and/or indices do not type check}}
  %r = fir.array_fetch %a, %b, %c : (!fir.array<3xf32>, index, index) -> f32
  return
}

// -----

func.func @f(%a: !fir.array<3xf32>, %b: index) {
  // expected-error@+1 {{return type does not match array}}
  %r = fir.array_access %a, %b : (!fir.array<3xf32>, index) -> !fir.ref<f64>
  return
}

// -----

func.func @f(%a: !fir.array<3xcomplex<f32>>, %b: index, %c: i32) {
  // expected-error@+1 {{return type and/or indices do not type check}}
  %r = fir.array_access %a, %b, %c : (!fir.array<3xcomplex<f32>>, index, i32) -> !fir.ref<f64>
  return
}

// -----

func.func @f(%a: !fir.array<3xf32>, %b: !fir.ref<f32>, %c: index) {
  // expected-error@+1 {{does not support reference type for merge}}
  %r = fir.array_update %a, %b, %c : (!fir.array<3xf32>, !fir.ref<f32>, index) -> !fir.array<3xf32>
  return
}

// -----

func.func @f(%a: !fir.array<3xf32>, %b: f64, %c: index) {
  // expected-error@+1 {{merged value does not have element type}}
  %r = fir.array_update %a, %b, %c : (!fir.array<3xf32>, f64, index) -> !fir.array<3xf32>
  return
}

// -----

func.func @f(%a: !fir.array<3xf32>, %b: f32, %c: index, %d: index) {
  // expected-error@+1 {{merged value and/or indices do not type check}}
  %r = fir.array_update %a, %b, %c, %d : (!fir.array<3xf32>, f32, index, index) -> !fir.array<3xf32>
  return
}

// -----

func.func @f(%a: !fir.array<3x4xf32>, %b: index) {
  // expected-error@+1 {{number of indices must match array dimension}}
  %r:2 = fir.array_modify %a, %b : (!fir.array<3x4xf32>, index) -> (!fir.ref<f32>, !fir.array<3x4xf32>)
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.char<1,?>>>, %b: index) {
  %v = fir.array_load %a : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> !fir.array<?x!fir.char<1,?>>
  %s = fir.slice %b, %b, %b substr %b, %b : (index, index, index, index, index) -> !fir.slice<1>
  // expected-error@+1 {{array_merge_store cannot take a slice with substring}}
  fir.array_merge_store %v, %v to %a[%s] : !fir.array<?x!fir.char<1,?>>, !fir.array<?x!fir.char<1,?>>, !fir.box<!fir.array<?x!fir.char<1,?>>>, !fir.slice<1>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.char<1,?>>>, %b: index, %c: !fir.ref<f32>) {
  %v = fir.array_load %a : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> !fir.array<?x!fir.char<1,?>>
  %s = fir.slice %b, %b, %b path %b : (index, index, index, index) -> !fir.slice<1>
  // expected-error@+1 {{referenced type is not an array}}
  fir.array_merge_store %v, %v to %c[%s] : !fir.array<?x!fir.char<1,?>>, !fir.array<?x!fir.char<1,?>>, !fir.ref<f32>, !fir.slice<1>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.char<1,?>>>, %b: index, %c: !fir.box<!fir.array<?xcomplex<f32>>>) {
  %v = fir.array_load %a : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> !fir.array<?x!fir.char<1,?>>
  %s = fir.slice %b, %b, %b path %b : (index, index, index, index) -> !fir.slice<1>
  // expected-error@+1 {{type of origin does not match sliced memref type}}
  fir.array_merge_store %v, %v to %c[%s] : !fir.array<?x!fir.char<1,?>>, !fir.array<?x!fir.char<1,?>>, !fir.box<!fir.array<?xcomplex<f32>>>, !fir.slice<1>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.char<1,?>>>, %b: !fir.box<!fir.array<?xf32>>) {
  %v = fir.array_load %a : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> !fir.array<?x!fir.char<1,?>>
  // expected-error@+1 {{type of origin does not match memref element type}}
  fir.array_merge_store %v, %v to %b : !fir.array<?x!fir.char<1,?>>, !fir.array<?x!fir.char<1,?>>, !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.char<1,?>>>, %b: !fir.array<?xf32>) {
  %v = fir.array_load %a : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> !fir.array<?x!fir.char<1,?>>
  // expected-error@+1 {{type of sequence does not match memref element type}}
  fir.array_merge_store %v, %b to %a : !fir.array<?x!fir.char<1,?>>, !fir.array<?xf32>, !fir.box<!fir.array<?x!fir.char<1,?>>>
  return
}
