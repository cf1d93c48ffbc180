//! The builtin dialect.

use firlab_ir::{Coverage, Dialect, Folded, Ir, Result, Rewriter, Value, ops};

use crate::check::require;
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
        verify: verify_module,
    }
    /// Stands between two type systems while a conversion is half done.
    UnrealizedCast = "builtin.unrealized_conversion_cast" {
        operands { inputs: many(ANY) }
        results { outputs: many(ANY) }
        traits { PURE }
        format: "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict",
        verify: verify_cast,
        fold: fold_cast,
    }
}

fn verify_module(ir: &Ir, op: Module) -> Result {
    for name in op.attrs(ir).iter().map(|attr| attr.name) {
        require! { ir, op, name.contains('.') || op.def(ir).attr_slot(name).is_some(),
            "can only contain attributes with dialect-prefixed names, found: '{name}'",
            "it needs a prefix, as `fir.kindmap` has"
        }
    }
    Ok(())
}

fn verify_cast(ir: &Ir, op: UnrealizedCast) -> Result {
    require! { ir, op, op.results(ir).len() > 0,
        "expected at least one result for cast operation", "it must say what it casts to"
    }
    Ok(())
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
