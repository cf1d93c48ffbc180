//! `fir-polymorphic-op`: type-bound calls read the binding table, and SELECT TYPE becomes tests.

use firlab_abi::{FirType, names};
use firlab_dialects::{cf, fir};
use firlab_ir::{Attr, Handle, Piece, Point, Result, Type, TypeKind, Value};

use crate::build::Builder;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "fir-polymorphic-op",
    title: "PolymorphicOpConversion",
    doc: "Turns type-bound calls into calls through the binding table, and SELECT TYPE into a chain of tests.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |def| def == fir::Dispatch::DEF || def == fir::SelectType::DEF,
        |b| {
            for op in b.top_region().nested_ops(b) {
                op.cast(b).map(|op| dispatch(b, op)).transpose()?;
                op.cast(b).map(|op| select(b, op)).transpose()?;
            }
            Ok(())
        },
    )
}

/// The address of a component, by name.
fn component(b: &mut Builder, base: Value, name: &str) -> Result<Value> {
    let record = base.ty(b).element();
    let found = record.as_record().and_then(|record| record.field(name));
    let (position, ty) = found.ok_or_else(|| {
        b.unsupported(format_args!("a type descriptor without the component '{name}'"))
    })?;
    b.field(record, name);
    Ok(b.component(Type::reference(ty), base, position))
}

fn dispatch(b: &mut Builder, op: fir::Dispatch) -> Result {
    b.begin(op, "through-binding-table");
    let (object, method) = (op.object(b), op.method(b));
    let name = object.ty(b).derived().map_or("", |record| record.name());
    let position = b.symbols.get(name).and_then(|(ir, info)| {
        let mut entries = info.cast::<fir::TypeInfo>(ir)?.dispatch_table(ir).ops(ir);
        entries.position(|entry| entry.attr(ir, "method") == Some(method))
    });
    let missing = |what| {
        b.unsupported(format_args!("a call of {method}: '{name}' has no {what} in this module"))
    };
    let position = position.ok_or_else(|| missing("such binding"))?;
    let global = names::type_descriptor(name).and_then(|name| b.symbols.get(&name));
    let layout = global
        .and_then(|(ir, global)| global.attr(ir, "type")?.as_type())
        .ok_or_else(|| missing("type descriptor"))?;

    let descriptor =
        fir::BoxTypeDesc::draft(Type::new(TypeKind::TypeDesc(Type::NONE)), object).value(b);
    let descriptor = b.convert(descriptor, Type::reference(layout));
    let table = component(b, descriptor, "binding")?;
    let table = b.load(table);
    let (table, offset) = (b.box_address(table), b.index(position as u64));
    let binding = b.coordinate(Type::reference(table.ty(b).element()), table, &[offset]);
    let pointer = component(b, binding, "proc")?;
    let address = component(b, pointer, "__address")?;

    let (mut arguments, results) = (op.arguments(b).to_vec(), Vec::from_iter(op.result_types(b)));
    let signature =
        Type::function(&Vec::from_iter(arguments.iter().map(|value| value.ty(b))), &results);
    let address = b.load(address);
    arguments.insert(0, b.convert(address, signature));
    let kept = op.attrs(b).iter().filter(|attr| !matches!(attr.name, "method" | "pass_arg_pos"));
    let call = fir::Call::draft(&results, &arguments).attrs(&Vec::from_iter(kept.copied()));
    b.replace_with(op, call);
    Ok(())
}

#[derive(Clone, Copy)]
enum Guard {
    TypeIs(Type),
    ClassIs(Type),
}

fn guard(tag: Attr) -> Option<Guard> {
    let ty = |name| {
        tag.as_opaque(name)?
            .iter()
            .find_map(|piece| if let Piece::Type(ty) = piece { Some(*ty) } else { None })
    };
    ty("#fir.type_is").map(Guard::TypeIs).or_else(|| ty("#fir.class_is").map(Guard::ClassIs))
}

fn extends(b: &Builder, child: Type, ancestor: Type) -> bool {
    let parent = |ty: &Type| {
        b.symbols
            .get(ty.as_record()?.name())
            .and_then(|(ir, info)| info.attr(ir, "parent_type")?.as_type())
    };
    std::iter::successors(Some(child), parent)
        .take(b.module.units.len())
        .skip(1)
        .any(|ty| ty == ancestor)
}

fn select(b: &mut Builder, op: fir::SelectType) -> Result {
    b.begin(op, "to-tests");
    // TYPE IS comes first; then each CLASS IS before those of the types that it extends.
    let (mut exact, mut classes, mut default) = (Vec::new(), Vec::<(usize, Guard)>::new(), None);
    for (way, &tag) in fir::case_tags(b, *op).iter().enumerate() {
        match guard(tag) {
            Some(guard @ Guard::TypeIs(_)) => exact.push((way, guard)),
            Some(guard @ Guard::ClassIs(ty)) => {
                let broader = classes.iter().position(
                    |&(_, other)| matches!(other, Guard::ClassIs(other) if extends(b, ty, other)),
                );
                classes.insert(broader.unwrap_or(classes.len()), (way, guard));
            }
            None => default = Some(way),
        }
    }
    let default = default.ok_or_else(|| b.unsupported("a SELECT TYPE without a default way"))?;
    for (way, guard) in exact.into_iter().chain(classes) {
        let (holds, target) = (test(b, op.selector(b), guard)?, op.successors(b)[way]);
        let region = target.region(b).expect("a block that is not erased");
        let otherwise = b.new_block(region, Some(target), &[]);
        cf::CondBr::draft(holds, op.passed_to(b, way), &[])
            .successors(&[target, otherwise])
            .insert(b);
        b.point = Point::End(otherwise);
    }
    cf::Br::draft(op.passed_to(b, default)).successors(&[op.successors(b)[default]]).insert(b);
    b.erase(op);
    Ok(())
}

fn test(b: &mut Builder, object: Value, guard: Guard) -> Result<Value> {
    Ok(match guard {
        Guard::TypeIs(ty) if ty.is_record() => {
            let wanted = b.type_descriptor(ty);
            let found = fir::BoxTypeDesc::draft(wanted.ty(b), object).value(b);
            let [wanted, found] = [wanted, found].map(|descriptor| b.to_index(descriptor));
            b.compare("eq", wanted, found)
        }
        Guard::TypeIs(ty) => {
            let code = b
                .target
                .type_code(ty)
                .ok_or_else(|| b.unsupported(format_args!("TYPE IS of {ty:#}")))?;
            let (wanted, found) =
                (b.int(code.0, Type::I8), fir::BoxTypeCode::draft(Type::I8, object).value(b));
            b.compare("eq", found, wanted)
        }
        Guard::ClassIs(ty) => {
            let descriptor = b.type_descriptor(ty);
            let descriptor = b.convert(descriptor, Type::reference(Type::NONE));
            b.call_runtime("ClassIs", &[object, descriptor]).result(b)
        }
    })
}
