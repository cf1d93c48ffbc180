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
    %c1_i32 = arith.constant 1 : i32
    %30 = fir.convert %c1_i32 : (i32) -> index
    %c24_i64 = arith.constant 24 : i64
    %31 = fir.convert %c24_i64 : (i64) -> i32
    %32 = fir.convert %31 : (i32) -> index
    %c1_3 = arith.constant 1 : index
    %33 = fir.convert %30 : (index) -> i32
    %34 = fir.do_loop %arg0 = %30 to %32 step %c1_3 iter_args(%arg1 = %33) -> (i32) {
      fir.store %arg1 to %5#0 : !fir.ref<i32>
      %c1_i32_15 = arith.constant 1 : i32
      %141 = fir.convert %c1_i32_15 : (i32) -> index
      %c9_i32 = arith.constant 9 : i32
      %142 = fir.load %5#0 : !fir.ref<i32>
      %c24_i32 = arith.constant 24 : i32
      %143 = arith.divsi %142, %c24_i32 : i32
      %144 = arith.subi %c9_i32, %143 overflow<nsw> : i32
      %145 = fir.convert %144 : (i32) -> index
      %c1_16 = arith.constant 1 : index
      %146 = fir.convert %141 : (index) -> i32
      %147 = fir.do_loop %arg2 = %141 to %145 step %c1_16 iter_args(%arg3 = %146) -> (i32) {
        fir.store %arg3 to %7#0 : !fir.ref<i32>
        %171 = fir.address_of(@_QQclX) : !fir.ref<!fir.char<1,0>>
        %c0_19 = arith.constant 0 : index
        %172:2 = hlfir.declare %171 typeparams %c0_19 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX"} : (!fir.ref<!fir.char<1,0>>, index) -> (!fir.ref<!fir.char<1,0>>, !fir.ref<!fir.char<1,0>>)
        hlfir.assign %172#0 to %19#0 : !fir.ref<!fir.char<1,0>>, !fir.ref<!fir.char<1,80>>
        %173 = fir.convert %19#0 : (!fir.ref<!fir.char<1,80>>) -> !fir.ref<i8>
        %174 = fir.convert %c80_1 : (index) -> i64
        %175 = fir.address_of(@_QQclX28) : !fir.ref<!fir.char<1>>
        %c1_20 = arith.constant 1 : index
        %176:2 = hlfir.declare %175 typeparams %c1_20 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
        %177 = fir.load %5#0 : !fir.ref<i32>
        %178 = fir.convert %177 : (i32) -> i64
        %179 = hlfir.designate %15#0 (%178)  typeparams %c12_0 : (!fir.ref<!fir.array<24x!fir.char<1,12>>>, i64, index) -> !fir.ref<!fir.char<1,12>>
        %180 = arith.addi %c1_20, %c12_0 : index
        %181 = hlfir.concat %176#0, %179 len %180 : (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1,12>>, index) -> !hlfir.expr<!fir.char<1,13>>
        %182 = fir.address_of(@_QQclX2C227C2229) : !fir.ref<!fir.char<1,5>>
        %c5_21 = arith.constant 5 : index
        %183:2 = hlfir.declare %182 typeparams %c5_21 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2C227C2229"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
        %184 = arith.addi %180, %c5_21 : index
        %185 = hlfir.concat %181, %183#0 len %184 : (!hlfir.expr<!fir.char<1,13>>, !fir.ref<!fir.char<1,5>>, index) -> !hlfir.expr<!fir.char<1,18>>
        %186:3 = hlfir.associate %185 typeparams %184 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,18>>, index) -> (!fir.ref<!fir.char<1,18>>, !fir.ref<!fir.char<1,18>>, i1)
        %187 = fir.convert %186#0 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
        %188 = fir.convert %184 : (index) -> i64
        %189 = fir.zero_bits !fir.box<none>
        %c0_i64 = arith.constant 0 : i64
        %190 = fir.convert %c0_i64 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
        %c0_i64_22 = arith.constant 0 : i64
        %191 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
        %192 = fir.convert %191 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
        %c20_i32 = arith.constant 20 : i32
        %193 = fir.call @_FortranAioBeginInternalFormattedOutput(%173, %174, %187, %188, %189, %190, %c0_i64_22, %192, %c20_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
        %true_23 = arith.constant true
        %false_24 = arith.constant false
        %false_25 = arith.constant false
        %false_26 = arith.constant false
        %false_27 = arith.constant false
        fir.call @_FortranAioEnableHandlers(%193, %true_23, %false_24, %false_25, %false_26, %false_27) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
        %194 = fir.load %7#0 : !fir.ref<i32>
        %195 = fir.convert %194 : (i32) -> i64
        %196 = hlfir.designate %24#0 (%195)  : (!fir.ref<!fir.array<9xf64>>, i64) -> !fir.ref<f64>
        %197 = fir.load %196 : !fir.ref<f64>
        %198 = fir.call @_FortranAioOutputReal64(%193, %197) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
        %199 = fir.call @_FortranAioEndIoStatement(%193) fastmath<contract> : (!fir.ref<i8>) -> i32
        fir.store %199 to %17#0 : !fir.ref<i32>
        hlfir.end_associate %186#1, %186#2 : !fir.ref<!fir.char<1,18>>, i1
        %200 = fir.address_of(@_QQclX286129) : !fir.ref<!fir.char<1,3>>
        %c3_28 = arith.constant 3 : index
        %201:2 = hlfir.declare %200 typeparams %c3_28 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286129"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
        %202 = fir.convert %201#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
        %203 = fir.convert %c3_28 : (index) -> i64
        %204 = fir.zero_bits !fir.box<none>
        %c6_i32_29 = arith.constant 6 : i32
        %205 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
        %206 = fir.convert %205 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
        %c21_i32 = arith.constant 21 : i32
        %207 = fir.call @_FortranAioBeginExternalFormattedOutput(%202, %203, %204, %c6_i32_29, %206, %c21_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
        %208 = fir.address_of(@_QQclX6E6F) : !fir.ref<!fir.char<1,2>>
        %c2_30 = arith.constant 2 : index
        %209:2 = hlfir.declare %208 typeparams %c2_30 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6E6F"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
        %210 = fir.convert %209#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
        %211 = fir.convert %c2_30 : (index) -> i64
        %212 = fir.call @_FortranAioSetAdvance(%207, %210, %211) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
        %213 = hlfir.char_trim %19#0 : (!fir.ref<!fir.char<1,80>>) -> !hlfir.expr<!fir.char<1,?>>
        %214 = hlfir.get_length %213 : (!hlfir.expr<!fir.char<1,?>>) -> index
        %215:3 = hlfir.associate %213 typeparams %214 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
        %216 = fir.convert %215#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
        %217 = fir.convert %214 : (index) -> i64
        %218 = fir.call @_FortranAioOutputAscii(%207, %216, %217) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
        hlfir.end_associate %215#1, %215#2 : !fir.ref<!fir.char<1,?>>, i1
        hlfir.destroy %213 : !hlfir.expr<!fir.char<1,?>>
        %219 = fir.call @_FortranAioEndIoStatement(%207) fastmath<contract> : (!fir.ref<i8>) -> i32
        %220 = fir.convert %c1_16 : (index) -> i32
        %221 = fir.load %7#0 : !fir.ref<i32>
        %222 = arith.addi %221, %220 overflow<nsw> : i32
        fir.result %222 : i32
      }
      fir.store %147 to %7#0 : !fir.ref<i32>
      %148 = fir.address_of(@_QQclX2831782C612C31782C693029) : !fir.ref<!fir.char<1,12>>
      %c12_17 = arith.constant 12 : index
      %149:2 = hlfir.declare %148 typeparams %c12_17 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2831782C612C31782C693029"} : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
      %150 = fir.convert %149#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      %151 = fir.convert %c12_17 : (index) -> i64
      %152 = fir.zero_bits !fir.box<none>
      %c6_i32_18 = arith.constant 6 : i32
      %153 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
      %154 = fir.convert %153 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
      %c23_i32 = arith.constant 23 : i32
      %155 = fir.call @_FortranAioBeginExternalFormattedOutput(%150, %151, %152, %c6_i32_18, %154, %c23_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %156 = fir.load %5#0 : !fir.ref<i32>
      %157 = fir.convert %156 : (i32) -> i64
      %158 = hlfir.designate %15#0 (%157)  typeparams %c12_0 : (!fir.ref<!fir.array<24x!fir.char<1,12>>>, i64, index) -> !fir.ref<!fir.char<1,12>>
      %159 = hlfir.char_trim %158 : (!fir.ref<!fir.char<1,12>>) -> !hlfir.expr<!fir.char<1,?>>
      %160 = hlfir.get_length %159 : (!hlfir.expr<!fir.char<1,?>>) -> index
      %161:3 = hlfir.associate %159 typeparams %160 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
      %162 = fir.convert %161#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
      %163 = fir.convert %160 : (index) -> i64
      %164 = fir.call @_FortranAioOutputAscii(%155, %162, %163) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
      hlfir.end_associate %161#1, %161#2 : !fir.ref<!fir.char<1,?>>, i1
      hlfir.destroy %159 : !hlfir.expr<!fir.char<1,?>>
      %165 = fir.load %17#0 : !fir.ref<i32>
      %166 = fir.call @_FortranAioOutputInteger32(%155, %165) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
      %167 = fir.call @_FortranAioEndIoStatement(%155) fastmath<contract> : (!fir.ref<i8>) -> i32
      %168 = fir.convert %c1_3 : (index) -> i32
      %169 = fir.load %5#0 : !fir.ref<i32>
      %170 = arith.addi %169, %168 overflow<nsw> : i32
      fir.result %170 : i32
    }
    fir.store %34 to %5#0 : !fir.ref<i32>
    %c1_i32_4 = arith.constant 1 : i32
    %35 = fir.convert %c1_i32_4 : (i32) -> index
    %c12_i64 = arith.constant 12 : i64
    %36 = fir.convert %c12_i64 : (i64) -> i32
    %37 = fir.convert %36 : (i32) -> index
    %c1_5 = arith.constant 1 : index
    %38 = fir.convert %35 : (index) -> i32
    %39 = fir.do_loop %arg0 = %35 to %37 step %c1_5 iter_args(%arg1 = %38) -> (i32) {
      fir.store %arg1 to %5#0 : !fir.ref<i32>
      %141 = fir.load %5#0 : !fir.ref<i32>
      %142 = fir.convert %141 : (i32) -> i64
      %143 = hlfir.designate %12#0 (%142)  typeparams %c32 : (!fir.ref<!fir.array<12x!fir.char<1,32>>>, i64, index) -> !fir.ref<!fir.char<1,32>>
      %144 = fir.convert %143 : (!fir.ref<!fir.char<1,32>>) -> !fir.ref<i8>
      %145 = fir.convert %c32 : (index) -> i64
      %146 = fir.zero_bits !fir.box<none>
      %c6_i32_15 = arith.constant 6 : i32
      %147 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
      %148 = fir.convert %147 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
      %c26_i32 = arith.constant 26 : i32
      %149 = fir.call @_FortranAioBeginExternalFormattedOutput(%144, %145, %146, %c6_i32_15, %148, %c26_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %true_16 = arith.constant true
      %false_17 = arith.constant false
      %false_18 = arith.constant false
      %false_19 = arith.constant false
      %true_20 = arith.constant true
      fir.call @_FortranAioEnableHandlers(%149, %true_16, %false_17, %false_18, %false_19, %true_20) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
      %c5_i32 = arith.constant 5 : i32
      %150 = fir.call @_FortranAioOutputInteger32(%149, %c5_i32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
      fir.if %150 {
        %c12_i32 = arith.constant 12 : i32
        %159 = fir.call @_FortranAioOutputInteger32(%149, %c12_i32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
        fir.if %159 {
          %c0_i32_21 = arith.constant 0 : i32
          %160 = fir.call @_FortranAioOutputInteger32(%149, %c0_i32_21) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
          fir.if %160 {
            %c255_i32 = arith.constant 255 : i32
            %161 = fir.call @_FortranAioOutputInteger32(%149, %c255_i32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
          }
        }
      }
      %151 = fir.convert %9#0 : (!fir.ref<!fir.char<1,80>>) -> !fir.ref<i8>
      %152 = fir.convert %c80 : (index) -> i64
      fir.call @_FortranAioGetIoMsg(%149, %151, %152) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
      %153 = fir.call @_FortranAioEndIoStatement(%149) fastmath<contract> : (!fir.ref<i8>) -> i32
      fir.store %153 to %17#0 : !fir.ref<i32>
      %154 = fir.load %17#0 : !fir.ref<i32>
      %c0_i32 = arith.constant 0 : i32
      %155 = arith.cmpi ne, %154, %c0_i32 : i32
      fir.if %155 {
        %159 = fir.address_of(@_QQclX2869302C31782C6129) : !fir.ref<!fir.char<1,9>>
        %c9_21 = arith.constant 9 : index
        %160:2 = hlfir.declare %159 typeparams %c9_21 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2869302C31782C6129"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
        %161 = fir.convert %160#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.ref<i8>
        %162 = fir.convert %c9_21 : (index) -> i64
        %163 = fir.zero_bits !fir.box<none>
        %c6_i32_22 = arith.constant 6 : i32
        %164 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
        %165 = fir.convert %164 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
        %c27_i32 = arith.constant 27 : i32
        %166 = fir.call @_FortranAioBeginExternalFormattedOutput(%161, %162, %163, %c6_i32_22, %165, %c27_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
        %167 = fir.load %17#0 : !fir.ref<i32>
        %168 = fir.call @_FortranAioOutputInteger32(%166, %167) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
        %169 = hlfir.char_trim %9#0 : (!fir.ref<!fir.char<1,80>>) -> !hlfir.expr<!fir.char<1,?>>
        %170 = hlfir.get_length %169 : (!hlfir.expr<!fir.char<1,?>>) -> index
        %171:3 = hlfir.associate %169 typeparams %170 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
        %172 = fir.convert %171#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
        %173 = fir.convert %170 : (index) -> i64
        %174 = fir.call @_FortranAioOutputAscii(%166, %172, %173) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
        hlfir.end_associate %171#1, %171#2 : !fir.ref<!fir.char<1,?>>, i1
        hlfir.destroy %169 : !hlfir.expr<!fir.char<1,?>>
        %175 = fir.call @_FortranAioEndIoStatement(%166) fastmath<contract> : (!fir.ref<i8>) -> i32
      }
      %156 = fir.convert %c1_5 : (index) -> i32
      %157 = fir.load %5#0 : !fir.ref<i32>
      %158 = arith.addi %157, %156 overflow<nsw> : i32
      fir.result %158 : i32
    }
    fir.store %39 to %5#0 : !fir.ref<i32>
    %c6_i32 = arith.constant 6 : i32
    %40 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
    %41 = fir.convert %40 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c29_i32 = arith.constant 29 : i32
    %42 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %41, %c29_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %43 = fir.shape %c9 : (index) -> !fir.shape<1>
    %44 = fir.embox %24#0(%43) : (!fir.ref<!fir.array<9xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<9xf64>>
    %45 = fir.convert %44 : (!fir.box<!fir.array<9xf64>>) -> !fir.box<none>
    %46 = fir.call @_FortranAioOutputDescriptor(%42, %45) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %47 = hlfir.elemental %23 unordered : (!fir.shape<1>) -> !hlfir.expr<9xf32> {
    ^bb0(%arg0: index):
      %141 = hlfir.designate %24#0 (%arg0)  : (!fir.ref<!fir.array<9xf64>>, index) -> !fir.ref<f64>
      %142 = fir.load %141 : !fir.ref<f64>
      %143 = fir.convert %142 : (f64) -> f32
      hlfir.yield_element %143 : f32
    }
    %48:3 = hlfir.associate %47(%23) {adapt.valuebyref} : (!hlfir.expr<9xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<9xf32>>, !fir.ref<!fir.array<9xf32>>, i1)
    %49 = fir.shape %c9 : (index) -> !fir.shape<1>
    %50 = fir.embox %48#0(%49) : (!fir.ref<!fir.array<9xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<9xf32>>
    %51 = fir.convert %50 : (!fir.box<!fir.array<9xf32>>) -> !fir.box<none>
    %52 = fir.call @_FortranAioOutputDescriptor(%42, %51) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %48#1, %48#2 : !fir.ref<!fir.array<9xf32>>, i1
    hlfir.destroy %47 : !hlfir.expr<9xf32>
    %53 = fir.embox %21#0 : (!fir.ref<f80>) -> !fir.box<f80>
    %54 = fir.convert %53 : (!fir.box<f80>) -> !fir.box<none>
    %55 = fir.call @_FortranAioOutputDescriptor(%42, %54) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %56 = fir.shape %c2 : (index) -> !fir.shape<1>
    %57 = fir.embox %3#0(%56) : (!fir.ref<!fir.array<2xf16>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf16>>
    %58 = fir.convert %57 : (!fir.box<!fir.array<2xf16>>) -> !fir.box<none>
    %59 = fir.call @_FortranAioOutputDescriptor(%42, %58) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %60 = fir.load %21#0 : !fir.ref<f80>
    %61 = fir.convert %60 : (f80) -> f64
    %62 = hlfir.elemental %23 unordered : (!fir.shape<1>) -> !hlfir.expr<9xcomplex<f64>> {
    ^bb0(%arg0: index):
      %141 = hlfir.designate %24#0 (%arg0)  : (!fir.ref<!fir.array<9xf64>>, index) -> !fir.ref<f64>
      %142 = fir.load %141 : !fir.ref<f64>
      %143 = fir.undefined complex<f64>
      %144 = fir.insert_value %143, %142, [0 : index] : (complex<f64>, f64) -> complex<f64>
      %145 = fir.insert_value %144, %61, [1 : index] : (complex<f64>, f64) -> complex<f64>
      hlfir.yield_element %145 : complex<f64>
    }
    %63:3 = hlfir.associate %62(%23) {adapt.valuebyref} : (!hlfir.expr<9xcomplex<f64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<9xcomplex<f64>>>, !fir.ref<!fir.array<9xcomplex<f64>>>, i1)
    %64 = fir.shape %c9 : (index) -> !fir.shape<1>
    %65 = fir.embox %63#0(%64) : (!fir.ref<!fir.array<9xcomplex<f64>>>, !fir.shape<1>) -> !fir.box<!fir.array<9xcomplex<f64>>>
    %66 = fir.convert %65 : (!fir.box<!fir.array<9xcomplex<f64>>>) -> !fir.box<none>
    %67 = fir.call @_FortranAioOutputDescriptor(%42, %66) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %63#1, %63#2 : !fir.ref<!fir.array<9xcomplex<f64>>>, i1
    hlfir.destroy %62 : !hlfir.expr<9xcomplex<f64>>
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    %68 = fir.call @_FortranAioOutputInteger128(%42, %c170141183460469231731687303715884105727_i128) fastmath<contract> : (!fir.ref<i8>, i128) -> i1
    %true = arith.constant true
    %69 = fir.call @_FortranAioOutputLogical(%42, %true) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %70 = fir.call @_FortranAioEndIoStatement(%42) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_6 = arith.constant 6 : i32
    %71 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
    %72 = fir.convert %71 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c30_i32 = arith.constant 30 : i32
    %73 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_6, %72, %c30_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %74 = fir.address_of(@_QQclX067876bfd0df0f4c5002780ec85e6f8c) : !fir.ref<!fir.char<1,90>>
    %c90 = arith.constant 90 : index
    %75:2 = hlfir.declare %74 typeparams %c90 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX067876bfd0df0f4c5002780ec85e6f8c"} : (!fir.ref<!fir.char<1,90>>, index) -> (!fir.ref<!fir.char<1,90>>, !fir.ref<!fir.char<1,90>>)
    %76 = fir.convert %75#0 : (!fir.ref<!fir.char<1,90>>) -> !fir.ref<i8>
    %77 = fir.convert %c90 : (index) -> i64
    %78 = fir.call @_FortranAioOutputAscii(%73, %76, %77) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %79 = fir.address_of(@_QQclX62) : !fir.ref<!fir.char<1>>
    %c1_7 = arith.constant 1 : index
    %80:2 = hlfir.declare %79 typeparams %c1_7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX62"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %81 = fir.convert %80#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %82 = fir.convert %c1_7 : (index) -> i64
    %83 = fir.call @_FortranAioOutputAscii(%73, %81, %82) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %c1_i32_8 = arith.constant 1 : i32
    %84 = fir.call @_FortranAioOutputInteger32(%73, %c1_i32_8) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %85 = fir.address_of(@_QQcl4X77000000690000006400000065000000) : !fir.ref<!fir.char<4,4>>
    %c4 = arith.constant 4 : index
    %86:2 = hlfir.declare %85 typeparams %c4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQcl4X77000000690000006400000065000000"} : (!fir.ref<!fir.char<4,4>>, index) -> (!fir.ref<!fir.char<4,4>>, !fir.ref<!fir.char<4,4>>)
    %87 = fir.embox %86#0 : (!fir.ref<!fir.char<4,4>>) -> !fir.box<!fir.char<4,4>>
    %88 = fir.convert %87 : (!fir.box<!fir.char<4,4>>) -> !fir.box<none>
    %89 = fir.call @_FortranAioOutputDescriptor(%73, %88) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %90 = fir.call @_FortranAioEndIoStatement(%73) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_9 = arith.constant 6 : i32
    %91 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
    %92 = fir.convert %91 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c31_i32 = arith.constant 31 : i32
    %93 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_9, %92, %c31_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %94 = fir.address_of(@_QQclX71756F7465) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %95:2 = hlfir.declare %94 typeparams %c5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX71756F7465"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %96 = fir.convert %95#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %97 = fir.convert %c5 : (index) -> i64
    %98 = fir.call @_FortranAioSetDelim(%93, %96, %97) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %99 = fir.address_of(@_QQclX636F6D6D61) : !fir.ref<!fir.char<1,5>>
    %c5_10 = arith.constant 5 : index
    %100:2 = hlfir.declare %99 typeparams %c5_10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX636F6D6D61"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %101 = fir.convert %100#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %102 = fir.convert %c5_10 : (index) -> i64
    %103 = fir.call @_FortranAioSetDecimal(%93, %101, %102) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %104 = fir.address_of(@_QQclX7361792022736F22) : !fir.ref<!fir.char<1,8>>
    %c8 = arith.constant 8 : index
    %105:2 = hlfir.declare %104 typeparams %c8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX7361792022736F22"} : (!fir.ref<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>)
    %106 = fir.convert %105#0 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %107 = fir.convert %c8 : (index) -> i64
    %108 = fir.call @_FortranAioOutputAscii(%93, %106, %107) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %cst_11 = arith.constant 1.500000e+00 : f32
    %cst_12 = arith.constant 2.000000e+00 : f32
    %109 = fir.undefined complex<f32>
    %110 = fir.insert_value %109, %cst_11, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %111 = fir.insert_value %110, %cst_12, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %112 = fir.extract_value %111, [0 : index] : (complex<f32>) -> f32
    %113 = fir.extract_value %111, [1 : index] : (complex<f32>) -> f32
    %114 = fir.call @_FortranAioOutputComplex32(%93, %112, %113) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    %115 = fir.call @_FortranAioEndIoStatement(%93) fastmath<contract> : (!fir.ref<i8>) -> i32
    %116 = fir.address_of(@_QQclX286C332C61322C61352C32782C6129) : !fir.ref<!fir.char<1,15>>
    %c15 = arith.constant 15 : index
    %117:2 = hlfir.declare %116 typeparams %c15 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286C332C61322C61352C32782C6129"} : (!fir.ref<!fir.char<1,15>>, index) -> (!fir.ref<!fir.char<1,15>>, !fir.ref<!fir.char<1,15>>)
    %118 = fir.convert %117#0 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
    %119 = fir.convert %c15 : (index) -> i64
    %120 = fir.zero_bits !fir.box<none>
    %c6_i32_13 = arith.constant 6 : i32
    %121 = fir.address_of(@_QQclX2F77726974655F65646974732E66393000) : !fir.ref<!fir.char<1,17>>
    %122 = fir.convert %121 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c32_i32 = arith.constant 32 : i32
    %123 = fir.call @_FortranAioBeginExternalFormattedOutput(%118, %119, %120, %c6_i32_13, %122, %c32_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %false = arith.constant false
    %124 = fir.call @_FortranAioOutputLogical(%123, %false) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %125 = fir.address_of(@_QQclX616263) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %126:2 = hlfir.declare %125 typeparams %c3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX616263"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %127 = fir.convert %126#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %128 = fir.convert %c3 : (index) -> i64
    %129 = fir.call @_FortranAioOutputAscii(%123, %127, %128) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %130 = fir.address_of(@_QQclX616263) : !fir.ref<!fir.char<1,3>>
    %c3_14 = arith.constant 3 : index
    %131:2 = hlfir.declare %130 typeparams %c3_14 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX616263"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %132 = fir.convert %131#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %133 = fir.convert %c3_14 : (index) -> i64
    %134 = fir.call @_FortranAioOutputAscii(%123, %132, %133) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %135 = fir.address_of(@_QQclX) : !fir.ref<!fir.char<1,0>>
    %c0 = arith.constant 0 : index
    %136:2 = hlfir.declare %135 typeparams %c0 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX"} : (!fir.ref<!fir.char<1,0>>, index) -> (!fir.ref<!fir.char<1,0>>, !fir.ref<!fir.char<1,0>>)
    %137 = fir.convert %136#0 : (!fir.ref<!fir.char<1,0>>) -> !fir.ref<i8>
    %138 = fir.convert %c0 : (index) -> i64
    %139 = fir.call @_FortranAioOutputAscii(%123, %137, %138) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %140 = fir.call @_FortranAioEndIoStatement(%123) fastmath<contract> : (!fir.ref<i8>) -> i32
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
    %cst = arith.constant 0.333333333333333333342 : f80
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
