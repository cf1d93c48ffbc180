// RUN: firlab opt --cuf-device-global %s

fir.global @d {data_attr = #cuf.cuda<device>} : !fir.array<2x!fir.type<_QMmTt{i:i32}>>
fir.global linkonce_odr @_QMmE.dt.t constant : i64 {
  %a_mid = fir.address_of(@mid) : !fir.ref<i64>
  %z = arith.constant 0 : i64
  fir.has_value %z : i64
}
fir.global linkonce_odr @mid constant : i64 {
  %z = arith.constant 0 : i64
  fir.has_value %z : i64
}
fir.global @g_constant {data_attr = #cuf.cuda<constant>} : i32
fir.global @g_managed {data_attr = #cuf.cuda<managed>} : i32
fir.global @g_pinned {data_attr = #cuf.cuda<pinned>} : i32
fir.global @g_shared {data_attr = #cuf.cuda<shared>} : i32
fir.global @g_unified {data_attr = #cuf.cuda<unified>} : i32
