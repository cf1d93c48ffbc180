//! Lays out the picture of a view: its parent as a grid, with what is left out marked as gaps.
//!
//! The grid has a bounded size however great, or unknown, the extents are.

use firlab_abi::Target;
use firlab_api::descriptor::{Arrow, Cell, Part, Picture, Tick};

use super::fields::address;
use super::sym::Sym;
use super::view::{Axis, Pick, View};
use super::{joined, subscripted};

/// A dimension up to this extent is drawn in full.
const FULL_EXTENT: i64 = 16;
/// In a longer one, a run of up to this many subscripts is drawn rather than left out.
const SHORT_RUN: i64 = 3;
/// A longer subscript is replaced by a word for its place.
const LABEL_CHARS: usize = 9;
const MAX_COMPONENTS: usize = 16;

/// The rows or the columns.
struct Ruler {
    /// The view's dimension that runs along it.
    dim: Option<usize>,
    ticks: Vec<Tick>,
    /// Each tick that the view reaches, and after how many steps; the first step first.
    reached: Vec<(usize, Sym)>,
}

pub fn is_outside(axis: &Axis, subscript: &Sym) -> bool {
    let negative = |distance: Sym| distance.known().is_some_and(i64::is_negative);
    // An extent of -1 is that of an assumed-size array, which has no upper bound.
    negative(subscript - &axis.lower) || !axis.extent.is(-1) && negative(axis.upper() - subscript)
}

impl Ruler {
    /// The only row of a vector.
    fn single() -> Self {
        let tick = Tick { label: String::new(), gap: false, lit: true, outside: false };
        Self { dim: None, ticks: vec![tick], reached: vec![(0, 0.into())] }
    }

    fn new(view: &View, axis: &Axis, pick: &Pick) -> Self {
        let open_ended =
            |extent: &Sym| if extent.is(-1) { Sym::named("*") } else { extent.clone() };
        let (count, step) = match &pick.along {
            Some((dim, step)) => (open_ended(&view.axes[*dim].extent), step.clone()),
            None => (1.into(), 1.into()),
        };
        let subscript = |steps: &Sym| &pick.first + steps * &step;
        let first_three = (0..count.known().unwrap_or(3).min(3)).map(Sym::from);
        let mut taken: Vec<_> = first_three.zip(["first", "2nd", "3rd"]).collect();
        taken.extend(count.known().is_none_or(|count| count > 3).then(|| (&count - 1, "last")));

        let mut marks: Vec<_> =
            taken.iter().map(|(steps, word)| (subscript(steps), *word)).collect();
        if step.known().is_some_and(i64::is_negative) {
            marks.reverse();
        }
        if !axis.extent.is(0) {
            marks.insert(0, (axis.lower.clone(), "lbound"));
            marks.push((&axis.lower + (open_ended(&axis.extent) - 1), "ubound"));
        }
        if marks.iter().all(|mark| mark.0.known().is_some()) {
            marks.sort_by_key(|mark| mark.0.known());
        }
        marks.dedup_by(|next, mark| next.0 == mark.0);

        let steps_to = |at: &Sym| {
            let listed = taken.iter().find(|(steps, _)| subscript(steps) == *at);
            listed.map(|(steps, _)| steps.clone()).or_else(|| {
                let steps = (at - &pick.first).divide(&step);
                let within = (0..count.known()?).contains(&steps.known()?);
                (within && subscript(&steps) == *at).then_some(steps)
            })
        };
        let in_full = axis.extent.known().is_some_and(|extent| (0..=FULL_EXTENT).contains(&extent));
        let longest_run = if in_full { FULL_EXTENT } else { SHORT_RUN };
        let mut ruler =
            Self { dim: pick.along.as_ref().map(|along| along.0), ticks: vec![], reached: vec![] };
        for (at, (mark, word)) in marks.iter().enumerate() {
            ruler.add(axis, mark, word, steps_to(mark));
            let Some((next, _)) = marks.get(at + 1) else { break };
            match (next - mark - 1).known().filter(|run| (0..=longest_run).contains(run)) {
                Some(run) => (1..=run).map(|by| mark + by).for_each(|between| {
                    ruler.add(axis, &between, "", steps_to(&between));
                }),
                None => {
                    let apart =
                        steps_to(mark).zip(steps_to(next)).map(|(from, to)| (to - from).known());
                    let lit = apart.is_some_and(|apart| !matches!(apart, Some(-1 | 1)));
                    ruler.ticks.push(Tick { label: "…".into(), gap: true, lit, outside: false });
                }
            }
        }
        ruler.reached.sort_by_key(|(_, steps)| steps.known().unwrap_or(i64::MAX));
        ruler
    }

    fn add(&mut self, axis: &Axis, subscript: &Sym, word: &str, steps: Option<Sym>) {
        let mut label = subscript.to_string().replace(' ', "");
        if subscript.known().is_none() && (label.len() > LABEL_CHARS || axis.extent.is(-1)) {
            label = word.into();
        }
        let (lit, outside) = (steps.is_some(), is_outside(axis, subscript));
        self.reached.extend(steps.map(|steps| (self.ticks.len(), steps)));
        self.ticks.push(Tick { label, gap: false, lit, outside });
    }
}

