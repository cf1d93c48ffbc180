//! Address arithmetic. Flang spells a subscript in five or more ops per dimension, mostly with
//! constants. Kept as a sum of products, it folds to one instruction per dimension, and the last of
//! those is part of the load or store.

use firlab_dialects::llvm;
use firlab_ir::{Op, Value};
use firlab_runtime::Result;
use smallvec::SmallVec;

use super::{Compiler, Held, Reg, ZERO};
use crate::code::Opcode;
use crate::layout;

/// A sum with more terms is worked out at once.
const MOST_TERMS: usize = 8;

/// `scale * first * second`
#[derive(Clone, Copy, Debug)]
struct Term {
    scale: u64,
    first: Reg,
    second: Option<Reg>,
}

#[derive(Clone, Debug, Default)]
pub struct Sum {
    terms: SmallVec<[Term; 2]>,
    pub constant: u64,
}

impl Sum {
    pub fn plus(mut self, other: &Self, scale: u64) -> Self {
        self.constant = self.constant.wrapping_add(other.constant.wrapping_mul(scale));
        for term in &other.terms {
            let added = term.scale.wrapping_mul(scale);
            match self
                .terms
                .iter_mut()
                .find(|own| (own.first, own.second) == (term.first, term.second))
            {
                Some(own) => own.scale = own.scale.wrapping_add(added),
                None => self.terms.push(Term { scale: added, ..*term }),
            }
        }
        self.terms.retain(|term| term.scale != 0);
        self
    }

    pub fn offset(mut self, bytes: u64) -> Self {
        self.constant = self.constant.wrapping_add(bytes);
        self
    }
}

impl Term {
    fn is_plain(&self) -> bool {
        self.scale == 1 && self.second.is_none()
    }
}

impl Compiler<'_> {
    pub fn sum_of(&self, register: Reg) -> Sum {
        match self.value_of(register) {
            Some(constant) => Sum { constant, ..Sum::default() },
            None => Sum {
                terms: SmallVec::from_slice(&[Term { scale: 1, first: register, second: None }]),
                constant: 0,
            },
        }
    }

    pub fn sum(&mut self, value: Value) -> Sum {
        match &self.held[value] {
            Held::Sum(sum) => sum.clone(),
            _ => {
                let word = self.word(value);
                self.sum_of(word)
            }
        }
    }

    pub fn product(&mut self, lhs: &Sum, rhs: &Sum) -> Sum {
        match (lhs.terms.is_empty(), rhs.terms.is_empty()) {
            (true, _) => Sum::default().plus(rhs, lhs.constant),
            (_, true) => Sum::default().plus(lhs, rhs.constant),
            _ => {
                let term = Term { scale: 1, first: self.total(lhs), second: Some(self.total(rhs)) };
                Sum { terms: SmallVec::from_slice(&[term]), constant: 0 }
            }
        }
    }

    /// Makes a sum an op's result. What other blocks use is worked out here, and not in their loops.
    pub fn give_sum(&mut self, op: Op, mut sum: Sum) -> Result {
        let (ir, result) = (self.ir, op.result(self.ir));
        let is_simple = sum.terms.len() <= 1 && sum.terms.iter().all(Term::is_plain);
        if !is_simple
            && (sum.terms.len() > MOST_TERMS
                || result.users(ir).any(|user| user.block(ir) != op.block(ir)))
        {
            let total = self.total(&sum);
            sum = self.sum_of(total);
        }
        self.held[result] = Held::Sum(sum);
        Ok(())
    }

    fn factors(&mut self, term: Term) -> [Reg; 2] {
        match term.second {
            Some(second) if term.scale == 1 => [term.first, second],
            Some(second) => {
                [self.binary(Opcode::Mul, term.first, second), self.constant(term.scale)]
            }
            None => [term.first, self.constant(term.scale)],
        }
    }

    /// A register that holds the sum.
    pub fn total(&mut self, sum: &Sum) -> Reg {
        let mut terms = sum.terms.clone();
        let plain = terms.iter().position(Term::is_plain).filter(|_| sum.constant == 0);
        let mut total =
            plain.map_or_else(|| self.constant(sum.constant), |at| terms.remove(at).first);
        for term in terms {
            total = if term.is_plain() {
                self.binary(Opcode::Add, total, term.first)
            } else {
                let [first, second] = self.factors(term);
                self.pure(Opcode::MulAdd, [total, first, second], 0)
            };
        }
        total
    }

    /// The operands of a load or store: `a + b * c + imm`.
    pub fn operands_for(&mut self, address: &Sum) -> ([Reg; 3], i32) {
        let mut rest = address.clone();
        let imm = i32::try_from(rest.constant as i64).unwrap_or(0);
        rest.constant = rest.constant.wrapping_sub(imm as u64);
        let is_near = rest.constant == 0 && matches!(&rest.terms[..], [only] if only.is_plain());
        // The first dimension comes first, and changes most often: the others may be known already.
        let scaled = rest.terms.iter().rposition(|term| !term.is_plain());
        let last = scaled.or(rest.terms.len().checked_sub(1)).filter(|_| !is_near);
        let [index, scale] = last.map_or([ZERO; 2], |at| {
            let term = rest.terms.remove(at);
            self.factors(term)
        });
        ([self.total(&rest), index, scale], imm)
    }

    pub fn address(&mut self, op: Op) -> Result {
        let gep = op.cast::<llvm::Gep>(self.ir).expect("a getelementptr");
        let (constant, terms) = layout::displacement(self.target, self.ir, gep)?;
        if let Held::Inside(variable, offset) = self.held[gep.base(self.ir)] {
            self.held[op.result(self.ir)] =
                Held::Inside(variable, offset.wrapping_add_signed(constant));
            return Ok(());
        }
        let mut sum = self.sum(gep.base(self.ir)).offset(constant as u64);
        for (index, scale) in terms {
            sum = sum.plus(&self.sum(index), scale as u64);
        }
        self.give_sum(op, sum)
    }
}
