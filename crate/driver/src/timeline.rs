//! Runs a pipeline on a text, or reads the log of one, and says what each step did.

use std::cell::OnceCell;
use std::sync::Arc;
use std::vec;

use firlab_api::timeline::{CUDA_C, LLVM_IR, Open, Outcome, Step, Timeline};
use firlab_dialects::cuf;
use firlab_ir::{Diagnostic, Module, ParseOptions, Source};
use firlab_pipeline::{Choice, Pipeline, Stage, is_in_llvm_dialect};

use crate::input::log::{self, Log};
use crate::input::parts::Parts;
use crate::input::{self, Content, fortran};
use crate::problem;

/// The words of the errors by which code generation misses what a fragment leaves out.
const LEFT_OUT: [&str; 4] = [
    "' is undefined",
    "does not reference a symbol in the current scope",
    "must reference a global",
    "type info descriptor was not generated",
];

/// The IR after each step of a timeline.
pub enum Snapshots {
    /// With the LLVM IR, if that follows the passes.
    Passes(firlab_pipeline::Timeline, Option<String>),
    /// A step is only parsed when its module is asked for.
    Log(Log, Vec<OnceCell<Option<Module>>>),
}

#[derive(Default)]
pub struct Recording {
    pub timeline: Timeline,
    /// `None` if the input was refused.
    pub snapshots: Option<Snapshots>,
    /// The error behind the timeline's problem, if that has a place in the input.
    pub error: Option<Diagnostic>,
    /// The input's other modules, which only a run uses.
    pub libraries: Vec<Arc<Source>>,
    pub rest: Option<Rest>,
}

/// The passes that are still to be run on a module that has been read.
pub struct Rest {
    stages: vec::IntoIter<Stage>,
    is_level: bool,
    source: Arc<Source>,
    timeline: Timeline,
}

/// Reads the input, and runs no pass yet.
pub fn read(source: &Arc<Source>, query: &Open) -> Recording {
    let (mut timeline, mut stages) = (Timeline::default(), None);
    let chosen = match Choice::parse(query.pipeline.as_deref().unwrap_or_default()) {
        Ok(chosen) => chosen,
        Err(message) => {
            timeline.problems.push(problem::unlocated(message));
            return Recording { timeline, ..Recording::default() };
        }
    };
    let is_level = matches!(chosen, Choice::Level(_));
    let (main, libraries) = match input::parts::split(source) {
        Some(Parts { main, others, repair }) => {
            timeline.repairs.push(repair);
            (main, others)
        }
        None => (Arc::clone(source), Vec::new()),
    };
    let (content, repairs) = input::open(main, ParseOptions::default(), is_level);
    let (snapshots, error) = match content {
        Ok(Content::Module(module)) => {
            timeline.is_cuda = cuf::is_used_by(&module) || cuf::device_module(&module).is_some();
            timeline.steps.push(Step {
                name: "input".into(),
                notation: String::new(),
                summary: "The input, parsed, verified and printed again.".into(),
                outcome: Outcome::Input,
                ops: count_ops(&module),
            });
            stages = Some(chosen.pipeline_for(&module).stages.into_iter());
            let recorded = firlab_pipeline::Timeline::record(module, &Pipeline::default());
            (Some(Snapshots::Passes(recorded, None)), None)
        }
        Ok(Content::Log(log)) => {
            (timeline.steps, timeline.is_log) = (logged(&log), true);
            let modules = vec![OnceCell::new(); log.steps.len()];
            (Some(Snapshots::Log(log, modules)), None)
        }
        Err(error) => {
            let is_fortran = error.message == fortran::REFUSAL;
            timeline.fortran = is_fortran.then(|| fortran::file_name(&source.text).into());
            (None, Some(error))
        }
    };
    timeline.repairs.extend(repairs);
    report(&mut timeline, error.as_ref(), source);
    let rest = stages.map(|stages| Rest {
        stages,
        is_level,
        source: Arc::clone(source),
        timeline: timeline.clone(),
    });
    Recording { timeline, snapshots, error, libraries, rest }
}

fn report(timeline: &mut Timeline, error: Option<&Diagnostic>, source: &Source) {
    let errors = error.into_iter().flat_map(Diagnostic::all);
    timeline.problems.extend(errors.map(|error| problem::located(error, source)));
}

impl Rest {
    /// Runs passes to the end, or until `is_enough` says so of one. Gives the timeline so far, and
    /// the error of a pass that failed.
    pub fn proceed(
        &mut self,
        snapshots: &mut Snapshots,
        mut is_enough: impl FnMut(&Step) -> bool,
    ) -> (Timeline, Option<Diagnostic>) {
        let Snapshots::Passes(recorded, text) = snapshots else {
            unreachable!("a log has no rest")
        };
        let (steps, is_level) = (&mut self.timeline.steps, self.is_level);
        for stage in self.stages.by_ref() {
            steps.push(run(recorded, stage, steps[steps.len() - 1].ops));
            if recorded.failure.is_some() {
                break;
            } else if is_enough(&steps[steps.len() - 1]) {
                return (Timeline { is_partial: true, ..self.timeline.clone() }, None);
            }
        }
        let mut error = recorded.failure.as_ref().map(|(_, error)| error.clone());
        if is_level && error.is_none() && is_in_llvm_dialect(recorded.last()) {
            *text = translate(recorded, steps);
        }
        let is_left_out = |error: &mut Diagnostic| {
            is_level && LEFT_OUT.iter().any(|words| error.message.contains(words))
        };
        if let Some((error, last)) = error.take_if(is_left_out).zip(steps.last_mut()) {
            let lead = "Code is only generated for a module that declares all that it uses";
            skip(last, lead, &error, &self.source);
        }
        report(&mut self.timeline, error.as_ref(), &self.source);
        (self.timeline.clone(), error)
    }
}

