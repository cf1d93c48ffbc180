// RUN: firlab opt --verify-diagnostics %s

func.func @first() {
  %0 = arith.constant 0 : i32
  // expected-error@+1 {{has 1 operands, but enclosing function (@first) returns 0}}
  return %0 : i32
}

func.func @sound() {
  return
}

fir.global @second : i32 {
  // expected-error@+1 {{block with no terminator}}
  %0 = arith.constant 0 : i32
}
