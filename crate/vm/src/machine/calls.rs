//! The outer loop: calls and returns, between stretches of the inner one.

use std::rc::Rc;

use firlab_runtime::{Entry, FaultKind, Linked, Ptr, Result, Stop, Words};

use super::{Cause, Frame, Host, Machine, World};
use crate::builtins::TRAMPOLINE;
use crate::code::{Call, Callee, Code, Shadow};
use crate::execute::{self, Event, Window};
use crate::limits::{self, REGISTERS};
use crate::memory::{Memory, Storage};
use crate::program::{Body, Program};
use crate::replay::watch::Place;

/// The steps that are granted at a time to a procedure that the runtime is waiting for.
const GRACE: u64 = 1 << 12;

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
    fn shadow(&self, count: usize) -> Shadow {
        self.shadows.iter().take(count).copied().max().unwrap_or_default()
    }

    fn at(&self, position: usize) -> (u64, Shadow) {
        (
            self.words.get(position).copied().unwrap_or(0),
            self.shadows.get(position).copied().unwrap_or_default(),
        )
    }
}

impl<H: Host> Machine<H> {
    /// Runs until only `floor` frames are left, and gives what the last one returned.
    pub(super) fn run_frames(&mut self, floor: usize) -> Result<Words> {
        match self.program.is_checked {
            true => self.dispatch::<true>(floor),
            false => self.dispatch::<false>(floor),
        }
    }

    fn dispatch<const CHECKED: bool>(&mut self, floor: usize) -> Result<Words> {
        let (program, mut passing) = (Rc::clone(&self.program), Passing::default());
        loop {
            let World { frames, values, shadows, memory, steps_left, pause_at, .. } =
                &mut self.world;
            let depth = frames.len();
            let Some(frame) = frames.last_mut() else { return Ok(Words::new()) };
            let code = program.compiled(frame.function).1;
            let values = values[frame.base..].first_chunk_mut().expect("room for a window");
            let shadows = shadows[if CHECKED { frame.base } else { 0 }..]
                .first_chunk_mut()
                .expect("room for a window");
            let window = Window { values, shadows };
            let event = match &mut self.watch {
                None => execute::run::<CHECKED>(
                    code,
                    &code.instructions,
                    window,
                    memory,
                    &mut frame.pc,
                    steps_left,
                ),
                Some(watch) => {
                    let place = Place {
                        program: &program,
                        frame,
                        depth,
                        memory,
                        pause_at: *pause_at,
                        steps_left,
                    };
                    watch.run::<CHECKED>(place, window)
                }
            };
            let now = &code.instructions[frame.pc];
            if !matches!(event, Event::Leaves) {
                let found = [now.a, now.b, now.c].map(|at| values[usize::from(at)] as i64);
                self.interrupted(event, Cause::Check(now.imm as usize, found))?;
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
            let shadow = match call.callee {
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
                    memory.unwind(frame.stack_height, code.site(frame.pc));
                    frames.pop();
                    let Some(caller) = frames.get(floor..).and_then(<[_]>::last) else {
                        return Ok(Words::from_slice(&passing.words));
                    };
                    let code = program.compiled(caller.function).1;
                    let call = &code.calls[code.instructions[caller.pc].imm as usize];
                    self.finish_call::<CHECKED>(call, |at| passing.at(at));
                    None
                }
            };
            if let Some(shadow) = shadow {
                self.finish_call::<CHECKED>(call, |at| {
                    (passing.results.get(at).copied().unwrap_or(0), shadow)
                });
            }
        }
    }

    /// Deals with whatever is no call or return. `check` is the cause if it is a check that fails.
    #[cold]
    fn interrupted(&mut self, event: Event, check: Cause) -> Result {
        match event {
            Event::Leaves => Ok(()),
            Event::OutOfSteps if self.callbacks > 0 && !self.pauses_in_callbacks => {
                self.world.pause_at += GRACE;
                self.world.steps_left += GRACE;
                Ok(())
            }
            Event::OutOfSteps => Err(Box::new(Stop::Paused)),
            Event::Stop(stop) => Err(stop),
            Event::Undefined(shadow) => Err(self.undefined(shadow)),
            Event::Failed => {
                self.cause = Some(check);
                Err(Stop::fault(FaultKind::OutOfBounds, "a check fails"))
            }
        }
    }

    /// Gives the innermost frame the results of its call, and moves it on.
    #[inline(always)]
    fn finish_call<const CHECKED: bool>(
        &mut self,
        call: &Call,
        result: impl Fn(usize) -> (u64, Shadow),
    ) {
        let World { frames, values, shadows, .. } = &mut self.world;
        let frame = frames.last_mut().expect("a caller");
        frame.pc += 1;
        for (position, &register) in call.results.iter().enumerate() {
            let (at, (value, shadow)) = (frame.base + usize::from(register), result(position));
            values[at] = value;
            if CHECKED {
                shadows[at] = shadow;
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
                self.push_frame(function, code, passing).map(|()| None)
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

    #[inline(always)]
    fn push_frame(&mut self, function: u32, code: &Code, passing: &Passing) -> Result {
        let World { frames, values, shadows, memory, .. } = &mut self.world;
        let (base, is_checked) =
            (frames.last().map_or(0, |caller| caller.end), self.program.is_checked);
        if frames.len() == limits::CALL_DEPTH || base as u64 * 8 > limits::STACK_BYTES {
            return Err(Stop::exhausted(format_args!(
                "the stack is full, {} calls deep",
                frames.len()
            )));
        }
        if values.len() < base + REGISTERS {
            values.resize(base + base / 2 + REGISTERS + 4096, 0);
            shadows.resize(if is_checked { values.len() } else { REGISTERS }, Shadow(0));
        }
        values[base..][..code.initial.len()].copy_from_slice(&code.initial);
        if is_checked {
            shadows[base..][..code.initial.len()].copy_from_slice(&code.initial_shadows);
        }
        for (position, &register) in code.parameters.iter().enumerate() {
            let (at, (value, shadow)) = (base + usize::from(register), passing.at(position));
            values[at] = value;
            if is_checked {
                shadows[at] = shadow;
            }
        }
        let stack_height = memory.stack_height();
        frames.push(Frame { function, pc: 0, base, end: base + code.registers, stack_height });
        Ok(())
    }

    #[cold]
    fn undefined(&mut self, shadow: Shadow) -> Box<Stop> {
        self.cause = Some(Cause::Undefined(shadow));
        Stop::fault(FaultKind::Uninitialized, "a value is used that was never given")
    }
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
