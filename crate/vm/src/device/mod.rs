//! The device that kernels run on, and the machine's side of it. Host code always runs here.
//!
//! The simulator's memory is the machine's own, marked with its [`Space`]. Any other device gives
//! out addresses below 2^54, which the program holds as they are; see [`mirrors`].

mod host;
pub mod journal;
pub mod mirrors;
mod requests;
pub mod symbols;

use firlab_runtime::cuda::{Configuration, Space};
use firlab_runtime::{Ptr, Result};
pub use host::{HostGuard, wrong_space};
pub use requests::{Argument, Request};

/// A GPU. Its calls take effect in order, and an error is one of [`firlab_runtime::Stop`]'s.
pub trait Device {
    /// At least one byte, or `None` if there is no room. A real GPU makes plain device memory
    /// whatever the space is: the machine keeps the host's copy of what is managed.
    fn allocate(&mut self, len: u64, space: Space) -> Result<Option<Ptr>>;

    fn free(&mut self, at: Ptr) -> Result;

    /// From the host to the device. The bytes lie within one allocation or global.
    fn copy_in(&mut self, to: Ptr, bytes: &[u8]) -> Result;

    fn copy_out(&mut self, from: Ptr, bytes: &mut [u8]) -> Result;

    /// The address of a global of the device's code, unless it has been left out as unused.
    fn global(&mut self, name: &str) -> Result<Option<Ptr>>;

    /// The kernel ends before the host goes on. Gives what it has left to the host.
    fn launch(&mut self, launch: &Launch) -> Result<Vec<Request>>;
}

/// A launch whose configuration is valid.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The symbol of the kernel in `gpu.module`, and which of the program's modules has it.
    pub kernel: &'static str,
    pub module: usize,
    pub configuration: Configuration,
    /// The bytes of each argument. For one that is `byval`, those of the value.
    pub arguments: Vec<Vec<u8>>,
}
