module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPexplicit(%arg0: !fir.ref<!fir.array<?x?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<i32> {fir.bindc_name = "m"}, %arg2: !fir.ref<i32> {fir.bindc_name = "n"}, %arg3: !fir.ref<i32> {fir.bindc_name = "k"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFexplicitEm"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %2:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFexplicitEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3:2 = hlfir.declare %arg3 dummy_scope %0 arg 4 {uniq_name = "_QFexplicitEk"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1_i64 = arith.constant 1 : i64
    %4 = fir.convert %c1_i64 : (i64) -> index
    %5 = fir.load %1#0 : !fir.ref<i32>
    %6 = fir.convert %5 : (i32) -> i64
    %7 = fir.convert %6 : (i64) -> index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %8 = arith.subi %7, %4 : index
    %9 = arith.addi %8, %c1 : index
    %10 = arith.cmpi sgt, %9, %c0 : index
    %11 = arith.select %10, %9, %c0 : index
    %c0_i64 = arith.constant 0 : i64
    %12 = fir.convert %c0_i64 : (i64) -> index
    %13 = fir.load %2#0 : !fir.ref<i32>
    %14 = fir.convert %13 : (i32) -> i64
    %15 = fir.convert %14 : (i64) -> index
    %c1_0 = arith.constant 1 : index
    %c0_1 = arith.constant 0 : index
    %16 = arith.subi %15, %12 : index
    %17 = arith.addi %16, %c1_0 : index
    %18 = arith.cmpi sgt, %17, %c0_1 : index
    %19 = arith.select %18, %17, %c0_1 : index
    %20 = fir.shape_shift %4, %11, %12, %19 : (index, index, index, index) -> !fir.shapeshift<2>
    %21:2 = hlfir.declare %arg0(%20) dummy_scope %0 arg 1 {uniq_name = "_QFexplicitEa"} : (!fir.ref<!fir.array<?x?xf32>>, !fir.shapeshift<2>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf32>>, !fir.ref<!fir.array<?x?xf32>>)
    %c6_i32 = arith.constant 6 : i32
    %22 = fir.address_of(@_QQclX04b53437b3bf726248e264d85eb7fb8d) : !fir.ref<!fir.char<1,13>>
    %23 = fir.convert %22 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c5_i32 = arith.constant 5 : i32
    %24 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %23, %c5_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c2 = arith.constant 2 : index
    %25 = fir.load %1#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %26 = arith.subi %25, %c1_i32 overflow<nsw> : i32
    %27 = fir.convert %26 : (i32) -> i64
    %28 = fir.convert %27 : (i64) -> index
    %c1_2 = arith.constant 1 : index
    %c0_3 = arith.constant 0 : index
    %29 = arith.subi %28, %c2 : index
    %30 = arith.addi %29, %c1_2 : index
    %31 = arith.divsi %30, %c1_2 : index
    %32 = arith.cmpi sgt, %31, %c0_3 : index
    %33 = arith.select %32, %31, %c0_3 : index
    %34 = fir.load %3#0 : !fir.ref<i32>
    %35 = fir.convert %34 : (i32) -> i64
    %36 = fir.shape %33 : (index) -> !fir.shape<1>
    %37 = hlfir.designate %21#0 (%c2:%28:%c1_2, %35)  shape %36 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, i64, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %38 = fir.convert %37 : (!fir.box<!fir.array<?xf32>>) -> !fir.box<none>
    %39 = fir.call @_FortranAioOutputDescriptor(%24, %38) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %40 = fir.call @_FortranAioEndIoStatement(%24) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_4 = arith.constant 6 : i32
    %41 = fir.address_of(@_QQclX04b53437b3bf726248e264d85eb7fb8d) : !fir.ref<!fir.char<1,13>>
    %42 = fir.convert %41 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c6_i32_5 = arith.constant 6 : i32
    %43 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_4, %42, %c6_i32_5) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %44 = fir.load %3#0 : !fir.ref<i32>
    %45 = fir.convert %44 : (i32) -> i64
    %c1_6 = arith.constant 1 : index
    %46 = arith.addi %12, %19 : index
    %47 = arith.subi %46, %c1_6 : index
    %c2_7 = arith.constant 2 : index
    %c0_8 = arith.constant 0 : index
    %48 = arith.subi %47, %12 : index
    %49 = arith.addi %48, %c2_7 : index
    %50 = arith.divsi %49, %c2_7 : index
    %51 = arith.cmpi sgt, %50, %c0_8 : index
    %52 = arith.select %51, %50, %c0_8 : index
    %53 = fir.shape %52 : (index) -> !fir.shape<1>
    %54 = hlfir.designate %21#0 (%45, %12:%47:%c2_7)  shape %53 : (!fir.box<!fir.array<?x?xf32>>, i64, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %55 = fir.convert %54 : (!fir.box<!fir.array<?xf32>>) -> !fir.box<none>
    %56 = fir.call @_FortranAioOutputDescriptor(%43, %55) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %57 = fir.call @_FortranAioEndIoStatement(%43) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func @_QPassumed(%arg0: !fir.box<!fir.array<?x?xf64>> {fir.bindc_name = "x"}, %arg1: !fir.ref<i32> {fir.bindc_name = "i"}, %arg2: !fir.ref<i32> {fir.bindc_name = "j"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFassumedEi"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %2:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QFassumedEj"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c0_i64 = arith.constant 0 : i64
    %3 = fir.convert %c0_i64 : (i64) -> index
    %c1_i64 = arith.constant 1 : i64
    %4 = fir.convert %c1_i64 : (i64) -> index
    %5 = fir.shift %3, %4 : (index, index) -> !fir.shift<2>
    %6:2 = hlfir.declare %arg0(%5) dummy_scope %0 arg 1 {uniq_name = "_QFassumedEx"} : (!fir.box<!fir.array<?x?xf64>>, !fir.shift<2>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>)
    %c6_i32 = arith.constant 6 : i32
    %7 = fir.address_of(@_QQclX04b53437b3bf726248e264d85eb7fb8d) : !fir.ref<!fir.char<1,13>>
    %8 = fir.convert %7 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c11_i32 = arith.constant 11 : i32
    %9 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %8, %c11_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %10 = fir.load %1#0 : !fir.ref<i32>
    %11 = fir.convert %10 : (i32) -> i64
    %12 = fir.load %2#0 : !fir.ref<i32>
    %13 = fir.convert %12 : (i32) -> i64
    %14 = fir.convert %11 : (i64) -> index
    %15 = fir.convert %13 : (i64) -> index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %16 = arith.subi %15, %14 : index
    %17 = arith.addi %16, %c1 : index
    %18 = arith.divsi %17, %c1 : index
    %19 = arith.cmpi sgt, %18, %c0 : index
    %20 = arith.select %19, %18, %c0 : index
    %c1_0 = arith.constant 1 : index
    %21:3 = fir.box_dims %6#0, %c1_0 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %22 = fir.convert %21#1 : (index) -> i64
    %c1_1 = arith.constant 1 : index
    %23 = fir.convert %22 : (i64) -> index
    %c-1 = arith.constant -1 : index
    %c0_2 = arith.constant 0 : index
    %24 = arith.subi %c1_1, %23 : index
    %25 = arith.addi %24, %c-1 : index
    %26 = arith.divsi %25, %c-1 : index
    %27 = arith.cmpi sgt, %26, %c0_2 : index
    %28 = arith.select %27, %26, %c0_2 : index
    %29 = fir.shape %20, %28 : (index, index) -> !fir.shape<2>
    %30 = hlfir.designate %6#0 (%14:%15:%c1, %23:%c1_1:%c-1)  shape %29 : (!fir.box<!fir.array<?x?xf64>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf64>>
    %31 = fir.convert %30 : (!fir.box<!fir.array<?x?xf64>>) -> !fir.box<none>
    %32 = fir.call @_FortranAioOutputDescriptor(%9, %31) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %33 = fir.call @_FortranAioEndIoStatement(%9) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func @_QPdeferred(%arg0: !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>> {fir.bindc_name = "p"}, %arg1: !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>> {fir.bindc_name = "h", fir.target}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<allocatable, target>, uniq_name = "_QFdeferredEh"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>, !fir.dscope) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>)
    %2:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFdeferredEp"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.dscope) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %3 = fir.load %1#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %4:3 = fir.box_dims %3, %c1 : (!fir.box<!fir.heap<!fir.array<?x?xi32>>>, index) -> (index, index, index)
    %c1_0 = arith.constant 1 : index
    %5 = arith.addi %4#0, %4#1 : index
    %6 = arith.subi %5, %c1_0 : index
    %c1_1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %7 = arith.subi %6, %4#0 : index
    %8 = arith.addi %7, %c1_1 : index
    %9 = arith.divsi %8, %c1_1 : index
    %10 = arith.cmpi sgt, %9, %c0 : index
    %11 = arith.select %10, %9, %c0 : index
    %12 = fir.shape %11 : (index) -> !fir.shape<1>
    %13 = hlfir.designate %3 (%c2, %4#0:%6:%c1_1)  shape %12 : (!fir.box<!fir.heap<!fir.array<?x?xi32>>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %14 = fir.rebox %13 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    %c0_i64 = arith.constant 0 : i64
    %15 = fir.convert %c0_i64 : (i64) -> index
    %16 = fir.shift %15 : (index) -> !fir.shift<1>
    %17 = fir.rebox %14(%16) : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %17 to %2#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    return
  }
  func.func @_QPstrings(%arg0: !fir.boxchar<1> {fir.bindc_name = "s"}, %arg1: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QFstringsEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %2:2 = fir.unboxchar %arg0 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %3 = fir.convert %2#0 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<3x!fir.char<1,?>>>
    %c3 = arith.constant 3 : index
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5:2 = hlfir.declare %3(%4) typeparams %2#1 dummy_scope %0 arg 1 {uniq_name = "_QFstringsEs"} : (!fir.ref<!fir.array<3x!fir.char<1,?>>>, !fir.shape<1>, index, !fir.dscope) -> (!fir.box<!fir.array<3x!fir.char<1,?>>>, !fir.ref<!fir.array<3x!fir.char<1,?>>>)
    %c6_i32 = arith.constant 6 : i32
    %6 = fir.address_of(@_QQclX04b53437b3bf726248e264d85eb7fb8d) : !fir.ref<!fir.char<1,13>>
    %7 = fir.convert %6 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c22_i32 = arith.constant 22 : i32
    %8 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %7, %c22_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %9 = fir.shape %c2_0 : (index) -> !fir.shape<1>
    %c2_1 = arith.constant 2 : index
    %10 = fir.load %1#0 : !fir.ref<i32>
    %11 = fir.convert %10 : (i32) -> i64
    %12 = fir.convert %11 : (i64) -> index
    %c1_2 = arith.constant 1 : index
    %13 = arith.subi %12, %c2_1 : index
    %14 = arith.addi %13, %c1_2 : index
    %c0 = arith.constant 0 : index
    %15 = arith.cmpi sgt, %14, %c0 : index
    %16 = arith.select %15, %14, %c0 : index
    %17 = hlfir.designate %5#0 (%c1:%c3:%c2) substr %c2_1, %12  shape %9 typeparams %16 : (!fir.box<!fir.array<3x!fir.char<1,?>>>, index, index, index, index, index, !fir.shape<1>, index) -> !fir.box<!fir.array<2x!fir.char<1,?>>>
    %18 = fir.convert %17 : (!fir.box<!fir.array<2x!fir.char<1,?>>>) -> !fir.box<none>
    %19 = fir.call @_FortranAioOutputDescriptor(%8, %18) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %20 = fir.call @_FortranAioEndIoStatement(%8) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func @_QPpolymorphic(%arg0: !fir.class<!fir.array<?xnone>> {fir.bindc_name = "any", fir.target}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFpolymorphicEany"} : (!fir.class<!fir.array<?xnone>>, !fir.dscope) -> (!fir.class<!fir.array<?xnone>>, !fir.class<!fir.array<?xnone>>)
    %2 = fir.alloca !fir.class<!fir.ptr<!fir.array<?x?xnone>>> {bindc_name = "q", uniq_name = "_QFpolymorphicEq"}
    %3 = fir.zero_bits !fir.ptr<!fir.array<?x?xnone>>
    %c0 = arith.constant 0 : index
    %4 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %5 = fir.embox %3(%4) : (!fir.ptr<!fir.array<?x?xnone>>, !fir.shape<2>) -> !fir.class<!fir.ptr<!fir.array<?x?xnone>>>
    fir.store %5 to %2 : !fir.ref<!fir.class<!fir.ptr<!fir.array<?x?xnone>>>>
    %6:2 = hlfir.declare %2 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFpolymorphicEq"} : (!fir.ref<!fir.class<!fir.ptr<!fir.array<?x?xnone>>>>) -> (!fir.ref<!fir.class<!fir.ptr<!fir.array<?x?xnone>>>>, !fir.ref<!fir.class<!fir.ptr<!fir.array<?x?xnone>>>>)
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %7:3 = fir.box_dims %1#1, %c0_0 : (!fir.class<!fir.array<?xnone>>, index) -> (index, index, index)
    %c2 = arith.constant 2 : index
    %c0_1 = arith.constant 0 : index
    %8 = arith.subi %7#1, %c1 : index
    %9 = arith.addi %8, %c2 : index
    %10 = arith.divsi %9, %c2 : index
    %11 = arith.cmpi sgt, %10, %c0_1 : index
    %12 = arith.select %11, %10, %c0_1 : index
    %13 = fir.shape %12 : (index) -> !fir.shape<1>
    %14 = hlfir.designate %1#0 (%c1:%7#1:%c2)  shape %13 : (!fir.class<!fir.array<?xnone>>, index, index, index, !fir.shape<1>) -> !fir.class<!fir.array<?xnone>>
    %15 = fir.rebox %14 : (!fir.class<!fir.array<?xnone>>) -> !fir.class<!fir.ptr<!fir.array<?xnone>>>
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %c1_i64 = arith.constant 1 : i64
    %16 = fir.convert %c1_i64 : (i64) -> index
    %c2_i64 = arith.constant 2 : i64
    %17 = fir.convert %c2_i64 : (i64) -> index
    %18 = arith.subi %17, %16 : index
    %19 = arith.addi %18, %c1_3 : index
    %20 = arith.cmpi sgt, %19, %c0_2 : index
    %21 = arith.select %20, %19, %c0_2 : index
    %c1_i64_4 = arith.constant 1 : i64
    %22 = fir.convert %c1_i64_4 : (i64) -> index
    %c3_i64 = arith.constant 3 : i64
    %23 = fir.convert %c3_i64 : (i64) -> index
    %24 = arith.subi %23, %22 : index
    %25 = arith.addi %24, %c1_3 : index
    %26 = arith.cmpi sgt, %25, %c0_2 : index
    %27 = arith.select %26, %25, %c0_2 : index
    %28 = fir.shape_shift %16, %21, %22, %27 : (index, index, index, index) -> !fir.shapeshift<2>
    %29 = fir.rebox %15(%28) : (!fir.class<!fir.ptr<!fir.array<?xnone>>>, !fir.shapeshift<2>) -> !fir.class<!fir.ptr<!fir.array<?x?xnone>>>
    fir.store %29 to %6#0 : !fir.ref<!fir.class<!fir.ptr<!fir.array<?x?xnone>>>>
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX04b53437b3bf726248e264d85eb7fb8d constant : !fir.char<1,13> {
    %0 = fir.string_lit "formulas.f90\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
}
