//! Integer arithmetic, with its folds and patterns.

use firlab_ir::{Attr, Draft, Folded, Handle, Ir, Op, Rewriter, Rewritten, Type, Value, ops};

use super::{
    CmpI, ExtSI, ExtUI, INT_PREDICATES, OVERFLOW, OVERFLOW_FLAGS, folds_to, int_constant, unsigned,
    width,
};
use crate::rules::*;

/// Declares ops with two integer operands that share their attributes and format.
macro_rules! binary {
    ($table:ident, $attrs:tt, $format:literal; $(
        $(#[doc = $doc:literal])*
        $Name:ident = $name:literal [$($trait:ident),*] $fold:path { $($pattern:path),* }
    )*) => {
        ops! { $table; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { lhs: one(INT_LIKE), rhs: one(INT_LIKE) }
                results { result: one(INT_LIKE) }
                attrs $attrs
                traits { NO_MEMORY_EFFECT, SAME_TYPE $(, $trait)* }
                patterns { $($pattern),* }
                format: $format,
                fold: $fold,
            }
        )*}
    };
}

binary! { WRAPPING_OPS, { overflow = "overflowFlags": one(OVERFLOW) },
    "$lhs `,` $rhs (`overflow` `` $overflow^)? attr-dict `:` type($result)";
    /// Adds two integers.
    AddI = "arith.addi" [SPECULATABLE, COMMUTATIVE] fold_add { gather_constants, add_negated }
    /// Subtracts one integer from another.
    SubI = "arith.subi" [SPECULATABLE] fold_sub { gather_constants, subtract_minuend }
    /// Multiplies two integers.
    MulI = "arith.muli" [SPECULATABLE, COMMUTATIVE] fold_mul { gather_factors }
    /// Shifts bits to the left.
    ShLI = "arith.shli" [SPECULATABLE] fold_shift {}
}

binary! { EXACT_OPS, { exact = "isExact": flag(UNIT) },
    "$lhs `,` $rhs (`exact` $exact^)? attr-dict `:` type($result)";
    /// Divides signed integers, rounding toward zero.
    DivSI = "arith.divsi" [] fold_div {}
    /// Divides unsigned integers.
    DivUI = "arith.divui" [] fold_div {}
    /// Shifts bits to the right, and keeps the sign.
    ShRSI = "arith.shrsi" [SPECULATABLE] fold_shift {}
    /// Shifts bits to the right, and fills with zeros.
    ShRUI = "arith.shrui" [SPECULATABLE] fold_shift {}
}

binary! { PLAIN_OPS, {}, "$lhs `,` $rhs attr-dict `:` type($result)";
    /// Divides signed integers, rounding up.
    CeilDivSI = "arith.ceildivsi" [] fold_div {}
    /// Divides unsigned integers, rounding up.
    CeilDivUI = "arith.ceildivui" [] fold_div {}
    /// Divides signed integers, rounding down.
    FloorDivSI = "arith.floordivsi" [SPECULATABLE] fold_div {}
    /// The remainder of a signed division, with the sign of the dividend.
    RemSI = "arith.remsi" [SPECULATABLE] fold_rem {}
    /// The remainder of an unsigned division.
    RemUI = "arith.remui" [SPECULATABLE] fold_rem {}
    /// The bits that are set in both.
    AndI = "arith.andi" [SPECULATABLE, COMMUTATIVE, IDEMPOTENT] fold_and { extend_afterwards }
    /// The bits that are set in either.
    OrI = "arith.ori" [SPECULATABLE, COMMUTATIVE, IDEMPOTENT] fold_or { extend_afterwards }
    /// The bits that are set in just one.
    XOrI = "arith.xori" [SPECULATABLE, COMMUTATIVE] fold_xor { invert_comparison, extend_afterwards }
    /// The larger of two signed integers.
    MaxSI = "arith.maxsi" [SPECULATABLE, COMMUTATIVE] fold_extremum {}
    /// The larger of two unsigned integers.
    MaxUI = "arith.maxui" [SPECULATABLE, COMMUTATIVE] fold_extremum {}
    /// The smaller of two signed integers.
    MinSI = "arith.minsi" [SPECULATABLE, COMMUTATIVE] fold_extremum {}
    /// The smaller of two unsigned integers.
    MinUI = "arith.minui" [SPECULATABLE, COMMUTATIVE] fold_extremum {}
}

