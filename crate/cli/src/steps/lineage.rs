//! `firlab steps --follow`: what each pass did to a line, an op or a value.

use std::io::{self, Write};

use firlab_api::follow::Lineage;

use super::{BOLD, diffs};

pub fn text(out: &mut impl Write, lineage: &Lineage) -> io::Result<()> {
    let source = lineage.source.as_ref().map(|(file, line)| format!(", at {file}:{line}"));
    writeln!(out, "{BOLD}{}{BOLD:#}{}", lineage.title, source.unwrap_or_default())?;
    for station in &lineage.stations {
        let role = station.role().map(|role| format!(" ({role})")).unwrap_or_default();
        writeln!(
            out,
            "{BOLD}{} {}{BOLD:#}{role}: {}",
            station.step,
            station.pass,
            station.account()
        )?;
        station.patterns.iter().try_for_each(|pattern| diffs::pattern(out, pattern))?;
    }
    Ok(())
}
