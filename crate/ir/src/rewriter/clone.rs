//! Copying ops, within a unit or from another.

use rustc_hash::FxHashMap;

use super::Rewriter;
use crate::draft::Draft;
use crate::storage::{Block, Ir, Op, Region, Value};

/// What stands for each value and block in a copy. Anything not listed stands for itself.
#[derive(Clone, Default, Debug)]
pub struct Mapping {
    values: FxHashMap<Value, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl Mapping {
    pub fn insert(&mut self, old: Value, new: Value) {
        self.values.insert(old, new);
    }

    pub fn get(&self, value: Value) -> Option<Value> {
        self.values.get(&value).copied()
    }

    pub fn apply(&self, value: Value) -> Value {
        self.get(value).unwrap_or(value)
    }
}

impl Extend<(Value, Value)> for Mapping {
    fn extend<I: IntoIterator<Item = (Value, Value)>>(&mut self, pairs: I) {
        self.values.extend(pairs);
    }
}

/// A copy in progress. Operands are set last, since a use may come before its definition.
struct Copier<'a> {
    /// The unit that is copied from, if it is not the rewriter's own.
    from: Option<&'a Ir>,
    mapping: &'a mut Mapping,
    copies: Vec<(Op, Op)>,
}

impl Copier<'_> {
    fn op(&mut self, rw: &mut Rewriter, old: Op) -> Op {
        let from = self.from.unwrap_or(rw);
        let Draft { def, mut parts, .. } = Draft::like(from, old);
        let (loc, results, regions) =
            (old.loc(from), old.results(from), old.regions(from).to_vec());
        parts.operands.clear();
        for block in &mut parts.successors {
            *block = self.mapping.blocks.get(block).copied().unwrap_or(*block);
        }
        parts.regions.extend(regions.iter().map(|_| rw.ir().new_region()));
        let new = rw.ir().new_op(def, &parts, loc);
        rw.stamp(new);
        self.mapping.extend(results.zip(new.results(rw)));
        self.copies.push((old, new));
        for (old, new) in regions.into_iter().zip(parts.regions) {
            self.region(rw, old, new, None);
        }
        new
    }

    fn region(&mut self, rw: &mut Rewriter, old: Region, new: Region, before: Option<Block>) {
        let blocks: Vec<_> = old.blocks(self.from.unwrap_or(rw)).collect();
        for &block in &blocks {
            let copy = rw.new_block(new, before, &[]);
            self.mapping.blocks.insert(block, copy);
            for position in 0..block.arguments(self.from.unwrap_or(rw)).len() {
                let from = self.from.unwrap_or(rw);
                let argument = block.arguments(from)[position];
                let (ty, loc) = (argument.ty(from), argument.loc(from));
                self.mapping.insert(argument, rw.ir().add_argument(copy, ty, loc));
            }
        }
        for block in blocks {
            let mut next = block.first_op(self.from.unwrap_or(rw));
            while let Some(op) = next {
                let copy = self.op(rw, op);
                rw.ir().link_op(copy, self.mapping.blocks[&block], None);
                next = op.next(self.from.unwrap_or(rw));
            }
        }
    }

    fn finish(self, rw: &mut Rewriter) {
        for (old, new) in self.copies {
            let operands = old.operands(self.from.unwrap_or(rw));
            let operands: Vec<_> =
                operands.iter().map(|&value| self.mapping.apply(value)).collect();
            rw.ir().set_operands(new, &operands);
            rw.revisit(new);
        }
    }
}

impl Rewriter<'_> {
    fn copy(&mut self, from: Option<&Ir>, op: Op, mapping: &mut Mapping) -> Op {
        let mut copier = Copier { from, mapping, copies: Vec::new() };
        let new = copier.op(self, op);
        self.link(new, self.point);
        copier.finish(self);
        new
    }

    /// Inserts a copy of an op, and adds what it defines to `mapping`.
    pub fn clone_op(&mut self, op: impl Into<Op>, mapping: &mut Mapping) -> Op {
        self.copy(None, op.into(), mapping)
    }

    /// Inserts a copy of an op of another unit. `mapping` must cover the values that it takes
    /// from outside itself.
    pub fn import_op(&mut self, from: &Ir, op: Op, mapping: &mut Mapping) -> Op {
        self.copy(Some(from), op, mapping)
    }

    /// Copies the blocks of a region, of this unit or of `from`, to before a block or to the end.
    pub fn clone_blocks(
        &mut self,
        from: Option<&Ir>,
        region: Region,
        (to, before): (Region, Option<Block>),
        mapping: &mut Mapping,
    ) {
        let mut copier = Copier { from, mapping, copies: Vec::new() };
        copier.region(self, region, to, before);
        copier.finish(self);
    }
}
