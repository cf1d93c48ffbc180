//! A step's lines merged with those that it is compared with.

mod arrange;
mod diff;
pub mod fields;
mod merge;
mod rows;
mod side;
mod text;

use firlab_abi::names::demangle;
use firlab_api::listing::{Base, Function, ListRows, Listing, Rewrite, Rows, Show};
use firlab_ir::{Module, UnitId};
use firlab_pipeline::{Level, Timeline};
use rustc_hash::FxHashMap;

use crate::history::{self, Family, Rewrites};
use crate::timeline::{Snapshots, module_after};
use arrange::Shown;
use diff::Edit;
pub use merge::Merged;
use rows::Window;
use side::Side;

/// What the latest listing was made of, since scrolling and stepping ask for much the same again.
#[derive(Default)]
pub struct Lister {
    compared: Option<(Listing, Comparison)>,
    /// With the gaps that are open.
    shown: Option<(Listing, Vec<usize>, Vec<Shown>)>,
    other_level: Option<(String, Timeline)>,
    rewrites: Rewrites,
}

#[derive(Default)]
struct Comparison {
    merged: Merged,
    steps: [Option<usize>; 2],
    against: Option<String>,
    rewrite: Option<Rewrite>,
}

pub fn of_module(module: &Module) -> Merged {
    Merged::alone(Side::of_module(module))
}

impl Lister {
    pub fn rows(
        &mut self,
        snapshots: &Snapshots,
        query: &ListRows,
        family: Option<&Family>,
    ) -> Rows {
        let listing = &query.listing;
        let only = listing.only.as_deref();
        let unit =
            only.zip(snapshots.recorded()).and_then(|(it, all)| history::unit_named(all, it));
        let is_rewrite = matches!(listing.base, Base::Rewrite(_));
        let pair = Listing {
            show: if listing.show == Show::Result { Show::Result } else { Show::Diff },
            only: listing.only.clone().filter(|_| is_rewrite),
            is_split: false,
            ..listing.clone()
        };
        let kept = self.compared.take().filter(|(known, _)| *known == pair);
        let compared = kept.unwrap_or_else(|| {
            self.shown = None;
            let comparison = self.compare(snapshots, &pair, unit).unwrap_or_default();
            (pair, comparison)
        });
        let Comparison { merged, steps, against, rewrite } = &self.compared.insert(compared).1;

        self.shown.take_if(|(known, unfolded, _)| known != listing || *unfolded != query.unfolded);
        let (.., shown) = self.shown.get_or_insert_with(|| {
            let parts = merged.parts.iter().filter(|(part, _)| {
                only.is_none()
                    || part.symbol.as_deref() == only
                    || unit.is_some() && part.unit == unit
            });
            let parts = Vec::from_iter(parts.map(|(_, entries)| entries.clone()));
            let rows = match listing.show {
                Show::Changes => arrange::folded(&merged.entries, &parts, &query.unfolded),
                _ => parts.into_iter().flatten().map(Shown::One).collect(),
            };
            let rows =
                if listing.is_split { arrange::paired(&merged.entries, &rows) } else { rows };
            (listing.clone(), query.unfolded.clone(), rows)
        });
        let source = snapshots.recorded().map(|recorded| &*recorded.input.source);
        let rows = Window {
            merged,
            shown,
            steps: *steps,
            source,
            family,
            rewritten: rewrite.as_ref().and_then(|it| it.remains),
        }
        .rows(query);
        Rows { against: against.clone(), rewrite: rewrite.clone(), ..rows }
    }

