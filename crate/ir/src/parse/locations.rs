//! `loc(…)`. An op may name its location by an alias that is only defined at the end of the file.

use super::Parser;
use crate::attrs::{Attr, Location};
use crate::diagnostic::{Diagnostic, Result};
use crate::intern::intern_list;
use crate::source::Loc;
use crate::storage::{Ir, Op, Value};

#[derive(Clone, Copy)]
pub(super) enum Trailing {
    Known(Attr),
    /// The place and length of an alias's name.
    Alias(u32, u32),
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    Op(Op),
    Argument(Value),
}

impl Target {
    fn set(self, ir: &mut Ir, location: Attr) {
        match self {
            Self::Op(op) => ir.ops[op].loc.attr = Some(location),
            Self::Argument(value) => {
                ir.argument_locs[ir.values[value].loc as usize].attr = Some(location)
            }
        }
    }
}

/// A location to fill in at the end.
pub(super) struct Later<'a> {
    /// `None` for the module's own op.
    unit: Option<usize>,
    target: Target,
    alias: &'a str,
    offset: u32,
}

impl Later<'_> {
    /// The same, once this many units are put before its own.
    pub(super) fn after(self, units: usize) -> Self {
        Self { unit: self.unit.map(|unit| units + unit), ..self }
    }
}

impl Parser<'_> {
    #[inline]
    pub(super) fn trailing_location(&mut self, target: Target) -> Result {
        if self.peek() == b'l'
            && let Some(location) = self.eat_location()?
        {
            self.attach(location, target);
        }
        Ok(())
    }

    /// Skips a location that nothing keeps, such as that of a declared function's argument.
    pub fn skip_location(&mut self) -> Result {
        self.eat_location().map(drop)
    }

    pub(super) fn eat_location(&mut self) -> Result<Option<Trailing>> {
        if !self.eat("loc") {
            return Ok(None);
        }
        self.expect_or("(", "expected '(' in location")?;
        let location = match self.peek() {
            b'#' => Trailing::Alias(self.offset() + 1, self.sigil_name()?.len() as u32),
            _ => Trailing::Known(self.location()?),
        };
        self.expect_or(")", "expected ')' in location")?;
        Ok(Some(location))
    }

    pub(super) fn attach(&mut self, location: Trailing, target: Target) {
        match location {
            Trailing::Known(location) => target.set(&mut self.ir, location),
            Trailing::Alias(offset, length) => {
                let in_header =
                    self.region_depth == 0 && matches!(self.root, super::Root::Explicit);
                let alias = &self.text[offset as usize..(offset + length) as usize];
                let unit = (!in_header).then_some(self.units.len());
                self.later_locations.push(Later { unit, target, alias, offset: offset - 1 });
            }
        }
    }

    pub(super) fn resolve_locations(&mut self, header: &mut Ir) -> Result {
        for Later { unit, target, alias, offset } in std::mem::take(&mut self.later_locations) {
            let fail = |message: String| Err(Diagnostic::error(Loc::at(offset), message));
            match self.attr_aliases.get(alias) {
                None => return fail("operation location alias was never defined".into()),
                Some(attr) if attr.as_location().is_none() => {
                    return fail(format!("expected location, but found '{attr}'"));
                }
                Some(&attr) => {
                    target.set(unit.map_or(&mut *header, |unit| &mut self.units[unit]), attr)
                }
            }
        }
        Ok(())
    }

    pub(super) fn parenthesized_location(&mut self) -> Result<Attr> {
        self.expect_or("(", "expected '(' in inline location")?;
        let location = self.location()?;
        self.expect_or(")", "expected ')' in inline location")?;
        Ok(location)
    }

    fn location(&mut self) -> Result<Attr> {
        self.nested(Self::bare_location, |attr| attr.0.summary)
    }

    fn bare_location(&mut self) -> Result<Attr> {
        let location = if self.peek() == b'#' {
            let attr = self.attr()?;
            let message = format_args!("expected location attribute, but got{attr}");
            return attr.as_location().map(|_| attr).ok_or_else(|| self.error(message));
        } else if let Some(name) = self.eat_string()? {
            self.named_location(intern_list(&name))?
        } else if self.eat("unknown") {
            Location::Unknown
        } else if self.eat("callsite") {
            self.expect_or("(", "expected '(' in callsite location")?;
            let callee = self.location()?;
            self.expect_or("at", "expected 'at' in callsite location")?;
            let caller = self.location()?;
            self.expect_or(")", "expected ')' in callsite location")?;
            Location::CallSite { callee, caller }
        } else if self.eat("fused") {
            let (mut metadata, mut parts) = (None, Vec::new());
            if self.eat("<") {
                metadata = Some(self.attr()?);
                self.expect_or(">", "expected '>' after fused location metadata")?;
            }
            self.list("[]", " in fused location", |p| p.location().map(|part| parts.push(part)))?;
            return Ok(Attr::fused_location(metadata, &parts));
        } else {
            return Err(self.unexpected("expected location instance"));
        };
        Ok(Attr::location(location))
    }

    fn named_location(&mut self, name: &'static [u8]) -> Result<Location> {
        if self.eat("(") {
            let inner = self.location()?;
            self.expect_or(")", "expected ')' after child location of NameLoc")?;
            return Ok(Location::Name(
                name,
                Some(inner).filter(|l| l.as_location() != Some(Location::Unknown)),
            ));
        } else if !self.eat(":") {
            return Ok(Location::Name(name, None));
        }
        let start = (self.integer()?, if self.eat(":") { self.integer()? } else { 0 });
        let mut end = start;
        if self.eat("to") {
            end.0 = self.eat_integer()?.unwrap_or(start.0);
            self.expect_or(":", "expected either integer or `:` post `to` in FileLineColRange")?;
            end.1 = self.integer()?;
        }
        Ok(Location::File { name, start, end })
    }
}

impl Attr {
    /// Several locations as one, without repeats, unknown parts or needless nesting.
    pub fn fused_location(metadata: Option<Self>, given: &[Self]) -> Self {
        let mut parts = indexmap::IndexSet::<Self, rustc_hash::FxBuildHasher>::default();
        for &part in given {
            match part.as_location() {
                Some(Location::Fused { metadata: same, parts: inner }) if same == metadata => {
                    parts.extend(inner)
                }
                Some(Location::Unknown) => {}
                _ => _ = parts.insert(part),
            }
        }
        let mut parts = Vec::from_iter(parts);
        if parts.is_empty() {
            parts.push(Self::location(Location::Unknown));
        }
        match (metadata, &parts[..]) {
            (None, &[only]) => only,
            _ => Self::location(Location::Fused { metadata, parts: intern_list(&parts) }),
        }
    }
}
