//! The complex dialect.

mod verify;

use firlab_ir::{
    Attr, Coverage, Dialect, Folded, Handle, Ir, Op, Parsed, Rewriter, Rewritten, Type,
};
use firlab_ir::{TypeRule, Value, ops};

use crate::arith::{self, BINARY_FORMAT, FASTMATH, MAYBE_FASTMATH, UNARY_FORMAT, sides, sides_of};
use crate::rules::*;

pub(crate) static DIALECT: Dialect = Dialect {
    name: "complex",
    coverage: Coverage::Complete,
    ops: &[UNARY_OPS, BINARY_OPS, REAL_OPS, OPS],
    enums: &[],
    attrs: &["number"],
};

const COMPLEX: TypeRule = TypeRule::new("complex type with floating-point elements", |ty| {
    ty.complex_part().is_some_and(FLOAT.accepts)
})
.class("builtin.complex");
const ANY_COMPLEX: TypeRule =
    TypeRule::new("complex-type", |ty| ty.complex_part().is_some()).class("builtin.complex");

macro_rules! unary {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal $(, $fold:expr $(, $pattern:path)?)?;)*) => {
        ops! { UNARY_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { operand: one(COMPLEX) }
                results { result: one(COMPLEX) }
                attrs { fastmath: one(FASTMATH) }
                traits { PURE, SAME_TYPE }
                $($(patterns { $pattern })?)?
                format: UNARY_FORMAT,
                $(fold: $fold,)?
            }
        )*}
    };
}

unary! {
    /// The conjugate.
    Conj = "complex.conj", undoes::<Conj>;
    /// The cosine.
    Cos = "complex.cos";
    /// e to a power.
    Exp = "complex.exp", undoes::<Log>;
    /// e to a power, less one.
    Expm1 = "complex.expm1";
    /// The natural logarithm.
    Log = "complex.log", undoes::<Exp>;
    /// The natural logarithm of one more.
    Log1p = "complex.log1p";
    /// The negation.
    Neg = "complex.neg", undoes::<Neg>;
    /// One over the square root.
    Rsqrt = "complex.rsqrt";
    /// The number over its magnitude.
    Sign = "complex.sign";
    /// The sine.
    Sin = "complex.sin";
    /// The square root.
    Sqrt = "complex.sqrt";
    /// The tangent.
    Tan = "complex.tan";
    /// The hyperbolic tangent.
    Tanh = "complex.tanh";
}

macro_rules! binary {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal $(, $fold:expr $(, $pattern:path)?)?;)*) => {
        ops! { BINARY_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { lhs: one(COMPLEX), rhs: one(COMPLEX) }
                results { result: one(COMPLEX) }
                attrs { fastmath: one(FASTMATH) }
                traits { PURE, SAME_TYPE }
                $($(patterns { $pattern })?)?
                format: BINARY_FORMAT,
                $(fold: $fold,)?
            }
        )*}
    };
}

binary! {
    /// The sum.
    Add = "complex.add", fold_add;
    /// The difference.
    Sub = "complex.sub", fold_sub;
    /// The product.
    Mul = "complex.mul", fold_by_one;
    /// The quotient.
    Div = "complex.div", fold_by_one;
    /// One complex number to the power of another.
    Pow = "complex.pow";
    /// The arc tangent of a quotient.
    Atan2 = "complex.atan2";
}

macro_rules! to_real {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal $(, $fold:expr $(, $pattern:path)?)?;)*) => {
        ops! { REAL_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { operand: one(COMPLEX) }
                results { result: one(FLOAT) }
                attrs { fastmath: one(FASTMATH) }
                traits { PURE }
                $($(patterns { $pattern })?)?
                format: "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)",
                infer: infer_part,
                verify: verify::to_real,
                $(fold: $fold,)?
            }
        )*}
    };
}

to_real! {
    /// The magnitude.
    Abs = "complex.abs";
    /// The angle to the real axis.
    Angle = "complex.angle";
    /// The real part.
    Re = "complex.re", fold_part, negate_part;
    /// The imaginary part.
    Im = "complex.im", fold_part, negate_part;
}

