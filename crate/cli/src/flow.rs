//! `firlab flow`: the blocks and jumps of a function, before or after any pass.

use std::fmt::{self, Write};
use std::sync::Arc;

use firlab_api::graph::{DrawFlow, Graph};
use firlab_api::timeline::{Open, Outcome, Step};
use firlab_driver::Session;

use crate::describe::Writer;
use crate::files::{self, Output};
use crate::{Failure, tidy};

/// How many functions a refusal names.
const NAMED: usize = 20;
const NO_PASSES: &str = "builtin.module()";

#[derive(clap::Args)]
pub struct Arguments {
    /// Fortran or IR, or - for standard input
    file: String,
    /// Its symbol or Fortran name [default: the first that branches, starting with the main program]
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Shows it after this pass, or after the step of this number in `firlab steps`
    #[arg(long, value_name = "PASS")]
    after: Option<String>,
    /// Takes the passes of -O0 or -O2 [default: 0]
    #[arg(short = 'O', value_name = "LEVEL", value_parser = ["0", "2"], requires = "after")]
    level: Option<String>,
    /// Prints JSON, with the layout: an array of the parts that the page draws
    #[arg(long)]
    json: bool,
}

fn step_after(steps: &[Step], pass: &str) -> Result<usize, Failure> {
    let numbered = pass.parse().ok().filter(|&number| number < steps.len());
    numbered.or_else(|| steps.iter().position(|step| step.name == pass)).ok_or_else(|| {
        Failure::Usage(format!("--after: there is no step `{pass}`; `firlab steps` lists them"))
    })
}

pub fn run(Arguments { file, function, after, level, json }: Arguments) -> Result<(), Failure> {
    let source = Arc::new(files::read(&file)?);
    let mut session = Session::default();
    let pipeline = after.as_ref().map(|_| format!("-O{}", level.as_deref().unwrap_or("0")));
    let open = Open { pipeline: Some(pipeline.unwrap_or(NO_PASSES.into())) };
    let timeline = session.open(Arc::clone(&source), &open);
    let step = after.map_or(Ok(0), |pass| step_after(&timeline.steps, &pass));
    // What a later pass refuses does not matter here.
    let reached = step.as_ref().ok().and_then(|&step| timeline.steps.get(step));
    let is_reached = reached.is_some_and(|step| step.outcome != Outcome::Failed);
    tidy::report(&source, &timeline.repairs, session.error().filter(|_| !is_reached))?;
    let step = step?;

    let part = |part| session.flow(&DrawFlow { step, function: function.clone(), part });
    let flow = part(0);
    let first = flow.chosen.ok_or(Failure::Input("this IR has no function with a body".into()))?;
    if flow.is_other {
        let names = Vec::from_iter(
            flow.nearby.iter().take(NAMED).map(|it| it.name.escape_debug().to_string()),
        );
        let more = if flow.total > names.len() { ", …" } else { "" };
        let message = format!("--function: no such function; there are {}{more}", names.join(", "));
        return Err(Failure::Input(message));
    }
    let later = (1..first.parts).filter_map(|at| part(at).chosen);
    let mut writer = Writer { output: Output::new("-"), json };
    writer.answer(Vec::from_iter([first].into_iter().chain(later)), text);
    writer.output.finish()
}

fn text(out: &mut String, parts: Vec<Graph>) -> fmt::Result {
    let Graph { function, blocks, back_edges, .. } = &parts[0];
    writeln!(out, "{}: blocks {blocks}, back edges {back_edges}", function.name)?;
    for (graph, node) in parts.iter().flat_map(|it| it.nodes.iter().map(move |node| (it, node))) {
        let unreachable = if node.is_unreachable { " (unreachable)" } else { "" };
        writeln!(out, "\n#{} {}{unreachable}", node.number, node.title)?;
        node.lines.iter().try_for_each(|line| writeln!(out, "    {line}"))?;
        for edge in graph.edges.iter().filter(|edge| edge.from == node.number) {
            let (sign, back) = if edge.is_back { ('↑', " (back)") } else { ('→', "") };
            writeln!(out, "{}{back}", format!("  {sign} #{} {}", edge.to, edge.label).trim_end())?;
        }
    }
    Ok(())
}
