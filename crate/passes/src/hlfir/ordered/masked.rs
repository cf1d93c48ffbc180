//! Evaluates a leaf of a WHERE one element at a time, so that nothing is computed where the mask
//! is false. Only the parts marked `hlfir.exactly_once` are computed in full, before the loops.

use firlab_dialects::hlfir;
use firlab_ir::{Ir, Op, Point, Region, Value};
use rustc_hash::FxHashSet;

use super::nest::{Elements, Nest, cleanup_of};
use super::{end_of, yielded};

pub struct Masked {
    leaf: Region,
    /// The `hlfir.elemental` or `hlfir.elemental_addr` that gives the leaf's elements.
    top: Option<Op>,
    /// The elementals whose elements are computed where they are read.
    inlined: FxHashSet<Op>,
    /// Those of them that nothing needs as a whole.
    dropped: FxHashSet<Op>,
}

fn elemental(ir: &Ir, expr: Value) -> Option<Op> {
    expr.defined_by::<hlfir::Elemental>(ir).map(Op::from)
}

impl Masked {
    pub fn new(ir: &Ir, leaf: Region) -> Self {
        let end = end_of(ir, leaf);
        let is_own = |op: &Op| op.parent_region(ir) == Some(leaf);
        let top = match end.is::<hlfir::ElementalAddr>(ir) {
            true => Some(end),
            false => elemental(ir, yielded(ir, leaf)).filter(is_own),
        };
        let (mut inlined, mut dropped) = (FxHashSet::default(), FxHashSet::default());
        let mut waiting = Vec::from_iter(top.map(|top| (top, true)));
        while let Some((op, in_order)) = waiting.pop() {
            // One with side effects must give its elements in their own order.
            if (in_order || op.attr(ir, "unordered").is_some()) && inlined.insert(op) {
                let body = op.regions(ir)[0];
                for apply in body.ops(ir).filter_map(|op| op.cast::<hlfir::Apply>(ir)) {
                    let in_order = in_order && apply.indices(ir) == body.arguments(ir);
                    waiting.extend(
                        elemental(ir, apply.expr(ir)).filter(is_own).map(|op| (op, in_order)),
                    );
                }
            }
        }
        for op in std::iter::successors(Some(end), |op| op.previous(ir)) {
            let is_served = |user: Op| {
                user == end && Some(op) == top
                    || user.is::<hlfir::Destroy>(ir)
                    || user.is::<hlfir::Apply>(ir)
                        && user.parent(ir).is_some_and(|op| dropped.contains(&op))
            };
            if inlined.contains(&op)
                && op.results(ir).flat_map(|expr| expr.users(ir)).all(is_served)
            {
                dropped.insert(op);
            }
        }
        Self { leaf, top, inlined, dropped }
    }

    /// Copies the ops of a region, less its end and what only serves the dropped elementals.
    fn copy_rest(&self, nest: &mut Nest, region: Region) -> Option<Op> {
        let ir: &Ir = nest.b;
        let is_dropped = |op: Op| self.dropped.contains(&op);
        let is_needed = |&op: &Op| {
            let destroyed =
                op.cast::<hlfir::Destroy>(ir).and_then(|op| op.expr(ir).defining_op(ir));
            op.next(ir).is_some() && !is_dropped(destroyed.unwrap_or(op))
        };
        let ops = Vec::from_iter(region.ops(ir).filter(is_needed));
        ops.into_iter().fold(None, |first, op| first.or(copy_op(nest, op)))
    }

    /// For the outermost mask, which nothing masks: evaluates all but its elementals, and gives its
    /// shape.
    pub fn evaluate_unmasked_parts(&self, nest: &mut Nest) -> Value {
        self.copy_rest(nest, self.leaf);
        match self.top {
            Some(top) => nest.mapping.apply(top.operand(nest.b, 0)),
            None => nest.b.shape(nest.mapping.apply(yielded(nest.b, self.leaf))),
        }
    }

    /// Gives the first op that it made.
    pub fn clean_up(&self, nest: &mut Nest) -> Option<Op> {
        self.copy_rest(nest, cleanup_of(nest.b, end_of(nest.b, self.leaf))?)
    }

