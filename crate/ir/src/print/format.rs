//! Runs an op's format as a printer.

use super::Printer;
use crate::attrs::NamedAttr;
use crate::def::AttrSlot;
use crate::format::{Element, Values};
use crate::query::Results;
use crate::storage::{Ir, Op, Value};
use crate::types::Type;

#[inline]
fn select(ir: &Ir, op: Op, values: Values) -> (&[Value], Results) {
    let empty = Results::default();
    match values {
        Values::Operand(slot) => (op.operand_group(ir, slot), empty),
        Values::Operands => (op.operands(ir), empty),
        Values::Result(slot) => (&[], op.result_group(ir, slot)),
        Values::Results => (&[], op.results(ir)),
    }
}

#[inline]
fn types(ir: &Ir, op: Op, values: Values) -> impl ExactSizeIterator<Item = Type> + Clone {
    let (operands, results) = select(ir, op, values);
    (0..operands.len() + results.len()).map(move |at| {
        operands
            .get(at)
            .copied()
            .or_else(|| results.clone().nth(at))
            .map_or(Type::NONE, |value| value.ty(ir))
    })
}

fn is_default(slot: &AttrSlot, value: crate::Attr) -> bool {
    slot.rule.default.is_some_and(|default| default() == value)
}

impl Printer<'_> {
    pub(super) fn formatted(&mut self, elements: &[Element], op: Op) {
        let ir = self.ir;
        for element in elements {
            match *element {
                Element::Space => self.out.push(' '),
                Element::Literal(text) => _ = self.write(text),
                Element::Values(values) => _ = self.values(select(ir, op, values).0),
                Element::Types(values) => _ = self.types(types(ir, op, values)),
                Element::FunctionalType(inputs, results) => {
                    self.function_type(types(ir, op, inputs), types(ir, op, results));
                }
                Element::Attr(slot) => {
                    _ = op.attr(ir, slot.key).map(|attr| self.attr_as(attr, slot.rule))
                }
                Element::Flag(_) => {}
                Element::Region(slot) => _ = self.op_region(op.regions(ir)[slot], true),
                Element::Successor(slot) => _ = self.successor(op.successors(ir)[slot]),
                Element::AttrDict { keyword } => self.format_attr_dict(op, keyword),
                Element::Custom(syntax) => (syntax.print)(self, op),
                Element::Optional { anchor, ref then, ref otherwise } => {
                    self.formatted(
                        if self.is_present(&then[anchor], op) { then } else { otherwise },
                        op,
                    );
                }
            }
        }
    }

    #[inline]
    fn is_present(&self, anchor: &Element, op: Op) -> bool {
        let ir = self.ir;
        match *anchor {
            Element::Values(values) | Element::Types(values) => types(ir, op, values).len() > 0,
            Element::Attr(slot) | Element::Flag(slot) => {
                op.attr(ir, slot.key).is_some_and(|value| !is_default(slot, value))
            }
            Element::Region(slot) => !op.regions(ir)[slot].is_empty(ir),
            Element::Custom(syntax) => syntax.attrs.iter().any(|name| op.attr(ir, name).is_some()),
            _ => true,
        }
    }

    #[inline]
    fn format_attr_dict(&mut self, op: Op, keyword: bool) {
        let def = op.def(self.ir);
        let shown = |attr: &&NamedAttr| {
            !def.compiled_format().written.contains(&attr.name)
                && !def.attr_slot(attr.name).is_some_and(|slot| is_default(slot, attr.value))
        };
        self.attrs_where(op, if keyword { " attributes {" } else { " {" }, shown);
    }
}
