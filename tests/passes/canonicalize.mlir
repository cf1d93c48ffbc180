// RUN: firlab opt --canonicalize %s

func.func @constants_gather(%x: i32) -> (i32, i1, f32, index) {
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %0 = arith.addi %c1, %x overflow<nsw> : i32
  %1 = arith.subi %c3, %0 overflow<nsw> : i32
  %2 = arith.cmpi slt, %c3, %1 : i32
  %true = arith.constant true
  %3 = arith.xori %2, %true : i1
  %half = arith.constant 0.5 : f32
  %4 = math.sin %half : f32
  %5 = fir.convert %c3 : (i32) -> index
  return %1, %3, %4, %5 : i32, i1, f32, index
}

func.func @division_by_zero_stays() -> i32 {
  %c0 = arith.constant 0 : i32
  %0 = arith.divsi %c0, %c0 : i32
  return %0 : i32
}

func.func @converts(%x: i32, %l: !fir.logical<4>, %p: !fir.heap<i32>) -> (i32, i64, !fir.logical<4>, !fir.ref<i8>) {
  %0 = fir.convert %x : (i32) -> i64
  %1 = fir.convert %0 : (i64) -> i32
  %2 = fir.convert %x : (i32) -> i8
  %3 = fir.convert %2 : (i8) -> i64
  %4 = fir.convert %l : (!fir.logical<4>) -> i1
  %5 = fir.convert %4 : (i1) -> !fir.logical<4>
  %6 = fir.convert %p : (!fir.heap<i32>) -> !fir.ref<i32>
  %7 = fir.convert %6 : (!fir.ref<i32>) -> !fir.ref<i8>
  return %1, %3, %5, %7 : i32, i64, !fir.logical<4>, !fir.ref<i8>
}

func.func @boxes(%a: !fir.ref<!fir.array<9xf32>>, %i: index, %lb: index, %s: !fir.box<f32>) -> (!fir.ref<f32>, !fir.ref<f32>, i1, index) {
  %0 = fir.shape_shift %lb, %i : (index, index) -> !fir.shapeshift<1>
  %1 = fir.embox %a(%0) : (!fir.ref<!fir.array<9xf32>>, !fir.shapeshift<1>) -> !fir.box<!fir.array<9xf32>>
  %2 = fir.array_coor %1 %i : (!fir.box<!fir.array<9xf32>>, index) -> !fir.ref<f32>
  %3 = fir.slice %lb, %i, %i : (index, index, index) -> !fir.slice<1>
  %4 = fir.embox %a(%0) [%3] : (!fir.ref<!fir.array<9xf32>>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  %5 = fir.array_coor %4 %i : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
  %6 = fir.is_contiguous_box %s whole : (!fir.box<f32>) -> i1
  %7 = fir.box_total_elements %s : (!fir.box<f32>) -> index
  return %2, %5, %6, %7 : !fir.ref<f32>, !fir.ref<f32>, i1, index
}

func.func @complex_sum(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %0 = fir.extract_value %a, [0 : index] : (complex<f32>) -> f32
  %1 = fir.extract_value %b, [0 : index] : (complex<f32>) -> f32
  %2 = fir.extract_value %a, [1 : index] : (complex<f32>) -> f32
  %3 = fir.extract_value %b, [1 : index] : (complex<f32>) -> f32
  %4 = arith.addf %0, %1 : f32
  %5 = arith.addf %2, %3 : f32
  %6 = fir.undefined complex<f32>
  %7 = fir.insert_value %6, %4, [0 : index] : (complex<f32>, f32) -> complex<f32>
  %8 = fir.insert_value %7, %5, [1 : index] : (complex<f32>, f32) -> complex<f32>
  return %8 : complex<f32>
}

func.func @expressions(%a: !hlfir.expr<2x3xf32>, %s: !hlfir.expr<!fir.char<1,7>>, %i: i32) -> (!hlfir.expr<3x3xf32>, !fir.shape<2>, index, i32) {
  %0 = hlfir.transpose %a : (!hlfir.expr<2x3xf32>) -> !hlfir.expr<3x2xf32>
  %1 = hlfir.matmul %0 %a {fastmath = #arith.fastmath<contract>} : (!hlfir.expr<3x2xf32>, !hlfir.expr<2x3xf32>) -> !hlfir.expr<3x3xf32>
  hlfir.destroy %0 : !hlfir.expr<3x2xf32>
  %2 = hlfir.shape_of %a : (!hlfir.expr<2x3xf32>) -> !fir.shape<2>
  %3 = hlfir.get_length %s : (!hlfir.expr<!fir.char<1,7>>) -> index
  %4 = hlfir.forall_index "i" %i : (i32) -> !fir.ref<i32>
  %5 = fir.load %4 : !fir.ref<i32>
  return %1, %2, %3, %5 : !hlfir.expr<3x3xf32>, !fir.shape<2>, index, i32
}

func.func @branches(%c: i1, %x: i32, %y: i32, %r: !fir.ref<i1>) -> i32 {
  cf.cond_br %c, ^known, ^forward
^known:
  fir.store %c to %r : !fir.ref<i1>
  cf.switch %x : i32, [default: ^end(%x, %y : i32, i32), 1: ^end(%x, %y : i32, i32), 2: ^forward]
^forward:
  cf.br ^end(%y, %y : i32, i32)
^end(%used: i32, %unused: i32):
  return %used : i32
^ring:
  cf.br ^ring
}