    pub fn element(&self, nest: &mut Nest, indices: &[Value]) -> Value {
        match self.top {
            Some(top) => self.inline(nest, top, indices),
            None => nest.b.element(nest.mapping.apply(yielded(nest.b, self.leaf)), indices),
        }
    }

    fn inline(&self, nest: &mut Nest, top: Op, indices: &[Value]) -> Value {
        // The next op of each body that is being copied, with the read that waits for its element.
        let mut bodies: Vec<(Op, Option<hlfir::Apply>)> =
            vec![(start_body(nest, top, indices), None)];
        loop {
            let (op, reader) = bodies.pop().expect("the first body ends last");
            let Some(next) = op.next(nest.b) else {
                let element = nest.mapping.apply(op.operand(nest.b, 0));
                let Some(reader) = reader else { return element };
                nest.mapping.insert(reader.element(nest.b), element);
                continue;
            };
            bodies.push((next, reader));
            let apply = op.cast::<hlfir::Apply>(nest.b);
            let source = apply.and_then(|apply| elemental(nest.b, apply.expr(nest.b)));
            match apply.zip(source.filter(|source| self.inlined.contains(source))) {
                Some((apply, source)) => {
                    let indices =
                        apply.indices(nest.b).iter().map(|&index| nest.mapping.apply(index));
                    let indices = Vec::from_iter(indices);
                    bodies.push((start_body(nest, source, &indices), Some(apply)));
                }
                None => _ = copy_op(nest, op),
            }
        }
    }

    /// The current element. The builder is left before the ops that clean up after it.
    pub fn evaluate_under_mask(&self, nest: &mut Nest, elements: &Elements) -> Value {
        let mut once = Vec::new();
        self.leaf
            .walk_inner_first(nest.b, &mut |op| once.extend(op.cast::<hlfir::ExactlyOnce>(nest.b)));
        for part in once {
            let body = part.body(nest.b);
            let whole = nest.at(Point::Before(elements.outermost), |nest| {
                let end = end_of(nest.b, body);
                Vec::from_iter(body.ops(nest.b).filter(|&op| op != end))
                    .into_iter()
                    .for_each(|op| _ = copy_op(nest, op));
                end
            });
            nest.mapping.insert(part.value(nest.b), nest.mapping.apply(whole.operand(nest.b, 0)));
            let cleanup = cleanup_of(nest.b, whole);
            nest.at(Point::after(nest.b, elements.outermost), |nest| nest.clean_up(cleanup));
        }
        self.copy_rest(nest, self.leaf);
        let element = self.element(nest, &elements.indices);
        if let Some(first) = self.clean_up(nest) {
            nest.b.point = Point::Before(first);
        }
        element
    }
}

/// Has these indices stand for an elemental's own, and gives its first op.
fn start_body(nest: &mut Nest, elemental: Op, indices: &[Value]) -> Op {
    let body = elemental.regions(nest.b)[0].body(nest.b);
    nest.mapping.extend(body.arguments(nest.b).iter().copied().zip(indices.iter().copied()));
    body.first_op(nest.b).expect("a verified op")
}

/// Copies an op, with the values of the `hlfir.exactly_once` parts that were evaluated already.
fn copy_op(nest: &mut Nest, op: Op) -> Option<Op> {
    let is_known = |part: hlfir::ExactlyOnce| {
        Some((part.value(nest.b), nest.mapping.get(part.value(nest.b))?))
    };
    let mut known = Vec::new();
    op.walk(nest.b, &mut |op| known.extend(op.cast(nest.b).and_then(is_known)));
    if op.is::<hlfir::ExactlyOnce>(nest.b) && !known.is_empty() {
        return None;
    }
    let copy = nest.b.clone_op(op, &mut nest.mapping);
    for (old, value) in known.into_iter().rev() {
        let again = nest.mapping.apply(old).defining_op(nest.b).expect("a copied op");
        nest.b.replace(again, [value]);
        nest.mapping.insert(old, value);
    }
    Some(copy)
}
