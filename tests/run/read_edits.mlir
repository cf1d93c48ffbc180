module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "READ_EDITS"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEformats) : !fir.ref<!fir.array<6x!fir.char<1,12>>>
    %c12 = arith.constant 12 : index
    %c6 = arith.constant 6 : index
    %2 = fir.shape %c6 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) typeparams %c12 {uniq_name = "_QFEformats"} : (!fir.ref<!fir.array<6x!fir.char<1,12>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<6x!fir.char<1,12>>>, !fir.ref<!fir.array<6x!fir.char<1,12>>>)
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %5:2 = hlfir.declare %4 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %6 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8 = fir.alloca f80 {bindc_name = "long", uniq_name = "_QFElong"}
    %9:2 = hlfir.declare %8 {uniq_name = "_QFElong"} : (!fir.ref<f80>) -> (!fir.ref<f80>, !fir.ref<f80>)
    %10 = fir.address_of(@_QFEmessage) : !fir.ref<!fir.char<1,80>>
    %c80 = arith.constant 80 : index
    %11:2 = hlfir.declare %10 typeparams %c80 {uniq_name = "_QFEmessage"} : (!fir.ref<!fir.char<1,80>>, index) -> (!fir.ref<!fir.char<1,80>>, !fir.ref<!fir.char<1,80>>)
    %c3 = arith.constant 3 : index
    %12 = fir.alloca !fir.array<3xf32> {bindc_name = "reals", uniq_name = "_QFEreals"}
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14:2 = hlfir.declare %12(%13) {uniq_name = "_QFEreals"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %c4 = arith.constant 4 : index
    %15 = fir.alloca !fir.array<4xi32> {bindc_name = "status", uniq_name = "_QFEstatus"}
    %16 = fir.shape %c4 : (index) -> !fir.shape<1>
    %17:2 = hlfir.declare %15(%16) {uniq_name = "_QFEstatus"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %18 = fir.address_of(@_QFEtexts) : !fir.ref<!fir.array<18x!fir.char<1,16>>>
    %c16 = arith.constant 16 : index
    %c18 = arith.constant 18 : index
    %19 = fir.shape %c18 : (index) -> !fir.shape<1>
    %20:2 = hlfir.declare %18(%19) typeparams %c16 {uniq_name = "_QFEtexts"} : (!fir.ref<!fir.array<18x!fir.char<1,16>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<18x!fir.char<1,16>>>, !fir.ref<!fir.array<18x!fir.char<1,16>>>)
    %c3_0 = arith.constant 3 : index
    %21 = fir.alloca !fir.array<3x!fir.logical<4>> {bindc_name = "truths", uniq_name = "_QFEtruths"}
    %22 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %23:2 = hlfir.declare %21(%22) {uniq_name = "_QFEtruths"} : (!fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.ref<!fir.array<3x!fir.logical<4>>>)
    %c3_1 = arith.constant 3 : index
    %24 = fir.alloca !fir.array<3xi32> {bindc_name = "whole", uniq_name = "_QFEwhole"}
    %25 = fir.shape %c3_1 : (index) -> !fir.shape<1>
    %26:2 = hlfir.declare %24(%25) {uniq_name = "_QFEwhole"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %27 = fir.address_of(@_QFEwide) : !fir.ref<!fir.array<2x!fir.char<4,8>>>
    %c8 = arith.constant 8 : index
    %c2 = arith.constant 2 : index
    %28 = fir.shape %c2 : (index) -> !fir.shape<1>
    %29:2 = hlfir.declare %27(%28) typeparams %c8 {uniq_name = "_QFEwide"} : (!fir.ref<!fir.array<2x!fir.char<4,8>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<2x!fir.char<4,8>>>, !fir.ref<!fir.array<2x!fir.char<4,8>>>)
    %c3_2 = arith.constant 3 : index
    %c3_3 = arith.constant 3 : index
    %30 = fir.alloca !fir.array<3x!fir.char<1,3>> {bindc_name = "words", uniq_name = "_QFEwords"}
    %31 = fir.shape %c3_3 : (index) -> !fir.shape<1>
    %32:2 = hlfir.declare %30(%31) typeparams %c3_2 {uniq_name = "_QFEwords"} : (!fir.ref<!fir.array<3x!fir.char<1,3>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<3x!fir.char<1,3>>>, !fir.ref<!fir.array<3x!fir.char<1,3>>>)
    %c1_i32 = arith.constant 1 : i32
    %33 = fir.convert %c1_i32 : (i32) -> index
    %c18_i64 = arith.constant 18 : i64
    %34 = fir.convert %c18_i64 : (i64) -> i32
    %35 = fir.convert %34 : (i32) -> index
    %c1 = arith.constant 1 : index
    %36 = fir.convert %33 : (index) -> i32
    %37 = fir.do_loop %arg0 = %33 to %35 step %c1 iter_args(%arg1 = %36) -> (i32) {
      fir.store %arg1 to %5#0 : !fir.ref<i32>
      %c-7_i32 = arith.constant -7 : i32
      hlfir.assign %c-7_i32 to %26#0 : i32, !fir.ref<!fir.array<3xi32>>
      %cst_13 = arith.constant -7.000000e+00 : f32
      hlfir.assign %cst_13 to %14#0 : f32, !fir.ref<!fir.array<3xf32>>
      %false = arith.constant false
      %84 = fir.convert %false : (i1) -> !fir.logical<4>
      hlfir.assign %84 to %23#0 : !fir.logical<4>, !fir.ref<!fir.array<3x!fir.logical<4>>>
      %85 = fir.address_of(@_QQclX3F) : !fir.ref<!fir.char<1>>
      %c1_14 = arith.constant 1 : index
      %86:2 = hlfir.declare %85 typeparams %c1_14 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX3F"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
      hlfir.assign %86#0 to %32#0 : !fir.ref<!fir.char<1>>, !fir.ref<!fir.array<3x!fir.char<1,3>>>
      %87 = fir.address_of(@_QQclX) : !fir.ref<!fir.char<1,0>>
      %c0 = arith.constant 0 : index
      %88:2 = hlfir.declare %87 typeparams %c0 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX"} : (!fir.ref<!fir.char<1,0>>, index) -> (!fir.ref<!fir.char<1,0>>, !fir.ref<!fir.char<1,0>>)
      hlfir.assign %88#0 to %11#0 : !fir.ref<!fir.char<1,0>>, !fir.ref<!fir.char<1,80>>
      %89 = fir.load %5#0 : !fir.ref<i32>
      %90 = fir.convert %89 : (i32) -> i64
      %91 = hlfir.designate %20#0 (%90)  typeparams %c16 : (!fir.ref<!fir.array<18x!fir.char<1,16>>>, i64, index) -> !fir.ref<!fir.char<1,16>>
      %92 = fir.convert %91 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %93 = fir.convert %c16 : (index) -> i64
      %c0_i64_15 = arith.constant 0 : i64
      %94 = fir.convert %c0_i64_15 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
      %c0_i64_16 = arith.constant 0 : i64
      %95 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
      %96 = fir.convert %95 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %c18_i32 = arith.constant 18 : i32
      %97 = fir.call @_FortranAioBeginInternalListInput(%92, %93, %94, %c0_i64_16, %96, %c18_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %true = arith.constant true
      %false_17 = arith.constant false
      %false_18 = arith.constant false
      %false_19 = arith.constant false
      %false_20 = arith.constant false
      fir.call @_FortranAioEnableHandlers(%97, %true, %false_17, %false_18, %false_19, %false_20) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
      %98 = fir.shape %c3_1 : (index) -> !fir.shape<1>
      %99 = fir.embox %26#0(%98) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
      %100 = fir.convert %99 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
      %101 = fir.call @_FortranAioInputDescriptor(%97, %100) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %102 = fir.call @_FortranAioEndIoStatement(%97) fastmath<contract> : (!fir.ref<i8>) -> i32
      %c1_21 = arith.constant 1 : index
      %103 = hlfir.designate %17#0 (%c1_21)  : (!fir.ref<!fir.array<4xi32>>, index) -> !fir.ref<i32>
      fir.store %102 to %103 : !fir.ref<i32>
      %104 = fir.load %5#0 : !fir.ref<i32>
      %105 = fir.convert %104 : (i32) -> i64
      %106 = hlfir.designate %20#0 (%105)  typeparams %c16 : (!fir.ref<!fir.array<18x!fir.char<1,16>>>, i64, index) -> !fir.ref<!fir.char<1,16>>
      %107 = fir.convert %106 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %108 = fir.convert %c16 : (index) -> i64
      %c0_i64_22 = arith.constant 0 : i64
      %109 = fir.convert %c0_i64_22 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
      %c0_i64_23 = arith.constant 0 : i64
      %110 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
      %111 = fir.convert %110 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %c19_i32 = arith.constant 19 : i32
      %112 = fir.call @_FortranAioBeginInternalListInput(%107, %108, %109, %c0_i64_23, %111, %c19_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %true_24 = arith.constant true
      %false_25 = arith.constant false
      %false_26 = arith.constant false
      %false_27 = arith.constant false
      %true_28 = arith.constant true
      fir.call @_FortranAioEnableHandlers(%112, %true_24, %false_25, %false_26, %false_27, %true_28) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
      %113 = fir.shape %c3 : (index) -> !fir.shape<1>
      %114 = fir.embox %14#0(%113) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
      %115 = fir.convert %114 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
      %116 = fir.call @_FortranAioInputDescriptor(%112, %115) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %117 = fir.convert %11#0 : (!fir.ref<!fir.char<1,80>>) -> !fir.ref<i8>
      %118 = fir.convert %c80 : (index) -> i64
      fir.call @_FortranAioGetIoMsg(%112, %117, %118) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
      %119 = fir.call @_FortranAioEndIoStatement(%112) fastmath<contract> : (!fir.ref<i8>) -> i32
      %c2_29 = arith.constant 2 : index
      %120 = hlfir.designate %17#0 (%c2_29)  : (!fir.ref<!fir.array<4xi32>>, index) -> !fir.ref<i32>
      fir.store %119 to %120 : !fir.ref<i32>
      %121 = fir.load %5#0 : !fir.ref<i32>
      %122 = fir.convert %121 : (i32) -> i64
      %123 = hlfir.designate %20#0 (%122)  typeparams %c16 : (!fir.ref<!fir.array<18x!fir.char<1,16>>>, i64, index) -> !fir.ref<!fir.char<1,16>>
      %124 = fir.convert %123 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %125 = fir.convert %c16 : (index) -> i64
      %c0_i64_30 = arith.constant 0 : i64
      %126 = fir.convert %c0_i64_30 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
      %c0_i64_31 = arith.constant 0 : i64
      %127 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
      %128 = fir.convert %127 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %c20_i32 = arith.constant 20 : i32
      %129 = fir.call @_FortranAioBeginInternalListInput(%124, %125, %126, %c0_i64_31, %128, %c20_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %true_32 = arith.constant true
      %false_33 = arith.constant false
      %false_34 = arith.constant false
      %false_35 = arith.constant false
      %false_36 = arith.constant false
      fir.call @_FortranAioEnableHandlers(%129, %true_32, %false_33, %false_34, %false_35, %false_36) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
      %130 = fir.shape %c3_0 : (index) -> !fir.shape<1>
      %131 = fir.embox %23#0(%130) : (!fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.logical<4>>>
      %132 = fir.convert %131 : (!fir.box<!fir.array<3x!fir.logical<4>>>) -> !fir.box<none>
      %133 = fir.call @_FortranAioInputDescriptor(%129, %132) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %134 = fir.call @_FortranAioEndIoStatement(%129) fastmath<contract> : (!fir.ref<i8>) -> i32
      %c3_37 = arith.constant 3 : index
      %135 = hlfir.designate %17#0 (%c3_37)  : (!fir.ref<!fir.array<4xi32>>, index) -> !fir.ref<i32>
      fir.store %134 to %135 : !fir.ref<i32>
      %136 = fir.load %5#0 : !fir.ref<i32>
      %137 = fir.convert %136 : (i32) -> i64
      %138 = hlfir.designate %20#0 (%137)  typeparams %c16 : (!fir.ref<!fir.array<18x!fir.char<1,16>>>, i64, index) -> !fir.ref<!fir.char<1,16>>
      %139 = fir.convert %138 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %140 = fir.convert %c16 : (index) -> i64
      %c0_i64_38 = arith.constant 0 : i64
      %141 = fir.convert %c0_i64_38 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
      %c0_i64_39 = arith.constant 0 : i64
      %142 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
      %143 = fir.convert %142 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %c21_i32 = arith.constant 21 : i32
      %144 = fir.call @_FortranAioBeginInternalListInput(%139, %140, %141, %c0_i64_39, %143, %c21_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %true_40 = arith.constant true
      %false_41 = arith.constant false
      %false_42 = arith.constant false
      %false_43 = arith.constant false
      %false_44 = arith.constant false
      fir.call @_FortranAioEnableHandlers(%144, %true_40, %false_41, %false_42, %false_43, %false_44) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
      %145 = fir.shape %c3_3 : (index) -> !fir.shape<1>
      %146 = fir.embox %32#0(%145) : (!fir.ref<!fir.array<3x!fir.char<1,3>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.char<1,3>>>
      %147 = fir.convert %146 : (!fir.box<!fir.array<3x!fir.char<1,3>>>) -> !fir.box<none>
      %148 = fir.call @_FortranAioInputDescriptor(%144, %147) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %149 = fir.call @_FortranAioEndIoStatement(%144) fastmath<contract> : (!fir.ref<i8>) -> i32
      %c4_45 = arith.constant 4 : index
      %150 = hlfir.designate %17#0 (%c4_45)  : (!fir.ref<!fir.array<4xi32>>, index) -> !fir.ref<i32>
      fir.store %149 to %150 : !fir.ref<i32>
      %151 = fir.address_of(@_QQclX282A2867302C31782929) : !fir.ref<!fir.char<1,10>>
      %c10 = arith.constant 10 : index
      %152:2 = hlfir.declare %151 typeparams %c10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX282A2867302C31782929"} : (!fir.ref<!fir.char<1,10>>, index) -> (!fir.ref<!fir.char<1,10>>, !fir.ref<!fir.char<1,10>>)
      %153 = fir.convert %152#0 : (!fir.ref<!fir.char<1,10>>) -> !fir.ref<i8>
      %154 = fir.convert %c10 : (index) -> i64
      %155 = fir.zero_bits !fir.box<none>
      %c6_i32_46 = arith.constant 6 : i32
      %156 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
      %157 = fir.convert %156 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %c22_i32 = arith.constant 22 : i32
      %158 = fir.call @_FortranAioBeginExternalFormattedOutput(%153, %154, %155, %c6_i32_46, %157, %c22_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %159 = fir.load %5#0 : !fir.ref<i32>
      %160 = fir.convert %159 : (i32) -> i64
      %161 = hlfir.designate %20#0 (%160)  typeparams %c16 : (!fir.ref<!fir.array<18x!fir.char<1,16>>>, i64, index) -> !fir.ref<!fir.char<1,16>>
      %162 = fir.convert %161 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %163 = fir.convert %c16 : (index) -> i64
      %164 = fir.call @_FortranAioOutputAscii(%158, %162, %163) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
      %165 = fir.shape %c3_1 : (index) -> !fir.shape<1>
      %166 = fir.embox %26#0(%165) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
      %167 = fir.convert %166 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
      %168 = fir.call @_FortranAioOutputDescriptor(%158, %167) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %169 = fir.shape %c3 : (index) -> !fir.shape<1>
      %170 = fir.embox %14#0(%169) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
      %171 = fir.convert %170 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
      %172 = fir.call @_FortranAioOutputDescriptor(%158, %171) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %173 = fir.shape %c3_0 : (index) -> !fir.shape<1>
      %174 = fir.embox %23#0(%173) : (!fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.logical<4>>>
      %175 = fir.convert %174 : (!fir.box<!fir.array<3x!fir.logical<4>>>) -> !fir.box<none>
      %176 = fir.call @_FortranAioOutputDescriptor(%158, %175) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %177 = fir.shape %c3_3 : (index) -> !fir.shape<1>
      %178 = fir.embox %32#0(%177) : (!fir.ref<!fir.array<3x!fir.char<1,3>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.char<1,3>>>
      %179 = fir.convert %178 : (!fir.box<!fir.array<3x!fir.char<1,3>>>) -> !fir.box<none>
      %180 = fir.call @_FortranAioOutputDescriptor(%158, %179) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %181 = fir.shape %c4 : (index) -> !fir.shape<1>
      %182 = fir.embox %17#0(%181) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
      %183 = fir.convert %182 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
      %184 = fir.call @_FortranAioOutputDescriptor(%158, %183) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %185 = hlfir.char_trim %11#0 : (!fir.ref<!fir.char<1,80>>) -> !hlfir.expr<!fir.char<1,?>>
      %186 = hlfir.get_length %185 : (!hlfir.expr<!fir.char<1,?>>) -> index
      %187:3 = hlfir.associate %185 typeparams %186 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
      %188 = fir.convert %187#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
      %189 = fir.convert %186 : (index) -> i64
      %190 = fir.call @_FortranAioOutputAscii(%158, %188, %189) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
      hlfir.end_associate %187#1, %187#2 : !fir.ref<!fir.char<1,?>>, i1
      hlfir.destroy %185 : !hlfir.expr<!fir.char<1,?>>
      %191 = fir.call @_FortranAioEndIoStatement(%158) fastmath<contract> : (!fir.ref<i8>) -> i32
      %192 = fir.convert %c1 : (index) -> i32
      %193 = fir.load %5#0 : !fir.ref<i32>
      %194 = arith.addi %193, %192 overflow<nsw> : i32
      fir.result %194 : i32
    }
    fir.store %37 to %5#0 : !fir.ref<i32>
    %c1_i32_4 = arith.constant 1 : i32
    %38 = fir.convert %c1_i32_4 : (i32) -> index
    %c2_i32 = arith.constant 2 : i32
    %39 = fir.convert %c2_i32 : (i32) -> index
    %c1_5 = arith.constant 1 : index
    %40 = fir.convert %38 : (index) -> i32
    %41 = fir.do_loop %arg0 = %38 to %39 step %c1_5 iter_args(%arg1 = %40) -> (i32) {
      fir.store %arg1 to %5#0 : !fir.ref<i32>
      %c1_i32_13 = arith.constant 1 : i32
      %84 = fir.convert %c1_i32_13 : (i32) -> index
      %c6_i64 = arith.constant 6 : i64
      %85 = fir.convert %c6_i64 : (i64) -> i32
      %86 = fir.convert %85 : (i32) -> index
      %c1_14 = arith.constant 1 : index
      %87 = fir.convert %84 : (index) -> i32
      %88 = fir.do_loop %arg2 = %84 to %86 step %c1_14 iter_args(%arg3 = %87) -> (i32) {
        fir.store %arg3 to %7#0 : !fir.ref<i32>
        %92 = fir.load %7#0 : !fir.ref<i32>
        %c3_i32 = arith.constant 3 : i32
        %93 = arith.cmpi sle, %92, %c3_i32 : i32
        fir.if %93 {
          %111 = fir.load %5#0 : !fir.ref<i32>
          %112 = fir.convert %111 : (i32) -> i64
          %113 = hlfir.designate %20#0 (%112)  typeparams %c16 : (!fir.ref<!fir.array<18x!fir.char<1,16>>>, i64, index) -> !fir.ref<!fir.char<1,16>>
          %114 = fir.convert %113 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
          %115 = fir.convert %c16 : (index) -> i64
          %116 = fir.load %7#0 : !fir.ref<i32>
          %117 = fir.convert %116 : (i32) -> i64
          %118 = hlfir.designate %3#0 (%117)  typeparams %c12 : (!fir.ref<!fir.array<6x!fir.char<1,12>>>, i64, index) -> !fir.ref<!fir.char<1,12>>
          %119 = fir.convert %118 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
          %120 = fir.convert %c12 : (index) -> i64
          %121 = fir.zero_bits !fir.box<none>
          %c0_i64_17 = arith.constant 0 : i64
          %122 = fir.convert %c0_i64_17 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
          %c0_i64_18 = arith.constant 0 : i64
          %123 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
          %124 = fir.convert %123 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
          %c26_i32 = arith.constant 26 : i32
          %125 = fir.call @_FortranAioBeginInternalFormattedInput(%114, %115, %119, %120, %121, %122, %c0_i64_18, %124, %c26_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
          %126 = fir.shape %c3_1 : (index) -> !fir.shape<1>
          %127 = fir.embox %26#0(%126) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
          %128 = fir.convert %127 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
          %129 = fir.call @_FortranAioInputDescriptor(%125, %128) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
          %130 = fir.call @_FortranAioEndIoStatement(%125) fastmath<contract> : (!fir.ref<i8>) -> i32
        }
        %94 = fir.load %7#0 : !fir.ref<i32>
        %c3_i32_15 = arith.constant 3 : i32
        %95 = arith.cmpi sgt, %94, %c3_i32_15 : i32
        fir.if %95 {
          %111 = fir.load %5#0 : !fir.ref<i32>
          %112 = fir.convert %111 : (i32) -> i64
          %113 = hlfir.designate %20#0 (%112)  typeparams %c16 : (!fir.ref<!fir.array<18x!fir.char<1,16>>>, i64, index) -> !fir.ref<!fir.char<1,16>>
          %114 = fir.convert %113 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
          %115 = fir.convert %c16 : (index) -> i64
          %116 = fir.load %7#0 : !fir.ref<i32>
          %117 = fir.convert %116 : (i32) -> i64
          %118 = hlfir.designate %3#0 (%117)  typeparams %c12 : (!fir.ref<!fir.array<6x!fir.char<1,12>>>, i64, index) -> !fir.ref<!fir.char<1,12>>
          %119 = fir.convert %118 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
          %120 = fir.convert %c12 : (index) -> i64
          %121 = fir.zero_bits !fir.box<none>
          %c0_i64_17 = arith.constant 0 : i64
          %122 = fir.convert %c0_i64_17 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
          %c0_i64_18 = arith.constant 0 : i64
          %123 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
          %124 = fir.convert %123 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
          %c27_i32 = arith.constant 27 : i32
          %125 = fir.call @_FortranAioBeginInternalFormattedInput(%114, %115, %119, %120, %121, %122, %c0_i64_18, %124, %c27_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
          %126 = fir.shape %c3 : (index) -> !fir.shape<1>
          %127 = fir.embox %14#0(%126) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
          %128 = fir.convert %127 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
          %129 = fir.call @_FortranAioInputDescriptor(%125, %128) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
          %130 = fir.call @_FortranAioEndIoStatement(%125) fastmath<contract> : (!fir.ref<i8>) -> i32
        }
        %c6_i32_16 = arith.constant 6 : i32
        %96 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
        %97 = fir.convert %96 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
        %c28_i32 = arith.constant 28 : i32
        %98 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_16, %97, %c28_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
        %99 = fir.shape %c3_1 : (index) -> !fir.shape<1>
        %100 = fir.embox %26#0(%99) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
        %101 = fir.convert %100 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
        %102 = fir.call @_FortranAioOutputDescriptor(%98, %101) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
        %103 = fir.shape %c3 : (index) -> !fir.shape<1>
        %104 = fir.embox %14#0(%103) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
        %105 = fir.convert %104 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
        %106 = fir.call @_FortranAioOutputDescriptor(%98, %105) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
        %107 = fir.call @_FortranAioEndIoStatement(%98) fastmath<contract> : (!fir.ref<i8>) -> i32
        %108 = fir.convert %c1_14 : (index) -> i32
        %109 = fir.load %7#0 : !fir.ref<i32>
        %110 = arith.addi %109, %108 overflow<nsw> : i32
        fir.result %110 : i32
      }
      fir.store %88 to %7#0 : !fir.ref<i32>
      %89 = fir.convert %c1_5 : (index) -> i32
      %90 = fir.load %5#0 : !fir.ref<i32>
      %91 = arith.addi %90, %89 overflow<nsw> : i32
      fir.result %91 : i32
    }
    fir.store %41 to %5#0 : !fir.ref<i32>
    %42 = fir.shape %c2 : (index) -> !fir.shape<1>
    %43 = fir.embox %29#0(%42) : (!fir.ref<!fir.array<2x!fir.char<4,8>>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!fir.char<4,8>>>
    %44 = fir.convert %43 : (!fir.box<!fir.array<2x!fir.char<4,8>>>) -> !fir.box<none>
    %45 = fir.address_of(@_QQclX2866382E3329) : !fir.ref<!fir.char<1,6>>
    %c6_6 = arith.constant 6 : index
    %46:2 = hlfir.declare %45 typeparams %c6_6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2866382E3329"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %47 = fir.convert %46#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %48 = fir.convert %c6_6 : (index) -> i64
    %49 = fir.zero_bits !fir.box<none>
    %c0_i64 = arith.constant 0 : i64
    %50 = fir.convert %c0_i64 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
    %c0_i64_7 = arith.constant 0 : i64
    %51 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
    %52 = fir.convert %51 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c31_i32 = arith.constant 31 : i32
    %53 = fir.call @_FortranAioBeginInternalArrayFormattedOutput(%44, %47, %48, %49, %50, %c0_i64_7, %52, %c31_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %cst = arith.constant 1.000000e-01 : f32
    %54 = fir.call @_FortranAioOutputReal32(%53, %cst) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %cst_8 = arith.constant 2.500000e+00 : f32
    %55 = fir.call @_FortranAioOutputReal32(%53, %cst_8) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %56 = fir.call @_FortranAioEndIoStatement(%53) fastmath<contract> : (!fir.ref<i8>) -> i32
    %57 = fir.shape %c2 : (index) -> !fir.shape<1>
    %58 = fir.embox %29#0(%57) : (!fir.ref<!fir.array<2x!fir.char<4,8>>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!fir.char<4,8>>>
    %59 = fir.convert %58 : (!fir.box<!fir.array<2x!fir.char<4,8>>>) -> !fir.box<none>
    %c0_i64_9 = arith.constant 0 : i64
    %60 = fir.convert %c0_i64_9 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
    %c0_i64_10 = arith.constant 0 : i64
    %61 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
    %62 = fir.convert %61 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c32_i32 = arith.constant 32 : i32
    %63 = fir.call @_FortranAioBeginInternalArrayListInput(%59, %60, %c0_i64_10, %62, %c32_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %64 = fir.embox %9#0 : (!fir.ref<f80>) -> !fir.box<f80>
    %65 = fir.convert %64 : (!fir.box<f80>) -> !fir.box<none>
    %66 = fir.call @_FortranAioInputDescriptor(%63, %65) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c1_11 = arith.constant 1 : index
    %67 = hlfir.designate %14#0 (%c1_11)  : (!fir.ref<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    %68 = fir.call @_FortranAioInputReal32(%63, %67) fastmath<contract> : (!fir.ref<i8>, !fir.ref<f32>) -> i1
    %69 = fir.call @_FortranAioEndIoStatement(%63) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32 = arith.constant 6 : i32
    %70 = fir.address_of(@_QQclX2F726561645F65646974732E66393000) : !fir.ref<!fir.char<1,16>>
    %71 = fir.convert %70 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c33_i32 = arith.constant 33 : i32
    %72 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %71, %c33_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %73 = fir.embox %9#0 : (!fir.ref<f80>) -> !fir.box<f80>
    %74 = fir.convert %73 : (!fir.box<f80>) -> !fir.box<none>
    %75 = fir.call @_FortranAioOutputDescriptor(%72, %74) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c1_12 = arith.constant 1 : index
    %76 = hlfir.designate %14#0 (%c1_12)  : (!fir.ref<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    %77 = fir.load %76 : !fir.ref<f32>
    %78 = fir.call @_FortranAioOutputReal32(%72, %77) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %79 = fir.shape %c2 : (index) -> !fir.shape<1>
    %80 = fir.embox %29#0(%79) : (!fir.ref<!fir.array<2x!fir.char<4,8>>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!fir.char<4,8>>>
    %81 = fir.convert %80 : (!fir.box<!fir.array<2x!fir.char<4,8>>>) -> !fir.box<none>
    %82 = fir.call @_FortranAioOutputDescriptor(%72, %81) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %83 = fir.call @_FortranAioEndIoStatement(%72) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEformats : !fir.array<6x!fir.char<1,12>> {
    %0 = fir.undefined !fir.array<6x!fir.char<1,12>>
    %1 = fir.string_lit "(3i4)       "(12) : !fir.char<1,12>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<6x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<6x!fir.char<1,12>>
    %3 = fir.string_lit "(bz,3i4)    "(12) : !fir.char<1,12>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<6x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<6x!fir.char<1,12>>
    %5 = fir.string_lit "(3z4)       "(12) : !fir.char<1,12>
    %6 = fir.insert_value %4, %5, [2 : index] : (!fir.array<6x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<6x!fir.char<1,12>>
    %7 = fir.string_lit "(3f6.2)     "(12) : !fir.char<1,12>
    %8 = fir.insert_value %6, %7, [3 : index] : (!fir.array<6x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<6x!fir.char<1,12>>
    %9 = fir.string_lit "(2p,3f5.0)  "(12) : !fir.char<1,12>
    %10 = fir.insert_value %8, %9, [4 : index] : (!fir.array<6x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<6x!fir.char<1,12>>
    %11 = fir.string_lit "(ru,3g7.1)  "(12) : !fir.char<1,12>
    %12 = fir.insert_value %10, %11, [5 : index] : (!fir.array<6x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<6x!fir.char<1,12>>
    %c6 = arith.constant 6 : index
    %c12 = arith.constant 12 : index
    fir.has_value %12 : !fir.array<6x!fir.char<1,12>>
  }
  fir.global internal @_QFEmessage : !fir.char<1,80> {
    %0 = fir.zero_bits !fir.char<1,80>
    fir.has_value %0 : !fir.char<1,80>
  }
  fir.global internal @_QFEtexts : !fir.array<18x!fir.char<1,16>> {
    %0 = fir.undefined !fir.array<18x!fir.char<1,16>>
    %1 = fir.string_lit "123456789012    "(16) : !fir.char<1,16>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %3 = fir.string_lit " 1 2 3          "(16) : !fir.char<1,16>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %5 = fir.string_lit "1,,3            "(16) : !fir.char<1,16>
    %6 = fir.insert_value %4, %5, [2 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %7 = fir.string_lit "2*5 7           "(16) : !fir.char<1,16>
    %8 = fir.insert_value %6, %7, [3 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %9 = fir.string_lit "2*,7            "(16) : !fir.char<1,16>
    %10 = fir.insert_value %8, %9, [4 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %11 = fir.string_lit "1/2             "(16) : !fir.char<1,16>
    %12 = fir.insert_value %10, %11, [5 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %13 = fir.string_lit "-2147483648     "(16) : !fir.char<1,16>
    %14 = fir.insert_value %12, %13, [6 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %15 = fir.string_lit "2147483648      "(16) : !fir.char<1,16>
    %16 = fir.insert_value %14, %15, [7 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %17 = fir.string_lit "1d2 1+2 .5      "(16) : !fir.char<1,16>
    %18 = fir.insert_value %16, %17, [8 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %19 = fir.string_lit "1e99            "(16) : !fir.char<1,16>
    %20 = fir.insert_value %18, %19, [9 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %21 = fir.string_lit "-inf nan(a) 1   "(16) : !fir.char<1,16>
    %22 = fir.insert_value %20, %21, [10 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %23 = fir.string_lit "0x1.8p1         "(16) : !fir.char<1,16>
    %24 = fir.insert_value %22, %23, [11 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %25 = fir.string_lit "(1,2) 3         "(16) : !fir.char<1,16>
    %26 = fir.insert_value %24, %25, [12 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %27 = fir.string_lit "t .f. x         "(16) : !fir.char<1,16>
    %28 = fir.insert_value %26, %27, [13 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %29 = fir.string_lit "\22a b\22 'c''d' e  "(16) : !fir.char<1,16>
    %30 = fir.insert_value %28, %29, [14 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %31 = fir.string_lit "1..2            "(16) : !fir.char<1,16>
    %32 = fir.insert_value %30, %31, [15 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %33 = fir.string_lit "ff              "(16) : !fir.char<1,16>
    %34 = fir.insert_value %32, %33, [16 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %35 = fir.string_lit "                "(16) : !fir.char<1,16>
    %36 = fir.insert_value %34, %35, [17 : index] : (!fir.array<18x!fir.char<1,16>>, !fir.char<1,16>) -> !fir.array<18x!fir.char<1,16>>
    %c18 = arith.constant 18 : index
    %c16 = arith.constant 16 : index
    fir.has_value %36 : !fir.array<18x!fir.char<1,16>>
  }
  fir.global internal @_QFEwide : !fir.array<2x!fir.char<4,8>> {
    %0 = fir.zero_bits !fir.array<2x!fir.char<4,8>>
    fir.has_value %0 : !fir.array<2x!fir.char<4,8>>
  }
  fir.global linkonce @_QQclX3F constant : !fir.char<1> {
    %0 = fir.string_lit "?"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce @_QQclX constant : !fir.char<1,0> {
    %0 = fir.string_lit ""(0) : !fir.char<1,0>
    fir.has_value %0 : !fir.char<1,0>
  }
  func.func private @_FortranAioBeginInternalListInput(!fir.ref<i8>, i64, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F726561645F65646974732E66393000 constant : !fir.char<1,16> {
    %0 = fir.string_lit "/read_edits.f90\00"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
  }
  func.func private @_FortranAioEnableHandlers(!fir.ref<i8>, i1, i1, i1, i1, i1) attributes {fir.io, fir.runtime}
  func.func private @_FortranAioInputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioGetIoMsg(!fir.ref<i8>, !fir.ref<i8>, i64) attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX282A2867302C31782929 constant : !fir.char<1,10> {
    %0 = fir.string_lit "(*(g0,1x))"(10) : !fir.char<1,10>
    fir.has_value %0 : !fir.char<1,10>
  }
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginInternalFormattedInput(!fir.ref<i8>, i64, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginInternalArrayFormattedOutput(!fir.box<none>, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2866382E3329 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(f8.3)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginInternalArrayListInput(!fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioInputReal32(!fir.ref<i8>, !fir.ref<f32>) -> i1 attributes {fir.io, fir.runtime}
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
