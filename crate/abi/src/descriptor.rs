//! Flang's descriptor (`CFI_cdesc_t` and its addendum): where each field lies, and its bytes.

use std::fmt;

use firlab_ir::Type;
use smallvec::{SmallVec, smallvec};

use crate::{Attribute, FirType, TypeCode};

pub const VERSION: i32 = 20240719;
/// The version up to Flang 19, whose `extra` byte was only the addendum flag.
pub const OLD_VERSION: i32 = 20180515;
pub const MAX_RANK: usize = 15;
pub const HEADER_SIZE: u64 = 24;
pub const DIM_SIZE: u64 = 24;

/// The bit of `extra` which says that an addendum follows the dimensions.
pub const ADDENDUM_FLAG: u8 = 1;
pub const ALLOCATOR_SHIFT: u8 = 1;
pub const ALLOCATOR_MASK: u8 = 0b1110;
/// The allocators, by their index in `extra`.
pub const ALLOCATORS: [&str; 5] = ["default", "pinned", "device", "managed", "unified"];

/// The `extra` byte.
pub fn extra(has_addendum: bool, allocator: u8) -> u8 {
    u8::from(has_addendum) | (allocator << ALLOCATOR_SHIFT & ALLOCATOR_MASK)
}

/// A field. Dimensions and length parameters count from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Field {
    BaseAddr,
    ElemLen,
    Version,
    Rank,
    Type,
    Attribute,
    Extra,
    LowerBound(usize),
    Extent(usize),
    /// `sm`: the stride in bytes.
    Stride(usize),
    DerivedType,
    LenParam(usize),
}

impl Field {
    pub const HEADER: [Self; 7] = [
        Self::BaseAddr,
        Self::ElemLen,
        Self::Version,
        Self::Rank,
        Self::Type,
        Self::Attribute,
        Self::Extra,
    ];

    /// The offset in bytes. Only the addendum's fields depend on the rank.
    #[inline(always)]
    pub fn offset(self, rank: usize) -> u64 {
        let dim = |dim: usize| HEADER_SIZE + DIM_SIZE * dim as u64;
        match self {
            Self::BaseAddr => 0,
            Self::ElemLen => 8,
            Self::Version => 16,
            Self::Rank => 20,
            Self::Type => 21,
            Self::Attribute => 22,
            Self::Extra => 23,
            Self::LowerBound(at) => dim(at),
            Self::Extent(at) => dim(at) + 8,
            Self::Stride(at) => dim(at) + 16,
            Self::DerivedType => dim(rank),
            Self::LenParam(at) => dim(rank) + 8 + 8 * at as u64,
        }
    }

    #[inline]
    pub fn size(self) -> u64 {
        match self {
            Self::Version => 4,
            Self::Rank | Self::Type | Self::Attribute | Self::Extra => 1,
            _ => 8,
        }
    }

    /// The indices that lead to this field in the LLVM struct of a descriptor. A scalar's struct
    /// has no array of dimensions.
    pub fn llvm_path(self, rank: usize) -> SmallVec<[usize; 3]> {
        let dims = Self::HEADER.len();
        let addendum = dims + usize::from(rank > 0);
        match self {
            Self::LowerBound(at) => smallvec![dims, at, 0],
            Self::Extent(at) => smallvec![dims, at, 1],
            Self::Stride(at) => smallvec![dims, at, 2],
            Self::DerivedType => smallvec![addendum],
            Self::LenParam(at) => smallvec![addendum + 1, at],
            _ => Self::HEADER.iter().position(|&field| field == self).into_iter().collect(),
        }
    }

    /// This field's value, if the bytes reach that far.
    #[inline(always)]
    pub fn read(self, bytes: &[u8], rank: usize) -> Option<i64> {
        let (start, size) = (self.offset(rank) as usize, self.size() as usize);
        let rest = bytes.get(start..)?;
        Some(match (self, size) {
            (Self::Type, _) => (*rest.first()? as i8).into(),
            (_, 1) => (*rest.first()?).into(),
            (_, 4) => i32::from_le_bytes(*rest.first_chunk()?).into(),
            _ => i64::from_le_bytes(*rest.first_chunk()?),
        })
    }

