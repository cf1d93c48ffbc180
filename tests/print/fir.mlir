!tuple = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
module {
  func.func private @ext(i32 {a.b}) -> (i32 {a.c})
  func.func private @types(!tuple, !fir.vector<4:i32>, !fir.ref<i32, volatile>, !fir.type<packed<{x:i32}>>, !fir.type<pdt(k:i32){x:i32}>, !hlfir.expr<?x!fir.type<c>?>, !fir.box<!fir.array<*:i32>>, !fir.class<none, volatile>, !fir.type<list{next:!fir.box<!fir.ptr<!fir.type<list>>>}>, !fir.int<4>, !fir.llvm_ptr<i8>, ui16, si8, bf16, complex<f80>, f128, !fir.char<4,?>, !fir.len)
  func.func private @attributes() attributes {"x j" = -1 : i8, x.a = 1.000000e+10 : f32, x.b = 1.000000e-01 : f64, x.c = 0x419D6F3454000000 : f64, x.d = 0x7FC00000 : f32, x.e = dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f32>>, x.f = dense<[[true, false]]> : tensor<1x2xi1>, x.g = array<i1: true>, x.h = array<i64>, x.i = [1, 2 : i32, 1.000000e+00, unit], x.k = 255 : ui8, x.l = @a::@"b c", x.m = dense<> : tensor<0xi32>, x.n = distinct[0]<>, x.q = "a\0A\09\22\\", x.r = -170141183460469231731687303715884105728 : i128, x.s = 1.250000e+00 : f80, x.t = {a, b = 1 : i64}, x.u = array<f32: 1.500000e+00>, x.v = 1.500000e+00 : f16}
  func.func @memory(%arg0: index, %arg1: i32, %arg2: !fir.ref<i32>, %arg3: !fir.ref<!fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>>, %arg4: !fir.box<!fir.array<?xf32>>, %arg5: !fir.ref<!fir.char<1,4>>, %arg6: !fir.ref<!fir.char<2,4>>, %arg7: !fir.ref<!fir.array<8xf32>>, %arg8: !fir.array<8xf32>) {
    %0 = fir.alloca !fir.array<?x!fir.char<1,?>>(%arg1 : i32), %arg0 {pinned, uniq_name = "a"}
    %1 = fir.allocmem !fir.array<?xf32>, %arg0 {uniq_name = "a"}
    fir.freemem %1 : !fir.heap<!fir.array<?xf32>>
    %2 = fir.load %arg2 : !fir.ref<i32>
    fir.store %2 to %arg2 {nontemporal} : !fir.ref<i32>
    fir.copy %arg5 to %arg5 no_overlap : !fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>
    %3 = fir.shape %arg0 : (index) -> !fir.shape<1>
    fir.save_result %arg8 to %arg7(%3) : !fir.array<8xf32>, !fir.ref<!fir.array<8xf32>>, !fir.shape<1>
    fir.char_convert %arg5 for %arg1 to %arg6 : !fir.ref<!fir.char<1,4>>, i32, !fir.ref<!fir.char<2,4>>
    fir.prefetch %arg2 {read, data, localityHint = 3 : i32} : !fir.ref<i32>
    %4 = fir.address_of(@g) : !fir.ref<!fir.array<2xi32>>
    %5 = fir.coordinate_of %arg3, b, %arg0, c : (!fir.ref<!fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>>, index) -> !fir.ref<f32>
    %6 = fir.coordinate_of %arg4, %arg0 : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
    %7 = fir.dummy_scope : !fir.dscope
    %8 = fir.declare %arg2 dummy_scope %7 arg 1 {fortran_attrs = #fir.var_attrs<optional, target>, uniq_name = "r"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %9 = fir.convert %arg2 : (!fir.ref<i32>) -> !fir.ref<!fir.array<8xi8>>
    %10 = fir.declare %arg2 storage(%9[4]) {uniq_name = "r"} : (!fir.ref<i32>, !fir.ref<!fir.array<8xi8>>) -> !fir.ref<i32>
    %11 = fir.volatile_cast %arg2 : (!fir.ref<i32>) -> !fir.ref<i32, volatile>
    fir.use_stmt "m" only_symbols[[@g]] renames[[#fir.use_rename<"h", @g>]]
    return
  }
  func.func @boxes(%arg0: index, %arg1: !fir.ref<!fir.array<8xf32>>, %arg2: !fir.box<!fir.array<?xf32>>, %arg3: !fir.ref<!fir.char<1,4>>, %arg4: () -> (), %arg5: !fir.box<!fir.array<*:f32>>, %arg6: !fir.ref<!fir.box<!fir.ptr<i32>>>, %arg7: !fir.ref<tuple<i32>>, %arg8: !fir.box<!fir.array<?x?xf32>>) {
    %0 = fir.shape_shift %arg0, %arg0 : (index, index) -> !fir.shapeshift<1>
    %1 = fir.shift %arg0 : (index) -> !fir.shift<1>
    %2 = fir.slice %arg0, %arg0, %arg0 : (index, index, index) -> !fir.slice<1>
    %3 = fir.embox %arg1(%0) [%2] {allocator_idx = 2 : i32} : (!fir.ref<!fir.array<8xf32>>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
    %4 = fir.rebox %arg2(%1) [%2] : (!fir.box<!fir.array<?xf32>>, !fir.shift<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
    %5 = fir.rebox_assumed_rank %arg5 lbs ones : (!fir.box<!fir.array<*:f32>>) -> !fir.box<!fir.array<*:f32>>
    %6 = fir.emboxchar %arg3, %arg0 : (!fir.ref<!fir.char<1,4>>, index) -> !fir.boxchar<1>
    %7:2 = fir.unboxchar %6 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %8 = fir.emboxproc %arg4, %arg7 : (() -> (), !fir.ref<tuple<i32>>) -> !fir.boxproc<() -> ()>
    %9, %refTuple = fir.unboxproc %8 : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<tuple<i32>>)
    %10 = fir.box_addr %arg2 : (!fir.box<!fir.array<?xf32>>) -> !fir.ref<!fir.array<?xf32>>
    %11 = fir.boxchar_len %6 : (!fir.boxchar<1>) -> index
    %12 = fir.boxproc_host %8 : (!fir.boxproc<() -> ()>) -> !fir.ref<i32>
    %13 = fir.box_elesize %arg2 : (!fir.box<!fir.array<?xf32>>) -> i32
    %14 = fir.box_isalloc %arg2 : (!fir.box<!fir.array<?xf32>>) -> i1
    %15 = fir.box_isarray %arg2 : (!fir.box<!fir.array<?xf32>>) -> i1
    %16 = fir.box_isptr %arg2 : (!fir.box<!fir.array<?xf32>>) -> i1
    %17 = fir.box_typecode %arg2 : (!fir.box<!fir.array<?xf32>>) -> i32
    %18 = fir.box_tdesc %arg2 : (!fir.box<!fir.array<?xf32>>) -> !fir.tdesc<f32>
    %19 = fir.box_total_elements %arg2 : (!fir.box<!fir.array<?xf32>>) -> index
    %20 = fir.is_assumed_size %arg5 : (!fir.box<!fir.array<*:f32>>) -> i1
    %21 = fir.absent !fir.box<!fir.array<?xf32>>
    %22 = fir.is_present %21 : (!fir.box<!fir.array<?xf32>>) -> i1
    %23:3 = fir.box_dims %arg2, %arg0 : (!fir.box<!fir.array<?xf32>>, index) -> (index, index, index)
    %24 = fir.box_rank %arg6 : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> i8
    %25 = fir.box_offset %arg6 base_addr : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> !fir.llvm_ptr<!fir.ref<i32>>
    %26 = fir.is_contiguous_box %arg2 whole : (!fir.box<!fir.array<?xf32>>) -> i1
    %27 = fir.pack_array %arg8 heap innermost no_copy constraints  {max_size = 1 : ui64, min_stride = 3 : ui64} heuristics <loop_only> : (!fir.box<!fir.array<?x?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    fir.unpack_array %27 to %arg8 heap no_copy : !fir.box<!fir.array<?x?xf32>>
    %28 = fir.assumed_size_extent : index
    %29 = fir.is_assumed_size_extent %28 : (index) -> i1
    %30 = fir.array_coor %arg1(%0) [%2] %arg0 : (!fir.ref<!fir.array<8xf32>>, !fir.shapeshift<1>, !fir.slice<1>, index) -> !fir.ref<f32>
    %31 = fir.array_load %arg1(%0) : (!fir.ref<!fir.array<8xf32>>, !fir.shapeshift<1>) -> !fir.array<8xf32>
    %32 = fir.array_fetch %31, %arg0 : (!fir.array<8xf32>, index) -> f32
    %33 = fir.array_update %31, %32, %arg0 : (!fir.array<8xf32>, f32, index) -> !fir.array<8xf32>
    %34:2 = fir.array_modify %31, %arg0 : (!fir.array<8xf32>, index) -> (!fir.ref<f32>, !fir.array<8xf32>)
    %35 = fir.array_access %31, %arg0 : (!fir.array<8xf32>, index) -> !fir.ref<f32>
    %36 = fir.array_amend %31, %35 : (!fir.array<8xf32>, !fir.ref<f32>) -> !fir.array<8xf32>
    fir.array_merge_store %31, %33 to %arg1 : !fir.array<8xf32>, !fir.array<8xf32>, !fir.ref<!fir.array<8xf32>>
    %37 = fircg.ext_embox %arg1(%arg0) origin %arg0[%arg0, %arg0, %arg0] : (!fir.ref<!fir.array<8xf32>>, index, index, index, index, index) -> !fir.box<!fir.array<?xf32>>
    %38 = fircg.ext_rebox %arg2(%arg0) origin %arg0 : (!fir.box<!fir.array<?xf32>>, index, index) -> !fir.box<!fir.array<?xf32>>
    %39 = fircg.ext_array_coor %arg1(%arg0)<%arg0> : (!fir.ref<!fir.array<8xf32>>, index, index) -> !fir.ref<f32>
    %40 = fircg.ext_declare %arg1(%arg0) origin %arg0 {uniq_name = "m"} : (!fir.ref<!fir.array<8xf32>>, index, index) -> !fir.ref<!fir.array<8xf32>>
    return
  }
  func.func @values(%arg0: i32, %arg1: complex<f32>, %arg2: !fir.class<!fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>>, %arg3: (i32) -> i32) {
    %0 = fir.call %arg3(%arg0) proc_attrs<pure> fastmath<contract> {inline_attr = #fir.inline_attrs<no_inline>} : (i32) -> i32
    %1 = fir.call @ext(%arg0) : (i32 {llvm.signext}) -> i32
    %2 = fir.dispatch "m"(%arg2 : !fir.class<!fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>>) (%arg2 : !fir.class<!fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>>) -> i32 proc_attrs <pure> {pass_arg_pos = 0 : i32}
    %3 = fir.cmpc "oeq", %arg1, %arg1 {fastmath = #arith.fastmath<none>} : complex<f32>
    %4 = fir.addc %arg1, %arg1 {fastmath = #arith.fastmath<fast>} : complex<f32>
    %5 = fir.subc %arg1, %arg1 : complex<f32>
    %6 = fir.mulc %arg1, %arg1 : complex<f32>
    %7 = fir.divc %arg1, %arg1 : complex<f32>
    %8 = fir.negc %arg1 : complex<f32>
    %9 = fir.no_reassoc %arg1 : complex<f32>
    %10 = fir.extract_value %arg1, [0 : index] : (complex<f32>) -> f32
    %11 = fir.insert_value %arg1, %10, [1 : index] : (complex<f32>, f32) -> complex<f32>
    %12 = fir.field_index a, !fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>
    %13 = fir.len_param_index k, !fir.type<pdt(k:i32){x:i32}>
    %14 = fir.string_lit [1 : i16, 2 : i16](2) : !fir.char<2,2>
    %15 = fir.string_lit dense<[1, 2]> : vector<2xi16>(2) : !fir.char<2,2>
    %16 = fir.string_lit "ab"(2) : !fir.char<1,2>
    %17 = fir.type_desc !fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>
    %18 = fir.zero_bits !fir.array<3x3xi32>
    %19 = fir.insert_on_range %18, %arg0 from (0, 1) to (2, 2) : (!fir.array<3x3xi32>, i32) -> !fir.array<3x3xi32>
    %f = constant @ext : (i32) -> i32
    %20 = call_indirect %f(%arg0) : (i32) -> i32
    %21 = call @ext(%arg0) : (i32) -> i32
    %22 = builtin.unrealized_conversion_cast %arg0 : i32 to index
    fir.unreachable
  }
  func.func @control(%arg0: index, %arg1: i1, %arg2: i32, %arg3: !fir.ref<i32>, %arg4: !fir.class<!fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>>) {
    %0 = fir.do_loop %arg5 = %arg0 to %arg0 step %arg0 unordered reduce(#fir.reduce_attr<add> -> %arg3 : !fir.ref<i32>) iter_args(%arg6 = %arg2) -> (i32) attributes {a.b} {
      fir.result %arg6 : i32
    }
    fir.do_loop %arg5 = %arg0 to %arg0 step %arg0 unordered reduce(#fir.reduce_attr<add> -> %arg3 : !fir.ref<i32>) {
      fir.result
    }
    %1 = fir.do_loop %arg5 = %arg0 to %arg0 step %arg0 -> index {
      fir.result %arg5 : index
    }
    %2:3 = fir.iterate_while (%arg5 = %arg0 to %arg0 step %arg0) and (%arg6 = %arg1) iter_args(%arg7 = %arg2) -> (index, i1, i32) {
      fir.result %arg5, %arg6, %arg7 : index, i1, i32
    }
    %3:2 = fir.iterate_while (%arg5 = %arg0 to %arg0 step %arg0) and (%arg6 = %arg1) iter_args(%arg7 = %arg2) -> (i32) {
      fir.result %arg6, %arg7 : i1, i32
    }
    %4 = fir.iterate_while (%arg5 = %arg0 to %arg0 step %arg0) and (%arg6 = %arg1) {
      fir.result %arg6 : i1
    }
    %5:2 = fir.iterate_while (%arg5 = %arg0 to %arg0 step %arg0) and (%arg6 = %arg1) -> (index, i1) {
      fir.result %arg5, %arg6 : index, i1
    }
    %6 = fir.if %arg1 weights([1, 2]) -> (i32) {
      fir.result %arg2 : i32
    } else {
      fir.result %arg2 : i32
    } {a.b}
    fir.do_concurrent {
      %12 = fir.alloca i32
      fir.do_concurrent.loop (%arg5, %arg6) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) local(@loc %arg3 -> %arg7 : !fir.ref<i32>) reduce(byref @red #fir.reduce_attr<add> %arg3 -> %arg8 : !fir.ref<i32>) {
      }
    }
    %7 = scf.if %arg1 -> (i32) {
      scf.yield %arg2 : i32
    } else {
      scf.yield %arg2 : i32
    }
    %8 = scf.for %arg5 = %arg2 to %arg2 step %arg2 iter_args(%arg6 = %arg2) -> (i32)  : i32 {
      scf.yield %arg6 : i32
    }
    %9 = scf.while (%arg5 = %arg2) : (i32) -> i32 {
      scf.condition(%arg1) %arg5 : i32
    } do {
    ^bb0(%arg5: i32):
      scf.yield %arg5 : i32
    }
    %10 = scf.execute_region -> i32 {
      scf.yield %arg2 : i32
    }
    fir.select %arg2 : i32 [1, ^bb1(%arg2 : i32), unit, ^bb2]
  ^bb1(%11: i32):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    fir.select_case %arg2 : i32 [#fir.interval, %arg2, %11, ^bb1(%arg2 : i32), #fir.point, %arg2, ^bb3, unit, ^bb2]
  ^bb2:  // 5 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb5
    fir.select_type %arg4 : !fir.class<!fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>> [#fir.class_is<!fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}>>, ^bb1(%arg2 : i32), unit, ^bb2]
  ^bb3:  // pred: ^bb1
    cf.switch %arg2 : i32, [
      default: ^bb2,
      1: ^bb1(%arg2 : i32),
      4294967294: ^bb4
    ]
  ^bb4:  // 2 preds: ^bb3, ^bb4
    cf.cond_br %arg1 weights([1, 2]), ^bb4, ^bb5
  ^bb5:  // 2 preds: ^bb4, ^bb5
    fir.select_rank %arg2 : i32 [1, ^bb5, unit, ^bb2]
  }
  fir.global linkonce_odr @g(dense<1> : tensor<2xi32>) {alignment = 8 : i64} constant target : !fir.array<2xi32>
  fir.global @h : i32 {
    fir.global_len "x", 4 : i32
    %0 = fir.undefined i32
    fir.has_value %0 : i32
  }
  fir.type_info @t noinit : !fir.type<t{a:i32,b:!fir.array<2x!fir.type<u{c:f32}>>}> dispatch_table {
    fir.dt_entry "m", @values deferred
  } component_info {
    fir.dt_component "a" lbs [1] init @h
  }
  fir.local {type = local_init} @loc : i32 copy {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    fir.yield(%arg1 : !fir.ref<i32>)
  }
  fir.declare_reduction @red : i32 init {
  ^bb0(%arg0: i32):
    fir.yield(%arg0 : i32)
  } combiner {
  ^bb0(%arg0: i32, %arg1: i32):
    fir.yield(%arg0 : i32)
  }
}

