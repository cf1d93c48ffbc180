module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QMsaxpy_loopsPon_host(%arg0: i32 {fir.bindc_name = "n"}, %arg1: f32 {fir.bindc_name = "a"}, %arg2: !fir.ref<!fir.array<?xf32>> {fir.bindc_name = "x"}, %arg3: !fir.ref<!fir.array<?xf32>> {fir.bindc_name = "y"}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca f32
    fir.store %arg1 to %1 : !fir.ref<f32>
    %2:2 = hlfir.declare %1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMsaxpy_loopsFon_hostEa"} : (!fir.ref<f32>, !fir.dscope) -> (!fir.ref<f32>, !fir.ref<f32>)
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMsaxpy_loopsFon_hostEi"}
    %4:2 = hlfir.declare %3 {uniq_name = "_QMsaxpy_loopsFon_hostEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %5 = fir.alloca i32
    fir.store %arg0 to %5 : !fir.ref<i32>
    %6:2 = hlfir.declare %5 dummy_scope %0 arg 1 {fortran_attrs = #fir.var_attrs<value>, uniq_name = "_QMsaxpy_loopsFon_hostEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.load %6#0 : !fir.ref<i32>
    %8 = fir.convert %7 : (i32) -> i64
    %9 = fir.convert %8 : (i64) -> index
    %c0 = arith.constant 0 : index
    %10 = arith.cmpi sgt, %9, %c0 : index
    %11 = arith.select %10, %9, %c0 : index
    %12 = fir.shape %11 : (index) -> !fir.shape<1>
    %13:2 = hlfir.declare %arg2(%12) dummy_scope %0 arg 3 {uniq_name = "_QMsaxpy_loopsFon_hostEx"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>)
    %14 = fir.load %6#0 : !fir.ref<i32>
    %15 = fir.convert %14 : (i32) -> i64
    %16 = fir.convert %15 : (i64) -> index
    %c0_0 = arith.constant 0 : index
    %17 = arith.cmpi sgt, %16, %c0_0 : index
    %18 = arith.select %17, %16, %c0_0 : index
    %19 = fir.shape %18 : (index) -> !fir.shape<1>
    %20:2 = hlfir.declare %arg3(%19) dummy_scope %0 arg 4 {uniq_name = "_QMsaxpy_loopsFon_hostEy"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>)
    %c1_i32 = arith.constant 1 : i32
    %21 = fir.convert %c1_i32 : (i32) -> index
    %22 = fir.load %6#0 : !fir.ref<i32>
    %23 = fir.convert %22 : (i32) -> index
    %c1 = arith.constant 1 : index
    %24 = fir.convert %21 : (index) -> i32
    %25 = fir.do_loop %arg4 = %21 to %23 step %c1 iter_args(%arg5 = %24) -> (i32) {
      fir.store %arg5 to %4#0 : !fir.ref<i32>
      %26 = fir.load %2#0 : !fir.ref<f32>
      %27 = fir.load %4#0 : !fir.ref<i32>
      %28 = fir.convert %27 : (i32) -> i64
      %29 = hlfir.designate %13#0 (%28)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
      %30 = fir.load %29 : !fir.ref<f32>
      %31 = arith.mulf %26, %30 fastmath<contract> : f32
      %32 = fir.load %4#0 : !fir.ref<i32>
      %33 = fir.convert %32 : (i32) -> i64
      %34 = hlfir.designate %20#0 (%33)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
      %35 = fir.load %34 : !fir.ref<f32>
      %36 = arith.addf %31, %35 fastmath<contract> : f32
      %37 = fir.load %4#0 : !fir.ref<i32>
      %38 = fir.convert %37 : (i32) -> i64
      %39 = hlfir.designate %20#0 (%38)  : (!fir.box<!fir.array<?xf32>>, i64) -> !fir.ref<f32>
      hlfir.assign %36 to %39 : f32, !fir.ref<f32>
      %40 = fir.convert %c1 : (index) -> i32
      %41 = fir.load %4#0 : !fir.ref<i32>
      %42 = arith.addi %41, %40 overflow<nsw> : i32
      fir.result %42 : i32
    }
    fir.store %25 to %4#0 : !fir.ref<i32>
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "SAXPY"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %2:2 = hlfir.declare %1 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %4:2 = hlfir.declare %3 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %5 = fir.alloca !fir.logical<4> {bindc_name = "works", uniq_name = "_QFEworks"}
    %6:2 = hlfir.declare %5 {uniq_name = "_QFEworks"} : (!fir.ref<!fir.logical<4>>) -> (!fir.ref<!fir.logical<4>>, !fir.ref<!fir.logical<4>>)
    %7 = fir.address_of(@_QFEx) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %8:2 = hlfir.declare %7 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEx"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>)
    %9 = fir.address_of(@_QFEy) : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %10:2 = hlfir.declare %9 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFEy"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>)
    %c5_i32 = arith.constant 5 : i32
    %11 = fir.address_of(@_QQclX2F73617870795F6F6E5F686F73742E66393000) : !fir.ref<!fir.char<1,19>>
    %12 = fir.convert %11 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    %c23_i32 = arith.constant 23 : i32
    %13 = fir.call @_FortranAioBeginExternalListInput(%c5_i32, %12, %c23_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %14 = fir.convert %6#0 : (!fir.ref<!fir.logical<4>>) -> !fir.ref<i1>
    %15 = fir.call @_FortranAioInputLogical(%13, %14) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i1>) -> i1
    %16 = fir.convert %6#0 : (!fir.ref<!fir.logical<4>>) -> !fir.ref<i1>
    %17 = fir.load %16 : !fir.ref<i1>
    %18 = fir.convert %17 : (i1) -> !fir.logical<4>
    fir.store %18 to %6#0 : !fir.ref<!fir.logical<4>>
    %19 = fir.call @_FortranAioEndIoStatement(%13) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c1048576_i32 = arith.constant 1048576 : i32
    %20 = fir.convert %c1048576_i32 : (i32) -> index
    %c0 = arith.constant 0 : index
    %21 = arith.cmpi sgt, %20, %c0 : index
    %22 = arith.select %21, %20, %c0 : index
    %23 = fir.allocmem !fir.array<?xf32>, %22 {fir.must_be_heap = true, uniq_name = "_QFEx.alloc"}
    %24 = fir.shape %22 : (index) -> !fir.shape<1>
    %25 = fir.embox %23(%24) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %25 to %8#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %c1048576_i32_0 = arith.constant 1048576 : i32
    %26 = fir.convert %c1048576_i32_0 : (i32) -> index
    %c0_1 = arith.constant 0 : index
    %27 = arith.cmpi sgt, %26, %c0_1 : index
    %28 = arith.select %27, %26, %c0_1 : index
    %29 = fir.allocmem !fir.array<?xf32>, %28 {fir.must_be_heap = true, uniq_name = "_QFEy.alloc"}
    %30 = fir.shape %28 : (index) -> !fir.shape<1>
    %31 = fir.embox %29(%30) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.store %31 to %10#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %c1_i32 = arith.constant 1 : i32
    %32 = fir.convert %c1_i32 : (i32) -> index
    %c1048576_i32_2 = arith.constant 1048576 : i32
    %33 = fir.convert %c1048576_i32_2 : (i32) -> index
    %c1 = arith.constant 1 : index
    %34 = fir.convert %32 : (index) -> i32
    %35 = fir.do_loop %arg0 = %32 to %33 step %c1 iter_args(%arg1 = %34) -> (i32) {
      fir.store %arg1 to %2#0 : !fir.ref<i32>
      %c100_i32 = arith.constant 100 : i32
      %50 = fir.load %2#0 : !fir.ref<i32>
      %51 = arith.remsi %50, %c100_i32 : i32
      %52 = fir.convert %51 : (i32) -> f32
      %53 = fir.load %8#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
      %54 = fir.load %2#0 : !fir.ref<i32>
      %55 = fir.convert %54 : (i32) -> i64
      %56 = hlfir.designate %53 (%55)  : (!fir.box<!fir.heap<!fir.array<?xf32>>>, i64) -> !fir.ref<f32>
      hlfir.assign %52 to %56 : f32, !fir.ref<f32>
      %cst = arith.constant 1.000000e+00 : f32
      %57 = fir.load %10#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
      %58 = fir.load %2#0 : !fir.ref<i32>
      %59 = fir.convert %58 : (i32) -> i64
      %60 = hlfir.designate %57 (%59)  : (!fir.box<!fir.heap<!fir.array<?xf32>>>, i64) -> !fir.ref<f32>
      hlfir.assign %cst to %60 : f32, !fir.ref<f32>
      %61 = fir.convert %c1 : (index) -> i32
      %62 = fir.load %2#0 : !fir.ref<i32>
      %63 = arith.addi %62, %61 overflow<nsw> : i32
      fir.result %63 : i32
    }
    fir.store %35 to %2#0 : !fir.ref<i32>
    %36 = fir.load %6#0 : !fir.ref<!fir.logical<4>>
    %37 = fir.convert %36 : (!fir.logical<4>) -> i1
    fir.if %37 {
      %c1048576_i32_4 = arith.constant 1048576 : i32
      %cst = arith.constant 2.000000e+00 : f32
      %50 = fir.load %8#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
      %51 = fir.box_addr %50 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
      %52 = fir.convert %51 : (!fir.heap<!fir.array<?xf32>>) -> !fir.ref<!fir.array<?xf32>>
      %53 = fir.load %10#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
      %54 = fir.box_addr %53 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
      %55 = fir.convert %54 : (!fir.heap<!fir.array<?xf32>>) -> !fir.ref<!fir.array<?xf32>>
      fir.call @_QMsaxpy_loopsPon_host(%c1048576_i32_4, %cst, %52, %55) fastmath<contract> : (i32, f32, !fir.ref<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>) -> ()
    }
    %c6_i32 = arith.constant 6 : i32
    %38 = fir.address_of(@_QQclX2F73617870795F6F6E5F686F73742E66393000) : !fir.ref<!fir.char<1,19>>
    %39 = fir.convert %38 : (!fir.ref<!fir.char<1,19>>) -> !fir.ref<i8>
    %c30_i32 = arith.constant 30 : i32
    %40 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32, %39, %c30_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %41 = fir.load %10#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %c1_3 = arith.constant 1 : index
    %42 = hlfir.designate %41 (%c1_3)  : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> !fir.ref<f32>
    %43 = fir.load %42 : !fir.ref<f32>
    %44 = fir.call @_FortranAioOutputReal32(%40, %43) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %45 = fir.load %10#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %c1048576 = arith.constant 1048576 : index
    %46 = hlfir.designate %45 (%c1048576)  : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> !fir.ref<f32>
    %47 = fir.load %46 : !fir.ref<f32>
    %48 = fir.call @_FortranAioOutputReal32(%40, %47) fastmath<contract> : (!fir.ref<i8>, f32) -> i1
    %49 = fir.call @_FortranAioEndIoStatement(%40) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFECn constant : i32 {
    %c1048576_i32 = arith.constant 1048576 : i32
    fir.has_value %c1048576_i32 : i32
  }
  fir.global internal @_QFEx : !fir.box<!fir.heap<!fir.array<?xf32>>> {
    %0 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xf32>>>
  }
  fir.global internal @_QFEy : !fir.box<!fir.heap<!fir.array<?xf32>>> {
    %0 = fir.zero_bits !fir.heap<!fir.array<?xf32>>
    %c0 = arith.constant 0 : index
    %1 = fir.shape %c0 : (index) -> !fir.shape<1>
    %2 = fir.embox %0(%1) : (!fir.heap<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf32>>>
    fir.has_value %2 : !fir.box<!fir.heap<!fir.array<?xf32>>>
  }
  func.func private @_FortranAioBeginExternalListInput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX2F73617870795F6F6E5F686F73742E66393000 constant : !fir.char<1,19> {
    %0 = fir.string_lit "/saxpy_on_host.f90\00"(19) : !fir.char<1,19>
    fir.has_value %0 : !fir.char<1,19>
  }
  func.func private @_FortranAioInputLogical(!fir.ref<i8>, !fir.ref<i1>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputReal32(!fir.ref<i8>, f32) -> i1 attributes {fir.io, fir.runtime}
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
