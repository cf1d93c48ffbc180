//! What FIR types mean in Fortran, and how Flang lays them out in memory.
//!
//! This crate knows no op and no pass.

mod fir_type;
mod hlfir_type;

pub use fir_type::{Attribute, FirType, PathStep};
pub use hlfir_type::HlfirType;
