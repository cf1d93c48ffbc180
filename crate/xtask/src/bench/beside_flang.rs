//! The table of firlab beside `fir-opt` and `tco`, and in Chromium, with a row per job.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use firlab_api::pipeline::Pipeline;
use xshell::cmd;

use super::{Bench, Cost, words};
use crate::announce;

/// Every job parses and verifies a file, and writes its result.
enum Job {
    /// Runs these passes, beside `fir-opt`.
    Passes(&'static str),
    /// Runs the passes of a level, beside `fir-opt` given the same list.
    Level(&'static str),
    /// Goes on to LLVM IR, beside `tco`.
    Compile(&'static str),
}

const JOBS: &[(&str, Job)] = &[
    ("print", Job::Passes("")),
    ("canonicalize, cse", Job::Passes("canonicalize,cse")),
    ("passes of -O0", Job::Level("O0")),
    ("passes of -O2", Job::Level("O2")),
    ("compile -O0", Job::Compile("O0")),
    ("compile -O2", Job::Compile("O2")),
];

struct Commands {
    reference: &'static str,
    theirs: Vec<String>,
    ours: Vec<String>,
    /// The pipeline for the page's worker, if the page does this job.
    page: Option<String>,
}

impl Job {
    fn commands(&self, Bench { sh, firlab, .. }: &Bench) -> Result<Commands> {
        let opt = |choice: &[&str], ours: String| -> Result<Commands> {
            let json = cmd!(sh, "{firlab} pipeline --json {choice...}").read()?;
            let theirs = serde_json::from_str::<Pipeline>(&json)?.command.flags;
            let as_pass = |flag: &String| match flag[2..].split_once('=') {
                Some((name, options)) => format!("{name}{{{options}}}"),
                None => flag[2..].into(),
            };
            let passes = Vec::from_iter(theirs.iter().map(as_pass)).join(",");
            let page = Some(format!("builtin.module({passes})"));
            Ok(Commands { reference: "fir-opt-22", theirs, ours: vec!["opt".into(), ours], page })
        };
        Ok(match self {
            Self::Passes(passes) => {
                let pipeline = format!("--pass-pipeline=builtin.module({passes})");
                opt(&[&pipeline], pipeline.clone())?
            }
            Self::Level(level) => opt(&[&format!("-{level}")], format!("--{level}"))?,
            Self::Compile(level) => Commands {
                reference: "tco-22",
                theirs: vec![format!("-{level}")],
                ours: words(&format!("compile -{level}")),
                page: None,
            },
        })
    }
}

pub fn table(bench: &Bench, files: &[PathBuf]) -> Result<String> {
    let bytes: u64 = files.iter().flat_map(|file| file.metadata()).map(|file| file.len()).sum();
    let mut table = format!(
        "\n{} files, {:.1} MB; the best of {} runs. Flang's start-up is left out; MB is peak memory.\n\n\
         {:<20} {:>5} {:>9} {:>7} {:>9} {:>7} {:>6} {:>9} {:>7}\n",
        files.len(),
        bytes as f64 / 1e6,
        bench.runs,
        "job",
        "files",
        "Flang s",
        "MB",
        "firlab s",
        "MB",
        "ratio",
        "browser s",
        "MB"
    );
    for (name, job) in JOBS {
        announce(&format!("Timing: {name}"));
        table += &format!("{name:<20} {}\n", row(bench, &job.commands(bench)?, files)?);
    }
    Ok(table)
}

/// Only the files that both programs take are counted.
fn row(bench: &Bench, commands: &Commands, files: &[PathBuf]) -> Result<String> {
    let name = commands.reference;
    let reference = which::which(name)
        .with_context(|| format!("the benchmark compares with {name}, from Flang 22"))?;
    let start_up = bench.measure(&reference, &commands.theirs, &bench.empty())?;
    let start_up = start_up.with_context(|| format!("{name} refuses {:?}", commands.theirs))?;
    let (mut theirs, mut ours, mut taken) = (Cost::default(), Cost::default(), Vec::new());
    for file in files {
        let Some(our) = bench.measure(&bench.firlab, &commands.ours, file)? else {
            eprintln!("firlab fails on {}", file.display());
            continue;
        };
        let Some(their) = bench.measure(&reference, &commands.theirs, file)? else {
            eprintln!("{name} fails on {}", file.display());
            continue;
        };
        (theirs, ours) = (theirs.then(their), ours.then(our));
        taken.push(file.as_path());
    }
    if taken.is_empty() {
        return Ok(format!("{:>5}", 0));
    }
    theirs.seconds = (theirs.seconds - start_up.seconds * taken.len() as f64).max(0.0);
    let browser = commands.page.as_ref().map(|passes| in_chromium(bench, passes, &taken));
    let browser = browser.transpose()?.map(Cost::cells).unwrap_or_default();
    let (count, ratio) = (taken.len(), theirs.seconds / ours.seconds);
    Ok(format!("{count:>5} {} {} {ratio:>6.1} {browser}", theirs.cells(), ours.cells()))
}

fn in_chromium(bench: &Bench, pipeline: &str, files: &[&Path]) -> Result<Cost> {
    let list: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
    bench.sh.write_file(bench.scratch.join("files"), list.join("\n"))?;
    let [seconds, bytes] = bench.in_chromium("worker", &[("BENCH_PIPELINE", pipeline)])?;
    Ok(Cost { seconds, peak_bytes: bytes as u64, ..Cost::default() })
}
