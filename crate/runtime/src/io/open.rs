//! `OPEN` and `CLOSE`.

use super::Tables;
use super::condition::{Outcome, fail};
use super::statement::{Active, Cookie, Job};
use super::unit::{Access, Medium, Unit};
use crate::{Machine, Result, Stream, entries};

entries! { ENTRIES:
    "_FortranAioBeginOpenUnit" => begin_open,
    "_FortranAioBeginOpenNewUnit" => begin_open_new,
    "_FortranAioBeginClose" => |m: &mut dyn Machine, number| Active::new(m, Job::Close { deletes: false }).begin(|io| io.take_own_unit(number).map(drop)),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Old,
    New,
    Scratch,
    Replace,
    Unknown,
}

/// The specifiers of an `OPEN`, other than modes.
#[derive(Clone, Default)]
pub struct Opening {
    pub path: Option<Vec<u8>>,
    pub status: Option<Status>,
    pub access: Option<Access>,
    /// Whether it may be read, and written.
    pub action: Option<(bool, bool)>,
    pub position: Option<&'static str>,
    pub is_formatted: Option<bool>,
    pub is_utf8: Option<bool>,
    pub swaps_bytes: Option<bool>,
    pub record_limit: Option<usize>,
    pub sets_modes: bool,
}

fn begin_open(m: &mut dyn Machine, number: i32) -> Result<Cookie> {
    Active::new(m, Job::Open(Box::default())).begin(|io| {
        if !io.take_own_unit(number)? && number < 0 {
            fail!(BadUnit);
        }
        Ok(())
    })
}

fn begin_open_new(m: &mut dyn Machine) -> Result<Cookie> {
    Active::new(m, Job::Open(Box::default())).begin(|io| {
        (io.unit.number, io.statement.owns_number) = (io.tables.new_number(), true);
        Ok(())
    })
}

impl Tables {
    /// A number for `NEWUNIT=`. The last one given back comes first.
    pub(super) fn new_number(&mut self) -> i32 {
        self.free_numbers.pop().unwrap_or_else(|| {
            self.lowest_number -= 1;
            self.lowest_number
        })
    }

    /// The unit that a file of this name is connected to.
    pub(super) fn unit_of(&self, name: &[u8]) -> Option<i32> {
        self.connected()
            .filter(|unit| unit.path.as_deref() == Some(name))
            .map(|unit| unit.number)
            .min()
    }
}

