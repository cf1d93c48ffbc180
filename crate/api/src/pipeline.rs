//! Pipelines as lists that can be edited, the passes to choose from, and the same job for `fir-opt`.

use serde::{Deserialize, Serialize};

/// Asks for every pass, with its options at their defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListPasses;

/// Reads a pipeline as [`Open`](crate::timeline::Open) does. A level gives its passes for the input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadPipeline {
    pub text: String,
}

/// Asks for the text of a list, with a pass on each line, and no option that has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WritePipeline {
    pub passes: Vec<Pass>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pipeline {
    pub passes: Vec<Pass>,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub name: String,
    pub summary: String,
    /// The kind of top-level op that it is confined to.
    pub anchor: Option<String>,
    pub options: Vec<Setting>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub name: String,
    pub summary: String,
    pub value: String,
    pub default: String,
    /// Empty if it takes any whole number or, without a default, any word.
    pub choices: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// Quoted for a POSIX shell.
    pub line: String,
    /// Those of its arguments that name the passes.
    pub flags: Vec<String>,
    /// What `fir-opt` lacks, and so is left out. Names are in backticks.
    pub notes: Vec<String>,
}
