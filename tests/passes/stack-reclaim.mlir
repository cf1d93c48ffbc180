// RUN: firlab opt --stack-reclaim %s
//
// subroutine s(t, n)
//   character(*) :: t
//   do i = 1, n
//     call takes(t(:i) // t)
//   end do
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.boxchar<1> {fir.bindc_name = "t"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFsEi"}
    %2 = fir.declare %1 {uniq_name = "_QFsEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %3 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFsEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %4:2 = fir.unboxchar %arg0 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %5 = fir.declare %4#0 typeparams %4#1 dummy_scope %0 arg 1 {uniq_name = "_QFsEt"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> !fir.ref<!fir.char<1,?>>
    %6 = fir.load %3 : !fir.ref<i32>
    %7 = fir.convert %6 : (i32) -> index
    %8 = fir.convert %c1 : (index) -> i32
    %9 = fir.do_loop %arg2 = %c1 to %7 step %c1 iter_args(%arg3 = %8) -> (i32) {
      fir.store %arg3 to %2 : !fir.ref<i32>
      %10 = fir.load %2 : !fir.ref<i32>
      %11 = fir.convert %10 : (i32) -> index
      %12 = arith.cmpi sgt, %11, %c0 : index
      %13 = arith.select %12, %11, %c0 : index
      %14 = fir.convert %5 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
      %15 = fir.coordinate_of %14, %c0 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %16 = fir.convert %15 : (!fir.ref<!fir.char<1>>) -> !fir.ref<!fir.char<1,?>>
      %17 = fir.emboxchar %16, %13 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
      %18:2 = fir.unboxchar %17 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
      %19 = arith.addi %13, %4#1 : index
      %20 = fir.alloca !fir.char<1,?>(%19 : index) {bindc_name = ".chrtmp"}
      %21 = fir.convert %13 : (index) -> i64
      %22 = fir.convert %20 : (!fir.ref<!fir.char<1,?>>) -> !llvm.ptr
      %23 = fir.convert %18#0 : (!fir.ref<!fir.char<1,?>>) -> !llvm.ptr
      "llvm.intr.memmove"(%22, %23, %21) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
      %24 = arith.subi %19, %c1 : index
      fir.do_loop %arg4 = %13 to %24 step %c1 {
        %29 = arith.subi %arg4, %13 : index
        %30 = fir.coordinate_of %14, %29 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
        %31 = fir.load %30 : !fir.ref<!fir.char<1>>
        %32 = fir.convert %20 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<?x!fir.char<1>>>
        %33 = fir.coordinate_of %32, %arg4 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
        fir.store %31 to %33 : !fir.ref<!fir.char<1>>
      }
      %25 = fir.declare %20 typeparams %19 {uniq_name = "tmp"} : (!fir.ref<!fir.char<1,?>>, index) -> !fir.ref<!fir.char<1,?>>
      %26 = fir.emboxchar %25, %19 : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
      fir.call @_QPtakes(%26) fastmath<contract> : (!fir.boxchar<1>) -> ()
      %27 = fir.load %2 : !fir.ref<i32>
      %28 = arith.addi %27, %8 overflow<nsw> : i32
      fir.result %28 : i32
    }
    fir.store %9 to %2 : !fir.ref<i32>
    return
  }
  func.func private @_QPtakes(!fir.boxchar<1>)
}
