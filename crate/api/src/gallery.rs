//! The examples, as `static/examples/index.json` lists them.

use serde::Deserialize;

use crate::timeline::{Outcome, Step};

/// The page names its own tabs; to others they are only words.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Example<Tab = String> {
    /// The name of its Fortran source.
    pub file: String,
    pub group: String,
    pub title: String,
    /// What to look for, with code in backticks.
    pub sentence: String,
    /// `-O0` or `-O2`.
    pub level: String,
    /// The name of the step that it opens on.
    pub step: String,
    pub tab: Tab,
    pub session: Option<Session>,
    /// The kind of fault at which its run stops.
    pub fault: Option<String>,
    #[serde(default)]
    pub ir: Origin,
}

/// What is started when an example has been opened.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Session {
    Run,
    Debug,
}

/// How an example's IR comes about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    #[default]
    Flang,
    /// With each location beside its op.
    FlangInline,
    /// Without the descriptors of Flang's built-in types, which this program does not need.
    FlangTrimmed,
    /// Flang refuses the source on x86-64, so the IR is never made again.
    Kept,
}

impl<Tab> Example<Tab> {
    /// The name of the file beside its source that has this extension.
    pub fn beside(&self, extension: &str) -> String {
        let stem = self.file.rsplit_once('.').map_or(&*self.file, |parts| parts.0);
        format!("{stem}.{extension}")
    }

    /// The first run of its pass that did something.
    pub fn step_among(&self, steps: &[Step]) -> Option<usize> {
        steps.iter().position(|step| step.name == self.step && step.outcome != Outcome::Idle)
    }
}

/// What the editor gets: the IR, under the Fortran that it was made from.
pub fn text(fortran: &str, ir: &str) -> String {
    let mut text =
        String::from("// Paste your own IR here: flang -fc1 -emit-hlfir a.f90 -o -\n//\n");
    for (number, line) in (1..).zip(fortran.lines()) {
        text += format!("// {number:2}  {line}").trim_end();
        text.push('\n');
    }
    text + ir
}
