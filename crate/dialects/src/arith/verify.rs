//! The rules for constants, casts and comparisons.

use firlab_ir::{AttrKind, Ir, Op, Result, Type};

use super::{
    Bitcast, Constant, ExtF, ExtSI, ExtUI, IndexCast, IndexCastUI, Select, TruncF, TruncI,
};
use crate::check::require;

pub fn constant(ir: &Ir, op: Constant) -> Result {
    let (value, ty) = (op.value(ir), op.result(ir).ty(ir));
    require! { ir, op, value.ty() == Some(ty),
        "failed to verify that all of {{value, result}} have same type",
        "the value is {value:#}, but the result is {ty:#}"
    }
    require! { ir, op, ty.lane().int_width().is_none() || ty.lane().is_signless_int(),
        "integer return type must be signless",
        "it is {ty:#}; an UNSIGNED constant is a signless one, then a fir.convert"
    }
    require! { ir, op, !matches!(value.kind(), AttrKind::String(..)),
        "value must be an integer, float, or elements attribute",
        "a string constant is a fir.string_lit"
    }
    Ok(())
}

/// The bits in an integer or float.
pub fn bit_width(ty: Type) -> Option<u32> {
    ty.int_width().or_else(|| Some(ty.as_float()?.bits()))
}

fn same_shape(left: Type, right: Type) -> bool {
    left.as_shaped().map(|(shape, _)| shape) == right.as_shaped().map(|(shape, _)| shape)
}

pub fn cast(ir: &Ir, op: Op) -> Result {
    let (from, to) = (op.operand(ir, 0).ty(ir), op.result(ir).ty(ir));
    let (before, after) = (bit_width(from.lane()), bit_width(to.lane()));
    let (fits, rule) = if op.is::<ExtSI>(ir) || op.is::<ExtUI>(ir) || op.is::<ExtF>(ir) {
        (before < after, "the result must be wider")
    } else if op.is::<TruncI>(ir) || op.is::<TruncF>(ir) {
        (before > after, "the result must be narrower")
    } else if op.is::<IndexCast>(ir) || op.is::<IndexCastUI>(ir) {
        (before.is_some() != after.is_some(), "exactly one of them must be `index`")
    } else {
        (before == after || !op.is::<Bitcast>(ir), "both must have the same number of bits")
    };
    require! { ir, op, same_shape(from, to),
        "requires the same shape for all operands and results",
        "it takes {from:#} to {to:#}, but it converts lane by lane"
    }
    require! { ir, op, fits,
        "operand type '{from}' and result type '{to}' are cast incompatible", "{rule}"
    }
    Ok(())
}

/// An op whose last result is true or false for each lane of its operands.
pub fn test(ir: &Ir, op: Op) -> Result {
    let (tested, answer) =
        (op.operand(ir, 0).ty(ir), op.result_types(ir).last().unwrap_or(Type::I1));
    require! { ir, op, same_shape(tested, answer),
        "failed to verify that result type has i1 element type and same shape as operands",
        "the answer for {tested:#} is {:#}, not {answer:#}", tested.with_lane(Type::I1)
    }
    Ok(())
}

pub fn select(ir: &Ir, op: Select) -> Result {
    let (condition, result) = (op.condition(ir).ty(ir), op.result(ir).ty(ir));
    require! { ir, op, condition == Type::I1 || same_shape(condition, result),
        "failed to verify that condition is signless i1 or has matching shape",
        "{condition:#} cannot choose among the lanes of {result:#}"
    }
    Ok(())
}
