//! Constants, and taking aggregates and vectors apart.

use firlab_ir::{
    Attr, AttrKind, Diagnostic, Draft, Ir, Op, Parsed, Result, Rewriter, Syntax, Type,
};
use firlab_ir::{TypeKind, Value, Verifier, ops};

use super::*;
use crate::rules::*;

const TYPE_ONLY: &str = "attr-dict `:` type($result)";

ops! { OPS;
    /// A number, string or array that is known at compile time.
    Constant = "llvm.mlir.constant" {
        results { result: one(COMPATIBLE) }
        attrs { value: one(ANY_ATTR) }
        traits { PURE, CONSTANT }
        format: "`(` $value `)` attr-dict `:` type($result)",
        verify: verify_constant,
    }
    /// The value of any type whose bits are all zero, such as the null pointer.
    Zero = "llvm.mlir.zero" {
        results { result: one(COMPATIBLE) }
        traits { PURE, CONSTANT }
        format: TYPE_ONLY,
        fold: simplify::fold_zero,
    }
    /// A value whose bits do not matter.
    Undef = "llvm.mlir.undef" {
        results { result: one(COMPATIBLE) }
        traits { PURE, CONSTANT }
        format: TYPE_ONLY,
    }
    /// A value that nothing may depend on.
    Poison = "llvm.mlir.poison" {
        results { result: one(COMPATIBLE) }
        traits { PURE, CONSTANT }
        format: TYPE_ONLY,
    }
    /// Turns an undefined value into some fixed one.
    Freeze = "llvm.freeze" {
        operands { value: one(COMPATIBLE) }
        results { result: one(COMPATIBLE) }
        traits { PURE, SAME_TYPE }
        format: "$value attr-dict `:` type($value)",
    }
    /// One of two values.
    Select = "llvm.select" {
        operands { condition: one(BOOLEANS), if_true: one(COMPATIBLE), if_false: one(COMPATIBLE) }
        results { result: one(COMPATIBLE) }
        attrs { fastmath = "fastmathFlags": one(FASTMATH) }
        traits { PURE }
        format: "$condition `,` $if_true `,` $if_false attr-dict `:` type($condition) `,` type($result)",
        same_type: ["if_true", "if_false", "result"],
    }
    /// One member of a struct or array.
    ExtractValue = "llvm.extractvalue" {
        operands { container: one(AGGREGATE) }
        results { value: one(COMPATIBLE) }
        attrs { position: one(I64S) }
        traits { PURE }
        format: "$container `` $position attr-dict `:` type($container) custom<member>",
        syntax: [MEMBER],
        verify: verify_extract,
        fold: simplify::fold_extract,
    }
    /// A struct or array with one member replaced.
    InsertValue = "llvm.insertvalue" {
        operands { container: one(AGGREGATE), value: one(PRIMITIVE) }
        results { result: one(AGGREGATE) }
        attrs { position: one(I64S) }
        traits { PURE }
        format: "$value `,` $container `` $position attr-dict `:` type($container) custom<member>",
        syntax: [MEMBER],
        same_type: ["container", "result"],
        verify: verify_insert,
    }
    /// One lane of a vector.
    ExtractElement = "llvm.extractelement" {
        operands { vector: one(VECTOR), position: one(SIGNLESS) }
        results { value: one(COMPATIBLE) }
        traits { PURE }
        format: "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)",
        infer: infer_lane,
        verify: |v, op: ExtractElement| verify_lane(v, *op, op.value(v), "result"),
    }
    /// A vector with one lane replaced.
    InsertElement = "llvm.insertelement" {
        operands { vector: one(VECTOR), value: one(PRIMITIVE), position: one(SIGNLESS) }
        results { result: one(VECTOR) }
        traits { PURE }
        format: "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)",
        same_type: ["result", "vector"],
        infer: infer_lane,
        verify: |v, op: InsertElement| verify_lane(v, *op, op.value(v), "argument"),
    }
}

impl ExtractValue {
    /// The index at each level of nesting, outermost first.
    pub fn path(self, ir: &Ir) -> &'static [i64] {
        self.position(ir).as_dense_array().unwrap_or_default()
    }
}

impl InsertValue {
    /// The index at each level of nesting, outermost first.
    pub fn path(self, ir: &Ir) -> &'static [i64] {
        self.position(ir).as_dense_array().unwrap_or_default()
    }
}

