//! The IR core: storage, types, attributes, syntax, verification and rewriting.
//!
//! It knows no particular op: dialects describe theirs as data with [`ops!`].

mod attrs;
pub mod bits;
mod def;
mod diagnostic;
mod dominance;
mod draft;
mod edit;
mod effects;
mod enums;
mod expansion;
mod float;
mod format;
mod intern;
pub mod limits;
mod macros;
mod module;
mod parallel;
mod parse;
mod print;
mod provenance;
mod query;
mod registry;
mod rewriter;
mod source;
mod storage;
mod suggest;
mod types;
mod verify;
mod walk;
mod worklist;

pub use attrs::{Attr, AttrKind, Location, NamedAttr, Piece};
pub use def::*;
pub use diagnostic::{Diagnostic, Note, Report, Result, Severity};
pub use dominance::{DominatorTree, post_order};
pub use draft::{Draft, Parts};
pub use enums::EnumDef;
pub use float::Float;
pub use format::Format;
pub use intern::{intern_list, intern_str};
pub use macros::{Handle, arity};
pub use module::{Module, Symbols};
pub use parse::{
    Argument, FIR_TYPES, Group, Operand, ParseOptions, Parsed, Parser, parse, parse_attr,
    parse_type,
};
pub use print::{PrintOptions, PrintedUnit, Printer, RegionStyle, Text, print};
pub use provenance::Origin;
pub use query::Results;
pub use registry::{Coverage, Dialect, Registry};
pub use rewriter::{Mapping, Point, Rewriter, Rewritten, watch_changes};
pub use rustc_apfloat::{Round, Status as Exceptions};
pub use source::{Loc, Source};
pub use storage::{Block, Definition, Ir, Op, Region, UnitId, Use, Value};
pub use suggest::{nearest, suggesting};
pub use types::{Extent, Field, FloatKind, Record, RecordBody, Signedness, Type, TypeKind};
pub use verify::{Verifier, VerifyOptions};
pub use worklist::Worklist;

/// The attribute that holds an op's operand group sizes in generic form.
const SEGMENT_SIZES: &str = "operandSegmentSizes";

/// The attribute that holds the `<…>` of an op that has no declaration.
const PROPERTIES: &str = "<properties>";
