//! The rules for making descriptors and reading their fields.

use firlab_abi::FirType;
use firlab_ir::{Ir, Op, Result, Type, TypeKind, Verifier};

use super::{is_shift, is_unsized_box, rank_of, shape_type, slice_part};
use crate::check::{fail, may_equal, require};
use crate::fir::{BoxOffset, Embox, EmboxChar, EmboxProc, PackArray, Rebox, ReboxAssumedRank};
use crate::fir::{Slice, UnboxProc, Undefined, UnpackArray};

/// `typeparams`, if there are any, suit the type of the elements.
fn lengths(ir: &Ir, op: Op, element: Type, may_repeat_len: bool) -> Result {
    let given @ [_, ..] = op.named_operands(ir, "typeparams") else { return Ok(()) };
    if let Some(record) = element.as_record() {
        require! { ir, op, given.len() == record.len_params().len(),
            "number of LEN params does not correspond to the !fir.type type",
            "`typeparams` has {}, but {element:#} has {}", given.len(), record.len_params().len()
        }
    } else {
        require! { ir, op, element.is_char(),
            "LEN parameters require CHARACTER or derived type",
            "the elements are {element:#}, which has no length parameter"
        }
        require! { ir, op, may_repeat_len || element.has_dynamic_len(),
            "CHARACTER already has static LEN",
            "{element:#} fixes the length, so `typeparams` must not give it"
        }
    }
    require! { ir, op, given.iter().all(|length| length.ty(ir).is_integer()),
        "LEN parameters must be integral type",
        "a length parameter is a scalar INTEGER"
    }
    Ok(())
}

pub fn embox(v: &Verifier, op: Embox) -> Result {
    let (held, result) = (op.memref(v).ty(v).unwrap_ref(), op.boxed(v).ty(v));
    lengths(v, *op, held.unwrap_array(), false)?;
    for (noun, operand) in [("shape", op.shape(v)), ("slice", op.slice(v))] {
        require! { v, op, operand.is_none() || held.is_array(),
            "{noun} must not be provided for a scalar",
            "the memory holds {held:#}, and only an array has bounds"
        }
    }
    require! { v, op, op.source_box(v).is_none() || result.is_class(),
        "source_box must be used with fir.class result type",
        "`source_box` gives a dynamic type, but {result:#} is not polymorphic"
    }
    let memory = op.memref(v).ty(v);
    require! { v, op, !v.options.strict_volatile || memory.is_volatile() == result.is_volatile(),
        "cannot convert between volatile and non-volatile types: '{memory}' '{result}'",
        "only fir.volatile_cast may add or remove VOLATILE"
    }
    Ok(())
}

/// Strings whose lengths can be equal. Like Flang, this does not look at their kinds.
fn are_like_strings(old: Type, new: Type) -> bool {
    old.as_char().zip(new.as_char()).is_some_and(|((_, old), (_, new))| may_equal(old, new))
}

pub fn rebox(v: &Verifier, op: Rebox) -> Result {
    let (from, to, shape) = (op.source(v).ty(v), op.boxed(v).ty(v), shape_type(v, *op));
    for (noun, ty) in [("box operand", from), ("result type", to)] {
        require! { v, op, !is_unsized_box(ty),
            "{noun} must not have unknown rank or type",
            "{ty:#} has assumed rank: use fir.rebox_assumed_rank"
        }
    }
    let (rank, new_rank) = (from.rank(), to.rank());
    if let Some(slice) = op.slice(v) {
        require! { v, op, rank_of(slice.ty(v)) == rank,
            "slice operand rank must match box operand rank",
            "the slice is {:#}; a section of a rank {rank} array has {rank} subscripts", slice.ty(v)
        }
        if let Some(shape) = shape {
            require! { v, op, is_shift(shape),
                "shape operand must absent or be a fir.shift when there is a slice",
                "the shape is {shape:#}, but the extents of a section follow from its triplets"
            }
            require! { v, op, rank_of(shape) == rank,
                "shape operand and input box ranks must match when there is a slice",
                "the shift is {shape:#}, but the input has rank {rank}"
            }
        }
        if slice.defined_by::<Slice>(v).is_some() {
            let uppers = slice_part(v, slice, "triples").iter().skip(1).step_by(3);
            let kept = uppers.filter(|upper| upper.defined_by::<Undefined>(v).is_none()).count();
            require! { v, op, kept == new_rank,
                "result type rank and rank after applying slice operand must match",
                "the result has rank {new_rank}, but {kept} subscripts are triplets; a scalar \
                 subscript, whose upper bound is fir.undefined, drops its dimension"
            }
        }
    } else {
        let shaped = shape.map_or(rank, rank_of);
        require! { v, op, !shape.is_some_and(is_shift) || shaped == rank,
            "shape operand and input box ranks must match when the shape is a fir.shift",
            "the shift has {shaped} lower bounds, but the input has rank {rank}"
        }
        require! { v, op, shaped == new_rank,
            "result type and shape operand ranks must match",
            "the result has rank {new_rank}, but the operands give rank {shaped}"
        }
    }
    let (old, new) = (from.element(), to.element());
    let may_change = old.is_record()
        || new == Type::NONE
        || old == Type::NONE && new.is_record()
        || op.slice(v).is_some() && (old.is_char() || old.is_complex() && new.is_real())
        || are_like_strings(old, new);
    require! { v, op, old == new || may_change,
        "op input and output element types must match for intrinsic types",
        "the elements are {old:#} before and {new:#} after, but the data stays as it is"
    }
    Ok(())
}

