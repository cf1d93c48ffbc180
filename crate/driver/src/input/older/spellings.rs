//! Old spellings that the parser refuses. Each is mended within its line.

use firlab_dialects::registry;

use crate::input::mended::Patch;
use crate::input::scan::{self, Statement, range_in};

const REAL_KINDS: [(&str, &str); 6] =
    [("2", "f16"), ("3", "bf16"), ("4", "f32"), ("8", "f64"), ("10", "f80"), ("16", "f128")];
const RENAMED_OPS: [(&str, &str); 3] =
    [("func", "func.func"), ("builtin.func", "func.func"), ("fir.gentypedesc", "fir.type_desc")];
const RENAMED_REDUCTION: (&str, &str) = ("#fir.reduce_attr<eior>", "#fir.reduce_attr<ieor>");

/// Whether a line has a spelling that is no likely slip in today's IR.
pub fn is_plainly_old(line: &str) -> bool {
    ["!fir.complex<", "!fir.real<", "= type ", "fir.gentypedesc ", "operand_segment_sizes = dense<"]
        .iter()
        .any(|spelling| line.contains(spelling))
}

pub fn has_bare_func(text: &str) -> bool {
    let is_old =
        |op: Statement| matches!(op.name, "func" | "builtin.func") && op.symbol().is_some();
    text.lines().filter_map(Statement::of).any(is_old)
}

/// Without `is_older`, it leaves the forms that could be mistakes in today's IR.
pub fn mend(text: &str, is_older: bool, patch: &mut Patch) {
    for line in text.lines() {
        if let Some(op) = Statement::of(line) {
            op_name(text, op, patch);
            if is_older {
                stream(text, op, patch);
                segment_sizes(text, op, patch);
            }
        } else if let Some((_, value)) = scan::alias(line)
            && value.starts_with("type ")
        {
            patch.remove(range_in(text, &value[..5])).because("dropped the old keyword `type`");
        }
    }
    for (at, name) in scan::names(text, b"!#") {
        let (old, new) = RENAMED_REDUCTION;
        if matches!(name, "!fir.complex" | "!fir.real") {
            kinded_type(text, at, name, patch);
        } else if text[at..].starts_with(old) {
            patch.replace(at..at + old.len(), new).because("wrote the reduction `eior` as `ieor`");
        }
    }
}

fn kinded_type(text: &str, at: usize, name: &str, patch: &mut Patch) -> Option<()> {
    let rest = text[at + name.len()..].strip_prefix('<')?;
    let (kind, real) = REAL_KINDS.iter().find(|(kind, _)| *kind == scan::word(rest))?;
    let old = at..range_in(text, rest[kind.len()..].strip_prefix('>')?).start;
    let new = if name == "!fir.real" { real.to_string() } else { format!("complex<{real}>") };
    patch.replace(old, new.clone()).because(format!("wrote `{name}<{kind}>` as `{new}`"));
    Some(())
}

/// The ops of the standard dialect had no prefix, and have since gone to several others.
fn op_name(text: &str, op: Statement, patch: &mut Patch) -> Option<()> {
    let bare = op.name.strip_prefix("std.").unwrap_or(op.name);
    let renamed = RENAMED_OPS.iter().find(|(old, _)| *old == op.name).map(|(_, new)| *new);
    let next = op.rest.trim_start();
    let new = renamed.or_else(|| {
        let is_of_func = matches!(bare, "return" | "call" | "call_indirect")
            || bare == "constant" && next.starts_with('@');
        let dialects: &[_] = match is_of_func {
            true if bare != op.name => &["func"],
            false if !bare.contains('.') && (op.has_results || next.starts_with(['%', '^'])) => {
                &["arith", "cf", "math"]
            }
            _ => &[],
        };
        dialects.iter().find_map(|dialect| Some(registry().op(&format!("{dialect}.{bare}"))?.name))
    })?;
    patch.replace(range_in(text, op.name), new).because(format!("wrote `{}` as `{new}`", op.name));
    Some(())
}

/// The stream of a launch was always an `i32`, and so was written without a type.
fn stream(text: &str, op: Statement, patch: &mut Patch) -> Option<()> {
    let launch = || Some(op.rest.split_once("<<<")?.1.split_once(">>>")?.0);
    let stream = match op.name {
        "cuf.kernel" => launch()?.split_once("stream = ")?.1,
        "cuf.kernel_launch" => launch()?.split(',').nth(7)?,
        _ => return None,
    };
    (!stream.contains(':')).then(|| _ = patch.insert(range_in(text, stream).end, " : i32"))
}

/// In generic form, the sizes of operand groups were a vector, and some ops have since gained groups.
fn segment_sizes(text: &str, op: Statement, patch: &mut Patch) -> Option<()> {
    let keys = ["operandSegmentSizes = ", "operand_segment_sizes = "];
    let (_, value) = keys.iter().find_map(|key| op.rest.split_once(key).filter(|_| op.generic))?;
    let groups = op.def()?.operands.len();
    let (old, mut sizes) = if let Some(list) = value.strip_prefix("array<i32:") {
        let sizes = scan::split(list.split_once('>')?.0, ",");
        (&value[..=value.find('>')?], Some(sizes).filter(|sizes| sizes.len() < groups)?)
    } else {
        let (list, _) = value.strip_prefix("dense<[")?.split_once(']')?;
        (&value[..value.find("xi32>")? + 5], scan::split(list, ","))
    };
    sizes.resize(groups.max(sizes.len()), "0");
    patch.replace(range_in(text, old), format!("array<i32: {}>", sizes.join(", ")));
    patch.because("wrote the sizes of operand groups in today's form");
    Some(())
}
