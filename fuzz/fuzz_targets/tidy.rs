//! Any text is tidied into IR that reads, or refused at a place in it. A log can be stepped through.

#![no_main]

use std::sync::Arc;

use firlab_api::listing::{ListRows, Listing, Show};
use firlab_api::timeline::Open;
use firlab_driver::{Session, input, render};
use firlab_ir::Source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Arc::new(Source::new("input", text));
    let tidied = input::tidy(Arc::clone(&source));
    tidied.repairs.iter().for_each(|repair| drop(render::repair(repair, &source)));
    if let Some(error) = tidied.error {
        assert!(error.loc.offset as usize <= text.len());
        render::diagnostic(&error, &source);
    } else {
        let ir = tidied.ir.expect("IR or an error");
        input::read(ir, &Default::default(), &Default::default()).expect("tidied IR that reads");
    }
    if text.contains("IR Dump") {
        let mut session = Session::default();
        for step in 0..session.open(source, &Open::default()).steps.len() {
            let listing = Listing { step, show: Show::Changes, ..Listing::default() };
            session.rows(&ListRows { listing, range: 0..9, ..ListRows::default() });
        }
    }
});
