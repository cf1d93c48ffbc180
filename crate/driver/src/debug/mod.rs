//! A run as the page sees it: made in slices, and moved through in both directions.

mod device;
mod object;
mod status;
mod values;
mod variables;

use firlab_api::run::{Motion, Start, Stride, Unit};
use firlab_api::timeline::Problem;
use firlab_ir::Module;
use firlab_vm::replay::{self, Goal, Progress, Replay, Search};
pub use firlab_vm::replay::{Breakpoint, Clock};
use firlab_vm::simulator::ThreadId;
use firlab_vm::{Host, State, Stop, Stream};
use rustc_hash::FxHashMap;

use crate::{compile, problem, run};

/// The milliseconds of work between answers.
const SLICE: f64 = 40.0;
const NO_PROGRAM: &str = "This IR has no main program, so there is nothing to run.";

/// Standard input in one piece, and both streams of output as a terminal would show them.
struct Console {
    input: Vec<u8>,
    output: Vec<u8>,
}

impl Host for Console {
    fn print(&mut self, _: Stream, before: u64, bytes: &[u8]) {
        if before == self.output.len() as u64 {
            self.output.extend_from_slice(bytes);
        }
    }

    fn input(&mut self, piece: usize) -> Vec<u8> {
        if piece == 0 { self.input.clone() } else { Vec::new() }
    }
}

/// What a search is for, which decides what follows it.
#[derive(Clone, Copy)]
enum Purpose {
    /// The first line of the program's own.
    Start,
    Recording,
    Forwards,
    Backwards,
    /// With the step to go back to if there is none.
    Write(u64),
    Thread(ThreadId),
}

pub struct Run {
    replay: Replay<Console>,
    /// The step of the timeline that runs, and whether that is a log.
    pub step: usize,
    is_log: bool,
    /// The step before which no move back ends.
    first: u64,
    search: Option<(Purpose, Search)>,
    remark: Option<&'static str>,
    /// The count and bytes of the heap's allocations as far as the run has got, by offset in the input.
    pub allocations: FxHashMap<u32, [u64; 2]>,
    /// What the warp that was last looked at touches.
    warp: Option<device::Warp>,
    clock: Clock,
}

impl Run {
    /// The first module is the one that the timeline shows.
    pub fn start(
        modules: Vec<Module>,
        query: &Start,
        is_log: bool,
        clock: Clock,
    ) -> Result<Self, Problem> {
        if !modules[0].ops().any(|(ir, op)| op.symbol_name(ir) == Some("main")) {
            return Err(problem::unlocated(NO_PROGRAM.into()));
        }
        let prepare = |module: Module| {
            let source = module.source.clone();
            compile::admit(&module)
                .and_then(|()| firlab_vm::prepare(module, query.is_checked, query.is_recorded))
                .map_err(|error| problem::located(&error, &source))
        };
        let prepared = modules.into_iter().map(prepare).collect::<Result<_, _>>()?;
        let console = Console { input: query.input.clone().into(), output: Vec::new() };
        let state = State { arguments: vec![b"a.out".into()], ..State::default() };
        let mut machine =
            run::start(prepared, query.is_checked, state, console).map_err(problem::unlocated)?;
        machine.world.tally = Some(FxHashMap::default());
        machine.journal = machine.program.has_device.then(Default::default);
        let replay = Replay::new(machine, query.is_recorded, clock);
        let search = match query.is_recorded {
            true => (
                Purpose::Start,
                replay.forwards(Some(goal(&replay, Stride::Into, Unit::Line, &[]))),
            ),
            false => (Purpose::Forwards, replay.forwards(None)),
        };
        Ok(Self {
            replay,
            step: query.step,
            is_log,
            first: 0,
            search: Some(search),
            remark: None,
            allocations: FxHashMap::default(),
            warp: None,
            clock,
        })
    }

