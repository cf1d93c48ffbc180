//! A descriptor that an entry was given, and the elements that it describes.

use std::ops::{Deref, DerefMut};

use firlab_abi::descriptor::{ADDENDUM_FLAG, Addendum, Field, Format, HEADER_SIZE, MAX_RANK};
use firlab_abi::{Attribute, Category, Descriptor, Dim, TypeCode};
use smallvec::SmallVec;

use crate::cuda::Space;
use crate::{FaultKind, Machine, Ptr, Result, Stop};

pub type Extents = SmallVec<[i64; 3]>;

/// A copy of a descriptor. A scalar is an array of rank 0.
#[derive(Clone, Debug)]
pub struct Array {
    /// Where it was read from, and where `store` puts it.
    pub at: Ptr,
    pub descriptor: Descriptor,
}

impl Array {
    /// Only the header need be defined: the bounds of what is not allocated may be anything.
    #[inline]
    pub fn read(m: &dyn Machine, at: Ptr) -> Result<Self> {
        let header = m.read(at, HEADER_SIZE)?;
        let field = |field: Field| field.read(header, 0).unwrap_or(0);
        let rank = field(Field::Rank) as usize;
        if rank > MAX_RANK {
            let message = format!("a descriptor has rank {rank}, so it is damaged or is none");
            return Err(Box::new(Stop::Fault(FaultKind::InvalidAccess, message, Some(at))));
        }
        let addendum = (field(Field::Extra) as u8 & ADDENDUM_FLAG != 0).then_some(0);
        let bytes = m.peek(at, Format { rank, addendum }.size())?;
        Ok(Self { at, descriptor: Descriptor::decode(bytes).expect("a whole header") })
    }

    /// `None` for an absent argument.
    pub fn read_optional(m: &dyn Machine, at: Ptr) -> Result<Option<Self>> {
        at.present().map(|at| Self::read(m, at)).transpose()
    }

    /// One whose elements are needed.
    pub fn operand(m: &dyn Machine, at: Ptr) -> Result<Self> {
        let array = Self::read(m, at);
        if let Ok(array) = &array {
            array.require_elements()?;
        }
        array
    }

    pub fn optional_operand(m: &dyn Machine, at: Ptr) -> Result<Option<Self>> {
        Ok(Self::read_optional(m, at)?.filter(Self::is_allocated))
    }

    /// A scalar with no address, whose descriptor is nowhere in memory.
    pub fn new(type_code: TypeCode, elem_len: u64) -> Self {
        Self { at: Ptr::NULL, descriptor: Descriptor::new(type_code, elem_len, Attribute::Other) }
    }

    pub fn of(category: Category, kind: i32) -> Result<Self> {
        let code = TypeCode::of(category, kind as u32).ok_or_else(|| {
            let name = category.keyword().to_uppercase();
            Stop::fatal(format_args!("not yet implemented: {name}(KIND={kind})"))
        })?;
        Ok(Self::new(code, code.min_elem_len()))
    }

    pub fn of_derived(description: Ptr, elem_len: u64) -> Self {
        let mut array = Self::new(TypeCode::STRUCT, elem_len);
        array.addendum = Some(Addendum { derived_type: description.0, ..Addendum::default() });
        array
    }

    /// A scalar of the same type.
    pub fn element(&self, base: Ptr) -> Self {
        let mut element = Self::new(self.type_code, self.elem_len);
        (element.base_addr, element.addendum) = (base.0, self.addendum.clone());
        element
    }

    /// Gives it these extents, without gaps, and lower bounds of 1.
    pub fn shaped(mut self, extents: &[i64]) -> Self {
        let dim = |&extent: &i64| Dim { lower_bound: 1, extent: extent.max(0), stride: 0 };
        self.dims.clear();
        extents.iter().for_each(|extent| self.dims.push(dim(extent)));
        self.pack_strides(self.elem_len as i64);
        self
    }

