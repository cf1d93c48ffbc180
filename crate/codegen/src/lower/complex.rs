//! Complex numbers as structs of two reals, and FIR's own arithmetic on them.

use firlab_dialects::{complex, fir, llvm};
use firlab_ir::{Attr, Op, Result, Type, Value};

use super::{Lowering, rules};
use crate::formula::{Pair, Term, evaluate};

rules! {
    fir::AddC => |l, op| binary(l, *op, |[a, b, c, d]| [a + c, b + d]),
    fir::SubC => |l, op| binary(l, *op, |[a, b, c, d]| [a - c, b - d]),
    fir::MulC => |l, op| binary(l, *op, product),
    fir::DivC => |l, op| binary(l, *op, plain_quotient),
    fir::NegC => |l, op| negate(l, *op),
    complex::Re => |l, op| part(l, *op, 0),
    complex::Im => |l, op| part(l, *op, 1),
    complex::Create => |l, op| join(l, *op, [l.operand(op, 0), l.operand(op, 1)]),
    complex::Constant => |l, op| {
        let ty = l.result_type(op)?;
        let value = l.constant(op.value(l), ty);
        l.give(op, [value])
    },
    fir::CmpC => |l, op| {
        let predicate = op.attr(l, "predicate").unwrap_or(Attr::int(0, Type::I64));
        compare(l, *op, llvm::case_name(&llvm::FLOAT_PREDICATES, predicate))
    },
}

/// The parts of the operands, in turn.
fn parts<const N: usize>(l: &mut Lowering, op: Op) -> [Value; N] {
    std::array::from_fn(|at| l.extract(l.operand(op, at / 2), &[at as i64 % 2]))
}

fn join(l: &mut Lowering, op: Op, parts: [Value; 2]) -> Result {
    let ty = l.result_type(op)?;
    let empty =
        if op.def(l).dialect() == "fir" { l.undef(ty) } else { llvm::Poison::draft(ty).value(l) };
    let value = l.fill(empty, &parts);
    l.give(op, [value])
}

fn part(l: &mut Lowering, op: Op, at: i64) -> Result {
    let value = l.extract(l.operand(op, 0), &[at]);
    l.give(op, [value])
}

fn binary(l: &mut Lowering, op: Op, formula: for<'a> fn([Term<'a>; 4]) -> Pair<'a>) -> Result {
    let parts = parts(l, op);
    let parts = evaluate(l, parts, formula);
    join(l, op, parts)
}

fn negate(l: &mut Lowering, op: Op) -> Result {
    let parts = parts(l, op);
    let parts = evaluate(l, parts, |[re, im]| [-re, -im]);
    let value = l.fill(l.operand(op, 0), &parts);
    l.give(op, [value])
}

fn compare(l: &mut Lowering, op: Op, relation: &str) -> Result {
    let [re, im] = [0, 1].map(|at| {
        let sides = [0, 1].map(|side| l.extract(l.operand(op, side), &[at]));
        evaluate(l, sides, |[lhs, rhs]| [lhs.compare(relation, rhs)])[0]
    });
    let answer = match relation {
        "oeq" => l.binary::<llvm::And>(re, im),
        "une" => l.binary::<llvm::Or>(re, im),
        _ => re,
    };
    l.give(op, [answer])
}

fn product([a, b, c, d]: [Term; 4]) -> Pair {
    let (ac, bc) = (a * c, b * c);
    let im = a * d + bc;
    [ac - b * d, im]
}

fn plain_quotient([a, b, c, d]: [Term; 4]) -> Pair {
    let [ac, cc, bc, ad, bd, dd] = [a * c, c * c, b * c, a * d, b * d, d * d];
    let [norm, re, im] = [cc + dd, ac + bd, bc - ad];
    [re / norm, im / norm]
}