    /// Starts a move, and does one slice of it.
    pub fn go(&mut self, motion: &Motion, breakpoints: &[Breakpoint]) {
        let (deadline, replay) = ((self.clock)() + SLICE, &mut self.replay);
        self.remark = None;
        self.search = match *motion {
            Motion::Proceed => self.search.take(),
            Motion::Halt => None,
            Motion::Forwards(Stride::All, _) if breakpoints.is_empty() => {
                Some((Purpose::Forwards, replay.forwards(None)))
            }
            Motion::Forwards(stride, unit) => Some((
                Purpose::Forwards,
                replay.forwards(Some(goal(replay, stride, unit, breakpoints))),
            )),
            Motion::Backwards(Stride::All, _) if breakpoints.is_empty() => {
                replay.seek(self.first);
                None
            }
            Motion::Backwards(stride, unit) => Some((
                Purpose::Backwards,
                replay.backwards(goal(replay, stride, unit, breakpoints)),
            )),
            Motion::To(step) => {
                replay.seek(step.max(self.first));
                None
            }
            Motion::Thread(firlab_api::device::Thread { launch, block, thread }) => {
                let wanted = ThreadId { launch, block, thread };
                let running = replay.machine.world.launch.as_ref();
                let near = running
                    .filter(|it| it.thread() == ThreadId { thread: it.thread().thread, ..wanted });
                replay.seek(near.map_or(launch, |it| it.block_steps()[1]).saturating_sub(1));
                let (unit, thread) = (replay::Unit::Line, Some(wanted));
                let goal = Goal::Stop { unit, depth: usize::MAX, breakpoints: Vec::new(), thread };
                Some((Purpose::Thread(wanted), replay.forwards(Some(goal))))
            }
            Motion::LastWrite(ref bytes) => {
                Some((Purpose::Write(replay.step()), replay.backwards(Goal::Write(bytes.clone()))))
            }
        };
        while let Some((purpose, search)) = &mut self.search {
            let (purpose, progress) = (*purpose, self.replay.pursue(search, deadline));
            self.count_allocations();
            if progress == Progress::Unfinished {
                break;
            }
            self.search = self.finish(purpose, progress == Progress::Found, breakpoints);
        }
    }

    /// Gives the search that follows one which is over.
    fn finish(
        &mut self,
        purpose: Purpose,
        has_found: bool,
        breakpoints: &[Breakpoint],
    ) -> Option<(Purpose, Search)> {
        let replay = &mut self.replay;
        match purpose {
            Purpose::Start if has_found => {
                self.first = replay.step();
                return Some((Purpose::Recording, replay.forwards(None)));
            }
            Purpose::Recording if matches!(replay.ended()?.stop, Stop::Exit(_)) => {
                // A breakpoint may be at the very first stop.
                replay.seek(self.first - u64::from(!breakpoints.is_empty()));
                let goal = (!breakpoints.is_empty())
                    .then(|| goal(replay, Stride::All, Unit::Op, breakpoints));
                return Some((Purpose::Forwards, replay.forwards(Some(goal?))));
            }
            Purpose::Backwards if !has_found => replay.seek(self.first),
            Purpose::Write(from) if !has_found => {
                replay.seek(from);
                self.remark = Some("Nothing has written that before this point.");
            }
            Purpose::Thread(it)
                if replay.machine.world.launch.as_ref().map(|it| it.thread()) != Some(it) =>
            {
                self.remark = Some("That thread does not get to run here.");
            }
            _ => {}
        }
        None
    }

    fn count_allocations(&mut self) {
        if self.replay.step() == self.replay.furthest {
            self.allocations.clear();
            for (place, [count, bytes]) in self.replay.machine.tally() {
                let sums = self.allocations.entry(place.loc.offset).or_default();
                *sums = [sums[0] + count, sums[1].saturating_add(bytes)];
            }
        }
    }
}

fn goal(replay: &Replay<Console>, stride: Stride, unit: Unit, breakpoints: &[Breakpoint]) -> Goal {
    // After the last return, the main program is the frame to step over.
    let frames = replay.machine.world.frames.len().max(2);
    let depth = match stride {
        Stride::Into => usize::MAX,
        Stride::Over => frames,
        Stride::Out => frames - 1,
        Stride::All => 0,
    };
    let unit = if unit == Unit::Op { replay::Unit::Op } else { replay::Unit::Line };
    let thread = replay.machine.world.launch.as_ref().map(|launch| launch.thread());
    Goal::Stop { unit, depth, breakpoints: breakpoints.into(), thread }
}
