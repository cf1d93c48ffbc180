//! The inner loop: every instruction that stays in its function.

use firlab_runtime::{Ptr, Stop};

use crate::calculate::{division_by_zero, outcome};
use crate::code::{Code, Instruction, Opcode, Shadow};
use crate::guard::Guard;
use crate::limits::REGISTERS;
use crate::memory::{Memory, Storage, slot_of};

/// Why the loop ends. The instruction at `pc` has not been carried out.
pub enum Event {
    /// It is a call or a return, and its step is counted.
    Leaves,
    OutOfSteps,
    Stop(Box<Stop>),
    /// It is decided by an undefined value.
    Undefined(Shadow),
    /// It is a check that fails.
    Failed,
}

/// The registers of a frame, and more after them: any 16-bit index is in bounds.
pub struct Window<'a> {
    pub values: &'a mut [u64; REGISTERS],
    pub shadows: &'a mut [Shadow; REGISTERS],
}

#[inline(always)]
fn single(word: u64) -> f32 {
    f32::from_bits(word as u32)
}

#[inline(always)]
fn double(word: u64) -> f64 {
    f64::from_bits(word)
}

#[inline(always)]
fn narrow(word: u64) -> u64 {
    word as i32 as u64
}

/// Runs until something happens. `CHECKED` keeps the shadows.
#[inline(never)]
pub fn run<const CHECKED: bool>(
    code: &Code,
    instructions: &[Instruction],
    Window { values, shadows }: Window,
    memory: &mut Memory,
    position: &mut usize,
    steps_left: &mut u64,
    guard: &mut impl Guard,
) -> Event {
    // The instructions from `start` on that there are steps for. One test ends both them and the steps.
    let stretch = |start: usize, fuel: u64| {
        let rest = &instructions[start..];
        rest[..(rest.len() as u64).min(fuel) as usize].iter()
    };
    let (mut ahead, first) = (stretch(*position, *steps_left), instructions.as_ptr().addr());
    // The steps that are left, plus the number of the next instruction.
    let mut budget = steps_left.wrapping_add(*position as u64);
    let next = |ahead: &std::slice::Iter<Instruction>| {
        (ahead.as_slice().as_ptr().addr() - first) / size_of::<Instruction>()
    };
    let event = loop {
        let Some(now) = ahead.next() else {
            *position = next(&ahead);
            *steps_left = budget.wrapping_sub(*position as u64);
            return Event::OutOfSteps;
        };
        macro_rules! site {
            () => {
                code.site(next(&ahead) - 1)
            };
        }
        macro_rules! jump {
            ($to:expr) => {{
                let (to, fuel) = ($to as u32 as usize, budget.wrapping_sub(next(&ahead) as u64));
                (ahead, budget) = (stretch(to, fuel), fuel.wrapping_add(to as u64));
            }};
        }
        macro_rules! v {
            ($register:ident) => {
                values[usize::from(now.$register)]
            };
        }
        macro_rules! shadow {
            ($first:ident $(, $more:ident)*) => {
                Shadow(shadows[usize::from(now.$first)].0$(.max(shadows[usize::from(now.$more)].0))*)
            };
        }
        /// Sets the result, which is undefined if any of the operands is.
        macro_rules! set {
            ($($operand:ident),* => $value:expr) => {{
                let value: u64 = { $(let $operand = v!($operand);)* $value };
                if CHECKED {
                    shadows[usize::from(now.d)] = shadow!($($operand),*);
                }
                v!(d) = value;
            }};
        }
        macro_rules! require {
            ($($operand:ident),*) => {
                if CHECKED && $(shadows[usize::from(now.$operand)].0)|* != 0 {
                    break Event::Undefined(shadow!($($operand),*));
                }
            };
        }
        macro_rules! set_defined {
            ($value:expr) => {{
                v!(d) = $value;
                if CHECKED {
                    shadows[usize::from(now.d)] = Shadow(0);
                }
            }};
        }
        macro_rules! logic {
            ($operator:tt) => {{
                let decides = |at: u16| shadows[usize::from(at)].is_defined() && values[usize::from(at)] == now.imm as u64;
                if CHECKED && !shadow!(a, b).is_defined() && (decides(now.a) || decides(now.b)) {
                    set_defined!(now.imm as u64)
                } else {
                    set!(a, b => a $operator b)
                }
            }};
        }
        macro_rules! divide {
            ($method:ident) => {{
                if v!(b) == 0 {
                    require!(b);
                    break Event::Stop(division_by_zero((v!(a) as i64).into()));
                }
                set!(a, b => (a as i64).$method(b as i64) as u64)
            }};
        }
        macro_rules! address {
            (far) => {{
                require!(a, b, c);
                Ptr(v!(a).wrapping_add(v!(b).wrapping_mul(v!(c)))).offset(now.imm.into())
            }};
            (near) => {{
                require!(a);
                Ptr(v!(a)).offset(now.imm.into())
            }};
        }
        macro_rules! admit {
            ($at:expr, $N:literal, $written:expr) => {
                match guard.admit(memory, $at, $N, $written, site!()) {
                    Ok(at) => at,
                    Err(stop) => break Event::Stop(stop),
                }
            };
        }
        macro_rules! load {
            ($reach:ident, $Int:ty, $N:literal) => {{
                let at = admit!(address!($reach), $N, None);
                let Some((bytes, found)) = memory.load::<$N>(at) else {
                    break Event::Stop(memory.bad_access(at, $N, false));
                };
                v!(d) = <$Int>::from_le_bytes(bytes) as u64;
                if CHECKED {
                    shadows[usize::from(now.d)] = match found.undefined::<$N>(at.0 as u32 as usize)
                    {
                        0 => Shadow(0),
                        bytes => Shadow::new(bytes, site!(), Some(slot_of(at))),
                    };
                }
            }};
        }
        macro_rules! store {
            ($reach:ident, $Int:ty, $N:literal) => {{
                let at = admit!(address!($reach), $N, Some(&(v!(d) as $Int).to_le_bytes()));
                let Some(found) = memory.store::<$N>(at, (v!(d) as $Int).to_le_bytes()) else {
                    break Event::Stop(memory.bad_access(at, $N, true));
                };
                if CHECKED {
                    found.mark::<$N>(at.0 as u32 as usize, shadow!(d).bytes());
                }
            }};
        }
        macro_rules! branch {
            ($Int:ty, $operator:tt) => {{
                require!(a, b);
                if (v!(a) as $Int) $operator (v!(b) as $Int) {
                    jump!(now.imm)
                }
            }};
        }
        match now.opcode {
            Opcode::Move => set!(a => a),
            Opcode::Add => set!(a, b => a.wrapping_add(b)),
            Opcode::Sub => set!(a, b => a.wrapping_sub(b)),
            Opcode::Mul => set!(a, b => a.wrapping_mul(b)),
            Opcode::MulAdd => set!(a, b, c => a.wrapping_add(b.wrapping_mul(c))),
            Opcode::Add32 => set!(a, b => narrow(a.wrapping_add(b))),
            Opcode::Sub32 => set!(a, b => narrow(a.wrapping_sub(b))),
            Opcode::Mul32 => set!(a, b => narrow(a.wrapping_mul(b))),
            Opcode::Div => divide!(wrapping_div),
            Opcode::Rem => divide!(wrapping_rem),
            Opcode::And => logic!(&),
            Opcode::Or => logic!(|),
            Opcode::Xor => set!(a, b => a ^ b),
            Opcode::Shl => set!(a, b => a.wrapping_shl(b as u32)),
            Opcode::AShr => set!(a, b => (a as i64).wrapping_shr(b as u32) as u64),
            Opcode::LShr => set!(a, b => a.wrapping_shr(b as u32)),
            Opcode::Wrap => {
                set!(a => (a.wrapping_shl(now.imm as u32) as i64).wrapping_shr(now.imm as u32) as u64)
            }
            Opcode::Eq => set!(a, b => (a == b).into()),
            Opcode::Ne => set!(a, b => (a != b).into()),
            Opcode::Lt => set!(a, b => ((a as i64) < b as i64).into()),
            Opcode::Le => set!(a, b => (a as i64 <= b as i64).into()),
            Opcode::Below => set!(a, b => (a < b).into()),
            Opcode::NotAbove => set!(a, b => (a <= b).into()),
            Opcode::Select => {
                let chosen = usize::from(std::hint::select_unpredictable(v!(c) != 0, now.a, now.b));
                if CHECKED {
                    shadows[usize::from(now.d)] = shadows[chosen].max(shadow!(c));
                }
                v!(d) = values[chosen];
            }

            Opcode::AddF32 => set!(a, b => (single(a) + single(b)).to_bits().into()),
            Opcode::SubF32 => set!(a, b => (single(a) - single(b)).to_bits().into()),
            Opcode::MulF32 => set!(a, b => (single(a) * single(b)).to_bits().into()),
            Opcode::DivF32 => set!(a, b => (single(a) / single(b)).to_bits().into()),
            Opcode::SqrtF32 => set!(a => single(a).sqrt().to_bits().into()),
            Opcode::CompareF32 => {
                set!(a, b => (outcome(single(a).partial_cmp(&single(b))) & now.imm as u32 != 0).into())
            }
            Opcode::IntToF32 => set!(a => (a as i64 as f32).to_bits().into()),
            Opcode::F32ToF64 => set!(a => f64::from(single(a)).to_bits()),
            Opcode::AddF64 => set!(a, b => (double(a) + double(b)).to_bits()),
            Opcode::SubF64 => set!(a, b => (double(a) - double(b)).to_bits()),
            Opcode::MulF64 => set!(a, b => (double(a) * double(b)).to_bits()),
            Opcode::DivF64 => set!(a, b => (double(a) / double(b)).to_bits()),
            Opcode::SqrtF64 => set!(a => double(a).sqrt().to_bits()),
            Opcode::CompareF64 => {
                set!(a, b => (outcome(double(a).partial_cmp(&double(b))) & now.imm as u32 != 0).into())
            }
            Opcode::IntToF64 => set!(a => (a as i64 as f64).to_bits()),
            Opcode::F64ToF32 => set!(a => (double(a) as f32).to_bits().into()),
            Opcode::F64ToInt => {
                let greatest = i64::MAX.wrapping_shr(now.imm as u32);
                set!(a => (double(a) as i64).min(greatest).max(!greatest) as u64)
            }

            Opcode::Load1 => load!(far, i8, 1),
            Opcode::Load2 => load!(far, i16, 2),
            Opcode::Load4 => load!(far, i32, 4),
            Opcode::Load8 => load!(far, i64, 8),
            Opcode::LoadNear4 => load!(near, i32, 4),
            Opcode::LoadNear8 => load!(near, i64, 8),
            Opcode::Store1 => store!(far, u8, 1),
            Opcode::Store2 => store!(far, u16, 2),
            Opcode::Store4 => store!(far, u32, 4),
            Opcode::Store8 => store!(far, u64, 8),
            Opcode::StoreNear4 => store!(near, u32, 4),
            Opcode::StoreNear8 => store!(near, u64, 8),
            Opcode::Copy => {
                require!(c);
                if v!(c) != 0 {
                    require!(a, b);
                }
                if let Err(stop) = guard.copy(memory, Ptr(v!(a)), Ptr(v!(b)), v!(c), site!()) {
                    break Event::Stop(stop);
                }
            }
            Opcode::Alloca => {
                require!(a);
                match memory.allocate((v!(a) as i64).max(0) as u64, Storage::Stack, site!()) {
                    Ok(at) => set_defined!(at.0),
                    Err(stop) => break Event::Stop(stop),
                }
            }
            Opcode::StackSave => set_defined!(memory.stack_height() as u64),
            Opcode::StackRestore => memory.unwind(v!(a) as usize, site!()),
            Opcode::Check => {
                require!(a, b, c);
                if !(v!(b) as i64..=v!(c) as i64).contains(&(v!(a) as i64)) {
                    break Event::Failed;
                }
            }
            Opcode::Special => set_defined!(guard.special(now.imm)),

            Opcode::Jump => {
                jump!(now.imm)
            }
            Opcode::IfEq => branch!(u64, ==),
            Opcode::IfNe => branch!(u64, !=),
            Opcode::IfLt => branch!(i64, <),
            Opcode::IfLe => branch!(i64, <=),
            Opcode::IfBelow => branch!(u64, <),
            Opcode::IfNotAbove => branch!(u64, <=),
            Opcode::Switch => {
                require!(a);
                let cases = &code.switches[now.imm as usize];
                if let Ok(case) = cases.binary_search_by_key(&(v!(a) as i64), |case| case.0) {
                    jump!(cases[case].1)
                }
            }
            Opcode::Call | Opcode::Return | Opcode::Argument | Opcode::Result => {
                require!(a);
                budget = budget.wrapping_sub(1);
                break Event::Leaves;
            }
            Opcode::Trap => break Event::OutOfSteps,
            Opcode::Refuse => break Event::Stop(Box::new(code.refusals[now.imm as usize].clone())),
        }
    };
    *position = next(&ahead) - 1;
    *steps_left = budget.wrapping_sub(*position as u64);
    event
}
