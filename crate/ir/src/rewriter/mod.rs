//! The only way to change IR from outside this crate.
//!
//! A rewriter copies its unit on the first change, so a pass that does nothing shares its input.
//! New ops go at its insertion point, and are stamped with its location and origin.

mod blocks;
mod clone;
mod watch;

use std::ops::Deref;
use std::sync::Arc;

use cranelift_entity::EntityRef;

pub use clone::Mapping;
pub use watch::watch_changes;

use crate::attrs::Attr;
use crate::draft::Draft;
use crate::intern::intern_str;
use crate::provenance::Origin;
use crate::source::Loc;
use crate::storage::{Block, Ir, Op, Use, Value};
use crate::types::Type;
use crate::worklist::Worklist;

/// Proof that a pattern changed something.
#[derive(Clone, Copy, Debug)]
pub struct Rewritten;

/// A place between ops.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Point {
    Before(Op),
    End(Block),
}

impl Point {
    pub fn after(ir: &Ir, op: Op) -> Self {
        op.next(ir).map_or(Self::End(op.block(ir)), Self::Before)
    }

    pub fn start(ir: &Ir, block: Block) -> Self {
        block.first_op(ir).map_or(Self::End(block), Self::Before)
    }

    pub fn block(self, ir: &Ir) -> Block {
        match self {
            Self::Before(op) => op.block(ir),
            Self::End(block) => block,
        }
    }

    fn next_op(self) -> Option<Op> {
        match self {
            Self::Before(op) => Some(op),
            Self::End(_) => None,
        }
    }
}

pub struct Rewriter<'a> {
    unit: &'a mut Arc<Ir>,
    pub point: Point,
    pub loc: Loc,
    pub origin: Origin,
    /// Told of every change, while a greedy driver runs.
    pub worklist: Option<Worklist>,
    is_watched: bool,
}

impl Deref for Rewriter<'_> {
    type Target = Ir;
    #[inline]
    fn deref(&self) -> &Ir {
        self.unit
    }
}

impl<'a> Rewriter<'a> {
    /// A rewriter that inserts at the end of the top level.
    pub fn new(unit: &'a mut Arc<Ir>, pass: &'static str) -> Self {
        let loc = unit.root().map_or(Loc::at(0), |op| op.loc(unit));
        let origin = Origin { pass, ..Origin::default() };
        Self {
            point: Point::End(unit.top()),
            unit,
            loc,
            origin,
            worklist: None,
            is_watched: watch::is_on(),
        }
    }

    #[inline]
    fn ir(&mut self) -> &mut Ir {
        if self.is_watched {
            watch::tell(self.unit, self.origin);
        }
        let ir = Arc::make_mut(self.unit);
        ir.seal.take();
        ir
    }

    /// Starts to rewrite an op: new ops go before it and take its location.
    #[inline]
    pub fn begin(&mut self, op: impl Into<Op>, pattern: &'static str) {
        let op = op.into();
        (self.point, self.loc) = (Point::Before(op), op.loc(self));
        self.origin = Origin { pattern, from: Some(op), why: None, ..self.origin };
    }

    /// Gives the reason for the changes that follow.
    pub fn because(&mut self, why: &str) {
        self.origin.why = Some(intern_str(why));
    }

    /// Builds somewhere else, then comes back.
    pub fn at<T>(&mut self, point: Point, build: impl FnOnce(&mut Self) -> T) -> T {
        let saved = std::mem::replace(&mut self.point, point);
        let built = build(self);
        self.point = saved;
        built
    }

    /// Asks the greedy driver, if there is one, to look at an op again.
    #[inline]
    pub fn revisit(&mut self, op: Op) {
        if let Some(worklist) = &mut self.worklist {
            worklist.add(self.unit, op);
        }
    }

    /// The next op that the greedy driver should look at.
    pub fn next_to_visit(&mut self) -> Option<Op> {
        self.worklist.as_mut()?.pop(self.unit)
    }

    pub fn insert(&mut self, draft: Draft) -> Op {
        let loc = self.loc;
        let op = self.ir().new_op(draft.def, &draft.parts, loc);
        self.stamp(op);
        self.link(op, self.point);
        op
    }

