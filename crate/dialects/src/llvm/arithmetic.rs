//! Arithmetic and comparisons.

use firlab_ir::{
    Attr, AttrRule, EnumDef, Handle, Ir, Op, OpDef, Parsed, Parser, Printer, Result, Syntax, Type,
};
use firlab_ir::{TypeRule, Verifier, ops};

use super::*;
use crate::rules::*;

/// Declares ops whose two operands have the type of the result.
macro_rules! binary {
    ($table:ident, $rule:ident, $attrs:tt, $format:literal, $syntax:expr; $(
        $(#[doc = $doc:literal])*
        $Name:ident = $name:literal [$($trait:ident),*] $($fold:path)?;
    )*) => {
        ops! { $table; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { lhs: one($rule), rhs: one($rule) }
                results { result: one($rule) }
                attrs $attrs
                traits { NO_MEMORY_EFFECT, SAME_TYPE $(, $trait)* }
                format: $format,
                syntax: $syntax,
                $(fold: $fold,)?
            }
        )*}
    };
}

binary! { WRAPPING_OPS, INTEGERS, { overflow = "overflowFlags": one(I32_OR_ZERO) },
    "$lhs `,` $rhs `` custom<overflow> attr-dict `:` type($result)", [OVERFLOW];
    /// Adds two integers.
    Add = "llvm.add" [SPECULATABLE, COMMUTATIVE];
    /// Subtracts one integer from another.
    Sub = "llvm.sub" [SPECULATABLE];
    /// Multiplies two integers.
    Mul = "llvm.mul" [SPECULATABLE, COMMUTATIVE];
    /// Shifts bits to the left.
    Shl = "llvm.shl" [SPECULATABLE] simplify::fold_shl;
}

binary! { EXACT_OPS, INTEGERS, { exact = "isExact": flag(UNIT) },
    "(`exact` $exact^)? $lhs `,` $rhs attr-dict `:` type($result)", [];
    /// Divides signed integers, rounding toward zero.
    SDiv = "llvm.sdiv" [];
    /// Divides unsigned integers.
    UDiv = "llvm.udiv" [];
    /// Shifts bits to the right, and keeps the sign.
    AShr = "llvm.ashr" [SPECULATABLE];
    /// Shifts bits to the right, and fills with zeros.
    LShr = "llvm.lshr" [SPECULATABLE];
}

binary! { PLAIN_OPS, INTEGERS, {}, "$lhs `,` $rhs attr-dict `:` type($result)", [];
    /// The remainder of a signed division, with the sign of the dividend.
    SRem = "llvm.srem" [SPECULATABLE];
    /// The remainder of an unsigned division.
    URem = "llvm.urem" [SPECULATABLE];
    /// The bits that are set in both operands.
    And = "llvm.and" [SPECULATABLE];
    /// The bits that are set in just one operand.
    XOr = "llvm.xor" [SPECULATABLE];
}

binary! { FLOAT_OPS, FLOATS, { fastmath = "fastmathFlags": one(FASTMATH) },
    "$lhs `,` $rhs attr-dict `:` type($result)", [];
    /// Adds two floating-point numbers.
    FAdd = "llvm.fadd" [SPECULATABLE];
    /// Subtracts one floating-point number from another.
    FSub = "llvm.fsub" [SPECULATABLE];
    /// Multiplies two floating-point numbers.
    FMul = "llvm.fmul" [SPECULATABLE];
    /// Divides one floating-point number by another.
    FDiv = "llvm.fdiv" [SPECULATABLE];
    /// The remainder of a floating-point division, with the sign of the dividend.
    FRem = "llvm.frem" [SPECULATABLE];
}

const COMPARABLE: TypeRule = TypeRule::new(
    "signless integer or LLVM dialect-compatible vector of signless integer or LLVM pointer type or \
     LLVM dialect-compatible vector of LLVM pointer type",
    |ty| (INTEGERS.accepts)(ty) || (POINTERS.accepts)(ty),
);
const INT_PREDICATE: AttrRule = enum_rule!(INT_PREDICATES, I64, "llvm.icmp comparison predicate");
const FLOAT_PREDICATE: AttrRule =
    enum_rule!(FLOAT_PREDICATES, I64, "llvm.fcmp comparison predicate");
const COMPARISON: &str = "custom<predicate> $lhs `,` $rhs attr-dict `:` type($lhs)";

