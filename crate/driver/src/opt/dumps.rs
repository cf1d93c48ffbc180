//! `--mlir-print-ir-…`: the IR before and after passes.

use firlab_ir::{Module, PrintOptions, Printer, print};
use firlab_pipeline::Stage;

use super::Host;

#[derive(Default)]
pub(super) struct Which {
    all: bool,
    passes: Vec<&'static str>,
}

impl Which {
    pub fn all(all: bool) -> Self {
        Self { all, passes: Vec::new() }
    }

    pub fn add(&mut self, names: &str) -> Result<(), String> {
        names.split(',').try_for_each(|name| {
            firlab_pipeline::stage(name, "").map(|stage| self.passes.push(stage.pass.name))
        })
    }

    fn includes(&self, stage: &Stage) -> bool {
        self.all || self.passes.contains(&stage.pass.name)
    }
}

#[derive(Default)]
pub(super) struct Dumps {
    pub before: Which,
    pub after: Which,
    pub only_changed: bool,
    pub only_failed: bool,
    pub whole_module: bool,
    pub folder: Option<String>,
}

/// The dumps of one run. Those of nested passes are held back, since `fir-opt` takes one function
/// through all the passes of a nest before it starts on the next.
pub(super) struct Dumper<'a> {
    pub wanted: &'a Dumps,
    pub print: PrintOptions,
    /// The unit, the file that it would go to, and the text.
    pub held: Vec<(usize, String, String)>,
}

impl Dumper<'_> {
    /// Whether `after` will need the module as it was before the pass.
    pub fn compares(&self) -> bool {
        self.wanted.only_changed || self.wanted.only_failed
    }

    pub fn before(
        &mut self,
        host: &mut dyn Host,
        (number, stage): (usize, &Stage),
        module: &Module,
    ) {
        if stage.anchor.is_none() {
            self.flush(host);
        }
        if self.wanted.before.includes(stage) {
            self.dump(host, "Before", (number, stage), "", module, None);
        }
    }

    pub fn after(
        &mut self,
        host: &mut dyn Host,
        step: (usize, &Stage),
        module: &Module,
        earlier: Option<&Module>,
    ) {
        let earlier = earlier.filter(|_| self.wanted.only_changed);
        if self.wanted.after.includes(step.1) && !self.wanted.only_failed {
            self.dump(host, "After", step, "", module, earlier);
        }
    }

    /// A pass that failed leaves nothing fit to print, so this shows what it was given.
    pub fn failed(&mut self, host: &mut dyn Host, step: (usize, &Stage), given: Option<&Module>) {
        if let Some(module) = given.filter(|_| self.wanted.only_failed) {
            self.dump(host, "After", step, " Failed", module, None);
        }
        self.flush(host);
    }

    fn dump(
        &mut self,
        host: &mut dyn Host,
        when: &str,
        (number, stage): (usize, &Stage),
        outcome: &str,
        module: &Module,
        earlier: Option<&Module>,
    ) {
        let pass = stage.pass;
        let heading = |scope: &str| {
            format!(
                "// -----// IR Dump {when} {}{outcome} ({}){scope} //----- //\n",
                pass.title, pass.name
            )
        };
        let file = |folder: &str| {
            format!("builtin_module_no-symbol-name/{folder}{number}_{}.mlir", pass.name)
        };
        let Some(anchor) = stage.anchor else {
            if earlier.is_none_or(|earlier| !earlier.is_same(module)) {
                let scope =
                    if self.wanted.whole_module { " ('builtin.module' operation)" } else { "" };
                self.held.push((
                    0,
                    file(""),
                    heading(scope) + &print(module, &self.print) + "\n\n",
                ));
            }
            return self.flush(host);
        };
        let mut printer = Printer::new(module, &PrintOptions { local_scope: true, ..self.print });
        for (index, unit) in
            module.units.iter().enumerate().filter(|(_, unit)| stage.applies_to(unit))
        {
            let same = earlier
                .and_then(|earlier| earlier.units.get(index))
                .is_some_and(|old| std::sync::Arc::ptr_eq(old, unit));
            let Some(op) = unit.root().filter(|_| !same) else { continue };
            let name = op.symbol_name(unit).unwrap_or_default();
            let text = match self.wanted.whole_module {
                true => {
                    heading(&format!(" ('{anchor}' operation: @{name})"))
                        + &print(module, &self.print)
                }
                false => heading("") + &printer.single_op(index, op),
            };
            let folder =
                format!("{anchor}_{name}").replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            self.held.push((index, file(&(folder + "/")), text + "\n\n"));
        }
    }

    pub fn flush(&mut self, host: &mut dyn Host) {
        self.held.sort_by_key(|&(unit, ..)| unit);
        for (_, file, text) in self.held.drain(..) {
            match &self.wanted.folder {
                Some(folder) => host.save(&format!("{folder}/{file}"), &text),
                None => host.message(&text),
            }
        }
    }
}
