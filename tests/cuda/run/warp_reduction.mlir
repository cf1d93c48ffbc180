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
  func.func @_QMwarp_kernelsPwith_syncwarp(%arg0: !fir.ref<!fir.array<64x?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "x"}, %arg1: !fir.ref<!fir.array<?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "sums"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %5 = fir.alloca i32 {bindc_name = "gap", uniq_name = "_QMwarp_kernelsFwith_syncwarpEgap"}
    %6:2 = hlfir.declare %5 {data_attr = #cuf.cuda<device>, uniq_name = "_QMwarp_kernelsFwith_syncwarpEgap"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %9 = fir.alloca i32 {bindc_name = "own", uniq_name = "_QMwarp_kernelsFwith_syncwarpEown"}
    %10:2 = hlfir.declare %9 {data_attr = #cuf.cuda<device>, uniq_name = "_QMwarp_kernelsFwith_syncwarpEown"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.assumed_size_extent : index
    %12 = fir.shape %11 : (index) -> !fir.shape<1>
    %13:2 = hlfir.declare %arg1(%12) dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QMwarp_kernelsFwith_syncwarpEsums"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>)
    %14 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QMwarp_kernelsFwith_syncwarpEt"}
    %15:2 = hlfir.declare %14 {data_attr = #cuf.cuda<device>, uniq_name = "_QMwarp_kernelsFwith_syncwarpEt"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %16 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %17:2 = hlfir.declare %16 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %18 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %19:2 = hlfir.declare %18 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c64 = arith.constant 64 : index
    %20 = cuf.shared_memory !fir.array<64xi32> {bindc_name = "work", uniq_name = "_QMwarp_kernelsFwith_syncwarpEwork"} -> !fir.ref<!fir.array<64xi32>>
    %21 = fir.shape %c64 : (index) -> !fir.shape<1>
    %22:2 = hlfir.declare %20(%21) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMwarp_kernelsFwith_syncwarpEwork"} : (!fir.ref<!fir.array<64xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<64xi32>>, !fir.ref<!fir.array<64xi32>>)
    %c64_i64 = arith.constant 64 : i64
    %23 = fir.convert %c64_i64 : (i64) -> index
    %c0 = arith.constant 0 : index
    %24 = arith.cmpi sgt, %23, %c0 : index
    %25 = arith.select %24, %23, %c0 : index
    %26 = fir.assumed_size_extent : index
    %27 = fir.shape %25, %26 : (index, index) -> !fir.shape<2>
    %28:2 = hlfir.declare %arg0(%27) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMwarp_kernelsFwith_syncwarpEx"} : (!fir.ref<!fir.array<64x?xi32>>, !fir.shape<2>, !fir.dscope) -> (!fir.box<!fir.array<64x?xi32>>, !fir.ref<!fir.array<64x?xi32>>)
    %29 = hlfir.designate %17#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %30 = fir.load %29 : !fir.ref<i32>
    hlfir.assign %30 to %15#0 : i32, !fir.ref<i32>
    %31 = fir.load %15#0 : !fir.ref<i32>
    %32 = fir.convert %31 : (i32) -> i64
    %33 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %34 = fir.load %33 : !fir.ref<i32>
    %35 = fir.convert %34 : (i32) -> i64
    %36 = hlfir.designate %28#0 (%32, %35)  : (!fir.box<!fir.array<64x?xi32>>, i64, i64) -> !fir.ref<i32>
    %37 = fir.load %36 : !fir.ref<i32>
    %38 = fir.load %15#0 : !fir.ref<i32>
    %39 = fir.convert %38 : (i32) -> i64
    %40 = hlfir.designate %22#0 (%39)  : (!fir.ref<!fir.array<64xi32>>, i64) -> !fir.ref<i32>
    hlfir.assign %37 to %40 : i32, !fir.ref<i32>
    nvvm.barrier0
    %41 = fir.load %15#0 : !fir.ref<i32>
    %c32_i32 = arith.constant 32 : i32
    %42 = arith.cmpi sgt, %41, %c32_i32 : i32
    cf.cond_br %42, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb6
  ^bb2:  // pred: ^bb0
    %43 = fir.load %15#0 : !fir.ref<i32>
    %44 = fir.convert %43 : (i32) -> i64
    %45 = hlfir.designate %22#0 (%44)  : (!fir.ref<!fir.array<64xi32>>, i64) -> !fir.ref<i32>
    %46 = fir.load %45 : !fir.ref<i32>
    hlfir.assign %46 to %10#0 : i32, !fir.ref<i32>
    %c32_i32_0 = arith.constant 32 : i32
    hlfir.assign %c32_i32_0 to %6#0 : i32, !fir.ref<i32>
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb4
    %47 = fir.load %6#0 : !fir.ref<i32>
    %c0_i32 = arith.constant 0 : i32
    %48 = arith.cmpi sgt, %47, %c0_i32 : i32
    cf.cond_br %48, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %49 = fir.load %10#0 : !fir.ref<i32>
    %50 = fir.load %15#0 : !fir.ref<i32>
    %51 = fir.load %6#0 : !fir.ref<i32>
    %52 = arith.addi %50, %51 overflow<nsw> : i32
    %53 = fir.convert %52 : (i32) -> i64
    %54 = hlfir.designate %22#0 (%53)  : (!fir.ref<!fir.array<64xi32>>, i64) -> !fir.ref<i32>
    %55 = fir.load %54 : !fir.ref<i32>
    %56 = arith.addi %49, %55 : i32
    hlfir.assign %56 to %10#0 : i32, !fir.ref<i32>
    %c-1_i32 = arith.constant -1 : i32
    nvvm.bar.warp.sync %c-1_i32 : i32
    %57 = fir.load %10#0 : !fir.ref<i32>
    %58 = fir.load %15#0 : !fir.ref<i32>
    %59 = fir.convert %58 : (i32) -> i64
    %60 = hlfir.designate %22#0 (%59)  : (!fir.ref<!fir.array<64xi32>>, i64) -> !fir.ref<i32>
    hlfir.assign %57 to %60 : i32, !fir.ref<i32>
    %c-1_i32_1 = arith.constant -1 : i32
    nvvm.bar.warp.sync %c-1_i32_1 : i32
    %61 = fir.load %6#0 : !fir.ref<i32>
    %c2_i32 = arith.constant 2 : i32
    %62 = arith.divsi %61, %c2_i32 : i32
    hlfir.assign %62 to %6#0 : i32, !fir.ref<i32>
    cf.br ^bb3
  ^bb5:  // pred: ^bb3
    %63 = fir.load %15#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %64 = arith.cmpi eq, %63, %c1_i32 : i32
    fir.if %64 {
      %c1 = arith.constant 1 : index
      %65 = hlfir.designate %22#0 (%c1)  : (!fir.ref<!fir.array<64xi32>>, index) -> !fir.ref<i32>
      %66 = fir.load %65 : !fir.ref<i32>
      %67 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
      %68 = fir.load %67 : !fir.ref<i32>
      %69 = fir.convert %68 : (i32) -> i64
      %70 = hlfir.designate %13#0 (%69)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
      hlfir.assign %66 to %70 : i32, !fir.ref<i32>
    }
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb1, ^bb5
    return
  }
  func.func @_QMwarp_kernelsPin_lockstep(%arg0: !fir.ref<!fir.array<64x?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "x"}, %arg1: !fir.ref<!fir.array<?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "sums"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %7 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QMwarp_kernelsFin_lockstepEk"}
    %8:2 = hlfir.declare %7 {data_attr = #cuf.cuda<device>, uniq_name = "_QMwarp_kernelsFin_lockstepEk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.assumed_size_extent : index
    %10 = fir.shape %9 : (index) -> !fir.shape<1>
    %11:2 = hlfir.declare %arg1(%10) dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QMwarp_kernelsFin_lockstepEsums"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>)
    %12 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QMwarp_kernelsFin_lockstepEt"}
    %13:2 = hlfir.declare %12 {data_attr = #cuf.cuda<device>, uniq_name = "_QMwarp_kernelsFin_lockstepEt"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %15:2 = hlfir.declare %14 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %16 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %17:2 = hlfir.declare %16 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c64 = arith.constant 64 : index
    %18 = cuf.shared_memory !fir.array<64xi32> {bindc_name = "work", uniq_name = "_QMwarp_kernelsFin_lockstepEwork"} -> !fir.ref<!fir.array<64xi32>>
    %19 = fir.shape %c64 : (index) -> !fir.shape<1>
    %20 = fir.volatile_cast %18 : (!fir.ref<!fir.array<64xi32>>) -> !fir.ref<!fir.array<64xi32>, volatile>
    %21:2 = hlfir.declare %20(%19) {data_attr = #cuf.cuda<shared>, fortran_attrs = #fir.var_attrs<volatile>, uniq_name = "_QMwarp_kernelsFin_lockstepEwork"} : (!fir.ref<!fir.array<64xi32>, volatile>, !fir.shape<1>) -> (!fir.ref<!fir.array<64xi32>, volatile>, !fir.ref<!fir.array<64xi32>, volatile>)
    %c64_i64 = arith.constant 64 : i64
    %22 = fir.convert %c64_i64 : (i64) -> index
    %c0 = arith.constant 0 : index
    %23 = arith.cmpi sgt, %22, %c0 : index
    %24 = arith.select %23, %22, %c0 : index
    %25 = fir.assumed_size_extent : index
    %26 = fir.shape %24, %25 : (index, index) -> !fir.shape<2>
    %27:2 = hlfir.declare %arg0(%26) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMwarp_kernelsFin_lockstepEx"} : (!fir.ref<!fir.array<64x?xi32>>, !fir.shape<2>, !fir.dscope) -> (!fir.box<!fir.array<64x?xi32>>, !fir.ref<!fir.array<64x?xi32>>)
    %28 = hlfir.designate %15#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %29 = fir.load %28 : !fir.ref<i32>
    hlfir.assign %29 to %13#0 : i32, !fir.ref<i32>
    %30 = fir.load %13#0 : !fir.ref<i32>
    %31 = fir.convert %30 : (i32) -> i64
    %32 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %33 = fir.load %32 : !fir.ref<i32>
    %34 = fir.convert %33 : (i32) -> i64
    %35 = hlfir.designate %27#0 (%31, %34)  : (!fir.box<!fir.array<64x?xi32>>, i64, i64) -> !fir.ref<i32>
    %36 = fir.load %35 : !fir.ref<i32>
    %37 = fir.load %13#0 : !fir.ref<i32>
    %38 = fir.convert %37 : (i32) -> i64
    %39 = hlfir.designate %21#0 (%38)  : (!fir.ref<!fir.array<64xi32>, volatile>, i64) -> !fir.ref<i32, volatile>
    hlfir.assign %36 to %39 : i32, !fir.ref<i32, volatile>
    nvvm.barrier0
    %40 = fir.load %13#0 : !fir.ref<i32>
    %c32_i32 = arith.constant 32 : i32
    %41 = arith.cmpi sgt, %40, %c32_i32 : i32
    cf.cond_br %41, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c5_i32 = arith.constant 5 : i32
    %42 = fir.convert %c5_i32 : (i32) -> index
    %c0_i32 = arith.constant 0 : i32
    %43 = fir.convert %c0_i32 : (i32) -> index
    %c-1_i32 = arith.constant -1 : i32
    %44 = fir.convert %c-1_i32 : (i32) -> index
    %45 = fir.convert %42 : (index) -> i32
    %46 = fir.do_loop %arg2 = %42 to %43 step %44 iter_args(%arg3 = %45) -> (i32) {
      fir.store %arg3 to %8#0 : !fir.ref<i32>
      %49 = fir.load %13#0 : !fir.ref<i32>
      %50 = fir.convert %49 : (i32) -> i64
      %51 = hlfir.designate %21#0 (%50)  : (!fir.ref<!fir.array<64xi32>, volatile>, i64) -> !fir.ref<i32, volatile>
      %52 = fir.load %51 : !fir.ref<i32, volatile>
      %53 = fir.load %13#0 : !fir.ref<i32>
      %c2_i32 = arith.constant 2 : i32
      %54 = fir.load %8#0 : !fir.ref<i32>
      %55 = math.ipowi %c2_i32, %54 : i32
      %56 = arith.addi %53, %55 overflow<nsw> : i32
      %57 = fir.convert %56 : (i32) -> i64
      %58 = hlfir.designate %21#0 (%57)  : (!fir.ref<!fir.array<64xi32>, volatile>, i64) -> !fir.ref<i32, volatile>
      %59 = fir.load %58 : !fir.ref<i32, volatile>
      %60 = arith.addi %52, %59 : i32
      %61 = fir.load %13#0 : !fir.ref<i32>
      %62 = fir.convert %61 : (i32) -> i64
      %63 = hlfir.designate %21#0 (%62)  : (!fir.ref<!fir.array<64xi32>, volatile>, i64) -> !fir.ref<i32, volatile>
      hlfir.assign %60 to %63 : i32, !fir.ref<i32, volatile>
      %64 = fir.convert %44 : (index) -> i32
      %65 = fir.load %8#0 : !fir.ref<i32>
      %66 = arith.addi %65, %64 overflow<nsw> : i32
      fir.result %66 : i32
    }
    fir.store %46 to %8#0 : !fir.ref<i32>
    %47 = fir.load %13#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %48 = arith.cmpi eq, %47, %c1_i32 : i32
    fir.if %48 {
      %c1 = arith.constant 1 : index
      %49 = hlfir.designate %21#0 (%c1)  : (!fir.ref<!fir.array<64xi32>, volatile>, index) -> !fir.ref<i32, volatile>
      %50 = fir.load %49 : !fir.ref<i32, volatile>
      %51 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
      %52 = fir.load %51 : !fir.ref<i32>
      %53 = fir.convert %52 : (i32) -> i64
      %54 = hlfir.designate %11#0 (%53)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
      hlfir.assign %50 to %54 : i32, !fir.ref<i32>
    }
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "WARP_REDUCTION"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %2:2 = hlfir.declare %1 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c6 = arith.constant 6 : index
    %3 = fir.alloca !fir.array<6xi32> {bindc_name = "sums", uniq_name = "_QFEsums"}
    %4 = fir.shape %c6 : (index) -> !fir.shape<1>
    %5:2 = hlfir.declare %3(%4) {uniq_name = "_QFEsums"} : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<6xi32>>, !fir.ref<!fir.array<6xi32>>)
    %c6_0 = arith.constant 6 : index
    %6 = cuf.alloc !fir.array<6xi32> {bindc_name = "sums_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEsums_d"} -> !fir.ref<!fir.array<6xi32>>
    %7 = fir.shape %c6_0 : (index) -> !fir.shape<1>
    %8:2 = hlfir.declare %6(%7) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEsums_d"} : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<6xi32>>, !fir.ref<!fir.array<6xi32>>)
    %9 = fir.address_of(@_QFEx) : !fir.ref<!fir.array<64x3xi32>>
    %c64 = arith.constant 64 : index
    %c3 = arith.constant 3 : index
    %10 = fir.shape %c64, %c3 : (index, index) -> !fir.shape<2>
    %11:2 = hlfir.declare %9(%10) {uniq_name = "_QFEx"} : (!fir.ref<!fir.array<64x3xi32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<64x3xi32>>, !fir.ref<!fir.array<64x3xi32>>)
    %c64_1 = arith.constant 64 : index
    %c3_2 = arith.constant 3 : index
    %12 = cuf.alloc !fir.array<64x3xi32> {bindc_name = "x_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEx_d"} -> !fir.ref<!fir.array<64x3xi32>>
    %13 = fir.shape %c64_1, %c3_2 : (index, index) -> !fir.shape<2>
    %14:2 = hlfir.declare %12(%13) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEx_d"} : (!fir.ref<!fir.array<64x3xi32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<64x3xi32>>, !fir.ref<!fir.array<64x3xi32>>)
    %15 = fir.address_of(@_QQro.64x3xi4.0) : !fir.ref<!fir.array<64x3xi32>>
    %c64_3 = arith.constant 64 : index
    %c3_4 = arith.constant 3 : index
    %16 = fir.shape %c64_3, %c3_4 : (index, index) -> !fir.shape<2>
    %17:2 = hlfir.declare %15(%16) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.64x3xi4.0"} : (!fir.ref<!fir.array<64x3xi32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<64x3xi32>>, !fir.ref<!fir.array<64x3xi32>>)
    hlfir.assign %17#0 to %11#0 : !fir.ref<!fir.array<64x3xi32>>, !fir.ref<!fir.array<64x3xi32>>
    cuf.data_transfer %11#0 to %14#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<64x3xi32>>, !fir.ref<!fir.array<64x3xi32>>
    %18 = fir.convert %14#0 : (!fir.ref<!fir.array<64x3xi32>>) -> !fir.ref<!fir.array<64x?xi32>>
    %19 = fir.convert %8#0 : (!fir.ref<!fir.array<6xi32>>) -> !fir.ref<!fir.array<?xi32>>
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c64_i32 = arith.constant 64 : i32
    cuf.kernel_launch @_QMwarp_kernelsPwith_syncwarp<<<%c3_i32, %c1_i32, %c1_i32, %c64_i32, %c1_i32, %c1_i32>>>(%18, %19) : (!fir.ref<!fir.array<64x?xi32>>, !fir.ref<!fir.array<?xi32>>)
    %c4 = arith.constant 4 : index
    %c6_5 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %c3_6 = arith.constant 3 : index
    %20 = fir.shape %c3_6 : (index) -> !fir.shape<1>
    %21 = hlfir.designate %8#0 (%c4:%c6_5:%c1)  shape %20 : (!fir.ref<!fir.array<6xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    %22 = fir.convert %14#0 : (!fir.ref<!fir.array<64x3xi32>>) -> !fir.ref<!fir.array<64x?xi32>>
    %23 = fir.convert %21 : (!fir.ref<!fir.array<3xi32>>) -> !fir.ref<!fir.array<?xi32>>
    %c1_i32_7 = arith.constant 1 : i32
    %c3_i32_8 = arith.constant 3 : i32
    %c64_i32_9 = arith.constant 64 : i32
    cuf.kernel_launch @_QMwarp_kernelsPin_lockstep<<<%c3_i32_8, %c1_i32_7, %c1_i32_7, %c64_i32_9, %c1_i32_7, %c1_i32_7>>>(%22, %23) : (!fir.ref<!fir.array<64x?xi32>>, !fir.ref<!fir.array<?xi32>>)
    cuf.data_transfer %8#0 to %5#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<6xi32>>, !fir.ref<!fir.array<6xi32>>
    %c6_i32 = arith.constant 6 : i32
    %24 = fir.address_of(@_QQclX2F776172705F726564756374696F6E2E63756600) : !fir.ref<!fir.char<1,20>>
    %25 = fir.convert %24 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c50_i32 = arith.constant 50 : i32
    %26 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %25, %c50_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %27 = fir.shape %c6 : (index) -> !fir.shape<1>
    %28 = fir.embox %5#0(%27) : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<6xi32>>
    %29 = fir.convert %28 : (!fir.box<!fir.array<6xi32>>) -> !fir.box<none>
    %30 = fir.call @_FortranAioOutputDescriptor(%26, %29) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %31 = fir.call @_FortranAioEndIoStatement(%26) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t1
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t1
  fir.global internal @_QFEx : !fir.array<64x3xi32> {
    %0 = fir.zero_bits !fir.array<64x3xi32>
    fir.has_value %0 : !fir.array<64x3xi32>
  }
  fir.global internal @_QQro.64x3xi4.0(dense<"0x01000000080000001B000000110000001F0000001C0000000E0000002A000000180000000D0000000F000000240000002300000012000000260000000700000019000000040000002C0000000A000000020000001A0000002900000006000000150000002D00000025000000030000002B0000001600000028000000090000001D0000000C0000000B000000200000002200000017000000050000002100000013000000100000001E00000014000000270000002E0000000000000001000000080000001B000000110000001F0000001C0000000E0000002A000000180000000D0000000F000000240000002300000012000000260000000700000019000000040000002C0000000A000000020000001A0000002900000006000000150000002D00000025000000030000002B0000001600000028000000090000001D0000000C0000000B000000200000002200000017000000050000002100000013000000100000001E00000014000000270000002E0000000000000001000000080000001B000000110000001F0000001C0000000E0000002A000000180000000D0000000F000000240000002300000012000000260000000700000019000000040000002C0000000A000000020000001A0000002900000006000000150000002D00000025000000030000002B0000001600000028000000090000001D0000000C0000000B000000200000002200000017000000050000002100000013000000100000001E00000014000000270000002E0000000000000001000000080000001B000000110000001F0000001C0000000E0000002A000000180000000D0000000F000000240000002300000012000000260000000700000019000000040000002C0000000A000000020000001A0000002900000006000000150000002D00000025000000030000002B0000001600000028000000090000001D0000000C0000000B000000200000002200000017000000050000002100000013000000100000001E00000014000000270000002E0000000000000001000000080000001B00000011000000"> : tensor<3x64xi32>) constant : !fir.array<64x3xi32>
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F776172705F726564756374696F6E2E63756600 constant : !fir.char<1,20> {
    %0 = fir.string_lit "/warp_reduction.cuf\00"(20) : !fir.char<1,20>
    fir.has_value %0 : !fir.char<1,20>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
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
