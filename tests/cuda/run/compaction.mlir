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
  func.func @_QMtally_kernelsPsurvey(%arg0: !fir.ref<!fir.array<80xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "x"}, %arg1: !fir.ref<!fir.array<80xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "kept"}, %arg2: !fir.ref<!fir.array<4xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "facts"}, %arg3: !fir.ref<!fir.array<80xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "peers"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "agreed", uniq_name = "_QMtally_kernelsFsurveyEagreed"}
    %2:2 = hlfir.declare %1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEagreed"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3 = fir.alloca i32 {bindc_name = "ballot", uniq_name = "_QMtally_kernelsFsurveyEballot"}
    %4:2 = hlfir.declare %3 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEballot"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %c3 = arith.constant 3 : index
    %9 = cuf.shared_memory !fir.array<3xi32> {bindc_name = "counts", uniq_name = "_QMtally_kernelsFsurveyEcounts"} -> !fir.ref<!fir.array<3xi32>>
    %10 = fir.shape %c3 : (index) -> !fir.shape<1>
    %11:2 = hlfir.declare %9(%10) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMtally_kernelsFsurveyEcounts"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %12 = fir.alloca i32 {bindc_name = "every", uniq_name = "_QMtally_kernelsFsurveyEevery"}
    %13:2 = hlfir.declare %12 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEevery"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c4 = arith.constant 4 : index
    %14 = fir.shape %c4 : (index) -> !fir.shape<1>
    %15:2 = hlfir.declare %arg2(%14) dummy_scope %0 arg 3 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEfacts"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %16 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %17:2 = hlfir.declare %16 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %c80 = arith.constant 80 : index
    %18 = fir.shape %c80 : (index) -> !fir.shape<1>
    %19:2 = hlfir.declare %arg1(%18) dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEkept"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    %20 = fir.alloca i32 {bindc_name = "lane", uniq_name = "_QMtally_kernelsFsurveyElane"}
    %21:2 = hlfir.declare %20 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyElane"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %22 = fir.alloca i32 {bindc_name = "many", uniq_name = "_QMtally_kernelsFsurveyEmany"}
    %23:2 = hlfir.declare %22 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEmany"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %24 = fir.alloca i32 {bindc_name = "mask", uniq_name = "_QMtally_kernelsFsurveyEmask"}
    %25:2 = hlfir.declare %24 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEmask"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c80_0 = arith.constant 80 : index
    %26 = fir.shape %c80_0 : (index) -> !fir.shape<1>
    %27:2 = hlfir.declare %arg3(%26) dummy_scope %0 arg 4 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEpeers"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    %28 = fir.alloca i32 {bindc_name = "same", uniq_name = "_QMtally_kernelsFsurveyEsame"}
    %29:2 = hlfir.declare %28 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEsame"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %30 = fir.alloca i32 {bindc_name = "some", uniq_name = "_QMtally_kernelsFsurveyEsome"}
    %31:2 = hlfir.declare %30 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEsome"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %32 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QMtally_kernelsFsurveyEt"}
    %33:2 = hlfir.declare %32 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEt"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %34 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %35:2 = hlfir.declare %34 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %36 = fir.alloca i32 {bindc_name = "warp", uniq_name = "_QMtally_kernelsFsurveyEwarp"}
    %37:2 = hlfir.declare %36 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEwarp"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %38 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %39:2 = hlfir.declare %38 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c80_1 = arith.constant 80 : index
    %40 = fir.shape %c80_1 : (index) -> !fir.shape<1>
    %41:2 = hlfir.declare %arg0(%40) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMtally_kernelsFsurveyEx"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    %42 = hlfir.designate %35#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %43 = fir.load %42 : !fir.ref<i32>
    hlfir.assign %43 to %33#0 : i32, !fir.ref<i32>
    %44 = fir.load %33#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %45 = arith.subi %44, %c1_i32 : i32
    %c32_i32 = arith.constant 32 : i32
    %46 = arith.remsi %45, %c32_i32 : i32
    hlfir.assign %46 to %21#0 : i32, !fir.ref<i32>
    %47 = fir.load %33#0 : !fir.ref<i32>
    %c1_i32_2 = arith.constant 1 : i32
    %48 = arith.subi %47, %c1_i32_2 : i32
    %49 = hlfir.no_reassoc %48 : i32
    %c32_i32_3 = arith.constant 32 : i32
    %50 = arith.divsi %49, %c32_i32_3 : i32
    %c1_i32_4 = arith.constant 1 : i32
    %51 = arith.addi %50, %c1_i32_4 : i32
    hlfir.assign %51 to %37#0 : i32, !fir.ref<i32>
    %c-1_i32 = arith.constant -1 : i32
    %c65535_i32 = arith.constant 65535 : i32
    %52 = fir.load %37#0 : !fir.ref<i32>
    %c3_i32 = arith.constant 3 : i32
    %53 = arith.cmpi slt, %52, %c3_i32 : i32
    %54 = arith.select %53, %c-1_i32, %c65535_i32 : i32
    hlfir.assign %54 to %25#0 : i32, !fir.ref<i32>
    %55 = fir.load %33#0 : !fir.ref<i32>
    %56 = fir.convert %55 : (i32) -> i64
    %57 = hlfir.designate %41#0 (%56)  : (!fir.ref<!fir.array<80xi32>>, i64) -> !fir.ref<i32>
    %c3_i32_5 = arith.constant 3 : i32
    %58 = fir.load %57 : !fir.ref<i32>
    %59 = arith.remsi %58, %c3_i32_5 : i32
    %c0_i32 = arith.constant 0 : i32
    %60 = arith.cmpi eq, %59, %c0_i32 : i32
    %61 = fir.load %25#0 : !fir.ref<i32>
    %62 = fir.convert %60 : (i1) -> i1
    %63 = nvvm.vote.sync  ballot %61, %62 -> i32
    %64 = fir.convert %63 : (i32) -> i32
    hlfir.assign %64 to %4#0 : i32, !fir.ref<i32>
    %65 = fir.load %21#0 : !fir.ref<i32>
    %c0_i32_6 = arith.constant 0 : i32
    %66 = arith.cmpi eq, %65, %c0_i32_6 : i32
    fir.if %66 {
      %115 = fir.load %4#0 : !fir.ref<i32>
      %116 = fir.call @__nv_popc(%115) proc_attrs<bind_c> fastmath<contract> : (i32) -> i32
      %117 = fir.load %37#0 : !fir.ref<i32>
      %118 = fir.convert %117 : (i32) -> i64
      %119 = hlfir.designate %11#0 (%118)  : (!fir.ref<!fir.array<3xi32>>, i64) -> !fir.ref<i32>
      hlfir.assign %116 to %119 : i32, !fir.ref<i32>
    }
    %67 = fir.load %33#0 : !fir.ref<i32>
    %68 = fir.convert %67 : (i32) -> i64
    %69 = hlfir.designate %41#0 (%68)  : (!fir.ref<!fir.array<80xi32>>, i64) -> !fir.ref<i32>
    %c3_i32_7 = arith.constant 3 : i32
    %70 = fir.load %69 : !fir.ref<i32>
    %71 = arith.remsi %70, %c3_i32_7 : i32
    %c0_i32_8 = arith.constant 0 : i32
    %72 = arith.cmpi eq, %71, %c0_i32_8 : i32
    %73 = fir.convert %72 : (i1) -> i32
    %74 = nvvm.barrier #nvvm.reduction<popc> %73 -> i32
    hlfir.assign %74 to %23#0 : i32, !fir.ref<i32>
    %75 = fir.load %4#0 : !fir.ref<i32>
    %76 = fir.load %21#0 : !fir.ref<i32>
    %77 = arith.shrui %75, %76 : i32
    %c1_i32_9 = arith.constant 1 : i32
    %78 = arith.andi %77, %c1_i32_9 : i32
    %79 = fir.convert %78 : (i32) -> !fir.logical<4>
    %80 = fir.convert %79 : (!fir.logical<4>) -> i1
    fir.if %80 {
      %115 = fir.load %33#0 : !fir.ref<i32>
      %c1 = arith.constant 1 : index
      %116 = fir.load %37#0 : !fir.ref<i32>
      %c1_i32_15 = arith.constant 1 : i32
      %117 = arith.subi %116, %c1_i32_15 overflow<nsw> : i32
      %118 = fir.convert %117 : (i32) -> i64
      %119 = fir.convert %118 : (i64) -> index
      %c1_16 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %120 = arith.subi %119, %c1 overflow<nsw> : index
      %121 = arith.addi %120, %c1_16 overflow<nsw> : index
      %122 = arith.divsi %121, %c1_16 : index
      %123 = arith.cmpi sgt, %122, %c0 : index
      %124 = arith.select %123, %122, %c0 : index
      %125 = fir.shape %124 : (index) -> !fir.shape<1>
      %126 = hlfir.designate %11#0 (%c1:%119:%c1_16)  shape %125 : (!fir.ref<!fir.array<3xi32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
      %127 = hlfir.sum %126 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?xi32>>) -> i32
      %c0_i32_17 = arith.constant 0 : i32
      %128 = fir.load %4#0 : !fir.ref<i32>
      %129 = fir.load %21#0 : !fir.ref<i32>
      %c32_i32_18 = arith.constant 32 : i32
      %130 = arith.subi %c32_i32_18, %129 overflow<nsw> : i32
      %c0_i32_19 = arith.constant 0 : i32
      %c-1_i32_20 = arith.constant -1 : i32
      %131 = arith.shrui %c-1_i32_20, %130 : i32
      %132 = arith.shrsi %128, %c0_i32_17 : i32
      %133 = arith.andi %132, %131 : i32
      %134 = arith.cmpi eq, %129, %c0_i32_19 : i32
      %135 = arith.select %134, %c0_i32_19, %133 : i32
      %136 = math.ctpop %135 : i32
      %137 = arith.addi %127, %136 overflow<nsw> : i32
      %c1_i32_21 = arith.constant 1 : i32
      %138 = arith.addi %137, %c1_i32_21 overflow<nsw> : i32
      %139 = fir.convert %138 : (i32) -> i64
      %140 = hlfir.designate %19#0 (%139)  : (!fir.ref<!fir.array<80xi32>>, i64) -> !fir.ref<i32>
      hlfir.assign %115 to %140 : i32, !fir.ref<i32>
    }
    %c1_i32_10 = arith.constant 1 : i32
    %c0_i32_11 = arith.constant 0 : i32
    %81 = fir.load %33#0 : !fir.ref<i32>
    %82 = fir.convert %81 : (i32) -> i64
    %83 = hlfir.designate %41#0 (%82)  : (!fir.ref<!fir.array<80xi32>>, i64) -> !fir.ref<i32>
    %84 = fir.load %83 : !fir.ref<i32>
    %c10_i32 = arith.constant 10 : i32
    %85 = arith.cmpi eq, %84, %c10_i32 : i32
    %86 = arith.select %85, %c1_i32_10, %c0_i32_11 : i32
    %87 = nvvm.barrier #nvvm.reduction<or> %86 -> i32
    hlfir.assign %87 to %31#0 : i32, !fir.ref<i32>
    %c1_i32_12 = arith.constant 1 : i32
    %c0_i32_13 = arith.constant 0 : i32
    %88 = fir.load %33#0 : !fir.ref<i32>
    %89 = fir.convert %88 : (i32) -> i64
    %90 = hlfir.designate %41#0 (%89)  : (!fir.ref<!fir.array<80xi32>>, i64) -> !fir.ref<i32>
    %91 = fir.load %90 : !fir.ref<i32>
    %c0_i32_14 = arith.constant 0 : i32
    %92 = arith.cmpi sgt, %91, %c0_i32_14 : i32
    %93 = arith.select %92, %c1_i32_12, %c0_i32_13 : i32
    %94 = nvvm.barrier #nvvm.reduction<and> %93 -> i32
    hlfir.assign %94 to %13#0 : i32, !fir.ref<i32>
    %95 = fir.load %33#0 : !fir.ref<i32>
    %96 = fir.convert %95 : (i32) -> i64
    %97 = hlfir.designate %41#0 (%96)  : (!fir.ref<!fir.array<80xi32>>, i64) -> !fir.ref<i32>
    %98 = fir.load %25#0 : !fir.ref<i32>
    %99 = fir.load %97 : !fir.ref<i32>
    %100 = nvvm.match.sync  any %98, %99 : i32 -> i32
    %101 = math.ctpop %100 : i32
    %102 = fir.load %33#0 : !fir.ref<i32>
    %103 = fir.convert %102 : (i32) -> i64
    %104 = hlfir.designate %27#0 (%103)  : (!fir.ref<!fir.array<80xi32>>, i64) -> !fir.ref<i32>
    hlfir.assign %101 to %104 : i32, !fir.ref<i32>
    %105 = fir.load %37#0 : !fir.ref<i32>
    %106 = fir.convert %105 : (i32) -> f32
    %107 = fir.load %25#0 : !fir.ref<i32>
    %108 = fir.convert %106 : (f32) -> i32
    %109 = nvvm.match.sync  all %107, %108 : i32 -> !llvm.struct<(i32, i1)>
    %110 = llvm.extractvalue %109[0] : !llvm.struct<(i32, i1)> 
    %111 = llvm.extractvalue %109[1] : !llvm.struct<(i32, i1)> 
    %112 = llvm.zext %111 : i1 to i32
    fir.store %112 to %2#0 : !fir.ref<i32>
    hlfir.assign %110 to %29#0 : i32, !fir.ref<i32>
    %113 = fir.load %33#0 : !fir.ref<i32>
    %c80_i32 = arith.constant 80 : i32
    %114 = arith.cmpi eq, %113, %c80_i32 : i32
    fir.if %114 {
      %c4_15 = arith.constant 4 : index
      %c1 = arith.constant 1 : index
      %c1_16 = arith.constant 1 : index
      %115 = fir.allocmem !fir.array<4xi32> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
      %116 = fir.shape %c4_15 : (index) -> !fir.shape<1>
      %117:2 = hlfir.declare %115(%116) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.heap<!fir.array<4xi32>>, !fir.heap<!fir.array<4xi32>>)
      %118 = fir.load %23#0 : !fir.ref<i32>
      %119 = arith.addi %c1, %c1_16 : index
      %120 = hlfir.designate %117#0 (%c1)  : (!fir.heap<!fir.array<4xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %118 to %120 : i32, !fir.ref<i32>
      %121 = fir.load %31#0 : !fir.ref<i32>
      %122 = arith.addi %119, %c1_16 : index
      %123 = hlfir.designate %117#0 (%119)  : (!fir.heap<!fir.array<4xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %121 to %123 : i32, !fir.ref<i32>
      %124 = fir.load %13#0 : !fir.ref<i32>
      %125 = arith.addi %122, %c1_16 : index
      %126 = hlfir.designate %117#0 (%122)  : (!fir.heap<!fir.array<4xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %124 to %126 : i32, !fir.ref<i32>
      %c0_i32_17 = arith.constant 0 : i32
      %127 = fir.load %2#0 : !fir.ref<i32>
      %c0_i32_18 = arith.constant 0 : i32
      %128 = arith.cmpi ne, %127, %c0_i32_18 : i32
      %129 = fir.load %29#0 : !fir.ref<i32>
      %130 = arith.select %128, %129, %c0_i32_17 : i32
      %131 = hlfir.designate %117#0 (%125)  : (!fir.heap<!fir.array<4xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %130 to %131 : i32, !fir.ref<i32>
      %true = arith.constant true
      %132 = hlfir.as_expr %117#0 move %true : (!fir.heap<!fir.array<4xi32>>, i1) -> !hlfir.expr<4xi32>
      hlfir.assign %132 to %15#0 : !hlfir.expr<4xi32>, !fir.ref<!fir.array<4xi32>>
      hlfir.destroy %132 : !hlfir.expr<4xi32>
    }
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "COMPACTION"} {
    %0 = fir.dummy_scope : !fir.dscope
    %c4 = arith.constant 4 : index
    %1 = fir.alloca !fir.array<4xi32> {bindc_name = "facts", uniq_name = "_QFEfacts"}
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFEfacts"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %c4_0 = arith.constant 4 : index
    %4 = cuf.alloc !fir.array<4xi32> {bindc_name = "facts_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEfacts_d"} -> !fir.ref<!fir.array<4xi32>>
    %5 = fir.shape %c4_0 : (index) -> !fir.shape<1>
    %6:2 = hlfir.declare %4(%5) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEfacts_d"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %7 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %8:2 = hlfir.declare %7 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.address_of(@_QFEkept) : !fir.ref<!fir.array<80xi32>>
    %c80 = arith.constant 80 : index
    %10 = fir.shape %c80 : (index) -> !fir.shape<1>
    %11:2 = hlfir.declare %9(%10) {uniq_name = "_QFEkept"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    %c80_1 = arith.constant 80 : index
    %12 = cuf.alloc !fir.array<80xi32> {bindc_name = "kept_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEkept_d"} -> !fir.ref<!fir.array<80xi32>>
    %13 = fir.shape %c80_1 : (index) -> !fir.shape<1>
    %14:2 = hlfir.declare %12(%13) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEkept_d"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    %15 = fir.address_of(@_QFEpeers) : !fir.ref<!fir.array<80xi32>>
    %c80_2 = arith.constant 80 : index
    %16 = fir.shape %c80_2 : (index) -> !fir.shape<1>
    %17:2 = hlfir.declare %15(%16) {uniq_name = "_QFEpeers"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    %c80_3 = arith.constant 80 : index
    %18 = cuf.alloc !fir.array<80xi32> {bindc_name = "peers_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEpeers_d"} -> !fir.ref<!fir.array<80xi32>>
    %19 = fir.shape %c80_3 : (index) -> !fir.shape<1>
    %20:2 = hlfir.declare %18(%19) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEpeers_d"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    %21 = fir.address_of(@_QFEx) : !fir.ref<!fir.array<80xi32>>
    %c80_4 = arith.constant 80 : index
    %22 = fir.shape %c80_4 : (index) -> !fir.shape<1>
    %23:2 = hlfir.declare %21(%22) {uniq_name = "_QFEx"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    %c80_5 = arith.constant 80 : index
    %24 = cuf.alloc !fir.array<80xi32> {bindc_name = "x_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEx_d"} -> !fir.ref<!fir.array<80xi32>>
    %25 = fir.shape %c80_5 : (index) -> !fir.shape<1>
    %26:2 = hlfir.declare %24(%25) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEx_d"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    %27 = fir.address_of(@_QQro.80xi4.0) : !fir.ref<!fir.array<80xi32>>
    %c80_6 = arith.constant 80 : index
    %28 = fir.shape %c80_6 : (index) -> !fir.shape<1>
    %29:2 = hlfir.declare %27(%28) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.80xi4.0"} : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>)
    hlfir.assign %29#0 to %23#0 : !fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>
    cuf.data_transfer %23#0 to %26#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_7 = arith.constant 1 : i32
    %c80_i32 = arith.constant 80 : i32
    cuf.kernel_launch @_QMtally_kernelsPsurvey<<<%c1_i32_7, %c1_i32, %c1_i32, %c80_i32, %c1_i32, %c1_i32>>>(%26#0, %14#0, %6#0, %20#0) : (!fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<80xi32>>)
    cuf.data_transfer %6#0 to %3#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>
    cuf.data_transfer %14#0 to %11#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>
    cuf.data_transfer %20#0 to %17#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<80xi32>>, !fir.ref<!fir.array<80xi32>>
    %c6_i32 = arith.constant 6 : i32
    %30 = fir.address_of(@_QQclX2F636F6D70616374696F6E2E63756600) : !fir.ref<!fir.char<1,16>>
    %31 = fir.convert %30 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c36_i32 = arith.constant 36 : i32
    %32 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %31, %c36_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %33 = fir.shape %c4 : (index) -> !fir.shape<1>
    %34 = fir.embox %3#0(%33) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %35 = fir.convert %34 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %36 = fir.call @_FortranAioOutputDescriptor(%32, %35) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %37 = fir.call @_FortranAioEndIoStatement(%32) fastmath<contract> : (!fir.ref<i8>) -> i32
    %38 = fir.address_of(@_QQclX283230693329) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %39:2 = hlfir.declare %38 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283230693329"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %40 = fir.convert %39#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %41 = fir.convert %c6 : (index) -> i64
    %42 = fir.zero_bits !fir.box<none>
    %c6_i32_8 = arith.constant 6 : i32
    %43 = fir.address_of(@_QQclX2F636F6D70616374696F6E2E63756600) : !fir.ref<!fir.char<1,16>>
    %44 = fir.convert %43 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c37_i32 = arith.constant 37 : i32
    %45 = fir.call @_FortranAioBeginExternalFormattedOutput(%40, %41, %42, %c6_i32_8, %44, %c37_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1 = arith.constant 1 : index
    %c1_9 = arith.constant 1 : index
    %46 = hlfir.designate %3#0 (%c1_9)  : (!fir.ref<!fir.array<4xi32>>, index) -> !fir.ref<i32>
    %47 = fir.load %46 : !fir.ref<i32>
    %48 = fir.convert %47 : (i32) -> i64
    %49 = fir.convert %48 : (i64) -> index
    %c1_10 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %50 = arith.subi %49, %c1 : index
    %51 = arith.addi %50, %c1_10 : index
    %52 = arith.divsi %51, %c1_10 : index
    %53 = arith.cmpi sgt, %52, %c0 : index
    %54 = arith.select %53, %52, %c0 : index
    %55 = fir.shape %54 : (index) -> !fir.shape<1>
    %56 = hlfir.designate %11#0 (%c1:%49:%c1_10)  shape %55 : (!fir.ref<!fir.array<80xi32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %57 = fir.convert %56 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<none>
    %58 = fir.call @_FortranAioOutputDescriptor(%45, %57) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %59 = fir.shape %c80_2 : (index) -> !fir.shape<1>
    %60 = fir.embox %17#0(%59) : (!fir.ref<!fir.array<80xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<80xi32>>
    %61 = fir.convert %60 : (!fir.box<!fir.array<80xi32>>) -> !fir.box<none>
    %62 = fir.call @_FortranAioOutputDescriptor(%45, %61) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %63 = fir.call @_FortranAioEndIoStatement(%45) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t1
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t1
  func.func private @__nv_popc(i32) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_popc", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  fir.global internal @_QFEkept : !fir.array<80xi32> {
    %0 = fir.zero_bits !fir.array<80xi32>
    fir.has_value %0 : !fir.array<80xi32>
  }
  fir.global internal @_QFEpeers : !fir.array<80xi32> {
    %0 = fir.zero_bits !fir.array<80xi32>
    fir.has_value %0 : !fir.array<80xi32>
  }
  fir.global internal @_QFEx : !fir.array<80xi32> {
    %0 = fir.zero_bits !fir.array<80xi32>
    fir.has_value %0 : !fir.array<80xi32>
  }
  fir.global internal @_QQro.80xi4.0(dense<[2, 6, 1, 9, 8, 9, 1, 6, 2, 0, 0, 2, 6, 1, 9, 8, 9, 1, 6, 2, 0, 0, 2, 6, 1, 9, 8, 9, 1, 6, 2, 0, 0, 2, 6, 1, 9, 8, 9, 1, 6, 2, 0, 0, 2, 6, 1, 9, 8, 9, 1, 6, 2, 0, 0, 2, 6, 1, 9, 8, 9, 1, 6, 2, 0, 0, 2, 6, 1, 10, 9, 10, 2, 7, 3, 1, 1, 3, 7, 2]> : tensor<80xi32>) constant : !fir.array<80xi32>
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F636F6D70616374696F6E2E63756600 constant : !fir.char<1,16> {
    %0 = fir.string_lit "/compaction.cuf\00"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283230693329 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(20i3)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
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
