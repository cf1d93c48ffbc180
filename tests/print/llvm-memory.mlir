#access_group = #llvm.access_group<id = distinct[0]<>>
#tbaa_root = #llvm.tbaa_root<id = "root">
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "any", members = {<#tbaa_root, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc, access_type = #tbaa_type_desc, offset = 0>
module {
  llvm.func @f(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: !llvm.ptr, %arg5: i1, %arg6: i8) {
    %0 = llvm.alloca %arg1 x i32 {alignment = 8 : i64, bindc_name = "n"} : (i64) -> !llvm.ptr
    %1 = llvm.getelementptr %arg4[%arg1] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %2 = llvm.getelementptr inbounds|nuw %arg4[-1, 1, %arg0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<4 x i8>)>
    %3 = llvm.load %arg4 {access_groups = [#access_group], tbaa = [#tbaa_tag]} : !llvm.ptr -> i32
    %4 = llvm.load volatile %arg4 atomic syncscope("block") acquire invariant {alignment = 4 : i64} : !llvm.ptr -> i32
    llvm.store %arg0, %arg4 : i32, !llvm.ptr
    llvm.store volatile %arg0, %arg4 atomic release {alignment = 4 : i64} : i32, !llvm.ptr
    %5 = llvm.atomicrmw fadd %arg4, %arg2 seq_cst : !llvm.ptr, f32
    %6 = llvm.cmpxchg weak %arg4, %arg0, %arg0 acq_rel monotonic : !llvm.ptr, i32
    llvm.fence syncscope("device") seq_cst
    "llvm.intr.memcpy"(%arg4, %arg4, %arg0) <{isVolatile = false, tbaa = [#tbaa_tag]}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memmove"(%arg4, %arg4, %arg1) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    "llvm.intr.memset"(%arg4, %arg6, %arg1) <{isVolatile = false}> : (!llvm.ptr, i8, i64) -> ()
    llvm.return
  }
}

