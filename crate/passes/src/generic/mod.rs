//! Passes and drivers that know no particular dialect.

pub mod canonicalize;
pub mod cse;
pub mod greedy;
pub mod regions;
mod twin_blocks;
