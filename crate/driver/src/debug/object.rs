//! A variable or a part of one, in the memory of a paused run.
//!
//! Memory may hold anything, so nothing that is read from it is trusted.

use std::ops::Range;

use firlab_abi::descriptor::{Field, HEADER_SIZE, MAX_RANK};
use firlab_abi::{Attribute, Descriptor, Dim, FirType, Target, TypeCode, names};
use firlab_ir::{Attr, Module, Type};
use firlab_vm::{Program, Ptr, Storage, Variable};

use crate::describe::{component_name, lower_bounds};

/// What objects are read with.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub memory: &'a firlab_vm::Memory,
    pub program: &'a Program,
    pub target: &'a Target,
    pub module: &'a Module,
}

#[derive(Clone)]
pub struct Object {
    /// The dynamic type of an element.
    pub ty: Type,
    /// Its own descriptor, or the one that it would be given.
    pub layout: Descriptor,
    /// Where its own descriptor is.
    pub descriptor: Option<Ptr>,
}

/// An object, or a word for why there is none.
pub type Found = Result<Object, &'static str>;

pub const UNDEFINED: &str = "undefined";

impl<'a> Reader<'a> {
    pub fn bytes(self, at: Ptr, len: u64) -> Result<&'a [u8], &'static str> {
        self.memory.peek(at, len).map_err(|_| "not in live memory")?;
        self.memory.read(at, len).map_err(|_| UNDEFINED)
    }

    pub fn variable(self, &Variable { ty, address, len, ref dims, .. }: &Variable) -> Found {
        if address.is_null() {
            return Err("absent");
        }
        let mut object = self.object(ty.unwrap_ref(), address)?;
        let layout = &mut object.layout;
        if object.descriptor.is_none() {
            let size = |(kind, _), len| u64::from(kind).saturating_mul(len as u64);
            layout.elem_len =
                object.ty.as_char().zip(len).map_or(layout.elem_len, |(it, len)| size(it, len));
            if !dims.is_empty() {
                layout.dims = packed(layout.elem_len, dims.iter().copied());
            }
        } else if ty.is_box() && !ty.is_assumed_rank() {
            // An assumed-shape array has lower bounds of its own.
            for (at, dim) in layout.dims.iter_mut().enumerate() {
                dim.lower_bound = dims.get(at).map_or(1, |stated| stated[0]);
            }
        }
        Ok(object)
    }

    /// What a value of a type at an address is or, for a descriptor, describes.
    fn object(self, ty: Type, at: Ptr) -> Found {
        if !ty.is_box() {
            let element = ty.unwrap_array();
            let code = self.target.type_code(element).unwrap_or(TypeCode::OTHER);
            let len = self.target.size(element).unwrap_or(0);
            let dims = packed(len, ty.extents().iter().map(|extent| [1, extent.unwrap_or(-1)]));
            let layout = Descriptor {
                base_addr: at.0,
                dims,
                ..Descriptor::new(code, len, Attribute::Other)
            };
            return Ok(Object { ty: element, layout, descriptor: None });
        }
        self.bytes(at, Field::BaseAddr.size())?;
        let decode = |len| self.memory.peek(at, len).ok().and_then(Descriptor::decode);
        let header = decode(HEADER_SIZE).filter(|header| header.dims.len() <= MAX_RANK);
        let layout = header
            .and_then(|header| decode(header.format().size()))
            .ok_or("a broken descriptor")?;
        let dynamic = ty.is_polymorphic().then(|| self.dynamic_type(&layout)).flatten();
        Ok(Object { ty: dynamic.unwrap_or(ty.element()), layout, descriptor: Some(at) })
    }

