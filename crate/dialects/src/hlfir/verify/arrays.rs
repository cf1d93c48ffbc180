//! The rules for the intrinsics that multiply, transpose, shift and reshape arrays.

use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Extent, Op, Result, Type, Verifier};

use crate::check::{fail, may_equal, require};
use crate::hlfir::{MatmulTranspose, Reshape};

/// The types of the two factors and of the result.
fn factors(v: &Verifier, op: Op) -> [Type; 3] {
    [op.operand(v, 0), op.operand(v, 1), op.result(v)].map(|value| value.ty(v))
}

fn both_or_neither_logical(v: &Verifier, op: Op) -> Result {
    let [left, right, _] = factors(v, op).map(Type::element);
    require! { v, op, left.is_logical() == right.is_logical(),
        "if one array is logical, so should the other be",
        "the elements are {left:#} and {right:#}; both are numeric, or both LOGICAL"
    }
    Ok(())
}

fn logical_as_factors(v: &Verifier, op: Op, result: Type) -> Result {
    let left = factors(v, op)[0].element();
    require! { v, op, left.is_logical() == result.is_logical(),
        "the result type should be a logical only if the argument types are logical",
        "a product of arrays of {left:#} cannot be of {result:#}"
    }
    Ok(())
}

pub fn dot_product(v: &Verifier, op: Op) -> Result {
    let [left, right, result] = factors(v, op);
    let found = format_args!("they are {left:#} and {right:#}");
    let (&[left_size], &[right_size]) = (left.extents(), right.extents()) else {
        fail!(v, op, "both arrays must have rank 1", "{found}; DOT_PRODUCT takes two vectors");
    };
    if v.options.strict_intrinsics {
        require! { v, op, may_equal(left_size, right_size),
            "both arrays must have the same size", "{found}; their elements are paired"
        }
        both_or_neither_logical(v, op)?;
        logical_as_factors(v, op, result)?;
    }
    require! { v, op, result.is_numerical() || result.is_logical(),
        "the result must be of scalar numerical or logical type",
        "it is {result:#}, but DOT_PRODUCT gives one value"
    }
    Ok(())
}

/// Whether an extent of a result is the one that is expected, if that is known.
fn is_expected(found: Extent, expected: Extent) -> bool {
    expected.is_none() || found == expected
}

/// MATMUL, with or without a TRANSPOSE of its first argument.
pub fn matmul(v: &Verifier, op: Op) -> Result {
    let ([left, right, result], transposed) = (factors(v, op), op.is::<MatmulTranspose>(v));
    let found = format_args!("the factors are {left:#} and {right:#}");
    let (rows, inner) = match *left.extents() {
        [inner, rows] if transposed => (Some(rows), Some(inner)),
        [rows, inner] => (Some(rows), Some(inner)),
        [inner] if !transposed => (None, Some(inner)),
        _ => (None, None),
    };
    let (Some(inner), &[right_inner, ref columns @ ..], ..=2) =
        (inner, right.extents(), right.rank())
    else {
        fail! { v, op, "array must have either rank 1 or rank 2",
            "{found}; MATMUL takes matrices and vectors, and TRANSPOSE only a matrix"
        };
    };
    require! { v, op, rows.is_some() || !columns.is_empty(),
        "at least one array must have rank 2", "{found}; two vectors take DOT_PRODUCT"
    }
    if v.options.strict_intrinsics || !transposed {
        both_or_neither_logical(v, op)?;
    }
    if !v.options.strict_intrinsics {
        return Ok(());
    }
    let which = if transposed { "first" } else { "last" };
    require! { v, op, may_equal(inner, right_inner),
        "the {which} dimension of LHS should match the first dimension of RHS",
        "{found}; those are the dimensions that are summed over"
    }
    logical_as_factors(v, op, result.element())?;
    let fits = |found, expected| found == expected || !transposed && is_expected(found, expected);
    let expected = rows.iter().chain(columns);
    require! { v, op, result.rank() == expected.clone().count()
            && result.extents().iter().zip(expected).all(|(&found, &expected)| fits(found, expected)),
        "incorrect result shape",
        "{found}, and the result {result:#}; it has the dimensions that are not summed over"
    }
    Ok(())
}

/// Elements keep their type; the lengths of strings are compared only when strict.
fn same_element(v: &Verifier, op: Op, left: Type, right: Type, message: &str) -> Result {
    let (left, right) = (left.element(), right.element());
    let found = format_args!("found both {left:#} and {right:#}, but the elements are only moved");
    if let (Some((kind, len)), Some((other_kind, other_len))) = (left.as_char(), right.as_char()) {
        require! { v, op, kind == other_kind, "character KIND mismatch", "{found}" }
        require! { v, op, !v.options.strict_intrinsics || may_equal(len, other_len),
            "character LEN mismatch", "{found}"
        }
        return Ok(());
    }
    require! { v, op, left == right, "{message}", "{found}" }
    Ok(())
}

const SAME_ELEMENT: &str = "input and output arrays should have the same element type";

