// RUN: firlab opt --flang-algebraic-simplification %s
//   function powers(x, n)
//     powers = x**3 + x**(-2) + x**9 + x**0.75 + x**1.5 + n**2
//   end
func.func @_QPpowers(%arg0: !fir.ref<f32> {fir.bindc_name = "x"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) -> f32 {
  %c2_i32 = arith.constant 2 : i32
  %cst = arith.constant 1.500000e+00 : f32
  %cst_0 = arith.constant 7.500000e-01 : f32
  %c9_i32 = arith.constant 9 : i32
  %c-2_i32 = arith.constant -2 : i32
  %c3_i32 = arith.constant 3 : i32
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFpowersEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
  %2 = fir.alloca f32 {bindc_name = "powers", uniq_name = "_QFpowersEpowers"}
  %3 = fir.declare %2 {uniq_name = "_QFpowersEpowers"} : (!fir.ref<f32>) -> !fir.ref<f32>
  %4 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFpowersEx"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
  %5 = fir.load %4 : !fir.ref<f32>
  %6 = math.fpowi %5, %c3_i32 fastmath<contract> : f32, i32
  %7 = fir.load %4 : !fir.ref<f32>
  %8 = fir.no_reassoc %c-2_i32 : i32
  %9 = math.fpowi %7, %8 fastmath<contract> : f32, i32
  %10 = arith.addf %6, %9 fastmath<contract> : f32
  %11 = fir.load %4 : !fir.ref<f32>
  %12 = math.fpowi %11, %c9_i32 fastmath<contract> : f32, i32
  %13 = arith.addf %10, %12 fastmath<contract> : f32
  %14 = fir.load %4 : !fir.ref<f32>
  %15 = math.powf %14, %cst_0 fastmath<contract> : f32
  %16 = arith.addf %13, %15 fastmath<contract> : f32
  %17 = fir.load %4 : !fir.ref<f32>
  %18 = math.powf %17, %cst fastmath<contract> : f32
  %19 = arith.addf %16, %18 fastmath<contract> : f32
  %20 = fir.load %1 : !fir.ref<i32>
  %21 = math.ipowi %20, %c2_i32 : i32
  %22 = fir.convert %21 : (i32) -> f32
  %23 = arith.addf %19, %22 fastmath<contract> : f32
  fir.store %23 to %3 : !fir.ref<f32>
  %24 = fir.load %3 : !fir.ref<f32>
  return %24 : f32
}
