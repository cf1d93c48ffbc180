//! The functions that LLVM itself provides, beside those of the runtime.

use firlab_runtime::{Entry, Machine, Ptr, Result, entries};

/// What a trampoline starts with. The procedure and its host's variables follow.
pub const TRAMPOLINE: u64 = u64::from_le_bytes(*b"internal");

entries! { ENTRIES:
    "llvm.init.trampoline" => make_trampoline,
    "llvm.adjust.trampoline" => |_: &mut dyn Machine, trampoline: Ptr| Ok(trampoline),
}

pub fn entry(symbol: &str) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.name == symbol).or_else(|| firlab_runtime::entry(symbol))
}

fn make_trampoline(m: &mut dyn Machine, at: Ptr, procedure: Ptr, host: Ptr) -> Result {
    m.write_bytes(at, [TRAMPOLINE, procedure.0, host.0].map(u64::to_le_bytes).as_flattened())
}
