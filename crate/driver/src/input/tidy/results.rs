//! Keeps what a fragment computes from looking dead: the ops that use it were cut off.

use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Ir, Module, Op, Traits, Type};

use crate::input::mended::Patch;
use crate::input::scan;

/// Ends each block of a fragment with a call that takes the results which nothing uses.
pub fn keep_alive(text: &str, module: &Module, patch: &mut Patch) {
    let is_fragment =
        |(ir, op): &(&Ir, Op)| op.symbol_name(ir).is_some_and(|it| it.starts_with("fragment"));
    let mut calls = 0;
    for (ir, function) in module.ops().filter(is_fragment) {
        for block in function.regions(ir).iter().flat_map(|body| body.blocks(ir)) {
            let unused = block.ops(ir).filter_map(|op| unused_result(module, ir, op));
            let (names, types): (Vec<_>, Vec<_>) = unused.unzip();
            if let Some(end) = block.terminator(ir).filter(|_| !names.is_empty()) {
                calls += 1;
                let (names, ty) = (names.join(", "), Type::function(&types, &[]));
                let before = &text[..end.loc(ir).offset as usize];
                let indent = &before[before.trim_end_matches(' ').len()..];
                patch.insert(
                    before.len(),
                    format!("fir.call @fragment.rest{calls}({names}) : {ty}\n{indent}"),
                );
                patch.because("passed the unused results to a call, so that passes keep them");
            }
        }
    }
}

/// The name and type of an op's first result, if a call can take it and nothing else does.
fn unused_result<'a>(module: &'a Module, ir: &Ir, op: Op) -> Option<(&'a str, Type)> {
    let ty = op.result_types(ir).next()?;
    let is_data = ty.is_trivial() || ty.is_variable() || ty.is_ref() || ty.is_record();
    (is_data && op.is_unused(ir) && !op.has(ir, Traits::CONSTANT)).then_some(())?;
    let before = module.source.text[..op.loc(ir).offset as usize].trim_end().strip_suffix('=')?;
    let results = &before[before.trim_end_matches(scan::is_in_results).len()..];
    Some((scan::names(results, b"%").next()?.1, ty))
}
