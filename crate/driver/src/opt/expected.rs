//! `--verify-diagnostics`: comments such as `// expected-error@+1 {{text}}` say what must be reported.

use std::sync::LazyLock;

use firlab_ir::{Diagnostic, Loc, Severity, Source};
use regex_lite::Regex;

use super::flags::Expectations;

struct Expected<'a> {
    kind: &'a str,
    /// `None` for a message at an unknown location.
    line: Option<u32>,
    text: &'a str,
    /// Whether parts of the text in double braces are regular expressions.
    is_pattern: bool,
    comment: Loc,
    met: bool,
}

impl Expected<'_> {
    fn matches(&self, message: &str) -> bool {
        if !self.is_pattern {
            return message.contains(self.text);
        }
        let piece = |piece: &str| match piece.rsplit_once("}}") {
            Some((pattern, plain)) => format!("({pattern}){}", regex_lite::escape(plain)),
            None => regex_lite::escape(piece),
        };
        Regex::new(&self.text.split("{{").map(piece).collect::<String>())
            .is_ok_and(|regex| regex.is_match(message))
    }
}

fn read(source: &Source) -> Vec<Expected<'_>> {
    static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"expected-(error|note|remark|warning)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}\s*$")
            .expect("a valid pattern")
    });
    let (mut all, mut waiting, mut last_code, mut offset) =
        (Vec::<Expected>::new(), Vec::<usize>::new(), 0, 0);
    for (line, text) in (source.lines_before + 1..).zip(source.text.split_inclusive('\n')) {
        let start = offset;
        offset += text.len();
        let Some(found) = text.contains("expected-").then(|| COMMENT.captures(text)).flatten()
        else {
            waiting.drain(..).for_each(|position| all[position].line = Some(line));
            last_code = line;
            continue;
        };
        let part = |number| found.get(number).map_or("", |part| part.as_str());
        waiting.extend((part(3) == "below").then_some(all.len()));
        let line = match part(3) {
            "above" => Some(last_code),
            "unknown" => None,
            distance => Some(line.saturating_add_signed(distance.parse().unwrap_or(0))),
        };
        let comment = Loc::at((start + found.get(0).map_or(0, |whole| whole.start())) as u32);
        all.push(Expected {
            kind: part(1),
            line,
            text: part(4),
            is_pattern: !part(2).is_empty(),
            comment,
            met: false,
        });
    }
    all
}

/// What is wrong with the messages, going by the comments. Our own explanations are not checked.
pub(super) fn check(
    source: &Source,
    reported: Option<&Diagnostic>,
    how: Expectations,
) -> Vec<Diagnostic> {
    let (mut expected, mut complaints) = (read(source), Vec::new());
    let messages = reported.into_iter().flat_map(Diagnostic::all).flat_map(|reported| {
        let kind = if reported.severity == Severity::Error { "error" } else { "warning" };
        let notes =
            reported.notes.iter().filter_map(|note| Some(("note", note.loc?, &note.message)));
        std::iter::once((kind, reported.loc, &reported.message)).chain(notes)
    });
    for (kind, loc, message) in messages {
        let line = if loc.attr.is_some() {
            loc.written().map(|(_, line, _)| line)
        } else {
            Some(source.position(loc.offset).0)
        };
        let fits =
            |one: &&mut Expected| one.line == line && one.kind == kind && one.matches(message);
        match expected.iter_mut().filter(fits).min_by_key(|one| one.met) {
            Some(one) => one.met = true,
            None if how == Expectations::All => {
                complaints
                    .push(Diagnostic::error(loc, format_args!("unexpected {kind}: {message}")));
            }
            None => {}
        }
    }
    let unmet = expected.iter().filter(|one| !one.met);
    complaints.extend(unmet.map(|one| {
        Diagnostic::error(
            one.comment,
            format_args!("expected {} \"{}\" was not produced", one.kind, one.text),
        )
    }));
    complaints
}
