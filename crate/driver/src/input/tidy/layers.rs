//! What wraps IR line by line. Each layer is peeled only if there is IR under it.

use super::prose::{ELISION, SEPARATOR, is_plainly_ir};
use crate::input::mended::Patch;
use crate::input::scan::{self, range_in};

pub const ALL: [fn(&str, &mut Patch); 4] = [gutter, quotes, fences, diff];

/// Whether a line is IR, perhaps under further layers.
fn holds_ir(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '>', '+', '-']);
    is_plainly_ir(line) || after_gutter(line).is_some_and(is_plainly_ir)
}

/// What follows a line number or a time stamp.
fn after_gutter(line: &str) -> Option<&str> {
    let number = line.trim_start_matches([' ', '\t']);
    number.starts_with(|c: char| c.is_ascii_digit()).then_some(())?;
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit() || "-:.TZ".contains(c));
    let rest = rest.strip_prefix(" |").or(rest.strip_prefix('|')).unwrap_or(rest);
    Some(rest.strip_prefix([' ', '\t']).unwrap_or(rest))
}

fn gutter(text: &str, patch: &mut Patch) {
    if text.lines().filter_map(after_gutter).any(holds_ir) {
        for (start, line) in scan::lines(text) {
            if let Some(rest) = after_gutter(line) {
                patch.remove(start..range_in(text, rest).start);
                patch.because("dropped line numbers or time stamps");
            }
        }
    }
}

fn after_quotes(line: &str) -> Option<&str> {
    let marks = line.len() - line.trim_start_matches([' ', '\t', '>']).len();
    let rest = &line[line[..marks].rfind('>')? + 1..];
    Some(rest.strip_prefix(' ').unwrap_or(rest))
}

fn quotes(text: &str, patch: &mut Patch) {
    if text.lines().filter_map(after_quotes).any(holds_ir) {
        for (start, line) in scan::lines(text) {
            if let Some(rest) = after_quotes(line) {
                patch
                    .remove(start..range_in(text, rest).start)
                    .because("dropped mail's quote marks");
            }
        }
    }
}

fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let is_run = |fence| line.starts_with(fence) && line.trim_start_matches(['`', '~']).len() < 40;
    is_run("```") || is_run("~~~") && !line.contains('^')
}

/// Keeps the fenced blocks that hold IR. If none does, the fence was cut, and the IR is outside.
fn fences(text: &str, patch: &mut Patch) {
    let lines = scan::lines(text);
    if !lines.clone().any(|(_, line)| is_fence(line)) {
        return;
    }
    let mut has_ir = vec![false];
    for (_, line) in lines.clone() {
        match has_ir.last_mut() {
            Some(last) if !is_fence(line) => *last = *last || holds_ir(line),
            _ => has_ir.push(false),
        }
    }
    let Some(side) =
        [1, 0].into_iter().find(|&side| has_ir.iter().skip(side).step_by(2).any(|&it| it))
    else {
        return;
    };
    let is_kept = |block: usize| block % 2 == side && has_ir[block];
    let (mut block, mut any_kept) = (0, is_kept(0));
    for (start, line) in lines {
        let range = start..start + line.len();
        if is_fence(line) {
            block += 1;
            let follows_ir = is_kept(block) && std::mem::replace(&mut any_kept, true);
            patch.replace(range, if follows_ir { format!("{SEPARATOR}\n") } else { String::new() });
            patch.because("dropped a Markdown fence");
        } else if !is_kept(block) && !line.trim().is_empty() {
            patch.remove(range).because("dropped text outside the fenced IR");
        }
    }
}

/// Keeps the new side of a unified diff.
fn diff(text: &str, patch: &mut Patch) {
    let is_hunk = |line: &str| line.starts_with("@@ ");
    let is_change = |line: &str| line.starts_with(['+', '-']) && holds_ir(line);
    if !text.lines().any(|line| is_hunk(line) || is_change(line)) {
        return;
    }
    let mut hunks = 0;
    for (start, line) in scan::lines(text) {
        let range = start..start + line.len();
        if is_hunk(line) {
            hunks += 1;
            patch.replace(range, if hunks > 1 { format!("{ELISION}\n") } else { String::new() });
            patch.because("dropped a diff's headers");
        } else if ["--- ", "+++ ", "diff ", "index ", "\\ "].iter().any(|it| line.starts_with(it)) {
            patch.remove(range).because("dropped a diff's headers");
        } else if line.starts_with('-') {
            patch.remove(range).because("dropped the lines that the diff removes");
        } else if line.starts_with('+') {
            patch.remove(start..start + 1).because("kept the lines that the diff adds");
        } else if line.starts_with(' ') {
            patch.remove(start..start + 1);
        }
    }
}
