//! The lines of two sides as one sequence. Of the old side, only the parts that differ are printed.

use std::ops::Range;
use std::rc::Rc;

use firlab_ir::{Ir, Op, UnitId};
use rustc_hash::FxHashSet;

use super::diff::{self, Edit};
use super::side::{Part, Side};
use super::text::Text;

#[derive(Clone)]
pub struct Cell {
    pub number: u32,
    index: u32,
    text: Rc<Text>,
}

impl Cell {
    pub fn text(&self) -> &str {
        self.text.line(self.index as usize).text
    }

    pub fn op(&self) -> Option<(&Ir, Op)> {
        self.text.op(self.index as usize)
    }
}

/// A line that is in the old side, in the new, or in both.
pub struct Entry {
    pub old: Option<Cell>,
    pub new: Option<Cell>,
}

impl Entry {
    pub fn is_change(&self) -> bool {
        self.old.is_none() || self.new.is_none()
    }
}

#[derive(Default)]
pub struct Merged {
    pub entries: Vec<Entry>,
    /// The entries of each part.
    pub parts: Vec<(Part, Range<usize>)>,
    /// The number of the last line of each side.
    pub last_lines: [u32; 2],
}

impl Merged {
    pub fn alone(Side { parts, mut print }: Side) -> Self {
        let mut merged = Self::default();
        for (at, part) in parts.into_iter().enumerate() {
            merged.unchanged(print(at));
            merged.close(part);
        }
        merged
    }

    pub fn new(mut old: Side, mut new: Side) -> Self {
        let ids = |side: &Side| FxHashSet::from_iter(side.parts.iter().filter_map(|it| it.unit));
        let shared = &ids(&old) & &ids(&new);
        let (olds, news) = (&old.parts, &new.parts);
        let edits = diff::align(
            0..olds.len(),
            0..news.len(),
            |at| key(&olds[at], &shared),
            |at| key(&news[at], &shared),
        );
        let mut merged = Self::default();
        for edit in edits {
            let (left, right) = match edit {
                Edit::Removed(left) => (Some(left), None),
                Edit::Added(right) => (None, Some(right)),
                Edit::Kept(left, right) => (Some(left), Some(right)),
            };
            let parts = [left.map(|at| &olds[at]), right.map(|at| &news[at])];
            let [before, after] = parts.map(|part| part?.fingerprint);
            let text = right.map(&mut new.print);
            match text {
                Some(text) if before.is_some() && before == after => merged.unchanged(text),
                text => merged.compare([left.map(&mut old.print), text]),
            }
            merged.close(parts[1].or(parts[0]).cloned().unwrap_or_default());
        }
        merged
    }

    /// The op that starts on a line of the new side or, if none does, on the next that has one.
    pub fn op_from(&self, line: u32) -> Option<(&'static str, Op)> {
        let cells = self.entries.iter().filter_map(|entry| entry.new.as_ref());
        let mut ops = cells.filter(|cell| cell.number >= line).filter_map(Cell::op);
        ops.find_map(|(ir, op)| Some((ir.symbol()?, op)))
    }

    fn close(&mut self, part: Part) {
        let start = self.parts.last().map_or(0, |(_, range)| range.end);
        self.parts.push((part, start..self.entries.len()));
    }

    fn push(&mut self, texts: [&Rc<Text>; 2], indices: [Option<usize>; 2]) {
        let [old, new] = [0, 1].map(|side| {
            let index = indices[side]? as u32;
            self.last_lines[side] += 1;
            Some(Cell { number: self.last_lines[side], index, text: Rc::clone(texts[side]) })
        });
        self.entries.push(Entry { old, new });
    }

    fn unchanged(&mut self, text: Text) {
        let text = Rc::new(text);
        (0..text.len()).for_each(|at| self.push([&text; 2], [Some(at); 2]));
    }

    fn compare(&mut self, texts: [Option<Text>; 2]) {
        let [old, new] = texts.map(|text| Rc::new(text.unwrap_or_else(|| String::new().into())));
        for edit in diff::lines(&old.lines(), &new.lines()) {
            let indices = match edit {
                Edit::Removed(left) => [Some(left), None],
                Edit::Added(right) => [None, Some(right)],
                Edit::Kept(left, right) => [Some(left), Some(right)],
            };
            self.push([&old, &new], indices);
        }
    }
}

/// A unit that both sides have is itself under any name. Others go by their names.
fn key<'a>(part: &'a Part, shared: &FxHashSet<UnitId>) -> (Option<UnitId>, Option<&'a str>) {
    match part.unit.filter(|id| shared.contains(id)) {
        Some(id) => (Some(id), None),
        None => (None, part.symbol.as_deref()),
    }
}
