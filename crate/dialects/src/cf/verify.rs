//! The rules for branches, beyond what they pass to their targets.

use firlab_ir::{Attr, Diagnostic, Ir, Op, Result, Type};

use super::{CondBr, Switch};
use crate::check::require;

/// An op that goes one of two ways has a weight for each, if it has any.
pub fn weights(ir: &Ir, op: Op, given: Option<Attr>, noun: &str, targets: &str) -> Result {
    let message = match given.and_then(Attr::as_dense_array).unwrap_or_default() {
        [0, 0] => "branch weights cannot all be zero".into(),
        [] | [_, _] => return Ok(()),
        given => format!(
            "expects number of {noun} weights to match number of {targets}: {} vs 2",
            given.len()
        ),
    };
    let note = "the weights say how often the condition is true, and how often false";
    Err(Diagnostic::error(op.loc(ir), message).note(note))
}

pub fn cond_br(ir: &Ir, op: CondBr) -> Result {
    weights(ir, *op, op.branch_weights(ir), "branch", "successors")
}

pub fn switch(ir: &Ir, op: Switch) -> Result {
    let (flag, values) = (op.flag(ir).ty(ir), op.case_values(ir));
    let ty = values.and_then(Attr::ty).map_or(flag, Type::lane);
    require! { ir, op, ty == flag,
        "'flag' type ('{flag}') should match case value type ('{ty}')",
        "the flag is compared with each value as it is"
    }
    let count = values.and_then(Attr::dense_ints).map_or(0, Iterator::count);
    let targets = op.successors(ir).len() - 1;
    require! { ir, op, count == targets,
        "number of case values ({count}) should match number of case destinations ({targets})",
        "each target but the default has one value"
    }
    Ok(())
}
