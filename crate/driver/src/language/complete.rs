//! The words that may stand where the cursor is.

use firlab_api::language::{Complete, Completion, Completions};
use firlab_dialects::registry;

use super::document::{Document, columns};
use super::glossary::{ATTRIBUTES, CASES, Row, TYPES};
use super::line::{Surroundings, op_of, word_start};
use super::scopes::{Mention, Names};
use super::{clipped, words};
use crate::input::scan;

const MOST_OPTIONS: usize = 100;

/// `opened` is the input from which the cursor's text is completed.
pub fn complete(Complete(cursor): &Complete, opened: &str) -> Completions {
    let document = Document::new(cursor, opened);
    let (line, start) = (document.text(), word_start(document.text(), document.at));
    let typed = &line[start..document.at];
    let around = Surroundings::of(line, start);
    let before = line[..start].trim_end();
    let is_result =
        before.strip_suffix('=').is_some_and(|names| names.chars().all(scan::is_in_results));
    let mut options = match (typed.bytes().next(), around.bracket) {
        _ if around.is_quoted || around.is_comment => Vec::new(),
        // This is the number of a result, as in `%3#1`.
        (Some(b'#'), _) if line[..start].ends_with(|c: char| c.is_ascii_alphanumeric()) => {
            Vec::new()
        }
        (Some(sigil @ (b'%' | b'^' | b'@')), _) => defined(&document, sigil, start, typed),
        (Some(b'!'), _) => [listed(&TYPES.0), defined(&document, b'!', start, typed)].concat(),
        (Some(b'#'), _) => [listed(&ATTRIBUTES.0), defined(&document, b'#', start, typed)].concat(),
        _ if before.is_empty() || is_result => {
            registry().ops().map(|def| option(def.name, def.doc.trim())).collect()
        }
        (_, Some((b'<', owner))) if CASES.within(owner).next().is_some() => {
            listed(CASES.within(owner))
        }
        (_, Some((b'{', _))) if before.ends_with(['{', ',']) => attributes(line),
        _ if before.ends_with([':', '>', '<', '(', ',']) => listed(&TYPES.0),
        _ => op_of(line).map(|(_, def)| listed(CASES.within(def.name))).unwrap_or_default(),
    };
    options.retain(|option| rank(&option.word, typed).is_some());
    options.sort_by_key(|option| rank(&option.word, typed));
    options.truncate(MOST_OPTIONS);
    Completions { from: columns(&line[..start]), options }
}

/// How well a word suits what has been typed, if at all. Less is better.
fn rank(word: &str, typed: &str) -> Option<u8> {
    let (sigil, letters) =
        typed.split_at(typed.len() - typed.trim_start_matches(super::line::SIGILS).len());
    let word = word.strip_prefix(sigil)?;
    let fits =
        [word == letters, word.starts_with(letters), word.contains(letters) && letters.len() > 1];
    fits.iter().position(|&fits| fits).map(|rank| rank as u8)
}

fn option(word: &str, summary: &str) -> Completion {
    Completion { word: word.into(), summary: summary.into() }
}

fn listed<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Vec<Completion> {
    let options = |row: &'a Row| {
        row.examples()
            .into_iter()
            .filter_map(|word| Some(Completion { summary: row.about(&word)?, word }))
    };
    rows.into_iter().flat_map(options).collect()
}

/// Those that the line's op declares, and those that any op may carry.
fn attributes(line: &str) -> Vec<Completion> {
    let def = op_of(line).map(|(_, def)| def);
    let is_declared = |row: &Row| def.is_some_and(|def| def.attr_slot(row.word).is_some());
    let rows = ATTRIBUTES.0.iter().filter(|row| row.heading == "attribute");
    let (own, others): (Vec<_>, Vec<_>) = rows.partition(|row| is_declared(row));
    listed(
        own.into_iter()
            .chain(others.into_iter().filter(|row| def.is_none() || row.word.contains('.'))),
    )
}

/// The names that are in scope for the one that starts at an offset of the cursor's line, nearest first.
fn defined(document: &Document, sigil: u8, start: usize, typed: &str) -> Vec<Completion> {
    let names = Names::find(document, sigil, None);
    let place = |mention: &Mention| (mention.line, mention.bytes.start);
    let own = names.mentions.iter().find(|it| place(it) == (document.line, start));
    // A name that starts a line is about to be defined.
    let is_new = |own: &&Mention| own.defines || document.text()[..start].trim().is_empty();
    let Some(own) = own.filter(|own| !is_new(own)) else { return Vec::new() };
    let visible = names.visible_from(own);
    let is_ready = |mention: &Mention| sigil != b'%' || mention.line < document.line;
    let found = names.definitions().filter(|(scope, it)| visible.contains(scope) && is_ready(it));
    let spelled = |it: &Mention| match scan::word(it.name) == it.name {
        true => format!("{}{}", char::from(sigil), it.name),
        false => format!("@\"{}\"", it.name),
    };
    let mut found = Vec::from_iter(found.map(|(_, it)| (spelled(it), it)));
    found.retain(|(word, _)| rank(word, typed).is_some());
    found.sort_by_cached_key(|(word, it)| (rank(word, typed), it.line.abs_diff(document.line)));
    let described = |(word, mention): (String, &Mention)| {
        let line = document.lines[mention.line];
        let rest = line[mention.bytes.end..].trim_start_matches(scan::is_in_results);
        let written = match rest.strip_prefix('=') {
            Some(value) => value,
            None => &line[mention.bytes.start..],
        };
        let about = words::symbol(mention.name).filter(|_| sigil == b'@');
        Completion { word, summary: about.map_or_else(|| clipped(written.trim()), |it| it.summary) }
    };
    found.into_iter().take(MOST_OPTIONS).map(described).collect()
}
