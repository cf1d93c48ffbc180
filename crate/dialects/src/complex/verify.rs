//! The rules that tie a complex type to its parts.

use firlab_ir::{Attr, Ir, Op, Result, Type};

use super::{Bitcast, Constant, Create};
use crate::arith::verify::bit_width;
use crate::check::{fail, require};

fn is_part_of(ir: &Ir, op: Op, complex: Type, part: Type, noun: &str) -> Result {
    require! { ir, op, complex.complex_part() == Some(part),
        "failed to verify that complex element type matches {noun} type",
        "the parts of {complex:#} are not {part:#}"
    }
    Ok(())
}

pub fn to_real(ir: &Ir, op: Op) -> Result {
    is_part_of(ir, op, op.operand(ir, 0).ty(ir), op.result(ir).ty(ir), "result")
}

pub fn create(ir: &Ir, op: Create) -> Result {
    is_part_of(ir, *op, op.result(ir).ty(ir), op.real(ir).ty(ir), "real operand")
}

pub fn constant(ir: &Ir, op: Constant) -> Result {
    let (value, ty) = (op.value(ir), op.result(ir).ty(ir));
    let found = format_args!("the value is {value:#}; it lists the real and the imaginary part");
    let Some(&[real, imaginary]) = value.as_array() else {
        fail! { ir, op, "requires 'value' to be a complex constant, represented as array of two values",
            "{found}"
        };
    };
    let number_type =
        |part: Attr| part.ty().filter(|_| part.as_int().is_some() || part.as_float().is_some());
    let (Some(real), Some(imaginary)) = (number_type(real), number_type(imaginary)) else {
        fail!(ir, op, "requires attribute's elements to be float or integer attributes", "{found}");
    };
    let part = ty.complex_part().unwrap_or(ty);
    require! { ir, op, real == part && imaginary == part,
        "requires attribute's element types ('{real}', '{imaginary}') to match the element type of the op's return type ('{part}')",
        "write each part with its type, as in `1.0 : {part}`"
    }
    Ok(())
}

pub fn bitcast(ir: &Ir, op: Bitcast) -> Result {
    let (from, to) = (op.operand(ir).ty(ir), op.result(ir).ty(ir));
    if from == to {
        return Ok(());
    }
    let bits =
        |ty: Type| ty.complex_part().map_or(bit_width(ty), |part| Some(2 * bit_width(part)?));
    let found = format_args!("it takes {from:#} to {to:#}, and must keep every bit");
    require! { ir, op, bits(from).is_some(), "operand must be int/float/complex", "{found}" }
    require! { ir, op, bits(to).is_some(), "result must be int/float/complex", "{found}" }
    require! { ir, op, from.complex_part().is_some() != to.complex_part().is_some(),
        "requires that either input or output has a complex type",
        "it takes {from:#} to {to:#}, but exactly one of them is complex"
    }
    require! { ir, op, bits(from) == bits(to), "casting bitwidths do not match", "{found}" }
    Ok(())
}
