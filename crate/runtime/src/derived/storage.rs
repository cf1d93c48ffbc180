//! Default initialization, and the memory that allocatable components own.
//!
//! Nothing here calls the program, so the order is free. Only components that are held in place are
//! followed by recursion; allocatable ones go on a work list.

use std::sync::Arc;

use super::{DerivedType, Genre};
use crate::elements::{copy_bytes, copy_elements};
use crate::{Addresses, Array, Machine, Ptr, Result};

pub fn initialize(m: &mut dyn Machine, array: &Array) -> Result {
    DerivedType::of(m, array)?.map_or(Ok(()), |ty| initialize_each(m, array.addresses(), &ty))
}

fn initialize_each(m: &mut dyn Machine, objects: Addresses, ty: &DerivedType) -> Result {
    if !ty.needs_initialization {
        return Ok(());
    }
    for object in objects {
        for part in &ty.components {
            let at = object + part.offset;
            if !part.initial.is_null() && part.genre != Genre::Allocatable {
                m.copy(at, part.initial, part.size)?;
            } else if part.genre != Genre::Data {
                part.declared.encode_into(m.write(at, part.size)?);
            } else if let Some(held) = &part.held {
                initialize_each(m, part.addresses(object), held)?;
            }
        }
        for &(offset, target) in &ty.procedure_pointers {
            m.write_int(object + offset, 8, target.0)?;
        }
    }
    Ok(())
}

/// Visits the descriptor of each allocatable component that these objects hold in place.
fn each_allocatable(
    m: &mut dyn Machine,
    objects: Addresses,
    ty: &DerivedType,
    visit: &mut dyn FnMut(&mut dyn Machine, Ptr) -> Result,
) -> Result {
    for object in objects {
        for part in &ty.components {
            match &part.held {
                Some(held) if held.owns_memory => {
                    each_allocatable(m, part.addresses(object), held, visit)?;
                }
                None if part.genre == Genre::Allocatable => visit(m, object + part.offset)?,
                _ => {}
            }
        }
    }
    Ok(())
}

fn owner(m: &mut dyn Machine, array: &Array) -> Result<Option<Arc<DerivedType>>> {
    Ok(DerivedType::of(m, array)?.filter(|ty| ty.owns_memory))
}

fn allocated(m: &dyn Machine, at: Ptr) -> Result<Option<Array>> {
    m.read_ptr(at)?.present().map(|_| Array::read(m, at)).transpose()
}

/// Frees what the components of the elements own, without finalizing it.
pub fn release(m: &mut dyn Machine, array: &Array) -> Result {
    let Some(ty) = owner(m, array)? else { return Ok(()) };
    let (mut next, mut work) = (Some((array.addresses(), ty, Ptr::NULL)), Vec::new());
    while let Some((objects, ty, memory)) = next {
        each_allocatable(m, objects, &ty, &mut |m, at| {
            let Some(part) = allocated(m, at)? else { return Ok(()) };
            match owner(m, &part)? {
                Some(ty) => work.push((part.addresses(), ty, part.base())),
                None => m.free(part.base())?,
            }
            m.write_int(at, 8, 0)
        })?;
        m.free(memory)?;
        next = work.pop();
    }
    Ok(())
}

/// Gives elements whose bytes were copied their own copies of their allocatable components.
pub fn deepen(m: &mut dyn Machine, array: &Array) -> Result {
    let Some(ty) = owner(m, array)? else { return Ok(()) };
    let (mut next, mut work) = (Some((array.addresses(), ty)), Vec::new());
    while let Some((objects, ty)) = next {
        each_allocatable(m, objects, &ty, &mut |m, at| {
            let Some(shared) = allocated(m, at)? else { return Ok(()) };
            let mut own = shared.clone();
            own.allocate(m)?;
            copy_bytes(m, &own, &shared)?;
            work.extend(owner(m, &own)?.map(|ty| (own.addresses(), ty)));
            m.write_int(at, 8, own.base_addr)
        })?;
        next = work.pop();
    }
    Ok(())
}

/// Copies values into memory that holds none yet.
pub fn deep_copy(m: &mut dyn Machine, to: &Array, from: &Array) -> Result {
    copy_elements(m, to, from)?;
    deepen(m, to)
}

/// Allocates the components of a clone as those of the original are, with default values.
pub fn initialize_clone(m: &mut dyn Machine, clone: Ptr, original: Ptr) -> Result {
    let mut work = vec![(Array::operand(m, clone)?, Array::operand(m, original)?)];
    while let Some((clone, original)) = work.pop() {
        let Some(ty) = owner(m, &original)? else { continue };
        for (to, from) in clone.addresses().zip(original.addresses()) {
            each_allocatable(m, Addresses::packed(from, 1, 0), &ty, &mut |m, at| {
                let Some(part) = allocated(m, at)? else { return Ok(()) };
                let mut own = Array { at: to + (at.0 - from.0), ..part.clone() };
                own.allocate(m)?;
                own.store(m)?;
                initialize(m, &own)?;
                work.push((own, part));
                Ok(())
            })?;
        }
    }
    Ok(())
}
