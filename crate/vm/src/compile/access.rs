//! Allocating on the stack, loading, storing and copying.

use firlab_dialects::llvm;
use firlab_ir::{Op, Type, Value};
use firlab_runtime::Result;
use rustc_hash::FxHashMap;

use super::sums::Sum;
use super::{Compiler, Held, PROLOGUE, Reg, Regs, Role, ZERO};
use crate::calculate::Scalar;
use crate::code::Opcode;
use crate::layout::{self, Leaf};

/// The sizes that one instruction loads and stores, each from a far and a near address.
const PIECES: [(usize, [Opcode; 2], [Opcode; 2]); 4] = [
    (8, [Opcode::Load8, Opcode::LoadNear8], [Opcode::Store8, Opcode::StoreNear8]),
    (4, [Opcode::Load4, Opcode::LoadNear4], [Opcode::Store4, Opcode::StoreNear4]),
    (2, [Opcode::Load2; 2], [Opcode::Store2; 2]),
    (1, [Opcode::Load1; 2], [Opcode::Store1; 2]),
];

/// What a function does as it starts.
#[derive(Default)]
pub struct Frame {
    /// A register for each address, and the size.
    allocations: Vec<(Reg, u64, Op)>,
    /// The arguments that point to what never changes.
    pub fixed: Vec<Reg>,
    /// What is read through those, once for the whole call.
    read: FxHashMap<(Opcode, Reg, i32), Reg>,
}

/// The loads or stores that cover some bytes: the offset and size of each, and its opcodes.
fn pieces(bytes: usize) -> impl Iterator<Item = (usize, (usize, [Opcode; 2], [Opcode; 2]))> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let piece = *PIECES.iter().find(|piece| offset + piece.0 <= bytes)?;
        offset += piece.0;
        Some((offset - piece.0, piece))
    })
}

