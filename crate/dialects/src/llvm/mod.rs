//! The llvm dialect: what code generation produces, and the little of it that lowering uses itself.

mod arithmetic;
mod attributes;
mod calls;
mod casts;
mod control;
mod functions;
mod globals;
mod intrinsics;
mod memory;
mod simplify;
pub mod tbaa;
mod types;
mod values;

pub use arithmetic::*;
pub use attributes::*;
pub use calls::*;
pub use casts::*;
pub use control::*;
use firlab_ir::{Coverage, Dialect};
pub use functions::*;
pub use globals::*;
pub use intrinsics::*;
pub use memory::*;
pub use types::*;
pub use values::*;

pub(crate) static DIALECT: Dialect = Dialect {
    name: "llvm",
    coverage: Coverage::Partial,
    ops: &[
        arithmetic::OPS,
        arithmetic::WRAPPING_OPS,
        arithmetic::EXACT_OPS,
        arithmetic::PLAIN_OPS,
        arithmetic::FLOAT_OPS,
        calls::OPS,
        casts::OPS,
        casts::PLAIN_OPS,
        control::OPS,
        functions::OPS,
        globals::OPS,
        intrinsics::OPS,
        intrinsics::FLOAT_OPS,
        intrinsics::INTEGER_OPS,
        intrinsics::MIXED_OPS,
        intrinsics::ROUNDING_OPS,
        memory::OPS,
        memory::ACCESS_OPS,
        values::OPS,
    ],
    enums: &[&CALLING_CONVENTIONS, &FASTMATH_FLAGS, &LINKAGES, &TAIL_CALLS],
    attrs: &[],
};
