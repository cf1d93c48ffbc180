// RUN: firlab opt --fir-to-llvm-ir %s

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  func.func @elements(%arg0: !fir.ref<!fir.array<?x?xf32>>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: i32, %arg6: !fir.box<!fir.array<?xf32>>, %arg7: !fir.ref<!fir.array<?x!fir.char<2,?>>>) {
    %0 = fircg.ext_array_coor %arg0(%arg1, %arg2) origin %arg3, %arg4<%arg5, %arg1> : (!fir.ref<!fir.array<?x?xf32>>, index, index, index, index, i32, index) -> !fir.ref<f32>
    %1 = fircg.ext_array_coor %arg6[%arg3, %arg4, %arg2]<%arg1> : (!fir.box<!fir.array<?xf32>>, index, index, index, index) -> !fir.ref<f32>
    %2 = fircg.ext_array_coor %arg7(%arg1)<%arg2> typeparams %arg5 : (!fir.ref<!fir.array<?x!fir.char<2,?>>>, index, index, i32) -> !fir.ref<!fir.char<2,?>>
    return
  }
  func.func @fields(%arg0: !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>, %arg1: !fir.ref<!fir.class<!fir.heap<!fir.array<*:none>>>>, %arg2: index, %arg3: !fir.ref<i32, volatile>, %arg4: !fir.ref<!fir.box<!fir.heap<!fir.array<*:f32>>>>) {
    %0 = fir.load %arg0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    fir.store %0 to %arg0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
    %1 = fir.load %arg1 : !fir.ref<!fir.class<!fir.heap<!fir.array<*:none>>>>
    %2 = fir.load %arg4 : !fir.ref<!fir.box<!fir.heap<!fir.array<*:f32>>>>
    %c0 = arith.constant 0 : index
    %3:3 = fir.box_dims %0, %c0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>, index) -> (index, index, index)
    %4:3 = fir.box_dims %1, %arg2 : (!fir.class<!fir.heap<!fir.array<*:none>>>, index) -> (index, index, index)
    %5 = fir.box_rank %1 : (!fir.class<!fir.heap<!fir.array<*:none>>>) -> i32
    %6 = fir.box_elesize %0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> i32
    %7 = fir.box_isalloc %0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> i1
    %8 = fir.box_isarray %0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> i1
    %9 = fir.box_isptr %0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> i1
    %10 = fir.box_typecode %0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> i32
    %11 = fir.box_tdesc %1 : (!fir.class<!fir.heap<!fir.array<*:none>>>) -> !fir.tdesc<none>
    %12 = fir.box_addr %0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.heap<!fir.array<?xf32>>
    %13 = fir.is_present %0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> i1
    %14 = fir.absent !fir.box<f32>
    %15 = fir.box_offset %arg0 base_addr : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>) -> !fir.llvm_ptr<!fir.ref<!fir.array<?xf32>>>
    %16 = fir.load %arg3 : !fir.ref<i32, volatile>
    %17 = fir.assumed_size_extent : index
    %18 = fir.is_assumed_size_extent %arg2 : (index) -> i1
    %19 = fir.convert %0 : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> !fir.box<none>
    return
  }
  func.func @allocations(%arg0: index, %arg1: i32, %arg2: i1, %arg3: !fir.boxchar<1>) {
    %0 = fir.alloca i32 {bindc_name = "x", uniq_name = "_QFEx"}
    %1 = fir.alloca !fir.array<4x?x5xf32>, %arg0 {pinned}
    %2 = fir.alloca !fir.char<2,?>(%arg1 : i32)
    %3 = fir.alloca !fir.box<f32>
    %c5 = arith.constant 5 : index
    %4 = fir.alloca !fir.array<?x!fir.char<1,?>>(%c5 : index), %c5
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %5 = fir.alloca !fir.array<4x5xf32>
    %6 = fir.allocmem !fir.array<4x?x5xf32>, %arg0 {uniq_name = "h"}
    %7 = fir.allocmem !fir.array<4x!fir.char<2,?>>(%arg1 : i32)
    %8 = fir.allocmem !fir.array<4x!fir.char<2,3>>
    fir.freemem %8 : !fir.heap<!fir.array<4x!fir.char<2,3>>>
    %9:2 = fir.unboxchar %arg3 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, i32)
    %10 = fir.emboxchar %9#0, %arg1 : (!fir.ref<!fir.char<1,?>>, i32) -> !fir.boxchar<1>
    %11 = fir.is_present %arg3 : (!fir.boxchar<1>) -> i1
    %12 = fir.absent !fir.boxchar<1>
    fir.copy %5 to %5 no_overlap : !fir.ref<!fir.array<4x5xf32>>, !fir.ref<!fir.array<4x5xf32>>
    return
  }
}
