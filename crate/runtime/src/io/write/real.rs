//! Formatted and list-directed output of reals and complex numbers.

use std::io::Write;
use std::iter::repeat_n;

use firlab_ir::{Float, Round};

use crate::io::condition::{Outcome, fail};
use crate::io::decimal::{Binary, Decimal, rounds_up};
use crate::io::files::{FILE_BYTES, too_large};
use crate::io::format::Edit;
use crate::io::statement::{Active, Style};
use crate::io::unit::Modes;

/// The text of a number, before it is fitted into its field.
struct Number<'a> {
    text: &'a mut Vec<u8>,
    value: Binary,
    modes: Modes,
    /// Where a zero goes if the field has room for it.
    optional_zero: Option<usize>,
    trailing_blanks: usize,
    overflows: bool,
}

impl Active<'_> {
    pub fn write_real(&mut self, value: Float) -> Outcome {
        let edit = self.next_edit()?;
        match edit.letter {
            Edit::LIST => self.listed_real(b" ", value, b""),
            b'D'..=b'G' => self.real_field(edit, value),
            b'L' => self.logical_field(edit, value.bits & 0xff != 0),
            _ => {
                let bytes = &value.bits.to_le_bytes()[..value.kind.bits() as usize / 8];
                self.other_field(edit, bytes, "with a REAL data item")
            }
        }
    }

    pub fn write_complex(&mut self, re: Float, im: Float) -> Outcome {
        if self.statement.style != Style::List {
            return self.write_real(re).and_then(|()| self.write_real(im));
        }
        self.listed_real(b" (", re, &[self.statement.modes.separator()])?;
        self.listed_real(b"", im, b")")
    }

    fn listed_real(&mut self, before: &[u8], value: Float, after: &[u8]) -> Outcome {
        self.statement.follows_text = false;
        self.with_field(|io, text| {
            text.extend_from_slice(before);
            io.spell(Edit::list(), value, text)?;
            text.extend_from_slice(after);
            io.make_room(text.len())?;
            io.emit(text)
        })
    }

    fn real_field(&mut self, edit: Edit, value: Float) -> Outcome {
        self.with_field(|io, text| {
            let fits = io.spell(edit, value, text)?;
            if !fits || (1..text.len()).contains(&edit.columns()) {
                return io.emit_repeated(
                    b'*',
                    if edit.columns() == 0 { text.len() } else { edit.columns() },
                );
            }
            io.emit_repeated(b' ', edit.columns().saturating_sub(text.len()))?;
            io.emit(text)
        })
    }

    /// Appends a real's text. False if its exponent has too many digits.
    fn spell(&self, edit: Edit, value: Float, text: &mut Vec<u8>) -> Outcome<bool> {
        let modes = self.statement.modes;
        let sizes = [edit.digits, edit.exponent, Some(modes.scale.unsigned_abs())];
        if sizes.iter().flatten().any(|&size| size as usize > FILE_BYTES / 4) {
            Err(too_large())?;
        }
        let value = match Binary::of(value) {
            Ok(value) => value,
            Err(is_nan) => {
                let sign = if is_nan { b"" } else { self.sign(value.is_negative()) };
                text.extend(sign.iter().chain(if is_nan { b"NaN" } else { b"Inf" }));
                return Ok(true);
            }
        };
        text.extend_from_slice(self.sign(value.is_negative));
        let mut number = Number {
            text,
            value,
            modes,
            optional_zero: None,
            trailing_blanks: 0,
            overflows: false,
        };
        match (edit.letter, edit.variant) {
            (Edit::LIST, _) => number.listed(),
            (b'F', _) => number.fixed(edit.digits, modes.scale),
            (b'G', _) => number.general(edit)?,
            (_, b'X') => number.hexadecimal(edit),
            _ => number.exponential(edit)?,
        }
        number.text.extend(repeat_n(b' ', number.trailing_blanks));
        if let Some(at) = number.optional_zero.filter(|_| number.text.len() < edit.columns()) {
            number.text.insert(at, b'0');
        }
        Ok(!number.overflows)
    }
}

