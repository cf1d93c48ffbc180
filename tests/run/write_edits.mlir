module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "WRITE_EDITS"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEhalves) : !fir.ref<!fir.array<2xf16>>
    %c2 = arith.constant 2 : index
    %2 = fir.shape %c2 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFEhalves"} : (!fir.ref<!fir.array<2xf16>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xf16>>, !fir.ref<!fir.array<2xf16>>)
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %5:2 = hlfir.declare %4 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %6 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8 = fir.address_of(@_QFEmessage) : !fir.ref<!fir.char<1,80>>
    %c80 = arith.constant 80 : index
    %9:2 = hlfir.declare %8 typeparams %c80 {uniq_name = "_QFEmessage"} : (!fir.ref<!fir.char<1,80>>, index) -> (!fir.ref<!fir.char<1,80>>, !fir.ref<!fir.char<1,80>>)
    %10 = fir.address_of(@_QFEothers) : !fir.ref<!fir.array<12x!fir.char<1,32>>>
    %c32 = arith.constant 32 : index
    %c12 = arith.constant 12 : index
    %11 = fir.shape %c12 : (index) -> !fir.shape<1>
    %12:2 = hlfir.declare %10(%11) typeparams %c32 {uniq_name = "_QFEothers"} : (!fir.ref<!fir.array<12x!fir.char<1,32>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<12x!fir.char<1,32>>>, !fir.ref<!fir.array<12x!fir.char<1,32>>>)
    %13 = fir.address_of(@_QFEreals) : !fir.ref<!fir.array<24x!fir.char<1,12>>>
    %c12_0 = arith.constant 12 : index
    %c24 = arith.constant 24 : index
    %14 = fir.shape %c24 : (index) -> !fir.shape<1>
    %15:2 = hlfir.declare %13(%14) typeparams %c12_0 {uniq_name = "_QFEreals"} : (!fir.ref<!fir.array<24x!fir.char<1,12>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<24x!fir.char<1,12>>>, !fir.ref<!fir.array<24x!fir.char<1,12>>>)
    %16 = fir.alloca i32 {bindc_name = "status", uniq_name = "_QFEstatus"}
    %17:2 = hlfir.declare %16 {uniq_name = "_QFEstatus"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %18 = fir.address_of(@_QFEtext) : !fir.ref<!fir.char<1,80>>
    %c80_1 = arith.constant 80 : index
    %19:2 = hlfir.declare %18 typeparams %c80_1 {uniq_name = "_QFEtext"} : (!fir.ref<!fir.char<1,80>>, index) -> (!fir.ref<!fir.char<1,80>>, !fir.ref<!fir.char<1,80>>)
    %20 = fir.address_of(@_QFEthird) : !fir.ref<f80>
    %21:2 = hlfir.declare %20 {uniq_name = "_QFEthird"} : (!fir.ref<f80>) -> (!fir.ref<f80>, !fir.ref<f80>)
    %22 = fir.address_of(@_QFEvalues) : !fir.ref<!fir.array<9xf64>>
    %c9 = arith.constant 9 : index
    %23 = fir.shape %c9 : (index) -> !fir.shape<1>
    %24:2 = hlfir.declare %22(%23) {uniq_name = "_QFEvalues"} : (!fir.ref<!fir.array<9xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<9xf64>>, !fir.ref<!fir.array<9xf64>>)
    %cst = arith.constant 1.000000e+00 : f64
    %c1 = arith.constant 1 : index
    %25 = hlfir.designate %24#0 (%c1)  : (!fir.ref<!fir.array<9xf64>>, index) -> !fir.ref<f64>
    %26 = fir.load %25 : !fir.ref<f64>
    %27 = arith.divf %cst, %26 fastmath<contract> : f64
    %28 = arith.negf %27 fastmath<contract> : f64
    %c9_2 = arith.constant 9 : index
    %29 = hlfir.designate %24#0 (%c9_2)  : (!fir.ref<!fir.array<9xf64>>, index) -> !fir.ref<f64>
    hlfir.assign %28 to %29 : f64, !fir.ref<f64>
    %30 = fir.load %21#0 : !fir.ref<f80>
    %cst_3 = arith.constant 3.000000e+00 : f80
    %31 = arith.divf %30, %cst_3 fastmath<contract> : f80
    hlfir.assign %31 to %21#0 : f80, !fir.ref<f80>
    %c1_i32 = arith.constant 1 : i32
    %32 = fir.convert %c1_i32 : (i32) -> index
    %c24_i64 = arith.constant 24 : i64
    %33 = fir.convert %c24_i64 : (i64) -> i32
    %34 = fir.convert %33 : (i32) -> index
    %c1_4 = arith.constant 1 : index
    %35 = fir.convert %32 : (index) -> i32
    %36 = fir.do_loop %arg0 = %32 to %34 step %c1_4 iter_args(%arg1 = %35) -> (i32) {
      fir.store %arg1 to %5#0 : !fir.ref<i32>
      %c1_i32_16 = arith.constant 1 : i32
      %143 = fir.convert %c1_i32_16 : (i32) -> index
      %c9_i32 = arith.constant 9 : i32
      %144 = fir.load %5#0 : !fir.ref<i32>
      %c24_i32 = arith.constant 24 : i32
      %145 = arith.divsi %144, %c24_i32 : i32
      %146 = arith.subi %c9_i32, %145 overflow<nsw> : i32
      %147 = fir.convert %146 : (i32) -> index
      %c1_17 = arith.constant 1 : index
      %148 = fir.convert %143 : (index) -> i32
      %149 = fir.do_loop %arg2 = %143 to %147 step %c1_17 iter_args(%arg3 = %148) -> (i32) {
        fir.store %arg3 to %7#0 : !fir.ref<i32>
        %173 = fir.address_of(@_QQclX) : !fir.ref<!fir.char<1,0>>
        %c0_21 = arith.constant 0 : index
        %174:2 = hlfir.declare %173 typeparams %c0_21 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX"} : (!fir.ref<!fir.char<1,0>>, index) -> (!fir.ref<!fir.char<1,0>>, !fir.ref<!fir.char<1,0>>)
        hlfir.assign %174#0 to %19#0 : !fir.ref<!fir.char<1,0>>, !fir.ref<!fir.char<1,80>>
        %175 = fir.convert %19#0 : (!fir.ref<!fir.char<1,80>>) -> !fir.ref<i8>
        %176 = fir.convert %c80_1 : (index) -> i64
        %177 = fir.address_of(@_QQclX28) : !fir.ref<!fir.char<1>>
        %c1_22 = arith.constant 1 : index
        %178:2 = hlfir.declare %177 typeparams %c1_22 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
        %179 = fir.load %5#0 : !fir.ref<i32>
        %180 = fir.convert %179 : (i32) -> i64
        %181 = hlfir.designate %15#0 (%180)  typeparams %c12_0 : (!fir.ref<!fir.array<24x!fir.char<1,12>>>, i64, index) -> !fir.ref<!fir.char<1,12>>
        %182 = arith.addi %c1_22, %c12_0 : index
        %183 = hlfir.concat %178#0, %181 len %182 : (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1,12>>, index) -> !hlfir.expr<!fir.char<1,13>>
        %184 = fir.address_of(@_QQclX2C227C2229) : !fir.ref<!fir.char<1,5>>
        %c5_23 = arith.constant 5 : index
        %185:2 = hlfir.declare %184 typeparams %c5_23 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2C227C2229"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
        %186 = arith.addi %182, %c5_23 : index
        %187 = hlfir.concat %183, %185#0 len %186 : (!hlfir.expr<!fir.char<1,13>>, !fir.ref<!fir.char<1,5>>, index) -> !hlfir.expr<!fir.char<1,18>>
        %188:3 = hlfir.associate %187 typeparams %186 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,18>>, index) -> (!fir.ref<!fir.char<1,18>>, !fir.ref<!fir.char<1,18>>, i1)
        %189 = fir.convert %188#0 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
        %190 = fir.convert %186 : (index) -> i64
        %191 = fir.zero_bits !fir.box<none>
        %c0_i64 = arith.constant 0 : i64
        %192 = fir.convert %c0_i64 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
        %c0_i64_24 = arith.constant 0 : i64
        %193 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
        %194 = fir.convert %193 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
        %c21_i32 = arith.constant 21 : i32
        %195 = fir.call @_FortranAioBeginInternalFormattedOutput(%175, %176, %189, %190, %191, %192, %c0_i64_24, %194, %c21_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
        %true_25 = arith.constant true
        %false_26 = arith.constant false
        %false_27 = arith.constant false
        %false_28 = arith.constant false
        %false_29 = arith.constant false
        fir.call @_FortranAioEnableHandlers(%195, %true_25, %false_26, %false_27, %false_28, %false_29) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
        %196 = fir.load %7#0 : !fir.ref<i32>
        %197 = fir.convert %196 : (i32) -> i64
        %198 = hlfir.designate %24#0 (%197)  : (!fir.ref<!fir.array<9xf64>>, i64) -> !fir.ref<f64>
        %199 = fir.load %198 : !fir.ref<f64>
        %200 = fir.call @_FortranAioOutputReal64(%195, %199) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
        %201 = fir.call @_FortranAioEndIoStatement(%195) fastmath<contract> : (!fir.ref<i8>) -> i32
        fir.store %201 to %17#0 : !fir.ref<i32>
        hlfir.end_associate %188#1, %188#2 : !fir.ref<!fir.char<1,18>>, i1
        %202 = fir.address_of(@_QQclX286129) : !fir.ref<!fir.char<1,3>>
        %c3_30 = arith.constant 3 : index
        %203:2 = hlfir.declare %202 typeparams %c3_30 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286129"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
        %204 = fir.convert %203#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
        %205 = fir.convert %c3_30 : (index) -> i64
        %206 = fir.zero_bits !fir.box<none>
        %c6_i32_31 = arith.constant 6 : i32
        %207 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
        %208 = fir.convert %207 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
        %c22_i32 = arith.constant 22 : i32
        %209 = fir.call @_FortranAioBeginExternalFormattedOutput(%204, %205, %206, %c6_i32_31, %208, %c22_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
        %210 = fir.address_of(@_QQclX6E6F) : !fir.ref<!fir.char<1,2>>
        %c2_32 = arith.constant 2 : index
        %211:2 = hlfir.declare %210 typeparams %c2_32 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6E6F"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
        %212 = fir.convert %211#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
        %213 = fir.convert %c2_32 : (index) -> i64
        %214 = fir.call @_FortranAioSetAdvance(%209, %212, %213) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
        %215 = hlfir.char_trim %19#0 : (!fir.ref<!fir.char<1,80>>) -> !hlfir.expr<!fir.char<1,?>>
        %216 = hlfir.get_length %215 : (!hlfir.expr<!fir.char<1,?>>) -> index
        %217:3 = hlfir.associate %215 typeparams %216 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
        %218 = fir.convert %217#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
        %219 = fir.convert %216 : (index) -> i64
        %220 = fir.call @_FortranAioOutputAscii(%209, %218, %219) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
        hlfir.end_associate %217#1, %217#2 : !fir.ref<!fir.char<1,?>>, i1
        hlfir.destroy %215 : !hlfir.expr<!fir.char<1,?>>
        %221 = fir.call @_FortranAioEndIoStatement(%209) fastmath<contract> : (!fir.ref<i8>) -> i32
        %222 = fir.convert %c1_17 : (index) -> i32
        %223 = fir.load %7#0 : !fir.ref<i32>
        %224 = arith.addi %223, %222 overflow<nsw> : i32
        fir.result %224 : i32
      }
      fir.store %149 to %7#0 : !fir.ref<i32>
      %150 = fir.address_of(@_QQclX2831782C612C31782C693029) : !fir.ref<!fir.char<1,12>>
      %c12_18 = arith.constant 12 : index
      %151:2 = hlfir.declare %150 typeparams %c12_18 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2831782C612C31782C693029"} : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
      %152 = fir.convert %151#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      %153 = fir.convert %c12_18 : (index) -> i64
      %154 = fir.zero_bits !fir.box<none>
      %c6_i32_19 = arith.constant 6 : i32
      %155 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
      %156 = fir.convert %155 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
      %c24_i32_20 = arith.constant 24 : i32
      %157 = fir.call @_FortranAioBeginExternalFormattedOutput(%152, %153, %154, %c6_i32_19, %156, %c24_i32_20) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %158 = fir.load %5#0 : !fir.ref<i32>
      %159 = fir.convert %158 : (i32) -> i64
      %160 = hlfir.designate %15#0 (%159)  typeparams %c12_0 : (!fir.ref<!fir.array<24x!fir.char<1,12>>>, i64, index) -> !fir.ref<!fir.char<1,12>>
      %161 = hlfir.char_trim %160 : (!fir.ref<!fir.char<1,12>>) -> !hlfir.expr<!fir.char<1,?>>
      %162 = hlfir.get_length %161 : (!hlfir.expr<!fir.char<1,?>>) -> index
      %163:3 = hlfir.associate %161 typeparams %162 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
      %164 = fir.convert %163#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
      %165 = fir.convert %162 : (index) -> i64
      %166 = fir.call @_FortranAioOutputAscii(%157, %164, %165) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
      hlfir.end_associate %163#1, %163#2 : !fir.ref<!fir.char<1,?>>, i1
      hlfir.destroy %161 : !hlfir.expr<!fir.char<1,?>>
      %167 = fir.load %17#0 : !fir.ref<i32>
      %168 = fir.call @_FortranAioOutputInteger32(%157, %167) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
      %169 = fir.call @_FortranAioEndIoStatement(%157) fastmath<contract> : (!fir.ref<i8>) -> i32
      %170 = fir.convert %c1_4 : (index) -> i32
      %171 = fir.load %5#0 : !fir.ref<i32>
      %172 = arith.addi %171, %170 overflow<nsw> : i32
      fir.result %172 : i32
    }
    fir.store %36 to %5#0 : !fir.ref<i32>
    %c1_i32_5 = arith.constant 1 : i32
    %37 = fir.convert %c1_i32_5 : (i32) -> index
    %c12_i64 = arith.constant 12 : i64
    %38 = fir.convert %c12_i64 : (i64) -> i32
    %39 = fir.convert %38 : (i32) -> index
    %c1_6 = arith.constant 1 : index
    %40 = fir.convert %37 : (index) -> i32
    %41 = fir.do_loop %arg0 = %37 to %39 step %c1_6 iter_args(%arg1 = %40) -> (i32) {
      fir.store %arg1 to %5#0 : !fir.ref<i32>
      %143 = fir.load %5#0 : !fir.ref<i32>
      %144 = fir.convert %143 : (i32) -> i64
      %145 = hlfir.designate %12#0 (%144)  typeparams %c32 : (!fir.ref<!fir.array<12x!fir.char<1,32>>>, i64, index) -> !fir.ref<!fir.char<1,32>>
      %146 = fir.convert %145 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
      %147 = fir.convert %c32 : (index) -> i64
      %148 = fir.zero_bits !fir.box<none>
      %c6_i32_16 = arith.constant 6 : i32
      %149 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
      %150 = fir.convert %149 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
      %c27_i32 = arith.constant 27 : i32
      %151 = fir.call @_FortranAioBeginExternalFormattedOutput(%146, %147, %148, %c6_i32_16, %150, %c27_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %true_17 = arith.constant true
      %false_18 = arith.constant false
      %false_19 = arith.constant false
      %false_20 = arith.constant false
      %true_21 = arith.constant true
      fir.call @_FortranAioEnableHandlers(%151, %true_17, %false_18, %false_19, %false_20, %true_21) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
      %c5_i32 = arith.constant 5 : i32
      %152 = fir.call @_FortranAioOutputInteger32(%151, %c5_i32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
      fir.if %152 {
        %c12_i32 = arith.constant 12 : i32
        %161 = fir.call @_FortranAioOutputInteger32(%151, %c12_i32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
        fir.if %161 {
          %c0_i32_22 = arith.constant 0 : i32
          %162 = fir.call @_FortranAioOutputInteger32(%151, %c0_i32_22) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
          fir.if %162 {
            %c255_i32 = arith.constant 255 : i32
            %163 = fir.call @_FortranAioOutputInteger32(%151, %c255_i32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
          }
        }
      }
      %153 = fir.convert %9#0 : (!fir.ref<!fir.char<1,80>>) -> !fir.ref<i8>
      %154 = fir.convert %c80 : (index) -> i64
      fir.call @_FortranAioGetIoMsg(%151, %153, %154) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
      %155 = fir.call @_FortranAioEndIoStatement(%151) fastmath<contract> : (!fir.ref<i8>) -> i32
      fir.store %155 to %17#0 : !fir.ref<i32>
      %156 = fir.load %17#0 : !fir.ref<i32>
      %c0_i32 = arith.constant 0 : i32
      %157 = arith.cmpi ne, %156, %c0_i32 : i32
      fir.if %157 {
        %161 = fir.address_of(@_QQclX2869302C31782C6129) : !fir.ref<!fir.char<1,9>>
        %c9_22 = arith.constant 9 : index
        %162:2 = hlfir.declare %161 typeparams %c9_22 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2869302C31782C6129"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
        %163 = fir.convert %162#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.ref<i8>
        %164 = fir.convert %c9_22 : (index) -> i64
        %165 = fir.zero_bits !fir.box<none>
        %c6_i32_23 = arith.constant 6 : i32
        %166 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
        %167 = fir.convert %166 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
        %c28_i32 = arith.constant 28 : i32
        %168 = fir.call @_FortranAioBeginExternalFormattedOutput(%163, %164, %165, %c6_i32_23, %167, %c28_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
        %169 = fir.load %17#0 : !fir.ref<i32>
        %170 = fir.call @_FortranAioOutputInteger32(%168, %169) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
        %171 = hlfir.char_trim %9#0 : (!fir.ref<!fir.char<1,80>>) -> !hlfir.expr<!fir.char<1,?>>
        %172 = hlfir.get_length %171 : (!hlfir.expr<!fir.char<1,?>>) -> index
        %173:3 = hlfir.associate %171 typeparams %172 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
        %174 = fir.convert %173#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
        %175 = fir.convert %172 : (index) -> i64
        %176 = fir.call @_FortranAioOutputAscii(%168, %174, %175) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
        hlfir.end_associate %173#1, %173#2 : !fir.ref<!fir.char<1,?>>, i1
        hlfir.destroy %171 : !hlfir.expr<!fir.char<1,?>>
        %177 = fir.call @_FortranAioEndIoStatement(%168) fastmath<contract> : (!fir.ref<i8>) -> i32
      }
      %158 = fir.convert %c1_6 : (index) -> i32
      %159 = fir.load %5#0 : !fir.ref<i32>
      %160 = arith.addi %159, %158 overflow<nsw> : i32
      fir.result %160 : i32
    }
    fir.store %41 to %5#0 : !fir.ref<i32>
    %c6_i32 = arith.constant 6 : i32
    %42 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
    %43 = fir.convert %42 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c30_i32 = arith.constant 30 : i32
    %44 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %43, %c30_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %45 = fir.shape %c9 : (index) -> !fir.shape<1>
    %46 = fir.embox %24#0(%45) : (!fir.ref<!fir.array<9xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<9xf64>>
    %47 = fir.convert %46 : (!fir.box<!fir.array<9xf64>>) -> !fir.box<none>
    %48 = fir.call @_FortranAioOutputDescriptor(%44, %47) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %49 = hlfir.elemental %23 unordered : (!fir.shape<1>) -> !hlfir.expr<9xf32> {
    ^bb0(%arg0: index):
      %143 = hlfir.designate %24#0 (%arg0)  : (!fir.ref<!fir.array<9xf64>>, index) -> !fir.ref<f64>
      %144 = fir.load %143 : !fir.ref<f64>
      %145 = fir.convert %144 : (f64) -> f32
      hlfir.yield_element %145 : f32
    }
    %50:3 = hlfir.associate %49(%23) {adapt.valuebyref} : (!hlfir.expr<9xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<9xf32>>, !fir.ref<!fir.array<9xf32>>, i1)
    %51 = fir.shape %c9 : (index) -> !fir.shape<1>
    %52 = fir.embox %50#0(%51) : (!fir.ref<!fir.array<9xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<9xf32>>
    %53 = fir.convert %52 : (!fir.box<!fir.array<9xf32>>) -> !fir.box<none>
    %54 = fir.call @_FortranAioOutputDescriptor(%44, %53) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %50#1, %50#2 : !fir.ref<!fir.array<9xf32>>, i1
    hlfir.destroy %49 : !hlfir.expr<9xf32>
    %55 = fir.embox %21#0 : (!fir.ref<f80>) -> !fir.box<f80>
    %56 = fir.convert %55 : (!fir.box<f80>) -> !fir.box<none>
    %57 = fir.call @_FortranAioOutputDescriptor(%44, %56) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %58 = fir.shape %c2 : (index) -> !fir.shape<1>
    %59 = fir.embox %3#0(%58) : (!fir.ref<!fir.array<2xf16>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf16>>
    %60 = fir.convert %59 : (!fir.box<!fir.array<2xf16>>) -> !fir.box<none>
    %61 = fir.call @_FortranAioOutputDescriptor(%44, %60) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %62 = fir.load %21#0 : !fir.ref<f80>
    %63 = fir.convert %62 : (f80) -> f64
    %64 = hlfir.elemental %23 unordered : (!fir.shape<1>) -> !hlfir.expr<9xcomplex<f64>> {
    ^bb0(%arg0: index):
      %143 = hlfir.designate %24#0 (%arg0)  : (!fir.ref<!fir.array<9xf64>>, index) -> !fir.ref<f64>
      %144 = fir.load %143 : !fir.ref<f64>
      %145 = fir.undefined complex<f64>
      %146 = fir.insert_value %145, %144, [0 : index] : (complex<f64>, f64) -> complex<f64>
      %147 = fir.insert_value %146, %63, [1 : index] : (complex<f64>, f64) -> complex<f64>
      hlfir.yield_element %147 : complex<f64>
    }
    %65:3 = hlfir.associate %64(%23) {adapt.valuebyref} : (!hlfir.expr<9xcomplex<f64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<9xcomplex<f64>>>, !fir.ref<!fir.array<9xcomplex<f64>>>, i1)
    %66 = fir.shape %c9 : (index) -> !fir.shape<1>
    %67 = fir.embox %65#0(%66) : (!fir.ref<!fir.array<9xcomplex<f64>>>, !fir.shape<1>) -> !fir.box<!fir.array<9xcomplex<f64>>>
    %68 = fir.convert %67 : (!fir.box<!fir.array<9xcomplex<f64>>>) -> !fir.box<none>
    %69 = fir.call @_FortranAioOutputDescriptor(%44, %68) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %65#1, %65#2 : !fir.ref<!fir.array<9xcomplex<f64>>>, i1
    hlfir.destroy %64 : !hlfir.expr<9xcomplex<f64>>
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    %70 = fir.call @_FortranAioOutputInteger128(%44, %c170141183460469231731687303715884105727_i128) fastmath<contract> : (!fir.ref<i8>, i128) -> i1
    %true = arith.constant true
    %71 = fir.call @_FortranAioOutputLogical(%44, %true) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %72 = fir.call @_FortranAioEndIoStatement(%44) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_7 = arith.constant 6 : i32
    %73 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
    %74 = fir.convert %73 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c31_i32 = arith.constant 31 : i32
    %75 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_7, %74, %c31_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %76 = fir.address_of(@_QQclX067876bfd0df0f4c5002780ec85e6f8c) : !fir.ref<!fir.char<1,90>>
    %c90 = arith.constant 90 : index
    %77:2 = hlfir.declare %76 typeparams %c90 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX067876bfd0df0f4c5002780ec85e6f8c"} : (!fir.ref<!fir.char<1,90>>, index) -> (!fir.ref<!fir.char<1,90>>, !fir.ref<!fir.char<1,90>>)
    %78 = fir.convert %77#0 : (!fir.ref<!fir.char<1,90>>) -> !fir.ref<i8>
    %79 = fir.convert %c90 : (index) -> i64
    %80 = fir.call @_FortranAioOutputAscii(%75, %78, %79) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %81 = fir.address_of(@_QQclX62) : !fir.ref<!fir.char<1>>
    %c1_8 = arith.constant 1 : index
    %82:2 = hlfir.declare %81 typeparams %c1_8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX62"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %83 = fir.convert %82#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %84 = fir.convert %c1_8 : (index) -> i64
    %85 = fir.call @_FortranAioOutputAscii(%75, %83, %84) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %c1_i32_9 = arith.constant 1 : i32
    %86 = fir.call @_FortranAioOutputInteger32(%75, %c1_i32_9) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %87 = fir.address_of(@_QQcl4X77000000690000006400000065000000) : !fir.ref<!fir.char<4,4>>
    %c4 = arith.constant 4 : index
    %88:2 = hlfir.declare %87 typeparams %c4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQcl4X77000000690000006400000065000000"} : (!fir.ref<!fir.char<4,4>>, index) -> (!fir.ref<!fir.char<4,4>>, !fir.ref<!fir.char<4,4>>)
    %89 = fir.embox %88#0 : (!fir.ref<!fir.char<4,4>>) -> !fir.box<!fir.char<4,4>>
    %90 = fir.convert %89 : (!fir.box<!fir.char<4,4>>) -> !fir.box<none>
    %91 = fir.call @_FortranAioOutputDescriptor(%75, %90) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %92 = fir.call @_FortranAioEndIoStatement(%75) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_10 = arith.constant 6 : i32
    %93 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
    %94 = fir.convert %93 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c32_i32 = arith.constant 32 : i32
    %95 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_10, %94, %c32_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %96 = fir.address_of(@_QQclX71756F7465) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %97:2 = hlfir.declare %96 typeparams %c5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX71756F7465"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %98 = fir.convert %97#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %99 = fir.convert %c5 : (index) -> i64
    %100 = fir.call @_FortranAioSetDelim(%95, %98, %99) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %101 = fir.address_of(@_QQclX636F6D6D61) : !fir.ref<!fir.char<1,5>>
    %c5_11 = arith.constant 5 : index
    %102:2 = hlfir.declare %101 typeparams %c5_11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX636F6D6D61"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %103 = fir.convert %102#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %104 = fir.convert %c5_11 : (index) -> i64
    %105 = fir.call @_FortranAioSetDecimal(%95, %103, %104) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %106 = fir.address_of(@_QQclX7361792022736F22) : !fir.ref<!fir.char<1,8>>
    %c8 = arith.constant 8 : index
    %107:2 = hlfir.declare %106 typeparams %c8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX7361792022736F22"} : (!fir.ref<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>)
    %108 = fir.convert %107#0 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %109 = fir.convert %c8 : (index) -> i64
    %110 = fir.call @_FortranAioOutputAscii(%95, %108, %109) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %cst_12 = arith.constant 1.500000e+00 : f32
    %cst_13 = arith.constant 2.000000e+00 : f32
    %111 = fir.undefined complex<f32>
    %112 = fir.insert_value %111, %cst_12, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %113 = fir.insert_value %112, %cst_13, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %114 = fir.extract_value %113, [0 : index] : (complex<f32>) -> f32
    %115 = fir.extract_value %113, [1 : index] : (complex<f32>) -> f32
    %116 = fir.call @_FortranAioOutputComplex32(%95, %114, %115) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    %117 = fir.call @_FortranAioEndIoStatement(%95) fastmath<contract> : (!fir.ref<i8>) -> i32
    %118 = fir.address_of(@_QQclX286C332C61322C61352C32782C6129) : !fir.ref<!fir.char<1,15>>
    %c15 = arith.constant 15 : index
    %119:2 = hlfir.declare %118 typeparams %c15 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286C332C61322C61352C32782C6129"} : (!fir.ref<!fir.char<1,15>>, index) -> (!fir.ref<!fir.char<1,15>>, !fir.ref<!fir.char<1,15>>)
    %120 = fir.convert %119#0 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
    %121 = fir.convert %c15 : (index) -> i64
    %122 = fir.zero_bits !fir.box<none>
    %c6_i32_14 = arith.constant 6 : i32
    %123 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
    %124 = fir.convert %123 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c33_i32 = arith.constant 33 : i32
    %125 = fir.call @_FortranAioBeginExternalFormattedOutput(%120, %121, %122, %c6_i32_14, %124, %c33_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %false = arith.constant false
    %126 = fir.call @_FortranAioOutputLogical(%125, %false) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %127 = fir.address_of(@_QQclX616263) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %128:2 = hlfir.declare %127 typeparams %c3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX616263"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %129 = fir.convert %128#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %130 = fir.convert %c3 : (index) -> i64
    %131 = fir.call @_FortranAioOutputAscii(%125, %129, %130) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %132 = fir.address_of(@_QQclX616263) : !fir.ref<!fir.char<1,3>>
    %c3_15 = arith.constant 3 : index
    %133:2 = hlfir.declare %132 typeparams %c3_15 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX616263"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %134 = fir.convert %133#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %135 = fir.convert %c3_15 : (index) -> i64
    %136 = fir.call @_FortranAioOutputAscii(%125, %134, %135) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %137 = fir.address_of(@_QQclX) : !fir.ref<!fir.char<1,0>>
    %c0 = arith.constant 0 : index
    %138:2 = hlfir.declare %137 typeparams %c0 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX"} : (!fir.ref<!fir.char<1,0>>, index) -> (!fir.ref<!fir.char<1,0>>, !fir.ref<!fir.char<1,0>>)
    %139 = fir.convert %138#0 : (!fir.ref<!fir.char<1,0>>) -> !fir.ref<i8>
    %140 = fir.convert %c0 : (index) -> i64
    %141 = fir.call @_FortranAioOutputAscii(%125, %139, %140) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %142 = fir.call @_FortranAioEndIoStatement(%125) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEhalves(dense<[6.550400e+04, 6.103520e-05]> : tensor<2xf16>) : !fir.array<2xf16>
  fir.global internal @_QFEmessage : !fir.char<1,80> {
    %0 = fir.zero_bits !fir.char<1,80>
    fir.has_value %0 : !fir.char<1,80>
  }
  fir.global internal @_QFEothers : !fir.array<12x!fir.char<1,32>> {
    %0 = fir.undefined !fir.array<12x!fir.char<1,32>>
    %1 = fir.string_lit "(i0,i4.3,i1,sp,i3)              "(32) : !fir.char<1,32>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %3 = fir.string_lit "(b0,o4,z5.4,z1)                 "(32) : !fir.char<1,32>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %5 = fir.string_lit "(2(i2,:,\22+\22),i0.0,\22|\22,i4)       "(32) : !fir.char<1,32>
    %6 = fir.insert_value %4, %5, [2 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %7 = fir.string_lit "(i1,(i3,i2))                    "(32) : !fir.char<1,32>
    %8 = fir.insert_value %6, %7, [3 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %9 = fir.string_lit "(*(g0,:,\22, \22))                  "(32) : !fir.char<1,32>
    %10 = fir.insert_value %8, %9, [4 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %11 = fir.string_lit "(t6,i1,tl4,i2,tr9,2i4)          "(32) : !fir.char<1,32>
    %12 = fir.insert_value %10, %11, [5 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %13 = fir.string_lit "(3hab ,'it''s',2i3/2i4)         "(32) : !fir.char<1,32>
    %14 = fir.insert_value %12, %13, [6 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %15 = fir.string_lit "(i2,$)                          "(32) : !fir.char<1,32>
    %16 = fir.insert_value %14, %15, [7 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %17 = fir.string_lit "(i3                             "(32) : !fir.char<1,32>
    %18 = fir.insert_value %16, %17, [8 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %19 = fir.string_lit "(i3,#)                          "(32) : !fir.char<1,32>
    %20 = fir.insert_value %18, %19, [9 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %21 = fir.string_lit "(1x)                            "(32) : !fir.char<1,32>
    %22 = fir.insert_value %20, %21, [10 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %23 = fir.string_lit "(f3.1)                          "(32) : !fir.char<1,32>
    %24 = fir.insert_value %22, %23, [11 : index] : (!fir.array<12x!fir.char<1,32>>, !fir.char<1,32>) -> !fir.array<12x!fir.char<1,32>>
    %c12 = arith.constant 12 : index
    %c32 = arith.constant 32 : index
    fir.has_value %24 : !fir.array<12x!fir.char<1,32>>
  }
  fir.global internal @_QFEreals : !fir.array<24x!fir.char<1,12>> {
    %0 = fir.undefined !fir.array<24x!fir.char<1,12>>
    %1 = fir.string_lit "f8.3        "(12) : !fir.char<1,12>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %3 = fir.string_lit "f0.0        "(12) : !fir.char<1,12>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %5 = fir.string_lit "f4.3        "(12) : !fir.char<1,12>
    %6 = fir.insert_value %4, %5, [2 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %7 = fir.string_lit "e10.4       "(12) : !fir.char<1,12>
    %8 = fir.insert_value %6, %7, [3 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %9 = fir.string_lit "e12.4e1     "(12) : !fir.char<1,12>
    %10 = fir.insert_value %8, %9, [4 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %11 = fir.string_lit "d0.3        "(12) : !fir.char<1,12>
    %12 = fir.insert_value %10, %11, [5 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %13 = fir.string_lit "es10.0      "(12) : !fir.char<1,12>
    %14 = fir.insert_value %12, %13, [6 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %15 = fir.string_lit "en12.3      "(12) : !fir.char<1,12>
    %16 = fir.insert_value %14, %15, [7 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %17 = fir.string_lit "g12.4       "(12) : !fir.char<1,12>
    %18 = fir.insert_value %16, %17, [8 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %19 = fir.string_lit "g12.4e3     "(12) : !fir.char<1,12>
    %20 = fir.insert_value %18, %19, [9 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %21 = fir.string_lit "g0          "(12) : !fir.char<1,12>
    %22 = fir.insert_value %20, %21, [10 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %23 = fir.string_lit "g0.4        "(12) : !fir.char<1,12>
    %24 = fir.insert_value %22, %23, [11 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %25 = fir.string_lit "g12.0       "(12) : !fir.char<1,12>
    %26 = fir.insert_value %24, %25, [12 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %27 = fir.string_lit "-2p,e12.4   "(12) : !fir.char<1,12>
    %28 = fir.insert_value %26, %27, [13 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %29 = fir.string_lit "3p,e12.4    "(12) : !fir.char<1,12>
    %30 = fir.insert_value %28, %29, [14 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %31 = fir.string_lit "2p,f12.3    "(12) : !fir.char<1,12>
    %32 = fir.insert_value %30, %31, [15 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %33 = fir.string_lit "ex14.4      "(12) : !fir.char<1,12>
    %34 = fir.insert_value %32, %33, [16 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %35 = fir.string_lit "ex0.0       "(12) : !fir.char<1,12>
    %36 = fir.insert_value %34, %35, [17 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %37 = fir.string_lit "ru,f8.2     "(12) : !fir.char<1,12>
    %38 = fir.insert_value %36, %37, [18 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %39 = fir.string_lit "rd,es9.1    "(12) : !fir.char<1,12>
    %40 = fir.insert_value %38, %39, [19 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %41 = fir.string_lit "rc,f8.2     "(12) : !fir.char<1,12>
    %42 = fir.insert_value %40, %41, [20 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %43 = fir.string_lit "sp,f8.2     "(12) : !fir.char<1,12>
    %44 = fir.insert_value %42, %43, [21 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %45 = fir.string_lit "dc,g0       "(12) : !fir.char<1,12>
    %46 = fir.insert_value %44, %45, [22 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %47 = fir.string_lit "e12.0       "(12) : !fir.char<1,12>
    %48 = fir.insert_value %46, %47, [23 : index] : (!fir.array<24x!fir.char<1,12>>, !fir.char<1,12>) -> !fir.array<24x!fir.char<1,12>>
    %c24 = arith.constant 24 : index
    %c12 = arith.constant 12 : index
    fir.has_value %48 : !fir.array<24x!fir.char<1,12>>
  }
  fir.global internal @_QFEtext : !fir.char<1,80> {
    %0 = fir.zero_bits !fir.char<1,80>
    fir.has_value %0 : !fir.char<1,80>
  }
  fir.global internal @_QFEthird : f80 {
    %cst = arith.constant 1.000000e+00 : f80
    fir.has_value %cst : f80
  }
  fir.global internal @_QFEvalues(dense<[0.000000e+00, -5.000000e-01, 1.250000e-01, 4.000000e-04, 9.9995999999999991, 9.999600e-02, 1.500000e-101, 9.9999999999999991E+22, 1.000000e+00]> : tensor<9xf64>) : !fir.array<9xf64>
  fir.global linkonce @_QQclX constant : !fir.char<1,0> {
    %0 = fir.string_lit ""(0) : !fir.char<1,0>
    fir.has_value %0 : !fir.char<1,0>
  }
  func.func private @_FortranAioBeginInternalFormattedOutput(!fir.ref<i8>, i64, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28 constant : !fir.char<1> {
    %0 = fir.string_lit "("(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce @_QQclX2C227C2229 constant : !fir.char<1,5> {
    %0 = fir.string_lit ",\22|\22)"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce @_QQclX2F77726974655F65646974732E66393000 constant : !fir.char<1,17> {
    %0 = fir.string_lit "/write_edits.f90\00"(17) : !fir.char<1,17>
    fir.has_value %0 : !fir.char<1,17>
  }
  func.func private @_FortranAioEnableHandlers(!fir.ref<i8>, i1, i1, i1, i1, i1) attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX286129 constant : !fir.char<1,3> {
    %0 = fir.string_lit "(a)"(3) : !fir.char<1,3>
    fir.has_value %0 : !fir.char<1,3>
  }
  func.func private @_FortranAioSetAdvance(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6E6F constant : !fir.char<1,2> {
    %0 = fir.string_lit "no"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2831782C612C31782C693029 constant : !fir.char<1,12> {
    %0 = fir.string_lit "(1x,a,1x,i0)"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioGetIoMsg(!fir.ref<i8>, !fir.ref<i8>, i64) attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2869302C31782C6129 constant : !fir.char<1,9> {
    %0 = fir.string_lit "(i0,1x,a)"(9) : !fir.char<1,9>
    fir.has_value %0 : !fir.char<1,9>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger128(!fir.ref<i8>, i128) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX067876bfd0df0f4c5002780ec85e6f8c constant : !fir.char<1,90> {
    %0 = fir.string_lit "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"(90) : !fir.char<1,90>
    fir.has_value %0 : !fir.char<1,90>
  }
  fir.global linkonce @_QQclX62 constant : !fir.char<1> {
    %0 = fir.string_lit "b"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce @_QQcl4X77000000690000006400000065000000 constant : !fir.char<4,4> {
    %0 = fir.string_lit dense<[119, 105, 100, 101]> : tensor<4xi32>(4) : !fir.char<4,4>
    fir.has_value %0 : !fir.char<4,4>
  }
  func.func private @_FortranAioSetDelim(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX71756F7465 constant : !fir.char<1,5> {
    %0 = fir.string_lit "quote"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  func.func private @_FortranAioSetDecimal(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX636F6D6D61 constant : !fir.char<1,5> {
    %0 = fir.string_lit "comma"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce @_QQclX7361792022736F22 constant : !fir.char<1,8> {
    %0 = fir.string_lit "say \22so\22"(8) : !fir.char<1,8>
    fir.has_value %0 : !fir.char<1,8>
  }
  func.func private @_FortranAioOutputComplex32(!fir.ref<i8>, f32, f32) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX286C332C61322C61352C32782C6129 constant : !fir.char<1,15> {
    %0 = fir.string_lit "(l3,a2,a5,2x,a)"(15) : !fir.char<1,15>
    fir.has_value %0 : !fir.char<1,15>
  }
  fir.global linkonce @_QQclX616263 constant : !fir.char<1,3> {
    %0 = fir.string_lit "abc"(3) : !fir.char<1,3>
    fir.has_value %0 : !fir.char<1,3>
  }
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
