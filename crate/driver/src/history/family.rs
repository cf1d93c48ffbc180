//! The ops that a subject came from and became, step by step.
//!
//! An op descends from the one that was being rewritten when it was made, if it took that one's
//! location. Otherwise it is a copy, of the op that has its location and its name.

use std::sync::Arc;

use firlab_api::follow::{Lineage, Station, Subject, Tally};
use firlab_api::listing::Relation;
use firlab_ir::{Ir, Module, Op, Origin, UnitId, Value};
use firlab_pipeline::{Pass, Timeline};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::subject::{self, Found};
use super::{modules, pass_name, patterns};

/// The most patterns that are listed for one step.
const PATTERNS: usize = 4;

type Id = (UnitId, Op);

#[derive(Clone, Copy)]
struct Member {
    /// The step from which it belongs.
    since: usize,
    /// What is made from it belongs too. That is not so for the subject's ancestors.
    has_heirs: bool,
}

pub struct Family {
    pub lineage: Lineage,
    members: IndexMap<Id, Member, FxBuildHasher>,
    /// The subject's own op, unless it is a line.
    own: Option<Id>,
    values: Vec<Value>,
    /// The location and name of each member that has heirs, which its copies share.
    likenesses: FxHashSet<(u32, &'static str)>,
    /// The places in the input whose ops belong, with all that they become, if the subject is a line.
    offsets: FxHashSet<u32>,
}

fn likeness(ir: &Ir, op: Op) -> (u32, &'static str) {
    (op.loc(ir).offset, op.def(ir).name)
}

/// The op that was being rewritten, if `op` is no copy of another.
fn parent(ir: &Ir, op: Op) -> Option<Op> {
    op.made_by(ir)?.from.filter(|from| from.loc(ir).offset == op.loc(ir).offset)
}

fn is_alive(ir: &Ir, op: Op) -> bool {
    (op.as_u32() as usize) < ir.all_ops().len() && !op.is_erased(ir)
}

impl Family {
    pub fn of(recorded: &Timeline, subject: &Subject) -> Option<Self> {
        let Found { title, lasting, ops, values, operands, is_line } =
            subject::find(recorded, subject)?;
        let offsets = FxHashSet::from_iter(ops.iter().map(|(ir, op)| op.loc(ir).offset));
        let mut input_lines =
            Vec::from_iter(offsets.iter().map(|&at| recorded.input.source.position(at).0));
        input_lines.sort_unstable();
        input_lines.dedup();
        let (ir, op) = ops[0];
        let source = op
            .loc(ir)
            .written()
            .map(|(file, line, _)| (String::from_utf8_lossy(file).into(), line));
        let mut family = Self {
            lineage: Lineage {
                title,
                lasting,
                source,
                input_lines,
                operands,
                stations: Vec::new(),
            },
            members: IndexMap::default(),
            own: (!is_line).then_some((ir.id(), op)),
            values,
            likenesses: FxHashSet::default(),
            offsets: if is_line { offsets } else { FxHashSet::default() },
        };
        if !is_line {
            family.add_ancestors(&recorded.input, ir, op);
        }
        for (ir, op) in ops {
            family.members.insert((ir.id(), op), Member { since: 0, has_heirs: true });
        }
        let mut before = None;
        for (step, module) in modules(recorded).enumerate() {
            let pass = step.checked_sub(1).map(|at| recorded.steps[at].stage.pass);
            let station =
                Station { step, pass: pass_name(recorded, step).into(), ..Station::default() };
            let station = family.pass_through(before.replace(module), module, station, pass);
            if !station.account().is_empty() {
                family.lineage.stations.push(station);
            }
        }
        Some(family)
    }

    pub fn holds(&self, step: usize, ir: &Ir, op: Op) -> bool {
        self.members.get(&(ir.id(), op)).is_some_and(|member| member.since <= step)
    }

    pub fn relation(&self, step: usize, ir: &Ir, op: Op) -> Option<Relation> {
        let uses = self.own.is_some_and(|(unit, _)| unit == ir.id())
            && op.operands(ir).iter().any(|value| self.values.contains(value));
        self.holds(step, ir, op).then_some(Relation::Kin).or(uses.then_some(Relation::User))
    }

    fn add_ancestors(&mut self, input: &Module, ir: &Ir, mut op: Op) {
        let ancestor = Member { since: 0, has_heirs: false };
        while let Some(origin) = op.made_by(ir) {
            let mut earlier = (0..op.as_u32()).rev().map(Op::from_u32);
            let original = || earlier.find(|&other| likeness(ir, other) == likeness(ir, op));
            let Some(older) =
                parent(ir, op).or_else(original).or(origin.from).filter(|&it| it < op)
            else {
                break;
            };
            self.members.insert((ir.id(), older), ancestor);
            op = older;
        }
        // A new function, or a copy for the device, stems from another unit.
        if op.made_by(ir).is_some() {
            let mut all = input.units.iter().flat_map(|ir| ir.all_ops().map(move |op| (ir, op)));
            let root = all.find(|(unit, it)| it.loc(unit).offset == op.loc(ir).offset);
            self.members.extend(root.map(|(unit, op)| ((unit.id(), op), ancestor)));
        }
    }

