//! The size, alignment and type code of a type, under a kind map and a data layout.
//!
//! A size is the distance between neighbours in an array, so it includes padding: 16 for `f80`.
//! No size exceeds `i64::MAX`, the greatest stride that a descriptor can hold.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use firlab_ir::{Record, Signedness, Type, TypeKind};
use rustc_hash::FxHashMap;

use crate::descriptor::Format;
use crate::{Category, FirType, KindMap, TypeCode};

const X86_64: &str = "i64:64-i128:128-f80:128";
const POINTER: Layout = Layout { size: 8, align: 8 };
const MAX_DEPTH: u32 = 200;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Layout {
    pub size: u64,
    pub align: u64,
}

/// The layout of a record, tuple or LLVM struct.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct RecordLayout {
    pub layout: Layout,
    /// Where each member starts.
    pub offsets: Vec<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum LayoutError {
    Dynamic,
    Overflow,
    Unsized,
    Recursive,
}

impl fmt::Display for LayoutError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dynamic => "its size is known only at run time",
            Self::Overflow => "its size does not fit in 63 bits",
            Self::Unsized => "it has no form in memory",
            Self::Recursive => "it contains itself, or nests too deeply",
        })
    }
}

impl std::error::Error for LayoutError {}

/// The alignments of an LLVM data layout, as (bits, bytes). The default is x86-64's.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct DataLayout {
    integers: Vec<(u32, u64)>,
    floats: Vec<(u32, u64)>,
}

impl Default for DataLayout {
    fn default() -> Self {
        Self::parse(X86_64).expect("the built-in layout is well formed")
    }
}

impl DataLayout {
    /// Reads a module's `llvm.data_layout`.
    pub fn parse(text: &str) -> Result<Self, String> {
        // What LLVM assumes where the text is silent.
        let mut integers = vec![(8, 1), (16, 2), (32, 4), (64, 4)];
        let mut floats = Vec::new();
        for entry in text.split('-') {
            let pointer = entry.strip_prefix("p:").or(entry.strip_prefix("p0:"));
            if entry == "E" || pointer.is_some_and(|bits| !bits.starts_with("64")) {
                return Err(format!(
                    "the data layout says `{entry}`, but only little-endian targets with 64-bit \
                     pointers are supported"
                ));
            }
            let table = match entry.chars().next() {
                Some('i') => &mut integers,
                Some('f') => &mut floats,
                _ => continue,
            };
            let mut numbers = entry[1..].split(':').map(|number| number.parse::<u32>().ok());
            let (Some(Some(bits)), Some(Some(align @ 8..))) = (numbers.next(), numbers.next())
            else {
                return Err(format!("`{entry}` in the data layout should look like `i64:64`"));
            };
            table.retain(|row| row.0 != bits);
            table.push((bits, u64::from(align / 8)));
        }
        integers.sort_unstable();
        Ok(Self { integers, floats })
    }

    fn integer(&self, bits: u32) -> Layout {
        let row = self.integers.iter().find(|row| row.0 >= bits).or(self.integers.last());
        scalar(bits, row.map(|row| row.1))
    }

    fn float(&self, bits: u32) -> Layout {
        scalar(bits, self.floats.iter().find(|row| row.0 == bits).map(|row| row.1))
    }
}

fn scalar(bits: u32, align: Option<u64>) -> Layout {
    let bytes = u64::from(bits.div_ceil(8));
    let align = align.unwrap_or(bytes.next_power_of_two());
    Layout { size: bytes.next_multiple_of(align), align }
}

fn in_range(size: Option<u64>) -> Result<u64, LayoutError> {
    size.filter(|&size| i64::try_from(size).is_ok()).ok_or(LayoutError::Overflow)
}

impl Layout {
    /// The layout of an array. An empty one has size 0 however great its other extents.
    fn repeat(self, extents: &[Option<i64>]) -> Result<Self, LayoutError> {
        let mut size = self.size;
        for extent in extents {
            size = size.saturating_mul(extent.ok_or(LayoutError::Dynamic)?.max(0).unsigned_abs());
        }
        Ok(Self { size: in_range(Some(size))?, ..self })
    }

