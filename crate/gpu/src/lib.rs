//! Runs kernels on an NVIDIA GPU: their CUDA C goes through NVRTC, and then to CUDA's driver.
//!
//! Both libraries are loaded when they are first needed, so firlab builds and starts without them.

mod device;
mod driver;
pub mod nvrtc;
mod requests;

pub use device::{Gpu, Record};
use firlab_driver::run::{self, Host, Machine};

/// The name of the GPU that would be used, or why there is none.
pub fn find() -> Result<String, String> {
    let name = driver::Context::open()?.name;
    nvrtc::require().map(|()| name)
}

/// Has a machine that has not started run its kernels on the GPU. An error says why it cannot.
pub fn attach<H: Host>(machine: &mut Machine<H>) -> Result<Record, String> {
    find()?;
    let gpu = Gpu::load(run::cuda_c(&machine.program)?)?;
    let record = gpu.record();
    machine.attach(Box::new(gpu));
    Ok(record)
}
