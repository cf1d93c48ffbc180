// RUN: firlab opt --simplify-hlfir-intrinsics %s
//   subroutine reduce(a, m, k, total)
//     real :: a(:, :), total
//     logical :: m(:, :)
//     integer :: k(2)
//     total = maxval(sum(a, 1, m))
//     k = minloc(a)
//   end
func.func @_QPreduce(%arg0: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.box<!fir.array<?x?x!fir.logical<4>>> {fir.bindc_name = "m"}, %arg2: !fir.ref<!fir.array<2xi32>> {fir.bindc_name = "k"}, %arg3: !fir.ref<f32> {fir.bindc_name = "total"}) {
  %c1_i32 = arith.constant 1 : i32
  %c2 = arith.constant 2 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFreduceEa"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>)
  %2 = fir.shape %c2 : (index) -> !fir.shape<1>
  %3:2 = hlfir.declare %arg2(%2) dummy_scope %0 arg 3 {uniq_name = "_QFreduceEk"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
  %4:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFreduceEm"} : (!fir.box<!fir.array<?x?x!fir.logical<4>>>, !fir.dscope) -> (!fir.box<!fir.array<?x?x!fir.logical<4>>>, !fir.box<!fir.array<?x?x!fir.logical<4>>>)
  %5:2 = hlfir.declare %arg3 dummy_scope %0 arg 4 {uniq_name = "_QFreduceEtotal"} : (!fir.ref<f32>, !fir.dscope) -> (!fir.ref<f32>, !fir.ref<f32>)
  %6 = hlfir.sum %1#0 dim %c1_i32 mask %4#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>, i32, !fir.box<!fir.array<?x?x!fir.logical<4>>>) -> !hlfir.expr<?xf32>
  %7 = hlfir.maxval %6 {fastmath = #arith.fastmath<contract>} : (!hlfir.expr<?xf32>) -> f32
  hlfir.assign %7 to %5#0 : f32, !fir.ref<f32>
  hlfir.destroy %6 : !hlfir.expr<?xf32>
  %8 = hlfir.minloc %1#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<2xi32>
  hlfir.assign %8 to %3#0 : !hlfir.expr<2xi32>, !fir.ref<!fir.array<2xi32>>
  hlfir.destroy %8 : !hlfir.expr<2xi32>
  return
}