ops! { EXTENDED_OPS;
    /// Adds unsigned integers, and says whether the sum wrapped.
    AddUIExtended = "arith.addui_extended" {
        operands { lhs: one(INT_LIKE), rhs: one(INT_LIKE) }
        results { sum: one(INT_LIKE), overflow: one(BOOL_LIKE) }
        traits { PURE, COMMUTATIVE }
        patterns { drop_unused_half }
        format: "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)",
        same_type: ["lhs", "rhs", "sum"],
        result_name: name_halves,
        verify: super::verify::test,
        fold: fold_extended,
    }
    /// Multiplies signed integers, and gives both halves of the product.
    MulSIExtended = "arith.mulsi_extended" {
        operands { lhs: one(INT_LIKE), rhs: one(INT_LIKE) }
        results { low: one(INT_LIKE), high: one(INT_LIKE) }
        traits { PURE, COMMUTATIVE }
        patterns { drop_unused_half }
        format: "$lhs `,` $rhs attr-dict `:` type($lhs)",
        same_type: ["lhs", "rhs", "low", "high"],
        result_name: name_halves,
        fold: fold_extended,
    }
    /// Multiplies unsigned integers, and gives both halves of the product.
    MulUIExtended = "arith.mului_extended" {
        operands { lhs: one(INT_LIKE), rhs: one(INT_LIKE) }
        results { low: one(INT_LIKE), high: one(INT_LIKE) }
        traits { PURE, COMMUTATIVE }
        patterns { drop_unused_half }
        format: "$lhs `,` $rhs attr-dict `:` type($lhs)",
        same_type: ["lhs", "rhs", "low", "high"],
        result_name: name_halves,
        fold: fold_extended,
    }
}

fn name_halves(ir: &Ir, op: Op, names: &mut String) {
    names.push_str(if op.is::<AddUIExtended>(ir) { "sum,overflow" } else { "low,high" });
}

pub(crate) fn sides(ir: &Ir, op: Op) -> (Value, Value) {
    (op.operand(ir, 0), op.operand(ir, 1))
}

/// The operands of the op that defines a value, if that is an `H`.
pub(crate) fn sides_of<H: Handle>(ir: &Ir, value: Value) -> Option<(Value, Value)> {
    value.defined_by::<H>(ir).map(|op| sides(ir, op.into()))
}

/// Whether a value is this constant, compared by its bits.
pub(super) fn is(ir: &Ir, value: Value, wanted: i128) -> bool {
    let ty = value.ty(ir);
    value.constant_int(ir).is_some_and(|found| unsigned(found, ty) == unsigned(wanted, ty))
}

/// What an op gives for two constants, where that is defined.
fn evaluate(name: &str, a: i128, b: i128, ty: Type) -> Option<i128> {
    let (ua, ub) = (unsigned(a, ty), unsigned(b, ty));
    let shift = u32::try_from(ub).ok().filter(|&shift| shift < width(ty));
    let quotient = a.checked_div(b).filter(|_| b != -1 || a != i128::MIN >> (128 - width(ty)));
    let inexact = || a.wrapping_rem(b) != 0;
    Some(match name.trim_start_matches("arith.") {
        "addi" => a.wrapping_add(b),
        "subi" => a.wrapping_sub(b),
        "muli" => a.wrapping_mul(b),
        "andi" => a & b,
        "ori" => a | b,
        "xori" => a ^ b,
        "shli" => a << shift?,
        "shrsi" => a >> shift?,
        "shrui" => (ua >> shift?) as i128,
        "divsi" => quotient?,
        "ceildivsi" => quotient? + i128::from(inexact() && (a < 0) == (b < 0)),
        "floordivsi" => quotient? - i128::from(inexact() && (a < 0) != (b < 0)),
        "divui" => ua.checked_div(ub)? as i128,
        "ceildivui" => (ub != 0).then(|| ua.div_ceil(ub))? as i128,
        "remsi" => (b != 0).then(|| a.wrapping_rem(b))?,
        "remui" => ua.checked_rem(ub)? as i128,
        "maxsi" => a.max(b),
        "minsi" => a.min(b),
        "maxui" => ua.max(ub) as i128,
        "minui" => ua.min(ub) as i128,
        _ => return None,
    })
}

