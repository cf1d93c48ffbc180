//! Moving through a run in both directions, a slice of time at once.
//!
//! Runs are deterministic, so an earlier step is reached by replaying from a checkpoint. The clock
//! only decides where slices end and checkpoints lie, and never what the program does.

mod checkpoints;
mod stops;
pub(crate) mod watch;

use std::rc::Rc;

use checkpoints::Checkpoints;
use firlab_ir::{Ir, Op};
use firlab_runtime::{Ptr, Stop};
use stops::AllStops;
pub use stops::{Breakpoint, Unit};
pub use watch::Goal;
use watch::Watch;

use crate::machine::{Host, Machine};
use crate::report::Report;
use crate::simulator::trace::Trace;

/// The time in milliseconds.
pub type Clock = fn() -> f64;

/// The most steps between looks at the clock. One step may be a call that moves megabytes.
const MOST_UNTIMED: u64 = 1 << 13;
/// The most steps of a block that a trace looks at.
const MOST_TRACED: u64 = 1 << 24;
/// The steps that a search back looks at first.
const FIRST_WINDOW: u64 = 1 << 12;

/// The steps after which a procedure that the runtime has called is paused like any other. If it
/// then returns after all, the run is replayed up to there.
const PATIENCE: u64 = 1 << 24;

pub struct End {
    pub step: u64,
    pub stop: Stop,
    pub report: Option<Report>,
}

/// A move that is under way.
pub struct Search {
    watch: Option<Box<Watch>>,
    /// For a search back: the step before which it has yet to look, and at how many steps at once.
    behind: Option<(u64, u64)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Progress {
    Found,
    /// The run has no such step. Forwards, it is now at its end; backwards, anywhere earlier.
    Missed,
    Unfinished,
}

pub struct Replay<H> {
    pub machine: Machine<H>,
    checkpoints: Checkpoints,
    /// Otherwise its only checkpoint is the start.
    pub goes_back: bool,
    stops: Rc<AllStops>,
    clock: Clock,
    /// The last step that has been reached.
    pub furthest: u64,
    pub end: Option<End>,
    /// The machine can be looked at, but cannot be relied on to go on.
    is_spent: bool,
    /// It can all the same, as far as the end of the procedure that the runtime has called.
    is_in_callback: bool,
    patience: u64,
    untimed: u64,
}

impl<H: Host> Replay<H> {
    pub fn new(mut machine: Machine<H>, goes_back: bool, clock: Clock) -> Self {
        let checkpoints = Checkpoints::new(&mut machine.world);
        let (stops, furthest, end, is_spent, is_in_callback) = Default::default();
        Self {
            machine,
            checkpoints,
            goes_back,
            stops,
            clock,
            furthest,
            end,
            is_spent,
            is_in_callback,
            patience: PATIENCE,
            untimed: 1,
        }
    }

    pub fn step(&self) -> u64 {
        self.machine.world.steps()
    }

    /// How the run ends, if that is where it is.
    pub fn ended(&self) -> Option<&End> {
        self.end.as_ref().filter(|end| end.step == self.step())
    }

    /// The op of the given module that a frame is at. The outermost is 0.
    pub fn op(&self, frame: usize) -> Option<(&Ir, Op)> {
        let (program, frame) = (&self.machine.program, self.machine.world.frames.get(frame)?);
        self.stops.of(program, frame.function).op(program, frame.pc)
    }

    /// Goes to a step that has been reached before.
    pub fn seek(&mut self, step: u64) {
        let step = step.min(self.furthest);
        if step != self.step() {
            self.rewind(step);
            let stop = self.machine.run_to(step);
            self.stopped(stop);
        }
    }

    /// What the warp of the running thread touches, from the start of its block to the end of that,
    /// as far as the run has been.
    pub fn trace(&mut self) -> Option<Trace> {
        let launch = self.machine.world.launch.as_ref()?;
        let (thread, first, now) = (launch.thread(), launch.block_steps()[0], self.step());
        let is_in_block = |machine: &Machine<H>| {
            let running = machine.world.launch.as_ref().map(|launch| launch.thread());
            running.is_some_and(|it| (it.launch, it.block) == (thread.launch, thread.block))
        };
        self.seek(first);
        self.machine.trace = Some(Trace::new(thread));
        let last = self.furthest.min(first + MOST_TRACED);
        while !self.is_spent && self.step() < last && is_in_block(&self.machine) {
            let stop = self.machine.run_to(last.min(self.step() + MOST_UNTIMED));
            self.stopped(stop);
        }
        let mut trace = self.machine.trace.take()?;
        trace.is_cut |= is_in_block(&self.machine) && self.ended().is_none();
        self.seek(now);
        Some(trace)
    }

