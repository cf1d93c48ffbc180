// RUN: not firlab compile %s
func.func @_QPkernel() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  return
}
