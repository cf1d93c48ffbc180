#loop_unroll = #llvm.loop_unroll<count = 4 : i64>
#loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll>
module {
  llvm.comdat @kept {
    llvm.comdat_selector @text any
  }
  llvm.mlir.global linkonce hidden thread_local local_unnamed_addr constant @text("ab") comdat(@kept::@text) {addr_space = 0 : i32, alignment = 8 : i64}
  llvm.mlir.global external @numbers(dense<[1, 2]> : tensor<2xi32>) {addr_space = 1 : i32} : !llvm.array<2 x i32>
  llvm.mlir.global internal @pointer() {addr_space = 0 : i32} : !llvm.ptr {
    %0 = llvm.mlir.addressof @text : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @printf(!llvm.ptr {llvm.nocapture}, ...) -> (i32 {llvm.signext}) attributes {sym_visibility = "private"}
  llvm.func internal hidden unnamed_addr fastcc @start() vscale_range(1, 2) comdat(@kept::@text) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, no_inline, target_cpu = "x86-64"} {
    llvm.unreachable
  }
  llvm.func @calls(%arg0: !llvm.ptr {llvm.noalias}, %arg1: i32, %arg2: i1) -> i32 {
    %0 = llvm.call tail @printf(%arg0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    llvm.call fastcc @start() {fastmathFlags = #llvm.fastmath<contract>} : () -> ()
    llvm.call %arg0(%arg1) : !llvm.ptr, (i32 {llvm.signext}) -> ()
    %1 = llvm.call_intrinsic "llvm.get.rounding"() : () -> i32
    %2 = llvm.inline_asm has_side_effects asm_dialect = att "bswap $0", "=r,0" %arg1 : (i32) -> i32
    llvm.switch %arg1 : i32, ^bb1 [
      -1: ^bb4(%0 : i32),
      2: ^bb2
    ]
  ^bb1:  // 2 preds: ^bb0, ^bb3
    llvm.switch %arg1 : i32, ^bb2 [
    ]
  ^bb2:  // 2 preds: ^bb0, ^bb1
    llvm.cond_br %arg2 weights([1, 9]), ^bb3, ^bb4(%1 : i32)
  ^bb3:  // pred: ^bb2
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb4(%3: i32):  // 2 preds: ^bb0, ^bb2
    llvm.return %3 : i32
  }
  llvm.mlir.global_ctors ctors = [@start], priorities = [0 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@start], priorities = [1 : i32], data = [#llvm.zero]
  llvm.module_flags [#llvm.mlir.module_flag<warning, "Dwarf Version", 5 : i32>]
  llvm.linker_options ["-lm"]
}

