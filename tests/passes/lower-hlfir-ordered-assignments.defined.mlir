// RUN: firlab opt --lower-hlfir-ordered-assignments %s
//   subroutine flags(l, x, k)
//     interface assignment(=)
//       elemental subroutine set(l, x)
//         logical, intent(out) :: l
//         real, intent(in) :: x
//       end
//     end interface
//     logical :: l(4)
//     real :: x(4)
//     integer(8) :: k(4)
//     l(k) = x
//   end
func.func @_QPflags(%arg0: !fir.ref<!fir.array<4x!fir.logical<4>>>, %arg1: !fir.ref<!fir.array<4xf32>>, %arg2: !fir.ref<!fir.array<4xi64>>) {
  %c4 = arith.constant 4 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.shape %c4 : (index) -> !fir.shape<1>
  %2:2 = hlfir.declare %arg2(%1) dummy_scope %0 arg 3 {uniq_name = "_QFflagsEk"} : (!fir.ref<!fir.array<4xi64>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xi64>>, !fir.ref<!fir.array<4xi64>>)
  %3 = fir.shape %c4 : (index) -> !fir.shape<1>
  %4:2 = hlfir.declare %arg0(%3) dummy_scope %0 arg 1 {uniq_name = "_QFflagsEl"} : (!fir.ref<!fir.array<4x!fir.logical<4>>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4x!fir.logical<4>>>, !fir.ref<!fir.array<4x!fir.logical<4>>>)
  %5 = fir.shape %c4 : (index) -> !fir.shape<1>
  %6:2 = hlfir.declare %arg1(%5) dummy_scope %0 arg 2 {uniq_name = "_QFflagsEx"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  hlfir.region_assign {
    hlfir.yield %6#0 : !fir.ref<!fir.array<4xf32>> 
  } to {
    %7 = fir.shape %c4 : (index) -> !fir.shape<1>
    hlfir.elemental_addr %7 unordered : !fir.shape<1> {
    ^bb0(%arg3: index):
      %8 = hlfir.designate %2#0 (%arg3)  : (!fir.ref<!fir.array<4xi64>>, index) -> !fir.ref<i64>
      %9 = fir.load %8 : !fir.ref<i64>
      %10 = hlfir.designate %4#0 (%9)  : (!fir.ref<!fir.array<4x!fir.logical<4>>>, i64) -> !fir.ref<!fir.logical<4>>
      hlfir.yield %10 : !fir.ref<!fir.logical<4>> 
    } 
  } user_defined_assign  (%arg3: !fir.ref<f32>) to (%arg4: !fir.ref<!fir.logical<4>>) {
    fir.call @_QPset(%arg4, %arg3) proc_attrs<elemental, pure> : (!fir.ref<!fir.logical<4>>, !fir.ref<f32>) -> ()
  }
  return
}
func.func private @_QPset(!fir.ref<!fir.logical<4>>, !fir.ref<f32>) attributes {fir.proc_attrs = #fir.proc_attrs<elemental, pure>}
