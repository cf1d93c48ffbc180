//! HLFIR's folds and canonicalization patterns.

use firlab_abi::FirType;
use firlab_ir::{Folded, Rewriter, Rewritten, Type};

use super::*;
use crate::arith::int_constant;
use crate::fir;

pub fn shape_of_elemental(rw: &mut Rewriter, op: ShapeOf) -> Option<Folded> {
    let shape = op.expr(rw).defined_by::<Elemental>(rw)?.shape(rw);
    (shape.ty(rw) == op.shape(rw).ty(rw)).then_some(Folded::Value(shape))
}

/// Where the type has every extent, the shape is made of constants.
pub fn shape_from_type(rw: &mut Rewriter, op: ShapeOf) -> Option<Rewritten> {
    let extents: Option<Vec<_>> = op.expr(rw).ty(rw).extents().iter().copied().collect();
    let extents: Vec<_> =
        extents?.into_iter().map(|extent| int_constant(rw, extent, Type::INDEX)).collect();
    Some(rw.replace_with(op, fir::Shape::draft(op.shape(rw).ty(rw), &extents)))
}

pub fn length_from_type(rw: &mut Rewriter, op: GetLength) -> Option<Rewritten> {
    let (_, length) = op.expr(rw).ty(rw).element().as_char()?;
    let length = int_constant(rw, length?, Type::INDEX);
    Some(rw.replace(op, [length]))
}

/// An index that is only ever read needs no variable.
pub fn load_forall_index(rw: &mut Rewriter, op: ForallIndex) -> Option<Rewritten> {
    let index = op.index(rw);
    let load = |user: firlab_ir::Op| {
        user.cast::<fir::Load>(rw).filter(|load| load.value(rw).ty(rw) == index.ty(rw))
    };
    let loads: Option<Vec<_>> = op.variable(rw).users(rw).map(load).collect();
    for load in loads? {
        rw.replace(load, [index]);
    }
    Some(rw.erase(op))
}

/// `matmul(transpose(a), b)` needs no transposed copy, if nothing else reads that.
pub fn matmul_of_transpose(rw: &mut Rewriter, op: Matmul) -> Option<Rewritten> {
    let transpose = op.lhs(rw).defined_by::<Transpose>(rw).filter(|_| op.lhs(rw) != op.rhs(rw))?;
    let others: Vec<_> = op.lhs(rw).users(rw).filter(|&user| user != *op).collect();
    if !others.iter().all(|user| user.is::<Destroy>(rw)) {
        return None;
    }
    let product = MatmulTranspose::draft(op.value(rw).ty(rw), transpose.array(rw), op.rhs(rw));
    rw.replace_with(op, product.attr("fastmath", op.fastmath(rw)));
    others.into_iter().for_each(|destroy| _ = rw.erase(destroy));
    Some(rw.erase(transpose))
}
