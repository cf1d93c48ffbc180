//! One side of a comparison: a module, its LLVM IR, or a dump, as parts that are printed on demand.

use std::sync::Arc;

use firlab_ir::{Ir, Module, PrintOptions, PrintedUnit, Printer, UnitId};
use rustc_hash::FxHashMap;

use super::text::Text;
use crate::input::log::Log;
use crate::input::log::part::Key;

/// A function, a global, or the lines before or after them all.
#[derive(Clone, Default)]
pub struct Part {
    pub unit: Option<UnitId>,
    pub symbol: Option<String>,
    /// Parts that have the same one say the same.
    pub fingerprint: Option<u64>,
}

pub struct Side<'a> {
    pub parts: Vec<Part>,
    /// It is called at most once for each part.
    pub print: Box<dyn FnMut(usize) -> Text + 'a>,
}

const FOLDED: PrintOptions =
    PrintOptions { fold_records: true, generic: false, locations: false, local_scope: false };

fn part_of(unit: &Arc<Ir>) -> Part {
    Part {
        unit: Some(unit.id()),
        symbol: unit.symbol().map(Into::into),
        fingerprint: Some(Arc::as_ptr(unit).addr() as u64),
    }
}

impl<'a> Side<'a> {
    pub fn of_module(module: &'a Module) -> Self {
        let mut printer = Printer::new(module, &FOLDED);
        let (mut head, mut tail) = printer.frame();
        let units = module.units.iter().map(part_of);
        let parts = [Part::default()].into_iter().chain(units).chain([Part::default()]).collect();
        let print = move |at: usize| match at.checked_sub(1) {
            None => std::mem::take(&mut head).into(),
            Some(at) if at == module.units.len() => std::mem::take(&mut tail).into(),
            Some(at) => Text::new(printer.unit(at), Some(Arc::clone(&module.units[at]))),
        };
        Self { parts, print: Box::new(print) }
    }

    /// Without the module's own lines.
    pub fn of_units(module: &'a Module) -> Self {
        let Self { parts, mut print } = Self::of_module(module);
        Self { parts: parts[1..parts.len() - 1].to_vec(), print: Box::new(move |at| print(at + 1)) }
    }

    pub fn of_dump(log: &'a Log, step: usize) -> Self {
        let dumped = log.parts(step);
        let parts = dumped.iter().map(|part| Part {
            unit: None,
            symbol: if let Key::Symbol(name) = &part.key { Some(name.clone()) } else { None },
            fingerprint: Some(part.hash),
        });
        Self { parts: parts.collect(), print: Box::new(move |at| log.show(dumped[at]).into()) }
    }

    pub fn of_text(text: String) -> Self {
        Self::of_printed(vec![(Part::default(), text.into())])
    }

    /// The last step of a level: LLVM IR, or the CUDA C of kernels.
    pub fn of_translation(module: &Module) -> Self {
        if firlab_dialects::cuf::device_module(module).is_some() {
            let code = firlab_pipeline::cuda_c(&[module]);
            return Self::of_text(code.map(|code| code.source).unwrap_or_default());
        }
        let (text, marks) = firlab_pipeline::translate_with_marks(module).unwrap_or_default();
        let units = FxHashMap::from_iter(module.units.iter().map(|unit| (unit.id(), unit)));
        let between = |from: usize, to: usize| (Part::default(), text[from..to].to_owned().into());
        let (mut printed, mut done) = (Vec::new(), 0);
        for marks in marks.chunk_by(|a, b| a.0 == b.0) {
            let (unit, start, last) = (units[&marks[0].0], marks[0].2, marks[marks.len() - 1].2);
            let ending = if marks.len() == 1 { "\n" } else { "\n}\n" };
            let end = text[last..].find(ending).map_or(text.len(), |at| last + at + ending.len());
            if printed.is_empty() {
                printed.push(between(0, start - 1));
                done = start - 1;
            }
            let ops = marks.iter().map(|&(_, op, offset)| (op, offset - done)).collect();
            let lines = PrintedUnit { text: text[done..end].into(), ops };
            // Two modules that share a function may still number its attributes apart.
            let part = Part { fingerprint: None, ..part_of(unit) };
            printed.push((part, Text::new(lines, Some(Arc::clone(unit)))));
            done = end;
        }
        printed.push(between(done, text.len()));
        Self::of_printed(printed)
    }

    fn of_printed(printed: Vec<(Part, Text)>) -> Self {
        let (parts, mut texts): (_, Vec<_>) = printed.into_iter().unzip();
        let print = move |at: usize| std::mem::replace(&mut texts[at], String::new().into());
        Self { parts, print: Box::new(print) }
    }
}
