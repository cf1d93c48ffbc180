//! Checks a module in the order that MLIR does, so that the first complaint is the same.
//!
//! Once it passes:
//! - every op has the operands, results, attributes, regions and successors that it declares;
//! - every block ends in a terminator where it must, and branches pass what their targets take;
//! - every value is defined before each of its uses, on every path, and outside no isolated op;
//! - symbols are unique in their table, and each op's own verifier is content.

mod declared;
mod uses;

use std::ops::Deref;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::attrs::Attr;
use crate::def::Traits;
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Module, Symbols};
use crate::parallel;
use crate::storage::{Block, Ir, Op};

/// How many functions and globals are reported as wrong.
const MOST_ERRORS: usize = 20;

/// Says that a unit is valid by itself, so that only the symbols which it uses need another look.
#[derive(Clone, Copy)]
pub(crate) struct Seal {
    options: VerifyOptions,
    uses_symbols: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct VerifyOptions {
    pub strict_intrinsics: bool,
    pub strict_volatile: bool,
}

/// What an op's own verifier can see: its unit, the options, and the module's symbols.
pub struct Verifier<'a> {
    ir: &'a Ir,
    pub module: &'a Module,
    pub options: VerifyOptions,
    symbols: &'a OnceLock<Symbols<'a>>,
}

impl Deref for Verifier<'_> {
    type Target = Ir;
    #[inline]
    fn deref(&self) -> &Ir {
        self.ir
    }
}

impl Module {
    pub fn verify(&self, options: &VerifyOptions) -> Result {
        let symbols = OnceLock::new();
        let of = |ir| Verifier { ir, module: self, options: *options, symbols: &symbols };
        of(&self.header).on_entry(self.op())?;
        let seal = |ir: &Ir| ir.seal.get().copied().filter(|seal| seal.options == *options);
        let changed = Vec::from_iter(self.ops().filter(|(ir, _)| seal(ir).is_none()));
        changed.iter().try_for_each(|&(ir, op)| of(ir).placement(op))?;
        let (isolated, open): (Vec<_>, Vec<_>) =
            changed.into_iter().partition(|&(ir, op)| is_isolated(ir, op));
        open.iter().try_for_each(|&(ir, op)| of(ir).op(op, &mut Vec::new()))?;
        let threads = parallel::threads_for(isolated.iter().map(|(ir, _)| ir.ops.len()).sum());
        let worker = || |at: usize| of(isolated[at].0).isolated(isolated[at].1);
        let mut errors = Vec::new();
        _ = parallel::in_order(threads, isolated.len(), worker, |_, verdict| {
            errors.extend(verdict.err());
            if errors.len() < MOST_ERRORS { Ok(()) } else { Err(()) }
        });
        if !errors.is_empty() {
            let mut first = errors.remove(0);
            first.later = errors;
            return Err(first);
        }
        unique_symbols(self.ops())?;
        let mut seals = Vec::new();
        for ir in &self.units {
            let uses_symbols = seal(ir).map_or_else(
                || ir.may_contain(|def| def.verify_symbols.is_some()),
                |seal| seal.uses_symbols,
            );
            ir.top().ops(ir).filter(|_| uses_symbols).try_for_each(|op| of(ir).symbol_uses(op))?;
            seals.push(Seal { options: *options, uses_symbols });
        }
        open.iter().try_for_each(|&(ir, op)| uses::dominance(ir, op))?;
        self.units.iter().zip(seals).for_each(|(ir, seal)| _ = ir.seal.set(seal));
        Ok(())
    }
}

fn is_isolated(ir: &Ir, op: Op) -> bool {
    op.has(ir, Traits::ISOLATED) && !op.regions(ir).is_empty()
}

fn unique_symbols<'a>(ops: impl Iterator<Item = (&'a Ir, Op)>) -> Result {
    let mut seen = FxHashMap::default();
    for (ir, op) in ops {
        if let Some(name) = op.symbol_name(ir)
            && let Some(earlier) = seen.insert(name, op.loc(ir))
        {
            let error = Diagnostic::error(
                op.loc(ir),
                format_args!("redefinition of symbol named '{name}'"),
            );
            return Err(error.note_at(earlier, "see existing symbol definition here"));
        }
    }
    Ok(())
}

