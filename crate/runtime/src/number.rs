//! Numbers of any type and kind, taken into one of a few types to calculate with.

use std::num::Wrapping;
use std::ops::{Add, Mul};

use firlab_abi::Category;
use firlab_ir::{Float, FloatKind, bits};

use crate::Array;
use crate::elements::signed;
use crate::real::{Complex, Real};

/// Evaluates `$body` with `$R` standing for the reals of a kind.
macro_rules! with_real {
    ($kind:expr, $R:ident => $body:expr) => {
        match $kind {
            4 => $crate::number::with_real!(@ $R = f32, $body),
            8 => $crate::number::with_real!(@ $R = f64, $body),
            10 => $crate::number::with_real!(@ $R = $crate::real::Extended, $body),
            16 => $crate::number::with_real!(@ $R = $crate::real::Quad, $body),
            // Halves are worked out in single precision, and rounded at the end.
            _ => $crate::number::with_real!(@ $R = f32, $body),
        }
    };
    (@ $R:ident = $ty:ty, $body:expr) => {{
        type $R = $ty;
        $body
    }};
}

/// Evaluates `$body` with `$N` standing for a [`Number`] that holds those of a [`Numeric`].
macro_rules! with_number {
    ($ty:expr, $N:ident => $body:expr) => {
        match $ty.category {
            Category::Real => $crate::number::with_real!($ty.kind, $N => $body),
            Category::Complex => $crate::number::with_real!($ty.kind, Part => {
                $crate::number::with_real!(@ $N = $crate::real::Complex<Part>, $body)
            }),
            _ if $ty.kind <= 8 => $crate::number::with_real!(@ $N = std::num::Wrapping<i64>, $body),
            _ => $crate::number::with_real!(@ $N = std::num::Wrapping<i128>, $body),
        }
    };
}

pub(crate) use {with_number, with_real};

/// The type of an array's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Numeric {
    pub category: Category,
    pub kind: u32,
}

impl Numeric {
    pub fn of(array: &Array) -> Self {
        Self { category: array.category(), kind: array.kind() }
    }

    pub fn size(self) -> usize {
        self.category.size(self.kind).max(1) as usize
    }

    pub fn is_floating(self) -> bool {
        matches!(self.category, Category::Real | Category::Complex)
    }

    /// The type of the product of two numbers.
    pub fn with(self, other: Self) -> Self {
        match (self.is_floating(), other.is_floating()) {
            (true, false) => self,
            (false, true) => other,
            _ => {
                let category =
                    if other.category == Category::Complex { other } else { self }.category;
                Self { category, kind: self.kind.max(other.kind) }
            }
        }
    }

    pub fn float_kind(self) -> FloatKind {
        match self.kind {
            2 => FloatKind::F16,
            3 => FloatKind::BF16,
            4 => FloatKind::F32,
            8 => FloatKind::F64,
            10 => FloatKind::F80,
            _ => FloatKind::F128,
        }
    }

    /// A value of this type as an entry returns it.
    pub fn returned(self, bytes: &[u8]) -> i128 {
        if self.is_floating() { unsigned(bytes) } else { signed(bytes) }
    }

    #[inline(always)]
    fn integer(self, bytes: &[u8]) -> i128 {
        match self.category {
            Category::Unsigned => unsigned(bytes),
            Category::Logical => (signed(bytes) != 0).into(),
            _ => signed(bytes),
        }
    }

    /// A number that is not complex, or one part of one that is.
    #[inline(always)]
    fn real<R: Real>(self, bytes: &[u8]) -> R {
        match (self.is_floating(), bytes.len(), R::KIND as u8 <= FloatKind::F64 as u8) {
            (true, 4, true) => R::of(<f32 as Real>::from_bits(signed(bytes) as u128).into()),
            (true, 8, true) => R::of(<f64 as Real>::from_bits(signed(bytes) as u128)),
            _ => R::from_float(self.float(bytes, R::KIND)),
        }
    }

