//! Flang's runtime library, and the parts of the C library that Fortran programs call.
//!
//! An entry is an ordinary function of a [`Machine`] and its arguments. It reaches memory only
//! through the machine, so a bad descriptor faults just as a bad load does. All that lasts between
//! calls is in [`State`], and nothing depends on the host: a run can be replayed from any copy.

mod allocate;
mod array;
mod assign;
mod c_descriptors;
mod c_library;
mod character;
mod clock;
mod command;
pub mod cuda;
pub mod derived;
mod elements;
mod entry;
mod erfc_scaled;
mod inquiry;
pub mod io;
mod machine;
pub mod maths;
mod matmul;
mod number;
mod numeric;
mod pointer;
mod program;
mod random;
pub mod real;
mod rearrange;
mod reduction;
mod temporaries;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

pub use array::{Addresses, Array};
pub use entry::{Call, Entry, Linked, Passed, Words};
pub use machine::{FaultKind, Machine, Ptr, Result, Stop, Stream};
use rustc_hash::FxHashMap;

/// The tables of entries, by family.
const FAMILIES: &[&[&[Entry]]] = &[
    &[c_library::ENTRIES, c_library::FORMULAS, program::ENTRIES],
    io::TABLES,
    &[allocate::ENTRIES, assign::ENTRIES, derived::ENTRIES, inquiry::ENTRIES, pointer::ENTRIES],
    &[character::ENTRIES, matmul::ENTRIES, rearrange::ENTRIES, temporaries::ENTRIES],
    &[c_descriptors::ENTRIES, clock::ENTRIES, command::ENTRIES, random::ENTRIES],
    numeric::TABLES,
    reduction::TABLES,
    maths::TABLES,
    cuda::TABLES,
];

/// All that the runtime remembers between calls. The machine copies it at every checkpoint, so
/// whatever is large is behind an `Arc`.
#[derive(Clone, Default)]
pub struct State {
    /// The command line, with the program's name first.
    pub arguments: Vec<Vec<u8>>,
    pub io: io::Io,
    pub environment: Arc<BTreeMap<Vec<u8>, Vec<u8>>>,
    pub descriptions: derived::Descriptions,
    pub random: random::Generators,
    /// What SLEEP has added to the clock.
    pub slept: Duration,
    pub floats: maths::environment::Environment,
    pub cuda: cuda::State,
}

/// The entry for a symbol. A name in a table that ends in `*` stands for all that start as it does.
pub fn entry(symbol: &str) -> Option<&'static Entry> {
    static BY_NAME: LazyLock<FxHashMap<&str, &Entry>> =
        LazyLock::new(|| entries().map(|entry| (entry.name, entry)).collect());
    let named = BY_NAME.get(symbol).or_else(|| BY_NAME.get(cuda::host_name(symbol)?));
    named.copied().or_else(|| {
        let stem =
            |entry: &Entry| entry.name.strip_suffix('*').filter(|stem| symbol.starts_with(stem));
        entries().filter(|entry| stem(entry).is_some()).max_by_key(|entry| entry.name.len())
    })
}

pub fn entries() -> impl Iterator<Item = &'static Entry> {
    FAMILIES.iter().copied().flatten().copied().flatten()
}
