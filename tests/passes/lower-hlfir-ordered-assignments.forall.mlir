// RUN: firlab opt --lower-hlfir-ordered-assignments %s
//   subroutine reverse(a, k)
//     real :: a(4)
//     integer :: k(4)
//     forall (i = 1:4)
//       a(i) = a(5 - i)
//       k(k(i)) = i
//     end forall
//   end
func.func @_QPreverse(%arg0: !fir.ref<!fir.array<4xf32>>, %arg1: !fir.ref<!fir.array<4xi32>>) {
  %c5_i32 = arith.constant 5 : i32
  %c4_i32 = arith.constant 4 : i32
  %c1_i32 = arith.constant 1 : i32
  %c4 = arith.constant 4 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.shape %c4 : (index) -> !fir.shape<1>
  %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFreverseEa"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  %3 = fir.shape %c4 : (index) -> !fir.shape<1>
  %4:2 = hlfir.declare %arg1(%3) dummy_scope %0 arg 2 {uniq_name = "_QFreverseEk"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
  hlfir.forall lb {
    hlfir.yield %c1_i32 : i32 
  } ub {
    hlfir.yield %c4_i32 : i32 
  }  (%arg2: i32) {
    %5 = hlfir.forall_index "i" %arg2 : (i32) -> !fir.ref<i32>
    hlfir.region_assign {
      %6 = fir.load %5 : !fir.ref<i32>
      %7 = arith.subi %c5_i32, %6 overflow<nsw> : i32
      %8 = fir.convert %7 : (i32) -> i64
      %9 = hlfir.designate %2#0 (%8)  : (!fir.ref<!fir.array<4xf32>>, i64) -> !fir.ref<f32>
      %10 = fir.load %9 : !fir.ref<f32>
      hlfir.yield %10 : f32 
    } to {
      %6 = fir.load %5 : !fir.ref<i32>
      %7 = fir.convert %6 : (i32) -> i64
      %8 = hlfir.designate %2#0 (%7)  : (!fir.ref<!fir.array<4xf32>>, i64) -> !fir.ref<f32>
      hlfir.yield %8 : !fir.ref<f32> 
    }
    hlfir.region_assign {
      %6 = fir.load %5 : !fir.ref<i32>
      hlfir.yield %6 : i32 
    } to {
      %6 = fir.load %5 : !fir.ref<i32>
      %7 = fir.convert %6 : (i32) -> i64
      %8 = hlfir.designate %4#0 (%7)  : (!fir.ref<!fir.array<4xi32>>, i64) -> !fir.ref<i32>
      %9 = fir.load %8 : !fir.ref<i32>
      %10 = fir.convert %9 : (i32) -> i64
      %11 = hlfir.designate %4#0 (%10)  : (!fir.ref<!fir.array<4xi32>>, i64) -> !fir.ref<i32>
      hlfir.yield %11 : !fir.ref<i32> 
    }
  }
  return
}
