//! Draws descriptors as text.

use std::fmt::{self, Write};

use firlab_api::descriptor::{Description, Picture, Plane, Tick, TypeCodeRow};

const LEGEND: &str = "● base_addr  ■ described  · other";

/// Writes rows with their columns lined up.
pub fn table(out: &mut impl Write, rows: &[Vec<String>]) -> fmt::Result {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len)).filter_map(width).collect();
    for row in rows {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$}"));
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}

fn picture(out: &mut impl Write, picture: &Picture) -> fmt::Result {
    let widest =
        |ticks: &[Tick]| ticks.iter().map(|tick| tick.label.chars().count()).max().unwrap_or(0);
    let (left, width) = (widest(&picture.rows) + 2, widest(&picture.columns) + 2);
    writeln!(out, "\n  {}", picture.caption)?;
    // What stands before a plane's first column: room for the last plane's label, and any gap.
    let before = |column: usize, gap: &'static str| {
        let Some(at @ 1..) = picture.planes.iter().position(|it| it.columns.start == column) else {
            return String::new();
        };
        let last = &picture.planes[at - 1];
        let spare = (last.label.chars().count() + 2).saturating_sub(last.columns.len() * width);
        format!("{:spare$}{:>3}", "", if picture.planes[at].after_gap { gap } else { "" })
    };
    if !picture.planes.is_empty() {
        let heading = |plane: &Plane| {
            format!("{:1$}   ", format!("  {}", plane.label), plane.columns.len() * width)
        };
        let headings = String::from_iter(picture.planes.iter().map(heading));
        writeln!(out, "{:left$}{}", "", headings.trim_end())?;
    }
    let label = |(at, tick): (usize, &Tick)| format!("{}{:>width$}", before(at, "…"), tick.label);
    let labels = String::from_iter(picture.columns.iter().enumerate().map(label));
    writeln!(out, "{}", format!("{:left$}{labels}", "").trim_end())?;
    let first = picture.cells.first().map(|cell| (cell.row, cell.column));
    for (row, down) in picture.rows.iter().enumerate() {
        write!(out, "{:>left$}", down.label)?;
        for (column, across) in picture.columns.iter().enumerate() {
            let (is_first, also) = (first == Some((row, column)), down.also && across.also);
            let sign = match (down.lit && across.lit, down.gap || across.gap) {
                (true, _) if down.outside || across.outside => '✗',
                _ if is_first && also => '◉',
                _ if is_first => '●',
                (true, false) if also => '◆',
                (true, true) if also => '◇',
                (false, false) if also => '▲',
                (false, true) if also => '△',
                (true, false) => '■',
                (true, true) => '□',
                (false, false) if !down.outside && !across.outside => '·',
                (false, _) => ' ',
            };
            write!(out, "{}{sign:>width$}", before(column, ""))?;
        }
        writeln!(out)?;
    }
    if let Some(last) = picture.cells.last() {
        let arrows = picture.arrows.iter().map(|it| format!("  {}", picture.legend(it)));
        writeln!(out, "  {LEGEND}{}", arrows.collect::<String>())?;
        writeln!(out, "  Element {}, at {}", last.name, last.address)?;
    }
    if let Some(overlap) = &picture.overlap {
        writeln!(out, "  ▲ {}  ◆ both\n  {}", overlap.second, overlap.summary)?;
    }
    if !picture.parts.is_empty() {
        let parts = picture.parts.iter().map(|part| {
            let name = format!("{} {}", if part.lit { "■" } else { "·" }, part.label);
            format!(" {} at +{} |", name.trim_end(), part.offset)
        });
        writeln!(out, "  One element of the parent: |{}", parts.collect::<String>())?;
    }
    Ok(())
}

pub fn description(out: &mut impl Write, description: &Description) -> fmt::Result {
    writeln!(out, "{}: {}\n  {}", description.title, description.declaration, description.summary)?;
    if let Some(drawn) = &description.picture {
        picture(out, drawn)?;
    }
    let mut rows = vec![["at", "field", "value", "bytes", "meaning"].map(String::from).to_vec()];
    for field in &description.fields {
        let (name, value, meaning) =
            (field.name.clone(), field.value.clone(), field.meaning.clone());
        rows.push(vec![field.offset.to_string(), name, value, field.hex(), meaning]);
    }
    writeln!(out)?;
    table(out, &rows)?;
    for finding in &description.findings {
        let field = finding.field.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        writeln!(out, "  {}: {field}{}", finding.severity.name(), finding.message)?;
    }
    Ok(())
}

pub fn type_codes(out: &mut impl Write, codes: Vec<TypeCodeRow>) -> fmt::Result {
    let mut rows =
        vec![["code", "in C", "read as", "bytes", "sent", "beware"].map(String::from).to_vec()];
    for row in codes {
        let len = row.elem_len.map(|len| len.to_string()).unwrap_or_default();
        let sent = if row.sent_by_flang { "yes" } else { "no" }.into();
        rows.push(vec![
            row.code.to_string(),
            row.c_name,
            row.fortran,
            len,
            sent,
            row.trap.unwrap_or_default(),
        ]);
    }
    table(out, &rows)
}
