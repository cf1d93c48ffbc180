//! Conversions between integer and floating-point types, with their folds and patterns.

use firlab_ir::{
    AttrKind, AttrRule, Draft, EnumDef, Float, Folded, Ir, Op, Rewriter, Rewritten, Type,
};
use firlab_ir::{TypeRule, Value, ops};

use super::verify;
use super::{FASTMATH_FLAGS, MAYBE_FASTMATH, OVERFLOW, ShRSI, ShRUI};
use super::{float_of, folds_to, folds_to_float, unsigned, width};
use crate::rules::*;

const FIXED: TypeRule =
    TypeRule::new("signless-fixed-width-integer-like", |ty| ty.lane().is_signless_int());
const INDEXABLE: TypeRule =
    TypeRule { summary: "signless-integer-like or memref of signless-integer", ..INT_LIKE };
const BITS: TypeRule =
    TypeRule::new("signless-integer-or-float-like or memref of signless-integer or float", |ty| {
        ty.lane().is_signless_int() || ty.lane().as_float().is_some()
    });

static ROUNDING_MODES: EnumDef = EnumDef::choice(
    "roundingmode",
    &[
        ("to_nearest_even", 0),
        ("downward", 1),
        ("upward", 2),
        ("toward_zero", 3),
        ("to_nearest_away", 4),
    ],
);
const ROUNDING: AttrRule = enum_rule!(ROUNDING_MODES, I32, "Floating point rounding mode");

macro_rules! casts {
    ($(
        $(#[doc = $doc:literal])*
        $Name:ident = $name:literal ($from:ident => $to:ident) $fold:path { $($pattern:path),* }
    )*) => {
        ops! { OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { input: one($from) }
                results { output: one($to) }
                traits { PURE }
                patterns { $($pattern),* }
                format: "$input attr-dict `:` type($input) `to` type($output)",
                verify: verify::cast,
                fold: $fold,
            }
        )*}
    };
}

casts! {
    /// Widens an integer, and keeps its sign.
    ExtSI = "arith.extsi" (FIXED => FIXED) fold_extension { extend_with_zeros }
    /// Widens an integer with zeros.
    ExtUI = "arith.extui" (FIXED => FIXED) fold_extension {}
    /// The real nearest to a signed integer.
    SIToFP = "arith.sitofp" (FIXED => FLOAT_LIKE) fold_constant {}
    /// The real nearest to an unsigned integer.
    UIToFP = "arith.uitofp" (FIXED => FLOAT_LIKE) fold_constant {}
    /// A real as a signed integer, rounded toward zero.
    FPToSI = "arith.fptosi" (FLOAT_LIKE => FIXED) fold_constant {}
    /// A real as an unsigned integer, rounded toward zero.
    FPToUI = "arith.fptoui" (FLOAT_LIKE => FIXED) fold_constant {}
    /// Converts between `index` and a signed integer.
    IndexCast = "arith.index_cast" (INDEXABLE => INDEXABLE) fold_constant { cast_index_once }
    /// Converts between `index` and an unsigned integer.
    IndexCastUI = "arith.index_castui" (INDEXABLE => INDEXABLE) fold_constant { cast_index_once }
    /// The same bits as another type.
    Bitcast = "arith.bitcast" (BITS => BITS) fold_bitcast { bitcast_once }
}

ops! { FLAGGED_OPS;
    /// Keeps the low bits of an integer.
    TruncI = "arith.trunci" {
        operands { input: one(FIXED) }
        results { output: one(FIXED) }
        attrs { overflow = "overflowFlags": one(OVERFLOW) }
        traits { PURE }
        patterns { extend_less, shift_without_sign }
        format: "$input (`overflow` `` $overflow^)? attr-dict `:` type($input) `to` type($output)",
        verify: verify::cast,
        fold: fold_truncation,
    }
    /// A real in a wider format.
    ExtF = "arith.extf" {
        operands { input: one(FLOAT_LIKE) }
        results { output: one(FLOAT_LIKE) }
        attrs { fastmath: opt(MAYBE_FASTMATH) }
        traits { PURE }
        format: "$input (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($output)",
        verify: verify::cast,
        fold: fold_widening,
    }
    /// A real rounded to a narrower format.
    TruncF = "arith.truncf" {
        operands { input: one(FLOAT_LIKE) }
        results { output: one(FLOAT_LIKE) }
        attrs { roundingmode: opt(ROUNDING), fastmath: opt(MAYBE_FASTMATH) }
        traits { PURE }
        patterns { convert_integer_directly }
        format: "$input ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` \
                 type($output)",
        verify: verify::cast,
        fold: fold_narrowing,
    }
}

/// The op that made this cast's input, that op's own input, and this cast's result type.
fn chain(ir: &Ir, op: Op) -> Option<(Op, Value, Type)> {
    let inner = op.operand(ir, 0).defining_op(ir)?;
    Some((inner, *inner.operands(ir).first()?, op.result(ir).ty(ir)))
}

fn is_extension(ir: &Ir, op: Op) -> bool {
    op.is::<ExtSI>(ir) || op.is::<ExtUI>(ir)
}

fn read_instead(rw: &mut Rewriter, op: Op, input: Value) -> Option<Folded> {
    rw.set_operand(op, 0, input);
    Some(Folded::InPlace)
}

