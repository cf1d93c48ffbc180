//! How two sections of one array lie to each other.

use firlab_abi::FirType;
use firlab_dialects::hlfir::Subscript;
use firlab_dialects::{arith, fir, hlfir};
use firlab_ir::{Ir, Value};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Sections {
    /// The same elements in the same order.
    Identical,
    Disjoint,
    /// One or the other, as for `a(:, i)` and `a(:, j)`.
    IdenticalOrDisjoint,
    Unknown,
}

/// The subscripts of one dimension. A stride of 1, or one that is never taken, is `None`.
#[derive(PartialEq)]
struct Range {
    first: Value,
    last: Value,
    stride: Option<Value>,
}

impl Range {
    fn of(ir: &Ir, subscript: Subscript) -> Self {
        match subscript {
            Subscript::Index(index) => Self { first: index, last: index, stride: None },
            Subscript::Triplet { lower, upper, stride } => {
                let matters = lower != upper && stride.constant_int(ir) != Some(1);
                Self { first: lower, last: upper, stride: matters.then_some(stride) }
            }
        }
    }

    /// Its smallest and largest subscript, if its direction is known.
    fn ends(&self, ir: &Ir) -> Option<(Value, Value)> {
        let rising = self.stride.map_or(Some(1), |stride| stride.constant_int(ir))? >= 0;
        Some(if rising { (self.first, self.last) } else { (self.last, self.first) })
    }

    fn is_apart_from(&self, ir: &Ir, other: &Self) -> bool {
        let ends = self.ends(ir).zip(other.ends(ir));
        ends.is_some_and(|(ours, theirs)| {
            is_less(ir, ours.1, theirs.0) || is_less(ir, theirs.1, ours.0)
        })
    }
}

fn unconverted(ir: &Ir, value: Value) -> Value {
    let earlier = |value: &Value| Some(value.defined_by::<fir::Convert>(ir)?.value(ir));
    std::iter::successors(Some(value), earlier).last().unwrap_or(value)
}

/// Knows `1 < 2`, `n < n+1` and `n-1 < n`.
fn is_less(ir: &Ir, small: Value, large: Value) -> bool {
    let [small, large] = [small, large].map(|value| unconverted(ir, value));
    let is_offset = |base: Value, by: Value, from: Value| {
        base == from && by.constant_int(ir).is_some_and(|by| by > 0)
    };
    small.constant_int(ir).zip(large.constant_int(ir)).is_some_and(|(small, large)| small < large)
        || large.defined_by::<arith::AddI>(ir).is_some_and(|sum| {
            is_offset(sum.lhs(ir), sum.rhs(ir), small) || is_offset(sum.rhs(ir), sum.lhs(ir), small)
        })
        || small
            .defined_by::<arith::SubI>(ir)
            .is_some_and(|less| is_offset(less.lhs(ir), less.rhs(ir), large))
}

pub fn compare_sections(ir: &Ir, one: Value, other: Value) -> Sections {
    if one == other {
        return Sections::Identical;
    }
    let [Some(one), Some(other)] = [one, other].map(|part| part.defined_by::<hlfir::Designate>(ir))
    else {
        return Sections::Unknown;
    };
    let all_but_subscripts = |op: hlfir::Designate| {
        let part = (op.component(ir), op.component_shape(ir), op.complex_part(ir));
        (op.memref(ir), part, op.substring(ir), op.typeparams(ir), op.subscripts(ir).count())
    };
    if all_but_subscripts(one) != all_but_subscripts(other) {
        return Sections::Unknown;
    }
    let mut answer = Sections::Identical;
    for pair in one.subscripts(ir).zip(other.subscripts(ir)) {
        let (ours, theirs) = (Range::of(ir, pair.0), Range::of(ir, pair.1));
        if ours.is_apart_from(ir, &theirs) {
            return Sections::Disjoint;
        } else if ours != theirs && answer != Sections::Unknown {
            answer = match pair {
                (Subscript::Index(_), Subscript::Index(_)) => Sections::IdenticalOrDisjoint,
                _ => Sections::Unknown,
            };
        }
    }
    answer
}

/// The subscripts of an element, less the shift to a descriptor's lower bounds if all have one.
pub fn one_based_indices(ir: &Ir, element: hlfir::Designate) -> Vec<Value> {
    let (array, subscripts) = (element.memref(ir), element.indices(ir));
    let is_shift = |value: Value, dim: usize| {
        let less = value.defined_by::<arith::SubI>(ir)?;
        let dims = less.lhs(ir).defined_by::<fir::BoxDims>(ir)?;
        let fits = less.rhs(ir).constant_int(ir)? == 1
            && less.lhs(ir) == dims.lower_bound(ir)
            && dims.boxed(ir) == array
            && dims.dim(ir).constant_int(ir)? == dim as i128;
        fits.then_some(())
    };
    let unshifted = |(dim, subscript): (usize, &Value)| {
        let sum = subscript.defined_by::<arith::AddI>(ir).filter(|_| array.ty(ir).is_box())?;
        let (lhs, rhs) = (sum.lhs(ir), sum.rhs(ir));
        is_shift(rhs, dim).map(|()| lhs).or_else(|| is_shift(lhs, dim).map(|()| rhs))
    };
    let all: Option<Vec<_>> = subscripts.iter().enumerate().map(unshifted).collect();
    all.unwrap_or_else(|| subscripts.to_vec())
}
