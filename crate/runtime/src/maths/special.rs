//! The error, gamma and Bessel functions in 113 bits.

use firlab_ir::Round;

use super::series::{cos, exp, log, pi, pow, q, sin, sqrt, sum_by_ratio};
use crate::real::{Quad, Real};

const EULER: [f64; 3] =
    [0.577_215_664_901_532_9, -4.942_915_152_430_645e-18, -2.322_111_740_706_957e-34];

/// Below this the series of erf is used, and from it the continued fraction of erfc.
const ERF_SWITCH: f64 = 1.0;

pub fn erf(x: Quad) -> Quad {
    if x.abs() >= q(ERF_SWITCH) {
        return (q(1.0) - erfc(x.abs())).with_sign_of(x);
    }
    let series = sum_by_ratio(x, |n| q(2.0) * x * x / q(2.0 * n + 1.0));
    q(2.0) / sqrt(pi()) * exp(-x * x) * series
}

pub fn erfc(x: Quad) -> Quad {
    if x.is_nan() || x < q(ERF_SWITCH) {
        return q(1.0) - erf(x);
    } else if x > q(110.0) {
        return q(0.0);
    }
    let depth = (900.0 / x.float().to_f64().powi(2)) as i32 + 40;
    let fraction = (1..=depth).rev().fold(x, |below, n| x + q(f64::from(n) / 2.0) / below);
    let rough = q(x.float().to_f64());
    exp(-rough * rough) * exp((rough - x) * (rough + x)) / (sqrt(pi()) * fraction)
}

/// The Bernoulli numbers B2, B4 and so on, as fractions.
const BERNOULLI: [(f64, f64); 13] = [
    (1., 6.),
    (-1., 30.),
    (1., 42.),
    (-1., 30.),
    (5., 66.),
    (-691., 2730.),
    (7., 6.),
    (-3617., 510.),
    (43867., 798.),
    (-174611., 330.),
    (854513., 138.),
    (-236364091., 2730.),
    (8553103., 6.),
];

/// For a positive number: one that is large enough for Stirling's series, the product of the numbers
/// up to it, and that series.
fn stirling(mut x: Quad) -> (Quad, Quad, Quad) {
    let mut product = q(1.0);
    while x < q(40.0) {
        (product, x) = (product * x, x + q(1.0));
    }
    let term = |(at, &(top, bottom)): (usize, &(f64, f64))| {
        q(top) / q(bottom * (2 * at + 2) as f64 * (2 * at + 1) as f64)
    };
    let series =
        BERNOULLI.iter().enumerate().rev().map(term).fold(q(0.0), |sum, term| sum / (x * x) + term);
    (x, product, series / x)
}

/// The product of the gamma functions of x and 1 - x.
fn reflection(x: Quad) -> Quad {
    let nearest = x.rounded(Round::NearestTiesToEven);
    let sine = sin(pi() * (x - nearest));
    pi() / if (nearest % q(2.0)).is_zero() { sine } else { -sine }
}

pub fn gamma(x: Quad) -> Quad {
    let is_whole = x.rounded(Round::TowardZero) == x;
    if x.is_nan() || x > q(1756.0) || is_whole && x <= q(0.0) {
        return q(pxfm::f_tgamma(x.float().to_f64()));
    } else if is_whole {
        return (2..x.float().to_f64() as i32).fold(q(1.0), |product, n| product * q(n.into()));
    } else if x < q(0.0) {
        return reflection(x) / gamma(q(1.0) - x);
    }
    let (x, product, series) = stirling(x);
    let half = pow(x, (x - q(0.5)) / q(2.0));
    half * exp(-x) * half * exp(series) * sqrt(q(2.0) * pi()) / product
}

pub fn log_gamma(x: Quad) -> Quad {
    if x.is_infinite() || x <= q(0.0) && x.rounded(Round::TowardZero) == x {
        return q(f64::INFINITY);
    } else if x < q(0.0) {
        return log(reflection(x).abs()) - log_gamma(q(1.0) - x);
    } else if x.is_nan() || x < q(40.0) {
        return log(gamma(x));
    }
    (x - q(0.5)) * log(x) - x + log(q(2.0) * pi()) / q(2.0) + stirling(x).2
}

