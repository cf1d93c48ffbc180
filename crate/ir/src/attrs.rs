//! Attributes: the constant data on ops. Equal attributes are the same reference.

use std::fmt;

use crate::bits;
use crate::enums::EnumDef;
use crate::float::Float;
use crate::intern::{Interner, Summary, by_address, intern_list, intern_str, listed};
use crate::types::{Signedness, Type, TypeKind};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct NamedAttr {
    pub name: &'static str,
    pub value: Attr,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AttrKind {
    Unit,
    /// Zero-extended when the type is unsigned, else sign-extended: `true` is -1.
    Int(i128, Type),
    Float(Float),
    String(&'static [u8], Option<Type>),
    Type(Type),
    Array(&'static [Attr]),
    /// Sorted by name.
    Dict(&'static [NamedAttr]),
    /// `@outer::@inner`
    Symbol(&'static [&'static str]),
    /// `array<i32: 1, 2>`. Floats are held as their bits.
    DenseArray(Type, &'static [i64]),
    /// `dense<…> : tensor<…>`: little-endian elements, only one where all are equal.
    Dense(Type, &'static [u8]),
    Enum(&'static EnumDef, u32),
    /// `#dlti.dl_spec`: keys and values in turn.
    DataLayout(&'static [Attr]),
    /// `distinct[N]<…>`: equal only to itself.
    Distinct(u32, Attr),
    Location(Location),
    /// An attribute that we carry as text around the attributes and types inside it. The name
    /// includes any `#`.
    Opaque(&'static str, &'static [Piece]),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Piece {
    Text(&'static str),
    Attr(Attr),
    Type(Type),
}

/// What a `loc(…)` says. The attributes inside are locations too, except for the metadata.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Location {
    Unknown,
    File { name: &'static [u8], start: (u32, u32), end: (u32, u32) },
    Name(&'static [u8], Option<Attr>),
    CallSite { callee: Attr, caller: Attr },
    Fused { metadata: Option<Attr>, parts: &'static [Attr] },
}

listed!(Attr, NamedAttr, Piece);

impl AttrKind {
    /// Visits the attributes and types directly inside, in the order of their text.
    pub fn for_each_child(&self, mut visit: impl FnMut(Piece)) {
        let mut each = |attrs: &[Attr]| attrs.iter().for_each(|&attr| visit(Piece::Attr(attr)));
        match *self {
            Self::Type(ty) | Self::Dense(ty, _) | Self::String(_, Some(ty)) => {
                visit(Piece::Type(ty))
            }
            Self::Array(items) | Self::DataLayout(items) => each(items),
            Self::Dict(entries) => entries.iter().for_each(|entry| each(&[entry.value])),
            Self::Distinct(_, inner) | Self::Location(Location::Name(_, Some(inner))) => {
                each(&[inner]);
            }
            Self::Location(Location::CallSite { callee, caller }) => each(&[callee, caller]),
            Self::Location(Location::Fused { metadata, parts }) => {
                each(metadata.as_slice());
                each(parts);
            }
            Self::Opaque(_, pieces) => pieces.iter().copied().for_each(visit),
            _ => {}
        }
    }

    /// Roughly the length of its text, without that of its children.
    pub(crate) fn own_weight(&self) -> u32 {
        Summary::weight_of(match *self {
            Self::String(bytes, _) | Self::Dense(_, bytes) => bytes.len(),
            Self::Location(Location::File { name, .. } | Location::Name(name, _)) => name.len(),
            Self::Dict(entries) => entries.iter().map(|entry| entry.name.len()).sum(),
            Self::Symbol(path) => path.iter().map(|name| name.len() + 3).sum(),
            Self::DenseArray(_, items) => 4 * items.len(),
            Self::Opaque(name, _) => name.len(),
            _ => 0,
        })
    }

    /// The stem of the alias through which this attribute is printed, if it has one.
    pub(crate) fn alias(&self) -> Option<&'static str> {
        match *self {
            Self::Location(_) => Some("loc"),
            Self::Distinct(_, inner) if inner != Attr::UNIT => Some("distinct"),
            Self::Opaque("affine_map", _) => Some("map"),
            Self::Opaque("affine_set", _) => Some("set"),
            Self::Opaque(name, _) => name.strip_prefix("#llvm.").filter(|stem| {
                let families = ["tbaa_", "loop_", "di_", "alias_scope", "access_group"];
                let inline =
                    ["di_expression", "di_expression_elem", "di_subrange", "di_generic_subrange"];
                families.iter().any(|family| stem.starts_with(family)) && !inline.contains(stem)
            }),
            _ => None,
        }
    }
}

pub(crate) struct AttrData {
    kind: AttrKind,
    pub(crate) summary: Summary,
}

impl AttrData {
    fn new(kind: AttrKind) -> Self {
        let (aliased, weight) = (kind.alias().is_some(), kind.own_weight());
        let mut summary = Summary { aliased, weight, ..Summary::LEAF };
        kind.for_each_child(|child| match child {
            Piece::Attr(attr) => summary.include(attr.0.summary),
            Piece::Type(ty) => summary.include(ty.0.summary),
            Piece::Text(text) => summary.weight = summary.weight.saturating_add(text.len() as u32),
        });
        Self { kind, summary }
    }
}

#[derive(Clone, Copy)]
pub struct Attr(pub(crate) &'static AttrData);

by_address!(Attr, |attr| attr.0 as *const AttrData);

impl Attr {
    pub const UNIT: Self = {
        static DATA: AttrData = AttrData { kind: AttrKind::Unit, summary: Summary::LEAF };
        Self(&DATA)
    };

    pub fn new(kind: AttrKind) -> Self {
        static ATTRS: Interner<AttrData> = Interner::new();
        if matches!(kind, AttrKind::Unit) {
            return Self::UNIT;
        }
        Self(ATTRS.get_or_insert(&kind, |data| &data.kind, || Box::new(AttrData::new(kind))))
    }

    #[inline]
    pub fn kind(self) -> &'static AttrKind {
        &self.0.kind
    }

    /// An integer of a builtin integer or `index` type, wrapped to its width.
    pub fn int(value: impl Into<i128>, ty: Type) -> Self {
        Self::new(AttrKind::Int(wrap(value.into(), ty), ty))
    }

    pub fn bool(value: bool) -> Self {
        Self::int(value, Type::I1)
    }

    pub fn float(value: Float) -> Self {
        Self::new(AttrKind::Float(value))
    }

    pub fn string(text: impl AsRef<[u8]>) -> Self {
        Self::new(AttrKind::String(intern_list(text.as_ref()), None))
    }

    pub fn of_type(ty: Type) -> Self {
        Self::new(AttrKind::Type(ty))
    }

    pub fn array(items: &[Self]) -> Self {
        Self::new(AttrKind::Array(intern_list(items)))
    }

    pub fn dict(entries: &mut [NamedAttr]) -> Self {
        entries.sort_by_key(|entry| entry.name);
        Self::new(AttrKind::Dict(intern_list(entries)))
    }

    pub fn symbol(name: &str) -> Self {
        Self::new(AttrKind::Symbol(intern_list(&[intern_str(name)])))
    }

    pub fn dense_array(element: Type, items: &[i64]) -> Self {
        Self::new(AttrKind::DenseArray(element, intern_list(items)))
    }

    /// Dense elements from the bits of each scalar; a complex element is two scalars.
    pub fn dense(ty: Type, scalars: impl IntoIterator<Item = u128>) -> Self {
        let size = scalar_size(ty.lane());
        let bytes = scalars.into_iter().flat_map(|bits| bits.to_le_bytes().into_iter().take(size));
        Self::dense_from_bytes(ty, &bytes.collect::<Vec<_>>())
    }

    pub fn dense_from_bytes(ty: Type, bytes: &[u8]) -> Self {
        let first = &bytes[..bytes.len().min(element_size(ty.lane()))];
        let splat = !first.is_empty() && bytes.chunks(first.len()).all(|element| element == first);
        Self::new(AttrKind::Dense(ty, intern_list(if splat { first } else { bytes })))
    }

    pub fn opaque(name: &'static str, pieces: &[Piece]) -> Self {
        Self::new(AttrKind::Opaque(name, intern_list(pieces)))
    }

    pub fn location(location: Location) -> Self {
        Self::new(AttrKind::Location(location))
    }

    /// The type of an attribute that can be the value of a constant.
    pub fn ty(self) -> Option<Type> {
        match *self.kind() {
            AttrKind::Int(_, ty) | AttrKind::Dense(ty, _) => Some(ty),
            AttrKind::Float(value) => Some(Type::float(value.kind)),
            AttrKind::String(_, ty) => Some(ty.unwrap_or(Type::NONE)),
            _ => None,
        }
    }

    pub fn as_int(self) -> Option<i128> {
        match *self.kind() {
            AttrKind::Int(value, _) => Some(value),
            _ => None,
        }
    }

    pub fn as_bool(self) -> Option<bool> {
        match *self.kind() {
            AttrKind::Int(value, ty) if ty == Type::I1 => Some(value != 0),
            _ => None,
        }
    }

    pub fn as_float(self) -> Option<Float> {
        match *self.kind() {
            AttrKind::Float(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_bytes(self) -> Option<&'static [u8]> {
        match *self.kind() {
            AttrKind::String(bytes, _) => Some(bytes),
            _ => None,
        }
    }

    pub fn as_str(self) -> Option<&'static str> {
        str::from_utf8(self.as_bytes()?).ok()
    }

    pub fn as_type(self) -> Option<Type> {
        match *self.kind() {
            AttrKind::Type(ty) => Some(ty),
            _ => None,
        }
    }

    pub fn as_array(self) -> Option<&'static [Self]> {
        match *self.kind() {
            AttrKind::Array(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_dict(self) -> Option<&'static [NamedAttr]> {
        match *self.kind() {
            AttrKind::Dict(entries) => Some(entries),
            _ => None,
        }
    }

    /// An entry of a dictionary.
    pub fn get(self, name: &str) -> Option<Self> {
        Some(self.as_dict()?.iter().find(|entry| entry.name == name)?.value)
    }

    /// The names in a symbol reference, outermost first.
    pub fn as_symbol_path(self) -> Option<&'static [&'static str]> {
        match *self.kind() {
            AttrKind::Symbol(path) => Some(path),
            _ => None,
        }
    }

    /// The innermost name of a symbol reference.
    pub fn as_symbol(self) -> Option<&'static str> {
        self.as_symbol_path()?.last().copied()
    }

    pub fn as_dense_array(self) -> Option<&'static [i64]> {
        match *self.kind() {
            AttrKind::DenseArray(_, items) => Some(items),
            _ => None,
        }
    }

    /// The bits of each scalar of dense elements, with a splat written out.
    pub fn dense_scalars(self) -> Option<impl Iterator<Item = u128>> {
        let AttrKind::Dense(ty, bytes) = *self.kind() else { return None };
        let size = scalar_size(ty.lane());
        let count = element_count(ty)?.checked_mul((element_size(ty.lane()) / size) as u64)?;
        Some(bytes.chunks(size).cycle().take(usize::try_from(count).ok()?).map(bits::from_bytes))
    }

    /// Dense integer elements, extended as their type says.
    pub fn dense_ints(self) -> Option<impl Iterator<Item = i128>> {
        let element = self.ty()?.lane();
        element.constant_width()?;
        Some(self.dense_scalars()?.map(move |bits| wrap(bits as i128, element)))
    }

    /// The pieces of the opaque attribute with this name.
    pub fn as_opaque(self, wanted: &str) -> Option<&'static [Piece]> {
        match *self.kind() {
            AttrKind::Opaque(name, pieces) if name == wanted => Some(pieces),
            _ => None,
        }
    }

    pub fn as_location(self) -> Option<Location> {
        match *self.kind() {
            AttrKind::Location(location) => Some(location),
            _ => None,
        }
    }
}

impl fmt::Debug for Attr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// `value` cut to the width of `ty`, and extended again as its signedness says.
pub(crate) fn wrap(value: i128, ty: Type) -> i128 {
    let width = ty.constant_width().unwrap_or(128).max(1);
    match ty.kind() {
        TypeKind::Int { sign: Signedness::Unsigned, .. } => bits::low(value as u128, width) as i128,
        _ => bits::signed(value as u128, width),
    }
}

/// The bytes that dense storage gives one scalar, or one part of a complex number.
pub(crate) fn scalar_size(element: Type) -> usize {
    let scalar = element.complex_part().unwrap_or(element);
    let bits = scalar.as_float().map(|kind| kind.bits()).or(scalar.constant_width());
    bits.unwrap_or(8).clamp(1, 128).div_ceil(8) as usize
}

pub(crate) fn element_size(element: Type) -> usize {
    scalar_size(element) * if element.complex_part().is_some() { 2 } else { 1 }
}

pub(crate) fn element_count(shaped: Type) -> Option<u64> {
    let (shape, _) = shaped.as_shaped()?;
    shape.iter().try_fold(1u64, |count, &extent| count.checked_mul(extent?.try_into().ok()?))
}
