module {
  llvm.func @f(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: !llvm.ptr, %arg5: i1) {
    %0 = llvm.intr.fabs(%arg2) : (f32) -> f32
    %1 = llvm.intr.sqrt(%arg2) : (f32) -> f32
    %2 = llvm.intr.sin(%arg2) : (f32) -> f32
    %3 = llvm.intr.cos(%arg2) : (f32) -> f32
    %4 = llvm.intr.tan(%arg2) : (f32) -> f32
    %5 = llvm.intr.asin(%arg2) : (f32) -> f32
    %6 = llvm.intr.acos(%arg2) : (f32) -> f32
    %7 = llvm.intr.atan(%arg2) : (f32) -> f32
    %8 = llvm.intr.atan2(%arg2, %arg2) : (f32, f32) -> f32
    %9 = llvm.intr.sinh(%arg2) : (f32) -> f32
    %10 = llvm.intr.cosh(%arg2) : (f32) -> f32
    %11 = llvm.intr.tanh(%arg2) : (f32) -> f32
    %12 = llvm.intr.exp(%arg2) : (f32) -> f32
    %13 = llvm.intr.exp2(%arg2) : (f32) -> f32
    %14 = llvm.intr.exp10(%arg2) : (f32) -> f32
    %15 = llvm.intr.log(%arg2) : (f32) -> f32
    %16 = llvm.intr.log2(%arg2) : (f32) -> f32
    %17 = llvm.intr.log10(%arg2) : (f32) -> f32
    %18 = llvm.intr.pow(%arg2, %arg2) : (f32, f32) -> f32
    %19 = llvm.intr.ceil(%arg2) : (f32) -> f32
    %20 = llvm.intr.floor(%arg2) : (f32) -> f32
    %21 = llvm.intr.trunc(%arg2) : (f32) -> f32
    %22 = llvm.intr.round(%arg2) : (f32) -> f32
    %23 = llvm.intr.roundeven(%arg2) : (f32) -> f32
    %24 = llvm.intr.rint(%arg2) : (f32) -> f32
    %25 = llvm.intr.nearbyint(%arg2) : (f32) -> f32
    %26 = llvm.intr.copysign(%arg2, %arg2) : (f32, f32) -> f32
    %27 = llvm.intr.maxnum(%arg2, %arg2) : (f32, f32) -> f32
    %28 = llvm.intr.minnum(%arg2, %arg2) : (f32, f32) -> f32
    %29 = llvm.intr.maximum(%arg2, %arg2) : (f32, f32) -> f32
    %30 = llvm.intr.minimum(%arg2, %arg2) : (f32, f32) -> f32
    %31 = llvm.intr.fma(%arg2, %arg2, %arg2) : (f32, f32, f32) -> f32
    %32 = llvm.intr.fmuladd(%arg2, %arg2, %arg2) : (f32, f32, f32) -> f32
    %33 = llvm.intr.powi(%arg2, %arg0) : (f32, i32) -> f32
    %34 = llvm.intr.ldexp(%arg2, %arg0) : (f32, i32) -> f32
    %35 = llvm.intr.frexp(%arg2) : (f32) -> !llvm.struct<(f32, i32)>
    %36 = llvm.intr.sincos(%arg2) : (f32) -> !llvm.struct<(f32, f32)>
    %37 = llvm.intr.lround(%arg2) : (f32) -> i64
    %38 = llvm.intr.llround(%arg2) : (f32) -> i64
    %39 = llvm.intr.lrint(%arg2) : (f32) -> i64
    %40 = llvm.intr.llrint(%arg2) : (f32) -> i64
    %41 = llvm.intr.ctpop(%arg0) : (i32) -> i32
    %42 = llvm.intr.bitreverse(%arg0) : (i32) -> i32
    %43 = llvm.intr.bswap(%arg0) : (i32) -> i32
    %44 = llvm.intr.smax(%arg0, %arg0) : (i32, i32) -> i32
    %45 = llvm.intr.smin(%arg0, %arg0) : (i32, i32) -> i32
    %46 = llvm.intr.umax(%arg0, %arg0) : (i32, i32) -> i32
    %47 = llvm.intr.umin(%arg0, %arg0) : (i32, i32) -> i32
    %48 = llvm.intr.fshl(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %49 = llvm.intr.fshr(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %50 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = false}> : (i32) -> i32
    %51 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    %52 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
    %53 = "llvm.intr.is.fpclass"(%arg2) <{bit = 3 : i32}> : (f32) -> i1
    %54 = "llvm.intr.threadlocal.address"(%arg4) : (!llvm.ptr) -> !llvm.ptr
    "llvm.intr.prefetch"(%arg4) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    %55 = llvm.intr.stacksave : !llvm.ptr
    llvm.intr.stackrestore %arg4 : !llvm.ptr
    llvm.intr.lifetime.start %arg4 : !llvm.ptr
    llvm.intr.lifetime.end %arg4 : !llvm.ptr
    llvm.intr.assume %arg5 : i1
    llvm.intr.trap
    llvm.intr.debugtrap
    llvm.return
  }
}