/// From here on, Hankel's expansions of orders 0 and 1 have all the digits.
const FAR: f64 = 50.0;

/// J and Y of order 0 or 1, for a large argument.
fn hankel(order: i32, x: Quad) -> (Quad, Quad) {
    let (mut term, mut sums) = (q(1.0), [q(1.0), q(0.0)]);
    for k in 1..100 {
        term = term * q(f64::from(4 * order * order - (2 * k - 1) * (2 * k - 1)))
            / (q(f64::from(8 * k)) * x);
        sums[k as usize % 2] = sums[k as usize % 2] + if k % 4 < 2 { term } else { -term };
    }
    let (plus, minus) = (sin(x) + cos(x), sin(x) - cos(x));
    let ((cosine, sine), scale) =
        (if order == 0 { (plus, minus) } else { (minus, -plus) }, sqrt(pi() * x));
    ((sums[0] * cosine - sums[1] * sine) / scale, (sums[0] * sine + sums[1] * cosine) / scale)
}

/// J of every order that is not negligible, and at least up to one, by recurring downward.
fn all_orders(order: usize, x: Quad) -> Vec<Quad> {
    let top = order.max(2 * x.float().to_f64() as usize) + 100;
    let mut ratios = vec![q(0.0); top + 2];
    for n in (1..=top).rev() {
        ratios[n] = x / (q(2.0 * n as f64) - x * ratios[n + 1]);
    }
    ratios[0] = q(1.0);
    (1..ratios.len()).for_each(|n| ratios[n] = ratios[n] * ratios[n - 1]);
    let total = ratios.iter().step_by(2).rev().fold(q(-1.0), |sum, &value| sum + value + value);
    ratios.into_iter().map(|value| value / total).collect()
}

/// From orders 0 and 1 up to another.
fn upward(order: u32, x: Quad, start: [Quad; 2]) -> Quad {
    let mut pair = start;
    for n in 1..=order {
        if !pair[1].is_finite() {
            return pair[1];
        }
        pair = [pair[1], q(2.0 * f64::from(n)) / x * pair[1] - pair[0]];
    }
    pair[0]
}

pub fn bessel_j(order: i32, x: Quad) -> Quad {
    let (n, size) = (order.unsigned_abs(), x.abs());
    let value = match () {
        () if !x.is_finite() => q(libm::j0(x.float().to_f64())),
        () if size >= q(FAR.max(n.into())) => {
            upward(n, size, [0, 1].map(|order| hankel(order, size).0))
        }
        () if n > 1 << 16 => q(0.0),
        () => all_orders(n as usize, size)[n as usize],
    };
    if n % 2 == 1 && (order < 0) != x.is_negative() { -value } else { value }
}

pub fn bessel_y(order: i32, x: Quad) -> Quad {
    if x <= q(0.0) || !x.is_finite() {
        return q(libm::yn(order, x.float().to_f64()));
    }
    let start = if x >= q(FAR) { [0, 1].map(|order| hankel(order, x).1) } else { neumann(x) };
    let value = upward(order.unsigned_abs(), x, start);
    if order < 0 && order % 2 != 0 { -value } else { value }
}

/// Y of orders 0 and 1, from the J of all orders.
fn neumann(x: Quad) -> [Quad; 2] {
    let j = all_orders(1, x);
    let logarithm =
        EULER.into_iter().rev().fold(q(0.0), |sum, part| sum + q(part)) + log(x / q(2.0));
    let alternating = |term: &dyn Fn(usize) -> Quad| {
        (1..(j.len() - 1) / 2).rev().fold(q(0.0), |sum, k| term(2 * k) / q(k as f64) - sum)
    };
    let zero = logarithm * j[0] + q(2.0) * alternating(&|n| j[n]);
    let one = logarithm * j[1] - j[0] / x - alternating(&|n| j[n - 1] - j[n + 1]);
    [zero, one].map(|value| q(2.0) * value / pi())
}
