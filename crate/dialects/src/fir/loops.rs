//! Structured control flow: loops and `fir.if`.

use firlab_ir::{Argument, Attr, Ir, Op, Parsed, Parser, Printer, RegionStyle, Result, Syntax};
use firlab_ir::{Type, Value, ops};

use super::verify;
use crate::rules::*;
use crate::syntax::*;

ops! { OPS;
    /// A counted loop, from its lower to its upper bound inclusive.
    DoLoop = "fir.do_loop" {
        operands {
            lower: one(INDEX), upper: one(INDEX), step: one(INDEX), reduced: many(ANY), initial: many(ANY),
        }
        results { finals: many(ANY) }
        attrs {
            unordered: flag(UNIT), final_value = "finalValue": flag(UNIT),
            reduce_attrs = "reduceAttrs": opt(ARRAY), annotation = "loopAnnotation": opt(LOOP_ANNOTATION),
        }
        regions { region: one }
        traits { RECURSIVE_EFFECTS }
        syntax: [Syntax { name: "", parse: parse_do_loop, print: print_do_loop, attrs: &[] }],
        implicit_terminator: Yield,
        verify: verify::do_loop,
    }
    /// A counted loop that also ends when a condition turns false.
    IterateWhile = "fir.iterate_while" {
        operands {
            lower: one(INDEX), upper: one(INDEX), step: one(INDEX), condition: one(I1), initial: many(ANY),
        }
        results { finals: many(ANY) }
        attrs { final_value = "finalValue": flag(UNIT) }
        regions { region: one }
        traits { RECURSIVE_EFFECTS }
        syntax: [Syntax { name: "", parse: parse_iterate_while, print: print_iterate_while, attrs: &[] }],
        implicit_terminator: Yield,
        verify: verify::iterate_while,
    }
    /// Runs one of two regions.
    If = "fir.if" {
        operands { condition: one(I1) }
        results { values: many(ANY) }
        attrs { region_weights: opt(I32S) }
        regions { then_region = "thenRegion": one, else_region = "elseRegion": opt }
        traits { RECURSIVE_EFFECTS, NO_REGION_ARGUMENTS }
        syntax: [Syntax { name: "", parse: parse_branches, print: print_if, attrs: &[] }],
        implicit_terminator: Yield,
        verify: verify::branches,
    }
    /// Ends a loop body or a branch, and hands on its values.
    Yield = "fir.result" {
        operands { values: many(ANY) }
        traits { PURE, TERMINATOR }
        format: "($values^ `:` type($values))? attr-dict",
        parents: ["fir.if", "fir.do_loop", "fir.iterate_while"],
        verify: verify::result,
    }
    /// Holds a DO CONCURRENT loop together with its index variables.
    DoConcurrent = "fir.do_concurrent" {
        regions { region: one }
        traits { SINGLE_BLOCK, ALLOCATION_SCOPE }
        format: "$region attr-dict",
        verify: verify::do_concurrent,
    }
    /// A nest of loops whose iterations may run in any order.
    DoConcurrentLoop = "fir.do_concurrent.loop" {
        operands {
            lower: many(INDEX), upper: many(INDEX), step: many(INDEX), local_vars: many(ANY),
            reduce_vars: many(ANY),
        }
        attrs {
            annotation = "loopAnnotation": opt(LOOP_ANNOTATION), local_syms: opt(SYMBOLS),
            reduce_byref: opt(BOOLS), reduce_syms: opt(SYMBOLS), reduce_attrs: opt(ARRAY),
        }
        regions { region: one }
        traits { TERMINATOR, NO_TERMINATOR, SINGLE_BLOCK }
        syntax: [Syntax { name: "", parse: parse_concurrent, print: print_concurrent, attrs: &[] }],
        parents: ["fir.do_concurrent"],
        verify: verify::do_concurrent_loop,
    }
}

impl DoLoop {
    pub fn induction_variable(self, ir: &Ir) -> Value {
        self.region(ir).arguments(ir)[0]
    }
}

pub(crate) const BOUND_MISMATCH: &str =
    "mismatch in number of loop-carried values and defined values";

