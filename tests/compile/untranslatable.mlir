// RUN: not firlab compile %s
llvm.func @f(%p: !llvm.ptr) {
  "llvm.intr.vaend"(%p) : (!llvm.ptr) -> ()
  llvm.return
}
