// RUN: firlab opt --canonicalize %s

!s = !llvm.struct<(i32, struct<(i64, i64)>)>
llvm.func @use(...)
llvm.func @members(%s: !s, %v: i64, %w: !llvm.struct<(i64, i64)>, %i: i32) {
  %z = llvm.mlir.zero : !s
  %u = llvm.mlir.undef : !s
  %p = llvm.mlir.poison : !s
  %d = llvm.mlir.constant(dense<[1, 2]> : tensor<2xi32>) : !llvm.array<2 x i32>
  %0 = llvm.extractvalue %z[0] : !s
  %1 = llvm.extractvalue %u[1, 0] : !s
  %2 = llvm.extractvalue %p[1] : !s
  %3 = llvm.extractvalue %d[1] : !llvm.array<2 x i32>
  %a = llvm.insertvalue %w, %s[1] : !s
  %b = llvm.insertvalue %i, %a[0] : !s
  %4 = llvm.extractvalue %b[1, 1] : !s
  %c = llvm.insertvalue %v, %b[1, 0] : !s
  %5 = llvm.extractvalue %c[1] : !s
  %6 = llvm.extractvalue %c[0] : !s
  %e = llvm.extractvalue %s[1] : !s
  %7 = llvm.extractvalue %e[1] : !llvm.struct<(i64, i64)>
  %f = llvm.insertvalue %i, %z[0] : !s
  %8 = llvm.extractvalue %f[1, 1] : !s
  llvm.call @use(%0, %1, %2, %3, %4, %5, %6, %7, %8) vararg(!llvm.func<void (...)>) : (i32, i64, !llvm.struct<(i64, i64)>, i32, i64, !llvm.struct<(i64, i64)>, i32, i64, i64) -> ()
  llvm.return
}
llvm.func @scalars(%p: !llvm.ptr, %i: i64, %q: !llvm.ptr<1>) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %three = llvm.mlir.constant(3 : i64) : i64
  %x = llvm.mlir.constant(5 : index) : i64
  %m = llvm.mlir.constant(-1 : i8) : i8
  %null = llvm.mlir.zero : !llvm.ptr
  %a = llvm.alloca %three x i8 : (i64) -> !llvm.ptr
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %1 = llvm.getelementptr %p[%i, %three] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x i8>
  %2 = llvm.or %three, %x : i64
  %3 = llvm.shl %x, %three : i64
  %4 = llvm.zext %m : i8 to i64
  %5 = llvm.icmp "ne" %null, %a : !llvm.ptr
  %6 = llvm.icmp "eq" %i, %i : i64
  %f = llvm.bitcast %i : i64 to f64
  %7 = llvm.bitcast %f : f64 to i64
  %g = llvm.addrspacecast %q : !llvm.ptr<1> to !llvm.ptr
  %8 = llvm.addrspacecast %g : !llvm.ptr to !llvm.ptr<3>
  %other_zero = llvm.mlir.zero : i64
  %less = llvm.sub %zero, %other_zero : i64
  %9 = llvm.add %three, %less : i64
  llvm.call @use(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9) vararg(!llvm.func<void (...)>) : (!llvm.ptr, !llvm.ptr, i64, i64, i64, i1, i1, i64, !llvm.ptr<3>, i64) -> ()
  llvm.return
}
