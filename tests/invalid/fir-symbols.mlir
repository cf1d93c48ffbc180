// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of type information and locality recipes.

fir.type_info @t : !fir.type<t{k:i32}> dispatch_table {
  // expected-error@+1 {{dispatch table must contain dt_entry}}
  %r = fir.undefined i32
}

// -----

// expected-error@+1 {{type must be a fir.type}}
fir.type_info @t : i32

// -----

// expected-error@+1 {{parent_type must be a fir.type}}
fir.type_info @t extends i32 : !fir.type<t{k:i32}>

// -----

// expected-error@+1 {{Region argument type mismatch: got 'f32' expected 'i32'.}}
fir.local {type = local} @x : i32 init {
^bb0(%a: i32, %b: f32):
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{`init`: expected 2 region arguments, got: 1}}
fir.local {type = local} @x : i32 init {
^bb0(%a: i32):
  fir.yield(%a : i32)
}

// -----

fir.local {type = local} @x : i32 init {
^bb0(%a: i32, %b: i32):
  // expected-error@+1 {{expected exit block terminator to be an `fir.yield` op.}}
  fir.unreachable
}

// -----

fir.local {type = local} @x : i32 init {
^bb0(%a: i32, %b: i32):
  // expected-error@+1 {{Invalid yielded value. Expected type: 'i32', got: None}}
  fir.yield
}

// -----

fir.local {type = local} @x : i32 init {
^bb0(%a: !fir.ref<i32>, %b: !fir.ref<i32>):
  // expected-error@+1 {{Invalid yielded value. Expected type: '!fir.ref<i32>', got: '!fir.ref<i32>', '!fir.ref<i32>'}}
  fir.yield(%a, %b : !fir.ref<i32>, !fir.ref<i32>)
}

// -----

fir.local {type = local} @x : i32 dealloc {
^bb0(%a: i32):
  // expected-error@+1 {{Did not expect any values to be yielded.}}
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{`local` specifiers do not require a `copy` region.}}
fir.local {type = local} @x : i32 copy {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{`local_init` specifiers require at least a `copy` region.}}
fir.local {type = local_init} @x : i32

// -----

// expected-error@+1 {{expects alloc region to yield a value of the reduction type}}
fir.declare_reduction @x : i32 alloc {
  fir.yield
} init {
^bb0(%a: i32):
  fir.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{expects non-empty initializer region}}
fir.declare_reduction @x : i32 init {
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{expects two arguments to the initializer region when an allocation region is used}}
fir.declare_reduction @x : i32 alloc {
  fir.unreachable
} init {
^bb0(%a: i32):
  fir.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{expects one argument to the initializer region when no allocation region is used}}
fir.declare_reduction @x : i32 init {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{expects one or two arguments to the initializer region}}
fir.declare_reduction @x : i32 init {
  fir.unreachable
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{expects initializer region argument to match the reduction type}}
fir.declare_reduction @x : f32 init {
^bb0(%a: i32):
  fir.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{expects initializer region to yield a value of the reduction type}}
fir.declare_reduction @x : i32 init {
^bb0(%a: i32):
  fir.yield
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
}

// -----

// expected-error@+1 {{expects non-empty reduction region}}
fir.declare_reduction @x : i32 init {
^bb0(%a: i32):
  fir.yield(%a : i32)
} combiner {
}

// -----

// expected-error@+1 {{expects reduction region with two arguments of the reduction type}}
fir.declare_reduction @x : i32 init {
^bb0(%a: i32):
  fir.yield(%a : i32)
} combiner {
  fir.yield
}

// -----

// expected-error@+1 {{expects reduction region to yield a value of the reduction type}}
fir.declare_reduction @x : i32 init {
^bb0(%a: i32):
  fir.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield
}

// -----

// expected-error@+1 {{expects atomic reduction region with two arguments of the same type}}
fir.declare_reduction @x : i32 init {
^bb0(%a: i32):
  fir.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
} atomic {
  fir.yield
}

// -----

// expected-error@+1 {{expects cleanup region with one argument of the reduction type}}
fir.declare_reduction @x : i32 init {
^bb0(%a: i32):
  fir.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  fir.yield(%a : i32)
} cleanup {
  fir.yield
}
