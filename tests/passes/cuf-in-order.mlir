// RUN: firlab opt --cuf-predefined-var-to-gpu --canonicalize --cuf-device-global --cuf-transform-device-func --cuf-compute-shared-memory --cuf-allocation-convert --cuf-convert --cuf-function-rewrite --cuf-add-constructor %s

!dim3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
module attributes {llvm.data_layout = "e-m:e-i64:64-S128"} {
  fir.global @_QMmEtable {data_attr = #cuf.cuda<device>} : !fir.array<4xi32> {
    %0 = fir.zero_bits !fir.array<4xi32>
    fir.has_value %0 : !fir.array<4xi32>
  }
  func.func @_QMmPside() -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %c0_i32 = arith.constant 0 : i32
    %c4 = arith.constant 4 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMmEtable) : !fir.ref<!fir.array<4xi32>>
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {data_attr = #cuf.cuda<device>, uniq_name = "_QMmEtable"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %4 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!dim3>
    %5 = fir.declare %4 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!dim3>
    %7 = fir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!dim3>
    %9 = fir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
    %10 = fir.alloca i32 {bindc_name = "side", uniq_name = "_QMmFsideEside"}
    %11 = fir.declare %10 {uniq_name = "_QMmFsideEside"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!dim3>
    %13 = fir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
    %14 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %15 = fir.declare %14 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.field_index x, !dim3
    %17 = fir.coordinate_of %13, x : (!fir.ref<!dim3>) -> !fir.ref<i32>
    %18 = fir.call @on_device() proc_attrs<bind_c> fastmath<contract> : () -> !fir.logical<4>
    %19 = fir.load %17 : !fir.ref<i32>
    %20 = fir.convert %18 : (!fir.logical<4>) -> i1
    %21 = arith.select %20, %19, %c0_i32 : i32
    fir.store %21 to %11 : !fir.ref<i32>
    %22 = fir.load %11 : !fir.ref<i32>
    return %22 : i32
  }
  func.func @_QMmPk(%arg0: !fir.box<!fir.array<?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "a"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMmEtable) : !fir.ref<!fir.array<4xi32>>
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {data_attr = #cuf.cuda<device>, uniq_name = "_QMmEtable"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %4 = fir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMmFkEa"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> !fir.box<!fir.array<?xi32>>
    %5 = fir.rebox %4 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>>
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!dim3>
    %7 = fir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!dim3>
    %9 = fir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
    %10 = cuf.shared_memory !fir.array<4xi32> {bindc_name = "fixed", uniq_name = "_QMmFkEfixed"} -> !fir.ref<!fir.array<4xi32>>
    %11 = fir.shape %c4 : (index) -> !fir.shape<1>
    %12 = fir.declare %10(%11) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMmFkEfixed"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %13 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!dim3>
    %14 = fir.declare %13 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
    %15 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!dim3>
    %16 = fir.declare %15 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!dim3>) -> !fir.ref<!dim3>
    %17 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %18 = fir.declare %17 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %19 = fir.array_coor %12(%11) %c1 : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, index) -> !fir.ref<i32>
    %20 = fir.load %19 : !fir.ref<i32>
    %21 = fir.call @_QMmPside() fastmath<contract> : () -> i32
    %22 = arith.addi %20, %21 : i32
    %23 = fir.array_coor %5 %c1 : (!fir.box<!fir.array<?xi32>>, index) -> !fir.ref<i32>
    fir.store %22 to %23 : !fir.ref<i32>
    return
  }
  func.func @_QMmPhost(%arg0: !fir.ref<!fir.array<4xi32>> {fir.bindc_name = "h"}) {
    %c0_i64 = arith.constant 0 : i64
    %c16_i32 = arith.constant 16 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMmEtable) : !fir.ref<!fir.array<4xi32>>
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3 = fir.declare %1(%2) {data_attr = #cuf.cuda<device>, uniq_name = "_QMmEtable"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %4 = cuf.alloc !fir.box<!fir.heap<!fir.array<?xi32>>> {bindc_name = "d", data_attr = #cuf.cuda<device>, uniq_name = "_QMmFhostEd"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %5 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %6 = fir.shape %c0 : (index) -> !fir.shape<1>
    %7 = fir.embox %5(%6) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %7 to %4 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %8 = fir.declare %4 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMmFhostEd"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %9 = fir.shape %c4 : (index) -> !fir.shape<1>
    %10 = fir.declare %arg0(%9) dummy_scope %0 arg 1 {uniq_name = "_QMmFhostEh"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<4xi32>>
    %11 = fir.convert %8 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %12 = fir.convert %c1 : (index) -> i64
    %13 = fir.convert %c4_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%11, %c0_i32, %12, %13) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %14 = cuf.allocate %8 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>} -> i32
    cuf.data_transfer %c0_i32 to %8 {transfer_kind = #cuf.cuda_transfer<host_device>} : i32, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    cuf.data_transfer %10 to %3 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>
    %15 = fir.load %8 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %16 = fir.rebox %15 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.box<!fir.array<?xi32>>
    cuf.kernel_launch @_QMmPk<<<%c1_i32, %c1_i32, %c1_i32, %c4_i32, %c1_i32, %c1_i32, %c16_i32>>>(%16) : (!fir.box<!fir.array<?xi32>>)
    cuf.data_transfer %8 to %10 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.array<4xi32>>
    %17 = fir.load %8 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %18 = fir.box_addr %17 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.heap<!fir.array<?xi32>>
    %19 = fir.convert %18 : (!fir.heap<!fir.array<?xi32>>) -> i64
    %20 = arith.cmpi ne, %19, %c0_i64 : i64
    fir.if %20 {
      %21 = cuf.deallocate %8 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>} -> i32
    }
    cuf.free %8 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>}
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !dim3
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !dim3
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !dim3
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !dim3
  func.func private @on_device() -> !fir.logical<4> attributes {cuf.proc_attr = #cuf.cuda_proc<host_device>, fir.bindc_name = "on_device", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  fir.global linkonce @_QQclX6D2E63756600 constant : !fir.char<1,6> {
    %0 = fir.string_lit "m.cuf\00"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
}
