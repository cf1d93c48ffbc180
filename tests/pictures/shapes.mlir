!t1 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t2 = !fir.type<_QMshapesT.dp.circle.next{next:!fir.class<!fir.ptr<!fir.type<_QMshapesTshape{tag:i8,origin:!fir.array<2xf64>}>>>}>
!t3 = !fir.type<_QMshapesTshape{tag:i8,origin:!fir.array<2xf64>}>
!t4 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t5 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t6 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t7 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
!t9 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t10 = !fir.type<_QMshapesTcircle{shape:!fir.type<_QMshapesTshape{tag:i8,origin:!fir.array<2xf64>}>,colour:i16,radius:f32,label:!fir.char<1,3>,samples:!fir.box<!fir.heap<!fir.array<?xf32>>>,next:!fir.class<!fir.ptr<!fir.type<_QMshapesTshape{tag:i8,origin:!fir.array<2xf64>}>>>,hook:!fir.boxproc<(!fir.class<!fir.type<_QMshapesTshape{tag:i8,origin:!fir.array<2xf64>}>>) -> f32>}>
!t11 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMshapesE.b.shape.origin constant target : !fir.array<2x1x!t1> {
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
    %c2_i64 = arith.constant 2 : i64
    %11 = fir.insert_value %9, %c2_i64, ["value", !t1] : (!t1, i64) -> !t1
    %12 = fir.insert_value %6, %11, [1 : index, 0 : index] : (!fir.array<2x1x!t1>, !t1) -> !fir.array<2x1x!t1>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    fir.has_value %12 : !fir.array<2x1x!t1>
  }
  fir.global linkonce_odr @_QMshapesE.n.shape constant target : !fir.char<1,5> {
    %0 = fir.string_lit "shape"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMshapesE.n.tag constant target : !fir.char<1,3> {
    %0 = fir.string_lit "tag"(3) : !fir.char<1,3>
    %c3 = arith.constant 3 : index
    fir.has_value %0 : !fir.char<1,3>
  }
  fir.global linkonce_odr @_QMshapesE.di.shape.tag constant target : i8 {
    %c3_i8 = arith.constant 3 : i8
    fir.has_value %c3_i8 : i8
  }
  fir.global linkonce_odr @_QMshapesE.n.origin constant target : !fir.char<1,6> {
    %0 = fir.string_lit "origin"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMshapesE.n.colour constant target : !fir.char<1,6> {
    %0 = fir.string_lit "colour"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMshapesE.n.radius constant target : !fir.char<1,6> {
    %0 = fir.string_lit "radius"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMshapesE.n.label constant target : !fir.char<1,5> {
    %0 = fir.string_lit "label"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMshapesE.n.samples constant target : !fir.char<1,7> {
    %0 = fir.string_lit "samples"(7) : !fir.char<1,7>
    %c7 = arith.constant 7 : index
    fir.has_value %0 : !fir.char<1,7>
  }
  fir.global linkonce_odr @_QMshapesE.n.next constant target : !fir.char<1,4> {
    %0 = fir.string_lit "next"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMshapesE.di.circle.next constant target : !t2 {
    %0 = fir.undefined !t2
    %1 = fir.field_index next, !t2
    %2 = fir.zero_bits !fir.ptr<!t3>
    %3 = fir.embox %2 : (!fir.ptr<!t3>) -> !fir.class<!fir.ptr<!t3>>
    %4 = fir.insert_value %0, %3, ["next", !t2] : (!t2, !fir.class<!fir.ptr<!t3>>) -> !t2
    fir.has_value %4 : !t2
  }
  fir.global linkonce_odr @_QMshapesE.n.circle constant target : !fir.char<1,6> {
    %0 = fir.string_lit "circle"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMshapesE.n.hook constant target : !fir.char<1,4> {
    %0 = fir.string_lit "hook"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMshapesE.n.area constant target : !fir.char<1,4> {
    %0 = fir.string_lit "area"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMshapesE.n.count constant target : !fir.char<1,5> {
    %0 = fir.string_lit "count"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMshapesE.n.move constant target : !fir.char<1,4> {
    %0 = fir.string_lit "move"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMshapesE.n.copy constant target : !fir.char<1,4> {
    %0 = fir.string_lit "copy"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMshapesE.c.shape constant target : !fir.array<2x!t4> {
    %0 = fir.undefined !fir.array<2x!t4>
    %1 = fir.undefined !t4
    %2 = fir.field_index name, !t4
    %3 = fir.address_of(@_QMshapesE.n.tag) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %4:2 = hlfir.declare %3 typeparams %c3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.tag"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.box<!fir.char<1,3>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,3>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %8 = fir.field_index genre, !t4
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t4] : (!t4, i8) -> !t4
    %10 = fir.field_index category, !t4
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t4] : (!t4, i8) -> !t4
    %12 = fir.field_index kind, !t4
    %c1_i8_0 = arith.constant 1 : i8
    %13 = fir.insert_value %11, %c1_i8_0, ["kind", !t4] : (!t4, i8) -> !t4
    %14 = fir.field_index rank, !t4
    %c0_i8_1 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_1, ["rank", !t4] : (!t4, i8) -> !t4
    %16 = fir.field_index offset, !t4
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %18 = fir.field_index characterlen, !t4
    %19 = fir.undefined !t1
    %20 = fir.field_index genre, !t1
    %c1_i8_2 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_2, ["genre", !t1] : (!t1, i8) -> !t1
    %22 = fir.field_index value, !t1
    %c0_i64_3 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_3, ["value", !t1] : (!t1, i64) -> !t1
    %24 = fir.insert_value %17, %23, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %25 = fir.field_index derived, !t4
    %26 = fir.zero_bits !fir.ptr<!t5>
    %27 = fir.embox %26 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %28 = fir.insert_value %24, %27, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %29 = fir.field_index lenvalue, !t4
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %34 = fir.field_index bounds, !t4
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_4 = arith.constant 0 : index
    %36 = fir.shape %c0_4, %c0_4 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %39 = fir.field_index initialization, !t4
    %40 = fir.address_of(@_QMshapesE.di.shape.tag) : !fir.ref<i8>
    %41:2 = hlfir.declare %40 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.di.shape.tag"} : (!fir.ref<i8>) -> (!fir.ref<i8>, !fir.ref<i8>)
    %42 = fir.field_index __address, !t6
    %43 = fir.convert %41#0 : (!fir.ref<i8>) -> i64
    %44 = fir.undefined !t6
    %45 = fir.insert_value %44, %43, ["__address", !t6] : (!t6, i64) -> !t6
    %46 = fir.insert_value %38, %45, ["initialization", !t4] : (!t4, !t6) -> !t4
    %47 = fir.insert_value %0, %46, [0 : index] : (!fir.array<2x!t4>, !t4) -> !fir.array<2x!t4>
    %48 = fir.undefined !t4
    %49 = fir.field_index name, !t4
    %50 = fir.address_of(@_QMshapesE.n.origin) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %51:2 = hlfir.declare %50 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.origin"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %52 = fir.embox %51#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %53 = fir.rebox %52 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %54 = fir.insert_value %48, %53, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %55 = fir.field_index genre, !t4
    %c1_i8_5 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_5, ["genre", !t4] : (!t4, i8) -> !t4
    %57 = fir.field_index category, !t4
    %c2_i8 = arith.constant 2 : i8
    %58 = fir.insert_value %56, %c2_i8, ["category", !t4] : (!t4, i8) -> !t4
    %59 = fir.field_index kind, !t4
    %c8_i8 = arith.constant 8 : i8
    %60 = fir.insert_value %58, %c8_i8, ["kind", !t4] : (!t4, i8) -> !t4
    %61 = fir.field_index rank, !t4
    %c1_i8_6 = arith.constant 1 : i8
    %62 = fir.insert_value %60, %c1_i8_6, ["rank", !t4] : (!t4, i8) -> !t4
    %63 = fir.field_index offset, !t4
    %c8_i64 = arith.constant 8 : i64
    %64 = fir.insert_value %62, %c8_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %65 = fir.field_index characterlen, !t4
    %66 = fir.undefined !t1
    %67 = fir.field_index genre, !t1
    %c1_i8_7 = arith.constant 1 : i8
    %68 = fir.insert_value %66, %c1_i8_7, ["genre", !t1] : (!t1, i8) -> !t1
    %69 = fir.field_index value, !t1
    %c0_i64_8 = arith.constant 0 : i64
    %70 = fir.insert_value %68, %c0_i64_8, ["value", !t1] : (!t1, i64) -> !t1
    %71 = fir.insert_value %64, %70, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %72 = fir.field_index derived, !t4
    %73 = fir.zero_bits !fir.ptr<!t5>
    %74 = fir.embox %73 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %75 = fir.insert_value %71, %74, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %76 = fir.field_index lenvalue, !t4
    %77 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_9 = arith.constant 0 : index
    %78 = fir.shape %c0_9 : (index) -> !fir.shape<1>
    %79 = fir.embox %77(%78) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %80 = fir.insert_value %75, %79, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %81 = fir.field_index bounds, !t4
    %82 = fir.address_of(@_QMshapesE.b.shape.origin) : !fir.ref<!fir.array<2x1x!t1>>
    %c0_10 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c0_11 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %83 = fir.shape_shift %c0_10, %c2, %c0_11, %c1 : (index, index, index, index) -> !fir.shapeshift<2>
    %84:2 = hlfir.declare %82(%83) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.b.shape.origin"} : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<2x1x!t1>>, !fir.ref<!fir.array<2x1x!t1>>)
    %85 = fir.shape_shift %c0_10, %c2, %c0_11, %c1 : (index, index, index, index) -> !fir.shapeshift<2>
    %86 = fir.embox %84#1(%85) : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<2x1x!t1>>
    %87 = fir.shift %c0_10, %c0_11 : (index, index) -> !fir.shift<2>
    %88 = fir.rebox %86(%87) : (!fir.box<!fir.array<2x1x!t1>>, !fir.shift<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %89 = fir.insert_value %80, %88, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %90 = fir.field_index initialization, !t4
    %91 = hlfir.null !fir.ref<none>
    %92 = fir.field_index __address, !t6
    %93 = fir.convert %91 : (!fir.ref<none>) -> i64
    %94 = fir.undefined !t6
    %95 = fir.insert_value %94, %93, ["__address", !t6] : (!t6, i64) -> !t6
    %96 = fir.insert_value %89, %95, ["initialization", !t4] : (!t4, !t6) -> !t4
    %97 = fir.insert_value %47, %96, [1 : index] : (!fir.array<2x!t4>, !t4) -> !fir.array<2x!t4>
    %c2_12 = arith.constant 2 : index
    fir.has_value %97 : !fir.array<2x!t4>
  }
  fir.global linkonce_odr @_QMshapesE.p.circle constant target : !fir.array<1x!t7> {
    %0 = fir.undefined !fir.array<1x!t7>
    %1 = fir.undefined !t7
    %2 = fir.field_index name, !t7
    %3 = fir.address_of(@_QMshapesE.n.hook) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %4:2 = hlfir.declare %3 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.hook"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t7] : (!t7, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t7
    %8 = fir.field_index offset, !t7
    %c128_i64 = arith.constant 128 : i64
    %9 = fir.insert_value %7, %c128_i64, ["offset", !t7] : (!t7, i64) -> !t7
    %10 = fir.field_index initialization, !t7
    %11 = hlfir.null !fir.ref<none>
    %12 = fir.field_index __address, !t8
    %13 = fir.convert %11 : (!fir.ref<none>) -> i64
    %14 = fir.undefined !t8
    %15 = fir.insert_value %14, %13, ["__address", !t8] : (!t8, i64) -> !t8
    %16 = fir.insert_value %9, %15, ["initialization", !t7] : (!t7, !t8) -> !t7
    %17 = fir.insert_value %0, %16, [0 : index] : (!fir.array<1x!t7>, !t7) -> !fir.array<1x!t7>
    %c1 = arith.constant 1 : index
    fir.has_value %17 : !fir.array<1x!t7>
  }
  fir.global linkonce_odr @_QMshapesE.v.circle constant target : !fir.array<4x!t9> {
    %0 = fir.undefined !fir.array<4x!t9>
    %1 = fir.undefined !t9
    %2 = fir.field_index proc, !t9
    %3 = fir.address_of(@_QMshapesPcircle_area) : (!fir.class<!t10>) -> f32
    %4 = fir.emboxproc %3 : ((!fir.class<!t10>) -> f32) -> !fir.boxproc<() -> ()>
    %5 = fir.box_addr %4 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %6 = fir.field_index __address, !t8
    %7 = fir.convert %5 : (() -> ()) -> i64
    %8 = fir.undefined !t8
    %9 = fir.insert_value %8, %7, ["__address", !t8] : (!t8, i64) -> !t8
    %10 = fir.insert_value %1, %9, ["proc", !t9] : (!t9, !t8) -> !t9
    %11 = fir.field_index name, !t9
    %12 = fir.address_of(@_QMshapesE.n.area) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %13:2 = hlfir.declare %12 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.area"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %14 = fir.embox %13#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %15 = fir.rebox %14 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %16 = fir.insert_value %10, %15, ["name", !t9] : (!t9, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t9
    %17 = fir.insert_value %0, %16, [0 : index] : (!fir.array<4x!t9>, !t9) -> !fir.array<4x!t9>
    %18 = fir.undefined !t9
    %19 = fir.field_index proc, !t9
    %20 = fir.address_of(@_QMshapesPcount_shapes) : () -> i32
    %21 = fir.emboxproc %20 : (() -> i32) -> !fir.boxproc<() -> ()>
    %22 = fir.box_addr %21 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %23 = fir.field_index __address, !t8
    %24 = fir.convert %22 : (() -> ()) -> i64
    %25 = fir.undefined !t8
    %26 = fir.insert_value %25, %24, ["__address", !t8] : (!t8, i64) -> !t8
    %27 = fir.insert_value %18, %26, ["proc", !t9] : (!t9, !t8) -> !t9
    %28 = fir.field_index name, !t9
    %29 = fir.address_of(@_QMshapesE.n.count) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %30:2 = hlfir.declare %29 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.count"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %31 = fir.embox %30#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %32 = fir.rebox %31 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %33 = fir.insert_value %27, %32, ["name", !t9] : (!t9, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t9
    %34 = fir.insert_value %17, %33, [1 : index] : (!fir.array<4x!t9>, !t9) -> !fir.array<4x!t9>
    %35 = fir.undefined !t9
    %36 = fir.field_index proc, !t9
    %37 = fir.address_of(@_QMshapesPmove) : (!fir.class<!t3>, !fir.ref<f64>) -> ()
    %38 = fir.emboxproc %37 : ((!fir.class<!t3>, !fir.ref<f64>) -> ()) -> !fir.boxproc<() -> ()>
    %39 = fir.box_addr %38 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %40 = fir.field_index __address, !t8
    %41 = fir.convert %39 : (() -> ()) -> i64
    %42 = fir.undefined !t8
    %43 = fir.insert_value %42, %41, ["__address", !t8] : (!t8, i64) -> !t8
    %44 = fir.insert_value %35, %43, ["proc", !t9] : (!t9, !t8) -> !t9
    %45 = fir.field_index name, !t9
    %46 = fir.address_of(@_QMshapesE.n.move) : !fir.ref<!fir.char<1,4>>
    %c4_0 = arith.constant 4 : index
    %47:2 = hlfir.declare %46 typeparams %c4_0 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.move"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %48 = fir.embox %47#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %49 = fir.rebox %48 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %50 = fir.insert_value %44, %49, ["name", !t9] : (!t9, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t9
    %51 = fir.insert_value %34, %50, [2 : index] : (!fir.array<4x!t9>, !t9) -> !fir.array<4x!t9>
    %52 = fir.undefined !t9
    %53 = fir.field_index proc, !t9
    %54 = fir.address_of(@_QMshapesPcopy) : (!fir.class<!t10>, !fir.class<!t10>) -> ()
    %55 = fir.emboxproc %54 : ((!fir.class<!t10>, !fir.class<!t10>) -> ()) -> !fir.boxproc<() -> ()>
    %56 = fir.box_addr %55 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %57 = fir.field_index __address, !t8
    %58 = fir.convert %56 : (() -> ()) -> i64
    %59 = fir.undefined !t8
    %60 = fir.insert_value %59, %58, ["__address", !t8] : (!t8, i64) -> !t8
    %61 = fir.insert_value %52, %60, ["proc", !t9] : (!t9, !t8) -> !t9
    %62 = fir.field_index name, !t9
    %63 = fir.address_of(@_QMshapesE.n.copy) : !fir.ref<!fir.char<1,4>>
    %c4_1 = arith.constant 4 : index
    %64:2 = hlfir.declare %63 typeparams %c4_1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.copy"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %65 = fir.embox %64#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %66 = fir.rebox %65 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %67 = fir.insert_value %61, %66, ["name", !t9] : (!t9, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t9
    %68 = fir.insert_value %51, %67, [3 : index] : (!fir.array<4x!t9>, !t9) -> !fir.array<4x!t9>
    %c4_2 = arith.constant 4 : index
    fir.has_value %68 : !fir.array<4x!t9>
  }
  func.func @_QMshapesPcircle_area(%arg0: !fir.class<!t10>) -> f32 {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca f32 {bindc_name = "circle_area", uniq_name = "_QMshapesFcircle_areaEcircle_area"}
    %2:2 = hlfir.declare %1 {uniq_name = "_QMshapesFcircle_areaEcircle_area"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %3:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMshapesFcircle_areaEs"} : (!fir.class<!t10>, !fir.dscope) -> (!fir.class<!t10>, !fir.class<!t10>)
    %cst = arith.constant 3.000000e+00 : f32
    %4 = hlfir.designate %3#0{"radius"}   : (!fir.class<!t10>) -> !fir.ref<f32>
    %5 = fir.load %4 : !fir.ref<f32>
    %c2_i32 = arith.constant 2 : i32
    %6 = math.fpowi %5, %c2_i32 fastmath<contract> : f32, i32
    %7 = arith.mulf %cst, %6 fastmath<contract> : f32
    hlfir.assign %7 to %2#0 : f32, !fir.ref<f32>
    %8 = fir.load %2#0 : !fir.ref<f32>
    return %8 : f32
  }
  func.func @_QMshapesPcount_shapes() -> i32 {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "count_shapes", uniq_name = "_QMshapesFcount_shapesEcount_shapes"}
    %2:2 = hlfir.declare %1 {uniq_name = "_QMshapesFcount_shapesEcount_shapes"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1_i32 = arith.constant 1 : i32
    hlfir.assign %c1_i32 to %2#0 : i32, !fir.ref<i32>
    %3 = fir.load %2#0 : !fir.ref<i32>
    return %3 : i32
  }
  func.func @_QMshapesPmove(%arg0: !fir.class<!t3>, %arg1: !fir.ref<f64>) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMshapesFmoveEby"} : (!fir.ref<f64>, !fir.dscope) -> (!fir.ref<f64>, !fir.ref<f64>)
    %2:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMshapesFmoveEs"} : (!fir.class<!t3>, !fir.dscope) -> (!fir.class<!t3>, !fir.class<!t3>)
    %c2 = arith.constant 2 : index
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4 = hlfir.designate %2#0{"origin"}   shape %3 : (!fir.class<!t3>, !fir.shape<1>) -> !fir.ref<!fir.array<2xf64>>
    %5 = fir.load %1#0 : !fir.ref<f64>
    %6 = hlfir.elemental %3 unordered : (!fir.shape<1>) -> !hlfir.expr<2xf64> {
    ^bb0(%arg2: index):
      %9 = hlfir.designate %4 (%arg2)  : (!fir.ref<!fir.array<2xf64>>, index) -> !fir.ref<f64>
      %10 = fir.load %9 : !fir.ref<f64>
      %11 = arith.addf %10, %5 fastmath<contract> : f64
      hlfir.yield_element %11 : f64
    }
    %c2_0 = arith.constant 2 : index
    %7 = fir.shape %c2_0 : (index) -> !fir.shape<1>
    %8 = hlfir.designate %2#0{"origin"}   shape %7 : (!fir.class<!t3>, !fir.shape<1>) -> !fir.ref<!fir.array<2xf64>>
    hlfir.assign %6 to %8 : !hlfir.expr<2xf64>, !fir.ref<!fir.array<2xf64>>
    hlfir.destroy %6 : !hlfir.expr<2xf64>
    return
  }
  func.func @_QMshapesPcopy(%arg0: !fir.class<!t10>, %arg1: !fir.class<!t10>) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMshapesFcopyEfrom"} : (!fir.class<!t10>, !fir.dscope) -> (!fir.class<!t10>, !fir.class<!t10>)
    %2:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMshapesFcopyEto"} : (!fir.class<!t10>, !fir.dscope) -> (!fir.class<!t10>, !fir.class<!t10>)
    %3 = hlfir.designate %1#0{"radius"}   : (!fir.class<!t10>) -> !fir.ref<f32>
    %4 = fir.load %3 : !fir.ref<f32>
    %5 = hlfir.designate %2#0{"radius"}   : (!fir.class<!t10>) -> !fir.ref<f32>
    hlfir.assign %4 to %5 : f32, !fir.ref<f32>
    return
  }
  fir.global linkonce_odr @_QMshapesE.s.circle constant target : !fir.array<3x!t11> {
    %0 = fir.undefined !fir.array<3x!t11>
    %1 = fir.undefined !t11
    %2 = fir.field_index which, !t11
    %c1_i8 = arith.constant 1 : i8
    %3 = fir.insert_value %1, %c1_i8, ["which", !t11] : (!t11, i8) -> !t11
    %4 = fir.field_index isargdescriptorset, !t11
    %c3_i8 = arith.constant 3 : i8
    %5 = fir.insert_value %3, %c3_i8, ["isargdescriptorset", !t11] : (!t11, i8) -> !t11
    %6 = fir.field_index istypebound, !t11
    %c4_i8 = arith.constant 4 : i8
    %7 = fir.insert_value %5, %c4_i8, ["istypebound", !t11] : (!t11, i8) -> !t11
    %8 = fir.field_index specialcaseflag, !t11
    %c0_i8 = arith.constant 0 : i8
    %9 = fir.insert_value %7, %c0_i8, ["specialcaseflag", !t11] : (!t11, i8) -> !t11
    %10 = fir.field_index proc, !t11
    %11 = fir.address_of(@_QMshapesPcopy) : (!fir.class<!t10>, !fir.class<!t10>) -> ()
    %12 = fir.emboxproc %11 : ((!fir.class<!t10>, !fir.class<!t10>) -> ()) -> !fir.boxproc<() -> ()>
    %13 = fir.box_addr %12 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %14 = fir.field_index __address, !t8
    %15 = fir.convert %13 : (() -> ()) -> i64
    %16 = fir.undefined !t8
    %17 = fir.insert_value %16, %15, ["__address", !t8] : (!t8, i64) -> !t8
    %18 = fir.insert_value %9, %17, ["proc", !t11] : (!t11, !t8) -> !t11
    %19 = fir.insert_value %0, %18, [0 : index] : (!fir.array<3x!t11>, !t11) -> !fir.array<3x!t11>
    %20 = fir.undefined !t11
    %21 = fir.field_index which, !t11
    %c9_i8 = arith.constant 9 : i8
    %22 = fir.insert_value %20, %c9_i8, ["which", !t11] : (!t11, i8) -> !t11
    %23 = fir.field_index isargdescriptorset, !t11
    %c0_i8_0 = arith.constant 0 : i8
    %24 = fir.insert_value %22, %c0_i8_0, ["isargdescriptorset", !t11] : (!t11, i8) -> !t11
    %25 = fir.field_index istypebound, !t11
    %c0_i8_1 = arith.constant 0 : i8
    %26 = fir.insert_value %24, %c0_i8_1, ["istypebound", !t11] : (!t11, i8) -> !t11
    %27 = fir.field_index specialcaseflag, !t11
    %c0_i8_2 = arith.constant 0 : i8
    %28 = fir.insert_value %26, %c0_i8_2, ["specialcaseflag", !t11] : (!t11, i8) -> !t11
    %29 = fir.field_index proc, !t11
    %30 = fir.address_of(@_QMshapesPdrop) : (!fir.ref<!t10>) -> ()
    %31 = fir.emboxproc %30 : ((!fir.ref<!t10>) -> ()) -> !fir.boxproc<() -> ()>
    %32 = fir.box_addr %31 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %33 = fir.field_index __address, !t8
    %34 = fir.convert %32 : (() -> ()) -> i64
    %35 = fir.undefined !t8
    %36 = fir.insert_value %35, %34, ["__address", !t8] : (!t8, i64) -> !t8
    %37 = fir.insert_value %28, %36, ["proc", !t11] : (!t11, !t8) -> !t11
    %38 = fir.insert_value %19, %37, [1 : index] : (!fir.array<3x!t11>, !t11) -> !fir.array<3x!t11>
    %39 = fir.undefined !t11
    %40 = fir.field_index which, !t11
    %c10_i8 = arith.constant 10 : i8
    %41 = fir.insert_value %39, %c10_i8, ["which", !t11] : (!t11, i8) -> !t11
    %42 = fir.field_index isargdescriptorset, !t11
    %c1_i8_3 = arith.constant 1 : i8
    %43 = fir.insert_value %41, %c1_i8_3, ["isargdescriptorset", !t11] : (!t11, i8) -> !t11
    %44 = fir.field_index istypebound, !t11
    %c0_i8_4 = arith.constant 0 : i8
    %45 = fir.insert_value %43, %c0_i8_4, ["istypebound", !t11] : (!t11, i8) -> !t11
    %46 = fir.field_index specialcaseflag, !t11
    %c0_i8_5 = arith.constant 0 : i8
    %47 = fir.insert_value %45, %c0_i8_5, ["specialcaseflag", !t11] : (!t11, i8) -> !t11
    %48 = fir.field_index proc, !t11
    %49 = fir.address_of(@_QMshapesPdrop_many) : (!fir.box<!fir.array<?x!t10>>) -> ()
    %50 = fir.emboxproc %49 : ((!fir.box<!fir.array<?x!t10>>) -> ()) -> !fir.boxproc<() -> ()>
    %51 = fir.box_addr %50 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %52 = fir.field_index __address, !t8
    %53 = fir.convert %51 : (() -> ()) -> i64
    %54 = fir.undefined !t8
    %55 = fir.insert_value %54, %53, ["__address", !t8] : (!t8, i64) -> !t8
    %56 = fir.insert_value %47, %55, ["proc", !t11] : (!t11, !t8) -> !t11
    %57 = fir.insert_value %38, %56, [2 : index] : (!fir.array<3x!t11>, !t11) -> !fir.array<3x!t11>
    %c3 = arith.constant 3 : index
    fir.has_value %57 : !fir.array<3x!t11>
  }
  func.func @_QMshapesPdrop(%arg0: !fir.ref<!t10>) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMshapesFdropEc"} : (!fir.ref<!t10>, !fir.dscope) -> (!fir.ref<!t10>, !fir.ref<!t10>)
    return
  }
  func.func @_QMshapesPdrop_many(%arg0: !fir.box<!fir.array<?x!t10>>) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMshapesFdrop_manyEc"} : (!fir.box<!fir.array<?x!t10>>, !fir.dscope) -> (!fir.box<!fir.array<?x!t10>>, !fir.box<!fir.array<?x!t10>>)
    return
  }
  fir.global linkonce_odr @_QMshapesE.dt.shape constant target : !t5 {
    %0 = fir.undefined !t5
    %1 = fir.field_index name, !t5
    %2 = fir.address_of(@_QMshapesE.n.shape) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %3:2 = hlfir.declare %2 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.shape"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %4 = fir.embox %3#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %5 = fir.rebox %4 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %6 = fir.insert_value %0, %5, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %7 = fir.field_index sizeinbytes, !t5
    %c24_i64 = arith.constant 24 : i64
    %8 = fir.insert_value %6, %c24_i64, ["sizeinbytes", !t5] : (!t5, i64) -> !t5
    %9 = fir.field_index uninstantiated, !t5
    %10 = fir.zero_bits !fir.ptr<!t5>
    %11 = fir.embox %10 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %12 = fir.insert_value %8, %11, ["uninstantiated", !t5] : (!t5, !fir.box<!fir.ptr<!t5>>) -> !t5
    %13 = fir.field_index kindparameter, !t5
    %14 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0 = arith.constant 0 : index
    %15 = fir.shape %c0 : (index) -> !fir.shape<1>
    %16 = fir.embox %14(%15) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %17 = fir.insert_value %12, %16, ["kindparameter", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t5
    %18 = fir.field_index lenparameterkind, !t5
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %22 = fir.insert_value %17, %21, ["lenparameterkind", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t5
    %23 = fir.field_index component, !t5
    %24 = fir.address_of(@_QMshapesE.c.shape) : !fir.ref<!fir.array<2x!t4>>
    %c0_1 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %25 = fir.shape_shift %c0_1, %c2 : (index, index) -> !fir.shapeshift<1>
    %26:2 = hlfir.declare %24(%25) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.c.shape"} : (!fir.ref<!fir.array<2x!t4>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t4>>, !fir.ref<!fir.array<2x!t4>>)
    %27 = fir.shape_shift %c0_1, %c2 : (index, index) -> !fir.shapeshift<1>
    %28 = fir.embox %26#1(%27) : (!fir.ref<!fir.array<2x!t4>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t4>>
    %29 = fir.shift %c0_1 : (index) -> !fir.shift<1>
    %30 = fir.rebox %28(%29) : (!fir.box<!fir.array<2x!t4>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %31 = fir.insert_value %22, %30, ["component", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t5
    %32 = fir.field_index procptr, !t5
    %33 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_2 = arith.constant 0 : index
    %34 = fir.shape %c0_2 : (index) -> !fir.shape<1>
    %35 = fir.embox %33(%34) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %36 = fir.insert_value %31, %35, ["procptr", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t5
    %37 = fir.field_index specialbitset, !t5
    %c0_i32 = arith.constant 0 : i32
    %38 = fir.insert_value %36, %c0_i32, ["specialbitset", !t5] : (!t5, i32) -> !t5
    %39 = fir.field_index hasparent, !t5
    %c0_i8 = arith.constant 0 : i8
    %40 = fir.insert_value %38, %c0_i8, ["hasparent", !t5] : (!t5, i8) -> !t5
    %41 = fir.field_index noinitializationneeded, !t5
    %c0_i8_3 = arith.constant 0 : i8
    %42 = fir.insert_value %40, %c0_i8_3, ["noinitializationneeded", !t5] : (!t5, i8) -> !t5
    %43 = fir.field_index nodestructionneeded, !t5
    %c1_i8 = arith.constant 1 : i8
    %44 = fir.insert_value %42, %c1_i8, ["nodestructionneeded", !t5] : (!t5, i8) -> !t5
    %45 = fir.field_index nofinalizationneeded, !t5
    %c1_i8_4 = arith.constant 1 : i8
    %46 = fir.insert_value %44, %c1_i8_4, ["nofinalizationneeded", !t5] : (!t5, i8) -> !t5
    %47 = fir.field_index nodefinedassignment, !t5
    %c1_i8_5 = arith.constant 1 : i8
    %48 = fir.insert_value %46, %c1_i8_5, ["nodefinedassignment", !t5] : (!t5, i8) -> !t5
    fir.has_value %48 : !t5
  }
  fir.global linkonce_odr @_QMshapesE.dt.circle constant target : !t5 {
    %0 = fir.undefined !t5
    %1 = fir.field_index binding, !t5
    %2 = fir.address_of(@_QMshapesE.v.circle) : !fir.ref<!fir.array<4x!t9>>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape_shift %c0, %c4 : (index, index) -> !fir.shapeshift<1>
    %4:2 = hlfir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.v.circle"} : (!fir.ref<!fir.array<4x!t9>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<4x!t9>>, !fir.ref<!fir.array<4x!t9>>)
    %5 = fir.shape_shift %c0, %c4 : (index, index) -> !fir.shapeshift<1>
    %6 = fir.embox %4#1(%5) : (!fir.ref<!fir.array<4x!t9>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<4x!t9>>
    %7 = fir.shift %c0 : (index) -> !fir.shift<1>
    %8 = fir.rebox %6(%7) : (!fir.box<!fir.array<4x!t9>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %9 = fir.insert_value %0, %8, ["binding", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t5
    %10 = fir.field_index name, !t5
    %11 = fir.address_of(@_QMshapesE.n.circle) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %12:2 = hlfir.declare %11 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.circle"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %13 = fir.embox %12#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %14 = fir.rebox %13 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %15 = fir.insert_value %9, %14, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %16 = fir.field_index sizeinbytes, !t5
    %c136_i64 = arith.constant 136 : i64
    %17 = fir.insert_value %15, %c136_i64, ["sizeinbytes", !t5] : (!t5, i64) -> !t5
    %18 = fir.field_index uninstantiated, !t5
    %19 = fir.zero_bits !fir.ptr<!t5>
    %20 = fir.embox %19 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %21 = fir.insert_value %17, %20, ["uninstantiated", !t5] : (!t5, !fir.box<!fir.ptr<!t5>>) -> !t5
    %22 = fir.field_index kindparameter, !t5
    %23 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %24 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %25 = fir.embox %23(%24) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %26 = fir.insert_value %21, %25, ["kindparameter", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t5
    %27 = fir.field_index lenparameterkind, !t5
    %28 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %29 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %30 = fir.embox %28(%29) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %31 = fir.insert_value %26, %30, ["lenparameterkind", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t5
    %32 = fir.field_index component, !t5
    %33 = fir.address_of(@_QMshapesE.c.circle) : !fir.ref<!fir.array<6x!t4>>
    %c0_2 = arith.constant 0 : index
    %c6_3 = arith.constant 6 : index
    %34 = fir.shape_shift %c0_2, %c6_3 : (index, index) -> !fir.shapeshift<1>
    %35:2 = hlfir.declare %33(%34) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.c.circle"} : (!fir.ref<!fir.array<6x!t4>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<6x!t4>>, !fir.ref<!fir.array<6x!t4>>)
    %36 = fir.shape_shift %c0_2, %c6_3 : (index, index) -> !fir.shapeshift<1>
    %37 = fir.embox %35#1(%36) : (!fir.ref<!fir.array<6x!t4>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<6x!t4>>
    %38 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %39 = fir.rebox %37(%38) : (!fir.box<!fir.array<6x!t4>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %40 = fir.insert_value %31, %39, ["component", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t5
    %41 = fir.field_index procptr, !t5
    %42 = fir.address_of(@_QMshapesE.p.circle) : !fir.ref<!fir.array<1x!t7>>
    %c0_4 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %43 = fir.shape_shift %c0_4, %c1 : (index, index) -> !fir.shapeshift<1>
    %44:2 = hlfir.declare %42(%43) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.p.circle"} : (!fir.ref<!fir.array<1x!t7>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t7>>, !fir.ref<!fir.array<1x!t7>>)
    %45 = fir.shape_shift %c0_4, %c1 : (index, index) -> !fir.shapeshift<1>
    %46 = fir.embox %44#1(%45) : (!fir.ref<!fir.array<1x!t7>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t7>>
    %47 = fir.shift %c0_4 : (index) -> !fir.shift<1>
    %48 = fir.rebox %46(%47) : (!fir.box<!fir.array<1x!t7>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %49 = fir.insert_value %40, %48, ["procptr", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t5
    %50 = fir.field_index special, !t5
    %51 = fir.address_of(@_QMshapesE.s.circle) : !fir.ref<!fir.array<3x!t11>>
    %c0_5 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %52 = fir.shape_shift %c0_5, %c3 : (index, index) -> !fir.shapeshift<1>
    %53:2 = hlfir.declare %51(%52) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.s.circle"} : (!fir.ref<!fir.array<3x!t11>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t11>>, !fir.ref<!fir.array<3x!t11>>)
    %54 = fir.shape_shift %c0_5, %c3 : (index, index) -> !fir.shapeshift<1>
    %55 = fir.embox %53#1(%54) : (!fir.ref<!fir.array<3x!t11>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<3x!t11>>
    %56 = fir.shift %c0_5 : (index) -> !fir.shift<1>
    %57 = fir.rebox %55(%56) : (!fir.box<!fir.array<3x!t11>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t11>>>
    %58 = fir.insert_value %49, %57, ["special", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t11>>>) -> !t5
    %59 = fir.field_index specialbitset, !t5
    %c1538_i32 = arith.constant 1538 : i32
    %60 = fir.insert_value %58, %c1538_i32, ["specialbitset", !t5] : (!t5, i32) -> !t5
    %61 = fir.field_index hasparent, !t5
    %c1_i8 = arith.constant 1 : i8
    %62 = fir.insert_value %60, %c1_i8, ["hasparent", !t5] : (!t5, i8) -> !t5
    %63 = fir.field_index noinitializationneeded, !t5
    %c0_i8 = arith.constant 0 : i8
    %64 = fir.insert_value %62, %c0_i8, ["noinitializationneeded", !t5] : (!t5, i8) -> !t5
    %65 = fir.field_index nodestructionneeded, !t5
    %c0_i8_6 = arith.constant 0 : i8
    %66 = fir.insert_value %64, %c0_i8_6, ["nodestructionneeded", !t5] : (!t5, i8) -> !t5
    %67 = fir.field_index nofinalizationneeded, !t5
    %c0_i8_7 = arith.constant 0 : i8
    %68 = fir.insert_value %66, %c0_i8_7, ["nofinalizationneeded", !t5] : (!t5, i8) -> !t5
    %69 = fir.field_index nodefinedassignment, !t5
    %c0_i8_8 = arith.constant 0 : i8
    %70 = fir.insert_value %68, %c0_i8_8, ["nodefinedassignment", !t5] : (!t5, i8) -> !t5
    fir.has_value %70 : !t5
  }
  fir.global linkonce_odr @_QMshapesE.c.circle constant : !fir.array<6x!t4> {
    %0 = fir.undefined !fir.array<6x!t4>
    %1 = fir.undefined !t4
    %2 = fir.field_index name, !t4
    %3 = fir.address_of(@_QMshapesE.n.shape) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %4:2 = hlfir.declare %3 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.shape"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %8 = fir.field_index genre, !t4
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t4] : (!t4, i8) -> !t4
    %10 = fir.field_index category, !t4
    %c6_i8 = arith.constant 6 : i8
    %11 = fir.insert_value %9, %c6_i8, ["category", !t4] : (!t4, i8) -> !t4
    %12 = fir.field_index kind, !t4
    %c0_i8 = arith.constant 0 : i8
    %13 = fir.insert_value %11, %c0_i8, ["kind", !t4] : (!t4, i8) -> !t4
    %14 = fir.field_index rank, !t4
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t4] : (!t4, i8) -> !t4
    %16 = fir.field_index offset, !t4
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %18 = fir.field_index characterlen, !t4
    %19 = fir.undefined !t1
    %20 = fir.field_index genre, !t1
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t1] : (!t1, i8) -> !t1
    %22 = fir.field_index value, !t1
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t1] : (!t1, i64) -> !t1
    %24 = fir.insert_value %17, %23, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %25 = fir.field_index derived, !t4
    %26 = fir.address_of(@_QMshapesE.dt.shape) : !fir.ref<!t5>
    %27:2 = hlfir.declare %26 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.dt.shape"} : (!fir.ref<!t5>) -> (!fir.ref<!t5>, !fir.ref<!t5>)
    %28 = fir.embox %27#0 : (!fir.ref<!t5>) -> !fir.box<!t5>
    %29 = fir.rebox %28 : (!fir.box<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %30 = fir.insert_value %24, %29, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %31 = fir.field_index lenvalue, !t4
    %32 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0 = arith.constant 0 : index
    %33 = fir.shape %c0 : (index) -> !fir.shape<1>
    %34 = fir.embox %32(%33) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %35 = fir.insert_value %30, %34, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %36 = fir.field_index bounds, !t4
    %37 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_3 = arith.constant 0 : index
    %38 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %39 = fir.embox %37(%38) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %40 = fir.insert_value %35, %39, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %41 = fir.field_index initialization, !t4
    %42 = hlfir.null !fir.ref<none>
    %43 = fir.field_index __address, !t6
    %44 = fir.convert %42 : (!fir.ref<none>) -> i64
    %45 = fir.undefined !t6
    %46 = fir.insert_value %45, %44, ["__address", !t6] : (!t6, i64) -> !t6
    %47 = fir.insert_value %40, %46, ["initialization", !t4] : (!t4, !t6) -> !t4
    %48 = fir.insert_value %0, %47, [0 : index] : (!fir.array<6x!t4>, !t4) -> !fir.array<6x!t4>
    %49 = fir.undefined !t4
    %50 = fir.field_index name, !t4
    %51 = fir.address_of(@_QMshapesE.n.colour) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %52:2 = hlfir.declare %51 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.colour"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %53 = fir.embox %52#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %54 = fir.rebox %53 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %55 = fir.insert_value %49, %54, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %56 = fir.field_index genre, !t4
    %c1_i8_4 = arith.constant 1 : i8
    %57 = fir.insert_value %55, %c1_i8_4, ["genre", !t4] : (!t4, i8) -> !t4
    %58 = fir.field_index category, !t4
    %c0_i8_5 = arith.constant 0 : i8
    %59 = fir.insert_value %57, %c0_i8_5, ["category", !t4] : (!t4, i8) -> !t4
    %60 = fir.field_index kind, !t4
    %c2_i8 = arith.constant 2 : i8
    %61 = fir.insert_value %59, %c2_i8, ["kind", !t4] : (!t4, i8) -> !t4
    %62 = fir.field_index rank, !t4
    %c0_i8_6 = arith.constant 0 : i8
    %63 = fir.insert_value %61, %c0_i8_6, ["rank", !t4] : (!t4, i8) -> !t4
    %64 = fir.field_index offset, !t4
    %c24_i64 = arith.constant 24 : i64
    %65 = fir.insert_value %63, %c24_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %66 = fir.field_index characterlen, !t4
    %67 = fir.undefined !t1
    %68 = fir.field_index genre, !t1
    %c1_i8_7 = arith.constant 1 : i8
    %69 = fir.insert_value %67, %c1_i8_7, ["genre", !t1] : (!t1, i8) -> !t1
    %70 = fir.field_index value, !t1
    %c0_i64_8 = arith.constant 0 : i64
    %71 = fir.insert_value %69, %c0_i64_8, ["value", !t1] : (!t1, i64) -> !t1
    %72 = fir.insert_value %65, %71, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %73 = fir.field_index derived, !t4
    %74 = fir.zero_bits !fir.ptr<!t5>
    %75 = fir.embox %74 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %76 = fir.insert_value %72, %75, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %77 = fir.field_index lenvalue, !t4
    %78 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_9 = arith.constant 0 : index
    %79 = fir.shape %c0_9 : (index) -> !fir.shape<1>
    %80 = fir.embox %78(%79) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %81 = fir.insert_value %76, %80, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %82 = fir.field_index bounds, !t4
    %83 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_10 = arith.constant 0 : index
    %84 = fir.shape %c0_10, %c0_10 : (index, index) -> !fir.shape<2>
    %85 = fir.embox %83(%84) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %86 = fir.insert_value %81, %85, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %87 = fir.field_index initialization, !t4
    %88 = hlfir.null !fir.ref<none>
    %89 = fir.field_index __address, !t6
    %90 = fir.convert %88 : (!fir.ref<none>) -> i64
    %91 = fir.undefined !t6
    %92 = fir.insert_value %91, %90, ["__address", !t6] : (!t6, i64) -> !t6
    %93 = fir.insert_value %86, %92, ["initialization", !t4] : (!t4, !t6) -> !t4
    %94 = fir.insert_value %48, %93, [1 : index] : (!fir.array<6x!t4>, !t4) -> !fir.array<6x!t4>
    %95 = fir.undefined !t4
    %96 = fir.field_index name, !t4
    %97 = fir.address_of(@_QMshapesE.n.radius) : !fir.ref<!fir.char<1,6>>
    %c6_11 = arith.constant 6 : index
    %98:2 = hlfir.declare %97 typeparams %c6_11 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.radius"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %99 = fir.embox %98#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %100 = fir.rebox %99 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %101 = fir.insert_value %95, %100, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %102 = fir.field_index genre, !t4
    %c1_i8_12 = arith.constant 1 : i8
    %103 = fir.insert_value %101, %c1_i8_12, ["genre", !t4] : (!t4, i8) -> !t4
    %104 = fir.field_index category, !t4
    %c2_i8_13 = arith.constant 2 : i8
    %105 = fir.insert_value %103, %c2_i8_13, ["category", !t4] : (!t4, i8) -> !t4
    %106 = fir.field_index kind, !t4
    %c4_i8 = arith.constant 4 : i8
    %107 = fir.insert_value %105, %c4_i8, ["kind", !t4] : (!t4, i8) -> !t4
    %108 = fir.field_index rank, !t4
    %c0_i8_14 = arith.constant 0 : i8
    %109 = fir.insert_value %107, %c0_i8_14, ["rank", !t4] : (!t4, i8) -> !t4
    %110 = fir.field_index offset, !t4
    %c28_i64 = arith.constant 28 : i64
    %111 = fir.insert_value %109, %c28_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %112 = fir.field_index characterlen, !t4
    %113 = fir.undefined !t1
    %114 = fir.field_index genre, !t1
    %c1_i8_15 = arith.constant 1 : i8
    %115 = fir.insert_value %113, %c1_i8_15, ["genre", !t1] : (!t1, i8) -> !t1
    %116 = fir.field_index value, !t1
    %c0_i64_16 = arith.constant 0 : i64
    %117 = fir.insert_value %115, %c0_i64_16, ["value", !t1] : (!t1, i64) -> !t1
    %118 = fir.insert_value %111, %117, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %119 = fir.field_index derived, !t4
    %120 = fir.zero_bits !fir.ptr<!t5>
    %121 = fir.embox %120 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %122 = fir.insert_value %118, %121, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %123 = fir.field_index lenvalue, !t4
    %124 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_17 = arith.constant 0 : index
    %125 = fir.shape %c0_17 : (index) -> !fir.shape<1>
    %126 = fir.embox %124(%125) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %127 = fir.insert_value %122, %126, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %128 = fir.field_index bounds, !t4
    %129 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_18 = arith.constant 0 : index
    %130 = fir.shape %c0_18, %c0_18 : (index, index) -> !fir.shape<2>
    %131 = fir.embox %129(%130) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %132 = fir.insert_value %127, %131, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %133 = fir.field_index initialization, !t4
    %134 = hlfir.null !fir.ref<none>
    %135 = fir.field_index __address, !t6
    %136 = fir.convert %134 : (!fir.ref<none>) -> i64
    %137 = fir.undefined !t6
    %138 = fir.insert_value %137, %136, ["__address", !t6] : (!t6, i64) -> !t6
    %139 = fir.insert_value %132, %138, ["initialization", !t4] : (!t4, !t6) -> !t4
    %140 = fir.insert_value %94, %139, [2 : index] : (!fir.array<6x!t4>, !t4) -> !fir.array<6x!t4>
    %141 = fir.undefined !t4
    %142 = fir.field_index name, !t4
    %143 = fir.address_of(@_QMshapesE.n.label) : !fir.ref<!fir.char<1,5>>
    %c5_19 = arith.constant 5 : index
    %144:2 = hlfir.declare %143 typeparams %c5_19 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.label"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %145 = fir.embox %144#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %146 = fir.rebox %145 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %147 = fir.insert_value %141, %146, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %148 = fir.field_index genre, !t4
    %c1_i8_20 = arith.constant 1 : i8
    %149 = fir.insert_value %147, %c1_i8_20, ["genre", !t4] : (!t4, i8) -> !t4
    %150 = fir.field_index category, !t4
    %c4_i8_21 = arith.constant 4 : i8
    %151 = fir.insert_value %149, %c4_i8_21, ["category", !t4] : (!t4, i8) -> !t4
    %152 = fir.field_index kind, !t4
    %c1_i8_22 = arith.constant 1 : i8
    %153 = fir.insert_value %151, %c1_i8_22, ["kind", !t4] : (!t4, i8) -> !t4
    %154 = fir.field_index rank, !t4
    %c0_i8_23 = arith.constant 0 : i8
    %155 = fir.insert_value %153, %c0_i8_23, ["rank", !t4] : (!t4, i8) -> !t4
    %156 = fir.field_index offset, !t4
    %c32_i64 = arith.constant 32 : i64
    %157 = fir.insert_value %155, %c32_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %158 = fir.field_index characterlen, !t4
    %159 = fir.undefined !t1
    %160 = fir.field_index genre, !t1
    %c2_i8_24 = arith.constant 2 : i8
    %161 = fir.insert_value %159, %c2_i8_24, ["genre", !t1] : (!t1, i8) -> !t1
    %162 = fir.field_index value, !t1
    %c3_i64 = arith.constant 3 : i64
    %163 = fir.insert_value %161, %c3_i64, ["value", !t1] : (!t1, i64) -> !t1
    %164 = fir.insert_value %157, %163, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %165 = fir.field_index derived, !t4
    %166 = fir.zero_bits !fir.ptr<!t5>
    %167 = fir.embox %166 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %168 = fir.insert_value %164, %167, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %169 = fir.field_index lenvalue, !t4
    %170 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_25 = arith.constant 0 : index
    %171 = fir.shape %c0_25 : (index) -> !fir.shape<1>
    %172 = fir.embox %170(%171) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %173 = fir.insert_value %168, %172, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %174 = fir.field_index bounds, !t4
    %175 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_26 = arith.constant 0 : index
    %176 = fir.shape %c0_26, %c0_26 : (index, index) -> !fir.shape<2>
    %177 = fir.embox %175(%176) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %178 = fir.insert_value %173, %177, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %179 = fir.field_index initialization, !t4
    %180 = hlfir.null !fir.ref<none>
    %181 = fir.field_index __address, !t6
    %182 = fir.convert %180 : (!fir.ref<none>) -> i64
    %183 = fir.undefined !t6
    %184 = fir.insert_value %183, %182, ["__address", !t6] : (!t6, i64) -> !t6
    %185 = fir.insert_value %178, %184, ["initialization", !t4] : (!t4, !t6) -> !t4
    %186 = fir.insert_value %140, %185, [3 : index] : (!fir.array<6x!t4>, !t4) -> !fir.array<6x!t4>
    %187 = fir.undefined !t4
    %188 = fir.field_index name, !t4
    %189 = fir.address_of(@_QMshapesE.n.samples) : !fir.ref<!fir.char<1,7>>
    %c7 = arith.constant 7 : index
    %190:2 = hlfir.declare %189 typeparams %c7 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.samples"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %191 = fir.embox %190#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.box<!fir.char<1,7>>
    %192 = fir.rebox %191 : (!fir.box<!fir.char<1,7>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %193 = fir.insert_value %187, %192, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %194 = fir.field_index genre, !t4
    %c3_i8 = arith.constant 3 : i8
    %195 = fir.insert_value %193, %c3_i8, ["genre", !t4] : (!t4, i8) -> !t4
    %196 = fir.field_index category, !t4
    %c2_i8_27 = arith.constant 2 : i8
    %197 = fir.insert_value %195, %c2_i8_27, ["category", !t4] : (!t4, i8) -> !t4
    %198 = fir.field_index kind, !t4
    %c4_i8_28 = arith.constant 4 : i8
    %199 = fir.insert_value %197, %c4_i8_28, ["kind", !t4] : (!t4, i8) -> !t4
    %200 = fir.field_index rank, !t4
    %c1_i8_29 = arith.constant 1 : i8
    %201 = fir.insert_value %199, %c1_i8_29, ["rank", !t4] : (!t4, i8) -> !t4
    %202 = fir.field_index offset, !t4
    %c40_i64 = arith.constant 40 : i64
    %203 = fir.insert_value %201, %c40_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %204 = fir.field_index characterlen, !t4
    %205 = fir.undefined !t1
    %206 = fir.field_index genre, !t1
    %c1_i8_30 = arith.constant 1 : i8
    %207 = fir.insert_value %205, %c1_i8_30, ["genre", !t1] : (!t1, i8) -> !t1
    %208 = fir.field_index value, !t1
    %c0_i64_31 = arith.constant 0 : i64
    %209 = fir.insert_value %207, %c0_i64_31, ["value", !t1] : (!t1, i64) -> !t1
    %210 = fir.insert_value %203, %209, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %211 = fir.field_index derived, !t4
    %212 = fir.zero_bits !fir.ptr<!t5>
    %213 = fir.embox %212 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %214 = fir.insert_value %210, %213, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %215 = fir.field_index lenvalue, !t4
    %216 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_32 = arith.constant 0 : index
    %217 = fir.shape %c0_32 : (index) -> !fir.shape<1>
    %218 = fir.embox %216(%217) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %219 = fir.insert_value %214, %218, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %220 = fir.field_index bounds, !t4
    %221 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_33 = arith.constant 0 : index
    %222 = fir.shape %c0_33, %c0_33 : (index, index) -> !fir.shape<2>
    %223 = fir.embox %221(%222) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %224 = fir.insert_value %219, %223, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %225 = fir.field_index initialization, !t4
    %226 = hlfir.null !fir.ref<none>
    %227 = fir.field_index __address, !t6
    %228 = fir.convert %226 : (!fir.ref<none>) -> i64
    %229 = fir.undefined !t6
    %230 = fir.insert_value %229, %228, ["__address", !t6] : (!t6, i64) -> !t6
    %231 = fir.insert_value %224, %230, ["initialization", !t4] : (!t4, !t6) -> !t4
    %232 = fir.insert_value %186, %231, [4 : index] : (!fir.array<6x!t4>, !t4) -> !fir.array<6x!t4>
    %233 = fir.undefined !t4
    %234 = fir.field_index name, !t4
    %235 = fir.address_of(@_QMshapesE.n.next) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %236:2 = hlfir.declare %235 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.n.next"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %237 = fir.embox %236#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %238 = fir.rebox %237 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %239 = fir.insert_value %233, %238, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %240 = fir.field_index genre, !t4
    %c2_i8_34 = arith.constant 2 : i8
    %241 = fir.insert_value %239, %c2_i8_34, ["genre", !t4] : (!t4, i8) -> !t4
    %242 = fir.field_index category, !t4
    %c6_i8_35 = arith.constant 6 : i8
    %243 = fir.insert_value %241, %c6_i8_35, ["category", !t4] : (!t4, i8) -> !t4
    %244 = fir.field_index kind, !t4
    %c0_i8_36 = arith.constant 0 : i8
    %245 = fir.insert_value %243, %c0_i8_36, ["kind", !t4] : (!t4, i8) -> !t4
    %246 = fir.field_index rank, !t4
    %c0_i8_37 = arith.constant 0 : i8
    %247 = fir.insert_value %245, %c0_i8_37, ["rank", !t4] : (!t4, i8) -> !t4
    %248 = fir.field_index offset, !t4
    %c88_i64 = arith.constant 88 : i64
    %249 = fir.insert_value %247, %c88_i64, ["offset", !t4] : (!t4, i64) -> !t4
    %250 = fir.field_index characterlen, !t4
    %251 = fir.undefined !t1
    %252 = fir.field_index genre, !t1
    %c1_i8_38 = arith.constant 1 : i8
    %253 = fir.insert_value %251, %c1_i8_38, ["genre", !t1] : (!t1, i8) -> !t1
    %254 = fir.field_index value, !t1
    %c0_i64_39 = arith.constant 0 : i64
    %255 = fir.insert_value %253, %c0_i64_39, ["value", !t1] : (!t1, i64) -> !t1
    %256 = fir.insert_value %249, %255, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %257 = fir.field_index derived, !t4
    %258 = fir.address_of(@_QMshapesE.dt.shape) : !fir.ref<!t5>
    %259:2 = hlfir.declare %258 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.dt.shape"} : (!fir.ref<!t5>) -> (!fir.ref<!t5>, !fir.ref<!t5>)
    %260 = fir.embox %259#0 : (!fir.ref<!t5>) -> !fir.box<!t5>
    %261 = fir.rebox %260 : (!fir.box<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %262 = fir.insert_value %256, %261, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %263 = fir.field_index lenvalue, !t4
    %264 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_40 = arith.constant 0 : index
    %265 = fir.shape %c0_40 : (index) -> !fir.shape<1>
    %266 = fir.embox %264(%265) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %267 = fir.insert_value %262, %266, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %268 = fir.field_index bounds, !t4
    %269 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_41 = arith.constant 0 : index
    %270 = fir.shape %c0_41, %c0_41 : (index, index) -> !fir.shape<2>
    %271 = fir.embox %269(%270) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %272 = fir.insert_value %267, %271, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %273 = fir.field_index initialization, !t4
    %274 = fir.address_of(@_QMshapesE.di.circle.next) : !fir.ref<!t2>
    %275:2 = hlfir.declare %274 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMshapesE.di.circle.next"} : (!fir.ref<!t2>) -> (!fir.ref<!t2>, !fir.ref<!t2>)
    %276 = fir.field_index __address, !t6
    %277 = fir.convert %275#0 : (!fir.ref<!t2>) -> i64
    %278 = fir.undefined !t6
    %279 = fir.insert_value %278, %277, ["__address", !t6] : (!t6, i64) -> !t6
    %280 = fir.insert_value %272, %279, ["initialization", !t4] : (!t4, !t6) -> !t4
    %281 = fir.insert_value %232, %280, [5 : index] : (!fir.array<6x!t4>, !t4) -> !fir.array<6x!t4>
    %c6_42 = arith.constant 6 : index
    fir.has_value %281 : !fir.array<6x!t4>
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DEMO"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<4x3x3xi32>>
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %2 = fir.shape %c4, %c3, %c3_0 : (index, index, index) -> !fir.shape<3>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<4x3x3xi32>>, !fir.shape<3>) -> (!fir.ref<!fir.array<4x3x3xi32>>, !fir.ref<!fir.array<4x3x3xi32>>)
    %4 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %5:2 = hlfir.declare %4 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %6 = fir.alloca i32 {bindc_name = "n", uniq_name = "_QFEn"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QFEn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8 = fir.address_of(@_QFEs) : !fir.ref<!fir.class<!fir.heap<!t3>>>
    %9:2 = hlfir.declare %8 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEs"} : (!fir.ref<!fir.class<!fir.heap<!t3>>>) -> (!fir.ref<!fir.class<!fir.heap<!t3>>>, !fir.ref<!fir.class<!fir.heap<!t3>>>)
    %false = arith.constant false
    %10 = fir.absent !fir.box<none>
    %11 = fir.address_of(@_QQclX2F7368617065732E66393000) : !fir.ref<!fir.char<1,12>>
    %c59_i32 = arith.constant 59 : i32
    %12 = fir.type_desc !t10
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_1 = arith.constant 0 : i32
    %13 = fir.convert %9#0 : (!fir.ref<!fir.class<!fir.heap<!t3>>>) -> !fir.ref<!fir.box<none>>
    %14 = fir.convert %12 : (!fir.tdesc<!t10>) -> !fir.ref<none>
    fir.call @_FortranAAllocatableInitDerivedForAllocate(%13, %14, %c0_i32, %c0_i32_1) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.ref<none>, i32, i32) -> ()
    %c-1_i64 = arith.constant -1 : i64
    %false_2 = arith.constant false
    %15 = fir.convert %9#0 : (!fir.ref<!fir.class<!fir.heap<!t3>>>) -> !fir.ref<!fir.box<none>>
    %16 = fir.convert %c-1_i64 : (i64) -> !fir.ref<i64>
    %17 = fir.convert %11 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %18 = fir.convert %false_2 : (i1) -> !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>
    %19 = fir.call @_FortranAAllocatableAllocate(%15, %16, %false, %10, %17, %c59_i32, %18) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.ref<i64>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32
    %c0_i32_3 = arith.constant 0 : i32
    hlfir.assign %c0_i32_3 to %7#0 : i32, !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    hlfir.assign %c1_i32 to %3#0 : i32, !fir.ref<!fir.array<4x3x3xi32>>
    %c1_i32_4 = arith.constant 1 : i32
    %20 = fir.convert %c1_i32_4 : (i32) -> index
    %c10_i32 = arith.constant 10 : i32
    %21 = fir.convert %c10_i32 : (i32) -> index
    %c1 = arith.constant 1 : index
    %22 = fir.convert %20 : (index) -> i32
    %23 = fir.do_loop %arg0 = %20 to %21 step %c1 iter_args(%arg1 = %22) -> (i32) {
      fir.store %arg1 to %5#0 : !fir.ref<i32>
      %c2_i32_31 = arith.constant 2 : i32
      %50 = fir.load %5#0 : !fir.ref<i32>
      %51 = arith.remsi %50, %c2_i32_31 : i32
      %c0_i32_32 = arith.constant 0 : i32
      %52 = arith.cmpi eq, %51, %c0_i32_32 : i32
      fir.if %52 {
        %56 = fir.load %7#0 : !fir.ref<i32>
        %57 = fir.load %5#0 : !fir.ref<i32>
        %58 = arith.addi %56, %57 : i32
        hlfir.assign %58 to %7#0 : i32, !fir.ref<i32>
      } else {
        %56 = fir.load %7#0 : !fir.ref<i32>
        %c1_i32_33 = arith.constant 1 : i32
        %57 = arith.subi %56, %c1_i32_33 : i32
        hlfir.assign %57 to %7#0 : i32, !fir.ref<i32>
      }
      %53 = fir.convert %c1 : (index) -> i32
      %54 = fir.load %5#0 : !fir.ref<i32>
      %55 = arith.addi %54, %53 overflow<nsw> : i32
      fir.result %55 : i32
    }
    fir.store %23 to %5#0 : !fir.ref<i32>
    %24 = fir.load %7#0 : !fir.ref<i32>
    %c1_i32_5 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c5_i32 = arith.constant 5 : i32
    %c20_i32 = arith.constant 20 : i32
    fir.select_case %24 : i32 [#fir.point, %c1_i32_5, ^bb1, #fir.interval, %c3_i32, %c5_i32, ^bb1, #fir.lower, %c20_i32, ^bb2, unit, ^bb3]
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %c0_i32_6 = arith.constant 0 : i32
    hlfir.assign %c0_i32_6 to %7#0 : i32, !fir.ref<i32>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c1_i32_7 = arith.constant 1 : i32
    hlfir.assign %c1_i32_7 to %7#0 : i32, !fir.ref<i32>
    cf.br ^bb3
  ^bb3:  // 3 preds: ^bb0, ^bb1, ^bb2
    %25 = fir.load %9#0 : !fir.ref<!fir.class<!fir.heap<!t3>>>
    fir.select_type %25 : !fir.class<!fir.heap<!t3>> [#fir.type_is<!t10>, ^bb4, #fir.class_is<!t3>, ^bb5, unit, ^bb6]
  ^bb4:  // pred: ^bb3
    %26 = fir.convert %25 : (!fir.class<!fir.heap<!t3>>) -> !fir.box<!fir.heap<!t10>>
    %27:2 = hlfir.declare %26 {uniq_name = "_QFEs"} : (!fir.box<!fir.heap<!t10>>) -> (!fir.box<!t10>, !fir.box<!t10>)
    %cst = arith.constant 2.000000e+00 : f32
    %28 = hlfir.designate %27#0{"radius"}   : (!fir.box<!t10>) -> !fir.ref<f32>
    hlfir.assign %cst to %28 : f32, !fir.ref<f32>
    cf.br ^bb6
  ^bb5:  // pred: ^bb3
    %29:2 = hlfir.declare %25 {uniq_name = "_QFEs"} : (!fir.class<!fir.heap<!t3>>) -> (!fir.class<!t3>, !fir.class<!t3>)
    %c2_i32 = arith.constant 2 : i32
    hlfir.assign %c2_i32 to %7#0 : i32, !fir.ref<i32>
    cf.br ^bb6
  ^bb6:  // 3 preds: ^bb3, ^bb4, ^bb5
    cf.br ^bb7
  ^bb7:  // 2 preds: ^bb6, ^bb8
    %30 = fir.load %7#0 : !fir.ref<i32>
    %c5_i32_8 = arith.constant 5 : i32
    %31 = arith.cmpi slt, %30, %c5_i32_8 : i32
    cf.cond_br %31, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %32 = fir.load %7#0 : !fir.ref<i32>
    %c2_i32_9 = arith.constant 2 : i32
    %33 = arith.addi %32, %c2_i32_9 : i32
    hlfir.assign %33 to %7#0 : i32, !fir.ref<i32>
    cf.br ^bb7
  ^bb9:  // pred: ^bb7
    %c6_i32 = arith.constant 6 : i32
    %34 = fir.address_of(@_QQclX2F7368617065732E66393000) : !fir.ref<!fir.char<1,12>>
    %35 = fir.convert %34 : (!fir.ref<!fir.char<1,12>>) -> !fir.ref<i8>
    %c84_i32 = arith.constant 84 : i32
    %36 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %35, %c84_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %37 = fir.load %9#0 : !fir.ref<!fir.class<!fir.heap<!t3>>>
    %38 = fir.rebox %37 : (!fir.class<!fir.heap<!t3>>) -> !fir.class<!t3>
    %39 = fir.dispatch "area"(%38 : !fir.class<!t3>) (%38 : !fir.class<!t3>) -> f32 {pass_arg_pos = 0 : i32}
    %40 = fir.call @_FortranAioOutputReal32(%36, %39) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %c1_10 = arith.constant 1 : index
    %c3_11 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c2_12 = arith.constant 2 : index
    %c1_13 = arith.constant 1 : index
    %c1_14 = arith.constant 1 : index
    %c3_15 = arith.constant 3 : index
    %c2_16 = arith.constant 2 : index
    %c3_17 = arith.constant 3 : index
    %c1_18 = arith.constant 1 : index
    %c2_19 = arith.constant 2 : index
    %41 = fir.shape %c2_12, %c3_15, %c2_19 : (index, index, index) -> !fir.shape<3>
    %42 = hlfir.designate %3#0 (%c1_10:%c3_11:%c2, %c1_13:%c3:%c1_14, %c2_16:%c3_17:%c1_18)  shape %41 : (!fir.ref<!fir.array<4x3x3xi32>>, index, index, index, index, index, index, index, index, index, !fir.shape<3>) -> !fir.box<!fir.array<2x3x2xi32>>
    %43 = fir.convert %42 : (!fir.box<!fir.array<2x3x2xi32>>) -> !fir.box<none>
    %44 = fir.call @_FortranAioOutputDescriptor(%36, %43) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c2_20 = arith.constant 2 : index
    %c4_21 = arith.constant 4 : index
    %c1_22 = arith.constant 1 : index
    %c3_23 = arith.constant 3 : index
    %c2_24 = arith.constant 2 : index
    %c3_25 = arith.constant 3 : index
    %c1_26 = arith.constant 1 : index
    %c2_27 = arith.constant 2 : index
    %c1_28 = arith.constant 1 : index
    %c1_29 = arith.constant 1 : index
    %c3_30 = arith.constant 3 : index
    %45 = fir.shape %c3_23, %c2_27, %c3_30 : (index, index, index) -> !fir.shape<3>
    %46 = hlfir.designate %3#0 (%c2_20:%c4_21:%c1_22, %c2_24:%c3_25:%c1_26, %c1_28:%c3_0:%c1_29)  shape %45 : (!fir.ref<!fir.array<4x3x3xi32>>, index, index, index, index, index, index, index, index, index, !fir.shape<3>) -> !fir.box<!fir.array<3x2x3xi32>>
    %47 = fir.convert %46 : (!fir.box<!fir.array<3x2x3xi32>>) -> !fir.box<none>
    %48 = fir.call @_FortranAioOutputDescriptor(%36, %47) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %49 = fir.call @_FortranAioEndIoStatement(%36) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEa : !fir.array<4x3x3xi32> {
    %0 = fir.zero_bits !fir.array<4x3x3xi32>
    fir.has_value %0 : !fir.array<4x3x3xi32>
  }
  fir.global internal @_QFEs : !fir.class<!fir.heap<!t3>> {
    %0 = fir.zero_bits !fir.heap<!t3>
    %1 = fir.embox %0 : (!fir.heap<!t3>) -> !fir.class<!fir.heap<!t3>>
    fir.has_value %1 : !fir.class<!fir.heap<!t3>>
  }
  fir.global linkonce @_QQclX2F7368617065732E66393000 constant : !fir.char<1,12> {
    %0 = fir.string_lit "/shapes.f90\00"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  func.func private @_FortranAAllocatableInitDerivedForAllocate(!fir.ref<!fir.box<none>>, !fir.ref<none>, i32, i32) attributes {fir.runtime}
  func.func private @_FortranAAllocatableAllocate(!fir.ref<!fir.box<none>>, !fir.ref<i64>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32 attributes {fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_QMshapesParea_of(!fir.class<!t3>) -> f32
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  fir.type_info @_QM__fortran_type_infoTderivedtype : !t5
  fir.type_info @_QMshapesTshape abstract nodestroy nofinal : !t3 dispatch_table {
    fir.dt_entry "area", @_QMshapesParea_of deferred
    fir.dt_entry "count", @_QMshapesPcount_shapes
    fir.dt_entry "move", @_QMshapesPmove
  } component_info {
    fir.dt_component "tag" init @_QMshapesE.di.shape.tag
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_funptr constant : !t5 {
    %0 = fir.undefined !t5
    %1 = fir.field_index binding, !t5
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %5 = fir.insert_value %0, %4, ["binding", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t5
    %6 = fir.field_index name, !t5
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_c_funptr) : !fir.ref<!fir.char<1,18>>
    %c18 = arith.constant 18 : index
    %8:2 = hlfir.declare %7 typeparams %c18 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_c_funptr"} : (!fir.ref<!fir.char<1,18>>, index) -> (!fir.ref<!fir.char<1,18>>, !fir.ref<!fir.char<1,18>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,18>>) -> !fir.box<!fir.char<1,18>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,18>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %12 = fir.field_index sizeinbytes, !t5
    %c8_i64 = arith.constant 8 : i64
    %13 = fir.insert_value %11, %c8_i64, ["sizeinbytes", !t5] : (!t5, i64) -> !t5
    %14 = fir.field_index uninstantiated, !t5
    %15 = fir.zero_bits !fir.ptr<!t5>
    %16 = fir.embox %15 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t5] : (!t5, !fir.box<!fir.ptr<!t5>>) -> !t5
    %18 = fir.field_index kindparameter, !t5
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t5
    %23 = fir.field_index lenparameterkind, !t5
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t5
    %28 = fir.field_index component, !t5
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_funptr) : !fir.ref<!fir.array<1x!t4>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_funptr"} : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t4>>, !fir.ref<!fir.array<1x!t4>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t4>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t4>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %36 = fir.insert_value %27, %35, ["component", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t5
    %37 = fir.field_index procptr, !t5
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t5
    %42 = fir.field_index special, !t5
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t11>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t11>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t11>>>
    %46 = fir.insert_value %41, %45, ["special", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t11>>>) -> !t5
    %47 = fir.field_index specialbitset, !t5
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t5] : (!t5, i32) -> !t5
    %49 = fir.field_index hasparent, !t5
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t5] : (!t5, i8) -> !t5
    %51 = fir.field_index noinitializationneeded, !t5
    %c1_i8 = arith.constant 1 : i8
    %52 = fir.insert_value %50, %c1_i8, ["noinitializationneeded", !t5] : (!t5, i8) -> !t5
    %53 = fir.field_index nodestructionneeded, !t5
    %c1_i8_5 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8_5, ["nodestructionneeded", !t5] : (!t5, i8) -> !t5
    %55 = fir.field_index nofinalizationneeded, !t5
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t5] : (!t5, i8) -> !t5
    %57 = fir.field_index nodefinedassignment, !t5
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t5] : (!t5, i8) -> !t5
    fir.has_value %58 : !t5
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
    %19 = fir.undefined !t1
    %20 = fir.field_index genre, !t1
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t1] : (!t1, i8) -> !t1
    %22 = fir.field_index value, !t1
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t1] : (!t1, i64) -> !t1
    %24 = fir.insert_value %17, %23, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %25 = fir.field_index derived, !t4
    %26 = fir.zero_bits !fir.ptr<!t5>
    %27 = fir.embox %26 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %28 = fir.insert_value %24, %27, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %29 = fir.field_index lenvalue, !t4
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %34 = fir.field_index bounds, !t4
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %39 = fir.field_index initialization, !t4
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t6
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t6
    %44 = fir.insert_value %43, %42, ["__address", !t6] : (!t6, i64) -> !t6
    %45 = fir.insert_value %38, %44, ["initialization", !t4] : (!t4, !t6) -> !t4
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t4>, !t4) -> !fir.array<1x!t4>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t4>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__address constant : !fir.char<1,9> {
    %0 = fir.string_lit "__address"(9) : !fir.char<1,9>
    %c9 = arith.constant 9 : index
    fir.has_value %0 : !fir.char<1,9>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_funptr noinit nodestroy nofinal : !t8
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_ptr constant : !t5 {
    %0 = fir.undefined !t5
    %1 = fir.field_index binding, !t5
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %5 = fir.insert_value %0, %4, ["binding", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t5
    %6 = fir.field_index name, !t5
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_c_ptr) : !fir.ref<!fir.char<1,15>>
    %c15 = arith.constant 15 : index
    %8:2 = hlfir.declare %7 typeparams %c15 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_c_ptr"} : (!fir.ref<!fir.char<1,15>>, index) -> (!fir.ref<!fir.char<1,15>>, !fir.ref<!fir.char<1,15>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,15>>) -> !fir.box<!fir.char<1,15>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,15>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %12 = fir.field_index sizeinbytes, !t5
    %c8_i64 = arith.constant 8 : i64
    %13 = fir.insert_value %11, %c8_i64, ["sizeinbytes", !t5] : (!t5, i64) -> !t5
    %14 = fir.field_index uninstantiated, !t5
    %15 = fir.zero_bits !fir.ptr<!t5>
    %16 = fir.embox %15 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t5] : (!t5, !fir.box<!fir.ptr<!t5>>) -> !t5
    %18 = fir.field_index kindparameter, !t5
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t5
    %23 = fir.field_index lenparameterkind, !t5
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t5
    %28 = fir.field_index component, !t5
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_ptr) : !fir.ref<!fir.array<1x!t4>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_ptr"} : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t4>>, !fir.ref<!fir.array<1x!t4>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t4>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t4>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %36 = fir.insert_value %27, %35, ["component", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t5
    %37 = fir.field_index procptr, !t5
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t5
    %42 = fir.field_index special, !t5
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t11>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t11>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t11>>>
    %46 = fir.insert_value %41, %45, ["special", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t11>>>) -> !t5
    %47 = fir.field_index specialbitset, !t5
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t5] : (!t5, i32) -> !t5
    %49 = fir.field_index hasparent, !t5
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t5] : (!t5, i8) -> !t5
    %51 = fir.field_index noinitializationneeded, !t5
    %c1_i8 = arith.constant 1 : i8
    %52 = fir.insert_value %50, %c1_i8, ["noinitializationneeded", !t5] : (!t5, i8) -> !t5
    %53 = fir.field_index nodestructionneeded, !t5
    %c1_i8_5 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8_5, ["nodestructionneeded", !t5] : (!t5, i8) -> !t5
    %55 = fir.field_index nofinalizationneeded, !t5
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t5] : (!t5, i8) -> !t5
    %57 = fir.field_index nodefinedassignment, !t5
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t5] : (!t5, i8) -> !t5
    fir.has_value %58 : !t5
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
    %19 = fir.undefined !t1
    %20 = fir.field_index genre, !t1
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t1] : (!t1, i8) -> !t1
    %22 = fir.field_index value, !t1
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t1] : (!t1, i64) -> !t1
    %24 = fir.insert_value %17, %23, ["characterlen", !t4] : (!t4, !t1) -> !t4
    %25 = fir.field_index derived, !t4
    %26 = fir.zero_bits !fir.ptr<!t5>
    %27 = fir.embox %26 : (!fir.ptr<!t5>) -> !fir.box<!fir.ptr<!t5>>
    %28 = fir.insert_value %24, %27, ["derived", !t4] : (!t4, !fir.box<!fir.ptr<!t5>>) -> !t4
    %29 = fir.field_index lenvalue, !t4
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t4
    %34 = fir.field_index bounds, !t4
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t4
    %39 = fir.field_index initialization, !t4
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t6
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t6
    %44 = fir.insert_value %43, %42, ["__address", !t6] : (!t6, i64) -> !t6
    %45 = fir.insert_value %38, %44, ["initialization", !t4] : (!t4, !t6) -> !t4
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t4>, !t4) -> !fir.array<1x!t4>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t4>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_ptr noinit nodestroy nofinal : !t6
  fir.type_info @_QMshapesTcircle extends !t3 : !t10 dispatch_table {
    fir.dt_entry "area", @_QMshapesPcircle_area
    fir.dt_entry "count", @_QMshapesPcount_shapes
    fir.dt_entry "move", @_QMshapesPmove
    fir.dt_entry "copy", @_QMshapesPcopy
  } component_info {
    fir.dt_component "next" init @_QMshapesE.di.circle.next
  }
  func.func private @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr)
  func.func private @_FortranAProgramEndStatement()
  func.func @main(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 {
    %0 = fir.zero_bits !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>
    fir.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %0) fastmath<contract> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> ()
    fir.call @_QQmain() fastmath<contract> : () -> ()
    fir.call @_FortranAProgramEndStatement() fastmath<contract> : () -> ()
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
}
