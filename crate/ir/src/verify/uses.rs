//! Every value is used only where its definition is sure to have run.

use cranelift_entity::EntityRef;

use crate::def::Traits;
use crate::diagnostic::{Diagnostic, Result};
use crate::dominance::DominatorTree;
use crate::storage::{Block, Definition, Ir, Op, Region, Value};

pub(super) fn isolation(ir: &Ir, isolated: Op) -> Result {
    // Names reach only inward, so with nothing else in the unit there is no value outside.
    if isolated.parent(ir).is_none()
        && isolated.previous(ir).is_none()
        && isolated.next(ir).is_none()
    {
        return Ok(());
    }
    for &limit in isolated.regions(ir) {
        let inside = |value: &Value| {
            value
                .block(ir)
                .and_then(|block| block.region(ir))
                .is_some_and(|region| limit.contains(ir, region))
        };
        if let Some(op) =
            limit.nested_ops(ir).into_iter().find(|op| !op.operands(ir).iter().all(inside))
        {
            let error = op.error(ir, "using value defined outside the region");
            return Err(error.note_at(isolated.loc(ir), "required by region isolation constraints"));
        }
    }
    Ok(())
}

/// A region that the walk is in.
struct Open {
    block: Block,
    tree: Option<DominatorTree>,
    /// Order does not matter here, or the block cannot be reached.
    unordered: bool,
}

struct Walk<'a> {
    ir: &'a Ir,
    /// By op: whether the walk has left it behind.
    passed: Vec<bool>,
    /// By region: its place in `open`, while it is there.
    levels: Vec<Option<u32>>,
    open: Vec<Open>,
}

/// Checks the ops inside `root`, other than those in isolated ops.
pub(super) fn dominance(ir: &Ir, root: Op) -> Result {
    if root.regions(ir).iter().all(|region| region.is_empty(ir)) {
        return Ok(());
    }
    let (passed, levels) = (vec![false; ir.ops.len()], vec![None; ir.regions.len()]);
    let mut walk = Walk { ir, passed, levels, open: Vec::new() };
    walk.levels[ir.top_region().index()] = Some(0);
    walk.open.push(Open { block: ir.top(), tree: None, unordered: true });
    root.regions(ir).iter().try_for_each(|&region| walk.region(root, region))
}

impl Walk<'_> {
    fn region(&mut self, owner: Op, region: Region) -> Result {
        let ir = self.ir;
        let Some(entry) = region.entry(ir) else { return Ok(()) };
        let tree = entry.next(ir).map(|_| DominatorTree::new(ir, region));
        let unordered = tree.is_none()
            && owner.def(ir).traits.intersects(Traits::GRAPH_REGION | Traits::UNKNOWN);
        let level = self.open.len();
        self.levels[region.index()] = Some(level as u32);
        self.open.push(Open { block: entry, tree, unordered });
        for block in region.blocks(ir) {
            self.open[level].block = block;
            let reachable =
                self.open[level].tree.as_ref().is_none_or(|tree| tree.is_reachable(block));
            for op in block.ops(ir) {
                if let Some(number) =
                    op.operands(ir).iter().position(|&value| reachable && !self.is_available(value))
                {
                    return Err(not_dominated(ir, op, number));
                }
                if !op.has(ir, Traits::ISOLATED) {
                    op.regions(ir).iter().try_for_each(|&region| self.region(op, region))?;
                }
                self.passed[op.index()] = true;
            }
        }
        self.open.pop();
        self.levels[region.index()] = None;
        Ok(())
    }

    #[inline]
    fn is_available(&self, value: Value) -> bool {
        let ir = self.ir;
        let Some(block) = value.block(ir) else { return false };
        let Some(level) = block.region(ir).and_then(|region| self.levels[region.index()]) else {
            return false;
        };
        let open = &self.open[level as usize];
        match value.definition(ir) {
            _ if block != open.block => {
                open.tree.as_ref().is_some_and(|tree| tree.dominates(block, open.block))
            }
            Definition::Result(op) => open.unordered || self.passed[op.index()],
            _ => true,
        }
    }
}

#[cold]
fn not_dominated(ir: &Ir, op: Op, number: usize) -> Diagnostic {
    let value = op.operand(ir, number);
    let error =
        Diagnostic::error(op.loc(ir), format_args!("operand #{number} does not dominate this use"));
    let regions = value.block(ir).and_then(|block| block.region(ir)).zip(op.parent_region(ir));
    let place = match regions {
        _ if value.block(ir) == Some(op.block(ir)) => "in the same block",
        Some((defined, used)) if defined == used => "in the same region",
        Some((defined, used)) if defined.contains(ir, used) => "in a parent region",
        Some((defined, used)) if used.contains(ir, defined) => "in a child region",
        _ => "neither in a parent nor in a child region",
    };
    let kind =
        if value.defining_op(ir).is_some() { "here (op" } else { "as a block argument (block" };
    error
        .note_at(value.loc(ir), format_args!("operand defined {kind} {place})"))
        .note("a value can be used only where every path has passed its definition")
}
