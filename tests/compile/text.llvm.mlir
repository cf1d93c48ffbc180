// RUN: firlab compile %s
#root = #llvm.tbaa_root<id = "root \22q\22">
#data = #llvm.tbaa_type_desc<id = "data", members = {<#root, 0>}>
#tag = #llvm.tbaa_tag<base_type = #data, access_type = #data, offset = 0>
#group = #llvm.access_group<id = distinct[0]<>>
#domain = #llvm.alias_scope_domain<id = distinct[1]<>, description = "domain">
#scope = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
#loop = #llvm.loop_annotation<vectorize = <disable = false, width = 4 : i64>, unroll = <disable = true>, parallelAccesses = #group>
!pair = !llvm.struct<"a pair", (i32, array<2 x ptr>)>
module attributes {llvm.ident = "by hand", llvm.target_triple = "x86_64-unknown-linux-gnu", llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"} {
  llvm.comdat @table {
    llvm.comdat_selector @text any
  }
  llvm.module_flags [#llvm.mlir.module_flag<min, "PIC Level", 2 : i32>]
  llvm.mlir.global linkonce constant @text("a\22\\\00\FF") comdat(@table::@text)
  llvm.mlir.global external @elsewhere() : i32
  llvm.mlir.global common @"0 block"(dense<0> : vector<4xi8>) {alignment = 4 : i64} : !llvm.array<4 x i8>
  llvm.mlir.global internal @matrix(dense<[[1, 2], [0, 0]]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
  llvm.mlir.global internal @splat(dense<(1.0, 0.1)> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
  llvm.mlir.global internal @half(1.5 : f16) : f16
  llvm.mlir.global internal @brain(1.5 : bf16) : bf16
  llvm.mlir.global internal @signalling(0x7FA00000 : f32) : f32
  llvm.mlir.global internal @extended(0x3FFBCCCCCCCCCCCCCCCD : f80) : f80
  llvm.mlir.global internal @quadruple(0x3FFB999999999999999999999999999A : f128) : f128
  llvm.mlir.global internal @built() : !pair {
    %undef = llvm.mlir.undef : !pair
    %null = llvm.mlir.zero : !llvm.ptr
    %next = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !pair
    %size = llvm.ptrtoint %next : !llvm.ptr to i32
    %matrix = llvm.mlir.addressof @matrix : !llvm.ptr
    %inside = llvm.getelementptr %matrix[0, 1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x array<2 x i16>>
    %0 = llvm.insertvalue %null, %undef[1, 1] : !pair
    %1 = llvm.insertvalue %size, %0[0] : !pair
    %2 = llvm.insertvalue %inside, %1[1, 1] : !pair
    llvm.return %2 : !pair
  }
  llvm.mlir.global_ctors ctors = [@start], priorities = [7 : i32], data = [#llvm.zero]
  llvm.func internal @start() attributes {no_inline, frame_pointer = #llvm.framePointerKind<"non-leaf">, target_features = #llvm.target_features<["+sse", "-avx"]>} {
    llvm.return
  }
  llvm.func @printf(!llvm.ptr {llvm.nocapture}, ...) -> (i8 {llvm.signext})
  llvm.func @branches(%flag: i1, %n: i32) -> i32 {
    %one = llvm.mlir.constant(1 : i32) : i32
    llvm.cond_br %flag, ^choose(%n : i32), ^choose(%one : i32)
  ^choose(%m: i32):
    llvm.switch %m : i32, ^done(%m : i32) [
      -1: ^done(%one : i32),
      2: ^again
    ]
  ^again:
    %less = llvm.sub %m, %one overflow<nsw> : i32
    llvm.br ^choose(%less : i32) {loop_annotation = #loop}
  ^done(%r: i32):
    llvm.return %r : i32
  }
  llvm.func @accesses(%p: !llvm.ptr {llvm.byval = f64, llvm.align = 8 : i32}, %n: i32) -> f64 {
    %two = llvm.mlir.constant(2 : i64) : i64
    %four = llvm.mul %two, %two : i64
    %room = llvm.alloca %four x !pair : (i64) -> !llvm.ptr
    %x = llvm.load volatile %p {tbaa = [#tag], access_groups = [#group]} : !llvm.ptr -> f64
    %y = llvm.intr.powi(%x, %n) {fastmathFlags = #llvm.fastmath<nnan, contract>} : (f64, i32) -> f64
    %z = "llvm.intr.ctlz"(%n) <{is_zero_poison = false}> : (i32) -> i32
    llvm.store %z, %room {alias_scopes = [#scope]} : i32, !llvm.ptr
    "llvm.intr.memcpy"(%room, %p, %four) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %old = llvm.atomicrmw _and %room, %n seq_cst : !llvm.ptr, i32
    %said = llvm.call @printf(%p, %y) vararg(!llvm.func<i8 (ptr, ...)>) {fastmathFlags = #llvm.fastmath<fast>, no_unwind} : (!llvm.ptr, f64) -> i8
    %w = llvm.call %p(%y) {fastmathFlags = #llvm.fastmath<fast>} : !llvm.ptr, (f64) -> f64
    llvm.return %w : f64
  }
}
