//! `function-attr`: tells LLVM what the options and Fortran's rules promise about each function.

use firlab_abi::FirType;
use firlab_dialects::{fir, func};
use firlab_ir::{Attr, Piece, Result, Rewriter, TypeKind};
use firlab_passes::{Context, Pass, PassOption};

use super::AttrLists;

pub static PASS: Pass = Pass {
    name: "function-attr",
    title: "FunctionAttr",
    doc: "Gives functions and their arguments the attributes that LLVM expects.",
    options: &[
        PassOption {
            name: "frame-pointer",
            doc: "Which functions keep a frame pointer.",
            default: "None",
            choices: &["None", "NonLeaf", "All", "Reserved", "NonLeafNoReserve"],
        },
        PassOption::text("instrument-function-entry", "A function to call on each entry."),
        PassOption::text("instrument-function-exit", "A function to call on each exit."),
        PassOption::flag("no-infs-fp-math", false, "Promise that no number is infinite."),
        PassOption::flag("no-nans-fp-math", false, "Promise that no number is a NaN."),
        PassOption::flag("approx-func-fp-math", false, "Accepted; as in Flang, it sets nothing."),
        PassOption::flag("no-signed-zeros-fp-math", false, "Let the sign of zero be lost."),
        PassOption::flag("unsafe-fp-math", false, "Accepted; as in Flang, it sets nothing."),
        PassOption::text("mrecip", "Which reciprocals may be estimated."),
        PassOption::text("prefer-vector-width", "The preferred width of vectors, in bits."),
        PassOption::text("tune-cpu", "Accepted; as in Flang, it sets nothing."),
        PassOption::flag("set-nocapture", false, "Mark the arguments whose address is not kept."),
        PassOption::flag("set-noalias", false, "Mark the arguments that nothing else refers to."),
    ],
    run,
};

/// What lets an argument be reached, or changed, by another name.
pub(super) const SHARED: [&str; 3] = ["fir.target", "fir.asynchronous", "fir.volatile"];

fn run(cx: &mut Context) -> Result {
    let mut attrs = Vec::new();
    let frame_pointer = match cx.stage.option("frame-pointer") {
        "NonLeaf" => Some("<\"non-leaf\">"),
        "All" => Some("<all>"),
        "Reserved" => Some("<reserved>"),
        "NonLeafNoReserve" => Some("<\"non-leaf-no-reserve\">"),
        _ => None,
    };
    let kind = |text| Attr::opaque("#llvm.framePointerKind", &[Piece::Text(text)]);
    attrs.extend(frame_pointer.map(|text| ("frame_pointer", kind(text))));
    for (option, name) in [
        ("instrument-function-entry", "instrument_function_entry"),
        ("instrument-function-exit", "instrument_function_exit"),
        ("mrecip", "reciprocal_estimates"),
        ("prefer-vector-width", "prefer_vector_width"),
        ("no-infs-fp-math", "no_infs_fp_math"),
        ("no-nans-fp-math", "no_nans_fp_math"),
        ("no-signed-zeros-fp-math", "no_signed_zeros_fp_math"),
    ] {
        match cx.stage.option(option) {
            "" | "false" => {}
            "true" => attrs.push((name, Attr::bool(true))),
            text => attrs.push((name, Attr::string(text))),
        }
    }
    let promises = [("set-noalias", "llvm.noalias"), ("set-nocapture", "llvm.nocapture")];
    let promises = Vec::from_iter(promises.iter().filter(|row| cx.flag(row.0)).map(|row| row.1));
    cx.rewrite_units(|rw| {
        for function in Vec::from_iter(rw.top().ops(rw).filter_map(|op| op.cast(rw))) {
            promise(rw, function, &promises);
            attrs.iter().for_each(|&(name, value)| rw.set_attr(function, name, value));
        }
        Ok(())
    })
}

fn promise(rw: &mut Rewriter, function: func::Func, promises: &[&'static str]) {
    // What is defined elsewhere need not be Fortran, unless it is a module's.
    let is_bind_c = fir::PROCEDURE_FLAGS.holds(function.attr(rw, "fir.proc_attrs"), "bind_c");
    let is_fortran = !function.body(rw).is_empty(rw) || function.name(rw).starts_with("_QM");
    if promises.is_empty() || is_bind_c || !is_fortran {
        return;
    }
    let (inputs, _) = function.signature(rw);
    let mut lists = AttrLists::of(rw, *function, "arg_attrs", inputs.len());
    for (position, ty) in inputs.iter().enumerate() {
        let is_shared = SHARED.iter().any(|name| lists.has(position, name));
        let is_private = matches!(ty.kind(), TypeKind::Ref { .. }) && !is_shared;
        for &name in promises {
            if ty.is_box() || is_private && (name == "llvm.nocapture" || !ty.is_pointer()) {
                lists.set(position, name, Attr::UNIT);
            }
        }
    }
    rw.set_attr(function, "arg_attrs", lists.into_attr());
}
