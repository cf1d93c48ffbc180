//! The math dialect: elementary functions and bit counts.

use firlab_ir::{Coverage, Dialect, Float, FloatKind, Folded, Ir, Op, Rewriter, Round, ops};

use crate::arith::{BINARY_FORMAT, FASTMATH, UNARY_FORMAT, infer_answer};
use crate::arith::{float_of, folds_to, folds_to_float, sides, unsigned, width};
use crate::rules::*;

pub(crate) static DIALECT: Dialect = Dialect {
    name: "math",
    coverage: Coverage::Complete,
    ops: &[UNARY_OPS, BINARY_OPS, TEST_OPS, BIT_OPS, OPS],
    enums: &[],
    attrs: &[],
};

macro_rules! unary {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal, $evaluate:expr;)*) => {
        ops! { UNARY_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { operand: one(FLOAT_LIKE) }
                results { result: one(FLOAT_LIKE) }
                attrs { fastmath: one(FASTMATH) }
                traits { PURE, SAME_TYPE }
                format: UNARY_FORMAT,
                fold: |rw: &mut Rewriter, op: Op| fold_unary(rw, op, $evaluate),
            }
        )*}
    };
}

unary! {
    /// The magnitude of a real.
    AbsF = "math.absf", |x: Float| Some(x.abs());
    /// The arc cosine.
    Acos = "math.acos", |x| with_plain_nan(x, pxfm::f_acos);
    /// The inverse hyperbolic cosine.
    Acosh = "math.acosh", |x| through_f64(x, pxfm::f_acosh);
    /// The arc sine.
    Asin = "math.asin", |x| with_plain_nan(x, pxfm::f_asin);
    /// The inverse hyperbolic sine.
    Asinh = "math.asinh", |x| through_f64(x, pxfm::f_asinh);
    /// The arc tangent.
    Atan = "math.atan", |x| through_f64(x, pxfm::f_atan);
    /// The inverse hyperbolic tangent.
    Atanh = "math.atanh", |x| through_f64(x, pxfm::f_atanh);
    /// The cube root.
    Cbrt = "math.cbrt", |_| None;
    /// The cosine.
    Cos = "math.cos", |x| through_f64(x, pxfm::f_cos);
    /// The hyperbolic cosine.
    Cosh = "math.cosh", |x| through_f64(x, pxfm::f_cosh);
    /// The error function.
    Erf = "math.erf", |x| through_f64(x, pxfm::f_erf);
    /// One less the error function.
    Erfc = "math.erfc", |x| through_f64(x, pxfm::f_erfc);
    /// e to a power.
    Exp = "math.exp", |x| through_f64(x, pxfm::f_exp);
    /// 2 to a power.
    Exp2 = "math.exp2", |x| through_f64(x, pxfm::f_exp2);
    /// e to a power, less one.
    Expm1 = "math.expm1", |x| through_f64(x, pxfm::f_expm1);
    /// The natural logarithm.
    Log = "math.log", |x: Float| through_f64(x, pxfm::f_log).filter(|_| !x.is_negative());
    /// The logarithm to base 10.
    Log10 = "math.log10", |x: Float| through_f64(x, pxfm::f_log10).filter(|_| !x.is_negative());
    /// The natural logarithm of one more.
    Log1p = "math.log1p", |x: Float| through_f64(x, pxfm::f_log1p).filter(|_| x.to_f64() >= -1.0);
    /// The logarithm to base 2.
    Log2 = "math.log2", |x: Float| through_f64(x, pxfm::f_log2).filter(|_| !x.is_negative());
    /// One over the square root.
    Rsqrt = "math.rsqrt", |_| None;
    /// The sine.
    Sin = "math.sin", |x| through_f64(x, pxfm::f_sin);
    /// The hyperbolic sine.
    Sinh = "math.sinh", |x| through_f64(x, pxfm::f_sinh);
    /// The square root.
    Sqrt = "math.sqrt", |x: Float| through_f64(x, f64::sqrt).filter(|_| !x.is_negative());
    /// The tangent.
    Tan = "math.tan", |x| through_f64(x, pxfm::f_tan);
    /// The hyperbolic tangent.
    Tanh = "math.tanh", |x| through_f64(x, pxfm::f_tanh);
    /// Rounds up to a whole number.
    Ceil = "math.ceil", |x: Float| Some(x.round_to_integral(Round::TowardPositive));
    /// Rounds down to a whole number.
    Floor = "math.floor", |x: Float| Some(x.round_to_integral(Round::TowardNegative));
    /// Rounds toward zero to a whole number.
    Trunc = "math.trunc", |x: Float| Some(x.round_to_integral(Round::TowardZero));
    /// Rounds, halves away from zero, to a whole number.
    RoundAway = "math.round", |x: Float| Some(x.round_to_integral(Round::NearestTiesToAway));
    /// Rounds, halves to even, to a whole number.
    RoundEven = "math.roundeven", |x: Float| Some(x.round_to_integral(Round::NearestTiesToEven));
}

