// RUN: firlab opt --cse --cfg-conversion --mlir-print-ir-after-all --mlir-print-ir-after-change %s
// RUN: firlab opt --pass-pipeline='builtin.module(func.func(canonicalize{top-down=false},cse))' --mlir-print-ir-before=cse -mlir-print-ir-after=canonicalize %s
// RUN: firlab opt -p 'builtin.module(func.func(cse))' --mlir-print-ir-after-all --mlir-print-ir-module-scope --mlir-print-ir-tree-dir=dumps %s
// RUN: firlab opt --cse --mlir-timing --dump-pass-pipeline --mlir-print-debuginfo --mlir-print-local-scope %s
func.func @a() {
  %0 = arith.constant 1 : i32
  return
}
func.func private @b()
