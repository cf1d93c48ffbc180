// RUN: firlab opt --cse %s

func.func private @use(i32, i32)

func.func @loads(%r: !fir.ref<i32>, %v: !fir.ref<i32, volatile>) {
  %0 = fir.load %r : !fir.ref<i32>
  %d = fir.declare %r {uniq_name = "r"} : (!fir.ref<i32>) -> !fir.ref<i32>
  %1 = fir.load %r : !fir.ref<i32>
  fir.call @use(%0, %1) : (i32, i32) -> ()
  %2 = fir.load %r : !fir.ref<i32>
  %3 = fir.load %v : !fir.ref<i32, volatile>
  %4 = fir.load %v : !fir.ref<i32, volatile>
  fir.call @use(%2, %3) : (i32, i32) -> ()
  return
}

func.func @dominance(%c: i1, %x: i32, %y: i32) {
  %0 = arith.addi %x, %y : i32
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.addi %y, %x : i32
  %2 = arith.muli %x, %y : i32
  fir.call @use(%1, %2) : (i32, i32) -> ()
  cf.br ^right
^right:
  %3 = arith.muli %x, %y : i32
  fir.call @use(%0, %3) : (i32, i32) -> ()
  return
}

func.func @regions(%c: i1, %x: i32) {
  %0 = fir.if %c -> i32 {
    %1 = arith.muli %x, %x : i32
    fir.result %1 : i32
  } else {
    fir.result %x : i32
  }
  %2 = fir.if %c -> i32 {
    %1 = arith.muli %x, %x : i32
    fir.result %1 : i32
  } else {
    fir.result %x : i32
  }
  %unused = fir.alloca i32
  fir.call @use(%0, %2) : (i32, i32) -> ()
  return
}

func.func @intrinsics(%a: !fir.ref<!fir.array<4xi32>>, %r: !fir.ref<i32>) {
  %0 = hlfir.sum %a : (!fir.ref<!fir.array<4xi32>>) -> i32
  %1 = hlfir.sum %a : (!fir.ref<!fir.array<4xi32>>) -> i32
  hlfir.assign %1 to %r : i32, !fir.ref<i32>
  %2 = hlfir.sum %a : (!fir.ref<!fir.array<4xi32>>) -> i32
  fir.call @use(%0, %2) : (i32, i32) -> ()
  return
}
