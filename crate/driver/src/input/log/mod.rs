//! A log of `-mlir-print-ir-after-all` as a list of steps. Its IR is never parsed, so a log may hold
//! the ops of any dialect and release.
//!
//! A pass that runs on each function dumps each function alone, and threads interleave those dumps.
//! They are gathered into one step for each run of the pass.

mod dump;
pub mod part;

use std::sync::Arc;

use firlab_ir::{Result, Source, limits};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::mended::Mended;
use dump::Dump;
pub use dump::{Title, may_be_in};
pub use part::{Key, Part};

pub struct Step {
    pub title: Title,
    /// The whole module, or else the functions and globals that take the place of their namesakes.
    parts: Vec<Part>,
    is_whole: bool,
    pub changed: bool,
    pub ops: u32,
}

pub struct Log {
    source: Arc<Source>,
    pub steps: Vec<Step>,
}

/// The parts of a module, in order.
#[derive(Default)]
struct State<'a>(IndexMap<&'a Key, &'a Part, FxBuildHasher>);

impl<'a> State<'a> {
    /// Gives whether anything changed, and by how many ops the module grew.
    fn apply(&mut self, step: &'a Step) -> (bool, i64) {
        let ops = |part: &Part| i64::from(part.ops);
        let mut growth = step.parts.iter().map(ops).sum();
        let mut changed = step.is_whole && self.0.len() != step.parts.len();
        if step.is_whole {
            let old = std::mem::take(&mut self.0);
            changed |= old.values().zip(&step.parts).any(|(old, new)| old.hash != new.hash);
            growth -= old.into_values().map(ops).sum::<i64>();
        }
        let tail = self.0.shift_remove_entry(&Key::Tail);
        for part in &step.parts {
            let old = self.0.insert(&part.key, part);
            changed |= !step.is_whole && old.is_none_or(|old| old.hash != part.hash);
            growth -= old.map_or(0, ops);
        }
        self.0.extend(tail);
        (changed, growth)
    }
}

impl Log {
    /// `None` for a text without dumps, or with just one of less than a module.
    pub(super) fn read(source: &Arc<Source>) -> Result<Option<Self>> {
        let dumps = dump::all(&source.text)?;
        if matches!(&dumps[..], [] | [Dump { is_whole: false, .. }]) {
            return Ok(None);
        }
        let has_after = dumps.iter().any(|dump| !dump.title.is_before);
        let (mut steps, mut dumps) = (Vec::<Step>::new(), dumps.into_iter().peekable());
        while let Some(dump) = dumps.next() {
            if dump.is_whole {
                // With `-mlir-print-ir-module-scope`, the module is dumped for each function.
                steps.pop_if(|last| dump.title.continues(&last.title));
                steps.push(Step::new(dump.title, dump.parts, true));
            } else {
                let rest = std::iter::from_fn(|| dumps.next_if(|dump| !dump.is_whole));
                steps.extend(gather(std::iter::once(dump).chain(rest))?);
            }
            check_count(&steps)?;
        }
        let (mut state, mut ops) = (State::default(), 0);
        let effects: Vec<_> = steps.iter().map(|step| state.apply(step)).collect();
        for (step, (changed, growth)) in steps.iter_mut().zip(effects) {
            ops += growth;
            (step.changed, step.ops) = (changed, ops as u32);
        }
        steps.retain(|step| step.changed || !step.title.is_before || !has_after);
        Ok(Some(Self { source: Arc::clone(source), steps }))
    }

    /// The parts of the module after a step.
    pub fn parts(&self, step: usize) -> Vec<&Part> {
        let steps = self.steps.get(..=step).unwrap_or_default();
        let mut state = State::default();
        for step in &steps[steps.iter().rposition(|step| step.is_whole).unwrap_or(0)..] {
            state.apply(step);
        }
        state.0.into_values().collect()
    }

    /// A step's IR as the log has it.
    pub fn print(&self, step: usize) -> String {
        self.parts(step).into_iter().map(|part| &self.source.text[part.range.clone()]).collect()
    }

    /// A part as a listing shows it.
    pub fn show(&self, part: &Part) -> String {
        part.shown(&self.source.text)
    }

    /// Cuts the text of this log down to the module after its last step.
    pub(super) fn keep_last(&self, text: &mut Mended) {
        let Some(Step { title, .. }) = self.steps.last() else { return };
        text.note(title.offset as u32, format!("took the log's last IR, {}", title.when()));
        text.select(self.parts(self.steps.len() - 1).into_iter().map(|part| part.range.clone()));
    }
}

impl Step {
    fn new(title: Title, parts: Vec<Part>, is_whole: bool) -> Self {
        Self { title, parts, is_whole, changed: false, ops: 0 }
    }
}

fn check_count(steps: &[Step]) -> Result {
    match steps.get(limits::LOG_STEPS) {
        Some(step) => {
            let message = format!("this log has more than {} steps", limits::LOG_STEPS);
            Err(limits::passed(step.title.offset as u32, message))
        }
        None => Ok(()),
    }
}

/// Merges dumps of single functions into steps, in an order that agrees with each function's own.
fn gather(dumps: impl Iterator<Item = Dump>) -> Result<Vec<Step>> {
    let mut by_function = IndexMap::<_, Vec<_>, FxBuildHasher>::default();
    let mut passes = FxHashMap::default();
    for dump in dumps {
        let count = passes.len();
        let pass = *passes.entry(dump.title.pass_and_time()).or_insert(count);
        let key = dump.parts.iter().map(|part| &part.key).find(|key| matches!(key, Key::Symbol(_)));
        by_function.entry(key.cloned()).or_default().push((pass, dump));
    }
    let (mut order, mut steps) = (Vec::new(), Vec::<Step>::new());
    for dumps in by_function.into_values() {
        // The passes that no earlier function went through wait for one that it did.
        let (mut next, mut waiting) = (0, 0);
        for (pass, dump) in dumps {
            let known = order.len() - waiting;
            match order[next..known].iter().position(|&other| other == pass) {
                Some(ahead) => {
                    order[next + ahead..].rotate_right(waiting);
                    steps[next + ahead..].rotate_right(waiting);
                    next += ahead + std::mem::take(&mut waiting) + 1;
                    steps[next - 1].title.has_failed |= dump.title.has_failed;
                    steps[next - 1].parts.extend(dump.parts);
                }
                None => {
                    waiting += 1;
                    order.push(pass);
                    steps.push(Step::new(dump.title, dump.parts, false));
                    check_count(&steps)?;
                }
            }
        }
    }
    Ok(steps)
}
