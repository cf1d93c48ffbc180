// RUN: firlab opt --reconcile-unrealized-casts %s

func.func @f(%x: i64) -> (i64, i32) {
  %0 = builtin.unrealized_conversion_cast %x : i64 to index
  %1 = builtin.unrealized_conversion_cast %0 : index to i64
  %2 = builtin.unrealized_conversion_cast %x : i64 to i32
  %3 = builtin.unrealized_conversion_cast %x : i64 to f64
  return %1, %2 : i64, i32
}
