module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "COPY_LINES"} {
    %0 = fir.alloca i32
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.alloca i32 {bindc_name = "count", uniq_name = "_QFEcount"}
    %3:2 = hlfir.declare %2 {uniq_name = "_QFEcount"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %5:2 = hlfir.declare %4 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %6 = fir.address_of(@_QFEline) : !fir.ref<!fir.char<1,40>>
    %c40 = arith.constant 40 : index
    %7:2 = hlfir.declare %6 typeparams %c40 {uniq_name = "_QFEline"} : (!fir.ref<!fir.char<1,40>>, index) -> (!fir.ref<!fir.char<1,40>>, !fir.ref<!fir.char<1,40>>)
    %8 = fir.address_of(@_QFEnames) : !fir.ref<!fir.array<4x!fir.char<1,14>>>
    %c14 = arith.constant 14 : index
    %c4 = arith.constant 4 : index
    %9 = fir.shape %c4 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) typeparams %c14 {uniq_name = "_QFEnames"} : (!fir.ref<!fir.array<4x!fir.char<1,14>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<4x!fir.char<1,14>>>, !fir.ref<!fir.array<4x!fir.char<1,14>>>)
    %11 = fir.alloca i32 {bindc_name = "status", uniq_name = "_QFEstatus"}
    %12:2 = hlfir.declare %11 {uniq_name = "_QFEstatus"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.alloca i32 {bindc_name = "unit", uniq_name = "_QFEunit"}
    %14:2 = hlfir.declare %13 {uniq_name = "_QFEunit"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c0_i32 = arith.constant 0 : i32
    hlfir.assign %c0_i32 to %3#0 : i32, !fir.ref<i32>
    %c10_i32 = arith.constant 10 : i32
    %15 = fir.address_of(@_QQclX2F636F70795F6C696E65732E66393000) : !fir.ref<!fir.char<1,16>>
    %16 = fir.convert %15 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c8_i32 = arith.constant 8 : i32
    %17 = fir.call @_FortranAioBeginOpenUnit(%c10_i32, %16, %c8_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true = arith.constant true
    %false = arith.constant false
    %false_0 = arith.constant false
    %false_1 = arith.constant false
    %false_2 = arith.constant false
    fir.call @_FortranAioEnableHandlers(%17, %true, %false, %false_0, %false_1, %false_2) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %18 = fir.address_of(@_QQclX646174612F696E2E747874) : !fir.ref<!fir.char<1,11>>
    %c11 = arith.constant 11 : index
    %19:2 = hlfir.declare %18 typeparams %c11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX646174612F696E2E747874"} : (!fir.ref<!fir.char<1,11>>, index) -> (!fir.ref<!fir.char<1,11>>, !fir.ref<!fir.char<1,11>>)
    %20 = fir.convert %19#0 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8>
    %21 = fir.convert %c11 : (index) -> i64
    %22 = fir.call @_FortranAioSetFile(%17, %20, %21) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    fir.if %22 {
      %92 = fir.address_of(@_QQclX6F6C64) : !fir.ref<!fir.char<1,3>>
      %c3_21 = arith.constant 3 : index
      %93:2 = hlfir.declare %92 typeparams %c3_21 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6F6C64"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
      %94 = fir.convert %93#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
      %95 = fir.convert %c3_21 : (index) -> i64
      %96 = fir.call @_FortranAioSetStatus(%17, %94, %95) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    }
    %23 = fir.call @_FortranAioEndIoStatement(%17) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %23 to %12#0 : !fir.ref<i32>
    %24 = fir.address_of(@_QQclX28693029) : !fir.ref<!fir.char<1,4>>
    %c4_3 = arith.constant 4 : index
    %25:2 = hlfir.declare %24 typeparams %c4_3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28693029"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %26 = fir.convert %25#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.ref<i8>
    %27 = fir.convert %c4_3 : (index) -> i64
    %28 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %29 = fir.address_of(@_QQclX2F636F70795F6C696E65732E66393000) : !fir.ref<!fir.char<1,16>>
    %30 = fir.convert %29 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c9_i32 = arith.constant 9 : i32
    %31 = fir.call @_FortranAioBeginExternalFormattedOutput(%26, %27, %28, %c6_i32, %30, %c9_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %32 = fir.load %12#0 : !fir.ref<i32>
    %33 = fir.call @_FortranAioOutputInteger32(%31, %32) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %34 = fir.call @_FortranAioEndIoStatement(%31) fastmath<contract> : (!fir.ref<i8>) -> i32
    %35 = fir.load %12#0 : !fir.ref<i32>
    %c0_i32_4 = arith.constant 0 : i32
    %36 = arith.cmpi ne, %35, %c0_i32_4 : i32
    cf.cond_br %36, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_i32_5 = arith.constant 0 : i32
    %false_6 = arith.constant false
    %false_7 = arith.constant false
    fir.call @_FortranAStopStatement(%c0_i32_5, %false_6, %false_7) fastmath<contract> : (i32, i1, i1) -> ()
    fir.unreachable
  ^bb2:  // pred: ^bb0
    %c1_i32 = arith.constant 1 : i32
    %37 = fir.convert %c1_i32 : (i32) -> index
    %c4_i64 = arith.constant 4 : i64
    %38 = fir.convert %c4_i64 : (i64) -> i32
    %39 = fir.convert %38 : (i32) -> index
    %c1 = arith.constant 1 : index
    %40 = fir.convert %37 : (index) -> i32
    %41 = fir.do_loop %arg0 = %37 to %39 step %c1 iter_args(%arg1 = %40) -> (i32) {
      fir.store %arg1 to %5#0 : !fir.ref<i32>
      %c20_i32 = arith.constant 20 : i32
      %92 = fir.load %5#0 : !fir.ref<i32>
      %93 = arith.addi %c20_i32, %92 : i32
      %94 = fir.address_of(@_QQclX2F636F70795F6C696E65732E66393000) : !fir.ref<!fir.char<1,16>>
      %95 = fir.convert %94 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      %c12_i32 = arith.constant 12 : i32
      %96 = fir.call @_FortranAioBeginOpenUnit(%93, %95, %c12_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %97 = fir.load %5#0 : !fir.ref<i32>
      %98 = fir.convert %97 : (i32) -> i64
      %99 = hlfir.designate %10#0 (%98)  typeparams %c14 : (!fir.ref<!fir.array<4x!fir.char<1,14>>>, i64, index) -> !fir.ref<!fir.char<1,14>>
      %100 = fir.convert %99 : (!fir.ref<!fir.char<1,14>>) -> !fir.ref<i8>
      %101 = fir.convert %c14 : (index) -> i64
      %102 = fir.call @_FortranAioSetFile(%96, %100, %101) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
      %103 = fir.call @_FortranAioEndIoStatement(%96) fastmath<contract> : (!fir.ref<i8>) -> i32
      %104 = fir.convert %c1 : (index) -> i32
      %105 = fir.load %5#0 : !fir.ref<i32>
      %106 = arith.addi %105, %104 overflow<nsw> : i32
      fir.result %106 : i32
    }
    fir.store %41 to %5#0 : !fir.ref<i32>
    %c5_i32 = arith.constant 5 : i32
    %c10_i32_8 = arith.constant 10 : i32
    %c5_i32_9 = arith.constant 5 : i32
    %42 = arith.subi %c10_i32_8, %c5_i32 : i32
    %43 = arith.addi %42, %c5_i32_9 : i32
    %44 = arith.divsi %43, %c5_i32_9 : i32
    fir.store %44 to %0 : !fir.ref<i32>
    fir.store %c5_i32 to %14#0 : !fir.ref<i32>
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb8
    %45 = fir.load %0 : !fir.ref<i32>
    %c0_i32_10 = arith.constant 0 : i32
    %46 = arith.cmpi sgt, %45, %c0_i32_10 : i32
    cf.cond_br %46, ^bb4, ^bb9
  ^bb4:  // 2 preds: ^bb3, ^bb5
    %47 = fir.address_of(@_QQclX286129) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %48:2 = hlfir.declare %47 typeparams %c3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX286129"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %49 = fir.convert %48#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.ref<i8>
    %50 = fir.convert %c3 : (index) -> i64
    %51 = fir.zero_bits !fir.box<none>
    %52 = fir.load %14#0 : !fir.ref<i32>
    %53 = fir.address_of(@_QQclX2F636F70795F6C696E65732E66393000) : !fir.ref<!fir.char<1,16>>
    %54 = fir.convert %53 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c16_i32 = arith.constant 16 : i32
    %55 = fir.call @_FortranAioBeginExternalFormattedInput(%49, %50, %51, %52, %54, %c16_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true_11 = arith.constant true
    %false_12 = arith.constant false
    %false_13 = arith.constant false
    %false_14 = arith.constant false
    %false_15 = arith.constant false
    fir.call @_FortranAioEnableHandlers(%55, %true_11, %false_12, %false_13, %false_14, %false_15) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %56 = fir.convert %7#0 : (!fir.ref<!fir.char<1,40>>) -> !fir.ref<i8>
    %57 = fir.convert %c40 : (index) -> i64
    %58 = fir.call @_FortranAioInputAscii(%55, %56, %57) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %59 = fir.call @_FortranAioEndIoStatement(%55) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %59 to %12#0 : !fir.ref<i32>
    %60 = fir.load %12#0 : !fir.ref<i32>
    %c0_i32_16 = arith.constant 0 : i32
    %61 = arith.cmpi ne, %60, %c0_i32_16 : i32
    cf.cond_br %61, ^bb6, ^bb7
  ^bb5:  // pred: ^bb7
    cf.br ^bb4
  ^bb6:  // pred: ^bb4
    cf.br ^bb8
  ^bb7:  // pred: ^bb4
    %62 = fir.load %3#0 : !fir.ref<i32>
    %c1_i32_17 = arith.constant 1 : i32
    %63 = arith.addi %62, %c1_i32_17 : i32
    hlfir.assign %63 to %3#0 : i32, !fir.ref<i32>
    %64 = fir.address_of(@_QQclX2869302C31782C6129) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %65:2 = hlfir.declare %64 typeparams %c9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2869302C31782C6129"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %66 = fir.convert %65#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.ref<i8>
    %67 = fir.convert %c9 : (index) -> i64
    %68 = fir.zero_bits !fir.box<none>
    %c21_i32 = arith.constant 21 : i32
    %69 = fir.address_of(@_QQclX2F636F70795F6C696E65732E66393000) : !fir.ref<!fir.char<1,16>>
    %70 = fir.convert %69 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c19_i32 = arith.constant 19 : i32
    %71 = fir.call @_FortranAioBeginExternalFormattedOutput(%66, %67, %68, %c21_i32, %70, %c19_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %72 = fir.load %3#0 : !fir.ref<i32>
    %73 = fir.call @_FortranAioOutputInteger32(%71, %72) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %74 = hlfir.char_trim %7#0 : (!fir.ref<!fir.char<1,40>>) -> !hlfir.expr<!fir.char<1,?>>
    %75 = hlfir.get_length %74 : (!hlfir.expr<!fir.char<1,?>>) -> index
    %76:3 = hlfir.associate %74 typeparams %75 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
    %77 = fir.convert %76#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
    %78 = fir.convert %75 : (index) -> i64
    %79 = fir.call @_FortranAioOutputAscii(%71, %77, %78) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    hlfir.end_associate %76#1, %76#2 : !fir.ref<!fir.char<1,?>>, i1
    hlfir.destroy %74 : !hlfir.expr<!fir.char<1,?>>
    %80 = fir.call @_FortranAioEndIoStatement(%71) fastmath<contract> : (!fir.ref<i8>) -> i32
    cf.br ^bb5
  ^bb8:  // pred: ^bb6
    %81 = fir.load %0 : !fir.ref<i32>
    %c1_i32_18 = arith.constant 1 : i32
    %82 = arith.subi %81, %c1_i32_18 : i32
    fir.store %82 to %0 : !fir.ref<i32>
    %83 = fir.load %14#0 : !fir.ref<i32>
    %c5_i32_19 = arith.constant 5 : i32
    %84 = arith.addi %83, %c5_i32_19 overflow<nsw> : i32
    fir.store %84 to %14#0 : !fir.ref<i32>
    cf.br ^bb3
  ^bb9:  // pred: ^bb3
    %c10_i32_20 = arith.constant 10 : i32
    %85 = fir.address_of(@_QQclX2F636F70795F6C696E65732E66393000) : !fir.ref<!fir.char<1,16>>
    %86 = fir.convert %85 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c22_i32 = arith.constant 22 : i32
    %87 = fir.call @_FortranAioBeginExternalListInput(%c10_i32_20, %86, %c22_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %88 = fir.convert %7#0 : (!fir.ref<!fir.char<1,40>>) -> !fir.ref<i8>
    %89 = fir.convert %c40 : (index) -> i64
    %90 = fir.call @_FortranAioInputAscii(%87, %88, %89) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %91 = fir.call @_FortranAioEndIoStatement(%87) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEline : !fir.char<1,40> {
    %0 = fir.zero_bits !fir.char<1,40>
    fir.has_value %0 : !fir.char<1,40>
  }
  fir.global internal @_QFEnames : !fir.array<4x!fir.char<1,14>> {
    %0 = fir.undefined !fir.array<4x!fir.char<1,14>>
    %1 = fir.string_lit "data/out.txt  "(14) : !fir.char<1,14>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<4x!fir.char<1,14>>, !fir.char<1,14>) -> !fir.array<4x!fir.char<1,14>>
    %3 = fir.string_lit "../above.txt  "(14) : !fir.char<1,14>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<4x!fir.char<1,14>>, !fir.char<1,14>) -> !fir.array<4x!fir.char<1,14>>
    %5 = fir.string_lit "/tmp/other.txt"(14) : !fir.char<1,14>
    %6 = fir.insert_value %4, %5, [2 : index] : (!fir.array<4x!fir.char<1,14>>, !fir.char<1,14>) -> !fir.array<4x!fir.char<1,14>>
    %7 = fir.string_lit "link          "(14) : !fir.char<1,14>
    %8 = fir.insert_value %6, %7, [3 : index] : (!fir.array<4x!fir.char<1,14>>, !fir.char<1,14>) -> !fir.array<4x!fir.char<1,14>>
    %c4 = arith.constant 4 : index
    %c14 = arith.constant 14 : index
    fir.has_value %8 : !fir.array<4x!fir.char<1,14>>
  }
  func.func private @_FortranAioBeginOpenUnit(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F636F70795F6C696E65732E66393000 constant : !fir.char<1,16> {
    %0 = fir.string_lit "/copy_lines.f90\00"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
  }
  func.func private @_FortranAioEnableHandlers(!fir.ref<i8>, i1, i1, i1, i1, i1) attributes {fir.io, fir.runtime}
  func.func private @_FortranAioSetFile(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX646174612F696E2E747874 constant : !fir.char<1,11> {
    %0 = fir.string_lit "data/in.txt"(11) : !fir.char<1,11>
    fir.has_value %0 : !fir.char<1,11>
  }
  func.func private @_FortranAioSetStatus(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6F6C64 constant : !fir.char<1,3> {
    %0 = fir.string_lit "old"(3) : !fir.char<1,3>
    fir.has_value %0 : !fir.char<1,3>
  }
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28693029 constant : !fir.char<1,4> {
    %0 = fir.string_lit "(i0)"(4) : !fir.char<1,4>
    fir.has_value %0 : !fir.char<1,4>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAStopStatement(i32, i1, i1) attributes {fir.runtime}
  func.func private @_FortranAioBeginExternalFormattedInput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX286129 constant : !fir.char<1,3> {
    %0 = fir.string_lit "(a)"(3) : !fir.char<1,3>
    fir.has_value %0 : !fir.char<1,3>
  }
  func.func private @_FortranAioInputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2869302C31782C6129 constant : !fir.char<1,9> {
    %0 = fir.string_lit "(i0,1x,a)"(9) : !fir.char<1,9>
    fir.has_value %0 : !fir.char<1,9>
  }
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListInput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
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
