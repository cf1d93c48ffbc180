//! The func dialect: functions, calls and returns.

mod verify;

use firlab_ir::{Attr, AttrRule, Coverage, Dialect, Ir, Op, Parsed, Parser, Printer, RegionStyle};
use firlab_ir::{Result, Rewriter, Rewritten, Syntax, Type, ops};

use crate::rules::*;
use crate::syntax::Signature;

pub(crate) static DIALECT: Dialect =
    Dialect { name: "func", coverage: Coverage::Complete, ops: &[OPS], enums: &[], attrs: &[] };

pub(crate) const FUNCTION_TYPE: AttrRule =
    AttrRule::new("type attribute of function type", |attr| {
        attr.as_type().is_some_and(FUNCTION.accepts)
    });

ops! { OPS;
    /// A procedure. Without a body, it declares one that is defined elsewhere.
    Func = "func.func" {
        attrs {
            sym_name: one(SYMBOL_NAME), function_type: one(FUNCTION_TYPE), sym_visibility: opt(STRING),
            arg_attrs: opt(DICTS), res_attrs: opt(DICTS), no_inline: flag(UNIT),
        }
        regions { body: many }
        traits { ISOLATED, SYMBOL, ALLOCATION_SCOPE, OWN_DIALECT }
        syntax: [Syntax { name: "", parse: parse_func, print: print_func, attrs: &[] }],
        verify: verify::func,
    }
    /// Leaves the function with these results.
    Return = "func.return" {
        operands { values: many(ANY) }
        traits { PURE, TERMINATOR }
        format: "attr-dict ($values^ `:` type($values))?",
        parents: ["func.func"],
        verify: verify::returns,
    }
    /// Calls a function by name.
    Call = "func.call" {
        operands { arguments: many(ANY) }
        results { values: many(ANY) }
        attrs { callee: one(FLAT_SYMBOL), arg_attrs: opt(DICTS), res_attrs: opt(DICTS), no_inline: flag(UNIT) }
        format: "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)",
        verify_symbols: verify::callee,
    }
    /// Calls a function value.
    CallIndirect = "func.call_indirect" {
        operands { callee: one(FUNCTION), arguments: many(ANY) }
        results { values: many(ANY) }
        attrs { arg_attrs: opt(DICTS), res_attrs: opt(DICTS) }
        patterns { call_known_function }
        format: "$callee `(` $arguments `)` attr-dict `:` type($callee)",
        infer: infer_from_callee,
        verify: verify::call_indirect,
    }
    /// A function as a value.
    Constant = "func.constant" {
        results { function: one(ANY) }
        attrs { value: one(FLAT_SYMBOL) }
        traits { PURE, CONSTANT }
        format: "attr-dict $value `:` type(results)",
        result_name: name_function,
        verify_symbols: verify::constant,
    }
}

impl Func {
    pub fn name(self, ir: &Ir) -> &'static str {
        self.symbol_name(ir).unwrap_or_default()
    }

    /// The types of its arguments and of its results.
    pub fn signature(self, ir: &Ir) -> (&'static [Type], &'static [Type]) {
        self.function_type(ir).as_type().and_then(Type::as_function).unwrap_or_default()
    }
}

fn name_function(_: &Ir, _: Op, name: &mut String) {
    name.push('f');
}

fn infer_from_callee(state: &mut Parsed) -> Option<()> {
    let (inputs, results) = state.type_of("callee")?.as_function()?;
    state.group("arguments").types.extend_from_slice(inputs);
    state.parts.results.extend_from_slice(results);
    Some(())
}

fn call_known_function(rw: &mut Rewriter, op: CallIndirect) -> Option<Rewritten> {
    let callee = op.callee(rw).defined_by::<Constant>(rw)?.value(rw);
    let call = Call::draft(&Vec::from_iter(op.result_types(rw)), op.arguments(rw));
    Some(rw.replace_with(op, call.attr("callee", callee)))
}

const WRITTEN: [&str; 5] =
    ["sym_visibility", "sym_name", "function_type", "arg_attrs", "res_attrs"];

fn parse_func(p: &mut Parser, state: &mut Parsed) -> Result {
    let visibility = ["private", "public", "nested"].into_iter().find(|word| p.eat(word));
    let name = p.symbol_name()?;
    let signature = Signature::parse(p, state, false)?;
    let (offset, before) = (p.offset(), state.parts.attrs.len());
    p.keyword_attr_dict(state)?;
    if let Some(attr) =
        state.parts.attrs[before..].iter().find(|attr| WRITTEN[..3].contains(&attr.name))
    {
        let message = "is an inferred attribute and should not be specified in the explicit attribute dictionary";
        return Err(p.op_error(offset, format_args!("'{}' {message}", attr.name)));
    }
    visibility.inspect(|word| state.set_attr("sym_visibility", Attr::string(word)));
    state.set_attr("sym_name", Attr::string(name));
    state.set_attr(
        "function_type",
        Attr::of_type(Type::function(&signature.inputs, &signature.results)),
    );
    signature.parse_body(p, state)
}

fn print_func(p: &mut Printer, op: Op) {
    let (ir, func) = (p.ir, Func(op));
    let ((inputs, results), body) = (func.signature(ir), func.body(ir));
    if let Some(visibility) = func.sym_visibility(ir).and_then(Attr::as_str) {
        p.write(" ").write(visibility);
    }
    p.write(" ").symbol_name(func.name(ir));
    Signature::print(p, op, body.arguments(ir), inputs, results, false);
    p.keyword_attr_dict(op, &WRITTEN);
    if !body.is_empty(ir) {
        p.text(" ").region(body, RegionStyle::WITHOUT_ARGUMENTS);
    }
}
