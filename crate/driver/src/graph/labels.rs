//! The words in a graph's boxes and on its arrows.

use firlab_abi::names;
use firlab_dialects::fir;
use firlab_ir::{Attr, AttrKind, Ir, Op, Piece as Part, Traits, Type, Value};

use super::blocks::{Piece, directs_flow};
use crate::describe::joined;

const LINE_CHARS: usize = 32;
/// The most calls and stores that a box names.
const DEEDS: usize = 3;

type ValueName<'a> = &'a dyn Fn(Value) -> String;

pub fn clipped(text: &str) -> String {
    match text.chars().nth(LINE_CHARS) {
        Some(_) => text.chars().take(LINE_CHARS - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

/// One label for several ways to the same place: `case 1, 3:5`.
pub fn merged(labels: &[String]) -> String {
    let later = labels.iter().skip(1).map(|label| label.strip_prefix("case ").unwrap_or(label));
    joined(labels.first().map(String::as_str).into_iter().chain(later).filter(|it| !it.is_empty()))
}

fn value(ir: &Ir, value: Value, value_name: ValueName) -> String {
    // Flang converts a DO loop's constant bounds to indices.
    let converted = value.defined_by::<fir::Convert>(ir).filter(|_| value.ty(ir) == Type::INDEX);
    let source = converted.map_or(value, |convert| convert.operand(ir, 0));
    source.constant_int(ir).map_or_else(|| value_name(value), |number| number.to_string())
}

/// When a branch goes to each of its successors.
pub fn of_successors(ir: &Ir, op: Op, value_name: ValueName) -> Vec<String> {
    let case = |(tag, bounds): (Attr, &[Value])| {
        let bound = |at: usize| bounds.get(at).map_or("?".into(), |&it| value(ir, it, value_name));
        match tag.kind() {
            AttrKind::Unit => "default".into(),
            AttrKind::Opaque("#fir.point", _) => format!("case {}", bound(0)),
            AttrKind::Opaque("#fir.lower", _) => format!("case {}:", bound(0)),
            AttrKind::Opaque("#fir.upper", _) => format!("case :{}", bound(0)),
            AttrKind::Opaque("#fir.interval", _) => format!("case {}:{}", bound(0), bound(1)),
            AttrKind::Opaque(guard, parts) => {
                let ty = parts.iter().find_map(|part| match part {
                    Part::Type(ty) => Some(match ty.as_record() {
                        Some(record) => names::source_name(record.name()).into(),
                        None => format!("{ty:#}"),
                    }),
                    _ => None,
                });
                let guard = guard.trim_start_matches("#fir.").replace('_', " ");
                format!("{guard} {}", ty.unwrap_or_default())
            }
            _ => format!("case {}", tag.as_int().unwrap_or_default()),
        }
    };
    let mut labels = match op.def(ir).name {
        "cf.cond_br" | "llvm.cond_br" => vec!["true".into(), "false".into()],
        "cf.switch" | "llvm.switch" => {
            let values = op.attr(ir, "case_values").and_then(Attr::dense_ints);
            let cases = values.into_iter().flatten().map(|value| format!("case {value}"));
            ["default".into()].into_iter().chain(cases).collect()
        }
        name if name.starts_with("fir.select") => fir::cases(ir, op).map(case).collect(),
        _ => Vec::new(),
    };
    labels.resize(op.successors(ir).len(), String::new());
    labels
}

/// What a reader would look for in a block: a call or a store.
fn deed(ir: &Ir, op: Op) -> Option<String> {
    let name = op.def(ir).name;
    if let Some(callee) = op.attr(ir, "callee").and_then(Attr::as_symbol) {
        let entry = callee.strip_prefix("_FortranA").map(|entry| format!("runtime {entry}"));
        return Some(entry.unwrap_or_else(|| format!("call {}", names::demangle(callee))));
    }
    let verbs = [".call", ".dispatch", ".store", "assign", ".where", ".allocmem", ".freemem"];
    verbs.iter().any(|verb| name.ends_with(verb)).then(|| name.into())
}

/// The op that ends a piece, with what it decides on.
fn ending(ir: &Ir, op: Op, value_name: ValueName) -> String {
    let (name, operands) = (op.def(ir).name, op.operands(ir));
    let decides = op.successors(ir).len() > 1 || name.ends_with(".if");
    match operands.first().filter(|_| decides) {
        Some(&selector) => format!("{name} {}", value_name(selector)),
        None => name.into(),
    }
}

pub fn lines(ir: &Ir, piece: &Piece, value_name: ValueName) -> Vec<String> {
    // Constants are shared and moved, so their lines say nothing about the block.
    let placed = piece.ops.iter().filter(|op| !op.has(ir, Traits::CONSTANT));
    let written = Vec::from_iter(placed.filter_map(|op| op.loc(ir).written()));
    let own = written.iter().filter(|it| it.0 == written[0].0).map(|it| it.1);
    let source = own.clone().min().zip(own.max()).map(|(first, last)| match first == last {
        true => format!("line {first}"),
        false => format!("lines {first}–{last}"),
    });
    let last = piece.ops[piece.ops.len() - 1];
    if piece.is_loop {
        let bounds = match (last.def(ir).name, last.operands(ir)) {
            ("fir.do_loop" | "fir.iterate_while" | "scf.for", &[from, to, step, ..]) => {
                let [from, to, step] = [from, to, step].map(|it| value(ir, it, value_name));
                Some(clipped(&format!("{from} to {to} step {step}")))
            }
            _ => None,
        };
        return source.into_iter().chain(bounds).collect();
    }
    let count = format!("{} op{}", piece.ops.len(), if piece.ops.len() == 1 { "" } else { "s" });
    let mut lines = vec![joined([count].into_iter().chain(source))];
    let mut deeds = piece.ops.iter().filter_map(|&op| deed(ir, op));
    lines.extend(deeds.by_ref().take(DEEDS));
    lines.extend(Some(deeds.count()).filter(|&more| more > 0).map(|it| format!("… {it} more")));
    if directs_flow(ir, last) || last.has(ir, Traits::TERMINATOR) {
        lines.push(ending(ir, last, value_name));
    }
    lines.iter().map(|line| clipped(line)).collect()
}
