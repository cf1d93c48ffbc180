//! Reading IR: the methods of the ids.

use std::fmt::Display;
use std::iter::successors;
use std::ops::Range;

use cranelift_entity::EntityRef;

use crate::attrs::{Attr, NamedAttr};
use crate::def::{OpDef, Traits, group_range};
use crate::diagnostic::Diagnostic;
use crate::macros::Handle;
use crate::source::Loc;
use crate::storage::{Block, Definition, Ir, Op, Region, Use, Value};
use crate::types::Type;

/// The results of an op, which have consecutive ids.
#[derive(Clone, Default, Debug)]
pub struct Results(Range<usize>);

impl Iterator for Results {
    type Item = Value;

    #[inline]
    fn next(&mut self) -> Option<Value> {
        self.0.next().map(Value::new)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Value> {
        self.0.nth(skipped).map(Value::new)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Results {}

impl DoubleEndedIterator for Results {
    fn next_back(&mut self) -> Option<Value> {
        self.0.next_back().map(Value::new)
    }
}

impl Op {
    #[inline]
    pub fn def(self, ir: &Ir) -> &'static OpDef {
        ir.ops[self].def
    }

    #[inline]
    pub fn has(self, ir: &Ir, traits: Traits) -> bool {
        self.def(ir).has(traits)
    }

    #[inline]
    pub fn is<H: Handle>(self, ir: &Ir) -> bool {
        self.def(ir) == H::DEF
    }

    #[inline]
    pub fn cast<H: Handle>(self, ir: &Ir) -> Option<H> {
        self.is::<H>(ir).then(|| H::unchecked(self))
    }

    pub fn loc(self, ir: &Ir) -> Loc {
        ir.ops[self].loc
    }

    /// An error of the form `'dialect.op' op message`.
    #[cold]
    pub fn error(self, ir: &Ir, message: impl Display) -> Diagnostic {
        Diagnostic::error(self.loc(ir), format_args!("'{}' op {message}", self.def(ir).name))
    }

    #[inline]
    pub fn operands(self, ir: &Ir) -> &[Value] {
        &ir.operands[ir.ops[self].operands.range()]
    }

    #[inline]
    pub fn operand(self, ir: &Ir, index: usize) -> Value {
        self.operands(ir)[index]
    }

    /// Where a declared group lies among the operands.
    #[inline]
    pub fn operand_range(self, ir: &Ir, slot: usize) -> Range<usize> {
        let row = &ir.ops[self];
        match row.segments {
            Some(start) => {
                let ends = &ir.segment_ends[start as usize..];
                slot.checked_sub(1).map_or(0, |before| ends[before] as usize)..ends[slot] as usize
            }
            None => group_range(row.def.operands, slot, row.operands.len as usize),
        }
    }

    #[inline]
    pub fn operand_group(self, ir: &Ir, slot: usize) -> &[Value] {
        &self.operands(ir)[self.operand_range(ir, slot)]
    }

    /// The operand group with this name, for code that serves several kinds of op. It is empty if
    /// this kind has none.
    pub fn named_operands<'a>(self, ir: &'a Ir, name: &str) -> &'a [Value] {
        let slot = self.def(ir).operands.iter().position(|slot| slot.name == name);
        slot.map_or(&[], |slot| self.operand_group(ir, slot))
    }

    #[inline]
    pub fn results(self, ir: &Ir) -> Results {
        Results(ir.ops[self].results.range())
    }

    #[inline]
    pub fn result_at(self, ir: &Ir, index: usize) -> Value {
        self.results(ir).nth(index).expect("a verified op")
    }

    /// The first result.
    #[inline]
    pub fn result(self, ir: &Ir) -> Value {
        self.result_at(ir, 0)
    }

    #[inline]
    pub fn result_group(self, ir: &Ir, slot: usize) -> Results {
        let row = &ir.ops[self];
        let Range { start, end } = group_range(row.def.results, slot, row.results.len as usize);
        let first = row.results.start as usize;
        Results(first + start..first + end)
    }

    pub fn result_types(self, ir: &Ir) -> impl ExactSizeIterator<Item = Type> + Clone {
        self.results(ir).map(|value| value.ty(ir))
    }

    pub fn is_unused(self, ir: &Ir) -> bool {
        self.results(ir).all(|value| value.is_unused(ir))
    }

    /// Declared and other attributes together, sorted by name.
    #[inline]
    pub fn attrs(self, ir: &Ir) -> &[NamedAttr] {
        &ir.attrs[ir.ops[self].attrs.range()]
    }

