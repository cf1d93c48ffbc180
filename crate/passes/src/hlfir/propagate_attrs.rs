//! `propagate-fortran-attrs`: marks the sections and other names of contiguous arrays as contiguous.

use firlab_abi::FirType;
use firlab_dialects::hlfir::Subscript;
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Ir, Result, Value};

use crate::analysis::LONGEST_CHAIN;
use crate::build::Entity;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "propagate-fortran-attrs",
    title: "PropagateFortranVariableAttributes",
    doc: "Marks the sections and other names of contiguous arrays as contiguous, where they are.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.rewrite_units(|rw| {
        for op in rw.top_region().nested_ops(rw) {
            let keeps = op.is::<hlfir::Declare>(rw)
                || op.cast(rw).is_some_and(|part| leaves_no_gaps(rw, part));
            if keeps && is_in_doubt(rw, op.result(rw)) && is_contiguous(rw, op.operand(rw, 0)) {
                let flags = &fir::VARIABLE_FLAGS;
                let [old, new] = [op.attr(rw, "fortran_attrs"), Some(flags.named("contiguous"))]
                    .map(|attr| attr.and_then(|attr| flags.read(attr)).unwrap_or(0));
                rw.set_attr(op, "fortran_attrs", flags.attr(old | new));
            }
        }
        Ok(())
    })
}

fn is_in_doubt(ir: &Ir, variable: Value) -> bool {
    variable.ty(ir).is_box() && !variable.is_simply_contiguous(ir)
}

/// Whether a value is, or describes the whole of, a variable that is known to be contiguous.
fn is_contiguous(ir: &Ir, value: Value) -> bool {
    let whole = |value: &Value| {
        let op = value.defining_op(ir)?;
        let describes = op.is::<fir::Embox>(ir) || op.is::<fir::Rebox>(ir);
        (op.is::<fir::Convert>(ir) || describes && op.named_operands(ir, "slice").is_empty())
            .then(|| op.operand(ir, 0))
    };
    std::iter::successors(Some(value), whole)
        .take(LONGEST_CHAIN)
        .any(|value| value.variable(ir).is_some() && value.is_simply_contiguous(ir))
}

/// Whether a part is a run of neighbouring elements: `a(i:j, k)`, but not `a(k, i:j)` or `a%x`.
fn leaves_no_gaps(ir: &Ir, part: hlfir::Designate) -> bool {
    let of_each_element = part.complex_part(ir).is_some()
        || !part.substring(ir).is_empty()
        || part.component(ir).is_some();
    let is_dense = |(dim, subscript)| match subscript {
        Subscript::Index(_) => true,
        Subscript::Triplet { stride, .. } => dim == 0 && stride.constant_int(ir) == Some(1),
    };
    !of_each_element && part.subscripts(ir).enumerate().all(is_dense)
}
