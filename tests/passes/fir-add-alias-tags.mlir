// RUN: firlab opt --fir-add-alias-tags %s
//   subroutine fill(d, p)
//     real, pointer :: p
//     real, target :: t
//     common /shared/ x, y
//     d = 1
//     p = 2
//     t = 3
//     y = 4
//     z = 5
//   end
fir.global common @shared_(dense<0> : vector<8xi8>) {alignment = 4 : i64} : !fir.array<8xi8>
func.func @_QPfill(%arg0: !fir.ref<f32>, %arg1: !fir.ref<!fir.box<!fir.ptr<f32>>>) {
  %cst = arith.constant 5.000000e+00 : f32
  %cst_0 = arith.constant 4.000000e+00 : f32
  %cst_1 = arith.constant 3.000000e+00 : f32
  %cst_2 = arith.constant 2.000000e+00 : f32
  %cst_3 = arith.constant 1.000000e+00 : f32
  %c4 = arith.constant 4 : index
  %c0 = arith.constant 0 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFfillEd"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
  %2 = fir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFfillEp"} : (!fir.ref<!fir.box<!fir.ptr<f32>>>, !fir.dscope) -> !fir.ref<!fir.box<!fir.ptr<f32>>>
  %3 = fir.alloca f32 {bindc_name = "t", fir.target, uniq_name = "_QFfillEt"}
  %4 = fir.declare %3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFfillEt"} : (!fir.ref<f32>) -> !fir.ref<f32>
  %5 = fir.address_of(@shared_) : !fir.ref<!fir.array<8xi8>>
  %6 = fir.coordinate_of %5, %c0 : (!fir.ref<!fir.array<8xi8>>, index) -> !fir.ref<i8>
  %7 = fir.convert %6 : (!fir.ref<i8>) -> !fir.ref<f32>
  %8 = fir.declare %7 storage(%5[0]) {uniq_name = "_QFfillEx"} : (!fir.ref<f32>, !fir.ref<!fir.array<8xi8>>) -> !fir.ref<f32>
  %9 = fir.coordinate_of %5, %c4 : (!fir.ref<!fir.array<8xi8>>, index) -> !fir.ref<i8>
  %10 = fir.convert %9 : (!fir.ref<i8>) -> !fir.ref<f32>
  %11 = fir.declare %10 storage(%5[4]) {uniq_name = "_QFfillEy"} : (!fir.ref<f32>, !fir.ref<!fir.array<8xi8>>) -> !fir.ref<f32>
  %12 = fir.alloca f32 {bindc_name = "z", uniq_name = "_QFfillEz"}
  %13 = fir.declare %12 {uniq_name = "_QFfillEz"} : (!fir.ref<f32>) -> !fir.ref<f32>
  fir.store %cst_3 to %1 : !fir.ref<f32>
  %14 = fir.load %2 : !fir.ref<!fir.box<!fir.ptr<f32>>>
  %15 = fir.box_addr %14 : (!fir.box<!fir.ptr<f32>>) -> !fir.ptr<f32>
  fir.store %cst_2 to %15 : !fir.ptr<f32>
  fir.store %cst_1 to %4 : !fir.ref<f32>
  fir.store %cst_0 to %11 : !fir.ref<f32>
  fir.store %cst to %13 : !fir.ref<f32>
  return
}
