// RUN: firlab opt --simplify-fir-operations %s
//
// subroutine s(a, total, is)
//   real :: a(:, :)
//   logical :: is
//   do concurrent (i = 1:4, j = 1:2) local(t) local_init(u)
//     t = a(i, j) + u
//     a(i, j) = t * t
//   end do
//   is = is_contiguous(a)
// end

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.local {type = local_init} @_QFsEu_firstprivate_f32 : f32 copy {
  ^bb0(%arg0: !fir.ref<f32>, %arg1: !fir.ref<f32>):
    %0 = fir.load %arg0 : !fir.ref<f32>
    fir.store %0 to %arg1 : !fir.ref<f32>
    fir.yield(%arg1 : !fir.ref<f32>)
  }
  fir.local {type = local} @_QFsEt_private_f32 : f32
  func.func @_QPs(%arg0: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<f32> {fir.bindc_name = "total"}, %arg2: !fir.ref<!fir.logical<4>> {fir.bindc_name = "is"}) {
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QFsEa"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> !fir.box<!fir.array<?x?xf32>>
    %2 = fir.rebox %1 : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    %3 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFsEis"} : (!fir.ref<!fir.logical<4>>, !fir.dscope) -> !fir.ref<!fir.logical<4>>
    %4 = fir.alloca f32 {bindc_name = "t", uniq_name = "_QFsEt"}
    %5 = fir.declare %4 {uniq_name = "_QFsEt"} : (!fir.ref<f32>) -> !fir.ref<f32>
    %6 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFsEtotal"} : (!fir.ref<f32>, !fir.dscope) -> !fir.ref<f32>
    %7 = fir.alloca f32 {bindc_name = "u", uniq_name = "_QFsEu"}
    %8 = fir.declare %7 {uniq_name = "_QFsEu"} : (!fir.ref<f32>) -> !fir.ref<f32>
    fir.do_concurrent {
      %12 = fir.alloca i32 {bindc_name = "i"}
      %13 = fir.declare %12 {uniq_name = "_QFsEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
      %14 = fir.alloca i32 {bindc_name = "j"}
      %15 = fir.declare %14 {uniq_name = "_QFsEj"} : (!fir.ref<i32>) -> !fir.ref<i32>
      fir.do_concurrent.loop (%arg3, %arg4) = (%c1, %c1) to (%c4, %c2) step (%c1, %c1) local(@_QFsEt_private_f32 %5 -> %arg5, @_QFsEu_firstprivate_f32 %8 -> %arg6 : !fir.ref<f32>, !fir.ref<f32>) {
        %16 = fir.convert %arg3 : (index) -> i32
        fir.store %16 to %13 : !fir.ref<i32>
        %17 = fir.convert %arg4 : (index) -> i32
        fir.store %17 to %15 : !fir.ref<i32>
        %18 = fir.declare %arg5 {uniq_name = "_QFsEt"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %19 = fir.declare %arg6 {uniq_name = "_QFsEu"} : (!fir.ref<f32>) -> !fir.ref<f32>
        %20 = fir.load %13 : !fir.ref<i32>
        %21 = fir.convert %20 : (i32) -> i64
        %22 = fir.load %15 : !fir.ref<i32>
        %23 = fir.convert %22 : (i32) -> i64
        %24 = fir.array_coor %1 %21, %23 : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
        %25 = fir.load %24 : !fir.ref<f32>
        %26 = fir.load %19 : !fir.ref<f32>
        %27 = arith.addf %25, %26 fastmath<contract> : f32
        fir.store %27 to %18 : !fir.ref<f32>
        %28 = fir.load %18 : !fir.ref<f32>
        %29 = arith.mulf %28, %28 fastmath<contract> : f32
        %30 = fir.load %13 : !fir.ref<i32>
        %31 = fir.convert %30 : (i32) -> i64
        %32 = fir.load %15 : !fir.ref<i32>
        %33 = fir.convert %32 : (i32) -> i64
        %34 = fir.array_coor %1 %31, %33 : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
        fir.store %29 to %34 : !fir.ref<f32>
      }
    }
    %9 = fir.convert %2 : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<none>
    %10 = fir.call @_FortranAIsContiguous(%9) fastmath<contract> : (!fir.box<none>) -> i1
    %11 = fir.convert %10 : (i1) -> !fir.logical<4>
    fir.store %11 to %3 : !fir.ref<!fir.logical<4>>
    return
  }
  func.func private @_FortranAIsContiguous(!fir.box<none>) -> i1 attributes {fir.runtime}
}