impl Compiler<'_> {
    /// Room that lasts until the function returns. In an unchecked run all is one allocation.
    fn frame_slot(&mut self, size: u64) -> Sum {
        if let Some((base, total, _)) =
            self.frame.allocations.first_mut().filter(|_| !self.program.is_checked)
        {
            let (base, offset) = (*base, total.next_multiple_of(16).min(1 << 62));
            *total = offset.saturating_add(size).min(1 << 62);
            return self.sum_of(base).offset(offset);
        }
        let base = self.register(Role::Result(Opcode::Alloca, ZERO, ZERO));
        self.frame.allocations.push((base, size.min(1 << 62), self.op));
        self.sum_of(base)
    }

    pub fn allocate_frame(&mut self) {
        for (base, size, op) in std::mem::take(&mut self.frame.allocations) {
            let size = self.constant(size);
            self.op = op;
            self.emit(Opcode::Alloca, base, [size, ZERO, ZERO], 0);
        }
    }

    /// Room for a value, and its size.
    pub fn temporary(&mut self, ty: Type) -> Result<(Reg, u64)> {
        let size = layout::size(self.target, ty)?;
        let slot = self.frame_slot(size);
        Ok((self.total(&slot), size))
    }

    pub fn alloca(&mut self, op: Op) -> Result {
        let (ir, alloca) = (self.ir, op.cast::<llvm::Alloca>(self.ir).expect("an alloca"));
        if matches!(self.held[op.result(ir)], Held::Inside(..)) {
            return Ok(());
        }
        let each = layout::size(self.target, alloca.elem_type(ir).as_type().unwrap_or(Type::I8))?;
        let count = self.word(alloca.count(ir));
        let address = match self.value_of(count).filter(|_| op.block(ir).is_entry(ir)) {
            Some(count) => self.frame_slot(each.saturating_mul((count as i64).max(0) as u64)),
            None => {
                let size = self.total(&Sum::default().plus(&self.sum_of(count), each));
                let address = self.fresh(Opcode::Alloca, [size, ZERO, ZERO], 0);
                self.sum_of(address)
            }
        };
        self.give_sum(op, address)
    }

    fn load_piece(
        &mut self,
        opcode: Opcode,
        operands @ [base, index, _]: [Reg; 3],
        imm: i32,
    ) -> Reg {
        if index != ZERO || !self.frame.fixed.contains(&base) {
            return self.pure(opcode, operands, imm);
        }
        self.frame.read.get(&(opcode, base, imm)).copied().unwrap_or_else(|| {
            let (run, op) = (
                std::mem::replace(&mut self.run, PROLOGUE),
                std::mem::replace(&mut self.op, self.symbol.op),
            );
            let piece = self.fresh(opcode, operands, imm);
            (self.run, self.op) = (run, op);
            *self.frame.read.entry((opcode, base, imm)).or_insert(piece)
        })
    }

    pub fn load_scalar(&mut self, address: &Sum, scalar: Scalar) -> Regs {
        let mut words = Regs::new();
        for (offset, (size, opcodes, _)) in pieces(scalar.bytes()) {
            let (operands, imm) = self.operands_for(&address.clone().offset(offset as u64));
            let piece = self.load_piece(opcodes[usize::from(operands[1] == ZERO)], operands, imm);
            let Some(&low) = words.get(offset / 8) else {
                words.push(piece);
                continue;
            };
            debug_assert!(size < 8);
            let bits = 8 * (offset as u32 % 8);
            let (low, shift) = (self.zero_extend(low, bits), self.constant(bits.into()));
            let high = self.binary(Opcode::Shl, piece, shift);
            words[offset / 8] = self.binary(Opcode::Xor, high, low);
        }
        if let (Scalar::Int(width), Some(last)) = (scalar, words.last().copied())
            && width % 8 != 0
        {
            words[scalar.words() - 1] = self.wrap(last, width % 64);
        }
        words
    }

    pub fn store_scalar(&mut self, address: &Sum, scalar: Scalar, words: &[Reg]) {
        for (offset, (_, _, opcodes)) in pieces(scalar.bytes()) {
            let mut piece = words[offset / 8];
            if offset % 8 != 0 {
                let shift = self.constant(8 * (offset as u64 % 8));
                piece = self.binary(Opcode::LShr, piece, shift);
            }
            let (operands, imm) = self.operands_for(&address.clone().offset(offset as u64));
            self.effect(opcodes[usize::from(operands[1] == ZERO)], piece, operands, imm);
        }
    }

    fn load_leaves(&mut self, from: &Held, leaves: &[Leaf]) -> Regs {
        let mut words = Regs::new();
        for &(offset, scalar) in leaves {
            words.extend(match from {
                Held::Sum(address) => self.load_scalar(&address.clone().offset(offset), scalar),
                &Held::Inside(variable, start) => {
                    self.read_variable(variable, start.wrapping_add(offset))
                }
                _ => unreachable!("a place"),
            });
        }
        words
    }

    fn store_leaves(&mut self, to: &Held, leaves: &[Leaf], mut words: &[Reg]) {
        let mut pending = Vec::with_capacity(leaves.len());
        for &(offset, scalar) in leaves {
            let own = Regs::from_slice(words.split_off(..scalar.words()).unwrap_or_default());
            match to {
                &Held::Inside(variable, start) => {
                    self.write_variable(variable, start.wrapping_add(offset), &own)
                }
                _ => self.merge_or_push(&mut pending, (offset, scalar), own),
            }
        }
        let Held::Sum(address) = to else { return };
        for ((offset, scalar), words) in pending {
            self.store_scalar(&address.clone().offset(offset), scalar, &words);
        }
    }

    /// Small constants that follow each other, as in the header of a descriptor, are stored as one.
    fn merge_or_push(
        &mut self,
        pending: &mut Vec<(Leaf, Regs)>,
        (offset, scalar): Leaf,
        words: Regs,
    ) {
        if let Some(((start, before), earlier)) = pending.last_mut()
            && *start + before.bytes() as u64 == offset
            && before.bytes() + scalar.bytes() <= 8
            && let (Some(low), Some(high)) = (self.value_of(earlier[0]), self.value_of(words[0]))
        {
            let shift = 8 * before.bytes() as u32;
            earlier[0] = self.constant(low & !(u64::MAX << shift) | high << shift);
            *before = Scalar::Int(shift + 8 * scalar.bytes() as u32);
        } else {
            pending.push(((offset, scalar), words));
        }
    }

    fn place(&mut self, address: Value) -> Held {
        match self.held[address] {
            Held::Inside(variable, offset) => Held::Inside(variable, offset),
            _ => Held::Sum(self.sum(address)),
        }
    }

    pub fn load_value(&mut self, address: &Sum, ty: Type) -> Result<Regs> {
        if let Some(leaves) = layout::leaves(self.target, ty) {
            return Ok(self.load_leaves(&Held::Sum(address.clone()), &leaves));
        }
        let (copy, size) = self.temporary(ty)?;
        let (from, size) = (self.total(address), self.constant(size));
        self.effect(Opcode::Copy, ZERO, [copy, from, size], 0);
        Ok(Regs::from_slice(&[copy]))
    }

    pub fn store_value(&mut self, address: &Sum, ty: Type, words: &[Reg]) -> Result {
        match layout::leaves(self.target, ty) {
            Some(leaves) => self.store_leaves(&Held::Sum(address.clone()), &leaves, words),
            None => {
                let (to, size) =
                    (self.total(address), self.constant(layout::size(self.target, ty)?));
                self.effect(Opcode::Copy, ZERO, [to, words[0], size], 0);
            }
        }
        Ok(())
    }

    pub fn load(&mut self, op: Op) -> Result {
        let ty = op.result(self.ir).ty(self.ir);
        let words = match self.place(op.operand(self.ir, 0)) {
            Held::Sum(address) => self.load_value(&address, ty)?,
            variable => {
                self.load_leaves(&variable, &layout::leaves(self.target, ty).unwrap_or_default())
            }
        };
        self.give(op, words)
    }

    pub fn store(&mut self, op: Op) -> Result {
        let value = op.operand(self.ir, 0);
        let (ty, words) = (value.ty(self.ir), self.words(value));
        match self.place(op.operand(self.ir, 1)) {
            Held::Sum(address) => self.store_value(&address, ty, &words)?,
            variable => self.store_leaves(
                &variable,
                &layout::leaves(self.target, ty).unwrap_or_default(),
                &words,
            ),
        }
        Ok(())
    }

    pub fn copy(&mut self, op: Op) -> Result {
        let [to, from] = [0, 1].map(|at| self.place(op.operand(self.ir, at)));
        let len = self.copied_bytes(op).unwrap_or(0);
        let [written, read] = [&to, &from].map(|place| match *place {
            Held::Inside(variable, start) => Some(self.leaves_in(variable, start, len)),
            _ => None,
        });
        match (written, read) {
            (Some(written), Some(read)) if written != read => {
                let (words, between) =
                    (self.load_leaves(&from, &read), Held::Sum(self.frame_slot(len)));
                self.store_leaves(&between, &read, &words);
                let words = self.load_leaves(&between, &written);
                self.store_leaves(&to, &written, &words);
            }
            (Some(leaves), _) | (_, Some(leaves)) => {
                let words = self.load_leaves(&from, &leaves);
                self.store_leaves(&to, &leaves, &words);
            }
            (None, None) => {
                let operands = [0, 1, 2].map(|at| self.word(op.operand(self.ir, at)));
                self.effect(Opcode::Copy, ZERO, operands, 0);
            }
        }
        Ok(())
    }

    /// The same bytes as another type.
    pub fn reinterpret(&mut self, op: Op) -> Result {
        let (value, ty) = (op.operand(self.ir, 0), op.result(self.ir).ty(self.ir));
        let (words, (between, _)) = (self.words(value), self.temporary(ty)?);
        self.store_value(&self.sum_of(between), value.ty(self.ir), &words)?;
        let words = self.load_value(&self.sum_of(between), ty)?;
        self.give(op, words)
    }
}
