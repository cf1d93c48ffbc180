//! An input and the snapshots of a pipeline on it.
//!
//! A refused input leaves the earlier snapshots in place, so that a view can go on showing them
//! while the user is in the middle of an edit. A step that does not exist has an empty answer.

use std::sync::Arc;

use firlab_api::descriptor::{DescribeStep, StepDescriptors};
use firlab_api::device::{Device, InspectDevice};
use firlab_api::follow::{Follow, Lineage, Subject};
use firlab_api::graph::{DrawFlow, Flow};
use firlab_api::listing::{Function, ListFunctions, ListRows, Rows};
use firlab_api::run::{Breakpoint, Go, Inspect, Scope, Start, Started, Status};
use firlab_api::sides::{ListSides, Sides};
use firlab_api::temporaries::{ListTemporaries, Temporaries};
use firlab_api::timeline::{Begin, Open, Outcome, Step, Timeline};
use firlab_api::types::{DescribeType, StepTypes};
use firlab_ir::{Diagnostic, Module, ParseOptions, PrintOptions, Source, VerifyOptions};
use firlab_pipeline::is_in_llvm_dialect;

use crate::debug::{self, Clock, Run};
use crate::describe::{self, Sites, Types};
use crate::history::Family;
use crate::listing::{self, Lister, Merged};
use crate::timeline::{self, Recording, Rest, Snapshots, module_after};
use crate::{graph, input, problem, sides, temporaries};

/// How long [`Session::proceed`] keeps other queries waiting, beyond the pass that it is at.
const SLICE_MS: f64 = 50.0;
const LISTED_TYPES: usize = 400;

#[derive(Default)]
pub struct Session {
    /// The last input, even if it was refused.
    source: Option<Arc<Source>>,
    snapshots: Option<Snapshots>,
    error: Option<Diagnostic>,
    rest: Option<Rest>,
    lister: Lister,
    /// What was last followed.
    family: Option<(Subject, Option<Family>)>,
    libraries: Vec<Arc<Source>>,
    run: Option<Run>,
    /// The whole IR of the step that runs, once a breakpoint has been looked up in it.
    run_listing: Option<Merged>,
}

impl Session {
    pub fn open(&mut self, source: impl Into<Arc<Source>>, query: &Open) -> Timeline {
        let timeline = self.read(source.into(), query);
        self.run_passes(|_| false).unwrap_or(timeline)
    }

    pub fn begin(&mut self, source: Source, Begin(query): &Begin) -> Timeline {
        let timeline = self.read(source.into(), query);
        self.run_passes(|step| step.outcome == Outcome::Changed).unwrap_or(timeline)
    }

    pub fn proceed(&mut self, clock: Clock) -> Option<Timeline> {
        let end = clock() + SLICE_MS;
        self.run_passes(|_| clock() >= end)
    }

    fn read(&mut self, source: Arc<Source>, query: &Open) -> Timeline {
        let Recording { timeline, snapshots, error, libraries, rest } =
            timeline::read(&source, query);
        if snapshots.is_some() {
            *self = Self { snapshots, libraries, ..Self::default() };
        }
        (self.source, self.error, self.rest) = (Some(source), error, rest);
        timeline
    }

    /// `None` if there are none left.
    fn run_passes(&mut self, is_enough: impl FnMut(&Step) -> bool) -> Option<Timeline> {
        let (timeline, error) = self.rest.as_mut()?.proceed(self.snapshots.as_mut()?, is_enough);
        // What is followed has a longer history now.
        (self.error, self.family) = (error, None);
        self.rest.take_if(|_| !timeline.is_partial);
        Some(timeline)
    }

    /// The text of the last input, even if it was refused.
    pub fn text(&self) -> &str {
        self.source.as_ref().map_or("", |source| &source.text)
    }

    /// What was wrong with the last input, or with a pass on it.
    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    /// The module after a step. After a pass that failed, it is the module before that pass. A step
    /// of a log has none if it cannot be read.
    pub fn module(&self, step: usize) -> Option<&Module> {
        match self.snapshots.as_ref()? {
            Snapshots::Passes(recorded, _) => module_after(recorded, step),
            Snapshots::Log(log, modules) => {
                let read = || {
                    let source = Arc::new(Source::new("<dump>", log.print(step)));
                    input::read(source, &ParseOptions::default(), &VerifyOptions::default()).ok()
                };
                modules.get(step)?.get_or_init(read).as_ref()
            }
        }
    }

    pub fn rows(&mut self, query: &ListRows) -> Rows {
        self.trace(query.follow.as_ref());
        let family = self.family.as_ref().filter(|_| query.follow.is_some());
        match &self.snapshots {
            Some(snapshots) => {
                self.lister.rows(snapshots, query, family.and_then(|it| it.1.as_ref()))
            }
            None => Rows { listing: query.listing.clone(), ..Rows::default() },
        }
    }

    pub fn functions(&self, &ListFunctions { step }: &ListFunctions) -> Vec<Function> {
        self.snapshots.as_ref().map(|it| listing::functions(it, step)).unwrap_or_default()
    }

    pub fn follow(&mut self, Follow { subject }: &Follow) -> Option<Lineage> {
        self.trace(Some(subject));
        Some(self.family.as_ref()?.1.as_ref()?.lineage.clone())
    }

