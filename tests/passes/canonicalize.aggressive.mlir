// RUN: firlab opt --canonicalize=region-simplify=aggressive %s
// The first two stops become one that takes its code as an argument. The third calls something else.
func.func private @stop(i32, i32)
func.func private @abort()
func.func @checks(%first: i1, %second: i1, %third: i1, %one: i32, %other: i32) {
  cf.cond_br %first, ^stop_one, ^next
^stop_one:
  fir.call @stop(%one, %one) : (i32, i32) -> ()
  fir.unreachable
^next:
  cf.cond_br %second, ^stop_other, ^last
^stop_other:
  fir.call @stop(%other, %other) : (i32, i32) -> ()
  fir.unreachable
^last:
  cf.cond_br %third, ^abort, ^done
^abort:
  fir.call @abort() : () -> ()
  fir.unreachable
^done:
  return
}
