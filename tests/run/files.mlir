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
      %355 = fir.address_of(@_QQclX6F6C64) : !fir.ref<!fir.char<1,3>>
      %c3_82 = arith.constant 3 : index
      %356:2 = hlfir.declare %355 typeparams %c3_82 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6F6C64"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
      %357 = fir.convert %356#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
      %358 = fir.convert %c3_82 : (index) -> i64
      %359 = fir.call @_FortranAioSetStatus(%26, %357, %358) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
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
        %355 = fir.convert %18#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
        %356 = fir.convert %c12_0 : (index) -> i64
        %357 = fir.call @_FortranAioInputAscii(%115, %355, %356) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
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
    %142:3 = hlfir.associate %c10_i32_37 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QFPshow(%142#0, %21) fastmath<contract> : (!fir.ref<i32>, !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    hlfir.end_associate %142#1, %142#2 : !fir.ref<i32>, i1
    %143 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %144 = fir.convert %143 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c21_i32 = arith.constant 21 : i32
    %145 = fir.call @_FortranAioBeginOpenNewUnit(%144, %c21_i32) fastmath<contract> : (!fir.ref<i8>, i32) -> !fir.ref<i8>
    %146 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_38 = arith.constant 1 : index
    %147:2 = hlfir.declare %146 typeparams %c1_38 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %148 = fir.convert %147#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %149 = fir.convert %c1_38 : (index) -> i64
    %150 = fir.call @_FortranAioSetFile(%145, %148, %149) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %151 = fir.address_of(@_QQclX756E666F726D6174746564) : !fir.ref<!fir.char<1,11>>
    %c11 = arith.constant 11 : index
    %152:2 = hlfir.declare %151 typeparams %c11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX756E666F726D6174746564"} : (!fir.ref<!fir.char<1,11>>, index) -> (!fir.ref<!fir.char<1,11>>, !fir.ref<!fir.char<1,11>>)
    %153 = fir.convert %152#0 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %154 = fir.convert %c11 : (index) -> i64
    %155 = fir.call @_FortranAioSetForm(%145, %153, %154) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %156 = fir.address_of(@_QQclX6269675F656E6469616E) : !fir.ref<!fir.char<1,10>>
    %c10 = arith.constant 10 : index
    %157:2 = hlfir.declare %156 typeparams %c10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6269675F656E6469616E"} : (!fir.ref<!fir.char<1,10>>, index) -> (!fir.ref<!fir.char<1,10>>, !fir.ref<!fir.char<1,10>>)
    %158 = fir.convert %157#0 : (!fir.ref<!fir.char<1,10>>) -> !fir.ref<i8>
    %159 = fir.convert %c10 : (index) -> i64
    %160 = fir.call @_FortranAioSetConvert(%145, %158, %159) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %c4_i32 = arith.constant 4 : i32
    %161 = fir.call @_FortranAioGetNewUnit(%145, %20#0, %c4_i32) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i32>, i32) -> i1
    %162 = fir.call @_FortranAioEndIoStatement(%145) fastmath<contract> : (!fir.ref<i8>) -> i32
    %163 = fir.load %20#0 : !fir.ref<i32>
    %164 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %165 = fir.convert %164 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c22_i32 = arith.constant 22 : i32
    %166 = fir.call @_FortranAioBeginUnformattedOutput(%163, %165, %c22_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_i32_39 = arith.constant 1 : i32
    fir.store %c1_i32_39 to %1 : !fir.ref<i32>
    %167 = fir.embox %1 : (!fir.ref<i32>) -> !fir.box<i32>
    %168 = fir.convert %167 : (!fir.box<i32>) -> !fir.box<none>
    %169 = fir.call @_FortranAioOutputDescriptor(%166, %168) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c2_i16 = arith.constant 2 : i16
    fir.store %c2_i16 to %0 : !fir.ref<i16>
    %170 = fir.embox %0 : (!fir.ref<i16>) -> !fir.box<i16>
    %171 = fir.convert %170 : (!fir.box<i16>) -> !fir.box<none>
    %172 = fir.call @_FortranAioOutputDescriptor(%166, %171) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %173 = fir.call @_FortranAioEndIoStatement(%166) fastmath<contract> : (!fir.ref<i8>) -> i32
    %174 = fir.load %20#0 : !fir.ref<i32>
    %175 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %176 = fir.convert %175 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c23_i32 = arith.constant 23 : i32
    %177 = fir.call @_FortranAioBeginUnformattedOutput(%174, %176, %c23_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %178 = fir.address_of(@_QQclX7879) : !fir.ref<!fir.char<1,2>>
    %c2_40 = arith.constant 2 : index
    %179:2 = hlfir.declare %178 typeparams %c2_40 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX7879"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %180 = fir.embox %179#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.box<!fir.char<1,2>>
    %181 = fir.convert %180 : (!fir.box<!fir.char<1,2>>) -> !fir.box<none>
    %182 = fir.call @_FortranAioOutputDescriptor(%177, %181) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %183 = fir.call @_FortranAioEndIoStatement(%177) fastmath<contract> : (!fir.ref<i8>) -> i32
    %184 = fir.load %20#0 : !fir.ref<i32>
    %185 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %186 = fir.convert %185 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c24_i32 = arith.constant 24 : i32
    %187 = fir.call @_FortranAioBeginBackspace(%184, %186, %c24_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %188 = fir.call @_FortranAioEndIoStatement(%187) fastmath<contract> : (!fir.ref<i8>) -> i32
    %189 = fir.load %20#0 : !fir.ref<i32>
    %190 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %191 = fir.convert %190 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c25_i32 = arith.constant 25 : i32
    %192 = fir.call @_FortranAioBeginUnformattedInput(%189, %191, %c25_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true_41 = arith.constant true
    %false_42 = arith.constant false
    %false_43 = arith.constant false
    %false_44 = arith.constant false
    %true_45 = arith.constant true
    fir.call @_FortranAioEnableHandlers(%192, %true_41, %false_42, %false_43, %false_44, %true_45) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %193 = fir.shape %c2 : (index) -> !fir.shape<1>
    %194 = fir.embox %14#0(%193) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %195 = fir.convert %194 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %196 = fir.call @_FortranAioInputDescriptor(%192, %195) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %197 = fir.convert %11#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
    %198 = fir.convert %c100 : (index) -> i64
    fir.call @_FortranAioGetIoMsg(%192, %197, %198) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
    %199 = fir.call @_FortranAioEndIoStatement(%192) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %199 to %16#0 : !fir.ref<i32>
    fir.call @_QFPtell(%21) fastmath<contract> : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    fir.call @_QFPshow(%20#0, %21) fastmath<contract> : (!fir.ref<i32>, !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    %c10_i32_46 = arith.constant 10 : i32
    %200 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %201 = fir.convert %200 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c27_i32 = arith.constant 27 : i32
    %202 = fir.call @_FortranAioBeginOpenUnit(%c10_i32_46, %201, %c27_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %203 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_47 = arith.constant 1 : index
    %204:2 = hlfir.declare %203 typeparams %c1_47 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %205 = fir.convert %204#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %206 = fir.convert %c1_47 : (index) -> i64
    %207 = fir.call @_FortranAioSetFile(%202, %205, %206) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %208 = fir.address_of(@_QQclX646972656374) : !fir.ref<!fir.char<1,6>>
    %c6_48 = arith.constant 6 : index
    %209:2 = hlfir.declare %208 typeparams %c6_48 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX646972656374"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %210 = fir.convert %209#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %211 = fir.convert %c6_48 : (index) -> i64
    %212 = fir.call @_FortranAioSetAccess(%202, %210, %211) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %c3_i32 = arith.constant 3 : i32
    %213 = fir.convert %c3_i32 : (i32) -> i64
    %214 = fir.call @_FortranAioSetRecl(%202, %213) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %215 = fir.address_of(@_QQclX666F726D6174746564) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %216:2 = hlfir.declare %215 typeparams %c9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX666F726D6174746564"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %217 = fir.convert %216#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.ref<i8>
    %218 = fir.convert %c9 : (index) -> i64
    %219 = fir.call @_FortranAioSetForm(%202, %217, %218) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %220 = fir.address_of(@_QQclX7574662D38) : !fir.ref<!fir.char<1,5>>
    %c5_49 = arith.constant 5 : index
    %221:2 = hlfir.declare %220 typeparams %c5_49 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX7574662D38"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %222 = fir.convert %221#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %223 = fir.convert %c5_49 : (index) -> i64
    %224 = fir.call @_FortranAioSetEncoding(%202, %222, %223) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %225 = fir.call @_FortranAioEndIoStatement(%202) fastmath<contract> : (!fir.ref<i8>) -> i32
    %226 = fir.address_of(@_QQclX286129) : !fir.ref<!fir.char<1,3>>
    %c3_50 = arith.constant 3 : index
    %227:2 = hlfir.declare %226 typeparams %c3_50 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286129"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %228 = fir.convert %227#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %229 = fir.convert %c3_50 : (index) -> i64
    %230 = fir.zero_bits !fir.box<none>
    %c10_i32_51 = arith.constant 10 : i32
    %231 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %232 = fir.convert %231 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c28_i32 = arith.constant 28 : i32
    %233 = fir.call @_FortranAioBeginExternalFormattedOutput(%228, %229, %230, %c10_i32_51, %232, %c28_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c2_i32 = arith.constant 2 : i32
    %234 = fir.convert %c2_i32 : (i32) -> i64
    %235 = fir.call @_FortranAioSetRec(%233, %234) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %236 = fir.address_of(@_QQcl4XAC200000) : !fir.ref<!fir.char<4>>
    %c1_52 = arith.constant 1 : index
    %237:2 = hlfir.declare %236 typeparams %c1_52 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQcl4XAC200000"} : (!fir.ref<!fir.char<4>>, index) -> (!fir.ref<!fir.char<4>>, !fir.ref<!fir.char<4>>)
    %238 = fir.embox %237#0 : (!fir.ref<!fir.char<4>>) -> !fir.box<!fir.char<4>>
    %239 = fir.convert %238 : (!fir.box<!fir.char<4>>) -> !fir.box<none>
    %240 = fir.call @_FortranAioOutputDescriptor(%233, %239) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %241 = fir.address_of(@_QQclX7A) : !fir.ref<!fir.char<1>>
    %c1_53 = arith.constant 1 : index
    %242:2 = hlfir.declare %241 typeparams %c1_53 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX7A"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %243 = fir.convert %242#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %244 = fir.convert %c1_53 : (index) -> i64
    %245 = fir.call @_FortranAioOutputAscii(%233, %243, %244) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %246 = fir.call @_FortranAioEndIoStatement(%233) fastmath<contract> : (!fir.ref<i8>) -> i32
    %247 = fir.address_of(@_QQclX286129) : !fir.ref<!fir.char<1,3>>
    %c3_54 = arith.constant 3 : index
    %248:2 = hlfir.declare %247 typeparams %c3_54 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286129"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %249 = fir.convert %248#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %250 = fir.convert %c3_54 : (index) -> i64
    %251 = fir.zero_bits !fir.box<none>
    %c10_i32_55 = arith.constant 10 : i32
    %252 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %253 = fir.convert %252 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c29_i32 = arith.constant 29 : i32
    %254 = fir.call @_FortranAioBeginExternalFormattedInput(%249, %250, %251, %c10_i32_55, %253, %c29_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true_56 = arith.constant true
    %false_57 = arith.constant false
    %false_58 = arith.constant false
    %false_59 = arith.constant false
    %true_60 = arith.constant true
    fir.call @_FortranAioEnableHandlers(%254, %true_56, %false_57, %false_58, %false_59, %true_60) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %c9_i32_61 = arith.constant 9 : i32
    %255 = fir.convert %c9_i32_61 : (i32) -> i64
    %256 = fir.call @_FortranAioSetRec(%254, %255) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    fir.if %256 {
      %355 = fir.convert %18#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      %356 = fir.convert %c12_0 : (index) -> i64
      %357 = fir.call @_FortranAioInputAscii(%254, %355, %356) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    }
    %257 = fir.convert %11#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
    %258 = fir.convert %c100 : (index) -> i64
    fir.call @_FortranAioGetIoMsg(%254, %257, %258) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
    %259 = fir.call @_FortranAioEndIoStatement(%254) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %259 to %16#0 : !fir.ref<i32>
    fir.call @_QFPtell(%21) fastmath<contract> : (!fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    %c10_i32_62 = arith.constant 10 : i32
    %260 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %261 = fir.convert %260 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c30_i32 = arith.constant 30 : i32
    %262 = fir.call @_FortranAioBeginInquireUnit(%c10_i32_62, %261, %c30_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_63 = arith.constant 1 : index
    %263 = hlfir.designate %5#0 (%c1_63)  typeparams %c12 : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, index, index) -> !fir.ref<!fir.char<1,12>>
    %c309868070_i64 = arith.constant 309868070 : i64
    %264 = fir.convert %263 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %265 = fir.convert %c12 : (index) -> i64
    %266 = fir.call @_FortranAioInquireCharacter(%262, %c309868070_i64, %264, %265) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64) -> i1
    %c2_64 = arith.constant 2 : index
    %267 = hlfir.designate %5#0 (%c2_64)  typeparams %c12 : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, index, index) -> !fir.ref<!fir.char<1,12>>
    %c685780_i64 = arith.constant 685780 : i64
    %268 = fir.convert %267 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %269 = fir.convert %c12 : (index) -> i64
    %270 = fir.call @_FortranAioInquireCharacter(%262, %c685780_i64, %268, %269) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64) -> i1
    %c3_65 = arith.constant 3 : index
    %271 = hlfir.designate %5#0 (%c3_65)  typeparams %c12 : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, index, index) -> !fir.ref<!fir.char<1,12>>
    %c245000429264_i64 = arith.constant 245000429264 : i64
    %272 = fir.convert %271 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %273 = fir.convert %c12 : (index) -> i64
    %274 = fir.call @_FortranAioInquireCharacter(%262, %c245000429264_i64, %272, %273) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64) -> i1
    %c4_66 = arith.constant 4 : index
    %275 = hlfir.designate %5#0 (%c4_66)  typeparams %c12 : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, index, index) -> !fir.ref<!fir.char<1,12>>
    %c333846898385_i64 = arith.constant 333846898385 : i64
    %276 = fir.convert %275 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %277 = fir.convert %c12 : (index) -> i64
    %278 = fir.call @_FortranAioInquireCharacter(%262, %c333846898385_i64, %276, %277) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64) -> i1
    %c4_67 = arith.constant 4 : index
    %c758535_i64 = arith.constant 758535 : i64
    %279 = fir.convert %9#0 : (!fir.ref<i32>) -> !fir.ref<i64>
    %280 = fir.convert %c4_67 : (index) -> i32
    %281 = fir.call @_FortranAioInquireInteger64(%262, %c758535_i64, %279, %280) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i64>, i32) -> i1
    %282 = fir.call @_FortranAioEndIoStatement(%262) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_68 = arith.constant 6 : i32
    %283 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %284 = fir.convert %283 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c31_i32 = arith.constant 31 : i32
    %285 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_68, %284, %c31_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %286 = fir.shape %c4 : (index) -> !fir.shape<1>
    %287 = fir.embox %5#0(%286) : (!fir.ref<!fir.array<4x!fir.char<1,12>>>, !fir.shape<1>) -> !fir.box<!fir.array<4x!fir.char<1,12>>>
    %288 = fir.convert %287 : (!fir.box<!fir.array<4x!fir.char<1,12>>>) -> !fir.box<none>
    %289 = fir.call @_FortranAioOutputDescriptor(%285, %288) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %290 = fir.load %9#0 : !fir.ref<i32>
    %291 = fir.call @_FortranAioOutputInteger32(%285, %290) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %292 = fir.call @_FortranAioEndIoStatement(%285) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_69 = arith.constant 10 : i32
    %293:3 = hlfir.associate %c10_i32_69 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QFPshow(%293#0, %21) fastmath<contract> : (!fir.ref<i32>, !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    hlfir.end_associate %293#1, %293#2 : !fir.ref<i32>, i1
    %c10_i32_70 = arith.constant 10 : i32
    %294 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %295 = fir.convert %294 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c33_i32 = arith.constant 33 : i32
    %296 = fir.call @_FortranAioBeginOpenUnit(%c10_i32_70, %295, %c33_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %297 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_71 = arith.constant 1 : index
    %298:2 = hlfir.declare %297 typeparams %c1_71 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %299 = fir.convert %298#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %300 = fir.convert %c1_71 : (index) -> i64
    %301 = fir.call @_FortranAioSetFile(%296, %299, %300) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %302 = fir.address_of(@_QQclX73747265616D) : !fir.ref<!fir.char<1,6>>
    %c6_72 = arith.constant 6 : index
    %303:2 = hlfir.declare %302 typeparams %c6_72 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX73747265616D"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %304 = fir.convert %303#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %305 = fir.convert %c6_72 : (index) -> i64
    %306 = fir.call @_FortranAioSetAccess(%296, %304, %305) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %307 = fir.call @_FortranAioEndIoStatement(%296) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_73 = arith.constant 10 : i32
    %308 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %309 = fir.convert %308 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c34_i32 = arith.constant 34 : i32
    %310 = fir.call @_FortranAioBeginUnformattedOutput(%c10_i32_73, %309, %c34_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %311 = fir.address_of(@_QQclX616263646566) : !fir.ref<!fir.char<1,6>>
    %c6_74 = arith.constant 6 : index
    %312:2 = hlfir.declare %311 typeparams %c6_74 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX616263646566"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %313 = fir.embox %312#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %314 = fir.convert %313 : (!fir.box<!fir.char<1,6>>) -> !fir.box<none>
    %315 = fir.call @_FortranAioOutputDescriptor(%310, %314) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %316 = fir.call @_FortranAioEndIoStatement(%310) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_75 = arith.constant 10 : i32
    %317 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %318 = fir.convert %317 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c35_i32 = arith.constant 35 : i32
    %319 = fir.call @_FortranAioBeginUnformattedOutput(%c10_i32_75, %318, %c35_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c3_i32_76 = arith.constant 3 : i32
    %320 = fir.convert %c3_i32_76 : (i32) -> i64
    %321 = fir.call @_FortranAioSetPos(%319, %320) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %322 = fir.address_of(@_QQclX58) : !fir.ref<!fir.char<1>>
    %c1_77 = arith.constant 1 : index
    %323:2 = hlfir.declare %322 typeparams %c1_77 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX58"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %324 = fir.embox %323#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %325 = fir.convert %324 : (!fir.box<!fir.char<1>>) -> !fir.box<none>
    %326 = fir.call @_FortranAioOutputDescriptor(%319, %325) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %327 = fir.call @_FortranAioEndIoStatement(%319) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_78 = arith.constant 10 : i32
    %328 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %329 = fir.convert %328 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c36_i32 = arith.constant 36 : i32
    %330 = fir.call @_FortranAioBeginEndfile(%c10_i32_78, %329, %c36_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %331 = fir.call @_FortranAioEndIoStatement(%330) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c10_i32_79 = arith.constant 10 : i32
    %332:3 = hlfir.associate %c10_i32_79 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QFPshow(%332#0, %21) fastmath<contract> : (!fir.ref<i32>, !fir.ref<tuple<!fir.ref<i32>, !fir.ref<i32>>>) -> ()
    hlfir.end_associate %332#1, %332#2 : !fir.ref<i32>, i1
    %333 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_80 = arith.constant 1 : index
    %334:2 = hlfir.declare %333 typeparams %c1_80 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %335 = fir.convert %334#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %336 = fir.convert %c1_80 : (index) -> i64
    %337 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %338 = fir.convert %337 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c38_i32 = arith.constant 38 : i32
    %339 = fir.call @_FortranAioBeginInquireFile(%335, %336, %338, %c38_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c14119423_i64 = arith.constant 14119423 : i64
    %340 = fir.convert %7#0 : (!fir.ref<!fir.logical<4>>) -> !fir.ref<i1>
    %341 = fir.call @_FortranAioInquireLogical(%339, %c14119423_i64, %340) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i1>) -> i1
    %342 = fir.convert %7#0 : (!fir.ref<!fir.logical<4>>) -> !fir.ref<i1>
    %343 = fir.load %342 : !fir.ref<i1>
    %344 = fir.convert %343 : (i1) -> !fir.logical<4>
    fir.store %344 to %7#0 : !fir.ref<!fir.logical<4>>
    %345 = fir.call @_FortranAioEndIoStatement(%339) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_81 = arith.constant 6 : i32
    %346 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %347 = fir.convert %346 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c39_i32 = arith.constant 39 : i32
    %348 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_81, %347, %c39_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %349 = fir.load %7#0 : !fir.ref<!fir.logical<4>>
    %350 = fir.convert %349 : (!fir.logical<4>) -> i1
    %351 = fir.call @_FortranAioOutputLogical(%348, %350) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %352 = fir.load %20#0 : !fir.ref<i32>
    %353 = fir.call @_FortranAioOutputInteger32(%348, %352) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %354 = fir.call @_FortranAioEndIoStatement(%348) fastmath<contract> : (!fir.ref<i8>) -> i32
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
    %c42_i32 = arith.constant 42 : i32
    %16 = fir.call @_FortranAioBeginExternalFormattedOutput(%11, %12, %13, %c6_i32, %15, %c42_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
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
    %c48_i32 = arith.constant 48 : i32
    %16 = fir.call @_FortranAioBeginClose(%13, %15, %c48_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %17 = fir.call @_FortranAioEndIoStatement(%16) fastmath<contract> : (!fir.ref<i8>) -> i32
    %18 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %19:2 = hlfir.declare %18 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %20 = fir.convert %19#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %21 = fir.convert %c1 : (index) -> i64
    %22 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %23 = fir.convert %22 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c49_i32 = arith.constant 49 : i32
    %24 = fir.call @_FortranAioBeginInquireFile(%20, %21, %23, %c49_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c4 = arith.constant 4 : index
    %c779406_i64 = arith.constant 779406 : i64
    %25 = fir.convert %8#0 : (!fir.ref<i32>) -> !fir.ref<i64>
    %26 = fir.convert %c4 : (index) -> i32
    %27 = fir.call @_FortranAioInquireInteger64(%24, %c779406_i64, %25, %26) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i64>, i32) -> i1
    %28 = fir.call @_FortranAioEndIoStatement(%24) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c12_i32 = arith.constant 12 : i32
    %29 = fir.address_of(@_QQclX2F66696C65732E66393000) : !fir.ref<!fir.char<1,11>>
    %30 = fir.convert %29 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %c50_i32 = arith.constant 50 : i32
    %31 = fir.call @_FortranAioBeginOpenUnit(%c12_i32, %30, %c50_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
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
    %c51_i32 = arith.constant 51 : i32
    %50 = fir.call @_FortranAioBeginUnformattedInput(%c12_i32_2, %49, %c51_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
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
    %c52_i32 = arith.constant 52 : i32
    %66 = fir.call @_FortranAioBeginClose(%c12_i32_5, %65, %c52_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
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
    %c53_i32 = arith.constant 53 : i32
    %80 = fir.call @_FortranAioBeginExternalFormattedOutput(%75, %76, %77, %c6_i32, %79, %c53_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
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
