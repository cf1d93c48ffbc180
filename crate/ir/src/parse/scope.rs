//! The names of values and blocks. Either may be used before it is defined.

use rustc_hash::FxHashMap;

use super::Parser;
use crate::diagnostic::{Diagnostic, Result};
use crate::source::Loc;
use crate::storage::{Block, Definition, Value};
use crate::types::Type;

/// A `%name` or `%name#2` whose type is not known yet.
#[derive(Clone, Copy, Debug)]
pub struct Operand {
    /// Where its `%` is.
    pub offset: u32,
    length: u32,
    pub(super) result: u32,
}

/// The consecutive values that one name stands for.
#[derive(Clone, Copy)]
struct Named {
    first: Value,
    count: u32,
    offset: u32,
}

struct Label {
    block: Block,
    offset: u32,
    defined: bool,
}

#[derive(Default)]
pub(super) struct Scope<'a> {
    /// Most names are small numbers, which need no hashing.
    numbered: Vec<Option<Named>>,
    named: FxHashMap<&'a str, Named>,
    /// The visible names, oldest first.
    visible: Vec<&'a str>,
    /// Stand-ins for values that are used but not yet defined.
    pending: FxHashMap<(&'a str, u32), Value>,
    labels: FxHashMap<&'a str, Label>,
}

/// What entering a region set aside.
pub(super) struct Outer<'a> {
    visible: usize,
    labels: FxHashMap<&'a str, Label>,
}

#[inline]
fn small_number(name: &str) -> Option<usize> {
    let digits = &name.as_bytes()[1..];
    let plain =
        digits[0].is_ascii_digit() && digits.len() <= 6 && (digits[0] != b'0' || digits.len() == 1);
    plain.then(|| digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0')))
}

impl<'a> Scope<'a> {
    pub(super) fn enter(&mut self) -> Outer<'a> {
        Outer { visible: self.visible.len(), labels: std::mem::take(&mut self.labels) }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.visible.is_empty() && self.pending.is_empty() && self.labels.is_empty()
    }

    #[inline]
    fn get(&self, name: &str) -> Option<Named> {
        match small_number(name) {
            Some(number) => *self.numbered.get(number)?,
            None => self.named.get(name).copied(),
        }
    }

    #[inline]
    fn set(&mut self, name: &'a str, named: Option<Named>) {
        match (small_number(name), named) {
            (Some(number), _) => {
                if self.numbered.len() <= number {
                    self.numbered.resize(number + 1, None);
                }
                self.numbered[number] = named;
            }
            (None, Some(named)) => _ = self.named.insert(name, named),
            (None, None) => _ = self.named.remove(name),
        }
    }
}

