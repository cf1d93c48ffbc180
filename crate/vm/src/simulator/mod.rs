//! The simulated GPU. All its state is in the [`World`], so a kernel can be paused and replayed.
//!
//! A thread's frames lie on top of those of the host, which waits in its launch. One thread runs at
//! a time, until it ends or waits; see [`schedule`]. Races are found from which accesses are ordered
//! ([`order`]), so that they do not depend on that schedule.

mod atomics;
mod guard;
pub mod operations;
mod order;
mod races;
mod report;
mod schedule;
mod threads;
pub mod trace;
mod warps;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use firlab_ir::bits;
use firlab_runtime::cuda::{Configuration, Space};
use firlab_runtime::io::Io;
use firlab_runtime::{Ptr, Result, Stop};
pub use guard::{KernelGuard, special_register};
pub use races::Access;

use self::guard::Deferred;
use self::races::Races;
use self::threads::{Block, Wait};
use crate::code::Site;
use crate::device::symbols::Kernel;
use crate::device::{Device, Launch};
use crate::layout;
use crate::machine::World;
use crate::memory::Storage;
use crate::program::{Meaning, Program};

pub const WARP: u32 = 32;
/// The most static shared memory that a kernel can have.
const STATIC_SHARED: u64 = 48 << 10;

/// A thread of a run. Blocks and threads are numbered from 0, with x varying fastest.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct ThreadId {
    /// The steps taken when its launch began.
    pub launch: u64,
    pub block: u64,
    pub thread: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Activity {
    Unbegun,
    /// It runs, or could.
    Ready,
    Waiting,
    Ended,
}

/// A launch that is under way.
#[derive(Clone)]
pub struct Running {
    pub kernel: Rc<Kernel>,
    pub configuration: Configuration,
    step: u64,
    /// How many frames the host has, and how many calls from the runtime.
    pub(crate) floor: usize,
    callbacks: u32,
    arguments: Vec<u64>,
    /// What holds the arguments that are passed by address.
    held: Vec<Ptr>,
    /// The host's units. Each thread prints through its own.
    io: Io,
    /// The position of each thread of a block.
    positions: Rc<[[u32; 3]]>,
    blocks: u64,
    next_block: u64,
    block: Block,
    thread: u32,
    /// How many atomic operations in a row it has made to no effect.
    spins: u32,
    /// Blocks that have begun, and that seem to wait for another.
    parked: VecDeque<Block>,
    doubt: Doubt,
    races: Races,
    deferred: RefCell<Deferred>,
    /// The other place that a fault is about.
    note: Option<(String, Site)>,
}

/// A thread that uses a value which was never given may only have come before the thread that gives
/// it. So the others run first, to show whether it is a race.
#[derive(Clone, Default)]
enum Doubt {
    #[default]
    None,
    /// This thread of this block is stuck, and the block is here once it can go no further.
    Open(u64, u32, Option<Box<Block>>),
    Settled,
}

/// The position of an item among `dims`, from 0.
pub fn position(number: u64, dims: [u32; 3]) -> [u32; 3] {
    let [x, y, _] = dims.map(u64::from);
    [number % x, number / x % y, number / x / y].map(|at| at as u32)
}

pub fn count(dims: [u32; 3]) -> u64 {
    dims.into_iter().map(u64::from).product()
}

impl Running {
    /// The thread that runs.
    pub fn thread(&self) -> ThreadId {
        ThreadId { launch: self.step, block: self.block.number, thread: self.thread }
    }

    /// That of each thread of its block.
    pub fn activities(&self) -> impl Iterator<Item = Activity> {
        let waits = |at: u32| {
            self.block.threads.get(at as usize).is_some_and(|it| it.wait != Wait::Nothing)
        };
        (0..self.threads()).map(move |at| match () {
            () if at >= self.block.begun => Activity::Unbegun,
            () if self.block.has_ended(at) => Activity::Ended,
            () if waits(at) => Activity::Waiting,
            () => Activity::Ready,
        })
    }

    /// The steps taken when its block began, and when that last passed a barrier.
    pub fn block_steps(&self) -> [u64; 2] {
        [self.block.first_step, self.block.barrier_step]
    }

