// RUN: firlab opt --simplify-hlfir-intrinsics %s
//   subroutine shift(v, a, n)
//     real :: v(:), a(2, 3)
//     v = cshift(v, n)
//     a = eoshift(a, n, dim=2)
//   end
func.func @_QPshift(%arg0: !fir.box<!fir.array<?xf32>> {fir.bindc_name = "v"}, %arg1: !fir.ref<!fir.array<2x3xf32>> {fir.bindc_name = "a"}, %arg2: !fir.ref<i32> {fir.bindc_name = "n"}) {
  %c2_i32 = arith.constant 2 : i32
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.shape %c2, %c3 : (index, index) -> !fir.shape<2>
  %2:2 = hlfir.declare %arg1(%1) dummy_scope %0 arg 2 {uniq_name = "_QFshiftEa"} : (!fir.ref<!fir.array<2x3xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<2x3xf32>>, !fir.ref<!fir.array<2x3xf32>>)
  %3:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFshiftEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
  %4:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFshiftEv"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>)
  %5 = hlfir.cshift %4#0 %3#0 : (!fir.box<!fir.array<?xf32>>, !fir.ref<i32>) -> !hlfir.expr<?xf32>
  hlfir.assign %5 to %4#0 : !hlfir.expr<?xf32>, !fir.box<!fir.array<?xf32>>
  hlfir.destroy %5 : !hlfir.expr<?xf32>
  %6 = hlfir.eoshift %2#0 %3#0 dim %c2_i32 : (!fir.ref<!fir.array<2x3xf32>>, !fir.ref<i32>, i32) -> !hlfir.expr<2x3xf32>
  hlfir.assign %6 to %2#0 : !hlfir.expr<2x3xf32>, !fir.ref<!fir.array<2x3xf32>>
  hlfir.destroy %6 : !hlfir.expr<2x3xf32>
  return
}
