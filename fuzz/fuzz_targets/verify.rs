//! What verifies can be printed, read again and described, and no pass breaks on it.

#![no_main]

use std::sync::Arc;

use firlab_driver::{describe, render};
use firlab_ir::{Module, PrintOptions, Result, Source};
use firlab_pipeline::passes;

fn read(text: &str) -> Result<Module> {
    let module = firlab_dialects::parse(Arc::new(Source::new("input", text)), &Default::default())?;
    module.verify(&Default::default()).map(|()| module)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let module = match read(text) {
        Ok(module) => module,
        Err(error) => return drop(render::diagnostic(&error, &Source::new("input", text))),
    };
    firlab_ir::print(&module, &PrintOptions { locations: true, ..PrintOptions::default() });
    let generic =
        firlab_ir::print(&module, &PrintOptions { generic: true, ..PrintOptions::default() });
    read(&generic).expect("printed IR that reads");
    describe::Sites::find(&module).for_each(drop);
    for pass in passes() {
        let mut module = module.clone();
        if firlab_pipeline::stage(pass.name, "")
            .expect("a pass that exists")
            .run(&mut module)
            .is_ok()
        {
            match module.verify(&Default::default()) {
                Ok(()) => drop(firlab_ir::print(&module, &PrintOptions::default())),
                // As in Flang, these only expect expressions to be used by the ops of HLFIR.
                Err(error) => assert!(pass.name.contains("hlfir"), "{}: {error:?}", pass.name),
            }
        }
    }
});
