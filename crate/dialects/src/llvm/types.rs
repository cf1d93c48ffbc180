//! Which types LLVM knows, and what its aggregates hold.

use firlab_ir::{Type, TypeKind, TypeRule};

pub(crate) const COMPATIBLE: TypeRule =
    TypeRule::new("LLVM dialect-compatible type", is_compatible);
pub(super) const INTEGERS: TypeRule =
    TypeRule::new("signless integer or LLVM dialect-compatible vector of signless integer", |ty| {
        ty.lane().is_signless_int() && is_compatible(ty)
    });
pub(super) const FLOATS: TypeRule = TypeRule::new(
    "floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type",
    |ty| ty.lane().as_float().is_some() && is_compatible(ty),
);
pub(super) const POINTERS: TypeRule = TypeRule::new(
    "LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type",
    |ty| address_space(ty.lane()).is_some() && is_compatible(ty),
);
pub(super) const BOOLEANS: TypeRule = TypeRule::new(
    "1-bit signless integer or LLVM dialect-compatible vector of 1-bit signless integer",
    |ty| ty.lane() == Type::I1 && is_compatible(ty),
);
pub(super) const SIZED: TypeRule = TypeRule::new("LLVM type with size", is_sized);
pub(super) const PRIMITIVE: TypeRule = TypeRule::new("primitive LLVM type", is_sized);
pub(super) const AGGREGATE: TypeRule = TypeRule::new("LLVM aggregate type", is_aggregate);
pub(super) const STRUCT: TypeRule = TypeRule::new("LLVM structure type", is_struct);
pub(super) const NON_AGGREGATE: TypeRule =
    TypeRule::new("LLVM-compatible non-aggregate type", |ty| {
        is_compatible(ty) && !is_aggregate(ty)
    });
pub(super) const VECTOR: TypeRule = TypeRule::new("LLVM dialect-compatible vector type", |ty| {
    ty.as_shaped().is_some() && is_compatible(ty)
});

/// Whether LLVM has this type. The members of an aggregate are not looked at.
pub fn is_compatible(ty: Type) -> bool {
    use TypeKind::*;
    match *ty.kind() {
        Float(_) | LlvmPtr(_) | LlvmVoid | LlvmFunction { .. } => true,
        Vector { shape: [_], element } => is_compatible(element),
        Opaque(text) => text.starts_with("!llvm."),
        _ => ty.is_signless_int() || is_aggregate(ty),
    }
}

fn is_sized(ty: Type) -> bool {
    is_compatible(ty) && !matches!(ty.kind(), TypeKind::LlvmVoid | TypeKind::LlvmFunction { .. })
}

pub fn is_struct(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::LlvmStruct { .. } | TypeKind::LlvmNamed(_))
}

pub fn is_aggregate(ty: Type) -> bool {
    is_struct(ty) || matches!(ty.kind(), TypeKind::LlvmArray { .. })
}

/// The address space of a pointer type.
pub fn address_space(ty: Type) -> Option<u32> {
    match *ty.kind() {
        TypeKind::LlvmPtr(space) => Some(space),
        _ => None,
    }
}

/// The type of one field of a struct, or element of an array, if the index is within bounds.
pub fn member(aggregate: Type, index: i64) -> Option<Type> {
    match *aggregate.kind() {
        TypeKind::LlvmArray { len, element } => {
            (u64::try_from(index).ok()? < len).then_some(element)
        }
        TypeKind::LlvmStruct { fields, .. } => fields.get(usize::try_from(index).ok()?).copied(),
        TypeKind::LlvmNamed(record) => Some(record.fields().get(usize::try_from(index).ok()?)?.ty),
        _ => None,
    }
}

/// The type at a position in nested aggregates, or why there is none.
pub fn member_at(aggregate: Type, position: &[i64]) -> Result<Type, String> {
    position.iter().try_fold(aggregate, |outer, &index| {
        member(outer, index).ok_or_else(|| match is_aggregate(outer) {
            true => format!("position out of bounds: {index}"),
            false => format!("expected LLVM IR structure/array type, got: '{outer}'"),
        })
    })
}

/// The parts of an `!llvm.func` type.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct FunctionType {
    pub inputs: &'static [Type],
    /// `None` for `void`.
    pub result: Option<Type>,
    pub variadic: bool,
}

impl FunctionType {
    pub fn of(ty: Type) -> Option<Self> {
        let TypeKind::LlvmFunction { result, inputs, variadic } = *ty.kind() else { return None };
        Some(Self { inputs, result: (result != Type::LLVM_VOID).then_some(result), variadic })
    }

    pub fn ty(self) -> Type {
        let result = self.result.unwrap_or(Type::LLVM_VOID);
        Type::new(TypeKind::LlvmFunction { result, inputs: self.inputs, variadic: self.variadic })
    }
}
