// RUN: firlab opt --cfg-conversion %s
// RUN: firlab opt --cfg-conversion='always-execute-loop-body set-nsw=false' %s

func.func @nest(%n: index, %c: i1, %x: i32) -> (index, i32, i1) {
  %0:2 = fir.do_loop %i = %n to %n step %n iter_args(%sum = %x) -> (index, i32) {
    %1 = fir.if %c weights([3, 4]) -> i32 {
      fir.if %c {
        %2 = fir.undefined i32
      }
      fir.result %sum : i32
    } else {
      fir.result %x : i32
    }
    fir.result %i, %1 : index, i32
  }
  %3 = fir.iterate_while (%i = %n to %n step %n) and (%go = %c) {
    fir.result %go : i1
  }
  return %0#0, %0#1, %3 : index, i32, i1
}