    fn is_heir(&self, ir: &Ir, op: Op) -> bool {
        let has_heirs = |op| self.members.get(&(ir.id(), op)).is_some_and(|it| it.has_heirs);
        self.offsets.contains(&op.loc(ir).offset)
            || parent(ir, op).map_or_else(|| self.likenesses.contains(&likeness(ir, op)), has_heirs)
    }

    fn pass_through(
        &mut self,
        before: Option<&Module>,
        after: &Module,
        mut station: Station,
        pass: Option<&Pass>,
    ) -> Station {
        let step = station.step;
        let [olds, news] = [before, Some(after)].map(|module| {
            let units = module.into_iter().flat_map(|module| &module.units);
            FxHashMap::from_iter(units.map(|unit| (unit.id(), unit)))
        });
        let heir = Member { since: step, has_heirs: true };
        let mut parents = FxHashSet::default();
        for ir in after.units.iter().filter(|_| before.is_some()) {
            let known = olds.get(&ir.id()).map_or(0, |old| old.all_ops().len());
            for op in ir.all_ops().skip(known) {
                if self.is_heir(ir, op) {
                    self.members.entry((ir.id(), op)).or_insert(heir);
                    parents.extend(parent(ir, op).map(|from| (ir.id(), from)));
                }
            }
        }
        let mut origins = Vec::new();
        for (id @ (unit, op), member) in self.members.clone() {
            let (old, new) = (olds.get(&unit).copied(), news.get(&unit).copied());
            if old.zip(new).is_some_and(|(old, new)| Arc::ptr_eq(old, new)) {
                continue;
            }
            let is_own = self.own == Some(id);
            let [was, is] = [old, new].map(|ir| ir.filter(|ir| is_alive(ir, op)));
            // An op can be made and removed within one pass.
            let is_born = |ir: &&Arc<Ir>| {
                let known = old.map_or(0, |old| old.all_ops().len());
                (known..ir.all_ops().len()).contains(&(op.as_u32() as usize))
            };
            let born = new.filter(is_born).filter(|_| is.is_some() || is_own);
            if let Some(ir) = born {
                tally(&mut station.made, ir, op);
                origins.extend(op.made_by(ir).map(|origin| (*origin, ir)));
                station.makes_it |= is_own;
            }
            match (was.or(born), is) {
                (Some(ir), None) => {
                    tally(&mut station.removed, ir, op);
                    origins.extend(new.and_then(|new| Some((*op.erased_by(new)?, new))));
                    station.removes_it |= is_own;
                    let may_join = member.has_heirs && self.own.is_some() && !parents.contains(&id);
                    if let Some((new, other)) =
                        new.filter(|_| may_join).and_then(|new| Some((new, stand_in(ir, op, new)?)))
                        && !self.members.contains_key(&(unit, other))
                    {
                        self.members.insert((unit, other), heir);
                        tally(&mut station.joined, new, other);
                    }
                }
                (Some(old), Some(new))
                    if op.attrs(old) != op.attrs(new)
                        || !op.result_types(old).eq(op.result_types(new)) =>
                {
                    tally(&mut station.changed, new, op);
                }
                _ => {}
            }
            if let Some(ir) = is.filter(|_| member.has_heirs) {
                self.likenesses.insert(likeness(ir, op));
            }
        }
        [&mut station.made, &mut station.removed].into_iter().for_each(|it| put_in_order(it));
        station.patterns = pass.map(|pass| explained(origins, pass)).unwrap_or_default();
        station
    }
}

/// The op whose result has taken over the uses of an erased op's.
fn stand_in(old: &Ir, op: Op, new: &Ir) -> Option<Op> {
    let mut uses = op.results(old).flat_map(|result| result.uses(old));
    uses.find_map(|at| {
        let user = Some(at.user(old)).filter(|&user| is_alive(new, user))?;
        user.operands(new).get(at.position(old))?.defining_op(new)
    })
}

fn tally(tallies: &mut Vec<Tally>, ir: &Ir, op: Op) {
    let name = op.def(ir).name;
    match tallies.iter_mut().find(|tally| tally.op == name) {
        Some(tally) => tally.count += 1,
        None => tallies.push(Tally { op: name.into(), count: 1 }),
    }
}

/// Constants and conversions say least about what happened.
fn put_in_order(tallies: &mut [Tally]) {
    tallies.sort_by_key(|Tally { op, .. }| op.ends_with("constant") || op == "fir.convert");
}

/// The patterns that made something come first, and those that only clear up after them go.
fn explained(
    mut origins: Vec<(Origin, &Arc<Ir>)>,
    pass: &Pass,
) -> Vec<firlab_api::listing::Pattern> {
    if origins.iter().any(|(origin, _)| !patterns::clears_up(origin.pattern)) {
        origins.retain(|(origin, _)| !patterns::clears_up(origin.pattern));
    }
    origins.sort_by_key(|(origin, _)| origin.why.is_none());
    let mut seen = FxHashSet::default();
    let distinct = origins.into_iter().filter(|(origin, _)| seen.insert(origin.pattern));
    let explain = |(origin, ir): (Origin, &Arc<Ir>)| {
        patterns::explain(&origin, origin.from.map(|op| op.def(ir)), pass)
    };
    distinct.take(PATTERNS).map(explain).collect()
}