    /// Sets the strides so that each dimension starts where the one before it ends.
    pub fn pack_strides(&mut self, mut stride: i64) {
        for dim in &mut self.dims {
            dim.stride = stride;
            stride = stride.wrapping_mul(dim.extent);
        }
    }

    /// Gives it memory for its bounds, which is undefined.
    pub fn allocate(&mut self, m: &mut dyn Machine) -> Result {
        self.pack_strides(self.elem_len as i64);
        m.allocate_or_stop(self.size()).map(|base| self.base_addr = base.0)
    }

    /// The same for a variable, whose descriptor says where its memory is to be.
    pub fn allocate_own(&mut self, m: &mut dyn Machine) -> Result {
        self.pack_strides(self.elem_len as i64);
        m.allocate_or_stop_in(self.space(), self.size()).map(|base| self.base_addr = base.0)
    }

    pub fn space(&self) -> Space {
        Space::of_allocator(self.allocator)
    }

    /// Allocates it as a function's result, whose descriptor is at `at`.
    pub fn into_result(mut self, m: &mut dyn Machine, at: Ptr) -> Result<Self> {
        self.attribute = Attribute::Allocatable as u8;
        self.allocate(m)?;
        self.store_at(m, at)
    }

    /// Overwrites another descriptor. For an intrinsic type, that only has room for an addendum if
    /// it has one now.
    pub fn store_at(mut self, m: &mut dyn Machine, at: Ptr) -> Result<Self> {
        if self.derived().is_null() {
            let extra = m.peek(at + Field::Extra.offset(0), 1)?[0];
            self.addendum = (extra & ADDENDUM_FLAG != 0).then(Addendum::default);
        }
        self.at = at;
        self.store(m).map(|()| self)
    }

    pub fn require_elements(&self) -> Result {
        if self.is_allocated() || (self.is(Attribute::Other) && self.size() == 0) {
            return Ok(());
        }
        let message = "an operand is unallocated, disassociated or absent";
        Err(Stop::fault(FaultKind::NullAccess, message))
    }

    /// A scalar conforms with anything. `what` names the two arrays.
    pub fn require_conforming(&self, other: &Self, what: &str) -> Result {
        if self.rank() == 0 || other.rank() == 0 || self.has_shape_of(other) {
            return Ok(());
        }
        Err(self.mismatch(other, what))
    }

    pub fn has_shape_of(&self, other: &Self) -> bool {
        let extent = |dim: &Dim| dim.extent.max(0);
        self.dims.iter().map(extent).eq(other.dims.iter().map(extent))
    }

    #[cold]
    pub fn mismatch(&self, other: &Self, what: &str) -> Box<Stop> {
        let (one, other) = (self.extents(), other.extents());
        Stop::fault(
            FaultKind::ShapeMismatch,
            format_args!("{what} have shapes {one:?} and {other:?}"),
        )
    }

    pub fn is_allocated(&self) -> bool {
        self.base_addr != 0
    }

    pub fn is(&self, attribute: Attribute) -> bool {
        self.attribute == attribute as u8
    }

    /// A code that names no type counts as a derived type's.
    pub fn category(&self) -> Category {
        self.type_code.category_and_kind().map_or(Category::Derived, |(category, _)| category)
    }

    pub fn kind(&self) -> u32 {
        self.type_code.category_and_kind().map_or(0, |(_, kind)| kind)
    }

    /// The address of its dynamic type's description, or null.
    pub fn derived(&self) -> Ptr {
        match &self.addendum {
            Some(addendum) if self.category() == Category::Derived => Ptr(addendum.derived_type),
            _ => Ptr::NULL,
        }
    }

    /// Takes the dynamic type and the length of another.
    pub fn take_type(&mut self, other: &Self) {
        (self.type_code, self.elem_len) = (other.type_code, other.elem_len);
        if let Some(addendum) = &mut self.addendum {
            addendum.derived_type = other.derived().0;
        }
    }

    pub fn extents(&self) -> Extents {
        self.dims.iter().map(|dim| dim.extent.max(0)).collect()
    }

