//! Code generation: the passes that take FIR to the LLVM dialect, and that dialect as LLVM IR text.

mod casts;
mod lower;

use firlab_passes::Pass;

pub static PASSES: &[&Pass] = &[&lower::PASS, &casts::PASS];
