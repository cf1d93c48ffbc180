//! FIR's folds and canonicalization patterns.

use firlab_abi::FirType;
use firlab_ir::{Attr, Draft, Folded, Handle, Ir, Op, Rewriter, Rewritten, Type, TypeKind, Value};

use super::*;
use crate::arith::{self, OVERFLOW_FLAGS, int_constant, sides_of};

/// A cast to the type that its operand has is no cast.
pub fn same_type(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    Some(op.operand(rw, 0)).filter(|value| value.ty(rw) == op.result(rw).ty(rw)).map(Folded::Value)
}

/// The source, middle and final types of a conversion of a conversion, and the source itself.
fn two_converts(ir: &Ir, op: Convert) -> Option<([Type; 3], Value)> {
    let source = op.value(ir).defined_by::<Convert>(ir)?.value(ir);
    Some(([source, op.value(ir), op.converted(ir)].map(|value| value.ty(ir)), source))
}

/// A conversion to the same type, or from logical to `i1` and back, changes nothing.
pub fn needless_convert(rw: &mut Rewriter, op: Convert) -> Option<Folded> {
    same_type(rw, *op).or_else(|| {
        let ([from, via, to], source) = two_converts(rw, op)?;
        let truth_kept =
            from.is_logical() && via == Type::I1 || from == Type::I1 && via.is_logical();
        (from == to && truth_kept).then_some(Folded::Value(source))
    })
}

/// Two conversions between numbers are one, when the first loses nothing that the second keeps.
pub fn convert_once(rw: &mut Rewriter, op: Convert) -> Option<Rewritten> {
    let (types @ [from, _, to], source) = two_converts(rw, op)?;
    let monotonic = |[a, b, c]: [u32; 3]| a <= b && b <= c || a >= b && b >= c;
    let same_sign = types.iter().all(|ty| ty.is_unsigned_int() == from.is_unsigned_int());
    let direct =
        match (types.map(Type::int_width), types.map(|ty| ty.as_float().map(|kind| kind.bits()))) {
            ([Some(a), Some(b), Some(_)], _) if from == to && a <= b => {
                return Some(rw.replace(op, [source]));
            }
            ([Some(a), Some(b), Some(c)], _) => {
                same_sign && monotonic([a, b, c]) || c < a && a <= b
            }
            ([Some(a), Some(b), None], _) => to == Type::INDEX && a <= b,
            ([None, Some(b), Some(c)], _) => from == Type::INDEX && c <= b,
            (_, [Some(a), Some(b), Some(c)]) => monotonic([a, b, c]),
            _ => false,
        };
    direct.then(|| rw.replace_with(op, Convert::draft(to, source)))
}

pub fn convert_constant_to_index(rw: &mut Rewriter, op: Convert) -> Option<Rewritten> {
    let constant = op
        .value(rw)
        .defined_by::<arith::Constant>(rw)
        .filter(|_| op.converted(rw).ty(rw) == Type::INDEX)?;
    let index = int_constant(rw, constant.value(rw).as_int()?, Type::INDEX);
    Some(rw.replace(op, [index]))
}

/// Whether a type is converted as an address.
pub fn is_pointer_like(ty: Type) -> bool {
    ty.is_ref()
        || matches!(
            ty.kind(),
            TypeKind::Function { .. } | TypeKind::TypeDesc(_) | TypeKind::LlvmPtr(_)
        )
}

pub fn convert_pointer_once(rw: &mut Rewriter, op: Convert) -> Option<Rewritten> {
    let (types, source) =
        two_converts(rw, op).filter(|(types, _)| types.iter().all(|&ty| is_pointer_like(ty)))?;
    Some(rw.replace_with(op, Convert::draft(types[2], source)))
}

