//! The ops that a greedy driver has still to look at. The rewriter adds whatever a change may have
//! made simpler, in the order that MLIR would, since the order of rewrites shapes the result.

use cranelift_entity::SecondaryMap;

use crate::storage::{Ir, Op, Region};

pub struct Worklist {
    /// Only ops inside this region are listed.
    scope: Region,
    stack: Vec<Op>,
    listed: SecondaryMap<Op, bool>,
}

impl Worklist {
    pub fn new(scope: Region) -> Self {
        Self { scope, stack: Vec::new(), listed: SecondaryMap::new() }
    }

    /// Lists an op and the ops around it.
    pub fn add(&mut self, ir: &Ir, op: Op) {
        let (start, mut next) = (self.stack.len(), Some(op));
        while let Some(op) = next {
            if !self.listed[op] {
                self.stack.push(op);
            }
            let region = op.parent_region(ir);
            if region == Some(self.scope) {
                return self.stack[start..].iter().for_each(|&op| self.listed[op] = true);
            }
            next = region.and_then(|region| region.owner(ir));
        }
        self.stack.truncate(start);
    }

    /// Lists the definitions that will have at most one user once `op` is gone.
    pub(crate) fn add_sources(&mut self, ir: &Ir, op: Op) {
        for value in op.operands(ir) {
            let mut others = value.users(ir).filter(|&user| user != op);
            let lone = others.next().is_none_or(|first| others.all(|user| user == first));
            if let Some(source) = value.defining_op(ir).filter(|_| lone) {
                self.add(ir, source);
            }
        }
    }

    pub fn reverse(&mut self) {
        self.stack.reverse();
    }

    pub fn pop(&mut self, ir: &Ir) -> Option<Op> {
        std::iter::from_fn(|| self.stack.pop())
            .inspect(|&op| self.listed[op] = false)
            .find(|op| !op.is_erased(ir))
    }
}
