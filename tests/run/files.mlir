module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "FILES"} {
    %0 = fir.alloca i16
    %1 = fir.alloca i32
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.address_of(@_QFEanswers) : !fir.ref<!fir.array<4x!fir.char<1,12>>>
    %c12 = arith.constant 12 : index
    %c4 = arith.constant 4 : index
    %4 = fir.shape %c4 : (index) -> !fir.shape<1>
    %5:2 = hlfir.declare %3(%4) typeparams %c12 {uniq_name = "_QFEanswers"} : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<4x!fir.char<1,12>>>, !fir.ref<!fir.array<4x!fir.char<1,12>>>)
    %6 = fir.alloca !fir.logical<4> {bindc_name = "exists", uniq_name = "_QFEexists"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFEexists"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %8 = fir.alloca i32 {bindc_name = "got", uniq_name = "_QFEgot"}
    %9:2 = hlfir.declare %8 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEgot"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %10 = fir.address_of(@_QFEmessage) : !fir.ref<!fir.char<1,100>>
    %c100 = arith.constant 100 : index
    %11:2 = hlfir.declare %10 typeparams %c100 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEmessage"} : (!fir.ref<!fir.char<1,100>>, index) -> (!fir.ref<!fir.char<1,100>>, !fir.ref<!fir.char<1,100>>)
    %c2 = arith.constant 2 : index
    %12 = fir.alloca !fir.array<2xi32> {bindc_name = "pair", uniq_name = "_QFEpair"}
    %13 = fir.shape %c2 : (index) -> !fir.shape<1>
    %14:2 = hlfir.declare %12(%13) {uniq_name = "_QFEpair"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %15 = fir.alloca i32 {bindc_name = "status", uniq_name = "_QFEstatus"}
    %16:2 = hlfir.declare %15 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFEstatus"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c12_0 = arith.constant 12 : index
    %17 = fir.alloca !fir.char<1,12> {bindc_name = "text", uniq_name = "_QFEtext"}
    %18:2 = hlfir.declare %17 typeparams %c12_0 {uniq_name = "_QFEtext"} : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
    %19 = fir.alloca i32 {bindc_name = "unit", uniq_name = "_QFEunit"}
    %20:2 = hlfir.declare %19 {uniq_name = "_QFEunit"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %21 = fir.alloca tuple<!fir.ref<i32>, !fir.ref<i32>>
    %c0_i32 = arith.constant 0 : i32
    %22 = fir.coordinate_of %21, %c0_i32 : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    fir.store %16#0 to %22 : !fir.llvm_ptr<!fir.ref<i32>>
    %c1_i32 = arith.constant 1 : i32
    %23 = fir.coordinate_of %21, %c1_i32 : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    fir.store %9#0 to %23 : !fir.llvm_ptr<!fir.ref<i32>>
    %c10_i32 = arith.constant 10 : i32
    %24 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %25 = fir.convert %24 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c8_i32 = arith.constant 8 : i32
    %26 = fir.call @_FortranAioBeginOpenUnit(%c10_i32, %25, %c8_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true = arith.constant true
    %false = arith.constant false
    %false_1 = arith.constant false
    %false_2 = arith.constant false
    %true_3 = arith.constant true
    fir.call @_FortranAioEnableHandlers(%26, %true, %false, %false_1, %false_2, %true_3) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %27 = fir.address_of(@_QQclX6E6F6E65) : !fir.ref<!fir.char<1,4>>
    %c4_4 = arith.constant 4 : index
    %28:2 = hlfir.declare %27 typeparams %c4_4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6E6F6E65"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %29 = fir.convert %28#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.ref<i8>
    %30 = fir.convert %c4_4 : (index) -> i64
    %31 = fir.call @_FortranAioSetFile(%26, %29, %30) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    fir.if %31 {
      %384 = fir.address_of(@_QQclX6F6C64) : !fir.ref<!fir.char<1,3>>
      %c3_93 = arith.constant 3 : index
      %385:2 = hlfir.declare %384 typeparams %c3_93 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6F6C64"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
      %386 = fir.convert %385#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
      %387 = fir.convert %c3_93 : (index) -> i64
      %388 = fir.call @_FortranAioSetStatus(%26, %386, %387) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    }
    %32 = fir.convert %11#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
    %33 = fir.convert %c100 : (index) -> i64
    fir.call @_FortranAioGetIoMsg(%26, %32, %33) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
    %34 = fir.call @_FortranAioEndIoStatement(%26) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %34 to %16#0 : !fir.ref<i32>
    fir.call @_QFPtell(%21) fastmath<contract> : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    %c10_i32_5 = arith.constant 10 : i32
    %35 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %36 = fir.convert %35 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c9_i32 = arith.constant 9 : i32
    %37 = fir.call @_FortranAioBeginOpenUnit(%c10_i32_5, %36, %c9_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %38 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %39:2 = hlfir.declare %38 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %40 = fir.convert %39#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %41 = fir.convert %c1 : (index) -> i64
    %42 = fir.call @_FortranAioSetFile(%37, %40, %41) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %43 = fir.call @_FortranAioEndIoStatement(%37) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c11_i32 = arith.constant 11 : i32
    %44 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %45 = fir.convert %44 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c10_i32_6 = arith.constant 10 : i32
    %46 = fir.call @_FortranAioBeginOpenUnit(%c11_i32, %45, %c10_i32_6) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true_7 = arith.constant true
    %false_8 = arith.constant false
    %false_9 = arith.constant false
    %false_10 = arith.constant false
    %true_11 = arith.constant true
    fir.call @_FortranAioEnableHandlers(%46, %true_7, %false_8, %false_9, %false_10, %true_11) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %47 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_12 = arith.constant 1 : index
    %48:2 = hlfir.declare %47 typeparams %c1_12 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %49 = fir.convert %48#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %50 = fir.convert %c1_12 : (index) -> i64
    %51 = fir.call @_FortranAioSetFile(%46, %49, %50) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %52 = fir.convert %11#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
    %53 = fir.convert %c100 : (index) -> i64
    fir.call @_FortranAioGetIoMsg(%46, %52, %53) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
    %54 = fir.call @_FortranAioEndIoStatement(%46) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %54 to %16#0 : !fir.ref<i32>
    fir.call @_QFPtell(%21) fastmath<contract> : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    %55 = fir.address_of(@_QQclX286129) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %56:2 = hlfir.declare %55 typeparams %c3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286129"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %57 = fir.convert %56#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %58 = fir.convert %c3 : (index) -> i64
    %59 = fir.zero_bits !fir.box<none>
    %c10_i32_13 = arith.constant 10 : i32
    %60 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %61 = fir.convert %60 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c11_i32_14 = arith.constant 11 : i32
    %62 = fir.call @_FortranAioBeginExternalFormattedOutput(%57, %58, %59, %c10_i32_13, %61, %c11_i32_14) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %63 = fir.address_of(@_QQclX6162636465) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %64:2 = hlfir.declare %63 typeparams %c5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6162636465"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %65 = fir.convert %64#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %66 = fir.convert %c5 : (index) -> i64
    %67 = fir.call @_FortranAioOutputAscii(%62, %65, %66) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %68 = fir.address_of(@_QQclX6667) : !fir.ref<!fir.char<1,2>>
    %c2_15 = arith.constant 2 : index
    %69:2 = hlfir.declare %68 typeparams %c2_15 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6667"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %70 = fir.convert %69#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %71 = fir.convert %c2_15 : (index) -> i64
    %72 = fir.call @_FortranAioOutputAscii(%62, %70, %71) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %73 = fir.address_of(@_QQclX6C6F7374) : !fir.ref<!fir.char<1,4>>
    %c4_16 = arith.constant 4 : index
    %74:2 = hlfir.declare %73 typeparams %c4_16 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6C6F7374"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %75 = fir.convert %74#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.ref<i8>
    %76 = fir.convert %c4_16 : (index) -> i64
    %77 = fir.call @_FortranAioOutputAscii(%62, %75, %76) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %78 = fir.call @_FortranAioEndIoStatement(%62) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_17 = arith.constant 10 : i32
    %79 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %80 = fir.convert %79 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c12_i32 = arith.constant 12 : i32
    %81 = fir.call @_FortranAioBeginBackspace(%c10_i32_17, %80, %c12_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %82 = fir.call @_FortranAioEndIoStatement(%81) fastmath<contract> : (!fir.ref<i8>) -> i32
    %83 = fir.address_of(@_QQclX28612C327829) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %84:2 = hlfir.declare %83 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28612C327829"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %85 = fir.convert %84#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %86 = fir.convert %c6 : (index) -> i64
    %87 = fir.zero_bits !fir.box<none>
    %c10_i32_18 = arith.constant 10 : i32
    %88 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %89 = fir.convert %88 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c13_i32 = arith.constant 13 : i32
    %90 = fir.call @_FortranAioBeginExternalFormattedOutput(%85, %86, %87, %c10_i32_18, %89, %c13_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %91 = fir.address_of(@_QQclX6E6F) : !fir.ref<!fir.char<1,2>>
    %c2_19 = arith.constant 2 : index
    %92:2 = hlfir.declare %91 typeparams %c2_19 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6E6F"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %93 = fir.convert %92#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %94 = fir.convert %c2_19 : (index) -> i64
    %95 = fir.call @_FortranAioSetAdvance(%90, %93, %94) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %96 = fir.address_of(@_QQclX68) : !fir.ref<!fir.char<1>>
    %c1_20 = arith.constant 1 : index
    %97:2 = hlfir.declare %96 typeparams %c1_20 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX68"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %98 = fir.convert %97#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %99 = fir.convert %c1_20 : (index) -> i64
    %100 = fir.call @_FortranAioOutputAscii(%90, %98, %99) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %101 = fir.call @_FortranAioEndIoStatement(%90) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_21 = arith.constant 10 : i32
    %102 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %103 = fir.convert %102 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c14_i32 = arith.constant 14 : i32
    %104 = fir.call @_FortranAioBeginRewind(%c10_i32_21, %103, %c14_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %105 = fir.call @_FortranAioEndIoStatement(%104) fastmath<contract> : (!fir.ref<i8>) -> i32
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb2
    %106 = fir.load %16#0 : !fir.ref<i32>
    %c-1_i32 = arith.constant -1 : i32
    %107 = arith.cmpi ne, %106, %c-1_i32 : i32
    cf.cond_br %107, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %108 = fir.address_of(@_QQclX28613329) : !fir.ref<!fir.char<1,4>>
    %c4_22 = arith.constant 4 : index
    %109:2 = hlfir.declare %108 typeparams %c4_22 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28613329"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %110 = fir.convert %109#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.ref<i8>
    %111 = fir.convert %c4_22 : (index) -> i64
    %112 = fir.zero_bits !fir.box<none>
    %c10_i32_23 = arith.constant 10 : i32
    %113 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %114 = fir.convert %113 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c16_i32 = arith.constant 16 : i32
    %115 = fir.call @_FortranAioBeginExternalFormattedInput(%110, %111, %112, %c10_i32_23, %114, %c16_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true_24 = arith.constant true
    %false_25 = arith.constant false
    %false_26 = arith.constant false
    %false_27 = arith.constant false
    %false_28 = arith.constant false
    fir.call @_FortranAioEnableHandlers(%115, %true_24, %false_25, %false_26, %false_27, %false_28) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %116 = fir.address_of(@_QQclX6E6F) : !fir.ref<!fir.char<1,2>>
    %c2_29 = arith.constant 2 : index
    %117:2 = hlfir.declare %116 typeparams %c2_29 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6E6F"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %118 = fir.convert %117#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %119 = fir.convert %c2_29 : (index) -> i64
    %120 = fir.call @_FortranAioSetAdvance(%115, %118, %119) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    fir.if %120 {
      fir.if %120 {
        %384 = fir.convert %18#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
        %385 = fir.convert %c12_0 : (index) -> i64
        %386 = fir.call @_FortranAioInputAscii(%115, %384, %385) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
      }
    }
    %121 = fir.call @_FortranAioGetSize(%115) fastmath<contract> : (!fir.ref<i8>) -> i64
    %122 = fir.convert %121 : (i64) -> i32
    fir.store %122 to %9#0 : !fir.ref<i32>
    %123 = fir.call @_FortranAioEndIoStatement(%115) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %123 to %16#0 : !fir.ref<i32>
    %c6_i32 = arith.constant 6 : i32
    %124 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %125 = fir.convert %124 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c17_i32 = arith.constant 17 : i32
    %126 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %125, %c17_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %127 = fir.convert %18#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %128 = fir.convert %c12_0 : (index) -> i64
    %129 = fir.call @_FortranAioOutputAscii(%126, %127, %128) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %130 = fir.load %9#0 : !fir.ref<i32>
    %131 = fir.call @_FortranAioOutputInteger32(%126, %130) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %132 = fir.load %16#0 : !fir.ref<i32>
    %133 = fir.call @_FortranAioOutputInteger32(%126, %132) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %134 = fir.call @_FortranAioEndIoStatement(%126) fastmath<contract> : (!fir.ref<i8>) -> i32
    cf.br ^bb1
  ^bb3:  // pred: ^bb1
    %c10_i32_30 = arith.constant 10 : i32
    %135 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %136 = fir.convert %135 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c19_i32 = arith.constant 19 : i32
    %137 = fir.call @_FortranAioBeginExternalListOutput(%c10_i32_30, %136, %c19_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true_31 = arith.constant true
    %false_32 = arith.constant false
    %false_33 = arith.constant false
    %false_34 = arith.constant false
    %true_35 = arith.constant true
    fir.call @_FortranAioEnableHandlers(%137, %true_31, %false_32, %false_33, %false_34, %true_35) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %c1_i32_36 = arith.constant 1 : i32
    %138 = fir.call @_FortranAioOutputInteger32(%137, %c1_i32_36) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %139 = fir.convert %11#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
    %140 = fir.convert %c100 : (index) -> i64
    fir.call @_FortranAioGetIoMsg(%137, %139, %140) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
    %141 = fir.call @_FortranAioEndIoStatement(%137) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %141 to %16#0 : !fir.ref<i32>
    fir.call @_QFPtell(%21) fastmath<contract> : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    %c10_i32_37 = arith.constant 10 : i32
    %142 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %143 = fir.convert %142 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c20_i32 = arith.constant 20 : i32
    %144 = fir.call @_FortranAioBeginRewind(%c10_i32_37, %143, %c20_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %145 = fir.call @_FortranAioEndIoStatement(%144) fastmath<contract> : (!fir.ref<i8>) -> i32
    %146 = fir.address_of(@_QQclX2D2D2D2D2D2D2D2D2D2D2D2D) : !fir.ref<!fir.char<1,12>>
    %c12_38 = arith.constant 12 : index
    %147:2 = hlfir.declare %146 typeparams %c12_38 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2D2D2D2D2D2D2D2D2D2D2D2D"} : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
    hlfir.assign %147#0 to %18#0 : !fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>
    %148 = fir.address_of(@_QQclX286129) : !fir.ref<!fir.char<1,3>>
    %c3_39 = arith.constant 3 : index
    %149:2 = hlfir.declare %148 typeparams %c3_39 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286129"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %150 = fir.convert %149#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %151 = fir.convert %c3_39 : (index) -> i64
    %152 = fir.zero_bits !fir.box<none>
    %c10_i32_40 = arith.constant 10 : i32
    %153 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %154 = fir.convert %153 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c22_i32 = arith.constant 22 : i32
    %155 = fir.call @_FortranAioBeginExternalFormattedInput(%150, %151, %152, %c10_i32_40, %154, %c22_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true_41 = arith.constant true
    %false_42 = arith.constant false
    %false_43 = arith.constant false
    %false_44 = arith.constant false
    %true_45 = arith.constant true
    fir.call @_FortranAioEnableHandlers(%155, %true_41, %false_42, %false_43, %false_44, %true_45) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %156 = fir.address_of(@_QQclX6E6F) : !fir.ref<!fir.char<1,2>>
    %c2_46 = arith.constant 2 : index
    %157:2 = hlfir.declare %156 typeparams %c2_46 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6E6F"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %158 = fir.convert %157#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %159 = fir.convert %c2_46 : (index) -> i64
    %160 = fir.call @_FortranAioSetPad(%155, %158, %159) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    fir.if %160 {
      %384 = fir.convert %18#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      %385 = fir.convert %c12_0 : (index) -> i64
      %386 = fir.call @_FortranAioInputAscii(%155, %384, %385) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    }
    %161 = fir.convert %11#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
    %162 = fir.convert %c100 : (index) -> i64
    fir.call @_FortranAioGetIoMsg(%155, %161, %162) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
    %163 = fir.call @_FortranAioEndIoStatement(%155) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %163 to %16#0 : !fir.ref<i32>
    fir.call @_QFPtell(%21) fastmath<contract> : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    %c6_i32_47 = arith.constant 6 : i32
    %164 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %165 = fir.convert %164 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c23_i32 = arith.constant 23 : i32
    %166 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_47, %165, %c23_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %167 = fir.convert %18#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %168 = fir.convert %c12_0 : (index) -> i64
    %169 = fir.call @_FortranAioOutputAscii(%166, %167, %168) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %170 = fir.call @_FortranAioEndIoStatement(%166) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_48 = arith.constant 10 : i32
    %171:3 = hlfir.associate %c10_i32_48 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QFPshow(%171#0, %21) fastmath<contract> : (!fir.ref<i32>, !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    hlfir.end_associate %171#1, %171#2 : !fir.ref<i32>, i1
    %172 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %173 = fir.convert %172 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c25_i32 = arith.constant 25 : i32
    %174 = fir.call @_FortranAioBeginOpenNewUnit(%173, %c25_i32) fastmath<contract> : (!fir.ref<i8>, i32) -> !fir.ref<i8>
    %175 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_49 = arith.constant 1 : index
    %176:2 = hlfir.declare %175 typeparams %c1_49 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %177 = fir.convert %176#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %178 = fir.convert %c1_49 : (index) -> i64
    %179 = fir.call @_FortranAioSetFile(%174, %177, %178) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %180 = fir.address_of(@_QQclX756E666F726D6174746564) : !fir.ref<!fir.char<1,11>>
    %c11 = arith.constant 11 : index
    %181:2 = hlfir.declare %180 typeparams %c11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX756E666F726D6174746564"} : (!fir.ref<!fir.char<1,11>>, index) -> (!fir.ref<!fir.char<1,11>>, !fir.ref<!fir.char<1,11>>)
    %182 = fir.convert %181#0 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %183 = fir.convert %c11 : (index) -> i64
    %184 = fir.call @_FortranAioSetForm(%174, %182, %183) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %185 = fir.address_of(@_QQclX6269675F656E6469616E) : !fir.ref<!fir.char<1,10>>
    %c10 = arith.constant 10 : index
    %186:2 = hlfir.declare %185 typeparams %c10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6269675F656E6469616E"} : (!fir.ref<!fir.char<1,10>>, index) -> (!fir.ref<!fir.char<1,10>>, !fir.ref<!fir.char<1,10>>)
    %187 = fir.convert %186#0 : (!fir.ref<!fir.char<1,10>>) -> !fir.ref<i8>
    %188 = fir.convert %c10 : (index) -> i64
    %189 = fir.call @_FortranAioSetConvert(%174, %187, %188) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %c4_i32 = arith.constant 4 : i32
    %190 = fir.call @_FortranAioGetNewUnit(%174, %20#0, %c4_i32) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i32>, i32) -> i1
    %191 = fir.call @_FortranAioEndIoStatement(%174) fastmath<contract> : (!fir.ref<i8>) -> i32
    %192 = fir.load %20#0 : !fir.ref<i32>
    %193 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %194 = fir.convert %193 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c26_i32 = arith.constant 26 : i32
    %195 = fir.call @_FortranAioBeginUnformattedOutput(%192, %194, %c26_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_i32_50 = arith.constant 1 : i32
    fir.store %c1_i32_50 to %1 : !fir.ref<i32>
    %196 = fir.embox %1 : (!fir.ref<i32>) -> !fir.box<i32>
    %197 = fir.convert %196 : (!fir.box<i32>) -> !fir.box<none>
    %198 = fir.call @_FortranAioOutputDescriptor(%195, %197) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c2_i16 = arith.constant 2 : i16
    fir.store %c2_i16 to %0 : !fir.ref<i16>
    %199 = fir.embox %0 : (!fir.ref<i16>) -> !fir.box<i16>
    %200 = fir.convert %199 : (!fir.box<i16>) -> !fir.box<none>
    %201 = fir.call @_FortranAioOutputDescriptor(%195, %200) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %202 = fir.call @_FortranAioEndIoStatement(%195) fastmath<contract> : (!fir.ref<i8>) -> i32
    %203 = fir.load %20#0 : !fir.ref<i32>
    %204 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %205 = fir.convert %204 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c27_i32 = arith.constant 27 : i32
    %206 = fir.call @_FortranAioBeginUnformattedOutput(%203, %205, %c27_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %207 = fir.address_of(@_QQclX7879) : !fir.ref<!fir.char<1,2>>
    %c2_51 = arith.constant 2 : index
    %208:2 = hlfir.declare %207 typeparams %c2_51 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX7879"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %209 = fir.embox %208#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.box<!fir.char<1,2>>
    %210 = fir.convert %209 : (!fir.box<!fir.char<1,2>>) -> !fir.box<none>
    %211 = fir.call @_FortranAioOutputDescriptor(%206, %210) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %212 = fir.call @_FortranAioEndIoStatement(%206) fastmath<contract> : (!fir.ref<i8>) -> i32
    %213 = fir.load %20#0 : !fir.ref<i32>
    %214 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %215 = fir.convert %214 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c28_i32 = arith.constant 28 : i32
    %216 = fir.call @_FortranAioBeginBackspace(%213, %215, %c28_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %217 = fir.call @_FortranAioEndIoStatement(%216) fastmath<contract> : (!fir.ref<i8>) -> i32
    %218 = fir.load %20#0 : !fir.ref<i32>
    %219 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %220 = fir.convert %219 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c29_i32 = arith.constant 29 : i32
    %221 = fir.call @_FortranAioBeginUnformattedInput(%218, %220, %c29_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true_52 = arith.constant true
    %false_53 = arith.constant false
    %false_54 = arith.constant false
    %false_55 = arith.constant false
    %true_56 = arith.constant true
    fir.call @_FortranAioEnableHandlers(%221, %true_52, %false_53, %false_54, %false_55, %true_56) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %222 = fir.shape %c2 : (index) -> !fir.shape<1>
    %223 = fir.embox %14#0(%222) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %224 = fir.convert %223 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %225 = fir.call @_FortranAioInputDescriptor(%221, %224) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %226 = fir.convert %11#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
    %227 = fir.convert %c100 : (index) -> i64
    fir.call @_FortranAioGetIoMsg(%221, %226, %227) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
    %228 = fir.call @_FortranAioEndIoStatement(%221) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %228 to %16#0 : !fir.ref<i32>
    fir.call @_QFPtell(%21) fastmath<contract> : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    fir.call @_QFPshow(%20#0, %21) fastmath<contract> : (!fir.ref<i32>, !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    %c10_i32_57 = arith.constant 10 : i32
    %229 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %230 = fir.convert %229 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c31_i32 = arith.constant 31 : i32
    %231 = fir.call @_FortranAioBeginOpenUnit(%c10_i32_57, %230, %c31_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %232 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_58 = arith.constant 1 : index
    %233:2 = hlfir.declare %232 typeparams %c1_58 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %234 = fir.convert %233#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %235 = fir.convert %c1_58 : (index) -> i64
    %236 = fir.call @_FortranAioSetFile(%231, %234, %235) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %237 = fir.address_of(@_QQclX646972656374) : !fir.ref<!fir.char<1,6>>
    %c6_59 = arith.constant 6 : index
    %238:2 = hlfir.declare %237 typeparams %c6_59 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX646972656374"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %239 = fir.convert %238#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %240 = fir.convert %c6_59 : (index) -> i64
    %241 = fir.call @_FortranAioSetAccess(%231, %239, %240) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %c3_i32 = arith.constant 3 : i32
    %242 = fir.convert %c3_i32 : (i32) -> i64
    %243 = fir.call @_FortranAioSetRecl(%231, %242) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %244 = fir.address_of(@_QQclX666F726D6174746564) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %245:2 = hlfir.declare %244 typeparams %c9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX666F726D6174746564"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %246 = fir.convert %245#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.ref<i8>
    %247 = fir.convert %c9 : (index) -> i64
    %248 = fir.call @_FortranAioSetForm(%231, %246, %247) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %249 = fir.address_of(@_QQclX7574662D38) : !fir.ref<!fir.char<1,5>>
    %c5_60 = arith.constant 5 : index
    %250:2 = hlfir.declare %249 typeparams %c5_60 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX7574662D38"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %251 = fir.convert %250#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %252 = fir.convert %c5_60 : (index) -> i64
    %253 = fir.call @_FortranAioSetEncoding(%231, %251, %252) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %254 = fir.call @_FortranAioEndIoStatement(%231) fastmath<contract> : (!fir.ref<i8>) -> i32
    %255 = fir.address_of(@_QQclX286129) : !fir.ref<!fir.char<1,3>>
    %c3_61 = arith.constant 3 : index
    %256:2 = hlfir.declare %255 typeparams %c3_61 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286129"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %257 = fir.convert %256#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %258 = fir.convert %c3_61 : (index) -> i64
    %259 = fir.zero_bits !fir.box<none>
    %c10_i32_62 = arith.constant 10 : i32
    %260 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %261 = fir.convert %260 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c32_i32 = arith.constant 32 : i32
    %262 = fir.call @_FortranAioBeginExternalFormattedOutput(%257, %258, %259, %c10_i32_62, %261, %c32_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c2_i32 = arith.constant 2 : i32
    %263 = fir.convert %c2_i32 : (i32) -> i64
    %264 = fir.call @_FortranAioSetRec(%262, %263) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %265 = fir.address_of(@_QQcl4XAC200000) : !fir.ref<!fir.char<4>>
    %c1_63 = arith.constant 1 : index
    %266:2 = hlfir.declare %265 typeparams %c1_63 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQcl4XAC200000"} : (!fir.ref<!fir.char<4>>, index) -> (!fir.ref<!fir.char<4>>, !fir.ref<!fir.char<4>>)
    %267 = fir.embox %266#0 : (!fir.ref<!fir.char<4>>) -> !fir.box<!fir.char<4>>
    %268 = fir.convert %267 : (!fir.box<!fir.char<4>>) -> !fir.box<none>
    %269 = fir.call @_FortranAioOutputDescriptor(%262, %268) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %270 = fir.address_of(@_QQclX7A) : !fir.ref<!fir.char<1>>
    %c1_64 = arith.constant 1 : index
    %271:2 = hlfir.declare %270 typeparams %c1_64 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX7A"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %272 = fir.convert %271#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %273 = fir.convert %c1_64 : (index) -> i64
    %274 = fir.call @_FortranAioOutputAscii(%262, %272, %273) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %275 = fir.call @_FortranAioEndIoStatement(%262) fastmath<contract> : (!fir.ref<i8>) -> i32
    %276 = fir.address_of(@_QQclX286129) : !fir.ref<!fir.char<1,3>>
    %c3_65 = arith.constant 3 : index
    %277:2 = hlfir.declare %276 typeparams %c3_65 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286129"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %278 = fir.convert %277#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %279 = fir.convert %c3_65 : (index) -> i64
    %280 = fir.zero_bits !fir.box<none>
    %c10_i32_66 = arith.constant 10 : i32
    %281 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %282 = fir.convert %281 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c33_i32 = arith.constant 33 : i32
    %283 = fir.call @_FortranAioBeginExternalFormattedInput(%278, %279, %280, %c10_i32_66, %282, %c33_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true_67 = arith.constant true
    %false_68 = arith.constant false
    %false_69 = arith.constant false
    %false_70 = arith.constant false
    %true_71 = arith.constant true
    fir.call @_FortranAioEnableHandlers(%283, %true_67, %false_68, %false_69, %false_70, %true_71) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %c9_i32_72 = arith.constant 9 : i32
    %284 = fir.convert %c9_i32_72 : (i32) -> i64
    %285 = fir.call @_FortranAioSetRec(%283, %284) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    fir.if %285 {
      %384 = fir.convert %18#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      %385 = fir.convert %c12_0 : (index) -> i64
      %386 = fir.call @_FortranAioInputAscii(%283, %384, %385) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    }
    %286 = fir.convert %11#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
    %287 = fir.convert %c100 : (index) -> i64
    fir.call @_FortranAioGetIoMsg(%283, %286, %287) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
    %288 = fir.call @_FortranAioEndIoStatement(%283) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %288 to %16#0 : !fir.ref<i32>
    fir.call @_QFPtell(%21) fastmath<contract> : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    %c10_i32_73 = arith.constant 10 : i32
    %289 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %290 = fir.convert %289 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c34_i32 = arith.constant 34 : i32
    %291 = fir.call @_FortranAioBeginInquireUnit(%c10_i32_73, %290, %c34_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_74 = arith.constant 1 : index
    %292 = hlfir.designate %5#0 (%c1_74)  typeparams %c12 : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, index, index) -> !fir.ref<!fir.char<1,12>>
    %c309868070_i64 = arith.constant 309868070 : i64
    %293 = fir.convert %292 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %294 = fir.convert %c12 : (index) -> i64
    %295 = fir.call @_FortranAioInquireCharacter(%291, %c309868070_i64, %293, %294) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64) -> i1
    %c2_75 = arith.constant 2 : index
    %296 = hlfir.designate %5#0 (%c2_75)  typeparams %c12 : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, index, index) -> !fir.ref<!fir.char<1,12>>
    %c685780_i64 = arith.constant 685780 : i64
    %297 = fir.convert %296 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %298 = fir.convert %c12 : (index) -> i64
    %299 = fir.call @_FortranAioInquireCharacter(%291, %c685780_i64, %297, %298) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64) -> i1
    %c3_76 = arith.constant 3 : index
    %300 = hlfir.designate %5#0 (%c3_76)  typeparams %c12 : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, index, index) -> !fir.ref<!fir.char<1,12>>
    %c245000429264_i64 = arith.constant 245000429264 : i64
    %301 = fir.convert %300 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %302 = fir.convert %c12 : (index) -> i64
    %303 = fir.call @_FortranAioInquireCharacter(%291, %c245000429264_i64, %301, %302) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64) -> i1
    %c4_77 = arith.constant 4 : index
    %304 = hlfir.designate %5#0 (%c4_77)  typeparams %c12 : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, index, index) -> !fir.ref<!fir.char<1,12>>
    %c333846898385_i64 = arith.constant 333846898385 : i64
    %305 = fir.convert %304 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %306 = fir.convert %c12 : (index) -> i64
    %307 = fir.call @_FortranAioInquireCharacter(%291, %c333846898385_i64, %305, %306) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64) -> i1
    %c4_78 = arith.constant 4 : index
    %c758535_i64 = arith.constant 758535 : i64
    %308 = fir.convert %9#0 : (!fir.ref<i32>) -> !fir.ref<i64>
    %309 = fir.convert %c4_78 : (index) -> i32
    %310 = fir.call @_FortranAioInquireInteger64(%291, %c758535_i64, %308, %309) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i64>, i32) -> i1
    %311 = fir.call @_FortranAioEndIoStatement(%291) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_79 = arith.constant 6 : i32
    %312 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %313 = fir.convert %312 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c35_i32 = arith.constant 35 : i32
    %314 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_79, %313, %c35_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %315 = fir.shape %c4 : (index) -> !fir.shape<1>
    %316 = fir.embox %5#0(%315) : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, !fir.shape<1>) -> !fir.box<!fir.array<4x!fir.char<1,12>>>
    %317 = fir.convert %316 : (!fir.box<!fir.array<4x!fir.char<1,12>>>) -> !fir.box<none>
    %318 = fir.call @_FortranAioOutputDescriptor(%314, %317) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %319 = fir.load %9#0 : !fir.ref<i32>
    %320 = fir.call @_FortranAioOutputInteger32(%314, %319) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %321 = fir.call @_FortranAioEndIoStatement(%314) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_80 = arith.constant 10 : i32
    %322:3 = hlfir.associate %c10_i32_80 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QFPshow(%322#0, %21) fastmath<contract> : (!fir.ref<i32>, !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    hlfir.end_associate %322#1, %322#2 : !fir.ref<i32>, i1
    %c10_i32_81 = arith.constant 10 : i32
    %323 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %324 = fir.convert %323 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c37_i32 = arith.constant 37 : i32
    %325 = fir.call @_FortranAioBeginOpenUnit(%c10_i32_81, %324, %c37_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %326 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_82 = arith.constant 1 : index
    %327:2 = hlfir.declare %326 typeparams %c1_82 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %328 = fir.convert %327#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %329 = fir.convert %c1_82 : (index) -> i64
    %330 = fir.call @_FortranAioSetFile(%325, %328, %329) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %331 = fir.address_of(@_QQclX73747265616D) : !fir.ref<!fir.char<1,6>>
    %c6_83 = arith.constant 6 : index
    %332:2 = hlfir.declare %331 typeparams %c6_83 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX73747265616D"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %333 = fir.convert %332#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %334 = fir.convert %c6_83 : (index) -> i64
    %335 = fir.call @_FortranAioSetAccess(%325, %333, %334) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %336 = fir.call @_FortranAioEndIoStatement(%325) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_84 = arith.constant 10 : i32
    %337 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %338 = fir.convert %337 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c38_i32 = arith.constant 38 : i32
    %339 = fir.call @_FortranAioBeginUnformattedOutput(%c10_i32_84, %338, %c38_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %340 = fir.address_of(@_QQclX616263646566) : !fir.ref<!fir.char<1,6>>
    %c6_85 = arith.constant 6 : index
    %341:2 = hlfir.declare %340 typeparams %c6_85 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX616263646566"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %342 = fir.embox %341#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %343 = fir.convert %342 : (!fir.box<!fir.char<1,6>>) -> !fir.box<none>
    %344 = fir.call @_FortranAioOutputDescriptor(%339, %343) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %345 = fir.call @_FortranAioEndIoStatement(%339) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_86 = arith.constant 10 : i32
    %346 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %347 = fir.convert %346 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c39_i32 = arith.constant 39 : i32
    %348 = fir.call @_FortranAioBeginUnformattedOutput(%c10_i32_86, %347, %c39_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c3_i32_87 = arith.constant 3 : i32
    %349 = fir.convert %c3_i32_87 : (i32) -> i64
    %350 = fir.call @_FortranAioSetPos(%348, %349) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %351 = fir.address_of(@_QQclX58) : !fir.ref<!fir.char<1>>
    %c1_88 = arith.constant 1 : index
    %352:2 = hlfir.declare %351 typeparams %c1_88 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX58"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %353 = fir.embox %352#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %354 = fir.convert %353 : (!fir.box<!fir.char<1>>) -> !fir.box<none>
    %355 = fir.call @_FortranAioOutputDescriptor(%348, %354) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %356 = fir.call @_FortranAioEndIoStatement(%348) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_89 = arith.constant 10 : i32
    %357 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %358 = fir.convert %357 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c40_i32 = arith.constant 40 : i32
    %359 = fir.call @_FortranAioBeginEndfile(%c10_i32_89, %358, %c40_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %360 = fir.call @_FortranAioEndIoStatement(%359) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_90 = arith.constant 10 : i32
    %361:3 = hlfir.associate %c10_i32_90 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QFPshow(%361#0, %21) fastmath<contract> : (!fir.ref<i32>, !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    hlfir.end_associate %361#1, %361#2 : !fir.ref<i32>, i1
    %362 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_91 = arith.constant 1 : index
    %363:2 = hlfir.declare %362 typeparams %c1_91 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %364 = fir.convert %363#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %365 = fir.convert %c1_91 : (index) -> i64
    %366 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %367 = fir.convert %366 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c42_i32 = arith.constant 42 : i32
    %368 = fir.call @_FortranAioBeginInquireFile(%364, %365, %367, %c42_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c14119423_i64 = arith.constant 14119423 : i64
    %369 = fir.convert %7#0 : (!fir.ref<!fir.logical<4>>) -> !fir.ref<i1>
    %370 = fir.call @_FortranAioInquireLogical(%368, %c14119423_i64, %369) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i1>) -> i1
    %371 = fir.convert %7#0 : (!fir.ref<!fir.logical<4>>) -> !fir.ref<i1>
    %372 = fir.load %371 : !fir.ref<i1>
    %373 = fir.convert %372 : (i1) -> !fir.logical<4>
    fir.store %373 to %7#0 : !fir.ref<!fir.logical<4>>
    %374 = fir.call @_FortranAioEndIoStatement(%368) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_92 = arith.constant 6 : i32
    %375 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %376 = fir.convert %375 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c43_i32 = arith.constant 43 : i32
    %377 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_92, %376, %c43_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %378 = fir.load %7#0 : !fir.ref<!fir.logical<4>>
    %379 = fir.convert %378 : (!fir.logical<4>) -> i1
    %380 = fir.call @_FortranAioOutputLogical(%377, %379) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %381 = fir.load %20#0 : !fir.ref<i32>
    %382 = fir.call @_FortranAioOutputInteger32(%377, %381) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %383 = fir.call @_FortranAioEndIoStatement(%377) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_QFPtell(%arg0: !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>> {fir.host_assoc}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEmessage) : !fir.ref<!fir.char<1,100>>
    %c100 = arith.constant 100 : index
    %2:2 = hlfir.declare %1 typeparams %c100 {uniq_name = "_QFEmessage"} : (!fir.ref<!fir.char<1,100>>, index) -> (!fir.ref<!fir.char<1,100>>, !fir.ref<!fir.char<1,100>>)
    %c0_i32 = arith.constant 0 : i32
    %3 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    %4 = fir.load %3 : !fir.llvm_ptr<!fir.ref<i32>>
    %5:2 = hlfir.declare %4 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEstatus"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1_i32 = arith.constant 1 : i32
    %6 = fir.coordinate_of %arg0, %c1_i32 : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    %7 = fir.load %6 : !fir.llvm_ptr<!fir.ref<i32>>
    %8:2 = hlfir.declare %7 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEgot"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.address_of(@_QQclX2869302C31782C6129) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %10:2 = hlfir.declare %9 typeparams %c9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2869302C31782C6129"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %11 = fir.convert %10#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.ref<i8>
    %12 = fir.convert %c9 : (index) -> i64
    %13 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %14 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %15 = fir.convert %14 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c46_i32 = arith.constant 46 : i32
    %16 = fir.call @_FortranAioBeginExternalFormattedOutput(%11, %12, %13, %c6_i32, %15, %c46_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %17 = fir.load %5#0 : !fir.ref<i32>
    %18 = fir.call @_FortranAioOutputInteger32(%16, %17) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %19 = hlfir.char_trim %2#0 : (!fir.ref<!fir.char<1,100>>) -> !hlfir.expr<!fir.char<1,?>>
    %20 = hlfir.get_length %19 : (!hlfir.expr<!fir.char<1,?>>) -> index
    %21:3 = hlfir.associate %19 typeparams %20 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
    %22 = fir.convert %21#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
    %23 = fir.convert %20 : (index) -> i64
    %24 = fir.call @_FortranAioOutputAscii(%16, %22, %23) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    hlfir.end_associate %21#1, %21#2 : !fir.ref<!fir.char<1,?>>, i1
    hlfir.destroy %19 : !hlfir.expr<!fir.char<1,?>>
    %25 = fir.call @_FortranAioEndIoStatement(%16) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_QFPshow(%arg0: !fir.ref<i32> {fir.bindc_name = "number"}, %arg1: !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>> {fir.host_assoc}) attributes {fir.host_symbol = @_QQmain, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEmessage) : !fir.ref<!fir.char<1,100>>
    %c100 = arith.constant 100 : index
    %2:2 = hlfir.declare %1 typeparams %c100 {uniq_name = "_QFEmessage"} : (!fir.ref<!fir.char<1,100>>, index) -> (!fir.ref<!fir.char<1,100>>, !fir.ref<!fir.char<1,100>>)
    %c0_i32 = arith.constant 0 : i32
    %3 = fir.coordinate_of %arg1, %c0_i32 : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    %4 = fir.load %3 : !fir.llvm_ptr<!fir.ref<i32>>
    %5:2 = hlfir.declare %4 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEstatus"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1_i32 = arith.constant 1 : i32
    %6 = fir.coordinate_of %arg1, %c1_i32 : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>, i32) -> !fir.llvm_ptr<!fir.ref<i32>>
    %7 = fir.load %6 : !fir.llvm_ptr<!fir.ref<i32>>
    %8:2 = hlfir.declare %7 {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFEgot"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c40 = arith.constant 40 : index
    %9 = fir.alloca !fir.array<40xi8> {bindc_name = "bytes", uniq_name = "_QFFshowEbytes"}
    %10 = fir.shape %c40 : (index) -> !fir.shape<1>
    %11:2 = hlfir.declare %9(%10) {uniq_name = "_QFFshowEbytes"} : (!fir.ref<!fir.array<40xi8>>, !fir.shape<1>) -> (!fir.ref<!fir.array<40xi8>>, !fir.ref<!fir.array<40xi8>>)
    %12:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QFFshowEnumber"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.load %12#0 : !fir.ref<i32>
    %14 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %15 = fir.convert %14 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c52_i32 = arith.constant 52 : i32
    %16 = fir.call @_FortranAioBeginClose(%13, %15, %c52_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %17 = fir.call @_FortranAioEndIoStatement(%16) fastmath<contract> : (!fir.ref<i8>) -> i32
    %18 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %19:2 = hlfir.declare %18 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %20 = fir.convert %19#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %21 = fir.convert %c1 : (index) -> i64
    %22 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %23 = fir.convert %22 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c53_i32 = arith.constant 53 : i32
    %24 = fir.call @_FortranAioBeginInquireFile(%20, %21, %23, %c53_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c4 = arith.constant 4 : index
    %c779406_i64 = arith.constant 779406 : i64
    %25 = fir.convert %8#0 : (!fir.ref<i32>) -> !fir.ref<i64>
    %26 = fir.convert %c4 : (index) -> i32
    %27 = fir.call @_FortranAioInquireInteger64(%24, %c779406_i64, %25, %26) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i64>, i32) -> i1
    %28 = fir.call @_FortranAioEndIoStatement(%24) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c12_i32 = arith.constant 12 : i32
    %29 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %30 = fir.convert %29 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c54_i32 = arith.constant 54 : i32
    %31 = fir.call @_FortranAioBeginOpenUnit(%c12_i32, %30, %c54_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %32 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_0 = arith.constant 1 : index
    %33:2 = hlfir.declare %32 typeparams %c1_0 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %34 = fir.convert %33#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %35 = fir.convert %c1_0 : (index) -> i64
    %36 = fir.call @_FortranAioSetFile(%31, %34, %35) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %37 = fir.address_of(@_QQclX73747265616D) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %38:2 = hlfir.declare %37 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX73747265616D"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %39 = fir.convert %38#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %40 = fir.convert %c6 : (index) -> i64
    %41 = fir.call @_FortranAioSetAccess(%31, %39, %40) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %42 = fir.address_of(@_QQclX72656164) : !fir.ref<!fir.char<1,4>>
    %c4_1 = arith.constant 4 : index
    %43:2 = hlfir.declare %42 typeparams %c4_1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX72656164"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %44 = fir.convert %43#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.ref<i8>
    %45 = fir.convert %c4_1 : (index) -> i64
    %46 = fir.call @_FortranAioSetAction(%31, %44, %45) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %47 = fir.call @_FortranAioEndIoStatement(%31) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c12_i32_2 = arith.constant 12 : i32
    %48 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %49 = fir.convert %48 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c55_i32 = arith.constant 55 : i32
    %50 = fir.call @_FortranAioBeginUnformattedInput(%c12_i32_2, %49, %c55_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_3 = arith.constant 1 : index
    %51 = fir.load %8#0 : !fir.ref<i32>
    %52 = fir.convert %51 : (i32) -> i64
    %53 = fir.convert %52 : (i64) -> index
    %c1_4 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %54 = arith.subi %53, %c1_3 : index
    %55 = arith.addi %54, %c1_4 : index
    %56 = arith.divsi %55, %c1_4 : index
    %57 = arith.cmpi sgt, %56, %c0 : index
    %58 = arith.select %57, %56, %c0 : index
    %59 = fir.shape %58 : (index) -> !fir.shape<1>
    %60 = hlfir.designate %11#0 (%c1_3:%53:%c1_4)  shape %59 : (!fir.ref<!fir.array<40xi8>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi8>>
    %61 = fir.convert %60 : (!fir.box<!fir.array<?xi8>>) -> !fir.box<none>
    %62 = fir.call @_FortranAioInputDescriptor(%50, %61) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %63 = fir.call @_FortranAioEndIoStatement(%50) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c12_i32_5 = arith.constant 12 : i32
    %64 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %65 = fir.convert %64 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c56_i32 = arith.constant 56 : i32
    %66 = fir.call @_FortranAioBeginClose(%c12_i32_5, %65, %c56_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %67 = fir.address_of(@_QQclX64656C657465) : !fir.ref<!fir.char<1,6>>
    %c6_6 = arith.constant 6 : index
    %68:2 = hlfir.declare %67 typeparams %c6_6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX64656C657465"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %69 = fir.convert %68#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %70 = fir.convert %c6_6 : (index) -> i64
    %71 = fir.call @_FortranAioSetStatus(%66, %69, %70) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %72 = fir.call @_FortranAioEndIoStatement(%66) fastmath<contract> : (!fir.ref<i8>) -> i32
    %73 = fir.address_of(@_QQclX282A287A332E322929) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %74:2 = hlfir.declare %73 typeparams %c9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX282A287A332E322929"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %75 = fir.convert %74#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.ref<i8>
    %76 = fir.convert %c9 : (index) -> i64
    %77 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %78 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %79 = fir.convert %78 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c57_i32 = arith.constant 57 : i32
    %80 = fir.call @_FortranAioBeginExternalFormattedOutput(%75, %76, %77, %c6_i32, %79, %c57_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_7 = arith.constant 1 : index
    %81 = fir.load %8#0 : !fir.ref<i32>
    %82 = fir.convert %81 : (i32) -> i64
    %83 = fir.convert %82 : (i64) -> index
    %c1_8 = arith.constant 1 : index
    %c0_9 = arith.constant 0 : index
    %84 = arith.subi %83, %c1_7 : index
    %85 = arith.addi %84, %c1_8 : index
    %86 = arith.divsi %85, %c1_8 : index
    %87 = arith.cmpi sgt, %86, %c0_9 : index
    %88 = arith.select %87, %86, %c0_9 : index
    %89 = fir.shape %88 : (index) -> !fir.shape<1>
    %90 = hlfir.designate %11#0 (%c1_7:%83:%c1_8)  shape %89 : (!fir.ref<!fir.array<40xi8>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi8>>
    %91 = fir.convert %90 : (!fir.box<!fir.array<?xi8>>) -> !fir.box<none>
    %92 = fir.call @_FortranAioOutputDescriptor(%80, %91) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %93 = fir.call @_FortranAioEndIoStatement(%80) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEanswers : !fir.array<4x!fir.char<1,12>> {
    %0 = fir.zero_bits !fir.array<4x!fir.char<1,12>>
    fir.has_value %0 : !fir.array<4x!fir.char<1,12>>
  }
  fir.global internal @_QFEmessage : !fir.char<1,100> {
    %0 = fir.zero_bits !fir.char<1,100>
    fir.has_value %0 : !fir.char<1,100>
  }
  func.func private @_FortranAioBeginOpenUnit(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F66696C65732E66393000 constant : !fir.char<1,11> {
    %0 = fir.string_lit "/files.f90\00"(11) : !fir.char<1,11>
    fir.has_value %0 : !fir.char<1,11>
  }
  func.func private @_FortranAioEnableHandlers(!fir.ref<i8>, i1, i1, i1, i1, i1) attributes {fir.io, fir.runtime}
  func.func private @_FortranAioSetFile(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6E6F6E65 constant : !fir.char<1,4> {
    %0 = fir.string_lit "none"(4) : !fir.char<1,4>
    fir.has_value %0 : !fir.char<1,4>
  }
  func.func private @_FortranAioSetStatus(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6F6C64 constant : !fir.char<1,3> {
    %0 = fir.string_lit "old"(3) : !fir.char<1,3>
    fir.has_value %0 : !fir.char<1,3>
  }
  func.func private @_FortranAioGetIoMsg(!fir.ref<i8>, !fir.ref<i8>, i64) attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX61 constant : !fir.char<1> {
    %0 = fir.string_lit "a"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX286129 constant : !fir.char<1,3> {
    %0 = fir.string_lit "(a)"(3) : !fir.char<1,3>
    fir.has_value %0 : !fir.char<1,3>
  }
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6162636465 constant : !fir.char<1,5> {
    %0 = fir.string_lit "abcde"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce @_QQclX6667 constant : !fir.char<1,2> {
    %0 = fir.string_lit "fg"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QQclX6C6F7374 constant : !fir.char<1,4> {
    %0 = fir.string_lit "lost"(4) : !fir.char<1,4>
    fir.has_value %0 : !fir.char<1,4>
  }
  func.func private @_FortranAioBeginBackspace(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28612C327829 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(a,2x)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  func.func private @_FortranAioSetAdvance(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6E6F constant : !fir.char<1,2> {
    %0 = fir.string_lit "no"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QQclX68 constant : !fir.char<1> {
    %0 = fir.string_lit "h"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  func.func private @_FortranAioBeginRewind(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalFormattedInput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28613329 constant : !fir.char<1,4> {
    %0 = fir.string_lit "(a3)"(4) : !fir.char<1,4>
    fir.has_value %0 : !fir.char<1,4>
  }
  func.func private @_FortranAioInputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioGetSize(!fir.ref<i8>) -> i64 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2D2D2D2D2D2D2D2D2D2D2D2D constant : !fir.char<1,12> {
    %0 = fir.string_lit "------------"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  func.func private @_FortranAioSetPad(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginOpenNewUnit(!fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioSetForm(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX756E666F726D6174746564 constant : !fir.char<1,11> {
    %0 = fir.string_lit "unformatted"(11) : !fir.char<1,11>
    fir.has_value %0 : !fir.char<1,11>
  }
  func.func private @_FortranAioSetConvert(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6269675F656E6469616E constant : !fir.char<1,10> {
    %0 = fir.string_lit "big_endian"(10) : !fir.char<1,10>
    fir.has_value %0 : !fir.char<1,10>
  }
  func.func private @_FortranAioGetNewUnit(!fir.ref<i8>, !fir.ref<i32>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginUnformattedOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX7879 constant : !fir.char<1,2> {
    %0 = fir.string_lit "xy"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  func.func private @_FortranAioBeginUnformattedInput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioInputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioSetAccess(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX646972656374 constant : !fir.char<1,6> {
    %0 = fir.string_lit "direct"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  func.func private @_FortranAioSetRecl(!fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX666F726D6174746564 constant : !fir.char<1,9> {
    %0 = fir.string_lit "formatted"(9) : !fir.char<1,9>
    fir.has_value %0 : !fir.char<1,9>
  }
  func.func private @_FortranAioSetEncoding(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX7574662D38 constant : !fir.char<1,5> {
    %0 = fir.string_lit "utf-8"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  func.func private @_FortranAioSetRec(!fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQcl4XAC200000 constant : !fir.char<4> {
    %0 = fir.string_lit dense<8364> : tensor<1xi32>(1) : !fir.char<4>
    fir.has_value %0 : !fir.char<4>
  }
  fir.global linkonce @_QQclX7A constant : !fir.char<1> {
    %0 = fir.string_lit "z"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  func.func private @_FortranAioBeginInquireUnit(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioInquireCharacter(!fir.ref<i8>, i64, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioInquireInteger64(!fir.ref<i8>, i64, !fir.ref<i64>, i32) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX73747265616D constant : !fir.char<1,6> {
    %0 = fir.string_lit "stream"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce @_QQclX616263646566 constant : !fir.char<1,6> {
    %0 = fir.string_lit "abcdef"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  func.func private @_FortranAioSetPos(!fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX58 constant : !fir.char<1> {
    %0 = fir.string_lit "X"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  func.func private @_FortranAioBeginEndfile(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginInquireFile(!fir.ref<i8>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioInquireLogical(!fir.ref<i8>, i64, !fir.ref<i1>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2869302C31782C6129 constant : !fir.char<1,9> {
    %0 = fir.string_lit "(i0,1x,a)"(9) : !fir.char<1,9>
    fir.has_value %0 : !fir.char<1,9>
  }
  func.func private @_FortranAioBeginClose(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioSetAction(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX72656164 constant : !fir.char<1,4> {
    %0 = fir.string_lit "read"(4) : !fir.char<1,4>
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce @_QQclX64656C657465 constant : !fir.char<1,6> {
    %0 = fir.string_lit "delete"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce @_QQclX282A287A332E322929 constant : !fir.char<1,9> {
    %0 = fir.string_lit "(*(z3.2))"(9) : !fir.char<1,9>
    fir.has_value %0 : !fir.char<1,9>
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
