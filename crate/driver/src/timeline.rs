//! Runs a pipeline on a text, and says what each step did.

use std::sync::Arc;

use firlab_api::timeline::{Open, Outcome, Problem, Step, Timeline};
use firlab_ir::{Module, ParseOptions, Source, VerifyOptions};
use firlab_passes::{Pipeline, Stage};

use crate::problem;

/// The timeline, and the module after each of its steps.
pub fn record(source: Arc<Source>, query: &Open) -> (Timeline, Vec<Module>) {
    let (input, pipeline) = match read(&source, query) {
        Ok(read) => read,
        Err(problem) => {
            return (Timeline { steps: Vec::new(), problems: vec![problem] }, Vec::new());
        }
    };
    let summary = "The input, parsed, verified and printed again.".into();
    let first =
        Step { name: "input".into(), summary, outcome: Outcome::Input, ops: count_ops(&input) };
    let recorded = firlab_passes::Timeline::record(input, &pipeline);
    let (mut ops, mut problems) = (first.ops, Vec::new());
    let (mut steps, mut snapshots) = (vec![first], vec![recorded.input.clone()]);
    let step = |Stage { pass, .. }: &Stage, outcome, ops| Step {
        name: pass.name.into(),
        summary: pass.doc.into(),
        outcome,
        ops,
    };
    for firlab_passes::Step { stage, module, changed, .. } in &recorded.steps {
        if *changed {
            ops = count_ops(module);
        }
        steps.push(step(stage, if *changed { Outcome::Changed } else { Outcome::Idle }, ops));
        snapshots.push(module.clone());
    }
    if let Some((stage, error)) = &recorded.failure {
        steps.push(step(stage, Outcome::Failed, ops));
        snapshots.push(recorded.last().clone());
        problems.push(problem::located(error, &source));
    }
    (Timeline { steps, problems }, snapshots)
}

fn read(source: &Arc<Source>, query: &Open) -> Result<(Module, Pipeline), Problem> {
    let chosen = query.pipeline.as_deref().map(Pipeline::parse).transpose();
    let chosen = chosen.map_err(problem::unlocated)?;
    let located = |error| problem::located(&error, source);
    let module =
        firlab_dialects::parse(Arc::clone(source), &ParseOptions::default()).map_err(located)?;
    module.verify(&VerifyOptions::default()).map_err(located)?;
    let pipeline = chosen.unwrap_or_else(|| Pipeline::default_for(&module));
    Ok((module, pipeline))
}

fn count_ops(module: &Module) -> u32 {
    let mut count = 0;
    module.ops().for_each(|(ir, op)| op.walk(ir, &mut |_| count += 1));
    count
}
