//! The faults that are between threads, and how threads are named in reports.

use firlab_runtime::{FaultKind, Ptr, Stop};

use super::order::Stamp;
use super::threads::Wait;
use super::warps::lanes;
use super::{Access, Running, WARP, position};
use crate::code::Site;
use crate::machine::World;
use crate::program::Program;

/// As `threadIdx` or `blockIdx` has it, without the axes that there are none along.
fn index(number: u64, dims: [u32; 3]) -> String {
    match (position(number, dims).map(|at| at + 1), dims) {
        ([x, ..], [_, 1, 1]) => x.to_string(),
        ([x, y, _], [_, _, 1]) => format!("({x},{y})"),
        ([x, y, z], _) => format!("({x},{y},{z})"),
    }
}

fn verbs(access: Access) -> [&'static str; 2] {
    match access {
        Access::Read | Access::AtomicRead => ["reads", "read"],
        Access::Write => ["writes", "wrote"],
        Access::AtomicWrite | Access::Swap => ["atomically changes", "atomically changed"],
    }
}

impl Running {
    fn name_of(&self, block: u64, thread: u32) -> String {
        let (grid, dims) = (self.configuration.grid, self.configuration.block);
        format!("thread {} of block {}", index(thread.into(), dims), index(block, grid))
    }

    fn neighbour(&self, thread: u32) -> String {
        format!("thread {}", index(thread.into(), self.configuration.block))
    }

    /// That of the thread that runs.
    pub fn name(&self) -> String {
        self.name_of(self.block.number, self.thread)
    }

    /// The other place that the fault which has stopped it is about.
    pub(crate) fn note(&self) -> Option<&(String, Site)> {
        self.note.as_ref()
    }

    #[cold]
    pub(super) fn race(&mut self, at: Ptr, access: Access, earlier: Stamp) -> Box<Stop> {
        let block = self.races.order.block_of(earlier);
        let (other, did) = (self.name_of(block, earlier.thread()), verbs(earlier.access())[1]);
        let why = match block == self.block.number {
            true => "with no barrier between them",
            false => "and nothing orders two blocks",
        };
        let message = format!("{} {} what {other} {did}, {why}", self.name(), verbs(access)[0]);
        self.note = Some((format!("{other} {did} it here"), earlier.site()));
        Box::new(Stop::Fault(FaultKind::DataRace, message, Some(at)))
    }

    #[cold]
    pub(super) fn different_barriers(&mut self) -> Box<Stop> {
        let other = self.neighbour(self.block.barrier.first);
        self.note = Some((format!("{other} waits here"), self.block.barrier.site));
        let message =
            format!("{} comes to this barrier while {other} waits at another", self.name());
        Stop::fault(FaultKind::BarrierDivergence, message)
    }

    #[cold]
    pub(super) fn outside_mask(&self, mask: u32) -> Box<Stop> {
        let message =
            format!("{} is not among the lanes {mask:#010x} that it waits for", self.name());
        Stop::fault(FaultKind::BarrierDivergence, message)
    }

    /// No thread of the block can go on. One that waits is put on the machine's stacks.
    #[cold]
    pub(super) fn deadlock(&mut self, world: &mut World, program: &Program) -> Box<Stop> {
        let (block, all) = (&self.block, 0..self.threads());
        let wait =
            |thread: u32| block.threads.get(thread as usize).map_or(Wait::Nothing, |it| it.wait);
        let in_warp = all.clone().find(|&thread| matches!(wait(thread), Wait::Warp(..)));
        let waiter = in_warp.unwrap_or(block.barrier.first);
        let absent: Vec<u32> = match wait(waiter) {
            Wait::Warp(meeting, mask, _) => {
                let warp = waiter / WARP;
                let is_absent = |&it: &u32| !matches!(wait(it), Wait::Warp(a, b, _) if (a, b) == (meeting, mask));
                lanes(mask & self.living(warp))
                    .map(|lane| warp * WARP + lane)
                    .filter(is_absent)
                    .collect()
            }
            _ => all.filter(|&thread| wait(thread) != Wait::Barrier).collect(),
        };
        let first = absent.first().copied().unwrap_or(waiter);
        let more = match absent.len() {
            0 | 1 => String::new(),
            count => format!(", and for {} more", count - 1),
        };
        let fate = if block.has_ended(first) { "has ended" } else { "waits elsewhere" };
        let message = format!(
            "{} waits here for {}, which {fate}{more}",
            self.name_of(block.number, waiter),
            self.neighbour(first)
        );
        if wait(first) == Wait::Barrier {
            self.note = Some((format!("{} waits here", self.neighbour(first)), block.barrier.site));
        }
        self.bring_back(world, program, waiter);
        Stop::fault(FaultKind::BarrierDivergence, message)
    }
}
