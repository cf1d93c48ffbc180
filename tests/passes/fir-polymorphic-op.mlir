// RUN: firlab opt --fir-polymorphic-op %s
//
// subroutine s(x, n)
//   class(*) :: x
//   select type (x)
//   type is (integer)
//     n = x
//   type is (character(*))
//     n = len(x)
//   class default
//     n = 0
//   end select
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.class<none> {fir.bindc_name = "x"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFsEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFsEx"} : (!fir.class<none>, !fir.dscope) -> !fir.class<none>
    fir.select_type %2 : !fir.class<none> [#fir.type_is<i32>, ^bb1, #fir.type_is<!fir.char<1,?>>, ^bb2, unit, ^bb3]
  ^bb1:  // pred: ^bb0
    %3 = fir.box_addr %2 : (!fir.class<none>) -> !fir.ref<i32>
    %4 = fir.declare %3 {uniq_name = "_QFsEx"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.load %4 : !fir.ref<i32>
    fir.store %5 to %1 : !fir.ref<i32>
    cf.br ^bb4
  ^bb2:  // pred: ^bb0
    %6 = fir.box_addr %2 : (!fir.class<none>) -> !fir.ref<!fir.char<1,?>>
    %7 = fir.box_elesize %2 : (!fir.class<none>) -> index
    %8 = fir.declare %6 typeparams %7 {uniq_name = "_QFsEx"} : (!fir.ref<!fir.char<1,?>>, index) -> !fir.ref<!fir.char<1,?>>
    %9 = fir.convert %7 : (index) -> i32
    fir.store %9 to %1 : !fir.ref<i32>
    cf.br ^bb4
  ^bb3:  // pred: ^bb0
    %10 = fir.declare %2 {uniq_name = "_QFsEx"} : (!fir.class<none>) -> !fir.class<none>
    fir.store %c0_i32 to %1 : !fir.ref<i32>
    cf.br ^bb4
  ^bb4:  // 3 preds: ^bb1, ^bb2, ^bb3
    return
  }
}
