//! A whole module: the op that holds it, and its contents as units that snapshots share.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::attrs::Attr;
use crate::source::Source;
use crate::storage::{Ir, Op};

/// Cloning a module is a snapshot: it copies no op.
#[derive(Clone)]
pub struct Module {
    pub source: Arc<Source>,
    /// The module op itself, with an empty body.
    pub header: Arc<Ir>,
    /// The ops of its body. No value is used outside its unit.
    pub units: Vec<Arc<Ir>>,
}

impl Module {
    /// The module op, in `header`.
    pub fn op(&self) -> Op {
        self.header.root().expect("a module has its op")
    }

    pub fn attr(&self, name: &str) -> Option<Attr> {
        self.op().attr(&self.header, name)
    }

    /// The ops of its body, each with its unit.
    pub fn ops(&self) -> impl Iterator<Item = (&Ir, Op)> {
        self.units.iter().flat_map(|ir| ir.top().ops(ir).map(move |op| (&**ir, op)))
    }

    /// Whether nothing was changed between two snapshots.
    pub fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.header, &other.header)
            && self.units.len() == other.units.len()
            && self.units.iter().zip(&other.units).all(|(ours, theirs)| Arc::ptr_eq(ours, theirs))
    }

    pub fn symbols(&self) -> Symbols<'_> {
        Symbols::new(self.ops())
    }
}

/// The named ops of one symbol table.
pub struct Symbols<'a>(FxHashMap<&'static str, (&'a Ir, Op)>);

impl<'a> Symbols<'a> {
    pub fn new(ops: impl Iterator<Item = (&'a Ir, Op)>) -> Self {
        Self(ops.filter_map(|(ir, op)| Some((op.symbol_name(ir)?, (ir, op)))).collect())
    }

    /// The table of a nested op that is one.
    pub fn inside(ir: &'a Ir, table: Op) -> Self {
        Self::new(table.regions(ir).iter().flat_map(|region| region.ops(ir)).map(|op| (ir, op)))
    }

    pub fn get(&self, name: &str) -> Option<(&'a Ir, Op)> {
        self.0.get(name).copied()
    }
}
