//! Floating-point constants of every kind, held as their bits so that all targets agree.

use std::cmp::Ordering;
use std::fmt;

use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float as _, FloatConvert as _, Round, Status};

use crate::types::FloatKind;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Float {
    pub kind: FloatKind,
    pub bits: u128,
}

/// Evaluates `$body` with `$F` standing for the soft-float type of `$kind`.
macro_rules! in_format {
    ($kind:expr, $F:ident => $body:expr) => {
        match $kind {
            FloatKind::F16 => in_format!(@ $F = Half, $body),
            FloatKind::BF16 => in_format!(@ $F = BFloat, $body),
            FloatKind::F32 => in_format!(@ $F = Single, $body),
            FloatKind::F64 => in_format!(@ $F = Double, $body),
            FloatKind::F80 => in_format!(@ $F = X87DoubleExtended, $body),
            FloatKind::F128 => in_format!(@ $F = Quad, $body),
        }
    };
    (@ $F:ident = $format:ty, $body:expr) => {{
        type $F = $format;
        $body
    }};
}

macro_rules! arithmetic {
    ($($trait:ident $method:ident $rounding:ident),*) => {$(
        impl Float {
            /// The result in a rounding mode, and what that signals.
            pub fn $rounding(self, other: Self, round: Round) -> (Self, Status) {
                let result = in_format!(self.kind, F => {
                    F::from_bits(self.bits).$rounding(F::from_bits(other.bits), round).map(F::to_bits)
                });
                (Self { bits: result.value, ..self }, result.status)
            }
        }

        impl std::ops::$trait for Float {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.$rounding(other, Round::NearestTiesToEven).0
            }
        }
    )*};
}
arithmetic!(Add add add_r, Sub sub sub_r, Mul mul mul_r, Div div div_r);

impl std::ops::Rem for Float {
    type Output = Self;
    fn rem(self, other: Self) -> Self {
        let bits = in_format!(self.kind, F => (F::from_bits(self.bits) % F::from_bits(other.bits)).value.to_bits());
        Self { bits, ..self }
    }
}

impl std::ops::Neg for Float {
    type Output = Self;
    fn neg(self) -> Self {
        Self { bits: self.bits ^ self.sign_bit(), ..self }
    }
}

impl Float {
    pub fn from_f64(value: f64, kind: FloatKind) -> Self {
        let double = Self { kind: FloatKind::F64, bits: value.to_bits().into() };
        if kind == FloatKind::F64 { double } else { double.convert(kind).0 }
    }

    /// The value nearest to a decimal number.
    pub(crate) fn parse(text: &str, kind: FloatKind) -> Option<Self> {
        Self::parse_r(text, kind, Round::NearestTiesToEven).map(|(value, _)| value)
    }

