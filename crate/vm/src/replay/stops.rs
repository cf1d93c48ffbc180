//! Where in a function a step by op or by line may end, and where its breakpoints lie.
//!
//! These are fixed instructions, so stepping back visits the places that stepping forward did.

use std::cell::RefCell;
use std::rc::Rc;

use firlab_ir::{Ir, Module, Op};
use rustc_hash::FxHashMap;

use crate::code::{Code, Instruction, Opcode};
use crate::compile::is_branch;
use crate::probes;
use crate::program::Program;

/// Ops that only set the scene.
const UNSEEN: [&str; 7] = [
    "func.func",
    "gpu.func",
    "llvm.func",
    "fir.alloca",
    "llvm.alloca",
    "fir.declare",
    "hlfir.declare",
];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Unit {
    Op,
    Line,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Breakpoint {
    /// An op of the given function with this symbol. If it leaves no instruction, the next that does.
    Op(&'static str, Op),
    /// A line of Fortran or, where the IR names none, of the input.
    Line(u32),
}

/// What each instruction of a function stands for.
pub struct Stops {
    /// The module, and the unit of it as it was given, unless a pass made the function.
    given: Option<(usize, usize)>,
    ops: Vec<Option<Op>>,
    lines: Vec<Option<u32>>,
    /// For each unit.
    starts: [Vec<bool>; 2],
}

/// The stops of the functions that have been asked for.
#[derive(Default)]
pub struct AllStops(RefCell<FxHashMap<u32, Rc<Stops>>>);

impl AllStops {
    pub fn of(&self, program: &Program, function: u32) -> Rc<Stops> {
        let mut known = self.0.borrow_mut();
        Rc::clone(known.entry(function).or_insert_with(|| Rc::new(Stops::new(program, function))))
    }
}

fn line(module: &Module, ir: &Ir, op: Op) -> u32 {
    let loc = op.loc(ir);
    loc.written().map_or_else(|| module.source.position(loc.offset).0, |written| written.1)
}

/// The instructions with a key that can be reached from another key or, if `at_loops`, from later on.
fn starts<K: Copy + PartialEq>(code: &Code, keys: &[Option<K>], at_loops: bool) -> Vec<bool> {
    let (mut starts, mut last) = (vec![false; keys.len()], None);
    for (pc, (now, &key)) in code.instructions.iter().zip(keys).enumerate() {
        starts[pc] |= key.is_some() && key != last;
        last = key.or(last);
        let cases =
            if now.opcode == Opcode::Switch { &code.switches[now.imm as usize][..] } else { &[] };
        let branch = is_branch(now.opcode).then_some(now.imm as u32);
        for target in cases.iter().map(|case| case.1).chain(branch) {
            let Some(to) = (target as usize..keys.len()).find(|&at| keys[at].is_some()) else {
                continue;
            };
            starts[to] |= keys[to] != last || at_loops && to <= pc;
        }
    }
    starts
}

impl Stops {
    fn new(program: &Program, function: u32) -> Self {
        let (symbol, code) = program.compiled(function);
        let (module, lowered) = (&program.modules[symbol.module], program.unit(symbol));
        let origins = module.origins(symbol).filter(|_| symbol.name != "main");
        let (unit, ir) = origins.as_ref().map(|it| (it.unit, it.given)).unzip();
        let origin = |(now, &op): (&Instruction, &Op)| {
            // Room for a temporary is made as the function starts, far from the op that needs it.
            let is_seen = now.opcode != Opcode::Alloca && !probes::is_probe(lowered, op);
            let ir = ir.filter(|_| is_seen)?;
            origins.as_ref()?.of(op).filter(|op| !UNSEEN.contains(&op.def(ir).name))
        };
        let ops = Vec::from_iter(code.instructions.iter().zip(&code.ops).map(origin));
        let lines = Vec::from_iter(ops.iter().map(|&op| Some(line(&module.given, ir?, op?))));
        let starts = [starts(code, &ops, true), starts(code, &lines, false)];
        Self { given: unit.map(|unit| (symbol.module, unit)), ops, lines, starts }
    }

    pub fn starts(&self, unit: Unit) -> &[bool] {
        &self.starts[unit as usize]
    }

    fn ir<'a>(&self, program: &'a Program) -> Option<&'a Ir> {
        self.given.map(|(module, unit)| &*program.modules[module].given.units[unit])
    }

    /// The op of the given module that is under way at an instruction, or else comes next.
    pub fn op<'a>(&self, program: &'a Program, pc: usize) -> Option<(&'a Ir, Op)> {
        self.ir(program).zip(self.ops[pc..].iter().find_map(|&op| op))
    }

    /// The instructions at which a breakpoint stops.
    pub fn of_breakpoint(&self, program: &Program, breakpoint: &Breakpoint) -> Vec<usize> {
        let all = 0..self.ops.len();
        match *breakpoint {
            Breakpoint::Line(line) => all
                .filter(|&pc| self.starts(Unit::Line)[pc] && self.lines[pc] == Some(line))
                .collect(),
            Breakpoint::Op(symbol, op) => {
                let mut ops = Vec::new();
                let root = self.ir(program).and_then(|ir| Some((ir, ir.root()?)));
                if let Some((ir, root)) =
                    root.filter(|(ir, root)| root.symbol_name(ir) == Some(symbol))
                {
                    root.walk(ir, &mut |op| ops.push(Some(op)));
                }
                let mut from = ops.into_iter().skip_while(|&other| other != Some(op));
                let Some(op) = from.find(|op| self.ops.contains(op)) else { return Vec::new() };
                // An op that was lowered to a loop stops once, as it starts.
                all.filter(|&pc| self.ops[pc] == op).take(1).collect()
            }
        }
    }
}
