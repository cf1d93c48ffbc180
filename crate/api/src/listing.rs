//! A step's IR, compared with other IR. Record types are folded to their names.

use serde::{Deserialize, Serialize};

use crate::follow::Subject;
use crate::timeline::Place;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub step: usize,
    pub show: Show,
    pub base: Base,
    /// The symbol, at any step, of the one function or global that is wanted.
    pub only: Option<String>,
    /// Old and new lines stand side by side.
    pub is_split: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Show {
    /// Every line, the removed ones too.
    #[default]
    Diff,
    /// Added and removed lines, with a few lines around them.
    Changes,
    /// The IR after the step, with no marks.
    Result,
}

/// What a step is compared with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Base {
    #[default]
    Previous,
    Step(usize),
    /// The same point of `-O0` or `-O2`, run on the same input.
    Level(String),
    /// Only this one of the step's rewrites is shown, with its function. They count from 0.
    Rewrite(usize),
}

/// Asks for some rows of a listing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListRows {
    pub listing: Listing,
    pub range: std::ops::Range<usize>,
    /// An op whose row is wanted.
    pub find: Option<Place>,
    /// The [`Row::fold`] of each gap that has been opened.
    pub unfolded: Vec<usize>,
    /// Text to look for, in any case.
    pub search: String,
    pub follow: Option<Subject>,
}

impl ListRows {
    pub fn all(listing: Listing) -> Self {
        Self { listing, range: 0..usize::MAX, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    pub listing: Listing,
    /// The index of the first of `rows`.
    pub start: usize,
    pub rows: Vec<Row>,
    /// In a split listing, the old line beside each of `rows`.
    pub old_rows: Vec<Row>,
    /// The counts below are those of the whole listing.
    pub total: usize,
    /// The highest number of a line.
    pub last_line: u32,
    pub added: usize,
    pub removed: usize,
    /// Where each run of changes starts.
    pub hunks: Stops,
    pub matches: Stops,
    /// Where each run of followed ops starts.
    pub followed: Stops,
    /// The index of the row of the op that was to be found.
    pub found: Option<usize>,
    /// What the step is compared with, in words, unless that is the step before.
    pub against: Option<String>,
    pub rewrite: Option<Rewrite>,
}

/// Rows to jump to, by their indices.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stops {
    pub count: usize,
    /// The one to start at.
    pub first: Option<usize>,
    /// Those in the range that was asked for, and the nearest on each side of it.
    pub near: Vec<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    pub mark: Mark,
    /// The line's number in its step's IR. Only a split listing numbers removed lines.
    pub line: Option<u32>,
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<FieldLabel>,
    /// The symbols on the line, as Fortran names them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// The op that starts on the line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// That op's line of Fortran or, if it names none, of the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relation: Option<Relation>,
    /// What opens a gap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fold: Option<usize>,
}

/// What a row's op is to the subject that is followed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    /// It is the subject, or what that came from or became.
    Kin,
    User,
}

/// The part of a descriptor that an op of the LLVM dialect, or an instruction, reaches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FieldLabel {
    /// Such as `dim[1].sm`, or `dim[%5].sm` for a dimension that is chosen at run time.
    pub text: String,
    /// The name of each field that it may be.
    pub fields: Vec<String>,
    /// That of the descriptor.
    pub rank: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    #[default]
    Same,
    Added,
    Removed,
    /// Stands for unchanged lines that are left out; the text says how many.
    Gap,
    /// Fills one side of a split listing, where only the other has a line.
    Blank,
}

impl Mark {
    /// The sign that a diff puts before such a line.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Same | Self::Gap | Self::Blank => " ",
            Self::Added => "+",
            Self::Removed => "-",
        }
    }
}

/// One of the changes that a pass consists of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rewrite {
    pub index: usize,
    pub total: usize,
    pub pattern: Pattern,
    /// The name of the op that it rewrote.
    pub op: Option<String>,
    /// That op's number, if it is still there afterwards.
    pub remains: Option<u32>,
    /// The function or global that it is in, as Fortran names that.
    pub function: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    pub name: String,
    /// What it does, in a sentence.
    pub summary: String,
    /// The reason for this use of it, where the pass gave one.
    pub why: Option<String>,
}

/// Asks what a step's listing can be confined to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListFunctions {
    pub step: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Function {
    /// As it was when the function first appeared, so that it serves at every step.
    pub symbol: String,
    pub name: String,
    pub is_changed: bool,
}
