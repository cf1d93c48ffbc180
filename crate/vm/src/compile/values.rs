//! Constants and aggregates. A small aggregate is only a list of registers, so building a descriptor
//! takes no instructions until it is stored.

use firlab_ir::{Attr, Op, Type, bits};
use firlab_runtime::{Result, Stop};

use super::{Compiler, Reg, Regs, ZERO};
use crate::calculate::Scalar;
use crate::code::Opcode;
use crate::initial::Evaluator;
use crate::layout;

impl Compiler<'_> {
    pub fn word_count(&self, ty: Type) -> usize {
        layout::leaves(self.target, ty)
            .map_or(1, |leaves| leaves.iter().map(|leaf| leaf.1.words()).sum())
    }

    pub fn scalar_constant(&mut self, bits: u128, scalar: Scalar) -> Regs {
        let bits = scalar.normal(bits);
        (0..scalar.words()).map(|at| self.constant((bits >> (64 * at)) as u64)).collect()
    }

    pub fn constant_op(&mut self, op: Op) -> Result {
        let (ty, program, symbol) = (op.result(self.ir).ty(self.ir), self.program, self.symbol);
        let evaluator =
            Evaluator { target: self.target, address_of: &|name| program.address_of(symbol, name) };
        let given = op.attr(self.ir, "value").or(op.attr(self.ir, "global_name"));
        let bytes =
            given.map(|value| evaluator.constant(value, ty)).transpose()?.unwrap_or_default();
        let Some(leaves) = layout::leaves(self.target, ty) else {
            let (copy, size) = self.temporary(ty)?;
            let size = self.constant(size);
            self.call_library("memset", &[copy, ZERO, size], 0)?;
            for (offset, bytes) in (0..).step_by(8).zip(bytes.chunks(8)) {
                let (word, address) = (
                    self.constant(bits::from_bytes(bytes) as u64),
                    self.sum_of(copy).offset(offset),
                );
                self.store_scalar(&address, Scalar::Int(8 * bytes.len() as u32), &[word]);
            }
            return self.give(op, [copy]);
        };
        let mut words = Regs::new();
        for (offset, scalar) in leaves {
            let bits = bits::from_bytes(bytes.get(offset as usize..).unwrap_or_default());
            words.extend(self.scalar_constant(bits, scalar));
        }
        self.give(op, words)
    }

    /// Reads or replaces a member of an aggregate, or a lane of a vector.
    pub fn member(&mut self, op: Op) -> Result {
        let ir = self.ir;
        let (whole, last) = (op.operand(ir, 0), op.operands(ir)[op.operands(ir).len() - 1]);
        let lane;
        let path = match op.attr(ir, "position").and_then(Attr::as_dense_array) {
            Some(path) => path,
            None => {
                let count = layout::count(whole.ty(ir)).into();
                let known = last.constant_int(ir).filter(|at| (0..count).contains(at));
                lane = [known
                    .ok_or_else(|| Stop::unsupported("a lane that is chosen at run time"))?
                    as i64];
                &lane
            }
        };
        let (offset, ty) = layout::member_at(self.target, whole.ty(ir), path)?;
        let new = op.def(ir).name.starts_with("llvm.insert").then(|| self.words(op.operand(ir, 1)));
        let mut words = self.words(whole);
        if let Some(leaves) = layout::leaves(self.target, whole.ty(ir)) {
            let before = leaves.iter().take_while(|leaf| leaf.0 < offset as u64);
            let start: usize = before.map(|leaf| leaf.1.words()).sum();
            let range = start..start + self.word_count(ty);
            match new {
                Some(new) => words[range].copy_from_slice(&new),
                None => words = Regs::from_slice(&words[range]),
            }
        } else if let Some(new) = new {
            if !whole.has_one_use(ir) || whole.block(ir) != Some(op.block(ir)) {
                words = self.load_value(&self.sum_of(words[0]), whole.ty(ir))?;
            }
            self.store_value(&self.sum_of(words[0]).offset(offset as u64), ty, &new)?;
        } else {
            words = self.load_value(&self.sum_of(words[0]).offset(offset as u64), ty)?;
        }
        self.give(op, words)
    }

    pub fn select(&mut self, op: Op) -> Result {
        if op.operand(self.ir, 0).ty(self.ir) != Type::I1 {
            return Err(Stop::unsupported("choosing the lanes of a vector"));
        }
        let [condition, if_true, if_false] =
            [0, 1, 2].map(|at| self.words(op.operand(self.ir, at)));
        let pairs = if_true.into_iter().zip(if_false);
        let words = Regs::from_iter(pairs.map(|(a, b)| self.choose(condition[0], a, b)));
        self.give(op, words)
    }

    pub fn choose(&mut self, condition: Reg, if_true: Reg, if_false: Reg) -> Reg {
        match self.value_of(condition) {
            _ if if_true == if_false => if_true,
            Some(0) => if_false,
            Some(_) => if_true,
            None => self.pure(Opcode::Select, [if_true, if_false, condition], 0),
        }
    }
}
