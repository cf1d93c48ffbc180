//! Transformational intrinsics and operations on strings.

use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Access, AttrRule, Effects, EnumDef, Ir, Op, ops};

use super::rules::*;
use super::{simplify, verify};
use crate::arith::{FASTMATH, INT_PREDICATE};
use crate::effects::order_if_volatile;
use crate::fir::rules::*;
use crate::rules::*;

pub static EXTREMUM: EnumDef = EnumDef::choice("predicate", &[("min", 0), ("max", 1)]);
const MIN_OR_MAX: AttrRule =
    enum_rule!(EXTREMUM, I32, "allowed 32-bit signless integer cases: 0, 1");

const OF_MASK: &str = "$mask (`dim` $dim^)? attr-dict `:` functional-type(operands, results)";
const REDUCTION: &str =
    "$array (`dim` $dim^)? (`mask` $mask^)? attr-dict `:` functional-type(operands, results)";
const LOCATION: &str = "$array (`dim` $dim^)? (`mask` $mask^)? (`back` $back^)? \
                        attr-dict `:` functional-type(operands, results)";
const PRODUCT: &str = "$lhs $rhs attr-dict `:` functional-type(operands, results)";

ops! { OPS;
    /// ALL: whether every element is true.
    All = "hlfir.all" {
        operands { mask: one(LOGICAL_ARRAY), dim: opt(INTEGER) }
        results { value: one(VALUE) }
        format: OF_MASK,
        verify: verify::logical_reduction,
        effects: evaluates,
    }
    /// ANY: whether some element is true.
    Any = "hlfir.any" {
        operands { mask: one(LOGICAL_ARRAY), dim: opt(INTEGER) }
        results { value: one(VALUE) }
        format: OF_MASK,
        verify: verify::logical_reduction,
        effects: evaluates,
    }
    /// COUNT: how many elements are true.
    Count = "hlfir.count" {
        operands { mask: one(LOGICAL_ARRAY), dim: opt(INTEGER) }
        results { value: one(VALUE) }
        format: OF_MASK,
        verify: verify::count,
        effects: evaluates,
    }
    /// SUM of the elements.
    Sum = "hlfir.sum" {
        operands { array: one(NUMERICAL_ARRAY), dim: opt(INTEGER), mask: opt(MASK) }
        results { value: one(VALUE) }
        attrs { fastmath: one(FASTMATH) }
        format: REDUCTION,
        verify: verify::numerical_reduction,
        effects: evaluates,
    }
    /// PRODUCT of the elements.
    Product = "hlfir.product" {
        operands { array: one(NUMERICAL_ARRAY), dim: opt(INTEGER), mask: opt(MASK) }
        results { value: one(VALUE) }
        attrs { fastmath: one(FASTMATH) }
        format: REDUCTION,
        verify: verify::numerical_reduction,
        effects: evaluates,
    }
    /// MAXVAL: the largest element.
    Maxval = "hlfir.maxval" {
        operands { array: one(ARRAY_OBJECT), dim: opt(INTEGER), mask: opt(MASK) }
        results { value: one(VALUE) }
        attrs { fastmath: one(FASTMATH) }
        format: REDUCTION,
        verify: verify::extremum,
        effects: evaluates,
    }
    /// MINVAL: the smallest element.
    Minval = "hlfir.minval" {
        operands { array: one(ARRAY_OBJECT), dim: opt(INTEGER), mask: opt(MASK) }
        results { value: one(VALUE) }
        attrs { fastmath: one(FASTMATH) }
        format: REDUCTION,
        verify: verify::extremum,
        effects: evaluates,
    }
    /// MAXLOC: where the largest element is.
    Maxloc = "hlfir.maxloc" {
        operands { array: one(ARRAY_OBJECT), dim: opt(INTEGER), mask: opt(MASK), back: opt(LOGICAL) }
        results { value: one(VALUE) }
        attrs { fastmath: one(FASTMATH) }
        format: LOCATION,
        verify: verify::location,
        effects: evaluates,
    }
    /// MINLOC: where the smallest element is.
    Minloc = "hlfir.minloc" {
        operands { array: one(ARRAY_OBJECT), dim: opt(INTEGER), mask: opt(MASK), back: opt(LOGICAL) }
        results { value: one(VALUE) }
        attrs { fastmath: one(FASTMATH) }
        format: LOCATION,
        verify: verify::location,
        effects: evaluates,
    }
    /// DOT_PRODUCT of two vectors.
    DotProduct = "hlfir.dot_product" {
        operands { lhs: one(NUMERICAL_OR_LOGICAL), rhs: one(NUMERICAL_OR_LOGICAL) }
        results { value: one(VALUE) }
        attrs { fastmath: one(FASTMATH) }
        format: PRODUCT,
        verify: verify::dot_product,
        effects: evaluates,
    }
    /// MATMUL: the product of matrices, or of a matrix and a vector.
    Matmul = "hlfir.matmul" {
        operands { lhs: one(NUMERICAL_OR_LOGICAL), rhs: one(NUMERICAL_OR_LOGICAL) }
        results { value: one(EXPR) }
        attrs { fastmath: one(FASTMATH) }
        patterns { simplify::matmul_of_transpose }
        format: PRODUCT,
        verify: verify::matmul,
        effects: evaluates,
    }
    /// `MATMUL(TRANSPOSE(a), b)`, without making the transpose.
    MatmulTranspose = "hlfir.matmul_transpose" {
        operands { lhs: one(NUMERICAL_OR_LOGICAL), rhs: one(NUMERICAL_OR_LOGICAL) }
        results { value: one(EXPR) }
        attrs { fastmath: one(FASTMATH) }
        format: PRODUCT,
        verify: verify::matmul,
        effects: evaluates,
    }
    /// TRANSPOSE of a matrix.
    Transpose = "hlfir.transpose" {
        operands { array: one(ARRAY_OBJECT) }
        results { value: one(EXPR) }
        format: "$array attr-dict `:` functional-type(operands, results)",
        verify: verify::transpose,
        effects: evaluates,
    }
    /// CSHIFT: the elements rotated along a dimension.
    CShift = "hlfir.cshift" {
        operands { array: one(ARRAY_OBJECT), shift: one(INTEGER_OBJECT), dim: opt(INTEGER) }
        results { value: one(EXPR) }
        format: "$array $shift (`dim` $dim^)? attr-dict `:` functional-type(operands, results)",
        verify: verify::shift,
        effects: evaluates,
    }
    /// EOSHIFT: the elements moved along a dimension, with a boundary value filled in.
    EOShift = "hlfir.eoshift" {
        operands {
            array: one(ARRAY_OBJECT), shift: one(INTEGER_OBJECT), boundary: opt(ENTITY), dim: opt(INTEGER),
        }
        results { value: one(EXPR) }
        format: "$array $shift (`boundary` $boundary^)? (`dim` $dim^)? \
                 attr-dict `:` functional-type(operands, results)",
        verify: verify::shift,
        effects: evaluates,
    }
    /// RESHAPE: the same elements in another shape.
    Reshape = "hlfir.reshape" {
        operands {
            array: one(ARRAY_ENTITY), shape: one(NUMERICAL_ENTITY), pad: opt(ARRAY_ENTITY),
            order: opt(NUMERICAL_ENTITY),
        }
        results { value: one(EXPR) }
        format: "$array $shape (`pad` $pad^)? (`order` $order^)? \
                 attr-dict `:` functional-type(operands, results)",
        verify: verify::reshape,
        effects: evaluates,
    }
    /// Joins strings, as `//` does.
    Concat = "hlfir.concat" {
        operands { strings: many(SCALAR_CHAR), length: one(INTEGER) }
        results { value: one(SCALAR_CHAR_EXPR) }
        format: "$strings `len` $length attr-dict `:` functional-type(operands, results)",
        verify: verify::strings,
        effects: evaluates,
    }
    /// A string cut or padded to a length.
    SetLength = "hlfir.set_length" {
        operands { string: one(SCALAR_CHAR), length: one(INTEGER) }
        results { value: one(SCALAR_CHAR_EXPR) }
        format: "$string `len` $length attr-dict `:` functional-type(operands, results)",
        effects: evaluates,
    }
    /// TRIM: a string without its trailing blanks.
    CharTrim = "hlfir.char_trim" {
        operands { string: one(SCALAR_CHAR) }
        results { value: one(SCALAR_CHAR_EXPR) }
        format: "$string attr-dict `:` functional-type(operands, results)",
        effects: evaluates,
    }
    /// MIN or MAX of strings.
    CharExtremum = "hlfir.char_extremum" {
        operands { strings: many(SCALAR_CHAR) }
        results { value: one(SCALAR_CHAR_EXPR) }
        attrs { predicate: one(MIN_OR_MAX) }
        format: "$predicate `,` $strings attr-dict `:` functional-type(operands, results)",
        verify: verify::strings,
        effects: evaluates,
    }
    /// Compares two strings, the shorter padded with blanks.
    CmpChar = "hlfir.cmpchar" {
        operands { lhs: one(SCALAR_CHAR), rhs: one(SCALAR_CHAR) }
        results { answer: one(I1) }
        attrs { predicate: one(INT_PREDICATE) }
        format: "$predicate $lhs $rhs attr-dict `:` functional-type(operands, results)",
        verify: verify::cmpchar,
        effects: evaluates,
    }
    /// INDEX: where one string starts in another, or 0.
    Index = "hlfir.index" {
        operands { substring: one(SCALAR_CHAR), string: one(SCALAR_CHAR), back: opt(LOGICAL) }
        results { position: one(INTEGER) }
        format: "$substring `in` $string (`back` $back^)? attr-dict `:` functional-type(operands, results)",
        verify: verify::same_kind,
        effects: evaluates,
    }
}

/// Reads the operands that are in memory, and allocates the result if that is an expression.
pub(super) fn evaluates(ir: &Ir, op: Op, effects: &mut Effects) {
    if op.result(ir).ty(ir).is_expr() {
        effects.add(Access::Allocate, op.result(ir));
    }
    order_if_volatile(ir, op.operands(ir), effects);
    let in_memory =
        op.operands(ir).iter().filter(|value| value.ty(ir).is_ref() || value.ty(ir).is_any_box());
    in_memory.for_each(|&value| effects.add(Access::Read, value));
}
