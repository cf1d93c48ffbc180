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
  fir.global @_QMlaplace_kernelsEweight {data_attr = #cuf.cuda<constant>} : !fir.array<2xf32> {
    %0 = fir.zero_bits !fir.array<2xf32>
    fir.has_value %0 : !fir.array<2xf32>
  }
  func.func @_QMlaplace_kernelsPlaplace(%arg0: !fir.ref<!fir.array<?x?x?xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "u"}, %arg1: !fir.ref<!fir.array<?x?x?xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "v"}, %arg2: i32 {fir.bindc_name = "nx"}, %arg3: i32 {fir.bindc_name = "ny"}, %arg4: i32 {fir.bindc_name = "nz"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMlaplace_kernelsEweight) : !fir.ref<!fir.array<2xf32>>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %2 = fir.shape_shift %c0, %c2 : (index, index) -> !fir.shapeshift<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMlaplace_kernelsEweight"} : (!fir.ref<!fir.array<2xf32>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>)
    %4 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %5:2 = hlfir.declare %4 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %9:2 = hlfir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %10 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMlaplace_kernelsFlaplaceEi"}
    %11:2 = hlfir.declare %10 {data_attr = #cuf.cuda<device>, uniq_name = "_QMlaplace_kernelsFlaplaceEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %12 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QMlaplace_kernelsFlaplaceEj"}
    %13:2 = hlfir.declare %12 {data_attr = #cuf.cuda<device>, uniq_name = "_QMlaplace_kernelsFlaplaceEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QMlaplace_kernelsFlaplaceEk"}
    %15:2 = hlfir.declare %14 {data_attr = #cuf.cuda<device>, uniq_name = "_QMlaplace_kernelsFlaplaceEk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %16 = fir.alloca i32
    fir.store %arg2 to %16 : !fir.ref<i32>
    %17:2 = hlfir.declare %16 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMlaplace_kernelsFlaplaceEnx"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %18 = fir.alloca i32
    fir.store %arg3 to %18 : !fir.ref<i32>
    %19:2 = hlfir.declare %18 dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMlaplace_kernelsFlaplaceEny"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %20 = fir.alloca i32
    fir.store %arg4 to %20 : !fir.ref<i32>
    %21:2 = hlfir.declare %20 dummy_scope %0 arg 5 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMlaplace_kernelsFlaplaceEnz"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %22 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %23:2 = hlfir.declare %22 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %24 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %25:2 = hlfir.declare %24 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %26 = fir.load %17#0 : !fir.ref<i32>
    %27 = fir.convert %26 : (i32) -> i64
    %28 = fir.convert %27 : (i64) -> index
    %c0_0 = arith.constant 0 : index
    %29 = arith.cmpi sgt, %28, %c0_0 : index
    %30 = arith.select %29, %28, %c0_0 : index
    %31 = fir.load %19#0 : !fir.ref<i32>
    %32 = fir.convert %31 : (i32) -> i64
    %33 = fir.convert %32 : (i64) -> index
    %c0_1 = arith.constant 0 : index
    %34 = arith.cmpi sgt, %33, %c0_1 : index
    %35 = arith.select %34, %33, %c0_1 : index
    %36 = fir.load %21#0 : !fir.ref<i32>
    %37 = fir.convert %36 : (i32) -> i64
    %38 = fir.convert %37 : (i64) -> index
    %c0_2 = arith.constant 0 : index
    %39 = arith.cmpi sgt, %38, %c0_2 : index
    %40 = arith.select %39, %38, %c0_2 : index
    %41 = fir.shape %30, %35, %40 : (index, index, index) -> !fir.shape<3>
    %42:2 = hlfir.declare %arg0(%41) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMlaplace_kernelsFlaplaceEu"} : (!fir.ref<!fir.array<?x?x?xf32>>, !fir.shape<3>, !fir.dscope) -> (!fir.box<!fir.array<?x?x?xf32>>, !fir.ref<!fir.array<?x?x?xf32>>)
    %43 = fir.load %17#0 : !fir.ref<i32>
    %44 = fir.convert %43 : (i32) -> i64
    %45 = fir.convert %44 : (i64) -> index
    %c0_3 = arith.constant 0 : index
    %46 = arith.cmpi sgt, %45, %c0_3 : index
    %47 = arith.select %46, %45, %c0_3 : index
    %48 = fir.load %19#0 : !fir.ref<i32>
    %49 = fir.convert %48 : (i32) -> i64
    %50 = fir.convert %49 : (i64) -> index
    %c0_4 = arith.constant 0 : index
    %51 = arith.cmpi sgt, %50, %c0_4 : index
    %52 = arith.select %51, %50, %c0_4 : index
    %53 = fir.load %21#0 : !fir.ref<i32>
    %54 = fir.convert %53 : (i32) -> i64
    %55 = fir.convert %54 : (i64) -> index
    %c0_5 = arith.constant 0 : index
    %56 = arith.cmpi sgt, %55, %c0_5 : index
    %57 = arith.select %56, %55, %c0_5 : index
    %58 = fir.shape %47, %52, %57 : (index, index, index) -> !fir.shape<3>
    %59:2 = hlfir.declare %arg1(%58) dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QMlaplace_kernelsFlaplaceEv"} : (!fir.ref<!fir.array<?x?x?xf32>>, !fir.shape<3>, !fir.dscope) -> (!fir.box<!fir.array<?x?x?xf32>>, !fir.ref<!fir.array<?x?x?xf32>>)
    %60 = hlfir.designate %7#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %61 = fir.load %60 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %62 = arith.subi %61, %c1_i32 : i32
    %63 = hlfir.no_reassoc %62 : i32
    %64 = hlfir.designate %5#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %65 = fir.load %64 : !fir.ref<i32>
    %66 = arith.muli %63, %65 : i32
    %67 = hlfir.designate %23#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %68 = fir.load %67 : !fir.ref<i32>
    %69 = arith.addi %66, %68 : i32
    hlfir.assign %69 to %11#0 : i32, !fir.ref<i32>
    %70 = hlfir.designate %7#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %71 = fir.load %70 : !fir.ref<i32>
    %c1_i32_6 = arith.constant 1 : i32
    %72 = arith.subi %71, %c1_i32_6 : i32
    %73 = hlfir.no_reassoc %72 : i32
    %74 = hlfir.designate %5#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %75 = fir.load %74 : !fir.ref<i32>
    %76 = arith.muli %73, %75 : i32
    %77 = hlfir.designate %23#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %78 = fir.load %77 : !fir.ref<i32>
    %79 = arith.addi %76, %78 : i32
    hlfir.assign %79 to %13#0 : i32, !fir.ref<i32>
    %80 = hlfir.designate %7#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %81 = fir.load %80 : !fir.ref<i32>
    %c1_i32_7 = arith.constant 1 : i32
    %82 = arith.subi %81, %c1_i32_7 : i32
    %83 = hlfir.no_reassoc %82 : i32
    %84 = hlfir.designate %5#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %85 = fir.load %84 : !fir.ref<i32>
    %86 = arith.muli %83, %85 : i32
    %87 = hlfir.designate %23#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %88 = fir.load %87 : !fir.ref<i32>
    %89 = arith.addi %86, %88 : i32
    hlfir.assign %89 to %15#0 : i32, !fir.ref<i32>
    %90 = fir.load %11#0 : !fir.ref<i32>
    %91 = fir.load %13#0 : !fir.ref<i32>
    %92 = fir.load %15#0 : !fir.ref<i32>
    %93 = arith.cmpi slt, %90, %91 : i32
    %94 = arith.select %93, %90, %91 : i32
    %95 = arith.cmpi slt, %94, %92 : i32
    %96 = arith.select %95, %94, %92 : i32
    %c2_i32 = arith.constant 2 : i32
    %97 = arith.cmpi slt, %96, %c2_i32 : i32
    %98 = fir.load %11#0 : !fir.ref<i32>
    %99 = fir.load %17#0 : !fir.ref<i32>
    %100 = arith.cmpi sge, %98, %99 : i32
    %101 = arith.ori %97, %100 : i1
    %102 = fir.load %13#0 : !fir.ref<i32>
    %103 = fir.load %19#0 : !fir.ref<i32>
    %104 = arith.cmpi sge, %102, %103 : i32
    %105 = arith.ori %101, %104 : i1
    %106 = fir.load %15#0 : !fir.ref<i32>
    %107 = fir.load %21#0 : !fir.ref<i32>
    %108 = arith.cmpi sge, %106, %107 : i32
    %109 = arith.ori %105, %108 : i1
    cf.cond_br %109, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c0_8 = arith.constant 0 : index
    %110 = hlfir.designate %3#0 (%c0_8)  : (!fir.box<!fir.array<2xf32>>, index) -> !fir.ref<f32>
    %111 = fir.load %110 : !fir.ref<f32>
    %112 = fir.load %11#0 : !fir.ref<i32>
    %113 = fir.convert %112 : (i32) -> i64
    %114 = fir.load %13#0 : !fir.ref<i32>
    %115 = fir.convert %114 : (i32) -> i64
    %116 = fir.load %15#0 : !fir.ref<i32>
    %117 = fir.convert %116 : (i32) -> i64
    %118 = hlfir.designate %42#0 (%113, %115, %117)  : (!fir.box<!fir.array<?x?x?xf32>>, i64, i64, i64) -> !fir.ref<f32>
    %119 = fir.load %118 : !fir.ref<f32>
    %120 = arith.mulf %111, %119 fastmath<contract> : f32
    %c1 = arith.constant 1 : index
    %121 = hlfir.designate %3#0 (%c1)  : (!fir.box<!fir.array<2xf32>>, index) -> !fir.ref<f32>
    %122 = fir.load %121 : !fir.ref<f32>
    %123 = fir.load %11#0 : !fir.ref<i32>
    %c1_i32_9 = arith.constant 1 : i32
    %124 = arith.subi %123, %c1_i32_9 overflow<nsw> : i32
    %125 = fir.convert %124 : (i32) -> i64
    %126 = fir.load %13#0 : !fir.ref<i32>
    %127 = fir.convert %126 : (i32) -> i64
    %128 = fir.load %15#0 : !fir.ref<i32>
    %129 = fir.convert %128 : (i32) -> i64
    %130 = hlfir.designate %42#0 (%125, %127, %129)  : (!fir.box<!fir.array<?x?x?xf32>>, i64, i64, i64) -> !fir.ref<f32>
    %131 = fir.load %130 : !fir.ref<f32>
    %132 = fir.load %11#0 : !fir.ref<i32>
    %c1_i32_10 = arith.constant 1 : i32
    %133 = arith.addi %132, %c1_i32_10 overflow<nsw> : i32
    %134 = fir.convert %133 : (i32) -> i64
    %135 = fir.load %13#0 : !fir.ref<i32>
    %136 = fir.convert %135 : (i32) -> i64
    %137 = fir.load %15#0 : !fir.ref<i32>
    %138 = fir.convert %137 : (i32) -> i64
    %139 = hlfir.designate %42#0 (%134, %136, %138)  : (!fir.box<!fir.array<?x?x?xf32>>, i64, i64, i64) -> !fir.ref<f32>
    %140 = fir.load %139 : !fir.ref<f32>
    %141 = arith.addf %131, %140 fastmath<contract> : f32
    %142 = fir.load %11#0 : !fir.ref<i32>
    %143 = fir.convert %142 : (i32) -> i64
    %144 = fir.load %13#0 : !fir.ref<i32>
    %c1_i32_11 = arith.constant 1 : i32
    %145 = arith.subi %144, %c1_i32_11 overflow<nsw> : i32
    %146 = fir.convert %145 : (i32) -> i64
    %147 = fir.load %13#0 : !fir.ref<i32>
    %c1_i32_12 = arith.constant 1 : i32
    %148 = arith.addi %147, %c1_i32_12 overflow<nsw> : i32
    %149 = fir.convert %148 : (i32) -> i64
    %150 = fir.convert %146 : (i64) -> index
    %151 = fir.convert %149 : (i64) -> index
    %c2_13 = arith.constant 2 : index
    %c0_14 = arith.constant 0 : index
    %152 = arith.subi %151, %150 : index
    %153 = arith.addi %152, %c2_13 : index
    %154 = arith.divsi %153, %c2_13 : index
    %155 = arith.cmpi sgt, %154, %c0_14 : index
    %156 = arith.select %155, %154, %c0_14 : index
    %157 = fir.load %15#0 : !fir.ref<i32>
    %158 = fir.convert %157 : (i32) -> i64
    %159 = fir.shape %156 : (index) -> !fir.shape<1>
    %160 = hlfir.designate %42#0 (%143, %150:%151:%c2_13, %158)  shape %159 : (!fir.box<!fir.array<?x?x?xf32>>, i64, index, index, index, i64, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %161 = hlfir.sum %160 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?xf32>>) -> f32
    %162 = arith.addf %141, %161 fastmath<contract> : f32
    %163 = fir.load %11#0 : !fir.ref<i32>
    %164 = fir.convert %163 : (i32) -> i64
    %165 = fir.load %13#0 : !fir.ref<i32>
    %166 = fir.convert %165 : (i32) -> i64
    %167 = fir.load %15#0 : !fir.ref<i32>
    %c1_i32_15 = arith.constant 1 : i32
    %168 = arith.subi %167, %c1_i32_15 overflow<nsw> : i32
    %169 = fir.convert %168 : (i32) -> i64
    %170 = fir.load %15#0 : !fir.ref<i32>
    %c1_i32_16 = arith.constant 1 : i32
    %171 = arith.addi %170, %c1_i32_16 overflow<nsw> : i32
    %172 = fir.convert %171 : (i32) -> i64
    %173 = fir.convert %169 : (i64) -> index
    %174 = fir.convert %172 : (i64) -> index
    %c2_17 = arith.constant 2 : index
    %c0_18 = arith.constant 0 : index
    %175 = arith.subi %174, %173 : index
    %176 = arith.addi %175, %c2_17 : index
    %177 = arith.divsi %176, %c2_17 : index
    %178 = arith.cmpi sgt, %177, %c0_18 : index
    %179 = arith.select %178, %177, %c0_18 : index
    %180 = fir.shape %179 : (index) -> !fir.shape<1>
    %181 = hlfir.designate %42#0 (%164, %166, %173:%174:%c2_17)  shape %180 : (!fir.box<!fir.array<?x?x?xf32>>, i64, i64, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
    %182 = hlfir.sum %181 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?xf32>>) -> f32
    %183 = arith.addf %162, %182 fastmath<contract> : f32
    %184 = hlfir.no_reassoc %183 : f32
    %185 = arith.mulf %122, %184 fastmath<contract> : f32
    %186 = arith.addf %120, %185 fastmath<contract> : f32
    %187 = fir.load %11#0 : !fir.ref<i32>
    %188 = fir.convert %187 : (i32) -> i64
    %189 = fir.load %13#0 : !fir.ref<i32>
    %190 = fir.convert %189 : (i32) -> i64
    %191 = fir.load %15#0 : !fir.ref<i32>
    %192 = fir.convert %191 : (i32) -> i64
    %193 = hlfir.designate %59#0 (%188, %190, %192)  : (!fir.box<!fir.array<?x?x?xf32>>, i64, i64, i64) -> !fir.ref<f32>
    hlfir.assign %186 to %193 : f32, !fir.ref<f32>
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "GRID_3D"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %2:2 = hlfir.declare %1 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %4:2 = hlfir.declare %3 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %5 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFEk"}
    %6:2 = hlfir.declare %5 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QFEplane) : !fir.ref<!fir.array<11x7xf32>>
    %c11 = arith.constant 11 : index
    %c7 = arith.constant 7 : index
    %8 = fir.shape %c11, %c7 : (index, index) -> !fir.shape<2>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QFEplane"} : (!fir.ref<!fir.array<11x7xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<11x7xf32>>, !fir.ref<!fir.array<11x7xf32>>)
    %10 = fir.address_of(@_QFEu) : !fir.ref<!fir.array<11x9x7xf32>>
    %c11_0 = arith.constant 11 : index
    %c9 = arith.constant 9 : index
    %c7_1 = arith.constant 7 : index
    %11 = fir.shape %c11_0, %c9, %c7_1 : (index, index, index) -> !fir.shape<3>
    %12:2 = hlfir.declare %10(%11) {uniq_name = "_QFEu"} : (!fir.ref<!fir.array<11x9x7xf32>>, !fir.shape<3>) -> (!fir.ref<!fir.array<11x9x7xf32>>, !fir.ref<!fir.array<11x9x7xf32>>)
    %c11_2 = arith.constant 11 : index
    %c9_3 = arith.constant 9 : index
    %c7_4 = arith.constant 7 : index
    %13 = cuf.alloc !fir.array<11x9x7xf32> {bindc_name = "u_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEu_d"} -> !fir.ref<!fir.array<11x9x7xf32>>
    %14 = fir.shape %c11_2, %c9_3, %c7_4 : (index, index, index) -> !fir.shape<3>
    %15:2 = hlfir.declare %13(%14) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEu_d"} : (!fir.ref<!fir.array<11x9x7xf32>>, !fir.shape<3>) -> (!fir.ref<!fir.array<11x9x7xf32>>, !fir.ref<!fir.array<11x9x7xf32>>)
    %c11_5 = arith.constant 11 : index
    %c9_6 = arith.constant 9 : index
    %c7_7 = arith.constant 7 : index
    %16 = cuf.alloc !fir.array<11x9x7xf32> {bindc_name = "v_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEv_d"} -> !fir.ref<!fir.array<11x9x7xf32>>
    %17 = fir.shape %c11_5, %c9_6, %c7_7 : (index, index, index) -> !fir.shape<3>
    %18:2 = hlfir.declare %16(%17) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEv_d"} : (!fir.ref<!fir.array<11x9x7xf32>>, !fir.shape<3>) -> (!fir.ref<!fir.array<11x9x7xf32>>, !fir.ref<!fir.array<11x9x7xf32>>)
    %19 = fir.address_of(@_QMlaplace_kernelsEweight) : !fir.ref<!fir.array<2xf32>>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %20 = fir.shape_shift %c0, %c2 : (index, index) -> !fir.shapeshift<1>
    %21:2 = hlfir.declare %19(%20) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMlaplace_kernelsEweight"} : (!fir.ref<!fir.array<2xf32>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>)
    %c1_i32 = arith.constant 1 : i32
    %c11_i32 = arith.constant 11 : i32
    %c1_i32_8 = arith.constant 1 : i32
    %c9_i32 = arith.constant 9 : i32
    %c1_i32_9 = arith.constant 1 : i32
    %c7_i32 = arith.constant 7 : i32
    hlfir.forall lb {
      hlfir.yield %c1_i32 : i32 
    } ub {
      hlfir.yield %c11_i32 : i32 
    }  (%arg0: i32) {
      %64 = hlfir.forall_index "i" %arg0 : (i32) -> !fir.ref<i32>
      hlfir.forall lb {
        hlfir.yield %c1_i32_8 : i32 
      } ub {
        hlfir.yield %c9_i32 : i32 
      }  (%arg1: i32) {
        %65 = hlfir.forall_index "j" %arg1 : (i32) -> !fir.ref<i32>
        hlfir.forall lb {
          hlfir.yield %c1_i32_9 : i32 
        } ub {
          hlfir.yield %c7_i32 : i32 
        }  (%arg2: i32) {
          %66 = hlfir.forall_index "k" %arg2 : (i32) -> !fir.ref<i32>
          hlfir.region_assign {
            %67 = fir.load %64 : !fir.ref<i32>
            %c3_i32 = arith.constant 3 : i32
            %68 = math.ipowi %67, %c3_i32 : i32
            %69 = fir.load %65 : !fir.ref<i32>
            %70 = fir.load %65 : !fir.ref<i32>
            %71 = arith.muli %69, %70 : i32
            %72 = fir.load %66 : !fir.ref<i32>
            %73 = arith.muli %71, %72 : i32
            %74 = arith.addi %68, %73 : i32
            %75 = fir.load %66 : !fir.ref<i32>
            %c3_i32_19 = arith.constant 3 : i32
            %76 = math.ipowi %75, %c3_i32_19 : i32
            %77 = arith.subi %74, %76 : i32
            %78 = fir.convert %77 : (i32) -> f32
            hlfir.yield %78 : f32 
          } to {
            %67 = fir.load %64 : !fir.ref<i32>
            %68 = fir.convert %67 : (i32) -> i64
            %69 = fir.load %65 : !fir.ref<i32>
            %70 = fir.convert %69 : (i32) -> i64
            %71 = fir.load %66 : !fir.ref<i32>
            %72 = fir.convert %71 : (i32) -> i64
            %73 = hlfir.designate %12#0 (%68, %70, %72)  : (!fir.ref<!fir.array<11x9x7xf32>>, i64, i64, i64) -> !fir.ref<f32>
            hlfir.yield %73 : !fir.ref<f32> 
          }
        }
      }
    }
    %22 = fir.address_of(@_QQro.2xr4.0) : !fir.ref<!fir.array<2xf32>>
    %c2_10 = arith.constant 2 : index
    %23 = fir.shape %c2_10 : (index) -> !fir.shape<1>
    %24:2 = hlfir.declare %22(%23) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2xr4.0"} : (!fir.ref<!fir.array<2xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>)
    cuf.data_transfer %24#0 to %21#1, %20 : !fir.shapeshift<1> {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<2xf32>>, !fir.ref<!fir.array<2xf32>>
    cuf.data_transfer %12#0 to %15#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<11x9x7xf32>>, !fir.ref<!fir.array<11x9x7xf32>>
    %cst = arith.constant 0.000000e+00 : f32
    cuf.data_transfer %cst to %18#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : f32, !fir.ref<!fir.array<11x9x7xf32>>
    %c11_i32_11 = arith.constant 11 : i32
    %c9_i32_12 = arith.constant 9 : i32
    %c7_i32_13 = arith.constant 7 : i32
    %25 = fir.convert %15#0 : (!fir.ref<!fir.array<11x9x7xf32>>) -> !fir.ref<!fir.array<?x?x?xf32>>
    %26 = fir.convert %18#0 : (!fir.ref<!fir.array<11x9x7xf32>>) -> !fir.ref<!fir.array<?x?x?xf32>>
    %27 = fir.address_of(@_QQro._QM__fortran_builtinsT__builtin_dim3.1) : !fir.ref<!t1>
    %28:2 = hlfir.declare %27 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QM__fortran_builtinsT__builtin_dim3.1"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %29 = hlfir.designate %28#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %30 = fir.load %29 : !fir.ref<i32>
    %31 = hlfir.designate %28#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %32 = fir.load %31 : !fir.ref<i32>
    %33 = hlfir.designate %28#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %34 = fir.load %33 : !fir.ref<i32>
    %35 = fir.address_of(@_QQro._QM__fortran_builtinsT__builtin_dim3.2) : !fir.ref<!t1>
    %36:2 = hlfir.declare %35 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QM__fortran_builtinsT__builtin_dim3.2"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %37 = hlfir.designate %36#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %38 = fir.load %37 : !fir.ref<i32>
    %39 = hlfir.designate %36#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %40 = fir.load %39 : !fir.ref<i32>
    %41 = hlfir.designate %36#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %42 = fir.load %41 : !fir.ref<i32>
    cuf.kernel_launch @_QMlaplace_kernelsPlaplace<<<%30, %32, %34, %38, %40, %42>>>(%25, %26, %c11_i32_11, %c9_i32_12, %c7_i32_13) : (!fir.ref<!fir.array<?x?x?xf32>>, !fir.ref<!fir.array<?x?x?xf32>>, i32, i32, i32)
    %c1 = arith.constant 1 : index
    %c1_14 = arith.constant 1 : index
    %c11_15 = arith.constant 11 : index
    %c4 = arith.constant 4 : index
    %c1_16 = arith.constant 1 : index
    %c7_17 = arith.constant 7 : index
    %43 = fir.shape %c11_15, %c7_17 : (index, index) -> !fir.shape<2>
    %44 = hlfir.designate %18#0 (%c1:%c11_5:%c1_14, %c4, %c1:%c7_7:%c1_16)  shape %43 : (!fir.ref<!fir.array<11x9x7xf32>>, index, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<11x7xf32>>
    cuf.data_transfer %44 to %9#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.box<!fir.array<11x7xf32>>, !fir.ref<!fir.array<11x7xf32>>
    cuf.data_transfer %18#0 to %12#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<11x9x7xf32>>, !fir.ref<!fir.array<11x9x7xf32>>
    %45 = fir.address_of(@_QQclX28313166362E3029) : !fir.ref<!fir.char<1,8>>
    %c8 = arith.constant 8 : index
    %46:2 = hlfir.declare %45 typeparams %c8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28313166362E3029"} : (!fir.ref<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>)
    %47 = fir.convert %46#0 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %48 = fir.convert %c8 : (index) -> i64
    %49 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %50 = fir.address_of(@_QQclX2F677269645F33642E63756600) : !fir.ref<!fir.char<1,13>>
    %51 = fir.convert %50 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c34_i32 = arith.constant 34 : i32
    %52 = fir.call @_FortranAioBeginExternalFormattedOutput(%47, %48, %49, %c6_i32, %51, %c34_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %53 = fir.shape %c11, %c7 : (index, index) -> !fir.shape<2>
    %54 = fir.embox %9#0(%53) : (!fir.ref<!fir.array<11x7xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<11x7xf32>>
    %55 = fir.convert %54 : (!fir.box<!fir.array<11x7xf32>>) -> !fir.box<none>
    %56 = fir.call @_FortranAioOutputDescriptor(%52, %55) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %57 = fir.call @_FortranAioEndIoStatement(%52) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_18 = arith.constant 6 : i32
    %58 = fir.address_of(@_QQclX2F677269645F33642E63756600) : !fir.ref<!fir.char<1,13>>
    %59 = fir.convert %58 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c35_i32 = arith.constant 35 : i32
    %60 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_18, %59, %c35_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %61 = hlfir.sum %12#0 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<11x9x7xf32>>) -> f32
    %62 = fir.call @_FortranAioOutputReal32(%60, %61) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %63 = fir.call @_FortranAioEndIoStatement(%60) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t1
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t1
  fir.global internal @_QFEplane : !fir.array<11x7xf32> {
    %0 = fir.zero_bits !fir.array<11x7xf32>
    fir.has_value %0 : !fir.array<11x7xf32>
  }
  fir.global internal @_QFEu : !fir.array<11x9x7xf32> {
    %0 = fir.zero_bits !fir.array<11x9x7xf32>
    fir.has_value %0 : !fir.array<11x9x7xf32>
  }
  fir.global internal @_QQro.2xr4.0(dense<[-6.000000e+00, 1.000000e+00]> : tensor<2xf32>) constant : !fir.array<2xf32>
  fir.global internal @_QQro._QM__fortran_builtinsT__builtin_dim3.1 constant : !t1 {
    %0 = fir.undefined !t1
    %1 = fir.field_index x, !t1
    %c3_i32 = arith.constant 3 : i32
    %2 = fir.insert_value %0, %c3_i32, ["x", !t1] : (!t1, i32) -> !t1
    %3 = fir.field_index y, !t1
    %c3_i32_0 = arith.constant 3 : i32
    %4 = fir.insert_value %2, %c3_i32_0, ["y", !t1] : (!t1, i32) -> !t1
    %5 = fir.field_index z, !t1
    %c4_i32 = arith.constant 4 : i32
    %6 = fir.insert_value %4, %c4_i32, ["z", !t1] : (!t1, i32) -> !t1
    fir.has_value %6 : !t1
  }
  fir.global internal @_QQro._QM__fortran_builtinsT__builtin_dim3.2 constant : !t1 {
    %0 = fir.undefined !t1
    %1 = fir.field_index x, !t1
    %c4_i32 = arith.constant 4 : i32
    %2 = fir.insert_value %0, %c4_i32, ["x", !t1] : (!t1, i32) -> !t1
    %3 = fir.field_index y, !t1
    %c3_i32 = arith.constant 3 : i32
    %4 = fir.insert_value %2, %c3_i32, ["y", !t1] : (!t1, i32) -> !t1
    %5 = fir.field_index z, !t1
    %c2_i32 = arith.constant 2 : i32
    %6 = fir.insert_value %4, %c2_i32, ["z", !t1] : (!t1, i32) -> !t1
    fir.has_value %6 : !t1
  }
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28313166362E3029 constant : !fir.char<1,8> {
    %0 = fir.string_lit "(11f6.0)"(8) : !fir.char<1,8>
    fir.has_value %0 : !fir.char<1,8>
  }
  fir.global linkonce @_QQclX2F677269645F33642E63756600 constant : !fir.char<1,13> {
    %0 = fir.string_lit "/grid_3d.cuf\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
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
