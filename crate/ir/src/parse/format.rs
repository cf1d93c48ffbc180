//! Runs an op's format as a parser.

use super::lexer::starts_word;
use super::{Parsed, Parser};
use crate::attrs::Attr;
use crate::def::{Arity, AttrRule, AttrSyntax, ValueSlot};
use crate::diagnostic::Result;
use crate::format::{Element, Values};

fn slot_of(state: &Parsed, values: Values) -> Option<&'static ValueSlot> {
    match values {
        Values::Operand(slot) => Some(&state.def.operands[slot]),
        Values::Result(slot) => Some(&state.def.results[slot]),
        Values::Operands | Values::Results => None,
    }
}

impl Parser<'_> {
    pub(super) fn formatted(&mut self, elements: &'static [Element], state: &mut Parsed) -> Result {
        for element in elements {
            match *element {
                Element::Space => {}
                Element::Literal(text) => self.expect(text)?,
                Element::Values(values) => self.group_operands(values, state)?,
                Element::Types(values) => self.group_types(values, state)?,
                Element::FunctionalType(inputs, results) => {
                    self.functional(inputs, results, state)?
                }
                Element::Attr(slot) => state.set_attr(slot.key, self.attr_as(slot.rule)?),
                Element::Flag(slot) => state.set_attr(slot.key, Attr::UNIT),
                Element::Region(slot) => self.op_region(state, state.parts.regions[slot], &[])?,
                Element::Successor(_) => state.parts.successors.push(self.successor()?),
                Element::AttrDict { keyword } => self.checked_attr_dict(state, keyword)?,
                Element::Custom(syntax) => (syntax.parse)(self, state)?,
                Element::Optional { ref then, ref otherwise, .. } => {
                    self.formatted(if self.starts(then) { then } else { otherwise }, state)?;
                }
            }
        }
        Ok(())
    }

    /// Whether the input goes on with the first element of an optional group.
    #[inline]
    fn starts(&self, elements: &[Element]) -> bool {
        match elements.iter().find(|element| !matches!(element, Element::Space)) {
            Some(Element::Literal(text)) => self.sees(text),
            Some(Element::Values(_)) => self.peek() == b'%',
            Some(Element::Region(_)) => self.peek() == b'{',
            Some(Element::Types(_)) => self.sees_type(),
            Some(Element::Attr(slot)) => match slot.rule.syntax {
                AttrSyntax::SymbolName => self.peek() == b'@',
                AttrSyntax::Enum(def) if !def.brackets.0.is_empty() => {
                    self.sees(&def.brackets.0[..1])
                }
                AttrSyntax::Keyword(def, _) | AttrSyntax::Enum(def) => {
                    def.value(self.peek_word()).is_some()
                }
                AttrSyntax::String => self.peek() == b'"',
                AttrSyntax::Number(_) => self.peek().is_ascii_digit() || self.peek() == b'-',
                _ => b"@[#".contains(&self.peek()),
            },
            _ => false,
        }
    }

    #[inline]
    fn group_operands(&mut self, values: Values, state: &mut Parsed) -> Result {
        let arity = slot_of(state, values).map_or(Arity::Many, |slot| slot.arity);
        state.flat |= matches!(values, Values::Operands);
        let operands = &mut state.at(values).operands;
        match arity {
            Arity::Many => self.operands(operands)?,
            Arity::Optional if self.peek() != b'%' => {}
            _ => operands.push(self.operand()?),
        }
        Ok(())
    }

    fn group_types(&mut self, values: Values, state: &mut Parsed) -> Result {
        let (slot, start) = (slot_of(state, values), self.offset());
        let group = state.at(values);
        group.typed = true;
        match slot.map_or(Arity::Many, |slot| slot.arity) {
            Arity::Many => self.types(&mut group.types)?,
            Arity::Optional if !self.sees_type() => {}
            _ => {
                let ty = self.ty()?;
                if let Some(rule) = slot
                    .map(|slot| slot.rule)
                    .filter(|rule| rule.class.is_some() && !(rule.accepts)(ty))
                    && let Some(class) = rule.class
                {
                    let message = format!(
                        "invalid kind of type specified: expected {class}, but found '{ty}'"
                    );
                    return Err(self
                        .op_error(start, message)
                        .note(format_args!("it must be {}", rule.summary)));
                }
                group.types.push(ty);
            }
        }
        Ok(())
    }

    /// `(inputs) -> results`, without interning the function type.
    fn functional(&mut self, inputs: Values, results: Values, state: &mut Parsed) -> Result {
        (state.at(inputs).typed, state.at(results).typed) = (true, true);
        if self.peek() != b'(' {
            let (inputs_given, results_given) = self.function_type()?;
            state.at(inputs).types.extend_from_slice(inputs_given);
            state.at(results).types.extend_from_slice(results_given);
            return Ok(());
        }
        self.parenthesized_types(&mut state.at(inputs).types)?;
        self.expect_or("->", "expected '->' in function type")?;
        self.result_types(&mut state.at(results).types)
    }

    /// An attribute, written as its rule says.
    pub fn attr_as(&mut self, rule: &AttrRule) -> Result<Attr> {
        let start = self.offset();
        let attr = match rule.syntax {
            AttrSyntax::SymbolName => Attr::string(self.symbol_name()?),
            AttrSyntax::String if self.peek() == b'"' => {
                Attr::string(self.eat_string()?.unwrap_or_default())
            }
            AttrSyntax::Number(ty) => self.attr_of_type(ty)?,
            AttrSyntax::Enum(def) if self.peek() != b'#' => self.enum_body(def)?,
            AttrSyntax::DenseArray(ty) if self.peek() == b'[' => {
                let mut items = Vec::new();
                self.list("[]", "", |p| p.dense_array_item(ty).map(|item| items.push(item)))?;
                Attr::dense_array(ty, &items)
            }
            AttrSyntax::Keyword(def, ty) => {
                let case = match starts_word(self.peek()) {
                    true => self.eat_word(),
                    false => self.eat_quoted_name()?,
                };
                let Some(value) = case.and_then(|case| def.value(case)) else {
                    let cases: Vec<_> = def.cases.iter().map(|&(name, _)| name).collect();
                    return Err(self.op_error(start, format_args!(
                        "expected string or keyword containing one of the following enum values for \
                         attribute '{}' [{}]",
                        def.name,
                        cases.join(", ")
                    )));
                };
                Attr::int(value, ty)
            }
            _ => self.attr()?,
        };
        let wrong_kind = match rule.syntax {
            AttrSyntax::String => attr.as_bytes().is_none(),
            AttrSyntax::Type => attr.as_type().is_none(),
            AttrSyntax::Number(_) => attr.ty().is_none(),
            _ => false,
        };
        if wrong_kind {
            let error = self.op_error(start, "invalid kind of attribute specified");
            return Err(error.note(format_args!("expected: {}", rule.summary)));
        }
        Ok(attr)
    }
}