    #[inline]
    pub fn attr(self, ir: &Ir, name: &str) -> Option<Attr> {
        self.attrs(ir).iter().find(|attr| attr.name == name).map(|attr| attr.value)
    }

    pub fn symbol_name(self, ir: &Ir) -> Option<&'static str> {
        self.attr(ir, "sym_name")?.as_str()
    }

    #[inline]
    pub fn regions(self, ir: &Ir) -> &[Region] {
        ir.ops[self].regions.as_slice(&ir.region_lists)
    }

    #[inline]
    pub fn successors(self, ir: &Ir) -> &[Block] {
        ir.ops[self].successors.as_slice(&ir.block_lists)
    }

    /// Where the values that are passed to a successor lie among the operands. `None` if the op
    /// does not say, or its sizes do not fit its operands.
    pub fn passed_range(self, ir: &Ir, successor: usize) -> Option<Range<usize>> {
        let def = self.def(ir);
        let position = successor.min(def.successors.len().checked_sub(1)?);
        let slot = &def.successors[position];
        let group = self.operand_range(ir, def.operand_slot(slot.operands));
        let Some(sizes) = slot.sizes else { return Some(group) };
        let sizes = self.attr(ir, sizes)?.as_dense_array()?.get(..=successor - position)?;
        let range = sizes.iter().try_fold(group.start..group.start, |before, &size| {
            Some(before.end..before.end.checked_add(size.try_into().ok()?)?)
        })?;
        (range.end <= group.end).then_some(range)
    }

    /// The values that become the arguments of a successor.
    pub fn passed_to(self, ir: &Ir, successor: usize) -> &[Value] {
        self.passed_range(ir, successor).map_or(&[], |range| &self.operands(ir)[range])
    }

    pub fn is_erased(self, ir: &Ir) -> bool {
        ir.ops[self].block.is_none()
    }

    #[inline]
    pub fn block(self, ir: &Ir) -> Block {
        ir.ops[self].block.expect("an op that is not erased")
    }

    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        ir.ops[self].block.expand()?.region(ir)
    }

    /// The op whose region holds this one. Top-level ops have none.
    #[inline]
    pub fn parent(self, ir: &Ir) -> Option<Op> {
        self.parent_region(ir)?.owner(ir)
    }

    /// This op, its parent, and so on outward.
    pub fn ancestors(self, ir: &Ir) -> impl Iterator<Item = Op> {
        successors(Some(self), |op| op.parent(ir))
    }

    pub fn enclosing<H: Handle>(self, ir: &Ir) -> Option<H> {
        self.ancestors(ir).skip(1).find_map(|op| op.cast(ir))
    }

    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Op> {
        ir.ops[self].next.expand()
    }

    #[inline]
    pub fn previous(self, ir: &Ir) -> Option<Op> {
        ir.ops[self].previous.expand()
    }

    /// Whether this op comes before another in their block. It takes time in their distance.
    pub fn is_before(self, ir: &Ir, other: Op) -> bool {
        let (mut later, mut earlier) = (self.next(ir), Some(self));
        loop {
            match (later, earlier) {
                (Some(op), _) if op == other => return true,
                (_, Some(op)) if op == other => return false,
                (None, _) => return false,
                (_, None) => return true,
                (Some(after), Some(before)) => {
                    (later, earlier) = (after.next(ir), before.previous(ir))
                }
            }
        }
    }
}

impl Value {
    #[inline]
    pub fn ty(self, ir: &Ir) -> Type {
        ir.values[self].ty
    }

    #[inline]
    pub fn definition(self, ir: &Ir) -> Definition {
        ir.values[self].definition
    }

    #[inline]
    pub fn defining_op(self, ir: &Ir) -> Option<Op> {
        match self.definition(ir) {
            Definition::Result(op) => Some(op),
            _ => None,
        }
    }

    #[inline]
    pub fn defined_by<H: Handle>(self, ir: &Ir) -> Option<H> {
        self.defining_op(ir)?.cast(ir)
    }

    /// Which result or argument this is.
    pub fn position(self, ir: &Ir) -> usize {
        match self.definition(ir) {
            Definition::Result(op) => self.index() - ir.ops[op].results.start as usize,
            Definition::Argument(block) => {
                block.arguments(ir).iter().position(|&value| value == self).unwrap_or(0)
            }
            Definition::Pending => 0,
        }
    }

    /// The block in which it is defined.
    pub fn block(self, ir: &Ir) -> Option<Block> {
        match self.definition(ir) {
            Definition::Result(op) => ir.ops[op].block.expand(),
            Definition::Argument(block) => Some(block),
            Definition::Pending => None,
        }
    }