macro_rules! binary {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal, $evaluate:expr;)*) => {
        ops! { BINARY_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { lhs: one(FLOAT_LIKE), rhs: one(FLOAT_LIKE) }
                results { result: one(FLOAT_LIKE) }
                attrs { fastmath: one(FASTMATH) }
                traits { PURE, SAME_TYPE }
                format: BINARY_FORMAT,
                fold: |rw: &mut Rewriter, op: Op| fold_binary(rw, op, $evaluate),
            }
        )*}
    };
}

binary! {
    /// The angle of the point (x, y), given y and then x.
    Atan2 = "math.atan2", |y: Float, x: Float| match x.is_zero() && y.is_zero() {
        true => Some(Float::from_f64(f64::NAN, x.kind)),
        false => through_f64(y, |y| pxfm::f_atan2(y, x.to_f64())),
    };
    /// The magnitude of one real with the sign of another.
    CopySign = "math.copysign", |x: Float, sign: Float| Some(if sign.is_negative() { -x.abs() } else { x.abs() });
    /// A real to a real power.
    PowF = "math.powf", |x, power: Float| through_f64(x, |x| pxfm::f_pow(x, power.to_f64()));
}

macro_rules! tests {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal, $evaluate:expr;)*) => {
        ops! { TEST_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { operand: one(FLOAT_LIKE) }
                results { result: one(BOOL_LIKE) }
                attrs { fastmath: one(FASTMATH) }
                traits { PURE }
                format: "$operand attr-dict `:` custom<tested>",
                syntax: [crate::arith::TESTED_TYPE],
                infer: infer_answer,
                verify: crate::arith::verify::test,
                fold: |rw: &mut Rewriter, op: Op| fold_test(rw, op, $evaluate),
            }
        )*}
    };
}

tests! {
    /// Whether a real is neither infinite nor NaN.
    IsFinite = "math.isfinite", Float::is_finite;
    /// Whether a real is infinite.
    IsInf = "math.isinf", |x: Float| !x.is_finite() && !x.is_nan();
    /// Whether a real is NaN.
    IsNan = "math.isnan", Float::is_nan;
    /// Whether a real is finite, and neither zero nor subnormal.
    IsNormal = "math.isnormal", Float::is_normal;
}

macro_rules! bits {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal, $evaluate:expr;)*) => {
        ops! { BIT_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { operand: one(INT_LIKE) }
                results { result: one(INT_LIKE) }
                traits { PURE, SAME_TYPE }
                format: "$operand attr-dict `:` type($result)",
                fold: |rw: &mut Rewriter, op: Op| fold_bits(rw, op, $evaluate),
            }
        )*}
    };
}

bits! {
    /// The magnitude of an integer.
    AbsI = "math.absi", |x: u128, bits: u32| if x >> (bits - 1) == 1 { x.wrapping_neg() } else { x };
    /// How many zero bits come before the highest one.
    Ctlz = "math.ctlz", |x: u128, bits: u32| (x.leading_zeros() - (128 - bits)).into();
    /// How many zero bits come after the lowest one.
    Cttz = "math.cttz", |x: u128, bits: u32| x.trailing_zeros().min(bits).into();
    /// How many bits are set.
    Ctpop = "math.ctpop", |x: u128, _| x.count_ones().into();
}

