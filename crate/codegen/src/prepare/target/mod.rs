//! `target-rewrite`: passes characters, complex numbers and records as C does on the target.

mod calls;
mod functions;
mod plan;

use firlab_abi::FirType;
use firlab_dialects::{fir, func};
use firlab_ir::{Attr, Piece, Result, Rewriter, Type, Value, intern_str};
use firlab_passes::build::Builder;
use firlab_passes::{Context, Pass, PassOption};
use plan::{Converted, Plan};

pub static PASS: Pass = Pass {
    name: "target-rewrite",
    title: "TargetRewritePass",
    doc: "Passes characters, complex numbers and records as C does on x86-64 System V.",
    options: &[
        PassOption::text("target", "The triple to use in place of the module's."),
        PassOption::text("target-cpu", "The processor to use in place of the module's."),
        PassOption::text("tune-cpu", "The processor to tune for in place of the module's."),
        PassOption::text("target-features", "The features to use in place of the module's."),
        PassOption::flag("no-character-conversion", false, "Leave characters as they are."),
        PassOption::flag("no-complex-conversion", false, "Leave complex numbers as they are."),
        PassOption::flag("no-struct-conversion", false, "Leave records as they are."),
    ],
    run,
};

const TRIPLE: &str = "llvm.target_triple";

/// Whether a triple is that of x86-64 with the System V convention. An empty one is taken to be.
pub fn is_system_v(triple: &str) -> bool {
    let others = ["windows", "mingw", "cygwin", "uefi", "x32"];
    let is_x86_64 = triple.starts_with("x86_64") || triple.starts_with("amd64");
    triple.is_empty() || is_x86_64 && !others.iter().any(|other| triple.contains(other))
}

fn run(cx: &mut Context) -> Result {
    override_target(cx);
    let triple = cx.module.attr(TRIPLE).and_then(Attr::as_str).unwrap_or_default();
    let converted = Converted {
        characters: !cx.flag("no-character-conversion"),
        complexes: !cx.flag("no-complex-conversion"),
        records: !cx.flag("no-struct-conversion"),
        is_system_v: is_system_v(triple),
    };
    let processor = ["fir.target_cpu", "fir.tune_cpu", "fir.target_features"]
        .map(|key| cx.module.attr(key).map(|value| (&key["fir.".len()..], value)));
    cx.build_units(
        |def| matches!(def.name, "func.func" | "fir.address_of"),
        |b| {
            for op in b.top_region().nested_ops(b) {
                if let Some(function) = op.cast::<func::Func>(b) {
                    functions::rewrite(b, function, converted)?;
                    processor.iter().flatten().for_each(|&(key, value)| b.set_attr(op, key, value));
                } else if op.is::<fir::Call>(b) || op.is::<fir::Dispatch>(b) {
                    calls::rewrite(b, op, converted)?;
                } else if let Some(op) = op.cast(b) {
                    calls::rewrite_address(b, op, converted)?;
                }
            }
            Ok(())
        },
    )
}

fn override_target(cx: &mut Context) {
    let (op, stage) = (cx.module.op(), cx.stage);
    let mut header = Rewriter::new(&mut cx.module.header, PASS.name);
    for (option, key) in
        [("target", TRIPLE), ("target-cpu", "fir.target_cpu"), ("tune-cpu", "fir.tune_cpu")]
    {
        if !stage.option(option).is_empty() {
            header.set_attr(op, key, Attr::string(stage.option(option)));
        }
    }
    if let Some(features) = features_attr(stage.option("target-features")) {
        header.set_attr(op, "fir.target_features", features);
    }
}

/// The attribute for a list such as `+avx2,+fma`, unless it is empty.
pub fn features_attr(list: &str) -> Option<Attr> {
    let quoted =
        Vec::from_iter(list.split_terminator(',').map(|name| Attr::string(name).to_string()));
    let text = Piece::Text(intern_str(&format!("<[{}]>", quoted.join(", "))));
    (!quoted.is_empty()).then(|| Attr::opaque("#llvm.target_features", &[text]))
}

/// The plan for a signature, unless it stays as it is.
fn plan(b: &Builder, how: Converted, inputs: &[Type], results: &[Type]) -> Result<Option<Plan>> {
    let plan = how.plan(b.target, inputs, results).map_err(|why| b.unsupported(why))?;
    Ok((plan.inputs != inputs || plan.results != results).then_some(plan))
}

/// Where a member lies. Flang counts those of a character procedure with another type.
fn coordinate(aggregate: Type, position: i32) -> Attr {
    let ty = if aggregate.is_char_procedure_tuple(true) { Type::INDEX } else { Type::I32 };
    Attr::array(&[Attr::int(position, ty)])
}

fn temporary(b: &mut Builder, ty: Type) -> Value {
    fir::Alloca::draft(Type::reference(ty), &[], &[]).attr("in_type", Attr::of_type(ty)).value(b)
}

/// An address as that of a `ty`. Flang converts it even if it is one.
fn view(b: &mut Builder, address: Value, ty: Type) -> Value {
    fir::Convert::draft(Type::reference(ty), address).value(b)
}

fn load_as(b: &mut Builder, address: Value, ty: Type) -> Value {
    let address = view(b, address, ty);
    b.load(address)
}

/// The bytes of a value as the type that carries them, which is at least as large.
fn pack(b: &mut Builder, value: Value, carrier: Type) -> Value {
    let room = temporary(b, carrier);
    let address = view(b, room, value.ty(b));
    b.store(value, address);
    b.load(room)
}

fn unpack(b: &mut Builder, carried: Value, ty: Type) -> Value {
    let room = temporary(b, carried.ty(b));
    b.store(carried, room);
    load_as(b, room, ty)
}
