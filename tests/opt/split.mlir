// RUN: not firlab opt --split-input-file %s
// RUN: not firlab opt -split-input-file -verify-diagnostics %s
// RUN: not firlab opt --split-input-file --verify-diagnostics=only-expected --output-split-marker=//next %s
func.func @a() {
  %0 = arith.constant 1 : i32
  return
}
func.func private @b()
// -----
func.func @c() {
  // expected-error@+1 {{nope}}
  return
}
// -----
func.func @c() {
  // expected-error-re@below {{undecl{{a.*d}}}}
  return %0 : i32
}
// -----
func.func @c() {
  return %0 : i32
}
