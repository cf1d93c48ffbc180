//! What we say about bad input. The message is an interface and equals `fir-opt`'s; notes are ours.

use std::fmt::Display;
use std::ops::{Deref, DerefMut};

use crate::source::Loc;

pub type Result<T = (), E = Diagnostic> = std::result::Result<T, E>;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Note {
    /// Another place that matters, as `fir-opt` would point at it. Explanations have none.
    pub loc: Option<Loc>,
    pub message: String,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Report {
    pub severity: Severity,
    pub loc: Loc,
    pub message: String,
    pub notes: Vec<Note>,
    /// The errors of later functions and globals, each of which is verified by itself.
    pub later: Vec<Diagnostic>,
}

/// A boxed [`Report`], so that a `Result` stays the size of a pointer.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Diagnostic(Box<Report>);

impl Diagnostic {
    #[cold]
    pub fn error(loc: Loc, message: impl Display) -> Self {
        let (message, notes, later) = (message.to_string(), Vec::new(), Vec::new());
        Self(Box::new(Report { severity: Severity::Error, loc, message, notes, later }))
    }

    /// This one and the later ones.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.later)
    }

    /// Adds an explanation: what was found, what was expected, or the rule behind it.
    #[cold]
    pub fn note(mut self, message: impl Display) -> Self {
        self.notes.push(Note { loc: None, message: message.to_string() });
        self
    }

    #[cold]
    pub fn note_at(mut self, loc: Loc, message: impl Display) -> Self {
        self.notes.push(Note { loc: Some(loc), message: message.to_string() });
        self
    }
}

impl Deref for Diagnostic {
    type Target = Report;
    fn deref(&self) -> &Report {
        &self.0
    }
}

impl DerefMut for Diagnostic {
    fn deref_mut(&mut self) -> &mut Report {
        &mut self.0
    }
}
