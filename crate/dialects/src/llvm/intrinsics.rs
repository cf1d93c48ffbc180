//! The intrinsic functions that have ops of their own, except those that copy or fill memory.

use firlab_ir::{Attr, AttrRule, Piece, Syntax, ops};

use super::*;
use crate::rules::*;

/// Declares pure intrinsics that are written like calls. They share attributes and a result rule.
macro_rules! functions {
    ($table:ident -> $result:ident, $attrs:tt, $traits:tt; $(
        $(#[doc = $doc:literal])*
        $Name:ident = $name:literal ($($operand:ident: $rule:ident),*);
    )*) => {
        ops! { $table; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { $($operand: one($rule)),* }
                results { result: one($result) }
                attrs $attrs
                traits $traits
                format: "`(` operands `)` attr-dict `:` functional-type(operands, results)",
            }
        )*}
    };
}

functions! { FLOAT_OPS -> COMPATIBLE, { fastmath = "fastmathFlags": one(FASTMATH) }, { PURE, SAME_TYPE };
    /// A floating-point number without its sign.
    FAbs = "llvm.intr.fabs" (x: FLOATS);
    /// The square root.
    Sqrt = "llvm.intr.sqrt" (x: FLOATS);
    /// The sine of an angle in radians.
    Sin = "llvm.intr.sin" (x: FLOATS);
    /// The cosine of an angle in radians.
    Cos = "llvm.intr.cos" (x: FLOATS);
    /// The tangent of an angle in radians.
    Tan = "llvm.intr.tan" (x: FLOATS);
    /// The angle that has this sine.
    ASin = "llvm.intr.asin" (x: FLOATS);
    /// The angle that has this cosine.
    ACos = "llvm.intr.acos" (x: FLOATS);
    /// The angle that has this tangent.
    ATan = "llvm.intr.atan" (x: FLOATS);
    /// The angle of a point, given its ordinate first.
    ATan2 = "llvm.intr.atan2" (y: FLOATS, x: FLOATS);
    /// The hyperbolic sine.
    Sinh = "llvm.intr.sinh" (x: FLOATS);
    /// The hyperbolic cosine.
    Cosh = "llvm.intr.cosh" (x: FLOATS);
    /// The hyperbolic tangent.
    Tanh = "llvm.intr.tanh" (x: FLOATS);
    /// Raises e to a power.
    Exp = "llvm.intr.exp" (x: FLOATS);
    /// Raises 2 to a power.
    Exp2 = "llvm.intr.exp2" (x: FLOATS);
    /// Raises 10 to a power.
    Exp10 = "llvm.intr.exp10" (x: FLOATS);
    /// The natural logarithm.
    Log = "llvm.intr.log" (x: FLOATS);
    /// The logarithm to base 2.
    Log2 = "llvm.intr.log2" (x: FLOATS);
    /// The logarithm to base 10.
    Log10 = "llvm.intr.log10" (x: FLOATS);
    /// Raises a number to a floating-point power.
    Pow = "llvm.intr.pow" (base: FLOATS, power: FLOATS);
    /// Rounds up to a whole number.
    Ceil = "llvm.intr.ceil" (x: FLOATS);
    /// Rounds down to a whole number.
    Floor = "llvm.intr.floor" (x: FLOATS);
    /// Rounds toward zero, to a whole number.
    FTrunc = "llvm.intr.trunc" (x: FLOATS);
    /// The nearest whole number; halves go away from zero.
    Round = "llvm.intr.round" (x: FLOATS);
    /// The nearest whole number; halves go to the even one.
    RoundEven = "llvm.intr.roundeven" (x: FLOATS);
    /// Rounds to a whole number in the current mode, and may signal that it is inexact.
    Rint = "llvm.intr.rint" (x: FLOATS);
    /// Rounds to a whole number in the current mode, quietly.
    NearbyInt = "llvm.intr.nearbyint" (x: FLOATS);
    /// One number with the sign of another.
    CopySign = "llvm.intr.copysign" (magnitude: FLOATS, sign: FLOATS);
    /// The greater number; a NaN loses.
    MaxNum = "llvm.intr.maxnum" (lhs: FLOATS, rhs: FLOATS);
    /// The lesser number; a NaN loses.
    MinNum = "llvm.intr.minnum" (lhs: FLOATS, rhs: FLOATS);
    /// The greater number; a NaN wins.
    Maximum = "llvm.intr.maximum" (lhs: FLOATS, rhs: FLOATS);
    /// The lesser number; a NaN wins.
    Minimum = "llvm.intr.minimum" (lhs: FLOATS, rhs: FLOATS);
    /// Multiplies and adds, rounding once.
    Fma = "llvm.intr.fma" (lhs: FLOATS, rhs: FLOATS, addend: FLOATS);
    /// Multiplies and adds, rounding once or twice as the target prefers.
    FMulAdd = "llvm.intr.fmuladd" (lhs: FLOATS, rhs: FLOATS, addend: FLOATS);
}

