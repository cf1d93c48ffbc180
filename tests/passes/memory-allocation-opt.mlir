// RUN: firlab opt --memory-allocation-opt=dynamic-array-on-heap=true %s
//
// subroutine s(n)
//   real :: automatic(n), fixed(8)
//   call takes(automatic, fixed)
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFsEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.alloca !fir.array<8xf32> {bindc_name = "fixed", uniq_name = "_QFsEfixed"}
    %3 = fir.shape %c8 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {uniq_name = "_QFsEfixed"} : (!fir.ref<!fir.array<8xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<8xf32>>
    %5 = fir.load %1 : !fir.ref<i32>
    %6 = fir.convert %5 : (i32) -> index
    %7 = arith.cmpi sgt, %6, %c0 : index
    %8 = arith.select %7, %6, %c0 : index
    %9 = fir.alloca !fir.array<?xf32>, %8 {bindc_name = "automatic", uniq_name = "_QFsEautomatic"}
    %10 = fir.shape %8 : (index) -> !fir.shape<1>
    %11 = fir.declare %9(%10) {uniq_name = "_QFsEautomatic"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<?xf32>>
    fir.call @_QPtakes(%11, %4) fastmath<contract> : (!fir.ref<!fir.array<?xf32>>, !fir.ref<!fir.array<8xf32>>) -> ()
    return
  }
  func.func private @_QPtakes(!fir.ref<!fir.array<?xf32>>, !fir.ref<!fir.array<8xf32>>)
}
