//! What the runner takes and gives over HTTP, as JSON.

use serde::{Deserialize, Serialize};

use crate::timeline::Problem;

/// The name of the `meta` element by which a runner marks the page that it serves, so that the page
/// need not ask a static host. Its content is [`OPEN`] or [`GUARDED`].
pub const MARK: &str = "firlab-runner";
pub const OPEN: &str = "open";
/// The runner wants a token.
pub const GUARDED: &str = "token";

/// The answer to `GET /api/health`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Health {
    pub version: String,
    pub simulator: Ability,
    pub gpu: Ability,
    pub flang: Ability,
    /// The jobs that are running or waiting.
    pub jobs: usize,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ability {
    pub available: bool,
    /// Its name, or else why it is missing.
    pub detail: String,
}

impl From<Result<String, String>> for Ability {
    fn from(found: Result<String, String>) -> Self {
        let (available, Ok(detail) | Err(detail)) = (found.is_ok(), found);
        Self { available, detail }
    }
}

/// What one job may take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    pub seconds: u64,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    pub body_bytes: u64,
}

/// The body of `POST /api/run`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job {
    /// A program as IR of any stage. Its modules follow each other.
    pub ir: String,
    #[serde(default)]
    pub device: Device,
    /// All of standard input.
    #[serde(default)]
    pub input: String,
    #[serde(default)]
    pub arguments: Vec<String>,
    #[serde(default)]
    pub unchecked: bool,
}

/// Where kernels run. Host code always runs in firlab's machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Device {
    #[default]
    Simulator,
    Gpu,
}

/// The answer for a program that was started, however it ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ran {
    /// `simulator`, or the name of the GPU.
    pub device: String,
    /// The exit status that `firlab run` gives.
    pub status: u8,
    pub output: String,
    /// The program's standard error.
    pub errors: String,
    pub fault: Option<Fault>,
    /// Only a GPU has the rest. Kernels come in the order of their first launch.
    pub kernels: Vec<KernelTime>,
    pub cuda_c: Option<String>,
    pub ptx: Option<String>,
}

/// Why a program did not reach its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    /// The kind of fault, or `fatal`, `unsupported` or `limit`.
    pub kind: String,
    /// With Fortran in backticks.
    pub message: String,
    /// All that `firlab run` prints: the place, the calls and the events behind it.
    pub report: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KernelTime {
    /// As Fortran names it.
    pub name: String,
    pub launches: u64,
    /// Of all its launches together.
    pub milliseconds: f64,
}

/// The body of `POST /api/fortran`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fortran {
    pub source: String,
    /// A bare file name, whose ending gives the source form. `None` is `prog.f90`.
    #[serde(default)]
    pub name: Option<String>,
}

/// The answer for Fortran that Flang accepts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lowered {
    /// HLFIR, with each op's location written beside it.
    pub ir: String,
    pub problems: Vec<Problem>,
}

/// The body of every answer whose status is not 200.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub error: String,
    /// What is wrong with the IR or the Fortran.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<Problem>,
}

impl From<String> for Refusal {
    fn from(error: String) -> Self {
        Self { error, problems: Vec::new() }
    }
}
