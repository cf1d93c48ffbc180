// RUN: firlab opt --fir-assumed-rank-op %s
//
// subroutine s(a)
//   real :: a(..)
//   interface
//     subroutine takes(x)
//       type(*) :: x(..)
//     end
//   end interface
//   select rank (a)
//   rank (*)
//     stop
//   end select
//   call takes(a)
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPs(%arg0: !fir.box<!fir.array<*:f32>> {fir.bindc_name = "a"}) {
    %false = arith.constant false
    %c0_i32 = arith.constant 0 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFsEa"} : (!fir.box<!fir.array<*:f32>>, !fir.dscope) -> !fir.box<!fir.array<*:f32>>
    %2 = fir.rebox_assumed_rank %1 lbs ones : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:f32>>
    %3 = fir.is_assumed_size %2 : (!fir.box<!fir.array<*:f32>>) -> i1
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = fir.assumed_size_extent : index
    %5 = fir.box_addr %2 : (!fir.box<!fir.array<*:f32>>) -> !fir.ref<!fir.array<*:f32>>
    %6 = fir.convert %5 : (!fir.ref<!fir.array<*:f32>>) -> !fir.ref<!fir.array<?xf32>>
    %7 = fir.shape %4 : (index) -> !fir.shape<1>
    %8 = fir.declare %6(%7) {uniq_name = "_QFsEa"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<?xf32>>
    fir.call @_FortranAStopStatement(%c0_i32, %false, %false) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb2:  // pred: ^bb0
    %9 = fir.box_rank %2 : (!fir.box<!fir.array<*:f32>>) -> i8
    fir.select_case %9 : i8 [unit, ^bb3]
  ^bb3:  // pred: ^bb2
    %10 = fir.rebox_assumed_rank %2 lbs ones : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:none>>
    fir.call @_QPtakes(%10) fastmath<contract> : (!fir.box<!fir.array<*:none>>) -> ()
    return
  }
  func.func private @_FortranAStopStatement(i32, i1, i1) attributes {fir.runtime}
  func.func private @_QPtakes(!fir.box<!fir.array<*:none>>)
}
