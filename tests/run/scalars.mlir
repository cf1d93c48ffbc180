module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() {
    %0 = fir.alloca i32
    %1 = fir.alloca i32
    %2 = fir.alloca !fir.box<!fir.heap<!fir.char<1,6>>>
    %3 = fir.alloca !fir.box<!fir.heap<!fir.char<1,6>>>
    %4 = fir.dummy_scope : !fir.dscope
    %5 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %6:2 = hlfir.declare %5 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.alloca i32 {bindc_name = "n", uniq_name = "_QFEn"}
    %8:2 = hlfir.declare %7 {uniq_name = "_QFEn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.address_of(@_QFEs) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %10:2 = hlfir.declare %9 typeparams %c6 {uniq_name = "_QFEs"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %11 = fir.address_of(@_QFEseed) : !fir.ref<!fir.array<1xi32>>
    %c1 = arith.constant 1 : index
    %12 = fir.shape %c1 : (index) -> !fir.shape<1>
    %13:2 = hlfir.declare %11(%12) {uniq_name = "_QFEseed"} : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<1xi32>>, !fir.ref<!fir.array<1xi32>>)
    %14 = fir.address_of(@_QFEwide) : !fir.ref<!fir.array<2x!fir.char<4,3>>>
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %15 = fir.shape %c2 : (index) -> !fir.shape<1>
    %16:2 = hlfir.declare %14(%15) typeparams %c3 {uniq_name = "_QFEwide"} : (!fir.ref<!fir.array<2x!fir.char<4,3>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<2x!fir.char<4,3>>>, !fir.ref<!fir.array<2x!fir.char<4,3>>>)
    %17 = fir.address_of(@_QFEx) : !fir.ref<f64>
    %18:2 = hlfir.declare %17 {uniq_name = "_QFEx"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %c6_i32 = arith.constant 6 : i32
    %19 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %20 = fir.convert %19 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c6_i32_0 = arith.constant 6 : i32
    %21 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %20, %c6_i32_0) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %22 = fir.embox %10#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %23 = fir.zero_bits !fir.heap<!fir.char<1,6>>
    %24 = fir.embox %23 : (!fir.heap<!fir.char<1,6>>) -> !fir.box<!fir.heap<!fir.char<1,6>>>
    fir.store %24 to %3 : !fir.ref<!fir.box<!fir.heap<!fir.char<1,6>>>>
    %c6_i32_1 = arith.constant 6 : i32
    %25 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %26 = fir.convert %3 : (!fir.ref<!fir.box<!fir.heap<!fir.char<1,6>>>>) -> !fir.ref<!fir.box<none>>
    %27 = fir.convert %22 : (!fir.box<!fir.char<1,6>>) -> !fir.box<none>
    %28 = fir.convert %25 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    fir.call @_FortranAAdjustl(%26, %27, %28, %c6_i32_1) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %29 = fir.load %3 : !fir.ref<!fir.box<!fir.heap<!fir.char<1,6>>>>
    %30 = fir.box_elesize %29 : (!fir.box<!fir.heap<!fir.char<1,6>>>) -> index
    %31 = fir.box_addr %29 : (!fir.box<!fir.heap<!fir.char<1,6>>>) -> !fir.heap<!fir.char<1,6>>
    %32:2 = hlfir.declare %31 typeparams %30 {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.char<1,6>>, index) -> (!fir.heap<!fir.char<1,6>>, !fir.heap<!fir.char<1,6>>)
    %true = arith.constant true
    %33 = hlfir.as_expr %32#0 move %true : (!fir.heap<!fir.char<1,6>>, i1) -> !hlfir.expr<!fir.char<1,6>>
    %34:3 = hlfir.associate %33 typeparams %30 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>, i1)
    %35 = fir.convert %34#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %36 = fir.convert %30 : (index) -> i64
    %37 = fir.call @_FortranAioOutputAscii(%21, %35, %36) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    hlfir.end_associate %34#1, %34#2 : !fir.ref<!fir.char<1,6>>, i1
    hlfir.destroy %33 : !hlfir.expr<!fir.char<1,6>>
    %38 = fir.embox %10#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %39 = fir.zero_bits !fir.heap<!fir.char<1,6>>
    %40 = fir.embox %39 : (!fir.heap<!fir.char<1,6>>) -> !fir.box<!fir.heap<!fir.char<1,6>>>
    fir.store %40 to %2 : !fir.ref<!fir.box<!fir.heap<!fir.char<1,6>>>>
    %c6_i32_2 = arith.constant 6 : i32
    %41 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %42 = fir.convert %2 : (!fir.ref<!fir.box<!fir.heap<!fir.char<1,6>>>>) -> !fir.ref<!fir.box<none>>
    %43 = fir.convert %38 : (!fir.box<!fir.char<1,6>>) -> !fir.box<none>
    %44 = fir.convert %41 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    fir.call @_FortranAAdjustr(%42, %43, %44, %c6_i32_2) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %45 = fir.load %2 : !fir.ref<!fir.box<!fir.heap<!fir.char<1,6>>>>
    %46 = fir.box_elesize %45 : (!fir.box<!fir.heap<!fir.char<1,6>>>) -> index
    %47 = fir.box_addr %45 : (!fir.box<!fir.heap<!fir.char<1,6>>>) -> !fir.heap<!fir.char<1,6>>
    %48:2 = hlfir.declare %47 typeparams %46 {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.char<1,6>>, index) -> (!fir.heap<!fir.char<1,6>>, !fir.heap<!fir.char<1,6>>)
    %true_3 = arith.constant true
    %49 = hlfir.as_expr %48#0 move %true_3 : (!fir.heap<!fir.char<1,6>>, i1) -> !hlfir.expr<!fir.char<1,6>>
    %50:3 = hlfir.associate %49 typeparams %46 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>, i1)
    %51 = fir.convert %50#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %52 = fir.convert %46 : (index) -> i64
    %53 = fir.call @_FortranAioOutputAscii(%21, %51, %52) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    hlfir.end_associate %50#1, %50#2 : !fir.ref<!fir.char<1,6>>, i1
    hlfir.destroy %49 : !hlfir.expr<!fir.char<1,6>>
    %54 = hlfir.char_trim %10#0 : (!fir.ref<!fir.char<1,6>>) -> !hlfir.expr<!fir.char<1,?>>
    %55 = hlfir.get_length %54 : (!hlfir.expr<!fir.char<1,?>>) -> index
    %56:3 = hlfir.associate %54 typeparams %55 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
    %57 = fir.convert %56#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
    %58 = fir.convert %55 : (index) -> i64
    %59 = fir.call @_FortranAioOutputAscii(%21, %57, %58) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    hlfir.end_associate %56#1, %56#2 : !fir.ref<!fir.char<1,?>>, i1
    hlfir.destroy %54 : !hlfir.expr<!fir.char<1,?>>
    %60 = fir.address_of(@_QQclX6162) : !fir.ref<!fir.char<1,2>>
    %c2_4 = arith.constant 2 : index
    %61:2 = hlfir.declare %60 typeparams %c2_4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6162"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %true_5 = arith.constant true
    %62 = hlfir.index %61#0 in %10#0 back %true_5 : (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,6>>, i1) -> i32
    %63 = fir.call @_FortranAioOutputInteger32(%21, %62) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %64 = fir.address_of(@_QQclX2061) : !fir.ref<!fir.char<1,2>>
    %c2_6 = arith.constant 2 : index
    %65:2 = hlfir.declare %64 typeparams %c2_6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2061"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %false = arith.constant false
    %66 = fir.convert %10#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %67 = fir.convert %c6 : (index) -> i64
    %68 = fir.convert %65#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %69 = fir.convert %c2_6 : (index) -> i64
    %70 = fir.call @_FortranAVerify1(%66, %67, %68, %69, %false) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64, i1) -> i64
    %71 = fir.convert %70 : (i64) -> i32
    %72 = fir.call @_FortranAioOutputInteger32(%21, %71) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %73 = fir.address_of(@_QQclX206162616221) : !fir.ref<!fir.char<1,6>>
    %c6_7 = arith.constant 6 : index
    %74:2 = hlfir.declare %73 typeparams %c6_7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX206162616221"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %75 = hlfir.cmpchar slt %10#0 %74#0 : (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>) -> i1
    %76 = fir.call @_FortranAioOutputLogical(%21, %75) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %77 = fir.call @_FortranAioEndIoStatement(%21) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_8 = arith.constant 6 : i32
    %78 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %79 = fir.convert %78 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c7_i32 = arith.constant 7 : i32
    %80 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_8, %79, %c7_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %81 = fir.address_of(@_QQcl4X61000000) : !fir.ref<!fir.char<4>>
    %c1_9 = arith.constant 1 : index
    %82:2 = hlfir.declare %81 typeparams %c1_9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQcl4X61000000"} : (!fir.ref<!fir.char<4>>, index) -> (!fir.ref<!fir.char<4>>, !fir.ref<!fir.char<4>>)
    %83 = hlfir.elemental %15 unordered : (!fir.shape<1>) -> !hlfir.expr<2xi32> {
    ^bb0(%arg0: index):
      %194 = hlfir.designate %16#0 (%arg0)  typeparams %c3 : (!fir.ref<!fir.array<2x!fir.char<4,3>>>, index, index) -> !fir.ref<!fir.char<4,3>>
      %false_25 = arith.constant false
      %195 = fir.convert %194 : (!fir.ref<!fir.char<4,3>>) -> !fir.ref<i32>
      %196 = fir.convert %c3 : (index) -> i64
      %197 = fir.convert %82#0 : (!fir.ref<!fir.char<4>>) -> !fir.ref<i32>
      %198 = fir.convert %c1_9 : (index) -> i64
      %199 = fir.call @_FortranAScan4(%195, %196, %197, %198, %false_25) fastmath<contract> : (!fir.ref<i32>, i64, !fir.ref<i32>, i64, i1) -> i64
      %200 = fir.convert %199 : (i64) -> i32
      hlfir.yield_element %200 : i32
    }
    %84:3 = hlfir.associate %83(%15) {adapt.valuebyref} : (!hlfir.expr<2xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>, i1)
    %85 = fir.shape %c2 : (index) -> !fir.shape<1>
    %86 = fir.embox %84#0(%85) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %87 = fir.convert %86 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %88 = fir.call @_FortranAioOutputDescriptor(%80, %87) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %84#1, %84#2 : !fir.ref<!fir.array<2xi32>>, i1
    hlfir.destroy %83 : !hlfir.expr<2xi32>
    %89 = hlfir.maxloc %16#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<2x!fir.char<4,3>>>) -> !hlfir.expr<1xi32>
    %90 = hlfir.shape_of %89 : (!hlfir.expr<1xi32>) -> !fir.shape<1>
    %91:3 = hlfir.associate %89(%90) {adapt.valuebyref} : (!hlfir.expr<1xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<1xi32>>, !fir.ref<!fir.array<1xi32>>, i1)
    %c1_10 = arith.constant 1 : index
    %92 = fir.shape %c1_10 : (index) -> !fir.shape<1>
    %93 = fir.embox %91#0(%92) : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<1xi32>>
    %94 = fir.convert %93 : (!fir.box<!fir.array<1xi32>>) -> !fir.box<none>
    %95 = fir.call @_FortranAioOutputDescriptor(%80, %94) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %91#1, %91#2 : !fir.ref<!fir.array<1xi32>>, i1
    hlfir.destroy %89 : !hlfir.expr<1xi32>
    %c1_11 = arith.constant 1 : index
    %96 = hlfir.designate %16#0 (%c1_11)  typeparams %c3 : (!fir.ref<!fir.array<2x!fir.char<4,3>>>, index, index) -> !fir.ref<!fir.char<4,3>>
    %c2_12 = arith.constant 2 : index
    %97 = hlfir.designate %16#0 (%c2_12)  typeparams %c3 : (!fir.ref<!fir.array<2x!fir.char<4,3>>>, index, index) -> !fir.ref<!fir.char<4,3>>
    %98 = hlfir.cmpchar sgt %96 %97 : (!fir.ref<!fir.char<4,3>>, !fir.ref<!fir.char<4,3>>) -> i1
    %99 = fir.call @_FortranAioOutputLogical(%80, %98) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %100 = fir.call @_FortranAioEndIoStatement(%80) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_13 = arith.constant 6 : i32
    %101 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %102 = fir.convert %101 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c8_i32 = arith.constant 8 : i32
    %103 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_13, %102, %c8_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %104 = fir.load %18#0 : !fir.ref<f64>
    %105 = fir.call @_FortranASpacing8(%104) fastmath<contract> : (f64) -> f64
    %106 = fir.call @_FortranAioOutputReal64(%103, %105) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %107 = fir.load %18#0 : !fir.ref<f64>
    %108 = fir.call @_FortranAFraction8(%107) fastmath<contract> : (f64) -> f64
    %109 = fir.call @_FortranAioOutputReal64(%103, %108) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %110 = fir.load %18#0 : !fir.ref<f64>
    %111 = fir.call @_FortranAExponent8_4(%110) fastmath<contract> : (f64) -> i32
    %112 = fir.call @_FortranAioOutputInteger32(%103, %111) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %c5_i32 = arith.constant 5 : i32
    %113 = fir.load %18#0 : !fir.ref<f64>
    %114 = fir.convert %c5_i32 : (i32) -> i64
    %115 = fir.call @_FortranASetExponent8(%113, %114) fastmath<contract> : (f64, i64) -> f64
    %116 = fir.call @_FortranAioOutputReal64(%103, %115) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %cst = arith.constant 2.000000e+00 : f64
    %117 = fir.load %18#0 : !fir.ref<f64>
    %118 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %c8_i32_14 = arith.constant 8 : i32
    %119 = fir.convert %118 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %120 = fir.call @_FortranAModuloReal8(%117, %cst, %119, %c8_i32_14) fastmath<contract> : (f64, f64, !fir.ref<i8>, i32) -> f64
    %121 = fir.call @_FortranAioOutputReal64(%103, %120) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %122 = fir.load %18#0 : !fir.ref<f64>
    %123 = arith.negf %122 fastmath<contract> : f64
    %124 = fir.call @_FortranAErfcScaled8(%123) fastmath<contract> : (f64) -> f64
    %125 = fir.call @_FortranAioOutputReal64(%103, %124) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %126 = fir.call @_FortranAioEndIoStatement(%103) fastmath<contract> : (!fir.ref<i8>) -> i32
    %127 = fir.shape %c1 : (index) -> !fir.shape<1>
    %128 = fir.embox %13#0(%127) : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<1xi32>>
    %129 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %c9_i32 = arith.constant 9 : i32
    %130 = fir.convert %128 : (!fir.box<!fir.array<1xi32>>) -> !fir.box<none>
    %131 = fir.convert %129 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    fir.call @_FortranARandomSeedPut(%130, %131, %c9_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %132 = fir.embox %18#0 : (!fir.ref<f64>) -> !fir.box<f64>
    %133 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %c10_i32 = arith.constant 10 : i32
    %134 = fir.convert %132 : (!fir.box<f64>) -> !fir.box<none>
    %135 = fir.convert %133 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    fir.call @_FortranARandomNumber(%134, %135, %c10_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %136 = fir.shape %c1 : (index) -> !fir.shape<1>
    %137 = fir.embox %13#0(%136) : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<1xi32>>
    %138 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %c11_i32 = arith.constant 11 : i32
    %139 = fir.convert %137 : (!fir.box<!fir.array<1xi32>>) -> !fir.box<none>
    %140 = fir.convert %138 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    fir.call @_FortranARandomSeedGet(%139, %140, %c11_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %c6_i32_15 = arith.constant 6 : i32
    %141 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %142 = fir.convert %141 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c12_i32 = arith.constant 12 : i32
    %143 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_15, %142, %c12_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %144 = fir.load %18#0 : !fir.ref<f64>
    %145 = fir.call @_FortranAioOutputReal64(%143, %144) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %146 = fir.shape %c1 : (index) -> !fir.shape<1>
    %147 = fir.embox %13#0(%146) : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<1xi32>>
    %148 = fir.convert %147 : (!fir.box<!fir.array<1xi32>>) -> !fir.box<none>
    %149 = fir.call @_FortranAioOutputDescriptor(%143, %148) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c7_i32_16 = arith.constant 7 : i32
    fir.store %c7_i32_16 to %1 : !fir.ref<i32>
    %150 = fir.call @_FortranAIrand(%1) fastmath<contract> : (!fir.ref<i32>) -> i32
    %151 = fir.call @_FortranAioOutputInteger32(%143, %150) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %c1_17 = arith.constant 1 : index
    %152 = hlfir.designate %13#0 (%c1_17)  : (!fir.ref<!fir.array<1xi32>>, index) -> !fir.ref<i32>
    %153 = fir.absent !fir.ref<i1>
    %154 = fir.absent !fir.ref<i1>
    %155 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %c12_i32_18 = arith.constant 12 : i32
    %c4_i32 = arith.constant 4 : i32
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_19 = arith.constant 0 : i32
    %156 = fir.convert %155 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %157 = fir.convert %152 : (!fir.ref<i32>) -> !fir.llvm_ptr<i8>
    %158 = fir.convert %153 : (!fir.ref<i1>) -> !fir.llvm_ptr<i8>
    %159 = fir.convert %154 : (!fir.ref<i1>) -> !fir.llvm_ptr<i8>
    %160 = fir.call @_FortranASelectedRealKind(%156, %c12_i32_18, %157, %c4_i32, %158, %c0_i32, %159, %c0_i32_19) fastmath<contract> : (!fir.ref<i8>, i32, !fir.llvm_ptr<i8>, i32, !fir.llvm_ptr<i8>, i32, !fir.llvm_ptr<i8>, i32) -> i32
    %161 = fir.call @_FortranAioOutputInteger32(%143, %160) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %c1_20 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %true_21 = arith.constant true
    %c32_i8 = arith.constant 32 : i8
    %162 = arith.subi %c6, %c1_20 : index
    %163:2 = fir.iterate_while (%arg0 = %162 to %c0 step %c-1) and (%arg1 = %true_21) iter_args(%arg2 = %162) -> (index) {
      %194 = fir.convert %10#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<!fir.array<6x!fir.char<1>>>
      %195 = fir.coordinate_of %194, %arg0 : (!fir.ref<!fir.array<6x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
      %196 = fir.convert %195 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
      %197 = fir.load %196 : !fir.ref<i8>
      %198 = arith.cmpi eq, %c32_i8, %197 : i8
      fir.result %198, %arg0 : i1, index
    }
    %164 = arith.addi %163#1, %c1_20 : index
    %165 = arith.select %163#0, %c0, %164 : index
    %166 = fir.convert %165 : (index) -> i32
    fir.store %166 to %0 : !fir.ref<i32>
    %167 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %c12_i32_22 = arith.constant 12 : i32
    %c4_i32_23 = arith.constant 4 : i32
    %168 = fir.convert %167 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %169 = fir.convert %0 : (!fir.ref<i32>) -> !fir.llvm_ptr<i8>
    %170 = fir.call @_FortranASelectedIntKind(%168, %c12_i32_22, %169, %c4_i32_23) fastmath<contract> : (!fir.ref<i8>, i32, !fir.llvm_ptr<i8>, i32) -> i32
    %171 = fir.call @_FortranAioOutputInteger32(%143, %170) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %172 = fir.call @_FortranAioEndIoStatement(%143) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c3_i32 = arith.constant 3 : i32
    %173 = fir.embox %10#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %174 = fir.embox %8#0 : (!fir.ref<i32>) -> !fir.box<i32>
    %175 = fir.absent !fir.box<none>
    %176 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %c13_i32 = arith.constant 13 : i32
    %177 = fir.convert %173 : (!fir.box<!fir.char<1,6>>) -> !fir.box<none>
    %178 = fir.convert %174 : (!fir.box<i32>) -> !fir.box<none>
    %179 = fir.convert %176 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %180 = fir.call @_FortranAGetCommandArgument(%c3_i32, %177, %178, %175, %179, %c13_i32) fastmath<contract> : (i32, !fir.box<none>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> i32
    %181 = fir.convert %6#0 : (!fir.ref<i32>) -> i64
    %c0_i64 = arith.constant 0 : i64
    %182 = arith.cmpi ne, %181, %c0_i64 : i64
    fir.if %182 {
      fir.store %180 to %6#0 : !fir.ref<i32>
    }
    %c6_i32_24 = arith.constant 6 : i32
    %183 = fir.address_of(@_QQclX2F7363616C6172732E66393000) : !fir.ref<!fir.char<1,13>>
    %184 = fir.convert %183 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c14_i32 = arith.constant 14 : i32
    %185 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_24, %184, %c14_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %186 = fir.convert %10#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %187 = fir.convert %c6 : (index) -> i64
    %188 = fir.call @_FortranAioOutputAscii(%185, %186, %187) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %189 = fir.load %8#0 : !fir.ref<i32>
    %190 = fir.call @_FortranAioOutputInteger32(%185, %189) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %191 = fir.load %6#0 : !fir.ref<i32>
    %192 = fir.call @_FortranAioOutputInteger32(%185, %191) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %193 = fir.call @_FortranAioEndIoStatement(%185) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEs : !fir.char<1,6> {
    %0 = fir.string_lit " abab "(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global internal @_QFEseed(dense<42> : tensor<1xi32>) : !fir.array<1xi32>
  fir.global internal @_QFEwide : !fir.array<2x!fir.char<4,3>> {
    %0 = fir.undefined !fir.array<2x!fir.char<4,3>>
    %1 = fir.string_lit dense<[98, 32, 97]> : tensor<3xi32>(3) : !fir.char<4,3>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<2x!fir.char<4,3>>, !fir.char<4,3>) -> !fir.array<2x!fir.char<4,3>>
    %3 = fir.string_lit dense<[97, 98, 32]> : tensor<3xi32>(3) : !fir.char<4,3>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<2x!fir.char<4,3>>, !fir.char<4,3>) -> !fir.array<2x!fir.char<4,3>>
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    fir.has_value %4 : !fir.array<2x!fir.char<4,3>>
  }
  fir.global internal @_QFEx : f64 {
    %cst = arith.constant -7.300000e+00 : f64
    fir.has_value %cst : f64
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F7363616C6172732E66393000 constant : !fir.char<1,13> {
    %0 = fir.string_lit "/scalars.f90\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
  }
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAAdjustl(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAAdjustr(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6162 constant : !fir.char<1,2> {
    %0 = fir.string_lit "ab"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QQclX2061 constant : !fir.char<1,2> {
    %0 = fir.string_lit " a"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  func.func private @_FortranAVerify1(!fir.ref<i8>, i64, !fir.ref<i8>, i64, i1) -> i64 attributes {fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX206162616221 constant : !fir.char<1,6> {
    %0 = fir.string_lit " abab!"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQcl4X61000000 constant : !fir.char<4> {
    %0 = fir.string_lit dense<97> : tensor<1xi32>(1) : !fir.char<4>
    fir.has_value %0 : !fir.char<4>
  }
  func.func private @_FortranAScan4(!fir.ref<i32>, i64, !fir.ref<i32>, i64, i1) -> i64 attributes {fir.runtime}
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranASpacing8(f64) -> f64 attributes {fir.runtime}
  func.func private @_FortranAFraction8(f64) -> f64 attributes {fir.runtime}
  func.func private @_FortranAExponent8_4(f64) -> i32 attributes {fir.runtime}
  func.func private @_FortranASetExponent8(f64, i64) -> f64 attributes {fir.runtime}
  func.func private @_FortranAModuloReal8(f64, f64, !fir.ref<i8>, i32) -> f64 attributes {fir.runtime}
  func.func private @_FortranAErfcScaled8(f64) -> f64 attributes {fir.runtime}
  func.func private @_FortranARandomSeedPut(!fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranARandomNumber(!fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranARandomSeedGet(!fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAIrand(!fir.ref<i32>) -> i32 attributes {fir.runtime}
  func.func private @_FortranASelectedRealKind(!fir.ref<i8>, i32, !fir.llvm_ptr<i8>, i32, !fir.llvm_ptr<i8>, i32, !fir.llvm_ptr<i8>, i32) -> i32 attributes {fir.runtime}
  func.func private @_FortranASelectedIntKind(!fir.ref<i8>, i32, !fir.llvm_ptr<i8>, i32) -> i32 attributes {fir.runtime}
  func.func private @_FortranAGetCommandArgument(i32, !fir.box<none>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> i32 attributes {fir.runtime}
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
