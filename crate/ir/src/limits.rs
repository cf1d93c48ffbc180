//! How much input we take. Each limit is far above what Flang emits for real programs.

/// The length of a source text, in bytes.
pub const SOURCE_BYTES: usize = 512 << 20;

/// How deep regions may nest. Flang nests one `fir.if` for each ELSE IF.
pub const REGION_DEPTH: u32 = 1000;

/// How deep types, attributes and locations may nest.
pub const TYPE_DEPTH: u16 = 500;

/// Roughly how long one type or attribute may be, in bytes, once its aliases are expanded.
pub const EXPANDED_BYTES: u32 = 256 << 20;
