//! Intrinsic assignment, and the copies that calls and temporaries need.
//!
//! Memory that the left side gives up is only freed at the end, since the right side may lie in it.

use std::sync::Arc;

use firlab_abi::{Attribute, Category};

use crate::derived::{self, Component, DerivedType, Genre};
use crate::elements::{copy_bytes, copy_elements};
use crate::{Addresses, Array, FaultKind, Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranAAssign" => |m: &mut dyn Machine, to, from| assign(m, to, from, Left::Plain),
    "_FortranAAssignExplicitLengthCharacter" => |m: &mut dyn Machine, to, from| assign(m, to, from, Left::FixedLength),
    "_FortranAAssignPolymorphic" => |m: &mut dyn Machine, to, from| assign(m, to, from, Left::Polymorphic),
    "_FortranAAssignTemporary" => assign_temporary,
    "_FortranACopyInAssign" => copy_in,
    "_FortranACopyOutAssign" => copy_out,
    "_FortranAShallowCopy" => shallow_copy,
    "_FortranAShallowCopyDirect" => |m: &mut dyn Machine, to, from| {
        let (to, from) = (Array::read(m, to)?, Array::read(m, from)?);
        copy_bytes(m, &to, &from)
    },
}

const SIDES: &str = "the two sides of an assignment";

/// What an allocatable on the left takes from the right, besides its shape.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Left {
    /// The length of its characters.
    Plain,
    FixedLength,
    /// Its length and its dynamic type.
    Polymorphic,
}

/// Objects that are being assigned a component at a time.
struct Parts {
    ty: Arc<DerivedType>,
    to: Addresses,
    from: Addresses,
    /// The two objects that are under way, and their next component.
    current: Option<(Ptr, Ptr, usize)>,
}

#[derive(Default)]
struct Assignment {
    work: Vec<Parts>,
    garbage: Vec<Array>,
}

fn assign(m: &mut dyn Machine, to: Ptr, from: Ptr, left: Left) -> Result {
    let (to, from) = (Array::read(m, to)?, Array::operand(m, from)?);
    assign_arrays(m, to, from, left)
}

pub fn assign_plainly(m: &mut dyn Machine, to: Array, from: Array) -> Result {
    assign_arrays(m, to, from, Left::Plain)
}

#[inline(always)]
fn assign_arrays(m: &mut dyn Machine, mut to: Array, mut from: Array, left: Left) -> Result {
    let mut assignment = Assignment::default();
    let mut old = None;
    if to.is(Attribute::Allocatable) && !fits(&to, &from, left) {
        if to.is_allocated() && to.may_overlap(&from) {
            old = Some(to.clone());
        } else if to.is_allocated() {
            derived::finalize(m, &to)?;
            assignment.discard(m, &to)?;
        }
        reallocate(m, &mut to, &from, left)?;
        derived::initialize(m, &to)?;
    } else {
        to.require_elements()?;
        to.require_conforming(&from, SIDES)?;
        let is_one_move = to.derived().is_null()
            && (to.elem_len, to.rank()) == (from.elem_len, from.rank())
            && to.is_contiguous()
            && from.is_contiguous();
        if is_one_move {
            return m.copy(to.base(), from.base(), to.size());
        } else if to.may_overlap(&from) {
            let shared = from.clone();
            from.allocate(m)?;
            derived::deep_copy(m, &from, &shared)?;
            assignment.garbage.push(from.clone());
        }
        derived::finalize(m, &to)?;
    }
    assignment.begin(m, &to, &from)?;
    assignment.finish(m)?;
    old.map_or(Ok(()), |old| derived::destroy(m, &old).and_then(|()| m.free(old.base())))
}

/// Whether an allocatable can take a value in the memory that it has.
fn fits(to: &Array, from: &Array, left: Left) -> bool {
    let has_type = match left {
        Left::Plain => to.category() != Category::Character || to.elem_len == from.elem_len,
        Left::FixedLength => true,
        Left::Polymorphic => {
            (to.type_code, to.elem_len, to.derived())
                == (from.type_code, from.elem_len, from.derived())
        }
    };
    to.is_allocated() && has_type && (from.rank() == 0 || to.has_shape_of(from))
}

/// Gives an allocatable new memory for a value. For a scalar, an array keeps its bounds.
fn reallocate(m: &mut dyn Machine, to: &mut Array, from: &Array, left: Left) -> Result {
    if to.rank() == from.rank() {
        take_bounds(to, from);
    } else if !to.is_allocated() {
        let message = "a scalar is assigned to an array that is unallocated";
        return Err(Stop::fault(FaultKind::NullAccess, message));
    }
    if left == Left::Polymorphic || (left == Left::Plain && to.derived().is_null()) {
        to.take_type(from);
    }
    to.allocate_own(m)?;
    to.store(m)
}

pub fn take_bounds(to: &mut Array, from: &Array) {
    for (to, from) in to.dims.iter_mut().zip(&from.dims) {
        to.extent = from.extent.max(0);
        to.lower_bound = if to.extent == 0 { 1 } else { from.lower_bound };
    }
}

