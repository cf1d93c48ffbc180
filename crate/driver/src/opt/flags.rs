//! `fir-opt`'s command line, where every pass is a flag and one dash does as well as two.

use firlab_ir::{ParseOptions, PrintOptions, VerifyOptions, nearest};
use firlab_pipeline::{Level, Pipeline, lacking, passes};

use super::dumps::{Dumps, Which};
use crate::command_line::flag_or_input;

const MARKER: &str = "// -----";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expectations {
    /// Every message must be expected, and every expectation met.
    All,
    /// Messages that nothing expects are let pass.
    OnlyExpected,
}

#[derive(Default)]
pub struct Options {
    pub input: Option<String>,
    pub output: Option<String>,
    /// What to print instead of doing any job, as for `--list-passes`.
    pub answer: Option<String>,
    pub(super) parse: ParseOptions,
    pub(super) verify: VerifyOptions,
    pub(super) pipeline: Pipeline,
    pub(super) print: PrintOptions,
    pub(super) dumps: Dumps,
    pub(super) input_marker: Option<String>,
    pub(super) output_marker: Option<String>,
    pub(super) expectations: Option<Expectations>,
    pub(super) trust_passes: bool,
    pub(super) timing: bool,
    pub(super) show_pipeline: bool,
}

enum Takes {
    /// On or off, as in `--flag` and `--flag=false`.
    Switch(fn(&mut Options, bool)),
    /// A value, after `=` or as the next argument.
    Value(fn(&mut Options, String) -> Result<(), String>),
    /// Perhaps a value, after `=`.
    Maybe(fn(&mut Options, Option<&str>)),
}

use Takes::*;

#[rustfmt::skip]
static FLAGS: &[(&str, &str, Takes)] = &[
    ("o", "Write the output to this file", Value(|o, path| { o.output = Some(path); Ok(()) })),
    ("pass-pipeline", "Run passes, as in builtin.module(func.func(cse))", Value(add_pipeline)),
    ("p", "The same as --pass-pipeline", Value(add_pipeline)),
    ("O0", "Run Flang's passes for -O0, from HLFIR to the last FIR pass", Switch(|o, _| o.pipeline.stages.extend(Level::O0.whole().stages))),
    ("O2", "The same for -O2", Switch(|o, _| o.pipeline.stages.extend(Level::O2.whole().stages))),
    ("list-passes", "List the passes and their options", Switch(|o, _| o.answer = Some(pass_list()))),
    ("dump-pass-pipeline", "Print the pipeline that is run", Switch(|o, on| o.show_pipeline = on)),
    ("split-input-file", "Treat the parts between `// -----` lines as separate inputs",
        Maybe(|o, marker| o.input_marker = Some(marker.unwrap_or(MARKER).into()))),
    ("output-split-marker", "Put this line between the parts of the output",
        Value(|o, marker| { o.output_marker = Some(marker); Ok(()) })),
    ("verify-diagnostics", "Check messages against `expected-error` comments; `=only-expected` allows others",
        Maybe(|o, how| o.expectations = Some(if how == Some("only-expected") { Expectations::OnlyExpected } else { Expectations::All }))),
    ("verify-each", "Verify after each pass (the default)", Switch(|o, on| o.trust_passes = !on)),
    ("allow-unregistered-dialect", "Carry through generic ops of dialects that Flang lacks",
        Switch(|o, on| o.parse.allow_unregistered_dialects = on)),
    ("strict-intrinsic-verifier", "Check the extents and types of HLFIR intrinsics strictly",
        Switch(|o, on| o.verify.strict_intrinsics = on)),
    ("strict-fir-volatile-verifier", "Check that volatility is kept", Switch(|o, on| o.verify.strict_volatile = on)),
    ("mlir-print-op-generic", "Print ops in generic form", Switch(|o, on| o.print.generic = on)),
    ("mlir-print-debuginfo", "Print locations", Switch(|o, on| o.print.locations = on)),
    ("mlir-print-local-scope", "Print without aliases", Switch(|o, on| o.print.local_scope = on)),
    ("mlir-print-ir-before", "Dump the IR before these passes", Value(|o, names| o.dumps.before.add(&names))),
    ("mlir-print-ir-after", "Dump the IR after these passes", Value(|o, names| o.dumps.after.add(&names))),
    ("mlir-print-ir-before-all", "Dump the IR before each pass", Switch(|o, on| o.dumps.before = Which::all(on))),
    ("mlir-print-ir-after-all", "Dump the IR after each pass", Switch(|o, on| o.dumps.after = Which::all(on))),
    ("mlir-print-ir-after-change", "Dump after a pass only if it changed the IR", Switch(|o, on| o.dumps.only_changed = on)),
    ("mlir-print-ir-after-failure", "Dump after a pass only if it failed", Switch(|o, on| o.dumps.only_failed = on)),
    ("mlir-print-ir-module-scope", "Dump the whole module for a nested pass too", Switch(|o, on| o.dumps.whole_module = on)),
    ("mlir-print-ir-tree-dir", "Write the dumps to files under this folder",
        Value(|o, folder| { o.dumps.folder = Some(folder); Ok(()) })),
    ("mlir-timing", "Report the time that each part took", Switch(|o, on| o.timing = on)),
    ("mlir-timing-display", "Accepted; the report is always a list", Value(|_, _| Ok(()))),
    ("mlir-disable-threading", "Accepted; the output never depends on threads", Switch(|_, _| {})),
    ("mlir-print-op-on-diagnostic", "Accepted; messages quote the input instead", Switch(|_, _| {})),
];

