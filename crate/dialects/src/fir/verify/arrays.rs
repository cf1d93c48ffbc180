//! The rules for shapes, sections, element addresses and arrays as values.

use firlab_abi::{FirType, PathStep};
use firlab_ir::{Ir, Op, Result, Type, TypeKind, Value};

use super::{is_shift, shape_type};
use crate::check::{fail, or_absent, require};
use crate::fir::{ArrayAccess, ArrayCoor, ArrayFetch, ArrayLoad, ArrayMergeStore, ArrayModify};
use crate::fir::{ArrayUpdate, FieldIndex, Shape, ShapeShift, Shift, Slice};

/// The rank of a shape, shift or slice type.
pub fn rank_of(ty: Type) -> usize {
    match *ty.kind() {
        TypeKind::Slice(rank) => rank as usize,
        _ => ty.shape_rank().unwrap_or(0),
    }
}

/// The operands make up as many dimensions as the result's type has.
fn fills_rank(ir: &Ir, op: Op, noun: &str, given: usize, each: usize) -> Result {
    let ty = op.result(ir).ty(ir);
    require! { ir, op, given == each * rank_of(ty),
        "{noun} type rank mismatch",
        "{ty:#} takes {} operands, and {given} are given", each * rank_of(ty)
    }
    Ok(())
}

pub fn shape(ir: &Ir, op: Shape) -> Result {
    fills_rank(ir, *op, "shape", op.extents(ir).len(), 1)
}

pub fn shift(ir: &Ir, op: Shift) -> Result {
    fills_rank(ir, *op, "shift", op.origins(ir).len(), 1)
}

pub fn shape_shift(ir: &Ir, op: ShapeShift) -> Result {
    let given = op.pairs(ir).len();
    let found = format_args!("found {given}; each dimension takes a lower bound and an extent");
    require! { ir, op, (2..=32).contains(&given),
        "incorrect number of args", "{found}, and there are 1 to 16 dimensions"
    }
    require! { ir, op, given.is_multiple_of(2), "requires a multiple of 2 args", "{found}" }
    fills_rank(ir, *op, "shape", given, 2)
}

pub fn slice(ir: &Ir, op: Slice) -> Result {
    let given = op.triples(ir).len();
    let found = format_args!("found {given}; each dimension takes a triplet, lower:upper:stride");
    require! { ir, op, (3..=48).contains(&given),
        "incorrect number of args for triple", "{found}, and there are 1 to 16 dimensions"
    }
    require! { ir, op, given.is_multiple_of(3), "requires a multiple of 3 args", "{found}" }
    fills_rank(ir, *op, "slice", given, 3)
}

/// An operand group of a `fir.slice` that may not be verified yet.
pub fn slice_part<'a>(ir: &'a Ir, slice: Value, name: &str) -> &'a [Value] {
    slice.defined_by::<Slice>(ir).map_or(&[], |slice| slice.named_operands(ir, name))
}

fn without_substring(ir: &Ir, op: Op, slice: Value) -> Result {
    let name = op.def(ir).name.trim_start_matches("fir.");
    require! { ir, op, slice_part(ir, slice, "substr").is_empty(),
        "{name} cannot take a slice with substring",
        "only a descriptor can describe substrings of the elements: use fir.embox or fir.rebox"
    }
    Ok(())
}

/// `typeparams` gives the lengths that neither the type nor a descriptor does.
fn lengths(ir: &Ir, op: Op, of: Type) -> Result {
    let (element, given) = (of.unwrap_refs_and_arrays(), op.named_operands(ir, "typeparams").len());
    let wanted = element.as_record().map(|record| record.len_params().len());
    let wanted = wanted.unwrap_or(usize::from(element.has_dynamic_len()));
    require! { ir, op, given == wanted,
        "invalid type parameters",
        "`typeparams` has {given}, but {of:#} leaves {wanted} lengths open"
    }
    Ok(())
}

/// `fir.array_coor` and `fir.array_load`: the shape and slice fit the array in memory.
pub fn array_in_memory(ir: &Ir, op: Op) -> Result {
    let memory = op.operand(ir, 0).ty(ir);
    let Some((extents, _)) = memory.unwrap_ref_or_box().as_array() else {
        fail!(ir, op, "must be a reference to an array", "{memory:#} does not hold one");
    };
    let fits = |ty| extents.is_empty() || extents.len() == rank_of(ty);
    if let Some(shape) = shape_type(ir, op) {
        require! { ir, op, !is_shift(shape) || memory.is_box(),
            "shift can only be provided with fir.box memref",
            "a shift gives only lower bounds, and {memory:#} has no descriptor to give the extents"
        }
        require! { ir, op, fits(shape),
            "rank of dimension mismatched",
            "the shape is {shape:#}, but the array has rank {}", extents.len()
        }
        let indices = op.cast::<ArrayCoor>(ir).map(|op| op.indices(ir).len());
        require! { ir, op, indices.is_none_or(|count| count == rank_of(shape)),
            "number of indices do not match dim rank",
            "found {} subscripts; an element of {shape:#} takes one per dimension", indices.unwrap_or(0)
        }
    }
    if let Some(&slice) = op.named_operands(ir, "slice").first() {
        without_substring(ir, op, slice)?;
        require! { ir, op, extents.len() == rank_of(slice.ty(ir)),
            "rank of dimension in slice mismatched",
            "the slice is {:#}, but the array has rank {}", slice.ty(ir), extents.len()
        }
    }
    lengths(ir, op, memory)
}

