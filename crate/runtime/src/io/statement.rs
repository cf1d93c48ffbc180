//! A statement under way: how entries reach it, how it fails, and how it ends.

use super::Tables;
use super::condition::{Condition, Failure, Handlers, Outcome};
use super::format::Format;
use super::open::Opening;
use super::read::List;
use super::unit::{Modes, Unit};
use crate::{FaultKind, Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranAioEnableHandlers" => enable_handlers,
    "_FortranAioGetIoMsg" => get_message,
    "_FortranAioEndIoStatement" => end,
}

/// How deep a statement is among those under way, from 1.
pub type Cookie = u64;

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Style {
    #[default]
    List,
    Format,
    Unformatted,
}

/// What a statement does once it has all its specifiers and items.
#[derive(Clone, Default)]
pub enum Job {
    #[default]
    Nothing,
    Read,
    Write,
    /// Counts the bytes that an unformatted write would take.
    Measure,
    Open(Box<Opening>),
    Close {
        deletes: bool,
    },
}

#[derive(Clone, Default)]
pub struct Statement {
    pub job: Job,
    pub style: Style,
    pub modes: Modes,
    pub handlers: Handlers,
    pub condition: Option<Box<Condition>>,
    /// Whether the unit goes back among the connected ones.
    pub keeps_unit: bool,
    /// Whether the unit was connected, or has a new number.
    pub owns_number: bool,
    pub is_complete: bool,
    /// Whether the record is left open, as for `ADVANCE='NO'`.
    pub stays: bool,
    pub is_child: bool,
    pub in_namelist: bool,
    /// For `ID=`.
    pub id: i32,
    /// How many derived types the current item is within.
    pub depth: u32,
    /// The characters read, or the bytes that `IOLENGTH=` has counted.
    pub size: u64,
    /// Whether the last list item written was text without delimiters.
    pub follows_text: bool,
    pub format: Format,
    pub list: List,
    /// Where a field is put together.
    pub field: Vec<u8>,
}

/// All that an entry works on.
pub struct Active<'m> {
    pub m: &'m mut dyn Machine,
    pub(super) tables: Box<Tables>,
    pub statement: Box<Statement>,
    pub unit: Box<Unit>,
}

fn take_tables(m: &mut dyn Machine) -> Box<Tables> {
    m.state().io.0.take().unwrap_or_default()
}

impl<'m> Active<'m> {
    /// A new statement, with a unit that is not connected.
    pub fn new(m: &'m mut dyn Machine, job: Job) -> Self {
        let mut tables = take_tables(m);
        let mut statement = tables.spare_statement.take().unwrap_or_default();
        let (format, field) = (statement.format.recycle(), std::mem::take(&mut statement.field));
        *statement = Statement { job, format, field, ..Statement::default() };
        let unit = tables.spare_unit.take().unwrap_or_default();
        Self { m, tables, statement, unit }
    }

    /// Takes a unit for the statement. False if it is not connected.
    pub fn take_unit(&mut self, number: i32) -> Outcome<bool> {
        if let Some(unit) = self.tables.units.remove(&number) {
            self.statement.modes = unit.parent.map_or(unit.modes, |parent| parent.modes);
            (self.statement.keeps_unit, self.statement.owns_number) = (true, true);
            self.tables.spare_unit = Some(std::mem::replace(&mut self.unit, unit));
            return Ok(true);
        }
        if self.tables.unit(number).is_some() {
            Err(Stop::fatal(format_args!("Recursive I/O attempted on unit {number}")))?;
        }
        self.unit.number = number;
        Ok(false)
    }

    /// Hands out the cookie. A condition waits until the program has said what it handles.
    pub fn begin(mut self, start: impl FnOnce(&mut Self) -> Outcome) -> Result<Cookie> {
        let started = start(&mut self).or_else(|failure| self.note(failure));
        let cookie = self.tables.statements.len() as Cookie + 1;
        self.suspend();
        started.map(|()| cookie)
    }

    #[inline]
    fn resume(m: &'m mut dyn Machine, cookie: Cookie) -> Result<Self> {
        let mut tables = take_tables(m);
        let depth = tables.statements.len() as Cookie;
        let Some((statement, unit)) = tables.statements.pop_if(|_| depth == cookie) else {
            m.state().io.0 = Some(tables);
            return Err(Stop::fault(
                FaultKind::InvalidAccess,
                "no such I/O statement is under way",
            ));
        };
        Ok(Self { m, tables, statement, unit })
    }

    #[inline]
    fn suspend(mut self) {
        self.tables.statements.push((self.statement, self.unit));
        self.m.state().io.0 = Some(self.tables);
    }

    fn retire(mut self) {
        if self.statement.keeps_unit {
            self.tables.units.insert(self.unit.number, self.unit);
        } else {
            if self.statement.owns_number && self.unit.number < 0 {
                self.tables.free_numbers.push(self.unit.number);
            }
            self.unit.record.clear();
            *self.unit = Unit { record: std::mem::take(&mut self.unit.record), ..Unit::default() };
            self.tables.spare_unit = Some(self.unit);
        }
        self.tables.spare_statement = Some(self.statement);
        self.m.state().io.0 = Some(self.tables);
    }

