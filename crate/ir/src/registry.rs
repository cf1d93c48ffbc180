//! What the parser knows of dialects.

use rustc_hash::FxHashMap;

use crate::def::OpDef;
use crate::enums::EnumDef;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Coverage {
    /// Every op is declared, so any other name is a mistake.
    Complete,
    /// Ops without a declaration are carried through in generic form.
    Partial,
}

pub struct Dialect {
    pub name: &'static str,
    pub coverage: Coverage,
    /// One list for each `ops!` table.
    pub ops: &'static [&'static [&'static OpDef]],
    pub enums: &'static [&'static EnumDef],
    /// The mnemonics of its other attributes.
    pub attrs: &'static [&'static str],
}

pub struct Registry {
    dialects: &'static [&'static Dialect],
    ops: FxHashMap<&'static str, &'static OpDef>,
    /// The op that holds a whole module.
    pub root: &'static OpDef,
}

impl Registry {
    pub fn new(dialects: &'static [&'static Dialect], root: &'static OpDef) -> Self {
        let mut registry = Self { dialects, ops: FxHashMap::default(), root };
        registry.ops = registry.ops().map(|def| (def.name, def)).collect();
        registry
    }

    #[inline]
    pub fn op(&self, name: &str) -> Option<&'static OpDef> {
        self.ops.get(name).copied()
    }

    /// Every declared op, in the order of the tables.
    pub fn ops(&self) -> impl Iterator<Item = &'static OpDef> + use<> {
        self.dialects.iter().flat_map(|dialect| dialect.ops).flat_map(|table| *table).copied()
    }

    pub fn dialect(&self, name: &str) -> Option<&'static Dialect> {
        self.dialects.iter().find(|dialect| dialect.name == name).copied()
    }

    pub(crate) fn enumeration(&self, dialect: &str, mnemonic: &str) -> Option<&'static EnumDef> {
        let mut enums = self.dialect(dialect)?.enums.iter().copied();
        enums.find(|def| def.name.split_once('.') == Some((dialect, mnemonic)))
    }
}
