//! The numeric intrinsics that Flang does not expand: the model of reals, remainders, kinds, and
//! arrays of Bessel functions.

use firlab_abi::Category;
use firlab_ir::{Float, FloatKind, Round};

use crate::character::trimmed;
use crate::erfc_scaled::erfc_scaled;
use crate::number::{Number, Numeric};
use crate::real::{Extended, Quad, Real};
use crate::{Array, Entry, FaultKind, Linked, Machine, Ptr, Result, Stop, entries};

pub(crate) const TABLES: &[&[Entry]] = &[BY_KIND, HALVES, ENTRIES];

/// Each row is a name before and after its kind, and whether the entry is `pure` or `of` a machine.
macro_rules! by_kind {
    ($R:ident, $KIND:ident: $($name:literal $suffix:literal $link:ident $function:expr,)*) => {
        const BY_KIND: &[Entry] = &[$(
            by_kind!(@ $name 4 $suffix $link $R $KIND f32, $function),
            by_kind!(@ $name 8 $suffix $link $R $KIND f64, $function),
            by_kind!(@ $name 10 $suffix $link $R $KIND Extended, $function),
            by_kind!(@ $name 16 $suffix $link $R $KIND Quad, $function),
        )*];
    };
    (@ $name:literal $kind:literal $suffix:literal $link:ident $R:ident $KIND:ident $ty:ty, $function:expr) => {
        Entry {
            name: concat!("_FortranA", $name, $kind, $suffix),
            is_pure: by_kind!(@ $link),
            link: || {
                #[allow(dead_code)]
                type $R = $ty;
                #[allow(dead_code)]
                const $KIND: i32 = $kind;
                Linked::$link($function)
            },
        }
    };
    (@ pure) => { true };
    (@ of) => { false };
}

by_kind! { R, KIND:
    "Exponent" "_4" pure |x: R| exponent(x.float()).unwrap_or(i32::MAX),
    "Exponent" "_8" pure |x: R| exponent(x.float()).map_or(i64::MAX, i64::from),
    "Fraction" "" pure |x: R| R::from_float(set_exponent(x.float(), 0)),
    "SetExponent" "" pure |x: R, power| R::from_float(set_exponent(x.float(), power)),
    "Scale" "" pure |x: R, power| R::from_float(scale(x.float(), power)),
    "Spacing" "" pure |x: R| R::from_float(spacing(x.float())),
    "RRSpacing" "" pure |x: R| R::from_float(set_exponent(x.float().abs(), digits(R::KIND).into())),
    "Nearest" "" pure |x: R, upward| R::from_float(nearest(x.float(), upward)),
    "ErfcScaled" "" pure erfc_scaled::<R>,
    "IsNaN" "" pure <R as Real>::is_nan,
    "IsFinite" "" pure <R as Real>::is_finite,
    "Ceiling" "_*" pure |x: R| integer(x.float(), Round::TowardPositive),
    "Floor" "_*" pure |x: R| integer(x.float(), Round::TowardNegative),
    "Nint" "_*" pure |x: R| integer(x.float(), Round::NearestTiesToAway),
    "ModReal" "" of |_: &mut dyn Machine, a, p| real_remainder::<R>(a, p, false),
    "ModuloReal" "" of |_: &mut dyn Machine, a, p| real_remainder::<R>(a, p, true),
    "BesselJn_" "" of |m: &mut dyn Machine, result, orders, x: R, known: (R, R)| {
        give_reals(m, result, KIND, orders, &|bytes, ty| recur(orders, x, known, true, ty, bytes))
    },
    "BesselYn_" "" of |m: &mut dyn Machine, result, orders, x: R, known: (R, R)| {
        give_reals(m, result, KIND, orders, &|bytes, ty| recur(orders, x, known, false, ty, bytes))
    },
    "BesselJnX0_" "" of |m: &mut dyn Machine, result, orders| at_zero(m, result, KIND, orders, |order| (order == 0).into()),
    "BesselYnX0_" "" of |m: &mut dyn Machine, result, orders| at_zero(m, result, KIND, orders, |_| f64::NEG_INFINITY),
}

