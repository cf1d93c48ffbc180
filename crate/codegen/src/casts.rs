//! `reconcile-unrealized-casts`

use firlab_dialects::builtin::UnrealizedCast;
use firlab_ir::{Handle, Rewriter, Value};
use firlab_passes::Pass;

pub static PASS: Pass = Pass {
    name: "reconcile-unrealized-casts",
    title: "ReconcileUnrealizedCastsPass",
    doc: "Removes the casts that a conversion left, where they are unused or undo each other.",
    options: &[],
    run: |context| {
        context.rewrite_units(|rw| {
            if rw.may_contain(|def| def == UnrealizedCast::DEF) {
                reconcile(rw);
            }
            Ok(())
        })
    },
};

fn reconcile(rw: &mut Rewriter) {
    let casts = rw.top_region().find::<UnrealizedCast>(rw);
    for &cast in &casts {
        rw.begin(cast, "round trip");
        for (old, new) in cast.results(rw).zip(undone(rw, cast).unwrap_or_default()) {
            rw.replace_uses(old, new);
        }
    }
    for cast in casts.into_iter().rev() {
        if cast.is_unused(rw) {
            rw.begin(cast, "unused");
            rw.erase(cast);
        }
    }
}

/// The values that a chain of casts starts from, if it ends at their types.
fn undone(rw: &Rewriter, last: UnrealizedCast) -> Option<Vec<Value>> {
    let mut cast = last;
    for _ in rw.all_ops() {
        let inputs = cast.inputs(rw);
        if inputs.iter().map(|input| input.ty(rw)).eq(last.result_types(rw)) {
            return Some(inputs.to_vec());
        }
        let source = inputs.first()?.defined_by::<UnrealizedCast>(rw)?;
        cast = source.results(rw).eq(inputs.iter().copied()).then_some(source)?;
    }
    None
}
