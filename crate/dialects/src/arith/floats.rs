//! Floating-point arithmetic, with its folds and patterns.

use std::cmp::Ordering;

use firlab_ir::{Attr, Draft, Float, Folded, Ir, Op, Rewriter, Rewritten, Value, ops};

use super::{FASTMATH, FASTMATH_FLAGS, sides};
use crate::rules::*;

pub(crate) const UNARY_FORMAT: &str =
    "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
pub(crate) const BINARY_FORMAT: &str =
    "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";

ops! { OPS;
    /// Flips the sign.
    NegF = "arith.negf" {
        operands { operand: one(FLOAT_LIKE) }
        results { result: one(FLOAT_LIKE) }
        attrs { fastmath: one(FASTMATH) }
        traits { PURE, SAME_TYPE }
        format: UNARY_FORMAT,
        fold: fold_neg,
    }
}

macro_rules! binary {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal [$($trait:ident),*] { $($pattern:path),* })*) => {
        ops! { BINARY_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { lhs: one(FLOAT_LIKE), rhs: one(FLOAT_LIKE) }
                results { result: one(FLOAT_LIKE) }
                attrs { fastmath: one(FASTMATH) }
                traits { PURE, SAME_TYPE $(, $trait)* }
                patterns { $($pattern),* }
                format: BINARY_FORMAT,
                fold: fold_binary,
            }
        )*}
    };
}

binary! {
    /// Adds two reals.
    AddF = "arith.addf" [COMMUTATIVE] {}
    /// Subtracts one real from another.
    SubF = "arith.subf" [] {}
    /// Multiplies two reals.
    MulF = "arith.mulf" [COMMUTATIVE] { cancel_signs }
    /// Divides one real by another.
    DivF = "arith.divf" [] { cancel_signs }
    /// The remainder of a division, with the sign of the dividend.
    RemF = "arith.remf" [] {}
    /// The larger of two reals, or NaN if either is.
    MaximumF = "arith.maximumf" [COMMUTATIVE] {}
    /// The smaller of two reals, or NaN if either is.
    MinimumF = "arith.minimumf" [COMMUTATIVE] {}
    /// The larger of two reals, ignoring a NaN.
    MaxNumF = "arith.maxnumf" [COMMUTATIVE] {}
    /// The smaller of two reals, ignoring a NaN.
    MinNumF = "arith.minnumf" [COMMUTATIVE] {}
}

pub(crate) fn float_of(ir: &Ir, value: Value) -> Option<Float> {
    value.constant(ir)?.as_float()
}

pub(crate) fn folds_to_float(value: Float) -> Folded {
    Folded::Constant(Attr::float(value))
}

fn fold_neg(rw: &mut Rewriter, op: NegF) -> Option<Folded> {
    let twice = op.operand(rw).defined_by::<NegF>(rw).map(|inner| Folded::Value(inner.operand(rw)));
    twice.or_else(|| Some(folds_to_float(-float_of(rw, op.operand(rw))?)))
}

/// Of two reals, the one further in a direction; -0 lies below +0.
fn extremum(a: Float, b: Float, direction: Ordering, nan_wins: bool) -> Float {
    let order = a.compare(b).map(|order| order.then(b.is_negative().cmp(&a.is_negative())));
    if order.map_or(a.is_nan() == nan_wins, |order| order != direction.reverse()) { a } else { b }
}

fn fold_binary(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let ((lhs, rhs), name) = (sides(rw, op), op.def(rw).name.trim_start_matches("arith."));
    if lhs == rhs && (name.starts_with("max") || name.starts_with("min")) {
        return Some(Folded::Value(rhs));
    }
    let b = float_of(rw, rhs)?;
    let allows = |flag| FASTMATH_FLAGS.holds(op.attr(rw, "fastmath"), flag);
    let neutral = match name {
        "addf" => b.is_exactly(-0.0),
        "subf" => b.is_exactly(0.0),
        "mulf" if b.is_zero() && allows("nnan") && allows("nsz") => {
            return Some(Folded::Value(rhs));
        }
        "mulf" | "divf" => b.is_exactly(1.0),
        "maximumf" => b.is_exactly(f64::NEG_INFINITY),
        "minimumf" => b.is_exactly(f64::INFINITY),
        "maxnumf" | "minnumf" => b.is_nan(),
        _ => false,
    };
    if neutral {
        return Some(Folded::Value(lhs));
    }
    let a = float_of(rw, lhs)?;
    Some(folds_to_float(match name {
        "addf" => a + b,
        "subf" => a - b,
        "mulf" => a * b,
        "divf" => a / b,
        "remf" => a % b,
        _ if name.starts_with("max") => extremum(a, b, Ordering::Greater, name == "maximumf"),
        _ => extremum(a, b, Ordering::Less, name == "minimumf"),
    }))
}

/// `-x * -y` is `x * y`, and likewise for division.
fn cancel_signs(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let (lhs, rhs) = sides(rw, op);
    let (x, y) = (lhs.defined_by::<NegF>(rw)?.operand(rw), rhs.defined_by::<NegF>(rw)?.operand(rw));
    let plain = Draft::new(op.def(rw), &[x.ty(rw)], &[&[x], &[y]]);
    Some(rw.replace_with(op, plain.attr("fastmath", op.attr(rw, "fastmath"))))
}
