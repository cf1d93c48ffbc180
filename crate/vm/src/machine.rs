//! The machine: its frames and calls, and what it offers the runtime.

use std::rc::Rc;

use firlab_runtime::{Entry, FaultKind, Linked, Ptr, Result, State, Stop, Stream, Words};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::builtins::TRAMPOLINE;
use crate::code::{Call, Callee, Code, Shadow, Site};
use crate::execute::{self, Event, Window};
use crate::limits::{self, REGISTERS};
use crate::memory::{Memory, Storage};
use crate::probes::Notes;
use crate::program::{Body, Meaning, Program};
use crate::replay::watch::{Place, Watch};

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
    stack_height: usize,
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
    pub(crate) watch: Option<Box<Watch>>,
    /// How many calls from the runtime are under way. A stop leaves it as it was then.
    callbacks: u32,
    pauses_in_callbacks: bool,
}

/// The steps that are granted at a time to a procedure that the runtime is waiting for.
const GRACE: u64 = 1 << 12;

type Arguments = SmallVec<[(u64, Shadow); 12]>;

impl World {
    pub fn steps(&self) -> u64 {
        self.pause_at - self.steps_left
    }
}

impl<H: Host> Machine<H> {
    /// A machine that is about to run `main`.
    pub fn new(program: Rc<Program>, state: State, host: H) -> Result<Self> {
        let Some(Meaning::Function(main)) = program.lookup(0, "main") else {
            return Err(Stop::unsupported("running IR that has no main program"));
        };
        let world = World {
            memory: program.initial_memory()?,
            frames: Vec::new(),
            values: Vec::new(),
            shadows: Vec::new(),
            state,
            notes: Notes::default(),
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
            watch: None,
            callbacks: 0,
            pauses_in_callbacks: false,
        };
        machine.enter(&program, main, Arguments::new(), None, &mut Words::new())?;
        Ok(machine)
    }

    /// Runs until this many steps have been taken in all, or the program stops.
    pub fn run_to(&mut self, steps: u64) -> Stop {
        self.pauses_in_callbacks = true;
        self.run(steps)
    }

    /// Takes about this many more steps, and only pauses where it can go on.
    pub fn run_for(&mut self, steps: u64) -> Stop {
        self.pauses_in_callbacks = false;
        self.run(self.world.steps().saturating_add(steps))
    }

    fn run(&mut self, steps: u64) -> Stop {
        let now = self.world.steps();
        (self.world.pause_at, self.world.steps_left) = (steps.max(now), steps.saturating_sub(now));
        match self.run_frames(0) {
            Ok(status) => Stop::Exit(status.first().map_or(0, |&status| status as i32)),
            Err(stop) => *stop,
        }
    }

    /// Whether a paused machine can go on. One that paused in a procedure which the runtime called
    /// has lost the runtime's place: it can be looked at, but only an earlier world can be run.
    pub fn can_resume(&self) -> bool {
        self.callbacks == 0
    }

    pub fn restore(&mut self, world: World) {
        (self.world, self.callbacks, self.cause) = (world, 0, None);
    }

    /// Runs until only `floor` frames are left, and gives what the last one returned.
    fn run_frames(&mut self, floor: usize) -> Result<Words> {
        match self.program.is_checked {
            true => self.dispatch::<true>(floor),
            false => self.dispatch::<false>(floor),
        }
    }

