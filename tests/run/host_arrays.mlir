module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QPshow(%arg0: !fir.ref<!fir.array<2x?xi32>> {fir.bindc_name = "a"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %c2_i64 = arith.constant 2 : i64
    %1 = fir.convert %c2_i64 : (i64) -> index
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi sgt, %1, %c0 : index
    %3 = arith.select %2, %1, %c0 : index
    %4 = fir.assumed_size_extent : index
    %5 = fir.shape %3, %4 : (index, index) -> !fir.shape<2>
    %6:2 = hlfir.declare %arg0(%5) dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<internal_assoc>, uniq_name = "_QFshowEa"} : (!fir.ref<!fir.array<2x?xi32>>, !fir.shape<2>, !fir.dscope) -> (!fir.box<!fir.array<2x?xi32>>, !fir.ref<!fir.array<2x?xi32>>)
    %7 = fir.alloca tuple<!fir.box<!fir.array<2x?xi32>>>
    %c0_i32 = arith.constant 0 : i32
    %8 = fir.coordinate_of %7, %c0_i32 : (!fir.ref<tuple<!fir.box<!fir.array<2x?xi32>>>>, i32) -> !fir.ref<!fir.box<!fir.array<2x?xi32>>>
    %9 = fir.shape %3, %4 : (index, index) -> !fir.shape<2>
    %10 = fir.embox %6#1(%9) : (!fir.ref<!fir.array<2x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<2x?xi32>>
    fir.store %10 to %8 : !fir.ref<!fir.box<!fir.array<2x?xi32>>>
    fir.call @_QFshowPinner(%7) fastmath<contract> : (!fir.ref<tuple<!fir.box<!fir.array<2x?xi32>>>>) -> ()
    return
  }
  func.func private @_QFshowPinner(%arg0: !fir.ref<tuple<!fir.box<!fir.array<2x?xi32>>>> {fir.host_assoc}) attributes {fir.host_symbol = @_QPshow, llvm.linkage = #llvm.linkage<internal>} {
    %0 = fir.dummy_scope : !fir.dscope
    %c0_i32 = arith.constant 0 : i32
    %1 = fir.coordinate_of %arg0, %c0_i32 : (!fir.ref<tuple<!fir.box<!fir.array<2x?xi32>>>>, i32) -> !fir.ref<!fir.box<!fir.array<2x?xi32>>>
    %2 = fir.load %1 : !fir.ref<!fir.box<!fir.array<2x?xi32>>>
    %3 = fir.box_addr %2 : (!fir.box<!fir.array<2x?xi32>>) -> !fir.ref<!fir.array<2x?xi32>>
    %c0 = arith.constant 0 : index
    %4:3 = fir.box_dims %2, %c0 : (!fir.box<!fir.array<2x?xi32>>, index) -> (index, index, index)
    %c1 = arith.constant 1 : index
    %5:3 = fir.box_dims %2, %c1 : (!fir.box<!fir.array<2x?xi32>>, index) -> (index, index, index)
    %6 = fir.shape %4#1, %5#1 : (index, index) -> !fir.shape<2>
    %7:2 = hlfir.declare %3(%6) {fortran_attrs = #fir.var_attrs<host_assoc>, uniq_name = "_QFshowEa"} : (!fir.ref<!fir.array<2x?xi32>>, !fir.shape<2>) -> (!fir.box<!fir.array<2x?xi32>>, !fir.ref<!fir.array<2x?xi32>>)
    %c6_i32 = arith.constant 6 : i32
    %8 = fir.address_of(@_QQclX2F686F73745F6172726179732E66393000) : !fir.ref<!fir.char<1,17>>
    %9 = fir.convert %8 : (!fir.ref<!fir.char<1,17>>) -> !fir.ref<i8>
    %c7_i32 = arith.constant 7 : i32
    %10 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %9, %c7_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %11 = hlfir.designate %7#0 (%c2, %c3)  : (!fir.box<!fir.array<2x?xi32>>, index, index) -> !fir.ref<i32>
    %12 = fir.load %11 : !fir.ref<i32>
    %13 = fir.call @_FortranAioOutputInteger32(%10, %12) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %14 = fir.call @_FortranAioEndIoStatement(%10) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  func.func @_QQmain() {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QQro.6xi4.0) : !fir.ref<!fir.array<6xi32>>
    %c6 = arith.constant 6 : index
    %2 = fir.shape %c6 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQro.6xi4.0"} : (!fir.ref<!fir.array<6xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<6xi32>>, !fir.ref<!fir.array<6xi32>>)
    %4 = hlfir.as_expr %3#0 : (!fir.ref<!fir.array<6xi32>>) -> !hlfir.expr<6xi32>
    %5:3 = hlfir.associate %4(%2) {adapt.valuebyref} : (!hlfir.expr<6xi32>, !fir.shape<1>) -> (!fir.ref<!fir.array<6xi32>>, !fir.ref<!fir.array<6xi32>>, i1)
    %6 = fir.convert %5#0 : (!fir.ref<!fir.array<6xi32>>) -> !fir.ref<!fir.array<2x?xi32>>
    fir.call @_QPshow(%6) fastmath<contract> : (!fir.ref<!fir.array<2x?xi32>>) -> ()
    hlfir.end_associate %5#1, %5#2 : !fir.ref<!fir.array<6xi32>>, i1
    return
  }
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F686F73745F6172726179732E66393000 constant : !fir.char<1,17> {
    %0 = fir.string_lit "/host_arrays.f90\00"(17) : !fir.char<1,17>
    fir.has_value %0 : !fir.char<1,17>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  fir.global internal @_QQro.6xi4.0(dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>) constant : !fir.array<6xi32>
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
