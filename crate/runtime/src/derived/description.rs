//! The descriptions of derived types that Flang emits, as `__fortran_type_info` lays them out.
//!
//! They are constants, so each is read once. The type of a component that is held in place is read
//! with its owner; that of a pointer or an allocatable may lead back, and is only an address.

use std::sync::Arc;

use firlab_abi::{Attribute, Category, Dim};
use rustc_hash::FxHashMap;

use crate::cuda::Space;
use crate::{Addresses, Array, Machine, Ptr, Result, Stop};

/// How deep types may be held in each other, or extend each other.
const NESTING: u32 = 200;

/// The offsets of the fields of a `derivedtype`.
mod of_type {
    pub const BINDINGS: u64 = 0;
    pub const NAME: u64 = 64;
    pub const SIZE: u64 = 88;
    pub const UNINSTANTIATED: u64 = 96;
    pub const COMPONENTS: u64 = 232;
    pub const PROCEDURE_POINTERS: u64 = 296;
    pub const SPECIALS: u64 = 360;
    pub const FLAGS: u64 = 428;
}

/// Those of a `component`, which starts with its name.
mod of_component {
    pub const GENRE: u64 = 24;
    pub const OFFSET: u64 = 32;
    pub const LENGTH: u64 = 40;
    pub const DERIVED: u64 = 56;
    pub const BOUNDS: u64 = 160;
    pub const INITIAL: u64 = 248;
}

/// The descriptions that have been read, by address.
#[derive(Clone, Default)]
pub struct Descriptions(Arc<FxHashMap<Ptr, Arc<DerivedType>>>);

