//! Running the IR of a step, and moving through that run.
//!
//! Each query does a short slice of work. While a status says [`Status::is_moving`], asking
//! [`Motion::Proceed`] does the next slice.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::descriptor::Description;
use crate::timeline::{Place, Position, Problem};

/// Starts a run, in place of any other.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub step: usize,
    pub is_checked: bool,
    /// Records the run, so that it can be stepped through. Unless it meets a fault or is halted,
    /// it then goes back to its first breakpoint, or else to its start.
    pub is_recorded: bool,
    /// All of standard input.
    pub input: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Go {
    pub motion: Motion,
    pub breakpoints: Vec<Breakpoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    /// Goes on with the move that is under way.
    Proceed,
    /// Gives that move up.
    Halt,
    Forwards(Stride, Unit),
    Backwards(Stride, Unit),
    /// To the machine's step with this number.
    To(u64),
    /// Back to just before the latest write of any of these addresses.
    LastWrite(Range<u64>),
    /// To a thread's first line since the last barrier that the run has passed in its block, or else
    /// to its very first. Steps in a kernel keep to the thread that they start from.
    Thread(crate::device::Thread),
}

/// How far a move goes. Any of them also ends at a breakpoint.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stride {
    Into,
    Over,
    Out,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unit {
    Op,
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breakpoint {
    /// A line of the IR of the step that runs.
    Ir(u32),
    /// A line of any Fortran file or, where the IR names none, of the input.
    Source(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// The step of the timeline that runs. For the LLVM IR, that is the one before it.
    pub timeline_step: usize,
    pub is_moving: bool,
    /// The machine's steps so far, and the most that it has reached.
    pub step: u64,
    pub furthest: u64,
    /// The end of what has been printed so far, and how many bytes came before that.
    pub output: String,
    pub omitted: u64,
    /// How the run ends, if that is where it is.
    pub ending: Option<Ending>,
    /// The innermost calls, innermost first, and how many there are in all.
    pub stack: Vec<Call>,
    pub depth: usize,
    /// Whether [`crate::device::InspectDevice`] has anything to say.
    pub has_device: bool,
    /// Why the last move did not end as asked.
    pub remark: Option<String>,
}

pub type Started = Result<Status, Problem>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Exit(i32),
    /// The program is wrong.
    Fault(Report),
    /// firlab lacks something, or has reached a limit of its own.
    Ours(Report),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The kind of fault, or `fatal`, `unsupported` or `limit`.
    pub label: String,
    /// With Fortran in backticks.
    pub message: String,
    /// The earlier events behind it.
    pub notes: Vec<(String, Option<Location>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// What [`Inspect`] knows it by.
    pub frame: usize,
    /// As Fortran names it.
    pub procedure: String,
    pub location: Location,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// The Fortran file and line, if the IR says.
    pub fortran: Option<(String, u32)>,
    /// The op of the input that it comes from. For a log, the place in that step's dump.
    pub position: Position,
    /// The op of the step that runs. A log has none, nor has a module that is set aside.
    pub place: Option<Place>,
}

/// Asks for the variables of a frame, as they are now.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inspect {
    pub frame: usize,
    /// The designators whose parts are to be listed.
    pub opened: Vec<String>,
    /// The one to draw. Otherwise that is the first with a descriptor, or else the first array.
    pub drawn: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    /// Each variable, followed by its parts if it is opened.
    pub variables: Vec<Variable>,
    /// Its title is its designator.
    pub drawn: Option<Description>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    /// Such as `p%x(2)`, and the last piece of that.
    pub designator: String,
    pub name: String,
    /// 0 for a whole variable.
    pub depth: usize,
    pub ty: String,
    pub value: String,
    pub has_parts: bool,
    pub can_be_drawn: bool,
    /// The addresses of its value, if they have no gaps.
    pub memory: Option<Range<u64>>,
}
