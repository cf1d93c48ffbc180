module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPsample(%arg0: !fir.ref<!fir.array<8x6xf32>> {fir.bindc_name = "a"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %c8 = arith.constant 8 : index
    %c6 = arith.constant 6 : index
    %1 = fir.shape %c8, %c6 : (index, index) -> !fir.shape<2>
    %2:2 = hlfir.declare %arg0(%1) dummy_scope %0 arg 1 {uniq_name = "_QFsampleEa"} : (!fir.ref<!fir.array<8x6xf32>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<8x6xf32>>, !fir.ref<!fir.array<8x6xf32>>)
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFsampleEi"}
    %4:2 = hlfir.declare %3 {uniq_name = "_QFsampleEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c2 = arith.constant 2 : index
    %c8_0 = arith.constant 8 : index
    %c3 = arith.constant 3 : index
    %c3_1 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %c2_2 = arith.constant 2 : index
    %c3_3 = arith.constant 3 : index
    %5 = fir.shape %c3_1, %c3_3 : (index, index) -> !fir.shape<2>
    %6 = hlfir.designate %2#0 (%c2:%c8_0:%c3, %c1:%c5:%c2_2)  shape %5 : (!fir.ref<!fir.array<8x6xf32>>, index, index, index, index, index, index, !fir.shape<2>) -> !fir.box<!fir.array<3x3xf32>>
    %7 = fir.convert %6 : (!fir.box<!fir.array<3x3xf32>>) -> !fir.box<!fir.array<?x?xf32>>
    fir.call @_QPsmooth(%7) fastmath<contract> : (!fir.box<!fir.array<?x?xf32>>) -> ()
    %c1_i32 = arith.constant 1 : i32
    %8 = fir.convert %c1_i32 : (i32) -> index
    %c8_i32 = arith.constant 8 : i32
    %9 = fir.convert %c8_i32 : (i32) -> index
    %c1_4 = arith.constant 1 : index
    %10 = fir.convert %8 : (index) -> i32
    %11 = fir.do_loop %arg1 = %8 to %9 step %c1_4 iter_args(%arg2 = %10) -> (i32) {
      fir.store %arg2 to %4#0 : !fir.ref<i32>
      %12 = fir.load %4#0 : !fir.ref<i32>
      %13 = fir.convert %12 : (i32) -> i64
      %c1_5 = arith.constant 1 : index
      %14 = hlfir.designate %2#0 (%13, %c1_5)  : (!fir.ref<!fir.array<8x6xf32>>, i64, index) -> !fir.ref<f32>
      %15 = fir.load %14 : !fir.ref<f32>
      %16 = fir.load %4#0 : !fir.ref<i32>
      %17 = fir.convert %16 : (i32) -> i64
      %c2_6 = arith.constant 2 : index
      %18 = hlfir.designate %2#0 (%17, %c2_6)  : (!fir.ref<!fir.array<8x6xf32>>, i64, index) -> !fir.ref<f32>
      %19 = fir.load %18 : !fir.ref<f32>
      %20 = arith.mulf %15, %19 fastmath<contract> : f32
      %21 = fir.load %4#0 : !fir.ref<i32>
      %22 = fir.convert %21 : (i32) -> i64
      %c1_7 = arith.constant 1 : index
      %23 = hlfir.designate %2#0 (%22, %c1_7)  : (!fir.ref<!fir.array<8x6xf32>>, i64, index) -> !fir.ref<f32>
      hlfir.assign %20 to %23 : f32, !fir.ref<f32>
      %24 = fir.convert %c1_4 : (index) -> i32
      %25 = fir.load %4#0 : !fir.ref<i32>
      %26 = arith.addi %25, %24 overflow<nsw> : i32
      fir.result %26 : i32
    }
    fir.store %11 to %4#0 : !fir.ref<i32>
    return
  }
  func.func private @_QPsmooth(!fir.box<!fir.array<?x?xf32>>)
}
