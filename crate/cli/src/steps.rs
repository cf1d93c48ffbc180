//! `firlab steps`: the timeline in a terminal, with the diff of each pass that changed something.

mod why;

use std::io::{self, Write};
use std::sync::Arc;

use anstyle::{AnsiColor, Style};
use firlab_api::timeline::{ListRows, Listing, Mark, Open, Outcome, Row, Rows};
use firlab_api::timeline::{Show, Step, Timeline};
use firlab_driver::Session;
use serde::Serialize;
use serde_json::Value;

use crate::{Failure, files, tidy};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

#[derive(clap::Args)]
pub struct Arguments {
    /// Fortran, IR or a log of -mlir-print-ir-after-all, or - for standard input
    file: String,
    /// Runs Flang's passes for -O0 or -O2, from the stage that the input is in [default: 0]
    #[arg(short = 'O', value_name = "LEVEL", value_parser = ["0", "2"], conflicts_with = "pipeline")]
    level: Option<String>,
    /// Runs these passes instead, in fir-opt's notation, such as cse,canonicalize
    #[arg(long, value_name = "PASSES", alias = "pass-pipeline")]
    pipeline: Option<String>,
    /// Lists the temporaries, copies and runtime calls that are left, with reasons, and no diffs
    #[arg(long)]
    why: bool,
    /// Prints the same, and any repairs and problems, as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct StepWithChanges<'a> {
    #[serde(flatten)]
    step: &'a Step,
    changes: Vec<Row>,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let source = Arc::new(files::read(&arguments.file)?);
    let mut session = Session::default();
    let pipeline = arguments.level.map(|level| format!("-O{level}")).or(arguments.pipeline);
    let timeline = session.open(Arc::clone(&source), &Open { pipeline });
    let mut out = io::BufWriter::new(anstream::stdout().lock());
    let write = match (arguments.why, arguments.json) {
        (false, false) => text,
        (false, true) => json,
        (true, false) => why::text,
        (true, true) => why::json,
    };
    files::written("-", write(&mut out, &timeline, &mut session).and_then(|()| out.flush()))?;
    match (session.error(), timeline.problems.first()) {
        // Only a pipeline's errors have no place in the input.
        (None, Some(problem)) => Err(Failure::Usage(problem.message.clone())),
        (error, _) => {
            tidy::report(&source, if arguments.json { &[] } else { &timeline.repairs }, error)
        }
    }
}

fn changes(session: &mut Session, step: usize) -> Rows {
    session.rows(&ListRows {
        listing: Listing { step, show: Show::Changes },
        range: 0..usize::MAX,
        find: None,
    })
}

fn json(out: &mut impl Write, timeline: &Timeline, session: &mut Session) -> io::Result<()> {
    let mut steps = Vec::new();
    for (index, step) in timeline.steps.iter().enumerate() {
        let has_rows = matches!(step.outcome, Outcome::Changed | Outcome::Translated);
        let changes = has_rows.then(|| changes(session, index).rows);
        steps.push(StepWithChanges { step, changes: changes.unwrap_or_default() });
    }
    write_json(out, timeline, serde_json::json!({ "steps": steps }))
}

/// Writes an object, with the timeline's repairs and problems added.
fn write_json(out: &mut impl Write, timeline: &Timeline, mut object: Value) -> io::Result<()> {
    object["repairs"] = serde_json::json!(timeline.repairs);
    object["problems"] = serde_json::json!(timeline.problems);
    writeln!(out, "{object}")
}

fn text(out: &mut impl Write, timeline: &Timeline, session: &mut Session) -> io::Result<()> {
    for (index, step @ Step { name, outcome, ops, .. }) in timeline.steps.iter().enumerate() {
        let name = format!("{name}{}", step.telling_options(&timeline.steps));
        match outcome {
            Outcome::Input => writeln!(out, "{BOLD}{index} {name}{BOLD:#}: {ops} ops")?,
            Outcome::Idle => writeln!(out, "{DIM}{index} {name}: idle{DIM:#}")?,
            Outcome::Failed => writeln!(out, "{BOLD}{index} {name}{BOLD:#}: failed")?,
            Outcome::Skipped => {
                writeln!(out, "{DIM}{index} {name}: skipped. {}{DIM:#}", step.summary)?
            }
            Outcome::Translated => {
                writeln!(out, "{BOLD}{index} {name}{BOLD:#}")?;
                changes(session, index).rows.iter().try_for_each(|row| line(out, row))?;
            }
            Outcome::Changed => {
                let Rows { rows, added, removed, .. } = changes(session, index);
                writeln!(
                    out,
                    "{BOLD}{index} {name}{BOLD:#}: {ops} ops, +{added} -{removed} lines"
                )?;
                rows.iter().try_for_each(|row| line(out, row))?;
            }
        }
    }
    Ok(())
}

fn line(out: &mut impl Write, Row { mark, text, .. }: &Row) -> io::Result<()> {
    let style = match mark {
        Mark::Gap => return writeln!(out, "{DIM}  ⋯ {text}{DIM:#}"),
        Mark::Same => Style::new(),
        Mark::Added => AnsiColor::Green.on_default(),
        Mark::Removed => AnsiColor::Red.on_default(),
    };
    writeln!(out, "{style}{} {text}{style:#}", mark.sign())
}
