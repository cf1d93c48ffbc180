//! Calls, direct and through bindings.

use firlab_ir::{Attr, AttrRule, Op, Parsed, Parser, Printer, Result, Syntax, Type, ops};

use super::rules::*;
use super::verify;
use crate::arith::FASTMATH;
use crate::rules::*;
use crate::syntax::{parse_operand, parse_operand_list};

const INLINE: AttrRule = enum_rule!(super::INLINE_FLAGS, "Fortran inline attributes");

ops! { OPS;
    /// Calls a procedure. Without a `callee`, the first operand is the procedure.
    Call = "fir.call" {
        operands { arguments: many(ANY) }
        results { values: many(ANY) }
        attrs {
            callee: opt(SYMBOL), arg_attrs: opt(DICTS), res_attrs: opt(DICTS),
            procedure_attrs: opt(PROCEDURE_FLAGS), inline_attr: opt(INLINE),
            access_groups = "accessGroups": opt(ACCESS_GROUPS), fastmath: one(FASTMATH),
        }
        syntax: [Syntax { name: "", parse: parse_call, print: print_call, attrs: &[] }],
        verify: verify::call,
    }
    /// Calls a type-bound procedure, chosen by the object's dynamic type.
    Dispatch = "fir.dispatch" {
        operands { object: one(CLASS), arguments: many(ANY) }
        results { values: many(ANY) }
        attrs {
            method: one(STRING), pass_arg_pos: opt(I32_ATTR), arg_attrs: opt(DICTS), res_attrs: opt(DICTS),
            procedure_attrs: opt(PROCEDURE_FLAGS),
        }
        format: "$method `(` $object `:` type($object) `)` (`(` $arguments^ `:` type($arguments) `)`)? \
                 (`->` type($values)^)? (`proc_attrs` $procedure_attrs^)? attr-dict",
        verify: verify::dispatch,
    }
}

fn parse_call(p: &mut Parser, state: &mut Parsed) -> Result {
    let indirect = p.peek() == b'%';
    if indirect {
        parse_operand(p, state, "arguments")?;
    } else {
        state.set_attr("callee", p.attr()?);
    }
    parse_operand_list(p, state, "arguments")?;
    if p.eat("proc_attrs") {
        state.set_attr("procedure_attrs", p.attr_as(&PROCEDURE_FLAGS)?);
    }
    if p.eat("fastmath") {
        state.set_attr("fastmath", p.attr_as(&FASTMATH)?);
    }
    p.attr_dict(state)?;
    p.expect(":")?;
    let signature = crate::syntax::Signature::parse_call(p, state)?;
    let types = &mut state.group("arguments").types;
    types.extend(indirect.then(|| Type::function(&signature.inputs, &signature.results)));
    types.extend(signature.inputs);
    state.parts.results.extend(signature.results);
    Ok(())
}

fn print_call(p: &mut Printer, op: Op) {
    let (ir, call) = (p.ir, Call(op));
    let mut arguments = call.arguments(ir);
    match (call.callee(ir), arguments) {
        (None, [callee, rest @ ..]) => {
            p.text(" ").value(*callee);
            arguments = rest;
        }
        (callee, _) => _ = p.write(" ").attr(callee.unwrap_or(Attr::UNIT)),
    }
    p.text("(").values(arguments).text(")");
    for (word, attr, rule) in [
        (" proc_attrs", call.procedure_attrs(ir), &PROCEDURE_FLAGS),
        (" fastmath", Some(call.fastmath(ir)), &FASTMATH),
    ] {
        if let Some(attr) =
            attr.filter(|attr| !matches!(attr.kind(), firlab_ir::AttrKind::Enum(_, 0)))
        {
            p.write(word).attr_as(attr, rule);
        }
    }
    p.attr_dict(op, &["callee", "fastmath", "procedure_attrs", "arg_attrs", "res_attrs"])
        .text(" : ");
    crate::syntax::Signature::print_call(p, op, arguments);
}
