//! What an op does to memory, in words.
//!
//! The tables only tell the effects of an op that exists, since they depend on its types. So the op
//! is read from its line. Failing that, specimens of it are made with several types, and whatever
//! only some of them do is said with "may".

use std::sync::Arc;

use firlab_ir::{Access, Arity, Effect, Ir, Module, Op, OpDef, ParseOptions, Resource, Source};
use firlab_ir::{Attr, Effects, Traits, Value, ValueSlot, VerifyOptions};
use indexmap::{IndexMap, IndexSet};

use super::quoted;
use super::types::without_folds;
use crate::input::{self, scan};

const SPECIMEN_TYPES: [&str; 5] = [
    "i32",
    "!hlfir.expr<?xf32>",
    "!fir.ref<f32>",
    "!fir.ref<!fir.box<!fir.heap<f32>>>",
    "!fir.ref<!fir.type<t{a:f32}>>",
];
const NONE: &str = "None, so it may be merged with an equal op, or dropped if it is unused.";

/// One effect: its verb, and what it acts on.
type Deed = (&'static str, String);

/// `line` is the one on which the op stands, if any.
pub fn describe(def: &'static OpDef, line: Option<&str>) -> Option<String> {
    let inside = def.has(Traits::RECURSIVE_EFFECTS);
    if def.effects.is_none() {
        return Some(String::from(match def {
            _ if inside => "Those of the ops inside it.",
            _ if def.traits.intersects(Traits::ISOLATED | Traits::TERMINATOR) => return None,
            _ if def.has(Traits::NO_MEMORY_EFFECT) => NONE,
            _ => "Not declared, so passes assume that it may read and write anything.",
        }));
    }
    let cases =
        line.and_then(|line| as_written(def, line)).map_or_else(|| specimens(def), |it| vec![it]);
    let all = IndexSet::<_>::from_iter(cases.iter().flatten());
    let mut sentences = IndexMap::<_, Vec<&str>>::new();
    for deed @ (verb, object) in all {
        let is_certain = cases.iter().all(|deeds| deeds.contains(deed));
        sentences.entry((is_certain, *verb)).or_default().push(object);
    }
    sentences.sort_by(|a, _, b, _| (b.0, a.1).cmp(&(a.0, b.1)));
    let mut text = Vec::from_iter(sentences.iter().map(|(&(is_certain, verb), objects)| {
        let start =
            if is_certain { format!("{verb}s") } else { format!("May {}", verb.to_lowercase()) };
        format!("{start} {}.", objects.join(" and "))
    }));
    text.extend(inside.then(|| "It also has the effects of the ops inside it.".into()));
    Some(if text.is_empty() { NONE.into() } else { text.join(" ") })
}

fn deeds(ir: &Ir, op: Op, name: impl Fn(Value) -> Option<String>) -> Vec<Deed> {
    let mut effects = Effects::default();
    op.own_effects(ir, &mut effects);
    let deed = |&Effect { access, on, resource }: &Effect| {
        let verb = match access {
            Access::Read => "Read",
            Access::Write => "Write",
            Access::Allocate => "Allocate",
            Access::Free => "Free",
        };
        let place = if resource == Resource::Stack { " on the stack" } else { "" };
        match (resource, on) {
            (Resource::Debugging, _) => ("Use", "no memory, yet is never merged or dropped".into()),
            (Resource::Volatile, _) => ("Keep", "its place among volatile accesses".into()),
            (_, Some(value)) if value.defining_op(ir) == Some(op) => {
                (verb, format!("its result{place}"))
            }
            _ => match (on.and_then(&name), access) {
                (Some(name), _) => (verb, quoted([name])),
                (None, Access::Read | Access::Write) => (verb, "memory that it cannot name".into()),
                (None, _) => (verb, format!("memory{place}")),
            },
        }
    };
    effects.0.iter().map(deed).collect()
}

fn find<'a>(module: &'a Module, def: &OpDef) -> Option<(&'a Ir, Op)> {
    let mut ops = module.units.iter().flat_map(|ir| ir.all_ops().map(move |op| (&**ir, op)));
    ops.find(|&(ir, op)| op.def(ir) == def)
}

/// The effects of the op on a line, if that line is valid IR by itself.
fn as_written(def: &OpDef, line: &str) -> Option<Vec<Deed>> {
    let line = without_folds(line.rsplit_once(" loc(").map_or(line, |(op, _)| op));
    // Mending would rename `%3#1`, so each value gets a name that says which it was.
    let (mut names, mut renamed, mut done) = (IndexSet::new(), String::new(), 0);
    for (at, name) in scan::names(&line, b"%") {
        let result = line[at + name.len()..].strip_prefix('#');
        let end = at + name.len() + result.map_or(0, |number| 1 + scan::word(number).len());
        renamed += &format!("{}%v{}", line.get(done..at)?, names.insert_full(&line[at..end]).0);
        done = end;
    }
    let tidied = input::tidy(Arc::new(Source::new("", renamed + &line[done..])));
    let source = tidied.ir.filter(|_| tidied.error.is_none())?;
    let module = input::read(source, &ParseOptions::default(), &VerifyOptions::default()).ok()?;
    let (ir, op) = find(&module, def)?;
    Some(deeds(ir, op, |value| {
        let written =
            module.source.text.get(value.loc(ir).offset as usize..)?.strip_prefix("%v")?;
        names.get_index(scan::word(written).parse().ok()?).map(|&name| name.into())
    }))
}

/// The effects of the op for each type, with all that is optional and with none of it.
fn specimens(def: &'static OpDef) -> Vec<Vec<Deed>> {
    let cases = SPECIMEN_TYPES.iter().flat_map(|ty| [(ty, false), (ty, true)]);
    cases.filter_map(|(ty, is_full)| specimen(def, ty, is_full)).collect()
}

fn specimen(def: &'static OpDef, ty: &str, is_full: bool) -> Option<Vec<Deed>> {
    let is_given = |slot: &&ValueSlot| is_full || slot.arity == Arity::One;
    let slots = Vec::from_iter(def.operands.iter().filter(is_given));
    let results = def.results.iter().filter(is_given).count();
    let list =
        |item: &dyn Fn(usize) -> String, count| Vec::from_iter((0..count).map(item)).join(", ");
    let flags = def.attrs.iter().filter(|slot| is_full && (slot.rule.accepts)(Attr::UNIT));
    let mut attrs = Vec::from_iter(flags.map(|slot| slot.key.to_owned()));
    if def.is_segmented() {
        let size = |at| u8::from(is_given(&&def.operands[at])).to_string();
        attrs
            .push(format!("operandSegmentSizes = array<i32: {}>", list(&size, def.operands.len())));
    }
    let text = format!(
        "func.func @f({}) {{\n\"{}\"({}) {{{}}} : ({}) -> ({})\n}}",
        list(&|at| format!("%{at}: {ty}"), slots.len()),
        def.name,
        list(&|at| format!("%{at}"), slots.len()),
        attrs.join(", "),
        list(&|_| ty.into(), slots.len()),
        list(&|_| ty.into(), results),
    );
    let module =
        firlab_dialects::parse(Arc::new(Source::new("", text)), &ParseOptions::default()).ok()?;
    let (ir, op) = find(&module, def)?;
    Some(deeds(ir, op, |value| slots.get(value.position(ir)).map(|slot| slot.name.into())))
}
