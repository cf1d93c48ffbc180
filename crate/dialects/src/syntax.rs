//! Pieces of custom syntax that ops of several dialects share.

use firlab_ir::{Argument, Attr, NamedAttr, Op, Parsed, Parser, Printer, Result, Type, Value};

/// `(%a = %x, %b = %y)`: names for block arguments, and their first values. Types come later.
pub fn parse_assignments(p: &mut Parser, state: &mut Parsed, group: &str) -> Result<Vec<Argument>> {
    let mut arguments = Vec::new();
    p.list("()", "", |p| {
        arguments.push(p.argument_of(Type::NONE)?);
        p.expect("=")?;
        state.group(group).operands.push(p.operand()?);
        Ok(())
    })?;
    Ok(arguments)
}

pub fn print_assignments(p: &mut Printer, arguments: &[Value], values: &[Value]) {
    p.text("(");
    for (position, (&argument, &value)) in arguments.iter().zip(values).enumerate() {
        p.text(if position > 0 { ", " } else { "" }).value(argument).text(" = ").value(value);
    }
    p.text(")");
}

/// Gives loop-carried values, and the arguments that receive them, their types.
pub fn type_assignments(
    state: &mut Parsed,
    group: &str,
    arguments: &mut [Argument],
    types: &[Type],
) {
    state.group(group).types.extend_from_slice(types);
    arguments.iter_mut().zip(types).for_each(|(argument, &ty)| argument.ty = ty);
}

/// One operand whose type the declaration implies.
pub fn parse_operand(p: &mut Parser, state: &mut Parsed, group: &str) -> Result {
    state.group(group).operands.push(p.operand()?);
    Ok(())
}

/// `(%a, %b)`
pub fn parse_operand_list(p: &mut Parser, state: &mut Parsed, group: &str) -> Result {
    p.list("()", " in operand list", |p| parse_operand(p, state, group))
}

/// `%i = %lower to %upper step %step`. Gives the induction variable.
pub fn parse_bounds(p: &mut Parser, state: &mut Parsed) -> Result<Argument> {
    let variable = p.argument_of(Type::INDEX)?;
    for (before, group) in [("=", "lower"), ("to", "upper"), ("step", "step")] {
        p.expect(before)?;
        parse_operand(p, state, group)?;
    }
    Ok(variable)
}

pub fn print_bounds(p: &mut Printer, op: Op) {
    let (operands, variable) = (op.operands(p.ir), op.regions(p.ir)[0].arguments(p.ir)[0]);
    p.value(variable).text(" = ").value(operands[0]).text(" to ").value(operands[1]);
    p.text(" step ").value(operands[2]);
}

/// `-> type` or `-> (types)`, if that is next.
pub fn parse_arrow_types(p: &mut Parser) -> Result<Vec<Type>> {
    let mut types = Vec::new();
    if p.eat("->") {
        p.result_types(&mut types)?;
    }
    Ok(types)
}

/// `%condition -> (types) {…} else {…} {attributes}`, with `between` after the condition.
pub fn parse_if(
    p: &mut Parser,
    state: &mut Parsed,
    between: fn(&mut Parser, &mut Parsed) -> Result,
) -> Result {
    parse_operand(p, state, "condition")?;
    between(p, state)?;
    state.parts.results.extend(parse_arrow_types(p)?);
    p.op_region(state, state.region("then_region"), &[])?;
    if p.eat("else") {
        p.op_region(state, state.region("else_region"), &[])?;
    }
    p.attr_dict(state)
}

/// What follows the condition of an `if`.
pub fn print_branches(p: &mut Printer, op: Op, written: &[&str]) {
    let (ir, terminator) = (p.ir, op.results(p.ir).len() > 0);
    let style = firlab_ir::RegionStyle { arguments: false, terminator };
    if terminator {
        p.write(" -> (").types(op.result_types(ir)).write(")");
    }
    p.text(" ").region(op.regions(ir)[0], style);
    if !op.regions(ir)[1].is_empty(ir) {
        p.text(" else ").region(op.regions(ir)[1], style);
    }
    p.attr_dict(op, written);
}

/// `(%a: t {attrs}, …) -> (u {attrs})`, as functions of every dialect write it.
#[derive(Default)]
pub struct Signature {
    /// Empty where the arguments have no names, as in a declaration.
    pub arguments: Vec<Argument>,
    pub inputs: Vec<Type>,
    pub results: Vec<Type>,
    pub variadic: bool,
}

impl Signature {
    /// Reads a signature, and sets `arg_attrs` and `res_attrs` where any are given.
    pub fn parse(p: &mut Parser, state: &mut Parsed, may_be_variadic: bool) -> Result<Self> {
        let (mut signature, mut attrs) = (Self::default(), Vec::new());
        p.list("()", "", |p| {
            let (offset, named) = (p.offset(), p.peek() == b'%');
            if signature.variadic {
                return Err(p.op_error(
                    offset,
                    "variadic arguments must be in the end of the argument list",
                ));
            } else if may_be_variadic && p.eat("...") {
                signature.variadic = true;
                return Ok(());
            } else if !signature.inputs.is_empty() && named == signature.arguments.is_empty() {
                let message = if named {
                    "expected type instead of SSA identifier"
                } else {
                    "expected SSA identifier"
                };
                return Err(p.op_error(offset, message));
            } else if named {
                let argument = p.argument()?;
                signature.arguments.push(argument);
                signature.inputs.push(argument.ty);
                attrs.push(argument.attrs);
                return Ok(());
            }
            parse_type_with_attrs(p, &mut signature.inputs, &mut attrs)?;
            p.skip_location()
        })?;
        set_dicts(state, "arg_attrs", &mut attrs);
        signature.parse_results(p, state).map(|()| signature)
    }

