//! HLFIR's verifiers. Each says only what its op's declaration cannot.
//!
//! Lowering and constant folding can leave extents, kinds and lengths that disagree in code that
//! never runs, so those are compared only under `--strict-intrinsic-verifier`.

mod arrays;
mod assignments;
mod expressions;
mod reductions;
mod variables;

pub(super) use arrays::*;
pub(super) use assignments::*;
pub(super) use expressions::*;
pub(super) use reductions::*;
pub(super) use variables::*;