ops! { OPS;
    /// The bits that are set in either operand.
    Or = "llvm.or" {
        operands { lhs: one(INTEGERS), rhs: one(INTEGERS) }
        results { result: one(INTEGERS) }
        attrs { disjoint = "isDisjoint": flag(UNIT) }
        traits { PURE, SAME_TYPE }
        format: "(`disjoint` $disjoint^)? $lhs `,` $rhs attr-dict `:` type($result)",
        fold: simplify::fold_or,
    }
    /// Flips the sign of a floating-point number.
    FNeg = "llvm.fneg" {
        operands { value: one(FLOATS) }
        results { result: one(FLOATS) }
        attrs { fastmath = "fastmathFlags": one(FASTMATH) }
        traits { PURE, SAME_TYPE }
        format: "$value attr-dict `:` type($result)",
    }
    /// Compares two integers or pointers.
    ICmp = "llvm.icmp" {
        operands { lhs: one(COMPARABLE), rhs: one(COMPARABLE) }
        results { result: one(BOOLEANS) }
        attrs { predicate: one(INT_PREDICATE) }
        traits { PURE, SAME_OPERAND_TYPES }
        format: COMPARISON,
        syntax: [PREDICATE],
        infer: infer_truth,
        verify: verify_comparison,
        fold: simplify::fold_icmp,
    }
    /// Compares two floating-point numbers.
    FCmp = "llvm.fcmp" {
        operands { lhs: one(FLOATS), rhs: one(FLOATS) }
        results { result: one(BOOLEANS) }
        attrs { predicate: one(FLOAT_PREDICATE), fastmath = "fastmathFlags": one(FASTMATH) }
        traits { PURE, SAME_OPERAND_TYPES }
        format: COMPARISON,
        syntax: [PREDICATE],
        infer: infer_truth,
        verify: verify_comparison,
    }
}

impl ICmp {
    /// The name of its predicate, such as `slt`.
    pub fn relation(self, ir: &Ir) -> &'static str {
        case_name(&INT_PREDICATES, self.predicate(ir))
    }
}

impl FCmp {
    /// The name of its predicate, such as `oeq`.
    pub fn relation(self, ir: &Ir) -> &'static str {
        case_name(&FLOAT_PREDICATES, self.predicate(ir))
    }
}

/// ` overflow<nsw>`, unless no flag is set.
pub(super) const OVERFLOW: Syntax = Syntax {
    name: "overflow",
    attrs: &["overflowFlags"],
    parse: |p, state| {
        if p.eat("overflow") {
            let bits = OVERFLOW_FLAGS.read(p.enum_body(&OVERFLOW_FLAGS)?).unwrap_or(0);
            state.set_attr("overflowFlags", Attr::int(bits, Type::I32));
        }
        Ok(())
    },
    print: |p, op| {
        if let Some(bits @ 1..) = op.attr(p.ir, "overflowFlags").and_then(Attr::as_int) {
            p.write(" overflow").enum_body(&OVERFLOW_FLAGS, bits as u32);
        }
    },
};

const PREDICATE: Syntax = Syntax {
    name: "predicate",
    attrs: &["predicate"],
    parse: parse_predicate,
    print: print_predicate,
};

fn parse_predicate(p: &mut Parser, state: &mut Parsed) -> Result {
    let offset = p.offset();
    let name = p.attr_as(&STRING)?.as_str().unwrap_or_default();
    let Some(value) = predicates(state.def).value(name) else {
        let message = format_args!("'{name}' is an incorrect value of the 'predicate' attribute");
        return Err(p.op_error(offset, message));
    };
    state.set_attr("predicate", Attr::int(value, Type::I64));
    Ok(())
}

fn print_predicate(p: &mut Printer, op: Op) {
    let name = op.attr(p.ir, "predicate").map(|attr| case_name(predicates(op.def(p.ir)), attr));
    p.string(name.unwrap_or_default().as_bytes());
}

fn predicates(def: &OpDef) -> &'static EnumDef {
    if def == ICmp::DEF { &INT_PREDICATES } else { &FLOAT_PREDICATES }
}

fn infer_truth(state: &mut Parsed) -> Option<()> {
    state.type_of("lhs").map(|ty| state.parts.results.push(ty.with_lane(Type::I1)))
}

fn verify_comparison(v: &Verifier, op: Op) -> Result {
    if op.result(v).ty(v) != op.operand(v, 0).ty(v).with_lane(Type::I1) {
        let message =
            "failed to verify that result type has i1 element type and same shape as operands";
        return Err(op.error(v, message));
    }
    Ok(())
}
