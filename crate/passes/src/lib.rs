//! The pass manager and the passes. Each pass has Flang's name and options, and gives its output.

mod analysis;
pub mod build;
mod cuda;
pub mod explain;
mod fir;
mod generic;
mod hlfir;
mod lacking;
mod pass;
mod pipeline;
mod timeline;

pub use lacking::lacking;
pub use pass::{Pass, PassOption};
pub use pipeline::{Pipeline, Stage};
pub use timeline::{Step, Timeline};

/// Every pass, in alphabetical order.
pub static PASSES: &[&Pass] = &[
    &hlfir::bufferize::PASS,
    &generic::canonicalize::PASS,
    &fir::cfg_conversion::PASS,
    &hlfir::to_fir::PASS,
    &generic::cse::PASS,
    &cuda::device_global::PASS,
    &fir::alias_tags::PASS,
    &hlfir::inline_elementals::PASS,
    &hlfir::inline_assign::PASS,
    &hlfir::lower_intrinsics::PASS,
    &hlfir::ordered::PASS,
    &hlfir::in_place::PASS,
    &hlfir::propagate_attrs::PASS,
    &generic::regions::PASS,
];
