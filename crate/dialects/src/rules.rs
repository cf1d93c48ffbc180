//! The rules for builtin types and attributes that the tables share. Their summaries appear in
//! messages, so they are MLIR's words.

use firlab_ir::{Attr, AttrKind, AttrRule, AttrSyntax, EnumDef, Type, TypeKind, TypeRule};

pub const ANY: TypeRule = TypeRule::ANY;
pub const I1: TypeRule =
    TypeRule::new("1-bit signless integer", |ty| ty == Type::I1).only(Type::I1);
pub const I32: TypeRule =
    TypeRule::new("32-bit signless integer", |ty| ty == Type::I32).only(Type::I32);
pub const INDEX: TypeRule = TypeRule::new("index", |ty| ty == Type::INDEX).only(Type::INDEX);
pub const BUILTIN_INTEGER: TypeRule =
    TypeRule::new("integer", |ty| ty.int_width().is_some()).class("builtin.integer");
pub const SIGNLESS: TypeRule = TypeRule::new("signless integer", Type::is_signless_int);
pub const SIGNLESS_OR_INDEX: TypeRule =
    TypeRule::new("signless integer or index", is_signless_or_index);
pub const FLOAT: TypeRule = TypeRule::new("floating-point", |ty| ty.as_float().is_some());
pub const FUNCTION: TypeRule =
    TypeRule::new("function type", |ty| ty.as_function().is_some()).class("builtin.function");
pub const BOOL_LIKE: TypeRule = TypeRule::new("bool-like", |ty| ty.lane() == Type::I1);
pub const INT_LIKE: TypeRule =
    TypeRule::new("signless-integer-like", |ty| is_signless_or_index(ty.lane()));
pub const FLOAT_LIKE: TypeRule =
    TypeRule::new("floating-point-like", |ty| ty.lane().as_float().is_some());
pub const LLVM_POINTER: TypeRule =
    TypeRule::new("LLVM pointer type", |ty| matches!(ty.kind(), TypeKind::LlvmPtr(_)));

pub fn is_signless_or_index(ty: Type) -> bool {
    ty == Type::INDEX || ty.is_signless_int()
}

pub const ANY_ATTR: AttrRule = AttrRule::new("any attribute", |_| true);
pub const UNIT: AttrRule = AttrRule::new("unit attribute", |attr| attr == Attr::UNIT);
pub const BOOL: AttrRule = AttrRule::new("bool attribute", |attr| attr.as_bool().is_some());
pub const STRING: AttrRule =
    AttrRule::new("string attribute", |attr| attr.as_bytes().is_some()).written(AttrSyntax::String);
pub const BUILTIN_STRING: AttrRule =
    AttrRule { summary: "An Attribute containing a string", ..STRING };
pub const SYMBOL_NAME: AttrRule = STRING.written(AttrSyntax::SymbolName);
pub const SYMBOL: AttrRule =
    AttrRule::new("symbol reference attribute", |attr| attr.as_symbol().is_some());
pub const FLAT_SYMBOL: AttrRule = AttrRule::new("flat symbol reference attribute", |attr| {
    matches!(attr.as_symbol_path(), Some([_]))
});
pub const TYPE: AttrRule =
    AttrRule::new("any type attribute", |attr| attr.as_type().is_some()).written(AttrSyntax::Type);
pub const ARRAY: AttrRule = AttrRule::new("array attribute", |attr| attr.as_array().is_some());
pub const DICTS: AttrRule = AttrRule::new("Array of dictionary attributes", |attr| {
    all(attr, |item| item.as_dict().is_some())
});
pub const SYMBOLS: AttrRule =
    AttrRule::new("symbol ref array attribute", |attr| all(attr, SYMBOL.accepts));
pub const TBAA_TAGS: AttrRule = AttrRule::new("LLVM dialect TBAA tag metadata array", |attr| {
    all(attr, |tag| tag.as_opaque("#llvm.tbaa_tag").is_some())
});
pub const ACCESS_GROUPS: AttrRule =
    AttrRule::new("LLVM dialect access group metadata array", |attr| {
        all(attr, |group| group.as_opaque("#llvm.access_group").is_some())
    });
pub const LOOP_ANNOTATION: AttrRule =
    AttrRule::new("", |attr| attr.as_opaque("#llvm.loop_annotation").is_some());

/// Whether this is an array whose items all pass a test.
pub fn all(attr: Attr, test: fn(Attr) -> bool) -> bool {
    attr.as_array().is_some_and(|items| items.iter().copied().all(test))
}

macro_rules! number_rules {
    ($($name:ident: $ty:ident = $summary:literal;)*) => {$(
        pub const $name: AttrRule =
            AttrRule::new($summary, |attr| matches!(*attr.kind(), AttrKind::Int(_, ty) if ty == Type::$ty))
                .written(AttrSyntax::Number(Type::$ty));
    )*};
}

number_rules! {
    I32_ATTR: I32 = "32-bit signless integer attribute";
    I64_ATTR: I64 = "64-bit signless integer attribute";
    UI32_ATTR: UI32 = "32-bit unsigned integer attribute";
    UI64_ATTR: UI64 = "64-bit unsigned integer attribute";
    INDEX_ATTR: INDEX = "index attribute";
}

macro_rules! dense_array_rules {
    ($($name:ident: $ty:ident = $summary:literal;)*) => {$(
        pub const $name: AttrRule =
            AttrRule::new($summary, |attr| matches!(*attr.kind(), AttrKind::DenseArray(ty, _) if ty == Type::$ty))
                .written(AttrSyntax::DenseArray(Type::$ty));
    )*};
}

dense_array_rules! {
    BOOLS: I1 = "i1 dense array attribute";
    I32S: I32 = "i32 dense array attribute";
    I64S: I64 = "i64 dense array attribute";
}

/// The rule for an attribute of an enumeration, or with a type, for an integer that names a case.
macro_rules! enum_rule {
    ($def:path, $summary:literal) => {
        firlab_ir::AttrRule::new($summary, |attr| $def.read(attr).is_some())
            .written(firlab_ir::AttrSyntax::Enum(&$def))
    };
    ($def:path, $ty:ident, $summary:literal) => {
        firlab_ir::AttrRule::new($summary, |attr| {
            $crate::rules::names_case(attr, &$def, firlab_ir::Type::$ty)
        })
        .written(firlab_ir::AttrSyntax::Keyword(&$def, firlab_ir::Type::$ty))
    };
}
pub(crate) use enum_rule;

pub fn names_case(attr: Attr, def: &EnumDef, ty: Type) -> bool {
    let value = attr.as_int().and_then(|value| value.try_into().ok());
    attr.ty() == Some(ty) && value.is_some_and(|value| def.case(value).is_some())
}

/// An attribute that is made once, for a default that every new op looks up.
macro_rules! once {
    ($make:expr) => {
        || {
            static ATTR: std::sync::OnceLock<firlab_ir::Attr> = std::sync::OnceLock::new();
            *ATTR.get_or_init(|| $make)
        }
    };
}
pub(crate) use once;

/// The format of an op that is only its operands and their types.
pub const FUNCTIONAL: &str = "operands attr-dict `:` functional-type(operands, results)";
