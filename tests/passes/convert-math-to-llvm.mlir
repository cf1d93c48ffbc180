// RUN: firlab opt --convert-math-to-llvm %s
func.func @f(%a: complex<f32>, %x: f32, %i: i32, %j: i64) -> (f32, f32, i32, f32, f32, f32) {
  %r = complex.abs %a : complex<f32>
  %s = math.fpowi %x, %j : f32, i64
  %t = math.ipowi %i, %i : i32
  %u = math.fpowi %x, %i : f32, i32
  %v = math.erf %x : f32
  %w = math.sin %x fastmath<contract> : f32
  return %r,%s,%t,%u,%v,%w : f32, f32, i32, f32, f32, f32
}
