//! HLFIR: Fortran's variables, expressions and assignments, before any temporary is chosen.

mod assignments;
mod expressions;
mod intrinsics;
mod rules;
mod simplify;
mod variables;
mod verify;

pub use assignments::*;
pub use expressions::*;
use firlab_ir::{Coverage, Dialect};
pub use intrinsics::*;
pub use variables::*;

pub(crate) static DIALECT: Dialect = Dialect {
    name: "hlfir",
    coverage: Coverage::Complete,
    ops: &[assignments::OPS, expressions::OPS, intrinsics::OPS, variables::OPS],
    enums: &[],
    attrs: &[],
};