impl Assignment {
    /// Gives up the memory of an allocatable. Only that of a derived type can hold the right side.
    fn discard(&mut self, m: &mut dyn Machine, array: &Array) -> Result {
        if array.derived().is_null() {
            return m.free(array.base());
        }
        self.garbage.push(array.clone());
        Ok(())
    }

    fn begin(&mut self, m: &mut dyn Machine, to: &Array, from: &Array) -> Result {
        let Some(ty) = DerivedType::of(m, to)?.filter(|ty| ty.is_assigned_in_parts) else {
            return copy_elements(m, to, from);
        };
        let from = from.expanded(&to.extents()).addresses();
        self.work.push(Parts { ty, to: to.addresses(), from, current: None });
        Ok(())
    }

    fn finish(mut self, m: &mut dyn Machine) -> Result {
        while let Some(parts) = self.work.last_mut() {
            let next = parts.current.or_else(|| Some((parts.to.next()?, parts.from.next()?, 0)));
            let Some((to, from, index)) = next else {
                self.work.pop();
                continue;
            };
            let ty = Arc::clone(&parts.ty);
            parts.current = (index + 1 < ty.components.len()).then_some((to, from, index + 1));
            if index == 0 {
                for &(offset, _) in &ty.procedure_pointers {
                    m.copy(to + offset, from + offset, 8)?;
                }
            }
            self.component(m, &ty.components[index], to, from)?;
        }
        self.garbage
            .iter()
            .try_for_each(|old| derived::release(m, old).and_then(|()| m.free(old.base())))
    }

    fn component(&mut self, m: &mut dyn Machine, part: &Component, to: Ptr, from: Ptr) -> Result {
        let has_parts = |ty: &Arc<DerivedType>| {
            ty.is_assigned_in_parts || ty.defined_assignment(part.declared.rank()).is_some()
        };
        if part.genre != Genre::Allocatable && !part.held.as_ref().is_some_and(has_parts) {
            return m.copy(to + part.offset, from + part.offset, part.size);
        }
        let (mut to, from) = (part.of(m, to)?, part.of(m, from)?);
        if part.genre == Genre::Allocatable && !self.prepare(m, &mut to, &from)? {
            return Ok(());
        }
        let Some(special) =
            DerivedType::of(m, &to)?.and_then(|ty| ty.defined_assignment(to.rank()))
        else {
            return self.begin(m, &to, &from);
        };
        let mut pairs = to.addresses().zip(from.addresses());
        pairs.try_for_each(|(left, right)| {
            special.call_on(m, &[&to.element(left), &from.element(right)])
        })
    }

    /// Allocates a component as its counterpart is. Says whether there is a value to assign.
    fn prepare(&mut self, m: &mut dyn Machine, to: &mut Array, from: &Array) -> Result<bool> {
        let is_simple = |ty: Arc<DerivedType>| {
            !(ty.needs_initialization || ty.needs_finalization || ty.owns_memory)
        };
        if from.is_allocated()
            && fits(to, from, Left::Polymorphic)
            && DerivedType::of(m, to)?.is_none_or(is_simple)
        {
            if to.dims.iter().zip(&from.dims).any(|(to, from)| to.lower_bound != from.lower_bound) {
                take_bounds(to, from);
                to.store(m)?;
            }
            return Ok(true);
        }
        if to.is_allocated() {
            self.discard(m, to)?;
        }
        if !from.is_allocated() {
            return m.write_int(to.at, 8, 0).map(|()| false);
        }
        reallocate(m, to, from, Left::Polymorphic)?;
        derived::initialize(m, to).map(|()| true)
    }
}

/// The left side holds no value yet, so nothing is finalized and no defined assignment is called.
fn assign_temporary(m: &mut dyn Machine, to: Ptr, from: Ptr) -> Result {
    let (mut to, from) = (Array::read(m, to)?, Array::operand(m, from)?);
    if to.is(Attribute::Allocatable) && !fits(&to, &from, Left::Polymorphic) {
        let old = to.base();
        reallocate(m, &mut to, &from, Left::Polymorphic)?;
        m.free(old)?;
    }
    to.require_conforming(&from, SIDES)?;
    derived::deep_copy(m, &to, &from)
}

fn copy_in(m: &mut dyn Machine, temporary: Ptr, variable: Ptr) -> Result {
    let variable = Array::operand(m, variable)?;
    let temporary = variable.clone().into_result(m, temporary)?;
    copy_bytes(m, &temporary, &variable)
}

fn copy_out(m: &mut dyn Machine, variable: Ptr, temporary: Ptr) -> Result {
    let temporary = Array::read(m, temporary)?;
    if let Some(variable) = Array::read_optional(m, variable)? {
        copy_bytes(m, &variable, &temporary)?;
    }
    m.free(temporary.base())?;
    m.write_int(temporary.at, 8, 0)
}

fn shallow_copy(m: &mut dyn Machine, result: Ptr, source: Ptr) -> Result {
    let source = Array::operand(m, source)?;
    let result = source.clone().shaped(&source.extents()).into_result(m, result)?;
    copy_bytes(m, &result, &source)
}
