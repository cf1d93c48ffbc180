//! How records pass between a unit and its medium.
//!
//! A formatted record ends in a newline. An unformatted sequential one stands between two copies of
//! its length. Those of direct access all have one length, and an unformatted stream has none.

use super::condition::{Outcome, fail};
use super::files::{FILE_BYTES, overwrite, too_large};
use super::statement::{Active, Style};
use super::unit::{Access, Medium};

/// The bytes of the length before and after an unformatted sequential record.
pub const MARKER: usize = 4;

impl Active<'_> {
    /// Puts bytes into the record as they are.
    #[inline]
    pub fn put(&mut self, bytes: &[u8]) -> Outcome {
        let unit = &mut *self.unit;
        let end = unit.record.at.saturating_add(bytes.len());
        if end > unit.record_limit.unwrap_or(FILE_BYTES).min(FILE_BYTES)
            || unit.is_after_end
            || unit.record.at > unit.record.bytes.len()
        {
            return self.put_with_care(bytes);
        }
        overwrite(&mut unit.record.bytes, unit.record.at, bytes, 0);
        unit.record.at = end;
        Ok(())
    }

    #[cold]
    fn put_with_care(&mut self, bytes: &[u8]) -> Outcome {
        let (at, len) = (self.unit.record.at, bytes.len());
        let limit = self.unit.record_limit.unwrap_or(usize::MAX);
        match self.unit.medium {
            // Even no characters make the blanks before them real.
            _ if len == 0 => {
                self.pad_record(at.min(limit).min(FILE_BYTES));
                return Ok(());
            }
            Medium::Variable(None, _) => fail!(InternalOverrun),
            _ if self.unit.is_after_end => fail!(AfterEndfile),
            Medium::Variable(..) if at.saturating_add(len) > limit => {
                self.put(&bytes[..limit.saturating_sub(at)])?;
                fail!(RecordOverrun)
            }
            _ if at.saturating_add(len) > limit => fail!(
                RecordOverrun,
                "Attempt to write {len} bytes to position {at} in a fixed-size record of {limit} bytes"
            ),
            _ if at.saturating_add(len) > FILE_BYTES => Err(too_large())?,
            _ => self.pad_record(at),
        }
        self.put(bytes)
    }

    /// Lengthens the record with blanks.
    fn pad_record(&mut self, len: usize) {
        let (width, bytes) = (self.unit.width(), &mut self.unit.record.bytes);
        let old = bytes.len();
        if len > old && width == 1 {
            bytes.resize(len, b' ');
        } else if len > old {
            bytes.resize(len, 0);
            bytes[old..].iter_mut().step_by(width).for_each(|byte| *byte = b' ');
        }
    }

    /// Goes on to the next record, as `/` does.
    pub fn advance(&mut self) -> Outcome {
        if self.is_output() {
            return self.write_record();
        }
        self.load_record()?;
        self.leave_record();
        if self.unit.is_internal() { Ok(()) } else { self.load_record() }
    }

    /// Hands the medium the bytes of the record up to here.
    fn send(&mut self, end: usize) -> Outcome {
        let (start, record) = (self.unit.start, &mut self.unit.record);
        let sent = std::mem::replace(&mut record.sent, end).min(end);
        let bytes = &record.bytes[sent..end];
        Ok(match self.unit.medium {
            Medium::File(id) => {
                self.tables.files.write(id, start.saturating_add(sent as u64), bytes)
            }
            Medium::Screen(stream) => self.m.print(stream, bytes),
            Medium::Variable(Some(at), _) => self.m.write_bytes(at + sent as u64, bytes),
            _ => Ok(()),
        }?)
    }

    fn write_record(&mut self) -> Outcome {
        let (len, unit) = (self.unit.record.bytes.len(), &mut *self.unit);
        let full = unit.record_limit.unwrap_or(0);
        match (unit.access, unit.is_formatted != Some(false)) {
            _ if matches!(unit.medium, Medium::Variable(None, _)) => fail!(InternalOverrun),
            _ if unit.is_after_end => fail!(AfterEndfile),
            _ if unit.is_internal() => self.pad_record(full),
            (Access::Direct, _) if !unit.has_record_number => return no_record_number(),
            (Access::Direct, _) if full > FILE_BYTES => Err(too_large())?,
            (Access::Direct, true) => self.pad_record(full),
            (Access::Direct, false) => unit.record.bytes.resize(full, 0),
            (_, true) => unit.record.bytes.push(b'\n'),
            (Access::Stream, false) => {}
            (Access::Sequential, false) => {
                let len = len as u32;
                let marker = if unit.swaps_bytes { len.to_be_bytes() } else { len.to_le_bytes() };
                unit.record.bytes.splice(..0, marker);
                unit.record.bytes.extend(marker);
            }
        }
        let len = self.unit.record.bytes.len();
        self.send(len)?;
        self.unit.ends_here = self.unit.access != Access::Direct && self.unit.has_records();
        self.pass(len);
        Ok(())
    }

    /// Moves past a record of this many bytes.
    fn pass(&mut self, len: usize) {
        let unit = &mut *self.unit;
        if let Medium::Variable(current, rest) = &mut unit.medium {
            *current = rest.as_mut().and_then(Iterator::next);
            unit.is_after_end = current.is_none();
        }
        unit.start = unit.start.saturating_add(len as u64);
        (unit.records_before, unit.opened_at) = (unit.records_before.saturating_add(1), None);
        unit.record.clear();
    }

    pub fn end_writing(&mut self) -> Outcome {
        let unit = &*self.unit;
        let is_untouched = unit.record.bytes.is_empty() && self.statement.style == Style::List;
        match unit.medium {
            Medium::Variable(..) if is_untouched => Ok(()),
            Medium::Variable(..) => self.write_record(),
            _ if self.statement.condition.is_some() && unit.record.bytes.is_empty() => {
                self.unit.record.clear();
                Ok(())
            }
            _ if !self.statement.stays => self.write_record(),
            _ => {
                let (at, len) = (unit.record.at, unit.record.bytes.len());
                if at > len {
                    self.unit.record.at = at - 1;
                    self.put(b" ")?;
                }
                self.unit.record.left_limit = Some(at);
                self.send(at)
            }
        }
    }

    /// Sends what the statements under way have written, since they will never end.
    pub fn spill(&mut self) -> Outcome {
        let mut held = std::mem::take(&mut self.tables.statements);
        let spilled = held.iter_mut().try_for_each(|(_, unit)| {
            std::mem::swap(&mut self.unit, unit);
            let sent = self.send_text();
            std::mem::swap(&mut self.unit, unit);
            sent
        });
        self.tables.statements = held;
        spilled.and_then(|()| self.send_text())
    }

    fn send_text(&mut self) -> Outcome {
        let unit = &*self.unit;
        let is_text = unit.is_writing && unit.is_formatted == Some(true) && !unit.is_internal();
        if is_text { self.send(unit.record.bytes.len()) } else { Ok(()) }
    }

    /// Completes a record that output has left open.
    fn close_record(&mut self) -> Outcome {
        if self.unit.is_writing && self.unit.record.left_limit.is_some() {
            match (&self.unit.medium, self.unit.access) {
                (Medium::File(_), Access::Sequential) => self.write_record()?,
                _ => {
                    let len = self.unit.record.bytes.len();
                    self.send(len)?;
                    self.pass(len);
                    self.unit.ends_here = true;
                }
            }
        }
        Ok(())
    }

    /// Ends the file after what was last written, as closing or rewinding it does.
    pub fn settle(&mut self) -> Outcome {
        self.settle_if(true)
    }

    /// The same, but unless `truncates` the rest of the file stays.
    pub fn settle_if(&mut self, truncates: bool) -> Outcome {
        self.close_record()?;
        if let (true, Medium::File(id)) = (self.unit.ends_here && truncates, &self.unit.medium) {
            self.tables.files.truncate(*id, self.unit.start);
        }
        self.unit.ends_here = false;
        Ok(())
    }

    /// Readies the unit for a transfer in this direction.
    pub fn turn(&mut self, is_output: bool) -> Outcome {
        if self.unit.is_writing && !is_output {
            self.settle_if(self.unit.access == Access::Sequential)?;
        } else if !self.unit.is_writing && is_output {
            let record = &mut self.unit.record;
            record.bytes.truncate(record.at);
            (record.sent, record.stored) = (record.bytes.len(), None);
            record.left_limit = record.left_limit.and(Some(record.at));
        }
        self.unit.is_writing = is_output;
        Ok(())
    }

    /// Fetches the current record, unless that is done.
    #[inline]
    pub fn load_record(&mut self) -> Outcome {
        if self.unit.record.stored.is_some() { Ok(()) } else { self.fetch_record() }
    }

    fn fetch_record(&mut self) -> Outcome {
        let len = self.unit.record_limit.unwrap_or(0);
        let stored = match (&self.unit.medium, self.unit.access) {
            _ if self.unit.is_after_end => None,
            (&Medium::Variable(at, _), _) => {
                at.map(|at| self.fetch_variable(at, len)).transpose()?
            }
            (_, Access::Direct) if !self.unit.has_record_number => return no_record_number(),
            (_, Access::Direct) => {
                let bytes = self.unit.file().map(|id| self.tables.files.rest(id, self.unit.start));
                let Some(bytes) = bytes.and_then(|bytes| bytes.get(..len)) else {
                    self.pass(0);
                    fail!(EndOfFile)
                };
                self.unit.record.bytes.extend_from_slice(bytes);
                Some(len)
            }
            _ if !self.unit.has_records() => Some(0),
            _ if self.unit.is_formatted == Some(false) => self.fetch_marked()?,
            _ => self.fetch_line()?,
        };
        self.unit.record.stored = stored;
        if stored.is_none() {
            self.unit.is_after_end = self.unit.access == Access::Sequential;
            fail!(EndOfFile);
        }
        Ok(())
    }

    fn fetch_variable(&mut self, at: crate::Ptr, len: usize) -> Outcome<usize> {
        let record = &mut self.unit.record;
        let defined = self.m.read(at, len as u64);
        record.has_holes = defined.is_err();
        record.bytes.extend_from_slice(defined.or_else(|_| self.m.peek(at, len as u64))?);
        Ok(len)
    }

    /// Asks the machine for more standard input. False at its end.
    pub fn read_more(&mut self) -> Outcome<bool> {
        let Medium::Keyboard(id) = self.unit.medium else { return Ok(false) };
        let (piece, end) = (self.m.input(), self.tables.files.bytes(id).len());
        self.tables.files.write(id, end as u64, &piece)?;
        Ok(!piece.is_empty())
    }

    fn fetch_line(&mut self) -> Outcome<Option<usize>> {
        let Some(id) = self.unit.file() else { return Ok(None) };
        let mut searched = 0;
        let newline = loop {
            let rest = self.tables.files.rest(id, self.unit.start);
            let found = memchr::memchr(b'\n', &rest[searched..]).map(|at| searched + at);
            searched = rest.len();
            if found.is_some() || !self.read_more()? {
                break found;
            }
        };
        let line = &self.tables.files.rest(id, self.unit.start)[..newline.unwrap_or(searched)];
        let text = line.strip_suffix(b"\r").filter(|_| newline.is_some()).unwrap_or(line);
        self.unit.record.bytes.extend_from_slice(text);
        self.unit.record.is_unterminated = newline.is_none();
        Ok(newline.map(|at| at + 1).or((searched > 0).then_some(searched)))
    }

    /// The length that stands at the start of these bytes.
    pub fn marker(&self, bytes: &[u8]) -> Option<usize> {
        let marker = u32::from_le_bytes(*bytes.first_chunk()?);
        Some(if self.unit.swaps_bytes { marker.swap_bytes() } else { marker } as usize)
    }

    fn fetch_marked(&mut self) -> Outcome<Option<usize>> {
        let rest =
            self.unit.file().map_or(&[][..], |id| self.tables.files.rest(id, self.unit.start));
        let problem = match self.marker(rest) {
            None if rest.is_empty() => return Ok(None),
            None => "truncated record header".into(),
            Some(len) => match rest[MARKER..].get(len..).and_then(|after| self.marker(after)) {
                Some(footer) if footer == len => {
                    self.unit.record.bytes.extend_from_slice(&rest[MARKER..][..len]);
                    return Ok(Some(len + 2 * MARKER));
                }
                Some(footer) => format!(
                    "record header has length {len} that does not match record footer ({footer})"
                ),
                None => format!("hit EOF reading record with length {len} bytes"),
            },
        };
        let failed = "Unformatted variable-length sequential file input failed";
        match (self.unit.records_before + 1, self.unit.start) {
            (1, _) => fail!(
                Generic,
                "{failed} on the first record, probably due to a need for byte order data \
                 conversion; consider adding CONVERT='SWAP' to the OPEN statement or adding \
                 FORT_CONVERT=SWAP to the execution environment"
            ),
            (record, at) => {
                fail!(Generic, "{failed} at record #{record} (file offset {at}): {problem}")
            }
        }
    }

    fn leave_record(&mut self) {
        if let Some(stored) = self.unit.record.stored {
            self.pass(if self.unit.has_records() { stored } else { self.unit.record.at });
        }
    }

    pub fn end_reading(&mut self) -> Outcome {
        if self.statement.stays && self.statement.condition.is_none() {
            // Flang lets the next statement tab back over what this one has read.
            self.unit.record.left_limit = Some(0);
        } else {
            self.leave_record();
        }
        Ok(())
    }

    /// Moves within the record, by characters from its left limit.
    pub fn tab_to(&mut self, column: usize) {
        let left = self.unit.record.left_limit.unwrap_or(0);
        self.unit.record.at = left.saturating_add(column.saturating_mul(self.unit.width()));
    }

    pub fn tab_by(&mut self, columns: isize) {
        let (bytes, record) =
            (columns.saturating_mul(self.unit.width() as isize), &mut self.unit.record);
        record.at = record.at.saturating_add_signed(bytes).max(record.left_limit.unwrap_or(0));
    }
}

fn no_record_number() -> Outcome {
    fail!(Generic, "No REC= was specified for a data transfer with ACCESS='DIRECT'")
}
