//! The outer loop: calls and returns, between stretches of the inner one.

use std::rc::Rc;

use firlab_runtime::{Entry, FaultKind, Linked, Ptr, Result, Stop, Words};

use super::{Cause, Host, Machine, World};
use crate::builtins::TRAMPOLINE;
use crate::code::{Callee, Code, Shadow};
use crate::device::HostGuard;
use crate::execute::{self, Event, Window};
use crate::guard::{Guard, Unguarded};
use crate::memory::{Memory, Storage};
use crate::program::{Body, Program};
use crate::replay::watch::{Place, Watch};
use crate::simulator::KernelGuard;

/// The steps that are granted at a time to a procedure that the runtime is waiting for. It is a
/// prime, so that the pauses of a loop do not all fall on one place in it.
const GRACE: u64 = 4099;

/// What a call or a return hands over. One serves all the calls of a loop.
#[derive(Default)]
pub struct Passing {
    pub words: Vec<u64>,
    /// One for each word, or none if all are defined.
    pub shadows: Vec<Shadow>,
    pub results: Words,
}

impl Passing {
    /// The shadow of whatever is worked out from the first words.
    pub fn shadow(&self, count: usize) -> Shadow {
        self.shadows.iter().take(count).copied().max().unwrap_or_default()
    }

    pub fn at(&self, position: usize) -> (u64, Shadow) {
        (
            self.words.get(position).copied().unwrap_or(0),
            self.shadows.get(position).copied().unwrap_or_default(),
        )
    }
}

impl<H: Host> Machine<H> {
    /// Runs until only `floor` frames are left, and gives what the last one returned.
    pub(super) fn run_frames(&mut self, floor: usize) -> Result<Words> {
        match (self.program.is_checked, self.has_device) {
            (true, false) => self.dispatch::<true, false>(floor),
            (false, false) => self.dispatch::<false, false>(floor),
            (true, true) => self.dispatch::<true, true>(floor),
            (false, true) => self.dispatch::<false, true>(floor),
        }
    }

