//! Any text is parsed, or refused with a message that can be shown.

#![no_main]

use std::sync::Arc;

use firlab_driver::render;
use firlab_ir::{ParseOptions, Source};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let source = Arc::new(Source::new("input", text));
    let options = ParseOptions { allow_unregistered_dialects: text.len() % 2 == 0, exact_floats: text.len() % 3 == 0 };
    if let Err(error) = firlab_dialects::parse(Arc::clone(&source), &options) {
        render::diagnostic(&error, &source);
    }
});
