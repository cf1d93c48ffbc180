// RUN: firlab opt --lower-hlfir-intrinsics %s
//
// subroutine s(a, m, x, k)
//   real :: a(:, :), x(:)
//   logical :: m(:, :)
//   integer :: k(2)
//   x = sum(a, dim=1, mask=m)
//   k = maxloc(a, back=any(m))
//   a = matmul(transpose(a), cshift(a, 1))
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.box<!fir.array<?x?x!fir.logical<4>>> {fir.bindc_name = "m"}, %arg2: !fir.box<!fir.array<?xf32>> {fir.bindc_name = "x"}, %arg3: !fir.ref<!fir.array<2xi32>> {fir.bindc_name = "k"}) {
    %c1_i32 = arith.constant 1 : i32
    %c2 = arith.constant 2 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFsEa"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>)
    %2 = fir.shape %c2 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %arg3(%2) dummy_scope %0 arg 4 {uniq_name = "_QFsEk"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %4:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFsEm"} : (!fir.box<!fir.array<?x?x!fir.logical<4>>>, !fir.dscope) -> (!fir.box<!fir.array<?x?x!fir.logical<4>>>, !fir.box<!fir.array<?x?x!fir.logical<4>>>)
    %5:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFsEx"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>)
    %6 = hlfir.sum %1#0 dim %c1_i32 mask %4#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>, i32, !fir.box<!fir.array<?x?x!fir.logical<4>>>) -> !hlfir.expr<?xf32>
    hlfir.assign %6 to %5#0 : !hlfir.expr<?xf32>, !fir.box<!fir.array<?xf32>>
    hlfir.destroy %6 : !hlfir.expr<?xf32>
    %7 = hlfir.any %4#0 : (!fir.box<!fir.array<?x?x!fir.logical<4>>>) -> !fir.logical<4>
    %8 = hlfir.maxloc %1#0 back %7 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>, !fir.logical<4>) -> !hlfir.expr<2xi32>
    hlfir.assign %8 to %3#0 : !hlfir.expr<2xi32>, !fir.ref<!fir.array<2xi32>>
    hlfir.destroy %8 : !hlfir.expr<2xi32>
    %9 = hlfir.transpose %1#0 : (!fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<?x?xf32>
    %10 = hlfir.cshift %1#0 %c1_i32 : (!fir.box<!fir.array<?x?xf32>>, i32) -> !hlfir.expr<?x?xf32>
    %11 = hlfir.matmul %9 %10 {fastmath = #arith.fastmath<contract>} : (!hlfir.expr<?x?xf32>, !hlfir.expr<?x?xf32>) -> !hlfir.expr<?x?xf32>
    hlfir.assign %11 to %1#0 : !hlfir.expr<?x?xf32>, !fir.box<!fir.array<?x?xf32>>
    hlfir.destroy %11 : !hlfir.expr<?x?xf32>
    hlfir.destroy %10 : !hlfir.expr<?x?xf32>
    hlfir.destroy %9 : !hlfir.expr<?x?xf32>
    return
  }
}
