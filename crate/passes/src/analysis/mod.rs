//! Which parts of memory may be the same, by Fortran's rules, and why.
//!
//! The answers are as precise as Flang's and no more, since they decide what passes emit.

mod alias;
mod sections;
mod source;
mod touches;

pub use alias::{Overlap, overlap};
pub use sections::{Sections, compare_sections, one_based_indices};
pub use source::{Home, LONGEST_CHAIN, Source, argument_attr};
pub use touches::{Clash, Touch, Touches};
