//! The passes, and what they are built with. Each has Flang's name and options, and gives its output.

mod analysis;
pub mod build;
mod cuda;
pub mod explain;
mod fir;
pub mod generic;
mod hlfir;
mod pass;
mod stage;

pub use pass::{Context, Pass, PassOption};
pub use stage::Stage;

/// The passes that come before code generation.
pub static PASSES: &[&Pass] = &[
    &fir::abstract_result::PASS,
    &fir::boxed_procedure::PASS,
    &hlfir::bufferize::PASS,
    &generic::canonicalize::PASS,
    &fir::cfg_conversion::PASS,
    &fir::characters::PASS,
    &fir::complex_pow::PASS,
    &hlfir::to_fir::PASS,
    &generic::cse::PASS,
    &cuda::constructor::PASS,
    &cuda::allocation::PASS,
    &cuda::shared_memory::PASS,
    &cuda::convert::PASS,
    &cuda::device_global::PASS,
    &cuda::finish::PASS,
    &cuda::small::FUNCTION_REWRITE,
    &cuda::small::ATTACH_ATTR,
    &cuda::kernel_loops::PASS,
    &cuda::predefined::PASS,
    &cuda::arguments::PASS,
    &cuda::device_functions::PASS,
    &fir::alias_tags::PASS,
    &fir::assumed_rank::PASS,
    &fir::polymorphism::PASS,
    &fir::algebra::PASS,
    &hlfir::simplify_expressions::PASS,
    &hlfir::inline_elementals::PASS,
    &hlfir::inline_assign::PASS,
    &hlfir::lower_intrinsics::PASS,
    &hlfir::ordered::PASS,
    &hlfir::in_place::PASS,
    &fir::needless_repack::PASS,
    &hlfir::propagate_attrs::PASS,
    &fir::repack::PASS,
    &fir::stack::ALLOCATION,
    &fir::runtime_attrs::PASS,
    &fir::simplify_operations::PASS,
    &hlfir::simplify_intrinsics::PASS,
    &fir::simplify_intrinsics::PASS,
    &generic::regions::PASS,
    &fir::stack::RECLAIM,
];
