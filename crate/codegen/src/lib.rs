//! Code generation: the passes that take FIR to the LLVM dialect, and that dialect as LLVM IR text.

mod casts;
mod comdats;
mod cuda_c;
mod expand;
mod formula;
mod lower;
mod prepare;
mod text;

pub use cuda_c::{CudaC, CudaKernel, REQUESTS, cuda_c};
use firlab_passes::Pass;
pub use prepare::target::{features_attr, is_system_v};
pub use text::{translate, translate_with_marks};

pub static PASSES: &[&Pass] = &[
    &prepare::spread::PASS,
    &prepare::names::EXTERNAL,
    &prepare::target::PASS,
    &prepare::names::GENERATED,
    &prepare::function_attr::PASS,
    &expand::powers::PASS,
    &expand::complex::PASS,
    &lower::numbers::PASS,
    &lower::PASS,
    &lower::device::PASS,
    &comdats::PASS,
    &casts::PASS,
];
