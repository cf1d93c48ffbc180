//! List-directed input: separators, null values, repeat counts and quoted text.

use super::is_blank;
use crate::io::condition::{Outcome, fail};
use crate::io::format::Edit;
use crate::io::statement::Active;
use crate::io::unit::Medium;

/// A position to come back to.
#[derive(Clone)]
pub struct Mark {
    medium: Medium,
    start: u64,
    records_before: i64,
    at: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Real,
    Imaginary,
}

#[derive(Clone, Default)]
pub struct List {
    /// Whether a slash, or the next name of a namelist, has left the other items as they are.
    pub is_over: bool,
    /// Whether the next comma only ends the last value.
    pub follows_value: bool,
    /// How many more items take the last value.
    repeats: u64,
    /// Where that starts, unless it is null.
    repeated: Option<Box<Mark>>,
    /// The part of a parenthesised complex value that is being read.
    pub part: Option<Part>,
}

impl Active<'_> {
    pub fn mark(&self) -> Mark {
        let unit = &*self.unit;
        Mark {
            medium: unit.medium.clone(),
            start: unit.start,
            records_before: unit.records_before,
            at: unit.record.at,
        }
    }

    pub fn go_back(&mut self, mark: &Mark) -> Outcome {
        let unit = &mut *self.unit;
        if unit.records_before != mark.records_before {
            (unit.medium, unit.is_after_end) = (mark.medium.clone(), false);
            (unit.start, unit.records_before) = (mark.start, mark.records_before);
            unit.record.clear();
            self.load_record()?;
        }
        self.unit.record.at = mark.at;
        Ok(())
    }

    /// Finds the next character that is not blank or a namelist's comment, in any record.
    pub fn skip_blanks(&mut self) -> Outcome<char> {
        loop {
            self.load_record()?;
            while self.take_if(|character| is_blank(character) || character == '\n')?.is_some() {}
            match self.peek()? {
                Some(next) if next != '!' || !self.statement.in_namelist => return Ok(next),
                _ => self.advance()?,
            }
        }
    }

    /// Moves to the next value, which a procedure for defined I/O is to read as it likes.
    pub fn find_own_value(&mut self) -> Outcome<bool> {
        let is_found = self.find_value()?;
        if self.statement.list.part.take().is_some() {
            self.tab_by(-1);
        }
        Ok(is_found)
    }

    /// Moves to the next item's value. False if that is null.
    pub fn find_value(&mut self) -> Outcome<bool> {
        let list = &mut self.statement.list;
        if list.is_over {
            return Ok(false);
        }
        list.part = (list.part == Some(Part::Real)).then_some(Part::Imaginary);
        if list.part.is_none() && list.repeats > 0 {
            list.repeats -= 1;
            let Some(mark) = list.repeated.take() else { return Ok(false) };
            self.go_back(&mark)?;
            self.statement.list.repeated = Some(mark);
            return self.open_value();
        }
        let separator = char::from(self.statement.modes.separator());
        let mut next = self.skip_blanks()?;
        if std::mem::replace(&mut self.statement.list.follows_value, true) && self.eat(separator)? {
            next = self.skip_blanks()?;
        }
        self.statement.list.is_over =
            next == '/' || self.statement.in_namelist && self.is_at_name(next)?;
        if self.statement.list.is_over || next == separator {
            return Ok(false);
        } else if self.statement.list.part.is_some() {
            return Ok(true);
        }
        let Some(count) = self.repeat_count()? else { return self.open_value() };
        let is_null = self.peek()?.is_none_or(|next| self.is_separator(next));
        self.statement.list.repeats = count - 1;
        self.statement.list.repeated = (!is_null).then(|| Box::new(self.mark()));
        if is_null { Ok(false) } else { self.open_value() }
    }

    fn repeat_count(&mut self) -> Outcome<Option<u64>> {
        let (start, mut count) = (self.unit.record.at, 0u64);
        while let Some(digit) = self.take_if(|character| character.is_ascii_digit())? {
            count = count.saturating_mul(10).saturating_add(digit as u64 - '0' as u64);
        }
        if count > 0 && self.eat('*')? {
            return Ok(Some(count));
        }
        self.unit.record.at = start;
        Ok(None)
    }

    fn open_value(&mut self) -> Outcome<bool> {
        self.statement.list.part = self.eat('(')?.then_some(Part::Real);
        Ok(true)
    }

    fn is_separator(&self, character: char) -> bool {
        match character {
            ' ' | '\t' | '\n' | '/' => true,
            '&' | '$' => self.statement.in_namelist,
            _ => character == char::from(self.statement.modes.separator()),
        }
    }

    /// The column of the next character, and its record, for messages.
    pub(super) fn place(&self) -> (usize, i64) {
        (self.unit.record.at.saturating_add(1), self.unit.records_before.saturating_add(1))
    }

    pub(super) fn expect_separator(&mut self, edit: Edit) -> Outcome {
        if edit.is_list()
            && let Some(next) = self.peek()?.filter(|&next| !self.is_separator(next))
        {
            let ((column, record), code) = (self.place(), u32::from(next));
            fail!(
                BadSeparator,
                "invalid character ({code:#x}) after list-directed input value, at column {column} in record {record}"
            );
        }
        Ok(())
    }

    pub(super) fn listed_text(&mut self, text: &mut Vec<u8>, kind: usize) -> Outcome {
        let Some(quote) = self.take_if(|character| matches!(character, '\'' | '"'))? else {
            while self.peek()?.is_some_and(|next| !self.is_separator(next)) {
                self.take_into(text, kind)?;
            }
            return Ok(());
        };
        while !self.eat(quote)? || self.peek()? == Some(quote) {
            if !self.take_into(text, kind)?
                && let Err(failure) = self.advance().and_then(|()| self.load_record())
            {
                return Ok(self.signal(failure)?);
            }
        }
        Ok(())
    }
}
