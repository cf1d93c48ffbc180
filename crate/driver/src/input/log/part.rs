//! One function or global of a dump, in a form that is the same alone and inside its module.
//!
//! Alone, it is not indented and has its attributes written out, where a module has aliases.

use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::input::scan::{self, Statement};

/// An alias that stands for more than this keeps its name.
const ALIAS_BYTES: usize = 2000;
/// The most that aliases may add to one text, beside a few times its length.
const GROWTH_BYTES: usize = 32 << 20;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Key {
    /// The lines of a module up to its first op.
    Head,
    Symbol(String),
    Unnamed(usize),
    /// The lines from its closing brace.
    Tail,
}

/// What each alias of a dump stands for. For a location, that is what is inside its `loc(…)`.
pub struct Aliases(FxHashMap<String, String>);

impl Aliases {
    pub fn in_text<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut aliases = Self(FxHashMap::default());
        for (name, value) in texts.flat_map(str::lines).filter_map(scan::alias) {
            let inside = value.strip_prefix("loc").and_then(scan::bracketed);
            // Written in place, the types of a tag go without the name of their kind.
            let value =
                aliases.expand(inside.unwrap_or(value)).replace("= #llvm.tbaa_type_desc<", "= <");
            if value.len() <= ALIAS_BYTES {
                aliases.0.insert(name.into(), value);
            }
        }
        aliases
    }

    fn expand(&self, text: &str) -> String {
        let (mut expanded, mut end) = (String::with_capacity(text.len()), 0);
        let most = text.len() + GROWTH_BYTES.min(16 * text.len());
        for (at, name) in scan::names(if self.0.is_empty() { "" } else { text }, b"#!") {
            if let Some(value) = self.0.get(name).filter(|_| expanded.len() < most) {
                expanded.extend([&text[end..at], value]);
                end = at + name.len();
            }
        }
        expanded + &text[end..]
    }
}

pub struct Part {
    pub key: Key,
    /// Its place in the log.
    pub range: Range<usize>,
    /// Equal for parts that say the same.
    pub hash: u64,
    pub ops: u32,
    aliases: Rc<Aliases>,
}

impl Part {
    pub fn new(log: &str, key: Key, range: Range<usize>, aliases: &Rc<Aliases>) -> Self {
        let is_counted = !matches!(key, Key::Head);
        let ops =
            log[range.clone()].lines().filter(|_| is_counted).filter_map(Statement::of).count()
                as u32;
        let mut part = Self { key, range, hash: 0, ops, aliases: Rc::clone(aliases) };
        let text = part.expanded(log);
        part.hash = text.lines().fold(0, |hash, line| FxBuildHasher.hash_one((hash, line.trim())));
        part
    }

    fn expanded(&self, log: &str) -> String {
        let text = &log[self.range.clone()];
        if !matches!(self.key, Key::Head | Key::Tail) {
            return self.aliases.expand(text);
        }
        let is_expanded = |line: &str| {
            scan::alias(line).is_some_and(|(name, _)| self.aliases.0.contains_key(name))
        };
        self.aliases.expand(
            &text.split_inclusive('\n').filter(|line| !is_expanded(line)).collect::<String>(),
        )
    }

    /// Indented as in a module, with records folded to their names.
    pub(super) fn shown(&self, log: &str) -> String {
        let (text, mut shown) = (self.expanded(log), String::new());
        let is_alone = !matches!(self.key, Key::Head | Key::Tail) && !text.starts_with(' ');
        for mut line in text.lines() {
            shown.push_str(if is_alone { "  " } else { "" });
            while let Some(at) = line.find("!fir.type<")
                && let Some(record) = scan::bracketed(&line[at + 9..])
            {
                shown.extend([&line[..at + 10], scan::word(record)]);
                line = &line[at + 10 + record.len()..];
            }
            shown.extend([line, "\n"]);
        }
        shown
    }
}
