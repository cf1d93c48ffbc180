//! The machine that runs programs, and finds their faults.
//!
//! It executes one form only, the LLVM dialect. IR of an earlier stage is lowered by Flang's -O0
//! pipeline, after checks have been added to a copy of it while its Fortran meaning can be seen.

mod builtins;
mod calculate;
mod checks;
mod code;
mod compile;
pub mod device;
mod execute;
mod guard;
mod initial;
mod layout;
pub mod limits;
mod machine;
mod memory;
mod prepare;
mod probes;
mod program;
pub mod replay;
mod report;
pub mod simulator;

pub use code::Site;
pub use firlab_runtime::cuda::{Configuration, Space};
pub use firlab_runtime::io::Files;
pub use firlab_runtime::{FaultKind, Ptr, State, Stop, Stream};
pub use machine::{Host, Machine, World};
pub use memory::{Memory, Storage};
pub use prepare::{Prepared, prepare};
pub use probes::Variable;
pub use program::Program;
pub use report::{Place, Report};
