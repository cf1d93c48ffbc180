//! What each rewrite does, in a sentence.

use firlab_api::listing::Pattern;
use firlab_ir::{OpDef, Origin};
use firlab_pipeline::Pass;

/// Each line is `name: sentence`.
const SENTENCES: &str = include_str!("patterns.txt");

/// What all that goes into a new unit is put down to.
pub const ADDS: &str = "add-symbol";

/// Whether it only erases ops that other rewrites have replaced.
pub fn clears_up(pattern: &str) -> bool {
    matches!(pattern, "lowered" | "bufferized")
}

fn sentence(name: &str) -> Option<&'static str> {
    SENTENCES.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

/// `op` is the kind of op that was rewritten. A pass that does one thing names no pattern, and one
/// that lowers op after op names its patterns after them.
pub fn explain(origin: &Origin, op: Option<&OpDef>, pass: &Pass) -> Pattern {
    let name = origin.pattern.replace(['_', ' '], "-");
    let lowered = op.filter(|op| {
        op.name.trim_start_matches("hlfir.") == origin.pattern.trim_start_matches("hlfir.")
    });
    let (name, summary) = match (lowered, sentence(&name)) {
        (Some(op), _) => {
            let meaning = op.doc.split_whitespace().collect::<Vec<_>>().join(" ");
            (
                format!("lower {}", op.name),
                format!("Spells out `{}` in simpler ops. {meaning}", op.name),
            )
        }
        (None, Some(sentence)) => (name, sentence.into()),
        (None, None) if name.is_empty() => (pass.name.into(), pass.doc.into()),
        (None, None) => (name, pass.doc.into()),
    };
    Pattern { name, summary, why: origin.why.map(Into::into) }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_declared_pattern_has_a_sentence() {
        for pattern in firlab_dialects::registry().ops().flat_map(|op| op.patterns) {
            let name = pattern.name.rsplit([':', ' ']).next().unwrap().replace('_', "-");
            assert!(super::sentence(&name).is_some(), "{name}");
        }
    }
}
