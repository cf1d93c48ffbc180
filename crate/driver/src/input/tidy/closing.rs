//! The text that ends a block or a region whose own end was cut off.

use std::fmt::Write;

use crate::input::scan::{self, Statement};

/// The ops whose regions can be ended knowing only their first line.
const CLOSABLE: [&str; 16] = [
    "builtin.module",
    "fir.do_loop",
    "fir.global",
    "fir.if",
    "fir.iterate_while",
    "fir.type_info",
    "func.func",
    "gpu.func",
    "gpu.module",
    "hlfir.elemental",
    "llvm.comdat",
    "llvm.func",
    "llvm.mlir.global",
    "scf.execute_region",
    "scf.for",
    "scf.if",
];

pub fn is_closable(op: Statement) -> bool {
    !op.generic && op.def().is_some_and(|def| CLOSABLE.contains(&def.name))
}

/// The types after the last `separator` of an op's line, without what follows them.
pub fn types_after<'a>(rest: &'a str, separator: &str) -> Vec<&'a str> {
    let parts = scan::split(rest, separator);
    let Some(&last) = parts.get(1..).and_then(<[_]>::last) else { return Vec::new() };
    let is_list = separator == "->" && last.starts_with('(');
    let list = scan::bracketed(last).filter(|_| is_list).unwrap_or_else(|| {
        let ends = [" {", " loc(", " attributes", " cleanup"];
        let list =
            ends.iter().fold(last, |list, end| scan::split(list, end).first().unwrap_or(&""));
        &list[..scan::code(list).last().map_or(0, |(at, _)| list.ceil_char_boundary(at + 1))]
    });
    scan::split(list, ",")
}

/// Writes lines, and names the values in them so that they meet no others.
pub struct Filler {
    pub text: String,
    /// Differs from that of every other filler.
    place: usize,
    values: usize,
}

impl Filler {
    pub fn new(place: usize) -> Self {
        Self { text: String::new(), place, values: 0 }
    }

    pub fn line(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.text, "  {line}");
    }

    fn value(&mut self) -> String {
        self.values += 1;
        format!("%cut.{}.{}", self.place, self.values)
    }

    fn yielding(&mut self, terminator: &str, undefined: &str, types: &[&str]) {
        let values: Vec<_> = types.iter().map(|_| self.value()).collect();
        for (value, ty) in values.iter().zip(types) {
            self.line(format_args!("{value} = {undefined} {ty}"));
        }
        if !types.is_empty() {
            self.line(format_args!("{terminator} {} : {}", values.join(", "), types.join(", ")));
        }
    }

    /// Ends a block of this op, unless it needs no terminator. What it should yield is undefined.
    pub fn terminator(&mut self, op: Statement) {
        let mut results = types_after(op.rest, "->");
        match op.def().filter(|_| !op.generic).map_or("", |def| def.name) {
            "func.func" if results.is_empty() => self.line("return"),
            "func.func" | "scf.execute_region" => self.line("fir.unreachable"),
            "llvm.func" => self.line("llvm.unreachable"),
            "gpu.func" => self.line("gpu.return"),
            "fir.if" | "fir.do_loop" => self.yielding("fir.result", "fir.undefined", &results),
            "scf.if" | "scf.for" => self.yielding("scf.yield", "fir.undefined", &results),
            "fir.iterate_while" => {
                if !results.starts_with(&["index", "i1"]) {
                    results.insert(0, "i1");
                }
                self.yielding("fir.result", "fir.undefined", &results);
            }
            "hlfir.elemental" => {
                let element = results.first().and_then(|expr| element_of(expr));
                self.yielding("hlfir.yield_element", "fir.undefined", element.as_slice());
            }
            "fir.global" => {
                self.yielding("fir.has_value", "fir.undefined", &types_after(op.rest, " : "))
            }
            "llvm.mlir.global" => {
                self.yielding("llvm.return", "llvm.mlir.undef :", &types_after(op.rest, " : "));
            }
            _ => {}
        }
    }

    /// A block that stands for one which is not there.
    pub fn block(&mut self, label: &str, types: &[&str], op: Statement) {
        let arguments: Vec<_> = types.iter().map(|ty| format!("{}: {ty}", self.value())).collect();
        _ = match types {
            [] => writeln!(self.text, "{label}:"),
            _ => writeln!(self.text, "{label}({}):", arguments.join(", ")),
        };
        self.dead_end(op);
    }

    pub fn dead_end(&mut self, op: Statement) {
        self.line(if op.name == "llvm.func" { "llvm.unreachable" } else { "fir.unreachable" });
    }

    /// A branch to the block that starts on this line, with undefined values for its arguments.
    pub fn branch_to(&mut self, line: &str) {
        let (label, rest) = line.split_at(1 + scan::word(&line[1..]).len());
        let arguments = scan::split(scan::bracketed(rest).unwrap_or_default(), ",");
        let types: Vec<_> = arguments.iter().flat_map(|it| types_after(it, ": ")).collect();
        let values: Vec<_> = types.iter().map(|_| self.value()).collect();
        match values.join(", ") {
            values if values.is_empty() => self.line(format_args!("cf.br {label}")),
            values => self.line(format_args!("cf.br {label}({values} : {})", types.join(", "))),
        }
    }
}

fn element_of(expr: &str) -> Option<&str> {
    let mut element = scan::bracketed(expr.strip_prefix("!hlfir.expr")?)?;
    while let Some(rest) =
        element.trim_start_matches(|c: char| c.is_ascii_digit() || c == '?').strip_prefix('x')
    {
        element = rest;
    }
    Some(element.trim_end_matches('?'))
}
