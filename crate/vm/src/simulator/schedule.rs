//! Which thread runs next.
//!
//! Blocks run in order, and so do the threads of a block, each until it ends or waits. Threads that
//! can go on again take turns once all have begun. A block whose threads only spin lets others run.

use std::mem::{replace, take};

use firlab_runtime::cuda::Space;
use firlab_runtime::{Ptr, Result};

use super::order::Knowledge;
use super::threads::{Barrier, Block, Outcome, Wait};
use super::{Doubt, KernelGuard, Running, WARP, position};
use crate::code::{Code, Opcode, Shadow, Site};
use crate::execute::{self, Event, Window};
use crate::machine::{Passing, World};
use crate::program::Program;
use crate::replay::watch::Place;

/// The turns that each thread may take to no effect before its block gives way.
const PATIENCE: u32 = 64;
/// The most threads that have begun and not ended, as on a large GPU.
const RESIDENT: u64 = 1 << 17;

impl KernelGuard<'_> {
    /// Stands in for [`execute::run`]. A thread that ends hands its frame straight to the next.
    #[inline(never)]
    pub fn run<const CHECKED: bool>(&mut self, code: &Code, place: Place, window: Window) -> Event {
        let (Place { frame, depth, memory, steps_left, .. }, Window { values, shadows }) =
            (place, window);
        loop {
            let (window, pc) = (Window { values, shadows }, &mut frame.pc);
            let event = execute::run::<CHECKED>(
                code,
                &code.instructions,
                window,
                memory,
                pc,
                steps_left,
                self,
            );
            let launch = &mut *self.launch;
            if !matches!(event, Event::Leaves)
                || code.instructions[frame.pc].opcode != Opcode::Return
                || depth != launch.floor + 1
                || launch.block.begun == launch.threads()
                || launch.block.waiting_lanes[(launch.thread / WARP % WARP) as usize] != 0
            {
                return event;
            }
            if memory.stack_height() > frame.stack_height {
                memory.unwind(frame.stack_height, code.site(frame.pc));
            }
            launch.block.end(launch.thread);
            launch.begin_thread();
            frame.pc = 0;
            for at in code.variables.iter().map(|&at| usize::from(at)) {
                values[at] = 0;
                if CHECKED {
                    shadows[at] = code.initial_shadows[at];
                }
            }
        }
    }
}

impl Running {
    #[inline]
    pub(super) fn threads(&self) -> u32 {
        self.positions.len() as u32
    }

    #[inline]
    fn begin_thread(&mut self) {
        (self.thread, self.spins) = (self.block.begun, 0);
        self.block.begun += 1;
        self.races.order.enter_thread(self.thread, Knowledge::default());
    }

    pub(super) fn put_aside(
        &mut self,
        world: &mut World,
        program: &Program,
        wait: Wait,
        outcome: Option<Outcome>,
    ) {
        let thread = self.block.thread(self.thread);
        thread.put_aside(world, self.floor, program.is_checked);
        (thread.known, thread.wait, thread.outcome) = (self.races.order.own, wait, outcome);
    }

    pub(super) fn bring_back(&mut self, world: &mut World, program: &Program, number: u32) {
        let thread = &mut self.block.threads[number as usize];
        thread.bring_back(world, program);
        (self.thread, self.spins) = (number, 0);
        self.races.order.enter_thread(number, thread.known);
    }

    /// Puts a thread on the machine's stacks, unless none is left.
    fn choose(&mut self, world: &mut World, program: &Program) -> Result<bool> {
        loop {
            let (block, threads) = (&self.block, self.threads());
            let is_spinning = block.idle > PATIENCE * (block.ready.len() as u32 + 1);
            let is_doubtful = matches!(self.doubt, Doubt::Open(..));
            if self.next_block > 0 && block.begun < threads {
                self.begin_thread();
                let passing = Passing { words: take(&mut self.arguments), ..Passing::default() };
                let code = program.code_of(self.kernel.function);
                world.push_frame(self.kernel.function, code, &passing, program.is_checked)?;
                self.arguments = passing.words;
                return Ok(true);
            } else if !is_spinning && let Some(number) = self.block.ready.pop_front() {
                self.bring_back(world, program, number);
                return Ok(true);
            } else if is_doubtful {
                if let Doubt::Open(number, thread, None) = self.doubt
                    && number == self.block.number
                {
                    self.doubt =
                        Doubt::Open(number, thread, Some(self.park(world, program).into()));
                }
            } else if !self.block.ready.is_empty() {
                let block = self.park(world, program);
                self.parked.push_back(block);
            } else if self.block.ended < self.block.begun {
                return Err(self.deadlock(world, program));
            }
            if self.next_block < self.blocks
                && self.parked.len() as u64 * u64::from(threads) < RESIDENT
            {
                self.begin_block(world, program)?;
            } else if let Some(block) = self.parked.pop_front() {
                self.unpark(world, block)?;
            } else if let Doubt::Open(_, thread, Some(block)) =
                replace(&mut self.doubt, Doubt::Settled)
            {
                self.unpark(world, *block)?;
                self.bring_back(world, program, thread);
                return Ok(true);
            } else {
                return Ok(false);
            }
        }
    }