    fn times(self, count: u64) -> Result<Self, LayoutError> {
        Ok(Self { size: in_range(self.size.checked_mul(count))?, ..self })
    }

    /// A vector is aligned to its whole size, rounded up to a power of two.
    fn into_vector(self) -> Result<Self, LayoutError> {
        let size = in_range(self.size.checked_next_power_of_two())?;
        Ok(Self { size, align: size })
    }
}

/// Make one per module: it remembers the layout of each record. Threads can share it.
#[derive(Default, Debug)]
pub struct Target {
    pub kinds: KindMap,
    data_layout: DataLayout,
    records: Mutex<FxHashMap<Type, Arc<RecordLayout>>>,
}

impl Target {
    /// The target that a module's attributes describe.
    pub fn of(module: &firlab_ir::Module) -> Result<Self, String> {
        let attr = |name| module.attr(name).and_then(firlab_ir::Attr::as_str).unwrap_or("");
        Self::parse(attr("fir.kindmap"), attr("fir.defaultkind"), attr("llvm.data_layout"))
    }

    /// From a module's `fir.kindmap`, `fir.defaultkind` and `llvm.data_layout`, each empty if absent.
    pub fn parse(kind_map: &str, default_kinds: &str, data_layout: &str) -> Result<Self, String> {
        let data_layout = if data_layout.is_empty() { X86_64 } else { data_layout };
        Ok(Self {
            kinds: KindMap::parse(kind_map, default_kinds)?,
            data_layout: DataLayout::parse(data_layout)?,
            records: Mutex::default(),
        })
    }

    pub fn size(&self, ty: Type) -> Result<u64, LayoutError> {
        Ok(self.layout(ty)?.size)
    }

    /// The layout in memory of a builtin, FIR or LLVM type. That of a box is its descriptor's, with
    /// room for the greatest rank if the rank is assumed.
    pub fn layout(&self, ty: Type) -> Result<Layout, LayoutError> {
        self.layout_at(ty, 0)
    }

    /// The layout of a record, tuple or LLVM struct, with the offset of each member.
    pub fn record_layout(&self, ty: Type) -> Result<Arc<RecordLayout>, LayoutError> {
        self.record_layout_at(ty, 0)
    }

    fn layout_at(&self, ty: Type, depth: u32) -> Result<Layout, LayoutError> {
        use TypeKind as K;
        if depth > MAX_DEPTH {
            return Err(LayoutError::Recursive);
        }
        let inner = |ty| self.layout_at(ty, depth + 1);
        let integer = |bits| self.data_layout.integer(bits);
        Ok(match *ty.kind() {
            K::Int { width, .. } => integer(width),
            K::Index => integer(64),
            K::KindInt(kind) | K::KindUnsigned(kind) => integer(self.kinds.integer_bits(kind)),
            K::Logical(kind) => integer(self.kinds.logical_bits(kind)),
            K::Float(float) => self.data_layout.float(float.bits()),
            K::Complex(part) => inner(part)?.times(2)?,
            K::Char { kind, len } => integer(self.kinds.character_bits(kind)).repeat(&[len])?,
            K::Array { shape: [], .. } => return Err(LayoutError::Dynamic),
            K::Array { shape, element } => inner(element)?.repeat(shape)?,
            K::LlvmArray { len, element } => inner(element)?.times(len)?,
            K::Vector { shape, element } => inner(element)?.repeat(shape)?.into_vector()?,
            K::FirVector { len, element } => inner(element)?.times(len)?.into_vector()?,
            K::Ref { .. } | K::Ptr(_) | K::Heap(_) | K::RawPtr(_) | K::LlvmPtr(_) => POINTER,
            K::BoxProc(_) | K::Function { .. } | K::TypeDesc(_) => POINTER,
            K::BoxChar(_) => POINTER.times(2)?,
            K::Box { .. } => Layout { size: Format::of(ty).size(), ..POINTER },
            K::None => Layout { size: 0, align: 1 },
            _ => self.record_layout_at(ty, depth)?.layout,
        })
    }

