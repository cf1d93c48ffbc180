!t1 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t2 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t3 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t4 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t5 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t6 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t7 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t9 = !fir.type<_QMloop_dataTscaling{times:i32,plus:i32}>
!t10 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMloop_dataE.n.times constant target : !fir.char<1,5> {
    %0 = fir.string_lit "times"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMloop_dataE.n.plus constant target : !fir.char<1,4> {
    %0 = fir.string_lit "plus"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMloop_dataE.n.scaling constant target : !fir.char<1,7> {
    %0 = fir.string_lit "scaling"(7) : !fir.char<1,7>
    %c7 = arith.constant 7 : index
    fir.has_value %0 : !fir.char<1,7>
  }
  fir.global @_QMloop_dataEbias : i32 {
    %c5_i32 = arith.constant 5 : i32
    fir.has_value %c5_i32 : i32
  }
  fir.global @_QMloop_dataECprimes(dense<[2, 3, 5, 7]> : tensor<4xi32>) constant : !fir.array<4xi32>
  fir.global @_QMloop_dataEtable {data_attr = #cuf.cuda<device>} : !fir.box<!fir.heap<!fir.array<?xi32>>> {
    %0 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xi32>>>
  }
  fir.global @_QMloop_dataEweights {data_attr = #cuf.cuda<constant>} : !fir.array<3xi32> {
    %0 = fir.zero_bits !fir.array<3xi32>
    fir.has_value %0 : !fir.array<3xi32>
  }
  fir.global linkonce_odr @_QMloop_dataE.c.scaling constant target : !fir.array<2x!t1> {
    %0 = fir.undefined !fir.array<2x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMloop_dataE.n.times) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %4:2 = hlfir.declare %3 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMloop_dataE.n.times"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %49 = fir.address_of(@_QMloop_dataE.n.plus) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %50:2 = hlfir.declare %49 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMloop_dataE.n.plus"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %51 = fir.embox %50#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %52 = fir.rebox %51 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %53 = fir.insert_value %47, %52, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %54 = fir.field_index genre, !t1
    %c1_i8_4 = arith.constant 1 : i8
    %55 = fir.insert_value %53, %c1_i8_4, ["genre", !t1] : (!t1, i8) -> !t1
    %56 = fir.field_index category, !t1
    %c0_i8_5 = arith.constant 0 : i8
    %57 = fir.insert_value %55, %c0_i8_5, ["category", !t1] : (!t1, i8) -> !t1
    %58 = fir.field_index kind, !t1
    %c4_i8_6 = arith.constant 4 : i8
    %59 = fir.insert_value %57, %c4_i8_6, ["kind", !t1] : (!t1, i8) -> !t1
    %60 = fir.field_index rank, !t1
    %c0_i8_7 = arith.constant 0 : i8
    %61 = fir.insert_value %59, %c0_i8_7, ["rank", !t1] : (!t1, i8) -> !t1
    %62 = fir.field_index offset, !t1
    %c4_i64 = arith.constant 4 : i64
    %63 = fir.insert_value %61, %c4_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %64 = fir.field_index characterlen, !t1
    %65 = fir.undefined !t2
    %66 = fir.field_index genre, !t2
    %c1_i8_8 = arith.constant 1 : i8
    %67 = fir.insert_value %65, %c1_i8_8, ["genre", !t2] : (!t2, i8) -> !t2
    %68 = fir.field_index value, !t2
    %c0_i64_9 = arith.constant 0 : i64
    %69 = fir.insert_value %67, %c0_i64_9, ["value", !t2] : (!t2, i64) -> !t2
    %70 = fir.insert_value %63, %69, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %71 = fir.field_index derived, !t1
    %72 = fir.zero_bits !fir.ptr<!t3>
    %73 = fir.embox %72 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %74 = fir.insert_value %70, %73, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %75 = fir.field_index lenvalue, !t1
    %76 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_10 = arith.constant 0 : index
    %77 = fir.shape %c0_10 : (index) -> !fir.shape<1>
    %78 = fir.embox %76(%77) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %79 = fir.insert_value %74, %78, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %80 = fir.field_index bounds, !t1
    %81 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_11 = arith.constant 0 : index
    %82 = fir.shape %c0_11, %c0_11 : (index, index) -> !fir.shape<2>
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
  fir.global linkonce_odr @_QMloop_dataE.dt.scaling constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMloop_dataE.n.scaling) : !fir.ref<!fir.char<1,7>>
    %c7 = arith.constant 7 : index
    %8:2 = hlfir.declare %7 typeparams %c7 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMloop_dataE.n.scaling"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.box<!fir.char<1,7>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,7>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %29 = fir.address_of(@_QMloop_dataE.c.scaling) : !fir.ref<!fir.array<2x!t1>>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %30 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMloop_dataE.c.scaling"} : (!fir.ref<!fir.array<2x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t1>>, !fir.ref<!fir.array<2x!t1>>)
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
  func.func @_QMloop_dataPtwice(%arg0: i32 {fir.bindc_name = "x"}) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMloop_dataEbias) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 {uniq_name = "_QMloop_dataEbias"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3 = fir.address_of(@_QMloop_dataECprimes) : !fir.ref<!fir.array<4xi32>>
    %c4 = arith.constant 4 : index
    %4 = fir.shape %c4 : (index) -> !fir.shape<1>
    %5:2 = hlfir.declare %3(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMloop_dataECprimes"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %6 = fir.address_of(@_QMloop_dataEtable) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %7:2 = hlfir.declare %6 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMloop_dataEtable"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    %8 = fir.address_of(@_QMloop_dataEweights) : !fir.ref<!fir.array<3xi32>>
    %c3 = arith.constant 3 : index
    %9 = fir.shape %c3 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMloop_dataEweights"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %11 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %12:2 = hlfir.declare %11 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %13 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %14:2 = hlfir.declare %13 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %15 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %16:2 = hlfir.declare %15 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %17 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %18:2 = hlfir.declare %17 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %19 = fir.alloca i32 {bindc_name = "twice", uniq_name = "_QMloop_dataFtwiceEtwice"}
    %20:2 = hlfir.declare %19 {uniq_name = "_QMloop_dataFtwiceEtwice"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %21 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %22:2 = hlfir.declare %21 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %23 = fir.alloca i32
    fir.store %arg0 to %23 : !fir.ref<i32>
    %24:2 = hlfir.declare %23 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMloop_dataFtwiceEx"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c2_i32 = arith.constant 2 : i32
    %25 = fir.load %24#0 : !fir.ref<i32>
    %26 = arith.muli %c2_i32, %25 : i32
    hlfir.assign %26 to %20#0 : i32, !fir.ref<i32>
    %27 = fir.load %20#0 : !fir.ref<i32>
    return %27 : i32
  }
  func.func @_QMloop_dataPstretch(%arg0: !fir.box<!fir.array<?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "v"}, %arg1: !fir.ref<!t9> {fir.bindc_name = "by"}, %arg2: !fir.ref<i32> {fir.bindc_name = "extra", fir.optional}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMloop_dataEbias) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 {uniq_name = "_QMloop_dataEbias"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3 = fir.address_of(@_QMloop_dataECprimes) : !fir.ref<!fir.array<4xi32>>
    %c4 = arith.constant 4 : index
    %4 = fir.shape %c4 : (index) -> !fir.shape<1>
    %5:2 = hlfir.declare %3(%4) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMloop_dataECprimes"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %6 = fir.address_of(@_QMloop_dataEtable) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %7:2 = hlfir.declare %6 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMloop_dataEtable"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    %8 = fir.address_of(@_QMloop_dataEweights) : !fir.ref<!fir.array<3xi32>>
    %c3 = arith.constant 3 : index
    %9 = fir.shape %c3 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMloop_dataEweights"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %11:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMloop_dataFstretchEby"} : (!fir.ref<!t9>, !fir.dscope) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %12:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<optional>, uniq_name = "_QMloop_dataFstretchEextra"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMloop_dataFstretchEi"}
    %14:2 = hlfir.declare %13 {uniq_name = "_QMloop_dataFstretchEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMloop_dataFstretchEv"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> (!fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>)
    %c1_i32 = arith.constant 1 : i32
    %16 = fir.convert %c1_i32 : (i32) -> index
    %c0 = arith.constant 0 : index
    %17:3 = fir.box_dims %15#0, %c0 : (!fir.box<!fir.array<?xi32>>, index) -> (index, index, index)
    %18 = fir.convert %17#1 : (index) -> i64
    %19 = fir.convert %18 : (i64) -> i32
    %20 = fir.convert %19 : (i32) -> index
    %c1 = arith.constant 1 : index
    cuf.kernel<<<*, *>>> (%arg3 : index) = (%16 : index) to (%20 : index)  step (%c1 : index) {
      %21 = fir.convert %arg3 : (index) -> i32
      fir.store %21 to %14#0 : !fir.ref<i32>
      %22 = fir.load %14#0 : !fir.ref<i32>
      %23 = fir.convert %22 : (i32) -> i64
      %24 = hlfir.designate %15#0 (%23)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
      %25 = fir.load %24 : !fir.ref<i32>
      %26 = hlfir.designate %11#0{"times"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
      %27 = fir.load %26 : !fir.ref<i32>
      %28 = arith.muli %25, %27 : i32
      %29 = hlfir.designate %11#0{"plus"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
      %30 = fir.load %29 : !fir.ref<i32>
      %31 = arith.addi %28, %30 : i32
      %32 = fir.load %14#0 : !fir.ref<i32>
      %33 = fir.convert %32 : (i32) -> i64
      %34 = hlfir.designate %15#0 (%33)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
      hlfir.assign %31 to %34 : i32, !fir.ref<i32>
      %35 = fir.is_present %12#0 : (!fir.ref<i32>) -> i1
      fir.if %35 {
        %36 = fir.load %14#0 : !fir.ref<i32>
        %37 = fir.convert %36 : (i32) -> i64
        %38 = hlfir.designate %15#0 (%37)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
        %39 = fir.load %38 : !fir.ref<i32>
        %40 = fir.load %12#0 : !fir.ref<i32>
        %41 = arith.addi %39, %40 : i32
        %42 = fir.load %14#0 : !fir.ref<i32>
        %43 = fir.convert %42 : (i32) -> i64
        %44 = hlfir.designate %15#0 (%43)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
        hlfir.assign %41 to %44 : i32, !fir.ref<i32>
      }
      "fir.end"() : () -> ()
    }
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "KERNEL_LOOP_KINDS"} {
    %0 = fir.alloca index {bindc_name = "j"}
    %1 = fir.alloca index {bindc_name = "i"}
    %2 = fir.dummy_scope : !fir.dscope
    %3 = fir.alloca i32 {bindc_name = "all_bits", uniq_name = "_QFEall_bits"}
    %4:2 = hlfir.declare %3 {uniq_name = "_QFEall_bits"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %5 = fir.alloca i32 {bindc_name = "any_bits", uniq_name = "_QFEany_bits"}
    %6:2 = hlfir.declare %5 {uniq_name = "_QFEany_bits"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QMloop_dataEbias) : !fir.ref<i32>
    %8:2 = hlfir.declare %7 {uniq_name = "_QMloop_dataEbias"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.address_of(@_QFEcube) : !fir.ref<!fir.array<5x4x3xi32>>
    %c5 = arith.constant 5 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %10 = fir.shape %c5, %c4, %c3 : (index, index, index) -> !fir.shape<3>
    %11:2 = hlfir.declare %9(%10) {uniq_name = "_QFEcube"} : (!fir.ref<!fir.array<5x4x3xi32>>, !fir.shape<3>) -> (!fir.ref<!fir.array<5x4x3xi32>>, !fir.ref<!fir.array<5x4x3xi32>>)
    %c5_0 = arith.constant 5 : index
    %c4_1 = arith.constant 4 : index
    %c3_2 = arith.constant 3 : index
    %12 = cuf.alloc !fir.array<5x4x3xi32> {bindc_name = "cube_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEcube_d"} -> !fir.ref<!fir.array<5x4x3xi32>>
    %13 = fir.shape %c5_0, %c4_1, %c3_2 : (index, index, index) -> !fir.shape<3>
    %14:2 = hlfir.declare %12(%13) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEcube_d"} : (!fir.ref<!fir.array<5x4x3xi32>>, !fir.shape<3>) -> (!fir.ref<!fir.array<5x4x3xi32>>, !fir.ref<!fir.array<5x4x3xi32>>)
    %15 = fir.alloca !fir.logical<4> {bindc_name = "even", uniq_name = "_QFEeven"}
    %16:2 = hlfir.declare %15 {uniq_name = "_QFEeven"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %17 = fir.alloca !fir.logical<4> {bindc_name = "every", uniq_name = "_QFEevery"}
    %18:2 = hlfir.declare %17 {uniq_name = "_QFEevery"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %19 = fir.alloca i64 {bindc_name = "factorial", uniq_name = "_QFEfactorial"}
    %20:2 = hlfir.declare %19 {uniq_name = "_QFEfactorial"} : (!fir.ref<i64>) -> (!fir.ref<i64>, !fir.ref<i64>)
    %21 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %22:2 = hlfir.declare %21 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %23 = fir.alloca i32 {bindc_name = "j", uniq_name = "_QFEj"}
    %24:2 = hlfir.declare %23 {uniq_name = "_QFEj"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %25 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFEk"}
    %26:2 = hlfir.declare %25 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %27 = fir.alloca i32 {bindc_name = "least", uniq_name = "_QFEleast"}
    %28:2 = hlfir.declare %27 {uniq_name = "_QFEleast"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %29 = fir.alloca f64 {bindc_name = "mean", uniq_name = "_QFEmean"}
    %30:2 = hlfir.declare %29 {uniq_name = "_QFEmean"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %31 = fir.alloca i32 {bindc_name = "most", uniq_name = "_QFEmost"}
    %32:2 = hlfir.declare %31 {uniq_name = "_QFEmost"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %33 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %34:2 = hlfir.declare %33 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %35 = fir.alloca i32 {bindc_name = "none", uniq_name = "_QFEnone"}
    %36:2 = hlfir.declare %35 {uniq_name = "_QFEnone"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %37 = fir.alloca !fir.logical<4> {bindc_name = "odd", uniq_name = "_QFEodd"}
    %38:2 = hlfir.declare %37 {uniq_name = "_QFEodd"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %39 = fir.alloca i32 {bindc_name = "odd_bits", uniq_name = "_QFEodd_bits"}
    %40:2 = hlfir.declare %39 {uniq_name = "_QFEodd_bits"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %41 = fir.alloca f64 {bindc_name = "peak", uniq_name = "_QFEpeak"}
    %42:2 = hlfir.declare %41 {uniq_name = "_QFEpeak"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %43 = fir.address_of(@_QMloop_dataECprimes) : !fir.ref<!fir.array<4xi32>>
    %c4_3 = arith.constant 4 : index
    %44 = fir.shape %c4_3 : (index) -> !fir.shape<1>
    %45:2 = hlfir.declare %43(%44) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMloop_dataECprimes"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %46 = fir.alloca !fir.logical<4> {bindc_name = "some", uniq_name = "_QFEsome"}
    %47:2 = hlfir.declare %46 {uniq_name = "_QFEsome"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %48 = fir.alloca i64 {bindc_name = "stream", uniq_name = "_QFEstream"}
    %49:2 = hlfir.declare %48 {uniq_name = "_QFEstream"} : (!fir.ref<i64>) -> (!fir.ref<i64>, !fir.ref<i64>)
    %50 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QFEt"}
    %51:2 = hlfir.declare %50 {uniq_name = "_QFEt"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %52 = fir.address_of(@_QMloop_dataEtable) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %53:2 = hlfir.declare %52 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMloop_dataEtable"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    %54 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QFEtotal"}
    %55:2 = hlfir.declare %54 {uniq_name = "_QFEtotal"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %56 = cuf.alloc i32 {bindc_name = "total_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEtotal_d"} -> !fir.ref<i32>
    %57:2 = hlfir.declare %56 {data_attr = #cuf.cuda<device>, uniq_name = "_QFEtotal_d"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %58 = fir.address_of(@_QFEv) : !fir.ref<!fir.array<37xi32>>
    %c37 = arith.constant 37 : index
    %59 = fir.shape %c37 : (index) -> !fir.shape<1>
    %60:2 = hlfir.declare %58(%59) {uniq_name = "_QFEv"} : (!fir.ref<!fir.array<37xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<37xi32>>, !fir.ref<!fir.array<37xi32>>)
    %c37_4 = arith.constant 37 : index
    %61 = cuf.alloc !fir.array<37xi32> {bindc_name = "v_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEv_d"} -> !fir.ref<!fir.array<37xi32>>
    %62 = fir.shape %c37_4 : (index) -> !fir.shape<1>
    %63:2 = hlfir.declare %61(%62) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEv_d"} : (!fir.ref<!fir.array<37xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<37xi32>>, !fir.ref<!fir.array<37xi32>>)
    %64 = fir.address_of(@_QMloop_dataEweights) : !fir.ref<!fir.array<3xi32>>
    %c3_5 = arith.constant 3 : index
    %65 = fir.shape %c3_5 : (index) -> !fir.shape<1>
    %66:2 = hlfir.declare %64(%65) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMloop_dataEweights"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    %67 = cuf.alloc !fir.box<!fir.heap<!fir.array<?x?xf64>>> {bindc_name = "x_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEx_d"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %68 = fir.zero_bits !fir.heap<!fir.array<?x?xf64>>
    %c0 = arith.constant 0 : index
    %69 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %70 = fir.embox %68(%69) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.heap<!fir.array<?x?xf64>>>
    fir.store %70 to %67 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %71:2 = hlfir.declare %67 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEx_d"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>)
    %72 = fir.alloca complex<f32> {bindc_name = "z", uniq_name = "_QFEz"}
    %73:2 = hlfir.declare %72 {uniq_name = "_QFEz"} : (!fir.ref<complex<f32>>) -> (!fir.ref<complex<f32>>, !fir.ref<complex<f32>>)
    %c0_i32 = arith.constant 0 : i32
    %c37_i32 = arith.constant 37 : i32
    %c0_i32_6 = arith.constant 0 : i32
    %74 = fir.convert %53#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %75 = fir.convert %c0_i32 : (i32) -> i64
    %76 = fir.convert %c37_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%74, %c0_i32_6, %75, %76) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %77 = cuf.allocate %53#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>, hasDoubleDescriptor} -> i32
    %c1 = arith.constant 1 : index
    %c9_i32 = arith.constant 9 : i32
    %c0_i32_7 = arith.constant 0 : i32
    %78 = fir.convert %71#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %79 = fir.convert %c1 : (index) -> i64
    %80 = fir.convert %c9_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%78, %c0_i32_7, %79, %80) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %c-2_i32 = arith.constant -2 : i32
    %c8_i32 = arith.constant 8 : i32
    %c1_i32 = arith.constant 1 : i32
    %81 = fir.convert %71#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %82 = fir.convert %c-2_i32 : (i32) -> i64
    %83 = fir.convert %c8_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%81, %c1_i32, %82, %83) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %84 = cuf.allocate %71#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>> {data_attr = #cuf.cuda<device>} -> i32
    %85 = fir.address_of(@_QQro.3xi4.0) : !fir.ref<!fir.array<3xi32>>
    %c3_8 = arith.constant 3 : index
    %86 = fir.shape %c3_8 : (index) -> !fir.shape<1>
    %87:2 = hlfir.declare %85(%86) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.3xi4.0"} : (!fir.ref<!fir.array<3xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>)
    cuf.data_transfer %87#0 to %66#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<3xi32>>, !fir.ref<!fir.array<3xi32>>
    %c-1_i32 = arith.constant -1 : i32
    cuf.data_transfer %c-1_i32 to %14#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : i32, !fir.ref<!fir.array<5x4x3xi32>>
    %c3_i32 = arith.constant 3 : i32
    %88 = fir.convert %c3_i32 : (i32) -> index
    %c1_i32_9 = arith.constant 1 : i32
    %89 = fir.convert %c1_i32_9 : (i32) -> index
    %c-1_i32_10 = arith.constant -1 : i32
    %90 = fir.convert %c-1_i32_10 : (i32) -> index
    %c1_i32_11 = arith.constant 1 : i32
    %91 = fir.convert %c1_i32_11 : (i32) -> index
    %c4_i32 = arith.constant 4 : i32
    %92 = fir.convert %c4_i32 : (i32) -> index
    %c3_i32_12 = arith.constant 3 : i32
    %93 = fir.convert %c3_i32_12 : (i32) -> index
    %c2_i32 = arith.constant 2 : i32
    %94 = fir.convert %c2_i32 : (i32) -> index
    %c5_i32 = arith.constant 5 : i32
    %95 = fir.convert %c5_i32 : (i32) -> index
    %c2_i32_13 = arith.constant 2 : i32
    %96 = fir.convert %c2_i32_13 : (i32) -> index
    cuf.kernel<<<*, *>>> (%arg0 : index, %arg1 : index, %arg2 : index) = (%88, %91, %94 : index, index, index) to (%89, %92, %95 : index, index, index)  step (%90, %93, %96 : index, index, index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %26#0 : !fir.ref<i32>
      %241 = fir.convert %arg1 : (index) -> i32
      fir.store %241 to %24#0 : !fir.ref<i32>
      %242 = fir.convert %arg2 : (index) -> i32
      fir.store %242 to %22#0 : !fir.ref<i32>
      %c1_90 = arith.constant 1 : index
      %243 = hlfir.designate %66#0 (%c1_90)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %244 = fir.load %243 : !fir.ref<i32>
      %245 = fir.load %22#0 : !fir.ref<i32>
      %246 = arith.muli %244, %245 : i32
      %c2_91 = arith.constant 2 : index
      %247 = hlfir.designate %66#0 (%c2_91)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %248 = fir.load %247 : !fir.ref<i32>
      %249 = fir.load %24#0 : !fir.ref<i32>
      %250 = arith.muli %248, %249 : i32
      %251 = arith.addi %246, %250 : i32
      hlfir.assign %251 to %51#0 : i32, !fir.ref<i32>
      %252 = fir.load %51#0 : !fir.ref<i32>
      %c3_92 = arith.constant 3 : index
      %253 = hlfir.designate %66#0 (%c3_92)  : (!fir.ref<!fir.array<3xi32>>, index) -> !fir.ref<i32>
      %254 = fir.load %253 : !fir.ref<i32>
      %255 = fir.load %26#0 : !fir.ref<i32>
      %256 = arith.muli %254, %255 : i32
      %257 = arith.addi %252, %256 : i32
      %258 = fir.load %22#0 : !fir.ref<i32>
      %259 = fir.convert %258 : (i32) -> i64
      %260 = fir.load %24#0 : !fir.ref<i32>
      %261 = fir.convert %260 : (i32) -> i64
      %262 = fir.load %26#0 : !fir.ref<i32>
      %263 = fir.convert %262 : (i32) -> i64
      %264 = hlfir.designate %14#0 (%259, %261, %263)  : (!fir.ref<!fir.array<5x4x3xi32>>, i64, i64, i64) -> !fir.ref<i32>
      hlfir.assign %257 to %264 : i32, !fir.ref<i32>
      "fir.end"() : () -> ()
    } {n = 3 : i64}
    cuf.data_transfer %14#0 to %11#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<5x4x3xi32>>, !fir.ref<!fir.array<5x4x3xi32>>
    %97 = fir.address_of(@_QQclX283230693429) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %98:2 = hlfir.declare %97 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283230693429"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %99 = fir.convert %98#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %100 = fir.convert %c6 : (index) -> i64
    %101 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %102 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F705F6B696E64732E63756600) : !fir.ref<!fir.char<1,23>>
    %103 = fir.convert %102 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c52_i32 = arith.constant 52 : i32
    %104 = fir.call @_FortranAioBeginExternalFormattedOutput(%99, %100, %101, %c6_i32, %103, %c52_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %105 = fir.shape %c5, %c4, %c3 : (index, index, index) -> !fir.shape<3>
    %106 = fir.embox %11#0(%105) : (!fir.ref<!fir.array<5x4x3xi32>>, !fir.shape<3>) -> !fir.box<!fir.array<5x4x3xi32>>
    %107 = fir.convert %106 : (!fir.box<!fir.array<5x4x3xi32>>) -> !fir.box<none>
    %108 = fir.call @_FortranAioOutputDescriptor(%104, %107) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %109 = fir.call @_FortranAioEndIoStatement(%104) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c0_i64 = arith.constant 0 : i64
    hlfir.assign %c0_i64 to %49#0 : i64, !fir.ref<i64>
    %c2_i32_14 = arith.constant 2 : i32
    %c3_i32_15 = arith.constant 3 : i32
    %c0_i32_16 = arith.constant 0 : i32
    %110 = fir.convert %c0_i32_16 : (i32) -> index
    %c37_i32_17 = arith.constant 37 : i32
    %111 = fir.convert %c37_i32_17 : (i32) -> index
    %c1_18 = arith.constant 1 : index
    cuf.kernel<<<%c2_i32_14, %c3_i32_15, stream = %49#0 : !fir.ref<i64>>>> (%arg0 : index) = (%110 : index) to (%111 : index)  step (%c1_18 : index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %22#0 : !fir.ref<i32>
      %241 = fir.load %22#0 : !fir.ref<i32>
      %242 = fir.call @_QMloop_dataPtwice(%241) fastmath<contract> : (i32) -> i32
      %243 = fir.load %8#0 : !fir.ref<i32>
      %244 = arith.addi %242, %243 : i32
      %c4_i32_90 = arith.constant 4 : i32
      %245 = fir.load %22#0 : !fir.ref<i32>
      %246 = arith.remsi %245, %c4_i32_90 : i32
      %c1_i32_91 = arith.constant 1 : i32
      %247 = arith.addi %246, %c1_i32_91 overflow<nsw> : i32
      %248 = fir.convert %247 : (i32) -> i64
      %249 = hlfir.designate %45#0 (%248)  : (!fir.ref<!fir.array<4xi32>>, i64) -> !fir.ref<i32>
      %250 = fir.load %249 : !fir.ref<i32>
      %251 = arith.addi %244, %250 : i32
      %252 = fir.load %53#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
      %253 = fir.load %22#0 : !fir.ref<i32>
      %254 = fir.convert %253 : (i32) -> i64
      %255 = hlfir.designate %252 (%254)  : (!fir.box<!fir.heap<!fir.array<?xi32>>>, i64) -> !fir.ref<i32>
      hlfir.assign %251 to %255 : i32, !fir.ref<i32>
      "fir.end"() : () -> ()
    }
    %c1_i32_19 = arith.constant 1 : i32
    %c2_i32_20 = arith.constant 2 : i32
    %c8_i32_21 = arith.constant 8 : i32
    %c2_i32_22 = arith.constant 2 : i32
    %c1_i32_23 = arith.constant 1 : i32
    %112 = fir.convert %c1_i32_23 : (i32) -> index
    %c37_i32_24 = arith.constant 37 : i32
    %113 = fir.convert %c37_i32_24 : (i32) -> index
    %c1_25 = arith.constant 1 : index
    cuf.kernel<<<(%c1_i32_19, %c2_i32_20), (%c8_i32_21, %c2_i32_22)>>> (%arg0 : index) = (%112 : index) to (%113 : index)  step (%c1_25 : index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %22#0 : !fir.ref<i32>
      %241 = fir.load %53#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
      %242 = fir.load %22#0 : !fir.ref<i32>
      %243 = fir.convert %242 : (i32) -> i64
      %244 = hlfir.designate %241 (%243)  : (!fir.box<!fir.heap<!fir.array<?xi32>>>, i64) -> !fir.ref<i32>
      %245 = fir.load %244 : !fir.ref<i32>
      %246 = fir.load %22#0 : !fir.ref<i32>
      %247 = fir.convert %246 : (i32) -> i64
      %248 = hlfir.designate %63#0 (%247)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      hlfir.assign %245 to %248 : i32, !fir.ref<i32>
      %c1_i32_90 = arith.constant 1 : i32
      %249 = fir.convert %c1_i32_90 : (i32) -> index
      %c3_i32_91 = arith.constant 3 : i32
      %250 = fir.convert %c3_i32_91 : (i32) -> index
      %c1_92 = arith.constant 1 : index
      %251 = fir.convert %249 : (index) -> i32
      %252 = fir.do_loop %arg1 = %249 to %250 step %c1_92 iter_args(%arg2 = %251) -> (i32) {
        fir.store %arg2 to %24#0 : !fir.ref<i32>
        %253 = fir.load %22#0 : !fir.ref<i32>
        %254 = fir.convert %253 : (i32) -> i64
        %255 = hlfir.designate %63#0 (%254)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
        %256 = fir.load %255 : !fir.ref<i32>
        %257 = fir.load %24#0 : !fir.ref<i32>
        %258 = arith.addi %256, %257 : i32
        %259 = fir.load %22#0 : !fir.ref<i32>
        %260 = fir.convert %259 : (i32) -> i64
        %261 = hlfir.designate %63#0 (%260)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
        hlfir.assign %258 to %261 : i32, !fir.ref<i32>
        %262 = fir.convert %c1_92 : (index) -> i32
        %263 = fir.load %24#0 : !fir.ref<i32>
        %264 = arith.addi %263, %262 overflow<nsw> : i32
        fir.result %264 : i32
      }
      fir.store %252 to %24#0 : !fir.ref<i32>
      "fir.end"() : () -> ()
    }
    %c4_26 = arith.constant 4 : index
    %c37_27 = arith.constant 37 : index
    %c1_28 = arith.constant 1 : index
    %c34 = arith.constant 34 : index
    %114 = fir.shape %c34 : (index) -> !fir.shape<1>
    %115 = hlfir.designate %63#0 (%c4_26:%c37_27:%c1_28)  shape %114 : (!fir.ref<!fir.array<37xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<34xi32>>
    %116 = fir.address_of(@_QQro._QMloop_dataTscaling.1) : !fir.ref<!t9>
    %117:2 = hlfir.declare %116 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QMloop_dataTscaling.1"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %118 = fir.embox %115(%114) : (!fir.ref<!fir.array<34xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<34xi32>>
    %119 = fir.convert %118 : (!fir.box<!fir.array<34xi32>>) -> !fir.box<!fir.array<?xi32>>
    %120 = hlfir.as_expr %117#0 : (!fir.ref<!t9>) -> !hlfir.expr<!t9>
    %121:3 = hlfir.associate %120 {adapt.valuebyref} : (!hlfir.expr<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>, i1)
    %122 = fir.absent !fir.ref<i32>
    fir.call @_QMloop_dataPstretch(%119, %121#0, %122) fastmath<contract> : (!fir.box<!fir.array<?xi32>>, !fir.ref<!t9>, !fir.ref<i32>) -> ()
    hlfir.end_associate %121#1, %121#2 : !fir.ref<!t9>, i1
    %c2 = arith.constant 2 : index
    %c6_29 = arith.constant 6 : index
    %c1_30 = arith.constant 1 : index
    %c5_31 = arith.constant 5 : index
    %123 = fir.shape %c5_31 : (index) -> !fir.shape<1>
    %124 = hlfir.designate %63#0 (%c2:%c6_29:%c1_30)  shape %123 : (!fir.ref<!fir.array<37xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<5xi32>>
    %125 = fir.address_of(@_QQro._QMloop_dataTscaling.2) : !fir.ref<!t9>
    %126:2 = hlfir.declare %125 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QMloop_dataTscaling.2"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %c1000_i32 = arith.constant 1000 : i32
    %127 = fir.embox %124(%123) : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<5xi32>>
    %128 = fir.convert %127 : (!fir.box<!fir.array<5xi32>>) -> !fir.box<!fir.array<?xi32>>
    %129 = hlfir.as_expr %126#0 : (!fir.ref<!t9>) -> !hlfir.expr<!t9>
    %130:3 = hlfir.associate %129 {adapt.valuebyref} : (!hlfir.expr<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>, i1)
    %131:3 = hlfir.associate %c1000_i32 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QMloop_dataPstretch(%128, %130#0, %131#0) fastmath<contract> : (!fir.box<!fir.array<?xi32>>, !fir.ref<!t9>, !fir.ref<i32>) -> ()
    hlfir.end_associate %130#1, %130#2 : !fir.ref<!t9>, i1
    hlfir.end_associate %131#1, %131#2 : !fir.ref<i32>, i1
    cuf.data_transfer %63#0 to %60#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<37xi32>>, !fir.ref<!fir.array<37xi32>>
    %132 = fir.address_of(@_QQclX283133693529) : !fir.ref<!fir.char<1,6>>
    %c6_32 = arith.constant 6 : index
    %133:2 = hlfir.declare %132 typeparams %c6_32 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283133693529"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %134 = fir.convert %133#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %135 = fir.convert %c6_32 : (index) -> i64
    %136 = fir.zero_bits !fir.box<none>
    %c6_i32_33 = arith.constant 6 : i32
    %137 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F705F6B696E64732E63756600) : !fir.ref<!fir.char<1,23>>
    %138 = fir.convert %137 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c68_i32 = arith.constant 68 : i32
    %139 = fir.call @_FortranAioBeginExternalFormattedOutput(%134, %135, %136, %c6_i32_33, %138, %c68_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %140 = fir.shape %c37 : (index) -> !fir.shape<1>
    %141 = fir.embox %60#0(%140) : (!fir.ref<!fir.array<37xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<37xi32>>
    %142 = fir.convert %141 : (!fir.box<!fir.array<37xi32>>) -> !fir.box<none>
    %143 = fir.call @_FortranAioOutputDescriptor(%139, %142) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %144 = fir.call @_FortranAioEndIoStatement(%139) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c1_i32_34 = arith.constant 1 : i32
    hlfir.assign %c1_i32_34 to %55#0 : i32, !fir.ref<i32>
    %c1_i64 = arith.constant 1 : i64
    hlfir.assign %c1_i64 to %20#0 : i64, !fir.ref<i64>
    %c-5_i32 = arith.constant -5 : i32
    hlfir.assign %c-5_i32 to %32#0 : i32, !fir.ref<i32>
    %c9999_i32 = arith.constant 9999 : i32
    hlfir.assign %c9999_i32 to %28#0 : i32, !fir.ref<i32>
    %c-1_i32_35 = arith.constant -1 : i32
    hlfir.assign %c-1_i32_35 to %4#0 : i32, !fir.ref<i32>
    %c0_i32_36 = arith.constant 0 : i32
    hlfir.assign %c0_i32_36 to %6#0 : i32, !fir.ref<i32>
    %c0_i32_37 = arith.constant 0 : i32
    hlfir.assign %c0_i32_37 to %40#0 : i32, !fir.ref<i32>
    %c8_i32_38 = arith.constant 8 : i32
    %c1_i32_39 = arith.constant 1 : i32
    %145 = fir.convert %c1_i32_39 : (i32) -> index
    %c20_i32 = arith.constant 20 : i32
    %146 = fir.convert %c20_i32 : (i32) -> index
    %c1_40 = arith.constant 1 : index
    cuf.kernel<<<*, %c8_i32_38>>> reduce(%55#0, %20#0, %32#0, %28#0 : !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i32>, !fir.ref<i32> : [#fir.reduce_attr<add>, #fir.reduce_attr<multiply>, #fir.reduce_attr<max>, #fir.reduce_attr<min>]) (%arg0 : index) = (%145 : index) to (%146 : index)  step (%c1_40 : index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %22#0 : !fir.ref<i32>
      %241 = fir.load %55#0 : !fir.ref<i32>
      %242 = fir.load %22#0 : !fir.ref<i32>
      %243 = fir.convert %242 : (i32) -> i64
      %244 = hlfir.designate %63#0 (%243)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %245 = fir.load %244 : !fir.ref<i32>
      %246 = arith.addi %241, %245 : i32
      hlfir.assign %246 to %55#0 : i32, !fir.ref<i32>
      %247 = fir.load %20#0 : !fir.ref<i64>
      %248 = fir.load %22#0 : !fir.ref<i32>
      %249 = fir.convert %248 : (i32) -> i64
      %250 = arith.muli %247, %249 : i64
      hlfir.assign %250 to %20#0 : i64, !fir.ref<i64>
      %251 = fir.load %32#0 : !fir.ref<i32>
      %252 = fir.load %22#0 : !fir.ref<i32>
      %253 = fir.convert %252 : (i32) -> i64
      %254 = hlfir.designate %63#0 (%253)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %255 = fir.load %254 : !fir.ref<i32>
      %256 = arith.cmpi sgt, %251, %255 : i32
      %257 = arith.select %256, %251, %255 : i32
      hlfir.assign %257 to %32#0 : i32, !fir.ref<i32>
      %258 = fir.load %28#0 : !fir.ref<i32>
      %259 = fir.load %22#0 : !fir.ref<i32>
      %260 = fir.convert %259 : (i32) -> i64
      %261 = hlfir.designate %63#0 (%260)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %262 = fir.load %261 : !fir.ref<i32>
      %263 = arith.cmpi slt, %258, %262 : i32
      %264 = arith.select %263, %258, %262 : i32
      hlfir.assign %264 to %28#0 : i32, !fir.ref<i32>
      "fir.end"() : () -> ()
    }
    %c3_i32_41 = arith.constant 3 : i32
    %c1_i32_42 = arith.constant 1 : i32
    %147 = fir.convert %c1_i32_42 : (i32) -> index
    %c37_i32_43 = arith.constant 37 : i32
    %148 = fir.convert %c37_i32_43 : (i32) -> index
    %c1_44 = arith.constant 1 : index
    cuf.kernel<<<%c3_i32_41, *>>> reduce(%4#0, %6#0, %40#0 : !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32> : [#fir.reduce_attr<iand>, #fir.reduce_attr<ior>, #fir.reduce_attr<ieor>]) (%arg0 : index) = (%147 : index) to (%148 : index)  step (%c1_44 : index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %22#0 : !fir.ref<i32>
      %241 = fir.load %22#0 : !fir.ref<i32>
      %242 = fir.convert %241 : (i32) -> i64
      %243 = hlfir.designate %63#0 (%242)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %c48_i32 = arith.constant 48 : i32
      %244 = fir.load %243 : !fir.ref<i32>
      %245 = arith.ori %244, %c48_i32 : i32
      %246 = fir.load %4#0 : !fir.ref<i32>
      %247 = arith.andi %246, %245 : i32
      hlfir.assign %247 to %4#0 : i32, !fir.ref<i32>
      %248 = fir.load %22#0 : !fir.ref<i32>
      %249 = fir.convert %248 : (i32) -> i64
      %250 = hlfir.designate %63#0 (%249)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %251 = fir.load %6#0 : !fir.ref<i32>
      %252 = fir.load %250 : !fir.ref<i32>
      %253 = arith.ori %251, %252 : i32
      hlfir.assign %253 to %6#0 : i32, !fir.ref<i32>
      %254 = fir.load %22#0 : !fir.ref<i32>
      %255 = fir.convert %254 : (i32) -> i64
      %256 = hlfir.designate %63#0 (%255)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %257 = fir.load %40#0 : !fir.ref<i32>
      %258 = fir.load %256 : !fir.ref<i32>
      %259 = arith.xori %257, %258 : i32
      hlfir.assign %259 to %40#0 : i32, !fir.ref<i32>
      "fir.end"() : () -> ()
    }
    %c6_i32_45 = arith.constant 6 : i32
    %149 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F705F6B696E64732E63756600) : !fir.ref<!fir.char<1,23>>
    %150 = fir.convert %149 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c83_i32 = arith.constant 83 : i32
    %151 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_45, %150, %c83_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %152 = fir.load %55#0 : !fir.ref<i32>
    %153 = fir.call @_FortranAioOutputInteger32(%151, %152) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %154 = fir.load %20#0 : !fir.ref<i64>
    %155 = fir.call @_FortranAioOutputInteger64(%151, %154) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %156 = fir.load %32#0 : !fir.ref<i32>
    %157 = fir.call @_FortranAioOutputInteger32(%151, %156) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %158 = fir.load %28#0 : !fir.ref<i32>
    %159 = fir.call @_FortranAioOutputInteger32(%151, %158) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %160 = fir.load %4#0 : !fir.ref<i32>
    %161 = fir.call @_FortranAioOutputInteger32(%151, %160) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %162 = fir.load %6#0 : !fir.ref<i32>
    %163 = fir.call @_FortranAioOutputInteger32(%151, %162) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %164 = fir.load %40#0 : !fir.ref<i32>
    %165 = fir.call @_FortranAioOutputInteger32(%151, %164) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %166 = fir.call @_FortranAioEndIoStatement(%151) fastmath<contract> : (!fir.ref<i8>) -> i32
    %true = arith.constant true
    %167 = fir.convert %true : (i1) -> !fir.logical<4>
    hlfir.assign %167 to %18#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
    %false = arith.constant false
    %168 = fir.convert %false : (i1) -> !fir.logical<4>
    hlfir.assign %168 to %47#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
    %true_46 = arith.constant true
    %169 = fir.convert %true_46 : (i1) -> !fir.logical<4>
    hlfir.assign %169 to %16#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
    %false_47 = arith.constant false
    %170 = fir.convert %false_47 : (i1) -> !fir.logical<4>
    hlfir.assign %170 to %38#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
    %c5_i32_48 = arith.constant 5 : i32
    %c1_i32_49 = arith.constant 1 : i32
    %171 = fir.convert %c1_i32_49 : (i32) -> index
    %c37_i32_50 = arith.constant 37 : i32
    %172 = fir.convert %c37_i32_50 : (i32) -> index
    %c1_51 = arith.constant 1 : index
    cuf.kernel<<<*, %c5_i32_48>>> reduce(%18#0, %47#0, %16#0, %38#0 : !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>> : [#fir.reduce_attr<and>, #fir.reduce_attr<or>, #fir.reduce_attr<eqv>, #fir.reduce_attr<neqv>]) (%arg0 : index) = (%171 : index) to (%172 : index)  step (%c1_51 : index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %22#0 : !fir.ref<i32>
      %241 = fir.load %18#0 : !fir.ref<!fir.logical<4>>
      %242 = fir.load %22#0 : !fir.ref<i32>
      %243 = fir.convert %242 : (i32) -> i64
      %244 = hlfir.designate %63#0 (%243)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %245 = fir.load %244 : !fir.ref<i32>
      %c0_i32_90 = arith.constant 0 : i32
      %246 = arith.cmpi sgt, %245, %c0_i32_90 : i32
      %247 = fir.convert %241 : (!fir.logical<4>) -> i1
      %248 = arith.andi %247, %246 : i1
      %249 = fir.convert %248 : (i1) -> !fir.logical<4>
      hlfir.assign %249 to %18#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
      %250 = fir.load %47#0 : !fir.ref<!fir.logical<4>>
      %251 = fir.load %22#0 : !fir.ref<i32>
      %252 = fir.convert %251 : (i32) -> i64
      %253 = hlfir.designate %63#0 (%252)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %254 = fir.load %253 : !fir.ref<i32>
      %c1000_i32_91 = arith.constant 1000 : i32
      %255 = arith.cmpi sgt, %254, %c1000_i32_91 : i32
      %256 = fir.convert %250 : (!fir.logical<4>) -> i1
      %257 = arith.ori %256, %255 : i1
      %258 = fir.convert %257 : (i1) -> !fir.logical<4>
      hlfir.assign %258 to %47#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
      %259 = fir.load %16#0 : !fir.ref<!fir.logical<4>>
      %260 = fir.load %22#0 : !fir.ref<i32>
      %261 = fir.convert %260 : (i32) -> i64
      %262 = hlfir.designate %63#0 (%261)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %263 = fir.load %262 : !fir.ref<i32>
      %c1000_i32_92 = arith.constant 1000 : i32
      %264 = arith.cmpi slt, %263, %c1000_i32_92 : i32
      %265 = fir.convert %259 : (!fir.logical<4>) -> i1
      %266 = arith.cmpi eq, %265, %264 : i1
      %267 = fir.convert %266 : (i1) -> !fir.logical<4>
      hlfir.assign %267 to %16#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
      %268 = fir.load %38#0 : !fir.ref<!fir.logical<4>>
      %269 = fir.load %22#0 : !fir.ref<i32>
      %270 = fir.convert %269 : (i32) -> i64
      %271 = hlfir.designate %63#0 (%270)  : (!fir.ref<!fir.array<37xi32>>, i64) -> !fir.ref<i32>
      %272 = fir.load %271 : !fir.ref<i32>
      %c1000_i32_93 = arith.constant 1000 : i32
      %273 = arith.cmpi sgt, %272, %c1000_i32_93 : i32
      %274 = fir.convert %268 : (!fir.logical<4>) -> i1
      %275 = arith.cmpi ne, %274, %273 : i1
      %276 = fir.convert %275 : (i1) -> !fir.logical<4>
      hlfir.assign %276 to %38#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
      "fir.end"() : () -> ()
    }
    %c6_i32_52 = arith.constant 6 : i32
    %173 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F705F6B696E64732E63756600) : !fir.ref<!fir.char<1,23>>
    %174 = fir.convert %173 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c92_i32 = arith.constant 92 : i32
    %175 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_52, %174, %c92_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %176 = fir.load %18#0 : !fir.ref<!fir.logical<4>>
    %177 = fir.convert %176 : (!fir.logical<4>) -> i1
    %178 = fir.call @_FortranAioOutputLogical(%175, %177) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %179 = fir.load %47#0 : !fir.ref<!fir.logical<4>>
    %180 = fir.convert %179 : (!fir.logical<4>) -> i1
    %181 = fir.call @_FortranAioOutputLogical(%175, %180) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %182 = fir.load %16#0 : !fir.ref<!fir.logical<4>>
    %183 = fir.convert %182 : (!fir.logical<4>) -> i1
    %184 = fir.call @_FortranAioOutputLogical(%175, %183) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %185 = fir.load %38#0 : !fir.ref<!fir.logical<4>>
    %186 = fir.convert %185 : (!fir.logical<4>) -> i1
    %187 = fir.call @_FortranAioOutputLogical(%175, %186) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %188 = fir.call @_FortranAioEndIoStatement(%175) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c4_i32_53 = arith.constant 4 : i32
    %c2_i32_54 = arith.constant 2 : i32
    %c-2_i32_55 = arith.constant -2 : i32
    %189 = fir.convert %c-2_i32_55 : (i32) -> index
    %c8_i32_56 = arith.constant 8 : i32
    %190 = fir.convert %c8_i32_56 : (i32) -> index
    %c1_57 = arith.constant 1 : index
    %c1_i32_58 = arith.constant 1 : i32
    %191 = fir.convert %c1_i32_58 : (i32) -> index
    %c9_i32_59 = arith.constant 9 : i32
    %192 = fir.convert %c9_i32_59 : (i32) -> index
    %c1_60 = arith.constant 1 : index
    cuf.kernel<<<*, (%c4_i32_53, %c2_i32_54)>>> (%arg0 : index, %arg1 : index) = (%189, %191 : index, index) to (%190, %192 : index, index)  step (%c1_57, %c1_60 : index, index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %24#0 : !fir.ref<i32>
      %241 = fir.convert %arg1 : (index) -> i32
      fir.store %241 to %22#0 : !fir.ref<i32>
      %cst_90 = arith.constant 2.500000e-01 : f64
      %242 = fir.load %22#0 : !fir.ref<i32>
      %243 = fir.convert %242 : (i32) -> f64
      %244 = arith.mulf %cst_90, %243 fastmath<contract> : f64
      %245 = fir.load %24#0 : !fir.ref<i32>
      %246 = fir.convert %245 : (i32) -> f64
      %247 = arith.subf %244, %246 fastmath<contract> : f64
      %248 = fir.load %71#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
      %249 = fir.load %22#0 : !fir.ref<i32>
      %250 = fir.convert %249 : (i32) -> i64
      %251 = fir.load %24#0 : !fir.ref<i32>
      %252 = fir.convert %251 : (i32) -> i64
      %253 = hlfir.designate %248 (%250, %252)  : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, i64, i64) -> !fir.ref<f64>
      hlfir.assign %247 to %253 : f64, !fir.ref<f64>
      "fir.end"() : () -> ()
    } {n = 2 : i64}
    %cst = arith.constant 0.000000e+00 : f64
    hlfir.assign %cst to %30#0 : f64, !fir.ref<f64>
    %cst_61 = arith.constant -1.000000e+09 : f64
    hlfir.assign %cst_61 to %42#0 : f64, !fir.ref<f64>
    %cst_62 = arith.constant 1.000000e+00 : f32
    %cst_63 = arith.constant 1.000000e+00 : f32
    %193 = fir.undefined complex<f32>
    %194 = fir.insert_value %193, %cst_62, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %195 = fir.insert_value %194, %cst_63, [1 : index] : (complex<f32>, f32) -> complex<f32>
    hlfir.assign %195 to %73#0 : complex<f32>, !fir.ref<complex<f32>>
    %false_64 = arith.constant false
    %196 = fir.convert %false_64 : (i1) -> !fir.logical<4>
    hlfir.assign %196 to %47#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
    %c-2_i32_65 = arith.constant -2 : i32
    %197 = fir.convert %c-2_i32_65 : (i32) -> index
    %c8_i32_66 = arith.constant 8 : i32
    %198 = fir.convert %c8_i32_66 : (i32) -> index
    %c1_67 = arith.constant 1 : index
    %c1_i32_68 = arith.constant 1 : i32
    %199 = fir.convert %c1_i32_68 : (i32) -> index
    %c9_i32_69 = arith.constant 9 : i32
    %200 = fir.convert %c9_i32_69 : (i32) -> index
    %c1_70 = arith.constant 1 : index
    cuf.kernel<<<*, *>>> (%arg0 : index, %arg1 : index) = (%197, %199 : index, index) to (%198, %200 : index, index)  step (%c1_67, %c1_70 : index, index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %24#0 : !fir.ref<i32>
      %241 = fir.convert %arg1 : (index) -> i32
      fir.store %241 to %22#0 : !fir.ref<i32>
      %242 = fir.load %30#0 : !fir.ref<f64>
      %243 = fir.load %71#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
      %244 = fir.load %22#0 : !fir.ref<i32>
      %245 = fir.convert %244 : (i32) -> i64
      %246 = fir.load %24#0 : !fir.ref<i32>
      %247 = fir.convert %246 : (i32) -> i64
      %248 = hlfir.designate %243 (%245, %247)  : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, i64, i64) -> !fir.ref<f64>
      %249 = fir.load %248 : !fir.ref<f64>
      %250 = arith.addf %242, %249 fastmath<contract> : f64
      %cst_90 = arith.constant 1.000000e+00 : f64
      %251 = arith.subf %250, %cst_90 fastmath<contract> : f64
      hlfir.assign %251 to %30#0 : f64, !fir.ref<f64>
      %252 = fir.load %71#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
      %253 = fir.load %22#0 : !fir.ref<i32>
      %254 = fir.convert %253 : (i32) -> i64
      %255 = fir.load %24#0 : !fir.ref<i32>
      %256 = fir.convert %255 : (i32) -> i64
      %257 = hlfir.designate %252 (%254, %256)  : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>, i64, i64) -> !fir.ref<f64>
      %258 = fir.load %257 : !fir.ref<f64>
      %259 = math.absf %258 fastmath<contract> : f64
      %260 = fir.load %42#0 : !fir.ref<f64>
      %261 = arith.cmpf ogt, %259, %260 fastmath<contract> : f64
      %262 = arith.select %261, %259, %260 : f64
      hlfir.assign %262 to %42#0 : f64, !fir.ref<f64>
      %263 = fir.load %73#0 : !fir.ref<complex<f32>>
      %264 = fir.load %22#0 : !fir.ref<i32>
      %265 = fir.convert %264 : (i32) -> f32
      %266 = fir.load %24#0 : !fir.ref<i32>
      %267 = fir.convert %266 : (i32) -> f32
      %268 = fir.undefined complex<f32>
      %269 = fir.insert_value %268, %265, [0 : index] : (complex<f32>, f32) -> complex<f32>
      %270 = fir.insert_value %269, %267, [1 : index] : (complex<f32>, f32) -> complex<f32>
      %271 = fir.addc %263, %270 {fastmath = #arith.fastmath<contract>} : complex<f32>
      hlfir.assign %271 to %73#0 : complex<f32>, !fir.ref<complex<f32>>
      %272 = fir.load %22#0 : !fir.ref<i32>
      %273 = fir.load %24#0 : !fir.ref<i32>
      %274 = arith.cmpi eq, %272, %273 : i32
      fir.if %274 {
        %275 = fir.load %47#0 : !fir.ref<!fir.logical<4>>
        %276 = fir.load %22#0 : !fir.ref<i32>
        %c7_i32 = arith.constant 7 : i32
        %277 = arith.cmpi eq, %276, %c7_i32 : i32
        %278 = fir.convert %275 : (!fir.logical<4>) -> i1
        %279 = arith.ori %278, %277 : i1
        %280 = fir.convert %279 : (i1) -> !fir.logical<4>
        hlfir.assign %280 to %47#0 : !fir.logical<4>, !fir.ref<!fir.logical<4>>
      }
      "fir.end"() : () -> ()
    } {n = 2 : i64}
    %c6_i32_71 = arith.constant 6 : i32
    %201 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F705F6B696E64732E63756600) : !fir.ref<!fir.char<1,23>>
    %202 = fir.convert %201 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c110_i32 = arith.constant 110 : i32
    %203 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_71, %202, %c110_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %204 = fir.load %30#0 : !fir.ref<f64>
    %205 = fir.call @_FortranAioOutputReal64(%203, %204) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %206 = fir.load %42#0 : !fir.ref<f64>
    %207 = fir.call @_FortranAioOutputReal64(%203, %206) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %208 = fir.load %73#0 : !fir.ref<complex<f32>>
    %209 = fir.extract_value %208, [0 : index] : (complex<f32>) -> f32
    %210 = fir.extract_value %208, [1 : index] : (complex<f32>) -> f32
    %211 = fir.call @_FortranAioOutputComplex32(%203, %209, %210) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    %212 = fir.load %47#0 : !fir.ref<!fir.logical<4>>
    %213 = fir.convert %212 : (!fir.logical<4>) -> i1
    %214 = fir.call @_FortranAioOutputLogical(%203, %213) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %215 = fir.call @_FortranAioEndIoStatement(%203) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c100_i32 = arith.constant 100 : i32
    cuf.data_transfer %c100_i32 to %57#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : i32, !fir.ref<i32>
    %c37_i32_72 = arith.constant 37 : i32
    %216 = fir.convert %c37_i32_72 : (i32) -> index
    %c1_i32_73 = arith.constant 1 : i32
    %217 = fir.convert %c1_i32_73 : (i32) -> index
    %c-3_i32 = arith.constant -3 : i32
    %218 = fir.convert %c-3_i32 : (i32) -> index
    cuf.kernel<<<*, *>>> (%arg0 : index) = (%216 : index) to (%217 : index)  step (%218 : index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %22#0 : !fir.ref<i32>
      %241 = fir.load %57#0 : !fir.ref<i32>
      %242 = fir.load %22#0 : !fir.ref<i32>
      %243 = arith.addi %241, %242 : i32
      hlfir.assign %243 to %57#0 : i32, !fir.ref<i32>
      "fir.end"() : () -> ()
    }
    cuf.data_transfer %57#0 to %55#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<i32>, !fir.ref<i32>
    %c0_i32_74 = arith.constant 0 : i32
    hlfir.assign %c0_i32_74 to %36#0 : i32, !fir.ref<i32>
    %c1_i32_75 = arith.constant 1 : i32
    %219 = fir.convert %c1_i32_75 : (i32) -> index
    %220 = fir.load %36#0 : !fir.ref<i32>
    %221 = fir.convert %220 : (i32) -> index
    %c1_76 = arith.constant 1 : index
    cuf.kernel<<<*, *>>> reduce(%55#0 : !fir.ref<i32> : [#fir.reduce_attr<add>]) (%arg0 : index) = (%219 : index) to (%221 : index)  step (%c1_76 : index) {
      %240 = fir.convert %arg0 : (index) -> i32
      fir.store %240 to %22#0 : !fir.ref<i32>
      %241 = fir.load %55#0 : !fir.ref<i32>
      %c1_i32_90 = arith.constant 1 : i32
      %242 = arith.addi %241, %c1_i32_90 : i32
      hlfir.assign %242 to %55#0 : i32, !fir.ref<i32>
      "fir.end"() : () -> ()
    }
    %c1_i32_77 = arith.constant 1 : i32
    %c5_i32_78 = arith.constant 5 : i32
    %c1_79 = arith.constant 1 : index
    %222 = fir.convert %c1_i32_77 : (i32) -> index
    %223 = fir.convert %c5_i32_78 : (i32) -> index
    %224 = fir.convert %c1_79 : (index) -> index
    %225:2 = hlfir.declare %1 {uniq_name = "_QFEi"} : (!fir.ref<index>) -> (!fir.ref<index>, !fir.ref<index>)
    %c1_i32_80 = arith.constant 1 : i32
    %c4_i32_81 = arith.constant 4 : i32
    %c1_82 = arith.constant 1 : index
    %226 = fir.convert %c1_i32_80 : (i32) -> index
    %227 = fir.convert %c4_i32_81 : (i32) -> index
    %228 = fir.convert %c1_82 : (index) -> index
    %229:2 = hlfir.declare %0 {uniq_name = "_QFEj"} : (!fir.ref<index>) -> (!fir.ref<index>, !fir.ref<index>)
    cuf.kernel<<<*, *>>> (%arg0 : index, %arg1 : index) = (%222, %226 : index, index) to (%223, %227 : index, index)  step (%224, %228 : index, index) {
      fir.store %arg0 to %225#0 : !fir.ref<index>
      fir.store %arg1 to %229#0 : !fir.ref<index>
      %240 = fir.load %225#0 : !fir.ref<index>
      %241 = fir.load %229#0 : !fir.ref<index>
      %242 = arith.muli %240, %241 : index
      %243 = fir.convert %242 : (index) -> i32
      %244 = fir.load %225#0 : !fir.ref<index>
      %245 = fir.convert %244 : (index) -> i64
      %246 = fir.load %229#0 : !fir.ref<index>
      %247 = fir.convert %246 : (index) -> i64
      %c1_90 = arith.constant 1 : index
      %248 = hlfir.designate %14#0 (%245, %247, %c1_90)  : (!fir.ref<!fir.array<5x4x3xi32>>, i64, i64, index) -> !fir.ref<i32>
      hlfir.assign %243 to %248 : i32, !fir.ref<i32>
      "fir.end"() : () -> ()
    }
    cuf.data_transfer %14#0 to %11#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<5x4x3xi32>>, !fir.ref<!fir.array<5x4x3xi32>>
    %c6_i32_83 = arith.constant 6 : i32
    %230 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F705F6B696E64732E63756600) : !fir.ref<!fir.char<1,23>>
    %231 = fir.convert %230 : (!fir.ref<!fir.char<1,23>>) -> !fir.ref<i8>
    %c127_i32 = arith.constant 127 : i32
    %232 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_83, %231, %c127_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %233 = fir.load %55#0 : !fir.ref<i32>
    %234 = fir.call @_FortranAioOutputInteger32(%232, %233) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %c1_84 = arith.constant 1 : index
    %c1_85 = arith.constant 1 : index
    %c5_86 = arith.constant 5 : index
    %c1_87 = arith.constant 1 : index
    %c4_88 = arith.constant 4 : index
    %c1_89 = arith.constant 1 : index
    %235 = fir.shape %c5_86, %c4_88 : (index, index) -> !fir.shape<2>
    %236 = hlfir.designate %11#0 (%c1_84:%c5:%c1_85, %c1_84:%c4:%c1_87, %c1_89)  shape %235 : (!fir.ref<!fir.array<5x4x3xi32>>, index, index, index, index, index, index, index, !fir.shape<2>) -> !fir.ref<!fir.array<5x4xi32>>
    %237 = hlfir.sum %236 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<5x4xi32>>) -> i32
    %238 = fir.call @_FortranAioOutputInteger32(%232, %237) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %239 = fir.call @_FortranAioEndIoStatement(%232) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t8
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t8
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t8
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t8
  fir.global internal @_QFEcube : !fir.array<5x4x3xi32> {
    %0 = fir.zero_bits !fir.array<5x4x3xi32>
    fir.has_value %0 : !fir.array<5x4x3xi32>
  }
  fir.global internal @_QFECn constant : i32 {
    %c37_i32 = arith.constant 37 : i32
    fir.has_value %c37_i32 : i32
  }
  fir.global internal @_QFEv : !fir.array<37xi32> {
    %0 = fir.zero_bits !fir.array<37xi32>
    fir.has_value %0 : !fir.array<37xi32>
  }
  fir.global linkonce @_QQclX2F6B65726E656C5F6C6F6F705F6B696E64732E63756600 constant : !fir.char<1,23> {
    %0 = fir.string_lit "/kernel_loop_kinds.cuf\00"(23) : !fir.char<1,23>
    fir.has_value %0 : !fir.char<1,23>
  }
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  fir.global internal @_QQro.3xi4.0(dense<[1, 10, 100]> : tensor<3xi32>) constant : !fir.array<3xi32>
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283230693429 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(20i4)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  fir.global internal @_QQro._QMloop_dataTscaling.1 constant : !t9 {
    %0 = fir.undefined !t9
    %1 = fir.field_index times, !t9
    %c2_i32 = arith.constant 2 : i32
    %2 = fir.insert_value %0, %c2_i32, ["times", !t9] : (!t9, i32) -> !t9
    %3 = fir.field_index plus, !t9
    %c1_i32 = arith.constant 1 : i32
    %4 = fir.insert_value %2, %c1_i32, ["plus", !t9] : (!t9, i32) -> !t9
    fir.has_value %4 : !t9
  }
  fir.global internal @_QQro._QMloop_dataTscaling.2 constant : !t9 {
    %0 = fir.undefined !t9
    %1 = fir.field_index times, !t9
    %c1_i32 = arith.constant 1 : i32
    %2 = fir.insert_value %0, %c1_i32, ["times", !t9] : (!t9, i32) -> !t9
    %3 = fir.field_index plus, !t9
    %c0_i32 = arith.constant 0 : i32
    %4 = fir.insert_value %2, %c0_i32, ["plus", !t9] : (!t9, i32) -> !t9
    fir.has_value %4 : !t9
  }
  fir.global linkonce @_QQclX283133693529 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(13i5)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger64(!fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputComplex32(!fir.ref<i8>, f32, f32) -> i1 attributes {fir.io, fir.runtime}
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
  fir.type_info @_QMloop_dataTscaling noinit nodestroy nofinal : !t9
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
  fir.type_info @_QM__fortran_builtinsT__builtin_dim3 nodestroy nofinal : !t8 component_info {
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
