//! The rules for assignments, WHERE and FORALL.

use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Ir, Op, Region, Result, Type};

use crate::check::{fail, or_absent, require};
use crate::fir::End;
use crate::hlfir::{Assign, ElementalAddr, ElseWhere, Forall, ForallIndex, ForallMask};
use crate::hlfir::{RegionAssign, Where, Yield};

pub fn assign(ir: &Ir, op: Assign) -> Result {
    let left = op.lhs(ir).ty(ir);
    require! { ir, op, !op.realloc(ir) || left.is_box_address() && left.is_allocatable(),
        "lhs must be an allocatable when `realloc` is set",
        "the left side is {left:#}; assignment reallocates only a whole ALLOCATABLE"
    }
    require! { ir, op, !op.keep_length(ir) || op.realloc(ir) && left.element().is_char(),
        "`realloc` must be set and lhs must be a character allocatable when `keep_lhs_length_if_realloc` is set",
        "the left side is {left:#}; the flag is for an ALLOCATABLE CHARACTER whose LEN is not deferred"
    }
    Ok(())
}

fn last_op(ir: &Ir, region: Region) -> Option<Op> {
    region.last_block(ir)?.last_op(ir)
}

/// The type that a region yields. Its `hlfir.yield` is not verified yet.
fn yielded(ir: &Ir, region: Region) -> Option<Type> {
    Some(last_op(ir, region)?.cast::<Yield>(ir)?.operands(ir).first()?.ty(ir))
}

pub fn region_assign(ir: &Ir, op: RegionAssign) -> Result {
    require! { ir, op, last_op(ir, op.rhs_region(ir)).is_some_and(|last| last.is::<Yield>(ir)),
        "right-hand side region must be terminated by an hlfir.yield",
        "the region ends by giving the value to assign"
    }
    let gives_variable = |last: Op| last.is::<Yield>(ir) || last.is::<ElementalAddr>(ir);
    require! { ir, op, last_op(ir, op.lhs_region(ir)).is_some_and(gives_variable),
        "left-hand side region must be terminated by an hlfir.yield or hlfir.elemental_addr",
        "the region ends by giving the variable, or with vector subscripts its elements"
    }
    let defined = op.user_defined_assignment(ir);
    require! { ir, op, defined.is_empty(ir) || defined.arguments(ir).len() >= 2,
        "user defined assignment region must have two arguments",
        "it takes the right side and the left, and calls the ASSIGNMENT(=) subroutine"
    }
    Ok(())
}

pub fn elemental_addr(ir: &Ir, op: ElementalAddr) -> Result {
    let Some(address) = yielded(ir, op.body(ir)) else {
        fail! { ir, op, "body region must be terminated by an hlfir.yield",
            "the body ends by giving the address of one element"
        };
    };
    require! { ir, op, address.is_variable() && !address.element_or_array().is_array(),
        "body must compute the address of a scalar entity",
        "it yields {address:#}, but each element is assigned on its own"
    }
    let (indices, shape) = (op.body(ir).arguments(ir).len(), op.shape(ir).ty(ir));
    require! { ir, op, shape.shape_rank() == Some(indices),
        "body number of indices must match shape rank",
        "the body takes {indices} indices, but the shape is {shape:#}"
    }
    Ok(())
}

/// The body of a construct holds only assignments and other constructs.
fn ordered_body(ir: &Ir, op: Op, body: Region) -> Result {
    let is_ordered = |inner: Op| {
        inner.is::<RegionAssign>(ir)
            || inner.is::<Forall>(ir)
            || inner.is::<ForallIndex>(ir)
            || inner.is::<ForallMask>(ir)
            || inner.is::<Where>(ir)
            || inner.is::<ElseWhere>(ir)
    };
    for inner in body.ops(ir) {
        require! { ir, op, is_ordered(inner) || inner.is::<End>(ir),
            "body region must only contain OrderedAssignmentTreeOpInterface operations or fir.end",
            "found '{}'; FORALL and WHERE hold only assignments and constructs, whose own regions \
             compute the values", inner.def(ir).name
        }
    }
    Ok(())
}

pub fn forall(ir: &Ir, op: Forall) -> Result {
    for (number, (slot, &region)) in
        op.def(ir).regions.iter().zip(op.regions(ir)).enumerate().take(3)
    {
        let (name, optional) = (slot.key, if number == 2 { "optional " } else { "" });
        require! { ir, op, region.is_empty(ir) || yielded(ir, region).is_some_and(Type::is_integer),
            "region #{number} ('{name}') failed to verify constraint: {optional}single block region that yields an integer scalar value",
            "what it yields is {}; the bounds and stride of a FORALL are scalar INTEGERs",
            or_absent(yielded(ir, region))
        }
    }
    ordered_body(ir, *op, op.body(ir))?;
    require! { ir, op, !op.body(ir).arguments(ir).is_empty(),
        "body region must have an argument", "it takes the value of the index"
    }
    Ok(())
}

pub fn forall_mask(ir: &Ir, op: ForallMask) -> Result {
    ordered_body(ir, *op, op.body(ir))?;
    let mask = yielded(ir, op.mask_region(ir));
    require! { ir, op, mask == Some(Type::I1),
        "mask region must yield a scalar i1",
        "what it yields is {}; the mask of a FORALL is tested for each value of the indices", or_absent(mask)
    }
    let forall = op.parent(ir).and_then(|parent| parent.cast::<Forall>(ir));
    require! { ir, op, forall.is_some_and(|forall| op.parent_region(ir) == Some(forall.body(ir))),
        "must be inside the body region of an hlfir.forall",
        "the mask is the last part of a FORALL header"
    }
    Ok(())
}

/// WHERE and ELSEWHERE.
pub fn masked(ir: &Ir, op: Op) -> Result {
    let [mask_region, body] = [0, 1].map(|at| op.regions(ir)[at]);
    ordered_body(ir, op, body)?;
    let (mask, when) =
        (yielded(ir, mask_region), if op.is::<Where>(ir) { "" } else { " when provided" });
    require! { ir, op, mask_region.is_empty(ir) || mask.is_some_and(Type::is_logical_array_object),
        "mask region must yield a logical array{when}",
        "what it yields is {}; the mask of a WHERE picks elements", or_absent(mask)
    }
    require! { ir, op, !body.ops(ir).any(|inner| inner.is::<Forall>(ir)),
        "body region must not contain hlfir.forall",
        "a FORALL may hold a WHERE, but a WHERE may not hold a FORALL"
    }
    Ok(())
}
