//! Diagnostics as text, in the layout that compilers and `lit` tests know.

use std::fmt::Write;

use firlab_ir::{Diagnostic, Loc, Severity, Source};

/// The most characters of a line that are quoted on each side of the place.
const CONTEXT: usize = 100;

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
