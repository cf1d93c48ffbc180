//! From a user's text to a verified module.
//!
//! Today's IR is parsed and verified, and meets nothing else here. Other text is mended first, and
//! whatever comes of it, a module or an error, points into the text as it was given.

pub(crate) mod fortran;
pub(crate) mod log;
mod mended;
mod older;
pub(crate) mod parts;
pub(crate) mod scan;
mod tidy;

use std::sync::Arc;

use firlab_ir::{Ir, Module, Op, ParseOptions, Result, Source, VerifyOptions, limits};

use mended::Mended;
pub use older::is_from_older_flang;
pub(crate) use tidy::{Content, open};
pub use tidy::{Tidied, tidy};

/// Parses and verifies IR, be it today's or an earlier Flang's.
pub fn read(source: Arc<Source>, parse: &ParseOptions, verify: &VerifyOptions) -> Result<Module> {
    let mut reader = Reader::new(source, *parse, *verify);
    let outcome = reader.read();
    reader.finish(outcome)
}

/// The modules of a program that is given as one text, the main program first.
pub fn modules(source: Arc<Source>) -> Vec<Arc<Source>> {
    parts::split(&source).map_or(vec![source], |parts| [vec![parts.main], parts.others].concat())
}

/// What the methods of a reader give refers to its present text, until it is finished.
struct Reader {
    text: Mended,
    parse: ParseOptions,
    verify: VerifyOptions,
    /// The text has shown itself to be older than today's IR.
    is_older: bool,
    /// The last module that was read says more than its text.
    changed_ops: bool,
}

impl Reader {
    fn new(source: Arc<Source>, parse: ParseOptions, verify: VerifyOptions) -> Self {
        Self { text: Mended::new(source), parse, verify, is_older: false, changed_ops: false }
    }

    fn parse(&self) -> Result<Module> {
        firlab_dialects::parse(Arc::clone(&self.text.source), &self.parse)
    }

    fn read(&mut self) -> Result<Module> {
        let mut module = self.parse().or_else(|error| older::reparse(self, error))?;
        self.is_older = self.is_older || older::is_evident(&module);
        self.changed_ops = self.is_older && older::upgrade(&mut module, &mut self.text);
        module.verify(&self.verify)?;
        Ok(module)
    }

    fn finish(&self, outcome: Result<Module>) -> Result<Module> {
        outcome.map(|module| self.text.relocate(module)).map_err(|error| self.text.restore(error))
    }
}

/// Whether a text is small enough to be gone through line by line, many times.
fn is_mendable(text: &str) -> bool {
    text.len() <= limits::SOURCE_BYTES
        && memchr::memchr_iter(b'\n', text.as_bytes()).count() <= limits::MENDED_LINES
}

fn all_ops(unit: &Ir) -> Vec<Op> {
    let mut ops = Vec::new();
    unit.top().ops(unit).for_each(|op| op.walk(unit, &mut |op| ops.push(op)));
    ops
}