    fn dispatch<const CHECKED: bool>(&mut self, floor: usize) -> Result<Words> {
        let program = Rc::clone(&self.program);
        loop {
            let World { frames, values, shadows, memory, steps_left, pause_at, .. } =
                &mut self.world;
            let depth = frames.len();
            let Some(frame) = frames.last_mut() else { return Ok(Words::new()) };
            let (code, base) = (program.compiled(frame.function).1, frame.base);
            let window = Window {
                values: values[base..].first_chunk_mut().expect("room for a window"),
                shadows: shadows[if CHECKED { base } else { 0 }..]
                    .first_chunk_mut()
                    .expect("room for a window"),
            };
            let event = match &mut self.watch {
                None => execute::run::<CHECKED>(
                    code,
                    &code.instructions,
                    window,
                    memory,
                    &mut frame.pc,
                    steps_left,
                ),
                Some(watch) => watch.run::<CHECKED>(
                    Place {
                        program: &program,
                        frame,
                        depth,
                        memory,
                        pause_at: *pause_at,
                        steps_left,
                    },
                    window,
                ),
            };
            let now = code.instructions[frame.pc];
            let register = |at: u16| base + usize::from(at);
            match event {
                Event::Leaves => {}
                Event::OutOfSteps if self.callbacks > 0 && !self.pauses_in_callbacks => {
                    (self.world.pause_at, self.world.steps_left) =
                        (self.world.pause_at + GRACE, GRACE);
                    continue;
                }
                Event::OutOfSteps => return Err(Box::new(Stop::Paused)),
                Event::Stop(stop) => return Err(stop),
                Event::Undefined(shadow) => return Err(self.undefined(shadow)),
                Event::Failed => {
                    let found = [now.a, now.b, now.c].map(|at| values[register(at)] as i64);
                    self.cause = Some(Cause::Check(now.imm as usize, found));
                    return Err(Stop::fault(FaultKind::OutOfBounds, "a check fails"));
                }
            }
            let call = &code.calls[now.imm as usize];
            let read = |&at: &u16| {
                (values[register(at)], if CHECKED { shadows[register(at)] } else { Shadow(0) })
            };
            let (function, host) = match call.callee {
                Callee::Function(function) => (function, None),
                Callee::Indirect => target(memory, Ptr(values[register(now.a)]))?,
                Callee::Calculation(calculation) => {
                    let (words, shadow) = split(call.arguments.iter().map(read));
                    let results =
                        calculation.apply_to_words(&words, &mut self.world.state.floats)?;
                    self.finish_call::<CHECKED>(call, results.map(|word| (word, shadow)));
                    continue;
                }
                Callee::Library(index) => {
                    let ((entry, linked), mut results) =
                        (&code.library[index as usize], Words::new());
                    let arguments = Arguments::from_iter(call.arguments.iter().map(read));
                    let shadow = self.call_entry(entry, linked, &arguments, &mut results)?;
                    self.finish_call::<CHECKED>(
                        call,
                        results.into_iter().map(|word| (word, shadow)),
                    );
                    continue;
                }
                Callee::Caller => {
                    let results: SmallVec<[_; 4]> = call.arguments.iter().map(read).collect();
                    memory.unwind(frame.stack_height, code.site(frame.pc));
                    frames.pop();
                    let Some(caller) = frames.get(floor..).and_then(<[_]>::last) else {
                        return Ok(results.iter().map(|result| result.0).collect());
                    };
                    let code = program.compiled(caller.function).1;
                    let call = &code.calls[code.instructions[caller.pc].imm as usize];
                    self.finish_call::<CHECKED>(call, results);
                    continue;
                }
            };
            let (arguments, mut results) =
                (call.arguments.iter().map(read).collect(), Words::new());
            if let Some(shadow) = self.enter(&program, function, arguments, host, &mut results)? {
                self.finish_call::<CHECKED>(call, results.into_iter().map(|word| (word, shadow)));
            }
        }
    }

    /// Gives the innermost frame the results of its call, and moves it on.
    #[inline]
    fn finish_call<const CHECKED: bool>(
        &mut self,
        call: &Call,
        results: impl IntoIterator<Item = (u64, Shadow)>,
    ) {
        let World { frames, values, shadows, .. } = &mut self.world;
        let frame = frames.last_mut().expect("a caller");
        frame.pc += 1;
        let results = results.into_iter().chain(std::iter::repeat((0, Shadow(0))));
        for (&at, (value, shadow)) in call.results.iter().zip(results) {
            values[frame.base + usize::from(at)] = value;
            if CHECKED {
                shadows[frame.base + usize::from(at)] = shadow;
            }
        }
    }

    /// Pushes a frame, or else runs a library function at once and gives the shadow of its results.
    #[inline]
    fn enter(
        &mut self,
        program: &Program,
        function: u32,
        mut arguments: Arguments,
        host: Option<Ptr>,
        results: &mut Words,
    ) -> Result<Option<Shadow>> {
        match &program.functions[function as usize] {
            Body::Defined(symbol, cell) => {
                let code = program.code(function, *symbol, cell);
                if let (Some(host), Some(at)) = (host, code.host_parameter) {
                    arguments.resize(arguments.len().max(at), (0, Shadow(0)));
                    arguments.insert(at, (host.0, Shadow(0)));
                }
                self.push_frame(function, code, &arguments).map(|()| None)
            }
            Body::Library(entry, cell) => {
                self.call_entry(entry, cell.get_or_init(entry.link), &arguments, results).map(Some)
            }
            Body::Probe => {
                let World { notes, frames, .. } = &mut self.world;
                let words = [0, 1, 2].map(|at| arguments.get(at).map_or(0, |word| word.0 as i64));
                notes.probe(frames.len(), frames.last().map_or(0, |it| it.function), words);
                Ok(Some(Shadow(0)))
            }
            Body::Missing(name) => Err(missing(name)),
        }
    }

