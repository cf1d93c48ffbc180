//! Lists of passes with their options, written as `fir-opt` writes them.

use std::fmt;

use firlab_ir::{Result, suggesting};
use firlab_passes::Stage;

use crate::{lacking, passes};

#[derive(Clone, Default)]
pub struct Pipeline {
    pub stages: Vec<Stage>,
}

/// The pass of this name, with options as `Stage::new` takes them.
pub fn stage(name: &str, options: &str) -> Result<Stage, String> {
    let Some(pass) = passes().find(|pass| pass.name == name) else {
        if lacking().any(|lacking| lacking == name) {
            return Err(format!("firlab does not have fir-opt's pass '{name}'"));
        }
        let message = format!("'{name}' does not refer to a registered pass or pass pipeline");
        return Err(suggesting(message, name, passes().map(|pass| pass.name).chain(lacking())));
    };
    Stage::new(pass, options)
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
                let mut stage = stage(name, options)?;
                stage.anchor = anchors.iter().find_map(|&anchor| anchor);
                stages.push(stage);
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

/// What `parse` reads.
impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.stages.iter().map(Stage::to_string)).join(","))
    }
}
