//! `simplify-fir-operations`: lowers DO CONCURRENT and two questions about descriptors.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir};
use firlab_ir::{Attr, Ir, Mapping, Op, Point, Region, Result, Rewritten, Type, Value};

use crate::build::Builder;
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "simplify-fir-operations",
    title: "SimplifyFIROperations",
    doc: "Turns DO CONCURRENT into plain loops, and questions of contiguity and size into simpler ops or calls.",
    options: &[PassOption::flag(
        "prefer-inline-implementation",
        false,
        "Test the contiguity of one dimension without a call.",
    )],
    run,
};

fn run(cx: &mut Context) -> Result {
    let inline = cx.flag("prefer-inline-implementation");
    cx.build_units(
        |_| true,
        |b| {
            let (scope, mut failure) = (b.top_region(), Ok(()));
            Greedy::KEEPING_BLOCKS.run(b, scope, |b, op| {
                if let Some(op) = op.cast::<fir::DoConcurrent>(b).filter(|_| failure.is_ok()) {
                    return concurrent(b, op).map_err(|error| failure = Err(error)).ok();
                }
                let asks = op.is::<fir::IsContiguousBox>(b) || op.is::<fir::BoxTotalElements>(b);
                asks.then(|| {
                    crate::generic::canonicalize::declared_patterns(b, op)
                        .unwrap_or_else(|| question(b, op, inline))
                })
            });
            failure
        },
    )
}

fn question(b: &mut Builder, op: Op, inline: bool) -> Rewritten {
    b.begin(op, "ask-descriptor");
    let (boxed, ty, innermost) =
        (op.operand(b, 0), op.result(b).ty(b), op.attr(b, "innermost").is_some());
    let rank = boxed.ty(b).rank();
    let answer = if op.is::<fir::BoxTotalElements>(b) {
        b.call_runtime_here("Size", &[boxed]).result(b)
    } else if inline && (rank == 1 || rank > 1 && innermost) {
        let (size, dims) =
            (fir::BoxEleSize::draft(Type::INDEX, boxed).value(b), b.box_dims(boxed, 0));
        let (extent, stride, zero) = (dims.extent(b), dims.byte_stride(b), b.index(0));
        let (packed, empty) = (b.compare("eq", size, stride), b.compare("eq", extent, zero));
        b.binary::<arith::OrI>(packed, empty)
    } else if innermost {
        let dims = b.int(1, Type::I32);
        b.call_runtime("IsContiguousUpTo", &[boxed, dims]).result(b)
    } else {
        b.call_runtime("IsContiguous", &[boxed]).result(b)
    };
    let answer = b.convert(answer, ty);
    b.replace(op, [answer])
}

fn concurrent(b: &mut Builder, op: fir::DoConcurrent) -> Result<Rewritten> {
    b.begin(op, "to-loops");
    let block = op.region(b).body(b);
    let nest = block
        .last_op(b)
        .and_then(|last| last.cast::<fir::DoConcurrentLoop>(b))
        .expect("a verified op");
    let (body, rank) = (nest.region(b).body(b), nest.lower(b).len());
    let (locals, reduced) = (nest.local_vars(b).to_vec(), nest.reduce_vars(b).to_vec());
    let symbols = nest.local_syms(b).and_then(Attr::as_array).unwrap_or_default();
    let recipe = |symbol: &Attr| {
        b.symbols
            .get(symbol.as_symbol()?)
            .and_then(|(ir, op)| Some((ir, op.cast::<fir::Local>(ir)?)))
    };
    let recipes: Option<Vec<_>> = symbols.iter().map(recipe).collect();
    let recipes = recipes
        .ok_or_else(|| b.unsupported("a local variable whose `fir.local` is not in this module"))?;

    // The index variables live for the whole procedure; whatever else precedes the loop stays there.
    let procedure = b.alloca_block();
    while let Some(first) = block.first_op(b).filter(|&first| first != *nest) {
        let to = if first.is::<fir::Alloca>(b) {
            Point::start(b, procedure)
        } else {
            Point::Before(*op)
        };
        b.move_op(first, to);
    }
    // Flang puts the whole list where the first variable's operation belongs.
    let operations = nest.reduce_attrs(b).map(|list| Attr::array(&[list]));
    let mut arguments = Vec::new();
    for dim in 0..rank {
        let bounds = [nest.lower(b)[dim], nest.upper(b)[dim], nest.step(b)[dim]];
        let counted = b.loop_carrying(bounds, true, &[], |_, _, _| Vec::new());
        let annotation = nest.annotation(b);
        b.set_operands(counted, "reduced", &reduced);
        b.set_attr(counted, "reduceAttrs", operations.filter(|_| !reduced.is_empty()));
        b.set_attr(counted, "loopAnnotation", annotation);
        arguments.push(counted.induction_variable(b));
        b.point = Point::start(b, counted.region(b).body(b));
    }
    for (&(ir, recipe), outer) in recipes.iter().zip(locals) {
        let mut private = b.alloca(recipe.ty(ir).as_type().unwrap_or(Type::NONE), "", &[], &[]);
        for region in [recipe.init_region(ir), recipe.copy_region(ir)] {
            private = follow_recipe(b, ir, region, &[outer, private])?.unwrap_or(private);
        }
        arguments.push(private);
    }
    let (here, privates) = (b.point, arguments[rank..].to_vec());
    b.inline_block(body, here, &[arguments, reduced].concat());
    for ((ir, recipe), private) in recipes.into_iter().zip(privates) {
        follow_recipe(b, ir, recipe.dealloc_region(ir), &[private])?;
    }
    Ok(b.erase(op))
}

/// Copies a region of a `fir.local` to here, and gives what it yields.
fn follow_recipe(
    b: &mut Builder,
    ir: &Ir,
    region: Region,
    arguments: &[Value],
) -> Result<Option<Value>> {
    if region.blocks(ir).nth(1).is_some() {
        return Err(b.unsupported("a `fir.local` whose regions have several blocks"));
    }
    let mut mapping = Mapping::default();
    mapping.extend(region.arguments(ir).iter().copied().zip(arguments.iter().copied()));
    for op in region.ops(ir) {
        if op.next(ir).is_none() {
            return Ok(op.operands(ir).first().map(|&value| mapping.apply(value)));
        }
        b.import_op(ir, op, &mut mapping);
    }
    Ok(None)
}
