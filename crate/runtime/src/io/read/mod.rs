//! Formatted input: fields, and the integers, logicals and characters in them.

mod list;
mod real;

pub use list::List;

use super::condition::{Code, Outcome, fail};
use super::format::Edit;
use super::items::{Scalar, characters};
use super::statement::Active;
use super::unit::{Access, Medium};
use crate::Ptr;

/// More blanks after a record than any number could take as zeros.
const PADDING: usize = 1 << 16;

/// The characters that a field still has. Without a width, it ends at a separator.
pub struct Field(Option<usize>);

pub fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t')
}

fn decoded(code: u32) -> char {
    char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
}

impl Active<'_> {
    /// The code of the next character of the record, and its bytes.
    #[inline]
    fn peek_code(&mut self, is_utf8: bool) -> Outcome<Option<(u32, usize)>> {
        match self.unit.record.rest().first() {
            None => Ok(None),
            Some(&byte @ 1..0x80) if self.unit.extra_width == 0 => Ok(Some((byte.into(), 1))),
            Some(_) => self.peek_unusual(is_utf8).map(Some),
        }
    }

    fn peek_unusual(&mut self, is_utf8: bool) -> Outcome<(u32, usize)> {
        let (width, rest) = (self.unit.width(), self.unit.record.rest());
        self.check_defined(width)?;
        let start = &rest[..rest.len().min(4)];
        match start.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next()) {
            Some(character) if is_utf8 => Ok((character.into(), character.len_utf8())),
            None if is_utf8 && (2..=rest.len()).contains(&(rest[0].leading_ones() as usize)) => {
                fail!(Utf8)
            }
            _ => Ok((characters(rest, width).next().unwrap_or(0), width)),
        }
    }

    /// An internal unit may be partly undefined, but not the bytes that are read next.
    fn check_defined(&self, len: usize) -> Outcome {
        if let (true, Medium::Variable(Some(at), _)) =
            (self.unit.record.has_holes, &self.unit.medium)
        {
            self.m.read(*at + self.unit.record.at as u64, len as u64)?;
        }
        Ok(())
    }

    #[inline]
    pub fn peek(&mut self) -> Outcome<Option<char>> {
        Ok(self.peek_code(self.unit.is_utf8)?.map(|(code, _)| decoded(code)))
    }

    /// Takes the next character, if it is one of those wanted.
    #[inline]
    pub fn take_if(&mut self, is_wanted: impl FnOnce(char) -> bool) -> Outcome<Option<char>> {
        let next = self.peek_code(self.unit.is_utf8)?.map(|(code, len)| (decoded(code), len));
        Ok(next.filter(|&(character, _)| is_wanted(character)).map(|(character, len)| {
            self.unit.record.at += len;
            character
        }))
    }

    pub fn eat(&mut self, wanted: char) -> Outcome<bool> {
        Ok(self.take_if(|character| character == wanted)?.is_some())
    }

    /// A field that runs past the record ends there, which may be a condition.
    #[cold]
    fn meet_end_of_record(&mut self) -> Outcome {
        let unit = &*self.unit;
        let code = match (
            self.statement.stays && unit.parent.is_none_or(|parent| parent.stays),
            self.statement.modes.refuses_padding,
        ) {
            (true, _) if unit.access == Access::Stream && unit.record.is_unterminated => {
                Code::EndOfFile
            }
            (true, _) => Code::EndOfRecord,
            (false, true) => Code::RecordExhausted,
            (false, false) => return Ok(()),
        };
        Ok(self.signal(code)?)
    }

    /// Starts a field, and skips its leading blanks.
    fn open_field(&mut self, edit: Edit) -> Outcome<Field> {
        let mut field = Field(
            Some(edit.columns().min(self.unit.record.bytes.len() + PADDING))
                .filter(|&width| width > 0),
        );
        if edit.is_list() {
            self.skip_blanks()?;
        } else {
            self.skip_in_field(&mut field)?;
        }
        Ok(field)
    }

    fn skip_in_field(&mut self, field: &mut Field) -> Outcome {
        while field.0 != Some(0) && self.take_if(is_blank)?.is_some() {
            field.0 = field.0.map(|left| left - 1);
            self.statement.size += 1;
        }
        Ok(())
    }

    #[inline]
    fn next_in(&mut self, field: &mut Field) -> Outcome<Option<char>> {
        let (separator, in_namelist) =
            (char::from(self.statement.modes.separator()), self.statement.in_namelist);
        let Some(left) = &mut field.0 else {
            let next = self.take_if(|character| match character {
                ' ' | '\t' | '\n' | '/' | '(' | ')' | '\'' | '"' | '*' => false,
                '&' | '$' => !in_namelist,
                _ => character != separator,
            })?;
            self.statement.size += u64::from(next.is_some());
            return Ok(next);
        };
        if *left == 0 {
            return Ok(None);
        }
        *left -= 1;
        match self.take_if(|_| true)? {
            Some(character) => {
                self.statement.size += 1;
                if character != separator {
                    return Ok(Some(character));
                }
            }
            None => {
                self.meet_end_of_record()?;
                // Padding only matters where it makes zeros.
                let modes = self.statement.modes;
                if modes.blanks_are_zeros && !modes.refuses_padding {
                    return Ok(Some(' '));
                }
            }
        }
        *left = 0;
        Ok(None)
    }

    /// The same, with blanks dropped or made zeros.
    #[inline]
    fn next_digit_in(&mut self, field: &mut Field) -> Outcome<Option<char>> {
        loop {
            match self.next_in(field)? {
                Some(' ' | '\t') if self.statement.modes.blanks_are_zeros => return Ok(Some('0')),
                Some(' ' | '\t') => {}
                other => return Ok(other),
            }
        }
    }

    pub fn read_integer(&mut self, edit: Edit, at: Ptr, size: usize, is_signed: bool) -> Outcome {
        if !matches!(edit.letter, b'I' | b'G' | Edit::LIST) {
            return self.read_other(edit, at, size as u64, "with an INTEGER data item");
        }
        let mut field = self.open_field(edit)?;
        let first = self.next_in(&mut field)?;
        let (is_negative, mut next) = (first == Some('-'), first);
        if is_negative && !is_signed {
            fail!(Generic, "Negative sign in UNSIGNED input field");
        } else if matches!(first, Some('-' | '+')) {
            next = self.next_digit_in(&mut field)?;
        } else if first.is_none() && field.0.is_none() {
            fail!(Generic, "Integer value absent from NAMELIST or list-directed input");
        }
        let mut magnitude = Some(0u128);
        while let Some(character) = next {
            if self.statement.in_namelist && character == char::from(self.statement.modes.point()) {
                // A namelist may give a whole number a fraction, which is dropped.
                while self.take_if(|digit| digit.is_ascii_digit())?.is_some() {}
                break;
            }
            let Some(digit) = character.to_digit(10) else {
                fail!(Generic, "Bad character '{character}' in INTEGER input field");
            };
            magnitude = magnitude.and_then(|it| it.checked_mul(10)?.checked_add(digit.into()));
            next = self.next_digit_in(&mut field)?;
        }
        let most =
            (u128::MAX >> (128 - 8 * size + usize::from(is_signed))) + u128::from(is_negative);
        let Some(magnitude) = magnitude.filter(|&it| it <= most) else {
            fail!(IntegerOverflow, "Decimal input overflows INTEGER({size}) variable");
        };
        let value = if is_negative { magnitude.wrapping_neg() } else { magnitude };
        Ok(self.m.write_int(at, size as u64, value as i128)?)
    }

    /// The edits that fill any type's bytes as they are.
    fn read_other(&mut self, edit: Edit, at: Ptr, size: u64, usage: &str) -> Outcome {
        let Some(bits) = edit.digit_bits() else {
            return if edit.letter == b'A' {
                self.read_field(edit, at, size, 1)
            } else {
                edit.refuse(usage)
            };
        };
        let (mut field, mut digits) = (self.open_field(edit)?, Vec::new());
        while let Some(character) = self.next_digit_in(&mut field)? {
            let Some(digit) = character.to_digit(1 << bits) else {
                fail!(Generic, "Bad character '{character}' in B/O/Z input field");
            };
            digits.extend((digit > 0 || !digits.is_empty()).then_some(digit as u8));
        }
        let value = num_bigint::BigUint::from_radix_be(&digits, 1 << bits).unwrap_or_default();
        if value.bits().div_ceil(8) > size {
            fail!(
                BitsOverflow,
                "B/O/Z input of {} digits overflows {size}-byte variable",
                digits.len()
            );
        }
        let bytes = value.to_bytes_le().into_iter().chain(std::iter::repeat(0));
        self.m.write(at, size)?.iter_mut().zip(bytes).for_each(|(to, byte)| *to = byte);
        Ok(())
    }

    pub fn read_logical(&mut self, edit: Edit, at: Ptr, size: u64) -> Outcome {
        if !matches!(edit.letter, b'L' | b'G' | Edit::LIST) {
            return edit.refuse("for LOGICAL input");
        }
        let mut field = self.open_field(edit)?;
        let mut first = self.next_in(&mut field)?;
        if first == Some('.') {
            first = self.next_in(&mut field)?;
        }
        let truth = match first {
            Some('T' | 't') => true,
            Some('F' | 'f') => false,
            Some(character) => fail!(Generic, "Bad character '{character}' in LOGICAL input field"),
            None => fail!(Generic, "Empty LOGICAL input field"),
        };
        while self.next_in(&mut field)?.is_some() {}
        self.m.write_int(at, size, truth)?;
        self.expect_separator(edit)
    }

    pub fn read_text(&mut self, edit: Edit, at: Ptr, Scalar { kind, size, .. }: Scalar) -> Outcome {
        match edit.letter {
            Edit::LIST => self.with_field(|io, text| {
                io.listed_text(text, kind)?;
                io.store_text(at, size, kind, text)
            }),
            b'A' | b'G' => self.read_field(edit, at, size, kind),
            _ => self.read_other(edit, at, size, "with a CHARACTER data item"),
        }
    }

    /// Appends the next character to text of this kind. False at the end of the record.
    fn take_into(&mut self, text: &mut Vec<u8>, kind: usize) -> Outcome<bool> {
        let Some((code, len)) = self.peek_code(self.unit.is_utf8)? else { return Ok(false) };
        let code = if code.unbounded_shr(8 * kind as u32) == 0 { code } else { '?'.into() };
        text.extend_from_slice(&code.to_le_bytes()[..kind]);
        self.unit.record.at += len;
        Ok(true)
    }

    fn store_text(&mut self, at: Ptr, size: u64, kind: usize, text: &[u8]) -> Outcome {
        if kind == 1 {
            return Ok(super::statement::assign_text(self.m, at, size, text)?);
        }
        let padded = text.iter().chain(b" \0\0\0"[..kind].iter().cycle());
        self.m.write(at, size)?.iter_mut().zip(padded).for_each(|(to, &byte)| *to = byte);
        Ok(())
    }

    /// A field of `A`. If it is wider than the variable, its start is dropped.
    fn read_field(&mut self, edit: Edit, at: Ptr, size: u64, kind: usize) -> Outcome {
        let len = usize::try_from(size).unwrap_or(usize::MAX) / kind;
        let width = if edit.columns() == 0 { len } else { edit.columns() };
        self.with_field(|io, text| {
            if kind == io.unit.width() && !io.unit.is_utf8 {
                let rest = io.unit.record.rest();
                text.extend_from_slice(&rest[..rest.len().min(width.saturating_mul(kind))]);
                io.check_defined(text.len())?;
                io.unit.record.at += text.len();
            } else {
                while text.len() / kind < width && io.take_into(text, kind)? {}
            }
            let (taken, dropped) = (text.len() / kind, width.saturating_sub(len));
            io.statement.size += taken.saturating_sub(dropped) as u64;
            let kept = &text[kind * dropped.min(taken)..];
            let stored = match taken < width && io.statement.modes.refuses_padding {
                true if io.statement.stays => 0,
                true => kept.len() as u64,
                false => size,
            };
            io.store_text(at, stored, kind, kept)?;
            if taken < width { io.meet_end_of_record() } else { Ok(()) }
        })
    }
}
