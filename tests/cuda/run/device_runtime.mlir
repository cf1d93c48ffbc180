!t1 = !fir.type<_QMruntime_kernelsT.dp.node.next{next:!fir.box<!fir.ptr<!fir.type<_QMruntime_kernelsTnode{v:i32,next:!fir.box<!fir.ptr<!fir.type<_QMruntime_kernelsTnode>>>}>>>}>
!t2 = !fir.type<_QMruntime_kernelsTnode{v:i32,next:!fir.box<!fir.ptr<!fir.type<_QMruntime_kernelsTnode>>>}>
!t3 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t4 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t5 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t6 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t7 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t9 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t10 = !fir.type<_QMruntime_kernelsTshape{w:f32}>
!t11 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
!t12 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t13 = !fir.type<_QMcooperative_groupsTthread_group{_QMcooperative_groupsTthread_group.handle:!fir.type<_QM__fortran_builtinsT__builtin_c_devptr{cptr:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>,size:i32,rank:i32}>
!t14 = !fir.type<_QM__fortran_builtinsT__builtin_c_devptr{cptr:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMruntime_kernelsE.n.node constant target : !fir.char<1,4> {
    %0 = fir.string_lit "node"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.n.v constant target : !fir.char<1> {
    %0 = fir.string_lit "v"(1) : !fir.char<1>
    %c1 = arith.constant 1 : index
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.n.next constant target : !fir.char<1,4> {
    %0 = fir.string_lit "next"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.di.node.next constant target : !t1 {
    %0 = fir.undefined !t1
    %1 = fir.field_index next, !t1
    %2 = fir.zero_bits !fir.ptr<!t2>
    %3 = fir.embox %2 : (!fir.ptr<!t2>) -> !fir.box<!fir.ptr<!t2>>
    %4 = fir.insert_value %0, %3, ["next", !t1] : (!t1, !fir.box<!fir.ptr<!t2>>) -> !t1
    fir.has_value %4 : !t1
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.n.w constant target : !fir.char<1> {
    %0 = fir.string_lit "w"(1) : !fir.char<1>
    %c1 = arith.constant 1 : index
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.n.shape constant target : !fir.char<1,5> {
    %0 = fir.string_lit "shape"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.n.area constant target : !fir.char<1,4> {
    %0 = fir.string_lit "area"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global @_QMruntime_kernelsEcoef(dense<[1.000000e+00, 2.500000e+00, -3.000000e+00]> : tensor<3xf32>) {data_attr = #cuf.cuda<constant>} : !fir.array<3xf32>
  fir.global @_QMruntime_kernelsEhits {data_attr = #cuf.cuda<device>} : i32 {
    %c0_i32 = arith.constant 0 : i32
    fir.has_value %c0_i32 : i32
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.dt.node constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t4>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t4>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMruntime_kernelsE.n.node) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %8:2 = hlfir.declare %7 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.n.node"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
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
    %29 = fir.address_of(@_QMruntime_kernelsE.c.node) : !fir.ref<!fir.array<2x!t5>>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %30 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.c.node"} : (!fir.ref<!fir.array<2x!t5>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<2x!t5>>, !fir.ref<!fir.array<2x!t5>>)
    %32 = fir.shape_shift %c0_2, %c2 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<2x!t5>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<2x!t5>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<2x!t5>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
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
  fir.global linkonce_odr @_QMruntime_kernelsE.c.node constant : !fir.array<2x!t5> {
    %0 = fir.undefined !fir.array<2x!t5>
    %1 = fir.undefined !t5
    %2 = fir.field_index name, !t5
    %3 = fir.address_of(@_QMruntime_kernelsE.n.v) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.n.v"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %8 = fir.field_index genre, !t5
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t5] : (!t5, i8) -> !t5
    %10 = fir.field_index category, !t5
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t5] : (!t5, i8) -> !t5
    %12 = fir.field_index kind, !t5
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t5] : (!t5, i8) -> !t5
    %14 = fir.field_index rank, !t5
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t5] : (!t5, i8) -> !t5
    %16 = fir.field_index offset, !t5
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %18 = fir.field_index characterlen, !t5
    %19 = fir.undefined !t8
    %20 = fir.field_index genre, !t8
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t8] : (!t8, i8) -> !t8
    %22 = fir.field_index value, !t8
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t8] : (!t8, i64) -> !t8
    %24 = fir.insert_value %17, %23, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %25 = fir.field_index derived, !t5
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %29 = fir.field_index lenvalue, !t5
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %34 = fir.field_index bounds, !t5
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %39 = fir.field_index initialization, !t5
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t9
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t9
    %44 = fir.insert_value %43, %42, ["__address", !t9] : (!t9, i64) -> !t9
    %45 = fir.insert_value %38, %44, ["initialization", !t5] : (!t5, !t9) -> !t5
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<2x!t5>, !t5) -> !fir.array<2x!t5>
    %47 = fir.undefined !t5
    %48 = fir.field_index name, !t5
    %49 = fir.address_of(@_QMruntime_kernelsE.n.next) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %50:2 = hlfir.declare %49 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.n.next"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %51 = fir.embox %50#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %52 = fir.rebox %51 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %53 = fir.insert_value %47, %52, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %54 = fir.field_index genre, !t5
    %c2_i8 = arith.constant 2 : i8
    %55 = fir.insert_value %53, %c2_i8, ["genre", !t5] : (!t5, i8) -> !t5
    %56 = fir.field_index category, !t5
    %c6_i8 = arith.constant 6 : i8
    %57 = fir.insert_value %55, %c6_i8, ["category", !t5] : (!t5, i8) -> !t5
    %58 = fir.field_index kind, !t5
    %c0_i8_4 = arith.constant 0 : i8
    %59 = fir.insert_value %57, %c0_i8_4, ["kind", !t5] : (!t5, i8) -> !t5
    %60 = fir.field_index rank, !t5
    %c0_i8_5 = arith.constant 0 : i8
    %61 = fir.insert_value %59, %c0_i8_5, ["rank", !t5] : (!t5, i8) -> !t5
    %62 = fir.field_index offset, !t5
    %c8_i64 = arith.constant 8 : i64
    %63 = fir.insert_value %61, %c8_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %64 = fir.field_index characterlen, !t5
    %65 = fir.undefined !t8
    %66 = fir.field_index genre, !t8
    %c1_i8_6 = arith.constant 1 : i8
    %67 = fir.insert_value %65, %c1_i8_6, ["genre", !t8] : (!t8, i8) -> !t8
    %68 = fir.field_index value, !t8
    %c0_i64_7 = arith.constant 0 : i64
    %69 = fir.insert_value %67, %c0_i64_7, ["value", !t8] : (!t8, i64) -> !t8
    %70 = fir.insert_value %63, %69, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %71 = fir.field_index derived, !t5
    %72 = fir.address_of(@_QMruntime_kernelsE.dt.node) : !fir.ref<!t3>
    %73:2 = hlfir.declare %72 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.dt.node"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %74 = fir.embox %73#0 : (!fir.ref<!t3>) -> !fir.box<!t3>
    %75 = fir.rebox %74 : (!fir.box<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %76 = fir.insert_value %70, %75, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %77 = fir.field_index lenvalue, !t5
    %78 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_8 = arith.constant 0 : index
    %79 = fir.shape %c0_8 : (index) -> !fir.shape<1>
    %80 = fir.embox %78(%79) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %81 = fir.insert_value %76, %80, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %82 = fir.field_index bounds, !t5
    %83 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_9 = arith.constant 0 : index
    %84 = fir.shape %c0_9, %c0_9 : (index, index) -> !fir.shape<2>
    %85 = fir.embox %83(%84) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %86 = fir.insert_value %81, %85, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %87 = fir.field_index initialization, !t5
    %88 = fir.address_of(@_QMruntime_kernelsE.di.node.next) : !fir.ref<!t1>
    %89:2 = hlfir.declare %88 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.di.node.next"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %90 = fir.field_index __address, !t9
    %91 = fir.convert %89#0 : (!fir.ref<!t1>) -> i64
    %92 = fir.undefined !t9
    %93 = fir.insert_value %92, %91, ["__address", !t9] : (!t9, i64) -> !t9
    %94 = fir.insert_value %86, %93, ["initialization", !t5] : (!t5, !t9) -> !t5
    %95 = fir.insert_value %46, %94, [1 : index] : (!fir.array<2x!t5>, !t5) -> !fir.array<2x!t5>
    %c2 = arith.constant 2 : index
    fir.has_value %95 : !fir.array<2x!t5>
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.c.shape constant target : !fir.array<1x!t5> {
    %0 = fir.undefined !fir.array<1x!t5>
    %1 = fir.undefined !t5
    %2 = fir.field_index name, !t5
    %3 = fir.address_of(@_QMruntime_kernelsE.n.w) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.n.w"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %8 = fir.field_index genre, !t5
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t5] : (!t5, i8) -> !t5
    %10 = fir.field_index category, !t5
    %c2_i8 = arith.constant 2 : i8
    %11 = fir.insert_value %9, %c2_i8, ["category", !t5] : (!t5, i8) -> !t5
    %12 = fir.field_index kind, !t5
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t5] : (!t5, i8) -> !t5
    %14 = fir.field_index rank, !t5
    %c0_i8 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8, ["rank", !t5] : (!t5, i8) -> !t5
    %16 = fir.field_index offset, !t5
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %18 = fir.field_index characterlen, !t5
    %19 = fir.undefined !t8
    %20 = fir.field_index genre, !t8
    %c1_i8_0 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_0, ["genre", !t8] : (!t8, i8) -> !t8
    %22 = fir.field_index value, !t8
    %c0_i64_1 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_1, ["value", !t8] : (!t8, i64) -> !t8
    %24 = fir.insert_value %17, %23, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %25 = fir.field_index derived, !t5
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %29 = fir.field_index lenvalue, !t5
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %34 = fir.field_index bounds, !t5
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_2 = arith.constant 0 : index
    %36 = fir.shape %c0_2, %c0_2 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %39 = fir.field_index initialization, !t5
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t9
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t9
    %44 = fir.insert_value %43, %42, ["__address", !t9] : (!t9, i64) -> !t9
    %45 = fir.insert_value %38, %44, ["initialization", !t5] : (!t5, !t9) -> !t5
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t5>, !t5) -> !fir.array<1x!t5>
    %c1_3 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t5>
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.v.shape constant target : !fir.array<1x!t4> {
    %0 = fir.undefined !fir.array<1x!t4>
    %1 = fir.undefined !t4
    %2 = fir.field_index proc, !t4
    %3 = fir.address_of(@_QMruntime_kernelsParea) : (!fir.class<!t10>) -> f32
    %4 = fir.emboxproc %3 : ((!fir.class<!t10>) -> f32) -> !fir.boxproc<() -> ()>
    %5 = fir.box_addr %4 : (!fir.boxproc<() -> ()>) -> (() -> ())
    %6 = fir.field_index __address, !t11
    %7 = fir.convert %5 : (() -> ()) -> i64
    %8 = fir.undefined !t11
    %9 = fir.insert_value %8, %7, ["__address", !t11] : (!t11, i64) -> !t11
    %10 = fir.insert_value %1, %9, ["proc", !t4] : (!t4, !t11) -> !t4
    %11 = fir.field_index name, !t4
    %12 = fir.address_of(@_QMruntime_kernelsE.n.area) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %13:2 = hlfir.declare %12 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.n.area"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %14 = fir.embox %13#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %15 = fir.rebox %14 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %16 = fir.insert_value %10, %15, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %17 = fir.insert_value %0, %16, [0 : index] : (!fir.array<1x!t4>, !t4) -> !fir.array<1x!t4>
    %c1 = arith.constant 1 : index
    fir.has_value %17 : !fir.array<1x!t4>
  }
  func.func @_QMruntime_kernelsParea(%arg0: !fir.class<!t10> {cuf.data_attr = #cuf.cuda<device>}) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMruntime_kernelsEcoef) : !fir.ref<!fir.array<3xf32>>
    %c3 = arith.constant 3 : index
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMruntime_kernelsEcoef"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %4 = fir.address_of(@_QMruntime_kernelsEhits) : !fir.ref<i32>
    %5:2 = hlfir.declare %4 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsEhits"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %6 = fir.alloca f32 {bindc_name = "area", uniq_name = "_QMruntime_kernelsFareaEarea"}
    %7:2 = hlfir.declare %6 {uniq_name = "_QMruntime_kernelsFareaEarea"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t12>
    %9:2 = hlfir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t12>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t12>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %14:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFareaEs"} : (!fir.class<!t10>, !fir.dscope) -> (!fir.class<!t10>, !fir.class<!t10>)
    %15 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t12>
    %16:2 = hlfir.declare %15 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %17 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %18:2 = hlfir.declare %17 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %19 = hlfir.designate %14#0{"w"}   : (!fir.class<!t10>) -> !fir.ref<f32>
    %20 = fir.load %19 : !fir.ref<f32>
    %21 = hlfir.designate %14#0{"w"}   : (!fir.class<!t10>) -> !fir.ref<f32>
    %22 = fir.load %21 : !fir.ref<f32>
    %23 = arith.mulf %20, %22 fastmath<contract> : f32
    hlfir.assign %23 to %7#0 : f32, !fir.ref<f32>
    %24 = fir.load %7#0 : !fir.ref<f32>
    return %24 : f32
  }
  fir.global linkonce_odr @_QMruntime_kernelsE.dt.shape constant target : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.address_of(@_QMruntime_kernelsE.v.shape) : !fir.ref<!fir.array<1x!t4>>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %3 = fir.shape_shift %c0, %c1 : (index, index) -> !fir.shapeshift<1>
    %4:2 = hlfir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.v.shape"} : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t4>>, !fir.ref<!fir.array<1x!t4>>)
    %5 = fir.shape_shift %c0, %c1 : (index, index) -> !fir.shapeshift<1>
    %6 = fir.embox %4#1(%5) : (!fir.ref<!fir.array<1x!t4>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t4>>
    %7 = fir.shift %c0 : (index) -> !fir.shift<1>
    %8 = fir.rebox %6(%7) : (!fir.box<!fir.array<1x!t4>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %9 = fir.insert_value %0, %8, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t3
    %10 = fir.field_index name, !t3
    %11 = fir.address_of(@_QMruntime_kernelsE.n.shape) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %12:2 = hlfir.declare %11 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.n.shape"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %13 = fir.embox %12#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %14 = fir.rebox %13 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %33 = fir.address_of(@_QMruntime_kernelsE.c.shape) : !fir.ref<!fir.array<1x!t5>>
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %34 = fir.shape_shift %c0_2, %c1_3 : (index, index) -> !fir.shapeshift<1>
    %35:2 = hlfir.declare %33(%34) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMruntime_kernelsE.c.shape"} : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t5>>, !fir.ref<!fir.array<1x!t5>>)
    %36 = fir.shape_shift %c0_2, %c1_3 : (index, index) -> !fir.shapeshift<1>
    %37 = fir.embox %35#1(%36) : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t5>>
    %38 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %39 = fir.rebox %37(%38) : (!fir.box<!fir.array<1x!t5>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %40 = fir.insert_value %31, %39, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
    %41 = fir.field_index procptr, !t3
    %42 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0_4 = arith.constant 0 : index
    %43 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %44 = fir.embox %42(%43) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %45 = fir.insert_value %40, %44, ["procptr", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t3
    %46 = fir.field_index special, !t3
    %47 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_5 = arith.constant 0 : index
    %48 = fir.shape %c0_5 : (index) -> !fir.shape<1>
    %49 = fir.embox %47(%48) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %50 = fir.insert_value %45, %49, ["special", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t3
    %51 = fir.field_index specialbitset, !t3
    %c0_i32 = arith.constant 0 : i32
    %52 = fir.insert_value %50, %c0_i32, ["specialbitset", !t3] : (!t3, i32) -> !t3
    %53 = fir.field_index hasparent, !t3
    %c0_i8 = arith.constant 0 : i8
    %54 = fir.insert_value %52, %c0_i8, ["hasparent", !t3] : (!t3, i8) -> !t3
    %55 = fir.field_index noinitializationneeded, !t3
    %c1_i8 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8, ["noinitializationneeded", !t3] : (!t3, i8) -> !t3
    %57 = fir.field_index nodestructionneeded, !t3
    %c1_i8_6 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_6, ["nodestructionneeded", !t3] : (!t3, i8) -> !t3
    %59 = fir.field_index nofinalizationneeded, !t3
    %c1_i8_7 = arith.constant 1 : i8
    %60 = fir.insert_value %58, %c1_i8_7, ["nofinalizationneeded", !t3] : (!t3, i8) -> !t3
    %61 = fir.field_index nodefinedassignment, !t3
    %c1_i8_8 = arith.constant 1 : i8
    %62 = fir.insert_value %60, %c1_i8_8, ["nodefinedassignment", !t3] : (!t3, i8) -> !t3
    fir.has_value %62 : !t3
  }
  func.func @_QMruntime_kernelsPtotal(%arg0: !fir.box<!fir.array<?x!t2>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "ns"}) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMruntime_kernelsEcoef) : !fir.ref<!fir.array<3xf32>>
    %c3 = arith.constant 3 : index
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMruntime_kernelsEcoef"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %4 = fir.address_of(@_QMruntime_kernelsEhits) : !fir.ref<i32>
    %5:2 = hlfir.declare %4 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsEhits"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %6 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t12>
    %7:2 = hlfir.declare %6 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t12>
    %9:2 = hlfir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t12>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %12:2 = hlfir.declare %arg0 dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFtotalEns"} : (!fir.box<!fir.array<?x!t2>>, !fir.dscope) -> (!fir.box<!fir.array<?x!t2>>, !fir.box<!fir.array<?x!t2>>)
    %13 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t12>
    %14:2 = hlfir.declare %13 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %15 = fir.alloca i32 {bindc_name = "total", uniq_name = "_QMruntime_kernelsFtotalEtotal"}
    %16:2 = hlfir.declare %15 {uniq_name = "_QMruntime_kernelsFtotalEtotal"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %18:2 = hlfir.declare %17 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1 = arith.constant 1 : index
    %19 = hlfir.designate %12#0 (%c1)  : (!fir.box<!fir.array<?x!t2>>, index) -> !fir.ref<!t2>
    %20 = hlfir.designate %19{"v"}   : (!fir.ref<!t2>) -> !fir.ref<i32>
    %21 = fir.load %20 : !fir.ref<i32>
    %c2 = arith.constant 2 : index
    %22 = hlfir.designate %12#0 (%c2)  : (!fir.box<!fir.array<?x!t2>>, index) -> !fir.ref<!t2>
    %23 = hlfir.designate %22{"v"}   : (!fir.ref<!t2>) -> !fir.ref<i32>
    %24 = fir.load %23 : !fir.ref<i32>
    %25 = arith.addi %21, %24 : i32
    hlfir.assign %25 to %16#0 : i32, !fir.ref<i32>
    %26 = fir.load %16#0 : !fir.ref<i32>
    return %26 : i32
  }
  func.func @_QMruntime_kernelsPbump(%arg0: !fir.ref<!fir.array<?xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "a"}, %arg1: i32 {fir.bindc_name = "n"}) attributes {cuf.proc_attr = #cuf.cuda_proc<device>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMruntime_kernelsEcoef) : !fir.ref<!fir.array<3xf32>>
    %c3 = arith.constant 3 : index
    %2 = fir.shape %c3 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMruntime_kernelsEcoef"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %4 = fir.address_of(@_QMruntime_kernelsEhits) : !fir.ref<i32>
    %5:2 = hlfir.declare %4 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsEhits"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %6 = fir.alloca i32
    fir.store %arg1 to %6 : !fir.ref<i32>
    %7:2 = hlfir.declare %6 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMruntime_kernelsFbumpEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %8 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t12>
    %9:2 = hlfir.declare %8 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %10 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t12>
    %11:2 = hlfir.declare %10 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %12 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t12>
    %13:2 = hlfir.declare %12 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %14 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t12>
    %15:2 = hlfir.declare %14 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %16 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %17:2 = hlfir.declare %16 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %18 = fir.load %7#0 : !fir.ref<i32>
    %19 = fir.convert %18 : (i32) -> i64
    %20 = fir.convert %19 : (i64) -> index
    %c0 = arith.constant 0 : index
    %21 = arith.cmpi sgt, %20, %c0 : index
    %22 = arith.select %21, %20, %c0 : index
    %23 = fir.shape %22 : (index) -> !fir.shape<1>
    %24:2 = hlfir.declare %arg0(%23) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFbumpEa"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>)
    %cst = arith.constant 1.000000e+00 : f32
    %25 = hlfir.elemental %23 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg2: index):
      %26 = hlfir.designate %24#0 (%arg2)  : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
      %27 = fir.load %26 : !fir.ref<f32>
      %28 = arith.addf %27, %cst fastmath<contract> : f32
      hlfir.yield_element %28 : f32
    }
    hlfir.assign %25 to %24#0 : !hlfir.expr<?xf32>, !fir.box<!fir.array<?xf32>>
    hlfir.destroy %25 : !hlfir.expr<?xf32>
    return
  }
  func.func @_QMruntime_kernelsPk(%arg0: !fir.ref<!fir.array<4x4xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "a"}, %arg1: !fir.ref<!fir.array<2x2xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "m"}) attributes {cuf.launch_bounds = #cuf.launch_bounds<maxTPB = 128 : i64, minBPM = 2 : i64>, cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.alloca !fir.box<!fir.heap<!fir.array<4xf32>>>
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QMruntime_kernelsEcoef) : !fir.ref<!fir.array<3xf32>>
    %c3 = arith.constant 3 : index
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4:2 = hlfir.declare %2(%3) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMruntime_kernelsEcoef"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %5 = fir.address_of(@_QMruntime_kernelsEhits) : !fir.ref<i32>
    %6:2 = hlfir.declare %5 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsEhits"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c4 = arith.constant 4 : index
    %c4_0 = arith.constant 4 : index
    %7 = fir.shape %c4, %c4_0 : (index, index) -> !fir.shape<2>
    %8:2 = hlfir.declare %arg0(%7) dummy_scope %1 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEa"} : (!fir.ref<!fir.array<4x4xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<4x4xf32>>, !fir.ref<!fir.array<4x4xf32>>)
    %9 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t12>
    %10:2 = hlfir.declare %9 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %11 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t12>
    %12:2 = hlfir.declare %11 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %13 = fir.alloca complex<f32> {bindc_name = "c", uniq_name = "_QMruntime_kernelsFkEc"}
    %14:2 = hlfir.declare %13 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEc"} : (!fir.ref<complex<f32>>) -> (!fir.ref<complex<f32>>, !fir.ref<complex<f32>>)
    %15 = fir.alloca f64 {bindc_name = "d", uniq_name = "_QMruntime_kernelsFkEd"}
    %16:2 = hlfir.declare %15 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEd"} : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %17 = fir.alloca !t13 {bindc_name = "g", uniq_name = "_QMruntime_kernelsFkEg"}
    %18:2 = hlfir.declare %17 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEg"} : (!fir.ref<!t13>) -> (!fir.ref<!t13>, !fir.ref<!t13>)
    %19 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t12>
    %20:2 = hlfir.declare %19 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %21 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMruntime_kernelsFkEi"}
    %22:2 = hlfir.declare %21 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1 = arith.constant 1 : index
    %23 = fir.alloca !fir.array<1xi32> {bindc_name = "loc", uniq_name = "_QMruntime_kernelsFkEloc"}
    %24 = fir.shape %c1 : (index) -> !fir.shape<1>
    %25:2 = hlfir.declare %23(%24) {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEloc"} : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<1xi32>>, !fir.ref<!fir.array<1xi32>>)
    %c2 = arith.constant 2 : index
    %c2_1 = arith.constant 2 : index
    %26 = fir.shape %c2, %c2_1 : (index, index) -> !fir.shape<2>
    %27:2 = hlfir.declare %arg1(%26) dummy_scope %1 arg 2 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEm"} : (!fir.ref<!fir.array<2x2xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<2x2xf32>>, !fir.ref<!fir.array<2x2xf32>>)
    %c2_2 = arith.constant 2 : index
    %28 = fir.alloca !fir.array<2x!t2> {bindc_name = "ns", uniq_name = "_QMruntime_kernelsFkEns"}
    %29 = fir.shape %c2_2 : (index) -> !fir.shape<1>
    %30:2 = hlfir.declare %28(%29) {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEns"} : (!fir.ref<!fir.array<2x!t2>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2x!t2>>, !fir.ref<!fir.array<2x!t2>>)
    %31 = fir.shape %c2_2 : (index) -> !fir.shape<1>
    %32 = fir.embox %30#0(%31) : (!fir.ref<!fir.array<2x!t2>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!t2>>
    %33 = fir.address_of(@_QQclX2F6465766963655F72756E74696D652E63756600) : !fir.ref<!fir.char<1,20>>
    %c30_i32 = arith.constant 30 : i32
    %34 = fir.convert %32 : (!fir.box<!fir.array<2x!t2>>) -> !fir.box<none>
    %35 = fir.convert %33 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    fir.call @_FortranAInitialize(%34, %35, %c30_i32) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32) -> ()
    %36 = fir.alloca i32 {bindc_name = "old", uniq_name = "_QMruntime_kernelsFkEold"}
    %37:2 = hlfir.declare %36 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEold"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c2_3 = arith.constant 2 : index
    %c2_4 = arith.constant 2 : index
    %38 = fir.alloca !fir.array<2x2xf32> {bindc_name = "p", uniq_name = "_QMruntime_kernelsFkEp"}
    %39 = fir.shape %c2_3, %c2_4 : (index, index) -> !fir.shape<2>
    %40:2 = hlfir.declare %38(%39) {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEp"} : (!fir.ref<!fir.array<2x2xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x2xf32>>, !fir.ref<!fir.array<2x2xf32>>)
    %41 = fir.alloca !t10 {bindc_name = "s", uniq_name = "_QMruntime_kernelsFkEs"}
    %42:2 = hlfir.declare %41 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsFkEs"} : (!fir.ref<!t10>) -> (!fir.ref<!t10>, !fir.ref<!t10>)
    %c4_5 = arith.constant 4 : index
    %43 = cuf.shared_memory !fir.array<4xf32> {bindc_name = "sh", uniq_name = "_QMruntime_kernelsFkEsh"} -> !fir.ref<!fir.array<4xf32>>
    %44 = fir.shape %c4_5 : (index) -> !fir.shape<1>
    %45 = fir.volatile_cast %43 : (!fir.ref<!fir.array<4xf32>>) -> !fir.ref<!fir.array<4xf32>, volatile>
    %46:2 = hlfir.declare %45(%44) {data_attr = #cuf.cuda<shared>, fortran_attrs = #fir.var_attrs<volatile>, uniq_name = "_QMruntime_kernelsFkEsh"} : (!fir.ref<!fir.array<4xf32>, volatile>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xf32>, volatile>, !fir.ref<!fir.array<4xf32>, volatile>)
    %47 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t12>
    %48:2 = hlfir.declare %47 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t12>) -> (!fir.ref<!t12>, !fir.ref<!t12>)
    %49 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %50:2 = hlfir.declare %49 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %51 = fir.alloca !fir.box<!fir.heap<!fir.array<?xf32>>> {bindc_name = "z", uniq_name = "_QMruntime_kernelsFkEz"}
    %52 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %c0 = arith.constant 0 : index
    %53 = fir.shape %c0 : (index) -> !fir.shape<1>
    %54 = fir.embox %52(%53) {allocator_idx = 2 : i32} : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %54 to %51 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %55:2 = hlfir.declare %51 {data_attr = #cuf.cuda<device>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QMruntime_kernelsFkEz"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>)
    %56 = fir.alloca !t13
    %57 = nvvm.read.ptx.sreg.ntid.x : i32
    %58 = nvvm.read.ptx.sreg.ntid.y : i32
    %59 = nvvm.read.ptx.sreg.ntid.z : i32
    %60 = arith.muli %59, %58 : i32
    %61 = arith.muli %60, %57 : i32
    %62 = nvvm.read.ptx.sreg.tid.x : i32
    %63 = nvvm.read.ptx.sreg.tid.y : i32
    %64 = nvvm.read.ptx.sreg.tid.z : i32
    %65 = arith.muli %64, %58 : i32
    %66 = arith.muli %65, %57 : i32
    %67 = arith.muli %63, %57 : i32
    %68 = arith.addi %66, %67 : i32
    %69 = arith.addi %68, %62 : i32
    %c1_i32 = arith.constant 1 : i32
    %70 = arith.addi %69, %c1_i32 : i32
    %71 = fir.coordinate_of %56, size : (!fir.ref<!t13>) -> !fir.ref<i32>
    fir.store %61 to %71 : !fir.ref<i32>
    %72 = fir.coordinate_of %56, rank : (!fir.ref<!t13>) -> !fir.ref<i32>
    fir.store %70 to %72 : !fir.ref<i32>
    %73:2 = hlfir.declare %56 {uniq_name = ".tmp.intrinsic_result"} : (!fir.ref<!t13>) -> (!fir.ref<!t13>, !fir.ref<!t13>)
    %false = arith.constant false
    %74 = hlfir.as_expr %73#0 move %false : (!fir.ref<!t13>, i1) -> !hlfir.expr<!t13>
    hlfir.assign %74 to %18#0 : !hlfir.expr<!t13>, !fir.ref<!t13>
    hlfir.destroy %74 : !hlfir.expr<!t13>
    %c1_i32_6 = arith.constant 1 : i32
    %c1_7 = arith.constant 1 : index
    %75 = hlfir.designate %30#0 (%c1_7)  : (!fir.ref<!fir.array<2x!t2>>, index) -> !fir.ref<!t2>
    %76 = hlfir.designate %75{"v"}   : (!fir.ref<!t2>) -> !fir.ref<i32>
    hlfir.assign %c1_i32_6 to %76 : i32, !fir.ref<i32>
    %c2_i32 = arith.constant 2 : i32
    %c2_8 = arith.constant 2 : index
    %77 = hlfir.designate %30#0 (%c2_8)  : (!fir.ref<!fir.array<2x!t2>>, index) -> !fir.ref<!t2>
    %78 = hlfir.designate %77{"v"}   : (!fir.ref<!t2>) -> !fir.ref<i32>
    hlfir.assign %c2_i32 to %78 : i32, !fir.ref<i32>
    %cst = arith.constant 3.000000e+00 : f32
    %79 = hlfir.designate %42#0{"w"}   : (!fir.ref<!t10>) -> !fir.ref<f32>
    hlfir.assign %cst to %79 : f32, !fir.ref<f32>
    %80 = hlfir.designate %48#0{"x"}   : (!fir.ref<!t12>) -> !fir.ref<i32>
    %81 = fir.load %80 : !fir.ref<i32>
    %82 = fir.convert %81 : (i32) -> f32
    %83 = hlfir.designate %48#0{"x"}   : (!fir.ref<!t12>) -> !fir.ref<i32>
    %84 = fir.load %83 : !fir.ref<i32>
    %85 = fir.convert %84 : (i32) -> i64
    %86 = hlfir.designate %46#0 (%85)  : (!fir.ref<!fir.array<4xf32>, volatile>, i64) -> !fir.ref<f32, volatile>
    hlfir.assign %82 to %86 : f32, !fir.ref<f32, volatile>
    nvvm.barrier0
    %87 = hlfir.designate %48#0{"x"}   : (!fir.ref<!t12>) -> !fir.ref<i32>
    %88 = fir.load %87 : !fir.ref<i32>
    %c1_i32_9 = arith.constant 1 : i32
    %89 = arith.cmpi sgt, %88, %c1_i32_9 : i32
    cf.cond_br %89, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb5
  ^bb2:  // pred: ^bb0
    %c6_i32 = arith.constant 6 : i32
    %90 = fir.address_of(@_QQclX2F6465766963655F72756E74696D652E63756600) : !fir.ref<!fir.char<1,20>>
    %91 = fir.convert %90 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c46_i32 = arith.constant 46 : i32
    %92 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %91, %c46_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %93 = fir.embox %30#0(%29) : (!fir.ref<!fir.array<2x!t2>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!t2>>
    %94 = fir.convert %93 : (!fir.box<!fir.array<2x!t2>>) -> !fir.box<!fir.array<?x!t2>>
    %95 = fir.call @_QMruntime_kernelsPtotal(%94) fastmath<contract> : (!fir.box<!fir.array<?x!t2>>) -> i32
    %96 = fir.call @_FortranAioOutputInteger32(%92, %95) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %97 = fir.embox %42#0 : (!fir.ref<!t10>) -> !fir.box<!t10>
    %98 = fir.convert %97 : (!fir.box<!t10>) -> !fir.class<!t10>
    %99 = fir.call @_QMruntime_kernelsParea(%98) fastmath<contract> : (!fir.class<!t10>) -> f32
    %100 = fir.call @_FortranAioOutputReal32(%92, %99) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %101 = fir.embox %42#0 : (!fir.ref<!t10>) -> !fir.box<!t10>
    %102 = fir.convert %101 : (!fir.box<!t10>) -> !fir.class<!t10>
    %103 = fir.call @_QMruntime_kernelsParea(%102) fastmath<contract> : (!fir.class<!t10>) -> f32
    %104 = fir.call @_FortranAioOutputReal32(%92, %103) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %105 = hlfir.designate %18#0{"size"}   : (!fir.ref<!t13>) -> !fir.ref<i32>
    %106 = fir.load %105 : !fir.ref<i32>
    %107 = fir.call @_FortranAioOutputInteger32(%92, %106) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %c3_10 = arith.constant 3 : index
    %108 = hlfir.designate %46#0 (%c3_10)  : (!fir.ref<!fir.array<4xf32>, volatile>, index) -> !fir.ref<f32, volatile>
    %109 = fir.load %108 : !fir.ref<f32, volatile>
    %110 = fir.call @_FortranAioOutputReal32(%92, %109) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %111 = fir.shape %c3 : (index) -> !fir.shape<1>
    %112 = fir.embox %4#0(%111) : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf32>>
    %113 = fir.convert %112 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<none>
    %114 = fir.call @_FortranAioOutputDescriptor(%92, %113) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %115 = fir.call @_FortranAioEndIoStatement(%92) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c4_i32 = arith.constant 4 : i32
    %116 = fir.convert %c4_i32 : (i32) -> index
    %c0_11 = arith.constant 0 : index
    %117 = arith.cmpi sgt, %116, %c0_11 : index
    %118 = arith.select %117, %116, %c0_11 : index
    %119 = fir.allocmem !fir.array<?xf32>, %118 {fir.must_be_heap = true, uniq_name = "_QMruntime_kernelsFkEz.alloc"}
    %120 = fir.shape %118 : (index) -> !fir.shape<1>
    %121 = fir.embox %119(%120) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %121 to %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %c1_12 = arith.constant 1 : index
    %c1_13 = arith.constant 1 : index
    %c1_14 = arith.constant 1 : index
    %c4_15 = arith.constant 4 : index
    %122 = fir.shape %c4_15 : (index) -> !fir.shape<1>
    %123 = hlfir.designate %8#0 (%c1_12, %c1_13:%c4_0:%c1_14)  shape %122 : (!fir.ref<!fir.array<4x4xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<4xf32>>
    hlfir.assign %123 to %55#0 realloc : !fir.box<!fir.array<4xf32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %c2_16 = arith.constant 2 : index
    %c1_17 = arith.constant 1 : index
    %c1_18 = arith.constant 1 : index
    %c4_19 = arith.constant 4 : index
    %124 = fir.shape %c4_19 : (index) -> !fir.shape<1>
    %125 = hlfir.designate %8#0 (%c2_16, %c1_17:%c4_0:%c1_18)  shape %124 : (!fir.ref<!fir.array<4x4xf32>>, index, index, index, index, !fir.shape<1>) -> !fir.box<!fir.array<4xf32>>
    %c4_i32_20 = arith.constant 4 : i32
    %126:2 = hlfir.copy_in %125 to %0 : (!fir.box<!fir.array<4xf32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<4xf32>>>>) -> (!fir.box<!fir.array<4xf32>>, i1)
    %127 = fir.box_addr %126#0 : (!fir.box<!fir.array<4xf32>>) -> !fir.ref<!fir.array<4xf32>>
    %128 = fir.convert %127 : (!fir.ref<!fir.array<4xf32>>) -> !fir.ref<!fir.array<?xf32>>
    fir.call @_QMruntime_kernelsPbump(%128, %c4_i32_20) fastmath<contract> : (!fir.ref<!fir.array<?xf32>>, i32) -> ()
    hlfir.copy_out %0, %126#1 to %125 : (!fir.ref<!fir.box<!fir.heap<!fir.array<4xf32>>>>, i1, !fir.box<!fir.array<4xf32>>) -> ()
    %c6_i32_21 = arith.constant 6 : i32
    %129 = fir.address_of(@_QQclX2F6465766963655F72756E74696D652E63756600) : !fir.ref<!fir.char<1,20>>
    %130 = fir.convert %129 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c51_i32 = arith.constant 51 : i32
    %131 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_21, %130, %c51_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %132 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %133 = fir.convert %132 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.box<none>
    %134 = fir.call @_FortranAioOutputDescriptor(%131, %133) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %135 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %136 = hlfir.minval %135 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> f32
    %137 = fir.call @_FortranAioOutputReal32(%131, %136) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %138 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %cst_22 = arith.constant 4.000000e+00 : f32
    %c0_23 = arith.constant 0 : index
    %139:3 = fir.box_dims %138, %c0_23 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %140 = fir.shape %139#1 : (index) -> !fir.shape<1>
    %141 = hlfir.elemental %140 unordered : (!fir.shape<1>) -> !hlfir.expr<?x!fir.logical<4>> {
    ^bb0(%arg2: index):
      %c0_69 = arith.constant 0 : index
      %320:3 = fir.box_dims %138, %c0_69 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
      %c1_70 = arith.constant 1 : index
      %321 = arith.subi %320#0, %c1_70 : index
      %322 = arith.addi %arg2, %321 : index
      %323 = hlfir.designate %138 (%322)  : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> !fir.ref<f32>
      %324 = fir.load %323 : !fir.ref<f32>
      %325 = arith.cmpf ogt, %324, %cst_22 fastmath<contract> : f32
      %326 = fir.convert %325 : (i1) -> !fir.logical<4>
      hlfir.yield_element %326 : !fir.logical<4>
    }
    %142 = hlfir.any %141 : (!hlfir.expr<?x!fir.logical<4>>) -> !fir.logical<4>
    %143 = fir.convert %142 : (!fir.logical<4>) -> i1
    %144 = fir.call @_FortranAioOutputLogical(%131, %143) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    hlfir.destroy %141 : !hlfir.expr<?x!fir.logical<4>>
    %145 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %cst_24 = arith.constant 4.000000e+00 : f32
    %c0_25 = arith.constant 0 : index
    %146:3 = fir.box_dims %145, %c0_25 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %147 = fir.shape %146#1 : (index) -> !fir.shape<1>
    %148 = hlfir.elemental %147 unordered : (!fir.shape<1>) -> !hlfir.expr<?x!fir.logical<4>> {
    ^bb0(%arg2: index):
      %c0_69 = arith.constant 0 : index
      %320:3 = fir.box_dims %145, %c0_69 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
      %c1_70 = arith.constant 1 : index
      %321 = arith.subi %320#0, %c1_70 : index
      %322 = arith.addi %arg2, %321 : index
      %323 = hlfir.designate %145 (%322)  : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> !fir.ref<f32>
      %324 = fir.load %323 : !fir.ref<f32>
      %325 = arith.cmpf ogt, %324, %cst_24 fastmath<contract> : f32
      %326 = fir.convert %325 : (i1) -> !fir.logical<4>
      hlfir.yield_element %326 : !fir.logical<4>
    }
    %149 = hlfir.all %148 : (!hlfir.expr<?x!fir.logical<4>>) -> !fir.logical<4>
    %150 = fir.convert %149 : (!fir.logical<4>) -> i1
    %151 = fir.call @_FortranAioOutputLogical(%131, %150) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    hlfir.destroy %148 : !hlfir.expr<?x!fir.logical<4>>
    %152 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %c1_26 = arith.constant 1 : index
    %c2_27 = arith.constant 2 : index
    %c1_28 = arith.constant 1 : index
    %c2_29 = arith.constant 2 : index
    %153 = fir.shape %c2_29 : (index) -> !fir.shape<1>
    %154 = hlfir.designate %152 (%c1_26:%c2_27:%c1_28)  shape %153 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<2xf32>>
    %155 = hlfir.product %154 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<2xf32>>) -> f32
    %156 = fir.call @_FortranAioOutputReal32(%131, %155) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %157 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %c0_30 = arith.constant 0 : index
    %158 = fir.address_of(@_QQclX2F6465766963655F72756E74696D652E63756600) : !fir.ref<!fir.char<1,20>>
    %c51_i32_31 = arith.constant 51 : i32
    %159 = fir.convert %157 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.box<none>
    %160 = fir.convert %158 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %161 = fir.convert %c0_30 : (index) -> i32
    %162 = fir.call @_FortranANorm2_4(%159, %160, %c51_i32_31, %161) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32) -> f32
    %163 = fir.call @_FortranAioOutputReal32(%131, %162) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %164 = fir.call @_FortranAioEndIoStatement(%131) fastmath<contract> : (!fir.ref<i8>) -> i32
    %165 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %166 = hlfir.maxloc %165 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !hlfir.expr<1xi32>
    hlfir.assign %166 to %25#0 : !hlfir.expr<1xi32>, !fir.ref<!fir.array<1xi32>>
    hlfir.destroy %166 : !hlfir.expr<1xi32>
    %167 = hlfir.transpose %27#0 : (!fir.ref<!fir.array<2x2xf32>>) -> !hlfir.expr<2x2xf32>
    %168 = hlfir.matmul %27#0 %167 {fastmath = #arith.fastmath<contract>} : (!fir.ref<!fir.array<2x2xf32>>, !hlfir.expr<2x2xf32>) -> !hlfir.expr<2x2xf32>
    hlfir.assign %168 to %40#0 : !hlfir.expr<2x2xf32>, !fir.ref<!fir.array<2x2xf32>>
    hlfir.destroy %168 : !hlfir.expr<2x2xf32>
    hlfir.destroy %167 : !hlfir.expr<2x2xf32>
    %c6_i32_32 = arith.constant 6 : i32
    %169 = fir.address_of(@_QQclX2F6465766963655F72756E74696D652E63756600) : !fir.ref<!fir.char<1,20>>
    %170 = fir.convert %169 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c54_i32 = arith.constant 54 : i32
    %171 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_32, %170, %c54_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %172 = fir.shape %c1 : (index) -> !fir.shape<1>
    %173 = fir.embox %25#0(%172) : (!fir.ref<!fir.array<1xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<1xi32>>
    %174 = fir.convert %173 : (!fir.box<!fir.array<1xi32>>) -> !fir.box<none>
    %175 = fir.call @_FortranAioOutputDescriptor(%171, %174) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %176 = fir.shape %c2_3, %c2_4 : (index, index) -> !fir.shape<2>
    %177 = fir.embox %40#0(%176) : (!fir.ref<!fir.array<2x2xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<2x2xf32>>
    %178 = fir.convert %177 : (!fir.box<!fir.array<2x2xf32>>) -> !fir.box<none>
    %179 = fir.call @_FortranAioOutputDescriptor(%171, %178) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %c1_i32_33 = arith.constant 1 : i32
    %180 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %181 = hlfir.minloc %180 dim %c1_i32_33 {fastmath = #arith.fastmath<contract>} : (!fir.box<!fir.heap<!fir.array<?xf32>>>, i32) -> i32
    %182 = fir.call @_FortranAioOutputInteger32(%171, %181) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %183 = fir.call @_FortranAioEndIoStatement(%171) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c1_34 = arith.constant 1 : index
    %c1_35 = arith.constant 1 : index
    %184 = hlfir.designate %8#0 (%c1_34, %c1_35)  : (!fir.ref<!fir.array<4x4xf32>>, index, index) -> !fir.ref<f32>
    %185 = fir.load %184 : !fir.ref<f32>
    %186 = fir.convert %185 : (f32) -> f64
    hlfir.assign %186 to %16#0 : f64, !fir.ref<f64>
    %c1_36 = arith.constant 1 : index
    %c1_37 = arith.constant 1 : index
    %187 = hlfir.designate %8#0 (%c1_36, %c1_37)  : (!fir.ref<!fir.array<4x4xf32>>, index, index) -> !fir.ref<f32>
    %188 = fir.load %187 : !fir.ref<f32>
    %c2_38 = arith.constant 2 : index
    %c1_39 = arith.constant 1 : index
    %189 = hlfir.designate %8#0 (%c2_38, %c1_39)  : (!fir.ref<!fir.array<4x4xf32>>, index, index) -> !fir.ref<f32>
    %190 = fir.load %189 : !fir.ref<f32>
    %191 = fir.undefined complex<f32>
    %192 = fir.insert_value %191, %188, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %193 = fir.insert_value %192, %190, [1 : index] : (complex<f32>, f32) -> complex<f32>
    hlfir.assign %193 to %14#0 : complex<f32>, !fir.ref<complex<f32>>
    %c6_i32_40 = arith.constant 6 : i32
    %194 = fir.address_of(@_QQclX2F6465766963655F72756E74696D652E63756600) : !fir.ref<!fir.char<1,20>>
    %195 = fir.convert %194 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c57_i32 = arith.constant 57 : i32
    %196 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_40, %195, %c57_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %cst_41 = arith.constant 1.000000e+03 : f64
    %197 = fir.load %16#0 : !fir.ref<f64>
    %198 = math.tanh %197 fastmath<contract> : f64
    %199 = arith.mulf %cst_41, %198 fastmath<contract> : f64
    %200 = fir.convert %199 : (f64) -> i32
    %201 = fir.call @_FortranAioOutputInteger32(%196, %200) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %cst_42 = arith.constant 1.000000e+03 : f64
    %cst_43 = arith.constant 2.000000e+00 : f64
    %202 = fir.load %16#0 : !fir.ref<f64>
    %203 = math.atan2 %202, %cst_43 fastmath<contract> : f64
    %204 = arith.mulf %cst_42, %203 fastmath<contract> : f64
    %205 = fir.convert %204 : (f64) -> i32
    %206 = fir.call @_FortranAioOutputInteger32(%196, %205) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %cst_44 = arith.constant 1.000000e+03 : f64
    %207 = fir.load %16#0 : !fir.ref<f64>
    %208 = math.erf %207 fastmath<contract> : f64
    %209 = arith.mulf %cst_44, %208 fastmath<contract> : f64
    %210 = fir.convert %209 : (f64) -> i32
    %211 = fir.call @_FortranAioOutputInteger32(%196, %210) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %212 = fir.load %16#0 : !fir.ref<f64>
    %cst_45 = arith.constant 5.000000e-01 : f64
    %213 = arith.addf %212, %cst_45 fastmath<contract> : f64
    %214 = fir.call @llvm.trunc.f64(%213) fastmath<contract> : (f64) -> f64
    %215 = fir.call @_FortranAioOutputReal64(%196, %214) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %216 = fir.load %16#0 : !fir.ref<f64>
    %cst_46 = arith.constant 5.000000e-01 : f64
    %217 = arith.addf %216, %cst_46 fastmath<contract> : f64
    %218 = llvm.intr.round(%217) : (f64) -> f64
    %219 = fir.call @_FortranAioOutputReal64(%196, %218) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %cst_47 = arith.constant 5.000000e-01 : f64
    %220 = fir.load %16#0 : !fir.ref<f64>
    %cst_48 = arith.constant 0.000000e+00 : f64
    %221 = arith.subf %220, %cst_47 fastmath<contract> : f64
    %222 = arith.cmpf ogt, %221, %cst_48 fastmath<contract> : f64
    %223 = arith.select %222, %221, %cst_48 : f64
    %224 = fir.call @_FortranAioOutputReal64(%196, %223) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %225 = fir.load %14#0 : !fir.ref<complex<f32>>
    %c2_i32_49 = arith.constant 2 : i32
    %226 = complex.powi %225, %c2_i32_49 fastmath<contract> : complex<f32>, i32
    %227 = fir.extract_value %226, [0 : index] : (complex<f32>) -> f32
    %228 = fir.extract_value %226, [1 : index] : (complex<f32>) -> f32
    %229 = fir.call @_FortranAioOutputComplex32(%196, %227, %228) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    %230 = fir.load %14#0 : !fir.ref<complex<f32>>
    %231 = fir.extract_value %230, [1 : index] : (complex<f32>) -> f32
    %232 = arith.negf %231 fastmath<contract> : f32
    %233 = fir.insert_value %230, %232, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %234 = fir.extract_value %233, [0 : index] : (complex<f32>) -> f32
    %235 = fir.extract_value %233, [1 : index] : (complex<f32>) -> f32
    %236 = fir.call @_FortranAioOutputComplex32(%196, %234, %235) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    %cst_50 = arith.constant 1.000000e+03 : f32
    %237 = fir.load %14#0 : !fir.ref<complex<f32>>
    %238 = fir.call @cexpf(%237) fastmath<contract> : (complex<f32>) -> complex<f32>
    %239 = fir.extract_value %238, [0 : index] : (complex<f32>) -> f32
    %240 = arith.mulf %cst_50, %239 fastmath<contract> : f32
    %241 = fir.convert %240 : (f32) -> i32
    %242 = fir.call @_FortranAioOutputInteger32(%196, %241) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %243 = fir.load %14#0 : !fir.ref<complex<f32>>
    %244 = fir.load %14#0 : !fir.ref<complex<f32>>
    %cst_51 = arith.constant 1.000000e+00 : f32
    %cst_52 = arith.constant 0.000000e+00 : f32
    %245 = fir.undefined complex<f32>
    %246 = fir.insert_value %245, %cst_51, [0 : index] : (complex<f32>, f32) -> complex<f32>
    %247 = fir.insert_value %246, %cst_52, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %248 = fir.addc %244, %247 {fastmath = #arith.fastmath<contract>} : complex<f32>
    %249 = hlfir.no_reassoc %248 : complex<f32>
    %250 = fir.extract_value %243, [0 : index] : (complex<f32>) -> f32
    %251 = fir.extract_value %243, [1 : index] : (complex<f32>) -> f32
    %252 = fir.extract_value %249, [0 : index] : (complex<f32>) -> f32
    %253 = fir.extract_value %249, [1 : index] : (complex<f32>) -> f32
    %254 = fir.call @__divsc3(%250, %251, %252, %253) fastmath<contract> : (f32, f32, f32, f32) -> complex<f32>
    %255 = fir.extract_value %254, [0 : index] : (complex<f32>) -> f32
    %256 = fir.extract_value %254, [1 : index] : (complex<f32>) -> f32
    %257 = fir.call @_FortranAioOutputComplex32(%196, %255, %256) fastmath<contract> : (!fir.ref<i8>, f32, f32) -> i1
    %cst_53 = arith.constant 1.000000e+03 : f32
    %258 = fir.load %14#0 : !fir.ref<complex<f32>>
    %259 = fir.call @csqrtf(%258) fastmath<contract> : (complex<f32>) -> complex<f32>
    %260 = fir.extract_value %259, [1 : index] : (complex<f32>) -> f32
    %261 = arith.mulf %cst_53, %260 fastmath<contract> : f32
    %262 = fir.convert %261 : (f32) -> i32
    %263 = fir.call @_FortranAioOutputInteger32(%196, %262) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %264 = fir.call @_FortranAioEndIoStatement(%196) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_54 = arith.constant 6 : i32
    %265 = fir.address_of(@_QQclX2F6465766963655F72756E74696D652E63756600) : !fir.ref<!fir.char<1,20>>
    %266 = fir.convert %265 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c59_i32 = arith.constant 59 : i32
    %267 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_54, %266, %c59_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %268 = fir.load %16#0 : !fir.ref<f64>
    %269 = "llvm.intr.is.fpclass"(%268) <{bit = 3 : i32}> : (f64) -> i1
    %270 = fir.convert %269 : (i1) -> !fir.logical<4>
    %271 = fir.convert %270 : (!fir.logical<4>) -> i1
    %272 = fir.call @_FortranAioOutputLogical(%267, %271) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %cst_55 = arith.constant 2.2204460492503131E-16 : f64
    %273 = fir.call @_FortranAioOutputReal64(%267, %cst_55) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %274 = fir.load %16#0 : !fir.ref<f64>
    %275 = fir.call @_FortranAExponent8_4(%274) fastmath<contract> : (f64) -> i32
    %276 = fir.call @_FortranAioOutputInteger32(%267, %275) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %cst_56 = arith.constant 3.000000e+00 : f64
    %277 = fir.load %16#0 : !fir.ref<f64>
    %278 = arith.mulf %cst_56, %277 fastmath<contract> : f64
    %cst_57 = arith.constant 4.000000e+00 : f64
    %279 = fir.load %16#0 : !fir.ref<f64>
    %280 = arith.mulf %cst_57, %279 fastmath<contract> : f64
    %281 = fir.call @hypot(%278, %280) fastmath<contract> : (f64, f64) -> f64
    %282 = fir.call @_FortranAioOutputReal64(%267, %281) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %cst_58 = arith.constant 1.000000e+02 : f64
    %283 = fir.load %16#0 : !fir.ref<f64>
    %284 = arith.mulf %cst_58, %283 fastmath<contract> : f64
    %285 = math.log10 %284 fastmath<contract> : f64
    %286 = fir.call @_FortranAioOutputReal64(%267, %285) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %cst_59 = arith.constant 4.000000e+00 : f32
    %287 = fir.call @__nv_rsqrtf(%cst_59) proc_attrs<bind_c> fastmath<contract> : (f32) -> f32
    %288 = fir.call @_FortranAioOutputReal32(%267, %287) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %c7_i32 = arith.constant 7 : i32
    %289 = fir.call @__nv_popc(%c7_i32) proc_attrs<bind_c> fastmath<contract> : (i32) -> i32
    %290 = fir.call @_FortranAioOutputInteger32(%267, %289) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %c1_60 = arith.constant 1 : index
    %c1_61 = arith.constant 1 : index
    %291 = hlfir.designate %8#0 (%c1_60, %c1_61)  : (!fir.ref<!fir.array<4x4xf32>>, index, index) -> !fir.ref<f32>
    %292 = fir.call @__ldcg_r4(%291) proc_attrs<pure, bind_c> fastmath<contract> : (!fir.ref<f32>) -> f32
    %293 = fir.call @_FortranAioOutputReal32(%267, %292) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %294 = fir.load %16#0 : !fir.ref<f64>
    %295 = fir.call @llvm.lround.i64.f64(%294) fastmath<contract> : (f64) -> i64
    %296 = fir.call @_FortranAioOutputInteger64(%267, %295) fastmath<contract> : (!fir.ref<i8>, i64) -> i1
    %cst_62 = arith.constant 7.000000e+00 : f64
    %297 = fir.load %16#0 : !fir.ref<f64>
    %298 = arith.mulf %cst_62, %297 fastmath<contract> : f64
    %cst_63 = arith.constant 4.000000e+00 : f64
    %299 = fir.address_of(@_QQclX2F6465766963655F72756E74696D652E63756600) : !fir.ref<!fir.char<1,20>>
    %c60_i32 = arith.constant 60 : i32
    %300 = fir.convert %299 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %301 = fir.call @_FortranAModReal8(%298, %cst_63, %300, %c60_i32) fastmath<contract> : (f64, f64, !fir.ref<i8>, i32) -> f64
    %302 = fir.call @_FortranAioOutputReal64(%267, %301) fastmath<contract> : (!fir.ref<i8>, f64) -> i1
    %303 = fir.load %16#0 : !fir.ref<f64>
    %cst_64 = arith.constant 1.500000e+00 : f64
    %304 = math.powf %303, %cst_64 fastmath<contract> : f64
    %305 = fir.convert %304 : (f64) -> i32
    %306 = fir.call @_FortranAioOutputInteger32(%267, %305) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %307 = fir.call @_FortranAioEndIoStatement(%267) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c1_i32_65 = arith.constant 1 : i32
    %308 = fir.convert %6#0 : (!fir.ref<i32>) -> !llvm.ptr
    %309 = llvm.atomicrmw add %308, %c1_i32_65 seq_cst : !llvm.ptr, i32
    hlfir.assign %309 to %37#0 : i32, !fir.ref<i32>
    %310 = fir.load %37#0 : !fir.ref<i32>
    %c0_i32 = arith.constant 0 : i32
    %311 = arith.cmpi eq, %310, %c0_i32 : i32
    cf.cond_br %311, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %312 = fir.address_of(@_QQclX646F6E65) : !fir.ref<!fir.char<1,4>>
    %c4_66 = arith.constant 4 : index
    %313:2 = hlfir.declare %312 typeparams %c4_66 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX646F6E65"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %314 = fir.convert %313#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.ref<i8>
    %315 = fir.convert %c4_66 : (index) -> i64
    %false_67 = arith.constant false
    %false_68 = arith.constant false
    fir.call @_FortranAStopStatementText(%314, %315, %false_67, %false_68) fastmath<contract> : (!fir.ref<i8>, i64, i1, i1) -> ()
    fir.unreachable
  ^bb4:  // pred: ^bb2
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb1, ^bb4
    %316 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %317 = fir.box_addr %316 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %318 = fir.convert %317 : (!fir.heap<!fir.array<?xf32>>) -> i64
    %c0_i64 = arith.constant 0 : i64
    %319 = arith.cmpi ne, %318, %c0_i64 : i64
    fir.if %319 {
      %320 = fir.load %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
      %321 = fir.box_addr %320 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
      fir.freemem %321 : !fir.heap<!fir.array<?xf32>>
      %322 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
      %c0_69 = arith.constant 0 : index
      %323 = fir.shape %c0_69 : (index) -> !fir.shape<1>
      %324 = fir.embox %322(%323) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
      fir.store %324 to %55#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    }
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "DEVICE_RUNTIME"} {
    %0 = fir.dummy_scope : !fir.dscope
    %c4 = arith.constant 4 : index
    %c4_0 = arith.constant 4 : index
    %1 = cuf.alloc !fir.array<4x4xf32> {bindc_name = "a", data_attr = #cuf.cuda<device>, uniq_name = "_QFEa"} -> !fir.ref<!fir.array<4x4xf32>>
    %2 = fir.shape %c4, %c4_0 : (index, index) -> !fir.shape<2>
    %3:2 = hlfir.declare %1(%2) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEa"} : (!fir.ref<!fir.array<4x4xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<4x4xf32>>, !fir.ref<!fir.array<4x4xf32>>)
    %4 = fir.address_of(@_QMruntime_kernelsEcoef) : !fir.ref<!fir.array<3xf32>>
    %c3 = arith.constant 3 : index
    %5 = fir.shape %c3 : (index) -> !fir.shape<1>
    %6:2 = hlfir.declare %4(%5) {data_attr = #cuf.cuda<constant>, uniq_name = "_QMruntime_kernelsEcoef"} : (!fir.ref<!fir.array<3xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<3xf32>>, !fir.ref<!fir.array<3xf32>>)
    %7 = fir.address_of(@_QMruntime_kernelsEhits) : !fir.ref<i32>
    %8:2 = hlfir.declare %7 {data_attr = #cuf.cuda<device>, uniq_name = "_QMruntime_kernelsEhits"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %10:2 = hlfir.declare %9 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c2 = arith.constant 2 : index
    %c2_1 = arith.constant 2 : index
    %11 = cuf.alloc !fir.array<2x2xf32> {bindc_name = "mm", data_attr = #cuf.cuda<device>, uniq_name = "_QFEmm"} -> !fir.ref<!fir.array<2x2xf32>>
    %12 = fir.shape %c2, %c2_1 : (index, index) -> !fir.shape<2>
    %13:2 = hlfir.declare %11(%12) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEmm"} : (!fir.ref<!fir.array<2x2xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x2xf32>>, !fir.ref<!fir.array<2x2xf32>>)
    %14 = fir.address_of(@_QQro.4x4xr4.0) : !fir.ref<!fir.array<4x4xf32>>
    %c4_2 = arith.constant 4 : index
    %c4_3 = arith.constant 4 : index
    %15 = fir.shape %c4_2, %c4_3 : (index, index) -> !fir.shape<2>
    %16:2 = hlfir.declare %14(%15) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.4x4xr4.0"} : (!fir.ref<!fir.array<4x4xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<4x4xf32>>, !fir.ref<!fir.array<4x4xf32>>)
    cuf.data_transfer %16#0 to %3#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<4x4xf32>>, !fir.ref<!fir.array<4x4xf32>>
    %17 = fir.address_of(@_QQro.2x2xr4.1) : !fir.ref<!fir.array<2x2xf32>>
    %c2_4 = arith.constant 2 : index
    %c2_5 = arith.constant 2 : index
    %18 = fir.shape %c2_4, %c2_5 : (index, index) -> !fir.shape<2>
    %19:2 = hlfir.declare %17(%18) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.2x2xr4.1"} : (!fir.ref<!fir.array<2x2xf32>>, !fir.shape<2>) -> (!fir.ref<!fir.array<2x2xf32>>, !fir.ref<!fir.array<2x2xf32>>)
    cuf.data_transfer %19#0 to %13#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!fir.array<2x2xf32>>, !fir.ref<!fir.array<2x2xf32>>
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_6 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    cuf.kernel_launch @_QMruntime_kernelsPk<<<%c1_i32_6, %c1_i32, %c1_i32, %c4_i32, %c1_i32, %c1_i32>>>(%3#0, %13#0) : (!fir.ref<!fir.array<4x4xf32>>, !fir.ref<!fir.array<2x2xf32>>)
    %c6_i32 = arith.constant 6 : i32
    %20 = fir.address_of(@_QQclX2F6465766963655F72756E74696D652E63756600) : !fir.ref<!fir.char<1,20>>
    %21 = fir.convert %20 : (!fir.ref<!fir.char<1,20>>) -> !fir.ref<i8>
    %c72_i32 = arith.constant 72 : i32
    %22 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %21, %c72_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %23 = fir.address_of(@_QQclX756E72656163686564) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %24:2 = hlfir.declare %23 typeparams %c9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX756E72656163686564"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %25 = fir.convert %24#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.ref<i8>
    %26 = fir.convert %c9 : (index) -> i64
    %27 = fir.call @_FortranAioOutputAscii(%22, %25, %26) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %28 = fir.call @_FortranAioEndIoStatement(%22) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t12
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t12
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t12
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t12
  func.func private @_FortranAInitialize(!fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
  fir.global linkonce @_QQclX2F6465766963655F72756E74696D652E63756600 constant : !fir.char<1,20> {
    %0 = fir.string_lit "/device_runtime.cuf\00"(20) : !fir.char<1,20>
    fir.has_value %0 : !fir.char<1,20>
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranANorm2_4(!fir.box<none>, !fir.ref<i8>, i32, i32) -> f32 attributes {fir.runtime}
  func.func private @_FortranAioOutputReal64(!fir.ref<i8>, f64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @llvm.trunc.f64(f64) -> f64 attributes {fir.bindc_name = "llvm.trunc.f64", fir.runtime}
  func.func private @_FortranAioOutputComplex32(!fir.ref<i8>, f32, f32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @cexpf(complex<f32>) -> complex<f32> attributes {fir.bindc_name = "cexpf", fir.runtime}
  func.func private @__divsc3(f32, f32, f32, f32) -> complex<f32> attributes {fir.bindc_name = "__divsc3", fir.runtime}
  func.func private @csqrtf(complex<f32>) -> complex<f32> attributes {fir.bindc_name = "csqrtf", fir.runtime}
  func.func private @_FortranAExponent8_4(f64) -> i32 attributes {fir.runtime}
  func.func private @hypot(f64, f64) -> f64 attributes {fir.bindc_name = "hypot", fir.runtime}
  func.func private @__nv_rsqrtf(f32) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_rsqrtf", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__nv_popc(i32) -> i32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__nv_popc", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @__ldcg_r4(!fir.ref<f32> {cuf.data_attr = #cuf.cuda<device>}) -> f32 attributes {cuf.proc_attr = #cuf.cuda_proc<device>, fir.bindc_name = "__ldcg_r4", fir.proc_attrs = #fir.proc_attrs<pure, bind_c>}
  func.func private @_FortranAioOutputInteger64(!fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  func.func private @llvm.lround.i64.f64(f64) -> i64 attributes {fir.bindc_name = "llvm.lround.i64.f64", fir.runtime}
  func.func private @_FortranAModReal8(f64, f64, !fir.ref<i8>, i32) -> f64 attributes {fir.runtime}
  fir.global linkonce @_QQclX646F6E65 constant : !fir.char<1,4> {
    %0 = fir.string_lit "done"(4) : !fir.char<1,4>
    fir.has_value %0 : !fir.char<1,4>
  }
  func.func private @_FortranAStopStatementText(!fir.ref<i8>, i64, i1, i1) attributes {fir.runtime}
  fir.global internal @_QQro.4x4xr4.0(dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>) constant : !fir.array<4x4xf32>
  fir.global internal @_QQro.2x2xr4.1(dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>) constant : !fir.array<2x2xf32>
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX756E72656163686564 constant : !fir.char<1,9> {
    %0 = fir.string_lit "unreached"(9) : !fir.char<1,9>
    fir.has_value %0 : !fir.char<1,9>
  }
  fir.type_info @_QM__fortran_type_infoTderivedtype : !t3
  fir.type_info @_QMruntime_kernelsTnode nodestroy nofinal : !t2 component_info {
    fir.dt_component "next" init @_QMruntime_kernelsE.di.node.next
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_funptr constant : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t4>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t4>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t3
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_funptr) : !fir.ref<!fir.array<1x!t5>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_funptr"} : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t5>>, !fir.ref<!fir.array<1x!t5>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t5>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t5>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_funptr constant : !fir.array<1x!t5> {
    %0 = fir.undefined !fir.array<1x!t5>
    %1 = fir.undefined !t5
    %2 = fir.field_index name, !t5
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %8 = fir.field_index genre, !t5
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t5] : (!t5, i8) -> !t5
    %10 = fir.field_index category, !t5
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t5] : (!t5, i8) -> !t5
    %12 = fir.field_index kind, !t5
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t5] : (!t5, i8) -> !t5
    %14 = fir.field_index rank, !t5
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t5] : (!t5, i8) -> !t5
    %16 = fir.field_index offset, !t5
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %18 = fir.field_index characterlen, !t5
    %19 = fir.undefined !t8
    %20 = fir.field_index genre, !t8
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t8] : (!t8, i8) -> !t8
    %22 = fir.field_index value, !t8
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t8] : (!t8, i64) -> !t8
    %24 = fir.insert_value %17, %23, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %25 = fir.field_index derived, !t5
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %29 = fir.field_index lenvalue, !t5
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %34 = fir.field_index bounds, !t5
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %39 = fir.field_index initialization, !t5
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t9
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t9
    %44 = fir.insert_value %43, %42, ["__address", !t9] : (!t9, i64) -> !t9
    %45 = fir.insert_value %38, %44, ["initialization", !t5] : (!t5, !t9) -> !t5
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t5>, !t5) -> !fir.array<1x!t5>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t5>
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
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t4>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t4>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t3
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_ptr) : !fir.ref<!fir.array<1x!t5>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_ptr"} : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t5>>, !fir.ref<!fir.array<1x!t5>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t5>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t5>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_ptr constant : !fir.array<1x!t5> {
    %0 = fir.undefined !fir.array<1x!t5>
    %1 = fir.undefined !t5
    %2 = fir.field_index name, !t5
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %8 = fir.field_index genre, !t5
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t5] : (!t5, i8) -> !t5
    %10 = fir.field_index category, !t5
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t5] : (!t5, i8) -> !t5
    %12 = fir.field_index kind, !t5
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t5] : (!t5, i8) -> !t5
    %14 = fir.field_index rank, !t5
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t5] : (!t5, i8) -> !t5
    %16 = fir.field_index offset, !t5
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %18 = fir.field_index characterlen, !t5
    %19 = fir.undefined !t8
    %20 = fir.field_index genre, !t8
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t8] : (!t8, i8) -> !t8
    %22 = fir.field_index value, !t8
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t8] : (!t8, i64) -> !t8
    %24 = fir.insert_value %17, %23, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %25 = fir.field_index derived, !t5
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %29 = fir.field_index lenvalue, !t5
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %34 = fir.field_index bounds, !t5
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %39 = fir.field_index initialization, !t5
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t9
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t9
    %44 = fir.insert_value %43, %42, ["__address", !t9] : (!t9, i64) -> !t9
    %45 = fir.insert_value %38, %44, ["initialization", !t5] : (!t5, !t9) -> !t5
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t5>, !t5) -> !fir.array<1x!t5>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t5>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_ptr noinit nodestroy nofinal : !t9
  fir.type_info @_QMruntime_kernelsTshape noinit nodestroy nofinal : !t10 dispatch_table {
    fir.dt_entry "area", @_QMruntime_kernelsParea
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_dim3 constant : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t4>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t4>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t3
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_dim3) : !fir.ref<!fir.array<3x!t5>>
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %30 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_dim3"} : (!fir.ref<!fir.array<3x!t5>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t5>>, !fir.ref<!fir.array<3x!t5>>)
    %32 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<3x!t5>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<3x!t5>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<3x!t5>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_dim3 constant : !fir.array<3x!t5> {
    %0 = fir.undefined !fir.array<3x!t5>
    %1 = fir.undefined !t5
    %2 = fir.field_index name, !t5
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.x) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.x"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %8 = fir.field_index genre, !t5
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t5] : (!t5, i8) -> !t5
    %10 = fir.field_index category, !t5
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t5] : (!t5, i8) -> !t5
    %12 = fir.field_index kind, !t5
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t5] : (!t5, i8) -> !t5
    %14 = fir.field_index rank, !t5
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t5] : (!t5, i8) -> !t5
    %16 = fir.field_index offset, !t5
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %18 = fir.field_index characterlen, !t5
    %19 = fir.undefined !t8
    %20 = fir.field_index genre, !t8
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t8] : (!t8, i8) -> !t8
    %22 = fir.field_index value, !t8
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t8] : (!t8, i64) -> !t8
    %24 = fir.insert_value %17, %23, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %25 = fir.field_index derived, !t5
    %26 = fir.zero_bits !fir.ptr<!t3>
    %27 = fir.embox %26 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %28 = fir.insert_value %24, %27, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %29 = fir.field_index lenvalue, !t5
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %34 = fir.field_index bounds, !t5
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %39 = fir.field_index initialization, !t5
    %40 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.x) : !fir.ref<i32>
    %41:2 = hlfir.declare %40 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.x"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %42 = fir.field_index __address, !t9
    %43 = fir.convert %41#0 : (!fir.ref<i32>) -> i64
    %44 = fir.undefined !t9
    %45 = fir.insert_value %44, %43, ["__address", !t9] : (!t9, i64) -> !t9
    %46 = fir.insert_value %38, %45, ["initialization", !t5] : (!t5, !t9) -> !t5
    %47 = fir.insert_value %0, %46, [0 : index] : (!fir.array<3x!t5>, !t5) -> !fir.array<3x!t5>
    %48 = fir.undefined !t5
    %49 = fir.field_index name, !t5
    %50 = fir.address_of(@_QM__fortran_builtinsE.n.y) : !fir.ref<!fir.char<1>>
    %c1_4 = arith.constant 1 : index
    %51:2 = hlfir.declare %50 typeparams %c1_4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.y"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %52 = fir.embox %51#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %53 = fir.rebox %52 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %54 = fir.insert_value %48, %53, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %55 = fir.field_index genre, !t5
    %c1_i8_5 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_5, ["genre", !t5] : (!t5, i8) -> !t5
    %57 = fir.field_index category, !t5
    %c0_i8_6 = arith.constant 0 : i8
    %58 = fir.insert_value %56, %c0_i8_6, ["category", !t5] : (!t5, i8) -> !t5
    %59 = fir.field_index kind, !t5
    %c4_i8_7 = arith.constant 4 : i8
    %60 = fir.insert_value %58, %c4_i8_7, ["kind", !t5] : (!t5, i8) -> !t5
    %61 = fir.field_index rank, !t5
    %c0_i8_8 = arith.constant 0 : i8
    %62 = fir.insert_value %60, %c0_i8_8, ["rank", !t5] : (!t5, i8) -> !t5
    %63 = fir.field_index offset, !t5
    %c4_i64 = arith.constant 4 : i64
    %64 = fir.insert_value %62, %c4_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %65 = fir.field_index characterlen, !t5
    %66 = fir.undefined !t8
    %67 = fir.field_index genre, !t8
    %c1_i8_9 = arith.constant 1 : i8
    %68 = fir.insert_value %66, %c1_i8_9, ["genre", !t8] : (!t8, i8) -> !t8
    %69 = fir.field_index value, !t8
    %c0_i64_10 = arith.constant 0 : i64
    %70 = fir.insert_value %68, %c0_i64_10, ["value", !t8] : (!t8, i64) -> !t8
    %71 = fir.insert_value %64, %70, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %72 = fir.field_index derived, !t5
    %73 = fir.zero_bits !fir.ptr<!t3>
    %74 = fir.embox %73 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %75 = fir.insert_value %71, %74, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %76 = fir.field_index lenvalue, !t5
    %77 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_11 = arith.constant 0 : index
    %78 = fir.shape %c0_11 : (index) -> !fir.shape<1>
    %79 = fir.embox %77(%78) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %80 = fir.insert_value %75, %79, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %81 = fir.field_index bounds, !t5
    %82 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_12 = arith.constant 0 : index
    %83 = fir.shape %c0_12, %c0_12 : (index, index) -> !fir.shape<2>
    %84 = fir.embox %82(%83) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %85 = fir.insert_value %80, %84, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %86 = fir.field_index initialization, !t5
    %87 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.y) : !fir.ref<i32>
    %88:2 = hlfir.declare %87 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.y"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %89 = fir.field_index __address, !t9
    %90 = fir.convert %88#0 : (!fir.ref<i32>) -> i64
    %91 = fir.undefined !t9
    %92 = fir.insert_value %91, %90, ["__address", !t9] : (!t9, i64) -> !t9
    %93 = fir.insert_value %85, %92, ["initialization", !t5] : (!t5, !t9) -> !t5
    %94 = fir.insert_value %47, %93, [1 : index] : (!fir.array<3x!t5>, !t5) -> !fir.array<3x!t5>
    %95 = fir.undefined !t5
    %96 = fir.field_index name, !t5
    %97 = fir.address_of(@_QM__fortran_builtinsE.n.z) : !fir.ref<!fir.char<1>>
    %c1_13 = arith.constant 1 : index
    %98:2 = hlfir.declare %97 typeparams %c1_13 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.z"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %99 = fir.embox %98#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %100 = fir.rebox %99 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %101 = fir.insert_value %95, %100, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %102 = fir.field_index genre, !t5
    %c1_i8_14 = arith.constant 1 : i8
    %103 = fir.insert_value %101, %c1_i8_14, ["genre", !t5] : (!t5, i8) -> !t5
    %104 = fir.field_index category, !t5
    %c0_i8_15 = arith.constant 0 : i8
    %105 = fir.insert_value %103, %c0_i8_15, ["category", !t5] : (!t5, i8) -> !t5
    %106 = fir.field_index kind, !t5
    %c4_i8_16 = arith.constant 4 : i8
    %107 = fir.insert_value %105, %c4_i8_16, ["kind", !t5] : (!t5, i8) -> !t5
    %108 = fir.field_index rank, !t5
    %c0_i8_17 = arith.constant 0 : i8
    %109 = fir.insert_value %107, %c0_i8_17, ["rank", !t5] : (!t5, i8) -> !t5
    %110 = fir.field_index offset, !t5
    %c8_i64 = arith.constant 8 : i64
    %111 = fir.insert_value %109, %c8_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %112 = fir.field_index characterlen, !t5
    %113 = fir.undefined !t8
    %114 = fir.field_index genre, !t8
    %c1_i8_18 = arith.constant 1 : i8
    %115 = fir.insert_value %113, %c1_i8_18, ["genre", !t8] : (!t8, i8) -> !t8
    %116 = fir.field_index value, !t8
    %c0_i64_19 = arith.constant 0 : i64
    %117 = fir.insert_value %115, %c0_i64_19, ["value", !t8] : (!t8, i64) -> !t8
    %118 = fir.insert_value %111, %117, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %119 = fir.field_index derived, !t5
    %120 = fir.zero_bits !fir.ptr<!t3>
    %121 = fir.embox %120 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %122 = fir.insert_value %118, %121, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %123 = fir.field_index lenvalue, !t5
    %124 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_20 = arith.constant 0 : index
    %125 = fir.shape %c0_20 : (index) -> !fir.shape<1>
    %126 = fir.embox %124(%125) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %127 = fir.insert_value %122, %126, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %128 = fir.field_index bounds, !t5
    %129 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_21 = arith.constant 0 : index
    %130 = fir.shape %c0_21, %c0_21 : (index, index) -> !fir.shape<2>
    %131 = fir.embox %129(%130) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %132 = fir.insert_value %127, %131, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %133 = fir.field_index initialization, !t5
    %134 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.z) : !fir.ref<i32>
    %135:2 = hlfir.declare %134 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.z"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %136 = fir.field_index __address, !t9
    %137 = fir.convert %135#0 : (!fir.ref<i32>) -> i64
    %138 = fir.undefined !t9
    %139 = fir.insert_value %138, %137, ["__address", !t9] : (!t9, i64) -> !t9
    %140 = fir.insert_value %132, %139, ["initialization", !t5] : (!t5, !t9) -> !t5
    %141 = fir.insert_value %94, %140, [2 : index] : (!fir.array<3x!t5>, !t5) -> !fir.array<3x!t5>
    %c3 = arith.constant 3 : index
    fir.has_value %141 : !fir.array<3x!t5>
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
  fir.type_info @_QM__fortran_builtinsT__builtin_dim3 nodestroy nofinal : !t12 component_info {
    fir.dt_component "x" init @_QM__fortran_builtinsE.di.__builtin_dim3.x
    fir.dt_component "y" init @_QM__fortran_builtinsE.di.__builtin_dim3.y
    fir.dt_component "z" init @_QM__fortran_builtinsE.di.__builtin_dim3.z
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_devptr constant : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t4>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t4>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t3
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_devptr) : !fir.ref<!fir.array<1x!t5>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_devptr"} : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t5>>, !fir.ref<!fir.array<1x!t5>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t5>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t5>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t5>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_devptr constant : !fir.array<1x!t5> {
    %0 = fir.undefined !fir.array<1x!t5>
    %1 = fir.undefined !t5
    %2 = fir.field_index name, !t5
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.cptr) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %4:2 = hlfir.declare %3 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.cptr"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %8 = fir.field_index genre, !t5
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t5] : (!t5, i8) -> !t5
    %10 = fir.field_index category, !t5
    %c6_i8 = arith.constant 6 : i8
    %11 = fir.insert_value %9, %c6_i8, ["category", !t5] : (!t5, i8) -> !t5
    %12 = fir.field_index kind, !t5
    %c0_i8 = arith.constant 0 : i8
    %13 = fir.insert_value %11, %c0_i8, ["kind", !t5] : (!t5, i8) -> !t5
    %14 = fir.field_index rank, !t5
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t5] : (!t5, i8) -> !t5
    %16 = fir.field_index offset, !t5
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %18 = fir.field_index characterlen, !t5
    %19 = fir.undefined !t8
    %20 = fir.field_index genre, !t8
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t8] : (!t8, i8) -> !t8
    %22 = fir.field_index value, !t8
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t8] : (!t8, i64) -> !t8
    %24 = fir.insert_value %17, %23, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %25 = fir.field_index derived, !t5
    %26 = fir.address_of(@_QM__fortran_builtinsE.dt.__builtin_c_ptr) : !fir.ref<!t3>
    %27:2 = hlfir.declare %26 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.dt.__builtin_c_ptr"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %28 = fir.embox %27#0 : (!fir.ref<!t3>) -> !fir.box<!t3>
    %29 = fir.rebox %28 : (!fir.box<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %30 = fir.insert_value %24, %29, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %31 = fir.field_index lenvalue, !t5
    %32 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0 = arith.constant 0 : index
    %33 = fir.shape %c0 : (index) -> !fir.shape<1>
    %34 = fir.embox %32(%33) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %35 = fir.insert_value %30, %34, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %36 = fir.field_index bounds, !t5
    %37 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_3 = arith.constant 0 : index
    %38 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %39 = fir.embox %37(%38) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %40 = fir.insert_value %35, %39, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %41 = fir.field_index initialization, !t5
    %42 = hlfir.null !fir.ref<none>
    %43 = fir.field_index __address, !t9
    %44 = fir.convert %42 : (!fir.ref<none>) -> i64
    %45 = fir.undefined !t9
    %46 = fir.insert_value %45, %44, ["__address", !t9] : (!t9, i64) -> !t9
    %47 = fir.insert_value %40, %46, ["initialization", !t5] : (!t5, !t9) -> !t5
    %48 = fir.insert_value %0, %47, [0 : index] : (!fir.array<1x!t5>, !t5) -> !fir.array<1x!t5>
    %c1 = arith.constant 1 : index
    fir.has_value %48 : !fir.array<1x!t5>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.cptr constant : !fir.char<1,4> {
    %0 = fir.string_lit "cptr"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_devptr noinit nodestroy nofinal : !t14
  fir.global linkonce_odr @_QMcooperative_groupsE.dt.thread_group constant : !t3 {
    %0 = fir.undefined !t3
    %1 = fir.field_index binding, !t3
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t4>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t4>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t4>>>
    %5 = fir.insert_value %0, %4, ["binding", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t4>>>) -> !t3
    %6 = fir.field_index name, !t3
    %7 = fir.address_of(@_QMcooperative_groupsE.n.thread_group) : !fir.ref<!fir.char<1,12>>
    %c12 = arith.constant 12 : index
    %8:2 = hlfir.declare %7 typeparams %c12 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMcooperative_groupsE.n.thread_group"} : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,12>>) -> !fir.box<!fir.char<1,12>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,12>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %29 = fir.address_of(@_QMcooperative_groupsE.c.thread_group) : !fir.ref<!fir.array<3x!t5>>
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %30 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMcooperative_groupsE.c.thread_group"} : (!fir.ref<!fir.array<3x!t5>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t5>>, !fir.ref<!fir.array<3x!t5>>)
    %32 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<3x!t5>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<3x!t5>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<3x!t5>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %36 = fir.insert_value %27, %35, ["component", !t3] : (!t3, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t3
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
  fir.global linkonce_odr @_QMcooperative_groupsE.n.thread_group constant : !fir.char<1,12> {
    %0 = fir.string_lit "thread_group"(12) : !fir.char<1,12>
    %c12 = arith.constant 12 : index
    fir.has_value %0 : !fir.char<1,12>
  }
  fir.global linkonce_odr @_QMcooperative_groupsE.c.thread_group constant : !fir.array<3x!t5> {
    %0 = fir.undefined !fir.array<3x!t5>
    %1 = fir.undefined !t5
    %2 = fir.field_index name, !t5
    %3 = fir.address_of(@_QMcooperative_groupsE.n.handle) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %4:2 = hlfir.declare %3 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMcooperative_groupsE.n.handle"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %8 = fir.field_index genre, !t5
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t5] : (!t5, i8) -> !t5
    %10 = fir.field_index category, !t5
    %c6_i8 = arith.constant 6 : i8
    %11 = fir.insert_value %9, %c6_i8, ["category", !t5] : (!t5, i8) -> !t5
    %12 = fir.field_index kind, !t5
    %c0_i8 = arith.constant 0 : i8
    %13 = fir.insert_value %11, %c0_i8, ["kind", !t5] : (!t5, i8) -> !t5
    %14 = fir.field_index rank, !t5
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t5] : (!t5, i8) -> !t5
    %16 = fir.field_index offset, !t5
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %18 = fir.field_index characterlen, !t5
    %19 = fir.undefined !t8
    %20 = fir.field_index genre, !t8
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t8] : (!t8, i8) -> !t8
    %22 = fir.field_index value, !t8
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t8] : (!t8, i64) -> !t8
    %24 = fir.insert_value %17, %23, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %25 = fir.field_index derived, !t5
    %26 = fir.address_of(@_QM__fortran_builtinsE.dt.__builtin_c_devptr) : !fir.ref<!t3>
    %27:2 = hlfir.declare %26 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.dt.__builtin_c_devptr"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %28 = fir.embox %27#0 : (!fir.ref<!t3>) -> !fir.box<!t3>
    %29 = fir.rebox %28 : (!fir.box<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %30 = fir.insert_value %24, %29, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %31 = fir.field_index lenvalue, !t5
    %32 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0 = arith.constant 0 : index
    %33 = fir.shape %c0 : (index) -> !fir.shape<1>
    %34 = fir.embox %32(%33) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %35 = fir.insert_value %30, %34, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %36 = fir.field_index bounds, !t5
    %37 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_3 = arith.constant 0 : index
    %38 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %39 = fir.embox %37(%38) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %40 = fir.insert_value %35, %39, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %41 = fir.field_index initialization, !t5
    %42 = hlfir.null !fir.ref<none>
    %43 = fir.field_index __address, !t9
    %44 = fir.convert %42 : (!fir.ref<none>) -> i64
    %45 = fir.undefined !t9
    %46 = fir.insert_value %45, %44, ["__address", !t9] : (!t9, i64) -> !t9
    %47 = fir.insert_value %40, %46, ["initialization", !t5] : (!t5, !t9) -> !t5
    %48 = fir.insert_value %0, %47, [0 : index] : (!fir.array<3x!t5>, !t5) -> !fir.array<3x!t5>
    %49 = fir.undefined !t5
    %50 = fir.field_index name, !t5
    %51 = fir.address_of(@_QMcooperative_groupsE.n.size) : !fir.ref<!fir.char<1,4>>
    %c4 = arith.constant 4 : index
    %52:2 = hlfir.declare %51 typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMcooperative_groupsE.n.size"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %53 = fir.embox %52#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %54 = fir.rebox %53 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %55 = fir.insert_value %49, %54, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %56 = fir.field_index genre, !t5
    %c1_i8_4 = arith.constant 1 : i8
    %57 = fir.insert_value %55, %c1_i8_4, ["genre", !t5] : (!t5, i8) -> !t5
    %58 = fir.field_index category, !t5
    %c0_i8_5 = arith.constant 0 : i8
    %59 = fir.insert_value %57, %c0_i8_5, ["category", !t5] : (!t5, i8) -> !t5
    %60 = fir.field_index kind, !t5
    %c4_i8 = arith.constant 4 : i8
    %61 = fir.insert_value %59, %c4_i8, ["kind", !t5] : (!t5, i8) -> !t5
    %62 = fir.field_index rank, !t5
    %c0_i8_6 = arith.constant 0 : i8
    %63 = fir.insert_value %61, %c0_i8_6, ["rank", !t5] : (!t5, i8) -> !t5
    %64 = fir.field_index offset, !t5
    %c8_i64 = arith.constant 8 : i64
    %65 = fir.insert_value %63, %c8_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %66 = fir.field_index characterlen, !t5
    %67 = fir.undefined !t8
    %68 = fir.field_index genre, !t8
    %c1_i8_7 = arith.constant 1 : i8
    %69 = fir.insert_value %67, %c1_i8_7, ["genre", !t8] : (!t8, i8) -> !t8
    %70 = fir.field_index value, !t8
    %c0_i64_8 = arith.constant 0 : i64
    %71 = fir.insert_value %69, %c0_i64_8, ["value", !t8] : (!t8, i64) -> !t8
    %72 = fir.insert_value %65, %71, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %73 = fir.field_index derived, !t5
    %74 = fir.zero_bits !fir.ptr<!t3>
    %75 = fir.embox %74 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %76 = fir.insert_value %72, %75, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %77 = fir.field_index lenvalue, !t5
    %78 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_9 = arith.constant 0 : index
    %79 = fir.shape %c0_9 : (index) -> !fir.shape<1>
    %80 = fir.embox %78(%79) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %81 = fir.insert_value %76, %80, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %82 = fir.field_index bounds, !t5
    %83 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_10 = arith.constant 0 : index
    %84 = fir.shape %c0_10, %c0_10 : (index, index) -> !fir.shape<2>
    %85 = fir.embox %83(%84) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %86 = fir.insert_value %81, %85, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %87 = fir.field_index initialization, !t5
    %88 = hlfir.null !fir.ref<none>
    %89 = fir.field_index __address, !t9
    %90 = fir.convert %88 : (!fir.ref<none>) -> i64
    %91 = fir.undefined !t9
    %92 = fir.insert_value %91, %90, ["__address", !t9] : (!t9, i64) -> !t9
    %93 = fir.insert_value %86, %92, ["initialization", !t5] : (!t5, !t9) -> !t5
    %94 = fir.insert_value %48, %93, [1 : index] : (!fir.array<3x!t5>, !t5) -> !fir.array<3x!t5>
    %95 = fir.undefined !t5
    %96 = fir.field_index name, !t5
    %97 = fir.address_of(@_QMcooperative_groupsE.n.rank) : !fir.ref<!fir.char<1,4>>
    %c4_11 = arith.constant 4 : index
    %98:2 = hlfir.declare %97 typeparams %c4_11 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMcooperative_groupsE.n.rank"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
    %99 = fir.embox %98#0 : (!fir.ref<!fir.char<1,4>>) -> !fir.box<!fir.char<1,4>>
    %100 = fir.rebox %99 : (!fir.box<!fir.char<1,4>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %101 = fir.insert_value %95, %100, ["name", !t5] : (!t5, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t5
    %102 = fir.field_index genre, !t5
    %c1_i8_12 = arith.constant 1 : i8
    %103 = fir.insert_value %101, %c1_i8_12, ["genre", !t5] : (!t5, i8) -> !t5
    %104 = fir.field_index category, !t5
    %c0_i8_13 = arith.constant 0 : i8
    %105 = fir.insert_value %103, %c0_i8_13, ["category", !t5] : (!t5, i8) -> !t5
    %106 = fir.field_index kind, !t5
    %c4_i8_14 = arith.constant 4 : i8
    %107 = fir.insert_value %105, %c4_i8_14, ["kind", !t5] : (!t5, i8) -> !t5
    %108 = fir.field_index rank, !t5
    %c0_i8_15 = arith.constant 0 : i8
    %109 = fir.insert_value %107, %c0_i8_15, ["rank", !t5] : (!t5, i8) -> !t5
    %110 = fir.field_index offset, !t5
    %c12_i64 = arith.constant 12 : i64
    %111 = fir.insert_value %109, %c12_i64, ["offset", !t5] : (!t5, i64) -> !t5
    %112 = fir.field_index characterlen, !t5
    %113 = fir.undefined !t8
    %114 = fir.field_index genre, !t8
    %c1_i8_16 = arith.constant 1 : i8
    %115 = fir.insert_value %113, %c1_i8_16, ["genre", !t8] : (!t8, i8) -> !t8
    %116 = fir.field_index value, !t8
    %c0_i64_17 = arith.constant 0 : i64
    %117 = fir.insert_value %115, %c0_i64_17, ["value", !t8] : (!t8, i64) -> !t8
    %118 = fir.insert_value %111, %117, ["characterlen", !t5] : (!t5, !t8) -> !t5
    %119 = fir.field_index derived, !t5
    %120 = fir.zero_bits !fir.ptr<!t3>
    %121 = fir.embox %120 : (!fir.ptr<!t3>) -> !fir.box<!fir.ptr<!t3>>
    %122 = fir.insert_value %118, %121, ["derived", !t5] : (!t5, !fir.box<!fir.ptr<!t3>>) -> !t5
    %123 = fir.field_index lenvalue, !t5
    %124 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_18 = arith.constant 0 : index
    %125 = fir.shape %c0_18 : (index) -> !fir.shape<1>
    %126 = fir.embox %124(%125) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %127 = fir.insert_value %122, %126, ["lenvalue", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t5
    %128 = fir.field_index bounds, !t5
    %129 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t8>>
    %c0_19 = arith.constant 0 : index
    %130 = fir.shape %c0_19, %c0_19 : (index, index) -> !fir.shape<2>
    %131 = fir.embox %129(%130) : (!fir.ptr<!fir.array<?x?x!t8>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>
    %132 = fir.insert_value %127, %131, ["bounds", !t5] : (!t5, !fir.box<!fir.ptr<!fir.array<?x?x!t8>>>) -> !t5
    %133 = fir.field_index initialization, !t5
    %134 = hlfir.null !fir.ref<none>
    %135 = fir.field_index __address, !t9
    %136 = fir.convert %134 : (!fir.ref<none>) -> i64
    %137 = fir.undefined !t9
    %138 = fir.insert_value %137, %136, ["__address", !t9] : (!t9, i64) -> !t9
    %139 = fir.insert_value %132, %138, ["initialization", !t5] : (!t5, !t9) -> !t5
    %140 = fir.insert_value %94, %139, [2 : index] : (!fir.array<3x!t5>, !t5) -> !fir.array<3x!t5>
    %c3 = arith.constant 3 : index
    fir.has_value %140 : !fir.array<3x!t5>
  }
  fir.global linkonce_odr @_QMcooperative_groupsE.n.handle constant : !fir.char<1,6> {
    %0 = fir.string_lit "handle"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMcooperative_groupsE.n.size constant : !fir.char<1,4> {
    %0 = fir.string_lit "size"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.global linkonce_odr @_QMcooperative_groupsE.n.rank constant : !fir.char<1,4> {
    %0 = fir.string_lit "rank"(4) : !fir.char<1,4>
    %c4 = arith.constant 4 : index
    fir.has_value %0 : !fir.char<1,4>
  }
  fir.type_info @_QMcooperative_groupsTthread_group noinit nodestroy nofinal : !t13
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
