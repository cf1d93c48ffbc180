//! `cse`: an op that repeats one which dominates it gives way to that one.
//!
//! An op with no effects can be repeated anywhere. One that only reads must be in the same block,
//! with nothing between that may write.

use std::hash::{Hash, Hasher};

use firlab_ir::{
    Access, Block, DominatorTree, Effects, Ir, Location, Mapping, Op, Region, Result, Rewriter,
    Traits,
};
use hashbrown::HashTable;
use rustc_hash::FxHasher;

use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "cse",
    title: "CSE",
    doc: "Removes ops that compute a value which is already at hand.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.rewrite_units(|rw| {
        Known::default().region(rw, rw.top_region());
        Ok(())
    })
}

#[derive(Clone, Copy)]
struct Seen {
    op: Op,
    hash: u64,
    /// For an op that reads: the stretch without writes that it is in.
    stretch: u32,
}

/// The ops that dominate the one being looked at.
#[derive(Default)]
struct Known {
    table: HashTable<Seen>,
    /// The table's entries in the order in which they came.
    order: Vec<(u64, Op)>,
    stretches: u32,
}

impl Known {
    fn region(&mut self, rw: &mut Rewriter, region: Region) {
        let Some(entry) = region.entry(rw) else { return };
        let start = self.order.len();
        if entry.next(rw).is_none() {
            self.block(rw, entry);
        } else {
            // Each open block, with how many ops were known at its end.
            let mut open: Vec<(Block, usize)> = Vec::new();
            for (block, dominator) in DominatorTree::new(rw, region).pre_order() {
                while open.pop_if(|(above, _)| Some(*above) != dominator).is_some() {}
                self.forget(open.last().map_or(start, |&(_, known)| known));
                self.block(rw, block);
                open.push((block, self.order.len()));
            }
        }
        self.forget(start);
    }

    fn forget(&mut self, keep: usize) {
        for (hash, op) in self.order.drain(keep..) {
            if let Ok(entry) = self.table.find_entry(hash, |seen| seen.op == op) {
                entry.remove();
            }
        }
    }

    fn new_stretch(&mut self) -> u32 {
        self.stretches += 1;
        self.stretches
    }

    fn block(&mut self, rw: &mut Rewriter, block: Block) {
        let (mut next, mut stretch) = (block.first_op(rw), self.new_stretch());
        while let Some(op) = next {
            next = op.next(rw);
            for position in 0..op.regions(rw).len() {
                let region = op.regions(rw)[position];
                match op.def(rw).traits.intersects(Traits::ISOLATED | Traits::UNKNOWN) {
                    true => Self::default().region(rw, region),
                    false => self.region(rw, region),
                }
            }
            if op.has(rw, Traits::TERMINATOR) {
                continue;
            } else if op.is_dead(rw) {
                rw.begin(op, "unused");
                rw.erase(op);
                continue;
            }
            match op.effects(rw) {
                Some(Effects(all)) if all.is_empty() => self.merge(rw, op, 0),
                Some(Effects(all))
                    if all.iter().all(|e| e.access == Access::Read)
                        && op.regions(rw).is_empty() =>
                {
                    self.merge(rw, op, stretch);
                }
                Some(Effects(all)) if all.iter().all(|effect| effect.access != Access::Write) => {}
                _ => stretch = self.new_stretch(),
            }
        }
    }

    fn merge(&mut self, rw: &mut Rewriter, op: Op, stretch: u32) {
        if op.regions(rw).iter().any(|region| region.blocks(rw).nth(1).is_some()) {
            return;
        }
        let hash = hash(rw, op, stretch);
        let same = |seen: &Seen| {
            seen.hash == hash
                && seen.stretch == stretch
                && equal(rw, seen.op, op, &mut Mapping::default())
        };
        let Some(earlier) = self.table.find(hash, same).map(|seen| seen.op) else {
            self.table.insert_unique(hash, Seen { op, hash, stretch }, |seen| seen.hash);
            return self.order.push((hash, op));
        };
        if earlier.loc(rw).attr.and_then(|attr| attr.as_location()) == Some(Location::Unknown) {
            rw.set_loc(earlier, op.loc(rw));
        }
        rw.begin(op, "repeated");
        rw.replace(op, earlier.results(rw));
    }
}

fn hash(ir: &Ir, op: Op, stretch: u32) -> u64 {
    let mut hasher = FxHasher::default();
    (op.def(ir), stretch).hash(&mut hasher);
    op.attrs(ir).iter().for_each(|attr| attr.value.hash(&mut hasher));
    op.result_types(ir).for_each(|ty| ty.hash(&mut hasher));
    match *op.operands(ir) {
        [a, b] if op.has(ir, Traits::COMMUTATIVE) => (a.min(b), a.max(b)).hash(&mut hasher),
        ref operands => operands.hash(&mut hasher),
    }
    hasher.finish()
}

/// Whether two ops do the same, given that `mapping` pairs the values around `a` with those of `b`.
fn equal(ir: &Ir, a: Op, b: Op, mapping: &mut Mapping) -> bool {
    let def = a.def(ir);
    if def != b.def(ir) || a.attrs(ir) != b.attrs(ir) || !a.result_types(ir).eq(b.result_types(ir))
    {
        return false;
    }
    let mapped = || a.operands(ir).iter().map(|&value| mapping.apply(value));
    let operands = mapped().eq(b.operands(ir).iter().copied())
        || def.has(Traits::COMMUTATIVE) && mapped().rev().eq(b.operands(ir).iter().copied());
    operands
        && (0..def.operands.len())
            .all(|slot| a.operand_range(ir, slot) == b.operand_range(ir, slot))
        && a.regions(ir).iter().zip(b.regions(ir)).all(|(&a, &b)| equal_regions(ir, a, b, mapping))
}

fn equal_regions(ir: &Ir, a: Region, b: Region, mapping: &mut Mapping) -> bool {
    let types = |region: Region| region.arguments(ir).iter().map(|value| value.ty(ir));
    let simple = |region: Region| region.blocks(ir).nth(1).is_none();
    if !simple(a) || !simple(b) || !types(a).eq(types(b)) || a.ops(ir).count() != b.ops(ir).count()
    {
        return false;
    }
    mapping.extend(a.arguments(ir).iter().copied().zip(b.arguments(ir).iter().copied()));
    a.ops(ir).zip(b.ops(ir)).all(|(a, b)| {
        let same = equal(ir, a, b, mapping);
        mapping.extend(a.results(ir).zip(b.results(ir)));
        same
    })
}
