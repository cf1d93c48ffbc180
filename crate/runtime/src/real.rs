//! Reals of every kind behind one trait, so that each formula is written once.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

use firlab_ir::{Float, FloatKind, Round, bits};

use crate::{Passed, Words};

/// Arithmetic rounds to nearest in the kind's own precision.
pub trait Real:
    'static
    + Copy
    + Passed
    + PartialOrd
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Rem<Output = Self>
{
    const KIND: FloatKind;

    fn from_bits(bits: u128) -> Self;
    fn bits(self) -> u128;

    fn of(value: f64) -> Self {
        Self::from_float(Float::from_f64(value, Self::KIND))
    }

    fn float(self) -> Float {
        Float { kind: Self::KIND, bits: self.bits() }
    }

    /// The nearest value to one of any kind.
    fn from_float(value: Float) -> Self {
        Self::from_bits(
            if value.kind == Self::KIND { value } else { value.convert(Self::KIND).0 }.bits,
        )
    }

    fn to<R: Real>(self) -> R {
        R::from_float(self.float())
    }

    fn abs(self) -> Self {
        Self::from_bits(self.float().abs().bits)
    }

    /// Whether the sign bit is set.
    fn is_negative(self) -> bool {
        self.float().is_negative()
    }

    fn with_sign_of(self, other: Self) -> Self {
        if self.is_negative() == other.is_negative() { self } else { -self }
    }

    fn is_zero(self) -> bool {
        self.float().is_zero()
    }

    fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }

    fn is_finite(self) -> bool {
        self.abs() < Self::of(f64::INFINITY)
    }

    fn is_infinite(self) -> bool {
        !self.is_finite() && !self.is_nan()
    }

    fn rounded(self, round: Round) -> Self {
        Self::from_float(self.float().round_to_integral(round))
    }
}

macro_rules! native {
    ($($ty:ident $Bits:ident $KIND:ident;)*) => {$(
        impl Real for $ty {
            const KIND: FloatKind = FloatKind::$KIND;

            fn from_bits(bits: u128) -> Self {
                $ty::from_bits(bits as $Bits)
            }

            fn bits(self) -> u128 {
                self.to_bits().into()
            }

            fn of(value: f64) -> Self {
                value as $ty
            }

            fn rounded(self, round: Round) -> Self {
                match round {
                    Round::NearestTiesToAway => self.round(),
                    Round::NearestTiesToEven => self.round_ties_even(),
                    Round::TowardNegative => self.floor(),
                    Round::TowardPositive => self.ceil(),
                    Round::TowardZero => self.trunc(),
                }
            }
        }
    )*};
}

native! { f32 u32 F32; f64 u64 F64; }

/// A real that the host lacks, by its Fortran kind.
#[derive(Clone, Copy, Debug)]
pub struct Soft<const KIND: u8>(u128);

pub type Half = Soft<2>;
pub type Brain = Soft<3>;
pub type Extended = Soft<10>;
pub type Quad = Soft<16>;

impl<const KIND: u8> Real for Soft<KIND> {
    const KIND: FloatKind = match KIND {
        2 => FloatKind::F16,
        3 => FloatKind::BF16,
        10 => FloatKind::F80,
        _ => FloatKind::F128,
    };

    fn from_bits(bits: u128) -> Self {
        Self(bits::low(bits, <Self as Real>::KIND.bits()))
    }

    fn bits(self) -> u128 {
        self.0
    }
}

impl<const KIND: u8> Passed for Soft<KIND> {
    const WORDS: usize = if KIND < 10 { 1 } else { 2 };

    fn take(words: &[u64]) -> Self {
        Self::from_bits(if KIND < 10 { words[0].into() } else { u128::take(words) })
    }

    fn give(self, words: &mut Words) {
        if KIND < 10 { words.push(self.0 as u64) } else { self.0.give(words) }
    }
}

impl<const KIND: u8> PartialEq for Soft<KIND> {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl<const KIND: u8> PartialOrd for Soft<KIND> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.float().compare(other.float())
    }
}

impl<const KIND: u8> Neg for Soft<KIND> {
    type Output = Self;
    fn neg(self) -> Self {
        Self((-self.float()).bits)
    }
}

macro_rules! operators {
    ($($Trait:ident $method:ident),*) => {$(
        impl<const KIND: u8> $Trait for Soft<KIND> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                Self(self.float().$method(other.float()).bits)
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div, Rem rem);

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Complex<R> {
    pub re: R,
    pub im: R,
}

impl<R: Real> Complex<R> {
    pub fn new(re: R, im: R) -> Self {
        Self { re, im }
    }

    pub fn to<S: Real>(self) -> Complex<S> {
        Complex::new(self.re.to(), self.im.to())
    }
}

impl<R: Real> Add for Complex<R> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.re + other.re, self.im + other.im)
    }
}

impl<R: Real> Mul for Complex<R> {
    type Output = Self;
    fn mul(self, Self { re, im }: Self) -> Self {
        Self::new(self.re * re - self.im * im, self.re * im + self.im * re)
    }
}

impl<R: Real> Passed for Complex<R> {
    const WORDS: usize = 2 * R::WORDS;

    fn take(words: &[u64]) -> Self {
        let (re, im) = Passed::take(words);
        Self { re, im }
    }

    fn give(self, words: &mut Words) {
        (self.re, self.im).give(words);
    }
}

impl dyn crate::Machine + '_ {
    pub fn read_real<R: Real>(&self, at: crate::Ptr) -> crate::Result<R> {
        self.read_int(at, u64::from(R::KIND.bits() / 8)).map(|bits| R::from_bits(bits as u128))
    }

    pub fn write_real<R: Real>(&mut self, at: crate::Ptr, value: R) -> crate::Result {
        self.write_int(at, size_of_real::<R>(), value.bits() as i128)
    }

    pub fn read_complex<R: Real>(&self, at: crate::Ptr) -> crate::Result<Complex<R>> {
        Ok(Complex::new(self.read_real(at)?, self.read_real(at + size_of_real::<R>())?))
    }

    pub fn write_complex<R: Real>(&mut self, at: crate::Ptr, value: Complex<R>) -> crate::Result {
        self.write_real(at, value.re)?;
        self.write_real(at + size_of_real::<R>(), value.im)
    }
}

/// The bytes that a real takes in memory, padding included.
pub fn size_of_real<R: Real>() -> u64 {
    u64::from(R::KIND.bits() / 8).next_power_of_two()
}
