//! Beginning a call, and ending one.

use firlab_runtime::{Result, Stop};

use super::{Frame, Passing, World};
use crate::code::{Call, Code, Shadow};
use crate::limits::{self, REGISTERS};
use crate::program::Program;

impl World {
    #[inline(always)]
    pub(crate) fn push_frame(
        &mut self,
        function: u32,
        code: &Code,
        passing: &Passing,
        is_checked: bool,
    ) -> Result {
        let World { frames, values, shadows, memory, .. } = self;
        let base = frames.last().map_or(0, |caller| caller.end);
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

    /// Gives the innermost frame the results of its call, and moves it on.
    #[inline(always)]
    pub(super) fn finish_call<const CHECKED: bool>(
        &mut self,
        call: &Call,
        result: impl Fn(usize) -> (u64, Shadow),
    ) {
        let World { frames, values, shadows, .. } = self;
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

    /// The same for whatever call the innermost frame is at.
    pub(crate) fn finish_waiting_call(
        &mut self,
        program: &Program,
        words: [u64; 2],
        shadow: Shadow,
    ) {
        let frame = self.frames.last().expect("a caller");
        let code = program.compiled(frame.function).1;
        let call = &code.calls[code.instructions[frame.pc].imm as usize];
        let result = |at: usize| (words.get(at).copied().unwrap_or(0), shadow);
        match program.is_checked {
            true => self.finish_call::<true>(call, result),
            false => self.finish_call::<false>(call, result),
        }
    }
}
