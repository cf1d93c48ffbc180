//! Diagnostics as plain data.

use firlab_api::timeline::{Note, Position, Problem, Severity};
use firlab_ir::{Diagnostic, Loc, Source};

pub fn located(diagnostic: &Diagnostic, source: &Source) -> Problem {
    let position = |loc: Loc| {
        let (line, column) = source.position(loc.offset);
        Position { line, column }
    };
    let note = |note: &firlab_ir::Note| Note {
        message: note.message.clone(),
        position: note.loc.map(position),
    };
    Problem {
        severity: match diagnostic.severity {
            firlab_ir::Severity::Error => Severity::Error,
            firlab_ir::Severity::Warning => Severity::Warning,
        },
        message: diagnostic.message.clone(),
        position: Some(position(diagnostic.loc)),
        notes: diagnostic.notes.iter().map(note).collect(),
    }
}

/// An error that is not about a place in the input.
pub fn unlocated(message: String) -> Problem {
    Problem { severity: Severity::Error, message, position: None, notes: Vec::new() }
}
