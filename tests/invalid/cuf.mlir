// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of CUDA Fortran.

func.func @f() {
  // expected-error@+1 {{expect device, managed, pinned or unified cuda attribute}}
  %r = cuf.alloc f32 {data_attr = #cuf.cuda<constant>} -> !fir.ref<f32>
  return
}

// -----

func.func @f(%a: !fir.ref<f32>) {
  // expected-error@+1 {{expect device, managed, pinned or unified cuda attribute}}
  cuf.free %a : !fir.ref<f32> {data_attr = #cuf.cuda<constant>}
  return
}

// -----

func.func @f(%a: !fir.ref<f32>) {
  // expected-error@+1 {{expect box to be a reference to a class or box type value}}
  %r = cuf.allocate %a : !fir.ref<f32> {data_attr = #cuf.cuda<device>} -> i32
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.box<!fir.heap<f32>>>, %b: !fir.ref<i64>, %c: !fir.ref<!fir.logical<4>>) {
  // expected-error@+1 {{pinned and stream cannot appears at the same time}}
  %r = cuf.allocate %a : !fir.ref<!fir.box<!fir.heap<f32>>> stream(%b : !fir.ref<i64>) pinned(%c : !fir.ref<!fir.logical<4>>) {data_attr = #cuf.cuda<device>} -> i32
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.box<!fir.heap<f32>>>, %b: !fir.ref<f32>) {
  // expected-error@+1 {{expect source to be a reference to/or a class or box type value}}
  %r = cuf.allocate %a : !fir.ref<!fir.box<!fir.heap<f32>>> source(%b : !fir.ref<f32>) {data_attr = #cuf.cuda<device>} -> i32
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.box<!fir.heap<f32>>>, %b: !fir.ref<!fir.char<1,9>>) {
  // expected-error@+1 {{expect errmsg to be a reference to/or a box type value}}
  %r = cuf.allocate %a : !fir.ref<!fir.box<!fir.heap<f32>>> errmsg(%b : !fir.ref<!fir.char<1,9>>) {data_attr = #cuf.cuda<device>} -> i32
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.box<!fir.heap<f32>>>, %b: !fir.ref<i32>) {
  // expected-error@+1 {{stream is expected to be an i64 reference}}
  %r = cuf.allocate %a : !fir.ref<!fir.box<!fir.heap<f32>>> stream(%b : !fir.ref<i32>) {data_attr = #cuf.cuda<device>} -> i32
  return
}

// -----

func.func @f(%a: !fir.ref<f32>) {
  // expected-error@+1 {{expect box to be a reference to class or box type value}}
  %r = cuf.deallocate %a : !fir.ref<f32> {data_attr = #cuf.cuda<device>} -> i32
  return
}

// -----

func.func @f(%a: !fir.ref<!fir.box<!fir.heap<f32>>>, %b: !fir.box<!fir.char<1,9>>) {
  // expected-error@+1 {{expect stat attribute when errmsg is provided}}
  %r = cuf.deallocate %a : !fir.ref<!fir.box<!fir.heap<f32>>> errmsg(%b : !fir.box<!fir.char<1,9>>) {data_attr = #cuf.cuda<device>} -> i32
  return
}

// -----

func.func @f(%a: !fir.box<!fir.array<?xf32>>, %b: !fir.box<!fir.array<?xf32>>, %c: !fir.shape<1>) {
  // expected-error@+1 {{shape can only be specified on data transfer with references}}
  cuf.data_transfer %a to %b, %c : !fir.shape<1> {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%a: i32, %b: !fir.ref<i32>) {
  // expected-error@+1 {{stream is expected to be an i64 reference}}
  cuf.kernel_launch @k<<<%a, %a, %a, %a, %a, %a, %a, %b : !fir.ref<i32>>>>()
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{custom op 'cuf.kernel' expected 1 operands}}
  cuf.kernel<<<*, *>>> (%i : index) = (%a, %a : index, index) to (%a : index) step (%a : index) {
    "fir.end"() : () -> ()
  }
  return
}

// -----

func.func @f(%a: index) {
  // expected-error@+1 {{expect same number of values in lowerbound, upperbound and step}}
  "cuf.kernel"(%a) <{operandSegmentSizes = array<i32: 0, 0, 0, 1, 0, 0, 0>}> ({
    "fir.end"() : () -> ()
  }) : (index) -> ()
  return
}

// -----

func.func @f(%a: index, %b: !fir.ref<f32>) {
  // expected-error@+1 {{expect same number of values in reduce operands and reduce attributes}}
  cuf.kernel<<<*, *>>> reduce(%b : !fir.ref<f32> : []) (%i : index) = (%a : index) to (%a : index) step (%a : index) {
    "fir.end"() : () -> ()
  }
  return
}

// -----

func.func @f(%a: index, %b: !fir.ref<f32>) {
  // expected-error@+1 {{expect reduce attributes to be ReduceAttr}}
  cuf.kernel<<<*, *>>> reduce(%b : !fir.ref<f32> : [1]) (%i : index) = (%a : index) to (%a : index) step (%a : index) {
    "fir.end"() : () -> ()
  }
  return
}

// -----

func.func @f(%a: !llvm.ptr) {
  // expected-error@+1 {{expect a module and a kernel name}}
  cuf.register_kernel @k(%a : !llvm.ptr)
  return
}

// -----

func.func @f(%a: !llvm.ptr) {
  // expected-error@+1 {{gpu module not found}}
  cuf.register_kernel @device::@k(%a : !llvm.ptr)
  return
}

// -----

gpu.module @device {
}
func.func @f(%a: !llvm.ptr) {
  // expected-error@+1 {{device function not found}}
  cuf.register_kernel @device::@k(%a : !llvm.ptr)
  return
}

// -----

gpu.module @device {
  gpu.func @k() {
    gpu.return
  }
}
func.func @f(%a: !llvm.ptr) {
  // expected-error@+1 {{only kernel gpu.func can be registered}}
  cuf.register_kernel @device::@k(%a : !llvm.ptr)
  return
}

// -----

gpu.module @device {
  llvm.func @k()
}
func.func @f(%a: !llvm.ptr) {
  // expected-error@+1 {{only gpu.kernel llvm.func can be registered}}
  cuf.register_kernel @device::@k(%a : !llvm.ptr)
  return
}