    fn dynamic_type(self, layout: &Descriptor) -> Option<Type> {
        let described =
            layout.addendum.as_ref().and_then(|it| self.memory.find(Ptr(it.derived_type)));
        let Some(Storage::Static(global)) = described.map(|found| found.0.storage) else {
            let (category, kind) = layout.type_code.category_and_kind()?;
            return self.target.intrinsic_type(category, kind);
        };
        let symbol = self.program.globals[global as usize].name;
        let types = self.module.ops().filter(|(ir, op)| op.def(ir).name == "fir.type_info");
        types.filter_map(|(ir, op)| op.attr(ir, "type").and_then(Attr::as_type)).find(|ty| {
            let name = ty.as_record().and_then(|record| names::type_descriptor(record.name()));
            name.is_some_and(|name| name == symbol || names::assembly_name(&name) == symbol)
        })
    }

    /// The components of a scalar, each with its name and its declared type.
    pub fn components(self, of: &Object) -> Vec<(&'static str, Type, Found)> {
        let Some((record, layout)) = of.ty.as_record().zip(self.target.record_layout(of.ty).ok())
        else {
            return Vec::new();
        };
        let component = |(field, &offset): (&firlab_ir::Field, &u64)| {
            let mut found = self.object(field.ty, of.address() + offset);
            if let Ok(Object { layout, descriptor: None, .. }) = &mut found {
                let bounds = lower_bounds(self.module, of.ty, field.name);
                layout
                    .dims
                    .iter_mut()
                    .zip(bounds)
                    .for_each(|(dim, &lower)| dim.lower_bound = lower);
            }
            (component_name(field.name), field.ty, found)
        };
        record.fields().iter().zip(&layout.offsets).map(component).collect()
    }
}

/// The dimensions of a contiguous array, from each lower bound and extent.
fn packed<T: FromIterator<Dim>>(elem_len: u64, bounds: impl Iterator<Item = [i64; 2]>) -> T {
    let mut next = elem_len as i64;
    let dim = |[lower_bound, extent]: [i64; 2]| {
        let stride = next;
        next = next.wrapping_mul(extent);
        Dim { lower_bound, extent, stride }
    };
    bounds.map(dim).collect()
}

impl Object {
    pub fn address(&self) -> Ptr {
        Ptr(self.layout.base_addr)
    }

    pub fn is_array(&self) -> bool {
        !self.layout.dims.is_empty()
    }

    /// Of an assumed-size array, only the first column is known to be there.
    pub fn count(&self) -> u64 {
        let extent = |dim: &Dim| if dim.extent == -1 { 1 } else { dim.extent.max(0) as u64 };
        self.layout.dims.iter().map(extent).fold(1, u64::saturating_mul)
    }

    /// The scalar of the same type at another address.
    pub fn scalar_at(&self, address: Ptr) -> Self {
        let layout =
            Descriptor { base_addr: address.0, dims: Default::default(), ..self.layout.clone() };
        Self { ty: self.ty, layout, descriptor: None }
    }

    /// The elements in Fortran's order, each with its subscripts.
    pub fn elements(&self) -> impl Iterator<Item = (Vec<i64>, Self)> {
        (0..self.count()).map(|mut index| {
            let mut address = self.address();
            let subscript = |dim: &Dim| {
                let extent = dim.extent.max(1) as u64;
                let steps = (index % extent) as i64;
                (index, address) = (index / extent, address.offset(steps.wrapping_mul(dim.stride)));
                dim.lower_bound.wrapping_add(steps)
            };
            (self.layout.dims.iter().map(subscript).collect(), self.scalar_at(address))
        })
    }

    /// The addresses of its value, if they have no gaps. Without memory, that value is the null
    /// in its descriptor.
    pub fn memory(&self) -> Option<Range<u64>> {
        let (start, len) = match self.descriptor.filter(|_| self.address().is_null()) {
            Some(descriptor) => (descriptor, Field::BaseAddr.size()),
            None if !self.layout.is_contiguous() => return None,
            None => (self.address(), self.count().saturating_mul(self.layout.elem_len)),
        };
        (len > 0).then(|| start.0..start.0.saturating_add(len))
    }
}
