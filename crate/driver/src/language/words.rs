//! The explanation of each sort of word, and looking one up by name alone.

use firlab_abi::runtime::PREFIX;
use firlab_api::language::Explanation;
use firlab_dialects::registry;
use firlab_ir::{Arity, Coverage, OpDef, ValueSlot, suggesting};
use firlab_pipeline::{lacking, passes};

use super::glossary::{ATTRIBUTES, CASES, Row, TYPES};
use super::{effects, explanation, mangled, quoted, symbols, types, with_fact};
use crate::input::scan::{self, Statement};

/// Every meaning of a word or, if it has none, a message with the nearest word that has.
pub fn look_up(word: &str) -> Result<Vec<Explanation>, String> {
    let bare = word.trim_start_matches(['@', '#', '!', '-']);
    let def = Statement::of(word).filter(|it| it.rest.is_empty()).and_then(Statement::def);
    let head = scan::word(bare);
    let found = [
        def.map(|def| op(def, None)),
        ty(&format!("!{bare}"), 1 + head.len()).filter(|_| def.is_none()),
        ty(word, head.len()).filter(|_| word == bare),
        attribute(&format!("#{bare}")),
        attribute(word),
        pass(bare),
        symbol(bare),
        symbols::explain(&[PREFIX, bare].concat()),
    ];
    let cases = CASES.0.iter().filter(|row| row.word == word);
    let cases = cases.filter_map(|row| case(row.heading.split(' ').next()?, row, word));
    let found = Vec::from_iter(found.into_iter().flatten().chain(cases));
    if !found.is_empty() {
        return Ok(found);
    }
    let listed =
        [&TYPES, &ATTRIBUTES, &CASES].into_iter().flat_map(|it| &it.0).flat_map(Row::examples);
    let named = registry().ops().map(|def| def.name).chain(passes().map(|pass| pass.name));
    let known = Vec::from_iter(named.map(String::from).chain(listed).chain(symbols::examples()));
    Err(suggesting(format!("unknown word '{word}'"), word, known.iter().map(String::as_str)))
}

/// `line` is the one on which the op stands, if any.
pub fn op(def: &'static OpDef, line: Option<&str>) -> Explanation {
    let slots = |slots: &[ValueSlot]| {
        Some(quoted(slots.iter().map(|slot| match slot.arity {
            Arity::One => slot.name.into(),
            Arity::Optional => format!("[{}]", slot.name),
            Arity::Many => format!("{}…", slot.name),
        })))
    };
    let facts = [
        ("Operands", slots(def.operands)),
        ("Results", slots(def.results).filter(|_| def.results.len() > 1)),
        ("Memory effects", effects::describe(def, line)),
    ];
    let about = explanation(def.name, "op", def.doc.trim());
    facts.into_iter().fold(about, |about, (label, text)| with_fact(about, label, text))
}

/// An op of a dialect that is only known in part.
pub fn carried_op(name: &str) -> Option<Explanation> {
    let dialect = registry().dialect(name.split_once('.')?.0)?;
    let summary = format!(
        "firlab does not know this op of the `{}` dialect. In generic form, it is carried along as it is.",
        dialect.name
    );
    (dialect.coverage == Coverage::Partial).then(|| explanation(name, "op", summary))
}

/// The type that `text` starts with, whose first word has this length.
pub fn ty(text: &str, word: usize) -> Option<Explanation> {
    let (kind, summary) = TYPES.find(text.get(..word)?)?;
    Some(with_fact(
        explanation(&text[..word], kind, summary),
        "In Fortran",
        types::in_fortran(text, word),
    ))
}

pub fn attribute(word: &str) -> Option<Explanation> {
    ATTRIBUTES.find(word).map(|(kind, summary)| explanation(word, kind, summary))
}

pub fn case(owner: &str, row: &Row, word: &str) -> Option<Explanation> {
    Some(explanation(word, &format!("case of {owner}"), row.about(word)?))
}

pub fn pass(word: &str) -> Option<Explanation> {
    let Some(pass) = passes().find(|pass| pass.name == word || pass.title == word) else {
        let summary = "A pass of `fir-opt` that firlab lacks.";
        return lacking().any(|name| name == word).then(|| explanation(word, "pass", summary));
    };
    let options = pass.options.iter();
    Some(options.fold(explanation(pass.name, "pass", pass.doc), |about, option| {
        with_fact(about, option.name, Some(option.doc.into()))
    }))
}

/// The name of a function, global or record, without its `@`.
pub fn symbol(name: &str) -> Option<Explanation> {
    mangled::explain(name).or_else(|| symbols::explain(name))
}
