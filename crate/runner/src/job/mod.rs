//! A job's process, from the inside: it confines itself, and only then reads its request.
//!
//! The server starts this program again with [`COMMAND`] and an [`Order`] as JSON. The request comes
//! on standard input, and the answer goes to standard output.

#[cfg(target_os = "linux")]
mod confine;
mod gpu;
mod program;
#[cfg(target_os = "linux")]
mod syscalls;

use std::io::{self, Write};
use std::path::PathBuf;

use firlab_api::runner::{Job, Limits, Refusal};
use serde::{Deserialize, Serialize};

use crate::flang::OwnFiles;
pub(crate) use gpu::VARIABLES as GPU_VARIABLES;
pub(crate) use program::{SIMULATOR, at_limit, out_of_time};

/// The hidden command of `firlab` that calls [`main`].
pub const COMMAND: &str = "job";
/// The exit status of a job that could not be confined. Its standard error says why.
pub(crate) const UNCONFINED: u8 = 125;

#[derive(Serialize, Deserialize)]
pub(crate) struct Order {
    pub task: Task,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Task {
    /// Reads a [`Job`], and answers with a `Result<Ran, Refusal>`.
    Simulate,
    RunOnGpu,
    /// Answers with a `Result` of the GPU's name.
    FindGpu,
    /// Becomes Flang, which works on the file `name` in `folder`.
    Flang {
        flang: OwnFiles,
        folder: PathBuf,
        name: String,
    },
}

/// Does the job, on a stack of `stack_bytes`. The error is an exit status.
pub fn main(order: &str, stack_bytes: u64) -> Result<(), u8> {
    let fail = |status, reason: String| {
        eprintln!("{reason}");
        status
    };
    let order: Order = serde_json::from_str(order).map_err(|error| fail(2, error.to_string()))?;
    confine::enter(&order, stack_bytes).map_err(|error| fail(UNCONFINED, error.to_string()))?;
    let run = |device: fn(&Job, &Limits) -> _| {
        let job = serde_json::from_str(&io::read_to_string(io::stdin())?)?;
        answer::<Result<_, Refusal>>(device(&job, &order.limits))
    };
    let outcome = match &order.task {
        Task::Simulate => run(program::simulate),
        Task::RunOnGpu => run(gpu::run),
        Task::FindGpu => answer(gpu::find()),
        Task::Flang { flang, folder, name } => Err(confine::become_flang(flang, folder, name)),
    };
    outcome.map_err(|error| fail(1, error.to_string()))
}

fn answer<T: Serialize>(answer: T) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(&serde_json::to_vec(&answer)?).and_then(|()| output.flush())
}

#[cfg(not(target_os = "linux"))]
mod confine {
    use std::io::Error;

    pub fn enter(_: &super::Order, _: u64) -> Result<(), &'static str> {
        Err("that needs Linux")
    }

    pub fn become_flang(_: &super::OwnFiles, _: &std::path::Path, _: &str) -> Error {
        Error::other("no job runs unconfined")
    }
}
