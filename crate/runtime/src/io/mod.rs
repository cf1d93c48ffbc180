//! Fortran's input and output.
//!
//! A statement is a series of entries: one begins it, others set specifiers and transfer items, and
//! one ends it. Between those, it holds its unit. Data passes through the unit's current record to
//! a file in memory, a variable of the program, or one of the machine's streams.

#![expect(dead_code, reason = "input and files are not connected yet")]

mod begin;
mod condition;
mod decimal;
mod files;
mod format;
mod items;
mod record;
mod statement;
mod unit;
mod write;

pub use files::Files;
use rustc_hash::FxHashMap;
use statement::{Active, Statement};
use unit::Unit;

use crate::{Entry, Machine, Result};

pub(crate) const TABLES: &[&[Entry]] = &[begin::ENTRIES, items::ENTRIES, statement::ENTRIES];

/// The units and files of a run. An entry takes them out of here while it works, so that it can
/// use them and the machine at once.
#[derive(Clone, Default)]
pub struct Io(Option<Box<Tables>>);

impl Io {
    pub fn files(&mut self) -> &mut Files {
        &mut self.0.get_or_insert_default().files
    }
}

/// A statement and its unit. They are boxed because every entry moves them.
type Held = (Box<Statement>, Box<Unit>);

#[derive(Clone)]
struct Tables {
    files: Files,
    /// The connected units that no statement holds.
    units: FxHashMap<i32, Box<Unit>>,
    /// The statements under way, the innermost last.
    statements: Vec<Held>,
    /// Ended ones, kept for their buffers.
    spare_statement: Option<Box<Statement>>,
    spare_unit: Option<Box<Unit>>,
}

impl Default for Tables {
    fn default() -> Self {
        let mut files = Files::default();
        let units = Unit::standard(&mut files).map(|unit| (unit.number, Box::new(unit)));
        let units = units.into_iter().collect();
        Self { files, units, statements: Vec::new(), spare_statement: None, spare_unit: None }
    }
}

/// Completes the records that non-advancing output has left open, as the end of a program does.
pub fn finish(m: &mut dyn Machine) -> Result {
    let Some(tables) = &m.state().io.0 else { return Ok(()) };
    let mut numbers: Vec<i32> = tables.units.keys().copied().collect();
    numbers.sort_unstable();
    numbers.into_iter().try_for_each(|number| Active::on_unit(m, number, Active::settle).map(drop))
}
