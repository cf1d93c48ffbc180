//! The cf dialect: branches between blocks.

mod simplify;
pub(crate) mod verify;

use firlab_ir::{
    Access, Attr, AttrRule, Coverage, Dialect, Effects, Ir, Op, Parsed, Parser, Printer,
};
use firlab_ir::{Result, Syntax, Type, ops};

use crate::rules::*;

pub(crate) static DIALECT: Dialect =
    Dialect { name: "cf", coverage: Coverage::Complete, ops: &[OPS], enums: &[], attrs: &[] };

pub(crate) const CASE_VALUES: AttrRule =
    AttrRule::new("integer elements attribute", |attr| attr.dense_ints().is_some());

ops! { OPS;
    /// Goes to a block.
    Br = "cf.br" {
        operands { passed: many(ANY) }
        successors { dest: passed }
        traits { PURE, TERMINATOR }
        patterns { simplify::merge_only_successor, simplify::skip_forwarding_blocks }
        format: "$dest (`(` $passed^ `:` type($passed) `)`)? attr-dict",
    }
    /// Goes to one of two blocks.
    CondBr = "cf.cond_br" {
        operands { condition: one(I1), if_true: many(ANY), if_false: many(ANY) }
        attrs { branch_weights: opt(I32S) }
        successors { true_dest: if_true, false_dest: if_false }
        traits { PURE, TERMINATOR }
        patterns {
            simplify::constant_condition, simplify::skip_forwarding_blocks, simplify::same_successor,
            simplify::condition_tested_before, simplify::propagate_truth,
        }
        format: "$condition (`weights` `(` $branch_weights^ `)`)? `,` $true_dest \
                 (`(` $if_true^ `:` type($if_true) `)`)? `,` $false_dest \
                 (`(` $if_false^ `:` type($if_false) `)`)? attr-dict",
        verify: verify::cond_br,
    }
    /// Goes to the block for the value of an integer.
    Switch = "cf.switch" {
        operands { flag: one(BUILTIN_INTEGER), by_default: many(ANY), by_case: many(ANY) }
        attrs { case_values: opt(CASE_VALUES), case_operand_segments: one(I32S) }
        successors { default: by_default, cases: by_case / "case_operand_segments" }
        traits { PURE, TERMINATOR }
        patterns { simplify::drop_idle_cases, simplify::skip_forwarding_blocks }
        format: "$flag `:` type($flag) `,` `[` custom<cases> `]` attr-dict",
        syntax: [Syntax { name: "cases", parse: parse_cases, print: print_cases, attrs: &["case_values", "case_operand_segments"] }],
        verify: verify::switch,
    }
    /// Stops the program with a message unless a condition holds.
    Assert = "cf.assert" {
        operands { condition: one(I1) }
        attrs { msg: one(STRING) }
        patterns { simplify::assertion_holds }
        format: "$condition `,` $msg attr-dict",
        effects: may_stop,
    }
}

fn may_stop(_: &Ir, _: Op, effects: &mut Effects) {
    effects.add(Access::Write, None);
}

/// Sets the attributes of a switch on a value of type `ty`, from its cases' values and how many
/// operands each passes.
pub(crate) fn set_cases(parts: &mut firlab_ir::Parts, ty: Type, values: &[i128], sizes: &[i64]) {
    if !values.is_empty() {
        let bits = values.iter().map(|&value| crate::arith::unsigned(value, ty));
        parts.set_attr("case_values", Attr::dense(Type::vector(values.len(), ty), bits));
    }
    parts.set_attr("case_operand_segments", Attr::dense_array(Type::I32, sizes));
}

fn parse_cases(p: &mut Parser, state: &mut Parsed) -> Result {
    let (mut values, mut sizes) = (Vec::new(), Vec::new());
    p.expect("default")?;
    p.expect(":")?;
    p.successor_with_operands(state, "by_default")?;
    while p.eat(",") {
        values.push(p.integer()?);
        p.expect(":")?;
        sizes.push(p.successor_with_operands(state, "by_case")? as i64);
    }
    let ty = state.type_of("flag").unwrap_or(Type::I32);
    set_cases(&mut state.parts, ty, &values, &sizes);
    Ok(())
}

fn print_cases(p: &mut Printer, op: Op) {
    let values = Switch(op).case_values(p.ir).and_then(Attr::dense_scalars);
    p.newline();
    p.text("  default: ").successor_with_operands(op, 0);
    for (position, value) in (1..op.successors(p.ir).len()).zip(values.into_iter().flatten()) {
        p.text(",").newline();
        p.write("  ").number(value).write(": ");
        p.successor_with_operands(op, position);
    }
    if op.successors(p.ir).len() > 1 {
        p.newline();
    }
}
