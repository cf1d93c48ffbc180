//! The rules for declaring a variable, which FIR, HLFIR and code generation share.

use firlab_abi::FirType;
use firlab_ir::{Attr, Ir, Op, Result, Type, TypeKind};

use crate::check::{fail, or_absent, require};

/// The type of the `shape` operand, if the op has one.
pub fn shape_type(ir: &Ir, op: Op) -> Option<Type> {
    op.named_operands(ir, "shape").first().map(|shape| shape.ty(ir))
}

pub fn is_shift(shape: Type) -> bool {
    matches!(shape.kind(), TypeKind::Shift(_))
}

/// Whether this is a `!fir.shape` or `!fir.shapeshift` of this rank.
pub fn has_extents(shape: Option<Type>, rank: usize) -> bool {
    shape.is_some_and(|shape| !is_shift(shape) && shape.shape_rank() == Some(rank))
}

pub fn declare(ir: &Ir, op: Op) -> Result {
    storage(ir, op)?;
    variable(ir, op)
}

/// The operands say all that the memory's own type does not.
pub fn variable(ir: &Ir, op: Op) -> Result {
    let (memory, declared) = (op.operand(ir, 0).ty(ir), op.result(ir).ty(ir).element_or_array());
    let (element, given) = (declared.unwrap_array(), op.named_operands(ir, "typeparams").len());
    let boxed = memory.has_descriptor();
    if element.is_char() {
        require! { ir, op, given <= 1,
            "of character entity must have at most one length parameter",
            "`typeparams` has {given}, but a CHARACTER has only its LEN"
        }
        require! { ir, op, given == 1 || boxed,
            "must be provided exactly one type parameter when its base is a character that is not a box",
            "{memory:#} has no descriptor to hold the LEN, so `typeparams` must give it"
        }
    } else if let Some(record) = element.as_record() {
        let wanted = record.len_params().len();
        require! { ir, op, given >= wanted || boxed,
            "must be provided all the derived type length parameters when the base is not a box",
            "`typeparams` has {given}, but {element:#} has {wanted}, and no descriptor holds them"
        }
        require! { ir, op, given <= wanted,
            "has too many length parameters",
            "`typeparams` has {given}, but {element:#} has {wanted}"
        }
    } else {
        require! { ir, op, given == 0,
            "of numeric, logical, or assumed type entity must not have length parameters",
            "the variable is of {element:#}; only CHARACTER and derived types have length parameters"
        }
    }
    let Some((extents, _)) = declared.as_array() else { return Ok(()) };
    let shape = shape_type(ir, op);
    require! { ir, op, shape.is_none() || !memory.is_box_address(),
        "for box address must not have a shape operand",
        "the bounds of a POINTER or ALLOCATABLE can change, so only its descriptor holds them"
    }
    require! { ir, op, boxed || shape.is_some_and(|shape| !is_shift(shape)),
        "of array entity with a raw address base must have a shape operand that is a shape or shapeshift",
        "the shape is {}, and {memory:#} has no descriptor to hold the extents", or_absent(shape)
    }
    require! { ir, op,
        shape.is_none_or(|shape| !extents.is_empty() && shape.shape_rank() == Some(extents.len())),
        "has conflicting shape and base operand ranks",
        "the shape is {}, but the variable is {declared:#}", or_absent(shape)
    }
    Ok(())
}

/// A member of a COMMON block or an EQUIVALENCE lies inside the bytes that it shares.
pub fn storage(ir: &Ir, op: Op) -> Result {
    let offset = op.attr(ir, "storage_offset").and_then(Attr::as_int).unwrap_or(0);
    let Some(storage) = op.named_operands(ir, "storage").first().map(|value| value.ty(ir)) else {
        require! { ir, op, offset == 0,
            "storage offset specified without the storage reference",
            "an offset of {offset} needs the COMMON block or EQUIVALENCE that it counts from"
        }
        return Ok(());
    };
    let found = format_args!("the storage is {storage:#}; shared storage is a fixed run of bytes");
    let Some((&[size], element)) = storage.unwrap_ref().as_array() else {
        fail!(ir, op, "storage must be a vector", "{found}");
    };
    let Some(size) = size else { fail!(ir, op, "storage must have known extent", "{found}") };
    require! { ir, op, element == Type::I8, "storage must be an array of i8 elements", "{found}" }
    require! { ir, op, offset <= size.into(),
        "storage offset exceeds the storage size",
        "the variable starts at byte {offset} of {size}"
    }
    Ok(())
}