fn add_pipeline(options: &mut Options, text: String) -> Result<(), String> {
    Pipeline::parse(&text).map(|pipeline| options.pipeline.stages.extend(pipeline.stages))
}

fn pass_list() -> String {
    let describe = |pass: &firlab_pipeline::Pass| {
        let options = pass
            .options
            .iter()
            .map(|option| format!("    {}={}  {}\n", option.name, option.default, option.doc));
        format!("--{}  {}\n{}", pass.name, pass.doc, options.collect::<String>())
    };
    passes().map(describe).collect()
}

impl Options {
    /// A line for each flag.
    pub fn help() -> String {
        let lines = FLAGS.iter().map(|(name, doc, _)| {
            format!("  {:32}{doc}\n", format!("{}{name}", if name.len() > 1 { "--" } else { "-" }))
        });
        format!(
            "Flags:\n  {:32}Run a pass\n{}",
            "--PASS[=\"OPTION=VALUE …\"]",
            lines.collect::<String>()
        )
    }

    pub fn parse(arguments: impl IntoIterator<Item = String>) -> Result<Self, String> {
        let (mut options, mut arguments) = (Self::default(), arguments.into_iter());
        while let Some(argument) = arguments.next() {
            let Some(flag) = flag_or_input(&argument, &mut options.input)? else { continue };
            let (name, given) =
                flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            match FLAGS.iter().find(|(known, ..)| *known == name).map(|(.., takes)| takes) {
                Some(Switch(set)) => match given {
                    None | Some("true" | "1") => set(&mut options, true),
                    Some("false" | "0") => set(&mut options, false),
                    Some(other) => {
                        return Err(format!("--{name} takes true or false, not '{other}'"));
                    }
                },
                Some(Value(set)) => {
                    let value = given.map(Into::into).or_else(|| arguments.next());
                    set(&mut options, value.ok_or_else(|| format!("'{argument}' needs a value"))?)?;
                }
                Some(Maybe(set)) => set(&mut options, given),
                None if pass_names().any(|pass| pass == name) => {
                    options
                        .pipeline
                        .stages
                        .push(firlab_pipeline::stage(name, given.unwrap_or(""))?);
                }
                None => {
                    let near =
                        nearest(name, FLAGS.iter().map(|(name, ..)| *name).chain(pass_names()));
                    let advice = near.map_or("see 'firlab opt --help'".into(), |near| {
                        format!("did you mean '--{near}'?")
                    });
                    return Err(format!("unknown flag '{argument}'; {advice}"));
                }
            }
        }
        Ok(options)
    }
}

fn pass_names() -> impl Iterator<Item = &'static str> {
    passes().map(|pass| pass.name).chain(lacking())
}
