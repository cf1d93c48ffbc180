module attributes {gpu.container_module} {
  gpu.module @device [#nvvm.target<chip = "sm_80">] {
    gpu.func @same(%arg0: i32) -> i32 {
      gpu.return %arg0 : i32
    }
    gpu.func @kernel(%arg0: i32 {fir.bindc_name = "n"}) kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
      %thread_id_x = gpu.thread_id  x
      %block_id_y = gpu.block_id  y
      %block_dim_z = gpu.block_dim  z upper_bound 4
      %grid_dim_x = gpu.grid_dim  x
      gpu.barrier
      gpu.return
    }
  }
  func.func @host(%arg0: index, %arg1: i32, %arg2: i64, %arg3: !llvm.ptr) {
    gpu.launch_func  @device::@kernel blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  dynamic_shared_memory_size %arg1 args(%arg1 : i32)
    %0 = gpu.launch_func async @device::@kernel clusters in (%arg2, %arg2, %arg2) blocks in (%arg2, %arg2, %arg2) threads in (%arg2, %arg2, %arg2) : i64 args(%arg1 : i32)
    %1 = gpu.launch_func async [%0] @device::@kernel blocks in (%arg2, %arg2, %arg2) threads in (%arg2, %arg2, %arg2) : i64 args(%arg1 : i32)
    gpu.launch_func <%arg3 : !llvm.ptr> @device::@kernel blocks in (%arg2, %arg2, %arg2) threads in (%arg2, %arg2, %arg2) : i64 args(%arg1 : i32)
    return
  }
}

