//! `firlab steps`: the timeline in a terminal, with the diff of each pass that changed something.

mod choice;
mod diffs;
mod lineage;
mod why;

use std::io::{self, Write};
use std::sync::Arc;

use anstyle::Style;
use firlab_api::timeline::{Open, Timeline};
use firlab_driver::Session;
use serde_json::Value;

use crate::pipeline::Passes;
use crate::{Failure, files, tidy};
use choice::Choice;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

#[derive(clap::Args)]
pub struct Arguments {
    /// Fortran, IR or a log of -mlir-print-ir-after-all, or - for standard input
    file: String,
    #[command(flatten)]
    passes: Passes,
    /// Lists the temporaries, copies and runtime calls that are left, with reasons, and no diffs
    #[arg(long, conflicts_with = "Choice")]
    why: bool,
    #[command(flatten)]
    choice: Choice,
    /// Prints the same, and any repairs and problems, as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let source = Arc::new(files::read(&arguments.file)?);
    let mut session = Session::default();
    let timeline = session.open(Arc::clone(&source), &Open { pipeline: arguments.passes.text() });
    // Refused input has no steps to choose from, and its error says more.
    let chosen = if timeline.steps.is_empty() { Choice::default() } else { arguments.choice };
    let listings = chosen.listings(&timeline, &mut session).map_err(Failure::Usage)?;
    let lineage = chosen.lineage(&listings, &mut session).map_err(Failure::Usage)?;
    let out = &mut io::BufWriter::new(anstream::stdout().lock());
    let written = match (lineage, arguments.why, arguments.json) {
        (Some(lineage), _, false) => lineage::text(out, &lineage),
        (Some(lineage), _, true) => write_json(out, &timeline, serde_json::json!(lineage)),
        (None, true, false) => why::text(out, &timeline, &mut session),
        (None, true, true) => why::json(out, &timeline, &mut session),
        (None, false, false) => diffs::text(out, &timeline, &mut session, &listings),
        (None, false, true) => diffs::json(out, &timeline, &mut session, &listings),
    };
    files::written("-", written.and_then(|()| out.flush()))?;
    match (session.error(), timeline.problems.first()) {
        // Only a pipeline's errors have no place in the input.
        (None, Some(problem)) => Err(Failure::Usage(problem.message.clone())),
        (error, _) => {
            tidy::report(&source, if arguments.json { &[] } else { &timeline.repairs }, error)
        }
    }
}

/// Writes an object, with the timeline's repairs and problems added.
fn write_json(out: &mut impl Write, timeline: &Timeline, mut object: Value) -> io::Result<()> {
    object["repairs"] = serde_json::json!(timeline.repairs);
    object["problems"] = serde_json::json!(timeline.problems);
    writeln!(out, "{object}")
}
