//! The functions of a real, for each kind.

use super::{series, special};
use crate::real::{Quad, Real, Soft};

/// Each row is a function for kind 4, for kind 8, and for kind 16, from which the others are rounded.
macro_rules! functions {
    ($($name:ident($($more:ident),*): $single:expr, $double:expr, $quad:expr;)*) => {
        pub trait Functions: Real {
            $(fn $name(self, $($more: Self),*) -> Self;)*
            fn bessel_j(order: i32, x: Self) -> Self;
            fn bessel_y(order: i32, x: Self) -> Self;
        }

        impl Functions for f32 {
            $(fn $name(self, $($more: Self),*) -> Self { $single(self, $($more),*) })*
            fn bessel_j(order: i32, x: Self) -> Self { libm::jnf(order, x) }
            fn bessel_y(order: i32, x: Self) -> Self { libm::ynf(order, x) }
        }

        impl Functions for f64 {
            $(fn $name(self, $($more: Self),*) -> Self { $double(self, $($more),*) })*
            fn bessel_j(order: i32, x: Self) -> Self { libm::jn(order, x) }
            fn bessel_y(order: i32, x: Self) -> Self { libm::yn(order, x) }
        }

        impl<const KIND: u8> Functions for Soft<KIND> {
            $(fn $name(self, $($more: Self),*) -> Self { $quad(self.to::<Quad>(), $($more.to::<Quad>()),*).to() })*
            fn bessel_j(order: i32, x: Self) -> Self { special::bessel_j(order, x.to()).to() }
            fn bessel_y(order: i32, x: Self) -> Self { special::bessel_y(order, x.to()).to() }
        }
    };
}

functions! {
    sqrt(): f32::sqrt, f64::sqrt, series::sqrt;
    cbrt(): pxfm::f_cbrtf, pxfm::f_cbrt, series::cbrt;
    exp(): pxfm::f_expf, pxfm::f_exp, series::exp;
    expm1(): libm::expm1f, libm::expm1, series::expm1;
    log(): pxfm::f_logf, pxfm::f_log, series::log;
    log1p(): libm::log1pf, libm::log1p, series::log1p;
    log2(): pxfm::f_log2f, pxfm::f_log2, series::log2;
    log10(): |x| decimal_log(x, [0.301_029_2, 7.903_415e-7, std::f32::consts::LOG10_E]),
        |x| decimal_log(x, [0.301_029_995_663_611_77, 3.694_239_077_158_931e-13, std::f64::consts::LOG10_E]), series::log10;
    pow(power): pxfm::f_powf, pxfm::f_pow, series::pow;
    hypot(other): pxfm::f_hypotf, pxfm::f_hypot, series::hypot;
    fma(factor, addend): libm::fmaf, libm::fma, series::fma;
    sin(): pxfm::f_sinf, pxfm::f_sin, series::sin;
    cos(): pxfm::f_cosf, pxfm::f_cos, series::cos;
    tan(): pxfm::f_tanf, pxfm::f_tan, series::tan;
    asin(): pxfm::f_asinf, pxfm::f_asin, series::asin;
    acos(): libm::acosf, pxfm::f_acos, series::acos;
    atan(): libm::atanf, pxfm::f_atan, series::atan;
    atan2(x): libm::atan2f, pxfm::f_atan2, series::atan2;
    erf(): libm::erff, libm::erf, special::erf;
    erfc(): libm::erfcf, libm::erfc, special::erfc;
    gamma(): pxfm::f_tgammaf, pxfm::f_tgamma, special::gamma;
    log_gamma(): libm::lgammaf, libm::lgamma, special::log_gamma;
}

/// The exponent's share and the fraction's are scaled apart, by the two halves of log10(2) and by
/// log10(e).
fn decimal_log<R: Functions>(x: R, [high, low, of_e]: [R; 3]) -> R {
    if !x.is_finite() || x <= R::of(0.0) {
        return x.log();
    }
    let exponent = x.float().exponent();
    let exponent = exponent + i32::from(exponent < 0);
    let (fraction, scale) = (R::from_float(x.float().scaled(-exponent)), R::of(exponent.into()));
    scale * low + of_e * fraction.log() + scale * high
}

/// From here on, the smaller of e^x and e^-x is lost in the sum.
fn is_large<R: Real>(x: R) -> bool {
    x.abs() >= R::of(if R::KIND.bits() > 64 { 40.0 } else { 22.0 })
}

/// Half of e^x, where e^x itself may overflow.
fn half_exp<R: Functions>(x: R) -> R {
    let (half, whole) = (R::of(0.5), x.exp());
    if whole.is_finite() { half * whole } else { half * (half * x).exp() * (half * x).exp() }
}

pub fn sinh<R: Functions>(x: R) -> R {
    let (one, size) = (R::of(1.0), x.abs());
    if is_large(x) {
        return half_exp(size).with_sign_of(x);
    }
    let t = size.expm1();
    let twice = if size < one { t + t - t * t / (t + one) } else { t + t / (t + one) };
    (R::of(0.5) * twice).with_sign_of(x)
}

pub fn cosh<R: Functions>(x: R) -> R {
    let (half, one, size) = (R::of(0.5), R::of(1.0), x.abs());
    if size < R::of(0.5 * std::f64::consts::LN_2) {
        let t = size.expm1();
        return one + t * t / ((one + t) + (one + t));
    }
    if is_large(x) { half_exp(size) } else { half * size.exp() + half / size.exp() }
}

pub fn tanh<R: Functions>(x: R) -> R {
    let (one, two, size) = (R::of(1.0), R::of(2.0), x.abs());
    let value = match () {
        () if is_large(x) => one,
        () if size >= one => one - two / ((two * size).expm1() + two),
        () => {
            let t = (-two * size).expm1();
            -t / (t + two)
        }
    };
    value.with_sign_of(x)
}

/// Beside this, 1 is lost under the root.
fn is_huge<R: Real>(x: R) -> bool {
    x + R::of(1.0) / x == x && x > R::of(16384.0)
}

pub fn asinh<R: Functions>(x: R) -> R {
    let (one, two, size) = (R::of(1.0), R::of(2.0), x.abs());
    let value = match () {
        () if is_huge(size) => size.log() + two.log(),
        () if size > two => (two * size + one / ((size * size + one).sqrt() + size)).log(),
        () => (size + size * size / (one + (one + size * size).sqrt())).log1p(),
    };
    value.with_sign_of(x)
}

pub fn acosh<R: Functions>(x: R) -> R {
    let (one, two) = (R::of(1.0), R::of(2.0));
    let t = x - one;
    match () {
        () if x < one => -R::of(f64::NAN),
        () if is_huge(x) => x.log() + two.log(),
        () if x > two => (two * x - one / (x + (x * x - one).sqrt())).log(),
        () => (t + (two * t + t * t).sqrt()).log1p(),
    }
}

pub fn atanh<R: Functions>(x: R) -> R {
    let (half, rest, twice) = (R::of(0.5), R::of(1.0) - x.abs(), x.abs() + x.abs());
    let argument = if x.abs() < half { twice + twice * x.abs() / rest } else { twice / rest };
    (half * argument.log1p()).with_sign_of(x)
}
