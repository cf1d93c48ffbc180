//! What an editor knows of the language: the meaning of each word, the definition and uses of each
//! name, and what may be typed next.
//!
//! All of it reads lines of text and needs no module, so it also serves text that the parser refuses.

mod complete;
mod document;
mod effects;
mod glossary;
mod line;
mod mangled;
mod scopes;
mod symbols;
mod types;
mod uses;
mod words;

use firlab_api::language::{Explanation, Fact};

pub use complete::complete;
pub use line::explain;
pub use mangled::names;
pub use uses::find_uses;
pub use words::look_up;

fn explanation(title: &str, kind: &str, summary: impl Into<String>) -> Explanation {
    let (title, kind, summary) = (title.into(), kind.into(), summary.into());
    Explanation { title, kind, summary, ..Explanation::default() }
}

/// Adds a fact, unless there is nothing to say.
fn with_fact(mut explanation: Explanation, label: &str, text: Option<String>) -> Explanation {
    let text = text.filter(|text| !text.is_empty());
    explanation.facts.extend(text.map(|text| Fact { label: label.into(), text }));
    explanation
}

fn quoted(words: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    Vec::from_iter(words.into_iter().map(|word| format!("`{word}`"))).join(", ")
}

/// The start of a text that may be very long.
fn clipped(text: &str) -> String {
    const BYTES: usize = 160;
    let end = text.floor_char_boundary(BYTES);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}
