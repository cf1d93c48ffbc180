#loc3 = loc("where.f90":3:3)
#loc4 = loc("where.f90":4:5)
#loc8 = loc("where.f90":9:1)
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "MASKED"} {
    %0 = fir.dummy_scope : !fir.dscope loc(#loc1)
    %1 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<6xi32>> loc(#loc2)
    %c6 = arith.constant 6 : index loc(#loc2)
    %2 = fir.shape %c6 : (index) -> !fir.shape<1> loc(#loc2)
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<6xi32>>, !fir.ref<!fir.array<6xi32>>) loc(#loc2)
    hlfir.where {
      %c0_i32 = arith.constant 0 : i32 loc(#loc3)
      %12 = hlfir.elemental %2 unordered : (!fir.shape<1>) -> !hlfir.expr<6x!fir.logical<4>> {
      ^bb0(%arg0: index loc("where.f90":3:3)):
        %13 = hlfir.designate %3#0 (%arg0)  : (!fir.ref<!fir.array<6xi32>>, index) -> !fir.ref<i32> loc(#loc3)
        %14 = fir.load %13 : !fir.ref<i32> loc(#loc3)
        %15 = arith.cmpi slt, %14, %c0_i32 : i32 loc(#loc3)
        %16 = fir.convert %15 : (i1) -> !fir.logical<4> loc(#loc3)
        hlfir.yield_element %16 : !fir.logical<4> loc(#loc3)
      } loc(#loc3)
      hlfir.yield %12 : !hlfir.expr<6x!fir.logical<4>> cleanup {
        hlfir.destroy %12 : !hlfir.expr<6x!fir.logical<4>> loc(#loc3)
      } loc(#loc3)
    } do {
      hlfir.region_assign {
        %12 = hlfir.elemental %2 unordered : (!fir.shape<1>) -> !hlfir.expr<6xi32> {
        ^bb0(%arg0: index loc("where.f90":4:5)):
          %13 = hlfir.designate %3#0 (%arg0)  : (!fir.ref<!fir.array<6xi32>>, index) -> !fir.ref<i32> loc(#loc4)
          %14 = fir.load %13 : !fir.ref<i32> loc(#loc4)
          %c0_i32 = arith.constant 0 : i32 loc(#loc4)
          %15 = arith.subi %c0_i32, %14 : i32 loc(#loc4)
          hlfir.yield_element %15 : i32 loc(#loc4)
        } loc(#loc4)
        hlfir.yield %12 : !hlfir.expr<6xi32> cleanup {
          hlfir.destroy %12 : !hlfir.expr<6xi32> loc(#loc4)
        } loc(#loc4)
      } to {
        hlfir.yield %3#0 : !fir.ref<!fir.array<6xi32>>  loc(#loc4)
      } loc(#loc4)
      hlfir.elsewhere do {
        hlfir.region_assign {
          %c0_i32 = arith.constant 0 : i32 loc(#loc5)
          hlfir.yield %c0_i32 : i32  loc(#loc5)
        } to {
          hlfir.yield %3#0 : !fir.ref<!fir.array<6xi32>>  loc(#loc5)
        } loc(#loc5)
      } loc(#loc4)
    } loc(#loc1)
    %c6_i32 = arith.constant 6 : i32 loc(#loc6)
    %4 = fir.address_of(@_QQclX2F77686572652E66393000) : !fir.ref<!fir.char<1,11>> loc(#loc6)
    %5 = fir.convert %4 : (!fir.ref<!fir.char<1,11>>) -> !fir.ref<i8> loc(#loc6)
    %c8_i32 = arith.constant 8 : i32 loc(#loc6)
    %6 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %5, %c8_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8> loc(#loc6)
    %7 = fir.shape %c6 : (index) -> !fir.shape<1> loc(#loc7)
    %8 = fir.embox %3#0(%7) : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<6xi32>> loc(#loc7)
    %9 = fir.convert %8 : (!fir.box<!fir.array<6xi32>>) -> !fir.box<none> loc(#loc7)
    %10 = fir.call @_FortranAioOutputDescriptor(%6, %9) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1 loc(#loc7)
    %11 = fir.call @_FortranAioEndIoStatement(%6) fastmath<contract> : (!fir.ref<i8>) -> i32 loc(#loc6)
    return loc(#loc8)
  } loc(#loc1)
  fir.global internal @_QFEa(dense<[3, -1, 4, -1, -5, 9]> : tensor<6xi32>) : !fir.array<6xi32> loc(#loc2)
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime} loc(#loc6)
  fir.global linkonce @_QQclX2F77686572652E66393000 constant : !fir.char<1,11> {
    %0 = fir.string_lit "/where.f90\00"(11) : !fir.char<1,11> loc(#loc6)
    fir.has_value %0 : !fir.char<1,11> loc(#loc6)
  } loc(#loc6)
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime} loc(#loc7)
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime} loc(#loc6)
  func.func private @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) loc(#loc8)
  func.func private @_FortranAProgramEndStatement() loc(#loc8)
  func.func @main(%arg0: i32 loc("where.f90":9:1), %arg1: !llvm.ptr loc("where.f90":9:1), %arg2: !llvm.ptr loc("where.f90":9:1)) -> i32 {
    %0 = fir.zero_bits !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>> loc(#loc8)
    fir.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %0) fastmath<contract> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> () loc(#loc8)
    fir.call @_QQmain() fastmath<contract> : () -> () loc(#loc8)
    fir.call @_FortranAProgramEndStatement() fastmath<contract> : () -> () loc(#loc8)
    %c0_i32 = arith.constant 0 : i32 loc(#loc8)
    return %c0_i32 : i32 loc(#loc8)
  } loc(#loc8)
} loc(#loc)
#loc = loc("where.f90":0:0)
#loc1 = loc("where.f90":1:1)
#loc2 = loc("where.f90":2:14)
#loc5 = loc("where.f90":6:5)
#loc6 = loc("where.f90":8:3)
#loc7 = loc("where.f90":8:12)
