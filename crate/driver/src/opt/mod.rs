//! The job that `fir-opt` does: parse, verify, run passes and print.

mod dumps;
mod expected;
mod flags;

use std::sync::Arc;

use firlab_ir::{Diagnostic, Module, Printer, Result, Source};
pub use flags::Options;

use crate::render;

/// What a job needs from its surroundings.
pub trait Host {
    fn output(&mut self, text: &str);
    fn message(&mut self, text: &str);
    /// Writes a file besides the output.
    fn save(&mut self, path: &str, text: &str);
    /// Seconds since any fixed moment.
    fn now(&self) -> f64;
}

/// A host that keeps everything, with messages and saved files in their places among the output.
impl Host for String {
    fn output(&mut self, text: &str) {
        self.push_str(text);
    }

    fn message(&mut self, text: &str) {
        self.push_str(text);
    }

    fn save(&mut self, path: &str, text: &str) {
        self.extend(["// ", path, "\n", text]);
    }

    fn now(&self) -> f64 {
        0.0
    }
}

struct Job<'a> {
    options: &'a Options,
    host: &'a mut dyn Host,
    /// When the last timed part ended, and how long each has taken.
    lap: f64,
    times: Vec<(&'static str, f64)>,
}

/// Gives whether the job succeeded.
pub fn run(source: Source, options: &Options, host: &mut dyn Host) -> bool {
    if options.show_pipeline {
        host.message(&format!(
            "Pass Manager with {} passes:\nbuiltin.module({})\n",
            options.pipeline.stages.len(),
            options.pipeline
        ));
    }
    let mut job = Job { options, lap: host.now(), host, times: Vec::new() };
    let succeeded = match &options.input_marker {
        Some(marker) if !marker.is_empty() => job.parts(&source, marker),
        _ => job.part(source),
    };
    if options.timing {
        job.report_times();
    }
    succeeded
}

impl Job<'_> {
    fn parts(&mut self, whole: &Source, marker: &str) -> bool {
        let (mut succeeded, mut lines_before) = (true, 0);
        for (position, text) in whole.text.split(marker).enumerate() {
            if position > 0 {
                self.host.output(&format!(
                    "{}\n",
                    self.options.output_marker.as_deref().unwrap_or(marker)
                ));
            }
            // More dashes than the marker has belong to it.
            let mut part = Source::new(
                &whole.name,
                if position > 0 { text.trim_start_matches('-') } else { text },
            );
            part.lines_before = lines_before;
            lines_before += memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32;
            succeeded &= self.part(part);
        }
        succeeded
    }

    fn part(&mut self, source: Source) -> bool {
        let source = Arc::new(source);
        let error = self.transform(&source).map(|module| self.print(module)).err();
        let errors = match self.options.expectations {
            Some(how) => expected::check(&source, error.as_ref(), how),
            None => Vec::from_iter(error.iter().flat_map(Diagnostic::all).cloned()),
        };
        errors.iter().for_each(|error| self.host.message(&render::diagnostic(error, &source)));
        errors.is_empty()
    }

    fn transform(&mut self, source: &Arc<Source>) -> Result<Module> {
        let options = self.options;
        let mut module = crate::input::read(source.clone(), &options.parse, &options.verify)?;
        self.timed("Parser");
        let mut dumper =
            dumps::Dumper { wanted: &options.dumps, print: options.print, held: Vec::new() };
        for step @ (_, stage) in options.pipeline.stages.iter().enumerate() {
            dumper.before(self.host, step, &module);
            let earlier = dumper.compares().then(|| module.clone());
            let outcome = stage.run(&mut module).and_then(|()| match options.trust_passes {
                true => Ok(()),
                false => module.verify(&options.verify),
            });
            self.timed(stage.pass.title);
            outcome.inspect_err(|_| dumper.failed(self.host, step, earlier.as_ref()))?;
            dumper.after(self.host, step, &module, earlier.as_ref());
        }
        dumper.flush(self.host);
        Ok(module)
    }

    fn print(&mut self, module: Module) {
        Printer::new(&module, &self.options.print).module(&mut |text| self.host.output(text));
        self.host.output(if self.options.print.local_scope { "" } else { "\n" });
        self.timed("Output");
    }

    fn timed(&mut self, name: &'static str) {
        let start = std::mem::replace(&mut self.lap, self.host.now());
        self.times.push((name, self.lap - start));
    }

    fn report_times(&mut self) {
        let (rule, total): (_, f64) =
            (format!("==={}===\n", "-".repeat(73)), self.times.iter().map(|(_, time)| time).sum());
        let mut report = format!("{rule}{:25}... Execution time report ...\n{rule}", "");
        report += &format!(
            "  Total Execution Time: {total:.4} seconds\n\n  ----Wall Time----  ----Name----\n"
        );
        for (name, time) in self.times.iter().chain(&[("Total", total)]) {
            report += &format!(
                "  {time:8.4} ({:5.1}%)  {name}\n",
                100.0 * time / total.max(f64::MIN_POSITIVE)
            );
        }
        self.host.message(&report);
    }
}
