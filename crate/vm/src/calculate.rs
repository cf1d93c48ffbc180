//! The meaning of LLVM's arithmetic at any width. It folds constants, evaluates the initial values of
//! globals, and runs whatever has no instruction of its own.

use std::cmp::Ordering;

use firlab_dialects::llvm;
use firlab_ir::{Attr, Exceptions, Float, FloatKind, Ir, Op, Round, Type, bits};
use firlab_runtime::maths::environment::Environment;
use firlab_runtime::{FaultKind, Result, Stop};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Scalar {
    /// An address is an integer of 64 bits.
    Int(u32),
    Real(FloatKind),
}

impl Scalar {
    pub const WORD: Self = Self::Int(64);

    pub fn of(ty: Type) -> Option<Self> {
        let width = ty.int_width().filter(|width| (1..=128).contains(width));
        let width = width.or(llvm::address_space(ty).map(|_| 64));
        width.map(Self::Int).or(ty.as_float().map(Self::Real))
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Int(width) => width,
            Self::Real(kind) => kind.bits(),
        }
    }

    pub fn words(self) -> usize {
        self.bits().div_ceil(64) as usize
    }

    pub fn bytes(self) -> usize {
        self.bits().div_ceil(8) as usize
    }

    fn unsigned(self, bits: u128) -> u128 {
        bits::low(bits, self.bits())
    }

    fn signed(self, bits: u128) -> i128 {
        bits::signed(bits, self.bits())
    }

    /// The form in which registers hold these bits.
    pub fn normal(self, bits: u128) -> u128 {
        match self {
            Self::Int(2..) => self.signed(bits) as u128,
            _ => self.unsigned(bits),
        }
    }

    fn kind(self) -> FloatKind {
        match self {
            Self::Real(kind) => kind,
            Self::Int(_) => FloatKind::F128,
        }
    }

    /// The bits of a constant of this type.
    pub fn constant(self, value: Attr) -> Option<u128> {
        let truth = value.as_bool().map(i128::from);
        let bits = truth.or(value.as_int()).map(|value| value as u128);
        Some(self.normal(bits.or(value.as_float().map(|value| value.bits))?))
    }
}

macro_rules! operations {
    ($($Name:ident = $($name:literal)|*,)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Debug)]
        pub enum Operation {
            $($Name,)*
        }

        impl Operation {
            pub fn named(name: &str) -> Option<Self> {
                Some(match name {
                    $($($name)|* => Self::$Name,)*
                    _ => return None,
                })
            }
        }
    };
}

operations! {
    Add = "add", Sub = "sub", Mul = "mul", SDiv = "sdiv", UDiv = "udiv", SRem = "srem", URem = "urem",
    And = "and", Or = "or", Xor = "xor", Shl = "shl", AShr = "ashr", LShr = "lshr", Compare = "icmp",
    SMax = "smax", SMin = "smin", UMax = "umax", UMin = "umin", Abs = "abs", CountOnes = "ctpop",
    LeadingZeros = "ctlz", TrailingZeros = "cttz", Reverse = "bitreverse", Swap = "bswap",
    FunnelLeft = "fshl", FunnelRight = "fshr", SignExtend = "sext",
    Reinterpret = "zext" | "trunc" | "bitcast" | "ptrtoint" | "inttoptr" | "addrspacecast" | "freeze",
    FAdd = "fadd", FSub = "fsub", FMul = "fmul", FDiv = "fdiv", FRem = "frem", FNeg = "fneg",
    FAbs = "fabs", CopySign = "copysign", FCompare = "fcmp", Classify = "is.fpclass",
    MaxNum = "maxnum", MinNum = "minnum", Maximum = "maximum", Minimum = "minimum",
    Convert = "fpext" | "fptrunc", FromSigned = "sitofp", FromUnsigned = "uitofp",
    ToSigned = "fptosi" | "fptosi.sat", ToUnsigned = "fptoui" | "fptoui.sat",
}

/// An operation with the types of its operands and result.
#[derive(Clone, Copy, Debug)]
pub struct Calculation {
    pub operation: Operation,
    pub from: Scalar,
    pub to: Scalar,
    /// The predicate of a comparison of integers, the outcomes that pass one of reals, or the
    /// classes that a real is tested for.
    pub detail: u32,
}

