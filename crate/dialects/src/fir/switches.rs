//! Multi-way branches, and the other terminators.

use firlab_ir::{Attr, AttrKind, Ir, Op, Syntax, Type, Value, ops};

use super::verify;
use crate::rules::*;

ops! { OPS;
    /// Branches on an integer, as a computed GOTO does.
    Select = "fir.select" {
        operands { selector: one(ANY), compared: many(ANY), passed: many(ANY) }
        successors { targets: passed / "target_operand_offsets" }
        traits { TERMINATOR }
        syntax: [CASES],
        verify: verify::select,
    }
    /// Branches on the rank of an assumed-rank array.
    SelectRank = "fir.select_rank" {
        operands { selector: one(ANY), compared: many(ANY), passed: many(ANY) }
        successors { targets: passed / "target_operand_offsets" }
        traits { TERMINATOR }
        syntax: [CASES],
        verify: verify::select,
    }
    /// Branches on the range that a value lies in.
    SelectCase = "fir.select_case" {
        operands { selector: one(ANY), compared: many(ANY), passed: many(ANY) }
        successors { targets: passed / "target_operand_offsets" }
        traits { TERMINATOR }
        syntax: [CASES],
        verify: verify::select_case,
    }
    /// Branches on the dynamic type of a polymorphic object.
    SelectType = "fir.select_type" {
        operands { selector: one(ANY), compared: many(ANY), passed: many(ANY) }
        successors { targets: passed / "target_operand_offsets" }
        traits { TERMINATOR }
        syntax: [CASES],
        verify: verify::select_type,
    }
    /// Marks a place that execution never reaches, such as the end of a STOP.
    Unreachable = "fir.unreachable" {
        traits { TERMINATOR }
        format: "attr-dict",
    }
    /// Ends a region that gives no value.
    End = "fir.end" {
        traits { TERMINATOR, NO_MEMORY_EFFECT }
    }
}

/// The tag of each target of a `fir.select` or one of its kin. The default's is `unit`.
pub fn case_tags(ir: &Ir, op: Op) -> &'static [Attr] {
    op.attr(ir, "case_tags").and_then(Attr::as_array).unwrap_or_default()
}

/// How many values a `fir.select_case` compares with for a tag; `None` if it is no such tag.
pub fn bound_count(tag: Attr) -> Option<usize> {
    match tag.kind() {
        AttrKind::Unit => Some(0),
        AttrKind::Opaque("#fir.point" | "#fir.lower" | "#fir.upper", _) => Some(1),
        AttrKind::Opaque("#fir.interval", _) => Some(2),
        _ => None,
    }
}

/// Each tag of a multi-way branch with the values that it compares with.
pub fn cases(ir: &Ir, op: Op) -> impl Iterator<Item = (Attr, &[Value])> {
    let mut rest = op.operand_group(ir, 1);
    case_tags(ir, op).iter().map(move |&tag| {
        let count = bound_count(tag).unwrap_or(0).min(rest.len());
        (tag, rest.split_off(..count).unwrap_or_default())
    })
}

/// `%x : type [tag, %bound, ^target(%a : t), …]`
const CASES: Syntax = Syntax {
    name: "",
    attrs: &[],
    parse: |p, state| {
        let (selector, ty) = (p.operand()?, p.colon_type()?);
        state.group("selector").push(selector, ty);
        let ranges = state.def.name == "fir.select_case";
        let (mut tags, mut compared, mut passed) = (Vec::new(), Vec::new(), Vec::new());
        p.expect("[")?;
        p.separated(|p| {
            let (offset, tag) = (p.offset(), p.attr()?);
            let count = if ranges { bound_count(tag) } else { Some(0) };
            let count =
                count.ok_or_else(|| p.op_error(offset, "incorrect select case attribute type"))?;
            p.expect(",")?;
            for _ in 0..count {
                state.group("compared").push(p.operand()?, ty);
                p.expect(",")?;
            }
            tags.push(tag);
            compared.push(count as i64);
            p.successor_with_operands(state, "passed").map(|count| passed.push(count as i64))
        })?;
        state.set_attr("case_tags", Attr::array(&tags));
        state.set_attr("target_operand_offsets", Attr::dense_array(Type::I32, &passed));
        if ranges {
            state.set_attr("compare_operand_offsets", Attr::dense_array(Type::I32, &compared));
        }
        p.expect("]")?;
        p.attr_dict(state)
    },
    print: |p, op| {
        let ir = p.ir;
        p.text(" ").typed_values(&op.operands(ir)[..1]).text(" [");
        for (position, (tag, bounds)) in cases(ir, op).take(op.successors(ir).len()).enumerate() {
            p.write(if position > 0 { ", " } else { "" }).untyped_attr(tag).write(", ");
            p.values(bounds)
                .text(if bounds.is_empty() { "" } else { ", " })
                .successor_with_operands(op, position);
        }
        p.text("]")
            .attr_dict(op, &["case_tags", "compare_operand_offsets", "target_operand_offsets"]);
    },
};