/// The value that an identity gives, or else the result for constant operands.
fn or_constant(ir: &Ir, op: Op, same: Option<Value>) -> Option<Folded> {
    same.map(Folded::Value).or_else(|| {
        let (lhs, rhs) = sides(ir, op);
        let value =
            evaluate(op.def(ir).name, lhs.constant_int(ir)?, rhs.constant_int(ir)?, lhs.ty(ir))?;
        Some(folds_to(ir, lhs, value))
    })
}

/// Of a pair, the one that remains once `known` is taken out.
fn other((a, b): (Value, Value), known: Value) -> Option<Value> {
    (b == known).then_some(a).or((a == known).then_some(b))
}

fn fold_add(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    let undone = |difference, added| {
        sides_of::<SubI>(rw, difference).filter(|&(_, b)| b == added).map(|(a, _)| a)
    };
    or_constant(
        rw,
        op,
        is(rw, rhs, 0).then_some(lhs).or_else(|| undone(lhs, rhs)).or_else(|| undone(rhs, lhs)),
    )
}

fn fold_sub(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    if lhs == rhs {
        return Some(folds_to(rw, lhs, 0));
    }
    or_constant(
        rw,
        op,
        is(rw, rhs, 0).then_some(lhs).or_else(|| other(sides_of::<AddI>(rw, lhs)?, rhs)),
    )
}

fn fold_mul(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    or_constant(rw, op, is(rw, rhs, 0).then_some(rhs).or(is(rw, rhs, 1).then_some(lhs)))
}

fn fold_div(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    let cancelled = || {
        let promise =
            if op.is::<DivSI>(rw) { "nsw" } else { op.is::<DivUI>(rw).then_some("nuw")? };
        let product = lhs
            .defined_by::<MulI>(rw)
            .filter(|mul| OVERFLOW_FLAGS.holds(mul.overflow(rw), promise))?;
        other(sides(rw, *product), rhs)
    };
    or_constant(rw, op, is(rw, rhs, 1).then_some(lhs).or_else(cancelled))
}

fn fold_rem(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    if is(rw, rhs, 1) { Some(folds_to(rw, lhs, 0)) } else { or_constant(rw, op, None) }
}

fn fold_shift(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    or_constant(rw, op, is(rw, rhs, 0).then_some(lhs))
}

/// The all-ones constant with which one of two values is the complement of the other.
fn complements(ir: &Ir, lhs: Value, rhs: Value) -> Option<Value> {
    let of =
        |not, value| sides_of::<XOrI>(ir, not).filter(|&(a, ones)| a == value && is(ir, ones, -1));
    of(rhs, lhs).or_else(|| of(lhs, rhs)).map(|(_, ones)| ones)
}

fn fold_and(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    let plain = is(rw, rhs, 0).then_some(rhs).or(is(rw, rhs, -1).then_some(lhs));
    if plain.is_none() && complements(rw, lhs, rhs).is_some() {
        return Some(folds_to(rw, lhs, 0));
    }
    let absorbs = |both, one| other(sides_of::<AndI>(rw, both)?, one).map(|_| both);
    or_constant(rw, op, plain.or_else(|| absorbs(rhs, lhs)).or_else(|| absorbs(lhs, rhs)))
}

fn fold_or(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    if is(rw, rhs, -1) {
        return Some(folds_to(rw, lhs, -1));
    }
    or_constant(rw, op, is(rw, rhs, 0).then_some(lhs).or_else(|| complements(rw, lhs, rhs)))
}

fn fold_xor(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    if lhs == rhs && !is(rw, rhs, 0) {
        return Some(folds_to(rw, lhs, 0));
    }
    let undone = |both, one| other(sides_of::<XOrI>(rw, both)?, one);
    or_constant(
        rw,
        op,
        is(rw, rhs, 0).then_some(lhs).or_else(|| undone(lhs, rhs)).or_else(|| undone(rhs, lhs)),
    )
}

fn fold_extremum(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (lhs, rhs) = sides(rw, op);
    let least = if op.is::<MaxSI>(rw) || op.is::<MinSI>(rw) {
        i128::MIN >> (128 - width(lhs.ty(rw)))
    } else {
        0
    };
    let (wins, loses) =
        if op.is::<MaxSI>(rw) || op.is::<MaxUI>(rw) { (!least, least) } else { (least, !least) };
    or_constant(
        rw,
        op,
        (lhs == rhs || is(rw, rhs, wins)).then_some(rhs).or(is(rw, rhs, loses).then_some(lhs)),
    )
}

