// RUN: firlab opt --opt-bufferization %s
//   subroutine update(a, n, b)
//     real :: a(9), b(3, 3)
//     a = a * 2
//     a(2:n) = a(1:n - 1) * 2
//     b(:, 1) = -b(:, 2)
//     b = 0
//   end
//   subroutine results(a, t)
//     interface
//       function f()
//         real :: f(4)
//       end
//     end interface
//     real :: a(4)
//     real, target :: t(4)
//     a = f()
//     t = f()
//   end
func.func @_QPupdate(%arg0: !fir.ref<!fir.array<9xf32>>, %arg1: !fir.ref<i32>, %arg2: !fir.ref<!fir.array<3x3xf32>>) {
  %c-1 = arith.constant -1 : index
  %cst = arith.constant 0.000000e+00 : f32
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %c1_i32 = arith.constant 1 : i32
  %c1 = arith.constant 1 : index
  %cst_0 = arith.constant 2.000000e+00 : f32
  %c3 = arith.constant 3 : index
  %c9 = arith.constant 9 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.shape %c9 : (index) -> !fir.shape<1>
  %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFupdateEa"} : (!fir.ref<!fir.array<9xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<9xf32>>, !fir.ref<!fir.array<9xf32>>)
  %3 = fir.shape %c3, %c3 : (index, index) -> !fir.shape<2>
  %4:2 = hlfir.declare %arg2(%3) dummy_scope %0 arg 3 {uniq_name = "_QFupdateEb"} : (!fir.ref<!fir.array<3x3xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<3x3xf32>>, !fir.ref<!fir.array<3x3xf32>>)
  %5:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFupdateEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
  %6 = hlfir.elemental %1 unordered : (!fir.shape<1>) -> !hlfir.expr<9xf32> {
  ^bb0(%arg3: index):
    %25 = hlfir.designate %2#0 (%arg3)  : (!fir.ref<!fir.array<9xf32>>, index) -> !fir.ref<f32>
    %26 = fir.load %25 : !fir.ref<f32>
    %27 = arith.mulf %26, %cst_0 : f32
    hlfir.yield_element %27 : f32
  }
  hlfir.assign %6 to %2#0 : !hlfir.expr<9xf32>, !fir.ref<!fir.array<9xf32>>
  hlfir.destroy %6 : !hlfir.expr<9xf32>
  %7 = fir.load %5#0 : !fir.ref<i32>
  %8 = arith.subi %7, %c1_i32 overflow<nsw> : i32
  %9 = fir.convert %8 : (i32) -> index
  %10 = arith.cmpi sgt, %9, %c0 : index
  %11 = arith.select %10, %9, %c0 : index
  %12 = fir.shape %11 : (index) -> !fir.shape<1>
  %13 = hlfir.designate %2#0 (%c1:%9:%c1)  shape %12 {fortran_attrs = #fir.var_attrs<contiguous>} : (!fir.ref<!fir.array<9xf32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
  %14 = hlfir.elemental %12 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
  ^bb0(%arg3: index):
    %25 = hlfir.designate %13 (%arg3)  : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
    %26 = fir.load %25 : !fir.ref<f32>
    %27 = arith.mulf %26, %cst_0 : f32
    hlfir.yield_element %27 : f32
  }
  %15 = fir.convert %7 : (i32) -> index
  %16 = arith.addi %15, %c-1 : index
  %17 = arith.cmpi sgt, %16, %c0 : index
  %18 = arith.select %17, %16, %c0 : index
  %19 = fir.shape %18 : (index) -> !fir.shape<1>
  %20 = hlfir.designate %2#0 (%c2:%15:%c1)  shape %19 {fortran_attrs = #fir.var_attrs<contiguous>} : (!fir.ref<!fir.array<9xf32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
  hlfir.assign %14 to %20 : !hlfir.expr<?xf32>, !fir.box<!fir.array<?xf32>>
  hlfir.destroy %14 : !hlfir.expr<?xf32>
  %21 = fir.shape %c3 : (index) -> !fir.shape<1>
  %22 = hlfir.designate %4#0 (%c1:%c3:%c1, %c2)  shape %21 : (!fir.ref<!fir.array<3x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
  %23 = hlfir.elemental %21 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
  ^bb0(%arg3: index):
    %25 = hlfir.designate %22 (%arg3)  : (!fir.ref<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    %26 = fir.load %25 : !fir.ref<f32>
    %27 = arith.negf %26 : f32
    hlfir.yield_element %27 : f32
  }
  %24 = hlfir.designate %4#0 (%c1:%c3:%c1, %c1)  shape %21 : (!fir.ref<!fir.array<3x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
  hlfir.assign %23 to %24 : !hlfir.expr<3xf32>, !fir.ref<!fir.array<3xf32>>
  hlfir.destroy %23 : !hlfir.expr<3xf32>
  hlfir.assign %cst to %4#0 : f32, !fir.ref<!fir.array<3x3xf32>>
  return
}
func.func @_QPresults(%arg0: !fir.ref<!fir.array<4xf32>>, %arg1: !fir.ref<!fir.array<4xf32>> {fir.bindc_name = "t", fir.target}) {
  %c4 = arith.constant 4 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.shape %c4 : (index) -> !fir.shape<1>
  %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFresultsEa"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  %3:2 = hlfir.declare %arg1(%1) dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFresultsEt"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  %4 = hlfir.eval_in_mem shape %1 : (!fir.shape<1>) -> !hlfir.expr<4xf32> {
  ^bb0(%arg2: !fir.ref<!fir.array<4xf32>>):
    %6 = fir.call @_QPf() : () -> !fir.array<4xf32>
    fir.save_result %6 to %arg2(%1) : !fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>, !fir.shape<1>
  }
  hlfir.assign %4 to %2#0 : !hlfir.expr<4xf32>, !fir.ref<!fir.array<4xf32>>
  hlfir.destroy %4 : !hlfir.expr<4xf32>
  %5 = hlfir.eval_in_mem shape %1 : (!fir.shape<1>) -> !hlfir.expr<4xf32> {
  ^bb0(%arg2: !fir.ref<!fir.array<4xf32>>):
    %6 = fir.call @_QPf() : () -> !fir.array<4xf32>
    fir.save_result %6 to %arg2(%1) : !fir.array<4xf32>, !fir.ref<!fir.array<4xf32>>, !fir.shape<1>
  }
  hlfir.assign %5 to %3#0 : !hlfir.expr<4xf32>, !fir.ref<!fir.array<4xf32>>
  hlfir.destroy %5 : !hlfir.expr<4xf32>
  return
}
func.func private @_QPf() -> !fir.array<4xf32>
// Only the left side's extent is a constant.
func.func @_QPknown(%arg0: !fir.ref<!fir.array<4xf32>>, %arg1: index, %arg2: f32) {
  %0 = fir.shape %arg1 : (index) -> !fir.shape<1>
  %1 = hlfir.elemental %0 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
  ^bb0(%arg3: index):
    hlfir.yield_element %arg2 : f32
  }
  hlfir.assign %1 to %arg0 : !hlfir.expr<?xf32>, !fir.ref<!fir.array<4xf32>>
  hlfir.destroy %1 : !hlfir.expr<?xf32>
  return
}
