//! Floating-point formulas, written with operators. Evaluating one emits ops of the arith and math
//! dialects, left to right.

use std::cell::RefCell;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use firlab_dialects::{arith, math};
use firlab_ir::{Attr, Draft, Float, Handle, Type, Value};
use firlab_passes::build::Builder;

/// What emits the ops, with its lifetimes put out of sight.
pub trait Emitter {
    fn emit(&mut self, draft: Draft) -> Value;
    fn type_of(&self, value: Value) -> Type;
}

impl Emitter for Builder<'_> {
    fn emit(&mut self, draft: Draft) -> Value {
        let flags = draft.def.attr_slot("fastmath").map(|_| self.fastmath);
        draft.attr("fastmath", flags).value(self)
    }

    fn type_of(&self, value: Value) -> Type {
        value.ty(self)
    }
}

/// A real or a truth value.
#[derive(Clone, Copy)]
pub struct Term<'a> {
    emitter: &'a RefCell<&'a mut dyn Emitter>,
    pub value: Value,
}

/// The parts of a complex number.
pub type Pair<'a> = [Term<'a>; 2];

/// Evaluates a formula of these values.
pub fn evaluate<const N: usize, const M: usize>(
    emitter: &mut dyn Emitter,
    values: [Value; N],
    formula: impl for<'a> FnOnce([Term<'a>; N]) -> [Term<'a>; M],
) -> [Value; M] {
    let emitter = RefCell::new(&mut *emitter as &mut dyn Emitter);
    formula(values.map(|value| Term { emitter: &emitter, value })).map(|term| term.value)
}

impl Term<'_> {
    fn ty(self) -> Type {
        self.emitter.borrow().type_of(self.value)
    }

    fn emit(self, draft: Draft) -> Self {
        Self { value: self.emitter.borrow_mut().emit(draft), ..self }
    }

    /// A constant of the same type.
    pub fn like(self, value: f64) -> Self {
        let ty = self.ty();
        let value = match ty.as_float() {
            Some(kind) => Attr::float(Float::from_f64(value, kind)),
            None => Attr::int(value as i64, ty),
        };
        self.emit(arith::Constant::draft(ty).attr("value", value).untyped())
    }

    pub fn apply<H: Handle>(self) -> Self {
        self.emit(Draft::new(H::DEF, &[self.ty()], &[&[self.value]]))
    }

    pub fn with<H: Handle>(self, other: Self) -> Self {
        self.emit(Draft::new(H::DEF, &[self.ty()], &[&[self.value], &[other.value]]))
    }

    pub fn abs(self) -> Self {
        self.apply::<math::AbsF>()
    }

    pub fn compare(self, relation: &str, other: Self) -> Self {
        let predicate =
            firlab_dialects::llvm::FLOAT_PREDICATES.value(relation).expect("a declared relation");
        let draft = arith::CmpF::draft(Type::I1, self.value, other.value).untyped();
        self.emit(draft.attr("predicate", Attr::int(predicate, Type::I64)))
    }

    pub fn equals(self, constant: f64) -> Self {
        self.compare("oeq", self.like(constant))
    }

    pub fn is_nan(self) -> Self {
        self.compare("uno", self)
    }

    /// One of two, by this truth value.
    pub fn pick(self, if_true: Self, if_false: Self) -> Self {
        let draft = arith::Select::draft(if_true.ty(), self.value, if_true.value, if_false.value);
        self.emit(draft.untyped())
    }
}

macro_rules! operators {
    ($($Trait:ident $method:ident $Op:ident,)*) => {$(
        impl $Trait for Term<'_> {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.with::<arith::$Op>(other)
            }
        }
    )*};
}

operators! { Add add AddF, Sub sub SubF, Mul mul MulF, Div div DivF, BitAnd bitand AndI, BitOr bitor OrI, }

impl Neg for Term<'_> {
    type Output = Self;
    fn neg(self) -> Self {
        self.apply::<arith::NegF>()
    }
}

impl Not for Term<'_> {
    type Output = Self;
    fn not(self) -> Self {
        self.with::<arith::XOrI>(self.like(1.0))
    }
}
