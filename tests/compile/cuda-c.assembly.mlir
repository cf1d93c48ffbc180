// RUN: not firlab compile --emit-cuda-c %s

gpu.module @cuda_device_mod {
  llvm.func @kernel() attributes {gpu.kernel} {
    nvvm.inline_ptx "exit;"
    llvm.return
  }
}
