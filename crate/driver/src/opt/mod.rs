//! The job that `fir-opt` does: parse, verify, run passes and print.

mod flags;

use std::sync::Arc;

use firlab_ir::{Printer, Result, Source};
pub use flags::Options;

/// Where a job's text goes.
pub struct Streams<'a> {
    pub output: &'a mut dyn FnMut(&str),
    pub messages: &'a mut dyn FnMut(&str),
}

/// Gives whether the job succeeded.
pub fn run(source: Source, options: &Options, streams: &mut Streams) -> bool {
    let source = Arc::new(source);
    let outcome = transform(&source, options, streams);
    outcome
        .inspect_err(|error| (streams.messages)(&crate::render::diagnostic(error, &source)))
        .is_ok()
}

fn transform(source: &Arc<Source>, options: &Options, streams: &mut Streams) -> Result {
    let mut module = firlab_dialects::parse(source.clone(), &options.parse)?;
    module.verify(&options.verify)?;
    for stage in &options.pipeline.stages {
        stage.run(&mut module)?;
        module.verify(&options.verify)?;
    }
    Printer::new(&module, &options.print).module(streams.output);
    (streams.output)("\n");
    Ok(())
}
