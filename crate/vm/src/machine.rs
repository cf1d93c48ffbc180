//! The machine: its frames and calls, and what it offers the runtime.

mod calls;
mod frames;

use std::rc::Rc;

use firlab_runtime::{Ptr, Result, State, Stop, Stream, Words, cuda};
use rustc_hash::FxHashMap;

pub(crate) use self::calls::{Passing, target};
use crate::code::{Shadow, Site};
use crate::device::journal::Journal;
use crate::device::mirrors::Attached;
use crate::limits;
use crate::memory::{Memory, Storage};
use crate::probes::Notes;
use crate::program::{Meaning, Program};
use crate::replay::watch::Watch;
use crate::simulator::Running;
use crate::simulator::trace::Trace;

/// The program's only ways to the world outside.
pub trait Host {
    /// `before` is how many bytes the program has printed so far: a replay prints them again.
    fn print(&mut self, stream: Stream, before: u64, bytes: &[u8]);

    /// The piece of standard input with this number, counted from 0; empty at its end. A replay
    /// asks for it again.
    fn input(&mut self, piece: usize) -> Vec<u8>;
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub function: u32,
    /// The instruction that it is at. In a caller, that is the call.
    pub pc: usize,
    /// Where its registers start.
    pub base: usize,
    /// Where the next frame's would.
    pub end: usize,
    pub(crate) stack_height: usize,
}

/// What a fault's own message does not say.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    Undefined(Shadow),
    /// The check with this number found a value outside these bounds.
    Check(usize, [i64; 3]),
}

/// All that changes as a program runs.
#[derive(Clone)]
pub struct World {
    pub memory: Memory,
    pub frames: Vec<Frame>,
    pub values: Vec<u64>,
    pub shadows: Vec<Shadow>,
    pub state: State,
    pub notes: Notes,
    /// The kernel that the simulator is running.
    pub launch: Option<Box<Running>>,
    /// How many of the runtime's calls that are under way may touch the device's memory.
    pub(crate) reaches: u32,
    /// How many allocations from the heap each instruction has made, and their bytes, if wanted.
    pub tally: Option<FxHashMap<Site, [u64; 2]>>,
    pub printed: u64,
    pieces_read: usize,
    /// The steps that will have been taken when `steps_left` is 0.
    pause_at: u64,
    steps_left: u64,
}

pub struct Machine<H> {
    pub program: Rc<Program>,
    pub world: World,
    pub host: H,
    pub cause: Option<Cause>,
    /// These two are only kept if they are there.
    pub journal: Option<Journal>,
    pub trace: Option<Trace>,
    pub(crate) has_device: bool,
    /// The device, unless it is the simulator.
    pub(crate) attached: Option<Attached>,
    pub(crate) watch: Option<Box<Watch>>,
    /// How many calls from the runtime are under way. A stop leaves it as it was then.
    pub(crate) callbacks: u32,
    /// The innermost of them: how many frames lie under it, and the step at which it began.
    callback: (usize, u64),
    /// How many steps one of them must have taken before the machine pauses in it.
    patience: u64,
}

impl World {
    pub fn steps(&self) -> u64 {
        self.pause_at - self.steps_left
    }

    /// Counts a step that no instruction has taken.
    pub(crate) fn count_step(&mut self) {
        match self.steps_left {
            0 => self.pause_at += 1,
            _ => self.steps_left -= 1,
        }
    }
}

impl<H: Host> Machine<H> {
    /// A machine that is about to run `main`.
    pub fn new(program: Rc<Program>, mut state: State, host: H) -> Result<Self> {
        let Some(Meaning::Function(main)) = program.lookup(0, false, "main") else {
            return Err(Stop::fatal("this IR has no main program, so there is nothing to run"));
        };
        state.cuda.reads_errors =
            cuda::State::READERS.iter().any(|name| program.lookup(0, false, name).is_some());
        let world = World {
            memory: program.initial_memory()?,
            frames: Vec::new(),
            values: Vec::new(),
            shadows: Vec::new(),
            state,
            notes: Notes::default(),
            launch: None,
            reaches: 0,
            tally: None,
            printed: 0,
            pieces_read: 0,
            pause_at: 0,
            steps_left: 0,
        };
        let mut machine = Self {
            program: Rc::clone(&program),
            world,
            host,
            cause: None,
            journal: None,
            trace: None,
            has_device: program.has_device,
            attached: None,
            watch: None,
            callbacks: 0,
            callback: (0, 0),
            patience: u64::MAX,
        };
        machine.enter(&program, main, None, &mut Passing::default())?;
        Ok(machine)
    }

    /// Runs until this many steps have been taken in all, or the program stops.
    pub fn run_to(&mut self, steps: u64) -> Stop {
        self.run(steps, 0).unwrap_or(Stop::Paused)
    }

    /// Takes about this many more steps, and only pauses where it can go on.
    pub fn run_for(&mut self, steps: u64) -> Stop {
        self.run_patiently(steps, u64::MAX).unwrap_or(Stop::Paused)
    }

