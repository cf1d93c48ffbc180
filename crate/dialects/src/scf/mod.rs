//! The scf dialect: the structured control flow that Flang borrows for CUDA and for loops.

mod simplify;
pub(crate) mod verify;

use firlab_ir::{
    Attr, Coverage, Dialect, Op, Parsed, Parser, Printer, RegionStyle, Result, Syntax,
};
use firlab_ir::{Type, ops};

use crate::rules::*;
use crate::syntax::*;

pub(crate) static DIALECT: Dialect =
    Dialect { name: "scf", coverage: Coverage::Partial, ops: &[OPS], enums: &[], attrs: &[] };

ops! { OPS;
    /// A counted loop, up to but not including its upper bound.
    For = "scf.for" {
        operands {
            lower: one(SIGNLESS_OR_INDEX), upper: one(SIGNLESS_OR_INDEX), step: one(SIGNLESS_OR_INDEX),
            initial: many(ANY),
        }
        results { finals: many(ANY) }
        attrs { unsigned = "unsignedCmp": flag(UNIT) }
        regions { region: one }
        traits { RECURSIVE_EFFECTS, ALLOCATION_SCOPE }
        patterns { simplify::trivial_loop, simplify::drop_idle_carried }
        syntax: [Syntax { name: "", parse: parse_for, print: print_for, attrs: &[] }],
        same_type: ["lower", "upper", "step"],
        implicit_terminator: Yield,
        verify: verify::for_loop,
        verify_regions: verify::for_body,
    }
    /// Runs one of two regions.
    If = "scf.if" {
        operands { condition: one(I1) }
        results { values: many(ANY) }
        regions { then_region = "thenRegion": one, else_region = "elseRegion": opt }
        traits { RECURSIVE_EFFECTS, NO_REGION_ARGUMENTS }
        patterns {
            simplify::join_with_previous, simplify::join_with_nested, simplify::forward_results,
            simplify::select_results, simplify::propagate_truth, simplify::drop_empty_else,
            simplify::constant_condition, simplify::drop_unused_results,
        }
        syntax: [IF],
        implicit_terminator: Yield,
        verify: crate::fir::verify::has_else,
        verify_regions: verify::yields_results,
        fold: simplify::fold_negated_condition,
    }
    /// A loop whose first region decides whether its second runs.
    While = "scf.while" {
        operands { initial: many(ANY) }
        results { finals: many(ANY) }
        regions { before: one, after: one }
        traits { RECURSIVE_EFFECTS, SINGLE_BLOCK }
        patterns { simplify::forward_in_while, simplify::drop_unused_in_while }
        syntax: [Syntax { name: "", parse: parse_while, print: print_while, attrs: &[] }],
        verify: verify::while_loop,
        verify_regions: verify::while_regions,
    }
    /// Runs a region once. It may have several blocks.
    ExecuteRegion = "scf.execute_region" {
        results { values: many(ANY) }
        attrs { no_inline: flag(UNIT) }
        regions { region: many }
        traits { RECURSIVE_EFFECTS }
        patterns { simplify::inline_region, simplify::forward_results, simplify::drop_unused_results }
        syntax: [EXECUTE_REGION],
        verify: verify::execute_region,
        verify_regions: verify::yields_results,
    }
    /// Decides whether an `scf.while` goes on, and hands on its values.
    Condition = "scf.condition" {
        operands { condition: one(I1), values: many(ANY) }
        traits { PURE, TERMINATOR }
        format: "`(` $condition `)` attr-dict ($values^ `:` type($values))?",
        parents: ["scf.while"],
    }
    /// Ends a region, and hands on its values.
    Yield = "scf.yield" {
        operands { values: many(ANY) }
        traits { PURE, TERMINATOR }
        format: "attr-dict ($values^ `:` type($values))?",
        parents: ["scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"],
    }
}

const IF: Syntax = Syntax {
    name: "",
    attrs: &[],
    parse: |p, state| parse_if(p, state, |_, _| Ok(())),
    print: |p, op| {
        let condition = op.operand(p.ir, 0);
        print_branches(p.text(" ").value(condition), op, &[]);
    },
};

const EXECUTE_REGION: Syntax = Syntax {
    name: "",
    attrs: &[],
    parse: |p, state| {
        state.parts.results.extend(parse_arrow_types(p)?);
        if p.eat("no_inline") {
            state.set_attr("no_inline", Attr::UNIT);
        }
        p.region(state.region("region"), &[])?;
        p.attr_dict(state)
    },
    print: |p, op| {
        let (ir, this) = (p.ir, ExecuteRegion(op));
        if op.results(ir).len() > 0 {
            p.write(" -> ").result_types(op.result_types(ir));
        }
        p.text(if this.no_inline(ir) { " no_inline " } else { " " });
        p.region(this.region(ir), RegionStyle::WITHOUT_ARGUMENTS).attr_dict(op, &["no_inline"]);
    },
};

fn parse_for(p: &mut Parser, state: &mut Parsed) -> Result {
    if p.eat("unsigned") {
        state.set_attr("unsignedCmp", Attr::UNIT);
    }
    let mut arguments = vec![parse_bounds(p, state)?];
    if p.eat("iter_args") {
        arguments.extend(parse_assignments(p, state, "initial")?);
        let types = parse_arrow_types(p)?;
        if types.len() + 1 != arguments.len() {
            return Err(p.op_error(state.offset, crate::fir::BOUND_MISMATCH));
        }
        type_assignments(state, "initial", &mut arguments[1..], &types);
        state.parts.results.extend(types);
    }
    arguments[0].ty = if p.eat(":") { p.ty()? } else { Type::INDEX };
    state.set_type("lower", arguments[0].ty);
    p.op_region(state, state.region("region"), &arguments)?;
    p.attr_dict(state)
}

fn print_for(p: &mut Printer, op: Op) {
    let (ir, this) = (p.ir, For(op));
    let (initial, ty) = (this.initial(ir), this.lower(ir).ty(ir));
    print_bounds(p.text(if this.unsigned(ir) { " unsigned " } else { " " }), op);
    if !initial.is_empty() {
        print_assignments(p.text(" iter_args"), &this.region(ir).arguments(ir)[1..], initial);
        p.text(" -> (").types_of(initial).text(")");
    }
    if ty != Type::INDEX {
        p.write("  : ").ty(ty);
    }
    p.text(" ")
        .region(this.region(ir), RegionStyle { arguments: false, terminator: !initial.is_empty() });
    p.attr_dict(op, &["unsignedCmp"]);
}

fn parse_while(p: &mut Parser, state: &mut Parsed) -> Result {
    let mut arguments =
        if p.sees("(") { parse_assignments(p, state, "initial")? } else { Vec::new() };
    p.expect(":")?;
    let (inputs, results) = p.function_type()?;
    type_assignments(state, "initial", &mut arguments, inputs);
    state.parts.results.extend_from_slice(results);
    p.region(state.region("before"), &arguments)?;
    p.expect("do")?;
    p.region(state.region("after"), &[])?;
    p.keyword_attr_dict(state)
}

fn print_while(p: &mut Printer, op: Op) {
    let (ir, this) = (p.ir, While(op));
    if !this.initial(ir).is_empty() {
        print_assignments(p.text(" "), this.before(ir).arguments(ir), this.initial(ir));
    }
    p.text(" : ")
        .functional_type(op)
        .text(" ")
        .region(this.before(ir), RegionStyle::WITHOUT_ARGUMENTS);
    p.text(" do ").region(this.after(ir), RegionStyle::FULL).keyword_attr_dict(op, &[]);
}
