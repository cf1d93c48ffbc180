//! The IR core: storage, types, attributes, syntax, verification and rewriting.

mod intern;
mod types;

pub use intern::{intern_list, intern_str};
pub use types::{Extent, Field, FloatKind, Record, RecordBody, Signedness, Type, TypeKind};
