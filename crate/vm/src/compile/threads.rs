//! The ops of threads: the `nvvm` dialect, atomic operations, and a kernel's volatile accesses.

use firlab_dialects::{llvm, nvvm};
use firlab_ir::{EnumDef, Op, Value};
use firlab_runtime::{Result, Stop};

use super::{Compiler, Regs, ZERO};
use crate::calculate::Scalar;
use crate::code::{Callee, Opcode};
use crate::simulator::operations::{Atomic, Meeting, Operation, Scope, Tally};
use crate::simulator::special_register;

impl Compiler<'_> {
    /// `None` for any other op.
    pub fn thread_op(&mut self, op: Op) -> Option<Result> {
        let (ir, name) = (self.ir, op.def(self.ir).name);
        if let Some(number) = special_register(name) {
            let word = self.pure(Opcode::Special, [ZERO; 3], number);
            return Some(self.give(op, [word]));
        }
        let mut operands = op.operands(ir).to_vec();
        let scalar = |value: Value| Scalar::of(value.ty(ir)).filter(|it| it.words() == 1);
        let case =
            |def: &EnumDef, name| op.attr(ir, name).map_or("", |it| llvm::case_name(def, it));
        let is_volatile = || self.symbol.is_on_device && op.attr(ir, "volatile_").is_some();
        let operation = match name {
            "llvm.load" if is_volatile() => Operation::Atomic(Atomic::Load, scalar(op.result(ir))?),
            "llvm.store" if is_volatile() => {
                operands.reverse();
                Operation::Atomic(Atomic::Store, scalar(operands[1])?)
            }
            "llvm.atomicrmw" => {
                let atomic = Atomic::named(case(&llvm::ATOMIC_OPERATIONS, "bin_op"))?;
                Operation::Atomic(atomic, scalar(operands[1])?)
            }
            "llvm.cmpxchg" => Operation::Atomic(Atomic::CompareAndSwap, scalar(operands[1])?),
            "llvm.fence" if self.symbol.is_on_device => Operation::Fence(Scope::Device),
            "nvvm.memory.barrier" => Operation::Fence(match case(&nvvm::SCOPES, "scope") {
                "cta" => Scope::Block,
                _ => Scope::Device,
            }),
            "nvvm.barrier0" | "nvvm.barrier" if operands.len() > op.results(ir).len() => {
                return Some(Err(Stop::unsupported("a barrier for some of a block's threads")));
            }
            "nvvm.barrier0" | "nvvm.barrier" => {
                Operation::Barrier(match case(&nvvm::REDUCTIONS, "reductionOp") {
                    "and" => Tally::All,
                    "or" => Tally::Any,
                    _ => Tally::Count,
                })
            }
            "nvvm.bar.warp.sync" => Operation::Warp(Meeting::Sync),
            "nvvm.vote.sync" => Operation::Warp(match case(&nvvm::VOTES, "kind") {
                "any" => Meeting::Any,
                "all" => Meeting::All,
                "ballot" => Meeting::Ballot,
                _ => Meeting::Uniform,
            }),
            "nvvm.match.sync" => {
                let bits = u64::MAX >> (64 - scalar(operands[1])?.bits());
                let is_any = case(&nvvm::MATCHES, "kind") == "any";
                Operation::Warp(if is_any {
                    Meeting::MatchAny(bits)
                } else {
                    Meeting::MatchAll(bits)
                })
            }
            "nvvm.shfl.sync" => Operation::Warp(match case(&nvvm::SHUFFLES, "kind") {
                "bfly" => Meeting::Butterfly,
                "up" => Meeting::Up,
                "down" => Meeting::Down,
                _ => Meeting::From,
            }),
            "nvvm.read.ptx.sreg.clock"
            | "nvvm.read.ptx.sreg.clock64"
            | "nvvm.read.ptx.sreg.globaltimer" => Operation::Clock(scalar(op.result(ir))?),
            _ => return None,
        };
        let words = Regs::from_iter(operands.into_iter().map(|value| self.word(value)));
        let results = op.result_types(ir).map(|ty| self.word_count(ty)).sum();
        let results = self.emit_call(Callee::Threads(operation), ZERO, &words, results);
        Some(self.give(op, results))
    }
}