fn fold_extended(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let ((lhs, rhs), high) = (sides(rw, op), op.result_at(rw, 1));
    let (adds, bits) = (op.is::<AddUIExtended>(rw), width(lhs.ty(rw)));
    let both = |low, upper: i128| Some(Folded::Each(vec![low, folds_to(rw, high, upper)]));
    if adds && is(rw, rhs, 0) || op.is::<MulUIExtended>(rw) && is(rw, rhs, 1) {
        return both(Folded::Value(lhs), 0);
    } else if !adds && is(rw, rhs, 0) {
        return both(folds_to(rw, lhs, 0), 0);
    }
    let read = |value: Value| {
        let signed = value.constant_int(rw).filter(|_| bits <= 64)?;
        Some(if op.is::<MulSIExtended>(rw) {
            signed
        } else {
            unsigned(signed, value.ty(rw)) as i128
        })
    };
    let whole = if adds { read(lhs)? + read(rhs)? } else { read(lhs)?.wrapping_mul(read(rhs)?) };
    both(folds_to(rw, lhs, whole), whole >> bits)
}

fn drop_unused_half(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let (lhs, rhs) = Some(sides(rw, op)).filter(|_| op.result_at(rw, 1).is_unused(rw))?;
    let def = if op.is::<AddUIExtended>(rw) { AddI::DEF } else { MulI::DEF };
    Some(rw.replace_with(op, Draft::new(def, &[lhs.ty(rw)], &[&[lhs], &[rhs]])))
}

/// The promises that two ops both make.
fn common_flags(ir: &Ir, ops: [Op; 2]) -> Attr {
    let [a, b] =
        ops.map(|op| op.attr(ir, "overflowFlags").and_then(|flags| OVERFLOW_FLAGS.read(flags)));
    OVERFLOW_FLAGS.attr(a.unwrap_or(0) & b.unwrap_or(0))
}

/// A sum or difference with one constant side.
#[derive(Clone, Copy)]
enum Offset {
    Plus(Value, i128),
    Minus(Value, i128),
    From(i128, Value),
}

impl Offset {
    /// Each way in which an op is one.
    fn readings(ir: &Ir, op: Op) -> impl Iterator<Item = Self> {
        let (adds, subtracts) = (op.is::<AddI>(ir), op.is::<SubI>(ir));
        let (lhs, rhs) = (adds || subtracts).then(|| sides(ir, op)).unzip();
        let right = lhs.zip(rhs.and_then(|rhs| rhs.constant_int(ir)));
        let left = lhs.filter(|_| subtracts).and_then(|lhs| lhs.constant_int(ir)).zip(rhs);
        let right = right.map(|(x, c)| if adds { Self::Plus(x, c) } else { Self::Minus(x, c) });
        right.into_iter().chain(left.map(|(c, x)| Self::From(c, x)))
    }
}

/// `(x + 1) - 3` is `x + -2`, and so on for every mix of sums and differences.
fn gather_constants(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    use Offset::*;
    let (inner, gathered, keeps_flags) = Offset::readings(rw, op).find_map(|outer| {
        let (Plus(value, _) | Minus(value, _) | From(_, value)) = outer;
        let inner = value.defining_op(rw)?;
        let pair = (Offset::readings(rw, inner).next()?, outer);
        let gathered = match pair {
            (Plus(x, a), Plus(_, b)) => Plus(x, a.wrapping_add(b)),
            (Plus(x, a), Minus(_, b)) => Plus(x, a.wrapping_sub(b)),
            (Minus(x, a), Plus(_, b)) | (From(a, x), From(b, _)) => Plus(x, b.wrapping_sub(a)),
            (Minus(x, a), Minus(_, b)) => Minus(x, a.wrapping_add(b)),
            (From(a, x), Plus(_, b)) | (Minus(x, a), From(b, _)) => From(a.wrapping_add(b), x),
            (From(a, x), Minus(_, b)) => From(a.wrapping_sub(b), x),
            (Plus(x, a), From(b, _)) => From(b.wrapping_sub(a), x),
        };
        Some((inner, gathered, !matches!(pair, (Plus(..), Minus(..)))))
    })?;
    let ty = op.result(rw).ty(rw);
    let draft = match gathered {
        Plus(x, c) => AddI::draft(ty, x, int_constant(rw, c, ty)).untyped(),
        Minus(x, c) => SubI::draft(ty, x, int_constant(rw, c, ty)).untyped(),
        From(c, x) => SubI::draft(ty, int_constant(rw, c, ty), x).untyped(),
    };
    let flags = keeps_flags.then(|| common_flags(rw, [op, inner]));
    Some(rw.replace_with(op, draft.attr("overflowFlags", flags)))
}

