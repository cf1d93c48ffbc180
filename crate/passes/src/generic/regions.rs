//! `simplify-region-lite`: drops blocks that cannot be reached, and values that nothing needs.

use cranelift_entity::SecondaryMap;
use firlab_ir::{Block, Definition, Ir, Op, Region, Result, Rewriter, Value, post_order};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "simplify-region-lite",
    title: "SimplifyRegionLite",
    doc: "Drops blocks that cannot be reached, and ops and block arguments that nothing needs.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.rewrite_units(|rw| {
        let scope = rw.top_region();
        super::greedy::Greedy::KEEPING_BLOCKS.run(rw, scope, |_, _| None);
        simplify(rw, scope);
        Ok(())
    })
}

/// Gives whether anything changed.
pub fn simplify(rw: &mut Rewriter, scope: Region) -> bool {
    erase_unreachable(rw, scope) | erase_unneeded(rw, scope)
}

pub(super) fn regions_within(ir: &Ir, scope: Region) -> Vec<Region> {
    let mut regions = vec![scope];
    scope.walk(ir, &mut |op| regions.extend(op.regions(ir)));
    regions
}

pub fn erase_unreachable(rw: &mut Rewriter, scope: Region) -> bool {
    let mut changed = false;
    for region in regions_within(rw, scope) {
        if region.is_empty(rw) || region.has_one_block(rw) {
            continue;
        }
        let reachable = FxHashSet::from_iter(post_order(rw, region));
        for block in Vec::from_iter(region.blocks(rw).filter(|block| !reachable.contains(block))) {
            block.first_op(rw).inspect(|&op| rw.begin(op, "unreachable"));
            rw.erase_block(block);
            changed = true;
        }
    }
    changed
}

/// What is needed, found by starting from the ops that must stay. So values that only feed each
/// other, around a loop, are not.
#[derive(Default)]
struct Needed {
    ops: SecondaryMap<Op, bool>,
    values: SecondaryMap<Value, bool>,
    unexplored: Vec<Value>,
}

impl Needed {
    fn find(ir: &Ir, ops: &[Op], branches: &FxHashMap<Block, Vec<(Op, usize)>>) -> Self {
        let mut needed = Self::default();
        ops.iter().filter(|op| !op.is_removable(ir)).for_each(|&op| needed.keep(ir, op));
        while let Some(value) = needed.unexplored.pop() {
            if std::mem::replace(&mut needed.values[value], true) {
                continue;
            }
            match value.definition(ir) {
                Definition::Result(op) => needed.keep(ir, op),
                Definition::Argument(block) => {
                    let position = value.position(ir);
                    let sources = branches.get(&block).into_iter().flatten();
                    needed.unexplored.extend(
                        sources.filter_map(|&(op, way)| op.passed_to(ir, way).get(position)),
                    );
                }
                Definition::Pending => {}
            }
        }
        needed
    }

    fn keep(&mut self, ir: &Ir, op: Op) {
        if std::mem::replace(&mut self.ops[op], true) {
            return;
        }
        // What a branch passes comes last among its operands, and is needed only if it is taken.
        let ways = 0..op.successors(ir).len();
        let passed =
            ways.clone().filter_map(|way| op.passed_range(ir, way)).map(|range| range.start).min();
        self.unexplored.extend(&op.operands(ir)[..passed.unwrap_or(op.operands(ir).len())]);
        for way in ways.filter(|&way| op.passed_range(ir, way).is_none()) {
            self.unexplored.extend(op.successors(ir)[way].arguments(ir));
        }
    }
}

fn erase_unneeded(rw: &mut Rewriter, scope: Region) -> bool {
    let (ops, mut branches) = (scope.nested_ops(rw), FxHashMap::<_, Vec<_>>::default());
    for &op in &ops {
        for (way, &block) in op
            .successors(rw)
            .iter()
            .enumerate()
            .filter(|(_, block)| !block.arguments(rw).is_empty())
        {
            branches.entry(block).or_default().push((op, way));
        }
    }
    let (needed, mut changed) = (Needed::find(rw, &ops, &branches), false);
    for block in Vec::from_iter(
        regions_within(rw, scope).into_iter().flat_map(|region| region.blocks(rw).skip(1)),
    ) {
        let kept: Vec<_> =
            block.arguments(rw).iter().map(|&argument| needed.values[argument]).collect();
        if !kept.contains(&false) {
            continue;
        }
        for &(op, way) in branches.get(&block).into_iter().flatten() {
            let passed = op.passed_to(rw, way).iter().zip(&kept).filter(|(_, kept)| **kept);
            let passed: Vec<_> = passed.map(|(&value, _)| value).collect();
            rw.set_passed(op, way, &passed);
        }
        (0..kept.len())
            .rev()
            .filter(|&position| !kept[position])
            .for_each(|position| rw.erase_argument(block, position));
        changed = true;
    }
    for op in ops.into_iter().rev().filter(|&op| !needed.ops[op]) {
        rw.begin(op, "unused");
        rw.erase(op);
        changed = true;
    }
    changed
}