    /// Gives the shadow of its results.
    #[inline]
    fn call_entry(
        &mut self,
        entry: &Entry,
        linked: &Linked,
        arguments: &[(u64, Shadow)],
        results: &mut Words,
    ) -> Result<Shadow> {
        if arguments.len() < linked.arguments {
            return Err(Stop::unsupported(format_args!(
                "`{}` with fewer arguments than Flang 22 gives it",
                entry.name
            )));
        }
        let (words, shadow) = split(arguments[..linked.arguments].iter().copied());
        if !shadow.is_defined() && !entry.is_pure {
            return Err(self.undefined(shadow));
        }
        (linked.call)(self, &words, results).map(|()| shadow)
    }

    #[inline]
    fn push_frame(&mut self, function: u32, code: &Code, arguments: &[(u64, Shadow)]) -> Result {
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
        let given = |at| arguments.get(at).copied().unwrap_or((0, Shadow(0)));
        values[base..][..code.initial.len()].copy_from_slice(&code.initial);
        for (at, &register) in code.parameters.iter().enumerate() {
            values[base + usize::from(register)] = given(at).0;
        }
        if is_checked {
            shadows[base..][..code.initial.len()].copy_from_slice(&code.initial_shadows);
            for (at, &register) in code.parameters.iter().enumerate() {
                shadows[base + usize::from(register)] = given(at).1;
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

    /// The runtime writes, in the step of its call.
    #[inline]
    fn tell_watch(&mut self, at: Ptr, len: u64) {
        if let Some(watch) = &mut self.watch {
            watch.write(self.world.steps().saturating_sub(1), at, len);
        }
    }

    /// The instruction that the innermost frame is at.
    fn site(&self) -> Site {
        let site = |frame: &Frame| self.program.compiled(frame.function).1.site(frame.pc);
        self.world.frames.last().map(site).unwrap_or_default()
    }
}

/// The words, and the shadow of whatever is worked out from them all.
#[inline]
fn split(arguments: impl Iterator<Item = (u64, Shadow)>) -> (SmallVec<[u64; 12]>, Shadow) {
    let mut all = Shadow(0);
    let words = arguments.map(|(word, shadow)| {
        all = all.max(shadow);
        word
    });
    (words.collect(), all)
}

/// The function at an address, and the host's variables if that is a trampoline's.
fn target(memory: &Memory, address: Ptr) -> Result<(u32, Option<Ptr>)> {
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

impl<H: Host> firlab_runtime::Machine for Machine<H> {
    fn read(&self, at: Ptr, len: u64) -> Result<&[u8]> {
        self.world.memory.read(at, len)
    }

    fn peek(&self, at: Ptr, len: u64) -> Result<&[u8]> {
        self.world.memory.peek(at, len)
    }

    fn write(&mut self, at: Ptr, len: u64) -> Result<&mut [u8]> {
        self.tell_watch(at, len);
        self.world.memory.write(at, len)
    }

    fn copy(&mut self, to: Ptr, from: Ptr, len: u64) -> Result {
        self.tell_watch(to, len);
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
        self.world.memory.free(at, self.site())
    }

    fn heap_size(&self, at: Ptr) -> Result<Option<u64>> {
        self.world.memory.heap_size(at)
    }

    fn call(&mut self, procedure: Ptr, arguments: &[u64]) -> Result<Words> {
        if self.callbacks == limits::CALLBACK_DEPTH {
            return Err(Stop::exhausted(format_args!(
                "final procedures, defined assignment or defined I/O are nested over {} deep",
                limits::CALLBACK_DEPTH
            )));
        }
        self.callbacks += 1;
        let (function, host) = target(&self.world.memory, procedure)?;
        let arguments = arguments.iter().map(|&word| (word, Shadow(0))).collect();
        let (program, floor, mut results) =
            (Rc::clone(&self.program), self.world.frames.len(), Words::new());
        if self.enter(&program, function, arguments, host, &mut results)?.is_none() {
            results = self.run_frames(floor)?;
        }
        self.callbacks -= 1;
        Ok(results)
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
