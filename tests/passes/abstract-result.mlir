// RUN: firlab opt --abstract-result %s
//
// function g(p) result(r)
//   real, pointer :: r(:)
//   interface
//     function p()
//       real, pointer :: p(:)
//     end
//   end interface
//   r => p()
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPg(%arg0: () -> ()) -> !fir.box<!fir.ptr<!fir.array<?xf32>>> {
    %c0 = arith.constant 0 : index
    %0 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xf32>>> {bindc_name = ".result"}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xf32>>> {bindc_name = "r", uniq_name = "_QFgEr"}
    %3 = fir.zero_bits !fir.ptr<!fir.array<?xf32>>
    %4 = fir.shape %c0 : (index) -> !fir.shape<1>
    %5 = fir.embox %3(%4) : (!fir.ptr<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf32>>>
    fir.store %5 to %2 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    %6 = fir.declare %2 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFgEr"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    %7 = fir.convert %arg0 : (() -> ()) -> (() -> !fir.box<!fir.ptr<!fir.array<?xf32>>>)
    %8 = fir.call %7() fastmath<contract> : () -> !fir.box<!fir.ptr<!fir.array<?xf32>>>
    fir.save_result %8 to %0 : !fir.box<!fir.ptr<!fir.array<?xf32>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    %9 = fir.declare %0 {uniq_name = ".tmp.func_result"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    %10 = fir.load %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    fir.store %10 to %6 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    %11 = fir.load %6 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    return %11 : !fir.box<!fir.ptr<!fir.array<?xf32>>>
  }
}
