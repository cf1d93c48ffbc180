#loc2 = loc("a.f90":1:2)
#loc3 = loc("n")
#loc8 = loc("a.f90":5:1)
module {
  func.func @f(%arg0: i32 loc("a.f90":1:2), %arg1: i32 loc("n")) {
    %0 = arith.addi %arg0, %arg0 : i32 loc(#loc12)
    cf.br ^bb1(%0 : i32) loc(#loc5)
  ^bb1(%1: i32 loc("a.f90":5:1)):  // pred: ^bb0
    return loc(#loc9)
  } loc(#loc1)
} loc(#loc)
#loc = loc("loc.mlir":0:0)
#loc1 = loc("a.f90":1:1)
#loc4 = loc("c":1:2 to 3:4)
#loc5 = loc(unknown)
#loc6 = loc("f":1:2 to :9)
#loc7 = loc("g":7:0)
#loc9 = loc("a.f90":6:1)
#loc10 = loc("b"(#loc4))
#loc11 = loc(callsite(#loc2 at #loc5))
#loc12 = loc(fused<"m">[#loc2, #loc10, #loc11, #loc6, #loc7])

