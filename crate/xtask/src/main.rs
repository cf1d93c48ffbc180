//! `cargo xtask`: sets up what is missing, then builds, serves, tests or times firlab.

mod bench;
mod flang;
mod site;
mod test;
mod tools;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

use site::Build;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, serves, tests and times firlab")]
enum Task {
    /// Builds the playground, serves it on this machine, and rebuilds it when a file changes
    Serve {
        #[arg(long, default_value_t = 8080)]
        port: u16,
        #[command(flatten)]
        build: Build,
    },
    /// Writes the static site to dist/
    Dist(Build),
    /// Checks formatting, lints and types, and runs all tests
    Test {
        /// Runs only these parts
        parts: Vec<test::Part>,
        /// Runs the CUDA programs on this machine's NVIDIA GPU instead, and measures two kernels
        #[arg(long, conflicts_with = "parts")]
        gpu: bool,
        #[command(flatten)]
        build: Build,
    },
    /// Measures how time and memory grow with the input, and how quickly the page answers
    Bench(bench::Options),
    /// Builds the playground, and takes the README's picture of it
    Screenshot(Build),
    /// Makes the IR and expected output of the gallery's examples again, with Flang
    Gallery,
    /// The same for these Fortran programs of the tests
    Regenerate {
        #[arg(required = true, value_parser = |path: &str| std::path::absolute(path))]
        sources: Vec<PathBuf>,
    },
}

/// Says what is about to happen, since some steps take minutes.
fn announce(what: &str) {
    eprintln!("\n==> {what}");
}

fn main() -> ExitCode {
    let Err(error) = run(Task::parse()) else { return ExitCode::SUCCESS };
    eprintln!("\nerror: {error:#}");
    ExitCode::FAILURE
}

fn run(task: Task) -> Result<()> {
    let sh = Shell::new()?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    sh.change_dir(root.expect("xtask is in crate/xtask"));
    match task {
        Task::Serve { port, build } => site::serve(&sh, build, port),
        Task::Dist(build) => site::dist(&sh, build),
        Task::Test { gpu: true, .. } => test::on_gpu(&sh),
        Task::Test { parts, build, .. } => test::run(&sh, &parts, build),
        Task::Bench(options) => bench::run(&sh, options),
        Task::Screenshot(build) => site::screenshot(&sh, build),
        Task::Gallery => flang::gallery(&sh),
        Task::Regenerate { sources } => flang::regenerate(&sh, &sources),
    }
}