    fn parse_results(&mut self, p: &mut Parser, state: &mut Parsed) -> Result {
        let mut attrs = Vec::new();
        if !p.eat("->") {
            return Ok(());
        } else if p.sees("(") {
            p.list("()", "", |p| parse_type_with_attrs(p, &mut self.results, &mut attrs))?;
        } else {
            self.results.push(p.ty()?);
        }
        set_dicts(state, "res_attrs", &mut attrs);
        Ok(())
    }

    /// Writes a signature. `arguments` is empty where they have no names.
    pub fn print(
        p: &mut Printer,
        op: Op,
        arguments: &[Value],
        inputs: &[Type],
        results: &[Type],
        variadic: bool,
    ) {
        let ir = p.ir;
        let attrs_at = |name, position: usize| {
            let dict =
                op.attr(ir, name).and_then(|dicts| dicts.as_array()?.get(position)?.as_dict());
            dict.unwrap_or_default()
        };
        p.text("(");
        for (position, &ty) in inputs.iter().enumerate() {
            p.text(if position > 0 { ", " } else { "" });
            match arguments.get(position) {
                Some(&argument) => _ = p.argument(argument, attrs_at("arg_attrs", position)),
                None => print_type_with_attrs(p, ty, attrs_at("arg_attrs", position)),
            }
        }
        p.text(if variadic && !inputs.is_empty() { ", " } else { "" }).text(if variadic {
            "...)"
        } else {
            ")"
        });
        let Some(first) = results.first() else { return };
        let enclosed = results.len() > 1
            || first.as_function().is_some()
            || !attrs_at("res_attrs", 0).is_empty();
        p.text(if enclosed { " -> (" } else { " -> " });
        for (position, &ty) in results.iter().enumerate() {
            print_type_with_attrs(
                p.text(if position > 0 { ", " } else { "" }),
                ty,
                attrs_at("res_attrs", position),
            );
        }
        p.text(if enclosed { ")" } else { "" });
    }

    /// The signature that ends a call: types with their attributes.
    pub fn parse_call(p: &mut Parser, state: &mut Parsed) -> Result<Self> {
        let (mut signature, mut attrs) = (Self::default(), Vec::new());
        p.list("()", "", |p| parse_type_with_attrs(p, &mut signature.inputs, &mut attrs))?;
        set_dicts(state, "arg_attrs", &mut attrs);
        signature.parse_results(p, state).map(|()| signature)
    }

    pub fn print_call(p: &mut Printer, op: Op, arguments: &[Value]) {
        let ir = p.ir;
        let inputs = arguments.iter().map(|value| value.ty(ir));
        if op.attr(ir, "arg_attrs").or(op.attr(ir, "res_attrs")).is_none() {
            p.function_type(inputs, op.result_types(ir));
            return;
        }
        Self::print(
            p,
            op,
            &[],
            &Vec::from_iter(inputs),
            &Vec::from_iter(op.result_types(ir)),
            false,
        );
        p.text(if op.results(ir).len() == 0 { " -> ()" } else { "" });
    }

    /// The body of a function, if one is next.
    pub fn parse_body(&self, p: &mut Parser, state: &Parsed) -> Result {
        let (offset, body) = (p.offset(), state.parts.regions[0]);
        if p.sees("{") {
            p.region(body, &self.arguments)?;
            if body.is_empty(p.ir()) {
                return Err(p.op_error(offset, "expected non-empty function body"));
            }
        }
        Ok(())
    }
}

fn parse_type_with_attrs(
    p: &mut Parser,
    types: &mut Vec<Type>,
    attrs: &mut Vec<Option<Attr>>,
) -> Result {
    types.push(p.ty()?);
    attrs.push(p.sees("{").then(|| p.attr()).transpose()?);
    Ok(())
}

fn print_type_with_attrs(p: &mut Printer, ty: Type, attrs: &[NamedAttr]) {
    p.ty(ty);
    if !attrs.is_empty() {
        p.write(" {").entries(attrs).write("}");
    }
}

fn set_dicts(state: &mut Parsed, name: &'static str, dicts: &mut Vec<Option<Attr>>) {
    if dicts.iter().flatten().any(|dict| dict.as_dict().is_some_and(|entries| !entries.is_empty()))
    {
        let dicts: Vec<_> =
            dicts.iter().map(|dict| dict.unwrap_or_else(|| Attr::dict(&mut []))).collect();
        state.set_attr(name, Attr::array(&dicts));
    }
    dicts.clear();
}
