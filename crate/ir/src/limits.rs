//! How much input we take. Each limit is far above what Flang emits for real programs, and low
//! enough that input at the limit fits in 2 GB of memory and in a browser's stack.

use std::fmt::Display;

use crate::diagnostic::Diagnostic;
use crate::source::Loc;

/// Chromium gives a worker 500 KB for its calls, whatever stack the module asks for. That is
/// enough for about 500 nested regions and nothing in them.
const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// The length of a source text, in bytes.
pub const SOURCE_BYTES: usize = 250 << 20;

/// How many ops, blocks and aliases a text may hold together.
pub const OPS: u32 = 2_000_000;

/// How many of those ops may stand directly in the module.
pub const UNITS: usize = 400_000;

/// How many dimensions a type may have. Fortran allows 15.
pub const RANK: usize = 255;

/// How many items all its lists may hold together: operands, types, attributes, elements.
pub const LIST_ITEMS: u32 = 8_000_000;

/// How deep regions may nest. Flang nests one `fir.if` for each ELSE IF.
pub const REGION_DEPTH: u32 = if IN_BROWSER { 400 } else { 1000 };

/// How deep types, attributes and locations may nest, also through records that are only named.
pub const TYPE_DEPTH: u16 = if IN_BROWSER { 100 } else { 500 };

/// Roughly how long one type or attribute may be, in bytes, once its aliases are expanded.
pub const EXPANDED_BYTES: u32 = 128 << 20;

/// All types and attributes together may take [`EXPANDED_BYTES`], and this many times the source.
pub const GROWTH: u64 = 4;

/// The most lines that a text may have and still be mended.
pub const MENDED_LINES: usize = 4_000_000;

/// How many changes one stage of mending may make to a text.
pub const REPAIRS: usize = 4_000_000;

/// How many steps a log of dumps may have.
pub const LOG_STEPS: usize = 2000;

const NOTE: &str = "this is a limit of firlab's; docs/limits.md lists them";

/// The error for input beyond a limit.
#[cold]
pub fn passed(offset: u32, message: impl Display) -> Diagnostic {
    Diagnostic::error(Loc::at(offset), message).note(NOTE)
}

pub fn is_passed(error: &Diagnostic) -> bool {
    error.notes.iter().any(|note| note.message == NOTE)
}
