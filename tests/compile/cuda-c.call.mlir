// RUN: not firlab compile --emit-cuda-c %s

gpu.module @cuda_device_mod {
  llvm.func @_FortranARandomInit(i1, i1)
  llvm.func @kernel(%flag: i1) attributes {gpu.kernel} {
    llvm.call @_FortranARandomInit(%flag, %flag) : (i1, i1) -> ()
    llvm.return
  }
}
