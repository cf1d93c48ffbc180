// RUN: firlab opt --inline-elementals %s
//
// subroutine s(a, b, c)
//   real :: a(:), b(:), c(:)
//   a = (b + c) * c
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.box<!fir.array<?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.box<!fir.array<?xf32>> {fir.bindc_name = "b"}, %arg2: !fir.box<!fir.array<?xf32>> {fir.bindc_name = "c"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFsEa"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>)
    %2:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFsEb"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>)
    %3:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFsEc"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>)
    %c0 = arith.constant 0 : index
    %4:3 = fir.box_dims %2#0, %c0 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
    %5 = fir.shape %4#1 : (index) -> !fir.shape<1>
    %6 = hlfir.elemental %5 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg3: index):
      %9 = hlfir.designate %2#0 (%arg3)  : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
      %10 = hlfir.designate %3#0 (%arg3)  : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
      %11 = fir.load %9 : !fir.ref<f32>
      %12 = fir.load %10 : !fir.ref<f32>
      %13 = arith.addf %11, %12 fastmath<contract> : f32
      hlfir.yield_element %13 : f32
    }
    %7 = hlfir.elemental %5 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg3: index):
      %9 = hlfir.apply %6, %arg3 : (!hlfir.expr<?xf32>, index) -> f32
      %10 = hlfir.no_reassoc %9 : f32
      hlfir.yield_element %10 : f32
    }
    %8 = hlfir.elemental %5 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg3: index):
      %9 = hlfir.apply %7, %arg3 : (!hlfir.expr<?xf32>, index) -> f32
      %10 = hlfir.designate %3#0 (%arg3)  : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
      %11 = fir.load %10 : !fir.ref<f32>
      %12 = arith.mulf %9, %11 fastmath<contract> : f32
      hlfir.yield_element %12 : f32
    }
    hlfir.assign %8 to %1#0 : !hlfir.expr<?xf32>, !fir.box<!fir.array<?xf32>>
    hlfir.destroy %8 : !hlfir.expr<?xf32>
    hlfir.destroy %7 : !hlfir.expr<?xf32>
    hlfir.destroy %6 : !hlfir.expr<?xf32>
    return
  }
}