    /// Only with `DEVICE` is there any thought of kernels and of where memory is.
    fn dispatch<const CHECKED: bool, const DEVICE: bool>(&mut self, floor: usize) -> Result<Words> {
        let (program, mut passing) = (Rc::clone(&self.program), Passing::default());
        loop {
            let World {
                frames,
                values,
                shadows,
                memory,
                steps_left,
                pause_at,
                launch,
                reaches,
                ..
            } = &mut self.world;
            let depth = frames.len();
            let Some(frame) = frames.last_mut() else { return Ok(Words::new()) };
            let code = program.compiled(frame.function).1;
            let values = values[frame.base..].first_chunk_mut().expect("room for a window");
            let shadows = shadows[if CHECKED { frame.base } else { 0 }..]
                .first_chunk_mut()
                .expect("room for a window");
            let window = Window { values, shadows };
            let place =
                Place { program: &program, frame, depth, memory, pause_at: *pause_at, steps_left };
            let watch = self.watch.as_deref_mut();
            let event = match launch.as_deref_mut() {
                _ if !DEVICE => stretch::<CHECKED>(code, place, window, watch, &mut Unguarded),
                None => {
                    let mut guard =
                        HostGuard { attached: self.attached.as_ref(), reaches: *reaches > 0 };
                    stretch::<CHECKED>(code, place, window, watch, &mut guard)
                }
                Some(launch) => {
                    let mut guard = KernelGuard { launch, trace: self.trace.as_mut() };
                    match watch {
                        None => guard.run::<CHECKED>(code, place, window),
                        Some(watch) => {
                            let watch = watch.follows(guard.launch.thread()).then_some(watch);
                            stretch::<CHECKED>(code, place, window, watch, &mut guard)
                        }
                    }
                }
            };
            let now = &code.instructions[frame.pc];
            if !matches!(event, Event::Leaves) {
                let found = [now.a, now.b, now.c].map(|at| values[usize::from(at)] as i64);
                self.interrupted(&program, event, Cause::Check(now.imm as usize, found))?;
                continue;
            }
            let call = &code.calls[now.imm as usize];
            let arguments = || call.arguments.iter().map(|&at| usize::from(at));
            passing.words.clear();
            for at in arguments() {
                passing.words.push(values[at]);
            }
            passing.shadows.clear();
            if CHECKED && arguments().any(|at| !shadows[at].is_defined()) {
                passing.shadows.extend(arguments().map(|at| shadows[at]));
            }
            passing.results.clear();
            let site = code.site(frame.pc);
            let shadow = match call.callee {
                Callee::Function(function)
                    if DEVICE
                        && !passing.shadows.is_empty()
                        && launch.is_some()
                        && matches!(program.functions[function as usize], Body::Library(entry, _) if !entry.is_pure) =>
                {
                    self.undefined_operand(&program, passing.shadow(usize::MAX)).map(|()| None)?
                }
                Callee::Threads(operation) => {
                    self.operate(&program, operation, &passing, site).map(|()| None)?
                }
                Callee::Function(function) => self.enter(&program, function, None, &mut passing)?,
                Callee::Indirect => {
                    let (function, host) = target(memory, Ptr(values[usize::from(now.a)]))?;
                    self.enter(&program, function, host, &mut passing)?
                }
                Callee::Calculation(calculation) => {
                    let floats = &mut self.world.state.floats;
                    passing
                        .results
                        .extend_from_slice(&calculation.apply_to_words(&passing.words, floats)?);
                    Some(passing.shadow(usize::MAX))
                }
                Callee::Library(index) => {
                    let (entry, linked) = &code.entries[index as usize];
                    Some(self.call_entry(entry, linked, &mut passing)?)
                }
                Callee::Caller => {
                    memory.unwind(frame.stack_height, site);
                    frames.pop();
                    if DEVICE && launch.as_ref().is_some_and(|launch| launch.floor == frames.len())
                    {
                        self.world.end_thread(&program)?;
                        continue;
                    }
                    let Some(caller) = frames.get(floor..).and_then(<[_]>::last) else {
                        return Ok(Words::from_slice(&passing.words));
                    };
                    let code = program.compiled(caller.function).1;
                    let call = &code.calls[code.instructions[caller.pc].imm as usize];
                    self.world.finish_call::<CHECKED>(call, |at| passing.at(at));
                    None
                }
            };
            if let Some(shadow) = shadow {
                if DEVICE && let Some(launch) = self.world.launch.as_deref_mut() {
                    if launch.floor == depth {
                        self.world.begin_launch(&program)?;
                        continue;
                    }
                    KernelGuard { launch, trace: self.trace.as_mut() }
                        .settle(&self.world.memory, site)?;
                }
                self.world.finish_call::<CHECKED>(call, |at| {
                    (passing.results.get(at).copied().unwrap_or(0), shadow)
                });
            }
        }
    }

    /// Deals with whatever is no call or return. `check` is the cause if it is a check that fails.
    #[cold]
    fn interrupted(&mut self, program: &Program, event: Event, check: Cause) -> Result {
        match event {
            Event::Leaves => Ok(()),
            Event::OutOfSteps
                if self.callbacks > 0 && self.world.steps() - self.callback.1 < self.patience =>
            {
                self.world.pause_at += GRACE;
                self.world.steps_left += GRACE;
                Ok(())
            }
            Event::OutOfSteps => Err(Box::new(Stop::Paused)),
            Event::Stop(stop) => Err(stop),
            Event::Undefined(shadow) => self.undefined_operand(program, shadow),
            Event::Failed => {
                self.cause = Some(check);
                Err(Stop::fault(FaultKind::OutOfBounds, "a check fails"))
            }
        }
    }

