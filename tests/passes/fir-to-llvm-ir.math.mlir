// RUN: firlab opt --fir-to-llvm-ir %s

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @functions(%arg0: f32, %arg1: f64, %arg2: i32, %arg3: i64, %arg4: f16, %arg5: f80) {
    %0 = math.absf %arg0 fastmath<contract> : f32
    %1 = math.acos %arg0 fastmath<contract> : f32
    %2 = math.acosh %arg0 fastmath<contract> : f32
    %3 = math.asin %arg0 fastmath<contract> : f32
    %4 = math.asinh %arg0 fastmath<contract> : f32
    %5 = math.atan %arg0 fastmath<contract> : f32
    %6 = math.atanh %arg0 fastmath<contract> : f32
    %7 = math.cbrt %arg0 fastmath<contract> : f32
    %8 = math.ceil %arg0 fastmath<contract> : f32
    %9 = math.cos %arg0 fastmath<contract> : f32
    %10 = math.cosh %arg0 fastmath<contract> : f32
    %11 = math.erf %arg0 fastmath<contract> : f32
    %12 = math.erfc %arg0 fastmath<contract> : f32
    %13 = math.exp %arg0 fastmath<contract> : f32
    %14 = math.exp2 %arg0 fastmath<contract> : f32
    %15 = math.expm1 %arg0 fastmath<contract> : f32
    %16 = math.floor %arg0 fastmath<contract> : f32
    %17 = math.log %arg0 fastmath<contract> : f32
    %18 = math.log10 %arg0 fastmath<contract> : f32
    %19 = math.log1p %arg0 fastmath<contract> : f32
    %20 = math.log2 %arg0 fastmath<contract> : f32
    %21 = math.round %arg0 fastmath<contract> : f32
    %22 = math.roundeven %arg0 fastmath<contract> : f32
    %23 = math.rsqrt %arg0 fastmath<contract> : f32
    %24 = math.sin %arg0 fastmath<contract> : f32
    %25 = math.sinh %arg0 fastmath<contract> : f32
    %26 = math.sqrt %arg0 fastmath<contract> : f32
    %27 = math.tan %arg0 fastmath<contract> : f32
    %28 = math.tanh %arg0 fastmath<contract> : f32
    %29 = math.trunc %arg0 fastmath<contract> : f32
    %30 = math.acosh %arg1 : f64
    %31 = math.acosh %arg4 : f16
    %32 = math.erf %arg1 : f64
    %33 = math.erf %arg4 : f16
    %34 = math.erfc %arg1 : f64
    %35 = math.erfc %arg4 : f16
    %36 = math.acos %arg1 : f64
    %37 = math.acos %arg4 : f16
    %38 = math.atan2 %arg0, %arg0 fastmath<contract> : f32
    %39 = math.copysign %arg0, %arg0 fastmath<contract> : f32
    %40 = math.powf %arg0, %arg0 fastmath<contract> : f32
    %41 = math.absi %arg2 : i32
    %42 = math.ctlz %arg2 : i32
    %43 = math.cttz %arg2 : i32
    %44 = math.ctpop %arg2 : i32
    %45 = math.isfinite %arg0 : f32
    %46 = math.isnan %arg0 : f32
    %47 = math.fpowi %arg0, %arg2 fastmath<contract> : f32, i32
    %48 = math.fma %arg0, %arg0, %arg0 : f32
    %sin, %cos = math.sincos %arg0 : f32
    %49 = arith.maxsi %arg2, %arg2 : i32
    %50 = arith.minui %arg2, %arg2 : i32
    %51 = arith.maximumf %arg0, %arg0 : f32
    %52 = arith.minnumf %arg0, %arg0 : f32
    %53 = arith.remf %arg0, %arg0 : f32
    %54 = arith.index_cast %arg2 : i32 to index
    %55 = arith.index_cast %arg3 : i64 to index
    %low, %high = arith.mului_extended %arg2, %arg2 : i32
    return
  }
  func.func @powers(%arg0: f32, %arg1: i32, %arg2: i64, %arg3: i16) {
    %0 = math.ipowi %arg1, %arg1 : i32
    %1 = math.fpowi %arg0, %arg2 fastmath<contract> : f32, i64
    %2 = math.fpowi %arg0, %arg3 : f32, i16
    return
  }
}