fn cast_instead(rw: &mut Rewriter, op: Op, like: Op, input: Value) -> Rewritten {
    rw.replace_with(op, Draft::new(like.def(rw), &[op.result(rw).ty(rw)], &[&[input]]))
}

fn fold_constant(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (name, output) = (op.def(rw).name, op.result(rw));
    let signed = !name.contains("ui");
    let kind = output.ty(rw).as_float();
    Some(match (*op.operand(rw, 0).constant(rw)?.kind(), kind) {
        (AttrKind::Int(value, ty), _) => {
            let value = if signed { value } else { unsigned(value, ty) as i128 };
            kind.map_or_else(
                || folds_to(rw, output, value),
                |kind| folds_to_float(Float::from_int(value, signed, kind)),
            )
        }
        (AttrKind::Float(value), None) => {
            folds_to(rw, output, value.to_int(width(output.ty(rw)), signed)?)
        }
        (AttrKind::Float(value), Some(kind)) => {
            folds_to_float(Some(value.convert(kind)).filter(|&(_, exact)| exact)?.0)
        }
        _ => return None,
    })
}

fn fold_extension(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    match chain(rw, op) {
        Some((inner, source, _)) if inner.def(rw) == op.def(rw) => read_instead(rw, op, source),
        _ => fold_constant(rw, op),
    }
}

fn fold_truncation(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    match chain(rw, op).filter(|&(inner, ..)| is_extension(rw, inner) || inner.is::<TruncI>(rw)) {
        Some((_, source, ty)) if source.ty(rw) == ty => Some(Folded::Value(source)),
        Some((_, source, ty)) if width(source.ty(rw)) > width(ty) => read_instead(rw, op, source),
        _ => fold_constant(rw, op),
    }
}

fn fold_widening(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let contracts = |op: Op| FASTMATH_FLAGS.holds(op.attr(rw, "fastmath"), "contract");
    match chain(rw, op) {
        Some((inner, source, ty))
            if inner.is::<TruncF>(rw)
                && source.ty(rw) == ty
                && contracts(inner)
                && contracts(op) =>
        {
            Some(Folded::Value(source))
        }
        _ => fold_constant(rw, op),
    }
}

fn fold_narrowing(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let bits = |ty: Type| ty.lane().as_float().map(|kind| kind.bits());
    match chain(rw, op).filter(|&(inner, ..)| inner.is::<ExtF>(rw)) {
        Some((_, source, ty)) if source.ty(rw) == ty => Some(Folded::Value(source)),
        Some((_, source, ty)) if bits(source.ty(rw)) > bits(ty) => read_instead(rw, op, source),
        _ => fold_constant(rw, op),
    }
}

fn fold_bitcast(rw: &mut Rewriter, op: Bitcast) -> Option<Folded> {
    let (input, output) = (op.input(rw), op.output(rw));
    let integer = || Some(unsigned(input.constant_int(rw)?, input.ty(rw)));
    let bits = float_of(rw, input).map(|value| value.bits).or_else(integer)?;
    Some(match output.ty(rw).as_float() {
        Some(kind) => folds_to_float(Float { kind, bits }),
        None => folds_to(rw, output, bits as i128),
    })
}

fn bitcast_once(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let (inner, source, _) = chain(rw, op).filter(|(inner, ..)| inner.is::<Bitcast>(rw))?;
    Some(cast_instead(rw, op, inner, source))
}

/// A value that was widened with zeros has no sign to extend.
fn extend_with_zeros(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let (inner, source, _) = chain(rw, op).filter(|(inner, ..)| inner.is::<ExtUI>(rw))?;
    Some(cast_instead(rw, op, inner, source))
}

/// Widening and then narrowing part of the way back is widening less.
fn extend_less(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let (inner, source, ty) = chain(rw, op).filter(|&(inner, ..)| is_extension(rw, inner))?;
    (width(source.ty(rw)) < width(ty)).then(|| cast_instead(rw, op, inner, source))
}

/// When the truncation drops just the bits that a shift filled in, their sign does not matter.
fn shift_without_sign(rw: &mut Rewriter, op: TruncI) -> Option<Rewritten> {
    let (shift, wide) = (op.input(rw).defined_by::<ShRSI>(rw)?, op.input(rw).ty(rw));
    let dropped = i128::from(width(wide)) - i128::from(width(op.output(rw).ty(rw)));
    let amount = Some(shift.rhs(rw)).filter(|amount| amount.constant_int(rw) == Some(dropped))?;
    let shifted =
        ShRUI::draft(wide, shift.lhs(rw), amount).flag("isExact", shift.exact(rw)).value(rw);
    Some(rw.set_operand(op, 0, shifted))
}

fn cast_index_once(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let (inner, source, ty) = chain(rw, op)?;
    if inner.def(rw) == op.def(rw) && source.ty(rw) == ty {
        return Some(rw.replace(op, [source]));
    }
    let extends_alike =
        if op.is::<IndexCast>(rw) { inner.is::<ExtSI>(rw) } else { inner.is::<ExtUI>(rw) };
    extends_alike.then(|| cast_instead(rw, op, op, source))
}

fn convert_integer_directly(rw: &mut Rewriter, op: TruncF) -> Option<Rewritten> {
    let (inner, source, _) = chain(rw, *op).filter(|_| op.roundingmode(rw).is_none())?;
    (inner.is::<SIToFP>(rw) || inner.is::<UIToFP>(rw)).then(|| cast_instead(rw, *op, inner, source))
}
