//! The arith dialect: integer and floating-point arithmetic.

mod casts;
mod comparisons;
mod floats;
mod integers;
pub(crate) mod verify;

pub use casts::*;
pub use comparisons::*;
use firlab_ir::{Attr, AttrKind, AttrRule, Coverage, Dialect, EnumDef, Folded, Ir, Rewriter, Type};
use firlab_ir::{Value, ops};
pub use floats::*;
pub use integers::*;

use crate::rules::*;

pub(crate) static DIALECT: Dialect = Dialect {
    name: "arith",
    coverage: Coverage::Complete,
    ops: &[
        OPS,
        casts::OPS,
        casts::FLAGGED_OPS,
        comparisons::OPS,
        floats::OPS,
        floats::BINARY_OPS,
        integers::PLAIN_OPS,
        integers::WRAPPING_OPS,
        integers::EXACT_OPS,
        integers::EXTENDED_OPS,
    ],
    enums: &[&FASTMATH_FLAGS, &OVERFLOW_FLAGS],
    attrs: &[],
};

/// The liberties that the optimiser may take with a floating-point operation.
pub static FASTMATH_FLAGS: EnumDef = EnumDef {
    separator: Some(","),
    ..EnumDef::flags(
        "arith.fastmath",
        &[
            ("none", 0),
            ("fast", 127),
            ("reassoc", 1),
            ("nnan", 2),
            ("ninf", 4),
            ("nsz", 8),
            ("arcp", 16),
            ("contract", 32),
            ("afn", 64),
        ],
    )
};

/// The kinds of wrapping that an integer operation is promised not to do.
pub static OVERFLOW_FLAGS: EnumDef =
    EnumDef::flags("arith.overflow", &[("none", 0), ("nsw", 1), ("nuw", 2)]);

pub(crate) const MAYBE_FASTMATH: AttrRule =
    enum_rule!(FASTMATH_FLAGS, "Floating point fast math flags");
pub(crate) const FASTMATH: AttrRule = MAYBE_FASTMATH.or(once!(FASTMATH_FLAGS.attr(0)));
const OVERFLOW: AttrRule =
    enum_rule!(OVERFLOW_FLAGS, "Integer overflow arith flags").or(once!(OVERFLOW_FLAGS.attr(0)));
const TYPED: AttrRule = AttrRule::new("TypedAttr instance", |attr| attr.ty().is_some());

ops! { OPS;
    /// A number that is known at compile time.
    Constant = "arith.constant" {
        results { result: one(ANY) }
        attrs { value: one(TYPED) }
        traits { PURE, CONSTANT }
        format: "attr-dict $value",
        infer: |state| state.parts.attr("value")?.ty().map(|ty| state.parts.results.push(ty)),
        result_name: name_constant,
        verify: verify::constant,
    }
}

/// Inserts a constant with the type of its value.
pub fn constant(rw: &mut Rewriter, value: Attr) -> Value {
    Constant::draft(value.ty().unwrap_or(Type::NONE)).attr("value", value).value(rw)
}

/// Inserts a constant of an integer or `index` type.
pub fn int_constant(rw: &mut Rewriter, value: impl Into<i128>, ty: Type) -> Value {
    constant(rw, splat(Attr::int(value, ty.lane()), ty))
}

/// A scalar constant in every lane of a vector type; for a scalar type, the constant itself.
fn splat(scalar: Attr, ty: Type) -> Attr {
    let bits = match *scalar.kind() {
        _ if ty.as_shaped().is_none() => return scalar,
        AttrKind::Int(value, lane) => unsigned(value, lane),
        AttrKind::Float(value) => value.bits,
        _ => return scalar,
    };
    Attr::dense(ty, [bits])
}

/// An integer constant read as unsigned.
pub fn unsigned(value: i128, ty: Type) -> u128 {
    firlab_ir::bits::low(value as u128, width(ty))
}

pub(crate) fn width(ty: Type) -> u32 {
    ty.lane().constant_width().unwrap_or(128).min(128)
}

/// The constant that an op with this integer result folds to.
pub(crate) fn folds_to(ir: &Ir, result: Value, value: impl Into<i128>) -> Folded {
    Folded::Constant(splat(Attr::int(value, result.ty(ir).lane()), result.ty(ir)))
}

fn name_constant(ir: &Ir, op: Constant, name: &mut String) {
    let AttrKind::Int(value, ty) = *op.value(ir).kind() else { return name.push_str("cst") };
    if ty == Type::I1 {
        return name.push_str(if value == 0 { "false" } else { "true" });
    }
    name.push('c');
    name.push_str(itoa::Buffer::new().format(value));
    if let Some(width) = ty.int_width() {
        name.push_str("_i");
        name.push_str(itoa::Buffer::new().format(width));
    }
}