impl Active<'_> {
    /// Takes a unit for a statement that a procedure for defined I/O may not use on its parent's.
    pub fn take_own_unit(&mut self, number: i32) -> Outcome<bool> {
        let is_connected = self.take_unit(number)?;
        if self.unit.parent.is_some() {
            fail!(BadOnChild);
        }
        Ok(is_connected)
    }

    /// Takes a unit. One that is not connected is opened, as `fort.NUMBER`.
    pub fn take_or_open(&mut self, number: i32, status: Status) -> Outcome {
        if !self.take_unit(number)? {
            if number < 0 {
                fail!(BadUnit);
            }
            self.connect(&Opening { status: Some(status), ..Opening::default() })?;
        }
        Ok(())
    }

    pub fn open(&mut self, opening: &Opening) -> Outcome {
        let (unit, status) = (&*self.unit, opening.status);
        match (status, &opening.path) {
            _ if opening.position.is_some() && opening.access == Some(Access::Direct) => {
                fail!(Generic, "POSITION= may not be set with ACCESS='DIRECT'")
            }
            (Some(Status::New | Status::Replace), None) => {
                fail!(Generic, "FILE= required on OPEN with STATUS='NEW' or 'REPLACE'")
            }
            (Some(Status::Scratch), Some(_)) => {
                fail!(Generic, "FILE= may not appear on OPEN with STATUS='SCRATCH'")
            }
            (_, None)
                if status != Some(Status::Scratch)
                    && unit.number < 0
                    && !self.statement.keeps_unit =>
            {
                fail!(BadNewUnit)
            }
            _ => {}
        }
        let is_same = opening.path.as_deref().is_none_or(|path| unit.path.as_deref() == Some(path));
        if self.statement.keeps_unit && is_same {
            self.check_unchanged(opening)?;
        } else {
            self.disconnect(false)?;
            self.connect(opening)?;
            let is_formatted =
                opening.is_formatted.unwrap_or(self.unit.access == Access::Sequential);
            self.unit.is_formatted = Some(is_formatted);
        }
        let unit = &mut *self.unit;
        unit.modes = self.statement.modes;
        unit.is_utf8 = opening.is_utf8.unwrap_or(unit.is_utf8);
        unit.swaps_bytes = opening.swaps_bytes.unwrap_or(unit.swaps_bytes);

        if opening.sets_modes && unit.is_formatted == Some(false) {
            fail!(
                Generic,
                "FORM='UNFORMATTED' is not allowed with OPEN specifiers that apply only to formatted units"
            );
        }
        Ok(())
    }

    fn check_unchanged(&self, opening: &Opening) -> Outcome {
        let unit = &*self.unit;
        let name = match opening.status {
            _ if opening.record_limit.is_some_and(|len| Some(len) != unit.record_limit) => {
                fail!(Generic, "RECL= may not be changed for an open unit")
            }
            Some(status) if status != Status::Old && opening.path.is_some() => fail!(
                Generic,
                "OPEN statement for connected unit may not have explicit STATUS= other than 'OLD'"
            ),
            _ if opening.action.is_some_and(|action| action != (unit.may_read, unit.may_write)) => {
                "ACTION"
            }
            _ if opening.access.is_some_and(|access| access != unit.access) => "ACCESS",
            _ if opening
                .is_formatted
                .zip(unit.is_formatted)
                .is_some_and(|(new, old)| new != old) =>
            {
                "FORM"
            }
            _ => return Ok(()),
        };
        fail!(Generic, "{name}= may not be changed on an open unit")
    }

    fn connect(&mut self, opening: &Opening) -> Outcome {
        let (number, status) = (self.unit.number, opening.status.unwrap_or(Status::Unknown));
        let access = opening.access.unwrap_or_default();
        let named = || opening.path.clone().unwrap_or_else(|| format!("fort.{number}").into());
        let path = (status != Status::Scratch).then(named);
        let medium = match &path {
            Some(path) => self.medium_at(path, status)?,
            None => Medium::File(self.tables.files.unnamed()),
        };
        let (may_read, may_write) = opening.action.unwrap_or((true, true));
        let (path, opened_at) = (path.map(Into::into), opening.position.or(Some("ASIS")));
        self.tables.openings += 1;
        let (pending, serial) = (self.unit.pending, self.tables.openings);
        *self.unit = Unit {
            number,
            serial,
            medium,
            path,
            access,
            may_read,
            may_write,
            opened_at,
            pending,
            record_limit: opening.record_limit,
            ..Unit::default()
        };
        if opening.position == Some("APPEND") {
            self.unit.start = self.file_size().unwrap_or(0);
        }
        self.statement.keeps_unit = true;
        Ok(())
    }

    fn medium_at(&mut self, path: &[u8], status: Status) -> Outcome<Medium> {
        let (other, files) = (self.tables.unit_of(path), &mut self.tables.files);
        let folder =
            path.iter().rposition(|&byte| byte == b'/').map_or(&b"."[..], |at| &path[..=at]);
        let id = match (files.find(path), status) {
            _ if path == b"/dev/null" => return Ok(Medium::Nothing),
            _ if path == b"/dev/stdout" => return Ok(Medium::Screen(Stream::Output)),
            _ if path == b"/dev/stderr" => return Ok(Medium::Screen(Stream::Error)),
            _ if path == b"/dev/stdin" => return Ok(Medium::Keyboard(self.tables.keyboard)),
            _ if let Some(other) = other => {
                let (number, path) = (self.unit.number, String::from_utf8_lossy(path));
                fail!(
                    AlreadyConnected,
                    "OPEN(UNIT={number},FILE='{path}'): file is already connected to unit {other}"
                )
            }
            (Some(_), Status::New) => fail!(FileExists),
            (Some(id), Status::Old | Status::Unknown) => id,
            _ if files.is_folder(path) => fail!(IsFolder),
            _ if status == Status::Old || path.is_empty() || !files.is_folder(folder) => {
                fail!(NoSuchFile)
            }
            _ => files.create(path),
        };
        Ok(Medium::File(files.hold(id)))
    }

    pub fn file_size(&self) -> Option<u64> {
        let Medium::File(id) = self.unit.medium else { return None };
        Some(self.tables.files.bytes(id).len() as u64)
    }

    pub fn disconnect(&mut self, deletes: bool) -> Outcome {
        self.settle()?;
        self.statement.keeps_unit = false;
        if let Medium::File(id) = std::mem::take(&mut self.unit.medium) {
            self.tables.files.release(id);
        }
        if let Some(path) = self.unit.path.take().filter(|_| deletes) {
            self.tables.files.remove(&path);
        }
        Ok(())
    }
}
