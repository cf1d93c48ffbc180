//! `propagate-fortran-attrs`: marks the sections of contiguous arrays that are contiguous too.

use firlab_abi::FirType;
use firlab_dialects::hlfir::Subscript;
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Ir, Result, Value};

use crate::build::{Entity, Variable};
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "propagate-fortran-attrs",
    title: "PropagateFortranVariableAttributes",
    doc: "Marks the sections of contiguous arrays that are contiguous too.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.rewrite_units(|rw| {
        for part in rw.top_region().find::<hlfir::Designate>(rw) {
            let is_news = !part.variable(rw).is_simply_contiguous(rw);
            if is_news && is_contiguous(rw, part.memref(rw)) && leaves_no_gaps(rw, part) {
                let flags = &fir::VARIABLE_FLAGS;
                let [old, new] = [part.fortran_attrs(rw), Some(flags.named("contiguous"))]
                    .map(|attr| attr.and_then(|attr| flags.read(attr)).unwrap_or(0));
                rw.set_attr(part, "fortran_attrs", flags.attr(old | new));
            }
        }
        Ok(())
    })
}

fn is_contiguous(ir: &Ir, mut whole: Value) -> bool {
    while let Some(conversion) = whole.defined_by::<fir::Convert>(ir) {
        whole = conversion.value(ir);
    }
    whole.variable(ir).is_some_and(|variable: Variable| {
        variable.is(ir, "contiguous") || whole.is_simply_contiguous(ir)
    })
}

/// Whether a part is a run of neighbouring elements: `a(i:j, k)`, but not `a(k, i:j)` or `a%x`.
fn leaves_no_gaps(ir: &Ir, part: hlfir::Designate) -> bool {
    let of_each_element = part.complex_part(ir).is_some()
        || !part.substring(ir).is_empty()
        || part.component(ir).is_some() && part.memref(ir).ty(ir).rank() > 0;
    let is_dense = |(dim, subscript)| match subscript {
        Subscript::Index(_) => true,
        Subscript::Triplet { stride, .. } => dim == 0 && stride.constant_int(ir) == Some(1),
    };
    !of_each_element && part.subscripts(ir).enumerate().all(is_dense)
}
