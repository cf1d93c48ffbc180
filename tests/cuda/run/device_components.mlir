!t1 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t2 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t3 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t4 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t5 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t6 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t7 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QMfieldsTline{slope:f32,offset:f32,tag:i16}>
!t9 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t10 = !fir.type<_QMfieldsTfield{n:i32,values:!fir.box<!fir.heap<!fir.array<?xf32>>>}>
!t11 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMfieldsE.n.n constant target : !fir.char<1> {
    %0 = fir.string_lit "n"(1) : !fir.char<1>
    %c1 = arith.constant 1 : index
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce_odr @_QMfieldsE.n.values constant target : !fir.char<1,6> {
    %0 = fir.string_lit "values"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMfieldsE.n.slope constant target : !fir.char<1,5> {
    %0 = fir.string_lit "slope"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMfieldsE.n.offset constant target : !fir.char<1,6> {
    %0 = fir.string_lit "offset"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMfieldsE.n.tag constant target : !fir.char<1,3> {
    %0 = fir.string_lit "tag"(3) : !fir.char<1,3>
    %c3 = arith.constant 3 : index
    fir.has_value %0 : !fir.char<1,3>
  }
  fir.global linkonce_odr @_QMfieldsE.di.line.tag constant target : i16 {
    %c7_i16 = arith.constant 7 : i16
    fir.has_value %c7_i16 : i16
  }
  fir.global linkonce_odr @_QMfieldsE.n.field constant target : !fir.char<1,5> {
    %0 = fir.string_lit "field"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMfieldsE.n.line constant target : !fir.char<1,4> {
    %0 = fir.string_lit "line"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMfieldsE.c.field constant target : !fir.array<2x!t1> {
    %0 = fir.undefined !fir.array<2x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMfieldsE.n.n) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.n.n"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %8 = fir.field_index genre, !t1
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %10 = fir.field_index category, !t1
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t1] : (!t1, i8) -> !t1
    %12 = fir.field_index kind, !t1
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t1] : (!t1, i8) -> !t1
    %14 = fir.field_index rank, !t1
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t1] : (!t1, i8) -> !t1
    %16 = fir.field_index offset, !t1
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %18 = fir.field_index characterlen, !t1
    %19 = fir.undefined !t2
    %20 = fir.field_index genre, !t2
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t2] : (!t2, i8) -> !t2
    %22 = fir.field_index value, !t2
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t2] : (!t2, i64) -> !t2
    %24 = fir.insert_value %17, %23, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %25 = fir.field_index derived, !t1
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %29 = fir.field_index lenvalue, !t1
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %34 = fir.field_index bounds, !t1
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %39 = fir.field_index initialization, !t1
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t4
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t4
    %44 = fir.insert_value %43, %42, ["__address", !t4] : (!t4, i64) -> !t4
    %45 = fir.insert_value %38, %44, ["initialization", !t1] : (!t1, !t4) -> !t1
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<2x!t1>, !t1) -> !fir.array<2x!t1>
    %47 = fir.undefined !t1
    %48 = fir.field_index name, !t1
    %49 = fir.address_of(@_QMfieldsE.n.values) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %50:2 = hlfir.declare %49 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.n.values"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %51 = fir.embox %50#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %52 = fir.rebox %51 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %53 = fir.insert_value %47, %52, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %54 = fir.field_index genre, !t1
    %c6_i8 = arith.constant 6 : i8
    %55 = fir.insert_value %53, %c6_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %56 = fir.field_index category, !t1
    %c2_i8 = arith.constant 2 : i8
    %57 = fir.insert_value %55, %c2_i8, ["category", !t1] : (!t1, i8) -> !t1
    %58 = fir.field_index kind, !t1
    %c4_i8_4 = arith.constant 4 : i8
    %59 = fir.insert_value %57, %c4_i8_4, ["kind", !t1] : (!t1, i8) -> !t1
    %60 = fir.field_index rank, !t1
    %c1_i8_5 = arith.constant 1 : i8
    %61 = fir.insert_value %59, %c1_i8_5, ["rank", !t1] : (!t1, i8) -> !t1
    %62 = fir.field_index offset, !t1
    %c8_i64 = arith.constant 8 : i64
    %63 = fir.insert_value %61, %c8_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %64 = fir.field_index characterlen, !t1
    %65 = fir.undefined !t2
    %66 = fir.field_index genre, !t2
    %c1_i8_6 = arith.constant 1 : i8
    %67 = fir.insert_value %65, %c1_i8_6, ["genre", !t2] : (!t2, i8) -> !t2
    %68 = fir.field_index value, !t2
    %c0_i64_7 = arith.constant 0 : i64
    %69 = fir.insert_value %67, %c0_i64_7, ["value", !t2] : (!t2, i64) -> !t2
    %70 = fir.insert_value %63, %69, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %71 = fir.field_index derived, !t1
    %72 = fir.zero_bits !fir.ptr<!t3>
    %73 = fir.embox %72 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %74 = fir.insert_value %70, %73, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %75 = fir.field_index lenvalue, !t1
    %76 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_8 = arith.constant 0 : index
    %77 = fir.shape %c0_8 : (index) -> !fir.shape<1>
    %78 = fir.embox %76(%77) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %79 = fir.insert_value %74, %78, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %80 = fir.field_index bounds, !t1
    %81 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_9 = arith.constant 0 : index
    %82 = fir.shape %c0_9, %c0_9 : (index, index) -> !fir.shape<2>
    %83 = fir.embox %81(%82) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %84 = fir.insert_value %79, %83, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %85 = fir.field_index initialization, !t1
    %86 = hlfir.null !fir.ref<none>
    %87 = fir.field_index __address, !t4
    %88 = fir.convert %86 : (!fir.ref<none>) -> i64
    %89 = fir.undefined !t4
    %90 = fir.insert_value %89, %88, ["__address", !t4] : (!t4, i64) -> !t4
    %91 = fir.insert_value %84, %90, ["initialization", !t1] : (!t1, !t4) -> !t1
    %92 = fir.insert_value %46, %91, [1 : index] : (!fir.array<2x!t1>, !t1) -> !fir.array<2x!t1>
    %c2 = arith.constant 2 : index
    fir.has_value %92 : !fir.array<2x!t1>
  }
  fir.global linkonce_odr @_QMfieldsE.c.line constant target : !fir.array<3x!t1> {
    %0 = fir.undefined !fir.array<3x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMfieldsE.n.slope) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %4:2 = hlfir.declare %3 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.n.slope"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %8 = fir.field_index genre, !t1
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %10 = fir.field_index category, !t1
    %c2_i8 = arith.constant 2 : i8
    %11 = fir.insert_value %9, %c2_i8, ["category", !t1] : (!t1, i8) -> !t1
    %12 = fir.field_index kind, !t1
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t1] : (!t1, i8) -> !t1
    %14 = fir.field_index rank, !t1
    %c0_i8 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8, ["rank", !t1] : (!t1, i8) -> !t1
    %16 = fir.field_index offset, !t1
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %18 = fir.field_index characterlen, !t1
    %19 = fir.undefined !t2
    %20 = fir.field_index genre, !t2
    %c1_i8_0 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_0, ["genre", !t2] : (!t2, i8) -> !t2
    %22 = fir.field_index value, !t2
    %c0_i64_1 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_1, ["value", !t2] : (!t2, i64) -> !t2
    %24 = fir.insert_value %17, %23, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %25 = fir.field_index derived, !t1
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %29 = fir.field_index lenvalue, !t1
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %34 = fir.field_index bounds, !t1
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_2 = arith.constant 0 : index
    %36 = fir.shape %c0_2, %c0_2 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %39 = fir.field_index initialization, !t1
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t4
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t4
    %44 = fir.insert_value %43, %42, ["__address", !t4] : (!t4, i64) -> !t4
    %45 = fir.insert_value %38, %44, ["initialization", !t1] : (!t1, !t4) -> !t1
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<3x!t1>, !t1) -> !fir.array<3x!t1>
    %47 = fir.undefined !t1
    %48 = fir.field_index name, !t1
    %49 = fir.address_of(@_QMfieldsE.n.offset) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %50:2 = hlfir.declare %49 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.n.offset"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %51 = fir.embox %50#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %52 = fir.rebox %51 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %53 = fir.insert_value %47, %52, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %54 = fir.field_index genre, !t1
    %c1_i8_3 = arith.constant 1 : i8
    %55 = fir.insert_value %53, %c1_i8_3, ["genre", !t1] : (!t1, i8) -> !t1
    %56 = fir.field_index category, !t1
    %c2_i8_4 = arith.constant 2 : i8
    %57 = fir.insert_value %55, %c2_i8_4, ["category", !t1] : (!t1, i8) -> !t1
    %58 = fir.field_index kind, !t1
    %c4_i8_5 = arith.constant 4 : i8
    %59 = fir.insert_value %57, %c4_i8_5, ["kind", !t1] : (!t1, i8) -> !t1
    %60 = fir.field_index rank, !t1
    %c0_i8_6 = arith.constant 0 : i8
    %61 = fir.insert_value %59, %c0_i8_6, ["rank", !t1] : (!t1, i8) -> !t1
    %62 = fir.field_index offset, !t1
    %c4_i64 = arith.constant 4 : i64
    %63 = fir.insert_value %61, %c4_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %64 = fir.field_index characterlen, !t1
    %65 = fir.undefined !t2
    %66 = fir.field_index genre, !t2
    %c1_i8_7 = arith.constant 1 : i8
    %67 = fir.insert_value %65, %c1_i8_7, ["genre", !t2] : (!t2, i8) -> !t2
    %68 = fir.field_index value, !t2
    %c0_i64_8 = arith.constant 0 : i64
    %69 = fir.insert_value %67, %c0_i64_8, ["value", !t2] : (!t2, i64) -> !t2
    %70 = fir.insert_value %63, %69, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %71 = fir.field_index derived, !t1
    %72 = fir.zero_bits !fir.ptr<!t3>
    %73 = fir.embox %72 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %74 = fir.insert_value %70, %73, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %75 = fir.field_index lenvalue, !t1
    %76 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_9 = arith.constant 0 : index
    %77 = fir.shape %c0_9 : (index) -> !fir.shape<1>
    %78 = fir.embox %76(%77) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %79 = fir.insert_value %74, %78, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %80 = fir.field_index bounds, !t1
    %81 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_10 = arith.constant 0 : index
    %82 = fir.shape %c0_10, %c0_10 : (index, index) -> !fir.shape<2>
    %83 = fir.embox %81(%82) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %84 = fir.insert_value %79, %83, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %85 = fir.field_index initialization, !t1
    %86 = hlfir.null !fir.ref<none>
    %87 = fir.field_index __address, !t4
    %88 = fir.convert %86 : (!fir.ref<none>) -> i64
    %89 = fir.undefined !t4
    %90 = fir.insert_value %89, %88, ["__address", !t4] : (!t4, i64) -> !t4
    %91 = fir.insert_value %84, %90, ["initialization", !t1] : (!t1, !t4) -> !t1
    %92 = fir.insert_value %46, %91, [1 : index] : (!fir.array<3x!t1>, !t1) -> !fir.array<3x!t1>
    %93 = fir.undefined !t1
    %94 = fir.field_index name, !t1
    %95 = fir.address_of(@_QMfieldsE.n.tag) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %96:2 = hlfir.declare %95 typeparams %c3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.n.tag"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %97 = fir.embox %96#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.box<!fir.char<1,3>>
    %98 = fir.rebox %97 : (!fir.box<!fir.char<1,3>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %99 = fir.insert_value %93, %98, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %100 = fir.field_index genre, !t1
    %c1_i8_11 = arith.constant 1 : i8
    %101 = fir.insert_value %99, %c1_i8_11, ["genre", !t1] : (!t1, i8) -> !t1
    %102 = fir.field_index category, !t1
    %c0_i8_12 = arith.constant 0 : i8
    %103 = fir.insert_value %101, %c0_i8_12, ["category", !t1] : (!t1, i8) -> !t1
    %104 = fir.field_index kind, !t1
    %c2_i8_13 = arith.constant 2 : i8
    %105 = fir.insert_value %103, %c2_i8_13, ["kind", !t1] : (!t1, i8) -> !t1
    %106 = fir.field_index rank, !t1
    %c0_i8_14 = arith.constant 0 : i8
    %107 = fir.insert_value %105, %c0_i8_14, ["rank", !t1] : (!t1, i8) -> !t1
    %108 = fir.field_index offset, !t1
    %c8_i64 = arith.constant 8 : i64
    %109 = fir.insert_value %107, %c8_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %110 = fir.field_index characterlen, !t1
    %111 = fir.undefined !t2
    %112 = fir.field_index genre, !t2
    %c1_i8_15 = arith.constant 1 : i8
    %113 = fir.insert_value %111, %c1_i8_15, ["genre", !t2] : (!t2, i8) -> !t2
    %114 = fir.field_index value, !t2
    %c0_i64_16 = arith.constant 0 : i64
    %115 = fir.insert_value %113, %c0_i64_16, ["value", !t2] : (!t2, i64) -> !t2
    %116 = fir.insert_value %109, %115, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %117 = fir.field_index derived, !t1
    %118 = fir.zero_bits !fir.ptr<!t3>
    %119 = fir.embox %118 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %120 = fir.insert_value %116, %119, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %121 = fir.field_index lenvalue, !t1
    %122 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_17 = arith.constant 0 : index
    %123 = fir.shape %c0_17 : (index) -> !fir.shape<1>
    %124 = fir.embox %122(%123) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %125 = fir.insert_value %120, %124, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %126 = fir.field_index bounds, !t1
    %127 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_18 = arith.constant 0 : index
    %128 = fir.shape %c0_18, %c0_18 : (index, index) -> !fir.shape<2>
    %129 = fir.embox %127(%128) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %130 = fir.insert_value %125, %129, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %131 = fir.field_index initialization, !t1
    %132 = fir.address_of(@_QMfieldsE.di.line.tag) : !fir.ref<i16>
    %133:2 = hlfir.declare %132 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.di.line.tag"} : (!fir.ref<i16>) -> (!fir.ref<i16>, !fir.ref<i16>)
    %134 = fir.field_index __address, !t4
    %135 = fir.convert %133#0 : (!fir.ref<i16>) -> i64
    %136 = fir.undefined !t4
    %137 = fir.insert_value %136, %135, ["__address", !t4] : (!t4, i64) -> !t4
    %138 = fir.insert_value %130, %137, ["initialization", !t1] : (!t1, !t4) -> !t1
    %139 = fir.insert_value %92, %138, [2 : index] : (!fir.array<3x!t1>, !t1) -> !fir.array<3x!t1>
    %c3_19 = arith.constant 3 : index
    fir.has_value %139 : !fir.array<3x!t1>
  }
  fir.global linkonce_odr @_QMfieldsE.dt.field constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMfieldsE.n.field) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %8:2 = hlfir.declare %7 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.n.field"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %29 = fir.address_of(@_QMfieldsE.c.field) : !fir.ref<!fir.array<2x!t1>>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %30 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.c.field"} : (!fir.ref<!fir.array<2x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t1>>, !fir.ref<!fir.array<2x!t1>>)
    %32 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<2x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t1>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<2x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t3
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
    %c0_i8_6 = arith.constant 0 : i8
    %54 = fir.insert_value %52, %c0_i8_6, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %55 = fir.field_index nofinalizationneeded, !t3
    %c1_i8 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %57 = fir.field_index nodefinedassignment, !t3
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %58 : !t3
  }
  fir.global linkonce_odr @_QMfieldsE.dt.line constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMfieldsE.n.line) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %8:2 = hlfir.declare %7 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.n.line"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %29 = fir.address_of(@_QMfieldsE.c.line) : !fir.ref<!fir.array<3x!t1>>
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %30 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMfieldsE.c.line"} : (!fir.ref<!fir.array<3x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t1>>, !fir.ref<!fir.array<3x!t1>>)
    %32 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<3x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<3x!t1>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<3x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t3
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
  func.func @_QMfieldsPsample(%arg0: !fir.box<!fir.array<?xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "values"}, %arg1: !fir.ref<!t8> {fir.bindc_name = "along"}, %arg2: !fir.box<!fir.array<?x!t8>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "lines"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.alloca !t8
    %1 = fir.dummy_scope : !fir.dscope
    %2:2 = hlfir.declare %arg1 dummy_scope %1 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMfieldsFsampleEalong"} : (!fir.ref<!t8>, !fir.dscope) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t9>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t9>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t9>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %9:2 = hlfir.declare %arg2 dummy_scope %1 arg 3 {data_attr = #cuf.cuda<device>, uniq_name = "_QMfieldsFsampleElines"} : (!fir.box<!fir.array<?x!t8>>, !fir.dscope) -> (!fir.box<!fir.array<?x!t8>>, !fir.box<!fir.array<?x!t8>>)
    %10 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QMfieldsFsampleEt"}
    %11:2 = hlfir.declare %10 {data_attr = #cuf.cuda<device>, uniq_name = "_QMfieldsFsampleEt"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t9>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %14:2 = hlfir.declare %arg0 dummy_scope %1 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMfieldsFsampleEvalues"} : (!fir.box<!fir.array<?xf32>>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>)
    %15 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %16:2 = hlfir.declare %15 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = hlfir.designate %13#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %18 = fir.load %17 : !fir.ref<i32>
    hlfir.assign %18 to %11#0 : i32, !fir.ref<i32>
    %19 = hlfir.designate %2#0{"offset"}   : (!fir.ref<!t8>) -> !fir.ref<f32>
    %20 = fir.load %19 : !fir.ref<f32>
    %21 = fir.load %11#0 : !fir.ref<i32>
    %22 = fir.convert %21 : (i32) -> f32
    %23 = arith.addf %20, %22 fastmath<contract> : f32
    %24 = hlfir.designate %2#0{"offset"}   : (!fir.ref<!t8>) -> !fir.ref<f32>
    hlfir.assign %23 to %24 : f32, !fir.ref<f32>
    %25 = fir.load %11#0 : !fir.ref<i32>
    %26 = fir.convert %25 : (i32) -> i64
    %27 = hlfir.designate %14#0 (%26)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
    %28 = fir.load %27 : !fir.ref<f32>
    %29 = hlfir.designate %2#0{"slope"}   : (!fir.ref<!t8>) -> !fir.ref<f32>
    %30 = fir.load %29 : !fir.ref<f32>
    %31 = fir.load %11#0 : !fir.ref<i32>
    %32 = fir.convert %31 : (i32) -> f32
    %33 = arith.mulf %30, %32 fastmath<contract> : f32
    %34 = arith.addf %28, %33 fastmath<contract> : f32
    %35 = hlfir.designate %2#0{"offset"}   : (!fir.ref<!t8>) -> !fir.ref<f32>
    %36 = fir.load %35 : !fir.ref<f32>
    %37 = arith.addf %34, %36 fastmath<contract> : f32
    %38 = fir.load %11#0 : !fir.ref<i32>
    %39 = fir.convert %38 : (i32) -> i64
    %40 = hlfir.designate %14#0 (%39)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
    hlfir.assign %37 to %40 : f32, !fir.ref<f32>
    %41:2 = hlfir.declare %0 {uniq_name = "ctor.temp"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %42 = fir.embox %41#0 : (!fir.ref<!t8>) -> !fir.box<!t8>
    %43 = fir.address_of(@_QQclX2F6465766963655F636F6D706F6E656E74732E63756600) : !fir.ref<!fir.char<1,23>>
    %c21_i32 = arith.constant 21 : i32
    %44 = fir.convert %42 : (!fir.box<!t8>) -> !fir.box<none>
    %45 = fir.convert %43 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    fir.call @_FortranAInitialize(%44, %45, %c21_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %46 = hlfir.designate %41#0{"slope"}   : (!fir.ref<!t8>) -> !fir.ref<f32>
    %47 = fir.load %11#0 : !fir.ref<i32>
    %48 = fir.convert %47 : (i32) -> i64
    %49 = hlfir.designate %14#0 (%48)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
    %50 = fir.load %49 : !fir.ref<f32>
    hlfir.assign %50 to %46 temporary_lhs : f32, !fir.ref<f32>
    %51 = hlfir.designate %41#0{"offset"}   : (!fir.ref<!t8>) -> !fir.ref<f32>
    %52 = hlfir.designate %2#0{"offset"}   : (!fir.ref<!t8>) -> !fir.ref<f32>
    %53 = fir.load %52 : !fir.ref<f32>
    hlfir.assign %53 to %51 temporary_lhs : f32, !fir.ref<f32>
    %54 = hlfir.designate %41#0{"tag"}   : (!fir.ref<!t8>) -> !fir.ref<i16>
    %55 = hlfir.designate %2#0{"tag"}   : (!fir.ref<!t8>) -> !fir.ref<i16>
    %56 = fir.load %55 : !fir.ref<i16>
    %57 = fir.load %11#0 : !fir.ref<i32>
    %58 = fir.convert %57 : (i32) -> i16
    %59 = arith.addi %56, %58 : i16
    hlfir.assign %59 to %54 temporary_lhs : i16, !fir.ref<i16>
    %60 = fir.load %11#0 : !fir.ref<i32>
    %61 = fir.convert %60 : (i32) -> i64
    %62 = hlfir.designate %9#0 (%61)  : (!fir.box<!fir.array<?x!t8>>, i64) -> !fir.ref<!t8>
    hlfir.assign %41#0 to %62 : !fir.ref<!t8>, !fir.ref<!t8>
    return
  }
  func.func @_QMfieldsPwork(%arg0: !fir.ref<!t10> {fir.bindc_name = "f"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<managed>, fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMfieldsFworkEf"} : (!fir.ref<!t10>, !fir.dscope) -> (!fir.ref<!t10>, !fir.ref<!t10>)
    %2 = cuf.alloc !fir.box<!fir.heap<!fir.array<?x!t8>>> {bindc_name = "lines_d", data_attr = #cuf.cuda<device>, uniq_name = "_QMfieldsFworkElines_d"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
    %3 = fir.zero_bits !fir.heap<!fir.array<?x!t8>>
    %c0 = arith.constant 0 : index
    %4 = fir.shape %c0 : (index) -> !fir.shape<1>
    %5 = fir.embox %3(%4) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?x!t8>>>
    fir.store %5 to %2 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
    %6:2 = hlfir.declare %2 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMfieldsFworkElines_d"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>)
    %7 = hlfir.designate %1#0{"n"}   : (!fir.ref<!t10>) -> !fir.ref<i32>
    %8 = fir.load %7 : !fir.ref<i32>
    %9 = fir.convert %8 : (i32) -> i64
    %10 = fir.convert %9 : (i64) -> index
    %c0_0 = arith.constant 0 : index
    %11 = arith.cmpi sgt, %10, %c0_0 : index
    %12 = arith.select %11, %10, %c0_0 : index
    %13 = fir.alloca !fir.array<?x!t8>, %12 {bindc_name = "lines", uniq_name = "_QMfieldsFworkElines"}
    %14 = fir.shape %12 : (index) -> !fir.shape<1>
    %15:2 = hlfir.declare %13(%14) {uniq_name = "_QMfieldsFworkElines"} : (!fir.ref<!fir.array<?x!t8>>, !fir.shape<1>) -> (!fir.box<!fir.array<?x!t8>>, !fir.ref<!fir.array<?x!t8>>)
    %16 = fir.shape %12 : (index) -> !fir.shape<1>
    %17 = fir.embox %15#1(%16) : (!fir.ref<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.array<?x!t8>>
    %18 = fir.address_of(@_QQclX2F6465766963655F636F6D706F6E656E74732E63756600) : !fir.ref<!fir.char<1,23>>
    %c24_i32 = arith.constant 24 : i32
    %19 = fir.convert %17 : (!fir.box<!fir.array<?x!t8>>) -> !fir.box<none>
    %20 = fir.convert %18 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    fir.call @_FortranAInitialize(%19, %20, %c24_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %c1 = arith.constant 1 : index
    %21 = hlfir.designate %1#0{"n"}   : (!fir.ref<!t10>) -> !fir.ref<i32>
    %22 = fir.load %21 : !fir.ref<i32>
    %c0_i32 = arith.constant 0 : i32
    %23 = fir.convert %6#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>) -> !fir.ref<!fir.box<none>>
    %24 = fir.convert %c1 : (index) -> i64
    %25 = fir.convert %22 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%23, %c0_i32, %24, %25) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %26 = cuf.allocate %6#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>> {data_attr = #cuf.cuda<device>} -> i32
    %27 = hlfir.designate %1#0{"values"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %28 = fir.address_of(@_QQro._QMfieldsTline.0) : !fir.ref<!t8>
    %29:2 = hlfir.declare %28 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QMfieldsTline.0"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %30 = fir.load %27 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %31 = fir.rebox %30 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.box<!fir.array<?xf32>>
    %32 = hlfir.as_expr %29#0 : (!fir.ref<!t8>) -> !hlfir.expr<!t8>
    %33:3 = hlfir.associate %32 {adapt.valuebyref} : (!hlfir.expr<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>, i1)
    %34 = fir.load %6#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
    %35 = fir.rebox %34 : (!fir.box<!fir.heap<!fir.array<?x!t8>>>) -> !fir.box<!fir.array<?x!t8>>
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %36 = hlfir.designate %1#0{"n"}   : (!fir.ref<!t10>) -> !fir.ref<i32>
    %37 = fir.load %36 : !fir.ref<i32>
    cuf.kernel_launch @_QMfieldsPsample<<<%c1_i32_1, %c1_i32, %c1_i32, %37, %c1_i32, %c1_i32>>>(%31, %33#0, %35) : (!fir.box<!fir.array<?xf32>>, !fir.ref<!t8>, !fir.box<!fir.array<?x!t8>>)
    hlfir.end_associate %33#1, %33#2 : !fir.ref<!t8>, i1
    cuf.data_transfer %6#0 to %15#1, %14 : !fir.shape<1> {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>, !fir.ref<!fir.array<?x!t8>>
    %38 = fir.address_of(@_QQclX283266372E312C693429) : !fir.ref<!fir.char<1,10>>
    %c10 = arith.constant 10 : index
    %39:2 = hlfir.declare %38 typeparams %c10 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283266372E312C693429"} : (!fir.ref<!fir.char<1,10>>, index) -> (!fir.ref<!fir.char<1,10>>, !fir.ref<!fir.char<1,10>>)
    %40 = fir.convert %39#0 : (!fir.ref<!fir.char<1,10>>) -> !fir.ref<i8>
    %41 = fir.convert %c10 : (index) -> i64
    %42 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %43 = fir.address_of(@_QQclX2F6465766963655F636F6D706F6E656E74732E63756600) : !fir.ref<!fir.char<1,23>>
    %44 = fir.convert %43 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c31_i32 = arith.constant 31 : i32
    %45 = fir.call @_FortranAioBeginExternalFormattedOutput(%40, %41, %42, %c6_i32, %44, %c31_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %46 = fir.shape %12 : (index) -> !fir.shape<1>
    %47 = fir.embox %15#1(%46) : (!fir.ref<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.array<?x!t8>>
    %48 = fir.convert %47 : (!fir.box<!fir.array<?x!t8>>) -> !fir.box<none>
    %49 = fir.address_of(@_QQdefault.nonTbpDefinedIoTable) : !fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>
    %50 = fir.convert %49 : (!fir.ref<tuple<i64, !fir.ref<!fir.array<0xtuple<!fir.ref<none>, !fir.ref<none>, i32, i8>>>, i1>>) -> !fir.ref<none>
    %51 = fir.call @_FortranAioOutputDerivedType(%45, %48, %50) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>, !fir.ref<none>) -> i1
    %52 = fir.call @_FortranAioEndIoStatement(%45) fastmath<contract> : (!fir.ref<i8>) -> i32
    %53 = fir.load %6#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>>
    %54 = fir.box_addr %53 : (!fir.box<!fir.heap<!fir.array<?x!t8>>>) -> !fir.heap<!fir.array<?x!t8>>
    %55 = fir.convert %54 : (!fir.heap<!fir.array<?x!t8>>) -> i64
    %c0_i64 = arith.constant 0 : i64
    %56 = arith.cmpi ne, %55, %c0_i64 : i64
    fir.if %56 {
      %57 = cuf.deallocate %6#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>> {data_attr = #cuf.cuda<device>} -> i32
    }
    cuf.free %6#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t8>>>> {data_attr = #cuf.cuda<device>}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DEVICE_COMPONENTS"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = cuf.alloc !t10 {bindc_name = "f", data_attr = #cuf.cuda<managed>, uniq_name = "_QFEf"} -> !fir.ref<!t10>
    %2:2 = hlfir.declare %1 {data_attr = #cuf.cuda<managed>, uniq_name = "_QFEf"} : (!fir.ref<!t10>) -> (!fir.ref<!t10>, !fir.ref<!t10>)
    %3 = fir.embox %2#0 : (!fir.ref<!t10>) -> !fir.box<!t10>
    %4 = fir.address_of(@_QQclX2F6465766963655F636F6D706F6E656E74732E63756600) : !fir.ref<!fir.char<1,23>>
    %c35_i32 = arith.constant 35 : i32
    %5 = fir.convert %3 : (!fir.box<!t10>) -> !fir.box<none>
    %6 = fir.convert %4 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    fir.call @_FortranAInitialize(%5, %6, %c35_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %c4 = arith.constant 4 : index
    %7 = fir.alloca !fir.array<4xf32> {bindc_name = "h", uniq_name = "_QFEh"}
    %8 = fir.shape %c4 : (index) -> !fir.shape<1>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QFEh"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
    %c4_i32 = arith.constant 4 : i32
    %10 = hlfir.designate %2#0{"n"}   : (!fir.ref<!t10>) -> !fir.ref<i32>
    hlfir.assign %c4_i32 to %10 : i32, !fir.ref<i32>
    %11 = hlfir.designate %2#0{"values"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %c1 = arith.constant 1 : index
    %12 = hlfir.designate %2#0{"n"}   : (!fir.ref<!t10>) -> !fir.ref<i32>
    %13 = fir.load %12 : !fir.ref<i32>
    %c0_i32 = arith.constant 0 : i32
    %14 = fir.convert %11 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<none>>
    %15 = fir.convert %c1 : (index) -> i64
    %16 = fir.convert %13 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%14, %c0_i32, %15, %16) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %17 = cuf.allocate %11 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>> {data_attr = #cuf.cuda<device>} -> i32
    %18 = fir.address_of(@_QQro.4xr4.1) : !fir.ref<!fir.array<4xf32>>
    %c4_0 = arith.constant 4 : index
    %19 = fir.shape %c4_0 : (index) -> !fir.shape<1>
    %20:2 = hlfir.declare %18(%19) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.4xr4.1"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
    hlfir.assign %20#0 to %9#0 : !fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>
    %21 = hlfir.designate %2#0{"values"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    cuf.data_transfer %9#0 to %21 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    fir.call @_QMfieldsPwork(%2#0) fastmath<contract> : (!fir.ref<!t10>) -> ()
    %22 = hlfir.designate %2#0{"values"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    cuf.data_transfer %22 to %9#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.ref<!fir.array<4xf32>>
    %23 = fir.address_of(@_QQclX283466372E3129) : !fir.ref<!fir.char<1,7>>
    %c7 = arith.constant 7 : index
    %24:2 = hlfir.declare %23 typeparams %c7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283466372E3129"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %25 = fir.convert %24#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.ref<i8>
    %26 = fir.convert %c7 : (index) -> i64
    %27 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %28 = fir.address_of(@_QQclX2F6465766963655F636F6D706F6E656E74732E63756600) : !fir.ref<!fir.char<1,23>>
    %29 = fir.convert %28 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c46_i32 = arith.constant 46 : i32
    %30 = fir.call @_FortranAioBeginExternalFormattedOutput(%25, %26, %27, %c6_i32, %29, %c46_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %31 = fir.shape %c4 : (index) -> !fir.shape<1>
    %32 = fir.embox %9#0(%31) : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xf32>>
    %33 = fir.convert %32 : (!fir.box<!fir.array<4xf32>>) -> !fir.box<none>
    %34 = fir.call @_FortranAioOutputDescriptor(%30, %33) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %35 = fir.call @_FortranAioEndIoStatement(%30) fastmath<contract> : (!fir.ref<i8>) -> i32
    %36 = hlfir.designate %2#0{"values"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %37 = cuf.deallocate %36 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>> {data_attr = #cuf.cuda<device>} -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t9
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t9
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t9
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t9
  func.func private @_FortranAInitialize(!fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  fir.global linkonce @_QQclX2F6465766963655F636F6D706F6E656E74732E63756600 constant : !fir.char<1,23> {
    %0 = fir.string_lit "/device_components.cuf\00"(23) : !fir.char<1,23>
    fir.has_value %0 : !fir.char<1,23>
  }
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  fir.global internal @_QQro._QMfieldsTline.0 constant : !t8 {
    %0 = fir.undefined !t8
    %1 = fir.field_index slope, !t8
    %cst = arith.constant 2.000000e+00 : f32
    %2 = fir.insert_value %0, %cst, ["slope", !t8] : (!t8, f32) -> !t8
    %3 = fir.field_index offset, !t8
    %cst_0 = arith.constant 5.000000e-01 : f32
    %4 = fir.insert_value %2, %cst_0, ["offset", !t8] : (!t8, f32) -> !t8
    %5 = fir.field_index tag, !t8
    %c7_i16 = arith.constant 7 : i16
    %6 = fir.insert_value %4, %c7_i16, ["tag", !t8] : (!t8, i16) -> !t8
    fir.has_value %6 : !t8
  }
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283266372E312C693429 constant : !fir.char<1,10> {
    %0 = fir.string_lit "(2f7.1,i4)"(10) : !fir.char<1,10>
    fir.has_value %0 : !fir.char<1,10>
  }
  func.func private @_FortranAioOutputDerivedType(!fir.ref<i8>, !fir.box<none>, !fir.ref<tuple<>>) -> i1 attributes {fir.io, fir.runtime}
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
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  fir.global internal @_QQro.4xr4.1(dense<[1.000000e+01, 2.000000e+01, 3.000000e+01, 4.000000e+01]> : tensor<4xf32>) constant : !fir.array<4xf32>
  fir.global linkonce @_QQclX283466372E3129 constant : !fir.char<1,7> {
    %0 = fir.string_lit "(4f7.1)"(7) : !fir.char<1,7>
    fir.has_value %0 : !fir.char<1,7>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_funptr) : !fir.ref<!fir.array<1x!t1>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_funptr"} : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t1>>, !fir.ref<!fir.array<1x!t1>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t1>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t3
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_funptr constant : !fir.array<1x!t1> {
    %0 = fir.undefined !fir.array<1x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %8 = fir.field_index genre, !t1
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %10 = fir.field_index category, !t1
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t1] : (!t1, i8) -> !t1
    %12 = fir.field_index kind, !t1
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t1] : (!t1, i8) -> !t1
    %14 = fir.field_index rank, !t1
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t1] : (!t1, i8) -> !t1
    %16 = fir.field_index offset, !t1
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %18 = fir.field_index characterlen, !t1
    %19 = fir.undefined !t2
    %20 = fir.field_index genre, !t2
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t2] : (!t2, i8) -> !t2
    %22 = fir.field_index value, !t2
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t2] : (!t2, i64) -> !t2
    %24 = fir.insert_value %17, %23, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %25 = fir.field_index derived, !t1
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %29 = fir.field_index lenvalue, !t1
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %34 = fir.field_index bounds, !t1
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %39 = fir.field_index initialization, !t1
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t4
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t4
    %44 = fir.insert_value %43, %42, ["__address", !t4] : (!t4, i64) -> !t4
    %45 = fir.insert_value %38, %44, ["initialization", !t1] : (!t1, !t4) -> !t1
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t1>, !t1) -> !fir.array<1x!t1>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t1>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__address constant : !fir.char<1,9> {
    %0 = fir.string_lit "__address"(9) : !fir.char<1,9>
    %c9 = arith.constant 9 : index
    fir.has_value %0 : !fir.char<1,9>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_funptr noinit nodestroy nofinal : !t11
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_ptr) : !fir.ref<!fir.array<1x!t1>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_ptr"} : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t1>>, !fir.ref<!fir.array<1x!t1>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t1>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t3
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_ptr constant : !fir.array<1x!t1> {
    %0 = fir.undefined !fir.array<1x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %8 = fir.field_index genre, !t1
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %10 = fir.field_index category, !t1
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t1] : (!t1, i8) -> !t1
    %12 = fir.field_index kind, !t1
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t1] : (!t1, i8) -> !t1
    %14 = fir.field_index rank, !t1
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t1] : (!t1, i8) -> !t1
    %16 = fir.field_index offset, !t1
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %18 = fir.field_index characterlen, !t1
    %19 = fir.undefined !t2
    %20 = fir.field_index genre, !t2
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t2] : (!t2, i8) -> !t2
    %22 = fir.field_index value, !t2
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t2] : (!t2, i64) -> !t2
    %24 = fir.insert_value %17, %23, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %25 = fir.field_index derived, !t1
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %29 = fir.field_index lenvalue, !t1
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %34 = fir.field_index bounds, !t1
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %39 = fir.field_index initialization, !t1
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t4
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t4
    %44 = fir.insert_value %43, %42, ["__address", !t4] : (!t4, i64) -> !t4
    %45 = fir.insert_value %38, %44, ["initialization", !t1] : (!t1, !t4) -> !t1
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t1>, !t1) -> !fir.array<1x!t1>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t1>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_ptr noinit nodestroy nofinal : !t4
  fir.type_info @_QMfieldsTline nodestroy nofinal : !t8 component_info {
    fir.dt_component "tag" init @_QMfieldsE.di.line.tag
  }
  fir.type_info @_QMfieldsTfield nofinal : !t10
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_dim3) : !fir.ref<!fir.array<3x!t1>>
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %30 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_dim3"} : (!fir.ref<!fir.array<3x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t1>>, !fir.ref<!fir.array<3x!t1>>)
    %32 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<3x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<3x!t1>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<3x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t3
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_dim3 constant : !fir.array<3x!t1> {
    %0 = fir.undefined !fir.array<3x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.x) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.x"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %8 = fir.field_index genre, !t1
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %10 = fir.field_index category, !t1
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t1] : (!t1, i8) -> !t1
    %12 = fir.field_index kind, !t1
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t1] : (!t1, i8) -> !t1
    %14 = fir.field_index rank, !t1
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t1] : (!t1, i8) -> !t1
    %16 = fir.field_index offset, !t1
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %18 = fir.field_index characterlen, !t1
    %19 = fir.undefined !t2
    %20 = fir.field_index genre, !t2
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t2] : (!t2, i8) -> !t2
    %22 = fir.field_index value, !t2
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t2] : (!t2, i64) -> !t2
    %24 = fir.insert_value %17, %23, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %25 = fir.field_index derived, !t1
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %29 = fir.field_index lenvalue, !t1
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %34 = fir.field_index bounds, !t1
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %39 = fir.field_index initialization, !t1
    %40 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.x) : !fir.ref<i32>
    %41:2 = hlfir.declare %40 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.x"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %42 = fir.field_index __address, !t4
    %43 = fir.convert %41#0 : (!fir.ref<i32>) -> i64
    %44 = fir.undefined !t4
    %45 = fir.insert_value %44, %43, ["__address", !t4] : (!t4, i64) -> !t4
    %46 = fir.insert_value %38, %45, ["initialization", !t1] : (!t1, !t4) -> !t1
    %47 = fir.insert_value %0, %46, [0 : index] : (!fir.array<3x!t1>, !t1) -> !fir.array<3x!t1>
    %48 = fir.undefined !t1
    %49 = fir.field_index name, !t1
    %50 = fir.address_of(@_QM__fortran_builtinsE.n.y) : !fir.ref<!fir.char<1>>
    %c1_4 = arith.constant 1 : index
    %51:2 = hlfir.declare %50 typeparams %c1_4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.y"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %52 = fir.embox %51#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %53 = fir.rebox %52 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %54 = fir.insert_value %48, %53, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %55 = fir.field_index genre, !t1
    %c1_i8_5 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_5, ["genre", !t1] : (!t1, i8) -> !t1
    %57 = fir.field_index category, !t1
    %c0_i8_6 = arith.constant 0 : i8
    %58 = fir.insert_value %56, %c0_i8_6, ["category", !t1] : (!t1, i8) -> !t1
    %59 = fir.field_index kind, !t1
    %c4_i8_7 = arith.constant 4 : i8
    %60 = fir.insert_value %58, %c4_i8_7, ["kind", !t1] : (!t1, i8) -> !t1
    %61 = fir.field_index rank, !t1
    %c0_i8_8 = arith.constant 0 : i8
    %62 = fir.insert_value %60, %c0_i8_8, ["rank", !t1] : (!t1, i8) -> !t1
    %63 = fir.field_index offset, !t1
    %c4_i64 = arith.constant 4 : i64
    %64 = fir.insert_value %62, %c4_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %65 = fir.field_index characterlen, !t1
    %66 = fir.undefined !t2
    %67 = fir.field_index genre, !t2
    %c1_i8_9 = arith.constant 1 : i8
    %68 = fir.insert_value %66, %c1_i8_9, ["genre", !t2] : (!t2, i8) -> !t2
    %69 = fir.field_index value, !t2
    %c0_i64_10 = arith.constant 0 : i64
    %70 = fir.insert_value %68, %c0_i64_10, ["value", !t2] : (!t2, i64) -> !t2
    %71 = fir.insert_value %64, %70, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %72 = fir.field_index derived, !t1
    %73 = fir.zero_bits !fir.ptr<!t3>
    %74 = fir.embox %73 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %75 = fir.insert_value %71, %74, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %76 = fir.field_index lenvalue, !t1
    %77 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_11 = arith.constant 0 : index
    %78 = fir.shape %c0_11 : (index) -> !fir.shape<1>
    %79 = fir.embox %77(%78) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %80 = fir.insert_value %75, %79, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %81 = fir.field_index bounds, !t1
    %82 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_12 = arith.constant 0 : index
    %83 = fir.shape %c0_12, %c0_12 : (index, index) -> !fir.shape<2>
    %84 = fir.embox %82(%83) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %85 = fir.insert_value %80, %84, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %86 = fir.field_index initialization, !t1
    %87 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.y) : !fir.ref<i32>
    %88:2 = hlfir.declare %87 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.y"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %89 = fir.field_index __address, !t4
    %90 = fir.convert %88#0 : (!fir.ref<i32>) -> i64
    %91 = fir.undefined !t4
    %92 = fir.insert_value %91, %90, ["__address", !t4] : (!t4, i64) -> !t4
    %93 = fir.insert_value %85, %92, ["initialization", !t1] : (!t1, !t4) -> !t1
    %94 = fir.insert_value %47, %93, [1 : index] : (!fir.array<3x!t1>, !t1) -> !fir.array<3x!t1>
    %95 = fir.undefined !t1
    %96 = fir.field_index name, !t1
    %97 = fir.address_of(@_QM__fortran_builtinsE.n.z) : !fir.ref<!fir.char<1>>
    %c1_13 = arith.constant 1 : index
    %98:2 = hlfir.declare %97 typeparams %c1_13 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.z"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %99 = fir.embox %98#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %100 = fir.rebox %99 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %101 = fir.insert_value %95, %100, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %102 = fir.field_index genre, !t1
    %c1_i8_14 = arith.constant 1 : i8
    %103 = fir.insert_value %101, %c1_i8_14, ["genre", !t1] : (!t1, i8) -> !t1
    %104 = fir.field_index category, !t1
    %c0_i8_15 = arith.constant 0 : i8
    %105 = fir.insert_value %103, %c0_i8_15, ["category", !t1] : (!t1, i8) -> !t1
    %106 = fir.field_index kind, !t1
    %c4_i8_16 = arith.constant 4 : i8
    %107 = fir.insert_value %105, %c4_i8_16, ["kind", !t1] : (!t1, i8) -> !t1
    %108 = fir.field_index rank, !t1
    %c0_i8_17 = arith.constant 0 : i8
    %109 = fir.insert_value %107, %c0_i8_17, ["rank", !t1] : (!t1, i8) -> !t1
    %110 = fir.field_index offset, !t1
    %c8_i64 = arith.constant 8 : i64
    %111 = fir.insert_value %109, %c8_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %112 = fir.field_index characterlen, !t1
    %113 = fir.undefined !t2
    %114 = fir.field_index genre, !t2
    %c1_i8_18 = arith.constant 1 : i8
    %115 = fir.insert_value %113, %c1_i8_18, ["genre", !t2] : (!t2, i8) -> !t2
    %116 = fir.field_index value, !t2
    %c0_i64_19 = arith.constant 0 : i64
    %117 = fir.insert_value %115, %c0_i64_19, ["value", !t2] : (!t2, i64) -> !t2
    %118 = fir.insert_value %111, %117, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %119 = fir.field_index derived, !t1
    %120 = fir.zero_bits !fir.ptr<!t3>
    %121 = fir.embox %120 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %122 = fir.insert_value %118, %121, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %123 = fir.field_index lenvalue, !t1
    %124 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_20 = arith.constant 0 : index
    %125 = fir.shape %c0_20 : (index) -> !fir.shape<1>
    %126 = fir.embox %124(%125) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %127 = fir.insert_value %122, %126, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %128 = fir.field_index bounds, !t1
    %129 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_21 = arith.constant 0 : index
    %130 = fir.shape %c0_21, %c0_21 : (index, index) -> !fir.shape<2>
    %131 = fir.embox %129(%130) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %132 = fir.insert_value %127, %131, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %133 = fir.field_index initialization, !t1
    %134 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.z) : !fir.ref<i32>
    %135:2 = hlfir.declare %134 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.z"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %136 = fir.field_index __address, !t4
    %137 = fir.convert %135#0 : (!fir.ref<i32>) -> i64
    %138 = fir.undefined !t4
    %139 = fir.insert_value %138, %137, ["__address", !t4] : (!t4, i64) -> !t4
    %140 = fir.insert_value %132, %139, ["initialization", !t1] : (!t1, !t4) -> !t1
    %141 = fir.insert_value %94, %140, [2 : index] : (!fir.array<3x!t1>, !t1) -> !fir.array<3x!t1>
    %c3 = arith.constant 3 : index
    fir.has_value %141 : !fir.array<3x!t1>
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