    fn trace(&mut self, subject: Option<&Subject>) {
        let known = self.family.as_ref().map(|(subject, _)| subject);
        if let Some(subject) = subject.filter(|_| subject != known) {
            let recorded = self.snapshots.as_ref().and_then(Snapshots::recorded);
            self.family = Some((subject.clone(), recorded.and_then(|it| Family::of(it, subject))));
        }
    }

    pub fn descriptors(
        &self,
        &DescribeStep { step, index, rank, beside }: &DescribeStep,
    ) -> StepDescriptors {
        if rank.is_some() {
            return StepDescriptors { general: rank.map(describe::of_rank), ..Default::default() };
        }
        let Some(module) = self.module(step) else {
            return StepDescriptors { is_unread: true, ..StepDescriptors::default() };
        };
        if !is_in_llvm_dialect(module) {
            return Sites::find(module).choose(index, beside);
        }
        let built = self.last_of_fir(step).map(Sites::find);
        match built.map(|sites| sites.choose(index, beside)).filter(|found| found.total > 0) {
            Some(found) => StepDescriptors { is_earlier: true, ..found },
            None => StepDescriptors { general: describe::general(module), ..Default::default() },
        }
    }

    /// The last module before a step that is not in the LLVM dialect.
    fn last_of_fir(&self, step: usize) -> Option<&Module> {
        let mut earlier = (0..step).rev().map_while(|step| self.module(step));
        earlier.find(|module| !is_in_llvm_dialect(module))
    }

    pub fn types(&self, DescribeType { step, text }: &DescribeType) -> StepTypes {
        let module = self.module(*step);
        let earlier =
            module.filter(|it| is_in_llvm_dialect(it)).and_then(|_| self.last_of_fir(*step));
        let types = earlier.or(module).map(Types::find).unwrap_or_default();
        StepTypes { is_earlier: earlier.is_some(), ..types.choose(text, LISTED_TYPES) }
    }

    pub fn flow(&self, query: &DrawFlow) -> Flow {
        // The translation to LLVM IR is text, so its graph is that of the module that it is made of.
        let step = match &self.snapshots {
            Some(Snapshots::Passes(recorded, _)) => query.step.min(recorded.steps.len()),
            _ => query.step,
        };
        let draw = |module| graph::draw(module, &DrawFlow { step, ..query.clone() });
        self.module(step).map(draw).unwrap_or_default()
    }

    pub fn sides(&self, query: &ListSides) -> Sides {
        match &self.snapshots {
            Some(Snapshots::Passes(recorded, _)) => sides::list(recorded, query),
            _ => Sides::default(),
        }
    }

    pub fn temporaries(&self, query: &ListTemporaries) -> Temporaries {
        match &self.snapshots {
            Some(Snapshots::Passes(recorded, _)) => {
                temporaries::list(recorded, query, self.run.as_ref().map(|run| &run.allocations))
            }
            Some(Snapshots::Log(..)) => temporaries::of_log(),
            None => Temporaries::default(),
        }
    }

    /// Only gets the run ready. [`Motion::Proceed`](firlab_api::run::Motion) sets it going.
    pub fn start(&mut self, query: &Start, clock: Clock) -> Started {
        (self.run, self.run_listing) = (None, None);
        let snapshots = self.snapshots.as_ref();
        let snapshots =
            snapshots.ok_or_else(|| problem::unlocated("There is no IR to run.".into()))?;
        let (module, step) = snapshots
            .exact_module(query.step)
            .map_err(|error| problem::unlocated(error.message.clone()))?;
        let is_log = matches!(snapshots, Snapshots::Log(..));
        let mut modules = vec![module];
        for source in &self.libraries {
            let read = timeline::read_exactly(Arc::clone(source));
            modules.push(read.map_err(|error| problem::located(&error, source))?);
        }
        let run = Run::start(modules, &Start { step, ..query.clone() }, is_log, clock)?;
        Ok(self.run.insert(run).status())
    }

    /// `None` if there is no run, as after another input.
    pub fn go(&mut self, Go { motion, breakpoints }: &Go) -> Option<Status> {
        let step = self.run.as_ref()?.step;
        if self.run_listing.is_none()
            && breakpoints.iter().any(|it| matches!(it, Breakpoint::Ir(_)))
        {
            self.run_listing = self.module(step).map(listing::of_module);
        }
        let resolve = |&breakpoint| match breakpoint {
            Breakpoint::Source(line) => Some(debug::Breakpoint::Line(line)),
            Breakpoint::Ir(line) => {
                let (symbol, op) = self.run_listing.as_ref()?.op_from(line)?;
                Some(debug::Breakpoint::Op(symbol, op))
            }
        };
        let run = self.run.as_mut()?;
        run.go(motion, &Vec::from_iter(breakpoints.iter().filter_map(resolve)));
        Some(run.status())
    }

    /// `None` unless the program that runs uses a device.
    pub fn inspect_device(&mut self, query: &InspectDevice) -> Option<Device> {
        self.run.as_mut()?.inspect_device(query)
    }

    pub fn inspect(&self, query: &Inspect) -> Scope {
        self.run.as_ref().map(|run| run.inspect(query)).unwrap_or_default()
    }

    pub fn print(&self, step: usize) -> String {
        let print = |module| firlab_ir::print(module, &PrintOptions::default());
        match &self.snapshots {
            Some(Snapshots::Log(log, _)) => log.print(step),
            Some(Snapshots::Passes(recorded, Some(text))) if step == recorded.steps.len() + 1 => {
                text.clone()
            }
            _ => self.module(step).map(print).unwrap_or_default(),
        }
    }
}
