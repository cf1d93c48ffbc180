//! Pointer assignment and ASSOCIATED.

use firlab_abi::{Attribute, Dim};

use crate::derived::between;
use crate::{Array, Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranAPointerAssociateScalar" => |m: &mut dyn Machine, at, target: u64| m.write_int(at, 8, target),
    "_FortranAPointerAssociate" => |m: &mut dyn Machine, at, target| associate(m, at, target, Ptr::NULL),
    "_FortranAPointerAssociateLowerBounds" => associate,
    "_FortranAPointerAssociateRemapping" => |m: &mut dyn Machine, at, target, bounds| remap(m, at, target, bounds, true),
    "_FortranAPointerAssociateRemappingMonomorphic" => |m: &mut dyn Machine, at, target, bounds| remap(m, at, target, bounds, false),
    "_FortranAPointerIsAssociated" => |m: &mut dyn Machine, at| Ok(!m.read_ptr(at)?.is_null()),
    "_FortranAPointerIsAssociatedWith" => is_associated_with,
}

fn associate(m: &mut dyn Machine, at: Ptr, target: Ptr, lower_bounds: Ptr) -> Result {
    let mut pointer = Array::read(m, target)?;
    pointer.attribute = Attribute::Pointer as u8;
    if let Some(bounds) = Array::read_optional(m, lower_bounds)? {
        for (dim, lower) in pointer.dims.iter_mut().zip(bounds.integers(m)?) {
            dim.lower_bound = if dim.extent == 0 { 1 } else { lower };
        }
    }
    pointer.store_at(m, at).map(drop)
}

fn remap(m: &mut dyn Machine, at: Ptr, target: Ptr, bounds: Ptr, takes_type: bool) -> Result {
    let (mut pointer, target) = (Array::read(m, at)?, Array::read(m, target)?);
    let bounds = Array::operand(m, bounds)?.integers(m)?;
    if takes_type {
        pointer.take_type(&target);
    }
    (pointer.base_addr, pointer.attribute) = (target.base_addr, Attribute::Pointer as u8);
    pointer.dims =
        bounds.as_chunks().0.iter().map(|&[lower, upper]| between(lower, upper)).collect();
    pointer.pack_strides(target.dims.first().map_or(0, |dim| dim.stride));
    let (wanted, given) = (pointer.count(), target.count());
    if wanted > given {
        return Err(Stop::fatal(format_args!(
            "PointerAssociateRemapping: too many elements in remapped pointer ({wanted} > {given})"
        )));
    }
    pointer.store(m)
}

fn is_associated_with(m: &mut dyn Machine, pointer: Ptr, target: Ptr) -> Result<bool> {
    let pointer = Array::read(m, pointer)?;
    let Some(target) = Array::read_optional(m, target)? else { return Ok(pointer.is_allocated()) };
    let is_alike = |(one, other): (&Dim, &Dim)| {
        one.extent == other.extent
            && one.extent != 0
            && (one.extent == 1 || one.stride == other.stride)
    };
    Ok(target.is_allocated()
        && (target.elem_len != 0 || !target.derived().is_null())
        && (pointer.base(), pointer.elem_len, pointer.rank())
            == (target.base(), target.elem_len, target.rank())
        && pointer.dims.iter().zip(&target.dims).all(is_alike))
}
