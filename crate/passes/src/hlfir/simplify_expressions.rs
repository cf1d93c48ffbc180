//! `hlfir-expression-simplification`: drops a TRIM whose result is only compared.

use firlab_dialects::hlfir;
use firlab_ir::{Result, Rewriter, Rewritten};

use super::inline_elementals::only_user;
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "hlfir-expression-simplification",
    title: "ExpressionSimplification",
    doc: "Drops a TRIM whose result is only compared, since a comparison ignores trailing blanks.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.rewrite_units(|rw| {
        Greedy::KEEPING_BLOCKS.run(rw, rw.top_region(), |rw, op| drop_trim(rw, op.cast(rw)?));
        Ok(())
    })
}

fn drop_trim(rw: &mut Rewriter, trim: hlfir::CharTrim) -> Option<Rewritten> {
    let (_, destroy) =
        only_user(rw, trim.value(rw)).filter(|(user, _)| user.is::<hlfir::CmpChar>(rw))?;
    rw.begin(trim, "compare-untrimmed");
    rw.erase(destroy);
    let string = trim.string(rw);
    Some(rw.replace(trim, [string]))
}
