//! `cuf-function-rewrite` and `cuf-launch-attach-attr`, which are one rule each.

use firlab_dialects::{arith, cuf, fir, gpu};
use firlab_ir::{Attr, Op, Rewriter, Rewritten, Type};

use super::kernel_loops::INFIX;
use crate::generic::greedy::Greedy;
use crate::pass::Pass;

pub static FUNCTION_REWRITE: Pass = Pass {
    name: "cuf-function-rewrite",
    title: "CUFFunctionRewrite",
    doc: "Answers each call of `on_device()`: true in the GPU module, and false outside it.",
    options: &[],
    run: |cx| {
        cx.rewrite_units(|rw| {
            Greedy { merge_blocks: true, ..Greedy::default() }.run(rw, rw.top_region(), on_device);
            Ok(())
        })
    },
};

pub static ATTACH_ATTR: Pass = Pass {
    name: "cuf-launch-attach-attr",
    title: "CUFLaunchAttachAttr",
    doc: "Marks the launch of a kernel that was made from a loop as one of CUDA Fortran.",
    options: &[],
    run: |cx| {
        cx.rewrite_units(|rw| {
            mark_launches(rw);
            Ok(())
        })
    },
};

fn on_device(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let call = op.cast::<fir::Call>(rw)?;
    if call.callee(rw)?.as_symbol()? != "on_device" || op.results(rw).len() != 1 {
        return None;
    }
    rw.begin(op, "on_device");
    let answer = Attr::bool(op.enclosing::<gpu::Module>(rw).is_some());
    let answer = arith::Constant::draft(Type::I1).attr("value", answer).value(rw);
    Some(rw.replace_with(op, fir::Convert::draft(op.result(rw).ty(rw), answer)))
}

fn mark_launches(rw: &mut Rewriter) {
    for op in rw.top_region().find::<gpu::LaunchFunc>(rw) {
        let kernel = op.kernel(rw).as_symbol_path().and_then(<[_]>::last);
        if kernel.is_some_and(|name| name.contains(INFIX)) && op.attr(rw, cuf::PROC_ATTR).is_none()
        {
            rw.set_attr(op, cuf::PROC_ATTR, cuf::PROCEDURE.named("global"));
        }
    }
}
