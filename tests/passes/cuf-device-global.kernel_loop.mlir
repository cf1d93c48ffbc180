// RUN: firlab opt --cuf-device-global %s

func.func @h() {
  %c1 = arith.constant 1 : index
  cuf.kernel<<<*, *>>> (%i : index) = (%c1 : index) to (%c1 : index) step (%c1 : index) {
  %a = fir.address_of(@c) : !fir.ref<i64>
  %v = fir.load %a : !fir.ref<i64>
  %r = fir.zero_bits !fir.ref<!fir.type<_QMmTt{i:i32}>>
  %b = fir.embox %r : (!fir.ref<!fir.type<_QMmTt{i:i32}>>) -> !fir.box<!fir.type<_QMmTt{i:i32}>>
  "fir.end"() : () -> ()
  }
  return
}
fir.global linkonce_odr @c constant : i64 {
  %z = arith.constant 0 : i64
  fir.has_value %z : i64
}
fir.global linkonce_odr @_QMmE.dt.t constant : i64 {
  %z = arith.constant 0 : i64
  fir.has_value %z : i64
}
