// RUN: firlab opt --lower-repack-arrays %s
//
// subroutine s(a, b)
//   real :: a(:)
//   real, optional, intent(in) :: b(:, :)
//   a(1) = 0
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.box<!fir.array<?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "b", fir.optional}) {
    %c1 = arith.constant 1 : index
    %cst = arith.constant 0.000000e+00 : f32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.pack_array %arg0 heap whole : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
    %2 = fir.declare %1 dummy_scope %0 arg 1 {uniq_name = "_QFsEa"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?xf32>>
    %3 = fir.pack_array %arg1 heap innermost : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %4 = fir.declare %3 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in, optional>, uniq_name = "_QFsEb"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
    %5 = fir.array_coor %2 %c1 : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
    fir.store %cst to %5 : !fir.ref<f32>
    fir.unpack_array %3 to %arg1 heap no_copy : !fir.box<!fir.array<?x?xf32>>
    fir.unpack_array %1 to %arg0 heap : !fir.box<!fir.array<?xf32>>
    return
  }
}
