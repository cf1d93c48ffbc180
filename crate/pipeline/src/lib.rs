//! Every pass by name, the orders in which Flang runs them, and timelines of their results.

pub mod fir_opt;
mod levels;
mod pipeline;
mod timeline;

pub use fir_opt::lacking;
pub use firlab_codegen::{
    CudaC, CudaKernel, REQUESTS, cuda_c, features_attr, is_system_v, translate,
    translate_with_marks,
};
pub use firlab_passes::{Pass, Stage, explain};
pub use levels::{Choice, Level, is_in_llvm_dialect};
pub use pipeline::{Pipeline, stage};
pub use timeline::{Step, Timeline};

/// Every pass, in alphabetical order.
pub fn passes() -> impl Iterator<Item = &'static Pass> {
    let mut all = [firlab_passes::PASSES, firlab_codegen::PASSES].concat();
    all.sort_unstable_by_key(|pass| pass.name);
    all.into_iter()
}
