//! The diffs that `firlab steps` prints: of whole steps, or of their single rewrites.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use firlab_api::listing::{Base, ListRows, Listing, Mark, Pattern, Rewrite, Row, Rows, Show};
use firlab_api::timeline::{Outcome, Step, Timeline};
use firlab_driver::Session;
use serde_json::json;

use super::{BOLD, DIM, write_json};

/// `None` where a step has nothing to show.
fn changes(session: &mut Session, step: &Step, listing: &Listing) -> Option<Rows> {
    let show = match (&listing.base, step.outcome) {
        (Base::Rewrite(_), _) => return None,
        (Base::Previous | Base::Step(_), Outcome::Translated) => Show::Result,
        (Base::Previous, Outcome::Changed) | (Base::Step(_) | Base::Level(_), _) => Show::Changes,
        _ => return None,
    };
    Some(session.rows(&ListRows::all(Listing { show, ..listing.clone() })))
}

fn rewrites(session: &mut Session, listing: &Listing) -> impl Iterator<Item = (Rewrite, Vec<Row>)> {
    let indices = (0..).take_while(|_| matches!(listing.base, Base::Rewrite(_)));
    indices.map_while(move |index| {
        let rows =
            session.rows(&ListRows::all(Listing { base: Base::Rewrite(index), ..listing.clone() }));
        Some((rows.rewrite.filter(|it| it.index == index)?, rows.rows))
    })
}

pub fn json(
    out: &mut impl Write,
    timeline: &Timeline,
    session: &mut Session,
    listings: &[Listing],
) -> io::Result<()> {
    let step = |listing: &Listing| {
        let step = &timeline.steps[listing.step];
        let (mut object, rows) = (json!(step), changes(session, step, listing).unwrap_or_default());
        object["changes"] = json!(rows.rows);
        if let Some(against) = rows.against {
            object["against"] = json!(against);
        }
        if matches!(listing.base, Base::Rewrite(_)) {
            let one = |(rewrite, rows)| json!({ "rewrite": rewrite, "changes": rows });
            object["rewrites"] = rewrites(session, listing).map(one).collect();
        }
        object
    };
    write_json(out, timeline, json!({ "steps": Vec::from_iter(listings.iter().map(step)) }))
}

pub fn text(
    out: &mut impl Write,
    timeline: &Timeline,
    session: &mut Session,
    listings: &[Listing],
) -> io::Result<()> {
    for listing in listings {
        let step @ Step { name, outcome, ops, summary, .. } = &timeline.steps[listing.step];
        let title = format!("{} {name}{}", listing.step, step.telling_options(&timeline.steps));
        let rows = changes(session, step, listing);
        match (&rows, outcome) {
            (Some(rows), _) if rows.listing.show == Show::Result => {
                writeln!(out, "{BOLD}{title}{BOLD:#}")?
            }
            (Some(Rows { added, removed, against, .. }), _) => {
                let against =
                    against.as_ref().map(|it| format!(" against {it}")).unwrap_or_default();
                writeln!(
                    out,
                    "{BOLD}{title}{BOLD:#}: {ops} ops, +{added} -{removed} lines{against}"
                )?
            }
            (None, Outcome::Idle) => writeln!(out, "{DIM}{title}: idle{DIM:#}")?,
            (None, Outcome::Failed) => writeln!(out, "{BOLD}{title}{BOLD:#}: failed")?,
            (None, Outcome::Skipped) => writeln!(out, "{DIM}{title}: skipped. {summary}{DIM:#}")?,
            (None, _) => writeln!(out, "{BOLD}{title}{BOLD:#}: {ops} ops")?,
        }
        rows.iter().flat_map(|rows| &rows.rows).try_for_each(|row| line(out, row))?;
        for (Rewrite { index, total, pattern: used, op, function, .. }, rows) in
            rewrites(session, listing)
        {
            let op = op.map(|op| format!("{op} in ")).unwrap_or_default();
            writeln!(out, "{BOLD}rewrite {} of {total}{BOLD:#}: {op}{function}", index + 1)?;
            pattern(out, &used)?;
            rows.iter().try_for_each(|row| line(out, row))?;
        }
    }
    Ok(())
}

pub fn pattern(out: &mut impl Write, Pattern { name, summary, why }: &Pattern) -> io::Result<()> {
    writeln!(out, "  {name}: {DIM}{summary}{DIM:#}")?;
    why.iter().try_for_each(|why| writeln!(out, "  why: {why}"))
}

fn line(out: &mut impl Write, Row { mark, text, .. }: &Row) -> io::Result<()> {
    let style = match mark {
        Mark::Gap => return writeln!(out, "{DIM}  ⋯ {text}{DIM:#}"),
        Mark::Same | Mark::Blank => Style::new(),
        Mark::Added => AnsiColor::Green.on_default(),
        Mark::Removed => AnsiColor::Red.on_default(),
    };
    writeln!(out, "{style}{} {text}{style:#}", mark.sign())
}
