//! `cg-rewrite`: spreads shapes and slices into the ops that use them, and drops declarations.

use firlab_abi::FirType;
use firlab_dialects::{fir, fircg};
use firlab_ir::{Ir, Op, Result, Type, Value};
use firlab_passes::build::Builder;
use firlab_passes::{Context, Pass, PassOption};
use smallvec::SmallVec;

pub static PASS: Pass = Pass {
    name: "cg-rewrite",
    title: "CodeGenRewrite",
    doc: "Spreads shapes and slices into the ops that use them, and drops `fir.declare`.",
    options: &[PassOption::flag(
        "preserve-declare",
        false,
        "Keep each declaration as `fircg.ext_declare`.",
    )],
    run,
};

type Values = SmallVec<[Value; 8]>;

/// What an op's shape and slice were made of.
#[derive(Default)]
struct Spread {
    extents: Values,
    origins: Values,
    triples: Values,
    path: Values,
    substring: Values,
}

impl Spread {
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let mut spread = Self::default();
        if let Some(shape) = op.named_operands(ir, "shape").first() {
            let maker = shape.defining_op(ir)?;
            let operands = maker.operands(ir);
            match () {
                () if maker.is::<fir::Shape>(ir) => spread.extents = operands.into(),
                () if maker.is::<fir::Shift>(ir) => spread.origins = operands.into(),
                () if maker.is::<fir::ShapeShift>(ir) => {
                    (spread.origins, spread.extents) =
                        operands.chunks_exact(2).map(|pair| (pair[0], pair[1])).unzip();
                }
                () => return None,
            }
        }
        if let Some(slice) = op.named_operands(ir, "slice").first() {
            let slice = slice.defined_by::<fir::Slice>(ir)?;
            spread.triples = slice.triples(ir).into();
            spread.path = slice.fields(ir).into();
            spread.substring = slice.substr(ir).into();
        }
        Some(spread)
    }
}

fn run(cx: &mut Context) -> Result {
    let preserve = cx.flag("preserve-declare");
    cx.build_units(
        |_| true,
        |b| {
            let scope = b.top_region();
            scope.nested_ops(b).into_iter().try_for_each(|op| rewrite(b, op, preserve))?;
            erase_dead(b, scope.nested_ops(b));
            Ok(())
        },
    )
}

/// Erases the ops that are unused and have no effect, and those that only they used.
fn erase_dead(b: &mut Builder, mut waiting: Vec<Op>) {
    while let Some(op) = waiting.pop() {
        if !op.is_erased(b) && op.is_dead(b) {
            waiting.extend(op.operands(b).iter().filter_map(|value| value.defining_op(b)));
            b.begin(op, "unused");
            b.erase(op);
        }
    }
}

fn rewrite(b: &mut Builder, op: Op, preserve: bool) -> Result {
    let spread = |b: &mut Builder| {
        b.begin(op, "spread");
        Spread::of(b, op).ok_or_else(|| {
            b.unsupported("a shape or slice that is not the direct result of the op that makes one")
        })
    };
    if let Some(declare) = op.cast::<fir::Declare>(b) {
        let memref = declare.memref(b);
        if !preserve {
            b.begin(op, "undeclare");
            b.replace(op, [memref]);
            return Ok(());
        }
        let Spread { extents, origins, .. } = spread(b)?;
        let (lengths, scope) = (declare.typeparams(b), declare.dummy_scope(b));
        let (ty, storage) = (op.result(b).ty(b), declare.storage(b));
        let mut new =
            fircg::Declare::draft(ty, memref, &extents, &origins, lengths, scope, storage);
        for name in ["storage_offset", "uniq_name", "dummy_arg_no"] {
            new = new.attr(name, op.attr(b, name));
        }
        b.replace_with(op, new);
    } else if op.is::<fir::DummyScope>(b) {
        b.begin(op, "undeclare");
        b.replace_with(op, fir::Undefined::draft(Type::DUMMY_SCOPE));
    } else if let Some(embox) = op.cast::<fir::Embox>(b) {
        let (mut s, ty) = (spread(b)?, op.result(b).ty(b));
        if embox.shape(b).is_none() {
            let Some((shape, _)) = ty.box_content().and_then(Type::as_array) else { return Ok(()) };
            let unknown = || b.unsupported("a `fir.embox` of an array whose shape is not given");
            let known: Vec<_> = shape.iter().copied().collect::<Option<_>>().ok_or_else(unknown)?;
            s.extents = known.into_iter().map(|extent| b.index(extent)).collect();
        }
        let new = fircg::Embox::draft(
            ty,
            embox.memref(b),
            &s.extents,
            &s.origins,
            &s.triples,
            &s.path,
            &s.substring,
            embox.typeparams(b),
            embox.source_box(b),
        );
        let new = new.attr("allocator_idx", embox.allocator_idx(b));
        b.replace_with(op, new);
    } else if let Some(rebox) = op.cast::<fir::Rebox>(b) {
        let Spread { extents, origins, triples, path, substring } = spread(b)?;
        let (ty, source) = (op.result(b).ty(b), rebox.source(b));
        let new = fircg::Rebox::draft(ty, source, &extents, &origins, &triples, &path, &substring);
        b.replace_with(op, new);
    } else if let Some(element) = op.cast::<fir::ArrayCoor>(b) {
        let s = spread(b)?;
        let new = fircg::ArrayCoor::draft(
            op.result(b).ty(b),
            element.memref(b),
            &s.extents,
            &s.origins,
            &s.triples,
            &s.path,
            element.indices(b),
            element.typeparams(b),
        );
        b.replace_with(op, new);
    }
    Ok(())
}
