//! The variables of a frame as a list that opens, and one of them drawn over its memory.

use firlab_abi::FirType;
use firlab_api::descriptor::Description;
use firlab_api::run::{Inspect, Scope, Variable};
use firlab_ir::Type;
use firlab_vm::Ptr;

use super::Run;
use super::object::{Found, Object, Reader, UNDEFINED};
use crate::describe::{self, Live, subscripted};

/// The most elements that are listed of an opened array.
const ELEMENTS: usize = 100;
/// The most frames in which the array that a descriptor points into is looked for.
const OWNERS: usize = 64;

struct Lister<'a> {
    reader: Reader<'a>,
    opened: &'a [String],
    rows: Vec<(Variable, Option<Object>)>,
}

impl Lister<'_> {
    fn add(&mut self, whole: &str, name: String, depth: usize, declared: Type, found: Found) {
        let (reader, designator) = (self.reader, format!("{whole}{name}"));
        let (ty, value) = (reader.declaration(declared, &found), reader.value(&found, 2));
        let object = found.ok();
        let live = object.clone().filter(|it| !it.address().is_null() && it.count() > 0);
        let whole = live.filter(|it| it.is_array() || it.ty.is_record());
        let row = Variable {
            designator: designator.clone(),
            name,
            depth,
            ty,
            value,
            has_parts: whole.is_some(),
            can_be_drawn: object
                .as_ref()
                .is_some_and(|it| it.is_array() || it.descriptor.is_some()),
            memory: object.as_ref().and_then(Object::memory),
        };
        self.rows.push((row, object));
        let Some(whole) = whole.filter(|_| self.opened.contains(&designator)) else { return };
        if !whole.is_array() {
            for (name, ty, part) in reader.components(&whole) {
                self.add(&designator, format!("%{name}"), depth + 1, ty, part);
            }
            return;
        }
        for (subscripts, element) in whole.elements().take(ELEMENTS) {
            self.add(&designator, subscripted("", subscripts), depth + 1, whole.ty, Ok(element));
        }
        if let Some(more @ 1..) = whole.count().checked_sub(ELEMENTS as u64) {
            let (name, value) = ("…".into(), format!("{more} more"));
            let row = Variable {
                designator: designator + "…",
                name,
                value,
                depth: depth + 1,
                ..Variable::default()
            };
            self.rows.push((row, None));
        }
    }
}

impl Run {
    fn reader<'a>(&'a self, variable: &firlab_vm::Variable<'a>) -> Reader<'a> {
        let (machine, &firlab_vm::Variable { target, module, .. }) =
            (&self.replay.machine, variable);
        Reader { memory: &machine.world.memory, program: &machine.program, target, module }
    }

    pub fn inspect(&self, query: &Inspect) -> Scope {
        let mut variables = self.replay.machine.variables(query.frame);
        variables.sort_by_key(|variable| variable.name);
        let Some(reader) = variables.first().map(|first| self.reader(first)) else {
            return Scope::default();
        };
        let mut lister = Lister { reader, opened: &query.opened, rows: Vec::new() };
        for variable in &variables {
            lister.add(
                "",
                variable.name.into(),
                0,
                variable.ty.unwrap_ref(),
                reader.variable(variable),
            );
        }
        let drawable = lister.rows.iter().filter(|(row, _)| row.can_be_drawn);
        let drawable = drawable.filter_map(|(row, it)| Some((&*row.designator, it.as_ref()?)));
        let chosen = drawable.clone().min_by_key(|&(designator, object)| {
            (
                query.drawn.as_deref() != Some(designator),
                object.address().is_null(),
                object.descriptor.is_none(),
            )
        });
        let drawn = chosen.map(|chosen| self.draw(reader, chosen, drawable, query.frame));
        Scope { variables: lister.rows.into_iter().map(|(row, _)| row).collect(), drawn }
    }

    fn draw<'a>(
        &self,
        reader: Reader,
        (name, object): (&str, &Object),
        others: impl Iterator<Item = (&'a str, &'a Object)>,
        frame: usize,
    ) -> Description {
        let content = |address| {
            let element = object.scalar_at(Ptr(address));
            reader.memory.peek(element.address(), element.layout.elem_len).ok()?;
            let value = reader.value(&Ok(element), 1);
            Some((value != UNDEFINED).then_some(value))
        };
        let owners = self.owners(object.address(), frame);
        let live = Live {
            name,
            ty: object.ty,
            layout: &object.layout,
            is_held: object.descriptor.is_some(),
            content: &content,
        };
        describe::live(
            reader.target,
            &live,
            owners.iter().map(|(name, it)| (*name, it.ty, &it.layout)),
            others
                .filter(|(_, it)| it.descriptor.is_some())
                .map(|(name, it)| (name, it.ty, &it.layout)),
        )
    }

    /// The contiguous arrays that hold an address, greatest first, and then outermost first.
    fn owners(&self, address: Ptr, frame: usize) -> Vec<(&'static str, Object)> {
        let frames = (0..=frame).filter(|at| *at < OWNERS / 2 || frame - at < OWNERS / 2);
        let variables = frames.flat_map(|frame| self.replay.machine.variables(frame));
        let objects =
            variables.filter_map(|it| Some((it.name, self.reader(&it).variable(&it).ok()?)));
        let holds =
            |it: &Object| it.is_array() && it.memory().is_some_and(|it| it.contains(&address.0));
        let mut owners = Vec::from_iter(objects.filter(|(_, object)| holds(object)));
        owners.sort_by_key(|(_, it)| {
            std::cmp::Reverse(it.memory().map(|bytes| bytes.end - bytes.start))
        });
        owners
    }
}
