//! Generates the loops and branches around the actions of each run, and evaluates leaves in them.

use firlab_abi::FirType;
use firlab_dialects::hlfir;
use firlab_ir::{Attr, Ir, Mapping, Op, Point, Region, Result, Type, Value};
use rustc_hash::FxHashMap;

use super::masked::Masked;
use super::saving::Saved;
use super::schedule::Action;
use super::{body, constructs_around, end_of};
use crate::build::Builder;

/// Loops over the elements of an array.
#[derive(Clone)]
pub struct Elements {
    pub outermost: Op,
    pub indices: Vec<Value>,
}

/// An evaluated leaf, and the region to copy once its entity has been used.
#[derive(Clone, Copy)]
pub struct Evaluated {
    pub entity: Value,
    pub cleanup: Option<Region>,
}

impl From<Value> for Evaluated {
    fn from(entity: Value) -> Self {
        Self { entity, cleanup: None }
    }
}

pub struct Nest<'a, 'b> {
    pub b: &'a mut Builder<'b>,
    pub root: Op,
    pub mapping: Mapping,
    /// The loops and branches that are being filled, outermost first.
    pub open: Vec<Op>,
    /// The loops of the outermost WHERE, while they are open.
    pub masked: Option<Elements>,
    pub saved: FxHashMap<Region, Saved>,
    /// Leaves that this run has saved and still has at hand.
    pub at_hand: FxHashMap<Region, Evaluated>,
}

/// Replaces a construct by its runs.
pub fn lower(b: &mut Builder, root: Op, runs: &[Vec<Action>]) -> Result {
    b.begin(root, "ordered");
    let (saved, at_hand) = Default::default();
    let mut nest = Nest {
        b,
        root,
        mapping: Mapping::default(),
        open: Vec::new(),
        masked: None,
        saved,
        at_hand,
    };
    runs.iter().try_for_each(|run| nest.run(run))?;
    for action in runs.iter().flatten() {
        if let Action::Save(leaf, _) = action {
            nest.saved[leaf].free(nest.b);
        }
    }
    b.begin(root, "lowered");
    b.erase(root);
    Ok(())
}

impl Nest<'_, '_> {
    fn run(&mut self, actions: &[Action]) -> Result {
        // The constructs that were entered, each with how many ops were open before it.
        let mut inside: Vec<(Op, usize)> = Vec::new();
        let mut reached = None;
        for (position, &action) in actions.iter().enumerate() {
            let node = action.node(self.b);
            let path = constructs_around(self.b, node);
            let shared = inside.iter().zip(&path).take_while(|(open, op)| open.0 == **op).count();
            inside.drain(shared..).rev().for_each(|(_, depth)| self.close_down_to(depth));
            for &next in path[shared..].iter().chain([&node]) {
                if reached.replace(next) != Some(next) {
                    self.reach(next);
                }
                if next != node {
                    inside.push((next, self.open.len()));
                    self.enter(next)?;
                }
            }
            match action {
                Action::Assign(assignment) => self.assign(assignment)?,
                Action::Save(leaf, why) => {
                    let is_below = |later: &Action| later.node(self.b) != node;
                    self.save(leaf, why, actions[position..].iter().any(is_below));
                }
            }
        }
        self.close_down_to(0);
        (self.mapping, self.at_hand) = Default::default();
        Ok(())
    }

    /// Moves to where a node's code goes, and has new ops stem from it.
    fn reach(&mut self, node: Op) {
        let (point, name) = (self.b.point, node.def(self.b).name);
        self.b.begin(node, name.trim_start_matches("hlfir."));
        self.b.point = match self.open.last().and_then(|op| op.cast(self.b)) {
            Some(branch) if node.is::<hlfir::ElseWhere>(self.b) => self.b.else_branch(branch),
            _ => point,
        };
    }