    /// The bytes that hold a value in this field.
    pub fn encode(self, value: i64) -> impl Iterator<Item = u8> {
        value.to_le_bytes().into_iter().take(self.size() as usize)
    }
}

/// The name in C.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BaseAddr => f.write_str("base_addr"),
            Self::ElemLen => f.write_str("elem_len"),
            Self::Version => f.write_str("version"),
            Self::Rank => f.write_str("rank"),
            Self::Type => f.write_str("type"),
            Self::Attribute => f.write_str("attribute"),
            Self::Extra => f.write_str("extra"),
            Self::LowerBound(at) => write!(f, "dim[{at}].lower_bound"),
            Self::Extent(at) => write!(f, "dim[{at}].extent"),
            Self::Stride(at) => write!(f, "dim[{at}].sm"),
            Self::DerivedType => f.write_str("derived_type"),
            Self::LenParam(at) => write!(f, "len[{at}]"),
        }
    }
}

/// Which fields a descriptor has.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Format {
    pub rank: usize,
    /// The number of length parameters, if there is an addendum. It always has room for one.
    pub addendum: Option<usize>,
}

impl Format {
    /// The format of a box. Assumed rank has room for the greatest rank.
    pub fn of(boxed: Type) -> Self {
        let len_params = || boxed.derived().map_or(0, |record| record.len_params().len());
        Self {
            rank: if boxed.is_assumed_rank() { MAX_RANK } else { boxed.rank() },
            addendum: boxed.has_addendum().then(len_params),
        }
    }

    /// Each field, in the order of memory.
    pub fn fields(self) -> impl Iterator<Item = Field> {
        let dim = |at| [Field::LowerBound(at), Field::Extent(at), Field::Stride(at)];
        let addendum = |len_params: usize| {
            [Field::DerivedType].into_iter().chain((0..len_params.max(1)).map(Field::LenParam))
        };
        let dims = (0..self.rank).flat_map(dim);
        Field::HEADER.into_iter().chain(dims).chain(self.addendum.into_iter().flat_map(addendum))
    }

    #[inline]
    pub fn size(self) -> u64 {
        let end = self.addendum.map_or(Field::DerivedType, |count| Field::LenParam(count.max(1)));
        end.offset(self.rank)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct Dim {
    pub lower_bound: i64,
    /// -1 in the last dimension of an assumed-size array.
    pub extent: i64,
    /// In bytes, and may be negative.
    pub stride: i64,
}

#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Addendum {
    /// The address of the type descriptor.
    pub derived_type: u64,
    pub len_params: SmallVec<[i64; 1]>,
}

/// A descriptor as memory holds it, right or wrong.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Descriptor {
    pub base_addr: u64,
    pub elem_len: u64,
    pub version: i32,
    pub type_code: TypeCode,
    /// A valid one is an [`Attribute`].
    pub attribute: u8,
    /// All the bits of `extra` above the addendum flag. A valid one indexes [`ALLOCATORS`].
    pub allocator: u8,
    pub dims: SmallVec<[Dim; 3]>,
    pub addendum: Option<Addendum>,
}

impl Descriptor {
    /// A scalar with no address, to build on.
    pub fn new(type_code: TypeCode, elem_len: u64, attribute: Attribute) -> Self {
        Self {
            base_addr: 0,
            elem_len,
            version: VERSION,
            type_code,
            attribute: attribute as u8,
            allocator: 0,
            dims: SmallVec::new(),
            addendum: None,
        }
    }

    pub fn format(&self) -> Format {
        let addendum = self.addendum.as_ref().map(|addendum| addendum.len_params.len());
        Format { rank: self.dims.len(), addendum }
    }

