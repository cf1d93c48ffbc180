//! The steps of a pipeline and the problems met on the way.
//!
//! Step 0 is the input; step `n` is the module after the `n`th pass. Lines count from 1.

use serde::{Deserialize, Serialize};

use crate::input::Repair;

/// Reads a text and runs a pipeline on it. Later queries are about the outcome. The text travels
/// beside this query, so that the page never copies it into its own memory.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Open {
    /// `-O0`, `-O2`, or passes in `fir-opt`'s notation. `None` is `-O0`. A level starts at the stage
    /// that the input is in, and shows a log as it was recorded.
    pub pipeline: Option<String>,
}

/// The same as [`Open`], but it stops after the first pass that changes something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Begin(pub Open);

/// Runs more of the passes that were begun, for a short while. It has no answer if none are left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proceed;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    /// Empty if the input was refused.
    pub steps: Vec<Step>,
    pub problems: Vec<Problem>,
    pub repairs: Vec<Repair>,
    /// The steps are those that the input recorded, and no pass was run.
    pub is_log: bool,
    pub is_cuda: bool,
    /// [`Proceed`] brings more steps.
    pub is_partial: bool,
    /// If the input was refused for being Fortran source, a file name that suits its form.
    pub fortran: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The pass's name, or `input`.
    pub name: String,
    /// The pass as a pipeline names it, with its options: `canonicalize{top-down=false}`.
    pub notation: String,
    /// What the pass does, in a sentence.
    pub summary: String,
    pub outcome: Outcome,
    /// How many ops the module holds after this step.
    pub ops: u32,
}

impl Step {
    /// Its options in braces, if they tell it from another of `steps` that has its name.
    pub fn telling_options(&self, steps: &[Step]) -> &str {
        let differs = |other: &Step| other.name == self.name && other.notation != self.notation;
        let options = self.notation.find('{').map(|start| &self.notation[start..]);
        options.filter(|_| steps.iter().any(differs)).map_or("", |it| it.trim_end_matches(')'))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Input,
    Changed,
    Idle,
    Failed,
    /// The last step of a level, which is text in a [`Language`] and no module.
    Translated,
    /// Code generation needs more than the input holds, as with a fragment. The summary says what.
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub severity: Severity,
    pub message: String,
    pub position: Option<Position>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub message: String,
    pub position: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
    Remark,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
        }
    }
}

/// A place in the input. The column counts bytes of UTF-8 from 1, as `fir-opt`'s does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// An op in the IR of a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub step: usize,
    /// The symbol of the function that holds it.
    pub symbol: String,
    pub op: u32,
}

/// Asks for a step's whole text, as `fir-opt` prints it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintStep {
    pub step: usize,
}

/// What the last step of a level is written in.
#[derive(Clone, Copy)]
pub struct Language {
    /// The name of that step.
    pub step: &'static str,
    pub title: &'static str,
    pub extension: &'static str,
}

pub const LLVM_IR: Language = Language { step: "llvm-ir", title: "LLVM IR", extension: "ll" };
pub const CUDA_C: Language = Language { step: "cuda-c", title: "CUDA C", extension: "cu" };

impl Step {
    pub fn language(&self) -> Option<Language> {
        let is_used = |it: &Language| self.outcome == Outcome::Translated && it.step == self.name;
        [LLVM_IR, CUDA_C].into_iter().find(is_used)
    }
}
