//! `lower-hlfir-ordered-assignments`: WHERE, FORALL, vector subscripts and defined assignment
//! become loops of plain assignments.
//!
//! A construct is a tree of *nodes*, whose *leaves* are the regions that give a mask, a bound or a
//! side of an assignment. `schedule` decides which leaves are saved; the rest generates each run.

mod assignment;
mod masked;
mod nest;
mod saving;
mod schedule;

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Handle, Ir, Op, OpDef, Region, Result, Value};

use crate::build::Builder;
use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "lower-hlfir-ordered-assignments",
    title: "LowerHLFIROrderedAssignments",
    doc: "Turns WHERE, FORALL, vector subscripts and defined assignment into loops, and saves what an assignment could change too early.",
    options: &[PassOption::flag(
        "fuse-assignments",
        false,
        "Let assignments that cannot affect each other share a loop nest.",
    )],
    run,
};

fn run(cx: &mut Context) -> Result {
    let fuse = cx.flag("fuse-assignments");
    cx.build_units(is_node, |b| {
        let mut roots = b.top_region().nested_ops(b);
        roots.retain(|&op| is_node(op.def(b)) && constructs_around(b, op).is_empty());
        // One that lies in another's leaf is lowered before that leaf is copied.
        roots.sort_by_cached_key(|op| {
            std::cmp::Reverse(op.ancestors(b).filter(|op| is_node(op.def(b))).count())
        });
        for root in roots {
            check(b, root)?;
            let runs = schedule::schedule(b, root, fuse);
            nest::lower(b, root, &runs)?;
        }
        Ok(())
    })
}

fn is_node(def: &'static OpDef) -> bool {
    use hlfir::{ElseWhere, Forall, ForallMask, RegionAssign, Where};
    [RegionAssign::DEF, Where::DEF, ElseWhere::DEF, Forall::DEF, ForallMask::DEF].contains(&def)
}

/// The region of a construct that holds further nodes.
fn body(ir: &Ir, node: Op) -> Option<Region> {
    node.regions(ir).last().copied().filter(|_| !node.is::<hlfir::RegionAssign>(ir))
}

/// The masks and bounds of a construct, or the two sides of an assignment.
fn leaves(ir: &Ir, node: Op) -> impl Iterator<Item = Region> {
    let (_, leaves) = node.regions(ir).split_last().expect("a node has regions");
    leaves.iter().copied().filter(|leaf| !leaf.is_empty(ir))
}

/// The constructs that a node lies in, outermost first.
fn constructs_around(ir: &Ir, node: Op) -> Vec<Op> {
    let holder = |op: &Op| {
        op.parent(ir)
            .filter(|&parent| is_node(parent.def(ir)) && body(ir, parent) == op.parent_region(ir))
    };
    let mut around = Vec::from_iter(std::iter::successors(holder(&node), holder));
    around.reverse();
    around
}

/// The `hlfir.yield` or `hlfir.elemental_addr` that ends a leaf.
fn end_of(ir: &Ir, leaf: Region) -> Op {
    leaf.body(ir).last_op(ir).expect("a checked leaf")
}

/// What a leaf gives; with vector subscripts, one element's address.
fn yielded(ir: &Ir, leaf: Region) -> Value {
    let end = end_of(ir, leaf);
    let end = end.cast::<hlfir::ElementalAddr>(ir).map_or(end, |each| end_of(ir, each.body(ir)));
    end.operand(ir, 0)
}

fn is_pointer_assignment(ir: &Ir, op: hlfir::RegionAssign) -> bool {
    let ty = yielded(ir, op.lhs_region(ir)).ty(ir);
    op.user_defined_assignment(ir).is_empty(ir)
        && (ty.is_pointer_object() || ty.is_boxproc_address())
}

/// Refuses the trees that verify, but that Fortran cannot give rise to.
fn check(b: &mut Builder, node: Op) -> Result {
    b.begin(node, "check");
    let left = node.cast::<hlfir::RegionAssign>(b).map(|op| op.lhs_region(b));
    let gives = |end: Op| match end.cast::<hlfir::ElementalAddr>(b) {
        Some(each) => end.parent_region(b) == left && !each.body(b).arguments(b).is_empty(),
        None => end.is::<hlfir::Yield>(b),
    };
    let mut whole = true;
    for leaf in leaves(b, node) {
        whole &= leaf.body(b).last_op(b).is_some_and(gives);
        leaf.walk(b, &mut |op| {
            whole &= !op.is::<hlfir::ExactlyOnce>(b)
                || op.regions(b)[0].body(b).last_op(b).is_some_and(|end| end.is::<hlfir::Yield>(b));
        });
    }
    if !whole {
        return Err(b.unsupported("a mask, bound or side that does not end in 'hlfir.yield'"));
    }
    let mut past_indices = false;
    for op in Vec::from_iter(body(b, node).into_iter().flat_map(|body| body.ops(b))) {
        if is_node(op.def(b)) {
            past_indices = true;
            check(b, op)?;
        } else if !op.is::<fir::End>(b) && (past_indices || !op.is::<hlfir::ForallIndex>(b)) {
            b.begin(op, "check");
            return Err(b.unsupported(format_args!(
                "'{}' between the statements of a WHERE or FORALL",
                op.def(b).name
            )));
        }
    }
    Ok(())
}
