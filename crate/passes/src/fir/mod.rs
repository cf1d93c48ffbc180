//! Passes on FIR.

pub mod alias_tags;
pub mod cfg_conversion;
