//! Formats. One is read as it is obeyed, so an error in it counts only once it is reached.

mod obey;

use std::fmt::Display;

use super::condition::{Code, Failure, Outcome, fail};
use crate::Ptr;

/// A data edit descriptor.
#[derive(Clone, Copy, Default)]
pub struct Edit {
    pub letter: u8,
    /// The second letter of `EN`, `ES`, `EX` and `DT`.
    pub variant: u8,
    pub width: Option<u32>,
    pub digits: Option<u32>,
    pub exponent: Option<u32>,
}

impl Edit {
    /// What list-directed items have in place of a letter.
    pub const LIST: u8 = b'g';
    /// What a value in parentheses has, which only suits a real or complex item.
    pub const COMPLEX_PART: u8 = b'r';

    pub fn list() -> Self {
        Self { letter: Self::LIST, ..Self::default() }
    }

    pub fn is_list(self) -> bool {
        self.letter == Self::LIST
    }

    pub fn is_defined(self) -> bool {
        self.letter == b'd'
    }

    /// The width, or 0 if the field is as wide as its value needs.
    pub fn columns(self) -> usize {
        self.width.unwrap_or(0) as usize
    }

    /// The bits of a digit, for `B`, `O` and `Z`.
    pub fn digit_bits(self) -> Option<usize> {
        [(b'B', 1), (b'O', 3), (b'Z', 4)].iter().find(|it| it.0 == self.letter).map(|it| it.1)
    }

    #[cold]
    pub fn refuse<T>(self, usage: &str) -> Outcome<T> {
        let letter = char::from(self.letter);
        Err(Code::Format
            .saying(format_args!("Data edit descriptor '{letter}' may not be used {usage}")))
    }
}

#[derive(Clone, Copy)]
struct Group {
    /// Just after its parenthesis.
    start: usize,
    /// How many more times it is obeyed; `None` is without end.
    left: Option<u32>,
}

/// The ways of going round without a count.
enum Loop {
    Reversion,
    Unlimited,
}

const MAX_DEPTH: usize = 100;

#[derive(Clone, Default)]
pub struct Format {
    text: Vec<u8>,
    /// Where the text is from, if not all of it is defined.
    holed: Option<Ptr>,
    at: usize,
    groups: Vec<Group>,
    /// Where it goes on after its last parenthesis.
    reversion: usize,
    edit: Edit,
    /// How many more items take that edit.
    repeats: u32,
    has_failed: bool,
    /// The string and the integers of the last `DT`.
    pub io_type: Vec<u8>,
    pub values: Vec<i32>,
}

impl Format {
    /// An empty format with this one's buffers.
    pub fn recycle(&mut self) -> Self {
        self.text.clear();
        self.groups.clear();
        let Self { text, groups, .. } = std::mem::take(self);
        Self { text, groups, ..Self::default() }
    }

    /// The next character that is not blank, in upper case; 0 at the end.
    #[inline]
    fn peek(&mut self) -> u8 {
        while let Some(b' ' | b'\t' | 0x0b) = self.text.get(self.at) {
            self.at += 1;
        }
        self.text.get(self.at).map_or(0, u8::to_ascii_uppercase)
    }

    #[inline]
    fn eat(&mut self, wanted: u8) -> bool {
        // Adding the comparison's result instead would meet a bug of rustc: see docs/development.md.
        if self.peek() != wanted {
            return false;
        }
        self.at += 1;
        true
    }

    #[inline]
    fn next(&mut self) -> Outcome<u8> {
        let next = self.peek();
        if self.at == self.text.len() {
            fail!(Format, "FORMAT missing at least one ')'");
        }
        self.at += 1;
        Ok(next)
    }

    #[inline]
    fn unsigned(&mut self) -> Outcome<Option<u32>> {
        let mut value = None;
        while let digit @ b'0'..=b'9' = self.peek() {
            let longer = u64::from(value.unwrap_or(0)) * 10 + u64::from(digit - b'0');
            if longer > i32::MAX as u64 {
                return Err(self.error("FORMAT integer field out of range"));
            }
            (value, self.at) = (Some(longer as u32), self.at + 1);
        }
        Ok(value)
    }

