//! The pass manager and the passes. Each pass has Flang's name and options, and gives its output.

mod cuda;
mod fir;
mod generic;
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
    &generic::canonicalize::PASS,
    &fir::cfg_conversion::PASS,
    &generic::cse::PASS,
    &cuda::device_global::PASS,
    &generic::regions::PASS,
];
