//! The `firlab` command. Refused input exits with 1, and a wrong command line with 2.

mod compile;
mod describe;
mod explain;
mod files;
mod flow;
mod opt;
mod pipeline;
mod run;
mod steps;
mod tidy;

use std::process::ExitCode;

use clap::Parser;
use firlab_runner::{job, server};

/// Enough for the deepest nesting that the parser accepts, in any build.
const STACK_BYTES: usize = 256 << 20;

/// Flang's middle end: reads, checks, transforms and explains HLFIR and FIR.
#[derive(Parser)]
#[command(name = "firlab", version)]
enum Command {
    /// Compile IR of any stage to LLVM IR, as tco does
    Compile(compile::Arguments),
    /// Draw the descriptors of a file, a box type, a Fortran section or raw bytes; explain types
    Describe(describe::Arguments),
    /// Say what an op, type, attribute, pass, runtime entry or mangled name means
    Explain(explain::Arguments),
    /// List the blocks and jumps of a function
    Flow(flow::Arguments),
    /// Parse, verify, run passes and print, as fir-opt does
    Opt(opt::Arguments),
    /// Print the fir-opt command for a level or a list of passes
    Pipeline(pipeline::Arguments),
    /// Run a program on a machine that finds its faults
    Run(run::Arguments),
    /// Serve the playground, and run its jobs on a GPU or through Flang
    Serve(server::Options),
    /// Show each pass that changes the IR, with its diff
    Steps(steps::Arguments),
    /// Make IR of pasted text, a fragment or a log, and list each repair
    Tidy(tidy::Arguments),
    #[command(name = job::COMMAND, hide = true)]
    Job { order: String },
}

/// Why a command did not succeed.
enum Failure {
    /// The input was refused, or a file could not be read or written.
    Input(String),
    /// The same, where the messages are already printed.
    Reported,
    Usage(String),
    /// A program that was run has ended with this status.
    Status(u8),
}

fn main() -> ExitCode {
    let command = Command::parse();
    let run = || match command {
        Command::Compile(arguments) => compile::run(arguments),
        Command::Describe(arguments) => describe::run(arguments),
        Command::Explain(arguments) => explain::run(arguments),
        Command::Flow(arguments) => flow::run(arguments),
        Command::Opt(arguments) => opt::run(arguments),
        Command::Pipeline(arguments) => pipeline::run(arguments),
        Command::Run(arguments) => run::run(arguments),
        Command::Serve(options) => server::serve(&options).map_err(|error| match error {
            server::Error::Options(message) => Failure::Usage(message),
            server::Error::System(message) => Failure::Input(message),
        }),
        Command::Job { order } => job::main(&order, STACK_BYTES as u64).map_err(Failure::Status),
        Command::Steps(arguments) => steps::run(arguments),
        Command::Tidy(arguments) => tidy::run(arguments),
    };
    // A thread with a large stack would get a heap of its own, which grows more slowly.
    let (status, message) = match stacker::grow(STACK_BYTES, run) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Status(status)) => return ExitCode::from(status),
        Err(Failure::Input(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    eprintln!("firlab: error: {message}");
    ExitCode::from(status)
}