    fn signed(&mut self) -> Outcome<i32> {
        let sign = if self.eat(b'+') || !self.eat(b'-') { 1 } else { -1 };
        let (value, next) = (self.unsigned()?, char::from(self.peek()));
        let expected =
            || Code::Format.saying(format_args!("Invalid FORMAT: integer expected at '{next}'"));
        value.map(|value| sign * value as i32).ok_or_else(expected)
    }

    #[cold]
    fn error(&self, message: impl Display) -> Failure {
        self.error_at(self.at, message)
    }

    fn error_at(&self, at: usize, message: impl Display) -> Failure {
        match String::from_utf8_lossy(&self.text).trim_matches(' ') {
            "" => Code::Format.saying(message),
            text => {
                Code::Format.saying(format_args!("{message}; at offset {at} in format '{text}'"))
            }
        }
    }

    fn data_edit(&mut self, letter: u8, variant: u8) -> Outcome<Edit> {
        if (letter, variant) == (b'D', b'T') {
            return self.defined_edit();
        }
        let mut edit = Edit { letter, variant, width: self.unsigned()?, ..Edit::default() };
        if letter != b'A' && edit.width.is_some() && self.eat(b'.') {
            edit.digits = Some(self.signed()?.max(0) as u32);
            let before = self.at;
            if self.eat(b'E') || self.eat(b'D') {
                edit.exponent = self.unsigned()?;
                self.at = if edit.exponent.is_some() { self.at } else { before };
            }
        }
        Ok(edit)
    }

    fn defined_edit(&mut self) -> Outcome<Edit> {
        self.io_type.clear();
        self.values.clear();
        if let quote @ (b'\'' | b'"') = self.peek() {
            loop {
                let rest = &self.text[self.at + 1..];
                let len = memchr::memchr(quote, rest);
                let len = len.ok_or_else(|| self.error("Unclosed DT'iotype' in FORMAT"))?;
                self.io_type.extend_from_slice(&rest[..len]);
                self.at += len + 2;
                if self.text.get(self.at) != Some(&quote) {
                    break;
                }
                self.io_type.push(quote);
            }
        }
        if self.eat(b'(') {
            while self.values.is_empty() || self.eat(b',') {
                let value = self.signed()?;
                self.values.push(value);
            }
            if !self.eat(b')') {
                return Err(self.error("Unclosed DT(v_list) in FORMAT"));
            }
        }
        Ok(Edit { letter: b'd', ..Edit::default() })
    }

    /// Goes on from a `)`: past it, or back to where it leads.
    fn close_group(&mut self) -> Outcome<Option<Loop>> {
        let Some(Group { start, left }) = self.groups.pop_if(|group| group.left.is_some()) else {
            let [_, Group { start, .. }] = self.groups[..] else {
                self.at = self.reversion;
                return Ok(Some(Loop::Reversion));
            };
            if self.peek() != b')' {
                return Err(self.error_at(
                    start,
                    "Unlimited repetition in FORMAT may not be followed by more items",
                ));
            }
            self.at = start;
            return Ok(Some(Loop::Unlimited));
        };
        if let Some(left @ 1..) = left {
            self.groups.push(Group { start, left: Some(left - 1) });
            self.at = start;
        }
        Ok(None)
    }

    /// Enters the group of the item that starts here, whose `(` or `*` has been read.
    fn open_group(&mut self, item: usize, left: Option<u32>) -> Outcome {
        let problem = match left {
            None if !self.eat(b'(') => "Invalid FORMAT: '*' may appear only before '('",
            None if self.groups.len() > 1 => {
                "Invalid FORMAT: '*' must be nested in exactly one set of parentheses"
            }
            _ if self.groups.len() == MAX_DEPTH => {
                "FORMAT stack overflow: too many nested parentheses"
            }
            _ => {
                if self.groups.len() == 1 {
                    self.reversion = item;
                }
                self.groups.push(Group { start: self.at, left });
                return Ok(());
            }
        };
        Err(self.error_at(item, problem))
    }
}
