module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() {
    %0 = fir.alloca !fir.box<!fir.heap<!fir.array<?xi16>>>
    %1 = fir.alloca i16
    %2 = fir.alloca !fir.box<!fir.heap<!fir.array<?x?xi32>>>
    %3 = fir.alloca i32
    %4 = fir.alloca !fir.box<!fir.heap<!fir.array<?xi32>>>
    %5 = fir.alloca !fir.box<!fir.heap<!fir.array<?x?xi32>>>
    %6 = fir.dummy_scope : !fir.dscope
    %7 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<2x3xi32>>
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %8 = fir.shape %c2, %c3 : (index, index) -> !fir.shape<2>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<2x3xi32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x3xi32>>, !fir.ref<!fir.array<2x3xi32>>)
    %10 = fir.address_of(@_QFEv) : !fir.ref<!fir.array<3xi32>>
    %c3_0 = arith.constant 3 : index
    %11 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %12:2 = hlfir.declare %10(%11) {uniq_name = "_QFEv"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %13 = fir.address_of(@_QQclX283230693329) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %14:2 = hlfir.declare %13 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283230693329"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %15 = fir.convert %14#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %16 = fir.convert %c6 : (index) -> i64
    %17 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %18 = fir.address_of(@_QQclX2F7265617272616E67656D656E74732E66393000) : !fir.ref<!fir.char<1,20>>
    %19 = fir.convert %18 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c3_i32 = arith.constant 3 : i32
    %20 = fir.call @_FortranAioBeginExternalFormattedOutput(%15, %16, %17, %c6_i32, %19, %c3_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1 = arith.constant 1 : index
    %c2_1 = arith.constant 2 : index
    %c1_2 = arith.constant 1 : index
    %c2_3 = arith.constant 2 : index
    %21 = fir.shape %c2_3 : (index) -> !fir.shape<1>
    %22 = hlfir.designate %12#0 (%c1:%c2_1:%c1_2)  shape %21 : (!fir.ref<!fir.array<3xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %c2_i32 = arith.constant 2 : i32
    %23 = hlfir.cshift %9#0 %22 dim %c2_i32 : (!fir.ref<!fir.array<2x3xi32>>, !fir.ref<!fir.array<2xi32>>, i32) -> !hlfir.expr<2x3xi32>
    %24 = hlfir.shape_of %23 : (!hlfir.expr<2x3xi32>) -> !fir.shape<2>
    %25:3 = hlfir.associate %23(%24) {adapt.valuebyref} : (!hlfir.expr<2x3xi32>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x3xi32>>, !fir.ref<!fir.array<2x3xi32>>, i1)
    %c2_4 = arith.constant 2 : index
    %c3_5 = arith.constant 3 : index
    %26 = fir.shape %c2_4, %c3_5 : (index, index) -> !fir.shape<2>
    %27 = fir.embox %25#0(%26) : (!fir.ref<!fir.array<2x3xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<2x3xi32>>
    %28 = fir.convert %27 : (!fir.box<!fir.array<2x3xi32>>) -> !fir.box<none>
    %29 = fir.call @_FortranAioOutputDescriptor(%20, %28) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %25#1, %25#2 : !fir.ref<!fir.array<2x3xi32>>, i1
    hlfir.destroy %23 : !hlfir.expr<2x3xi32>
    %c10_i32 = arith.constant 10 : i32
    %30 = hlfir.elemental %11 unordered : (!fir.shape<1>) -> !hlfir.expr<3xi32> {
    ^bb0(%arg0: index):
      %191 = hlfir.designate %12#0 (%arg0)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %192 = fir.load %191 : !fir.ref<i32>
      %193 = arith.muli %c10_i32, %192 : i32
      hlfir.yield_element %193 : i32
    }
    %31 = hlfir.eoshift %9#0 %12#0 boundary %30 : (!fir.ref<!fir.array<2x3xi32>>, !fir.ref<!fir.array<3xi32>>, !hlfir.expr<3xi32>) -> !hlfir.expr<2x3xi32>
    %32 = hlfir.shape_of %31 : (!hlfir.expr<2x3xi32>) -> !fir.shape<2>
    %33:3 = hlfir.associate %31(%32) {adapt.valuebyref} : (!hlfir.expr<2x3xi32>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x3xi32>>, !fir.ref<!fir.array<2x3xi32>>, i1)
    %c2_6 = arith.constant 2 : index
    %c3_7 = arith.constant 3 : index
    %34 = fir.shape %c2_6, %c3_7 : (index, index) -> !fir.shape<2>
    %35 = fir.embox %33#0(%34) : (!fir.ref<!fir.array<2x3xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<2x3xi32>>
    %36 = fir.convert %35 : (!fir.box<!fir.array<2x3xi32>>) -> !fir.box<none>
    %37 = fir.call @_FortranAioOutputDescriptor(%20, %36) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %33#1, %33#2 : !fir.ref<!fir.array<2x3xi32>>, i1
    hlfir.destroy %31 : !hlfir.expr<2x3xi32>
    hlfir.destroy %30 : !hlfir.expr<3xi32>
    %c-1_i32 = arith.constant -1 : i32
    %38 = hlfir.eoshift %12#0 %c-1_i32 : (!fir.ref<!fir.array<3xi32>>, i32) -> !hlfir.expr<3xi32>
    %39 = hlfir.shape_of %38 : (!hlfir.expr<3xi32>) -> !fir.shape<1>
    %40:3 = hlfir.associate %38(%39) {adapt.valuebyref} : (!hlfir.expr<3xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>, i1)
    %c3_8 = arith.constant 3 : index
    %41 = fir.shape %c3_8 : (index) -> !fir.shape<1>
    %42 = fir.embox %40#0(%41) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %43 = fir.convert %42 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %44 = fir.call @_FortranAioOutputDescriptor(%20, %43) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %40#1, %40#2 : !fir.ref<!fir.array<3xi32>>, i1
    hlfir.destroy %38 : !hlfir.expr<3xi32>
    %45 = fir.call @_FortranAioEndIoStatement(%20) fastmath<contract> : (!fir.ref<i8>) -> i32
    %46 = fir.address_of(@_QQclX283230693329) : !fir.ref<!fir.char<1,6>>
    %c6_9 = arith.constant 6 : index
    %47:2 = hlfir.declare %46 typeparams %c6_9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283230693329"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %48 = fir.convert %47#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %49 = fir.convert %c6_9 : (index) -> i64
    %50 = fir.zero_bits !fir.box<none>
    %c6_i32_10 = arith.constant 6 : i32
    %51 = fir.address_of(@_QQclX2F7265617272616E67656D656E74732E66393000) : !fir.ref<!fir.char<1,20>>
    %52 = fir.convert %51 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c4_i32 = arith.constant 4 : i32
    %53 = fir.call @_FortranAioBeginExternalFormattedOutput(%48, %49, %50, %c6_i32_10, %52, %c4_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %54 = fir.address_of(@_QQro.2xi4.0) : !fir.ref<!fir.array<2xi32>>
    %c2_11 = arith.constant 2 : index
    %55 = fir.shape %c2_11 : (index) -> !fir.shape<1>
    %56:2 = hlfir.declare %54(%55) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.0"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %c1_12 = arith.constant 1 : index
    %c1_13 = arith.constant 1 : index
    %c2_14 = arith.constant 2 : index
    %c1_15 = arith.constant 1 : index
    %c2_16 = arith.constant 2 : index
    %57 = fir.shape %c2_16 : (index) -> !fir.shape<1>
    %58 = hlfir.designate %9#0 (%c1_12, %c1_13:%c2_14:%c1_15)  shape %57 : (!fir.ref<!fir.array<2x3xi32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %59 = fir.address_of(@_QQro.2xi4.1) : !fir.ref<!fir.array<2xi32>>
    %c2_17 = arith.constant 2 : index
    %60 = fir.shape %c2_17 : (index) -> !fir.shape<1>
    %61:2 = hlfir.declare %59(%60) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.1"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %62 = hlfir.reshape %12#0 %56#0 pad %58 order %61#0 : (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<2xi32>>, !fir.box<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>) -> !hlfir.expr<2x4xi32>
    %63 = hlfir.shape_of %62 : (!hlfir.expr<2x4xi32>) -> !fir.shape<2>
    %64:3 = hlfir.associate %62(%63) {adapt.valuebyref} : (!hlfir.expr<2x4xi32>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x4xi32>>, !fir.ref<!fir.array<2x4xi32>>, i1)
    %c2_18 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %65 = fir.shape %c2_18, %c4 : (index, index) -> !fir.shape<2>
    %66 = fir.embox %64#0(%65) : (!fir.ref<!fir.array<2x4xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<2x4xi32>>
    %67 = fir.convert %66 : (!fir.box<!fir.array<2x4xi32>>) -> !fir.box<none>
    %68 = fir.call @_FortranAioOutputDescriptor(%53, %67) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %64#1, %64#2 : !fir.ref<!fir.array<2x4xi32>>, i1
    hlfir.destroy %62 : !hlfir.expr<2x4xi32>
    %c2_19 = arith.constant 2 : index
    %c1_20 = arith.constant 1 : index
    %c1_21 = arith.constant 1 : index
    %c3_22 = arith.constant 3 : index
    %69 = fir.shape %c3_22 : (index) -> !fir.shape<1>
    %70 = hlfir.designate %9#0 (%c2_19, %c1_20:%c3:%c1_21)  shape %69 : (!fir.ref<!fir.array<2x3xi32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %c1_i32 = arith.constant 1 : i32
    %c2_i32_23 = arith.constant 2 : i32
    %71 = fir.zero_bits !fir.heap<!fir.array<?x?xi32>>
    %c0 = arith.constant 0 : index
    %72 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %73 = fir.embox %71(%72) : (!fir.heap<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.heap<!fir.array<?x?xi32>>>
    fir.store %73 to %5 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>
    %74 = fir.address_of(@_QQclX2F7265617272616E67656D656E74732E66393000) : !fir.ref<!fir.char<1,20>>
    %c4_i32_24 = arith.constant 4 : i32
    %75 = fir.convert %5 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %76 = fir.convert %70 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %77 = fir.convert %c2_i32_23 : (i32) -> i64
    %78 = fir.convert %74 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranASpread(%75, %76, %c1_i32, %77, %78, %c4_i32_24) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, i32, i64, !fir.ref<i8>, i32) -> ()
    %79 = fir.load %5 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>
    %c0_25 = arith.constant 0 : index
    %80:3 = fir.box_dims %79, %c0_25 : (!fir.box<!fir.heap<!fir.array<?x?xi32>>>, index) -> (index, index, index)
    %c1_26 = arith.constant 1 : index
    %81:3 = fir.box_dims %79, %c1_26 : (!fir.box<!fir.heap<!fir.array<?x?xi32>>>, index) -> (index, index, index)
    %82 = fir.box_addr %79 : (!fir.box<!fir.heap<!fir.array<?x?xi32>>>) -> !fir.heap<!fir.array<?x?xi32>>
    %83 = fir.shape_shift %80#0, %80#1, %81#0, %81#1 : (index, index, index, index) -> !fir.shapeshift<2>
    %84:2 = hlfir.declare %82(%83) {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.array<?x?xi32>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<?x?xi32>>, !fir.heap<!fir.array<?x?xi32>>)
    %true = arith.constant true
    %85 = hlfir.as_expr %84#0 move %true : (!fir.box<!fir.array<?x?xi32>>, i1) -> !hlfir.expr<?x?xi32>
    %86 = fir.shape %80#1, %81#1 : (index, index) -> !fir.shape<2>
    %87:3 = hlfir.associate %85(%86) {adapt.valuebyref} : (!hlfir.expr<?x?xi32>, !fir.shape<2>) -> (!fir.box<!fir.array<?x?xi32>>, !fir.ref<!fir.array<?x?xi32>>, i1)
    %88 = fir.shape %80#1, %81#1 : (index, index) -> !fir.shape<2>
    %89 = fir.embox %87#1(%88) : (!fir.ref<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xi32>>
    %90 = fir.convert %89 : (!fir.box<!fir.array<?x?xi32>>) -> !fir.box<none>
    %91 = fir.call @_FortranAioOutputDescriptor(%53, %90) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %87#1, %87#2 : !fir.ref<!fir.array<?x?xi32>>, i1
    hlfir.destroy %85 : !hlfir.expr<?x?xi32>
    %92 = hlfir.transpose %9#0 : (!fir.ref<!fir.array<2x3xi32>>) -> !hlfir.expr<3x2xi32>
    %93 = hlfir.shape_of %92 : (!hlfir.expr<3x2xi32>) -> !fir.shape<2>
    %94:3 = hlfir.associate %92(%93) {adapt.valuebyref} : (!hlfir.expr<3x2xi32>, !fir.shape<2>) -> (!fir.ref<!fir.array<3x2xi32>>, !fir.ref<!fir.array<3x2xi32>>, i1)
    %c3_27 = arith.constant 3 : index
    %c2_28 = arith.constant 2 : index
    %95 = fir.shape %c3_27, %c2_28 : (index, index) -> !fir.shape<2>
    %96 = fir.embox %94#0(%95) : (!fir.ref<!fir.array<3x2xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<3x2xi32>>
    %97 = fir.convert %96 : (!fir.box<!fir.array<3x2xi32>>) -> !fir.box<none>
    %98 = fir.call @_FortranAioOutputDescriptor(%53, %97) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %94#1, %94#2 : !fir.ref<!fir.array<3x2xi32>>, i1
    hlfir.destroy %92 : !hlfir.expr<3x2xi32>
    %99 = fir.call @_FortranAioEndIoStatement(%53) fastmath<contract> : (!fir.ref<i8>) -> i32
    %100 = fir.address_of(@_QQclX283230693329) : !fir.ref<!fir.char<1,6>>
    %c6_29 = arith.constant 6 : index
    %101:2 = hlfir.declare %100 typeparams %c6_29 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283230693329"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %102 = fir.convert %101#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %103 = fir.convert %c6_29 : (index) -> i64
    %104 = fir.zero_bits !fir.box<none>
    %c6_i32_30 = arith.constant 6 : i32
    %105 = fir.address_of(@_QQclX2F7265617272616E67656D656E74732E66393000) : !fir.ref<!fir.char<1,20>>
    %106 = fir.convert %105 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c5_i32 = arith.constant 5 : i32
    %107 = fir.call @_FortranAioBeginExternalFormattedOutput(%102, %103, %104, %c6_i32_30, %106, %c5_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c4_i32_31 = arith.constant 4 : i32
    %108 = hlfir.elemental %8 unordered : (!fir.shape<2>) -> !hlfir.expr<2x3x!fir.logical<4>> {
    ^bb0(%arg0: index, %arg1: index):
      %191 = hlfir.designate %9#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<2x3xi32>>, index, index) -> !fir.ref<i32>
      %192 = fir.load %191 : !fir.ref<i32>
      %193 = arith.cmpi sgt, %192, %c4_i32_31 : i32
      %194 = fir.convert %193 : (i1) -> !fir.logical<4>
      hlfir.yield_element %194 : !fir.logical<4>
    }
    %109 = fir.shape %c2, %c3 : (index, index) -> !fir.shape<2>
    %110 = fir.embox %9#0(%109) : (!fir.ref<!fir.array<2x3xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<2x3xi32>>
    %111:3 = hlfir.associate %108(%8) {adapt.valuebyref} : (!hlfir.expr<2x3x!fir.logical<4>>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x3x!fir.logical<4>>>, !fir.ref<!fir.array<2x3x!fir.logical<4>>>, i1)
    %112 = fir.shape %c2, %c3 : (index, index) -> !fir.shape<2>
    %113 = fir.embox %111#0(%112) : (!fir.ref<!fir.array<2x3x!fir.logical<4>>>, !fir.shape<2>) -> !fir.box<!fir.array<2x3x!fir.logical<4>>>
    %114 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %115 = fir.embox %12#0(%114) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %116 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %c0_32 = arith.constant 0 : index
    %117 = fir.shape %c0_32 : (index) -> !fir.shape<1>
    %118 = fir.embox %116(%117) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %118 to %4 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %119 = fir.address_of(@_QQclX2F7265617272616E67656D656E74732E66393000) : !fir.ref<!fir.char<1,20>>
    %c5_i32_33 = arith.constant 5 : i32
    %120 = fir.convert %4 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %121 = fir.convert %110 : (!fir.box<!fir.array<2x3xi32>>) -> !fir.box<none>
    %122 = fir.convert %113 : (!fir.box<!fir.array<2x3x!fir.logical<4>>>) -> !fir.box<none>
    %123 = fir.convert %115 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %124 = fir.convert %119 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranAPack(%120, %121, %122, %123, %124, %c5_i32_33) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %125 = fir.load %4 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c0_34 = arith.constant 0 : index
    %126:3 = fir.box_dims %125, %c0_34 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
    %127 = fir.box_addr %125 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.heap<!fir.array<?xi32>>
    %128 = fir.shape_shift %126#0, %126#1 : (index, index) -> !fir.shapeshift<1>
    %129:2 = hlfir.declare %127(%128) {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.array<?xi32>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<?xi32>>, !fir.heap<!fir.array<?xi32>>)
    %true_35 = arith.constant true
    %130 = hlfir.as_expr %129#0 move %true_35 : (!fir.box<!fir.array<?xi32>>, i1) -> !hlfir.expr<?xi32>
    %131 = fir.shape %126#1 : (index) -> !fir.shape<1>
    %132:3 = hlfir.associate %130(%131) {adapt.valuebyref} : (!hlfir.expr<?xi32>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>, i1)
    %133 = fir.shape %126#1 : (index) -> !fir.shape<1>
    %134 = fir.embox %132#1(%133) : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %135 = fir.convert %134 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<none>
    %136 = fir.call @_FortranAioOutputDescriptor(%107, %135) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %132#1, %132#2 : !fir.ref<!fir.array<?xi32>>, i1
    hlfir.destroy %130 : !hlfir.expr<?xi32>
    hlfir.end_associate %111#1, %111#2 : !fir.ref<!fir.array<2x3x!fir.logical<4>>>, i1
    hlfir.destroy %108 : !hlfir.expr<2x3x!fir.logical<4>>
    %c3_i32_36 = arith.constant 3 : i32
    %137 = hlfir.elemental %8 unordered : (!fir.shape<2>) -> !hlfir.expr<2x3x!fir.logical<4>> {
    ^bb0(%arg0: index, %arg1: index):
      %191 = hlfir.designate %9#0 (%arg0, %arg1)  : (!fir.ref<!fir.array<2x3xi32>>, index, index) -> !fir.ref<i32>
      %192 = fir.load %191 : !fir.ref<i32>
      %193 = arith.cmpi slt, %192, %c3_i32_36 : i32
      %194 = fir.convert %193 : (i1) -> !fir.logical<4>
      hlfir.yield_element %194 : !fir.logical<4>
    }
    %c0_i32 = arith.constant 0 : i32
    %138 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %139 = fir.embox %12#0(%138) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %140:3 = hlfir.associate %137(%8) {adapt.valuebyref} : (!hlfir.expr<2x3x!fir.logical<4>>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x3x!fir.logical<4>>>, !fir.ref<!fir.array<2x3x!fir.logical<4>>>, i1)
    %141 = fir.shape %c2, %c3 : (index, index) -> !fir.shape<2>
    %142 = fir.embox %140#0(%141) : (!fir.ref<!fir.array<2x3x!fir.logical<4>>>, !fir.shape<2>) -> !fir.box<!fir.array<2x3x!fir.logical<4>>>
    fir.store %c0_i32 to %3 : !fir.ref<i32>
    %143 = fir.embox %3 : (!fir.ref<i32>) -> !fir.box<i32>
    %144 = fir.zero_bits !fir.heap<!fir.array<?x?xi32>>
    %c0_37 = arith.constant 0 : index
    %145 = fir.shape %c0_37, %c0_37 : (index, index) -> !fir.shape<2>
    %146 = fir.embox %144(%145) : (!fir.heap<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.heap<!fir.array<?x?xi32>>>
    fir.store %146 to %2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>
    %147 = fir.address_of(@_QQclX2F7265617272616E67656D656E74732E66393000) : !fir.ref<!fir.char<1,20>>
    %c5_i32_38 = arith.constant 5 : i32
    %148 = fir.convert %2 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %149 = fir.convert %139 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<none>
    %150 = fir.convert %142 : (!fir.box<!fir.array<2x3x!fir.logical<4>>>) -> !fir.box<none>
    %151 = fir.convert %143 : (!fir.box<i32>) -> !fir.box<none>
    %152 = fir.convert %147 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranAUnpack(%148, %149, %150, %151, %152, %c5_i32_38) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %153 = fir.load %2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>
    %c0_39 = arith.constant 0 : index
    %154:3 = fir.box_dims %153, %c0_39 : (!fir.box<!fir.heap<!fir.array<?x?xi32>>>, index) -> (index, index, index)
    %c1_40 = arith.constant 1 : index
    %155:3 = fir.box_dims %153, %c1_40 : (!fir.box<!fir.heap<!fir.array<?x?xi32>>>, index) -> (index, index, index)
    %156 = fir.box_addr %153 : (!fir.box<!fir.heap<!fir.array<?x?xi32>>>) -> !fir.heap<!fir.array<?x?xi32>>
    %157 = fir.shape_shift %154#0, %154#1, %155#0, %155#1 : (index, index, index, index) -> !fir.shapeshift<2>
    %158:2 = hlfir.declare %156(%157) {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.array<?x?xi32>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<?x?xi32>>, !fir.heap<!fir.array<?x?xi32>>)
    %true_41 = arith.constant true
    %159 = hlfir.as_expr %158#0 move %true_41 : (!fir.box<!fir.array<?x?xi32>>, i1) -> !hlfir.expr<?x?xi32>
    %160 = fir.shape %154#1, %155#1 : (index, index) -> !fir.shape<2>
    %161:3 = hlfir.associate %159(%160) {adapt.valuebyref} : (!hlfir.expr<?x?xi32>, !fir.shape<2>) -> (!fir.box<!fir.array<?x?xi32>>, !fir.ref<!fir.array<?x?xi32>>, i1)
    %162 = fir.shape %154#1, %155#1 : (index, index) -> !fir.shape<2>
    %163 = fir.embox %161#1(%162) : (!fir.ref<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xi32>>
    %164 = fir.convert %163 : (!fir.box<!fir.array<?x?xi32>>) -> !fir.box<none>
    %165 = fir.call @_FortranAioOutputDescriptor(%107, %164) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %161#1, %161#2 : !fir.ref<!fir.array<?x?xi32>>, i1
    hlfir.destroy %159 : !hlfir.expr<?x?xi32>
    hlfir.end_associate %140#1, %140#2 : !fir.ref<!fir.array<2x3x!fir.logical<4>>>, i1
    hlfir.destroy %137 : !hlfir.expr<2x3x!fir.logical<4>>
    %c1_42 = arith.constant 1 : index
    %c2_43 = arith.constant 2 : index
    %c2_44 = arith.constant 2 : index
    %166 = fir.shape %c2_44 : (index) -> !fir.shape<1>
    %167 = hlfir.designate %12#0 (%c1_42:%c3_0:%c2_43)  shape %166 : (!fir.ref<!fir.array<3xi32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %c0_i16 = arith.constant 0 : i16
    %c4_i32_45 = arith.constant 4 : i32
    fir.store %c0_i16 to %1 : !fir.ref<i16>
    %168 = fir.embox %1 : (!fir.ref<i16>) -> !fir.box<i16>
    %169 = fir.zero_bits !fir.heap<!fir.array<?xi16>>
    %c0_46 = arith.constant 0 : index
    %170 = fir.shape %c0_46 : (index) -> !fir.shape<1>
    %171 = fir.embox %169(%170) : (!fir.heap<!fir.array<?xi16>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi16>>>
    fir.store %171 to %0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi16>>>>
    %172 = fir.address_of(@_QQclX2F7265617272616E67656D656E74732E66393000) : !fir.ref<!fir.char<1,20>>
    %c5_i32_47 = arith.constant 5 : i32
    %173 = fir.convert %0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi16>>>>) -> !fir.ref<!fir.box<none>>
    %174 = fir.convert %167 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %175 = fir.convert %168 : (!fir.box<i16>) -> !fir.box<none>
    %176 = fir.convert %172 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %177 = fir.convert %c4_i32_45 : (i32) -> i64
    fir.call @_FortranATransferSize(%173, %174, %175, %176, %c5_i32_47, %177) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32, i64) -> ()
    %178 = fir.load %0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi16>>>>
    %c0_48 = arith.constant 0 : index
    %179:3 = fir.box_dims %178, %c0_48 : (!fir.box<!fir.heap<!fir.array<?xi16>>>, index) -> (index, index, index)
    %180 = fir.box_addr %178 : (!fir.box<!fir.heap<!fir.array<?xi16>>>) -> !fir.heap<!fir.array<?xi16>>
    %181 = fir.shape_shift %179#0, %179#1 : (index, index) -> !fir.shapeshift<1>
    %182:2 = hlfir.declare %180(%181) {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.array<?xi16>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<?xi16>>, !fir.heap<!fir.array<?xi16>>)
    %true_49 = arith.constant true
    %183 = hlfir.as_expr %182#0 move %true_49 : (!fir.box<!fir.array<?xi16>>, i1) -> !hlfir.expr<?xi16>
    %184 = fir.shape %179#1 : (index) -> !fir.shape<1>
    %185:3 = hlfir.associate %183(%184) {adapt.valuebyref} : (!hlfir.expr<?xi16>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi16>>, !fir.ref<!fir.array<?xi16>>, i1)
    %186 = fir.shape %179#1 : (index) -> !fir.shape<1>
    %187 = fir.embox %185#1(%186) : (!fir.ref<!fir.array<?xi16>>, !fir.shape<1>) -> !fir.box<!fir.array<?xi16>>
    %188 = fir.convert %187 : (!fir.box<!fir.array<?xi16>>) -> !fir.box<none>
    %189 = fir.call @_FortranAioOutputDescriptor(%107, %188) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %185#1, %185#2 : !fir.ref<!fir.array<?xi16>>, i1
    hlfir.destroy %183 : !hlfir.expr<?xi16>
    %190 = fir.call @_FortranAioEndIoStatement(%107) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEa(dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>) : !fir.array<2x3xi32>
  fir.global internal @_QFEv(dense<[1, -1, 4]> : tensor<3xi32>) : !fir.array<3xi32>
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283230693329 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(20i3)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce @_QQclX2F7265617272616E67656D656E74732E66393000 constant : !fir.char<1,20> {
    %0 = fir.string_lit "/rearrangements.f90\00"(20) : !fir.char<1,20>
    fir.has_value %0 : !fir.char<1,20>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  fir.global internal @_QQro.2xi4.0(dense<[2, 4]> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global internal @_QQro.2xi4.1(dense<[2, 1]> : tensor<2xi32>) constant : !fir.array<2xi32>
  func.func private @_FortranASpread(!fir.ref<!fir.box<none>>, !fir.box<none>, i32, i64, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAPack(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAUnpack(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranATransferSize(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32, i64) attributes {fir.runtime}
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