    fn shared<'a>(&'a self, program: &'a Program) -> impl Iterator<Item = (Ptr, u64)> {
        let len = |len| if len == 0 { self.configuration.shared.into() } else { len };
        self.kernel.shared.iter().map(move |it| (program.global_address(it.0), len(it.1)))
    }

    fn begin_block(&mut self, world: &mut World, program: &Program) -> Result {
        let (number, step) = (self.next_block, world.steps());
        self.next_block += 1;
        let (mut threads, position) =
            (take(&mut self.block.threads), position(number, self.configuration.grid));
        threads.iter_mut().for_each(|thread| thread.wait = Wait::Nothing);
        self.block = Block {
            number,
            position,
            first_step: step,
            barrier_step: step,
            threads,
            ..Block::default()
        };
        self.shared(program).for_each(|(at, len)| world.memory.renew(at, len));
        self.races.order.enter_block(number, None)
    }

    fn park(&mut self, world: &World, program: &Program) -> Block {
        let shared = self.shared(program).filter_map(|(at, _)| world.memory.named(at).cloned());
        let kept = Some((shared.collect(), take(&mut self.races.order.common)));
        Block { kept, idle: 0, ..take(&mut self.block) }
    }

    fn unpark(&mut self, world: &mut World, mut block: Block) -> Result {
        let (shared, known) = block.kept.take().unwrap_or_default();
        shared.into_iter().for_each(|allocation| world.memory.put_back(allocation));
        self.block = block;
        self.races.order.enter_block(self.block.number, Some(known))
    }

    /// The thread that runs has come to a barrier. `combine` gives what that yields from how many
    /// predicates hold, and how many threads there are.
    pub(super) fn arrive(
        &mut self,
        world: &mut World,
        program: &Program,
        site: Site,
        agrees: bool,
        combine: impl Fn(u32, u32) -> u32,
    ) -> Result {
        let barrier = &mut self.block.barrier;
        if barrier.arrived == 0 {
            *barrier = Barrier { site, first: self.thread, arrived: 0, agreeing: 0 };
        } else if barrier.site != site {
            return Err(self.different_barriers());
        }
        barrier.arrived += 1;
        if agrees {
            barrier.agreeing += 1;
        }
        self.put_aside(world, program, Wait::Barrier, None);
        if self.block.barrier.arrived == self.threads() {
            let word = combine(take(&mut self.block.barrier).agreeing, self.threads());
            (0..self.threads()).for_each(|number| self.block.wake(number, [word.into(), 0]));
            (self.block.idle, self.block.barrier_step) = (0, world.steps());
            self.races.order.barrier()?;
        }
        Ok(())
    }
}

impl World {
    /// Lets the launch work on the rest of the world, and then, if that has left no thread running,
    /// runs the next one or else goes back to the host.
    pub(super) fn with_launch(
        &mut self,
        program: &Program,
        work: impl FnOnce(&mut Running, &mut World) -> Result,
    ) -> Result {
        let mut launch = self.launch.take().expect("a launch");
        let goes_on = work(&mut launch, self)
            .and_then(|()| Ok(self.frames.len() > launch.floor || launch.choose(self, program)?));
        if goes_on != Ok(false) {
            self.launch = Some(launch);
            return goes_on.map(drop);
        }
        (self.memory.home, self.state.io) = (Space::Host, launch.io);
        self.finish_waiting_call(program, [0; 2], Shadow(0));
        launch.held.iter().try_for_each(|&at| self.memory.free(at, Site::default()))
    }

    /// The call that readied a launch has returned.
    pub(crate) fn begin_launch(&mut self, program: &Program) -> Result {
        self.with_launch(program, |_, _| Ok(()))
    }

    /// The last frame of a thread has returned.
    pub(crate) fn end_thread(&mut self, program: &Program) -> Result {
        self.with_launch(program, |launch, _| {
            launch.block.end(launch.thread);
            launch.gather(launch.thread / WARP)
        })
    }

    /// Whether another thread might yet give a value that the running one has found undefined.
    pub(crate) fn is_doubtful(&self, shadow: Shadow, callbacks: u32) -> bool {
        let is_open =
            |it: &Running| it.callbacks == callbacks && !matches!(it.doubt, Doubt::Settled);
        shadow.slot().is_some_and(|slot| self.memory.slots[slot].space != Space::Local)
            && self.launch.as_deref().is_some_and(is_open)
    }

    /// Puts the running thread aside, to try its instruction again when the others are done.
    pub(crate) fn doubt(&mut self, program: &Program) -> Result {
        self.count_step();
        self.with_launch(program, |launch, world| {
            if let Doubt::None = launch.doubt {
                launch.doubt = Doubt::Open(launch.block.number, launch.thread, None);
            }
            launch.put_aside(world, program, Wait::Nothing, None);
            Ok(())
        })
    }
}
