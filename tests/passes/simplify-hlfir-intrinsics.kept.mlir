// RUN: firlab opt --simplify-hlfir-intrinsics=allow-new-side-effects=true %s
//   subroutine kept(z, c, w, k, n)
//     complex :: z(2, 2)
//     character(*) :: c(2), w
//     character(4), external :: f
//     integer :: k(2)
//     k = sum(conjg(z) * (1.0, 2.5), dim=n)
//     k(:1) = maxloc(max(ichar(c(:)(2:2)), len(w)), back=.true.)
//     c = eoshift(c // f(n) // w(n:), 1)
//   end
func.func @_QPkept(%arg0: !fir.ref<!fir.array<2x2xcomplex<f32>>> {fir.bindc_name = "z"}, %arg1: !fir.boxchar<1> {fir.bindc_name = "c"}, %arg2: !fir.boxchar<1> {fir.bindc_name = "w"}, %arg3: !fir.ref<!fir.array<2xi32>> {fir.bindc_name = "k"}, %arg4: !fir.ref<i32> {fir.bindc_name = "n"}) {
  %c4 = arith.constant 4 : index
  %c1_i32 = arith.constant 1 : i32
  %false = arith.constant false
  %c0 = arith.constant 0 : index
  %true = arith.constant true
  %c1 = arith.constant 1 : index
  %cst = arith.constant 2.500000e+00 : f32
  %cst_0 = arith.constant 1.000000e+00 : f32
  %c2 = arith.constant 2 : index
  %0 = fir.alloca !fir.char<1,4> {bindc_name = ".result"}
  %1 = fir.dummy_scope : !fir.dscope
  %2:2 = fir.unboxchar %arg1 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
  %3 = fir.convert %2#0 : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.array<2x!fir.char<1,?>>>
  %4 = fir.shape %c2 : (index) -> !fir.shape<1>
  %5:2 = hlfir.declare %3(%4) typeparams %2#1 dummy_scope %1 arg 2 {uniq_name = "_QFkeptEc"} : (!fir.ref<!fir.array<2x!fir.char<1,?>>>, !fir.shape<1>, index, !fir.dscope) -> (!fir.box<!fir.array<2x!fir.char<1,?>>>, !fir.ref<!fir.array<2x!fir.char<1,?>>>)
  %6 = fir.shape %c2 : (index) -> !fir.shape<1>
  %7:2 = hlfir.declare %arg3(%6) dummy_scope %1 arg 4 {uniq_name = "_QFkeptEk"} : (!fir.ref<!fir.array<2xi32>>, !fir.shape<1>, !fir.dscope) -> (!fir.ref<!fir.array<2xi32>>, !fir.ref<!fir.array<2xi32>>)
  %8:2 = hlfir.declare %arg4 dummy_scope %1 arg 5 {uniq_name = "_QFkeptEn"} : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
  %9:2 = fir.unboxchar %arg2 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
  %10:2 = hlfir.declare %9#0 typeparams %9#1 dummy_scope %1 arg 3 {uniq_name = "_QFkeptEw"} : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
  %11 = fir.shape %c2, %c2 : (index, index) -> !fir.shape<2>
  %12:2 = hlfir.declare %arg0(%11) dummy_scope %1 arg 1 {uniq_name = "_QFkeptEz"} : (!fir.ref<!fir.array<2x2xcomplex<f32>>>, !fir.shape<2>, !fir.dscope) -> (!fir.ref<!fir.array<2x2xcomplex<f32>>>, !fir.ref<!fir.array<2x2xcomplex<f32>>>)
  %13 = hlfir.elemental %11 unordered : (!fir.shape<2>) -> !hlfir.expr<2x2xcomplex<f32>> {
  ^bb0(%arg5: index, %arg6: index):
    %49 = hlfir.designate %12#0 (%arg5, %arg6)  : (!fir.ref<!fir.array<2x2xcomplex<f32>>>, index, index) -> !fir.ref<complex<f32>>
    %50 = fir.load %49 : !fir.ref<complex<f32>>
    %51 = fir.extract_value %50, [1 : index] : (complex<f32>) -> f32
    %52 = arith.negf %51 fastmath<contract> : f32
    %53 = fir.insert_value %50, %52, [1 : index] : (complex<f32>, f32) -> complex<f32>
    hlfir.yield_element %53 : complex<f32>
  }
  %14 = fir.undefined complex<f32>
  %15 = fir.insert_value %14, %cst_0, [0 : index] : (complex<f32>, f32) -> complex<f32>
  %16 = fir.insert_value %15, %cst, [1 : index] : (complex<f32>, f32) -> complex<f32>
  %17 = hlfir.elemental %11 unordered : (!fir.shape<2>) -> !hlfir.expr<2x2xcomplex<f32>> {
  ^bb0(%arg5: index, %arg6: index):
    %49 = hlfir.apply %13, %arg5, %arg6 : (!hlfir.expr<2x2xcomplex<f32>>, index, index) -> complex<f32>
    %50 = fir.mulc %49, %16 {fastmath = #arith.fastmath<contract>} : complex<f32>
    hlfir.yield_element %50 : complex<f32>
  }
  %18 = fir.load %8#0 : !fir.ref<i32>
  %19 = hlfir.sum %17 dim %18 {fastmath = #arith.fastmath<contract>} : (!hlfir.expr<2x2xcomplex<f32>>, i32) -> !hlfir.expr<?xcomplex<f32>>
  %20 = hlfir.shape_of %19 : (!hlfir.expr<?xcomplex<f32>>) -> !fir.shape<1>
  %21 = hlfir.elemental %20 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
  ^bb0(%arg5: index):
    %49 = hlfir.apply %19, %arg5 : (!hlfir.expr<?xcomplex<f32>>, index) -> complex<f32>
    %50 = fir.extract_value %49, [0 : index] : (complex<f32>) -> f32
    hlfir.yield_element %50 : f32
  }
  %22 = hlfir.elemental %20 unordered : (!fir.shape<1>) -> !hlfir.expr<?xi32> {
  ^bb0(%arg5: index):
    %49 = hlfir.apply %21, %arg5 : (!hlfir.expr<?xf32>, index) -> f32
    %50 = fir.convert %49 : (f32) -> i32
    hlfir.yield_element %50 : i32
  }
  hlfir.assign %22 to %7#0 : !hlfir.expr<?xi32>, !fir.ref<!fir.array<2xi32>>
  hlfir.destroy %22 : !hlfir.expr<?xi32>
  hlfir.destroy %21 : !hlfir.expr<?xf32>
  hlfir.destroy %19 : !hlfir.expr<?xcomplex<f32>>
  hlfir.destroy %17 : !hlfir.expr<2x2xcomplex<f32>>
  hlfir.destroy %13 : !hlfir.expr<2x2xcomplex<f32>>
  %23 = fir.shape %c2 : (index) -> !fir.shape<1>
  %24 = hlfir.designate %5#0 (%c1:%c2:%c1) substr %c2, %c2  shape %23 typeparams %c1 : (!fir.box<!fir.array<2x!fir.char<1,?>>>, index, index, index, index, index, !fir.shape<1>, index) -> !fir.box<!fir.array<2x!fir.char<1>>>
  %25 = hlfir.elemental %23 unordered : (!fir.shape<1>) -> !hlfir.expr<2xi32> {
  ^bb0(%arg5: index):
    %49 = hlfir.designate %24 (%arg5)  typeparams %c1 : (!fir.box<!fir.array<2x!fir.char<1>>>, index, index) -> !fir.ref<!fir.char<1>>
    %50 = fir.load %49 : !fir.ref<!fir.char<1>>
    %51 = fir.extract_value %50, [0 : index] : (!fir.char<1>) -> i8
    %52 = arith.extui %51 : i8 to i32
    hlfir.yield_element %52 : i32
  }
  %26 = fir.convert %9#1 : (index) -> i32
  %27 = hlfir.elemental %23 unordered : (!fir.shape<1>) -> !hlfir.expr<2xi32> {
  ^bb0(%arg5: index):
    %49 = hlfir.apply %25, %arg5 : (!hlfir.expr<2xi32>, index) -> i32
    %50 = arith.cmpi sgt, %49, %26 : i32
    %51 = arith.select %50, %49, %26 : i32
    hlfir.yield_element %51 : i32
  }
  %28 = hlfir.maxloc %27 back %true {fastmath = #arith.fastmath<contract>} : (!hlfir.expr<2xi32>, i1) -> !hlfir.expr<1xi32>
  %29 = fir.shape %c1 : (index) -> !fir.shape<1>
  %30 = hlfir.designate %7#0 (%c1:%c1:%c1)  shape %29 : (!fir.ref<!fir.array<2xi32>>, index, index, index, !fir.shape<1>) -> !fir.ref<!fir.array<1xi32>>
  hlfir.assign %28 to %30 : !hlfir.expr<1xi32>, !fir.ref<!fir.array<1xi32>>
  hlfir.destroy %28 : !hlfir.expr<1xi32>
  hlfir.destroy %27 : !hlfir.expr<2xi32>
  hlfir.destroy %25 : !hlfir.expr<2xi32>
  %31 = llvm.intr.stacksave : !llvm.ptr
  %32 = fir.call @_QPf(%0, %c4, %8#0) fastmath<contract> : (!fir.ref<!fir.char<1,4>>, index, !fir.ref<i32>) -> !fir.boxchar<1>
  %33:2 = hlfir.declare %0 typeparams %c4 {uniq_name = ".tmp.func_result"} : (!fir.ref<!fir.char<1,4>>, index) -> (!fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>)
  %34 = hlfir.as_expr %33#0 move %false : (!fir.ref<!fir.char<1,4>>, i1) -> !hlfir.expr<!fir.char<1,4>>
  %35 = arith.addi %2#1, %c4 : index
  %36 = hlfir.elemental %4 typeparams %35 unordered : (!fir.shape<1>, index) -> !hlfir.expr<2x!fir.char<1,?>> {
  ^bb0(%arg5: index):
    %49 = hlfir.designate %5#0 (%arg5)  typeparams %2#1 : (!fir.box<!fir.array<2x!fir.char<1,?>>>, index, index) -> !fir.boxchar<1>
    %50 = hlfir.concat %49, %34 len %35 : (!fir.boxchar<1>, !hlfir.expr<!fir.char<1,4>>, index) -> !hlfir.expr<!fir.char<1,?>>
    hlfir.yield_element %50 : !hlfir.expr<!fir.char<1,?>>
  }
  %37 = fir.load %8#0 : !fir.ref<i32>
  %38 = fir.convert %9#1 : (index) -> i64
  %39 = fir.convert %37 : (i32) -> index
  %40 = fir.convert %38 : (i64) -> index
  %41 = arith.subi %40, %39 : index
  %42 = arith.addi %41, %c1 : index
  %43 = arith.cmpi sgt, %42, %c0 : index
  %44 = arith.select %43, %42, %c0 : index
  %45 = hlfir.designate %10#0  substr %39, %40  typeparams %44 : (!fir.boxchar<1>, index, index, index) -> !fir.boxchar<1>
  %46 = arith.addi %35, %44 : index
  %47 = hlfir.elemental %4 typeparams %46 unordered : (!fir.shape<1>, index) -> !hlfir.expr<2x!fir.char<1,?>> {
  ^bb0(%arg5: index):
    %49 = hlfir.apply %36, %arg5 typeparams %35 : (!hlfir.expr<2x!fir.char<1,?>>, index, index) -> !hlfir.expr<!fir.char<1,?>>
    %50 = hlfir.concat %49, %45 len %46 : (!hlfir.expr<!fir.char<1,?>>, !fir.boxchar<1>, index) -> !hlfir.expr<!fir.char<1,?>>
    hlfir.yield_element %50 : !hlfir.expr<!fir.char<1,?>>
  }
  %48 = hlfir.eoshift %47 %c1_i32 : (!hlfir.expr<2x!fir.char<1,?>>, i32) -> !hlfir.expr<2x!fir.char<1,?>>
  hlfir.assign %48 to %5#0 : !hlfir.expr<2x!fir.char<1,?>>, !fir.box<!fir.array<2x!fir.char<1,?>>>
  hlfir.destroy %48 : !hlfir.expr<2x!fir.char<1,?>>
  hlfir.destroy %47 : !hlfir.expr<2x!fir.char<1,?>>
  hlfir.destroy %36 : !hlfir.expr<2x!fir.char<1,?>>
  llvm.intr.stackrestore %31 : !llvm.ptr
  return
}
func.func private @_QPf(!fir.ref<!fir.char<1,4>>, index, !fir.ref<i32>) -> !fir.boxchar<1>
