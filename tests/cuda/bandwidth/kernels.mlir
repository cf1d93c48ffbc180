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
  func.func @_QPsaxpy(%arg0: i32 {fir.bindc_name = "n"}, %arg1: f32 {fir.bindc_name = "a"}, %arg2: !fir.ref<!fir.array<?xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "x"}, %arg3: !fir.ref<!fir.array<?xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "y"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca f32
    fir.store %arg1 to %1 : !fir.ref<f32>
    %2:2 = hlfir.declare %1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QFsaxpyEa"} : (!fir.ref<f32>, !fir.dscope) -> (!fir.ref<f32>, !fir.ref<f32>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFsaxpyEi"}
    %10:2 = hlfir.declare %9 {data_attr = #cuf.cuda<device>, uniq_name = "_QFsaxpyEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.alloca i32
    fir.store %arg0 to %11 : !fir.ref<i32>
    %12:2 = hlfir.declare %11 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QFsaxpyEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %14:2 = hlfir.declare %13 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %15 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %16:2 = hlfir.declare %15 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = fir.load %12#0 : !fir.ref<i32>
    %18 = fir.convert %17 : (i32) -> i64
    %19 = fir.convert %18 : (i64) -> index
    %c0 = arith.constant 0 : index
    %20 = arith.cmpi sgt, %19, %c0 : index
    %21 = arith.select %20, %19, %c0 : index
    %22 = fir.shape %21 : (index) -> !fir.shape<1>
    %23:2 = hlfir.declare %arg2(%22) dummy_scope %0 arg 3 {data_attr = #cuf.cuda<device>, uniq_name = "_QFsaxpyEx"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>)
    %24 = fir.load %12#0 : !fir.ref<i32>
    %25 = fir.convert %24 : (i32) -> i64
    %26 = fir.convert %25 : (i64) -> index
    %c0_0 = arith.constant 0 : index
    %27 = arith.cmpi sgt, %26, %c0_0 : index
    %28 = arith.select %27, %26, %c0_0 : index
    %29 = fir.shape %28 : (index) -> !fir.shape<1>
    %30:2 = hlfir.declare %arg3(%29) dummy_scope %0 arg 4 {data_attr = #cuf.cuda<device>, uniq_name = "_QFsaxpyEy"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>)
    %31 = hlfir.designate %6#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %32 = fir.load %31 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %33 = arith.subi %32, %c1_i32 : i32
    %34 = hlfir.no_reassoc %33 : i32
    %35 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %36 = fir.load %35 : !fir.ref<i32>
    %37 = arith.muli %34, %36 : i32
    %38 = hlfir.designate %14#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %39 = fir.load %38 : !fir.ref<i32>
    %40 = arith.addi %37, %39 : i32
    hlfir.assign %40 to %10#0 : i32, !fir.ref<i32>
    %41 = fir.load %10#0 : !fir.ref<i32>
    %42 = fir.load %12#0 : !fir.ref<i32>
    %43 = arith.cmpi sle, %41, %42 : i32
    fir.if %43 {
      %44 = fir.load %2#0 : !fir.ref<f32>
      %45 = fir.load %10#0 : !fir.ref<i32>
      %46 = fir.convert %45 : (i32) -> i64
      %47 = hlfir.designate %23#0 (%46)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
      %48 = fir.load %47 : !fir.ref<f32>
      %49 = arith.mulf %44, %48 fastmath<contract> : f32
      %50 = fir.load %10#0 : !fir.ref<i32>
      %51 = fir.convert %50 : (i32) -> i64
      %52 = hlfir.designate %30#0 (%51)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
      %53 = fir.load %52 : !fir.ref<f32>
      %54 = arith.addf %49, %53 fastmath<contract> : f32
      %55 = fir.load %10#0 : !fir.ref<i32>
      %56 = fir.convert %55 : (i32) -> i64
      %57 = hlfir.designate %30#0 (%56)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
      hlfir.assign %54 to %57 : f32, !fir.ref<f32>
    }
    return
  }
  func.func @_QPtransposed(%arg0: i32 {fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<?x?xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "from"}, %arg2: !fir.ref<!fir.array<?x?xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "to"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %5 = fir.alloca i32
    fir.store %arg0 to %5 : !fir.ref<i32>
    %6:2 = hlfir.declare %5 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QFtransposedEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFtransposedEi"}
    %10:2 = hlfir.declare %9 {data_attr = #cuf.cuda<device>, uniq_name = "_QFtransposedEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFtransposedEj"}
    %12:2 = hlfir.declare %11 {data_attr = #cuf.cuda<device>, uniq_name = "_QFtransposedEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFtransposedEk"}
    %14:2 = hlfir.declare %13 {data_attr = #cuf.cuda<device>, uniq_name = "_QFtransposedEk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %16:2 = hlfir.declare %15 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %c33 = arith.constant 33 : index
    %c32 = arith.constant 32 : index
    %17 = cuf.shared_memory !fir.array<33x32xf32> {bindc_name = "tile", uniq_name = "_QFtransposedEtile"} -> !fir.ref<!fir.array<33x32xf32>>
    %18 = fir.shape %c33, %c32 : (index, index) -> !fir.shape<2>
    %19:2 = hlfir.declare %17(%18) {data_attr = #cuf.cuda<shared>, uniq_name = "_QFtransposedEtile"} : (!fir.ref<!fir.array<33x32xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<33x32xf32>>, !fir.ref<!fir.array<33x32xf32>>)
    %20 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %21:2 = hlfir.declare %20 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %22 = fir.load %6#0 : !fir.ref<i32>
    %23 = fir.convert %22 : (i32) -> i64
    %24 = fir.convert %23 : (i64) -> index
    %c0 = arith.constant 0 : index
    %25 = arith.cmpi sgt, %24, %c0 : index
    %26 = arith.select %25, %24, %c0 : index
    %27 = fir.load %6#0 : !fir.ref<i32>
    %28 = fir.convert %27 : (i32) -> i64
    %29 = fir.convert %28 : (i64) -> index
    %c0_0 = arith.constant 0 : index
    %30 = arith.cmpi sgt, %29, %c0_0 : index
    %31 = arith.select %30, %29, %c0_0 : index
    %32 = fir.shape %26, %31 : (index, index) -> !fir.shape<2>
    %33:2 = hlfir.declare %arg1(%32) dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QFtransposedEfrom"} : (!fir.ref<!fir.array<?x?xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf32>>, !fir.ref<!fir.array<?x?xf32>>)
    %34 = fir.load %6#0 : !fir.ref<i32>
    %35 = fir.convert %34 : (i32) -> i64
    %36 = fir.convert %35 : (i64) -> index
    %c0_1 = arith.constant 0 : index
    %37 = arith.cmpi sgt, %36, %c0_1 : index
    %38 = arith.select %37, %36, %c0_1 : index
    %39 = fir.load %6#0 : !fir.ref<i32>
    %40 = fir.convert %39 : (i32) -> i64
    %41 = fir.convert %40 : (i64) -> index
    %c0_2 = arith.constant 0 : index
    %42 = arith.cmpi sgt, %41, %c0_2 : index
    %43 = arith.select %42, %41, %c0_2 : index
    %44 = fir.shape %38, %43 : (index, index) -> !fir.shape<2>
    %45:2 = hlfir.declare %arg2(%44) dummy_scope %0 arg 3 {data_attr = #cuf.cuda<device>, uniq_name = "_QFtransposedEto"} : (!fir.ref<!fir.array<?x?xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.box<!fir.array<?x?xf32>>, !fir.ref<!fir.array<?x?xf32>>)
    %c32_i32 = arith.constant 32 : i32
    %46 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %47 = fir.load %46 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %48 = arith.subi %47, %c1_i32 : i32
    %49 = hlfir.no_reassoc %48 : i32
    %50 = arith.muli %c32_i32, %49 : i32
    %51 = hlfir.designate %16#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %52 = fir.load %51 : !fir.ref<i32>
    %53 = arith.addi %50, %52 : i32
    hlfir.assign %53 to %10#0 : i32, !fir.ref<i32>
    %c32_i32_3 = arith.constant 32 : i32
    %54 = hlfir.designate %4#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %55 = fir.load %54 : !fir.ref<i32>
    %c1_i32_4 = arith.constant 1 : i32
    %56 = arith.subi %55, %c1_i32_4 : i32
    %57 = hlfir.no_reassoc %56 : i32
    %58 = arith.muli %c32_i32_3, %57 : i32
    %59 = hlfir.designate %16#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %60 = fir.load %59 : !fir.ref<i32>
    %61 = arith.addi %58, %60 : i32
    hlfir.assign %61 to %12#0 : i32, !fir.ref<i32>
    %c0_i32 = arith.constant 0 : i32
    %62 = fir.convert %c0_i32 : (i32) -> index
    %c24_i32 = arith.constant 24 : i32
    %63 = fir.convert %c24_i32 : (i32) -> index
    %c8_i32 = arith.constant 8 : i32
    %64 = fir.convert %c8_i32 : (i32) -> index
    %65 = fir.convert %62 : (index) -> i32
    %66 = fir.do_loop %arg3 = %62 to %63 step %64 iter_args(%arg4 = %65) -> (i32) {
      fir.store %arg4 to %14#0 : !fir.ref<i32>
      %88 = fir.load %10#0 : !fir.ref<i32>
      %89 = fir.convert %88 : (i32) -> i64
      %90 = fir.load %12#0 : !fir.ref<i32>
      %91 = fir.load %14#0 : !fir.ref<i32>
      %92 = arith.addi %90, %91 overflow<nsw> : i32
      %93 = fir.convert %92 : (i32) -> i64
      %94 = hlfir.designate %33#0 (%89, %93)  : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
      %95 = fir.load %94 : !fir.ref<f32>
      %96 = hlfir.designate %16#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
      %97 = fir.load %96 : !fir.ref<i32>
      %98 = fir.convert %97 : (i32) -> i64
      %99 = hlfir.designate %16#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
      %100 = fir.load %99 : !fir.ref<i32>
      %101 = fir.load %14#0 : !fir.ref<i32>
      %102 = arith.addi %100, %101 overflow<nsw> : i32
      %103 = fir.convert %102 : (i32) -> i64
      %104 = hlfir.designate %19#0 (%98, %103)  : (!fir.ref<!fir.array<33x32xf32>>, i64, i64) -> !fir.ref<f32>
      hlfir.assign %95 to %104 : f32, !fir.ref<f32>
      %105 = fir.convert %64 : (index) -> i32
      %106 = fir.load %14#0 : !fir.ref<i32>
      %107 = arith.addi %106, %105 overflow<nsw> : i32
      fir.result %107 : i32
    }
    fir.store %66 to %14#0 : !fir.ref<i32>
    nvvm.barrier0
    %c32_i32_5 = arith.constant 32 : i32
    %67 = hlfir.designate %4#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %68 = fir.load %67 : !fir.ref<i32>
    %c1_i32_6 = arith.constant 1 : i32
    %69 = arith.subi %68, %c1_i32_6 : i32
    %70 = hlfir.no_reassoc %69 : i32
    %71 = arith.muli %c32_i32_5, %70 : i32
    %72 = hlfir.designate %16#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %73 = fir.load %72 : !fir.ref<i32>
    %74 = arith.addi %71, %73 : i32
    hlfir.assign %74 to %10#0 : i32, !fir.ref<i32>
    %c32_i32_7 = arith.constant 32 : i32
    %75 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %76 = fir.load %75 : !fir.ref<i32>
    %c1_i32_8 = arith.constant 1 : i32
    %77 = arith.subi %76, %c1_i32_8 : i32
    %78 = hlfir.no_reassoc %77 : i32
    %79 = arith.muli %c32_i32_7, %78 : i32
    %80 = hlfir.designate %16#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %81 = fir.load %80 : !fir.ref<i32>
    %82 = arith.addi %79, %81 : i32
    hlfir.assign %82 to %12#0 : i32, !fir.ref<i32>
    %c0_i32_9 = arith.constant 0 : i32
    %83 = fir.convert %c0_i32_9 : (i32) -> index
    %c24_i32_10 = arith.constant 24 : i32
    %84 = fir.convert %c24_i32_10 : (i32) -> index
    %c8_i32_11 = arith.constant 8 : i32
    %85 = fir.convert %c8_i32_11 : (i32) -> index
    %86 = fir.convert %83 : (index) -> i32
    %87 = fir.do_loop %arg3 = %83 to %84 step %85 iter_args(%arg4 = %86) -> (i32) {
      fir.store %arg4 to %14#0 : !fir.ref<i32>
      %88 = hlfir.designate %16#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
      %89 = fir.load %88 : !fir.ref<i32>
      %90 = fir.load %14#0 : !fir.ref<i32>
      %91 = arith.addi %89, %90 overflow<nsw> : i32
      %92 = fir.convert %91 : (i32) -> i64
      %93 = hlfir.designate %16#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
      %94 = fir.load %93 : !fir.ref<i32>
      %95 = fir.convert %94 : (i32) -> i64
      %96 = hlfir.designate %19#0 (%92, %95)  : (!fir.ref<!fir.array<33x32xf32>>, i64, i64) -> !fir.ref<f32>
      %97 = fir.load %96 : !fir.ref<f32>
      %98 = fir.load %10#0 : !fir.ref<i32>
      %99 = fir.convert %98 : (i32) -> i64
      %100 = fir.load %12#0 : !fir.ref<i32>
      %101 = fir.load %14#0 : !fir.ref<i32>
      %102 = arith.addi %100, %101 overflow<nsw> : i32
      %103 = fir.convert %102 : (i32) -> i64
      %104 = hlfir.designate %45#0 (%99, %103)  : (!fir.box<!fir.array<?x?xf32>>, i64, i64) -> !fir.ref<f32>
      hlfir.assign %97 to %104 : f32, !fir.ref<f32>
      %105 = fir.convert %85 : (index) -> i32
      %106 = fir.load %14#0 : !fir.ref<i32>
      %107 = arith.addi %106, %105 overflow<nsw> : i32
      fir.result %107 : i32
    }
    fir.store %87 to %14#0 : !fir.ref<i32>
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t1
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t1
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
}
