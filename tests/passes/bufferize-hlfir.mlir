// RUN: firlab opt --bufferize-hlfir %s
//
// subroutine s(a, n, t)
//   real :: a(n)
//   character(*) :: t
//   a(2:) = a(:n - 1) + 1
//   call takes(t // 'x', n + 1)
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.ref<!fir.array<?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}, %arg2: !fir.boxchar<1> {fir.bindc_name = "t"}) {
    %c2 = arith.constant 2 : index
    %cst = arith.constant 1.000000e+00 : f32
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFsEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %2:2 = fir.unboxchar %arg2 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %3:2 = hlfir.declare %2#0 typeparams %2#1 dummy_scope %0 arg 3 {uniq_name = "_QFsEt"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %4 = fir.load %1#0 : !fir.ref<i32>
    %5 = fir.convert %4 : (i32) -> i64
    %6 = fir.convert %5 : (i64) -> index
    %7 = arith.cmpi sgt, %6, %c0 : index
    %8 = arith.select %7, %6, %c0 : index
    %9 = fir.shape %8 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %arg0(%9) dummy_scope %0 arg 1 {uniq_name = "_QFsEa"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>)
    %11 = fir.load %1#0 : !fir.ref<i32>
    %12 = arith.subi %11, %c1_i32 overflow<nsw> : i32
    %13 = fir.convert %12 : (i32) -> i64
    %14 = fir.convert %13 : (i64) -> index
    %15 = arith.cmpi sgt, %14, %c0 : index
    %16 = arith.select %15, %14, %c0 : index
    %17 = fir.shape %16 : (index) -> !fir.shape<1>
    %18 = hlfir.designate %10#0 (%c1:%14:%c1)  shape %17 : (!fir.box<!fir.array<?xf32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %19 = hlfir.elemental %17 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg3: index):
      %34 = hlfir.designate %18 (%arg3)  : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
      %35 = fir.load %34 : !fir.ref<f32>
      %36 = arith.addf %35, %cst fastmath<contract> : f32
      hlfir.yield_element %36 : f32
    }
    %20 = arith.subi %8, %c2 : index
    %21 = arith.addi %20, %c1 : index
    %22 = arith.cmpi sgt, %21, %c0 : index
    %23 = arith.select %22, %21, %c0 : index
    %24 = fir.shape %23 : (index) -> !fir.shape<1>
    %25 = hlfir.designate %10#0 (%c2:%8:%c1)  shape %24 : (!fir.box<!fir.array<?xf32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    hlfir.assign %19 to %25 : !hlfir.expr<?xf32>, !fir.box<!fir.array<?xf32>>
    hlfir.destroy %19 : !hlfir.expr<?xf32>
    %26 = fir.address_of(@_QQclX78) : !fir.ref<!fir.char<1>>
    %27:2 = hlfir.declare %26 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX78"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %28 = arith.addi %2#1, %c1 : index
    %29 = hlfir.concat %3#0, %27#0 len %28 : (!fir.boxchar<1>, !fir.ref<!fir.char<1>>, index) -> !hlfir.expr<!fir.char<1,?>>
    %30 = fir.load %1#0 : !fir.ref<i32>
    %31 = arith.addi %30, %c1_i32 : i32
    %32:3 = hlfir.associate %29 typeparams %28 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
    %33:3 = hlfir.associate %31 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QPtakes(%32#0, %33#0) fastmath<contract> : (!fir.boxchar<1>, !fir.ref<i32>) -> ()
    hlfir.end_associate %32#1, %32#2 : !fir.ref<!fir.char<1,?>>, i1
    hlfir.end_associate %33#1, %33#2 : !fir.ref<i32>, i1
    return
  }
  func.func private @_QPtakes(!fir.boxchar<1>, !fir.ref<i32>)
  fir.global linkonce @_QQclX78 constant : !fir.char<1> {
    %0 = fir.string_lit "x"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
}
