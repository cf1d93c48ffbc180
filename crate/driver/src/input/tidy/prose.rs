//! Tells lines of IR from the words, prompts and messages around them.

use firlab_dialects::registry;
use firlab_ir::{Diagnostic, Loc};

use crate::input::fortran;
use crate::input::mended::Patch;
use crate::input::scan::{self, Statement, range_in};

/// The comment that stands for lines that are left out.
pub const ELISION: &str = "// ...";
/// The comment between texts that have nothing to do with each other.
pub const SEPARATOR: &str = "// -----";

const OMISSIONS: [&str; 7] = ["...", "[...]", "(...)", "<...>", "<snip>", "[snip]", ". . ."];

/// Whether a line starts an op or a block in a way that no other language has.
pub fn is_plainly_ir(line: &str) -> bool {
    let Some(op) = Statement::of(line) else { return line.trim_start().starts_with("^bb") };
    let rest = op.rest.trim();
    let has_operands = rest.starts_with(['%', '@', '^']) || op.generic && rest.starts_with('(');
    match op.name.split_once('.') {
        Some(_) if op.has_results || has_operands => true,
        Some((dialect, _)) => {
            let is_sentence =
                rest.split(' ').count() > 2 && !rest.contains(['@', '{', '!', '%', ':']);
            registry().dialect(dialect).is_some() && !is_sentence && !rest.starts_with(':')
        }
        None if op.is_module() => rest.starts_with(['{', '@']) || rest.starts_with("attributes {"),
        None if op.has_results => rest.contains(" : ") || matches!(rest, "true" | "false"),
        None if op.name == "func" => has_operands || rest.starts_with("private @"),
        None => has_operands && matches!(op.name, "return" | "call" | "br" | "cond_br"),
    }
}

fn is_ir(line: &str) -> bool {
    let is_bare_return = |op: Statement| {
        let rest = op.rest.trim_start();
        op.name == "return"
            && (rest.is_empty() || rest.starts_with(['}', '/']) || rest.starts_with("loc("))
    };
    line.starts_with(['}', '^'])
        || scan::alias(line).is_some()
        || is_plainly_ir(line)
        || Statement::of(line).is_some_and(|op| op.has_results || is_bare_return(op))
}

fn is_prompt(line: &str) -> bool {
    let first = line.split(' ').next().unwrap_or_default();
    let names_host = first.contains('@') && !first.starts_with('@') && !first.contains('(');
    matches!(first, "$" | "%" | "#" | ">" | "❯" | "➜" | "PS" | "(gdb)" | "(lldb)")
        || first.ends_with(['$', '#']) && !first.starts_with(['%', '@'])
        || names_host && line.contains(['$', '#', '%', '>'])
}

fn is_message(line: &str) -> bool {
    ["error: ", "warning: ", "note: ", "remark: "].iter().any(|label| {
        line.split_once(label).is_some_and(|(place, _)| place.is_empty() || place.ends_with(": "))
    })
}

fn is_caret(line: &str) -> bool {
    line.contains('^') && line.trim().chars().all(|c| matches!(c, '^' | '~'))
}

fn is_sentence(line: &str) -> bool {
    line.starts_with(char::is_uppercase)
        && line.contains(' ')
        && !line.contains(['=', '{', '}', '<'])
}

/// Whether a line may be the rest of the op on the line before.
fn continues(previous: &str, line: &str) -> bool {
    if line.starts_with("! ") {
        return false;
    }
    let is_open = previous.ends_with([',', ':', '=', '(', '[', '<']) || previous.ends_with("->");
    is_open && !previous.starts_with('^')
        || line.starts_with([':', '(', ')', '{', '[', ']', '<', '>', ',', '%', '!', '@'])
        || ["->", "loc(", "attributes {"].iter().any(|start| line.starts_with(start))
        || scan::names(line, b"%!").any(|(_, name)| name.len() > 1) && !line.ends_with(['.', '?'])
}