    /// Gets to a step from which the machine can go on to this one.
    fn rewind(&mut self, step: u64) {
        let checkpoint = self.checkpoints.before(step);
        if self.is_spent || !(checkpoint.step()..=step).contains(&self.step()) {
            checkpoint.restore(&mut self.machine);
            (self.is_spent, self.is_in_callback) = (false, false);
        }
    }

    fn stopped(&mut self, stop: Stop) {
        self.furthest = self.furthest.max(self.step());
        self.is_spent = stop != Stop::Paused || !self.machine.can_resume();
        self.is_in_callback = stop == Stop::Paused && self.is_spent;
        if stop != Stop::Paused && self.end.is_none() {
            self.end = Some(End { step: self.step(), report: self.machine.report(&stop), stop });
        }
    }

    /// A search for the next step that meets a goal or, without one, for the end.
    pub fn forwards(&self, goal: Option<Goal>) -> Search {
        let watch =
            |goal| Box::new(Watch::new(goal, Rc::clone(&self.stops), self.step() + 1, true));
        Search { watch: goal.map(watch), behind: None }
    }

    /// A search for the latest earlier step that meets a goal.
    pub fn backwards(&self, goal: Goal) -> Search {
        let watch = Box::new(Watch::new(goal, Rc::clone(&self.stops), 0, false));
        Search { watch: Some(watch), behind: Some((self.step(), FIRST_WINDOW)) }
    }

    /// Goes on with a search until the clock shows about this time.
    pub fn pursue(&mut self, search: &mut Search, deadline: f64) -> Progress {
        let mut now = (self.clock)();
        loop {
            let progress = match &mut search.behind {
                None => self.look_ahead(&mut search.watch, now),
                Some(behind) => self.look_behind(&mut search.watch, behind, now),
            };
            now = (self.clock)();
            if progress != Progress::Unfinished || now >= deadline {
                return progress;
            }
        }
    }

    /// Gives what the watch has found.
    fn watched(
        &mut self,
        watch: &mut Option<Box<Watch>>,
        run: impl FnOnce(&mut Machine<H>) -> Stop,
    ) -> Option<u64> {
        self.machine.watch = watch.take();
        let stop = run(&mut self.machine);
        *watch = self.machine.watch.take();
        self.stopped(stop);
        watch.as_mut()?.found.take()
    }

    fn look_ahead(&mut self, watch: &mut Option<Box<Watch>>, start: f64) -> Progress {
        if self.ended().is_some() {
            return Progress::Missed;
        } else if self.is_spent && !self.is_in_callback {
            self.rewind(self.step());
        }
        let (furthest, steps, patience) = (self.furthest, self.untimed, self.patience);
        let mut returned = None;
        let found = self.watched(watch, |machine| {
            let stop = machine.run_patiently(steps, patience);
            stop.inspect_err(|&taken| returned = Some(taken)).unwrap_or(Stop::Paused)
        });
        if let Some(taken) = returned {
            self.patience = patience.max(2 * taken);
            self.rewind(self.step());
        }
        let took = (self.clock)() - start;
        self.untimed = if took > 1.0 { steps.div_ceil(8) } else { MOST_UNTIMED.min(2 * steps) };
        if self.goes_back && self.furthest > furthest && returned.is_none() && !self.is_spent {
            self.checkpoints.offer(&mut self.machine.world, took, self.clock);
        }
        found.inspect(|&step| self.seek(step)).map_or(Progress::Unfinished, |_| Progress::Found)
    }

    fn look_behind(
        &mut self,
        watch: &mut Option<Box<Watch>>,
        (end, span): &mut (u64, u64),
        start: f64,
    ) -> Progress {
        let Some(last) = end.checked_sub(1) else { return Progress::Missed };
        let (earliest, cost) = (self.checkpoints.before(last).step(), self.checkpoints.cost);
        self.seek(end.saturating_sub(*span).max(earliest));
        if self.is_spent {
            self.rewind(last);
        } else if self.step() > earliest && (self.clock)() - start > 2.0 * cost + 1.0 {
            self.checkpoints.keep_near(&mut self.machine.world);
        }
        let first = self.step();
        let is_all = watch.as_ref().is_some_and(|watch| self.is_before_memory(&watch.goal));
        let found = self.watched(watch, |machine| machine.run_to(*end));
        if *end - first >= *span {
            *span = span.saturating_mul(1 << 10);
        }
        *end = if is_all { 0 } else { first };
        found.inspect(|&step| self.seek(step)).map_or(Progress::Unfinished, |_| Progress::Found)
    }

    /// Whether the memory whose writes are looked for is yet to be allocated.
    fn is_before_memory(&self, goal: &Goal) -> bool {
        matches!(goal, Goal::Write(bytes) if self.machine.world.memory.peek(Ptr(bytes.start), 1).is_err())
    }
}
