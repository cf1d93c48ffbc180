//! SUM, PRODUCT, COUNT, ALL, ANY, MAXVAL, MINVAL, MAXLOC and MINLOC.
//!
//! Each carries a state through loops over the whole array, or over one dimension inside an elemental.
//! That of an extremum is: the coordinates, for a location; the best value; and, under a mask,
//! whether no element has been seen yet.

use firlab_abi::FirType;
use firlab_dialects::hlfir;
use firlab_ir::{Ir, Type, Value};

use super::{Call, inserted, removed};
use crate::build::{Builder, Entity, Extreme};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reduction {
    Sum,
    Product,
    Count,
    All,
    Any,
    Value(Extreme),
    Location(Extreme),
}

impl Reduction {
    /// Whether it gives an array with one dimension less, rather than one answer for all elements.
    pub(super) fn is_partial(self, ir: &Ir, call: Call) -> bool {
        call.result_type(ir).rank() > 0 && call.optional(ir, "dim").is_some()
    }
}

/// A MASK argument. One in a descriptor may be absent at run time.
#[derive(Clone, Copy)]
struct Mask {
    entity: Value,
    present: Option<Value>,
}

impl Mask {
    /// A scalar is read once and for all.
    fn prepare(b: &mut Builder, entity: Value) -> Self {
        let mask = Self { entity, present: entity.ty(b).is_box().then(|| b.is_present(entity)) };
        if entity.is_array(b) { mask } else { Self { entity: mask.at(b, &[]), present: None } }
    }

    fn at(self, b: &mut Builder, indices: &[Value]) -> Value {
        let Some(present) = self.present else { return b.load_element(self.entity, indices) };
        let ty = self.entity.ty(b).element();
        let read = |b: &mut Builder| {
            let entity = if indices.is_empty() { b.box_address(self.entity) } else { self.entity };
            b.load_element(entity, indices)
        };
        b.choose(present, ty, read, |b| b.number(1, ty))
    }
}

struct Reducer {
    reduction: Reduction,
    array: Value,
    mask: Option<Mask>,
    /// The type of the result's elements.
    answer: Type,
}

pub(super) fn reduce(b: &mut Builder, reduction: Reduction, call: Call) -> Value {
    let (array, ty) = (call.subject(b), call.result_type(b));
    let extents = b.extents(array);
    let dim = call.dim(b).filter(|_| reduction.is_partial(b, call));
    let along = dim.map(|dim| (dim, b.shape_from(&removed(&extents, dim))));
    let takes_mask = !matches!(reduction, Reduction::Count | Reduction::All | Reduction::Any);
    let mask = call.optional(b, "mask").filter(|_| takes_mask).map(|mask| Mask::prepare(b, mask));
    let reducer = Reducer { reduction, array, mask, answer: ty.element() };
    if let Some((dim, shape)) = along {
        return b.elemental(ty, shape, (None, &[]), |b, others| {
            reducer.run(b, &[extents[dim]], &|index| inserted(others, dim, index[0]))[0]
        });
    }
    let state = reducer.run(b, &extents, &<[Value]>::to_vec);
    if ty.rank() == 0 {
        return b.convert(state[0], ty);
    }
    let coordinates = Type::array(&[Some(extents.len() as i64)], ty.element());
    let coordinates = b.stack_temporary(coordinates, "", &[], &[]);
    for (position, &coordinate) in (1..).zip(&state[..extents.len()]) {
        let position = b.index(position);
        b.set_element(coordinates, &[position], coordinate);
    }
    let must_free = b.bool(false);
    hlfir::AsExpr::draft(ty, coordinates, Some(must_free)).value(b)
}

/// Gives the array's indices from those of the loops.
type Subscripts<'a> = &'a dyn Fn(&[Value]) -> Vec<Value>;

