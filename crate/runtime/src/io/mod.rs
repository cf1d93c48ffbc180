//! Fortran's input and output.
//!
//! A statement is a series of entries: one begins it, others set specifiers and transfer items, and
//! one ends it. Between those, it holds its unit. Data passes through the unit's current record to
//! a file in memory, a variable of the program, or one of the machine's streams.

mod begin;
mod condition;
mod decimal;
mod derived;
mod extensions;
mod files;
mod format;
mod inquire;
mod items;
mod namelist;
mod open;
mod position;
mod read;
mod record;
mod specifiers;
mod statement;
mod unformatted;
mod unit;
mod write;

use files::FileId;
pub use files::Files;
use rustc_hash::FxHashMap;
use statement::{Active, Statement};
use unit::Unit;

use crate::{Entry, Machine, Result};

pub(crate) const TABLES: &[&[Entry]] = &[
    begin::ENTRIES,
    extensions::ENTRIES,
    inquire::ENTRIES,
    items::ENTRIES,
    namelist::ENTRIES,
    open::ENTRIES,
    position::ENTRIES,
    specifiers::ENTRIES,
    statement::ENTRIES,
];

/// The units and files of a run. An entry takes them out of here while it works, so that it can
/// use them and the machine at once.
#[derive(Clone, Default)]
pub struct Io(Option<Box<Tables>>);

impl Io {
    pub fn files(&mut self) -> &mut Files {
        &mut self.tables().files
    }

    fn tables(&mut self) -> &mut Box<Tables> {
        self.0.get_or_insert_default()
    }
}

/// A statement and its unit. They are boxed because every entry moves them.
type Held = (Box<Statement>, Box<Unit>);

#[derive(Clone)]
struct Tables {
    files: Files,
    /// What has been read of standard input.
    keyboard: FileId,
    /// The numbers for `NEWUNIT=` that were given back, and the lowest that was ever given out.
    free_numbers: Vec<i32>,
    lowest_number: i32,
    /// How many units have been opened.
    openings: u64,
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
        let keyboard = files.unnamed();
        let units = Unit::standard(keyboard).map(|unit| (unit.number, Box::new(unit)));
        let units = units.into_iter().collect();
        Self {
            files,
            keyboard,
            free_numbers: Vec::new(),
            lowest_number: -1,
            openings: 0,
            units,
            statements: Vec::new(),
            spare_statement: None,
            spare_unit: None,
        }
    }
}

impl Tables {
    /// The connected units, in no order, whether or not a statement holds them.
    fn connected(&self) -> impl Iterator<Item = &Unit> {
        let held = self.statements.iter().filter(|(statement, _)| statement.keeps_unit);
        self.units.values().chain(held.map(|(_, unit)| unit)).map(Box::as_ref)
    }

    fn unit(&self, number: i32) -> Option<&Unit> {
        self.connected().find(|unit| unit.number == number)
    }
}

/// Completes the records that non-advancing output has left open, as the end of a program does.
pub fn finish(m: &mut dyn Machine) -> Result {
    let Some(tables) = &m.state().io.0 else { return Ok(()) };
    let mut numbers: Vec<i32> = tables.units.keys().copied().collect();
    numbers.sort_unstable();
    Active::aside(m, Active::spill)?;
    numbers.into_iter().try_for_each(|number| Active::on_unit(m, number, Active::settle).map(drop))
}
