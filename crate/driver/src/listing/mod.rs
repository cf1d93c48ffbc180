//! A step's lines merged with those of the step before. Records are printed as their names, and of
//! the step before, only the units that the pass changed are printed at all.

mod diff;
pub mod fields;
mod text;

use std::rc::Rc;
use std::sync::Arc;

use firlab_api::timeline::{ListRows, Listing, Mark, Place, Row, Rows, Show};
use firlab_ir::{Module, Op, PrintOptions, Printer};

use crate::input::log::{Log, Part};
use diff::Edit;
use text::Text;

/// The unchanged lines that [`Show::Changes`] keeps on each side of a change.
const CONTEXT: usize = 3;
/// Longer lines are clipped: the value of a large constant can take megabytes.
const LINE_BYTES: usize = 4000;

enum Entry {
    Line { mark: Mark, number: Option<u32>, text: Rc<Text>, index: usize },
    Gap(usize),
}

impl Entry {
    fn mark(&self) -> Mark {
        match self {
            Self::Line { mark, .. } => *mark,
            Self::Gap(_) => Mark::Gap,
        }
    }

    fn is_change(&self) -> bool {
        matches!(self.mark(), Mark::Added | Mark::Removed)
    }

    fn shows(&self, place: &Place) -> bool {
        matches!(self, Self::Line { number: Some(_), text, index, .. }
            if text.line(*index).op == Some(place.op) && text.symbol == Some(&place.symbol))
    }

    fn row(&self) -> Row {
        let (line, text) = match self {
            Self::Line { number, text, index, .. } => (*number, clipped(text.line(*index).text)),
            Self::Gap(1) => (None, "1 unchanged line".into()),
            Self::Gap(lines) => (None, format!("{lines} unchanged lines")),
        };
        Row { mark: self.mark(), line, field: fields::label(&text), text }
    }
}

fn clipped(line: &str) -> String {
    match line.split_at(line.floor_char_boundary(LINE_BYTES)) {
        (line, "") => line.into(),
        (start, rest) => format!("{start} … {} more bytes", rest.len()),
    }
}

pub struct Merged {
    pub listing: Listing,
    entries: Vec<Entry>,
}

impl Merged {
    pub fn new(listing: Listing, old: &Module, new: &Module) -> Self {
        Self::of(listing, merge(old, new))
    }

    pub fn of_log(listing: Listing, log: &Log, old: usize) -> Self {
        Self::of(listing, merge_dumps(log, &log.parts(old), &log.parts(listing.step)))
    }

    pub fn of_text(listing: Listing, text: String) -> Self {
        let mut lines = Lines::default();
        lines.all(Mark::Same, text.into());
        Self { listing, entries: lines.entries }
    }

    fn of(listing: Listing, mut entries: Vec<Entry>) -> Self {
        if listing.show == Show::Changes {
            entries = only_changes(entries);
        }
        Self { listing, entries }
    }

    pub fn empty(listing: Listing) -> Self {
        Self { listing, entries: Vec::new() }
    }

    /// The op that starts on a line of the step's IR or, if none does, on the next that has one.
    pub fn op_from(&self, line: u32) -> Option<(&'static str, Op)> {
        self.entries.iter().find_map(|entry| match entry {
            Entry::Line { number, text, index, .. } if *number >= Some(line) => {
                text.symbol.zip(text.line(*index).op.map(Op::from_u32))
            }
            _ => None,
        })
    }

    pub fn rows(&self, ListRows { range, find, .. }: &ListRows) -> Rows {
        let entries = &self.entries;
        let count = |mark| entries.iter().filter(|entry| entry.mark() == mark).count();
        let starts_hunk =
            |&at: &usize| entries[at].is_change() && (at == 0 || !entries[at - 1].is_change());
        let start = range.start.min(entries.len());
        Rows {
            listing: self.listing,
            start,
            rows: entries[start..].iter().take(range.len()).map(Entry::row).collect(),
            total: entries.len(),
            added: count(Mark::Added),
            removed: count(Mark::Removed),
            hunks: (0..entries.len()).filter(starts_hunk).collect(),
            found: find.as_ref().and_then(|place| entries.iter().position(|it| it.shows(place))),
        }
    }
}

