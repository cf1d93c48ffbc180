//! Attributes of the wrong sort. MLIR treats one differently in each place where it can be written.

use super::{Parsed, Parser};
use crate::attrs::{Attr, AttrKind, NamedAttr};
use crate::def::{AttrRule, AttrSyntax, OpDef, Traits};
use crate::diagnostic::{Diagnostic, Result};
use crate::registry::Coverage;
use crate::source::Loc;
use crate::types::Type;
use crate::{PROPERTIES, SEGMENT_SIZES};

/// Whether an op can hold this attribute at all, and so leaves it to the verifier to refuse.
fn can_hold(rule: &AttrRule, attr: Attr) -> bool {
    (rule.accepts)(attr)
        || match (rule.syntax, attr.kind()) {
            (AttrSyntax::Number(_), AttrKind::Int(..)) | (AttrSyntax::Type, AttrKind::Type(_)) => {
                true
            }
            (AttrSyntax::Full, AttrKind::Array(_)) => (rule.accepts)(Attr::array(&[])),
            (AttrSyntax::Full, AttrKind::Type(_)) => {
                (rule.accepts)(Attr::of_type(Type::function(&[], &[])))
            }
            _ => false,
        }
}

/// The first declared attribute, by name, that its rule refuses.
fn check_rules(def: &OpDef, attrs: &[NamedAttr], offset: u32, prefix: bool) -> Result {
    let ruled = attrs.iter().filter_map(|attr| Some((attr, def.attr_slot(attr.name)?.rule)));
    let refused = ruled.filter(|(attr, rule)| !(rule.accepts)(attr.value));
    let Some((attr, rule)) = refused.min_by_key(|(attr, _)| attr.name) else { return Ok(()) };
    let prefix = if prefix { format!("custom op '{}' ", def.name) } else { String::new() };
    let message = format!(
        "{prefix}'{}' op attribute '{}' failed to satisfy constraint: {}",
        def.name, attr.name, rule.summary
    );
    let error = Diagnostic::error(Loc::at(offset), message);
    Err(error.note(format_args!("its value is {:#}", attr.value)))
}

fn drop_unfit(state: &mut Parsed) {
    let def = state.def;
    let fits = |attr: &NamedAttr| {
        def.attr_slot(attr.name).is_none_or(|slot| can_hold(slot.rule, attr.value))
    };
    state.parts.attrs.retain(|attr| fits(attr));
}

impl Parser<'_> {
    /// A `{…}` whose entries become attributes of the op, whatever they are.
    pub fn raw_attr_dict(&mut self, state: &mut Parsed) -> Result {
        self.entries(Some(state.def), &mut state.parts.attrs)
    }

    /// The op's `{…}`, if one is next. A declared attribute of the wrong sort is dropped.
    #[inline]
    pub fn attr_dict(&mut self, state: &mut Parsed) -> Result {
        if self.peek() == b'{' {
            self.raw_attr_dict(state)?;
            drop_unfit(state);
        }
        Ok(())
    }

    /// The op's `attributes {…}`, if that is next.
    pub fn keyword_attr_dict(&mut self, state: &mut Parsed) -> Result {
        if self.eat("attributes") {
            self.raw_attr_dict(state)?;
            drop_unfit(state);
        }
        Ok(())
    }

    /// The `attr-dict` of a format, where an attribute of the wrong sort is an error.
    #[inline]
    pub(super) fn checked_attr_dict(&mut self, state: &mut Parsed, keyword: bool) -> Result {
        let (offset, before) = (self.offset(), state.parts.attrs.len());
        if if keyword { self.eat("attributes") } else { self.peek() == b'{' } {
            self.raw_attr_dict(state)?;
            check_rules(state.def, &state.parts.attrs[before..], offset, true)?;
        }
        Ok(())
    }

    /// Merges the `<{…}>` of a generic op into its attributes. MLIR drops the entries that the op
    /// does not declare.
    pub(super) fn adopt_properties(&self, state: &mut Parsed, properties: Option<Attr>) -> Result {
        let def = state.def;
        let Some(properties) = properties else {
            return check_rules(def, &state.parts.attrs, state.offset, false);
        };
        if def.has(Traits::UNKNOWN) {
            state.set_attr(PROPERTIES, properties);
            return Ok(());
        }
        let offset = state.offset;
        let invalid = |why: &dyn std::fmt::Display| {
            self.error_at(
                offset,
                format_args!("invalid properties {properties} for op {}: {why}", def.name),
            )
        };
        // A partly known dialect may have properties that we do not declare.
        let is_complete = self
            .registry
            .dialect(def.dialect())
            .is_some_and(|dialect| dialect.coverage == Coverage::Complete);
        if def.attrs.is_empty() && !def.is_segmented() && is_complete {
            return Err(invalid(&"this operation does not support properties")
                .note("any other attribute goes in `{…}`, without the angle brackets"));
        }
        let Some(entries) = properties.as_dict() else {
            return Err(invalid(&"expected DictionaryAttr to set properties"));
        };
        drop_unfit(state);
        for &NamedAttr { name, value } in entries {
            let Some(slot) = def.attr_slot(name) else { continue };
            if !can_hold(slot.rule, value) {
                let why =
                    format_args!("Invalid attribute `{name}` in property conversion: {value}");
                return Err(invalid(&why).note(format_args!("expected: {}", slot.rule.summary)));
            }
            state.set_attr(name, value);
        }
        let Some(sizes) = properties.get(SEGMENT_SIZES).filter(|_| def.is_segmented()) else {
            return Ok(());
        };
        let groups = def.operands.len();
        let why = match *sizes.kind() {
            AttrKind::DenseArray(ty, given) if ty == Type::I32 && given.len() == groups => {
                state.set_attr(SEGMENT_SIZES, sizes);
                return Ok(());
            }
            AttrKind::DenseArray(ty, given) if ty == Type::I32 => {
                format!("size mismatch in attribute conversion: {} vs {groups}", given.len())
            }
            _ => "expected DenseI32ArrayAttr for key `value`".into(),
        };
        Err(invalid(&why).note(sizes_note(def)))
    }
}

pub(super) fn sizes_note(def: &OpDef) -> String {
    let names: Vec<_> = def.operands.iter().map(|slot| slot.name).collect();
    format!("it needs one `i32` size for each of: {}", names.join(", "))
}
