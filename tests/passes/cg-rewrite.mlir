// RUN: firlab opt --cg-rewrite %s
// RUN: firlab opt --cg-rewrite=preserve-declare %s
!vector = !fir.array<?xf32>
func.func @spread(%a: !fir.ref<!vector>, %n: index, %fixed: !fir.ref<!fir.array<3xf32>>, %x: !fir.ref<f32>) -> (!fir.box<!vector>, !fir.ref<f32>, !fir.box<!fir.array<3xf32>>, !fir.box<f32>) {
  %c2 = arith.constant 2 : index
  %scope = fir.dummy_scope : !fir.dscope
  %shape = fir.shape_shift %c2, %n : (index, index) -> !fir.shapeshift<1>
  %d = fir.declare %a(%shape) dummy_scope %scope {uniq_name = "a"} : (!fir.ref<!vector>, !fir.shapeshift<1>, !fir.dscope) -> !fir.ref<!vector>
  %slice = fir.slice %c2, %n, %c2 : (index, index, index) -> !fir.slice<1>
  %section = fir.embox %d(%shape) [%slice] : (!fir.ref<!vector>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!vector>
  %shift = fir.shift %n : (index) -> !fir.shift<1>
  %moved = fir.rebox %section(%shift) : (!fir.box<!vector>, !fir.shift<1>) -> !fir.box<!vector>
  %element = fir.array_coor %d(%shape) %n : (!fir.ref<!vector>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
  %whole = fir.embox %fixed : (!fir.ref<!fir.array<3xf32>>) -> !fir.box<!fir.array<3xf32>>
  %scalar = fir.embox %x : (!fir.ref<f32>) -> !fir.box<f32>
  return %moved, %element, %whole, %scalar : !fir.box<!vector>, !fir.ref<f32>, !fir.box<!fir.array<3xf32>>, !fir.box<f32>
}