/// Inserts a constant of an integer type.
pub fn int_constant(rw: &mut Rewriter, value: impl Into<i128>, ty: Type) -> Value {
    Constant::draft(ty).attr("value", Attr::int(value, ty)).value(rw)
}

/// The op that gives a value which one of this dialect's ops folded to.
pub(crate) fn materialize(value: Attr, ty: Type) -> Option<Draft> {
    match *value.kind() {
        AttrKind::Opaque("#llvm.zero", _) => Some(Zero::draft(ty).untyped()),
        AttrKind::Opaque("#llvm.undef", _) => Some(Undef::draft(ty).untyped()),
        AttrKind::Opaque("#llvm.poison", _) => Some(Poison::draft(ty).untyped()),
        AttrKind::Symbol(_) if address_space(ty).is_some() => {
            Some(AddressOf::draft(ty).attr("global_name", value).untyped())
        }
        _ => (value.ty() == Some(ty)).then(|| Constant::draft(ty).attr("value", value).untyped()),
    }
}

/// No text: it works out the type of the member that the position names.
const MEMBER: Syntax = Syntax {
    name: "member",
    attrs: &[],
    parse: |p, state| {
        let path = state.parts.attr("position").and_then(Attr::as_dense_array).unwrap_or_default();
        let member = member_at(state.type_of("container").unwrap_or(Type::NONE), path);
        state.set_type("value", member.map_err(|why| p.op_error(p.offset(), why))?);
        Ok(())
    },
    print: |_, _| {},
};

fn infer_lane(state: &mut Parsed) -> Option<()> {
    state.type_of("vector").map(|vector| state.set_type("value", vector.lane()))
}

fn verify_lane(v: &Verifier, op: Op, value: Value, role: &str) -> Result {
    if value.ty(v) != op.operand(v, 0).ty(v).lane() {
        return Err(op.error(
            v,
            format_args!("failed to verify that {role} type matches vector element type"),
        ));
    }
    Ok(())
}

fn verify_extract(v: &Verifier, op: ExtractValue) -> Result {
    let (container, given) = (op.container(v).ty(v), op.value(v).ty(v));
    let member = member_at(container, op.path(v)).map_err(|why| op.error(v, why))?;
    if member != given {
        return Err(op.error(v, format_args!(
            "Type mismatch: extracting from '{container}' should produce '{member}' but this op returns '{given}'"
        )));
    }
    Ok(())
}

fn verify_insert(v: &Verifier, op: InsertValue) -> Result {
    let (container, given) = (op.container(v).ty(v), op.value(v).ty(v));
    let member = member_at(container, op.path(v)).map_err(|why| op.error(v, why))?;
    if member != given {
        let error =
            op.error(v, format_args!("Type mismatch: cannot insert '{given}' into '{container}'"));
        return Err(error.note(format_args!("that member has type {member:#}")));
    }
    Ok(())
}

/// The type of a string of this many bytes.
pub fn bytes_type(len: usize) -> Type {
    Type::new(TypeKind::LlvmArray { len: len as u64, element: Type::I8 })
}

fn verify_constant(v: &Verifier, op: Constant) -> Result {
    let ty = op.result(v).ty(v);
    let fail = |message: &str| -> Diagnostic { op.error(v, message) };
    match *op.value(v).kind() {
        AttrKind::String(bytes, _) if ty != bytes_type(bytes.len()) => Err(fail(&format!(
            "expected array type of {} i8 elements for the string constant",
            bytes.len()
        ))),
        AttrKind::Int(..) if ty.int_width().is_none() => Err(fail("expected integer type")),
        AttrKind::Float(value)
            if ty != Type::float(value.kind) && ty != Type::int(value.kind.bits()) =>
        {
            Err(match ty.int_width() {
                Some(_) => fail(&format!("expected integer type of width {}", value.kind.bits())),
                None => fail("attribute and type have different float semantics"),
            })
        }
        AttrKind::Dense(..) if !is_aggregate(ty) && ty.as_shaped().is_none() => {
            Err(fail("expected vector or array type"))
        }
        AttrKind::Array(_) if !is_aggregate(ty) => {
            Err(fail("expected array or struct type for array attribute"))
        }
        AttrKind::String(..)
        | AttrKind::Int(..)
        | AttrKind::Float(_)
        | AttrKind::Dense(..)
        | AttrKind::Array(_) => Ok(()),
        _ => Err(fail("only supports integer, float, string or elements attributes")),
    }
}
