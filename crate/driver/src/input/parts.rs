//! A program that is pasted as several modules, one after another.
//!
//! Each becomes a text of its own in which the others are blank, so all places stay as they were.

use std::sync::Arc;

use firlab_api::input::Repair;
use firlab_ir::Source;
use rustc_hash::FxHashSet;

use super::{is_mendable, log};

const SEPARATOR: &str = "// -----";
const REPAIR: &str = "Set aside the modules without the main program, which only a run uses";

pub struct Parts {
    pub main: Arc<Source>,
    pub others: Vec<Arc<Source>>,
    pub repair: Repair,
}

fn aliases(line: &str) -> impl Iterator<Item = &str> {
    line.split('#').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next())
}

/// Where each module's text starts. The aliases after a module are its own for as long as they are
/// ones that it uses and has not defined.
fn starts(text: &str) -> Vec<usize> {
    let (mut starts, mut next, mut offset) = (Vec::new(), Some(0), 0);
    let (mut used, mut defined, mut is_closed) =
        (FxHashSet::default(), FxHashSet::default(), false);
    for line in text.split_inclusive('\n') {
        let alias = aliases(line).next().filter(|_| line.starts_with('#'));
        let is_own = alias.is_some_and(|alias| used.contains(alias) && !defined.contains(alias));
        if is_closed && !is_own {
            (next, is_closed) = (Some(offset), false);
            (used, defined) = Default::default();
        }
        if line.starts_with("module ") {
            starts.extend(next.take());
        }
        is_closed |= line.starts_with('}') || line.trim_end() == SEPARATOR && next.is_none();
        defined.extend(alias);
        used.extend(aliases(line));
        offset += line.len();
    }
    starts
}

/// `None` unless the text has several modules, and a main program in one of them.
pub fn split(source: &Source) -> Option<Parts> {
    let text = &source.text;
    let later_modules = memchr::memmem::find_iter(text.as_bytes(), "\nmodule ").count();
    if later_modules + usize::from(text.starts_with("module ")) < 2 {
        return None;
    }
    let mut edges = (is_mendable(text) && text.contains(" @main(") && !log::may_be_in(text))
        .then(|| starts(text))?;
    edges.push(text.len());
    let mut parts = Vec::from_iter(edges.windows(2).map(|edges| edges[0]..edges[1]));
    let main = parts.iter().position(|part| text[part.clone()].contains(" @main("));
    let main = parts.remove(main.filter(|_| parts.len() > 1)?);
    let alone = |part: &std::ops::Range<usize>| {
        let blank = text[..part.start].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
        Arc::new(Source::new(&source.name, String::from_iter(blank) + &text[part.clone()]))
    };
    let line = |offset: usize| source.position(offset as u32).0;
    let lines = parts.iter().map(|part| (line(part.start), line(part.end - 1))).collect();
    let repair = Repair { message: REPAIR.into(), lines };
    Some(Parts { main: alone(&main), others: parts.iter().map(alone).collect(), repair })
}