pub fn transpose(v: &Verifier, op: Op) -> Result {
    let (array, result) = (op.operand(v, 0).ty(v), op.result(v).ty(v));
    let found = format_args!("the input is {array:#} and the result {result:#}");
    let (&[rows, columns], &[new_rows, new_columns]) = (array.extents(), result.extents()) else {
        fail!(v, op, "input and output arrays should have rank 2", "{found}");
    };
    if !v.options.strict_intrinsics {
        return Ok(());
    }
    require! { v, op, is_expected(new_columns, rows) && is_expected(new_rows, columns),
        "output shape does not match input array", "{found}; TRANSPOSE swaps the extents"
    }
    require! { v, op, array.element() == result.element(), "{SAME_ELEMENT}", "{found}" }
    Ok(())
}

/// An argument of a shift is a scalar, or has one element for each line of ARRAY along DIM.
fn one_per_line(v: &Verifier, op: Op, name: &str, ty: Type, dim: Option<usize>) -> Result {
    let array = op.operand(v, 0).ty(v);
    if !ty.element_or_array().is_array() {
        return Ok(());
    }
    let found =
        format_args!("{name} is {ty:#}; it is a scalar, or has the shape of ARRAY without DIM");
    require! { v, op, ty.rank() + 1 == array.rank(),
        "{name}'s rank must be 1 less than the input array's rank", "{found}"
    }
    let Some(dim) = dim else { return Ok(()) };
    let lines = (1..).zip(array.extents()).filter(|&(number, _)| number != dim);
    for ((number, &extent), (own_number, &own)) in lines.zip((1..).zip(ty.extents())) {
        if let (Some(extent), Some(own)) = (extent, own) {
            require! { v, op, extent == own,
                "SHAPE(ARRAY)({number}) must be equal to SHAPE({name})({own_number}): {extent} != {own}",
                "{found}"
            }
        }
    }
    Ok(())
}

/// CSHIFT and EOSHIFT.
pub fn shift(v: &Verifier, op: Op) -> Result {
    let (array, result) = (op.operand(v, 0).ty(v), op.result(v).ty(v));
    same_element(v, op, array, result, SAME_ELEMENT)?;
    let found =
        format_args!("the input is {array:#} and the result {result:#}; a shift keeps the shape");
    require! { v, op, array.rank() == result.rank(),
        "input and output arrays should have the same rank", "{found}"
    }
    require! { v, op, array.extents().iter().zip(result.extents()).all(|(&a, &b)| may_equal(a, b)),
        "output array's shape conflicts with the input array's shape", "{found}"
    }
    let dim = op.named_operands(v, "dim").first().map_or(Some(1), |dim| dim.constant_int(v));
    let dim = dim.filter(|&dim| v.options.strict_intrinsics && dim != -1);
    if let Some(dim) = dim {
        let found = format_args!("DIM is {dim}, and the dimensions are 1 to {}", array.rank());
        require! { v, op, dim >= 1, "DIM must be >= 1", "{found}" }
        require! { v, op, dim <= array.rank() as i128, "DIM must be <= input array's rank", "{found}" }
    }
    let dim = dim.map(|dim| dim as usize);
    one_per_line(v, op, "SHIFT", op.operand(v, 1).ty(v), dim)?;
    let Some(boundary) = op.named_operands(v, "boundary").first() else { return Ok(()) };
    let message = "ARRAY and BOUNDARY operands must have the same element type";
    same_element(v, op, array, boundary.ty(v), message)?;
    one_per_line(v, op, "BOUNDARY", boundary.ty(v), dim)
}

fn integer_vector(v: &Verifier, op: Reshape, name: &str, ty: Type) -> Result {
    let found = format_args!("{name} is {ty:#}; it has one INTEGER per dimension of the result");
    require! { v, op, ty.rank() == 1, "{name} must be an array of rank 1", "{found}" }
    require! { v, op, ty.element().int_width().is_some(), "{name} must be an integer array", "{found}" }
    Ok(())
}

pub fn reshape(v: &Verifier, op: Reshape) -> Result {
    let [array, shape, result] = factors(v, *op);
    same_element(v, *op, result, array, "ARRAY and the result must have the same element type")?;
    require! { v, op, array.is_polymorphic() == result.is_polymorphic(),
        "ARRAY must be polymorphic iff result is polymorphic",
        "ARRAY is {array:#} and the result {result:#}; RESHAPE keeps the dynamic type"
    }
    integer_vector(v, op, "SHAPE", shape)?;
    let &[Some(size)] = shape.extents() else {
        fail!(
            v,
            op,
            "SHAPE must have known size",
            "its size is the rank of the result, a constant"
        );
    };
    require! { v, op, size == result.rank() as i64,
        "SHAPE's extent must match the result rank",
        "SHAPE has {size} extents, but the result is {result:#}"
    }
    if let Some(pad) = op.pad(v) {
        same_element(v, *op, array, pad.ty(v), "ARRAY and PAD must be of the same type")?;
    }
    op.order(v).map_or(Ok(()), |order| integer_vector(v, op, "ORDER", order.ty(v)))
}
