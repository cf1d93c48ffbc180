//! The dialect's folds. They are few, since optimising is left to LLVM itself.

use firlab_ir::{Attr, AttrKind, Float, Folded, Ir, Op, Rewriter, Type, Value};

use super::*;
use crate::arith::{folds_to, unsigned, width};

fn integer(ir: &Ir, value: Value) -> Option<i128> {
    value.constant_int(ir).or(value.defined_by::<Zero>(ir).map(|_| 0))
}

/// An integer constant, read as unsigned.
fn bits(ir: &Ir, value: Value) -> Option<u128> {
    Some(unsigned(integer(ir, value)?, value.ty(ir)))
}

/// The zero of a number type is the constant 0.
pub fn fold_zero(rw: &mut Rewriter, op: Zero) -> Option<Folded> {
    let ty = op.result(rw).ty(rw);
    let float = ty.as_float().map(|kind| Attr::float(Float { kind, bits: 0 }));
    float.or(ty.int_width().map(|_| Attr::int(0, ty))).map(Folded::Constant)
}

pub fn fold_or(rw: &mut Rewriter, op: Or) -> Option<Folded> {
    Some(folds_to(rw, op.result(rw), (bits(rw, op.lhs(rw))? | bits(rw, op.rhs(rw))?) as i128))
}

pub fn fold_shl(rw: &mut Rewriter, op: Shl) -> Option<Folded> {
    let result = op.result(rw);
    let shift = bits(rw, op.rhs(rw)).filter(|&shift| shift < width(result.ty(rw)).into())?;
    Some(folds_to(rw, result, (bits(rw, op.lhs(rw))? << shift) as i128))
}

pub fn fold_zext(rw: &mut Rewriter, op: ZExt) -> Option<Folded> {
    Some(folds_to(rw, op.result(rw), bits(rw, op.value(rw))? as i128))
}

/// A cast of a like cast starts from the first value, and one that changes nothing goes.
pub fn fold_cast_chain(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let (value, ty) = (op.operand(rw, 0), op.result(rw).ty(rw));
    if value.ty(rw) == ty {
        return Some(Folded::Value(value));
    }
    let first = value.defining_op(rw).filter(|inner| inner.def(rw) == op.def(rw))?.operand(rw, 0);
    if first.ty(rw) == ty {
        return Some(Folded::Value(first));
    }
    rw.set_operand(op, 0, first);
    Some(Folded::InPlace)
}

/// A value equals itself, and an address on the stack is never null.
pub fn fold_icmp(rw: &mut Rewriter, op: ICmp) -> Option<Folded> {
    let (lhs, rhs, relation) = (op.lhs(rw), op.rhs(rw), op.relation(rw));
    let stack_and_null = |a: Value, b: Value| {
        a.defined_by::<Alloca>(rw).is_some() && b.defined_by::<Zero>(rw).is_some()
    };
    let known = lhs == rhs || stack_and_null(lhs, rhs) || stack_and_null(rhs, lhs);
    (known && matches!(relation, "eq" | "ne"))
        .then(|| folds_to(rw, op.result(rw), (lhs == rhs) == (relation == "eq")))
}

/// A step of nothing goes, and constant operands move into the list of indices.
pub fn fold_gep(rw: &mut Rewriter, op: Gep) -> Option<Folded> {
    /// MLIR keeps a constant index in 29 bits.
    const SMALL: std::ops::Range<i128> = -(1 << 28)..1 << 28;
    let settled = |index| match index {
        GepIndex::Value(value) => (integer(rw, value).filter(|constant| SMALL.contains(constant)))
            .map_or(index, |constant| GepIndex::Constant(constant as i32)),
        constant => constant,
    };
    let mut steps = op.indices(rw).map(settled);
    let stays = (steps.next(), steps.next()) == (Some(GepIndex::Constant(0)), None);
    drop(steps);
    if stays && op.base(rw).ty(rw) == op.address(rw).ty(rw) {
        return Some(Folded::Value(op.base(rw)));
    } else if op.indices(rw).all(|index| settled(index) == index) {
        return None;
    }
    let (raw, values) = Gep::encode(&Vec::from_iter(op.indices(rw).map(settled)));
    rw.set_attr(op, "rawConstantIndices", raw);
    rw.set_operands(op, "dynamic_indices", &values);
    Some(Folded::InPlace)
}

/// What is known of a constant aggregate.
fn constant_aggregate(ir: &Ir, value: Value) -> Option<Attr> {
    let name = match value.defining_op(ir)? {
        op if op.is::<Zero>(ir) => "#llvm.zero",
        op if op.is::<Undef>(ir) => "#llvm.undef",
        op if op.is::<Poison>(ir) => "#llvm.poison",
        _ => return value.constant(ir),
    };
    Some(Attr::opaque(name, &[]))
}

fn constant_member(aggregate: Attr, &index: &i64) -> Option<Attr> {
    let index = usize::try_from(index).ok()?;
    match *aggregate.kind() {
        AttrKind::Opaque(..) => Some(aggregate),
        AttrKind::Array(members) => members.get(index).copied(),
        AttrKind::Dense(ty, _) => {
            let (&[_], lane) = ty.as_shaped()? else { return None };
            let bits = aggregate.dense_scalars()?.nth(index)?;
            match lane.as_float() {
                Some(kind) => Some(Attr::float(Float { kind, bits })),
                None => lane.int_width().map(|_| Attr::int(bits as i128, lane)),
            }
        }
        _ => None,
    }
}

/// Reads a member from where it came: an outer aggregate, a constant, or the op that put it there.
pub fn fold_extract(rw: &mut Rewriter, op: ExtractValue) -> Option<Folded> {
    let (mut container, path) = (op.container(rw), op.path(rw));
    let redirect = |rw: &mut Rewriter, container, path: &[i64]| {
        rw.set_attr(op, "position", Attr::dense_array(Type::I64, path));
        rw.set_operand(op, 0, container);
        Folded::InPlace
    };
    if let Some(outer) = container.defined_by::<ExtractValue>(rw) {
        let (container, path) = (outer.container(rw), [outer.path(rw), path].concat());
        return Some(redirect(rw, container, &path));
    } else if let Some(constant) = constant_aggregate(rw, container) {
        return path.iter().try_fold(constant, constant_member).map(Folded::Constant);
    }
    while let Some(insert) = container.defined_by::<InsertValue>(rw) {
        let inserted = insert.path(rw);
        if inserted == path {
            return Some(Folded::Value(insert.value(rw)));
        } else if inserted.starts_with(path) || path.starts_with(inserted) {
            break;
        }
        container = insert.container(rw);
    }
    (container != op.container(rw)).then(|| redirect(rw, container, path))
}
