//! Calls of functions, of intrinsics by name, and of assembly text.

use firlab_ir::{Access, Attr, AttrRule, Effects, Ir, Op, Parsed, Parser, Printer, Result, Syntax};
use firlab_ir::{Type, Value, Verifier, ops};

use super::*;
use crate::rules::*;
use crate::syntax::{Signature, parse_operand, parse_operand_list};

pub(super) const BUNDLE_SIZES: AttrRule = I32S.or(once!(Attr::dense_array(Type::I32, &[])));
const ASM_DIALECT: AttrRule = enum_rule!(ASM_DIALECTS, I64, "ATT (0) or Intel (1) asm dialect");

ops! { OPS;
    /// Calls a function by name, or else the address that is its first operand.
    Call = "llvm.call" {
        operands { inputs: many(COMPATIBLE), bundled: many(COMPATIBLE) }
        results { value: opt(COMPATIBLE) }
        attrs {
            callee: opt(FLAT_SYMBOL), var_callee_type: opt(FUNCTION_TYPE),
            fastmath = "fastmathFlags": one(FASTMATH), convention = "CConv": one(CONVENTION),
            tail = "TailCallKind": one(TAIL_CALL), memory_effects: opt(ANY_ATTR), convergent: flag(UNIT),
            no_unwind: flag(UNIT), will_return: flag(UNIT), op_bundle_sizes: one(BUNDLE_SIZES),
            op_bundle_tags: opt(ARRAY), arg_attrs: opt(DICTS), res_attrs: opt(DICTS), no_inline: flag(UNIT),
            always_inline: flag(UNIT), inline_hint: flag(UNIT), access_groups: opt(ACCESS_GROUPS),
            alias_scopes: opt(ALIAS_SCOPES), noalias_scopes: opt(ALIAS_SCOPES), tbaa: opt(TBAA_TAGS),
        }
        format: "custom<callee> attr-dict `:` custom<signature>",
        syntax: [CALLEE, SIGNATURE],
        verify: verify_call,
        verify_symbols: verify_callee,
    }
    /// Calls one of LLVM's intrinsic functions by name.
    CallIntrinsic = "llvm.call_intrinsic" {
        operands { inputs: many(COMPATIBLE), bundled: many(COMPATIBLE) }
        results { value: opt(COMPATIBLE) }
        attrs {
            intrinsic = "intrin": one(STRING), fastmath = "fastmathFlags": one(FASTMATH),
            op_bundle_sizes: one(BUNDLE_SIZES), op_bundle_tags: opt(ARRAY), arg_attrs: opt(DICTS),
            res_attrs: opt(DICTS),
        }
        format: "$intrinsic `(` $inputs `)` attr-dict `:` custom<signature>",
        syntax: [SIGNATURE],
        verify: verify_intrinsic,
    }
    /// Runs a piece of assembly text.
    InlineAsm = "llvm.inline_asm" {
        operands { inputs: many(COMPATIBLE) }
        results { value: opt(COMPATIBLE) }
        attrs {
            asm_string: one(STRING), constraints: one(STRING), has_side_effects: flag(UNIT),
            is_align_stack: flag(UNIT), tail_call_kind: one(TAIL_CALL), asm_dialect: opt(ASM_DIALECT),
            operand_attrs: opt(ARRAY),
        }
        format: "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)? \
                 (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)? \
                 (`operand_attrs` `=` $operand_attrs^)? attr-dict $asm_string `,` $constraints \
                 operands `:` functional-type(operands, results)",
        effects: assembly_effects,
    }
}

impl Call {
    /// The address that an indirect call goes to.
    pub fn target(self, ir: &Ir) -> Option<Value> {
        self.inputs(ir).first().copied().filter(|_| self.callee(ir).is_none())
    }

    /// What the function receives.
    pub fn arguments(self, ir: &Ir) -> &[Value] {
        &self.inputs(ir)[usize::from(self.target(ir).is_some())..]
    }
}

fn assembly_effects(ir: &Ir, op: InlineAsm, effects: &mut Effects) {
    if op.has_side_effects(ir) {
        effects.add(Access::Write, None);
        effects.add(Access::Read, None);
    }
}

/// `fastcc tail @f(%a) vararg(type)`
const CALLEE: Syntax = Syntax {
    name: "callee",
    attrs: &["callee", "CConv", "TailCallKind", "var_callee_type"],
    parse: |p, state| {
        state.set_attr("CConv", CALLING_CONVENTIONS.attr(eat_case(p, &CALLING_CONVENTIONS)));
        state.set_attr("TailCallKind", TAIL_CALLS.attr(eat_case(p, &TAIL_CALLS)));
        match p.peek() {
            b'%' => parse_operand(p, state, "inputs")?,
            _ => state.set_attr("callee", p.attr()?),
        }
        parse_operand_list(p, state, "inputs")?;
        if p.eat("vararg") {
            p.expect("(")?;
            state.set_attr("var_callee_type", Attr::of_type(p.ty()?));
            p.expect(")")?;
        }
        Ok(())
    },
    print: |p, op| {
        let (ir, call) = (p.ir, Call(op));
        print_case(p, &CALLING_CONVENTIONS, call.convention(ir));
        print_case(p, &TAIL_CALLS, call.tail(ir));
        call.callee(ir).map(|callee| p.attr(callee));
        p.values(call.target(ir).as_slice()).text("(").values(call.arguments(ir)).text(")");
        call.var_callee_type(ir).map(|ty| p.write(" vararg(").attr(ty).write(")"));
    },
};

