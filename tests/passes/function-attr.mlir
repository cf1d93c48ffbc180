// RUN: firlab opt --function-attr="set-noalias set-nocapture frame-pointer=All mrecip=all no-nans-fp-math" %s
func.func private @external_(!fir.ref<i32>)
func.func private @_QMmPelsewhere(!fir.ref<i32>)
func.func @f_(%plain: !fir.ref<i32>, %target: !fir.ref<i32> {fir.target}, %pointer: !fir.ref<!fir.box<!fir.ptr<f32>>>, %box: !fir.box<f32> {fir.target}, %value: i32) {
  return
}
func.func @c(%plain: !fir.ref<i32>) attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>} {
  return
}