fn merge(old: &Module, new: &Module) -> Vec<Entry> {
    let options = PrintOptions { fold_records: true, ..PrintOptions::default() };
    let (mut before, mut after) = (Printer::new(old, &options), Printer::new(new, &options));
    let ((old_head, old_tail), (new_head, new_tail)) = (before.frame(), after.frame());
    let name = |module: &Module, at: usize| {
        let unit = &module.units[at];
        unit.symbol()
    };
    let (old_units, new_units) = (0..old.units.len(), 0..new.units.len());
    let mut after = |at| Text::from(after.unit(at)).of_symbol(name(new, at));
    let mut lines = Lines::default();
    lines.compare(old_head.into(), new_head.into());
    for edit in diff::align(old_units, new_units, |at| name(old, at), |at| name(new, at)) {
        match edit {
            Edit::Removed(at) => lines.all(Mark::Removed, before.unit(at).into()),
            Edit::Added(at) => lines.all(Mark::Added, after(at)),
            Edit::Kept(left, right) if Arc::ptr_eq(&old.units[left], &new.units[right]) => {
                lines.all(Mark::Same, after(right));
            }
            Edit::Kept(left, right) => {
                lines.compare(before.unit(left).into(), after(right));
            }
        }
    }
    lines.compare(old_tail.into(), new_tail.into());
    lines.entries
}

fn merge_dumps(log: &Log, old: &[&Part], new: &[&Part]) -> Vec<Entry> {
    let (mut lines, show) = (Lines::default(), |part| Text::from(log.show(part)));
    for edit in
        diff::align(0..old.len(), 0..new.len(), |at| Some(&old[at].key), |at| Some(&new[at].key))
    {
        match edit {
            Edit::Removed(at) => lines.all(Mark::Removed, show(old[at])),
            Edit::Added(at) => lines.all(Mark::Added, show(new[at])),
            Edit::Kept(left, right) if old[left].hash == new[right].hash => {
                lines.all(Mark::Same, show(new[right]))
            }
            Edit::Kept(left, right) => lines.compare(show(old[left]), show(new[right])),
        }
    }
    lines.entries
}

#[derive(Default)]
struct Lines {
    entries: Vec<Entry>,
    last_number: u32,
}

impl Lines {
    fn push(&mut self, mark: Mark, text: &Rc<Text>, index: usize) {
        let is_in_result = mark != Mark::Removed;
        self.last_number += u32::from(is_in_result);
        let number = is_in_result.then_some(self.last_number);
        self.entries.push(Entry::Line { mark, number, text: Rc::clone(text), index });
    }

    fn all(&mut self, mark: Mark, text: Text) {
        let text = Rc::new(text);
        (0..text.len()).for_each(|index| self.push(mark, &text, index));
    }

    fn compare(&mut self, old: Text, new: Text) {
        let (old, new) = (Rc::new(old), Rc::new(new));
        for edit in diff::lines(&old.lines(), &new.lines()) {
            match edit {
                Edit::Removed(at) => self.push(Mark::Removed, &old, at),
                Edit::Added(at) => self.push(Mark::Added, &new, at),
                Edit::Kept(_, at) => self.push(Mark::Same, &new, at),
            }
        }
    }
}

/// Keeps the changes, the lines near them, and the first line of the function that each is in.
fn only_changes(entries: Vec<Entry>) -> Vec<Entry> {
    let mut kept = vec![false; entries.len()];
    let mut first_line = 0;
    for (at, entry) in entries.iter().enumerate() {
        if let Entry::Line { index: 0, .. } = entry {
            first_line = at;
        }
        if entry.is_change() {
            kept[first_line] = true;
            let near = at.saturating_sub(CONTEXT).max(first_line)..at + CONTEXT + 1;
            kept[near.start..near.end.min(entries.len())].fill(true);
        }
    }
    let mut entries = entries.into_iter();
    let mut result = Vec::new();
    for run in kept.chunk_by(|a, b| a == b) {
        let lines = entries.by_ref().take(run.len());
        if run[0] {
            result.extend(lines);
        } else {
            result.push(Entry::Gap(lines.count()));
        }
    }
    result
}
