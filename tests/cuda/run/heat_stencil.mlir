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
  fir.global @_QMheat_kernelsEchanged_d {data_attr = #cuf.cuda<device>} : !fir.logical<4> {
    %0 = fir.zero_bits !fir.logical<4>
    fir.has_value %0 : !fir.logical<4>
  }
  fir.global @_QMheat_kernelsECn constant : i32 {
    %c16_i32 = arith.constant 16 : i32
    fir.has_value %c16_i32 : i32
  }
  fir.global @_QMheat_kernelsECside constant : i32 {
    %c8_i32 = arith.constant 8 : i32
    fir.has_value %c8_i32 : i32
  }
  func.func @_QMheat_kernelsPrelax(%arg0: !fir.ref<!fir.array<18x18xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "old"}, %arg1: !fir.ref<!fir.array<18x18xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "new"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMheat_kernelsEchanged_d) : !fir.ref<!fir.logical<4>>
    %2:2 = hlfir.declare %1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMheat_kernelsEchanged_d"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %3 = fir.address_of(@_QMheat_kernelsECn) : !fir.ref<i32>
    %4:2 = hlfir.declare %3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMheat_kernelsECn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %5 = fir.address_of(@_QMheat_kernelsECside) : !fir.ref<i32>
    %6:2 = hlfir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMheat_kernelsECside"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t1>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %9 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t1>
    %10:2 = hlfir.declare %9 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %11 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t1>
    %12:2 = hlfir.declare %11 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %13 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMheat_kernelsFrelaxEi"}
    %14:2 = hlfir.declare %13 {data_attr = #cuf.cuda<device>, uniq_name = "_QMheat_kernelsFrelaxEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QMheat_kernelsFrelaxEj"}
    %16:2 = hlfir.declare %15 {data_attr = #cuf.cuda<device>, uniq_name = "_QMheat_kernelsFrelaxEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c0 = arith.constant 0 : index
    %c18 = arith.constant 18 : index
    %c0_0 = arith.constant 0 : index
    %c18_1 = arith.constant 18 : index
    %17 = fir.shape_shift %c0, %c18, %c0_0, %c18_1 : (index, index, index, index) -> !fir.shapeshift<2>
    %18:2 = hlfir.declare %arg1(%17) dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QMheat_kernelsFrelaxEnew"} : (!fir.ref<!fir.array<18x18xi32>>, !fir.shapeshift<2>, !fir.dscope) -> (!fir.box<!fir.array<18x18xi32>>, !fir.ref<!fir.array<18x18xi32>>)
    %c0_2 = arith.constant 0 : index
    %c18_3 = arith.constant 18 : index
    %c0_4 = arith.constant 0 : index
    %c18_5 = arith.constant 18 : index
    %19 = fir.shape_shift %c0_2, %c18_3, %c0_4, %c18_5 : (index, index, index, index) -> !fir.shapeshift<2>
    %20:2 = hlfir.declare %arg0(%19) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMheat_kernelsFrelaxEold"} : (!fir.ref<!fir.array<18x18xi32>>, !fir.shapeshift<2>, !fir.dscope) -> (!fir.box<!fir.array<18x18xi32>>, !fir.ref<!fir.array<18x18xi32>>)
    %c0_6 = arith.constant 0 : index
    %c10 = arith.constant 10 : index
    %c0_7 = arith.constant 0 : index
    %c10_8 = arith.constant 10 : index
    %21 = cuf.shared_memory !fir.array<10x10xi32> {bindc_name = "patch", uniq_name = "_QMheat_kernelsFrelaxEpatch"} -> !fir.ref<!fir.array<10x10xi32>>
    %22 = fir.shape_shift %c0_6, %c10, %c0_7, %c10_8 : (index, index, index, index) -> !fir.shapeshift<2>
    %23:2 = hlfir.declare %21(%22) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMheat_kernelsFrelaxEpatch"} : (!fir.ref<!fir.array<10x10xi32>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<10x10xi32>>, !fir.ref<!fir.array<10x10xi32>>)
    %24 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t1>
    %25:2 = hlfir.declare %24 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %26 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %27:2 = hlfir.declare %26 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %28 = fir.alloca i32 {bindc_name = "x", uniq_name = "_QMheat_kernelsFrelaxEx"}
    %29:2 = hlfir.declare %28 {data_attr = #cuf.cuda<device>, uniq_name = "_QMheat_kernelsFrelaxEx"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %30 = fir.alloca i32 {bindc_name = "y", uniq_name = "_QMheat_kernelsFrelaxEy"}
    %31:2 = hlfir.declare %30 {data_attr = #cuf.cuda<device>, uniq_name = "_QMheat_kernelsFrelaxEy"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %32 = hlfir.designate %25#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %33 = fir.load %32 : !fir.ref<i32>
    hlfir.assign %33 to %29#0 : i32, !fir.ref<i32>
    %34 = hlfir.designate %25#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %35 = fir.load %34 : !fir.ref<i32>
    hlfir.assign %35 to %31#0 : i32, !fir.ref<i32>
    %c8_i32 = arith.constant 8 : i32
    %36 = hlfir.designate %10#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %37 = fir.load %36 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %38 = arith.subi %37, %c1_i32 : i32
    %39 = hlfir.no_reassoc %38 : i32
    %40 = arith.muli %c8_i32, %39 : i32
    %41 = fir.load %29#0 : !fir.ref<i32>
    %42 = arith.addi %40, %41 : i32
    hlfir.assign %42 to %14#0 : i32, !fir.ref<i32>
    %c8_i32_9 = arith.constant 8 : i32
    %43 = hlfir.designate %10#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %44 = fir.load %43 : !fir.ref<i32>
    %c1_i32_10 = arith.constant 1 : i32
    %45 = arith.subi %44, %c1_i32_10 : i32
    %46 = hlfir.no_reassoc %45 : i32
    %47 = arith.muli %c8_i32_9, %46 : i32
    %48 = fir.load %31#0 : !fir.ref<i32>
    %49 = arith.addi %47, %48 : i32
    hlfir.assign %49 to %16#0 : i32, !fir.ref<i32>
    %50 = fir.load %14#0 : !fir.ref<i32>
    %51 = fir.convert %50 : (i32) -> i64
    %52 = fir.load %16#0 : !fir.ref<i32>
    %53 = fir.convert %52 : (i32) -> i64
    %54 = hlfir.designate %20#0 (%51, %53)  : (!fir.box<!fir.array<18x18xi32>>, i64, i64) -> !fir.ref<i32>
    %55 = fir.load %54 : !fir.ref<i32>
    %56 = fir.load %29#0 : !fir.ref<i32>
    %57 = fir.convert %56 : (i32) -> i64
    %58 = fir.load %31#0 : !fir.ref<i32>
    %59 = fir.convert %58 : (i32) -> i64
    %60 = hlfir.designate %23#0 (%57, %59)  : (!fir.box<!fir.array<10x10xi32>>, i64, i64) -> !fir.ref<i32>
    hlfir.assign %55 to %60 : i32, !fir.ref<i32>
    %61 = fir.load %29#0 : !fir.ref<i32>
    %c1_i32_11 = arith.constant 1 : i32
    %62 = arith.cmpi eq, %61, %c1_i32_11 : i32
    fir.if %62 {
      %120 = fir.load %14#0 : !fir.ref<i32>
      %c1_i32_19 = arith.constant 1 : i32
      %121 = arith.subi %120, %c1_i32_19 overflow<nsw> : i32
      %122 = fir.convert %121 : (i32) -> i64
      %123 = fir.load %16#0 : !fir.ref<i32>
      %124 = fir.convert %123 : (i32) -> i64
      %125 = hlfir.designate %20#0 (%122, %124)  : (!fir.box<!fir.array<18x18xi32>>, i64, i64) -> !fir.ref<i32>
      %126 = fir.load %125 : !fir.ref<i32>
      %c0_20 = arith.constant 0 : index
      %127 = fir.load %31#0 : !fir.ref<i32>
      %128 = fir.convert %127 : (i32) -> i64
      %129 = hlfir.designate %23#0 (%c0_20, %128)  : (!fir.box<!fir.array<10x10xi32>>, index, i64) -> !fir.ref<i32>
      hlfir.assign %126 to %129 : i32, !fir.ref<i32>
    }
    %63 = fir.load %29#0 : !fir.ref<i32>
    %c8_i32_12 = arith.constant 8 : i32
    %64 = arith.cmpi eq, %63, %c8_i32_12 : i32
    fir.if %64 {
      %120 = fir.load %14#0 : !fir.ref<i32>
      %c1_i32_19 = arith.constant 1 : i32
      %121 = arith.addi %120, %c1_i32_19 overflow<nsw> : i32
      %122 = fir.convert %121 : (i32) -> i64
      %123 = fir.load %16#0 : !fir.ref<i32>
      %124 = fir.convert %123 : (i32) -> i64
      %125 = hlfir.designate %20#0 (%122, %124)  : (!fir.box<!fir.array<18x18xi32>>, i64, i64) -> !fir.ref<i32>
      %126 = fir.load %125 : !fir.ref<i32>
      %c9 = arith.constant 9 : index
      %127 = fir.load %31#0 : !fir.ref<i32>
      %128 = fir.convert %127 : (i32) -> i64
      %129 = hlfir.designate %23#0 (%c9, %128)  : (!fir.box<!fir.array<10x10xi32>>, index, i64) -> !fir.ref<i32>
      hlfir.assign %126 to %129 : i32, !fir.ref<i32>
    }
    %65 = fir.load %31#0 : !fir.ref<i32>
    %c1_i32_13 = arith.constant 1 : i32
    %66 = arith.cmpi eq, %65, %c1_i32_13 : i32
    fir.if %66 {
      %120 = fir.load %14#0 : !fir.ref<i32>
      %121 = fir.convert %120 : (i32) -> i64
      %122 = fir.load %16#0 : !fir.ref<i32>
      %c1_i32_19 = arith.constant 1 : i32
      %123 = arith.subi %122, %c1_i32_19 overflow<nsw> : i32
      %124 = fir.convert %123 : (i32) -> i64
      %125 = hlfir.designate %20#0 (%121, %124)  : (!fir.box<!fir.array<18x18xi32>>, i64, i64) -> !fir.ref<i32>
      %126 = fir.load %125 : !fir.ref<i32>
      %127 = fir.load %29#0 : !fir.ref<i32>
      %128 = fir.convert %127 : (i32) -> i64
      %c0_20 = arith.constant 0 : index
      %129 = hlfir.designate %23#0 (%128, %c0_20)  : (!fir.box<!fir.array<10x10xi32>>, i64, index) -> !fir.ref<i32>
      hlfir.assign %126 to %129 : i32, !fir.ref<i32>
    }
    %67 = fir.load %31#0 : !fir.ref<i32>
    %c8_i32_14 = arith.constant 8 : i32
    %68 = arith.cmpi eq, %67, %c8_i32_14 : i32
    fir.if %68 {
      %120 = fir.load %14#0 : !fir.ref<i32>
      %121 = fir.convert %120 : (i32) -> i64
      %122 = fir.load %16#0 : !fir.ref<i32>
      %c1_i32_19 = arith.constant 1 : i32
      %123 = arith.addi %122, %c1_i32_19 overflow<nsw> : i32
      %124 = fir.convert %123 : (i32) -> i64
      %125 = hlfir.designate %20#0 (%121, %124)  : (!fir.box<!fir.array<18x18xi32>>, i64, i64) -> !fir.ref<i32>
      %126 = fir.load %125 : !fir.ref<i32>
      %127 = fir.load %29#0 : !fir.ref<i32>
      %128 = fir.convert %127 : (i32) -> i64
      %c9 = arith.constant 9 : index
      %129 = hlfir.designate %23#0 (%128, %c9)  : (!fir.box<!fir.array<10x10xi32>>, i64, index) -> !fir.ref<i32>
      hlfir.assign %126 to %129 : i32, !fir.ref<i32>
    }
    nvvm.barrier0
    %69 = fir.load %29#0 : !fir.ref<i32>
    %c1_i32_15 = arith.constant 1 : i32
    %70 = arith.subi %69, %c1_i32_15 overflow<nsw> : i32
    %71 = fir.convert %70 : (i32) -> i64
    %72 = fir.load %31#0 : !fir.ref<i32>
    %73 = fir.convert %72 : (i32) -> i64
    %74 = hlfir.designate %23#0 (%71, %73)  : (!fir.box<!fir.array<10x10xi32>>, i64, i64) -> !fir.ref<i32>
    %75 = fir.load %74 : !fir.ref<i32>
    %76 = fir.load %29#0 : !fir.ref<i32>
    %c1_i32_16 = arith.constant 1 : i32
    %77 = arith.addi %76, %c1_i32_16 overflow<nsw> : i32
    %78 = fir.convert %77 : (i32) -> i64
    %79 = fir.load %31#0 : !fir.ref<i32>
    %80 = fir.convert %79 : (i32) -> i64
    %81 = hlfir.designate %23#0 (%78, %80)  : (!fir.box<!fir.array<10x10xi32>>, i64, i64) -> !fir.ref<i32>
    %82 = fir.load %81 : !fir.ref<i32>
    %83 = arith.addi %75, %82 : i32
    %84 = fir.load %29#0 : !fir.ref<i32>
    %85 = fir.convert %84 : (i32) -> i64
    %86 = fir.load %31#0 : !fir.ref<i32>
    %c1_i32_17 = arith.constant 1 : i32
    %87 = arith.subi %86, %c1_i32_17 overflow<nsw> : i32
    %88 = fir.convert %87 : (i32) -> i64
    %89 = hlfir.designate %23#0 (%85, %88)  : (!fir.box<!fir.array<10x10xi32>>, i64, i64) -> !fir.ref<i32>
    %90 = fir.load %89 : !fir.ref<i32>
    %91 = arith.addi %83, %90 : i32
    %92 = fir.load %29#0 : !fir.ref<i32>
    %93 = fir.convert %92 : (i32) -> i64
    %94 = fir.load %31#0 : !fir.ref<i32>
    %c1_i32_18 = arith.constant 1 : i32
    %95 = arith.addi %94, %c1_i32_18 overflow<nsw> : i32
    %96 = fir.convert %95 : (i32) -> i64
    %97 = hlfir.designate %23#0 (%93, %96)  : (!fir.box<!fir.array<10x10xi32>>, i64, i64) -> !fir.ref<i32>
    %98 = fir.load %97 : !fir.ref<i32>
    %99 = arith.addi %91, %98 : i32
    %100 = hlfir.no_reassoc %99 : i32
    %c4_i32 = arith.constant 4 : i32
    %101 = arith.divsi %100, %c4_i32 : i32
    %102 = fir.load %14#0 : !fir.ref<i32>
    %103 = fir.convert %102 : (i32) -> i64
    %104 = fir.load %16#0 : !fir.ref<i32>
    %105 = fir.convert %104 : (i32) -> i64
    %106 = hlfir.designate %18#0 (%103, %105)  : (!fir.box<!fir.array<18x18xi32>>, i64, i64) -> !fir.ref<i32>
    hlfir.assign %101 to %106 : i32, !fir.ref<i32>
    %107 = fir.load %14#0 : !fir.ref<i32>
    %108 = fir.convert %107 : (i32) -> i64
    %109 = fir.load %16#0 : !fir.ref<i32>
    %110 = fir.convert %109 : (i32) -> i64
    %111 = hlfir.designate %18#0 (%108, %110)  : (!fir.box<!fir.array<18x18xi32>>, i64, i64) -> !fir.ref<i32>
    %112 = fir.load %111 : !fir.ref<i32>
    %113 = fir.load %29#0 : !fir.ref<i32>
    %114 = fir.convert %113 : (i32) -> i64
    %115 = fir.load %31#0 : !fir.ref<i32>
    %116 = fir.convert %115 : (i32) -> i64
    %117 = hlfir.designate %23#0 (%114, %116)  : (!fir.box<!fir.array<10x10xi32>>, i64, i64) -> !fir.ref<i32>
    %118 = fir.load %117 : !fir.ref<i32>
    %119 = arith.cmpi ne, %112, %118 : i32
    fir.if %119 {
      %true = arith.constant true
      %120 = fir.convert %true : (i1) -> !fir.logical<4>
      hlfir.assign %120 to %2#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
    }
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "HEAT_STENCIL"} {
    %0 = fir.alloca !fir.box<!fir.heap<!fir.array<?x?xi32>>>
    %1 = fir.alloca !fir.box<!fir.heap<!fir.array<?x?xi32>>>
    %2 = fir.alloca i32
    %3 = fir.dummy_scope : !fir.dscope
    %c0 = arith.constant 0 : index
    %c18 = arith.constant 18 : index
    %c0_0 = arith.constant 0 : index
    %c18_1 = arith.constant 18 : index
    %4 = cuf.alloc !fir.array<18x18xi32> {bindc_name = "a_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEa_d"} -> !fir.ref<!fir.array<18x18xi32>>
    %5 = fir.shape_shift %c0, %c18, %c0_0, %c18_1 : (index, index, index, index) -> !fir.shapeshift<2>
    %6:2 = hlfir.declare %4(%5) {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEa_d"} : (!fir.ref<!fir.array<18x18xi32>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<18x18xi32>>, !fir.ref<!fir.array<18x18xi32>>)
    %c0_2 = arith.constant 0 : index
    %c18_3 = arith.constant 18 : index
    %c0_4 = arith.constant 0 : index
    %c18_5 = arith.constant 18 : index
    %7 = cuf.alloc !fir.array<18x18xi32> {bindc_name = "b_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEb_d"} -> !fir.ref<!fir.array<18x18xi32>>
    %8 = fir.shape_shift %c0_2, %c18_3, %c0_4, %c18_5 : (index, index, index, index) -> !fir.shapeshift<2>
    %9:2 = hlfir.declare %7(%8) {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEb_d"} : (!fir.ref<!fir.array<18x18xi32>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<18x18xi32>>, !fir.ref<!fir.array<18x18xi32>>)
    %10 = fir.alloca !fir.logical<4> {bindc_name = "changed", uniq_name = "_QFEchanged"}
    %11:2 = hlfir.declare %10 {uniq_name = "_QFEchanged"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %12 = fir.address_of(@_QMheat_kernelsEchanged_d) : !fir.ref<!fir.logical<4>>
    %13:2 = hlfir.declare %12 {data_attr = #cuf.cuda<device>, uniq_name = "_QMheat_kernelsEchanged_d"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %14 = fir.address_of(@_QMheat_kernelsECn) : !fir.ref<i32>
    %15:2 = hlfir.declare %14 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMheat_kernelsECn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %16 = cuf.alloc !fir.box<!fir.ptr<!fir.array<?x?xi32>>> {bindc_name = "new", data_attr = #cuf.cuda<device>, uniq_name = "_QFEnew"} -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %17 = fir.zero_bits !fir.ptr<!fir.array<?x?xi32>>
    %c0_6 = arith.constant 0 : index
    %18 = fir.shape %c0_6, %c0_6 : (index, index) -> !fir.shape<2>
    %19 = fir.embox %17(%18) {allocator_idx = 2 : i32} : (!fir.ptr<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xi32>>>
    fir.store %19 to %16 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %20:2 = hlfir.declare %16 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEnew"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>)
    %21 = cuf.alloc !fir.box<!fir.ptr<!fir.array<?x?xi32>>> {bindc_name = "old", data_attr = #cuf.cuda<device>, uniq_name = "_QFEold"} -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %22 = fir.zero_bits !fir.ptr<!fir.array<?x?xi32>>
    %c0_7 = arith.constant 0 : index
    %23 = fir.shape %c0_7, %c0_7 : (index, index) -> !fir.shape<2>
    %24 = fir.embox %22(%23) {allocator_idx = 2 : i32} : (!fir.ptr<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xi32>>>
    fir.store %24 to %21 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %25:2 = hlfir.declare %21 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEold"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>)
    %26 = cuf.alloc !fir.box<!fir.ptr<!fir.array<?x?xi32>>> {bindc_name = "other", data_attr = #cuf.cuda<device>, uniq_name = "_QFEother"} -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %27 = fir.zero_bits !fir.ptr<!fir.array<?x?xi32>>
    %c0_8 = arith.constant 0 : index
    %28 = fir.shape %c0_8, %c0_8 : (index, index) -> !fir.shape<2>
    %29 = fir.embox %27(%28) {allocator_idx = 2 : i32} : (!fir.ptr<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xi32>>>
    fir.store %29 to %26 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %30:2 = hlfir.declare %26 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEother"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>)
    %31 = fir.address_of(@_QFEplate) : !fir.ref<!fir.array<18x18xi32>>
    %c0_9 = arith.constant 0 : index
    %c18_10 = arith.constant 18 : index
    %c0_11 = arith.constant 0 : index
    %c18_12 = arith.constant 18 : index
    %32 = fir.shape_shift %c0_9, %c18_10, %c0_11, %c18_12 : (index, index, index, index) -> !fir.shapeshift<2>
    %33:2 = hlfir.declare %31(%32) {uniq_name = "_QFEplate"} : (!fir.ref<!fir.array<18x18xi32>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<18x18xi32>>, !fir.ref<!fir.array<18x18xi32>>)
    %34 = fir.address_of(@_QMheat_kernelsECside) : !fir.ref<i32>
    %35:2 = hlfir.declare %34 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMheat_kernelsECside"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %36 = fir.alloca i32 {bindc_name = "steps", uniq_name = "_QFEsteps"}
    %37:2 = hlfir.declare %36 {uniq_name = "_QFEsteps"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c0_i32 = arith.constant 0 : i32
    hlfir.assign %c0_i32 to %33#0 : i32, !fir.box<!fir.array<18x18xi32>>
    %c200_i32 = arith.constant 200 : i32
    %c0_13 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %38 = arith.addi %c0_11, %c18_12 : index
    %39 = arith.subi %38, %c1 : index
    %c1_14 = arith.constant 1 : index
    %c18_15 = arith.constant 18 : index
    %40 = fir.shape %c18_15 : (index) -> !fir.shape<1>
    %41 = hlfir.designate %33#0 (%c0_13, %c0_11:%39:%c1_14)  shape %40 : (!fir.box<!fir.array<18x18xi32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<18xi32>>
    hlfir.assign %c200_i32 to %41 : i32, !fir.box<!fir.array<18xi32>>
    cuf.data_transfer %33#1 to %6#1, %32 : !fir.shapeshift<2> {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<18x18xi32>>, !fir.ref<!fir.array<18x18xi32>>
    cuf.data_transfer %6#1 to %9#1, %5 : !fir.shapeshift<2> {transfer_kind = #cuf.cuda_transfer<device_device>} : !fir.ref<!fir.array<18x18xi32>>, !fir.ref<!fir.array<18x18xi32>>
    %42 = fir.shift %c0, %c0_0 : (index, index) -> !fir.shift<2>
    %43 = fir.rebox %6#0(%42) : (!fir.box<!fir.array<18x18xi32>>, !fir.shift<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xi32>>>
    fir.store %43 to %25#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %44 = fir.shift %c0_2, %c0_4 : (index, index) -> !fir.shift<2>
    %45 = fir.rebox %9#0(%44) : (!fir.box<!fir.array<18x18xi32>>, !fir.shift<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xi32>>>
    fir.store %45 to %20#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %c1_i32 = arith.constant 1 : i32
    %c500_i32 = arith.constant 500 : i32
    %c1_i32_16 = arith.constant 1 : i32
    %46 = arith.subi %c500_i32, %c1_i32 : i32
    %47 = arith.addi %46, %c1_i32_16 : i32
    %48 = arith.divsi %47, %c1_i32_16 : i32
    fir.store %48 to %2 : !fir.ref<i32>
    fir.store %c1_i32 to %37#0 : !fir.ref<i32>
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb4
    %49 = fir.load %2 : !fir.ref<i32>
    %c0_i32_17 = arith.constant 0 : i32
    %50 = arith.cmpi sgt, %49, %c0_i32_17 : i32
    cf.cond_br %50, ^bb2, ^bb5
  ^bb2:  // pred: ^bb1
    %false = arith.constant false
    cuf.data_transfer %false to %13#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : i1, !fir.ref<!fir.logical<4>>
    %51 = fir.load %25#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %52:2 = hlfir.copy_in %51 to %1 : (!fir.box<!fir.ptr<!fir.array<?x?xi32>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>) -> (!fir.box<!fir.ptr<!fir.array<?x?xi32>>>, i1)
    %53 = fir.box_addr %52#0 : (!fir.box<!fir.ptr<!fir.array<?x?xi32>>>) -> !fir.ptr<!fir.array<?x?xi32>>
    %54 = fir.convert %53 : (!fir.ptr<!fir.array<?x?xi32>>) -> !fir.ref<!fir.array<18x18xi32>>
    %55 = fir.load %20#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %56:2 = hlfir.copy_in %55 to %0 : (!fir.box<!fir.ptr<!fir.array<?x?xi32>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>) -> (!fir.box<!fir.ptr<!fir.array<?x?xi32>>>, i1)
    %57 = fir.box_addr %56#0 : (!fir.box<!fir.ptr<!fir.array<?x?xi32>>>) -> !fir.ptr<!fir.array<?x?xi32>>
    %58 = fir.convert %57 : (!fir.ptr<!fir.array<?x?xi32>>) -> !fir.ref<!fir.array<18x18xi32>>
    %59 = fir.address_of(@_QQro._QM__fortran_builtinsT__builtin_dim3.0) : !fir.ref<!t1>
    %60:2 = hlfir.declare %59 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QM__fortran_builtinsT__builtin_dim3.0"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %61 = hlfir.designate %60#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %62 = fir.load %61 : !fir.ref<i32>
    %63 = hlfir.designate %60#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %64 = fir.load %63 : !fir.ref<i32>
    %65 = hlfir.designate %60#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %66 = fir.load %65 : !fir.ref<i32>
    %67 = fir.address_of(@_QQro._QM__fortran_builtinsT__builtin_dim3.1) : !fir.ref<!t1>
    %68:2 = hlfir.declare %67 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QM__fortran_builtinsT__builtin_dim3.1"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %69 = hlfir.designate %68#0{"x"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %70 = fir.load %69 : !fir.ref<i32>
    %71 = hlfir.designate %68#0{"y"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %72 = fir.load %71 : !fir.ref<i32>
    %73 = hlfir.designate %68#0{"z"}   : (!fir.ref<!t1>) -> !fir.ref<i32>
    %74 = fir.load %73 : !fir.ref<i32>
    cuf.kernel_launch @_QMheat_kernelsPrelax<<<%62, %64, %66, %70, %72, %74>>>(%54, %58) : (!fir.ref<!fir.array<18x18xi32>>, !fir.ref<!fir.array<18x18xi32>>)
    hlfir.copy_out %1, %52#1 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>, i1) -> ()
    hlfir.copy_out %0, %56#1 to %55 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xi32>>>>, i1, !fir.box<!fir.ptr<!fir.array<?x?xi32>>>) -> ()
    %75 = fir.load %25#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    fir.store %75 to %30#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %76 = fir.load %20#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    fir.store %76 to %25#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %77 = fir.load %30#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    fir.store %77 to %20#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    cuf.data_transfer %13#0 to %11#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>
    %78 = fir.load %11#0 : !fir.ref<!fir.logical<4>>
    %true = arith.constant true
    %79 = fir.convert %78 : (!fir.logical<4>) -> i1
    %80 = arith.xori %79, %true : i1
    cf.cond_br %80, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    cf.br ^bb5
  ^bb4:  // pred: ^bb2
    %81 = fir.load %2 : !fir.ref<i32>
    %c1_i32_18 = arith.constant 1 : i32
    %82 = arith.subi %81, %c1_i32_18 : i32
    fir.store %82 to %2 : !fir.ref<i32>
    %83 = fir.load %37#0 : !fir.ref<i32>
    %c1_i32_19 = arith.constant 1 : i32
    %84 = arith.addi %83, %c1_i32_19 overflow<nsw> : i32
    fir.store %84 to %37#0 : !fir.ref<i32>
    cf.br ^bb1
  ^bb5:  // 2 preds: ^bb1, ^bb3
    cuf.data_transfer %25#0 to %33#1, %32 : !fir.shapeshift<2> {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>, !fir.ref<!fir.array<18x18xi32>>
    %85 = fir.address_of(@_QQclX283138693429) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %86:2 = hlfir.declare %85 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283138693429"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %87 = fir.convert %86#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %88 = fir.convert %c6 : (index) -> i64
    %89 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %90 = fir.address_of(@_QQclX2F686561745F7374656E63696C2E63756600) : !fir.ref<!fir.char<1,18>>
    %91 = fir.convert %90 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c51_i32 = arith.constant 51 : i32
    %92 = fir.call @_FortranAioBeginExternalFormattedOutput(%87, %88, %89, %c6_i32, %91, %c51_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_20 = arith.constant 1 : index
    %93 = arith.addi %c0_9, %c18_10 : index
    %94 = arith.subi %93, %c1_20 : index
    %c1_21 = arith.constant 1 : index
    %c18_22 = arith.constant 18 : index
    %c8 = arith.constant 8 : index
    %95 = fir.shape %c18_22 : (index) -> !fir.shape<1>
    %96 = hlfir.designate %33#0 (%c0_9:%94:%c1_21, %c8)  shape %95 : (!fir.box<!fir.array<18x18xi32>>, index, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<18xi32>>
    %97 = fir.shape %c18_22 : (index) -> !fir.shape<1>
    %98 = fir.embox %96(%97) : (!fir.ref<!fir.array<18xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<18xi32>>
    %99 = fir.convert %98 : (!fir.box<!fir.array<18xi32>>) -> !fir.box<none>
    %100 = fir.call @_FortranAioOutputDescriptor(%92, %99) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %101 = fir.call @_FortranAioEndIoStatement(%92) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_23 = arith.constant 6 : i32
    %102 = fir.address_of(@_QQclX2F686561745F7374656E63696C2E63756600) : !fir.ref<!fir.char<1,18>>
    %103 = fir.convert %102 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c52_i32 = arith.constant 52 : i32
    %104 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_23, %103, %c52_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %105 = fir.load %37#0 : !fir.ref<i32>
    %106 = fir.call @_FortranAioOutputInteger32(%104, %105) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %107 = hlfir.sum %33#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<18x18xi32>>) -> i32
    %108 = fir.call @_FortranAioOutputInteger32(%104, %107) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %109 = fir.call @_FortranAioEndIoStatement(%104) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t1
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t1
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t1
  fir.global internal @_QFEplate : !fir.array<18x18xi32> {
    %0 = fir.zero_bits !fir.array<18x18xi32>
    fir.has_value %0 : !fir.array<18x18xi32>
  }
  fir.global internal @_QQro._QM__fortran_builtinsT__builtin_dim3.0 constant : !t1 {
    %0 = fir.undefined !t1
    %1 = fir.field_index x, !t1
    %c2_i32 = arith.constant 2 : i32
    %2 = fir.insert_value %0, %c2_i32, ["x", !t1] : (!t1, i32) -> !t1
    %3 = fir.field_index y, !t1
    %c2_i32_0 = arith.constant 2 : i32
    %4 = fir.insert_value %2, %c2_i32_0, ["y", !t1] : (!t1, i32) -> !t1
    %5 = fir.field_index z, !t1
    %c1_i32 = arith.constant 1 : i32
    %6 = fir.insert_value %4, %c1_i32, ["z", !t1] : (!t1, i32) -> !t1
    fir.has_value %6 : !t1
  }
  fir.global internal @_QQro._QM__fortran_builtinsT__builtin_dim3.1 constant : !t1 {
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
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283138693429 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(18i4)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce @_QQclX2F686561745F7374656E63696C2E63756600 constant : !fir.char<1,18> {
    %0 = fir.string_lit "/heat_stencil.cuf\00"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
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