    /// Pushes a frame, or else runs a library function at once and gives the shadow of its results.
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        program: &Program,
        function: u32,
        host: Option<Ptr>,
        passing: &mut Passing,
    ) -> Result<Option<Shadow>> {
        match &program.functions[function as usize] {
            Body::Defined(symbol, cell) => {
                let code = program.code(function, *symbol, cell);
                if let (Some(host), Some(at)) = (host, code.host_parameter) {
                    passing.words.resize(passing.words.len().max(at), 0);
                    passing.shadows.resize(passing.words.len(), Shadow(0));
                    passing.words.insert(at, host.0);
                    passing.shadows.insert(at, Shadow(0));
                }
                self.world.push_frame(function, code, passing, program.is_checked).map(|()| None)
            }
            Body::Library(entry, cell) => {
                self.call_entry(entry, cell.get_or_init(entry.link), passing).map(Some)
            }
            Body::Probe => {
                let World { notes, frames, .. } = &mut self.world;
                let words = [0, 1, 2].map(|at| passing.at(at).0 as i64);
                notes.probe(frames.len(), frames.last().map_or(0, |it| it.function), words);
                Ok(Some(Shadow(0)))
            }
            Body::Missing(name) => Err(missing(name)),
        }
    }

    /// Gives the shadow of its results.
    #[inline(always)]
    fn call_entry(
        &mut self,
        entry: &Entry,
        linked: &Linked,
        passing: &mut Passing,
    ) -> Result<Shadow> {
        if passing.words.len() < linked.arguments {
            return Err(Stop::unsupported(format_args!(
                "`{}` with fewer arguments than Flang 22 gives it",
                entry.name
            )));
        }
        let shadow = passing.shadow(linked.arguments);
        if !shadow.is_defined() && !entry.is_pure {
            return Err(self.undefined(shadow));
        }
        (linked.call)(self, &passing.words, &mut passing.results).map(|()| shadow)
    }

    /// The instruction that the innermost frame is at is decided by an undefined value.
    #[cold]
    pub(crate) fn undefined_operand(&mut self, program: &Program, shadow: Shadow) -> Result {
        match self.world.is_doubtful(shadow, self.callbacks) {
            true => self.world.doubt(program),
            false => Err(self.undefined(shadow)),
        }
    }

    #[cold]
    fn undefined(&mut self, shadow: Shadow) -> Box<Stop> {
        self.cause = Some(Cause::Undefined(shadow));
        Stop::fault(FaultKind::Uninitialized, "a value is used that was never given")
    }
}

/// Runs the innermost frame until something happens.
#[inline(always)]
fn stretch<const CHECKED: bool>(
    code: &Code,
    place: Place,
    window: Window,
    watch: Option<&mut Watch>,
    guard: &mut impl Guard,
) -> Event {
    let Some(watch) = watch else {
        let Place { frame, memory, steps_left, .. } = place;
        let pc = &mut frame.pc;
        return execute::run::<CHECKED>(
            code,
            &code.instructions,
            window,
            memory,
            pc,
            steps_left,
            guard,
        );
    };
    watch.run::<CHECKED>(place, window, guard)
}

/// The function at an address, and the host's variables if that is a trampoline's.
pub fn target(memory: &Memory, address: Ptr) -> Result<(u32, Option<Ptr>)> {
    let function = |address| match memory.find(address)? {
        (found, 0) if let Storage::Code(function) = found.storage => Some(function),
        _ => None,
    };
    if let Some(function) = function(address) {
        return Ok((function, None));
    } else if address.is_null() {
        let message =
            "a procedure is called that is absent, or through a pointer that is disassociated";
        return Err(Stop::fault(FaultKind::NullAccess, message));
    }
    let words = memory.peek(address, 24)?.as_chunks().0;
    match [0, 1, 2].map(|at| u64::from_le_bytes(words[at])) {
        [TRAMPOLINE, inner, host] if let Some(function) = function(Ptr(inner)) => {
            Ok((function, Some(Ptr(host))))
        }
        _ => Err(Stop::fault(FaultKind::InvalidAccess, "what is called is data, and no procedure")),
    }
}

#[cold]
fn missing(symbol: &str) -> Box<Stop> {
    Stop::unsupported(match symbol.starts_with("_Fortran") || symbol.starts_with("llvm.") {
        true => format!("the runtime's `{symbol}`"),
        false => format!(
            "a call of `{}`, which is neither in the modules given nor in firlab's library",
            firlab_abi::names::demangle(symbol)
        ),
    })
}