impl Number<'_> {
    /// Writes `whole` digits, the point and `places` more. A negative `whole` moves them right.
    fn digits(&mut self, decimal: &Decimal, whole: i32, places: i32) {
        let digit = |at: i32| {
            usize::try_from(at).ok().and_then(|at| decimal.digits.get(at)).map_or(b'0', |&it| it)
        };
        self.text.extend((0..whole).map(digit));
        if whole <= 0 {
            self.optional_zero = Some(self.text.len());
        }
        self.text.push(self.modes.point());
        self.text.extend((whole..whole + places).map(digit));
    }

    /// `F`; without `places`, as many as tell the value from its neighbours.
    fn fixed(&mut self, places: Option<u32>, scale: i32) {
        let round = self.modes.rounding();
        let decimal = match places.map(|places| places as i32 + scale) {
            // Flang rounds no further than one place beyond the field.
            Some(places) if self.modes.round.is_some() && self.value.magnitude() < -places => {
                Decimal::default()
            }
            Some(places) => self.value.to_places(places, round),
            None => match self.value.shortest() {
                short if short.digits.len() as i32 <= short.exponent => {
                    self.value.to_places(0, round)
                }
                short => short,
            },
        };
        let whole = if decimal.is_zero() { 0 } else { decimal.exponent + scale };
        let places = places.map_or(decimal.digits.len() as i32 - whole, |it| it as i32);
        // A point alone is no number.
        self.digits(&decimal, if places > 0 { whole } else { whole.max(1) }, places);
    }

    fn listed(&mut self) {
        let exponent = self.value.to_digits(1, self.modes.rounding()).exponent;
        if (0..=self.value.decimal_precision().max(6)).contains(&exponent) {
            return self.fixed(None, 0);
        }
        let decimal = self.value.shortest();
        self.digits(&decimal, 1, decimal.digits.len() as i32 - 1);
        self.exponent(b'E', decimal.exponent - 1, 2);
    }

    fn general(&mut self, edit: Edit) -> Outcome {
        let significant =
            edit.digits.map_or(self.value.decimal_precision(), |digits| digits as i32);
        let exponent = match significant {
            _ if self.value.significand == 0 => 1,
            0 => self.value.magnitude(),
            _ => self.value.to_digits(significant, self.modes.rounding()).exponent,
        };
        if !(0..=significant).contains(&exponent) || significant == 0 && edit.columns() > 0 {
            let shortest = (edit.width == Some(0)).then_some(0);
            return self.exponential(Edit { exponent: edit.exponent.or(shortest), ..edit });
        }
        if edit.columns() > 0 {
            self.trailing_blanks = edit.exponent.filter(|&it| it > 0).unwrap_or(2) as usize + 2;
        }
        self.fixed(edit.digits.map(|_| (significant - exponent) as u32), 0);
        Ok(())
    }

    /// `E`, `D`, `ES`, `EN`, and `G` outside its range.
    fn exponential(&mut self, edit: Edit) -> Outcome {
        let (value, round, scale) = (self.value, self.modes.rounding(), self.modes.scale);
        let letter = if edit.letter == b'D' { b'D' } else { b'E' };
        let thousands = |exponent: i32| (exponent - 1).rem_euclid(3) + 1;
        let mut places = edit.digits.map(|digits| digits as i32);
        match (edit.variant, places) {
            (0, Some(0)) if scale == 0 && edit.letter == b'G' => {
                places = Some((edit.columns() == 0 || value.significand == 0).into());
            }
            (0, Some(0)) if scale == 0 => {
                fail!(Format, "Output edit descriptor {}w.d must have d>0", char::from(letter))
            }
            (0, Some(d)) if scale < 0 && scale <= -d => {
                fail!(BadScale, "Scale factor (kP) {scale} cannot be less than -d ({})", -d)
            }
            (0, Some(d)) if scale >= d + 2 => {
                fail!(BadScale, "Scale factor (kP) {scale} cannot be greater than d+2 ({})", d + 2)
            }
            (0, Some(d)) if scale > 0 => places = Some(d - scale + 1),
            _ => {}
        }
        let whole = |exponent| match edit.variant {
            0 => scale,
            b'N' if value.significand != 0 => thousands(exponent),
            _ => 1,
        };
        let decimal = match places {
            None => value.shortest(),
            Some(places) if edit.variant == b'N' => {
                value.to_digits(whole(value.magnitude()) + places, round)
            }
            Some(0) if whole(0) == 0 => value.to_digits(1, Round::TowardZero),
            Some(places) => value.to_digits(whole(0) + places, round),
        };
        let whole = whole(decimal.exponent);
        self.digits(&decimal, whole, places.unwrap_or(decimal.digits.len() as i32 - whole));
        let exponent = if decimal.is_zero() { 0 } else { decimal.exponent - whole };
        match edit.exponent {
            Some(width) => self.overflows = self.exponent(letter, exponent, width) && width > 0,
            None if exponent.abs() < 100 => drop(self.exponent(letter, exponent, 2)),
            None => drop(write!(self.text, "{exponent:+}")),
        }

        Ok(())
    }

    /// Whether it has more digits than `width`.
    fn exponent(&mut self, letter: u8, exponent: i32, width: u32) -> bool {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(exponent.unsigned_abs()).as_bytes();
        self.text.extend([letter, if exponent < 0 { b'-' } else { b'+' }]);
        self.text.extend(repeat_n(b'0', (width as usize).saturating_sub(digits.len())));
        self.text.extend_from_slice(digits);
        digits.len() > width as usize
    }

    /// `EX`, whose first digit is 8 or more.
    fn hexadecimal(&mut self, edit: Edit) {
        const BITS: u32 = 124;
        let Binary { significand, is_negative, .. } = self.value;
        let shift = significand.leading_zeros() - (128 - BITS);
        let (mut bits, mut exponent) =
            (significand << shift, self.value.exponent - shift as i32 + BITS as i32 - 4);
        let places = edit.digits.filter(|&places| places > 0);
        if let Some(places) = places.filter(|&places| places < BITS / 4 - 1) {
            let unit = 1u128 << (BITS - 4 - 4 * places);
            let rest = bits % unit;
            let fraction = (rest != 0).then(|| rest.cmp(&(unit / 2)));
            let is_up = rounds_up(self.modes.rounding(), is_negative, bits & unit != 0, fraction);
            bits = bits - rest + if is_up { unit } else { 0 };
        }
        if bits >> BITS != 0 {
            (bits, exponent) = (bits >> 1, exponent + 1);
        }
        let text = format!("{bits:X}");
        let decimal = Decimal { digits: text.trim_end_matches('0').as_bytes().into(), exponent: 0 };
        self.text.extend(b"0X");
        self.digits(
            &decimal,
            1,
            places.map_or(decimal.digits.len() as i32 - 1, |places| places as i32),
        );
        let (exponent, width) = (if bits == 0 { 0 } else { exponent }, edit.exponent.unwrap_or(0));
        self.overflows = self.exponent(b'P', exponent, width) && width > 0;
    }
}
