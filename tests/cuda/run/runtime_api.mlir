!t1 = !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
!t2 = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
!t3 = !fir.type<_QM__fortran_builtinsT__builtin_dim3{x:i32,y:i32,z:i32}>
!t4 = !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
!t5 = !fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>
!t6 = !fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,__padding0:!fir.array<4xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
!t7 = !fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t8 = !fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>
!t9 = !fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>
module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QMcuda_apiPtriple(%arg0: !fir.ref<!fir.array<?xi32>> {cuf.data_attr = #cuf.cuda<device>, fir.bindc_name = "v"}, %arg1: i32 {fir.bindc_name = "first"}) attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMiso_c_bindingECc_alert) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %2:2 = hlfir.declare %1 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_alert"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %3 = fir.address_of(@_QMiso_c_bindingECc_backspace) : !fir.ref<!fir.char<1>>
    %c1_0 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1_0 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_backspace"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.address_of(@_QMiso_c_bindingECc_bool) : !fir.ref<i32>
    %6:2 = hlfir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_bool"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QMiso_c_bindingECc_carriage_return) : !fir.ref<!fir.char<1>>
    %c1_1 = arith.constant 1 : index
    %8:2 = hlfir.declare %7 typeparams %c1_1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_carriage_return"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %9 = fir.address_of(@_QMiso_c_bindingECc_char) : !fir.ref<i32>
    %10:2 = hlfir.declare %9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_char"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.address_of(@_QMiso_c_bindingECc_double) : !fir.ref<i32>
    %12:2 = hlfir.declare %11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_double"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.address_of(@_QMiso_c_bindingECc_double_complex) : !fir.ref<i32>
    %14:2 = hlfir.declare %13 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_double_complex"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.address_of(@_QMiso_c_bindingECc_float) : !fir.ref<i32>
    %16:2 = hlfir.declare %15 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_float"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = fir.address_of(@_QMiso_c_bindingECc_float128) : !fir.ref<i32>
    %18:2 = hlfir.declare %17 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_float128"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %19 = fir.address_of(@_QMiso_c_bindingECc_float128_complex) : !fir.ref<i32>
    %20:2 = hlfir.declare %19 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_float128_complex"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %21 = fir.address_of(@_QMiso_c_bindingECc_float_complex) : !fir.ref<i32>
    %22:2 = hlfir.declare %21 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_float_complex"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %23 = fir.address_of(@_QMiso_c_bindingECc_form_feed) : !fir.ref<!fir.char<1>>
    %c1_2 = arith.constant 1 : index
    %24:2 = hlfir.declare %23 typeparams %c1_2 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_form_feed"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %25 = fir.address_of(@_QMiso_c_bindingECc_horizontal_tab) : !fir.ref<!fir.char<1>>
    %c1_3 = arith.constant 1 : index
    %26:2 = hlfir.declare %25 typeparams %c1_3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_horizontal_tab"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %27 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %28:2 = hlfir.declare %27 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %29 = fir.address_of(@_QMiso_c_bindingECc_int128_t) : !fir.ref<i32>
    %30:2 = hlfir.declare %29 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %31 = fir.address_of(@_QMiso_c_bindingECc_int16_t) : !fir.ref<i32>
    %32:2 = hlfir.declare %31 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %33 = fir.address_of(@_QMiso_c_bindingECc_int32_t) : !fir.ref<i32>
    %34:2 = hlfir.declare %33 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %35 = fir.address_of(@_QMiso_c_bindingECc_int64_t) : !fir.ref<i32>
    %36:2 = hlfir.declare %35 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %37 = fir.address_of(@_QMiso_c_bindingECc_int8_t) : !fir.ref<i32>
    %38:2 = hlfir.declare %37 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %39 = fir.address_of(@_QMiso_c_bindingECc_int_fast128_t) : !fir.ref<i32>
    %40:2 = hlfir.declare %39 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %41 = fir.address_of(@_QMiso_c_bindingECc_int_fast16_t) : !fir.ref<i32>
    %42:2 = hlfir.declare %41 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %43 = fir.address_of(@_QMiso_c_bindingECc_int_fast32_t) : !fir.ref<i32>
    %44:2 = hlfir.declare %43 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %45 = fir.address_of(@_QMiso_c_bindingECc_int_fast64_t) : !fir.ref<i32>
    %46:2 = hlfir.declare %45 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %47 = fir.address_of(@_QMiso_c_bindingECc_int_fast8_t) : !fir.ref<i32>
    %48:2 = hlfir.declare %47 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %49 = fir.address_of(@_QMiso_c_bindingECc_int_least128_t) : !fir.ref<i32>
    %50:2 = hlfir.declare %49 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %51 = fir.address_of(@_QMiso_c_bindingECc_int_least16_t) : !fir.ref<i32>
    %52:2 = hlfir.declare %51 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %53 = fir.address_of(@_QMiso_c_bindingECc_int_least32_t) : !fir.ref<i32>
    %54:2 = hlfir.declare %53 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %55 = fir.address_of(@_QMiso_c_bindingECc_int_least64_t) : !fir.ref<i32>
    %56:2 = hlfir.declare %55 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %57 = fir.address_of(@_QMiso_c_bindingECc_int_least8_t) : !fir.ref<i32>
    %58:2 = hlfir.declare %57 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %59 = fir.address_of(@_QMiso_c_bindingECc_intmax_t) : !fir.ref<i32>
    %60:2 = hlfir.declare %59 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_intmax_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %61 = fir.address_of(@_QMiso_c_bindingECc_intptr_t) : !fir.ref<i32>
    %62:2 = hlfir.declare %61 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_intptr_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %63 = fir.address_of(@_QMiso_c_bindingECc_long) : !fir.ref<i32>
    %64:2 = hlfir.declare %63 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %65 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %66:2 = hlfir.declare %65 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %67 = fir.address_of(@_QMiso_c_bindingECc_long_double_complex) : !fir.ref<i32>
    %68:2 = hlfir.declare %67 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double_complex"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %69 = fir.address_of(@_QMiso_c_bindingECc_long_long) : !fir.ref<i32>
    %70:2 = hlfir.declare %69 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_long"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %71 = fir.address_of(@_QMiso_c_bindingECc_new_line) : !fir.ref<!fir.char<1>>
    %c1_4 = arith.constant 1 : index
    %72:2 = hlfir.declare %71 typeparams %c1_4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_new_line"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %73 = fir.address_of(@_QMiso_c_bindingECc_null_char) : !fir.ref<!fir.char<1>>
    %c1_5 = arith.constant 1 : index
    %74:2 = hlfir.declare %73 typeparams %c1_5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_null_char"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %75 = fir.address_of(@_QM__fortran_builtinsEC__builtin_c_null_funptr) : !fir.ref<!t1>
    %76:2 = hlfir.declare %75 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QM__fortran_builtinsEC__builtin_c_null_funptr"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %77 = fir.address_of(@_QM__fortran_builtinsEC__builtin_c_null_ptr) : !fir.ref<!t2>
    %78:2 = hlfir.declare %77 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QM__fortran_builtinsEC__builtin_c_null_ptr"} : (!fir.ref<!t2>) -> (!fir.ref<!t2>, !fir.ref<!t2>)
    %79 = fir.address_of(@_QMiso_c_bindingECc_ptrdiff_t) : !fir.ref<i32>
    %80:2 = hlfir.declare %79 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_ptrdiff_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %81 = fir.address_of(@_QMiso_c_bindingECc_short) : !fir.ref<i32>
    %82:2 = hlfir.declare %81 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_short"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %83 = fir.address_of(@_QMiso_c_bindingECc_signed_char) : !fir.ref<i32>
    %84:2 = hlfir.declare %83 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_signed_char"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %85 = fir.address_of(@_QMiso_c_bindingECc_size_t) : !fir.ref<i32>
    %86:2 = hlfir.declare %85 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_size_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %87 = fir.address_of(@_QMiso_c_bindingECc_uint128_t) : !fir.ref<i32>
    %88:2 = hlfir.declare %87 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %89 = fir.address_of(@_QMiso_c_bindingECc_uint16_t) : !fir.ref<i32>
    %90:2 = hlfir.declare %89 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %91 = fir.address_of(@_QMiso_c_bindingECc_uint32_t) : !fir.ref<i32>
    %92:2 = hlfir.declare %91 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %93 = fir.address_of(@_QMiso_c_bindingECc_uint64_t) : !fir.ref<i32>
    %94:2 = hlfir.declare %93 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %95 = fir.address_of(@_QMiso_c_bindingECc_uint8_t) : !fir.ref<i32>
    %96:2 = hlfir.declare %95 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %97 = fir.address_of(@_QMiso_c_bindingECc_uint_fast128_t) : !fir.ref<i32>
    %98:2 = hlfir.declare %97 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %99 = fir.address_of(@_QMiso_c_bindingECc_uint_fast16_t) : !fir.ref<i32>
    %100:2 = hlfir.declare %99 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %101 = fir.address_of(@_QMiso_c_bindingECc_uint_fast32_t) : !fir.ref<i32>
    %102:2 = hlfir.declare %101 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %103 = fir.address_of(@_QMiso_c_bindingECc_uint_fast64_t) : !fir.ref<i32>
    %104:2 = hlfir.declare %103 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %105 = fir.address_of(@_QMiso_c_bindingECc_uint_fast8_t) : !fir.ref<i32>
    %106:2 = hlfir.declare %105 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %107 = fir.address_of(@_QMiso_c_bindingECc_uint_least128_t) : !fir.ref<i32>
    %108:2 = hlfir.declare %107 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %109 = fir.address_of(@_QMiso_c_bindingECc_uint_least16_t) : !fir.ref<i32>
    %110:2 = hlfir.declare %109 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %111 = fir.address_of(@_QMiso_c_bindingECc_uint_least32_t) : !fir.ref<i32>
    %112:2 = hlfir.declare %111 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %113 = fir.address_of(@_QMiso_c_bindingECc_uint_least64_t) : !fir.ref<i32>
    %114:2 = hlfir.declare %113 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %115 = fir.address_of(@_QMiso_c_bindingECc_uint_least8_t) : !fir.ref<i32>
    %116:2 = hlfir.declare %115 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %117 = fir.address_of(@_QMiso_c_bindingECc_uintmax_t) : !fir.ref<i32>
    %118:2 = hlfir.declare %117 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uintmax_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %119 = fir.address_of(@_QMiso_c_bindingECc_unsigned) : !fir.ref<i32>
    %120:2 = hlfir.declare %119 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %121 = fir.address_of(@_QMiso_c_bindingECc_unsigned_char) : !fir.ref<i32>
    %122:2 = hlfir.declare %121 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned_char"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %123 = fir.address_of(@_QMiso_c_bindingECc_unsigned_long) : !fir.ref<i32>
    %124:2 = hlfir.declare %123 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned_long"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %125 = fir.address_of(@_QMiso_c_bindingECc_unsigned_long_long) : !fir.ref<i32>
    %126:2 = hlfir.declare %125 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned_long_long"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %127 = fir.address_of(@_QMiso_c_bindingECc_unsigned_short) : !fir.ref<i32>
    %128:2 = hlfir.declare %127 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned_short"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %129 = fir.address_of(@_QMiso_c_bindingECc_vertical_tab) : !fir.ref<!fir.char<1>>
    %c1_6 = arith.constant 1 : index
    %130:2 = hlfir.declare %129 typeparams %c1_6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_vertical_tab"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %131 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockdim) : !fir.ref<!t3>
    %132:2 = hlfir.declare %131 {uniq_name = "_QM__fortran_builtinsE__builtin_blockdim"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %133 = fir.address_of(@_QM__fortran_builtinsE__builtin_blockidx) : !fir.ref<!t3>
    %134:2 = hlfir.declare %133 {uniq_name = "_QM__fortran_builtinsE__builtin_blockidx"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %135 = fir.alloca i32
    fir.store %arg1 to %135 : !fir.ref<i32>
    %136:2 = hlfir.declare %135 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMcuda_apiFtripleEfirst"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %137 = fir.address_of(@_QM__fortran_builtinsE__builtin_griddim) : !fir.ref<!t3>
    %138:2 = hlfir.declare %137 {uniq_name = "_QM__fortran_builtinsE__builtin_griddim"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %139 = fir.address_of(@_QM__fortran_builtinsE__builtin_threadidx) : !fir.ref<!t3>
    %140:2 = hlfir.declare %139 {uniq_name = "_QM__fortran_builtinsE__builtin_threadidx"} : (!fir.ref<!t3>) -> (!fir.ref<!t3>, !fir.ref<!t3>)
    %141 = fir.assumed_size_extent : index
    %142 = fir.shape %141 : (index) -> !fir.shape<1>
    %143:2 = hlfir.declare %arg0(%142) dummy_scope %0 arg 1 {data_attr = #cuf.cuda<device>, uniq_name = "_QMcuda_apiFtripleEv"} : (!fir.ref<!fir.array<?xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>)
    %144 = fir.alloca i32 {bindc_name = "__builtin_warpsize", uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"}
    %145:2 = hlfir.declare %144 {uniq_name = "_QM__fortran_builtinsEC__builtin_warpsize"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c3_i32 = arith.constant 3 : i32
    %146 = fir.load %136#0 : !fir.ref<i32>
    %147 = hlfir.designate %140#0{"x"}   : (!fir.ref<!t3>) -> !fir.ref<i32>
    %148 = fir.load %147 : !fir.ref<i32>
    %149 = arith.addi %146, %148 overflow<nsw> : i32
    %150 = fir.convert %149 : (i32) -> i64
    %151 = hlfir.designate %143#0 (%150)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
    %152 = fir.load %151 : !fir.ref<i32>
    %153 = arith.muli %c3_i32, %152 : i32
    %154 = fir.load %136#0 : !fir.ref<i32>
    %155 = hlfir.designate %140#0{"x"}   : (!fir.ref<!t3>) -> !fir.ref<i32>
    %156 = fir.load %155 : !fir.ref<i32>
    %157 = arith.addi %154, %156 overflow<nsw> : i32
    %158 = fir.convert %157 : (i32) -> i64
    %159 = hlfir.designate %143#0 (%158)  : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
    hlfir.assign %153 to %159 : i32, !fir.ref<i32>
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "RUNTIME_API"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMiso_c_bindingECc_alert) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %2:2 = hlfir.declare %1 typeparams %c1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_alert"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %3 = fir.address_of(@_QMiso_c_bindingECc_backspace) : !fir.ref<!fir.char<1>>
    %c1_0 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1_0 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_backspace"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.address_of(@_QMiso_c_bindingECc_bool) : !fir.ref<i32>
    %6:2 = hlfir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_bool"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QMiso_c_bindingECc_carriage_return) : !fir.ref<!fir.char<1>>
    %c1_1 = arith.constant 1 : index
    %8:2 = hlfir.declare %7 typeparams %c1_1 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_carriage_return"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %9 = fir.address_of(@_QMiso_c_bindingECc_char) : !fir.ref<i32>
    %10:2 = hlfir.declare %9 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_char"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11 = fir.address_of(@_QMiso_c_bindingECc_double) : !fir.ref<i32>
    %12:2 = hlfir.declare %11 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_double"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %13 = fir.address_of(@_QMiso_c_bindingECc_double_complex) : !fir.ref<i32>
    %14:2 = hlfir.declare %13 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_double_complex"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.address_of(@_QMiso_c_bindingECc_float) : !fir.ref<i32>
    %16:2 = hlfir.declare %15 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_float"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %17 = fir.address_of(@_QMiso_c_bindingECc_float128) : !fir.ref<i32>
    %18:2 = hlfir.declare %17 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_float128"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %19 = fir.address_of(@_QMiso_c_bindingECc_float128_complex) : !fir.ref<i32>
    %20:2 = hlfir.declare %19 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_float128_complex"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %21 = fir.address_of(@_QMiso_c_bindingECc_float_complex) : !fir.ref<i32>
    %22:2 = hlfir.declare %21 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_float_complex"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %23 = fir.address_of(@_QMiso_c_bindingECc_form_feed) : !fir.ref<!fir.char<1>>
    %c1_2 = arith.constant 1 : index
    %24:2 = hlfir.declare %23 typeparams %c1_2 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_form_feed"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %25 = fir.address_of(@_QMiso_c_bindingECc_horizontal_tab) : !fir.ref<!fir.char<1>>
    %c1_3 = arith.constant 1 : index
    %26:2 = hlfir.declare %25 typeparams %c1_3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_horizontal_tab"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %27 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %28:2 = hlfir.declare %27 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %29 = fir.address_of(@_QMiso_c_bindingECc_int128_t) : !fir.ref<i32>
    %30:2 = hlfir.declare %29 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %31 = fir.address_of(@_QMiso_c_bindingECc_int16_t) : !fir.ref<i32>
    %32:2 = hlfir.declare %31 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %33 = fir.address_of(@_QMiso_c_bindingECc_int32_t) : !fir.ref<i32>
    %34:2 = hlfir.declare %33 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %35 = fir.address_of(@_QMiso_c_bindingECc_int64_t) : !fir.ref<i32>
    %36:2 = hlfir.declare %35 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %37 = fir.address_of(@_QMiso_c_bindingECc_int8_t) : !fir.ref<i32>
    %38:2 = hlfir.declare %37 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %39 = fir.address_of(@_QMiso_c_bindingECc_int_fast128_t) : !fir.ref<i32>
    %40:2 = hlfir.declare %39 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %41 = fir.address_of(@_QMiso_c_bindingECc_int_fast16_t) : !fir.ref<i32>
    %42:2 = hlfir.declare %41 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %43 = fir.address_of(@_QMiso_c_bindingECc_int_fast32_t) : !fir.ref<i32>
    %44:2 = hlfir.declare %43 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %45 = fir.address_of(@_QMiso_c_bindingECc_int_fast64_t) : !fir.ref<i32>
    %46:2 = hlfir.declare %45 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %47 = fir.address_of(@_QMiso_c_bindingECc_int_fast8_t) : !fir.ref<i32>
    %48:2 = hlfir.declare %47 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_fast8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %49 = fir.address_of(@_QMiso_c_bindingECc_int_least128_t) : !fir.ref<i32>
    %50:2 = hlfir.declare %49 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %51 = fir.address_of(@_QMiso_c_bindingECc_int_least16_t) : !fir.ref<i32>
    %52:2 = hlfir.declare %51 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %53 = fir.address_of(@_QMiso_c_bindingECc_int_least32_t) : !fir.ref<i32>
    %54:2 = hlfir.declare %53 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %55 = fir.address_of(@_QMiso_c_bindingECc_int_least64_t) : !fir.ref<i32>
    %56:2 = hlfir.declare %55 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %57 = fir.address_of(@_QMiso_c_bindingECc_int_least8_t) : !fir.ref<i32>
    %58:2 = hlfir.declare %57 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int_least8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %59 = fir.address_of(@_QMiso_c_bindingECc_intmax_t) : !fir.ref<i32>
    %60:2 = hlfir.declare %59 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_intmax_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %61 = fir.address_of(@_QMiso_c_bindingECc_intptr_t) : !fir.ref<i32>
    %62:2 = hlfir.declare %61 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_intptr_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %63 = fir.address_of(@_QMiso_c_bindingECc_long) : !fir.ref<i32>
    %64:2 = hlfir.declare %63 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %65 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %66:2 = hlfir.declare %65 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %67 = fir.address_of(@_QMiso_c_bindingECc_long_double_complex) : !fir.ref<i32>
    %68:2 = hlfir.declare %67 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double_complex"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %69 = fir.address_of(@_QMiso_c_bindingECc_long_long) : !fir.ref<i32>
    %70:2 = hlfir.declare %69 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_long"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %71 = fir.address_of(@_QMiso_c_bindingECc_new_line) : !fir.ref<!fir.char<1>>
    %c1_4 = arith.constant 1 : index
    %72:2 = hlfir.declare %71 typeparams %c1_4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_new_line"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %73 = fir.address_of(@_QMiso_c_bindingECc_null_char) : !fir.ref<!fir.char<1>>
    %c1_5 = arith.constant 1 : index
    %74:2 = hlfir.declare %73 typeparams %c1_5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_null_char"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %75 = fir.address_of(@_QM__fortran_builtinsEC__builtin_c_null_funptr) : !fir.ref<!t1>
    %76:2 = hlfir.declare %75 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QM__fortran_builtinsEC__builtin_c_null_funptr"} : (!fir.ref<!t1>) -> (!fir.ref<!t1>, !fir.ref<!t1>)
    %77 = fir.address_of(@_QM__fortran_builtinsEC__builtin_c_null_ptr) : !fir.ref<!t2>
    %78:2 = hlfir.declare %77 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QM__fortran_builtinsEC__builtin_c_null_ptr"} : (!fir.ref<!t2>) -> (!fir.ref<!t2>, !fir.ref<!t2>)
    %79 = fir.address_of(@_QMiso_c_bindingECc_ptrdiff_t) : !fir.ref<i32>
    %80:2 = hlfir.declare %79 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_ptrdiff_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %81 = fir.address_of(@_QMiso_c_bindingECc_short) : !fir.ref<i32>
    %82:2 = hlfir.declare %81 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_short"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %83 = fir.address_of(@_QMiso_c_bindingECc_signed_char) : !fir.ref<i32>
    %84:2 = hlfir.declare %83 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_signed_char"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %85 = fir.address_of(@_QMiso_c_bindingECc_size_t) : !fir.ref<i32>
    %86:2 = hlfir.declare %85 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_size_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %87 = fir.address_of(@_QMiso_c_bindingECc_uint128_t) : !fir.ref<i32>
    %88:2 = hlfir.declare %87 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %89 = fir.address_of(@_QMiso_c_bindingECc_uint16_t) : !fir.ref<i32>
    %90:2 = hlfir.declare %89 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %91 = fir.address_of(@_QMiso_c_bindingECc_uint32_t) : !fir.ref<i32>
    %92:2 = hlfir.declare %91 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %93 = fir.address_of(@_QMiso_c_bindingECc_uint64_t) : !fir.ref<i32>
    %94:2 = hlfir.declare %93 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %95 = fir.address_of(@_QMiso_c_bindingECc_uint8_t) : !fir.ref<i32>
    %96:2 = hlfir.declare %95 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %97 = fir.address_of(@_QMiso_c_bindingECc_uint_fast128_t) : !fir.ref<i32>
    %98:2 = hlfir.declare %97 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %99 = fir.address_of(@_QMiso_c_bindingECc_uint_fast16_t) : !fir.ref<i32>
    %100:2 = hlfir.declare %99 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %101 = fir.address_of(@_QMiso_c_bindingECc_uint_fast32_t) : !fir.ref<i32>
    %102:2 = hlfir.declare %101 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %103 = fir.address_of(@_QMiso_c_bindingECc_uint_fast64_t) : !fir.ref<i32>
    %104:2 = hlfir.declare %103 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %105 = fir.address_of(@_QMiso_c_bindingECc_uint_fast8_t) : !fir.ref<i32>
    %106:2 = hlfir.declare %105 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_fast8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %107 = fir.address_of(@_QMiso_c_bindingECc_uint_least128_t) : !fir.ref<i32>
    %108:2 = hlfir.declare %107 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least128_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %109 = fir.address_of(@_QMiso_c_bindingECc_uint_least16_t) : !fir.ref<i32>
    %110:2 = hlfir.declare %109 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least16_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %111 = fir.address_of(@_QMiso_c_bindingECc_uint_least32_t) : !fir.ref<i32>
    %112:2 = hlfir.declare %111 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least32_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %113 = fir.address_of(@_QMiso_c_bindingECc_uint_least64_t) : !fir.ref<i32>
    %114:2 = hlfir.declare %113 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least64_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %115 = fir.address_of(@_QMiso_c_bindingECc_uint_least8_t) : !fir.ref<i32>
    %116:2 = hlfir.declare %115 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uint_least8_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %117 = fir.address_of(@_QMiso_c_bindingECc_uintmax_t) : !fir.ref<i32>
    %118:2 = hlfir.declare %117 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_uintmax_t"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %119 = fir.address_of(@_QMiso_c_bindingECc_unsigned) : !fir.ref<i32>
    %120:2 = hlfir.declare %119 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %121 = fir.address_of(@_QMiso_c_bindingECc_unsigned_char) : !fir.ref<i32>
    %122:2 = hlfir.declare %121 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned_char"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %123 = fir.address_of(@_QMiso_c_bindingECc_unsigned_long) : !fir.ref<i32>
    %124:2 = hlfir.declare %123 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned_long"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %125 = fir.address_of(@_QMiso_c_bindingECc_unsigned_long_long) : !fir.ref<i32>
    %126:2 = hlfir.declare %125 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned_long_long"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %127 = fir.address_of(@_QMiso_c_bindingECc_unsigned_short) : !fir.ref<i32>
    %128:2 = hlfir.declare %127 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_unsigned_short"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %129 = fir.address_of(@_QMiso_c_bindingECc_vertical_tab) : !fir.ref<!fir.char<1>>
    %c1_6 = arith.constant 1 : index
    %130:2 = hlfir.declare %129 typeparams %c1_6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_vertical_tab"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c12 = arith.constant 12 : index
    %131 = cuf.alloc !fir.array<12xi32> {bindc_name = "d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEd"} -> !fir.ref<!fir.array<12xi32>>
    %132 = fir.shape %c12 : (index) -> !fir.shape<1>
    %133:2 = hlfir.declare %131(%132) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEd"} : (!fir.ref<!fir.array<12xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<12xi32>>, !fir.ref<!fir.array<12xi32>>)
    %134 = fir.alloca i64 {bindc_name = "finish", uniq_name = "_QFEfinish"}
    %135:2 = hlfir.declare %134 {uniq_name = "_QFEfinish"} : (!fir.ref<i64>) -> (!fir.ref<i64>, !fir.ref<i64>)
    %136 = cuf.alloc !fir.box<!fir.heap<!fir.array<?xi32>>> {bindc_name = "h", data_attr = #cuf.cuda<pinned>, uniq_name = "_QFEh"} -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %137 = fir.zero_bits !fir.heap<!fir.array<?xi32>>
    %c0 = arith.constant 0 : index
    %138 = fir.shape %c0 : (index) -> !fir.shape<1>
    %139 = fir.embox %137(%138) {allocator_idx = 1 : i32} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xi32>>>
    fir.store %139 to %136 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %140:2 = hlfir.declare %136 {data_attr = #cuf.cuda<pinned>, fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEh"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>)
    %141 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %142:2 = hlfir.declare %141 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %143 = fir.alloca !fir.logical<4> {bindc_name = "is_pinned", uniq_name = "_QFEis_pinned"}
    %144:2 = hlfir.declare %143 {uniq_name = "_QFEis_pinned"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %145 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QFEk"}
    %146:2 = hlfir.declare %145 {uniq_name = "_QFEk"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %147 = fir.alloca f32 {bindc_name = "ms", uniq_name = "_QFEms"}
    %148:2 = hlfir.declare %147 {uniq_name = "_QFEms"} : (!fir.ref<f32>) -> (!fir.ref<f32>, !fir.ref<f32>)
    %149 = fir.alloca i64 {bindc_name = "start", uniq_name = "_QFEstart"}
    %150:2 = hlfir.declare %149 {uniq_name = "_QFEstart"} : (!fir.ref<i64>) -> (!fir.ref<i64>, !fir.ref<i64>)
    %151 = fir.alloca i32 {bindc_name = "status", uniq_name = "_QFEstatus"}
    %152:2 = hlfir.declare %151 {uniq_name = "_QFEstatus"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c2 = arith.constant 2 : index
    %153 = fir.alloca !fir.array<2xi64> {bindc_name = "streams", uniq_name = "_QFEstreams"}
    %154 = fir.shape %c2 : (index) -> !fir.shape<1>
    %155:2 = hlfir.declare %153(%154) {uniq_name = "_QFEstreams"} : (!fir.ref<!fir.array<2xi64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<2xi64>>, !fir.ref<!fir.array<2xi64>>)
    %c1_7 = arith.constant 1 : index
    %c12_i32 = arith.constant 12 : i32
    %c0_i32 = arith.constant 0 : i32
    %156 = fir.convert %140#0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>) -> !fir.ref<!fir.box<none>>
    %157 = fir.convert %c1_7 : (index) -> i64
    %158 = fir.convert %c12_i32 : (i32) -> i64
    fir.call @_FortranAAllocatableSetBounds(%156, %c0_i32, %157, %158) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %159 = cuf.allocate %140#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>> pinned(%144#0 : !fir.ref<!fir.logical<4>>) {data_attr = #cuf.cuda<pinned>} -> i32
    %160 = fir.address_of(@_QQro.12xi4.0) : !fir.ref<!fir.array<12xi32>>
    %c12_8 = arith.constant 12 : index
    %161 = fir.shape %c12_8 : (index) -> !fir.shape<1>
    %162:2 = hlfir.declare %160(%161) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.12xi4.0"} : (!fir.ref<!fir.array<12xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<12xi32>>, !fir.ref<!fir.array<12xi32>>)
    hlfir.assign %162#0 to %140#0 realloc : !fir.ref<!fir.array<12xi32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %163 = fir.call @cudaEventCreate(%150#0) proc_attrs<bind_c> fastmath<contract> : (!fir.ref<i64>) -> i32
    %164 = fir.call @cudaEventCreate(%135#0) proc_attrs<bind_c> fastmath<contract> : (!fir.ref<i64>) -> i32
    %165 = arith.addi %163, %164 : i32
    %c255_i32 = arith.constant 255 : i32
    %c48_i64 = arith.constant 48 : i64
    %166 = fir.convert %133#0 : (!fir.ref<!fir.array<12xi32>>) -> !fir.ref<!fir.array<?xi32>>
    %167 = fir.call @cudaMemset(%166, %c255_i32, %c48_i64) proc_attrs<bind_c> fastmath<contract> : (!fir.ref<!fir.array<?xi32>>, i32, i64) -> i32
    %168 = arith.addi %165, %167 : i32
    hlfir.assign %168 to %152#0 : i32, !fir.ref<i32>
    %169 = fir.load %152#0 : !fir.ref<i32>
    %c0_i64 = arith.constant 0 : i64
    %170 = fir.load %150#0 : !fir.ref<i64>
    %171 = fir.call @cudaEventRecord(%170, %c0_i64) proc_attrs<bind_c> fastmath<contract> : (i64, i64) -> i32
    %172 = arith.addi %169, %171 : i32
    hlfir.assign %172 to %152#0 : i32, !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %173 = fir.convert %c1_i32 : (i32) -> index
    %c2_i32 = arith.constant 2 : i32
    %174 = fir.convert %c2_i32 : (i32) -> index
    %c1_9 = arith.constant 1 : index
    %175 = fir.convert %173 : (index) -> i32
    %176 = fir.do_loop %arg0 = %173 to %174 step %c1_9 iter_args(%arg1 = %175) -> (i32) {
      fir.store %arg1 to %146#0 : !fir.ref<i32>
      %215 = fir.load %152#0 : !fir.ref<i32>
      %216 = fir.load %146#0 : !fir.ref<i32>
      %217 = fir.convert %216 : (i32) -> i64
      %218 = hlfir.designate %155#0 (%217)  : (!fir.ref<!fir.array<2xi64>>, i64) -> !fir.ref<i64>
      %219 = fir.call @cudaStreamCreate(%218) proc_attrs<bind_c> fastmath<contract> : (!fir.ref<i64>) -> i32
      %220 = arith.addi %215, %219 : i32
      hlfir.assign %220 to %152#0 : i32, !fir.ref<i32>
      %221 = fir.load %152#0 : !fir.ref<i32>
      %c5_i32 = arith.constant 5 : i32
      %222 = fir.load %146#0 : !fir.ref<i32>
      %223 = arith.muli %c5_i32, %222 overflow<nsw> : i32
      %c4_i32 = arith.constant 4 : i32
      %224 = arith.subi %223, %c4_i32 overflow<nsw> : i32
      %225 = fir.convert %224 : (i32) -> i64
      %226 = hlfir.designate %133#0 (%225)  : (!fir.ref<!fir.array<12xi32>>, i64) -> !fir.ref<i32>
      %227 = fir.load %140#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
      %c5_i32_18 = arith.constant 5 : i32
      %228 = fir.load %146#0 : !fir.ref<i32>
      %229 = arith.muli %c5_i32_18, %228 overflow<nsw> : i32
      %c4_i32_19 = arith.constant 4 : i32
      %230 = arith.subi %229, %c4_i32_19 overflow<nsw> : i32
      %231 = fir.convert %230 : (i32) -> i64
      %232 = hlfir.designate %227 (%231)  : (!fir.box<!fir.heap<!fir.array<?xi32>>>, i64) -> !fir.ref<i32>
      %c20_i64 = arith.constant 20 : i64
      %c1_i32_20 = arith.constant 1 : i32
      %233 = fir.load %146#0 : !fir.ref<i32>
      %234 = fir.convert %233 : (i32) -> i64
      %235 = hlfir.designate %155#0 (%234)  : (!fir.ref<!fir.array<2xi64>>, i64) -> !fir.ref<i64>
      %236 = fir.convert %226 : (!fir.ref<i32>) -> !fir.ref<!fir.array<?xi32>>
      %237 = fir.convert %232 : (!fir.ref<i32>) -> !fir.ref<!fir.array<?xi32>>
      %238 = fir.load %235 : !fir.ref<i64>
      %239 = fir.call @cudaMemcpyAsync(%236, %237, %c20_i64, %c1_i32_20, %238) proc_attrs<bind_c> fastmath<contract> : (!fir.ref<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>, i64, i32, i64) -> i32
      %240 = arith.addi %221, %239 : i32
      hlfir.assign %240 to %152#0 : i32, !fir.ref<i32>
      %c5_i32_21 = arith.constant 5 : i32
      %241 = fir.load %146#0 : !fir.ref<i32>
      %242 = arith.muli %c5_i32_21, %241 : i32
      %c5_i32_22 = arith.constant 5 : i32
      %243 = arith.subi %242, %c5_i32_22 : i32
      %244 = fir.convert %133#0 : (!fir.ref<!fir.array<12xi32>>) -> !fir.ref<!fir.array<?xi32>>
      %c1_i32_23 = arith.constant 1 : i32
      %c1_i32_24 = arith.constant 1 : i32
      %c5_i32_25 = arith.constant 5 : i32
      %c0_i32_26 = arith.constant 0 : i32
      %245 = fir.load %146#0 : !fir.ref<i32>
      %246 = fir.convert %245 : (i32) -> i64
      %247 = hlfir.designate %155#0 (%246)  : (!fir.ref<!fir.array<2xi64>>, i64) -> !fir.ref<i64>
      cuf.kernel_launch @_QMcuda_apiPtriple<<<%c1_i32_24, %c1_i32_23, %c1_i32_23, %c5_i32_25, %c1_i32_23, %c1_i32_23, %c0_i32_26, %247 : !fir.ref<i64>>>>(%244, %243) : (!fir.ref<!fir.array<?xi32>>, i32)
      %248 = fir.load %152#0 : !fir.ref<i32>
      %249 = fir.load %146#0 : !fir.ref<i32>
      %250 = fir.convert %249 : (i32) -> i64
      %251 = hlfir.designate %155#0 (%250)  : (!fir.ref<!fir.array<2xi64>>, i64) -> !fir.ref<i64>
      %252 = fir.load %251 : !fir.ref<i64>
      %253 = fir.call @cudaStreamSynchronize(%252) proc_attrs<bind_c> fastmath<contract> : (i64) -> i32
      %254 = arith.addi %248, %253 : i32
      hlfir.assign %254 to %152#0 : i32, !fir.ref<i32>
      %255 = fir.convert %c1_9 : (index) -> i32
      %256 = fir.load %146#0 : !fir.ref<i32>
      %257 = arith.addi %256, %255 overflow<nsw> : i32
      fir.result %257 : i32
    }
    fir.store %176 to %146#0 : !fir.ref<i32>
    %177 = fir.load %152#0 : !fir.ref<i32>
    %c0_i64_10 = arith.constant 0 : i64
    %178 = fir.load %135#0 : !fir.ref<i64>
    %179 = fir.call @cudaEventRecord(%178, %c0_i64_10) proc_attrs<bind_c> fastmath<contract> : (i64, i64) -> i32
    %180 = arith.addi %177, %179 : i32
    hlfir.assign %180 to %152#0 : i32, !fir.ref<i32>
    cuf.data_transfer %133#0 to %140#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<12xi32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %181 = fir.load %152#0 : !fir.ref<i32>
    %182 = fir.load %150#0 : !fir.ref<i64>
    %183 = fir.load %135#0 : !fir.ref<i64>
    %184 = fir.call @cudaEventElapsedTime(%148#0, %182, %183) proc_attrs<bind_c> fastmath<contract> : (!fir.ref<f32>, i64, i64) -> i32
    %185 = arith.addi %181, %184 : i32
    hlfir.assign %185 to %152#0 : i32, !fir.ref<i32>
    %186 = fir.address_of(@_QQclX283132693429) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %187:2 = hlfir.declare %186 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283132693429"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %188 = fir.convert %187#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %189 = fir.convert %c6 : (index) -> i64
    %190 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %191 = fir.address_of(@_QQclX2F72756E74696D655F6170692E63756600) : !fir.ref<!fir.char<1,17>>
    %192 = fir.convert %191 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c66_i32 = arith.constant 66 : i32
    %193 = fir.call @_FortranAioBeginExternalFormattedOutput(%188, %189, %190, %c6_i32, %192, %c66_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %194 = fir.load %140#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xi32>>>>
    %195 = fir.convert %194 : (!fir.box<!fir.heap<!fir.array<?xi32>>>) -> !fir.box<none>
    %196 = fir.call @_FortranAioOutputDescriptor(%193, %195) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %197 = fir.call @_FortranAioEndIoStatement(%193) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_11 = arith.constant 6 : i32
    %198 = fir.address_of(@_QQclX2F72756E74696D655F6170692E63756600) : !fir.ref<!fir.char<1,17>>
    %199 = fir.convert %198 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c67_i32 = arith.constant 67 : i32
    %200 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_11, %199, %c67_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %201 = fir.load %152#0 : !fir.ref<i32>
    %202 = fir.call @_FortranAioOutputInteger32(%200, %201) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %203 = fir.load %144#0 : !fir.ref<!fir.logical<4>>
    %204 = fir.convert %203 : (!fir.logical<4>) -> i1
    %205 = fir.call @_FortranAioOutputLogical(%200, %204) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %206 = fir.load %148#0 : !fir.ref<f32>
    %cst = arith.constant 0.000000e+00 : f32
    %207 = arith.cmpf ogt, %206, %cst fastmath<contract> : f32
    %208 = fir.call @_FortranAioOutputLogical(%200, %207) fastmath<contract> : (!fir.ref<i8>, i1) -> i1
    %209 = fir.call @_FortranAioEndIoStatement(%200) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c0_i32_12 = arith.constant 0 : i32
    %210 = fir.convert %133#0 : (!fir.ref<!fir.array<12xi32>>) -> !fir.ref<!fir.array<?xi32>>
    %c1_i32_13 = arith.constant 1 : i32
    %c1_i32_14 = arith.constant 1 : i32
    %c5000_i32 = arith.constant 5000 : i32
    cuf.kernel_launch @_QMcuda_apiPtriple<<<%c1_i32_14, %c1_i32_13, %c1_i32_13, %c5000_i32, %c1_i32_13, %c1_i32_13>>>(%210, %c0_i32_12) : (!fir.ref<!fir.array<?xi32>>, i32)
    %c1_i32_15 = arith.constant 1 : i32
    %211 = fir.convert %c1_i32_15 : (i32) -> index
    %c2_i32_16 = arith.constant 2 : i32
    %212 = fir.convert %c2_i32_16 : (i32) -> index
    %c1_17 = arith.constant 1 : index
    %213 = fir.convert %211 : (index) -> i32
    %214 = fir.do_loop %arg0 = %211 to %212 step %c1_17 iter_args(%arg1 = %213) -> (i32) {
      fir.store %arg1 to %146#0 : !fir.ref<i32>
      %c6_i32_18 = arith.constant 6 : i32
      %215 = fir.address_of(@_QQclX2F72756E74696D655F6170692E63756600) : !fir.ref<!fir.char<1,17>>
      %216 = fir.convert %215 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
      %c70_i32 = arith.constant 70 : i32
      %217 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_18, %216, %c70_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
      %218 = fir.call @cudaGetLastError() proc_attrs<bind_c> fastmath<contract> : () -> i32
      %219 = fir.call @_FortranAioOutputInteger32(%217, %218) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
      %220 = fir.call @_FortranAioEndIoStatement(%217) fastmath<contract> : (!fir.ref<i8>) -> i32
      %221 = fir.convert %c1_17 : (index) -> i32
      %222 = fir.load %146#0 : !fir.ref<i32>
      %223 = arith.addi %222, %221 overflow<nsw> : i32
      fir.result %223 : i32
    }
    fir.store %214 to %146#0 : !fir.ref<i32>
    return
  }
  fir.global @_QMiso_c_bindingECc_alert constant : !fir.char<1>
  fir.global @_QMiso_c_bindingECc_backspace constant : !fir.char<1>
  fir.global @_QMiso_c_bindingECc_bool constant : i32
  fir.global @_QMiso_c_bindingECc_carriage_return constant : !fir.char<1>
  fir.global @_QMiso_c_bindingECc_char constant : i32
  fir.global @_QMiso_c_bindingECc_double constant : i32
  fir.global @_QMiso_c_bindingECc_double_complex constant : i32
  fir.global @_QMiso_c_bindingECc_float constant : i32
  fir.global @_QMiso_c_bindingECc_float128 constant : i32
  fir.global @_QMiso_c_bindingECc_float128_complex constant : i32
  fir.global @_QMiso_c_bindingECc_float_complex constant : i32
  fir.global @_QMiso_c_bindingECc_form_feed constant : !fir.char<1>
  fir.global @_QMiso_c_bindingECc_horizontal_tab constant : !fir.char<1>
  fir.global @_QMiso_c_bindingECc_int constant : i32
  fir.global @_QMiso_c_bindingECc_int128_t constant : i32
  fir.global @_QMiso_c_bindingECc_int16_t constant : i32
  fir.global @_QMiso_c_bindingECc_int32_t constant : i32
  fir.global @_QMiso_c_bindingECc_int64_t constant : i32
  fir.global @_QMiso_c_bindingECc_int8_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_fast128_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_fast16_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_fast32_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_fast64_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_fast8_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_least128_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_least16_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_least32_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_least64_t constant : i32
  fir.global @_QMiso_c_bindingECc_int_least8_t constant : i32
  fir.global @_QMiso_c_bindingECc_intmax_t constant : i32
  fir.global @_QMiso_c_bindingECc_intptr_t constant : i32
  fir.global @_QMiso_c_bindingECc_long constant : i32
  fir.global @_QMiso_c_bindingECc_long_double constant : i32
  fir.global @_QMiso_c_bindingECc_long_double_complex constant : i32
  fir.global @_QMiso_c_bindingECc_long_long constant : i32
  fir.global @_QMiso_c_bindingECc_new_line constant : !fir.char<1>
  fir.global @_QMiso_c_bindingECc_null_char constant : !fir.char<1>
  fir.global @_QM__fortran_builtinsEC__builtin_c_null_funptr constant : !t1
  fir.global @_QM__fortran_builtinsEC__builtin_c_null_ptr constant : !t2
  fir.global @_QMiso_c_bindingECc_ptrdiff_t constant : i32
  fir.global @_QMiso_c_bindingECc_short constant : i32
  fir.global @_QMiso_c_bindingECc_signed_char constant : i32
  fir.global @_QMiso_c_bindingECc_size_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint128_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint16_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint32_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint64_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint8_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_fast128_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_fast16_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_fast32_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_fast64_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_fast8_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_least128_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_least16_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_least32_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_least64_t constant : i32
  fir.global @_QMiso_c_bindingECc_uint_least8_t constant : i32
  fir.global @_QMiso_c_bindingECc_uintmax_t constant : i32
  fir.global @_QMiso_c_bindingECc_unsigned constant : i32
  fir.global @_QMiso_c_bindingECc_unsigned_char constant : i32
  fir.global @_QMiso_c_bindingECc_unsigned_long constant : i32
  fir.global @_QMiso_c_bindingECc_unsigned_long_long constant : i32
  fir.global @_QMiso_c_bindingECc_unsigned_short constant : i32
  fir.global @_QMiso_c_bindingECc_vertical_tab constant : !fir.char<1>
  fir.global @_QM__fortran_builtinsE__builtin_blockdim : !t3
  fir.global @_QM__fortran_builtinsE__builtin_blockidx : !t3
  fir.global @_QM__fortran_builtinsE__builtin_griddim : !t3
  fir.global @_QM__fortran_builtinsE__builtin_threadidx : !t3
  fir.global linkonce @_QQclX2F72756E74696D655F6170692E63756600 constant : !fir.char<1,17> {
    %0 = fir.string_lit "/runtime_api.cuf\00"(17) : !fir.char<1,17>
    fir.has_value %0 : !fir.char<1,17>
  }
  func.func private @_FortranAAllocatableSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  fir.global internal @_QQro.12xi4.0(dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]> : tensor<12xi32>) constant : !fir.array<12xi32>
  func.func private @cudaEventCreate(!fir.ref<i64>) -> i32 attributes {fir.bindc_name = "cudaEventCreate", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @cudaMemset(!fir.ref<!fir.array<?xi32>> {cuf.data_attr = #cuf.cuda<device>}, i32, i64) -> i32 attributes {fir.bindc_name = "cudaMemset", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @cudaEventRecord(i64, i64) -> i32 attributes {fir.bindc_name = "cudaEventRecord", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @cudaStreamCreate(!fir.ref<i64>) -> i32 attributes {fir.bindc_name = "cudaStreamCreate", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @cudaMemcpyAsync(!fir.ref<!fir.array<?xi32>>, !fir.ref<!fir.array<?xi32>>, i64, i32, i64) -> i32 attributes {fir.bindc_name = "cudaMemcpyAsync", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @cudaStreamSynchronize(i64) -> i32 attributes {fir.bindc_name = "cudaStreamSynchronize", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @cudaEventElapsedTime(!fir.ref<f32>, i64, i64) -> i32 attributes {fir.bindc_name = "cudaEventElapsedTime", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283132693429 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(12i4)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputLogical(!fir.ref<i8>, i1) -> i1 attributes {fir.io, fir.runtime}
  func.func private @cudaGetLastError() -> i32 attributes {fir.bindc_name = "cudaGetLastError", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  fir.type_info @_QM__fortran_type_infoTderivedtype : !t4
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_funptr constant : !t4 {
    %0 = fir.undefined !t4
    %1 = fir.field_index binding, !t4
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t4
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_funptr) : !fir.ref<!fir.array<1x!t6>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_funptr"} : (!fir.ref<!fir.array<1x!t6>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t6>>, !fir.ref<!fir.array<1x!t6>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t6>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t6>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t6>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %36 = fir.insert_value %27, %35, ["component", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t4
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_funptr constant : !fir.array<1x!t6> {
    %0 = fir.undefined !fir.array<1x!t6>
    %1 = fir.undefined !t6
    %2 = fir.field_index name, !t6
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t6] : (!t6, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t6
    %8 = fir.field_index genre, !t6
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t6] : (!t6, i8) -> !t6
    %10 = fir.field_index category, !t6
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t6] : (!t6, i8) -> !t6
    %12 = fir.field_index kind, !t6
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t6] : (!t6, i8) -> !t6
    %14 = fir.field_index rank, !t6
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t6] : (!t6, i8) -> !t6
    %16 = fir.field_index offset, !t6
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t6] : (!t6, i64) -> !t6
    %18 = fir.field_index characterlen, !t6
    %19 = fir.undefined !t9
    %20 = fir.field_index genre, !t9
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t9] : (!t9, i8) -> !t9
    %22 = fir.field_index value, !t9
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t9] : (!t9, i64) -> !t9
    %24 = fir.insert_value %17, %23, ["characterlen", !t6] : (!t6, !t9) -> !t6
    %25 = fir.field_index derived, !t6
    %26 = fir.zero_bits !fir.ptr<!t4>
    %27 = fir.embox %26 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %28 = fir.insert_value %24, %27, ["derived", !t6] : (!t6, !fir.box<!fir.ptr<!t4>>) -> !t6
    %29 = fir.field_index lenvalue, !t6
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t6
    %34 = fir.field_index bounds, !t6
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t9>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t9>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>) -> !t6
    %39 = fir.field_index initialization, !t6
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t2
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t2
    %44 = fir.insert_value %43, %42, ["__address", !t2] : (!t2, i64) -> !t2
    %45 = fir.insert_value %38, %44, ["initialization", !t6] : (!t6, !t2) -> !t6
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t6>, !t6) -> !fir.array<1x!t6>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t6>
  }
  fir.global linkonce_odr @_QM__fortran_builtinsE.n.__address constant : !fir.char<1,9> {
    %0 = fir.string_lit "__address"(9) : !fir.char<1,9>
    %c9 = arith.constant 9 : index
    fir.has_value %0 : !fir.char<1,9>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_funptr noinit nodestroy nofinal : !t1
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_c_ptr constant : !t4 {
    %0 = fir.undefined !t4
    %1 = fir.field_index binding, !t4
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t4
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_c_ptr) : !fir.ref<!fir.array<1x!t6>>
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %30 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_c_ptr"} : (!fir.ref<!fir.array<1x!t6>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<1x!t6>>, !fir.ref<!fir.array<1x!t6>>)
    %32 = fir.shape_shift %c0_2, %c1 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<1x!t6>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<1x!t6>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<1x!t6>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %36 = fir.insert_value %27, %35, ["component", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t4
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_c_ptr constant : !fir.array<1x!t6> {
    %0 = fir.undefined !fir.array<1x!t6>
    %1 = fir.undefined !t6
    %2 = fir.field_index name, !t6
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.__address) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %4:2 = hlfir.declare %3 typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.__address"} : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1,9>>) -> !fir.box<!fir.char<1,9>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1,9>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t6] : (!t6, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t6
    %8 = fir.field_index genre, !t6
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t6] : (!t6, i8) -> !t6
    %10 = fir.field_index category, !t6
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t6] : (!t6, i8) -> !t6
    %12 = fir.field_index kind, !t6
    %c8_i8 = arith.constant 8 : i8
    %13 = fir.insert_value %11, %c8_i8, ["kind", !t6] : (!t6, i8) -> !t6
    %14 = fir.field_index rank, !t6
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t6] : (!t6, i8) -> !t6
    %16 = fir.field_index offset, !t6
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t6] : (!t6, i64) -> !t6
    %18 = fir.field_index characterlen, !t6
    %19 = fir.undefined !t9
    %20 = fir.field_index genre, !t9
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t9] : (!t9, i8) -> !t9
    %22 = fir.field_index value, !t9
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t9] : (!t9, i64) -> !t9
    %24 = fir.insert_value %17, %23, ["characterlen", !t6] : (!t6, !t9) -> !t6
    %25 = fir.field_index derived, !t6
    %26 = fir.zero_bits !fir.ptr<!t4>
    %27 = fir.embox %26 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %28 = fir.insert_value %24, %27, ["derived", !t6] : (!t6, !fir.box<!fir.ptr<!t4>>) -> !t6
    %29 = fir.field_index lenvalue, !t6
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t6
    %34 = fir.field_index bounds, !t6
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t9>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t9>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>) -> !t6
    %39 = fir.field_index initialization, !t6
    %40 = hlfir.null !fir.ref<none>
    %41 = fir.field_index __address, !t2
    %42 = fir.convert %40 : (!fir.ref<none>) -> i64
    %43 = fir.undefined !t2
    %44 = fir.insert_value %43, %42, ["__address", !t2] : (!t2, i64) -> !t2
    %45 = fir.insert_value %38, %44, ["initialization", !t6] : (!t6, !t2) -> !t6
    %46 = fir.insert_value %0, %45, [0 : index] : (!fir.array<1x!t6>, !t6) -> !fir.array<1x!t6>
    %c1 = arith.constant 1 : index
    fir.has_value %46 : !fir.array<1x!t6>
  }
  fir.type_info @_QM__fortran_builtinsT__builtin_c_ptr noinit nodestroy nofinal : !t2
  fir.global linkonce_odr @_QM__fortran_builtinsE.dt.__builtin_dim3 constant : !t4 {
    %0 = fir.undefined !t4
    %1 = fir.field_index binding, !t4
    %2 = fir.zero_bits !fir.ptr<!fir.array<?x!t5>>
    %c0 = arith.constant 0 : index
    %3 = fir.shape %c0 : (index) -> !fir.shape<1>
    %4 = fir.embox %2(%3) : (!fir.ptr<!fir.array<?x!t5>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t5>>>
    %5 = fir.insert_value %0, %4, ["binding", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t5>>>) -> !t4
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
    %29 = fir.address_of(@_QM__fortran_builtinsE.c.__builtin_dim3) : !fir.ref<!fir.array<3x!t6>>
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %30 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %31:2 = hlfir.declare %29(%30) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.c.__builtin_dim3"} : (!fir.ref<!fir.array<3x!t6>>, !fir.shapeshift<1>) -> (!fir.box<!fir.array<3x!t6>>, !fir.ref<!fir.array<3x!t6>>)
    %32 = fir.shape_shift %c0_2, %c3 : (index, index) -> !fir.shapeshift<1>
    %33 = fir.embox %31#1(%32) : (!fir.ref<!fir.array<3x!t6>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<3x!t6>>
    %34 = fir.shift %c0_2 : (index) -> !fir.shift<1>
    %35 = fir.rebox %33(%34) : (!fir.box<!fir.array<3x!t6>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t6>>>
    %36 = fir.insert_value %27, %35, ["component", !t4] : (!t4, !fir.box<!fir.ptr<!fir.array<?x!t6>>>) -> !t4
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
  fir.global linkonce_odr @_QM__fortran_builtinsE.c.__builtin_dim3 constant : !fir.array<3x!t6> {
    %0 = fir.undefined !fir.array<3x!t6>
    %1 = fir.undefined !t6
    %2 = fir.field_index name, !t6
    %3 = fir.address_of(@_QM__fortran_builtinsE.n.x) : !fir.ref<!fir.char<1>>
    %c1 = arith.constant 1 : index
    %4:2 = hlfir.declare %3 typeparams %c1 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.x"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %5 = fir.embox %4#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %6 = fir.rebox %5 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %7 = fir.insert_value %1, %6, ["name", !t6] : (!t6, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t6
    %8 = fir.field_index genre, !t6
    %c1_i8 = arith.constant 1 : i8
    %9 = fir.insert_value %7, %c1_i8, ["genre", !t6] : (!t6, i8) -> !t6
    %10 = fir.field_index category, !t6
    %c0_i8 = arith.constant 0 : i8
    %11 = fir.insert_value %9, %c0_i8, ["category", !t6] : (!t6, i8) -> !t6
    %12 = fir.field_index kind, !t6
    %c4_i8 = arith.constant 4 : i8
    %13 = fir.insert_value %11, %c4_i8, ["kind", !t6] : (!t6, i8) -> !t6
    %14 = fir.field_index rank, !t6
    %c0_i8_0 = arith.constant 0 : i8
    %15 = fir.insert_value %13, %c0_i8_0, ["rank", !t6] : (!t6, i8) -> !t6
    %16 = fir.field_index offset, !t6
    %c0_i64 = arith.constant 0 : i64
    %17 = fir.insert_value %15, %c0_i64, ["offset", !t6] : (!t6, i64) -> !t6
    %18 = fir.field_index characterlen, !t6
    %19 = fir.undefined !t9
    %20 = fir.field_index genre, !t9
    %c1_i8_1 = arith.constant 1 : i8
    %21 = fir.insert_value %19, %c1_i8_1, ["genre", !t9] : (!t9, i8) -> !t9
    %22 = fir.field_index value, !t9
    %c0_i64_2 = arith.constant 0 : i64
    %23 = fir.insert_value %21, %c0_i64_2, ["value", !t9] : (!t9, i64) -> !t9
    %24 = fir.insert_value %17, %23, ["characterlen", !t6] : (!t6, !t9) -> !t6
    %25 = fir.field_index derived, !t6
    %26 = fir.zero_bits !fir.ptr<!t4>
    %27 = fir.embox %26 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %28 = fir.insert_value %24, %27, ["derived", !t6] : (!t6, !fir.box<!fir.ptr<!t4>>) -> !t6
    %29 = fir.field_index lenvalue, !t6
    %30 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0 = arith.constant 0 : index
    %31 = fir.shape %c0 : (index) -> !fir.shape<1>
    %32 = fir.embox %30(%31) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %33 = fir.insert_value %28, %32, ["lenvalue", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t6
    %34 = fir.field_index bounds, !t6
    %35 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t9>>
    %c0_3 = arith.constant 0 : index
    %36 = fir.shape %c0_3, %c0_3 : (index, index) -> !fir.shape<2>
    %37 = fir.embox %35(%36) : (!fir.ptr<!fir.array<?x?x!t9>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>
    %38 = fir.insert_value %33, %37, ["bounds", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>) -> !t6
    %39 = fir.field_index initialization, !t6
    %40 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.x) : !fir.ref<i32>
    %41:2 = hlfir.declare %40 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.x"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %42 = fir.field_index __address, !t2
    %43 = fir.convert %41#0 : (!fir.ref<i32>) -> i64
    %44 = fir.undefined !t2
    %45 = fir.insert_value %44, %43, ["__address", !t2] : (!t2, i64) -> !t2
    %46 = fir.insert_value %38, %45, ["initialization", !t6] : (!t6, !t2) -> !t6
    %47 = fir.insert_value %0, %46, [0 : index] : (!fir.array<3x!t6>, !t6) -> !fir.array<3x!t6>
    %48 = fir.undefined !t6
    %49 = fir.field_index name, !t6
    %50 = fir.address_of(@_QM__fortran_builtinsE.n.y) : !fir.ref<!fir.char<1>>
    %c1_4 = arith.constant 1 : index
    %51:2 = hlfir.declare %50 typeparams %c1_4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.y"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %52 = fir.embox %51#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %53 = fir.rebox %52 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %54 = fir.insert_value %48, %53, ["name", !t6] : (!t6, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t6
    %55 = fir.field_index genre, !t6
    %c1_i8_5 = arith.constant 1 : i8
    %56 = fir.insert_value %54, %c1_i8_5, ["genre", !t6] : (!t6, i8) -> !t6
    %57 = fir.field_index category, !t6
    %c0_i8_6 = arith.constant 0 : i8
    %58 = fir.insert_value %56, %c0_i8_6, ["category", !t6] : (!t6, i8) -> !t6
    %59 = fir.field_index kind, !t6
    %c4_i8_7 = arith.constant 4 : i8
    %60 = fir.insert_value %58, %c4_i8_7, ["kind", !t6] : (!t6, i8) -> !t6
    %61 = fir.field_index rank, !t6
    %c0_i8_8 = arith.constant 0 : i8
    %62 = fir.insert_value %60, %c0_i8_8, ["rank", !t6] : (!t6, i8) -> !t6
    %63 = fir.field_index offset, !t6
    %c4_i64 = arith.constant 4 : i64
    %64 = fir.insert_value %62, %c4_i64, ["offset", !t6] : (!t6, i64) -> !t6
    %65 = fir.field_index characterlen, !t6
    %66 = fir.undefined !t9
    %67 = fir.field_index genre, !t9
    %c1_i8_9 = arith.constant 1 : i8
    %68 = fir.insert_value %66, %c1_i8_9, ["genre", !t9] : (!t9, i8) -> !t9
    %69 = fir.field_index value, !t9
    %c0_i64_10 = arith.constant 0 : i64
    %70 = fir.insert_value %68, %c0_i64_10, ["value", !t9] : (!t9, i64) -> !t9
    %71 = fir.insert_value %64, %70, ["characterlen", !t6] : (!t6, !t9) -> !t6
    %72 = fir.field_index derived, !t6
    %73 = fir.zero_bits !fir.ptr<!t4>
    %74 = fir.embox %73 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %75 = fir.insert_value %71, %74, ["derived", !t6] : (!t6, !fir.box<!fir.ptr<!t4>>) -> !t6
    %76 = fir.field_index lenvalue, !t6
    %77 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0_11 = arith.constant 0 : index
    %78 = fir.shape %c0_11 : (index) -> !fir.shape<1>
    %79 = fir.embox %77(%78) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %80 = fir.insert_value %75, %79, ["lenvalue", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t6
    %81 = fir.field_index bounds, !t6
    %82 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t9>>
    %c0_12 = arith.constant 0 : index
    %83 = fir.shape %c0_12, %c0_12 : (index, index) -> !fir.shape<2>
    %84 = fir.embox %82(%83) : (!fir.ptr<!fir.array<?x?x!t9>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>
    %85 = fir.insert_value %80, %84, ["bounds", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>) -> !t6
    %86 = fir.field_index initialization, !t6
    %87 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.y) : !fir.ref<i32>
    %88:2 = hlfir.declare %87 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.y"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %89 = fir.field_index __address, !t2
    %90 = fir.convert %88#0 : (!fir.ref<i32>) -> i64
    %91 = fir.undefined !t2
    %92 = fir.insert_value %91, %90, ["__address", !t2] : (!t2, i64) -> !t2
    %93 = fir.insert_value %85, %92, ["initialization", !t6] : (!t6, !t2) -> !t6
    %94 = fir.insert_value %47, %93, [1 : index] : (!fir.array<3x!t6>, !t6) -> !fir.array<3x!t6>
    %95 = fir.undefined !t6
    %96 = fir.field_index name, !t6
    %97 = fir.address_of(@_QM__fortran_builtinsE.n.z) : !fir.ref<!fir.char<1>>
    %c1_13 = arith.constant 1 : index
    %98:2 = hlfir.declare %97 typeparams %c1_13 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.n.z"} : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %99 = fir.embox %98#0 : (!fir.ref<!fir.char<1>>) -> !fir.box<!fir.char<1>>
    %100 = fir.rebox %99 : (!fir.box<!fir.char<1>>) -> !fir.box<!fir.ptr<!fir.char<1,?>>>
    %101 = fir.insert_value %95, %100, ["name", !t6] : (!t6, !fir.box<!fir.ptr<!fir.char<1,?>>>) -> !t6
    %102 = fir.field_index genre, !t6
    %c1_i8_14 = arith.constant 1 : i8
    %103 = fir.insert_value %101, %c1_i8_14, ["genre", !t6] : (!t6, i8) -> !t6
    %104 = fir.field_index category, !t6
    %c0_i8_15 = arith.constant 0 : i8
    %105 = fir.insert_value %103, %c0_i8_15, ["category", !t6] : (!t6, i8) -> !t6
    %106 = fir.field_index kind, !t6
    %c4_i8_16 = arith.constant 4 : i8
    %107 = fir.insert_value %105, %c4_i8_16, ["kind", !t6] : (!t6, i8) -> !t6
    %108 = fir.field_index rank, !t6
    %c0_i8_17 = arith.constant 0 : i8
    %109 = fir.insert_value %107, %c0_i8_17, ["rank", !t6] : (!t6, i8) -> !t6
    %110 = fir.field_index offset, !t6
    %c8_i64 = arith.constant 8 : i64
    %111 = fir.insert_value %109, %c8_i64, ["offset", !t6] : (!t6, i64) -> !t6
    %112 = fir.field_index characterlen, !t6
    %113 = fir.undefined !t9
    %114 = fir.field_index genre, !t9
    %c1_i8_18 = arith.constant 1 : i8
    %115 = fir.insert_value %113, %c1_i8_18, ["genre", !t9] : (!t9, i8) -> !t9
    %116 = fir.field_index value, !t9
    %c0_i64_19 = arith.constant 0 : i64
    %117 = fir.insert_value %115, %c0_i64_19, ["value", !t9] : (!t9, i64) -> !t9
    %118 = fir.insert_value %111, %117, ["characterlen", !t6] : (!t6, !t9) -> !t6
    %119 = fir.field_index derived, !t6
    %120 = fir.zero_bits !fir.ptr<!t4>
    %121 = fir.embox %120 : (!fir.ptr<!t4>) -> !fir.box<!fir.ptr<!t4>>
    %122 = fir.insert_value %118, %121, ["derived", !t6] : (!t6, !fir.box<!fir.ptr<!t4>>) -> !t6
    %123 = fir.field_index lenvalue, !t6
    %124 = fir.zero_bits !fir.ptr<!fir.array<?x!t9>>
    %c0_20 = arith.constant 0 : index
    %125 = fir.shape %c0_20 : (index) -> !fir.shape<1>
    %126 = fir.embox %124(%125) : (!fir.ptr<!fir.array<?x!t9>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?x!t9>>>
    %127 = fir.insert_value %122, %126, ["lenvalue", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x!t9>>>) -> !t6
    %128 = fir.field_index bounds, !t6
    %129 = fir.zero_bits !fir.ptr<!fir.array<?x?x!t9>>
    %c0_21 = arith.constant 0 : index
    %130 = fir.shape %c0_21, %c0_21 : (index, index) -> !fir.shape<2>
    %131 = fir.embox %129(%130) : (!fir.ptr<!fir.array<?x?x!t9>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>
    %132 = fir.insert_value %127, %131, ["bounds", !t6] : (!t6, !fir.box<!fir.ptr<!fir.array<?x?x!t9>>>) -> !t6
    %133 = fir.field_index initialization, !t6
    %134 = fir.address_of(@_QM__fortran_builtinsE.di.__builtin_dim3.z) : !fir.ref<i32>
    %135:2 = hlfir.declare %134 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QM__fortran_builtinsE.di.__builtin_dim3.z"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %136 = fir.field_index __address, !t2
    %137 = fir.convert %135#0 : (!fir.ref<i32>) -> i64
    %138 = fir.undefined !t2
    %139 = fir.insert_value %138, %137, ["__address", !t2] : (!t2, i64) -> !t2
    %140 = fir.insert_value %132, %139, ["initialization", !t6] : (!t6, !t2) -> !t6
    %141 = fir.insert_value %94, %140, [2 : index] : (!fir.array<3x!t6>, !t6) -> !fir.array<3x!t6>
    %c3 = arith.constant 3 : index
    fir.has_value %141 : !fir.array<3x!t6>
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
  fir.type_info @_QM__fortran_builtinsT__builtin_dim3 nodestroy nofinal : !t3 component_info {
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
