//! Follows integers back through the IR, to formulas over Fortran's variables.
//!
//! Flang guards each extent against being negative, and each lower bound against an empty
//! dimension. Formulas leave these guards out, and so hold for arrays that are not empty.

use firlab_abi::FirType;
use firlab_ir::{AttrKind, Op, Type, Value};

use super::sym::Sym;
use super::trace::Tracer;
use super::view::char_size;

const MAX_WEIGHT: usize = 72;

/// The predicates of `arith.cmpi`, by their number.
const EQ: i128 = 0;
const SLT: i128 = 2;
const SGT: i128 = 4;

impl Tracer<'_> {
    pub fn integer(&mut self, value: Value) -> Sym {
        if let Some(known) = self.integers.get(&value) {
            return known.clone();
        }
        let width = value.ty(self.ir).constant_width().unwrap_or(64).clamp(1, 64);
        let wraps = |known: i64| !matches!(known >> (width - 1), 0 | -1);
        let formula = match value.constant_int(self.ir) {
            Some(constant) => i64::try_from(constant).ok().map(Sym::from),
            None => self.descend(value, |tracer, op| tracer.formula(op, value)),
        };
        let formula = formula
            .filter(|it| {
                it.weight() <= MAX_WEIGHT && !it.overflowed() && !it.known().is_some_and(wraps)
            })
            .unwrap_or_else(|| Sym::named((self.value_name)(value)));
        self.integers.insert(value, formula.clone());
        formula
    }

    fn formula(&mut self, op: Op, value: Value) -> Option<Sym> {
        let ir = self.ir;
        let is_signed = |ty: Type| ty == Type::INDEX || ty.is_signless_int() && ty != Type::I1;
        Some(match (op.def(ir).name, op.operands(ir)) {
            (
                "fir.convert" | "arith.index_cast" | "arith.extsi" | "hlfir.no_reassoc"
                | "fir.no_reassoc",
                &[from],
            ) if is_signed(from.ty(ir)) => self.integer(from),
            ("arith.addi", &[left, right]) => self.integer(left) + self.integer(right),
            ("arith.subi", &[left, right]) => self.integer(left) - self.integer(right),
            ("arith.muli", &[left, right]) => self.integer(left) * self.integer(right),
            ("arith.divsi", &[left, right]) => self.integer(left).divide(&self.integer(right)),
            ("arith.maxsi", &[left, right]) => self.extreme(true, left, right),
            ("arith.minsi", &[left, right]) => self.extreme(false, left, right),
            ("arith.select", &[condition, yes, no]) => self.select(condition, yes, no)?,
            ("fir.load", &[address]) => {
                Sym::named(Some(self.view(address).name).filter(|name| !name.starts_with('%'))?)
            }
            ("fir.box_dims", &[boxed, dim]) => {
                let view = self.view(boxed);
                let axis = view.axes.get(usize::try_from(self.integer(dim).known()?).ok()?)?;
                [axis.stored_lower(), axis.extent.clone(), axis.stride.clone()]
                    .get(value.position(ir))?
                    .clone()
            }
            ("fir.box_elesize", &[boxed]) => self.view(boxed).element.len,
            ("fir.unboxchar" | "fir.boxchar_len", &[string]) => {
                if let Some(op) =
                    string.defining_op(ir).filter(|op| op.def(ir).name == "fir.emboxchar")
                {
                    return Some(self.integer(op.operand(ir, 1)));
                }
                self.view(string)
                    .element
                    .len
                    .divide(&char_size(self.target, string.ty(ir).element()))
            }
            _ => return None,
        })
    }

    fn extreme(&mut self, greater: bool, left: Value, right: Value) -> Sym {
        let is_extent = greater && left.ty(self.ir) == Type::INDEX;
        let (left, right) = (self.integer(left), self.integer(right));
        match (&left - &right).known() {
            Some(lead) => {
                if (lead > 0) == greater {
                    left
                } else {
                    right
                }
            }
            None if is_extent && right.is(0) => left,
            None => Sym::named(format!("{}({left},{right})", if greater { "max" } else { "min" })),
        }
    }

    fn select(&mut self, condition: Value, yes: Value, no: Value) -> Option<Sym> {
        let ir = self.ir;
        let test = condition.defining_op(ir).filter(|op| op.def(ir).name == "arith.cmpi")?;
        let predicate = match *test.attr(ir, "predicate")?.kind() {
            AttrKind::Int(number, _) => number,
            AttrKind::Enum(_, number) => number.into(),
            _ => return None,
        };
        let [left, right, if_so] =
            [test.operand(ir, 0), test.operand(ir, 1), yes].map(|it| self.integer(it));
        match (predicate, (&left - &right).known()) {
            (EQ, Some(lead)) => Some(self.integer(if lead == 0 { yes } else { no })),
            (EQ, None)
                if right.is(0) && if_so.is(1) && test.operand(ir, 0).ty(ir) == Type::INDEX =>
            {
                Some(self.integer(no))
            }
            (SGT | SLT, _) if left == if_so && right == self.integer(no) => {
                Some(self.extreme(predicate == SGT, yes, no))
            }
            _ => None,
        }
    }
}
