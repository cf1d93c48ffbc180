//! `inline-hlfir-assign`: an assignment of one array to another becomes loops, instead of a call
//! of the runtime, where the two cannot overlap.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::hlfir;
use firlab_ir::{Ir, Result, Rewritten};

use crate::analysis::{Overlap, overlap};
use crate::build::Builder;
use crate::explain::{Subject, Verdict, fortran};
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "inline-hlfir-assign",
    title: "InlineHLFIRAssign",
    doc: "Turns an assignment between arrays that cannot overlap into loops, so that it needs no call of the runtime.",
    options: &[],
    run,
};

/// Why an assignment of an array is left to the runtime.
enum Obstacle {
    Overlap(Overlap),
    /// What is so of the left side.
    Left(&'static str),
}

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |_| true,
        |b| {
            let scope = b.top_region();
            Greedy::KEEPING_BLOCKS.run(b, scope, |b, op| inline(b, op.cast(b)?));
            if b.decisions.is_some() {
                scope.find(b).into_iter().for_each(|kept| explain_kept(b, kept));
            }
            Ok(())
        },
    )
}

fn is_of_arrays(ir: &Ir, assign: hlfir::Assign) -> bool {
    assign.operands(ir).iter().all(|side| side.ty(ir).rank() > 0)
}

fn obstacle(ir: &Ir, assign: hlfir::Assign) -> Option<Obstacle> {
    let (rhs, lhs) = (assign.rhs(ir), assign.lhs(ir));
    let element = lhs.ty(ir).element();
    if assign.realloc(ir) {
        Some(Obstacle::Left("is allocatable, and the assignment may allocate it anew"))
    } else if !element.is_trivial() {
        Some(Obstacle::Left("is of a character or derived type, which Flang leaves to `Assign`"))
    } else if element != rhs.ty(ir).element() {
        Some(Obstacle::Left("has another type or kind than the right side"))
    } else if rhs.ty(ir).is_expr() {
        None
    } else {
        overlap(ir, lhs, rhs).map(Obstacle::Overlap)
    }
}

fn explain_kept(b: &mut Builder, assign: hlfir::Assign) {
    // The call that it becomes tells of reallocation itself.
    let is_news = is_of_arrays(b, assign) && !assign.realloc(b);
    let Some(obstacle) = obstacle(b, assign).filter(|_| is_news) else { return };
    b.begin(assign, "kept");
    let (rhs, lhs) = (assign.rhs(b), assign.lhs(b));
    b.decide(Subject::RuntimeCall, Verdict::Kept, rhs, |b| match obstacle {
        Obstacle::Overlap(overlap) => overlap.explain(b),
        Obstacle::Left(what) => format!("`{}` {what}", fortran(b, lhs)),
    });
}

fn inline(b: &mut Builder, assign: hlfir::Assign) -> Option<Rewritten> {
    if !is_of_arrays(b, assign) || obstacle(b, assign).is_some() {
        return None;
    }
    b.begin(assign, "inline-assign");
    let [rhs, lhs] = [assign.rhs(b), assign.lhs(b)].map(|side| b.target_of(side));
    let [left, right] = [lhs, rhs].map(|side| {
        let shape = b.shape(side);
        b.index_extents(shape)
    });
    let extents = Vec::from_iter(left.into_iter().zip(right).map(|(l, r)| b.common_extent(l, r)));
    let indices;
    (indices, b.point) = b.loop_nest(&extents, true);
    let value = b.load_element(rhs, &indices);
    b.assign_element(assign, value, lhs, &indices);
    Some(b.erase(assign))
}
