//! ERFC_SCALED. Kinds 4 and 8 use the rational functions of W. J. Cody, "Rational Chebyshev
//! approximations for the error function" (1969), whose last digit is Flang's.

use firlab_ir::{Float, Round};

use crate::maths::Functions;
use crate::real::{Quad, Real};

/// The coefficients of a numerator and of a denominator that leads with 1, highest power first.
type Ratio = (&'static [f64], &'static [f64]);

#[allow(clippy::excessive_precision)]
const RATIOS: [Ratio; 3] = [
    (
        &[
            0.185777706184603153,
            3.1611237438705656,
            113.864154151050156,
            377.485237685302021,
            3209.37758913846947,
        ],
        &[23.6012909523441209, 244.024637934444173, 1282.61652607737228, 2844.23683343917062],
    ),
    (
        &[
            2.15311535474403846e-8,
            0.564188496988670089,
            8.88314979438837594,
            66.1191906371416295,
            298.635138197400131,
            881.95222124176909,
            1712.04761263407058,
            2051.07837782607147,
            1230.33935479799725,
        ],
        &[
            15.7449261107098347,
            117.693950891312499,
            537.181101862009858,
            1621.38957456669019,
            3290.79923573345963,
            4362.61909014324716,
            3439.36767414372164,
            1230.33935480374942,
        ],
    ),
    (
        &[
            0.0163153871373020978,
            0.305326634961232344,
            0.360344899949804439,
            0.125781726111229246,
            0.0160837851487422766,
            6.58749161529837803e-4,
        ],
        &[
            2.56852019228982242,
            1.87295284992346725,
            0.527905102951428412,
            0.0605183413124413191,
            0.00233520497626869185,
        ],
    ),
];

pub fn erfc_scaled<R: Functions>(x: R) -> R {
    let value = if R::KIND.bits() <= 64 { rational(x) } else { precise(x.to()).to() };
    let huge = R::from_float(Float::largest(R::KIND));
    match value {
        _ if x.is_nan() => x,
        value if !value.is_finite() => huge,
        value if !value.float().is_normal() => R::of(0.0),
        value => value,
    }
}

/// `factor` times a ratio at a point.
fn ratio<R: Real>(factor: R, (top, bottom): Ratio, at: R) -> R {
    let horner =
        |first, rest: &[f64]| rest.iter().fold(first, |sum: R, &next| sum * at + R::of(next));
    factor * horner(R::of(top[0]), &top[1..]) / horner(R::of(1.0), bottom)
}

fn rational<R: Functions>(x: R) -> R {
    let (one, size) = (R::of(1.0), x.abs());
    if size <= R::of(0.46875) {
        return (one - ratio(x, RATIOS[0], x * x)) * (x * x).exp();
    }
    let value = if size <= R::of(4.0) {
        ratio(one, RATIOS[1], size)
    } else {
        let inverse = one / (x * x);
        (R::of(std::f64::consts::FRAC_2_SQRT_PI / 2.0) - ratio(inverse, RATIOS[2], inverse)) / size
    };
    if !x.is_negative() {
        return value;
    }
    // The square is taken in two parts, the first of them exact.
    let rough = (x * R::of(16.0)).rounded(Round::TowardZero) / R::of(16.0);
    let power = (rough * rough).exp() * ((x - rough) * (x + rough)).exp();
    power + power - value
}

fn precise(x: Quad) -> Quad {
    if x < Quad::of(100.0) {
        return (x * x).exp() * x.erfc();
    }
    let (one, step) = (Quad::of(1.0), Quad::of(0.5) / x / x);
    let series =
        (0..16).rev().fold(one, |rest, n| one - Quad::of(f64::from(2 * n + 1)) * step * rest);
    series / x / Quad::of(-1.0).acos().sqrt()
}
