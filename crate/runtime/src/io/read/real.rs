//! Formatted and list-directed input of reals.

use firlab_ir::{Float, FloatKind, Round};

use super::list::Part;
use super::{Field, is_blank};
use crate::Ptr;
use crate::io::condition::{Code, Failure, Outcome, fail};
use crate::io::format::Edit;
use crate::io::statement::Active;

/// Far beyond the range of any kind, and far from overflowing.
const EXPONENT_LIMIT: i64 = 1 << 40;

impl Active<'_> {
    pub fn read_real(&mut self, edit: Edit, at: Ptr, kind: FloatKind) -> Outcome {
        let size = u64::from(kind.bits() / 8);
        if !matches!(edit.letter, b'D'..=b'G' | Edit::LIST) {
            return self.read_other(edit, at, size, "for REAL input");
        }
        let round = self.statement.modes.rounding();
        let (value, overflows) = self.with_field(|io, text| {
            io.scan_real(edit, text)?;
            let value = str::from_utf8(text).ok().and_then(|text| convert(text, kind, round));
            value.ok_or_else(|| io.bad_real("Trailing characters after real input data"))
        })?;
        self.m.write_int(at, size.next_power_of_two(), value.bits as i128)?;
        if overflows {
            fail!(RealOverflow);
        }
        if edit.is_list() && self.statement.list.part == Some(Part::Imaginary) {
            self.skip_in_field(&mut Field(None))?;
            self.eat(')')?;
        }
        self.expect_separator(edit)
    }

    fn bad_real(&self, problem: &str) -> Failure {
        let (column, record) = self.place();
        Code::BadReal.saying(format_args!("{problem} at column {column} of record {record}"))
    }

    /// Rewrites the field as a literal that `convert` takes.
    fn scan_real(&mut self, edit: Edit, text: &mut Vec<u8>) -> Outcome {
        let mut field = self.open_field(edit)?;
        let mut next = self.next_in(&mut field)?;
        if let Some(sign @ ('-' | '+')) = next {
            text.extend((sign == '-').then_some(b'-'));
            if field.0.is_none() && !edit.is_list() {
                self.skip_in_field(&mut field)?;
            }
            next = self.next_digit_in(&mut field)?;
        }
        let point = char::from(self.statement.modes.point());
        let is_good = match next.map(|first| first.to_ascii_uppercase()) {
            None if edit.is_list() => !text.is_empty(),
            None => {
                text.push(b'0');
                true
            }
            Some('I' | 'N') => self.scan_word(&mut field, &mut next, text)?,
            Some('D' | 'E' | 'Q') if field.0.is_some() => {
                self.scan_number(edit, &mut field, &mut next, text)?
            }
            Some(first) if first == point || first.is_ascii_digit() => {
                self.scan_number(edit, &mut field, &mut next, text)?
            }
            Some(_) => false,
        };
        while field.0.is_some() && next.is_some_and(is_blank) {
            next = self.next_in(&mut field)?;
        }
        if !is_good || field.0.is_some() && next.is_some() {
            return Err(self.bad_real("Bad real input data"));
        }
        Ok(())
    }

    /// An infinity or a NaN.
    fn scan_word(
        &mut self,
        field: &mut Field,
        next: &mut Option<char>,
        text: &mut Vec<u8>,
    ) -> Outcome<bool> {
        while let Some(letter) = next.filter(char::is_ascii_alphabetic) {
            text.push(letter.to_ascii_lowercase() as u8);
            *next = self.next_in(field)?;
        }
        if *next == Some('(') || next.is_none() && field.0.is_none() && self.eat('(')? {
            loop {
                match if field.0.is_some() { self.next_in(field) } else { self.take_if(|_| true) }?
                {
                    Some(')') => break,
                    Some(_) => {}
                    None => return Ok(false),
                }
            }
            *next = self.next_in(field)?;
        }
        Ok(true)
    }

    fn scan_number(
        &mut self,
        edit: Edit,
        field: &mut Field,
        next: &mut Option<char>,
        text: &mut Vec<u8>,
    ) -> Outcome<bool> {
        let (modes, mut radix, mut places) = (self.statement.modes, 10, None);
        text.push(b'0');
        if *next == Some('0') {
            *next = self.next_digit_in(field)?;
            if matches!(next, Some('x' | 'X')) {
                text.extend(b"x0");
                (radix, *next) = (16, self.next_digit_in(field)?);
            }
        }
        loop {
            match *next {
                Some(digit) if digit.is_digit(radix) => {
                    text.push(digit as u8);
                    places = places.map(|places| places + 1);
                }
                Some(point) if point == char::from(modes.point()) && places.is_none() => {
                    places = Some(0)
                }
                _ => break,
            }
            *next = self.next_digit_in(field)?;
        }
        let has_letter = match next.map(|letter| letter.to_ascii_uppercase()) {
            Some('P') => radix == 16,
            letter => matches!(letter, Some('D' | 'E' | 'Q')),
        };
        if has_letter {
            self.skip_in_field(field)?;
            *next = self.next_in(field)?;
        }
        let exponent = match *next {
            Some('+' | '-') => self.scan_exponent(field, next)?,
            Some('0'..='9') if has_letter => self.scan_exponent(field, next)?,
            _ if radix == 16 || has_letter && (next.is_some() || edit.is_list()) => None,
            _ if has_letter || edit.is_list() => Some(0),
            _ => Some(-i64::from(modes.scale)),
        };
        let Some(exponent) = exponent else { return Ok(false) };
        let exponent = match radix {
            16 => exponent - 4 * places.unwrap_or(0),
            _ => exponent - places.unwrap_or(edit.digits.unwrap_or(0).into()),
        };
        text.push(if radix == 16 { b'p' } else { b'e' });
        text.extend_from_slice(
            itoa::Buffer::new().format(exponent.clamp(-1 << 30, 1 << 30)).as_bytes(),
        );
        Ok(true)
    }

    fn scan_exponent(
        &mut self,
        field: &mut Field,
        next: &mut Option<char>,
    ) -> Outcome<Option<i64>> {
        let (sign, mut exponent) = (if *next == Some('-') { -1 } else { 1 }, None);
        if matches!(next, Some('+' | '-')) {
            *next = self.next_digit_in(field)?;
        }
        while let Some(digit) = next.and_then(|digit| digit.to_digit(10)) {
            exponent = Some((exponent.unwrap_or(0) * 10 + i64::from(digit)).min(EXPONENT_LIMIT));
            *next = self.next_digit_in(field)?;
        }
        Ok(exponent.map(|exponent| sign * exponent))
    }
}

/// The value, and whether it was too large.
fn convert(text: &str, kind: FloatKind, round: Round) -> Option<(Float, bool)> {
    let is_number = text.ends_with(|last: char| last.is_ascii_digit());
    if !is_number {
        let value: f64 = text.parse().ok()?;
        return Some((Float::from_f64(value, kind), false));
    }
    let native = match (kind, round) {
        (FloatKind::F32, Round::NearestTiesToEven) => {
            text.parse().ok().map(|it: f32| (it.to_bits().into(), it.is_infinite()))
        }
        (FloatKind::F64, Round::NearestTiesToEven) => {
            text.parse().ok().map(|it: f64| (it.to_bits().into(), it.is_infinite()))
        }
        _ => None,
    };
    native
        .map(|(bits, overflows)| (Float { kind, bits }, overflows))
        .or_else(|| Float::parse_r(text, kind, round))
}
