!t1 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t2 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t3 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t4 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t5 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t6 = !fir.type<_QMnamelist_typesTpair{both:!fir.array<2xi32>}>
!t7 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
!t8 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t9 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t10 = !fir.type<_QMnamelist_typesTpoint{x:!fir.array<2xi32>,tag:!fir.char<1,2>}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMnamelist_typesE.b.pair.both constant target : !fir.array<2x1x!t1> {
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
  fir.global linkonce_odr @_QMnamelist_typesE.b.point.x constant target : !fir.array<2x1x!t1> {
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
  fir.global linkonce_odr @_QMnamelist_typesE.n.both constant target : !fir.char<1,4> {
    %0 = fir.string_lit "both"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.di.pair.both(dense<0> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global linkonce_odr @_QMnamelist_typesE.n.x constant target : !fir.char<1> {
    %0 = fir.string_lit "x"(1) : !fir.char<1>
    %c1 = arith.constant 1 : index
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.di.point.x(dense<0> : tensor<2xi32>) constant : !fir.array<2xi32>
  fir.global linkonce_odr @_QMnamelist_typesE.n.tag constant target : !fir.char<1,3> {
    %0 = fir.string_lit "tag"(3) : !fir.char<1,3>
    %c3 = arith.constant 3 : index
    fir.has_value %0 : !fir.char<1,3>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.di.point.tag constant target : !fir.char<1,2> {
    %0 = fir.string_lit "- "(2) : !fir.char<1,2>
    %c2 = arith.constant 2 : index
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.n.pair constant target : !fir.char<1,4> {
    %0 = fir.string_lit "pair"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.n.get constant target : !fir.char<1,3> {
    %0 = fir.string_lit "get"(3) : !fir.char<1,3>
    %c3 = arith.constant 3 : index
    fir.has_value %0 : !fir.char<1,3>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.n.put constant target : !fir.char<1,3> {
    %0 = fir.string_lit "put"(3) : !fir.char<1,3>
    %c3 = arith.constant 3 : index
    fir.has_value %0 : !fir.char<1,3>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.n.point constant target : !fir.char<1,5> {
    %0 = fir.string_lit "point"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.c.pair constant target : !fir.array<1x!t2> {
    %0 = fir.undefined !fir.array<1x!t2>
    %1 = fir.undefined !t2
    %2 = fir.field_index name, !t2
    %3 = fir.address_of(@_QMnamelist_typesE.n.both) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %4:2 = hlfir.declare %3 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.n.both"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %35 = fir.address_of(@_QMnamelist_typesE.b.pair.both) : !fir.ref<!fir.array<2x1x!t1>>
    %c0_3 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c0_4 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %36 = fir.shape_shift %c0_3, %c2, %c0_4, %c1 : (index, index, index, index) -> !fir.shapeshift<2>
    %37:2 = hlfir.declare %35(%36) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.b.pair.both"} : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<2x1x!t1>>, !fir.ref<!fir.array<2x1x!t1>>)
    %38 = fir.shape_shift %c0_3, %c2, %c0_4, %c1 : (index, index, index, index) -> !fir.shapeshift<2>
    %39 = fir.embox %37#1(%38) : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<2x1x!t1>>
    %40 = fir.shift %c0_3, %c0_4 : (index, index) -> !fir.shift<2>
    %41 = fir.rebox %39(%40) : (!fir.box<!fir.array<2x1x!t1>>, !fir.shift<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %42 = fir.insert_value %33, %41, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %43 = fir.field_index initialization, !t2
    %44 = fir.address_of(@_QMnamelist_typesE.di.pair.both) : !fir.ref<!fir.array<2xi32>>
    %c2_5 = arith.constant 2 : index
    %45 = fir.shape %c2_5 : (index) -> !fir.shape<1>
    %46:2 = hlfir.declare %44(%45) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.di.pair.both"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %47 = fir.field_index __address, !t4
    %48 = fir.convert %46#0 : (!fir.ref<!fir.array<2xi32>>) -> i64
    %49 = fir.undefined !t4
    %50 = fir.insert_value %49, %48, ["__address", !t4] : (!t4, i64) -> !t4
    %51 = fir.insert_value %42, %50, ["initialization", !t2] : (!t2, !t4) -> !t2
    %52 = fir.insert_value %0, %51, [0 : index] : (!fir.array<1x!t2>, !t2) -> !fir.array<1x!t2>
    %c1_6 = arith.constant 1 : index
    fir.has_value %52 : !fir.array<1x!t2>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.c.point constant target : !fir.array<2x!t2> {
    %0 = fir.undefined !fir.array<2x!t2>
    %1 = fir.undefined !t2
    %2 = fir.field_index name, !t2
    %3 = fir.address_of(@_QMnamelist_typesE.n.x) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.n.x"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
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
    %35 = fir.address_of(@_QMnamelist_typesE.b.point.x) : !fir.ref<!fir.array<2x1x!t1>>
    %c0_3 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c0_4 = arith.constant 0 : index
    %c1_5 = arith.constant 1 : index
    %36 = fir.shape_shift %c0_3, %c2, %c0_4, %c1_5 : (index, index, index, index) -> !fir.shapeshift<2>
    %37:2 = hlfir.declare %35(%36) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.b.point.x"} : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> (!fir.box<!fir.array<2x1x!t1>>, !fir.ref<!fir.array<2x1x!t1>>)
    %38 = fir.shape_shift %c0_3, %c2, %c0_4, %c1_5 : (index, index, index, index) -> !fir.shapeshift<2>
    %39 = fir.embox %37#1(%38) : (!fir.ref<!fir.array<2x1x!t1>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<2x1x!t1>>
    %40 = fir.shift %c0_3, %c0_4 : (index, index) -> !fir.shift<2>
    %41 = fir.rebox %39(%40) : (!fir.box<!fir.array<2x1x!t1>>, !fir.shift<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %42 = fir.insert_value %33, %41, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %43 = fir.field_index initialization, !t2
    %44 = fir.address_of(@_QMnamelist_typesE.di.point.x) : !fir.ref<!fir.array<2xi32>>
    %c2_6 = arith.constant 2 : index
    %45 = fir.shape %c2_6 : (index) -> !fir.shape<1>
    %46:2 = hlfir.declare %44(%45) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.di.point.x"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
    %47 = fir.field_index __address, !t4
    %48 = fir.convert %46#0 : (!fir.ref<!fir.array<2xi32>>) -> i64
    %49 = fir.undefined !t4
    %50 = fir.insert_value %49, %48, ["__address", !t4] : (!t4, i64) -> !t4
    %51 = fir.insert_value %42, %50, ["initialization", !t2] : (!t2, !t4) -> !t2
    %52 = fir.insert_value %0, %51, [0 : index] : (!fir.array<2x!t2>, !t2) -> !fir.array<2x!t2>
    %53 = fir.undefined !t2
    %54 = fir.field_index name, !t2
    %55 = fir.address_of(@_QMnamelist_typesE.n.tag) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %56:2 = hlfir.declare %55 typeparams %c3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.n.tag"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %57 = fir.embox %56#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.box<!fir.char<1,3>>
    %58 = fir.rebox %57 : (!fir.box<!fir.char<1,3>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %59 = fir.insert_value %53, %58, ["name", !t2] : (!t2, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t2
    %60 = fir.field_index genre, !t2
    %c1_i8_7 = arith.constant 1 : i8
    %61 = fir.insert_value %59, %c1_i8_7, ["genre", !t2] : (!t2, i8) -> !t2
    %62 = fir.field_index category, !t2
    %c4_i8_8 = arith.constant 4 : i8
    %63 = fir.insert_value %61, %c4_i8_8, ["category", !t2] : (!t2, i8) -> !t2
    %64 = fir.field_index kind, !t2
    %c1_i8_9 = arith.constant 1 : i8
    %65 = fir.insert_value %63, %c1_i8_9, ["kind", !t2] : (!t2, i8) -> !t2
    %66 = fir.field_index rank, !t2
    %c0_i8_10 = arith.constant 0 : i8
    %67 = fir.insert_value %65, %c0_i8_10, ["rank", !t2] : (!t2, i8) -> !t2
    %68 = fir.field_index offset, !t2
    %c8_i64 = arith.constant 8 : i64
    %69 = fir.insert_value %67, %c8_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %70 = fir.field_index characterlen, !t2
    %71 = fir.undefined !t1
    %72 = fir.field_index genre, !t1
    %c2_i8 = arith.constant 2 : i8
    %73 = fir.insert_value %71, %c2_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %74 = fir.field_index value, !t1
    %c2_i64 = arith.constant 2 : i64
    %75 = fir.insert_value %73, %c2_i64, ["value", !t1] : (!t1, i64) -> !t1
    %76 = fir.insert_value %69, %75, ["characterlen", !t2] : (!t2, !t1) -> !t2
    %77 = fir.field_index derived, !t2
    %78 = fir.zero_bits !fir.ptr<!t3>
    %79 = fir.embox %78 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %80 = fir.insert_value %76, %79, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t3>>) -> !t2
    %81 = fir.field_index lenvalue, !t2
    %82 = fir.zero_bits !fir.ptr<!fir.array<?x!t1>>
    %c0_11 = arith.constant 0 : index
    %83 = fir.shape %c0_11 : (index) -> !fir.shape<1>
    %84 = fir.embox %82(%83) : (!fir.ptr<!fir.array<?x!t1>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %85 = fir.insert_value %80, %84, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t2
    %86 = fir.field_index bounds, !t2
    %87 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t1>>
    %c0_12 = arith.constant 0 : index
    %88 = fir.shape %c0_12, %c0_12 : (index, index) -> !fir.shape<2>
    %89 = fir.embox %87(%88) : (!fir.ptr<!fir.array<?x?x!t1>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>
    %90 = fir.insert_value %85, %89, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t1>>>) -> !t2
    %91 = fir.field_index initialization, !t2
    %92 = fir.address_of(@_QMnamelist_typesE.di.point.tag) : !fir.ref<!fir.char<1,2>>
    %c2_13 = arith.constant 2 : index
    %93:2 = hlfir.declare %92 typeparams %c2_13 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.di.point.tag"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %94 = fir.field_index __address, !t4
    %95 = fir.convert %93#0 : (!fir.ref<!fir.char<1,2>>) -> i64
    %96 = fir.undefined !t4
    %97 = fir.insert_value %96, %95, ["__address", !t4] : (!t4, i64) -> !t4
    %98 = fir.insert_value %90, %97, ["initialization", !t2] : (!t2, !t4) -> !t2
    %99 = fir.insert_value %52, %98, [1 : index] : (!fir.array<2x!t2>, !t2) -> !fir.array<2x!t2>
    %c2_14 = arith.constant 2 : index
    fir.has_value %99 : !fir.array<2x!t2>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.v.pair constant target : !fir.array<2x!t5> {
    %0 = fir.undefined !fir.array<2x!t5>
    %1 = fir.undefined !t5
    %2 = fir.field_index proc, !t5
    %3 = fir.address_of(@_QMnamelist_typesPget) : (!fir.class<!t6>, !fir.ref<i32>, !fir.boxchar<1>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>, !fir.boxchar<1>) -> ()
    %4 = fir.emboxproc %3 : ((!fir.class<!t6>, !fir.ref<i32>, !fir.boxchar<1>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>, !fir.boxchar<1>) -> ()) -> !fir.boxproc<() -> ()>
    %5 = fir.box_addr %4 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %6 = fir.field_index __address, !t7
    %7 = fir.convert %5 : (() -> ()) -> i64
    %8 = fir.undefined !t7
    %9 = fir.insert_value %8, %7, ["__address", !t7] : (!t7, i64) -> !t7
    %10 = fir.insert_value %1, %9, ["proc", !t5] : (!t5, !t7) -> !t5
    %11 = fir.field_index name, !t5
    %12 = fir.address_of(@_QMnamelist_typesE.n.get) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %13:2 = hlfir.declare %12 typeparams %c3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.n.get"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %14 = fir.embox %13#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.box<!fir.char<1,3>>
    %15 = fir.rebox %14 : (!fir.box<!fir.char<1,3>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %16 = fir.insert_value %10, %15, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %17 = fir.insert_value %0, %16, [0 : index] : (!fir.array<2x!t5>, !t5) -> !fir.array<2x!t5>
    %18 = fir.undefined !t5
    %19 = fir.field_index proc, !t5
    %20 = fir.address_of(@_QMnamelist_typesPput) : (!fir.class<!t6>, !fir.ref<i32>, !fir.boxchar<1>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>, !fir.boxchar<1>) -> ()
    %21 = fir.emboxproc %20 : ((!fir.class<!t6>, !fir.ref<i32>, !fir.boxchar<1>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>, !fir.boxchar<1>) -> ()) -> !fir.boxproc<() -> ()>
    %22 = fir.box_addr %21 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %23 = fir.field_index __address, !t7
    %24 = fir.convert %22 : (() -> ()) -> i64
    %25 = fir.undefined !t7
    %26 = fir.insert_value %25, %24, ["__address", !t7] : (!t7, i64) -> !t7
    %27 = fir.insert_value %18, %26, ["proc", !t5] : (!t5, !t7) -> !t5
    %28 = fir.field_index name, !t5
    %29 = fir.address_of(@_QMnamelist_typesE.n.put) : !fir.ref<!fir.char<1,3>>
    %c3_0 = arith.constant 3 : index
    %30:2 = hlfir.declare %29 typeparams %c3_0 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.n.put"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %31 = fir.embox %30#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.box<!fir.char<1,3>>
    %32 = fir.rebox %31 : (!fir.box<!fir.char<1,3>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %33 = fir.insert_value %27, %32, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %34 = fir.insert_value %17, %33, [1 : index] : (!fir.array<2x!t5>, !t5) -> !fir.array<2x!t5>
    %c2 = arith.constant 2 : index
    fir.has_value %34 : !fir.array<2x!t5>
  }
  func.func @_QMnamelist_typesPget(%arg0: !fir.class<!t6>, %arg1: !fir.ref<i32>, %arg2: !fir.boxchar<1>, %arg3: !fir.box<!fir.array<?xi32>>, %arg4: !fir.ref<i32>, %arg5: !fir.boxchar<1>) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = fir.unboxchar %arg2 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %2:2 = hlfir.declare %1#0 typeparams %1#1 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnamelist_typesFgetEio_type"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %3:2 = fir.unboxchar %arg5 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %4:2 = hlfir.declare %3#0 typeparams %3#1 dummy_scope %0 arg 6 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMnamelist_typesFgetEmessage"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %5:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMnamelist_typesFgetEself"} : (!fir.class<!t6>, !fir.dscope) -> (!fir.class<!t6>, !fir.class<!t6>)
    %6:2 = hlfir.declare %arg4 dummy_scope %0 arg 5 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMnamelist_typesFgetEstatus"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnamelist_typesFgetEunit"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8:2 = hlfir.declare %arg3 dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnamelist_typesFgetEvalues"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> (!fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>)
    %9 = fir.load %7#0 : !fir.ref<i32>
    %10 = fir.address_of(@_QQclX2F6E616D656C697374732E66393000) : !fir.ref<!fir.char<1,15>>
    %11 = fir.convert %10 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
    %c31_i32 = arith.constant 31 : i32
    %12 = fir.call @_FortranAioBeginExternalListInput(%9, %11, %c31_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true = arith.constant true
    %false = arith.constant false
    %false_0 = arith.constant false
    %false_1 = arith.constant false
    %true_2 = arith.constant true
    fir.call @_FortranAioEnableHandlers(%12, %true, %false, %false_0, %false_1, %true_2) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %c2 = arith.constant 2 : index
    %13 = fir.shape %c2 : (index) -> !fir.shape<1>
    %14 = hlfir.designate %5#0{"both"}   shape %13 : (!fir.class<!t6>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    %15 = fir.shape %c2 : (index) -> !fir.shape<1>
    %16 = fir.embox %14(%15) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %18 = fir.call @_FortranAioInputDescriptor(%12, %17) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %19 = fir.convert %4#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
    %20 = fir.convert %3#1 : (index) -> i64
    fir.call @_FortranAioGetIoMsg(%12, %19, %20) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
    %21 = fir.call @_FortranAioEndIoStatement(%12) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %21 to %6#0 : !fir.ref<i32>
    return
  }
  func.func @_QMnamelist_typesPput(%arg0: !fir.class<!t6>, %arg1: !fir.ref<i32>, %arg2: !fir.boxchar<1>, %arg3: !fir.box<!fir.array<?xi32>>, %arg4: !fir.ref<i32>, %arg5: !fir.boxchar<1>) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = fir.unboxchar %arg2 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %2:2 = hlfir.declare %1#0 typeparams %1#1 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnamelist_typesFputEio_type"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %3:2 = fir.unboxchar %arg5 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %4:2 = hlfir.declare %3#0 typeparams %3#1 dummy_scope %0 arg 6 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMnamelist_typesFputEmessage"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %5:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnamelist_typesFputEself"} : (!fir.class<!t6>, !fir.dscope) -> (!fir.class<!t6>, !fir.class<!t6>)
    %6:2 = hlfir.declare %arg4 dummy_scope %0 arg 5 {fortran_attrs = #fir.var_attrs<intent_out>, uniq_name = "_QMnamelist_typesFputEstatus"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnamelist_typesFputEunit"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8:2 = hlfir.declare %arg3 dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMnamelist_typesFputEvalues"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> (!fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>)
    %9 = fir.address_of(@_QQclX28223C222C612C74342C2A2831782C69302929) : !fir.ref<!fir.char<1,19>>
    %c19 = arith.constant 19 : index
    %10:2 = hlfir.declare %9 typeparams %c19 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28223C222C612C74342C2A2831782C69302929"} : (!fir.ref<!fir.char<1,19>>, index) -> (!fir.ref<!fir.char<1,19>>, !fir.ref<!fir.char<1,19>>)
    %11 = fir.convert %10#0 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    %12 = fir.convert %c19 : (index) -> i64
    %13 = fir.zero_bits !fir.box<none>
    %14 = fir.load %7#0 : !fir.ref<i32>
    %15 = fir.address_of(@_QQclX2F6E616D656C697374732E66393000) : !fir.ref<!fir.char<1,15>>
    %16 = fir.convert %15 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
    %c22_i32 = arith.constant 22 : i32
    %17 = fir.call @_FortranAioBeginExternalFormattedOutput(%11, %12, %13, %14, %16, %c22_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %true = arith.constant true
    %false = arith.constant false
    %false_0 = arith.constant false
    %false_1 = arith.constant false
    %false_2 = arith.constant false
    fir.call @_FortranAioEnableHandlers(%17, %true, %false, %false_0, %false_1, %false_2) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
    %18 = fir.convert %2#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
    %19 = fir.convert %1#1 : (index) -> i64
    %20 = fir.call @_FortranAioOutputAscii(%17, %18, %19) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    fir.if %20 {
      %c2 = arith.constant 2 : index
      %22 = fir.shape %c2 : (index) -> !fir.shape<1>
      %23 = hlfir.designate %5#0{"both"}   shape %22 : (!fir.class<!t6>, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
      %24 = fir.shape %c2 : (index) -> !fir.shape<1>
      %25 = fir.embox %23(%24) : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
      %26 = fir.convert %25 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
      %27 = fir.call @_FortranAioOutputDescriptor(%17, %26) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      fir.if %27 {
        %28 = fir.convert %8#1 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<none>
        %29 = fir.call @_FortranAioOutputDescriptor(%17, %28) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
      }
    }
    %21 = fir.call @_FortranAioEndIoStatement(%17) fastmath<contract> : (!fir.ref<i8>) -> i32
    fir.store %21 to %6#0 : !fir.ref<i32>
    return
  }
  fir.global linkonce_odr @_QMnamelist_typesE.s.pair constant target : !fir.array<2x!t8> {
    %0 = fir.undefined !fir.array<2x!t8>
    %1 = fir.undefined !t8
    %2 = fir.field_index which, !t8
    %c3_i8 = arith.constant 3 : i8
    %3 = fir.insert_value %1, %c3_i8, ["which", !t8] : (!t8, i8) -> !t8
    %4 = fir.field_index isargdescriptorset, !t8
    %c1_i8 = arith.constant 1 : i8
    %5 = fir.insert_value %3, %c1_i8, ["isargdescriptorset", !t8] : (!t8, i8) -> !t8
    %6 = fir.field_index istypebound, !t8
    %c1_i8_0 = arith.constant 1 : i8
    %7 = fir.insert_value %5, %c1_i8_0, ["istypebound", !t8] : (!t8, i8) -> !t8
    %8 = fir.field_index specialcaseflag, !t8
    %c0_i8 = arith.constant 0 : i8
    %9 = fir.insert_value %7, %c0_i8, ["specialcaseflag", !t8] : (!t8, i8) -> !t8
    %10 = fir.field_index proc, !t8
    %11 = fir.address_of(@_QMnamelist_typesPget) : (!fir.class<!t6>, !fir.ref<i32>, !fir.boxchar<1>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>, !fir.boxchar<1>) -> ()
    %12 = fir.emboxproc %11 : ((!fir.class<!t6>, !fir.ref<i32>, !fir.boxchar<1>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>, !fir.boxchar<1>) -> ()) -> !fir.boxproc<() -> ()>
    %13 = fir.box_addr %12 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %14 = fir.field_index __address, !t7
    %15 = fir.convert %13 : (() -> ()) -> i64
    %16 = fir.undefined !t7
    %17 = fir.insert_value %16, %15, ["__address", !t7] : (!t7, i64) -> !t7
    %18 = fir.insert_value %9, %17, ["proc", !t8] : (!t8, !t7) -> !t8
    %19 = fir.insert_value %0, %18, [0 : index] : (!fir.array<2x!t8>, !t8) -> !fir.array<2x!t8>
    %20 = fir.undefined !t8
    %21 = fir.field_index which, !t8
    %c5_i8 = arith.constant 5 : i8
    %22 = fir.insert_value %20, %c5_i8, ["which", !t8] : (!t8, i8) -> !t8
    %23 = fir.field_index isargdescriptorset, !t8
    %c1_i8_1 = arith.constant 1 : i8
    %24 = fir.insert_value %22, %c1_i8_1, ["isargdescriptorset", !t8] : (!t8, i8) -> !t8
    %25 = fir.field_index istypebound, !t8
    %c2_i8 = arith.constant 2 : i8
    %26 = fir.insert_value %24, %c2_i8, ["istypebound", !t8] : (!t8, i8) -> !t8
    %27 = fir.field_index specialcaseflag, !t8
    %c0_i8_2 = arith.constant 0 : i8
    %28 = fir.insert_value %26, %c0_i8_2, ["specialcaseflag", !t8] : (!t8, i8) -> !t8
    %29 = fir.field_index proc, !t8
    %30 = fir.address_of(@_QMnamelist_typesPput) : (!fir.class<!t6>, !fir.ref<i32>, !fir.boxchar<1>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>, !fir.boxchar<1>) -> ()
    %31 = fir.emboxproc %30 : ((!fir.class<!t6>, !fir.ref<i32>, !fir.boxchar<1>, !fir.box<!fir.array<?xi32>>, !fir.ref<i32>, !fir.boxchar<1>) -> ()) -> !fir.boxproc<() -> ()>
    %32 = fir.box_addr %31 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %33 = fir.field_index __address, !t7
    %34 = fir.convert %32 : (() -> ()) -> i64
    %35 = fir.undefined !t7
    %36 = fir.insert_value %35, %34, ["__address", !t7] : (!t7, i64) -> !t7
    %37 = fir.insert_value %28, %36, ["proc", !t8] : (!t8, !t7) -> !t8
    %38 = fir.insert_value %19, %37, [1 : index] : (!fir.array<2x!t8>, !t8) -> !fir.array<2x!t8>
    %c2 = arith.constant 2 : index
    fir.has_value %38 : !fir.array<2x!t8>
  }
  fir.global linkonce_odr @_QMnamelist_typesE.dt.point constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMnamelist_typesE.n.point) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %8:2 = hlfir.declare %7 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.n.point"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %29 = fir.address_of(@_QMnamelist_typesE.c.point) : !fir.ref<!fir.array<2x!t2>>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %30 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.c.point"} : (!fir.ref<!fir.array<2x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t2>>, !fir.ref<!fir.array<2x!t2>>)
    %32 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<2x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t2>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<2x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t3
    %37 = fir.field_index procptr, !t3
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t3
    %42 = fir.field_index special, !t3
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %46 = fir.insert_value %41, %45, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t3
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
  fir.global linkonce_odr @_QMnamelist_typesE.dt.pair constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.address_of(@_QMnamelist_typesE.v.pair) : !fir.ref<!fir.array<2x!t5>>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %3 = fir.shape_shift %c0, %c2 : (index, index) -> !fir.shapeshift<1>
    %4:2 = hlfir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.v.pair"} : (!fir.ref<!fir.array<2x!t5>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t5>>, !fir.ref<!fir.array<2x!t5>>)
    %5 = fir.shape_shift %c0, %c2 : (index, index) -> !fir.shapeshift<1>
    %6 = fir.embox %4#1(%5) : (!fir.ref<!fir.array<2x!t5>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t5>>
    %7 = fir.shift %c0 : (index) -> !fir.shift<1>
    %8 = fir.rebox %6(%7) : (!fir.box<!fir.array<2x!t5>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %9 = fir.insert_value %0, %8, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %10 = fir.field_index name, !t3
    %11 = fir.address_of(@_QMnamelist_typesE.n.pair) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %12:2 = hlfir.declare %11 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.n.pair"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %13 = fir.embox %12#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %14 = fir.rebox %13 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %15 = fir.insert_value %9, %14, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %16 = fir.field_index sizeinbytes, !t3
    %c8_i64 = arith.constant 8 : i64
    %17 = fir.insert_value %15, %c8_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
    %18 = fir.field_index uninstantiated, !t3
    %19 = fir.zero_bits !fir.ptr<!t3>
    %20 = fir.embox %19 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %21 = fir.insert_value %17, %20, ["uninstantiated", !t3] : (!t3, !fir.box<!fir.ptr<!t3>>) -> !t3
    %22 = fir.field_index kindparameter, !t3
    %23 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %24 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %25 = fir.embox %23(%24) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %26 = fir.insert_value %21, %25, ["kindparameter", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t3
    %27 = fir.field_index lenparameterkind, !t3
    %28 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %29 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %30 = fir.embox %28(%29) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %31 = fir.insert_value %26, %30, ["lenparameterkind", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t3
    %32 = fir.field_index component, !t3
    %33 = fir.address_of(@_QMnamelist_typesE.c.pair) : !fir.ref<!fir.array<1x!t2>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %34 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %35:2 = hlfir.declare %33(%34) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.c.pair"} : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t2>>, !fir.ref<!fir.array<1x!t2>>)
    %36 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %37 = fir.embox %35#1(%36) : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t2>>
    %38 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %39 = fir.rebox %37(%38) : (!fir.box<!fir.array<1x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %40 = fir.insert_value %31, %39, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t3
    %41 = fir.field_index procptr, !t3
    %42 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0_3 = arith.constant 0 : index
    %43 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %44 = fir.embox %42(%43) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %45 = fir.insert_value %40, %44, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t3
    %46 = fir.field_index special, !t3
    %47 = fir.address_of(@_QMnamelist_typesE.s.pair) : !fir.ref<!fir.array<2x!t8>>
    %c0_4 = arith.constant 0 : index
    %c2_5 = arith.constant 2 : index
    %48 = fir.shape_shift %c0_4, %c2_5 : (index, index) -> !fir.shapeshift<1>
    %49:2 = hlfir.declare %47(%48) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMnamelist_typesE.s.pair"} : (!fir.ref<!fir.array<2x!t8>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t8>>, !fir.ref<!fir.array<2x!t8>>)
    %50 = fir.shape_shift %c0_4, %c2_5 : (index, index) -> !fir.shapeshift<1>
    %51 = fir.embox %49#1(%50) : (!fir.ref<!fir.array<2x!t8>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t8>>
    %52 = fir.shift %c0_4 : (index) -> !fir.shift<1>
    %53 = fir.rebox %51(%52) : (!fir.box<!fir.array<2x!t8>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %54 = fir.insert_value %45, %53, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t3
    %55 = fir.field_index specialbitset, !t3
    %c40_i32 = arith.constant 40 : i32
    %56 = fir.insert_value %54, %c40_i32, ["specialbitset", !t3] : (!t3, i32) -> !t3
    %57 = fir.field_index hasparent, !t3
    %c0_i8 = arith.constant 0 : i8
    %58 = fir.insert_value %56, %c0_i8, ["hasparent", !t3] : (!t3, i8) -> !t3
    %59 = fir.field_index noinitializationneeded, !t3
    %c0_i8_6 = arith.constant 0 : i8
    %60 = fir.insert_value %58, %c0_i8_6, ["noinitializationneeded", !t3] : (!t3, i8) -> !t3
    %61 = fir.field_index nodestructionneeded, !t3
    %c1_i8 = arith.constant 1 : i8
    %62 = fir.insert_value %60, %c1_i8, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %63 = fir.field_index nofinalizationneeded, !t3
    %c1_i8_7 = arith.constant 1 : i8
    %64 = fir.insert_value %62, %c1_i8_7, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %65 = fir.field_index nodefinedassignment, !t3
    %c1_i8_8 = arith.constant 1 : i8
    %66 = fir.insert_value %64, %c1_i8_8, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %66 : !t3
  }
  func.func @_QQmain() attributes {fir.bindc_name = "NAMELISTS"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<3xi32>>
    %c3 = arith.constant 3 : index
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %4 = fir.address_of(@_QFEd) : !fir.ref<!t6>
    %5:2 = hlfir.declare %4 {uniq_name = "_QFEd"} : (!fir.ref<!t6>) -> (!fir.ref<!t6>, !fir.ref<!t6>)
    %6 = fir.address_of(@_QFEs) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %7:2 = hlfir.declare %6 typeparams %c4 {uniq_name = "_QFEs"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %8 = fir.address_of(@_QFEp) : !fir.ref<!fir.array<2x!t10>>
    %c2 = arith.constant 2 : index
    %9 = fir.shape %c2 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) {uniq_name = "_QFEp"} : (!fir.ref<!fir.array<2x!t10>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!t10>>, !fir.ref<!fir.array<2x!t10>>)
    %11 = fir.address_of(@_QFEi) : !fir.ref<i32>
    %12:2 = hlfir.declare %11 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.address_of(@_QFEmessage) : !fir.ref<!fir.char<1,100>>
    %c100 = arith.constant 100 : index
    %14:2 = hlfir.declare %13 typeparams %c100 {uniq_name = "_QFEmessage"} : (!fir.ref<!fir.char<1,100>>, index) -> (!fir.ref<!fir.char<1,100>>, !fir.ref<!fir.char<1,100>>)
    %15 = fir.address_of(@_QFEstatus) : !fir.ref<i32>
    %16:2 = hlfir.declare %15 {uniq_name = "_QFEstatus"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = fir.address_of(@_QFEtexts) : !fir.ref<!fir.array<10x!fir.char<1,40>>>
    %c40 = arith.constant 40 : index
    %c10 = arith.constant 10 : index
    %18 = fir.shape %c10 : (index) -> !fir.shape<1>
    %19:2 = hlfir.declare %17(%18) typeparams %c40 {uniq_name = "_QFEtexts"} : (!fir.ref<!fir.array<10x!fir.char<1,40>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<10x!fir.char<1,40>>>, !fir.ref<!fir.array<10x!fir.char<1,40>>>)
    %c1_i32 = arith.constant 1 : i32
    %20 = fir.convert %c1_i32 : (i32) -> index
    %c10_i64 = arith.constant 10 : i64
    %21 = fir.convert %c10_i64 : (i64) -> i32
    %22 = fir.convert %21 : (i32) -> index
    %c1 = arith.constant 1 : index
    %23 = fir.convert %20 : (index) -> i32
    %24 = fir.do_loop %arg0 = %20 to %22 step %c1 iter_args(%arg1 = %23) -> (i32) {
      fir.store %arg1 to %12#0 : !fir.ref<i32>
      %73 = fir.load %12#0 : !fir.ref<i32>
      %74 = fir.convert %73 : (i32) -> i64
      %75 = hlfir.designate %19#0 (%74)  typeparams %c40 : (!fir.ref<!fir.array<10x!fir.char<1,40>>>, i64, index) -> !fir.ref<!fir.char<1,40>>
      %76 = fir.convert %75 : (!fir.ref<!fir.char<1,40>>) -> !fir.ref<i8>
      %77 = fir.convert %c40 : (index) -> i64
      %c0_i64_3 = arith.constant 0 : i64
      %78 = fir.convert %c0_i64_3 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
      %c0_i64_4 = arith.constant 0 : i64
      %79 = fir.address_of(@_QQclX2F6E616D656C697374732E66393000) : !fir.ref<!fir.char<1,15>>
      %80 = fir.convert %79 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
      %c48_i32 = arith.constant 48 : i32
      %81 = fir.call @_FortranAioBeginInternalListInput(%76, %77, %78, %c0_i64_4, %80, %c48_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %true = arith.constant true
      %false = arith.constant false
      %false_5 = arith.constant false
      %false_6 = arith.constant false
      %true_7 = arith.constant true
      fir.call @_FortranAioEnableHandlers(%81, %true, %false, %false_5, %false_6, %true_7) fastmath<contract> : (!fir.ref<i8>, i1, i1, i1, i1, i1) -> ()
      %82 = fir.address_of(@_QFNg) : !fir.ref<tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>>
      %83 = fir.convert %82 : (!fir.ref<tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>>) -> !fir.ref<tuple<>>
      %84 = fir.call @_FortranAioInputNamelist(%81, %83) fastmath<contract> : (!fir.ref<i8>, !fir.ref<tuple<>>) -> i1
      %85 = fir.convert %14#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
      %86 = fir.convert %c100 : (index) -> i64
      fir.call @_FortranAioGetIoMsg(%81, %85, %86) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> ()
      %87 = fir.call @_FortranAioEndIoStatement(%81) fastmath<contract> : (!fir.ref<i8>) -> i32
      fir.store %87 to %16#0 : !fir.ref<i32>
      %88 = fir.load %16#0 : !fir.ref<i32>
      %c0_i32 = arith.constant 0 : i32
      %89 = arith.cmpi eq, %88, %c0_i32 : i32
      fir.if %89 {
        %c6_i32_9 = arith.constant 6 : i32
        %95 = fir.address_of(@_QQclX2F6E616D656C697374732E66393000) : !fir.ref<!fir.char<1,15>>
        %96 = fir.convert %95 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
        %c49_i32 = arith.constant 49 : i32
        %97 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_9, %96, %c49_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
        %98 = fir.address_of(@_QQclX61706F7374726F706865) : !fir.ref<!fir.char<1,10>>
        %c10_10 = arith.constant 10 : index
        %99:2 = hlfir.declare %98 typeparams %c10_10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX61706F7374726F706865"} : (!fir.ref<!fir.char<1,10>>, index) -> (!fir.ref<!fir.char<1,10>>, !fir.ref<!fir.char<1,10>>)
        %100 = fir.convert %99#0 : (!fir.ref<!fir.char<1,10>>) -> !fir.ref<i8>
        %101 = fir.convert %c10_10 : (index) -> i64
        %102 = fir.call @_FortranAioSetDelim(%97, %100, %101) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
        %103 = fir.address_of(@_QFNg) : !fir.ref<tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>>
        %104 = fir.convert %103 : (!fir.ref<tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>>) -> !fir.ref<tuple<>>
        %105 = fir.call @_FortranAioOutputNamelist(%97, %104) fastmath<contract> : (!fir.ref<i8>, !fir.ref<tuple<>>) -> i1
        %106 = fir.call @_FortranAioEndIoStatement(%97) fastmath<contract> : (!fir.ref<i8>) -> i32
      }
      %90 = fir.load %16#0 : !fir.ref<i32>
      %c0_i32_8 = arith.constant 0 : i32
      %91 = arith.cmpi ne, %90, %c0_i32_8 : i32
      fir.if %91 {
        %95 = fir.address_of(@_QQclX2869302C31782C6129) : !fir.ref<!fir.char<1,9>>
        %c9 = arith.constant 9 : index
        %96:2 = hlfir.declare %95 typeparams %c9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2869302C31782C6129"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
        %97 = fir.convert %96#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.ref<i8>
        %98 = fir.convert %c9 : (index) -> i64
        %99 = fir.zero_bits !fir.box<none>
        %c6_i32_9 = arith.constant 6 : i32
        %100 = fir.address_of(@_QQclX2F6E616D656C697374732E66393000) : !fir.ref<!fir.char<1,15>>
        %101 = fir.convert %100 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
        %c50_i32 = arith.constant 50 : i32
        %102 = fir.call @_FortranAioBeginExternalFormattedOutput(%97, %98, %99, %c6_i32_9, %101, %c50_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
        %103 = fir.load %16#0 : !fir.ref<i32>
        %104 = fir.call @_FortranAioOutputInteger32(%102, %103) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
        %105 = hlfir.char_trim %14#0 : (!fir.ref<!fir.char<1,100>>) -> !hlfir.expr<!fir.char<1,?>>
        %106 = hlfir.get_length %105 : (!hlfir.expr<!fir.char<1,?>>) -> index
        %107:3 = hlfir.associate %105 typeparams %106 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
        %108 = fir.convert %107#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
        %109 = fir.convert %106 : (index) -> i64
        %110 = fir.call @_FortranAioOutputAscii(%102, %108, %109) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
        hlfir.end_associate %107#1, %107#2 : !fir.ref<!fir.char<1,?>>, i1
        hlfir.destroy %105 : !hlfir.expr<!fir.char<1,?>>
        %111 = fir.call @_FortranAioEndIoStatement(%102) fastmath<contract> : (!fir.ref<i8>) -> i32
      }
      %92 = fir.convert %c1 : (index) -> i32
      %93 = fir.load %12#0 : !fir.ref<i32>
      %94 = arith.addi %93, %92 overflow<nsw> : i32
      fir.result %94 : i32
    }
    fir.store %24 to %12#0 : !fir.ref<i32>
    %25 = fir.convert %14#0 : (!fir.ref<!fir.char<1,100>>) -> !fir.ref<i8>
    %26 = fir.convert %c100 : (index) -> i64
    %27 = fir.address_of(@_QQclX28612C647422712228382C39292C6129) : !fir.ref<!fir.char<1,16>>
    %c16 = arith.constant 16 : index
    %28:2 = hlfir.declare %27 typeparams %c16 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX28612C647422712228382C39292C6129"} : (!fir.ref<!fir.char<1,16>>, index) -> (!fir.ref<!fir.char<1,16>>, !fir.ref<!fir.char<1,16>>)
    %29 = fir.convert %28#0 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %30 = fir.convert %c16 : (index) -> i64
    %31 = fir.zero_bits !fir.box<none>
    %c0_i64 = arith.constant 0 : i64
    %32 = fir.convert %c0_i64 : (i64) -> !fir.ref<!fir.llvm_ptr<i8>>
    %c0_i64_0 = arith.constant 0 : i64
    %33 = fir.address_of(@_QQclX2F6E616D656C697374732E66393000) : !fir.ref<!fir.char<1,15>>
    %34 = fir.convert %33 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
    %c52_i32 = arith.constant 52 : i32
    %35 = fir.call @_FortranAioBeginInternalFormattedOutput(%25, %26, %29, %30, %31, %32, %c0_i64_0, %34, %c52_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %36 = fir.address_of(@_QQclX5B) : !fir.ref<!fir.char<1>>
    %c1_1 = arith.constant 1 : index
    %37:2 = hlfir.declare %36 typeparams %c1_1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX5B"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %38 = fir.convert %37#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %39 = fir.convert %c1_1 : (index) -> i64
    %40 = fir.call @_FortranAioOutputAscii(%35, %38, %39) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %41 = fir.embox %5#0 : (!fir.ref<!t6>) -> !fir.box<!t6>
    %42 = fir.convert %41 : (!fir.box<!t6>) -> !fir.box<none>
    %43 = fir.address_of(@_QQdefault.nonTbpDefinedIoTable) : !fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>
    %44 = fir.convert %43 : (!fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>) -> !fir.ref<none>
    %45 = fir.call @_FortranAioOutputDerivedType(%35, %42, %44) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>, !fir.ref<none>) -> i1
    %46 = fir.address_of(@_QQclX5D) : !fir.ref<!fir.char<1>>
    %c1_2 = arith.constant 1 : index
    %47:2 = hlfir.declare %46 typeparams %c1_2 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX5D"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %48 = fir.convert %47#0 : (!fir.ref<!fir.char<1>>) -> !fir.ref<i8>
    %49 = fir.convert %c1_2 : (index) -> i64
    %50 = fir.call @_FortranAioOutputAscii(%35, %48, %49) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %51 = fir.call @_FortranAioEndIoStatement(%35) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32 = arith.constant 6 : i32
    %52 = fir.address_of(@_QQclX2F6E616D656C697374732E66393000) : !fir.ref<!fir.char<1,15>>
    %53 = fir.convert %52 : (!fir.ref<!fir.char<1,15>>) -> !fir.ref<i8>
    %c53_i32 = arith.constant 53 : i32
    %54 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %53, %c53_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %55 = hlfir.char_trim %14#0 : (!fir.ref<!fir.char<1,100>>) -> !hlfir.expr<!fir.char<1,?>>
    %56 = hlfir.get_length %55 : (!hlfir.expr<!fir.char<1,?>>) -> index
    %57:3 = hlfir.associate %55 typeparams %56 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,?>>, index) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>, i1)
    %58 = fir.convert %57#1 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<i8>
    %59 = fir.convert %56 : (index) -> i64
    %60 = fir.call @_FortranAioOutputAscii(%54, %58, %59) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    hlfir.end_associate %57#1, %57#2 : !fir.ref<!fir.char<1,?>>, i1
    hlfir.destroy %55 : !hlfir.expr<!fir.char<1,?>>
    %61 = fir.shape %c2 : (index) -> !fir.shape<1>
    %62 = fir.embox %10#0(%61) : (!fir.ref<!fir.array<2x!t10>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!t10>>
    %63 = fir.convert %62 : (!fir.box<!fir.array<2x!t10>>) -> !fir.box<none>
    %64 = fir.address_of(@_QQdefault.nonTbpDefinedIoTable) : !fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>
    %65 = fir.convert %64 : (!fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>) -> !fir.ref<none>
    %66 = fir.call @_FortranAioOutputDerivedType(%54, %63, %65) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>, !fir.ref<none>) -> i1
    %67 = fir.embox %5#0 : (!fir.ref<!t6>) -> !fir.box<!t6>
    %68 = fir.convert %67 : (!fir.box<!t6>) -> !fir.box<none>
    %69 = fir.address_of(@_QQdefault.nonTbpDefinedIoTable) : !fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>
    %70 = fir.convert %69 : (!fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>) -> !fir.ref<none>
    %71 = fir.call @_FortranAioOutputDerivedType(%54, %68, %70) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>, !fir.ref<none>) -> i1
    %72 = fir.call @_FortranAioEndIoStatement(%54) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28223C222C612C74342C2A2831782C69302929 constant : !fir.char<1,19> {
    %0 = fir.string_lit "(\22<\22,a,t4,*(1x,i0))"(19) : !fir.char<1,19>
    fir.has_value %0 : !fir.char<1,19>
  }
  fir.global linkonce @_QQclX2F6E616D656C697374732E66393000 constant : !fir.char<1,15> {
    %0 = fir.string_lit "/namelists.f90\00"(15) : !fir.char<1,15>
    fir.has_value %0 : !fir.char<1,15>
  }
  func.func private @_FortranAioEnableHandlers(!fir.ref<i8>, i1, i1, i1, i1, i1) attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListInput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioInputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioGetIoMsg(!fir.ref<i8>, !fir.ref<i8>, i64) attributes {fir.io, fir.runtime}
  fir.global internal @_QFEa(dense<0> : tensor<3xi32>) : !fir.array<3xi32>
  fir.global internal @_QFEd : !t6 {
    %0 = fir.undefined !t6
    %1 = fir.undefined !fir.array<2xi32>
    %c0_i32 = arith.constant 0 : i32
    %2 = fir.insert_on_range %1, %c0_i32 from (0) to (1) : (!fir.array<2xi32>, i32) -> !fir.array<2xi32>
    %c2 = arith.constant 2 : index
    %3 = fir.field_index both, !t6
    %4 = fir.insert_value %0, %2, ["both", !t6] : (!t6, !fir.array<2xi32>) -> !t6
    fir.has_value %4 : !t6
  }
  fir.global internal @_QFEs : !fir.char<1,4> {
    %0 = fir.string_lit "    "(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global internal @_QFEp : !fir.array<2x!t10> {
    %0 = fir.undefined !t10
    %1 = fir.undefined !fir.array<2xi32>
    %c0_i32 = arith.constant 0 : i32
    %2 = fir.insert_on_range %1, %c0_i32 from (0) to (1) : (!fir.array<2xi32>, i32) -> !fir.array<2xi32>
    %c2 = arith.constant 2 : index
    %3 = fir.field_index x, !t10
    %4 = fir.insert_value %0, %2, ["x", !t10] : (!t10, !fir.array<2xi32>) -> !t10
    %5 = fir.string_lit "- "(2) : !fir.char<1,2>
    %c2_0 = arith.constant 2 : index
    %6 = fir.field_index tag, !t10
    %7 = fir.insert_value %4, %5, ["tag", !t10] : (!t10, !fir.char<1,2>) -> !t10
    %8 = fir.undefined !fir.array<2x!t10>
    %9 = fir.insert_on_range %8, %7 from (0) to (1) : (!fir.array<2x!t10>, !t10) -> !fir.array<2x!t10>
    fir.has_value %9 : !fir.array<2x!t10>
  }
  fir.global internal @_QFEi : i32 {
    %0 = fir.zero_bits i32
    fir.has_value %0 : i32
  }
  fir.global internal @_QFEmessage : !fir.char<1,100> {
    %0 = fir.zero_bits !fir.char<1,100>
    fir.has_value %0 : !fir.char<1,100>
  }
  fir.global internal @_QFEstatus : i32 {
    %0 = fir.zero_bits i32
    fir.has_value %0 : i32
  }
  fir.global internal @_QFEtexts : !fir.array<10x!fir.char<1,40>> {
    %0 = fir.undefined !fir.array<10x!fir.char<1,40>>
    %1 = fir.string_lit "&other a=9/ &G A = 2*4 s=\22it's\22 /       "(40) : !fir.char<1,40>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %3 = fir.string_lit "$g a(3:1:-2)=1,2 s(2:3)=xy $end         "(40) : !fir.char<1,40>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %5 = fir.string_lit "&g a(2)=7,8 p%tag=\22a\22,\22b\22/              "(40) : !fir.char<1,40>
    %6 = fir.insert_value %4, %5, [2 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %7 = fir.string_lit "&g p(2)%x=,5 ! note                     "(40) : !fir.char<1,40>
    %8 = fir.insert_value %6, %7, [3 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %9 = fir.string_lit "&g p(1)=1,2,\22c\22 d=3,4/                  "(40) : !fir.char<1,40>
    %10 = fir.insert_value %8, %9, [4 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %11 = fir.string_lit "&g d=x/                                 "(40) : !fir.char<1,40>
    %12 = fir.insert_value %10, %11, [5 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %13 = fir.string_lit "&g a(4)=1/                              "(40) : !fir.char<1,40>
    %14 = fir.insert_value %12, %13, [6 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %15 = fir.string_lit "&g z=1/                                 "(40) : !fir.char<1,40>
    %16 = fir.insert_value %14, %15, [7 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %17 = fir.string_lit "&g p%y=1/                               "(40) : !fir.char<1,40>
    %18 = fir.insert_value %16, %17, [8 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %19 = fir.string_lit "&g a=1,2,3,4/                           "(40) : !fir.char<1,40>
    %20 = fir.insert_value %18, %19, [9 : index] : (!fir.array<10x!fir.char<1,40>>, !fir.char<1,40>) -> !fir.array<10x!fir.char<1,40>>
    %c10 = arith.constant 10 : index
    %c40 = arith.constant 40 : index
    fir.has_value %20 : !fir.array<10x!fir.char<1,40>>
  }
  func.func private @_FortranAioBeginInternalListInput(!fir.ref<i8>, i64, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioInputNamelist(!fir.ref<i8>, !fir.ref<tuple<>>) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX6700 constant : !fir.char<1,2> {
    %0 = fir.string_lit "g\00"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QQclX6100 constant : !fir.char<1,2> {
    %0 = fir.string_lit "a\00"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QFEa.desc constant : !fir.box<!fir.ptr<!fir.array<3xi32>>> {
    %0 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<3xi32>>
    %c3 = arith.constant 3 : index
    %1 = fir.shape %c3 : (index) -> !fir.shape<1>
    %2:2 = hlfir.declare %0(%1) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4 = fir.embox %2#0(%3) : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xi32>>
    %5 = fir.rebox %4 : (!fir.box<!fir.array<3xi32>>) -> !fir.box<!fir.ptr<!fir.array<3xi32>>>
    fir.has_value %5 : !fir.box<!fir.ptr<!fir.array<3xi32>>>
  }
  fir.global linkonce @_QQclX7300 constant : !fir.char<1,2> {
    %0 = fir.string_lit "s\00"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QFEs.desc constant : !fir.box<!fir.ptr<!fir.char<1,4>>> {
    %0 = fir.address_of(@_QFEs) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %1:2 = hlfir.declare %0 typeparams %c4 {uniq_name = "_QFEs"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %2 = fir.embox %1#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %3 = fir.rebox %2 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,4>>>
    fir.has_value %3 : !fir.box<!fir.ptr<!fir.char<1,4>>>
  }
  fir.global linkonce @_QQclX7000 constant : !fir.char<1,2> {
    %0 = fir.string_lit "p\00"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QFEp.desc constant : !fir.box<!fir.ptr<!fir.array<2x!t10>>> {
    %0 = fir.address_of(@_QFEp) : !fir.ref<!fir.array<2x!t10>>
    %c2 = arith.constant 2 : index
    %1 = fir.shape %c2 : (index) -> !fir.shape<1>
    %2:2 = hlfir.declare %0(%1) {uniq_name = "_QFEp"} : (!fir.ref<!fir.array<2x!t10>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!t10>>, !fir.ref<!fir.array<2x!t10>>)
    %3 = fir.shape %c2 : (index) -> !fir.shape<1>
    %4 = fir.embox %2#0(%3) : (!fir.ref<!fir.array<2x!t10>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!t10>>
    %5 = fir.rebox %4 : (!fir.box<!fir.array<2x!t10>>) -> !fir.box<!fir.ptr<!fir.array<2x!t10>>>
    fir.has_value %5 : !fir.box<!fir.ptr<!fir.array<2x!t10>>>
  }
  fir.global linkonce @_QQclX6400 constant : !fir.char<1,2> {
    %0 = fir.string_lit "d\00"(2) : !fir.char<1,2>
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce @_QFEd.desc constant : !fir.box<!fir.ptr<!t6>> {
    %0 = fir.address_of(@_QFEd) : !fir.ref<!t6>
    %1:2 = hlfir.declare %0 {uniq_name = "_QFEd"} : (!fir.ref<!t6>) -> (!fir.ref<!t6>, !fir.ref<!t6>)
    %2 = fir.embox %1#0 : (!fir.ref<!t6>) -> !fir.box<!t6>
    %3 = fir.rebox %2 : (!fir.box<!t6>) -> !fir.box<!fir.ptr<!t6>>
    fir.has_value %3 : !fir.box<!fir.ptr<!t6>>
  }
  fir.global linkonce @_QFNg.list constant : !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>> {
    %0 = fir.undefined !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
    %1 = fir.address_of(@_QQclX6100) : !fir.ref<!fir.char<1,2>>
    %c2 = arith.constant 2 : index
    %2 = fir.convert %1 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %3 = fir.insert_value %0, %2, [0 : index, 0 : index] : (!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>, !fir.ref<i8>) -> !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
    %4 = fir.address_of(@_QFEa.desc) : !fir.ref<!fir.box<!fir.ptr<!fir.array<3xi32>>>>
    %5 = fir.convert %4 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<3xi32>>>>) -> !fir.ref<!fir.box<none>>
    %6 = fir.insert_value %3, %5, [0 : index, 1 : index] : (!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>, !fir.ref<!fir.box<none>>) -> !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
    %7 = fir.address_of(@_QQclX7300) : !fir.ref<!fir.char<1,2>>
    %c2_0 = arith.constant 2 : index
    %8 = fir.convert %7 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %9 = fir.insert_value %6, %8, [1 : index, 0 : index] : (!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>, !fir.ref<i8>) -> !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
    %10 = fir.address_of(@_QFEs.desc) : !fir.ref<!fir.box<!fir.ptr<!fir.char<1,4>>>>
    %11 = fir.convert %10 : (!fir.ref<!fir.box<!fir.ptr<!fir.char<1,4>>>>) -> !fir.ref<!fir.box<none>>
    %12 = fir.insert_value %9, %11, [1 : index, 1 : index] : (!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>, !fir.ref<!fir.box<none>>) -> !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
    %13 = fir.address_of(@_QQclX7000) : !fir.ref<!fir.char<1,2>>
    %c2_1 = arith.constant 2 : index
    %14 = fir.convert %13 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %15 = fir.insert_value %12, %14, [2 : index, 0 : index] : (!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>, !fir.ref<i8>) -> !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
    %16 = fir.address_of(@_QFEp.desc) : !fir.ref<!fir.box<!fir.ptr<!fir.array<2x!t10>>>>
    %17 = fir.convert %16 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<2x!t10>>>>) -> !fir.ref<!fir.box<none>>
    %18 = fir.insert_value %15, %17, [2 : index, 1 : index] : (!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>, !fir.ref<!fir.box<none>>) -> !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
    %19 = fir.address_of(@_QQclX6400) : !fir.ref<!fir.char<1,2>>
    %c2_2 = arith.constant 2 : index
    %20 = fir.convert %19 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %21 = fir.insert_value %18, %20, [3 : index, 0 : index] : (!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>, !fir.ref<i8>) -> !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
    %22 = fir.address_of(@_QFEd.desc) : !fir.ref<!fir.box<!fir.ptr<!t6>>>
    %23 = fir.convert %22 : (!fir.ref<!fir.box<!fir.ptr<!t6>>>) -> !fir.ref<!fir.box<none>>
    %24 = fir.insert_value %21, %23, [3 : index, 1 : index] : (!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>, !fir.ref<!fir.box<none>>) -> !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
    fir.has_value %24 : !fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>
  }
  fir.global linkonce @_QFNg constant : tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>> {
    %0 = fir.undefined tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>
    %1 = fir.address_of(@_QQclX6700) : !fir.ref<!fir.char<1,2>>
    %c2 = arith.constant 2 : index
    %2 = fir.convert %1 : (!fir.ref<!fir.char<1,2>>) -> !fir.ref<i8>
    %3 = fir.insert_value %0, %2, [0 : index] : (tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>, !fir.ref<i8>) -> tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>
    %c4_i64 = arith.constant 4 : i64
    %4 = fir.insert_value %3, %c4_i64, [1 : index] : (tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>, i64) -> tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>
    %5 = fir.address_of(@_QFNg.list) : !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>
    %6 = fir.insert_value %4, %5, [2 : index] : (tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>) -> tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>
    %7 = fir.address_of(@_QQdefault.nonTbpDefinedIoTable) : !fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>
    %8 = fir.convert %7 : (!fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>) -> !fir.ref<none>
    %9 = fir.insert_value %6, %8, [3 : index] : (tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>, !fir.ref<none>) -> tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>
    fir.has_value %9 : tuple<!fir.ref<i8>, i64, !fir.ref<!fir.array<4xtuple<!fir.ref<i8>, !fir.ref<!fir.box<none>>>>>, !fir.ref<none>>
  }
  fir.global linkonce @_QQdefault.nonTbpDefinedIoTable constant : tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1> {
    %0 = fir.undefined tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>
    %c0_i64 = arith.constant 0 : i64
    %1 = fir.insert_value %0, %c0_i64, [0 : index] : (tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>, i64) -> tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>
    %2 = fir.zero_bits !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>
    %3 = fir.insert_value %1, %2, [1 : index] : (tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>) -> tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>
    %true = arith.constant true
    %4 = fir.insert_value %3, %true, [2 : index] : (tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>, i1) -> tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>
    fir.has_value %4 : tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioSetDelim(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX61706F7374726F706865 constant : !fir.char<1,10> {
    %0 = fir.string_lit "apostrophe"(10) : !fir.char<1,10>
    fir.has_value %0 : !fir.char<1,10>
  }
  func.func private @_FortranAioOutputNamelist(!fir.ref<i8>, !fir.ref<tuple<>>) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2869302C31782C6129 constant : !fir.char<1,9> {
    %0 = fir.string_lit "(i0,1x,a)"(9) : !fir.char<1,9>
    fir.has_value %0 : !fir.char<1,9>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginInternalFormattedOutput(!fir.ref<i8>, i64, !fir.ref<i8>, i64, !fir.box<none>, !fir.ref<!fir.llvm_ptr<i8>>, i64, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX28612C647422712228382C39292C6129 constant : !fir.char<1,16> {
    %0 = fir.string_lit "(a,dt\22q\22(8,9),a)"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
  }
  fir.global linkonce @_QQclX5B constant : !fir.char<1> {
    %0 = fir.string_lit "["(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  func.func private @_FortranAioOutputDerivedType(!fir.ref<i8>, !fir.box<none>, !fir.ref<tuple<>>) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX5D constant : !fir.char<1> {
    %0 = fir.string_lit "]"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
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
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t3
    %42 = fir.field_index special, !t3
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %46 = fir.insert_value %41, %45, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t3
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
  fir.type_info @_QM__fortran_builtinsT__builtin_c_funptr noinit nodestroy nofinal : !t7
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
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t3
    %42 = fir.field_index special, !t3
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %46 = fir.insert_value %41, %45, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t3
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
  fir.type_info @_QMnamelist_typesTpair nodestroy nofinal : !t6 dispatch_table {
    fir.dt_entry "get", @_QMnamelist_typesPget
    fir.dt_entry "put", @_QMnamelist_typesPput
  } component_info {
    fir.dt_component "both" init @_QMnamelist_typesE.di.pair.both
  }
  fir.type_info @_QMnamelist_typesTpoint nodestroy nofinal : !t10 component_info {
    fir.dt_component "x" init @_QMnamelist_typesE.di.point.x
    fir.dt_component "tag" init @_QMnamelist_typesE.di.point.tag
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
