//! The one place where a job meets a real GPU. Both functions run confined: see `confine::for_gpu`
//! for the files that they can reach, and `syscalls::GPU` for the calls.

use firlab_api::runner::{Job, Limits, Ran, Refusal};
pub use firlab_gpu::find;

use super::program;

/// The variables of the runner's environment that say where the driver and the GPU are.
pub const VARIABLES: [&str; 2] = ["LD_LIBRARY_PATH", "CUDA_VISIBLE_DEVICES"];

/// Runs a job with its kernels on the GPU, and never in the simulator.
pub fn run(job: &Job, limits: &Limits) -> Result<Ran, Refusal> {
    let mut machine = program::start(job, limits)?;
    let record = firlab_gpu::attach(&mut machine)?;
    let ran = program::finish(&mut machine, limits);
    let (kernels, cuda_c, ptx) = (record.kernels(), Some(record.cuda_c), Some(record.ptx));
    Ok(Ran { device: record.device, kernels, cuda_c, ptx, ..ran })
}
