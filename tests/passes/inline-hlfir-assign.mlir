// RUN: firlab opt --inline-hlfir-assign %s
//   subroutine copy(a, p, q, t, u, h)
//     real :: a(4), c(4), d(4)
//     real, pointer :: p(:), q(:)
//     real, target :: t(4), u(4)
//     real, allocatable :: h(:)
//     equivalence (c, d)
//     a = t
//     p = q
//     t = p
//     t = u
//     c = d
//     h = a
//   end
func.func @_QPcopy(%arg0: !fir.ref<!fir.array<4xf32>>, %arg1: !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>, %arg2: !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>, %arg3: !fir.ref<!fir.array<4xf32>> {fir.bindc_name = "t", fir.target}, %arg4: !fir.ref<!fir.array<4xf32>> {fir.bindc_name = "u", fir.target}, %arg5: !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %0 = fir.dummy_scope : !fir.dscope
  %1 = fir.alloca !fir.array<16xi8> {uniq_name = "_QFcopyEc"}
  %2 = fir.shape %c4 : (index) -> !fir.shape<1>
  %3:2 = hlfir.declare %arg0(%2) dummy_scope %0 arg 1 {uniq_name = "_QFcopyEa"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  %4 = fir.coordinate_of %1, %c0 : (!fir.ref<!fir.array<16xi8>>, index) -> !fir.ref<i8>
  %5 = fir.convert %4 : (!fir.ref<i8>) -> !fir.ptr<!fir.array<4xf32>>
  %6:2 = hlfir.declare %5(%2) storage(%1[0]) {uniq_name = "_QFcopyEc"} : (!fir.ptr<!fir.array<4xf32>>, !fir.shape<1>, !fir.ref<!fir.array<16xi8>>) -> (!fir.ptr<!fir.array<4xf32>>, !fir.ptr<!fir.array<4xf32>>)
  %7:2 = hlfir.declare %5(%2) storage(%1[0]) {uniq_name = "_QFcopyEd"} : (!fir.ptr<!fir.array<4xf32>>, !fir.shape<1>, !fir.ref<!fir.array<16xi8>>) -> (!fir.ptr<!fir.array<4xf32>>, !fir.ptr<!fir.array<4xf32>>)
  %8:2 = hlfir.declare %arg5 dummy_scope %0 arg 6 {fortran_attrs = #fir.var_attrs<allocatable>, uniq_name = "_QFcopyEh"} : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.dscope) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>)
  %9:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcopyEp"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>, !fir.dscope) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>)
  %10:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 {fortran_attrs = #fir.var_attrs<pointer>, uniq_name = "_QFcopyEq"} : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>, !fir.dscope) -> (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>)
  %11:2 = hlfir.declare %arg3(%2) dummy_scope %0 arg 4 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcopyEt"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  %12:2 = hlfir.declare %arg4(%2) dummy_scope %0 arg 5 {fortran_attrs = #fir.var_attrs<target>, uniq_name = "_QFcopyEu"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>)
  hlfir.assign %11#0 to %3#0 : !fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>
  %13 = fir.load %10#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
  %14 = fir.load %9#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
  hlfir.assign %13 to %14 : !fir.box<!fir.ptr<!fir.array<?xf32>>>, !fir.box<!fir.ptr<!fir.array<?xf32>>>
  %15 = fir.load %9#0 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf32>>>>
  hlfir.assign %15 to %11#0 : !fir.box<!fir.ptr<!fir.array<?xf32>>>, !fir.ref<!fir.array<4xf32>>
  hlfir.assign %12#0 to %11#0 : !fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.array<4xf32>>
  hlfir.assign %7#0 to %6#0 : !fir.ptr<!fir.array<4xf32>>, !fir.ptr<!fir.array<4xf32>>
  hlfir.assign %3#0 to %8#0 realloc : !fir.ref<!fir.array<4xf32>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
  return
}
