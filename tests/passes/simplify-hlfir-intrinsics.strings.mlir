// RUN: firlab opt --simplify-hlfir-intrinsics %s
//   subroutine search(s, t, n)
//     character(*) :: s, t
//     if (s < t) n = index(s, t(1:1), .true.)
//   end
func.func @_QPsearch(%arg0: !fir.boxchar<1> {fir.bindc_name = "s"}, %arg1: !fir.boxchar<1> {fir.bindc_name = "t"}, %arg2: !fir.ref<i32> {fir.bindc_name = "n"}) {
  %true = arith.constant true
  %c1 = arith.constant 1 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFsearchEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
  %2:2 = fir.unboxchar %arg0 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
  %3:2 = hlfir.declare %2#0 typeparams %2#1 dummy_scope %0 arg 1 {uniq_name = "_QFsearchEs"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
  %4:2 = fir.unboxchar %arg1 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
  %5:2 = hlfir.declare %4#0 typeparams %4#1 dummy_scope %0 arg 2 {uniq_name = "_QFsearchEt"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
  %6 = hlfir.cmpchar slt %3#0 %5#0 : (!fir.boxchar<1>, !fir.boxchar<1>) -> i1
  fir.if %6 {
    %7 = hlfir.designate %5#0  substr %c1, %c1  typeparams %c1 : (!fir.boxchar<1>, index, index, index) -> !fir.ref<!fir.char<1>>
    %8 = hlfir.index %7 in %3#0 back %true : (!fir.ref<!fir.char<1>>, !fir.boxchar<1>, i1) -> i32
    hlfir.assign %8 to %1#0 : i32, !fir.ref<i32>
  }
  return
}
