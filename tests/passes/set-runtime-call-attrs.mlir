// RUN: firlab opt --set-runtime-call-attrs %s
func.func private @_FortranAioOutputInteger32(!fir.ref<i8>, i32) -> i1 attributes {fir.io, fir.runtime}
func.func private @_FortranAioOutputDescriptor(!fir.ref<i8>, !fir.box<none>) -> i1 attributes {fir.io, fir.runtime}
func.func private @_FortranAioOutputNamelist(!fir.ref<i8>, !fir.ref<tuple<>>) -> i1 attributes {fir.io, fir.runtime}
func.func private @_FortranADestroy(!fir.box<none>) attributes {fir.runtime}
func.func @write(%unit: !fir.ref<i8>, %n: i32, %array: !fir.box<none>, %group: !fir.ref<tuple<>>) {
  %0 = fir.call @_FortranAioOutputInteger32(%unit, %n) : (!fir.ref<i8>, i32) -> i1
  %1 = fir.call @_FortranAioOutputDescriptor(%unit, %array) : (!fir.ref<i8>, !fir.box<none>) -> i1
  %2 = fir.call @_FortranAioOutputNamelist(%unit, %group) : (!fir.ref<i8>, !fir.ref<tuple<>>) -> i1
  fir.call @_FortranADestroy(%array) : (!fir.box<none>) -> ()
  return
}
