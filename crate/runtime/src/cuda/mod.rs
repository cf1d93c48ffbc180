//! CUDA Fortran: Flang's entries for it, the CUDA calls that programs bind to, and the functions of
//! the device's library.
//!
//! All work on the device is done by the time that its call returns, so streams only have names.

mod api;
mod library;
mod memory;
mod rounding;

use std::ops::Range;

use firlab_abi::Descriptor;
pub use library::host_name;
pub(crate) use memory::reaching;

use crate::{Entry, Machine, Ptr, Result, Stop, entries};

pub(crate) const TABLES: &[&[Entry]] = &[
    ENTRIES,
    api::ENTRIES,
    library::ENTRIES,
    library::FORMULAS,
    memory::ENTRIES,
    rounding::FORMULAS,
];

/// Where memory is, which decides who may touch it. The first five are a descriptor's allocators.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum Space {
    #[default]
    Host,
    Pinned,
    Device,
    Managed,
    Unified,
    /// Managed memory that holds a descriptor, which only the host changes.
    Descriptor,
    /// That of one block.
    Shared,
    /// That of one thread.
    Local,
}

impl Space {
    pub fn of_allocator(index: u8) -> Self {
        let all = [Self::Host, Self::Pinned, Self::Device, Self::Managed, Self::Unified];
        all.get(usize::from(index)).copied().unwrap_or_default()
    }

    #[inline]
    pub fn is_open_to_host(self) -> bool {
        !matches!(self, Self::Device | Self::Shared | Self::Local)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Pinned => "pinned",
            Self::Device => "device",
            Self::Managed | Self::Descriptor => "managed",
            Self::Unified => "unified",
            Self::Shared => "shared",
            Self::Local => "local",
        }
    }
}

/// Bytes that the runtime needs at hand, wherever they are.
#[derive(Clone, Debug)]
pub struct Span {
    pub bytes: Range<u64>,
    /// Whether any of what they hold now is read or kept.
    pub is_read: bool,
    pub is_written: bool,
}

/// One end of a transfer.
#[derive(Clone, Debug)]
pub struct End {
    pub space: Space,
    pub descriptor: Option<Descriptor>,
}

#[derive(Clone, Debug)]
pub struct Transfer {
    pub from: End,
    pub to: End,
    /// The bytes that it writes.
    pub bytes: u64,
}

/// What stands between the chevrons of a launch.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Configuration {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    /// The blocks of a cluster, if the launch names any.
    pub cluster: Option<[u32; 3]>,
    pub is_cooperative: bool,
    /// The bytes of dynamic shared memory.
    pub shared: u32,
}

/// What the runtime needs of a machine that has a device.
pub trait Gpu {
    /// As [`Machine::allocate`], whose `free` takes it back. A kernel's memory is always its own.
    fn allocate_in(&mut self, space: Space, len: u64) -> Result<Option<Ptr>>;

    /// That of the host, for an address of nothing.
    fn space(&self, at: Ptr) -> Space;

    /// Whether a kernel is calling.
    fn is_on_device(&self) -> bool;

    /// The device's copy of a global, and its size, given an address in the host's.
    fn twin(&mut self, host: Ptr) -> Result<Option<(Ptr, u64)>>;

    /// Does some work that may touch these bytes even where the host may not.
    fn reach(&mut self, spans: &[Span], work: &mut dyn FnMut(&mut dyn Machine) -> Result)
    -> Result;

    /// Is told of each transfer that the program asks for.
    fn note(&mut self, transfer: Transfer);

    /// Runs a kernel before the caller goes on. `arguments` is a list of the address of each.
    fn launch(&mut self, kernel: Ptr, configuration: Configuration, arguments: Ptr) -> Result;
}

/// What the CUDA calls remember.
#[derive(Clone, Default)]
pub struct State {
    /// Whether the program can ask for the last error. If it cannot, an error stops it.
    pub reads_errors: bool,
    error: i32,
    /// The step at which each event was recorded.
    events: Vec<Option<u64>>,
    streams: u64,
}

impl State {
    /// The calls that give the last error.
    pub const READERS: [&str; 2] = ["cudaGetLastError", "cudaPeekAtLastError"];
}

