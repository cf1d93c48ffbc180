//! The layer through which passes build IR, in Fortran's terms: variables and their shapes, places
//! in memory, strings, loops, temporaries and calls of the runtime.
//!
//! It emits the very ops that Flang does, needless ones included, since each pass's output must
//! match; later passes clean up.

mod assign;
mod control;
mod entity;
mod expressions;
mod numbers;
mod place;
mod runtime;
mod scalars;
mod stacks;
mod strings;
mod temporaries;
mod variables;

use std::borrow::{Borrow, BorrowMut};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

pub use entity::{Entity, Variable};
use firlab_abi::Target;
use firlab_dialects::arith::{FASTMATH_FLAGS, OVERFLOW_FLAGS};
use firlab_ir::{Attr, Diagnostic, Ir, Module, Op, OpDef, Result, Rewriter, Symbols};
pub use numbers::Extreme;
pub use place::Place;
use rustc_hash::FxHashSet;
pub use stacks::Stack;
pub use strings::Chars;

use crate::explain::Decision;
use crate::pass::Context;

/// A rewriter of one unit that also sees the module around it.
pub struct Builder<'a> {
    rw: Rewriter<'a>,
    /// The module as it was when the pass started.
    pub module: &'a Module,
    pub symbols: &'a Symbols<'a>,
    pub target: &'a Target,
    added: &'a mut Added,
    /// The flags that new floating-point ops and calls get.
    pub fastmath: Attr,
    /// The kinds of wrapping that new integer ops promise not to do.
    overflow: Option<Attr>,
    pub(crate) decisions: Option<&'a mut Vec<Decision>>,
}

/// The functions and globals that the pass has added to the module.
#[derive(Default)]
struct Added {
    names: FxHashSet<String>,
    units: Vec<Arc<Ir>>,
    /// The runtime entries that were called, with their symbols and types.
    entries: rustc_hash::FxHashMap<String, (Attr, firlab_ir::Type)>,
    /// The symbols of the strings that were asked for.
    strings: rustc_hash::FxHashMap<Vec<u8>, Attr>,
}

impl Context<'_> {
    /// Gives a builder for each unit that the stage applies to and that holds an op of interest.
    pub fn build_units(
        &mut self,
        of_interest: impl Fn(&'static OpDef) -> bool,
        mut build: impl FnMut(&mut Builder) -> Result,
    ) -> Result {
        let (stage, mut added) = (self.stage, Added::default());
        let chosen = |unit: &Ir| stage.applies_to(unit) && unit.may_contain(&of_interest);
        let Some(first) = self.module.units.iter().position(|unit| chosen(unit)) else {
            return Ok(());
        };
        let before = self.module.clone();
        let target = Target::of(&before).map_err(|why| before.op().error(&before.header, why))?;
        let symbols = before.symbols();
        for unit in self.module.units[first..].iter_mut().filter(|unit| chosen(unit)) {
            build(&mut Builder {
                rw: Rewriter::new(unit, stage.pass.name),
                module: &before,
                symbols: &symbols,
                target: &target,
                added: &mut added,
                fastmath: FASTMATH_FLAGS.attr(0),
                overflow: None,
                decisions: self.decisions.as_deref_mut(),
            })?;
        }
        self.module.units.extend(added.units);
        crate::cuda::imports::after_pass(self.module, &before, stage.pass.name);
        Ok(())
    }
}

impl Builder<'_> {
    /// Starts to rewrite an op: new ops go before it, and take its location and fast-math flags.
    pub fn begin(&mut self, op: impl Into<Op>, pattern: &'static str) {
        let op = op.into();
        self.rw.begin(op, pattern);
        self.fastmath = op.attr(self, "fastmath").unwrap_or_else(|| FASTMATH_FLAGS.attr(0));
    }

    /// Builds somewhere else, then comes back.
    pub fn at<T>(&mut self, point: firlab_ir::Point, build: impl FnOnce(&mut Self) -> T) -> T {
        let saved = std::mem::replace(&mut self.point, point);
        let built = build(self);
        self.point = saved;
        built
    }

    /// Builds integer ops that promise not to wrap in these ways: `nsw`, `nuw` or both.
    pub fn without_wrapping<T>(&mut self, ways: &[&str], build: impl FnOnce(&mut Self) -> T) -> T {
        let flags = ways.iter().filter_map(|way| OVERFLOW_FLAGS.value(way)).sum();
        let saved = self.overflow.replace(OVERFLOW_FLAGS.attr(flags));
        let built = build(self);
        self.overflow = saved;
        built
    }

    /// Whether the fast-math flags include this one.
    pub fn allows(&self, flag: &str) -> bool {
        FASTMATH_FLAGS.holds(self.fastmath, flag)
    }

    /// Has the users of an op's first result use a value instead. The op stays.
    pub fn stand_in(&mut self, op: impl Into<Op>, value: firlab_ir::Value) {
        let old = op.into().result(self);
        self.replace_uses(old, value);
    }

    /// Adds a function or global to the module, unless it has one of this name.
    pub fn define(&mut self, name: &str, build: impl FnOnce(&mut Builder)) {
        if self.symbols.get(name).is_some() || !self.added.names.insert(name.into()) {
            return;
        }
        let mut unit = Arc::default();
        let mut rw = Rewriter::new(&mut unit, self.origin.pass);
        (rw.loc, rw.origin.pattern) = (self.loc, self.rw.origin.pattern);
        let Self { module, symbols, target, fastmath, .. } = *self;
        build(&mut Builder {
            rw,
            module,
            symbols,
            target,
            added: self.added,
            fastmath,
            overflow: None,
            decisions: None,
        });
        self.added.units.push(unit);
    }

    /// The error for a construct that the pass cannot handle, at the op being rewritten.
    pub fn unsupported(&self, what: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(self.loc, format_args!("{} cannot handle {what}", self.origin.pass))
    }
}

impl<'a> Deref for Builder<'a> {
    type Target = Rewriter<'a>;
    #[inline]
    fn deref(&self) -> &Rewriter<'a> {
        &self.rw
    }
}

impl DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.rw
    }
}

impl<'a> Borrow<Rewriter<'a>> for Builder<'a> {
    fn borrow(&self) -> &Rewriter<'a> {
        &self.rw
    }
}

impl<'a> BorrowMut<Rewriter<'a>> for Builder<'a> {
    fn borrow_mut(&mut self) -> &mut Rewriter<'a> {
        &mut self.rw
    }
}
