//! `firlab steps`: the timeline in a terminal, with the diff of each pass that changed something.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use firlab_api::timeline::{ListRows, Listing, Mark, Open, Outcome, Problem, Row, Rows};
use firlab_api::timeline::{Severity, Show, Step, Timeline};
use firlab_driver::Session;
use serde::Serialize;

use crate::{Failure, files};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

#[derive(clap::Args)]
pub struct Arguments {
    /// The IR, or - for standard input
    file: String,
    /// Passes in fir-opt's notation, such as cse,canonicalize [default: those that suit the input]
    #[arg(long, value_name = "PASSES")]
    pipeline: Option<String>,
    /// Prints the steps, their changes and any problems as JSON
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
    let source = files::read(&arguments.file)?;
    let (mut session, file) = (Session::default(), source.name.clone());
    let timeline = session.open(source, &Open { pipeline: arguments.pipeline });
    let mut out = io::BufWriter::new(anstream::stdout().lock());
    let write = if arguments.json { json } else { text };
    files::written("-", write(&mut out, &timeline, &mut session).and_then(|()| out.flush()))?;
    match timeline.problems.iter().find(|problem| problem.severity == Severity::Error) {
        // Only a pipeline's errors have no place in the input.
        Some(Problem { position: None, message, .. }) => Err(Failure::Usage(message.clone())),
        error => {
            timeline.problems.iter().for_each(|problem| report(problem, &file));
            error.map_or(Ok(()), |_| Err(Failure::Reported))
        }
    }
}

fn changes(session: &mut Session, step: usize) -> Rows {
    session.rows(&ListRows { listing: Listing { step, show: Show::Changes }, range: 0..usize::MAX })
}

fn json(out: &mut impl Write, timeline: &Timeline, session: &mut Session) -> io::Result<()> {
    let mut steps = Vec::new();
    for (index, step) in timeline.steps.iter().enumerate() {
        let changes = (step.outcome == Outcome::Changed).then(|| changes(session, index).rows);
        steps.push(StepWithChanges { step, changes: changes.unwrap_or_default() });
    }
    writeln!(out, "{}", serde_json::json!({ "steps": steps, "problems": timeline.problems }))
}

fn text(out: &mut impl Write, timeline: &Timeline, session: &mut Session) -> io::Result<()> {
    for (index, Step { name, outcome, ops, .. }) in timeline.steps.iter().enumerate() {
        match outcome {
            Outcome::Input => writeln!(out, "{BOLD}{index} {name}{BOLD:#}: {ops} ops")?,
            Outcome::Idle => writeln!(out, "{DIM}{index} {name}: idle{DIM:#}")?,
            Outcome::Failed => writeln!(out, "{BOLD}{index} {name}{BOLD:#}: failed")?,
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

fn report(problem: &Problem, file: &str) {
    let notes = problem.notes.iter().map(|note| (note.position, "note", &note.message));
    let first = (problem.position, problem.severity.name(), &problem.message);
    for (position, kind, message) in [first].into_iter().chain(notes) {
        let place = position.map(|at| format!("{file}:{}:{}: ", at.line, at.column));
        anstream::eprintln!("{BOLD}{}{kind}:{BOLD:#} {message}", place.unwrap_or_default());
    }
}
