//! What is known of an op while its custom syntax is being read.

use super::{Operand, Parser};
use crate::attrs::Attr;
use crate::def::{Arity, OpDef, Traits};
use crate::diagnostic::Result;
use crate::draft::Parts;
use crate::format::Values;
use crate::storage::Region;
use crate::types::Type;

/// Operands and their types, which the syntax gives at different places.
#[derive(Default)]
pub struct Group {
    pub operands: Vec<Operand>,
    pub types: Vec<Type>,
    /// Whether the syntax gave the types, even an empty list of them.
    pub(super) typed: bool,
}

impl Group {
    pub fn push(&mut self, operand: Operand, ty: Type) {
        self.operands.push(operand);
        self.types.push(ty);
    }

    fn clear(&mut self) {
        self.operands.clear();
        self.types.clear();
        self.typed = false;
    }

    fn is_typed(&self) -> bool {
        self.typed || !self.types.is_empty()
    }
}

pub struct Parsed {
    pub def: &'static OpDef,
    /// Where the op's name is.
    pub offset: u32,
    /// Attributes and successors go here. So do result types, unless they are given by name.
    pub parts: Parts,
    /// All operands, then all results, then each operand group, then each result group.
    groups: Vec<Group>,
    /// Whether the operands were read as one list.
    pub(super) flat: bool,
}

impl Parsed {
    pub(super) fn new(def: &'static OpDef) -> Self {
        Self { def, offset: 0, parts: Parts::default(), groups: Vec::new(), flat: false }
    }

    pub(super) fn reset(&mut self, def: &'static OpDef, offset: u32) {
        (self.def, self.offset, self.flat) = (def, offset, false);
        self.parts.clear();
        let needed = 2 + def.operands.len() + def.results.len();
        if self.groups.len() < needed {
            self.groups.resize_with(needed, Group::default);
        }
        self.groups[..needed].iter_mut().for_each(Group::clear);
    }

    #[inline]
    pub(super) fn at(&mut self, values: Values) -> &mut Group {
        &mut self.groups[match values {
            Values::Operands => 0,
            Values::Results => 1,
            Values::Operand(slot) => 2 + slot,
            Values::Result(slot) => 2 + self.def.operands.len() + slot,
        }]
    }

    /// The operand or result group with this name.
    pub fn group(&mut self, name: &str) -> &mut Group {
        self.at(Values::named(self.def, name).expect("a declared operand or result"))
    }

    /// The types of all operands together, for syntax that lists them in one place.
    pub fn set_operand_types(&mut self, types: &[Type]) {
        let all = self.at(Values::Operands);
        all.types.extend_from_slice(types);
        all.typed = true;
    }

    /// The first type of a group.
    pub fn type_of(&mut self, name: &str) -> Option<Type> {
        self.group(name).types.first().copied()
    }

    /// Gives every operand of a group, or a single result, this type.
    pub fn set_type(&mut self, name: &str, ty: Type) {
        self.fill(Values::named(self.def, name).expect("a declared operand or result"), ty);
    }

    fn fill(&mut self, values: Values, ty: Type) {
        let single = self.flat || matches!(values, Values::Result(_));
        let group = self.at(values);
        group.types.resize(if single { 1 } else { group.operands.len() }, ty);
        group.typed = true;
    }

    pub fn set_attr(&mut self, name: &'static str, value: Attr) {
        self.parts.set_attr(name, value);
    }

    pub fn region(&self, name: &str) -> Region {
        let slot = self.def.regions.iter().position(|slot| slot.name == name);
        self.parts.regions[slot.expect("a declared region")]
    }

    /// The type that the declaration implies for a group whose syntax gives none.
    fn implied(&mut self, values: Values) -> Option<Type> {
        let def = self.def;
        let slot = match values {
            Values::Operand(slot) => &def.operands[slot],
            Values::Result(slot) => &def.results[slot],
            Values::Operands | Values::Results => return None,
        };
        let like_operands =
            def.has(Traits::SAME_OPERAND_TYPES) && matches!(values, Values::Operand(_));
        if def.has(Traits::SAME_TYPE) || like_operands {
            let end = 2 + def.operands.len() + if like_operands { 0 } else { def.results.len() };
            return self.groups[2..end].iter().find_map(|group| group.types.first().copied());
        } else if def.same_type.contains(&slot.name) {
            return def.same_type.iter().find_map(|name| self.type_of(name));
        }
        slot.rule.only.filter(|_| slot.arity == Arity::One || matches!(values, Values::Operand(_)))
    }

    #[inline]
    fn complete(&mut self, values: Values) {
        if !self.at(values).is_typed()
            && let Some(ty) = self.implied(values)
        {
            self.fill(values, ty);
        }
    }
}

impl Parser<'_> {
    /// Works out the missing types, and turns the operands' names into values.
    pub(super) fn resolve_all(&mut self, state: &mut Parsed) -> Result {
        let def = state.def;
        if def.infer.is_some_and(|infer| infer(state).is_none()) {
            return Err(self.op_error(state.offset, "invalid kind of type specified"));
        }
        let together = state.at(Values::Operands).is_typed();
        if !together {
            (0..def.operands.len()).for_each(|slot| state.complete(Values::Operand(slot)));
        }
        if state.parts.results.is_empty() && !state.at(Values::Results).is_typed() {
            (0..def.results.len()).for_each(|slot| state.complete(Values::Result(slot)));
        }

        let Parsed { groups, parts, flat, offset, .. } = state;
        let ([all, results], rest) = groups.split_first_chunk_mut().expect("two leading groups");
        let (operands, rest) = rest.split_at(def.operands.len());
        for group in std::iter::once(&*results).chain(&rest[..def.results.len()]) {
            parts.results.extend(group.types.iter().copied());
        }
        let mut end = 0;
        for group in operands {
            end += group.operands.len() as u32;
            parts.group_ends.push(end);
            match (*flat, together) {
                (false, false) => self.resolve_group(group, *offset, parts)?,
                (false, true) => all.operands.extend(&group.operands),
                (true, false) => all.types.extend(&group.types),
                (true, true) => {}
            }
        }
        self.resolve_group(all, *offset, parts)
    }

    #[inline]
    pub(super) fn resolve_group(&mut self, group: &Group, op: u32, parts: &mut Parts) -> Result {
        let (operands, types) = (group.operands.len(), group.types.len());
        if operands != types {
            return Err(self.op_error(
                group.operands.first().map_or(op, |operand| operand.offset),
                format_args!(
                    "number of operands and types do not match: got {operands} operands and {types} types"
                ),
            ));
        }
        for (&operand, &ty) in group.operands.iter().zip(&group.types) {
            parts.operands.push(self.resolve(operand, ty)?);
        }
        Ok(())
    }
}
