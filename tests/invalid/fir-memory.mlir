// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of allocating, addressing, storing and declaring.

func.func @f() {
  // expected-error@+1 {{invalid type for allocation}}
  %r = fir.alloca !fir.array<?x4xi32>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{invalid type for allocation}}
  %r = fir.alloca !fir.type<t{a:!fir.array<?xi32>}>
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{LEN params do not correspond to type}}
  %r = fir.alloca !fir.char<1,?>
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{LEN params do not correspond to type}}
  %r = fir.allocmem f32(%a : i32)
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{cannot allocate !fir.box of unknown rank or type}}
  %r = fir.allocmem !fir.box<!fir.array<*:f32>>
  return
}

// -----

func.func @f(%a: i64, %b: !fir.ref<i32>) {
  // expected-error@+1 {{store value type must match memory reference type}}
  "fir.store"(%a, %b) : (i64, !fir.ref<i32>) -> ()
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<2xi32>>, %b: !fir.ref<!fir.array<3xi32>>) {
  // expected-error@+1 {{source and destination must have the same value type}}
  fir.copy %a to %b : !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<3xi32>>
  return
}

// -----

func.func @f(%a: !fir.array<?xf32>, %b: !fir.ref<!fir.array<?xf64>>, %c: !fir.shape<1>) {
  // expected-error@+1 {{value type must match memory reference type}}
  fir.save_result %a to %b(%c) : !fir.array<?xf32>, !fir.ref<!fir.array<?xf64>>, !fir.shape<1>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<*:f32>>, %b: !fir.ref<!fir.box<!fir.array<*:f32>>>) {
  // expected-error@+1 {{cannot save !fir.box of unknown rank or type}}
  fir.save_result %a to %b : !fir.box<!fir.array<*:f32>>, !fir.ref<!fir.box<!fir.array<*:f32>>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>, %b: !fir.ref<!fir.box<!fir.array<?xf32>>>, %c: !fir.shape<1>) {
  // expected-error@+1 {{must not have shape or length operands if the value is a fir.box}}
  fir.save_result %a to %b(%c) : !fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.shape<1>
  return
}

// -----

func.func @f(%a: !fir.array<?xf32>, %b: !fir.ref<!fir.array<?xf32>>, %c: !fir.shape<2>) {
  // expected-error@+1 {{shape operand must be provided and have the value rank when the value is a fir.array}}
  fir.save_result %a to %b(%c) : !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>, !fir.shape<2>
  return
}

// -----

func.func @f(%a: !fir.type<t{k:i32}>, %b: !fir.ref<!fir.type<t{k:i32}>>, %c: !fir.shape<1>) {
  // expected-error@+1 {{shape operand should only be provided if the value is a fir.array}}
  fir.save_result %a to %b(%c) : !fir.type<t{k:i32}>, !fir.ref<!fir.type<t{k:i32}>>, !fir.shape<1>
  return
}

// -----

func.func @f(%a: !fir.type<sheet(n:i32){k:i32}>, %b: !fir.ref<!fir.type<sheet(n:i32){k:i32}>>) {
  // expected-error@+1 {{length parameters number must match with the value type length parameters}}
  fir.save_result %a to %b : !fir.type<sheet(n:i32){k:i32}>, !fir.ref<!fir.type<sheet(n:i32){k:i32}>>
  return
}

// -----

func.func @f(%a: !fir.array<2x!fir.char<1,?>>, %b: !fir.ref<!fir.array<2x!fir.char<1,?>>>, %c: !fir.shape<1>, %d: index, %e: index) {
  // expected-error@+1 {{no more than one length parameter must be provided for character value}}
  fir.save_result %a to %b(%c) typeparams %d, %e : !fir.array<2x!fir.char<1,?>>, !fir.ref<!fir.array<2x!fir.char<1,?>>>, !fir.shape<1>, index, index
  return
}

// -----

func.func @f(%a: !fir.array<2xf32>, %b: !fir.ref<!fir.array<2xf32>>, %c: !fir.shape<1>, %d: index) {
  // expected-error@+1 {{length parameters must not be provided for this value type}}
  fir.save_result %a to %b(%c) typeparams %d : !fir.array<2xf32>, !fir.ref<!fir.array<2xf32>>, !fir.shape<1>, index
  return
}