/// The address inside a fresh, unsliced box is the address that went in.
pub fn address_of_fresh_box(rw: &mut Rewriter, op: BoxAddr) -> Option<Folded> {
    let maker = op.boxed(rw).defining_op(rw)?;
    let whole = maker.is::<EmboxChar>(rw) || maker.cast::<Embox>(rw)?.slice(rw).is_none();
    let address = maker.operand(rw, 0);
    (whole && address.ty(rw) == op.address(rw).ty(rw)).then_some(Folded::Value(address))
}

pub fn length_of_fresh_boxchar(rw: &mut Rewriter, op: BoxCharLen) -> Option<Folded> {
    let length = op.boxed(rw).defined_by::<EmboxChar>(rw)?.length(rw);
    (length.ty(rw) == op.length(rw).ty(rw)).then_some(Folded::Value(length))
}

/// Replaces a question about a box that is known to hold a scalar with the answer 1.
fn one_for_scalar(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let (boxed, ty) = (op.operand(rw, 0).ty(rw), op.result(rw).ty(rw));
    if !boxed.is_box() || boxed.is_assumed_rank() || boxed.is_box_none() || boxed.rank() > 0 {
        return None;
    }
    let one = int_constant(rw, 1, Some(ty).filter(|&ty| crate::rules::is_signless_or_index(ty))?);
    Some(rw.replace(op, [one]))
}

pub fn scalar_is_contiguous(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    one_for_scalar(rw, op)
}

pub fn elements_of_scalar(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    one_for_scalar(rw, op)
}

pub fn extent_is_assumed(rw: &mut Rewriter, op: IsAssumedSizeExtent) -> Option<Rewritten> {
    op.extent(rw).defined_by::<AssumedSizeExtent>(rw)?;
    let yes = int_constant(rw, 1, op.answer(rw).ty(rw));
    Some(rw.replace(op, [yes]))
}

fn is_part(coor: Attr, part: i128) -> bool {
    matches!(coor.as_array(), Some([index]) if index.as_int() == Some(part))
}

/// The two complex numbers whose `part` an `H` combines to give this value.
fn combined_parts<H: Handle>(ir: &Ir, value: Value, part: i128) -> Option<(Value, Value)> {
    let whole = |side: Value| {
        let extract = side
            .defined_by::<ExtractValue>(ir)
            .filter(|extract| is_part(extract.coor(ir), part))?;
        Some(extract.aggregate(ir))
    };
    let (lhs, rhs) = sides_of::<H>(ir, value)?;
    whole(lhs).zip(whole(rhs))
}

/// A complex sum or difference that was written part by part is one op again.
pub fn rebuild_complex_arithmetic(rw: &mut Rewriter, op: InsertValue) -> Option<Rewritten> {
    let ty = Some(op.updated(rw).ty(rw)).filter(|ty| ty.is_complex() && is_part(op.coor(rw), 1))?;
    let first = op
        .aggregate(rw)
        .defined_by::<InsertValue>(rw)
        .filter(|first| is_part(first.coor(rw), 0))?;
    let (real, imaginary) = (first.member(rw), op.member(rw));
    let agreeing = |real: Option<_>, imaginary| real.filter(|_| real == imaginary);
    let sum = agreeing(
        combined_parts::<arith::AddF>(rw, real, 0),
        combined_parts::<arith::AddF>(rw, imaginary, 1),
    );
    let difference = agreeing(
        combined_parts::<arith::SubF>(rw, real, 0),
        combined_parts::<arith::SubF>(rw, imaginary, 1),
    );
    let (lhs, rhs) =
        sum.or(difference).filter(|(lhs, rhs)| lhs.ty(rw) == ty && rhs.ty(rw) == ty)?;
    Some(rw.replace_with(
        op,
        Draft::new(if sum.is_some() { AddC::DEF } else { SubC::DEF }, &[ty], &[&[lhs], &[rhs]]),
    ))
}

