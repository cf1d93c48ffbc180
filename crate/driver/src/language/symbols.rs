//! The functions that compiled Fortran calls: Flang's runtime, CUDA's and the C library.

use firlab_abi::runtime::PREFIX;
use firlab_api::language::Explanation;

use super::explanation;
use super::glossary::{MATHS, RUNTIME};

const DEVICE: &str = "__nv_";
/// What the C library appends to a function's name for each kind of real.
const KINDS: [(&str, u32); 4] = [("", 8), ("f", 4), ("l", 10), ("f128", 16)];

pub fn explain(symbol: &str) -> Option<Explanation> {
    let exact = symbol.replacen("__nv_fast_", DEVICE, 1);
    let listed = RUNTIME.0.iter().find_map(|row| row.about(exact.strip_prefix(row.heading)?));
    let mut summary = listed.or_else(|| mathematical(&exact))?;
    if exact != symbol {
        summary += " This version trades accuracy for speed.";
    }
    let kind = match symbol {
        _ if symbol.starts_with(PREFIX) => "runtime entry",
        _ if symbol.starts_with(DEVICE) => "function of the GPU's library",
        _ if symbol.starts_with("cuda") => "function of the CUDA runtime",
        _ if symbol.starts_with("CFI_") => "function of ISO_Fortran_binding.h",
        _ if symbol.starts_with("llvm.") => "LLVM intrinsic",
        _ => "library function",
    };
    Some(explanation(symbol, kind, summary))
}

fn mathematical(symbol: &str) -> Option<String> {
    let name = match symbol.strip_prefix(PREFIX) {
        Some(name) => name.ends_with("F128").then(|| name.to_lowercase())?,
        None => symbol.strip_prefix(DEVICE).unwrap_or(symbol).into(),
    };
    KINDS.iter().find_map(|(suffix, kind)| {
        let name = name.strip_suffix(suffix)?;
        let real = MATHS.find(name).map(|(_, what)| (what, "real"));
        let (what, category) =
            real.or_else(|| Some((MATHS.find(name.strip_prefix('c')?)?.1, "complex")))?;
        Some(format!("{what} for `{category}({kind})`."))
    })
}

pub fn examples() -> impl Iterator<Item = String> {
    RUNTIME
        .0
        .iter()
        .flat_map(|row| row.examples().into_iter().map(|it| [row.heading, &it].concat()))
}