    /// Keeps the first condition, except that an error outranks an end.
    fn note(&mut self, failure: Failure) -> Result {
        let new = match failure {
            Failure::Stop(stop) => return Err(stop),
            Failure::Condition(new) => new,
        };
        let outranks = |old: &Condition| old.code < 0 && new.code > old.code;
        if self.statement.condition.as_deref().is_none_or(outranks) {
            self.statement.condition = Some(new);
        }
        Ok(())
    }

    /// Whether all is well. A condition that the program does not handle ends it.
    #[inline]
    fn check(&mut self) -> Result<bool> {
        match &self.statement.condition {
            None => Ok(true),
            Some(condition) if self.statement.handlers.catch(condition) => Ok(false),
            Some(condition) => {
                let fatal = Stop::fatal(&condition.message);
                self.spill().or_else(|failure| self.note(failure)).and(Err(fatal))
            }
        }
    }

    /// Raises a condition after which the current item is still finished.
    pub fn signal(&mut self, failure: impl Into<Failure>) -> Result {
        self.note(failure.into())?;
        self.check().map(drop)
    }

    pub fn is_output(&self) -> bool {
        !matches!(self.statement.job, Job::Read)
    }

    /// Does a step of a statement, unless it has failed. Whether all is still well.
    #[inline]
    pub fn step(
        m: &'m mut dyn Machine,
        cookie: Cookie,
        step: impl FnOnce(&mut Self) -> Outcome,
    ) -> Result<bool> {
        Self::with(m, cookie, |io| {
            if io.statement.condition.is_none() {
                step(io).or_else(|failure| io.note(failure))?;
            }
            io.check()
        })
    }

    #[inline]
    pub fn with<T>(
        m: &'m mut dyn Machine,
        cookie: Cookie,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut io = Self::resume(m, cookie)?;
        let result = work(&mut io);
        io.suspend();
        result
    }

    /// Works outside any statement. `None` on an error.
    pub fn aside<T>(
        m: &'m mut dyn Machine,
        work: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Result<Option<T>> {
        let mut io = Self::new(m, Job::Nothing);
        let done = work(&mut io).map(Some).or_else(|failure| io.note(failure).map(|()| None));
        io.retire();
        done
    }

    /// The same, on a unit. `None` too if it is not connected.
    pub fn on_unit<T>(
        m: &'m mut dyn Machine,
        number: i32,
        work: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Result<Option<T>> {
        Self::aside(m, |io| io.take_unit(number)?.then(|| work(io)).transpose())
            .map(Option::flatten)
    }

    /// Does the statement's job, once: some results are asked for before it ends.
    pub fn complete(&mut self) -> Result<bool> {
        if !std::mem::replace(&mut self.statement.is_complete, true) {
            self.check()?;
            let has_failed = self.statement.condition.is_some();
            let done = match &mut self.statement.job {
                Job::Read | Job::Write => self.complete_transfer(),
                Job::Open(opening) if !has_failed => {
                    let opening = std::mem::take(opening);
                    self.open(&opening)
                }
                &mut Job::Close { deletes } if !has_failed && self.statement.keeps_unit => {
                    self.disconnect(deletes)
                }
                _ => Ok(()),
            };
            done.or_else(|failure| self.note(failure))?;
        }
        self.check()
    }

    fn complete_transfer(&mut self) -> Outcome {
        // Output goes on to the end of its format even after an error.
        if self.statement.condition.is_none() || self.is_output() {
            self.last_of_transfer().or_else(|failure| self.signal(failure))?;
        }
        if let Some(parent) = &mut self.unit.parent {
            parent.follows_value = self.statement.list.follows_value;
            return Ok(());
        }
        let ended = if self.is_output() { self.end_writing() } else { self.end_reading() };
        self.unit.has_record_number = false;
        ended
    }

    fn last_of_transfer(&mut self) -> Outcome {
        if !self.is_output() {
            self.load_record()?;
        }
        if self.statement.style == Style::Format { self.finish_format() } else { Ok(()) }
    }
}

/// Assigns to a character variable.
pub fn assign_text(m: &mut dyn Machine, to: Ptr, len: u64, text: &[u8]) -> Result {
    let place = m.write(to, len)?;
    let (filled, rest) = place.split_at_mut(text.len().min(place.len()));
    filled.copy_from_slice(&text[..filled.len()]);
    rest.fill(b' ');
    Ok(())
}

fn enable_handlers(
    m: &mut dyn Machine,
    cookie: Cookie,
    status: bool,
    error: bool,
    end_of_file: bool,
    end_of_record: bool,
) -> Result {
    let handlers =
        if status { Handlers::ALL } else { Handlers { error, end_of_file, end_of_record } };
    Active::with(m, cookie, |io| {
        io.statement.handlers = handlers;
        Ok(())
    })
}

fn get_message(m: &mut dyn Machine, cookie: Cookie, to: Ptr, len: u64) -> Result {
    Active::with(m, cookie, |io| {
        io.complete()?;
        let Some(condition) = &io.statement.condition else { return Ok(()) };
        assign_text(io.m, to, len, condition.message.as_bytes())
    })
}

fn end(m: &mut dyn Machine, cookie: Cookie) -> Result<i32> {
    let mut io = Active::resume(m, cookie)?;
    let code = io.complete().map(|_| io.statement.condition.as_ref().map_or(0, |it| it.code));
    io.retire();
    code
}
