//! Loops and branches.

use firlab_dialects::{arith, fir, hlfir};
use firlab_ir::{Mapping, Op, Point, Region, Type, Value};

use super::Builder;

/// One iteration: from the indices and the values carried in, those to carry on.
type Step<'s, B> = &'s mut dyn FnMut(&mut B, &[Value], &[Value]) -> Vec<Value>;

impl Builder<'_> {
    /// Gives an empty region a block, which `build` fills. Its values go to a closing `fir.result`.
    pub fn fill(
        &mut self,
        region: Region,
        arguments: &[Type],
        build: impl FnOnce(&mut Self, &[Value]) -> Vec<Value>,
    ) {
        let block = self.new_block(region, None, arguments);
        let arguments = block.arguments(self).to_vec();
        self.at(Point::End(block), |b| {
            let values = build(b, &arguments);
            b.point = Point::End(block);
            fir::Yield::build(b, &values);
        });
    }

    pub fn if_then(&mut self, condition: Value, then: impl FnOnce(&mut Self)) -> fir::If {
        let op = fir::If::build(self, &[], condition);
        self.fill(op.then_region(self), &[], |b, _| {
            then(b);
            Vec::new()
        });
        op
    }

    /// The end of the else branch of a `fir.if` without results, which is made if it is missing.
    pub fn else_branch(&mut self, op: fir::If) -> Point {
        let region = op.else_region(self);
        if region.is_empty(self) {
            self.fill(region, &[], |_, _| Vec::new());
        }
        Point::Before(region.body(self).last_op(self).expect("a verified op"))
    }

    /// How many values `lower:upper:step` has.
    pub fn trip_count(&mut self, lower: Value, upper: Value, step: Value) -> Value {
        let distance = self.subtract(upper, lower);
        let past = self.add(distance, step);
        let count = self.binary::<arith::DivSI>(past, step);
        let zero = self.int(0, count.ty(self));
        self.pick("sgt", count, zero)
    }

    /// A `fir.if` whose results have these types.
    pub fn if_else(
        &mut self,
        condition: Value,
        types: &[Type],
        then: impl FnOnce(&mut Self) -> Vec<Value>,
        otherwise: impl FnOnce(&mut Self) -> Vec<Value>,
    ) -> Vec<Value> {
        let op = fir::If::build(self, types, condition);
        self.fill(op.then_region(self), &[], |b, _| then(b));
        self.fill(op.else_region(self), &[], |b, _| otherwise(b));
        op.results(self).collect()
    }

    /// A `fir.if` with one result.
    pub fn choose(
        &mut self,
        condition: Value,
        ty: Type,
        then: impl FnOnce(&mut Self) -> Value,
        otherwise: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        self.if_else(condition, &[ty], |b| vec![then(b)], |b| vec![otherwise(b)])[0]
    }

    /// Loops from `first` to each of `lasts`, the first of them innermost, that carry values through
    /// all iterations. `body` gets the indices and those values, and gives the next ones.
    pub fn fold_loops(
        &mut self,
        (first, lasts): (i32, &[Value]),
        unordered: bool,
        initial: &[Value],
        body: Step<Self>,
    ) -> Vec<Value> {
        let Some((&last, inner)) = lasts.split_last() else { return body(self, &[], initial) };
        let bounds = [self.index(first), self.to_index(last), self.index(1)];
        let op = self.loop_carrying(bounds, unordered, initial, |b, index, carried| {
            b.fold_loops((first, inner), unordered, carried, &mut |b, indices, carried| {
                body(b, &[indices, &[index]].concat(), carried)
            })
        });
        op.results(self).collect()
    }

    /// Runs `body` on the indices, which count from 1, of each element of an array with these extents.
    pub fn for_each_index(
        &mut self,
        extents: &[Value],
        unordered: bool,
        body: impl FnOnce(&mut Self, &[Value]),
    ) {
        let (indices, inside) = self.loop_nest(extents, unordered);
        self.at(inside, |b| body(b, &indices));
    }

    /// A loop over `[lower, upper, step]` that carries values from one iteration to the next.
    /// `body` gets the index and those values, and gives the next ones.
    pub fn loop_carrying(
        &mut self,
        [lower, upper, step]: [Value; 3],
        unordered: bool,
        initial: &[Value],
        body: impl FnOnce(&mut Self, Value, &[Value]) -> Vec<Value>,
    ) -> fir::DoLoop {
        let types: Vec<_> =
            [Type::INDEX].into_iter().chain(initial.iter().map(|value| value.ty(self))).collect();
        let op = fir::DoLoop::draft(&types[1..], lower, upper, step, &[], initial)
            .flag("unordered", unordered)
            .insert(self);
        self.fill(op.region(self), &types, |b, arguments| body(b, arguments[0], &arguments[1..]));
        op
    }

    /// A loop from `lower` up to and including `upper`, in order.
    pub fn count(&mut self, lower: Value, upper: Value, body: impl FnOnce(&mut Self, Value)) {
        let bounds = [self.to_index(lower), self.to_index(upper), self.index(1)];
        self.loop_carrying(bounds, false, &[], |b, index, _| {
            body(b, index);
            Vec::new()
        });
    }

    /// Empty loops over every element of an array with these extents, the first dimension innermost.
    /// Gives the indices, which count from 1, and the place for the body.
    pub fn loop_nest(&mut self, extents: &[Value], unordered: bool) -> (Vec<Value>, Point) {
        let (one, mut indices, mut body) = (self.index(1), Vec::new(), self.point);
        for &extent in extents.iter().rev() {
            let op = self.at(body, |b| {
                let upper = b.to_index(extent);
                b.loop_carrying([one, upper, one], unordered, &[], |_, _, _| Vec::new())
            });
            indices.insert(0, op.induction_variable(self));
            body = Point::start(self, op.region(self).body(self));
        }
        (indices, body)
    }

    /// Copies the ops of a region's one block to here, less its terminator, with these values for its
    /// arguments. Gives that terminator; `mapping` tells what stands for its operands.
    pub fn copy_body(&mut self, region: Region, arguments: &[Value], mapping: &mut Mapping) -> Op {
        mapping.extend(region.arguments(self).iter().copied().zip(arguments.iter().copied()));
        let mut ops = Vec::from_iter(region.ops(self));
        let terminator = ops.pop().expect("a verified op");
        ops.into_iter().for_each(|op| _ = self.clone_op(op, mapping));
        terminator
    }

    /// Computes one element of an elemental here.
    pub fn copy_element(&mut self, elemental: hlfir::Elemental, indices: &[Value]) -> Value {
        let mut mapping = Mapping::default();
        let end = self.copy_body(elemental.region(self), indices, &mut mapping);
        mapping.apply(end.operand(self, 0))
    }
}
