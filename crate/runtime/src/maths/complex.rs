//! The functions of a complex number, with the branch cuts of C.

use super::Functions;
use super::functions::{self, cosh as real_cosh, sinh as real_sinh};
use crate::real::{Complex, Quad, Real};

impl<R: Real> Complex<R> {
    fn times_i(self) -> Self {
        Self::new(-self.im, self.re)
    }

    fn over_i(self) -> Self {
        Self::new(self.im, -self.re)
    }
}

pub fn sqrt<R: Functions>(Complex { re, im }: Complex<R>) -> Complex<R> {
    let half = R::of(0.5);
    let (large, small) = if im.is_infinite() {
        (im.abs(), im.abs())
    } else if im.is_zero() {
        (re.abs().sqrt(), im)
    } else if re.is_zero() {
        ((half * im.abs()).sqrt(), (half * im.abs()).sqrt())
    } else {
        let large = (half * re.hypot(im) + half * re.abs()).sqrt();
        (large, half * (im / large))
    };
    let (x, y) = if re < R::of(0.0) { (small.abs(), large) } else { (large, small) };
    Complex::new(x, y.with_sign_of(im))
}

/// A product in which an exact zero wins over an infinity.
fn scale<R: Real>(size: R, unit: R) -> R {
    if unit.is_zero() { unit * R::of(1.0).with_sign_of(size) } else { size * unit }
}

pub fn exp<R: Functions>(Complex { re, im }: Complex<R>) -> Complex<R> {
    Complex::new(re.exp() * im.cos(), scale(re.exp(), im.sin()))
}

/// Near the unit circle, the logarithm of the modulus is taken from its square less 1.
pub fn log<R: Functions>(Complex { re, im }: Complex<R>) -> Complex<R> {
    let (one, half) = (R::of(1.0), R::of(0.5));
    let (x, y) = if re.abs() < im.abs() { (im.abs(), re.abs()) } else { (re.abs(), im.abs()) };
    let size = if x >= one && x < R::of(2.0) && (y < one || x == one) {
        half * ((x - one) * (x + one) + y * y).log1p()
    } else if x < one && x >= half && x * x + y * y >= half {
        let (x, y) = (x.to::<Quad>(), y.to::<Quad>());
        half * y.fma(y, x.fma(x, Quad::of(-1.0))).to::<R>().log1p()
    } else {
        x.hypot(y).log()
    };
    Complex::new(size, im.atan2(re))
}

pub fn pow<R: Functions>(base: Complex<R>, power: Complex<R>) -> Complex<R> {
    if base.re.is_zero() && base.im.is_zero() && power.re > R::of(0.0) {
        return Complex::new(R::of(0.0), R::of(0.0));
    }
    exp(power * log(base))
}

pub fn sinh<R: Functions>(Complex { re, im }: Complex<R>) -> Complex<R> {
    Complex::new(real_sinh(re) * im.cos(), scale(real_cosh(re), im.sin()))
}

pub fn cosh<R: Functions>(Complex { re, im }: Complex<R>) -> Complex<R> {
    Complex::new(real_cosh(re) * im.cos(), scale(real_sinh(re), im.sin()))
}

pub fn tanh<R: Functions>(Complex { re, im }: Complex<R>) -> Complex<R> {
    let (sine, cosine, grown) = (im.sin(), im.cos(), real_sinh(re));
    let norm = grown * grown + cosine * cosine;
    let x =
        if norm.is_infinite() { R::of(1.0).with_sign_of(re) } else { grown * real_cosh(re) / norm };
    Complex::new(x, sine * cosine / norm)
}

pub fn sin<R: Functions>(z: Complex<R>) -> Complex<R> {
    sinh(z.times_i()).over_i()
}

pub fn cos<R: Functions>(z: Complex<R>) -> Complex<R> {
    cosh(z.times_i())
}

pub fn tan<R: Functions>(z: Complex<R>) -> Complex<R> {
    tanh(z.times_i()).over_i()
}

/// The roots of 1 - z and 1 + z in full precision, from which Kahan builds the inverse functions.
fn roots<R: Real>(z: Complex<R>) -> (Complex<Quad>, Complex<Quad>) {
    let (Complex { re, im }, one) = (z.to::<Quad>(), Quad::of(1.0));
    (sqrt(Complex::new(one - re, -im)), sqrt(Complex::new(one + re, im)))
}