    fn float(self, bytes: &[u8], wanted: FloatKind) -> Float {
        match self.is_floating() {
            true => Float { kind: self.float_kind(), bits: unsigned(bytes) as u128 },
            false => {
                Float::from_int(self.integer(bytes), self.category != Category::Unsigned, wanted)
            }
        }
    }
}

#[inline]
pub fn unsigned(bytes: &[u8]) -> i128 {
    bits::low(signed(bytes) as u128, 8 * bytes.len() as u32) as i128
}

pub trait Number: Copy + PartialEq + Add<Output = Self> + Mul<Output = Self> {
    fn small(value: u8) -> Self;

    /// From the bytes of one number of a type that this one holds.
    fn decode(bytes: &[u8], ty: Numeric) -> Self;

    /// Appends its bytes as a number of a type of its own category.
    fn encode(self, ty: Numeric, bytes: &mut Vec<u8>);

    fn conjugate(self) -> Self {
        self
    }

    /// Adds a term to a sum, and keeps what rounding lost in `error`, to make up for it next time.
    #[inline]
    fn accumulate(self, term: Self, _error: &mut Self) -> Self {
        self + term
    }
}

/// The numbers in these bytes.
#[inline]
pub fn numbers<N: Number>(bytes: &[u8], ty: Numeric) -> impl Iterator<Item = N> {
    bytes.chunks_exact(ty.size()).map(move |bytes| N::decode(bytes, ty))
}

macro_rules! integers {
    ($($ty:ty),*) => {$(
        impl Number for Wrapping<$ty> {
            fn small(value: u8) -> Self {
                Self(value.into())
            }

            #[inline]
            fn decode(bytes: &[u8], ty: Numeric) -> Self {
                Self(ty.integer(bytes) as $ty)
            }

            fn encode(self, ty: Numeric, bytes: &mut Vec<u8>) {
                let value = if ty.category == Category::Logical { (self.0 != 0).into() } else { self.0 };
                bytes.extend_from_slice(&value.to_le_bytes()[..ty.size()]);
            }
        }
    )*};
}

integers!(i64, i128);

impl<R: Real> Number for R {
    fn small(value: u8) -> Self {
        R::of(value.into())
    }

    #[inline]
    fn decode(bytes: &[u8], ty: Numeric) -> Self {
        ty.real(bytes)
    }

    fn encode(self, ty: Numeric, bytes: &mut Vec<u8>) {
        let bits = match ty.float_kind() {
            kind if kind == R::KIND => self.bits(),
            FloatKind::F32 if R::KIND == FloatKind::F64 => {
                (f64::from_bits(self.bits() as u64) as f32).bits()
            }
            kind => self.float().convert(kind).0.bits,
        };
        bytes.extend_from_slice(&bits.to_le_bytes()[..Category::Real.size(ty.kind) as usize]);
    }

    #[inline]
    fn accumulate(self, term: Self, error: &mut Self) -> Self {
        let corrected = term - *error;
        if corrected.is_nan() {
            *error = R::of(0.0);
            return self + term;
        }
        let sum = self + corrected;
        *error = (sum - self) - corrected;
        sum
    }
}

impl<R: Real> Number for Complex<R> {
    fn small(value: u8) -> Self {
        Self::new(R::small(value), R::small(0))
    }

    #[inline]
    fn decode(bytes: &[u8], ty: Numeric) -> Self {
        if ty.category != Category::Complex {
            return Self::new(ty.real(bytes), R::small(0));
        }
        let (re, im) = bytes.split_at(bytes.len() / 2);
        Self::new(ty.real(re), ty.real(im))
    }

    fn encode(self, ty: Numeric, bytes: &mut Vec<u8>) {
        self.re.encode(ty, bytes);
        self.im.encode(ty, bytes);
    }

    fn conjugate(self) -> Self {
        Self::new(self.re, -self.im)
    }

    #[inline]
    fn accumulate(self, term: Self, error: &mut Self) -> Self {
        Self::new(
            self.re.accumulate(term.re, &mut error.re),
            self.im.accumulate(term.im, &mut error.im),
        )
    }
}
