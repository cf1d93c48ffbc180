//! Finding the steps at which something happens, at nearly the machine's full speed.
//!
//! A watched function runs from a copy of its instructions, in which those of interest are traps.

use std::ops::Range;
use std::rc::Rc;

use firlab_runtime::{Ptr, Stop};

use super::stops::{AllStops, Breakpoint, Unit};
use crate::code::{Instruction, Opcode};
use crate::execute::{self, Event, Window};
use crate::guard::Guard;
use crate::machine::Frame;
use crate::memory::Memory;
use crate::program::Program;
use crate::simulator::ThreadId;

#[derive(Clone, Debug)]
pub enum Goal {
    /// A breakpoint, or the start of a unit with no more than so many frames. In the launch of
    /// `thread`, the other threads have neither.
    Stop { unit: Unit, depth: usize, breakpoints: Vec<Breakpoint>, thread: Option<ThreadId> },
    /// A write to any of these addresses.
    Write(Range<u64>),
}

pub struct Watch {
    pub goal: Goal,
    stops: Rc<AllStops>,
    /// For each function: its copy for frames that are too deep to stop in, and that for the others.
    copies: Vec<[Option<Rc<[Instruction]>>; 2]>,
    /// Steps before this one do not count.
    pub from: u64,
    /// Whether it pauses at the first that it finds. Otherwise it remembers the last.
    pauses: bool,
    pub found: Option<u64>,
}

/// The machine's place, lent for as long as its innermost frame runs.
pub struct Place<'a> {
    pub program: &'a Program,
    pub frame: &'a mut Frame,
    pub depth: usize,
    pub memory: &'a mut Memory,
    pub pause_at: u64,
    pub steps_left: &'a mut u64,
}

impl Watch {
    pub(super) fn new(goal: Goal, stops: Rc<AllStops>, from: u64, pauses: bool) -> Self {
        Self { goal, stops, copies: Vec::new(), from, pauses, found: None }
    }

    fn copy(&mut self, program: &Program, function: u32, frames: usize) -> Rc<[Instruction]> {
        let Self { goal, stops, copies, .. } = self;
        let is_near = matches!(*goal, Goal::Stop { depth, .. } if frames <= depth);
        copies.resize_with(program.functions.len(), Default::default);
        let copy = copies[function as usize][usize::from(is_near)].get_or_insert_with(|| {
            let mut copy = program.compiled(function).1.instructions.clone();
            let all = 0..copy.len();
            let traps: Vec<_> = match goal {
                Goal::Write(_) => all.filter(|&pc| copy[pc].writes(|_| 0).is_some()).collect(),
                Goal::Stop { unit, breakpoints, .. } => {
                    let stops = stops.of(program, function);
                    let set = breakpoints.iter().flat_map(|it| stops.of_breakpoint(program, it));
                    all.filter(|&pc| is_near && stops.starts(*unit)[pc]).chain(set).collect()
                }
            };
            traps.into_iter().for_each(|pc| copy[pc].opcode = Opcode::Trap);
            copy.into()
        });
        Rc::clone(copy)
    }

    pub fn follows(&self, running: ThreadId) -> bool {
        !matches!(self.goal, Goal::Stop { thread: Some(it), .. } if it.launch == running.launch && it != running)
    }

    /// Is told of a write that a step makes.
    pub fn write(&mut self, step: u64, at: Ptr, len: u64) {
        if let Goal::Write(bytes) = &self.goal
            && bytes.start.max(at.0) < bytes.end.min(at.0.saturating_add(len))
        {
            self.find(step);
        }
    }

    fn find(&mut self, step: u64) {
        if step >= self.from {
            self.found = Some(step);
        }
    }

    /// Stands in for [`execute::run`].
    #[inline(never)]
    pub fn run<const CHECKED: bool>(
        &mut self,
        place: Place,
        Window { values, shadows }: Window,
        guard: &mut impl Guard,
    ) -> Event {
        let Place { program, frame, depth, memory, pause_at, steps_left } = place;
        let (code, copy) =
            (program.compiled(frame.function).1, self.copy(program, frame.function, depth));
        loop {
            let window = Window { values, shadows };
            let event = execute::run::<CHECKED>(
                code,
                &copy,
                window,
                memory,
                &mut frame.pc,
                steps_left,
                guard,
            );
            if !matches!(event, Event::OutOfSteps) || *steps_left == 0 {
                return event;
            }
            let step = pause_at - *steps_left;
            match (&self.goal, code.instructions[frame.pc].writes(|at| values[usize::from(at)])) {
                (Goal::Write(_), Some((at, len))) => self.write(step, at, len),
                _ => self.find(step),
            }
            if self.pauses && self.found.is_some() {
                return Event::Stop(Box::new(Stop::Paused));
            }
            let (window, mut one) = (Window { values, shadows }, 1);
            let event = execute::run::<CHECKED>(
                code,
                &code.instructions,
                window,
                memory,
                &mut frame.pc,
                &mut one,
                guard,
            );
            *steps_left -= 1 - one;
            if !matches!(event, Event::OutOfSteps) {
                return event;
            }
        }
    }
}
