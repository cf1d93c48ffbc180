// RUN: firlab opt --convert-hlfir-to-fir %s
//
// subroutine s(a, b, t, z)
//   real :: a(0:, :)
//   real, allocatable :: b(:)
//   character(*) :: t
//   complex :: z(4)
//   b = a(1, ::2)
//   t(2:3) = 'a'
//   z(2)%im = 1
//   call takes(a)
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>> {fir.bindc_name = "b"}, %arg2: !fir.boxchar<1> {fir.bindc_name = "t"}, %arg3: !fir.ref<!fir.array<4xcomplex<f32>>> {fir.bindc_name = "z"}) {
    %cst = arith.constant 1.000000e+00 : f32
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = fir.alloca !fir.box<!fir.heap<!fir.array<?x?xf32>>>
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.convert %c0_i64 : (i64) -> index
    %3 = fir.convert %c1_i64 : (i64) -> index
    %4 = fir.shift %2, %3 : (index, index) -> !fir.shift<2>
    %5:2 = hlfir.declare %arg0(%4) dummy_scope %1 arg 1 {uniq_name = "_QFsEa"} : (!fir.box<!fir.array<?x?xf32>>, !fir.shift<2>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>)
    %6:2 = hlfir.declare %arg1 dummy_scope %1 arg 2 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFsEb"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.dscope) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>)
    %7:2 = fir.unboxchar %arg2 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %8:2 = hlfir.declare %7#0 typeparams %7#1 dummy_scope %1 arg 3 {uniq_name = "_QFsEt"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %9 = fir.shape %c4 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %arg3(%9) dummy_scope %1 arg 4 {uniq_name = "_QFsEz"} : (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.ref<!fir.array<4xcomplex<f32>>>)
    %11:3 = fir.box_dims %5#1, %c1 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
    %12 = arith.addi %3, %11#1 : index
    %13 = arith.subi %12, %c1 : index
    %14 = arith.subi %13, %3 : index
    %15 = arith.addi %14, %c2 : index
    %16 = arith.divsi %15, %c2 : index
    %17 = arith.cmpi sgt, %16, %c0 : index
    %18 = arith.select %17, %16, %c0 : index
    %19 = fir.shape %18 : (index) -> !fir.shape<1>
    %20 = hlfir.designate %5#0 (%c1, %3:%13:%c2)  shape %19 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    hlfir.assign %20 to %6#0 realloc : !fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %21 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %22:2 = hlfir.declare %21 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %23 = hlfir.designate %8#0  substr %c2, %c3  typeparams %c2 : (!fir.boxchar<1>, index, index, index) -> !fir.ref<!fir.char<1,2>>
    hlfir.assign %22#0 to %23 : !fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1,2>>
    %24 = hlfir.designate %10#0 (%c2) imag : (!fir.ref<!fir.array<4xcomplex<f32>>>, index) -> !fir.ref<f32>
    hlfir.assign %cst to %24 : f32, !fir.ref<f32>
    %25:2 = hlfir.copy_in %5#0 to %0 : (!fir.box<!fir.array<?x?xf32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> (!fir.box<!fir.array<?x?xf32>>, i1)
    %26 = fir.box_addr %25#0 : (!fir.box<!fir.array<?x?xf32>>) -> !fir.ref<!fir.array<?x?xf32>>
    fir.call @_QPtakes(%26) fastmath<contract> : (!fir.ref<!fir.array<?x?xf32>>) -> ()
    hlfir.copy_out %0, %25#1 to %5#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>, i1, !fir.box<!fir.array<?x?xf32>>) -> ()
    return
  }
  fir.global linkonce @_QQclX61 constant : !fir.char<1> {
    %0 = fir.string_lit "a"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  func.func private @_QPtakes(!fir.ref<!fir.array<?x?xf32>>)
}
