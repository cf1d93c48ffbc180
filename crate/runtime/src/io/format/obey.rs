//! How a statement goes through its format, from one data edit to the next.

use firlab_ir::Round;

use super::{Edit, Group, Loop};
use crate::io::begin::Text;
use crate::io::condition::{Code, Failure, Outcome, fail};
use crate::io::files::{FILE_BYTES, too_large};
use crate::io::statement::{Active, Style};
use crate::{Array, Ptr, Stop};

/// The machine cannot pause inside an entry, so repeat counts may not multiply without end.
const MAX_CONTROLS: u32 = 100_000_000;

impl Active<'_> {
    pub fn set_format(&mut self, (at, len): Text, descriptor: Ptr) -> Outcome {
        self.statement.style = Style::Format;
        let format = &mut self.statement.format;
        let mut append = |at, len| {
            let defined = self.m.read(at, len);
            format.holed = format.holed.or(defined.is_err().then_some(at));
            format.text.extend_from_slice(defined.or_else(|_| self.m.peek(at, len))?);
            if format.text.len() > FILE_BYTES { Err(too_large()) } else { Ok(()) }
        };
        Ok(match Array::read_optional(self.m, descriptor)?.filter(|_| at.is_null()) {
            Some(array) => array.addresses().try_for_each(|at| append(at, array.elem_len)),
            None if at.is_null() => Ok(()),
            None => append(at, len),
        }?)
    }

    /// The edit for the next item.
    #[inline]
    pub fn next_edit(&mut self) -> Outcome<Edit> {
        if self.statement.style == Style::List {
            return Ok(Edit::list());
        }
        let edit = self.peek_edit()?;
        self.statement.format.repeats -= 1;
        Ok(edit)
    }

    /// The same, but left for that item to take.
    pub fn peek_edit(&mut self) -> Outcome<Edit> {
        if self.statement.format.repeats == 0 {
            self.obey(true).map_err(|failure| self.give_up(failure))?;
        }
        Ok(self.statement.format.edit)
    }

    /// Obeys what follows the last item's edit.
    pub fn finish_format(&mut self) -> Outcome {
        match self.statement.format.repeats {
            0 if !self.statement.format.has_failed => {
                self.obey(false).map_err(|failure| self.give_up(failure))
            }
            _ => Ok(()),
        }
    }

    /// A format that makes no sense because part of it is undefined is a fault.
    fn give_up(&mut self, failure: Failure) -> Failure {
        let format = &mut self.statement.format;
        format.has_failed = true;
        let read = format.holed.map(|at| self.m.read(at, format.at as u64));
        read.and_then(Result::err).map_or(failure, Failure::Stop)
    }

    /// Obeys the format up to its next data edit. Without an item, `:` and its end stop it too.
    fn obey(&mut self, has_item: bool) -> Outcome {
        // Going round twice without a data edit would never end.
        let mut has_looped = false;
        for _ in 0..MAX_CONTROLS {
            let format = &mut self.statement.format;
            if format.groups.is_empty() {
                if format.text.is_empty() {
                    fail!(Format, "Empty or badly assigned FORMAT");
                } else if format.next()? != b'(' {
                    return Err(format.error_at(0, "FORMAT lacks initial '('"));
                }
                format.groups.push(Group { start: format.at, left: None });
                format.reversion = format.at;
            }
            let item = format.at;
            while format.eat(b',') {}
            let is_signed = matches!(format.peek(), b'+' | b'-');
            let count = if is_signed {
                Some(format.signed()?)
            } else {
                format.unsigned()?.map(|n| n as i32)
            };
            let times = count.unwrap_or(1).max(1) as u32;
            match format.next()? {
                b'P' => self.statement.modes.scale = count.unwrap_or(1),
                _ if is_signed => {
                    let message = "Invalid FORMAT: signed integer may appear only before 'P";
                    return Err(format.error_at(item, message));
                }
                opening @ (b'(' | b'*') => {
                    format.open_group(item, (opening == b'(').then_some(times - 1))?
                }
                b')' => match format.close_group()? {
                    None => {}
                    Some(Loop::Reversion) if !has_item => return Ok(()),
                    Some(kind) => {
                        if matches!(kind, Loop::Reversion) {
                            self.advance()?;
                        }
                        if std::mem::replace(&mut has_looped, true) {
                            return Err(self.statement.format.error(
                                "Unlimited repetition in FORMAT lacks data edit descriptors",
                            ));
                        }
                    }
                },
                quote @ (b'\'' | b'"') => self.quoted(quote)?,
                b'H' => match count.map(|count| count as usize) {
                    Some(len @ 1..) if len <= format.text.len() - format.at => self.literal(len)?,
                    _ => return Err(format.error_at(item, "Invalid width on Hollerith in FORMAT")),
                },
                b':' if has_item => {}
                b':' => return Ok(()),
                b'/' => (0..times).try_for_each(|_| self.advance())?,
                b'$' | b'\\' => self.statement.stays = true,
                b'X' => self.tab_by(count.unwrap_or(1) as isize),
                letter @ b'A'..=b'Z' => {
                    let variant = match (letter, format.peek()) {
                        (b'A' | b'F' | b'G' | b'I' | b'L' | b'O' | b'Z', _) => 0,
                        (_, variant @ b'A'..=b'Z') => variant,
                        _ => 0,
                    };
                    format.at += usize::from(variant != 0);
                    if let (b'A' | b'B' | b'D'..=b'G' | b'I' | b'L' | b'O' | b'Z', 0)
                    | (b'E', b'N' | b'S' | b'X')
                    | (b'D', b'T') = (letter, variant)
                    {
                        if has_item {
                            (format.edit, format.repeats) =
                                (format.data_edit(letter, variant)?, times);
                        }
                        return Ok(());
                    }
                    self.control(letter, variant)?;
                }
                _ => return Err(format.error_at(item, "Invalid character in FORMAT")),
            }
        }
        Err(Stop::exhausted(format_args!(
            "a format has over {MAX_CONTROLS} steps between two items"
        ))
        .into())
    }

    fn control(&mut self, letter: u8, variant: u8) -> Outcome {
        let (format, modes) = (&mut self.statement.format, &mut self.statement.modes);
        match (letter, variant) {
            (b'T', 0 | b'L' | b'R') => match (variant, format.signed()? as isize) {
                (0, column) => self.tab_to((column - 1).max(0) as usize),
                (_, columns) => self.tab_by(if variant == b'L' { -columns } else { columns }),
            },
            (b'B', b'N' | b'Z') => modes.blanks_are_zeros = variant == b'Z',
            (b'D', b'C' | b'P') => modes.has_comma = variant == b'C',
            (b'S', 0 | b'P' | b'S') => modes.shows_plus = variant == b'P',
            (b'R', b'N' | b'P') => modes.round = None,
            (b'R', b'C') => modes.round = Some(Round::NearestTiesToAway),
            (b'R', b'D') => modes.round = Some(Round::TowardNegative),
            (b'R', b'U') => modes.round = Some(Round::TowardPositive),
            (b'R', b'Z') => modes.round = Some(Round::TowardZero),
            _ => {
                let name = String::from_iter([letter, variant].map(char::from));
                let name = name.trim_end_matches('\0');
                return Err(
                    Code::Format.saying(format_args!("Unknown '{name}' edit descriptor in FORMAT"))
                );
            }
        }
        Ok(())
    }

    fn quoted(&mut self, quote: u8) -> Outcome {
        let format = &self.statement.format;
        let Some(len) = memchr::memchr(quote, &format.text[format.at..]) else {
            let message = "FORMAT missing closing quote on character literal";
            return Err(format.error_at(format.at - 1, message));
        };
        // Of a doubled quote, the first is written and the second opens the rest.
        let is_doubled = format.text.get(format.at + len + 1) == Some(&quote);
        self.literal(len + usize::from(is_doubled))?;
        self.statement.format.at += usize::from(!is_doubled);
        Ok(())
    }

    /// Writes the next characters of the format. On input, as many are skipped.
    fn literal(&mut self, len: usize) -> Outcome {
        let (text, at) =
            (std::mem::take(&mut self.statement.format.text), self.statement.format.at);
        let written = if self.is_output() {
            self.emit(&text[at..at + len])
        } else {
            self.tab_by(len as isize);
            Ok(())
        };
        (self.statement.format.text, self.statement.format.at) = (text, at + len);
        written
    }
}
