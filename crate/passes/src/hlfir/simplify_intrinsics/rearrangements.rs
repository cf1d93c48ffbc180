//! TRANSPOSE and RESHAPE.

use firlab_abi::FirType;
use firlab_dialects::arith;
use firlab_ir::Value;

use super::Call;
use crate::build::Builder;

pub(super) fn transpose(b: &mut Builder, call: Call) -> Value {
    let (matrix, ty) = (call.subject(b), call.result_type(b));
    let extents = b.extents(matrix);
    let (shape, lengths) = (b.shape_from(&[extents[1], extents[0]]), b.lengths(matrix));
    b.elemental(ty, shape, (None, &lengths), |b, at| b.load_element(matrix, &[at[1], at[0]]))
}

pub(super) fn reshape(b: &mut Builder, call: Call) -> Value {
    let (source, wanted, ty) = (call.subject(b), call.0.operand(b, 1), call.result_type(b));
    let (lengths, extents) = (b.lengths(source), b.extents(source));
    let padding = call.optional(b, "pad").map(|pad| (pad, size(b, &extents)));
    let read = |dim| {
        let dim = b.index(dim as u64);
        b.load_element(wanted, &[dim])
    };
    let new_extents = Vec::from_iter((1..=ty.rank()).map(read));
    let shape = b.shape_from(&new_extents);
    b.elemental(ty, shape, (Some(source), &lengths), |b, indices| {
        let offset = offset_of(b, indices, &new_extents);
        let from_source = |b: &mut Builder| element_at(b, source, &extents, offset, false);
        let Some((pad, size)) = padding else { return from_source(b) };
        let within = b.compare("ult", offset, size);
        b.choose(within, ty.element(), from_source, |b| {
            let (extents, beyond) = (b.extents(pad), b.subtract(offset, size));
            element_at(b, pad, &extents, beyond, true)
        })
    })
}

fn size(b: &mut Builder, extents: &[Value]) -> Value {
    extents.iter().fold(b.index(1), |size, &extent| {
        let extent = b.to_index(extent);
        b.multiply(size, extent)
    })
}

/// How many elements come before the one at these indices.
fn offset_of(b: &mut Builder, indices: &[Value], extents: &[Value]) -> Value {
    let mut offset = b.index(0);
    for (dim, &index) in indices.iter().enumerate().rev() {
        let before = b.decrement(index);
        offset = b.add(offset, before);
        if dim > 0 {
            let extent = b.to_index(extents[dim - 1]);
            offset = b.multiply(offset, extent);
        }
    }
    offset
}

/// The element that has this many before it. With `repeats`, the array starts again after its end.
fn element_at(
    b: &mut Builder,
    array: Value,
    extents: &[Value],
    mut offset: Value,
    repeats: bool,
) -> Value {
    let index = |(dim, &extent): (usize, &Value)| {
        let (extent, wraps) = (b.to_index(extent), repeats || dim + 1 < extents.len());
        let before = if wraps { b.binary::<arith::RemUI>(offset, extent) } else { offset };
        offset = b.binary::<arith::DivUI>(offset, extent);
        b.increment(before)
    };
    let indices = Vec::from_iter(extents.iter().enumerate().map(index));
    b.load_element(array, &indices)
}