    /// The bytes of all its elements.
    pub fn size(&self) -> u64 {
        self.count().saturating_mul(self.elem_len)
    }

    /// Part of one dimension, from an offset that counts from 0.
    pub fn section(&self, dim: usize, start: i64, extent: i64) -> Self {
        let mut section = self.clone();
        section.base_addr = self.base().offset(start.wrapping_mul(self.dims[dim].stride)).0;
        section.dims[dim].extent = extent;
        section
    }

    /// The arrays of rank 1 that run along a dimension.
    pub fn lines(&self, dim: usize) -> impl Iterator<Item = Self> {
        let mut others = self.dims.clone();
        let along = others.remove(dim);
        Addresses::new(self.base(), &others).map(move |start| {
            let mut line = self.element(start);
            line.dims.push(along);
            line
        })
    }

    /// The index of the dimension that a `DIM` argument names.
    pub fn dimension(&self, dim: i32, intrinsic: &str) -> Result<usize> {
        let rank = self.rank();
        (dim as usize).checked_sub(1).filter(|&at| at < rank).ok_or_else(|| {
            Stop::fatal(format_args!("{intrinsic}: bad DIM={dim} for ARRAY with rank {rank}"))
        })
    }

    pub fn store(&self, m: &mut dyn Machine) -> Result {
        m.write(self.at, self.format().size()).map(|bytes| self.encode_into(bytes))
    }

    pub fn base(&self) -> Ptr {
        Ptr(self.base_addr)
    }

    pub fn rank(&self) -> usize {
        self.dims.len()
    }

    /// The number of elements.
    pub fn count(&self) -> u64 {
        count(&self.dims)
    }

    /// The address of each element, in array element order.
    pub fn addresses(&self) -> Addresses {
        Addresses::new(self.base(), &self.dims)
    }

    /// Where each stretch of adjacent elements starts, and how many bytes each has.
    pub fn runs(&self) -> (Addresses, u64) {
        let (mut len, mut outer) = (self.elem_len, &self.dims[..]);
        while let [dim, rest @ ..] = outer
            && (dim.extent == 1 || (dim.extent > 0 && dim.stride as u64 == len))
        {
            (len, outer) = (len.saturating_mul(dim.extent as u64), rest);
        }
        (Addresses::new(self.base(), outer), len)
    }
}

impl Deref for Array {
    type Target = Descriptor;
    fn deref(&self) -> &Descriptor {
        &self.descriptor
    }
}

impl DerefMut for Array {
    fn deref_mut(&mut self) -> &mut Descriptor {
        &mut self.descriptor
    }
}

#[derive(Clone)]
pub struct Addresses {
    next: Ptr,
    left: u64,
    /// Each dimension, and how far along it `next` is.
    dims: SmallVec<[(Dim, i64); 3]>,
}

impl Addresses {
    fn new(base: Ptr, dims: &[Dim]) -> Self {
        let mut addresses = Self { next: base, left: count(dims), dims: SmallVec::new() };
        dims.iter().for_each(|&dim| addresses.dims.push((dim, 0)));
        addresses
    }

    pub fn packed(base: Ptr, count: u64, each: u64) -> Self {
        Self::new(base, &[Dim { lower_bound: 1, extent: count as i64, stride: each as i64 }])
    }
}

fn count(dims: &[Dim]) -> u64 {
    dims.iter().fold(1, |count, dim| count.saturating_mul(dim.extent.max(0) as u64))
}

impl Iterator for Addresses {
    type Item = Ptr;

    #[inline]
    fn next(&mut self) -> Option<Ptr> {
        self.left = self.left.checked_sub(1)?;
        let current = self.next;
        for (dim, at) in &mut self.dims {
            *at += 1;
            self.next = self.next.offset(dim.stride);
            if *at < dim.extent {
                break;
            }
            (*at, self.next) =
                (0, self.next.offset(dim.stride.wrapping_mul(dim.extent).wrapping_neg()));
        }
        Some(current)
    }
}