    pub fn loc(self, ir: &Ir) -> Loc {
        match self.defining_op(ir) {
            Some(op) => op.loc(ir),
            None => ir.argument_locs[ir.values[self].loc as usize],
        }
    }

    /// The attribute of the constant op that defines this value.
    #[inline]
    pub fn constant(self, ir: &Ir) -> Option<Attr> {
        self.defining_op(ir).filter(|op| op.has(ir, Traits::CONSTANT))?.attr(ir, "value")
    }

    pub fn constant_int(self, ir: &Ir) -> Option<i128> {
        self.constant(ir)?.as_int()
    }

    /// Its uses, latest first.
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = Use> {
        successors(ir.values[self].first_use.expand(), |&at| ir.uses[at].next.expand())
    }

    /// The op of each use; an op that uses it twice comes twice.
    pub fn users(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.uses(ir).map(|at| at.user(ir))
    }

    #[inline]
    pub fn is_unused(self, ir: &Ir) -> bool {
        ir.values[self].first_use.is_none()
    }

    pub fn has_one_use(self, ir: &Ir) -> bool {
        !self.is_unused(ir) && self.uses(ir).nth(1).is_none()
    }
}

impl Use {
    pub fn user(self, ir: &Ir) -> Op {
        ir.uses[self].user
    }

    /// Which operand of its user this is.
    pub fn position(self, ir: &Ir) -> usize {
        self.index() - ir.ops[self.user(ir)].operands.start as usize
    }
}

impl Block {
    #[inline]
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        ir.blocks[self].arguments.as_slice(&ir.value_lists)
    }

    #[inline]
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> {
        successors(self.first_op(ir), |op| op.next(ir))
    }

    pub fn first_op(self, ir: &Ir) -> Option<Op> {
        ir.blocks[self].first.expand()
    }

    pub fn last_op(self, ir: &Ir) -> Option<Op> {
        ir.blocks[self].last.expand()
    }

    pub fn terminator(self, ir: &Ir) -> Option<Op> {
        self.last_op(ir).filter(|op| op.has(ir, Traits::TERMINATOR))
    }

    pub fn successors(self, ir: &Ir) -> &[Block] {
        self.last_op(ir).map_or(&[], |op| op.successors(ir))
    }

    /// How many branches lead here; a terminator that names this block twice counts twice.
    pub fn incoming(self, ir: &Ir) -> usize {
        ir.blocks[self].incoming as usize
    }

    /// `None` once the block is erased.
    #[inline]
    pub fn region(self, ir: &Ir) -> Option<Region> {
        ir.blocks[self].region.expand()
    }

    pub fn owner(self, ir: &Ir) -> Option<Op> {
        self.region(ir)?.owner(ir)
    }

    pub fn next(self, ir: &Ir) -> Option<Block> {
        ir.blocks[self].next.expand()
    }

    pub fn is_entry(self, ir: &Ir) -> bool {
        ir.blocks[self].previous.is_none()
    }
}

impl Region {
    #[inline]
    pub fn blocks(self, ir: &Ir) -> impl Iterator<Item = Block> {
        successors(self.entry(ir), |block| block.next(ir))
    }

    pub fn entry(self, ir: &Ir) -> Option<Block> {
        ir.regions[self].first.expand()
    }

    /// The entry block of a region that is known to have one.
    pub fn body(self, ir: &Ir) -> Block {
        self.entry(ir).expect("a verified op")
    }

    pub fn last_block(self, ir: &Ir) -> Option<Block> {
        ir.regions[self].last.expand()
    }

    pub fn is_empty(self, ir: &Ir) -> bool {
        self.entry(ir).is_none()
    }

    pub fn has_one_block(self, ir: &Ir) -> bool {
        self.entry(ir).is_some_and(|entry| entry.next(ir).is_none())
    }

    /// The arguments of the entry block.
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        self.entry(ir).map_or(&[], |entry| entry.arguments(ir))
    }

    /// The ops directly inside, block by block.
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> {
        self.blocks(ir).flat_map(|block| block.ops(ir))
    }

    #[inline]
    pub fn owner(self, ir: &Ir) -> Option<Op> {
        ir.regions[self].owner.expand()
    }

    /// Whether `other` is this region or lies inside it.
    pub fn contains(self, ir: &Ir, other: Region) -> bool {
        successors(Some(other), |region| region.owner(ir)?.parent_region(ir)).any(|r| r == self)
    }
}
