//! FIR's verifiers. Each says only what its op's declaration cannot.

mod arrays;
mod boxes;
mod branches;
mod loops;
mod memory;
mod symbols;
mod values;
mod variables;

pub(super) use arrays::*;
pub(super) use boxes::*;
pub(super) use branches::*;
pub(crate) use loops::*;
pub(super) use memory::*;
pub(super) use symbols::*;
pub use values::can_convert;
pub(crate) use values::*;
pub(crate) use variables::*;
