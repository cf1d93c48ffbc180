!t1 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t2 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t3 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t4 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t5 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t6 = !fir.type<_QMlivesTleaf{id:i32}>
!t7 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
!t8 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t9 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t10 = !fir.type<_QMlivesTtree{base:!fir.type<_QMlivesTbase{held:!fir.type<_QMlivesTleaf{id:i32}>}>,owned:!fir.box<!fir.heap<!fir.array<?x!fir.type<_QMlivesTleaf{id:i32}>>>>}>
!t11 = !fir.type<_QMlivesTbase{held:!fir.type<_QMlivesTleaf{id:i32}>}>
!t12 = !fir.type<_QMlivesTnode{id:i32,next:!fir.box<!fir.heap<!fir.type<_QMlivesTnode>>>}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMlivesE.n.leaf constant target : !fir.char<1,4> {
    %0 = fir.string_lit "leaf"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMlivesE.n.id constant target : !fir.char<1,2> {
    %0 = fir.string_lit "id"(2) : !fir.char<1,2>
    %c2 = arith.constant 2 : index
    fir.has_value %0 : !fir.char<1,2>
  }
  fir.global linkonce_odr @_QMlivesE.di.leaf.id constant target : i32 {
    %c0_i32 = arith.constant 0 : i32
    fir.has_value %c0_i32 : i32
  }
  fir.global linkonce_odr @_QMlivesE.n.give constant target : !fir.char<1,4> {
    %0 = fir.string_lit "give"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMlivesE.n.held constant target : !fir.char<1,4> {
    %0 = fir.string_lit "held"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMlivesE.n.node constant target : !fir.char<1,4> {
    %0 = fir.string_lit "node"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMlivesE.n.next constant target : !fir.char<1,4> {
    %0 = fir.string_lit "next"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMlivesE.n.base constant target : !fir.char<1,4> {
    %0 = fir.string_lit "base"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMlivesE.n.owned constant target : !fir.char<1,5> {
    %0 = fir.string_lit "owned"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMlivesE.n.tree constant target : !fir.char<1,4> {
    %0 = fir.string_lit "tree"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMlivesE.c.leaf constant target : !fir.array<1x!t1> {
    %0 = fir.undefined !fir.array<1x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMlivesE.n.id) : !fir.ref<!fir.char<1,2>>
    %c2 = arith.constant 2 : index
    %4:2 = hlfir.declare %3 typeparams %c2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.id"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.box<!fir.char<1,2>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,2>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %40 = fir.address_of(@_QMlivesE.di.leaf.id) : !fir.ref<i32>
    %41:2 = hlfir.declare %40 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.di.leaf.id"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %42 = fir.field_index __address, !t4
    %43 = fir.convert %41#0 : (!fir.ref<i32>) -> i64
    %44 = fir.undefined !t4
    %45 = fir.insert_value %44, %43, ["__address", !t4] : (!t4, i64) -> !t4
    %46 = fir.insert_value %38, %45, ["initialization", !t1] : (!t1, !t4) -> !t1
    %47 = fir.insert_value %0, %46, [0 : index] : (!fir.array<1x!t1>, !t1) -> !fir.array<1x!t1>
    %c1 = arith.constant 1 : index
    fir.has_value %47 : !fir.array<1x!t1>
  }
  fir.global linkonce_odr @_QMlivesE.v.leaf constant target : !fir.array<1x!t5> {
    %0 = fir.undefined !fir.array<1x!t5>
    %1 = fir.undefined !t5
    %2 = fir.field_index proc, !t5
    %3 = fir.address_of(@_QMlivesPgive) : (!fir.class<!t6>, !fir.class<!t6>) -> ()
    %4 = fir.emboxproc %3 : ((!fir.class<!t6>, !fir.class<!t6>) -> ()) -> !fir.boxproc<() -> ()>
    %5 = fir.box_addr %4 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %6 = fir.field_index __address, !t7
    %7 = fir.convert %5 : (() -> ()) -> i64
    %8 = fir.undefined !t7
    %9 = fir.insert_value %8, %7, ["__address", !t7] : (!t7, i64) -> !t7
    %10 = fir.insert_value %1, %9, ["proc", !t5] : (!t5, !t7) -> !t5
    %11 = fir.field_index name, !t5
    %12 = fir.address_of(@_QMlivesE.n.give) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %13:2 = hlfir.declare %12 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.give"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %14 = fir.embox %13#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %15 = fir.rebox %14 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %16 = fir.insert_value %10, %15, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %17 = fir.insert_value %0, %16, [0 : index] : (!fir.array<1x!t5>, !t5) -> !fir.array<1x!t5>
    %c1 = arith.constant 1 : index
    fir.has_value %17 : !fir.array<1x!t5>
  }
  func.func @_QMlivesPgive(%arg0: !fir.class<!t6>, %arg1: !fir.class<!t6>) attributes {fir.proc_attrs = #fir.proc_attrs<elemental>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<intent_in>, uniq_name = "_QMlivesFgiveEfrom"} : (!fir.class<!t6>, !fir.dscope) -> (!fir.class<!t6>, !fir.class<!t6>)
    %2:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMlivesFgiveEto"} : (!fir.class<!t6>, !fir.dscope) -> (!fir.class<!t6>, !fir.class<!t6>)
    %c6_i32 = arith.constant 6 : i32
    %3 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
    %4 = fir.convert %3 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c28_i32 = arith.constant 28 : i32
    %5 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %4, %c28_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %6 = fir.address_of(@_QQclX67697665) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %7:2 = hlfir.declare %6 typeparams %c4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX67697665"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %8 = fir.convert %7#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.ref<i8>
    %9 = fir.convert %c4 : (index) -> i64
    %10 = fir.call @_FortranAioOutputAscii(%5, %8, %9) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %11 = hlfir.designate %2#0{"id"}   : (!fir.class<!t6>) -> !fir.ref<i32>
    %12 = fir.load %11 : !fir.ref<i32>
    %13 = fir.call @_FortranAioOutputInteger32(%5, %12) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %14 = hlfir.designate %1#0{"id"}   : (!fir.class<!t6>) -> !fir.ref<i32>
    %15 = fir.load %14 : !fir.ref<i32>
    %16 = fir.call @_FortranAioOutputInteger32(%5, %15) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %17 = fir.call @_FortranAioEndIoStatement(%5) fastmath<contract> : (!fir.ref<i8>) -> i32
    %18 = hlfir.designate %1#0{"id"}   : (!fir.class<!t6>) -> !fir.ref<i32>
    %19 = fir.load %18 : !fir.ref<i32>
    %c10_i32 = arith.constant 10 : i32
    %20 = arith.addi %19, %c10_i32 : i32
    %21 = hlfir.designate %2#0{"id"}   : (!fir.class<!t6>) -> !fir.ref<i32>
    hlfir.assign %20 to %21 : i32, !fir.ref<i32>
    return
  }
  fir.global linkonce_odr @_QMlivesE.s.leaf constant target : !fir.array<2x!t8> {
    %0 = fir.undefined !fir.array<2x!t8>
    %1 = fir.undefined !t8
    %2 = fir.field_index which, !t8
    %c2_i8 = arith.constant 2 : i8
    %3 = fir.insert_value %1, %c2_i8, ["which", !t8] : (!t8, i8) -> !t8
    %4 = fir.field_index isargdescriptorset, !t8
    %c3_i8 = arith.constant 3 : i8
    %5 = fir.insert_value %3, %c3_i8, ["isargdescriptorset", !t8] : (!t8, i8) -> !t8
    %6 = fir.field_index istypebound, !t8
    %c1_i8 = arith.constant 1 : i8
    %7 = fir.insert_value %5, %c1_i8, ["istypebound", !t8] : (!t8, i8) -> !t8
    %8 = fir.field_index specialcaseflag, !t8
    %c0_i8 = arith.constant 0 : i8
    %9 = fir.insert_value %7, %c0_i8, ["specialcaseflag", !t8] : (!t8, i8) -> !t8
    %10 = fir.field_index proc, !t8
    %11 = fir.address_of(@_QMlivesPgive) : (!fir.class<!t6>, !fir.class<!t6>) -> ()
    %12 = fir.emboxproc %11 : ((!fir.class<!t6>, !fir.class<!t6>) -> ()) -> !fir.boxproc<() -> ()>
    %13 = fir.box_addr %12 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %14 = fir.field_index __address, !t7
    %15 = fir.convert %13 : (() -> ()) -> i64
    %16 = fir.undefined !t7
    %17 = fir.insert_value %16, %15, ["__address", !t7] : (!t7, i64) -> !t7
    %18 = fir.insert_value %9, %17, ["proc", !t8] : (!t8, !t7) -> !t8
    %19 = fir.insert_value %0, %18, [0 : index] : (!fir.array<2x!t8>, !t8) -> !fir.array<2x!t8>
    %20 = fir.undefined !t8
    %21 = fir.field_index which, !t8
    %c7_i8 = arith.constant 7 : i8
    %22 = fir.insert_value %20, %c7_i8, ["which", !t8] : (!t8, i8) -> !t8
    %23 = fir.field_index isargdescriptorset, !t8
    %c0_i8_0 = arith.constant 0 : i8
    %24 = fir.insert_value %22, %c0_i8_0, ["isargdescriptorset", !t8] : (!t8, i8) -> !t8
    %25 = fir.field_index istypebound, !t8
    %c0_i8_1 = arith.constant 0 : i8
    %26 = fir.insert_value %24, %c0_i8_1, ["istypebound", !t8] : (!t8, i8) -> !t8
    %27 = fir.field_index specialcaseflag, !t8
    %c0_i8_2 = arith.constant 0 : i8
    %28 = fir.insert_value %26, %c0_i8_2, ["specialcaseflag", !t8] : (!t8, i8) -> !t8
    %29 = fir.field_index proc, !t8
    %30 = fir.address_of(@_QMlivesPdrop) : (!fir.ref<!t6>) -> ()
    %31 = fir.emboxproc %30 : ((!fir.ref<!t6>) -> ()) -> !fir.boxproc<() -> ()>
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
  func.func @_QMlivesPdrop(%arg0: !fir.ref<!t6>) attributes {fir.proc_attrs = #fir.proc_attrs<elemental>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<intent_inout>, uniq_name = "_QMlivesFdropEx"} : (!fir.ref<!t6>, !fir.dscope) -> (!fir.ref<!t6>, !fir.ref<!t6>)
    %c6_i32 = arith.constant 6 : i32
    %2 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
    %3 = fir.convert %2 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c23_i32 = arith.constant 23 : i32
    %4 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %3, %c23_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %5 = fir.address_of(@_QQclX64726F70) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %6:2 = hlfir.declare %5 typeparams %c4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX64726F70"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %7 = fir.convert %6#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.ref<i8>
    %8 = fir.convert %c4 : (index) -> i64
    %9 = fir.call @_FortranAioOutputAscii(%4, %7, %8) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %10 = hlfir.designate %1#0{"id"}   : (!fir.ref<!t6>) -> !fir.ref<i32>
    %11 = fir.load %10 : !fir.ref<i32>
    %12 = fir.call @_FortranAioOutputInteger32(%4, %11) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %13 = fir.call @_FortranAioEndIoStatement(%4) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global linkonce_odr @_QMlivesE.dt.node constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMlivesE.n.node) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %8:2 = hlfir.declare %7 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.node"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %29 = fir.address_of(@_QMlivesE.c.node) : !fir.ref<!fir.array<2x!t1>>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %30 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.c.node"} : (!fir.ref<!fir.array<2x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t1>>, !fir.ref<!fir.array<2x!t1>>)
    %32 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<2x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t1>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<2x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t3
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
  fir.global linkonce_odr @_QMlivesE.c.node constant : !fir.array<2x!t1> {
    %0 = fir.undefined !fir.array<2x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMlivesE.n.id) : !fir.ref<!fir.char<1,2>>
    %c2 = arith.constant 2 : index
    %4:2 = hlfir.declare %3 typeparams %c2 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.id"} : (!fir.ref<!fir.char<1,2>>, index) -> (!fir.ref<!fir.char<1,2>>, !fir.ref<!fir.char<1,2>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,2>>) -> !fir.box<!fir.char<1,2>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,2>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %49 = fir.address_of(@_QMlivesE.n.next) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %50:2 = hlfir.declare %49 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.next"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %51 = fir.embox %50#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %52 = fir.rebox %51 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %53 = fir.insert_value %47, %52, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %54 = fir.field_index genre, !t1
    %c3_i8 = arith.constant 3 : i8
    %55 = fir.insert_value %53, %c3_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %56 = fir.field_index category, !t1
    %c6_i8 = arith.constant 6 : i8
    %57 = fir.insert_value %55, %c6_i8, ["category", !t1] : (!t1, i8) -> !t1
    %58 = fir.field_index kind, !t1
    %c0_i8_4 = arith.constant 0 : i8
    %59 = fir.insert_value %57, %c0_i8_4, ["kind", !t1] : (!t1, i8) -> !t1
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
    %72 = fir.address_of(@_QMlivesE.dt.node) : !fir.ref<!t3>
    %73:2 = hlfir.declare %72 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.dt.node"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %74 = fir.embox %73#0 : (!fir.ref<!t3>) -> !fir.box<!t3>
    %75 = fir.rebox %74 : (!fir.box<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %76 = fir.insert_value %70, %75, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %77 = fir.field_index lenvalue, !t1
    %78 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_8 = arith.constant 0 : index
    %79 = fir.shape %c0_8 : (index) -> !fir.shape<1>
    %80 = fir.embox %78(%79) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %81 = fir.insert_value %76, %80, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %82 = fir.field_index bounds, !t1
    %83 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_9 = arith.constant 0 : index
    %84 = fir.shape %c0_9, %c0_9 : (index, index) -> !fir.shape<2>
    %85 = fir.embox %83(%84) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %86 = fir.insert_value %81, %85, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %87 = fir.field_index initialization, !t1
    %88 = hlfir.null !fir.ref<none>
    %89 = fir.field_index __address, !t4
    %90 = fir.convert %88 : (!fir.ref<none>) -> i64
    %91 = fir.undefined !t4
    %92 = fir.insert_value %91, %90, ["__address", !t4] : (!t4, i64) -> !t4
    %93 = fir.insert_value %86, %92, ["initialization", !t1] : (!t1, !t4) -> !t1
    %94 = fir.insert_value %46, %93, [1 : index] : (!fir.array<2x!t1>, !t1) -> !fir.array<2x!t1>
    %c2_10 = arith.constant 2 : index
    fir.has_value %94 : !fir.array<2x!t1>
  }
  fir.global linkonce_odr @_QMlivesE.dt.base constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMlivesE.n.base) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %8:2 = hlfir.declare %7 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.base"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %12 = fir.field_index sizeinbytes, !t3
    %c4_i64 = arith.constant 4 : i64
    %13 = fir.insert_value %11, %c4_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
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
    %29 = fir.address_of(@_QMlivesE.c.base) : !fir.ref<!fir.array<1x!t1>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.c.base"} : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t1>>, !fir.ref<!fir.array<1x!t1>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t1>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t3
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
    %c0_i8_6 = arith.constant 0 : i8
    %54 = fir.insert_value %52, %c0_i8_6, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %55 = fir.field_index nofinalizationneeded, !t3
    %c0_i8_7 = arith.constant 0 : i8
    %56 = fir.insert_value %54, %c0_i8_7, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %57 = fir.field_index nodefinedassignment, !t3
    %c0_i8_8 = arith.constant 0 : i8
    %58 = fir.insert_value %56, %c0_i8_8, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %58 : !t3
  }
  fir.global linkonce_odr @_QMlivesE.c.base constant : !fir.array<1x!t1> {
    %0 = fir.undefined !fir.array<1x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMlivesE.n.held) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %4:2 = hlfir.declare %3 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.held"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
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
    %26 = fir.address_of(@_QMlivesE.dt.leaf) : !fir.ref<!t3>
    %27:2 = hlfir.declare %26 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.dt.leaf"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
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
  fir.global linkonce_odr @_QMlivesE.dt.leaf constant : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.address_of(@_QMlivesE.v.leaf) : !fir.ref<!fir.array<1x!t5>>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %3 = fir.shape_shift %c0, %c1 : (index, index) -> !fir.shapeshift<1>
    %4:2 = hlfir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.v.leaf"} : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t5>>, !fir.ref<!fir.array<1x!t5>>)
    %5 = fir.shape_shift %c0, %c1 : (index, index) -> !fir.shapeshift<1>
    %6 = fir.embox %4#1(%5) : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t5>>
    %7 = fir.shift %c0 : (index) -> !fir.shift<1>
    %8 = fir.rebox %6(%7) : (!fir.box<!fir.array<1x!t5>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %9 = fir.insert_value %0, %8, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %10 = fir.field_index name, !t3
    %11 = fir.address_of(@_QMlivesE.n.leaf) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %12:2 = hlfir.declare %11 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.leaf"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %13 = fir.embox %12#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %14 = fir.rebox %13 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %15 = fir.insert_value %9, %14, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %16 = fir.field_index sizeinbytes, !t3
    %c4_i64 = arith.constant 4 : i64
    %17 = fir.insert_value %15, %c4_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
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
    %33 = fir.address_of(@_QMlivesE.c.leaf) : !fir.ref<!fir.array<1x!t1>>
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %34 = fir.shape_shift %c0_2, %c1_3 : (index, index) -> !fir.shapeshift<1>
    %35:2 = hlfir.declare %33(%34) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.c.leaf"} : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t1>>, !fir.ref<!fir.array<1x!t1>>)
    %36 = fir.shape_shift %c0_2, %c1_3 : (index, index) -> !fir.shapeshift<1>
    %37 = fir.embox %35#1(%36) : (!fir.ref<!fir.array<1x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t1>>
    %38 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %39 = fir.rebox %37(%38) : (!fir.box<!fir.array<1x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %40 = fir.insert_value %31, %39, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t3
    %41 = fir.field_index procptr, !t3
    %42 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0_4 = arith.constant 0 : index
    %43 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %44 = fir.embox %42(%43) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %45 = fir.insert_value %40, %44, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t3
    %46 = fir.field_index special, !t3
    %47 = fir.address_of(@_QMlivesE.s.leaf) : !fir.ref<!fir.array<2x!t8>>
    %c0_5 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %48 = fir.shape_shift %c0_5, %c2 : (index, index) -> !fir.shapeshift<1>
    %49:2 = hlfir.declare %47(%48) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.s.leaf"} : (!fir.ref<!fir.array<2x!t8>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t8>>, !fir.ref<!fir.array<2x!t8>>)
    %50 = fir.shape_shift %c0_5, %c2 : (index, index) -> !fir.shapeshift<1>
    %51 = fir.embox %49#1(%50) : (!fir.ref<!fir.array<2x!t8>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t8>>
    %52 = fir.shift %c0_5 : (index) -> !fir.shift<1>
    %53 = fir.rebox %51(%52) : (!fir.box<!fir.array<2x!t8>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %54 = fir.insert_value %45, %53, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t3
    %55 = fir.field_index specialbitset, !t3
    %c132_i32 = arith.constant 132 : i32
    %56 = fir.insert_value %54, %c132_i32, ["specialbitset", !t3] : (!t3, i32) -> !t3
    %57 = fir.field_index hasparent, !t3
    %c0_i8 = arith.constant 0 : i8
    %58 = fir.insert_value %56, %c0_i8, ["hasparent", !t3] : (!t3, i8) -> !t3
    %59 = fir.field_index noinitializationneeded, !t3
    %c0_i8_6 = arith.constant 0 : i8
    %60 = fir.insert_value %58, %c0_i8_6, ["noinitializationneeded", !t3] : (!t3, i8) -> !t3
    %61 = fir.field_index nodestructionneeded, !t3
    %c0_i8_7 = arith.constant 0 : i8
    %62 = fir.insert_value %60, %c0_i8_7, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %63 = fir.field_index nofinalizationneeded, !t3
    %c0_i8_8 = arith.constant 0 : i8
    %64 = fir.insert_value %62, %c0_i8_8, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %65 = fir.field_index nodefinedassignment, !t3
    %c0_i8_9 = arith.constant 0 : i8
    %66 = fir.insert_value %64, %c0_i8_9, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %66 : !t3
  }
  fir.global linkonce_odr @_QMlivesE.dt.tree constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMlivesE.n.tree) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %8:2 = hlfir.declare %7 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.tree"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t3] : (!t3, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t3
    %12 = fir.field_index sizeinbytes, !t3
    %c72_i64 = arith.constant 72 : i64
    %13 = fir.insert_value %11, %c72_i64, ["sizeinbytes", !t3] : (!t3, i64) -> !t3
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
    %29 = fir.address_of(@_QMlivesE.c.tree) : !fir.ref<!fir.array<2x!t1>>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %30 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.c.tree"} : (!fir.ref<!fir.array<2x!t1>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t1>>, !fir.ref<!fir.array<2x!t1>>)
    %32 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<2x!t1>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t1>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<2x!t1>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t1>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t1>>>) -> !t3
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
    %c1_i8 = arith.constant 1 : i8
    %50 = fir.insert_value %48, %c1_i8, ["hasparent", !t3] : (!t3, i8) -> !t3
    %51 = fir.field_index noinitializationneeded, !t3
    %c0_i8 = arith.constant 0 : i8
    %52 = fir.insert_value %50, %c0_i8, ["noinitializationneeded", !t3] : (!t3, i8) -> !t3
    %53 = fir.field_index nodestructionneeded, !t3
    %c0_i8_5 = arith.constant 0 : i8
    %54 = fir.insert_value %52, %c0_i8_5, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %55 = fir.field_index nofinalizationneeded, !t3
    %c0_i8_6 = arith.constant 0 : i8
    %56 = fir.insert_value %54, %c0_i8_6, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %57 = fir.field_index nodefinedassignment, !t3
    %c0_i8_7 = arith.constant 0 : i8
    %58 = fir.insert_value %56, %c0_i8_7, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %58 : !t3
  }
  fir.global linkonce_odr @_QMlivesE.c.tree constant : !fir.array<2x!t1> {
    %0 = fir.undefined !fir.array<2x!t1>
    %1 = fir.undefined !t1
    %2 = fir.field_index name, !t1
    %3 = fir.address_of(@_QMlivesE.n.base) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %4:2 = hlfir.declare %3 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.base"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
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
    %26 = fir.address_of(@_QMlivesE.dt.base) : !fir.ref<!t3>
    %27:2 = hlfir.declare %26 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.dt.base"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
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
    %48 = fir.insert_value %0, %47, [0 : index] : (!fir.array<2x!t1>, !t1) -> !fir.array<2x!t1>
    %49 = fir.undefined !t1
    %50 = fir.field_index name, !t1
    %51 = fir.address_of(@_QMlivesE.n.owned) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %52:2 = hlfir.declare %51 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.n.owned"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %53 = fir.embox %52#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %54 = fir.rebox %53 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %55 = fir.insert_value %49, %54, ["name", !t1] : (!t1, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t1
    %56 = fir.field_index genre, !t1
    %c3_i8 = arith.constant 3 : i8
    %57 = fir.insert_value %55, %c3_i8, ["genre", !t1] : (!t1, i8) -> !t1
    %58 = fir.field_index category, !t1
    %c6_i8_4 = arith.constant 6 : i8
    %59 = fir.insert_value %57, %c6_i8_4, ["category", !t1] : (!t1, i8) -> !t1
    %60 = fir.field_index kind, !t1
    %c0_i8_5 = arith.constant 0 : i8
    %61 = fir.insert_value %59, %c0_i8_5, ["kind", !t1] : (!t1, i8) -> !t1
    %62 = fir.field_index rank, !t1
    %c1_i8_6 = arith.constant 1 : i8
    %63 = fir.insert_value %61, %c1_i8_6, ["rank", !t1] : (!t1, i8) -> !t1
    %64 = fir.field_index offset, !t1
    %c8_i64 = arith.constant 8 : i64
    %65 = fir.insert_value %63, %c8_i64, ["offset", !t1] : (!t1, i64) -> !t1
    %66 = fir.field_index characterlen, !t1
    %67 = fir.undefined !t2
    %68 = fir.field_index genre, !t2
    %c1_i8_7 = arith.constant 1 : i8
    %69 = fir.insert_value %67, %c1_i8_7, ["genre", !t2] : (!t2, i8) -> !t2
    %70 = fir.field_index value, !t2
    %c0_i64_8 = arith.constant 0 : i64
    %71 = fir.insert_value %69, %c0_i64_8, ["value", !t2] : (!t2, i64) -> !t2
    %72 = fir.insert_value %65, %71, ["characterlen", !t1] : (!t1, !t2) -> !t1
    %73 = fir.field_index derived, !t1
    %74 = fir.address_of(@_QMlivesE.dt.leaf) : !fir.ref<!t3>
    %75:2 = hlfir.declare %74 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMlivesE.dt.leaf"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %76 = fir.embox %75#0 : (!fir.ref<!t3>) -> !fir.box<!t3>
    %77 = fir.rebox %76 : (!fir.box<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %78 = fir.insert_value %72, %77, ["derived", !t1] : (!t1, !fir.box<!fir.ptr<!t3>>) -> !t1
    %79 = fir.field_index lenvalue, !t1
    %80 = fir.zero_bits !fir.ptr<!fir.array<?x!t2>>
    %c0_9 = arith.constant 0 : index
    %81 = fir.shape %c0_9 : (index) -> !fir.shape<1>
    %82 = fir.embox %80(%81) : (!fir.ptr<!fir.array<?x!t2>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %83 = fir.insert_value %78, %82, ["lenvalue", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t1
    %84 = fir.field_index bounds, !t1
    %85 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t2>>
    %c0_10 = arith.constant 0 : index
    %86 = fir.shape %c0_10, %c0_10 : (index, index) -> !fir.shape<2>
    %87 = fir.embox %85(%86) : (!fir.ptr<!fir.array<?x?x!t2>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>
    %88 = fir.insert_value %83, %87, ["bounds", !t1] : (!t1, !fir.box<!fir.ptr<!fir.array<?x?x!t2>>>) -> !t1
    %89 = fir.field_index initialization, !t1
    %90 = hlfir.null !fir.ref<none>
    %91 = fir.field_index __address, !t4
    %92 = fir.convert %90 : (!fir.ref<none>) -> i64
    %93 = fir.undefined !t4
    %94 = fir.insert_value %93, %92, ["__address", !t4] : (!t4, i64) -> !t4
    %95 = fir.insert_value %88, %94, ["initialization", !t1] : (!t1, !t4) -> !t1
    %96 = fir.insert_value %48, %95, [1 : index] : (!fir.array<2x!t1>, !t1) -> !fir.array<2x!t1>
    %c2 = arith.constant 2 : index
    fir.has_value %96 : !fir.array<2x!t1>
  }
  func.func @_QQmain() {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEa) : !fir.ref<!t10>
    %2:2 = hlfir.declare %1 {uniq_name = "_QFEa"} : (!fir.ref<!t10>) -> (!fir.ref<!t10>, !fir.ref<!t10>)
    %3 = fir.address_of(@_QFEany) : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>
    %4:2 = hlfir.declare %3 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEany"} : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>) -> (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>, !fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>)
    %5 = fir.address_of(@_QFEhead) : !fir.ref<!fir.box<!fir.heap<!t12>>>
    %6:2 = hlfir.declare %5 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEhead"} : (!fir.ref<!fir.box<!fir.heap<!t12>>>) -> (!fir.ref<!fir.box<!fir.heap<!t12>>>, !fir.ref<!fir.box<!fir.heap<!t12>>>)
    %7 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %8:2 = hlfir.declare %7 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.address_of(@_QFElist) : !fir.ref<!fir.box<!fir.heap<!t12>>>
    %10:2 = hlfir.declare %9 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFElist"} : (!fir.ref<!fir.box<!fir.heap<!t12>>>) -> (!fir.ref<!fir.box<!fir.heap<!t12>>>, !fir.ref<!fir.box<!fir.heap<!t12>>>)
    %11 = fir.address_of(@_QFEpair) : !fir.ref<!fir.array<2x!t10>>
    %c2 = arith.constant 2 : index
    %12 = fir.shape %c2 : (index) -> !fir.shape<1>
    %13:2 = hlfir.declare %11(%12) {uniq_name = "_QFEpair"} : (!fir.ref<!fir.array<2x!t10>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!t10>>, !fir.ref<!fir.array<2x!t10>>)
    %c1_i32 = arith.constant 1 : i32
    %14 = hlfir.designate %2#0{"base"}   : (!fir.ref<!t10>) -> !fir.ref<!t11>
    %15 = hlfir.designate %14{"held"}   : (!fir.ref<!t11>) -> !fir.ref<!t6>
    %16 = hlfir.designate %15{"id"}   : (!fir.ref<!t6>) -> !fir.ref<i32>
    hlfir.assign %c1_i32 to %16 : i32, !fir.ref<i32>
    %false = arith.constant false
    %17 = fir.absent !fir.box<none>
    %18 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
    %c38_i32 = arith.constant 38 : i32
    %19 = hlfir.designate %2#0{"owned"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t6>>>>
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %20 = fir.convert %19 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!t6>>>>) -> !fir.ref<!fir.box<none>>
    %21 = fir.convert %c1 : (index) -> i64
    %22 = fir.convert %c2_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%20, %c0_i32, %21, %22) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %c-1_i64 = arith.constant -1 : i64
    %false_0 = arith.constant false
    %23 = fir.convert %19 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x!t6>>>>) -> !fir.ref<!fir.box<none>>
    %24 = fir.convert %c-1_i64 : (i64) -> !fir.ref<i64>
    %25 = fir.convert %18 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %26 = fir.convert %false_0 : (i1) -> !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>
    %27 = fir.call @_FortranAAllocatableAllocate(%23, %24, %false, %17, %25, %c38_i32, %26) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.ref<i64>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32
    %c3_i32 = arith.constant 3 : i32
    %28 = hlfir.designate %2#0{"owned"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.ref<!t10>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t6>>>>
    %29 = fir.load %28 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x!t6>>>>
    %c2_1 = arith.constant 2 : index
    %30 = hlfir.designate %29 (%c2_1)  : (!fir.box<!fir.heap<!fir.array<?x!t6>>>, index) -> !fir.ref<!t6>
    %31 = hlfir.designate %30{"id"}   : (!fir.ref<!t6>) -> !fir.ref<i32>
    hlfir.assign %c3_i32 to %31 : i32, !fir.ref<i32>
    hlfir.assign %2#0 to %13#0 : !fir.ref<!t10>, !fir.ref<!fir.array<2x!t10>>
    %false_2 = arith.constant false
    %32 = fir.absent !fir.box<none>
    %33 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
    %c41_i32 = arith.constant 41 : i32
    %34 = fir.shape %c2 : (index) -> !fir.shape<1>
    %35 = fir.embox %13#0(%34) : (!fir.ref<!fir.array<2x!t10>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!t10>>
    %c1_i32_3 = arith.constant 1 : i32
    %36 = fir.convert %4#0 : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>) -> !fir.ref<!fir.box<none>>
    %37 = fir.convert %35 : (!fir.box<!fir.array<2x!t10>>) -> !fir.box<none>
    fir.call @_FortranAAllocatableApplyMold(%36, %37, %c1_i32_3) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, i32) -> ()
    %c1_4 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %38:3 = fir.box_dims %35, %c0 : (!fir.box<!fir.array<2x!t10>>, index) -> (index, index, index)
    %39 = arith.addi %38#1, %c1_4 : index
    %40 = arith.subi %39, %c1_4 : index
    %c0_i32_5 = arith.constant 0 : i32
    %41 = fir.convert %4#0 : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>) -> !fir.ref<!fir.box<none>>
    %42 = fir.convert %c1_4 : (index) -> i64
    %43 = fir.convert %40 : (index) -> i64
    fir.call @_FortranAAllocatableSetBounds(%41, %c0_i32_5, %42, %43) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %44 = fir.convert %4#0 : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>) -> !fir.ref<!fir.box<none>>
    %45 = fir.convert %35 : (!fir.box<!fir.array<2x!t10>>) -> !fir.box<none>
    %46 = fir.convert %33 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %47 = fir.call @_FortranAAllocatableAllocateSource(%44, %45, %false_2, %32, %46, %c41_i32) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32
    %c6_i32 = arith.constant 6 : i32
    %48 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
    %49 = fir.convert %48 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c42_i32 = arith.constant 42 : i32
    %50 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %49, %c42_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %51 = fir.load %4#0 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>
    %52 = fir.embox %2#0 : (!fir.ref<!t10>) -> !fir.box<!t10>
    %53 = fir.convert %51 : (!fir.class<!fir.heap<!fir.array<?x!t11>>>) -> !fir.box<none>
    %54 = fir.convert %52 : (!fir.box<!t10>) -> !fir.box<none>
    %55 = fir.call @_FortranASameTypeAs(%53, %54) fastmath<contract> : (!fir.box<none>, !fir.box<none>) -> i1
    %56 = fir.convert %55 : (i1) -> !fir.logical<4>
    %57 = fir.convert %56 : (!fir.logical<4>) -> i1
    %58 = fir.call @_FortranAioOutputLogical(%50, %57) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %59 = hlfir.designate %2#0{"base"}   : (!fir.ref<!t10>) -> !fir.ref<!t11>
    %60 = fir.embox %59 : (!fir.ref<!t11>) -> !fir.box<!t11>
    %61 = fir.load %4#0 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>
    %62 = fir.convert %60 : (!fir.box<!t11>) -> !fir.box<none>
    %63 = fir.convert %61 : (!fir.class<!fir.heap<!fir.array<?x!t11>>>) -> !fir.box<none>
    %64 = fir.call @_FortranAExtendsTypeOf(%62, %63) fastmath<contract> : (!fir.box<none>, !fir.box<none>) -> i1
    %65 = fir.convert %64 : (i1) -> !fir.logical<4>
    %66 = fir.convert %65 : (!fir.logical<4>) -> i1
    %67 = fir.call @_FortranAioOutputLogical(%50, %66) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %68 = fir.call @_FortranAioEndIoStatement(%50) fastmath<contract> : (!fir.ref<i8>) -> i32
    %false_6 = arith.constant false
    %69 = fir.absent !fir.box<none>
    %70 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
    %c43_i32 = arith.constant 43 : i32
    %71 = fir.type_desc !t11
    %72 = fir.convert %4#0 : (!fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>) -> !fir.ref<!fir.box<none>>
    %73 = fir.convert %71 : (!fir.tdesc<!t11>) -> !fir.ref<none>
    %74 = fir.convert %70 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %75 = fir.call @_FortranAAllocatableDeallocatePolymorphic(%72, %73, %false_6, %69, %74, %c43_i32) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.ref<none>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32
    %c6_i32_7 = arith.constant 6 : i32
    %76 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
    %77 = fir.convert %76 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c44_i32 = arith.constant 44 : i32
    %78 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_7, %77, %c44_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %79 = hlfir.designate %2#0{"base"}   : (!fir.ref<!t10>) -> !fir.ref<!t11>
    %80 = fir.load %4#0 : !fir.ref<!fir.class<!fir.heap<!fir.array<?x!t11>>>>
    %81 = fir.embox %79 : (!fir.ref<!t11>) -> !fir.box<!t11>
    %82 = fir.convert %80 : (!fir.class<!fir.heap<!fir.array<?x!t11>>>) -> !fir.box<none>
    %83 = fir.convert %81 : (!fir.box<!t11>) -> !fir.box<none>
    %84 = fir.call @_FortranASameTypeAs(%82, %83) fastmath<contract> : (!fir.box<none>, !fir.box<none>) -> i1
    %85 = fir.convert %84 : (i1) -> !fir.logical<4>
    %86 = fir.convert %85 : (!fir.logical<4>) -> i1
    %87 = fir.call @_FortranAioOutputLogical(%78, %86) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %88 = fir.call @_FortranAioEndIoStatement(%78) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c1_i32_8 = arith.constant 1 : i32
    %89 = fir.convert %c1_i32_8 : (i32) -> index
    %c2000_i32 = arith.constant 2000 : i32
    %90 = fir.convert %c2000_i32 : (i32) -> index
    %c1_9 = arith.constant 1 : index
    %91 = fir.convert %89 : (index) -> i32
    %92 = fir.do_loop %arg0 = %89 to %90 step %c1_9 iter_args(%arg1 = %91) -> (i32) {
      fir.store %arg1 to %8#0 : !fir.ref<i32>
      %false_12 = arith.constant false
      %112 = fir.absent !fir.box<none>
      %113 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
      %c46_i32 = arith.constant 46 : i32
      %c-1_i64_13 = arith.constant -1 : i64
      %false_14 = arith.constant false
      %114 = fir.convert %6#0 : (!fir.ref<!fir.box<!fir.heap<!t12>>>) -> !fir.ref<!fir.box<none>>
      %115 = fir.convert %c-1_i64_13 : (i64) -> !fir.ref<i64>
      %116 = fir.convert %113 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
      %117 = fir.convert %false_14 : (i1) -> !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>
      %118 = fir.call @_FortranAAllocatableAllocate(%114, %115, %false_12, %112, %116, %c46_i32, %117) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.ref<i64>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32
      %119 = fir.load %8#0 : !fir.ref<i32>
      %120 = fir.load %6#0 : !fir.ref<!fir.box<!fir.heap<!t12>>>
      %121 = fir.box_addr %120 : (!fir.box<!fir.heap<!t12>>) -> !fir.heap<!t12>
      %122 = hlfir.designate %121{"id"}   : (!fir.heap<!t12>) -> !fir.ref<i32>
      hlfir.assign %119 to %122 : i32, !fir.ref<i32>
      %123 = fir.load %6#0 : !fir.ref<!fir.box<!fir.heap<!t12>>>
      %124 = fir.box_addr %123 : (!fir.box<!fir.heap<!t12>>) -> !fir.heap<!t12>
      %125 = hlfir.designate %124{"next"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.heap<!t12>) -> !fir.ref<!fir.box<!fir.heap<!t12>>>
      %126 = fir.absent !fir.box<none>
      %false_15 = arith.constant false
      %127 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
      %c48_i32 = arith.constant 48 : i32
      %128 = fir.zero_bits !fir.ref<none>
      %129 = fir.convert %125 : (!fir.ref<!fir.box<!fir.heap<!t12>>>) -> !fir.ref<!fir.box<none>>
      %130 = fir.convert %10#0 : (!fir.ref<!fir.box<!fir.heap<!t12>>>) -> !fir.ref<!fir.box<none>>
      %131 = fir.convert %127 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
      %132 = fir.call @_FortranAMoveAlloc(%129, %130, %128, %false_15, %126, %131, %c48_i32) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.ref<!fir.box<none>>, !fir.ref<none>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32
      %133 = fir.absent !fir.box<none>
      %false_16 = arith.constant false
      %134 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
      %c49_i32 = arith.constant 49 : i32
      %135 = fir.zero_bits !fir.ref<none>
      %136 = fir.convert %10#0 : (!fir.ref<!fir.box<!fir.heap<!t12>>>) -> !fir.ref<!fir.box<none>>
      %137 = fir.convert %6#0 : (!fir.ref<!fir.box<!fir.heap<!t12>>>) -> !fir.ref<!fir.box<none>>
      %138 = fir.convert %134 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
      %139 = fir.call @_FortranAMoveAlloc(%136, %137, %135, %false_16, %133, %138, %c49_i32) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.ref<!fir.box<none>>, !fir.ref<none>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32
      %140 = fir.convert %c1_9 : (index) -> i32
      %141 = fir.load %8#0 : !fir.ref<i32>
      %142 = arith.addi %141, %140 overflow<nsw> : i32
      fir.result %142 : i32
    }
    fir.store %92 to %8#0 : !fir.ref<i32>
    %93 = fir.load %10#0 : !fir.ref<!fir.box<!fir.heap<!t12>>>
    %94 = fir.box_addr %93 : (!fir.box<!fir.heap<!t12>>) -> !fir.heap<!t12>
    hlfir.assign %94 to %6#0 realloc : !fir.heap<!t12>, !fir.ref<!fir.box<!fir.heap<!t12>>>
    %false_10 = arith.constant false
    %95 = fir.absent !fir.box<none>
    %96 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
    %c52_i32 = arith.constant 52 : i32
    %97 = fir.convert %10#0 : (!fir.ref<!fir.box<!fir.heap<!t12>>>) -> !fir.ref<!fir.box<none>>
    %98 = fir.convert %96 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %99 = fir.call @_FortranAAllocatableDeallocate(%97, %false_10, %95, %98, %c52_i32) fastmath<contract> : (!fir.ref<!fir.box<none>>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32
    %c6_i32_11 = arith.constant 6 : i32
    %100 = fir.address_of(@_QQclX2F66696E616C697A6174696F6E2E66393000) : !fir.ref<!fir.char<1,18>>
    %101 = fir.convert %100 : (!fir.ref<!fir.char<1,18>>) -> !fir.ref<i8>
    %c53_i32 = arith.constant 53 : i32
    %102 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_11, %101, %c53_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %103 = fir.load %6#0 : !fir.ref<!fir.box<!fir.heap<!t12>>>
    %104 = fir.box_addr %103 : (!fir.box<!fir.heap<!t12>>) -> !fir.heap<!t12>
    %105 = hlfir.designate %104{"next"}   {fortran_attrs = #fir.var_attrs<allocatable>} : (!fir.heap<!t12>) -> !fir.ref<!fir.box<!fir.heap<!t12>>>
    %106 = fir.load %105 : !fir.ref<!fir.box<!fir.heap<!t12>>>
    %107 = fir.box_addr %106 : (!fir.box<!fir.heap<!t12>>) -> !fir.heap<!t12>
    %108 = hlfir.designate %107{"id"}   : (!fir.heap<!t12>) -> !fir.ref<i32>
    %109 = fir.load %108 : !fir.ref<i32>
    %110 = fir.call @_FortranAioOutputInteger32(%102, %109) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %111 = fir.call @_FortranAioEndIoStatement(%102) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F66696E616C697A6174696F6E2E66393000 constant : !fir.char<1,18> {
    %0 = fir.string_lit "/finalization.f90\00"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
  }
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX64726F70 constant : !fir.char<1,4> {
    %0 = fir.string_lit "drop"(4) : !fir.char<1,4>
    fir.has_value %0 : !fir.char<1,4>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX67697665 constant : !fir.char<1,4> {
    %0 = fir.string_lit "give"(4) : !fir.char<1,4>
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global internal @_QFEa : !t10 {
    %0 = fir.undefined !t10
    %1 = fir.undefined !t11
    %2 = fir.undefined !t6
    %c0_i32 = arith.constant 0 : i32
    %3 = fir.field_index id, !t6
    %4 = fir.insert_value %2, %c0_i32, ["id", !t6] : (!t6, i32) -> !t6
    %5 = fir.field_index held, !t11
    %6 = fir.insert_value %1, %4, ["held", !t11] : (!t11, !t6) -> !t11
    %7 = fir.field_index base, !t10
    %8 = fir.insert_value %0, %6, ["base", !t10] : (!t10, !t11) -> !t10
    %9 = fir.zero_bits !fir.heap<!fir.array<?x!t6>>
    %c0 = arith.constant 0 : index
    %10 = fir.shape %c0 : (index) -> !fir.shape<1>
    %11 = fir.embox %9(%10) : (!fir.heap<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?x!t6>>>
    %12 = fir.field_index owned, !t10
    %13 = fir.insert_value %8, %11, ["owned", !t10] : (!t10, !fir.box<!fir.heap<!fir.array<?x!t6>>>) -> !t10
    fir.has_value %13 : !t10
  }
  fir.global internal @_QFEany : !fir.class<!fir.heap<!fir.array<?x!t11>>> {
    %0 = fir.zero_bits !fir.heap<!fir.array<?x!t11>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?x!t11>>, !fir.shape<1>) -> !fir.class<!fir.heap<!fir.array<?x!t11>>>
    fir.has_value %2 : !fir.class<!fir.heap<!fir.array<?x!t11>>>
  }
  fir.global internal @_QFEhead : !fir.box<!fir.heap<!t12>> {
    %0 = fir.zero_bits !fir.heap<!t12>
    %1 = fir.embox %0 : (!fir.heap<!t12>) -> !fir.box<!fir.heap<!t12>>
    fir.has_value %1 : !fir.box<!fir.heap<!t12>>
  }
  fir.global internal @_QFElist : !fir.box<!fir.heap<!t12>> {
    %0 = fir.zero_bits !fir.heap<!t12>
    %1 = fir.embox %0 : (!fir.heap<!t12>) -> !fir.box<!fir.heap<!t12>>
    fir.has_value %1 : !fir.box<!fir.heap<!t12>>
  }
  fir.global internal @_QFEpair : !fir.array<2x!t10> {
    %0 = fir.undefined !t10
    %1 = fir.undefined !t11
    %2 = fir.undefined !t6
    %c0_i32 = arith.constant 0 : i32
    %3 = fir.field_index id, !t6
    %4 = fir.insert_value %2, %c0_i32, ["id", !t6] : (!t6, i32) -> !t6
    %5 = fir.field_index held, !t11
    %6 = fir.insert_value %1, %4, ["held", !t11] : (!t11, !t6) -> !t11
    %7 = fir.field_index base, !t10
    %8 = fir.insert_value %0, %6, ["base", !t10] : (!t10, !t11) -> !t10
    %9 = fir.zero_bits !fir.heap<!fir.array<?x!t6>>
    %c0 = arith.constant 0 : index
    %10 = fir.shape %c0 : (index) -> !fir.shape<1>
    %11 = fir.embox %9(%10) : (!fir.heap<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?x!t6>>>
    %12 = fir.field_index owned, !t10
    %13 = fir.insert_value %8, %11, ["owned", !t10] : (!t10, !fir.box<!fir.heap<!fir.array<?x!t6>>>) -> !t10
    %14 = fir.undefined !fir.array<2x!t10>
    %15 = fir.insert_on_range %14, %13 from (0) to (1) : (!fir.array<2x!t10>, !t10) -> !fir.array<2x!t10>
    fir.has_value %15 : !fir.array<2x!t10>
  }
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  func.func private @_FortranAAllocatableAllocate(!fir.ref<!fir.box<none>>, !fir.ref<i64>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32 attributes {fir.runtime}
  func.func private @_FortranAAllocatableApplyMold(!fir.ref<!fir.box<none>>, !fir.box<none>, i32) attributes {fir.runtime}
  func.func private @_FortranAAllocatableAllocateSource(!fir.ref<!fir.box<none>>, !fir.box<none>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32 attributes {fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranASameTypeAs(!fir.box<none>, !fir.box<none>) -> i1 attributes {fir.runtime}
  func.func private @_FortranAExtendsTypeOf(!fir.box<none>, !fir.box<none>) -> i1 attributes {fir.runtime}
  func.func private @_FortranAAllocatableDeallocatePolymorphic(!fir.ref<!fir.box<none>>, !fir.ref<none>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32 attributes {fir.runtime}
  func.func private @_FortranAMoveAlloc(!fir.ref<!fir.box<none>>, !fir.ref<!fir.box<none>>, !fir.ref<none>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32 attributes {fir.runtime}
  func.func private @_FortranAAllocatableDeallocate(!fir.ref<!fir.box<none>>, i1, !fir.box<none>, !fir.ref<i8>, i32) -> i32 attributes {fir.runtime}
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
  fir.type_info @_QMlivesTleaf : !t6 dispatch_table {
    fir.dt_entry "give", @_QMlivesPgive
  } component_info {
    fir.dt_component "id" init @_QMlivesE.di.leaf.id
  }
  fir.type_info @_QMlivesTbase : !t11
  fir.type_info @_QMlivesTtree extends !t11 : !t10
  fir.type_info @_QMlivesTnode nofinal : !t12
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
