//! Lists of passes with their options, written as `fir-opt` writes them.

use std::fmt;

use firlab_ir::{Ir, Module, Result, nearest};

use crate::explain::Decision;
use crate::pass::{Context, Pass};
use crate::{PASSES, lacking};

/// One pass with its options.
#[derive(Clone)]
pub struct Stage {
    pub pass: &'static Pass,
    /// The options that were given, each checked against the pass's.
    options: Vec<(&'static str, String)>,
    /// The kind of top-level op that it is confined to, if any.
    pub anchor: Option<&'static str>,
}

#[derive(Clone, Default)]
pub struct Pipeline {
    pub stages: Vec<Stage>,
}

fn suggesting<'a>(message: String, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    match nearest(name, known) {
        Some(near) => format!("{message}; did you mean '{near}'?"),
        None => message,
    }
}

impl Stage {
    /// `options` is `name=value` pairs with spaces between; a flag needs no value.
    pub fn new(name: &str, options: &str) -> Result<Self, String> {
        let Some(pass) = PASSES.iter().find(|pass| pass.name == name) else {
            if lacking().any(|lacking| lacking == name) {
                return Err(format!("firlab does not have fir-opt's pass '{name}'"));
            }
            let message = format!("'{name}' does not refer to a registered pass or pass pipeline");
            return Err(suggesting(
                message,
                name,
                PASSES.iter().map(|pass| pass.name).chain(lacking()),
            ));
        };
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
                [] if value.parse::<i64>().is_err() => {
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

impl Pipeline {
    /// Reads `cse,canonicalize{top-down=false}`, which may be nested as in
    /// `builtin.module(func.func(cse))`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut stages, mut anchors, mut rest) = (Vec::new(), Vec::new(), text.trim());
        while !rest.is_empty() {
            let (name, after) =
                rest.split_at(rest.find(['(', ')', '{', ',']).unwrap_or(rest.len()));
            let name = name.trim();
            if let Some(inside) = after.strip_prefix('(') {
                let anchor = firlab_dialects::registry().op(name).map(|def| def.name);
                if anchor.is_none() && name != "any" {
                    return Err(format!("'{name}' is not an op that passes can be nested under"));
                }
                anchors.push(anchor.filter(|&name| name != "builtin.module"));
                rest = inside.trim_start();
                continue;
            }
            let (options, after) = match after.strip_prefix('{') {
                Some(open) => open
                    .split_once('}')
                    .ok_or("missing closing '}' while processing pass options")?,
                None => ("", after),
            };
            if !name.is_empty() {
                stages.push(Stage {
                    anchor: anchors.iter().find_map(|&anchor| anchor),
                    ..Stage::new(name, options)?
                });
            }
            rest = after.trim_start();
            while let Some(outside) = rest.strip_prefix(')') {
                anchors.pop().ok_or("encountered extra closing ')' creating unbalanced parentheses while parsing pipeline")?;
                rest = outside.trim_start();
            }
            if !rest.is_empty() {
                rest = rest
                    .strip_prefix(',')
                    .ok_or("expected ',' after parsing pipeline")?
                    .trim_start();
            }
        }
        match anchors.is_empty() {
            true => Ok(Self { stages }),
            false => Err("encountered unbalanced parentheses while parsing pipeline".into()),
        }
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

/// What `parse` reads.
impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.stages.iter().map(Stage::to_string)).join(","))
    }
}