    /// A decimal or hexadecimal literal in a rounding mode, and whether it is too large.
    pub fn parse_r(text: &str, kind: FloatKind, round: Round) -> Option<(Self, bool)> {
        let parsed = in_format!(kind, F => F::from_str_r(text, round).ok()?.map(F::to_bits));
        Some((Self { kind, bits: parsed.value }, parsed.status.contains(Status::OVERFLOW)))
    }

    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.convert(FloatKind::F64).0.bits as u64)
    }

    /// The nearest value of another kind, and whether it is the same number.
    pub fn convert(self, kind: FloatKind) -> (Self, bool) {
        let (converted, _, lost) = self.convert_r(kind, Round::NearestTiesToEven);
        (converted, !lost)
    }

    /// The value as another kind in a rounding mode, what that signals, and whether anything is lost.
    pub fn convert_r(self, kind: FloatKind, round: Round) -> (Self, Status, bool) {
        // Every kind widens to the widest exactly, so going through it rounds only once.
        let mut lost = false;
        let wide: Quad =
            in_format!(self.kind, F => F::from_bits(self.bits).convert(&mut lost).value);
        let result = in_format!(kind, F => wide.convert_r(round, &mut lost).map(F::to_bits));
        (Self { kind, bits: result.value }, result.status, lost)
    }

    /// IEEE's remainder, which is of the nearest multiple.
    pub fn remainder(self, other: Self) -> Self {
        let bits = in_format!(self.kind, F => F::from_bits(self.bits).ieee_rem(F::from_bits(other.bits)).value.to_bits());
        Self { bits, ..self }
    }

    /// Multiplies and adds, rounding once.
    pub fn mul_add(self, factor: Self, addend: Self) -> Self {
        let bits = in_format!(self.kind, F => {
            let [x, factor, addend] = [self, factor, addend].map(|value| F::from_bits(value.bits));
            x.mul_add(factor, addend).value.to_bits()
        });
        Self { bits, ..self }
    }

    /// Times a power of two.
    pub fn scaled(self, power: i32) -> Self {
        let power = power.clamp(-1 << 20, 1 << 20);
        Self {
            bits: in_format!(self.kind, F => F::from_bits(self.bits).scalbn(power).to_bits()),
            ..self
        }
    }

    /// The power of two that a finite number reaches. That of zero is very small.
    pub fn exponent(self) -> i32 {
        in_format!(self.kind, F => F::from_bits(self.bits).ilogb())
    }

    pub fn from_int(value: i128, signed: bool, kind: FloatKind) -> Self {
        let bits = in_format!(kind, F => {
            if signed { F::from_i128(value) } else { F::from_u128(value as u128) }.value.to_bits()
        });
        Self { kind, bits }
    }

    /// The value rounded toward zero, if an integer of this width holds it.
    pub fn to_int(self, width: u32, signed: bool) -> Option<i128> {
        let (width, round) = (width.clamp(1, 128) as usize, Round::TowardZero);
        let result = in_format!(self.kind, F => match F::from_bits(self.bits) {
            value if signed => value.to_i128_r(width, round, &mut false),
            value => value.to_u128_r(width, round, &mut false).map(|bits| bits as i128),
        });
        (!result.status.contains(Status::INVALID_OP)).then_some(result.value)
    }

    pub fn round_to_integral(self, round: Round) -> Self {
        let bits = in_format!(self.kind, F => F::from_bits(self.bits).round_to_integral(round).value.to_bits());
        Self { bits, ..self }
    }

    /// The largest finite value.
    pub fn largest(kind: FloatKind) -> Self {
        Self { kind, bits: in_format!(kind, F => F::largest().to_bits()) }
    }

    /// `None` when either is a NaN.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        in_format!(self.kind, F => F::from_bits(self.bits).partial_cmp(&F::from_bits(other.bits)))
    }

    fn sign_bit(self) -> u128 {
        1 << (self.kind.bits() - 1)
    }

    pub fn abs(self) -> Self {
        Self { bits: self.bits & !self.sign_bit(), ..self }
    }

    pub fn is_negative(self) -> bool {
        self.bits & self.sign_bit() != 0
    }

    pub fn is_zero(self) -> bool {
        self.abs().bits == 0
    }

    pub fn is_nan(self) -> bool {
        in_format!(self.kind, F => F::from_bits(self.bits).is_nan())
    }

    pub fn is_finite(self) -> bool {
        in_format!(self.kind, F => F::from_bits(self.bits).is_finite())
    }

    pub fn is_normal(self) -> bool {
        in_format!(self.kind, F => F::from_bits(self.bits).is_normal())
    }

    /// Whether this is exactly `value`, with the same sign of zero.
    pub fn is_exactly(self, value: f64) -> bool {
        self == Self::from_f64(value, self.kind)
    }

    /// Six digits if they read back as the same bits, else all digits if they include a point.
    pub(crate) fn decimal(self) -> Option<String> {
        in_format!(self.kind, F => {
            let value = Some(F::from_bits(self.bits)).filter(|value| value.is_finite())?;
            let short = format!("{value:#0$.6}", 0);
            if short.parse::<F>().is_ok_and(|again| again.bitwise_eq(value)) {
                return Some(short);
            }
            Some(value.to_string()).filter(|long| long.contains('.'))
        })
    }
}

impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.decimal() {
            Some(text) => f.write_str(&text),
            None => write!(f, "0x{:X}", self.bits),
        }
    }
}
