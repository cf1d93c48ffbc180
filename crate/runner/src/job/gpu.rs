//! The one place where a job meets a real GPU. Both functions run confined: see `confine::for_gpu`
//! for the files that they can reach, and `syscalls::GPU` for the calls.

use firlab_api::runner::{Job, Limits, Ran, Refusal};

/// The variables of the runner's environment that say where the driver and the GPU are.
pub const VARIABLES: [&str; 2] = ["LD_LIBRARY_PATH", "CUDA_VISIBLE_DEVICES"];

const ABSENT: &str = "this build of firlab cannot drive a GPU";

/// The GPU's name, or why there is none. The runner asks once, when it starts.
pub fn find() -> Result<String, String> {
    Err(ABSENT.into())
}

/// Runs a job with its kernels on the GPU, and never in the simulator.
pub fn run(_: &Job, _: &Limits) -> Result<Ran, Refusal> {
    Err(String::from(ABSENT).into())
}