    fn enter(&mut self, construct: Op) -> Result {
        let leaf = construct.regions(self.b)[0];
        if let Some(forall) = construct.cast(self.b) {
            self.enter_forall(forall);
        } else if construct.is::<hlfir::ForallMask>(self.b) {
            let condition = self.scalar(leaf, Type::I1);
            self.branch_on(condition);
        } else if self.masked.is_none() {
            self.enter_outermost_where(leaf)?;
        } else if !leaf.is_empty(self.b) {
            let condition = self.scalar(leaf, Type::I1);
            self.branch_on(condition);
        }
        let ops = body(self.b, construct).into_iter().flat_map(|body| body.ops(self.b));
        for index in Vec::from_iter(ops.map_while(|op| op.cast::<hlfir::ForallIndex>(self.b))) {
            let (value, name) = (self.mapping.apply(index.index(self.b)), index.name(self.b));
            let name = Attr::as_str(name).unwrap_or_default();
            let variable = self.b.stack_temporary(value.ty(self.b), name, &[], &[]);
            self.b.store(value, variable);
            self.mapping.insert(index.variable(self.b), variable);
        }
        Ok(())
    }

    fn enter_forall(&mut self, forall: hlfir::Forall) {
        let leaves =
            [forall.lb_region(self.b), forall.ub_region(self.b), forall.step_region(self.b)];
        let bounds = leaves.map(|leaf| match leaf.is_empty(self.b) {
            true => self.before_loops(|nest| nest.b.index(1)),
            false => self.scalar(leaf, Type::INDEX),
        });
        let op = self.b.loop_carrying(bounds, false, &[], |_, _, _| Vec::new());
        self.open.push(*op);
        self.b.point = Point::start(self.b, op.region(self.b).body(self.b));
        let index = forall.body(self.b).arguments(self.b)[0];
        let (counter, ty) = (op.induction_variable(self.b), index.ty(self.b));
        self.mapping.insert(index, self.b.convert(counter, ty));
    }

    fn enter_outermost_where(&mut self, leaf: Region) -> Result {
        if leaf.is_empty(self.b) || super::yielded(self.b, leaf).ty(self.b).rank() == 0 {
            return Err(self.b.unsupported("a WHERE whose mask is not an array of known rank"));
        }
        let condition = if let Some(mask) = self.recall(leaf) {
            let shape = self.b.shape(mask.entity);
            let elements = self.open_where(shape);
            let after = Point::after(self.b, elements.outermost);
            self.at(after, |nest| nest.clean_up(mask.cleanup));
            self.b.element(mask.entity, &elements.indices)
        } else {
            let mask = Masked::new(self.b, leaf);
            let shape = mask.evaluate_unmasked_parts(self);
            let elements = self.open_where(shape);
            self.at(Point::after(self.b, elements.outermost), |nest| mask.clean_up(nest));
            mask.element(self, &elements.indices)
        };
        let condition = self.b.load_trivial(condition);
        let condition = self.b.convert(condition, Type::I1);
        self.branch_on(condition);
        Ok(())
    }

    fn open_where(&mut self, shape: Value) -> Elements {
        let elements = self.loop_over(shape, false);
        self.open.push(elements.outermost);
        self.masked.insert(elements).clone()
    }

    /// Makes loops over a shape, and moves into them.
    pub fn loop_over(&mut self, shape: Value, unordered: bool) -> Elements {
        let (extents, outside) = (self.b.index_extents(shape), self.b.point.block(self.b));
        let (indices, inside) = self.b.loop_nest(&extents, unordered);
        self.b.point = inside;
        let innermost = inside.block(self.b).owner(self.b).expect("a loop");
        let outermost = innermost.ancestors(self.b).find(|op| op.block(self.b) == outside);
        Elements { outermost: outermost.expect("an array has a dimension"), indices }
    }

    fn branch_on(&mut self, condition: Value) {
        let branch = self.b.if_then(condition, |_| {});
        self.open.push(*branch);
        self.b.point = Point::start(self.b, branch.then_region(self.b).body(self.b));
    }

