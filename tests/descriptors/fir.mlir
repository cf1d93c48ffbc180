module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPcase1() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase1Ea) : !fir.ref<!fir.array<10xi8>>
    %c10 = arith.constant 10 : index
    %3 = fir.shape %c10 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase1Ea"} : (!fir.ref<!fir.array<10xi8>>, !fir.shape<1>) -> !fir.ref<!fir.array<10xi8>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c10 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<10xi8>>, !fir.shape<1>) -> !fir.box<!fir.array<10xi8>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<10xi8>>) -> !fir.ref<!fir.array<10xi8>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<10xi8>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c9 = arith.constant 9 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %13 = fir.shape %c3_0 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %c9, %c3 : (index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<10xi8>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xi8>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3xi8>>) -> !fir.box<!fir.array<?xi8>>
    fir.call @_QPdump1(%17) fastmath<contract> : (!fir.box<!fir.array<?xi8>>) -> ()
    return
  }
  func.func @_QPcase2() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase2Ea) : !fir.ref<!fir.array<10xi16>>
    %c-3 = arith.constant -3 : index
    %c10 = arith.constant 10 : index
    %3 = fir.shape_shift %c-3, %c10 : (index, index) -> !fir.shapeshift<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase2Ea"} : (!fir.ref<!fir.array<10xi16>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<10xi16>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<10xi16>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<10xi16>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.shape_shift %c-3, %c10 : (index, index) -> !fir.shapeshift<1>
    %11 = fir.embox %4(%10) : (!fir.ref<!fir.array<10xi16>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<10xi16>>
    %12 = fir.box_addr %11 : (!fir.box<!fir.array<10xi16>>) -> !fir.ref<!fir.array<10xi16>>
    %13 = fir.convert %12 : (!fir.ref<!fir.array<10xi16>>) -> i64
    fir.store %13 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c5 = arith.constant 5 : index
    %c-2 = arith.constant -2 : index
    %c-2_0 = arith.constant -2 : index
    %c4 = arith.constant 4 : index
    %14 = fir.shape %c4 : (index) -> !fir.shape<1>
    %15 = fir.undefined index
    %16 = fir.slice %c5, %c-2, %c-2_0 : (index, index, index) -> !fir.slice<1>
    %17 = fir.embox %4(%3) [%16] : (!fir.ref<!fir.array<10xi16>>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!fir.array<4xi16>>
    %18 = fir.convert %17 : (!fir.box<!fir.array<4xi16>>) -> !fir.box<!fir.array<?xi16>>
    fir.call @_QPdump2(%18) fastmath<contract> : (!fir.box<!fir.array<?xi16>>) -> ()
    return
  }
  func.func @_QPcase3() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase3Ea) : !fir.ref<!fir.array<10x4xi32>>
    %c10 = arith.constant 10 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c10, %c4 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase3Ea"} : (!fir.ref<!fir.array<10x4xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x4xi32>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c10, %c4 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<10x4xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<10x4xi32>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<10x4xi32>>) -> !fir.ref<!fir.array<10x4xi32>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<10x4xi32>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c4_2 = arith.constant 4 : index
    %13 = fir.shape %c3_0, %c4_2 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %c8, %c3, %c1, %c4, %c1_1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<10x4xi32>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<3x4xi32>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3x4xi32>>) -> !fir.box<!fir.array<?x?xi32>>
    fir.call @_QPdump3(%17) fastmath<contract> : (!fir.box<!fir.array<?x?xi32>>) -> ()
    return
  }
  func.func @_QPcase4() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase4Ea) : !fir.ref<!fir.array<5x4x3xi64>>
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %3 = fir.shape_shift %c0, %c5, %c2, %c4, %c1, %c3 : (index, index, index, index, index, index) -> !fir.shapeshift<3>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase4Ea"} : (!fir.ref<!fir.array<5x4x3xi64>>, !fir.shapeshift<3>) -> !fir.ref<!fir.array<5x4x3xi64>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<5x4x3xi64>>, !fir.shapeshift<3>) -> !fir.box<!fir.array<5x4x3xi64>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.alloca !fir.box<!fir.ptr<!fir.array<?x?xi64>>> {bindc_name = "x", uniq_name = "_QFcase4Ex"}
    %11 = fir.zero_bits !fir.ptr<!fir.array<?x?xi64>>
    %c0_0 = arith.constant 0 : index
    %12 = fir.shape %c0_0, %c0_0 : (index, index) -> !fir.shape<2>
    %13 = fir.embox %11(%12) : (!fir.ptr<!fir.array<?x?xi64>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xi64>>>
    fir.store %13 to %10 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi64>>>>
    %14 = fir.declare %10 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase4Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi64>>>>
    %15 = fir.shape_shift %c0, %c5, %c2, %c4, %c1, %c3 : (index, index, index, index, index, index) -> !fir.shapeshift<3>
    %16 = fir.embox %4(%15) : (!fir.ref<!fir.array<5x4x3xi64>>, !fir.shapeshift<3>) -> !fir.box<!fir.array<5x4x3xi64>>
    %17 = fir.box_addr %16 : (!fir.box<!fir.array<5x4x3xi64>>) -> !fir.ref<!fir.array<5x4x3xi64>>
    %18 = fir.convert %17 : (!fir.ref<!fir.array<5x4x3xi64>>) -> i64
    fir.store %18 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1_1 = arith.constant 1 : index
    %c3_2 = arith.constant 3 : index
    %c1_3 = arith.constant 1 : index
    %c3_4 = arith.constant 3 : index
    %c4_5 = arith.constant 4 : index
    %c2_6 = arith.constant 2 : index
    %c2_7 = arith.constant 2 : index
    %19 = fir.shape %c3_4, %c2_7 : (index, index) -> !fir.shape<2>
    %20 = fir.undefined index
    %21 = fir.slice %c1_1, %c3_2, %c1_3, %c4_5, %20, %20, %c1, %c3, %c2_6 : (index, index, index, index, index, index, index, index, index) -> !fir.slice<3>
    %22 = fir.embox %4(%3) [%21] : (!fir.ref<!fir.array<5x4x3xi64>>, !fir.shapeshift<3>, !fir.slice<3>) -> !fir.box<!fir.array<3x2xi64>>
    %23 = fir.rebox %22 : (!fir.box<!fir.array<3x2xi64>>) -> !fir.box<!fir.ptr<!fir.array<?x?xi64>>>
    fir.store %23 to %14 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi64>>>>
    fir.call @_QPdump4(%14) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi64>>>>) -> ()
    return
  }
  func.func @_QPcase5() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase5Ea) : !fir.ref<!fir.array<6x6xi128>>
    %c6 = arith.constant 6 : index
    %c6_0 = arith.constant 6 : index
    %3 = fir.shape %c6, %c6_0 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase5Ea"} : (!fir.ref<!fir.array<6x6xi128>>, !fir.shape<2>) -> !fir.ref<!fir.array<6x6xi128>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c6, %c6_0 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<6x6xi128>>, !fir.shape<2>) -> !fir.box<!fir.array<6x6xi128>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<6x6xi128>>) -> !fir.ref<!fir.array<6x6xi128>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<6x6xi128>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c6_1 = arith.constant 6 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c6_2 = arith.constant 6 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c-3 = arith.constant -3 : index
    %c2_3 = arith.constant 2 : index
    %13 = fir.shape %c6_2, %c2_3 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c6_1, %c1, %c-1, %c5, %c2, %c-3 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<6x6xi128>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<6x2xi128>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<6x2xi128>>) -> !fir.box<!fir.array<?x?xi128>>
    fir.call @_QPdump5(%17) fastmath<contract> : (!fir.box<!fir.array<?x?xi128>>) -> ()
    return
  }
  func.func @_QPcase6() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase6Ea) : !fir.ref<!fir.array<9xui8>>
    %c9 = arith.constant 9 : index
    %3 = fir.shape %c9 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase6Ea"} : (!fir.ref<!fir.array<9xui8>>, !fir.shape<1>) -> !fir.ref<!fir.array<9xui8>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c9 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<9xui8>>, !fir.shape<1>) -> !fir.box<!fir.array<9xui8>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<9xui8>>) -> !fir.ref<!fir.array<9xui8>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<9xui8>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c1, %c9, %c4 : (index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<9xui8>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xui8>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3xui8>>) -> !fir.box<!fir.array<?xui8>>
    fir.call @_QPdump6(%17) fastmath<contract> : (!fir.box<!fir.array<?xui8>>) -> ()
    return
  }
  func.func @_QPcase7() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase7Ea) : !fir.ref<!fir.array<4x4xui16>>
    %c4 = arith.constant 4 : index
    %c4_0 = arith.constant 4 : index
    %3 = fir.shape %c4, %c4_0 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase7Ea"} : (!fir.ref<!fir.array<4x4xui16>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x4xui16>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4, %c4_0 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4x4xui16>>, !fir.shape<2>) -> !fir.box<!fir.array<4x4xui16>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4x4xui16>>) -> !fir.ref<!fir.array<4x4xui16>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4x4xui16>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c4_2 = arith.constant 4 : index
    %13 = fir.shape %c4_2 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c3, %14, %14, %c1, %c4_0, %c1_1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<4x4xui16>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<4xui16>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<4xui16>>) -> !fir.box<!fir.array<?xui16>>
    fir.call @_QPdump7(%17) fastmath<contract> : (!fir.box<!fir.array<?xui16>>) -> ()
    return
  }
  func.func @_QPcase8() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase8Ea) : !fir.ref<!fir.array<4x4xui32>>
    %c4 = arith.constant 4 : index
    %c4_0 = arith.constant 4 : index
    %3 = fir.shape %c4, %c4_0 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase8Ea"} : (!fir.ref<!fir.array<4x4xui32>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x4xui32>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xui32>>> {bindc_name = "x", uniq_name = "_QFcase8Ex"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?xui32>>
    %c0 = arith.constant 0 : index
    %11 = fir.shape %c0 : (index) -> !fir.shape<1>
    %12 = fir.embox %10(%11) : (!fir.ptr<!fir.array<?xui32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xui32>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xui32>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase8Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xui32>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xui32>>>>
    %14 = fir.shape %c4, %c4_0 : (index, index) -> !fir.shape<2>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<4x4xui32>>, !fir.shape<2>) -> !fir.box<!fir.array<4x4xui32>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.array<4x4xui32>>) -> !fir.ref<!fir.array<4x4xui32>>
    %17 = fir.convert %16 : (!fir.ref<!fir.array<4x4xui32>>) -> i64
    fir.store %17 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c4_2 = arith.constant 4 : index
    %c3 = arith.constant 3 : index
    %18 = fir.shape %c4_2 : (index) -> !fir.shape<1>
    %19 = fir.array_coor %4(%3) %c1, %c3 : (!fir.ref<!fir.array<4x4xui32>>, !fir.shape<2>, index, index) -> !fir.ref<ui32>
    %20 = fir.convert %19 : (!fir.ref<ui32>) -> !fir.ref<!fir.array<4xui32>>
    %21 = fir.convert %20 : (!fir.ref<!fir.array<4xui32>>) -> !fir.ref<!fir.array<?xui32>>
    %22 = fir.embox %21(%18) : (!fir.ref<!fir.array<?xui32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xui32>>>
    fir.store %22 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xui32>>>>
    fir.call @_QPdump8(%13) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xui32>>>>) -> ()
    return
  }
  func.func @_QPcase9() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase9Ea) : !fir.ref<!fir.array<5xui64>>
    %c-2 = arith.constant -2 : index
    %c5 = arith.constant 5 : index
    %3 = fir.shape_shift %c-2, %c5 : (index, index) -> !fir.shapeshift<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase9Ea"} : (!fir.ref<!fir.array<5xui64>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<5xui64>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<5xui64>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<5xui64>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.shape_shift %c-2, %c5 : (index, index) -> !fir.shapeshift<1>
    %11 = fir.embox %4(%10) : (!fir.ref<!fir.array<5xui64>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<5xui64>>
    %12 = fir.box_addr %11 : (!fir.box<!fir.array<5xui64>>) -> !fir.ref<!fir.array<5xui64>>
    %13 = fir.convert %12 : (!fir.ref<!fir.array<5xui64>>) -> i64
    fir.store %13 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %14 = arith.addi %c-2, %c5 : index
    %15 = arith.subi %14, %c1 : index
    %c1_0 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %16 = fir.shape %c3 : (index) -> !fir.shape<1>
    %17 = fir.array_coor %4(%3) %c0 : (!fir.ref<!fir.array<5xui64>>, !fir.shapeshift<1>, index) -> !fir.ref<ui64>
    %18 = fir.convert %17 : (!fir.ref<ui64>) -> !fir.ref<!fir.array<3xui64>>
    %19 = fir.embox %18(%16) : (!fir.ref<!fir.array<3xui64>>, !fir.shape<1>) -> !fir.box<!fir.array<3xui64>>
    %20 = fir.convert %19 : (!fir.box<!fir.array<3xui64>>) -> !fir.box<!fir.array<?xui64>>
    fir.call @_QPdump9(%20) fastmath<contract> : (!fir.box<!fir.array<?xui64>>) -> ()
    return
  }
  func.func @_QPcase10() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase10Ea) : !fir.ref<!fir.array<5xui128>>
    %c5 = arith.constant 5 : index
    %3 = fir.shape %c5 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase10Ea"} : (!fir.ref<!fir.array<5xui128>>, !fir.shape<1>) -> !fir.ref<!fir.array<5xui128>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c5 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<5xui128>>, !fir.shape<1>) -> !fir.box<!fir.array<5xui128>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<5xui128>>) -> !fir.ref<!fir.array<5xui128>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<5xui128>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c1_0 = arith.constant 1 : index
    %c3_1 = arith.constant 3 : index
    %13 = fir.shape %c3_1 : (index) -> !fir.shape<1>
    %14 = fir.array_coor %4(%3) %c1 : (!fir.ref<!fir.array<5xui128>>, !fir.shape<1>, index) -> !fir.ref<ui128>
    %15 = fir.convert %14 : (!fir.ref<ui128>) -> !fir.ref<!fir.array<3xui128>>
    %16 = fir.embox %15(%13) : (!fir.ref<!fir.array<3xui128>>, !fir.shape<1>) -> !fir.box<!fir.array<3xui128>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3xui128>>) -> !fir.box<!fir.array<?xui128>>
    fir.call @_QPdump10(%17) fastmath<contract> : (!fir.box<!fir.array<?xui128>>) -> ()
    return
  }
  func.func @_QPcase11() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase11Ea) : !fir.ref<!fir.array<8xf16>>
    %c8 = arith.constant 8 : index
    %3 = fir.shape %c8 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase11Ea"} : (!fir.ref<!fir.array<8xf16>>, !fir.shape<1>) -> !fir.ref<!fir.array<8xf16>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c8 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<8xf16>>, !fir.shape<1>) -> !fir.box<!fir.array<8xf16>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<8xf16>>) -> !fir.ref<!fir.array<8xf16>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<8xf16>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c8_0 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %c-3 = arith.constant -3 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c8_0, %c1, %c-3 : (index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<8xf16>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xf16>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3xf16>>) -> !fir.box<!fir.array<?xf16>>
    fir.call @_QPdump11(%17) fastmath<contract> : (!fir.box<!fir.array<?xf16>>) -> ()
    return
  }
  func.func @_QPcase12() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase12Ea) : !fir.ref<!fir.array<8x2xbf16>>
    %c8 = arith.constant 8 : index
    %c2 = arith.constant 2 : index
    %3 = fir.shape %c8, %c2 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase12Ea"} : (!fir.ref<!fir.array<8x2xbf16>>, !fir.shape<2>) -> !fir.ref<!fir.array<8x2xbf16>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c8, %c2 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<8x2xbf16>>, !fir.shape<2>) -> !fir.box<!fir.array<8x2xbf16>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<8x2xbf16>>) -> !fir.ref<!fir.array<8x2xbf16>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<8x2xbf16>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2_0 = arith.constant 2 : index
    %c2_1 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c2_2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c2_3 = arith.constant 2 : index
    %13 = fir.shape %c4, %c2_3 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c2_0, %c8, %c2_1, %c2_2, %c1, %c-1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<8x2xbf16>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<4x2xbf16>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<4x2xbf16>>) -> !fir.box<!fir.array<?x?xbf16>>
    fir.call @_QPdump12(%17) fastmath<contract> : (!fir.box<!fir.array<?x?xbf16>>) -> ()
    return
  }
  func.func @_QPcase13() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase13Ea) : !fir.ref<!fir.array<8x6xf32>>
    %c8 = arith.constant 8 : index
    %c6 = arith.constant 6 : index
    %3 = fir.shape %c8, %c6 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase13Ea"} : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.ref<!fir.array<8x6xf32>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c8, %c6 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<8x6xf32>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<8x6xf32>>) -> !fir.ref<!fir.array<8x6xf32>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<8x6xf32>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c8_0 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %c3_1 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c2_2 = arith.constant 2 : index
    %c3_3 = arith.constant 3 : index
    %13 = fir.shape %c3_1, %c3_3 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %c8_0, %c3, %c1, %c5, %c2_2 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<3x3xf32>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3x3xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    fir.call @_QPdump13(%17) fastmath<contract> : (!fir.box<!fir.array<?x?xf32>>) -> ()
    return
  }
  func.func @_QPcase14() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase14Ea) : !fir.ref<!fir.array<3x4x5x6xf64>>
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %c6 = arith.constant 6 : index
    %3 = fir.shape %c3, %c4, %c5, %c6 : (index, index, index, index) -> !fir.shape<4>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase14Ea"} : (!fir.ref<!fir.array<3x4x5x6xf64>>, !fir.shape<4>) -> !fir.ref<!fir.array<3x4x5x6xf64>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c3, %c4, %c5, %c6 : (index, index, index, index) -> !fir.shape<4>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<3x4x5x6xf64>>, !fir.shape<4>) -> !fir.box<!fir.array<3x4x5x6xf64>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<3x4x5x6xf64>>) -> !fir.ref<!fir.array<3x4x5x6xf64>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<3x4x5x6xf64>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c4_0 = arith.constant 4 : index
    %c3_1 = arith.constant 3 : index
    %c2_2 = arith.constant 2 : index
    %c5_3 = arith.constant 5 : index
    %c1_4 = arith.constant 1 : index
    %c-2 = arith.constant -2 : index
    %c3_5 = arith.constant 3 : index
    %c2_6 = arith.constant 2 : index
    %c3_7 = arith.constant 3 : index
    %c1_8 = arith.constant 1 : index
    %c2_9 = arith.constant 2 : index
    %13 = fir.shape %c2_2, %c3_5, %c2_9 : (index, index, index) -> !fir.shape<3>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %14, %14, %c1, %c4_0, %c3_1, %c5_3, %c1_4, %c-2, %c2_6, %c3_7, %c1_8 : (index, index, index, index, index, index, index, index, index, index, index, index) -> !fir.slice<4>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<3x4x5x6xf64>>, !fir.shape<4>, !fir.slice<4>) -> !fir.box<!fir.array<2x3x2xf64>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<2x3x2xf64>>) -> !fir.box<!fir.array<?x?x?xf64>>
    fir.call @_QPdump14(%17) fastmath<contract> : (!fir.box<!fir.array<?x?x?xf64>>) -> ()
    return
  }
  func.func @_QPcase15() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase15Ea) : !fir.ref<!fir.array<7xf80>>
    %c7 = arith.constant 7 : index
    %3 = fir.shape %c7 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase15Ea"} : (!fir.ref<!fir.array<7xf80>>, !fir.shape<1>) -> !fir.ref<!fir.array<7xf80>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c7 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<7xf80>>, !fir.shape<1>) -> !fir.box<!fir.array<7xf80>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<7xf80>>) -> !fir.ref<!fir.array<7xf80>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<7xf80>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c7_0 = arith.constant 7 : index
    %c2_1 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %c7_0, %c2_1 : (index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<7xf80>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xf80>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3xf80>>) -> !fir.box<!fir.array<?xf80>>
    fir.call @_QPdump15(%17) fastmath<contract> : (!fir.box<!fir.array<?xf80>>) -> ()
    return
  }
  func.func @_QPquad16() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFquad16Ea) : !fir.ref<!fir.array<7x3xf128>>
    %c7 = arith.constant 7 : index
    %c3 = arith.constant 3 : index
    %3 = fir.shape %c7, %c3 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFquad16Ea"} : (!fir.ref<!fir.array<7x3xf128>>, !fir.shape<2>) -> !fir.ref<!fir.array<7x3xf128>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c7, %c3 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<7x3xf128>>, !fir.shape<2>) -> !fir.box<!fir.array<7x3xf128>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<7x3xf128>>) -> !fir.ref<!fir.array<7x3xf128>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<7x3xf128>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c7_0 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %c-2 = arith.constant -2 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %c2_2 = arith.constant 2 : index
    %13 = fir.shape %c4, %c2_2 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c7_0, %c1, %c-2, %c2, %c3, %c1_1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<7x3xf128>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<4x2xf128>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<4x2xf128>>) -> !fir.box<!fir.array<?x?xf128>>
    fir.call @_QPdump16(%17) fastmath<contract> : (!fir.box<!fir.array<?x?xf128>>) -> ()
    return
  }
  func.func @_QPcase17() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase17Ea) : !fir.ref<!fir.array<6xcomplex<f16>>>
    %c6 = arith.constant 6 : index
    %3 = fir.shape %c6 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase17Ea"} : (!fir.ref<!fir.array<6xcomplex<f16>>>, !fir.shape<1>) -> !fir.ref<!fir.array<6xcomplex<f16>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c6 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<6xcomplex<f16>>>, !fir.shape<1>) -> !fir.box<!fir.array<6xcomplex<f16>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<6xcomplex<f16>>>) -> !fir.ref<!fir.array<6xcomplex<f16>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<6xcomplex<f16>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c6_0 = arith.constant 6 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %13 = fir.shape %c2 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c1, %c6_0, %c5 : (index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<6xcomplex<f16>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<2xcomplex<f16>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<2xcomplex<f16>>>) -> !fir.box<!fir.array<?xcomplex<f16>>>
    fir.call @_QPdump17(%17) fastmath<contract> : (!fir.box<!fir.array<?xcomplex<f16>>>) -> ()
    return
  }
  func.func @_QPcase18() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase18Ea) : !fir.ref<!fir.array<6xcomplex<bf16>>>
    %c6 = arith.constant 6 : index
    %3 = fir.shape %c6 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase18Ea"} : (!fir.ref<!fir.array<6xcomplex<bf16>>>, !fir.shape<1>) -> !fir.ref<!fir.array<6xcomplex<bf16>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xcomplex<bf16>>>> {bindc_name = "x", uniq_name = "_QFcase18Ex"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?xcomplex<bf16>>>
    %c0 = arith.constant 0 : index
    %11 = fir.shape %c0 : (index) -> !fir.shape<1>
    %12 = fir.embox %10(%11) : (!fir.ptr<!fir.array<?xcomplex<bf16>>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xcomplex<bf16>>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<bf16>>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase18Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<bf16>>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<bf16>>>>>
    %14 = fir.shape %c6 : (index) -> !fir.shape<1>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<6xcomplex<bf16>>>, !fir.shape<1>) -> !fir.box<!fir.array<6xcomplex<bf16>>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.array<6xcomplex<bf16>>>) -> !fir.ref<!fir.array<6xcomplex<bf16>>>
    %17 = fir.convert %16 : (!fir.ref<!fir.array<6xcomplex<bf16>>>) -> i64
    fir.store %17 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c5 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %18 = fir.shape %c4 : (index) -> !fir.shape<1>
    %19 = fir.array_coor %4(%3) %c2 : (!fir.ref<!fir.array<6xcomplex<bf16>>>, !fir.shape<1>, index) -> !fir.ref<complex<bf16>>
    %20 = fir.convert %19 : (!fir.ref<complex<bf16>>) -> !fir.ref<!fir.array<4xcomplex<bf16>>>
    %21 = fir.convert %20 : (!fir.ref<!fir.array<4xcomplex<bf16>>>) -> !fir.ref<!fir.array<?xcomplex<bf16>>>
    %22 = fir.embox %21(%18) : (!fir.ref<!fir.array<?xcomplex<bf16>>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xcomplex<bf16>>>>
    fir.store %22 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<bf16>>>>>
    fir.call @_QPdump18(%13) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<bf16>>>>>) -> ()
    return
  }
  func.func @_QPcase19() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase19Ea) : !fir.ref<!fir.array<5x5xcomplex<f32>>>
    %c5 = arith.constant 5 : index
    %c5_0 = arith.constant 5 : index
    %3 = fir.shape %c5, %c5_0 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase19Ea"} : (!fir.ref<!fir.array<5x5xcomplex<f32>>>, !fir.shape<2>) -> !fir.ref<!fir.array<5x5xcomplex<f32>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c5, %c5_0 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<5x5xcomplex<f32>>>, !fir.shape<2>) -> !fir.box<!fir.array<5x5xcomplex<f32>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<5x5xcomplex<f32>>>) -> !fir.ref<!fir.array<5x5xcomplex<f32>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<5x5xcomplex<f32>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c1_1 = arith.constant 1 : index
    %c2_2 = arith.constant 2 : index
    %c3_3 = arith.constant 3 : index
    %13 = fir.shape %c3, %c3_3 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %c4, %c1, %c1_1, %c5_0, %c2_2 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<5x5xcomplex<f32>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<3x3xcomplex<f32>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3x3xcomplex<f32>>>) -> !fir.box<!fir.array<?x?xcomplex<f32>>>
    fir.call @_QPdump19(%17) fastmath<contract> : (!fir.box<!fir.array<?x?xcomplex<f32>>>) -> ()
    return
  }
  func.func @_QPcase20() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase20Ea) : !fir.ref<!fir.array<10xcomplex<f64>>>
    %c0 = arith.constant 0 : index
    %c10 = arith.constant 10 : index
    %3 = fir.shape_shift %c0, %c10 : (index, index) -> !fir.shapeshift<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase20Ea"} : (!fir.ref<!fir.array<10xcomplex<f64>>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<10xcomplex<f64>>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<10xcomplex<f64>>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<10xcomplex<f64>>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.shape_shift %c0, %c10 : (index, index) -> !fir.shapeshift<1>
    %11 = fir.embox %4(%10) : (!fir.ref<!fir.array<10xcomplex<f64>>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<10xcomplex<f64>>>
    %12 = fir.box_addr %11 : (!fir.box<!fir.array<10xcomplex<f64>>>) -> !fir.ref<!fir.array<10xcomplex<f64>>>
    %13 = fir.convert %12 : (!fir.ref<!fir.array<10xcomplex<f64>>>) -> i64
    fir.store %13 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c9 = arith.constant 9 : index
    %c0_0 = arith.constant 0 : index
    %c-4 = arith.constant -4 : index
    %c3 = arith.constant 3 : index
    %14 = fir.shape %c3 : (index) -> !fir.shape<1>
    %15 = fir.undefined index
    %16 = fir.slice %c9, %c0_0, %c-4 : (index, index, index) -> !fir.slice<1>
    %17 = fir.embox %4(%3) [%16] : (!fir.ref<!fir.array<10xcomplex<f64>>>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xcomplex<f64>>>
    %18 = fir.convert %17 : (!fir.box<!fir.array<3xcomplex<f64>>>) -> !fir.box<!fir.array<?xcomplex<f64>>>
    fir.call @_QPdump20(%18) fastmath<contract> : (!fir.box<!fir.array<?xcomplex<f64>>>) -> ()
    return
  }
  func.func @_QPcase21() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase21Ea) : !fir.ref<!fir.array<4x2xcomplex<f80>>>
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %3 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase21Ea"} : (!fir.ref<!fir.array<4x2xcomplex<f80>>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x2xcomplex<f80>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4x2xcomplex<f80>>>, !fir.shape<2>) -> !fir.box<!fir.array<4x2xcomplex<f80>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4x2xcomplex<f80>>>) -> !fir.ref<!fir.array<4x2xcomplex<f80>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4x2xcomplex<f80>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2_0 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2_1 = arith.constant 2 : index
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %c2_4 = arith.constant 2 : index
    %13 = fir.shape %c2_1, %c2_4 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c2_0, %c3, %c1, %c1_2, %c2, %c1_3 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<4x2xcomplex<f80>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<2x2xcomplex<f80>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<2x2xcomplex<f80>>>) -> !fir.box<!fir.array<?x?xcomplex<f80>>>
    fir.call @_QPdump21(%17) fastmath<contract> : (!fir.box<!fir.array<?x?xcomplex<f80>>>) -> ()
    return
  }
  func.func @_QPquad22() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFquad22Ea) : !fir.ref<!fir.array<5xcomplex<f128>>>
    %c5 = arith.constant 5 : index
    %3 = fir.shape %c5 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFquad22Ea"} : (!fir.ref<!fir.array<5xcomplex<f128>>>, !fir.shape<1>) -> !fir.ref<!fir.array<5xcomplex<f128>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xcomplex<f128>>>> {bindc_name = "x", uniq_name = "_QFquad22Ex"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?xcomplex<f128>>>
    %c0 = arith.constant 0 : index
    %11 = fir.shape %c0 : (index) -> !fir.shape<1>
    %12 = fir.embox %10(%11) : (!fir.ptr<!fir.array<?xcomplex<f128>>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xcomplex<f128>>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<f128>>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFquad22Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<f128>>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<f128>>>>>
    %14 = fir.shape %c5 : (index) -> !fir.shape<1>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<5xcomplex<f128>>>, !fir.shape<1>) -> !fir.box<!fir.array<5xcomplex<f128>>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.array<5xcomplex<f128>>>) -> !fir.ref<!fir.array<5xcomplex<f128>>>
    %17 = fir.convert %16 : (!fir.ref<!fir.array<5xcomplex<f128>>>) -> i64
    fir.store %17 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c5_0 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %18 = fir.shape %c3 : (index) -> !fir.shape<1>
    %19 = fir.undefined index
    %20 = fir.slice %c1, %c5_0, %c2 : (index, index, index) -> !fir.slice<1>
    %21 = fir.embox %4(%3) [%20] : (!fir.ref<!fir.array<5xcomplex<f128>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xcomplex<f128>>>
    %22 = fir.rebox %21 : (!fir.box<!fir.array<3xcomplex<f128>>>) -> !fir.box<!fir.ptr<!fir.array<?xcomplex<f128>>>>
    fir.store %22 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<f128>>>>>
    fir.call @_QPdump22(%13) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<f128>>>>>) -> ()
    return
  }
  func.func @_QPcase23() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase23Ea) : !fir.ref<!fir.array<12x!fir.logical<1>>>
    %c12 = arith.constant 12 : index
    %3 = fir.shape %c12 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase23Ea"} : (!fir.ref<!fir.array<12x!fir.logical<1>>>, !fir.shape<1>) -> !fir.ref<!fir.array<12x!fir.logical<1>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c12 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<12x!fir.logical<1>>>, !fir.shape<1>) -> !fir.box<!fir.array<12x!fir.logical<1>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<12x!fir.logical<1>>>) -> !fir.ref<!fir.array<12x!fir.logical<1>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<12x!fir.logical<1>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c3 = arith.constant 3 : index
    %c12_0 = arith.constant 12 : index
    %c4 = arith.constant 4 : index
    %c3_1 = arith.constant 3 : index
    %13 = fir.shape %c3_1 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c3, %c12_0, %c4 : (index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<12x!fir.logical<1>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3x!fir.logical<1>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3x!fir.logical<1>>>) -> !fir.box<!fir.array<?x!fir.logical<1>>>
    fir.call @_QPdump23(%17) fastmath<contract> : (!fir.box<!fir.array<?x!fir.logical<1>>>) -> ()
    return
  }
  func.func @_QPcase24() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase24Ea) : !fir.ref<!fir.array<3x3x!fir.logical<2>>>
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %3 = fir.shape %c3, %c3_0 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase24Ea"} : (!fir.ref<!fir.array<3x3x!fir.logical<2>>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x3x!fir.logical<2>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c3, %c3_0 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<3x3x!fir.logical<2>>>, !fir.shape<2>) -> !fir.box<!fir.array<3x3x!fir.logical<2>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<3x3x!fir.logical<2>>>) -> !fir.ref<!fir.array<3x3x!fir.logical<2>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<3x3x!fir.logical<2>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c3_1 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c3_2 = arith.constant 3 : index
    %13 = fir.shape %c3_2 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %14, %14, %c3_1, %c1, %c-1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<3x3x!fir.logical<2>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<3x!fir.logical<2>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3x!fir.logical<2>>>) -> !fir.box<!fir.array<?x!fir.logical<2>>>
    fir.call @_QPdump24(%17) fastmath<contract> : (!fir.box<!fir.array<?x!fir.logical<2>>>) -> ()
    return
  }
  func.func @_QPcase25() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase25Ea) : !fir.ref<!fir.array<3x3x!fir.logical<4>>>
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %3 = fir.shape %c3, %c3_0 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase25Ea"} : (!fir.ref<!fir.array<3x3x!fir.logical<4>>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x3x!fir.logical<4>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c3, %c3_0 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<3x3x!fir.logical<4>>>, !fir.shape<2>) -> !fir.box<!fir.array<3x3x!fir.logical<4>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<3x3x!fir.logical<4>>>) -> !fir.ref<!fir.array<3x3x!fir.logical<4>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<3x3x!fir.logical<4>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c2_1 = arith.constant 2 : index
    %c2_2 = arith.constant 2 : index
    %c1_3 = arith.constant 1 : index
    %c2_4 = arith.constant 2 : index
    %13 = fir.shape %c2_1, %c2_4 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %c3, %c1, %c2_2, %c3_0, %c1_3 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<3x3x!fir.logical<4>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<2x2x!fir.logical<4>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<2x2x!fir.logical<4>>>) -> !fir.box<!fir.array<?x?x!fir.logical<4>>>
    fir.call @_QPdump25(%17) fastmath<contract> : (!fir.box<!fir.array<?x?x!fir.logical<4>>>) -> ()
    return
  }
  func.func @_QPcase26() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase26Ea) : !fir.ref<!fir.array<5x!fir.logical<8>>>
    %c5 = arith.constant 5 : index
    %3 = fir.shape %c5 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase26Ea"} : (!fir.ref<!fir.array<5x!fir.logical<8>>>, !fir.shape<1>) -> !fir.ref<!fir.array<5x!fir.logical<8>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c5 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<5x!fir.logical<8>>>, !fir.shape<1>) -> !fir.box<!fir.array<5x!fir.logical<8>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<5x!fir.logical<8>>>) -> !fir.ref<!fir.array<5x!fir.logical<8>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<5x!fir.logical<8>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c4 = arith.constant 4 : index
    %c4_0 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %13 = fir.shape %c1_1 : (index) -> !fir.shape<1>
    %14 = fir.array_coor %4(%3) %c4 : (!fir.ref<!fir.array<5x!fir.logical<8>>>, !fir.shape<1>, index) -> !fir.ref<!fir.logical<8>>
    %15 = fir.convert %14 : (!fir.ref<!fir.logical<8>>) -> !fir.ref<!fir.array<1x!fir.logical<8>>>
    %16 = fir.embox %15(%13) : (!fir.ref<!fir.array<1x!fir.logical<8>>>, !fir.shape<1>) -> !fir.box<!fir.array<1x!fir.logical<8>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<1x!fir.logical<8>>>) -> !fir.box<!fir.array<?x!fir.logical<8>>>
    fir.call @_QPdump26(%17) fastmath<contract> : (!fir.box<!fir.array<?x!fir.logical<8>>>) -> ()
    return
  }
  func.func @_QPcase27() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase27Ea) : !fir.ref<!fir.array<6x!fir.char<1,5>>>
    %c5 = arith.constant 5 : index
    %c6 = arith.constant 6 : index
    %3 = fir.shape %c6 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) typeparams %c5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase27Ea"} : (!fir.ref<!fir.array<6x!fir.char<1,5>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<6x!fir.char<1,5>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c6 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<6x!fir.char<1,5>>>, !fir.shape<1>) -> !fir.box<!fir.array<6x!fir.char<1,5>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<6x!fir.char<1,5>>>) -> !fir.ref<!fir.array<6x!fir.char<1,5>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<6x!fir.char<1,5>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c6_0 = arith.constant 6 : index
    %c2_1 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %c6_0, %c2_1 : (index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<6x!fir.char<1,5>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3x!fir.char<1,5>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3x!fir.char<1,5>>>) -> !fir.box<!fir.array<?x!fir.char<1,?>>>
    fir.call @_QPdump27(%17) fastmath<contract> : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> ()
    return
  }
  func.func @_QPcase28() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase28Ea) : !fir.ref<!fir.array<4x2x!fir.char<2,3>>>
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %3 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) typeparams %c3 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase28Ea"} : (!fir.ref<!fir.array<4x2x!fir.char<2,3>>>, !fir.shape<2>, index) -> !fir.ref<!fir.array<4x2x!fir.char<2,3>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4x2x!fir.char<2,3>>>, !fir.shape<2>) -> !fir.box<!fir.array<4x2x!fir.char<2,3>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4x2x!fir.char<2,3>>>) -> !fir.ref<!fir.array<4x2x!fir.char<2,3>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4x2x!fir.char<2,3>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c4_0 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c4_1 = arith.constant 4 : index
    %c2_2 = arith.constant 2 : index
    %13 = fir.shape %c4_1 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c4_0, %c1, %c-1, %c2_2, %14, %14 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<4x2x!fir.char<2,3>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<4x!fir.char<2,3>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<4x!fir.char<2,3>>>) -> !fir.box<!fir.array<?x!fir.char<2,?>>>
    fir.call @_QPdump28(%17) fastmath<contract> : (!fir.box<!fir.array<?x!fir.char<2,?>>>) -> ()
    return
  }
  func.func @_QPcase29() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase29Ea) : !fir.ref<!fir.array<5x!fir.char<4,7>>>
    %c7 = arith.constant 7 : index
    %c5 = arith.constant 5 : index
    %3 = fir.shape %c5 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) typeparams %c7 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase29Ea"} : (!fir.ref<!fir.array<5x!fir.char<4,7>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<5x!fir.char<4,7>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?x!fir.char<4,?>>>> {bindc_name = "x", uniq_name = "_QFcase29Ex"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?x!fir.char<4,?>>>
    %c0 = arith.constant 0 : index
    %11 = fir.shape %c0 : (index) -> !fir.shape<1>
    %c0_0 = arith.constant 0 : index
    %12 = fir.embox %10(%11) typeparams %c0_0 : (!fir.ptr<!fir.array<?x!fir.char<4,?>>>, !fir.shape<1>, index) -> !fir.box<!fir.ptr<!fir.array<?x!fir.char<4,?>>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x!fir.char<4,?>>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase29Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x!fir.char<4,?>>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x!fir.char<4,?>>>>>
    %14 = fir.shape %c5 : (index) -> !fir.shape<1>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<5x!fir.char<4,7>>>, !fir.shape<1>) -> !fir.box<!fir.array<5x!fir.char<4,7>>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.array<5x!fir.char<4,7>>>) -> !fir.ref<!fir.array<5x!fir.char<4,7>>>
    %17 = fir.convert %16 : (!fir.ref<!fir.array<5x!fir.char<4,7>>>) -> i64
    fir.store %17 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %18 = fir.shape %c3 : (index) -> !fir.shape<1>
    %19 = fir.array_coor %4(%3) %c2 : (!fir.ref<!fir.array<5x!fir.char<4,7>>>, !fir.shape<1>, index) -> !fir.ref<!fir.char<4,7>>
    %20 = fir.convert %19 : (!fir.ref<!fir.char<4,7>>) -> !fir.ref<!fir.array<3x!fir.char<4,7>>>
    %21 = fir.convert %20 : (!fir.ref<!fir.array<3x!fir.char<4,7>>>) -> !fir.ref<!fir.array<?x!fir.char<4,?>>>
    %22 = fir.embox %21(%18) typeparams %c7 : (!fir.ref<!fir.array<?x!fir.char<4,?>>>, !fir.shape<1>, index) -> !fir.box<!fir.ptr<!fir.array<?x!fir.char<4,?>>>>
    fir.store %22 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x!fir.char<4,?>>>>>
    fir.call @_QPdump29(%13) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x!fir.char<4,?>>>>>) -> ()
    return
  }
  func.func @_QPcase30() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase30Ea) : !fir.ref<!fir.array<6x!fir.char<1,9>>>
    %c9 = arith.constant 9 : index
    %c6 = arith.constant 6 : index
    %3 = fir.shape %c6 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) typeparams %c9 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase30Ea"} : (!fir.ref<!fir.array<6x!fir.char<1,9>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<6x!fir.char<1,9>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c6 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<6x!fir.char<1,9>>>, !fir.shape<1>) -> !fir.box<!fir.array<6x!fir.char<1,9>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<6x!fir.char<1,9>>>) -> !fir.ref<!fir.array<6x!fir.char<1,9>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<6x!fir.char<1,9>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %c3_0 = arith.constant 3 : index
    %c6_1 = arith.constant 6 : index
    %c4 = arith.constant 4 : index
    %14 = fir.undefined index
    %c1_2 = arith.constant 1 : index
    %15 = arith.subi %c3_0, %c1_2 : index
    %16 = fir.slice %c1, %c5, %c2 substr %15, %c4 : (index, index, index, index, index) -> !fir.slice<1>
    %17 = fir.embox %4(%3) [%16] : (!fir.ref<!fir.array<6x!fir.char<1,9>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3x!fir.char<1,4>>>
    %18 = fir.convert %17 : (!fir.box<!fir.array<3x!fir.char<1,4>>>) -> !fir.box<!fir.array<?x!fir.char<1,?>>>
    fir.call @_QPdump30(%18) fastmath<contract> : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> ()
    return
  }
  func.func @_QPcase31() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase31Ea) : !fir.ref<!fir.array<3x3x!fir.char<2,6>>>
    %c6 = arith.constant 6 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %3 = fir.shape %c3, %c3_0 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) typeparams %c6 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase31Ea"} : (!fir.ref<!fir.array<3x3x!fir.char<2,6>>>, !fir.shape<2>, index) -> !fir.ref<!fir.array<3x3x!fir.char<2,6>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>> {bindc_name = "x", uniq_name = "_QFcase31Ex"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?x?x!fir.char<2,?>>>
    %c0 = arith.constant 0 : index
    %11 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %c0_1 = arith.constant 0 : index
    %12 = fir.embox %10(%11) typeparams %c0_1 : (!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>, !fir.shape<2>, index) -> !fir.box<!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase31Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>>>
    %14 = fir.shape %c3, %c3_0 : (index, index) -> !fir.shape<2>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<3x3x!fir.char<2,6>>>, !fir.shape<2>) -> !fir.box<!fir.array<3x3x!fir.char<2,6>>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.array<3x3x!fir.char<2,6>>>) -> !fir.ref<!fir.array<3x3x!fir.char<2,6>>>
    %17 = fir.convert %16 : (!fir.ref<!fir.array<3x3x!fir.char<2,6>>>) -> i64
    fir.store %17 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %c3_3 = arith.constant 3 : index
    %c3_4 = arith.constant 3 : index
    %c1_5 = arith.constant 1 : index
    %c-2 = arith.constant -2 : index
    %c2 = arith.constant 2 : index
    %18 = fir.shape %c3_3, %c2 : (index, index) -> !fir.shape<2>
    %c1_6 = arith.constant 1 : index
    %c2_7 = arith.constant 2 : index
    %c2_8 = arith.constant 2 : index
    %19 = fir.undefined index
    %c1_9 = arith.constant 1 : index
    %20 = arith.subi %c1_6, %c1_9 : index
    %21 = fir.slice %c1, %c3, %c1_2, %c3_4, %c1_5, %c-2 substr %20, %c2_8 : (index, index, index, index, index, index, index, index) -> !fir.slice<2>
    %22 = fir.embox %4(%3) [%21] : (!fir.ref<!fir.array<3x3x!fir.char<2,6>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<3x2x!fir.char<2,2>>>
    %23 = fir.rebox %22 : (!fir.box<!fir.array<3x2x!fir.char<2,2>>>) -> !fir.box<!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>>
    fir.store %23 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>>>
    fir.call @_QPdump31(%13) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>>>) -> ()
    return
  }
  func.func @_QPcase32() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase32Ea) : !fir.ref<!fir.array<4x!fir.char<4,8>>>
    %c8 = arith.constant 8 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c4 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) typeparams %c8 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase32Ea"} : (!fir.ref<!fir.array<4x!fir.char<4,8>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<4x!fir.char<4,8>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4x!fir.char<4,8>>>, !fir.shape<1>) -> !fir.box<!fir.array<4x!fir.char<4,8>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4x!fir.char<4,8>>>) -> !fir.ref<!fir.array<4x!fir.char<4,8>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4x!fir.char<4,8>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c4_1 = arith.constant 4 : index
    %13 = fir.shape %c4_1 : (index) -> !fir.shape<1>
    %c5 = arith.constant 5 : index
    %c8_2 = arith.constant 8 : index
    %c4_3 = arith.constant 4 : index
    %14 = fir.undefined index
    %c1_4 = arith.constant 1 : index
    %15 = arith.subi %c5, %c1_4 : index
    %16 = fir.slice %c1, %c4, %c1_0 substr %15, %c4_3 : (index, index, index, index, index) -> !fir.slice<1>
    %17 = fir.embox %4(%3) [%16] : (!fir.ref<!fir.array<4x!fir.char<4,8>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<4x!fir.char<4,4>>>
    %18 = fir.convert %17 : (!fir.box<!fir.array<4x!fir.char<4,4>>>) -> !fir.box<!fir.array<?x!fir.char<4,?>>>
    fir.call @_QPdump32(%18) fastmath<contract> : (!fir.box<!fir.array<?x!fir.char<4,?>>>) -> ()
    return
  }
  func.func @_QPcase33() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase33Ea) : !fir.ref<!fir.array<4x!fir.char<1,4>>>
    %c4 = arith.constant 4 : index
    %c4_0 = arith.constant 4 : index
    %3 = fir.shape %c4_0 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) typeparams %c4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase33Ea"} : (!fir.ref<!fir.array<4x!fir.char<1,4>>>, !fir.shape<1>, index) -> !fir.ref<!fir.array<4x!fir.char<1,4>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4_0 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4x!fir.char<1,4>>>, !fir.shape<1>) -> !fir.box<!fir.array<4x!fir.char<1,4>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4x!fir.char<1,4>>>) -> !fir.ref<!fir.array<4x!fir.char<1,4>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4x!fir.char<1,4>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2_1 = arith.constant 2 : index
    %13 = fir.shape %c2_1 : (index) -> !fir.shape<1>
    %c1_2 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %14 = fir.array_coor %4(%3) %c2 : (!fir.ref<!fir.array<4x!fir.char<1,4>>>, !fir.shape<1>, index) -> !fir.ref<!fir.char<1,4>>
    %c1_4 = arith.constant 1 : index
    %15 = arith.subi %c1_2, %c1_4 : index
    %16 = fir.convert %14 : (!fir.ref<!fir.char<1,4>>) -> !fir.ref<!fir.array<4x!fir.char<1>>>
    %17 = fir.coordinate_of %16, %15 : (!fir.ref<!fir.array<4x!fir.char<1>>>, index) -> !fir.ref<!fir.char<1>>
    %18 = fir.convert %17 : (!fir.ref<!fir.char<1>>) -> !fir.ref<!fir.array<2x!fir.char<1,0>>>
    %19 = fir.embox %18(%13) : (!fir.ref<!fir.array<2x!fir.char<1,0>>>, !fir.shape<1>) -> !fir.box<!fir.array<2x!fir.char<1,0>>>
    %20 = fir.convert %19 : (!fir.box<!fir.array<2x!fir.char<1,0>>>) -> !fir.box<!fir.array<?x!fir.char<1,?>>>
    fir.call @_QPdump33(%20) fastmath<contract> : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> ()
    return
  }
  func.func @_QPcase34() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase34Ea) : !fir.ref<!fir.array<10xf32>>
    %c10 = arith.constant 10 : index
    %3 = fir.shape %c10 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase34Ea"} : (!fir.ref<!fir.array<10xf32>>, !fir.shape<1>) -> !fir.ref<!fir.array<10xf32>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c10 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<10xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<10xf32>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<10xf32>>) -> !fir.ref<!fir.array<10xf32>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<10xf32>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c5 = arith.constant 5 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %13 = fir.shape %c0 : (index) -> !fir.shape<1>
    %14 = fir.array_coor %4(%3) %c5 : (!fir.ref<!fir.array<10xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    %15 = fir.convert %14 : (!fir.ref<f32>) -> !fir.ref<!fir.array<0xf32>>
    %16 = fir.embox %15(%13) : (!fir.ref<!fir.array<0xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<0xf32>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<0xf32>>) -> !fir.box<!fir.array<?xf32>>
    fir.call @_QPdump34(%17) fastmath<contract> : (!fir.box<!fir.array<?xf32>>) -> ()
    return
  }
  func.func @_QPcase35() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase35Ea) : !fir.ref<!fir.array<10x4xf64>>
    %c10 = arith.constant 10 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c10, %c4 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase35Ea"} : (!fir.ref<!fir.array<10x4xf64>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x4xf64>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c10, %c4 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<10x4xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<10x4xf64>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<10x4xf64>>) -> !fir.ref<!fir.array<10x4xf64>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<10x4xf64>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %c2_0 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2_1 = arith.constant 2 : index
    %13 = fir.shape %c0, %c2_1 : (index, index) -> !fir.shape<2>
    %14 = fir.array_coor %4(%3) %c2, %c2_0 : (!fir.ref<!fir.array<10x4xf64>>, !fir.shape<2>, index, index) -> !fir.ref<f64>
    %15 = fir.convert %14 : (!fir.ref<f64>) -> !fir.ref<!fir.array<0x2xf64>>
    %16 = fir.embox %15(%13) : (!fir.ref<!fir.array<0x2xf64>>, !fir.shape<2>) -> !fir.box<!fir.array<0x2xf64>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<0x2xf64>>) -> !fir.box<!fir.array<?x?xf64>>
    fir.call @_QPdump35(%17) fastmath<contract> : (!fir.box<!fir.array<?x?xf64>>) -> ()
    return
  }
  func.func @_QPcase36() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase36Ea) : !fir.ref<!fir.array<6x6xi32>>
    %c6 = arith.constant 6 : index
    %c6_0 = arith.constant 6 : index
    %3 = fir.shape %c6, %c6_0 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase36Ea"} : (!fir.ref<!fir.array<6x6xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<6x6xi32>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?x?xi32>>> {bindc_name = "x", uniq_name = "_QFcase36Ex"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?x?xi32>>
    %c0 = arith.constant 0 : index
    %11 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %12 = fir.embox %10(%11) : (!fir.ptr<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xi32>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase36Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    %14 = fir.shape %c6, %c6_0 : (index, index) -> !fir.shape<2>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<6x6xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<6x6xi32>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.array<6x6xi32>>) -> !fir.ref<!fir.array<6x6xi32>>
    %17 = fir.convert %16 : (!fir.ref<!fir.array<6x6xi32>>) -> i64
    fir.store %17 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c6_1 = arith.constant 6 : index
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %c0_4 = arith.constant 0 : index
    %18 = fir.shape %c3, %c0_4 : (index, index) -> !fir.shape<2>
    %19 = fir.array_coor %4(%3) %c2, %c6_1 : (!fir.ref<!fir.array<6x6xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
    %20 = fir.convert %19 : (!fir.ref<i32>) -> !fir.ref<!fir.array<3x0xi32>>
    %21 = fir.convert %20 : (!fir.ref<!fir.array<3x0xi32>>) -> !fir.ref<!fir.array<?x?xi32>>
    %22 = fir.embox %21(%18) : (!fir.ref<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xi32>>>
    fir.store %22 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>
    fir.call @_QPdump36(%13) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>) -> ()
    return
  }
  func.func @_QPcase37() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase37Ea) : !fir.ref<!fir.array<0x3xi32>>
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %3 = fir.shape_shift %c5, %c0, %c1, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase37Ea"} : (!fir.ref<!fir.array<0x3xi32>>, !fir.shapeshift<2>) -> !fir.ref<!fir.array<0x3xi32>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<0x3xi32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<0x3xi32>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.shape_shift %c5, %c0, %c1, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
    %11 = fir.embox %4(%10) : (!fir.ref<!fir.array<0x3xi32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<0x3xi32>>
    %12 = fir.box_addr %11 : (!fir.box<!fir.array<0x3xi32>>) -> !fir.ref<!fir.array<0x3xi32>>
    %13 = fir.convert %12 : (!fir.ref<!fir.array<0x3xi32>>) -> i64
    fir.store %13 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %14 = fir.convert %5 : (!fir.box<!fir.array<0x3xi32>>) -> !fir.box<!fir.array<?x?xi32>>
    fir.call @_QPdump37(%14) fastmath<contract> : (!fir.box<!fir.array<?x?xi32>>) -> ()
    return
  }
  func.func @_QPcase38() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase38Ea) : !fir.ref<!fir.array<5x3xf32>>
    %c-1 = arith.constant -1 : index
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %3 = fir.shape_shift %c-1, %c5, %c0, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase38Ea"} : (!fir.ref<!fir.array<5x3xf32>>, !fir.shapeshift<2>) -> !fir.ref<!fir.array<5x3xf32>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<5x3xf32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<5x3xf32>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.shape_shift %c-1, %c5, %c0, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
    %11 = fir.embox %4(%10) : (!fir.ref<!fir.array<5x3xf32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<5x3xf32>>
    %12 = fir.box_addr %11 : (!fir.box<!fir.array<5x3xf32>>) -> !fir.ref<!fir.array<5x3xf32>>
    %13 = fir.convert %12 : (!fir.ref<!fir.array<5x3xf32>>) -> i64
    fir.store %13 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %14 = fir.convert %5 : (!fir.box<!fir.array<5x3xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    fir.call @_QPdump38(%14) fastmath<contract> : (!fir.box<!fir.array<?x?xf32>>) -> ()
    return
  }
  func.func @_QPcase39() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase39Ea) : !fir.ref<!fir.array<5x3xf32>>
    %c-1 = arith.constant -1 : index
    %c5 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %3 = fir.shape_shift %c-1, %c5, %c0, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase39Ea"} : (!fir.ref<!fir.array<5x3xf32>>, !fir.shapeshift<2>) -> !fir.ref<!fir.array<5x3xf32>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<5x3xf32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<5x3xf32>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.alloca !fir.box<!fir.ptr<!fir.array<?x?xf32>>> {bindc_name = "x", uniq_name = "_QFcase39Ex"}
    %11 = fir.zero_bits !fir.ptr<!fir.array<?x?xf32>>
    %c0_0 = arith.constant 0 : index
    %12 = fir.shape %c0_0, %c0_0 : (index, index) -> !fir.shape<2>
    %13 = fir.embox %11(%12) : (!fir.ptr<!fir.array<?x?xf32>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xf32>>>
    fir.store %13 to %10 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf32>>>>
    %14 = fir.declare %10 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase39Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf32>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf32>>>>
    %15 = fir.shape_shift %c-1, %c5, %c0, %c3 : (index, index, index, index) -> !fir.shapeshift<2>
    %16 = fir.embox %4(%15) : (!fir.ref<!fir.array<5x3xf32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<5x3xf32>>
    %17 = fir.box_addr %16 : (!fir.box<!fir.array<5x3xf32>>) -> !fir.ref<!fir.array<5x3xf32>>
    %18 = fir.convert %17 : (!fir.ref<!fir.array<5x3xf32>>) -> i64
    fir.store %18 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %19 = fir.shift %c-1, %c0 : (index, index) -> !fir.shift<2>
    %20 = fir.rebox %5(%19) : (!fir.box<!fir.array<5x3xf32>>, !fir.shift<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xf32>>>
    fir.store %20 to %14 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf32>>>>
    fir.call @_QPdump39(%14) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf32>>>>) -> ()
    return
  }
  func.func @_QPcase40() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase40Ea) : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %3 = fir.declare %2 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFcase40Ea"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %4 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %5 = fir.declare %4 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %6 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %8 = fir.convert %c2_i32 : (i32) -> index
    %c4_i32 = arith.constant 4 : i32
    %9 = fir.convert %c4_i32 : (i32) -> index
    %10 = arith.subi %9, %8 : index
    %11 = arith.addi %10, %c1 : index
    %c-5_i32 = arith.constant -5 : i32
    %12 = fir.convert %c-5_i32 : (i32) -> index
    %c-1_i32 = arith.constant -1 : i32
    %13 = fir.convert %c-1_i32 : (i32) -> index
    %14 = arith.subi %13, %12 : index
    %15 = arith.addi %14, %c1 : index
    %c0 = arith.constant 0 : index
    %16 = arith.cmpi sgt, %11, %c0 : index
    %17 = arith.select %16, %11, %c0 : index
    %c0_0 = arith.constant 0 : index
    %18 = arith.cmpi sgt, %15, %c0_0 : index
    %19 = arith.select %18, %15, %c0_0 : index
    %20 = fir.allocmem !fir.array<?x?xf64>, %17, %19 {fir.must_be_heap = true, uniq_name = "_QFcase40Ea.alloc"}
    %21 = fir.shape_shift %8, %17, %12, %19 : (index, index, index, index) -> !fir.shapeshift<2>
    %22 = fir.embox %20(%21) : (!fir.heap<!fir.array<?x?xf64>>, !fir.shapeshift<2>) -> !fir.box<!fir.heap<!fir.array<?x?xf64>>>
    fir.store %22 to %3 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %23 = fir.load %3 : !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>
    %24 = fir.box_addr %23 : (!fir.box<!fir.heap<!fir.array<?x?xf64>>>) -> !fir.heap<!fir.array<?x?xf64>>
    %25 = fir.convert %24 : (!fir.heap<!fir.array<?x?xf64>>) -> i64
    fir.store %25 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    fir.call @_QPdump40(%3) fastmath<contract> : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>) -> ()
    return
  }
  func.func @_QPcase41() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase41Ea) : !fir.ref<!fir.array<4x5xi32>>
    %c4 = arith.constant 4 : index
    %c5 = arith.constant 5 : index
    %3 = fir.shape %c4, %c5 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase41Ea"} : (!fir.ref<!fir.array<4x5xi32>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x5xi32>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<i32>> {bindc_name = "x", uniq_name = "_QFcase41Ex"}
    %10 = fir.zero_bits !fir.ptr<i32>
    %11 = fir.embox %10 : (!fir.ptr<i32>) -> !fir.box<!fir.ptr<i32>>
    fir.store %11 to %9 : !fir.ref<!fir.box<!fir.ptr<i32>>>
    %12 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase41Ex"} : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> !fir.ref<!fir.box<!fir.ptr<i32>>>
    %13 = fir.shape %c4, %c5 : (index, index) -> !fir.shape<2>
    %14 = fir.embox %4(%13) : (!fir.ref<!fir.array<4x5xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<4x5xi32>>
    %15 = fir.box_addr %14 : (!fir.box<!fir.array<4x5xi32>>) -> !fir.ref<!fir.array<4x5xi32>>
    %16 = fir.convert %15 : (!fir.ref<!fir.array<4x5xi32>>) -> i64
    fir.store %16 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %17 = fir.array_coor %4(%3) %c3, %c2 : (!fir.ref<!fir.array<4x5xi32>>, !fir.shape<2>, index, index) -> !fir.ref<i32>
    %18 = fir.embox %17 : (!fir.ref<i32>) -> !fir.box<!fir.ptr<i32>>
    fir.store %18 to %12 : !fir.ref<!fir.box<!fir.ptr<i32>>>
    fir.call @_QPdump41(%12) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<i32>>>) -> ()
    return
  }
  func.func @_QPcase42() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase42Ea) : !fir.ref<!fir.array<7x4xi32>>
    %c3 = arith.constant 3 : index
    %c7 = arith.constant 7 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape_shift %c3, %c7, %c1, %c4 : (index, index, index, index) -> !fir.shapeshift<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase42Ea"} : (!fir.ref<!fir.array<7x4xi32>>, !fir.shapeshift<2>) -> !fir.ref<!fir.array<7x4xi32>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<7x4xi32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<7x4xi32>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.shape_shift %c3, %c7, %c1, %c4 : (index, index, index, index) -> !fir.shapeshift<2>
    %11 = fir.embox %4(%10) : (!fir.ref<!fir.array<7x4xi32>>, !fir.shapeshift<2>) -> !fir.box<!fir.array<7x4xi32>>
    %12 = fir.box_addr %11 : (!fir.box<!fir.array<7x4xi32>>) -> !fir.ref<!fir.array<7x4xi32>>
    %13 = fir.convert %12 : (!fir.ref<!fir.array<7x4xi32>>) -> i64
    fir.store %13 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c4_0 = arith.constant 4 : index
    %c8 = arith.constant 8 : index
    %c2 = arith.constant 2 : index
    %c3_1 = arith.constant 3 : index
    %c1_2 = arith.constant 1 : index
    %c4_3 = arith.constant 4 : index
    %14 = fir.shape %c3_1, %c4_3 : (index, index) -> !fir.shape<2>
    %15 = fir.undefined index
    %16 = fir.slice %c4_0, %c8, %c2, %c1, %c4, %c1_2 : (index, index, index, index, index, index) -> !fir.slice<2>
    %17 = fir.embox %4(%3) [%16] : (!fir.ref<!fir.array<7x4xi32>>, !fir.shapeshift<2>, !fir.slice<2>) -> !fir.box<!fir.array<3x4xi32>>
    %c0 = arith.constant 0 : index
    %18 = fir.shift %c0, %c0 : (index, index) -> !fir.shift<2>
    %19 = fir.rebox %17(%18) : (!fir.box<!fir.array<3x4xi32>>, !fir.shift<2>) -> !fir.box<!fir.array<?x?xi32>>
    fir.call @dump42_(%19) proc_attrs<bind_c> fastmath<contract> : (!fir.box<!fir.array<?x?xi32>>) -> ()
    return
  }
  func.func @_QPcase43() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase43Ea) : !fir.ref<!fir.array<5xf80>>
    %c2 = arith.constant 2 : index
    %c5 = arith.constant 5 : index
    %3 = fir.shape_shift %c2, %c5 : (index, index) -> !fir.shapeshift<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase43Ea"} : (!fir.ref<!fir.array<5xf80>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<5xf80>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<5xf80>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<5xf80>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.shape_shift %c2, %c5 : (index, index) -> !fir.shapeshift<1>
    %11 = fir.embox %4(%10) : (!fir.ref<!fir.array<5xf80>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<5xf80>>
    %12 = fir.box_addr %11 : (!fir.box<!fir.array<5xf80>>) -> !fir.ref<!fir.array<5xf80>>
    %13 = fir.convert %12 : (!fir.ref<!fir.array<5xf80>>) -> i64
    fir.store %13 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c0 = arith.constant 0 : index
    %14 = fir.shift %c0 : (index) -> !fir.shift<1>
    %15 = fir.rebox %5(%14) : (!fir.box<!fir.array<5xf80>>, !fir.shift<1>) -> !fir.box<!fir.array<?xf80>>
    fir.call @dump43_(%15) proc_attrs<bind_c> fastmath<contract> : (!fir.box<!fir.array<?xf80>>) -> ()
    return
  }
  func.func @_QPcase44() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase44Ea) : !fir.ref<!fir.array<6xcomplex<f32>>>
    %c6 = arith.constant 6 : index
    %3 = fir.shape %c6 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase44Ea"} : (!fir.ref<!fir.array<6xcomplex<f32>>>, !fir.shape<1>) -> !fir.ref<!fir.array<6xcomplex<f32>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c6 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<6xcomplex<f32>>>, !fir.shape<1>) -> !fir.box<!fir.array<6xcomplex<f32>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<6xcomplex<f32>>>) -> !fir.ref<!fir.array<6xcomplex<f32>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<6xcomplex<f32>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %c0 = arith.constant 0 : index
    %15 = fir.slice %c1, %c5, %c2 path %c0 : (index, index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<6xcomplex<f32>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xf32>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<!fir.array<?xf32>>
    fir.call @_QPdump44(%17) fastmath<contract> : (!fir.box<!fir.array<?xf32>>) -> ()
    return
  }
  func.func @_QPcase45() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase45Ea) : !fir.ref<!fir.array<3x4xcomplex<f64>>>
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c3, %c4 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase45Ea"} : (!fir.ref<!fir.array<3x4xcomplex<f64>>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x4xcomplex<f64>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c3, %c4 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<3x4xcomplex<f64>>>, !fir.shape<2>) -> !fir.box<!fir.array<3x4xcomplex<f64>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<3x4xcomplex<f64>>>) -> !fir.ref<!fir.array<3x4xcomplex<f64>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<3x4xcomplex<f64>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c3_0 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c3_1 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c3_2 = arith.constant 3 : index
    %c1_3 = arith.constant 1 : index
    %c2_4 = arith.constant 2 : index
    %13 = fir.shape %c3_1, %c2_4 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %c1_5 = arith.constant 1 : index
    %15 = fir.slice %c3_0, %c1, %c-1, %c2, %c3_2, %c1_3 path %c1_5 : (index, index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<3x4xcomplex<f64>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<3x2xf64>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3x2xf64>>) -> !fir.box<!fir.array<?x?xf64>>
    fir.call @_QPdump45(%17) fastmath<contract> : (!fir.box<!fir.array<?x?xf64>>) -> ()
    return
  }
  func.func @_QPcase46() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase46Ea) : !fir.ref<!fir.array<4xcomplex<f80>>>
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c4 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase46Ea"} : (!fir.ref<!fir.array<4xcomplex<f80>>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xcomplex<f80>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4xcomplex<f80>>>, !fir.shape<1>) -> !fir.box<!fir.array<4xcomplex<f80>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4xcomplex<f80>>>) -> !fir.ref<!fir.array<4xcomplex<f80>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4xcomplex<f80>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %13 = fir.undefined index
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %14 = fir.slice %c1_0, %c4, %c1 path %c1_1 : (index, index, index, index) -> !fir.slice<1>
    %15 = fir.embox %4(%3) [%14] : (!fir.ref<!fir.array<4xcomplex<f80>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<4xf80>>
    %16 = fir.convert %15 : (!fir.box<!fir.array<4xf80>>) -> !fir.box<!fir.array<?xf80>>
    fir.call @_QPdump46(%16) fastmath<contract> : (!fir.box<!fir.array<?xf80>>) -> ()
    return
  }
  func.func @_QPquad47() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFquad47Ea) : !fir.ref<!fir.array<4xcomplex<f128>>>
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c4 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFquad47Ea"} : (!fir.ref<!fir.array<4xcomplex<f128>>>, !fir.shape<1>) -> !fir.ref<!fir.array<4xcomplex<f128>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4xcomplex<f128>>>, !fir.shape<1>) -> !fir.box<!fir.array<4xcomplex<f128>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4xcomplex<f128>>>) -> !fir.ref<!fir.array<4xcomplex<f128>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4xcomplex<f128>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %c1_0 = arith.constant 1 : index
    %15 = fir.slice %c2, %c4, %c1 path %c1_0 : (index, index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<4xcomplex<f128>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xf128>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3xf128>>) -> !fir.box<!fir.array<?xf128>>
    fir.call @_QPdump47(%17) fastmath<contract> : (!fir.box<!fir.array<?xf128>>) -> ()
    return
  }
  func.func @_QPcase48() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase48Ea) : !fir.ref<!fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>
    %c5 = arith.constant 5 : index
    %3 = fir.shape %c5 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase48Ea"} : (!fir.ref<!fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c5 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>, !fir.shape<1>) -> !fir.box<!fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>) -> !fir.ref<!fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14 = fir.array_coor %4(%3) %c2 : (!fir.ref<!fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>, !fir.shape<1>, index) -> !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %15 = fir.convert %14 : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<!fir.array<3x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>
    %16 = fir.embox %15(%13) : (!fir.ref<!fir.array<3x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>) -> !fir.box<!fir.array<?x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>
    fir.call @_QPdump48(%17) fastmath<contract> : (!fir.box<!fir.array<?x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>) -> ()
    return
  }
  func.func @_QPcase49() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase49Ea) : !fir.ref<!fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>
    %c10 = arith.constant 10 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c10, %c4 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase49Ea"} : (!fir.ref<!fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c10, %c4 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>, !fir.shape<2>) -> !fir.box<!fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>) -> !fir.ref<!fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c4_2 = arith.constant 4 : index
    %13 = fir.shape %c3_0, %c4_2 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c2, %c8, %c3, %c1, %c4, %c1_1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<3x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>
    %17 = fir.convert %16 : (!fir.box<!fir.array<3x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>) -> !fir.box<!fir.array<?x?x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>
    fir.call @_QPdump49(%17) fastmath<contract> : (!fir.box<!fir.array<?x?x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>) -> ()
    return
  }
  func.func @_QPcase50() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase50Ea) : !fir.ref<!fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>
    %c10 = arith.constant 10 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c10, %c4 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase50Ea"} : (!fir.ref<!fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>, !fir.shape<2>) -> !fir.ref<!fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?x?xf64>>> {bindc_name = "x", uniq_name = "_QFcase50Ex"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?x?xf64>>
    %c0 = arith.constant 0 : index
    %11 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %12 = fir.embox %10(%11) : (!fir.ptr<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.ptr<!fir.array<?x?xf64>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf64>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase50Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf64>>>>
    %14 = fir.shape %c10, %c4 : (index, index) -> !fir.shape<2>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>, !fir.shape<2>) -> !fir.box<!fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>) -> !fir.ref<!fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>
    %17 = fir.convert %16 : (!fir.ref<!fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>) -> i64
    fir.store %17 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c8 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %c3_0 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c4_2 = arith.constant 4 : index
    %18 = fir.shape %c3_0, %c4_2 : (index, index) -> !fir.shape<2>
    %19 = fir.undefined index
    %20 = fir.slice %c2, %c8, %c3, %c1, %c4, %c1_1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %21 = fir.embox %4(%3) [%20] : (!fir.ref<!fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<3x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>
    %22 = fir.field_index x, !fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>
    %c1_3 = arith.constant 1 : index
    %c1_4 = arith.constant 1 : index
    %c0_5 = arith.constant 0 : index
    %23:3 = fir.box_dims %21, %c0_5 : (!fir.box<!fir.array<3x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>, index) -> (index, index, index)
    %c1_6 = arith.constant 1 : index
    %24:3 = fir.box_dims %21, %c1_6 : (!fir.box<!fir.array<3x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>, index) -> (index, index, index)
    %25 = fir.slice %c1_4, %23#1, %c1_3, %c1_4, %24#1, %c1_3 path %22 : (index, index, index, index, index, index, !fir.field) -> !fir.slice<2>
    %26 = fir.rebox %21 [%25] : (!fir.box<!fir.array<3x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>>, !fir.slice<2>) -> !fir.box<!fir.array<3x4xf64>>
    %27 = fir.rebox %26 : (!fir.box<!fir.array<3x4xf64>>) -> !fir.box<!fir.ptr<!fir.array<?x?xf64>>>
    fir.store %27 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf64>>>>
    fir.call @_QPdump50(%13) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf64>>>>) -> ()
    return
  }
  func.func @_QPcase51() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase51Ea) : !fir.ref<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %3 = fir.shape_shift %c0, %c4 : (index, index) -> !fir.shapeshift<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase51Ea"} : (!fir.ref<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>
    %5 = fir.embox %4(%3) : (!fir.ref<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>
    %6 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %7 = fir.declare %6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %8 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %9 = fir.declare %8 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %10 = fir.shape_shift %c0, %c4 : (index, index) -> !fir.shapeshift<1>
    %11 = fir.embox %4(%10) : (!fir.ref<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>
    %12 = fir.box_addr %11 : (!fir.box<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>) -> !fir.ref<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>
    %13 = fir.convert %12 : (!fir.ref<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>) -> i64
    fir.store %13 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %14 = fir.shape %c4 : (index) -> !fir.shape<1>
    %15 = fir.field_index n, !fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %16 = arith.addi %c0, %c4 : index
    %17 = arith.subi %16, %c1_0 : index
    %18 = fir.slice %c0, %17, %c1 path %15 : (index, index, index, !fir.field) -> !fir.slice<1>
    %19 = fir.embox %4(%3) [%18] : (!fir.ref<!fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!fir.array<4xi16>>
    %20 = fir.convert %19 : (!fir.box<!fir.array<4xi16>>) -> !fir.box<!fir.array<?xi16>>
    fir.call @_QPdump51(%20) fastmath<contract> : (!fir.box<!fir.array<?xi16>>) -> ()
    return
  }
  func.func @_QPcase52() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase52Ea) : !fir.ref<!fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>
    %c5 = arith.constant 5 : index
    %3 = fir.shape %c5 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase52Ea"} : (!fir.ref<!fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c5 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>, !fir.shape<1>) -> !fir.box<!fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>) -> !fir.ref<!fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c5_0 = arith.constant 5 : index
    %c1 = arith.constant 1 : index
    %c-2 = arith.constant -2 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c5_0, %c1, %c-2 : (index, index, index) -> !fir.slice<1>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>
    %c3_1 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %17 = fir.shape_shift %c0, %c3_1, %c1_2, %c2 : (index, index, index, index) -> !fir.shapeshift<2>
    %c1_3 = arith.constant 1 : index
    %c2_4 = arith.constant 2 : index
    %18 = fir.field_index v, !fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>
    %c1_5 = arith.constant 1 : index
    %c1_6 = arith.constant 1 : index
    %c0_7 = arith.constant 0 : index
    %19:3 = fir.box_dims %16, %c0_7 : (!fir.box<!fir.array<3x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>, index) -> (index, index, index)
    %20 = arith.subi %c1_3, %c0 : index
    %21 = arith.subi %c2_4, %c1_2 : index
    %22 = fir.slice %c1_6, %19#1, %c1_5 path %18, %20, %21 : (index, index, index, !fir.field, index, index) -> !fir.slice<1>
    %23 = fir.rebox %16 [%22] : (!fir.box<!fir.array<3x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>>, !fir.slice<1>) -> !fir.box<!fir.array<3xf32>>
    %24 = fir.convert %23 : (!fir.box<!fir.array<3xf32>>) -> !fir.box<!fir.array<?xf32>>
    fir.call @_QPdump52(%24) fastmath<contract> : (!fir.box<!fir.array<?xf32>>) -> ()
    return
  }
  func.func @_QPcase53() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase53Ea) : !fir.ref<!fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>>
    %c3 = arith.constant 3 : index
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase53Ea"} : (!fir.ref<!fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c3 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>>) -> !fir.ref<!fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %13 = fir.array_coor %4(%3) %c2 : (!fir.ref<!fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>>, !fir.shape<1>, index) -> !fir.ref<!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>
    %c8 = arith.constant 8 : index
    %c-1 = arith.constant -1 : index
    %14 = fir.shape_shift %c-1, %c8 : (index, index) -> !fir.shapeshift<1>
    %c0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %c3_0 = arith.constant 3 : index
    %c3_1 = arith.constant 3 : index
    %15 = fir.shape %c3_1 : (index) -> !fir.shape<1>
    %16 = fir.field_index v, !fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>
    %17 = fir.coordinate_of %13, v : (!fir.ref<!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>) -> !fir.ref<!fir.array<8xf64>>
    %18 = fir.undefined index
    %19 = fir.slice %c0, %c6, %c3_0 : (index, index, index) -> !fir.slice<1>
    %20 = fir.embox %17(%14) [%19] : (!fir.ref<!fir.array<8xf64>>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!fir.array<3xf64>>
    %21 = fir.convert %20 : (!fir.box<!fir.array<3xf64>>) -> !fir.box<!fir.array<?xf64>>
    fir.call @_QPdump53(%21) fastmath<contract> : (!fir.box<!fir.array<?xf64>>) -> ()
    return
  }
  func.func @_QPcase54() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase54Ea) : !fir.ref<!fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>>
    %c3 = arith.constant 3 : index
    %3 = fir.shape %c3 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase54Ea"} : (!fir.ref<!fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xf64>>> {bindc_name = "x", uniq_name = "_QFcase54Ex"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?xf64>>
    %c0 = arith.constant 0 : index
    %11 = fir.shape %c0 : (index) -> !fir.shape<1>
    %12 = fir.embox %10(%11) : (!fir.ptr<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf64>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase54Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %14 = fir.shape %c3 : (index) -> !fir.shape<1>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>>) -> !fir.ref<!fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>>
    %17 = fir.convert %16 : (!fir.ref<!fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>>) -> i64
    fir.store %17 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c3_0 = arith.constant 3 : index
    %18 = fir.array_coor %4(%3) %c3_0 : (!fir.ref<!fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>>, !fir.shape<1>, index) -> !fir.ref<!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>
    %c8 = arith.constant 8 : index
    %c-1 = arith.constant -1 : index
    %19 = fir.shape_shift %c-1, %c8 : (index, index) -> !fir.shapeshift<1>
    %20 = fir.field_index v, !fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>
    %21 = fir.coordinate_of %18, v : (!fir.ref<!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>) -> !fir.ref<!fir.array<8xf64>>
    %22 = fir.undefined index
    %23 = fir.embox %21 : (!fir.ref<!fir.array<8xf64>>) -> !fir.box<!fir.array<8xf64>>
    %24 = fir.shift %c-1 : (index) -> !fir.shift<1>
    %25 = fir.rebox %23(%24) : (!fir.box<!fir.array<8xf64>>, !fir.shift<1>) -> !fir.box<!fir.ptr<!fir.array<?xf64>>>
    fir.store %25 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    fir.call @_QPdump54(%13) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> ()
    return
  }
  func.func @_QPcase55() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase55Ea) : !fir.ref<!fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c4 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase55Ea"} : (!fir.ref<!fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>, !fir.shape<1>) -> !fir.box<!fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>) -> !fir.ref<!fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c4_0 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %13 = fir.shape %c3 : (index) -> !fir.shape<1>
    %14 = fir.array_coor %4(%3) %c2 : (!fir.ref<!fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>, !fir.shape<1>, index) -> !fir.ref<!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>
    %15 = fir.convert %14 : (!fir.ref<!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>) -> !fir.ref<!fir.array<3x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>
    %c2_1 = arith.constant 2 : index
    %c4_2 = arith.constant 4 : index
    %c3_3 = arith.constant 3 : index
    %16 = fir.field_index tag, !fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>
    %c1_4 = arith.constant 1 : index
    %c1_5 = arith.constant 1 : index
    %c1_6 = arith.constant 1 : index
    %17 = arith.subi %c2_1, %c1_6 : index
    %18 = fir.slice %c1_5, %c3, %c1_4 path %16 substr %17, %c3_3 : (index, index, index, !fir.field, index, index) -> !fir.slice<1>
    %19 = fir.embox %15(%13) [%18] : (!fir.ref<!fir.array<3x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<3x!fir.char<1,3>>>
    %20 = fir.convert %19 : (!fir.box<!fir.array<3x!fir.char<1,3>>>) -> !fir.box<!fir.array<?x!fir.char<1,?>>>
    fir.call @_QPdump55(%20) fastmath<contract> : (!fir.box<!fir.array<?x!fir.char<1,?>>>) -> ()
    return
  }
  func.func @_QPcase56() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase56Ea) : !fir.ref<!fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %3 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase56Ea"} : (!fir.ref<!fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>, !fir.shape<2>) -> !fir.ref<!fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4, %c2 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>, !fir.shape<2>) -> !fir.box<!fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>) -> !fir.ref<!fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %c2_0 = arith.constant 2 : index
    %c1_1 = arith.constant 1 : index
    %c2_2 = arith.constant 2 : index
    %13 = fir.shape %c2_0, %c2_2 : (index, index) -> !fir.shape<2>
    %14 = fir.undefined index
    %15 = fir.slice %c1, %c4, %c3, %c1, %c2, %c1_1 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<2x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>
    %17 = fir.field_index z, !fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>
    %c1_3 = arith.constant 1 : index
    %c1_4 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %18:3 = fir.box_dims %16, %c0 : (!fir.box<!fir.array<2x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>, index) -> (index, index, index)
    %c1_5 = arith.constant 1 : index
    %19:3 = fir.box_dims %16, %c1_5 : (!fir.box<!fir.array<2x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>, index) -> (index, index, index)
    %c1_6 = arith.constant 1 : index
    %20 = fir.slice %c1_4, %18#1, %c1_3, %c1_4, %19#1, %c1_3 path %17, %c1_6 : (index, index, index, index, index, index, !fir.field, index) -> !fir.slice<2>
    %21 = fir.rebox %16 [%20] : (!fir.box<!fir.array<2x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>>, !fir.slice<2>) -> !fir.box<!fir.array<2x2xf64>>
    %22 = fir.convert %21 : (!fir.box<!fir.array<2x2xf64>>) -> !fir.box<!fir.array<?x?xf64>>
    fir.call @_QPdump56(%22) fastmath<contract> : (!fir.box<!fir.array<?x?xf64>>) -> ()
    return
  }
  func.func @_QPcase57() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase57Ea) : !fir.ref<!fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>
    %c4 = arith.constant 4 : index
    %3 = fir.shape %c4 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase57Ea"} : (!fir.ref<!fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c4 : (index) -> !fir.shape<1>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>, !fir.shape<1>) -> !fir.box<!fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>) -> !fir.ref<!fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c2_0 = arith.constant 2 : index
    %13 = fir.shape %c2_0 : (index) -> !fir.shape<1>
    %14 = fir.array_coor %4(%3) %c2 : (!fir.ref<!fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>, !fir.shape<1>, index) -> !fir.ref<!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>
    %15 = fir.convert %14 : (!fir.ref<!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>) -> !fir.ref<!fir.array<2x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>
    %16 = fir.field_index p, !fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %17 = fir.slice %c1_2, %c2_0, %c1_1 path %16 : (index, index, index, !fir.field) -> !fir.slice<1>
    %18 = fir.embox %15(%13) [%17] : (!fir.ref<!fir.array<2x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>
    %19 = fir.convert %18 : (!fir.box<!fir.array<2x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>) -> !fir.box<!fir.array<?x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>
    fir.call @_QPdump57(%19) fastmath<contract> : (!fir.box<!fir.array<?x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>) -> ()
    return
  }
  func.func @_QPcase58() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase58Ea) : !fir.ref<!fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>>
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %3 = fir.shape %c3, %c2 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase58Ea"} : (!fir.ref<!fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c3, %c2 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>>, !fir.shape<2>) -> !fir.box<!fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>>) -> !fir.ref<!fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2_0 = arith.constant 2 : index
    %c2_1 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %13 = fir.shape %c1_2 : (index) -> !fir.shape<1>
    %14 = fir.array_coor %4(%3) %c2_0, %c1_3 : (!fir.ref<!fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>>, !fir.shape<2>, index, index) -> !fir.ref<!fir.type<_QMm58Tt{id:i32,x:f64}>>
    %15 = fir.convert %14 : (!fir.ref<!fir.type<_QMm58Tt{id:i32,x:f64}>>) -> !fir.ref<!fir.array<1x!fir.type<_QMm58Tt{id:i32,x:f64}>>>
    %16 = fir.field_index x, !fir.type<_QMm58Tt{id:i32,x:f64}>
    %c1_4 = arith.constant 1 : index
    %c1_5 = arith.constant 1 : index
    %17 = fir.slice %c1_5, %c1_2, %c1_4 path %16 : (index, index, index, !fir.field) -> !fir.slice<1>
    %18 = fir.embox %15(%13) [%17] : (!fir.ref<!fir.array<1x!fir.type<_QMm58Tt{id:i32,x:f64}>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.ref<!fir.array<1xf64>>>
    %19 = fir.box_addr %18 : (!fir.box<!fir.ref<!fir.array<1xf64>>>) -> !fir.ref<!fir.array<1xf64>>
    %20 = fir.embox %19(%13) : (!fir.ref<!fir.array<1xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<1xf64>>
    %21 = fir.convert %20 : (!fir.box<!fir.array<1xf64>>) -> !fir.box<!fir.array<?xf64>>
    fir.call @_QPdump58(%21) fastmath<contract> : (!fir.box<!fir.array<?xf64>>) -> ()
    return
  }
  func.func @_QPcase59() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase59Ea) : !fir.ref<!fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>>
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %3 = fir.shape %c3, %c2 : (index, index) -> !fir.shape<2>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase59Ea"} : (!fir.ref<!fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>>, !fir.shape<2>) -> !fir.ref<!fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.shape %c3, %c2 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %4(%9) : (!fir.ref<!fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>>, !fir.shape<2>) -> !fir.box<!fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>>
    %11 = fir.box_addr %10 : (!fir.box<!fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>>) -> !fir.ref<!fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>>
    %12 = fir.convert %11 : (!fir.ref<!fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>>) -> i64
    fir.store %12 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c2_0 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %13 = fir.shape %c1_3 : (index) -> !fir.shape<1>
    %14 = fir.undefined index
    %15 = fir.slice %c2_0, %14, %14, %c1, %c1_1, %c1_2 : (index, index, index, index, index, index) -> !fir.slice<2>
    %16 = fir.embox %4(%3) [%15] : (!fir.ref<!fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>>, !fir.shape<2>, !fir.slice<2>) -> !fir.box<!fir.array<1x!fir.type<_QMm59Tt{id:i32,x:f64}>>>
    %17 = fir.field_index x, !fir.type<_QMm59Tt{id:i32,x:f64}>
    %c1_4 = arith.constant 1 : index
    %c1_5 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %18:3 = fir.box_dims %16, %c0 : (!fir.box<!fir.array<1x!fir.type<_QMm59Tt{id:i32,x:f64}>>>, index) -> (index, index, index)
    %19 = fir.slice %c1_5, %18#1, %c1_4 path %17 : (index, index, index, !fir.field) -> !fir.slice<1>
    %20 = fir.rebox %16 [%19] : (!fir.box<!fir.array<1x!fir.type<_QMm59Tt{id:i32,x:f64}>>>, !fir.slice<1>) -> !fir.box<!fir.array<1xf64>>
    %21 = fir.convert %20 : (!fir.box<!fir.array<1xf64>>) -> !fir.box<!fir.array<?xf64>>
    fir.call @_QPdump59(%21) fastmath<contract> : (!fir.box<!fir.array<?xf64>>) -> ()
    return
  }
  func.func @_QPcase60() {
    %0 = fir.alloca i64 {adapt.valuebyref}
    %1 = fir.dummy_scope : !fir.dscope
    %2 = fir.address_of(@_QFcase60Ea) : !fir.ref<!fir.array<5xcomplex<f32>>>
    %c5 = arith.constant 5 : index
    %3 = fir.shape %c5 : (index) -> !fir.shape<1>
    %4 = fir.declare %2(%3) {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcase60Ea"} : (!fir.ref<!fir.array<5xcomplex<f32>>>, !fir.shape<1>) -> !fir.ref<!fir.array<5xcomplex<f32>>>
    %5 = fir.address_of(@_QMiso_c_bindingECc_int) : !fir.ref<i32>
    %6 = fir.declare %5 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_int"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.address_of(@_QMiso_c_bindingECc_long_double) : !fir.ref<i32>
    %8 = fir.declare %7 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QMiso_c_bindingECc_long_double"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %9 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xf32>>> {bindc_name = "x", uniq_name = "_QFcase60Ex"}
    %10 = fir.zero_bits !fir.ptr<!fir.array<?xf32>>
    %c0 = arith.constant 0 : index
    %11 = fir.shape %c0 : (index) -> !fir.shape<1>
    %12 = fir.embox %10(%11) : (!fir.ptr<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf32>>>
    fir.store %12 to %9 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    %13 = fir.declare %9 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcase60Ex"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    %14 = fir.shape %c5 : (index) -> !fir.shape<1>
    %15 = fir.embox %4(%14) : (!fir.ref<!fir.array<5xcomplex<f32>>>, !fir.shape<1>) -> !fir.box<!fir.array<5xcomplex<f32>>>
    %16 = fir.box_addr %15 : (!fir.box<!fir.array<5xcomplex<f32>>>) -> !fir.ref<!fir.array<5xcomplex<f32>>>
    %17 = fir.convert %16 : (!fir.ref<!fir.array<5xcomplex<f32>>>) -> i64
    fir.store %17 to %0 : !fir.ref<i64>
    %false = arith.constant false
    fir.call @_QPorigin(%0) fastmath<contract> : (!fir.ref<i64>) -> ()
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0_0 = arith.constant 0 : index
    %18 = fir.shape %c0_0 : (index) -> !fir.shape<1>
    %19 = fir.undefined index
    %c1 = arith.constant 1 : index
    %20 = fir.slice %c4, %c2, %c3 path %c1 : (index, index, index, index) -> !fir.slice<1>
    %21 = fir.embox %4(%3) [%20] : (!fir.ref<!fir.array<5xcomplex<f32>>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<0xf32>>
    %22 = fir.rebox %21 : (!fir.box<!fir.array<0xf32>>) -> !fir.box<!fir.ptr<!fir.array<?xf32>>>
    fir.store %22 to %13 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
    fir.call @_QPdump60(%13) fastmath<contract> : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>) -> ()
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "SECTIONS"} {
    %0 = fir.dummy_scope : !fir.dscope
    fir.call @_QPcase1() fastmath<contract> : () -> ()
    fir.call @_QPcase2() fastmath<contract> : () -> ()
    fir.call @_QPcase3() fastmath<contract> : () -> ()
    fir.call @_QPcase4() fastmath<contract> : () -> ()
    fir.call @_QPcase5() fastmath<contract> : () -> ()
    fir.call @_QPcase6() fastmath<contract> : () -> ()
    fir.call @_QPcase7() fastmath<contract> : () -> ()
    fir.call @_QPcase8() fastmath<contract> : () -> ()
    fir.call @_QPcase9() fastmath<contract> : () -> ()
    fir.call @_QPcase10() fastmath<contract> : () -> ()
    fir.call @_QPcase11() fastmath<contract> : () -> ()
    fir.call @_QPcase12() fastmath<contract> : () -> ()
    fir.call @_QPcase13() fastmath<contract> : () -> ()
    fir.call @_QPcase14() fastmath<contract> : () -> ()
    fir.call @_QPcase15() fastmath<contract> : () -> ()
    fir.call @_QPquad16() fastmath<contract> : () -> ()
    fir.call @_QPcase17() fastmath<contract> : () -> ()
    fir.call @_QPcase18() fastmath<contract> : () -> ()
    fir.call @_QPcase19() fastmath<contract> : () -> ()
    fir.call @_QPcase20() fastmath<contract> : () -> ()
    fir.call @_QPcase21() fastmath<contract> : () -> ()
    fir.call @_QPquad22() fastmath<contract> : () -> ()
    fir.call @_QPcase23() fastmath<contract> : () -> ()
    fir.call @_QPcase24() fastmath<contract> : () -> ()
    fir.call @_QPcase25() fastmath<contract> : () -> ()
    fir.call @_QPcase26() fastmath<contract> : () -> ()
    fir.call @_QPcase27() fastmath<contract> : () -> ()
    fir.call @_QPcase28() fastmath<contract> : () -> ()
    fir.call @_QPcase29() fastmath<contract> : () -> ()
    fir.call @_QPcase30() fastmath<contract> : () -> ()
    fir.call @_QPcase31() fastmath<contract> : () -> ()
    fir.call @_QPcase32() fastmath<contract> : () -> ()
    fir.call @_QPcase33() fastmath<contract> : () -> ()
    fir.call @_QPcase34() fastmath<contract> : () -> ()
    fir.call @_QPcase35() fastmath<contract> : () -> ()
    fir.call @_QPcase36() fastmath<contract> : () -> ()
    fir.call @_QPcase37() fastmath<contract> : () -> ()
    fir.call @_QPcase38() fastmath<contract> : () -> ()
    fir.call @_QPcase39() fastmath<contract> : () -> ()
    fir.call @_QPcase40() fastmath<contract> : () -> ()
    fir.call @_QPcase41() fastmath<contract> : () -> ()
    fir.call @_QPcase42() fastmath<contract> : () -> ()
    fir.call @_QPcase43() fastmath<contract> : () -> ()
    fir.call @_QPcase44() fastmath<contract> : () -> ()
    fir.call @_QPcase45() fastmath<contract> : () -> ()
    fir.call @_QPcase46() fastmath<contract> : () -> ()
    fir.call @_QPquad47() fastmath<contract> : () -> ()
    fir.call @_QPcase48() fastmath<contract> : () -> ()
    fir.call @_QPcase49() fastmath<contract> : () -> ()
    fir.call @_QPcase50() fastmath<contract> : () -> ()
    fir.call @_QPcase51() fastmath<contract> : () -> ()
    fir.call @_QPcase52() fastmath<contract> : () -> ()
    fir.call @_QPcase53() fastmath<contract> : () -> ()
    fir.call @_QPcase54() fastmath<contract> : () -> ()
    fir.call @_QPcase55() fastmath<contract> : () -> ()
    fir.call @_QPcase56() fastmath<contract> : () -> ()
    fir.call @_QPcase57() fastmath<contract> : () -> ()
    fir.call @_QPcase58() fastmath<contract> : () -> ()
    fir.call @_QPcase59() fastmath<contract> : () -> ()
    fir.call @_QPcase60() fastmath<contract> : () -> ()
    return
  }
  fir.global internal @_QFcase1Ea target : !fir.array<10xi8> {
    %0 = fir.zero_bits !fir.array<10xi8>
    fir.has_value %0 : !fir.array<10xi8>
  }
  func.func private @_QPorigin(!fir.ref<i64>)
  func.func private @_QPdump1(!fir.box<!fir.array<?xi8>>)
  fir.global internal @_QFcase2Ea target : !fir.array<10xi16> {
    %0 = fir.zero_bits !fir.array<10xi16>
    fir.has_value %0 : !fir.array<10xi16>
  }
  func.func private @_QPdump2(!fir.box<!fir.array<?xi16>>)
  fir.global internal @_QFcase3Ea target : !fir.array<10x4xi32> {
    %0 = fir.zero_bits !fir.array<10x4xi32>
    fir.has_value %0 : !fir.array<10x4xi32>
  }
  func.func private @_QPdump3(!fir.box<!fir.array<?x?xi32>>)
  fir.global internal @_QFcase4Ea target : !fir.array<5x4x3xi64> {
    %0 = fir.zero_bits !fir.array<5x4x3xi64>
    fir.has_value %0 : !fir.array<5x4x3xi64>
  }
  func.func private @_QPdump4(!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi64>>>>)
  fir.global internal @_QFcase5Ea target : !fir.array<6x6xi128> {
    %0 = fir.zero_bits !fir.array<6x6xi128>
    fir.has_value %0 : !fir.array<6x6xi128>
  }
  func.func private @_QPdump5(!fir.box<!fir.array<?x?xi128>>)
  fir.global internal @_QFcase6Ea target : !fir.array<9xui8> {
    %0 = fir.zero_bits !fir.array<9xui8>
    fir.has_value %0 : !fir.array<9xui8>
  }
  func.func private @_QPdump6(!fir.box<!fir.array<?xui8>>)
  fir.global internal @_QFcase7Ea target : !fir.array<4x4xui16> {
    %0 = fir.zero_bits !fir.array<4x4xui16>
    fir.has_value %0 : !fir.array<4x4xui16>
  }
  func.func private @_QPdump7(!fir.box<!fir.array<?xui16>>)
  fir.global internal @_QFcase8Ea target : !fir.array<4x4xui32> {
    %0 = fir.zero_bits !fir.array<4x4xui32>
    fir.has_value %0 : !fir.array<4x4xui32>
  }
  func.func private @_QPdump8(!fir.ref<!fir.box<!fir.ptr<!fir.array<?xui32>>>>)
  fir.global internal @_QFcase9Ea target : !fir.array<5xui64> {
    %0 = fir.zero_bits !fir.array<5xui64>
    fir.has_value %0 : !fir.array<5xui64>
  }
  func.func private @_QPdump9(!fir.box<!fir.array<?xui64>>)
  fir.global internal @_QFcase10Ea target : !fir.array<5xui128> {
    %0 = fir.zero_bits !fir.array<5xui128>
    fir.has_value %0 : !fir.array<5xui128>
  }
  func.func private @_QPdump10(!fir.box<!fir.array<?xui128>>)
  fir.global internal @_QFcase11Ea target : !fir.array<8xf16> {
    %0 = fir.zero_bits !fir.array<8xf16>
    fir.has_value %0 : !fir.array<8xf16>
  }
  func.func private @_QPdump11(!fir.box<!fir.array<?xf16>>)
  fir.global internal @_QFcase12Ea target : !fir.array<8x2xbf16> {
    %0 = fir.zero_bits !fir.array<8x2xbf16>
    fir.has_value %0 : !fir.array<8x2xbf16>
  }
  func.func private @_QPdump12(!fir.box<!fir.array<?x?xbf16>>)
  fir.global internal @_QFcase13Ea target : !fir.array<8x6xf32> {
    %0 = fir.zero_bits !fir.array<8x6xf32>
    fir.has_value %0 : !fir.array<8x6xf32>
  }
  func.func private @_QPdump13(!fir.box<!fir.array<?x?xf32>>)
  fir.global internal @_QFcase14Ea target : !fir.array<3x4x5x6xf64> {
    %0 = fir.zero_bits !fir.array<3x4x5x6xf64>
    fir.has_value %0 : !fir.array<3x4x5x6xf64>
  }
  func.func private @_QPdump14(!fir.box<!fir.array<?x?x?xf64>>)
  fir.global internal @_QFcase15Ea target : !fir.array<7xf80> {
    %0 = fir.zero_bits !fir.array<7xf80>
    fir.has_value %0 : !fir.array<7xf80>
  }
  func.func private @_QPdump15(!fir.box<!fir.array<?xf80>>)
  fir.global internal @_QFquad16Ea target : !fir.array<7x3xf128> {
    %0 = fir.zero_bits !fir.array<7x3xf128>
    fir.has_value %0 : !fir.array<7x3xf128>
  }
  func.func private @_QPdump16(!fir.box<!fir.array<?x?xf128>>)
  fir.global internal @_QFcase17Ea target : !fir.array<6xcomplex<f16>> {
    %0 = fir.zero_bits !fir.array<6xcomplex<f16>>
    fir.has_value %0 : !fir.array<6xcomplex<f16>>
  }
  func.func private @_QPdump17(!fir.box<!fir.array<?xcomplex<f16>>>)
  fir.global internal @_QFcase18Ea target : !fir.array<6xcomplex<bf16>> {
    %0 = fir.zero_bits !fir.array<6xcomplex<bf16>>
    fir.has_value %0 : !fir.array<6xcomplex<bf16>>
  }
  func.func private @_QPdump18(!fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<bf16>>>>>)
  fir.global internal @_QFcase19Ea target : !fir.array<5x5xcomplex<f32>> {
    %0 = fir.zero_bits !fir.array<5x5xcomplex<f32>>
    fir.has_value %0 : !fir.array<5x5xcomplex<f32>>
  }
  func.func private @_QPdump19(!fir.box<!fir.array<?x?xcomplex<f32>>>)
  fir.global internal @_QFcase20Ea target : !fir.array<10xcomplex<f64>> {
    %0 = fir.zero_bits !fir.array<10xcomplex<f64>>
    fir.has_value %0 : !fir.array<10xcomplex<f64>>
  }
  func.func private @_QPdump20(!fir.box<!fir.array<?xcomplex<f64>>>)
  fir.global internal @_QFcase21Ea target : !fir.array<4x2xcomplex<f80>> {
    %0 = fir.zero_bits !fir.array<4x2xcomplex<f80>>
    fir.has_value %0 : !fir.array<4x2xcomplex<f80>>
  }
  func.func private @_QPdump21(!fir.box<!fir.array<?x?xcomplex<f80>>>)
  fir.global internal @_QFquad22Ea target : !fir.array<5xcomplex<f128>> {
    %0 = fir.zero_bits !fir.array<5xcomplex<f128>>
    fir.has_value %0 : !fir.array<5xcomplex<f128>>
  }
  func.func private @_QPdump22(!fir.ref<!fir.box<!fir.ptr<!fir.array<?xcomplex<f128>>>>>)
  fir.global internal @_QFcase23Ea target : !fir.array<12x!fir.logical<1>> {
    %0 = fir.zero_bits !fir.array<12x!fir.logical<1>>
    fir.has_value %0 : !fir.array<12x!fir.logical<1>>
  }
  func.func private @_QPdump23(!fir.box<!fir.array<?x!fir.logical<1>>>)
  fir.global internal @_QFcase24Ea target : !fir.array<3x3x!fir.logical<2>> {
    %0 = fir.zero_bits !fir.array<3x3x!fir.logical<2>>
    fir.has_value %0 : !fir.array<3x3x!fir.logical<2>>
  }
  func.func private @_QPdump24(!fir.box<!fir.array<?x!fir.logical<2>>>)
  fir.global internal @_QFcase25Ea target : !fir.array<3x3x!fir.logical<4>> {
    %0 = fir.zero_bits !fir.array<3x3x!fir.logical<4>>
    fir.has_value %0 : !fir.array<3x3x!fir.logical<4>>
  }
  func.func private @_QPdump25(!fir.box<!fir.array<?x?x!fir.logical<4>>>)
  fir.global internal @_QFcase26Ea target : !fir.array<5x!fir.logical<8>> {
    %0 = fir.zero_bits !fir.array<5x!fir.logical<8>>
    fir.has_value %0 : !fir.array<5x!fir.logical<8>>
  }
  func.func private @_QPdump26(!fir.box<!fir.array<?x!fir.logical<8>>>)
  fir.global internal @_QFcase27Ea target : !fir.array<6x!fir.char<1,5>> {
    %0 = fir.zero_bits !fir.array<6x!fir.char<1,5>>
    fir.has_value %0 : !fir.array<6x!fir.char<1,5>>
  }
  func.func private @_QPdump27(!fir.box<!fir.array<?x!fir.char<1,?>>>)
  fir.global internal @_QFcase28Ea target : !fir.array<4x2x!fir.char<2,3>> {
    %0 = fir.zero_bits !fir.array<4x2x!fir.char<2,3>>
    fir.has_value %0 : !fir.array<4x2x!fir.char<2,3>>
  }
  func.func private @_QPdump28(!fir.box<!fir.array<?x!fir.char<2,?>>>)
  fir.global internal @_QFcase29Ea target : !fir.array<5x!fir.char<4,7>> {
    %0 = fir.zero_bits !fir.array<5x!fir.char<4,7>>
    fir.has_value %0 : !fir.array<5x!fir.char<4,7>>
  }
  func.func private @_QPdump29(!fir.ref<!fir.box<!fir.ptr<!fir.array<?x!fir.char<4,?>>>>>)
  fir.global internal @_QFcase30Ea target : !fir.array<6x!fir.char<1,9>> {
    %0 = fir.zero_bits !fir.array<6x!fir.char<1,9>>
    fir.has_value %0 : !fir.array<6x!fir.char<1,9>>
  }
  func.func private @_QPdump30(!fir.box<!fir.array<?x!fir.char<1,?>>>)
  fir.global internal @_QFcase31Ea target : !fir.array<3x3x!fir.char<2,6>> {
    %0 = fir.zero_bits !fir.array<3x3x!fir.char<2,6>>
    fir.has_value %0 : !fir.array<3x3x!fir.char<2,6>>
  }
  func.func private @_QPdump31(!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?x!fir.char<2,?>>>>>)
  fir.global internal @_QFcase32Ea target : !fir.array<4x!fir.char<4,8>> {
    %0 = fir.zero_bits !fir.array<4x!fir.char<4,8>>
    fir.has_value %0 : !fir.array<4x!fir.char<4,8>>
  }
  func.func private @_QPdump32(!fir.box<!fir.array<?x!fir.char<4,?>>>)
  fir.global internal @_QFcase33Ea target : !fir.array<4x!fir.char<1,4>> {
    %0 = fir.zero_bits !fir.array<4x!fir.char<1,4>>
    fir.has_value %0 : !fir.array<4x!fir.char<1,4>>
  }
  func.func private @_QPdump33(!fir.box<!fir.array<?x!fir.char<1,?>>>)
  fir.global internal @_QFcase34Ea target : !fir.array<10xf32> {
    %0 = fir.zero_bits !fir.array<10xf32>
    fir.has_value %0 : !fir.array<10xf32>
  }
  func.func private @_QPdump34(!fir.box<!fir.array<?xf32>>)
  fir.global internal @_QFcase35Ea target : !fir.array<10x4xf64> {
    %0 = fir.zero_bits !fir.array<10x4xf64>
    fir.has_value %0 : !fir.array<10x4xf64>
  }
  func.func private @_QPdump35(!fir.box<!fir.array<?x?xf64>>)
  fir.global internal @_QFcase36Ea target : !fir.array<6x6xi32> {
    %0 = fir.zero_bits !fir.array<6x6xi32>
    fir.has_value %0 : !fir.array<6x6xi32>
  }
  func.func private @_QPdump36(!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xi32>>>>)
  fir.global internal @_QFcase37Ea target : !fir.array<0x3xi32> {
    %0 = fir.zero_bits !fir.array<0x3xi32>
    fir.has_value %0 : !fir.array<0x3xi32>
  }
  func.func private @_QPdump37(!fir.box<!fir.array<?x?xi32>>)
  fir.global internal @_QFcase38Ea target : !fir.array<5x3xf32> {
    %0 = fir.zero_bits !fir.array<5x3xf32>
    fir.has_value %0 : !fir.array<5x3xf32>
  }
  func.func private @_QPdump38(!fir.box<!fir.array<?x?xf32>>)
  fir.global internal @_QFcase39Ea target : !fir.array<5x3xf32> {
    %0 = fir.zero_bits !fir.array<5x3xf32>
    fir.has_value %0 : !fir.array<5x3xf32>
  }
  func.func private @_QPdump39(!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf32>>>>)
  fir.global internal @_QFcase40Ea : !fir.box<!fir.heap<!fir.array<?x?xf64>>> {
    %0 = fir.zero_bits !fir.heap<!fir.array<?x?xf64>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0, %c0 : (index, index) -> !fir.shape<2>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?x?xf64>>, !fir.shape<2>) -> !fir.box<!fir.heap<!fir.array<?x?xf64>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?x?xf64>>>
  }
  fir.global linkonce @_QQclX8fe9aae218223f0a6d5305cf595b8c04 constant : !fir.char<1,13> {
    %0 = fir.string_lit "sections.f90\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
  }
  func.func private @_QPdump40(!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>)
  fir.global internal @_QFcase41Ea target : !fir.array<4x5xi32> {
    %0 = fir.zero_bits !fir.array<4x5xi32>
    fir.has_value %0 : !fir.array<4x5xi32>
  }
  func.func private @_QPdump41(!fir.ref<!fir.box<!fir.ptr<i32>>>)
  fir.global internal @_QFcase42Ea target : !fir.array<7x4xi32> {
    %0 = fir.zero_bits !fir.array<7x4xi32>
    fir.has_value %0 : !fir.array<7x4xi32>
  }
  func.func private @dump42_(!fir.box<!fir.array<?x?xi32>>) attributes {fir.bindc_name = "dump42_", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  fir.global internal @_QFcase43Ea target : !fir.array<5xf80> {
    %0 = fir.zero_bits !fir.array<5xf80>
    fir.has_value %0 : !fir.array<5xf80>
  }
  func.func private @dump43_(!fir.box<!fir.array<?xf80>>) attributes {fir.bindc_name = "dump43_", fir.proc_attrs = #fir.proc_attrs<bind_c>}
  fir.global internal @_QFcase44Ea target : !fir.array<6xcomplex<f32>> {
    %0 = fir.zero_bits !fir.array<6xcomplex<f32>>
    fir.has_value %0 : !fir.array<6xcomplex<f32>>
  }
  func.func private @_QPdump44(!fir.box<!fir.array<?xf32>>)
  fir.global internal @_QFcase45Ea target : !fir.array<3x4xcomplex<f64>> {
    %0 = fir.zero_bits !fir.array<3x4xcomplex<f64>>
    fir.has_value %0 : !fir.array<3x4xcomplex<f64>>
  }
  func.func private @_QPdump45(!fir.box<!fir.array<?x?xf64>>)
  fir.global internal @_QFcase46Ea target : !fir.array<4xcomplex<f80>> {
    %0 = fir.zero_bits !fir.array<4xcomplex<f80>>
    fir.has_value %0 : !fir.array<4xcomplex<f80>>
  }
  func.func private @_QPdump46(!fir.box<!fir.array<?xf80>>)
  fir.global internal @_QFquad47Ea target : !fir.array<4xcomplex<f128>> {
    %0 = fir.zero_bits !fir.array<4xcomplex<f128>>
    fir.has_value %0 : !fir.array<4xcomplex<f128>>
  }
  func.func private @_QPdump47(!fir.box<!fir.array<?xf128>>)
  fir.global internal @_QFcase48Ea target : !fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>> {
    %0 = fir.zero_bits !fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.has_value %0 : !fir.array<5x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
  }
  func.func private @_QPdump48(!fir.box<!fir.array<?x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>)
  fir.global internal @_QFcase49Ea target : !fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>> {
    %0 = fir.zero_bits !fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>
    fir.has_value %0 : !fir.array<10x4x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>
  }
  func.func private @_QPdump49(!fir.box<!fir.array<?x?x!fir.type<_QMm49Tt{id:i32,x:f64,y:f64}>>>)
  fir.global internal @_QFcase50Ea target : !fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>> {
    %0 = fir.zero_bits !fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>
    fir.has_value %0 : !fir.array<10x4x!fir.type<_QMm50Tt{id:i32,x:f64,y:f64}>>
  }
  func.func private @_QPdump50(!fir.ref<!fir.box<!fir.ptr<!fir.array<?x?xf64>>>>)
  fir.global internal @_QFcase51Ea target : !fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>> {
    %0 = fir.zero_bits !fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>
    fir.has_value %0 : !fir.array<4x!fir.type<_QMm51Tt{flag:i8,n:i16,w:f80}>>
  }
  func.func private @_QPdump51(!fir.box<!fir.array<?xi16>>)
  fir.global internal @_QFcase52Ea target : !fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>> {
    %0 = fir.zero_bits !fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>
    fir.has_value %0 : !fir.array<5x!fir.type<_QMm52Tt{on:!fir.logical<1>,v:!fir.array<3x2xf32>}>>
  }
  func.func private @_QPdump52(!fir.box<!fir.array<?xf32>>)
  fir.global internal @_QFcase53Ea target : !fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>> {
    %0 = fir.zero_bits !fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>
    fir.has_value %0 : !fir.array<3x!fir.type<_QMm53Tt{k:i16,v:!fir.array<8xf64>}>>
  }
  func.func private @_QPdump53(!fir.box<!fir.array<?xf64>>)
  fir.global internal @_QFcase54Ea target : !fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>> {
    %0 = fir.zero_bits !fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>
    fir.has_value %0 : !fir.array<3x!fir.type<_QMm54Tt{k:i16,v:!fir.array<8xf64>}>>
  }
  func.func private @_QPdump54(!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>)
  fir.global internal @_QFcase55Ea target : !fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>> {
    %0 = fir.zero_bits !fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>
    fir.has_value %0 : !fir.array<4x!fir.type<_QMm55Tt{id:i32,tag:!fir.char<1,6>}>>
  }
  func.func private @_QPdump55(!fir.box<!fir.array<?x!fir.char<1,?>>>)
  fir.global internal @_QFcase56Ea target : !fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>> {
    %0 = fir.zero_bits !fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>
    fir.has_value %0 : !fir.array<4x2x!fir.type<_QMm56Tt{c:!fir.char<1,3>,z:complex<f64>}>>
  }
  func.func private @_QPdump56(!fir.box<!fir.array<?x?xf64>>)
  fir.global internal @_QFcase57Ea target : !fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>> {
    %0 = fir.zero_bits !fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>
    fir.has_value %0 : !fir.array<4x!fir.type<_QMm57Tt{b:i8,p:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>
  }
  func.func private @_QPdump57(!fir.box<!fir.array<?x!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>>)
  fir.global internal @_QFcase58Ea target : !fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>> {
    %0 = fir.zero_bits !fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>
    fir.has_value %0 : !fir.array<3x2x!fir.type<_QMm58Tt{id:i32,x:f64}>>
  }
  func.func private @_QPdump58(!fir.box<!fir.array<?xf64>>)
  fir.global internal @_QFcase59Ea target : !fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>> {
    %0 = fir.zero_bits !fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>
    fir.has_value %0 : !fir.array<3x2x!fir.type<_QMm59Tt{id:i32,x:f64}>>
  }
  func.func private @_QPdump59(!fir.box<!fir.array<?xf64>>)
  fir.global internal @_QFcase60Ea target : !fir.array<5xcomplex<f32>> {
    %0 = fir.zero_bits !fir.array<5xcomplex<f32>>
    fir.has_value %0 : !fir.array<5xcomplex<f32>>
  }
  func.func private @_QPdump60(!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>)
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