/// `(x * 2) * 3` is `x * 6`.
fn gather_factors(rw: &mut Rewriter, op: MulI) -> Option<Rewritten> {
    let (inner, outer_factor) = (op.lhs(rw).defined_by::<MulI>(rw)?, op.rhs(rw).constant_int(rw)?);
    let (ty, factor) =
        (op.lhs(rw).ty(rw), inner.rhs(rw).constant_int(rw)?.wrapping_mul(outer_factor));
    let product = MulI::draft(ty, inner.lhs(rw), int_constant(rw, factor, ty));
    let flags = common_flags(rw, [*op, *inner]);
    Some(rw.replace_with(op, product.attr("overflowFlags", flags)))
}

/// `x + y * -1` is `x - y`.
fn add_negated(rw: &mut Rewriter, op: AddI) -> Option<Rewritten> {
    let (lhs, rhs) = sides(rw, *op);
    let negated =
        |product| sides_of::<MulI>(rw, product).filter(|&(_, by)| is(rw, by, -1)).map(|(y, _)| y);
    let (x, y) = negated(rhs).map(|y| (lhs, y)).or_else(|| negated(lhs).map(|y| (rhs, y)))?;
    Some(rw.replace_with(op, SubI::draft(x.ty(rw), x, y)))
}

/// `(a - b) - a` is `0 - b`.
fn subtract_minuend(rw: &mut Rewriter, op: SubI) -> Option<Rewritten> {
    let inner = op.lhs(rw).defined_by::<SubI>(rw).filter(|inner| inner.lhs(rw) == op.rhs(rw))?;
    let (b, flags) = (inner.rhs(rw), common_flags(rw, [*op, *inner]));
    let zero = int_constant(rw, 0, b.ty(rw));
    Some(rw.replace_with(op, SubI::draft(b.ty(rw), zero, b).attr("overflowFlags", flags)))
}

/// `not (a < b)` is `a >= b`.
fn invert_comparison(rw: &mut Rewriter, op: XOrI) -> Option<Rewritten> {
    let compare = op.lhs(rw).defined_by::<CmpI>(rw).filter(|_| is(rw, op.rhs(rw), -1))?;
    let opposites = ["ne", "eq", "sge", "sgt", "sle", "slt", "uge", "ugt", "ule", "ult"];
    let opposite = INT_PREDICATES.value(opposites[compare.predicate(rw).as_int()? as usize])?;
    Some(rw.replace_with(
        op,
        Draft::like(rw, *compare).attr("predicate", Attr::int(opposite, Type::I64)),
    ))
}

/// The two narrow values that both operands of an op extend in the same way, and that way.
pub(super) fn before_extension(ir: &Ir, op: Op) -> Option<(Value, Value, Op)> {
    let (lhs, rhs) = sides(ir, op);
    let (left, right) = (lhs.defining_op(ir)?, rhs.defining_op(ir)?);
    let alike = (left.is::<ExtSI>(ir) || left.is::<ExtUI>(ir)) && left.def(ir) == right.def(ir);
    let (a, b) = alike.then(|| (left.operand(ir, 0), right.operand(ir, 0)))?;
    (a.ty(ir) == b.ty(ir)).then_some((a, b, left))
}

/// Bitwise operations on extended values are done on the narrow ones.
fn extend_afterwards(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let (a, b, extension) = before_extension(rw, op)?;
    let narrow = Draft::new(op.def(rw), &[a.ty(rw)], &[&[a], &[b]]).value(rw);
    Some(rw.replace_with(op, Draft::new(extension.def(rw), &[op.result(rw).ty(rw)], &[&[narrow]])))
}
