// RUN: firlab opt --convert-complex-pow %s
//
// subroutine s(z, w, i, k)
//   complex :: z
//   complex(8) :: w
//   integer(8) :: k
//   z = z ** i
//   w = w ** k
//   w = w ** z
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.ref<complex<f32>> {fir.bindc_name = "z"}, %arg1: !fir.ref<complex<f64>> {fir.bindc_name = "w"}, %arg2: !fir.ref<i32> {fir.bindc_name = "i"}, %arg3: !fir.ref<i64> {fir.bindc_name = "k"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFsEi"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.declare %arg3 dummy_scope %0 arg 4 {uniq_name = "_QFsEk"} : (!fir.ref<i64>, !fir.dscope) -> !fir.ref<i64>
    %3 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFsEw"} : (!fir.ref<complex<f64>>, !fir.dscope) -> !fir.ref<complex<f64>>
    %4 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFsEz"} : (!fir.ref<complex<f32>>, !fir.dscope) -> !fir.ref<complex<f32>>
    %5 = fir.load %4 : !fir.ref<complex<f32>>
    %6 = fir.load %1 : !fir.ref<i32>
    %7 = complex.powi %5, %6 fastmath<contract> : complex<f32>, i32
    fir.store %7 to %4 : !fir.ref<complex<f32>>
    %8 = fir.load %3 : !fir.ref<complex<f64>>
    %9 = fir.load %2 : !fir.ref<i64>
    %10 = complex.powi %8, %9 fastmath<contract> : complex<f64>, i64
    fir.store %10 to %3 : !fir.ref<complex<f64>>
    %11 = fir.load %3 : !fir.ref<complex<f64>>
    %12 = fir.load %4 : !fir.ref<complex<f32>>
    %13 = fir.convert %12 : (complex<f32>) -> complex<f64>
    %14 = complex.pow %11, %13 fastmath<contract> : complex<f64>
    fir.store %14 to %3 : !fir.ref<complex<f64>>
    return
  }
}
