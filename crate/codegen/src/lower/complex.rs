//! Complex arithmetic, as formulas of the parts. Each rounds in the order in which Flang's does.

use firlab_dialects::llvm::{self, ATan2, CopySign, Cos, Exp, Log, Sin, Sqrt};
use firlab_dialects::{complex, fir};
use firlab_ir::{Attr, Op, Result, Type, Value};

use super::formula::{Term, evaluate};
use super::{Lowering, rules};

const INFINITY: f64 = f64::INFINITY;

type Pair<'a> = [Term<'a>; 2];

rules! {
    fir::AddC => |l, op| binary(l, *op, |[a, b, c, d]| [a + c, b + d]),
    complex::Add => |l, op| binary(l, *op, |[a, b, c, d]| [a + c, b + d]),
    fir::SubC => |l, op| binary(l, *op, |[a, b, c, d]| [a - c, b - d]),
    complex::Sub => |l, op| binary(l, *op, |[a, b, c, d]| [a - c, b - d]),
    fir::MulC => |l, op| binary(l, *op, product),
    complex::Mul => |l, op| binary(l, *op, |[a, b, c, d]| [a * c - b * d, b * c + a * d]),
    fir::DivC => |l, op| binary(l, *op, plain_quotient),
    complex::Div => |l, op| binary(l, *op, careful_quotient),
    fir::NegC => |l, op| negate(l, *op),
    complex::Neg => |l, op| negate(l, *op),
    complex::Conj => |l, op| unary(l, *op, |[re, im]| [re, -im]),
    complex::Sqrt => |l, op| unary(l, *op, root),
    complex::Exp => |l, op| unary(l, *op, exponential),
    complex::Log => |l, op| unary(l, *op, |[re, im]| [modulus([re, im]).apply::<Log>(), im.with::<ATan2>(re)]),
    complex::Sin => |l, op| unary(l, *op, |[re, im]| {
        let (up, down) = halves(im);
        [(up + down) * re.apply::<Sin>(), (up - down) * re.apply::<Cos>()]
    }),
    complex::Cos => |l, op| unary(l, *op, |[re, im]| {
        let (up, down) = halves(im);
        [(down + up) * re.apply::<Cos>(), (down - up) * re.apply::<Sin>()]
    }),
    complex::Tanh => |l, op| unary(l, *op, tanh),
    complex::Tan => |l, op| unary(l, *op, |[re, im]| {
        let [x, y] = tanh([-im, re]);
        [y, -x]
    }),
    complex::Abs => |l, op| to_real(l, *op, modulus),
    complex::Angle => |l, op| to_real(l, *op, |[re, im]| im.with::<ATan2>(re)),
    complex::Re => |l, op| part(l, *op, 0),
    complex::Im => |l, op| part(l, *op, 1),
    complex::Create => |l, op| join(l, *op, [l.operand(op, 0), l.operand(op, 1)]),
    complex::Constant => |l, op| {
        let ty = l.result_type(op)?;
        let value = l.constant(op.value(l), ty);
        l.give(op, [value])
    },
    complex::Eq => |l, op| compare(l, *op, "oeq"),
    complex::Neq => |l, op| compare(l, *op, "une"),
    fir::CmpC => |l, op| {
        let predicate = op.attr(l, "predicate").unwrap_or(Attr::int(0, Type::I64));
        compare(l, *op, llvm::case_name(&llvm::FLOAT_PREDICATES, predicate))
    },
}

/// Lowers an op on reals by a formula.
pub fn reals<const N: usize>(
    l: &mut Lowering,
    op: Op,
    formula: for<'a> fn([Term<'a>; N]) -> Term<'a>,
) -> Result {
    let operands = std::array::from_fn(|at| l.operand(op, at));
    let values = evaluate(l, operands, |terms| [formula(terms)]);
    l.give(op, values)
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

fn unary(l: &mut Lowering, op: Op, formula: for<'a> fn(Pair<'a>) -> Pair<'a>) -> Result {
    let parts = parts(l, op);
    let parts = evaluate(l, parts, formula);
    join(l, op, parts)
}

fn binary(l: &mut Lowering, op: Op, formula: for<'a> fn([Term<'a>; 4]) -> Pair<'a>) -> Result {
    let parts = parts(l, op);
    let parts = evaluate(l, parts, formula);
    join(l, op, parts)
}

fn to_real(l: &mut Lowering, op: Op, formula: for<'a> fn(Pair<'a>) -> Term<'a>) -> Result {
    let parts = parts(l, op);
    let values = evaluate(l, parts, |parts| [formula(parts)]);
    l.give(op, values)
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

fn pick<'a>(condition: Term<'a>, [a, b]: Pair<'a>, [c, d]: Pair<'a>) -> Pair<'a> {
    [condition.pick(a, c), condition.pick(b, d)]
}