pub fn asin<R: Functions>(z: Complex<R>) -> Complex<R> {
    let (s, t) = roots(z);
    Complex::new(
        z.re.to::<Quad>().atan2(s.re * t.re - s.im * t.im),
        functions::asinh(s.re * t.im - s.im * t.re),
    )
    .to()
}

pub fn acos<R: Functions>(z: Complex<R>) -> Complex<R> {
    let (s, t) = roots(z);
    Complex::new(Quad::of(2.0) * s.re.atan2(t.re), functions::asinh(t.re * s.im - t.im * s.re)).to()
}

pub fn asinh<R: Functions>(z: Complex<R>) -> Complex<R> {
    asin(z.times_i()).over_i()
}

pub fn acosh<R: Functions>(z: Complex<R>) -> Complex<R> {
    let Complex { re, im } = acos(z);
    Complex::new(im.abs(), re.with_sign_of(z.im))
}

pub fn atanh<R: Functions>(Complex { re, im }: Complex<R>) -> Complex<R> {
    let (one, half, quarter) = (R::of(1.0), R::of(0.5), R::of(0.25));
    let (above, below) = (im * im + (one + re) * (one + re), im * im + (one - re) * (one - re));
    let logarithm = if above / below < half {
        (above / below).log()
    } else {
        (R::of(4.0) * re / below).log1p()
    };
    let (x, y) = if re.abs() < im.abs() { (im.abs(), re.abs()) } else { (re.abs(), im.abs()) };
    Complex::new(quarter * logarithm, half * (im + im).atan2((one - x) * (one + x) - y * y))
}

pub fn atan<R: Functions>(z: Complex<R>) -> Complex<R> {
    atanh(z.times_i()).over_i()
}

/// Kind 4 is divided in doubles, where nothing overflows.
pub fn divide_single(top: Complex<f32>, bottom: Complex<f32>) -> Complex<f32> {
    let [a, b, c, d] = [top.re, top.im, bottom.re, bottom.im].map(f64::from);
    let norm = c * c + d * d;
    recover(
        Complex::new(((a * c + b * d) / norm) as f32, ((b * c - a * d) / norm) as f32),
        top,
        bottom,
    )
}

/// Smith's method, which scales by the greater part of the divisor.
pub fn divide<R: Real>(top: Complex<R>, bottom: Complex<R>) -> Complex<R> {
    let [a, b, c, d] = [top.re, top.im, bottom.re, bottom.im];
    let quotient = if c.abs() < d.abs() {
        let (ratio, scale) = (c / d, c * (c / d) + d);
        Complex::new((a * ratio + b) / scale, (b * ratio - a) / scale)
    } else {
        let (ratio, scale) = (d / c, d * (d / c) + c);
        Complex::new((b * ratio + a) / scale, (b - a * ratio) / scale)
    };
    recover(quotient, top, bottom)
}

/// The infinities and zeros that C promises where plain arithmetic gives only NaNs.
fn recover<R: Real>(quotient: Complex<R>, top: Complex<R>, bottom: Complex<R>) -> Complex<R> {
    if !(quotient.re.is_nan() && quotient.im.is_nan()) {
        return quotient;
    }
    let unit = |x: R| R::of(if x.is_infinite() { 1.0 } else { 0.0 }).with_sign_of(x);
    let is_finite = |z: Complex<R>| z.re.is_finite() && z.im.is_finite();
    let is_infinite = |z: Complex<R>| z.re.is_infinite() || z.im.is_infinite();
    let (size, z) = if bottom.re.is_zero() && bottom.im.is_zero() {
        (R::of(f64::INFINITY).with_sign_of(bottom.re), top)
    } else if is_infinite(top) && is_finite(bottom) {
        (
            R::of(f64::INFINITY),
            Complex::new(unit(top.re), unit(top.im)) * Complex::new(bottom.re, -bottom.im),
        )
    } else if is_infinite(bottom) && is_finite(top) {
        (R::of(0.0), top * Complex::new(unit(bottom.re), -unit(bottom.im)))
    } else {
        return quotient;
    };
    Complex::new(size * z.re, size * z.im)
}
