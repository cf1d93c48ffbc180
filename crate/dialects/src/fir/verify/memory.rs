//! The rules for allocating, addressing, loading and storing.

use firlab_abi::FirType;
use firlab_ir::{Ir, Op, Result, Type, TypeKind, Verifier};
use rustc_hash::FxHashSet;

use super::shape_type;
use crate::check::{fail, or_absent, require};
use crate::fir::{AllocMem, CharConvert, Coordinate, CopyBytes, FieldIndex, LenParamIndex};
use crate::fir::{SaveResult, Step, Store};

/// A descriptor of assumed rank, whose own size is not known.
pub fn is_unsized_box(ty: Type) -> bool {
    ty.is_box() && ty.is_assumed_rank()
}

/// Whether every extent of a type is known, given this many operands for its `?`s.
fn is_sized(ty: Type, given: usize) -> bool {
    let fits = |ty: Type, given| {
        ty.as_array().is_none_or(|(shape, _)| {
            !shape.is_empty() && shape.iter().filter(|extent| extent.is_none()).count() <= given
        })
    };
    let (mut next, mut pending, mut seen) = (ty.as_record(), Vec::new(), FxHashSet::default());
    while let Some(record) = next {
        for field in record.fields() {
            if !fits(field.ty, 0) {
                return false;
            }
            pending.extend(field.ty.as_record().filter(|_| seen.insert(field.ty)));
        }
        next = pending.pop();
    }
    fits(ty, given)
}

pub fn allocation(ir: &Ir, op: Op) -> Result {
    let ty = op.attr(ir, "in_type").and_then(|ty| ty.as_type()).unwrap_or(Type::NONE);
    let (lengths, extents) = (op.operand_group(ir, 0).len(), op.operand_group(ir, 1).len());
    require! { ir, op, is_sized(ty, extents),
        "invalid type for allocation",
        "the size of {ty:#} does not follow from {extents} extent operands: each `?` of the array \
         needs one, and no component can have any"
    }
    let element = ty.unwrap_array();
    let wanted = match element.as_record() {
        Some(record) if lengths > 0 => record.len_params().len(),
        _ => usize::from(element.has_dynamic_len()),
    };
    require! { ir, op, lengths == wanted,
        "LEN params do not correspond to type",
        "{element:#} takes {wanted} length parameters, and {lengths} are given"
    }
    let held = op.result(ir).ty(ir).unwrap_ref();
    require! { ir, op, !op.is::<AllocMem>(ir) || !is_unsized_box(held),
        "cannot allocate !fir.box of unknown rank or type",
        "the size of a descriptor depends on its rank, which {held:#} does not fix"
    }
    Ok(())
}

pub fn store(ir: &Ir, op: Store) -> Result {
    let (value, address) = (op.value(ir).ty(ir), op.memref(ir).ty(ir));
    require! { ir, op, address.pointee() == Some(value),
        "store value type must match memory reference type",
        "the value is {value:#} and the address {address:#}; a store converts nothing, so use \
         fir.convert first"
    }
    Ok(())
}

pub fn copy(ir: &Ir, op: CopyBytes) -> Result {
    let [from, to] = [op.source(ir), op.destination(ir)].map(|side| side.ty(ir).unwrap_ref());
    require! { ir, op, from == to,
        "source and destination must have the same value type",
        "the source holds {from:#} and the destination {to:#}"
    }
    Ok(())
}

pub fn save_result(ir: &Ir, op: SaveResult) -> Result {
    let (value, address) = (op.value(ir).ty(ir), op.memref(ir).ty(ir));
    let (shape, lengths) = (shape_type(ir, *op), op.typeparams(ir).len());
    require! { ir, op, address.pointee() == Some(value),
        "value type must match memory reference type",
        "the result is {value:#} and the address {address:#}"
    }
    require! { ir, op, !is_unsized_box(value),
        "cannot save !fir.box of unknown rank or type",
        "the result is {value:#}, but a function's result cannot have assumed rank"
    }
    if value.is_box() && !value.is_class() {
        require! { ir, op, shape.is_none() && lengths == 0,
            "must not have shape or length operands if the value is a fir.box",
            "a descriptor carries its own bounds and lengths"
        }
        return Ok(());
    }
    let rank = shape.and_then(Type::shape_rank).unwrap_or(0);
    if let Some((extents, _)) = value.as_array() {
        require! { ir, op, extents.len() == rank,
            "shape operand must be provided and have the value rank when the value is a fir.array",
            "the shape is {}, but the result has rank {}", or_absent(shape), extents.len()
        }
    } else {
        require! { ir, op, rank == 0,
            "shape operand should only be provided if the value is a fir.array",
            "the result is {value:#}, which takes no shape"
        }
    }
    let element = value.unwrap_array();
    let found = format_args!("`typeparams` has {lengths}, for a result of {element:#}");
    if let Some(record) = element.as_record() {
        require! { ir, op, record.len_params().len() == lengths,
            "length parameters number must match with the value type length parameters",
            "{found}, which has {}", record.len_params().len()
        }
    } else if element.is_char() {
        require! { ir, op, lengths <= 1,
            "no more than one length parameter must be provided for character value",
            "{found}, which has only its LEN"
        }
    } else {
        require! { ir, op, lengths == 0,
            "length parameters must not be provided for this value type",
            "{found}; only CHARACTER and derived types have any"
        }
    }
    Ok(())
}

