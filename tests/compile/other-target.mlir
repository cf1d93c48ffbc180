// RUN: not firlab compile --target=aarch64-unknown-linux-gnu %s
// RUN: firlab compile --target=x86_64-unknown-freebsd %s
func.func private @_QPf(!fir.boxchar<1>) -> complex<f32>
