//! `convert-complex-to-standard`: complex arithmetic, as formulas of the parts. Those that Flang
//! emits round in the order in which Flang's do.

use firlab_dialects::math::{Atan2, CopySign, Cos, Exp, Expm1, Log, Sin, Sqrt};
use firlab_dialects::{arith, complex, math};
use firlab_ir::{Op, OpDef, Type, Value};
use firlab_passes::Pass;
use firlab_passes::build::Builder;

use crate::formula::{Pair, Term, evaluate};

pub static PASS: Pass = Pass {
    name: "convert-complex-to-standard",
    title: "ConvertComplexToStandardPass",
    doc: "Turns the complex dialect's arithmetic into arithmetic on the real and imaginary parts. \
          `fir-to-llvm-ir` runs it first.",
    options: &[],
    run: |context| super::expand(context, is_arithmetic, |b, op| Ok(expand(b, op))),
};

const INFINITY: f64 = f64::INFINITY;

fn is_arithmetic(def: &'static OpDef) -> bool {
    let moves_parts = |name| matches!(name, "re" | "im" | "create" | "constant" | "bitcast");
    def.name.strip_prefix("complex.").is_some_and(|name| !moves_parts(name))
}

fn expand(b: &mut Builder, op: Op) -> Option<Value> {
    Some(match op.def(b).name.strip_prefix("complex.")? {
        "add" => number(b, op, |[a, b, c, d]| [a + c, b + d]),
        "sub" => number(b, op, |[a, b, c, d]| [a - c, b - d]),
        "mul" => number(b, op, product),
        "div" => number(b, op, careful_quotient),
        "pow" | "powi" => number(b, op, power),
        "atan2" => number(b, op, angle_between),
        "neg" => number(b, op, |[re, im]| [-re, -im]),
        "conj" => number(b, op, |[re, im]| [re, -im]),
        "sqrt" => number(b, op, root),
        "rsqrt" => number(b, op, |z| {
            let [re, im] = root(z);
            careful_quotient([re.like(1.0), re.like(0.0), re, im])
        }),
        "exp" => number(b, op, exponential),
        "expm1" => number(b, op, |z| {
            let [re, im] = exponential(z);
            [re - re.like(1.0), im]
        }),
        "log" => number(b, op, logarithm),
        "log1p" => number(b, op, |[re, im]| logarithm([re + re.like(1.0), im])),
        "sin" => number(b, op, |[re, im]| {
            let (up, down) = halves(im);
            [(up + down) * re.apply::<Sin>(), (up - down) * re.apply::<Cos>()]
        }),
        "cos" => number(b, op, |[re, im]| {
            let (up, down) = halves(im);
            [(down + up) * re.apply::<Cos>(), (down - up) * re.apply::<Sin>()]
        }),
        "tanh" => number(b, op, tanh),
        "tan" => number(b, op, |[re, im]| {
            let [x, y] = tanh([-im, re]);
            [y, -x]
        }),
        "sign" => number(b, op, |[re, im]| {
            let size = modulus([re, im]);
            pick(size.equals(0.0), [re, im], [re / size, im / size])
        }),
        "abs" => scalar(b, op, modulus),
        "angle" => scalar(b, op, |[re, im]| im.with::<Atan2>(re)),
        "eq" => scalar(b, op, |[a, b, c, d]| a.compare("oeq", c) & b.compare("oeq", d)),
        "neq" => scalar(b, op, |[a, b, c, d]| a.compare("une", c) | b.compare("une", d)),
        _ => return None,
    })
}

/// The parts of the operands, in turn.
fn parts<const N: usize>(b: &mut Builder, op: Op) -> [Value; N] {
    let real = op.operand(b, 0).ty(b).complex_part().unwrap_or(Type::NONE);
    std::array::from_fn(|at| {
        let whole = op.operand(b, at / 2);
        match (whole.ty(b).complex_part(), at % 2) {
            (Some(_), 0) => complex::Re::draft(real, whole).value(b),
            (Some(_), _) => complex::Im::draft(real, whole).value(b),
            (None, 0) => arith::SIToFP::draft(real, whole).value(b),
            (None, _) => b.number(0, real),
        }
    })
}

fn number<const N: usize>(
    b: &mut Builder,
    op: Op,
    formula: for<'a> fn([Term<'a>; N]) -> Pair<'a>,
) -> Value {
    let parts = parts(b, op);
    let [re, im] = evaluate(b, parts, formula);
    complex::Create::draft(op.result(b).ty(b), re, im).value(b)
}

fn scalar<const N: usize>(
    b: &mut Builder,
    op: Op,
    formula: for<'a> fn([Term<'a>; N]) -> Term<'a>,
) -> Value {
    let parts = parts(b, op);
    evaluate(b, parts, |parts| [formula(parts)])[0]
}

fn product([a, b, c, d]: [Term; 4]) -> Pair {
    [a * c - b * d, b * c + a * d]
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
    let (greater, lesser) = (x.with::<arith::MaximumF>(y), x.with::<arith::MinimumF>(y));
    let ratio = lesser / greater;
    let value = power(greater, ratio * ratio + re.like(1.0));
    value.is_nan().pick(lesser, value)
}

fn modulus(z: Pair) -> Term {
    scaled(z, |greater, sum| greater * sum.apply::<Sqrt>())
}

fn root([re, im]: Pair) -> Pair {
    let size = scaled([re, im], |greater, sum| {
        greater.apply::<Sqrt>() * sum.with::<math::PowF>(sum.like(0.25))
    });
    let angle = im.with::<Atan2>(re) * re.like(0.5);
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

fn logarithm([re, im]: Pair) -> Pair {
    [modulus([re, im]).apply::<Log>(), im.with::<Atan2>(re)]
}

fn power([a, b, c, d]: [Term; 4]) -> Pair {
    let ([x, y], zero) = (logarithm([a, b]), a.like(0.0));
    let vanishes = a.equals(0.0) & b.equals(0.0) & c.compare("ogt", zero);
    let value = pick(vanishes, [zero, zero], exponential(product([x, y, c, d])));
    pick(c.equals(0.0) & d.equals(0.0), [a.like(1.0), zero], value)
}

/// `-i log((x + i y) / sqrt(x² + y²))`, for `y = a + i b` and `x = c + i d`.
fn angle_between([a, b, c, d]: [Term; 4]) -> Pair {
    let ([p, q], [r, s]) = (product([c, d, c, d]), product([a, b, a, b]));
    let [u, v] = root([p + r, q + s]);
    let [re, im] = logarithm(careful_quotient([c - b, d + a, u, v]));
    [im, -re]
}

/// Half of e to a power, and half of its inverse.
fn halves(power: Term) -> (Term, Term) {
    let (half, grown) = (power.like(0.5), power.apply::<Exp>());
    (half * grown, half / grown)
}

fn tanh([re, im]: Pair) -> Pair {
    let (twice, four) = (re + re, re.like(4.0));
    let (up, down, cosine) = (twice.apply::<Expm1>(), (-twice).apply::<Expm1>(), im.apply::<Cos>());
    let (sum, top) = (up + down, four * (cosine * im.apply::<Sin>()));
    let bottom = sum + cosine * cosine * four;
    let x = sum.equals(INFINITY).pick(re.like(1.0).with::<CopySign>(re), (up - down) / bottom);
    let (is_far, is_lost) = (re.abs().equals(INFINITY), top.is_nan());
    let y = (im.equals(0.0) | is_far & is_lost).pick(re.like(0.0), top / bottom);
    [(is_lost & !is_far).pick(re.like(f64::NAN), x), y]
}
