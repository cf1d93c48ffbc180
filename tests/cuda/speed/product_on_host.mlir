module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global @_QMproduct_loopsECn constant : i32 {
    %c256_i32 = arith.constant 256 : i32
    fir.has_value %c256_i32 : i32
  }
  func.func @_QMproduct_loopsPon_host(%arg0: !fir.ref<!fir.array<256x256xf32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<!fir.array<256x256xf32>> {fir.bindc_name = "b"}, %arg2: !fir.ref<!fir.array<256x256xf32>> {fir.bindc_name = "c"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMproduct_loopsECn) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMproduct_loopsECn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c256 = arith.constant 256 : index
    %c256_0 = arith.constant 256 : index
    %3 = fir.shape %c256, %c256_0 : (index, index) -> !fir.shape<2>
    %4:2 = hlfir.declare %arg0(%3) dummy_scope %0 arg 1 {uniq_name = "_QMproduct_loopsFon_hostEa"} : (!fir.ref<!fir.array<256x256xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<256x256xf32>>, !fir.ref<!fir.array<256x256xf32>>)
    %c256_1 = arith.constant 256 : index
    %c256_2 = arith.constant 256 : index
    %5 = fir.shape %c256_1, %c256_2 : (index, index) -> !fir.shape<2>
    %6:2 = hlfir.declare %arg1(%5) dummy_scope %0 arg 2 {uniq_name = "_QMproduct_loopsFon_hostEb"} : (!fir.ref<!fir.array<256x256xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<256x256xf32>>, !fir.ref<!fir.array<256x256xf32>>)
    %c256_3 = arith.constant 256 : index
    %c256_4 = arith.constant 256 : index
    %7 = fir.shape %c256_3, %c256_4 : (index, index) -> !fir.shape<2>
    %8:2 = hlfir.declare %arg2(%7) dummy_scope %0 arg 3 {uniq_name = "_QMproduct_loopsFon_hostEc"} : (!fir.ref<!fir.array<256x256xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<256x256xf32>>, !fir.ref<!fir.array<256x256xf32>>)
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMproduct_loopsFon_hostEi"}
    %10:2 = hlfir.declare %9 {uniq_name = "_QMproduct_loopsFon_hostEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QMproduct_loopsFon_hostEj"}
    %12:2 = hlfir.declare %11 {uniq_name = "_QMproduct_loopsFon_hostEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QMproduct_loopsFon_hostEk"}
    %14:2 = hlfir.declare %13 {uniq_name = "_QMproduct_loopsFon_hostEk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.alloca f32 {bindc_name = "total", uniq_name = "_QMproduct_loopsFon_hostEtotal"}
    %16:2 = hlfir.declare %15 {uniq_name = "_QMproduct_loopsFon_hostEtotal"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %c1_i32 = arith.constant 1 : i32
    %17 = fir.convert %c1_i32 : (i32) -> index
    %c256_i32 = arith.constant 256 : i32
    %18 = fir.convert %c256_i32 : (i32) -> index
    %c1 = arith.constant 1 : index
    %19 = fir.convert %17 : (index) -> i32
    %20 = fir.do_loop %arg3 = %17 to %18 step %c1 iter_args(%arg4 = %19) -> (i32) {
      fir.store %arg4 to %12#0 : !fir.ref<i32>
      %c1_i32_5 = arith.constant 1 : i32
      %21 = fir.convert %c1_i32_5 : (i32) -> index
      %c256_i32_6 = arith.constant 256 : i32
      %22 = fir.convert %c256_i32_6 : (i32) -> index
      %c1_7 = arith.constant 1 : index
      %23 = fir.convert %21 : (index) -> i32
      %24 = fir.do_loop %arg5 = %21 to %22 step %c1_7 iter_args(%arg6 = %23) -> (i32) {
        fir.store %arg6 to %10#0 : !fir.ref<i32>
        %cst = arith.constant 0.000000e+00 : f32
        hlfir.assign %cst to %16#0 : f32, !fir.ref<f32>
        %c1_i32_8 = arith.constant 1 : i32
        %28 = fir.convert %c1_i32_8 : (i32) -> index
        %c256_i32_9 = arith.constant 256 : i32
        %29 = fir.convert %c256_i32_9 : (i32) -> index
        %c1_10 = arith.constant 1 : index
        %30 = fir.convert %28 : (index) -> i32
        %31 = fir.do_loop %arg7 = %28 to %29 step %c1_10 iter_args(%arg8 = %30) -> (i32) {
          fir.store %arg8 to %14#0 : !fir.ref<i32>
          %41 = fir.load %16#0 : !fir.ref<f32>
          %42 = fir.load %10#0 : !fir.ref<i32>
          %43 = fir.convert %42 : (i32) -> i64
          %44 = fir.load %14#0 : !fir.ref<i32>
          %45 = fir.convert %44 : (i32) -> i64
          %46 = hlfir.designate %4#0 (%43, %45)  : (!fir.ref<!fir.array<256x256xf32>>, i64, i64) -> !fir.ref<f32>
          %47 = fir.load %46 : !fir.ref<f32>
          %48 = fir.load %14#0 : !fir.ref<i32>
          %49 = fir.convert %48 : (i32) -> i64
          %50 = fir.load %12#0 : !fir.ref<i32>
          %51 = fir.convert %50 : (i32) -> i64
          %52 = hlfir.designate %6#0 (%49, %51)  : (!fir.ref<!fir.array<256x256xf32>>, i64, i64) -> !fir.ref<f32>
          %53 = fir.load %52 : !fir.ref<f32>
          %54 = arith.mulf %47, %53 fastmath<contract> : f32
          %55 = arith.addf %41, %54 fastmath<contract> : f32
          hlfir.assign %55 to %16#0 : f32, !fir.ref<f32>
          %56 = fir.convert %c1_10 : (index) -> i32
          %57 = fir.load %14#0 : !fir.ref<i32>
          %58 = arith.addi %57, %56 overflow<nsw> : i32
          fir.result %58 : i32
        }
        fir.store %31 to %14#0 : !fir.ref<i32>
        %32 = fir.load %16#0 : !fir.ref<f32>
        %33 = fir.load %10#0 : !fir.ref<i32>
        %34 = fir.convert %33 : (i32) -> i64
        %35 = fir.load %12#0 : !fir.ref<i32>
        %36 = fir.convert %35 : (i32) -> i64
        %37 = hlfir.designate %8#0 (%34, %36)  : (!fir.ref<!fir.array<256x256xf32>>, i64, i64) -> !fir.ref<f32>
        hlfir.assign %32 to %37 : f32, !fir.ref<f32>
        %38 = fir.convert %c1_7 : (index) -> i32
        %39 = fir.load %10#0 : !fir.ref<i32>
        %40 = arith.addi %39, %38 overflow<nsw> : i32
        fir.result %40 : i32
      }
      fir.store %24 to %10#0 : !fir.ref<i32>
      %25 = fir.convert %c1 : (index) -> i32
      %26 = fir.load %12#0 : !fir.ref<i32>
      %27 = arith.addi %26, %25 overflow<nsw> : i32
      fir.result %27 : i32
    }
    fir.store %20 to %12#0 : !fir.ref<i32>
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "PRODUCT"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<256x256xf32>>
    %c256 = arith.constant 256 : index
    %c256_0 = arith.constant 256 : index
    %2 = fir.shape %c256, %c256_0 : (index, index) -> !fir.shape<2>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<256x256xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<256x256xf32>>, !fir.ref<!fir.array<256x256xf32>>)
    %4 = fir.address_of(@_QFEb) : !fir.ref<!fir.array<256x256xf32>>
    %c256_1 = arith.constant 256 : index
    %c256_2 = arith.constant 256 : index
    %5 = fir.shape %c256_1, %c256_2 : (index, index) -> !fir.shape<2>
    %6:2 = hlfir.declare %4(%5) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<256x256xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<256x256xf32>>, !fir.ref<!fir.array<256x256xf32>>)
    %7 = fir.address_of(@_QFEc) : !fir.ref<!fir.array<256x256xf32>>
    %c256_3 = arith.constant 256 : index
    %c256_4 = arith.constant 256 : index
    %8 = fir.shape %c256_3, %c256_4 : (index, index) -> !fir.shape<2>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<256x256xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<256x256xf32>>, !fir.ref<!fir.array<256x256xf32>>)
    %10 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %11:2 = hlfir.declare %10 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %12 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %13:2 = hlfir.declare %12 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = fir.address_of(@_QMproduct_loopsECn) : !fir.ref<i32>
    %15:2 = hlfir.declare %14 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMproduct_loopsECn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %16 = fir.alloca !fir.logical<4> {bindc_name = "works", uniq_name = "_QFEworks"}
    %17:2 = hlfir.declare %16 {uniq_name = "_QFEworks"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %c5_i32 = arith.constant 5 : i32
    %18 = fir.address_of(@_QQclX2F70726F647563745F6F6E5F686F73742E66393000) : !fir.ref<!fir.char<1,21>>
    %19 = fir.convert %18 : (!fir.ref<!fir.char<1,21>>) -> !fir.ref<i8>
    %c27_i32 = arith.constant 27 : i32
    %20 = fir.call @_FortranAioBeginExternalListInput(%c5_i32, %19, %c27_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %21 = fir.convert %17#0 : (!fir.ref<!fir.logical<4>>) -> !fir.ref<i1>
    %22 = fir.call @_FortranAioInputLogical(%20, %21) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i1>) -> i1
    %23 = fir.convert %17#0 : (!fir.ref<!fir.logical<4>>) -> !fir.ref<i1>
    %24 = fir.load %23 : !fir.ref<i1>
    %25 = fir.convert %24 : (i1) -> !fir.logical<4>
    fir.store %25 to %17#0 : !fir.ref<!fir.logical<4>>
    %26 = fir.call @_FortranAioEndIoStatement(%20) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c1_i32 = arith.constant 1 : i32
    %27 = fir.convert %c1_i32 : (i32) -> index
    %c256_i32 = arith.constant 256 : i32
    %28 = fir.convert %c256_i32 : (i32) -> index
    %c1 = arith.constant 1 : index
    %29 = fir.convert %27 : (index) -> i32
    %30 = fir.do_loop %arg0 = %27 to %28 step %c1 iter_args(%arg1 = %29) -> (i32) {
      fir.store %arg1 to %13#0 : !fir.ref<i32>
      %c1_i32_7 = arith.constant 1 : i32
      %42 = fir.convert %c1_i32_7 : (i32) -> index
      %c256_i32_8 = arith.constant 256 : i32
      %43 = fir.convert %c256_i32_8 : (i32) -> index
      %c1_9 = arith.constant 1 : index
      %44 = fir.convert %42 : (index) -> i32
      %45 = fir.do_loop %arg2 = %42 to %43 step %c1_9 iter_args(%arg3 = %44) -> (i32) {
        fir.store %arg3 to %11#0 : !fir.ref<i32>
        %49 = fir.load %11#0 : !fir.ref<i32>
        %50 = fir.load %13#0 : !fir.ref<i32>
        %51 = arith.addi %49, %50 : i32
        %c5_i32_10 = arith.constant 5 : i32
        %52 = arith.remsi %51, %c5_i32_10 : i32
        %53 = fir.convert %52 : (i32) -> f32
        %54 = fir.load %11#0 : !fir.ref<i32>
        %55 = fir.convert %54 : (i32) -> i64
        %56 = fir.load %13#0 : !fir.ref<i32>
        %57 = fir.convert %56 : (i32) -> i64
        %58 = hlfir.designate %3#0 (%55, %57)  : (!fir.ref<!fir.array<256x256xf32>>, i64, i64) -> !fir.ref<f32>
        hlfir.assign %53 to %58 : f32, !fir.ref<f32>
        %59 = fir.load %11#0 : !fir.ref<i32>
        %60 = fir.load %13#0 : !fir.ref<i32>
        %61 = arith.muli %59, %60 : i32
        %c7_i32 = arith.constant 7 : i32
        %62 = arith.remsi %61, %c7_i32 : i32
        %63 = fir.convert %62 : (i32) -> f32
        %64 = fir.load %11#0 : !fir.ref<i32>
        %65 = fir.convert %64 : (i32) -> i64
        %66 = fir.load %13#0 : !fir.ref<i32>
        %67 = fir.convert %66 : (i32) -> i64
        %68 = hlfir.designate %6#0 (%65, %67)  : (!fir.ref<!fir.array<256x256xf32>>, i64, i64) -> !fir.ref<f32>
        hlfir.assign %63 to %68 : f32, !fir.ref<f32>
        %69 = fir.convert %c1_9 : (index) -> i32
        %70 = fir.load %11#0 : !fir.ref<i32>
        %71 = arith.addi %70, %69 overflow<nsw> : i32
        fir.result %71 : i32
      }
      fir.store %45 to %11#0 : !fir.ref<i32>
      %46 = fir.convert %c1 : (index) -> i32
      %47 = fir.load %13#0 : !fir.ref<i32>
      %48 = arith.addi %47, %46 overflow<nsw> : i32
      fir.result %48 : i32
    }
    fir.store %30 to %13#0 : !fir.ref<i32>
    %31 = fir.load %17#0 : !fir.ref<!fir.logical<4>>
    %32 = fir.convert %31 : (!fir.logical<4>) -> i1
    fir.if %32 {
      fir.call @_QMproduct_loopsPon_host(%3#0, %6#0, %9#0) fastmath<contract> : (!fir.ref<!fir.array<256x256xf32>>, !fir.ref<!fir.array<256x256xf32>>, !fir.ref<!fir.array<256x256xf32>>) -> ()
    }
    %c6_i32 = arith.constant 6 : i32
    %33 = fir.address_of(@_QQclX2F70726F647563745F6F6E5F686F73742E66393000) : !fir.ref<!fir.char<1,21>>
    %34 = fir.convert %33 : (!fir.ref<!fir.char<1,21>>) -> !fir.ref<i8>
    %c35_i32 = arith.constant 35 : i32
    %35 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %34, %c35_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_5 = arith.constant 1 : index
    %c1_6 = arith.constant 1 : index
    %36 = hlfir.designate %9#0 (%c1_5, %c1_6)  : (!fir.ref<!fir.array<256x256xf32>>, index, index) -> !fir.ref<f32>
    %37 = fir.load %36 : !fir.ref<f32>
    %38 = fir.call @_FortranAioOutputReal32(%35, %37) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %39 = hlfir.sum %9#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<256x256xf32>>) -> f32
    %40 = fir.call @_FortranAioOutputReal32(%35, %39) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %41 = fir.call @_FortranAioEndIoStatement(%35) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEa : !fir.array<256x256xf32> {
    %0 = fir.zero_bits !fir.array<256x256xf32>
    fir.has_value %0 : !fir.array<256x256xf32>
  }
  fir.global internal @_QFEb : !fir.array<256x256xf32> {
    %0 = fir.zero_bits !fir.array<256x256xf32>
    fir.has_value %0 : !fir.array<256x256xf32>
  }
  fir.global internal @_QFEc(dense<0.000000e+00> : tensor<256x256xf32>) : !fir.array<256x256xf32>
  func.func private @_FortranAioBeginExternalListInput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F70726F647563745F6F6E5F686F73742E66393000 constant : !fir.char<1,21> {
    %0 = fir.string_lit "/product_on_host.f90\00"(21) : !fir.char<1,21>
    fir.has_value %0 : !fir.char<1,21>
  }
  func.func private @_FortranAioInputLogical(!fir.ref<i8>, !fir.ref<i1>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr)
  func.func private @_FortranAProgramEndStatement()
  func.func @main(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 {
    %0 = fir.zero_bits !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>
    fir.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %0) fastmath<contract> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> ()
    fir.call @_QQmain() fastmath<contract> : () -> ()
    fir.call @_FortranAProgramEndStatement() fastmath<contract> : () -> ()
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
}
