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
  func.func @_QMhistogram_kernelsPcount_letters(%arg0: !fir.ref<!fir.array<?xi8>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "text"}, %arg1: i32 {fir.bindc_name = "n"}, %arg2: !fir.ref<!fir.array<26xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "counts"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %c26 = arith.constant 26 : index
    %5 = fir.shape %c26 : (index) -> !fir.shape<1>
    %6:2 = hlfir.declare %arg2(%5) dummy_scope %0 arg 3 {data_attr = #cuf.cuda<device>, uniq_name = "_QMhistogram_kernelsFcount_lettersEcounts"} : (!fir.ref<!fir.array<26xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<26xi32>>, !fir.ref<!fir.array<26xi32>>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMhistogram_kernelsFcount_lettersEi"}
    %10:2 = hlfir.declare %9 {data_attr = #cuf.cuda<device>, uniq_name = "_QMhistogram_kernelsFcount_lettersEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.alloca i32
    fir.store %arg1 to %11 : !fir.ref<i32>
    %12:2 = hlfir.declare %11 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMhistogram_kernelsFcount_lettersEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.alloca i32 {bindc_name = "old", uniq_name = "_QMhistogram_kernelsFcount_lettersEold"}
    %14:2 = hlfir.declare %13 {data_attr = #cuf.cuda<device>, uniq_name = "_QMhistogram_kernelsFcount_lettersEold"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c26_0 = arith.constant 26 : index
    %15 = cuf.shared_memory !fir.array<26xi32> {bindc_name = "own", uniq_name = "_QMhistogram_kernelsFcount_lettersEown"} -> !fir.ref<!fir.array<26xi32>>
    %16 = fir.shape %c26_0 : (index) -> !fir.shape<1>
    %17:2 = hlfir.declare %15(%16) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMhistogram_kernelsFcount_lettersEown"} : (!fir.ref<!fir.array<26xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<26xi32>>, !fir.ref<!fir.array<26xi32>>)
    %18 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %19:2 = hlfir.declare %18 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %20 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %21:2 = hlfir.declare %20 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %22 = fir.load %12#0 : !fir.ref<i32>
    %23 = fir.convert %22 : (i32) -> i64
    %24 = fir.convert %23 : (i64) -> index
    %c0 = arith.constant 0 : index
    %25 = arith.cmpi sgt, %24, %c0 : index
    %26 = arith.select %25, %24, %c0 : index
    %27 = fir.shape %26 : (index) -> !fir.shape<1>
    %28:2 = hlfir.declare %arg0(%27) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMhistogram_kernelsFcount_lettersEtext"} : (!fir.ref<!fir.array<?xi8>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xi8>>, !fir.ref<!fir.array<?xi8>>)
    %c0_i32 = arith.constant 0 : i32
    hlfir.assign %c0_i32 to %17#0 : i32, !fir.ref<!fir.array<26xi32>>
    nvvm.barrier0
    %29 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %30 = fir.load %29 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %31 = arith.subi %30, %c1_i32 overflow<nsw> : i32
    %32 = hlfir.no_reassoc %31 : i32
    %33 = hlfir.designate %2#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %34 = fir.load %33 : !fir.ref<i32>
    %35 = arith.muli %32, %34 overflow<nsw> : i32
    %36 = hlfir.designate %19#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %37 = fir.load %36 : !fir.ref<i32>
    %38 = arith.addi %35, %37 overflow<nsw> : i32
    %39 = fir.convert %38 : (i32) -> index
    %40 = fir.load %12#0 : !fir.ref<i32>
    %41 = fir.convert %40 : (i32) -> index
    %42 = hlfir.designate %2#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %43 = fir.load %42 : !fir.ref<i32>
    %44 = hlfir.designate %8#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %45 = fir.load %44 : !fir.ref<i32>
    %46 = arith.muli %43, %45 overflow<nsw> : i32
    %47 = fir.convert %46 : (i32) -> index
    %48 = fir.convert %39 : (index) -> i32
    %49 = fir.do_loop %arg3 = %39 to %41 step %47 iter_args(%arg4 = %48) -> (i32) {
      fir.store %arg4 to %10#0 : !fir.ref<i32>
      %53 = fir.load %10#0 : !fir.ref<i32>
      %54 = fir.convert %53 : (i32) -> i64
      %55 = hlfir.designate %28#0 (%54)  : (!fir.box<!fir.array<?xi8>>, i64) -> !fir.ref<i8>
      %56 = fir.load %55 : !fir.ref<i8>
      %57 = fir.convert %56 : (i8) -> i32
      %c96_i32 = arith.constant 96 : i32
      %58 = arith.subi %57, %c96_i32 overflow<nsw> : i32
      %59 = fir.convert %58 : (i32) -> i64
      %60 = hlfir.designate %17#0 (%59)  : (!fir.ref<!fir.array<26xi32>>, i64) -> !fir.ref<i32>
      %c1_i32_1 = arith.constant 1 : i32
      %61 = fir.convert %60 : (!fir.ref<i32>) -> !llvm.ptr
      %62 = llvm.atomicrmw add %61, %c1_i32_1 seq_cst : !llvm.ptr, i32
      hlfir.assign %62 to %14#0 : i32, !fir.ref<i32>
      %63 = fir.convert %47 : (index) -> i32
      %64 = fir.load %10#0 : !fir.ref<i32>
      %65 = arith.addi %64, %63 overflow<nsw> : i32
      fir.result %65 : i32
    }
    fir.store %49 to %10#0 : !fir.ref<i32>
    nvvm.barrier0
    %50 = hlfir.designate %19#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %51 = fir.load %50 : !fir.ref<i32>
    %c26_i32 = arith.constant 26 : i32
    %52 = arith.cmpi sle, %51, %c26_i32 : i32
    fir.if %52 {
      %53 = hlfir.designate %19#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
      %54 = fir.load %53 : !fir.ref<i32>
      %55 = fir.convert %54 : (i32) -> i64
      %56 = hlfir.designate %6#0 (%55)  : (!fir.ref<!fir.array<26xi32>>, i64) -> !fir.ref<i32>
      %57 = hlfir.designate %19#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
      %58 = fir.load %57 : !fir.ref<i32>
      %59 = fir.convert %58 : (i32) -> i64
      %60 = hlfir.designate %17#0 (%59)  : (!fir.ref<!fir.array<26xi32>>, i64) -> !fir.ref<i32>
      %61 = fir.load %60 : !fir.ref<i32>
      %62 = fir.convert %56 : (!fir.ref<i32>) -> !llvm.ptr
      %63 = llvm.atomicrmw add %62, %61 seq_cst : !llvm.ptr, i32
      hlfir.assign %63 to %14#0 : i32, !fir.ref<i32>
    }
    return
  }
  func.func @_QMhistogram_kernelsPcapitalise(%arg0: !fir.ref<!fir.array<?xi8>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "text"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %7 = fir.assumed_size_extent : index
    %8 = fir.shape %7 : (index) -> !fir.shape<1>
    %9:2 = hlfir.declare %arg0(%8) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMhistogram_kernelsFcapitaliseEtext"} : (!fir.ref<!fir.array<?xi8>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xi8>>, !fir.ref<!fir.array<?xi8>>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %12 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = hlfir.designate %11#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %15 = fir.load %14 : !fir.ref<i32>
    %16 = fir.convert %15 : (i32) -> i64
    %17 = hlfir.designate %9#0 (%16)  : (!fir.box<!fir.array<?xi8>>, i64) -> !fir.ref<i8>
    %18 = fir.load %17 : !fir.ref<i8>
    %c32_i8 = arith.constant 32 : i8
    %19 = arith.subi %18, %c32_i8 : i8
    %20 = hlfir.designate %11#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %21 = fir.load %20 : !fir.ref<i32>
    %22 = fir.convert %21 : (i32) -> i64
    %23 = hlfir.designate %9#0 (%22)  : (!fir.box<!fir.array<?xi8>>, i64) -> !fir.ref<i8>
    hlfir.assign %19 to %23 : i8, !fir.ref<i8>
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "SHARED_HISTOGRAM"} {
    %0 = fir.alloca !fir.char<1>
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFEcounts) : !fir.ref<!fir.array<26xi32>>
    %c26 = arith.constant 26 : index
    %3 = fir.shape %c26 : (index) -> !fir.shape<1>
    %4:2 = hlfir.declare %2(%3) {uniq_name = "_QFEcounts"} : (!fir.ref<!fir.array<26xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<26xi32>>, !fir.ref<!fir.array<26xi32>>)
    %c26_0 = arith.constant 26 : index
    %5 = cuf.alloc !fir.array<26xi32> {bindc_name = "counts_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEcounts_d"} -> !fir.ref<!fir.array<26xi32>>
    %6 = fir.shape %c26_0 : (index) -> !fir.shape<1>
    %7:2 = hlfir.declare %5(%6) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEcounts_d"} : (!fir.ref<!fir.array<26xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<26xi32>>, !fir.ref<!fir.array<26xi32>>)
    %8 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %9:2 = hlfir.declare %8 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %10 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %11:2 = hlfir.declare %10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %12 = fir.address_of(@_QFEtext) : !fir.ref<!fir.array<5000xi8>>
    %c5000 = arith.constant 5000 : index
    %13 = fir.shape %c5000 : (index) -> !fir.shape<1>
    %14:2 = hlfir.declare %12(%13) {uniq_name = "_QFEtext"} : (!fir.ref<!fir.array<5000xi8>>, !fir.shape<1>) -> (!fir.ref<!fir.array<5000xi8>>, !fir.ref<!fir.array<5000xi8>>)
    %c5000_1 = arith.constant 5000 : index
    %15 = cuf.alloc !fir.array<5000xi8> {bindc_name = "text_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEtext_d"} -> !fir.ref<!fir.array<5000xi8>>
    %16 = fir.shape %c5000_1 : (index) -> !fir.shape<1>
    %17:2 = hlfir.declare %15(%16) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEtext_d"} : (!fir.ref<!fir.array<5000xi8>>, !fir.shape<1>) -> (!fir.ref<!fir.array<5000xi8>>, !fir.ref<!fir.array<5000xi8>>)
    %18 = fir.address_of(@_QQro.5000xi1.0) : !fir.ref<!fir.array<5000xi8>>
    %c5000_2 = arith.constant 5000 : index
    %19 = fir.shape %c5000_2 : (index) -> !fir.shape<1>
    %20:2 = hlfir.declare %18(%19) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.5000xi1.0"} : (!fir.ref<!fir.array<5000xi8>>, !fir.shape<1>) -> (!fir.ref<!fir.array<5000xi8>>, !fir.ref<!fir.array<5000xi8>>)
    hlfir.assign %20#0 to %14#0 : !fir.ref<!fir.array<5000xi8>>, !fir.ref<!fir.array<5000xi8>>
    cuf.data_transfer %14#0 to %17#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<5000xi8>>, !fir.ref<!fir.array<5000xi8>>
    %c0_i32 = arith.constant 0 : i32
    cuf.data_transfer %c0_i32 to %7#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : i32, !fir.ref<!fir.array<26xi32>>
    %c5000_i32 = arith.constant 5000 : i32
    %21 = fir.convert %17#0 : (!fir.ref<!fir.array<5000xi8>>) -> !fir.ref<!fir.array<?xi8>>
    %c1_i32 = arith.constant 1 : i32
    %c6_i32 = arith.constant 6 : i32
    %c96_i32 = arith.constant 96 : i32
    cuf.kernel_launch @_QMhistogram_kernelsPcount_letters<<<%c6_i32, %c1_i32, %c1_i32, %c96_i32, %c1_i32, %c1_i32>>>(%21, %c5000_i32, %7#0) : (!fir.ref<!fir.array<?xi8>>, i32, !fir.ref<!fir.array<26xi32>>)
    %22 = fir.convert %17#0 : (!fir.ref<!fir.array<5000xi8>>) -> !fir.ref<!fir.array<?xi8>>
    %c1_i32_3 = arith.constant 1 : i32
    %c1_i32_4 = arith.constant 1 : i32
    %c13_i32 = arith.constant 13 : i32
    cuf.kernel_launch @_QMhistogram_kernelsPcapitalise<<<%c1_i32_4, %c1_i32_3, %c1_i32_3, %c13_i32, %c1_i32_3, %c1_i32_3>>>(%22) : (!fir.ref<!fir.array<?xi8>>)
    cuf.data_transfer %7#0 to %4#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<26xi32>>, !fir.ref<!fir.array<26xi32>>
    cuf.data_transfer %17#0 to %14#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<5000xi8>>, !fir.ref<!fir.array<5000xi8>>
    %23 = fir.address_of(@_QQclX283133693529) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %24:2 = hlfir.declare %23 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283133693529"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %25 = fir.convert %24#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %26 = fir.convert %c6 : (index) -> i64
    %27 = fir.zero_bits !fir.box<none>
    %c6_i32_5 = arith.constant 6 : i32
    %28 = fir.address_of(@_QQclX2F7368617265645F686973746F6772616D2E63756600) : !fir.ref<!fir.char<1,22>>
    %29 = fir.convert %28 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    %c42_i32 = arith.constant 42 : i32
    %30 = fir.call @_FortranAioBeginExternalFormattedOutput(%25, %26, %27, %c6_i32_5, %29, %c42_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %31 = fir.shape %c26 : (index) -> !fir.shape<1>
    %32 = fir.embox %4#0(%31) : (!fir.ref<!fir.array<26xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<26xi32>>
    %33 = fir.convert %32 : (!fir.box<!fir.array<26xi32>>) -> !fir.box<none>
    %34 = fir.call @_FortranAioOutputDescriptor(%30, %33) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %35 = fir.call @_FortranAioEndIoStatement(%30) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_6 = arith.constant 6 : i32
    %36 = fir.address_of(@_QQclX2F7368617265645F686973746F6772616D2E63756600) : !fir.ref<!fir.char<1,22>>
    %37 = fir.convert %36 : (!fir.ref<!fir.char<1,22>>) -> !fir.ref<i8>
    %c43_i32 = arith.constant 43 : i32
    %38 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_6, %37, %c43_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1 = arith.constant 1 : index
    %c20 = arith.constant 20 : index
    %c1_7 = arith.constant 1 : index
    %c20_8 = arith.constant 20 : index
    %39 = fir.shape %c20_8 : (index) -> !fir.shape<1>
    %40 = hlfir.designate %14#0 (%c1:%c20:%c1_7)  shape %39 : (!fir.ref<!fir.array<5000xi8>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<20xi8>>
    %41 = hlfir.elemental %39 unordered : (!fir.shape<1>) -> !hlfir.expr<20xi64> {
    ^bb0(%arg0: index):
      %49 = hlfir.designate %40 (%arg0)  : (!fir.ref<!fir.array<20xi8>>, index) -> !fir.ref<i8>
      %50 = fir.load %49 : !fir.ref<i8>
      %51 = fir.convert %50 : (i8) -> i64
      hlfir.yield_element %51 : i64
    }
    %c1_9 = arith.constant 1 : index
    %42 = hlfir.elemental %39 typeparams %c1_9 unordered : (!fir.shape<1>, index) -> !hlfir.expr<20x!fir.char<1>> {
    ^bb0(%arg0: index):
      %49 = hlfir.apply %41, %arg0 : (!hlfir.expr<20xi64>, index) -> i64
      %50 = fir.convert %49 : (i64) -> i8
      %51 = fir.undefined !fir.char<1>
      %52 = fir.insert_value %51, %50, [0 : index] : (!fir.char<1>, i8) -> !fir.char<1>
      fir.store %52 to %0 : !fir.ref<!fir.char<1>>
      %false = arith.constant false
      %53 = hlfir.as_expr %0 move %false : (!fir.ref<!fir.char<1>>, i1) -> !hlfir.expr<!fir.char<1>>
      hlfir.yield_element %53 : !hlfir.expr<!fir.char<1>>
    }
    %43:3 = hlfir.associate %42(%39) typeparams %c1_9 {adapt.valuebyref} : (!hlfir.expr<20x!fir.char<1>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<20x!fir.char<1>>>, !fir.ref<!fir.array<20x!fir.char<1>>>, i1)
    %44 = fir.shape %c20_8 : (index) -> !fir.shape<1>
    %45 = fir.embox %43#0(%44) : (!fir.ref<!fir.array<20x!fir.char<1>>>, !fir.shape<1>) -> !fir.box<!fir.array<20x!fir.char<1>>>
    %46 = fir.convert %45 : (!fir.box<!fir.array<20x!fir.char<1>>>) -> !fir.box<none>
    %47 = fir.call @_FortranAioOutputDescriptor(%38, %46) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    hlfir.end_associate %43#1, %43#2 : !fir.ref<!fir.array<20x!fir.char<1>>>, i1
    hlfir.destroy %42 : !hlfir.expr<20x!fir.char<1>>
    hlfir.destroy %41 : !hlfir.expr<20xi64>
    %48 = fir.call @_FortranAioEndIoStatement(%38) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t1
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t1
  fir.global internal @_QFEcounts : !fir.array<26xi32> {
    %0 = fir.zero_bits !fir.array<26xi32>
    fir.has_value %0 : !fir.array<26xi32>
  }
  fir.global internal @_QFECn constant : i32 {
    %c5000_i32 = arith.constant 5000 : i32
    fir.has_value %c5000_i32 : i32
  }
  fir.global internal @_QFEtext : !fir.array<5000xi8> {
    %0 = fir.zero_bits !fir.array<5000xi8>
    fir.has_value %0 : !fir.array<5000xi8>
  }
  fir.global internal @_QQro.5000xi1.0(dense<"0x62656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79706964616162656A717A6B796E657873706F717479666F7A6D63746D68656465696E75646F627169627774737477636A7364716677716C6968696C7179687366756C656178777861666D7768756A61746F6D6C6D7075626B776A79"> : tensor<5000xi8>) constant : !fir.array<5000xi8>
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283133693529 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(13i5)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce @_QQclX2F7368617265645F686973746F6772616D2E63756600 constant : !fir.char<1,22> {
    %0 = fir.string_lit "/shared_histogram.cuf\00"(22) : !fir.char<1,22>
    fir.has_value %0 : !fir.char<1,22>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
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