// -----

func.func @f(%a: !fir.ref<i32>, %b: index, %c: !fir.ref<!fir.char<2,?>>) {
  // expected-error@+1 {{not a reference to a character}}
  fir.char_convert %a for %b to %c : !fir.ref<i32>, index, !fir.ref<!fir.char<2,?>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,?>>, %b: index, %c: !fir.ref<!fir.char<1,?>>) {
  // expected-error@+1 {{buffers must have different KIND values}}
  fir.char_convert %a for %b to %c : !fir.ref<!fir.char<1,?>>, index, !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<*:f32>>, %b: index) {
  // expected-error@+1 {{cannot find coordinate in unknown shape}}
  %r = fir.coordinate_of %a, %b : (!fir.ref<!fir.array<*:f32>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<?x4xf32>>, %b: index, %c: index) {
  // expected-error@+1 {{cannot find coordinate with unknown extents}}
  %r = fir.coordinate_of %a, %b, %c : (!fir.ref<!fir.array<?x4xf32>>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>, %b: index) {
  // expected-error@+1 {{cannot apply to this element type}}
  %r = fir.coordinate_of %a, %b : (!fir.ref<f32>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<*:f32>>, %b: index) {
  // expected-error@+1 {{cannot apply to array of unknown rank}}
  %r = fir.coordinate_of %a, %b : (!fir.box<!fir.array<*:f32>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.char<1>>, %b: index) {
  // expected-error@+1 {{cannot apply to character singleton}}
  %r = fir.coordinate_of %a, %b : (!fir.box<!fir.char<1>>, index) -> !fir.ref<!fir.char<1>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,5>>, %b: index) {
  // expected-error@+1 {{character type mismatch}}
  %r = fir.coordinate_of %a, %b : (!fir.ref<!fir.char<1,5>>, index) -> !fir.ref<!fir.char<2>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4xf32>>, %b: index, %c: index) {
  // expected-error@+1 {{invalid parameters (too many)}}
  %r = fir.coordinate_of %a, %b, %c : (!fir.ref<!fir.array<4xf32>>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{custom op 'fir.coordinate_of' field 'z' is not a component or subcomponent of the base type}}
  %r = fir.coordinate_of %a, z : (!fir.ref<!fir.type<t{k:i32}>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<4xf32>>) {
  // expected-error@+1 {{custom op 'fir.coordinate_of' base must be a derived type when field name appears}}
  %r = fir.coordinate_of %a, k : (!fir.ref<!fir.array<4xf32>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.type<sheet(n:i32){k:i32}>>, %b: index) {
  %n = fir.len_param_index n, !fir.type<sheet(n:i32){k:i32}>
  // expected-error@+1 {{len_param_index must be last argument}}
  %r = fir.coordinate_of %a, %n, %b : (!fir.box<!fir.type<sheet(n:i32){k:i32}>>, !fir.len, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<2x!fir.type<sheet(n:i32){k:i32}>>>, %b: index) {
  %n = fir.len_param_index n, !fir.type<sheet(n:i32){k:i32}>
  // expected-error@+1 {{too many operands for len_param_index case}}
  %r = fir.coordinate_of %a, %b, %n : (!fir.box<!fir.array<2x!fir.type<sheet(n:i32){k:i32}>>>, index, !fir.len) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.type<t{k:i32}>>) {
  %n = fir.len_param_index n, !fir.type<sheet(n:i32){k:i32}>
  // expected-error@+1 {{len_param_index type not compatible with reference type}}
  %r = fir.coordinate_of %a, %n : (!fir.box<!fir.type<t{k:i32}>>, !fir.len) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>>) {
  %n = fir.field_index k, !fir.type<sheet(n:i32){k:i32}>
  // expected-error@+1 {{field_index type not compatible with reference type}}
  %r = fir.coordinate_of %a, %n : (!fir.ref<!fir.type<t{k:i32}>>, !fir.field) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<complex<f32>>) {
  %n = "fir.field_index"() <{field_id = "k", on_type = complex<f32>}> : () -> !fir.field
  // expected-error@+1 {{field_index not applied to !fir.type}}
  %r = fir.coordinate_of %a, %n : (!fir.ref<complex<f32>>, !fir.field) -> !fir.ref<f32>
  return
}

// -----

// expected-note@+1 {{prior use here}}
func.func @f(%a: i32, %b: !fir.ref<i32>) {
  // expected-error@+1 {{use of value '%a' expects different type than prior uses: '<<NULL TYPE>>' vs 'i32'}}
  fir.store %a to %b : i32
  return
}

// -----

func.func @f(%a: !fir.ref<i32>) {
  // expected-error@+1 {{custom op 'fir.prefetch' Expected either read or write keyword}}
  fir.prefetch %a {soon, data, localityHint = 1 : i32} : !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<i32>) {
  // expected-error@+1 {{custom op 'fir.prefetch' Expected either intruction or data keyword}}
  fir.prefetch %a {read, code, localityHint = 1 : i32} : !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<i32>) {
  // expected-error@+1 {{attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  fir.prefetch %a {read, data, localityHint = 7 : i32} : !fir.ref<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,?>>, %b: index, %c: index) {
  // expected-error@+1 {{of character entity must have at most one length parameter}}
  %r = fir.declare %a typeparams %b, %c {uniq_name = "a"} : (!fir.ref<!fir.char<1,?>>, index, index) -> !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,?>>) {
  // expected-error@+1 {{must be provided exactly one type parameter when its base is a character that is not a box}}
  %r = fir.declare %a {uniq_name = "a"} : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<sheet(n:i32){k:i32}>>) {
  // expected-error@+1 {{must be provided all the derived type length parameters when the base is not a box}}
  %r = fir.declare %a {uniq_name = "a"} : (!fir.ref<!fir.type<sheet(n:i32){k:i32}>>) -> !fir.ref<!fir.type<sheet(n:i32){k:i32}>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>>, %b: index) {
  // expected-error@+1 {{has too many length parameters}}
  %r = fir.declare %a typeparams %b {uniq_name = "a"} : (!fir.ref<!fir.type<t{k:i32}>>, index) -> !fir.ref<!fir.type<t{k:i32}>>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>, %b: index) {
  // expected-error@+1 {{of numeric, logical, or assumed type entity must not have length parameters}}
  %r = fir.declare %a typeparams %b {uniq_name = "a"} : (!fir.ref<f32>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, %b: !fir.shape<1>) {
  // expected-error@+1 {{for box address must not have a shape operand}}
  %r = fir.declare %a(%b) {uniq_name = "a"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.shape<1>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<?xf32>>, %b: !fir.shift<1>) {
  // expected-error@+1 {{of array entity with a raw address base must have a shape operand that is a shape or shapeshift}}
  %r = fir.declare %a(%b) {uniq_name = "a"} : (!fir.ref<!fir.array<?xf32>>, !fir.shift<1>) -> !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<?xf32>>, %b: !fir.shape<2>) {
  // expected-error@+1 {{has conflicting shape and base operand ranks}}
  %r = fir.declare %a(%b) {uniq_name = "a"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>) {
  // expected-error@+1 {{storage offset specified without the storage reference}}
  %r = fir.declare %a {storage_offset = 4 : ui64, uniq_name = "a"} : (!fir.ref<f32>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>, %b: !fir.ref<i8>) {
  // expected-error@+1 {{storage must be a vector}}
  %r = fir.declare %a storage(%b[0]) {uniq_name = "a"} : (!fir.ref<f32>, !fir.ref<i8>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>, %b: !fir.ref<!fir.array<?xi8>>) {
  // expected-error@+1 {{storage must have known extent}}
  %r = fir.declare %a storage(%b[0]) {uniq_name = "a"} : (!fir.ref<f32>, !fir.ref<!fir.array<?xi8>>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>, %b: !fir.ref<!fir.array<4xi32>>) {
  // expected-error@+1 {{storage must be an array of i8 elements}}
  %r = fir.declare %a storage(%b[0]) {uniq_name = "a"} : (!fir.ref<f32>, !fir.ref<!fir.array<4xi32>>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>, %b: !fir.ref<!fir.array<4xi8>>) {
  // expected-error@+1 {{storage offset exceeds the storage size}}
  %r = fir.declare %a storage(%b[5]) {uniq_name = "a"} : (!fir.ref<f32>, !fir.ref<!fir.array<4xi8>>) -> !fir.ref<f32>
  return
}