impl<'a> Parser<'a> {
    #[inline]
    pub(super) fn name_of(&self, operand: Operand) -> &'a str {
        &self.text[operand.offset as usize..(operand.offset + operand.length) as usize]
    }

    /// A `%name`, without a result number.
    #[inline]
    pub fn value_name(&mut self) -> Result<Operand> {
        if self.peek() != b'%' {
            return Err(self.unexpected("expected SSA operand"));
        }
        let offset = self.offset();
        Ok(Operand { offset, length: self.sigil_name()?.len() as u32 + 1, result: 0 })
    }

    #[inline]
    pub fn operand(&mut self) -> Result<Operand> {
        let mut operand = self.value_name()?;
        if self.peek() == b'#' {
            let start = self.offset();
            let number = self.sigil_name()?.parse();
            operand.result =
                number.map_err(|_| self.error_at(start, "invalid SSA value result number"))?;
        }
        Ok(operand)
    }

    /// Zero or more operands with commas between.
    #[inline]
    pub fn operands(&mut self, into: &mut Vec<Operand>) -> Result {
        if self.peek() != b'%' {
            return Ok(());
        }
        self.separated(|p| p.operand().map(|operand| into.push(operand)))
    }

    /// The value that an operand names, which must have this type.
    #[inline]
    pub fn resolve(&mut self, operand: Operand, ty: Type) -> Result<Value> {
        let name = self.name_of(operand);
        let (value, offset) = match self.scope.get(name) {
            Some(named) if operand.result < named.count => {
                (Value::from_u32(named.first.as_u32() + operand.result), named.offset)
            }
            Some(named) => {
                return Err(self
                    .error_at(operand.offset, "reference to invalid result number")
                    .note(format_args!("{name} has {} results, numbered from 0", named.count)));
            }
            None => {
                let value =
                    *self.scope.pending.entry((name, operand.result)).or_insert_with(|| {
                        self.ir.new_value(Definition::Pending, ty, Loc::at(operand.offset))
                    });
                (value, value.loc(&self.ir).offset)
            }
        };
        if value.ty(&self.ir) != ty {
            let message = format!(
                "use of value '{name}' expects different type than prior uses: '{ty}' vs '{}'",
                value.ty(&self.ir)
            );
            return Err(self
                .error_at(operand.offset, message)
                .note_at(Loc::at(offset), "prior use here")
                .note("a value has one type; to use it as another, convert it first"));
        }
        Ok(value)
    }

    pub(super) fn definition_of(&self, name: Operand) -> Option<Loc> {
        self.scope.get(self.name_of(name)).map(|named| Loc::at(named.offset))
    }

    /// Gives a name to `count` consecutive values.
    #[inline]
    pub(super) fn define(&mut self, at: Operand, first: Value, count: u32) -> Result {
        let name = self.name_of(at);
        if let Some(earlier) = self.definition_of(at) {
            let error =
                self.error_at(at.offset, format_args!("redefinition of SSA value '{name}'"));
            return Err(error.note_at(earlier, "previously defined here"));
        }
        self.scope.set(name, Some(Named { first, count, offset: at.offset }));
        self.scope.visible.push(name);
        for result in if self.scope.pending.is_empty() { 0..0 } else { 0..count } {
            let Some(stand_in) = self.scope.pending.remove(&(name, result)) else { continue };
            let value = Value::from_u32(first.as_u32() + result);
            let (ty, used_as) = (value.ty(&self.ir), stand_in.ty(&self.ir));
            if ty != used_as {
                let message = format!("definition of SSA value '{name}#{result}' has type '{ty}'");
                let note = format!("previously used here with type '{used_as}'");
                return Err(self
                    .error_at(at.offset, message)
                    .note_at(stand_in.loc(&self.ir), note));
            }
            self.ir.replace_uses(stand_in, value);
        }
        Ok(())
    }

    pub(super) fn leave_scope(&mut self, outer: Outer<'a>) -> Result {
        while self.scope.visible.len() > outer.visible {
            let name = self.scope.visible.pop().unwrap_or_default();
            self.scope.set(name, None);
        }
        let labels = std::mem::replace(&mut self.scope.labels, outer.labels);
        match labels
            .iter()
            .filter(|(_, label)| !label.defined)
            .min_by_key(|(_, label)| label.offset)
        {
            Some((name, label)) => Err(self
                .error_at(label.offset, "reference to an undefined block")
                .note(format_args!("this region has no block labelled ^{name}"))),
            None => Ok(()),
        }
    }

    pub(super) fn check_all_defined(&self) -> Result {
        let uses = self.scope.pending.iter().map(|((name, _), value)| (value.loc(&self.ir), name));
        match uses.min_by_key(|(loc, _)| loc.offset) {
            Some((loc, name)) => Err(Diagnostic::error(loc, "use of undeclared SSA value name")
                .note(format_args!("nothing defines {name} in this region or one around it"))),
            None => Ok(()),
        }
    }

    /// A `^name` that a branch goes to.
    pub fn successor(&mut self) -> Result<Block> {
        if self.peek() != b'^' {
            return Err(self.unexpected("expected block name"));
        }
        let (offset, name) = (self.offset(), self.sigil_name()?);
        let label = self.scope.labels.entry(name);
        Ok(label
            .or_insert_with(|| Label { block: self.ir.new_block(), offset, defined: false })
            .block)
    }

    /// The `^name` that starts a block.
    pub(super) fn block_label(&mut self) -> Result<Block> {
        let (offset, name) = (self.offset(), &self.text[self.at..]);
        let block = self.successor()?;
        let name = &name[1..self.previous_end - offset as usize];
        let label = self.scope.labels.get_mut(name).expect("a label that was just read");
        if std::mem::replace(&mut label.defined, true) {
            return Err(self.error_at(offset, format_args!("redefinition of block '^{name}'")));
        }
        Ok(block)
    }
}
