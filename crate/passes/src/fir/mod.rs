//! Passes on FIR.

pub mod cfg_conversion;