    fn compare(
        &mut self,
        snapshots: &Snapshots,
        listing: &Listing,
        unit: Option<UnitId>,
    ) -> Option<Comparison> {
        let &Listing { step, show, ref base, .. } = listing;
        let merge = |old: Option<Side>, new| match old.filter(|_| show != Show::Result) {
            Some(old) => Merged::new(old, new),
            None => Merged::alone(new),
        };
        let other = match *base {
            Base::Step(other) => other,
            _ => step.saturating_sub(1),
        };
        let (recorded, is_text) = match snapshots {
            Snapshots::Log(log, _) => {
                let side = |step| (step < log.steps.len()).then(|| Side::of_dump(log, step));
                return Some(Comparison {
                    merged: merge(side(other), side(step)?),
                    ..Default::default()
                });
            }
            Snapshots::Passes(recorded, text) => {
                (recorded, text.is_some() && step == recorded.steps.len() + 1)
            }
        };
        let side = |recorded, step| match module_after(recorded, step) {
            Some(module) if is_text => Some(Side::of_translation(module)),
            module => module.map(Side::of_module),
        };
        let mut comparison = Comparison { steps: [None, Some(step)], ..Default::default() };
        comparison.merged = match base {
            Base::Rewrite(index) => {
                let (rewrite, [old, new]) = self.rewrites.get(recorded, step, unit, *index)?;
                (comparison.rewrite, comparison.steps) = (Some(rewrite), [Some(step); 2]);
                merge(Some(Side::of_units(&old)), Side::of_units(&new))
            }
            Base::Level(name) => {
                let level = Level::parse(name)?;
                self.other_level.take_if(|(known, _)| known != name);
                let (_, other) = self.other_level.get_or_insert_with(|| {
                    let pipeline = level.pipeline_for(&recorded.input);
                    (name.clone(), Timeline::record(recorded.input.clone(), &pipeline))
                });
                let at =
                    if is_text { other.steps.len() } else { counterpart(recorded, step, other) };
                let pass = history::pass_name(other, at);
                comparison.against =
                    Some(if is_text { name.clone() } else { format!("{name} after {pass}") });
                merge(side(other, at), side(recorded, step)?)
            }
            _ if is_text => Merged::alone(side(recorded, step)?),
            _ => {
                comparison.steps[0] = Some(other);
                merge(side(recorded, other), side(recorded, step)?)
            }
        };
        Some(comparison)
    }
}

/// The step of another pipeline up to which both have run the same passes.
fn counterpart(ours: &Timeline, step: usize, theirs: &Timeline) -> usize {
    let names = |all: &Timeline| Vec::from_iter(all.steps.iter().map(|it| it.stage.pass.name));
    let (ours, theirs) = (names(ours), names(theirs));
    let edits = diff::align(0..ours.len(), 0..theirs.len(), |at| ours[at], |at| theirs[at]);
    let reached = edits.into_iter().rev().find_map(|edit| match edit {
        Edit::Kept(left, right) if left < step => Some(right + 1),
        _ => None,
    });
    reached.unwrap_or(0)
}

/// Those that have a body, in the order of the text.
pub fn functions(snapshots: &Snapshots, step: usize) -> Vec<Function> {
    let function = |symbol: &str, is_changed| Function {
        symbol: symbol.into(),
        name: demangle(symbol),
        is_changed,
    };
    let recorded = match snapshots {
        Snapshots::Passes(recorded, _) => recorded,
        Snapshots::Log(log, _) => {
            let parts = |step| {
                if step < log.steps.len() { Side::of_dump(log, step).parts } else { Vec::new() }
            };
            let before = FxHashMap::from_iter(
                parts(step.saturating_sub(1)).into_iter().map(|it| (it.symbol, it.fingerprint)),
            );
            let listed = parts(step).into_iter().filter_map(|part| {
                Some(function(
                    part.symbol.as_ref()?,
                    before.get(&part.symbol) != Some(&part.fingerprint),
                ))
            });
            return listed.collect();
        }
    };
    let mut first_names = FxHashMap::default();
    for unit in (0..=step).map_while(|step| module_after(recorded, step)).flat_map(|it| &it.units) {
        first_names.entry(unit.id()).or_insert_with(|| unit.symbol());
    }
    let units = |step| module_after(recorded, step).into_iter().flat_map(|module| &module.units);
    let before = FxHashMap::from_iter(units(step.saturating_sub(1)).map(|it| (it.id(), it)));
    let listed = units(step).filter_map(|unit| {
        let root = unit.root()?;
        let has_body = root.regions(unit).first().is_some_and(|body| !body.is_empty(unit));
        let holds_code =
            root.def(unit).name.ends_with("func") || root.def(unit).name == "gpu.module";
        let is_same = before.get(&unit.id()).is_some_and(|old| std::sync::Arc::ptr_eq(old, unit));
        first_names[&unit.id()].filter(|_| has_body && holds_code).map(|it| function(it, !is_same))
    });
    listed.collect()
}
