//! DOT_PRODUCT and MATMUL.

use firlab_abi::FirType;
use firlab_dialects::hlfir;
use firlab_ir::{Type, Value};

use super::Call;
use crate::build::Builder;

/// `total + lhs * rhs` in the type of the total, or its counterpart for logicals.
fn accumulate(b: &mut Builder, total: Value, factors: [Value; 2], conjugate: bool) -> Value {
    let ty = total.ty(b);
    if ty.is_logical() {
        let [total, lhs, rhs] = [total, factors[0], factors[1]].map(|value| b.to_bool(value));
        let both = b.and(lhs, rhs);
        let any = b.or(total, both);
        return b.convert(any, ty);
    }
    let [lhs, rhs] = factors.map(|factor| b.convert_number(factor, ty));
    let lhs = if conjugate { b.conjugate(lhs) } else { lhs };
    let product = b.multiply_numbers(lhs, rhs);
    b.add_numbers(total, product)
}

/// The two factors, and the extents of each.
fn factors(b: &mut Builder, call: Call) -> ([Value; 2], [Vec<Value>; 2]) {
    let factors = [0, 1].map(|position| call.0.operand(b, position));
    (factors, factors.map(|factor| b.extents(factor)))
}

/// The sum of products along the first dimension of two factors, each at these further indices.
fn inner_product(
    b: &mut Builder,
    ty: Type,
    extent: Value,
    columns: [(Value, &[Value]); 2],
    conjugate: bool,
) -> Value {
    let (zero, unordered) = (b.number(0, ty), b.may_reorder(ty));
    b.fold_loops((1, &[extent]), unordered, &[zero], &mut |b, k, total| {
        let pair = columns.map(|(factor, column)| b.load_element(factor, &[k, column].concat()));
        vec![accumulate(b, total[0], pair, conjugate)]
    })[0]
}

pub(super) fn dot_product(b: &mut Builder, call: Call) -> Value {
    let (vectors, [left, right]) = factors(b, call);
    let (ty, extent) = (call.result_type(b), b.common_extent(left[0], right[0]));
    inner_product(b, ty, extent, vectors.map(|vector| (vector, &[][..])), true)
}

pub(super) fn matmul_transpose(b: &mut Builder, call: Call) -> Value {
    let ([lhs, rhs], [left, right]) = factors(b, call);
    let (ty, inner) = (call.result_type(b), b.common_extent(left[0], right[0]));
    let shape = b.shape_from(&[&left[1..], &right[1..]].concat());
    b.elemental(ty, shape, (None, &[]), |b, indices| {
        let (row, column) = indices.split_at(left.len() - 1);
        inner_product(b, ty.element(), inner, [(lhs, row), (rhs, column)], false)
    })
}

/// The dimension that is summed over is the outermost loop, so that memory is walked in order.
pub(super) fn matmul(b: &mut Builder, call: Call) -> Value {
    let ([lhs, rhs], [left, right]) = factors(b, call);
    let (ty, rows) = (call.result_type(b), left.len() - 1);
    let inner = b.common_extent(left[rows], right[0]);
    let extents = [&left[..rows], &right[1..]].concat();
    let shape = b.shape_from(&extents);
    b.evaluated_in_memory(ty, shape, |b, result| {
        let (zero, unordered) = (b.number(0, ty.element()), b.may_reorder(ty.element()));
        b.for_each_index(&extents, true, |b, indices| b.set_element(result, indices, zero));
        b.for_each_index(&[&extents[..], &[inner]].concat(), unordered, |b, indices| {
            let (indices, k) = indices.split_at(extents.len());
            let (row, column) = indices.split_at(rows);
            let element = b.element(result, indices);
            let total = b.load(element);
            let pair = [(lhs, [row, k]), (rhs, [k, column])]
                .map(|(factor, at)| b.load_element(factor, &at.concat()));
            let total = accumulate(b, total, pair, false);
            hlfir::Assign::build(b, total, element);
        });
    })
}