/// Smith's method, which scales by the greater part of the divisor. Where that gives only NaNs,
/// the infinities and zeros of C's Annex G are recovered.
fn careful_quotient([a, b, c, d]: [Term; 4]) -> Pair {
    let (ratio, other_ratio) = (c / d, d / c);
    let (scale, other_scale) = (d + ratio * c, c + other_ratio * d);
    let by_imaginary = [(a * ratio + b) / scale, (b * ratio - a) / scale];
    let by_real = [(a + b * other_ratio) / other_scale, (b - a * other_ratio) / other_scale];
    let smith = pick(c.abs().compare("olt", d.abs()), by_imaginary, by_real);

    let [zero, one, infinity] = [0.0, 1.0, INFINITY].map(|value| a.like(value));
    let [a_inf, b_inf, c_inf, d_inf] = [a, b, c, d].map(|x| x.abs().compare("oeq", infinity));
    let [a_fin, b_fin, c_fin, d_fin] = [a, b, c, d].map(|x| x.abs().compare("one", infinity));
    let [ua, ub, uc, ud] = [(a_inf, a), (b_inf, b), (c_inf, c), (d_inf, d)]
        .map(|(is_infinite, x)| is_infinite.pick(one, zero).with::<CopySign>(x));
    let vanishing = [zero * (a * uc + b * ud), zero * (b * uc - a * ud)];
    let mut special = pick(a_fin & b_fin & (c_inf | d_inf), vanishing, smith);
    let infinite = [infinity * (ua * c + ub * d), infinity * (ub * c - ua * d)];
    special = pick((a_inf | b_inf) & c_fin & d_fin, infinite, special);
    let pole = infinity.with::<CopySign>(c);
    let by_zero = !(a.is_nan() & b.is_nan()) & c.equals(0.0) & d.equals(0.0);
    special = pick(by_zero, [pole * a, pole * b], special);
    pick(smith[0].is_nan() & smith[1].is_nan(), special, smith)
}

/// A power of the modulus, from the greater part and 1 plus the square of the parts' ratio.
fn scaled<'a>([re, im]: Pair<'a>, power: fn(Term<'a>, Term<'a>) -> Term<'a>) -> Term<'a> {
    let (x, y) = (re.abs(), im.abs());
    let (greater, lesser) = (x.with::<llvm::Maximum>(y), x.with::<llvm::Minimum>(y));
    let ratio = lesser / greater;
    let value = power(greater, ratio * ratio + re.like(1.0));
    value.is_nan().pick(lesser, value)
}

fn modulus(z: Pair) -> Term {
    scaled(z, |greater, sum| greater * sum.apply::<Sqrt>())
}

fn root([re, im]: Pair) -> Pair {
    let size = scaled([re, im], |greater, sum| {
        greater.apply::<Sqrt>() * sum.with::<llvm::Pow>(sum.like(0.25))
    });
    let angle = im.with::<ATan2>(re) * re.like(0.5);
    let (zero, infinity, sine) = (re.like(0.0), re.like(INFINITY), angle.apply::<Sin>());
    let (x, y) = (size * angle.apply::<Cos>(), sine.equals(0.0).pick(zero, size * sine));
    let (is_tall, is_far_left) = (im.abs().equals(INFINITY), re.equals(-INFINITY));
    let x = (is_far_left & im.abs().compare("one", infinity)).pick(zero, x);
    let x = (is_tall | re.equals(INFINITY)).pick(infinity, x);
    let y = (is_tall | is_far_left).pick(infinity.with::<CopySign>(im), y);
    pick(size.equals(0.0), [zero, zero], [x, y])
}

/// Where the modulus overflows, a part may not: it is then built from the modulus's root.
fn exponential([re, im]: Pair) -> Pair {
    let (size, root) = (re.apply::<Exp>(), (re * re.like(0.5)).apply::<Exp>());
    let overflows = size.equals(INFINITY);
    let [x, y] = [im.apply::<Cos>(), im.apply::<Sin>()]
        .map(|unit| overflows.pick(root * unit * root, size * unit));
    [x, im.equals(0.0).pick(re.like(0.0), y)]
}

/// Half of e to a power, and half of its inverse.
fn halves(power: Term) -> (Term, Term) {
    let (half, grown) = (power.like(0.5), power.apply::<Exp>());
    (half * grown, half / grown)
}

fn tanh([re, im]: Pair) -> Pair {
    let (twice, four) = (re + re, re.like(4.0));
    let (up, down, cosine) = (twice.exp_m1(), (-twice).exp_m1(), im.apply::<Cos>());
    let (sum, top) = (up + down, four * (cosine * im.apply::<Sin>()));
    let bottom = sum + cosine * cosine * four;
    let x = sum.equals(INFINITY).pick(re.like(1.0).with::<CopySign>(re), (up - down) / bottom);
    let (is_far, is_lost) = (re.abs().equals(INFINITY), top.is_nan());
    let y = (im.equals(0.0) | is_far & is_lost).pick(re.like(0.0), top / bottom);
    [(is_lost & !is_far).pick(re.like(f64::NAN), x), y]
}