pub struct DerivedType {
    pub at: Ptr,
    pub name: String,
    pub size: u64,
    /// The type without its kind parameters, or null.
    pub uninstantiated: Ptr,
    /// In the order of declaration, after the parent.
    pub components: Vec<Component>,
    /// The offset and the first target of each procedure pointer.
    pub procedure_pointers: Vec<(u64, Ptr)>,
    pub has_parent: bool,
    pub needs_initialization: bool,
    pub needs_finalization: bool,
    /// Whether it has an allocatable component, at any depth.
    pub owns_memory: bool,
    /// Whether assigning it is more than copying its bytes.
    pub is_assigned_in_parts: bool,
    specials: Vec<Special>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Genre {
    Data,
    Pointer,
    Allocatable,
}

pub struct Component {
    pub name: String,
    pub genre: Genre,
    pub offset: u64,
    /// The bytes that it takes in its owner.
    pub size: u64,
    /// Its declared type and bounds, with no address.
    pub declared: Array,
    /// Its type, if it is data of a derived type.
    pub held: Option<Arc<DerivedType>>,
    /// The address of its default value, or null.
    pub initial: Ptr,
}

/// What the runtime may call for a type.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Which {
    ScalarAssignment,
    ElementalAssignment,
    ReadFormatted,
    ReadUnformatted,
    WriteFormatted,
    WriteUnformatted,
    ElementalFinal,
    AssumedRankFinal,
    /// The final procedure for this rank.
    Final(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Special {
    pub which: Which,
    /// If it is bound to the type, this is the type's own override.
    pub procedure: Ptr,
    /// A bit for each argument that is passed by descriptor.
    pub descriptors: u8,
    /// A final procedure needs its argument contiguous; one for I/O takes integers of kind 8.
    pub is_special_case: bool,
    /// Whether the type has it as a binding, and not by a generic interface.
    pub is_bound: bool,
}

impl Special {
    pub fn takes_descriptor(&self, argument: usize) -> bool {
        self.descriptors >> argument & 1 != 0
    }
}

impl DerivedType {
    pub fn read(m: &mut dyn Machine, at: Ptr) -> Result<Arc<Self>> {
        Self::read_within(m, at, NESTING)
    }

    /// The dynamic type of an array, if that is a derived type.
    pub fn of(m: &mut dyn Machine, array: &Array) -> Result<Option<Arc<Self>>> {
        array.derived().present().map(|at| Self::read(m, at)).transpose()
    }

    pub fn special(&self, which: Which) -> Option<Special> {
        self.specials.iter().find(|special| special.which == which).copied()
    }

    pub fn parent(&self) -> Option<&Arc<Self>> {
        self.components.first().filter(|_| self.has_parent)?.held.as_ref()
    }

    /// Itself, then each type that it extends.
    pub fn ancestry(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |ty| ty.parent().map(Arc::as_ref))
    }

    /// A scalar of this type.
    pub fn scalar(&self, base: Ptr) -> Array {
        let mut scalar = Array::of_derived(self.at, self.size);
        scalar.base_addr = base.0;
        scalar
    }

    /// The procedure that assigns a component of this type and rank.
    pub fn defined_assignment(&self, rank: usize) -> Option<Special> {
        let scalar = self.special(Which::ScalarAssignment).filter(|_| rank == 0);
        scalar.or_else(|| self.special(Which::ElementalAssignment))
    }

    fn read_within(m: &mut dyn Machine, at: Ptr, depth: u32) -> Result<Arc<Self>> {
        if let Some(known) = m.state().descriptions.0.get(&at) {
            return Ok(Arc::clone(known));
        }
        let depth = depth.checked_sub(1).ok_or_else(|| {
            Stop::exhausted(format_args!("derived types are nested over {NESTING} deep"))
        })?;
        let components = list(m, at + of_type::COMPONENTS)?.map(|at| Component::read(m, at, depth));
        let components = components.collect::<Result<Vec<_>>>()?;
        let procedure_pointer = |at: Ptr| Ok((m.read_ptr(at + 24)?.0, m.read_ptr(at + 32)?));
        let bindings = list(m, at + of_type::BINDINGS)?;
        let special = |at| read_special(m, at, bindings.clone());
        let [has_parent, no_initialization, _, no_finalization] =
            m.read_array(at + of_type::FLAGS)?;
        let any_held = |test: fn(&DerivedType, usize) -> bool| {
            components.iter().any(|part| {
                part.genre == Genre::Allocatable
                    || part.held.as_ref().is_some_and(|held| test(held, part.declared.rank()))
            })
        };
        let ty = Arc::new(Self {
            at,
            name: name(m, at + of_type::NAME)?,
            size: m.read_ptr(at + of_type::SIZE)?.0,
            uninstantiated: m.read_ptr(at + of_type::UNINSTANTIATED)?,
            procedure_pointers: list(m, at + of_type::PROCEDURE_POINTERS)?
                .map(procedure_pointer)
                .collect::<Result<_>>()?,
            has_parent: has_parent != 0,
            needs_initialization: no_initialization == 0,
            needs_finalization: no_finalization == 0,
            owns_memory: any_held(|held, _| held.owns_memory),
            is_assigned_in_parts: any_held(|held, rank| {
                held.is_assigned_in_parts || held.defined_assignment(rank).is_some()
            }),
            specials: list(m, at + of_type::SPECIALS)?.map(special).collect::<Result<_>>()?,
            components,
        });
        Arc::make_mut(&mut m.state().descriptions.0).insert(at, Arc::clone(&ty));
        Ok(ty)
    }
}

impl Component {
    /// This component of the object at an address. For a pointer or an allocatable, that is what
    /// its descriptor now says.
    pub fn of(&self, m: &dyn Machine, object: Ptr) -> Result<Array> {
        if self.genre != Genre::Data {
            return Array::read(m, object + self.offset);
        }
        let mut array = self.declared.clone();
        array.base_addr = (object + self.offset).0;
        Ok(array)
    }

    /// The elements of a component that is data.
    pub fn addresses(&self, object: Ptr) -> Addresses {
        Addresses::packed(object + self.offset, self.declared.count(), self.declared.elem_len)
    }