entries! { pure HALVES:
    "_FortranASpacing2By4" => |x: f32| f32::from_float(spacing(x.float().convert(FloatKind::F16).0)),
    "_FortranASpacing3By4" => |x: f32| f32::from_float(spacing(x.float().convert(FloatKind::BF16).0)),
}

entries! { ENTRIES:
    "_FortranAModInteger*" => |_: &mut dyn Machine, a: i64, p: i64| remainder(a.into(), p.into(), false),
    "_FortranAModuloInteger*" => |_: &mut dyn Machine, a: i64, p: i64| remainder(a.into(), p.into(), true),
    "_FortranAModInteger16" => |_: &mut dyn Machine, a, p| remainder(a, p, false),
    "_FortranAModuloInteger16" => |_: &mut dyn Machine, a, p| remainder(a, p, true),
    "_FortranASelectedCharKind" => selected_char_kind,
    "_FortranASelectedIntKind" => |m: &mut dyn Machine, _: (Ptr, i32), range| select(m, range, RANGES, -1),
    "_FortranASelectedIntKindMasked" => |m: &mut dyn Machine, _: (Ptr, i32), range, allowed| select(m, range, RANGES, allowed),
    "_FortranASelectedLogicalKind" => |m: &mut dyn Machine, _: (Ptr, i32), bits| select(m, bits, &[(1, 8), (2, 16), (4, 32), (8, 64)], -1),
    "_FortranASelectedRealKind" => |m: &mut dyn Machine, _: (Ptr, i32), precision, range, radix| selected_real_kind(m, [precision, range, radix], -1),
    "_FortranASelectedRealKindMasked" => |m: &mut dyn Machine, _: (Ptr, i32), precision, range, radix, allowed| selected_real_kind(m, [precision, range, radix], allowed),
}

pub fn digits(kind: FloatKind) -> i32 {
    [11, 8, 24, 53, 64, 113][kind as usize]
}

/// `None` for an infinity or a NaN.
fn exponent(x: Float) -> Option<i32> {
    x.is_finite().then(|| if x.is_zero() { 0 } else { x.exponent() + 1 })
}

fn not_a_number(like: Float) -> Float {
    if like.is_nan() { like } else { Float::from_f64(f64::NAN, like.kind) }
}

