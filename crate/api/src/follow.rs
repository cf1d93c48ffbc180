//! What a line, an op or a value came from, and what it became.

use serde::{Deserialize, Serialize};

use crate::listing::Pattern;
use crate::timeline::Place;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// A line of the Fortran.
    Source(u32),
    /// A line of the IR that was read. A comment such as `// 12  a = b` stands for that line of Fortran.
    Input(u32),
    Op(Place),
    /// A value, by the name that it has on the line of an op.
    Value(Place, String),
    /// An op, or with a name a value, by how many ops precede it in its function. Unlike a
    /// [`Place`], that does not depend on how the passes went about their work.
    Counted {
        step: usize,
        symbol: String,
        index: usize,
        value: Option<String>,
    },
}

/// Has no answer where no op is meant, or none has a history, as in a log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Follow {
    pub subject: Subject,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineage {
    /// Code stands between backquotes.
    pub title: String,
    /// The subject in a form that can be stored: a line, or a count.
    pub lasting: Subject,
    /// The file and line of Fortran, if the IR names them.
    pub source: Option<(String, u32)>,
    /// The lines of the input that it stems from.
    pub input_lines: Vec<u32>,
    /// The values that an op uses, by name.
    pub operands: Vec<(String, Subject)>,
    /// The steps that did something to it, after one for the input.
    pub stations: Vec<Station>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Station {
    pub step: usize,
    pub pass: String,
    pub made: Vec<Tally>,
    pub removed: Vec<Tally>,
    /// Ops that stay, with other attributes or types.
    pub changed: Vec<Tally>,
    /// Ops that were there already, and stand for it from now on.
    pub joined: Vec<Tally>,
    pub patterns: Vec<Pattern>,
    /// The very op that is followed starts or ends here.
    pub makes_it: bool,
    pub removes_it: bool,
}

/// So many ops of one name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub op: String,
    pub count: usize,
}

impl Station {
    /// What the step did to the very op that is followed.
    pub fn role(&self) -> Option<&'static str> {
        match (self.makes_it && self.step > 0, self.removes_it) {
            (true, true) => Some("made and removed it"),
            (true, false) => Some("made it"),
            (false, true) => Some("removed it"),
            (false, false) => None,
        }
    }

    /// What happened, in words, with code between backquotes.
    pub fn account(&self) -> String {
        /// The kinds of op that are named; the rest are only counted.
        const NAMED: usize = 3;
        let list = |tallies: &[Tally]| {
            let named = tallies.iter().take(NAMED).map(|Tally { op, count }| match count {
                1 => format!("`{op}`"),
                _ => format!("{count} `{op}`"),
            });
            let rest: usize = tallies.iter().skip(NAMED).map(|tally| tally.count).sum();
            let more = if rest > 0 { format!(" and {rest} more") } else { String::new() };
            Vec::from_iter(named).join(", ") + &more
        };
        let parts = [
            ("removes", &self.removed),
            (if self.step == 0 { "has" } else { "makes" }, &self.made),
            ("uses the existing", &self.joined),
            ("changes", &self.changed),
        ];
        let told = parts.into_iter().filter(|(_, tallies)| !tallies.is_empty());
        Vec::from_iter(told.map(|(verb, tallies)| format!("{verb} {}", list(tallies)))).join("; ")
    }
}
