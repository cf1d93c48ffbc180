//! The job that `tco` does: from IR of any stage to LLVM IR text.

mod admission;
mod flags;

use std::sync::Arc;

pub(crate) use admission::check_runnable as admit;
use firlab_ir::{
    Attr, Module, ParseOptions, PrintOptions, Result, Rewriter, Source, VerifyOptions,
};
pub use flags::{Emit, Options};

use crate::{input, render};

/// The text that was asked for. Warnings and dumps go to `message`.
pub fn run(
    source: &Arc<Source>,
    options: &Options,
    message: &mut dyn FnMut(&str),
) -> Result<String> {
    // Flang prints the shortest digits that give a wide constant back, so all of them count.
    let parse = ParseOptions { exact_floats: true, ..ParseOptions::default() };
    let mut module = input::read(Arc::clone(source), &parse, &VerifyOptions::default())?;
    let print = |module: &Module| firlab_ir::print(module, &PrintOptions::default());
    if options.emit == Emit::Input {
        return Ok(print(&module));
    }
    retarget(&mut module, options);
    if options.emit != Emit::CudaC {
        admission::check(&module)?;
    }
    admission::warning(&module).inspect(|warning| message(&render::diagnostic(warning, source)));
    for stage in options.level.compiling(&module).stages {
        stage.run(&mut module)?;
        if options.verify_each {
            module.verify(&VerifyOptions::default())?;
        }
        if options.dump_each {
            let (title, name) = (stage.pass.title, stage.pass.name);
            message(&format!(
                "// -----// IR Dump After {title} ({name}) //----- //\n{}\n",
                print(&module)
            ));
        }
    }
    match options.emit {
        Emit::Dialect => Ok(print(&module)),
        Emit::CudaC => firlab_pipeline::cuda_c(&[&module]).map(|code| code.source),
        _ => firlab_pipeline::translate(&module),
    }
}

fn retarget(module: &mut Module, options: &Options) {
    let op = module.op();
    let mut header = Rewriter::new(&mut module.header, "");
    options.target.iter().for_each(|&(key, value): &(_, Attr)| header.set_attr(op, key, value));
}