    fn record_layout_at(&self, ty: Type, depth: u32) -> Result<Arc<RecordLayout>, LayoutError> {
        let records = || self.records.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = records().get(&ty) {
            return Ok(known.clone());
        }
        let (members, packed) = match *ty.kind() {
            TypeKind::Tuple(members) => (members.to_vec(), false),
            TypeKind::LlvmStruct { fields, packed } => (fields.to_vec(), packed),
            TypeKind::Record(record) => (member_types(record), record.is_packed()),
            TypeKind::LlvmNamed(record) if record.body().is_some() => {
                (member_types(record), record.is_packed())
            }
            _ => return Err(LayoutError::Unsized),
        };
        let mut whole = Layout { size: 0, align: 1 };
        let mut offsets = Vec::with_capacity(members.len());
        for member in members {
            let Layout { size, align } = self.layout_at(member, depth + 1)?;
            let align = if packed { 1 } else { align };
            let offset = in_range(whole.size.checked_next_multiple_of(align))?;
            offsets.push(offset);
            whole.size = in_range(offset.checked_add(size))?;
            whole.align = whole.align.max(align);
        }
        whole.size = in_range(whole.size.checked_next_multiple_of(whole.align))?;
        let record = Arc::new(RecordLayout { layout: whole, offsets });
        records().insert(ty, record.clone());
        Ok(record)
    }

    /// The category and kind by which the runtime knows a scalar type.
    pub fn category_and_kind(&self, ty: Type) -> Option<(Category, u32)> {
        use TypeKind as K;
        let (category, bits) = match *ty.kind() {
            K::Int { width, sign: Signedness::Unsigned } => (Category::Unsigned, width),
            K::Int { width, .. } => (Category::Integer, width),
            K::Index => (Category::Integer, 64),
            K::KindInt(kind) => (Category::Integer, self.kinds.integer_bits(kind)),
            K::KindUnsigned(kind) => (Category::Unsigned, self.kinds.integer_bits(kind)),
            K::Logical(kind) => (Category::Logical, self.kinds.logical_bits(kind)),
            K::Char { kind, .. } => (Category::Character, self.kinds.character_bits(kind)),
            K::Float(float) => return Some((Category::Real, KindMap::kind_of(float))),
            K::Complex(part) => {
                return Some((Category::Complex, KindMap::kind_of(part.as_float()?)));
            }
            K::Record(_) => (Category::Derived, 0),
            _ => return None,
        };
        (bits % 8 == 0).then_some((category, bits / 8))
    }

    /// The code in a descriptor of elements of this type, if it has one.
    pub fn type_code(&self, element: Type) -> Option<TypeCode> {
        match *element.unwrap_array().kind() {
            TypeKind::None => Some(TypeCode::OTHER),
            // No Fortran type becomes one of these, and Flang gives them codes that say nothing.
            TypeKind::Index | TypeKind::KindInt(_) => Some(TypeCode::STRUCT),
            TypeKind::Int { width: 1, .. } => Some(TypeCode(4)),
            _ if element.is_ref() => Some(TypeCode::C_PTR),
            _ => {
                let (category, kind) = self.category_and_kind(element.unwrap_array())?;
                TypeCode::of(category, kind)
            }
        }
    }

    /// The FIR type of an intrinsic type that Flang has. A character gets length 1.
    pub fn intrinsic_type(&self, category: Category, kind: u32) -> Option<Type> {
        TypeCode::of(category, kind)?;
        let width = self.kinds.integer_bits(kind);
        Some(match category {
            Category::Integer => Type::int(width),
            Category::Unsigned => Type::new(TypeKind::Int { width, sign: Signedness::Unsigned }),
            Category::Real => Type::float(self.kinds.real(kind)?),
            Category::Complex => Type::complex(Type::float(self.kinds.complex_part(kind)?)),
            Category::Character => Type::character(kind, Some(1)),
            Category::Logical => Type::logical(kind),
            Category::Derived => return None,
        })
    }
}

fn member_types(record: &Record) -> Vec<Type> {
    record.fields().iter().map(|field| field.ty).collect()
}
