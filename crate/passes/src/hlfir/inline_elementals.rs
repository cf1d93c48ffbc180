//! `inline-elementals`: an array expression that is read in one place is computed there.

use firlab_dialects::hlfir;
use firlab_ir::{Ir, Op, Point, Result, Rewriter, Rewritten, Value};

use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "inline-elementals",
    title: "InlineElementals",
    doc: "Computes the elements of an array expression where they are read, so that it needs no memory.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.rewrite_units(|rw| {
        Greedy::KEEPING_BLOCKS.run(rw, rw.top_region(), |rw, op| inline(rw, op.cast(rw)?));
        Ok(())
    })
}

/// The one op that uses an expression and the destroy that ends it, if those are all its users and
/// it need not exist in memory to be finalized.
pub(super) fn only_user(ir: &Ir, expr: Value) -> Option<(Op, hlfir::Destroy)> {
    let mut users = expr.users(ir);
    let (Some(first), Some(second), None) = (users.next(), users.next(), users.next()) else {
        return None;
    };
    let (user, destroy) =
        if first.is::<hlfir::Destroy>(ir) { (second, first) } else { (first, second) };
    Some((user, destroy.cast::<hlfir::Destroy>(ir).filter(|destroy| !destroy.finalize(ir))?))
}

fn inline(rw: &mut Rewriter, elemental: hlfir::Elemental) -> Option<Rewritten> {
    let (user, destroy) = only_user(rw, elemental.expr(rw)).filter(|_| elemental.unordered(rw))?;
    let (apply, body) = (user.cast::<hlfir::Apply>(rw)?, elemental.region(rw).body(rw));
    let end =
        body.last_op(rw).filter(|end| end.operand(rw, 0).ty(rw) == apply.element(rw).ty(rw))?;
    rw.begin(elemental, "inline-into-reader");
    let indices = apply.indices(rw).to_vec();
    rw.inline_block(body, Point::after(rw, user), &indices);
    let element = end.operand(rw, 0);
    rw.replace(apply, [element]);
    rw.erase(end);
    rw.erase(destroy);
    Some(rw.erase(elemental))
}
