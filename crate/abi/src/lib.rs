//! What FIR types mean in Fortran, and how Flang lays them out in memory.
//!
//! This crate knows no op and no pass. Targets are little-endian with 64-bit pointers, and sizes
//! are `u64` whatever the host.

mod check;
pub mod descriptor;
mod fir_type;
mod hlfir_type;
mod kind_map;
pub mod names;
pub mod runtime;
pub mod system_v;
mod target;
mod type_code;
mod type_string;

pub use check::{Finding, Severity};
pub use descriptor::{Descriptor, Dim};
pub use fir_type::{Attribute, FirType, PathStep};
pub use hlfir_type::HlfirType;
pub use kind_map::KindMap;
pub use target::{DataLayout, Layout, LayoutError, RecordLayout, Target};
pub use type_code::{Category, TypeCode};
pub use type_string::type_string;
