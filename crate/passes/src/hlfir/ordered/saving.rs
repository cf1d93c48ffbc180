//! Keeps what a leaf gives for a later run, in the cheapest storage that will do.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Point, Region, Type, Value};

use super::nest::{Evaluated, Nest};
use super::{end_of, is_pointer_assignment, yielded};
use crate::analysis::Clash;
use crate::build::{Builder, Entity, Stack};
use crate::explain::{Subject, Verdict, fortran, size_text};

#[derive(Clone, Copy)]
pub enum Storage {
    /// Nothing but the value itself, which later runs can see.
    Same(Value),
    Copy(hlfir::Associate),
    /// One item for each iteration.
    Stack(Stack),
}

#[derive(Clone, Copy)]
pub struct Saved {
    pub entity: Storage,
    /// For vector subscripts whose right side is a scalar, the shape that they select.
    pub shape: Option<Storage>,
}

impl Storage {
    pub fn fetch(self, b: &mut Builder) -> Value {
        match self {
            Self::Same(value) => value,
            Self::Copy(copy) => copy.variable(b),
            Self::Stack(stack) => stack.fetch(b),
        }
    }
}

impl Saved {
    fn parts(self) -> impl Iterator<Item = Storage> {
        [self.entity].into_iter().chain(self.shape)
    }

    pub fn rewind(self, b: &mut Builder) {
        for part in self.parts() {
            if let Storage::Stack(stack) = part {
                stack.rewind(b);
            }
        }
    }

    pub fn free(self, b: &mut Builder) {
        self.parts().for_each(|part| match part {
            Storage::Same(_) => {}
            Storage::Copy(copy) => b.end_association(copy),
            Storage::Stack(stack) => stack.free(b),
        });
    }
}

impl Nest<'_, '_> {
    /// What a leaf gave for this iteration when it was saved, if it was.
    pub fn recall(&mut self, leaf: Region) -> Option<Evaluated> {
        self.at_hand.get(&leaf).copied().or_else(|| {
            let saved = *self.saved.get(&leaf)?;
            self.before_loops(|nest| saved.rewind(nest.b));
            Some(saved.entity.fetch(self.b).into())
        })
    }

    /// `used_again` is whether this run goes on into the construct that the leaf controls.
    pub fn save(&mut self, leaf: Region, why: Clash, used_again: bool) {
        let assignment = leaf.owner(self.b).and_then(|op| op.cast::<hlfir::RegionAssign>(self.b));
        let saved = match assignment {
            Some(op) if leaf == op.lhs_region(self.b) => self.save_left_side(op, why),
            Some(op) if is_pointer_assignment(self.b, op) => {
                let target = self.evaluate(leaf);
                let entity = self.keep_address(leaf, target.entity, why);
                self.clean_up(target.cleanup);
                Saved { entity, shape: None }
            }
            _ => Saved { entity: self.save_value(leaf, why, used_again), shape: None },
        };
        self.saved.insert(leaf, saved);
    }

    fn save_value(&mut self, leaf: Region, why: Clash, used_again: bool) -> Storage {
        let mut value = self.evaluate(leaf);
        self.explain(leaf, why, false);
        value.entity = self.b.load_trivial(value.entity);
        let ty = value.entity.ty(self.b);
        let name = match self.root.def(self.b).name {
            "hlfir.forall" => ".tmp.forall",
            "hlfir.where" => ".tmp.where",
            _ => ".tmp.assign",
        };
        let storage = if self.open.is_empty() {
            let copy = if ty.is_variable() { self.b.value_of(value.entity) } else { value.entity };
            Storage::Copy(self.b.associate_named(copy, name))
        } else {
            let loops = self.countable_loops().filter(|_| ty.is_trivial());
            let stack = self.before_loops(|nest| match loops {
                Some(loops) => {
                    let count = iterations(nest.b, &loops);
                    Stack::of_scalars(nest.b, ty, count, name)
                }
                None => Stack::of_values(nest.b, ty),
            });
            stack.push(self.b, value.entity);
            Storage::Stack(stack)
        };
        self.b.origin.why = None;
        // An expression that is not read again can hand its memory over to the copy.
        if used_again && !ty.is_expr() {
            self.at_hand.insert(leaf, value);
        } else if leaf.owner(self.b) == Some(self.root)
            && self.root.is::<hlfir::RegionAssign>(self.b)
        {
            self.at(Point::after(self.b, self.root), |nest| nest.clean_up(value.cleanup));
        } else {
            self.clean_up(value.cleanup);
        }
        storage
    }