/// What a fresh box was made from, if `fir.array_coor` can take the same operands.
fn boxed_parts(ir: &Ir, boxed: Value) -> Option<(Value, Option<Value>, Option<Value>)> {
    let maker = boxed.defining_op(ir)?;
    let (source, shape, slice) = if let Some(embox) = maker.cast::<Embox>(ir) {
        let plain = embox.typeparams(ir).is_empty()
            && embox.source_box(ir).is_none()
            && embox.access_map(ir).is_none();
        plain.then(|| (embox.memref(ir), embox.shape(ir), embox.slice(ir)))?
    } else {
        let rebox = maker.cast::<Rebox>(ir)?;
        let reshapes =
            rebox.shape(ir).is_some_and(|shape| !matches!(shape.ty(ir).kind(), TypeKind::Shift(_)));
        (!reshapes).then(|| (rebox.source(ir), rebox.shape(ir), rebox.slice(ir)))?
    };
    let substring = slice
        .and_then(|slice| slice.defined_by::<Slice>(ir))
        .is_some_and(|slice| !slice.substr(ir).is_empty());
    let rank = Some(source.ty(ir).rank()).filter(|&rank| rank > 0);
    (rank == Some(boxed.ty(ir).rank()) && !substring).then_some((source, shape, slice))
}

fn has_lower_bounds(ir: &Ir, shape: Value) -> bool {
    !matches!(shape.ty(ir).kind(), TypeKind::Shape(_))
}

/// An element of a fresh box is addressed in the memory, or the box, that it was made from.
pub fn index_past_box(rw: &mut Rewriter, op: ArrayCoor) -> Option<Rewritten> {
    let (source, mut shape, slice) = boxed_parts(rw, op.memref(rw))?;
    if slice.is_some() && op.slice(rw).is_some() {
        return None;
    }
    match (op.shape(rw), shape) {
        (Some(own), Some(boxed)) if own != boxed => return None,
        // The slice counts from 1, and the subscripts from the op's own lower bounds.
        (Some(own), None) if slice.is_some() && has_lower_bounds(rw, own) => return None,
        // Without a shape of its own, the op counts from 1 whatever the box's lower bounds are.
        (None, Some(boxed)) if has_lower_bounds(rw, boxed) => match slice {
            Some(_) => count_from_lower_bounds(rw, op, boxed)?,
            None if source.ty(rw).is_box() => shape = None,
            None => shape = Some(without_lower_bounds(rw, boxed.defined_by(rw)?)),
        },
        _ => {}
    }
    rw.set_operand(op, 0, source);
    for (group, value) in [("shape", shape), ("slice", slice)] {
        value.map(|value| rw.set_operands(op, group, &[value]));
    }
    Some(Rewritten)
}

fn without_lower_bounds(rw: &mut Rewriter, shape: ShapeShift) -> Value {
    let extents: Vec<_> = shape.extents(rw).collect();
    let plain = Shape::draft(Type::new(TypeKind::Shape(extents.len() as u32)), &extents);
    rw.at(firlab_ir::Point::Before(*shape), |rw| plain.value(rw))
}

fn count_from_lower_bounds(rw: &mut Rewriter, op: ArrayCoor, shape: Value) -> Option<()> {
    let bounds = lower_bounds(rw, shape)?;
    let (one, mut indices) = (int_constant(rw, 1, Type::INDEX), op.indices(rw).to_vec());
    for (index, bound) in indices.iter_mut().zip(bounds) {
        let [bound, from_one] =
            [bound, *index].map(|value| Convert::draft(Type::INDEX, value).value(rw));
        let no_wrap = OVERFLOW_FLAGS.named("nsw");
        let sum = arith::AddI::draft(Type::INDEX, from_one, bound)
            .attr("overflowFlags", no_wrap)
            .value(rw);
        *index = arith::SubI::draft(Type::INDEX, sum, one).attr("overflowFlags", no_wrap).value(rw);
    }
    rw.set_operands(op, "indices", &indices);
    Some(())
}
