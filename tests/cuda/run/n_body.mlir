!t1 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t2 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t3 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t4 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t5 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t6 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t7 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QMgravityTbody{at:!fir.array<3xf64>,speed:!fir.array<3xf64>,mass:f64}>
!t9 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t10 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMgravityE.b.body.at constant target : !fir.array<2x1x!t1> {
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
  fir.global linkonce_odr @_QMgravityE.b.body.speed constant target : !fir.array<2x1x!t1> {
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
  fir.global linkonce_odr @_QMgravityE.n.at constant target : !fir.char<1,2> {
    %0 = fir.string_lit "at"(2) : !fir.char<1,2>
    %c2 = arith.constant 2 : index
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce_odr @_QMgravityE.n.speed constant target : !fir.char<1,5> {
    %0 = fir.string_lit "speed"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMgravityE.di.body.speed(dense<0.000000e+00> : tensor<3xf64>) constant : !fir.array<3xf64>
  fir.global linkonce_odr @_QMgravityE.n.mass constant target : !fir.char<1,4> {
    %0 = fir.string_lit "mass"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMgravityE.di.body.mass constant target : f64 {
    %cst = arith.constant 1.000000e+00 : f64
    fir.has_value %cst : f64
  }
  fir.global linkonce_odr @_QMgravityE.n.body constant target : !fir.char<1,4> {
    %0 = fir.string_lit "body"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global @_QMgravityECtile constant : i32 {
    %c16_i32 = arith.constant 16 : i32
    fir.has_value %c16_i32 : i32
  }
  fir.global linkonce_odr @_QMgravityE.c.body constant target : !fir.array<3x!t2> {
    %0 = fir.undefined !fir.array<3x!t2>
    %1 = fir.undefined !t2
    %2 = fir.field_index name, !t2
    %3 = fir.address_of(@_QMgravityE.n.at) : !fir.ref<!fir.char<1,2>>
    %c2 = arith.constant 2 : index
    %4:2 = hlfir.declare %3 typeparams %c2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMgravityE.n.at"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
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
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t2] : (!t2, i8) -> !t2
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
    %35 = fir.address_of(@_QMgravityE.b.body.at) : !fir.ref<!fir.array<2x1x!t1>>
    %c0_3 = arith.constant 0 : index
    %c2_4 = arith.constant 2 : index
    %c0_5 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %36 = fir.shape_shift %c0_3, %c2_4, %c0_5, %c1 : (index, index, index, index) -> !fir.shapeshift<2>
    %37:2 = hlfir.declare %35(%36) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMgravityE.b.body.at"} : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<2x1x!t1>>, !fir.ref<!fir.array<2x1x!t1>>)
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
    %50 = fir.insert_value %0, %49, [0 : index] : (!fir.array<3x!t2>, !t2) -> !fir.array<3x!t2>
    %51 = fir.undefined !t2
    %52 = fir.field_index name, !t2
    %53 = fir.address_of(@_QMgravityE.n.speed) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %54:2 = hlfir.declare %53 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMgravityE.n.speed"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %55 = fir.embox %54#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %56 = fir.rebox %55 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %57 = fir.insert_value %51, %56, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %58 = fir.field_index genre, !t2
    %c1_i8_6 = arith.constant 1 : i8
    %59 = fir.insert_value %57, %c1_i8_6, ["genre", !t2] : (!t2, i8) -> !t2
    %60 = fir.field_index category, !t2
    %c2_i8_7 = arith.constant 2 : i8
    %61 = fir.insert_value %59, %c2_i8_7, ["category", !t2] : (!t2, i8) -> !t2
    %62 = fir.field_index kind, !t2
    %c8_i8_8 = arith.constant 8 : i8
    %63 = fir.insert_value %61, %c8_i8_8, ["kind", !t2] : (!t2, i8) -> !t2
    %64 = fir.field_index rank, !t2
    %c1_i8_9 = arith.constant 1 : i8
    %65 = fir.insert_value %63, %c1_i8_9, ["rank", !t2] : (!t2, i8) -> !t2
    %66 = fir.field_index offset, !t2
    %c24_i64 = arith.constant 24 : i64
    %67 = fir.insert_value %65, %c24_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %68 = fir.field_index characterlen, !t2
    %69 = fir.undefined !t1
    %70 = fir.field_index genre, !t1
    %c1_i8_10 = arith.constant 1 : i8
    %71 = fir.insert_value %69, %c1_i8_10, ["genre", !t1] : (!t1, i8) -> !t1
    %72 = fir.field_index value, !t1
    %c0_i64_11 = arith.constant 0 : i64
    %73 = fir.insert_value %71, %c0_i64_11, ["value", !t1] : (!t1, i64) -> !t1
    %74 = fir.insert_value %67, %73, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %75 = fir.field_index derived, !t2
    %76 = fir.zero_bits !fir.ptr<!t3>
    %77 = fir.embox %76 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %78 = fir.insert_value %74, %77, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %79 = fir.field_index lenvalue, !t2
    %80 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_12 = arith.constant 0 : index
    %81 = fir.shape %c0_12 : (index) -> !fir.shape<1>
    %82 = fir.embox %80(%81) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %83 = fir.insert_value %78, %82, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %84 = fir.field_index bounds, !t2
    %85 = fir.address_of(@_QMgravityE.b.body.speed) : !fir.ref<!fir.array<2x1x!t1>>
    %c0_13 = arith.constant 0 : index
    %c2_14 = arith.constant 2 : index
    %c0_15 = arith.constant 0 : index
    %c1_16 = arith.constant 1 : index
    %86 = fir.shape_shift %c0_13, %c2_14, %c0_15, %c1_16 : (index, index, index, index) -> !fir.shapeshift<2>
    %87:2 = hlfir.declare %85(%86) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMgravityE.b.body.speed"} : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<2x1x!t1>>, !fir.ref<!fir.array<2x1x!t1>>)
    %88 = fir.shape_shift %c0_13, %c2_14, %c0_15, %c1_16 : (index, index, index, index) -> !fir.shapeshift<2>
    %89 = fir.embox %87#1(%88) : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<2x1x!t1>>
    %90 = fir.shift %c0_13, %c0_15 : (index, index) -> !fir.shift<2>
    %91 = fir.rebox %89(%90) : (!fir.box<!fir.array<2x1x!t1>>, !fir.shift<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %92 = fir.insert_value %83, %91, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %93 = fir.field_index initialization, !t2
    %94 = fir.address_of(@_QMgravityE.di.body.speed) : !fir.ref<!fir.array<3xf64>>
    %c3 = arith.constant 3 : index
    %95 = fir.shape %c3 : (index) -> !fir.shape<1>
    %96:2 = hlfir.declare %94(%95) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMgravityE.di.body.speed"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>)
    %97 = fir.field_index __address, !t4
    %98 = fir.convert %96#0 : (!fir.ref<!fir.array<3xf64>>) -> i64
    %99 = fir.undefined !t4
    %100 = fir.insert_value %99, %98, ["__address", !t4] : (!t4, i64) -> !t4
    %101 = fir.insert_value %92, %100, ["initialization", !t2] : (!t2, !t4) -> !t2
    %102 = fir.insert_value %50, %101, [1 : index] : (!fir.array<3x!t2>, !t2) -> !fir.array<3x!t2>
    %103 = fir.undefined !t2
    %104 = fir.field_index name, !t2
    %105 = fir.address_of(@_QMgravityE.n.mass) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %106:2 = hlfir.declare %105 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMgravityE.n.mass"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %107 = fir.embox %106#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %108 = fir.rebox %107 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %109 = fir.insert_value %103, %108, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %110 = fir.field_index genre, !t2
    %c1_i8_17 = arith.constant 1 : i8
    %111 = fir.insert_value %109, %c1_i8_17, ["genre", !t2] : (!t2, i8) -> !t2
    %112 = fir.field_index category, !t2
    %c2_i8_18 = arith.constant 2 : i8
    %113 = fir.insert_value %111, %c2_i8_18, ["category", !t2] : (!t2, i8) -> !t2
    %114 = fir.field_index kind, !t2
    %c8_i8_19 = arith.constant 8 : i8
    %115 = fir.insert_value %113, %c8_i8_19, ["kind", !t2] : (!t2, i8) -> !t2
    %116 = fir.field_index rank, !t2
    %c0_i8 = arith.constant 0 : i8
    %117 = fir.insert_value %115, %c0_i8, ["rank", !t2] : (!t2, i8) -> !t2
    %118 = fir.field_index offset, !t2
    %c48_i64 = arith.constant 48 : i64
    %119 = fir.insert_value %117, %c48_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %120 = fir.field_index characterlen, !t2
    %121 = fir.undefined !t1
    %122 = fir.field_index genre, !t1
    %c1_i8_20 = arith.constant 1 : i8
    %123 = fir.insert_value %121, %c1_i8_20, ["genre", !t1] : (!t1, i8) -> !t1
    %124 = fir.field_index value, !t1
    %c0_i64_21 = arith.constant 0 : i64
    %125 = fir.insert_value %123, %c0_i64_21, ["value", !t1] : (!t1, i64) -> !t1
    %126 = fir.insert_value %119, %125, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %127 = fir.field_index derived, !t2
    %128 = fir.zero_bits !fir.ptr<!t3>
    %129 = fir.embox %128 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %130 = fir.insert_value %126, %129, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %131 = fir.field_index lenvalue, !t2
    %132 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_22 = arith.constant 0 : index
    %133 = fir.shape %c0_22 : (index) -> !fir.shape<1>
    %134 = fir.embox %132(%133) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %135 = fir.insert_value %130, %134, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %136 = fir.field_index bounds, !t2
    %137 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_23 = arith.constant 0 : index
    %138 = fir.shape %c0_23, %c0_23 : (index, index) -> !fir.shape<2>
    %139 = fir.embox %137(%138) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %140 = fir.insert_value %135, %139, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %141 = fir.field_index initialization, !t2
    %142 = fir.address_of(@_QMgravityE.di.body.mass) : !fir.ref<f64>
    %143:2 = hlfir.declare %142 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMgravityE.di.body.mass"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %144 = fir.field_index __address, !t4
    %145 = fir.convert %143#0 : (!fir.ref<f64>) -> i64
    %146 = fir.undefined !t4
    %147 = fir.insert_value %146, %145, ["__address", !t4] : (!t4, i64) -> !t4
    %148 = fir.insert_value %140, %147, ["initialization", !t2] : (!t2, !t4) -> !t2
    %149 = fir.insert_value %102, %148, [2 : index] : (!fir.array<3x!t2>, !t2) -> !fir.array<3x!t2>
    %c3_24 = arith.constant 3 : index
    fir.has_value %149 : !fir.array<3x!t2>
  }
  fir.global linkonce_odr @_QMgravityE.dt.body constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMgravityE.n.body) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %8:2 = hlfir.declare %7 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMgravityE.n.body"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %12 = fir.field_index sizeinbytes, !t3
    %c56_i64 = arith.constant 56 : i64
    %13 = fir.insert_value %11, %c56_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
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
    %29 = fir.address_of(@_QMgravityE.c.body) : !fir.ref<!fir.array<3x!t2>>
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %30 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMgravityE.c.body"} : (!fir.ref<!fir.array<3x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t2>>, !fir.ref<!fir.array<3x!t2>>)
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
  func.func @_QMgravityPpull(%arg0: !fir.ref<!fir.array<3xf64>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "here"}, %arg1: !fir.ref<!t8> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "other"}) -> !fir.array<3xf64> attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMgravityECtile) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMgravityECtile"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c3 = arith.constant 3 : index
    %3 = fir.alloca !fir.array<3xf64> {bindc_name = "apart", uniq_name = "_QMgravityFpullEapart"}
    %4 = fir.shape %c3 : (index) -> !fir.shape<1>
    %5:2 = hlfir.declare %3(%4) {data_attr = #cuf.cuda<device>, uniq_name = "_QMgravityFpullEapart"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t9>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t9>
    %9:2 = hlfir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %c3_0 = arith.constant 3 : index
    %10 = fir.alloca !fir.array<3xf64> {bindc_name = "force", uniq_name = "_QMgravityFpullEforce"}
    %11 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %12:2 = hlfir.declare %10(%11) {uniq_name = "_QMgravityFpullEforce"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>)
    %13 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t9>
    %14:2 = hlfir.declare %13 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %c3_1 = arith.constant 3 : index
    %15 = fir.shape %c3_1 : (index) -> !fir.shape<1>
    %16:2 = hlfir.declare %arg0(%15) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMgravityFpullEhere"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>)
    %17:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMgravityFpullEother"} : (!fir.ref<!t8>, !fir.dscope) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %18 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t9>
    %19:2 = hlfir.declare %18 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %20 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %21:2 = hlfir.declare %20 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c3_2 = arith.constant 3 : index
    %22 = fir.shape %c3_2 : (index) -> !fir.shape<1>
    %23 = hlfir.designate %17#0{"at"}   shape %22 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %24 = hlfir.elemental %22 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
    ^bb0(%arg2: index):
      %35 = hlfir.designate %23 (%arg2)  : (!fir.ref<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      %36 = hlfir.designate %16#0 (%arg2)  : (!fir.ref<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      %37 = fir.load %35 : !fir.ref<f64>
      %38 = fir.load %36 : !fir.ref<f64>
      %39 = arith.subf %37, %38 fastmath<contract> : f64
      hlfir.yield_element %39 : f64
    }
    hlfir.assign %24 to %5#0 : !hlfir.expr<3xf64>, !fir.ref<!fir.array<3xf64>>
    hlfir.destroy %24 : !hlfir.expr<3xf64>
    %25 = hlfir.designate %17#0{"mass"}   : (!fir.ref<!t8>) -> !fir.ref<f64>
    %26 = fir.load %25 : !fir.ref<f64>
    %27 = hlfir.elemental %4 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
    ^bb0(%arg2: index):
      %35 = hlfir.designate %5#0 (%arg2)  : (!fir.ref<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      %36 = fir.load %35 : !fir.ref<f64>
      %37 = arith.mulf %26, %36 fastmath<contract> : f64
      hlfir.yield_element %37 : f64
    }
    %c2_i32 = arith.constant 2 : i32
    %28 = hlfir.elemental %4 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
    ^bb0(%arg2: index):
      %35 = hlfir.designate %5#0 (%arg2)  : (!fir.ref<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      %36 = fir.load %35 : !fir.ref<f64>
      %37 = math.fpowi %36, %c2_i32 fastmath<contract> : f64, i32
      hlfir.yield_element %37 : f64
    }
    %29 = hlfir.sum %28 {fastmath = #arith.fastmath<contract>} : (!hlfir.expr<3xf64>) -> f64
    %cst = arith.constant 1.000000e-02 : f64
    %30 = arith.addf %29, %cst fastmath<contract> : f64
    %31 = math.sqrt %30 fastmath<contract> : f64
    %c3_i32 = arith.constant 3 : i32
    %32 = math.fpowi %31, %c3_i32 fastmath<contract> : f64, i32
    %33 = hlfir.elemental %4 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
    ^bb0(%arg2: index):
      %35 = hlfir.apply %27, %arg2 : (!hlfir.expr<3xf64>, index) -> f64
      %36 = arith.divf %35, %32 fastmath<contract> : f64
      hlfir.yield_element %36 : f64
    }
    hlfir.assign %33 to %12#0 : !hlfir.expr<3xf64>, !fir.ref<!fir.array<3xf64>>
    hlfir.destroy %33 : !hlfir.expr<3xf64>
    hlfir.destroy %28 : !hlfir.expr<3xf64>
    hlfir.destroy %27 : !hlfir.expr<3xf64>
    %34 = fir.load %12#0 : !fir.ref<!fir.array<3xf64>>
    return %34 : !fir.array<3xf64>
  }
  func.func @_QMgravityPaccelerate(%arg0: !fir.box<!fir.array<?x!t8>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "all"}, %arg1: f64 {fir.bindc_name = "dt"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMgravityECtile) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMgravityECtile"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgravityFaccelerateEall"} : (!fir.box<!fir.array<?x!t8>>, !fir.dscope) -> (!fir.box<!fir.array<?x!t8>>, !fir.box<!fir.array<?x!t8>>)
    %4 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t9>
    %5:2 = hlfir.declare %4 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t9>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %8 = fir.alloca f64
    fir.store %arg1 to %8 : !fir.ref<f64>
    %9:2 = hlfir.declare %8 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMgravityFaccelerateEdt"} : (!fir.ref<f64>, !fir.dscope) -> (!fir.ref<f64>, !fir.ref<f64>)
    %10 = fir.alloca i32 {bindc_name = "first", uniq_name = "_QMgravityFaccelerateEfirst"}
    %11:2 = hlfir.declare %10 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgravityFaccelerateEfirst"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c3 = arith.constant 3 : index
    %12 = fir.alloca !fir.array<3xf64> {bindc_name = "force", uniq_name = "_QMgravityFaccelerateEforce"}
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14:2 = hlfir.declare %12(%13) {data_attr = #cuf.cuda<device>, uniq_name = "_QMgravityFaccelerateEforce"} : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>)
    %15 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t9>
    %16:2 = hlfir.declare %15 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %17 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMgravityFaccelerateEi"}
    %18:2 = hlfir.declare %17 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgravityFaccelerateEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %19 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QMgravityFaccelerateEk"}
    %20:2 = hlfir.declare %19 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgravityFaccelerateEk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c16 = arith.constant 16 : index
    %21 = cuf.shared_memory !fir.array<16xf64> {bindc_name = "masses", uniq_name = "_QMgravityFaccelerateEmasses"} -> !fir.ref<!fir.array<16xf64>>
    %22 = fir.shape %c16 : (index) -> !fir.shape<1>
    %23:2 = hlfir.declare %21(%22) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMgravityFaccelerateEmasses"} : (!fir.ref<!fir.array<16xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<16xf64>>, !fir.ref<!fir.array<16xf64>>)
    %24 = fir.alloca !t8 {bindc_name = "other", uniq_name = "_QMgravityFaccelerateEother"}
    %25:2 = hlfir.declare %24 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgravityFaccelerateEother"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %26 = fir.address_of(@_QQ_QMgravityTbody.DerivedInit) : !fir.ref<!t8>
    fir.copy %26 to %25#0 no_overlap : !fir.ref<!t8>, !fir.ref<!t8>
    %c3_0 = arith.constant 3 : index
    %c16_1 = arith.constant 16 : index
    %27 = cuf.shared_memory !fir.array<3x16xf64> {bindc_name = "places", uniq_name = "_QMgravityFaccelerateEplaces"} -> !fir.ref<!fir.array<3x16xf64>>
    %28 = fir.shape %c3_0, %c16_1 : (index, index) -> !fir.shape<2>
    %29:2 = hlfir.declare %27(%28) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMgravityFaccelerateEplaces"} : (!fir.ref<!fir.array<3x16xf64>>, !fir.shape<2>) -> (!fir.ref<!fir.array<3x16xf64>>, !fir.ref<!fir.array<3x16xf64>>)
    %30 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t9>
    %31:2 = hlfir.declare %30 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %32 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %33:2 = hlfir.declare %32 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c16_i32 = arith.constant 16 : i32
    %34 = hlfir.designate %7#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %35 = fir.load %34 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %36 = arith.subi %35, %c1_i32 : i32
    %37 = hlfir.no_reassoc %36 : i32
    %38 = arith.muli %c16_i32, %37 : i32
    %39 = hlfir.designate %31#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %40 = fir.load %39 : !fir.ref<i32>
    %41 = arith.addi %38, %40 : i32
    hlfir.assign %41 to %18#0 : i32, !fir.ref<i32>
    %cst = arith.constant 0.000000e+00 : f64
    hlfir.assign %cst to %14#0 : f64, !fir.ref<!fir.array<3xf64>>
    %c0_i32 = arith.constant 0 : i32
    %42 = fir.convert %c0_i32 : (i32) -> index
    %c0 = arith.constant 0 : index
    %43:3 = fir.box_dims %3#0, %c0 : (!fir.box<!fir.array<?x!t8>>, index) -> (index, index, index)
    %44 = fir.convert %43#1 : (index) -> i64
    %45 = fir.convert %44 : (i64) -> i32
    %c1_i32_2 = arith.constant 1 : i32
    %46 = arith.subi %45, %c1_i32_2 overflow<nsw> : i32
    %47 = fir.convert %46 : (i32) -> index
    %c16_i32_3 = arith.constant 16 : i32
    %48 = fir.convert %c16_i32_3 : (i32) -> index
    %49 = fir.convert %42 : (index) -> i32
    %50 = fir.do_loop %arg2 = %42 to %47 step %48 iter_args(%arg3 = %49) -> (i32) {
      fir.store %arg3 to %11#0 : !fir.ref<i32>
      %64 = fir.load %11#0 : !fir.ref<i32>
      %65 = hlfir.designate %31#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
      %66 = fir.load %65 : !fir.ref<i32>
      %67 = arith.addi %64, %66 overflow<nsw> : i32
      %68 = fir.convert %67 : (i32) -> i64
      %69 = hlfir.designate %3#0 (%68)  : (!fir.box<!fir.array<?x!t8>>, i64) -> !fir.ref<!t8>
      %c3_6 = arith.constant 3 : index
      %70 = fir.shape %c3_6 : (index) -> !fir.shape<1>
      %71 = hlfir.designate %69{"at"}   shape %70 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
      %c1 = arith.constant 1 : index
      %c1_7 = arith.constant 1 : index
      %c3_8 = arith.constant 3 : index
      %72 = hlfir.designate %31#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
      %73 = fir.load %72 : !fir.ref<i32>
      %74 = fir.convert %73 : (i32) -> i64
      %75 = fir.shape %c3_8 : (index) -> !fir.shape<1>
      %76 = hlfir.designate %29#0 (%c1:%c3_0:%c1_7, %74)  shape %75 : (!fir.ref<!fir.array<3x16xf64>>, index, index, index, i64, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
      hlfir.assign %71 to %76 : !fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>
      %77 = fir.load %11#0 : !fir.ref<i32>
      %78 = hlfir.designate %31#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
      %79 = fir.load %78 : !fir.ref<i32>
      %80 = arith.addi %77, %79 overflow<nsw> : i32
      %81 = fir.convert %80 : (i32) -> i64
      %82 = hlfir.designate %3#0 (%81)  : (!fir.box<!fir.array<?x!t8>>, i64) -> !fir.ref<!t8>
      %83 = hlfir.designate %82{"mass"}   : (!fir.ref<!t8>) -> !fir.ref<f64>
      %84 = fir.load %83 : !fir.ref<f64>
      %85 = hlfir.designate %31#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
      %86 = fir.load %85 : !fir.ref<i32>
      %87 = fir.convert %86 : (i32) -> i64
      %88 = hlfir.designate %23#0 (%87)  : (!fir.ref<!fir.array<16xf64>>, i64) -> !fir.ref<f64>
      hlfir.assign %84 to %88 : f64, !fir.ref<f64>
      nvvm.barrier0
      %c1_i32_9 = arith.constant 1 : i32
      %89 = fir.convert %c1_i32_9 : (i32) -> index
      %c16_i32_10 = arith.constant 16 : i32
      %90 = fir.convert %c16_i32_10 : (i32) -> index
      %c1_11 = arith.constant 1 : index
      %91 = fir.convert %89 : (index) -> i32
      %92 = fir.do_loop %arg4 = %89 to %90 step %c1_11 iter_args(%arg5 = %91) -> (i32) {
        fir.store %arg5 to %20#0 : !fir.ref<i32>
        %c1_12 = arith.constant 1 : index
        %c1_13 = arith.constant 1 : index
        %c3_14 = arith.constant 3 : index
        %96 = fir.load %20#0 : !fir.ref<i32>
        %97 = fir.convert %96 : (i32) -> i64
        %98 = fir.shape %c3_14 : (index) -> !fir.shape<1>
        %99 = hlfir.designate %29#0 (%c1_12:%c3_0:%c1_13, %97)  shape %98 : (!fir.ref<!fir.array<3x16xf64>>, index, index, index, i64, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
        %c3_15 = arith.constant 3 : index
        %100 = fir.shape %c3_15 : (index) -> !fir.shape<1>
        %101 = hlfir.designate %25#0{"at"}   shape %100 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
        hlfir.assign %99 to %101 : !fir.ref<!fir.array<3xf64>>, !fir.ref<!fir.array<3xf64>>
        %102 = fir.load %20#0 : !fir.ref<i32>
        %103 = fir.convert %102 : (i32) -> i64
        %104 = hlfir.designate %23#0 (%103)  : (!fir.ref<!fir.array<16xf64>>, i64) -> !fir.ref<f64>
        %105 = fir.load %104 : !fir.ref<f64>
        %106 = hlfir.designate %25#0{"mass"}   : (!fir.ref<!t8>) -> !fir.ref<f64>
        hlfir.assign %105 to %106 : f64, !fir.ref<f64>
        %107 = fir.load %18#0 : !fir.ref<i32>
        %108 = fir.convert %107 : (i32) -> i64
        %109 = hlfir.designate %3#0 (%108)  : (!fir.box<!fir.array<?x!t8>>, i64) -> !fir.ref<!t8>
        %c3_16 = arith.constant 3 : index
        %110 = fir.shape %c3_16 : (index) -> !fir.shape<1>
        %111 = hlfir.designate %109{"at"}   shape %110 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
        %c3_i64 = arith.constant 3 : i64
        %c1_i64 = arith.constant 1 : i64
        %112 = arith.subi %c3_i64, %c1_i64 : i64
        %c1_i64_17 = arith.constant 1 : i64
        %113 = arith.addi %112, %c1_i64_17 : i64
        %114 = fir.convert %113 : (i64) -> index
        %c0_18 = arith.constant 0 : index
        %115 = arith.cmpi sgt, %114, %c0_18 : index
        %116 = arith.select %115, %114, %c0_18 : index
        %117 = fir.shape %116 : (index) -> !fir.shape<1>
        %118 = hlfir.eval_in_mem shape %117 : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
        ^bb0(%arg6: !fir.ref<!fir.array<3xf64>>):
          %123 = fir.call @_QMgravityPpull(%111, %25#0) fastmath<contract> : (!fir.ref<!fir.array<3xf64>>, !fir.ref<!t8>) -> !fir.array<3xf64>
          fir.save_result %123 to %arg6(%117) : !fir.array<3xf64>, !fir.ref<!fir.array<3xf64>>, !fir.shape<1>
        }
        %119 = hlfir.elemental %13 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
        ^bb0(%arg6: index):
          %123 = hlfir.designate %14#0 (%arg6)  : (!fir.ref<!fir.array<3xf64>>, index) -> !fir.ref<f64>
          %124 = hlfir.apply %118, %arg6 : (!hlfir.expr<3xf64>, index) -> f64
          %125 = fir.load %123 : !fir.ref<f64>
          %126 = arith.addf %125, %124 fastmath<contract> : f64
          hlfir.yield_element %126 : f64
        }
        hlfir.assign %119 to %14#0 : !hlfir.expr<3xf64>, !fir.ref<!fir.array<3xf64>>
        hlfir.destroy %119 : !hlfir.expr<3xf64>
        hlfir.destroy %118 : !hlfir.expr<3xf64>
        %120 = fir.convert %c1_11 : (index) -> i32
        %121 = fir.load %20#0 : !fir.ref<i32>
        %122 = arith.addi %121, %120 overflow<nsw> : i32
        fir.result %122 : i32
      }
      fir.store %92 to %20#0 : !fir.ref<i32>
      nvvm.barrier0
      %93 = fir.convert %48 : (index) -> i32
      %94 = fir.load %11#0 : !fir.ref<i32>
      %95 = arith.addi %94, %93 overflow<nsw> : i32
      fir.result %95 : i32
    }
    fir.store %50 to %11#0 : !fir.ref<i32>
    %51 = fir.load %18#0 : !fir.ref<i32>
    %52 = fir.convert %51 : (i32) -> i64
    %53 = hlfir.designate %3#0 (%52)  : (!fir.box<!fir.array<?x!t8>>, i64) -> !fir.ref<!t8>
    %c3_4 = arith.constant 3 : index
    %54 = fir.shape %c3_4 : (index) -> !fir.shape<1>
    %55 = hlfir.designate %53{"speed"}   shape %54 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %56 = fir.load %9#0 : !fir.ref<f64>
    %57 = hlfir.elemental %13 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
    ^bb0(%arg2: index):
      %64 = hlfir.designate %14#0 (%arg2)  : (!fir.ref<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      %65 = fir.load %64 : !fir.ref<f64>
      %66 = arith.mulf %56, %65 fastmath<contract> : f64
      hlfir.yield_element %66 : f64
    }
    %58 = hlfir.elemental %54 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
    ^bb0(%arg2: index):
      %64 = hlfir.designate %55 (%arg2)  : (!fir.ref<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      %65 = hlfir.apply %57, %arg2 : (!hlfir.expr<3xf64>, index) -> f64
      %66 = fir.load %64 : !fir.ref<f64>
      %67 = arith.addf %66, %65 fastmath<contract> : f64
      hlfir.yield_element %67 : f64
    }
    %59 = fir.load %18#0 : !fir.ref<i32>
    %60 = fir.convert %59 : (i32) -> i64
    %61 = hlfir.designate %3#0 (%60)  : (!fir.box<!fir.array<?x!t8>>, i64) -> !fir.ref<!t8>
    %c3_5 = arith.constant 3 : index
    %62 = fir.shape %c3_5 : (index) -> !fir.shape<1>
    %63 = hlfir.designate %61{"speed"}   shape %62 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    hlfir.assign %58 to %63 : !hlfir.expr<3xf64>, !fir.ref<!fir.array<3xf64>>
    hlfir.destroy %58 : !hlfir.expr<3xf64>
    hlfir.destroy %57 : !hlfir.expr<3xf64>
    return
  }
  func.func @_QMgravityPmove(%arg0: !fir.ref<!fir.array<?x!t8>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "all"}, %arg1: f64 {fir.bindc_name = "dt"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMgravityECtile) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMgravityECtile"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3 = fir.assumed_size_extent : index
    %4 = fir.shape %3 : (index) -> !fir.shape<1>
    %5:2 = hlfir.declare %arg0(%4) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgravityFmoveEall"} : (!fir.ref<!fir.array<?x!t8>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?x!t8>>, !fir.ref<!fir.array<?x!t8>>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t9>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t9>
    %9:2 = hlfir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %10 = fir.alloca f64
    fir.store %arg1 to %10 : !fir.ref<f64>
    %11:2 = hlfir.declare %10 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMgravityFmoveEdt"} : (!fir.ref<f64>, !fir.dscope) -> (!fir.ref<f64>, !fir.ref<f64>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t9>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %14 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMgravityFmoveEi"}
    %15:2 = hlfir.declare %14 {data_attr = #cuf.cuda<device>, uniq_name = "_QMgravityFmoveEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %16 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t9>
    %17:2 = hlfir.declare %16 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %18 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %19:2 = hlfir.declare %18 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %20 = hlfir.designate %9#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %21 = fir.load %20 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %22 = arith.subi %21, %c1_i32 : i32
    %23 = hlfir.no_reassoc %22 : i32
    %24 = hlfir.designate %7#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %25 = fir.load %24 : !fir.ref<i32>
    %26 = arith.muli %23, %25 : i32
    %27 = hlfir.designate %17#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %28 = fir.load %27 : !fir.ref<i32>
    %29 = arith.addi %26, %28 : i32
    hlfir.assign %29 to %15#0 : i32, !fir.ref<i32>
    %30 = fir.load %15#0 : !fir.ref<i32>
    %31 = fir.convert %30 : (i32) -> i64
    %32 = hlfir.designate %5#0 (%31)  : (!fir.box<!fir.array<?x!t8>>, i64) -> !fir.ref<!t8>
    %c3 = arith.constant 3 : index
    %33 = fir.shape %c3 : (index) -> !fir.shape<1>
    %34 = hlfir.designate %32{"at"}   shape %33 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %35 = fir.load %11#0 : !fir.ref<f64>
    %36 = fir.load %15#0 : !fir.ref<i32>
    %37 = fir.convert %36 : (i32) -> i64
    %38 = hlfir.designate %5#0 (%37)  : (!fir.box<!fir.array<?x!t8>>, i64) -> !fir.ref<!t8>
    %c3_0 = arith.constant 3 : index
    %39 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %40 = hlfir.designate %38{"speed"}   shape %39 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    %41 = hlfir.elemental %39 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
    ^bb0(%arg2: index):
      %48 = hlfir.designate %40 (%arg2)  : (!fir.ref<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      %49 = fir.load %48 : !fir.ref<f64>
      %50 = arith.mulf %35, %49 fastmath<contract> : f64
      hlfir.yield_element %50 : f64
    }
    %42 = hlfir.elemental %33 unordered : (!fir.shape<1>) -> !hlfir.expr<3xf64> {
    ^bb0(%arg2: index):
      %48 = hlfir.designate %34 (%arg2)  : (!fir.ref<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      %49 = hlfir.apply %41, %arg2 : (!hlfir.expr<3xf64>, index) -> f64
      %50 = fir.load %48 : !fir.ref<f64>
      %51 = arith.addf %50, %49 fastmath<contract> : f64
      hlfir.yield_element %51 : f64
    }
    %43 = fir.load %15#0 : !fir.ref<i32>
    %44 = fir.convert %43 : (i32) -> i64
    %45 = hlfir.designate %5#0 (%44)  : (!fir.box<!fir.array<?x!t8>>, i64) -> !fir.ref<!t8>
    %c3_1 = arith.constant 3 : index
    %46 = fir.shape %c3_1 : (index) -> !fir.shape<1>
    %47 = hlfir.designate %45{"at"}   shape %46 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
    hlfir.assign %42 to %47 : !hlfir.expr<3xf64>, !fir.ref<!fir.array<3xf64>>
    hlfir.destroy %42 : !hlfir.expr<3xf64>
    hlfir.destroy %41 : !hlfir.expr<3xf64>
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "N_BODY"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = cuf.alloc !fir.box<!fir.heap<!fir.array<?x!t8>>> {bindc_name = "all", data_attr = #cuf.cuda<managed>, uniq_name = "_QFEall"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
    %2 = fir.zero_bits !fir.heap<!fir.array<?x!t8>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) {allocator_idx = 3 : i32} : (!fir.heap<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?x!t8>>>
    fir.store %4 to %1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
    %5:2 = hlfir.declare %1 {data_attr = #cuf.cuda<managed>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEall"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>)
    %6 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8 = fir.alloca i32 {bindc_name = "status", uniq_name = "_QFEstatus"}
    %9:2 = hlfir.declare %8 {uniq_name = "_QFEstatus"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %10 = fir.address_of(@_QMgravityECtile) : !fir.ref<i32>
    %11:2 = hlfir.declare %10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMgravityECtile"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1 = arith.constant 1 : index
    %c48_i32 = arith.constant 48 : i32
    %c0_i32 = arith.constant 0 : i32
    %12 = fir.convert %5#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>) -> !fir.ref<!fir.box<none>>
    %13 = fir.convert %c1 : (index) -> i64
    %14 = fir.convert %c48_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%12, %c0_i32, %13, %14) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %15 = cuf.allocate %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>> {data_attr = #cuf.cuda<managed>} -> i32
    %c1_i32 = arith.constant 1 : i32
    %16 = fir.convert %c1_i32 : (i32) -> index
    %c48_i32_0 = arith.constant 48 : i32
    %17 = fir.convert %c48_i32_0 : (i32) -> index
    %c1_1 = arith.constant 1 : index
    %18 = fir.convert %16 : (index) -> i32
    %19 = fir.do_loop %arg0 = %16 to %17 step %c1_1 iter_args(%arg1 = %18) -> (i32) {
      fir.store %arg1 to %7#0 : !fir.ref<i32>
      %c3 = arith.constant 3 : index
      %c1_6 = arith.constant 1 : index
      %c1_7 = arith.constant 1 : index
      %31 = fir.allocmem !fir.array<3xf64> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
      %32 = fir.shape %c3 : (index) -> !fir.shape<1>
      %33:2 = hlfir.declare %31(%32) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<3xf64>>, !fir.shape<1>) -> (!fir.heap<!fir.array<3xf64>>, !fir.heap<!fir.array<3xf64>>)
      %c4_i32 = arith.constant 4 : i32
      %34 = fir.load %7#0 : !fir.ref<i32>
      %35 = arith.remsi %34, %c4_i32 : i32
      %36 = fir.convert %35 : (i32) -> f64
      %37 = arith.addi %c1_6, %c1_7 : index
      %38 = hlfir.designate %33#0 (%c1_6)  : (!fir.heap<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      hlfir.assign %36 to %38 : f64, !fir.ref<f64>
      %39 = fir.load %7#0 : !fir.ref<i32>
      %c4_i32_8 = arith.constant 4 : i32
      %40 = arith.divsi %39, %c4_i32_8 : i32
      %c4_i32_9 = arith.constant 4 : i32
      %41 = arith.remsi %40, %c4_i32_9 : i32
      %42 = fir.convert %41 : (i32) -> f64
      %43 = arith.addi %37, %c1_7 : index
      %44 = hlfir.designate %33#0 (%37)  : (!fir.heap<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      hlfir.assign %42 to %44 : f64, !fir.ref<f64>
      %45 = fir.load %7#0 : !fir.ref<i32>
      %c16_i32 = arith.constant 16 : i32
      %46 = arith.divsi %45, %c16_i32 : i32
      %47 = fir.convert %46 : (i32) -> f64
      %48 = hlfir.designate %33#0 (%43)  : (!fir.heap<!fir.array<3xf64>>, index) -> !fir.ref<f64>
      hlfir.assign %47 to %48 : f64, !fir.ref<f64>
      %true = arith.constant true
      %49 = hlfir.as_expr %33#0 move %true : (!fir.heap<!fir.array<3xf64>>, i1) -> !hlfir.expr<3xf64>
      %50 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
      %51 = fir.load %7#0 : !fir.ref<i32>
      %52 = fir.convert %51 : (i32) -> i64
      %53 = hlfir.designate %50 (%52)  : (!fir.box<!fir.heap<!fir.array<?x!t8>>>, i64) -> !fir.ref<!t8>
      %c3_10 = arith.constant 3 : index
      %54 = fir.shape %c3_10 : (index) -> !fir.shape<1>
      %55 = hlfir.designate %53{"at"}   shape %54 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
      hlfir.assign %49 to %55 : !hlfir.expr<3xf64>, !fir.ref<!fir.array<3xf64>>
      hlfir.destroy %49 : !hlfir.expr<3xf64>
      %c5_i32 = arith.constant 5 : i32
      %56 = fir.load %7#0 : !fir.ref<i32>
      %57 = arith.remsi %56, %c5_i32 : i32
      %c0_i32_11 = arith.constant 0 : i32
      %58 = arith.cmpi eq, %57, %c0_i32_11 : i32
      fir.if %58 {
        %cst = arith.constant 3.000000e+00 : f64
        %62 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
        %63 = fir.load %7#0 : !fir.ref<i32>
        %64 = fir.convert %63 : (i32) -> i64
        %65 = hlfir.designate %62 (%64)  : (!fir.box<!fir.heap<!fir.array<?x!t8>>>, i64) -> !fir.ref<!t8>
        %66 = hlfir.designate %65{"mass"}   : (!fir.ref<!t8>) -> !fir.ref<f64>
        hlfir.assign %cst to %66 : f64, !fir.ref<f64>
      }
      %59 = fir.convert %c1_1 : (index) -> i32
      %60 = fir.load %7#0 : !fir.ref<i32>
      %61 = arith.addi %60, %59 overflow<nsw> : i32
      fir.result %61 : i32
    }
    fir.store %19 to %7#0 : !fir.ref<i32>
    %c1_i32_2 = arith.constant 1 : i32
    %20 = fir.convert %c1_i32_2 : (i32) -> index
    %c3_i32 = arith.constant 3 : i32
    %21 = fir.convert %c3_i32 : (i32) -> index
    %c1_3 = arith.constant 1 : index
    %22 = fir.convert %20 : (index) -> i32
    %23 = fir.do_loop %arg0 = %20 to %21 step %c1_3 iter_args(%arg1 = %22) -> (i32) {
      fir.store %arg1 to %7#0 : !fir.ref<i32>
      %cst = arith.constant 1.000000e-02 : f64
      %31 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
      %32 = fir.rebox %31 : (!fir.box<!fir.heap<!fir.array<?x!t8>>>) -> !fir.box<!fir.array<?x!t8>>
      %c1_i32_6 = arith.constant 1 : i32
      %c3_i32_7 = arith.constant 3 : i32
      %c16_i32 = arith.constant 16 : i32
      cuf.kernel_launch @_QMgravityPaccelerate<<<%c3_i32_7, %c1_i32_6, %c1_i32_6, %c16_i32, %c1_i32_6, %c1_i32_6>>>(%32, %cst) : (!fir.box<!fir.array<?x!t8>>, f64)
      %cst_8 = arith.constant 1.000000e-02 : f64
      %33 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
      %34 = fir.box_addr %33 : (!fir.box<!fir.heap<!fir.array<?x!t8>>>) -> !fir.heap<!fir.array<?x!t8>>
      %35 = fir.convert %34 : (!fir.heap<!fir.array<?x!t8>>) -> !fir.ref<!fir.array<?x!t8>>
      %c1_i32_9 = arith.constant 1 : i32
      %c2_i32 = arith.constant 2 : i32
      %c24_i32 = arith.constant 24 : i32
      cuf.kernel_launch @_QMgravityPmove<<<%c2_i32, %c1_i32_9, %c1_i32_9, %c24_i32, %c1_i32_9, %c1_i32_9>>>(%35, %cst_8) : (!fir.ref<!fir.array<?x!t8>>, f64)
      %36 = fir.convert %c1_3 : (index) -> i32
      %37 = fir.load %7#0 : !fir.ref<i32>
      %38 = arith.addi %37, %36 overflow<nsw> : i32
      fir.result %38 : i32
    }
    fir.store %23 to %7#0 : !fir.ref<i32>
    %24 = fir.call @cudaDeviceSynchronize() proc_attrs<bind_c> fastmath<contract> : () -> i32
    hlfir.assign %24 to %9#0 : i32, !fir.ref<i32>
    %c1_i32_4 = arith.constant 1 : i32
    %25 = fir.convert %c1_i32_4 : (i32) -> index
    %c48_i32_5 = arith.constant 48 : i32
    %26 = fir.convert %c48_i32_5 : (i32) -> index
    %c12_i32 = arith.constant 12 : i32
    %27 = fir.convert %c12_i32 : (i32) -> index
    %28 = fir.convert %25 : (index) -> i32
    %29 = fir.do_loop %arg0 = %25 to %26 step %27 iter_args(%arg1 = %28) -> (i32) {
      fir.store %arg1 to %7#0 : !fir.ref<i32>
      %31 = fir.address_of(@_QQclX28366631302E3529) : !fir.ref<!fir.char<1,8>>
      %c8 = arith.constant 8 : index
      %32:2 = hlfir.declare %31 typeparams %c8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28366631302E3529"} : (!fir.ref<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>)
      %33 = fir.convert %32#0 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
      %34 = fir.convert %c8 : (index) -> i64
      %35 = fir.zero_bits !fir.box<none>
      %c6_i32 = arith.constant 6 : i32
      %36 = fir.address_of(@_QQclX2F6E5F626F64792E63756600) : !fir.ref<!fir.char<1,12>>
      %37 = fir.convert %36 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
      %c69_i32 = arith.constant 69 : i32
      %38 = fir.call @_FortranAioBeginExternalFormattedOutput(%33, %34, %35, %c6_i32, %37, %c69_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %39 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
      %40 = fir.load %7#0 : !fir.ref<i32>
      %41 = fir.convert %40 : (i32) -> i64
      %42 = hlfir.designate %39 (%41)  : (!fir.box<!fir.heap<!fir.array<?x!t8>>>, i64) -> !fir.ref<!t8>
      %c3 = arith.constant 3 : index
      %43 = fir.shape %c3 : (index) -> !fir.shape<1>
      %44 = hlfir.designate %42{"at"}   shape %43 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
      %45 = fir.shape %c3 : (index) -> !fir.shape<1>
      %46 = fir.embox %44(%45) : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf64>>
      %47 = fir.convert %46 : (!fir.box<!fir.array<3xf64>>) -> !fir.box<none>
      %48 = fir.call @_FortranAioOutputDescriptor(%38, %47) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %49 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
      %50 = fir.load %7#0 : !fir.ref<i32>
      %51 = fir.convert %50 : (i32) -> i64
      %52 = hlfir.designate %49 (%51)  : (!fir.box<!fir.heap<!fir.array<?x!t8>>>, i64) -> !fir.ref<!t8>
      %c3_6 = arith.constant 3 : index
      %53 = fir.shape %c3_6 : (index) -> !fir.shape<1>
      %54 = hlfir.designate %52{"speed"}   shape %53 : (!fir.ref<!t8>, !fir.shape<1>) -> !fir.ref<!fir.array<3xf64>>
      %55 = fir.shape %c3_6 : (index) -> !fir.shape<1>
      %56 = fir.embox %54(%55) : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf64>>
      %57 = fir.convert %56 : (!fir.box<!fir.array<3xf64>>) -> !fir.box<none>
      %58 = fir.call @_FortranAioOutputDescriptor(%38, %57) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      %59 = fir.call @_FortranAioEndIoStatement(%38) fastmath<contract> : (!fir.ref<i8>) -> i32
      %60 = fir.convert %27 : (index) -> i32
      %61 = fir.load %7#0 : !fir.ref<i32>
      %62 = arith.addi %61, %60 overflow<nsw> : i32
      fir.result %62 : i32
    }
    fir.store %29 to %7#0 : !fir.ref<i32>
    %30 = cuf.deallocate %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>> {data_attr = #cuf.cuda<managed>} -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t9
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t9
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t9
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t9
  fir.global internal @_QQ_QMgravityTbody.DerivedInit constant : !t8 {
    %0 = fir.undefined !t8
    %1 = fir.zero_bits !fir.array<3xf64>
    %2 = fir.field_index at, !t8
    %3 = fir.insert_value %0, %1, ["at", !t8] : (!t8, !fir.array<3xf64>) -> !t8
    %4 = fir.undefined !fir.array<3xf64>
    %cst = arith.constant 0.000000e+00 : f64
    %5 = fir.insert_on_range %4, %cst from (0) to (2) : (!fir.array<3xf64>, f64) -> !fir.array<3xf64>
    %c3 = arith.constant 3 : index
    %6 = fir.field_index speed, !t8
    %7 = fir.insert_value %3, %5, ["speed", !t8] : (!t8, !fir.array<3xf64>) -> !t8
    %cst_0 = arith.constant 1.000000e+00 : f64
    %8 = fir.field_index mass, !t8
    %9 = fir.insert_value %7, %cst_0, ["mass", !t8] : (!t8, f64) -> !t8
    fir.has_value %9 : !t8
  }
  fir.global linkonce @_QQclX2F6E5F626F64792E63756600 constant : !fir.char<1,12> {
    %0 = fir.string_lit "/n_body.cuf\00"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  func.func private @cudaDeviceSynchronize() -> i32 attributes {fir.bindc_name = "cudaDeviceSynchronize", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28366631302E3529 constant : !fir.char<1,8> {
    %0 = fir.string_lit "(6f10.5)"(8) : !fir.char<1,8>
    fir.has_value %0 : !fir.char<1,8>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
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
  fir.type_info @_QMgravityTbody nodestroy nofinal : !t8 component_info {
    fir.dt_component "speed" init @_QMgravityE.di.body.speed
    fir.dt_component "mass" init @_QMgravityE.di.body.mass
  }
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
  fir.type_info @_QM__fortran_builtinsT__builtin_dim3 nodestroy nofinal : !t9 component_info {
    fir.dt_component "x" init @_QM__fortran_builtinsE.di.__builtin_dim3.x
    fir.dt_component "y" init @_QM__fortran_builtinsE.di.__builtin_dim3.y
    fir.dt_component "z" init @_QM__fortran_builtinsE.di.__builtin_dim3.z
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
