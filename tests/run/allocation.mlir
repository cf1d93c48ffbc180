module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() {
    %0 = fir.alloca !fir.box<!fir.heap<!fir.char<1,?>>>
    %1 = fir.alloca !fir.array<10xi64> {bindc_name = ".rt.arrayctor.vector"}
    %2 = fir.alloca !fir.box<!fir.heap<!fir.array<?x!fir.char<1,2>>>> {bindc_name = ".tmp.arrayctor"}
    %3 = fir.dummy_scope : !fir.dscope
    %4 = fir.address_of(@_QFEa) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %5:2 = hlfir.declare %4 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEa"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    %6 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8 = fir.address_of(@_QFEp) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %9:2 = hlfir.declare %8 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEp"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %10 = fir.address_of(@_QFEq) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %11:2 = hlfir.declare %10 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEq"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %12 = fir.address_of(@_QFEthing) : !fir.ref<!fir.class<!fir.heap<none>>>
    %13:2 = hlfir.declare %12 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEthing"} : (!fir.ref<!fir.class<!fir.heap<none>>>) -> (!fir.ref<!fir.class<!fir.heap<none>>>, !fir.ref<!fir.class<!fir.heap<none>>>)
    %14 = fir.address_of(@_QFEwhy) : !fir.ref<!fir.char<1,40>>
    %c40 = arith.constant 40 : index
    %15:2 = hlfir.declare %14 typeparams %c40 {uniq_name = "_QFEwhy"} : (!fir.ref<!fir.char<1,40>>, index) -> (!fir.ref<!fir.char<1,40>>, !fir.ref<!fir.char<1,40>>)
    %16 = fir.address_of(@_QFEwords) : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>
    %17:2 = hlfir.declare %16 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEwords"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>)
    %false = arith.constant false
    %18 = fir.absent !fir.box<none>
    %19 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %c7_i32 = arith.constant 7 : i32
    %20 = fir.address_of(@_QQro.4xi4.0) : !fir.ref<!fir.array<4xi32>>
    %c4 = arith.constant 4 : index
    %21 = fir.shape %c4 : (index) -> !fir.shape<1>
    %22:2 = hlfir.declare %20(%21) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.4xi4.0"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %23 = fir.shape %c4 : (index) -> !fir.shape<1>
    %24 = fir.embox %22#0(%23) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %25 = fir.convert %5#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %26 = fir.convert %c0_i32 : (i32) -> i64
    %27 = fir.convert %c3_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%25, %c0_i32_0, %26, %27) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %28 = fir.convert %5#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %29 = fir.convert %24 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %30 = fir.convert %19 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %31 = fir.call @_FortranAAllocatableAllocateSource(%28, %29, %false, %18, %30, %c7_i32) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32
    %true = arith.constant true
    %32 = fir.embox %15#0 : (!fir.ref<!fir.char<1,40>>) -> !fir.box<!fir.char<1,40>>
    %33 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %c8_i32 = arith.constant 8 : i32
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %c0_i32_1 = arith.constant 0 : i32
    %34 = fir.convert %5#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %35 = fir.convert %c1 : (index) -> i64
    %36 = fir.convert %c2_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%34, %c0_i32_1, %35, %36) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %c-1_i64 = arith.constant -1 : i64
    %false_2 = arith.constant false
    %37 = fir.convert %5#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %38 = fir.convert %c-1_i64 : (i64) -> !fir.ref<i64>
    %39 = fir.convert %32 : (!fir.box<!fir.char<1,40>>) -> !fir.box<none>
    %40 = fir.convert %33 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %41 = fir.convert %false_2 : (i1) -> !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>
    %42 = fir.call @_FortranAAllocatableAllocate(%37, %38, %true, %39, %40, %c8_i32, %41) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.ref<i64>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32
    fir.store %42 to %7#0 : !fir.ref<i32>
    %c6_i32 = arith.constant 6 : i32
    %43 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %44 = fir.convert %43 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c9_i32 = arith.constant 9 : i32
    %45 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %44, %c9_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %46 = fir.load %7#0 : !fir.ref<i32>
    %47 = fir.call @_FortranAioOutputInteger32(%45, %46) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %48 = fir.convert %15#0 : (!fir.ref<!fir.char<1,40>>) -> !fir.ref<i8>
    %49 = fir.convert %c40 : (index) -> i64
    %50 = fir.call @_FortranAioOutputAscii(%45, %48, %49) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %51 = fir.call @_FortranAioEndIoStatement(%45) fastmath<contract> : (!fir.ref<i8>) -> i32
    %52 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %53 = fir.shape %c3 : (index) -> !fir.shape<1>
    %54 = hlfir.designate %52 (%c2:%c0:%c-1)  shape %53 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %55 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c1_3 = arith.constant 1 : index
    %c0_4 = arith.constant 0 : index
    %56:3 = fir.box_dims %55, %c0_4 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
    %c1_5 = arith.constant 1 : index
    %57 = arith.addi %56#0, %56#1 : index
    %58 = arith.subi %57, %c1_5 : index
    %c1_6 = arith.constant 1 : index
    %c0_7 = arith.constant 0 : index
    %59 = arith.subi %58, %c1_3 : index
    %60 = arith.addi %59, %c1_6 : index
    %61 = arith.divsi %60, %c1_6 : index
    %62 = arith.cmpi sgt, %61, %c0_7 : index
    %63 = arith.select %62, %61, %c0_7 : index
    %64 = fir.shape %63 : (index) -> !fir.shape<1>
    %65 = hlfir.designate %55 (%c1_3:%58:%c1_6)  shape %64 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    hlfir.assign %54 to %65 : !fir.box<!fir.array<3xi32>>, !fir.box<!fir.array<?xi32>>
    %c6_i32_8 = arith.constant 6 : i32
    %66 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %67 = fir.convert %66 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c11_i32 = arith.constant 11 : i32
    %68 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_8, %67, %c11_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %69 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %70 = fir.convert %69 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.box<none>
    %71 = fir.call @_FortranAioOutputDescriptor(%68, %70) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c1_9 = arith.constant 1 : index
    %c1_10 = arith.constant 1 : index
    %72 = fir.allocmem !fir.array<1xi32> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %73 = fir.shape %c1_9 : (index) -> !fir.shape<1>
    %74:2 = hlfir.declare %72(%73) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<1xi32>>, !fir.shape<1>) -> (!fir.heap<!fir.array<1xi32>>, !fir.heap<!fir.array<1xi32>>)
    %75 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c0_11 = arith.constant 0 : index
    %76:3 = fir.box_dims %75, %c0_11 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
    %77 = fir.convert %76#0 : (index) -> i64
    %78 = fir.convert %77 : (i64) -> i32
    %79 = hlfir.designate %74#0 (%c1_10)  : (!fir.heap<!fir.array<1xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %78 to %79 : i32, !fir.ref<i32>
    %true_12 = arith.constant true
    %80 = hlfir.as_expr %74#0 move %true_12 : (!fir.heap<!fir.array<1xi32>>, i1) -> !hlfir.expr<1xi32>
    %81:3 = hlfir.associate %80(%73) {adapt.valuebyref} : (!hlfir.expr<1xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<1xi32>>, !fir.ref<!fir.array<1xi32>>, i1)
    %82 = fir.shape %c1_9 : (index) -> !fir.shape<1>
    %83 = fir.embox %81#0(%82) : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<1xi32>>
    %84 = fir.convert %83 : (!fir.box<!fir.array<1xi32>>) -> !fir.box<none>
    %85 = fir.call @_FortranAioOutputDescriptor(%68, %84) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %81#1, %81#2 : !fir.ref<!fir.array<1xi32>>, i1
    hlfir.destroy %80 : !hlfir.expr<1xi32>
    %86 = fir.call @_FortranAioEndIoStatement(%68) fastmath<contract> : (!fir.ref<i8>) -> i32
    %false_13 = arith.constant false
    %87 = fir.absent !fir.box<none>
    %88 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %c12_i32 = arith.constant 12 : i32
    %89 = fir.zero_bits !fir.ptr<!fir.array<?xi32>>
    %c0_14 = arith.constant 0 : index
    %90 = fir.shape %c0_14 : (index) -> !fir.shape<1>
    %91 = fir.embox %89(%90) : (!fir.ptr<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %91 to %9#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %c1_15 = arith.constant 1 : index
    %c6_i32_16 = arith.constant 6 : i32
    %c0_i32_17 = arith.constant 0 : i32
    %92 = fir.convert %9#0 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %93 = fir.convert %c1_15 : (index) -> i64
    %94 = fir.convert %c6_i32_16 : (i32) -> i64
    fir.call @_FortranAPointerSetBounds(%92, %c0_i32_17, %93, %94) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %false_18 = arith.constant false
    %95 = fir.convert %9#0 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %96 = fir.convert %88 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %97 = fir.convert %false_18 : (i1) -> !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>
    %98 = fir.call @_FortranAPointerAllocate(%95, %false_13, %87, %96, %c12_i32, %97) fastmath<contract> : (!fir.ref<!fir.box<none>>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32
    %99 = fir.load %9#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %c2_19 = arith.constant 2 : index
    %c3_20 = arith.constant 3 : index
    %c1_21 = arith.constant 1 : index
    %c2_22 = arith.constant 2 : index
    %100 = fir.shape %c2_22 : (index) -> !fir.shape<1>
    %101 = hlfir.designate %99 (%c2_19:%c3_20:%c1_21)  shape %100 : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %102 = fir.rebox %101 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %102 to %11#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %true_23 = arith.constant true
    %103 = fir.embox %15#0 : (!fir.ref<!fir.char<1,40>>) -> !fir.box<!fir.char<1,40>>
    %104 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %c14_i32 = arith.constant 14 : i32
    %105 = fir.convert %11#0 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %106 = fir.convert %103 : (!fir.box<!fir.char<1,40>>) -> !fir.box<none>
    %107 = fir.convert %104 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %108 = fir.call @_FortranAPointerDeallocate(%105, %true_23, %106, %107, %c14_i32) fastmath<contract> : (!fir.ref<!fir.box<none>>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32
    fir.store %108 to %7#0 : !fir.ref<i32>
    %c6_i32_24 = arith.constant 6 : i32
    %109 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %110 = fir.convert %109 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c15_i32 = arith.constant 15 : i32
    %111 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_24, %110, %c15_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %112 = fir.load %7#0 : !fir.ref<i32>
    %113 = fir.call @_FortranAioOutputInteger32(%111, %112) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %114 = fir.convert %15#0 : (!fir.ref<!fir.char<1,40>>) -> !fir.ref<i8>
    %115 = fir.convert %c40 : (index) -> i64
    %116 = fir.call @_FortranAioOutputAscii(%111, %114, %115) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %117 = fir.load %9#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %c2_25 = arith.constant 2 : index
    %c3_26 = arith.constant 3 : index
    %c1_27 = arith.constant 1 : index
    %c2_28 = arith.constant 2 : index
    %118 = fir.shape %c2_28 : (index) -> !fir.shape<1>
    %119 = hlfir.designate %117 (%c2_25:%c3_26:%c1_27)  shape %118 : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %120 = fir.load %11#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %121 = fir.convert %120 : (!fir.box<!fir.ptr<!fir.array<?xi32>>>) -> !fir.box<none>
    %122 = fir.convert %119 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %123 = fir.call @_FortranAPointerIsAssociatedWith(%121, %122) fastmath<contract> : (!fir.box<none>, !fir.box<none>) -> i1
    %124 = fir.call @_FortranAioOutputLogical(%111, %123) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %125 = fir.load %9#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %c2_29 = arith.constant 2 : index
    %c4_30 = arith.constant 4 : index
    %c2_31 = arith.constant 2 : index
    %c2_32 = arith.constant 2 : index
    %126 = fir.shape %c2_32 : (index) -> !fir.shape<1>
    %127 = hlfir.designate %125 (%c2_29:%c4_30:%c2_31)  shape %126 : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %128 = fir.load %11#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %129 = fir.convert %128 : (!fir.box<!fir.ptr<!fir.array<?xi32>>>) -> !fir.box<none>
    %130 = fir.convert %127 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %131 = fir.call @_FortranAPointerIsAssociatedWith(%129, %130) fastmath<contract> : (!fir.box<none>, !fir.box<none>) -> i1
    %132 = fir.call @_FortranAioOutputLogical(%111, %131) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %133 = fir.call @_FortranAioEndIoStatement(%111) fastmath<contract> : (!fir.ref<i8>) -> i32
    %134 = fir.address_of(@_QQro.2x2xc1.1) : !fir.ref<!fir.array<2x!fir.char<1,2>>>
    %c2_33 = arith.constant 2 : index
    %c2_34 = arith.constant 2 : index
    %135 = fir.shape %c2_33 : (index) -> !fir.shape<1>
    %136:2 = hlfir.declare %134(%135) typeparams %c2_34 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2x2xc1.1"} : (!fir.ref<!fir.array<2x!fir.char<1,2>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<2x!fir.char<1,2>>>, !fir.ref<!fir.array<2x!fir.char<1,2>>>)
    hlfir.assign %136#0 to %17#0 realloc : !fir.ref<!fir.array<2x!fir.char<1,2>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>
    %137 = fir.address_of(@_QQclX78797A) : !fir.ref<!fir.char<1,3>>
    %c3_35 = arith.constant 3 : index
    %138:2 = hlfir.declare %137 typeparams %c3_35 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX78797A"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    hlfir.assign %138#0 to %17#0 realloc : !fir.ref<!fir.char<1,3>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>
    %139 = fir.load %17#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>
    %140 = fir.box_elesize %139 : (!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>) -> index
    %c1_36 = arith.constant 1 : index
    %141 = hlfir.designate %139 (%c1_36)  typeparams %140 : (!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>, index, index) -> !fir.boxchar<1>
    hlfir.assign %141 to %13#0 realloc : !fir.boxchar<1>, !fir.ref<!fir.class<!fir.heap<none>>>
    %c6_i32_37 = arith.constant 6 : i32
    %142 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %143 = fir.convert %142 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c19_i32 = arith.constant 19 : i32
    %144 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_37, %143, %c19_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %145 = fir.load %17#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>
    %146 = fir.convert %145 : (!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>) -> !fir.box<none>
    %147 = fir.call @_FortranAioOutputDescriptor(%144, %146) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %148 = fir.load %13#0 : !fir.ref<!fir.class<!fir.heap<none>>>
    %149 = fir.box_addr %148 : (!fir.class<!fir.heap<none>>) -> !fir.heap<none>
    %150 = fir.convert %149 : (!fir.heap<none>) -> i64
    %c0_i64 = arith.constant 0 : i64
    %151 = arith.cmpi eq, %150, %c0_i64 : i64
    fir.if %151 {
      %176 = fir.address_of(@_QQclXcbc9b01f7bb632cbd64718a7cfe6f98b) : !fir.ref<!fir.char<1,62>>
      %c19_i32_44 = arith.constant 19 : i32
      %177 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
      %178 = fir.convert %176 : (!fir.ref<!fir.char<1,62>>) -> !fir.ref<i8>
      %179 = fir.convert %177 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      fir.call @_FortranAReportFatalUserError(%178, %179, %c19_i32_44) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i32) -> ()
    }
    %152 = fir.load %13#0 : !fir.ref<!fir.class<!fir.heap<none>>>
    %153 = fir.box_elesize %152 : (!fir.class<!fir.heap<none>>) -> i32
    %c8_i32_38 = arith.constant 8 : i32
    %154 = arith.muli %153, %c8_i32_38 : i32
    %155 = fir.call @_FortranAioOutputInteger32(%144, %154) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %156 = fir.call @_FortranAioEndIoStatement(%144) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c0_39 = arith.constant 0 : index
    %157 = fir.zero_bits !fir.heap<!fir.array<?x!fir.char<1,2>>>
    %158 = fir.shape %c0_39 : (index) -> !fir.shape<1>
    %159 = fir.embox %157(%158) : (!fir.heap<!fir.array<?x!fir.char<1,2>>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?x!fir.char<1,2>>>>
    fir.store %159 to %2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,2>>>>>
    %false_40 = arith.constant false
    %160 = fir.convert %1 : (!fir.ref<!fir.array<10xi64>>) -> !fir.llvm_ptr<i8>
    %161 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %c20_i32 = arith.constant 20 : i32
    %162 = fir.convert %2 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,2>>>>>) -> !fir.ref<!fir.box<none>>
    %163 = fir.convert %161 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    fir.call @_FortranAInitArrayConstructorVector(%160, %162, %false_40, %163, %c20_i32) fastmath<contract> : (!fir.llvm_ptr<i8>, !fir.ref<!fir.box<none>>, i1, !fir.ref<i8>, i32) -> ()
    %c1_i64 = arith.constant 1 : i64
    %164 = fir.convert %c1_i64 : (i64) -> index
    %c3_i64 = arith.constant 3 : i64
    %165 = fir.convert %c3_i64 : (i64) -> index
    %c1_i64_41 = arith.constant 1 : i64
    %166 = fir.convert %c1_i64_41 : (i64) -> index
    fir.do_loop %arg0 = %164 to %165 step %166 {
      %176 = fir.address_of(@_QQclX6B) : !fir.ref<!fir.char<1>>
      %c1_44 = arith.constant 1 : index
      %177:2 = hlfir.declare %176 typeparams %c1_44 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6B"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
      %178 = fir.convert %arg0 : (index) -> i64
      %179 = fir.convert %178 : (i64) -> i32
      %180 = fir.convert %179 : (i32) -> i64
      %181 = fir.embox %177#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
      %182 = fir.zero_bits !fir.heap<!fir.char<1,?>>
      %c0_45 = arith.constant 0 : index
      %183 = fir.embox %182 typeparams %c0_45 : (!fir.heap<!fir.char<1,?>>, index) -> !fir.box<!fir.heap<!fir.char<1,?>>>
      fir.store %183 to %0 : !fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>
      %184 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
      %c20_i32_46 = arith.constant 20 : i32
      %185 = fir.convert %0 : (!fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>) -> !fir.ref<!fir.box<none>>
      %186 = fir.convert %181 : (!fir.box<!fir.char<1>>) -> !fir.box<none>
      %187 = fir.convert %184 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
      fir.call @_FortranARepeat(%185, %186, %180, %187, %c20_i32_46) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, i64, !fir.ref<i8>, i32) -> ()
      %188 = fir.load %0 : !fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>
      %189 = fir.box_elesize %188 : (!fir.box<!fir.heap<!fir.char<1,?>>>) -> index
      %190 = fir.box_addr %188 : (!fir.box<!fir.heap<!fir.char<1,?>>>) -> !fir.heap<!fir.char<1,?>>
      %191:2 = hlfir.declare %190 typeparams %189 {uniq_name = ".tmp.intrinsic_result"} : (!fir.heap<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.heap<!fir.char<1,?>>)
      %true_47 = arith.constant true
      %192 = hlfir.as_expr %191#0 move %true_47 : (!fir.boxchar<1>, i1) -> !hlfir.expr<!fir.char<1,?>>
      %c2_i64 = arith.constant 2 : i64
      %193 = hlfir.set_length %192 len %c2_i64 : (!hlfir.expr<!fir.char<1,?>>, i64) -> !hlfir.expr<!fir.char<1,2>>
      %194:3 = hlfir.associate %193 typeparams %c2_i64 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,2>>, i64) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>, i1)
      %195 = fir.embox %194#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.box<!fir.char<1,2>>
      %196 = fir.convert %195 : (!fir.box<!fir.char<1,2>>) -> !fir.box<none>
      fir.call @_FortranAPushArrayConstructorValue(%160, %196) fastmath<contract> : (!fir.llvm_ptr<i8>, !fir.box<none>) -> ()
      hlfir.end_associate %194#1, %194#2 : !fir.ref<!fir.char<1,2>>, i1
      %197 = fir.load %17#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>
      %198 = fir.box_elesize %197 : (!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>) -> index
      %c0_48 = arith.constant 0 : index
      %199:3 = fir.box_dims %197, %c0_48 : (!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>, index) -> (index, index, index)
      %200 = fir.convert %arg0 : (index) -> i64
      %201 = fir.convert %200 : (i64) -> i32
      %c1_i32 = arith.constant 1 : i32
      %202 = arith.subi %201, %c1_i32 overflow<nsw> : i32
      %203 = fir.convert %202 : (i32) -> i64
      %204 = fir.convert %203 : (i64) -> index
      %c1_49 = arith.constant 1 : index
      %c0_50 = arith.constant 0 : index
      %205 = arith.subi %204, %199#0 : index
      %206 = arith.addi %205, %c1_49 : index
      %207 = arith.divsi %206, %c1_49 : index
      %208 = arith.cmpi sgt, %207, %c0_50 : index
      %209 = arith.select %208, %207, %c0_50 : index
      %210 = fir.shape %209 : (index) -> !fir.shape<1>
      %211 = hlfir.designate %197 (%199#0:%204:%c1_49)  shape %210 typeparams %198 : (!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>, index, index, index, !fir.shape<1>, index) -> !fir.box<!fir.array<?x!fir.char<1,?>>>
      %c2_i64_51 = arith.constant 2 : i64
      %212 = hlfir.elemental %210 typeparams %c2_i64_51 unordered : (!fir.shape<1>, i64) -> !hlfir.expr<?x!fir.char<1,?>> {
      ^bb0(%arg1: index):
        %217 = hlfir.designate %211 (%arg1)  typeparams %198 : (!fir.box<!fir.array<?x!fir.char<1,?>>>, index, index) -> !fir.boxchar<1>
        %218 = hlfir.set_length %217 len %c2_i64_51 : (!fir.boxchar<1>, i64) -> !hlfir.expr<!fir.char<1,2>>
        hlfir.yield_element %218 : !hlfir.expr<!fir.char<1,2>>
      }
      %213:3 = hlfir.associate %212(%210) typeparams %c2_i64_51 {adapt.valuebyref} : (!hlfir.expr<?x!fir.char<1,?>>, !fir.shape<1>, i64) -> (!fir.box<!fir.array<?x!fir.char<1,?>>>, !fir.ref<!fir.array<?x!fir.char<1,?>>>, i1)
      %214 = fir.shape %209 : (index) -> !fir.shape<1>
      %215 = fir.embox %213#1(%214) typeparams %c2_i64_51 : (!fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.shape<1>, i64) -> !fir.box<!fir.array<?x!fir.char<1,?>>>
      %216 = fir.convert %215 : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> !fir.box<none>
      fir.call @_FortranAPushArrayConstructorValue(%160, %216) fastmath<contract> : (!fir.llvm_ptr<i8>, !fir.box<none>) -> ()
      hlfir.end_associate %213#1, %213#2 : !fir.ref<!fir.array<?x!fir.char<1,?>>>, i1
      hlfir.destroy %212 : !hlfir.expr<?x!fir.char<1,?>>
      hlfir.destroy %192 : !hlfir.expr<!fir.char<1,?>>
    }
    %true_42 = arith.constant true
    %167 = fir.load %2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,2>>>>>
    %168 = hlfir.as_expr %167 move %true_42 : (!fir.box<!fir.heap<!fir.array<?x!fir.char<1,2>>>>, i1) -> !hlfir.expr<?x!fir.char<1,2>>
    hlfir.assign %168 to %17#0 realloc : !hlfir.expr<?x!fir.char<1,2>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>
    hlfir.destroy %168 : !hlfir.expr<?x!fir.char<1,2>>
    %c6_i32_43 = arith.constant 6 : i32
    %169 = fir.address_of(@_QQclX2F616C6C6F636174696F6E2E66393000) : !fir.ref<!fir.char<1,16>>
    %170 = fir.convert %169 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c21_i32 = arith.constant 21 : i32
    %171 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_43, %170, %c21_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %172 = fir.load %17#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>>
    %173 = fir.convert %172 : (!fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>) -> !fir.box<none>
    %174 = fir.call @_FortranAioOutputDescriptor(%171, %173) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %175 = fir.call @_FortranAioEndIoStatement(%171) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEa : !fir.box<!fir.heap<!fir.array<?xi32>>> {
    %0 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xi32>>>
  }
  fir.global internal @_QFEp : !fir.box<!fir.ptr<!fir.array<?xi32>>> {
    %0 = fir.zero_bits !fir.ptr<!fir.array<?xi32>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.ptr<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.has_value %2 : !fir.box<!fir.ptr<!fir.array<?xi32>>>
  }
  fir.global internal @_QFEq : !fir.box<!fir.ptr<!fir.array<?xi32>>> {
    %0 = fir.zero_bits !fir.ptr<!fir.array<?xi32>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.ptr<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.has_value %2 : !fir.box<!fir.ptr<!fir.array<?xi32>>>
  }
  fir.global internal @_QFEthing : !fir.class<!fir.heap<none>> {
    %0 = fir.zero_bits !fir.heap<none>
    %1 = fir.embox %0 : (!fir.heap<none>) -> !fir.class<!fir.heap<none>>
    fir.has_value %1 : !fir.class<!fir.heap<none>>
  }
  fir.global internal @_QFEwhy : !fir.char<1,40> {
    %0 = fir.zero_bits !fir.char<1,40>
    fir.has_value %0 : !fir.char<1,40>
  }
  fir.global internal @_QFEwords : !fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>> {
    %0 = fir.zero_bits !fir.heap<!fir.array<?x!fir.char<1,?>>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %c0_0 = arith.constant 0 : index
    %2 = fir.embox %0(%1) typeparams %c0_0 : (!fir.heap<!fir.array<?x!fir.char<1,?>>>, !fir.shape<1>, index) -> !fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?x!fir.char<1,?>>>>
  }
  fir.global linkonce @_QQclX2F616C6C6F636174696F6E2E66393000 constant : !fir.char<1,16> {
    %0 = fir.string_lit "/allocation.f90\00"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
  }
  fir.global internal @_QQro.4xi4.0(dense<[1, 2, 3, 4]> : tensor<4xi32>) constant : !fir.array<4xi32>
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  func.func private @_FortranAAllocatableAllocateSource(!fir.ref<!fir.box<none>>, !fir.box<none>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32 attributes {fir.runtime}
  func.func private @_FortranAAllocatableAllocate(!fir.ref<!fir.box<none>>, !fir.ref<i64>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32 attributes {fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAPointerSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  func.func private @_FortranAPointerAllocate(!fir.ref<!fir.box<none>>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32 attributes {fir.runtime}
  func.func private @_FortranAPointerDeallocate(!fir.ref<!fir.box<none>>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32 attributes {fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAPointerIsAssociatedWith(!fir.box<none>, !fir.box<none>) -> i1 attributes {fir.runtime}
  fir.global internal @_QQro.2x2xc1.1 constant : !fir.array<2x!fir.char<1,2>> {
    %0 = fir.undefined !fir.array<2x!fir.char<1,2>>
    %1 = fir.string_lit "ab"(2) : !fir.char<1,2>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<2x!fir.char<1,2>>, !fir.char<1,2>) -> !fir.array<2x!fir.char<1,2>>
    %3 = fir.string_lit "cd"(2) : !fir.char<1,2>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<2x!fir.char<1,2>>, !fir.char<1,2>) -> !fir.array<2x!fir.char<1,2>>
    fir.has_value %4 : !fir.array<2x!fir.char<1,2>>
  }
  fir.global linkonce @_QQclX78797A constant : !fir.char<1,3> {
    %0 = fir.string_lit "xyz"(3) : !fir.char<1,3>
    fir.has_value %0 : !fir.char<1,3>
  }
  func.func private @_FortranAReportFatalUserError(!fir.ref<i8>, !fir.ref<i8>, i32) attributes {fir.runtime}
  fir.global linkonce @_QQclXcbc9b01f7bb632cbd64718a7cfe6f98b constant : !fir.char<1,62> {
    %0 = fir.string_lit "unlimited polymorphic unallocated ALLOCATABLE in STORAGE_SIZE\00"(62) : !fir.char<1,62>
    fir.has_value %0 : !fir.char<1,62>
  }
  func.func private @_FortranAInitArrayConstructorVector(!fir.llvm_ptr<i8>, !fir.ref<!fir.box<none>>, i1, !fir.ref<i8>, i32) attributes {fir.runtime}
  fir.global linkonce @_QQclX6B constant : !fir.char<1> {
    %0 = fir.string_lit "k"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  func.func private @_FortranARepeat(!fir.ref<!fir.box<none>>, !fir.box<none>, i64, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAPushArrayConstructorValue(!fir.llvm_ptr<i8>, !fir.box<none>) attributes {fir.runtime}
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
