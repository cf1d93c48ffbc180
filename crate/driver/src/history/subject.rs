//! Finds the ops that a line, a place or a value's name stands for.

use std::sync::Arc;

use firlab_api::follow::Subject;
use firlab_api::timeline::Place;
use firlab_ir::{Ir, Loc, Module, Op, PrintOptions, Printer, Value};
use firlab_pipeline::Timeline;

use crate::timeline::module_after;

pub struct Found<'a> {
    pub title: String,
    pub lasting: Subject,
    pub ops: Vec<(&'a Arc<Ir>, Op)>,
    /// The values whose uses are marked.
    pub values: Vec<Value>,
    pub operands: Vec<(String, Subject)>,
    /// It is a line, whose ops are all of the input.
    pub is_line: bool,
}

pub fn find<'a>(recorded: &'a Timeline, subject: &Subject) -> Option<Found<'a>> {
    let input = &recorded.input;
    match subject {
        &Subject::Source(line) => {
            let own = input.op().loc(&input.header).written().map(|(file, ..)| file);
            let is_on_line = |loc: Loc| {
                loc.written()
                    .is_some_and(|(file, at, _)| at == line && own.is_none_or(|own| own == file))
            };
            on_line(input, subject, format!("line {line} of the Fortran"), is_on_line)
        }
        &Subject::Input(line) => {
            let text = input
                .source
                .text
                .lines()
                .nth(line.checked_sub(1 + input.source.lines_before)? as usize)?;
            let quoted = text
                .strip_prefix("//")
                .and_then(|rest| rest.split_whitespace().next()?.parse().ok());
            if let Some(line) = quoted {
                return find(recorded, &Subject::Source(line));
            }
            let is_on_line = |loc: Loc| input.source.position(loc.offset).0 == line;
            let found = on_line(input, subject, format!("line {line} of the input"), is_on_line)?;
            let &[(ir, op)] = &found.ops[..] else { return Some(found) };
            let place =
                Place { step: 0, symbol: ir.symbol().unwrap_or_default().into(), op: op.as_u32() };
            at_place(recorded, &place, None).or(Some(found))
        }
        Subject::Op(place) => at_place(recorded, place, None),
        Subject::Value(place, name) => at_place(recorded, place, Some(name)),
        Subject::Counted { step, symbol, index, value } => {
            let units = &module_after(recorded, *step)?.units;
            let ir = units.iter().find(|unit| unit.symbol().unwrap_or_default() == symbol)?;
            let op = in_order(ir).get(*index)?.as_u32();
            at_place(recorded, &Place { step: *step, symbol: symbol.clone(), op }, value.as_ref())
        }
    }
}

fn on_line<'a>(
    input: &'a Module,
    subject: &Subject,
    title: String,
    is_on_line: impl Fn(Loc) -> bool,
) -> Option<Found<'a>> {
    let all = input.units.iter().flat_map(|ir| ir.all_ops().map(move |op| (ir, op)));
    let ops = Vec::from_iter(all.filter(|(ir, op)| !op.is_erased(ir) && is_on_line(op.loc(ir))));
    let (values, operands) = Default::default();
    (!ops.is_empty()).then_some(Found {
        title,
        lasting: subject.clone(),
        ops,
        values,
        operands,
        is_line: true,
    })
}

/// With a name, the op that defines that value, or whose region takes it.
fn at_place<'a>(recorded: &'a Timeline, place: &Place, name: Option<&String>) -> Option<Found<'a>> {
    // Halfway through a pass, a unit may still have its old name.
    let (module, index) =
        [place.step, place.step.saturating_sub(1)].into_iter().find_map(|step| {
            let module = module_after(recorded, step)?;
            let is_meant = |unit: &Arc<Ir>| unit.symbol().unwrap_or_default() == place.symbol;
            Some((module, module.units.iter().position(is_meant)?))
        })?;
    let ir = &module.units[index];
    let mut op = ir.all_ops().nth(place.op as usize)?;
    let (mut title, mut values) =
        (format!("`{}`", op.def(ir).name), Vec::from_iter(op.results(ir)));
    let mut operands = Vec::new();
    let lasting = match in_order(ir).iter().position(|&other| other == op) {
        Some(index) => Subject::Counted {
            step: place.step,
            symbol: place.symbol.clone(),
            index,
            value: name.cloned(),
        },
        None => Subject::Input(module.source.position(op.loc(ir).offset).0),
    };
    if !op.is_erased(ir) {
        let mut printer =
            Printer::new(module, &PrintOptions { local_scope: true, ..Default::default() });
        printer.select_unit(index);
        let name_of = |value: Value| printer.value_name(index, value);
        let arguments = op.regions(ir).iter().flat_map(|region| region.arguments(ir));
        let mut on_line = op.operands(ir).iter().chain(arguments).copied();
        let named = name.and_then(|name| on_line.find(|&value| name_of(value) == *name));
        if let Some(value) = named {
            op = value.defining_op(ir).or_else(|| value.block(ir)?.owner(ir))?;
            (title, values) =
                (format!("`{}` of `{}`", name_of(value), op.def(ir).name), vec![value]);
        }
        let user = Place { op: op.as_u32(), ..place.clone() };
        let names = indexmap::IndexSet::<_, rustc_hash::FxBuildHasher>::from_iter(
            op.operands(ir).iter().map(|&it| name_of(it)),
        );
        operands.extend(names.into_iter().map(|it| (it.clone(), Subject::Value(user.clone(), it))));
    }
    Some(Found { title, lasting, ops: vec![(ir, op)], values, operands, is_line: false })
}

fn in_order(ir: &Ir) -> Vec<Op> {
    let mut ops = Vec::new();
    ir.top_region().walk(ir, &mut |op| ops.push(op));
    ops
}