impl Reducer {
    /// The state after loops with these extents. The answer comes first in it.
    fn run(&self, b: &mut Builder, extents: &[Value], subscripts: Subscripts) -> Vec<Value> {
        let initial = self.initial(b, extents, subscripts);
        let unordered = b.may_reorder(self.array.ty(b).element());
        b.fold_loops((1, extents), unordered, &initial, &mut |b, indices, state| {
            let at = subscripts(indices);
            let step = |b: &mut Builder| {
                let element = b.load_element(self.array, &at);
                self.step(b, state, element, indices)
            };
            let Some(mask) = self.mask else { return step(b) };
            let (selected, types) = (mask.at(b, &at), types_of(b, state));
            let selected = b.to_bool(selected);
            b.if_else(selected, &types, step, |_| state.to_vec())
        })
    }

    fn initial(&self, b: &mut Builder, extents: &[Value], subscripts: Subscripts) -> Vec<Value> {
        let (extreme, coordinates) = match self.reduction {
            Reduction::Sum | Reduction::Count => return vec![b.number(0, self.answer)],
            Reduction::Product => return vec![b.number(1, self.answer)],
            Reduction::All | Reduction::Any => {
                return vec![b.bool(self.reduction == Reduction::All)];
            }
            Reduction::Value(extreme) => (extreme, 0),
            Reduction::Location(extreme) => (extreme, extents.len()),
        };
        let state = |b: &mut Builder, coordinate, best| {
            Vec::from_iter(
                (0..coordinates).map(|_| b.number(coordinate, self.answer)).chain([best]),
            )
        };
        let limit = b.opposite_limit(extreme, self.array.ty(b).element());
        let mut of_nothing = state(b, 0, limit);
        if !self.needs_first(b) {
            return of_nothing;
        } else if self.mask.is_some() {
            of_nothing.push(b.bool(true));
            return of_nothing;
        }
        let mut has_elements = b.bool(true);
        for &extent in extents {
            let zero = b.int(0, extent.ty(b));
            let is_filled = b.compare("ne", extent, zero);
            has_elements = b.and(has_elements, is_filled);
        }
        let of_first = |b: &mut Builder| {
            let ones = vec![b.index(1); extents.len()];
            let first = b.load_element(self.array, &subscripts(&ones));
            state(b, 1, first)
        };
        let types = types_of(b, &of_nothing);
        b.if_else(has_elements, &types, of_first, |_| of_nothing)
    }

    /// Whether an extremum must take its first element whatever that is, as it may be NaN or the limit.
    /// Under `nnan` Flang 22 never does, and so finds no location where all elements equal the limit.
    fn needs_first(&self, b: &Builder) -> bool {
        matches!(self.reduction, Reduction::Location(_)) || !b.allows("nnan")
    }

    /// The state after one more element.
    fn step(
        &self,
        b: &mut Builder,
        state: &[Value],
        element: Value,
        indices: &[Value],
    ) -> Vec<Value> {
        vec![match self.reduction {
            Reduction::Sum => b.add_numbers(state[0], element),
            Reduction::Product => b.multiply_numbers(state[0], element),
            Reduction::Count => {
                let (holds, more) = (b.to_bool(element), b.increment(state[0]));
                b.select(holds, more, state[0])
            }
            Reduction::All | Reduction::Any => {
                let join =
                    if self.reduction == Reduction::All { Builder::and } else { Builder::or };
                let holds = b.to_bool(element);
                join(b, holds, state[0])
            }
            Reduction::Value(extreme) => return self.keep_better(b, extreme, state, element, &[]),
            Reduction::Location(extreme) => {
                return self.keep_better(b, extreme, state, element, indices);
            }
        }]
    }

    fn keep_better(
        &self,
        b: &mut Builder,
        extreme: Extreme,
        state: &[Value],
        element: Value,
        coordinates: &[Value],
    ) -> Vec<Value> {
        let (best, is_first) = (state[coordinates.len()], state.get(coordinates.len() + 1));
        let beats = b.beats(extreme, element, best);
        let wins = is_first.map_or(beats, |&is_first| b.or(beats, is_first));
        let update = |(&new, &old): (&Value, &Value)| {
            let new = b.convert(new, old.ty(b));
            b.select(wins, new, old)
        };
        let mut next = Vec::from_iter(coordinates.iter().chain([&element]).zip(state).map(update));
        next.extend(is_first.map(|_| b.bool(false)));
        next
    }
}

fn types_of(ir: &Ir, values: &[Value]) -> Vec<Type> {
    values.iter().map(|value| value.ty(ir)).collect()
}
