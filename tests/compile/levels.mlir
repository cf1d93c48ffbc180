// RUN: firlab compile -O0 --verify-each %s
// RUN: firlab compile -O2 --verify-each --target-cpu=znver3 %s
// A decimal constant of a wide kind keeps all its bits: 0.1 ends in CCCD, and not in D000.
func.func @_QPtenth(%arg0: !fir.ref<f80> {fir.bindc_name = "x"}) {
  %scope = fir.dummy_scope : !fir.dscope
  %x:2 = hlfir.declare %arg0 dummy_scope %scope {uniq_name = "_QFtenthEx"} : (!fir.ref<f80>, !fir.dscope) -> (!fir.ref<f80>, !fir.ref<f80>)
  %tenth = arith.constant 1.000000e-01 : f80
  hlfir.assign %tenth to %x#0 : f80, !fir.ref<f80>
  return
}
