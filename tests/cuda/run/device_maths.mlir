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
  func.func @_QMmaths_kernelsPevaluate(%arg0: !fir.ref<!fir.array<6x?xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "reals"}, %arg1: !fir.ref<!fir.array<6x?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "whole"}, %arg2: !fir.ref<!fir.array<?xcomplex<f32>>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "z"}, %arg3: complex<f32> {fir.bindc_name = "shift"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %5 = fir.alloca f32 {bindc_name = "c", uniq_name = "_QMmaths_kernelsFevaluateEc"}
    %6:2 = hlfir.declare %5 {data_attr = #cuf.cuda<device>, uniq_name = "_QMmaths_kernelsFevaluateEc"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %c6_i64 = arith.constant 6 : i64
    %9 = fir.convert %c6_i64 : (i64) -> index
    %c0 = arith.constant 0 : index
    %10 = arith.cmpi sgt, %9, %c0 : index
    %11 = arith.select %10, %9, %c0 : index
    %12 = fir.assumed_size_extent : index
    %13 = fir.shape %11, %12 : (index, index) -> !fir.shape<2>
    %14:2 = hlfir.declare %arg0(%13) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMmaths_kernelsFevaluateEreals"} : (!fir.ref<!fir.array<6x?xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.box<!fir.array<6x?xf32>>, !fir.ref<!fir.array<6x?xf32>>)
    %15 = fir.alloca f32 {bindc_name = "s", uniq_name = "_QMmaths_kernelsFevaluateEs"}
    %16:2 = hlfir.declare %15 {data_attr = #cuf.cuda<device>, uniq_name = "_QMmaths_kernelsFevaluateEs"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %17 = fir.alloca complex<f32>
    fir.store %arg3 to %17 : !fir.ref<complex<f32>>
    %18:2 = hlfir.declare %17 dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMmaths_kernelsFevaluateEshift"} : (!fir.ref<complex<f32>>, !fir.dscope) -> (!fir.ref<complex<f32>>, !fir.ref<complex<f32>>)
    %19 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QMmaths_kernelsFevaluateEt"}
    %20:2 = hlfir.declare %19 {data_attr = #cuf.cuda<device>, uniq_name = "_QMmaths_kernelsFevaluateEt"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %21 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %22:2 = hlfir.declare %21 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %23 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %24:2 = hlfir.declare %23 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c6_i64_0 = arith.constant 6 : i64
    %25 = fir.convert %c6_i64_0 : (i64) -> index
    %c0_1 = arith.constant 0 : index
    %26 = arith.cmpi sgt, %25, %c0_1 : index
    %27 = arith.select %26, %25, %c0_1 : index
    %28 = fir.assumed_size_extent : index
    %29 = fir.shape %27, %28 : (index, index) -> !fir.shape<2>
    %30:2 = hlfir.declare %arg1(%29) dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QMmaths_kernelsFevaluateEwhole"} : (!fir.ref<!fir.array<6x?xi32>>, !fir.shape<2>, !fir.dscope) -> (!fir.box<!fir.array<6x?xi32>>, !fir.ref<!fir.array<6x?xi32>>)
    %31 = fir.alloca f32 {bindc_name = "x", uniq_name = "_QMmaths_kernelsFevaluateEx"}
    %32:2 = hlfir.declare %31 {data_attr = #cuf.cuda<device>, uniq_name = "_QMmaths_kernelsFevaluateEx"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %33 = fir.assumed_size_extent : index
    %34 = fir.shape %33 : (index) -> !fir.shape<1>
    %35:2 = hlfir.declare %arg2(%34) dummy_scope %0 arg 3 {data_attr = #cuf.cuda<device>, uniq_name = "_QMmaths_kernelsFevaluateEz"} : (!fir.ref<!fir.array<?xcomplex<f32>>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xcomplex<f32>>>, !fir.ref<!fir.array<?xcomplex<f32>>>)
    %36 = hlfir.designate %22#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %37 = fir.load %36 : !fir.ref<i32>
    hlfir.assign %37 to %20#0 : i32, !fir.ref<i32>
    %cst = arith.constant 3.750000e-01 : f32
    %38 = fir.load %20#0 : !fir.ref<i32>
    %39 = fir.convert %38 : (i32) -> f32
    %40 = arith.mulf %cst, %39 fastmath<contract> : f32
    hlfir.assign %40 to %32#0 : f32, !fir.ref<f32>
    %41 = fir.load %32#0 : !fir.ref<f32>
    fir.call @__nv_sincosf(%41, %16#0, %6#0) proc_attrs<bind_c> fastmath<contract> : (f32, !fir.ref<f32>, !fir.ref<f32>) -> ()
    %c6 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %42 = fir.allocmem !fir.array<6xf32> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %43 = fir.shape %c6 : (index) -> !fir.shape<1>
    %44:2 = hlfir.declare %42(%43) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<6xf32>>, !fir.shape<1>) -> (!fir.heap<!fir.array<6xf32>>, !fir.heap<!fir.array<6xf32>>)
    %45 = fir.load %32#0 : !fir.ref<f32>
    %46 = arith.negf %45 fastmath<contract> : f32
    %47 = math.exp %46 fastmath<contract> : f32
    %48 = fir.load %32#0 : !fir.ref<f32>
    %49 = math.erf %48 fastmath<contract> : f32
    %50 = arith.mulf %47, %49 fastmath<contract> : f32
    %51 = arith.addi %c1, %c1_2 : index
    %52 = hlfir.designate %44#0 (%c1)  : (!fir.heap<!fir.array<6xf32>>, index) -> !fir.ref<f32>
    hlfir.assign %50 to %52 : f32, !fir.ref<f32>
    %53 = fir.load %16#0 : !fir.ref<f32>
    %54 = fir.load %6#0 : !fir.ref<f32>
    %55 = arith.subf %53, %54 fastmath<contract> : f32
    %56 = arith.addi %51, %c1_2 : index
    %57 = hlfir.designate %44#0 (%51)  : (!fir.heap<!fir.array<6xf32>>, index) -> !fir.ref<f32>
    hlfir.assign %55 to %57 : f32, !fir.ref<f32>
    %58 = fir.load %32#0 : !fir.ref<f32>
    %59 = fir.call @__nv_rsqrtf(%58) proc_attrs<bind_c> fastmath<contract> : (f32) -> f32
    %60 = arith.addi %56, %c1_2 : index
    %61 = hlfir.designate %44#0 (%56)  : (!fir.heap<!fir.array<6xf32>>, index) -> !fir.ref<f32>
    hlfir.assign %59 to %61 : f32, !fir.ref<f32>
    %62 = fir.load %32#0 : !fir.ref<f32>
    %63 = fir.load %20#0 : !fir.ref<i32>
    %64 = math.fpowi %62, %63 fastmath<contract> : f32, i32
    %65 = fir.load %32#0 : !fir.ref<f32>
    %66 = fir.call @__nv_fast_expf(%65) proc_attrs<bind_c> fastmath<contract> : (f32) -> f32
    %67 = fir.call @__nv_fast_fdividef(%64, %66) proc_attrs<bind_c> fastmath<contract> : (f32, f32) -> f32
    %68 = arith.addi %60, %c1_2 : index
    %69 = hlfir.designate %44#0 (%60)  : (!fir.heap<!fir.array<6xf32>>, index) -> !fir.ref<f32>
    hlfir.assign %67 to %69 : f32, !fir.ref<f32>
    %70 = fir.load %32#0 : !fir.ref<f32>
    %71 = fir.call @__nv_sinpif(%70) proc_attrs<bind_c> fastmath<contract> : (f32) -> f32
    %72 = arith.addi %68, %c1_2 : index
    %73 = hlfir.designate %44#0 (%68)  : (!fir.heap<!fir.array<6xf32>>, index) -> !fir.ref<f32>
    hlfir.assign %71 to %73 : f32, !fir.ref<f32>
    %74 = fir.load %32#0 : !fir.ref<f32>
    %75 = fir.call @__nv_saturatef(%74) proc_attrs<bind_c> fastmath<contract> : (f32) -> f32
    %76 = hlfir.designate %44#0 (%72)  : (!fir.heap<!fir.array<6xf32>>, index) -> !fir.ref<f32>
    hlfir.assign %75 to %76 : f32, !fir.ref<f32>
    %true = arith.constant true
    %77 = hlfir.as_expr %44#0 move %true : (!fir.heap<!fir.array<6xf32>>, i1) -> !hlfir.expr<6xf32>
    %c1_3 = arith.constant 1 : index
    %c1_4 = arith.constant 1 : index
    %c6_5 = arith.constant 6 : index
    %78 = fir.load %20#0 : !fir.ref<i32>
    %79 = fir.convert %78 : (i32) -> i64
    %80 = fir.shape %c6_5 : (index) -> !fir.shape<1>
    %81 = hlfir.designate %14#0 (%c1_3:%11:%c1_4, %79)  shape %80 : (!fir.box<!fir.array<6x?xf32>>, index, index, index, i64, !fir.shape<1>) -> !fir.ref<!fir.array<6xf32>>
    hlfir.assign %77 to %81 : !hlfir.expr<6xf32>, !fir.ref<!fir.array<6xf32>>
    hlfir.destroy %77 : !hlfir.expr<6xf32>
    %c6_6 = arith.constant 6 : index
    %c1_7 = arith.constant 1 : index
    %c1_8 = arith.constant 1 : index
    %82 = fir.allocmem !fir.array<6xi32> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %83 = fir.shape %c6_6 : (index) -> !fir.shape<1>
    %84:2 = hlfir.declare %82(%83) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<6xi32>>, !fir.shape<1>) -> (!fir.heap<!fir.array<6xi32>>, !fir.heap<!fir.array<6xi32>>)
    %85 = fir.load %20#0 : !fir.ref<i32>
    %86 = fir.call @__nv_clz(%85) proc_attrs<bind_c> fastmath<contract> : (i32) -> i32
    %87 = arith.addi %c1_7, %c1_8 : index
    %88 = hlfir.designate %84#0 (%c1_7)  : (!fir.heap<!fir.array<6xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %86 to %88 : i32, !fir.ref<i32>
    %c4_i32 = arith.constant 4 : i32
    %89 = fir.load %20#0 : !fir.ref<i32>
    %90 = arith.muli %c4_i32, %89 : i32
    %91 = fir.call @__nv_ffs(%90) proc_attrs<bind_c> fastmath<contract> : (i32) -> i32
    %92 = arith.addi %87, %c1_8 : index
    %93 = hlfir.designate %84#0 (%87)  : (!fir.heap<!fir.array<6xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %91 to %93 : i32, !fir.ref<i32>
    %c134217728_i32 = arith.constant 134217728 : i32
    %94 = fir.load %20#0 : !fir.ref<i32>
    %95 = arith.muli %c134217728_i32, %94 : i32
    %c96_i32 = arith.constant 96 : i32
    %96 = fir.call @__nv_mulhi(%95, %c96_i32) proc_attrs<bind_c> fastmath<contract> : (i32, i32) -> i32
    %97 = arith.addi %92, %c1_8 : index
    %98 = hlfir.designate %84#0 (%92)  : (!fir.heap<!fir.array<6xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %96 to %98 : i32, !fir.ref<i32>
    %99 = fir.load %32#0 : !fir.ref<f32>
    %100 = fir.call @__nv_float2int_ru(%99) proc_attrs<bind_c> fastmath<contract> : (f32) -> i32
    %101 = arith.addi %97, %c1_8 : index
    %102 = hlfir.designate %84#0 (%97)  : (!fir.heap<!fir.array<6xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %100 to %102 : i32, !fir.ref<i32>
    %103 = fir.load %32#0 : !fir.ref<f32>
    %104 = fir.call @llvm.lround.i32.f32(%103) fastmath<contract> : (f32) -> i32
    %105 = arith.addi %101, %c1_8 : index
    %106 = hlfir.designate %84#0 (%101)  : (!fir.heap<!fir.array<6xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %104 to %106 : i32, !fir.ref<i32>
    %cst_9 = arith.constant 1.000000e+00 : f32
    %107 = fir.load %20#0 : !fir.ref<i32>
    %108 = fir.convert %107 : (i32) -> f32
    %109 = fir.call @__nv_fdiv_ru(%cst_9, %108) proc_attrs<bind_c> fastmath<contract> : (f32, f32) -> f32
    %110 = fir.call @__nv_float_as_int(%109) proc_attrs<bind_c> fastmath<contract> : (f32) -> i32
    %cst_10 = arith.constant 1.000000e+00 : f32
    %111 = fir.load %20#0 : !fir.ref<i32>
    %112 = fir.convert %111 : (i32) -> f32
    %113 = fir.call @__nv_fdiv_rd(%cst_10, %112) proc_attrs<bind_c> fastmath<contract> : (f32, f32) -> f32
    %114 = fir.call @__nv_float_as_int(%113) proc_attrs<bind_c> fastmath<contract> : (f32) -> i32
    %115 = arith.subi %110, %114 : i32
    %116 = hlfir.designate %84#0 (%105)  : (!fir.heap<!fir.array<6xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %115 to %116 : i32, !fir.ref<i32>
    %true_11 = arith.constant true
    %117 = hlfir.as_expr %84#0 move %true_11 : (!fir.heap<!fir.array<6xi32>>, i1) -> !hlfir.expr<6xi32>
    %c1_12 = arith.constant 1 : index
    %c1_13 = arith.constant 1 : index
    %c6_14 = arith.constant 6 : index
    %118 = fir.load %20#0 : !fir.ref<i32>
    %119 = fir.convert %118 : (i32) -> i64
    %120 = fir.shape %c6_14 : (index) -> !fir.shape<1>
    %121 = hlfir.designate %30#0 (%c1_12:%27:%c1_13, %119)  shape %120 : (!fir.box<!fir.array<6x?xi32>>, index, index, index, i64, !fir.shape<1>) -> !fir.ref<!fir.array<6xi32>>
    hlfir.assign %117 to %121 : !hlfir.expr<6xi32>, !fir.ref<!fir.array<6xi32>>
    hlfir.destroy %117 : !hlfir.expr<6xi32>
    %122 = fir.load %32#0 : !fir.ref<f32>
    %cst_15 = arith.constant 1.000000e+00 : f32
    %123 = fir.undefined complex<f32>
    %124 = fir.insert_value %123, %122, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %125 = fir.insert_value %124, %cst_15, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %126 = fir.load %18#0 : !fir.ref<complex<f32>>
    %127 = fir.mulc %125, %126 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %128 = hlfir.no_reassoc %127 : complex<f32>
    %cst_16 = arith.constant 1.000000e+00 : f32
    %129 = fir.load %32#0 : !fir.ref<f32>
    %130 = fir.undefined complex<f32>
    %131 = fir.insert_value %130, %cst_16, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %132 = fir.insert_value %131, %129, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %133 = fir.extract_value %128, [0 : index] : (complex<f32>) -> f32
    %134 = fir.extract_value %128, [1 : index] : (complex<f32>) -> f32
    %135 = fir.extract_value %132, [0 : index] : (complex<f32>) -> f32
    %136 = fir.extract_value %132, [1 : index] : (complex<f32>) -> f32
    %137 = fir.call @__divsc3(%133, %134, %135, %136) fastmath<contract> : (f32, f32, f32, f32) -> complex<f32>
    %138 = fir.load %18#0 : !fir.ref<complex<f32>>
    %139 = fir.call @cabsf(%138) fastmath<contract> : (complex<f32>) -> f32
    %cst_17 = arith.constant 0.000000e+00 : f32
    %140 = fir.undefined complex<f32>
    %141 = fir.insert_value %140, %139, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %142 = fir.insert_value %141, %cst_17, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %143 = fir.addc %137, %142 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %cst_18 = arith.constant 0.000000e+00 : f32
    %144 = fir.load %32#0 : !fir.ref<f32>
    %145 = fir.undefined complex<f32>
    %146 = fir.insert_value %145, %cst_18, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %147 = fir.insert_value %146, %144, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %148 = fir.call @cexpf(%147) fastmath<contract> : (complex<f32>) -> complex<f32>
    %149 = fir.addc %143, %148 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %150 = fir.load %20#0 : !fir.ref<i32>
    %151 = fir.convert %150 : (i32) -> i64
    %152 = hlfir.designate %35#0 (%151)  : (!fir.box<!fir.array<?xcomplex<f32>>>, i64) -> !fir.ref<complex<f32>>
    hlfir.assign %149 to %152 : complex<f32>, !fir.ref<complex<f32>>
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DEVICE_MATHS"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEreals) : !fir.ref<!fir.array<6x5xf32>>
    %c6 = arith.constant 6 : index
    %c5 = arith.constant 5 : index
    %2 = fir.shape %c6, %c5 : (index, index) -> !fir.shape<2>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFEreals"} : (!fir.ref<!fir.array<6x5xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<6x5xf32>>, !fir.ref<!fir.array<6x5xf32>>)
    %c6_0 = arith.constant 6 : index
    %c5_1 = arith.constant 5 : index
    %4 = cuf.alloc !fir.array<6x5xf32> {bindc_name = "reals_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEreals_d"} -> !fir.ref<!fir.array<6x5xf32>>
    %5 = fir.shape %c6_0, %c5_1 : (index, index) -> !fir.shape<2>
    %6:2 = hlfir.declare %4(%5) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEreals_d"} : (!fir.ref<!fir.array<6x5xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<6x5xf32>>, !fir.ref<!fir.array<6x5xf32>>)
    %7 = fir.address_of(@_QFEwhole) : !fir.ref<!fir.array<6x5xi32>>
    %c6_2 = arith.constant 6 : index
    %c5_3 = arith.constant 5 : index
    %8 = fir.shape %c6_2, %c5_3 : (index, index) -> !fir.shape<2>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QFEwhole"} : (!fir.ref<!fir.array<6x5xi32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<6x5xi32>>, !fir.ref<!fir.array<6x5xi32>>)
    %c6_4 = arith.constant 6 : index
    %c5_5 = arith.constant 5 : index
    %10 = cuf.alloc !fir.array<6x5xi32> {bindc_name = "whole_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEwhole_d"} -> !fir.ref<!fir.array<6x5xi32>>
    %11 = fir.shape %c6_4, %c5_5 : (index, index) -> !fir.shape<2>
    %12:2 = hlfir.declare %10(%11) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEwhole_d"} : (!fir.ref<!fir.array<6x5xi32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<6x5xi32>>, !fir.ref<!fir.array<6x5xi32>>)
    %13 = fir.address_of(@_QFEz) : !fir.ref<!fir.array<5xcomplex<f32>>>
    %c5_6 = arith.constant 5 : index
    %14 = fir.shape %c5_6 : (index) -> !fir.shape<1>
    %15:2 = hlfir.declare %13(%14) {uniq_name = "_QFEz"} : (!fir.ref<!fir.array<5xcomplex<f32>>>, !fir.shape<1>) -> (!fir.ref<!fir.array<5xcomplex<f32>>>, !fir.ref<!fir.array<5xcomplex<f32>>>)
    %c5_7 = arith.constant 5 : index
    %16 = cuf.alloc !fir.array<5xcomplex<f32>> {bindc_name = "z_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEz_d"} -> !fir.ref<!fir.array<5xcomplex<f32>>>
    %17 = fir.shape %c5_7 : (index) -> !fir.shape<1>
    %18:2 = hlfir.declare %16(%17) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEz_d"} : (!fir.ref<!fir.array<5xcomplex<f32>>>, !fir.shape<1>) -> (!fir.ref<!fir.array<5xcomplex<f32>>>, !fir.ref<!fir.array<5xcomplex<f32>>>)
    %cst = arith.constant 3.000000e+00 : f32
    %cst_8 = arith.constant -4.000000e+00 : f32
    %19 = fir.undefined complex<f32>
    %20 = fir.insert_value %19, %cst, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %21 = fir.insert_value %20, %cst_8, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %22 = fir.convert %6#0 : (!fir.ref<!fir.array<6x5xf32>>) -> !fir.ref<!fir.array<6x?xf32>>
    %23 = fir.convert %12#0 : (!fir.ref<!fir.array<6x5xi32>>) -> !fir.ref<!fir.array<6x?xi32>>
    %24 = fir.convert %18#0 : (!fir.ref<!fir.array<5xcomplex<f32>>>) -> !fir.ref<!fir.array<?xcomplex<f32>>>
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_9 = arith.constant 1 : i32
    %c5_i32 = arith.constant 5 : i32
    cuf.kernel_launch @_QMmaths_kernelsPevaluate<<<%c1_i32_9, %c1_i32, %c1_i32, %c5_i32, %c1_i32, %c1_i32>>>(%22, %23, %24, %21) : (!fir.ref<!fir.array<6x?xf32>>, !fir.ref<!fir.array<6x?xi32>>, !fir.ref<!fir.array<?xcomplex<f32>>>, complex<f32>)
    cuf.data_transfer %6#0 to %3#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<6x5xf32>>, !fir.ref<!fir.array<6x5xf32>>
    cuf.data_transfer %12#0 to %9#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<6x5xi32>>, !fir.ref<!fir.array<6x5xi32>>
    cuf.data_transfer %18#0 to %15#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<5xcomplex<f32>>>, !fir.ref<!fir.array<5xcomplex<f32>>>
    %25 = fir.address_of(@_QQclX283666392E3329) : !fir.ref<!fir.char<1,7>>
    %c7 = arith.constant 7 : index
    %26:2 = hlfir.declare %25 typeparams %c7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283666392E3329"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %27 = fir.convert %26#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.ref<i8>
    %28 = fir.convert %c7 : (index) -> i64
    %29 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %30 = fir.address_of(@_QQclX2F6465766963655F6D617468732E63756600) : !fir.ref<!fir.char<1,18>>
    %31 = fir.convert %30 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c35_i32 = arith.constant 35 : i32
    %32 = fir.call @_FortranAioBeginExternalFormattedOutput(%27, %28, %29, %c6_i32, %31, %c35_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %33 = fir.shape %c6, %c5 : (index, index) -> !fir.shape<2>
    %34 = fir.embox %3#0(%33) : (!fir.ref<!fir.array<6x5xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<6x5xf32>>
    %35 = fir.convert %34 : (!fir.box<!fir.array<6x5xf32>>) -> !fir.box<none>
    %36 = fir.call @_FortranAioOutputDescriptor(%32, %35) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %37 = fir.call @_FortranAioEndIoStatement(%32) fastmath<contract> : (!fir.ref<i8>) -> i32
    %38 = fir.address_of(@_QQclX2836693429) : !fir.ref<!fir.char<1,5>>
    %c5_10 = arith.constant 5 : index
    %39:2 = hlfir.declare %38 typeparams %c5_10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2836693429"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %40 = fir.convert %39#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %41 = fir.convert %c5_10 : (index) -> i64
    %42 = fir.zero_bits !fir.box<none>
    %c6_i32_11 = arith.constant 6 : i32
    %43 = fir.address_of(@_QQclX2F6465766963655F6D617468732E63756600) : !fir.ref<!fir.char<1,18>>
    %44 = fir.convert %43 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c36_i32 = arith.constant 36 : i32
    %45 = fir.call @_FortranAioBeginExternalFormattedOutput(%40, %41, %42, %c6_i32_11, %44, %c36_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %46 = fir.shape %c6_2, %c5_3 : (index, index) -> !fir.shape<2>
    %47 = fir.embox %9#0(%46) : (!fir.ref<!fir.array<6x5xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<6x5xi32>>
    %48 = fir.convert %47 : (!fir.box<!fir.array<6x5xi32>>) -> !fir.box<none>
    %49 = fir.call @_FortranAioOutputDescriptor(%45, %48) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %50 = fir.call @_FortranAioEndIoStatement(%45) fastmath<contract> : (!fir.ref<i8>) -> i32
    %51 = fir.address_of(@_QQclX283266392E3329) : !fir.ref<!fir.char<1,7>>
    %c7_12 = arith.constant 7 : index
    %52:2 = hlfir.declare %51 typeparams %c7_12 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283266392E3329"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %53 = fir.convert %52#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.ref<i8>
    %54 = fir.convert %c7_12 : (index) -> i64
    %55 = fir.zero_bits !fir.box<none>
    %c6_i32_13 = arith.constant 6 : i32
    %56 = fir.address_of(@_QQclX2F6465766963655F6D617468732E63756600) : !fir.ref<!fir.char<1,18>>
    %57 = fir.convert %56 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c37_i32 = arith.constant 37 : i32
    %58 = fir.call @_FortranAioBeginExternalFormattedOutput(%53, %54, %55, %c6_i32_13, %57, %c37_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %59 = fir.shape %c5_6 : (index) -> !fir.shape<1>
    %60 = fir.embox %15#0(%59) : (!fir.ref<!fir.array<5xcomplex<f32>>>, !fir.shape<1>) -> !fir.box<!fir.array<5xcomplex<f32>>>
    %61 = fir.convert %60 : (!fir.box<!fir.array<5xcomplex<f32>>>) -> !fir.box<none>
    %62 = fir.call @_FortranAioOutputDescriptor(%58, %61) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %63 = fir.call @_FortranAioEndIoStatement(%58) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t1
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t1
  func.func private @__nv_sincosf(f32, !fir.ref<f32> {cuf.data_attr = #cuf.cuda<device>}, !fir.ref<f32> {cuf.data_attr = #cuf.cuda<device>}) attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_sincosf", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_rsqrtf(f32) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_rsqrtf", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_fast_fdividef(f32, f32) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_fast_fdividef", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_fast_expf(f32) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_fast_expf", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_sinpif(f32) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_sinpif", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_saturatef(f32) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_saturatef", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_clz(i32) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_clz", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_ffs(i32) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_ffs", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_mulhi(i32, i32) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_mulhi", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_float2int_ru(f32) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_float2int_ru", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @llvm.lround.i32.f32(f32) -> i32 attributes {fir.bindc_name = "llvm.lround.i32.f32", fir.runtime}
  func.func private @__nv_float_as_int(f32) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_float_as_int", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_fdiv_ru(f32, f32) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_fdiv_ru", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_fdiv_rd(f32, f32) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_fdiv_rd", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__divsc3(f32, f32, f32, f32) -> complex<f32> attributes {fir.bindc_name = "__divsc3", fir.runtime}
  func.func private @cabsf(complex<f32>) -> f32 attributes {fir.bindc_name = "cabsf", fir.runtime}
  func.func private @cexpf(complex<f32>) -> complex<f32> attributes {fir.bindc_name = "cexpf", fir.runtime}
  fir.global internal @_QFEreals : !fir.array<6x5xf32> {
    %0 = fir.zero_bits !fir.array<6x5xf32>
    fir.has_value %0 : !fir.array<6x5xf32>
  }
  fir.global internal @_QFEwhole : !fir.array<6x5xi32> {
    %0 = fir.zero_bits !fir.array<6x5xi32>
    fir.has_value %0 : !fir.array<6x5xi32>
  }
  fir.global internal @_QFEz : !fir.array<5xcomplex<f32>> {
    %0 = fir.zero_bits !fir.array<5xcomplex<f32>>
    fir.has_value %0 : !fir.array<5xcomplex<f32>>
  }
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283666392E3329 constant : !fir.char<1,7> {
    %0 = fir.string_lit "(6f9.3)"(7) : !fir.char<1,7>
    fir.has_value %0 : !fir.char<1,7>
  }
  fir.global linkonce @_QQclX2F6465766963655F6D617468732E63756600 constant : !fir.char<1,18> {
    %0 = fir.string_lit "/device_maths.cuf\00"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2836693429 constant : !fir.char<1,5> {
    %0 = fir.string_lit "(6i4)"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce @_QQclX283266392E3329 constant : !fir.char<1,7> {
    %0 = fir.string_lit "(2f9.3)"(7) : !fir.char<1,7>
    fir.has_value %0 : !fir.char<1,7>
  }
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
