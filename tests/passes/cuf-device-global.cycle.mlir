// RUN: firlab opt --cuf-device-global %s

func.func @k() attributes {cuf.proc_attr = #cuf.cuda_proc<global>} {
  %r = fir.zero_bits !fir.ref<!fir.type<_QMmTt{i:i32}>>
  %b = fir.embox %r : (!fir.ref<!fir.type<_QMmTt{i:i32}>>) -> !fir.box<!fir.type<_QMmTt{i:i32}>>
  return
}
fir.global linkonce_odr @_QMmE.dt.t constant : i64 {
  %a__QMmE_c_t = fir.address_of(@_QMmE.c.t) : !fir.ref<i64>
  %z = arith.constant 0 : i64
  fir.has_value %z : i64
}
fir.global linkonce_odr @_QMmE.c.t constant : i64 {
  %a__QMmE_dt_t = fir.address_of(@_QMmE.dt.t) : !fir.ref<i64>
  %z = arith.constant 0 : i64
  fir.has_value %z : i64
}