impl<'a> Verifier<'a> {
    /// The op that a symbol reference names, looked up from the symbol table around `from`.
    pub fn lookup(&self, from: impl Into<Op>, symbol: Attr) -> Option<(&'a Ir, Op)> {
        let inside = |ir: &'a Ir, table: Op, name| {
            let mut ops = table.regions(ir).iter().flat_map(|region| region.ops(ir));
            Some((ir, ops.find(|op| op.symbol_name(ir) == Some(name))?))
        };
        let (&first, rest) = symbol.as_symbol_path()?.split_first()?;
        let outermost =
            match from.into().ancestors(self).skip(1).find(|op| op.has(self, Traits::SYMBOL_TABLE))
            {
                Some(table) => inside(self.ir, table, first),
                None => self.symbols.get_or_init(|| self.module.symbols()).get(first),
            };
        rest.iter().try_fold(outermost?, |(ir, table), name| inside(ir, table, name))
    }

    /// An op whose regions stand alone, with the dominance inside them.
    fn isolated(&self, op: Op) -> Result {
        self.op(op, &mut Vec::new())?;
        uses::dominance(self, op)
    }

    /// `later` collects the isolated ops directly inside, which MLIR checks after the others.
    fn op(&self, op: Op, later: &mut Vec<Op>) -> Result {
        self.on_entry(op)?;
        let (def, start) = (op.def(self), later.len());
        for block in op.regions(self).iter().flat_map(|region| region.blocks(self)) {
            if block.first_op(self).is_none() && !self.may_lack_terminator(block) {
                return Err(Diagnostic::error(
                    op.loc(self),
                    "empty block: expect at least a terminator",
                ));
            }
            block.ops(self).try_for_each(|inner| self.placement(inner))?;
            for inner in block.ops(self) {
                if is_isolated(self, inner) { later.push(inner) } else { self.op(inner, later)? }
            }
            self.block_end(block)?;
        }
        if !op.regions(self).is_empty() {
            later.drain(start..).try_for_each(|inner| self.isolated(inner))?;
            self.on_exit(op)?;
        }
        def.verify_regions.map_or(Ok(()), |verify| verify(self, op))
    }

    #[inline]
    fn placement(&self, op: Op) -> Result {
        if !op.successors(self).is_empty() && op.next(self).is_some() {
            let message = "operation with block successors must terminate its parent block";
            return Err(Diagnostic::error(op.loc(self), message));
        }
        Ok(())
    }

    fn on_entry(&self, op: Op) -> Result {
        let def = op.def(self);
        if !def.has(Traits::UNKNOWN) {
            declared::check(self, op)?;
        }
        if let Some(verify) = def.verify {
            verify(self, op)?;
        }
        if op
            .regions(self)
            .iter()
            .filter_map(|region| region.entry(self))
            .any(|entry| entry.incoming(self) > 0)
        {
            return Err(Diagnostic::error(
                op.loc(self),
                "entry block of region may not have predecessors",
            ));
        }
        Ok(())
    }

    fn on_exit(&self, op: Op) -> Result {
        let def = op.def(self);
        declared::implicit_terminators(self, op)?;
        if def.has(Traits::ISOLATED) {
            uses::isolation(self, op)?;
        }
        if def.has(Traits::SYMBOL_TABLE) {
            let inside = || op.regions(self).iter().flat_map(|region| region.ops(self));
            unique_symbols(inside().map(|inner| (self.ir, inner)))?;
            inside().try_for_each(|inner| self.symbol_uses(inner))?;
        }
        Ok(())
    }

    fn may_lack_terminator(&self, block: Block) -> bool {
        let alone = block.is_entry(self) && block.next(self).is_none();
        let lenient =
            |op: Op| op.def(self).traits.intersects(Traits::NO_TERMINATOR | Traits::UNKNOWN);
        alone && block.owner(self).is_none_or(lenient)
    }

    fn block_end(&self, block: Block) -> Result {
        match block.last_op(self) {
            Some(last)
                if !last.def(self).traits.intersects(Traits::TERMINATOR | Traits::UNKNOWN)
                    && !self.may_lack_terminator(block) =>
            {
                let quoted = self.describe(last);
                let gap = if quoted.contains('\n') { "\n" } else { "" };
                let message = format!("block with no terminator, has {gap}{quoted}");
                Err(Diagnostic::error(last.loc(self), message)
                    .note("a block must end with a branch, a return or another terminator"))
            }
            _ => Ok(()),
        }
    }

    /// An op in generic form, as MLIR quotes one in a message.
    pub fn describe(&self, op: Op) -> String {
        let options =
            crate::PrintOptions { generic: true, local_scope: true, ..Default::default() };
        let unit = self.module.units.iter().find(|unit| std::ptr::eq(&***unit, self.ir));
        let alone = Module { units: Vec::from_iter(unit.cloned()), ..self.module.clone() };
        match unit {
            Some(_) => crate::Printer::new(&alone, &options).single_op(0, op),
            None => op.def(self).name.into(),
        }
    }

    fn symbol_uses(&self, op: Op) -> Result {
        if let Some(verify) = op.def(self).verify_symbols {
            verify(self, op)?;
        }
        if op.has(self, Traits::SYMBOL_TABLE) {
            return Ok(());
        }
        op.regions(self)
            .iter()
            .try_for_each(|region| region.ops(self).try_for_each(|op| self.symbol_uses(op)))
    }
}
