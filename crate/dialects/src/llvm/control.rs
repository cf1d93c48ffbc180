//! Branches and the other ways to end a block.

use firlab_ir::{Attr, Ir, Op, Parsed, Parser, Printer, Result, Syntax, Type, Verifier, ops};

use super::*;
use crate::cf::{CASE_VALUES, set_cases};
use crate::rules::*;

ops! { OPS;
    /// Goes to a block.
    Br = "llvm.br" {
        operands { passed: many(COMPATIBLE) }
        attrs { loop_annotation: opt(LOOP_ANNOTATION) }
        successors { dest: passed }
        traits { PURE, TERMINATOR }
        format: "$dest (`(` $passed^ `:` type($passed) `)`)? attr-dict",
    }
    /// Goes to one of two blocks.
    CondBr = "llvm.cond_br" {
        operands { condition: one(I1), if_true: many(COMPATIBLE), if_false: many(COMPATIBLE) }
        attrs { branch_weights: opt(I32S), loop_annotation: opt(LOOP_ANNOTATION) }
        successors { true_dest: if_true, false_dest: if_false }
        traits { PURE, TERMINATOR }
        format: <crate::cf::CondBr as firlab_ir::Handle>::DEF.format,
    }
    /// Goes to the block for the value of an integer.
    Switch = "llvm.switch" {
        operands { flag: one(SIGNLESS), by_default: many(ANY), by_case: many(ANY) }
        attrs { case_values: opt(CASE_VALUES), case_operand_segments: one(I32S), branch_weights: opt(I32S) }
        successors { default: by_default, cases: by_case / "case_operand_segments" }
        traits { PURE, TERMINATOR }
        format: "$flag `:` type($flag) `,` custom<cases> attr-dict",
        syntax: [Syntax { name: "cases", parse: parse_cases, print: print_cases, attrs: &["case_values", "case_operand_segments"] }],
        verify: verify_switch,
    }
    /// Leaves the function, or gives a global its first value.
    Return = "llvm.return" {
        operands { value: opt(COMPATIBLE) }
        traits { PURE, TERMINATOR }
        format: "attr-dict ($value^ `:` type($value))?",
        verify: verify_return,
    }
    /// Marks a point that control never gets to.
    Unreachable = "llvm.unreachable" {
        traits { TERMINATOR }
        format: "attr-dict",
    }
}

impl Switch {
    /// The value of each case. The first goes to successor 1, since 0 is the default.
    pub fn values(self, ir: &Ir) -> impl Iterator<Item = i128> + use<> {
        self.case_values(ir).and_then(Attr::dense_ints).into_iter().flatten()
    }
}

fn parse_cases(p: &mut Parser, state: &mut Parsed) -> Result {
    let (mut values, mut sizes) = (Vec::new(), Vec::new());
    p.successor_with_operands(state, "by_default")?;
    p.list("[]", "", |p| {
        values.push(p.integer()?);
        p.expect(":")?;
        p.successor_with_operands(state, "by_case").map(|size| sizes.push(size as i64))
    })?;
    let ty = state.type_of("flag").filter(|ty| ty.is_signless_int()).unwrap_or(Type::I32);
    set_cases(&mut state.parts, ty, &values, &sizes);
    Ok(())
}

fn print_cases(p: &mut Printer, op: Op) {
    p.successor_with_operands(op, 0).text(" [");
    for (position, value) in (1..op.successors(p.ir).len()).zip(Switch(op).values(p.ir)) {
        p.text(if position > 1 { "," } else { "" }).newline();
        p.write("  ").number(value).write(": ");
        p.successor_with_operands(op, position);
    }
    p.newline();
    p.text("]");
}

fn verify_switch(v: &Verifier, op: Switch) -> Result {
    let cases = op.successors(v).len() - 1;
    if op.values(v).take(cases + 1).count() != cases {
        return Err(
            op.error(v, "expects number of case values to match number of case destinations")
        );
    } else if op.case_values(v).and_then(Attr::ty).is_some_and(|ty| ty.lane() != op.flag(v).ty(v)) {
        let message = "expects case value type to match condition value type";
        return Err(firlab_ir::Diagnostic::error(op.loc(v), message));
    }
    Ok(())
}

fn verify_return(v: &Verifier, op: Return) -> Result {
    let Some(function) = op.enclosing::<Func>(v) else { return Ok(()) };
    let message = match (function.signature(v).result, op.value(v)) {
        (None, Some(_)) => "expected no operands",
        (Some(_), None) => "expected 1 operand",
        (Some(wanted), Some(value)) if value.ty(v) != wanted => "mismatching result types",
        _ => return Ok(()),
    };
    Err(op.error(v, message).note_at(function.loc(v), "when returning from function"))
}
