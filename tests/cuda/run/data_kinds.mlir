!t1 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t2 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t3 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t4 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t5 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t6 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t7 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t9 = !fir.type<_QMdevice_dataTpair{key:i32,weight:f64}>
!t10 = !fir.type<_QMdevice_dataTholder{items:!fir.box<!fir.heap<!fir.array<?xi32>>>}>
!t11 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMdevice_dataE.n.items constant target : !fir.char<1,5> {
    %0 = fir.string_lit "items"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMdevice_dataE.n.key constant target : !fir.char<1,3> {
    %0 = fir.string_lit "key"(3) : !fir.char<1,3>
    %c3 = arith.constant 3 : index
    fir.has_value %0 : !fir.char<1,3>
  }
  fir.global linkonce_odr @_QMdevice_dataE.n.weight constant target : !fir.char<1,6> {
    %0 = fir.string_lit "weight"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMdevice_dataE.n.holder constant target : !fir.char<1,6> {
    %0 = fir.string_lit "holder"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMdevice_dataE.n.pair constant target : !fir.char<1,4> {
    %0 = fir.string_lit "pair"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global @_QMdevice_dataEcounts(dense<[1, 2, 3, 4]> : tensor<4xi32>) {data_attr = #cuf.cuda<managed>} : !fir.array<4xi32>
  fir.global @_QMdevice_dataEfactor {data_attr = #cuf.cuda<constant>} : f64 {
    %cst = arith.constant 1.500000e+00 : f64
    fir.has_value %cst : f64
  }
  fir.global @_QMdevice_dataEfield {data_attr = #cuf.cuda<device>} : !fir.box<!fir.heap<!fir.array<?x?xf32>>> {
    %0 = fir.zero_bits !fir.heap<!fir.array<?x?xf32>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %2 = fir.embox %0(%1) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?x?xf32>>, !fir.shape<2>) -> !fir.box<!fir.heap<!fir.array<?x?xf32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?x?xf32>>>
  }
  fir.global @_QMdevice_dataEwindow {data_attr = #cuf.cuda<device>} : !fir.box<!fir.ptr<!fir.array<?xi32>>> {
    %0 = fir.zero_bits !fir.ptr<!fir.array<?xi32>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) {allocator_idx = 2 : i32} : (!fir.ptr<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.has_value %2 : !fir.box<!fir.ptr<!fir.array<?xi32>>>
  }
  fir.global linkonce_odr @_QMdevice_dataE.c.holder constant target : !fir.array<1x!t1> {
    %0 = fir.undefined !fir.array<1x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMdevice_dataE.n.items) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %4:2 = hlfir.declare %3 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_dataE.n.items"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %8 = fir.field_index genre, !t1
    %c6_i8 = arith.constant 6 : i8
    %9 = fir.insert_value %7, %c6_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %10 = fir.field_index category, !t1
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t1] : (!t1, i8) -> !t1
    %12 = fir.field_index kind, !t1
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t1] : (!t1, i8) -> !t1
    %14 = fir.field_index rank, !t1
    %c1_i8 = arith.constant 1 : i8
    %15 = fir.insert_value %13, %c1_i8, ["rank", !t1] : (!t1, i8) -> !t1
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
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t1>, !t1) -> !fir.array<1x!t1>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t1>
  }
  fir.global linkonce_odr @_QMdevice_dataE.c.pair constant target : !fir.array<2x!t1> {
    %0 = fir.undefined !fir.array<2x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMdevice_dataE.n.key) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %4:2 = hlfir.declare %3 typeparams %c3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_dataE.n.key"} : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,3>>) -> !fir.box<!fir.char<1,3>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,3>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %49 = fir.address_of(@_QMdevice_dataE.n.weight) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %50:2 = hlfir.declare %49 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_dataE.n.weight"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %51 = fir.embox %50#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %52 = fir.rebox %51 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %53 = fir.insert_value %47, %52, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %54 = fir.field_index genre, !t1
    %c1_i8_4 = arith.constant 1 : i8
    %55 = fir.insert_value %53, %c1_i8_4, ["genre", !t1] : (!t1, i8) -> !t1
    %56 = fir.field_index category, !t1
    %c2_i8 = arith.constant 2 : i8
    %57 = fir.insert_value %55, %c2_i8, ["category", !t1] : (!t1, i8) -> !t1
    %58 = fir.field_index kind, !t1
    %c8_i8 = arith.constant 8 : i8
    %59 = fir.insert_value %57, %c8_i8, ["kind", !t1] : (!t1, i8) -> !t1
    %60 = fir.field_index rank, !t1
    %c0_i8_5 = arith.constant 0 : i8
    %61 = fir.insert_value %59, %c0_i8_5, ["rank", !t1] : (!t1, i8) -> !t1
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
  fir.global linkonce_odr @_QMdevice_dataE.dt.holder constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMdevice_dataE.n.holder) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %8:2 = hlfir.declare %7 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_dataE.n.holder"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %12 = fir.field_index sizeinbytes, !t3
    %c48_i64 = arith.constant 48 : i64
    %13 = fir.insert_value %11, %c48_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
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
    %29 = fir.address_of(@_QMdevice_dataE.c.holder) : !fir.ref<!fir.array<1x!t1>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_dataE.c.holder"} : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t1>>, !fir.ref<!fir.array<1x!t1>>)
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
  fir.global linkonce_odr @_QMdevice_dataE.dt.pair constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMdevice_dataE.n.pair) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %8:2 = hlfir.declare %7 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_dataE.n.pair"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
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
    %29 = fir.address_of(@_QMdevice_dataE.c.pair) : !fir.ref<!fir.array<2x!t1>>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %30 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMdevice_dataE.c.pair"} : (!fir.ref<!fir.array<2x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t1>>, !fir.ref<!fir.array<2x!t1>>)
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
  func.func @_QMdevice_dataPuse_globals() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMdevice_dataEcounts) : !fir.ref<!fir.array<4xi32>>
    %c4 = arith.constant 4 : index
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<managed>, uniq_name = "_QMdevice_dataEcounts"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %4 = fir.address_of(@_QMdevice_dataEfactor) : !fir.ref<f64>
    %5:2 = hlfir.declare %4 {data_attr = #cuf.cuda<constant>, uniq_name = "_QMdevice_dataEfactor"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %6 = fir.address_of(@_QMdevice_dataEfield) : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>
    %7:2 = hlfir.declare %6 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMdevice_dataEfield"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>)
    %8 = fir.address_of(@_QMdevice_dataEwindow) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %9:2 = hlfir.declare %8 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMdevice_dataEwindow"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %14 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %15:2 = hlfir.declare %14 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %16 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMdevice_dataFuse_globalsEi"}
    %17:2 = hlfir.declare %16 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_dataFuse_globalsEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %18 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %19:2 = hlfir.declare %18 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %20 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %21:2 = hlfir.declare %20 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %22 = hlfir.designate %19#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %23 = fir.load %22 : !fir.ref<i32>
    hlfir.assign %23 to %17#0 : i32, !fir.ref<i32>
    %24 = fir.load %7#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>
    %25 = fir.load %17#0 : !fir.ref<i32>
    %26 = fir.convert %25 : (i32) -> i64
    %c1 = arith.constant 1 : index
    %27 = hlfir.designate %24 (%26, %c1)  : (!fir.box<!fir.heap<!fir.array<?x?xf32>>>, i64, index) -> !fir.ref<f32>
    %28 = fir.load %27 : !fir.ref<f32>
    %29 = fir.convert %28 : (f32) -> f64
    %30 = fir.load %5#0 : !fir.ref<f64>
    %31 = arith.mulf %29, %30 fastmath<contract> : f64
    %32 = fir.convert %31 : (f64) -> f32
    %33 = fir.load %7#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>
    %34 = fir.load %17#0 : !fir.ref<i32>
    %35 = fir.convert %34 : (i32) -> i64
    %c2 = arith.constant 2 : index
    %36 = hlfir.designate %33 (%35, %c2)  : (!fir.box<!fir.heap<!fir.array<?x?xf32>>>, i64, index) -> !fir.ref<f32>
    hlfir.assign %32 to %36 : f32, !fir.ref<f32>
    %37 = fir.load %9#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %38 = fir.load %17#0 : !fir.ref<i32>
    %39 = fir.convert %38 : (i32) -> i64
    %40 = hlfir.designate %37 (%39)  : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, i64) -> !fir.ref<i32>
    %41 = fir.load %40 : !fir.ref<i32>
    %42 = fir.load %17#0 : !fir.ref<i32>
    %43 = fir.convert %42 : (i32) -> i64
    %44 = hlfir.designate %3#0 (%43)  : (!fir.ref<!fir.array<4xi32>>, i64) -> !fir.ref<i32>
    %45 = fir.load %44 : !fir.ref<i32>
    %46 = arith.addi %41, %45 : i32
    %47 = fir.load %9#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %48 = fir.load %17#0 : !fir.ref<i32>
    %49 = fir.convert %48 : (i32) -> i64
    %50 = hlfir.designate %47 (%49)  : (!fir.box<!fir.ptr<!fir.array<?xi32>>>, i64) -> !fir.ref<i32>
    hlfir.assign %46 to %50 : i32, !fir.ref<i32>
    %51 = fir.load %17#0 : !fir.ref<i32>
    %52 = fir.convert %51 : (i32) -> i64
    %53 = hlfir.designate %3#0 (%52)  : (!fir.ref<!fir.array<4xi32>>, i64) -> !fir.ref<i32>
    %54 = fir.load %53 : !fir.ref<i32>
    %c0_i32 = arith.constant 0 : i32
    %55 = arith.subi %c0_i32, %54 : i32
    %56 = fir.load %17#0 : !fir.ref<i32>
    %57 = fir.convert %56 : (i32) -> i64
    %58 = hlfir.designate %3#0 (%57)  : (!fir.ref<!fir.array<4xi32>>, i64) -> !fir.ref<i32>
    hlfir.assign %55 to %58 : i32, !fir.ref<i32>
    return
  }
  func.func @_QMdevice_dataPby_value(%arg0: !fir.ref<!t9> {fir.bindc_name = "p"}, %arg1: complex<f32> {fir.bindc_name = "z"}, %arg2: !fir.logical<4> {fir.bindc_name = "flag"}, %arg3: i8 {fir.bindc_name = "small"}, %arg4: !fir.ref<!fir.array<4xf64>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "out"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMdevice_dataEcounts) : !fir.ref<!fir.array<4xi32>>
    %c4 = arith.constant 4 : index
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<managed>, uniq_name = "_QMdevice_dataEcounts"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %4 = fir.address_of(@_QMdevice_dataEfactor) : !fir.ref<f64>
    %5:2 = hlfir.declare %4 {data_attr = #cuf.cuda<constant>, uniq_name = "_QMdevice_dataEfactor"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %6 = fir.address_of(@_QMdevice_dataEfield) : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>
    %7:2 = hlfir.declare %6 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMdevice_dataEfield"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>)
    %8 = fir.address_of(@_QMdevice_dataEwindow) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %9:2 = hlfir.declare %8 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMdevice_dataEwindow"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %14 = fir.alloca !fir.logical<4>
    fir.store %arg2 to %14 : !fir.ref<!fir.logical<4>>
    %15:2 = hlfir.declare %14 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_dataFby_valueEflag"} : (!fir.ref<!fir.logical<4>>, !fir.dscope) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %16 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %17:2 = hlfir.declare %16 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %c4_0 = arith.constant 4 : index
    %18 = fir.shape %c4_0 : (index) -> !fir.shape<1>
    %19:2 = hlfir.declare %arg4(%18) dummy_scope %0 arg 5 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_dataFby_valueEout"} : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf64>>, !fir.ref<!fir.array<4xf64>>)
    %20:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_dataFby_valueEp"} : (!fir.ref<!t9>, !fir.dscope) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %21 = fir.alloca i8
    fir.store %arg3 to %21 : !fir.ref<i8>
    %22:2 = hlfir.declare %21 dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_dataFby_valueEsmall"} : (!fir.ref<i8>, !fir.dscope) -> (!fir.ref<i8>, !fir.ref<i8>)
    %23 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %24:2 = hlfir.declare %23 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %25 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %26:2 = hlfir.declare %25 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %27 = fir.alloca complex<f32>
    fir.store %arg1 to %27 : !fir.ref<complex<f32>>
    %28:2 = hlfir.declare %27 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_dataFby_valueEz"} : (!fir.ref<complex<f32>>, !fir.dscope) -> (!fir.ref<complex<f32>>, !fir.ref<complex<f32>>)
    %c4_1 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %29 = fir.allocmem !fir.array<4xf64> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %30 = fir.shape %c4_1 : (index) -> !fir.shape<1>
    %31:2 = hlfir.declare %29(%30) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<4xf64>>, !fir.shape<1>) -> (!fir.heap<!fir.array<4xf64>>, !fir.heap<!fir.array<4xf64>>)
    %32 = hlfir.designate %20#0{"key"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %33 = fir.load %32 : !fir.ref<i32>
    %34 = fir.convert %33 : (i32) -> f64
    %35 = hlfir.designate %20#0{"weight"}   : (!fir.ref<!t9>) -> !fir.ref<f64>
    %36 = fir.load %35 : !fir.ref<f64>
    %37 = arith.addf %34, %36 fastmath<contract> : f64
    %38 = arith.addi %c1, %c1_2 : index
    %39 = hlfir.designate %31#0 (%c1)  : (!fir.heap<!fir.array<4xf64>>, index) -> !fir.ref<f64>
    hlfir.assign %37 to %39 : f64, !fir.ref<f64>
    %40 = fir.load %28#0 : !fir.ref<complex<f32>>
    %41 = fir.load %28#0 : !fir.ref<complex<f32>>
    %42 = fir.mulc %40, %41 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %43 = fir.extract_value %42, [1 : index] : (complex<f32>) -> f32
    %44 = fir.convert %43 : (f32) -> f64
    %45 = arith.addi %38, %c1_2 : index
    %46 = hlfir.designate %31#0 (%38)  : (!fir.heap<!fir.array<4xf64>>, index) -> !fir.ref<f64>
    hlfir.assign %44 to %46 : f64, !fir.ref<f64>
    %cst = arith.constant 1.000000e+00 : f64
    %cst_3 = arith.constant 0.000000e+00 : f64
    %47 = fir.load %15#0 : !fir.ref<!fir.logical<4>>
    %48 = fir.convert %47 : (!fir.logical<4>) -> i1
    %49 = arith.select %48, %cst, %cst_3 : f64
    %50 = arith.addi %45, %c1_2 : index
    %51 = hlfir.designate %31#0 (%45)  : (!fir.heap<!fir.array<4xf64>>, index) -> !fir.ref<f64>
    hlfir.assign %49 to %51 : f64, !fir.ref<f64>
    %52 = fir.load %22#0 : !fir.ref<i8>
    %53 = fir.convert %52 : (i8) -> f64
    %54 = hlfir.designate %31#0 (%50)  : (!fir.heap<!fir.array<4xf64>>, index) -> !fir.ref<f64>
    hlfir.assign %53 to %54 : f64, !fir.ref<f64>
    %true = arith.constant true
    %55 = hlfir.as_expr %31#0 move %true : (!fir.heap<!fir.array<4xf64>>, i1) -> !hlfir.expr<4xf64>
    hlfir.assign %55 to %19#0 : !hlfir.expr<4xf64>, !fir.ref<!fir.array<4xf64>>
    hlfir.destroy %55 : !hlfir.expr<4xf64>
    return
  }
  func.func @_QMdevice_dataPby_descriptor(%arg0: !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "a"}, %arg1: !fir.box<!fir.array<?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "b", fir.optional}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMdevice_dataEcounts) : !fir.ref<!fir.array<4xi32>>
    %c4 = arith.constant 4 : index
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<managed>, uniq_name = "_QMdevice_dataEcounts"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %4 = fir.address_of(@_QMdevice_dataEfactor) : !fir.ref<f64>
    %5:2 = hlfir.declare %4 {data_attr = #cuf.cuda<constant>, uniq_name = "_QMdevice_dataEfactor"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %6 = fir.address_of(@_QMdevice_dataEfield) : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>
    %7:2 = hlfir.declare %6 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMdevice_dataEfield"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>)
    %8 = fir.address_of(@_QMdevice_dataEwindow) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %9:2 = hlfir.declare %8 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMdevice_dataEwindow"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %10:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMdevice_dataFby_descriptorEa"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.dscope) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    %11:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<optional>, uniq_name = "_QMdevice_dataFby_descriptorEb"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> (!fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %14 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %15:2 = hlfir.declare %14 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %16 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %17:2 = hlfir.declare %16 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %18 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMdevice_dataFby_descriptorEi"}
    %19:2 = hlfir.declare %18 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_dataFby_descriptorEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %20 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %21:2 = hlfir.declare %20 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %22 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %23:2 = hlfir.declare %22 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %24 = fir.load %10#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c0 = arith.constant 0 : index
    %25:3 = fir.box_dims %24, %c0 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
    %26 = fir.convert %25#0 : (index) -> i64
    %27 = fir.convert %26 : (i64) -> i32
    %28 = hlfir.designate %21#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %29 = fir.load %28 : !fir.ref<i32>
    %30 = arith.addi %27, %29 : i32
    %c1_i32 = arith.constant 1 : i32
    %31 = arith.subi %30, %c1_i32 : i32
    hlfir.assign %31 to %19#0 : i32, !fir.ref<i32>
    %32 = fir.load %19#0 : !fir.ref<i32>
    %33 = fir.load %10#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %34 = fir.load %19#0 : !fir.ref<i32>
    %35 = fir.convert %34 : (i32) -> i64
    %36 = hlfir.designate %33 (%35)  : (!fir.box<!fir.heap<!fir.array<?xi32>>>, i64) -> !fir.ref<i32>
    hlfir.assign %32 to %36 : i32, !fir.ref<i32>
    %37 = fir.is_present %11#1 : (!fir.box<!fir.array<?xi32>>) -> i1
    fir.if %37 {
      %38 = fir.load %10#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
      %39 = fir.load %19#0 : !fir.ref<i32>
      %40 = fir.convert %39 : (i32) -> i64
      %41 = hlfir.designate %38 (%40)  : (!fir.box<!fir.heap<!fir.array<?xi32>>>, i64) -> !fir.ref<i32>
      %42 = fir.load %41 : !fir.ref<i32>
      %43 = hlfir.designate %21#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
      %44 = fir.load %43 : !fir.ref<i32>
      %45 = fir.convert %44 : (i32) -> i64
      %46 = hlfir.designate %11#0 (%45)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
      %47 = fir.load %46 : !fir.ref<i32>
      %48 = arith.addi %42, %47 : i32
      %49 = fir.load %10#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
      %50 = fir.load %19#0 : !fir.ref<i32>
      %51 = fir.convert %50 : (i32) -> i64
      %52 = hlfir.designate %49 (%51)  : (!fir.box<!fir.heap<!fir.array<?xi32>>>, i64) -> !fir.ref<i32>
      hlfir.assign %48 to %52 : i32, !fir.ref<i32>
    }
    return
  }
  func.func @_QMdevice_dataPlayers(%arg0: !fir.ref<!fir.array<?xf64>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "out"}, %arg1: i32 {fir.bindc_name = "n"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMdevice_dataEcounts) : !fir.ref<!fir.array<4xi32>>
    %c4 = arith.constant 4 : index
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<managed>, uniq_name = "_QMdevice_dataEcounts"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %4 = fir.address_of(@_QMdevice_dataEfactor) : !fir.ref<f64>
    %5:2 = hlfir.declare %4 {data_attr = #cuf.cuda<constant>, uniq_name = "_QMdevice_dataEfactor"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %6 = fir.address_of(@_QMdevice_dataEfield) : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>
    %7:2 = hlfir.declare %6 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMdevice_dataEfield"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>)
    %8 = fir.address_of(@_QMdevice_dataEwindow) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %9:2 = hlfir.declare %8 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMdevice_dataEwindow"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t8>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t8>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %14 = fir.alloca i32
    fir.store %arg1 to %14 : !fir.ref<i32>
    %15:2 = hlfir.declare %14 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMdevice_dataFlayersEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c8 = arith.constant 8 : index
    %16 = cuf.shared_memory !fir.array<8xi32> {bindc_name = "fixed", uniq_name = "_QMdevice_dataFlayersEfixed"} -> !fir.ref<!fir.array<8xi32>>
    %17 = fir.shape %c8 : (index) -> !fir.shape<1>
    %18:2 = hlfir.declare %16(%17) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMdevice_dataFlayersEfixed"} : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>)
    %19 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t8>
    %20:2 = hlfir.declare %19 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %21 = cuf.shared_memory i32 {bindc_name = "scalar", uniq_name = "_QMdevice_dataFlayersEscalar"} -> !fir.ref<i32>
    %22:2 = hlfir.declare %21 {data_attr = #cuf.cuda<shared>, uniq_name = "_QMdevice_dataFlayersEscalar"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %23 = fir.alloca i32 {bindc_name = "t", uniq_name = "_QMdevice_dataFlayersEt"}
    %24:2 = hlfir.declare %23 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_dataFlayersEt"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %25 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t8>
    %26:2 = hlfir.declare %25 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t8>) -> (!fir.ref<!t8>, !fir.ref<!t8>)
    %27 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %28:2 = hlfir.declare %27 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %29 = fir.load %15#0 : !fir.ref<i32>
    %30 = fir.convert %29 : (i32) -> i64
    %31 = fir.convert %30 : (i64) -> index
    %c0 = arith.constant 0 : index
    %32 = arith.cmpi sgt, %31, %c0 : index
    %33 = arith.select %32, %31, %c0 : index
    %34 = cuf.shared_memory !fir.array<?xi8>, %33 : index {bindc_name = "bytes", uniq_name = "_QMdevice_dataFlayersEbytes"} -> !fir.ref<!fir.array<?xi8>>
    %35 = fir.shape %33 : (index) -> !fir.shape<1>
    %36:2 = hlfir.declare %34(%35) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMdevice_dataFlayersEbytes"} : (!fir.ref<!fir.array<?xi8>>, !fir.shape<1>) -> (!fir.box<!fir.array<?xi8>>, !fir.ref<!fir.array<?xi8>>)
    %37 = fir.load %15#0 : !fir.ref<i32>
    %38 = fir.convert %37 : (i32) -> i64
    %39 = fir.convert %38 : (i64) -> index
    %c0_0 = arith.constant 0 : index
    %40 = arith.cmpi sgt, %39, %c0_0 : index
    %41 = arith.select %40, %39, %c0_0 : index
    %c2_i64 = arith.constant 2 : i64
    %42 = fir.convert %c2_i64 : (i64) -> index
    %c0_1 = arith.constant 0 : index
    %43 = arith.cmpi sgt, %42, %c0_1 : index
    %44 = arith.select %43, %42, %c0_1 : index
    %45 = cuf.shared_memory !fir.array<?x2xf64>, %41 : index {bindc_name = "grid", uniq_name = "_QMdevice_dataFlayersEgrid"} -> !fir.ref<!fir.array<?x2xf64>>
    %46 = fir.shape %41, %44 : (index, index) -> !fir.shape<2>
    %47:2 = hlfir.declare %45(%46) {data_attr = #cuf.cuda<shared>, uniq_name = "_QMdevice_dataFlayersEgrid"} : (!fir.ref<!fir.array<?x2xf64>>, !fir.shape<2>) -> (!fir.box<!fir.array<?x2xf64>>, !fir.ref<!fir.array<?x2xf64>>)
    %48 = fir.load %15#0 : !fir.ref<i32>
    %49 = fir.convert %48 : (i32) -> i64
    %50 = fir.convert %49 : (i64) -> index
    %c0_2 = arith.constant 0 : index
    %51 = arith.cmpi sgt, %50, %c0_2 : index
    %52 = arith.select %51, %50, %c0_2 : index
    %53 = fir.shape %52 : (index) -> !fir.shape<1>
    %54:2 = hlfir.declare %arg0(%53) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_dataFlayersEout"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xf64>>, !fir.ref<!fir.array<?xf64>>)
    %55 = hlfir.designate %26#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %56 = fir.load %55 : !fir.ref<i32>
    hlfir.assign %56 to %24#0 : i32, !fir.ref<i32>
    %57 = fir.load %24#0 : !fir.ref<i32>
    %58 = fir.convert %57 : (i32) -> i8
    %59 = fir.load %24#0 : !fir.ref<i32>
    %60 = fir.convert %59 : (i32) -> i64
    %61 = hlfir.designate %36#0 (%60)  : (!fir.box<!fir.array<?xi8>>, i64) -> !fir.ref<i8>
    hlfir.assign %58 to %61 : i8, !fir.ref<i8>
    %c10_i32 = arith.constant 10 : i32
    %62 = fir.load %24#0 : !fir.ref<i32>
    %63 = arith.muli %c10_i32, %62 : i32
    %64 = fir.convert %63 : (i32) -> f64
    %65 = fir.load %24#0 : !fir.ref<i32>
    %66 = fir.convert %65 : (i32) -> i64
    %c1 = arith.constant 1 : index
    %67 = hlfir.designate %47#0 (%66, %c1)  : (!fir.box<!fir.array<?x2xf64>>, i64, index) -> !fir.ref<f64>
    hlfir.assign %64 to %67 : f64, !fir.ref<f64>
    %c100_i32 = arith.constant 100 : i32
    %68 = fir.load %24#0 : !fir.ref<i32>
    %69 = arith.muli %c100_i32, %68 : i32
    %70 = fir.convert %69 : (i32) -> f64
    %71 = fir.load %24#0 : !fir.ref<i32>
    %72 = fir.convert %71 : (i32) -> i64
    %c2 = arith.constant 2 : index
    %73 = hlfir.designate %47#0 (%72, %c2)  : (!fir.box<!fir.array<?x2xf64>>, i64, index) -> !fir.ref<f64>
    hlfir.assign %70 to %73 : f64, !fir.ref<f64>
    %c1000_i32 = arith.constant 1000 : i32
    %74 = fir.load %24#0 : !fir.ref<i32>
    %75 = arith.muli %c1000_i32, %74 : i32
    %76 = fir.load %24#0 : !fir.ref<i32>
    %77 = fir.convert %76 : (i32) -> i64
    %78 = hlfir.designate %18#0 (%77)  : (!fir.ref<!fir.array<8xi32>>, i64) -> !fir.ref<i32>
    hlfir.assign %75 to %78 : i32, !fir.ref<i32>
    %79 = fir.load %24#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %80 = arith.cmpi eq, %79, %c1_i32 : i32
    fir.if %80 {
      %c50000_i32 = arith.constant 50000 : i32
      hlfir.assign %c50000_i32 to %22#0 : i32, !fir.ref<i32>
    }
    nvvm.barrier0
    %81 = fir.load %15#0 : !fir.ref<i32>
    %c1_i32_3 = arith.constant 1 : i32
    %82 = arith.addi %81, %c1_i32_3 : i32
    %83 = fir.load %24#0 : !fir.ref<i32>
    %84 = arith.subi %82, %83 : i32
    hlfir.assign %84 to %24#0 : i32, !fir.ref<i32>
    %85 = fir.load %24#0 : !fir.ref<i32>
    %86 = fir.convert %85 : (i32) -> i64
    %87 = hlfir.designate %36#0 (%86)  : (!fir.box<!fir.array<?xi8>>, i64) -> !fir.ref<i8>
    %88 = fir.load %87 : !fir.ref<i8>
    %89 = fir.convert %88 : (i8) -> f64
    %90 = fir.load %24#0 : !fir.ref<i32>
    %91 = fir.convert %90 : (i32) -> i64
    %c1_4 = arith.constant 1 : index
    %92 = hlfir.designate %47#0 (%91, %c1_4)  : (!fir.box<!fir.array<?x2xf64>>, i64, index) -> !fir.ref<f64>
    %93 = fir.load %92 : !fir.ref<f64>
    %94 = arith.addf %89, %93 fastmath<contract> : f64
    %95 = fir.load %24#0 : !fir.ref<i32>
    %96 = fir.convert %95 : (i32) -> i64
    %c2_5 = arith.constant 2 : index
    %97 = hlfir.designate %47#0 (%96, %c2_5)  : (!fir.box<!fir.array<?x2xf64>>, i64, index) -> !fir.ref<f64>
    %98 = fir.load %97 : !fir.ref<f64>
    %99 = arith.addf %94, %98 fastmath<contract> : f64
    %100 = fir.load %24#0 : !fir.ref<i32>
    %101 = fir.convert %100 : (i32) -> i64
    %102 = hlfir.designate %18#0 (%101)  : (!fir.ref<!fir.array<8xi32>>, i64) -> !fir.ref<i32>
    %103 = fir.load %102 : !fir.ref<i32>
    %104 = fir.convert %103 : (i32) -> f64
    %105 = arith.addf %99, %104 fastmath<contract> : f64
    %106 = fir.load %22#0 : !fir.ref<i32>
    %107 = fir.convert %106 : (i32) -> f64
    %108 = arith.addf %105, %107 fastmath<contract> : f64
    %109 = hlfir.designate %26#0{"x"}   : (!fir.ref<!t8>) -> !fir.ref<i32>
    %110 = fir.load %109 : !fir.ref<i32>
    %111 = fir.convert %110 : (i32) -> i64
    %112 = hlfir.designate %54#0 (%111)  : (!fir.box<!fir.array<?xf64>>, i64) -> !fir.ref<f64>
    hlfir.assign %108 to %112 : f64, !fir.ref<f64>
    return
  }
  func.func @_QMdevice_dataPautomatic(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMdevice_dataEcounts) : !fir.ref<!fir.array<4xi32>>
    %c4 = arith.constant 4 : index
    %2 = fir.shape %c4 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<managed>, uniq_name = "_QMdevice_dataEcounts"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %4 = fir.address_of(@_QMdevice_dataEfactor) : !fir.ref<f64>
    %5:2 = hlfir.declare %4 {data_attr = #cuf.cuda<constant>, uniq_name = "_QMdevice_dataEfactor"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %6 = fir.address_of(@_QMdevice_dataEfield) : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>
    %7:2 = hlfir.declare %6 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMdevice_dataEfield"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>)
    %8 = fir.address_of(@_QMdevice_dataEwindow) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %9:2 = hlfir.declare %8 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMdevice_dataEwindow"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %10:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QMdevice_dataFautomaticEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMdevice_dataFautomaticEi"}
    %12:2 = hlfir.declare %11 {uniq_name = "_QMdevice_dataFautomaticEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.load %10#0 : !fir.ref<i32>
    %14 = fir.convert %13 : (i32) -> i64
    %15 = fir.convert %14 : (i64) -> index
    %c0 = arith.constant 0 : index
    %16 = arith.cmpi sgt, %15, %c0 : index
    %17 = arith.select %16, %15, %c0 : index
    %c3_i64 = arith.constant 3 : i64
    %18 = fir.convert %c3_i64 : (i64) -> index
    %c0_0 = arith.constant 0 : index
    %19 = arith.cmpi sgt, %18, %c0_0 : index
    %20 = arith.select %19, %18, %c0_0 : index
    %21 = cuf.alloc !fir.array<?x3xi32>, %17 : index {bindc_name = "d", data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_dataFautomaticEd"} -> !fir.ref<!fir.array<?x3xi32>>
    %22 = fir.shape %17, %20 : (index, index) -> !fir.shape<2>
    %23:2 = hlfir.declare %21(%22) {data_attr = #cuf.cuda<device>, uniq_name = "_QMdevice_dataFautomaticEd"} : (!fir.ref<!fir.array<?x3xi32>>, !fir.shape<2>) -> (!fir.box<!fir.array<?x3xi32>>, !fir.ref<!fir.array<?x3xi32>>)
    %24 = fir.load %10#0 : !fir.ref<i32>
    %25 = fir.convert %24 : (i32) -> i64
    %26 = fir.convert %25 : (i64) -> index
    %c0_1 = arith.constant 0 : index
    %27 = arith.cmpi sgt, %26, %c0_1 : index
    %28 = arith.select %27, %26, %c0_1 : index
    %c3_i64_2 = arith.constant 3 : i64
    %29 = fir.convert %c3_i64_2 : (i64) -> index
    %c0_3 = arith.constant 0 : index
    %30 = arith.cmpi sgt, %29, %c0_3 : index
    %31 = arith.select %30, %29, %c0_3 : index
    %32 = fir.alloca !fir.array<?x3xi32>, %28 {bindc_name = "h", uniq_name = "_QMdevice_dataFautomaticEh"}
    %33 = fir.shape %28, %31 : (index, index) -> !fir.shape<2>
    %34:2 = hlfir.declare %32(%33) {uniq_name = "_QMdevice_dataFautomaticEh"} : (!fir.ref<!fir.array<?x3xi32>>, !fir.shape<2>) -> (!fir.box<!fir.array<?x3xi32>>, !fir.ref<!fir.array<?x3xi32>>)
    %c0_i64 = arith.constant 0 : i64
    %c3_i32 = arith.constant 3 : i32
    %35 = fir.load %10#0 : !fir.ref<i32>
    %36 = arith.muli %c3_i32, %35 : i32
    %37 = fir.convert %36 : (i32) -> i64
    %c1_i64 = arith.constant 1 : i64
    %38 = arith.subi %37, %c1_i64 : i64
    %c1_i64_4 = arith.constant 1 : i64
    %39 = arith.addi %38, %c1_i64_4 : i64
    %c1_i64_5 = arith.constant 1 : i64
    %40 = arith.divsi %39, %c1_i64_5 : i64
    %c0_i64_6 = arith.constant 0 : i64
    %41 = arith.cmpi sgt, %40, %c0_i64_6 : i64
    %42 = arith.select %41, %40, %c0_i64_6 : i64
    %43 = arith.addi %c0_i64, %42 : i64
    %44 = fir.convert %43 : (i64) -> index
    %45 = fir.shape %44 : (index) -> !fir.shape<1>
    %c1_i64_7 = arith.constant 1 : i64
    %46 = fir.convert %c1_i64_7 : (i64) -> index
    %c1_i64_8 = arith.constant 1 : i64
    %47 = fir.convert %c1_i64_8 : (i64) -> index
    %c1 = arith.constant 1 : index
    %48 = hlfir.elemental %45 unordered : (!fir.shape<1>) -> !hlfir.expr<?xi32> {
    ^bb0(%arg1: index):
      %80 = arith.subi %arg1, %c1 : index
      %81 = arith.muli %80, %47 : index
      %82 = arith.addi %46, %81 : index
      %83 = fir.convert %82 : (index) -> i64
      %84 = fir.convert %83 : (i64) -> i32
      hlfir.yield_element %84 : i32
    }
    %c2 = arith.constant 2 : index
    %c1_9 = arith.constant 1 : index
    %c1_10 = arith.constant 1 : index
    %49 = fir.allocmem !fir.array<2xi32> {bindc_name = ".tmp.arrayctor", uniq_name = ""}
    %50 = fir.shape %c2 : (index) -> !fir.shape<1>
    %51:2 = hlfir.declare %49(%50) {uniq_name = ".tmp.arrayctor"} : (!fir.heap<!fir.array<2xi32>>, !fir.shape<1>) -> (!fir.heap<!fir.array<2xi32>>, !fir.heap<!fir.array<2xi32>>)
    %52 = fir.load %10#0 : !fir.ref<i32>
    %53 = arith.addi %c1_9, %c1_10 : index
    %54 = hlfir.designate %51#0 (%c1_9)  : (!fir.heap<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %52 to %54 : i32, !fir.ref<i32>
    %c3_i32_11 = arith.constant 3 : i32
    %55 = hlfir.designate %51#0 (%53)  : (!fir.heap<!fir.array<2xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %c3_i32_11 to %55 : i32, !fir.ref<i32>
    %true = arith.constant true
    %56 = hlfir.as_expr %51#0 move %true : (!fir.heap<!fir.array<2xi32>>, i1) -> !hlfir.expr<2xi32>
    %57 = hlfir.reshape %48 %56 : (!hlfir.expr<?xi32>, !hlfir.expr<2xi32>) -> !hlfir.expr<?x3xi32>
    %58 = hlfir.shape_of %57 : (!hlfir.expr<?x3xi32>) -> !fir.shape<2>
    %59:3 = hlfir.associate %57(%58) {uniq_name = ".cuf_host_tmp"} : (!hlfir.expr<?x3xi32>, !fir.shape<2>) -> (!fir.box<!fir.array<?x3xi32>>, !fir.ref<!fir.array<?x3xi32>>, i1)
    cuf.data_transfer %59#0 to %23#1, %22 : !fir.shape<2> {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.box<!fir.array<?x3xi32>>, !fir.ref<!fir.array<?x3xi32>>
    hlfir.end_associate %59#1, %59#2 : !fir.ref<!fir.array<?x3xi32>>, i1
    hlfir.destroy %57 : !hlfir.expr<?x3xi32>
    hlfir.destroy %56 : !hlfir.expr<2xi32>
    hlfir.destroy %48 : !hlfir.expr<?xi32>
    %c0_i32 = arith.constant 0 : i32
    %c1_12 = arith.constant 1 : index
    %c1_13 = arith.constant 1 : index
    %c0_14 = arith.constant 0 : index
    %60 = arith.subi %17, %c1_12 : index
    %61 = arith.addi %60, %c1_13 : index
    %62 = arith.divsi %61, %c1_13 : index
    %63 = arith.cmpi sgt, %62, %c0_14 : index
    %64 = arith.select %63, %62, %c0_14 : index
    %c2_15 = arith.constant 2 : index
    %65 = fir.shape %64 : (index) -> !fir.shape<1>
    %66 = hlfir.designate %23#0 (%c1_12:%17:%c1_13, %c2_15)  shape %65 : (!fir.box<!fir.array<?x3xi32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<?xi32>>
    cuf.data_transfer %c0_i32 to %66 {transfer_kind = #cuf.cuda_transfer<host_device>} : i32, !fir.box<!fir.array<?xi32>>
    cuf.data_transfer %23#1 to %34#1, %22 : !fir.shape<2> {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<?x3xi32>>, !fir.ref<!fir.array<?x3xi32>>
    %67 = fir.address_of(@_QQclX283132693429) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %68:2 = hlfir.declare %67 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283132693429"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %69 = fir.convert %68#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %70 = fir.convert %c6 : (index) -> i64
    %71 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %72 = fir.address_of(@_QQclX2F646174615F6B696E64732E63756600) : !fir.ref<!fir.char<1,16>>
    %73 = fir.convert %72 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c59_i32 = arith.constant 59 : i32
    %74 = fir.call @_FortranAioBeginExternalFormattedOutput(%69, %70, %71, %c6_i32, %73, %c59_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %75 = fir.shape %28, %31 : (index, index) -> !fir.shape<2>
    %76 = fir.embox %34#1(%75) : (!fir.ref<!fir.array<?x3xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x3xi32>>
    %77 = fir.convert %76 : (!fir.box<!fir.array<?x3xi32>>) -> !fir.box<none>
    %78 = fir.call @_FortranAioOutputDescriptor(%74, %77) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %79 = fir.call @_FortranAioEndIoStatement(%74) fastmath<contract> : (!fir.ref<i8>) -> i32
    cuf.free %23#1 : !fir.ref<!fir.array<?x3xi32>> {data_attr = #cuf.cuda<device>}
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DATA_KINDS"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = cuf.alloc !fir.box<!fir.heap<!fir.array<?xi32>>> {bindc_name = "a", data_attr = #cuf.cuda<device>, uniq_name = "_QFEa"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %2 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %4 to %1 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %5:2 = hlfir.declare %1 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEa"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    %6 = cuf.alloc !t10 {bindc_name = "box", data_attr = #cuf.cuda<managed>, uniq_name = "_QFEbox"} -> !fir.ref<!t10>
    %7:2 = hlfir.declare %6 {data_attr = #cuf.cuda<managed>, uniq_name = "_QFEbox"} : (!fir.ref<!t10>) -> (!fir.ref<!t10>, !fir.ref<!t10>)
    %8 = fir.embox %7#0 : (!fir.ref<!t10>) -> !fir.box<!t10>
    %9 = fir.address_of(@_QQclX2F646174615F6B696E64732E63756600) : !fir.ref<!fir.char<1,16>>
    %c62_i32 = arith.constant 62 : i32
    %10 = fir.convert %8 : (!fir.box<!t10>) -> !fir.box<none>
    %11 = fir.convert %9 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    fir.call @_FortranAInitialize(%10, %11, %c62_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %12 = cuf.alloc !fir.box<!fir.heap<!fir.array<?xi32>>> {bindc_name = "copy", data_attr = #cuf.cuda<device>, uniq_name = "_QFEcopy"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %13 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %c0_0 = arith.constant 0 : index
    %14 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %15 = fir.embox %13(%14) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %15 to %12 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %16:2 = hlfir.declare %12 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEcopy"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    %17 = fir.address_of(@_QMdevice_dataEcounts) : !fir.ref<!fir.array<4xi32>>
    %c4 = arith.constant 4 : index
    %18 = fir.shape %c4 : (index) -> !fir.shape<1>
    %19:2 = hlfir.declare %17(%18) {data_attr = #cuf.cuda<managed>, uniq_name = "_QMdevice_dataEcounts"} : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xi32>>, !fir.ref<!fir.array<4xi32>>)
    %c4_1 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %20 = fir.alloca !fir.array<4x2xf32> {bindc_name = "f", uniq_name = "_QFEf"}
    %21 = fir.shape %c4_1, %c2 : (index, index) -> !fir.shape<2>
    %22:2 = hlfir.declare %20(%21) {uniq_name = "_QFEf"} : (!fir.ref<!fir.array<4x2xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<4x2xf32>>, !fir.ref<!fir.array<4x2xf32>>)
    %23 = fir.address_of(@_QMdevice_dataEfactor) : !fir.ref<f64>
    %24:2 = hlfir.declare %23 {data_attr = #cuf.cuda<constant>, uniq_name = "_QMdevice_dataEfactor"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %25 = fir.address_of(@_QMdevice_dataEfield) : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>
    %26:2 = hlfir.declare %25 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMdevice_dataEfield"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>)
    %c3 = arith.constant 3 : index
    %27 = fir.alloca !fir.array<3x!fir.logical<4>> {bindc_name = "flags", uniq_name = "_QFEflags"}
    %28 = fir.shape %c3 : (index) -> !fir.shape<1>
    %29:2 = hlfir.declare %27(%28) {uniq_name = "_QFEflags"} : (!fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.ref<!fir.array<3x!fir.logical<4>>>)
    %c3_2 = arith.constant 3 : index
    %30 = cuf.alloc !fir.array<3x!fir.logical<4>> {bindc_name = "flags_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEflags_d"} -> !fir.ref<!fir.array<3x!fir.logical<4>>>
    %31 = fir.shape %c3_2 : (index) -> !fir.shape<1>
    %32:2 = hlfir.declare %30(%31) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEflags_d"} : (!fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.ref<!fir.array<3x!fir.logical<4>>>)
    %c8 = arith.constant 8 : index
    %33 = fir.alloca !fir.array<8xi32> {bindc_name = "h", uniq_name = "_QFEh"}
    %34 = fir.shape %c8 : (index) -> !fir.shape<1>
    %35:2 = hlfir.declare %33(%34) {uniq_name = "_QFEh"} : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>)
    %c8_3 = arith.constant 8 : index
    %36 = cuf.alloc !fir.array<8xi32> {bindc_name = "line", data_attr = #cuf.cuda<device>, uniq_name = "_QFEline"} -> !fir.ref<!fir.array<8xi32>>
    %37 = fir.shape %c8_3 : (index) -> !fir.shape<1>
    %38:2 = hlfir.declare %36(%37) {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFEline"} : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>)
    %39 = fir.address_of(@_QFEout) : !fir.ref<!fir.array<5xf64>>
    %c5 = arith.constant 5 : index
    %40 = fir.shape %c5 : (index) -> !fir.shape<1>
    %41:2 = hlfir.declare %39(%40) {uniq_name = "_QFEout"} : (!fir.ref<!fir.array<5xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<5xf64>>, !fir.ref<!fir.array<5xf64>>)
    %c5_4 = arith.constant 5 : index
    %42 = cuf.alloc !fir.array<5xf64> {bindc_name = "out_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEout_d"} -> !fir.ref<!fir.array<5xf64>>
    %43 = fir.shape %c5_4 : (index) -> !fir.shape<1>
    %44:2 = hlfir.declare %42(%43) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEout_d"} : (!fir.ref<!fir.array<5xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<5xf64>>, !fir.ref<!fir.array<5xf64>>)
    %45 = cuf.alloc !fir.box<!fir.ptr<!fir.array<?xi32>>> {bindc_name = "owned", data_attr = #cuf.cuda<device>, uniq_name = "_QFEowned"} -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %46 = fir.zero_bits !fir.ptr<!fir.array<?xi32>>
    %c0_5 = arith.constant 0 : index
    %47 = fir.shape %c0_5 : (index) -> !fir.shape<1>
    %48 = fir.embox %46(%47) {allocator_idx = 2 : i32} : (!fir.ptr<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %48 to %45 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %49:2 = hlfir.declare %45 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFEowned"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %c2_6 = arith.constant 2 : index
    %50 = fir.alloca !fir.array<2x!t9> {bindc_name = "pairs", uniq_name = "_QFEpairs"}
    %51 = fir.shape %c2_6 : (index) -> !fir.shape<1>
    %52:2 = hlfir.declare %50(%51) {uniq_name = "_QFEpairs"} : (!fir.ref<!fir.array<2x!t9>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!t9>>, !fir.ref<!fir.array<2x!t9>>)
    %c2_7 = arith.constant 2 : index
    %53 = cuf.alloc !fir.array<2x!t9> {bindc_name = "pairs_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEpairs_d"} -> !fir.ref<!fir.array<2x!t9>>
    %54 = fir.shape %c2_7 : (index) -> !fir.shape<1>
    %55:2 = hlfir.declare %53(%54) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEpairs_d"} : (!fir.ref<!fir.array<2x!t9>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!t9>>, !fir.ref<!fir.array<2x!t9>>)
    %56 = cuf.alloc !fir.box<!fir.heap<!fir.array<?xi32>>> {bindc_name = "staging", data_attr = #cuf.cuda<pinned>, uniq_name = "_QFEstaging"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %57 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %c0_8 = arith.constant 0 : index
    %58 = fir.shape %c0_8 : (index) -> !fir.shape<1>
    %59 = fir.embox %57(%58) {allocator_idx = 1 : i32} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %59 to %56 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %60:2 = hlfir.declare %56 {data_attr = #cuf.cuda<pinned>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEstaging"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    %61 = fir.alloca i32 {bindc_name = "status", uniq_name = "_QFEstatus"}
    %62:2 = hlfir.declare %61 {uniq_name = "_QFEstatus"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %63 = fir.address_of(@_QMdevice_dataEwindow) : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %64:2 = hlfir.declare %63 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QMdevice_dataEwindow"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>)
    %c4_9 = arith.constant 4 : index
    %c2_10 = arith.constant 2 : index
    %65 = fir.alloca !fir.array<2x!fir.char<1,4>> {bindc_name = "words", uniq_name = "_QFEwords"}
    %66 = fir.shape %c2_10 : (index) -> !fir.shape<1>
    %67:2 = hlfir.declare %65(%66) typeparams %c4_9 {uniq_name = "_QFEwords"} : (!fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.ref<!fir.array<2x!fir.char<1,4>>>)
    %c4_11 = arith.constant 4 : index
    %c2_12 = arith.constant 2 : index
    %68 = cuf.alloc !fir.array<2x!fir.char<1,4>>(%c4_11 : index) {bindc_name = "words_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEwords_d"} -> !fir.ref<!fir.array<2x!fir.char<1,4>>>
    %69 = fir.shape %c2_12 : (index) -> !fir.shape<1>
    %70:2 = hlfir.declare %68(%69) typeparams %c4_11 {data_attr = #cuf.cuda<device>, uniq_name = "_QFEwords_d"} : (!fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.ref<!fir.array<2x!fir.char<1,4>>>)
    %71 = fir.alloca !fir.logical<4> {bindc_name = "yes", uniq_name = "_QFEyes"}
    %72:2 = hlfir.declare %71 {uniq_name = "_QFEyes"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %73 = cuf.alloc !fir.logical<4> {bindc_name = "yes_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEyes_d"} -> !fir.ref<!fir.logical<4>>
    %74:2 = hlfir.declare %73 {data_attr = #cuf.cuda<device>, uniq_name = "_QFEyes_d"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %c1 = arith.constant 1 : index
    %c4_i32 = arith.constant 4 : i32
    %c0_i32 = arith.constant 0 : i32
    %75 = fir.convert %26#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> !fir.ref<!fir.box<none>>
    %76 = fir.convert %c1 : (index) -> i64
    %77 = fir.convert %c4_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%75, %c0_i32, %76, %77) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %c1_13 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %78 = fir.convert %26#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> !fir.ref<!fir.box<none>>
    %79 = fir.convert %c1_13 : (index) -> i64
    %80 = fir.convert %c2_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%78, %c1_i32, %79, %80) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %81 = cuf.allocate %26#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>> {data_attr = #cuf.cuda<device>, hasDoubleDescriptor, hasStat} -> i32
    fir.store %81 to %62#0 : !fir.ref<i32>
    %c0_i32_14 = arith.constant 0 : i32
    %82 = arith.cmpi eq, %81, %c0_i32_14 : i32
    fir.if %82 {
      %c1_102 = arith.constant 1 : index
      %c8_i32 = arith.constant 8 : i32
      %c0_i32_103 = arith.constant 0 : i32
      %265 = fir.convert %60#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
      %266 = fir.convert %c1_102 : (index) -> i64
      %267 = fir.convert %c8_i32 : (i32) -> i64
      fir.call @_FortranAAllocatableSetBounds(%265, %c0_i32_103, %266, %267) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
      %268 = cuf.allocate %60#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<pinned>, hasStat} -> i32
      fir.store %268 to %62#0 : !fir.ref<i32>
    }
    %cst = arith.constant 2.000000e+00 : f32
    cuf.data_transfer %cst to %26#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : f32, !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>
    %83 = fir.address_of(@_QQro.8xi4.0) : !fir.ref<!fir.array<8xi32>>
    %c8_15 = arith.constant 8 : index
    %84 = fir.shape %c8_15 : (index) -> !fir.shape<1>
    %85:2 = hlfir.declare %83(%84) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.8xi4.0"} : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>)
    hlfir.assign %85#0 to %60#0 realloc : !fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    cuf.data_transfer %60#0 to %38#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.array<8xi32>>
    %c2_16 = arith.constant 2 : index
    %c8_17 = arith.constant 8 : index
    %c2_18 = arith.constant 2 : index
    %c4_19 = arith.constant 4 : index
    %86 = fir.shape %c4_19 : (index) -> !fir.shape<1>
    %87 = hlfir.designate %38#0 (%c2_16:%c8_17:%c2_18)  shape %86 : (!fir.ref<!fir.array<8xi32>>, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %88 = fir.rebox %87 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %88 to %64#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    cuf.sync_descriptor @_QMdevice_dataEwindow
    %c10_i32 = arith.constant 10 : i32
    %c1_20 = arith.constant 1 : index
    %89 = hlfir.designate %19#0 (%c1_20)  : (!fir.ref<!fir.array<4xi32>>, index) -> !fir.ref<i32>
    hlfir.assign %c10_i32 to %89 : i32, !fir.ref<i32>
    %c1_i32_21 = arith.constant 1 : i32
    %c1_i32_22 = arith.constant 1 : i32
    %c4_i32_23 = arith.constant 4 : i32
    cuf.kernel_launch @_QMdevice_dataPuse_globals<<<%c1_i32_22, %c1_i32_21, %c1_i32_21, %c4_i32_23, %c1_i32_21, %c1_i32_21>>>()
    cuf.data_transfer %26#0 to %22#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>, !fir.ref<!fir.array<4x2xf32>>
    cuf.data_transfer %38#0 to %35#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<8xi32>>, !fir.ref<!fir.array<8xi32>>
    %90 = fir.address_of(@_QQclX283866352E3129) : !fir.ref<!fir.char<1,7>>
    %c7 = arith.constant 7 : index
    %91:2 = hlfir.declare %90 typeparams %c7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283866352E3129"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %92 = fir.convert %91#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.ref<i8>
    %93 = fir.convert %c7 : (index) -> i64
    %94 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %95 = fir.address_of(@_QQclX2F646174615F6B696E64732E63756600) : !fir.ref<!fir.char<1,16>>
    %96 = fir.convert %95 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c88_i32 = arith.constant 88 : i32
    %97 = fir.call @_FortranAioBeginExternalFormattedOutput(%92, %93, %94, %c6_i32, %96, %c88_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %98 = fir.shape %c4_1, %c2 : (index, index) -> !fir.shape<2>
    %99 = fir.embox %22#0(%98) : (!fir.ref<!fir.array<4x2xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<4x2xf32>>
    %100 = fir.convert %99 : (!fir.box<!fir.array<4x2xf32>>) -> !fir.box<none>
    %101 = fir.call @_FortranAioOutputDescriptor(%97, %100) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %102 = fir.call @_FortranAioEndIoStatement(%97) fastmath<contract> : (!fir.ref<i8>) -> i32
    %103 = fir.address_of(@_QQclX283132693429) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %104:2 = hlfir.declare %103 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283132693429"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %105 = fir.convert %104#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %106 = fir.convert %c6 : (index) -> i64
    %107 = fir.zero_bits !fir.box<none>
    %c6_i32_24 = arith.constant 6 : i32
    %108 = fir.address_of(@_QQclX2F646174615F6B696E64732E63756600) : !fir.ref<!fir.char<1,16>>
    %109 = fir.convert %108 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c89_i32 = arith.constant 89 : i32
    %110 = fir.call @_FortranAioBeginExternalFormattedOutput(%105, %106, %107, %c6_i32_24, %109, %c89_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %111 = fir.shape %c8 : (index) -> !fir.shape<1>
    %112 = fir.embox %35#0(%111) : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<8xi32>>
    %113 = fir.convert %112 : (!fir.box<!fir.array<8xi32>>) -> !fir.box<none>
    %114 = fir.call @_FortranAioOutputDescriptor(%110, %113) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %115 = fir.shape %c4 : (index) -> !fir.shape<1>
    %116 = fir.embox %19#0(%115) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %117 = fir.convert %116 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<none>
    %118 = fir.call @_FortranAioOutputDescriptor(%110, %117) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %119 = fir.call @_FortranAioEndIoStatement(%110) fastmath<contract> : (!fir.ref<i8>) -> i32
    %120 = fir.address_of(@_QQro._QMdevice_dataTpair.1) : !fir.ref<!t9>
    %121:2 = hlfir.declare %120 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QMdevice_dataTpair.1"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %cst_25 = arith.constant 2.000000e+00 : f32
    %cst_26 = arith.constant 3.000000e+00 : f32
    %122 = fir.undefined complex<f32>
    %123 = fir.insert_value %122, %cst_25, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %124 = fir.insert_value %123, %cst_26, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %true = arith.constant true
    %c-7_i8 = arith.constant -7 : i8
    %125 = hlfir.as_expr %121#0 : (!fir.ref<!t9>) -> !hlfir.expr<!t9>
    %126:3 = hlfir.associate %125 {adapt.valuebyref} : (!hlfir.expr<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>, i1)
    %127 = fir.convert %true : (i1) -> !fir.logical<4>
    %128 = fir.convert %44#0 : (!fir.ref<!fir.array<5xf64>>) -> !fir.ref<!fir.array<4xf64>>
    %c1_i32_27 = arith.constant 1 : i32
    %c1_i32_28 = arith.constant 1 : i32
    %c1_i32_29 = arith.constant 1 : i32
    cuf.kernel_launch @_QMdevice_dataPby_value<<<%c1_i32_28, %c1_i32_27, %c1_i32_27, %c1_i32_29, %c1_i32_27, %c1_i32_27>>>(%126#0, %124, %127, %c-7_i8, %128) : (!fir.ref<!t9>, complex<f32>, !fir.logical<4>, i8, !fir.ref<!fir.array<4xf64>>)
    hlfir.end_associate %126#1, %126#2 : !fir.ref<!t9>, i1
    cuf.data_transfer %44#0 to %41#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<5xf64>>, !fir.ref<!fir.array<5xf64>>
    %129 = fir.address_of(@_QQclX283466372E3229) : !fir.ref<!fir.char<1,7>>
    %c7_30 = arith.constant 7 : index
    %130:2 = hlfir.declare %129 typeparams %c7_30 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283466372E3229"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %131 = fir.convert %130#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.ref<i8>
    %132 = fir.convert %c7_30 : (index) -> i64
    %133 = fir.zero_bits !fir.box<none>
    %c6_i32_31 = arith.constant 6 : i32
    %134 = fir.address_of(@_QQclX2F646174615F6B696E64732E63756600) : !fir.ref<!fir.char<1,16>>
    %135 = fir.convert %134 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c92_i32 = arith.constant 92 : i32
    %136 = fir.call @_FortranAioBeginExternalFormattedOutput(%131, %132, %133, %c6_i32_31, %135, %c92_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_32 = arith.constant 1 : index
    %c4_33 = arith.constant 4 : index
    %c1_34 = arith.constant 1 : index
    %c4_35 = arith.constant 4 : index
    %137 = fir.shape %c4_35 : (index) -> !fir.shape<1>
    %138 = hlfir.designate %41#0 (%c1_32:%c4_33:%c1_34)  shape %137 : (!fir.ref<!fir.array<5xf64>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<4xf64>>
    %139 = fir.shape %c4_35 : (index) -> !fir.shape<1>
    %140 = fir.embox %138(%139) : (!fir.ref<!fir.array<4xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<4xf64>>
    %141 = fir.convert %140 : (!fir.box<!fir.array<4xf64>>) -> !fir.box<none>
    %142 = fir.call @_FortranAioOutputDescriptor(%136, %141) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %143 = fir.call @_FortranAioEndIoStatement(%136) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c-1_i32 = arith.constant -1 : i32
    %c2_i32_36 = arith.constant 2 : i32
    %c0_i32_37 = arith.constant 0 : i32
    %144 = fir.convert %5#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %145 = fir.convert %c-1_i32 : (i32) -> i64
    %146 = fir.convert %c2_i32_36 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%144, %c0_i32_37, %145, %146) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %147 = cuf.allocate %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>} -> i32
    %148 = hlfir.designate %7#0{"items"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c1_38 = arith.constant 1 : index
    %c3_i32 = arith.constant 3 : i32
    %c0_i32_39 = arith.constant 0 : i32
    %149 = fir.convert %148 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %150 = fir.convert %c1_38 : (index) -> i64
    %151 = fir.convert %c3_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%149, %c0_i32_39, %150, %151) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %152 = cuf.allocate %148 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>} -> i32
    %153 = fir.zero_bits !fir.ptr<!fir.array<?xi32>>
    %c0_40 = arith.constant 0 : index
    %154 = fir.shape %c0_40 : (index) -> !fir.shape<1>
    %155 = fir.embox %153(%154) {allocator_idx = 2 : i32} : (!fir.ptr<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi32>>>
    fir.store %155 to %49#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %c1_41 = arith.constant 1 : index
    %c2_i32_42 = arith.constant 2 : i32
    %c0_i32_43 = arith.constant 0 : i32
    %156 = fir.convert %49#0 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %157 = fir.convert %c1_41 : (index) -> i64
    %158 = fir.convert %c2_i32_42 : (i32) -> i64
    fir.call @_FortranAPointerSetBounds(%156, %c0_i32_43, %157, %158) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %159 = cuf.allocate %49#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>, pointer} -> i32
    %160 = fir.absent !fir.box<!fir.array<?xi32>>
    %c1_i32_44 = arith.constant 1 : i32
    %c1_i32_45 = arith.constant 1 : i32
    %c4_i32_46 = arith.constant 4 : i32
    cuf.kernel_launch @_QMdevice_dataPby_descriptor<<<%c1_i32_45, %c1_i32_44, %c1_i32_44, %c4_i32_46, %c1_i32_44, %c1_i32_44>>>(%5#0, %160) : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.box<!fir.array<?xi32>>)
    %c1_47 = arith.constant 1 : index
    %c4_48 = arith.constant 4 : index
    %c1_49 = arith.constant 1 : index
    %c4_50 = arith.constant 4 : index
    %161 = fir.shape %c4_50 : (index) -> !fir.shape<1>
    %162 = hlfir.designate %35#0 (%c1_47:%c4_48:%c1_49)  shape %161 : (!fir.ref<!fir.array<8xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    cuf.data_transfer %5#0 to %162 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.array<4xi32>>
    %c5_51 = arith.constant 5 : index
    %c8_52 = arith.constant 8 : index
    %c1_53 = arith.constant 1 : index
    %c4_54 = arith.constant 4 : index
    %163 = fir.shape %c4_54 : (index) -> !fir.shape<1>
    %164 = hlfir.designate %38#0 (%c5_51:%c8_52:%c1_53)  shape %163 : (!fir.ref<!fir.array<8xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    %165 = fir.embox %164(%163) : (!fir.ref<!fir.array<4xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xi32>>
    %166 = fir.convert %165 : (!fir.box<!fir.array<4xi32>>) -> !fir.box<!fir.array<?xi32>>
    %c1_i32_55 = arith.constant 1 : i32
    %c1_i32_56 = arith.constant 1 : i32
    %c4_i32_57 = arith.constant 4 : i32
    cuf.kernel_launch @_QMdevice_dataPby_descriptor<<<%c1_i32_56, %c1_i32_55, %c1_i32_55, %c4_i32_57, %c1_i32_55, %c1_i32_55>>>(%5#0, %166) : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.box<!fir.array<?xi32>>)
    %167 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %168 = fir.load %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c0_58 = arith.constant 0 : index
    %169:3 = fir.box_dims %168, %c0_58 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
    %c1_59 = arith.constant 1 : index
    %c0_60 = arith.constant 0 : index
    %170:3 = fir.box_dims %167, %c0_60 : (!fir.box<!fir.heap<!fir.array<?xi32>>>, index) -> (index, index, index)
    %171 = arith.addi %170#1, %169#0 : index
    %172 = arith.subi %171, %c1_59 : index
    %c0_i32_61 = arith.constant 0 : i32
    %173 = fir.convert %16#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %174 = fir.convert %169#0 : (index) -> i64
    %175 = fir.convert %172 : (index) -> i64
    fir.call @_FortranAAllocatableSetBounds(%173, %c0_i32_61, %174, %175) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %176 = cuf.allocate %16#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> source(%167 : !fir.box<!fir.heap<!fir.array<?xi32>>>) {data_attr = #cuf.cuda<device>, device_source} -> i32
    %c5_62 = arith.constant 5 : index
    %c8_63 = arith.constant 8 : index
    %c1_64 = arith.constant 1 : index
    %c4_65 = arith.constant 4 : index
    %177 = fir.shape %c4_65 : (index) -> !fir.shape<1>
    %178 = hlfir.designate %35#0 (%c5_62:%c8_63:%c1_64)  shape %177 : (!fir.ref<!fir.array<8xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<4xi32>>
    cuf.data_transfer %16#0 to %178 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.array<4xi32>>
    %179 = fir.address_of(@_QQclX2838693429) : !fir.ref<!fir.char<1,5>>
    %c5_66 = arith.constant 5 : index
    %180:2 = hlfir.declare %179 typeparams %c5_66 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2838693429"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %181 = fir.convert %180#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %182 = fir.convert %c5_66 : (index) -> i64
    %183 = fir.zero_bits !fir.box<none>
    %c6_i32_67 = arith.constant 6 : i32
    %184 = fir.address_of(@_QQclX2F646174615F6B696E64732E63756600) : !fir.ref<!fir.char<1,16>>
    %185 = fir.convert %184 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c99_i32 = arith.constant 99 : i32
    %186 = fir.call @_FortranAioBeginExternalFormattedOutput(%181, %182, %183, %c6_i32_67, %185, %c99_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %187 = fir.shape %c8 : (index) -> !fir.shape<1>
    %188 = fir.embox %35#0(%187) : (!fir.ref<!fir.array<8xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<8xi32>>
    %189 = fir.convert %188 : (!fir.box<!fir.array<8xi32>>) -> !fir.box<none>
    %190 = fir.call @_FortranAioOutputDescriptor(%186, %189) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %191 = fir.call @_FortranAioEndIoStatement(%186) fastmath<contract> : (!fir.ref<i8>) -> i32
    %192 = hlfir.designate %7#0{"items"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %193 = fir.absent !fir.box<!fir.array<?xi32>>
    %c1_i32_68 = arith.constant 1 : i32
    %c1_i32_69 = arith.constant 1 : i32
    %c3_i32_70 = arith.constant 3 : i32
    cuf.kernel_launch @_QMdevice_dataPby_descriptor<<<%c1_i32_69, %c1_i32_68, %c1_i32_68, %c3_i32_70, %c1_i32_68, %c1_i32_68>>>(%192, %193) : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.box<!fir.array<?xi32>>)
    %194 = hlfir.designate %7#0{"items"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %c1_71 = arith.constant 1 : index
    %c3_72 = arith.constant 3 : index
    %c1_73 = arith.constant 1 : index
    %c3_74 = arith.constant 3 : index
    %195 = fir.shape %c3_74 : (index) -> !fir.shape<1>
    %196 = hlfir.designate %35#0 (%c1_71:%c3_72:%c1_73)  shape %195 : (!fir.ref<!fir.array<8xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<3xi32>>
    cuf.data_transfer %194 to %196 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.array<3xi32>>
    %c9_i32 = arith.constant 9 : i32
    cuf.data_transfer %c9_i32 to %49#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : i32, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>
    %c4_75 = arith.constant 4 : index
    %c5_76 = arith.constant 5 : index
    %c1_77 = arith.constant 1 : index
    %c2_78 = arith.constant 2 : index
    %197 = fir.shape %c2_78 : (index) -> !fir.shape<1>
    %198 = hlfir.designate %35#0 (%c4_75:%c5_76:%c1_77)  shape %197 : (!fir.ref<!fir.array<8xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<2xi32>>
    cuf.data_transfer %49#0 to %198 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>>, !fir.ref<!fir.array<2xi32>>
    %199 = fir.address_of(@_QQclX2835693429) : !fir.ref<!fir.char<1,5>>
    %c5_79 = arith.constant 5 : index
    %200:2 = hlfir.declare %199 typeparams %c5_79 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX2835693429"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %201 = fir.convert %200#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.ref<i8>
    %202 = fir.convert %c5_79 : (index) -> i64
    %203 = fir.zero_bits !fir.box<none>
    %c6_i32_80 = arith.constant 6 : i32
    %204 = fir.address_of(@_QQclX2F646174615F6B696E64732E63756600) : !fir.ref<!fir.char<1,16>>
    %205 = fir.convert %204 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c104_i32 = arith.constant 104 : i32
    %206 = fir.call @_FortranAioBeginExternalFormattedOutput(%201, %202, %203, %c6_i32_80, %205, %c104_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_81 = arith.constant 1 : index
    %c5_82 = arith.constant 5 : index
    %c1_83 = arith.constant 1 : index
    %c5_84 = arith.constant 5 : index
    %207 = fir.shape %c5_84 : (index) -> !fir.shape<1>
    %208 = hlfir.designate %35#0 (%c1_81:%c5_82:%c1_83)  shape %207 : (!fir.ref<!fir.array<8xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<5xi32>>
    %209 = fir.shape %c5_84 : (index) -> !fir.shape<1>
    %210 = fir.embox %208(%209) : (!fir.ref<!fir.array<5xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<5xi32>>
    %211 = fir.convert %210 : (!fir.box<!fir.array<5xi32>>) -> !fir.box<none>
    %212 = fir.call @_FortranAioOutputDescriptor(%206, %211) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %213 = fir.call @_FortranAioEndIoStatement(%206) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c5_i32 = arith.constant 5 : i32
    %214 = fir.convert %44#0 : (!fir.ref<!fir.array<5xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %c1_i32_85 = arith.constant 1 : i32
    %c1_i32_86 = arith.constant 1 : i32
    %c5_i32_87 = arith.constant 5 : i32
    %c88_i32_88 = arith.constant 88 : i32
    cuf.kernel_launch @_QMdevice_dataPlayers<<<%c1_i32_86, %c1_i32_85, %c1_i32_85, %c5_i32_87, %c1_i32_85, %c1_i32_85, %c88_i32_88>>>(%214, %c5_i32) : (!fir.ref<!fir.array<?xf64>>, i32)
    cuf.data_transfer %44#0 to %41#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<5xf64>>, !fir.ref<!fir.array<5xf64>>
    %215 = fir.address_of(@_QQclX283566392E3129) : !fir.ref<!fir.char<1,7>>
    %c7_89 = arith.constant 7 : index
    %216:2 = hlfir.declare %215 typeparams %c7_89 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283566392E3129"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %217 = fir.convert %216#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.ref<i8>
    %218 = fir.convert %c7_89 : (index) -> i64
    %219 = fir.zero_bits !fir.box<none>
    %c6_i32_90 = arith.constant 6 : i32
    %220 = fir.address_of(@_QQclX2F646174615F6B696E64732E63756600) : !fir.ref<!fir.char<1,16>>
    %221 = fir.convert %220 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c107_i32 = arith.constant 107 : i32
    %222 = fir.call @_FortranAioBeginExternalFormattedOutput(%217, %218, %219, %c6_i32_90, %221, %c107_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %223 = fir.shape %c5 : (index) -> !fir.shape<1>
    %224 = fir.embox %41#0(%223) : (!fir.ref<!fir.array<5xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<5xf64>>
    %225 = fir.convert %224 : (!fir.box<!fir.array<5xf64>>) -> !fir.box<none>
    %226 = fir.call @_FortranAioOutputDescriptor(%222, %225) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %227 = fir.call @_FortranAioEndIoStatement(%222) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c4_i32_91 = arith.constant 4 : i32
    %228:3 = hlfir.associate %c4_i32_91 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QMdevice_dataPautomatic(%228#0) fastmath<contract> : (!fir.ref<i32>) -> ()
    hlfir.end_associate %228#1, %228#2 : !fir.ref<i32>, i1
    %true_92 = arith.constant true
    cuf.data_transfer %true_92 to %74#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : i1, !fir.ref<!fir.logical<4>>
    %false = arith.constant false
    cuf.data_transfer %false to %32#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : i1, !fir.ref<!fir.array<3x!fir.logical<4>>>
    %true_93 = arith.constant true
    %c2_94 = arith.constant 2 : index
    %229 = hlfir.designate %32#0 (%c2_94)  : (!fir.ref<!fir.array<3x!fir.logical<4>>>, index) -> !fir.ref<!fir.logical<4>>
    cuf.data_transfer %true_93 to %229 {transfer_kind = #cuf.cuda_transfer<host_device>} : i1, !fir.ref<!fir.logical<4>>
    %230 = fir.address_of(@_QQro.2x4xc1.2) : !fir.ref<!fir.array<2x!fir.char<1,4>>>
    %c2_95 = arith.constant 2 : index
    %c4_96 = arith.constant 4 : index
    %231 = fir.shape %c2_95 : (index) -> !fir.shape<1>
    %232:2 = hlfir.declare %230(%231) typeparams %c4_96 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2x4xc1.2"} : (!fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.shape<1>, index) -> (!fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.ref<!fir.array<2x!fir.char<1,4>>>)
    hlfir.assign %232#0 to %67#0 : !fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.ref<!fir.array<2x!fir.char<1,4>>>
    %233 = fir.address_of(@_QQro._QMdevice_dataTpair.3) : !fir.ref<!t9>
    %234:2 = hlfir.declare %233 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QMdevice_dataTpair.3"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %c1_97 = arith.constant 1 : index
    %235 = hlfir.designate %52#0 (%c1_97)  : (!fir.ref<!fir.array<2x!t9>>, index) -> !fir.ref<!t9>
    hlfir.assign %234#0 to %235 : !fir.ref<!t9>, !fir.ref<!t9>
    %236 = fir.address_of(@_QQro._QMdevice_dataTpair.4) : !fir.ref<!t9>
    %237:2 = hlfir.declare %236 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QMdevice_dataTpair.4"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %c2_98 = arith.constant 2 : index
    %238 = hlfir.designate %52#0 (%c2_98)  : (!fir.ref<!fir.array<2x!t9>>, index) -> !fir.ref<!t9>
    hlfir.assign %237#0 to %238 : !fir.ref<!t9>, !fir.ref<!t9>
    cuf.data_transfer %67#0 to %70#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.ref<!fir.array<2x!fir.char<1,4>>>
    cuf.data_transfer %52#0 to %55#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<2x!t9>>, !fir.ref<!fir.array<2x!t9>>
    %239 = fir.address_of(@_QQclX) : !fir.ref<!fir.char<1,0>>
    %c0_99 = arith.constant 0 : index
    %240:2 = hlfir.declare %239 typeparams %c0_99 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX"} : (!fir.ref<!fir.char<1,0>>, index) -> (!fir.ref<!fir.char<1,0>>, !fir.ref<!fir.char<1,0>>)
    hlfir.assign %240#0 to %67#0 : !fir.ref<!fir.char<1,0>>, !fir.ref<!fir.array<2x!fir.char<1,4>>>
    %c0_i32_100 = arith.constant 0 : i32
    %241 = hlfir.designate %52#0{"key"}   shape %51 : (!fir.ref<!fir.array<2x!t9>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    hlfir.assign %c0_i32_100 to %241 : i32, !fir.box<!fir.array<2xi32>>
    cuf.data_transfer %74#0 to %72#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>
    cuf.data_transfer %32#0 to %29#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.ref<!fir.array<3x!fir.logical<4>>>
    cuf.data_transfer %70#0 to %67#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.ref<!fir.array<2x!fir.char<1,4>>>
    cuf.data_transfer %55#0 to %52#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<2x!t9>>, !fir.ref<!fir.array<2x!t9>>
    %c6_i32_101 = arith.constant 6 : i32
    %242 = fir.address_of(@_QQclX2F646174615F6B696E64732E63756600) : !fir.ref<!fir.char<1,16>>
    %243 = fir.convert %242 : (!fir.ref<!fir.char<1,16>>) -> !fir.ref<i8>
    %c114_i32 = arith.constant 114 : i32
    %244 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_101, %243, %c114_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %245 = fir.load %72#0 : !fir.ref<!fir.logical<4>>
    %246 = fir.convert %245 : (!fir.logical<4>) -> i1
    %247 = fir.call @_FortranAioOutputLogical(%244, %246) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %248 = fir.shape %c3 : (index) -> !fir.shape<1>
    %249 = fir.embox %29#0(%248) : (!fir.ref<!fir.array<3x!fir.logical<4>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.logical<4>>>
    %250 = fir.convert %249 : (!fir.box<!fir.array<3x!fir.logical<4>>>) -> !fir.box<none>
    %251 = fir.call @_FortranAioOutputDescriptor(%244, %250) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %252 = fir.shape %c2_10 : (index) -> !fir.shape<1>
    %253 = fir.embox %67#0(%252) : (!fir.ref<!fir.array<2x!fir.char<1,4>>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!fir.char<1,4>>>
    %254 = fir.convert %253 : (!fir.box<!fir.array<2x!fir.char<1,4>>>) -> !fir.box<none>
    %255 = fir.call @_FortranAioOutputDescriptor(%244, %254) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %256 = hlfir.designate %52#0{"key"}   shape %51 : (!fir.ref<!fir.array<2x!t9>>, !fir.shape<1>) -> !fir.box<!fir.array<2xi32>>
    %257 = fir.convert %256 : (!fir.box<!fir.array<2xi32>>) -> !fir.box<none>
    %258 = fir.call @_FortranAioOutputDescriptor(%244, %257) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %259 = fir.call @_FortranAioEndIoStatement(%244) fastmath<contract> : (!fir.ref<i8>) -> i32
    %260 = cuf.deallocate %26#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>> {data_attr = #cuf.cuda<device>, hasDoubleDescriptor} -> i32
    %261 = cuf.deallocate %60#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<pinned>} -> i32
    %262 = cuf.deallocate %5#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>} -> i32
    %263 = cuf.deallocate %16#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>} -> i32
    %264 = cuf.deallocate %49#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xi32>>>> {data_attr = #cuf.cuda<device>, pointer} -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t8
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t8
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t8
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t8
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283132693429 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(12i4)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce @_QQclX2F646174615F6B696E64732E63756600 constant : !fir.char<1,16> {
    %0 = fir.string_lit "/data_kinds.cuf\00"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAInitialize(!fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  fir.global internal @_QFEout : !fir.array<5xf64> {
    %0 = fir.zero_bits !fir.array<5xf64>
    fir.has_value %0 : !fir.array<5xf64>
  }
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  fir.global internal @_QQro.8xi4.0(dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi32>) constant : !fir.array<8xi32>
  fir.global linkonce @_QQclX283866352E3129 constant : !fir.char<1,7> {
    %0 = fir.string_lit "(8f5.1)"(7) : !fir.char<1,7>
    fir.has_value %0 : !fir.char<1,7>
  }
  fir.global internal @_QQro._QMdevice_dataTpair.1 constant : !t9 {
    %0 = fir.undefined !t9
    %1 = fir.field_index key, !t9
    %c3_i32 = arith.constant 3 : i32
    %2 = fir.insert_value %0, %c3_i32, ["key", !t9] : (!t9, i32) -> !t9
    %3 = fir.field_index weight, !t9
    %cst = arith.constant 5.000000e-01 : f64
    %4 = fir.insert_value %2, %cst, ["weight", !t9] : (!t9, f64) -> !t9
    fir.has_value %4 : !t9
  }
  fir.global linkonce @_QQclX283466372E3229 constant : !fir.char<1,7> {
    %0 = fir.string_lit "(4f7.2)"(7) : !fir.char<1,7>
    fir.has_value %0 : !fir.char<1,7>
  }
  func.func private @_FortranAPointerSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  fir.global linkonce @_QQclX2838693429 constant : !fir.char<1,5> {
    %0 = fir.string_lit "(8i4)"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce @_QQclX2835693429 constant : !fir.char<1,5> {
    %0 = fir.string_lit "(5i4)"(5) : !fir.char<1,5>
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce @_QQclX283566392E3129 constant : !fir.char<1,7> {
    %0 = fir.string_lit "(5f9.1)"(7) : !fir.char<1,7>
    fir.has_value %0 : !fir.char<1,7>
  }
  fir.global internal @_QQro.2x4xc1.2 constant : !fir.array<2x!fir.char<1,4>> {
    %0 = fir.undefined !fir.array<2x!fir.char<1,4>>
    %1 = fir.string_lit "abcd"(4) : !fir.char<1,4>
    %2 = fir.insert_value %0, %1, [0 : index] : (!fir.array<2x!fir.char<1,4>>, !fir.char<1,4>) -> !fir.array<2x!fir.char<1,4>>
    %3 = fir.string_lit "efgh"(4) : !fir.char<1,4>
    %4 = fir.insert_value %2, %3, [1 : index] : (!fir.array<2x!fir.char<1,4>>, !fir.char<1,4>) -> !fir.array<2x!fir.char<1,4>>
    fir.has_value %4 : !fir.array<2x!fir.char<1,4>>
  }
  fir.global internal @_QQro._QMdevice_dataTpair.3 constant : !t9 {
    %0 = fir.undefined !t9
    %1 = fir.field_index key, !t9
    %c4_i32 = arith.constant 4 : i32
    %2 = fir.insert_value %0, %c4_i32, ["key", !t9] : (!t9, i32) -> !t9
    %3 = fir.field_index weight, !t9
    %cst = arith.constant 2.000000e+00 : f64
    %4 = fir.insert_value %2, %cst, ["weight", !t9] : (!t9, f64) -> !t9
    fir.has_value %4 : !t9
  }
  fir.global internal @_QQro._QMdevice_dataTpair.4 constant : !t9 {
    %0 = fir.undefined !t9
    %1 = fir.field_index key, !t9
    %c5_i32 = arith.constant 5 : i32
    %2 = fir.insert_value %0, %c5_i32, ["key", !t9] : (!t9, i32) -> !t9
    %3 = fir.field_index weight, !t9
    %cst = arith.constant 3.000000e+00 : f64
    %4 = fir.insert_value %2, %cst, ["weight", !t9] : (!t9, f64) -> !t9
    fir.has_value %4 : !t9
  }
  fir.global linkonce @_QQclX constant : !fir.char<1,0> {
    %0 = fir.string_lit ""(0) : !fir.char<1,0>
    fir.has_value %0 : !fir.char<1,0>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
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
  fir.type_info @_QMdevice_dataTpair noinit nodestroy nofinal : !t9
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
  fir.type_info @_QMdevice_dataTholder nofinal : !t10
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
