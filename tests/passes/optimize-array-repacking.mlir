// RUN: firlab opt --optimize-array-repacking %s
// Of a whole array, every other element of it and a dummy argument, only the first is contiguous.
!vector = !fir.box<!fir.array<?xf32>>
func.func private @use(!vector, !vector, !vector)
func.func @_QPthree(%memory: !fir.ref<!fir.array<?xf32>>, %n: index, %dummy: !vector) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %shape = fir.shape %n : (index) -> !fir.shape<1>
  %slice = fir.slice %c1, %n, %c2 : (index, index, index) -> !fir.slice<1>
  %whole = fir.embox %memory(%shape) : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> !vector
  %alternate = fir.rebox %whole [%slice] : (!vector, !fir.slice<1>) -> !vector
  %0 = fir.pack_array %whole heap whole : (!vector) -> !vector
  %1 = fir.pack_array %alternate heap whole : (!vector) -> !vector
  %2 = fir.pack_array %dummy heap whole : (!vector) -> !vector
  %b = fir.declare %1 {uniq_name = "_QFthreeEb"} : (!vector) -> !vector
  %c = fir.declare %2 {uniq_name = "_QFthreeEc"} : (!vector) -> !vector
  fir.call @use(%0, %b, %c) : (!vector, !vector, !vector) -> ()
  fir.unpack_array %2 to %dummy heap : !vector
  fir.unpack_array %1 to %alternate heap : !vector
  fir.unpack_array %0 to %whole heap : !vector
  return
}
