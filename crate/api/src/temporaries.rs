//! The temporaries, copies and calls of the runtime that a pipeline leaves, with the reasons.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::timeline::{Place, Position};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListTemporaries {
    /// Lists no more than so many; all of them if `None`.
    pub limit: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Temporaries {
    pub procedures: Vec<Procedure>,
    /// How many there are, listed or not.
    pub total: usize,
    /// What the reader must know about the list, with code in backticks.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Procedure {
    /// As Fortran names it: `module::procedure`.
    pub name: String,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// The Fortran file, or `None` where the IR does not say, and the line is the input's own.
    pub file: Option<String>,
    pub line: u32,
    pub costs: Vec<Cost>,
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(file) => write!(f, "{file}:{}", self.line),
            None => write!(f, "IR line {}", self.line),
        }
    }
}

/// Texts have their Fortran in backticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    pub kind: Kind,
    /// Such as `400 bytes` or `n × 8 bytes`.
    pub size: String,
    pub reason: String,
    /// The pass that made it, or `input`.
    pub pass: String,
    pub place: Place,
    /// The op of the input that it comes from.
    pub position: Position,
    pub kept: Option<Kept>,
    /// After a run, what it has taken from the heap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub measured: Option<Measured>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    pub count: u64,
    /// Of all those allocations together.
    pub bytes: u64,
}

/// Why a pass that could have removed a cost did not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub pass: String,
    pub step: usize,
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Temporary,
    CopyIn,
    SavedMask,
    SavedValue,
    RuntimeCall,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Temporary => "temporary",
            Self::CopyIn => "copy-in",
            Self::SavedMask => "saved mask",
            Self::SavedValue => "saved value",
            Self::RuntimeCall => "runtime call",
        }
    }
}
