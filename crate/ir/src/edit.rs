//! The primitive changes, which keep the linked lists right. Outside this crate, changes go through
//! the rewriter, which also keeps provenance and the worklist.

use cranelift_entity::{EntityList, EntityRef};

use crate::attrs::{Attr, NamedAttr};
use crate::def::OpDef;
use crate::draft::Parts;
use crate::source::Loc;
use crate::storage::*;
use crate::types::Type;

impl Ir {
    /// Makes an op that is in no block yet.
    pub(crate) fn new_op(&mut self, def: &'static OpDef, parts: &Parts, loc: Loc) -> Op {
        let op = self.ops.next_key();
        let results = Span::new(self.values.len(), parts.results.len());
        for &ty in &parts.results {
            let definition = Definition::Result(op);
            self.values.push(ValueRow { ty, definition, first_use: None.into(), loc: 0 });
        }
        let segments = def.is_segmented().then(|| {
            debug_assert_eq!(parts.group_ends.len(), def.operands.len(), "groups of {}", def.name);
            self.segment_ends.extend_from_slice(&parts.group_ends);
            (self.segment_ends.len() - parts.group_ends.len()) as u32
        });
        let mut regions = EntityList::new();
        for position in 0..parts.regions.len().max(def.regions.len()) {
            let region = parts.regions.get(position).copied().unwrap_or_else(|| self.new_region());
            self.regions[region].owner = op.into();
            regions.push(region, &mut self.region_lists);
        }
        parts.successors.iter().for_each(|&block| self.blocks[block].incoming += 1);
        let row = OpRow {
            def,
            loc,
            block: None.into(),
            previous: None.into(),
            next: None.into(),
            operands: self.new_uses(op, &parts.operands),
            segments,
            results,
            attrs: self.new_attrs(def, &parts.attrs),
            regions,
            successors: EntityList::from_slice(&parts.successors, &mut self.block_lists),
            made_by: None.into(),
            erased_by: None.into(),
        };
        self.ops.push(row)
    }

    fn new_attrs(&mut self, def: &OpDef, given: &[NamedAttr]) -> Span {
        let start = self.attrs.len();
        self.attrs.extend_from_slice(given);
        for slot in def.attrs {
            if let Some(default) = slot.rule.default
                && given.iter().all(|attr| attr.name != slot.key)
            {
                self.attrs.push(NamedAttr { name: slot.key, value: default() });
            }
        }
        self.attrs[start..].sort_unstable_by_key(|attr| attr.name);
        Span::new(start, self.attrs.len() - start)
    }

    fn new_uses(&mut self, user: Op, values: &[Value]) -> Span {
        let span = Span::new(self.operands.len(), values.len());
        for &value in values {
            self.operands.push(value);
            let at = self.uses.push(UseRow { user, previous: None.into(), next: None.into() });
            self.link_use(at, value);
        }
        span
    }

    #[inline]
    fn link_use(&mut self, at: Use, value: Value) {
        let next = std::mem::replace(&mut self.values[value].first_use, at.into());
        self.operands[at.index()] = value;
        self.uses[at].previous = None.into();
        self.uses[at].next = next;
        if let Some(next) = next.expand() {
            self.uses[next].previous = at.into();
        }
    }

    fn unlink_use(&mut self, at: Use) {
        let UseRow { previous, next, .. } = self.uses[at];
        match previous.expand() {
            Some(previous) => self.uses[previous].next = next,
            None => self.values[self.operands[at.index()]].first_use = next,
        }
        if let Some(next) = next.expand() {
            self.uses[next].previous = previous;
        }
    }

    pub(crate) fn set_use(&mut self, at: Use, value: Value) {
        self.unlink_use(at);
        self.link_use(at, value);
    }

    pub(crate) fn replace_uses(&mut self, old: Value, new: Value) {
        while let Some(at) = self.values[old].first_use.expand().filter(|_| old != new) {
            self.set_use(at, new);
        }
    }

    /// Replaces all operands. The caller sees to the group sizes.
    pub(crate) fn set_operands(&mut self, op: Op, values: &[Value]) {
        self.ops[op].operands.range().for_each(|at| self.unlink_use(Use::new(at)));
        self.ops[op].operands = self.new_uses(op, values);
    }

    /// Replaces part of one operand group.
    pub(crate) fn splice_operands(
        &mut self,
        op: Op,
        slot: usize,
        range: std::ops::Range<usize>,
        values: &[Value],
    ) {
        if let Some(start) = self.ops[op].segments {
            let groups = op.def(self).operands.len();
            for end in &mut self.segment_ends[start as usize..][slot..groups] {
                *end = *end + values.len() as u32 - range.len() as u32;
            }
        }
        let mut all = op.operands(self).to_vec();
        all.splice(range, values.iter().copied());
        self.set_operands(op, &all);
    }

