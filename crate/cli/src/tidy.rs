//! `firlab tidy`: the IR goes to the output, and the repairs to standard error.

use std::sync::Arc;

use firlab_api::input::Repair;
use firlab_driver::input::{self, Tidied};
use firlab_driver::{problem, render};
use firlab_ir::{Diagnostic, Source};

use crate::Failure;
use crate::files::{self, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// The text, or - for standard input
    #[arg(default_value = "-")]
    file: String,
    /// Writes to this file, unless the IR is still invalid
    #[arg(short, value_name = "OUT", default_value = "-", hide_default_value = true)]
    output: String,
    /// Gives the IR, the repairs and any problem as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let source = Arc::new(files::read(&arguments.file)?);
    let Tidied { ir, repairs, error } = input::tidy(Arc::clone(&source));
    let (ir, mut output) = (ir.as_ref().map(|ir| &ir.text), Output::new(&arguments.output));
    if error.is_none() || arguments.output == "-" {
        if arguments.json {
            let problems =
                Vec::from_iter(error.iter().map(|error| problem::located(error, &source)));
            let json = serde_json::json!({ "ir": ir, "repairs": repairs, "problems": problems });
            output.write(&format!("{json}\n"));
        } else if let Some(ir) = ir {
            output.write(ir);
        }
    }
    output.finish()?;
    report(&source, if arguments.json { &[] } else { &repairs }, error.as_ref())
}

/// Prints what was done to an input, and fails with what is still wrong with it.
pub fn report(
    source: &Source,
    repairs: &[Repair],
    error: Option<&Diagnostic>,
) -> Result<(), Failure> {
    eprint!("{}", String::from_iter(repairs.iter().map(|repair| render::repair(repair, source))));
    error.map_or(Ok(()), |error| {
        eprint!("{}", render::diagnostic(error, source));
        Err(Failure::Reported)
    })
}
