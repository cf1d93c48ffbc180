//! What the words of IR mean, where its names are defined and used, and what may be typed next.
//!
//! Lines and columns count from 0, and columns count UTF-16 code units, as an editor's do.

use serde::{Deserialize, Serialize};

/// A place in a text, of which only the lines around it are given. The lines before and after
/// those are taken from the input that was last opened.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    pub text: String,
    pub lines_before: usize,
    pub lines_after: usize,
    /// In the whole text.
    pub line: usize,
    pub column: usize,
}

/// Asks what stands at a place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explain {
    pub cursor: Cursor,
    /// Asks about each different word of the line instead.
    pub whole_line: bool,
}

/// In all of its texts, code stands between backticks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// The word or, for a mangled name, its `module::procedure` form.
    pub title: String,
    /// What sort of thing it is, such as `op` or `runtime entry`.
    pub kind: String,
    pub summary: String,
    pub facts: Vec<Fact>,
    /// Where the word is, unless it was asked about by name.
    pub span: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact {
    pub label: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub line: u32,
    pub from: u32,
    pub to: u32,
}

/// Asks where the value, block, symbol or alias at a place is defined and used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindUses(pub Cursor);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Uses {
    /// With its sigil.
    pub name: String,
    pub definition: Option<Span>,
    /// In the order of the text. Of very many, those around the cursor.
    pub uses: Vec<Span>,
    pub total: u32,
}

/// Asks what the word that ends at a place may become.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Complete(pub Cursor);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Completions {
    /// The column at which the word starts.
    pub from: u32,
    /// The likeliest come first. Of very many, only those.
    pub options: Vec<Completion>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Completion {
    pub word: String,
    pub summary: String,
}
