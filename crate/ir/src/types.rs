//! Types: one closed enum for the builtin, FIR, HLFIR and LLVM dialects.
//!
//! Equal types are the same reference. A record is the exception to structural equality: it is
//! known by identity, so that it can refer to itself, and each parse makes its own.
//! What a type means in Fortran is the business of `firlab-abi`.

use std::fmt;
use std::sync::OnceLock;

use crate::intern::{Interner, Summary, by_address, intern_list, intern_str, listed};

/// A compile-time extent or length; `None` is printed `?`.
pub type Extent = Option<i64>;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum FloatKind {
    F16,
    BF16,
    F32,
    F64,
    F80,
    F128,
}

impl FloatKind {
    pub const ALL: [Self; 6] = [Self::F16, Self::BF16, Self::F32, Self::F64, Self::F80, Self::F128];

    pub fn name(self) -> &'static str {
        ["f16", "bf16", "f32", "f64", "f80", "f128"][self as usize]
    }

    pub fn bits(self) -> u32 {
        [16, 16, 32, 64, 80, 128][self as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum TypeKind {
    Int {
        width: u32,
        sign: Signedness,
    },
    Index,
    Float(FloatKind),
    Complex(Type),
    None,
    Tuple(&'static [Type]),
    Function {
        inputs: &'static [Type],
        results: &'static [Type],
    },
    Vector {
        shape: &'static [Extent],
        element: Type,
    },
    Tensor {
        shape: &'static [Extent],
        element: Type,
    },

    /// `!fir.ref`
    Ref {
        to: Type,
        volatile: bool,
    },
    /// `!fir.ptr`
    Ptr(Type),
    /// `!fir.heap`
    Heap(Type),
    /// `!fir.llvm_ptr`
    RawPtr(Type),
    /// `!fir.box`, or `!fir.class` when polymorphic.
    Box {
        of: Type,
        polymorphic: bool,
        volatile: bool,
    },
    BoxChar(u32),
    BoxProc(Type),
    Char {
        kind: u32,
        len: Extent,
    },
    Logical(u32),
    /// `!fir.int`
    KindInt(u32),
    /// `!fir.unsigned`
    KindUnsigned(u32),
    /// `!fir.array`. An empty shape is assumed rank, printed `*:`.
    Array {
        shape: &'static [Extent],
        element: Type,
    },
    /// `!fir.type`
    Record(&'static Record),
    Shape(u32),
    ShapeShift(u32),
    Shift(u32),
    Slice(u32),
    Field,
    Len,
    TypeDesc(Type),
    /// `!fir.vector`
    FirVector {
        len: u64,
        element: Type,
    },
    /// `!fir.void`
    Void,
    /// `!fir.dscope`
    DummyScope,
    /// `!hlfir.expr`. An empty shape is a scalar.
    Expr {
        shape: &'static [Extent],
        element: Type,
        polymorphic: bool,
    },

    /// `!llvm.ptr`, with its address space.
    LlvmPtr(u32),
    LlvmArray {
        len: u64,
        element: Type,
    },
    LlvmStruct {
        fields: &'static [Type],
        packed: bool,
    },
    /// A named `!llvm.struct`. Its fields have empty names, and it is opaque without a body.
    LlvmNamed(&'static Record),
    LlvmFunction {
        result: Type,
        inputs: &'static [Type],
        variadic: bool,
    },
    LlvmVoid,

    /// A type that we carry as its text.
    Opaque(&'static str),
}

impl TypeKind {
    /// The stem of the alias through which this type is printed, if it has one.
    pub(crate) fn alias(&self) -> Option<&'static str> {
        matches!(self, Self::Tuple(members) if members.len() > 16).then_some("tuple")
    }

    /// Roughly the length of its text, without that of its children and members.
    pub(crate) fn own_weight(&self) -> u32 {
        use TypeKind::*;
        Summary::weight_of(match *self {
            Opaque(text) => text.len(),
            Record(record) | LlvmNamed(record) => record.name.len(),
            Vector { shape, .. } | Tensor { shape, .. } => 4 * shape.len(),
            Array { shape, .. } | Expr { shape, .. } => 4 * shape.len(),
            _ => 0,
        })
    }

    /// Visits the types directly inside. The members of a record are not among them.
    pub fn for_each_child(&self, mut visit: impl FnMut(Type)) {
        use TypeKind::*;
        match *self {
            Complex(ty) | Ptr(ty) | Heap(ty) | RawPtr(ty) | BoxProc(ty) | TypeDesc(ty) => visit(ty),
            Ref { to: ty, .. } | Box { of: ty, .. } => visit(ty),
            Vector { element, .. }
            | Tensor { element, .. }
            | Array { element, .. }
            | FirVector { element, .. }
            | Expr { element, .. }
            | LlvmArray { element, .. } => visit(element),
            Tuple(types) | LlvmStruct { fields: types, .. } => {
                types.iter().copied().for_each(visit)
            }
            Function { inputs, results } => inputs.iter().chain(results).copied().for_each(visit),
            LlvmFunction { result, inputs, .. } => {
                visit(result);
                inputs.iter().copied().for_each(visit);
            }
            _ => {}
        }
    }
}

pub(crate) struct TypeData {
    kind: TypeKind,
    pub(crate) summary: Summary,
    /// The printed form, kept only where it is the same wherever the type appears.
    pub(crate) text: OnceLock<String>,
}

#[derive(Clone, Copy)]
pub struct Type(pub(crate) &'static TypeData);

by_address!(Type, |ty| ty.0 as *const TypeData);
listed!(Type);

/// Declares the types that exist from the start, and `Type::common`, which finds them.
macro_rules! common_types {
    ($($name:ident = $($kind:ident)::+ $(($($inner:tt)*))? $({$($fields:tt)*})?;)*) => {
        impl Type {
            $(pub const $name: Type = {
                static DATA: TypeData = TypeData {
                    kind: $($kind)::+ $(($($inner)*))? $({$($fields)*})?,
                    summary: Summary::LEAF,
                    text: OnceLock::new(),
                };
                Type(&DATA)
            };)*

            #[inline]
            fn common(kind: &TypeKind) -> Option<Type> {
                match *kind {
                    $($($kind)::+ $(($($inner)*))? $({$($fields)*})? => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

common_types! {
    I1 = TypeKind::Int { width: 1, sign: Signedness::Signless };
    I8 = TypeKind::Int { width: 8, sign: Signedness::Signless };
    I16 = TypeKind::Int { width: 16, sign: Signedness::Signless };
    I32 = TypeKind::Int { width: 32, sign: Signedness::Signless };
    I64 = TypeKind::Int { width: 64, sign: Signedness::Signless };
    UI32 = TypeKind::Int { width: 32, sign: Signedness::Unsigned };
    UI64 = TypeKind::Int { width: 64, sign: Signedness::Unsigned };
    INDEX = TypeKind::Index;
    F32 = TypeKind::Float(FloatKind::F32);
    F64 = TypeKind::Float(FloatKind::F64);
    NONE = TypeKind::None;
    FIELD = TypeKind::Field;
    LEN = TypeKind::Len;
    DUMMY_SCOPE = TypeKind::DummyScope;
    LLVM_PTR = TypeKind::LlvmPtr(0);
    LLVM_VOID = TypeKind::LlvmVoid;
}

impl Type {
    pub fn new(kind: TypeKind) -> Self {
        static TYPES: Interner<TypeData> = Interner::new();
        Self::common(&kind).unwrap_or_else(|| {
            Self(TYPES.get_or_insert(&kind, |data| &data.kind, || Box::new(TypeData::new(kind))))
        })
    }

    #[inline]
    pub fn kind(self) -> &'static TypeKind {
        &self.0.kind
    }

    pub fn int(width: u32) -> Self {
        Self::new(TypeKind::Int { width, sign: Signedness::Signless })
    }

    pub fn float(kind: FloatKind) -> Self {
        Self::new(TypeKind::Float(kind))
    }

    pub fn complex(part: Self) -> Self {
        Self::new(TypeKind::Complex(part))
    }

    pub fn tuple(members: &[Self]) -> Self {
        Self::new(TypeKind::Tuple(intern_list(members)))
    }

    pub fn function(inputs: &[Self], results: &[Self]) -> Self {
        Self::new(TypeKind::Function { inputs: intern_list(inputs), results: intern_list(results) })
    }

    pub fn vector(len: usize, element: Self) -> Self {
        Self::new(TypeKind::Vector { shape: intern_list(&[Some(len as i64)]), element })
    }

    pub fn reference(to: Self) -> Self {
        Self::new(TypeKind::Ref { to, volatile: false })
    }

    pub fn pointer(to: Self) -> Self {
        Self::new(TypeKind::Ptr(to))
    }

    pub fn heap(to: Self) -> Self {
        Self::new(TypeKind::Heap(to))
    }

    pub fn boxed(of: Self) -> Self {
        Self::new(TypeKind::Box { of, polymorphic: false, volatile: false })
    }

    pub fn class(of: Self) -> Self {
        Self::new(TypeKind::Box { of, polymorphic: true, volatile: false })
    }

    pub fn character(kind: u32, len: Extent) -> Self {
        Self::new(TypeKind::Char { kind, len })
    }

    pub fn logical(kind: u32) -> Self {
        Self::new(TypeKind::Logical(kind))
    }

    pub fn array(shape: &[Extent], element: Self) -> Self {
        Self::new(TypeKind::Array { shape: intern_list(shape), element })
    }

    pub fn expr(shape: &[Extent], element: Self, polymorphic: bool) -> Self {
        Self::new(TypeKind::Expr { shape: intern_list(shape), element, polymorphic })
    }

    /// The width of a builtin integer type of any signedness. `index` has none.
    pub fn int_width(self) -> Option<u32> {
        match *self.kind() {
            TypeKind::Int { width, .. } => Some(width),
            _ => None,
        }
    }

    /// The bits that a constant of this integer or `index` type holds.
    pub fn constant_width(self) -> Option<u32> {
        if self == Self::INDEX { Some(64) } else { self.int_width() }
    }

    pub fn is_signless_int(self) -> bool {
        matches!(self.kind(), TypeKind::Int { sign: Signedness::Signless, .. })
    }

    pub fn is_unsigned_int(self) -> bool {
        matches!(self.kind(), TypeKind::Int { sign: Signedness::Unsigned, .. })
    }

    pub fn as_float(self) -> Option<FloatKind> {
        match *self.kind() {
            TypeKind::Float(kind) => Some(kind),
            _ => None,
        }
    }

    /// The type of each part of a complex type.
    pub fn complex_part(self) -> Option<Self> {
        match *self.kind() {
            TypeKind::Complex(part) => Some(part),
            _ => None,
        }
    }

    /// The inputs and results of a builtin function type.
    pub fn as_function(self) -> Option<(&'static [Self], &'static [Self])> {
        match *self.kind() {
            TypeKind::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }

    pub fn as_record(self) -> Option<&'static Record> {
        match *self.kind() {
            TypeKind::Record(record) => Some(record),
            _ => None,
        }
    }

    /// What a `!fir.ref`, `!fir.ptr`, `!fir.heap` or `!fir.llvm_ptr` points to.
    pub fn pointee(self) -> Option<Self> {
        use TypeKind::*;
        match *self.kind() {
            Ref { to, .. } | Ptr(to) | Heap(to) | RawPtr(to) => Some(to),
            _ => Option::None,
        }
    }

    /// The shape and element type of a builtin vector or tensor.
    pub fn as_shaped(self) -> Option<(&'static [Extent], Self)> {
        match *self.kind() {
            TypeKind::Vector { shape, element } | TypeKind::Tensor { shape, element } => {
                Some((shape, element))
            }
            _ => None,
        }
    }

    /// The element type of a builtin vector or tensor, and any other type itself.
    pub fn lane(self) -> Self {
        self.as_shaped().map_or(self, |(_, element)| element)
    }

    /// This vector or tensor with another element type; for a scalar, that type.
    pub fn with_lane(self, element: Self) -> Self {
        match *self.kind() {
            TypeKind::Vector { shape, .. } => Self::new(TypeKind::Vector { shape, element }),
            TypeKind::Tensor { shape, .. } => Self::new(TypeKind::Tensor { shape, element }),
            _ => element,
        }
    }
}

impl TypeData {
    fn new(kind: TypeKind) -> Self {
        let mut summary = Summary { weight: kind.own_weight(), ..Summary::LEAF };
        summary.has_record = matches!(kind, TypeKind::Record(_) | TypeKind::LlvmNamed(_));
        summary.aliased = kind.alias().is_some();
        kind.for_each_child(|child| summary.include(child.0.summary));
        Self { kind, summary, text: OnceLock::new() }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind().fmt(f)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Field {
    pub name: &'static str,
    pub ty: Type,
}

#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct RecordBody {
    pub len_params: Vec<Field>,
    pub fields: Vec<Field>,
    pub packed: bool,
}

/// A derived type. It gets its body after it is made, so that its members can mention it.
pub struct Record {
    name: &'static str,
    body: OnceLock<RecordBody>,
}

by_address!(Record, |record| record as *const Record);

impl Record {
    /// A record that differs from every other, whatever its name.
    pub fn declare(name: &str) -> &'static Self {
        Box::leak(Box::new(Self { name: intern_str(name), body: OnceLock::new() }))
    }

    /// Sets the body unless there is one, and returns the one that stands.
    pub fn define(&self, body: RecordBody) -> &RecordBody {
        self.body.get_or_init(|| body)
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn body(&self) -> Option<&RecordBody> {
        self.body.get()
    }

    pub fn fields(&self) -> &[Field] {
        self.body().map_or(&[], |body| &body.fields)
    }

    pub fn len_params(&self) -> &[Field] {
        self.body().map_or(&[], |body| &body.len_params)
    }

    pub fn is_packed(&self) -> bool {
        self.body().is_some_and(|body| body.packed)
    }

    /// The position and type of a component.
    pub fn field(&self, name: &str) -> Option<(usize, Type)> {
        let position = self.fields().iter().position(|field| field.name == name)?;
        Some((position, self.fields()[position].ty))
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
