module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QMloop_workPscale_columns(%arg0: !fir.box<!fir.array<?x?xf64>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "a"}, %arg1: !fir.ref<f64> {fir.bindc_name = "by"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMloop_workFscale_columnsEa"} : (!fir.box<!fir.array<?x?xf64>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>)
    %2:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMloop_workFscale_columnsEby"} : (!fir.ref<f64>, !fir.dscope) -> (!fir.ref<f64>, !fir.ref<f64>)
    %3 = fir.alloca f64 {bindc_name = "factor", uniq_name = "_QMloop_workFscale_columnsEfactor"}
    %4:2 = hlfir.declare %3 {uniq_name = "_QMloop_workFscale_columnsEfactor"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %5 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMloop_workFscale_columnsEi"}
    %6:2 = hlfir.declare %5 {uniq_name = "_QMloop_workFscale_columnsEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QMloop_workFscale_columnsEj"}
    %8:2 = hlfir.declare %7 {uniq_name = "_QMloop_workFscale_columnsEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1_i32 = arith.constant 1 : i32
    %9 = fir.convert %c1_i32 : (i32) -> index
    %c1 = arith.constant 1 : index
    %10:3 = fir.box_dims %1#0, %c1 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %11 = fir.convert %10#1 : (index) -> i64
    %12 = fir.convert %11 : (i64) -> i32
    %13 = fir.convert %12 : (i32) -> index
    %c1_0 = arith.constant 1 : index
    %c1_i32_1 = arith.constant 1 : i32
    %14 = fir.convert %c1_i32_1 : (i32) -> index
    %c0 = arith.constant 0 : index
    %15:3 = fir.box_dims %1#0, %c0 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %16 = fir.convert %15#1 : (index) -> i64
    %17 = fir.convert %16 : (i64) -> i32
    %18 = fir.convert %17 : (i32) -> index
    %c1_2 = arith.constant 1 : index
    cuf.kernel<<<*, *>>> (%arg2 : index, %arg3 : index) = (%9, %14 : index, index) to (%13, %18 : index, index)  step (%c1_0, %c1_2 : index, index) {
      %19 = fir.convert %arg2 : (index) -> i32
      fir.store %19 to %8#0 : !fir.ref<i32>
      %20 = fir.convert %arg3 : (index) -> i32
      fir.store %20 to %6#0 : !fir.ref<i32>
      %21 = fir.load %2#0 : !fir.ref<f64>
      %22 = fir.load %8#0 : !fir.ref<i32>
      %23 = fir.convert %22 : (i32) -> f64
      %24 = arith.mulf %21, %23 fastmath<contract> : f64
      hlfir.assign %24 to %4#0 : f64, !fir.ref<f64>
      %25 = fir.load %4#0 : !fir.ref<f64>
      %26 = fir.load %6#0 : !fir.ref<i32>
      %27 = fir.convert %26 : (i32) -> i64
      %28 = fir.load %8#0 : !fir.ref<i32>
      %29 = fir.convert %28 : (i32) -> i64
      %30 = hlfir.designate %1#0 (%27, %29)  : (!fir.box<!fir.array<?x?xf64>>, i64, i64) -> !fir.ref<f64>
      %31 = fir.load %30 : !fir.ref<f64>
      %32 = arith.mulf %25, %31 fastmath<contract> : f64
      %33 = fir.load %6#0 : !fir.ref<i32>
      %34 = fir.convert %33 : (i32) -> i64
      %35 = fir.load %8#0 : !fir.ref<i32>
      %36 = fir.convert %35 : (i32) -> i64
      %37 = hlfir.designate %1#0 (%34, %36)  : (!fir.box<!fir.array<?x?xf64>>, i64, i64) -> !fir.ref<f64>
      hlfir.assign %32 to %37 : f64, !fir.ref<f64>
      "fir.end"() : () -> ()
    } {n = 2 : i64}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "KERNEL_LOOPS"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = cuf.alloc !fir.box<!fir.heap<!fir.array<?x?xf64>>> {bindc_name = "a_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEa_d"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %2 = fir.zero_bits !fir.heap<!fir.array<?x?xf64>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %4 = fir.embox %2(%3) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.heap<!fir.array<?x?xf64>>>
    fir.store %4 to %1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %5:2 = hlfir.declare %1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEa_d"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>)
    %6 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %9:2 = hlfir.declare %8 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %10 = fir.alloca f64 {bindc_name = "most", uniq_name = "_QFEmost"}
    %11:2 = hlfir.declare %10 {uniq_name = "_QFEmost"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %12 = fir.alloca i32 {bindc_name = "n", uniq_name = "_QFEn"}
    %13:2 = hlfir.declare %12 {uniq_name = "_QFEn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = fir.alloca i32 {bindc_name = "odd", uniq_name = "_QFEodd"}
    %15:2 = hlfir.declare %14 {uniq_name = "_QFEodd"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %16 = fir.address_of(@_QFErow) : !fir.ref<!fir.array<30xf64>>
    %c30 = arith.constant 30 : index
    %17 = fir.shape %c30 : (index) -> !fir.shape<1>
    %18:2 = hlfir.declare %16(%17) {uniq_name = "_QFErow"} : (!fir.ref<!fir.array<30xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<30xf64>>, !fir.ref<!fir.array<30xf64>>)
    %19 = fir.alloca f64 {bindc_name = "total", uniq_name = "_QFEtotal"}
    %20:2 = hlfir.declare %19 {uniq_name = "_QFEtotal"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %c45_i32 = arith.constant 45 : i32
    hlfir.assign %c45_i32 to %13#0 : i32, !fir.ref<i32>
    %c0_i32 = arith.constant 0 : i32
    %21 = fir.load %13#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %22 = arith.subi %21, %c1_i32 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %23 = fir.convert %5#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %24 = fir.convert %c0_i32 : (i32) -> i64
    %25 = fir.convert %22 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%23, %c0_i32_0, %24, %25) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %c1 = arith.constant 1 : index
    %c30_i32 = arith.constant 30 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %26 = fir.convert %5#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %27 = fir.convert %c1 : (index) -> i64
    %28 = fir.convert %c30_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%26, %c1_i32_1, %27, %28) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %29 = cuf.allocate %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> {data_attr = #cuf.cuda<device>} -> i32
    %c16_i32 = arith.constant 16 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32_2 = arith.constant 1 : i32
    %30 = fir.convert %c1_i32_2 : (i32) -> index
    %c30_i32_3 = arith.constant 30 : i32
    %31 = fir.convert %c30_i32_3 : (i32) -> index
    %c1_4 = arith.constant 1 : index
    %c0_i32_5 = arith.constant 0 : i32
    %32 = fir.convert %c0_i32_5 : (i32) -> index
    %33 = fir.load %13#0 : !fir.ref<i32>
    %c1_i32_6 = arith.constant 1 : i32
    %34 = arith.subi %33, %c1_i32_6 : i32
    %35 = fir.convert %34 : (i32) -> index
    %c1_7 = arith.constant 1 : index
    cuf.kernel<<<*, (%c16_i32, %c4_i32)>>> (%arg0 : index, %arg1 : index) = (%30, %32 : index, index) to (%31, %35 : index, index)  step (%c1_4, %c1_7 : index, index) {
      %81 = fir.convert %arg0 : (index) -> i32
      fir.store %81 to %9#0 : !fir.ref<i32>
      %82 = fir.convert %arg1 : (index) -> i32
      fir.store %82 to %7#0 : !fir.ref<i32>
      %83 = fir.load %7#0 : !fir.ref<i32>
      %84 = fir.load %9#0 : !fir.ref<i32>
      %85 = arith.muli %83, %84 : i32
      %c17_i32 = arith.constant 17 : i32
      %86 = arith.remsi %85, %c17_i32 : i32
      %87 = fir.convert %86 : (i32) -> f64
      %88 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
      %89 = fir.load %7#0 : !fir.ref<i32>
      %90 = fir.convert %89 : (i32) -> i64
      %91 = fir.load %9#0 : !fir.ref<i32>
      %92 = fir.convert %91 : (i32) -> i64
      %93 = hlfir.designate %88 (%90, %92)  : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, i64, i64) -> !fir.ref<f64>
      hlfir.assign %87 to %93 : f64, !fir.ref<f64>
      "fir.end"() : () -> ()
    } {n = 2 : i64}
    %cst = arith.constant 5.000000e-01 : f64
    %36 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %37 = fir.rebox %36 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>) -> !fir.box<!fir.array<?x?xf64>>
    %38:3 = hlfir.associate %cst {adapt.valuebyref} : (f64) -> (!fir.ref<f64>, !fir.ref<f64>, i1)
    fir.call @_QMloop_workPscale_columns(%37, %38#0) fastmath<contract> : (!fir.box<!fir.array<?x?xf64>>, !fir.ref<f64>) -> ()
    hlfir.end_associate %38#1, %38#2 : !fir.ref<f64>, i1
    %cst_8 = arith.constant 0.000000e+00 : f64
    hlfir.assign %cst_8 to %20#0 : f64, !fir.ref<f64>
    %cst_9 = arith.constant -1.000000e+00 : f64
    hlfir.assign %cst_9 to %11#0 : f64, !fir.ref<f64>
    %c0_i32_10 = arith.constant 0 : i32
    hlfir.assign %c0_i32_10 to %15#0 : i32, !fir.ref<i32>
    %c30_i32_11 = arith.constant 30 : i32
    %39 = fir.convert %c30_i32_11 : (i32) -> index
    %c1_i32_12 = arith.constant 1 : i32
    %40 = fir.convert %c1_i32_12 : (i32) -> index
    %c-1_i32 = arith.constant -1 : i32
    %41 = fir.convert %c-1_i32 : (i32) -> index
    %c0_i32_13 = arith.constant 0 : i32
    %42 = fir.convert %c0_i32_13 : (i32) -> index
    %43 = fir.load %13#0 : !fir.ref<i32>
    %c1_i32_14 = arith.constant 1 : i32
    %44 = arith.subi %43, %c1_i32_14 : i32
    %45 = fir.convert %44 : (i32) -> index
    %c2_i32 = arith.constant 2 : i32
    %46 = fir.convert %c2_i32 : (i32) -> index
    cuf.kernel<<<*, *>>> reduce(%20#0, %15#0, %11#0 : !fir.ref<f64>, !fir.ref<i32>, !fir.ref<f64> : [#fir.reduce_attr<add>, #fir.reduce_attr<add>, #fir.reduce_attr<max>]) (%arg0 : index, %arg1 : index) = (%39, %42 : index, index) to (%40, %45 : index, index)  step (%41, %46 : index, index) {
      %81 = fir.convert %arg0 : (index) -> i32
      fir.store %81 to %9#0 : !fir.ref<i32>
      %82 = fir.convert %arg1 : (index) -> i32
      fir.store %82 to %7#0 : !fir.ref<i32>
      %83 = fir.load %20#0 : !fir.ref<f64>
      %84 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
      %85 = fir.load %7#0 : !fir.ref<i32>
      %86 = fir.convert %85 : (i32) -> i64
      %87 = fir.load %9#0 : !fir.ref<i32>
      %88 = fir.convert %87 : (i32) -> i64
      %89 = hlfir.designate %84 (%86, %88)  : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, i64, i64) -> !fir.ref<f64>
      %90 = fir.load %89 : !fir.ref<f64>
      %91 = arith.addf %83, %90 fastmath<contract> : f64
      hlfir.assign %91 to %20#0 : f64, !fir.ref<f64>
      %92 = fir.load %11#0 : !fir.ref<f64>
      %93 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
      %94 = fir.load %7#0 : !fir.ref<i32>
      %95 = fir.convert %94 : (i32) -> i64
      %96 = fir.load %9#0 : !fir.ref<i32>
      %97 = fir.convert %96 : (i32) -> i64
      %98 = hlfir.designate %93 (%95, %97)  : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, i64, i64) -> !fir.ref<f64>
      %99 = fir.load %98 : !fir.ref<f64>
      %100 = arith.cmpf ogt, %92, %99 fastmath<contract> : f64
      %101 = arith.select %100, %92, %99 : f64
      hlfir.assign %101 to %11#0 : f64, !fir.ref<f64>
      %102 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
      %103 = fir.load %7#0 : !fir.ref<i32>
      %104 = fir.convert %103 : (i32) -> i64
      %105 = fir.load %9#0 : !fir.ref<i32>
      %106 = fir.convert %105 : (i32) -> i64
      %107 = hlfir.designate %102 (%104, %106)  : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, i64, i64) -> !fir.ref<f64>
      %108 = fir.load %107 : !fir.ref<f64>
      %109 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
      %110 = fir.load %7#0 : !fir.ref<i32>
      %111 = fir.convert %110 : (i32) -> i64
      %112 = fir.load %9#0 : !fir.ref<i32>
      %113 = fir.convert %112 : (i32) -> i64
      %114 = hlfir.designate %109 (%111, %113)  : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, i64, i64) -> !fir.ref<f64>
      %115 = fir.load %114 : !fir.ref<f64>
      %116 = fir.call @llvm.trunc.f64(%115) fastmath<contract> : (f64) -> f64
      %117 = arith.cmpf une, %108, %116 fastmath<contract> : f64
      fir.if %117 {
        %118 = fir.load %15#0 : !fir.ref<i32>
        %c1_i32_20 = arith.constant 1 : i32
        %119 = arith.addi %118, %c1_i32_20 : i32
        hlfir.assign %119 to %15#0 : i32, !fir.ref<i32>
      }
      "fir.end"() : () -> ()
    } {n = 2 : i64}
    %47 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %c3 = arith.constant 3 : index
    %c1_15 = arith.constant 1 : index
    %48:3 = fir.box_dims %47, %c1_15 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, index) -> (index, index, index)
    %c1_16 = arith.constant 1 : index
    %49 = arith.addi %48#0, %48#1 : index
    %50 = arith.subi %49, %c1_16 : index
    %c1_17 = arith.constant 1 : index
    %c0_18 = arith.constant 0 : index
    %51 = arith.subi %50, %48#0 : index
    %52 = arith.addi %51, %c1_17 : index
    %53 = arith.divsi %52, %c1_17 : index
    %54 = arith.cmpi sgt, %53, %c0_18 : index
    %55 = arith.select %54, %53, %c0_18 : index
    %56 = fir.shape %55 : (index) -> !fir.shape<1>
    %57 = hlfir.designate %47 (%c3, %48#0:%50:%c1_17)  shape %56 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    cuf.data_transfer %57 to %18#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.box<!fir.array<?xf64>>, !fir.ref<!fir.array<30xf64>>
    %58 = fir.address_of(@_QQclX28313066372E3129) : !fir.ref<!fir.char<1,8>>
    %c8 = arith.constant 8 : index
    %59:2 = hlfir.declare %58 typeparams %c8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28313066372E3129"} : (!fir.ref<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>)
    %60 = fir.convert %59#0 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %61 = fir.convert %c8 : (index) -> i64
    %62 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %63 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F70732E63756600) : !fir.ref<!fir.char<1,18>>
    %64 = fir.convert %63 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c47_i32 = arith.constant 47 : i32
    %65 = fir.call @_FortranAioBeginExternalFormattedOutput(%60, %61, %62, %c6_i32, %64, %c47_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %66 = fir.shape %c30 : (index) -> !fir.shape<1>
    %67 = fir.embox %18#0(%66) : (!fir.ref<!fir.array<30xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<30xf64>>
    %68 = fir.convert %67 : (!fir.box<!fir.array<30xf64>>) -> !fir.box<none>
    %69 = fir.call @_FortranAioOutputDescriptor(%65, %68) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %70 = fir.call @_FortranAioEndIoStatement(%65) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_19 = arith.constant 6 : i32
    %71 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F70732E63756600) : !fir.ref<!fir.char<1,18>>
    %72 = fir.convert %71 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c48_i32 = arith.constant 48 : i32
    %73 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_19, %72, %c48_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %74 = fir.load %20#0 : !fir.ref<f64>
    %75 = fir.call @_FortranAioOutputReal64(%73, %74) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %76 = fir.load %11#0 : !fir.ref<f64>
    %77 = fir.call @_FortranAioOutputReal64(%73, %76) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %78 = fir.load %15#0 : !fir.ref<i32>
    %79 = fir.call @_FortranAioOutputInteger32(%73, %78) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %80 = fir.call @_FortranAioEndIoStatement(%73) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFErow : !fir.array<30xf64> {
    %0 = fir.zero_bits !fir.array<30xf64>
    fir.has_value %0 : !fir.array<30xf64>
  }
  fir.global linkonce @_QQclX2F6B65726E656C5F6C6F6F70732E63756600 constant : !fir.char<1,18> {
    %0 = fir.string_lit "/kernel_loops.cuf\00"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
  }
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  func.func private @llvm.trunc.f64(f64) -> f64 attributes {fir.bindc_name = "llvm.trunc.f64", fir.runtime}
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28313066372E3129 constant : !fir.char<1,8> {
    %0 = fir.string_lit "(10f7.1)"(8) : !fir.char<1,8>
    fir.has_value %0 : !fir.char<1,8>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr)
  func.func private @_FortranAProgramEndStatement()
  func.func @main(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 {
    %0 = fir.zero_bits !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>
    fir.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %0) fastmath<contract> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> ()
    fir.call @_FortranACUFInit() fastmath<contract> : () -> ()
    fir.call @_QQmain() fastmath<contract> : () -> ()
    fir.call @_FortranAProgramEndStatement() fastmath<contract> : () -> ()
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
  func.func private @_FortranACUFInit()
}
