//! What verifies can be printed, read again and described, and no pass breaks on it.

#![no_main]

use std::sync::Arc;

use firlab_driver::{describe, render};
use firlab_ir::{Module, PrintOptions, Result, Source};
use firlab_pipeline::passes;

/// As in Flang, these passes expect more of their input than the verifier does: that expressions are
/// only used by HLFIR, or that every symbol is declared. Their output is then refused.
const PICKY: [&str; 3] = ["hlfir", "cuf-", "-to-llvm"];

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
    describe::Sites::find(&module).for_each(Default::default(), drop);
    describe::Types::find(&module).choose("", usize::MAX);
    for pass in passes() {
        let mut module = module.clone();
        if firlab_pipeline::stage(pass.name, "")
            .expect("a pass that exists")
            .run(&mut module)
            .is_ok()
        {
            match module.verify(&Default::default()) {
                Ok(()) => drop(firlab_ir::print(&module, &PrintOptions::default())),
                Err(error) => {
                    let is_picky = PICKY.iter().any(|part| pass.name.contains(part));
                    assert!(is_picky, "{}: {error:?}", pass.name)
                }
            }
        }
    }
});