    /// About how many bytes a copy holds that a copy of an earlier state does not.
    pub(crate) fn size_beyond(&self, before: Option<&Self>) -> usize {
        let before = before.filter(|it| it.step == self.step).map(|it| &it.races);
        self.races.size_beyond(before)
            + self.parked.iter().chain([&self.block]).map(Block::size).sum::<usize>()
    }
}

/// The simulator as a device: a view of the world, for the time of one call.
pub struct Simulator<'a> {
    pub program: &'a Program,
    pub world: &'a mut World,
    pub site: Site,
    pub callbacks: u32,
}

impl Simulator<'_> {
    /// The words of the arguments, and the memory that holds those which have none.
    fn decode(&mut self, kernel: &Kernel, launch: &Launch) -> Result<(Vec<u64>, Vec<Ptr>)> {
        let (mut words, mut held) = (Vec::new(), Vec::new());
        for (parameter, bytes) in kernel.parameters.iter().zip(&launch.arguments) {
            let leaves = layout::leaves(&self.program.targets[launch.module], parameter.ty);
            let Some(leaves) = leaves.filter(|_| !parameter.is_by_value) else {
                let at = self.allocate(parameter.size, Space::Local)?.unwrap_or_default();
                self.copy_in(at, bytes)?;
                words.push(at.0);
                held.push(at);
                continue;
            };
            for (offset, scalar) in leaves {
                let bits = scalar
                    .normal(bits::from_bytes(bytes.get(offset as usize..).unwrap_or_default()));
                words.extend((0..scalar.words()).map(|at| (bits >> (64 * at)) as u64));
            }
        }
        Ok((words, held))
    }
}

impl Device for Simulator<'_> {
    fn allocate(&mut self, len: u64, space: Space) -> Result<Option<Ptr>> {
        let at = self.world.memory.allocate(len, Storage::Heap, self.site)?;
        self.world.memory.move_to(at, space);
        Ok(Some(at))
    }

    fn free(&mut self, at: Ptr) -> Result {
        self.world.memory.free(at, self.site)
    }

    fn copy_in(&mut self, to: Ptr, bytes: &[u8]) -> Result {
        self.world.memory.write(to, bytes.len() as u64).map(|place| place.copy_from_slice(bytes))
    }

    fn copy_out(&mut self, from: Ptr, bytes: &mut [u8]) -> Result {
        self.world.memory.peek(from, bytes.len() as u64).map(|found| bytes.copy_from_slice(found))
    }

    fn global(&mut self, name: &str) -> Result<Option<Ptr>> {
        Ok(match self.program.lookup(0, true, firlab_ir::intern_str(name)) {
            Some(Meaning::Global(index)) => Some(self.program.global_address(index)),
            _ => None,
        })
    }

    /// Only readies the launch. The machine runs its threads once the call has returned.
    fn launch(&mut self, launch: &Launch) -> Result<Vec<crate::device::Request>> {
        let (kernel, configuration) =
            (self.program.kernel(launch.module, launch.kernel)?, launch.configuration);
        let shared = kernel.shared.iter().map(|global| global.1).fold(0, u64::saturating_add);
        if shared > STATIC_SHARED {
            return Err(Stop::fatal(format_args!(
                "the kernel has {shared} bytes of static shared memory, and the most is {STATIC_SHARED}"
            )));
        }
        let (arguments, held) = self.decode(&kernel, launch)?;
        let threads = 0..count(configuration.block);
        self.world.memory.home = Space::Local;
        self.world.launch = Some(Box::new(Running {
            kernel,
            configuration,
            step: self.world.steps(),
            floor: self.world.frames.len(),
            callbacks: self.callbacks,
            arguments,
            held,
            io: std::mem::take(&mut self.world.state.io),
            positions: threads.map(|at| position(at, configuration.block)).collect(),
            blocks: count(configuration.grid),
            next_block: 0,
            block: Block::default(),
            thread: 0,
            spins: 0,
            parked: VecDeque::new(),
            doubt: Doubt::None,
            races: Races::new(self.program.is_checked),
            deferred: RefCell::default(),
            note: None,
        }));
        Ok(Vec::new())
    }
}
