//! The arith and math dialects. Most of their ops are an LLVM op under another name.

use std::sync::LazyLock;

use firlab_dialects::llvm::{self, FunctionType};
use firlab_dialects::{arith, math};
use firlab_ir::{
    Attr, Draft, FloatKind, Handle, NamedAttr, Op, OpDef, Result, Type, Value, intern_list,
};
use firlab_passes::{Context, Pass};
use rustc_hash::FxHashMap;

use super::types::structure;
use super::{Lowering, RULES as ALL_RULES, Rule, Shared, rules};
use crate::formula::{Emitter, Term, evaluate};

pub static PASS: Pass = Pass {
    name: "convert-math-to-llvm",
    title: "ConvertMathToLLVMPass",
    doc: "Turns the math dialect into LLVM's intrinsics, where it has them. `fir-to-llvm-ir` runs it \
          first.",
    options: &[],
    run: to_intrinsics,
};

rules! {
    arith::Constant => |l, op| {
        let ty = l.result_type(op)?;
        let value = l.constant(op.value(l), ty);
        l.give(op, [value])
    },
    arith::IndexCast => |l, op| index_cast(l, *op, true),
    arith::IndexCastUI => |l, op| index_cast(l, *op, false),
    arith::MulSIExtended => |l, op| extended_product(l, *op, true),
    arith::MulUIExtended => |l, op| extended_product(l, *op, false),
    arith::AddUIExtended => |l, op| {
        let (lhs, rhs) = (l.operand(op, 0), l.operand(op, 1));
        let sum = l.binary::<llvm::Add>(lhs, rhs);
        let carry = l.icmp("ult", sum, lhs);
        l.give(op, [sum, carry])
    },
    arith::FloorDivSI => |l, op| rounded_quotient::<llvm::Sub>(l, *op, "slt"),
    arith::CeilDivSI => |l, op| rounded_quotient::<llvm::Add>(l, *op, "sge"),
    arith::CeilDivUI => |l, op| {
        let (lhs, rhs) = (l.operand(op, 0), l.operand(op, 1));
        let (quotient, rest) = (l.binary::<llvm::UDiv>(lhs, rhs), l.binary::<llvm::URem>(lhs, rhs));
        let is_inexact = l.icmp_with("ne", rest, 0);
        step::<llvm::Add>(l, *op, quotient, is_inexact)
    },
    math::AbsI =>  |l, op| never_poison::<llvm::Abs>(l, *op, "is_int_min_poison"),
    math::Ctlz => |l, op| never_poison::<llvm::Ctlz>(l, *op, "is_zero_poison"),
    math::Cttz => |l, op| never_poison::<llvm::Cttz>(l, *op, "is_zero_poison"),
    math::IsNan => |l, op| classify(l, *op, 0b11),
    math::IsInf => |l, op| classify(l, *op, 0b10_0000_0100),
    math::IsFinite => |l, op| classify(l, *op, 0b01_1111_1000),
    math::IsNormal => |l, op| classify(l, *op, 0b01_0000_1000),
    math::Expm1 => |l, op| reals(l, *op, |[x]| x.apply::<math::Exp>() - x.like(1.0)),
    math::Log1p => |l, op| reals(l, *op, |[x]| (x.like(1.0) + x).apply::<math::Log>()),
    math::Rsqrt => |l, op| reals(l, *op, |[x]| x.like(1.0) / x.apply::<math::Sqrt>()),
    math::ClampF => |l, op| reals(l, *op, |[x, least, most]| {
        x.with::<arith::MinimumF>(most).with::<arith::MaximumF>(least)
    }),
    math::FPowI => |l, op| rename(l, *op, llvm::PowI::DEF),
    math::SinCos => |l, op| {
        let x = l.operand(op, 0);
        let draft = llvm::SinCos::draft(structure(&[x.ty(l); 2]), x);
        let both = draft.attr("fastmathFlags", l.float_flags()).value(l);
        let values = [0, 1].map(|at| l.extract(both, &[at]));
        l.give(op, values)
    },
}

/// What LLVM has no intrinsic for.
const IN_LIBM: [&OpDef; 6] = [
    math::Acosh::DEF,
    math::Asinh::DEF,
    math::Atanh::DEF,
    math::Cbrt::DEF,
    math::Erf::DEF,
    math::Erfc::DEF,
];