fn scale(x: Float, power: i64) -> Float {
    x.scaled(power.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

fn set_exponent(x: Float, power: i64) -> Float {
    exponent(x).map_or(not_a_number(x), |own| scale(x, power.saturating_sub(own.into())))
}

fn spacing(x: Float) -> Float {
    let least = 1 - Float::largest(x.kind).exponent();
    let power = |own: i32| if x.is_zero() { least } else { least.max(own - digits(x.kind)) };
    exponent(x).map_or(not_a_number(x), |own| Float::from_f64(1.0, x.kind).scaled(power(own)))
}

fn nearest(x: Float, upward: bool) -> Float {
    let (largest, toward_zero) = (Float::largest(x.kind), x.is_negative() == upward);
    if !x.is_finite() {
        return if x.is_nan() || !toward_zero {
            x
        } else if upward {
            -largest
        } else {
            largest
        };
    }
    // Adding less than any gap, and rounding away, reaches the next number.
    let least = Float { bits: 1, ..x };
    match upward {
        true => x.add_r(least, Round::TowardPositive).0,
        false => x.sub_r(least, Round::TowardNegative).0,
    }
}

fn integer(x: Float, round: Round) -> i128 {
    x.round_to_integral(round).to_int(128, true).unwrap_or(i128::MIN)
}

fn by_zero(is_modulo: bool) -> Box<Stop> {
    let name = if is_modulo { "MODULO" } else { "MOD" };
    Stop::fault(FaultKind::DivisionByZero, format_args!("{name} with P==0"))
}

fn remainder(a: i128, p: i128, is_modulo: bool) -> Result<i128> {
    let rest = (p != 0).then(|| a.wrapping_rem(p)).ok_or_else(|| by_zero(is_modulo))?;
    Ok(if is_modulo && rest != 0 && (rest < 0) != (p < 0) { rest + p } else { rest })
}

fn real_remainder<R: Real>(a: R, p: R, is_modulo: bool) -> Result<R> {
    let zero = R::of(0.0);
    if p == zero {
        return Err(by_zero(is_modulo));
    } else if !a.is_finite() || p.is_nan() || (is_modulo && p.is_infinite()) {
        return Ok(R::of(f64::NAN));
    }
    Ok(match a % p {
        _ if is_modulo && a == zero => a * p,
        rest if is_modulo && rest == zero => zero.with_sign_of(p),
        rest if is_modulo && (rest < zero) != (p < zero) => rest + p,
        rest => rest,
    })
}

/// The first and the last order of an array of Bessel functions.
type Orders = (i32, i32);

fn give_reals(
    m: &mut dyn Machine,
    result: Ptr,
    kind: i32,
    (first, last): Orders,
    append: &dyn Fn(&mut Vec<u8>, Numeric),
) -> Result {
    let extent = i64::from(last) - i64::from(first) + 1;
    let result = Array::of(Category::Real, kind)?.shaped(&[extent]).into_result(m, result)?;
    let mut bytes = Vec::new();
    append(&mut bytes, Numeric::of(&result));
    m.write_bytes(result.base(), &bytes)
}

fn at_zero(
    m: &mut dyn Machine,
    result: Ptr,
    kind: i32,
    orders: Orders,
    value: fn(i32) -> f64,
) -> Result {
    let append =
        |bytes: &mut _, ty| (orders.0..=orders.1).for_each(|order| value(order).encode(ty, bytes));
    give_reals(m, result, kind, orders, &append)
}

/// Appends the values that follow from two that are known: the last two, or the first two.
fn recur<R: Real>(
    (first, last): Orders,
    x: R,
    known: (R, R),
    downward: bool,
    ty: Numeric,
    bytes: &mut Vec<u8>,
) {
    let mut values = vec![known.0, known.1];
    for step in 1..last.saturating_sub(first) {
        let order = f64::from(if downward { last - step } else { first + step });
        let [far, near] = *values.last_chunk().expect("two are known");
        values.push(R::of(2.0) / x * R::of(order) * near - far);
    }
    values.truncate((first..=last).count());
    if downward {
        values.reverse();
    }
    values.into_iter().for_each(|value| value.encode(ty, bytes));
}

/// The address and the kind of an integer, which may be absent.
type Integer = (Ptr, i32);

/// Each kind of integer, and its decimal range.
const RANGES: &[(i32, i128)] = &[(1, 2), (2, 4), (4, 9), (8, 18), (16, 38)];

fn optional(m: &dyn Machine, (at, kind): Integer, default: i128) -> Result<i128> {
    at.present().map_or(Ok(default), |at| m.read_int(at, kind as u64))
}

/// The first kind that offers enough. `allowed` has a bit for each kind that the target has.
fn select(m: &dyn Machine, wanted: Integer, kinds: &[(i32, i128)], allowed: i32) -> Result<i32> {
    let wanted = optional(m, wanted, 0)?;
    let found = kinds.iter().find(|(kind, offered)| allowed >> kind & 1 == 1 && wanted <= *offered);
    Ok(found.map_or(-1, |(kind, _)| *kind))
}

fn selected_real_kind(
    m: &dyn Machine,
    [precision, range, radix]: [Integer; 3],
    allowed: i32,
) -> Result<i32> {
    const KINDS: [(i32, i128, i128); 6] =
        [(2, 3, 4), (3, 2, 37), (4, 6, 37), (8, 15, 307), (10, 18, 4931), (16, 33, 4931)];
    let (precision, range) = (optional(m, precision, 0)?, optional(m, range, 0)?);
    let first = |precision, range| {
        KINDS.iter().find(|row| allowed >> row.0 & 1 == 1 && precision <= row.1 && range <= row.2)
    };
    Ok(match first(precision, range) {
        _ if optional(m, radix, 2)? != 2 => -5,
        Some(row) => row.0,
        None => {
            -i32::from(first(precision, 0).is_none()) - 2 * i32::from(first(0, range).is_none())
        }
    })
}

fn selected_char_kind(m: &mut dyn Machine, _: (Ptr, i32), name: Ptr, len: u64) -> Result<i32> {
    Ok(match &trimmed(m.read(name, len)?, 1).to_ascii_uppercase()[..] {
        b"ASCII" | b"DEFAULT" => 1,
        b"UCS-2" => 2,
        b"ISO_10646" | b"UCS-4" => 4,
        _ => -1,
    })
}