/// `iter_args(%a = %x) -> (types)`, where the types may begin with those of `leading` more results.
/// Gives the arguments and all the types.
fn parse_carried(
    p: &mut Parser,
    state: &mut Parsed,
    leading: &[usize],
) -> Result<(Vec<Argument>, Vec<Type>)> {
    let (mut arguments, mut types) = (parse_assignments(p, state, "initial")?, Vec::new());
    p.expect("->")?;
    p.result_types(&mut types)?;
    let skipped = types.len().checked_sub(arguments.len()).filter(|more| leading.contains(more));
    let skipped = skipped.ok_or_else(|| p.op_error(state.offset, BOUND_MISMATCH))?;
    type_assignments(state, "initial", &mut arguments, &types[skipped..]);
    Ok((arguments, types))
}

fn parse_do_loop(p: &mut Parser, state: &mut Parsed) -> Result {
    let mut arguments = vec![parse_bounds(p, state)?];
    if p.eat("unordered") {
        state.set_attr("unordered", Attr::UNIT);
    }
    if p.eat("reduce") {
        let mut operations = Vec::new();
        p.list("()", "", |p| {
            operations.push(p.attr()?);
            p.expect("->")?;
            state.group("reduced").push(p.operand()?, p.colon_type()?);
            Ok(())
        })?;
        state.set_attr("reduceAttrs", Attr::array(&operations));
    }
    if p.eat("iter_args") {
        let (carried, types) = parse_carried(p, state, &[0, 1])?;
        arguments.extend(carried);
        state.parts.results.extend(types);
    } else if p.eat("->") {
        p.expect("index")?;
        state.parts.results.push(Type::INDEX);
    }
    if state.parts.results.len() == arguments.len() {
        state.set_attr("finalValue", Attr::UNIT);
    }
    p.keyword_attr_dict(state)?;
    p.op_region(state, state.region("region"), &arguments)
}

fn print_do_loop(p: &mut Printer, op: Op) {
    let (ir, this) = (p.ir, DoLoop(op));
    print_bounds(p.text(" "), op);
    p.text(if this.unordered(ir) { " unordered" } else { "" });
    let operations = this.reduce_attrs(ir).and_then(Attr::as_array).unwrap_or_default();
    for (position, (&operation, &variable)) in operations.iter().zip(this.reduced(ir)).enumerate() {
        p.write(if position == 0 { " reduce(" } else { ", " }).attr(operation);
        p.text(" -> ").typed_values(&[variable]);
    }
    p.text(if this.reduced(ir).is_empty() { "" } else { ")" });
    if let initial @ [_, ..] = this.initial(ir) {
        print_assignments(p.text(" iter_args"), &this.region(ir).arguments(ir)[1..], initial);
        p.write(" -> (").types(op.result_types(ir)).write(")");
    } else if this.final_value(ir) {
        p.write(" -> ").types(op.result_types(ir));
    }
    p.keyword_attr_dict(op, &["unordered", "finalValue", "reduceAttrs"]);
    let terminator = op.results(ir).len() > 0 || !this.reduced(ir).is_empty();
    p.text(" ").region(this.region(ir), RegionStyle { arguments: false, terminator });
}

fn parse_iterate_while(p: &mut Parser, state: &mut Parsed) -> Result {
    p.expect("(")?;
    let mut arguments = vec![parse_bounds(p, state)?];
    [")", "and", "("].into_iter().try_for_each(|token| p.expect(token))?;
    arguments.push(p.argument_of(Type::I1)?);
    p.expect("=")?;
    parse_operand(p, state, "condition")?;
    p.expect(")")?;
    let mut types = if p.eat("iter_args") {
        let (carried, types) = parse_carried(p, state, &[0, 2])?;
        arguments.extend(carried);
        types
    } else {
        parse_arrow_types(p)?
    };
    if types.len() == arguments.len() {
        state.set_attr("finalValue", Attr::UNIT);
    } else {
        types.insert(0, Type::I1);
    }
    state.parts.results.extend(types);
    p.keyword_attr_dict(state)?;
    p.op_region(state, state.region("region"), &arguments)
}

fn print_iterate_while(p: &mut Printer, op: Op) {
    let (ir, this) = (p.ir, IterateWhile(op));
    let arguments = this.region(ir).arguments(ir);
    print_bounds(p.text(" ("), op);
    print_assignments(p.text(") and "), &arguments[1..], &[this.condition(ir)]);
    if !this.initial(ir).is_empty() {
        print_assignments(p.text(" iter_args"), &arguments[2..], this.initial(ir));
    }
    if !this.initial(ir).is_empty() || this.final_value(ir) {
        p.write(" -> (")
            .types(op.result_types(ir).skip(usize::from(!this.final_value(ir))))
            .write(")");
    }
    p.keyword_attr_dict(op, &["finalValue"])
        .text(" ")
        .region(this.region(ir), RegionStyle::WITHOUT_ARGUMENTS);
}