    /// The same, but it also pauses in a procedure that the runtime called over `patience` steps
    /// ago. It can go on from there until that returns, when it gives how many steps that took.
    pub fn run_patiently(&mut self, steps: u64, patience: u64) -> std::result::Result<Stop, u64> {
        self.run(self.world.steps().saturating_add(steps), patience)
    }

    fn run(&mut self, steps: u64, patience: u64) -> std::result::Result<Stop, u64> {
        let now = self.world.steps();
        (self.world.pause_at, self.world.steps_left) = (steps.max(now), steps.saturating_sub(now));
        self.patience = patience;
        let (floor, is_called_back) = (self.callback.0, !self.can_resume());
        match self.run_frames(floor) {
            Ok(_) if is_called_back => Err(self.world.steps() - self.callback.1),
            Ok(status) => Ok(Stop::Exit(status.first().map_or(0, |&status| status as i32))),
            Err(stop) => Ok(*stop),
        }
    }

    /// Whether a paused machine can go on to the end. One that paused in a procedure which the
    /// runtime called has lost the runtime's place: past that procedure, only an earlier world runs.
    pub fn can_resume(&self) -> bool {
        self.callbacks == 0
    }

    pub fn restore(&mut self, world: World) {
        (self.world, self.callbacks, self.callback, self.cause) = (world, 0, (0, 0), None);
    }

    /// The runtime writes, in the step of its call.
    #[inline]
    pub(crate) fn tell_watch(&mut self, at: Ptr, len: u64) {
        if let Some(watch) = &mut self.watch {
            watch.write(self.world.steps().saturating_sub(1), at, len);
        }
    }

    /// The instruction that the innermost frame is at.
    pub(crate) fn site(&self) -> Site {
        let site = |frame: &Frame| self.program.compiled(frame.function).1.site(frame.pc);
        self.world.frames.last().map(site).unwrap_or_default()
    }
}

impl<H: Host> firlab_runtime::Machine for Machine<H> {
    fn read(&self, at: Ptr, len: u64) -> Result<&[u8]> {
        self.world.memory.read(self.admit(at, len, false)?, len)
    }

    fn peek(&self, at: Ptr, len: u64) -> Result<&[u8]> {
        self.world.memory.peek(self.admit(at, len, false)?, len)
    }

    fn write(&mut self, at: Ptr, len: u64) -> Result<&mut [u8]> {
        self.tell_watch(at, len);
        let at = self.admit(at, len, true)?;
        self.world.memory.write(at, len)
    }

    fn copy(&mut self, to: Ptr, from: Ptr, len: u64) -> Result {
        self.tell_watch(to, len);
        let (from, to) = (self.admit(from, len, false)?, self.admit(to, len, true)?);
        self.world.memory.copy(to, from, len)
    }

    fn allocate(&mut self, len: u64) -> Result<Option<Ptr>> {
        let site = self.site();
        if let Some([count, bytes]) =
            self.world.tally.as_mut().map(|it| it.entry(site).or_default())
        {
            (*count, *bytes) = (*count + 1, bytes.saturating_add(len));
        }
        (len < limits::HOPELESS_BYTES)
            .then(|| self.world.memory.allocate(len, Storage::Heap, site))
            .transpose()
    }

    fn free(&mut self, at: Ptr) -> Result {
        if self.has_device {
            self.free_with_device(at)
        } else {
            self.world.memory.free(at, self.site())
        }
    }

    fn heap_size(&self, at: Ptr) -> Result<Option<u64>> {
        Ok(self.world.memory.heap_size(at)?.or_else(|| self.foreign_size(at)))
    }

    fn call(&mut self, procedure: Ptr, arguments: &[u64]) -> Result<Words> {
        if self.callbacks == limits::CALLBACK_DEPTH {
            return Err(Stop::exhausted(format_args!(
                "final procedures, defined assignment or defined I/O are nested over {} deep",
                limits::CALLBACK_DEPTH
            )));
        }
        self.callbacks += 1;
        let (function, host) = calls::target(&self.world.memory, procedure)?;
        let (program, floor) = (Rc::clone(&self.program), self.world.frames.len());
        let outer = std::mem::replace(&mut self.callback, (floor, self.world.steps()));
        let mut passing = Passing { words: arguments.into(), ..Passing::default() };
        if self.enter(&program, function, host, &mut passing)?.is_none() {
            passing.results = self.run_frames(floor)?;
        }
        (self.callbacks, self.callback) = (self.callbacks - 1, outer);
        Ok(passing.results)
    }

    fn state(&mut self) -> &mut State {
        &mut self.world.state
    }

    fn steps(&self) -> u64 {
        self.world.steps()
    }

    fn print(&mut self, stream: Stream, bytes: &[u8]) -> Result {
        let before = self.world.printed;
        self.world.printed += bytes.len() as u64;
        if self.world.printed > limits::OUTPUT_BYTES {
            return Err(Stop::exhausted(format_args!(
                "the output is over {} MiB",
                limits::OUTPUT_BYTES >> 20
            )));
        }
        self.host.print(stream, before, bytes);
        Ok(())
    }

    fn input(&mut self) -> Vec<u8> {
        self.world.pieces_read += 1;
        self.host.input(self.world.pieces_read - 1)
    }
}
