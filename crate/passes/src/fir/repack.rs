//! `lower-repack-arrays`: a dummy argument that is not contiguous is copied on entry and back on exit.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir};
use firlab_ir::{Attr, Op, Result, Rewritten, Type, Value};

use crate::build::{Builder, Place};
use crate::explain::{Subject, Verdict, fortran};
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "lower-repack-arrays",
    title: "LowerRepackArraysPass",
    doc: "Turns the repacking of dummy arrays into a test for contiguity, a temporary and copies.",
    options: &[],
    run,
};

const NAME: &str = ".repacked";

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |_| true,
        |b| {
            let repacks = |op: &Op| op.is::<fir::PackArray>(b) || op.is::<fir::UnpackArray>(b);
            let mut ops = b.top_region().nested_ops(b).into_iter().filter(repacks);
            if let Some(op) = ops.find(|op| {
                op.operand(b, 0).ty(b).is_assumed_rank() || op.attr(b, "is_safe").is_some()
            }) {
                b.begin(op, "");
                return Err(b.unsupported(
                    "the repacking of an assumed-rank array, or under OpenMP or OpenACC",
                ));
            }
            let scope = b.top_region();
            Greedy::KEEPING_BLOCKS.run(b, scope, |b, op| match op.cast(b) {
                Some(op) => Some(pack(b, op)),
                None => op.cast(b).map(|op| unpack(b, op)),
            });
            Ok(())
        },
    )
}

/// Marks the `fir.if` that was just built as seldom taken.
fn unlikely(b: &mut Builder, condition: Value) {
    let branch = condition.users(b).find(|user| user.is::<fir::If>(b));
    branch.inspect(|&branch| {
        b.set_attr(branch, "region_weights", Attr::dense_array(Type::I32, &[0, 1]))
    });
}

/// A polymorphic temporary is on the heap whatever is asked.
fn is_on_heap(b: &Builder, op: Op) -> bool {
    op.attr(b, "stack").is_none() || op.operand(b, 0).ty(b).is_polymorphic()
}

/// The Fortran name of what is repacked, which only the declaration of the packed array has.
pub(super) fn dummy_name(b: &Builder, op: fir::PackArray) -> String {
    let declared = op.result(b).users(b).find(|user| user.is::<fir::Declare>(b));
    fortran(b, declared.map_or(op.array(b), |declared| declared.result(b)))
}

fn pack(b: &mut Builder, op: fir::PackArray) -> Rewritten {
    b.begin(op, "copy-unless-contiguous");
    let (array, ty) = (op.array(b), op.array(b).ty(b));
    b.decide(Subject::CopyIn, Verdict::Made, array, |b| {
        format!(
            "the dummy argument `{}` is repacked whenever it is not contiguous",
            dummy_name(b, op)
        )
    });
    let if_present = |b: &mut Builder| {
        let contiguous = fir::IsContiguousBox::draft(Type::I1, array)
            .flag("innermost", op.innermost(b))
            .value(b);
        let scattered = b.not(contiguous);
        let address = fir::BoxAddr::draft(Type::reference(ty), array).value(b);
        let allocated = b.is_present(address);
        let needed = b.binary::<arith::AndI>(scattered, allocated);
        let packed = b.if_else(needed, &[ty], |b| vec![copy(b, op)], |_| vec![array]);
        unlikely(b, needed);
        packed
    };
    let present = b.is_present(array);
    let packed = b.if_else(present, &[ty], if_present, |_| vec![array]);
    b.replace(op, packed)
}

fn copy(b: &mut Builder, op: fir::PackArray) -> Value {
    let (array, ty) = (op.array(b), op.array(b).ty(b));
    let ((lower_bounds, extents), mut lengths) = (b.boxed_bounds(array), op.typeparams(b).to_vec());
    if lengths.is_empty() && ty.element().has_dynamic_len() {
        lengths.push(b.boxed_length(array));
    }
    let (held, shape, mold) =
        (ty.element_or_array(), b.shape_from(&extents), ty.is_polymorphic().then_some(array));
    let memory = match mold {
        Some(mold) => b.polymorphic_temporary(held, Some(shape), &lengths, mold),
        None if is_on_heap(b, *op) => b.heap_temporary(held, NAME, &extents, &lengths),
        None => b.stack_temporary(held, NAME, &extents, &lengths),
    };
    let declared = fir::Declare::draft(
        memory.ty(b),
        memory,
        Some(shape).filter(|_| mold.is_none()),
        &lengths,
        None,
        None,
    );
    let declared = declared.attr("uniq_name", Attr::string(NAME)).value(b);
    let base = if mold.is_some() { b.box_address(declared) } else { declared };
    let bounds = b.place_shape(&Place { base, extents, lower_bounds, lengths: Vec::new() });
    let lengths = if ty.element().has_dynamic_len() { &lengths[..] } else { &[] };
    let packed = fir::Embox::draft(ty, base, bounds, None, lengths, mold).value(b);
    if !op.no_copy(b) {
        b.call_runtime_here("ShallowCopyDirect", &[packed, array]);
    }
    packed
}

fn unpack(b: &mut Builder, op: fir::UnpackArray) -> Rewritten {
    b.begin(op, "copy-back");
    let (packed, array) = (op.temp(b), op.original(b));
    let present = b.is_present(array);
    b.if_then(present, |b| {
        let heap = Type::heap(array.ty(b).element_or_array());
        let addresses = [packed, array].map(|boxed| fir::BoxAddr::draft(heap, boxed).value(b));
        let [ours, theirs] = addresses.map(|address| b.to_index(address));
        let was_copied = b.compare("ne", ours, theirs);
        b.if_then(was_copied, |b| {
            if !op.no_copy(b) {
                b.call_runtime_here("ShallowCopyDirect", &[array, packed]);
            }
            is_on_heap(b, *op).then(|| fir::FreeMem::build(b, addresses[0]));
        });
        unlikely(b, was_copied);
    });
    b.erase(op)
}