/// The name of an op or intrinsic without its prefix.
pub fn short_name(ir: &Ir, op: Op) -> &'static str {
    let callee =
        op.attr(ir, "callee").and_then(Attr::as_symbol).filter(|name| name.starts_with("llvm."));
    let Some(mut name) = op
        .attr(ir, "intrin")
        .and_then(Attr::as_str)
        .or(callee)
        .or(op.def(ir).name.strip_prefix("llvm.intr."))
    else {
        return op.def(ir).name.trim_start_matches("llvm.");
    };
    // The name that an intrinsic is called by ends with its types.
    while let Some((stem, _)) = name
        .rsplit_once('.')
        .filter(|(stem, last)| *stem != "llvm" && last.ends_with(|c: char| c.is_ascii_digit()))
    {
        name = stem;
    }
    match name.trim_start_matches("llvm.") {
        // This one rounds a real, where the op narrows an integer.
        "trunc" => "ftrunc",
        name => name,
    }
}

impl Calculation {
    /// For an op on vectors, what it does to each lane.
    pub fn of(ir: &Ir, op: Op) -> Option<Self> {
        let operation = Operation::named(short_name(ir, op))?;
        let from = Scalar::of(op.operands(ir).first()?.ty(ir).lane())?;
        let to = Scalar::of(op.result_types(ir).next()?.lane())?;
        let detail = op.attr(ir, "predicate").or(op.attr(ir, "bit")).and_then(Attr::as_int);
        let detail = match (operation, detail.unwrap_or(0) as u32) {
            (Operation::FCompare, unordered @ 8..14) => unordered + 1,
            (Operation::FCompare, 14) => 8,
            (_, detail) => detail,
        };
        Some(Self { operation, from, to, detail })
    }

    /// Whether it depends on the floating-point environment.
    pub fn rounds(self) -> bool {
        use Operation::*;
        matches!(self.operation, FAdd | FSub | FMul | FDiv | Convert)
    }

    /// Takes and gives the words of registers.
    pub fn apply_to_words(self, words: &[u64], floats: &mut Environment) -> Result<[u64; 2]> {
        let mut operands = [0; 3];
        for (operand, words) in operands.iter_mut().zip(words.chunks(self.from.words())) {
            *operand = words.iter().rev().fold(0, |bits, &word| bits << 64 | u128::from(word));
        }
        self.apply(operands, floats).map(|bits| [bits as u64, (bits >> 64) as u64])
    }

    pub fn apply(self, operands: [u128; 3], floats: &mut Environment) -> Result<u128> {
        let operands = operands.map(|bits| self.from.unsigned(bits));
        let bits = match self.from {
            _ if self.operation == Operation::Reinterpret => operands[0],
            Scalar::Int(_) => self.on_integers(operands)?,
            Scalar::Real(kind) => {
                self.on_reals(operands.map(|bits| Float { kind, bits }), floats)?
            }
        };
        Ok(self.to.normal(bits))
    }

    fn on_integers(self, [a, b, c]: [u128; 3]) -> Result<u128> {
        use Operation::*;
        let (x, y, width) = (self.from.signed(a), self.from.signed(b), self.from.bits());
        let (count, spare) = (b as u32 % width, 128 - width);
        Ok(match self.operation {
            SDiv | UDiv | SRem | URem if b == 0 => return Err(division_by_zero(x)),
            Add => a.wrapping_add(b),
            Sub => a.wrapping_sub(b),
            Mul => a.wrapping_mul(b),
            SDiv => x.wrapping_div(y) as u128,
            SRem => x.wrapping_rem(y) as u128,
            UDiv => a / b,
            URem => a % b,
            And => a & b,
            Or => a | b,
            Xor => a ^ b,
            Shl => a << count,
            AShr => (x >> count) as u128,
            LShr => a >> count,
            Compare => {
                let order = if self.detail < 6 { x.cmp(&y) } else { a.cmp(&b) };
                let tests = [Ordering::is_lt, Ordering::is_le, Ordering::is_gt, Ordering::is_ge];
                u128::from(match self.detail {
                    0 | 1 => order.is_eq() == (self.detail == 0),
                    relation => tests[(relation as usize - 2) % 4](order),
                })
            }
            SMax => x.max(y) as u128,
            SMin => x.min(y) as u128,
            UMax => a.max(b),
            UMin => a.min(b),
            Abs => x.unsigned_abs(),
            CountOnes => a.count_ones().into(),
            LeadingZeros => (a.leading_zeros() - spare).into(),
            TrailingZeros => a.trailing_zeros().min(width).into(),
            Reverse => a.reverse_bits() >> spare,
            Swap => a.swap_bytes() >> spare,
            FunnelLeft => a << (c as u32 % width) | b.unbounded_shr(width - c as u32 % width),
            FunnelRight => a.unbounded_shl(width - c as u32 % width) | b >> (c as u32 % width),
            FromSigned => Float::from_int(x, true, self.to.kind()).bits,
            FromUnsigned => Float::from_int(a as i128, false, self.to.kind()).bits,
            _ => x as u128,
        })
    }

