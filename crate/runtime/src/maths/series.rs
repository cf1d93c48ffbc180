//! The elementary functions in 113 bits, by series. They are within a few units of the last place,
//! so a result of kind 10 is nearly always the nearest.

use firlab_ir::{Float, Round};

use crate::real::{Quad, Real};

pub fn q(value: f64) -> Quad {
    Quad::of(value)
}

/// A constant as doubles that add up to it, each far smaller than the one before.
const LN_2: [f64; 3] =
    [std::f64::consts::LN_2, 2.319_046_813_846_299_6e-17, 5.707_708_438_416_212e-34];
const HALF_PI: [f64; 4] = [
    std::f64::consts::FRAC_PI_2,
    6.123_233_995_736_766e-17,
    -1.497_384_904_859_169_8e-33,
    5.562_271_104_316_826e-50,
];

fn times(parts: &[f64], factor: Quad) -> Quad {
    parts.iter().rev().fold(q(0.0), |sum, &part| sum + q(part) * factor)
}

pub fn pi() -> Quad {
    times(&HALF_PI, q(2.0))
}

/// The nearest whole number of a constant that is in `x`, and what is left. Each product is exact
/// while that number has under 60 bits.
fn reduce(x: Quad, parts: &[f64]) -> (Quad, Quad) {
    let count = (x / times(parts, q(1.0))).rounded(Round::NearestTiesToEven);
    (count, parts.iter().fold(x, |rest, &part| rest - count * q(part)))
}

fn scaled(x: Quad, power: i32) -> Quad {
    Quad::from_float(x.float().scaled(power))
}

fn whole(x: Quad) -> i32 {
    x.float().to_f64() as i32
}

/// The sum of a series whose terms come to shrink, smallest first. `term` takes the number of the
/// next one, counted from 1.
pub fn sum(first: Quad, mut term: impl FnMut(f64) -> Quad) -> Quad {
    let (mut terms, mut rough) = (vec![first], first);
    while terms.len() < 100_000 {
        let next = term(terms.len() as f64);
        terms.push(next);
        if next.is_nan() || rough + scaled(next, 4) == rough {
            break;
        }
        rough = rough + next;
    }
    terms.into_iter().rev().fold(q(0.0), |sum, term| sum + term)
}

/// The same where each term is the one before times a ratio.
pub fn sum_by_ratio(first: Quad, ratio: impl Fn(f64) -> Quad) -> Quad {
    let mut term = first;
    sum(first, |n| {
        term = term * ratio(n);
        term
    })
}

pub fn fma(x: Quad, factor: Quad, addend: Quad) -> Quad {
    Quad::from_float(x.float().mul_add(factor.float(), addend.float()))
}

pub fn sqrt(x: Quad) -> Quad {
    if x <= q(0.0) || !x.is_finite() {
        return q(if x < q(0.0) { -f64::NAN } else { x.float().to_f64() });
    }
    let half = x.float().exponent() >> 1;
    let x = scaled(x, -2 * half);
    let step = |root: Quad, _| root + fma(-root, root, x) / (root + root);
    scaled((0..2).fold(q(x.float().to_f64().sqrt()), step), half)
}

pub fn cbrt(x: Quad) -> Quad {
    let root = exp(log(x.abs()) / q(3.0)).with_sign_of(x);
    if root.is_zero() || !root.is_finite() {
        root
    } else {
        root + (x / (root * root) - root) / q(3.0)
    }
}

pub fn hypot(x: Quad, y: Quad) -> Quad {
    if x.is_infinite() || y.is_infinite() {
        return q(f64::INFINITY);
    }
    let power = x.float().exponent().max(y.float().exponent()).clamp(-17000, 17000);
    let (x, y) = (scaled(x, -power), scaled(y, -power));
    scaled(sqrt(fma(x, x, y * y)), power)
}

fn small_expm1(x: Quad) -> Quad {
    sum_by_ratio(x, |n| x / q(n + 1.0))
}

/// e to the sum of a number and a far smaller one.
fn exp_of_sum(x: Quad, more: Quad) -> Quad {
    if x.is_nan() || x.abs() > q(12000.0) {
        return q(x.float().to_f64().exp());
    }
    let (count, rest) = reduce(x, &LN_2);
    scaled(q(1.0) + small_expm1(rest + more), whole(count))
}

pub fn exp(x: Quad) -> Quad {
    exp_of_sum(x, q(0.0))
}

pub fn expm1(x: Quad) -> Quad {
    if x.abs() < q(0.7) { small_expm1(x).with_sign_of(x) } else { exp(x) - q(1.0) }
}

/// The logarithm of 1 + f, for a small f.
fn small_log1p(f: Quad) -> Quad {
    let s = f / (q(2.0) + f);
    let mut power = q(2.0) * s * s;
    let tail = sum(power / q(3.0), |n| {
        power = power * s * s;
        power / q(2.0 * n + 3.0)
    });
    f - s * (f - tail)
}

