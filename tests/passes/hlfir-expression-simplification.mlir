// RUN: firlab opt --hlfir-expression-simplification %s
//   subroutine same(s, t, answer)
//     character(*) :: s, t
//     logical :: answer
//     answer = trim(s) == trim(t) // '.'
//   end
func.func @_QPsame(%arg0: !fir.boxchar<1> {fir.bindc_name = "s"}, %arg1: !fir.boxchar<1> {fir.bindc_name = "t"}, %arg2: !fir.ref<!fir.logical<4>> {fir.bindc_name = "answer"}) {
  %0 = fir.dummy_scope : !fir.dscope
  %1:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFsameEanswer"} : (!fir.ref<!fir.logical<4>>, !fir.dscope) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
  %2:2 = fir.unboxchar %arg0 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
  %3:2 = hlfir.declare %2#0 typeparams %2#1 dummy_scope %0 arg 1 {uniq_name = "_QFsameEs"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
  %4:2 = fir.unboxchar %arg1 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
  %5:2 = hlfir.declare %4#0 typeparams %4#1 dummy_scope %0 arg 2 {uniq_name = "_QFsameEt"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
  %6 = hlfir.char_trim %3#0 : (!fir.boxchar<1>) -> !hlfir.expr<!fir.char<1,?>>
  %7 = hlfir.char_trim %5#0 : (!fir.boxchar<1>) -> !hlfir.expr<!fir.char<1,?>>
  %8 = fir.address_of(@_QQclX2E) : !fir.ref<!fir.char<1>>
  %c1 = arith.constant 1 : index
  %9:2 = hlfir.declare %8 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2E"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
  %10 = hlfir.get_length %7 : (!hlfir.expr<!fir.char<1,?>>) -> index
  %11 = arith.addi %10, %c1 : index
  %12 = hlfir.concat %7, %9#0 len %11 : (!hlfir.expr<!fir.char<1,?>>, !fir.ref<!fir.char<1>>, index) -> !hlfir.expr<!fir.char<1,?>>
  %13 = hlfir.cmpchar eq %6 %12 : (!hlfir.expr<!fir.char<1,?>>, !hlfir.expr<!fir.char<1,?>>) -> i1
  %14 = fir.convert %13 : (i1) -> !fir.logical<4>
  hlfir.assign %14 to %1#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
  hlfir.destroy %7 : !hlfir.expr<!fir.char<1,?>>
  hlfir.destroy %6 : !hlfir.expr<!fir.char<1,?>>
  return
}
fir.global linkonce @_QQclX2E constant : !fir.char<1> {
  %0 = fir.string_lit "."(1) : !fir.char<1>
  fir.has_value %0 : !fir.char<1>
}
