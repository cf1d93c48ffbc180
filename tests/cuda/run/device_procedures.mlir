!t1 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t2 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t3 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t4 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t5 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t6 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t7 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t9 = !fir.type<_QMdevice_proceduresTbody{at:!fir.array<3xf32>,tag:i32}>
!t10 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMdevice_proceduresE.b.body.at constant target : !fir.array<2x1x!t1> {
    %0 = fir.undefined !fir.array<2x1x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index genre, !t1
    %c2_i8 = arith.constant 2 : i8
    %3 = fir.insert_value %1, %c2_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %4 = fir.field_index value, !t1
    %c1_i64 = arith.constant 1 : i64
    %5 = fir.insert_value %3, %c1_i64, ["value", !t1] : (!t1, i64) -> !t1
    %6 = fir.insert_value %0, %5, [0 : index, 0 : index] : (!fir.array<2x1x!t1>, !t1) -> !fir.array<2x1x!t1>
    %7 = fir.undefined !t1
    %8 = fir.field_index genre, !t1
    %c2_i8_0 = arith.constant 2 : i8
    %9 = fir.insert_value %7, %c2_i8_0, ["genre", !t1] : (!t1, i8) -> !t1
    %10 = fir.field_index value, !t1
    %c3_i64 = arith.constant 3 : i64
    %11 = fir.insert_value %9, %c3_i64, ["value", !t1] : (!t1, i64) -> !t1
    %12 = fir.insert_value %6, %11, [1 : index, 0 : index] : (!fir.array<2x1x!t1>, !t1) -> !fir.array<2x1x!t1>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    fir.has_value %12 : !fir.array<2x1x!t1>
  }
  fir.global linkonce_odr @_QMdevice_proceduresE.n.at constant target : !fir.char<1,2> {
    %0 = fir.string_lit "at"(2) : !fir.char<1,2>
    %c2 = arith.constant 2 : index
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce_odr @_QMdevice_proceduresE.n.tag constant target : !fir.char<1,3> {
    %0 = fir.string_lit "tag"(3) : !fir.char<1,3>
    %c3 = arith.constant 3 : index
    fir.has_value %0 : !fir.char<1,3>
  }
  fir.global linkonce_odr @_QMdevice_proceduresE.di.body.tag constant target : i32 {
    %c7_i32 = arith.constant 7 : i32
    fir.has_value %c7_i32 : i32
  }
  fir.global linkonce_odr @_QMdevice_proceduresE.n.body constant target : !fir.char<1,4> {
    %0 = fir.string_lit "body"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMdevice_proceduresE.c.body constant target : !fir.array<2x!t2> {
    %0 = fir.undefined !fir.array<2x!t2>
    %1 = fir.undefined !t2
    %2 = fir.field_index name, !t2
    %3 = fir.address_of(@_QMdevice_proceduresE.n.at) : !fir.ref<!fir.char<1,2>>
    %c2 = arith.constant 2 : index
    %4:2 = hlfir.declare %3 typeparams %c2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_proceduresE.n.at"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.box<!fir.char<1,2>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,2>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %8 = fir.field_index genre, !t2
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t2] : (!t2, i8) -> !t2
    %10 = fir.field_index category, !t2
    %c2_i8 = arith.constant 2 : i8
    %11 = fir.insert_value %9, %c2_i8, ["category", !t2] : (!t2, i8) -> !t2
    %12 = fir.field_index kind, !t2
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t2] : (!t2, i8) -> !t2
    %14 = fir.field_index rank, !t2
    %c1_i8_0 = arith.constant 1 : i8
    %15 = fir.insert_value %13, %c1_i8_0, ["rank", !t2] : (!t2, i8) -> !t2
    %16 = fir.field_index offset, !t2
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %18 = fir.field_index characterlen, !t2
    %19 = fir.undefined !t1
    %20 = fir.field_index genre, !t1
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t1] : (!t1, i8) -> !t1
    %22 = fir.field_index value, !t1
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t1] : (!t1, i64) -> !t1
    %24 = fir.insert_value %17, %23, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %25 = fir.field_index derived, !t2
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %29 = fir.field_index lenvalue, !t2
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %34 = fir.field_index bounds, !t2
    %35 = fir.address_of(@_QMdevice_proceduresE.b.body.at) : !fir.ref<!fir.array<2x1x!t1>>
    %c0_3 = arith.constant 0 : index
    %c2_4 = arith.constant 2 : index
    %c0_5 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %36 = fir.shape_shift %c0_3, %c2_4, %c0_5, %c1 : (index, index, index, index) -> !fir.shapeshift<2>
    %37:2 = hlfir.declare %35(%36) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_proceduresE.b.body.at"} : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<2x1x!t1>>, !fir.ref<!fir.array<2x1x!t1>>)
    %38 = fir.shape_shift %c0_3, %c2_4, %c0_5, %c1 : (index, index, index, index) -> !fir.shapeshift<2>
    %39 = fir.embox %37#1(%38) : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<2x1x!t1>>
    %40 = fir.shift %c0_3, %c0_5 : (index, index) -> !fir.shift<2>
    %41 = fir.rebox %39(%40) : (!fir.box<!fir.array<2x1x!t1>>, !fir.shift<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %42 = fir.insert_value %33, %41, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %43 = fir.field_index initialization, !t2
    %44 = hlfir.null !fir.ref<none>
    %45 = fir.field_index __address, !t4
    %46 = fir.convert %44 : (!fir.ref<none>) -> i64
    %47 = fir.undefined !t4
    %48 = fir.insert_value %47, %46, ["__address", !t4] : (!t4, i64) -> !t4
    %49 = fir.insert_value %42, %48, ["initialization", !t2] : (!t2, !t4) -> !t2
    %50 = fir.insert_value %0, %49, [0 : index] : (!fir.array<2x!t2>, !t2) -> !fir.array<2x!t2>
    %51 = fir.undefined !t2
    %52 = fir.field_index name, !t2
    %53 = fir.address_of(@_QMdevice_proceduresE.n.tag) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %54:2 = hlfir.declare %53 typeparams %c3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_proceduresE.n.tag"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %55 = fir.embox %54#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.box<!fir.char<1,3>>
    %56 = fir.rebox %55 : (!fir.box<!fir.char<1,3>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %57 = fir.insert_value %51, %56, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %58 = fir.field_index genre, !t2
    %c1_i8_6 = arith.constant 1 : i8
    %59 = fir.insert_value %57, %c1_i8_6, ["genre", !t2] : (!t2, i8) -> !t2
    %60 = fir.field_index category, !t2
    %c0_i8 = arith.constant 0 : i8
    %61 = fir.insert_value %59, %c0_i8, ["category", !t2] : (!t2, i8) -> !t2
    %62 = fir.field_index kind, !t2
    %c4_i8_7 = arith.constant 4 : i8
    %63 = fir.insert_value %61, %c4_i8_7, ["kind", !t2] : (!t2, i8) -> !t2
    %64 = fir.field_index rank, !t2
    %c0_i8_8 = arith.constant 0 : i8
    %65 = fir.insert_value %63, %c0_i8_8, ["rank", !t2] : (!t2, i8) -> !t2
    %66 = fir.field_index offset, !t2
    %c12_i64 = arith.constant 12 : i64
    %67 = fir.insert_value %65, %c12_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %68 = fir.field_index characterlen, !t2
    %69 = fir.undefined !t1
    %70 = fir.field_index genre, !t1
    %c1_i8_9 = arith.constant 1 : i8
    %71 = fir.insert_value %69, %c1_i8_9, ["genre", !t1] : (!t1, i8) -> !t1
    %72 = fir.field_index value, !t1
    %c0_i64_10 = arith.constant 0 : i64
    %73 = fir.insert_value %71, %c0_i64_10, ["value", !t1] : (!t1, i64) -> !t1
    %74 = fir.insert_value %67, %73, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %75 = fir.field_index derived, !t2
    %76 = fir.zero_bits !fir.ptr<!t3>
    %77 = fir.embox %76 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %78 = fir.insert_value %74, %77, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %79 = fir.field_index lenvalue, !t2
    %80 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_11 = arith.constant 0 : index
    %81 = fir.shape %c0_11 : (index) -> !fir.shape<1>
    %82 = fir.embox %80(%81) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %83 = fir.insert_value %78, %82, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %84 = fir.field_index bounds, !t2
    %85 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_12 = arith.constant 0 : index
    %86 = fir.shape %c0_12, %c0_12 : (index, index) -> !fir.shape<2>
    %87 = fir.embox %85(%86) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %88 = fir.insert_value %83, %87, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %89 = fir.field_index initialization, !t2
    %90 = fir.address_of(@_QMdevice_proceduresE.di.body.tag) : !fir.ref<i32>
    %91:2 = hlfir.declare %90 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_proceduresE.di.body.tag"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %92 = fir.field_index __address, !t4
    %93 = fir.convert %91#0 : (!fir.ref<i32>) -> i64
    %94 = fir.undefined !t4
    %95 = fir.insert_value %94, %93, ["__address", !t4] : (!t4, i64) -> !t4
    %96 = fir.insert_value %88, %95, ["initialization", !t2] : (!t2, !t4) -> !t2
    %97 = fir.insert_value %50, %96, [1 : index] : (!fir.array<2x!t2>, !t2) -> !fir.array<2x!t2>
    %c2_13 = arith.constant 2 : index
    fir.has_value %97 : !fir.array<2x!t2>
  }
  fir.global linkonce_odr @_QMdevice_proceduresE.dt.body constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMdevice_proceduresE.n.body) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %8:2 = hlfir.declare %7 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_proceduresE.n.body"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %12 = fir.field_index sizeinbytes, !t3
    %c16_i64 = arith.constant 16 : i64
    %13 = fir.insert_value %11, %c16_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
    %14 = fir.field_index uninstantiated, !t3
    %15 = fir.zero_bits !fir.ptr<!t3>
    %16 = fir.embox %15 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t3] : (!t3, !fir.box<!fir.ptr<!t3>>) -> !t3
    %18 = fir.field_index kindparameter, !t3
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t3
    %23 = fir.field_index lenparameterkind, !t3
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t3
    %28 = fir.field_index component, !t3
    %29 = fir.address_of(@_QMdevice_proceduresE.c.body) : !fir.ref<!fir.array<2x!t2>>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %30 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_proceduresE.c.body"} : (!fir.ref<!fir.array<2x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t2>>, !fir.ref<!fir.array<2x!t2>>)
    %32 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<2x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t2>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<2x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t3
    %37 = fir.field_index procptr, !t3
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t3
    %42 = fir.field_index special, !t3
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %46 = fir.insert_value %41, %45, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t3
    %47 = fir.field_index specialbitset, !t3
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t3] : (!t3, i32) -> !t3
    %49 = fir.field_index hasparent, !t3
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t3] : (!t3, i8) -> !t3
    %51 = fir.field_index noinitializationneeded, !t3
    %c0_i8_5 = arith.constant 0 : i8
    %52 = fir.insert_value %50, %c0_i8_5, ["noinitializationneeded", !t3] : (!t3, i8) -> !t3
    %53 = fir.field_index nodestructionneeded, !t3
    %c1_i8 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %55 = fir.field_index nofinalizationneeded, !t3
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %57 = fir.field_index nodefinedassignment, !t3
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %58 : !t3
  }
  func.func @_QMdevice_proceduresPis_there() -> !fir.logical<4> attributes {cuf.proc_attr = #cuf.cuda_proc<host_device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %7 = fir.alloca !fir.logical<4> {bindc_name = "is_there", uniq_name = "_QMdevice_proceduresFis_thereEis_there"}
    %8:2 = hlfir.declare %7 {uniq_name = "_QMdevice_proceduresFis_thereEis_there"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %9 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %10:2 = hlfir.declare %9 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %11 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %12:2 = hlfir.declare %11 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.call @on_device() proc_attrs<bind_c> fastmath<contract> : () -> !fir.logical<4>
    hlfir.assign %13 to %8#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
    %14 = fir.load %8#0 : !fir.ref<!fir.logical<4>>
    return %14 : !fir.logical<4>
  }
  func.func @_QMdevice_proceduresPvolume(%arg0: !fir.ref<!t8> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "d"}) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %5:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFvolumeEd"} : (!fir.ref<!t8>, !fir.dscope) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %9:2 = hlfir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %10 = fir.alloca i32 {bindc_name = "volume", uniq_name = "_QMdevice_proceduresFvolumeEvolume"}
    %11:2 = hlfir.declare %10 {uniq_name = "_QMdevice_proceduresFvolumeEvolume"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %12 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = hlfir.designate %5#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %15 = fir.load %14 : !fir.ref<i32>
    %16 = hlfir.designate %5#0{"y"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %17 = fir.load %16 : !fir.ref<i32>
    %18 = arith.muli %15, %17 : i32
    %19 = hlfir.designate %5#0{"z"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %20 = fir.load %19 : !fir.ref<i32>
    %21 = arith.muli %18, %20 : i32
    hlfir.assign %21 to %11#0 : i32, !fir.ref<i32>
    %22 = fir.load %11#0 : !fir.ref<i32>
    return %22 : i32
  }
  func.func @_QMdevice_proceduresPfibonacci(%arg0: i32 {fir.bindc_name = "n"}) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %5 = fir.alloca i32 {bindc_name = "f", uniq_name = "_QMdevice_proceduresFfibonacciEf"}
    %6:2 = hlfir.declare %5 {uniq_name = "_QMdevice_proceduresFfibonacciEf"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %9 = fir.alloca i32
    fir.store %arg0 to %9 : !fir.ref<i32>
    %10:2 = hlfir.declare %9 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_proceduresFfibonacciEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %12:2 = hlfir.declare %11 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %13 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %14:2 = hlfir.declare %13 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.load %10#0 : !fir.ref<i32>
    hlfir.assign %15 to %6#0 : i32, !fir.ref<i32>
    %16 = fir.load %10#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %17 = arith.cmpi sgt, %16, %c1_i32 : i32
    fir.if %17 {
      %cst = arith.constant 1.61803401 : f32
      %19 = fir.load %10#0 : !fir.ref<i32>
      %20 = math.fpowi %cst, %19 fastmath<contract> : f32, i32
      %cst_0 = arith.constant 2.23606801 : f32
      %21 = arith.divf %20, %cst_0 fastmath<contract> : f32
      %22 = fir.call @llvm.lround.i32.f32(%21) fastmath<contract> : (f32) -> i32
      hlfir.assign %22 to %6#0 : i32, !fir.ref<i32>
    }
    %18 = fir.load %6#0 : !fir.ref<i32>
    return %18 : i32
  }
  func.func @_QMdevice_proceduresProtate(%arg0: complex<f64> {fir.bindc_name = "z"}, %arg1: complex<f32> {fir.bindc_name = "w"}) -> complex<f64> attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %7 = fir.alloca complex<f64> {bindc_name = "rotate", uniq_name = "_QMdevice_proceduresFrotateErotate"}
    %8:2 = hlfir.declare %7 {uniq_name = "_QMdevice_proceduresFrotateErotate"} : (!fir.ref<complex<f64>>) -> (!fir.ref<complex<f64>>, !fir.ref<complex<f64>>)
    %9 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %10:2 = hlfir.declare %9 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %11 = fir.alloca complex<f32>
    fir.store %arg1 to %11 : !fir.ref<complex<f32>>
    %12:2 = hlfir.declare %11 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_proceduresFrotateEw"} : (!fir.ref<complex<f32>>, !fir.dscope) -> (!fir.ref<complex<f32>>, !fir.ref<complex<f32>>)
    %13 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %14:2 = hlfir.declare %13 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.alloca complex<f64>
    fir.store %arg0 to %15 : !fir.ref<complex<f64>>
    %16:2 = hlfir.declare %15 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_proceduresFrotateEz"} : (!fir.ref<complex<f64>>, !fir.dscope) -> (!fir.ref<complex<f64>>, !fir.ref<complex<f64>>)
    %17 = fir.load %16#0 : !fir.ref<complex<f64>>
    %18 = fir.load %12#0 : !fir.ref<complex<f32>>
    %19 = fir.convert %18 : (complex<f32>) -> complex<f64>
    %20 = fir.mulc %17, %19 {fastmath = #arith.fastmath<contract>} : complex<f64>
    %cst = arith.constant 1.000000e+00 : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %21 = fir.undefined complex<f64>
    %22 = fir.insert_value %21, %cst, [0 : index] : (complex<f64>, f64) -> complex<f64>
    %23 = fir.insert_value %22, %cst_0, [1 : index] : (complex<f64>, f64) -> complex<f64>
    %24 = fir.extract_value %20, [0 : index] : (complex<f64>) -> f64
    %25 = fir.extract_value %20, [1 : index] : (complex<f64>) -> f64
    %26 = fir.extract_value %23, [0 : index] : (complex<f64>) -> f64
    %27 = fir.extract_value %23, [1 : index] : (complex<f64>) -> f64
    %28 = fir.call @__divdc3(%24, %25, %26, %27) fastmath<contract> : (f64, f64, f64, f64) -> complex<f64>
    hlfir.assign %28 to %8#0 : complex<f64>, !fir.ref<complex<f64>>
    %29 = fir.load %8#0 : !fir.ref<complex<f64>>
    return %29 : complex<f64>
  }
  func.func @_QMdevice_proceduresPcross(%arg0: !fir.ref<!fir.array<3xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "a"}, %arg1: !fir.ref<!fir.array<3xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "b"}) -> !fir.array<3xf32> attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %c3 = arith.constant 3 : index
    %1 = fir.shape %c3 : (index) -> !fir.shape<1>
    %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcrossEa"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %c3_0 = arith.constant 3 : index
    %3 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %4:2 = hlfir.declare %arg1(%3) dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcrossEb"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %c3_1 = arith.constant 3 : index
    %9 = fir.alloca !fir.array<3xf32> {bindc_name = "cross", uniq_name = "_QMdevice_proceduresFcrossEcross"}
    %10 = fir.shape %c3_1 : (index) -> !fir.shape<1>
    %11:2 = hlfir.declare %9(%10) {uniq_name = "_QMdevice_proceduresFcrossEcross"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %14 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %15:2 = hlfir.declare %14 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %16 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %17:2 = hlfir.declare %16 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %18 = fir.address_of(@_QQro.3xi8.0) : !fir.ref<!fir.array<3xi64>>
    %c3_2 = arith.constant 3 : index
    %19 = fir.shape %c3_2 : (index) -> !fir.shape<1>
    %20:2 = hlfir.declare %18(%19) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi8.0"} : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi64>>, !fir.ref<!fir.array<3xi64>>)
    %c3_3 = arith.constant 3 : index
    %21 = fir.shape %c3_3 : (index) -> !fir.shape<1>
    %22 = hlfir.elemental %21 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
    ^bb0(%arg2: index):
      %42 = hlfir.designate %20#0 (%arg2)  : (!fir.ref<!fir.array<3xi64>>, index) -> !fir.ref<i64>
      %43 = fir.load %42 : !fir.ref<i64>
      %44 = hlfir.designate %2#0 (%43)  : (!fir.ref<!fir.array<3xf32>>, i64) -> !fir.ref<f32>
      %45 = fir.load %44 : !fir.ref<f32>
      hlfir.yield_element %45 : f32
    }
    %23 = fir.address_of(@_QQro.3xi8.1) : !fir.ref<!fir.array<3xi64>>
    %c3_4 = arith.constant 3 : index
    %24 = fir.shape %c3_4 : (index) -> !fir.shape<1>
    %25:2 = hlfir.declare %23(%24) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi8.1"} : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi64>>, !fir.ref<!fir.array<3xi64>>)
    %c3_5 = arith.constant 3 : index
    %26 = fir.shape %c3_5 : (index) -> !fir.shape<1>
    %27 = hlfir.elemental %26 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
    ^bb0(%arg2: index):
      %42 = hlfir.designate %25#0 (%arg2)  : (!fir.ref<!fir.array<3xi64>>, index) -> !fir.ref<i64>
      %43 = fir.load %42 : !fir.ref<i64>
      %44 = hlfir.designate %4#0 (%43)  : (!fir.ref<!fir.array<3xf32>>, i64) -> !fir.ref<f32>
      %45 = fir.load %44 : !fir.ref<f32>
      hlfir.yield_element %45 : f32
    }
    %28 = hlfir.elemental %21 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
    ^bb0(%arg2: index):
      %42 = hlfir.apply %22, %arg2 : (!hlfir.expr<3xf32>, index) -> f32
      %43 = hlfir.apply %27, %arg2 : (!hlfir.expr<3xf32>, index) -> f32
      %44 = arith.mulf %42, %43 fastmath<contract> : f32
      hlfir.yield_element %44 : f32
    }
    %29 = fir.address_of(@_QQro.3xi8.1) : !fir.ref<!fir.array<3xi64>>
    %c3_6 = arith.constant 3 : index
    %30 = fir.shape %c3_6 : (index) -> !fir.shape<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi8.1"} : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi64>>, !fir.ref<!fir.array<3xi64>>)
    %c3_7 = arith.constant 3 : index
    %32 = fir.shape %c3_7 : (index) -> !fir.shape<1>
    %33 = hlfir.elemental %32 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
    ^bb0(%arg2: index):
      %42 = hlfir.designate %31#0 (%arg2)  : (!fir.ref<!fir.array<3xi64>>, index) -> !fir.ref<i64>
      %43 = fir.load %42 : !fir.ref<i64>
      %44 = hlfir.designate %2#0 (%43)  : (!fir.ref<!fir.array<3xf32>>, i64) -> !fir.ref<f32>
      %45 = fir.load %44 : !fir.ref<f32>
      hlfir.yield_element %45 : f32
    }
    %34 = fir.address_of(@_QQro.3xi8.0) : !fir.ref<!fir.array<3xi64>>
    %c3_8 = arith.constant 3 : index
    %35 = fir.shape %c3_8 : (index) -> !fir.shape<1>
    %36:2 = hlfir.declare %34(%35) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi8.0"} : (!fir.ref<!fir.array<3xi64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi64>>, !fir.ref<!fir.array<3xi64>>)
    %c3_9 = arith.constant 3 : index
    %37 = fir.shape %c3_9 : (index) -> !fir.shape<1>
    %38 = hlfir.elemental %37 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
    ^bb0(%arg2: index):
      %42 = hlfir.designate %36#0 (%arg2)  : (!fir.ref<!fir.array<3xi64>>, index) -> !fir.ref<i64>
      %43 = fir.load %42 : !fir.ref<i64>
      %44 = hlfir.designate %4#0 (%43)  : (!fir.ref<!fir.array<3xf32>>, i64) -> !fir.ref<f32>
      %45 = fir.load %44 : !fir.ref<f32>
      hlfir.yield_element %45 : f32
    }
    %39 = hlfir.elemental %32 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
    ^bb0(%arg2: index):
      %42 = hlfir.apply %33, %arg2 : (!hlfir.expr<3xf32>, index) -> f32
      %43 = hlfir.apply %38, %arg2 : (!hlfir.expr<3xf32>, index) -> f32
      %44 = arith.mulf %42, %43 fastmath<contract> : f32
      hlfir.yield_element %44 : f32
    }
    %40 = hlfir.elemental %21 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
    ^bb0(%arg2: index):
      %42 = hlfir.apply %28, %arg2 : (!hlfir.expr<3xf32>, index) -> f32
      %43 = hlfir.apply %39, %arg2 : (!hlfir.expr<3xf32>, index) -> f32
      %44 = arith.subf %42, %43 fastmath<contract> : f32
      hlfir.yield_element %44 : f32
    }
    hlfir.assign %40 to %11#0 : !hlfir.expr<3xf32>, !fir.ref<!fir.array<3xf32>>
    hlfir.destroy %40 : !hlfir.expr<3xf32>
    hlfir.destroy %39 : !hlfir.expr<3xf32>
    hlfir.destroy %38 : !hlfir.expr<3xf32>
    hlfir.destroy %33 : !hlfir.expr<3xf32>
    hlfir.destroy %28 : !hlfir.expr<3xf32>
    hlfir.destroy %27 : !hlfir.expr<3xf32>
    hlfir.destroy %22 : !hlfir.expr<3xf32>
    %41 = fir.load %11#0 : !fir.ref<!fir.array<3xf32>>
    return %41 : !fir.array<3xf32>
  }
  func.func @_QMdevice_proceduresPsquares(%arg0: i32 {fir.bindc_name = "n"}) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %7 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMdevice_proceduresFsquaresEi"}
    %8:2 = hlfir.declare %7 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFsquaresEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.alloca i32
    fir.store %arg0 to %9 : !fir.ref<i32>
    %10:2 = hlfir.declare %9 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_proceduresFsquaresEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.alloca i32 {bindc_name = "squares", uniq_name = "_QMdevice_proceduresFsquaresEsquares"}
    %12:2 = hlfir.declare %11 {uniq_name = "_QMdevice_proceduresFsquaresEsquares"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %14:2 = hlfir.declare %13 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %15 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %16:2 = hlfir.declare %15 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = fir.load %10#0 : !fir.ref<i32>
    %18 = fir.convert %17 : (i32) -> i64
    %19 = fir.convert %18 : (i64) -> index
    %c0 = arith.constant 0 : index
    %20 = arith.cmpi sgt, %19, %c0 : index
    %21 = arith.select %20, %19, %c0 : index
    %22 = fir.alloca !fir.array<?xi32>, %21 {bindc_name = "work", uniq_name = "_QMdevice_proceduresFsquaresEwork"}
    %23 = fir.shape %21 : (index) -> !fir.shape<1>
    %24:2 = hlfir.declare %22(%23) {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFsquaresEwork"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>)
    %c1_i32 = arith.constant 1 : i32
    %25 = fir.convert %c1_i32 : (i32) -> index
    %26 = fir.load %10#0 : !fir.ref<i32>
    %27 = fir.convert %26 : (i32) -> index
    %c1 = arith.constant 1 : index
    %28 = fir.convert %25 : (index) -> i32
    %29 = fir.do_loop %arg1 = %25 to %27 step %c1 iter_args(%arg2 = %28) -> (i32) {
      fir.store %arg2 to %8#0 : !fir.ref<i32>
      %58 = fir.load %8#0 : !fir.ref<i32>
      %59 = fir.load %8#0 : !fir.ref<i32>
      %60 = arith.muli %58, %59 : i32
      %61 = fir.load %8#0 : !fir.ref<i32>
      %62 = fir.convert %61 : (i32) -> i64
      %63 = hlfir.designate %24#0 (%62)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
      hlfir.assign %60 to %63 : i32, !fir.ref<i32>
      %64 = fir.convert %c1 : (index) -> i32
      %65 = fir.load %8#0 : !fir.ref<i32>
      %66 = arith.addi %65, %64 overflow<nsw> : i32
      fir.result %66 : i32
    }
    fir.store %29 to %8#0 : !fir.ref<i32>
    %c1_0 = arith.constant 1 : index
    %30 = fir.load %10#0 : !fir.ref<i32>
    %c1_i32_1 = arith.constant 1 : i32
    %31 = arith.subi %30, %c1_i32_1 overflow<nsw> : i32
    %32 = fir.convert %31 : (i32) -> i64
    %33 = fir.convert %32 : (i64) -> index
    %c1_2 = arith.constant 1 : index
    %c0_3 = arith.constant 0 : index
    %34 = arith.subi %33, %c1_0 : index
    %35 = arith.addi %34, %c1_2 : index
    %36 = arith.divsi %35, %c1_2 : index
    %37 = arith.cmpi sgt, %36, %c0_3 : index
    %38 = arith.select %37, %36, %c0_3 : index
    %39 = fir.shape %38 : (index) -> !fir.shape<1>
    %40 = hlfir.designate %24#0 (%c1_0:%33:%c1_2)  shape %39 : (!fir.box<!fir.array<?xi32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    %c2 = arith.constant 2 : index
    %41 = fir.load %10#0 : !fir.ref<i32>
    %42 = fir.convert %41 : (i32) -> i64
    %43 = fir.convert %42 : (i64) -> index
    %c1_4 = arith.constant 1 : index
    %c0_5 = arith.constant 0 : index
    %44 = arith.subi %43, %c2 : index
    %45 = arith.addi %44, %c1_4 : index
    %46 = arith.divsi %45, %c1_4 : index
    %47 = arith.cmpi sgt, %46, %c0_5 : index
    %48 = arith.select %47, %46, %c0_5 : index
    %49 = fir.shape %48 : (index) -> !fir.shape<1>
    %50 = hlfir.designate %24#0 (%c2:%43:%c1_4)  shape %49 : (!fir.box<!fir.array<?xi32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    hlfir.assign %40 to %50 : !fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>
    %51 = hlfir.sum %24#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?xi32>>) -> i32
    %52 = hlfir.maxval %24#0 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.array<?xi32>>) -> i32
    %53 = arith.addi %51, %52 : i32
    %c1_i32_6 = arith.constant 1 : i32
    %54 = hlfir.elemental %23 unordered : (!fir.shape<1>) -> !hlfir.expr<?x!fir.logical<4>> {
    ^bb0(%arg1: index):
      %58 = hlfir.designate %24#0 (%arg1)  : (!fir.box<!fir.array<?xi32>>, index) -> !fir.ref<i32>
      %59 = fir.load %58 : !fir.ref<i32>
      %60 = arith.cmpi sgt, %59, %c1_i32_6 : i32
      %61 = fir.convert %60 : (i1) -> !fir.logical<4>
      hlfir.yield_element %61 : !fir.logical<4>
    }
    %55 = hlfir.count %54 : (!hlfir.expr<?x!fir.logical<4>>) -> i32
    %56 = arith.addi %53, %55 : i32
    hlfir.assign %56 to %12#0 : i32, !fir.ref<i32>
    hlfir.destroy %54 : !hlfir.expr<?x!fir.logical<4>>
    %57 = fir.load %12#0 : !fir.ref<i32>
    return %57 : i32
  }
  func.func @_QMdevice_proceduresPsurvey(%arg0: f32 {fir.bindc_name = "x"}, %arg1: i32 {fir.bindc_name = "k"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.alloca !fir.box<!fir.heap<i32>>
    %1 = fir.alloca i32
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca !t9 {bindc_name = "b", uniq_name = "_QMdevice_proceduresFsurveyEb"}
    %4:2 = hlfir.declare %3 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFsurveyEb"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %5 = fir.address_of(@_QQ_QMdevice_proceduresTbody.DerivedInit) : !fir.ref<!t9>
    fir.copy %5 to %4#0 no_overlap : !fir.ref<!t9>, !fir.ref<!t9>
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %9:2 = hlfir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %12 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMdevice_proceduresFsurveyEi"}
    %13:2 = hlfir.declare %12 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFsurveyEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = fir.alloca i32
    fir.store %arg1 to %14 : !fir.ref<i32>
    %15:2 = hlfir.declare %14 dummy_scope %2 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_proceduresFsurveyEk"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %16 = fir.alloca i16 {bindc_name = "short", uniq_name = "_QMdevice_proceduresFsurveyEshort"}
    %17:2 = hlfir.declare %16 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFsurveyEshort"} : (!fir.ref<i16>) -> (!fir.ref<i16>, !fir.ref<i16>)
    %18 = fir.alloca i32 {bindc_name = "state", uniq_name = "_QMdevice_proceduresFsurveyEstate"}
    %19:2 = hlfir.declare %18 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFsurveyEstate"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %20 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %21:2 = hlfir.declare %20 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %22 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %23:2 = hlfir.declare %22 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c6 = arith.constant 6 : index
    %24 = fir.alloca !fir.char<1,6> {bindc_name = "word", uniq_name = "_QMdevice_proceduresFsurveyEword"}
    %25:2 = hlfir.declare %24 typeparams %c6 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFsurveyEword"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %26 = fir.alloca f32
    fir.store %arg0 to %26 : !fir.ref<f32>
    %27:2 = hlfir.declare %26 dummy_scope %2 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_proceduresFsurveyEx"} : (!fir.ref<f32>, !fir.dscope) -> (!fir.ref<f32>, !fir.ref<f32>)
    %28 = hlfir.designate %21#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %29 = fir.load %28 : !fir.ref<i32>
    %30 = hlfir.designate %21#0{"y"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %31 = fir.load %30 : !fir.ref<i32>
    %32 = arith.muli %29, %31 : i32
    %c6_i32 = arith.constant 6 : i32
    %33 = arith.cmpi ne, %32, %c6_i32 : i32
    cf.cond_br %33, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb6
  ^bb2:  // pred: ^bb0
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %34 = fir.allocmem !fir.array<3xf32> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %35 = fir.shape %c3 : (index) -> !fir.shape<1>
    %36:2 = hlfir.declare %34(%35) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.heap<!fir.array<3xf32>>, !fir.heap<!fir.array<3xf32>>)
    %37 = fir.load %27#0 : !fir.ref<f32>
    %38 = arith.addi %c1, %c1_0 : index
    %39 = hlfir.designate %36#0 (%c1)  : (!fir.heap<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    hlfir.assign %37 to %39 : f32, !fir.ref<f32>
    %cst = arith.constant 2.000000e+00 : f32
    %40 = fir.load %27#0 : !fir.ref<f32>
    %41 = arith.mulf %cst, %40 fastmath<contract> : f32
    %42 = arith.addi %38, %c1_0 : index
    %43 = hlfir.designate %36#0 (%38)  : (!fir.heap<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    hlfir.assign %41 to %43 : f32, !fir.ref<f32>
    %cst_1 = arith.constant 1.000000e+00 : f32
    %44 = hlfir.designate %36#0 (%42)  : (!fir.heap<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    hlfir.assign %cst_1 to %44 : f32, !fir.ref<f32>
    %true = arith.constant true
    %45 = hlfir.as_expr %36#0 move %true : (!fir.heap<!fir.array<3xf32>>, i1) -> !hlfir.expr<3xf32>
    %c3_2 = arith.constant 3 : index
    %46 = fir.shape %c3_2 : (index) -> !fir.shape<1>
    %47 = hlfir.designate %4#0{"at"}   shape %46 : (!fir.ref<!t9>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
    hlfir.assign %45 to %47 : !hlfir.expr<3xf32>, !fir.ref<!fir.array<3xf32>>
    hlfir.destroy %45 : !hlfir.expr<3xf32>
    %c3_3 = arith.constant 3 : index
    %48 = fir.shape %c3_3 : (index) -> !fir.shape<1>
    %49 = hlfir.designate %4#0{"at"}   shape %48 : (!fir.ref<!t9>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
    %50 = fir.address_of(@_QQro.3xr4.2) : !fir.ref<!fir.array<3xf32>>
    %c3_4 = arith.constant 3 : index
    %51 = fir.shape %c3_4 : (index) -> !fir.shape<1>
    %52:2 = hlfir.declare %50(%51) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xr4.2"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %53 = hlfir.as_expr %52#0 : (!fir.ref<!fir.array<3xf32>>) -> !hlfir.expr<3xf32>
    %54:3 = hlfir.associate %53(%51) {adapt.valuebyref} : (!hlfir.expr<3xf32>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>, i1)
    %c3_i64 = arith.constant 3 : i64
    %c1_i64 = arith.constant 1 : i64
    %55 = arith.subi %c3_i64, %c1_i64 : i64
    %c1_i64_5 = arith.constant 1 : i64
    %56 = arith.addi %55, %c1_i64_5 : i64
    %57 = fir.convert %56 : (i64) -> index
    %c0 = arith.constant 0 : index
    %58 = arith.cmpi sgt, %57, %c0 : index
    %59 = arith.select %58, %57, %c0 : index
    %60 = fir.shape %59 : (index) -> !fir.shape<1>
    %61 = hlfir.eval_in_mem shape %60 : (!fir.shape<1>) -> !hlfir.expr<3xf32> {
    ^bb0(%arg2: !fir.ref<!fir.array<3xf32>>):
      %327 = fir.call @_QMdevice_proceduresPcross(%49, %54#0) fastmath<contract> : (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>) -> !fir.array<3xf32>
      fir.save_result %327 to %arg2(%60) : !fir.array<3xf32>, !fir.ref<!fir.array<3xf32>>, !fir.shape<1>
    }
    %c3_6 = arith.constant 3 : index
    %62 = fir.shape %c3_6 : (index) -> !fir.shape<1>
    %63 = hlfir.designate %4#0{"at"}   shape %62 : (!fir.ref<!t9>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
    hlfir.assign %61 to %63 : !hlfir.expr<3xf32>, !fir.ref<!fir.array<3xf32>>
    hlfir.end_associate %54#1, %54#2 : !fir.ref<!fir.array<3xf32>>, i1
    hlfir.destroy %61 : !hlfir.expr<3xf32>
    %c6_i32_7 = arith.constant 6 : i32
    %64 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %65 = fir.convert %64 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c50_i32 = arith.constant 50 : i32
    %66 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_7, %65, %c50_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %67 = fir.call @_QMdevice_proceduresPis_there() fastmath<contract> : () -> !fir.logical<4>
    %68 = fir.convert %67 : (!fir.logical<4>) -> i1
    %69 = fir.call @_FortranAioOutputLogical(%66, %68) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %70 = fir.call @_QMdevice_proceduresPvolume(%7#0) fastmath<contract> : (!fir.ref<!t8>) -> i32
    %71 = fir.call @_FortranAioOutputInteger32(%66, %70) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %72 = fir.load %15#0 : !fir.ref<i32>
    %73 = fir.call @_QMdevice_proceduresPfibonacci(%72) fastmath<contract> : (i32) -> i32
    %74 = fir.call @_FortranAioOutputInteger32(%66, %73) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %75 = fir.load %15#0 : !fir.ref<i32>
    %76 = fir.call @_QMdevice_proceduresPsquares(%75) fastmath<contract> : (i32) -> i32
    %77 = fir.call @_FortranAioOutputInteger32(%66, %76) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %78 = hlfir.designate %4#0{"tag"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %79 = fir.load %78 : !fir.ref<i32>
    %80 = fir.call @_FortranAioOutputInteger32(%66, %79) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %81 = fir.call @_FortranAioEndIoStatement(%66) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_8 = arith.constant 6 : i32
    %82 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %83 = fir.convert %82 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c51_i32 = arith.constant 51 : i32
    %84 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_8, %83, %c51_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c3_9 = arith.constant 3 : index
    %85 = fir.shape %c3_9 : (index) -> !fir.shape<1>
    %86 = hlfir.designate %4#0{"at"}   shape %85 : (!fir.ref<!t9>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
    %87 = fir.shape %c3_9 : (index) -> !fir.shape<1>
    %88 = fir.embox %86(%87) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %89 = fir.convert %88 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
    %90 = fir.call @_FortranAioOutputDescriptor(%84, %89) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c3_10 = arith.constant 3 : index
    %91 = fir.shape %c3_10 : (index) -> !fir.shape<1>
    %92 = hlfir.designate %4#0{"at"}   shape %91 : (!fir.ref<!t9>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
    %c3_11 = arith.constant 3 : index
    %93 = fir.shape %c3_11 : (index) -> !fir.shape<1>
    %94 = hlfir.designate %4#0{"at"}   shape %93 : (!fir.ref<!t9>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf32>>
    %95 = hlfir.dot_product %92 %94 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>) -> f32
    %96 = fir.call @_FortranAioOutputReal32(%84, %95) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %cst_12 = arith.constant 2.000000e+00 : f64
    %cst_13 = arith.constant 0.000000e+00 : f64
    %97 = fir.undefined complex<f64>
    %98 = fir.insert_value %97, %cst_12, [0 : index] : (complex<f64>, f64) -> complex<f64>
    %99 = fir.insert_value %98, %cst_13, [1 : index] : (complex<f64>, f64) -> complex<f64>
    %cst_14 = arith.constant 0.000000e+00 : f32
    %cst_15 = arith.constant 1.000000e+00 : f32
    %100 = fir.undefined complex<f32>
    %101 = fir.insert_value %100, %cst_14, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %102 = fir.insert_value %101, %cst_15, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %103 = fir.call @_QMdevice_proceduresProtate(%99, %102) fastmath<contract> : (complex<f64>, complex<f32>) -> complex<f64>
    %104 = fir.extract_value %103, [0 : index] : (complex<f64>) -> f64
    %105 = fir.extract_value %103, [1 : index] : (complex<f64>) -> f64
    %106 = fir.call @_FortranAioOutputComplex64(%84, %104, %105) fastmath<contract> : (!fir.ref<i8>, f64, f64) -> i1
    %107 = fir.call @_FortranAioEndIoStatement(%84) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_16 = arith.constant 6 : i32
    %108 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %109 = fir.convert %108 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c52_i32 = arith.constant 52 : i32
    %110 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_16, %109, %c52_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %111 = fir.load %27#0 : !fir.ref<f32>
    %112 = arith.negf %111 fastmath<contract> : f32
    %113 = fir.convert %112 : (f32) -> i32
    %114 = fir.call @_FortranAioOutputInteger32(%110, %113) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %115 = fir.load %27#0 : !fir.ref<f32>
    %116 = fir.call @llvm.lround.i32.f32(%115) fastmath<contract> : (f32) -> i32
    %117 = fir.call @_FortranAioOutputInteger32(%110, %116) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %118 = fir.load %27#0 : !fir.ref<f32>
    %119 = arith.negf %118 fastmath<contract> : f32
    %120 = math.floor %119 fastmath<contract> : f32
    %121 = fir.convert %120 : (f32) -> i32
    %122 = fir.call @_FortranAioOutputInteger32(%110, %121) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %123 = fir.load %27#0 : !fir.ref<f32>
    %124 = math.ceil %123 fastmath<contract> : f32
    %125 = fir.convert %124 : (f32) -> i32
    %126 = fir.call @_FortranAioOutputInteger32(%110, %125) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %127 = fir.load %15#0 : !fir.ref<i32>
    %c0_i32 = arith.constant 0 : i32
    %128 = arith.subi %c0_i32, %127 : i32
    %c3_i32 = arith.constant 3 : i32
    %129 = arith.remsi %128, %c3_i32 : i32
    %130 = arith.xori %128, %c3_i32 : i32
    %c0_i32_17 = arith.constant 0 : i32
    %131 = arith.cmpi slt, %130, %c0_i32_17 : i32
    %132 = arith.cmpi ne, %129, %c0_i32_17 : i32
    %133 = arith.andi %132, %131 : i1
    %134 = arith.addi %129, %c3_i32 : i32
    %135 = arith.select %133, %134, %129 : i32
    %136 = fir.call @_FortranAioOutputInteger32(%110, %135) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %cst_18 = arith.constant 1.000000e+00 : f32
    %137 = fir.load %27#0 : !fir.ref<f32>
    %138 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %c52_i32_19 = arith.constant 52 : i32
    %139 = fir.convert %138 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %140 = fir.call @_FortranAModReal4(%137, %cst_18, %139, %c52_i32_19) fastmath<contract> : (f32, f32, !fir.ref<i8>, i32) -> f32
    %141 = fir.call @_FortranAioOutputReal32(%110, %140) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %142 = fir.load %27#0 : !fir.ref<f32>
    %143 = arith.negf %142 fastmath<contract> : f32
    %cst_20 = arith.constant 2.000000e+00 : f32
    %144 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %c52_i32_21 = arith.constant 52 : i32
    %145 = fir.convert %144 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %146 = fir.call @_FortranAModuloReal4(%143, %cst_20, %145, %c52_i32_21) fastmath<contract> : (f32, f32, !fir.ref<i8>, i32) -> f32
    %147 = fir.call @_FortranAioOutputReal32(%110, %146) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %cst_22 = arith.constant -1.000000e+00 : f32
    %148 = fir.load %27#0 : !fir.ref<f32>
    %149 = math.copysign %148, %cst_22 fastmath<contract> : f32
    %150 = fir.call @_FortranAioOutputReal32(%110, %149) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %151 = fir.call @_FortranAioEndIoStatement(%110) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_23 = arith.constant 6 : i32
    %152 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %153 = fir.convert %152 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c53_i32 = arith.constant 53 : i32
    %154 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_23, %153, %c53_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %155 = fir.load %27#0 : !fir.ref<f32>
    %156 = fir.load %15#0 : !fir.ref<i32>
    %157 = math.fpowi %155, %156 fastmath<contract> : f32, i32
    %158 = fir.call @_FortranAioOutputReal32(%154, %157) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %159 = fir.load %15#0 : !fir.ref<i32>
    %c3_i32_24 = arith.constant 3 : i32
    %160 = math.ipowi %159, %c3_i32_24 : i32
    %161 = fir.call @_FortranAioOutputInteger32(%154, %160) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %cst_25 = arith.constant 2.000000e+00 : f64
    %162 = fir.load %15#0 : !fir.ref<i32>
    %c0_i32_26 = arith.constant 0 : i32
    %163 = arith.subi %c0_i32_26, %162 : i32
    %164 = hlfir.no_reassoc %163 : i32
    %165 = math.fpowi %cst_25, %164 fastmath<contract> : f64, i32
    %166 = fir.call @_FortranAioOutputReal64(%154, %165) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %cst_27 = arith.constant 4.000000e+00 : f32
    %167 = fir.load %27#0 : !fir.ref<f32>
    %168 = arith.mulf %cst_27, %167 fastmath<contract> : f32
    %169 = fir.load %27#0 : !fir.ref<f32>
    %170 = arith.mulf %168, %169 fastmath<contract> : f32
    %171 = math.sqrt %170 fastmath<contract> : f32
    %172 = fir.call @_FortranAioOutputReal32(%154, %171) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %cst_28 = arith.constant 3.000000e+00 : f32
    %173 = fir.load %15#0 : !fir.ref<i32>
    %c2_i32 = arith.constant 2 : i32
    %174 = arith.subi %173, %c2_i32 : i32
    %175 = fir.convert %174 : (i32) -> f32
    %176 = fir.undefined complex<f32>
    %177 = fir.insert_value %176, %cst_28, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %178 = fir.insert_value %177, %175, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %179 = fir.call @cabsf(%178) fastmath<contract> : (complex<f32>) -> f32
    %180 = fir.call @_FortranAioOutputReal32(%154, %179) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %181 = fir.load %27#0 : !fir.ref<f32>
    %cst_29 = arith.constant 1.000000e+00 : f32
    %182 = arith.cmpf olt, %181, %cst_29 fastmath<contract> : f32
    %183 = arith.select %182, %181, %cst_29 : f32
    %184 = fir.call @_FortranAioOutputReal32(%154, %183) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %185 = fir.load %15#0 : !fir.ref<i32>
    %c0_i32_30 = arith.constant 0 : i32
    %186 = arith.subi %c0_i32_30, %185 : i32
    %c31_i32 = arith.constant 31 : i32
    %187 = arith.shrsi %186, %c31_i32 : i32
    %188 = arith.xori %186, %187 : i32
    %189 = arith.subi %188, %187 : i32
    %190 = fir.call @_FortranAioOutputInteger32(%154, %189) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %cst_31 = arith.constant 1.000000e+03 : f32
    %191 = fir.load %27#0 : !fir.ref<f32>
    %192 = math.exp %191 fastmath<contract> : f32
    %193 = arith.mulf %cst_31, %192 fastmath<contract> : f32
    %194 = fir.call @llvm.lround.i32.f32(%193) fastmath<contract> : (f32) -> i32
    %195 = fir.call @_FortranAioOutputInteger32(%154, %194) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %196 = fir.call @_FortranAioEndIoStatement(%154) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_32 = arith.constant 6 : i32
    %197 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %198 = fir.convert %197 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c54_i32 = arith.constant 54 : i32
    %199 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_32, %198, %c54_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %200 = fir.load %15#0 : !fir.ref<i32>
    %201 = math.ctpop %200 : i32
    %202 = fir.call @_FortranAioOutputInteger32(%199, %201) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %203 = fir.load %15#0 : !fir.ref<i32>
    %204 = math.ctlz %203 : i32
    %205 = fir.call @_FortranAioOutputInteger32(%199, %204) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %206 = fir.load %15#0 : !fir.ref<i32>
    %207 = math.cttz %206 : i32
    %208 = fir.call @_FortranAioOutputInteger32(%199, %207) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %209 = fir.load %15#0 : !fir.ref<i32>
    %c0_i32_33 = arith.constant 0 : i32
    %210 = arith.subi %c0_i32_33, %209 : i32
    %c-28_i32 = arith.constant -28 : i32
    %c32_i32 = arith.constant 32 : i32
    %c0_i32_34 = arith.constant 0 : i32
    %c31_i32_35 = arith.constant 31 : i32
    %211 = arith.shrsi %c-28_i32, %c31_i32_35 : i32
    %212 = arith.xori %c-28_i32, %211 : i32
    %213 = arith.subi %212, %211 : i32
    %214 = arith.shli %210, %213 : i32
    %215 = arith.shrui %210, %213 : i32
    %216 = arith.cmpi sge, %213, %c32_i32 : i32
    %217 = arith.cmpi slt, %c-28_i32, %c0_i32_34 : i32
    %218 = arith.select %217, %215, %214 : i32
    %219 = arith.select %216, %c0_i32_34, %218 : i32
    %220 = fir.call @_FortranAioOutputInteger32(%199, %219) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %c30_i32 = arith.constant 30 : i32
    %221 = fir.load %15#0 : !fir.ref<i32>
    %c32_i32_36 = arith.constant 32 : i32
    %c0_i32_37 = arith.constant 0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c31_i32_38 = arith.constant 31 : i32
    %222 = arith.shrsi %c30_i32, %c31_i32_38 : i32
    %223 = arith.xori %c30_i32, %222 : i32
    %224 = arith.subi %223, %222 : i32
    %225 = arith.subi %c32_i32_36, %224 : i32
    %226 = arith.cmpi eq, %c30_i32, %c0_i32_37 : i32
    %227 = arith.cmpi eq, %224, %c32_i32_36 : i32
    %228 = arith.ori %226, %227 : i1
    %229 = arith.cmpi sgt, %c30_i32, %c0_i32_37 : i32
    %230 = arith.select %229, %224, %225 : i32
    %231 = arith.select %229, %225, %224 : i32
    %232 = arith.cmpi ne, %c32_i32_36, %c32_i32_36 : i32
    %233 = arith.shrui %221, %c32_i32_36 : i32
    %234 = arith.shli %233, %c32_i32_36 : i32
    %235 = arith.select %232, %234, %c0_i32_37 : i32
    %236 = arith.subi %c32_i32_36, %230 : i32
    %237 = arith.shrui %c-1_i32, %236 : i32
    %238 = arith.shrui %221, %231 : i32
    %239 = arith.andi %238, %237 : i32
    %240 = arith.subi %c32_i32_36, %231 : i32
    %241 = arith.shrui %c-1_i32, %240 : i32
    %242 = arith.andi %221, %241 : i32
    %243 = arith.shli %242, %230 : i32
    %244 = arith.ori %235, %239 : i32
    %245 = arith.ori %244, %243 : i32
    %246 = arith.select %228, %221, %245 : i32
    %247 = fir.call @_FortranAioOutputInteger32(%199, %246) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %c1_i32 = arith.constant 1 : i32
    %248 = fir.load %15#0 : !fir.ref<i32>
    %249 = arith.shrui %248, %c1_i32 : i32
    %c1_i32_39 = arith.constant 1 : i32
    %250 = arith.andi %249, %c1_i32_39 : i32
    %251 = fir.convert %250 : (i32) -> !fir.logical<4>
    %252 = fir.convert %251 : (!fir.logical<4>) -> i1
    %253 = fir.call @_FortranAioOutputLogical(%199, %252) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %254 = fir.load %15#0 : !fir.ref<i32>
    %c0_i32_40 = arith.constant 0 : i32
    %255 = arith.subi %c0_i32_40, %254 : i32
    %c2_i32_41 = arith.constant 2 : i32
    %c5_i32 = arith.constant 5 : i32
    %c32_i32_42 = arith.constant 32 : i32
    %256 = arith.subi %c32_i32_42, %c5_i32 : i32
    %c0_i32_43 = arith.constant 0 : i32
    %c-1_i32_44 = arith.constant -1 : i32
    %257 = arith.shrui %c-1_i32_44, %256 : i32
    %258 = arith.shrsi %255, %c2_i32_41 : i32
    %259 = arith.andi %258, %257 : i32
    %260 = arith.cmpi eq, %c5_i32, %c0_i32_43 : i32
    %261 = arith.select %260, %c0_i32_43, %259 : i32
    %262 = fir.call @_FortranAioOutputInteger32(%199, %261) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %263 = fir.load %15#0 : !fir.ref<i32>
    %c0_i32_45 = arith.constant 0 : i32
    %264 = arith.subi %c0_i32_45, %263 : i32
    %c1_i32_46 = arith.constant 1 : i32
    %c32_i32_47 = arith.constant 32 : i32
    %265 = arith.cmpi uge, %c1_i32_46, %c32_i32_47 : i32
    %c0_i32_48 = arith.constant 0 : i32
    %c-1_i32_49 = arith.constant -1 : i32
    %266 = arith.cmpi slt, %264, %c0_i32_48 : i32
    %267 = arith.select %266, %c-1_i32_49, %c0_i32_48 : i32
    %268 = arith.shrsi %264, %c1_i32_46 : i32
    %269 = arith.select %265, %267, %268 : i32
    %270 = fir.call @_FortranAioOutputInteger32(%199, %269) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %271 = fir.call @_FortranAioEndIoStatement(%199) fastmath<contract> : (!fir.ref<i8>) -> i32
    %272 = fir.load %15#0 : !fir.ref<i32>
    hlfir.assign %272 to %19#0 : i32, !fir.ref<i32>
    %c32767_i16 = arith.constant 32767 : i16
    hlfir.assign %c32767_i16 to %17#0 : i16, !fir.ref<i16>
    %c1_i32_50 = arith.constant 1 : i32
    %273 = fir.convert %c1_i32_50 : (i32) -> index
    %c9_i32 = arith.constant 9 : i32
    %274 = fir.convert %c9_i32 : (i32) -> index
    %c1_51 = arith.constant 1 : index
    %275 = fir.convert %273 : (index) -> i32
    %276 = fir.do_loop %arg2 = %273 to %274 step %c1_51 iter_args(%arg3 = %275) -> (i32) {
      fir.store %arg3 to %13#0 : !fir.ref<i32>
      %c1103515245_i32 = arith.constant 1103515245 : i32
      %327 = fir.load %19#0 : !fir.ref<i32>
      %328 = arith.muli %c1103515245_i32, %327 : i32
      %c12345_i32 = arith.constant 12345 : i32
      %329 = arith.addi %328, %c12345_i32 : i32
      hlfir.assign %329 to %19#0 : i32, !fir.ref<i32>
      %330 = fir.convert %c1_51 : (index) -> i32
      %331 = fir.load %13#0 : !fir.ref<i32>
      %332 = arith.addi %331, %330 overflow<nsw> : i32
      fir.result %332 : i32
    }
    fir.store %276 to %13#0 : !fir.ref<i32>
    %277 = fir.load %17#0 : !fir.ref<i16>
    %278 = fir.load %15#0 : !fir.ref<i32>
    %279 = fir.convert %278 : (i32) -> i16
    %280 = arith.addi %277, %279 : i16
    hlfir.assign %280 to %17#0 : i16, !fir.ref<i16>
    %281 = fir.address_of(@_QQclX61225C3F) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %282:2 = hlfir.declare %281 typeparams %c4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61225C3F"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    hlfir.assign %282#0 to %25#0 : !fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,6>>
    %283 = fir.load %15#0 : !fir.ref<i32>
    %c1_i32_52 = arith.constant 1 : i32
    %c5_i32_53 = arith.constant 5 : i32
    %c6_i32_54 = arith.constant 6 : i32
    %c8_i32 = arith.constant 8 : i32
    fir.select_case %283 : i32 [#fir.interval, %c1_i32_52, %c5_i32_53, ^bb3, #fir.point, %c6_i32_54, ^bb4, #fir.point, %c8_i32, ^bb4, unit, ^bb5]
  ^bb3:  // pred: ^bb2
    %284 = fir.address_of(@_QQclX6C6F) : !fir.ref<!fir.char<1,2>>
    %c2 = arith.constant 2 : index
    %285:2 = hlfir.declare %284 typeparams %c2 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6C6F"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %c5 = arith.constant 5 : index
    %c6_55 = arith.constant 6 : index
    %c2_56 = arith.constant 2 : index
    %286 = hlfir.designate %25#0  substr %c5, %c6_55  typeparams %c2_56 : (!fir.ref<!fir.char<1,6>>, index, index, index) -> !fir.ref<!fir.char<1,2>>
    hlfir.assign %285#0 to %286 : !fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>
    cf.br ^bb5
  ^bb4:  // 2 preds: ^bb2, ^bb2
    %287 = fir.address_of(@_QQclX6869) : !fir.ref<!fir.char<1,2>>
    %c2_57 = arith.constant 2 : index
    %288:2 = hlfir.declare %287 typeparams %c2_57 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6869"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %c5_58 = arith.constant 5 : index
    %c6_59 = arith.constant 6 : index
    %c2_60 = arith.constant 2 : index
    %289 = hlfir.designate %25#0  substr %c5_58, %c6_59  typeparams %c2_60 : (!fir.ref<!fir.char<1,6>>, index, index, index) -> !fir.ref<!fir.char<1,2>>
    hlfir.assign %288#0 to %289 : !fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>
    cf.br ^bb5
  ^bb5:  // 3 preds: ^bb2, ^bb3, ^bb4
    %c6_i32_61 = arith.constant 6 : i32
    %290 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %291 = fir.convert %290 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c67_i32 = arith.constant 67 : i32
    %292 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_61, %291, %c67_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %293 = fir.load %19#0 : !fir.ref<i32>
    %294 = fir.call @_FortranAioOutputInteger32(%292, %293) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %295 = fir.load %19#0 : !fir.ref<i32>
    %c7_i32 = arith.constant 7 : i32
    %296 = arith.divsi %295, %c7_i32 : i32
    %297 = fir.call @_FortranAioOutputInteger32(%292, %296) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %298 = fir.load %17#0 : !fir.ref<i16>
    %299 = fir.call @_FortranAioOutputInteger16(%292, %298) fastmath<contract> : (!fir.ref<i8>, i16) -> i1
    %300 = fir.convert %25#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %301 = fir.convert %c6 : (index) -> i64
    %302 = fir.call @_FortranAioOutputAscii(%292, %300, %301) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %303 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_62 = arith.constant 1 : index
    %304:2 = hlfir.declare %303 typeparams %c1_62 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %305 = hlfir.cmpchar sgt %25#0 %304#0 : (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1>>) -> i1
    %306 = fir.call @_FortranAioOutputLogical(%292, %305) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %c1_i32_63 = arith.constant 1 : i32
    fir.store %c1_i32_63 to %1 : !fir.ref<i32>
    %307 = fir.embox %27#0 : (!fir.ref<f32>) -> !fir.box<f32>
    %308 = fir.embox %1 : (!fir.ref<i32>) -> !fir.box<i32>
    %309 = fir.zero_bits !fir.heap<i32>
    %310 = fir.embox %309 : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
    fir.store %310 to %0 : !fir.ref<!fir.box<!fir.heap<i32>>>
    %311 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %c67_i32_64 = arith.constant 67 : i32
    %312 = fir.convert %0 : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<none>>
    %313 = fir.convert %307 : (!fir.box<f32>) -> !fir.box<none>
    %314 = fir.convert %308 : (!fir.box<i32>) -> !fir.box<none>
    %315 = fir.convert %311 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    fir.call @_FortranATransfer(%312, %313, %314, %315, %c67_i32_64) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %316 = fir.load %0 : !fir.ref<!fir.box<!fir.heap<i32>>>
    %317 = fir.box_addr %316 : (!fir.box<!fir.heap<i32>>) -> !fir.heap<i32>
    %318 = fir.load %317 : !fir.heap<i32>
    fir.freemem %317 : !fir.heap<i32>
    %319 = fir.call @_FortranAioOutputInteger32(%292, %318) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %320 = fir.load %19#0 : !fir.ref<i32>
    %321 = fir.convert %320 : (i32) -> i64
    %322 = fir.load %19#0 : !fir.ref<i32>
    %323 = fir.convert %322 : (i32) -> i64
    %324 = arith.muli %321, %323 : i64
    %325 = fir.call @_FortranAioOutputInteger64(%292, %324) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %326 = fir.call @_FortranAioEndIoStatement(%292) fastmath<contract> : (!fir.ref<i8>) -> i32
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb1, ^bb5
    return
  }
  func.func @_QMdevice_proceduresPcontend(%arg0: !fir.ref<!fir.array<8xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "n"}, %arg1: !fir.ref<!fir.array<3xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "r"}, %arg2: !fir.ref<!fir.array<2xf64>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "d"}, %arg3: !fir.ref<i64> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "big"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca f32 {bindc_name = "before", uniq_name = "_QMdevice_proceduresFcontendEbefore"}
    %2:2 = hlfir.declare %1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcontendEbefore"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %3:2 = hlfir.declare %arg3 dummy_scope %0 arg 4 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcontendEbig"} : (!fir.ref<i64>, !fir.dscope) -> (!fir.ref<i64>, !fir.ref<i64>)
    %4 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %5:2 = hlfir.declare %4 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %c2 = arith.constant 2 : index
    %8 = fir.shape %c2 : (index) -> !fir.shape<1>
    %9:2 = hlfir.declare %arg2(%8) dummy_scope %0 arg 3 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcontendEd"} : (!fir.ref<!fir.array<2xf64>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<2xf64>>, !fir.ref<!fir.array<2xf64>>)
    %10 = fir.alloca f64 {bindc_name = "earlier", uniq_name = "_QMdevice_proceduresFcontendEearlier"}
    %11:2 = hlfir.declare %10 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcontendEearlier"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %c8 = arith.constant 8 : index
    %14 = fir.shape %c8 : (index) -> !fir.shape<1>
    %15:2 = hlfir.declare %arg0(%14) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcontendEn"} : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>)
    %16 = fir.alloca i32 {bindc_name = "old", uniq_name = "_QMdevice_proceduresFcontendEold"}
    %17:2 = hlfir.declare %16 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcontendEold"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c3 = arith.constant 3 : index
    %18 = fir.shape %c3 : (index) -> !fir.shape<1>
    %19:2 = hlfir.declare %arg1(%18) dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcontendEr"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %20 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QMdevice_proceduresFcontendEt"}
    %21:2 = hlfir.declare %20 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcontendEt"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %22 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %23:2 = hlfir.declare %22 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %24 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %25:2 = hlfir.declare %24 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %26 = fir.alloca i64 {bindc_name = "was", uniq_name = "_QMdevice_proceduresFcontendEwas"}
    %27:2 = hlfir.declare %26 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_proceduresFcontendEwas"} : (!fir.ref<i64>) -> (!fir.ref<i64>, !fir.ref<i64>)
    %28 = hlfir.designate %23#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %29 = fir.load %28 : !fir.ref<i32>
    hlfir.assign %29 to %21#0 : i32, !fir.ref<i32>
    %c1 = arith.constant 1 : index
    %30 = hlfir.designate %15#0 (%c1)  : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
    %31 = fir.load %21#0 : !fir.ref<i32>
    %32 = fir.convert %30 : (!fir.ref<i32>) -> !llvm.ptr
    %33 = llvm.atomicrmw sub %32, %31 seq_cst : !llvm.ptr, i32
    %c2_0 = arith.constant 2 : index
    %34 = hlfir.designate %15#0 (%c2_0)  : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %c8_i32 = arith.constant 8 : i32
    %35 = fir.load %21#0 : !fir.ref<i32>
    %36 = arith.remsi %35, %c8_i32 : i32
    %c32_i32 = arith.constant 32 : i32
    %c0_i32 = arith.constant 0 : i32
    %c31_i32 = arith.constant 31 : i32
    %37 = arith.shrsi %36, %c31_i32 : i32
    %38 = arith.xori %36, %37 : i32
    %39 = arith.subi %38, %37 : i32
    %40 = arith.shli %c1_i32, %39 : i32
    %41 = arith.shrui %c1_i32, %39 : i32
    %42 = arith.cmpi sge, %39, %c32_i32 : i32
    %43 = arith.cmpi slt, %36, %c0_i32 : i32
    %44 = arith.select %43, %41, %40 : i32
    %45 = arith.select %42, %c0_i32, %44 : i32
    %c-1_i32 = arith.constant -1 : i32
    %46 = arith.xori %45, %c-1_i32 : i32
    %47 = fir.convert %34 : (!fir.ref<i32>) -> !llvm.ptr
    %48 = llvm.atomicrmw _and %47, %46 seq_cst : !llvm.ptr, i32
    %49 = arith.addi %33, %48 : i32
    %c3_1 = arith.constant 3 : index
    %50 = hlfir.designate %15#0 (%c3_1)  : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
    %51 = fir.load %21#0 : !fir.ref<i32>
    %52 = fir.convert %50 : (!fir.ref<i32>) -> !llvm.ptr
    %53 = llvm.atomicrmw _xor %52, %51 seq_cst : !llvm.ptr, i32
    %54 = arith.addi %49, %53 : i32
    hlfir.assign %54 to %17#0 : i32, !fir.ref<i32>
    %c4 = arith.constant 4 : index
    %55 = hlfir.designate %15#0 (%c4)  : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
    %c9_i32 = arith.constant 9 : i32
    %56 = fir.convert %55 : (!fir.ref<i32>) -> !llvm.ptr
    %57 = llvm.atomicrmw uinc_wrap %56, %c9_i32 seq_cst : !llvm.ptr, i32
    %c5 = arith.constant 5 : index
    %58 = hlfir.designate %15#0 (%c5)  : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
    %c9_i32_2 = arith.constant 9 : i32
    %59 = fir.convert %58 : (!fir.ref<i32>) -> !llvm.ptr
    %60 = llvm.atomicrmw udec_wrap %59, %c9_i32_2 seq_cst : !llvm.ptr, i32
    %61 = arith.addi %57, %60 : i32
    %c6 = arith.constant 6 : index
    %62 = hlfir.designate %15#0 (%c6)  : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
    %c4_i32 = arith.constant 4 : i32
    %63 = fir.convert %62 : (!fir.ref<i32>) -> !llvm.ptr
    %64 = llvm.atomicrmw xchg %63, %c4_i32 seq_cst : !llvm.ptr, i32
    %65 = arith.addi %61, %64 : i32
    %c7 = arith.constant 7 : index
    %66 = hlfir.designate %15#0 (%c7)  : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
    %c0_i32_3 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %67 = builtin.unrealized_conversion_cast %66 : !fir.ref<i32> to !llvm.ptr
    %68 = llvm.cmpxchg %67, %c0_i32_3, %c3_i32 acq_rel monotonic : !llvm.ptr, i32
    %69 = llvm.extractvalue %68[1] : !llvm.struct<(i32, i1)> 
    %70 = fir.convert %69 : (i1) -> i32
    %71 = arith.addi %65, %70 : i32
    hlfir.assign %71 to %17#0 : i32, !fir.ref<i32>
    %c1_4 = arith.constant 1 : index
    %72 = hlfir.designate %19#0 (%c1_4)  : (!fir.ref<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    %73 = fir.load %21#0 : !fir.ref<i32>
    %74 = fir.convert %73 : (i32) -> f32
    %75 = fir.convert %72 : (!fir.ref<f32>) -> !llvm.ptr
    %76 = llvm.atomicrmw fmax %75, %74 seq_cst : !llvm.ptr, f32
    %c2_5 = arith.constant 2 : index
    %77 = hlfir.designate %19#0 (%c2_5)  : (!fir.ref<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    %78 = fir.load %21#0 : !fir.ref<i32>
    %79 = fir.convert %78 : (i32) -> f32
    %80 = arith.negf %79 fastmath<contract> : f32
    %81 = fir.convert %77 : (!fir.ref<f32>) -> !llvm.ptr
    %82 = llvm.atomicrmw fmin %81, %80 seq_cst : !llvm.ptr, f32
    %83 = arith.addf %76, %82 fastmath<contract> : f32
    %c3_6 = arith.constant 3 : index
    %84 = hlfir.designate %19#0 (%c3_6)  : (!fir.ref<!fir.array<3xf32>>, index) -> !fir.ref<f32>
    %cst = arith.constant 5.000000e-01 : f32
    %85 = fir.convert %84 : (!fir.ref<f32>) -> !llvm.ptr
    %86 = llvm.atomicrmw fsub %85, %cst seq_cst : !llvm.ptr, f32
    %87 = arith.addf %83, %86 fastmath<contract> : f32
    hlfir.assign %87 to %2#0 : f32, !fir.ref<f32>
    %c1_7 = arith.constant 1 : index
    %88 = hlfir.designate %9#0 (%c1_7)  : (!fir.ref<!fir.array<2xf64>>, index) -> !fir.ref<f64>
    %cst_8 = arith.constant 2.500000e-01 : f64
    %89 = fir.convert %88 : (!fir.ref<f64>) -> !llvm.ptr
    %90 = llvm.atomicrmw fadd %89, %cst_8 seq_cst : !llvm.ptr, f64
    %c2_9 = arith.constant 2 : index
    %91 = hlfir.designate %9#0 (%c2_9)  : (!fir.ref<!fir.array<2xf64>>, index) -> !fir.ref<f64>
    %cst_10 = arith.constant 2.000000e+00 : f64
    %92 = fir.convert %91 : (!fir.ref<f64>) -> !llvm.ptr
    %93 = llvm.atomicrmw xchg %92, %cst_10 seq_cst : !llvm.ptr, f64
    %94 = arith.addf %90, %93 fastmath<contract> : f64
    hlfir.assign %94 to %11#0 : f64, !fir.ref<f64>
    %c4000000000_i64 = arith.constant 4000000000 : i64
    %95 = fir.convert %3#0 : (!fir.ref<i64>) -> !llvm.ptr
    %96 = llvm.atomicrmw add %95, %c4000000000_i64 seq_cst : !llvm.ptr, i64
    hlfir.assign %96 to %27#0 : i64, !fir.ref<i64>
    %97 = fir.load %21#0 : !fir.ref<i32>
    %c9_i32_11 = arith.constant 9 : i32
    %98 = arith.cmpi sgt, %97, %c9_i32_11 : i32
    %99 = fir.convert %98 : (i1) -> i32
    %100 = nvvm.barrier #nvvm.reduction<popc> %99 -> i32
    %c100_i32 = arith.constant 100 : i32
    %101 = fir.load %21#0 : !fir.ref<i32>
    %c3_i32_12 = arith.constant 3 : i32
    %102 = arith.cmpi eq, %101, %c3_i32_12 : i32
    %103 = fir.convert %102 : (i1) -> i32
    %104 = nvvm.barrier #nvvm.reduction<or> %103 -> i32
    %105 = arith.muli %c100_i32, %104 : i32
    %106 = arith.addi %100, %105 : i32
    %c1000_i32 = arith.constant 1000 : i32
    %107 = fir.load %21#0 : !fir.ref<i32>
    %c1_i32_13 = arith.constant 1 : i32
    %108 = arith.cmpi sgt, %107, %c1_i32_13 : i32
    %109 = fir.convert %108 : (i1) -> i32
    %110 = nvvm.barrier #nvvm.reduction<and> %109 -> i32
    %111 = arith.muli %c1000_i32, %110 : i32
    %112 = arith.addi %106, %111 : i32
    hlfir.assign %112 to %17#0 : i32, !fir.ref<i32>
    nvvm.memory.barrier <gpu>
    %113 = fir.load %21#0 : !fir.ref<i32>
    %c1_i32_14 = arith.constant 1 : i32
    %114 = arith.cmpi eq, %113, %c1_i32_14 : i32
    fir.if %114 {
      %124 = fir.load %17#0 : !fir.ref<i32>
      %c32_i32_16 = arith.constant 32 : i32
      %125 = arith.addi %124, %c32_i32_16 : i32
      %c8_17 = arith.constant 8 : index
      %126 = hlfir.designate %15#0 (%c8_17)  : (!fir.ref<!fir.array<8xi32>>, index) -> !fir.ref<i32>
      hlfir.assign %125 to %126 : i32, !fir.ref<i32>
    }
    %115 = fir.load %21#0 : !fir.ref<i32>
    %c2_i32 = arith.constant 2 : i32
    %116 = arith.cmpi eq, %115, %c2_i32 : i32
    %117 = fir.load %3#0 : !fir.ref<i64>
    %c0_i64 = arith.constant 0 : i64
    %118 = arith.cmpi slt, %117, %c0_i64 : i64
    %119 = arith.andi %116, %118 : i1
    cf.cond_br %119, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %120 = fir.address_of(@_QQclX6F766572666C6F77) : !fir.ref<!fir.char<1,8>>
    %c8_15 = arith.constant 8 : index
    %121:2 = hlfir.declare %120 typeparams %c8_15 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX6F766572666C6F77"} : (!fir.ref<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>)
    %122 = fir.convert %121#0 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %123 = fir.convert %c8_15 : (index) -> i64
    %true = arith.constant true
    %false = arith.constant false
    fir.call @_FortranAStopStatementText(%122, %123, %true, %false) fastmath<contract> : (!fir.ref<i8>, i64, i1, i1) -> ()
    fir.unreachable
  ^bb2:  // pred: ^bb0
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "PROCEDURES"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i64 {bindc_name = "big", uniq_name = "_QFEbig"}
    %2:2 = hlfir.declare %1 {uniq_name = "_QFEbig"} : (!fir.ref<i64>) -> (!fir.ref<i64>, !fir.ref<i64>)
    %3 = cuf.alloc i64 {bindc_name = "big_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEbig_d"} -> !fir.ref<i64>
    %4:2 = hlfir.declare %3 {data_attr = #cuf.cuda<device>, uniq_name = "_QFEbig_d"} : (!fir.ref<i64>) -> (!fir.ref<i64>, !fir.ref<i64>)
    %c2 = arith.constant 2 : index
    %5 = fir.alloca !fir.array<2xf64> {bindc_name = "d", uniq_name = "_QFEd"}
    %6 = fir.shape %c2 : (index) -> !fir.shape<1>
    %7:2 = hlfir.declare %5(%6) {uniq_name = "_QFEd"} : (!fir.ref<!fir.array<2xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xf64>>, !fir.ref<!fir.array<2xf64>>)
    %c2_0 = arith.constant 2 : index
    %8 = cuf.alloc !fir.array<2xf64> {bindc_name = "d_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEd_d"} -> !fir.ref<!fir.array<2xf64>>
    %9 = fir.shape %c2_0 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEd_d"} : (!fir.ref<!fir.array<2xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xf64>>, !fir.ref<!fir.array<2xf64>>)
    %c8 = arith.constant 8 : index
    %11 = fir.alloca !fir.array<8xi32> {bindc_name = "n", uniq_name = "_QFEn"}
    %12 = fir.shape %c8 : (index) -> !fir.shape<1>
    %13:2 = hlfir.declare %11(%12) {uniq_name = "_QFEn"} : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>)
    %c8_1 = arith.constant 8 : index
    %14 = cuf.alloc !fir.array<8xi32> {bindc_name = "n_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEn_d"} -> !fir.ref<!fir.array<8xi32>>
    %15 = fir.shape %c8_1 : (index) -> !fir.shape<1>
    %16:2 = hlfir.declare %14(%15) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEn_d"} : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>)
    %c3 = arith.constant 3 : index
    %17 = fir.alloca !fir.array<3xf32> {bindc_name = "r", uniq_name = "_QFEr"}
    %18 = fir.shape %c3 : (index) -> !fir.shape<1>
    %19:2 = hlfir.declare %17(%18) {uniq_name = "_QFEr"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %c3_2 = arith.constant 3 : index
    %20 = cuf.alloc !fir.array<3xf32> {bindc_name = "r_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEr_d"} -> !fir.ref<!fir.array<3xf32>>
    %21 = fir.shape %c3_2 : (index) -> !fir.shape<1>
    %22:2 = hlfir.declare %20(%21) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEr_d"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %cst = arith.constant 2.500000e+00 : f32
    %c6_i32 = arith.constant 6 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_3 = arith.constant 1 : i32
    %23 = fir.address_of(@_QQro._QM__fortran_builtinsT__builtin_dim3.3) : !fir.ref<!t8>
    %24:2 = hlfir.declare %23 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QM__fortran_builtinsT__builtin_dim3.3"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %25 = hlfir.designate %24#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %26 = fir.load %25 : !fir.ref<i32>
    %27 = hlfir.designate %24#0{"y"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %28 = fir.load %27 : !fir.ref<i32>
    %29 = hlfir.designate %24#0{"z"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %30 = fir.load %29 : !fir.ref<i32>
    cuf.kernel_launch @_QMdevice_proceduresPsurvey<<<%c1_i32_3, %c1_i32, %c1_i32, %26, %28, %30>>>(%cst, %c6_i32) : (f32, i32)
    %31 = fir.address_of(@_QQro.8xi4.4) : !fir.ref<!fir.array<8xi32>>
    %c8_4 = arith.constant 8 : index
    %32 = fir.shape %c8_4 : (index) -> !fir.shape<1>
    %33:2 = hlfir.declare %31(%32) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.8xi4.4"} : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>)
    cuf.data_transfer %33#0 to %16#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>
    %cst_5 = arith.constant 0.000000e+00 : f32
    cuf.data_transfer %cst_5 to %22#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : f32, !fir.ref<!fir.array<3xf32>>
    %cst_6 = arith.constant 0.000000e+00 : f64
    cuf.data_transfer %cst_6 to %10#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : f64, !fir.ref<!fir.array<2xf64>>
    %c0_i64 = arith.constant 0 : i64
    cuf.data_transfer %c0_i64 to %4#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : i64, !fir.ref<i64>
    %c1_i32_7 = arith.constant 1 : i32
    %c1_i32_8 = arith.constant 1 : i32
    %c42_i32 = arith.constant 42 : i32
    cuf.kernel_launch @_QMdevice_proceduresPcontend<<<%c1_i32_8, %c1_i32_7, %c1_i32_7, %c42_i32, %c1_i32_7, %c1_i32_7>>>(%16#0, %22#0, %10#0, %4#0) : (!fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<2xf64>>, !fir.ref<i64>)
    cuf.data_transfer %16#0 to %13#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>
    cuf.data_transfer %22#0 to %19#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>
    cuf.data_transfer %10#0 to %7#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<2xf64>>, !fir.ref<!fir.array<2xf64>>
    cuf.data_transfer %4#0 to %2#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<i64>, !fir.ref<i64>
    %c6_i32_9 = arith.constant 6 : i32
    %34 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %35 = fir.convert %34 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c101_i32 = arith.constant 101 : i32
    %36 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_9, %35, %c101_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %37 = fir.call @_QMdevice_proceduresPis_there() fastmath<contract> : () -> !fir.logical<4>
    %38 = fir.convert %37 : (!fir.logical<4>) -> i1
    %39 = fir.call @_FortranAioOutputLogical(%36, %38) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %40 = fir.shape %c8 : (index) -> !fir.shape<1>
    %41 = fir.embox %13#0(%40) : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<8xi32>>
    %42 = fir.convert %41 : (!fir.box<!fir.array<8xi32>>) -> !fir.box<none>
    %43 = fir.call @_FortranAioOutputDescriptor(%36, %42) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %44 = fir.call @_FortranAioEndIoStatement(%36) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_10 = arith.constant 6 : i32
    %45 = fir.address_of(@_QQclX2F6465766963655F70726F636564757265732E63756600) : !fir.ref<!fir.char<1,23>>
    %46 = fir.convert %45 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c102_i32 = arith.constant 102 : i32
    %47 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_10, %46, %c102_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %48 = fir.shape %c3 : (index) -> !fir.shape<1>
    %49 = fir.embox %19#0(%48) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %50 = fir.convert %49 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
    %51 = fir.call @_FortranAioOutputDescriptor(%47, %50) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %52 = fir.shape %c2 : (index) -> !fir.shape<1>
    %53 = fir.embox %7#0(%52) : (!fir.ref<!fir.array<2xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<2xf64>>
    %54 = fir.convert %53 : (!fir.box<!fir.array<2xf64>>) -> !fir.box<none>
    %55 = fir.call @_FortranAioOutputDescriptor(%47, %54) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %56 = fir.load %2#0 : !fir.ref<i64>
    %57 = fir.call @_FortranAioOutputInteger64(%47, %56) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %58 = fir.call @_FortranAioEndIoStatement(%47) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t8
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t8
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t8
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t8
  func.func private @on_device() -> !fir.logical<4> attributes {cuf.proc_attr = #cuf.cuda_proc<host_device>, fir.bindc_name = "on_device", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @llvm.lround.i32.f32(f32) -> i32 attributes {fir.bindc_name = "llvm.lround.i32.f32", fir.runtime}
  func.func private @__divdc3(f64, f64, f64, f64) -> complex<f64> attributes {fir.bindc_name = "__divdc3", fir.runtime}
  fir.global internal @_QQro.3xi8.0(dense<[2, 3, 1]> : tensor<3xi64>) constant : !fir.array<3xi64>
  fir.global internal @_QQro.3xi8.1(dense<[3, 1, 2]> : tensor<3xi64>) constant : !fir.array<3xi64>
  fir.global internal @_QQ_QMdevice_proceduresTbody.DerivedInit constant : !t9 {
    %0 = fir.undefined !t9
    %1 = fir.zero_bits !fir.array<3xf32>
    %2 = fir.field_index at, !t9
    %3 = fir.insert_value %0, %1, ["at", !t9] : (!t9, !fir.array<3xf32>) -> !t9
    %c7_i32 = arith.constant 7 : i32
    %4 = fir.field_index tag, !t9
    %5 = fir.insert_value %3, %c7_i32, ["tag", !t9] : (!t9, i32) -> !t9
    fir.has_value %5 : !t9
  }
  fir.global internal @_QQro.3xr4.2(dense<[0.000000e+00, 1.000000e+00, 2.000000e+00]> : tensor<3xf32>) constant : !fir.array<3xf32>
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F6465766963655F70726F636564757265732E63756600 constant : !fir.char<1,23> {
    %0 = fir.string_lit "/device_procedures.cuf\00"(23) : !fir.char<1,23>
    fir.has_value %0 : !fir.char<1,23>
  }
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputComplex64(!fir.ref<i8>, f64, f64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAModReal4(f32, f32, !fir.ref<i8>, i32) -> f32 attributes {fir.runtime}
  func.func private @_FortranAModuloReal4(f32, f32, !fir.ref<i8>, i32) -> f32 attributes {fir.runtime}
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @cabsf(complex<f32>) -> f32 attributes {fir.bindc_name = "cabsf", fir.runtime}
  fir.global linkonce @_QQclX61225C3F constant : !fir.char<1,4> {
    %0 = fir.string_lit "a\22\\?"(4) : !fir.char<1,4>
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce @_QQclX6C6F constant : !fir.char<1,2> {
    %0 = fir.string_lit "lo"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QQclX6869 constant : !fir.char<1,2> {
    %0 = fir.string_lit "hi"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  func.func private @_FortranAioOutputInteger16(!fir.ref<i8>, i16) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX61 constant : !fir.char<1> {
    %0 = fir.string_lit "a"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  func.func private @_FortranATransfer(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAioOutputInteger64(!fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6F766572666C6F77 constant : !fir.char<1,8> {
    %0 = fir.string_lit "overflow"(8) : !fir.char<1,8>
    fir.has_value %0 : !fir.char<1,8>
  }
  func.func private @_FortranAStopStatementText(!fir.ref<i8>, i64, i1, i1) attributes {fir.runtime}
  fir.global internal @_QQro._QM__fortran_builtinsT__builtin_dim3.3 constant : !t8 {
    %0 = fir.undefined !t8
    %1 = fir.field_index x, !t8
    %c3_i32 = arith.constant 3 : i32
    %2 = fir.insert_value %0, %c3_i32, ["x", !t8] : (!t8, i32) -> !t8
    %3 = fir.field_index y, !t8
    %c2_i32 = arith.constant 2 : i32
    %4 = fir.insert_value %2, %c2_i32, ["y", !t8] : (!t8, i32) -> !t8
    %5 = fir.field_index z, !t8
    %c1_i32 = arith.constant 1 : i32
    %6 = fir.insert_value %4, %c1_i32, ["z", !t8] : (!t8, i32) -> !t8
    fir.has_value %6 : !t8
  }
  fir.global internal @_QQro.8xi4.4(dense<[0, -1, 0, 0, 0, 0, 0, 0]> : tensor<8xi32>) constant : !fir.array<8xi32>
  fir.type_info @_QM__fortran_type_infoTderivedtype : !t3
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_funptr constant : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_c_funptr) : !fir.ref<!fir.char<1,18>>
    %c18 = arith.constant 18 : index
    %8:2 = hlfir.declare %7 typeparams %c18 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_c_funptr"} : (!fir.ref<!fir.char<1,18>>, index) -> (!fir.ref<!fir.char<1,18>>, !fir.ref<!fir.char<1,18>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,18>>) -> !fir.box<!fir.char<1,18>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,18>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %12 = fir.field_index sizeinbytes, !t3
    %c8_i64 = arith.constant 8 : i64
    %13 = fir.insert_value %11, %c8_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
    %14 = fir.field_index uninstantiated, !t3
    %15 = fir.zero_bits !fir.ptr<!t3>
    %16 = fir.embox %15 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t3] : (!t3, !fir.box<!fir.ptr<!t3>>) -> !t3
    %18 = fir.field_index kindparameter, !t3
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t3
    %23 = fir.field_index lenparameterkind, !t3
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t3
    %28 = fir.field_index component, !t3
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_funptr) : !fir.ref<!fir.array<1x!t2>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_funptr"} : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t2>>, !fir.ref<!fir.array<1x!t2>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t2>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t3
    %37 = fir.field_index procptr, !t3
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t3
    %42 = fir.field_index special, !t3
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %46 = fir.insert_value %41, %45, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t3
    %47 = fir.field_index specialbitset, !t3
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t3] : (!t3, i32) -> !t3
    %49 = fir.field_index hasparent, !t3
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t3] : (!t3, i8) -> !t3
    %51 = fir.field_index noinitializationneeded, !t3
    %c1_i8 = arith.constant 1 : i8
    %52 = fir.insert_value %50, %c1_i8, ["noinitializationneeded", !t3] : (!t3, i8) -> !t3
    %53 = fir.field_index nodestructionneeded, !t3
    %c1_i8_5 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8_5, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %55 = fir.field_index nofinalizationneeded, !t3
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %57 = fir.field_index nodefinedassignment, !t3
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %58 : !t3
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__builtin_c_funptr constant : !fir.char<1,18> {
    %0 = fir.string_lit "__builtin_c_funptr"(18) : !fir.char<1,18>
    %c18 = arith.constant 18 : index
    fir.has_value %0 : !fir.char<1,18>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_funptr constant : !fir.array<1x!t2> {
    %0 = fir.undefined !fir.array<1x!t2>
    %1 = fir.undefined !t2
    %2 = fir.field_index name, !t2
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %8 = fir.field_index genre, !t2
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t2] : (!t2, i8) -> !t2
    %10 = fir.field_index category, !t2
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t2] : (!t2, i8) -> !t2
    %12 = fir.field_index kind, !t2
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t2] : (!t2, i8) -> !t2
    %14 = fir.field_index rank, !t2
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t2] : (!t2, i8) -> !t2
    %16 = fir.field_index offset, !t2
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %18 = fir.field_index characterlen, !t2
    %19 = fir.undefined !t1
    %20 = fir.field_index genre, !t1
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t1] : (!t1, i8) -> !t1
    %22 = fir.field_index value, !t1
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t1] : (!t1, i64) -> !t1
    %24 = fir.insert_value %17, %23, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %25 = fir.field_index derived, !t2
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %29 = fir.field_index lenvalue, !t2
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %34 = fir.field_index bounds, !t2
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %39 = fir.field_index initialization, !t2
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t4
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t4
    %44 = fir.insert_value %43, %42, ["__address", !t4] : (!t4, i64) -> !t4
    %45 = fir.insert_value %38, %44, ["initialization", !t2] : (!t2, !t4) -> !t2
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t2>, !t2) -> !fir.array<1x!t2>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t2>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__address constant : !fir.char<1,9> {
    %0 = fir.string_lit "__address"(9) : !fir.char<1,9>
    %c9 = arith.constant 9 : index
    fir.has_value %0 : !fir.char<1,9>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_funptr noinit nodestroy nofinal : !t10
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_ptr constant : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_c_ptr) : !fir.ref<!fir.char<1,15>>
    %c15 = arith.constant 15 : index
    %8:2 = hlfir.declare %7 typeparams %c15 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_c_ptr"} : (!fir.ref<!fir.char<1,15>>, index) -> (!fir.ref<!fir.char<1,15>>, !fir.ref<!fir.char<1,15>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,15>>) -> !fir.box<!fir.char<1,15>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,15>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %12 = fir.field_index sizeinbytes, !t3
    %c8_i64 = arith.constant 8 : i64
    %13 = fir.insert_value %11, %c8_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
    %14 = fir.field_index uninstantiated, !t3
    %15 = fir.zero_bits !fir.ptr<!t3>
    %16 = fir.embox %15 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t3] : (!t3, !fir.box<!fir.ptr<!t3>>) -> !t3
    %18 = fir.field_index kindparameter, !t3
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t3
    %23 = fir.field_index lenparameterkind, !t3
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t3
    %28 = fir.field_index component, !t3
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_ptr) : !fir.ref<!fir.array<1x!t2>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_ptr"} : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t2>>, !fir.ref<!fir.array<1x!t2>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t2>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t3
    %37 = fir.field_index procptr, !t3
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t3
    %42 = fir.field_index special, !t3
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %46 = fir.insert_value %41, %45, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t3
    %47 = fir.field_index specialbitset, !t3
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t3] : (!t3, i32) -> !t3
    %49 = fir.field_index hasparent, !t3
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t3] : (!t3, i8) -> !t3
    %51 = fir.field_index noinitializationneeded, !t3
    %c1_i8 = arith.constant 1 : i8
    %52 = fir.insert_value %50, %c1_i8, ["noinitializationneeded", !t3] : (!t3, i8) -> !t3
    %53 = fir.field_index nodestructionneeded, !t3
    %c1_i8_5 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8_5, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %55 = fir.field_index nofinalizationneeded, !t3
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %57 = fir.field_index nodefinedassignment, !t3
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %58 : !t3
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__builtin_c_ptr constant : !fir.char<1,15> {
    %0 = fir.string_lit "__builtin_c_ptr"(15) : !fir.char<1,15>
    %c15 = arith.constant 15 : index
    fir.has_value %0 : !fir.char<1,15>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_ptr constant : !fir.array<1x!t2> {
    %0 = fir.undefined !fir.array<1x!t2>
    %1 = fir.undefined !t2
    %2 = fir.field_index name, !t2
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %8 = fir.field_index genre, !t2
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t2] : (!t2, i8) -> !t2
    %10 = fir.field_index category, !t2
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t2] : (!t2, i8) -> !t2
    %12 = fir.field_index kind, !t2
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t2] : (!t2, i8) -> !t2
    %14 = fir.field_index rank, !t2
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t2] : (!t2, i8) -> !t2
    %16 = fir.field_index offset, !t2
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %18 = fir.field_index characterlen, !t2
    %19 = fir.undefined !t1
    %20 = fir.field_index genre, !t1
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t1] : (!t1, i8) -> !t1
    %22 = fir.field_index value, !t1
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t1] : (!t1, i64) -> !t1
    %24 = fir.insert_value %17, %23, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %25 = fir.field_index derived, !t2
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %29 = fir.field_index lenvalue, !t2
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %34 = fir.field_index bounds, !t2
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %39 = fir.field_index initialization, !t2
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t4
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t4
    %44 = fir.insert_value %43, %42, ["__address", !t4] : (!t4, i64) -> !t4
    %45 = fir.insert_value %38, %44, ["initialization", !t2] : (!t2, !t4) -> !t2
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t2>, !t2) -> !fir.array<1x!t2>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t2>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_ptr noinit nodestroy nofinal : !t4
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_dim3 constant : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_dim3) : !fir.ref<!fir.char<1,14>>
    %c14 = arith.constant 14 : index
    %8:2 = hlfir.declare %7 typeparams %c14 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_dim3"} : (!fir.ref<!fir.char<1,14>>, index) -> (!fir.ref<!fir.char<1,14>>, !fir.ref<!fir.char<1,14>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,14>>) -> !fir.box<!fir.char<1,14>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,14>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %12 = fir.field_index sizeinbytes, !t3
    %c12_i64 = arith.constant 12 : i64
    %13 = fir.insert_value %11, %c12_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
    %14 = fir.field_index uninstantiated, !t3
    %15 = fir.zero_bits !fir.ptr<!t3>
    %16 = fir.embox %15 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t3] : (!t3, !fir.box<!fir.ptr<!t3>>) -> !t3
    %18 = fir.field_index kindparameter, !t3
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t3
    %23 = fir.field_index lenparameterkind, !t3
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t3
    %28 = fir.field_index component, !t3
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_dim3) : !fir.ref<!fir.array<3x!t2>>
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %30 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_dim3"} : (!fir.ref<!fir.array<3x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t2>>, !fir.ref<!fir.array<3x!t2>>)
    %32 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<3x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<3x!t2>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<3x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t3
    %37 = fir.field_index procptr, !t3
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t3
    %42 = fir.field_index special, !t3
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %46 = fir.insert_value %41, %45, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t3
    %47 = fir.field_index specialbitset, !t3
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t3] : (!t3, i32) -> !t3
    %49 = fir.field_index hasparent, !t3
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t3] : (!t3, i8) -> !t3
    %51 = fir.field_index noinitializationneeded, !t3
    %c0_i8_5 = arith.constant 0 : i8
    %52 = fir.insert_value %50, %c0_i8_5, ["noinitializationneeded", !t3] : (!t3, i8) -> !t3
    %53 = fir.field_index nodestructionneeded, !t3
    %c1_i8 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %55 = fir.field_index nofinalizationneeded, !t3
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %57 = fir.field_index nodefinedassignment, !t3
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %58 : !t3
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__builtin_dim3 constant : !fir.char<1,14> {
    %0 = fir.string_lit "__builtin_dim3"(14) : !fir.char<1,14>
    %c14 = arith.constant 14 : index
    fir.has_value %0 : !fir.char<1,14>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_dim3 constant : !fir.array<3x!t2> {
    %0 = fir.undefined !fir.array<3x!t2>
    %1 = fir.undefined !t2
    %2 = fir.field_index name, !t2
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.x) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.x"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %8 = fir.field_index genre, !t2
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t2] : (!t2, i8) -> !t2
    %10 = fir.field_index category, !t2
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t2] : (!t2, i8) -> !t2
    %12 = fir.field_index kind, !t2
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t2] : (!t2, i8) -> !t2
    %14 = fir.field_index rank, !t2
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t2] : (!t2, i8) -> !t2
    %16 = fir.field_index offset, !t2
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %18 = fir.field_index characterlen, !t2
    %19 = fir.undefined !t1
    %20 = fir.field_index genre, !t1
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t1] : (!t1, i8) -> !t1
    %22 = fir.field_index value, !t1
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t1] : (!t1, i64) -> !t1
    %24 = fir.insert_value %17, %23, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %25 = fir.field_index derived, !t2
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %29 = fir.field_index lenvalue, !t2
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %34 = fir.field_index bounds, !t2
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %39 = fir.field_index initialization, !t2
    %40 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.x) : !fir.ref<i32>
    %41:2 = hlfir.declare %40 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.x"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %42 = fir.field_index __address, !t4
    %43 = fir.convert %41#0 : (!fir.ref<i32>) -> i64
    %44 = fir.undefined !t4
    %45 = fir.insert_value %44, %43, ["__address", !t4] : (!t4, i64) -> !t4
    %46 = fir.insert_value %38, %45, ["initialization", !t2] : (!t2, !t4) -> !t2
    %47 = fir.insert_value %0, %46, [0 : index] : (!fir.array<3x!t2>, !t2) -> !fir.array<3x!t2>
    %48 = fir.undefined !t2
    %49 = fir.field_index name, !t2
    %50 = fir.address_of(@_QM__fortran_builtinsE.n.y) : !fir.ref<!fir.char<1>>
    %c1_4 = arith.constant 1 : index
    %51:2 = hlfir.declare %50 typeparams %c1_4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.y"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %52 = fir.embox %51#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %53 = fir.rebox %52 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %54 = fir.insert_value %48, %53, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %55 = fir.field_index genre, !t2
    %c1_i8_5 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_5, ["genre", !t2] : (!t2, i8) -> !t2
    %57 = fir.field_index category, !t2
    %c0_i8_6 = arith.constant 0 : i8
    %58 = fir.insert_value %56, %c0_i8_6, ["category", !t2] : (!t2, i8) -> !t2
    %59 = fir.field_index kind, !t2
    %c4_i8_7 = arith.constant 4 : i8
    %60 = fir.insert_value %58, %c4_i8_7, ["kind", !t2] : (!t2, i8) -> !t2
    %61 = fir.field_index rank, !t2
    %c0_i8_8 = arith.constant 0 : i8
    %62 = fir.insert_value %60, %c0_i8_8, ["rank", !t2] : (!t2, i8) -> !t2
    %63 = fir.field_index offset, !t2
    %c4_i64 = arith.constant 4 : i64
    %64 = fir.insert_value %62, %c4_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %65 = fir.field_index characterlen, !t2
    %66 = fir.undefined !t1
    %67 = fir.field_index genre, !t1
    %c1_i8_9 = arith.constant 1 : i8
    %68 = fir.insert_value %66, %c1_i8_9, ["genre", !t1] : (!t1, i8) -> !t1
    %69 = fir.field_index value, !t1
    %c0_i64_10 = arith.constant 0 : i64
    %70 = fir.insert_value %68, %c0_i64_10, ["value", !t1] : (!t1, i64) -> !t1
    %71 = fir.insert_value %64, %70, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %72 = fir.field_index derived, !t2
    %73 = fir.zero_bits !fir.ptr<!t3>
    %74 = fir.embox %73 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %75 = fir.insert_value %71, %74, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %76 = fir.field_index lenvalue, !t2
    %77 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_11 = arith.constant 0 : index
    %78 = fir.shape %c0_11 : (index) -> !fir.shape<1>
    %79 = fir.embox %77(%78) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %80 = fir.insert_value %75, %79, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %81 = fir.field_index bounds, !t2
    %82 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_12 = arith.constant 0 : index
    %83 = fir.shape %c0_12, %c0_12 : (index, index) -> !fir.shape<2>
    %84 = fir.embox %82(%83) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %85 = fir.insert_value %80, %84, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %86 = fir.field_index initialization, !t2
    %87 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.y) : !fir.ref<i32>
    %88:2 = hlfir.declare %87 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.y"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %89 = fir.field_index __address, !t4
    %90 = fir.convert %88#0 : (!fir.ref<i32>) -> i64
    %91 = fir.undefined !t4
    %92 = fir.insert_value %91, %90, ["__address", !t4] : (!t4, i64) -> !t4
    %93 = fir.insert_value %85, %92, ["initialization", !t2] : (!t2, !t4) -> !t2
    %94 = fir.insert_value %47, %93, [1 : index] : (!fir.array<3x!t2>, !t2) -> !fir.array<3x!t2>
    %95 = fir.undefined !t2
    %96 = fir.field_index name, !t2
    %97 = fir.address_of(@_QM__fortran_builtinsE.n.z) : !fir.ref<!fir.char<1>>
    %c1_13 = arith.constant 1 : index
    %98:2 = hlfir.declare %97 typeparams %c1_13 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.z"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %99 = fir.embox %98#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %100 = fir.rebox %99 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %101 = fir.insert_value %95, %100, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %102 = fir.field_index genre, !t2
    %c1_i8_14 = arith.constant 1 : i8
    %103 = fir.insert_value %101, %c1_i8_14, ["genre", !t2] : (!t2, i8) -> !t2
    %104 = fir.field_index category, !t2
    %c0_i8_15 = arith.constant 0 : i8
    %105 = fir.insert_value %103, %c0_i8_15, ["category", !t2] : (!t2, i8) -> !t2
    %106 = fir.field_index kind, !t2
    %c4_i8_16 = arith.constant 4 : i8
    %107 = fir.insert_value %105, %c4_i8_16, ["kind", !t2] : (!t2, i8) -> !t2
    %108 = fir.field_index rank, !t2
    %c0_i8_17 = arith.constant 0 : i8
    %109 = fir.insert_value %107, %c0_i8_17, ["rank", !t2] : (!t2, i8) -> !t2
    %110 = fir.field_index offset, !t2
    %c8_i64 = arith.constant 8 : i64
    %111 = fir.insert_value %109, %c8_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %112 = fir.field_index characterlen, !t2
    %113 = fir.undefined !t1
    %114 = fir.field_index genre, !t1
    %c1_i8_18 = arith.constant 1 : i8
    %115 = fir.insert_value %113, %c1_i8_18, ["genre", !t1] : (!t1, i8) -> !t1
    %116 = fir.field_index value, !t1
    %c0_i64_19 = arith.constant 0 : i64
    %117 = fir.insert_value %115, %c0_i64_19, ["value", !t1] : (!t1, i64) -> !t1
    %118 = fir.insert_value %111, %117, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %119 = fir.field_index derived, !t2
    %120 = fir.zero_bits !fir.ptr<!t3>
    %121 = fir.embox %120 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %122 = fir.insert_value %118, %121, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %123 = fir.field_index lenvalue, !t2
    %124 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_20 = arith.constant 0 : index
    %125 = fir.shape %c0_20 : (index) -> !fir.shape<1>
    %126 = fir.embox %124(%125) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %127 = fir.insert_value %122, %126, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %128 = fir.field_index bounds, !t2
    %129 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_21 = arith.constant 0 : index
    %130 = fir.shape %c0_21, %c0_21 : (index, index) -> !fir.shape<2>
    %131 = fir.embox %129(%130) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %132 = fir.insert_value %127, %131, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %133 = fir.field_index initialization, !t2
    %134 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.z) : !fir.ref<i32>
    %135:2 = hlfir.declare %134 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.z"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %136 = fir.field_index __address, !t4
    %137 = fir.convert %135#0 : (!fir.ref<i32>) -> i64
    %138 = fir.undefined !t4
    %139 = fir.insert_value %138, %137, ["__address", !t4] : (!t4, i64) -> !t4
    %140 = fir.insert_value %132, %139, ["initialization", !t2] : (!t2, !t4) -> !t2
    %141 = fir.insert_value %94, %140, [2 : index] : (!fir.array<3x!t2>, !t2) -> !fir.array<3x!t2>
    %c3 = arith.constant 3 : index
    fir.has_value %141 : !fir.array<3x!t2>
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
  fir.type_info @_QM__fortran_builtinsT__builtin_dim3 nodestroy nofinal : !t8 component_info {
    fir.dt_component "x" init @_QM__fortran_builtinsE.di.__builtin_dim3.x
    fir.dt_component "y" init @_QM__fortran_builtinsE.di.__builtin_dim3.y
    fir.dt_component "z" init @_QM__fortran_builtinsE.di.__builtin_dim3.z
  }
  fir.type_info @_QMdevice_proceduresTbody nodestroy nofinal : !t9 component_info {
    fir.dt_component "tag" init @_QMdevice_proceduresE.di.body.tag
  }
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
