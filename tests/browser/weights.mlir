!t1 = !fir.type<_QMweightsTscale{factor:f32}>
!t2 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t3 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
!t4 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t5 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t6 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t7 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t9 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t10 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMweightsE.n.factor constant target : !fir.char<1,6> {
    %0 = fir.string_lit "factor"(6) : !fir.char<1,6>
    %c6 = arith.constant 6 : index
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce_odr @_QMweightsE.n.scale constant target : !fir.char<1,5> {
    %0 = fir.string_lit "scale"(5) : !fir.char<1,5>
    %c5 = arith.constant 5 : index
    fir.has_value %0 : !fir.char<1,5>
  }
  fir.global @_QMweightsEchosen {data_attr = #cuf.cuda<device>} : !t1 {
    %0 = fir.zero_bits !t1
    fir.has_value %0 : !t1
  }
  fir.global @_QMweightsEoffset {data_attr = #cuf.cuda<constant>} : f32 {
    %0 = fir.zero_bits f32
    fir.has_value %0 : f32
  }
  fir.global linkonce_odr @_QMweightsE.c.scale constant target : !fir.array<1x!t2> {
    %0 = fir.undefined !fir.array<1x!t2>
    %1 = fir.undefined !t2
    %2 = fir.field_index name, !t2
    %3 = fir.address_of(@_QMweightsE.n.factor) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %4:2 = hlfir.declare %3 typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMweightsE.n.factor"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.box<!fir.char<1,6>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,6>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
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
    %c0_i8 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8, ["rank", !t2] : (!t2, i8) -> !t2
    %16 = fir.field_index offset, !t2
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t2] : (!t2, i64) -> !t2
    %18 = fir.field_index characterlen, !t2
    %19 = fir.undefined !t3
    %20 = fir.field_index genre, !t3
    %c1_i8_0 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_0, ["genre", !t3] : (!t3, i8) -> !t3
    %22 = fir.field_index value, !t3
    %c0_i64_1 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_1, ["value", !t3] : (!t3, i64) -> !t3
    %24 = fir.insert_value %17, %23, ["characterlen", !t2] : (!t2, !t3) -> !t2
    %25 = fir.field_index derived, !t2
    %26 = fir.zero_bits !fir.ptr<!t4>
    %27 = fir.embox %26 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %28 = fir.insert_value %24, %27, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t4>>) -> !t2
    %29 = fir.field_index lenvalue, !t2
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t3>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t3>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t3>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t3>>>) -> !t2
    %34 = fir.field_index bounds, !t2
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t3>>
    %c0_2 = arith.constant 0 : index
    %36 = fir.shape %c0_2, %c0_2 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t3>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>) -> !t2
    %39 = fir.field_index initialization, !t2
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t5
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t5
    %44 = fir.insert_value %43, %42, ["__address", !t5] : (!t5, i64) -> !t5
    %45 = fir.insert_value %38, %44, ["initialization", !t2] : (!t2, !t5) -> !t2
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t2>, !t2) -> !fir.array<1x!t2>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t2>
  }
  fir.global linkonce_odr @_QMweightsE.dt.scale constant target : !t4 {
    %0 = fir.undefined !t4
    %1 = fir.field_index binding, !t4
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %5 = fir.insert_value %0, %4, ["binding", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t4
    %6 = fir.field_index name, !t4
    %7 = fir.address_of(@_QMweightsE.n.scale) : !fir.ref<!fir.char<1,5>>
    %c5 = arith.constant 5 : index
    %8:2 = hlfir.declare %7 typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMweightsE.n.scale"} : (!fir.ref<!fir.char<1,5>>, index) -> (!fir.ref<!fir.char<1,5>>, !fir.ref<!fir.char<1,5>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,5>>) -> !fir.box<!fir.char<1,5>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,5>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %12 = fir.field_index sizeinbytes, !t4
    %c4_i64 = arith.constant 4 : i64
    %13 = fir.insert_value %11, %c4_i64, ["sizeinbytes", !t4] : (!t4, i64) -> !t4
    %14 = fir.field_index uninstantiated, !t4
    %15 = fir.zero_bits !fir.ptr<!t4>
    %16 = fir.embox %15 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t4] : (!t4, !fir.box<!fir.ptr<!t4>>) -> !t4
    %18 = fir.field_index kindparameter, !t4
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t4
    %23 = fir.field_index lenparameterkind, !t4
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t4
    %28 = fir.field_index component, !t4
    %29 = fir.address_of(@_QMweightsE.c.scale) : !fir.ref<!fir.array<1x!t2>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QMweightsE.c.scale"} : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t2>>, !fir.ref<!fir.array<1x!t2>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t2>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %36 = fir.insert_value %27, %35, ["component", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t4
    %37 = fir.field_index procptr, !t4
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t4
    %42 = fir.field_index special, !t4
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %46 = fir.insert_value %41, %45, ["special", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t4
    %47 = fir.field_index specialbitset, !t4
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t4] : (!t4, i32) -> !t4
    %49 = fir.field_index hasparent, !t4
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t4] : (!t4, i8) -> !t4
    %51 = fir.field_index noinitializationneeded, !t4
    %c1_i8 = arith.constant 1 : i8
    %52 = fir.insert_value %50, %c1_i8, ["noinitializationneeded", !t4] : (!t4, i8) -> !t4
    %53 = fir.field_index nodestructionneeded, !t4
    %c1_i8_5 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8_5, ["nodestructionneeded", !t4] : (!t4, i8) -> !t4
    %55 = fir.field_index nofinalizationneeded, !t4
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t4] : (!t4, i8) -> !t4
    %57 = fir.field_index nodefinedassignment, !t4
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t4] : (!t4, i8) -> !t4
    fir.has_value %58 : !t4
  }
  func.func @_QMweightsPweigh(%arg0: !fir.ref<!fir.array<4xf32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "x"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMweightsEchosen) : !fir.ref<!t1>
    %2:2 = hlfir.declare %1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMweightsEchosen"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %3 = fir.address_of(@_QMweightsEoffset) : !fir.ref<f32>
    %4:2 = hlfir.declare %3 {data_attr = #cuf.cuda<constant>, uniq_name = "_QMweightsEoffset"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %5 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t9>
    %6:2 = hlfir.declare %5 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %7 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t9>
    %8:2 = hlfir.declare %7 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %9 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t9>
    %10:2 = hlfir.declare %9 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %11 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t9>
    %12:2 = hlfir.declare %11 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t9>) -> (!fir.ref<!t9>, !fir.ref<!t9>)
    %13 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %14:2 = hlfir.declare %13 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c4 = arith.constant 4 : index
    %15 = fir.shape %c4 : (index) -> !fir.shape<1>
    %16:2 = hlfir.declare %arg0(%15) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMweightsFweighEx"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
    %17 = hlfir.designate %2#0{"factor"}   : (!fir.ref<!t1>) -> !fir.ref<f32>
    %18 = fir.load %17 : !fir.ref<f32>
    %19 = hlfir.designate %12#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %20 = fir.load %19 : !fir.ref<i32>
    %21 = fir.convert %20 : (i32) -> f32
    %22 = arith.mulf %18, %21 fastmath<contract> : f32
    %23 = fir.load %4#0 : !fir.ref<f32>
    %24 = arith.addf %22, %23 fastmath<contract> : f32
    %25 = hlfir.designate %12#0{"x"}   : (!fir.ref<!t9>) -> !fir.ref<i32>
    %26 = fir.load %25 : !fir.ref<i32>
    %27 = fir.convert %26 : (i32) -> i64
    %28 = hlfir.designate %16#0 (%27)  : (!fir.ref<!fir.array<4xf32>>, i64) -> !fir.ref<f32>
    hlfir.assign %24 to %28 : f32, !fir.ref<f32>
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "WEIGHING"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMweightsEchosen) : !fir.ref<!t1>
    %2:2 = hlfir.declare %1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMweightsEchosen"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %3 = fir.address_of(@_QMweightsEoffset) : !fir.ref<f32>
    %4:2 = hlfir.declare %3 {data_attr = #cuf.cuda<constant>, uniq_name = "_QMweightsEoffset"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %c4 = arith.constant 4 : index
    %5 = fir.alloca !fir.array<4xf32> {bindc_name = "x", uniq_name = "_QFEx"}
    %6 = fir.shape %c4 : (index) -> !fir.shape<1>
    %7:2 = hlfir.declare %5(%6) {uniq_name = "_QFEx"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
    %c4_0 = arith.constant 4 : index
    %8 = cuf.alloc !fir.array<4xf32> {bindc_name = "x_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEx_d"} -> !fir.ref<!fir.array<4xf32>>
    %9 = fir.shape %c4_0 : (index) -> !fir.shape<1>
    %10:2 = hlfir.declare %8(%9) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEx_d"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
    %cst = arith.constant 5.000000e-01 : f32
    cuf.data_transfer %cst to %4#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : f32, !fir.ref<f32>
    %11 = fir.address_of(@_QQro._QMweightsTscale.0) : !fir.ref<!t1>
    %12:2 = hlfir.declare %11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro._QMweightsTscale.0"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    cuf.data_transfer %12#0 to %2#0 {transfer_kind = #cuf.cuda_transfer<host_device>} : !fir.ref<!t1>, !fir.ref<!t1>
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    cuf.kernel_launch @_QMweightsPweigh<<<%c1_i32_1, %c1_i32, %c1_i32, %c4_i32, %c1_i32, %c1_i32>>>(%10#0) : (!fir.ref<!fir.array<4xf32>>)
    cuf.data_transfer %10#0 to %7#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>
    %13 = fir.address_of(@_QQclX283466352E3129) : !fir.ref<!fir.char<1,7>>
    %c7 = arith.constant 7 : index
    %14:2 = hlfir.declare %13 typeparams %c7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283466352E3129"} : (!fir.ref<!fir.char<1,7>>, index) -> (!fir.ref<!fir.char<1,7>>, !fir.ref<!fir.char<1,7>>)
    %15 = fir.convert %14#0 : (!fir.ref<!fir.char<1,7>>) -> !fir.ref<i8>
    %16 = fir.convert %c7 : (index) -> i64
    %17 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %18 = fir.address_of(@_QQclX2F776569676874732E63756600) : !fir.ref<!fir.char<1,13>>
    %19 = fir.convert %18 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %c25_i32 = arith.constant 25 : i32
    %20 = fir.call @_FortranAioBeginExternalFormattedOutput(%15, %16, %17, %c6_i32, %19, %c25_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %21 = fir.shape %c4 : (index) -> !fir.shape<1>
    %22 = fir.embox %7#0(%21) : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xf32>>
    %23 = fir.convert %22 : (!fir.box<!fir.array<4xf32>>) -> !fir.box<none>
    %24 = fir.call @_FortranAioOutputDescriptor(%20, %23) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %25 = fir.call @_FortranAioEndIoStatement(%20) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t9
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t9
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t9
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t9
  fir.global internal @_QQro._QMweightsTscale.0 constant : !t1 {
    %0 = fir.undefined !t1
    %1 = fir.field_index factor, !t1
    %cst = arith.constant 2.000000e+00 : f32
    %2 = fir.insert_value %0, %cst, ["factor", !t1] : (!t1, f32) -> !t1
    fir.has_value %2 : !t1
  }
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283466352E3129 constant : !fir.char<1,7> {
    %0 = fir.string_lit "(4f5.1)"(7) : !fir.char<1,7>
    fir.has_value %0 : !fir.char<1,7>
  }
  fir.global linkonce @_QQclX2F776569676874732E63756600 constant : !fir.char<1,13> {
    %0 = fir.string_lit "/weights.cuf\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  fir.type_info @_QM__fortran_type_infoTderivedtype : !t4
  fir.type_info @_QMweightsTscale noinit nodestroy nofinal : !t1
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_funptr constant : !t4 {
    %0 = fir.undefined !t4
    %1 = fir.field_index binding, !t4
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %5 = fir.insert_value %0, %4, ["binding", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t4
    %6 = fir.field_index name, !t4
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_c_funptr) : !fir.ref<!fir.char<1,18>>
    %c18 = arith.constant 18 : index
    %8:2 = hlfir.declare %7 typeparams %c18 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_c_funptr"} : (!fir.ref<!fir.char<1,18>>, index) -> (!fir.ref<!fir.char<1,18>>, !fir.ref<!fir.char<1,18>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,18>>) -> !fir.box<!fir.char<1,18>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,18>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %12 = fir.field_index sizeinbytes, !t4
    %c8_i64 = arith.constant 8 : i64
    %13 = fir.insert_value %11, %c8_i64, ["sizeinbytes", !t4] : (!t4, i64) -> !t4
    %14 = fir.field_index uninstantiated, !t4
    %15 = fir.zero_bits !fir.ptr<!t4>
    %16 = fir.embox %15 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t4] : (!t4, !fir.box<!fir.ptr<!t4>>) -> !t4
    %18 = fir.field_index kindparameter, !t4
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t4
    %23 = fir.field_index lenparameterkind, !t4
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t4
    %28 = fir.field_index component, !t4
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_funptr) : !fir.ref<!fir.array<1x!t2>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_funptr"} : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t2>>, !fir.ref<!fir.array<1x!t2>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t2>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %36 = fir.insert_value %27, %35, ["component", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t4
    %37 = fir.field_index procptr, !t4
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t4
    %42 = fir.field_index special, !t4
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %46 = fir.insert_value %41, %45, ["special", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t4
    %47 = fir.field_index specialbitset, !t4
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t4] : (!t4, i32) -> !t4
    %49 = fir.field_index hasparent, !t4
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t4] : (!t4, i8) -> !t4
    %51 = fir.field_index noinitializationneeded, !t4
    %c1_i8 = arith.constant 1 : i8
    %52 = fir.insert_value %50, %c1_i8, ["noinitializationneeded", !t4] : (!t4, i8) -> !t4
    %53 = fir.field_index nodestructionneeded, !t4
    %c1_i8_5 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8_5, ["nodestructionneeded", !t4] : (!t4, i8) -> !t4
    %55 = fir.field_index nofinalizationneeded, !t4
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t4] : (!t4, i8) -> !t4
    %57 = fir.field_index nodefinedassignment, !t4
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t4] : (!t4, i8) -> !t4
    fir.has_value %58 : !t4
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
    %19 = fir.undefined !t3
    %20 = fir.field_index genre, !t3
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t3] : (!t3, i8) -> !t3
    %22 = fir.field_index value, !t3
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t3] : (!t3, i64) -> !t3
    %24 = fir.insert_value %17, %23, ["characterlen", !t2] : (!t2, !t3) -> !t2
    %25 = fir.field_index derived, !t2
    %26 = fir.zero_bits !fir.ptr<!t4>
    %27 = fir.embox %26 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %28 = fir.insert_value %24, %27, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t4>>) -> !t2
    %29 = fir.field_index lenvalue, !t2
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t3>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t3>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t3>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t3>>>) -> !t2
    %34 = fir.field_index bounds, !t2
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t3>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t3>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>) -> !t2
    %39 = fir.field_index initialization, !t2
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t5
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t5
    %44 = fir.insert_value %43, %42, ["__address", !t5] : (!t5, i64) -> !t5
    %45 = fir.insert_value %38, %44, ["initialization", !t2] : (!t2, !t5) -> !t2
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_ptr constant : !t4 {
    %0 = fir.undefined !t4
    %1 = fir.field_index binding, !t4
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %5 = fir.insert_value %0, %4, ["binding", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t4
    %6 = fir.field_index name, !t4
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_c_ptr) : !fir.ref<!fir.char<1,15>>
    %c15 = arith.constant 15 : index
    %8:2 = hlfir.declare %7 typeparams %c15 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_c_ptr"} : (!fir.ref<!fir.char<1,15>>, index) -> (!fir.ref<!fir.char<1,15>>, !fir.ref<!fir.char<1,15>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,15>>) -> !fir.box<!fir.char<1,15>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,15>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %12 = fir.field_index sizeinbytes, !t4
    %c8_i64 = arith.constant 8 : i64
    %13 = fir.insert_value %11, %c8_i64, ["sizeinbytes", !t4] : (!t4, i64) -> !t4
    %14 = fir.field_index uninstantiated, !t4
    %15 = fir.zero_bits !fir.ptr<!t4>
    %16 = fir.embox %15 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t4] : (!t4, !fir.box<!fir.ptr<!t4>>) -> !t4
    %18 = fir.field_index kindparameter, !t4
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t4
    %23 = fir.field_index lenparameterkind, !t4
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t4
    %28 = fir.field_index component, !t4
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_ptr) : !fir.ref<!fir.array<1x!t2>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_ptr"} : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t2>>, !fir.ref<!fir.array<1x!t2>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t2>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %36 = fir.insert_value %27, %35, ["component", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t4
    %37 = fir.field_index procptr, !t4
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t4
    %42 = fir.field_index special, !t4
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %46 = fir.insert_value %41, %45, ["special", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t4
    %47 = fir.field_index specialbitset, !t4
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t4] : (!t4, i32) -> !t4
    %49 = fir.field_index hasparent, !t4
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t4] : (!t4, i8) -> !t4
    %51 = fir.field_index noinitializationneeded, !t4
    %c1_i8 = arith.constant 1 : i8
    %52 = fir.insert_value %50, %c1_i8, ["noinitializationneeded", !t4] : (!t4, i8) -> !t4
    %53 = fir.field_index nodestructionneeded, !t4
    %c1_i8_5 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8_5, ["nodestructionneeded", !t4] : (!t4, i8) -> !t4
    %55 = fir.field_index nofinalizationneeded, !t4
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t4] : (!t4, i8) -> !t4
    %57 = fir.field_index nodefinedassignment, !t4
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t4] : (!t4, i8) -> !t4
    fir.has_value %58 : !t4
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
    %19 = fir.undefined !t3
    %20 = fir.field_index genre, !t3
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t3] : (!t3, i8) -> !t3
    %22 = fir.field_index value, !t3
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t3] : (!t3, i64) -> !t3
    %24 = fir.insert_value %17, %23, ["characterlen", !t2] : (!t2, !t3) -> !t2
    %25 = fir.field_index derived, !t2
    %26 = fir.zero_bits !fir.ptr<!t4>
    %27 = fir.embox %26 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %28 = fir.insert_value %24, %27, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t4>>) -> !t2
    %29 = fir.field_index lenvalue, !t2
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t3>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t3>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t3>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t3>>>) -> !t2
    %34 = fir.field_index bounds, !t2
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t3>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t3>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>) -> !t2
    %39 = fir.field_index initialization, !t2
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t5
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t5
    %44 = fir.insert_value %43, %42, ["__address", !t5] : (!t5, i64) -> !t5
    %45 = fir.insert_value %38, %44, ["initialization", !t2] : (!t2, !t5) -> !t2
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t2>, !t2) -> !fir.array<1x!t2>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t2>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_ptr noinit nodestroy nofinal : !t5
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_dim3 constant : !t4 {
    %0 = fir.undefined !t4
    %1 = fir.field_index binding, !t4
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t6>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t6>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %5 = fir.insert_value %0, %4, ["binding", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t4
    %6 = fir.field_index name, !t4
    %7 = fir.address_of(@_QM__fortran_builtinsE.n.__builtin_dim3) : !fir.ref<!fir.char<1,14>>
    %c14 = arith.constant 14 : index
    %8:2 = hlfir.declare %7 typeparams %c14 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__builtin_dim3"} : (!fir.ref<!fir.char<1,14>>, index) -> (!fir.ref<!fir.char<1,14>>, !fir.ref<!fir.char<1,14>>)
    %9 = fir.embox %8#0 : (!fir.ref<!fir.char<1,14>>) -> !fir.box<!fir.char<1,14>>
    %10 = fir.rebox %9 : (!fir.box<!fir.char<1,14>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %11 = fir.insert_value %5, %10, ["name", !t4] : (!t4, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t4
    %12 = fir.field_index sizeinbytes, !t4
    %c12_i64 = arith.constant 12 : i64
    %13 = fir.insert_value %11, %c12_i64, ["sizeinbytes", !t4] : (!t4, i64) -> !t4
    %14 = fir.field_index uninstantiated, !t4
    %15 = fir.zero_bits !fir.ptr<!t4>
    %16 = fir.embox %15 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %17 = fir.insert_value %13, %16, ["uninstantiated", !t4] : (!t4, !fir.box<!fir.ptr<!t4>>) -> !t4
    %18 = fir.field_index kindparameter, !t4
    %19 = fir.zero_bits !fir.ptr<!fir.array<?xi64>>
    %c0_0 = arith.constant 0 : index
    %20 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.ptr<!fir.array<?xi64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi64>>>
    %22 = fir.insert_value %17, %21, ["kindparameter", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?xi64>>>) -> !t4
    %23 = fir.field_index lenparameterkind, !t4
    %24 = fir.zero_bits !fir.ptr<!fir.array<?xi8>>
    %c0_1 = arith.constant 0 : index
    %25 = fir.shape %c0_1 : (index) -> !fir.shape<1>
    %26 = fir.embox %24(%25) : (!fir.ptr<!fir.array<?xi8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xi8>>>
    %27 = fir.insert_value %22, %26, ["lenparameterkind", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?xi8>>>) -> !t4
    %28 = fir.field_index component, !t4
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_dim3) : !fir.ref<!fir.array<3x!t2>>
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %30 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_dim3"} : (!fir.ref<!fir.array<3x!t2>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t2>>, !fir.ref<!fir.array<3x!t2>>)
    %32 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<3x!t2>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<3x!t2>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<3x!t2>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t2>>>
    %36 = fir.insert_value %27, %35, ["component", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t2>>>) -> !t4
    %37 = fir.field_index procptr, !t4
    %38 = fir.zero_bits !fir.ptr<!fir.array<?x!t7>>
    %c0_3 = arith.constant 0 : index
    %39 = fir.shape %c0_3 : (index) -> !fir.shape<1>
    %40 = fir.embox %38(%39) : (!fir.ptr<!fir.array<?x!t7>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t7>>>
    %41 = fir.insert_value %36, %40, ["procptr", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t7>>>) -> !t4
    %42 = fir.field_index special, !t4
    %43 = fir.zero_bits !fir.ptr<!fir.array<?x!t8>>
    %c0_4 = arith.constant 0 : index
    %44 = fir.shape %c0_4 : (index) -> !fir.shape<1>
    %45 = fir.embox %43(%44) : (!fir.ptr<!fir.array<?x!t8>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t8>>>
    %46 = fir.insert_value %41, %45, ["special", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t8>>>) -> !t4
    %47 = fir.field_index specialbitset, !t4
    %c0_i32 = arith.constant 0 : i32
    %48 = fir.insert_value %46, %c0_i32, ["specialbitset", !t4] : (!t4, i32) -> !t4
    %49 = fir.field_index hasparent, !t4
    %c0_i8 = arith.constant 0 : i8
    %50 = fir.insert_value %48, %c0_i8, ["hasparent", !t4] : (!t4, i8) -> !t4
    %51 = fir.field_index noinitializationneeded, !t4
    %c0_i8_5 = arith.constant 0 : i8
    %52 = fir.insert_value %50, %c0_i8_5, ["noinitializationneeded", !t4] : (!t4, i8) -> !t4
    %53 = fir.field_index nodestructionneeded, !t4
    %c1_i8 = arith.constant 1 : i8
    %54 = fir.insert_value %52, %c1_i8, ["nodestructionneeded", !t4] : (!t4, i8) -> !t4
    %55 = fir.field_index nofinalizationneeded, !t4
    %c1_i8_6 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_6, ["nofinalizationneeded", !t4] : (!t4, i8) -> !t4
    %57 = fir.field_index nodefinedassignment, !t4
    %c1_i8_7 = arith.constant 1 : i8
    %58 = fir.insert_value %56, %c1_i8_7, ["nodefinedassignment", !t4] : (!t4, i8) -> !t4
    fir.has_value %58 : !t4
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
    %19 = fir.undefined !t3
    %20 = fir.field_index genre, !t3
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t3] : (!t3, i8) -> !t3
    %22 = fir.field_index value, !t3
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t3] : (!t3, i64) -> !t3
    %24 = fir.insert_value %17, %23, ["characterlen", !t2] : (!t2, !t3) -> !t2
    %25 = fir.field_index derived, !t2
    %26 = fir.zero_bits !fir.ptr<!t4>
    %27 = fir.embox %26 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %28 = fir.insert_value %24, %27, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t4>>) -> !t2
    %29 = fir.field_index lenvalue, !t2
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t3>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t3>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t3>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t3>>>) -> !t2
    %34 = fir.field_index bounds, !t2
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t3>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t3>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>) -> !t2
    %39 = fir.field_index initialization, !t2
    %40 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.x) : !fir.ref<i32>
    %41:2 = hlfir.declare %40 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.x"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %42 = fir.field_index __address, !t5
    %43 = fir.convert %41#0 : (!fir.ref<i32>) -> i64
    %44 = fir.undefined !t5
    %45 = fir.insert_value %44, %43, ["__address", !t5] : (!t5, i64) -> !t5
    %46 = fir.insert_value %38, %45, ["initialization", !t2] : (!t2, !t5) -> !t2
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
    %66 = fir.undefined !t3
    %67 = fir.field_index genre, !t3
    %c1_i8_9 = arith.constant 1 : i8
    %68 = fir.insert_value %66, %c1_i8_9, ["genre", !t3] : (!t3, i8) -> !t3
    %69 = fir.field_index value, !t3
    %c0_i64_10 = arith.constant 0 : i64
    %70 = fir.insert_value %68, %c0_i64_10, ["value", !t3] : (!t3, i64) -> !t3
    %71 = fir.insert_value %64, %70, ["characterlen", !t2] : (!t2, !t3) -> !t2
    %72 = fir.field_index derived, !t2
    %73 = fir.zero_bits !fir.ptr<!t4>
    %74 = fir.embox %73 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %75 = fir.insert_value %71, %74, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t4>>) -> !t2
    %76 = fir.field_index lenvalue, !t2
    %77 = fir.zero_bits !fir.ptr<!fir.array<?x!t3>>
    %c0_11 = arith.constant 0 : index
    %78 = fir.shape %c0_11 : (index) -> !fir.shape<1>
    %79 = fir.embox %77(%78) : (!fir.ptr<!fir.array<?x!t3>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t3>>>
    %80 = fir.insert_value %75, %79, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t3>>>) -> !t2
    %81 = fir.field_index bounds, !t2
    %82 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t3>>
    %c0_12 = arith.constant 0 : index
    %83 = fir.shape %c0_12, %c0_12 : (index, index) -> !fir.shape<2>
    %84 = fir.embox %82(%83) : (!fir.ptr<!fir.array<?x?x!t3>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>
    %85 = fir.insert_value %80, %84, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>) -> !t2
    %86 = fir.field_index initialization, !t2
    %87 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.y) : !fir.ref<i32>
    %88:2 = hlfir.declare %87 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.y"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %89 = fir.field_index __address, !t5
    %90 = fir.convert %88#0 : (!fir.ref<i32>) -> i64
    %91 = fir.undefined !t5
    %92 = fir.insert_value %91, %90, ["__address", !t5] : (!t5, i64) -> !t5
    %93 = fir.insert_value %85, %92, ["initialization", !t2] : (!t2, !t5) -> !t2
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
    %113 = fir.undefined !t3
    %114 = fir.field_index genre, !t3
    %c1_i8_18 = arith.constant 1 : i8
    %115 = fir.insert_value %113, %c1_i8_18, ["genre", !t3] : (!t3, i8) -> !t3
    %116 = fir.field_index value, !t3
    %c0_i64_19 = arith.constant 0 : i64
    %117 = fir.insert_value %115, %c0_i64_19, ["value", !t3] : (!t3, i64) -> !t3
    %118 = fir.insert_value %111, %117, ["characterlen", !t2] : (!t2, !t3) -> !t2
    %119 = fir.field_index derived, !t2
    %120 = fir.zero_bits !fir.ptr<!t4>
    %121 = fir.embox %120 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %122 = fir.insert_value %118, %121, ["derived", !t2] : (!t2, !fir.box<!fir.ptr<!t4>>) -> !t2
    %123 = fir.field_index lenvalue, !t2
    %124 = fir.zero_bits !fir.ptr<!fir.array<?x!t3>>
    %c0_20 = arith.constant 0 : index
    %125 = fir.shape %c0_20 : (index) -> !fir.shape<1>
    %126 = fir.embox %124(%125) : (!fir.ptr<!fir.array<?x!t3>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t3>>>
    %127 = fir.insert_value %122, %126, ["lenvalue", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x!t3>>>) -> !t2
    %128 = fir.field_index bounds, !t2
    %129 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t3>>
    %c0_21 = arith.constant 0 : index
    %130 = fir.shape %c0_21, %c0_21 : (index, index) -> !fir.shape<2>
    %131 = fir.embox %129(%130) : (!fir.ptr<!fir.array<?x?x!t3>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>
    %132 = fir.insert_value %127, %131, ["bounds", !t2] : (!t2, !fir.box<!fir.ptr<!fir.array<?x?x!t3>>>) -> !t2
    %133 = fir.field_index initialization, !t2
    %134 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.z) : !fir.ref<i32>
    %135:2 = hlfir.declare %134 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.z"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %136 = fir.field_index __address, !t5
    %137 = fir.convert %135#0 : (!fir.ref<i32>) -> i64
    %138 = fir.undefined !t5
    %139 = fir.insert_value %138, %137, ["__address", !t5] : (!t5, i64) -> !t5
    %140 = fir.insert_value %132, %139, ["initialization", !t2] : (!t2, !t5) -> !t2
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
