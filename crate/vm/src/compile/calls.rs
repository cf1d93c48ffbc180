//! Calls, the intrinsics that become calls of the C library, and what a function does as it starts.

use firlab_dialects::llvm;
use firlab_ir::{Attr, FloatKind, Op, Type};
use firlab_runtime::{Result, Stop};

use super::{Compiler, Reg, Regs, ZERO};
use crate::calculate::{Calculation, Operation, Scalar, short_name};
use crate::code::{Callee, Opcode};
use crate::prepare::FIXED;
use crate::program::Meaning;
use crate::{checks, layout};

impl Compiler<'_> {
    pub fn emit_call(
        &mut self,
        callee: Callee,
        address: Reg,
        arguments: &[Reg],
        results: usize,
    ) -> Regs {
        arguments.iter().for_each(|&word| self.emit(Opcode::Argument, ZERO, [word, ZERO, ZERO], 0));
        self.callees.push(callee);
        let opcode = if matches!(callee, Callee::Caller) { Opcode::Return } else { Opcode::Call };
        self.effect(opcode, ZERO, [address, ZERO, ZERO], self.callees.len() as i32 - 1);
        (0..results).map(|_| self.fresh(Opcode::Result, [ZERO; 3], 0)).collect()
    }

    /// Calls our library's function, whatever the program has of that name.
    pub fn call_library(&mut self, name: &str, arguments: &[Reg], results: usize) -> Result<Regs> {
        let entry = crate::builtins::entry(name);
        let entry =
            entry.ok_or_else(|| Stop::unsupported(format_args!("the C library's `{name}`")))?;
        self.code.entries.push((entry, (entry.link)()));
        Ok(self.emit_call(
            Callee::Library(self.code.entries.len() as u32 - 1),
            ZERO,
            arguments,
            results,
        ))
    }

    fn all_words(&mut self, values: &[firlab_ir::Value]) -> Vec<Reg> {
        values.iter().flat_map(|&value| self.words(value)).collect()
    }

    pub fn call(&mut self, op: Op) -> Result {
        let (ir, call) = (self.ir, op.cast::<llvm::Call>(self.ir).expect("a call"));
        let (arguments, name) =
            (self.all_words(call.arguments(ir)), call.callee(ir).and_then(Attr::as_symbol));
        if let (Some(checks::CHECK), &[number, value, low, high]) = (name, &arguments[..]) {
            self.check(number, [value, low, high]);
            return Ok(());
        }
        let (callee, address) = match name.map(|name| self.program.seen_from(self.symbol, name)) {
            Some(Some(Meaning::Function(function))) => (Callee::Function(function), ZERO),
            Some(_) => return Err(Stop::unsupported("a call of what is no function")),
            None => (Callee::Indirect, self.word(op.operand(ir, 0))),
        };
        let results = call.value(ir).map_or(0, |value| self.word_count(value.ty(ir)));
        let results = self.emit_call(callee, address, &arguments, results);
        self.give(op, results)
    }

    fn check(&mut self, number: Reg, operands: [Reg; 3]) {
        if let [Some(value), Some(low), Some(high)] =
            operands.map(|at| self.value_of(at).map(|word| word as i64))
            && (low..=high).contains(&value)
        {
            return;
        }
        if self.known.insert((Opcode::Check, operands, 0, 0), ZERO).is_none() {
            self.emit(Opcode::Check, ZERO, operands, self.value_of(number).unwrap_or(0) as i32);
        }
    }

    /// An intrinsic on reals is the C library's function for their kind. Those of 16 bits widen.
    pub fn intrinsic(&mut self, op: Op) -> Result {
        let (ir, name) = (self.ir, short_name(self.ir, op));
        let mut arguments = self.all_words(op.operands(ir));
        let results = op.result_types(ir).map(|ty| self.word_count(ty)).sum();
        let kind = op.operands(ir).first().and_then(|value| value.ty(ir).as_float());
        let Some(kind) = kind else {
            let name = match name {
                "memset" | "memcpy" | "memmove" => name,
                "trap" | "debugtrap" => "abort",
                _ if op.is::<llvm::CallIntrinsic>(ir) || op.is::<llvm::Call>(ir) => {
                    &format!("llvm.{name}")
                }
                _ => return Err(Stop::unsupported(format_args!("the op `{}`", op.def(ir).name))),
            };
            return self
                .call_library(name, &arguments, results)
                .and_then(|words| self.give(op, words));
        };
        let wide = if kind.bits() == 16 { FloatKind::F32 } else { kind };
        let is_real = |ty: Type| ty.as_float().is_some() && wide != kind;
        for at in (0..op.operands(ir).len()).filter(|&at| is_real(op.operand(ir, at).ty(ir))) {
            arguments[at] = self.convert(arguments[at], kind, wide);
        }
        let [suffix, mode] = match wide {
            FloatKind::F64 => ["", "df"],
            FloatKind::F80 => ["l", "xf"],
            FloatKind::F128 => ["f128", "tf"],
            _ => ["f", "sf"],
        };
        let mut words = match (name, wide) {
            ("sqrt", FloatKind::F32) => {
                Regs::from_slice(&[self.binary(Opcode::SqrtF32, arguments[0], ZERO)])
            }
            ("sqrt", FloatKind::F64) => {
                Regs::from_slice(&[self.binary(Opcode::SqrtF64, arguments[0], ZERO)])
            }
            ("powi", _) => self.call_library(&format!("__powi{mode}2"), &arguments, results)?,
            ("ftrunc", _) => self.call_library(&format!("trunc{suffix}"), &arguments, results)?,
            ("fmuladd", _) => self.call_library(&format!("fma{suffix}"), &arguments, results)?,
            ("sincos", _) => {
                let sine = self.call_library(&format!("sin{suffix}"), &arguments, results / 2)?;
                sine.into_iter()
                    .chain(self.call_library(&format!("cos{suffix}"), &arguments, results / 2)?)
                    .collect()
            }
            _ => self.call_library(&format!("{name}{suffix}"), &arguments, results)?,
        };
        match op.result_types(ir).next().and_then(Scalar::of) {
            Some(Scalar::Real(_)) if wide != kind => words[0] = self.convert(words[0], wide, kind),
            Some(Scalar::Int(width @ ..64)) => words[0] = self.wrap(words[0], width),
            _ => {}
        }
        self.give(op, words)
    }

    fn convert(&mut self, word: Reg, from: FloatKind, to: FloatKind) -> Reg {
        let (from, to) = (Scalar::Real(from), Scalar::Real(to));
        self.apply(Calculation { operation: Operation::Convert, from, to, detail: 0 }, &[word])[0]
    }

    /// The registers that take the function's arguments. Those passed `byval` are then copied.
    pub fn receive(&mut self, function: llvm::Func) -> Result<Vec<Reg>> {
        let (ir, mut registers) = (self.ir, Vec::new());
        let attrs = function.arg_attrs(ir).and_then(Attr::as_array).unwrap_or_default();
        for (at, &argument) in function.body(ir).arguments(ir).iter().enumerate() {
            let attr = |name| attrs.get(at)?.get(name);
            if attr("llvm.nest").is_some() {
                self.code.host_parameter = Some(registers.len());
            }
            let words = self.words(argument);
            registers.extend_from_slice(&words);
            self.frame.fixed.extend(attr(FIXED).and(words.first()));
            if let Some(ty) = attr("llvm.byval").and_then(Attr::as_type) {
                let (copy, _) = self.temporary(ty)?;
                let size = self.constant(layout::size(self.target, ty)?);
                self.effect(Opcode::Copy, ZERO, [copy, words[0], size], 0);
                self.held[argument] = super::Held::Words(Regs::from_slice(&[copy]));
            }
        }
        Ok(registers)
    }
}
