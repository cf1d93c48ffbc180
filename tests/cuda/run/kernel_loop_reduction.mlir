module attributes {fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @_QQmain() attributes {fir.bindc_name = "KERNEL_LOOP_REDUCTION"} {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QFEa) : !fir.ref<!fir.array<400xi32>>
    %c400 = arith.constant 400 : index
    %2 = fir.shape %c400 : (index) -> !fir.shape<1>
    %3:2 = hlfir.declare %1(%2) {uniq_name = "_QFEa"} : (!fir.ref<!fir.array<400xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<400xi32>>, !fir.ref<!fir.array<400xi32>>)
    %c400_0 = arith.constant 400 : index
    %4 = cuf.alloc !fir.array<400xi32> {bindc_name = "a_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEa_d"} -> !fir.ref<!fir.array<400xi32>>
    %5 = fir.shape %c400_0 : (index) -> !fir.shape<1>
    %6:2 = hlfir.declare %4(%5) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEa_d"} : (!fir.ref<!fir.array<400xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<400xi32>>, !fir.ref<!fir.array<400xi32>>)
    %c400_1 = arith.constant 400 : index
    %7 = cuf.alloc !fir.array<400xi32> {bindc_name = "b_d", data_attr = #cuf.cuda<device>, uniq_name = "_QFEb_d"} -> !fir.ref<!fir.array<400xi32>>
    %8 = fir.shape %c400_1 : (index) -> !fir.shape<1>
    %9:2 = hlfir.declare %7(%8) {data_attr = #cuf.cuda<device>, uniq_name = "_QFEb_d"} : (!fir.ref<!fir.array<400xi32>>, !fir.shape<1>) -> (!fir.ref<!fir.array<400xi32>>, !fir.ref<!fir.array<400xi32>>)
    %10 = fir.alloca i32 {bindc_name = "dot", uniq_name = "_QFEdot"}
    %11:2 = hlfir.declare %10 {uniq_name = "_QFEdot"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %12 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QFEi"}
    %13:2 = hlfir.declare %12 {uniq_name = "_QFEi"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %14 = fir.address_of(@_QFECn) : !fir.ref<i32>
    %15:2 = hlfir.declare %14 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QFECn"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c1_i32 = arith.constant 1 : i32
    %16 = fir.convert %c1_i32 : (i32) -> index
    %c400_i32 = arith.constant 400 : i32
    %17 = fir.convert %c400_i32 : (i32) -> index
    %c1 = arith.constant 1 : index
    cuf.kernel<<<*, *>>> (%arg0 : index) = (%16 : index) to (%17 : index)  step (%c1 : index) {
      %46 = fir.convert %arg0 : (index) -> i32
      fir.store %46 to %13#0 : !fir.ref<i32>
      %c11_i32 = arith.constant 11 : i32
      %47 = fir.load %13#0 : !fir.ref<i32>
      %48 = arith.remsi %47, %c11_i32 : i32
      %c3_i32 = arith.constant 3 : i32
      %49 = arith.subi %48, %c3_i32 : i32
      %50 = fir.load %13#0 : !fir.ref<i32>
      %51 = fir.convert %50 : (i32) -> i64
      %52 = hlfir.designate %6#0 (%51)  : (!fir.ref<!fir.array<400xi32>>, i64) -> !fir.ref<i32>
      hlfir.assign %49 to %52 : i32, !fir.ref<i32>
      %c400_i32_9 = arith.constant 400 : i32
      %53 = fir.load %13#0 : !fir.ref<i32>
      %54 = arith.subi %c400_i32_9, %53 : i32
      %55 = fir.load %13#0 : !fir.ref<i32>
      %56 = fir.convert %55 : (i32) -> i64
      %57 = hlfir.designate %9#0 (%56)  : (!fir.ref<!fir.array<400xi32>>, i64) -> !fir.ref<i32>
      hlfir.assign %54 to %57 : i32, !fir.ref<i32>
      "fir.end"() : () -> ()
    }
    %c1000_i32 = arith.constant 1000 : i32
    hlfir.assign %c1000_i32 to %11#0 : i32, !fir.ref<i32>
    %c64_i32 = arith.constant 64 : i32
    %c1_i32_2 = arith.constant 1 : i32
    %18 = fir.convert %c1_i32_2 : (i32) -> index
    %c400_i32_3 = arith.constant 400 : i32
    %19 = fir.convert %c400_i32_3 : (i32) -> index
    %c1_4 = arith.constant 1 : index
    cuf.kernel<<<*, %c64_i32>>> reduce(%11#0 : !fir.ref<i32> : [#fir.reduce_attr<add>]) (%arg0 : index) = (%18 : index) to (%19 : index)  step (%c1_4 : index) {
      %46 = fir.convert %arg0 : (index) -> i32
      fir.store %46 to %13#0 : !fir.ref<i32>
      %47 = fir.load %11#0 : !fir.ref<i32>
      %48 = fir.load %13#0 : !fir.ref<i32>
      %49 = fir.convert %48 : (i32) -> i64
      %50 = hlfir.designate %6#0 (%49)  : (!fir.ref<!fir.array<400xi32>>, i64) -> !fir.ref<i32>
      %51 = fir.load %50 : !fir.ref<i32>
      %52 = fir.load %13#0 : !fir.ref<i32>
      %53 = fir.convert %52 : (i32) -> i64
      %54 = hlfir.designate %9#0 (%53)  : (!fir.ref<!fir.array<400xi32>>, i64) -> !fir.ref<i32>
      %55 = fir.load %54 : !fir.ref<i32>
      %56 = arith.muli %51, %55 : i32
      %57 = arith.addi %47, %56 : i32
      hlfir.assign %57 to %11#0 : i32, !fir.ref<i32>
      "fir.end"() : () -> ()
    }
    cuf.data_transfer %6#0 to %3#0 {transfer_kind = #cuf.cuda_transfer<device_host>} : !fir.ref<!fir.array<400xi32>>, !fir.ref<!fir.array<400xi32>>
    %20 = fir.address_of(@_QQclX283132693429) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %21:2 = hlfir.declare %20 typeparams %c6 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX283132693429"} : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %22 = fir.convert %21#0 : (!fir.ref<!fir.char<1,6>>) -> !fir.ref<i8>
    %23 = fir.convert %c6 : (index) -> i64
    %24 = fir.zero_bits !fir.box<none>
    %c6_i32 = arith.constant 6 : i32
    %25 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F705F726564756374696F6E2E63756600) : !fir.ref<!fir.char<1,27>>
    %26 = fir.convert %25 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %c21_i32 = arith.constant 21 : i32
    %27 = fir.call @_FortranAioBeginExternalFormattedOutput(%22, %23, %24, %c6_i32, %26, %c21_i32) fastmath<contract> : (!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %c1_5 = arith.constant 1 : index
    %c12 = arith.constant 12 : index
    %c1_6 = arith.constant 1 : index
    %c12_7 = arith.constant 12 : index
    %28 = fir.shape %c12_7 : (index) -> !fir.shape<1>
    %29 = hlfir.designate %3#0 (%c1_5:%c12:%c1_6)  shape %28 : (!fir.ref<!fir.array<400xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<12xi32>>
    %30 = fir.shape %c12_7 : (index) -> !fir.shape<1>
    %31 = fir.embox %29(%30) : (!fir.ref<!fir.array<12xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<12xi32>>
    %32 = fir.convert %31 : (!fir.box<!fir.array<12xi32>>) -> !fir.box<none>
    %33 = fir.call @_FortranAioOutputDescriptor(%27, %32) fastmath<contract> : (!fir.ref<i8>, !fir.box<none>) -> i1
    %34 = fir.call @_FortranAioEndIoStatement(%27) fastmath<contract> : (!fir.ref<i8>) -> i32
    %c6_i32_8 = arith.constant 6 : i32
    %35 = fir.address_of(@_QQclX2F6B65726E656C5F6C6F6F705F726564756374696F6E2E63756600) : !fir.ref<!fir.char<1,27>>
    %36 = fir.convert %35 : (!fir.ref<!fir.char<1,27>>) -> !fir.ref<i8>
    %c22_i32 = arith.constant 22 : i32
    %37 = fir.call @_FortranAioBeginExternalListOutput(%c6_i32_8, %36, %c22_i32) fastmath<contract> : (i32, !fir.ref<i8>, i32) -> !fir.ref<i8>
    %38 = fir.address_of(@_QQclX646F742070726F6475637420706C75732031303030) : !fir.ref<!fir.char<1,21>>
    %c21 = arith.constant 21 : index
    %39:2 = hlfir.declare %38 typeparams %c21 {fortran_attrs = #fir.var_attrs<parameter>, uniq_name = "_QQclX646F742070726F6475637420706C75732031303030"} : (!fir.ref<!fir.char<1,21>>, index) -> (!fir.ref<!fir.char<1,21>>, !fir.ref<!fir.char<1,21>>)
    %40 = fir.convert %39#0 : (!fir.ref<!fir.char<1,21>>) -> !fir.ref<i8>
    %41 = fir.convert %c21 : (index) -> i64
    %42 = fir.call @_FortranAioOutputAscii(%37, %40, %41) fastmath<contract> : (!fir.ref<i8>, !fir.ref<i8>, i64) -> i1
    %43 = fir.load %11#0 : !fir.ref<i32>
    %44 = fir.call @_FortranAioOutputInteger32(%37, %43) fastmath<contract> : (!fir.ref<i8>, i32) -> i1
    %45 = fir.call @_FortranAioEndIoStatement(%37) fastmath<contract> : (!fir.ref<i8>) -> i32
    return
  }
  fir.global internal @_QFEa : !fir.array<400xi32> {
    %0 = fir.zero_bits !fir.array<400xi32>
    fir.has_value %0 : !fir.array<400xi32>
  }
  fir.global internal @_QFECn constant : i32 {
    %c400_i32 = arith.constant 400 : i32
    fir.has_value %c400_i32 : i32
  }
  func.func private @_FortranAioBeginExternalFormattedOutput(!fir.ref<i8>, i64, !fir.box<none>, i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX283132693429 constant : !fir.char<1,6> {
    %0 = fir.string_lit "(12i4)"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce @_QQclX2F6B65726E656C5F6C6F6F705F726564756374696F6E2E63756600 constant : !fir.char<1,27> {
    %0 = fir.string_lit "/kernel_loop_reduction.cuf\00"(27) : !fir.char<1,27>
    fir.has_value %0 : !fir.char<1,27>
  }
  func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioEndIoStatement(!fir.ref<i8>) -> i32 attributes {fir.io, fir.runtime}
  func.func private @_FortranAioBeginExternalListOutput(i32, !fir.ref<i8>, i32) -> !fir.ref<i8> attributes {fir.io, fir.runtime}
  func.func private @_FortranAioOutputAscii(!fir.ref<i8>, !fir.ref<i8>, i64) -> i1 attributes {fir.io, fir.runtime}
  fir.global linkonce @_QQclX646F742070726F6475637420706C75732031303030 constant : !fir.char<1,21> {
    %0 = fir.string_lit "dot product plus 1000"(21) : !fir.char<1,21>
    fir.has_value %0 : !fir.char<1,21>
  }
  func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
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
