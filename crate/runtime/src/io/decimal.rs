//! The decimal digits of a binary real, exactly. Usual magnitudes need no more than 128 bits.

use std::cmp::Ordering;

use firlab_ir::{Float, FloatKind, Round};
use num_bigint::BigUint;
use num_integer::Integer;
use smallvec::SmallVec;

/// A finite real: `significand` × 2^`exponent`.
#[derive(Clone, Copy)]
pub struct Binary {
    pub is_negative: bool,
    pub significand: u128,
    pub exponent: i32,
    /// The bits of a normal significand.
    pub precision: u32,
    /// Whether the next value down is half as far as the next one up.
    is_at_power: bool,
    is_largest: bool,
}

/// 0.`digits` × 10^`exponent`, without zeros at either end. Zero has no digits.
#[derive(Clone, Default)]
pub struct Decimal {
    pub digits: SmallVec<[u8; 40]>,
    pub exponent: i32,
}

impl Decimal {
    /// Of a whole number that is 10^`power` times too large.
    fn new(text: &str, power: i32) -> Self {
        let digits = text.trim_end_matches('0').as_bytes();
        let exponent = if digits.is_empty() { 0 } else { text.len() as i32 - power };
        Self { digits: SmallVec::from_slice(digits), exponent }
    }

    fn of(whole: u128, power: i32) -> Self {
        Self::new(itoa::Buffer::new().format(whole), power)
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }
}

enum Whole {
    Small(u128),
    Large(BigUint),
}

/// How a dropped fraction compares with a half; `None` if it is nothing.
type Fraction = Option<Ordering>;

const FIVES: [u128; 56] = {
    let (mut fives, mut power) = ([1; 56], 1);
    while power < fives.len() {
        fives[power] = 5 * fives[power - 1];
        power += 1;
    }
    fives
};

/// `value` × 2^`twos` × 10^`tens`, rounded down.
fn scale(value: u128, twos: i32, tens: i32) -> (Whole, Fraction) {
    let twos = twos + tens;
    let side = |value: u128, fives: i32, twos: i32| {
        let value = value.checked_mul(*FIVES.get(fives.max(0) as usize)?)?;
        (value.leading_zeros() as i32 > twos).then(|| value << twos.max(0))
    };
    if let Some((above, below)) = side(value, tens, twos).zip(side(1, -tens, -twos)) {
        let whole = if tens >= 0 { above >> below.trailing_zeros() } else { above / below };
        let rest = above - whole * below;
        return (Whole::Small(whole), (rest != 0).then(|| rest.cmp(&(below - rest))));
    }
    let side = |value: u128, fives: i32, twos: i32| {
        (BigUint::from(5u8).pow(fives.max(0) as u32) * value) << twos.max(0)
    };
    let below = side(1, -tens, -twos);
    let (whole, rest) = side(value, tens, twos).div_rem(&below);
    let fraction = (rest != BigUint::ZERO).then(|| (rest << 1u8).cmp(&below));
    (u128::try_from(&whole).map_or(Whole::Large(whole), Whole::Small), fraction)
}

/// About log₁₀ of 2^`twos`, rounded down.
fn tens_in(twos: i32) -> i32 {
    (f64::from(twos) * std::f64::consts::LOG10_2).floor() as i32
}

/// Whether a magnitude goes up when a fraction is dropped from it.
pub fn rounds_up(round: Round, is_negative: bool, is_odd: bool, fraction: Fraction) -> bool {
    fraction.is_some_and(|fraction| match round {
        Round::NearestTiesToEven => fraction.is_gt() || fraction.is_eq() && is_odd,
        Round::NearestTiesToAway => fraction.is_ge(),
        Round::TowardPositive => !is_negative,
        Round::TowardNegative => is_negative,
        Round::TowardZero => false,
    })
}

impl Binary {
    /// For an infinity or a NaN, whether it is a NaN.
    pub fn of(Float { kind, bits }: Float) -> Result<Self, bool> {
        let precision = [11, 8, 24, 53, 64, 113][kind as usize];
        let stored = precision - u32::from(kind != FloatKind::F80);
        let (top, lead) = ((1 << (kind.bits() - stored - 1)) - 1, 1 << (precision - 1));
        let (biased, fraction) = ((bits >> stored) as i32 & top, bits & ((1 << stored) - 1));
        if biased == top {
            return Err(fraction & (lead - 1) != 0);
        }
        let significand = if biased == 0 { fraction } else { fraction | lead };
        Ok(Self {
            is_negative: bits >> (kind.bits() - 1) & 1 != 0,
            significand,
            exponent: biased.max(1) - top / 2 - (precision as i32 - 1),
            precision,
            is_at_power: significand == lead && biased > 1,
            is_largest: significand == 2 * lead - 1 && biased == top - 1,
        })
    }

    /// Fortran's `PRECISION`.
    pub fn decimal_precision(self) -> i32 {
        tens_in(self.precision as i32 - 1)
    }

    /// The decimal exponent, or one less.
    fn estimate(self) -> i32 {
        tens_in(self.exponent + self.significand.max(1).ilog2() as i32) + 1
    }

    /// The exponent of its exact decimal value.
    pub fn magnitude(self) -> i32 {
        self.to_places(1 - self.estimate(), Round::TowardZero).exponent
    }

    /// Rounded to this many places after the point.
    pub fn to_places(self, places: i32, round: Round) -> Decimal {
        if self.significand == 0 {
            return Decimal::default();
        }
        // Further places are zeros, and further left there is only the direction to round in.
        let tens = places.min((-self.exponent).max(0)).max(-self.estimate() - 3);
        let (whole, fraction) = scale(self.significand, self.exponent, tens);
        let carry = |is_odd| u8::from(rounds_up(round, self.is_negative, is_odd, fraction));
        let power = tens.min(places);
        match whole {
            Whole::Small(whole) => {
                Decimal::of(whole.saturating_add(carry(whole & 1 != 0).into()), power)
            }
            Whole::Large(whole) => Decimal::new(&(carry(whole.bit(0)) + whole).to_string(), power),
        }
    }

    /// Rounded to this many significant digits.
    pub fn to_digits(self, digits: i32, round: Round) -> Decimal {
        let estimate = self.estimate();
        let rounded = self.to_places(digits.saturating_sub(estimate), round);
        if rounded.exponent <= estimate {
            return rounded;
        }
        self.to_places(digits.saturating_sub(self.magnitude()), round)
    }

    /// As few digits as tell it from its neighbours. The last one is not the nearest, but the
    /// middle one of those that would do.
    pub fn shortest(self) -> Decimal {
        if self.significand == 0 {
            return Decimal::default();
        }
        let mut tens = 1 - tens_in(self.exponent);
        let bound = |quarters| match scale(quarters, self.exponent - 2, tens) {
            (Whole::Small(whole), fraction) => (whole, fraction.is_none()),
            (Whole::Large(_), _) => unreachable!("a significand times less than 100"),
        };
        let quarters = 4 * self.significand;
        let (mut low, _) = bound(quarters - if self.is_at_power { 1 } else { 2 });
        let (high, is_exact) = bound(quarters + if self.is_largest { 0 } else { 2 });
        let mut high = high - u128::from(is_exact);
        while low / 10 != high / 10 {
            (low, high, tens) = (low / 10, high / 10, tens - 1);
        }
        Decimal::of(high - (high - low) / 2, tens)
    }
}
