//! What moves a unit: `REWIND`, `BACKSPACE`, `ENDFILE`, `POS=` and `REC=`. Also `FLUSH` and `WAIT`,
//! which have nothing to wait for.

use super::condition::{Outcome, fail};
use super::open::Status;
use super::record::MARKER;
use super::statement::{Active, Cookie, Job};
use super::unit::{Access, Medium};
use crate::{Machine, Result, entries};

entries! { ENTRIES:
    "_FortranAioBeginRewind" => |m: &mut dyn Machine, number| begin(m, |io| io.rewind(number)),
    "_FortranAioBeginBackspace" => |m: &mut dyn Machine, number| begin(m, |io| io.backspace(number)),
    "_FortranAioBeginEndfile" => |m: &mut dyn Machine, number| begin(m, |io| io.end_file(number)),
    "_FortranAioBeginFlush" => flush,
    "_FortranAioBeginWait" => wait,
    "_FortranAioBeginWaitAll" => |m: &mut dyn Machine, number| wait(m, number, 0),
}

fn begin(m: &mut dyn Machine, work: impl FnOnce(&mut Active) -> Outcome) -> Result<Cookie> {
    Active::new(m, Job::Nothing).begin(work)
}

fn flush(m: &mut dyn Machine, number: i32) -> Result<Cookie> {
    begin(m, |io| if io.take_unit(number)? || number >= 0 { Ok(()) } else { fail!(BadFlushUnit) })
}

/// 0 stands for every `ID=`.
fn wait(m: &mut dyn Machine, number: i32, id: i32) -> Result<Cookie> {
    begin(m, |io| {
        let (is_connected, bit) = (io.take_unit(number)?, 1u64.unbounded_shl(id as u32));
        match &mut io.unit.pending {
            pending if id == 0 => *pending = pending.and(Some(1)),
            Some(pending) if *pending & bit != 0 => *pending &= !bit,
            _ if is_connected => fail!(BadWaitId),
            _ => fail!(BadWaitUnit),
        }
        Ok(())
    })
}

impl Active<'_> {
    pub fn seek(&mut self, offset: u64) {
        let unit = &mut *self.unit;
        (unit.start, unit.is_after_end, unit.opened_at) = (offset, false, None);
        unit.record.clear();
    }

    fn take_to_move(&mut self, number: i32) -> Outcome {
        self.take_or_open(number, Status::Unknown)?;
        if self.unit.parent.is_some() { fail!(BadOnChild) } else { Ok(()) }
    }

    fn rewind(&mut self, number: i32) -> Outcome {
        self.take_to_move(number)?;
        if self.unit.access == Access::Direct {
            fail!(RewindDirect, "REWIND(UNIT={number}) on non-sequential file");
        }
        self.settle()?;
        self.seek(0);
        self.unit.records_before = 0;
        Ok(())
    }

    fn backspace(&mut self, number: i32) -> Outcome {
        if !self.take_own_unit(number)? {
            fail!(BadBackspaceUnit);
        } else if self.unit.access == Access::Direct || !self.unit.has_records() {
            fail!(
                BackspaceDirect,
                "BACKSPACE(UNIT={number}) on direct-access file or unformatted stream"
            );
        }
        let is_within = !self.unit.is_writing && self.unit.record.left_limit.is_some();
        self.settle()?;
        let mut start = self.unit.start;
        if !is_within && !self.unit.is_after_end && start > 0 {
            start = self.previous_record()?;
            self.unit.records_before -= 1;
        }
        self.seek(start);
        Ok(())
    }

    fn previous_record(&self) -> Outcome<u64> {
        let bytes = self.unit.file().map_or(&[][..], |id| self.tables.files.bytes(id));
        let before = &bytes[..self.unit.start.min(bytes.len() as u64) as usize];
        if self.unit.is_formatted != Some(false) {
            let line = before.strip_suffix(b"\n").unwrap_or(before);
            return Ok(memchr::memrchr(b'\n', line).map_or(0, |at| at as u64 + 1));
        }
        let len = before.last_chunk::<MARKER>().and_then(|footer| self.marker(footer));
        match len.and_then(|len| before.len().checked_sub(len)?.checked_sub(2 * MARKER)) {
            Some(start) if self.marker(&before[start..]) == len => Ok(start as u64),
            _ => fail!(BadRecord),
        }
    }

    fn end_file(&mut self, number: i32) -> Outcome {
        self.take_to_move(number)?;
        if self.unit.access == Access::Direct {
            fail!(EndfileDirect, "ENDFILE(UNIT={number}) on direct-access file");
        } else if !self.unit.may_write {
            fail!(EndfileUnwritable, "ENDFILE(UNIT={number}) on read-only file");
        }
        if !self.unit.is_writing && !self.unit.is_after_end {
            self.seek(self.unit.offset());
        }
        self.unit.ends_here = true;
        self.settle()?;
        self.unit.is_after_end = self.unit.has_records();
        Ok(())
    }

    pub fn set_position(&mut self, position: i64) -> Outcome {
        if self.unit.access != Access::Stream {
            fail!(Generic, "POS= may not appear unless ACCESS='STREAM'");
        } else if position < 1 {
            fail!(Generic, "POS={position} is invalid");
        } else if self.statement.is_child {
            fail!(BadOnChild);
        }
        let offset = position as u64 - 1;
        if self.unit.file().is_none()
            && !matches!(self.unit.medium, Medium::Nothing)
            && offset != self.unit.offset()
        {
            fail!(CannotReposition);
        }
        self.settle_if(offset < self.unit.offset())?;
        self.seek(offset);
        Ok(())
    }

    pub fn set_record(&mut self, number: i64) -> Outcome {
        if self.statement.is_child {
            fail!(BadOnChild, "REC= specifier on child I/O");
        } else if self.unit.access != Access::Direct {
            fail!(Generic, "REC= may not appear unless ACCESS='DIRECT'");
        } else if self.unit.record_limit.is_none() {
            fail!(Generic, "RECL= was not specified");
        } else if number < 1 {
            fail!(Generic, "REC={number} is invalid");
        }
        self.seek((number as u64 - 1).saturating_mul(self.unit.record_limit.unwrap_or(0) as u64));
        (self.unit.records_before, self.unit.has_record_number) = (number - 1, true);
        Ok(())
    }
}
