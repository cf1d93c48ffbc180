//! A pass together with the options that it runs with.

use std::fmt;

use firlab_ir::{Ir, Module, Result, suggesting};

use crate::explain::Decision;
use crate::pass::{Context, Pass};

/// One pass with its options.
#[derive(Clone)]
pub struct Stage {
    pub pass: &'static Pass,
    /// The options that were given, each checked against the pass's.
    options: Vec<(&'static str, String)>,
    /// The kind of top-level op that it is confined to, if any.
    pub anchor: Option<&'static str>,
}

impl Stage {
    /// `options` is `name=value` pairs with spaces between; a flag needs no value.
    pub fn new(pass: &'static Pass, options: &str) -> Result<Self, String> {
        let name = pass.name;
        let check = |given: &str| {
            let (key, value) = given.split_once('=').unwrap_or((given, "true"));
            let Some(option) = pass.options.iter().find(|option| option.name == key) else {
                let message = format!("no such option {key} for the pass '{name}'");
                return Err(suggesting(
                    message,
                    key,
                    pass.options.iter().map(|option| option.name),
                ));
            };
            let value = match (option.choices, value) {
                (["true", "false"], "1" | "True" | "TRUE") => "true",
                (["true", "false"], "0" | "False" | "FALSE") => "false",
                _ => value,
            };
            match option.choices {
                [] if !option.default.is_empty() && value.parse::<i64>().is_err() => {
                    Err(format!("the option {key} takes a whole number, not '{value}'"))
                }
                [_, ..] if !option.choices.contains(&value) => Err(format!(
                    "the option {key} takes one of {}, not '{value}'",
                    option.choices.join(", ")
                )),
                _ => Ok((option.name, value.to_owned())),
            }
        };
        let options = options
            .trim_matches(['{', '}'])
            .split_whitespace()
            .map(check)
            .collect::<Result<_, _>>()?;
        Ok(Self { pass, options, anchor: None })
    }

    pub fn option(&self, name: &str) -> &str {
        let default = || -> &str {
            self.pass
                .options
                .iter()
                .find(|option| option.name == name)
                .expect("a declared option")
                .default
        };
        self.options
            .iter()
            .rfind(|(key, _)| *key == name)
            .map_or_else(default, |(_, value)| value.as_str())
    }

    pub fn applies_to(&self, unit: &Ir) -> bool {
        self.anchor.is_none_or(|anchor| unit.root().is_some_and(|op| op.def(unit).name == anchor))
    }

    /// Runs the pass on a verified module. After an error, the module is fit for nothing.
    pub fn run(&self, module: &mut Module) -> Result {
        self.run_explaining(module, None)
    }

    /// The same, and notes what the pass decides about temporaries.
    pub fn run_explaining(
        &self,
        module: &mut Module,
        decisions: Option<&mut Vec<Decision>>,
    ) -> Result {
        (self.pass.run)(&mut Context { module, stage: self, decisions })?;
        module.units.retain(|unit| unit.root().is_some());
        Ok(())
    }
}

/// `name{option=value}`
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options: Vec<_> =
            self.options.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let options =
            if options.is_empty() { String::new() } else { format!("{{{}}}", options.join(" ")) };
        match self.anchor {
            Some(anchor) => write!(f, "{anchor}({}{options})", self.pass.name),
            None => write!(f, "{}{options}", self.pass.name),
        }
    }
}
