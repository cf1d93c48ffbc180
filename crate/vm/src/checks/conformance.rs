//! The arrays in an assignment or an elemental operation have the same shape.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir, hlfir};
use firlab_ir::{Definition, Op, Point, Value};
use firlab_runtime::FaultKind;

use super::Checker;

impl Checker<'_, '_> {
    pub fn assignment(&mut self, op: hlfir::Assign) {
        let (from, to) = (op.operand(self.b, 0), op.operand(self.b, 1));
        self.require_memory(from);
        if op.attr(self.b, "realloc").is_some() || op.attr(self.b, "temporary_lhs").is_some() {
            return;
        }
        self.require_memory(to);
        let rank = from.ty(self.b).rank();
        if rank > 0 && rank == to.ty(self.b).rank() && !to.ty(self.b).is_box_address() {
            let wanted = self.b.extents(from);
            self.conform(to, &wanted, "the value assigned to it has");
        }
    }

    fn conform(&mut self, array: Value, wanted: &[Value], other: &str) {
        for (dim, (extent, &wanted)) in (1..).zip(self.b.extents(array).into_iter().zip(wanted)) {
            let place = if array.ty(self.b).rank() == 1 {
                String::new()
            } else {
                format!(" in dimension {dim}")
            };
            let message = format!(" has {{value}} elements{place}, but {other} {{low}}");
            if extent != wanted {
                self.require(FaultKind::ShapeMismatch, array, message, [extent, wanted, wanted]);
            }
        }
    }

    /// The loop whose index a subscript is, as it stands or moved to the array's lower bound, and
    /// which of its indices.
    fn loop_of(&self, subscript: Value) -> Option<(Op, usize)> {
        let b = &*self.b;
        let is_shift = |sum: &arith::AddI| {
            sum.rhs(b)
                .defined_by::<arith::SubI>(b)
                .is_some_and(|shift| shift.rhs(b).constant_int(b) == Some(1))
        };
        let index = subscript
            .defined_by::<arith::AddI>(b)
            .filter(is_shift)
            .map_or(subscript, |sum| sum.lhs(b));
        let Definition::Argument(block) = index.definition(b) else { return None };
        let counts = |op: fir::DoLoop| {
            [op.lower(b), op.step(b)].iter().all(|value| value.constant_int(b) == Some(1))
        };
        let owner = block.owner(b)?;
        (owner.is::<hlfir::Elemental>(b)
            || index.position(b) == 0 && owner.cast(b).is_some_and(counts))
        .then(|| (owner, index.position(b)))
    }

    /// If `op` takes each element of an array in turn, checks its shape, and says so.
    pub fn operand(&mut self, op: Op, array: Value, subscripts: &[Value]) -> bool {
        let loops: Option<Vec<_>> =
            subscripts.iter().map(|&subscript| self.loop_of(subscript)).collect();
        let Some(loops) = loops.filter(|loops| self.is_fresh && !loops.is_empty()) else {
            return false;
        };
        // Where it can be, this is checked once. An optional operand is only used under a test.
        let outer = loops[loops.len() - 1].0;
        let is_outside = |value: Value| {
            value
                .defining_op(self.b)
                .is_some_and(|made| made.ancestors(self.b).all(|it| it != outer))
        };
        let is_direct = op.parent(self.b) == Some(outer) && outer.is::<hlfir::Elemental>(self.b);
        if is_direct && is_outside(array) && loops.iter().all(|found| found.0 == outer) {
            self.b.point = Point::Before(outer);
        }
        let extent = |&(owner, dim): &(Op, usize)| match owner.cast::<fir::DoLoop>(self.b) {
            Some(counted) => counted.upper(self.b),
            None => self.b.shape_extents(owner.operand(self.b, 0))[dim],
        };
        let wanted = Vec::from_iter(loops.iter().map(extent));
        self.require_memory(array);
        self.conform(array, &wanted, "the other operands have");
        self.b.point = Point::Before(op);
        true
    }
}