/// The parent's dimensions that run down and across. Of more than two, those along which the view
/// runs say the most.
pub fn plane(view: &View) -> (Option<usize>, Option<usize>) {
    let mut shown: Vec<_> = (0..view.parent.axes.len()).collect();
    shown.sort_by_key(|&dim| view.picks[dim].along.is_none());
    shown.truncate(2);
    shown.sort_unstable();
    let across = shown.pop();
    (shown.pop(), across)
}

pub fn draw(target: &Target, view: &View) -> Picture {
    let (parent, shown) = (&view.parent, <[_; 2]>::from(plane(view)));
    let ruler = |dim: usize| Ruler::new(view, &parent.axes[dim], &view.picks[dim]);
    let [mut rows, mut columns] = shown.map(|dim| dim.map_or_else(Ruler::single, ruler));

    let bounds = |axis: &Axis| match axis.extent.is(-1) {
        true => format!("{}:*", axis.lower),
        false => format!("{}:{}", axis.lower, axis.upper()),
    };
    let mut caption = subscripted(&parent.name, parent.axes.iter().map(bounds));
    if parent.axes.len() > shown.len() {
        let subscript = |(dim, pick): (usize, &Pick)| match shown.contains(&Some(dim)) {
            true => ":".into(),
            false => pick.first.to_string(),
        };
        let plane = subscripted(&parent.name, view.picks.iter().enumerate().map(subscript));
        caption = format!("the plane {plane} of {caption}");
    }
    if view.axes.iter().any(|axis| axis.extent.is(0)) {
        caption += ", of which nothing is described";
        columns.reached.clear();
        rows.ticks.iter_mut().chain(&mut columns.ticks).for_each(|tick| tick.lit = false);
    }

    let (mut cells, mut arrows) = (Vec::new(), Vec::new());
    for (column, across) in &columns.reached {
        for (row, down) in &rows.reached {
            let mut steps = vec![Sym::from(0); view.axes.len()];
            for (dim, count) in [(rows.dim, down), (columns.dim, across)] {
                dim.into_iter().for_each(|dim| steps[dim] = count.clone());
            }
            let cell = cell(view, *row, *column, &steps);
            if let [dim] = cell.moved[..]
                && steps[dim].is(1)
            {
                arrows.push(Arrow {
                    dim,
                    to: cells.len(),
                    label: view.axes[dim].stride.to_string(),
                });
            }
            cells.push(cell);
        }
    }
    let parts = parts(target, view).unwrap_or_default();
    Picture {
        caption,
        rows: rows.ticks,
        columns: columns.ticks,
        cells,
        arrows,
        parts,
        contents: Vec::new(),
    }
}

fn cell(view: &View, row: usize, column: usize, steps: &[Sym]) -> Cell {
    let mut formula = String::from("base_addr");
    let mut total = view.base.clone();
    for (count, axis) in steps.iter().zip(&view.axes) {
        formula += &format!(" + {}×{}", count.factor(), axis.stride.factor());
        total = total + count * &axis.stride;
    }
    let own = joined(steps.iter().zip(&view.axes).map(|(count, axis)| count + &axis.lower));
    let in_parent = view.parent_element(steps);
    Cell {
        row,
        column,
        name: if own.is_empty() { in_parent } else { format!("({own}) is {in_parent}") },
        address: format!("{formula} = {}", address(&total)),
        moved: (0..steps.len()).filter(|&dim| !steps[dim].is(0)).collect(),
    }
}

/// Cuts the parent's element at the edges of its components and of the described part.
fn parts(target: &Target, view: &View) -> Option<Vec<Part>> {
    let number = |value: &Sym| u64::try_from(value.known()?).ok();
    let element = &view.parent.element;
    let (size, start) = (number(&element.len)?, number(&view.part_offset)?);
    let lit = start..start + number(&view.element.len)?;
    let mut components = Vec::new();
    if let Some(record) = element.ty.as_record().filter(|ty| ty.fields().len() <= MAX_COMPONENTS) {
        for (field, &offset) in
            record.fields().iter().zip(&target.record_layout(element.ty).ok()?.offsets)
        {
            components.push((field.name, offset..offset + target.size(field.ty).ok()?));
        }
    } else if view.part.is_empty() {
        return None;
    }
    let mut edges = vec![0, size, lit.start, lit.end];
    edges.extend(components.iter().flat_map(|(_, bytes)| [bytes.start, bytes.end]));
    edges.retain(|&edge| edge <= size);
    edges.sort_unstable();
    edges.dedup();
    let part = |edges: &[u64]| {
        let (offset, lit) = (edges[0], lit.contains(&edges[0]));
        let component = components.iter().find(|(_, bytes)| bytes.contains(&offset));
        let label = match component {
            _ if lit && !view.part.is_empty() => &view.part,
            Some((name, _)) => *name,
            None => "",
        };
        Part { label: label.into(), offset, size: edges[1] - offset, lit }
    };
    Some(edges.windows(2).map(part).collect())
}
