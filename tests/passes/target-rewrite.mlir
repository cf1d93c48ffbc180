// RUN: firlab opt --target-rewrite %s
!mixed = !fir.type<mixed{x:f64,tag:i8}>
!point = !fir.type<point{x:!fir.array<3xf32>}>
!large = !fir.type<large{x:!fir.array<5xf64>}>
!wide = !fir.type<wide{x:f80}>
func.func private @complexes(complex<f32>, complex<f64>, complex<f80>) -> complex<f128>
func.func private @records(!mixed, !point, !large, !wide) -> !wide
func.func private @no_integer_register_left(i64, i64, i64, i64, i64, !mixed) -> !large
func.func private @no_vector_register_left(f32, f32, f32, f32, f32, f32, f32, !point, f32)
func.func private @small(i1, i8, ui16, i32) -> i1 attributes {fir.runtime}
func.func @strings(%s: !fir.boxchar<1>, %f: tuple<() -> (), i64> {fir.char_proc}, %host: !fir.ref<tuple<i32>> {fir.host_assoc}) {
  fir.call @strings(%s, %f, %host) : (!fir.boxchar<1>, tuple<() -> (), i64>, !fir.ref<tuple<i32>>) -> ()
  return
}
// The TARGET attribute stays with its argument when the one before becomes two.
func.func @indirect(%z: complex<f64>, %t: !fir.ref<f32> {fir.target}) -> complex<f32> {
  %f = fir.address_of(@indirect) : (complex<f64>, !fir.ref<f32>) -> complex<f32>
  %r = fir.call %f(%z, %t) : (complex<f64>, !fir.ref<f32>) -> complex<f32>
  return %r : complex<f32>
}
func.func @in_memory(%l: !large, %m: !mixed) -> !large {
  %r = fir.call @in_memory(%l, %m) : (!large, !mixed) -> !large
  return %r : !large
}