    fn save_left_side(&mut self, op: hlfir::RegionAssign, why: Clash) -> Saved {
        let (leaf, depth) = (op.lhs_region(self.b), self.open.len());
        let left = self.left_side(leaf, None);
        self.open.extend(left.selected.as_ref().map(|(elements, _)| elements.outermost));
        let item = left.variable.entity;
        let entity = self.keep_address_later(leaf, item, why);
        let is_broadcast = yielded(self.b, op.rhs_region(self.b)).ty(self.b).rank() == 0;
        let shape = left.selected.as_ref().filter(|_| is_broadcast).map(|(elements, shape)| {
            if self.is_invariant(*shape) {
                return Storage::Same(*shape);
            }
            // A shape travels as the descriptor of an array that has no memory.
            let array = Type::I32.with_rank(elements.indices.len());
            let stack = self.before_loops(|nest| Stack::of_addresses(nest.b, Type::boxed(array)));
            self.b.at(Point::Before(elements.outermost), |b| {
                let null = b.zero_bits(Type::reference(array));
                let boxed =
                    fir::Embox::draft(Type::boxed(array), null, Some(*shape), None, &[], None);
                let boxed = boxed.value(b);
                stack.push(b, boxed);
            });
            Storage::Stack(stack)
        });
        if let Storage::Stack(stack) = entity {
            stack.push(self.b, item);
        }
        self.clean_up(left.variable.cleanup);
        self.close_down_to(depth);
        Saved { entity, shape }
    }

    /// Storage for an address, which is still to be pushed if that is a stack.
    fn keep_address_later(&mut self, leaf: Region, address: Value, why: Clash) -> Storage {
        if self.is_invariant(address) {
            return Storage::Same(address);
        }
        self.explain(leaf, why, true);
        let ty = address.ty(self.b);
        let stack = self.before_loops(|nest| Stack::of_addresses(nest.b, ty));
        self.b.origin.why = None;
        Storage::Stack(stack)
    }

    fn keep_address(&mut self, leaf: Region, address: Value, why: Clash) -> Storage {
        let storage = self.keep_address_later(leaf, address, why);
        if let Storage::Stack(stack) = storage {
            stack.push(self.b, address);
        }
        storage
    }

    /// The loops around this point, innermost first, if all their bounds are known before them.
    fn countable_loops(&self) -> Option<Vec<fir::DoLoop>> {
        let (first, last) = (*self.open.first()?, *self.open.last()?);
        let around = last.ancestors(self.b).take_while(|&op| op != first).chain([first]);
        let loops = Vec::from_iter(around.filter_map(|op| op.cast::<fir::DoLoop>(self.b)));
        let mut bounds = loops.iter().flat_map(|op| op.operands(self.b));
        (bounds.all(|&bound| self.is_invariant(bound)) && !loops.is_empty()).then(|| loops.clone())
    }

    fn explain(&mut self, leaf: Region, why: Clash, is_address: bool) {
        let (entity, owner) =
            (yielded(self.b, leaf), leaf.owner(self.b).expect("a leaf of a node"));
        let (subject, what) = match owner.def(self.b).name {
            _ if is_address => (Subject::SavedValue, "the address of"),
            "hlfir.region_assign" => (Subject::SavedValue, "the value of"),
            "hlfir.forall" => (Subject::SavedValue, "the bound"),
            _ => (Subject::SavedMask, "the mask"),
        };
        let (times, statement) = (self.repeats(leaf), end_of(self.b, leaf).loc(self.b));
        let here = std::mem::replace(&mut self.b.loc, statement);
        self.b.decide_sized(
            subject,
            Verdict::Made,
            |b| {
                let each =
                    if is_address { "a descriptor".into() } else { size_text(b, b.target, entity) };
                times.map_or(each.clone(), |times| format!("{each} for each {times}"))
            },
            |b| {
                format!(
                    "{what} `{}` is saved first, because {}",
                    fortran(b, entity),
                    why.explain(b)
                )
            },
        );
        self.b.loc = here;
    }

    /// What a leaf is saved once for each of, beyond the elements of an array that it gives.
    fn repeats(&self, leaf: Region) -> Option<&'static str> {
        let owner = leaf.owner(self.b)?;
        let is_element = end_of(self.b, leaf).is::<hlfir::ElementalAddr>(self.b)
            || self.masked.is_some() && !yielded(self.b, leaf).is_array(self.b);
        match owner.enclosing::<hlfir::Forall>(self.b) {
            _ if is_element => Some("element"),
            forall => forall.map(|_| "iteration"),
        }
    }
}

fn iterations(b: &mut Builder, loops: &[fir::DoLoop]) -> Value {
    let mut total = None;
    for op in loops {
        let [lower, upper, step] = [0, 1, 2].map(|position| op.operand(b, position));
        let count = b.trip_count(lower, upper, step);
        total = Some(total.map_or(count, |total| b.multiply(total, count)));
    }
    total.expect("at least one loop")
}
