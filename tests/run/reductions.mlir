module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() {
    %0 = fir.alloca !fir.box<!fir.heap<!fir.array<?xi16>>>
    %1 = fir.alloca !fir.box<!fir.heap<!fir.array<?xi32>>>
    %2 = fir.alloca f32
    %3 = fir.alloca !fir.box<!fir.heap<!fir.array<?xf64>>>
    %4 = fir.alloca f64
    %5 = fir.alloca f64
    %6 = fir.alloca !fir.array<10xi64> {bindc_name = ".rt.arrayctor.vector"}
    %7 = fir.alloca !fir.box<!fir.heap<!fir.array<1000xf64>>> {bindc_name = ".tmp.arrayctor"}
    %8 = fir.dummy_scope : !fir.dscope
    %9 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<9x3xf32>>
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    %10 = fir.shape %c9, %c3 : (index, index) -> !fir.shape<2>
    %11:2 = hlfir.declare %9(%10) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<9x3xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<9x3xf32>>, !fir.ref<!fir.array<9x3xf32>>)
    %12 = fir.address_of(@_QFEk) : !fir.ref<!fir.array<9x3xi16>>
    %c9_0 = arith.constant 9 : index
    %c3_1 = arith.constant 3 : index
    %13 = fir.shape %c9_0, %c3_1 : (index, index) -> !fir.shape<2>
    %14:2 = hlfir.declare %12(%13) {uniq_name = "_QFEk"} : (!fir.ref<!fir.array<9x3xi16>>, !fir.shape<2>) -> (!fir.ref<!fir.array<9x3xi16>>, !fir.ref<!fir.array<9x3xi16>>)
    %c0 = arith.constant 0 : index
    %15 = fir.alloca !fir.array<0xf32> {bindc_name = "none", uniq_name = "_QFEnone"}
    %16 = fir.shape %c0 : (index) -> !fir.shape<1>
    %17:2 = hlfir.declare %15(%16) {uniq_name = "_QFEnone"} : (!fir.ref<!fir.array<0xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<0xf32>>, !fir.ref<!fir.array<0xf32>>)
    %18 = fir.shape %c9, %c3 : (index, index) -> !fir.shape<2>
    %19 = fir.embox %11#0(%18) : (!fir.ref<!fir.array<9x3xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xf32>>
    %20 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c12_i32 = arith.constant 12 : i32
    %21 = fir.convert %19 : (!fir.box<!fir.array<9x3xf32>>) -> !fir.box<none>
    %22 = fir.convert %20 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    fir.call @_FortranARandomNumber(%21, %22, %c12_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %cst = arith.constant 5.000000e+00 : f32
    %23 = hlfir.elemental %10 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xf32> {
    ^bb0(%arg0: index, %arg1: index):
      %247 = hlfir.designate %11#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xf32>>, index, index) -> !fir.ref<f32>
      %248 = fir.load %247 : !fir.ref<f32>
      %249 = arith.mulf %248, %cst fastmath<contract> : f32
      hlfir.yield_element %249 : f32
    }
    %24 = hlfir.elemental %10 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xi16> {
    ^bb0(%arg0: index, %arg1: index):
      %247 = hlfir.apply %23, %arg0, %arg1 : (!hlfir.expr<9x3xf32>, index, index) -> f32
      %248 = fir.convert %247 : (f32) -> i16
      hlfir.yield_element %248 : i16
    }
    hlfir.assign %24 to %14#0 : !hlfir.expr<9x3xi16>, !fir.ref<!fir.array<9x3xi16>>
    hlfir.destroy %24 : !hlfir.expr<9x3xi16>
    hlfir.destroy %23 : !hlfir.expr<9x3xf32>
    %c6_i32 = arith.constant 6 : i32
    %25 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %26 = fir.convert %25 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c14_i32 = arith.constant 14 : i32
    %27 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %26, %c14_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1000 = arith.constant 1000 : index
    %28 = fir.allocmem !fir.array<1000xf64> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %29 = fir.shape %c1000 : (index) -> !fir.shape<1>
    %30:2 = hlfir.declare %28(%29) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<1000xf64>>, !fir.shape<1>) -> (!fir.heap<!fir.array<1000xf64>>, !fir.heap<!fir.array<1000xf64>>)
    %31 = fir.embox %30#1(%29) : (!fir.heap<!fir.array<1000xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<1000xf64>>>
    fir.store %31 to %7 : !fir.ref<!fir.box<!fir.heap<!fir.array<1000xf64>>>>
    %false = arith.constant false
    %32 = fir.convert %6 : (!fir.ref<!fir.array<10xi64>>) -> !fir.llvm_ptr<i8>
    %33 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c14_i32_2 = arith.constant 14 : i32
    %34 = fir.convert %7 : (!fir.ref<!fir.box<!fir.heap<!fir.array<1000xf64>>>>) -> !fir.ref<!fir.box<none>>
    %35 = fir.convert %33 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    fir.call @_FortranAInitArrayConstructorVector(%32, %34, %false, %35, %c14_i32_2) fastmath<contract> : (!fir.llvm_ptr<i8>, !fir.ref<!fir.box<none>>, i1, !fir.ref<i8>, i32) -> ()
    %cst_3 = arith.constant 1.000000e+16 : f64
    fir.store %cst_3 to %5 : !fir.ref<f64>
    %36 = fir.convert %5 : (!fir.ref<f64>) -> !fir.llvm_ptr<i8>
    fir.call @_FortranAPushArrayConstructorSimpleScalar(%32, %36) fastmath<contract> : (!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>) -> ()
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %37 = hlfir.designate %11#0 (%c2, %c1)  : (!fir.ref<!fir.array<9x3xf32>>, index, index) -> !fir.ref<f32>
    %38 = fir.load %37 : !fir.ref<f32>
    %39 = fir.convert %38 : (f32) -> f64
    %cst_4 = arith.constant 1.000000e+00 : f64
    %40 = arith.mulf %39, %cst_4 fastmath<contract> : f64
    %c1_i32 = arith.constant 1 : i32
    %c999_i32 = arith.constant 999 : i32
    fir.store %40 to %4 : !fir.ref<f64>
    %41 = fir.embox %4 : (!fir.ref<f64>) -> !fir.box<f64>
    %42 = fir.zero_bits !fir.heap<!fir.array<?xf64>>
    %c0_5 = arith.constant 0 : index
    %43 = fir.shape %c0_5 : (index) -> !fir.shape<1>
    %44 = fir.embox %42(%43) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
    fir.store %44 to %3 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %45 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c14_i32_6 = arith.constant 14 : i32
    %46 = fir.convert %3 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %47 = fir.convert %41 : (!fir.box<f64>) -> !fir.box<none>
    %48 = fir.convert %c999_i32 : (i32) -> i64
    %49 = fir.convert %45 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    fir.call @_FortranASpread(%46, %47, %c1_i32, %48, %49, %c14_i32_6) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, i32, i64, !fir.ref<i8>, i32) -> ()
    %50 = fir.load %3 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_7 = arith.constant 0 : index
    %51:3 = fir.box_dims %50, %c0_7 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %52 = fir.box_addr %50 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    %53 = fir.shape_shift %51#0, %51#1 : (index, index) -> !fir.shapeshift<1>
    %54:2 = hlfir.declare %52(%53) {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.array<?xf64>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<?xf64>>, !fir.heap<!fir.array<?xf64>>)
    %true = arith.constant true
    %55 = hlfir.as_expr %54#0 move %true : (!fir.box<!fir.array<?xf64>>, i1) -> !hlfir.expr<?xf64>
    %56 = fir.shape %51#1 : (index) -> !fir.shape<1>
    %57:3 = hlfir.associate %55(%56) {adapt.valuebyref} : (!hlfir.expr<?xf64>, !fir.shape<1>) -> (!fir.box<!fir.array<?xf64>>, !fir.ref<!fir.array<?xf64>>, i1)
    %58 = fir.shape %51#1 : (index) -> !fir.shape<1>
    %59 = fir.embox %57#1(%58) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %60 = fir.convert %59 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    fir.call @_FortranAPushArrayConstructorValue(%32, %60) fastmath<contract> : (!fir.llvm_ptr<i8>, !fir.box<none>) -> ()
    hlfir.end_associate %57#1, %57#2 : !fir.ref<!fir.array<?xf64>>, i1
    %true_8 = arith.constant true
    %61 = hlfir.as_expr %30#0 move %true_8 : (!fir.heap<!fir.array<1000xf64>>, i1) -> !hlfir.expr<1000xf64>
    %c0_i64 = arith.constant 0 : i64
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_9 = arith.constant 0 : i32
    %c0_i64_10 = arith.constant 0 : i64
    %62:3 = hlfir.associate %61(%29) {adapt.valuebyref} : (!hlfir.expr<1000xf64>, !fir.shape<1>) -> (!fir.ref<!fir.array<1000xf64>>, !fir.ref<!fir.array<1000xf64>>, i1)
    %63 = fir.embox %62#0(%29) : (!fir.ref<!fir.array<1000xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<1000xf64>>
    %c0_11 = arith.constant 0 : index
    %64 = fir.shift %c0_11 : (index) -> !fir.shift<1>
    %65 = fir.rebox %63(%64) : (!fir.box<!fir.array<1000xf64>>, !fir.shift<1>) -> !fir.box<!fir.array<?xf64>>
    %66 = fir.call @_FortranASumReal8(%65, %c0_i64, %c0_i32, %c0_i32_9, %c0_i64_10) proc_attrs<bind_c> fastmath<contract> : (!fir.box<!fir.array<?xf64>>, i64, i32, i32, i64) -> f64
    %67 = fir.call @_FortranAioOutputReal64(%27, %66) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    hlfir.end_associate %62#1, %62#2 : !fir.ref<!fir.array<1000xf64>>, i1
    hlfir.destroy %61 : !hlfir.expr<1000xf64>
    hlfir.destroy %55 : !hlfir.expr<?xf64>
    %68 = fir.shape %c9, %c3 : (index, index) -> !fir.shape<2>
    %69 = fir.embox %11#0(%68) : (!fir.ref<!fir.array<9x3xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xf32>>
    %c0_12 = arith.constant 0 : index
    %70 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c14_i32_13 = arith.constant 14 : i32
    %71 = fir.convert %69 : (!fir.box<!fir.array<9x3xf32>>) -> !fir.box<none>
    %72 = fir.convert %70 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %73 = fir.convert %c0_12 : (index) -> i32
    %74 = fir.call @_FortranANorm2_4(%71, %72, %c14_i32_13, %73) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32) -> f32
    %75 = fir.call @_FortranAioOutputReal32(%27, %74) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %76 = fir.call @_FortranAioEndIoStatement(%27) fastmath<contract> : (!fir.ref<i8>) -> i32
    %77 = fir.address_of(@_QQclX283966382E3329) : !fir.ref<!fir.char<1,7>>
    %c7 = arith.constant 7 : index
    %78:2 = hlfir.declare %77 typeparams %c7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283966382E3329"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %79 = fir.convert %78#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.ref<i8>
    %80 = fir.convert %c7 : (index) -> i64
    %81 = fir.zero_bits !fir.box<none>
    %c6_i32_14 = arith.constant 6 : i32
    %82 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %83 = fir.convert %82 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c15_i32 = arith.constant 15 : i32
    %84 = fir.call @_FortranAioBeginExternalFormattedOutput(%79, %80, %81, %c6_i32_14, %83, %c15_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %85 = hlfir.sum %11#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xf32>>) -> f32
    %86 = fir.call @_FortranAioOutputReal32(%84, %85) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %c1_i32_15 = arith.constant 1 : i32
    %cst_16 = arith.constant 5.000000e-01 : f32
    %87 = hlfir.elemental %10 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3x!fir.logical<4>> {
    ^bb0(%arg0: index, %arg1: index):
      %247 = hlfir.designate %11#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xf32>>, index, index) -> !fir.ref<f32>
      %248 = fir.load %247 : !fir.ref<f32>
      %249 = arith.cmpf ogt, %248, %cst_16 fastmath<contract> : f32
      %250 = fir.convert %249 : (i1) -> !fir.logical<4>
      hlfir.yield_element %250 : !fir.logical<4>
    }
    %88 = hlfir.sum %11#0 dim %c1_i32_15 mask %87 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xf32>>, i32, !hlfir.expr<9x3x!fir.logical<4>>) -> !hlfir.expr<3xf32>
    %89 = hlfir.shape_of %88 : (!hlfir.expr<3xf32>) -> !fir.shape<1>
    %90:3 = hlfir.associate %88(%89) {adapt.valuebyref} : (!hlfir.expr<3xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>, i1)
    %c3_17 = arith.constant 3 : index
    %91 = fir.shape %c3_17 : (index) -> !fir.shape<1>
    %92 = fir.embox %90#0(%91) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %93 = fir.convert %92 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
    %94 = fir.call @_FortranAioOutputDescriptor(%84, %93) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %90#1, %90#2 : !fir.ref<!fir.array<3xf32>>, i1
    hlfir.destroy %88 : !hlfir.expr<3xf32>
    hlfir.destroy %87 : !hlfir.expr<9x3x!fir.logical<4>>
    %c1_18 = arith.constant 1 : index
    %c1_19 = arith.constant 1 : index
    %c1_20 = arith.constant 1 : index
    %c3_21 = arith.constant 3 : index
    %95 = fir.shape %c3_21 : (index) -> !fir.shape<1>
    %96 = hlfir.designate %11#0 (%c1_18, %c1_19:%c3:%c1_20)  shape %95 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %cst_22 = arith.constant 1.000000e+00 : f32
    %97 = hlfir.elemental %95 unordered : (!fir.shape<1>) -> !hlfir.expr<3xcomplex<f32>> {
    ^bb0(%arg0: index):
      %247 = hlfir.designate %96 (%arg0)  : (!fir.box<!fir.array<3xf32>>, index) -> !fir.ref<f32>
      %248 = fir.load %247 : !fir.ref<f32>
      %249 = fir.undefined complex<f32>
      %250 = fir.insert_value %249, %248, [0 : index] : (complex<f32>, f32) -> complex<f32>
      %251 = fir.insert_value %250, %cst_22, [1 : index] : (complex<f32>, f32) -> complex<f32>
      hlfir.yield_element %251 : complex<f32>
    }
    %98 = hlfir.product %97 {fastmath = #arith.fastmath<contract>} : (!hlfir.expr<3xcomplex<f32>>) -> complex<f32>
    %99 = fir.extract_value %98, [0 : index] : (complex<f32>) -> f32
    %100 = fir.extract_value %98, [1 : index] : (complex<f32>) -> f32
    %101 = fir.call @_FortranAioOutputComplex32(%84, %99, %100) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    hlfir.destroy %97 : !hlfir.expr<3xcomplex<f32>>
    %102 = fir.call @_FortranAioEndIoStatement(%84) fastmath<contract> : (!fir.ref<i8>) -> i32
    %103 = fir.address_of(@_QQclX283966382E3329) : !fir.ref<!fir.char<1,7>>
    %c7_23 = arith.constant 7 : index
    %104:2 = hlfir.declare %103 typeparams %c7_23 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283966382E3329"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %105 = fir.convert %104#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.ref<i8>
    %106 = fir.convert %c7_23 : (index) -> i64
    %107 = fir.zero_bits !fir.box<none>
    %c6_i32_24 = arith.constant 6 : i32
    %108 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %109 = fir.convert %108 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c16_i32 = arith.constant 16 : i32
    %110 = fir.call @_FortranAioBeginExternalFormattedOutput(%105, %106, %107, %c6_i32_24, %109, %c16_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_25 = arith.constant 1 : index
    %c2_26 = arith.constant 2 : index
    %c1_27 = arith.constant 1 : index
    %c2_28 = arith.constant 2 : index
    %c1_29 = arith.constant 1 : index
    %c3_30 = arith.constant 3 : index
    %111 = fir.shape %c2_28, %c3_30 : (index, index) -> !fir.shape<2>
    %112 = hlfir.designate %11#0 (%c1_25:%c2_26:%c1_27, %c1_25:%c3:%c1_29)  shape %111 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<2x3xf32>>
    %c1_31 = arith.constant 1 : index
    %c1_32 = arith.constant 1 : index
    %c1_33 = arith.constant 1 : index
    %c3_34 = arith.constant 3 : index
    %113 = fir.shape %c3_34 : (index) -> !fir.shape<1>
    %114 = hlfir.designate %11#0 (%c1_31, %c1_32:%c3:%c1_33)  shape %113 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %115 = hlfir.matmul %112 %114 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<2x3xf32>>, !fir.box<!fir.array<3xf32>>) -> !hlfir.expr<2xf32>
    %116 = hlfir.shape_of %115 : (!hlfir.expr<2xf32>) -> !fir.shape<1>
    %117:3 = hlfir.associate %115(%116) {adapt.valuebyref} : (!hlfir.expr<2xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>, i1)
    %c2_35 = arith.constant 2 : index
    %118 = fir.shape %c2_35 : (index) -> !fir.shape<1>
    %119 = fir.embox %117#0(%118) : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    %120 = fir.convert %119 : (!fir.box<!fir.array<2xf32>>) -> !fir.box<none>
    %121 = fir.call @_FortranAioOutputDescriptor(%110, %120) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %117#1, %117#2 : !fir.ref<!fir.array<2xf32>>, i1
    hlfir.destroy %115 : !hlfir.expr<2xf32>
    %c1_36 = arith.constant 1 : index
    %c3_37 = arith.constant 3 : index
    %c2_38 = arith.constant 2 : index
    %c2_39 = arith.constant 2 : index
    %c1_40 = arith.constant 1 : index
    %c3_41 = arith.constant 3 : index
    %122 = fir.shape %c2_39, %c3_41 : (index, index) -> !fir.shape<2>
    %123 = hlfir.designate %11#0 (%c1_36:%c3_37:%c2_38, %c1_36:%c3:%c1_40)  shape %122 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<2x3xf32>>
    %c1_42 = arith.constant 1 : index
    %c1_43 = arith.constant 1 : index
    %c1_44 = arith.constant 1 : index
    %c3_45 = arith.constant 3 : index
    %124 = fir.shape %c3_45 : (index) -> !fir.shape<1>
    %125 = hlfir.designate %14#0 (%c1_42, %c1_43:%c3_1:%c1_44)  shape %124 : (!fir.ref<!fir.array<9x3xi16>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xi16>>
    %126 = hlfir.matmul %123 %125 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<2x3xf32>>, !fir.box<!fir.array<3xi16>>) -> !hlfir.expr<2xf32>
    %127 = hlfir.shape_of %126 : (!hlfir.expr<2xf32>) -> !fir.shape<1>
    %128:3 = hlfir.associate %126(%127) {adapt.valuebyref} : (!hlfir.expr<2xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>, i1)
    %c2_46 = arith.constant 2 : index
    %129 = fir.shape %c2_46 : (index) -> !fir.shape<1>
    %130 = fir.embox %128#0(%129) : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    %131 = fir.convert %130 : (!fir.box<!fir.array<2xf32>>) -> !fir.box<none>
    %132 = fir.call @_FortranAioOutputDescriptor(%110, %131) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %128#1, %128#2 : !fir.ref<!fir.array<2xf32>>, i1
    hlfir.destroy %126 : !hlfir.expr<2xf32>
    %c1_47 = arith.constant 1 : index
    %c1_48 = arith.constant 1 : index
    %c9_49 = arith.constant 9 : index
    %c1_50 = arith.constant 1 : index
    %133 = fir.shape %c9_49 : (index) -> !fir.shape<1>
    %134 = hlfir.designate %11#0 (%c1_47:%c9:%c1_48, %c1_50)  shape %133 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<9xf32>>
    %c1_51 = arith.constant 1 : index
    %c1_52 = arith.constant 1 : index
    %c9_53 = arith.constant 9 : index
    %c2_54 = arith.constant 2 : index
    %135 = fir.shape %c9_53 : (index) -> !fir.shape<1>
    %136 = hlfir.designate %11#0 (%c1_51:%c9:%c1_52, %c2_54)  shape %135 : (!fir.ref<!fir.array<9x3xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<9xf32>>
    %137 = hlfir.dot_product %134 %136 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9xf32>>, !fir.ref<!fir.array<9xf32>>) -> f32
    %138 = fir.call @_FortranAioOutputReal32(%110, %137) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %139 = fir.call @_FortranAioEndIoStatement(%110) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_55 = arith.constant 6 : i32
    %140 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %141 = fir.convert %140 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c17_i32 = arith.constant 17 : i32
    %142 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_55, %141, %c17_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %143 = hlfir.maxval %17#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<0xf32>>) -> f32
    %144 = fir.call @_FortranAioOutputReal32(%142, %143) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %c1_i32_56 = arith.constant 1 : i32
    %145 = hlfir.minval %14#0 dim %c1_i32_56 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xi16>>, i32) -> !hlfir.expr<3xi16>
    %146 = hlfir.shape_of %145 : (!hlfir.expr<3xi16>) -> !fir.shape<1>
    %147:3 = hlfir.associate %145(%146) {adapt.valuebyref} : (!hlfir.expr<3xi16>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi16>>, !fir.ref<!fir.array<3xi16>>, i1)
    %c3_57 = arith.constant 3 : index
    %148 = fir.shape %c3_57 : (index) -> !fir.shape<1>
    %149 = fir.embox %147#0(%148) : (!fir.ref<!fir.array<3xi16>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi16>>
    %150 = fir.convert %149 : (!fir.box<!fir.array<3xi16>>) -> !fir.box<none>
    %151 = fir.call @_FortranAioOutputDescriptor(%142, %150) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %147#1, %147#2 : !fir.ref<!fir.array<3xi16>>, i1
    hlfir.destroy %145 : !hlfir.expr<3xi16>
    %true_58 = arith.constant true
    %152 = hlfir.maxloc %14#0 back %true_58 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xi16>>, i1) -> !hlfir.expr<2xi32>
    %153 = hlfir.shape_of %152 : (!hlfir.expr<2xi32>) -> !fir.shape<1>
    %154:3 = hlfir.associate %152(%153) {adapt.valuebyref} : (!hlfir.expr<2xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, i1)
    %c2_59 = arith.constant 2 : index
    %155 = fir.shape %c2_59 : (index) -> !fir.shape<1>
    %156 = fir.embox %154#0(%155) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %157 = fir.convert %156 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %158 = fir.call @_FortranAioOutputDescriptor(%142, %157) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %154#1, %154#2 : !fir.ref<!fir.array<2xi32>>, i1
    hlfir.destroy %152 : !hlfir.expr<2xi32>
    %c1_i32_60 = arith.constant 1 : i32
    %159 = hlfir.elemental %13 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xi32> {
    ^bb0(%arg0: index, %arg1: index):
      %247 = hlfir.designate %14#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xi16>>, index, index) -> !fir.ref<i16>
      %248 = fir.load %247 : !fir.ref<i16>
      %249 = fir.convert %248 : (i16) -> i32
      hlfir.yield_element %249 : i32
    }
    %c9_i32 = arith.constant 9 : i32
    %160 = hlfir.elemental %13 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3x!fir.logical<4>> {
    ^bb0(%arg0: index, %arg1: index):
      %247 = hlfir.apply %159, %arg0, %arg1 : (!hlfir.expr<9x3xi32>, index, index) -> i32
      %248 = arith.cmpi sgt, %247, %c9_i32 : i32
      %249 = fir.convert %248 : (i1) -> !fir.logical<4>
      hlfir.yield_element %249 : !fir.logical<4>
    }
    %161 = hlfir.minloc %11#0 dim %c1_i32_60 mask %160 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<9x3xf32>>, i32, !hlfir.expr<9x3x!fir.logical<4>>) -> !hlfir.expr<3xi32>
    %162 = hlfir.shape_of %161 : (!hlfir.expr<3xi32>) -> !fir.shape<1>
    %163:3 = hlfir.associate %161(%162) {adapt.valuebyref} : (!hlfir.expr<3xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>, i1)
    %c3_61 = arith.constant 3 : index
    %164 = fir.shape %c3_61 : (index) -> !fir.shape<1>
    %165 = fir.embox %163#0(%164) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %166 = fir.convert %165 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %167 = fir.call @_FortranAioOutputDescriptor(%142, %166) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %163#1, %163#2 : !fir.ref<!fir.array<3xi32>>, i1
    hlfir.destroy %161 : !hlfir.expr<3xi32>
    hlfir.destroy %160 : !hlfir.expr<9x3x!fir.logical<4>>
    hlfir.destroy %159 : !hlfir.expr<9x3xi32>
    %168 = fir.call @_FortranAioEndIoStatement(%142) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_62 = arith.constant 6 : i32
    %169 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %170 = fir.convert %169 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c18_i32 = arith.constant 18 : i32
    %171 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_62, %170, %c18_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %172 = hlfir.elemental %13 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xf32> {
    ^bb0(%arg0: index, %arg1: index):
      %247 = hlfir.designate %14#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xi16>>, index, index) -> !fir.ref<i16>
      %248 = fir.load %247 : !fir.ref<i16>
      %249 = fir.convert %248 : (i16) -> f32
      hlfir.yield_element %249 : f32
    }
    %cst_63 = arith.constant 3.000000e+00 : f32
    %173:3 = hlfir.associate %172(%13) {adapt.valuebyref} : (!hlfir.expr<9x3xf32>, !fir.shape<2>) -> (!fir.ref<!fir.array<9x3xf32>>, !fir.ref<!fir.array<9x3xf32>>, i1)
    %174 = fir.shape %c9_0, %c3_1 : (index, index) -> !fir.shape<2>
    %175 = fir.embox %173#0(%174) : (!fir.ref<!fir.array<9x3xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xf32>>
    fir.store %cst_63 to %2 : !fir.ref<f32>
    %176 = fir.embox %2 : (!fir.ref<f32>) -> !fir.box<f32>
    %177 = fir.absent !fir.box<i1>
    %c4 = arith.constant 4 : index
    %false_64 = arith.constant false
    %178 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %c0_65 = arith.constant 0 : index
    %179 = fir.shape %c0_65 : (index) -> !fir.shape<1>
    %180 = fir.embox %178(%179) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %180 to %1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %181 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c18_i32_66 = arith.constant 18 : i32
    %182 = fir.convert %1 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %183 = fir.convert %175 : (!fir.box<!fir.array<9x3xf32>>) -> !fir.box<none>
    %184 = fir.convert %176 : (!fir.box<f32>) -> !fir.box<none>
    %185 = fir.convert %c4 : (index) -> i32
    %186 = fir.convert %181 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %187 = fir.convert %177 : (!fir.box<i1>) -> !fir.box<none>
    fir.call @_FortranAFindloc(%182, %183, %184, %185, %186, %c18_i32_66, %187, %false_64) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, i32, !fir.ref<i8>, i32, !fir.box<none>, i1) -> ()
    %188 = fir.load %1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c0_67 = arith.constant 0 : index
    %189:3 = fir.box_dims %188, %c0_67 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
    %190 = fir.box_addr %188 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.heap<!fir.array<?xi32>>
    %191 = fir.shape_shift %189#0, %189#1 : (index, index) -> !fir.shapeshift<1>
    %192:2 = hlfir.declare %190(%191) {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.array<?xi32>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<?xi32>>, !fir.heap<!fir.array<?xi32>>)
    %true_68 = arith.constant true
    %193 = hlfir.as_expr %192#0 move %true_68 : (!fir.box<!fir.array<?xi32>>, i1) -> !hlfir.expr<?xi32>
    %194 = fir.shape %189#1 : (index) -> !fir.shape<1>
    %195:3 = hlfir.associate %193(%194) {adapt.valuebyref} : (!hlfir.expr<?xi32>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>, i1)
    %196 = fir.shape %189#1 : (index) -> !fir.shape<1>
    %197 = fir.embox %195#1(%196) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %198 = fir.convert %197 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<none>
    %199 = fir.call @_FortranAioOutputDescriptor(%171, %198) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %195#1, %195#2 : !fir.ref<!fir.array<?xi32>>, i1
    hlfir.destroy %193 : !hlfir.expr<?xi32>
    hlfir.end_associate %173#1, %173#2 : !fir.ref<!fir.array<9x3xf32>>, i1
    hlfir.destroy %172 : !hlfir.expr<9x3xf32>
    %200 = fir.shape %c9_0, %c3_1 : (index, index) -> !fir.shape<2>
    %201 = fir.embox %14#0(%200) : (!fir.ref<!fir.array<9x3xi16>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xi16>>
    %202 = fir.absent !fir.box<i1>
    %c0_69 = arith.constant 0 : index
    %203 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c18_i32_70 = arith.constant 18 : i32
    %204 = fir.convert %201 : (!fir.box<!fir.array<9x3xi16>>) -> !fir.box<none>
    %205 = fir.convert %203 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %206 = fir.convert %c0_69 : (index) -> i32
    %207 = fir.convert %202 : (!fir.box<i1>) -> !fir.box<none>
    %208 = fir.call @_FortranAIParity2(%204, %205, %c18_i32_70, %206, %207) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> i16
    %209 = fir.call @_FortranAioOutputInteger16(%171, %208) fastmath<contract> : (!fir.ref<i8>, i16) -> i1
    %210 = hlfir.elemental %13 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3xi32> {
    ^bb0(%arg0: index, %arg1: index):
      %247 = hlfir.designate %14#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<9x3xi16>>, index, index) -> !fir.ref<i16>
      %248 = fir.load %247 : !fir.ref<i16>
      %249 = fir.convert %248 : (i16) -> i32
      hlfir.yield_element %249 : i32
    }
    %c1_i32_71 = arith.constant 1 : i32
    %211 = hlfir.elemental %13 unordered : (!fir.shape<2>) -> !hlfir.expr<9x3x!fir.logical<4>> {
    ^bb0(%arg0: index, %arg1: index):
      %247 = hlfir.apply %210, %arg0, %arg1 : (!hlfir.expr<9x3xi32>, index, index) -> i32
      %248 = arith.cmpi sgt, %247, %c1_i32_71 : i32
      %249 = fir.convert %248 : (i1) -> !fir.logical<4>
      hlfir.yield_element %249 : !fir.logical<4>
    }
    %c1_i32_72 = arith.constant 1 : i32
    %212 = hlfir.count %211 dim %c1_i32_72 : (!hlfir.expr<9x3x!fir.logical<4>>, i32) -> !hlfir.expr<3xi32>
    %213 = hlfir.shape_of %212 : (!hlfir.expr<3xi32>) -> !fir.shape<1>
    %214:3 = hlfir.associate %212(%213) {adapt.valuebyref} : (!hlfir.expr<3xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>, i1)
    %c3_73 = arith.constant 3 : index
    %215 = fir.shape %c3_73 : (index) -> !fir.shape<1>
    %216 = fir.embox %214#0(%215) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %217 = fir.convert %216 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %218 = fir.call @_FortranAioOutputDescriptor(%171, %217) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %214#1, %214#2 : !fir.ref<!fir.array<3xi32>>, i1
    hlfir.destroy %212 : !hlfir.expr<3xi32>
    hlfir.destroy %211 : !hlfir.expr<9x3x!fir.logical<4>>
    hlfir.destroy %210 : !hlfir.expr<9x3xi32>
    %219 = fir.address_of(@_QFPless) : (i16, i16) -> i16
    %220 = fir.emboxproc %219 : ((i16, i16) -> i16) -> !fir.boxproc<() -> ()>
    %c1_i32_74 = arith.constant 1 : i32
    %221 = fir.shape %c9_0, %c3_1 : (index, index) -> !fir.shape<2>
    %222 = fir.embox %14#0(%221) : (!fir.ref<!fir.array<9x3xi16>>, !fir.shape<2>) -> !fir.box<!fir.array<9x3xi16>>
    %223 = fir.absent !fir.box<i1>
    %224 = fir.absent !fir.ref<i16>
    %false_75 = arith.constant false
    %225 = fir.zero_bits !fir.heap<!fir.array<?xi16>>
    %c0_76 = arith.constant 0 : index
    %226 = fir.shape %c0_76 : (index) -> !fir.shape<1>
    %227 = fir.embox %225(%226) : (!fir.heap<!fir.array<?xi16>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi16>>>
    fir.store %227 to %0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi16>>>>
    %228 = fir.address_of(@_QQclX2F726564756374696F6E732E66393000) : !fir.ref<!fir.char<1,16>>
    %c18_i32_77 = arith.constant 18 : i32
    %229 = fir.box_addr %220 : (!fir.boxproc<() -> ()>) -> ((i16, i16) -> !fir.ref<i16>)
    %230 = fir.convert %0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi16>>>>) -> !fir.ref<!fir.box<none>>
    %231 = fir.convert %222 : (!fir.box<!fir.array<9x3xi16>>) -> !fir.box<none>
    %232 = fir.convert %228 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %233 = fir.convert %223 : (!fir.box<i1>) -> !fir.box<none>
    fir.call @_FortranAReduceInteger2DimValue(%230, %231, %229, %232, %c18_i32_77, %c1_i32_74, %233, %224, %false_75) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, (i16, i16) -> !fir.ref<i16>, !fir.ref<i8>, i32, i32, !fir.box<none>, !fir.ref<i16>, i1) -> ()
    %234 = fir.load %0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi16>>>>
    %c0_78 = arith.constant 0 : index
    %235:3 = fir.box_dims %234, %c0_78 : (!fir.box<!fir.heap<!fir.array<?xi16>>>, index) -> (index, index, index)
    %236 = fir.box_addr %234 : (!fir.box<!fir.heap<!fir.array<?xi16>>>) -> !fir.heap<!fir.array<?xi16>>
    %237 = fir.shape_shift %235#0, %235#1 : (index, index) -> !fir.shapeshift<1>
    %238:2 = hlfir.declare %236(%237) {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.array<?xi16>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<?xi16>>, !fir.heap<!fir.array<?xi16>>)
    %true_79 = arith.constant true
    %239 = hlfir.as_expr %238#0 move %true_79 : (!fir.box<!fir.array<?xi16>>, i1) -> !hlfir.expr<?xi16>
    %240 = fir.shape %235#1 : (index) -> !fir.shape<1>
    %241:3 = hlfir.associate %239(%240) {adapt.valuebyref} : (!hlfir.expr<?xi16>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi16>>, !fir.ref<!fir.array<?xi16>>, i1)
    %242 = fir.shape %235#1 : (index) -> !fir.shape<1>
    %243 = fir.embox %241#1(%242) : (!fir.ref<!fir.array<?xi16>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi16>>
    %244 = fir.convert %243 : (!fir.box<!fir.array<?xi16>>) -> !fir.box<none>
    %245 = fir.call @_FortranAioOutputDescriptor(%171, %244) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %241#1, %241#2 : !fir.ref<!fir.array<?xi16>>, i1
    hlfir.destroy %239 : !hlfir.expr<?xi16>
    %246 = fir.call @_FortranAioEndIoStatement(%171) fastmath<contract> : (!fir.ref<i8>) -> i32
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
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranASumReal8(!fir.box<!fir.array<?xf64>>, i64, i32, i32, i64) -> f64 attributes {fir.bindc_name = "_FortranASumReal8", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @_FortranAInitArrayConstructorVector(!fir.llvm_ptr<i8>, !fir.ref<!fir.box<none>>, i1, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAPushArrayConstructorSimpleScalar(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>) attributes {fir.runtime}
  func.func private @_FortranASpread(!fir.ref<!fir.box<none>>, !fir.box<none>, i32, i64, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAPushArrayConstructorValue(!fir.llvm_ptr<i8>, !fir.box<none>) attributes {fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranANorm2_4(!fir.box<none>, !fir.ref<i8>, i32, i32) -> f32 attributes {fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283966382E3329 constant : !fir.char<1,7> {
    %0 = fir.string_lit "(9f8.3)"(7) : !fir.char<1,7>
    fir.has_value %0 : !fir.char<1,7>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputComplex32(!fir.ref<i8>, f32, f32) -> i1 attributes {fir.io, fir.runtime}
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
