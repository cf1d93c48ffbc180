//! Passes on FIR.

pub mod abstract_result;
pub mod alias_tags;
pub mod assumed_rank;
pub mod boxed_procedure;
pub mod cfg_conversion;
pub mod characters;
pub mod complex_pow;
pub mod polymorphism;
pub mod repack;
pub mod simplify_operations;
pub mod stack;