    fn read(m: &mut dyn Machine, at: Ptr, depth: u32) -> Result<Self> {
        let [genre, category, kind, rank] = m.read_array(at + of_component::GENRE)?;
        let is_on_device = genre >= 5;
        let (genre, attribute) = match genre {
            1 => (Genre::Data, Attribute::Other),
            2 | 5 => (Genre::Pointer, Attribute::Pointer),
            3 | 6 => (Genre::Allocatable, Attribute::Allocatable),
            _ => return Err(Stop::unsupported("a derived type with length parameters")),
        };
        let derived = m.read_ptr(at + of_component::DERIVED)?;
        let mut declared = match Category::ALL.get(usize::from(category)) {
            None | Some(Category::Derived) => derived_scalar(m, derived)?,
            Some(&category) => Array::of(category, kind.into())?,
        };
        if declared.category() == Category::Character {
            let length = value(m, at + of_component::LENGTH)?.max(0);
            declared.elem_len = declared.elem_len.saturating_mul(length as u64);
        }
        let bounds = list(m, at + of_component::BOUNDS)?.map(|at| value(m, at));
        let bounds = bounds.collect::<Result<Vec<_>>>()?;
        declared.dims.extend((0..usize::from(rank)).map(|dim| match bounds.get(2 * dim..) {
            Some(&[lower, upper, ..]) => between(lower, upper),
            _ => between(1, 0),
        }));
        declared.attribute = attribute as u8;
        declared.allocator = if is_on_device { Space::Device } else { Space::Host } as u8;
        declared.pack_strides(declared.elem_len as i64);
        let held = derived.present().filter(|_| genre == Genre::Data);
        Ok(Self {
            name: name(m, at)?,
            genre,
            offset: m.read_ptr(at + of_component::OFFSET)?.0,
            size: if genre == Genre::Data { declared.size() } else { declared.format().size() },
            declared,
            held: held.map(|at| DerivedType::read_within(m, at, depth)).transpose()?,
            initial: m.read_ptr(at + of_component::INITIAL)?,
        })
    }
}

/// A dimension with these bounds and no stride yet. An empty one starts at 1.
pub fn between(lower: i64, upper: i64) -> Dim {
    let extent = upper.saturating_sub(lower).saturating_add(1).max(0);
    Dim { lower_bound: if extent == 0 { 1 } else { lower }, extent, stride: 0 }
}

/// A scalar with no address, of the type with this description. Null stands for `class(*)`.
pub fn derived_scalar(m: &dyn Machine, description: Ptr) -> Result<Array> {
    let size = description.present().map(|at| m.read_ptr(at + of_type::SIZE)).transpose()?;
    Ok(Array::of_derived(description, size.map_or(0, |size| size.0)))
}

/// The items that a pointer to an array leads to.
fn list(m: &dyn Machine, at: Ptr) -> Result<Addresses> {
    let items = Array::read(m, at)?;
    Ok(if items.is_allocated() { items.addresses() } else { Addresses::packed(Ptr::NULL, 0, 0) })
}

fn name(m: &dyn Machine, at: Ptr) -> Result<String> {
    let text = Array::read(m, at)?;
    let len = if text.is_allocated() { text.elem_len } else { 0 };
    Ok(String::from_utf8_lossy(m.read(text.base(), len)?).into_owned())
}

/// A bound or a length; 0 for one that is deferred.
fn value(m: &dyn Machine, at: Ptr) -> Result<i64> {
    const EXPLICIT: u8 = 2;
    Ok(if m.read_array(at)? == [EXPLICIT] { m.read_int(at + 8, 8)? as i64 } else { 0 })
}

fn read_special(m: &dyn Machine, at: Ptr, mut bindings: Addresses) -> Result<Special> {
    let [which, descriptors, binding, special_case] = m.read_array(at)?;
    let which = match which {
        1 => Which::ScalarAssignment,
        2 => Which::ElementalAssignment,
        3 => Which::ReadFormatted,
        4 => Which::ReadUnformatted,
        5 => Which::WriteFormatted,
        6 => Which::WriteUnformatted,
        7 => Which::ElementalFinal,
        8 => Which::AssumedRankFinal,
        _ => Which::Final(usize::from(which).wrapping_sub(9)),
    };
    let bound = binding.checked_sub(1).and_then(|index| bindings.nth(index.into()));
    let procedure = m.read_ptr(bound.unwrap_or(at + 8))?;
    Ok(Special {
        which,
        procedure,
        descriptors,
        is_special_case: special_case != 0,
        is_bound: binding != 0,
    })
}
