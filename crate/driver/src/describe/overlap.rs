//! How many elements two views of one array share.
//!
//! Each dimension of a view runs along one of its parent's, so the count is a product over those.

use firlab_api::descriptor::Overlap;
use num_integer::Integer;

use super::ruler::Reach;
use super::sym::Sym;
use super::view::{Axis, View};

/// Whether both are cut from what has the same name, element type and shape.
pub fn has_same_parent(one: &View, other: &View) -> bool {
    let (one, other) = (&one.parent, &other.parent);
    one.name == other.name && one.element.ty == other.element.ty && one.axes == other.axes
}

/// Whether two views of one parent differ in what they describe, or in its order.
pub fn differ(one: &View, other: &View) -> bool {
    let mut dims = 0..one.picks.len();
    (&one.part_offset, &one.element.len) != (&other.part_offset, &other.element.len)
        || dims.any(|dim| Reach::of(one, dim) != Reach::of(other, dim))
}

fn is_all(reach: &Reach, axis: &Axis) -> bool {
    reach.first == axis.lower && reach.step.is(1) && reach.count == axis.extent
}

/// A view of a paused run may take a part of each element that has no name.
fn takes_all_bytes(view: &View) -> bool {
    view.part_offset.is(0) && view.element.len == view.parent.element.len
}

pub fn is_whole(view: &View) -> bool {
    let mut axes = view.parent.axes.iter().enumerate();
    takes_all_bytes(view) && axes.all(|(dim, axis)| is_all(&Reach::of(view, dim), axis))
}

/// The least and greatest subscript, and the step upwards.
fn rising(reach: &Reach) -> Option<(Sym, Sym, i64)> {
    let (first, last) = (reach.first.clone(), reach.subscript(&(&reach.count - 1)));
    match reach.step.known()? {
        0 => None,
        step @ 1.. => Some((first, last, step)),
        step => Some((last, first, step.checked_neg()?)),
    }
}

/// How many subscripts two arithmetic progressions have in common.
fn common(one: &Reach, other: &Reach) -> Option<Sym> {
    let ((low, high, step), (other_low, other_high, other_step)) = (rising(one)?, rising(other)?);
    let is_below = |high: &Sym, low: &Sym| (low - high).known().is_some_and(i64::is_positive);
    if is_below(&high, &other_low) || is_below(&other_high, &low) {
        return Some(0.into());
    }
    // Counted from `low`, the common subscripts are those equal to `start` modulo `period`.
    let (step, other_step) = (i128::from(step), i128::from(other_step));
    let apart = i128::from((&other_low - &low).known()?);
    let euclid = step.extended_gcd(&other_step);
    if apart % euclid.gcd != 0 {
        return Some(0.into());
    }
    let (cycle, period) = (other_step / euclid.gcd, step / euclid.gcd * other_step);
    let start = (apart / euclid.gcd * euclid.x).rem_euclid(cycle) * step;
    let least = apart.max(0) + (start - apart.max(0)).rem_euclid(period);
    let end = if (&other_high - &high).known()? < 0 { other_high } else { high } - low;
    match end.known() {
        Some(end) => {
            let count = ((i128::from(end) - least).div_euclid(period) + 1).max(0);
            Some(i64::try_from(count).ok()?.into())
        }
        None => {
            let (least, period) = (i64::try_from(least).ok()?, i64::try_from(period).ok()?);
            Some((end - least + period).divide(&period.into()))
        }
    }
}

/// Whether the parts that they take of an element have a byte in common.
fn parts_meet(one: &View, other: &View) -> Option<bool> {
    let lens = [one, other].map(|view| &view.element.len);
    match (&other.part_offset - &one.part_offset).known() {
        _ if lens.iter().any(|len| len.is(0)) => Some(false),
        _ if takes_all_bytes(one) || takes_all_bytes(other) => Some(true),
        Some(0) => Some(true),
        Some(apart @ 1..) => Some(apart < lens[0].known()?),
        apart => Some(apart? > -lens[1].known()?),
    }
}

/// The number of the parent's elements in which both describe a byte, unless only a run can tell.
pub fn shared(one: &View, other: &View) -> Option<Sym> {
    let along = |(dim, axis): (usize, &Axis)| match (Reach::of(one, dim), Reach::of(other, dim)) {
        (one, other) if one.count.is(0) || other.count.is(0) => Some(0.into()),
        (one, other) if one == other => Some(one.count),
        (one, other) => {
            common(&one, &other).or_else(|| match (is_all(&one, axis), is_all(&other, axis)) {
                (true, _) => Some(other.count),
                (_, true) => Some(one.count),
                _ => None,
            })
        }
    };
    let mut factors = Vec::from_iter(one.parent.axes.iter().enumerate().map(along));
    factors.push(parts_meet(one, other).map(|meet| i64::from(meet).into()));
    if factors.iter().flatten().any(|factor| factor.is(0)) {
        return Some(0.into());
    }
    let product = factors.into_iter().try_fold(Sym::from(1), |product, it| Some(product * it?));
    product.filter(|product| !product.overflowed())
}

pub fn describe(one: &View, other: &View) -> Overlap {
    let (shared, parent) = (shared(one, other), &one.parent.name);
    let both = format!("{} and {}", one.name, other.name);
    let summary = match &shared {
        None => format!("What {both} share is known only at run time."),
        Some(count) if count.is(0) => format!("{both} share no memory."),
        Some(count) if count.is(1) => format!("{both} share 1 element of {parent}."),
        Some(count) => format!("{both} share {} elements of {parent}.", count.factor()),
    };
    let shared = shared.map(|count| count.to_string());
    Overlap { first: one.name.clone(), second: other.name.clone(), shared, summary }
}
