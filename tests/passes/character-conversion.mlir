// RUN: firlab opt --character-conversion %s
//
// subroutine s(narrow, wide)
//   character(3) :: narrow
//   character(3, kind=4) :: wide
//   wide = narrow
//   narrow = wide
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.boxchar<1> {fir.bindc_name = "narrow"}, %arg1: !fir.boxchar<4> {fir.bindc_name = "wide"}) {
    %0 = fir.alloca !fir.char<1,3> {bindc_name = ".tmp"}
    %1 = fir.alloca !fir.char<4,3> {bindc_name = ".tmp"}
    %c12 = arith.constant 12 : index
    %c3_i64 = arith.constant 3 : i64
    %c3 = arith.constant 3 : index
    %2 = fir.dummy_scope : !fir.dscope
    %3:2 = fir.unboxchar %arg0 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %4 = fir.convert %3#0 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.char<1,3>>
    %5 = fir.declare %4 typeparams %c3 dummy_scope %2 arg 1 {uniq_name = "_QFsEnarrow"} : (!fir.ref<!fir.char<1,3>>, index, !fir.dscope) -> !fir.ref<!fir.char<1,3>>
    %6:2 = fir.unboxchar %arg1 : (!fir.boxchar<4>) -> (!fir.ref<!fir.char<4,?>>, index)
    %7 = fir.convert %6#0 : (!fir.ref<!fir.char<4,?>>) -> !fir.ref<!fir.char<4,3>>
    %8 = fir.declare %7 typeparams %c3 dummy_scope %2 arg 2 {uniq_name = "_QFsEwide"} : (!fir.ref<!fir.char<4,3>>, index, !fir.dscope) -> !fir.ref<!fir.char<4,3>>
    %9 = fir.alloca !fir.char<4,?>(%c3 : index)
    fir.char_convert %5 for %c3 to %9 : !fir.ref<!fir.char<1,3>>, index, !fir.ref<!fir.char<4,?>>
    %10 = fir.declare %9 typeparams %c3 {uniq_name = ".temp.kindconvert"} : (!fir.ref<!fir.char<4,?>>, index) -> !fir.ref<!fir.char<4,?>>
    %11 = fir.declare %1 typeparams %c3_i64 {uniq_name = ".tmp"} : (!fir.ref<!fir.char<4,3>>, i64) -> !fir.ref<!fir.char<4,3>>
    %12 = fir.convert %c3_i64 : (i64) -> index
    %13 = arith.cmpi slt, %12, %c3 : index
    %14 = arith.select %13, %12, %c3 : index
    %c4_i64 = arith.constant 4 : i64
    %15 = fir.convert %14 : (index) -> i64
    %16 = arith.muli %c4_i64, %15 : i64
    %17 = fir.convert %11 : (!fir.ref<!fir.char<4,3>>) -> !llvm.ptr
    %18 = fir.convert %10 : (!fir.ref<!fir.char<4,?>>) -> !llvm.ptr
    "llvm.intr.memmove"(%17, %18, %16) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %c1_i64 = arith.constant 1 : i64
    %19 = arith.subi %c3_i64, %c1_i64 : i64
    %c32_i32 = arith.constant 32 : i32
    %20 = fir.undefined !fir.char<4>
    %21 = fir.insert_value %20, %c32_i32, [0 : index] : (!fir.char<4>, i32) -> !fir.char<4>
    %c1 = arith.constant 1 : index
    %22 = fir.convert %19 : (i64) -> index
    fir.do_loop %arg2 = %14 to %22 step %c1 {
      %40 = fir.convert %11 : (!fir.ref<!fir.char<4,3>>) -> !fir.ref<!fir.array<3x!fir.char<4>>>
      %41 = fir.coordinate_of %40, %arg2 : (!fir.ref<!fir.array<3x!fir.char<4>>>, index) -> !fir.ref<!fir.char<4>>
      fir.store %21 to %41 : !fir.ref<!fir.char<4>>
    }
    %false = arith.constant false
    %23 = fir.undefined tuple<!fir.ref<!fir.char<4,3>>, i1>
    %24 = fir.insert_value %23, %false, [1 : index] : (tuple<!fir.ref<!fir.char<4,3>>, i1>, i1) -> tuple<!fir.ref<!fir.char<4,3>>, i1>
    %25 = fir.convert %c3 : (index) -> i64
    %26 = arith.muli %c4_i64, %25 : i64
    %27 = fir.convert %8 : (!fir.ref<!fir.char<4,3>>) -> !llvm.ptr
    "llvm.intr.memmove"(%27, %17, %26) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %28 = fir.alloca !fir.char<1,?>(%c12 : index)
    fir.char_convert %8 for %c3 to %28 : !fir.ref<!fir.char<4,3>>, index, !fir.ref<!fir.char<1,?>>
    %29 = fir.declare %28 typeparams %c3 {uniq_name = ".temp.kindconvert"} : (!fir.ref<!fir.char<1,?>>, index) -> !fir.ref<!fir.char<1,?>>
    %30 = fir.declare %0 typeparams %c3_i64 {uniq_name = ".tmp"} : (!fir.ref<!fir.char<1,3>>, i64) -> !fir.ref<!fir.char<1,3>>
    %31 = arith.muli %c1_i64, %15 : i64
    %32 = fir.convert %30 : (!fir.ref<!fir.char<1,3>>) -> !llvm.ptr
    %33 = fir.convert %29 : (!fir.ref<!fir.char<1,?>>) -> !llvm.ptr
    "llvm.intr.memmove"(%32, %33, %31) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %c32_i8 = arith.constant 32 : i8
    %34 = fir.undefined !fir.char<1>
    %35 = fir.insert_value %34, %c32_i8, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
    fir.do_loop %arg2 = %14 to %22 step %c1 {
      %40 = fir.convert %30 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<!fir.array<3x!fir.char<1>>>
      %41 = fir.coordinate_of %40, %arg2 : (!fir.ref<!fir.array<3x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      fir.store %35 to %41 : !fir.ref<!fir.char<1>>
    }
    %36 = fir.undefined tuple<!fir.ref<!fir.char<1,3>>, i1>
    %37 = fir.insert_value %36, %false, [1 : index] : (tuple<!fir.ref<!fir.char<1,3>>, i1>, i1) -> tuple<!fir.ref<!fir.char<1,3>>, i1>
    %38 = arith.muli %c1_i64, %25 : i64
    %39 = fir.convert %5 : (!fir.ref<!fir.char<1,3>>) -> !llvm.ptr
    "llvm.intr.memmove"(%39, %32, %38) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    return
  }
}