pub fn char_convert(ir: &Ir, op: CharConvert) -> Result {
    let [from, to] = [op.from(ir), op.to(ir)].map(|side| side.ty(ir).unwrap_ref().unwrap_array());
    let found = format_args!("the buffers hold {from:#} and {to:#}");
    let (Some((from_kind, _)), Some((to_kind, _))) = (from.as_char(), to.as_char()) else {
        fail!(ir, op, "not a reference to a character", "{found}; both must hold CHARACTER");
    };
    require! { ir, op, from_kind != to_kind,
        "buffers must have different KIND values",
        "{found}, so there is nothing to convert"
    }
    Ok(())
}

pub fn coordinate(v: &Verifier, op: Coordinate) -> Result {
    let base = op.base(v).ty(v);
    let mut ty = base.unwrap_ref_or_box();
    if base.is_ref() {
        if let Some((shape, _)) = ty.as_array() {
            require! { v, op, !shape.is_empty(),
                "cannot find coordinate in unknown shape",
                "{base:#} has assumed rank, and no descriptor to tell it"
            }
            require! { v, op, !shape[..shape.len() - 1].contains(&None),
                "cannot find coordinate with unknown extents",
                "the strides of {base:#} do not follow from its type; fir.array_coor takes a shape"
            }
        }
        require! { v, op, ty.is_aggregate() || ty.is_complex() || ty.is_string(),
            "cannot apply to this element type",
            "{ty:#} has no parts: the base must be an array, record, tuple, complex or string"
        }
    }
    let promised = op.field_indices(v).and_then(|indices| indices.as_dense_array());
    let promised = promised.unwrap_or_default().iter().filter(|&&at| at == Coordinate::DYNAMIC);
    require! { v, op, promised.count() <= op.coordinates(v).len(),
        "has fewer coordinates than `field_indices` calls for",
        "each {} in `field_indices` stands for one operand", Coordinate::DYNAMIC
    }
    let (count, mut unindexed) = (op.steps(v).count(), 0);
    for (position, step) in op.steps(v).enumerate() {
        if let (0, Some((shape, _))) = (unindexed, ty.as_array()) {
            require! { v, op, !shape.is_empty(),
                "cannot apply to array of unknown rank",
                "{ty:#} does not say how many subscripts it takes"
            }
            unindexed = shape.len();
        }
        let maker = match (step, ty.as_record()) {
            (Step::Value(value), _) => value.defining_op(v),
            (Step::Field(at), Some(record)) if at < record.fields().len() => {
                ty = record.fields()[at].ty;
                continue;
            }
            (Step::Field(_), _) => None,
        };
        if let Some(index) = maker.filter(|maker| maker.is::<LenParamIndex>(v)) {
            let rule = "a length parameter has no parts, and is asked of the object itself";
            require! { v, op, position + 1 == count, "len_param_index must be last argument", "{rule}" }
            require! { v, op, op.operands(v).len() == 2,
                "too many operands for len_param_index case", "{rule}"
            }
            let on = index.attr(v, "on_type").and_then(|ty| ty.as_type());
            require! { v, op, on == Some(ty),
                "len_param_index type not compatible with reference type",
                "the parameter belongs to {}, but the base is {ty:#}", or_absent(on)
            }
            return Ok(());
        } else if let Some(index) = maker.filter(|maker| maker.is::<FieldIndex>(v)) {
            let on = index.attr(v, "on_type").and_then(|ty| ty.as_type());
            require! { v, op, on == Some(ty),
                "field_index type not compatible with reference type",
                "the component belongs to {}, but the path has reached {ty:#}", or_absent(on)
            }
            let name = index.attr(v, "field_id").and_then(|name| name.as_str()).unwrap_or_default();
            let Some(record) = ty.as_record() else {
                fail!(v, op, "field_index not applied to !fir.type", "{ty:#} has no components");
            };
            let Some((_, field)) = record.field(name) else { return Ok(()) };
            ty = field;
        } else if unindexed > 0 {
            unindexed -= 1;
            ty = if unindexed == 0 { ty.unwrap_array() } else { ty };
        } else {
            ty = match *ty.kind() {
                TypeKind::Tuple(_) | TypeKind::Record(_) => return Ok(()),
                TypeKind::Complex(part) => part,
                TypeKind::Char { kind, len } => {
                    require! { v, op, len != Some(1),
                        "cannot apply to character singleton",
                        "{ty:#} is one character already"
                    }
                    let (one, result) = (Type::character(kind, Some(1)), op.address(v).ty(v));
                    require! { v, op, result.unwrap_ref() == one,
                        "character type mismatch",
                        "one character of {ty:#} is {one:#}, but the result is {result:#}"
                    }
                    one
                }
                _ => fail! { v, op, "invalid parameters (too many)",
                    "after {position} of its {count} steps the path has reached {ty:#}, which has no parts"
                },
            };
        }
    }
    Ok(())
}
