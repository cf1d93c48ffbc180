//! Compiles a function of the LLVM dialect to bytecode.
//!
//! Ops first become instructions on unlimited registers, each set once, except for those of
//! variables and block arguments, which only moves touch. [`finish`] then drops what is not needed
//! and numbers the rest. An op that we cannot run becomes an instruction that says so if it is reached.

mod access;
mod arithmetic;
mod calls;
mod control;
mod finish;
mod sums;
mod threads;
mod values;
mod variables;

use cranelift_entity::SecondaryMap;
pub use finish::is_branch;
use firlab_abi::Target;
use firlab_dialects::llvm;
use firlab_ir::{Block, Ir, Op, Value};
use firlab_runtime::{Result, Stop};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::calculate::{Calculation, short_name};
use crate::code::{Callee, Code, Instruction, Opcode};
use crate::program::{Program, Symbol};

type Reg = u32;
type Regs = SmallVec<[Reg; 2]>;
const ZERO: Reg = 0;
/// The run that comes before the entry block.
const PROLOGUE: usize = 0;

#[derive(Clone, Copy, PartialEq, Debug)]
enum Role {
    Constant(u64),
    /// Part of the variable that this op allocates.
    Variable(Op),
    /// An argument of a block, or of the function.
    Parameter,
    /// The result of this instruction, on these operands.
    Result(Opcode, Reg, Reg),
}

/// How a value of the IR is held.
#[derive(Clone, Debug, Default)]
enum Held {
    #[default]
    Nowhere,
    /// The words of its scalars in order or, if its type has no leaves, the address of a copy.
    Words(Regs),
    /// An address or 64-bit integer that is only worked out where it is needed.
    Sum(sums::Sum),
    /// The address of this byte of a variable that lives in registers.
    Inside(usize, u64),
}

/// Instructions that run in order. Branches name these by index, until they are laid out.
#[derive(Default)]
struct Run {
    instructions: Vec<(Instruction<Reg>, Op)>,
}

struct Compiler<'a> {
    program: &'a Program,
    symbol: Symbol,
    ir: &'a Ir,
    target: &'a Target,
    roles: Vec<Role>,
    constants: FxHashMap<u64, Reg>,
    held: SecondaryMap<Value, Held>,
    runs: Vec<Run>,
    /// The run that each block starts with.
    starts: SecondaryMap<Block, u32>,
    /// The runs in the order in which they are laid out.
    order: SecondaryMap<Block, SmallVec<[u32; 2]>>,
    run: usize,
    op: Op,
    /// What this run has worked out. Loads are listed with the number of writes before them.
    known: FxHashMap<(Opcode, [Reg; 3], i32, u32), Reg>,
    writes: u32,
    variables: variables::Variables,
    frame: access::Frame,
    callees: Vec<Callee>,
    code: Code,
}

pub fn function(program: &Program, symbol: Symbol, first_site: u32) -> Code {
    let ir = program.unit(symbol);
    let function = symbol.op.cast::<llvm::Func>(ir).expect("a function");
    let (body, entry) = (function.body(ir), function.body(ir).body(ir));
    let mut c = Compiler {
        program,
        symbol,
        ir,
        target: &program.targets[symbol.module],
        roles: vec![Role::Constant(0)],
        constants: FxHashMap::from_iter([(0, ZERO)]),
        held: SecondaryMap::new(),
        runs: Vec::new(),
        starts: SecondaryMap::new(),
        order: SecondaryMap::new(),
        run: 0,
        op: symbol.op,
        known: FxHashMap::default(),
        writes: 0,
        variables: variables::Variables::default(),
        frame: access::Frame::default(),
        callees: Vec::new(),
        code: Code { first_site, ..Code::default() },
    };
    let prologue = c.new_run(entry);
    let blocks = Vec::from_iter(firlab_ir::post_order(ir, body).into_iter().rev());
    for &block in &blocks {
        c.starts[block] = c.new_run(block);
        for &argument in block.arguments(ir) {
            let words = (0..c.word_count(argument.ty(ir))).map(|_| c.register(Role::Parameter));
            c.held[argument] = Held::Words(words.collect());
        }
    }
    c.promote_variables(entry);
    c.start_run(c.starts[entry]);
    let parameters = c.receive(function).unwrap_or_else(|stop| c.refuse(*stop));
    for block in blocks {
        if block != entry {
            c.start_run(c.starts[block]);
        }
        for op in block.ops(ir) {
            c.op = op;
            if let Err(stop) = c.compile(op) {
                c.refuse::<()>(*stop);
            }
        }
    }
    c.op = symbol.op;
    c.start_run(prologue);
    c.allocate_frame();
    c.emit(Opcode::Jump, ZERO, [ZERO; 3], c.starts[entry] as i32);
    let order = Vec::from_iter(body.blocks(ir).flat_map(|block| c.order[block].clone()));
    c.finish(&order, &parameters)
}