    /// The operations that round, and signal in doing so.
    fn on_reals(self, [x, y, _]: [Float; 3], floats: &mut Environment) -> Result<u128> {
        let round = floats.rounding();
        let (mut value, mut signalled) = match self.operation {
            Operation::FAdd => x.add_r(y, round),
            Operation::FSub => x.sub_r(y, round),
            Operation::FMul => x.mul_r(y, round),
            Operation::FDiv => x.div_r(y, round),
            Operation::Convert => {
                let (value, signalled, _) = x.convert_r(self.to.kind(), round);
                (value, signalled)
            }
            _ => return Ok(self.exact(x, y)),
        };
        if !floats.is_gradual() && value.is_finite() && !value.is_normal() && !value.is_zero() {
            value.bits ^= value.abs().bits;
            signalled |= Exceptions::UNDERFLOW | Exceptions::INEXACT;
        }
        // As on x86, the NaN of an invalid operation is negative.
        if value.is_nan() && !x.is_nan() && !y.is_nan() {
            value = -value.abs();
        }
        floats.signal(signalled).map(|()| value.bits)
    }

    fn exact(self, x: Float, y: Float) -> u128 {
        use Operation::*;
        // Of two zeros, the negative one is the lesser.
        let order = || x.compare(y).map(|order| order.then(y.is_negative().cmp(&x.is_negative())));
        let value = match self.operation {
            FRem => x % y,
            FNeg => -x,
            FAbs => x.abs(),
            CopySign if x.is_negative() != y.is_negative() => -x,

            MaxNum | MinNum if x.is_nan() => y,
            Maximum | Minimum if y.is_nan() => y,
            MaxNum | Maximum if order() == Some(Ordering::Less) => y,
            MinNum | Minimum if order() == Some(Ordering::Greater) => y,
            FCompare => return (self.detail & outcome(x.compare(y)) != 0).into(),
            Classify => return (self.detail >> class(x) & 1).into(),
            ToSigned | ToUnsigned => return self.saturated(x, self.operation == ToSigned),
            _ => x,
        };
        value.bits
    }

    fn saturated(self, x: Float, signed: bool) -> u128 {
        let greatest = self.to.unsigned(u128::MAX) >> u32::from(signed);
        match x.round_to_integral(Round::TowardZero).to_int(self.to.bits(), signed) {
            Some(value) => value as u128,
            None if x.is_nan() || x.is_negative() && !signed => 0,
            None if x.is_negative() => !greatest,
            None => greatest,
        }
    }
}

/// The bit for how two reals compare.
#[inline(always)]
pub fn outcome(order: Option<Ordering>) -> u32 {
    match order {
        Some(Ordering::Equal) => 1,
        Some(Ordering::Greater) => 2,
        Some(Ordering::Less) => 4,
        None => 8,
    }
}

/// Which of LLVM's ten classes a real is in, from signalling NaN up to positive infinity.
fn class(x: Float) -> u32 {
    if x.is_nan() {
        let quiet_bit = [9, 6, 22, 51, 62, 111][x.kind as usize];
        return (x.bits >> quiet_bit) as u32 & 1;
    }
    let size = u32::from(!x.is_zero()) + u32::from(x.is_normal()) + 2 * u32::from(!x.is_finite());
    if x.is_negative() { 5 - size } else { 6 + size }
}

#[cold]
pub fn division_by_zero(dividend: i128) -> Box<Stop> {
    Stop::fault(FaultKind::DivisionByZero, format_args!("the integer {dividend} is divided by 0"))
}
