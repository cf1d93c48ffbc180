// RUN: firlab opt --lower-hlfir-ordered-assignments %s
//   subroutine split(a, b)
//     real :: a(4), b(4)
//     where (a > 0)
//       a = b
//     elsewhere
//       b = b / sum(b)
//     end where
//   end
func.func @_QPsplit(%arg0: !fir.ref<!fir.array<4xf32>>, %arg1: !fir.ref<!fir.array<4xf32>>) {
  %cst = arith.constant 0.000000e+00 : f32
  %c4 = arith.constant 4 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.shape %c4 : (index) -> !fir.shape<1>
  %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFsplitEa"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  %3 = fir.shape %c4 : (index) -> !fir.shape<1>
  %4:2 = hlfir.declare %arg1(%3) dummy_scope %0 arg 2 {uniq_name = "_QFsplitEb"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  hlfir.where {
    %5 = hlfir.elemental %1 unordered : (!fir.shape<1>) -> !hlfir.expr<4x!fir.logical<4>> {
    ^bb0(%arg2: index):
      %6 = hlfir.designate %2#0 (%arg2)  : (!fir.ref<!fir.array<4xf32>>, index) -> !fir.ref<f32>
      %7 = fir.load %6 : !fir.ref<f32>
      %8 = arith.cmpf ogt, %7, %cst : f32
      %9 = fir.convert %8 : (i1) -> !fir.logical<4>
      hlfir.yield_element %9 : !fir.logical<4>
    }
    hlfir.yield %5 : !hlfir.expr<4x!fir.logical<4>> cleanup {
      hlfir.destroy %5 : !hlfir.expr<4x!fir.logical<4>>
    }
  } do {
    hlfir.region_assign {
      hlfir.yield %4#0 : !fir.ref<!fir.array<4xf32>> 
    } to {
      hlfir.yield %2#0 : !fir.ref<!fir.array<4xf32>> 
    }
    hlfir.elsewhere do {
      hlfir.region_assign {
        %5 = hlfir.exactly_once : f32 {
          %7 = hlfir.sum %4#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<4xf32>>) -> f32
          hlfir.yield %7 : f32 
        }
        %6 = hlfir.elemental %3 unordered : (!fir.shape<1>) -> !hlfir.expr<4xf32> {
        ^bb0(%arg2: index):
          %7 = hlfir.designate %4#0 (%arg2)  : (!fir.ref<!fir.array<4xf32>>, index) -> !fir.ref<f32>
          %8 = fir.load %7 : !fir.ref<f32>
          %9 = arith.divf %8, %5 : f32
          hlfir.yield_element %9 : f32
        }
        hlfir.yield %6 : !hlfir.expr<4xf32> cleanup {
          hlfir.destroy %6 : !hlfir.expr<4xf32>
        }
      } to {
        hlfir.yield %4#0 : !fir.ref<!fir.array<4xf32>> 
      }
    }
  }
  return
}