/// The power of 2 nearest to a positive number, and the logarithm of what is left.
fn split_log(x: Quad) -> (Quad, Quad) {
    if x <= q(0.0) || !x.is_finite() {
        return (q(0.0), q(if x < q(0.0) { -f64::NAN } else { x.float().to_f64().ln() }));
    }
    let power = x.float().exponent();
    let power = power + i32::from(scaled(x, -power) > q(std::f64::consts::SQRT_2));
    (q(power.into()), small_log1p(scaled(x, -power) - q(1.0)))
}

pub fn log(x: Quad) -> Quad {
    let (power, rest) = split_log(x);
    power * q(LN_2[0]) + (rest + times(&LN_2[1..], power))
}

pub fn log1p(x: Quad) -> Quad {
    if x.abs() < q(0.4) { small_log1p(x).with_sign_of(x) } else { log(q(1.0) + x) }
}

pub fn log2(x: Quad) -> Quad {
    let (power, rest) = split_log(x);
    power + rest / times(&LN_2, q(1.0))
}

pub fn log10(x: Quad) -> Quad {
    let value = log(x) / log(q(10.0));
    let nearest = value.rounded(Round::NearestTiesToEven);
    if nearest >= q(0.0) && nearest < q(49.0) && pow(q(10.0), nearest) == x {
        nearest
    } else {
        value
    }
}

pub fn pow(x: Quad, y: Quad) -> Quad {
    let is_whole = y.rounded(Round::TowardZero) == y;
    let is_odd = is_whole && (y % q(2.0)).abs() == q(1.0);
    let size = if y.is_zero() || x == q(1.0) || x == q(-1.0) && is_whole {
        q(1.0)
    } else if x < q(0.0) && x.is_finite() && !is_whole {
        return q(-f64::NAN);
    } else if is_whole && y > q(0.0) && y < q(64.0) {
        super::powers::by_squaring(x.abs(), q(1.0), whole(y) as u64)
    } else {
        // The power of 2 gives most of the exponent, and is taken out exactly.
        let (power, rest) = split_log(x.abs());
        let (twos, naturals) = (y * power, y * rest);
        match twos.abs() < q(20000.0) && naturals.abs() < q(12000.0) {
            true => {
                let count = twos.rounded(Round::NearestTiesToEven);
                scaled(
                    exp_of_sum(naturals, fma(y, rest, -naturals))
                        * exp(times(&LN_2, fma(y, power, -count))),
                    whole(count),
                )
            }
            false => exp(y * log(x.abs())),
        }
    };
    if is_odd && x.is_negative() { -size } else { size }
}

/// The sine of an angle plus some quarter turns.
fn turned_sin(x: Quad, quarters: i32) -> Quad {
    let (count, rest) = reduce(x, &HALF_PI);
    let quarters = (whole(count % q(4.0)) + quarters).rem_euclid(4);
    let (first, odd) = if quarters % 2 == 0 { (rest, 1.0) } else { (q(1.0), 0.0) };
    let value = sum_by_ratio(first, |n| -rest * rest / q((2.0 * n + odd) * (2.0 * n + odd - 1.0)));
    if quarters < 2 { value } else { -value }
}

pub fn sin(x: Quad) -> Quad {
    if x.is_zero() { x } else { turned_sin(x, 0) }
}

pub fn cos(x: Quad) -> Quad {
    turned_sin(x, 1)
}

pub fn tan(x: Quad) -> Quad {
    sin(x) / cos(x)
}

/// The angle in doubles, corrected by the tangent of what that misses.
pub fn atan2(y: Quad, x: Quad) -> Quad {
    let quarter = |turns: f64| times(&HALF_PI, q(turns)).with_sign_of(y);
    if x.is_nan() || y.is_nan() {
        return x + y;
    } else if y.is_infinite() {
        return quarter(if x.is_finite() {
            1.0
        } else if x.is_negative() {
            1.5
        } else {
            0.5
        });
    } else if y.is_zero() || x.is_infinite() {
        return quarter(if x.is_negative() { 2.0 } else { 0.0 });
    }
    let power = x.float().exponent().max(y.float().exponent());
    let (y, x) = (scaled(y, -power), scaled(x, -power));
    let rough = q(pxfm::f_atan2(Float::to_f64(y.float()), x.float().to_f64()));
    let (sine, cosine) = (sin(rough), cos(rough));
    rough + fma(y, cosine, -x * sine) / (x * cosine + y * sine)
}

pub fn atan(x: Quad) -> Quad {
    atan2(x, q(1.0))
}

fn other_side(x: Quad) -> Quad {
    sqrt((q(1.0) - x) * (q(1.0) + x))
}

pub fn asin(x: Quad) -> Quad {
    atan2(x, other_side(x))
}

pub fn acos(x: Quad) -> Quad {
    atan2(other_side(x), x)
}
