// RUN: not firlab compile %s
func.func @f() {
  fir.call @g() : () -> ()
  return
}
