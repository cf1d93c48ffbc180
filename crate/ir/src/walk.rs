//! Visiting nested ops. The parser limits nesting, so these may recurse.

use crate::macros::Handle;
use crate::storage::{Ir, Op, Region};

impl Op {
    /// Visits this op, then those inside it.
    pub fn walk(self, ir: &Ir, visit: &mut impl FnMut(Op)) {
        visit(self);
        self.regions(ir).iter().for_each(|region| region.walk(ir, visit));
    }

    /// Visits the ops inside this one, then this one.
    pub fn walk_inner_first(self, ir: &Ir, visit: &mut impl FnMut(Op)) {
        self.regions(ir).iter().for_each(|region| region.walk_inner_first(ir, visit));
        visit(self);
    }

    /// Whether this op, or any inside it, passes a test.
    pub fn any(self, ir: &Ir, test: &mut impl FnMut(Op) -> bool) -> bool {
        test(self)
            || self.regions(ir).iter().any(|region| region.ops(ir).any(|op| op.any(ir, test)))
    }
}

impl Region {
    /// Visits every op inside, each before those that it holds.
    pub fn walk(self, ir: &Ir, visit: &mut impl FnMut(Op)) {
        self.ops(ir).for_each(|op| op.walk(ir, visit));
    }

    /// Visits every op inside, each after those that it holds.
    pub fn walk_inner_first(self, ir: &Ir, visit: &mut impl FnMut(Op)) {
        self.ops(ir).for_each(|op| op.walk_inner_first(ir, visit));
    }

    /// Every op inside, outer ones first, as a list that outlives changes.
    pub fn nested_ops(self, ir: &Ir) -> Vec<Op> {
        let mut found = Vec::new();
        self.walk(ir, &mut |op| found.push(op));
        found
    }

    /// Every op of one kind inside, outer ones first.
    pub fn find<H: Handle>(self, ir: &Ir) -> Vec<H> {
        let mut found = Vec::new();
        self.walk(ir, &mut |op| found.extend(op.cast::<H>(ir)));
        found
    }
}
