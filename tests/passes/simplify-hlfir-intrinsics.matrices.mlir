// RUN: firlab opt --simplify-hlfir-intrinsics=allow-new-side-effects=true %s
//   subroutine multiply(a, v, w)
//     real :: a(2, 3), v(3), w(2)
//     w = matmul(a, v)
//     a = reshape(v, [2, 3], pad=w)
//     v(1) = dot_product(w, w)
//   end
func.func @_QPmultiply(%arg0: !fir.ref<!fir.array<2x3xf32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<!fir.array<3xf32>> {fir.bindc_name = "v"}, %arg2: !fir.ref<!fir.array<2xf32>> {fir.bindc_name = "w"}) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 2 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.shape %c2, %c3 : (index, index) -> !fir.shape<2>
  %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFmultiplyEa"} : (!fir.ref<!fir.array<2x3xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<2x3xf32>>, !fir.ref<!fir.array<2x3xf32>>)
  %3 = fir.shape %c3 : (index) -> !fir.shape<1>
  %4:2 = hlfir.declare %arg1(%3) dummy_scope %0 arg 2 {uniq_name = "_QFmultiplyEv"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
  %5 = fir.shape %c2 : (index) -> !fir.shape<1>
  %6:2 = hlfir.declare %arg2(%5) dummy_scope %0 arg 3 {uniq_name = "_QFmultiplyEw"} : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>)
  %7 = hlfir.matmul %2#0 %4#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<2x3xf32>>, !fir.ref<!fir.array<3xf32>>) -> !hlfir.expr<2xf32>
  hlfir.assign %7 to %6#0 : !hlfir.expr<2xf32>, !fir.ref<!fir.array<2xf32>>
  hlfir.destroy %7 : !hlfir.expr<2xf32>
  %8 = fir.address_of(@_QQro.2xi4.0) : !fir.ref<!fir.array<2xi32>>
  %9 = fir.shape %c2 : (index) -> !fir.shape<1>
  %10:2 = hlfir.declare %8(%9) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.0"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
  %11 = hlfir.reshape %4#0 %10#0 pad %6#0 : (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xf32>>) -> !hlfir.expr<2x3xf32>
  hlfir.assign %11 to %2#0 : !hlfir.expr<2x3xf32>, !fir.ref<!fir.array<2x3xf32>>
  hlfir.destroy %11 : !hlfir.expr<2x3xf32>
  %12 = hlfir.dot_product %6#0 %6#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>) -> f32
  %13 = hlfir.designate %4#0 (%c1)  : (!fir.ref<!fir.array<3xf32>>, index) -> !fir.ref<f32>
  hlfir.assign %12 to %13 : f32, !fir.ref<f32>
  return
}
fir.global internal @_QQro.2xi4.0(dense<[2, 3]> : tensor<2xi32>) constant : !fir.array<2xi32>
