//! `fir-assumed-rank-op`: what depends on a rank that is only known at run time goes to the runtime.

use firlab_abi::FirType;
use firlab_dialects::fir;
use firlab_ir::{Result, Rewritten, Type};

use crate::build::Builder;
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "fir-assumed-rank-op",
    title: "AssumedRankOpConversion",
    doc: "Turns copies of assumed-rank descriptors, and tests for assumed size, into calls of the runtime.",
    options: &[],
    run,
};

const GREATEST_RANK: usize = 15;

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |_| true,
        |b| {
            let scope = b.top_region();
            Greedy::KEEPING_BLOCKS.run(b, scope, |b, op| match op.cast::<fir::IsAssumedSize>(b) {
                Some(op) => {
                    b.begin(op, "call-runtime");
                    let boxed = op.boxed(b);
                    let answer = b.call_runtime("IsAssumedSize", &[boxed]).result(b);
                    Some(b.replace(op, [answer]))
                }
                None => op.cast(b).map(|op| rebox(b, op)),
            });
            Ok(())
        },
    )
}

/// The copy goes into a descriptor with room for every rank.
fn rebox(b: &mut Builder, op: fir::ReboxAssumedRank) -> Rewritten {
    b.begin(op, "call-runtime");
    let (source, ty) = (op.source(b), op.boxed(b).ty(b));
    let copy = b.stack_temporary(ty.with_rank(GREATEST_RANK), "", &[], &[]);
    let (from, record) = (source.ty(b), Some(ty.element()).filter(|element| element.is_record()));
    let new_type = match record.filter(|&record| {
        !ty.is_polymorphic() && (from.is_polymorphic() || from.element() != record)
    }) {
        Some(record) => b.type_descriptor(record),
        None => b.zero_bits(Type::reference(Type::NONE)),
    };
    let attribute = b.int(u8::from(ty.is_pointer()) + 2 * u8::from(ty.is_allocatable()), Type::I8);
    let lower_bounds = op.lbs_modifier(b).as_int().unwrap_or(0);
    let lower_bounds = b.int(lower_bounds, Type::I32);
    b.call_runtime("CopyAndUpdateDescriptor", &[copy, source, new_type, attribute, lower_bounds]);
    let boxed = b.load(copy);
    let boxed = b.convert(boxed, ty);
    b.replace(op, [boxed])
}
