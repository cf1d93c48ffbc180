module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() {
    %0 = fir.alloca !fir.box<!fir.heap<!fir.array<?xi16>>>
    %1 = fir.alloca !fir.box<!fir.heap<!fir.array<?xi32>>>
    %2 = fir.alloca f32
    %3 = fir.dummy_scope : !fir.dscope
    %4 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<9x3xf32>>
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    %5 = fir.shape %c9, %c3 : (index, index) -> !fir.shape<2>
    %6:2 = hlfir.declare %4(%5) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<9x3xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<9x3xf32>>, !fir.ref<!fir.array<9x3xf32>>)
    %7 = fir.address_of(@_QFEk) : !fir.ref<!fir.array<9x3xi16>>
    %c9_0 = arith.constant 9 : index
    %c3_1 = arith.constant 3 : index
    %8 = fir.shape %c9_0, %c3_1 : (index, index) -> !fir.shape<2>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QFEk"} : (!fir.ref<!fir.array<9x3xi16>>, !fir.shape<2>) -> (!fir.ref<!fir.array<9x3xi16>>, !fir.ref<!fir.array<9x3xi16>>)
    %c0 = arith.constant 0 : index
    %10 = fir.alloca !fir.array<0xf32> {bindc_name = "none", uniq_name = "_QFEnone"}
    %11 = fir.shape %c0 : (index) -> !fir.shape<1>
    %12:2 = hlfir.declare %10(%11) {uniq_name = "_QFEnone"} : (!fir.ref<!fir.array<0xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<0xf32>>, !fir.ref<!fir.array<0xf32>>)
    %13 = fir.shape %c9, %c3 : (index, index) -> !fir.shape<2>
    %14 = fir.embox %6#0(%13) : (!fir.ref<!fir.array<9x3xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xf32>>
    %15 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c4_i32 = arith.constant 4 : i32
    %16 = fir.convert %14 : (!fir.box<!fir.array<9x3xf32>>) -> !fir.box<none>
    %17 = fir.convert %15 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    fir.call @_FortranARandomNumber(%16, %17, %c4_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %cst = arith.constant 5.000000e+00 : f32
    %18 = hlfir.elemental %5 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xf32> {
    ^bb0(%arg0: index, %arg1: index):
      %188 = hlfir.designate %6#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xf32>>, index, index) -> !fir.ref<f32>
      %189 = fir.load %188 : !fir.ref<f32>
      %190 = arith.mulf %189, %cst fastmath<contract> : f32
      hlfir.yield_element %190 : f32
    }
    %19 = hlfir.elemental %5 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xi16> {
    ^bb0(%arg0: index, %arg1: index):
      %188 = hlfir.apply %18, %arg0, %arg1 : (!hlfir.expr<9x3xf32>, index, index) -> f32
      %189 = fir.convert %188 : (f32) -> i16
      hlfir.yield_element %189 : i16
    }
    hlfir.assign %19 to %9#0 : !hlfir.expr<9x3xi16>, !fir.ref<!fir.array<9x3xi16>>
    hlfir.destroy %19 : !hlfir.expr<9x3xi16>
    hlfir.destroy %18 : !hlfir.expr<9x3xf32>
    %c6_i32 = arith.constant 6 : i32
    %20 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %21 = fir.convert %20 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c6_i32_2 = arith.constant 6 : i32
    %22 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %21, %c6_i32_2) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %23 = hlfir.sum %6#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xf32>>) -> f32
    %24 = fir.call @_FortranAioOutputReal32(%22, %23) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %c1_i32 = arith.constant 1 : i32
    %cst_3 = arith.constant 5.000000e-01 : f32
    %25 = hlfir.elemental %5 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3x!fir.logical<4>> {
    ^bb0(%arg0: index, %arg1: index):
      %188 = hlfir.designate %6#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xf32>>, index, index) -> !fir.ref<f32>
      %189 = fir.load %188 : !fir.ref<f32>
      %190 = arith.cmpf ogt, %189, %cst_3 fastmath<contract> : f32
      %191 = fir.convert %190 : (i1) -> !fir.logical<4>
      hlfir.yield_element %191 : !fir.logical<4>
    }
    %26 = hlfir.sum %6#0 dim %c1_i32 mask %25 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xf32>>, i32, !hlfir.expr<9x3x!fir.logical<4>>) -> !hlfir.expr<3xf32>
    %27 = hlfir.shape_of %26 : (!hlfir.expr<3xf32>) -> !fir.shape<1>
    %28:3 = hlfir.associate %26(%27) {adapt.valuebyref} : (!hlfir.expr<3xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>, i1)
    %c3_4 = arith.constant 3 : index
    %29 = fir.shape %c3_4 : (index) -> !fir.shape<1>
    %30 = fir.embox %28#0(%29) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %31 = fir.convert %30 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
    %32 = fir.call @_FortranAioOutputDescriptor(%22, %31) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %28#1, %28#2 : !fir.ref<!fir.array<3xf32>>, i1
    hlfir.destroy %26 : !hlfir.expr<3xf32>
    hlfir.destroy %25 : !hlfir.expr<9x3x!fir.logical<4>>
    %c1 = arith.constant 1 : index
    %c1_5 = arith.constant 1 : index
    %c1_6 = arith.constant 1 : index
    %c3_7 = arith.constant 3 : index
    %33 = fir.shape %c3_7 : (index) -> !fir.shape<1>
    %34 = hlfir.designate %6#0 (%c1, %c1_5:%c3:%c1_6)  shape %33 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %cst_8 = arith.constant 1.000000e+00 : f32
    %35 = hlfir.elemental %33 unordered : (!fir.shape<1>) -> !hlfir.expr<3xcomplex<f32>> {
    ^bb0(%arg0: index):
      %188 = hlfir.designate %34 (%arg0)  : (!fir.box<!fir.array<3xf32>>, index) -> !fir.ref<f32>
      %189 = fir.load %188 : !fir.ref<f32>
      %190 = fir.undefined complex<f32>
      %191 = fir.insert_value %190, %189, [0 : index] : (complex<f32>, f32) -> complex<f32>
      %192 = fir.insert_value %191, %cst_8, [1 : index] : (complex<f32>, f32) -> complex<f32>
      hlfir.yield_element %192 : complex<f32>
    }
    %36 = hlfir.product %35 {fastmath = #arith.fastmath<contract>} : (!hlfir.expr<3xcomplex<f32>>) -> complex<f32>
    %37 = fir.extract_value %36, [0 : index] : (complex<f32>) -> f32
    %38 = fir.extract_value %36, [1 : index] : (complex<f32>) -> f32
    %39 = fir.call @_FortranAioOutputComplex32(%22, %37, %38) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    hlfir.destroy %35 : !hlfir.expr<3xcomplex<f32>>
    %40 = fir.shape %c9, %c3 : (index, index) -> !fir.shape<2>
    %41 = fir.embox %6#0(%40) : (!fir.ref<!fir.array<9x3xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xf32>>
    %c0_9 = arith.constant 0 : index
    %42 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c6_i32_10 = arith.constant 6 : i32
    %43 = fir.convert %41 : (!fir.box<!fir.array<9x3xf32>>) -> !fir.box<none>
    %44 = fir.convert %42 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %45 = fir.convert %c0_9 : (index) -> i32
    %46 = fir.call @_FortranANorm2_4(%43, %44, %c6_i32_10, %45) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32) -> f32
    %47 = fir.call @_FortranAioOutputReal32(%22, %46) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %48 = fir.call @_FortranAioEndIoStatement(%22) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_11 = arith.constant 6 : i32
    %49 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %50 = fir.convert %49 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c7_i32 = arith.constant 7 : i32
    %51 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_11, %50, %c7_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_12 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c1_13 = arith.constant 1 : index
    %c2_14 = arith.constant 2 : index
    %c1_15 = arith.constant 1 : index
    %c3_16 = arith.constant 3 : index
    %52 = fir.shape %c2_14, %c3_16 : (index, index) -> !fir.shape<2>
    %53 = hlfir.designate %6#0 (%c1_12:%c2:%c1_13, %c1_12:%c3:%c1_15)  shape %52 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<2x3xf32>>
    %c1_17 = arith.constant 1 : index
    %c1_18 = arith.constant 1 : index
    %c1_19 = arith.constant 1 : index
    %c3_20 = arith.constant 3 : index
    %54 = fir.shape %c3_20 : (index) -> !fir.shape<1>
    %55 = hlfir.designate %6#0 (%c1_17, %c1_18:%c3:%c1_19)  shape %54 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %56 = hlfir.matmul %53 %55 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<2x3xf32>>, !fir.box<!fir.array<3xf32>>) -> !hlfir.expr<2xf32>
    %57 = hlfir.shape_of %56 : (!hlfir.expr<2xf32>) -> !fir.shape<1>
    %58:3 = hlfir.associate %56(%57) {adapt.valuebyref} : (!hlfir.expr<2xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>, i1)
    %c2_21 = arith.constant 2 : index
    %59 = fir.shape %c2_21 : (index) -> !fir.shape<1>
    %60 = fir.embox %58#0(%59) : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    %61 = fir.convert %60 : (!fir.box<!fir.array<2xf32>>) -> !fir.box<none>
    %62 = fir.call @_FortranAioOutputDescriptor(%51, %61) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %58#1, %58#2 : !fir.ref<!fir.array<2xf32>>, i1
    hlfir.destroy %56 : !hlfir.expr<2xf32>
    %c1_22 = arith.constant 1 : index
    %c3_23 = arith.constant 3 : index
    %c2_24 = arith.constant 2 : index
    %c2_25 = arith.constant 2 : index
    %c1_26 = arith.constant 1 : index
    %c3_27 = arith.constant 3 : index
    %63 = fir.shape %c2_25, %c3_27 : (index, index) -> !fir.shape<2>
    %64 = hlfir.designate %6#0 (%c1_22:%c3_23:%c2_24, %c1_22:%c3:%c1_26)  shape %63 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<2x3xf32>>
    %c1_28 = arith.constant 1 : index
    %c1_29 = arith.constant 1 : index
    %c1_30 = arith.constant 1 : index
    %c3_31 = arith.constant 3 : index
    %65 = fir.shape %c3_31 : (index) -> !fir.shape<1>
    %66 = hlfir.designate %9#0 (%c1_28, %c1_29:%c3_1:%c1_30)  shape %65 : (!fir.ref<!fir.array<9x3xi16>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xi16>>
    %67 = hlfir.matmul %64 %66 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<2x3xf32>>, !fir.box<!fir.array<3xi16>>) -> !hlfir.expr<2xf32>
    %68 = hlfir.shape_of %67 : (!hlfir.expr<2xf32>) -> !fir.shape<1>
    %69:3 = hlfir.associate %67(%68) {adapt.valuebyref} : (!hlfir.expr<2xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>, i1)
    %c2_32 = arith.constant 2 : index
    %70 = fir.shape %c2_32 : (index) -> !fir.shape<1>
    %71 = fir.embox %69#0(%70) : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    %72 = fir.convert %71 : (!fir.box<!fir.array<2xf32>>) -> !fir.box<none>
    %73 = fir.call @_FortranAioOutputDescriptor(%51, %72) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %69#1, %69#2 : !fir.ref<!fir.array<2xf32>>, i1
    hlfir.destroy %67 : !hlfir.expr<2xf32>
    %c1_33 = arith.constant 1 : index
    %c1_34 = arith.constant 1 : index
    %c9_35 = arith.constant 9 : index
    %c1_36 = arith.constant 1 : index
    %74 = fir.shape %c9_35 : (index) -> !fir.shape<1>
    %75 = hlfir.designate %6#0 (%c1_33:%c9:%c1_34, %c1_36)  shape %74 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<9xf32>>
    %c1_37 = arith.constant 1 : index
    %c1_38 = arith.constant 1 : index
    %c9_39 = arith.constant 9 : index
    %c2_40 = arith.constant 2 : index
    %76 = fir.shape %c9_39 : (index) -> !fir.shape<1>
    %77 = hlfir.designate %6#0 (%c1_37:%c9:%c1_38, %c2_40)  shape %76 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<9xf32>>
    %78 = hlfir.dot_product %75 %77 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9xf32>>, !fir.ref<!fir.array<9xf32>>) -> f32
    %79 = fir.call @_FortranAioOutputReal32(%51, %78) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %80 = fir.call @_FortranAioEndIoStatement(%51) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_41 = arith.constant 6 : i32
    %81 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %82 = fir.convert %81 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c8_i32 = arith.constant 8 : i32
    %83 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_41, %82, %c8_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %84 = hlfir.maxval %12#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<0xf32>>) -> f32
    %85 = fir.call @_FortranAioOutputReal32(%83, %84) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %c1_i32_42 = arith.constant 1 : i32
    %86 = hlfir.minval %9#0 dim %c1_i32_42 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xi16>>, i32) -> !hlfir.expr<3xi16>
    %87 = hlfir.shape_of %86 : (!hlfir.expr<3xi16>) -> !fir.shape<1>
    %88:3 = hlfir.associate %86(%87) {adapt.valuebyref} : (!hlfir.expr<3xi16>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi16>>, !fir.ref<!fir.array<3xi16>>, i1)
    %c3_43 = arith.constant 3 : index
    %89 = fir.shape %c3_43 : (index) -> !fir.shape<1>
    %90 = fir.embox %88#0(%89) : (!fir.ref<!fir.array<3xi16>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi16>>
    %91 = fir.convert %90 : (!fir.box<!fir.array<3xi16>>) -> !fir.box<none>
    %92 = fir.call @_FortranAioOutputDescriptor(%83, %91) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %88#1, %88#2 : !fir.ref<!fir.array<3xi16>>, i1
    hlfir.destroy %86 : !hlfir.expr<3xi16>
    %true = arith.constant true
    %93 = hlfir.maxloc %9#0 back %true {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xi16>>, i1) -> !hlfir.expr<2xi32>
    %94 = hlfir.shape_of %93 : (!hlfir.expr<2xi32>) -> !fir.shape<1>
    %95:3 = hlfir.associate %93(%94) {adapt.valuebyref} : (!hlfir.expr<2xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, i1)
    %c2_44 = arith.constant 2 : index
    %96 = fir.shape %c2_44 : (index) -> !fir.shape<1>
    %97 = fir.embox %95#0(%96) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %98 = fir.convert %97 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %99 = fir.call @_FortranAioOutputDescriptor(%83, %98) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %95#1, %95#2 : !fir.ref<!fir.array<2xi32>>, i1
    hlfir.destroy %93 : !hlfir.expr<2xi32>
    %c1_i32_45 = arith.constant 1 : i32
    %100 = hlfir.elemental %8 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xi32> {
    ^bb0(%arg0: index, %arg1: index):
      %188 = hlfir.designate %9#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xi16>>, index, index) -> !fir.ref<i16>
      %189 = fir.load %188 : !fir.ref<i16>
      %190 = fir.convert %189 : (i16) -> i32
      hlfir.yield_element %190 : i32
    }
    %c9_i32 = arith.constant 9 : i32
    %101 = hlfir.elemental %8 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3x!fir.logical<4>> {
    ^bb0(%arg0: index, %arg1: index):
      %188 = hlfir.apply %100, %arg0, %arg1 : (!hlfir.expr<9x3xi32>, index, index) -> i32
      %189 = arith.cmpi sgt, %188, %c9_i32 : i32
      %190 = fir.convert %189 : (i1) -> !fir.logical<4>
      hlfir.yield_element %190 : !fir.logical<4>
    }
    %102 = hlfir.minloc %6#0 dim %c1_i32_45 mask %101 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xf32>>, i32, !hlfir.expr<9x3x!fir.logical<4>>) -> !hlfir.expr<3xi32>
    %103 = hlfir.shape_of %102 : (!hlfir.expr<3xi32>) -> !fir.shape<1>
    %104:3 = hlfir.associate %102(%103) {adapt.valuebyref} : (!hlfir.expr<3xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>, i1)
    %c3_46 = arith.constant 3 : index
    %105 = fir.shape %c3_46 : (index) -> !fir.shape<1>
    %106 = fir.embox %104#0(%105) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %107 = fir.convert %106 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %108 = fir.call @_FortranAioOutputDescriptor(%83, %107) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %104#1, %104#2 : !fir.ref<!fir.array<3xi32>>, i1
    hlfir.destroy %102 : !hlfir.expr<3xi32>
    hlfir.destroy %101 : !hlfir.expr<9x3x!fir.logical<4>>
    hlfir.destroy %100 : !hlfir.expr<9x3xi32>
    %109 = fir.call @_FortranAioEndIoStatement(%83) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_47 = arith.constant 6 : i32
    %110 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %111 = fir.convert %110 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c9_i32_48 = arith.constant 9 : i32
    %112 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_47, %111, %c9_i32_48) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %113 = hlfir.elemental %8 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xf32> {
    ^bb0(%arg0: index, %arg1: index):
      %188 = hlfir.designate %9#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xi16>>, index, index) -> !fir.ref<i16>
      %189 = fir.load %188 : !fir.ref<i16>
      %190 = fir.convert %189 : (i16) -> f32
      hlfir.yield_element %190 : f32
    }
    %cst_49 = arith.constant 3.000000e+00 : f32
    %114:3 = hlfir.associate %113(%8) {adapt.valuebyref} : (!hlfir.expr<9x3xf32>, !fir.shape<2>) -> (!fir.ref<!fir.array<9x3xf32>>, !fir.ref<!fir.array<9x3xf32>>, i1)
    %115 = fir.shape %c9_0, %c3_1 : (index, index) -> !fir.shape<2>
    %116 = fir.embox %114#0(%115) : (!fir.ref<!fir.array<9x3xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xf32>>
    fir.store %cst_49 to %2 : !fir.ref<f32>
    %117 = fir.embox %2 : (!fir.ref<f32>) -> !fir.box<f32>
    %118 = fir.absent !fir.box<i1>
    %c4 = arith.constant 4 : index
    %false = arith.constant false
    %119 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %c0_50 = arith.constant 0 : index
    %120 = fir.shape %c0_50 : (index) -> !fir.shape<1>
    %121 = fir.embox %119(%120) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %121 to %1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %122 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c9_i32_51 = arith.constant 9 : i32
    %123 = fir.convert %1 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %124 = fir.convert %116 : (!fir.box<!fir.array<9x3xf32>>) -> !fir.box<none>
    %125 = fir.convert %117 : (!fir.box<f32>) -> !fir.box<none>
    %126 = fir.convert %c4 : (index) -> i32
    %127 = fir.convert %122 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %128 = fir.convert %118 : (!fir.box<i1>) -> !fir.box<none>
    fir.call @_FortranAFindloc(%123, %124, %125, %126, %127, %c9_i32_51, %128, %false) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, i32, !fir.ref<i8>, i32, !fir.box<none>, i1) -> ()
    %129 = fir.load %1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c0_52 = arith.constant 0 : index
    %130:3 = fir.box_dims %129, %c0_52 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
    %131 = fir.box_addr %129 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.heap<!fir.array<?xi32>>
    %132 = fir.shape_shift %130#0, %130#1 : (index, index) -> !fir.shapeshift<1>
    %133:2 = hlfir.declare %131(%132) {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.array<?xi32>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<?xi32>>, !fir.heap<!fir.array<?xi32>>)
    %true_53 = arith.constant true
    %134 = hlfir.as_expr %133#0 move %true_53 : (!fir.box<!fir.array<?xi32>>, i1) -> !hlfir.expr<?xi32>
    %135 = fir.shape %130#1 : (index) -> !fir.shape<1>
    %136:3 = hlfir.associate %134(%135) {adapt.valuebyref} : (!hlfir.expr<?xi32>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>, i1)
    %137 = fir.shape %130#1 : (index) -> !fir.shape<1>
    %138 = fir.embox %136#1(%137) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %139 = fir.convert %138 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<none>
    %140 = fir.call @_FortranAioOutputDescriptor(%112, %139) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %136#1, %136#2 : !fir.ref<!fir.array<?xi32>>, i1
    hlfir.destroy %134 : !hlfir.expr<?xi32>
    hlfir.end_associate %114#1, %114#2 : !fir.ref<!fir.array<9x3xf32>>, i1
    hlfir.destroy %113 : !hlfir.expr<9x3xf32>
    %141 = fir.shape %c9_0, %c3_1 : (index, index) -> !fir.shape<2>
    %142 = fir.embox %9#0(%141) : (!fir.ref<!fir.array<9x3xi16>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xi16>>
    %143 = fir.absent !fir.box<i1>
    %c0_54 = arith.constant 0 : index
    %144 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c9_i32_55 = arith.constant 9 : i32
    %145 = fir.convert %142 : (!fir.box<!fir.array<9x3xi16>>) -> !fir.box<none>
    %146 = fir.convert %144 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %147 = fir.convert %c0_54 : (index) -> i32
    %148 = fir.convert %143 : (!fir.box<i1>) -> !fir.box<none>
    %149 = fir.call @_FortranAIParity2(%145, %146, %c9_i32_55, %147, %148) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i16
    %150 = fir.call @_FortranAioOutputInteger16(%112, %149) fastmath<contract> : (!fir.ref<i8>, i16) -> i1
    %151 = hlfir.elemental %8 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xi32> {
    ^bb0(%arg0: index, %arg1: index):
      %188 = hlfir.designate %9#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xi16>>, index, index) -> !fir.ref<i16>
      %189 = fir.load %188 : !fir.ref<i16>
      %190 = fir.convert %189 : (i16) -> i32
      hlfir.yield_element %190 : i32
    }
    %c1_i32_56 = arith.constant 1 : i32
    %152 = hlfir.elemental %8 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3x!fir.logical<4>> {
    ^bb0(%arg0: index, %arg1: index):
      %188 = hlfir.apply %151, %arg0, %arg1 : (!hlfir.expr<9x3xi32>, index, index) -> i32
      %189 = arith.cmpi sgt, %188, %c1_i32_56 : i32
      %190 = fir.convert %189 : (i1) -> !fir.logical<4>
      hlfir.yield_element %190 : !fir.logical<4>
    }
    %c1_i32_57 = arith.constant 1 : i32
    %153 = hlfir.count %152 dim %c1_i32_57 : (!hlfir.expr<9x3x!fir.logical<4>>, i32) -> !hlfir.expr<3xi32>
    %154 = hlfir.shape_of %153 : (!hlfir.expr<3xi32>) -> !fir.shape<1>
    %155:3 = hlfir.associate %153(%154) {adapt.valuebyref} : (!hlfir.expr<3xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>, i1)
    %c3_58 = arith.constant 3 : index
    %156 = fir.shape %c3_58 : (index) -> !fir.shape<1>
    %157 = fir.embox %155#0(%156) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %158 = fir.convert %157 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %159 = fir.call @_FortranAioOutputDescriptor(%112, %158) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %155#1, %155#2 : !fir.ref<!fir.array<3xi32>>, i1
    hlfir.destroy %153 : !hlfir.expr<3xi32>
    hlfir.destroy %152 : !hlfir.expr<9x3x!fir.logical<4>>
    hlfir.destroy %151 : !hlfir.expr<9x3xi32>
    %160 = fir.address_of(@_QFPless) : (i16, i16) -> i16
    %161 = fir.emboxproc %160 : ((i16, i16) -> i16) -> !fir.boxproc<() -> ()>
    %c1_i32_59 = arith.constant 1 : i32
    %162 = fir.shape %c9_0, %c3_1 : (index, index) -> !fir.shape<2>
    %163 = fir.embox %9#0(%162) : (!fir.ref<!fir.array<9x3xi16>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xi16>>
    %164 = fir.absent !fir.box<i1>
    %165 = fir.absent !fir.ref<i16>
    %false_60 = arith.constant false
    %166 = fir.zero_bits !fir.heap<!fir.array<?xi16>>
    %c0_61 = arith.constant 0 : index
    %167 = fir.shape %c0_61 : (index) -> !fir.shape<1>
    %168 = fir.embox %166(%167) : (!fir.heap<!fir.array<?xi16>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi16>>>
    fir.store %168 to %0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi16>>>>
    %169 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c9_i32_62 = arith.constant 9 : i32
    %170 = fir.box_addr %161 : (!fir.boxproc<() -> ()>) -> ((i16, i16) -> !fir.ref<i16>)
    %171 = fir.convert %0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi16>>>>) -> !fir.ref<!fir.box<none>>
    %172 = fir.convert %163 : (!fir.box<!fir.array<9x3xi16>>) -> !fir.box<none>
    %173 = fir.convert %169 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %174 = fir.convert %164 : (!fir.box<i1>) -> !fir.box<none>
    fir.call @_FortranAReduceInteger2DimValue(%171, %172, %170, %173, %c9_i32_62, %c1_i32_59, %174, %165, %false_60) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, (i16, i16) -> !fir.ref<i16>, !fir.ref<i8>, i32, i32, !fir.box<none>, !fir.ref<i16>, i1) -> ()
    %175 = fir.load %0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi16>>>>
    %c0_63 = arith.constant 0 : index
    %176:3 = fir.box_dims %175, %c0_63 : (!fir.box<!fir.heap<!fir.array<?xi16>>>, index) -> (index, index, index)
    %177 = fir.box_addr %175 : (!fir.box<!fir.heap<!fir.array<?xi16>>>) -> !fir.heap<!fir.array<?xi16>>
    %178 = fir.shape_shift %176#0, %176#1 : (index, index) -> !fir.shapeshift<1>
    %179:2 = hlfir.declare %177(%178) {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.array<?xi16>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<?xi16>>, !fir.heap<!fir.array<?xi16>>)
    %true_64 = arith.constant true
    %180 = hlfir.as_expr %179#0 move %true_64 : (!fir.box<!fir.array<?xi16>>, i1) -> !hlfir.expr<?xi16>
    %181 = fir.shape %176#1 : (index) -> !fir.shape<1>
    %182:3 = hlfir.associate %180(%181) {adapt.valuebyref} : (!hlfir.expr<?xi16>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi16>>, !fir.ref<!fir.array<?xi16>>, i1)
    %183 = fir.shape %176#1 : (index) -> !fir.shape<1>
    %184 = fir.embox %182#1(%183) : (!fir.ref<!fir.array<?xi16>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi16>>
    %185 = fir.convert %184 : (!fir.box<!fir.array<?xi16>>) -> !fir.box<none>
    %186 = fir.call @_FortranAioOutputDescriptor(%112, %185) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %182#1, %182#2 : !fir.ref<!fir.array<?xi16>>, i1
    hlfir.destroy %180 : !hlfir.expr<?xi16>
    %187 = fir.call @_FortranAioEndIoStatement(%112) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_QFPless(%arg0: i16 {fir.bindc_name = "x"}, %arg1: i16 {fir.bindc_name = "y"}) -> i16 attributes {fir.host_symbol = @_QQmain, fir.proc_attrs = #fir.proc_attrs<pure>, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i16 {bindc_name = "less", uniq_name = "_QFFlessEless"}
    %2:2 = hlfir.declare %1 {uniq_name = "_QFFlessEless"} : (!fir.ref<i16>) -> (!fir.ref<i16>, !fir.ref<i16>)
    %3 = fir.alloca i16
    fir.store %arg0 to %3 : !fir.ref<i16>
    %4:2 = hlfir.declare %3 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QFFlessEx"} : (!fir.ref<i16>, !fir.dscope) -> (!fir.ref<i16>, !fir.ref<i16>)
    %5 = fir.alloca i16
    fir.store %arg1 to %5 : !fir.ref<i16>
    %6:2 = hlfir.declare %5 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QFFlessEy"} : (!fir.ref<i16>, !fir.dscope) -> (!fir.ref<i16>, !fir.ref<i16>)
    %7 = fir.load %4#0 : !fir.ref<i16>
    %8 = fir.load %6#0 : !fir.ref<i16>
    %9 = arith.subi %7, %8 : i16
    hlfir.assign %9 to %2#0 : i16, !fir.ref<i16>
    %10 = fir.load %2#0 : !fir.ref<i16>
    return %10 : i16
  }
  fir.global internal @_QFEa : !fir.array<9x3xf32> {
    %0 = fir.zero_bits !fir.array<9x3xf32>
    fir.has_value %0 : !fir.array<9x3xf32>
  }
  fir.global internal @_QFEk : !fir.array<9x3xi16> {
    %0 = fir.zero_bits !fir.array<9x3xi16>
    fir.has_value %0 : !fir.array<9x3xi16>
  }
  func.func private @_FortranARandomNumber(!fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  fir.global linkonce @_QQclX2F726564756374696F6E732E66393000 constant : !fir.char<1,16> {
    %0 = fir.string_lit "/reductions.f90\00"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputComplex32(!fir.ref<i8>, f32, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranANorm2_4(!fir.box<none>, !fir.ref<i8>, i32, i32) -> f32 attributes {fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAFindloc(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, i32, !fir.ref<i8>, i32, !fir.box<none>, i1) attributes {fir.runtime}
  func.func private @_FortranAioOutputInteger16(!fir.ref<i8>, i16) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAIParity2(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i16 attributes {fir.runtime}
  func.func private @_FortranAReduceInteger2DimValue(!fir.ref<!fir.box<none>>, !fir.box<none>, (i16, i16) -> !fir.ref<i16>, !fir.ref<i8>, i32, i32, !fir.box<none>, !fir.ref<i16>, i1) attributes {fir.runtime}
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