    pub(crate) fn set_attr(&mut self, op: Op, name: &'static str, value: Option<Attr>) {
        let mut attrs = op.attrs(self).to_vec();
        attrs.retain(|attr| attr.name != name);
        attrs.extend(value.map(|value| NamedAttr { name, value }));
        self.ops[op].attrs = self.new_attrs(op.def(self), &attrs);
    }

    pub(crate) fn set_successor(&mut self, op: Op, position: usize, block: Block) {
        let slot = &mut self.ops[op].successors.as_mut_slice(&mut self.block_lists)[position];
        let old = std::mem::replace(slot, block);
        self.blocks[old].incoming -= 1;
        self.blocks[block].incoming += 1;
    }

    /// Lets go of the values and blocks that an op refers to.
    pub(crate) fn drop_references(&mut self, op: Op) {
        self.set_operands(op, &[]);
        let successors = std::mem::take(&mut self.ops[op].successors);
        for &block in successors.as_slice(&self.block_lists) {
            self.blocks[block].incoming -= 1;
        }
    }

    /// Puts an op before another, or at the end of the block.
    #[inline]
    pub(crate) fn link_op(&mut self, op: Op, block: Block, before: Option<Op>) {
        let previous = match before {
            Some(next) => std::mem::replace(&mut self.ops[next].previous, op.into()),
            None => std::mem::replace(&mut self.blocks[block].last, op.into()),
        };
        match previous.expand() {
            Some(previous) => self.ops[previous].next = op.into(),
            None => self.blocks[block].first = op.into(),
        }
        let row = &mut self.ops[op];
        (row.block, row.previous, row.next) = (block.into(), previous, before.into());
    }

    pub(crate) fn unlink_op(&mut self, op: Op) {
        let row = &mut self.ops[op];
        let (Some(block), previous, next) = (row.block.take(), row.previous, row.next) else {
            return;
        };
        match previous.expand() {
            Some(previous) => self.ops[previous].next = next,
            None => self.blocks[block].first = next,
        }
        match next.expand() {
            Some(next) => self.ops[next].previous = previous,
            None => self.blocks[block].last = previous,
        }
    }

    pub(crate) fn new_region(&mut self) -> Region {
        self.regions.push(RegionRow::default())
    }

    pub(crate) fn new_block(&mut self) -> Block {
        self.blocks.push(BlockRow::default())
    }

    /// Puts a block before another, or at the end of the region.
    pub(crate) fn link_block(&mut self, block: Block, region: Region, before: Option<Block>) {
        let previous = match before {
            Some(next) => std::mem::replace(&mut self.blocks[next].previous, block.into()),
            None => std::mem::replace(&mut self.regions[region].last, block.into()),
        };
        match previous.expand() {
            Some(previous) => self.blocks[previous].next = block.into(),
            None => self.regions[region].first = block.into(),
        }
        let row = &mut self.blocks[block];
        (row.region, row.previous, row.next) = (region.into(), previous, before.into());
    }

    pub(crate) fn unlink_block(&mut self, block: Block) {
        let row = &mut self.blocks[block];
        let (Some(region), previous, next) = (row.region.take(), row.previous, row.next) else {
            return;
        };
        match previous.expand() {
            Some(previous) => self.blocks[previous].next = next,
            None => self.regions[region].first = next,
        }
        match next.expand() {
            Some(next) => self.blocks[next].previous = previous,
            None => self.regions[region].last = previous,
        }
    }

    /// Makes a value that no op defines.
    pub(crate) fn new_value(&mut self, definition: Definition, ty: Type, loc: Loc) -> Value {
        self.argument_locs.push(loc);
        let loc = self.argument_locs.len() as u32 - 1;
        self.values.push(ValueRow { ty, definition, first_use: None.into(), loc })
    }

    pub(crate) fn insert_argument(&mut self, block: Block, at: usize, ty: Type, loc: Loc) -> Value {
        let value = self.new_value(Definition::Argument(block), ty, loc);
        self.blocks[block].arguments.insert(at, value, &mut self.value_lists);
        value
    }

    pub(crate) fn add_argument(&mut self, block: Block, ty: Type, loc: Loc) -> Value {
        self.insert_argument(block, block.arguments(self).len(), ty, loc)
    }
}
