//! The rules for FIR's types and attributes. Their summaries appear in messages, so they are Flang's.

use firlab_abi::FirType;
use firlab_ir::TypeKind::*;
use firlab_ir::{Attr, AttrRule, Type, TypeRule};

use crate::rules::{UI64_ATTR, enum_rule, is_signless_or_index, once};

macro_rules! kinds {
    ($($name:ident($kinds:pat) = $summary:literal;)*) => {$(
        pub const $name: TypeRule = TypeRule::new($summary, |ty| matches!(ty.kind(), $kinds));
    )*};
}

kinds! {
    REF(Ref { .. }) = "Reference to an entity type";
    HEAP(Heap(_)) = "Reference to an ALLOCATABLE attribute type";
    REFERENCE(Ref { .. } | Heap(_) | Ptr(_) | RawPtr(_)) = "any reference";
    REF_OR_RAW(Ref { .. } | RawPtr(_)) = "fir.ref or fir.llvm_ptr";
    ADDRESSABLE(Ref { .. } | Function { .. }) = "any addressable";
    CODE_OR_DATA(Ref { .. } | Heap(_) | Ptr(_) | RawPtr(_) | Function { .. }) = "any code or data reference";
    REF_OR_BOX(Ref { .. } | Heap(_) | Ptr(_) | Box { .. }) = "any reference or box";
    BOX(Box { .. }) = "box or class";
    BASE_BOX(Box { .. }) = "fir.box or fir.class type";
    PLAIN_BOX(Box { polymorphic: false, .. }) = "The type of a Fortran descriptor";
    CLASS(Box { polymorphic: true, .. }) = "Class type";
    BOXCHAR(BoxChar(_)) = "CHARACTER type descriptor.";
    BOXPROC(BoxProc(_)) = "";
    ANY_BOX(Box { .. } | BoxChar(_) | BoxProc(_)) = "any box";
    SEQUENCE(Array { .. }) = "FIR array type";
    CHARACTER(Char { .. }) = "FIR character type";
    ARRAY_BOX_OR_RECORD(Array { .. } | Box { .. } | Record(_)) = "fir.box, fir.array or fir.type";
    SHAPE(Shape(_)) = "shape of a multidimensional array object";
    SHAPE_SHIFT(ShapeShift(_)) = "shape and origin of a multidimensional array object";
    SHIFT(Shift(_)) = "lower bounds of a multidimensional array object";
    ANY_SHAPE(Shape(_) | ShapeShift(_)) = "any legal shape type";
    SHAPE_OR_SHIFT(Shape(_) | ShapeShift(_) | Shift(_)) = "any legal shape or shift type";
    SLICE(Slice(_)) = "FIR slice";
    TYPE_DESC(TypeDesc(_)) = "FIR Type descriptor type";
    DUMMY_SCOPE(DummyScope) = "Dummy scope type";
}

pub const LEGAL_REF_OR_BOX: TypeRule =
    TypeRule { summary: "any legal ref or box type", ..REF_OR_BOX };
pub const REF_OR_BOX_LIKE: TypeRule =
    TypeRule::new("any reference or box like", FirType::conforms_with_pass_by_ref);
pub const BOX_OR_ADDRESS: TypeRule =
    TypeRule::new("fir.box or fir.class type or reference", FirType::has_descriptor);
pub const BOXED_ARRAY: TypeRule =
    TypeRule::new("any boxed array", |ty| ty.is_box() && ty.rank() > 0);
pub const FIXED_AGGREGATE: TypeRule = TypeRule::new(
    "a reference type to a constant size fir.array, fir.char, or fir.type",
    FirType::is_ref_to_fixed_aggregate,
);
pub const FIR_TYPE: TypeRule =
    TypeRule::new("FIR dialect type", |ty| ty.is_fir() || ty.is_builtin());
pub const INTEGER: TypeRule = TypeRule::new("any integer", |ty| {
    matches!(ty.kind(), Int { .. } | KindInt(_) | KindUnsigned(_))
        || is_signless_or_index(ty.lane())
});
pub const LOGICAL: TypeRule =
    TypeRule::new("any logical", |ty| ty.lane() == Type::I1 || ty.is_logical());
pub const COMPLEX: TypeRule = TypeRule::new("any floating point complex type", FirType::is_complex);
pub const COMPOSITE: TypeRule = TypeRule::new("any composite", |ty| {
    ty.is_aggregate() || ty.is_complex() || matches!(ty.kind(), FirVector { .. } | Char { .. })
});
pub const COMPONENT: TypeRule = TypeRule::new("coordinate type", |ty| {
    is_signless_or_index(ty) || matches!(ty.kind(), KindInt(_) | Field)
});
pub const COORDINATE: TypeRule =
    TypeRule::new("coordinate type", |ty| (COMPONENT.accepts)(ty) || ty == Type::LEN);

pub const VARIABLE_FLAGS: AttrRule = enum_rule!(super::VARIABLE_FLAGS, "");
pub const PROCEDURE_FLAGS: AttrRule =
    enum_rule!(super::PROCEDURE_FLAGS, "Fortran procedure attributes");
pub const STORAGE_OFFSET: AttrRule = UI64_ATTR.or(once!(Attr::int(0, Type::UI64)));