/// Adds the step that writes LLVM IR, or for kernels CUDA C, and gives that if it can be written.
fn translate(recorded: &firlab_pipeline::Timeline, steps: &mut Vec<Step>) -> Option<String> {
    let module = recorded.last();
    let (language, summary, text) = match cuf::device_module(module) {
        Some(_) => (
            CUDA_C,
            "The kernels, as firlab hands them to NVIDIA's compiler.",
            firlab_pipeline::cuda_c(&[module]).map(|code| code.source),
        ),
        None => {
            (LLVM_IR, "The LLVM IR that Flang hands to LLVM.", firlab_pipeline::translate(module))
        }
    };
    let mut step = Step {
        name: language.step.into(),
        notation: String::new(),
        summary: summary.into(),
        outcome: Outcome::Translated,
        ops: steps.last().map_or(0, |step| step.ops),
    };
    let text = text.inspect_err(|error| {
        skip(&mut step, &format!("No {} is written", language.title), error, &recorded.input.source)
    });
    steps.push(step);
    text.ok()
}

fn skip(step: &mut Step, lead: &str, error: &Diagnostic, source: &Source) {
    let line = source.position(error.loc.offset).0;
    let reason = error.message.split_once("' op ").map_or(&*error.message, |parts| parts.1);
    (step.outcome, step.summary) = (Outcome::Skipped, format!("{lead}. Line {line}: {reason}."));
}

fn logged(log: &Log) -> Vec<Step> {
    let step = |(index, step): (usize, &log::Step)| Step {
        name: if step.title.is_before { step.title.when() } else { step.title.pass.clone() },
        notation: String::new(),
        summary: format!("The IR {}, as the log has it.", step.title.when()),
        outcome: match (index, step.title.has_failed, step.changed) {
            (0, ..) => Outcome::Input,
            (_, true, _) => Outcome::Failed,
            (.., true) => Outcome::Changed,
            _ => Outcome::Idle,
        },
        ops: step.ops,
    };
    log.steps.iter().enumerate().map(step).collect()
}

/// Runs a pass on the last module, which has `ops` ops.
fn run(recorded: &mut firlab_pipeline::Timeline, stage: Stage, ops: u32) -> Step {
    let (pass, notation) = (stage.pass, stage.to_string());
    recorded.run(stage);
    let (outcome, ops) = match recorded.steps.last() {
        _ if recorded.failure.is_some() => (Outcome::Failed, ops),
        Some(step) if step.changed => (Outcome::Changed, count_ops(&step.module)),
        _ => (Outcome::Idle, ops),
    };
    Step { name: pass.name.into(), notation, summary: pass.doc.into(), outcome, ops }
}

/// The module after a step. For a pass that failed, and for the LLVM IR, it is the module before.
pub fn module_after(recorded: &firlab_pipeline::Timeline, step: usize) -> Option<&Module> {
    match step.checked_sub(1) {
        None => Some(&recorded.input),
        Some(pass) if pass == recorded.steps.len() => Some(recorded.last()),
        Some(pass) => Some(&recorded.steps.get(pass)?.module),
    }
}

fn count_ops(module: &Module) -> u32 {
    let mut count = 0;
    module.ops().for_each(|(ir, op)| op.walk(ir, &mut |_| count += 1));
    count
}

impl Snapshots {
    /// `None` for a log.
    pub fn recorded(&self) -> Option<&firlab_pipeline::Timeline> {
        match self {
            Self::Passes(recorded, _) => Some(recorded),
            Self::Log(..) => None,
        }
    }

    /// The module of a step as it is to be run, and the step at which it is listed. Like `fir-opt`,
    /// a timeline reads wide reals through a double, so this starts again from the text.
    pub fn exact_module(&self, step: usize) -> firlab_ir::Result<(Module, usize)> {
        let (source, passes, step) = match self {
            Self::Log(log, _) => (Arc::new(Source::new("<dump>", log.print(step))), &[][..], step),
            Self::Passes(recorded, _) => {
                let step = step.min(recorded.steps.len());
                (Arc::clone(&recorded.input.source), &recorded.steps[..step], step)
            }
        };
        let mut module = read_exactly(source)?;
        passes.iter().try_for_each(|pass| pass.stage.run(&mut module))?;
        Ok((module, step))
    }
}

pub fn read_exactly(source: Arc<Source>) -> firlab_ir::Result<Module> {
    let parse = ParseOptions { exact_floats: true, ..ParseOptions::default() };
    match input::open(source, parse, false).0? {
        Content::Module(module) => Ok(module),
        Content::Log(_) => unreachable!("a log is not kept"),
    }
}
