//! `optimize-array-repacking`: an array that is known to be contiguous is not repacked.

use firlab_dialects::{fir, func};
use firlab_ir::{Handle, Ir, Op, Result, Rewritten, Value};

use super::repack::dummy_name;
use crate::build::{Builder, Entity, Variable};
use crate::explain::{Subject, Verdict};
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "optimize-array-repacking",
    title: "OptimizeArrayRepacking",
    doc: "Removes the repacking of arrays that are known to be contiguous.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |def| def == func::Func::DEF,
        |b| {
            let scope = b.top_region();
            Greedy::KEEPING_BLOCKS.run(b, scope, |b, op| match op.cast(b) {
                Some(pack) => drop_pack(b, pack),
                None => drop_unpack(b, op.cast(b)?),
            });
            if b.decisions.is_some() {
                scope.find(b).into_iter().for_each(|kept| explain_kept(b, kept));
            }
            Ok(())
        },
    )
}

fn drop_pack(b: &mut Builder, pack: fir::PackArray) -> Option<Rewritten> {
    let array = Some(pack.array(b)).filter(|_| doubt(b, pack).is_none())?;
    b.begin(pack, "already-contiguous");
    Some(b.replace(pack, [array]))
}

fn drop_unpack(b: &mut Builder, unpack: fir::UnpackArray) -> Option<Rewritten> {
    (unpack.temp(b) == unpack.original(b)).then(|| {
        b.begin(unpack, "never-packed");
        b.erase(unpack)
    })
}

fn explain_kept(b: &mut Builder, pack: fir::PackArray) {
    let Some(doubt) = doubt(b, pack) else { return };
    b.begin(pack, "kept");
    b.decide(Subject::CopyIn, Verdict::Kept, pack.result(b), |b| {
        format!("`{}` may not be contiguous: {doubt}", dummy_name(b, pack))
    });
}

/// Why the array may have gaps where the op wants none.
fn doubt(ir: &Ir, pack: fir::PackArray) -> Option<&'static str> {
    let (mut array, whole) = (pack.array(ir), !pack.innermost(ir));
    loop {
        let Some(op) = array.defining_op(ir) else {
            return Some("only the caller knows its strides");
        };
        if op.is::<fir::Embox>(ir) || op.is::<fir::Rebox>(ir) {
            if !keeps_contiguity(ir, op, whole) {
                return Some("it is a section that may skip elements");
            } else if op.is::<fir::Embox>(ir) {
                return None;
            }
        } else if op.is::<fir::Declare>(ir) {
            if Variable(op).is(ir, "contiguous") {
                return None;
            }
        } else if !op.is::<fir::Convert>(ir) {
            return Some("its strides are only known at run time");
        }
        array = op.operand(ir, 0);
    }
}

/// Whether Flang takes the slice, if any, of a `fir.embox` or `fir.rebox` to leave no gaps. It is too
/// hopeful about a partial first dimension, which costs only speed: a repacked array keeps its strides.
fn keeps_contiguity(ir: &Ir, op: Op, whole: bool) -> bool {
    let Some(slice) = op.named_operands(ir, "slice").first() else { return true };
    let Some(slice) = slice.defined_by::<fir::Slice>(ir) else { return false };
    let triples = slice.triples(ir).chunks_exact(3).take(if whole { usize::MAX } else { 1 });
    let is_dense = |(dim, triple): (usize, &[Value])| {
        let may_be_partial = dim == 0 || op.is::<fir::Embox>(ir);
        triple[0] == triple[1]
            || triple[2].constant_int(ir) == Some(1)
                && (may_be_partial || spans(ir, op.operand(ir, 0), dim, triple))
    };
    slice.operands(ir).len() == slice.triples(ir).len() && triples.enumerate().all(is_dense)
}

/// Whether a triple runs from 1 to the extent of this dimension of a descriptor.
fn spans(ir: &Ir, boxed: Value, dim: usize, triple: &[Value]) -> bool {
    let is_extent = triple[1].defined_by::<fir::BoxDims>(ir).is_some_and(|dims| {
        dims.extent(ir) == triple[1]
            && dims.boxed(ir) == boxed
            && dims.dim(ir).constant_int(ir) == Some(dim as i128)
    });
    is_extent && triple[0].constant_int(ir) == Some(1) && !boxed.may_have_lower_bounds(ir)
}
