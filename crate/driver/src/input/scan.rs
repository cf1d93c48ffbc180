//! Looks at lines of IR without parsing them, so that it also works on text that the parser refuses.

use std::ops::Range;

use firlab_ir::{OpDef, Traits};

/// Each line with its offset, and with its line ending.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut end = 0;
    text.split_inclusive('\n').map(move |line| {
        end += line.len();
        (end - line.len(), line)
    })
}

/// Where a slice of `text` lies in it.
pub fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The bytes outside strings and comments, with their offsets.
pub fn code(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        loop {
            let byte = *bytes.get(at)?;
            at += 1;
            match byte {
                b'"' => at += string_length(&bytes[at..]),
                b'/' if bytes.get(at) == Some(&b'/') => {
                    at += memchr::memchr(b'\n', &bytes[at..]).unwrap_or(bytes.len() - at);
                }
                _ => return Some((at - 1, byte)),
            }
        }
    })
}

/// The length of the rest of a string, which ends with its line at the latest.
fn string_length(bytes: &[u8]) -> usize {
    let mut escaped = false;
    let is_end = |&byte: &u8| {
        let end = byte == b'\n' || byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        end
    };
    bytes.iter().position(is_end).map_or(bytes.len(), |end| end + 1)
}

/// The same bytes, each with the number of brackets around it. A bracket is outside itself.
pub fn nested(text: &str) -> impl Iterator<Item = (usize, u8, i32)> {
    let mut depth = 0;
    code(text).map(move |(at, byte)| {
        let closes =
            matches!(byte, b')' | b']' | b'}') || byte == b'>' && !text[..at].ends_with('-');
        let around = depth - i32::from(closes);
        depth = around + i32::from(matches!(byte, b'(' | b'[' | b'{' | b'<'));
        (at, byte, around)
    })
}

/// What is inside the bracket that `text` starts with.
pub fn bracketed(text: &str) -> Option<&str> {
    let mut bytes = nested(text.starts_with(['(', '[', '{', '<']).then_some(text)?);
    bytes.next();
    Some(&text[1..bytes.find(|&(.., depth)| depth == 0)?.0])
}

/// The trimmed parts between the separators that are outside all brackets.
pub fn split<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _, depth) in nested(text) {
        if depth == 0 && at >= start && text.as_bytes()[at..].starts_with(separator.as_bytes()) {
            parts.push(text[start..at].trim());
            start = at + separator.len();
        }
    }
    parts.extend(Some(text[start..].trim()).filter(|last| start > 0 || !last.is_empty()));
    parts
}

/// The word that `text` starts with, as in the name of an op, a value or a symbol.
pub fn word(text: &str) -> &str {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '$' | '.' | '-');
    &text[..text.find(|c| !is_in_word(c)).unwrap_or(text.len())]
}

/// Each name that starts with one of the sigils, with its sigil and its offset.
pub fn names<'a>(text: &'a str, sigils: &[u8]) -> impl Iterator<Item = (usize, &'a str)> {
    let name = |(at, _)| (at, &text[at..at + 1 + word(&text[at + 1..]).len()]);
    code(text).filter(|(_, byte)| sigils.contains(byte)).map(name)
}

/// The name of the alias that a line defines, with its sigil, and its value.
pub fn alias(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start();
    let name = word(line.strip_prefix(['#', '!'])?);
    let (name, rest) = line.split_at(1 + name.len());
    Some((name, rest.trim_start().strip_prefix('=')?.trim())).filter(|_| name.len() > 1)
}

/// The braces of a line that others must match.
#[derive(Default)]
pub struct Braces {
    /// The offsets of those that close a region from an earlier line.
    pub closing: Vec<usize>,
    pub opening: usize,
}

pub fn braces(line: &str) -> Braces {
    let mut braces = Braces::default();
    for (at, byte) in code(line) {
        match byte {
            b'{' => braces.opening += 1,
            b'}' if braces.opening > 0 => braces.opening -= 1,
            b'}' => braces.closing.push(at),
            _ => {}
        }
    }
    braces
}

/// Whether a character can be part of the names before an op's `=`.
pub fn is_in_results(c: char) -> bool {
    c.is_ascii_alphanumeric() || "%_$.-:, \t".contains(c)
}

/// What may be the first line of an op.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub has_results: bool,
    pub generic: bool,
    /// Without its quotes.
    pub name: &'a str,
    pub rest: &'a str,
}

impl<'a> Statement<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let mut line = line.trim_start();
        let has_results = line.starts_with('%');
        if has_results {
            line = line.trim_start_matches(is_in_results).strip_prefix('=')?.trim_start();
        }
        let generic = line.starts_with('"');
        let line = &line[usize::from(generic)..];
        let (name, rest) = line.split_at(word(line).len());
        let rest = if generic { rest.strip_prefix('"')? } else { rest };
        let statement = Self { has_results, generic, name, rest };
        name.starts_with(|c: char| c.is_ascii_alphabetic()).then_some(statement)
    }

    pub fn def(self) -> Option<&'static OpDef> {
        firlab_dialects::registry().op(match self.name {
            "module" => "builtin.module",
            "func" => "func.func",
            "return" => "func.return",
            "call" => "func.call",
            name => name,
        })
    }

    pub fn has(self, traits: Traits) -> bool {
        self.def().is_some_and(|def| def.has(traits))
    }

    pub fn is_module(self) -> bool {
        matches!(self.name, "module" | "builtin.module")
    }

    /// The symbol that it names first, which for a function or a global is its own.
    pub fn symbol(self) -> Option<&'a str> {
        let quoted = |text: &'a str| text.strip_prefix('"')?.split('"').next();
        if self.generic {
            return quoted(self.rest.split_once("sym_name = ")?.1);
        }
        let name = &self.rest[names(self.rest, b"@").next()?.0 + 1..];
        quoted(name).or(Some(word(name)))
    }
}