functions! { MIXED_OPS -> COMPATIBLE, { fastmath = "fastmathFlags": one(FASTMATH) }, { PURE };
    /// Raises a number to an integer power.
    PowI = "llvm.intr.powi" (base: FLOATS, power: SIGNLESS);
    /// Multiplies a number by a power of two.
    Ldexp = "llvm.intr.ldexp" (x: FLOATS, power: SIGNLESS);
    /// The fraction and exponent of a number, as a struct.
    Frexp = "llvm.intr.frexp" (x: FLOATS);
    /// The sine and cosine of an angle, as a struct.
    SinCos = "llvm.intr.sincos" (x: FLOATS);
}

functions! { ROUNDING_OPS -> COMPATIBLE, {}, { PURE };
    /// The nearest integer; halves go away from zero.
    LRound = "llvm.intr.lround" (x: FLOATS);
    /// The nearest long integer; halves go away from zero.
    LLRound = "llvm.intr.llround" (x: FLOATS);
    /// Rounds to an integer in the current mode.
    LRint = "llvm.intr.lrint" (x: FLOATS);
    /// Rounds to a long integer in the current mode.
    LLRint = "llvm.intr.llrint" (x: FLOATS);
}

functions! { INTEGER_OPS -> COMPATIBLE, {}, { PURE, SAME_TYPE };
    /// Counts the bits that are set.
    CtPop = "llvm.intr.ctpop" (x: INTEGERS);
    /// Reverses the order of bits.
    BitReverse = "llvm.intr.bitreverse" (x: INTEGERS);
    /// Reverses the order of bytes.
    ByteSwap = "llvm.intr.bswap" (x: INTEGERS);
    /// The greater signed integer.
    SMax = "llvm.intr.smax" (lhs: INTEGERS, rhs: INTEGERS);
    /// The lesser signed integer.
    SMin = "llvm.intr.smin" (lhs: INTEGERS, rhs: INTEGERS);
    /// The greater unsigned integer.
    UMax = "llvm.intr.umax" (lhs: INTEGERS, rhs: INTEGERS);
    /// The lesser unsigned integer.
    UMin = "llvm.intr.umin" (lhs: INTEGERS, rhs: INTEGERS);
    /// Shifts two joined integers to the left, and keeps the high half.
    FShl = "llvm.intr.fshl" (high: INTEGERS, low: INTEGERS, shift: INTEGERS);
    /// Shifts two joined integers to the right, and keeps the low half.
    FShr = "llvm.intr.fshr" (high: INTEGERS, low: INTEGERS, shift: INTEGERS);
}

const VARIABLE: AttrRule =
    AttrRule::new("", |attr| attr.as_opaque("#llvm.di_local_variable").is_some());
const EXPRESSION: AttrRule =
    AttrRule::new("", |attr| attr.as_opaque("#llvm.di_expression").is_some())
        .or(once!(Attr::opaque("#llvm.di_expression", &[Piece::Text("<>")])));
const ON_ADDRESS: &str = "$address attr-dict `:` type($address)";
const DESCRIBES: &str = "$variable ($expression^)? `=` $value `:` type($value) attr-dict";

