//! Expressions: values that need no memory until a later pass gives them some.

use firlab_ir::{Access, Effects, Ir, ops};

use super::intrinsics::evaluates;
use super::rules::*;
use super::{simplify, verify};
use crate::effects;
use crate::fir::End;
use crate::fir::rules::*;
use crate::rules::*;

ops! { OPS;
    /// An array given by a rule for each element. The indices start from 1.
    Elemental = "hlfir.elemental" {
        operands { shape: one(ANY_SHAPE), mold: opt(POLYMORPHIC), typeparams: many(INTEGER) }
        results { expr: one(EXPR) }
        attrs { unordered: flag(UNIT) }
        regions { region: one }
        traits { RECURSIVE_EFFECTS }
        format: "$shape (`mold` $mold^)? (`typeparams` $typeparams^)? (`unordered` $unordered^)? \
                 attr-dict `:` functional-type(operands, results) $region",
        verify: verify::elemental,
        effects: effects::allocates,
    }
    /// Gives the element of an `hlfir.elemental`.
    YieldElement = "hlfir.yield_element" {
        operands { value: one(ANY) }
        traits { PURE, TERMINATOR }
        format: "$value attr-dict `:` type($value)",
        parents: ["hlfir.elemental"],
    }
    /// One element of an array expression. The indices start from 1.
    Apply = "hlfir.apply" {
        operands { expr: one(EXPR), indices: many(INDEX), typeparams: many(INTEGER) }
        results { element: one(VALUE) }
        traits { NO_MEMORY_EFFECT }
        format: "$expr `,` $indices (`typeparams` $typeparams^)? \
                 attr-dict `:` functional-type(operands, results)",
    }
    /// An expression that its region computes into memory which is chosen later.
    EvalInMem = "hlfir.eval_in_mem" {
        operands { shape: opt(SHAPE), typeparams: many(INTEGER) }
        results { expr: one(EXPR) }
        regions { body: one }
        traits { RECURSIVE_EFFECTS }
        format: "(`shape` $shape^)? (`typeparams` $typeparams^)? \
                 attr-dict `:` functional-type(operands, results) $body",
        implicit_terminator: End,
        verify: verify::eval_in_mem,
    }
    /// The value of a variable. With `move`, the expression takes over its memory.
    AsExpr = "hlfir.as_expr" {
        operands { variable: one(VARIABLE), must_free: opt(I1) }
        results { expr: one(EXPR) }
        format: "$variable (`move` $must_free^)? attr-dict `:` functional-type(operands, results)",
        effects: takes_value,
    }
    /// Marks the last use of an expression, where any memory that it has is freed.
    Destroy = "hlfir.destroy" {
        operands { expr: one(EXPR) }
        attrs { finalize: flag(UNIT) }
        format: "$expr (`finalize` $finalize^)? attr-dict `:` type($expr)",
        verify: verify::destroy,
        effects: effects::frees,
    }
    /// Parentheses: arithmetic may not be regrouped across this value.
    NoReassoc = "hlfir.no_reassoc" {
        operands { value: one(ENTITY) }
        results { same: one(ENTITY) }
        traits { NO_MEMORY_EFFECT, SAME_TYPE }
        format: "$value attr-dict `:` type($value)",
    }
    /// The shape of an array expression.
    ShapeOf = "hlfir.shape_of" {
        operands { expr: one(EXPR) }
        results { shape: one(SHAPE) }
        traits { PURE }
        patterns { simplify::shape_from_type }
        format: "$expr attr-dict `:` functional-type(operands, results)",
        verify: verify::shape_of,
        fold: simplify::shape_of_elemental,
    }
    /// One extent of a shape, counted from zero.
    GetExtent = "hlfir.get_extent" {
        operands { shape: one(SHAPE) }
        results { extent: one(INDEX) }
        attrs { dim: one(INDEX_ATTR) }
        traits { PURE }
        format: "$shape attr-dict `:` functional-type(operands, results)",
        verify: verify::get_extent,
    }
    /// The length of a character expression.
    GetLength = "hlfir.get_length" {
        operands { expr: one(CHAR_EXPR) }
        results { length: one(INDEX) }
        traits { PURE }
        patterns { simplify::length_from_type }
        format: "$expr attr-dict `:` functional-type(operands, results)",
    }
}

fn takes_value(ir: &Ir, op: AsExpr, effects: &mut Effects) {
    evaluates(ir, *op, effects);
    if op.must_free(ir).is_some() {
        effects.add(Access::Free, op.variable(ir));
    }
}
