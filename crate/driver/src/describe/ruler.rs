//! The rows or the columns of a picture: a bounded choice of a dimension's subscripts.

use firlab_api::descriptor::Tick;

use super::sym::Sym;
use super::view::{Axis, View};

/// In a long dimension, a run of up to this many subscripts is drawn rather than left out.
const SHORT_RUN: i64 = 3;
/// A longer subscript is replaced by a word for its place.
const LABEL_CHARS: usize = 9;

/// A subscript that must be drawn, and a word for its place.
type Mark = (Sym, &'static str);

pub fn is_outside(axis: &Axis, subscript: &Sym) -> bool {
    let negative = |distance: Sym| distance.known().is_some_and(i64::is_negative);
    // An extent of -1 is that of an assumed-size array, which has no upper bound.
    negative(subscript - &axis.lower) || !axis.extent.is(-1) && negative(axis.upper() - subscript)
}

fn open_ended(extent: &Sym) -> Sym {
    if extent.is(-1) { Sym::named("*") } else { extent.clone() }
}

/// The subscripts that a view takes along one dimension of its parent.
#[derive(PartialEq)]
pub struct Reach {
    pub first: Sym,
    pub step: Sym,
    pub count: Sym,
    /// The parent's extent is a formula, and is taken to be large.
    is_long: bool,
}

impl Reach {
    pub fn of(view: &View, dim: usize) -> Self {
        let pick = &view.picks[dim];
        let (count, step) = match &pick.along {
            Some((own, step)) => (open_ended(&view.axes[*own].extent), step.clone()),
            None => (1.into(), 1.into()),
        };
        let is_long = open_ended(&view.parent.axes[dim].extent).known().is_none();
        Self { first: pick.first.clone(), step, count, is_long }
    }

    pub fn subscript(&self, steps: &Sym) -> Sym {
        &self.first + steps * &self.step
    }

    /// The steps that are always drawn: the first three and the last.
    fn taken(&self) -> Vec<Mark> {
        let first_three = (0..self.count.known().unwrap_or(3).min(3)).map(Sym::from);
        let mut taken: Vec<_> = first_three.zip(["first", "2nd", "3rd"]).collect();
        let has_more = self.count.known().is_none_or(|count| count > 3);
        taken.extend(has_more.then(|| (&self.count - 1, "last")));
        taken
    }

    /// The subscripts of those, from the least.
    fn marks(&self) -> Vec<Mark> {
        let mark = |(steps, word): Mark| (self.subscript(&steps), word);
        let mut marks = Vec::from_iter(self.taken().into_iter().map(mark));
        if self.step.known().is_some_and(i64::is_negative) {
            marks.reverse();
        }
        marks
    }

    /// After how many steps it is at a subscript, if it is known to get there.
    pub fn steps_to(&self, at: &Sym) -> Option<Sym> {
        let mut taken = self.taken().into_iter().map(|(steps, _)| steps);
        taken.find(|steps| self.subscript(steps) == *at).or_else(|| {
            let steps = (at - &self.first).divide(&self.step);
            let within = match (steps.known(), (&self.count - 1 - &steps).known()) {
                (Some(before), Some(after)) => before >= 0 && after >= 0,
                (Some(room), None) | (None, Some(room)) => room >= 0 && self.is_long,
                (None, None) => false,
            };
            (within && self.subscript(&steps) == *at).then_some(steps)
        })
    }

    /// Whether it takes a subscript between the mark at `at` and the next.
    fn crosses(&self, marks: &[Mark], at: usize) -> bool {
        let (from, to) = (&marks[at].0, &marks[at + 1].0);
        let exactly = || {
            let [first, step, count, from, to] = [&self.first, &self.step, &self.count, from, to]
                .map(|it| it.known().map(i128::from));
            let (first, step, count) = (first?, step?, count?);
            let least = first.min(first + step * (count - 1));
            let steps = ((from? - least).checked_div_euclid(step.abs())? + 1).max(0);
            Some(steps < count && least + steps * step.abs() < to?)
        };
        exactly().unwrap_or_else(|| {
            let [_, _, third, last] = &self.taken()[..] else { return false };
            let place = |end: &Mark| marks.iter().position(|it| it.0 == self.subscript(&end.0));
            let (third, last) = (place(third), place(last));
            let apart = self.steps_to(from).zip(self.steps_to(to)).map(|(from, to)| to - from);
            (third.min(last)..third.max(last)).contains(&Some(at))
                && !apart.is_some_and(|apart| apart.is(1) || apart.is(-1))
        })
    }
}

/// Adds a mark that is new: beside those whose distance from it is known, or else before the last.
fn insert(marks: &mut Vec<Mark>, mark: Mark) {
    if marks.iter().any(|known| known.0 == mark.0) {
        return;
    }
    let above = |other: &Mark| (&mark.0 - &other.0).known();
    let after = marks.iter().rposition(|it| above(it).is_some_and(|distance| distance > 0));
    let before = marks.iter().position(|it| above(it).is_some());
    let at = after.map(|at| at + 1).or(before).unwrap_or(marks.len().saturating_sub(1));
    marks.insert(at, (mark.0, ""));
}

pub struct Ruler {
    pub ticks: Vec<Tick>,
    /// The subscript of each tick that is no gap.
    pub subscripts: Vec<Option<Sym>>,
    /// Each tick that the view reaches, and after how many steps; the first step first.
    pub reached: Vec<(usize, Sym)>,
}

impl Ruler {
    /// The only row of a vector.
    pub fn single() -> Self {
        let tick = Tick { lit: true, also: true, ..Tick::default() };
        Self { ticks: vec![tick], subscripts: vec![Some(0.into())], reached: vec![(0, 0.into())] }
    }

    /// A dimension of up to `full_extent` subscripts is drawn in full.
    pub fn new(axis: &Axis, own: &Reach, other: Option<&Reach>, full_extent: i64) -> Self {
        let mut marks = own.marks();
        if !axis.extent.is(0) {
            marks.insert(0, (axis.lower.clone(), "lbound"));
            marks.push((&axis.lower + (open_ended(&axis.extent) - 1), "ubound"));
        }
        if marks.iter().all(|mark| mark.0.known().is_some()) {
            marks.sort_by_key(|mark| mark.0.known());
        }
        marks.dedup_by(|next, mark| next.0 == mark.0);
        other.iter().flat_map(|other| other.marks()).for_each(|mark| insert(&mut marks, mark));

        let in_full = axis.extent.known().is_some_and(|extent| (0..=full_extent).contains(&extent));
        let longest_run = if in_full { full_extent } else { SHORT_RUN };
        let mut ruler = Self { ticks: vec![], subscripts: vec![], reached: vec![] };
        for (at, (mark, word)) in marks.iter().enumerate() {
            ruler.add(axis, own, other, mark, word);
            let Some((next, _)) = marks.get(at + 1) else { break };
            if let Some(run) = (next - mark - 1).known().filter(|it| (0..=longest_run).contains(it))
            {
                (1..=run).for_each(|by| ruler.add(axis, own, other, &(mark + by), ""));
            } else {
                let (lit, also) =
                    (own.crosses(&marks, at), other.is_some_and(|it| it.crosses(&marks, at)));
                ruler
                    .ticks
                    .push(Tick { label: "…".into(), gap: true, lit, also, outside: false });
                ruler.subscripts.push(None);
            }
        }
        ruler.reached.sort_by_key(|(_, steps)| steps.known().unwrap_or(i64::MAX));
        ruler
    }

    fn add(&mut self, axis: &Axis, own: &Reach, other: Option<&Reach>, at: &Sym, word: &str) {
        let mut label = at.to_string().replace(' ', "");
        if at.known().is_none() && (label.len() > LABEL_CHARS || axis.extent.is(-1)) {
            label = word.into();
        }
        let (steps, also) = (own.steps_to(at), other.is_some_and(|it| it.steps_to(at).is_some()));
        let (lit, outside) = (steps.is_some(), is_outside(axis, at));
        self.reached.extend(steps.map(|steps| (self.ticks.len(), steps)));
        self.ticks.push(Tick { label, gap: false, lit, also, outside });
        self.subscripts.push(Some(at.clone()));
    }
}
