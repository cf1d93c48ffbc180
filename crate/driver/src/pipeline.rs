//! Turns a pipeline's text into a list and back, and writes the `fir-opt` command that does its job.

use firlab_api::pipeline::{Command, Pass, Pipeline, Setting};
use firlab_ir::Module;
use firlab_pipeline::{Choice, Stage, fir_opt, passes};
use indexmap::IndexSet;

const CUT_SHORT: &str = "Left out, as fir-opt fails there on what `cuf-add-constructor` adds: \
                         `abstract-result` and all that follows.";

pub fn catalogue() -> Vec<Pass> {
    passes().map(|pass| listed(&Stage::new(pass, "").expect("no option is needed"))).collect()
}

/// Without a module, a level goes from HLFIR to the last pass before code generation.
pub fn read(text: &str, module: Option<&Module>, file: &str) -> Result<Pipeline, String> {
    let stages = match (Choice::parse(text)?, module) {
        (chosen, Some(module)) => chosen.pipeline_for(module).stages,
        (Choice::Level(level), None) => level.whole().stages,
        (Choice::Passes(pipeline), None) => pipeline.stages,
    };
    let passes = Vec::from_iter(stages.iter().map(listed));
    Ok(Pipeline { command: command(&passes, file), passes })
}

pub fn write(passes: &[Pass]) -> Result<String, String> {
    let is_syntax = |letter: char| letter.is_whitespace() || "{}".contains(letter);
    if let Some(option) =
        passes.iter().flat_map(|it| &it.options).find(|it| it.value.contains(is_syntax))
    {
        return Err(format!("the option {} takes no spaces or braces", option.name));
    }
    let lines = passes.iter().map(|pass| Ok(stage(pass)?.to_string()));
    let text = lines.collect::<Result<Vec<_>, String>>()?.join(",\n");
    // No text at all would mean -O0.
    Ok(if text.is_empty() { "builtin.module()".into() } else { text })
}

fn listed(stage: &Stage) -> Pass {
    let options = stage.pass.options.iter().map(|option| Setting {
        name: option.name.into(),
        summary: option.doc.into(),
        value: stage.option(option.name).into(),
        default: option.default.into(),
        choices: option.choices.iter().map(|&choice| choice.into()).collect(),
    });
    Pass {
        name: stage.pass.name.into(),
        summary: stage.pass.doc.into(),
        anchor: stage.anchor.map(Into::into),
        options: options.collect(),
    }
}

fn stage(pass: &Pass) -> Result<Stage, String> {
    let mut stage = firlab_pipeline::stage(&pass.name, &given_options(pass))?;
    let known = |name| firlab_dialects::registry().op(name).map(|def| def.name);
    stage.anchor = pass.anchor.as_deref().and_then(known);
    Ok(stage)
}

/// `a=1 b=2`, without those that have their default.
fn given_options(pass: &Pass) -> String {
    let given = pass.options.iter().filter(|option| option.value != option.default);
    Vec::from_iter(given.map(|option| format!("{}={}", option.name, option.value))).join(" ")
}

fn command(passes: &[Pass], file: &str) -> Command {
    let mut since_constructor =
        (0..passes.len()).skip_while(|&at| passes[at].name != "cuf-add-constructor");
    let end = since_constructor.find(|&at| passes[at].name == "abstract-result");
    let (kept, mut notes) = known_to_fir_opt(&passes[..end.unwrap_or(passes.len())]);
    notes.extend(end.map(|_| CUT_SHORT.into()));
    // A flag finds its own nesting, but cannot be given one, and the two forms do not mix.
    let flags = if kept.iter().any(|pass| pass.anchor.is_some()) {
        let nested = kept.into_iter().map(|mut pass| {
            pass.anchor = pass.anchor.or(fir_opt::anchor(&pass.name).map(Into::into));
            stage(&pass).expect("a pass that was read").to_string()
        });
        vec![format!("--pass-pipeline=builtin.module({})", Vec::from_iter(nested).join(","))]
    } else {
        let flag = |pass: &Pass| match given_options(pass) {
            options if options.is_empty() => format!("--{}", pass.name),
            options => format!("--{}={options}", pass.name),
        };
        kept.iter().map(flag).collect()
    };
    let words = ["fir-opt", file].into_iter().chain(flags.iter().map(String::as_str));
    let line = shlex::Quoter::new().allow_nul(true).join(words).expect("any text can be quoted");
    Command { line, flags, notes }
}

/// The passes less what `fir-opt` lacks, and notes that name that.
fn known_to_fir_opt(passes: &[Pass]) -> (Vec<Pass>, Vec<String>) {
    let converts = passes.iter().any(|pass| pass.name == "fir-to-llvm-ir");
    let (mut inside, mut absent, mut options) = (IndexSet::new(), IndexSet::new(), IndexSet::new());
    let mut kept = Vec::new();
    for mut pass in passes.iter().cloned() {
        let name = &pass.name;
        if !fir_opt::has_pass(name) {
            let is_inside = converts && fir_opt::INSIDE_FIR_TO_LLVM_IR.contains(&&**name);
            if is_inside { &mut inside } else { &mut absent }.insert(format!("`{name}`"));
            continue;
        }
        for lacking in pass.options.extract_if(.., |it| fir_opt::lacks_option(name, &it.name)) {
            if lacking.value != lacking.default {
                options.insert(format!("`{}={}` of `{name}`", lacking.name, lacking.value));
            }
        }
        kept.push(pass);
    }
    let notes = [
        ("Left out, as fir-opt runs them inside `fir-to-llvm-ir`", inside),
        ("Left out, as fir-opt has no such pass", absent),
        ("Left out, as fir-opt has no such option", options),
    ];
    let notes = notes.into_iter().filter(|(_, names)| !names.is_empty());
    (
        kept,
        notes
            .map(|(lead, names)| format!("{lead}: {}.", Vec::from_iter(names).join(", ")))
            .collect(),
    )
}