/// The type that a path of subscripts and components leads to.
fn follow(ir: &Ir, from: Type, path: &[Value]) -> Option<Type> {
    from.follow(path.iter().map(|step| {
        let field = step.defined_by::<FieldIndex>(ir).and_then(|op| op.attr(ir, "field_id"));
        match (field.and_then(|name| name.as_str()), step.constant_int(ir)) {
            (Some(name), _) => PathStep::Field(name),
            (_, Some(at)) => PathStep::Constant(at as i64),
            _ => PathStep::Dynamic,
        }
    }))
}

/// An element that is a string, record or array is handled through its address.
fn as_element(ty: Type) -> Type {
    match *ty.kind() {
        TypeKind::Ref { to, .. } if to.is_char() || to.is_record() || to.is_array() => to,
        _ => ty,
    }
}

/// The array value that an op takes, its subscripts, and the rule that there are enough.
fn subscripted(ir: &Ir, op: Op) -> Result<(Type, &[Value])> {
    let (array, indices) = (op.operand(ir, 0).ty(ir), op.named_operands(ir, "indices"));
    let found = format_args!("found {} subscripts for {array:#}", indices.len());
    if op.is::<ArrayModify>(ir) {
        require! { ir, op, indices.len() >= array.rank(),
            "number of indices must match array dimension", "{found}"
        }
    }
    require! { ir, op, indices.len() >= array.rank(),
        "number of indices != dimension of array", "{found}"
    }
    Ok((array, indices))
}

/// `fir.array_fetch` and `fir.array_access`: the result is the part that the subscripts name.
pub fn array_element(ir: &Ir, op: Op) -> Result {
    let ((array, indices), result) = (subscripted(ir, op)?, op.result(ir).ty(ir));
    let fits = |part: Type| match op.is::<ArrayAccess>(ir) {
        true => result.pointee() == Some(part) && !result.is_volatile(),
        false => as_element(result) == part,
    };
    require! { ir, op, indices.len() > array.rank() || fits(array.unwrap_array()),
        "return type does not match array",
        "the result is {result:#}, but the array is {array:#}"
    }
    let part = follow(ir, array, indices);
    require! { ir, op, part.is_some_and(fits),
        "return type and/or indices do not type check",
        "the result is {result:#}, but the part of {array:#} that is named is {}", or_absent(part)
    }
    require! { ir, op, !op.is::<ArrayFetch>(ir) || op.operand(ir, 0).defined_by::<ArrayLoad>(ir).is_some(),
        "argument #0 must be result of fir.array_load",
        "the right side of an assignment reads the array as it was before any element changed"
    }
    lengths(ir, op, array)
}

pub fn array_update(ir: &Ir, op: ArrayUpdate) -> Result {
    let merged = op.merge(ir).ty(ir);
    require! { ir, op, !merged.is_ref(),
        "does not support reference type for merge",
        "the new element is {merged:#}; to write through an address, use fir.array_access"
    }
    let (array, indices) = subscripted(ir, *op)?;
    require! { ir, op, indices.len() > array.rank() || merged == array.unwrap_array(),
        "merged value does not have element type",
        "the new element is {merged:#}, but the array is {array:#}"
    }
    let part = follow(ir, array, indices);
    require! { ir, op, part == Some(merged),
        "merged value and/or indices do not type check",
        "the new value is {merged:#}, but the part of {array:#} that is named is {}", or_absent(part)
    }
    lengths(ir, *op, array)
}

pub fn array_modify(ir: &Ir, op: Op) -> Result {
    subscripted(ir, op).map(drop)
}

pub fn array_merge_store(ir: &Ir, op: ArrayMergeStore) -> Result {
    require! { ir, op, op.original(ir).defined_by::<ArrayLoad>(ir).is_some(),
        "operand #0 must be result of a fir.array_load op",
        "the changes are found by comparing with the array as it was loaded"
    }
    let memory = op.memref(ir).ty(ir);
    let stored = memory.unwrap_ref_or_box();
    let sides = [("origin", op.original(ir).ty(ir)), ("sequence", op.sequence(ir).ty(ir))];
    if let Some(slice) = op.slice(ir) {
        without_substring(ir, *op, slice)?;
        let path @ [_, ..] = slice_part(ir, slice, "fields") else { return Ok(()) };
        require! { ir, op, stored.is_array(),
            "referenced type is not an array", "a section is taken of {memory:#}"
        }
        let part = follow(ir, stored.unwrap_array(), path);
        for (side, ty) in sides {
            require! { ir, op, Some(ty.unwrap_array()) == part,
                "type of {side} does not match sliced memref type",
                "it is {ty:#}, but the component that the slice names is {}", or_absent(part)
            }
        }
        return Ok(());
    }
    for (side, ty) in sides {
        require! { ir, op, ty == stored,
            "type of {side} does not match memref element type",
            "it is {ty:#}, but the memory holds {stored:#}"
        }
    }
    lengths(ir, *op, memory)
}
