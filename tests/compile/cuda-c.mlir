// RUN: firlab compile --emit-cuda-c %s

// Names and strings of the IR are never C as they stand.
module attributes {gpu.container_module} {
  gpu.module @cuda_device_mod {
    llvm.mlir.global internal constant @"text\22; }"("a'\22\0A*/\\") : !llvm.array<7 x i8>
    llvm.func @"k() {} // \0A#include"(%out: !llvm.ptr {fir.bindc_name = "float"}, %n: i32 {fir.bindc_name = "n) { x"}) attributes {gpu.kernel} {
      %text = llvm.mlir.addressof @"text\22; }" : !llvm.ptr
      %thread = nvvm.read.ptx.sreg.tid.x : i32
      %square = llvm.mul %n, %n : i32
      %at = llvm.sdiv %square, %thread : i32
      %from = llvm.getelementptr %text[%at] : (!llvm.ptr, i32) -> !llvm.ptr, i8
      %byte = llvm.load %from : !llvm.ptr -> i8
      %old = llvm.load %out : !llvm.ptr -> i8
      llvm.store %byte, %out : i8, !llvm.ptr
      llvm.store %old, %from : i8, !llvm.ptr
      llvm.return
    }
  }
}
