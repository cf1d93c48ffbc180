//! Characters that terminals, web pages and word processors put in place of the plain ones.

use crate::input::mended::Patch;
use crate::input::scan;

const ENTITIES: [(&str, &str); 7] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#34;", "\""),
    ("&#39;", "'"),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];

/// The plain form of a character, and what to say of the change.
fn plain(c: char) -> Option<(&'static str, &'static str)> {
    Some(match c {
        '\u{2028}' | '\u{2029}' | '\u{85}' => ("\n", "made the line endings plain"),
        '\u{c}' => (" ", "replaced special spaces with plain ones"),
        _ if c.is_ascii() => return None,
        _ if c.is_whitespace() => (" ", "replaced special spaces with plain ones"),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            ("", "dropped invisible characters")
        }
        '“' | '”' | '„' => ("\"", "straightened quotation marks"),
        '…' => ("...", "wrote `…` as `...`"),
        '‐'..='–' | '−' => ("-", "replaced dashes with hyphens"),
        '→' => ("->", "wrote `→` as `->`"),
        _ => return None,
    })
}

/// The length of what `rest` starts with, its plain form, and what to say of the change.
fn oddity(rest: &str) -> Option<(usize, &'static str, &'static str)> {
    match rest.chars().next()? {
        '\r' if rest[1..].starts_with(['\n', '\r']) => Some((1, "", "made the line endings plain")),
        '\r' => Some((1, "\n", "made the line endings plain")),
        '\u{1b}' => {
            let code = rest[1..].strip_prefix('[')?;
            let end = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            let end = end.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
            Some((rest.len() - end.len(), "", "dropped a terminal's colour codes"))
        }
        '&' => {
            let (entity, plain) = ENTITIES.iter().find(|(entity, _)| rest.starts_with(entity))?;
            Some((entity.len(), plain, "decoded HTML entities"))
        }
        c => plain(c).map(|(plain, message)| (c.len_utf8(), plain, message)),
    }
}

/// A string may hold such characters on purpose, so it is only changed where the code around the
/// strings has had the same done to it.
pub fn mend(text: &str, patch: &mut Patch) {
    let suspect = |byte: u8| matches!(byte, b'\r' | b'&' | 0x0c | 0x1b | 0xc0..);
    let (mut code, mut in_code) = (scan::code(text).peekable(), Vec::new());
    let found = || {
        let suspects = text.bytes().enumerate().filter(|&(_, byte)| suspect(byte));
        suspects.filter_map(|(at, _)| Some((at, oddity(&text[at..])?)))
    };
    for (at, (.., message)) in found() {
        while code.next_if(|&(offset, _)| offset < at).is_some() {}
        let is_code = code.peek().is_some_and(|&(offset, _)| offset == at);
        if (is_code || text.as_bytes()[at] < b' ') && !in_code.contains(&message) {
            in_code.push(message);
        }
    }
    if !in_code.is_empty() {
        for (at, (length, plain, message)) in found().filter(|(_, it)| in_code.contains(&it.2)) {
            patch.replace(at..at + length, plain).because(message);
        }
    }
}