/// Each op, and after `=` its name in the llvm dialect where that is another.
const RENAMED: [(&str, &str, &str); 3] = [
    (
        "arith.",
        "llvm.",
        "addi=add subi=sub muli=mul divsi=sdiv divui=udiv remsi=srem remui=urem \
      andi=and ori=or xori=xor shli=shl shrsi=ashr shrui=lshr addf=fadd subf=fsub mulf=fmul \
      divf=fdiv remf=frem negf=fneg cmpi=icmp cmpf=fcmp select extsi=sext extui=zext trunci=trunc \
      extf=fpext truncf=fptrunc sitofp uitofp fptosi fptoui bitcast",
    ),
    (
        "arith.",
        "llvm.intr.",
        "maxsi=smax minsi=smin maxui=umax minui=umin maximumf=maximum \
      minimumf=minimum maxnumf=maxnum minnumf=minnum",
    ),
    (
        "math.",
        "llvm.intr.",
        "absf=fabs powf=pow acos asin atan atan2 ceil copysign cos cosh ctpop \
      exp exp2 floor fma log log10 log2 round roundeven sin sinh sqrt tan tanh trunc",
    ),
];

static NEW_NAMES: LazyLock<FxHashMap<&str, &OpDef>> = LazyLock::new(|| {
    let def = |prefix, name| {
        firlab_dialects::registry().op(&format!("{prefix}{name}")).expect("a declared op")
    };
    let mut table = FxHashMap::default();
    for (from, to, names) in RENAMED {
        for name in names.split_whitespace() {
            let (old, new) = name.split_once('=').unwrap_or((name, name));
            table.insert(def(from, old).name, def(to, new));
        }
    }
    table
});

pub(super) fn renamings() -> impl Iterator<Item = Rule> {
    let defs = NEW_NAMES.keys().filter_map(|name| firlab_dialects::registry().op(name));
    defs.map(|def| -> Rule { (def, |l, op| rename(l, op, NEW_NAMES[op.def(l).name])) })
        .chain(IN_LIBM.map(|def| -> Rule { (def, in_libm) }))
}

fn to_intrinsics(context: &mut Context) -> Result {
    let is_wanted = |def: &'static OpDef| {
        def.name.starts_with("math.") && def != math::IPowI::DEF && !IN_LIBM.contains(&def)
    };
    context.build_units(is_wanted, |b| {
        let (mut ops, shared) = (b.top_region().nested_ops(b), &mut Shared::default());
        let l = &mut Lowering::new(b, shared);
        // Any other type than these changes, and so waits for the rest of the lowering.
        let stays =
            |value: Value| value.ty(l).as_float().is_some() || value.ty(l).is_signless_int();
        ops.retain(|op| is_wanted(op.def(l)) && op.operands(l).iter().copied().all(stays));
        for op in ops {
            l.lower(op)?;
            op.results(l).for_each(|old| {
                let new = l.get(old);
                l.replace_uses(old, new);
            });
            l.erase_done(0);
        }
        Ok(())
    })
}

/// Each op of a formula is lowered as soon as it is made.
impl Emitter for Lowering<'_, '_> {
    fn emit(&mut self, draft: Draft) -> Value {
        let old = self.b.emit(draft);
        let op = old.defining_op(self).expect("the op just made");
        ALL_RULES[op.def(self)](self, op).expect("arithmetic on types that are lowered already");
        self.erase(op);
        self.get(old)
    }

    fn type_of(&self, value: Value) -> Type {
        value.ty(self)
    }
}

/// Lowers an op on reals by a formula.
fn reals<const N: usize>(
    l: &mut Lowering,
    op: Op,
    formula: for<'a> fn([Term<'a>; N]) -> Term<'a>,
) -> Result {
    let operands = std::array::from_fn(|at| l.operand(op, at));
    let values = evaluate(l, operands, |terms| [formula(terms)]);
    l.give(op, values)
}

