//! `convert-complex-pow`: powers of complex numbers become calls of the C library or the runtime.

use firlab_dialects::{complex, fir};
use firlab_ir::{Attr, FloatKind, Handle, Op, OpDef, Result, Type};

use crate::build::Builder;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "convert-complex-pow",
    title: "ConvertComplexPow",
    doc: "Turns powers of complex numbers into calls of the C library or the runtime.",
    options: &[],
    run,
};

fn is_power(def: &'static OpDef) -> bool {
    def == complex::Pow::DEF || def == complex::PowI::DEF
}

fn run(cx: &mut Context) -> Result {
    cx.build_units(is_power, |b| {
        let mut ops = b.top_region().nested_ops(b);
        ops.retain(|op| is_power(op.def(b)));
        ops.into_iter().for_each(|op| _ = call(b, op));
        Ok(())
    })
}

/// `None` leaves a power for which there is no function as it is.
fn call(b: &mut Builder, op: Op) -> Option<()> {
    use FloatKind::*;
    let (base, power) = (op.operand(b, 0), op.operand(b, 1));
    let name = match (base.ty(b).complex_part()?.as_float()?, power.ty(b).int_width()) {
        (F32, None) => "cpowf",
        (F64, None) => "cpow",
        (F80, None) => "cpowl",
        (F128, None) => "_FortranACPowF128",
        (F32, Some(32)) => "_FortranAcpowi",
        (F64, Some(32)) => "_FortranAzpowi",
        (F128, Some(32)) => "_FortranAcqpowi",
        (F32, Some(64)) => "_FortranAcpowk",
        (F64, Some(64)) => "_FortranAzpowk",
        (F128, Some(64)) => "_FortranAcqpowk",
        _ => return None,
    };
    b.begin(op, "call-library");
    let signature = Type::function(&[base.ty(b), power.ty(b)], &[base.ty(b)]);
    b.declare_function(
        name,
        signature,
        &[("fir.bindc_name", Attr::string(name)), ("fir.runtime", Attr::UNIT)],
    );
    let call = fir::Call::draft(&[base.ty(b)], &[base, power])
        .attr("callee", Attr::symbol(name))
        .attr("fastmath", b.fastmath);
    b.replace_with(op, call);
    Some(())
}
