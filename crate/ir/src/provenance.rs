//! Who made or erased each op. The rewriter fills this in; ops that were parsed have no origin.

use cranelift_entity::entity_impl;

use crate::storage::{Ir, Op};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct OriginId(u32);
entity_impl!(OriginId);

/// One act of rewriting.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct Origin {
    pub pass: &'static str,
    /// The pattern, or a word such as `fold` for the driver's own work.
    pub pattern: &'static str,
    /// The op of this unit that was being rewritten.
    pub from: Option<Op>,
    /// The reason, in the user's terms, where the pass gave one.
    pub why: Option<&'static str>,
}

impl Op {
    pub fn made_by(self, ir: &Ir) -> Option<&Origin> {
        ir.ops[self].made_by.map(|id| &ir.origins[id])
    }

    pub fn erased_by(self, ir: &Ir) -> Option<&Origin> {
        ir.ops[self].erased_by.map(|id| &ir.origins[id])
    }
}

impl Ir {
    /// Every act of rewriting that made or erased an op of this unit, oldest first.
    pub fn origins(&self) -> impl ExactSizeIterator<Item = &Origin> {
        self.origins.values()
    }

    pub(crate) fn record(&mut self, origin: Origin) -> OriginId {
        match self.origins.last() {
            Some((id, last)) if *last == origin => id,
            _ => self.origins.push(origin),
        }
    }
}
