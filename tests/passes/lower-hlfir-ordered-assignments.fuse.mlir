// RUN: firlab opt --lower-hlfir-ordered-assignments=fuse-assignments %s
//   subroutine clear(a, b, m)
//     real :: a(4), b(4)
//     logical :: m(4)
//     where (m)
//       a = 0
//       b = 1
//     end where
//   end
func.func @_QPclear(%arg0: !fir.ref<!fir.array<4xf32>>, %arg1: !fir.ref<!fir.array<4xf32>>, %arg2: !fir.ref<!fir.array<4x!fir.logical<4>>>) {
  %cst = arith.constant 1.000000e+00 : f32
  %cst_0 = arith.constant 0.000000e+00 : f32
  %c4 = arith.constant 4 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.shape %c4 : (index) -> !fir.shape<1>
  %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFclearEa"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  %3 = fir.shape %c4 : (index) -> !fir.shape<1>
  %4:2 = hlfir.declare %arg1(%3) dummy_scope %0 arg 2 {uniq_name = "_QFclearEb"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  %5 = fir.shape %c4 : (index) -> !fir.shape<1>
  %6:2 = hlfir.declare %arg2(%5) dummy_scope %0 arg 3 {uniq_name = "_QFclearEm"} : (!fir.ref<!fir.array<4x!fir.logical<4>>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4x!fir.logical<4>>>, !fir.ref<!fir.array<4x!fir.logical<4>>>)
  hlfir.where {
    hlfir.yield %6#0 : !fir.ref<!fir.array<4x!fir.logical<4>>> 
  } do {
    hlfir.region_assign {
      hlfir.yield %cst_0 : f32 
    } to {
      hlfir.yield %2#0 : !fir.ref<!fir.array<4xf32>> 
    }
    hlfir.region_assign {
      hlfir.yield %cst : f32 
    } to {
      hlfir.yield %4#0 : !fir.ref<!fir.array<4xf32>> 
    }
  }
  return
}