ops! { OPS;
    /// An integer without its sign.
    Abs = "llvm.intr.abs" {
        operands { x: one(INTEGERS) }
        results { result: one(COMPATIBLE) }
        attrs { is_int_min_poison: one(I1_ATTR) }
        traits { PURE }
    }
    /// Counts the zeros above the highest bit that is set.
    Ctlz = "llvm.intr.ctlz" {
        operands { x: one(INTEGERS) }
        results { result: one(COMPATIBLE) }
        attrs { is_zero_poison: one(I1_ATTR) }
        traits { PURE, SAME_TYPE }
    }
    /// Counts the zeros below the lowest bit that is set.
    Cttz = "llvm.intr.cttz" {
        operands { x: one(INTEGERS) }
        results { result: one(COMPATIBLE) }
        attrs { is_zero_poison: one(I1_ATTR) }
        traits { PURE, SAME_TYPE }
    }
    /// Whether a number is in one of the classes that a mask names, such as NaN or subnormal.
    IsFpClass = "llvm.intr.is.fpclass" {
        operands { x: one(FLOATS) }
        results { result: one(COMPATIBLE) }
        attrs { classes = "bit": one(I32_ATTR) }
        traits { PURE }
    }
    /// Remembers how far the stack has grown.
    StackSave = "llvm.intr.stacksave" {
        results { address: one(COMPATIBLE) }
        format: "attr-dict `:` type($address)",
    }
    /// Frees what was put on the stack since it was saved.
    StackRestore = "llvm.intr.stackrestore" {
        operands { address: one(LLVM_POINTER) }
        format: ON_ADDRESS,
    }
    /// From here on, a variable on the stack is in use.
    LifetimeStart = "llvm.intr.lifetime.start" {
        operands { address: one(LLVM_POINTER) }
        format: ON_ADDRESS,
    }
    /// From here on, a variable on the stack is no longer in use.
    LifetimeEnd = "llvm.intr.lifetime.end" {
        operands { address: one(LLVM_POINTER) }
        format: ON_ADDRESS,
    }
    /// Hints that memory will be used soon.
    Prefetch = "llvm.intr.prefetch" {
        operands { address: one(LLVM_POINTER) }
        attrs { rw: one(I32_ATTR), hint: one(I32_ATTR), cache: one(I32_ATTR) }
    }
    /// This thread's copy of a thread-local global.
    ThreadLocalAddress = "llvm.intr.threadlocal.address" {
        operands { global: one(LLVM_POINTER) }
        results { address: one(COMPATIBLE) }
        traits { PURE }
    }
    /// Lets the optimiser take a condition as true.
    Assume = "llvm.intr.assume" {
        operands { condition: one(I1), bundled: many(COMPATIBLE) }
        attrs { op_bundle_sizes: one(BUNDLE_SIZES), op_bundle_tags: opt(ARRAY) }
        format: "$condition `:` type($condition) `` custom<bundles> attr-dict",
        syntax: [Syntax { name: "bundles", attrs: &["op_bundle_sizes"], parse: |_, _| Ok(()), print: |_, _| {} }],
        verify: verify_no_bundles,
    }
    /// Stops the program at once.
    Trap = "llvm.intr.trap" {
        format: "attr-dict",
    }
    /// Stops in the debugger.
    DebugTrap = "llvm.intr.debugtrap" {
        format: "attr-dict",
    }
    /// Tells the debugger where a variable lives.
    DbgDeclare = "llvm.intr.dbg.declare" {
        operands { value: one(LLVM_POINTER) }
        attrs { variable = "varInfo": one(VARIABLE), expression = "locationExpr": one(EXPRESSION) }
        format: DESCRIBES,
    }
    /// Tells the debugger the value of a variable.
    DbgValue = "llvm.intr.dbg.value" {
        operands { value: one(COMPATIBLE) }
        attrs { variable = "varInfo": one(VARIABLE), expression = "locationExpr": one(EXPRESSION) }
        format: DESCRIBES,
    }
}