impl Compiler<'_> {
    fn compile(&mut self, op: Op) -> Result {
        let name = op.def(self.ir).name;
        if op.has(self.ir, firlab_ir::Traits::TERMINATOR) {
            return self.terminator(op);
        } else if let Some(calculation) = Calculation::of(self.ir, op) {
            return self.calculate(op, calculation);
        } else if let Some(done) = self.thread_op(op) {
            return done;
        }
        match name.strip_prefix("llvm.").unwrap_or("") {
            "mlir.constant" | "mlir.zero" | "mlir.undef" | "mlir.poison" | "mlir.addressof" => {
                self.constant_op(op)
            }
            "insertvalue" | "extractvalue" | "insertelement" | "extractelement" => self.member(op),
            "select" => self.select(op),
            "getelementptr" => self.address(op),
            "alloca" => self.alloca(op),
            "load" => self.load(op),
            "store" => self.store(op),
            "intr.memcpy" | "intr.memmove" => self.copy(op),
            "intr.stacksave" => {
                let height = self.fresh(Opcode::StackSave, [ZERO; 3], 0);
                self.give(op, [height])
            }
            "intr.stackrestore" => {
                let height = self.word(op.operand(self.ir, 0));
                self.effect(Opcode::StackRestore, ZERO, [height, ZERO, ZERO], 0);
                Ok(())
            }
            "intr.threadlocal.address" => {
                self.held[op.result(self.ir)] = self.held[op.operand(self.ir, 0)].clone();
                Ok(())
            }
            "fence"
            | "intr.lifetime.start"
            | "intr.lifetime.end"
            | "intr.prefetch"
            | "intr.assume"
            | "intr.dbg.declare"
            | "intr.dbg.value" => Ok(()),
            "call" if short_name(self.ir, op) == "call" => self.call(op),
            _ => self.intrinsic(op),
        }
    }

    fn refuse<T: Default>(&mut self, stop: Stop) -> T {
        self.code.refusals.push(stop);
        self.effect(Opcode::Refuse, ZERO, [ZERO; 3], self.code.refusals.len() as i32 - 1);
        T::default()
    }

    fn register(&mut self, role: Role) -> Reg {
        self.roles.push(role);
        self.roles.len() as Reg - 1
    }

    fn constant(&mut self, value: u64) -> Reg {
        let next = self.roles.len() as Reg;
        let register = *self.constants.entry(value).or_insert(next);
        self.roles.extend((register == next).then_some(Role::Constant(value)));
        register
    }

    fn value_of(&self, register: Reg) -> Option<u64> {
        match self.roles[register as usize] {
            Role::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// An empty run that is laid out after those which the block has so far.
    fn new_run(&mut self, block: Block) -> u32 {
        self.runs.push(Run::default());
        self.order[block].push(self.runs.len() as u32 - 1);
        self.runs.len() as u32 - 1
    }

    fn start_run(&mut self, run: u32) {
        self.run = run as usize;
        // Clearing takes time in the capacity, which one long block may have made large.
        self.known = FxHashMap::default();
    }

    fn emit(&mut self, opcode: Opcode, d: Reg, [a, b, c]: [Reg; 3], imm: i32) {
        self.runs[self.run].instructions.push((Instruction { opcode, d, a, b, c, imm }, self.op));
    }

    /// An instruction that may change memory.
    fn effect(&mut self, opcode: Opcode, d: Reg, operands: [Reg; 3], imm: i32) {
        self.writes += 1;
        self.emit(opcode, d, operands, imm);
    }

    fn fresh(&mut self, opcode: Opcode, operands: [Reg; 3], imm: i32) -> Reg {
        let result = self.register(Role::Result(opcode, operands[0], operands[1]));
        self.emit(opcode, result, operands, imm);
        result
    }

    /// The result of an instruction that changes nothing, unless this run already has it.
    fn pure(&mut self, opcode: Opcode, operands: [Reg; 3], imm: i32) -> Reg {
        let key = (opcode, operands, imm, if finish::is_load(opcode) { self.writes } else { 0 });
        self.known.get(&key).copied().unwrap_or_else(|| {
            let result = self.fresh(opcode, operands, imm);
            self.known.insert(key, result);
            result
        })
    }

    fn binary(&mut self, opcode: Opcode, a: Reg, b: Reg) -> Reg {
        self.pure(opcode, [a, b, ZERO], 0)
    }

    fn give(&mut self, op: Op, words: impl IntoIterator<Item = Reg>) -> Result {
        if let Some(result) = op.results(self.ir).next() {
            self.held[result] = Held::Words(words.into_iter().collect());
        }
        Ok(())
    }

    /// The registers that hold a value. One that an op which we refuse should have given is zeros.
    fn words(&mut self, value: Value) -> Regs {
        match &self.held[value] {
            Held::Words(words) => words.clone(),
            Held::Sum(sum) => Regs::from_slice(&[self.total(&sum.clone())]),
            Held::Nowhere | Held::Inside(..) => {
                Regs::from_elem(ZERO, self.word_count(value.ty(self.ir)))
            }
        }
    }

    fn word(&mut self, value: Value) -> Reg {
        self.words(value).first().copied().unwrap_or(ZERO)
    }
}
