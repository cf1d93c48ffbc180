//! `flang-algebraic-simplification`: powers with small constant exponents become cheaper arithmetic.

use firlab_dialects::{arith, complex, math};
use firlab_ir::{Attr, Draft, Float, Handle, Op, Result, Value};

use crate::build::Builder;
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "flang-algebraic-simplification",
    title: "AlgebraicSimplification",
    doc: "Turns powers with small constant exponents into products, quotients and square roots.",
    options: &[Greedy::region_option("aggressive")],
    run,
};

/// The largest whole exponent that is multiplied out.
const MOST_FACTORS: u128 = 8;

fn run(cx: &mut Context) -> Result {
    let greedy = Greedy::as_asked(cx);
    cx.build_units(
        |_| true,
        |b| {
            let scope = b.top_region();
            greedy.run(b, scope, |b, op| {
                let simpler = match op.def(b).name {
                    "math.powf" => real_power(b, op),
                    "math.fpowi" => whole_power::<arith::MulF, arith::DivF>(b, op),
                    "math.ipowi" => whole_power::<arith::MulI, arith::DivSI>(b, op),
                    "complex.powi" => whole_power::<complex::Mul, complex::Div>(b, op),
                    _ => None,
                }?;
                Some(b.replace(op, [simpler]))
            });
            Ok(())
        },
    )
}

fn root<H: Handle>(b: &mut Builder, value: Value) -> Value {
    Draft::new(H::DEF, &[value.ty(b)], &[&[value]]).attr("fastmath", b.fastmath).value(b)
}

fn real_power(b: &mut Builder, op: Op) -> Option<Value> {
    let (base, exponent) = (op.operand(b, 0), op.operand(b, 1).constant(b)?.as_float()?);
    let exponent = Some(exponent.to_f64()).filter(|&rounded| exponent.is_exactly(rounded))?;
    b.begin(op, "expand-power");
    Some(match exponent {
        1.0 => base,
        2.0 => b.multiply_numbers(base, base),
        3.0 => {
            let square = b.multiply_numbers(base, base);
            b.multiply_numbers(base, square)
        }
        -1.0 => {
            let one = b.number(1, base.ty(b));
            b.binary::<arith::DivF>(one, base)
        }
        0.5 => root::<math::Sqrt>(b, base),
        -0.5 => root::<math::Rsqrt>(b, base),
        0.75 => {
            let half = root::<math::Sqrt>(b, base);
            let quarter = root::<math::Sqrt>(b, half);
            b.multiply_numbers(half, quarter)
        }
        _ => return None,
    })
}

fn whole_power<Multiply: Handle, Divide: Handle>(b: &mut Builder, op: Op) -> Option<Value> {
    let (base, exponent) = (op.operand(b, 0), op.operand(b, 1).constant_int(b)?);
    let (ty, factors) = (base.ty(b), exponent.unsigned_abs());
    if factors > MOST_FACTORS {
        return None;
    }
    b.begin(op, "expand-power");
    let part = ty.complex_part().and_then(|part| part.as_float());
    if part.is_none() {
        b.fastmath = arith::FASTMATH_FLAGS.attr(0);
    }
    let one = |b: &mut Builder| match part {
        Some(kind) => {
            let parts = [1.0, 0.0].map(|part| Attr::float(Float::from_f64(part, kind)));
            complex::Constant::draft(ty).attr("value", Attr::array(&parts)).value(b)
        }
        None => b.number(1, ty),
    };
    let dividend = (exponent <= 0).then(|| one(b));
    let product = (1..factors).fold(base, |product, _| b.binary::<Multiply>(product, base));
    Some(match dividend {
        Some(one) if exponent == 0 => one,
        Some(one) => b.binary::<Divide>(one, product),
        None => product,
    })
}
