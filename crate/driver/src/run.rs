//! Running programs: from texts of IR to a machine, and from its reports to text.

use std::fmt::Write;
use std::rc::Rc;
use std::sync::Arc;

use firlab_ir::{ParseOptions, Result, Source, VerifyOptions};
use firlab_pipeline::CudaC;
pub use firlab_vm::{Files, Host, Machine, State, Stop, Stream};
use firlab_vm::{Place, Prepared, Program, Report};

use crate::{compile, input};

/// The most calls that a report lists.
const LISTED_CALLS: usize = 20;

/// Reads one module of a program, and lowers it for the machine.
pub fn load(source: &Arc<Source>, is_checked: bool) -> Result<Prepared> {
    let parse = ParseOptions { exact_floats: true, ..ParseOptions::default() };
    let module = input::read(Arc::clone(source), &parse, &VerifyOptions::default())?;
    compile::admit(&module)?;
    firlab_vm::prepare(module, is_checked, false)
}

/// A machine that is about to run the modules as one program.
pub fn start<H: Host>(
    modules: Vec<Prepared>,
    is_checked: bool,
    state: State,
    host: H,
) -> Result<Machine<H>, String> {
    let program = Rc::new(Program::link(modules, is_checked)?);
    Machine::new(program, state, host)
        .map_err(|stop| Report::of(&stop).map(|report| report.message).unwrap_or_default())
}

/// The device code of all the modules of a program.
pub fn cuda_c(program: &Program) -> Result<CudaC, String> {
    let modules = Vec::from_iter(program.modules.iter().map(|module| &module.lowered));
    firlab_pipeline::cuda_c(&modules).map_err(|error| match (&modules[..], error.loc.written()) {
        (_, Some((file, line, column))) => {
            format!("{}:{line}:{column}: {}", String::from_utf8_lossy(file), error.message)
        }
        ([only], None) => {
            let (line, column) = only.source.position(error.loc.offset);
            format!("{}:{line}:{column}: {}", only.source.name, error.message)
        }
        _ => error.message.clone(),
    })
}

/// The exit status of a run that has stopped so.
pub fn status(stop: &Stop) -> u8 {
    match stop {
        Stop::Paused => 0,
        Stop::Exit(status) => *status as u8,
        Stop::Unsupported(_) => 69,
        Stop::Fault(..) => 70,
        Stop::Exhausted(_) => 71,
        // What a shell reports for a program that Flang's runtime aborts.
        Stop::Fatal(_) => 134,
    }
}

/// The Fortran file, line and column or, where the IR names none, its own.
fn position(program: &Program, place: &Place) -> String {
    let source = &program.modules[place.module].given.source;
    match place.loc.written() {
        Some((file, line, column)) => format!("{}:{line}:{column}", String::from_utf8_lossy(file)),
        None => {
            let (line, column) = source.position(place.loc.offset);
            format!("{}:{line}:{column}", source.name)
        }
    }
}

/// `file:line:column: error[kind]: message`, then the calls and the events that led there.
pub fn render(program: &Program, Report { label, message, stack, notes }: &Report) -> String {
    let at =
        |place: Option<&Place>| place.map_or("firlab".into(), |place| position(program, place));
    let mut text = format!("{}: error[{label}]: {message}\n", at(stack.first()));
    for (depth, place) in stack.iter().enumerate().take(LISTED_CALLS) {
        let _ = match depth {
            0 => writeln!(text, "  in {}", place.procedure),
            _ => {
                writeln!(text, "  called from {} at {}", place.procedure, position(program, place))
            }
        };
    }
    if stack.len() > LISTED_CALLS {
        let _ = writeln!(text, "  and from {} more", stack.len() - LISTED_CALLS);
    }
    for (note, place) in notes {
        let _ = writeln!(text, "{}: note: {note}", at(place.as_ref()));
    }
    text
}
