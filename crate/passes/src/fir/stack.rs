//! `stack-reclaim` and `memory-allocation-opt`: when stack memory is given back, and what is moved
//! to the heap.

use firlab_abi::FirType;
use firlab_dialects::{fir, llvm, scf};
use firlab_ir::{Attr, Draft, Handle, Ir, Op, Point, Region, Result, Traits, Type, Value};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::build::Builder;
use crate::pass::{Context, Pass, PassOption};

pub static RECLAIM: Pass = Pass {
    name: "stack-reclaim",
    title: "StackReclaim",
    doc: "Gives back, at the end of each iteration, the stack memory that a loop's body takes.",
    options: &[],
    run: reclaim,
};

pub static ALLOCATION: Pass = Pass {
    name: "memory-allocation-opt",
    title: "MemoryAllocationOpt",
    doc: "Moves local arrays from the stack to the heap, as its options ask.",
    options: &[
        PassOption::flag(
            "dynamic-array-on-heap",
            false,
            "Move all whose size is only known at run time.",
        ),
        PassOption::number(
            "maximum-array-alloc-size",
            "-1",
            "Move all with more elements than this; -1 for no limit.",
        ),
    ],
    run: move_to_heap,
};

/// The region at whose end the memory of an alloca is no longer needed.
fn owner(ir: &Ir, op: fir::Alloca) -> Option<Region> {
    let ends_lifetime = |op: Op| {
        let is_loop = op.is::<fir::DoLoop>(ir)
            || op.is::<fir::IterateWhile>(ir)
            || op.is::<fir::DoConcurrentLoop>(ir)
            || op.is::<scf::While>(ir);
        is_loop || op.def(ir).traits.intersects(Traits::ISOLATED | Traits::ALLOCATION_SCOPE)
    };
    op.ancestors(ir).find(|op| op.parent(ir).is_some_and(ends_lifetime))?.parent_region(ir)
}

fn reclaim(cx: &mut Context) -> Result {
    cx.build_units(
        |def| def == fir::DoLoop::DEF,
        |b| {
            let owners = b
                .top_region()
                .find(b)
                .into_iter()
                .filter_map(|alloca| owner(b, alloca)?.owner(b)?.cast(b));
            for op in IndexSet::<fir::DoLoop, FxBuildHasher>::from_iter(owners) {
                b.begin(op, "save-and-restore");
                let body = op.region(b).body(b);
                b.point = Point::start(b, body);
                let saved = llvm::StackSave::draft(Type::LLVM_PTR).value(b);
                b.point = Point::Before(body.last_op(b).expect("a verified op"));
                llvm::StackRestore::build(b, saved);
            }
            Ok(())
        },
    )
}

fn move_to_heap(cx: &mut Context) -> Result {
    let (dynamic, most) = (
        cx.flag("dynamic-array-on-heap"),
        u64::try_from(cx.number("maximum-array-alloc-size")).ok(),
    );
    let belongs_on_heap = |ty: Type| match ty.as_array() {
        Some(_) if ty.has_dynamic_size() => dynamic,
        Some((shape, _)) => {
            let count = shape
                .iter()
                .fold(1u64, |count, extent| count.saturating_mul(extent.unwrap_or(0) as u64));
            most.is_some_and(|most| count > most)
        }
        None => dynamic && ty.has_dynamic_size(),
    };
    cx.build_units(
        |def| (dynamic || most.is_some()) && def == fir::Alloca::DEF,
        |b| {
            for op in b.top_region().find::<fir::Alloca>(b) {
                if let Some(region) =
                    owner(b, op).filter(|_| belongs_on_heap(op.address(b).ty(b).unwrap_ref()))
                {
                    allocate_on_heap(b, op, region);
                }
            }
            Ok(())
        },
    )
}

fn allocate_on_heap(b: &mut Builder, op: fir::Alloca, region: Region) {
    let leaves = |end: &Op| end.successors(b).is_empty() && !end.is::<fir::Unreachable>(b);
    let exits: Vec<_> =
        region.blocks(b).filter_map(|block| block.terminator(b)).filter(leaves).collect();
    if region.blocks(b).any(|block| block.terminator(b).is_none()) {
        return;
    }
    b.begin(op, "to-heap");
    let (ty, entry) = (op.address(b).ty(b), region.body(b));
    let heap = Type::heap(ty.unwrap_ref());
    // Anywhere but in the entry block it may run many times or never, so a variable keeps track.
    let tracker = (op.block(b) != entry).then(|| {
        b.at(Point::start(b, entry), |b| {
            let (tracker, null) = (b.alloca(heap, "", &[], &[]), b.zero_bits(heap));
            b.store(null, tracker);
            tracker
        })
    });
    tracker.inspect(|&tracker| free_if_allocated(b, tracker));
    let name = |name: Option<Attr>| name.unwrap_or_else(|| Attr::string(""));
    let draft = Draft::new(fir::AllocMem::DEF, &[heap], &[op.typeparams(b), op.shape(b)])
        .attr("in_type", op.in_type(b));
    let memory = draft
        .attr("uniq_name", name(op.uniq_name(b)))
        .attr("bindc_name", name(op.bindc_name(b)))
        .value(b);
    let address = b.convert(memory, ty);
    tracker.inspect(|&tracker| b.store(memory, tracker));
    b.replace(op, [address]);
    for exit in exits {
        b.point = Point::Before(exit);
        match tracker {
            Some(tracker) => free_if_allocated(b, tracker),
            None => _ = fir::FreeMem::build(b, memory),
        }
    }
}

fn free_if_allocated(b: &mut Builder, tracker: Value) {
    let memory = b.load(tracker);
    let (address, null) = (b.convert(memory, Type::I64), b.int(0, Type::I64));
    let allocated = b.compare("ne", address, null);
    b.if_then(allocated, |b| _ = fir::FreeMem::build(b, memory));
}
