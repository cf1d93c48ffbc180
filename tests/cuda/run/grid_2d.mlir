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
  func.func @_QMgrid_kernelsPstamp(%arg0: !fir.ref<!fir.array<?x?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "owner"}, %arg1: i32 {fir.bindc_name = "rows"}, %arg2: i32 {fir.bindc_name = "cols"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "blk", uniq_name = "_QMgrid_kernelsFstampEblk"}
    %2:2 = hlfir.declare %1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgrid_kernelsFstampEblk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %7 = fir.alloca i32
    fir.store %arg2 to %7 : !fir.ref<i32>
    %8:2 = hlfir.declare %7 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMgrid_kernelsFstampEcols"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %10:2 = hlfir.declare %9 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %11 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMgrid_kernelsFstampEi"}
    %12:2 = hlfir.declare %11 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgrid_kernelsFstampEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QMgrid_kernelsFstampEj"}
    %14:2 = hlfir.declare %13 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgrid_kernelsFstampEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.alloca i32
    fir.store %arg1 to %15 : !fir.ref<i32>
    %16:2 = hlfir.declare %15 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMgrid_kernelsFstampErows"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = fir.alloca i32 {bindc_name = "thr", uniq_name = "_QMgrid_kernelsFstampEthr"}
    %18:2 = hlfir.declare %17 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgrid_kernelsFstampEthr"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %19 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %20:2 = hlfir.declare %19 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %21 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %22:2 = hlfir.declare %21 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %23 = fir.load %16#0 : !fir.ref<i32>
    %24 = fir.convert %23 : (i32) -> i64
    %25 = fir.convert %24 : (i64) -> index
    %c0 = arith.constant 0 : index
    %26 = arith.cmpi sgt, %25, %c0 : index
    %27 = arith.select %26, %25, %c0 : index
    %28 = fir.load %8#0 : !fir.ref<i32>
    %29 = fir.convert %28 : (i32) -> i64
    %30 = fir.convert %29 : (i64) -> index
    %c0_0 = arith.constant 0 : index
    %31 = arith.cmpi sgt, %30, %c0_0 : index
    %32 = arith.select %31, %30, %c0_0 : index
    %33 = fir.shape %27, %32 : (index, index) -> !fir.shape<2>
    %34:2 = hlfir.declare %arg0(%33) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMgrid_kernelsFstampEowner"} : (!fir.ref<!fir.array<?x?xi32>>, !fir.shape<2>, !fir.dscope) -> (!fir.box<!fir.array<?x?xi32>>, !fir.ref<!fir.array<?x?xi32>>)
    %35 = hlfir.designate %6#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %36 = fir.load %35 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %37 = arith.subi %36, %c1_i32 : i32
    %38 = hlfir.no_reassoc %37 : i32
    %39 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %40 = fir.load %39 : !fir.ref<i32>
    %41 = arith.muli %38, %40 : i32
    %42 = hlfir.designate %20#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %43 = fir.load %42 : !fir.ref<i32>
    %44 = arith.addi %41, %43 : i32
    hlfir.assign %44 to %12#0 : i32, !fir.ref<i32>
    %45 = hlfir.designate %6#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %46 = fir.load %45 : !fir.ref<i32>
    %c1_i32_1 = arith.constant 1 : i32
    %47 = arith.subi %46, %c1_i32_1 : i32
    %48 = hlfir.no_reassoc %47 : i32
    %49 = hlfir.designate %4#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %50 = fir.load %49 : !fir.ref<i32>
    %51 = arith.muli %48, %50 : i32
    %52 = hlfir.designate %20#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %53 = fir.load %52 : !fir.ref<i32>
    %54 = arith.addi %51, %53 : i32
    hlfir.assign %54 to %14#0 : i32, !fir.ref<i32>
    %55 = hlfir.designate %6#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %56 = fir.load %55 : !fir.ref<i32>
    %c1_i32_2 = arith.constant 1 : i32
    %57 = arith.subi %56, %c1_i32_2 : i32
    %58 = hlfir.no_reassoc %57 : i32
    %59 = hlfir.designate %10#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %60 = fir.load %59 : !fir.ref<i32>
    %61 = arith.muli %58, %60 : i32
    %62 = hlfir.designate %6#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %63 = fir.load %62 : !fir.ref<i32>
    %64 = arith.addi %61, %63 : i32
    hlfir.assign %64 to %2#0 : i32, !fir.ref<i32>
    %65 = hlfir.designate %20#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %66 = fir.load %65 : !fir.ref<i32>
    %c1_i32_3 = arith.constant 1 : i32
    %67 = arith.subi %66, %c1_i32_3 : i32
    %68 = hlfir.no_reassoc %67 : i32
    %69 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %70 = fir.load %69 : !fir.ref<i32>
    %71 = arith.muli %68, %70 : i32
    %72 = hlfir.designate %20#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %73 = fir.load %72 : !fir.ref<i32>
    %74 = arith.addi %71, %73 : i32
    hlfir.assign %74 to %18#0 : i32, !fir.ref<i32>
    %75 = fir.load %12#0 : !fir.ref<i32>
    %76 = fir.load %16#0 : !fir.ref<i32>
    %77 = arith.cmpi sle, %75, %76 : i32
    %78 = fir.load %14#0 : !fir.ref<i32>
    %79 = fir.load %8#0 : !fir.ref<i32>
    %80 = arith.cmpi sle, %78, %79 : i32
    %81 = arith.andi %77, %80 : i1
    fir.if %81 {
      %c100_i32 = arith.constant 100 : i32
      %82 = fir.load %2#0 : !fir.ref<i32>
      %83 = arith.muli %c100_i32, %82 : i32
      %84 = fir.load %18#0 : !fir.ref<i32>
      %85 = arith.addi %83, %84 : i32
      %86 = fir.load %12#0 : !fir.ref<i32>
      %87 = fir.convert %86 : (i32) -> i64
      %88 = fir.load %14#0 : !fir.ref<i32>
      %89 = fir.convert %88 : (i32) -> i64
      %90 = hlfir.designate %34#0 (%87, %89)  : (!fir.box<!fir.array<?x?xi32>>, i64, i64) -> !fir.ref<i32>
      hlfir.assign %85 to %90 : i32, !fir.ref<i32>
    }
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "GRID_2D"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFECcols) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECcols"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3 = fir.alloca !t1 {bindc_name = "grid", uniq_name = "_QFEgrid"}
    %4:2 = hlfir.declare %3 {uniq_name = "_QFEgrid"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %5 = fir.address_of(@_QQ_QM__fortran_builtinsT__builtin_dim3.DerivedInit) : !fir.ref<!t1>
    fir.copy %5 to %4#0 no_overlap : !fir.ref<!t1>, !fir.ref<!t1>
    %6 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8 = fir.address_of(@_QFEowner) : !fir.ref<!fir.array<10x7xi32>>
    %c10 = arith.constant 10 : index
    %c7 = arith.constant 7 : index
    %9 = fir.shape %c10, %c7 : (index, index) -> !fir.shape<2>
    %10:2 = hlfir.declare %8(%9) {uniq_name = "_QFEowner"} : (!fir.ref<!fir.array<10x7xi32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<10x7xi32>>, !fir.ref<!fir.array<10x7xi32>>)
    %c10_0 = arith.constant 10 : index
    %c7_1 = arith.constant 7 : index
    %11 = cuf.alloc !fir.array<10x7xi32> {bindc_name = "owner_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEowner_d"} -> !fir.ref<!fir.array<10x7xi32>>
    %12 = fir.shape %c10_0, %c7_1 : (index, index) -> !fir.shape<2>
    %13:2 = hlfir.declare %11(%12) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEowner_d"} : (!fir.ref<!fir.array<10x7xi32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<10x7xi32>>, !fir.ref<!fir.array<10x7xi32>>)
    %14 = fir.address_of(@_QFECrows) : !fir.ref<i32>
    %15:2 = hlfir.declare %14 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECrows"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %16 = fir.alloca !t1 {bindc_name = "tblock", uniq_name = "_QFEtblock"}
    %17:2 = hlfir.declare %16 {uniq_name = "_QFEtblock"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %18 = fir.address_of(@_QQ_QM__fortran_builtinsT__builtin_dim3.DerivedInit) : !fir.ref<!t1>
    fir.copy %18 to %17#0 no_overlap : !fir.ref<!t1>, !fir.ref<!t1>
    %19 = fir.address_of(@_QQro._QM__fortran_builtinsT__builtin_dim3.0) : !fir.ref<!t1>
    %20:2 = hlfir.declare %19 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QM__fortran_builtinsT__builtin_dim3.0"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    hlfir.assign %20#0 to %17#0 : !fir.ref<!t1>, !fir.ref<!t1>
    %21 = fir.address_of(@_QQro._QM__fortran_builtinsT__builtin_dim3.1) : !fir.ref<!t1>
    %22:2 = hlfir.declare %21 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QM__fortran_builtinsT__builtin_dim3.1"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    hlfir.assign %22#0 to %4#0 : !fir.ref<!t1>, !fir.ref<!t1>
    %c10_i32 = arith.constant 10 : i32
    %c7_i32 = arith.constant 7 : i32
    %23 = fir.convert %13#0 : (!fir.ref<!fir.array<10x7xi32>>) -> !fir.ref<!fir.array<?x?xi32>>
    %24 = hlfir.designate %4#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %25 = fir.load %24 : !fir.ref<i32>
    %26 = hlfir.designate %4#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %27 = fir.load %26 : !fir.ref<i32>
    %28 = hlfir.designate %4#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %29 = fir.load %28 : !fir.ref<i32>
    %30 = hlfir.designate %17#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %31 = fir.load %30 : !fir.ref<i32>
    %32 = hlfir.designate %17#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %33 = fir.load %32 : !fir.ref<i32>
    %34 = hlfir.designate %17#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %35 = fir.load %34 : !fir.ref<i32>
    cuf.kernel_launch @_QMgrid_kernelsPstamp<<<%25, %27, %29, %31, %33, %35>>>(%23, %c10_i32, %c7_i32) : (!fir.ref<!fir.array<?x?xi32>>, i32, i32)
    cuf.data_transfer %13#0 to %10#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<10x7xi32>>, !fir.ref<!fir.array<10x7xi32>>
    %c1_i32 = arith.constant 1 : i32
    %36 = fir.convert %c1_i32 : (i32) -> index
    %c10_i32_2 = arith.constant 10 : i32
    %37 = fir.convert %c10_i32_2 : (i32) -> index
    %c1 = arith.constant 1 : index
    %38 = fir.convert %36 : (index) -> i32
    %39 = fir.do_loop %arg0 = %36 to %37 step %c1 iter_args(%arg1 = %38) -> (i32) {
      fir.store %arg1 to %7#0 : !fir.ref<i32>
      %51 = fir.address_of(@_QQclX2837693629) : !fir.ref<!fir.char<1,5>>
      %c5_3 = arith.constant 5 : index
      %52:2 = hlfir.declare %51 typeparams %c5_3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2837693629"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
      %53 = fir.convert %52#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
      %54 = fir.convert %c5_3 : (index) -> i64
      %55 = fir.zero_bits !fir.box<none>
      %c6_i32_4 = arith.constant 6 : i32
      %56 = fir.address_of(@_QQclX2F677269645F32642E63756600) : !fir.ref<!fir.char<1,13>>
      %57 = fir.convert %56 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
      %c30_i32 = arith.constant 30 : i32
      %58 = fir.call @_FortranAioBeginExternalFormattedOutput(%53, %54, %55, %c6_i32_4, %57, %c30_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %59 = fir.load %7#0 : !fir.ref<i32>
      %60 = fir.convert %59 : (i32) -> i64
      %c1_5 = arith.constant 1 : index
      %c1_6 = arith.constant 1 : index
      %c7_7 = arith.constant 7 : index
      %61 = fir.shape %c7_7 : (index) -> !fir.shape<1>
      %62 = hlfir.designate %10#0 (%60, %c1_5:%c7:%c1_6)  shape %61 : (!fir.ref<!fir.array<10x7xi32>>, i64, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<7xi32>>
      %63 = fir.convert %62 : (!fir.box<!fir.array<7xi32>>) -> !fir.box<none>
      %64 = fir.call @_FortranAioOutputDescriptor(%58, %63) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %65 = fir.call @_FortranAioEndIoStatement(%58) fastmath<contract> : (!fir.ref<i8>) -> i32
      %66 = fir.convert %c1 : (index) -> i32
      %67 = fir.load %7#0 : !fir.ref<i32>
      %68 = arith.addi %67, %66 overflow<nsw> : i32
      fir.result %68 : i32
    }
    fir.store %39 to %7#0 : !fir.ref<i32>
    %c6_i32 = arith.constant 6 : i32
    %40 = fir.address_of(@_QQclX2F677269645F32642E63756600) : !fir.ref<!fir.char<1,13>>
    %41 = fir.convert %40 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c32_i32 = arith.constant 32 : i32
    %42 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %41, %c32_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %43 = fir.address_of(@_QQclX746F74616C) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %44:2 = hlfir.declare %43 typeparams %c5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX746F74616C"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %45 = fir.convert %44#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %46 = fir.convert %c5 : (index) -> i64
    %47 = fir.call @_FortranAioOutputAscii(%42, %45, %46) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %48 = hlfir.sum %10#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<10x7xi32>>) -> i32
    %49 = fir.call @_FortranAioOutputInteger32(%42, %48) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %50 = fir.call @_FortranAioEndIoStatement(%42) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t1
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t1
  fir.global internal @_QFECcols constant : i32 {
    %c7_i32 = arith.constant 7 : i32
    fir.has_value %c7_i32 : i32
  }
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
  fir.global internal @_QFEowner : !fir.array<10x7xi32> {
    %0 = fir.zero_bits !fir.array<10x7xi32>
    fir.has_value %0 : !fir.array<10x7xi32>
  }
  fir.global internal @_QFECrows constant : i32 {
    %c10_i32 = arith.constant 10 : i32
    fir.has_value %c10_i32 : i32
  }
  fir.global internal @_QQro._QM__fortran_builtinsT__builtin_dim3.0 constant : !t1 {
    %0 = fir.undefined !t1
    %1 = fir.field_index x, !t1
    %c4_i32 = arith.constant 4 : i32
    %2 = fir.insert_value %0, %c4_i32, ["x", !t1] : (!t1, i32) -> !t1
    %3 = fir.field_index y, !t1
    %c2_i32 = arith.constant 2 : i32
    %4 = fir.insert_value %2, %c2_i32, ["y", !t1] : (!t1, i32) -> !t1
    %5 = fir.field_index z, !t1
    %c1_i32 = arith.constant 1 : i32
    %6 = fir.insert_value %4, %c1_i32, ["z", !t1] : (!t1, i32) -> !t1
    fir.has_value %6 : !t1
  }
  fir.global internal @_QQro._QM__fortran_builtinsT__builtin_dim3.1 constant : !t1 {
    %0 = fir.undefined !t1
    %1 = fir.field_index x, !t1
    %c3_i32 = arith.constant 3 : i32
    %2 = fir.insert_value %0, %c3_i32, ["x", !t1] : (!t1, i32) -> !t1
    %3 = fir.field_index y, !t1
    %c4_i32 = arith.constant 4 : i32
    %4 = fir.insert_value %2, %c4_i32, ["y", !t1] : (!t1, i32) -> !t1
    %5 = fir.field_index z, !t1
    %c1_i32 = arith.constant 1 : i32
    %6 = fir.insert_value %4, %c1_i32, ["z", !t1] : (!t1, i32) -> !t1
    fir.has_value %6 : !t1
  }
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2837693629 constant : !fir.char<1,5> {
    %0 = fir.string_lit "(7i6)"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce @_QQclX2F677269645F32642E63756600 constant : !fir.char<1,13> {
    %0 = fir.string_lit "/grid_2d.cuf\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX746F74616C constant : !fir.char<1,5> {
    %0 = fir.string_lit "total"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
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
