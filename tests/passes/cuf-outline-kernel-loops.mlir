// RUN: not firlab opt --cuf-outline-kernel-loops --canonicalize --split-input-file %s

// `total` is reduced without a clause, `scale` is read, and `t` is set before it is read.
func.func @sum(%a: !fir.ref<!fir.array<9xf32>>, %total: !fir.ref<f32>, %scale: !fir.ref<f32>, %t: !fir.ref<f32>, %n: index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c64 = arith.constant 64 : i32
  cuf.kernel<<<*, %c64>>> (%i : index) = (%c1 : index) to (%n : index) step (%c2 : index) {
    %at = fir.coordinate_of %a, %i : (!fir.ref<!fir.array<9xf32>>, index) -> !fir.ref<f32>
    %x = fir.load %at : !fir.ref<f32>
    %by = fir.load %scale : !fir.ref<f32>
    %scaled = arith.mulf %x, %by : f32
    fir.store %scaled to %t : !fir.ref<f32>
    %term = fir.load %t : !fir.ref<f32>
    %before = fir.load %total : !fir.ref<f32>
    %after = arith.addf %before, %term : f32
    fir.store %after to %total : !fir.ref<f32>
    "fir.end"() : () -> ()
  }
  return
}

// -----

func.func @misfit(%x: !fir.ref<f32>, %n: index) {
  cuf.kernel<<<*, *>>> reduce(%x : !fir.ref<f32> : [#fir.reduce_attr<iand>]) (%i : index) = (%n : index) to (%n : index) step (%n : index) {
    %old = fir.load %x : !fir.ref<f32>
    "fir.end"() : () -> ()
  }
  return
}
