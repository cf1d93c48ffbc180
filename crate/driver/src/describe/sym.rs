//! Integers that may be known only at run time: a constant plus multiples of named values.
//!
//! Anything that is not linear becomes a name of its own, such as `m*n`. Equal sums compare equal.

use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sym {
    constant: i64,
    /// Sorted by name, and no factor is 0.
    terms: Vec<(Rc<str>, i64)>,
    overflowed: bool,
}

impl From<i64> for Sym {
    fn from(constant: i64) -> Self {
        Self { constant, ..Self::default() }
    }
}

impl From<&Sym> for Sym {
    fn from(sym: &Sym) -> Self {
        sym.clone()
    }
}

impl Sym {
    pub const OVERFLOW: Self = Self { constant: 0, terms: Vec::new(), overflowed: true };

    pub fn named(name: impl Into<Rc<str>>) -> Self {
        Self { terms: vec![(name.into(), 1)], ..Self::default() }
    }

    pub fn size(bytes: u64) -> Self {
        i64::try_from(bytes).map_or(Self::OVERFLOW, Self::from)
    }

    pub fn known(&self) -> Option<i64> {
        (self.terms.is_empty() && !self.overflowed).then_some(self.constant)
    }

    pub fn is(&self, value: i64) -> bool {
        self.known() == Some(value)
    }

    /// Whether some step on the way to it did not fit in 64 bits.
    pub fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// Roughly the length of its text.
    pub fn weight(&self) -> usize {
        self.terms.iter().map(|(name, _)| name.len() + 3).sum()
    }

    /// As a count of elements or characters. A formula stands for the case that it is not negative.
    pub fn at_least_zero(self) -> Self {
        self.known().map_or(self, |value| value.max(0).into())
    }

    /// Division that truncates, as Fortran's does.
    pub fn divide(&self, by: &Self) -> Self {
        match (self.known(), by.known()) {
            _ if self.overflowed || by.overflowed => Self::OVERFLOW,
            (Some(this), Some(by)) if by != 0 => {
                this.checked_div(by).map_or(Self::OVERFLOW, Self::from)
            }
            (_, by_constant) => by_constant
                .and_then(|by| self.map(|n| (n.checked_rem(by)? == 0).then(|| n / by)))
                .unwrap_or_else(|| Self::named(format!("({}/{})", self.factor(), by.divisor()))),
        }
    }

    /// Its text as one factor of a product.
    pub fn factor(&self) -> String {
        let text = self.to_string();
        let parts = self.terms.len() + usize::from(self.constant != 0);
        if parts > 1 || text.starts_with('-') { format!("({text})") } else { text }
    }

    fn divisor(&self) -> String {
        let text = self.to_string();
        if text.contains('*') { format!("({text})") } else { self.factor() }
    }

    fn map(&self, change: impl Fn(i64) -> Option<i64>) -> Option<Self> {
        let terms = self.terms.iter().map(|(name, factor)| Some((name.clone(), change(*factor)?)));
        let mut terms: Vec<_> = terms.collect::<Option<_>>()?;
        terms.retain(|term| term.1 != 0);
        Some(Self { constant: change(self.constant)?, terms, overflowed: self.overflowed })
    }

    fn sum(mut self, other: Self) -> Option<Self> {
        self.constant = self.constant.checked_add(other.constant)?;
        self.overflowed |= other.overflowed;
        for (name, factor) in other.terms {
            match self.terms.binary_search_by(|term| term.0.cmp(&name)) {
                Ok(at) => self.terms[at].1 = self.terms[at].1.checked_add(factor)?,
                Err(at) => self.terms.insert(at, (name, factor)),
            }
        }
        self.terms.retain(|term| term.1 != 0);
        Some(self)
    }

    fn product(self, other: Self) -> Option<Self> {
        match (self.known(), other.known()) {
            _ if self.overflowed || other.overflowed => None,
            (Some(by), _) => other.map(|n| n.checked_mul(by)),
            (_, Some(by)) => self.map(|n| n.checked_mul(by)),
            _ => {
                let split = |sym: &Self| match &sym.terms[..] {
                    [(name, factor)] if sym.constant == 0 => (name.to_string(), *factor),
                    _ => (sym.factor(), 1),
                };
                let mut sides = [split(&self), split(&other)];
                sides.sort();
                let [(left, a), (right, b)] = sides;
                Self::named(format!("{left}*{right}")).product(a.checked_mul(b)?.into())
            }
        }
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $apply:expr) => {
        impl<T: Into<Sym>> $name<T> for Sym {
            type Output = Sym;
            fn $method(self, other: T) -> Sym {
                $apply(self, other.into()).unwrap_or(Sym::OVERFLOW)
            }
        }
        impl<T: Into<Sym>> $name<T> for &Sym {
            type Output = Sym;
            fn $method(self, other: T) -> Sym {
                self.clone().$method(other)
            }
        }
    };
}

operator!(Add, add, Sym::sum);
operator!(Mul, mul, Sym::product);
operator!(Sub, sub, |left: Sym, right: Sym| left.sum(right.map(i64::checked_neg)?));

/// Addresses come first, then what is added, then what is taken away.
impl fmt::Display for Sym {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.overflowed {
            return f.write_str("overflow");
        }
        let mut terms: Vec<_> =
            self.terms.iter().map(|(name, factor)| (&**name, *factor)).collect();
        if self.constant != 0 || terms.is_empty() {
            terms.push(("", self.constant));
        }
        terms.sort_by_key(|&(name, factor)| (!name.starts_with('&'), factor < 0));
        for (at, (name, factor)) in terms.into_iter().enumerate() {
            f.write_str(match (at, factor < 0) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            })?;
            match (name, factor.unsigned_abs()) {
                ("", size) => write!(f, "{size}")?,
                (_, 1) => f.write_str(name)?,
                (_, size) => write!(f, "{size}*{name}")?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::Sym;

    #[test]
    fn formulas_are_simplified() {
        let (m, n) = (Sym::named("m"), Sym::named("n"));
        assert_eq!(((&n + 3) * 2 - &n - &n).known(), Some(6));
        assert_eq!((&n * 4 * &m).to_string(), "4*m*n");
        assert_eq!(((&n - 1) * &m + Sym::named("&a")).to_string(), "&a + (n - 1)*m");
        assert_eq!((&n * -2 + 4).divide(&2.into()).to_string(), "2 - n");
        assert_eq!((&n + 1).divide(&(&m * 2)).to_string(), "((n + 1)/(2*m))");
    }

    #[test]
    fn overflow_sticks() {
        assert!(((Sym::from(i64::MAX) + 1) - 1).overflowed());
        assert!(Sym::from(i64::MIN).divide(&(-1).into()).overflowed());
        assert_eq!(Sym::from(1).divide(&0.into()).known(), None);
    }
}
