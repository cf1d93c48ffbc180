//! Local variables whose address goes nowhere live in registers, one for each word of each scalar.
//! That covers most loop counters, and the copies of descriptors that Flang makes at every access.

use firlab_dialects::llvm;
use firlab_ir::{Block, Op, Type, Value};

use super::{Compiler, Held, Reg, Regs, Role, ZERO};
use crate::calculate::Scalar;
use crate::code::Opcode;
use crate::layout::{self, Leaf, Leaves};

pub struct Variable {
    leaves: Leaves,
    /// The first register of each leaf.
    registers: Vec<Reg>,
}

pub type Variables = Vec<Variable>;

/// Whether a register may go from one to the other unchanged.
fn is_alike(a: Scalar, b: Scalar) -> bool {
    a == b || a.bits() == 64 && b.bits() == 64
}

/// The leaves that make up a stretch of bytes, with offsets from its start, if none is cut.
fn within(leaves: &[Leaf], start: u64, len: u64) -> Option<Leaves> {
    let end = start.checked_add(len)?;
    let touched =
        leaves.iter().filter(|(at, scalar)| *at < end && start < at + scalar.bytes() as u64);
    touched
        .map(|&(at, scalar)| {
            (start <= at && at + scalar.bytes() as u64 <= end).then(|| (at - start, scalar))
        })
        .collect()
}

impl Compiler<'_> {
    pub fn promote_variables(&mut self, entry: Block) {
        let ir = self.ir;
        for alloca in entry.ops(ir).filter_map(|op| op.cast::<llvm::Alloca>(ir)) {
            let ty = alloca
                .elem_type(ir)
                .as_type()
                .filter(|_| alloca.count(ir).constant_int(ir) == Some(1));
            let Some(leaves) = ty.and_then(|ty| layout::leaves(self.target, ty)) else { continue };
            let size = ty.and_then(|ty| self.target.size(ty).ok()).unwrap_or(0);
            if !self.stays_local(alloca.address(ir), &leaves, size) {
                continue;
            }
            let mut registers = Vec::new();
            for (_, scalar) in &leaves {
                registers.push(self.roles.len() as Reg);
                self.roles.extend(std::iter::repeat_n(Role::Variable(*alloca), scalar.words()));
            }
            self.held[alloca.address(ir)] = Held::Inside(self.variables.len(), 0);
            self.variables.push(Variable { leaves, registers });
        }
    }

    /// Whether every use reads or writes whole leaves at a place that is known.
    fn stays_local(&self, address: Value, leaves: &[Leaf], size: u64) -> bool {
        let (ir, mut pending) = (self.ir, vec![(address, 0u64)]);
        while let Some((address, offset)) = pending.pop() {
            let holds = |ty: Type| {
                let found = |&(at, wanted): &Leaf| {
                    leaves
                        .iter()
                        .any(|leaf| leaf.0 == offset.wrapping_add(at) && is_alike(leaf.1, wanted))
                };
                layout::leaves(self.target, ty).is_some_and(|wanted| wanted.iter().all(found))
            };
            for (user, position) in address.uses(ir).map(|at| (at.user(ir), at.position(ir))) {
                let stays = match (user.def(ir).name, position) {
                    _ if user.attr(ir, "volatile_").is_some() => false,
                    ("llvm.load", _) => holds(user.result(ir).ty(ir)),
                    ("llvm.store", 1) => holds(user.operand(ir, 0).ty(ir)),
                    ("llvm.intr.memcpy" | "llvm.intr.memmove", _) => {
                        self.copied_bytes(user).is_some_and(|len| {
                            offset.saturating_add(len) <= size
                                && is_gapless(within(leaves, offset, len), len)
                        })
                    }
                    ("llvm.getelementptr", 0) => {
                        let step = user
                            .cast(ir)
                            .and_then(|gep| layout::displacement(self.target, ir, gep).ok());
                        let step = step.filter(|(_, terms)| terms.is_empty());
                        pending.extend(
                            step.iter()
                                .map(|step| (user.result(ir), offset.wrapping_add_signed(step.0))),
                        );
                        step.is_some()
                    }
                    _ => false,
                };
                if !stays {
                    return false;
                }
            }
        }
        true
    }

    pub fn copied_bytes(&self, copy: Op) -> Option<u64> {
        copy.operand(self.ir, 2).constant_int(self.ir)?.try_into().ok()
    }

    pub fn leaves_in(&self, variable: usize, start: u64, len: u64) -> Leaves {
        within(&self.variables[variable].leaves, start, len).unwrap_or_default()
    }

    fn registers_at(&self, variable: usize, offset: u64) -> std::ops::Range<Reg> {
        let Variable { leaves, registers } = &self.variables[variable];
        let at =
            leaves.iter().position(|leaf| leaf.0 == offset).expect("a variable that stays local");
        registers[at]..registers[at] + leaves[at].1.words() as Reg
    }

    /// The leaf at an offset, as it is now.
    pub fn read_variable(&mut self, variable: usize, offset: u64) -> Regs {
        self.registers_at(variable, offset)
            .map(|register| self.pure(Opcode::Move, [register, ZERO, ZERO], 0))
            .collect()
    }

    pub fn write_variable(&mut self, variable: usize, offset: u64, words: &[Reg]) {
        for (register, &word) in self.registers_at(variable, offset).zip(words) {
            self.emit(Opcode::Move, register, [word, ZERO, ZERO], 0);
            self.known.insert((Opcode::Move, [register, ZERO, ZERO], 0, 0), word);
        }
    }
}

/// Padding is not kept in registers, and a copy may be using it to carry another type's bytes.
fn is_gapless(leaves: Option<Leaves>, len: u64) -> bool {
    leaves.is_some_and(|leaves| leaves.iter().map(|leaf| leaf.1.bytes() as u64).sum::<u64>() == len)
}