/// Drops the lines that are no IR. Between the braces of an op, a doubtful line stays: it may be a
/// mistyped op, which the parser should point at.
pub fn mend(text: &str, patch: &mut Patch) {
    let last_ir = text.lines().rev().find(|line| is_ir(line.trim()));
    let end = last_ir.map_or(0, |line| range_in(text, line).end);
    let (mut depth, mut previous, mut after_message) = (0, None, false);
    let mut lines = scan::lines(text).peekable();
    while let Some((start, whole)) = lines.next() {
        let line = whole.trim();
        let is_quoted = after_message && lines.peek().is_some_and(|(_, next)| is_caret(next));
        after_message = false;
        let dropped = if line.is_empty() {
            previous = None;
            continue;
        } else if line.starts_with("//") {
            continue;
        } else if OMISSIONS.contains(&line) || line.starts_with("...") && !line.contains(')') {
            patch.replace(range_in(text, line), ELISION).because("took `...` for omitted lines");
            continue;
        } else if is_quoted || is_caret(line) || !is_ir(line) && is_message(line) {
            after_message = !is_quoted;
            "dropped a compiler's message"
        } else if !is_ir(line) && is_prompt(line) {
            "dropped a shell's prompt"
        } else if is_ir(line)
            || !is_sentence(line)
                && (depth > 0 && start < end || previous.is_some_and(|it| continues(it, line)))
        {
            let braces = scan::braces(line);
            depth = usize::saturating_sub(depth, braces.closing.len()) + braces.opening;
            previous = Some(line);
            omissions_within(text, line, patch);
            continue;
        } else {
            "dropped text that is not IR"
        };
        previous = None;
        patch.remove(start..start + whole.len()).because(dropped);
    }
}

/// `{ ... }` for a body, and `...` among attributes or components.
fn omissions_within(text: &str, line: &str, patch: &mut Patch) {
    if !line.contains("...") {
        return;
    }
    for (at, _) in scan::code(line).filter(|&(at, _)| line.as_bytes()[at..].starts_with(b"...")) {
        let (before, after) = (line[..at].trim_end(), line[at + 3..].trim_start());
        let (from, to) = (range_in(text, before).end, range_in(text, after).start);
        if before.ends_with('{') && line[..at].ends_with(' ') && after == "}" {
            patch.replace(from..to, format!("\n{ELISION}\n"));
        } else if before.ends_with('{') && after.starts_with(['}', ',']) {
            patch.remove(from..to + usize::from(after.starts_with(',')));
        } else if before.ends_with(',') && after.starts_with('}') {
            patch.remove(from - 1..to);
        } else {
            continue;
        }
        patch.because("took `...` for omitted text");
    }
}

/// Turns the `CHECK` lines of a test into the IR that they describe.
pub fn checks(text: &str, patch: &mut Patch) {
    for (start, line) in scan::lines(text) {
        let comment = line.trim_start().trim_start_matches(['/', '!', ';']).trim_start();
        let Some((directive, pattern)) = comment.split_once(':') else { continue };
        if !directive.starts_with("CHECK") || directive.ends_with("-NOT") {
            continue;
        }
        patch.remove(start..range_in(text, pattern).start).because("read a CHECK line as IR");
        let mut rest = pattern;
        while let Some((before, variable)) = rest.split_once("[[")
            && let Some((inside, after)) = variable.split_once("]]")
        {
            // A pattern may end in a bracket of its own, as `[[V:%[0-9]]]` does.
            let after =
                if inside.contains('[') { after.strip_prefix(']').unwrap_or(after) } else { after };
            let sigil = if before.ends_with(['%', '^', '@', '#']) { "" } else { "%" };
            let range = range_in(text, before).end..range_in(text, after).start;
            patch.replace(range, format!("{sigil}{}", scan::word(inside)));
            rest = after;
        }
    }
}

/// The error for a text in another language that Flang's users have at hand.
pub fn other_language(text: &str) -> Option<Diagnostic> {
    let is_llvm = |line: &&str| {
        ["define ", "; ModuleID", "target triple"].iter().any(|it| line.starts_with(it))
    };
    let at = |line: &str| Loc::at(range_in(text, line.trim_start()).start as u32);
    if let Some(line) = text.lines().find(is_llvm) {
        let error = Diagnostic::error(at(line), "this is LLVM IR, and firlab reads HLFIR and FIR");
        return Some(error.note("ask Flang for -emit-hlfir in place of -emit-llvm"));
    } else if text.lines().any(is_plainly_ir) {
        return None;
    } else if !text.lines().any(fortran::is_statement) && crate::describe::looks_pasted(text) {
        let error =
            Diagnostic::error(at(text), "this looks like a descriptor from a debugger, not IR");
        return Some(error.note(
            "paste it under Decode bytes in the Descriptor lab, or run: firlab describe --bytes FILE",
        ));
    }
    let (line, file) =
        (text.lines().find(|line| fortran::is_statement(line))?, fortran::file_name(text));
    let note = format!("make IR from it with: flang -fc1 -emit-hlfir {file} -o prog.mlir");
    Some(Diagnostic::error(at(line), fortran::REFUSAL).note(note))
}
