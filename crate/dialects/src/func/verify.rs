//! The rules for functions, calls and returns.

use firlab_ir::{Attr, Diagnostic, Ir, Op, Result, Type, Verifier};

use super::{Call, CallIndirect, Constant, Func, Return};
use crate::check::{fail, first_mismatch, listed, quoted, require, types_of};
use crate::llvm::verify_entry_block;

pub fn func(v: &Verifier, op: Func) -> Result {
    let visibility = op.sym_visibility(v).and_then(Attr::as_str);
    require! { v, op, !op.body(v).is_empty(v) || visibility.is_some_and(|word| word != "public"),
        "symbol declaration cannot have public visibility",
        "a function without a body is written `func.func private`"
    }
    let (inputs, results) = op.signature(v);
    for (noun, dicts, count) in
        [("argument", op.arg_attrs(v), inputs.len()), ("result", op.res_attrs(v), results.len())]
    {
        let Some(dicts) = dicts.and_then(Attr::as_array) else { continue };
        let found = dicts.len();
        require! { v, op, found == count,
            "expects {noun} attribute array to have the same number of elements as the number of function {noun}s, got {found}, but expected {count}",
            "each {noun} has a dictionary, even if it is empty"
        }
        for attr in dicts.iter().flat_map(|dict| dict.as_dict().unwrap_or_default()) {
            require! { v, op, attr.name.contains('.'),
                "{noun}s may only have dialect attributes",
                "`{}` has no prefix, as `fir.bindc_name` has", attr.name
            }
        }
    }
    verify_entry_block(v, *op, inputs)
}

pub fn returns(ir: &Ir, op: Return) -> Result {
    let Some(func) = op.enclosing::<Func>(ir) else { return Ok(()) };
    let (given, wanted) = (types_of(ir, op.values(ir)), func.signature(ir).1.iter().copied());
    let note = std::fmt::from_fn(|f| {
        write!(
            f,
            "it returns {}, but the signature promises {}",
            listed(given.clone()),
            listed(wanted.clone())
        )
    });
    let message = match first_mismatch(given.clone(), wanted.clone()) {
        _ if given.len() != wanted.len() => format!(
            "'func.return' op has {} operands, but enclosing function (@{}) returns {}",
            given.len(),
            func.name(ir),
            wanted.len()
        ),
        Some((at, given, wanted)) => format!(
            "type of return operand {at} ('{given}') doesn't match function result type ('{wanted}') in function @{}",
            func.name(ir)
        ),
        None => return Ok(()),
    };
    Err(Diagnostic::error(op.loc(ir), message).note(note))
}

/// The type of the `func.func` that a symbol names.
fn function_type(v: &Verifier, from: Op, symbol: Attr) -> Option<Type> {
    let (ir, op) = v.lookup(from, symbol)?;
    op.cast::<Func>(ir)?.function_type(ir).as_type()
}

pub fn callee(v: &Verifier, op: Call) -> Result {
    let name = op.callee(v).as_symbol().unwrap_or_default();
    let Some(ty) = function_type(v, *op, op.callee(v)) else {
        fail! { v, op, "'{name}' does not reference a valid function",
            "the module must define it, or declare it with `func.func private`"
        };
    };
    let (inputs, results) = ty.as_function().unwrap_or_default();
    let note = format_args!("@{name} is {ty:#}; unlike fir.call, func.call must match it exactly");
    require! { v, op, inputs.len() == op.arguments(v).len(),
        "incorrect number of operands for callee", "{note}"
    }
    if let Some((at, wanted, given)) =
        first_mismatch(inputs.iter().copied(), types_of(v, op.arguments(v)))
    {
        fail! { v, op,
            "operand type mismatch: expected operand type '{wanted}', but provided '{given}' for operand number {at}",
            "{note}"
        };
    }
    require! { v, op, results.len() == op.results(v).len(),
        "incorrect number of results for callee", "{note}"
    }
    if let Some((at, ..)) = first_mismatch(results.iter().copied(), op.result_types(v)) {
        let (given, wanted) = (quoted(op.result_types(v)), quoted(results.iter().copied()));
        return Err(op
            .error(v, format_args!("result type mismatch at index {at}"))
            .note_at(op.loc(v), format_args!("      op result types: {given}"))
            .note_at(op.loc(v), format_args!("function result types: {wanted}")));
    }
    Ok(())
}

pub fn call_indirect(ir: &Ir, op: CallIndirect) -> Result {
    let ty = op.callee(ir).ty(ir);
    let (inputs, results) = ty.as_function().unwrap_or_default();
    require! { ir, op, types_of(ir, op.arguments(ir)).eq(inputs.iter().copied()),
        "failed to verify that callee input types match argument types",
        "it passes {} to {ty:#}", listed(types_of(ir, op.arguments(ir)))
    }
    require! { ir, op, op.result_types(ir).eq(results.iter().copied()),
        "failed to verify that callee result types match result types",
        "it takes {} from {ty:#}", listed(op.result_types(ir))
    }
    Ok(())
}

pub fn constant(v: &Verifier, op: Constant) -> Result {
    let name = op.value(v).as_symbol().unwrap_or_default();
    let Some(ty) = function_type(v, *op, op.value(v)) else {
        fail! { v, op, "reference to undefined function '{name}'",
            "the module must define it, or declare it with `func.func private`"
        };
    };
    require! { v, op, op.function(v).ty(v) == ty,
        "reference to function with mismatched type",
        "the result is {:#}, but @{name} is {ty:#}", op.function(v).ty(v)
    }
    Ok(())
}