ops! { OPS;
    /// A complex number that is known at compile time.
    Constant = "complex.constant" {
        results { result: one(ANY_COMPLEX) }
        attrs { value: one(ARRAY) }
        traits { PURE, CONSTANT }
        format: "$value attr-dict `:` type($result)",
        result_name: |_, _: Op, name: &mut String| name.push_str("cst"),
        verify: verify::constant,
    }
    /// A complex number from its parts.
    Create = "complex.create" {
        operands { real: one(FLOAT), imaginary: one(FLOAT) }
        results { result: one(COMPLEX) }
        traits { PURE }
        format: "$real `,` $imaginary attr-dict `:` type($result)",
        same_type: ["real", "imaginary"],
        infer: |state| state.type_of("result")?.complex_part().map(|part| state.set_type("real", part)),
        verify: verify::create,
        fold: fold_create,
    }
    /// A complex number to an integer power.
    PowI = "complex.powi" {
        operands { lhs: one(COMPLEX), rhs: one(SIGNLESS) }
        results { result: one(COMPLEX) }
        attrs { fastmath: opt(MAYBE_FASTMATH) }
        traits { PURE }
        format: "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result) `,` type($rhs)",
        same_type: ["lhs", "result"],
    }
    /// Whether two complex numbers are equal.
    Eq = "complex.eq" {
        operands { lhs: one(COMPLEX), rhs: one(COMPLEX) }
        results { result: one(I1) }
        traits { PURE }
        format: "$lhs `,` $rhs attr-dict `:` type($lhs)",
        same_type: ["lhs", "rhs"],
    }
    /// Whether two complex numbers differ.
    Neq = "complex.neq" {
        operands { lhs: one(COMPLEX), rhs: one(COMPLEX) }
        results { result: one(I1) }
        traits { PURE }
        format: "$lhs `,` $rhs attr-dict `:` type($lhs)",
        same_type: ["lhs", "rhs"],
    }
    /// The same bits, as or from a complex number.
    Bitcast = "complex.bitcast" {
        operands { operand: one(ANY) }
        results { result: one(ANY) }
        traits { PURE }
        patterns { bitcast_once }
        format: "$operand attr-dict `:` type($operand) `to` type($result)",
        verify: verify::bitcast,
        fold: crate::fir::same_type,
    }
}

fn infer_part(state: &mut Parsed) -> Option<()> {
    state.type_of("operand")?.complex_part().map(|part| state.set_type("result", part))
}

/// An op that is applied to the result of its inverse `H` gives that one's operand.
fn undoes<H: Handle>(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let inverse: Op = op.operand(rw, 0).defined_by::<H>(rw)?.into();
    Some(Folded::Value(inverse.operand(rw, 0)))
}

/// Whether a value is the constant with this real part and no imaginary one.
fn is_real(ir: &Ir, value: Value, wanted: f64) -> bool {
    let parts = value.constant(ir).and_then(Attr::as_array).unwrap_or_default();
    parts.iter().map(|part| part.as_float().map(|part| part.to_f64())).eq([Some(wanted), Some(0.0)])
}

fn fold_add(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    let undone = |difference, added| {
        sides_of::<Sub>(rw, difference).filter(|&(_, b)| b == added).map(|(a, _)| a)
    };
    undone(lhs, rhs)
        .or(undone(rhs, lhs))
        .or(is_real(rw, rhs, 0.0).then_some(lhs))
        .map(Folded::Value)
}

fn fold_sub(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    let undone = sides_of::<Add>(rw, lhs).filter(|&(_, b)| b == rhs).map(|(a, _)| a);
    undone.or(is_real(rw, rhs, 0.0).then_some(lhs)).map(Folded::Value)
}

fn fold_by_one(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    is_real(rw, rhs, 1.0).then_some(Folded::Value(lhs))
}

fn fold_create(rw: &mut Rewriter, op: Create) -> Option<Folded> {
    let whole = op.real(rw).defined_by::<Re>(rw)?.operand(rw);
    (op.imaginary(rw).defined_by::<Im>(rw)?.operand(rw) == whole).then_some(Folded::Value(whole))
}

fn fold_part(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (whole, part) = (op.operand(rw, 0), usize::from(op.is::<Im>(rw)));
    let known = || Some(Folded::Constant(*whole.constant(rw)?.as_array()?.get(part)?));
    known().or_else(|| Some(Folded::Value(whole.defined_by::<Create>(rw)?.operand(rw, part))))
}

/// A part of a negated number whose parts are at hand is that part, negated.
fn negate_part(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let parts = op.operand(rw, 0).defined_by::<Neg>(rw)?.operand(rw).defined_by::<Create>(rw)?;
    let part = parts.operand(rw, usize::from(op.is::<Im>(rw)));
    Some(rw.replace_with(op, arith::NegF::draft(part.ty(rw), part)))
}

fn bitcast_once(rw: &mut Rewriter, op: Bitcast) -> Option<Rewritten> {
    let inner = op
        .operand(rw)
        .defining_op(rw)
        .filter(|op| op.is::<Bitcast>(rw) || op.is::<arith::Bitcast>(rw))?;
    let (source, ty): (_, Type) = (inner.operand(rw, 0), op.result(rw).ty(rw));
    Some(match ty.complex_part().or(source.ty(rw).complex_part()) {
        Some(_) => rw.replace_with(op, Bitcast::draft(ty, source)),
        None => rw.replace_with(op, arith::Bitcast::draft(ty, source)),
    })
}
