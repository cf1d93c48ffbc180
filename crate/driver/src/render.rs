//! Diagnostics as text, in the layout that compilers and `lit` tests know.

use std::fmt::Write;

use firlab_api::input::Repair;
use firlab_ir::{Diagnostic, Loc, Severity, Source};

/// The most characters of a line that are quoted on each side of the place.
const CONTEXT: usize = 100;
/// The most runs of lines that are listed for one repair.
const LISTED_RUNS: usize = 12;

/// `file:line:column: error: message`, the line with a caret, and then the notes.
pub fn diagnostic(diagnostic: &Diagnostic, source: &Source) -> String {
    let label = match diagnostic.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    };
    let mut text = String::new();
    located(&mut text, source, diagnostic.loc, label, &diagnostic.message);
    for note in &diagnostic.notes {
        match note.loc {
            Some(loc) => located(&mut text, source, loc, "note", &note.message),
            None => _ = writeln!(text, "  = {}", note.message),
        }
    }
    text
}

/// `file:line: repair: message`, and the other lines where it was made.
pub fn repair(Repair { message, lines }: &Repair, source: &Source) -> String {
    let run = |&(first, last): &(u32, u32)| match first == last {
        true => first.to_string(),
        false => format!("{first}-{last}"),
    };
    let listed = lines.iter().take(LISTED_RUNS).map(run).collect::<Vec<_>>().join(", ");
    let others = match lines[..] {
        [(first, last)] if first == last => String::new(),
        _ if lines.len() <= LISTED_RUNS => format!(" (lines {listed})"),
        _ => format!(" (lines {listed} and {} more places)", lines.len() - LISTED_RUNS),
    };
    format!("{}:{}: repair: {message}{others}\n", source.name, lines[0].0)
}

/// An op that was written with a `loc(…)` is reported there, and its place in the IR follows.
fn located(text: &mut String, source: &Source, loc: Loc, label: &str, message: &str) {
    let (line, column) = source.position(loc.offset);
    let in_ir = format!("{}:{line}:{column}", source.name);
    let _ = match loc.written() {
        Some((file, line, column)) => {
            writeln!(
                text,
                "{}:{line}:{column}: {label}: {message}\n  = in the IR at {in_ir}",
                String::from_utf8_lossy(file)
            )
        }
        None => writeln!(text, "{in_ir}: {label}: {message}"),
    };
    let whole = source.line_at(loc.offset);
    let (before, after) = whole.split_at(whole.floor_char_boundary(column as usize - 1));
    let start = before.floor_char_boundary(before.len().saturating_sub(CONTEXT));
    let end = after.floor_char_boundary(CONTEXT);
    let shown = format!("{}{}", if start > 0 { "…" } else { "" }, &before[start..]);
    let margin: String = shown.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
    let _ = writeln!(
        text,
        "{shown}{}{}\n{margin}^",
        &after[..end],
        if end < after.len() { "…" } else { "" }
    );
}
