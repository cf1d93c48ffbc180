// RUN: firlab opt --propagate-fortran-attrs %s
//   subroutine parts(a, n)
//     real :: a(n, n)
//     a(1:n, 2) = a(2, 1:n)
//   end
func.func @_QPparts(%arg0: !fir.ref<!fir.array<?x?xf32>>, %arg1: !fir.ref<i32>) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFpartsEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
  %2 = fir.load %1#0 : !fir.ref<i32>
  %3 = fir.convert %2 : (i32) -> index
  %4 = arith.cmpi sgt, %3, %c0 : index
  %5 = arith.select %4, %3, %c0 : index
  %6 = fir.shape %5, %5 : (index, index) -> !fir.shape<2>
  %7:2 = hlfir.declare %arg0(%6) dummy_scope %0 arg 1 {uniq_name = "_QFpartsEa"} : (!fir.ref<!fir.array<?x?xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf32>>, !fir.ref<!fir.array<?x?xf32>>)
  %8 = fir.shape %5 : (index) -> !fir.shape<1>
  %9 = hlfir.designate %7#0 (%c2, %c1:%3:%c1)  shape %8 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
  %10 = hlfir.designate %7#0 (%c1:%3:%c1, %c2)  shape %8 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
  hlfir.assign %9 to %10 : !fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>
  return
}
