// RUN: firlab opt --boxed-procedure %s
//
// subroutine s(n)
//   procedure(), pointer :: p
//   p => inner
//   call takes(p)
// contains
//   subroutine inner
//     n = n + 1
//   end
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFsEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %2 = fir.alloca !fir.boxproc<() -> ()> {bindc_name = "p", uniq_name = "_QFsEp"}
    %3 = fir.zero_bits () -> ()
    %4 = fir.emboxproc %3 : (() -> ()) -> !fir.boxproc<() -> ()>
    fir.store %4 to %2 : !fir.ref<!fir.boxproc<() -> ()>>
    %5 = fir.declare %2 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFsEp"} : (!fir.ref<!fir.boxproc<() -> ()>>) -> !fir.ref<!fir.boxproc<() -> ()>>
    %6 = fir.alloca tuple<!fir.ref<i32>>
    %7 = fir.coordinate_of %6, %c0_i32 : (!fir.ref<tuple<!fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    fir.store %1 to %7 : !fir.llvm_ptr<!fir.ref<i32>>
    %8 = fir.address_of(@_QFsPinner) : (!fir.ref<tuple<!fir.ref<i32>>>) -> ()
    %9 = fir.emboxproc %8, %6 : ((!fir.ref<tuple<!fir.ref<i32>>>) -> (), !fir.ref<tuple<!fir.ref<i32>>>) -> !fir.boxproc<() -> ()>
    fir.store %9 to %5 : !fir.ref<!fir.boxproc<() -> ()>>
    %10 = fir.load %5 : !fir.ref<!fir.boxproc<() -> ()>>
    fir.call @_QPtakes(%10) fastmath<contract> : (!fir.boxproc<() -> ()>) -> ()
    return
  }
  func.func private @_QFsPinner(%arg0: !fir.ref<tuple<!fir.ref<i32>>> {fir.host_assoc}) attributes {fir.host_symbol = @_QPs, llvm.linkage = #llvm.linkage<internal>} {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    %2 = fir.load %1 : !fir.llvm_ptr<!fir.ref<i32>>
    %3 = fir.declare %2 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFsEn"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %4 = fir.load %3 : !fir.ref<i32>
    %5 = arith.addi %4, %c1_i32 : i32
    fir.store %5 to %3 : !fir.ref<i32>
    return
  }
  func.func private @_QPtakes(!fir.boxproc<() -> ()>)
}
