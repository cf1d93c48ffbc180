// RUN: firlab opt --fir-to-llvm-ir %s

module attributes {llvm.data_layout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  fir.global linkonce_odr @_QMmE.dt.t constant target : i64 {
    %c1_i64 = arith.constant 1 : i64
    fir.has_value %c1_i64 : i64
  }
  func.func @shifted(%arg0: !fir.ref<!fir.array<?x?xf32>>, %arg1: index, %arg2: index, %arg3: index, %arg4: index) {
    %0 = fircg.ext_embox %arg0(%arg1, %arg2) origin %arg3, %arg4 : (!fir.ref<!fir.array<?x?xf32>>, index, index, index, index) -> !fir.box<!fir.array<?x?xf32>>
    return
  }
  func.func @row(%arg0: !fir.ref<!fir.array<?x?xf32>>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) {
    %0 = fir.undefined index
    %1 = fircg.ext_embox %arg0(%arg1, %arg2) origin %arg3, %arg4[%arg3, %arg4, %arg5, %arg5, %0, %0] : (!fir.ref<!fir.array<?x?xf32>>, index, index, index, index, index, index, index, index, index, index) -> !fir.box<!fir.array<?xf32>>
    return
  }
  func.func @substring_of_component(%arg0: !fir.ref<!fir.array<10x20x!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: i64, %arg7: i64) {
    %0 = fir.field_index c, !fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>
    %1 = fircg.ext_embox %arg0(%arg1, %arg2)[%arg3, %arg4, %arg5, %arg3, %arg4, %arg5] path %0 substr %arg6, %arg7 : (!fir.ref<!fir.array<10x20x!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>>, index, index, index, index, index, index, index, index, !fir.field, i64, i64) -> !fir.box<!fir.array<?x?x!fir.char<2,?>>>
    return
  }
  func.func @strings(%arg0: !fir.ref<!fir.array<?x!fir.char<4,?>>>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: i32) {
    %0 = fircg.ext_embox %arg0(%arg1)[%arg2, %arg3, %arg4] typeparams %arg5 : (!fir.ref<!fir.array<?x!fir.char<4,?>>>, index, index, index, index, i32) -> !fir.box<!fir.array<?x!fir.char<4,?>>>
    return
  }
  func.func @new_bounds(%arg0: !fir.box<!fir.array<?xf32>>, %arg1: index, %arg2: index, %arg3: index, %arg4: index) {
    %0 = fircg.ext_rebox %arg0 origin %arg3 : (!fir.box<!fir.array<?xf32>>, index) -> !fir.box<!fir.ptr<!fir.array<?xf32>>>
    return
  }
  func.func @reshaped(%arg0: !fir.box<!fir.array<?xf32>>, %arg1: index, %arg2: index, %arg3: index, %arg4: index) {
    %0 = fircg.ext_rebox %arg0(%arg1, %arg2) : (!fir.box<!fir.array<?xf32>>, index, index) -> !fir.box<!fir.array<?x?xf32>>
    return
  }
  func.func @section(%arg0: !fir.class<!fir.array<?x?x!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>>, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: i64, %arg7: i64) {
    %0 = fir.field_index c, !fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>
    %1 = fir.undefined index
    %2 = fircg.ext_rebox %arg0 origin %arg1, %arg2[%arg3, %arg4, %arg5, %arg3, %1, %1] path %0 substr %arg6, %arg7 : (!fir.class<!fir.array<?x?x!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>>, index, index, index, index, index, index, index, index, !fir.field, i64, i64) -> !fir.box<!fir.array<?x!fir.char<2,?>>>
    return
  }
  func.func @dynamic_type(%arg0: !fir.class<!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>, %arg1: !fir.box<!fir.char<2,?>>) {
    %0 = fircg.ext_rebox %arg0 : (!fir.class<!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>) -> !fir.class<none>
    %1 = fircg.ext_rebox %arg0 : (!fir.class<!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>) -> !fir.box<!fir.type<_QMmTt{i:i32,c:!fir.char<2,7>}>>
    %2 = fircg.ext_rebox %arg1 : (!fir.box<!fir.char<2,?>>) -> !fir.box<!fir.char<2,?>>
    return
  }
}
