//! Arithmetic. Integers of up to 64 bits and reals of kinds 4 and 8 have instructions; the rest is
//! a call of a [`Calculation`].

use firlab_ir::{FloatKind, Op};
use firlab_runtime::Result;

use super::{Compiler, Reg, Regs, Role, ZERO};
use crate::calculate::{Calculation, Operation, Scalar};
use crate::code::{Callee, Opcode};
use crate::layout;

/// The comparison that holds exactly when another does not, given its operands the other way round.
pub fn opposite(opcode: Opcode) -> Option<Opcode> {
    use Opcode::*;
    let pairs =
        [(Eq, Ne), (Lt, Le), (Below, NotAbove), (IfEq, IfNe), (IfLt, IfLe), (IfBelow, IfNotAbove)];
    pairs
        .into_iter()
        .find_map(|(a, b)| if opcode == a { Some(b) } else { (opcode == b).then_some(a) })
}

impl Compiler<'_> {
    pub fn calculate(&mut self, op: Op, calculation: Calculation) -> Result {
        let ir = self.ir;
        let Calculation { operation, from, to, .. } = calculation;
        let lanes = |value: firlab_ir::Value| layout::count(value.ty(ir)).max(1) as usize;
        if lanes(op.operand(ir, 0)) != lanes(op.result(ir)) {
            return self.reinterpret(op);
        } else if from == Scalar::WORD && to == from && lanes(op.result(ir)) == 1 {
            let mut side = |at| self.sum(op.operand(ir, at));
            let sum = match operation {
                Operation::Reinterpret => Some(side(0)),
                Operation::Add => Some(side(0).plus(&side(1), 1)),
                Operation::Sub => Some(side(0).plus(&side(1), u64::MAX)),
                Operation::Mul => {
                    let (lhs, rhs) = (side(0), side(1));
                    Some(self.product(&lhs, &rhs))
                }
                _ => None,
            };
            if let Some(sum) = sum {
                return self.give_sum(op, sum);
            }
        }
        let operands = Vec::from_iter(op.operands(ir).iter().map(|&value| self.words(value)));
        let mut words = Regs::new();
        for lane in 0..lanes(op.result(ir)) {
            let own = operands
                .iter()
                .flat_map(|words| words.chunks(from.words()).nth(lane).unwrap_or_default());
            words.extend(self.apply(calculation, &Vec::from_iter(own.copied())));
        }
        self.give(op, words)
    }

    pub fn apply(&mut self, calculation: Calculation, operands: &[Reg]) -> Regs {
        let Calculation { from, to, .. } = calculation;
        let known: Option<Vec<_>> =
            operands.iter().map(|&operand| self.value_of(operand)).collect();
        let is_observed = self.program.observes_floats && calculation.rounds();
        if let Some(Ok(words)) = known
            .filter(|_| !is_observed)
            .map(|words| calculation.apply_to_words(&words, &mut Default::default()))
        {
            return words[..to.words()].iter().map(|&word| self.constant(word)).collect();
        }
        let [a, b] = [0, 1].map(|at| operands.get(at).copied().unwrap_or(ZERO));
        let direct = match from {
            _ if is_observed || from.words() > 1 || to.words() > 1 => None,
            Scalar::Int(width) => self.on_integers(calculation, width, a, b),
            Scalar::Real(kind) => self.on_reals(calculation, kind, a, b),
        };
        match direct {
            Some(result) => Regs::from_slice(&[result]),
            None => self.emit_call(Callee::Calculation(calculation), ZERO, operands, to.words()),
        }
    }

    /// The low bits of a register, in the form in which an integer of that width is held.
    pub fn wrap(&mut self, word: Reg, width: u32) -> Reg {
        match width {
            64 => word,
            1 => self.zero_extend(word, 1),
            _ if self.is_truth(word) => word,
            _ => self.pure(Opcode::Wrap, [word, ZERO, ZERO], 64 - width as i32),
        }
    }

    pub fn zero_extend(&mut self, word: Reg, width: u32) -> Reg {
        if width == 64 || self.is_truth(word) {
            return word;
        }
        let mask = self.constant(u64::MAX >> (64 - width));
        self.binary(Opcode::And, word, mask)
    }

    /// Whether a register is known to hold 0 or 1.
    fn is_truth(&self, word: Reg) -> bool {
        match self.roles[word as usize] {
            Role::Result(Opcode::CompareF32 | Opcode::CompareF64, ..) => true,
            Role::Result(opcode, ..) => opposite(opcode).is_some(),
            _ => false,
        }
    }

    fn negation(&mut self, truth: Reg) -> Reg {
        match self.roles[truth as usize] {
            Role::Result(opcode, a, b) if let Some(opcode) = opposite(opcode) => {
                self.binary(opcode, b, a)
            }
            _ => self.binary(Opcode::Eq, truth, ZERO),
        }
    }

    /// Sign extension keeps the unsigned order too, so all widths compare alike.
    fn compare(&mut self, predicate: u32, a: Reg, b: Reg) -> Reg {
        use Opcode::*;
        match (predicate, self.value_of(b)) {
            (1, Some(0)) | (0, Some(1)) if self.is_truth(a) => a,
            (0, Some(0)) if self.is_truth(a) => self.negation(a),
            _ => {
                let opcode = [Eq, Ne, Lt, Le, Lt, Le, Below, NotAbove, Below, NotAbove]
                    [predicate as usize % 10];
                if matches!(predicate, 4 | 5 | 8 | 9) {
                    self.binary(opcode, b, a)
                } else {
                    self.binary(opcode, a, b)
                }
            }
        }
    }

    fn on_integers(&mut self, calculation: Calculation, width: u32, a: Reg, b: Reg) -> Option<Reg> {
        use Operation::*;
        let Calculation { operation, to, detail, .. } = calculation;
        let mut wrapping = |at_32, at_any| match width {
            32 => self.binary(at_32, a, b),
            _ => {
                let whole = self.binary(at_any, a, b);
                self.wrap(whole, width)
            }
        };
        Some(match operation {
            Add => wrapping(Opcode::Add32, Opcode::Add),
            Sub => wrapping(Opcode::Sub32, Opcode::Sub),
            Mul => wrapping(Opcode::Mul32, Opcode::Mul),
            And => self.binary(Opcode::And, a, b),
            Or => self.pure(Opcode::Or, [a, b, ZERO], if width == 1 { 1 } else { -1 }),
            Xor if width == 1 && self.value_of(b) == Some(1) => self.negation(a),
            Xor => self.binary(Opcode::Xor, a, b),
            Compare if width > 1 || !(2..6).contains(&detail) => self.compare(detail, a, b),
            Reinterpret => match to {
                Scalar::Int(new) if new < width => self.wrap(a, new),
                Scalar::Int(new) if new > width && width > 1 => self.zero_extend(a, width),
                _ => a,
            },
            // As a signed number, a truth value is -1.
            _ if width == 1 => return None,
            SignExtend => a,
            SDiv if self.value_of(b) == Some(1) => a,
            SDiv => self.binary(Opcode::Div, a, b),
            SRem => self.binary(Opcode::Rem, a, b),
            Shl | AShr | LShr => self.shift(operation, width, a, b),
            SMax | SMin => {
                let is_less = self.binary(Opcode::Lt, a, b);
                if operation == SMin {
                    self.choose(is_less, a, b)
                } else {
                    self.choose(is_less, b, a)
                }
            }
            FromSigned if to == Scalar::Real(FloatKind::F32) => {
                self.binary(Opcode::IntToF32, a, ZERO)
            }
            FromSigned if to == Scalar::Real(FloatKind::F64) => {
                self.binary(Opcode::IntToF64, a, ZERO)
            }
            _ => return None,
        })
    }

    /// A count of the width or more has no defined result; as on x86, one of 32 bits wraps.
    fn shift(&mut self, operation: Operation, width: u32, mut a: Reg, mut count: Reg) -> Reg {
        if width <= 32 && self.value_of(count).is_none_or(|count| count >= 32) {
            count = self.zero_extend(count, 5);
        }
        let opcode = match operation {
            Operation::AShr => return self.binary(Opcode::AShr, a, count),
            Operation::Shl => Opcode::Shl,
            _ => {
                a = self.zero_extend(a, width);
                Opcode::LShr
            }
        };
        let shifted = self.binary(opcode, a, count);
        self.wrap(shifted, width)
    }

    fn on_reals(
        &mut self,
        calculation: Calculation,
        kind: FloatKind,
        a: Reg,
        b: Reg,
    ) -> Option<Reg> {
        use {Opcode::*, Operation::*};
        let Calculation { operation, to, detail, .. } = calculation;
        let sign = 1 << (kind.bits() - 1);
        let mut masked = |opcode, word, mask| {
            let mask = self.constant(mask);
            self.binary(opcode, word, mask)
        };
        let [single, double] = match operation {
            FNeg => return Some(masked(Opcode::Xor, a, sign)),
            FAbs => return Some(masked(Opcode::And, a, sign - 1)),
            CopySign => {
                let (size, sign) = (masked(Opcode::And, a, sign - 1), masked(Opcode::And, b, sign));
                return Some(self.binary(Opcode::Xor, size, sign));
            }
            Reinterpret => return Some(self.wrap(a, to.bits())),
            FAdd => [AddF32, AddF64],
            FSub => [SubF32, SubF64],
            FMul => [MulF32, MulF64],
            FDiv => [DivF32, DivF64],
            FCompare => [CompareF32, CompareF64],
            Convert if matches!(to, Scalar::Real(FloatKind::F32 | FloatKind::F64)) => {
                [F32ToF64, F64ToF32]
            }
            ToSigned if to.bits() > 1 => {
                let a = match kind {
                    FloatKind::F32 => self.binary(F32ToF64, a, ZERO),
                    FloatKind::F64 => a,
                    _ => return None,
                };
                return Some(self.pure(F64ToInt, [a, ZERO, ZERO], 64 - to.bits() as i32));
            }
            _ => return None,
        };
        match kind {
            FloatKind::F32 => Some(self.pure(single, [a, b, ZERO], detail as i32)),
            FloatKind::F64 => Some(self.pure(double, [a, b, ZERO], detail as i32)),
            _ => None,
        }
    }
}