    fn stamp(&mut self, op: Op) {
        let origin = self.origin;
        let ir = self.ir();
        ir.ops[op].made_by = ir.record(origin).into();
    }

    fn link(&mut self, op: Op, point: Point) {
        let block = point.block(self);
        self.ir().link_op(op, block, point.next_op());
        self.revisit(op);
    }

    /// Takes an op out of its block, and keeps the insertion point where it was.
    fn unlink(&mut self, op: Op) {
        if self.point == Point::Before(op) {
            self.point = Point::after(self, op);
        }
        self.ir().unlink_op(op);
    }

    pub fn move_op(&mut self, op: impl Into<Op>, to: Point) {
        let op = op.into();
        if to != Point::Before(op) && to != Point::after(self, op) {
            self.unlink(op);
            self.link(op, to);
        }
    }

    /// Erases an op and all inside it. Nothing that stays may use its results.
    pub fn erase(&mut self, op: impl Into<Op>) -> Rewritten {
        let op = op.into();
        for position in (0..op.regions(self).len()).rev() {
            let region = op.regions(self)[position];
            while let Some(block) = region.last_block(self) {
                self.erase_block(block);
            }
        }
        if let Some(worklist) = &mut self.worklist {
            worklist.add_sources(self.unit, op);
        }
        self.unlink(op);
        let origin = self.origin;
        let ir = self.ir();
        ir.drop_references(op);
        ir.ops[op].erased_by = ir.record(origin).into();
        Rewritten
    }

    /// Erases an op, and has its users use these values.
    pub fn replace(
        &mut self,
        op: impl Into<Op>,
        values: impl IntoIterator<Item = Value>,
    ) -> Rewritten {
        let op = op.into();
        for (old, new) in op.results(self).zip(values) {
            self.replace_uses(old, new);
        }
        self.erase(op)
    }

    /// Inserts a new op and has it replace an old one.
    pub fn replace_with<H>(&mut self, op: impl Into<Op>, draft: Draft<H>) -> Rewritten {
        let new = self.insert(draft.untyped());
        self.replace(op, new.results(self))
    }

    pub fn replace_uses(&mut self, old: Value, new: Value) {
        self.replace_uses_where(old, new, |_, _| true);
    }

    pub fn replace_uses_where(
        &mut self,
        old: Value,
        new: Value,
        mut wanted: impl FnMut(&Ir, Use) -> bool,
    ) {
        let mut next = self.values[old].first_use.expand().filter(|_| old != new);
        while let Some(at) = next {
            next = self.uses[at].next.expand();
            if wanted(self, at) {
                self.ir().set_use(at, new);
                self.revisit(at.user(self));
            }
        }
    }

    fn modify(&mut self, op: Op, change: impl FnOnce(&mut Ir)) -> Rewritten {
        change(self.ir());
        self.revisit(op);
        Rewritten
    }

    pub fn set_operand(&mut self, op: impl Into<Op>, position: usize, value: Value) -> Rewritten {
        let op = op.into();
        let at = self.ops[op].operands.range().nth(position).expect("an operand that exists");
        self.modify(op, |ir| ir.set_use(Use::new(at), value))
    }

    /// Replaces the operand group with this name.
    pub fn set_operands(&mut self, op: impl Into<Op>, group: &str, values: &[Value]) -> Rewritten {
        let op = op.into();
        let slot = op.def(self).operand_slot(group);
        self.modify(op, |ir| ir.splice_operands(op, slot, op.operand_range(ir, slot), values))
    }

    /// Sets an attribute, or removes it when the value is `None`.
    pub fn set_attr(
        &mut self,
        op: impl Into<Op>,
        name: &'static str,
        value: impl Into<Option<Attr>>,
    ) {
        let (op, value) = (op.into(), value.into());
        if op.attr(self, name) != value {
            self.modify(op, |ir| ir.set_attr(op, name, value));
        }
    }

    pub fn set_loc(&mut self, op: Op, loc: Loc) {
        if op.loc(self) != loc {
            self.ir().ops[op].loc = loc;
        }
    }

    pub fn set_type(&mut self, value: Value, ty: Type) {
        if value.ty(self) != ty {
            self.ir().values[value].ty = ty;
        }
    }
}