    pub fn close_down_to(&mut self, depth: usize) {
        for op in self.open.drain(depth..).rev() {
            self.b.point = Point::after(self.b, op);
            self.masked.take_if(|elements| elements.outermost == op);
        }
    }

    pub fn at<T>(&mut self, point: Point, build: impl FnOnce(&mut Self) -> T) -> T {
        let here = std::mem::replace(&mut self.b.point, point);
        let built = build(self);
        self.b.point = here;
        built
    }

    pub fn before_loops<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        self.at(self.open.first().map_or(self.b.point, |&op| Point::Before(op)), build)
    }

    /// Whether a value is there before the first open loop starts.
    pub fn is_invariant(&self, value: Value) -> bool {
        let owner = value.block(self.b).and_then(|block| block.owner(self.b));
        let mut around = owner.into_iter().flat_map(|op| op.ancestors(self.b));
        self.open.first().is_none_or(|&first| !around.any(|op| op == first))
    }

    /// Copies a region but for its terminator.
    pub fn copy(&mut self, region: Region, arguments: &[Value]) -> Op {
        self.b.copy_body(region, arguments, &mut self.mapping)
    }

    pub fn clean_up(&mut self, cleanup: Option<Region>) {
        cleanup.map(|cleanup| self.copy(cleanup, &[]));
    }

    /// Copies a region that ends in `hlfir.yield`.
    pub fn evaluate_whole(&mut self, region: Region, arguments: &[Value]) -> Evaluated {
        let end = self.copy(region, arguments);
        Evaluated {
            entity: self.mapping.apply(end.operand(self.b, 0)),
            cleanup: cleanup_of(self.b, end),
        }
    }

    /// What a leaf gives at this point; inside a WHERE, one element of that.
    pub fn evaluate(&mut self, leaf: Region) -> Evaluated {
        self.evaluate_as(leaf, None)
    }

    fn evaluate_as(&mut self, leaf: Region, ty: Option<Type>) -> Evaluated {
        let converted = |nest: &mut Self, mut value: Evaluated| {
            if let Some(ty) = ty {
                let loaded = nest.b.load_trivial(value.entity);
                value.entity = nest.b.convert(loaded, ty);
            }
            value
        };
        let value = if let Some(saved) = self.recall(leaf) {
            saved
        } else if let Some(elements) = self.masked.clone() {
            Masked::new(self.b, leaf).evaluate_under_mask(self, &elements).into()
        } else if !self.open.is_empty() && is_same_for_all_indices(self.b, leaf) {
            // Inner bounds that are known early let saved values go in a plain array.
            return self.before_loops(|nest| {
                let value = nest.evaluate_whole(leaf, &[]);
                let value = converted(nest, value);
                nest.clean_up(value.cleanup);
                value.entity.into()
            });
        } else {
            self.evaluate_whole(leaf, &[])
        };
        converted(self, value)
    }

    fn scalar(&mut self, leaf: Region, ty: Type) -> Value {
        let value = self.evaluate_as(leaf, Some(ty));
        self.clean_up(value.cleanup);
        value.entity
    }
}

/// The cleanup region of an `hlfir.yield` or `hlfir.elemental_addr`.
pub fn cleanup_of(ir: &Ir, end: Op) -> Option<Region> {
    end.regions(ir).last().copied().filter(|cleanup| !cleanup.is_empty(ir))
}

/// Whether a leaf gives a number or logical that no FORALL index goes into.
fn is_same_for_all_indices(ir: &Ir, leaf: Region) -> bool {
    let is_index = |value: &Value| match value.defining_op(ir) {
        Some(op) => op.is::<hlfir::ForallIndex>(ir),
        None => value
            .block(ir)
            .and_then(|block| block.owner(ir))
            .is_some_and(|op| op.is::<hlfir::Forall>(ir)),
    };
    end_of(ir, leaf).operand(ir, 0).ty(ir).is_trivial()
        && !leaf.ops(ir).any(|op| op.any(ir, &mut |op| op.operands(ir).iter().any(is_index)))
}
