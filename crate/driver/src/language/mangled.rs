//! Flang's unique names, put into words.

use firlab_abi::names::{Name, NameKind, PROGRAM_ENTRY};
use firlab_api::language::Explanation;

use super::{clipped, explanation};
use crate::input::scan;

/// The variables that describe a derived type, by the tag that their names start with.
const TYPE_INFO: [(&str, &str); 10] = [
    ("dt", "The type descriptor of"),
    ("c", "The table of the components of"),
    ("p", "The table of the procedure pointer components of"),
    ("v", "The table of the bindings of"),
    ("s", "The table of the final, assignment and input/output procedures of"),
    ("n", "The text of the name"),
    ("di", "The default value of"),
    ("dp", "The default target of"),
    ("b", "The bounds of"),
    ("kp", "The values of the kind parameters of"),
];

/// The `module::procedure` form of each symbol that a line of IR defines or refers to.
pub fn names(line: &str) -> Vec<String> {
    let symbols = scan::names(line, b"@").filter_map(|(_, symbol)| Name::parse(&symbol[1..]));
    let written = symbols.filter(|name| name.kind != NameKind::Generated && !name.is_type_info());
    let names = indexmap::IndexSet::<_>::from_iter(written.map(|name| name.to_string()));
    names.into_iter().collect()
}

pub fn explain(symbol: &str) -> Option<Explanation> {
    let name = Name::parse(symbol)?;
    let kind = match name.kind {
        NameKind::Generated => return Some(generated(symbol, name.name)),
        _ if name.is_type_info() => "type information",
        NameKind::Procedure => "procedure",
        NameKind::Variable => "variable",
        NameKind::Constant => "named constant",
        NameKind::DerivedType => "derived type",
        NameKind::DispatchTable => "dispatch table",
        NameKind::TypeDescriptor | NameKind::IntrinsicTypeDescriptor => "type descriptor",
        NameKind::CommonBlock => "common block",
        NameKind::NamelistGroup => "namelist group",
        NameKind::BlockData => "block data unit",
    };
    let mut summary = match type_info(&name) {
        Some(summary) => summary,
        None if name.name.is_empty() => format!("The unnamed {kind}"),
        None if name.is_external() => format!("The external {kind} `{}`", name.name),
        None => format!("The {kind} `{}`", name.name),
    };
    let block = (name.block > 0).then(|| format!("BLOCK number {}", name.block));
    let hosts = name.hosts.iter().rev().map(|&host| match host {
        "" => "the main program".into(),
        _ => format!("the procedure `{host}`"),
    });
    let modules = name.modules.iter().enumerate().rev().map(|(depth, module)| {
        format!("the {}module `{module}`", if depth > 0 { "sub" } else { "" })
    });
    let scopes = Vec::from_iter(block.into_iter().chain(hosts).chain(modules));
    if !scopes.is_empty() {
        summary += &format!(", in {}", scopes.join(" of "));
    }
    Some(explanation(&name.to_string(), kind, summary + "."))
}

fn type_info(name: &Name) -> Option<String> {
    // `compiler-generated-names` turns each dot into an X.
    let dotted = name.name.replace('X', ".");
    let (tag, subject) = dotted.strip_prefix('.')?.split_once('.')?;
    let (_, what) = TYPE_INFO.iter().find(|(known, _)| *known == tag)?;
    Some(format!("{what} `{subject}`"))
}

fn generated(symbol: &str, name: &str) -> Explanation {
    let summary = match name.split_at_checked(3) {
        _ if symbol == PROGRAM_ENTRY => {
            return explanation(symbol, "procedure", "The main program, which C's `main` calls.");
        }
        Some(("clX" | "cl.", hex)) => match spelled_out(hex) {
            Some(text) => format!("The string literal `{text}`."),
            None => "A string literal, named by a code for its text.".into(),
        },
        Some(("roX" | "ro.", _)) => {
            "A constant array or structure, kept in read-only memory.".into()
        }
        _ => "The compiler made this up. It has no name in the source.".into(),
    };
    explanation(&clipped(symbol), "generated name", summary)
}

/// A short literal is named by its bytes, and a long one by a hash of them.
fn spelled_out(hex: &str) -> Option<String> {
    let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
    let bytes = (0..hex.len()).step_by(2).map(byte).collect::<Option<Vec<_>>>()?;
    let text = String::from_utf8(bytes).ok()?;
    Some(text.trim_end_matches('\0').to_owned()).filter(|it| !it.contains(char::is_control))
}
