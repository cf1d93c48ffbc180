//! `canonicalize`: every fold and pattern that the dialects declare.

use firlab_ir::{Op, Result, Rewriter, Rewritten};

use super::greedy::Greedy;
use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "canonicalize",
    title: "Canonicalizer",
    doc: "Folds constants, drops unused ops, and rewrites ops into their simplest form.",
    options: &[
        PassOption::flag("top-down", true, "Meet ops in the order of the text."),
        Greedy::region_option("normal"),
        PassOption::number("max-iterations", "10", "The most rounds over the IR; -1 for no limit."),
        PassOption::number(
            "max-num-rewrites",
            "-1",
            "The most changes in a round; -1 for no limit.",
        ),
        PassOption::flag("test-convergence", false, "Accepted, and has no effect."),
    ],
    run,
};

fn run(cx: &mut Context) -> Result {
    let greedy = Greedy {
        top_down: cx.flag("top-down"),
        rounds: cx.number("max-iterations").try_into().unwrap_or(u32::MAX),
        changes: cx.number("max-num-rewrites").try_into().unwrap_or(u64::MAX),
        ..Greedy::as_asked(cx)
    };
    cx.rewrite_units(|rw| {
        greedy.run(rw, rw.top_region(), declared_patterns);
        Ok(())
    })
}

pub fn declared_patterns(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    op.def(rw).patterns.iter().find_map(|pattern| {
        rw.begin(op, pattern.name.rsplit([':', ' ']).next().unwrap_or_default());
        (pattern.apply)(rw, op)
    })
}