fn parse_branches(p: &mut Parser, state: &mut Parsed) -> Result {
    parse_if(p, state, |p, state| {
        if p.eat("weights") {
            p.expect("(")?;
            state.set_attr("region_weights", p.attr_as(&I32S)?);
            p.expect(")")?;
        }
        Ok(())
    })
}

fn print_if(p: &mut Printer, op: Op) {
    let condition = op.operand(p.ir, 0);
    p.text(" ").value(condition);
    if let Some(weights) = If(op).region_weights(p.ir) {
        p.write(" weights(").attr_as(weights, &I32S).write(")");
    }
    print_branches(p, op, &["region_weights"]);
}

fn parse_concurrent(p: &mut Parser, state: &mut Parsed) -> Result {
    let mut arguments = Vec::new();
    p.list("()", " in argument list", |p| {
        p.argument_of(Type::INDEX).map(|index| arguments.push(index))
    })?;
    for (before, group) in [("=", "lower"), ("to", "upper"), ("step", "step")] {
        p.expect(before)?;
        let offset = p.offset();
        parse_operand_list(p, state, group)?;
        if state.group(group).operands.len() != arguments.len() {
            return Err(p.op_error(offset, format_args!("expected {} operands", arguments.len())));
        }
    }
    for (clause, group, symbols_key) in
        [("local", "local_vars", "local_syms"), ("reduce", "reduce_vars", "reduce_syms")]
    {
        if !p.eat(clause) {
            continue;
        }
        let (first, mut symbols, mut by_reference, mut operations) =
            (arguments.len(), vec![], vec![], vec![]);
        p.expect("(")?;
        p.separated(|p| {
            by_reference.push(i64::from(clause == "reduce" && p.eat("byref")));
            symbols.push(p.attr()?);
            operations.extend((clause == "reduce").then(|| p.attr()).transpose()?);
            parse_operand(p, state, group)?;
            p.expect("->")?;
            p.argument_of(Type::NONE).map(|inner| arguments.push(inner))
        })?;
        let mut types = Vec::new();
        p.expect(":")?;
        p.types(&mut types)?;
        p.expect(")")?;
        type_assignments(state, group, &mut arguments[first..], &types);
        state.set_attr(symbols_key, Attr::array(&symbols));
        if clause == "reduce" {
            state.set_attr("reduce_byref", Attr::dense_array(Type::I1, &by_reference));
            state.set_attr("reduce_attrs", Attr::array(&operations));
        }
    }
    p.region(state.region("region"), &arguments)?;
    p.attr_dict(state)
}

fn print_concurrent(p: &mut Printer, op: Op) {
    let (ir, this) = (p.ir, DoConcurrentLoop(op));
    let (indices, inner) = this.region(ir).arguments(ir).split_at(this.lower(ir).len());
    p.text(" (")
        .values(indices)
        .text(") = (")
        .values(this.lower(ir))
        .text(") to (")
        .values(this.upper(ir));
    p.text(") step (").values(this.step(ir)).text(")");
    let list = |attr: Option<Attr>| attr.and_then(Attr::as_array).unwrap_or_default();
    let by_reference = this.reduce_byref(ir).and_then(Attr::as_dense_array).unwrap_or_default();
    let mut inner = inner.iter();
    for (open, variables, symbols, operations, by_reference) in [
        (" local(", this.local_vars(ir), list(this.local_syms(ir)), &[][..], &[][..]),
        (
            " reduce(",
            this.reduce_vars(ir),
            list(this.reduce_syms(ir)),
            list(this.reduce_attrs(ir)),
            by_reference,
        ),
    ] {
        for (position, ((&variable, &symbol), &inner)) in
            variables.iter().zip(symbols).zip(&mut inner).enumerate()
        {
            p.write(if position == 0 { open } else { ", " });
            p.write(if by_reference.get(position) == Some(&1) { "byref " } else { "" })
                .attr(symbol)
                .write(" ");
            p.join("", operations.get(position), |text, &operation| {
                text.attr(operation).write(" ")
            });
            p.value(variable).text(" -> ").value(inner);
        }
        if !variables.is_empty() {
            p.text(" : ").types_of(variables).text(")");
        }
    }
    p.text(" ").region(this.region(ir), RegionStyle::WITHOUT_ARGUMENTS);
    p.attr_dict(op, &["local_syms", "reduce_syms", "reduce_attrs", "reduce_byref"]);
}
