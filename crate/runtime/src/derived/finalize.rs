//! Finalization: an object's own final procedure, then its components, then its parent.
//!
//! In an array, one component is finalized in every element before the next component is.

use std::sync::Arc;

use firlab_abi::Attribute;

use super::{DerivedType, Genre, Which};
use crate::elements::copy_bytes;
use crate::{Addresses, Array, Machine, Result};

/// An array whose own final procedure has run.
struct Visit {
    array: Array,
    ty: Arc<DerivedType>,
    component: usize,
    /// The elements in which that component is still to be finalized.
    elements: Addresses,
}

pub fn finalize(m: &mut dyn Machine, array: &Array) -> Result {
    let mut work = Vec::new();
    begin(m, array, &mut work)?;
    while let Some(visit) = work.last_mut() {
        let Some(part) = visit.ty.components.get(visit.component) else {
            let Visit { mut array, ty, .. } = work.pop().expect("the last visit");
            if let Some(parent) = ty.parent() {
                array.take_type(&parent.scalar(array.base()));
                begin(m, &array, &mut work)?;
            }
            continue;
        };
        let may_need_it = match &part.held {
            Some(held) => held.needs_finalization,
            None => part.genre == Genre::Allocatable && part.declared.addendum.is_some(),
        };
        if may_need_it && let Some(object) = visit.elements.next() {
            let part = part.of(m, object)?;
            begin(m, &part, &mut work)?;
        } else {
            (visit.component, visit.elements) = (visit.component + 1, visit.array.addresses());
        }
    }
    Ok(())
}

fn begin(m: &mut dyn Machine, array: &Array, work: &mut Vec<Visit>) -> Result {
    if array.is_allocated()
        && let Some(ty) = DerivedType::of(m, array)?.filter(|ty| ty.needs_finalization)
    {
        call_final(m, array, &ty)?;
        let (component, elements) = (ty.has_parent.into(), array.addresses());
        work.push(Visit { array: array.clone(), ty, component, elements });
    }
    Ok(())
}

fn call_final(m: &mut dyn Machine, array: &Array, ty: &DerivedType) -> Result {
    let choices = [Which::Final(array.rank()), Which::AssumedRankFinal, Which::ElementalFinal];
    let Some(special) = choices.into_iter().find_map(|which| ty.special(which)) else {
        return Ok(());
    };
    if special.which == Which::ElementalFinal {
        return array.addresses().try_for_each(|at| special.call_on(m, &[&ty.scalar(at)]));
    }
    let mut argument = array.clone();
    argument.attribute = Attribute::Pointer as u8;
    if array.is_contiguous() || (special.takes_descriptor(0) && !special.is_special_case) {
        return special.call_on(m, &[&argument]);
    }
    argument.allocate(m)?;
    copy_bytes(m, &argument, array)?;
    special.call_on(m, &[&argument])?;
    copy_bytes(m, array, &argument)?;
    m.free(argument.base())
}
