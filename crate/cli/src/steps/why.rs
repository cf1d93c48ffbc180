//! `firlab steps --why`: what the passes have left of temporaries, copies and calls.

use std::io::{self, Write};

use firlab_api::temporaries::{Cost, Kept, ListTemporaries, Temporaries};
use firlab_api::timeline::Timeline;
use firlab_driver::Session;

use super::{BOLD, DIM, write_json};

const ALL: ListTemporaries = ListTemporaries { limit: None };

pub fn json(out: &mut impl Write, timeline: &Timeline, session: &mut Session) -> io::Result<()> {
    write_json(out, timeline, serde_json::json!(session.temporaries(&ALL)))
}

pub fn text(out: &mut impl Write, timeline: &Timeline, session: &mut Session) -> io::Result<()> {
    let Temporaries { procedures, total, notes } = session.temporaries(&ALL);
    for procedure in &procedures {
        writeln!(out, "{BOLD}{}{BOLD:#}", procedure.name)?;
        for line in &procedure.lines {
            writeln!(out, "  {line}")?;
            line.costs.iter().try_for_each(|one| cost(out, one))?;
        }
    }
    if total == 0 && notes.is_empty() && !timeline.steps.is_empty() {
        writeln!(out, "No temporaries, copies or calls of `Assign` are left.")?;
    }
    notes.iter().try_for_each(|note| writeln!(out, "{DIM}note: {note}{DIM:#}"))
}

fn cost(out: &mut impl Write, cost: &Cost) -> io::Result<()> {
    let Cost { size, reason, pass, place, .. } = cost;
    let (kind, step) = (cost.kind.name(), place.step);
    writeln!(out, "    {BOLD}{kind}{BOLD:#}, {size}: {reason} {DIM}[{step} {pass}]{DIM:#}")?;
    cost.kept.iter().try_for_each(|Kept { pass, step, reason }| {
        writeln!(out, "      kept because {reason} {DIM}[{step} {pass}]{DIM:#}")
    })
}
