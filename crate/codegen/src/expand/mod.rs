//! The passes that `fir-to-llvm-ir` runs first: they spell out, in simpler ops of the same level,
//! what LLVM has no instruction for.

pub mod complex;
pub mod powers;

use firlab_ir::{Op, OpDef, Result, Value};
use firlab_passes::Context;
use firlab_passes::build::Builder;

/// Replaces each op of some kinds by the value that `build` gives for it, if any.
pub fn expand(
    context: &mut Context,
    is_wanted: fn(&'static OpDef) -> bool,
    build: fn(&mut Builder, Op) -> Result<Option<Value>>,
) -> Result {
    context.build_units(is_wanted, |b| {
        let mut ops = b.top_region().nested_ops(b);
        ops.retain(|op| is_wanted(op.def(b)));
        ops.into_iter().try_for_each(|op| {
            let name = op.def(b).name;
            b.begin(op, name);
            build(b, op).map(|value| _ = value.map(|value| b.replace(op, [value])))
        })
    })
}
