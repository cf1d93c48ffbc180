//! A window of a listing's rows, with what a view needs to know of all the others.

use firlab_api::listing::{ListRows, Mark, Row, Rows, Stops};
use firlab_api::timeline::Place;
use firlab_ir::{Source, Traits};

use super::arrange::Shown;
use super::fields;
use super::merge::{Cell, Merged};
use crate::history::Family;

/// Longer lines are clipped: the value of a large constant can take megabytes.
const LINE_BYTES: usize = 4000;

pub struct Window<'a> {
    pub merged: &'a Merged,
    pub shown: &'a [Shown],
    /// The step at which the ops of the old and of the new side are found, if they are the timeline's.
    pub steps: [Option<usize>; 2],
    pub source: Option<&'a Source>,
    pub family: Option<&'a Family>,
    /// The op to find where the listing is of one rewrite, and so of one unit.
    pub rewritten: Option<u32>,
}

impl Window<'_> {
    pub fn rows(&self, query: &ListRows) -> Rows {
        let ListRows { listing, range, find, search, .. } = query;
        let start = range.start.min(self.shown.len());
        let wanted = &self.shown[start..range.end.clamp(start, self.shown.len())];
        let stops = |holds: &dyn Fn(Shown) -> bool, whole_runs: bool| {
            let (mut all, mut held) = (Vec::new(), false);
            for (at, &row) in self.shown.iter().enumerate() {
                let before = std::mem::replace(&mut held, holds(row));
                if held && !(before && whole_runs) {
                    all.push(at);
                }
            }
            let [from, to] = [range.start, range.end].map(|at| all.partition_point(|&it| it < at));
            let near = all[from.saturating_sub(1)..(to + 1).min(all.len())].to_vec();
            Stops { count: all.len(), first: all.first().copied(), near }
        };
        let count = |side: usize| {
            let has = |&&row: &&Shown| self.is_change(row) && self.cells(row)[side].is_some();
            self.shown.iter().filter(has).count()
        };
        let search = search.to_ascii_lowercase();
        let matches = |row| {
            let mut cells = self.cells(row).into_iter().flatten();
            cells.any(|cell| clipped(cell.text()).to_ascii_lowercase().contains(&search))
        };
        let is_kin = |row| {
            let cells = self.cells(row);
            (0..2).any(|side| {
                let found = self.family.zip(self.steps[side]).zip(cells[side].and_then(Cell::op));
                found.is_some_and(|((family, step), (ir, op))| family.holds(step, ir, op))
            })
        };
        let followed = || {
            // Constants gather far from the ops that matter.
            let is_constant = |row| {
                self.cells(row)
                    .into_iter()
                    .flatten()
                    .filter_map(Cell::op)
                    .any(|(ir, op)| op.has(ir, Traits::CONSTANT))
            };
            let kin = self.shown.iter().enumerate().filter(|&(_, &row)| is_kin(row));
            let first = kin.min_by_key(|&(_, &row)| (!self.is_change(row), is_constant(row)));
            Stops { first: first.map(|(at, _)| at), ..stops(&is_kin, true) }
        };
        let is_found = |&row: &Shown| {
            self.cells(row)[1].and_then(Cell::op).is_some_and(|(ir, op)| {
                let is_at = |it: &Place| op.as_u32() == it.op && ir.symbol() == Some(&it.symbol);
                self.rewritten == Some(op.as_u32()) || find.as_ref().is_some_and(is_at)
            })
        };
        let side = |side| wanted.iter().map(|&row| self.row(row, side)).collect();
        Rows {
            listing: listing.clone(),
            start,
            rows: side(listing.is_split.then_some(1)),
            old_rows: if listing.is_split { side(Some(0)) } else { Vec::new() },
            total: self.shown.len(),
            last_line: self.merged.last_lines.into_iter().max().unwrap_or(0),
            added: count(1),
            removed: count(0),
            hunks: stops(&|row| self.is_change(row), true),
            matches: if search.is_empty() { Stops::default() } else { stops(&matches, false) },
            followed: if self.family.is_none() { Stops::default() } else { followed() },
            found: self.shown.iter().position(is_found),
            ..Rows::default()
        }
    }

    fn cells(&self, row: Shown) -> [Option<&Cell>; 2] {
        let entries = &self.merged.entries;
        row.entries()
            .map_or([None; 2], |[old, new]| [entries[old].old.as_ref(), entries[new].new.as_ref()])
    }

    fn is_change(&self, row: Shown) -> bool {
        row.entries().is_some_and(|[at, _]| self.merged.entries[at].is_change())
    }

    /// One side of a row or, with no side given, whichever it has.
    fn row(&self, row: Shown, given: Option<usize>) -> Row {
        if let Shown::Gap { start, len } = row {
            let text = format!("{len} unchanged line{}", if len == 1 { "" } else { "s" });
            return Row { mark: Mark::Gap, text, fold: Some(start), ..Row::default() };
        }
        let cells = self.cells(row);
        let side = given.unwrap_or(usize::from(cells[1].is_some()));
        let Some(cell) = cells[side] else { return Row { mark: Mark::Blank, ..Row::default() } };
        let (text, op) = (clipped(cell.text()), cell.op());
        let located = self.steps[side].zip(op);
        let line_of = |loc: firlab_ir::Loc| match loc.written() {
            Some((_, line, _)) => Some(line),
            None => self.source.filter(|_| loc.attr.is_none()).map(|it| it.position(loc.offset).0),
        };
        Row {
            mark: if self.is_change(row) { [Mark::Removed, Mark::Added][side] } else { Mark::Same },
            line: (side == 1 || given.is_some()).then_some(cell.number),
            field: fields::label(&text),
            names: crate::language::names(&text),
            text,
            place: located.map(|(step, (ir, op))| Place {
                step,
                symbol: ir.symbol().unwrap_or_default().into(),
                op: op.as_u32(),
            }),
            source: op.and_then(|(ir, op)| line_of(op.loc(ir))),
            relation: located.and_then(|(step, (ir, op))| self.family?.relation(step, ir, op)),
            fold: None,
        }
    }
}

fn clipped(line: &str) -> String {
    match line.split_at(line.floor_char_boundary(LINE_BYTES)) {
        (line, "") => line.into(),
        (start, rest) => format!("{start} … {} more bytes", rest.len()),
    }
}
