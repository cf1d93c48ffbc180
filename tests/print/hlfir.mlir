module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPintrinsics(%arg0: !fir.box<!fir.array<?x?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.ref<!fir.array<3x3xf32>> {fir.bindc_name = "b"}, %arg2: !fir.box<!fir.array<?x?x!fir.logical<4>>> {fir.bindc_name = "m"}, %arg3: !fir.boxchar<1> {fir.bindc_name = "s"}, %arg4: !fir.boxchar<1> {fir.bindc_name = "t"}, %arg5: !fir.ref<!fir.array<2xi32>> {fir.bindc_name = "k"}, %arg6: !fir.ref<!fir.array<4xcomplex<f32>>> {fir.bindc_name = "z"}, %arg7: !fir.ref<!fir.array<3xf32>> {fir.bindc_name = "v"}) {
    %0 = fir.alloca !fir.box<!fir.heap<!fir.array<?xf32>>>
    %1 = fir.dummy_scope : !fir.dscope
    %2:2 = hlfir.declare %arg0 dummy_scope %1 arg 1 {uniq_name = "_QFintrinsicsEa"} : (!fir.box<!fir.array<?x?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?xf32>>)
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %3 = fir.shape %c3, %c3_0 : (index, index) -> !fir.shape<2>
    %4:2 = hlfir.declare %arg1(%3) dummy_scope %1 arg 2 {uniq_name = "_QFintrinsicsEb"} : (!fir.ref<!fir.array<3x3xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<3x3xf32>>, !fir.ref<!fir.array<3x3xf32>>)
    %c2 = arith.constant 2 : index
    %5 = fir.shape %c2 : (index) -> !fir.shape<1>
    %6:2 = hlfir.declare %arg5(%5) dummy_scope %1 arg 6 {uniq_name = "_QFintrinsicsEk"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %7 = fir.alloca !fir.logical<4> {bindc_name = "l", uniq_name = "_QFintrinsicsEl"}
    %8:2 = hlfir.declare %7 {uniq_name = "_QFintrinsicsEl"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %9:2 = hlfir.declare %arg2 dummy_scope %1 arg 3 {uniq_name = "_QFintrinsicsEm"} : (!fir.box<!fir.array<?x?x!fir.logical<4>>>, !fir.dscope) -> (!fir.box<!fir.array<?x?x!fir.logical<4>>>, !fir.box<!fir.array<?x?x!fir.logical<4>>>)
    %10:2 = fir.unboxchar %arg3 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %11:2 = hlfir.declare %10#0 typeparams %10#1 dummy_scope %1 arg 4 {uniq_name = "_QFintrinsicsEs"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %12:2 = fir.unboxchar %arg4 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %13:2 = hlfir.declare %12#0 typeparams %12#1 dummy_scope %1 arg 5 {uniq_name = "_QFintrinsicsEt"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %c3_1 = arith.constant 3 : index
    %14 = fir.shape %c3_1 : (index) -> !fir.shape<1>
    %15:2 = hlfir.declare %arg7(%14) dummy_scope %1 arg 8 {uniq_name = "_QFintrinsicsEv"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %c4 = arith.constant 4 : index
    %16 = fir.shape %c4 : (index) -> !fir.shape<1>
    %17:2 = hlfir.declare %arg6(%16) dummy_scope %1 arg 7 {uniq_name = "_QFintrinsicsEz"} : (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xcomplex<f32>>>, !fir.ref<!fir.array<4xcomplex<f32>>>)
    %18 = hlfir.all %9#0 : (!fir.box<!fir.array<?x?x!fir.logical<4>>>) -> !fir.logical<4>
    %19 = hlfir.any %9#0 : (!fir.box<!fir.array<?x?x!fir.logical<4>>>) -> !fir.logical<4>
    %20 = fir.convert %18 : (!fir.logical<4>) -> i1
    %21 = fir.convert %19 : (!fir.logical<4>) -> i1
    %22 = arith.ori %20, %21 : i1
    %23 = hlfir.cmpchar slt %11#0 %13#0 : (!fir.boxchar<1>, !fir.boxchar<1>) -> i1
    %24 = arith.ori %22, %23 : i1
    %25 = fir.convert %24 : (i1) -> !fir.logical<4>
    hlfir.assign %25 to %8#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
    %26 = fir.load %8#0 : !fir.ref<!fir.logical<4>>
    %27 = hlfir.maxloc %2#0 mask %9#0 back %26 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>, !fir.box<!fir.array<?x?x!fir.logical<4>>>, !fir.logical<4>) -> !hlfir.expr<2xi32>
    %28 = hlfir.minloc %2#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<2xi32>
    %29 = hlfir.shape_of %27 : (!hlfir.expr<2xi32>) -> !fir.shape<1>
    %30 = hlfir.elemental %29 unordered : (!fir.shape<1>) -> !hlfir.expr<?xi32> {
    ^bb0(%arg8: index):
      %80 = hlfir.apply %27, %arg8 : (!hlfir.expr<2xi32>, index) -> i32
      %81 = hlfir.apply %28, %arg8 : (!hlfir.expr<2xi32>, index) -> i32
      %82 = arith.addi %80, %81 : i32
      hlfir.yield_element %82 : i32
    }
    %31 = hlfir.count %9#0 : (!fir.box<!fir.array<?x?x!fir.logical<4>>>) -> i32
    %32 = hlfir.elemental %29 unordered : (!fir.shape<1>) -> !hlfir.expr<?xi32> {
    ^bb0(%arg8: index):
      %80 = hlfir.apply %30, %arg8 : (!hlfir.expr<?xi32>, index) -> i32
      %81 = arith.addi %80, %31 : i32
      hlfir.yield_element %81 : i32
    }
    %33 = fir.load %8#0 : !fir.ref<!fir.logical<4>>
    %34 = hlfir.index %13#0 in %11#0 back %33 : (!fir.boxchar<1>, !fir.boxchar<1>, !fir.logical<4>) -> i32
    %35 = hlfir.elemental %29 unordered : (!fir.shape<1>) -> !hlfir.expr<?xi32> {
    ^bb0(%arg8: index):
      %80 = hlfir.apply %32, %arg8 : (!hlfir.expr<?xi32>, index) -> i32
      %81 = arith.addi %80, %34 : i32
      hlfir.yield_element %81 : i32
    }
    hlfir.assign %35 to %6#0 : !hlfir.expr<?xi32>, !fir.ref<!fir.array<2xi32>>
    hlfir.destroy %35 : !hlfir.expr<?xi32>
    hlfir.destroy %32 : !hlfir.expr<?xi32>
    hlfir.destroy %30 : !hlfir.expr<?xi32>
    hlfir.destroy %28 : !hlfir.expr<2xi32>
    hlfir.destroy %27 : !hlfir.expr<2xi32>
    %c1_i32 = arith.constant 1 : i32
    %36 = hlfir.sum %2#0 dim %c1_i32 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>, i32) -> !hlfir.expr<?xf32>
    %37 = hlfir.product %2#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>) -> f32
    %38 = hlfir.shape_of %36 : (!hlfir.expr<?xf32>) -> !fir.shape<1>
    %39 = hlfir.elemental %38 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg8: index):
      %80 = hlfir.apply %36, %arg8 : (!hlfir.expr<?xf32>, index) -> f32
      %81 = arith.addf %80, %37 fastmath<contract> : f32
      hlfir.yield_element %81 : f32
    }
    %40 = hlfir.maxval %2#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>) -> f32
    %41 = hlfir.elemental %38 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg8: index):
      %80 = hlfir.apply %39, %arg8 : (!hlfir.expr<?xf32>, index) -> f32
      %81 = arith.addf %80, %40 fastmath<contract> : f32
      hlfir.yield_element %81 : f32
    }
    %42 = hlfir.minval %2#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?x?xf32>>) -> f32
    %43 = hlfir.elemental %38 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg8: index):
      %80 = hlfir.apply %41, %arg8 : (!hlfir.expr<?xf32>, index) -> f32
      %81 = arith.addf %80, %42 fastmath<contract> : f32
      hlfir.yield_element %81 : f32
    }
    %44 = hlfir.dot_product %15#0 %15#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>) -> f32
    %45 = hlfir.elemental %38 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg8: index):
      %80 = hlfir.apply %43, %arg8 : (!hlfir.expr<?xf32>, index) -> f32
      %81 = arith.addf %80, %44 fastmath<contract> : f32
      hlfir.yield_element %81 : f32
    }
    hlfir.assign %45 to %15#0 : !hlfir.expr<?xf32>, !fir.ref<!fir.array<3xf32>>
    hlfir.destroy %45 : !hlfir.expr<?xf32>
    hlfir.destroy %43 : !hlfir.expr<?xf32>
    hlfir.destroy %41 : !hlfir.expr<?xf32>
    hlfir.destroy %39 : !hlfir.expr<?xf32>
    hlfir.destroy %36 : !hlfir.expr<?xf32>
    %46 = hlfir.transpose %2#0 : (!fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<?x?xf32>
    %c1_i32_2 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %47 = hlfir.cshift %4#0 %c1_i32_2 dim %c2_i32 : (!fir.ref<!fir.array<3x3xf32>>, i32, i32) -> !hlfir.expr<3x3xf32>
    %48 = hlfir.matmul %46 %47 {fastmath = #arith.fastmath<contract>} : (!hlfir.expr<?x?xf32>, !hlfir.expr<3x3xf32>) -> !hlfir.expr<?x3xf32>
    %49 = fir.address_of(@_QQro.2xi4.0) : !fir.ref<!fir.array<2xi32>>
    %c2_3 = arith.constant 2 : index
    %50 = fir.shape %c2_3 : (index) -> !fir.shape<1>
    %51:2 = hlfir.declare %49(%50) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xi4.0"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %52 = hlfir.reshape %2#0 %51#0 : (!fir.box<!fir.array<?x?xf32>>, !fir.ref<!fir.array<2xi32>>) -> !hlfir.expr<3x3xf32>
    %c1_i32_4 = arith.constant 1 : i32
    %cst = arith.constant 0.000000e+00 : f32
    %53 = hlfir.eoshift %52 %c1_i32_4 boundary %cst : (!hlfir.expr<3x3xf32>, i32, f32) -> !hlfir.expr<3x3xf32>
    %54 = hlfir.shape_of %48 : (!hlfir.expr<?x3xf32>) -> !fir.shape<2>
    %55 = hlfir.elemental %54 unordered : (!fir.shape<2>) -> !hlfir.expr<?x?xf32> {
    ^bb0(%arg8: index, %arg9: index):
      %80 = hlfir.apply %48, %arg8, %arg9 : (!hlfir.expr<?x3xf32>, index, index) -> f32
      %81 = hlfir.apply %53, %arg8, %arg9 : (!hlfir.expr<3x3xf32>, index, index) -> f32
      %82 = arith.addf %80, %81 fastmath<contract> : f32
      hlfir.yield_element %82 : f32
    }
    hlfir.assign %55 to %4#0 : !hlfir.expr<?x?xf32>, !fir.ref<!fir.array<3x3xf32>>
    hlfir.destroy %55 : !hlfir.expr<?x?xf32>
    hlfir.destroy %53 : !hlfir.expr<3x3xf32>
    hlfir.destroy %52 : !hlfir.expr<3x3xf32>
    hlfir.destroy %48 : !hlfir.expr<?x3xf32>
    hlfir.destroy %47 : !hlfir.expr<3x3xf32>
    hlfir.destroy %46 : !hlfir.expr<?x?xf32>
    %56 = hlfir.char_trim %11#0 : (!fir.boxchar<1>) -> !hlfir.expr<!fir.char<1,?>>
    %57 = hlfir.get_length %56 : (!hlfir.expr<!fir.char<1,?>>) -> index
    %58 = arith.addi %57, %12#1 : index
    %59 = hlfir.concat %56, %13#0 len %58 : (!hlfir.expr<!fir.char<1,?>>, !fir.boxchar<1>, index) -> !hlfir.expr<!fir.char<1,?>>
    %60 = hlfir.as_expr %13#0 : (!fir.boxchar<1>) -> !hlfir.expr<!fir.char<1,?>>
    %61 = hlfir.char_extremum max, %59, %60 : (!hlfir.expr<!fir.char<1,?>>, !hlfir.expr<!fir.char<1,?>>) -> !hlfir.expr<!fir.char<1,?>>
    hlfir.assign %61 to %11#0 : !hlfir.expr<!fir.char<1,?>>, !fir.boxchar<1>
    hlfir.destroy %61 : !hlfir.expr<!fir.char<1,?>>
    hlfir.destroy %56 : !hlfir.expr<!fir.char<1,?>>
    %c3_5 = arith.constant 3 : index
    %c4_6 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c2_7 = arith.constant 2 : index
    %62 = fir.shape %c2_7 : (index) -> !fir.shape<1>
    %63 = hlfir.designate %17#0 (%c3_5:%c4_6:%c1) real shape %62 : (!fir.ref<!fir.array<4xcomplex<f32>>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    %c1_8 = arith.constant 1 : index
    %c2_9 = arith.constant 2 : index
    %c1_10 = arith.constant 1 : index
    %c2_11 = arith.constant 2 : index
    %64 = fir.shape %c2_11 : (index) -> !fir.shape<1>
    %65 = hlfir.designate %17#0 (%c1_8:%c2_9:%c1_10) imag shape %64 : (!fir.ref<!fir.array<4xcomplex<f32>>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<2xf32>>
    hlfir.assign %63 to %65 : !fir.box<!fir.array<2xf32>>, !fir.box<!fir.array<2xf32>>
    %c1_12 = arith.constant 1 : index
    %c1_13 = arith.constant 1 : index
    %c1_14 = arith.constant 1 : index
    %66:3 = fir.box_dims %2#1, %c1_14 : (!fir.box<!fir.array<?x?xf32>>, index) -> (index, index, index)
    %c1_15 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %67 = arith.subi %66#1, %c1_13 : index
    %68 = arith.addi %67, %c1_15 : index
    %69 = arith.divsi %68, %c1_15 : index
    %70 = arith.cmpi sgt, %69, %c0 : index
    %71 = arith.select %70, %69, %c0 : index
    %72 = fir.shape %71 : (index) -> !fir.shape<1>
    %73 = hlfir.designate %2#0 (%c1_12, %c1_13:%66#1:%c1_15)  shape %72 : (!fir.box<!fir.array<?x?xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %c2_16 = arith.constant 2 : index
    %c3_17 = arith.constant 3 : index
    %c2_18 = arith.constant 2 : index
    %74 = hlfir.designate %13#0  substr %c2_16, %c3_17  typeparams %c2_18 : (!fir.boxchar<1>, index, index, index) -> !fir.ref<!fir.char<1,2>>
    %75 = hlfir.elemental %14 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
    ^bb0(%arg8: index):
      %80 = hlfir.designate %15#0 (%arg8)  : (!fir.ref<!fir.array<3xf32>>, index) -> !fir.ref<f32>
      %81 = fir.load %80 : !fir.ref<f32>
      %82 = hlfir.no_reassoc %81 : f32
      hlfir.yield_element %82 : f32
    }
    %76:2 = hlfir.copy_in %73 to %0 : (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> (!fir.box<!fir.array<?xf32>>, i1)
    %77 = fir.box_addr %76#0 : (!fir.box<!fir.array<?xf32>>) -> !fir.ref<!fir.array<?xf32>>
    %78 = fir.emboxchar %74, %c2_18 : (!fir.ref<!fir.char<1,2>>, index) -> !fir.boxchar<1>
    %79:3 = hlfir.associate %75(%14) {adapt.valuebyref} : (!hlfir.expr<3xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>, i1)
    fir.call @_QPcontiguous(%77, %78, %79#0) fastmath<contract> : (!fir.ref<!fir.array<?xf32>>, !fir.boxchar<1>, !fir.ref<!fir.array<3xf32>>) -> ()
    hlfir.copy_out %0, %76#1 to %73 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, i1, !fir.box<!fir.array<?xf32>>) -> ()
    hlfir.end_associate %79#1, %79#2 : !fir.ref<!fir.array<3xf32>>, i1
    hlfir.destroy %75 : !hlfir.expr<3xf32>
    return
  }
  func.func @_QPordered(%arg0: !fir.box<!fir.array<?xf32>> {fir.bindc_name = "a"}, %arg1: !fir.box<!fir.array<?xi32>> {fir.bindc_name = "k"}, %arg2: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QForderedEa"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>)
    %2:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QForderedEk"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> (!fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>)
    %3:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QForderedEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1_i32 = arith.constant 1 : i32
    %4 = fir.load %3#0 : !fir.ref<i32>
    %c2_i32 = arith.constant 2 : i32
    hlfir.forall lb {
      hlfir.yield %c1_i32 : i32 
    } ub {
      hlfir.yield %4 : i32 
    } step {
      hlfir.yield %c2_i32 : i32 
    }  (%arg3: i32) {
      %5 = hlfir.forall_index "i" %arg3 : (i32) -> !fir.ref<i32>
      hlfir.forall_mask {
        %6 = fir.load %5 : !fir.ref<i32>
        %7 = fir.convert %6 : (i32) -> i64
        %8 = hlfir.designate %1#0 (%7)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
        %9 = fir.load %8 : !fir.ref<f32>
        %cst = arith.constant 0.000000e+00 : f32
        %10 = arith.cmpf ogt, %9, %cst fastmath<contract> : f32
        hlfir.yield %10 : i1 
      } do {
        hlfir.region_assign {
          %6 = fir.load %5 : !fir.ref<i32>
          %c1_i32_0 = arith.constant 1 : i32
          %7 = arith.addi %6, %c1_i32_0 overflow<nsw> : i32
          %8 = fir.convert %7 : (i32) -> i64
          %9 = hlfir.designate %1#0 (%8)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
          %10 = fir.load %9 : !fir.ref<f32>
          hlfir.yield %10 : f32 
        } to {
          %6 = fir.load %5 : !fir.ref<i32>
          %7 = fir.convert %6 : (i32) -> i64
          %8 = hlfir.designate %1#0 (%7)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
          hlfir.yield %8 : !fir.ref<f32> 
        }
      }
    }
    hlfir.where {
      %5 = fir.call @_QForderedPf(%1#0) proc_attrs<pure> fastmath<contract> : (!fir.box<!fir.array<?xf32>>) -> f32
      %c0 = arith.constant 0 : index
      %6:3 = fir.box_dims %1#0, %c0 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
      %7 = fir.shape %6#1 : (index) -> !fir.shape<1>
      %8 = hlfir.elemental %7 unordered : (!fir.shape<1>) -> !hlfir.expr<?x!fir.logical<4>> {
      ^bb0(%arg3: index):
        %9 = hlfir.designate %1#0 (%arg3)  : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
        %10 = fir.load %9 : !fir.ref<f32>
        %11 = arith.cmpf ogt, %10, %5 fastmath<contract> : f32
        %12 = fir.convert %11 : (i1) -> !fir.logical<4>
        hlfir.yield_element %12 : !fir.logical<4>
      }
      hlfir.yield %8 : !hlfir.expr<?x!fir.logical<4>> cleanup {
        hlfir.destroy %8 : !hlfir.expr<?x!fir.logical<4>>
      }
    } do {
      hlfir.region_assign {
        %cst = arith.constant 1.000000e+00 : f32
        hlfir.yield %cst : f32 
      } to {
        hlfir.yield %1#0 : !fir.box<!fir.array<?xf32>> 
      }
      hlfir.elsewhere mask {
        %cst = arith.constant 0.000000e+00 : f32
        %c0 = arith.constant 0 : index
        %5:3 = fir.box_dims %1#0, %c0 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
        %6 = fir.shape %5#1 : (index) -> !fir.shape<1>
        %7 = hlfir.elemental %6 unordered : (!fir.shape<1>) -> !hlfir.expr<?x!fir.logical<4>> {
        ^bb0(%arg3: index):
          %8 = hlfir.designate %1#0 (%arg3)  : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
          %9 = fir.load %8 : !fir.ref<f32>
          %10 = arith.cmpf olt, %9, %cst fastmath<contract> : f32
          %11 = fir.convert %10 : (i1) -> !fir.logical<4>
          hlfir.yield_element %11 : !fir.logical<4>
        }
        hlfir.yield %7 : !hlfir.expr<?x!fir.logical<4>> cleanup {
          hlfir.destroy %7 : !hlfir.expr<?x!fir.logical<4>>
        }
      } do {
        hlfir.region_assign {
          %5 = hlfir.exactly_once : !hlfir.expr<?xf32> {
            %c2_i32_0 = arith.constant 2 : i32
            %6:3 = hlfir.associate %c2_i32_0 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
            %7:2 = hlfir.declare %6#0 {uniq_name = "_QForderedFgEn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
            %8 = fir.load %7#0 : !fir.ref<i32>
            %9 = fir.convert %8 : (i32) -> i64
            %c1_i64 = arith.constant 1 : i64
            %10 = arith.subi %9, %c1_i64 : i64
            %c1_i64_1 = arith.constant 1 : i64
            %11 = arith.addi %10, %c1_i64_1 : i64
            %12 = fir.convert %11 : (i64) -> index
            %c0 = arith.constant 0 : index
            %13 = arith.cmpi sgt, %12, %c0 : index
            %14 = arith.select %13, %12, %c0 : index
            %15 = fir.shape %14 : (index) -> !fir.shape<1>
            %16 = hlfir.eval_in_mem shape %15 : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
            ^bb0(%arg3: !fir.ref<!fir.array<?xf32>>):
              %17 = fir.call @_QForderedPg(%6#0) fastmath<contract> : (!fir.ref<i32>) -> !fir.array<?xf32>
              fir.save_result %17 to %arg3(%15) : !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>, !fir.shape<1>
            }
            hlfir.yield %16 : !hlfir.expr<?xf32> cleanup {
              hlfir.end_associate %6#1, %6#2 : !fir.ref<i32>, i1
              hlfir.destroy %16 : !hlfir.expr<?xf32>
            }
          }
          hlfir.yield %5 : !hlfir.expr<?xf32> 
        } to {
          hlfir.yield %1#0 : !fir.box<!fir.array<?xf32>> 
        }
      }
    }
    hlfir.region_assign {
      %cst = arith.constant 0.000000e+00 : f32
      hlfir.yield %cst : f32 
    } to {
      %c0 = arith.constant 0 : index
      %5:3 = fir.box_dims %2#0, %c0 : (!fir.box<!fir.array<?xi32>>, index) -> (index, index, index)
      %6 = fir.shape %5#1 : (index) -> !fir.shape<1>
      %7 = hlfir.elemental %6 unordered : (!fir.shape<1>) -> !hlfir.expr<?xi64> {
      ^bb0(%arg3: index):
        %9 = hlfir.designate %2#0 (%arg3)  : (!fir.box<!fir.array<?xi32>>, index) -> !fir.ref<i32>
        %10 = fir.load %9 : !fir.ref<i32>
        %11 = fir.convert %10 : (i32) -> i64
        hlfir.yield_element %11 : i64
      }
      %8 = fir.shape %5#1 : (index) -> !fir.shape<1>
      hlfir.elemental_addr %8 unordered : !fir.shape<1> {
      ^bb0(%arg3: index):
        %9 = hlfir.apply %7, %arg3 : (!hlfir.expr<?xi64>, index) -> i64
        %10 = hlfir.designate %1#0 (%9)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
        hlfir.yield %10 : !fir.ref<f32> 
      } cleanup {
        hlfir.destroy %7 : !hlfir.expr<?xi64>
      }
    }
    return
  }
  func.func private @_QForderedPf(%arg0: !fir.box<!fir.array<?xf32>> {fir.bindc_name = "x"}) -> f32 attributes {fir.host_symbol = @_QPordered, fir.proc_attrs = #fir.proc_attrs<pure>, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca f32 {bindc_name = "f", uniq_name = "_QForderedFfEf"}
    %2:2 = hlfir.declare %1 {uniq_name = "_QForderedFfEf"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %3:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QForderedFfEx"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>)
    %cst = arith.constant 0.000000e+00 : f32
    hlfir.assign %cst to %2#0 : f32, !fir.ref<f32>
    %4 = fir.load %2#0 : !fir.ref<f32>
    return %4 : f32
  }
  func.func private @_QForderedPg(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}) -> !fir.array<?xf32> attributes {fir.host_symbol = @_QPordered, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QForderedFgEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %2 = fir.load %1#0 : !fir.ref<i32>
    %3 = fir.convert %2 : (i32) -> i64
    %4 = fir.convert %3 : (i64) -> index
    %c0 = arith.constant 0 : index
    %5 = arith.cmpi sgt, %4, %c0 : index
    %6 = arith.select %5, %4, %c0 : index
    %7 = fir.alloca !fir.array<?xf32>, %6 {bindc_name = "g", uniq_name = "_QForderedFgEg"}
    %8 = fir.shape %6 : (index) -> !fir.shape<1>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QForderedFgEg"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>)
    %10 = fir.load %9#1 : !fir.ref<!fir.array<?xf32>>
    return %10 : !fir.array<?xf32>
  }
  fir.global internal @_QQro.2xi4.0(dense<3> : tensor<2xi32>) constant : !fir.array<2xi32>
  func.func private @_QPcontiguous(!fir.ref<!fir.array<?xf32>>, !fir.boxchar<1>, !fir.ref<!fir.array<3xf32>>)
}

