// RUN: firlab opt --fir-to-llvm-ir=apply-tbaa=true %s
//
// subroutine s(p, n)
//   integer, pointer :: p(:)
//   n = p(n)
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @s_(%arg0: !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>> {fir.bindc_name = "p"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) attributes {fir.internal_name = "_QPs"} {
    %c0 = arith.constant 0 : index
    %0 = fir.load %arg0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %1 = fir.load %arg1 : !fir.ref<i32>
    %2 = fir.convert %1 : (i32) -> i64
    %3:3 = fir.box_dims %0, %c0 : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, index) -> (index, index, index)
    %4 = fircg.ext_array_coor %0 origin %3#0<%2> : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, index, i64) -> !fir.ref<i32>
    %5 = fir.load %4 : !fir.ref<i32>
    fir.store %5 to %arg1 : !fir.ref<i32>
    return
  }
}
