//! The register bytecode that functions are compiled to.
//!
//! A register is 64 bits, and holds what [`firlab_runtime::Words`] do, except that the high half of
//! a 32-bit real may be anything. Register 0 holds 0, and stands in for operands that are not used.

use firlab_ir::Op;
use firlab_runtime::{Entry, Linked, Ptr, Stop};

use crate::calculate::Calculation;
use crate::simulator::operations::Operation;

/// An instruction of the program: the functions' instructions are numbered in the order in which
/// they were compiled.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub struct Site(pub u32);

/// `d` is the result, and `a`, `b` and `c` are the operands.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Opcode {
    Move,
    Add,
    Sub,
    Mul,
    /// `a + b * c`
    MulAdd,
    Add32,
    Sub32,
    Mul32,
    Div,
    Rem,
    /// For these two, `imm` is the operand that decides the result by itself.
    And,
    Or,
    Xor,
    Shl,
    AShr,
    LShr,
    /// Sign-extends all but the `imm` highest bits.
    Wrap,
    Eq,
    Ne,
    Lt,
    Le,
    Below,
    NotAbove,
    /// `if c { a } else { b }`
    Select,

    AddF32,
    SubF32,
    MulF32,
    DivF32,
    SqrtF32,
    /// `imm` has a bit for each outcome that gives 1: equal, greater, less, unordered.
    CompareF32,
    IntToF32,
    F32ToF64,
    AddF64,
    SubF64,
    MulF64,
    DivF64,
    SqrtF64,
    CompareF64,
    IntToF64,
    F64ToF32,
    /// Saturates at the range of an integer with `imm` bits fewer than 64.
    F64ToInt,

    /// From `a + b * c + imm`, sign-extended.
    Load1,
    Load2,
    Load4,
    Load8,
    /// From `a + imm`.
    LoadNear4,
    LoadNear8,
    /// The same addresses, and `d` is the value.
    Store1,
    Store2,
    Store4,
    Store8,
    StoreNear4,
    StoreNear8,
    /// `c` bytes from `b` to `a`.
    Copy,
    /// `a` bytes of stack.
    Alloca,
    StackSave,
    StackRestore,
    /// The check numbered `imm` fails unless `a` is within `b..=c`.
    Check,
    /// The special register of the GPU that is numbered `imm`.
    Special,

    /// Branches go to the instruction numbered `imm`.
    Jump,
    IfEq,
    IfNe,
    IfLt,
    IfLe,
    IfBelow,
    IfNotAbove,
    /// For the rest, `imm` is an index in the function's table of such things.
    Switch,
    /// `a` is the address, if the call is indirect.
    Call,
    Return,
    Refuse,
    /// Pauses, in a copy of the instructions that a debugger has made.
    Trap,

    /// Only while compiling: an argument of the call or return that follows.
    Argument,
    /// Only while compiling: a result of the call before.
    Result,
}

#[derive(Clone, Copy, Debug)]
pub struct Instruction<R = u16> {
    pub opcode: Opcode,
    pub d: R,
    pub a: R,
    pub b: R,
    pub c: R,
    pub imm: i32,
}

impl Instruction {
    /// The address and the length of the memory that it writes, given what its registers hold.
    pub fn writes(&self, value: impl Fn(u16) -> u64) -> Option<(Ptr, u64)> {
        let [a, b, c] = [self.a, self.b, self.c].map(value);
        let len = match self.opcode {
            Opcode::Copy => return Some((Ptr(a), c)),
            Opcode::Store1 => 1,
            Opcode::Store2 => 2,
            Opcode::Store4 | Opcode::StoreNear4 => 4,
            Opcode::Store8 | Opcode::StoreNear8 => 8,
            _ => return None,
        };
        Some((Ptr(a.wrapping_add(b.wrapping_mul(c))).offset(self.imm.into()), len))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Callee {
    /// The function with this index in the program.
    Function(u32),
    Indirect,
    /// The entry with this index in the function's own list of them.
    Library(u32),
    /// Arithmetic that has no instruction of its own.
    Calculation(Calculation),
    /// What may make a thread wait.
    Threads(Operation),
    /// The caller, for a `Return`.
    Caller,
}

#[derive(Debug)]
pub struct Call {
    pub callee: Callee,
    pub arguments: Vec<u16>,
    pub results: Vec<u16>,
}

/// The cases of a switch, sorted by value, and where each goes. The next instruction is the default.
pub type Switch = Vec<(i64, u32)>;

/// What is known of a register's undefined bytes: 0 if it has none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
pub struct Shadow(pub u64);

impl Shadow {
    /// `bytes` has a bit for each. They were read at `site`, from the allocation in `slot`.
    #[inline(always)]
    pub fn new(bytes: u8, site: Site, slot: Option<usize>) -> Self {
        Self(
            u64::from(bytes)
                | u64::from(site.0) << 8
                | slot.map_or(0, |slot| slot as u64 + 1) << 40,
        )
    }

    #[inline(always)]
    pub fn is_defined(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn bytes(self) -> u8 {
        self.0 as u8
    }

    pub fn site(self) -> Site {
        Site((self.0 >> 8) as u32)
    }

    pub fn slot(self) -> Option<usize> {
        ((self.0 >> 40) as usize).checked_sub(1)
    }
}

#[derive(Default)]
pub struct Code {
    pub instructions: Vec<Instruction>,
    /// The op that each instruction comes from, then the `llvm.alloca` of each variable that lives
    /// in a register.
    pub ops: Vec<Op>,
    pub first_site: u32,
    /// What the first registers hold on entry: the constants, then the variables.
    pub initial: Vec<u64>,
    pub initial_shadows: Vec<Shadow>,
    /// Which of those are variables.
    pub variables: Vec<u16>,
    pub parameters: Vec<u16>,
    /// Which of them is the address of the host's variables, in an internal procedure.
    pub host_parameter: Option<usize>,
    pub registers: usize,
    pub calls: Vec<Call>,
    pub switches: Vec<Switch>,
    pub entries: Vec<(&'static Entry, Linked)>,
    pub refusals: Vec<Stop>,
}

impl Code {
    #[inline(always)]
    pub fn site(&self, pc: usize) -> Site {
        Site(self.first_site + pc as u32)
    }
}