/// The same operands and flags on an op of another kind.
fn rename(l: &mut Lowering, op: Op, def: &'static OpDef) -> Result {
    let mut draft = Draft::new(def, &[l.result_type(op)?], &[&l.get_all(op.operands(l))]);
    for &NamedAttr { name, value } in op.attrs(l) {
        draft = match name {
            "fastmath" if def.attr_slot("fastmathFlags").is_some() => {
                draft.attr("fastmathFlags", l.float_flags())
            }
            "fastmath" | "roundingmode" => draft,
            "overflowFlags" => {
                let bits = arith::OVERFLOW_FLAGS.read(value).filter(|&bits| bits != 0);
                draft.attr(name, bits.map(|bits| Attr::int(bits, Type::I32)))
            }
            _ => draft.attr(name, value),
        };
    }
    let value = draft.value(l);
    l.give(op, [value])
}

fn index_cast(l: &mut Lowering, op: Op, signed: bool) -> Result {
    let ty = l.result_type(op)?;
    let value = l.resize(l.operand(op, 0), ty, signed);
    l.give(op, [value])
}

/// A signed quotient, moved by 1 where it is inexact and has this relation to 0.
fn rounded_quotient<H: Handle>(l: &mut Lowering, op: Op, relation: &str) -> Result {
    let (lhs, rhs) = (l.operand(op, 0), l.operand(op, 1));
    let (quotient, rest) = (l.binary::<llvm::SDiv>(lhs, rhs), l.binary::<llvm::SRem>(lhs, rhs));
    let sign = l.binary::<llvm::XOr>(lhs, rhs);
    let (is_inexact, is_cut) = (l.icmp_with("ne", rest, 0), l.icmp_with(relation, sign, 0));
    let moves = l.binary::<llvm::And>(is_inexact, is_cut);
    step::<H>(l, op, quotient, moves)
}

fn step<H: Handle>(l: &mut Lowering, op: Op, value: Value, moves: Value) -> Result {
    let one = l.resize(moves, value.ty(l), false);
    let value = l.binary::<H>(value, one);
    l.give(op, [value])
}

fn extended_product(l: &mut Lowering, op: Op, signed: bool) -> Result {
    let ty = l.result_type(op)?;
    let width = ty.int_width().ok_or_else(|| l.unsupported("an extended product of vectors"))?;
    let wide = Type::int(2 * width);
    let [lhs, rhs] = [0, 1].map(|at| l.resize(l.operand(op, at), wide, signed));
    let product = l.mul(lhs, rhs);
    let (low, shift) = (l.resize(product, ty, signed), l.int(width.into(), wide));
    let high = l.binary::<llvm::LShr>(product, shift);
    let high = l.resize(high, ty, signed);
    l.give(op, [low, high])
}

fn with_attr<H: Handle>(l: &mut Lowering, op: Op, name: &'static str, attr: Attr) -> Result {
    let draft = Draft::new(H::DEF, &[l.result_type(op)?], &[&[l.operand(op, 0)]]);
    let value = draft.attr(name, attr).value(l);
    l.give(op, [value])
}

fn never_poison<H: Handle>(l: &mut Lowering, op: Op, flag: &'static str) -> Result {
    with_attr::<H>(l, op, flag, Attr::bool(false))
}

/// `classes` has a bit for each of LLVM's ten, from signalling NaN up to positive infinity.
fn classify(l: &mut Lowering, op: Op, classes: i32) -> Result {
    with_attr::<llvm::IsFpClass>(l, op, "bit", Attr::int(classes, Type::I32))
}

/// Calls the C library's function of the same name.
fn in_libm(l: &mut Lowering, op: Op) -> Result {
    let (x, name) = (l.operand(op, 0), op.def(l).name.trim_start_matches("math."));
    let given = x.ty(l);
    let (suffix, ty) = match given.as_float() {
        Some(FloatKind::F16 | FloatKind::BF16 | FloatKind::F32) => ("f", Type::F32),
        Some(FloatKind::F64) => ("", Type::F64),
        Some(FloatKind::F80) => ("l", given),
        _ => return Err(l.unsupported(format_args!("`{name}` of {given}"))),
    };
    let x: Value = if ty == given { x } else { l.cast::<llvm::FPExt>(x, ty) };
    let signature = FunctionType { inputs: intern_list(&[ty]), result: Some(ty), variadic: false };
    let mut value = l.call_library(&format!("{name}{suffix}"), signature, &[x]).value(l);
    if ty != given {
        value = l.cast::<llvm::FPTrunc>(value, given);
    }
    l.give(op, [value])
}
