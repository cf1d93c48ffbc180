!t1 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t2 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t3 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t4 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t5 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t6 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t7 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t8 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t9 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global @_QMproduct_kernelsECtile constant : i32 {
    %c8_i32 = arith.constant 8 : i32
    fir.has_value %c8_i32 : i32
  }
  func.func @_QMproduct_kernelsPmultiply(%arg0: !fir.box<!fir.array<?x?xf64>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "a"}, %arg1: !fir.box<!fir.array<?x?xf64>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "b"}, %arg2: !fir.box<!fir.array<?x?xf64>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "c"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMproduct_kernelsECtile) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMproduct_kernelsECtile"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMproduct_kernelsFmultiplyEa"} : (!fir.box<!fir.array<?x?xf64>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>)
    %4:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMproduct_kernelsFmultiplyEb"} : (!fir.box<!fir.array<?x?xf64>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %9:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMproduct_kernelsFmultiplyEc"} : (!fir.box<!fir.array<?x?xf64>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %12 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMproduct_kernelsFmultiplyEi"}
    %13:2 = hlfir.declare %12 {data_attr = #cuf.cuda<device>, uniq_name = "_QMproduct_kernelsFmultiplyEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QMproduct_kernelsFmultiplyEj"}
    %15:2 = hlfir.declare %14 {data_attr = #cuf.cuda<device>, uniq_name = "_QMproduct_kernelsFmultiplyEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %16 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QMproduct_kernelsFmultiplyEk"}
    %17:2 = hlfir.declare %16 {data_attr = #cuf.cuda<device>, uniq_name = "_QMproduct_kernelsFmultiplyEk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c8 = arith.constant 8 : index
    %c8_0 = arith.constant 8 : index
    %18 = cuf.shared_memory !fir.array<8x8xf64> {bindc_name = "left", uniq_name = "_QMproduct_kernelsFmultiplyEleft"} -> !fir.ref<!fir.array<8x8xf64>>
    %19 = fir.shape %c8, %c8_0 : (index, index) -> !fir.shape<2>
    %20:2 = hlfir.declare %18(%19) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMproduct_kernelsFmultiplyEleft"} : (!fir.ref<!fir.array<8x8xf64>>, !fir.shape<2>) -> (!fir.ref<!fir.array<8x8xf64>>, !fir.ref<!fir.array<8x8xf64>>)
    %c8_1 = arith.constant 8 : index
    %c8_2 = arith.constant 8 : index
    %21 = cuf.shared_memory !fir.array<8x8xf64> {bindc_name = "right", uniq_name = "_QMproduct_kernelsFmultiplyEright"} -> !fir.ref<!fir.array<8x8xf64>>
    %22 = fir.shape %c8_1, %c8_2 : (index, index) -> !fir.shape<2>
    %23:2 = hlfir.declare %21(%22) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMproduct_kernelsFmultiplyEright"} : (!fir.ref<!fir.array<8x8xf64>>, !fir.shape<2>) -> (!fir.ref<!fir.array<8x8xf64>>, !fir.ref<!fir.array<8x8xf64>>)
    %24 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %25:2 = hlfir.declare %24 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %26 = fir.alloca f64 {bindc_name = "total", uniq_name = "_QMproduct_kernelsFmultiplyEtotal"}
    %27:2 = hlfir.declare %26 {data_attr = #cuf.cuda<device>, uniq_name = "_QMproduct_kernelsFmultiplyEtotal"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %28 = fir.alloca i32 {bindc_name = "tx", uniq_name = "_QMproduct_kernelsFmultiplyEtx"}
    %29:2 = hlfir.declare %28 {data_attr = #cuf.cuda<device>, uniq_name = "_QMproduct_kernelsFmultiplyEtx"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %30 = fir.alloca i32 {bindc_name = "ty", uniq_name = "_QMproduct_kernelsFmultiplyEty"}
    %31:2 = hlfir.declare %30 {data_attr = #cuf.cuda<device>, uniq_name = "_QMproduct_kernelsFmultiplyEty"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %32 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %33:2 = hlfir.declare %32 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %34 = hlfir.designate %25#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %35 = fir.load %34 : !fir.ref<i32>
    hlfir.assign %35 to %29#0 : i32, !fir.ref<i32>
    %36 = hlfir.designate %25#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %37 = fir.load %36 : !fir.ref<i32>
    hlfir.assign %37 to %31#0 : i32, !fir.ref<i32>
    %c8_i32 = arith.constant 8 : i32
    %38 = hlfir.designate %8#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %39 = fir.load %38 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %40 = arith.subi %39, %c1_i32 : i32
    %41 = hlfir.no_reassoc %40 : i32
    %42 = arith.muli %c8_i32, %41 : i32
    %43 = fir.load %29#0 : !fir.ref<i32>
    %44 = arith.addi %42, %43 : i32
    hlfir.assign %44 to %13#0 : i32, !fir.ref<i32>
    %c8_i32_3 = arith.constant 8 : i32
    %45 = hlfir.designate %8#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %46 = fir.load %45 : !fir.ref<i32>
    %c1_i32_4 = arith.constant 1 : i32
    %47 = arith.subi %46, %c1_i32_4 : i32
    %48 = hlfir.no_reassoc %47 : i32
    %49 = arith.muli %c8_i32_3, %48 : i32
    %50 = fir.load %31#0 : !fir.ref<i32>
    %51 = arith.addi %49, %50 : i32
    hlfir.assign %51 to %15#0 : i32, !fir.ref<i32>
    %cst = arith.constant 0.000000e+00 : f64
    hlfir.assign %cst to %27#0 : f64, !fir.ref<f64>
    %c0_i32 = arith.constant 0 : i32
    %52 = fir.convert %c0_i32 : (i32) -> index
    %c1 = arith.constant 1 : index
    %53:3 = fir.box_dims %3#0, %c1 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %54 = fir.convert %53#1 : (index) -> i64
    %55 = fir.convert %54 : (i64) -> i32
    %c1_i32_5 = arith.constant 1 : i32
    %56 = arith.subi %55, %c1_i32_5 overflow<nsw> : i32
    %57 = fir.convert %56 : (i32) -> index
    %c8_i32_6 = arith.constant 8 : i32
    %58 = fir.convert %c8_i32_6 : (i32) -> index
    %59 = fir.convert %52 : (index) -> i32
    %60 = fir.do_loop %arg3 = %52 to %57 step %58 iter_args(%arg4 = %59) -> (i32) {
      fir.store %arg4 to %17#0 : !fir.ref<i32>
      %cst_8 = arith.constant 0.000000e+00 : f64
      %72 = fir.load %29#0 : !fir.ref<i32>
      %73 = fir.convert %72 : (i32) -> i64
      %74 = fir.load %31#0 : !fir.ref<i32>
      %75 = fir.convert %74 : (i32) -> i64
      %76 = hlfir.designate %20#0 (%73, %75)  : (!fir.ref<!fir.array<8x8xf64>>, i64, i64) -> !fir.ref<f64>
      hlfir.assign %cst_8 to %76 : f64, !fir.ref<f64>
      %cst_9 = arith.constant 0.000000e+00 : f64
      %77 = fir.load %29#0 : !fir.ref<i32>
      %78 = fir.convert %77 : (i32) -> i64
      %79 = fir.load %31#0 : !fir.ref<i32>
      %80 = fir.convert %79 : (i32) -> i64
      %81 = hlfir.designate %23#0 (%78, %80)  : (!fir.ref<!fir.array<8x8xf64>>, i64, i64) -> !fir.ref<f64>
      hlfir.assign %cst_9 to %81 : f64, !fir.ref<f64>
      %82 = fir.load %13#0 : !fir.ref<i32>
      %c0_10 = arith.constant 0 : index
      %83:3 = fir.box_dims %3#0, %c0_10 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
      %84 = fir.convert %83#1 : (index) -> i64
      %85 = fir.convert %84 : (i64) -> i32
      %86 = arith.cmpi sle, %82, %85 : i32
      %87 = fir.load %17#0 : !fir.ref<i32>
      %88 = fir.load %31#0 : !fir.ref<i32>
      %89 = arith.addi %87, %88 : i32
      %c1_11 = arith.constant 1 : index
      %90:3 = fir.box_dims %3#0, %c1_11 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
      %91 = fir.convert %90#1 : (index) -> i64
      %92 = fir.convert %91 : (i64) -> i32
      %93 = arith.cmpi sle, %89, %92 : i32
      %94 = arith.andi %86, %93 : i1
      fir.if %94 {
        %122 = fir.load %13#0 : !fir.ref<i32>
        %123 = fir.convert %122 : (i32) -> i64
        %124 = fir.load %17#0 : !fir.ref<i32>
        %125 = fir.load %31#0 : !fir.ref<i32>
        %126 = arith.addi %124, %125 overflow<nsw> : i32
        %127 = fir.convert %126 : (i32) -> i64
        %128 = hlfir.designate %3#0 (%123, %127)  : (!fir.box<!fir.array<?x?xf64>>, i64, i64) -> !fir.ref<f64>
        %129 = fir.load %128 : !fir.ref<f64>
        %130 = fir.load %29#0 : !fir.ref<i32>
        %131 = fir.convert %130 : (i32) -> i64
        %132 = fir.load %31#0 : !fir.ref<i32>
        %133 = fir.convert %132 : (i32) -> i64
        %134 = hlfir.designate %20#0 (%131, %133)  : (!fir.ref<!fir.array<8x8xf64>>, i64, i64) -> !fir.ref<f64>
        hlfir.assign %129 to %134 : f64, !fir.ref<f64>
      }
      %95 = fir.load %17#0 : !fir.ref<i32>
      %96 = fir.load %29#0 : !fir.ref<i32>
      %97 = arith.addi %95, %96 : i32
      %c0_12 = arith.constant 0 : index
      %98:3 = fir.box_dims %4#0, %c0_12 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
      %99 = fir.convert %98#1 : (index) -> i64
      %100 = fir.convert %99 : (i64) -> i32
      %101 = arith.cmpi sle, %97, %100 : i32
      %102 = fir.load %15#0 : !fir.ref<i32>
      %c1_13 = arith.constant 1 : index
      %103:3 = fir.box_dims %4#0, %c1_13 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
      %104 = fir.convert %103#1 : (index) -> i64
      %105 = fir.convert %104 : (i64) -> i32
      %106 = arith.cmpi sle, %102, %105 : i32
      %107 = arith.andi %101, %106 : i1
      fir.if %107 {
        %122 = fir.load %17#0 : !fir.ref<i32>
        %123 = fir.load %29#0 : !fir.ref<i32>
        %124 = arith.addi %122, %123 overflow<nsw> : i32
        %125 = fir.convert %124 : (i32) -> i64
        %126 = fir.load %15#0 : !fir.ref<i32>
        %127 = fir.convert %126 : (i32) -> i64
        %128 = hlfir.designate %4#0 (%125, %127)  : (!fir.box<!fir.array<?x?xf64>>, i64, i64) -> !fir.ref<f64>
        %129 = fir.load %128 : !fir.ref<f64>
        %130 = fir.load %29#0 : !fir.ref<i32>
        %131 = fir.convert %130 : (i32) -> i64
        %132 = fir.load %31#0 : !fir.ref<i32>
        %133 = fir.convert %132 : (i32) -> i64
        %134 = hlfir.designate %23#0 (%131, %133)  : (!fir.ref<!fir.array<8x8xf64>>, i64, i64) -> !fir.ref<f64>
        hlfir.assign %129 to %134 : f64, !fir.ref<f64>
      }
      nvvm.barrier0
      %108 = fir.load %27#0 : !fir.ref<f64>
      %109 = fir.load %29#0 : !fir.ref<i32>
      %110 = fir.convert %109 : (i32) -> i64
      %c1_14 = arith.constant 1 : index
      %c1_15 = arith.constant 1 : index
      %c8_16 = arith.constant 8 : index
      %111 = fir.shape %c8_16 : (index) -> !fir.shape<1>
      %112 = hlfir.designate %20#0 (%110, %c1_14:%c8_0:%c1_15)  shape %111 : (!fir.ref<!fir.array<8x8xf64>>, i64, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<8xf64>>
      %c1_17 = arith.constant 1 : index
      %c1_18 = arith.constant 1 : index
      %c8_19 = arith.constant 8 : index
      %113 = fir.load %31#0 : !fir.ref<i32>
      %114 = fir.convert %113 : (i32) -> i64
      %115 = fir.shape %c8_19 : (index) -> !fir.shape<1>
      %116 = hlfir.designate %23#0 (%c1_17:%c8_1:%c1_18, %114)  shape %115 : (!fir.ref<!fir.array<8x8xf64>>, index, index, index, i64, !fir.shape<1>) -> !fir.ref<!fir.array<8xf64>>
      %117 = hlfir.dot_product %112 %116 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<8xf64>>, !fir.ref<!fir.array<8xf64>>) -> f64
      %118 = arith.addf %108, %117 fastmath<contract> : f64
      hlfir.assign %118 to %27#0 : f64, !fir.ref<f64>
      nvvm.barrier0
      %119 = fir.convert %58 : (index) -> i32
      %120 = fir.load %17#0 : !fir.ref<i32>
      %121 = arith.addi %120, %119 overflow<nsw> : i32
      fir.result %121 : i32
    }
    fir.store %60 to %17#0 : !fir.ref<i32>
    %61 = fir.load %13#0 : !fir.ref<i32>
    %c0 = arith.constant 0 : index
    %62:3 = fir.box_dims %9#0, %c0 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %63 = fir.convert %62#1 : (index) -> i64
    %64 = fir.convert %63 : (i64) -> i32
    %65 = arith.cmpi sle, %61, %64 : i32
    %66 = fir.load %15#0 : !fir.ref<i32>
    %c1_7 = arith.constant 1 : index
    %67:3 = fir.box_dims %9#0, %c1_7 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %68 = fir.convert %67#1 : (index) -> i64
    %69 = fir.convert %68 : (i64) -> i32
    %70 = arith.cmpi sle, %66, %69 : i32
    %71 = arith.andi %65, %70 : i1
    fir.if %71 {
      %72 = fir.load %27#0 : !fir.ref<f64>
      %73 = fir.load %13#0 : !fir.ref<i32>
      %74 = fir.convert %73 : (i32) -> i64
      %75 = fir.load %15#0 : !fir.ref<i32>
      %76 = fir.convert %75 : (i32) -> i64
      %77 = hlfir.designate %9#0 (%74, %76)  : (!fir.box<!fir.array<?x?xf64>>, i64, i64) -> !fir.ref<f64>
      hlfir.assign %72 to %77 : f64, !fir.ref<f64>
    }
    return
  }
  func.func @_QMproduct_kernelsPproduct_on_device(%arg0: !fir.box<!fir.array<?x?xf64>> {fir.bindc_name = "a"}, %arg1: !fir.box<!fir.array<?x?xf64>> {fir.bindc_name = "b"}, %arg2: !fir.box<!fir.array<?x?xf64>> {fir.bindc_name = "c"}) {
    %0 = fir.alloca !t1
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QMproduct_kernelsECtile) : !fir.ref<i32>
    %3:2 = hlfir.declare %2 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMproduct_kernelsECtile"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %4:2 = hlfir.declare %arg0 dummy_scope %1 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMproduct_kernelsFproduct_on_deviceEa"} : (!fir.box<!fir.array<?x?xf64>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>)
    %5 = cuf.alloc !fir.box<!fir.heap<!fir.array<?x?xf64>>> {bindc_name = "a_d", data_attr = #cuf.cuda<device>, uniq_name = "_QMproduct_kernelsFproduct_on_deviceEa_d"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %6 = fir.zero_bits !fir.heap<!fir.array<?x?xf64>>
    %c0 = arith.constant 0 : index
    %7 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %8 = fir.embox %6(%7) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.heap<!fir.array<?x?xf64>>>
    fir.store %8 to %5 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %9:2 = hlfir.declare %5 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMproduct_kernelsFproduct_on_deviceEa_d"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>)
    %10:2 = hlfir.declare %arg1 dummy_scope %1 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMproduct_kernelsFproduct_on_deviceEb"} : (!fir.box<!fir.array<?x?xf64>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>)
    %11 = cuf.alloc !fir.box<!fir.heap<!fir.array<?x?xf64>>> {bindc_name = "b_d", data_attr = #cuf.cuda<device>, uniq_name = "_QMproduct_kernelsFproduct_on_deviceEb_d"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %12 = fir.zero_bits !fir.heap<!fir.array<?x?xf64>>
    %c0_0 = arith.constant 0 : index
    %13 = fir.shape %c0_0, %c0_0 : (index, index) -> !fir.shape<2>
    %14 = fir.embox %12(%13) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.heap<!fir.array<?x?xf64>>>
    fir.store %14 to %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %15:2 = hlfir.declare %11 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMproduct_kernelsFproduct_on_deviceEb_d"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>)
    %16:2 = hlfir.declare %arg2 dummy_scope %1 arg 3 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMproduct_kernelsFproduct_on_deviceEc"} : (!fir.box<!fir.array<?x?xf64>>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>)
    %17 = cuf.alloc !fir.box<!fir.heap<!fir.array<?x?xf64>>> {bindc_name = "c_d", data_attr = #cuf.cuda<device>, uniq_name = "_QMproduct_kernelsFproduct_on_deviceEc_d"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %18 = fir.zero_bits !fir.heap<!fir.array<?x?xf64>>
    %c0_1 = arith.constant 0 : index
    %19 = fir.shape %c0_1, %c0_1 : (index, index) -> !fir.shape<2>
    %20 = fir.embox %18(%19) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.heap<!fir.array<?x?xf64>>>
    fir.store %20 to %17 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %21:2 = hlfir.declare %17 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMproduct_kernelsFproduct_on_deviceEc_d"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>)
    %22 = fir.alloca !t1 {bindc_name = "grid", uniq_name = "_QMproduct_kernelsFproduct_on_deviceEgrid"}
    %23:2 = hlfir.declare %22 {uniq_name = "_QMproduct_kernelsFproduct_on_deviceEgrid"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %24 = fir.address_of(@_QQ_QM__fortran_builtinsT__builtin_dim3.DerivedInit) : !fir.ref<!t1>
    fir.copy %24 to %23#0 no_overlap : !fir.ref<!t1>, !fir.ref<!t1>
    %c1 = arith.constant 1 : index
    %c0_2 = arith.constant 0 : index
    %25:3 = fir.box_dims %4#1, %c0_2 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %26 = arith.addi %25#1, %c1 : index
    %27 = arith.subi %26, %c1 : index
    %c0_i32 = arith.constant 0 : i32
    %28 = fir.convert %9#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %29 = fir.convert %c1 : (index) -> i64
    %30 = fir.convert %27 : (index) -> i64
    fir.call @_FortranAAllocatableSetBounds(%28, %c0_i32, %29, %30) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %c1_3 = arith.constant 1 : index
    %31:3 = fir.box_dims %4#1, %c1_3 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %32 = arith.addi %31#1, %c1 : index
    %33 = arith.subi %32, %c1 : index
    %c1_i32 = arith.constant 1 : i32
    %34 = fir.convert %9#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %35 = fir.convert %c1 : (index) -> i64
    %36 = fir.convert %33 : (index) -> i64
    fir.call @_FortranAAllocatableSetBounds(%34, %c1_i32, %35, %36) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %37 = cuf.allocate %9#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> source(%4#1 : !fir.box<!fir.array<?x?xf64>>) {data_attr = #cuf.cuda<device>} -> i32
    cuf.data_transfer %10#0 to %15#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.box<!fir.array<?x?xf64>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %c1_4 = arith.constant 1 : index
    %c0_5 = arith.constant 0 : index
    %38:3 = fir.box_dims %16#0, %c0_5 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %39 = fir.convert %38#1 : (index) -> i64
    %40 = fir.convert %39 : (i64) -> i32
    %c0_i32_6 = arith.constant 0 : i32
    %41 = fir.convert %21#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %42 = fir.convert %c1_4 : (index) -> i64
    %43 = fir.convert %40 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%41, %c0_i32_6, %42, %43) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %c1_7 = arith.constant 1 : index
    %c1_8 = arith.constant 1 : index
    %44:3 = fir.box_dims %16#0, %c1_8 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %45 = fir.convert %44#1 : (index) -> i64
    %46 = fir.convert %45 : (i64) -> i32
    %c1_i32_9 = arith.constant 1 : i32
    %47 = fir.convert %21#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %48 = fir.convert %c1_7 : (index) -> i64
    %49 = fir.convert %46 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%47, %c1_i32_9, %48, %49) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %50 = cuf.allocate %21#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> {data_attr = #cuf.cuda<device>} -> i32
    %51:2 = hlfir.declare %0 {uniq_name = "ctor.temp"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %52 = fir.embox %51#0 : (!fir.ref<!t1>) -> !fir.box<!t1>
    %53 = fir.address_of(@_QQclX2F74696C65645F70726F647563742E63756600) : !fir.ref<!fir.char<1,19>>
    %c38_i32 = arith.constant 38 : i32
    %54 = fir.convert %52 : (!fir.box<!t1>) -> !fir.box<none>
    %55 = fir.convert %53 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    fir.call @_FortranAInitialize(%54, %55, %c38_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %56 = hlfir.designate %51#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %c0_10 = arith.constant 0 : index
    %57:3 = fir.box_dims %16#0, %c0_10 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %58 = fir.convert %57#1 : (index) -> i64
    %59 = fir.convert %58 : (i64) -> i32
    %c8_i32 = arith.constant 8 : i32
    %60 = arith.addi %59, %c8_i32 : i32
    %c1_i32_11 = arith.constant 1 : i32
    %61 = arith.subi %60, %c1_i32_11 : i32
    %62 = hlfir.no_reassoc %61 : i32
    %c8_i32_12 = arith.constant 8 : i32
    %63 = arith.divsi %62, %c8_i32_12 : i32
    hlfir.assign %63 to %56 temporary_lhs : i32, !fir.ref<i32>
    %64 = hlfir.designate %51#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %c1_13 = arith.constant 1 : index
    %65:3 = fir.box_dims %16#0, %c1_13 : (!fir.box<!fir.array<?x?xf64>>, index) -> (index, index, index)
    %66 = fir.convert %65#1 : (index) -> i64
    %67 = fir.convert %66 : (i64) -> i32
    %c8_i32_14 = arith.constant 8 : i32
    %68 = arith.addi %67, %c8_i32_14 : i32
    %c1_i32_15 = arith.constant 1 : i32
    %69 = arith.subi %68, %c1_i32_15 : i32
    %70 = hlfir.no_reassoc %69 : i32
    %c8_i32_16 = arith.constant 8 : i32
    %71 = arith.divsi %70, %c8_i32_16 : i32
    hlfir.assign %71 to %64 temporary_lhs : i32, !fir.ref<i32>
    %72 = hlfir.designate %51#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %c1_i32_17 = arith.constant 1 : i32
    hlfir.assign %c1_i32_17 to %72 temporary_lhs : i32, !fir.ref<i32>
    hlfir.assign %51#0 to %23#0 : !fir.ref<!t1>, !fir.ref<!t1>
    %73 = fir.load %9#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %74 = fir.rebox %73 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>) -> !fir.box<!fir.array<?x?xf64>>
    %75 = fir.load %15#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %76 = fir.rebox %75 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>) -> !fir.box<!fir.array<?x?xf64>>
    %77 = fir.load %21#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %78 = fir.rebox %77 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>) -> !fir.box<!fir.array<?x?xf64>>
    %79 = hlfir.designate %23#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %80 = fir.load %79 : !fir.ref<i32>
    %81 = hlfir.designate %23#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %82 = fir.load %81 : !fir.ref<i32>
    %83 = hlfir.designate %23#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %84 = fir.load %83 : !fir.ref<i32>
    %85 = fir.address_of(@_QQro._QM__fortran_builtinsT__builtin_dim3.0) : !fir.ref<!t1>
    %86:2 = hlfir.declare %85 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QM__fortran_builtinsT__builtin_dim3.0"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %87 = hlfir.designate %86#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %88 = fir.load %87 : !fir.ref<i32>
    %89 = hlfir.designate %86#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %90 = fir.load %89 : !fir.ref<i32>
    %91 = hlfir.designate %86#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %92 = fir.load %91 : !fir.ref<i32>
    cuf.kernel_launch @_QMproduct_kernelsPmultiply<<<%80, %82, %84, %88, %90, %92>>>(%74, %76, %78) : (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>)
    cuf.data_transfer %21#0 to %16#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>, !fir.box<!fir.array<?x?xf64>>
    %93 = fir.load %21#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %94 = fir.box_addr %93 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>) -> !fir.heap<!fir.array<?x?xf64>>
    %95 = fir.convert %94 : (!fir.heap<!fir.array<?x?xf64>>) -> i64
    %c0_i64 = arith.constant 0 : i64
    %96 = arith.cmpi ne, %95, %c0_i64 : i64
    fir.if %96 {
      %105 = cuf.deallocate %21#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> {data_attr = #cuf.cuda<device>} -> i32
    }
    cuf.free %21#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> {data_attr = #cuf.cuda<device>}
    %97 = fir.load %15#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %98 = fir.box_addr %97 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>) -> !fir.heap<!fir.array<?x?xf64>>
    %99 = fir.convert %98 : (!fir.heap<!fir.array<?x?xf64>>) -> i64
    %c0_i64_18 = arith.constant 0 : i64
    %100 = arith.cmpi ne, %99, %c0_i64_18 : i64
    fir.if %100 {
      %105 = cuf.deallocate %15#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> {data_attr = #cuf.cuda<device>} -> i32
    }
    cuf.free %15#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> {data_attr = #cuf.cuda<device>}
    %101 = fir.load %9#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %102 = fir.box_addr %101 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>) -> !fir.heap<!fir.array<?x?xf64>>
    %103 = fir.convert %102 : (!fir.heap<!fir.array<?x?xf64>>) -> i64
    %c0_i64_19 = arith.constant 0 : i64
    %104 = arith.cmpi ne, %103, %c0_i64_19 : i64
    fir.if %104 {
      %105 = cuf.deallocate %9#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> {data_attr = #cuf.cuda<device>} -> i32
    }
    cuf.free %9#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> {data_attr = #cuf.cuda<device>}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "TILED_PRODUCT"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<19x21xf64>>
    %c19 = arith.constant 19 : index
    %c21 = arith.constant 21 : index
    %2 = fir.shape %c19, %c21 : (index, index) -> !fir.shape<2>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<19x21xf64>>, !fir.shape<2>) -> (!fir.ref<!fir.array<19x21xf64>>, !fir.ref<!fir.array<19x21xf64>>)
    %4 = fir.address_of(@_QFEb) : !fir.ref<!fir.array<21x13xf64>>
    %c21_0 = arith.constant 21 : index
    %c13 = arith.constant 13 : index
    %5 = fir.shape %c21_0, %c13 : (index, index) -> !fir.shape<2>
    %6:2 = hlfir.declare %4(%5) {uniq_name = "_QFEb"} : (!fir.ref<!fir.array<21x13xf64>>, !fir.shape<2>) -> (!fir.ref<!fir.array<21x13xf64>>, !fir.ref<!fir.array<21x13xf64>>)
    %7 = fir.address_of(@_QFEc) : !fir.ref<!fir.array<19x13xf64>>
    %c19_1 = arith.constant 19 : index
    %c13_2 = arith.constant 13 : index
    %8 = fir.shape %c19_1, %c13_2 : (index, index) -> !fir.shape<2>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QFEc"} : (!fir.ref<!fir.array<19x13xf64>>, !fir.shape<2>) -> (!fir.ref<!fir.array<19x13xf64>>, !fir.ref<!fir.array<19x13xf64>>)
    %10 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %11:2 = hlfir.declare %10 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %12 = fir.address_of(@_QMproduct_kernelsECtile) : !fir.ref<i32>
    %13:2 = hlfir.declare %12 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMproduct_kernelsECtile"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = fir.address_of(@_QQro.19x21xr8.1) : !fir.ref<!fir.array<19x21xf64>>
    %c19_3 = arith.constant 19 : index
    %c21_4 = arith.constant 21 : index
    %15 = fir.shape %c19_3, %c21_4 : (index, index) -> !fir.shape<2>
    %16:2 = hlfir.declare %14(%15) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.19x21xr8.1"} : (!fir.ref<!fir.array<19x21xf64>>, !fir.shape<2>) -> (!fir.ref<!fir.array<19x21xf64>>, !fir.ref<!fir.array<19x21xf64>>)
    hlfir.assign %16#0 to %3#0 : !fir.ref<!fir.array<19x21xf64>>, !fir.ref<!fir.array<19x21xf64>>
    %17 = fir.address_of(@_QQro.21x13xr8.2) : !fir.ref<!fir.array<21x13xf64>>
    %c21_5 = arith.constant 21 : index
    %c13_6 = arith.constant 13 : index
    %18 = fir.shape %c21_5, %c13_6 : (index, index) -> !fir.shape<2>
    %19:2 = hlfir.declare %17(%18) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.21x13xr8.2"} : (!fir.ref<!fir.array<21x13xf64>>, !fir.shape<2>) -> (!fir.ref<!fir.array<21x13xf64>>, !fir.ref<!fir.array<21x13xf64>>)
    hlfir.assign %19#0 to %6#0 : !fir.ref<!fir.array<21x13xf64>>, !fir.ref<!fir.array<21x13xf64>>
    %20 = fir.embox %3#0(%2) : (!fir.ref<!fir.array<19x21xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<19x21xf64>>
    %21 = fir.convert %20 : (!fir.box<!fir.array<19x21xf64>>) -> !fir.box<!fir.array<?x?xf64>>
    %22 = fir.embox %6#0(%5) : (!fir.ref<!fir.array<21x13xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<21x13xf64>>
    %23 = fir.convert %22 : (!fir.box<!fir.array<21x13xf64>>) -> !fir.box<!fir.array<?x?xf64>>
    %24 = fir.embox %9#0(%8) : (!fir.ref<!fir.array<19x13xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<19x13xf64>>
    %25 = fir.convert %24 : (!fir.box<!fir.array<19x13xf64>>) -> !fir.box<!fir.array<?x?xf64>>
    fir.call @_QMproduct_kernelsPproduct_on_device(%21, %23, %25) fastmath<contract> : (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>) -> ()
    %26 = fir.address_of(@_QQclX28313366362E3029) : !fir.ref<!fir.char<1,8>>
    %c8 = arith.constant 8 : index
    %27:2 = hlfir.declare %26 typeparams %c8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28313366362E3029"} : (!fir.ref<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>)
    %28 = fir.convert %27#0 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %29 = fir.convert %c8 : (index) -> i64
    %30 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %31 = fir.address_of(@_QQclX2F74696C65645F70726F647563742E63756600) : !fir.ref<!fir.char<1,19>>
    %32 = fir.convert %31 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    %c52_i32 = arith.constant 52 : i32
    %33 = fir.call @_FortranAioBeginExternalFormattedOutput(%28, %29, %30, %c6_i32, %32, %c52_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1 = arith.constant 1 : index
    %c1_7 = arith.constant 1 : index
    %c1_8 = arith.constant 1 : index
    %c13_9 = arith.constant 13 : index
    %34 = fir.shape %c13_9 : (index) -> !fir.shape<1>
    %35 = hlfir.designate %9#0 (%c1, %c1_7:%c13_2:%c1_8)  shape %34 : (!fir.ref<!fir.array<19x13xf64>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<13xf64>>
    %36 = fir.convert %35 : (!fir.box<!fir.array<13xf64>>) -> !fir.box<none>
    %37 = fir.call @_FortranAioOutputDescriptor(%33, %36) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c19_10 = arith.constant 19 : index
    %c1_11 = arith.constant 1 : index
    %c1_12 = arith.constant 1 : index
    %c13_13 = arith.constant 13 : index
    %38 = fir.shape %c13_13 : (index) -> !fir.shape<1>
    %39 = hlfir.designate %9#0 (%c19_10, %c1_11:%c13_2:%c1_12)  shape %38 : (!fir.ref<!fir.array<19x13xf64>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<13xf64>>
    %40 = fir.convert %39 : (!fir.box<!fir.array<13xf64>>) -> !fir.box<none>
    %41 = fir.call @_FortranAioOutputDescriptor(%33, %40) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %42 = fir.call @_FortranAioEndIoStatement(%33) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c1_14 = arith.constant 1 : index
    %c19_15 = arith.constant 19 : index
    %c2 = arith.constant 2 : index
    %c10 = arith.constant 10 : index
    %c1_16 = arith.constant 1 : index
    %c1_17 = arith.constant 1 : index
    %c21_18 = arith.constant 21 : index
    %43 = fir.shape %c10, %c21_18 : (index, index) -> !fir.shape<2>
    %44 = hlfir.designate %3#0 (%c1_14:%c19_15:%c2, %c1_16:%c21:%c1_17)  shape %43 : (!fir.ref<!fir.array<19x21xf64>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<10x21xf64>>
    %c1_19 = arith.constant 1 : index
    %c10_20 = arith.constant 10 : index
    %c1_21 = arith.constant 1 : index
    %c10_22 = arith.constant 10 : index
    %c1_23 = arith.constant 1 : index
    %c1_24 = arith.constant 1 : index
    %c13_25 = arith.constant 13 : index
    %45 = fir.shape %c10_22, %c13_25 : (index, index) -> !fir.shape<2>
    %46 = hlfir.designate %9#0 (%c1_19:%c10_20:%c1_21, %c1_23:%c13_2:%c1_24)  shape %45 : (!fir.ref<!fir.array<19x13xf64>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<10x13xf64>>
    %47 = fir.convert %44 : (!fir.box<!fir.array<10x21xf64>>) -> !fir.box<!fir.array<?x?xf64>>
    %48 = fir.embox %6#0(%5) : (!fir.ref<!fir.array<21x13xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<21x13xf64>>
    %49 = fir.convert %48 : (!fir.box<!fir.array<21x13xf64>>) -> !fir.box<!fir.array<?x?xf64>>
    %50 = fir.convert %46 : (!fir.box<!fir.array<10x13xf64>>) -> !fir.box<!fir.array<?x?xf64>>
    fir.call @_QMproduct_kernelsPproduct_on_device(%47, %49, %50) fastmath<contract> : (!fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>, !fir.box<!fir.array<?x?xf64>>) -> ()
    %51 = fir.address_of(@_QQclX28313366362E3029) : !fir.ref<!fir.char<1,8>>
    %c8_26 = arith.constant 8 : index
    %52:2 = hlfir.declare %51 typeparams %c8_26 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28313366362E3029"} : (!fir.ref<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>)
    %53 = fir.convert %52#0 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %54 = fir.convert %c8_26 : (index) -> i64
    %55 = fir.zero_bits !fir.box<none>
    %c6_i32_27 = arith.constant 6 : i32
    %56 = fir.address_of(@_QQclX2F74696C65645F70726F647563742E63756600) : !fir.ref<!fir.char<1,19>>
    %57 = fir.convert %56 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    %c54_i32 = arith.constant 54 : i32
    %58 = fir.call @_FortranAioBeginExternalFormattedOutput(%53, %54, %55, %c6_i32_27, %57, %c54_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c10_28 = arith.constant 10 : index
    %c1_29 = arith.constant 1 : index
    %c1_30 = arith.constant 1 : index
    %c13_31 = arith.constant 13 : index
    %59 = fir.shape %c13_31 : (index) -> !fir.shape<1>
    %60 = hlfir.designate %9#0 (%c10_28, %c1_29:%c13_2:%c1_30)  shape %59 : (!fir.ref<!fir.array<19x13xf64>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<13xf64>>
    %61 = fir.convert %60 : (!fir.box<!fir.array<13xf64>>) -> !fir.box<none>
    %62 = fir.call @_FortranAioOutputDescriptor(%58, %61) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %63 = hlfir.sum %9#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<19x13xf64>>) -> f64
    %64 = fir.call @_FortranAioOutputReal64(%58, %63) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %65 = fir.call @_FortranAioEndIoStatement(%58) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t1
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t1
  fir.global internal @_QQ_QM__fortran_builtinsT__builtin_dim3.DerivedInit constant : !t1 {
    %0 = fir.undefined !t1
    %c1_i32 = arith.constant 1 : i32
    %1 = fir.field_index x, !t1
    %2 = fir.insert_value %0, %c1_i32, ["x", !t1] : (!t1, i32) -> !t1
    %c1_i32_0 = arith.constant 1 : i32
    %3 = fir.field_index y, !t1
    %4 = fir.insert_value %2, %c1_i32_0, ["y", !t1] : (!t1, i32) -> !t1
    %c1_i32_1 = arith.constant 1 : i32
    %5 = fir.field_index z, !t1
    %6 = fir.insert_value %4, %c1_i32_1, ["z", !t1] : (!t1, i32) -> !t1
    fir.has_value %6 : !t1
  }
  fir.global linkonce @_QQclX2F74696C65645F70726F647563742E63756600 constant : !fir.char<1,19> {
    %0 = fir.string_lit "/tiled_product.cuf\00"(19) : !fir.char<1,19>
    fir.has_value %0 : !fir.char<1,19>
  }
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  func.func private @_FortranAInitialize(!fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  fir.global internal @_QQro._QM__fortran_builtinsT__builtin_dim3.0 constant : !t1 {
    %0 = fir.undefined !t1
    %1 = fir.field_index x, !t1
    %c8_i32 = arith.constant 8 : i32
    %2 = fir.insert_value %0, %c8_i32, ["x", !t1] : (!t1, i32) -> !t1
    %3 = fir.field_index y, !t1
    %c8_i32_0 = arith.constant 8 : i32
    %4 = fir.insert_value %2, %c8_i32_0, ["y", !t1] : (!t1, i32) -> !t1
    %5 = fir.field_index z, !t1
    %c1_i32 = arith.constant 1 : i32
    %6 = fir.insert_value %4, %c1_i32, ["z", !t1] : (!t1, i32) -> !t1
    fir.has_value %6 : !t1
  }
  fir.global internal @_QFEa : !fir.array<19x21xf64> {
    %0 = fir.zero_bits !fir.array<19x21xf64>
    fir.has_value %0 : !fir.array<19x21xf64>
  }
  fir.global internal @_QFEb : !fir.array<21x13xf64> {
    %0 = fir.zero_bits !fir.array<21x13xf64>
    fir.has_value %0 : !fir.array<21x13xf64>
  }
  fir.global internal @_QFEc : !fir.array<19x13xf64> {
    %0 = fir.zero_bits !fir.array<19x13xf64>
    fir.has_value %0 : !fir.array<19x13xf64>
  }
  fir.global internal @_QQro.19x21xr8.1(dense<"0x00000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000010C000000000000008C000000000000000C0000000000000F0BF"> : tensor<21x19xf64>) constant : !fir.array<19x21xf64>
  fir.global internal @_QQro.21x13xr8.2(dense<"0x000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0000000000000F0BF0000000000000000000000000000F03F00000000000000400000000000000840000000000000104000000000000000C0"> : tensor<13x21xf64>) constant : !fir.array<21x13xf64>
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28313366362E3029 constant : !fir.char<1,8> {
    %0 = fir.string_lit "(13f6.0)"(8) : !fir.char<1,8>
    fir.has_value %0 : !fir.char<1,8>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
  fir.type_info @_QM__fortran_type_infoTderivedtype : !t2
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_dim3 constant : !t2 {
    %0 = fir.undefined !t2
    %1 = fir.field_index binding, !t2
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t3>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t3>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t3>>>
    %5 = fir.insert_value %0, %4, ["binding", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t3>>>) -> !t2
    %6 = fir.field_index name, !t2
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_dim3) : !fir.ref<!fir.char<1,14>>
    %c14 = arith.constant 14 : index
    %8:2 = hlfir.declare %7 typeparams %c14 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_dim3"} : (!fir.ref<!fir.char<1,14>>, index) -> (!fir.ref<!fir.char<1,14>>, !fir.ref<!fir.char<1,14>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,14>>) -> !fir.box<!fir.char<1,14>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,14>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %12 = fir.field_index sizeinbytes, !t2
    %c12_i64 = arith.constant 12 : i64
    %13 = fir.insert_value %11, %c12_i64, ["sizeinbytes", !t2] : (!t2, i64) -> !t2
    %14 = fir.field_index uninstantiated, !t2
    %15 = fir.zero_bits !fir.ptr<!t2>
    %16 = fir.embox %15 : (!fir.ptr<!t2>) -> !fir.box<!fir.ptr<!t2>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t2] : (!t2, !fir.box<!fir.ptr<!t2>>) -> !t2
    %18 = fir.field_index kindparameter, !t2
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t2
    %23 = fir.field_index lenparameterkind, !t2
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t2
    %28 = fir.field_index component, !t2
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_dim3) : !fir.ref<!fir.array<3x!t4>>
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %30 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_dim3"} : (!fir.ref<!fir.array<3x!t4>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t4>>, !fir.ref<!fir.array<3x!t4>>)
    %32 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<3x!t4>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<3x!t4>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<3x!t4>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %36 = fir.insert_value %27, %35, ["component", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t2
    %37 = fir.field_index procptr, !t2
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t2
    %42 = fir.field_index special, !t2
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %46 = fir.insert_value %41, %45, ["special", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t2
    %47 = fir.field_index specialbitset, !t2
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t2] : (!t2, i32) -> !t2
    %49 = fir.field_index hasparent, !t2
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t2] : (!t2, i8) -> !t2
    %51 = fir.field_index noinitializationneeded, !t2
    %c0_i8_5 = arith.constant 0 : i8
    %52 = fir.insert_value %50, %c0_i8_5, ["noinitializationneeded", !t2] : (!t2, i8) -> !t2
    %53 = fir.field_index nodestructionneeded, !t2
    %c1_i8 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8, ["nodestructionneeded", !t2] : (!t2, i8) -> !t2
    %55 = fir.field_index nofinalizationneeded, !t2
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t2] : (!t2, i8) -> !t2
    %57 = fir.field_index nodefinedassignment, !t2
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t2] : (!t2, i8) -> !t2
    fir.has_value %58 : !t2
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__builtin_dim3 constant : !fir.char<1,14> {
    %0 = fir.string_lit "__builtin_dim3"(14) : !fir.char<1,14>
    %c14 = arith.constant 14 : index
    fir.has_value %0 : !fir.char<1,14>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_dim3 constant : !fir.array<3x!t4> {
    %0 = fir.undefined !fir.array<3x!t4>
    %1 = fir.undefined !t4
    %2 = fir.field_index name, !t4
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.x) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.x"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %8 = fir.field_index genre, !t4
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t4] : (!t4, i8) -> !t4
    %10 = fir.field_index category, !t4
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t4] : (!t4, i8) -> !t4
    %12 = fir.field_index kind, !t4
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t4] : (!t4, i8) -> !t4
    %14 = fir.field_index rank, !t4
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t4] : (!t4, i8) -> !t4
    %16 = fir.field_index offset, !t4
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %18 = fir.field_index characterlen, !t4
    %19 = fir.undefined !t7
    %20 = fir.field_index genre, !t7
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t7] : (!t7, i8) -> !t7
    %22 = fir.field_index value, !t7
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t7] : (!t7, i64) -> !t7
    %24 = fir.insert_value %17, %23, ["characterlen", !t4] : (!t4, !t7) -> !t4
    %25 = fir.field_index derived, !t4
    %26 = fir.zero_bits !fir.ptr<!t2>
    %27 = fir.embox %26 : (!fir.ptr<!t2>) -> !fir.box<!fir.ptr<!t2>>
    %28 = fir.insert_value %24, %27, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t2>>) -> !t4
    %29 = fir.field_index lenvalue, !t4
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t4
    %34 = fir.field_index bounds, !t4
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t7>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t7>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>) -> !t4
    %39 = fir.field_index initialization, !t4
    %40 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.x) : !fir.ref<i32>
    %41:2 = hlfir.declare %40 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.x"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %42 = fir.field_index __address, !t8
    %43 = fir.convert %41#0 : (!fir.ref<i32>) -> i64
    %44 = fir.undefined !t8
    %45 = fir.insert_value %44, %43, ["__address", !t8] : (!t8, i64) -> !t8
    %46 = fir.insert_value %38, %45, ["initialization", !t4] : (!t4, !t8) -> !t4
    %47 = fir.insert_value %0, %46, [0 : index] : (!fir.array<3x!t4>, !t4) -> !fir.array<3x!t4>
    %48 = fir.undefined !t4
    %49 = fir.field_index name, !t4
    %50 = fir.address_of(@_QM__fortran_builtinsE.n.y) : !fir.ref<!fir.char<1>>
    %c1_4 = arith.constant 1 : index
    %51:2 = hlfir.declare %50 typeparams %c1_4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.y"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %52 = fir.embox %51#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %53 = fir.rebox %52 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %54 = fir.insert_value %48, %53, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %55 = fir.field_index genre, !t4
    %c1_i8_5 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_5, ["genre", !t4] : (!t4, i8) -> !t4
    %57 = fir.field_index category, !t4
    %c0_i8_6 = arith.constant 0 : i8
    %58 = fir.insert_value %56, %c0_i8_6, ["category", !t4] : (!t4, i8) -> !t4
    %59 = fir.field_index kind, !t4
    %c4_i8_7 = arith.constant 4 : i8
    %60 = fir.insert_value %58, %c4_i8_7, ["kind", !t4] : (!t4, i8) -> !t4
    %61 = fir.field_index rank, !t4
    %c0_i8_8 = arith.constant 0 : i8
    %62 = fir.insert_value %60, %c0_i8_8, ["rank", !t4] : (!t4, i8) -> !t4
    %63 = fir.field_index offset, !t4
    %c4_i64 = arith.constant 4 : i64
    %64 = fir.insert_value %62, %c4_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %65 = fir.field_index characterlen, !t4
    %66 = fir.undefined !t7
    %67 = fir.field_index genre, !t7
    %c1_i8_9 = arith.constant 1 : i8
    %68 = fir.insert_value %66, %c1_i8_9, ["genre", !t7] : (!t7, i8) -> !t7
    %69 = fir.field_index value, !t7
    %c0_i64_10 = arith.constant 0 : i64
    %70 = fir.insert_value %68, %c0_i64_10, ["value", !t7] : (!t7, i64) -> !t7
    %71 = fir.insert_value %64, %70, ["characterlen", !t4] : (!t4, !t7) -> !t4
    %72 = fir.field_index derived, !t4
    %73 = fir.zero_bits !fir.ptr<!t2>
    %74 = fir.embox %73 : (!fir.ptr<!t2>) -> !fir.box<!fir.ptr<!t2>>
    %75 = fir.insert_value %71, %74, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t2>>) -> !t4
    %76 = fir.field_index lenvalue, !t4
    %77 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_11 = arith.constant 0 : index
    %78 = fir.shape %c0_11 : (index) -> !fir.shape<1>
    %79 = fir.embox %77(%78) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %80 = fir.insert_value %75, %79, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t4
    %81 = fir.field_index bounds, !t4
    %82 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t7>>
    %c0_12 = arith.constant 0 : index
    %83 = fir.shape %c0_12, %c0_12 : (index, index) -> !fir.shape<2>
    %84 = fir.embox %82(%83) : (!fir.ptr<!fir.array<?x?x!t7>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>
    %85 = fir.insert_value %80, %84, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>) -> !t4
    %86 = fir.field_index initialization, !t4
    %87 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.y) : !fir.ref<i32>
    %88:2 = hlfir.declare %87 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.y"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %89 = fir.field_index __address, !t8
    %90 = fir.convert %88#0 : (!fir.ref<i32>) -> i64
    %91 = fir.undefined !t8
    %92 = fir.insert_value %91, %90, ["__address", !t8] : (!t8, i64) -> !t8
    %93 = fir.insert_value %85, %92, ["initialization", !t4] : (!t4, !t8) -> !t4
    %94 = fir.insert_value %47, %93, [1 : index] : (!fir.array<3x!t4>, !t4) -> !fir.array<3x!t4>
    %95 = fir.undefined !t4
    %96 = fir.field_index name, !t4
    %97 = fir.address_of(@_QM__fortran_builtinsE.n.z) : !fir.ref<!fir.char<1>>
    %c1_13 = arith.constant 1 : index
    %98:2 = hlfir.declare %97 typeparams %c1_13 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.z"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %99 = fir.embox %98#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %100 = fir.rebox %99 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %101 = fir.insert_value %95, %100, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %102 = fir.field_index genre, !t4
    %c1_i8_14 = arith.constant 1 : i8
    %103 = fir.insert_value %101, %c1_i8_14, ["genre", !t4] : (!t4, i8) -> !t4
    %104 = fir.field_index category, !t4
    %c0_i8_15 = arith.constant 0 : i8
    %105 = fir.insert_value %103, %c0_i8_15, ["category", !t4] : (!t4, i8) -> !t4
    %106 = fir.field_index kind, !t4
    %c4_i8_16 = arith.constant 4 : i8
    %107 = fir.insert_value %105, %c4_i8_16, ["kind", !t4] : (!t4, i8) -> !t4
    %108 = fir.field_index rank, !t4
    %c0_i8_17 = arith.constant 0 : i8
    %109 = fir.insert_value %107, %c0_i8_17, ["rank", !t4] : (!t4, i8) -> !t4
    %110 = fir.field_index offset, !t4
    %c8_i64 = arith.constant 8 : i64
    %111 = fir.insert_value %109, %c8_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %112 = fir.field_index characterlen, !t4
    %113 = fir.undefined !t7
    %114 = fir.field_index genre, !t7
    %c1_i8_18 = arith.constant 1 : i8
    %115 = fir.insert_value %113, %c1_i8_18, ["genre", !t7] : (!t7, i8) -> !t7
    %116 = fir.field_index value, !t7
    %c0_i64_19 = arith.constant 0 : i64
    %117 = fir.insert_value %115, %c0_i64_19, ["value", !t7] : (!t7, i64) -> !t7
    %118 = fir.insert_value %111, %117, ["characterlen", !t4] : (!t4, !t7) -> !t4
    %119 = fir.field_index derived, !t4
    %120 = fir.zero_bits !fir.ptr<!t2>
    %121 = fir.embox %120 : (!fir.ptr<!t2>) -> !fir.box<!fir.ptr<!t2>>
    %122 = fir.insert_value %118, %121, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t2>>) -> !t4
    %123 = fir.field_index lenvalue, !t4
    %124 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_20 = arith.constant 0 : index
    %125 = fir.shape %c0_20 : (index) -> !fir.shape<1>
    %126 = fir.embox %124(%125) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %127 = fir.insert_value %122, %126, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t4
    %128 = fir.field_index bounds, !t4
    %129 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t7>>
    %c0_21 = arith.constant 0 : index
    %130 = fir.shape %c0_21, %c0_21 : (index, index) -> !fir.shape<2>
    %131 = fir.embox %129(%130) : (!fir.ptr<!fir.array<?x?x!t7>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>
    %132 = fir.insert_value %127, %131, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>) -> !t4
    %133 = fir.field_index initialization, !t4
    %134 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.z) : !fir.ref<i32>
    %135:2 = hlfir.declare %134 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.z"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %136 = fir.field_index __address, !t8
    %137 = fir.convert %135#0 : (!fir.ref<i32>) -> i64
    %138 = fir.undefined !t8
    %139 = fir.insert_value %138, %137, ["__address", !t8] : (!t8, i64) -> !t8
    %140 = fir.insert_value %132, %139, ["initialization", !t4] : (!t4, !t8) -> !t4
    %141 = fir.insert_value %94, %140, [2 : index] : (!fir.array<3x!t4>, !t4) -> !fir.array<3x!t4>
    %c3 = arith.constant 3 : index
    fir.has_value %141 : !fir.array<3x!t4>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.x constant : !fir.char<1> {
    %0 = fir.string_lit "x"(1) : !fir.char<1>
    %c1 = arith.constant 1 : index
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.di.__builtin_dim3.x constant : i32 {
    %c1_i32 = arith.constant 1 : i32
    fir.has_value %c1_i32 : i32
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.y constant : !fir.char<1> {
    %0 = fir.string_lit "y"(1) : !fir.char<1>
    %c1 = arith.constant 1 : index
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.di.__builtin_dim3.y constant : i32 {
    %c1_i32 = arith.constant 1 : i32
    fir.has_value %c1_i32 : i32
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.z constant : !fir.char<1> {
    %0 = fir.string_lit "z"(1) : !fir.char<1>
    %c1 = arith.constant 1 : index
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.di.__builtin_dim3.z constant : i32 {
    %c1_i32 = arith.constant 1 : i32
    fir.has_value %c1_i32 : i32
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_dim3 nodestroy nofinal : !t1 component_info {
    fir.dt_component "x" init @_QM__fortran_builtinsE.di.__builtin_dim3.x
    fir.dt_component "y" init @_QM__fortran_builtinsE.di.__builtin_dim3.y
    fir.dt_component "z" init @_QM__fortran_builtinsE.di.__builtin_dim3.z
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_funptr constant : !t2 {
    %0 = fir.undefined !t2
    %1 = fir.field_index binding, !t2
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t3>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t3>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t3>>>
    %5 = fir.insert_value %0, %4, ["binding", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t3>>>) -> !t2
    %6 = fir.field_index name, !t2
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_c_funptr) : !fir.ref<!fir.char<1,18>>
    %c18 = arith.constant 18 : index
    %8:2 = hlfir.declare %7 typeparams %c18 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_c_funptr"} : (!fir.ref<!fir.char<1,18>>, index) -> (!fir.ref<!fir.char<1,18>>, !fir.ref<!fir.char<1,18>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,18>>) -> !fir.box<!fir.char<1,18>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,18>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %12 = fir.field_index sizeinbytes, !t2
    %c8_i64 = arith.constant 8 : i64
    %13 = fir.insert_value %11, %c8_i64, ["sizeinbytes", !t2] : (!t2, i64) -> !t2
    %14 = fir.field_index uninstantiated, !t2
    %15 = fir.zero_bits !fir.ptr<!t2>
    %16 = fir.embox %15 : (!fir.ptr<!t2>) -> !fir.box<!fir.ptr<!t2>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t2] : (!t2, !fir.box<!fir.ptr<!t2>>) -> !t2
    %18 = fir.field_index kindparameter, !t2
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t2
    %23 = fir.field_index lenparameterkind, !t2
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t2
    %28 = fir.field_index component, !t2
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_funptr) : !fir.ref<!fir.array<1x!t4>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_funptr"} : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t4>>, !fir.ref<!fir.array<1x!t4>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t4>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t4>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %36 = fir.insert_value %27, %35, ["component", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t2
    %37 = fir.field_index procptr, !t2
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t2
    %42 = fir.field_index special, !t2
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %46 = fir.insert_value %41, %45, ["special", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t2
    %47 = fir.field_index specialbitset, !t2
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t2] : (!t2, i32) -> !t2
    %49 = fir.field_index hasparent, !t2
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t2] : (!t2, i8) -> !t2
    %51 = fir.field_index noinitializationneeded, !t2
    %c1_i8 = arith.constant 1 : i8
    %52 = fir.insert_value %50, %c1_i8, ["noinitializationneeded", !t2] : (!t2, i8) -> !t2
    %53 = fir.field_index nodestructionneeded, !t2
    %c1_i8_5 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8_5, ["nodestructionneeded", !t2] : (!t2, i8) -> !t2
    %55 = fir.field_index nofinalizationneeded, !t2
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t2] : (!t2, i8) -> !t2
    %57 = fir.field_index nodefinedassignment, !t2
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t2] : (!t2, i8) -> !t2
    fir.has_value %58 : !t2
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__builtin_c_funptr constant : !fir.char<1,18> {
    %0 = fir.string_lit "__builtin_c_funptr"(18) : !fir.char<1,18>
    %c18 = arith.constant 18 : index
    fir.has_value %0 : !fir.char<1,18>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_funptr constant : !fir.array<1x!t4> {
    %0 = fir.undefined !fir.array<1x!t4>
    %1 = fir.undefined !t4
    %2 = fir.field_index name, !t4
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %8 = fir.field_index genre, !t4
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t4] : (!t4, i8) -> !t4
    %10 = fir.field_index category, !t4
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t4] : (!t4, i8) -> !t4
    %12 = fir.field_index kind, !t4
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t4] : (!t4, i8) -> !t4
    %14 = fir.field_index rank, !t4
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t4] : (!t4, i8) -> !t4
    %16 = fir.field_index offset, !t4
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %18 = fir.field_index characterlen, !t4
    %19 = fir.undefined !t7
    %20 = fir.field_index genre, !t7
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t7] : (!t7, i8) -> !t7
    %22 = fir.field_index value, !t7
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t7] : (!t7, i64) -> !t7
    %24 = fir.insert_value %17, %23, ["characterlen", !t4] : (!t4, !t7) -> !t4
    %25 = fir.field_index derived, !t4
    %26 = fir.zero_bits !fir.ptr<!t2>
    %27 = fir.embox %26 : (!fir.ptr<!t2>) -> !fir.box<!fir.ptr<!t2>>
    %28 = fir.insert_value %24, %27, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t2>>) -> !t4
    %29 = fir.field_index lenvalue, !t4
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t4
    %34 = fir.field_index bounds, !t4
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t7>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t7>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>) -> !t4
    %39 = fir.field_index initialization, !t4
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t8
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t8
    %44 = fir.insert_value %43, %42, ["__address", !t8] : (!t8, i64) -> !t8
    %45 = fir.insert_value %38, %44, ["initialization", !t4] : (!t4, !t8) -> !t4
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t4>, !t4) -> !fir.array<1x!t4>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t4>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__address constant : !fir.char<1,9> {
    %0 = fir.string_lit "__address"(9) : !fir.char<1,9>
    %c9 = arith.constant 9 : index
    fir.has_value %0 : !fir.char<1,9>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_funptr noinit nodestroy nofinal : !t9
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_ptr constant : !t2 {
    %0 = fir.undefined !t2
    %1 = fir.field_index binding, !t2
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t3>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t3>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t3>>>
    %5 = fir.insert_value %0, %4, ["binding", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t3>>>) -> !t2
    %6 = fir.field_index name, !t2
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_c_ptr) : !fir.ref<!fir.char<1,15>>
    %c15 = arith.constant 15 : index
    %8:2 = hlfir.declare %7 typeparams %c15 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_c_ptr"} : (!fir.ref<!fir.char<1,15>>, index) -> (!fir.ref<!fir.char<1,15>>, !fir.ref<!fir.char<1,15>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,15>>) -> !fir.box<!fir.char<1,15>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,15>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %12 = fir.field_index sizeinbytes, !t2
    %c8_i64 = arith.constant 8 : i64
    %13 = fir.insert_value %11, %c8_i64, ["sizeinbytes", !t2] : (!t2, i64) -> !t2
    %14 = fir.field_index uninstantiated, !t2
    %15 = fir.zero_bits !fir.ptr<!t2>
    %16 = fir.embox %15 : (!fir.ptr<!t2>) -> !fir.box<!fir.ptr<!t2>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t2] : (!t2, !fir.box<!fir.ptr<!t2>>) -> !t2
    %18 = fir.field_index kindparameter, !t2
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t2
    %23 = fir.field_index lenparameterkind, !t2
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t2
    %28 = fir.field_index component, !t2
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_ptr) : !fir.ref<!fir.array<1x!t4>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_ptr"} : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t4>>, !fir.ref<!fir.array<1x!t4>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t4>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t4>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %36 = fir.insert_value %27, %35, ["component", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t2
    %37 = fir.field_index procptr, !t2
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t2
    %42 = fir.field_index special, !t2
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %46 = fir.insert_value %41, %45, ["special", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t2
    %47 = fir.field_index specialbitset, !t2
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t2] : (!t2, i32) -> !t2
    %49 = fir.field_index hasparent, !t2
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t2] : (!t2, i8) -> !t2
    %51 = fir.field_index noinitializationneeded, !t2
    %c1_i8 = arith.constant 1 : i8
    %52 = fir.insert_value %50, %c1_i8, ["noinitializationneeded", !t2] : (!t2, i8) -> !t2
    %53 = fir.field_index nodestructionneeded, !t2
    %c1_i8_5 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8_5, ["nodestructionneeded", !t2] : (!t2, i8) -> !t2
    %55 = fir.field_index nofinalizationneeded, !t2
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t2] : (!t2, i8) -> !t2
    %57 = fir.field_index nodefinedassignment, !t2
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t2] : (!t2, i8) -> !t2
    fir.has_value %58 : !t2
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__builtin_c_ptr constant : !fir.char<1,15> {
    %0 = fir.string_lit "__builtin_c_ptr"(15) : !fir.char<1,15>
    %c15 = arith.constant 15 : index
    fir.has_value %0 : !fir.char<1,15>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_ptr constant : !fir.array<1x!t4> {
    %0 = fir.undefined !fir.array<1x!t4>
    %1 = fir.undefined !t4
    %2 = fir.field_index name, !t4
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %8 = fir.field_index genre, !t4
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t4] : (!t4, i8) -> !t4
    %10 = fir.field_index category, !t4
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t4] : (!t4, i8) -> !t4
    %12 = fir.field_index kind, !t4
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t4] : (!t4, i8) -> !t4
    %14 = fir.field_index rank, !t4
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t4] : (!t4, i8) -> !t4
    %16 = fir.field_index offset, !t4
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %18 = fir.field_index characterlen, !t4
    %19 = fir.undefined !t7
    %20 = fir.field_index genre, !t7
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t7] : (!t7, i8) -> !t7
    %22 = fir.field_index value, !t7
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t7] : (!t7, i64) -> !t7
    %24 = fir.insert_value %17, %23, ["characterlen", !t4] : (!t4, !t7) -> !t4
    %25 = fir.field_index derived, !t4
    %26 = fir.zero_bits !fir.ptr<!t2>
    %27 = fir.embox %26 : (!fir.ptr<!t2>) -> !fir.box<!fir.ptr<!t2>>
    %28 = fir.insert_value %24, %27, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t2>>) -> !t4
    %29 = fir.field_index lenvalue, !t4
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t4
    %34 = fir.field_index bounds, !t4
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t7>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t7>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t7>>>) -> !t4
    %39 = fir.field_index initialization, !t4
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t8
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t8
    %44 = fir.insert_value %43, %42, ["__address", !t8] : (!t8, i64) -> !t8
    %45 = fir.insert_value %38, %44, ["initialization", !t4] : (!t4, !t8) -> !t4
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t4>, !t4) -> !fir.array<1x!t4>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t4>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_ptr noinit nodestroy nofinal : !t8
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