/// The most dynamic shared memory that a block of any GPU can have.
const MOST_SHARED: i32 = 227 << 10;
/// What a `*` between the chevrons stands for: blocks, and threads of a block.
const CHOSEN: [i64; 2] = [32, 128];

type Dims = (i64, (i64, i64));
/// The stream, the bytes of dynamic shared memory and the arguments.
type Rest = (Ptr, (i32, Ptr));

entries! { ENTRIES:
    "_FortranACUFLaunchKernel" => |m: &mut dyn Machine, kernel, grid, block, rest| launch(m, kernel, None, [grid, block], rest, false),
    "_FortranACUFLaunchClusterKernel" => |m: &mut dyn Machine, kernel, cluster, grid, block, rest| launch(m, kernel, Some(cluster), [grid, block], rest, false),
    "_FortranACUFLaunchCooperativeKernel" => |m: &mut dyn Machine, kernel, grid, block, rest| launch(m, kernel, None, [grid, block], rest, true),
    // The machine links the two sides by name.
    "_FortranACUFInit" => nothing,
    "_FortranACUFRegisterAllocator" => nothing,
    "_FortranACUFRegisterFunction" => nothing,
    "_FortranACUFRegisterVariable" => nothing,
    "_FortranACUFRegisterModule" => |_: &mut dyn Machine, data: Ptr| Ok(data),
    "_FortranACUFGetAssociatedStream" => |_: &mut dyn Machine| Ok(Ptr::NULL),
}

fn nothing(_: &mut dyn Machine) -> Result {
    Ok(())
}

fn launch(
    m: &mut dyn Machine,
    kernel: Ptr,
    cluster: Option<Dims>,
    dims: [Dims; 2],
    (_, (shared, arguments)): Rest,
    is_cooperative: bool,
) -> Result {
    let flat = |(x, (y, z)): Dims| [x, y, z];
    let [grid, block] = [0, 1].map(|at| match flat(dims[at]) {
        [-1, y, z] => [CHOSEN[at], y, z],
        given => given,
    });
    let cluster = cluster.map(flat);
    if let Some(flaw) = flaw(grid, block, cluster, shared) {
        let state = &mut m.state().cuda;
        state.error = api::INVALID_CONFIGURATION;
        return match state.reads_errors {
            true => Ok(()),
            false => Err(Stop::fatal(format_args!("invalid launch configuration: {flaw}"))),
        };
    }
    let narrow = |dims: [i64; 3]| dims.map(|dim| dim as u32);
    let (grid, block, cluster) = (narrow(grid), narrow(block), cluster.map(narrow));
    let configuration =
        Configuration { grid, block, cluster, is_cooperative, shared: shared as u32 };
    m.launch(kernel, configuration, arguments)
}

/// Why no GPU would take a launch.
fn flaw(grid: [i64; 3], block: [i64; 3], cluster: Option<[i64; 3]>, shared: i32) -> Option<String> {
    let limits = [
        ("grid", "blocks", grid, [i32::MAX.into(), 65535, 65535]),
        ("block", "threads", block, [1024, 1024, 64]),
        ("cluster", "blocks", cluster.unwrap_or([1; 3]), [8; 3]),
    ];
    for (whole, parts, dims, most) in limits {
        if let Some(at) = (0..3).find(|&at| !(1..=most[at]).contains(&dims[at])) {
            let (count, axis, most) = (dims[at], ["x", "y", "z"][at], most[at]);
            return Some(format!("the {whole} has {count} {parts} along {axis}, outside 1:{most}"));
        }
    }
    let threads: i64 = block.iter().product();
    if threads > 1024 {
        Some(format!("a block has {threads} threads, and the most is 1024"))
    } else if cluster.is_some_and(|cluster| (0..3).any(|at| grid[at] % cluster[at] != 0)) {
        Some("the grid is no whole number of clusters".into())
    } else {
        (!(0..=MOST_SHARED).contains(&shared))
            .then(|| format!("{shared} bytes of shared memory are outside 0:{MOST_SHARED}"))
    }
}
