//! What the runtime needs of whatever runs the program, and the ways in which a run ends.

use std::fmt::{self, Display};

use crate::cuda::{Gpu, Space};
use crate::{State, Words};

/// An address in the program's memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default, PartialOrd, Ord)]
pub struct Ptr(pub u64);

impl Ptr {
    pub const NULL: Self = Self(0);

    pub fn is_null(self) -> bool {
        self == Self::NULL
    }

    /// `None` for null, which is how an absent argument arrives.
    pub fn present(self) -> Option<Self> {
        (!self.is_null()).then_some(self)
    }

    #[inline]
    pub fn offset(self, bytes: i64) -> Self {
        Self(self.0.wrapping_add_signed(bytes))
    }
}

impl std::ops::Add<u64> for Ptr {
    type Output = Self;
    #[inline]
    fn add(self, bytes: u64) -> Self {
        Self(self.0.wrapping_add(bytes))
    }
}

/// The ways in which a program can be wrong that Flang's own build does not promise to notice.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FaultKind {
    OutOfBounds,
    UseAfterFree,
    DoubleFree,
    Uninitialized,
    NullAccess,
    ShapeMismatch,
    DivisionByZero,
    /// Freeing what was not allocated, changing a constant, or calling what is no procedure.
    InvalidAccess,
    DataRace,
    BarrierDivergence,
    /// The host touches the device's memory, or the device the host's.
    WrongAddressSpace,
}

impl Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OutOfBounds => "out-of-bounds",
            Self::UseAfterFree => "use-after-free",
            Self::DoubleFree => "double-free",
            Self::Uninitialized => "uninitialized",
            Self::NullAccess => "null-access",
            Self::ShapeMismatch => "shape-mismatch",
            Self::DivisionByZero => "division-by-zero",
            Self::InvalidAccess => "invalid-access",
            Self::DataRace => "data-race",
            Self::BarrierDivergence => "barrier-divergence",
            Self::WrongAddressSpace => "wrong-address-space",
        })
    }
}

/// Why the program does not go on. An entry passes one up untouched.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Stop {
    /// The program has ended, with this status.
    Exit(i32),
    /// The program is wrong. The address, if any, leads to where its memory was allocated and freed.
    Fault(FaultKind, String, Option<Ptr>),
    /// Flang's runtime would abort here, with this message.
    Fatal(String),
    /// We lack something that the program needs.
    Unsupported(String),
    /// The program has reached one of the machine's limits.
    Exhausted(String),
    /// The machine has taken all the steps that it was asked to.
    Paused,
}

pub type Result<T = ()> = std::result::Result<T, Box<Stop>>;

impl Stop {
    #[cold]
    pub fn fault(kind: FaultKind, message: impl Display) -> Box<Self> {
        Box::new(Self::Fault(kind, message.to_string(), None))
    }

    #[cold]
    pub fn fatal(message: impl Display) -> Box<Self> {
        Box::new(Self::Fatal(message.to_string()))
    }

    #[cold]
    pub fn unsupported(what: impl Display) -> Box<Self> {
        Box::new(Self::Unsupported(what.to_string()))
    }

    #[cold]
    pub fn exhausted(limit: impl Display) -> Box<Self> {
        Box::new(Self::Exhausted(limit.to_string()))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Stream {
    Output,
    Error,
}

/// Any access of no bytes succeeds, whatever its address.
pub trait Machine: Gpu {
    /// Bytes that decide something, such as a value to print or compare: all must be defined.
    fn read(&self, at: Ptr, len: u64) -> Result<&[u8]>;

    /// Bytes that may be undefined, such as padding. Those read as 0.
    fn peek(&self, at: Ptr, len: u64) -> Result<&[u8]>;

    /// Bytes to overwrite. They count as defined from now on.
    fn write(&mut self, at: Ptr, len: u64) -> Result<&mut [u8]>;

    /// Moves bytes, defined or not, as `memmove` does.
    fn copy(&mut self, to: Ptr, from: Ptr, len: u64) -> Result;

    /// Memory from the heap, undefined. `None` where `malloc` would give null.
    fn allocate(&mut self, len: u64) -> Result<Option<Ptr>>;

    /// Frees what `allocate` gave. Null is left alone.
    fn free(&mut self, at: Ptr) -> Result;

    /// The size of the heap allocation that starts at this address, if one does. For one that is
    /// already freed, this is the fault that freeing it again would be.
    fn heap_size(&self, at: Ptr) -> Result<Option<u64>>;

    /// Runs one of the program's procedures to its end. It may call the runtime in turn.
    fn call(&mut self, procedure: Ptr, arguments: &[u64]) -> Result<Words>;

    fn state(&mut self) -> &mut State;

    /// The steps taken so far, which is the program's clock.
    fn steps(&self) -> u64;

    fn print(&mut self, stream: Stream, bytes: &[u8]) -> Result;

    /// The next piece of standard input; empty at its end.
    fn input(&mut self) -> Vec<u8>;
}

impl dyn Machine + '_ {
    pub fn read_array<const N: usize>(&self, at: Ptr) -> Result<[u8; N]> {
        Ok(self.read(at, N as u64)?.try_into().expect("as many bytes as were asked for"))
    }

    /// A signed integer of up to 16 bytes.
    pub fn read_int(&self, at: Ptr, size: u64) -> Result<i128> {
        let (bytes, mut all) = (self.read(at, size.min(16))?, [0; 16]);
        all[16 - bytes.len()..].copy_from_slice(bytes);
        Ok(i128::from_le_bytes(all).unbounded_shr(128 - 8 * bytes.len() as u32))
    }

    pub fn read_ptr(&self, at: Ptr) -> Result<Ptr> {
        Ok(Ptr(u64::from_le_bytes(self.read_array(at)?)))
    }

    /// The bytes up to a NUL.
    pub fn read_c_string(&self, at: Ptr) -> Result<Vec<u8>> {
        let bytes = (0..).map(|offset| self.read_array(at + offset).map(|[byte]| byte));
        bytes.take_while(|byte| !matches!(byte, Ok(0))).collect()
    }

    pub fn write_bytes(&mut self, at: Ptr, bytes: &[u8]) -> Result {
        self.write(at, bytes.len() as u64).map(|place| place.copy_from_slice(bytes))
    }

    /// The low bytes of an integer.
    pub fn write_int(&mut self, at: Ptr, size: u64, value: impl Into<i128>) -> Result {
        self.write_bytes(at, &value.into().to_le_bytes()[..size.min(16) as usize])
    }

    /// Memory that the runtime cannot do without.
    pub fn allocate_or_stop(&mut self, len: u64) -> Result<Ptr> {
        self.allocate(len)?.ok_or_else(|| no_room(len))
    }

    pub fn allocate_or_stop_in(&mut self, space: Space, len: u64) -> Result<Ptr> {
        self.allocate_in(space, len)?.ok_or_else(|| no_room(len))
    }
}

fn no_room(len: u64) -> Box<Stop> {
    Stop::exhausted(format_args!("the heap has no room for {len} more bytes"))
}
