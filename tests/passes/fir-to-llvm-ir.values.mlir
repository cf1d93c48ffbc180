// RUN: firlab opt --fir-to-llvm-ir %s

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMmE.dt.t constant target : i64 {
    %c1_i64 = arith.constant 1 : i64
    fir.has_value %c1_i64 : i64
  }
  func.func @coordinates(%arg0: !fir.ref<!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>, %arg1: !fir.box<!fir.array<?x?x!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>>, %arg2: index, %arg3: i32, %arg4: !fir.ref<!fir.array<3x4xf32>>, %arg5: !fir.ref<!fir.array<?xf32>>, %arg6: !fir.ref<!fir.array<3x?xf32>>, %arg7: !fir.ref<complex<f32>>, %arg8: !fir.ref<tuple<i32, f32>>, %arg9: !fir.ref<!fir.array<?x!fir.char<1>>>, %arg10: !fir.box<!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>, %arg11: !fir.ref<!fir.char<2,?>>) {
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.coordinate_of %arg0, c : (!fir.ref<!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>) -> !fir.ref<!fir.char<2,7>>
    %1 = fir.coordinate_of %arg1, %arg2, %arg2, c : (!fir.box<!fir.array<?x?x!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>>, index, index) -> !fir.ref<!fir.char<2,7>>
    %2 = fir.coordinate_of %arg4, %arg2, %c1_i32 : (!fir.ref<!fir.array<3x4xf32>>, index, i32) -> !fir.ref<f32>
    %3 = fir.coordinate_of %arg5, %arg3 : (!fir.ref<!fir.array<?xf32>>, i32) -> !fir.ref<f32>
    %4 = fir.coordinate_of %arg6, %arg2, %arg3 : (!fir.ref<!fir.array<3x?xf32>>, index, i32) -> !fir.ref<f32>
    %5 = fir.coordinate_of %arg7, %c1_i32 : (!fir.ref<complex<f32>>, i32) -> !fir.ref<f32>
    %6 = fir.coordinate_of %arg8, %c1_i32 : (!fir.ref<tuple<i32, f32>>, i32) -> !fir.ref<f32>
    %7 = fir.coordinate_of %arg9, %arg2 : (!fir.ref<!fir.array<?x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %8 = fir.coordinate_of %arg10, c : (!fir.box<!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>) -> !fir.ref<!fir.char<2,7>>
    %9 = fir.type_desc !fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>
    return
  }
  func.func @conversions(%arg0: i32, %arg1: !fir.logical<4>, %arg2: i1, %arg3: f32, %arg4: complex<f32>, %arg5: !fir.ref<i8>, %arg6: ui32, %arg7: f16, %arg8: index) {
    %0 = fir.convert %arg0 : (i32) -> !fir.logical<1>
    %1 = fir.convert %arg1 : (!fir.logical<4>) -> i1
    %2 = fir.convert %arg1 : (!fir.logical<4>) -> i64
    %3 = fir.convert %arg1 : (!fir.logical<4>) -> !fir.logical<8>
    %4 = fir.convert %arg2 : (i1) -> !fir.logical<4>
    %5 = fir.convert %arg2 : (i1) -> i32
    %6 = fir.convert %arg3 : (f32) -> i64
    %7 = fir.convert %arg3 : (f32) -> ui8
    %8 = fir.convert %arg4 : (complex<f32>) -> complex<f64>
    %9 = fir.convert %arg5 : (!fir.ref<i8>) -> i64
    %10 = fir.convert %arg0 : (i32) -> !fir.ref<i8>
    %11 = fir.convert %arg6 : (ui32) -> i64
    %12 = fir.convert %arg6 : (ui32) -> f32
    %13 = fir.convert %arg0 : (i32) -> i1
    %14 = fir.convert %arg1 : (!fir.logical<4>) -> i32
    %15 = fir.convert %arg0 : (i32) -> !fir.logical<4>
    %16 = fir.convert %arg2 : (i1) -> f32
    %17 = fir.convert %arg0 : (i32) -> ui64
    %true = arith.constant true
    %18 = fir.convert %true : (i1) -> !fir.logical<4>
    %c7_i32 = arith.constant 7 : i32
    %19 = fir.convert %c7_i32 : (i32) -> !fir.logical<4>
    %20 = fir.convert %c7_i32 : (i32) -> i64
    %21 = fir.convert %18 : (!fir.logical<4>) -> i1
    fir.call @zz(%18, %19, %20, %21) fastmath<contract> : (!fir.logical<4>, !fir.logical<4>, i64, i1) -> ()
    return
  }
  func.func @complex(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: (i32) -> i32, %arg3: i32) -> (i32, f32) {
    %0 = fir.addc %arg0, %arg1 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %1 = fir.mulc %arg0, %arg1 : complex<f32>
    %2 = fir.divc %arg0, %arg1 : complex<f32>
    %3 = fir.negc %arg0 : complex<f32>
    %4 = fir.cmpc "une", %arg0, %arg1 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %5 = fir.call %arg2(%arg3) proc_attrs<pure, bind_c> fastmath<fast> : (i32) -> i32
    %6 = fir.extract_value %arg0, [1 : index] : (complex<f32>) -> f32
    %7 = fir.no_reassoc %6 : f32
    return %5, %7 : i32, f32
  }
  func.func @switches(%arg0: i32, %arg1: i64, %arg2: i8) {
    %c1_i32 = arith.constant 1 : i32
    %c5_i32 = arith.constant 5 : i32
    fir.select_case %arg0 : i32 [#fir.point, %c1_i32, ^bb1(%arg1 : i64), #fir.interval, %c1_i32, %c5_i32, ^bb2, #fir.lower, %c5_i32, ^bb3, #fir.upper, %c1_i32, ^bb2, unit, ^bb3]
  ^bb1(%0: i64):  // 3 preds: ^bb0, ^bb1, ^bb2
    fir.select %arg1 : i64 [1, ^bb2, 3, ^bb1(%arg1 : i64), unit, ^bb3]
  ^bb2:  // 4 preds: ^bb0, ^bb0, ^bb1, ^bb2
    fir.select_rank %arg2 : i8 [1, ^bb2, -1, ^bb1(%arg1 : i64), unit, ^bb3]
  ^bb3:  // 4 preds: ^bb0, ^bb0, ^bb1, ^bb2
    fir.unreachable
  }
  fir.global @a(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) {alignment = 16 : i64} : !fir.array<2x2xi32>
  fir.global common @b(dense<0> : vector<8xi8>) : !fir.array<8xi8>
  fir.global @ext : !fir.array<2xi32>
  fir.global weak @w constant : i32 {
    %c1_i32 = arith.constant 1 : i32
    fir.has_value %c1_i32 : i32
  }
  fir.global internal @r : !fir.array<3x2xi32> {
    %0 = fir.undefined !fir.array<3x2xi32>
    %c1_i32 = arith.constant 1 : i32
    %1 = fir.insert_on_range %0, %c1_i32 from (1, 0) to (1, 1) : (!fir.array<3x2xi32>, i32) -> !fir.array<3x2xi32>
    %2 = fir.insert_value %1, %c1_i32, [2 : index, 1 : index] : (!fir.array<3x2xi32>, i32) -> !fir.array<3x2xi32>
    fir.has_value %2 : !fir.array<3x2xi32>
  }
  fir.global internal @r2 : !fir.array<3x2x!fir.logical<4>> {
    %0 = fir.undefined !fir.array<3x2x!fir.logical<4>>
    %true = arith.constant true
    %1 = fir.convert %true : (i1) -> !fir.logical<4>
    %2 = fir.insert_on_range %0, %1 from (0, 0) to (2, 1) : (!fir.array<3x2x!fir.logical<4>>, !fir.logical<4>) -> !fir.array<3x2x!fir.logical<4>>
    fir.has_value %2 : !fir.array<3x2x!fir.logical<4>>
  }
  fir.global internal @r3 : !fir.array<3x2xf32> {
    %0 = fir.undefined !fir.array<3x2xf32>
    %cst = arith.constant 1.500000e+00 : f32
    %1 = fir.insert_on_range %0, %cst from (0, 0) to (2, 1) : (!fir.array<3x2xf32>, f32) -> !fir.array<3x2xf32>
    fir.has_value %1 : !fir.array<3x2xf32>
  }
  fir.global internal @r5 : !fir.array<2xcomplex<f32>> {
    %0 = fir.undefined !fir.array<2xcomplex<f32>>
    %1 = fir.zero_bits complex<f32>
    %2 = fir.insert_on_range %0, %1 from (0) to (1) : (!fir.array<2xcomplex<f32>>, complex<f32>) -> !fir.array<2xcomplex<f32>>
    fir.has_value %2 : !fir.array<2xcomplex<f32>>
  }
  fir.global linkonce @s2 constant : !fir.char<2,2> {
    %0 = fir.string_lit [158, 2345](2) : !fir.char<2,2>
    fir.has_value %0 : !fir.char<2,2>
  }
  func.func private @zz(!fir.logical<4>, !fir.logical<4>, i64, i1)
  func.func private @in(%arg0: !fir.ref<i32> {fir.bindc_name = "a", llvm.byval = !fir.array<2xi32>, llvm.noalias}) attributes {fir.host_symbol = @zz, llvm.linkage = #llvm.linkage<linkonce_odr>, llvm.nounwind} {
    return
  }
}