const SIGNATURE: Syntax = Syntax {
    name: "signature",
    attrs: &["arg_attrs", "res_attrs", "op_bundle_sizes"],
    parse: parse_signature,
    print: print_signature,
};

fn parse_signature(p: &mut Parser, state: &mut Parsed) -> Result {
    if state.parts.attr("callee").or(state.parts.attr("intrin")).is_none() {
        state.group("inputs").types.push(p.ty()?);
        if !p.eat(",") {
            return Err(p.op_error(p.offset(), "expected indirect call to have 2 trailing types"));
        }
    }
    let (offset, signature) = (p.offset(), Signature::parse_call(p, state)?);
    match signature.results[..] {
        [_, _, ..] => return Err(p.op_error(offset, "expected function with 0 or 1 result")),
        [ty] if ty == Type::LLVM_VOID => {
            return Err(p.op_error(offset, "expected a non-void result type"));
        }
        _ => state.parts.results.extend(signature.results),
    }
    state.group("inputs").types.extend(signature.inputs);
    Ok(())
}

fn print_signature(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let target = op.cast::<Call>(ir).and_then(|call| call.target(ir));
    target.map(|target| p.ty(target.ty(ir)).write(", "));
    Signature::print_call(p, op, &op.operands(ir)[usize::from(target.is_some())..]);
}

/// Flang makes no operand bundles, and our custom syntax has no place for them.
pub(super) fn verify_no_bundles(v: &Verifier, op: Op) -> Result {
    let sizes = op.attr(v, "op_bundle_sizes").and_then(Attr::as_dense_array).unwrap_or_default();
    if !sizes.is_empty() || !op.operand_group(v, 1).is_empty() {
        return Err(op.error(v, "has operand bundles, which firlab does not support"));
    }
    Ok(())
}

fn verify_intrinsic(v: &Verifier, op: CallIntrinsic) -> Result {
    if !op.intrinsic(v).as_bytes().is_some_and(|name| name.starts_with(b"llvm.")) {
        return Err(op.error(v, "intrinsic name must start with 'llvm.'"));
    }
    verify_no_bundles(v, *op)
}

fn verify_call(v: &Verifier, op: Call) -> Result {
    match op.target(v).map(|target| target.ty(v)) {
        None if op.callee(v).is_none() => {
            Err(op.error(v, "must have either a `callee` attribute or at least an operand"))
        }
        Some(ty) if address_space(ty).is_none() => {
            Err(op.error(v, format_args!("indirect call expects a pointer as callee: '{ty}'")))
        }
        _ => verify_no_bundles(v, *op),
    }
}

fn verify_callee(v: &Verifier, op: Call) -> Result {
    let Some(symbol) = op.callee(v) else { return Ok(()) };
    let name = symbol.as_symbol().unwrap_or_default();
    let Some((ir, found)) = v.lookup(op, symbol) else {
        return Err(
            op.error(v, format_args!("'{name}' does not reference a symbol in the current scope"))
        );
    };
    let Some(function) = found.cast::<Func>(ir) else {
        if found.def(ir).name == "llvm.mlir.ifunc" {
            return Ok(());
        }
        return Err(
            op.error(v, format_args!("'{name}' does not reference a valid LLVM function or IFunc"))
        );
    };
    match mismatch(v, op, function.signature(ir)) {
        Some(why) => Err(op
            .error(v, why)
            .note(format_args!("the function has type {:#}", function.signature(ir).ty()))),
        None => Ok(()),
    }
}

/// How a call differs from the function that it calls.
fn mismatch(ir: &Ir, call: Call, callee: FunctionType) -> Option<String> {
    let (arguments, wanted) = (call.arguments(ir), callee.inputs.len());
    let (count, given) = (arguments.len(), arguments.iter().map(|value| value.ty(ir)));
    if callee.variadic && call.var_callee_type(ir).is_none() {
        return Some("missing var_callee_type attribute for vararg call".into());
    } else if callee.variadic && count < wanted {
        return Some(format!(
            "incorrect number of operands ({count}) for varargs callee (expecting at least: {wanted})"
        ));
    } else if !callee.variadic && count != wanted {
        return Some(format!(
            "incorrect number of operands ({count}) for callee (expecting: {wanted})"
        ));
    } else if let Some((number, (given, wanted))) =
        given.zip(callee.inputs).enumerate().find(|(_, (given, wanted))| given != *wanted)
    {
        return Some(format!(
            "operand type mismatch for operand {number}: '{given}' != '{wanted}'"
        ));
    }
    match (call.value(ir).map(|value| value.ty(ir)), callee.result) {
        (None, Some(_)) => Some("expected function call to produce a value".into()),
        (Some(_), None) => Some("calling function with void result must not produce values".into()),
        (Some(given), Some(wanted)) if given != wanted => {
            Some(format!("result type mismatch: '{given}' != '{wanted}'"))
        }
        _ => None,
    }
}
