//! Turns the undefined values of a function that has lost lines into its arguments.
//!
//! Only the parser knows which type each op expects of its operands. So the function is parsed with
//! one more op after it, whose syntax hook reports the values that are still undefined.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use firlab_dialects::{DIALECTS, registry};
use firlab_ir::{
    Coverage, Definition, Diagnostic, Dialect, Loc, Note, ParseOptions, Parsed, Parser,
};
use firlab_ir::{Registry, Result, Source, Syntax, limits, ops};
use rustc_hash::FxHashSet;

use super::prose::ELISION;
use super::structure::is_top_level;
use crate::input::all_ops;
use crate::input::mended::Patch;
use crate::input::scan::{self, Statement, range_in};

const PROBE: &str = "probe.undefined";

ops! { OPS;
    /// Ends a parse, with a note at the first use of each undefined value that gives its type.
    Probe = "probe.undefined" {
        syntax: [Syntax { name: "", parse: report, print: |_, _| {}, attrs: &[] }],
    }
}

static DIALECT: Dialect =
    Dialect { name: "probe", coverage: Coverage::Complete, ops: &[OPS], enums: &[], attrs: &[] };
static WITH_PROBE: LazyLock<Vec<&Dialect>> = LazyLock::new(|| [DIALECTS, &[&DIALECT]].concat());
static REGISTRY: LazyLock<Registry> = LazyLock::new(|| Registry::new(&WITH_PROBE, registry().root));

fn report(p: &mut Parser, _: &mut Parsed) -> Result {
    let (ir, mut seen, mut bytes) = (p.ir(), FxHashSet::default(), 0);
    let mut report = Diagnostic::error(Loc::at(0), PROBE);
    for &value in all_ops(ir).iter().flat_map(|op| op.operands(ir)) {
        if matches!(value.definition(ir), Definition::Pending) && seen.insert(value) {
            let ty = value.ty(ir).to_string();
            bytes += ty.len();
            if bytes > limits::EXPANDED_BYTES as usize {
                break;
            }
            report = report.note_at(value.loc(ir), ty);
        }
    }
    Err(report)
}

/// Each function or global with a body, and its first line.
fn bodies(text: &str) -> Vec<(Range<usize>, Statement<'_>)> {
    let (mut found, mut open, mut depth) = (Vec::new(), None, 0_usize);
    for (start, line) in scan::lines(text) {
        let is_function = |op: &Statement| is_top_level(*op) && !op.name.ends_with("module");
        open = open.or_else(|| Some((start, Statement::of(line).filter(is_function)?)));
        if let Some((first, op)) = open {
            let braces = scan::braces(line);
            depth = depth.saturating_sub(braces.closing.len()) + braces.opening;
            if depth == 0 {
                found.extend((first < start).then_some((first..start + line.len(), op)));
                open = None;
            }
        }
    }
    found
}

pub fn mend(text: &str, patch: &mut Patch) {
    if !text.contains(ELISION) {
        return;
    }
    let aliases = scan::lines(text).filter(|(_, line)| scan::alias(line).is_some());
    let aliases: String = aliases.flat_map(|(_, line)| [line, "\n"]).collect();
    let cut = bodies(text).into_iter().filter(|(body, _)| text[body.clone()].contains(ELISION));
    for (body, op) in cut.take(limits::SOURCE_BYTES / (aliases.len() + 1)) {
        let probed = Source::new("", [&aliases, &text[body.clone()], "\n", PROBE].concat());
        let outcome = firlab_ir::parse(Arc::new(probed), &REGISTRY, &ParseOptions::default());
        if let Some(mut report) = outcome.err().filter(|report| report.message == PROBE) {
            let used = |Note { loc, message }| {
                (body.start + loc.map_or(0, |loc| loc.offset as usize) - aliases.len(), message)
            };
            let mut undefined: Vec<_> =
                std::mem::take(&mut report.notes).into_iter().map(used).collect();
            undefined.sort_unstable();
            define(text, body, op, &undefined, patch);
        }
    }
}

/// The name of the value that `text` starts with, its result number if it has one, and their length.
fn operand(text: &str) -> (&str, Option<&str>, usize) {
    let (name, rest) = text.split_at(1 + scan::word(&text[1..]).len());
    let result = rest.strip_prefix('#').map(scan::word);
    (name, result, name.len() + result.map_or(0, |result| 1 + result.len()))
}

/// An argument has no result number, so `%3#1` gets a name of its own.
fn of_result(name: &str, result: Option<&str>) -> String {
    format!("%_{}.{}", &name[1..], result.unwrap_or("0"))
}

fn define(
    text: &str,
    body: Range<usize>,
    op: Statement,
    undefined: &[(usize, String)],
    patch: &mut Patch,
) {
    let names: FxHashSet<_> = undefined.iter().map(|(at, _)| operand(&text[*at..]).0).collect();
    let uses = scan::names(&text[body.clone()], b"%").filter(|(_, name)| names.contains(name));
    let uses: Vec<_> =
        uses.map(|(at, _)| (body.start + at, operand(&text[body.start + at..]))).collect();
    let numbered: FxHashSet<_> =
        uses.iter().filter_map(|(_, (name, result, _))| result.map(|_| *name)).collect();
    for &(at, (name, result, length)) in uses.iter().filter(|(_, it)| numbered.contains(it.0)) {
        patch.replace(at..at + length, of_result(name, result));
    }
    let signature = op.rest.find('(').and_then(|open| scan::bracketed(&op.rest[open..]));
    let signature = signature.filter(|_| op.name.ends_with(".func") && !op.generic);
    let mut separator = if signature.is_some_and(|it| it.trim().is_empty()) { "" } else { ", " };
    for (at, ty) in undefined {
        let (name, result, length) = operand(&text[*at..]);
        let new = if numbered.contains(name) { of_result(name, result) } else { name.into() };
        let message = match signature {
            Some(arguments) => {
                patch.insert(range_in(text, arguments).end, format!("{separator}{new}: {ty}"));
                separator = ", ";
                "an argument"
            }
            None => {
                patch
                    .insert(range_in(text, op.rest).end, format!("  {new} = fir.undefined {ty}\n"));
                "a `fir.undefined`"
            }
        };
        patch.note(*at, format!("made the undefined `{}` {message}", &text[*at..at + length]));
    }
}
