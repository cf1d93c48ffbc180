//! Which planes of an array of rank 3 or more are drawn.

use super::ruler::{Reach, is_outside};
use super::sym::Sym;
use super::view::View;

const MAX_PLANES: usize = 6;

/// A plane's subscripts in the parent's dimensions that run neither down nor across.
pub type Subscripts = Vec<Sym>;

/// Every way to count below these counts, in Fortran's order, if those are few.
fn every(counts: &[Sym], limit: usize) -> Option<Vec<Vec<Sym>>> {
    let count = |count: &Sym| usize::try_from(count.known()?.max(1)).ok();
    let counts = counts.iter().map(count).collect::<Option<Vec<_>>>()?;
    let total = counts.iter().try_fold(1, |total: usize, &count| total.checked_mul(count))?;
    let steps = |mut index: usize| {
        let along = |&count: &usize| {
            let steps = index % count;
            index /= count;
            Sym::from(steps as i64)
        };
        counts.iter().map(along).collect()
    };
    (total <= limit).then(|| (0..total).map(steps).collect())
}

/// A view's planes if they are few, and else the first, a step along each dimension, and the last.
fn of_view(view: &View, dims: &[usize], limit: usize) -> Vec<Subscripts> {
    let reaches = Vec::from_iter(dims.iter().map(|&dim| Reach::of(view, dim)));
    let counts = Vec::from_iter(reaches.iter().map(|reach| reach.count.clone()));
    let steps = every(&counts, limit).unwrap_or_else(|| {
        let is_run = |&at: &usize| counts[at].known().is_none_or(|count| count > 1);
        let one_along =
            |along| (0..dims.len()).map(|at| i64::from(Some(at) == along).into()).collect();
        let along = [None].into_iter().chain((0..dims.len()).filter(is_run).map(Some));
        let last = counts.iter().map(|count| (count - 1).at_least_zero()).collect();
        along.take(limit - 1).map(one_along).chain([last]).collect()
    });
    let subscripts = |steps: Vec<Sym>| {
        reaches.iter().zip(&steps).map(|(it, steps)| it.subscript(steps)).collect()
    };
    steps.into_iter().map(subscripts).collect()
}

/// The planes to draw of one view or two. Where that is several of a small parent, it is all.
pub fn choose(view: &View, other: Option<&View>, dims: &[usize]) -> Vec<Subscripts> {
    let limit = if other.is_some() { MAX_PLANES / 2 + 1 } else { MAX_PLANES };
    let mut planes = Vec::new();
    let mut add = |more: Vec<Subscripts>| {
        for plane in more {
            planes.extend((!planes.contains(&plane)).then_some(plane));
        }
        planes.len()
    };
    add(of_view(view, dims, limit));
    let count = add(other.map(|other| of_view(other, dims, limit)).unwrap_or_default());
    let axes = || dims.iter().map(|&dim| &view.parent.axes[dim]);
    if count > 1 {
        let all = every(&Vec::from_iter(axes().map(|axis| axis.extent.clone())), MAX_PLANES);
        let subscripts =
            |steps: Vec<Sym>| axes().zip(steps).map(|(axis, it)| it + &axis.lower).collect();
        let inside = |plane: &Subscripts| axes().zip(plane).all(|(axis, at)| !is_outside(axis, at));
        add(all.into_iter().flatten().map(subscripts).filter(inside).collect());
    }
    if planes.iter().flatten().all(|subscript| subscript.known().is_some()) {
        planes.sort_by_cached_key(|plane| Vec::from_iter(plane.iter().rev().map(Sym::known)));
    }
    planes
}

/// Whether one plane comes right after another in the parent.
pub fn follows(view: &View, dims: &[usize], before: &[Sym], after: &[Sym]) -> bool {
    let apart = dims.iter().zip(after.iter().zip(before)).rev();
    let add = |sum: Sym, (&dim, (to, from)): (&usize, (&Sym, &Sym))| {
        sum * &view.parent.axes[dim].extent + (to - from)
    };
    apart.fold(Sym::from(0), add).is(1)
}
