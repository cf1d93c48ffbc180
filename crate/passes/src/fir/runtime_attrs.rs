//! `set-runtime-call-attrs`: tells LLVM what calls of the I/O runtime cannot do.

use firlab_abi::{FirType, runtime};
use firlab_dialects::fir;
use firlab_ir::{Attr, Handle, Ir, Piece, Result, Value};

use crate::build::{Builder, Entity};
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "set-runtime-call-attrs",
    title: "SetRuntimeCallAttributes",
    doc: "Marks calls of the I/O runtime with the memory that they can reach, so that LLVM can optimise around them.",
    options: &[],
    run,
};

const OWN_AND_ARGUMENTS: &str = "<other = none, argMem = readwrite, inaccessibleMem = readwrite, \
                                 errnoMem = none, targetMem0 = none, targetMem1 = none>";

fn run(cx: &mut Context) -> Result {
    let memory = Attr::opaque("#llvm.memory_effects", &[Piece::Text(OWN_AND_ARGUMENTS)]);
    cx.build_units(
        |def| def == fir::Call::DEF,
        |b| {
            b.top_region().find(b).into_iter().for_each(|call| _ = mark(b, call, memory));
            Ok(())
        },
    )
}

/// Whether the callee can get from an argument to further memory.
fn leads_further(ir: &Ir, argument: Value) -> bool {
    let (source, ty) = (argument.unconverted(ir).defining_op(ir), argument.ty(ir));
    if source.is_some_and(|op| op.is::<fir::ZeroBits>(ir) || op.is::<fir::Absent>(ir)) {
        return false;
    }

    ty.is_any_box() || ty.pointee().is_some_and(|to| to.is_any_box() || to.pointee().is_some())
}

fn mark(b: &mut Builder, call: fir::Call, memory: Attr) -> Option<()> {
    let name = call.callee(b)?.as_symbol()?;
    let entry = name.strip_prefix(runtime::PREFIX)?.strip_prefix("io")?;
    b.symbols.get(name).and_then(|(ir, callee)| callee.attr(ir, "fir.runtime"))?;
    b.begin(call, "mark-call");
    b.set_attr(call, "llvm.nosync", Attr::UNIT);
    // These may run the program's own procedures for defined input and output.
    if entry.ends_with("DerivedType") || entry.ends_with("Namelist") {
        return Some(());
    }
    b.set_attr(call, "llvm.nocallback", Attr::UNIT);
    if !call.arguments(b).iter().any(|&argument| leads_further(b, argument)) {
        b.set_attr(call, "fir.llvm_memory", memory);
    }
    Some(())
}
