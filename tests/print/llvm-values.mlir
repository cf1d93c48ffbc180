module {
  llvm.func @f(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: !llvm.ptr, %arg5: i1) {
    %0 = llvm.add %arg0, %arg0 : i32
    %1 = llvm.sub %arg0, %arg0 : i32
    %2 = llvm.mul %arg0, %arg0 : i32
    %3 = llvm.shl %arg0, %arg0 : i32
    %4 = llvm.sdiv %arg0, %arg0 : i32
    %5 = llvm.udiv %arg0, %arg0 : i32
    %6 = llvm.ashr %arg0, %arg0 : i32
    %7 = llvm.lshr %arg0, %arg0 : i32
    %8 = llvm.srem %arg0, %arg0 : i32
    %9 = llvm.urem %arg0, %arg0 : i32
    %10 = llvm.and %arg0, %arg0 : i32
    %11 = llvm.or %arg0, %arg0 : i32
    %12 = llvm.xor %arg0, %arg0 : i32
    %13 = llvm.fadd %arg2, %arg2 : f32
    %14 = llvm.fsub %arg2, %arg2 : f32
    %15 = llvm.fmul %arg2, %arg2 : f32
    %16 = llvm.fdiv %arg2, %arg2 : f32
    %17 = llvm.frem %arg2, %arg2 : f32
    %18 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
    %19 = llvm.sdiv exact %arg0, %arg0 : i32
    %20 = llvm.or disjoint %arg0, %arg0 : i32
    %21 = llvm.fneg %arg2 {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
    %22 = llvm.fcmp "une" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<fast>} : f32
    %23 = llvm.icmp "eq" %arg4, %arg4 : !llvm.ptr
    %24 = llvm.select %arg5, %arg0, %arg0 : i1, i32
    %25 = llvm.freeze %arg0 : i32
    %26 = llvm.sext %arg0 : i32 to i64
    %27 = llvm.zext nneg %arg0 : i32 to i64
    %28 = llvm.trunc %arg1 overflow<nsw> : i64 to i32
    %29 = llvm.fpext %arg2 : f32 to f80
    %30 = llvm.fptrunc %arg3 : f64 to bf16
    %31 = llvm.sitofp %arg0 : i32 to f32
    %32 = llvm.uitofp %arg0 : i32 to f32
    %33 = llvm.fptosi %arg2 : f32 to i32
    %34 = llvm.fptoui %arg2 : f32 to i32
    %35 = llvm.ptrtoint %arg4 : !llvm.ptr to i64
    %36 = llvm.inttoptr %arg1 : i64 to !llvm.ptr
    %37 = llvm.bitcast %arg2 : f32 to i32
    %38 = llvm.addrspacecast %arg4 : !llvm.ptr to !llvm.ptr<3>
    %39 = llvm.mlir.constant(1 : index) : i64
    %40 = llvm.mlir.constant("ab") : !llvm.array<2 x i8>
    %41 = llvm.mlir.constant([1.000000e+00 : f32, 2.000000e+00 : f32]) : !llvm.struct<(f32, f32)>
    %42 = llvm.mlir.zero : !llvm.ptr
    %43 = llvm.mlir.poison : i32
    %44 = llvm.mlir.undef : !llvm.struct<"t", (i32, array<2 x f32>)>
    %45 = llvm.extractvalue %44[1, 0] : !llvm.struct<"t", (i32, array<2 x f32>)> 
    %46 = llvm.insertvalue %arg0, %44[0] : !llvm.struct<"t", (i32, array<2 x f32>)> 
    %47 = llvm.mlir.undef : vector<2xf32>
    %48 = llvm.insertelement %arg2, %47[%arg0 : i32] : vector<2xf32>
    %49 = llvm.extractelement %47[%arg1 : i64] : vector<2xf32>
    %50 = vector.bitcast %47 : vector<2xf32> to vector<1xi64>
    %51 = vector.extract %50[0] : i64 from vector<1xi64>
    llvm.return
  }
}

