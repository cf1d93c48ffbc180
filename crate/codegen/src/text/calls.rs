//! Calls of functions, of intrinsics and of assembly text.

use firlab_dialects::llvm;
use firlab_ir::{Attr, Ir, Op, Result, Type, Value};
use smallvec::{SmallVec, smallvec};

use super::constants::Constant;
use super::functions::Body;
use super::instructions::is_floating;
use super::spelling::Spell;
use super::{attributes, types, untranslatable};

/// The attributes that are an intrinsic's last arguments, in their order.
const IMMEDIATES: [&str; 7] =
    ["is_int_min_poison", "is_zero_poison", "bit", "isVolatile", "rw", "hint", "cache"];

/// The types that are part of an intrinsic's name.
fn overloads(ir: &Ir, op: Op, name: &str) -> SmallVec<[Type; 3]> {
    let (operand, result) = (|at| op.operand(ir, at).ty(ir), || op.result(ir).ty(ir));
    match name {
        "assume" | "trap" | "debugtrap" => smallvec![],
        "stacksave" => smallvec![result()],
        "powi" | "ldexp" => smallvec![operand(0), operand(1)],
        "frexp" => smallvec![operand(0), types::member_type(result(), 1)],
        "lround" | "llround" | "lrint" | "llrint" => smallvec![result(), operand(0)],
        "memcpy" | "memmove" => smallvec![operand(0), operand(1), operand(2)],
        "memset" => smallvec![operand(0), operand(2)],
        _ => smallvec![operand(0)],
    }
}

impl Body<'_> {
    pub fn convention(&mut self, convention: Attr) -> &mut Self {
        match llvm::CALLING_CONVENTIONS.read(convention).unwrap_or(0) {
            0 => self,
            8 => self.put("fastcc "),
            number => self.put("cc ").number(number).put(" "),
        }
    }

    /// `name` is that of the op, without its dialect.
    pub fn call(&mut self, op: Op, name: &str) -> Result {
        let ir = self.ir;
        // An op without a declaration is in generic form, and nothing about it has been checked.
        let is_declared = !op.def(ir).doc.is_empty();
        let intrinsic = name.strip_prefix("intr.").filter(|name| !name.starts_with("dbg."));
        let is_call = matches!(name, "call" | "call_intrinsic" | "inline_asm");
        if !is_declared || !is_call && intrinsic.is_none() {
            return Err(untranslatable(ir, op));
        }
        let result = op.result_types(ir).next();
        let tail = op.attr(ir, "TailCallKind").or(op.attr(ir, "tail_call_kind"));
        match tail.map_or("none", |tail| llvm::case_name(&llvm::TAIL_CALLS, tail)) {
            "none" => self.put("call"),
            word => self.put(word).put(" call"),
        };
        result.filter(|&ty| is_floating(ty)).map(|_| self.flags(op));
        self.put(" ");
        op.attr(ir, "CConv").map(|convention| self.convention(convention));
        self.returned(op, op.attr(ir, "var_callee_type").and_then(Attr::as_type).or(result))?
            .put(" ");

        let (mut arguments, mut immediates) = (op.operands(ir), SmallVec::<[Attr; 3]>::new());
        if let Some(call) = op.cast::<llvm::Call>(ir) {
            arguments = call.arguments(ir);
            call.target(ir).map(|target| self.value(target));
            call.callee(ir).and_then(Attr::as_symbol).map(|callee| self.w.out.name("@", callee));
        } else if let Some(assembly) = op.cast::<llvm::InlineAsm>(ir) {
            self.assembly(assembly)?;
        } else if let Some(name) = intrinsic {
            immediates.extend(IMMEDIATES.iter().filter_map(|key| op.attr(ir, key)));
            self.intrinsic(op, name, &immediates);
        } else {
            // LLVM's reader declares an intrinsic that is called, and completes its name.
            self.w.out.name("@", op.attr(ir, "intrin").and_then(Attr::as_str).unwrap_or_default());
        }
        self.put("(").arguments(op, arguments)?;
        for immediate in immediates {
            let (ty, value) =
                (immediate.ty().unwrap_or(Type::I32), immediate.as_int().unwrap_or(0));
            self.put(", ").ty(ty).put(" ").constant(Constant::Int(value), ty);
        }
        attributes::of_function(self.put(")").w, ir, op)?;
        self.attachments(op)
    }

    fn arguments(&mut self, op: Op, arguments: &[Value]) -> Result {
        let ir = self.ir;
        if op.attr(ir, "arg_attrs").is_none() {
            self.typed_list(arguments);
            return Ok(());
        }
        for (position, &argument) in arguments.iter().enumerate() {
            self.put_if(position > 0, ", ").ty(argument.ty(ir));
            attributes::of_parameter(self.w, ir, op, "arg_attrs", position)?;
            self.put(" ").value(argument);
        }
        Ok(())
    }

    fn assembly(&mut self, op: llvm::InlineAsm) -> Result {
        let (ir, text) = (self.ir, |attr: Attr| attr.as_bytes().unwrap_or_default());
        if op.operand_attrs(ir).is_some() {
            return Err(untranslatable(ir, *op).note("its operands have attributes"));
        }
        let is_intel = op.asm_dialect(ir).and_then(Attr::as_int) == Some(1);
        self.put("asm ").put_if(op.has_side_effects(ir), "sideeffect ");
        self.put_if(op.is_align_stack(ir), "alignstack ").put_if(is_intel, "inteldialect ");
        self.w.out.string(text(op.asm_string(ir))).put(", ").string(text(op.constraints(ir)));
        Ok(())
    }

    /// Writes the full name of an intrinsic, and sees to its declaration. LLVM knows its attributes.
    fn intrinsic(&mut self, op: Op, name: &str, immediates: &[Attr]) {
        let (ir, w) = (self.ir, &mut *self.w);
        let start = w.out.put("@").len();
        w.out.put("llvm.").put(name);
        overloads(ir, op, name).into_iter().for_each(|ty| types::mangle(w.out.put("."), ty));
        let mangled = &w.out[start..];
        if !w.intrinsics.contains_key(mangled) {
            let mut text = String::from("declare ");
            w.types.write(&mut text, op.result_types(ir).next().unwrap_or(Type::LLVM_VOID));
            let operands = op.operands(ir).iter().map(|value| value.ty(ir));
            let inputs =
                Vec::from_iter(operands.chain(immediates.iter().filter_map(|attr| attr.ty())));
            w.types.write_list(text.put(" @").put(mangled).put("("), &inputs);
            w.intrinsics.insert(mangled.into(), text + ")");
        }
    }
}
