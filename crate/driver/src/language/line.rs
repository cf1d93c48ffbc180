//! Finds the word at a place in a line, and tells from its surroundings which sort it is.

use std::ops::Range;

use firlab_abi::runtime::PREFIX;
use firlab_api::language::{Explain, Explanation};
use firlab_dialects::fir::{Coordinate, FieldIndex};
use firlab_dialects::registry;
use firlab_ir::{Handle, OpDef};

use super::document::Document;
use super::glossary::CASES;
use super::{clipped, explanation, uses, with_fact, words};
use crate::input::scan::{self, Statement};

pub const SIGILS: [char; 5] = ['%', '^', '@', '#', '!'];
/// How many words of a line are explained at once, and how many are looked at for that.
const MOST_EXPLAINED: usize = 12;
const MOST_WORDS: usize = 400;

/// `opened` is the input from which the cursor's text is completed.
pub fn explain(query: &Explain, opened: &str) -> Vec<Explanation> {
    let document = Document::new(&query.cursor, opened);
    let line = document.text();
    let placed = |word: Range<usize>, about| Explanation {
        span: Some(document.span(document.line, word)),
        ..about
    };
    if !query.whole_line {
        let word = word_at(line, document.at);
        let about = with_definition(&document, meaning(line, word.clone()));
        return Vec::from_iter(about.map(|about| placed(word, about)));
    }
    let (mut found, mut at) = (Vec::<Explanation>::new(), 0);
    for _ in 0..MOST_WORDS {
        let Some(skipped) = line[at..].find(is_in_word).filter(|_| found.len() < MOST_EXPLAINED)
        else {
            break;
        };
        let word = word_at(line, at + skipped);
        at = word.end.max(at + skipped + 1);
        let is_new = |new: &Explanation| found.iter().all(|old| old.title != new.title);
        let about = meaning(line, word.clone()).filter(is_new);
        found.extend(about.map(|about| placed(word, about)));
    }
    found
}

/// Adds the line that defines the name at the cursor, if it is another.
fn with_definition(document: &Document, about: Option<Explanation>) -> Option<Explanation> {
    let Some((name, line)) = uses::definition(document).filter(|it| it.1 != document.line) else {
        return about;
    };
    let kind = match name.as_bytes()[0] {
        b'%' => "value",
        b'^' => "block",
        b'@' => "symbol",
        _ => "alias",
    };
    let text = format!("`{}`", clipped(document.lines[line].trim()));
    let about = about.unwrap_or_else(|| explanation(&clipped(name), kind, ""));
    Some(with_fact(about, &format!("Line {}", line + 1), Some(text)))
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || "_$.-".contains(c)
}

/// Where the word that reaches up to `at` starts, with its sigil.
pub fn word_start(line: &str, at: usize) -> usize {
    let before = line[..at].trim_end_matches(is_in_word);
    before.strip_suffix(SIGILS).unwrap_or(before).len()
}

/// The word around an offset, or the one that ends there. Extents are not part of `8x6xf32`.
fn word_at(line: &str, at: usize) -> Range<usize> {
    let is_sigil = line[at..].starts_with(SIGILS);
    let (start, rest) = if is_sigil { (at, at + 1) } else { (word_start(line, at), at) };
    let word = line[start..rest + scan::word(&line[rest..]).len()].trim_end_matches(['.', '-']);
    let is_shaped = word.starts_with(|c: char| c.is_ascii_digit()) || line[..start].ends_with('?');
    let bare = word
        .trim_start_matches(|c: char| c == '-' || is_shaped && (c == 'x' || c.is_ascii_digit()));
    start + word.len() - bare.len()..start + word.len()
}

/// The op that a line starts with. That of LLVM IR counts as its twin in the LLVM dialect.
pub fn op_of(line: &str) -> Option<(Statement<'_>, &'static OpDef)> {
    let statement = Statement::of(line)?;
    let twin = || match statement.name {
        "ret" => registry().op("llvm.return"),
        "define" | "declare" => registry().op("llvm.func"),
        name => registry().op(&format!("llvm.{name}")),
    };
    Some((statement, statement.def().or_else(twin)?))
}

