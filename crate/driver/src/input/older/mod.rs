//! The IR of earlier Flang releases: spellings are mended in the text, and ops in the module.
//!
//! Some old forms are also mistakes that one can make today. Those are only upgraded in a text that
//! has shown its age in another way.

mod ops;
pub mod spellings;

use firlab_dialects::func;
use firlab_ir::{Diagnostic, Module, Result, limits};
use memchr::memmem;

pub use ops::upgrade;

use super::{Reader, is_mendable};

/// The release whose IR is today's.
const TODAY: u32 = 22;
const IDENT: &str = "llvm.ident";
/// What Flang's own modules have, and those written for a test seldom have together.
const HEADER: [&str; 3] = ["fir.defaultkind", "llvm.data_layout", "llvm.target_triple"];

/// Whether a module that was read names an earlier Flang as its maker. If so, its runtime calls
/// and type descriptions follow that release's ABI.
pub fn is_from_older_flang(module: &Module) -> bool {
    module.attr(IDENT).and_then(|ident| ident.as_str()).is_some_and(names_older_flang)
}

fn names_older_flang(ident: &str) -> bool {
    let version = ident.split_once("flang").and_then(|(_, rest)| rest.split_once(" version "));
    let major = version.and_then(|(_, version)| version.split(['.', ' ']).next()?.parse().ok());
    major.is_some_and(|major: u32| major < TODAY)
}

/// Flang has signed its modules since release 20. Before, it spelled out each data layout entry.
fn has_older_header(text: &str) -> bool {
    let find = |needle: &str| memmem::find(text.as_bytes(), needle.as_bytes());
    match find(IDENT) {
        Some(at) => text[at..].split('"').nth(1).is_some_and(names_older_flang),
        None => HEADER.iter().chain(&["#dlti.dl_entry<"]).all(|needle| find(needle).is_some()),
    }
}

/// Whether a module that parsed, but may be invalid, is older than today's IR.
pub fn is_evident(module: &Module) -> bool {
    let declares = |(ir, op)| ops::is_runtime_returning_none(ir, op);
    if module.attr(IDENT).is_some() {
        return is_from_older_flang(module) || module.ops().any(declares);
    } else if module.attr(HEADER[0]).is_some() {
        return module.ops().any(declares) || has_older_header(&module.source.text);
    }
    // A function that is pasted alone comes without the declarations of what it calls.
    let mut functions = module.ops().filter(|(ir, op)| op.is::<func::Func>(ir));
    functions.any(|(ir, function)| function.any(ir, &mut |op| declares((ir, op))))
}

/// Parses a refused text again with today's spellings, if the refusal may be due to an old one.
pub fn reparse(reader: &mut Reader, error: Diagnostic) -> Result<Module> {
    let source = &reader.text.source;
    if limits::is_passed(&error) || !is_mendable(&source.text) {
        return Err(error);
    }
    reader.is_older = reader.is_older
        || has_older_header(&source.text)
        || spellings::is_plainly_old(source.line_at(error.loc.offset))
        || spellings::has_bare_func(&source.text);
    match reader.is_older && reader.text.patch(|text, patch| spellings::mend(text, true, patch))? {
        true => reader.parse(),
        false => Err(error),
    }
}
