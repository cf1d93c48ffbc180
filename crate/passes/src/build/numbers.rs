//! Arithmetic on Fortran's intrinsic types, whichever of them a value has.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir};
use firlab_ir::{Attr, Float, Type, Value};

use super::Builder;

/// Which end of the order MAXVAL, MINLOC and their like look for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extreme {
    Least,
    Greatest,
}

impl Builder<'_> {
    pub fn real(&mut self, value: Float) -> Value {
        arith::constant(self, Attr::float(value))
    }

    /// A small whole number as a value of any numeric type. As a logical, 0 is false.
    pub fn number(&mut self, value: i8, ty: Type) -> Value {
        if let Some(kind) = ty.as_float() {
            return self.real(Float::from_f64(value.into(), kind));
        } else if let Some(part) = ty.complex_part() {
            let (real, imaginary, empty) =
                (self.number(value, part), self.number(0, part), self.undefined(ty));
            let half = self.with_member(empty, 0, real);
            return self.with_member(half, 1, imaginary);
        }
        let signless =
            if ty.is_logical() { Type::I1 } else { ty.int_width().map_or(ty, Type::int) };
        let constant = self.int(value, signless);
        self.convert(constant, ty)
    }

    /// The finite integer or real that no other is further from this extreme than.
    pub fn opposite_limit(&mut self, extreme: Extreme, ty: Type) -> Value {
        let greatest = extreme == Extreme::Least;
        if let Some(largest) = ty.as_float().map(Float::largest) {
            return self.real(if greatest { largest } else { -largest });
        }
        let largest = i128::MAX.unbounded_shr(128u32.saturating_sub(ty.int_width().unwrap_or(64)));
        self.int(if greatest { largest } else { !largest }, ty)
    }

    /// A number as another numeric type. One that becomes complex has no imaginary part.
    pub fn convert_number(&mut self, value: Value, ty: Type) -> Value {
        match ty.complex_part().filter(|_| !value.ty(self).is_complex()) {
            Some(part) => {
                let (zero, real) = (self.number(0, ty), self.convert(value, part));
                self.with_member(zero, 0, real)
            }
            None => self.convert(value, ty),
        }
    }

    pub fn to_bool(&mut self, logical: Value) -> Value {
        self.convert(logical, Type::I1)
    }

    pub fn and(&mut self, lhs: Value, rhs: Value) -> Value {
        self.binary::<arith::AndI>(lhs, rhs)
    }

    pub fn or(&mut self, lhs: Value, rhs: Value) -> Value {
        self.binary::<arith::OrI>(lhs, rhs)
    }

    pub fn add_numbers(&mut self, lhs: Value, rhs: Value) -> Value {
        match lhs.ty(self) {
            ty if ty.is_complex() => self.binary::<fir::AddC>(lhs, rhs),
            ty if ty.is_real() => self.binary::<arith::AddF>(lhs, rhs),
            _ => self.add(lhs, rhs),
        }
    }

    pub fn multiply_numbers(&mut self, lhs: Value, rhs: Value) -> Value {
        match lhs.ty(self) {
            ty if ty.is_complex() => self.binary::<fir::MulC>(lhs, rhs),
            ty if ty.is_real() => self.binary::<arith::MulF>(lhs, rhs),
            _ => self.multiply(lhs, rhs),
        }
    }

    /// The complex conjugate; any other number as it is.
    pub fn conjugate(&mut self, value: Value) -> Value {
        let Some(part) = value.ty(self).complex_part() else { return value };
        let imaginary = self.member(part, value, 1);
        let negated =
            arith::NegF::draft(part, imaginary).attr("fastmath", self.fastmath).value(self);
        self.with_member(value, 1, negated)
    }

    /// Whether sums of this type come out the same, or well enough, in any order.
    pub fn may_reorder(&self, ty: Type) -> bool {
        !(ty.is_real() || ty.is_complex()) || self.allows("reassoc")
    }

    /// Compares reals, with a predicate such as `olt`.
    pub fn compare_reals(&mut self, predicate: &str, lhs: Value, rhs: Value) -> Value {
        let draft = arith::CmpF::draft(Type::I1, lhs, rhs).attr("fastmath", self.fastmath);
        draft.attr("predicate", arith::float_predicate(predicate)).value(self)
    }

    /// Whether an integer or real is nearer to the extreme than the best so far. Any number beats NaN.
    pub fn beats(&mut self, extreme: Extreme, value: Value, best: Value) -> Value {
        let greater = extreme == Extreme::Greatest;
        if !value.ty(self).is_real() {
            return self.compare(if greater { "sgt" } else { "slt" }, value, best);
        }
        let nearer = self.compare_reals(if greater { "ogt" } else { "olt" }, value, best);
        let best_is_nan = self.compare_reals("une", best, best);
        let is_number = self.compare_reals("oeq", value, value);
        let first_number = self.and(best_is_nan, is_number);
        self.or(nearer, first_number)
    }
}