pub fn rebox_assumed_rank(ir: &Ir, op: ReboxAssumedRank) -> Result {
    let from = op.source(ir).ty(ir);
    require! { ir, op, from.has_descriptor(),
        "input must be a box or box address",
        "{from:#} has no descriptor to tell its rank"
    }
    let (old, new) = (from.element(), op.boxed(ir).ty(ir).element());
    require! { ir, op, old == new || new == Type::NONE || old.is_record() && new.is_record() || are_like_strings(old, new),
        "input and output element types are incompatible",
        "the elements are {old:#} before and {new:#} after, but the data stays as it is"
    }
    Ok(())
}

pub fn emboxchar(ir: &Ir, op: EmboxChar) -> Result {
    let memory = op.memref(ir).ty(ir);
    require! { ir, op, memory.unwrap_ref().is_char(),
        "operand #0 must be the address of a character",
        "it is {memory:#}; a !fir.boxchar pairs the address of a string with its LEN"
    }
    Ok(())
}

fn is_host(ty: Type) -> bool {
    matches!(ty.unwrap_ref().kind(), TypeKind::Tuple(_))
}

pub fn emboxproc(ir: &Ir, op: EmboxProc) -> Result {
    require! { ir, op, op.host(ir).is_none_or(|host| is_host(host.ty(ir))),
        "operand #1 must be the address of a tuple",
        "an internal procedure reaches the variables of its host through a tuple"
    }
    Ok(())
}

pub fn unboxproc(ir: &Ir, op: UnboxProc) -> Result {
    let host = op.host(ir).ty(ir);
    require! { ir, op, is_host(host),
        "second output argument has bad type",
        "it is {host:#}; an internal procedure reaches the variables of its host through a tuple"
    }
    Ok(())
}

pub fn box_offset(ir: &Ir, op: BoxOffset) -> Result {
    let boxed = op.box_ref(ir).ty(ir).unwrap_ref();
    if !boxed.is_box() && !boxed.is_boxchar() {
        fail! { ir, op,
            "box_ref operand must have !fir.ref<!fir.box<T>> or !fir.ref<!fir.boxchar<k>> type",
            "it points to {boxed:#}, which is no descriptor"
        };
    } else if op.field(ir).as_int() == Some(0) {
        return Ok(());
    }
    require! { ir, op, boxed.is_box(),
        "cannot address derived_type field of a fir.boxchar",
        "a !fir.boxchar holds only an address and a length"
    }
    require! { ir, op, boxed.has_addendum() || boxed.element() == Type::NONE,
        "can only address derived_type field of derived type or unlimited polymorphic fir.box",
        "the descriptor of {boxed:#} has no addendum, which is where that field is"
    }
    Ok(())
}

pub fn pack_array(ir: &Ir, op: PackArray) -> Result {
    let array = op.array(ir).ty(ir);
    let (element, given) = (array.element(), op.typeparams(ir).len());
    let wanted = element.as_record().map(|record| record.len_params().len());
    let wanted = wanted.unwrap_or(usize::from(element.has_dynamic_len()));
    require! { ir, op, given == 0 || given == wanted,
        "invalid type parameters",
        "`typeparams` has {given}, but {element:#} leaves {wanted} lengths open"
    }
    require! { ir, op, !op.innermost(ir) || array.rank() != 1,
        "'innermost' is invalid for 1D arrays, use 'whole' instead",
        "the first dimension of a vector is all of it"
    }
    Ok(())
}

pub fn unpack_array(ir: &Verifier, op: UnpackArray) -> Result {
    let Some(pack) = op.temp(ir).defined_by::<PackArray>(ir) else { return Ok(()) };
    if pack.stack(ir) != op.stack(ir) {
        let pack = ir.describe(*pack);
        fail! { ir, op,
            "the pack operation uses different memory for the temporary (stack vs heap): {pack}",
            "a temporary is freed from where it was allocated"
        };
    }
    Ok(())
}
