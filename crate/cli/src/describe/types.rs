//! `firlab describe --type` and `--types`.

use std::fmt::{self, Write};

use firlab_api::types::{Answer, Layout, Span, TypeDescriptor, TypeName, TypeReport};
use firlab_driver::describe::Types;

use super::draw::table;
use super::{Writer, read};
use crate::Failure;

/// The most characters in the bar of a layout.
const BAR: u64 = 64;

/// Explains a type, or else lists all of the file's.
pub fn run(writer: &mut Writer, path: Option<&str>, text: Option<&str>) -> Result<(), Failure> {
    let module = path.map(read).transpose()?;
    let types = module.as_ref().map(Types::find).unwrap_or_default();
    match text {
        Some(text) => {
            let chosen = types.choose(text, 0).chosen.unwrap_or(Err("Name a type.".into()));
            writer.answer(chosen.map_err(|why| Failure::Input(format!("--type: {why}")))?, report);
        }
        None => writer.answer(types.choose("", usize::MAX).listed, |out, listed| {
            listed.iter().try_for_each(|ty| writeln!(out, "{}", ty.name))
        }),
    }
    Ok(())
}

fn report(out: &mut String, report: TypeReport) -> fmt::Result {
    let declaration = report.declaration.map(|text| format!(": {text}")).unwrap_or_default();
    writeln!(out, "{}{declaration}\n  {}", report.ty.name, report.summary)?;
    report.warnings.iter().try_for_each(|warning| writeln!(out, "  warning: {warning}"))?;
    report.layout.iter().try_for_each(|it| layout(out, it))?;
    report.descriptor.iter().try_for_each(|it| descriptor(out, it))?;
    for questions in report.questions {
        let row = |(question, answer)| match answer {
            Answer::Holds(holds) => vec![question, if holds { "yes" } else { "no" }.into()],
            Answer::Text(text) | Answer::Type(text) => vec![question, text],
        };
        writeln!(out, "\n{}", questions.subject)?;
        table(out, &Vec::from_iter(questions.answers.into_iter().map(row)))?;
    }
    Ok(())
}

fn layout(out: &mut String, layout: &Layout) -> fmt::Result {
    let piece = |span: &Span| {
        let sign = if span.component.is_some() { "■" } else { "·" };
        sign.repeat(span.size.div_ceil(layout.size.div_ceil(BAR).max(1)) as usize) + "|"
    };
    writeln!(out, "\n  |{}", String::from_iter(layout.spans.iter().map(piece)))?;
    let mut rows = vec![["at", "bytes", "component", "type", ""].map(String::from).to_vec()];
    for Span { offset, size, component } in &layout.spans {
        let (name, declaration, note) = match component.clone() {
            Some(it) => (it.name, it.declaration, it.note.unwrap_or_default()),
            None => ("(padding)".into(), String::new(), String::new()),
        };
        rows.push(vec![offset.to_string(), size.to_string(), name, declaration, note]);
    }
    table(out, &rows)?;
    if layout.more > 0 { writeln!(out, "  and {} more", layout.more) } else { Ok(()) }
}

fn descriptor(out: &mut String, descriptor: &TypeDescriptor) -> fmt::Result {
    writeln!(out, "\nType descriptor {}", descriptor.symbol)?;
    if !descriptor.traits.is_empty() {
        writeln!(out, "  {}", descriptor.traits.join("; "))?;
    }
    let mut rows = Vec::new();
    let relative = |word: &str, ty: &TypeName| vec![word.into(), ty.name.clone(), String::new()];
    rows.extend(descriptor.parent.iter().map(|ty| relative("extends", ty)));
    rows.extend(descriptor.extensions.iter().map(|ty| relative("extended by", ty)));
    for (slot, it) in descriptor.bindings.iter().enumerate() {
        rows.push(vec![format!("binding {slot}: {}", it.name), it.procedure.clone(), it.remark()]);
    }
    for special in descriptor.specials.iter().flatten() {
        rows.push(vec![special.role.clone(), special.procedure.clone(), String::new()]);
    }
    table(out, &rows)?;
    match descriptor.specials {
        None => writeln!(out, "  Another file defines it, so its final procedures are not known."),
        Some(_) => Ok(()),
    }
}
