//! Applies folds and patterns until nothing changes, in the order of MLIR's greedy driver.
//!
//! Each round first merges equal constants and moves them to the start of their function, and then
//! works through a list of all ops. A change puts the ops that it touched on top of that list.

use std::borrow::BorrowMut;
use std::collections::hash_map::Entry;

use firlab_ir::{Attr, Block, Folded, Op, OpDef, Point, Region, Rewriter, Rewritten, Traits, Type};
use firlab_ir::{Value, Worklist};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{regions, twin_blocks};
use crate::pass::{Context, PassOption};

#[derive(Clone, Copy)]
pub struct Greedy {
    /// Whether ops are first met in the order of the text, rather than the reverse.
    pub top_down: bool,
    /// Whether each round ends by dropping the values and block arguments that nothing needs.
    pub simplify_regions: bool,
    /// Whether that goes on to merge blocks that are alike.
    pub merge_blocks: bool,
    pub rounds: u32,
    /// The most changes in one round.
    pub changes: u64,
}

impl Default for Greedy {
    fn default() -> Self {
        Self { simplify_regions: true, ..Self::KEEPING_BLOCKS }
    }
}

impl Greedy {
    /// How most of Flang's passes run the driver.
    pub const KEEPING_BLOCKS: Self = Self {
        top_down: false,
        simplify_regions: false,
        merge_blocks: false,
        rounds: 10,
        changes: u64::MAX,
    };

    /// The option that says how far regions are simplified.
    pub const fn region_option(default: &'static str) -> PassOption {
        PassOption {
            name: "region-simplify",
            doc: "`normal` drops unreachable blocks and unused block arguments; `aggressive` also merges blocks that are alike.",
            default,
            choices: &["disabled", "normal", "aggressive"],
        }
    }

    /// The driver for a pass that has that option.
    pub fn as_asked(cx: &Context) -> Self {
        let level = cx.stage.option("region-simplify");
        Self {
            simplify_regions: level != "disabled",
            merge_blocks: level == "aggressive",
            ..Self::KEEPING_BLOCKS
        }
    }

    /// Rewrites the ops inside `scope`. The rewriter is placed before each op that `patterns` gets.
    pub fn run<'a, R: BorrowMut<Rewriter<'a>>>(
        &self,
        rewriter: &mut R,
        scope: Region,
        mut patterns: impl FnMut(&mut R, Op) -> Option<Rewritten>,
    ) {
        rewriter.borrow_mut().worklist = Some(Worklist::new(scope));
        for _ in 0..self.rounds {
            self.list_ops(rewriter.borrow_mut(), scope);
            let mut changes = 0;
            while changes < self.changes
                && let Some(op) = rewriter.borrow_mut().next_to_visit()
            {
                changes += u64::from(
                    erase_or_fold(rewriter.borrow_mut(), op) || patterns(rewriter, op).is_some(),
                );
            }
            let rw = rewriter.borrow_mut();
            let simplified = self.simplify_regions && regions::simplify(rw, scope);
            let merged = self.merge_blocks && twin_blocks::simplify(rw, scope);
            if !simplified && !merged && changes == 0 {
                break;
            }
        }
        rewriter.borrow_mut().worklist = None;
    }

    fn list_ops(&self, rw: &mut Rewriter, scope: Region) {
        // Code that cannot be reached may use its own results, which patterns do not expect.
        regions::erase_unreachable(rw, scope);
        while rw.next_to_visit().is_some() {}
        let (mut ops, mut constants) = (Vec::new(), Constants::default());
        match self.top_down {
            true => scope.walk(rw, &mut |op| ops.push(op)),
            false => scope.walk_inner_first(rw, &mut |op| ops.push(op)),
        }
        for op in ops {
            if !op.has(rw, Traits::CONSTANT) || constants.keep(rw, op) {
                rw.revisit(op);
            }
        }
        if let Some(worklist) = rw.worklist.as_mut().filter(|_| self.top_down) {
            worklist.reverse();
        }
    }
}

#[inline]
fn erase_or_fold(rw: &mut Rewriter, op: Op) -> bool {
    if op.is_dead(rw) {
        rw.begin(op, "unused");
        rw.erase(op);
        return true;
    }
    rw.begin(op, "fold");
    match fold(rw, op) {
        Some(Folded::InPlace) => rw.revisit(op),
        folded => match folded.and_then(|folded| materialize(rw, op, folded)) {
            Some(values) => _ = rw.replace(op, values),
            None => return false,
        },
    }
    true
}

