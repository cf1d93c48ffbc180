//! Tables of entries. The types of a function's parameters say how its arguments are decoded.
//!
//! Values travel as 64-bit words: an integer sign-extended, a truth value as 0 or 1, a real as its
//! bits. Wider scalars take two words, low one first, and a struct or vector takes those of its
//! members in turn. So a complex number is its two parts, however the target passes it.

use smallvec::SmallVec;

use crate::{Machine, Ptr, Result};

pub type Words = SmallVec<[u64; 4]>;
/// Takes the arguments, and pushes the results.
pub type Call = Box<dyn Fn(&mut dyn Machine, &[u64], &mut Words) -> Result>;

pub struct Entry {
    pub name: &'static str,
    /// Whether it only works out its result from the words that it is given. An undefined argument
    /// then makes that undefined; for any other entry it is a fault.
    pub is_pure: bool,
    pub link: fn() -> Linked,
}

pub struct Linked {
    /// The words that it reads. A call may pass more: the source file and line that most entries
    /// end with need not be declared, since the machine knows where it is.
    pub arguments: usize,
    pub results: usize,
    pub call: Call,
}

/// A type that an entry takes or gives.
pub trait Passed: Sized {
    const WORDS: usize;
    fn take(words: &[u64]) -> Self;
    fn give(self, words: &mut Words);
}

macro_rules! one_word {
    ($($ty:ty: $word:ident => $take:expr, $value:ident => $give:expr;)*) => {$(
        impl Passed for $ty {
            const WORDS: usize = 1;
            #[inline]
            fn take(words: &[u64]) -> Self {
                let $word = words[0];
                $take
            }
            #[inline]
            fn give(self, words: &mut Words) {
                let $value = self;
                words.push($give);
            }
        }
    )*};
}

one_word! {
    bool: word => word & 1 != 0, value => value.into();
    i8: word => word as i8, value => value as u64;
    i16: word => word as i16, value => value as u64;
    i32: word => word as i32, value => value as u64;
    i64: word => word as i64, value => value as u64;
    u64: word => word, value => value;
    f32: word => f32::from_bits(word as u32), value => value.to_bits().into();
    f64: word => f64::from_bits(word), value => value.to_bits();
    Ptr: word => Ptr(word), value => value.0;
}

impl Passed for () {
    const WORDS: usize = 0;
    fn take(_: &[u64]) {}
    fn give(self, _: &mut Words) {}
}

impl<A: Passed, B: Passed> Passed for (A, B) {
    const WORDS: usize = A::WORDS + B::WORDS;
    fn take(words: &[u64]) -> Self {
        (A::take(words), B::take(&words[A::WORDS..]))
    }
    fn give(self, words: &mut Words) {
        self.0.give(words);
        self.1.give(words);
    }
}

/// Also the bits of a real of kind 10 or 16.
impl Passed for u128 {
    const WORDS: usize = 2;
    fn take(words: &[u64]) -> Self {
        u128::from(words[1]) << 64 | u128::from(words[0])
    }
    fn give(self, words: &mut Words) {
        words.extend([self as u64, (self >> 64) as u64]);
    }
}

impl Passed for i128 {
    const WORDS: usize = 2;
    fn take(words: &[u64]) -> Self {
        u128::take(words) as i128
    }
    fn give(self, words: &mut Words) {
        (self as u128).give(words);
    }
}

/// Declares `Linked::of` and `Linked::pure` for functions of each number of parameters.
macro_rules! signatures {
    () => {};
    ($First:ident $($Rest:ident)*) => {
        signatures!(@ $($Rest)*);
        signatures!($($Rest)*);
    };
    (@ $($P:ident)*) => {
        impl<F, R: Passed, $($P: Passed),*> Function<(R, $($P),*)> for F
        where F: Fn(&mut dyn Machine, $($P),*) -> Result<R> + 'static {
            fn link(self) -> Linked {
                #[allow(unused_mut, unused_variables)]
                let call: Call = Box::new(move |m, mut words, results| {
                    self(m, $(next::<$P>(&mut words)),*).map(|value| value.give(results))
                });
                Linked { arguments: 0 $(+ $P::WORDS)*, results: R::WORDS, call }
            }
        }

        impl<F: Fn($($P),*) -> R + 'static, R: Passed, $($P: Passed),*> Formula<(R, $($P),*)> for F {
            fn link(self) -> Linked {
                #[allow(unused_mut, unused_variables)]
                let call: Call = Box::new(move |_, mut words, results| {
                    self($(next::<$P>(&mut words)),*).give(results);
                    Ok(())
                });
                Linked { arguments: 0 $(+ $P::WORDS)*, results: R::WORDS, call }
            }
        }
    };
}

#[inline]
fn next<P: Passed>(words: &mut &[u64]) -> P {
    let taken = P::take(words);
    *words = &words[P::WORDS..];
    taken
}

/// A function of the machine and its arguments.
pub trait Function<Signature> {
    fn link(self) -> Linked;
}

/// A function of its arguments alone.
pub trait Formula<Signature> {
    fn link(self) -> Linked;
}

signatures!(A B C D E G H I J K L M N O);

impl Linked {
    pub fn of<S>(function: impl Function<S>) -> Self {
        function.link()
    }

    pub fn pure<S>(formula: impl Formula<S>) -> Self {
        formula.link()
    }
}

/// Declares a table of entries, each `"symbol" => function`. A function is either
/// `fn(&mut dyn Machine, …) -> Result<R>` or, after `pure`, `fn(…) -> R`.
#[macro_export]
macro_rules! entries {
    ($TABLE:ident: $($name:expr => $function:expr),* $(,)?) => {
        pub(crate) const $TABLE: &[$crate::Entry] =
            &[$($crate::Entry { name: $name, is_pure: false, link: || $crate::Linked::of($function) }),*];
    };
    (pure $TABLE:ident: $($name:expr => $function:expr),* $(,)?) => {
        pub(crate) const $TABLE: &[$crate::Entry] =
            &[$($crate::Entry { name: $name, is_pure: true, link: || $crate::Linked::pure($function) }),*];
    };
}
