// RUN: firlab opt --cuf-gpu-convert-to-llvm %s

module attributes {gpu.container_module} {
  llvm.func @host(%p: !llvm.ptr, %n: i32, %g: i64, %s: !llvm.ptr) {
    %c = llvm.mlir.constant(0 : i32) : i32
    gpu.launch_func @cuda_device_mod::@k blocks in (%g, %g, %g) threads in (%g, %g, %g) : i64 dynamic_shared_memory_size %c args(%p : !llvm.ptr, %n : i32) {cuf.proc_attr = #cuf.cuda_proc<global>}
    %t = cuf.stream_cast %s : !llvm.ptr
    gpu.launch_func [%t] @cuda_device_mod::@e blocks in (%g, %g, %g) threads in (%g, %g, %g) : i64 {cuf.proc_attr = #cuf.cuda_proc<grid_global>}
    gpu.launch_func @cuda_device_mod::@e clusters in (%g, %g, %g) blocks in (%g, %g, %g) threads in (%g, %g, %g) : i64 {cuf.proc_attr = #cuf.cuda_proc<global>}
    gpu.launch_func @cuda_device_mod::@e blocks in (%g, %g, %g) threads in (%g, %g, %g) : i64
    llvm.return
  }
  llvm.func @k(%p: !llvm.ptr, %n: i32) { llvm.return }
  llvm.func @e() { llvm.return }
  gpu.module @cuda_device_mod {
    llvm.func @k(%p: !llvm.ptr, %n: i32) attributes {gpu.kernel} {
      %c = llvm.mlir.constant(0 : i32) : i32
      %0 = cuf.shared_memory[%c : i32] !fir.array<10xi32> align 4 {bindc_name = "s1", isStatic, uniq_name = "s1"} -> !fir.ref<!fir.array<10xi32>>
      %1 = cuf.shared_memory[%n : i32] !fir.array<10xi32> {bindc_name = "s2", uniq_name = "s2"} -> !fir.ref<!fir.array<10xi32>>
      llvm.return }
    gpu.func @e() kernel { gpu.return }
    llvm.mlir.global internal @k__shared_mem__s1(dense<0> : vector<40xi8>) {addr_space = 3 : i32, alignment = 4 : i64} : !llvm.array<40 x i8>
    llvm.mlir.global external @k__shared_mem__() {addr_space = 3 : i32, alignment = 4 : i64} : !llvm.array<0 x i8>
  }
}
