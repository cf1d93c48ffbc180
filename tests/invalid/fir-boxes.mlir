// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of descriptors.

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>>, %b: index) {
  // expected-error@+1 {{number of LEN params does not correspond to the !fir.type type}}
  %r = fir.embox %a typeparams %b : (!fir.ref<!fir.type<t{k:i32}>>, index) -> !fir.box<!fir.type<t{k:i32}>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,4>>, %b: index) {
  // expected-error@+1 {{CHARACTER already has static LEN}}
  %r = fir.embox %a typeparams %b : (!fir.ref<!fir.char<1,4>>, index) -> !fir.box<!fir.char<1,4>>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>, %b: index) {
  // expected-error@+1 {{LEN parameters require CHARACTER or derived type}}
  %r = fir.embox %a typeparams %b : (!fir.ref<f32>, index) -> !fir.box<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.char<1,?>>, %b: vector<2xi32>) {
  // expected-error@+1 {{LEN parameters must be integral type}}
  %r = fir.embox %a typeparams %b : (!fir.ref<!fir.char<1,?>>, vector<2xi32>) -> !fir.box<!fir.char<1,?>>
  return
}

// -----

func.func @f(%a: !fir.ref<i32>, %b: !fir.shape<1>) {
  // expected-error@+1 {{shape must not be provided for a scalar}}
  %r = fir.embox %a(%b) : (!fir.ref<i32>, !fir.shape<1>) -> !fir.box<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<i32>, %b: !fir.slice<1>) {
  // expected-error@+1 {{slice must not be provided for a scalar}}
  %r = fir.embox %a [%b] : (!fir.ref<i32>, !fir.slice<1>) -> !fir.box<i32>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.type<t{k:i32}>>, %b: !fir.class<!fir.type<t{k:i32}>>) {
  // expected-error@+1 {{source_box must be used with fir.class result type}}
  %r = fir.embox %a source_box %b : (!fir.ref<!fir.type<t{k:i32}>>, !fir.class<!fir.type<t{k:i32}>>) -> !fir.box<!fir.type<t{k:i32}>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<*:f32>>) {
  // expected-error@+1 {{box operand must not have unknown rank or type}}
  %r = fir.rebox %a : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>) {
  // expected-error@+1 {{result type must not have unknown rank or type}}
  %r = fir.rebox %a : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<*:f32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x?xf32>>, %b: !fir.slice<1>) {
  // expected-error@+1 {{slice operand rank must match box operand rank}}
  %r = fir.rebox %a [%b] : (!fir.box<!fir.array<?x?xf32>>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>, %b: !fir.shape<1>, %c: !fir.slice<1>) {
  // expected-error@+1 {{shape operand must absent or be a fir.shift when there is a slice}}
  %r = fir.rebox %a(%b) [%c] : (!fir.box<!fir.array<?xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>, %b: !fir.shift<2>, %c: !fir.slice<1>) {
  // expected-error@+1 {{shape operand and input box ranks must match when there is a slice}}
  %r = fir.rebox %a(%b) [%c] : (!fir.box<!fir.array<?xf32>>, !fir.shift<2>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?x!fir.char<1,?>>>, %b: index) {
  %s = fir.slice %b, %b, %b substr %b, %b : (index, index, index, index, index) -> !fir.slice<1>
  // expected-error@+1 {{result type rank and rank after applying slice operand must match}}
  %r = fir.rebox %a [%s] : (!fir.box<!fir.array<?x!fir.char<1,?>>>, !fir.slice<1>) -> !fir.box<!fir.char<1,?>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>, %b: !fir.shift<2>) {
  // expected-error@+1 {{shape operand and input box ranks must match when the shape is a fir.shift}}
  %r = fir.rebox %a(%b) : (!fir.box<!fir.array<?xf32>>, !fir.shift<2>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>, %b: !fir.shape<2>) {
  // expected-error@+1 {{result type and shape operand ranks must match}}
  %r = fir.rebox %a(%b) : (!fir.box<!fir.array<?xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>) {
  // expected-error@+1 {{op input and output element types must match for intrinsic types}}
  %r = fir.rebox %a : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xi64>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.char<1,4>>) {
  // expected-error@+1 {{op input and output element types must match for intrinsic types}}
  %r = fir.rebox %a : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.char<1,5>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.array<*:f32>>) {
  // expected-error@+1 {{input must be a box or box address}}
  %r = fir.rebox_assumed_rank %a lbs ones : (!fir.ref<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:f32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<*:f32>>) {
  // expected-error@+1 {{input and output element types are incompatible}}
  %r = fir.rebox_assumed_rank %a lbs ones : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:i32>>
  return
}

// -----

func.func @f(%a: !fir.boxproc<() -> ()>) {
  // expected-error@+1 {{second output argument has bad type}}
  %r:2 = fir.unboxproc %a : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<i32>)
  return
}

// -----

func.func @f(%a: !fir.ref<i32>) {
  // expected-error@+1 {{box_ref operand must have !fir.ref<!fir.box<T>> or !fir.ref<!fir.boxchar<k>> type}}
  %r = fir.box_offset %a base_addr : (!fir.ref<i32>) -> !fir.ref<!fir.ptr<i32>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.boxchar<1>>) {
  // expected-error@+1 {{cannot address derived_type field of a fir.boxchar}}
  %r = fir.box_offset %a derived_type : (!fir.ref<!fir.boxchar<1>>) -> !fir.ref<!fir.ptr<i32>>
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.box<i32>>) {
  // expected-error@+1 {{can only address derived_type field of derived type or unlimited polymorphic fir.box}}
  %r = fir.box_offset %a derived_type : (!fir.ref<!fir.box<i32>>) -> !fir.ref<!fir.ptr<i32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>, %b: index) {
  // expected-error@+1 {{invalid type parameters}}
  %r = fir.pack_array %a heap whole typeparams %b : (!fir.box<!fir.array<?xf32>>, index) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>) {
  // expected-error@+1 {{'innermost' is invalid for 1D arrays, use 'whole' instead}}
  %r = fir.pack_array %a heap innermost : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>) {
  %t = fir.pack_array %a stack whole : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  // expected-error@+1 {{the pack operation uses different memory for the temporary (stack vs heap)}}
  fir.unpack_array %t to %a heap : !fir.box<!fir.array<?xf32>>
  return
}
