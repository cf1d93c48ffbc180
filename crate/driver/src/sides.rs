//! The symbols of the host and of the GPU module, paired by name.

use firlab_abi::names;
use firlab_api::sides::{Definition, ListSides, Pair, Sides};
use firlab_api::timeline::Place;
use firlab_dialects::{cuf, gpu};
use firlab_ir::{Ir, Module, Op};
use firlab_pipeline::Timeline;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::timeline::module_after;

const COPIES_DATA: &str = "cuf-device-global";
const COPIES_CODE: &str = "cuf-transform-device-func";
const TYPE_INFO: &str = "type information";

pub fn list(recorded: &Timeline, query: &ListSides) -> Sides {
    let step_of = |pass| Some(recorded.steps.iter().position(|it| it.stage.pass.name == pass)? + 1);
    let has_device =
        |step: &usize| module_after(recorded, *step).and_then(cuf::device_module).is_some();
    let first = (0..=recorded.steps.len()).find(has_device);
    let step = query.step.or(step_of(COPIES_CODE)).or(first).unwrap_or(0).min(recorded.steps.len());
    let Some(module) = module_after(recorded, step) else { return Sides::default() };

    // Later passes replace the copies, and respell some of their names.
    let copied =
        step_of(COPIES_DATA).filter(|&at| at <= step).and_then(|at| module_after(recorded, at));
    let reason = |(ir, op): (&Ir, Op)| {
        let origin = op.made_by(ir).filter(|origin| origin.pass == COPIES_DATA)?;
        Some((names::assembly_name(op.symbol_name(ir)?), origin.why?))
    };
    let reasons = FxHashMap::from_iter(copied.into_iter().flat_map(on_device).filter_map(reason));

    let mut pairs = IndexMap::<_, Pair, FxBuildHasher>::default();
    let sides = on_device(module).map(|it| (it, true)).chain(module.ops().map(|it| (it, false)));
    for ((ir, op), is_device) in sides {
        let Some((symbol, kind)) = op.symbol_name(ir).zip(kind(ir, op)) else { continue };
        let unit = ir.symbol().unwrap_or(symbol);
        let place = Place { step, symbol: unit.into(), op: op.as_u32() };
        let pair = pairs.entry(symbol).or_insert_with(|| Pair {
            name: names::demangle(symbol),
            host: None,
            device: None,
            reason: reasons.get(&names::assembly_name(symbol)).map(|&why| why.into()),
        });
        *if is_device { &mut pair.device } else { &mut pair.host } =
            Some(Definition { kind, place });
    }
    let (total, mut pairs) = (pairs.len(), Vec::from_iter(pairs.into_values()));
    pairs.sort_by_key(|pair| {
        let is_generated = pair.host.iter().chain(&pair.device).any(|it| it.kind == TYPE_INFO);
        (pair.device.is_none(), is_generated, pair.reason.is_some())
    });
    pairs.truncate(query.limit);
    Sides { step, first, total, pairs }
}

fn on_device(module: &Module) -> impl Iterator<Item = (&Ir, Op)> {
    cuf::device_module(module).into_iter().flat_map(|(unit, device)| {
        let ir = &*module.units[unit];
        device.body(ir).body(ir).ops(ir).map(move |op| (ir, op))
    })
}

/// `None` for what is neither data nor a procedure with a body.
fn kind(ir: &Ir, op: Op) -> Option<String> {
    let (name, attrs) = (op.def(ir).name, op.attrs(ir));
    let case = |def: &firlab_ir::EnumDef| attrs.iter().find_map(|it| def.case(def.read(it.value)?));
    if name.ends_with(".global") {
        let symbol = names::Name::parse(op.symbol_name(ir)?);
        return Some(match case(&cuf::DATA) {
            Some(place) => format!("{place} data"),
            None if symbol.is_some_and(|it| it.is_type_info()) => TYPE_INFO.into(),
            None => "data".into(),
        });
    }
    let has_body = op.any(ir, &mut |inner| inner != op);
    let is_kernel = [gpu::KERNEL, "nvvm.kernel"].iter().any(|mark| op.attr(ir, mark).is_some());
    let kind = match case(&cuf::PROCEDURE) {
        _ if is_kernel => "kernel",
        Some("global" | "grid_global") if is_stub(ir, op) => "stub of a kernel",
        Some("global" | "grid_global") => "kernel",
        Some("device") => "device procedure",
        _ => "procedure",
    };
    (name.ends_with(".func") && has_body).then(|| kind.into())
}

/// Whether a function only returns, as the one does by whose address the host names a kernel.
fn is_stub(ir: &Ir, function: Op) -> bool {
    !function.any(ir, &mut |op| op != function && !op.def(ir).name.ends_with(".return"))
}
