//! Changes to blocks, and to the branches between them.

use super::{Point, Rewriter};
use crate::attrs::Attr;
use crate::storage::{Block, Op, Region, Value};
use crate::types::Type;

impl Rewriter<'_> {
    /// Adds a block before another, or at the end of the region.
    pub fn new_block(
        &mut self,
        region: Region,
        before: Option<Block>,
        arguments: &[Type],
    ) -> Block {
        let loc = self.loc;
        let ir = self.ir();
        let block = ir.new_block();
        ir.link_block(block, region, before);
        for &ty in arguments {
            ir.add_argument(block, ty, loc);
        }
        block
    }

    pub fn add_argument(&mut self, block: Block, ty: Type) -> Value {
        self.insert_argument(block, block.arguments(self).len(), ty)
    }

    pub fn insert_argument(&mut self, block: Block, position: usize, ty: Type) -> Value {
        let loc = self.loc;
        self.ir().insert_argument(block, position, ty, loc)
    }

    /// Removes an argument that nothing uses.
    pub fn erase_argument(&mut self, block: Block, position: usize) {
        let ir = self.ir();
        ir.blocks[block].arguments.remove(position, &mut ir.value_lists);
    }

    /// Erases a block and its ops. Nothing that stays may use it or its values.
    pub fn erase_block(&mut self, block: Block) {
        while let Some(op) = block.last_op(self) {
            self.erase(op);
        }
        self.ir().unlink_block(block);
    }

    /// Moves the ops from `point` on into a new block that follows theirs.
    pub fn split_block(&mut self, point: Point) -> Block {
        let block = point.block(self);
        let region = block.region(self).expect("a block that is not erased");
        let rest = self.new_block(region, block.next(self), &[]);
        let Point::Before(first) = point else { return rest };
        // Last op first, as MLIR lists them for its greedy driver.
        while let Some(op) = block.last_op(self) {
            self.ir().unlink_op(op);
            self.link(op, Point::start(self, rest));
            if op == first {
                break;
            }
        }
        rest
    }

    /// Moves the ops of a block to `to`, with `arguments` in place of its own, and erases it.
    pub fn inline_block(&mut self, block: Block, to: Point, arguments: &[Value]) {
        for (position, &new) in arguments.iter().enumerate() {
            self.replace_uses(block.arguments(self)[position], new);
        }
        while let Some(op) = block.first_op(self) {
            self.ir().unlink_op(op);
            self.link(op, to);
        }
        self.ir().unlink_block(block);
    }

    /// Moves a block before another, or to the end of the region.
    pub fn move_block(&mut self, block: Block, region: Region, before: Option<Block>) {
        let ir = self.ir();
        ir.unlink_block(block);
        ir.link_block(block, region, before);
    }

    /// Moves all the blocks of `from` before a block of `to`, or to its end.
    pub fn move_blocks(&mut self, from: Region, to: Region, before: Option<Block>) {
        while let Some(block) = from.entry(self) {
            self.move_block(block, to, before);
        }
    }

    pub fn set_successor(&mut self, op: Op, position: usize, block: Block) {
        self.modify(op, |ir| ir.set_successor(op, position, block));
    }

    /// Changes the values that a branch passes to one of its successors.
    pub fn set_passed(&mut self, op: Op, successor: usize, values: &[Value]) {
        let def = op.def(self);
        let range = op.passed_range(self, successor).expect("a verified branch");
        let position = successor.min(def.successors.len() - 1);
        let slot = &def.successors[position];
        if let Some(name) = slot.sizes {
            let sizes = op.attr(self, name).and_then(Attr::as_dense_array);
            let mut sizes = sizes.unwrap_or_default().to_vec();
            sizes[successor - position] = values.len() as i64;
            self.set_attr(op, name, Attr::dense_array(Type::I32, &sizes));
        }
        self.modify(op, |ir| {
            ir.splice_operands(op, def.operand_slot(slot.operands), range, values)
        });
    }
}
