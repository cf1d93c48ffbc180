// RUN: firlab opt --external-name-interop --compiler-generated-names %s
// RUN: firlab opt --external-name-interop=append-underscore=false %s
fir.global common @_QC(dense<0> : vector<4xi8>) : !fir.array<4xi8>
fir.global @_QMmE.dt.t : i32
func.func private @_QPg()
// The same procedure, by way of BIND(C).
func.func private @g_()
func.func @_QMmPf() {
  %0 = fir.address_of(@_QC) : !fir.ref<!fir.array<4xi8>>
  %1 = fir.address_of(@_QMmE.dt.t) : !fir.ref<i32>
  fir.call @_QPg() : () -> ()
  fir.call @g_() : () -> ()
  return
}
