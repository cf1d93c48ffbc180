// RUN: firlab opt --canonicalize %s

module {
  func.func private @f(i32) -> i32
  func.func private @g(i1)
  func.func @known_condition(%arg0: i32) -> i32 {
    %true = arith.constant true
    %0 = scf.if %true -> (i32) {
      %1 = func.call @f(%arg0) : (i32) -> i32
      scf.yield %1 : i32
    } else {
      scf.yield %arg0 : i32
    }
    return %0 : i32
  }
  func.func @choices(%arg0: i1, %arg1: i32, %arg2: i32) -> (i32, i32, i32, i32) {
    %0:5 = scf.if %arg0 -> (i32, i32, i32, i32, i32) {
      %1 = func.call @f(%arg1) : (i32) -> i32
      scf.yield %arg1, %arg1, %1, %1, %1 : i32, i32, i32, i32, i32
    } else {
      scf.yield %arg2, %arg1, %arg2, %arg2, %arg1 : i32, i32, i32, i32, i32
    }
    return %0#0, %0#1, %0#2, %0#3 : i32, i32, i32, i32
  }
  func.func @truth(%arg0: i1) -> i1 {
    %true = arith.constant true
    %false = arith.constant false
    %0 = scf.if %arg0 -> (i1) {
      func.call @g(%arg0) : (i1) -> ()
      scf.yield %false : i1
    } else {
      func.call @g(%arg0) : (i1) -> ()
      scf.yield %true : i1
    }
    return %0 : i1
  }
  func.func @in_a_row(%arg0: i1, %arg1: i1, %arg2: i32) -> i32 {
    %true = arith.constant true
    %0 = arith.xori %arg0, %true : i1
    %1 = scf.if %arg0 -> (i32) {
      %2 = func.call @f(%arg2) : (i32) -> i32
      scf.yield %2 : i32
    } else {
      scf.yield %arg2 : i32
    }
    scf.if %0 {
      %2 = func.call @f(%1) : (i32) -> i32
    }
    return %1 : i32
  }
  func.func @nested(%arg0: i1, %arg1: i1, %arg2: i1) {
    scf.if %arg0 {
      scf.if %arg1 {
        func.call @g(%arg2) : (i1) -> ()
      }
    } else {
    }
    return
  }
  func.func @negated(%arg0: i1, %arg1: i1, %arg2: i1) {
    %true = arith.constant true
    %0 = arith.xori %arg0, %true : i1
    scf.if %0 {
      func.call @g(%arg1) : (i1) -> ()
    } else {
      func.call @g(%arg2) : (i1) -> ()
    }
    return
  }
  func.func @loops(%arg0: index, %arg1: i32, %arg2: i32) -> (i32, i32, i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = scf.for %arg3 = %arg0 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (i32) {
      %3 = func.call @f(%arg4) : (i32) -> i32
      scf.yield %3 : i32
    }
    %1 = scf.for %arg3 = %c0 to %c1 step %c1 iter_args(%arg4 = %arg1) -> (i32) {
      %3 = func.call @f(%arg4) : (i32) -> i32
      scf.yield %3 : i32
    }
    %2:3 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg1, %arg5 = %arg2, %arg6 = %arg2) -> (i32, i32, i32) {
      %3 = func.call @f(%arg5) : (i32) -> i32
      scf.yield %3, %arg5, %3 : i32, i32, i32
    }
    return %0, %1, %2#0, %2#1 : i32, i32, i32, i32
  }
  func.func @whiles(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %0:4 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, i32) -> (i32, i32, i1, i32) {
      %1 = arith.cmpi slt, %arg2, %arg3 : i32
      scf.condition(%1) %arg2, %arg3, %1, %arg2 : i32, i32, i1, i32
    } do {
    ^bb0(%arg2: i32, %arg3: i32, %arg4: i1, %arg5: i32):
      func.call @g(%arg4) : (i1) -> ()
      %1 = func.call @f(%arg5) : (i32) -> i32
      scf.yield %1, %arg3 : i32, i32
    }
    return %0#0, %0#1 : i32, i32
  }
  func.func @regions(%arg0: i1, %arg1: i32) -> i32 {
    %0 = scf.execute_region -> i32 {
      %2 = func.call @f(%arg1) : (i32) -> i32
      scf.yield %2 : i32
    }
    %1 = scf.execute_region -> i32 {
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %2 = func.call @f(%0) : (i32) -> i32
      scf.yield %2 : i32
    ^bb2:  // pred: ^bb0
      scf.yield %arg1 : i32
    }
    return %1 : i32
  }
}

