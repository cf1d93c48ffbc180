// RUN: firlab opt --split-input-file --verify-diagnostics %s
// Each part breaks one rule of types.

// expected-error@+1 {{cannot build a reference to type: '!fir.ref<i32>'}}
func.func private @f(!fir.ref<!fir.ref<i32>>)

// -----

// expected-error@+1 {{invalid element type}}
func.func private @f(!fir.box<!fir.box<i32>>)

// -----

// expected-error@+1 {{invalid element type}}
func.func private @f(!fir.class<index>)

// -----

// expected-error@+1 {{LEN parameter must be integral type}}
func.func private @f(!fir.type<t(n:f32)>)

// -----

// expected-error@+1 {{field parameter has invalid type}}
func.func private @f(!fir.type<t{s:!fir.shape<1>}>)

// -----

// expected-error@+1 {{LEN parameter cannot have duplicate name}}
func.func private @f(!fir.type<t(n:i32,n:i32)>)

// -----

// expected-error@+1 {{field cannot have duplicate name}}
func.func private @f(!fir.type<t{k:i32,k:f32}>)

// -----

// expected-error@+1 {{cannot redefine record type members}}
func.func private @f(!fir.type<t{k:i32}>, !fir.type<t{k:f32}>)

// -----

// expected-error@+1 {{unknown fir type: matrix}}
func.func private @f(!fir.matrix<2x2xf32>)

// -----

// expected-error@+1 {{failed to verify 'elementType': VectorElementTypeInterface instance}}
func.func private @f(vector<2xnone>)

// -----

// expected-error@+1 {{unbalanced '<' character in pretty dialect name}}
func.func private @f(!fir.logical<4)
