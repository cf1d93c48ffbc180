//! Enumerations and flag sets that dialects declare, such as `#arith.fastmath<contract>`.

use crate::attrs::{Attr, AttrKind};
use crate::intern::by_address;

#[derive(Debug)]
pub struct EnumDef {
    /// `dialect.mnemonic`, or any label if the values are stored as plain integers.
    pub name: &'static str,
    /// For flags, a case with no bits names the empty set, and groups come before their members.
    pub cases: &'static [(&'static str, u32)],
    /// What stands between flags; `None` where only one case holds at a time.
    pub separator: Option<&'static str>,
    /// What the value is written between: `#dialect.mnemonic<value>` when these are angle brackets,
    /// and otherwise `#dialect<mnemonic value>`.
    pub brackets: (&'static str, &'static str),
}

by_address!(EnumDef, |def| def as *const EnumDef);

impl EnumDef {
    pub const fn choice(name: &'static str, cases: &'static [(&'static str, u32)]) -> Self {
        Self { name, cases, separator: None, brackets: ("<", ">") }
    }

    pub const fn flags(name: &'static str, cases: &'static [(&'static str, u32)]) -> Self {
        Self { separator: Some(", "), ..Self::choice(name, cases) }
    }

    /// The same enumeration, written without brackets.
    pub const fn bare(self) -> Self {
        Self { brackets: ("", ""), ..self }
    }

    pub fn value(&self, case: &str) -> Option<u32> {
        self.cases.iter().find(|(name, _)| *name == case).map(|&(_, value)| value)
    }

    pub fn case(&self, value: u32) -> Option<&'static str> {
        self.cases.iter().find(|&&(_, bits)| bits == value).map(|&(name, _)| name)
    }

    pub fn attr(&'static self, value: u32) -> Attr {
        Attr::new(AttrKind::Enum(self, value))
    }

    /// The attribute of a case that the caller knows to exist.
    pub fn named(&'static self, case: &str) -> Attr {
        self.attr(self.value(case).expect("a declared case"))
    }

    /// The value of an attribute of this enumeration.
    pub fn read(&self, attr: Attr) -> Option<u32> {
        match *attr.kind() {
            AttrKind::Enum(def, value) if def == self => Some(value),
            _ => None,
        }
    }

    /// Whether the attribute is this case or, for flags, includes it.
    pub fn holds(&self, attr: impl Into<Option<Attr>>, case: &str) -> bool {
        let wanted = self.value(case).expect("a declared case");
        attr.into().and_then(|attr| self.read(attr)).is_some_and(|value| match self.separator {
            Some(_) if wanted != 0 => value & wanted == wanted,
            _ => value == wanted,
        })
    }
}
