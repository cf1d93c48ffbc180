// RUN: firlab opt --simplify-intrinsics %s
//   subroutine reduce(v, m, n)
//     real :: v(4)
//     logical :: m(4)
//     if (any(m)) v(1) = sum(v) + sum(v, m)
//     n = maxloc(v, 1, m)
//   end
func.func @_QPreduce(%arg0: !fir.ref<!fir.array<4xf32>> {fir.bindc_name = "v"}, %arg1: !fir.ref<!fir.array<4x!fir.logical<4>>> {fir.bindc_name = "m"}, %arg2: !fir.ref<i32> {fir.bindc_name = "n"}) {
  %c22_i32 = arith.constant 22 : i32
  %false = arith.constant false
  %c4_i32 = arith.constant 4 : i32
  %c15_i32 = arith.constant 15 : i32
  %c14_i32 = arith.constant 14 : i32
  %c0 = arith.constant 0 : index
  %c11_i32 = arith.constant 11 : i32
  %c4 = arith.constant 4 : index
  %c1 = arith.constant 1 : index
  %c1_i32 = arith.constant 1 : i32
  %0 = fir.alloca !fir.box<!fir.heap<i32>>
  %1 = fir.dummy_scope : !fir.dscope
  %2 = fir.shape %c4 : (index) -> !fir.shape<1>
  %3 = fir.declare %arg1(%2) dummy_scope %1 arg 2 {uniq_name = "_QFreduceEm"} : (!fir.ref<!fir.array<4x!fir.logical<4>>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<4x!fir.logical<4>>>
  %4 = fir.declare %arg2 dummy_scope %1 arg 3 {uniq_name = "_QFreduceEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
  %5 = fir.declare %arg0(%2) dummy_scope %1 arg 1 {uniq_name = "_QFreduceEv"} : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, !fir.dscope) -> !fir.ref<!fir.array<4xf32>>
  %6 = fir.embox %3(%2) : (!fir.ref<!fir.array<4x!fir.logical<4>>>, !fir.shape<1>) -> !fir.box<!fir.array<4x!fir.logical<4>>>
  %7 = fir.address_of(@_QQclX3C737464696E3E00) : !fir.ref<!fir.char<1,8>>
  %8 = fir.convert %6 : (!fir.box<!fir.array<4x!fir.logical<4>>>) -> !fir.box<none>
  %9 = fir.convert %7 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
  %10 = fir.convert %c1 : (index) -> i32
  %11 = fir.call @_FortranAAny(%8, %9, %c11_i32, %10) : (!fir.box<none>, !fir.ref<i8>, i32, i32) -> i1
  fir.if %11 {
    %20 = fir.embox %5(%2) : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xf32>>
    %21 = fir.absent !fir.box<i1>
    %22 = fir.convert %20 : (!fir.box<!fir.array<4xf32>>) -> !fir.box<none>
    %23 = fir.convert %c0 : (index) -> i32
    %24 = fir.convert %21 : (!fir.box<i1>) -> !fir.box<none>
    %25 = fir.call @_FortranASumReal4(%22, %9, %c14_i32, %23, %24) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
    %26 = fir.call @_FortranASumReal4(%22, %9, %c15_i32, %23, %8) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32
    %27 = arith.addf %25, %26 fastmath<contract> : f32
    %28 = fir.array_coor %5(%2) %c1 : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>, index) -> !fir.ref<f32>
    fir.store %27 to %28 : !fir.ref<f32>
  }
  %12 = fir.embox %5(%2) : (!fir.ref<!fir.array<4xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<4xf32>>
  %13 = fir.zero_bits !fir.heap<i32>
  %14 = fir.embox %13 : (!fir.heap<i32>) -> !fir.box<!fir.heap<i32>>
  fir.store %14 to %0 : !fir.ref<!fir.box<!fir.heap<i32>>>
  %15 = fir.convert %0 : (!fir.ref<!fir.box<!fir.heap<i32>>>) -> !fir.ref<!fir.box<none>>
  %16 = fir.convert %12 : (!fir.box<!fir.array<4xf32>>) -> !fir.box<none>
  fir.call @_FortranAMaxlocDim(%15, %16, %c4_i32, %c1_i32, %9, %c22_i32, %8, %false) fastmath<contract> : (!fir.ref<!fir.box<none>>, !fir.box<none>, i32, i32, !fir.ref<i8>, i32, !fir.box<none>, i1) -> ()
  %17 = fir.load %0 : !fir.ref<!fir.box<!fir.heap<i32>>>
  %18 = fir.box_addr %17 : (!fir.box<!fir.heap<i32>>) -> !fir.heap<i32>
  %19 = fir.load %18 : !fir.heap<i32>
  fir.freemem %18 : !fir.heap<i32>
  fir.store %19 to %4 : !fir.ref<i32>
  return
}
func.func private @_FortranAMaxlocDim(!fir.ref<!fir.box<none>>, !fir.box<none>, i32, i32, !fir.ref<i8>, i32, !fir.box<none>, i1) attributes {fir.runtime}
fir.global linkonce @_QQclX3C737464696E3E00 constant : !fir.char<1,8> {
  %0 = fir.string_lit "<stdin>\00"(8) : !fir.char<1,8>
  fir.has_value %0 : !fir.char<1,8>
}
func.func private @_FortranASumReal4(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f32 attributes {fir.runtime}
func.func private @_FortranAAny(!fir.box<none>, !fir.ref<i8>, i32, i32) -> i1 attributes {fir.runtime}
