//! The builtin dialect.

use firlab_ir::{Coverage, Dialect, Folded, Rewriter, Value, ops};

use crate::rules::*;

pub(crate) static DIALECT: Dialect =
    Dialect { name: "builtin", coverage: Coverage::Complete, ops: &[OPS], enums: &[], attrs: &[] };

ops! { OPS;
    /// Holds the functions and globals of one compilation unit.
    Module = "builtin.module" {
        attrs { sym_name: opt(SYMBOL_NAME), sym_visibility: opt(STRING) }
        regions { body = "bodyRegion": one }
        traits { ISOLATED, SYMBOL, SYMBOL_TABLE, NO_TERMINATOR, SINGLE_BLOCK, NO_REGION_ARGUMENTS, GRAPH_REGION, OWN_DIALECT }
        format: "($sym_name^)? attr-dict-with-keyword $body",
    }
    /// Stands between two type systems while a conversion is half done.
    UnrealizedCast = "builtin.unrealized_conversion_cast" {
        operands { inputs: many(ANY) }
        results { outputs: many(ANY) }
        traits { PURE }
        format: "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict",
        fold: fold_cast,
    }
}

/// A cast to the same types, or one that undoes the cast before it, is no cast.
fn fold_cast(rw: &mut Rewriter, op: UnrealizedCast) -> Option<Folded> {
    let inputs = op.inputs(rw);
    let fits = |values: &&[Value]| values.iter().map(|value| value.ty(rw)).eq(op.result_types(rw));
    let undone = || {
        let earlier = inputs.first()?.defined_by::<UnrealizedCast>(rw)?;
        earlier.outputs(rw).eq(inputs.iter().copied()).then(|| earlier.inputs(rw)).filter(fits)
    };
    let values = Some(inputs).filter(fits).or_else(undone)?;
    Some(Folded::Each(values.iter().copied().map(Folded::Value).collect()))
}
