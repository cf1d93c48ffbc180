//! What a pass is, and what it is given to work on.

use firlab_ir::{Module, Result, Rewriter};

use crate::Stage;
use crate::explain::Decision;

pub struct Pass {
    pub name: &'static str,
    /// What Flang's dumps and timings call it.
    pub title: &'static str,
    /// One sentence on what it does.
    pub doc: &'static str,
    pub options: &'static [PassOption],
    pub run: fn(&mut Context) -> Result,
}

pub struct PassOption {
    pub name: &'static str,
    pub doc: &'static str,
    pub default: &'static str,
    /// The values that it takes; empty for any whole number or, without a default, any word.
    pub choices: &'static [&'static str],
}

impl PassOption {
    pub const fn flag(name: &'static str, default: bool, doc: &'static str) -> Self {
        Self {
            name,
            doc,
            default: if default { "true" } else { "false" },
            choices: &["true", "false"],
        }
    }

    pub const fn number(name: &'static str, default: &'static str, doc: &'static str) -> Self {
        Self { name, doc, default, choices: &[] }
    }

    /// An option that takes any word, and is empty unless given.
    pub const fn text(name: &'static str, doc: &'static str) -> Self {
        Self { name, doc, default: "", choices: &[] }
    }
}

/// One run of a pass. The module is verified when it starts, and must be valid when it succeeds.
pub struct Context<'a> {
    pub module: &'a mut Module,
    pub stage: &'a Stage,
    /// Where decisions about temporaries go, if anyone wants them.
    pub decisions: Option<&'a mut Vec<Decision>>,
}

impl Context<'_> {
    pub fn flag(&self, name: &str) -> bool {
        self.stage.option(name) == "true"
    }

    pub fn number(&self, name: &str) -> i64 {
        self.stage.option(name).parse().expect("a value that the pipeline checked")
    }

    /// Rewrites each unit that the stage applies to.
    pub fn rewrite_units(&mut self, mut rewrite: impl FnMut(&mut Rewriter) -> Result) -> Result {
        let stage = self.stage;
        let mut units = self.module.units.iter_mut().filter(|unit| stage.applies_to(unit));
        units.try_for_each(|unit| rewrite(&mut Rewriter::new(unit, stage.pass.name)))
    }
}
