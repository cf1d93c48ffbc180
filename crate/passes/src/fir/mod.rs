//! Passes on FIR.

pub mod abstract_result;
pub mod algebra;
pub mod alias_tags;
pub mod assumed_rank;
pub mod boxed_procedure;
pub mod cfg_conversion;
pub mod characters;
pub mod complex_pow;
pub mod needless_repack;
pub mod polymorphism;
pub mod repack;
pub mod runtime_attrs;
pub mod simplify_intrinsics;
pub mod simplify_operations;
pub mod stack;