/// The op's own fold, and then what its traits imply.
pub fn fold(rw: &mut Rewriter, op: Op) -> Option<Folded> {
    let def = op.def(rw);
    let own = def.fold.filter(|_| !def.has(Traits::CONSTANT)).and_then(|fold| fold(rw, op));
    let is_itself = |folded: &Folded| matches!(folded, Folded::Value(value) if value.defining_op(rw) == Some(op));
    let own = own.filter(|folded| !is_itself(folded));
    match (&own, op.operands(rw)) {
        (None | Some(Folded::InPlace), &[lhs, rhs])
            if def.has(Traits::IDEMPOTENT) && lhs == rhs =>
        {
            Some(Folded::Value(lhs))
        }
        (None | Some(Folded::InPlace), &[lhs, rhs]) if def.has(Traits::COMMUTATIVE) => {
            let is_constant =
                |value: Value| value.defining_op(rw).is_some_and(|op| op.has(rw, Traits::CONSTANT));
            if !is_constant(lhs) || is_constant(rhs) {
                return own;
            }
            rw.set_operand(op, 0, rhs);
            rw.set_operand(op, 1, lhs);
            Some(Folded::InPlace)
        }
        _ => own,
    }
}

/// The values that stand for an op's results, with a constant op inserted for each constant.
pub fn materialize(rw: &mut Rewriter, op: Op, folded: Folded) -> Option<Vec<Value>> {
    let each = match folded {
        Folded::Each(each) => each,
        only => vec![only],
    };
    let drafts = each.into_iter().zip(op.result_types(rw)).map(|(folded, ty)| match folded {
        Folded::Value(value) => Some(Ok(value)),
        Folded::Constant(attr) => firlab_dialects::constant_for(op.def(rw), attr, ty).map(Err),
        Folded::Each(_) | Folded::InPlace => None,
    });
    let drafts: Option<Vec<_>> = drafts.collect();
    Some(
        drafts?
            .into_iter()
            .map(|draft| draft.unwrap_or_else(|constant| constant.value(rw)))
            .collect(),
    )
}

/// The kind of op and the attribute that spell a constant. One with a fold is another way to write
/// the constant that it folds to.
fn identity(rw: &mut Rewriter, op: Op) -> (&'static OpDef, Option<Attr>) {
    let def = op.def(rw);
    if let Some(Folded::Constant(value)) = def.fold.and_then(|fold| fold(rw, op))
        && let Some(draft) = firlab_dialects::constant_for(def, value, op.result(rw).ty(rw))
    {
        return (draft.def, Some(value));
    }
    (def, def.attrs.first().and_then(|slot| op.attr(rw, slot.key)))
}

/// The first constant of each value in each function.
#[derive(Default)]
struct Constants {
    known: FxHashMap<(Block, &'static OpDef, Option<Attr>, Type), Op>,
    placed: FxHashSet<Op>,
}

impl Constants {
    /// Moves a constant to its function's start; or merges it with an equal one, and gives `false`.
    fn keep(&mut self, rw: &mut Rewriter, op: Op) -> bool {
        let holder = op.ancestors(rw).find(|op| {
            op.parent(rw).is_none_or(|parent| {
                parent.def(rw).traits.intersects(Traits::ISOLATED | Traits::KEEPS_CONSTANTS)
            })
        });
        let entry =
            holder.and_then(|op| op.parent_region(rw)).map_or(rw.top(), |region| region.body(rw));
        let (def, value) = identity(rw, op);
        match self.known.entry((entry, def, value, op.result(rw).ty(rw))) {
            Entry::Occupied(first) => {
                let first = *first.get();
                rw.begin(op, "merge-constants");
                rw.replace(op, [first.result(rw)]);
                rw.set_loc(first, first.loc(rw).forgotten());
                false
            }
            Entry::Vacant(vacant) => {
                vacant.insert(op);
                if op.block(rw) != entry
                    || op.previous(rw).is_some_and(|before| !self.placed.contains(&before))
                {
                    let worklist = rw.worklist.take();
                    rw.begin(op, "hoist-constant");
                    rw.move_op(op, Point::start(rw, entry));
                    rw.set_loc(op, op.loc(rw).forgotten());
                    rw.worklist = worklist;
                }
                self.placed.insert(op);
                true
            }
        }
    }
}
