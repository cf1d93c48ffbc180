//! A snapshot of the module after every pass.

use firlab_ir::{Diagnostic, Module, VerifyOptions};

use crate::explain::{Cost, Decision, History, costs};
use crate::{Pipeline, Stage};

pub struct Step {
    pub stage: Stage,
    /// The module after this pass. It shares the units that the pass left alone.
    pub module: Module,
    pub changed: bool,
    /// What the pass decided about temporaries and copies.
    pub decisions: Vec<Decision>,
}

pub struct Timeline {
    pub input: Module,
    pub steps: Vec<Step>,
    /// The pass that could not finish, which is the one after the last step.
    pub failure: Option<(Stage, Diagnostic)>,
}

impl Timeline {
    /// Runs a pipeline on a verified module.
    pub fn record(input: Module, pipeline: &Pipeline) -> Self {
        let mut timeline = Self { input, steps: Vec::new(), failure: None };
        pipeline.stages.iter().for_each(|stage| timeline.run(stage.clone()));
        timeline
    }

    /// Runs one more pass, unless one has failed.
    pub fn run(&mut self, stage: Stage) {
        if self.failure.is_some() {
            return;
        }
        let (mut module, mut decisions) = (self.last().clone(), Vec::new());
        let outcome = stage.run_explaining(&mut module, Some(&mut decisions));
        let changed = !module.is_same(self.last());
        // Like Flang's, a pass may leave invalid IR where its input is unlike what Flang emits.
        let verify = |()| if changed { module.verify(&VerifyOptions::default()) } else { Ok(()) };
        match outcome.and_then(verify) {
            Ok(()) => self.steps.push(Step { stage, module, changed, decisions }),
            Err(error) => self.failure = Some((stage, error)),
        }
    }

    /// The temporaries, copies and calls that are left when code generation begins.
    pub fn costs(&self) -> Vec<Cost> {
        let generates =
            |step: &Step| firlab_codegen::PASSES.iter().any(|it| it.name == step.stage.pass.name);
        let steps = Vec::from_iter(self.steps.iter().take_while(|step| !generates(step)));
        let passes = steps.iter().map(|step| (step.stage.pass.name, &step.decisions[..])).collect();
        let last = steps.last().map_or(&self.input, |step| &step.module);
        costs(&History { input: &self.input, passes, last })
    }

    pub fn last(&self) -> &Module {
        self.steps.last().map_or(&self.input, |step| &step.module)
    }
}
