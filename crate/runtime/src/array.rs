//! A descriptor that an entry was given, and the elements that it describes.

use std::ops::{Deref, DerefMut};

use firlab_abi::descriptor::{ADDENDUM_FLAG, Field, Format, HEADER_SIZE, MAX_RANK};
use firlab_abi::{Descriptor, Dim};
use smallvec::SmallVec;

use crate::{FaultKind, Machine, Ptr, Result, Stop};

/// A copy of a descriptor. A scalar is an array of rank 0.
#[derive(Clone, Debug)]
pub struct Array {
    /// Where it was read from, and where `store` puts it.
    pub at: Ptr,
    pub descriptor: Descriptor,
}

impl Array {
    /// Only the header need be defined: the bounds of what is not allocated may be anything.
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
        self.dims.iter().fold(1, |count, dim| count.saturating_mul(dim.extent.max(0) as u64))
    }

    /// The address of each element, in array element order.
    pub fn addresses(&self) -> Addresses {
        let dims = self.dims.iter().map(|&dim| (dim, 0)).collect();
        Addresses { next: self.base(), left: self.count(), dims }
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
