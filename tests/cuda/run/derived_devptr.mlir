!t1 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t2 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t3 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t4 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t5 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t6 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t7 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QMsegmentsTpoint{x:i32,y:i32}>
!t9 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t10 = !fir.type<_QM__fortran_builtinsT__builtin_c_devptr{cptr:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t11 = !fir.type<_QMsegmentsTsegment{from:!fir.type<_QMsegmentsTpoint{x:i32,y:i32}>,to:!fir.type<_QMsegmentsTpoint{x:i32,y:i32}>,length:i32,offset:i32}>
!t12 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMsegmentsE.n.x constant target : !fir.char<1> {
    %0 = fir.string_lit "x"(1) : !fir.char<1>
    %c1 = arith.constant 1 : index
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce_odr @_QMsegmentsE.n.y constant target : !fir.char<1> {
    %0 = fir.string_lit "y"(1) : !fir.char<1>
    %c1 = arith.constant 1 : index
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce_odr @_QMsegmentsE.n.point constant target : !fir.char<1,5> {
    %0 = fir.string_lit "point"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMsegmentsE.n.from constant target : !fir.char<1,4> {
    %0 = fir.string_lit "from"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMsegmentsE.n.to constant target : !fir.char<1,2> {
    %0 = fir.string_lit "to"(2) : !fir.char<1,2>
    %c2 = arith.constant 2 : index
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce_odr @_QMsegmentsE.n.length constant target : !fir.char<1,6> {
    %0 = fir.string_lit "length"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMsegmentsE.di.segment.length constant target : i32 {
    %c-1_i32 = arith.constant -1 : i32
    fir.has_value %c-1_i32 : i32
  }
  fir.global linkonce_odr @_QMsegmentsE.n.offset constant target : !fir.char<1,6> {
    %0 = fir.string_lit "offset"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMsegmentsE.di.segment.offset constant target : i32 {
    %c-1_i32 = arith.constant -1 : i32
    fir.has_value %c-1_i32 : i32
  }
  fir.global linkonce_odr @_QMsegmentsE.n.segment constant target : !fir.char<1,7> {
    %0 = fir.string_lit "segment"(7) : !fir.char<1,7>
    %c7 = arith.constant 7 : index
    fir.has_value %0 : !fir.char<1,7>
  }
  fir.global linkonce_odr @_QMsegmentsE.c.point constant target : !fir.array<2x!t1> {
    %0 = fir.undefined !fir.array<2x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMsegmentsE.n.x) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.n.x"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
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
    %49 = fir.address_of(@_QMsegmentsE.n.y) : !fir.ref<!fir.char<1>>
    %c1_4 = arith.constant 1 : index
    %50:2 = hlfir.declare %49 typeparams %c1_4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.n.y"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %51 = fir.embox %50#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %52 = fir.rebox %51 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %53 = fir.insert_value %47, %52, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %54 = fir.field_index genre, !t1
    %c1_i8_5 = arith.constant 1 : i8
    %55 = fir.insert_value %53, %c1_i8_5, ["genre", !t1] : (!t1, i8) -> !t1
    %56 = fir.field_index category, !t1
    %c0_i8_6 = arith.constant 0 : i8
    %57 = fir.insert_value %55, %c0_i8_6, ["category", !t1] : (!t1, i8) -> !t1
    %58 = fir.field_index kind, !t1
    %c4_i8_7 = arith.constant 4 : i8
    %59 = fir.insert_value %57, %c4_i8_7, ["kind", !t1] : (!t1, i8) -> !t1
    %60 = fir.field_index rank, !t1
    %c0_i8_8 = arith.constant 0 : i8
    %61 = fir.insert_value %59, %c0_i8_8, ["rank", !t1] : (!t1, i8) -> !t1
    %62 = fir.field_index offset, !t1
    %c4_i64 = arith.constant 4 : i64
    %63 = fir.insert_value %61, %c4_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %64 = fir.field_index characterlen, !t1
    %65 = fir.undefined !t2
    %66 = fir.field_index genre, !t2
    %c1_i8_9 = arith.constant 1 : i8
    %67 = fir.insert_value %65, %c1_i8_9, ["genre", !t2] : (!t2, i8) -> !t2
    %68 = fir.field_index value, !t2
    %c0_i64_10 = arith.constant 0 : i64
    %69 = fir.insert_value %67, %c0_i64_10, ["value", !t2] : (!t2, i64) -> !t2
    %70 = fir.insert_value %63, %69, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %71 = fir.field_index derived, !t1
    %72 = fir.zero_bits !fir.ptr<!t3>
    %73 = fir.embox %72 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %74 = fir.insert_value %70, %73, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %75 = fir.field_index lenvalue, !t1
    %76 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_11 = arith.constant 0 : index
    %77 = fir.shape %c0_11 : (index) -> !fir.shape<1>
    %78 = fir.embox %76(%77) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %79 = fir.insert_value %74, %78, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %80 = fir.field_index bounds, !t1
    %81 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_12 = arith.constant 0 : index
    %82 = fir.shape %c0_12, %c0_12 : (index, index) -> !fir.shape<2>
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
  fir.global linkonce_odr @_QMsegmentsE.dt.point constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMsegmentsE.n.point) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %8:2 = hlfir.declare %7 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.n.point"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %29 = fir.address_of(@_QMsegmentsE.c.point) : !fir.ref<!fir.array<2x!t1>>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %30 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.c.point"} : (!fir.ref<!fir.array<2x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t1>>, !fir.ref<!fir.array<2x!t1>>)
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
  fir.global linkonce_odr @_QMsegmentsE.dt.segment constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMsegmentsE.n.segment) : !fir.ref<!fir.char<1,7>>
    %c7 = arith.constant 7 : index
    %8:2 = hlfir.declare %7 typeparams %c7 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.n.segment"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.box<!fir.char<1,7>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,7>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %12 = fir.field_index sizeinbytes, !t3
    %c24_i64 = arith.constant 24 : i64
    %13 = fir.insert_value %11, %c24_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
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
    %29 = fir.address_of(@_QMsegmentsE.c.segment) : !fir.ref<!fir.array<4x!t1>>
    %c0_2 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %30 = fir.shape_shift %c0_2, %c4 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.c.segment"} : (!fir.ref<!fir.array<4x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<4x!t1>>, !fir.ref<!fir.array<4x!t1>>)
    %32 = fir.shape_shift %c0_2, %c4 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<4x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<4x!t1>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<4x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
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
  fir.global linkonce_odr @_QMsegmentsE.c.segment constant : !fir.array<4x!t1> {
    %0 = fir.undefined !fir.array<4x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMsegmentsE.n.from) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %4:2 = hlfir.declare %3 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.n.from"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %8 = fir.field_index genre, !t1
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %10 = fir.field_index category, !t1
    %c6_i8 = arith.constant 6 : i8
    %11 = fir.insert_value %9, %c6_i8, ["category", !t1] : (!t1, i8) -> !t1
    %12 = fir.field_index kind, !t1
    %c0_i8 = arith.constant 0 : i8
    %13 = fir.insert_value %11, %c0_i8, ["kind", !t1] : (!t1, i8) -> !t1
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
    %26 = fir.address_of(@_QMsegmentsE.dt.point) : !fir.ref<!t3>
    %27:2 = hlfir.declare %26 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.dt.point"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %28 = fir.embox %27#0 : (!fir.ref<!t3>) -> !fir.box<!t3>
    %29 = fir.rebox %28 : (!fir.box<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %30 = fir.insert_value %24, %29, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %31 = fir.field_index lenvalue, !t1
    %32 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0 = arith.constant 0 : index
    %33 = fir.shape %c0 : (index) -> !fir.shape<1>
    %34 = fir.embox %32(%33) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %35 = fir.insert_value %30, %34, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %36 = fir.field_index bounds, !t1
    %37 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_3 = arith.constant 0 : index
    %38 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %39 = fir.embox %37(%38) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %40 = fir.insert_value %35, %39, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %41 = fir.field_index initialization, !t1
    %42 = hlfir.null !fir.ref<none>
    %43 = fir.field_index __address, !t4
    %44 = fir.convert %42 : (!fir.ref<none>) -> i64
    %45 = fir.undefined !t4
    %46 = fir.insert_value %45, %44, ["__address", !t4] : (!t4, i64) -> !t4
    %47 = fir.insert_value %40, %46, ["initialization", !t1] : (!t1, !t4) -> !t1
    %48 = fir.insert_value %0, %47, [0 : index] : (!fir.array<4x!t1>, !t1) -> !fir.array<4x!t1>
    %49 = fir.undefined !t1
    %50 = fir.field_index name, !t1
    %51 = fir.address_of(@_QMsegmentsE.n.to) : !fir.ref<!fir.char<1,2>>
    %c2 = arith.constant 2 : index
    %52:2 = hlfir.declare %51 typeparams %c2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.n.to"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %53 = fir.embox %52#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.box<!fir.char<1,2>>
    %54 = fir.rebox %53 : (!fir.box<!fir.char<1,2>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %55 = fir.insert_value %49, %54, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %56 = fir.field_index genre, !t1
    %c1_i8_4 = arith.constant 1 : i8
    %57 = fir.insert_value %55, %c1_i8_4, ["genre", !t1] : (!t1, i8) -> !t1
    %58 = fir.field_index category, !t1
    %c6_i8_5 = arith.constant 6 : i8
    %59 = fir.insert_value %57, %c6_i8_5, ["category", !t1] : (!t1, i8) -> !t1
    %60 = fir.field_index kind, !t1
    %c0_i8_6 = arith.constant 0 : i8
    %61 = fir.insert_value %59, %c0_i8_6, ["kind", !t1] : (!t1, i8) -> !t1
    %62 = fir.field_index rank, !t1
    %c0_i8_7 = arith.constant 0 : i8
    %63 = fir.insert_value %61, %c0_i8_7, ["rank", !t1] : (!t1, i8) -> !t1
    %64 = fir.field_index offset, !t1
    %c8_i64 = arith.constant 8 : i64
    %65 = fir.insert_value %63, %c8_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %66 = fir.field_index characterlen, !t1
    %67 = fir.undefined !t2
    %68 = fir.field_index genre, !t2
    %c1_i8_8 = arith.constant 1 : i8
    %69 = fir.insert_value %67, %c1_i8_8, ["genre", !t2] : (!t2, i8) -> !t2
    %70 = fir.field_index value, !t2
    %c0_i64_9 = arith.constant 0 : i64
    %71 = fir.insert_value %69, %c0_i64_9, ["value", !t2] : (!t2, i64) -> !t2
    %72 = fir.insert_value %65, %71, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %73 = fir.field_index derived, !t1
    %74 = fir.address_of(@_QMsegmentsE.dt.point) : !fir.ref<!t3>
    %75:2 = hlfir.declare %74 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.dt.point"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %76 = fir.embox %75#0 : (!fir.ref<!t3>) -> !fir.box<!t3>
    %77 = fir.rebox %76 : (!fir.box<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %78 = fir.insert_value %72, %77, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %79 = fir.field_index lenvalue, !t1
    %80 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_10 = arith.constant 0 : index
    %81 = fir.shape %c0_10 : (index) -> !fir.shape<1>
    %82 = fir.embox %80(%81) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %83 = fir.insert_value %78, %82, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %84 = fir.field_index bounds, !t1
    %85 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_11 = arith.constant 0 : index
    %86 = fir.shape %c0_11, %c0_11 : (index, index) -> !fir.shape<2>
    %87 = fir.embox %85(%86) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %88 = fir.insert_value %83, %87, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %89 = fir.field_index initialization, !t1
    %90 = hlfir.null !fir.ref<none>
    %91 = fir.field_index __address, !t4
    %92 = fir.convert %90 : (!fir.ref<none>) -> i64
    %93 = fir.undefined !t4
    %94 = fir.insert_value %93, %92, ["__address", !t4] : (!t4, i64) -> !t4
    %95 = fir.insert_value %88, %94, ["initialization", !t1] : (!t1, !t4) -> !t1
    %96 = fir.insert_value %48, %95, [1 : index] : (!fir.array<4x!t1>, !t1) -> !fir.array<4x!t1>
    %97 = fir.undefined !t1
    %98 = fir.field_index name, !t1
    %99 = fir.address_of(@_QMsegmentsE.n.length) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %100:2 = hlfir.declare %99 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.n.length"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %101 = fir.embox %100#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %102 = fir.rebox %101 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %103 = fir.insert_value %97, %102, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %104 = fir.field_index genre, !t1
    %c1_i8_12 = arith.constant 1 : i8
    %105 = fir.insert_value %103, %c1_i8_12, ["genre", !t1] : (!t1, i8) -> !t1
    %106 = fir.field_index category, !t1
    %c0_i8_13 = arith.constant 0 : i8
    %107 = fir.insert_value %105, %c0_i8_13, ["category", !t1] : (!t1, i8) -> !t1
    %108 = fir.field_index kind, !t1
    %c4_i8 = arith.constant 4 : i8
    %109 = fir.insert_value %107, %c4_i8, ["kind", !t1] : (!t1, i8) -> !t1
    %110 = fir.field_index rank, !t1
    %c0_i8_14 = arith.constant 0 : i8
    %111 = fir.insert_value %109, %c0_i8_14, ["rank", !t1] : (!t1, i8) -> !t1
    %112 = fir.field_index offset, !t1
    %c16_i64 = arith.constant 16 : i64
    %113 = fir.insert_value %111, %c16_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %114 = fir.field_index characterlen, !t1
    %115 = fir.undefined !t2
    %116 = fir.field_index genre, !t2
    %c1_i8_15 = arith.constant 1 : i8
    %117 = fir.insert_value %115, %c1_i8_15, ["genre", !t2] : (!t2, i8) -> !t2
    %118 = fir.field_index value, !t2
    %c0_i64_16 = arith.constant 0 : i64
    %119 = fir.insert_value %117, %c0_i64_16, ["value", !t2] : (!t2, i64) -> !t2
    %120 = fir.insert_value %113, %119, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %121 = fir.field_index derived, !t1
    %122 = fir.zero_bits !fir.ptr<!t3>
    %123 = fir.embox %122 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %124 = fir.insert_value %120, %123, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %125 = fir.field_index lenvalue, !t1
    %126 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_17 = arith.constant 0 : index
    %127 = fir.shape %c0_17 : (index) -> !fir.shape<1>
    %128 = fir.embox %126(%127) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %129 = fir.insert_value %124, %128, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %130 = fir.field_index bounds, !t1
    %131 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_18 = arith.constant 0 : index
    %132 = fir.shape %c0_18, %c0_18 : (index, index) -> !fir.shape<2>
    %133 = fir.embox %131(%132) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %134 = fir.insert_value %129, %133, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %135 = fir.field_index initialization, !t1
    %136 = fir.address_of(@_QMsegmentsE.di.segment.length) : !fir.ref<i32>
    %137:2 = hlfir.declare %136 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.di.segment.length"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %138 = fir.field_index __address, !t4
    %139 = fir.convert %137#0 : (!fir.ref<i32>) -> i64
    %140 = fir.undefined !t4
    %141 = fir.insert_value %140, %139, ["__address", !t4] : (!t4, i64) -> !t4
    %142 = fir.insert_value %134, %141, ["initialization", !t1] : (!t1, !t4) -> !t1
    %143 = fir.insert_value %96, %142, [2 : index] : (!fir.array<4x!t1>, !t1) -> !fir.array<4x!t1>
    %144 = fir.undefined !t1
    %145 = fir.field_index name, !t1
    %146 = fir.address_of(@_QMsegmentsE.n.offset) : !fir.ref<!fir.char<1,6>>
    %c6_19 = arith.constant 6 : index
    %147:2 = hlfir.declare %146 typeparams %c6_19 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.n.offset"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %148 = fir.embox %147#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %149 = fir.rebox %148 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %150 = fir.insert_value %144, %149, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %151 = fir.field_index genre, !t1
    %c1_i8_20 = arith.constant 1 : i8
    %152 = fir.insert_value %150, %c1_i8_20, ["genre", !t1] : (!t1, i8) -> !t1
    %153 = fir.field_index category, !t1
    %c0_i8_21 = arith.constant 0 : i8
    %154 = fir.insert_value %152, %c0_i8_21, ["category", !t1] : (!t1, i8) -> !t1
    %155 = fir.field_index kind, !t1
    %c4_i8_22 = arith.constant 4 : i8
    %156 = fir.insert_value %154, %c4_i8_22, ["kind", !t1] : (!t1, i8) -> !t1
    %157 = fir.field_index rank, !t1
    %c0_i8_23 = arith.constant 0 : i8
    %158 = fir.insert_value %156, %c0_i8_23, ["rank", !t1] : (!t1, i8) -> !t1
    %159 = fir.field_index offset, !t1
    %c20_i64 = arith.constant 20 : i64
    %160 = fir.insert_value %158, %c20_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %161 = fir.field_index characterlen, !t1
    %162 = fir.undefined !t2
    %163 = fir.field_index genre, !t2
    %c1_i8_24 = arith.constant 1 : i8
    %164 = fir.insert_value %162, %c1_i8_24, ["genre", !t2] : (!t2, i8) -> !t2
    %165 = fir.field_index value, !t2
    %c0_i64_25 = arith.constant 0 : i64
    %166 = fir.insert_value %164, %c0_i64_25, ["value", !t2] : (!t2, i64) -> !t2
    %167 = fir.insert_value %160, %166, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %168 = fir.field_index derived, !t1
    %169 = fir.zero_bits !fir.ptr<!t3>
    %170 = fir.embox %169 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %171 = fir.insert_value %167, %170, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %172 = fir.field_index lenvalue, !t1
    %173 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_26 = arith.constant 0 : index
    %174 = fir.shape %c0_26 : (index) -> !fir.shape<1>
    %175 = fir.embox %173(%174) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %176 = fir.insert_value %171, %175, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %177 = fir.field_index bounds, !t1
    %178 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_27 = arith.constant 0 : index
    %179 = fir.shape %c0_27, %c0_27 : (index, index) -> !fir.shape<2>
    %180 = fir.embox %178(%179) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %181 = fir.insert_value %176, %180, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %182 = fir.field_index initialization, !t1
    %183 = fir.address_of(@_QMsegmentsE.di.segment.offset) : !fir.ref<i32>
    %184:2 = hlfir.declare %183 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsE.di.segment.offset"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %185 = fir.field_index __address, !t4
    %186 = fir.convert %184#0 : (!fir.ref<i32>) -> i64
    %187 = fir.undefined !t4
    %188 = fir.insert_value %187, %186, ["__address", !t4] : (!t4, i64) -> !t4
    %189 = fir.insert_value %181, %188, ["initialization", !t1] : (!t1, !t4) -> !t1
    %190 = fir.insert_value %143, %189, [3 : index] : (!fir.array<4x!t1>, !t1) -> !fir.array<4x!t1>
    %c4_28 = arith.constant 4 : index
    fir.has_value %190 : !fir.array<4x!t1>
  }
  func.func @_QMsegmentsPtaxicab(%arg0: !fir.box<!fir.array<?x!t8>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "ends"}) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t9>
    %2:2 = hlfir.declare %1 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %3 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t9>
    %4:2 = hlfir.declare %3 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %5:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMsegmentsFtaxicabEends"} : (!fir.box<!fir.array<?x!t8>>, !fir.dscope) -> (!fir.box<!fir.array<?x!t8>>, !fir.box<!fir.array<?x!t8>>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t9>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %8 = fir.alloca i32 {bindc_name = "taxicab", uniq_name = "_QMsegmentsFtaxicabEtaxicab"}
    %9:2 = hlfir.declare %8 {uniq_name = "_QMsegmentsFtaxicabEtaxicab"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t9>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %12 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c2 = arith.constant 2 : index
    %14 = hlfir.designate %5#0 (%c2)  : (!fir.box<!fir.array<?x!t8>>, index) -> !fir.ref<!t8>
    %15 = hlfir.designate %14{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %16 = fir.load %15 : !fir.ref<i32>
    %c1 = arith.constant 1 : index
    %17 = hlfir.designate %5#0 (%c1)  : (!fir.box<!fir.array<?x!t8>>, index) -> !fir.ref<!t8>
    %18 = hlfir.designate %17{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %19 = fir.load %18 : !fir.ref<i32>
    %20 = arith.subi %16, %19 : i32
    %c31_i32 = arith.constant 31 : i32
    %21 = arith.shrsi %20, %c31_i32 : i32
    %22 = arith.xori %20, %21 : i32
    %23 = arith.subi %22, %21 : i32
    %c2_0 = arith.constant 2 : index
    %24 = hlfir.designate %5#0 (%c2_0)  : (!fir.box<!fir.array<?x!t8>>, index) -> !fir.ref<!t8>
    %25 = hlfir.designate %24{"y"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %26 = fir.load %25 : !fir.ref<i32>
    %c1_1 = arith.constant 1 : index
    %27 = hlfir.designate %5#0 (%c1_1)  : (!fir.box<!fir.array<?x!t8>>, index) -> !fir.ref<!t8>
    %28 = hlfir.designate %27{"y"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %29 = fir.load %28 : !fir.ref<i32>
    %30 = arith.subi %26, %29 : i32
    %c31_i32_2 = arith.constant 31 : i32
    %31 = arith.shrsi %30, %c31_i32_2 : i32
    %32 = arith.xori %30, %31 : i32
    %33 = arith.subi %32, %31 : i32
    %34 = arith.addi %23, %33 : i32
    hlfir.assign %34 to %9#0 : i32, !fir.ref<i32>
    %35 = fir.load %9#0 : !fir.ref<i32>
    return %35 : i32
  }
  func.func @_QMsegmentsPbytes_between(%arg0: !fir.box<!fir.array<?x!t10>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "address"}) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.alloca !fir.box<!fir.heap<i64>>
    %1 = fir.alloca i64
    %2 = fir.alloca !fir.box<!fir.heap<i64>>
    %3 = fir.alloca i64
    %4 = fir.dummy_scope : !fir.dscope
    %5:2 = hlfir.declare %arg0 dummy_scope %4 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMsegmentsFbytes_betweenEaddress"} : (!fir.box<!fir.array<?x!t10>>, !fir.dscope) -> (!fir.box<!fir.array<?x!t10>>, !fir.box<!fir.array<?x!t10>>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t9>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t9>
    %9:2 = hlfir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %10 = fir.alloca i32 {bindc_name = "bytes_between", uniq_name = "_QMsegmentsFbytes_betweenEbytes_between"}
    %11:2 = hlfir.declare %10 {uniq_name = "_QMsegmentsFbytes_betweenEbytes_between"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t9>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %14 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t9>
    %15:2 = hlfir.declare %14 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %16 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %17:2 = hlfir.declare %16 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c2 = arith.constant 2 : index
    %18 = hlfir.designate %5#0 (%c2)  : (!fir.box<!fir.array<?x!t10>>, index) -> !fir.ref<!t10>
    %c0_i64 = arith.constant 0 : i64
    fir.store %c0_i64 to %3 : !fir.ref<i64>
    %19 = fir.embox %18 : (!fir.ref<!t10>) -> !fir.box<!t10>
    %20 = fir.embox %3 : (!fir.ref<i64>) -> !fir.box<i64>
    %21 = fir.zero_bits !fir.heap<i64>
    %22 = fir.embox %21 : (!fir.heap<i64>) -> !fir.box<!fir.heap<i64>>
    fir.store %22 to %2 : !fir.ref<!fir.box<!fir.heap<i64>>>
    %23 = fir.address_of(@_QQclX2F646572697665645F6465767074722E63756600) : !fir.ref<!fir.char<1,20>>
    %c21_i32 = arith.constant 21 : i32
    %24 = fir.convert %2 : (!fir.ref<!fir.box<!fir.heap<i64>>>) -> !fir.ref<!fir.box<none>>
    %25 = fir.convert %19 : (!fir.box<!t10>) -> !fir.box<none>
    %26 = fir.convert %20 : (!fir.box<i64>) -> !fir.box<none>
    %27 = fir.convert %23 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranATransfer(%24, %25, %26, %27, %c21_i32) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %28 = fir.load %2 : !fir.ref<!fir.box<!fir.heap<i64>>>
    %29 = fir.box_addr %28 : (!fir.box<!fir.heap<i64>>) -> !fir.heap<i64>
    %30 = fir.load %29 : !fir.heap<i64>
    fir.freemem %29 : !fir.heap<i64>
    %c1 = arith.constant 1 : index
    %31 = hlfir.designate %5#0 (%c1)  : (!fir.box<!fir.array<?x!t10>>, index) -> !fir.ref<!t10>
    %c0_i64_0 = arith.constant 0 : i64
    fir.store %c0_i64_0 to %1 : !fir.ref<i64>
    %32 = fir.embox %31 : (!fir.ref<!t10>) -> !fir.box<!t10>
    %33 = fir.embox %1 : (!fir.ref<i64>) -> !fir.box<i64>
    %34 = fir.zero_bits !fir.heap<i64>
    %35 = fir.embox %34 : (!fir.heap<i64>) -> !fir.box<!fir.heap<i64>>
    fir.store %35 to %0 : !fir.ref<!fir.box<!fir.heap<i64>>>
    %36 = fir.address_of(@_QQclX2F646572697665645F6465767074722E63756600) : !fir.ref<!fir.char<1,20>>
    %c21_i32_1 = arith.constant 21 : i32
    %37 = fir.convert %0 : (!fir.ref<!fir.box<!fir.heap<i64>>>) -> !fir.ref<!fir.box<none>>
    %38 = fir.convert %32 : (!fir.box<!t10>) -> !fir.box<none>
    %39 = fir.convert %33 : (!fir.box<i64>) -> !fir.box<none>
    %40 = fir.convert %36 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranATransfer(%37, %38, %39, %40, %c21_i32_1) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %41 = fir.load %0 : !fir.ref<!fir.box<!fir.heap<i64>>>
    %42 = fir.box_addr %41 : (!fir.box<!fir.heap<i64>>) -> !fir.heap<i64>
    %43 = fir.load %42 : !fir.heap<i64>
    fir.freemem %42 : !fir.heap<i64>
    %44 = arith.subi %30, %43 : i64
    %45 = fir.convert %44 : (i64) -> i32
    hlfir.assign %45 to %11#0 : i32, !fir.ref<i32>
    %46 = fir.load %11#0 : !fir.ref<i32>
    return %46 : i32
  }
  func.func @_QMsegmentsPmeasure(%arg0: !fir.ref<!fir.array<?x!t11>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "s", fir.target}, %arg1: i32 {fir.bindc_name = "n"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %c2 = arith.constant 2 : index
    %1 = fir.alloca !fir.array<2x!t10> {bindc_name = "address", uniq_name = "_QMsegmentsFmeasureEaddress"}
    %2 = fir.shape %c2 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<device>, uniq_name = "_QMsegmentsFmeasureEaddress"} : (!fir.ref<!fir.array<2x!t10>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!t10>>, !fir.ref<!fir.array<2x!t10>>)
    %4 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t9>
    %5:2 = hlfir.declare %4 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t9>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %c2_0 = arith.constant 2 : index
    %8 = fir.alloca !fir.array<2x!t8> {bindc_name = "ends", uniq_name = "_QMsegmentsFmeasureEends"}
    %9 = fir.shape %c2_0 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) {data_attr = #cuf.cuda<device>, uniq_name = "_QMsegmentsFmeasureEends"} : (!fir.ref<!fir.array<2x!t8>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!t8>>, !fir.ref<!fir.array<2x!t8>>)
    %11 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t9>
    %12:2 = hlfir.declare %11 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %13 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMsegmentsFmeasureEi"}
    %14:2 = hlfir.declare %13 {data_attr = #cuf.cuda<device>, uniq_name = "_QMsegmentsFmeasureEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.alloca i32
    fir.store %arg1 to %15 : !fir.ref<i32>
    %16:2 = hlfir.declare %15 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMsegmentsFmeasureEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t9>
    %18:2 = hlfir.declare %17 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %19 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %20:2 = hlfir.declare %19 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %21 = fir.load %16#0 : !fir.ref<i32>
    %22 = fir.convert %21 : (i32) -> i64
    %23 = fir.convert %22 : (i64) -> index
    %c0 = arith.constant 0 : index
    %24 = arith.cmpi sgt, %23, %c0 : index
    %25 = arith.select %24, %23, %c0 : index
    %26 = fir.shape %25 : (index) -> !fir.shape<1>
    %27:2 = hlfir.declare %arg0(%26) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMsegmentsFmeasureEs"} : (!fir.ref<!fir.array<?x!t11>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?x!t11>>, !fir.ref<!fir.array<?x!t11>>)
    %28 = hlfir.designate %18#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %29 = fir.load %28 : !fir.ref<i32>
    hlfir.assign %29 to %14#0 : i32, !fir.ref<i32>
    %30 = fir.load %14#0 : !fir.ref<i32>
    %31 = fir.load %16#0 : !fir.ref<i32>
    %32 = arith.cmpi sgt, %30, %31 : i32
    cf.cond_br %32, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %33 = fir.load %14#0 : !fir.ref<i32>
    %34 = fir.convert %33 : (i32) -> i64
    %35 = hlfir.designate %27#0 (%34)  : (!fir.box<!fir.array<?x!t11>>, i64) -> !fir.ref<!t11>
    %36 = hlfir.designate %35{"from"}   : (!fir.ref<!t11>) -> !fir.ref<!t8>
    %c1 = arith.constant 1 : index
    %37 = hlfir.designate %10#0 (%c1)  : (!fir.ref<!fir.array<2x!t8>>, index) -> !fir.ref<!t8>
    hlfir.assign %36 to %37 : !fir.ref<!t8>, !fir.ref<!t8>
    %38 = fir.load %14#0 : !fir.ref<i32>
    %39 = fir.convert %38 : (i32) -> i64
    %40 = hlfir.designate %27#0 (%39)  : (!fir.box<!fir.array<?x!t11>>, i64) -> !fir.ref<!t11>
    %41 = hlfir.designate %40{"to"}   : (!fir.ref<!t11>) -> !fir.ref<!t8>
    %c2_1 = arith.constant 2 : index
    %42 = hlfir.designate %10#0 (%c2_1)  : (!fir.ref<!fir.array<2x!t8>>, index) -> !fir.ref<!t8>
    hlfir.assign %41 to %42 : !fir.ref<!t8>, !fir.ref<!t8>
    %43 = fir.embox %10#0(%9) : (!fir.ref<!fir.array<2x!t8>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!t8>>
    %44 = fir.convert %43 : (!fir.box<!fir.array<2x!t8>>) -> !fir.box<!fir.array<?x!t8>>
    %45 = fir.call @_QMsegmentsPtaxicab(%44) fastmath<contract> : (!fir.box<!fir.array<?x!t8>>) -> i32
    %46 = fir.load %14#0 : !fir.ref<i32>
    %47 = fir.convert %46 : (i32) -> i64
    %48 = hlfir.designate %27#0 (%47)  : (!fir.box<!fir.array<?x!t11>>, i64) -> !fir.ref<!t11>
    %49 = hlfir.designate %48{"length"}   : (!fir.ref<!t11>) -> !fir.ref<i32>
    hlfir.assign %45 to %49 : i32, !fir.ref<i32>
    %c1_2 = arith.constant 1 : index
    %50 = hlfir.designate %27#0 (%c1_2)  : (!fir.box<!fir.array<?x!t11>>, index) -> !fir.ref<!t11>
    %51 = fir.embox %50 : (!fir.ref<!t11>) -> !fir.box<!t11>
    %52 = fir.alloca !t10
    %53 = fir.coordinate_of %52, cptr : (!fir.ref<!t10>) -> !fir.ref<!t4>
    %54 = fir.coordinate_of %53, __address : (!fir.ref<!t4>) -> !fir.ref<i64>
    %55 = fir.box_addr %51 : (!fir.box<!t11>) -> !fir.ref<!t11>
    %56 = fir.convert %55 : (!fir.ref<!t11>) -> i64
    fir.store %56 to %54 : !fir.ref<i64>
    %57:2 = hlfir.declare %52 {uniq_name = ".tmp.intrinsic_result"} : (!fir.ref<!t10>) -> (!fir.ref<!t10>, !fir.ref<!t10>)
    %false = arith.constant false
    %58 = hlfir.as_expr %57#0 move %false : (!fir.ref<!t10>, i1) -> !hlfir.expr<!t10>
    %c1_3 = arith.constant 1 : index
    %59 = hlfir.designate %3#0 (%c1_3)  : (!fir.ref<!fir.array<2x!t10>>, index) -> !fir.ref<!t10>
    hlfir.assign %58 to %59 : !hlfir.expr<!t10>, !fir.ref<!t10>
    hlfir.destroy %58 : !hlfir.expr<!t10>
    %60 = fir.load %14#0 : !fir.ref<i32>
    %61 = fir.convert %60 : (i32) -> i64
    %62 = hlfir.designate %27#0 (%61)  : (!fir.box<!fir.array<?x!t11>>, i64) -> !fir.ref<!t11>
    %63 = fir.embox %62 : (!fir.ref<!t11>) -> !fir.box<!t11>
    %64 = fir.alloca !t10
    %65 = fir.coordinate_of %64, cptr : (!fir.ref<!t10>) -> !fir.ref<!t4>
    %66 = fir.coordinate_of %65, __address : (!fir.ref<!t4>) -> !fir.ref<i64>
    %67 = fir.box_addr %63 : (!fir.box<!t11>) -> !fir.ref<!t11>
    %68 = fir.convert %67 : (!fir.ref<!t11>) -> i64
    fir.store %68 to %66 : !fir.ref<i64>
    %69:2 = hlfir.declare %64 {uniq_name = ".tmp.intrinsic_result"} : (!fir.ref<!t10>) -> (!fir.ref<!t10>, !fir.ref<!t10>)
    %false_4 = arith.constant false
    %70 = hlfir.as_expr %69#0 move %false_4 : (!fir.ref<!t10>, i1) -> !hlfir.expr<!t10>
    %c2_5 = arith.constant 2 : index
    %71 = hlfir.designate %3#0 (%c2_5)  : (!fir.ref<!fir.array<2x!t10>>, index) -> !fir.ref<!t10>
    hlfir.assign %70 to %71 : !hlfir.expr<!t10>, !fir.ref<!t10>
    hlfir.destroy %70 : !hlfir.expr<!t10>
    %72 = fir.embox %3#0(%2) : (!fir.ref<!fir.array<2x!t10>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!t10>>
    %73 = fir.convert %72 : (!fir.box<!fir.array<2x!t10>>) -> !fir.box<!fir.array<?x!t10>>
    %74 = fir.call @_QMsegmentsPbytes_between(%73) fastmath<contract> : (!fir.box<!fir.array<?x!t10>>) -> i32
    %75 = fir.load %14#0 : !fir.ref<i32>
    %76 = fir.convert %75 : (i32) -> i64
    %77 = hlfir.designate %27#0 (%76)  : (!fir.box<!fir.array<?x!t11>>, i64) -> !fir.ref<!t11>
    %78 = hlfir.designate %77{"offset"}   : (!fir.ref<!t11>) -> !fir.ref<i32>
    hlfir.assign %74 to %78 : i32, !fir.ref<i32>
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DERIVED_DEVPTR"} {
    %0 = fir.alloca !t8
    %1 = fir.alloca !t8
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %4:2 = hlfir.declare %3 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %5 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %6:2 = hlfir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QFEs) : !fir.ref<!fir.array<5x!t11>>
    %c5 = arith.constant 5 : index
    %8 = fir.shape %c5 : (index) -> !fir.shape<1>
    %9:2 = hlfir.declare %7(%8) {uniq_name = "_QFEs"} : (!fir.ref<!fir.array<5x!t11>>, !fir.shape<1>) -> (!fir.ref<!fir.array<5x!t11>>, !fir.ref<!fir.array<5x!t11>>)
    %c5_0 = arith.constant 5 : index
    %10 = cuf.alloc !fir.array<5x!t11> {bindc_name = "s_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEs_d"} -> !fir.ref<!fir.array<5x!t11>>
    %11 = fir.shape %c5_0 : (index) -> !fir.shape<1>
    %12:2 = hlfir.declare %10(%11) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEs_d"} : (!fir.ref<!fir.array<5x!t11>>, !fir.shape<1>) -> (!fir.ref<!fir.array<5x!t11>>, !fir.ref<!fir.array<5x!t11>>)
    %13 = fir.shape %c5_0 : (index) -> !fir.shape<1>
    %14 = fir.embox %12#0(%13) : (!fir.ref<!fir.array<5x!t11>>, !fir.shape<1>) -> !fir.box<!fir.array<5x!t11>>
    %15 = fir.address_of(@_QQclX2F646572697665645F6465767074722E63756600) : !fir.ref<!fir.char<1,20>>
    %c41_i32 = arith.constant 41 : i32
    %16 = fir.convert %14 : (!fir.box<!fir.array<5x!t11>>) -> !fir.box<none>
    %17 = fir.convert %15 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranAInitialize(%16, %17, %c41_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %c1_i32 = arith.constant 1 : i32
    %18 = fir.convert %c1_i32 : (i32) -> index
    %c5_i32 = arith.constant 5 : i32
    %19 = fir.convert %c5_i32 : (i32) -> index
    %c1 = arith.constant 1 : index
    %20 = fir.convert %18 : (index) -> i32
    %21 = fir.do_loop %arg0 = %18 to %19 step %c1 iter_args(%arg1 = %20) -> (i32) {
      fir.store %arg1 to %4#0 : !fir.ref<i32>
      %27:2 = hlfir.declare %1 {uniq_name = "ctor.temp"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
      %28 = fir.embox %27#0 : (!fir.ref<!t8>) -> !fir.box<!t8>
      %29 = fir.address_of(@_QQclX2F646572697665645F6465767074722E63756600) : !fir.ref<!fir.char<1,20>>
      %c49_i32 = arith.constant 49 : i32
      %30 = fir.convert %28 : (!fir.box<!t8>) -> !fir.box<none>
      %31 = fir.convert %29 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
      fir.call @_FortranAInitialize(%30, %31, %c49_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
      %32 = hlfir.designate %27#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
      %33 = fir.load %4#0 : !fir.ref<i32>
      hlfir.assign %33 to %32 temporary_lhs : i32, !fir.ref<i32>
      %34 = hlfir.designate %27#0{"y"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
      %35 = fir.load %4#0 : !fir.ref<i32>
      %c0_i32 = arith.constant 0 : i32
      %36 = arith.subi %c0_i32, %35 : i32
      hlfir.assign %36 to %34 temporary_lhs : i32, !fir.ref<i32>
      %37 = fir.load %4#0 : !fir.ref<i32>
      %38 = fir.convert %37 : (i32) -> i64
      %39 = hlfir.designate %9#0 (%38)  : (!fir.ref<!fir.array<5x!t11>>, i64) -> !fir.ref<!t11>
      %40 = hlfir.designate %39{"from"}   : (!fir.ref<!t11>) -> !fir.ref<!t8>
      hlfir.assign %27#0 to %40 : !fir.ref<!t8>, !fir.ref<!t8>
      %41:2 = hlfir.declare %0 {uniq_name = "ctor.temp"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
      %42 = fir.embox %41#0 : (!fir.ref<!t8>) -> !fir.box<!t8>
      %43 = fir.address_of(@_QQclX2F646572697665645F6465767074722E63756600) : !fir.ref<!fir.char<1,20>>
      %c50_i32 = arith.constant 50 : i32
      %44 = fir.convert %42 : (!fir.box<!t8>) -> !fir.box<none>
      %45 = fir.convert %43 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
      fir.call @_FortranAInitialize(%44, %45, %c50_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
      %46 = hlfir.designate %41#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
      %47 = fir.load %4#0 : !fir.ref<i32>
      %48 = fir.load %4#0 : !fir.ref<i32>
      %49 = arith.muli %47, %48 : i32
      hlfir.assign %49 to %46 temporary_lhs : i32, !fir.ref<i32>
      %50 = hlfir.designate %41#0{"y"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
      %c3_i32 = arith.constant 3 : i32
      hlfir.assign %c3_i32 to %50 temporary_lhs : i32, !fir.ref<i32>
      %51 = fir.load %4#0 : !fir.ref<i32>
      %52 = fir.convert %51 : (i32) -> i64
      %53 = hlfir.designate %9#0 (%52)  : (!fir.ref<!fir.array<5x!t11>>, i64) -> !fir.ref<!t11>
      %54 = hlfir.designate %53{"to"}   : (!fir.ref<!t11>) -> !fir.ref<!t8>
      hlfir.assign %41#0 to %54 : !fir.ref<!t8>, !fir.ref<!t8>
      %55 = fir.convert %c1 : (index) -> i32
      %56 = fir.load %4#0 : !fir.ref<i32>
      %57 = arith.addi %56, %55 overflow<nsw> : i32
      fir.result %57 : i32
    }
    fir.store %21 to %4#0 : !fir.ref<i32>
    cuf.data_transfer %9#0 to %12#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<5x!t11>>, !fir.ref<!fir.array<5x!t11>>
    %c5_i32_1 = arith.constant 5 : i32
    %22 = fir.convert %12#0 : (!fir.ref<!fir.array<5x!t11>>) -> !fir.ref<!fir.array<?x!t11>>
    %c1_i32_2 = arith.constant 1 : i32
    %c1_i32_3 = arith.constant 1 : i32
    %c8_i32 = arith.constant 8 : i32
    cuf.kernel_launch @_QMsegmentsPmeasure<<<%c1_i32_3, %c1_i32_2, %c1_i32_2, %c8_i32, %c1_i32_2, %c1_i32_2>>>(%22, %c5_i32_1) : (!fir.ref<!fir.array<?x!t11>>, i32)
    cuf.data_transfer %12#0 to %9#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<5x!t11>>, !fir.ref<!fir.array<5x!t11>>
    %c1_i32_4 = arith.constant 1 : i32
    %23 = fir.convert %c1_i32_4 : (i32) -> index
    %c5_i32_5 = arith.constant 5 : i32
    %24 = fir.convert %c5_i32_5 : (i32) -> index
    %c1_6 = arith.constant 1 : index
    %25 = fir.convert %23 : (index) -> i32
    %26 = fir.do_loop %arg0 = %23 to %24 step %c1_6 iter_args(%arg1 = %25) -> (i32) {
      fir.store %arg1 to %4#0 : !fir.ref<i32>
      %27 = fir.address_of(@_QQclX2834693529) : !fir.ref<!fir.char<1,5>>
      %c5_7 = arith.constant 5 : index
      %28:2 = hlfir.declare %27 typeparams %c5_7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2834693529"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
      %29 = fir.convert %28#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
      %30 = fir.convert %c5_7 : (index) -> i64
      %31 = fir.zero_bits !fir.box<none>
      %c6_i32 = arith.constant 6 : i32
      %32 = fir.address_of(@_QQclX2F646572697665645F6465767074722E63756600) : !fir.ref<!fir.char<1,20>>
      %33 = fir.convert %32 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
      %c56_i32 = arith.constant 56 : i32
      %34 = fir.call @_FortranAioBeginExternalFormattedOutput(%29, %30, %31, %c6_i32, %33, %c56_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %35 = fir.load %4#0 : !fir.ref<i32>
      %36 = fir.convert %35 : (i32) -> i64
      %37 = hlfir.designate %9#0 (%36)  : (!fir.ref<!fir.array<5x!t11>>, i64) -> !fir.ref<!t11>
      %38 = hlfir.designate %37{"from"}   : (!fir.ref<!t11>) -> !fir.ref<!t8>
      %39 = hlfir.designate %38{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
      %40 = fir.load %39 : !fir.ref<i32>
      %41 = fir.call @_FortranAioOutputInteger32(%34, %40) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
      %42 = fir.load %4#0 : !fir.ref<i32>
      %43 = fir.convert %42 : (i32) -> i64
      %44 = hlfir.designate %9#0 (%43)  : (!fir.ref<!fir.array<5x!t11>>, i64) -> !fir.ref<!t11>
      %45 = hlfir.designate %44{"to"}   : (!fir.ref<!t11>) -> !fir.ref<!t8>
      %46 = hlfir.designate %45{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
      %47 = fir.load %46 : !fir.ref<i32>
      %48 = fir.call @_FortranAioOutputInteger32(%34, %47) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
      %49 = fir.load %4#0 : !fir.ref<i32>
      %50 = fir.convert %49 : (i32) -> i64
      %51 = hlfir.designate %9#0 (%50)  : (!fir.ref<!fir.array<5x!t11>>, i64) -> !fir.ref<!t11>
      %52 = hlfir.designate %51{"length"}   : (!fir.ref<!t11>) -> !fir.ref<i32>
      %53 = fir.load %52 : !fir.ref<i32>
      %54 = fir.call @_FortranAioOutputInteger32(%34, %53) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
      %55 = fir.load %4#0 : !fir.ref<i32>
      %56 = fir.convert %55 : (i32) -> i64
      %57 = hlfir.designate %9#0 (%56)  : (!fir.ref<!fir.array<5x!t11>>, i64) -> !fir.ref<!t11>
      %58 = hlfir.designate %57{"offset"}   : (!fir.ref<!t11>) -> !fir.ref<i32>
      %59 = fir.load %58 : !fir.ref<i32>
      %60 = fir.call @_FortranAioOutputInteger32(%34, %59) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
      %61 = fir.call @_FortranAioEndIoStatement(%34) fastmath<contract> : (!fir.ref<i8>) -> i32
      %62 = fir.convert %c1_6 : (index) -> i32
      %63 = fir.load %4#0 : !fir.ref<i32>
      %64 = arith.addi %63, %62 overflow<nsw> : i32
      fir.result %64 : i32
    }
    fir.store %26 to %4#0 : !fir.ref<i32>
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t9
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t9
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t9
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t9
  func.func private @_FortranATransfer(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  fir.global linkonce @_QQclX2F646572697665645F6465767074722E63756600 constant : !fir.char<1,20> {
    %0 = fir.string_lit "/derived_devptr.cuf\00"(20) : !fir.char<1,20>
    fir.has_value %0 : !fir.char<1,20>
  }
  fir.global internal @_QFECn constant : i32 {
    %c5_i32 = arith.constant 5 : i32
    fir.has_value %c5_i32 : i32
  }
  fir.global internal @_QFEs : !fir.array<5x!t11> {
    %0 = fir.undefined !t11
    %1 = fir.zero_bits !t8
    %2 = fir.field_index from, !t11
    %3 = fir.insert_value %0, %1, ["from", !t11] : (!t11, !t8) -> !t11
    %4 = fir.zero_bits !t8
    %5 = fir.field_index to, !t11
    %6 = fir.insert_value %3, %4, ["to", !t11] : (!t11, !t8) -> !t11
    %c-1_i32 = arith.constant -1 : i32
    %7 = fir.field_index length, !t11
    %8 = fir.insert_value %6, %c-1_i32, ["length", !t11] : (!t11, i32) -> !t11
    %c-1_i32_0 = arith.constant -1 : i32
    %9 = fir.field_index offset, !t11
    %10 = fir.insert_value %8, %c-1_i32_0, ["offset", !t11] : (!t11, i32) -> !t11
    %11 = fir.undefined !fir.array<5x!t11>
    %12 = fir.insert_on_range %11, %10 from (0) to (4) : (!fir.array<5x!t11>, !t11) -> !fir.array<5x!t11>
    fir.has_value %12 : !fir.array<5x!t11>
  }
  func.func private @_FortranAInitialize(!fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2834693529 constant : !fir.char<1,5> {
    %0 = fir.string_lit "(4i5)"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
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
  fir.type_info @_QM__fortran_builtinsT__builtin_c_funptr noinit nodestroy nofinal : !t12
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
  fir.type_info @_QMsegmentsTpoint noinit nodestroy nofinal : !t8
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_devptr constant : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_c_devptr) : !fir.ref<!fir.char<1,18>>
    %c18 = arith.constant 18 : index
    %8:2 = hlfir.declare %7 typeparams %c18 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_c_devptr"} : (!fir.ref<!fir.char<1,18>>, index) -> (!fir.ref<!fir.char<1,18>>, !fir.ref<!fir.char<1,18>>)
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_devptr) : !fir.ref<!fir.array<1x!t1>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_devptr"} : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t1>>, !fir.ref<!fir.array<1x!t1>>)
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__builtin_c_devptr constant : !fir.char<1,18> {
    %0 = fir.string_lit "__builtin_c_devptr"(18) : !fir.char<1,18>
    %c18 = arith.constant 18 : index
    fir.has_value %0 : !fir.char<1,18>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_devptr constant : !fir.array<1x!t1> {
    %0 = fir.undefined !fir.array<1x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.cptr) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %4:2 = hlfir.declare %3 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.cptr"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %8 = fir.field_index genre, !t1
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %10 = fir.field_index category, !t1
    %c6_i8 = arith.constant 6 : i8
    %11 = fir.insert_value %9, %c6_i8, ["category", !t1] : (!t1, i8) -> !t1
    %12 = fir.field_index kind, !t1
    %c0_i8 = arith.constant 0 : i8
    %13 = fir.insert_value %11, %c0_i8, ["kind", !t1] : (!t1, i8) -> !t1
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
    %26 = fir.address_of(@_QM__fortran_builtinsE.dt.__builtin_c_ptr) : !fir.ref<!t3>
    %27:2 = hlfir.declare %26 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.dt.__builtin_c_ptr"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %28 = fir.embox %27#0 : (!fir.ref<!t3>) -> !fir.box<!t3>
    %29 = fir.rebox %28 : (!fir.box<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %30 = fir.insert_value %24, %29, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %31 = fir.field_index lenvalue, !t1
    %32 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0 = arith.constant 0 : index
    %33 = fir.shape %c0 : (index) -> !fir.shape<1>
    %34 = fir.embox %32(%33) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %35 = fir.insert_value %30, %34, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %36 = fir.field_index bounds, !t1
    %37 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_3 = arith.constant 0 : index
    %38 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %39 = fir.embox %37(%38) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %40 = fir.insert_value %35, %39, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %41 = fir.field_index initialization, !t1
    %42 = hlfir.null !fir.ref<none>
    %43 = fir.field_index __address, !t4
    %44 = fir.convert %42 : (!fir.ref<none>) -> i64
    %45 = fir.undefined !t4
    %46 = fir.insert_value %45, %44, ["__address", !t4] : (!t4, i64) -> !t4
    %47 = fir.insert_value %40, %46, ["initialization", !t1] : (!t1, !t4) -> !t1
    %48 = fir.insert_value %0, %47, [0 : index] : (!fir.array<1x!t1>, !t1) -> !fir.array<1x!t1>
    %c1 = arith.constant 1 : index
    fir.has_value %48 : !fir.array<1x!t1>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.cptr constant : !fir.char<1,4> {
    %0 = fir.string_lit "cptr"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_devptr noinit nodestroy nofinal : !t10
  fir.type_info @_QMsegmentsTsegment nodestroy nofinal : !t11 component_info {
    fir.dt_component "length" init @_QMsegmentsE.di.segment.length
    fir.dt_component "offset" init @_QMsegmentsE.di.segment.offset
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
