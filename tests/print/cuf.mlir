module {
  func.func @host(%arg0: !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, %arg1: index, %arg2: i32, %arg3: !fir.ref<i32>, %arg4: !fir.ref<i64>, %arg5: !fir.box<none>, %arg6: !llvm.ptr) {
    %0 = cuf.alloc !fir.array<?xf32>, %arg1 : index {data_attr = #cuf.cuda<device>} -> !fir.ref<!fir.array<?xf32>>
    cuf.free %0 : !fir.ref<!fir.array<?xf32>> {data_attr = #cuf.cuda<device>}
    %1 = cuf.allocate %arg0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>> source(%arg0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) errmsg(%arg5 : !fir.box<none>) stream(%arg4 : !fir.ref<i64>) {data_attr = #cuf.cuda<device>, hasStat} -> i32
    %2 = cuf.deallocate %arg0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>> {data_attr = #cuf.cuda<managed>} -> i32
    cuf.data_transfer %arg3 to %arg3 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<i32>, !fir.ref<i32>
    cuf.sync_descriptor @g
    %3 = cuf.device_address @g -> <i32>
    %4 = cuf.shared_memory[%arg2 : i32] !fir.array<4xf32> align 4 {isStatic} -> !fir.ref<!fir.array<4xf32>>
    cuf.kernel_launch @k<<<%arg2, %arg2, %arg2, %arg2, %arg2, %arg2, %arg2, %arg4 : !fir.ref<i64>>>>(%arg3) : (!fir.ref<i32>)
    cuf.kernel_launch @k<<<%arg2, %arg2, %arg2, %arg2, %arg2, %arg2>>>()
    cuf.kernel<<<*, (%arg2, %arg2), stream = %arg4 : !fir.ref<i64>>>> reduce(%arg3 : !fir.ref<i32> : [#fir.reduce_attr<add>]) (%arg7 : index, %arg8 : index) = (%arg1, %arg1 : index, index) to (%arg1, %arg1 : index, index)  step (%arg1, %arg1 : index, index) {
      "fir.end"() : () -> ()
    } {n = 2 : i64}
    return
  }
  func.func private @k() attributes {cuf.cluster_dims = #cuf.cluster_dims<x = 2 : i64, y = 2 : i64, z = 1 : i64>, cuf.launch_bounds = #cuf.launch_bounds<maxTPB = 256 : i64, minBPM = 2 : i64>, cuf.proc_attr = #cuf.cuda_proc<global>}
}