    /// A field's value; 0 for one that this descriptor lacks.
    #[inline(always)]
    pub fn get(&self, field: Field) -> i64 {
        let dim = |at: usize| self.dims.get(at).copied().unwrap_or_default();
        let addendum = self.addendum.as_ref();
        match field {
            Field::BaseAddr => self.base_addr as i64,
            Field::ElemLen => self.elem_len as i64,
            Field::Version => self.version.into(),
            Field::Rank => self.dims.len() as i64,
            Field::Type => self.type_code.0.into(),
            Field::Attribute => self.attribute.into(),
            Field::Extra => {
                (self.allocator << ALLOCATOR_SHIFT | u8::from(addendum.is_some())).into()
            }
            Field::LowerBound(at) => dim(at).lower_bound,
            Field::Extent(at) => dim(at).extent,
            Field::Stride(at) => dim(at).stride,
            Field::DerivedType => addendum.map_or(0, |addendum| addendum.derived_type as i64),
            Field::LenParam(at) => {
                addendum.and_then(|addendum| addendum.len_params.get(at)).map_or(0, |&len| len)
            }
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.format().size() as usize];
        self.encode_into(&mut bytes);
        bytes
    }

    /// Fills as many bytes as its format has.
    pub fn encode_into(&self, bytes: &mut [u8]) {
        // The runtime stores a descriptor in most calls, so each field's place is known early.
        #[inline(always)]
        fn put(descriptor: &Descriptor, field: Field, bytes: &mut [u8]) {
            let (start, size) = (field.offset(descriptor.dims.len()), field.size() as usize);
            let value = descriptor.get(field).to_le_bytes();
            bytes[start as usize..][..size].copy_from_slice(&value[..size]);
        }
        macro_rules! put {
            ($($field:expr),*) => {{ $(put(self, $field, bytes);)* }};
        }
        use Field::*;
        put!(BaseAddr, ElemLen, Version, Rank, Type, Attribute, Extra);
        (0..self.dims.len()).for_each(|at| put!(LowerBound(at), Extent(at), Stride(at)));
        if let Some(count) = self.format().addendum {
            put!(DerivedType);
            (0..count.max(1)).for_each(|at| put!(LenParam(at)));
        }
    }

    /// Reads the descriptor that starts these bytes, or gives `None` if they end before its header
    /// does. Fields past their end read as 0, and only the type descriptor knows of more than one
    /// length parameter. [`Descriptor::check_bytes`] reports what is amiss.
    #[inline(always)]
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let extra = Field::Extra.read(bytes, 0)? as u8;
        let rank = Field::Rank.read(bytes, 0)? as usize;
        let get = |field: Field| field.read(bytes, rank).unwrap_or(0);
        let dim = |at| Dim {
            lower_bound: get(Field::LowerBound(at)),
            extent: get(Field::Extent(at)),
            stride: get(Field::Stride(at)),
        };
        let mut dims = SmallVec::new();
        (0..rank).for_each(|at| dims.push(dim(at)));
        Some(Self {
            base_addr: get(Field::BaseAddr) as u64,
            elem_len: get(Field::ElemLen) as u64,
            version: get(Field::Version) as i32,
            type_code: TypeCode(get(Field::Type) as i8),
            attribute: get(Field::Attribute) as u8,
            allocator: extra >> ALLOCATOR_SHIFT,
            dims,
            addendum: (extra & ADDENDUM_FLAG != 0).then(|| Addendum {
                derived_type: get(Field::DerivedType) as u64,
                len_params: SmallVec::from_buf([get(Field::LenParam(0))]),
            }),
        })
    }

    /// Whether the elements follow each other in memory without gaps, as `CFI_is_contiguous` has it.
    pub fn is_contiguous(&self) -> bool {
        let mut expected = i128::from(self.elem_len);
        self.dims.iter().any(|dim| dim.extent == 0)
            || self.dims.iter().all(|dim| {
                let fits = dim.extent == 1 || i128::from(dim.stride) == expected;
                expected = expected.saturating_mul(dim.extent.into());
                fits
            })
    }
}
