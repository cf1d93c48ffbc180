//! Chooses the names of values and the numbers of blocks, as MLIR does.
//!
//! A region numbers all of its own values first. Each region inside it then continues from there,
//! independently of its siblings; in generic form it continues from the sibling that follows it.

use std::hash::BuildHasher;

use cranelift_entity::EntityRef;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::module::Module;
use crate::storage::{Block, Ir, Op, Region, Span, Value};

#[derive(Clone, Copy, Default)]
pub(super) struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
    /// What the unit's nested regions start from, when other units have top-level values too.
    top_level: u32,
}

/// What each unit's numbering starts from.
pub(super) fn starts(module: &Module, generic: bool) -> Vec<Counters> {
    let mut starts = vec![Counters::default(); module.units.len()];
    let mut next = Counters::default();
    for (start, ir) in starts.iter_mut().zip(&module.units) {
        start.top_level = next.value;
        let numbered =
            |op: &Op| op.results(ir).len() > 0 && (generic || op.def(ir).result_name.is_none());
        next.value += ir.top().ops(ir).filter(numbered).count() as u32;
    }
    for (start, ir) in starts.iter_mut().zip(&module.units).rev() {
        (start.value, start.argument) = (next.value, next.argument);
        if generic {
            ir.top_region().walk(ir, &mut |op| {
                next.value += u32::from(op.results(ir).len() > 0 && op.parent(ir).is_some());
                for block in op.regions(ir).iter().flat_map(|region| region.blocks(ir)) {
                    let counter =
                        if block.is_entry(ir) { &mut next.argument } else { &mut next.value };
                    *counter += block.arguments(ir).len() as u32;
                }
            });
        }
    }
    starts
}

#[derive(Default)]
pub(super) struct Names {
    /// All names, each with its `%`.
    pool: String,
    /// Of results that share a name, only the first has an entry.
    values: Vec<Span>,
    blocks: Vec<u32>,
    /// The chosen names that are visible, and the order in which they became so.
    taken: HashTable<Span>,
    visible: Vec<Span>,
    generic: bool,
}

impl Names {
    pub(super) fn assign(&mut self, ir: &Ir, start: Counters, generic: bool) {
        self.generic = generic;
        self.pool.clear();
        self.values.clear();
        self.values.resize(ir.value_capacity(), Span::default());
        self.blocks.resize(ir.block_capacity(), 0);
        let mut next = Counters { value: start.top_level, ..start };
        ir.top().ops(ir).for_each(|op| self.name_results(ir, op, &mut next));
        self.nested(ir, ir.top_region(), &mut Counters { conflict: next.conflict, ..start });
        self.forget(0);
    }

    fn region(&mut self, ir: &Ir, region: Region, next: &mut Counters) {
        let visible = self.visible.len();
        for (number, block) in region.blocks(ir).enumerate() {
            self.blocks[block.index()] = number as u32;
            for &argument in block.arguments(ir) {
                match number {
                    0 => self.number(argument, "%arg", &mut next.argument),
                    _ => self.number(argument, "%", &mut next.value),
                }
            }
            block.ops(ir).for_each(|op| self.name_results(ir, op, next));
        }
        self.nested(ir, region, next);
        self.forget(visible);
    }

    fn nested(&mut self, ir: &Ir, region: Region, next: &mut Counters) {
        let inner = region.ops(ir).flat_map(|op| op.regions(ir));
        if self.generic {
            Vec::from_iter(inner).into_iter().rev().for_each(|&inner| self.region(ir, inner, next));
        } else {
            inner.for_each(|&inner| self.region(ir, inner, &mut next.clone()));
        }
    }

    fn forget(&mut self, keep: usize) {
        for name in self.visible.drain(keep..) {
            let hash = FxBuildHasher.hash_one(&self.pool[name.range()]);
            if let Ok(entry) = self.taken.find_entry(hash, |other| other.start == name.start) {
                entry.remove();
            }
        }
    }

    #[inline]
    fn number(&mut self, value: Value, prefix: &str, counter: &mut u32) {
        let start = self.pool.len();
        self.pool.push_str(prefix);
        self.pool.push_str(itoa::Buffer::new().format(*counter));
        self.values[value.index()] = Span::new(start, self.pool.len() - start);
        *counter += 1;
    }

    #[inline]
    fn name_results(&mut self, ir: &Ir, op: Op, next: &mut Counters) {
        let Some(first) = op.results(ir).next() else { return };
        let start = self.pool.len();
        if let Some(suggest) = op.def(ir).result_name.filter(|_| !self.generic) {
            self.pool.push('%');
            suggest(ir, op, &mut self.pool);
            if op.results(ir).len() > 1 {
                let names = self.pool.split_off(start);
                for (value, name) in op.results(ir).zip(names[1..].split(',')) {
                    if name.is_empty() {
                        self.number(value, "%", &mut next.value);
                        continue;
                    }
                    let start = self.pool.len();
                    self.pool.extend(["%", name]);
                    self.values[value.index()] = self.make_unique(start, next);
                }
                return;
            } else if self.pool.len() > start + 1 {
                return self.values[first.index()] = self.make_unique(start, next);
            }
            self.pool.truncate(start);
        }
        self.number(first, "%", &mut next.value);
    }

    /// Adds a suffix to the name at the end of the pool until no visible value has it.
    fn make_unique(&mut self, start: usize, next: &mut Counters) -> Span {
        let stem = self.pool.len();
        loop {
            let (pool, name) = (&self.pool, &self.pool[start..]);
            let hash = FxBuildHasher.hash_one(name);
            if self.taken.find(hash, |other| pool[other.range()] == *name).is_none() {
                let span = Span::new(start, name.len());
                self.taken.insert_unique(hash, span, |other| {
                    FxBuildHasher.hash_one(&pool[other.range()])
                });
                self.visible.push(span);
                return span;
            }
            self.pool.truncate(stem);
            self.pool.push('_');
            self.pool.push_str(itoa::Buffer::new().format(next.conflict));
            next.conflict += 1;
        }
    }

    /// The name of a block argument, or of an op's first result.
    #[inline]
    pub(super) fn of(&self, value: Value) -> &str {
        match self.values.get(value.index()) {
            Some(name) if name.len > 0 => &self.pool[name.range()],
            _ => "<<UNKNOWN SSA VALUE>>",
        }
    }

    /// Whether an op's results share one name, and are told apart by number.
    #[inline]
    pub(super) fn are_grouped(&self, ir: &Ir, op: Op) -> bool {
        let second = op.results(ir).nth(1);
        second.is_some_and(|value| self.values.get(value.index()).is_none_or(|name| name.len == 0))
    }

    #[inline]
    pub(super) fn write_use(&self, ir: &Ir, value: Value, out: &mut String) {
        match value.defining_op(ir).filter(|&op| self.are_grouped(ir, op)) {
            Some(op) => {
                out.push_str(self.of(op.result(ir)));
                out.push('#');
                out.push_str(itoa::Buffer::new().format(value.position(ir)));
            }
            None => out.push_str(self.of(value)),
        }
    }

    pub(super) fn block(&self, block: Block) -> u32 {
        self.blocks.get(block.index()).copied().unwrap_or(0)
    }
}