/// What surrounds an offset in a line.
pub struct Surroundings<'a> {
    /// The innermost open bracket, and the word before it without its sigil.
    pub bracket: Option<(u8, &'a str)>,
    pub is_quoted: bool,
    pub is_comment: bool,
}

impl<'a> Surroundings<'a> {
    pub fn of(line: &'a str, at: usize) -> Self {
        let (mut open, mut end) = (Vec::new(), 0);
        for (offset, byte, depth) in scan::nested(&line[..at]) {
            open.truncate(depth.max(0) as usize);
            open.extend(b"([{<".contains(&byte).then_some((byte, offset)));
            end = offset + 1;
        }
        let owner = |offset| line[word_start(line, offset)..offset].trim_start_matches(SIGILS);
        let skipped = &line.as_bytes()[end..at];
        let is_closed = skipped.len() > 1 && skipped.ends_with(b"\"");
        Self {
            bracket: open.last().map(|&(bracket, offset)| (bracket, owner(offset))),
            is_quoted: skipped.starts_with(b"\"") && !is_closed,
            is_comment: skipped.starts_with(b"//"),
        }
    }
}

fn meaning(line: &str, range: Range<usize>) -> Option<Explanation> {
    let (word, after) = (&line[range.clone()], &line[range.end..]);
    let as_type = || words::ty(&line[range.start..], word.len());
    match word.as_bytes().first()? {
        b'%' | b'^' => return None,
        b'@' => return words::symbol(&word[1..]),
        b'#' => return words::attribute(word),
        b'!' => return as_type(),
        _ if word.starts_with("_Q") || word.starts_with(PREFIX) => return words::symbol(word),
        _ => {}
    }
    let op = op_of(line);
    let is_first = Statement::of(line).is_some_and(|it| scan::range_in(line, it.name) == range);
    if let Some((_, def)) = op.filter(|_| is_first) {
        return Some(words::op(def, Some(line)));
    }
    let Surroundings { bracket, is_quoted, is_comment } = Surroundings::of(line, range.start);
    let as_op = || registry().op(word).map(|def| words::op(def, None));
    let mut contexts =
        bracket.map(|(_, owner)| owner).into_iter().chain(op.map(|(_, def)| def.name));
    let mut as_case =
        || contexts.find_map(|it| CASES.within(it).find_map(|row| words::case(it, row, word)));
    let is_record = |owner: &str| line.contains(&format!("!fir.type<{owner}")) && !owner.is_empty();
    let names_components =
        op.is_some_and(|(_, def)| def == Coordinate::DEF || def == FieldIndex::DEF);
    match bracket {
        _ if is_comment => words::pass(word).or_else(as_op),
        _ if is_quoted && !is_first => as_case().filter(|_| after.starts_with('"')).or_else(as_op),
        Some((b'{', owner)) if is_record(owner) && after.starts_with(':') => {
            let record = firlab_abi::names::demangle(owner);
            Some(explanation(
                word,
                "component",
                format!("A component of the derived type `{record}`."),
            ))
        }
        None if names_components && !line[..range.start].contains(['!', ':']) => {
            Some(explanation(word, "component", "A component of the derived type."))
        }
        Some((b'{', _)) if after.trim_start().starts_with(['=', ',', '}']) => {
            words::attribute(word).or_else(as_type)
        }
        // Other languages pass through here too, and their variables are no keywords.
        _ if op.is_none() && !line.trim_start().starts_with(['}', '#', '!', '^', '%', '"']) => {
            as_op().or_else(|| words::carried_op(word).filter(|_| is_first))
        }
        _ => as_case()
            .or_else(as_type)
            .or_else(as_op)
            .or_else(|| words::attribute(word))
            .or_else(|| words::carried_op(word).filter(|_| is_first)),
    }
}
