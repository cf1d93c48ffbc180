//! Runs a pass again, to see the IR between its single rewrites.
//!
//! A rewrite is a run of changes to one unit that have one origin.

use std::ops::Range;
use std::sync::Arc;

use firlab_abi::names::demangle;
use firlab_api::listing::Rewrite;
use firlab_ir::{Ir, Module, Op, Origin, UnitId, watch_changes};
use firlab_pipeline::Timeline;
use rustc_hash::{FxHashMap, FxHashSet};

use super::patterns;
use crate::timeline::module_after;

/// How many rewrites one run of the pass keeps, each with a copy of its unit.
const BATCH: usize = 32;

struct Act {
    origin: Origin,
    before: Arc<Ir>,
    /// `None` if the unit is gone.
    after: Option<Arc<Ir>>,
}

#[derive(Default)]
struct Watch {
    wanted: Range<usize>,
    only: Option<UnitId>,
    /// The units that were there before the pass.
    known: FxHashSet<UnitId>,
    header: UnitId,
    /// What each unit's latest rewrite goes by, and its number.
    latest: FxHashMap<UnitId, ((&'static str, Option<Op>), usize)>,
    total: usize,
    acts: Vec<Act>,
}

impl Watch {
    fn kept(&mut self, number: usize) -> Option<&mut Act> {
        self.acts.get_mut(number.checked_sub(self.wanted.start)?)
    }

    fn see(&mut self, unit: &Arc<Ir>, origin: Origin) {
        let id = unit.id();
        if id == self.header || self.only.is_some_and(|only| only != id) {
            return;
        }
        let is_new = !self.known.contains(&id);
        let origin =
            if is_new { Origin { pattern: patterns::ADDS, from: None, ..origin } } else { origin };
        let key = (origin.pattern, origin.from.filter(|_| !patterns::clears_up(origin.pattern)));
        if let Some(&(latest, number)) = self.latest.get(&id) {
            match self.kept(number) {
                Some(act) if latest == key => act.origin.why = act.origin.why.or(origin.why),
                Some(act) => act.after = Some(Arc::clone(unit)),
                None => {}
            }
            if latest == key {
                return;
            }
        }
        if self.wanted.contains(&self.total) {
            let origin = Origin { from: key.1, ..origin };
            self.acts.push(Act { origin, before: Arc::clone(unit), after: None });
        }
        self.latest.insert(id, (key, self.total));
        self.total += 1;
    }
}

/// The latest batch, with its step.
#[derive(Default)]
pub struct Rewrites(Option<(usize, Watch)>);

impl Rewrites {
    /// A rewrite, or the last if there are fewer, with modules that hold its unit before and after.
    pub fn get(
        &mut self,
        recorded: &Timeline,
        step: usize,
        only: Option<UnitId>,
        index: usize,
    ) -> Option<(Rewrite, [Module; 2])> {
        let stage = &recorded.steps.get(step.checked_sub(1)?)?.stage;
        let input = module_after(recorded, step - 1)?;
        self.0.take_if(|(at, watch)| {
            *at != step || watch.only != only || !watch.wanted.contains(&index)
        });
        let (_, watch) = self.0.get_or_insert_with(|| {
            let (start, mut module) = (index - index % BATCH, input.clone());
            let watch = Watch {
                wanted: start..start.saturating_add(BATCH),
                only,
                known: input.units.iter().map(|unit| unit.id()).collect(),
                header: input.header.id(),
                ..Watch::default()
            };
            let run = || stage.run(&mut module).expect("the pass did the same before");
            let mut watch = watch_changes(watch, Watch::see, run);
            for unit in module.units {
                let last = watch.latest.get(&unit.id()).map(|&(_, number)| number);
                last.and_then(|number| watch.kept(number)).map(|act| act.after.insert(unit));
            }
            (step, watch)
        });
        let total = watch.total;
        let Some(Act { origin, before, after }) = watch.kept(index) else {
            return self.get(
                recorded,
                step,
                only,
                total.checked_sub(1).filter(|&last| last < index)?,
            );
        };
        let op = origin.from.map(|op| op.def(before));
        let symbol = before.symbol().or_else(|| after.as_ref()?.symbol());
        let rewrite = Rewrite {
            index,
            total,
            pattern: patterns::explain(origin, op, stage.pass),
            op: op.map(|def| def.name.into()),
            remains: origin
                .from
                .filter(|op| after.as_ref().is_some_and(|ir| !op.is_erased(ir)))
                .map(Op::as_u32),
            function: symbol.map(demangle).unwrap_or_default(),
        };
        let modules = [Some(&*before), after.as_ref()].map(|unit| Module {
            source: Arc::clone(&input.source),
            header: Arc::clone(&input.header),
            units: unit.filter(|unit| unit.root().is_some()).into_iter().cloned().collect(),
        });
        Some((rewrite, modules))
    }
}
