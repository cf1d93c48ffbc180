//! The rules for expressions and for operations on strings.

use firlab_abi::FirType;
use firlab_ir::{Ir, Op, Result, Type, Value};

use super::all_lengths;
use crate::arith::INT_PREDICATES;
use crate::check::{or_absent, require};
use crate::fir::verify::shape_type;
use crate::hlfir::{CmpChar, Destroy, Elemental, EvalInMem, GetExtent, ShapeOf};

pub fn elemental(ir: &Ir, op: Elemental) -> Result {
    let (result, mold) = (op.expr(ir).ty(ir), op.mold(ir).map(|mold| mold.ty(ir)));
    require! { ir, op, mold.is_some() == result.is_polymorphic(),
        "result must be polymorphic when mold is present and vice versa",
        "the result is {result:#}, and the mold, which gives its dynamic type, is {}", or_absent(mold)
    }
    Ok(())
}

pub fn eval_in_mem(ir: &Ir, op: EvalInMem) -> Result {
    let (result, shape) = (op.expr(ir).ty(ir), shape_type(ir, *op));
    require! { ir, op, shape.and_then(Type::shape_rank).unwrap_or(0) == result.rank(),
        "`shape` rank must match the result rank",
        "the shape is {}, but the result is {result:#}", or_absent(shape)
    }
    all_lengths(ir, *op, result.element())
}

pub fn destroy(ir: &Ir, op: Destroy) -> Result {
    let element = op.expr(ir).ty(ir).element();
    require! { ir, op, !op.finalize(ir) || element.is_record(),
        "the element type must be finalizable, when 'finalize' is set",
        "the elements are {element:#}; only a derived type can have a FINAL procedure"
    }
    Ok(())
}

pub fn shape_of(ir: &Ir, op: ShapeOf) -> Result {
    let (expr, shape) = (op.expr(ir).ty(ir), op.shape(ir).ty(ir));
    require! { ir, op, expr.rank() > 0,
        "cannot get the shape of a shape-less expression", "{expr:#} is a scalar"
    }
    require! { ir, op, shape.shape_rank() == Some(expr.rank()),
        "result rank and expr rank do not match",
        "the result is {shape:#}, but the expression has rank {}", expr.rank()
    }
    Ok(())
}

pub fn get_extent(ir: &Ir, op: GetExtent) -> Result {
    let (shape, dim) = (op.shape(ir).ty(ir), op.dim(ir).as_int().unwrap_or(0));
    require! { ir, op, (0..shape.shape_rank().unwrap_or(0) as i128).contains(&dim),
        "dimension index out of bounds",
        "`dim` is {dim}, for {shape:#}; unlike Fortran's DIM, it counts from 0"
    }
    Ok(())
}

fn kind_of(ir: &Ir, string: Value) -> u32 {
    string.ty(ir).element().as_char().map_or(0, |(kind, _)| kind)
}

/// `hlfir.concat` and `hlfir.char_extremum`.
pub fn strings(ir: &Ir, op: Op) -> Result {
    let (strings, kind) = (op.operand_group(ir, 0), kind_of(ir, op.result(ir)));
    require! { ir, op, strings.len() >= 2,
        "must be provided at least two string operands", "found {}", strings.len()
    }
    for &string in strings {
        require! { ir, op, kind_of(ir, string) == kind,
            "strings must have the same KIND as the result type",
            "one has KIND={} and the result KIND={kind}; Fortran converts kinds only in assignment",
            kind_of(ir, string)
        }
    }
    Ok(())
}

/// The first two operands are strings of one kind.
pub fn same_kind(ir: &Ir, op: Op) -> Result {
    let [left, right] = [0, 1].map(|at| kind_of(ir, op.operand(ir, at)));
    require! { ir, op, left == right,
        "character arguments must have the same KIND",
        "found KIND={left} and KIND={right}; Fortran converts kinds only in assignment"
    }
    Ok(())
}

pub fn cmpchar(ir: &Ir, op: CmpChar) -> Result {
    same_kind(ir, *op)?;
    let predicate = op.predicate(ir).as_int().and_then(|value| INT_PREDICATES.case(value as u32));
    require! { ir, op, !predicate.is_some_and(|name| name.starts_with('u')),
        "expected signed predicate",
        "strings are compared with eq, ne, slt, sle, sgt or sge"
    }
    Ok(())
}