ops! { OPS;
    /// An integer to an integer power.
    IPowI = "math.ipowi" {
        operands { lhs: one(INT_LIKE), rhs: one(INT_LIKE) }
        results { result: one(INT_LIKE) }
        traits { PURE, SAME_TYPE }
        format: "$lhs `,` $rhs attr-dict `:` type($result)",
        fold: fold_power,
    }
    /// A real to an integer power.
    FPowI = "math.fpowi" {
        operands { lhs: one(FLOAT_LIKE), rhs: one(INT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        attrs { fastmath: one(FASTMATH) }
        traits { PURE }
        format: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)",
        same_type: ["lhs", "result"],
    }
    /// `a * b + c`, rounded once.
    Fma = "math.fma" {
        operands { a: one(FLOAT_LIKE), b: one(FLOAT_LIKE), c: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        attrs { fastmath: one(FASTMATH) }
        traits { PURE, SAME_TYPE }
        format: "$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)",
    }
    /// A real brought within two bounds.
    ClampF = "math.clampf" {
        operands { value: one(FLOAT_LIKE), min: one(FLOAT_LIKE), max: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        attrs { fastmath: one(FASTMATH) }
        traits { PURE, SAME_TYPE }
        format: "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)",
    }
    /// The sine and the cosine.
    SinCos = "math.sincos" {
        operands { operand: one(FLOAT_LIKE) }
        results { sin: one(FLOAT_LIKE), cos: one(FLOAT_LIKE) }
        attrs { fastmath: one(FASTMATH) }
        traits { PURE }
        format: "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)",
        same_type: ["operand", "sin", "cos"],
        result_name: |_, _: Op, names: &mut String| names.push_str("sin,cos"),
    }
}

/// Like MLIR, we evaluate functions only for the two formats that the C library has them in.
/// Outside a function's domain, the result is x86's own NaN, whose sign bit is set.
fn through_f64(x: Float, function: impl Fn(f64) -> f64) -> Option<Float> {
    let value = matches!(x.kind, FloatKind::F32 | FloatKind::F64).then(|| function(x.to_f64()))?;
    Some(if x.is_nan() && value.is_nan() {
        x
    } else {
        Float::from_f64(if value.is_nan() { -f64::NAN } else { value }, x.kind)
    })
}

/// The same for the functions whose NaN comes from the C library, and has no sign.
fn with_plain_nan(x: Float, function: impl Fn(f64) -> f64) -> Option<Float> {
    through_f64(x, function).map(|value| if value.is_nan() { value.abs() } else { value })
}

fn fold_unary(ir: &Ir, op: Op, evaluate: impl Fn(Float) -> Option<Float>) -> Option<Folded> {
    evaluate(float_of(ir, op.operand(ir, 0))?).map(folds_to_float)
}

fn fold_binary(
    ir: &Ir,
    op: Op,
    evaluate: impl Fn(Float, Float) -> Option<Float>,
) -> Option<Folded> {
    let (lhs, rhs) = sides(ir, op);
    evaluate(float_of(ir, lhs)?, float_of(ir, rhs)?).map(folds_to_float)
}

fn fold_test(ir: &Ir, op: Op, test: impl Fn(Float) -> bool) -> Option<Folded> {
    Some(folds_to(ir, op.result(ir), test(float_of(ir, op.operand(ir, 0))?)))
}

fn fold_bits(ir: &Ir, op: Op, evaluate: impl Fn(u128, u32) -> u128) -> Option<Folded> {
    let value = op.operand(ir, 0);
    let (bits, ty) = (value.constant_int(ir)?, value.ty(ir));
    Some(folds_to(ir, value, evaluate(unsigned(bits, ty), width(ty).max(1)) as i128))
}

fn fold_power(rw: &mut Rewriter, op: IPowI) -> Option<Folded> {
    let (base, power) = (op.lhs(rw).constant_int(rw)?, op.rhs(rw).constant_int(rw)?);
    let value = match base {
        _ if power >= 0 => (0..128).rev().fold(1i128, |value, bit| {
            value.wrapping_mul(value).wrapping_mul(if power >> bit & 1 == 1 { base } else { 1 })
        }),
        0 => return None,
        -1 if power % 2 != 0 => -1,
        -1 | 1 => 1,
        _ => 0,
    };
    Some(folds_to(rw, op.result(rw), value))
}
