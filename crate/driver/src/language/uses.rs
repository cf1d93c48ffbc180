//! From a name to its definition and its uses.

use firlab_api::language::{FindUses, Uses};
use rustc_hash::FxHashMap;

use super::document::Document;
use super::scopes::{Mention, Names, name_at};
use crate::input::scan;

const MOST_USES: usize = 1000;

/// `opened` is the input from which the cursor's text is completed.
pub fn find_uses(FindUses(cursor): &FindUses, opened: &str) -> Option<Uses> {
    let document = Document::new(cursor, opened);
    let (name, Related { definition, uses }) = related(&document)?;
    let span = |mention: &Mention| document.span(mention.line, mention.bytes.clone());
    let first = uses.partition_point(|it| it.line < document.line).saturating_sub(MOST_USES / 2);
    let shown = uses.iter().skip(first.min(uses.len().saturating_sub(MOST_USES))).take(MOST_USES);
    Some(Uses {
        name: name.into(),
        definition: definition.as_ref().map(span),
        uses: shown.map(span).collect(),
        total: uses.len() as u32,
    })
}

/// The name at the cursor, and the line that defines it.
pub fn definition<'a>(document: &Document<'a>) -> Option<(&'a str, usize)> {
    let (name, related) = related(document)?;
    Some((name, related.definition?.line))
}

struct Related<'a> {
    definition: Option<Mention<'a>>,
    uses: Vec<Mention<'a>>,
}

fn related<'a>(document: &Document<'a>) -> Option<(&'a str, Related<'a>)> {
    let line = document.text();
    let sigils = scan::names(line, b"%^@#!").take_while(|&(at, _)| at <= document.at);
    let (start, (name, end)) =
        sigils.filter_map(|(at, _)| Some((at, name_at(line, at)?))).last()?;
    let result = line[end..].strip_prefix('#').map_or(0, |number| 1 + scan::word(number).len());
    if document.at > end + result {
        return None;
    }
    let names = Names::find(document, line.as_bytes()[start], Some(name));
    // Where a scope defines a name twice, the first counts.
    let mut defined = FxHashMap::default();
    for (scope, mention) in names.definitions() {
        defined.entry(scope).or_insert((mention.line, mention.bytes.start));
    }
    let target = |mention: &Mention| match mention.defines {
        true => Some((mention.line, mention.bytes.start)),
        false => names.visible_from(mention).iter().find_map(|scope| defined.get(scope).copied()),
    };
    let own =
        names.mentions.iter().position(|it| (it.line, it.bytes.start) == (document.line, start))?;
    let targets = Vec::from_iter(names.mentions.iter().map(target));
    let same =
        names.mentions.into_iter().zip(&targets).filter(|(_, target)| **target == targets[own]);
    let (mut definitions, uses): (Vec<_>, _) = same.map(|(it, _)| it).partition(|it| it.defines);
    Some((&line[start..end], Related { definition: definitions.pop(), uses }))
}
