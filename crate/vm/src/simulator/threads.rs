//! The threads of a block, and moving one off the machine's stacks and on again.

use std::collections::VecDeque;
use std::mem::take;

use firlab_runtime::io::Io;

use super::WARP;
use super::order::{Common, Knowledge};
use super::warps::Meeting;
use crate::code::{Shadow, Site};
use crate::machine::{Frame, World};
use crate::memory::Allocation;
use crate::probes::Notes;
use crate::program::Program;

/// What a call gives: its words, and their shadow.
pub type Outcome = ([u64; 2], Shadow);

#[derive(Clone, Copy, PartialEq, Default)]
pub enum Wait {
    #[default]
    Nothing,
    Barrier,
    /// For the lanes of a mask, with its own operands.
    Warp(Meeting, u32, [u64; 3]),
}

/// A thread that does not run.
#[derive(Clone, Default)]
pub struct Thread {
    frames: Vec<Frame>,
    values: Vec<u64>,
    shadows: Vec<Shadow>,
    stack: Vec<u32>,
    notes: Notes,
    io: Io,
    pub known: Knowledge,
    pub wait: Wait,
    /// That of the call which it is at, once it may go on from there.
    pub outcome: Option<Outcome>,
}

/// The barrier that threads are waiting at.
#[derive(Clone, Copy, Default)]
pub struct Barrier {
    pub site: Site,
    pub first: u32,
    pub arrived: u32,
    /// How many of them bring a predicate that holds.
    pub agreeing: u32,
}

#[derive(Clone, Default)]
pub struct Block {
    pub number: u64,
    pub position: [u32; 3],
    pub first_step: u64,
    pub barrier_step: u64,
    /// By number, as far as any has been put aside.
    pub threads: Vec<Thread>,
    /// Threads begin in order.
    pub begun: u32,
    pub ended: u32,
    /// For each warp, a bit for each lane that has ended, and for each that waits for others.
    pub ended_lanes: [u32; WARP as usize],
    pub waiting_lanes: [u32; WARP as usize],
    pub ready: VecDeque<u32>,
    pub barrier: Barrier,
    /// How often its threads have given way since one last changed anything.
    pub idle: u32,
    /// While it is parked: its shared memory, and what it knows.
    pub kept: Option<(Vec<Allocation>, Common)>,
}

impl Block {
    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        self.threads.iter().map(|it| size_of::<Thread>() + 16 * it.values.len()).sum()
    }

    pub fn thread(&mut self, number: u32) -> &mut Thread {
        self.threads.resize_with(self.threads.len().max(number as usize + 1), Thread::default);
        &mut self.threads[number as usize]
    }

    #[inline]
    pub fn end(&mut self, thread: u32) {
        self.ended += 1;
        self.ended_lanes[(thread / WARP % WARP) as usize] |= 1 << (thread % WARP);
    }

    pub fn has_ended(&self, thread: u32) -> bool {
        self.ended_lanes[(thread / WARP) as usize] >> (thread % WARP) & 1 == 1
    }

    pub fn wake(&mut self, number: u32, words: [u64; 2]) {
        let thread = &mut self.threads[number as usize];
        (thread.wait, thread.outcome) = (Wait::Nothing, Some((words, Shadow(0))));
        self.ready.push_back(number);
    }
}

impl Thread {
    /// Takes all that lies above the host's frames.
    pub fn put_aside(&mut self, world: &mut World, floor: usize, is_checked: bool) {
        self.frames.clear();
        self.frames.extend(world.frames.drain(floor..));
        let (first, last) = (self.frames[0], self.frames[self.frames.len() - 1]);
        self.values.clear();
        self.values.extend_from_slice(&world.values[first.base..last.end]);
        if is_checked {
            self.shadows.clear();
            self.shadows.extend_from_slice(&world.shadows[first.base..last.end]);
        }
        world.memory.take_stack(first.stack_height, &mut self.stack);
        self.notes = world.notes.split_off(floor);
        self.io = take(&mut world.state.io);
    }

    pub fn bring_back(&mut self, world: &mut World, program: &Program) {
        let (floor, base) = (world.frames.len(), self.frames[0].base);
        world.values[base..][..self.values.len()].copy_from_slice(&self.values);
        if program.is_checked {
            world.shadows[base..][..self.shadows.len()].copy_from_slice(&self.shadows);
        }
        world.frames.append(&mut self.frames);
        world.memory.put_stack(&mut self.stack);
        world.notes.join(floor, take(&mut self.notes));
        world.state.io = take(&mut self.io);
        if let Some((words, shadow)) = self.outcome.take() {
            world.finish_waiting_call(program, words, shadow);
        }
    }
}
