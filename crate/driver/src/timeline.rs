//! Runs a pipeline on a text, or reads the log of one, and says what each step did.

use std::cell::OnceCell;
use std::sync::Arc;

use firlab_api::timeline::{Open, Outcome, Step, Timeline};
use firlab_ir::{Diagnostic, Module, Source};
use firlab_pipeline::{Choice, Pipeline, Stage};

use crate::input::log::{self, Log};
use crate::input::{self, Content};
use crate::problem;

/// The IR after each step of a timeline.
pub enum Snapshots {
    Modules(Vec<Module>),
    /// A step is only parsed when its module is asked for.
    Log(Log, Vec<OnceCell<Option<Module>>>),
}

pub struct Recording {
    pub timeline: Timeline,
    /// `None` if the input was refused.
    pub snapshots: Option<Snapshots>,
    /// The error behind the timeline's problem, if that has a place in the input.
    pub error: Option<Diagnostic>,
}

pub fn record(source: &Arc<Source>, query: &Open) -> Recording {
    let mut timeline = Timeline::default();
    let chosen = match Choice::parse(query.pipeline.as_deref().unwrap_or_default()) {
        Ok(chosen) => chosen,
        Err(message) => {
            timeline.problems.push(problem::unlocated(message));
            return Recording { timeline, snapshots: None, error: None };
        }
    };
    let (content, repairs) = input::open(Arc::clone(source), query.pipeline.is_none());
    let (snapshots, error) = match content {
        Ok(Content::Module(module)) => {
            let pipeline = chosen.pipeline_for(&module);
            let (modules, error) = run(module, &pipeline, &mut timeline.steps);
            (Some(Snapshots::Modules(modules)), error)
        }
        Ok(Content::Log(log)) => {
            (timeline.steps, timeline.is_log) = (logged(&log), true);
            let modules = vec![OnceCell::new(); log.steps.len()];
            (Some(Snapshots::Log(log, modules)), None)
        }
        Err(error) => (None, Some(error)),
    };
    timeline.repairs = repairs;
    timeline.problems.extend(error.iter().map(|error| problem::located(error, source)));
    Recording { timeline, snapshots, error }
}

fn logged(log: &Log) -> Vec<Step> {
    let step = |(index, step): (usize, &log::Step)| Step {
        name: if step.title.is_before { step.title.when() } else { step.title.pass.clone() },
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

/// Adds a step for the input and each pass, and gives the module after each.
fn run(
    input: Module,
    pipeline: &Pipeline,
    steps: &mut Vec<Step>,
) -> (Vec<Module>, Option<Diagnostic>) {
    let summary = "The input, parsed, verified and printed again.".into();
    let first =
        Step { name: "input".into(), summary, outcome: Outcome::Input, ops: count_ops(&input) };
    let recorded = firlab_pipeline::Timeline::record(input, pipeline);
    let (mut ops, mut snapshots) = (first.ops, vec![recorded.input.clone()]);
    steps.push(first);
    let step = |Stage { pass, .. }: &Stage, outcome, ops| Step {
        name: pass.name.into(),
        summary: pass.doc.into(),
        outcome,
        ops,
    };
    for firlab_pipeline::Step { stage, module, changed, .. } in &recorded.steps {
        if *changed {
            ops = count_ops(module);
        }
        steps.push(step(stage, if *changed { Outcome::Changed } else { Outcome::Idle }, ops));
        snapshots.push(module.clone());
    }
    if let Some((stage, _)) = &recorded.failure {
        steps.push(step(stage, Outcome::Failed, ops));
        snapshots.push(recorded.last().clone());
    }
    (snapshots, recorded.failure.map(|(_, error)| error))
}

fn count_ops(module: &Module) -> u32 {
    let mut count = 0;
    module.ops().for_each(|(ir, op)| op.walk(ir, &mut |_| count += 1));
    count
}
