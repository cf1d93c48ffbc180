//! Mends what people paste, and lists each repair.
//!
//! The stages go from the outside in: characters, layers such as fences and quotes, prose, the
//! structure of a cut text, and names that nothing defines. A text that reads is left as it is.

mod characters;
mod closing;
mod layers;
mod names;
mod prose;
mod results;
mod structure;
mod values;

use std::sync::Arc;

use firlab_api::input::Repair;
use firlab_dialects::fir;
use firlab_ir::{Diagnostic, Loc, Module, ParseOptions, PrintOptions, Result, Source};
use firlab_ir::{VerifyOptions, limits};

use super::log::{self, Log};
use super::older::spellings;
use super::scan::Statement;
use super::{Reader, all_ops, is_mendable};

/// How many layers may wrap each other.
const LAYERS: usize = 4;

pub struct Tidied {
    /// The IR, unless the text held none. With an error, it is as far as the repairs got.
    pub ir: Option<Arc<Source>>,
    pub repairs: Vec<Repair>,
    /// It points into the text that was given.
    pub error: Option<Diagnostic>,
}

pub(crate) enum Content {
    Module(Module),
    Log(Log),
}

/// Makes IR of a text. Of a log, that is the IR after its last pass.
pub fn tidy(source: Arc<Source>) -> Tidied {
    let mut reader = Reader::new(source, ParseOptions::default(), VerifyOptions::default());
    let outcome = mend(&mut reader, false);
    let text = &reader.text;
    let ir = match &outcome {
        Ok(Content::Module(module)) if reader.changed_ops => {
            Some(Arc::new(Source::new(&text.pasted.name, print(&text.relocate(module.clone())))))
        }
        Err(_) if !is_mendable(text.text()) || !holds_ir(text.text()) => None,
        _ => Some(Arc::clone(&text.source)),
    };
    Tidied { ir, repairs: text.repairs(), error: outcome.err().map(|error| text.restore(error)) }
}

/// The module that a text means or, if `keep_log`, the log that it is.
pub(crate) fn open(
    source: Arc<Source>,
    parse: ParseOptions,
    keep_log: bool,
) -> (Result<Content>, Vec<Repair>) {
    let mut reader = Reader::new(source, parse, VerifyOptions::default());
    let content = match mend(&mut reader, keep_log) {
        Ok(Content::Module(module)) => Ok(Content::Module(reader.text.relocate(module))),
        other => other.map_err(|error| reader.text.restore(error)),
    };
    (content, reader.text.repairs())
}

fn print(module: &Module) -> String {
    let is_located = |unit: &Arc<_>| all_ops(unit).iter().any(|op| op.loc(unit).attr.is_some());
    let locations = module.units.iter().any(is_located);
    firlab_ir::print(module, &PrintOptions { locations, ..PrintOptions::default() })
}

/// Whether a module is only one because MLIR puts a module around any ops.
fn is_loose(module: &Module) -> bool {
    module.ops().any(|(ir, op)| op.results(ir).len() > 0 || op.is::<fir::Call>(ir))
        && !module.source.text.lines().filter_map(Statement::of).any(Statement::is_module)
}

fn holds_ir(text: &str) -> bool {
    text.lines().any(prose::is_plainly_ir)
}

fn mend(reader: &mut Reader, keep_log: bool) -> Result<Content> {
    let text = reader.text.text();
    if !is_mendable(text) {
        return reader.read().map(Content::Module);
    }
    // A log of modules reads as one module that holds them, and bare CHECK lines as an empty one.
    // Other tools refuse the byte order mark that the parser skips.
    let first = (!log::may_be_in(text) && !text.starts_with('\u{feff}')).then(|| reader.read());
    let refusal = match first {
        Some(Ok(module)) if !module.units.is_empty() && !is_loose(&module) => {
            return Ok(Content::Module(module));
        }
        Some(Err(error)) if limits::is_passed(&error) => return Err(error),
        first => first.and_then(Result::err),
    };
    let refused = Arc::clone(&reader.text.source);
    peel(reader)?;
    if let Some(log) = Log::read(&reader.text.source)? {
        if keep_log && log.steps.len() > 1 {
            return Ok(Content::Log(log));
        }
        log.keep_last(&mut reader.text);
    }
    if let Some(error) = prose::other_language(reader.text.text()) {
        return Err(error);
    } else if !holds_ir(reader.text.text()) {
        reader.text.patch(prose::checks)?;
    }
    if holds_ir(reader.text.text()) {
        reader.text.patch(prose::mend)?;
    }
    let outcome = match refusal.filter(|_| Arc::ptr_eq(&refused, &reader.text.source)) {
        Some(error) => Err(error),
        None => reader.read(),
    };
    let text = reader.text.text();
    let module = match outcome {
        Ok(_) if text.trim().is_empty() && !refused.text.trim().is_empty() => {
            Err(Diagnostic::error(Loc::at(0), "no IR is left of this text"))
        }
        Err(ref error) if holds_ir(text) && !limits::is_passed(error) => complete(reader, outcome),
        Ok(ref module) if is_loose(module) => complete(reader, outcome),
        outcome => outcome,
    };
    module.map(Content::Module)
}

fn peel(reader: &mut Reader) -> Result {
    reader.text.patch(characters::mend)?;
    for _ in 0..LAYERS {
        let mut peeled = false;
        for layer in layers::ALL {
            peeled |= reader.text.patch(layer)?;
        }
        if !peeled {
            break;
        }
    }
    Ok(())
}

/// Supplies what a cut has taken from IR whose reading had this outcome.
fn complete(reader: &mut Reader, outcome: Result<Module>) -> Result<Module> {
    let refused = Arc::clone(&reader.text.source);
    let is_older = reader.is_older || spellings::is_plainly_old(reader.text.text());
    reader.is_older =
        reader.text.patch(|text, patch| spellings::mend(text, is_older, patch))? || is_older;
    reader.text.patch(names::aliases)?;
    let is_cut = reader.text.patch(structure::mend)?;
    reader.text.patch(values::mend)?;
    reader.text.patch(names::separate_parts)?;
    if let Some(Ok(module)) = is_cut.then(|| reader.parse()) {
        reader.text.patch(|text, patch| results::keep_alive(text, &module, patch))?;
    }
    if let Ok(module) = reader.parse() {
        reader.text.patch(|text, patch| names::symbols(text, &module, is_cut, patch))?;
    }
    if Arc::ptr_eq(&refused, &reader.text.source) { outcome } else { reader.read() }
}
