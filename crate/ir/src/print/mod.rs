//! Writes MLIR's textual form, byte for byte as `fir-opt` does.
//!
//! A module is printed unit by unit, and any unit can be printed alone.

mod aliases;
mod attrs;
mod format;
mod names;
mod ops;
mod types;

use std::convert::Infallible;
use std::ops::{Deref, DerefMut};

pub use ops::RegionStyle;
pub use types::Text;

use crate::module::Module;
use crate::parallel;
use crate::storage::{Ir, Op, Value};
use aliases::Aliases;
use names::{Counters, Names};

/// The longest source whose printing threads share. They hold whole units as text, and a longer
/// source may expand to more than fits in memory.
const SHARED_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Default, Debug)]
pub struct PrintOptions {
    pub generic: bool,
    pub locations: bool,
    /// Write everything in place, with no aliases.
    pub local_scope: bool,
    /// Write a record as its name alone. The text cannot be parsed back to the same types.
    pub fold_records: bool,
}

pub fn print(module: &Module, options: &PrintOptions) -> String {
    let mut text = String::new();
    Printer::new(module, options).module(&mut |piece| text.push_str(piece));
    text
}

pub struct Printer<'a> {
    /// The unit being printed.
    pub ir: &'a Ir,
    module: &'a Module,
    options: PrintOptions,
    text: Text,
    indent: usize,
    default_dialect: &'static str,
    names: Names,
    /// The numbers that each unit's names start from.
    starts: Vec<Counters>,
    /// Where each op's text starts, if that was asked for.
    marks: Option<Vec<(Op, usize)>>,
    sink: Option<&'a mut dyn FnMut(&str)>,
}

impl Deref for Printer<'_> {
    type Target = Text;
    fn deref(&self) -> &Text {
        &self.text
    }
}

impl DerefMut for Printer<'_> {
    fn deref_mut(&mut self) -> &mut Text {
        &mut self.text
    }
}

/// The text of one unit, as it stands in its module.
pub struct PrintedUnit {
    pub text: String,
    /// Each op that is written, with the offset of its first character, in the order of the text.
    pub ops: Vec<(Op, usize)>,
}

impl<'a> Printer<'a> {
    /// One that knows no aliases.
    fn plain(module: &'a Module, options: PrintOptions, starts: Vec<Counters>) -> Self {
        Self {
            ir: &module.header,
            module,
            options,
            text: Text::new(options.fold_records),
            indent: 0,
            default_dialect: module.op().def(&module.header).dialect(),
            names: Names::default(),
            starts,
            marks: None,
            sink: None,
        }
    }

    pub fn new(module: &'a Module, options: &PrintOptions) -> Self {
        let mut printer = Self::plain(module, *options, names::starts(module, options.generic));
        if !options.local_scope && (options.locations || aliases::may_need_any(module)) {
            // Aliases are numbered in the order of the text, so a first printing only finds them.
            printer.text.aliases = Aliases::collecting();
            printer.op(module.op());
            printer.text.finish_collecting();
        }
        printer
    }

    /// Hands the whole module's text to `sink`, in pieces.
    pub fn module(mut self, sink: &'a mut dyn FnMut(&str)) {
        self.sink = Some(sink);
        self.text.alias_definitions(false);
        self.op(self.module.op());
        self.text.write("\n");
        self.text.alias_definitions(true);
        self.flush();
    }

    /// The lines before the first unit and after the last.
    pub fn frame(&mut self) -> (String, String) {
        const CUT: &str = "\0";
        self.text.alias_definitions(false);
        self.marks = Some(Vec::new());
        self.op(self.module.op());
        self.marks = None;
        self.text.write("\n");
        self.text.alias_definitions(true);
        let text = std::mem::take(&mut self.text.out);
        let (before, after) = text.split_once(CUT).unwrap_or((&text, ""));
        (before.into(), after.into())
    }

    /// The lines of one unit.
    pub fn unit(&mut self, index: usize) -> PrintedUnit {
        self.marks = Some(Vec::new());
        self.indent += 2;
        self.unit_ops(index);
        self.indent -= 2;
        let ops = self.marks.take().unwrap_or_default();
        PrintedUnit { text: std::mem::take(&mut self.text.out), ops }
    }

    /// One op of a unit with all inside it, not indented.
    pub fn single_op(&mut self, unit: usize, op: Op) -> String {
        self.select_unit(unit);
        self.op(op);
        self.ir = &self.module.header;
        std::mem::take(&mut self.text.out)
    }

    /// Makes `value_name` answer for this unit. Printing a unit does so too.
    pub fn select_unit(&mut self, index: usize) {
        self.ir = &self.module.units[index];
        self.names.assign(self.ir, self.starts[index], self.options.generic);
    }

    /// How a value of the unit that was last selected is written, such as `%5#1`.
    pub fn value_name(&self, unit: usize, value: Value) -> String {
        let mut name = String::new();
        self.names.write_use(&self.module.units[unit], value, &mut name);
        name
    }

    fn unit_ops(&mut self, index: usize) {
        self.select_unit(index);
        self.ops(self.ir.top(), true);
        self.ir = &self.module.header;
    }

    /// The body of the module's own op.
    fn units(&mut self) {
        let Module { units, source, .. } = self.module;
        let threads = parallel::threads_for(units.iter().map(|ir| ir.ops.len()).sum());
        if self.marks.is_some() {
            self.text.write("\0");
        } else if self.sink.is_some() && threads > 1 && source.text.len() <= SHARED_BYTES {
            self.share_units(threads);
        } else {
            (0..units.len()).for_each(|index| self.unit_ops(index));
        }
    }

    fn share_units(&mut self, threads: usize) {
        let Self { module, options, indent, .. } = *self;
        let (aliases, starts) = (self.text.aliases.clone(), self.starts.clone());
        let worker = || {
            let mut printer = Printer::plain(module, options, starts.clone());
            (printer.indent, printer.text.aliases) = (indent, aliases.clone());
            move |index| {
                printer.unit_ops(index);
                let text = std::mem::take(&mut printer.text.out);
                // Distinct attributes are numbered through the whole text, so by one printer.
                std::mem::take(&mut printer.text.distinct).is_empty().then_some(text)
            }
        };
        let Ok(()) = parallel::in_order(threads, module.units.len(), worker, |index, text| {
            self.flush();
            match text {
                Some(text) => self.text.out = text,
                None => self.unit_ops(index),
            }
            Ok::<_, Infallible>(())
        });
    }

    fn flush(&mut self) {
        if let Some(sink) = &mut self.sink {
            sink(&self.text.out);
        }
        if self.sink.is_some() || self.text.aliases.is_collecting() {
            self.text.out.clear();
        }
    }
}
