//! Branches and returns.

use firlab_dialects::llvm;
use firlab_ir::Op;
use firlab_runtime::{FaultKind, Result, Stop};

use super::{Compiler, Reg, Role, ZERO};
use crate::calculate::Scalar;
use crate::code::{Callee, Opcode};
use crate::layout;

impl Compiler<'_> {
    pub fn terminator(&mut self, op: Op) -> Result {
        let ir = self.ir;
        let edges = Vec::from_iter((0..op.successors(ir).len()).map(|at| self.moves(op, at)));
        match op.def(ir).name {
            "llvm.return" => {
                let value = op.operands(ir).first().copied();
                if value.is_some_and(|value| layout::leaves(self.target, value.ty(ir)).is_none()) {
                    return Err(Stop::unsupported("returning a large aggregate by value"));
                }
                let words = value.map(|value| self.words(value)).unwrap_or_default();
                self.emit_call(Callee::Caller, ZERO, &words, 0);
            }
            "llvm.br" => self.take_edge(op, 0, &edges[0]),
            "llvm.cond_br" => {
                let (opcode, a, b) = self.test(op);
                let target = self.landing(op, 0, &edges[0]);
                self.emit(opcode, ZERO, [a, b, ZERO], target as i32);
                let target = self.landing(op, 1, &edges[1]);
                self.emit(Opcode::Jump, ZERO, [ZERO; 3], target as i32);
            }
            _ if let Some(switch) = op.cast::<llvm::Switch>(ir) => {
                let scalar =
                    Scalar::of(switch.flag(ir).ty(ir)).filter(|scalar| scalar.words() == 1);
                let scalar = scalar.ok_or_else(|| Stop::unsupported("a switch on over 64 bits"))?;
                let case = |(at, value)| {
                    (scalar.normal(value as u128) as i64, self.landing(op, at, &edges[at]))
                };
                let mut cases = Vec::from_iter((1..).zip(switch.values(ir)).map(case));
                cases.sort_by_key(|case| case.0);
                self.code.switches.push(cases);
                let (flag, default) = (self.word(switch.flag(ir)), self.landing(op, 0, &edges[0]));
                self.emit(
                    Opcode::Switch,
                    ZERO,
                    [flag, ZERO, ZERO],
                    self.code.switches.len() as i32 - 1,
                );
                self.emit(Opcode::Jump, ZERO, [ZERO; 3], default as i32);
            }
            "llvm.unreachable" => {
                return Err(Stop::fault(
                    FaultKind::InvalidAccess,
                    "control reaches a point that it never should",
                ));
            }
            name => return Err(Stop::unsupported(format_args!("the op `{name}`"))),
        }
        Ok(())
    }

    /// The branch that is taken if the op's condition holds.
    fn test(&mut self, op: Op) -> (Opcode, Reg, Reg) {
        use Opcode::*;
        let condition = self.word(op.operand(self.ir, 0));
        let branches = [
            (Eq, IfEq),
            (Ne, IfNe),
            (Lt, IfLt),
            (Le, IfLe),
            (Below, IfBelow),
            (NotAbove, IfNotAbove),
        ];
        match self.roles[condition as usize] {
            Role::Result(opcode, a, b)
                if let Some(pair) = branches.iter().find(|pair| pair.0 == opcode) =>
            {
                (pair.1, a, b)
            }
            _ => (IfNe, condition, ZERO),
        }
    }

    /// Each register of a successor's arguments that changes, and its new value.
    fn moves(&mut self, op: Op, successor: usize) -> Vec<(Reg, Reg)> {
        let (ir, mut moves) = (self.ir, Vec::new());
        for (&argument, &value) in
            op.successors(ir)[successor].arguments(ir).iter().zip(op.passed_to(ir, successor))
        {
            moves.extend(
                self.words(argument)
                    .into_iter()
                    .zip(self.words(value))
                    .filter(|(to, from)| to != from),
            );
        }
        moves
    }

    fn take_edge(&mut self, op: Op, successor: usize, moves: &[(Reg, Reg)]) {
        // All the moves happen at once, so whatever one of them may overwrite is read first.
        let saved = |&(to, from): &(Reg, Reg)| match self.roles[from as usize] {
            Role::Parameter => (to, self.fresh(Opcode::Move, [from, ZERO, ZERO], 0)),
            _ => (to, from),
        };
        for (to, from) in Vec::from_iter(moves.iter().map(saved)) {
            self.emit(Opcode::Move, to, [from, ZERO, ZERO], 0);
        }
        self.emit(
            Opcode::Jump,
            ZERO,
            [ZERO; 3],
            self.starts[op.successors(self.ir)[successor]] as i32,
        );
    }

    /// The run that a branch goes to for a successor: one of its own, if there are moves to make.
    fn landing(&mut self, op: Op, successor: usize, moves: &[(Reg, Reg)]) -> u32 {
        if moves.is_empty() {
            return self.starts[op.successors(self.ir)[successor]];
        }
        let landing = self.new_run(op.block(self.ir));
        let branching = std::mem::replace(&mut self.run, landing as usize);
        self.take_edge(op, successor, moves);
        self.run = branching;
        landing
    }
}
