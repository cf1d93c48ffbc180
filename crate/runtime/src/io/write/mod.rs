//! Formatted and list-directed output of integers, logicals and characters.

mod real;

use super::condition::Outcome;
use super::format::Edit;
use super::items::characters;
use super::statement::Active;
use super::unit::Access;

/// The columns of a list-directed record, unless the unit has a record length.
const LIST_COLUMNS: usize = 79;

impl Active<'_> {
    /// Writes characters of one byte each.
    #[inline]
    pub fn emit(&mut self, text: &[u8]) -> Outcome {
        if self.unit.extra_width == 0 { self.put(text) } else { self.emit_text(text, 1) }
    }

    #[inline]
    pub fn emit_repeated(&mut self, character: u8, mut count: usize) -> Outcome {
        while count > 0 {
            let run = &[character; 64][..count.min(64)];
            self.emit(run)?;
            count -= run.len();
        }
        Ok(())
    }

    /// Writes characters of some kind in the unit's own encoding.
    fn emit_text(&mut self, text: &[u8], kind: usize) -> Outcome {
        let width = self.unit.width();
        let is_plain = kind == width && (!self.unit.is_utf8 || text.is_ascii());
        if is_plain && self.unit.access == Access::Stream {
            // In a stream, a newline that is written ends the record.
            let mut lines = text.split(|&byte| byte == b'\n');
            self.put(lines.next().unwrap_or_default())?;
            return lines.try_for_each(|line| self.advance().and_then(|()| self.put(line)));
        }
        if is_plain {
            return self.put(text);
        }
        characters(text, kind).try_for_each(|code| match char::from_u32(code) {
            _ if self.unit.is_internal() => self.put(&code.to_le_bytes()[..width]),
            Some('\n') => self.emit_text(b"\n", 1),
            character => self.put(character.unwrap_or('?').encode_utf8(&mut [0; 4]).as_bytes()),
        })
    }

    /// The columns left in a list-directed record.
    fn room(&self) -> usize {
        let limit = self.unit.record_limit.unwrap_or(LIST_COLUMNS);
        limit.saturating_sub(self.unit.record.at) >> (self.unit.extra_width + 1).ilog2()
    }

    pub fn lacks_room(&self, columns: usize) -> bool {
        self.unit.record.at > 0 && columns > self.room()
    }

    /// Starts a new record if this one has begun and is too short.
    pub fn make_room(&mut self, columns: usize) -> Outcome {
        if self.lacks_room(columns) { self.advance() } else { Ok(()) }
    }

    /// Parts a logical or character item from the one before, by a blank or a new record.
    fn separate(&mut self, columns: usize, is_text: bool) -> Outcome {
        let joins = std::mem::take(&mut self.statement.follows_text) && is_text;
        let blanks = usize::from(self.unit.record.at == 0 || !joins);
        if self.lacks_room(blanks + columns) { self.advance() } else { self.emit(&b" "[..blanks]) }
    }

    fn sign(&self, is_negative: bool) -> &'static [u8] {
        match (is_negative, self.statement.modes.shows_plus) {
            (true, _) => b"-",
            (false, true) => b"+",
            (false, false) => b"",
        }
    }

    /// Writes a number of `size` bytes that has been extended to 128 bits.
    pub fn write_integer(&mut self, bits: i128, size: usize, is_signed: bool) -> Outcome {
        let edit = self.next_edit()?;
        let bytes = &bits.to_le_bytes()[..size];
        match edit.letter {
            b'I' | b'G' | Edit::LIST => {}
            b'L' => return self.logical_field(edit, bits != 0),
            _ => return self.other_field(edit, bytes, "with an INTEGER data item"),
        }
        let is_negative = is_signed && bits < 0;
        let magnitude = if is_signed { bits.unsigned_abs() } else { bits as u128 };
        let mut buffer = itoa::Buffer::new();
        let digits = match u64::try_from(magnitude) {
            Ok(small) => buffer.format(small),
            Err(_) => buffer.format(magnitude),
        };
        let (sign, digits) = (self.sign(is_negative), digits.as_bytes());
        if edit.is_list() {
            self.statement.follows_text = false;
            self.make_room(1 + sign.len() + digits.len())?;
        }
        if edit.is_list() || edit.width.is_none() && self.unit.record.at > 0 {
            self.emit(b" ")?;
        }
        self.whole_field(
            Edit { digits: edit.digits.filter(|_| edit.letter == b'I'), ..edit },
            sign,
            digits,
        )
    }

    /// A field of `I`, `B`, `O` or `Z`.
    fn whole_field(&mut self, edit: Edit, sign: &[u8], digits: &[u8]) -> Outcome {
        if edit.digits == Some(0) && digits == b"0" {
            return self.emit_repeated(b' ', edit.columns().max(1));
        }
        let zeros = (edit.digits.unwrap_or(0) as usize).saturating_sub(digits.len());
        let len = sign.len() + zeros + digits.len();
        if (1..len).contains(&edit.columns()) {
            return self.emit_repeated(b'*', edit.columns());
        }
        self.emit_repeated(b' ', edit.columns().saturating_sub(len))?;
        if !sign.is_empty() {
            self.emit(sign)?;
        }
        self.emit_repeated(b'0', zeros)?;
        self.emit(digits)
    }

    /// The edits that take any type's bytes as they are.
    fn other_field(&mut self, edit: Edit, bytes: &[u8], usage: &str) -> Outcome {
        let Some(bits) = edit.digit_bits() else {
            return if edit.letter == b'A' {
                self.text_field(edit, bytes, 1)
            } else {
                edit.refuse(usage)
            };
        };
        let byte = |index: usize| u32::from(bytes.get(index).copied().unwrap_or(0));
        let digit =
            |at: usize| (byte(at / 8) | byte(at / 8 + 1) << 8) >> (at % 8) & ((1 << bits) - 1);
        let digits = (0..(8 * bytes.len()).max(1)).step_by(bits).rev().map(digit);
        let digits =
            digits.skip_while(|&digit| digit == 0).map(|digit| b"0123456789ABCDEF"[digit as usize]);
        let digits: smallvec::SmallVec<[u8; 128]> = digits.collect();
        self.whole_field(edit, b"", if digits.is_empty() { b"0" } else { &digits })
    }

    pub fn write_logical(&mut self, bytes: &[u8]) -> Outcome {
        let (edit, truth) = (self.next_edit()?, bytes.iter().any(|&byte| byte != 0));
        match edit.letter {
            Edit::LIST => self.separate(1, false).and_then(|()| self.logical_field(edit, truth)),
            b'L' | b'G' => self.logical_field(edit, truth),
            _ => self.other_field(edit, &[truth.into()], "with a LOGICAL data item"),
        }
    }

    fn logical_field(&mut self, edit: Edit, truth: bool) -> Outcome {
        self.emit_repeated(b' ', edit.columns().saturating_sub(1))?;
        self.emit(if truth { b"T" } else { b"F" })
    }

    pub fn write_text(&mut self, text: &[u8], kind: usize) -> Outcome {
        let edit = self.next_edit()?;
        match (edit.letter, self.statement.modes.delimiter) {
            (Edit::LIST, Some(delimiter)) => self.delimited_text(text, kind, delimiter),
            (Edit::LIST, None) => self.bare_text(text, kind),
            (b'G', _) => {
                self.text_field(Edit { width: edit.width.filter(|&w| w > 0), ..edit }, text, kind)
            }
            (b'A', _) => self.text_field(edit, text, kind),
            (b'L', _) => self.logical_field(edit, text.first().is_some_and(|&byte| byte != 0)),
            _ => self.other_field(edit, text, "with a CHARACTER data item"),
        }
    }

    fn text_field(&mut self, edit: Edit, text: &[u8], kind: usize) -> Outcome {
        let Some(width) = edit.width else { return self.emit_text(text, kind) };
        let (width, len) = (width as usize, text.len() / kind);
        self.emit_repeated(b' ', width.saturating_sub(len))?;
        self.emit_text(&text[..kind * width.min(len)], kind)
    }

    fn bare_text(&mut self, mut text: &[u8], kind: usize) -> Outcome {
        self.separate(1, true)?;
        self.statement.follows_text = true;
        while !text.is_empty() {
            if self.room() == 0 {
                self.advance()?;
                self.emit(b" ")?;
            }
            let fitting = if kind == 1 { self.room().clamp(1, text.len()) } else { kind };
            self.emit_text(text.split_off(..fitting).unwrap_or_default(), kind)?;
        }
        Ok(())
    }

    fn delimited_text(&mut self, text: &[u8], kind: usize, delimiter: u8) -> Outcome {
        let quote = &u32::from(delimiter).to_le_bytes()[..kind];
        self.separate(1, false)?;
        let doubled =
            text.chunks(kind).flat_map(|it| std::iter::repeat_n(it, 1 + usize::from(it == quote)));
        [quote].into_iter().chain(doubled).chain([quote]).try_for_each(|character| {
            self.make_room(1)?;
            self.emit_text(character, kind)
        })
    }
}
