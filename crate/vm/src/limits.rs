//! How much a program may use. Past a limit, the run ends with a message that names it.

const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// The bytes of all that is allocated on the heap, or is static, at one time.
pub const HEAP_BYTES: u64 = if IN_BROWSER { 512 << 20 } else { 4 << 30 };
/// An address has 31 bits for the offset in its allocation.
pub const ALLOCATION_BYTES: u64 = (1 << 31) - 1;
/// From this size on, `malloc` gives null, as it does on a real machine.
pub const HOPELESS_BYTES: u64 = 1 << 37;
/// An address has 22 bits for the number of its allocation.
pub const ALLOCATIONS: usize = 1 << 22;
/// The bytes of local variables and registers.
pub const STACK_BYTES: u64 = 256 << 20;
pub const CALL_DEPTH: usize = 1_000_000;
/// How deep the runtime and the program may call each other, as final procedures do.
pub const CALLBACK_DEPTH: u32 = if IN_BROWSER { 100 } else { 20_000 };
/// The bytes of standard output and standard error together.
pub const OUTPUT_BYTES: u64 = if IN_BROWSER { 16 << 20 } else { 1 << 30 };
/// The constants, variables and values of one procedure that are live across its branches.
pub const REGISTERS: usize = 1 << 16;
