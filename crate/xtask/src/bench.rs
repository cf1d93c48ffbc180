//! Times firlab beside `fir-opt`, and in Chromium, with one row of a table per job.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;
use xshell::{Shell, cmd};

use crate::site::{self, Build};
use crate::{announce, tools};

const REFERENCE: &str = "fir-opt-22";

/// Every job parses and verifies a file, runs some passes, and prints the result.
struct Job {
    name: &'static str,
    passes: &'static [&'static str],
}

const JOBS: &[Job] = &[
    Job { name: "print", passes: &[] },
    Job { name: "canonicalize, cse", passes: &["canonicalize", "cse"] },
];

#[derive(Clone, Copy, Default)]
struct Cost {
    seconds: f64,
    peak_bytes: u64,
}

impl Cost {
    fn cells(self) -> String {
        format!("{:>9.3} {:>7.0}", self.seconds, self.peak_bytes as f64 / 1e6)
    }
}

pub fn run(sh: &Shell, folders: &[PathBuf], runs: u32) -> Result<()> {
    let files = modules_in(sh, folders)?;
    let reference = which::which(REFERENCE)
        .with_context(|| format!("the benchmark compares with {REFERENCE}, from Flang 22"))?;
    announce("Building firlab");
    cmd!(sh, "cargo build --release --package firlab").run()?;
    let target = sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let firlab = sh.current_dir().join(target).join("release/firlab");
    site::dist(sh, Build::default())?;
    tools::chromium(sh)?;

    let scratch = sh.create_temp_dir()?;
    let empty = scratch.path().join("empty.mlir");
    sh.write_file(&empty, "")?;
    let start_up = native(&reference, &[], &[empty], runs)?.seconds;

    let mut table = format!(
        "{:<20} {:>9} {:>7} {:>9} {:>7} {:>6} {:>9} {:>7}\n",
        "job", "fir-opt s", "MB", "firlab s", "MB", "ratio", "browser s", "MB"
    );
    for job in JOBS {
        announce(&format!("Timing: {}", job.name));
        let flags: Vec<_> = job.passes.iter().map(|pass| format!("--{pass}")).collect();
        let mut theirs = native(&reference, &flags, &files, runs)?;
        theirs.seconds = (theirs.seconds - start_up * files.len() as f64).max(0.0);
        let ours = native(&firlab, &[vec!["opt".into()], flags].concat(), &files, runs)?;
        let browser = in_chromium(sh, job, &files, runs, scratch.path())?;
        let ratio = theirs.seconds / ours.seconds;
        let (name, theirs, ours) = (job.name, theirs.cells(), ours.cells());
        table += &format!("{name:<20} {theirs} {ours} {ratio:>6.1} {}\n", browser.cells());
    }
    let bytes: u64 = files.iter().flat_map(|file| file.metadata()).map(|file| file.len()).sum();
    println!("\n{} files, {:.1} MB; the best of {runs} runs", files.len(), bytes as f64 / 1e6);
    println!("fir-opt's start-up of {start_up:.3} s a file is left out; MB is peak memory\n");
    print!("{table}");
    Ok(())
}

fn modules_in(sh: &Shell, folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in folders {
        files.extend(sh.read_dir(std::path::absolute(folder)?)?);
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "mlir"));
    ensure!(!files.is_empty(), "these folders hold no .mlir files");
    Ok(files)
}

/// The sum of each file's best time, and the most memory that any run took.
fn native(program: &Path, flags: &[String], files: &[PathBuf], runs: u32) -> Result<Cost> {
    let mut total = Cost::default();
    for file in files {
        let mut best = f64::INFINITY;
        for _ in 0..runs {
            let mut command = Command::new(program);
            command.args(flags).arg(file).stdout(Stdio::null());
            let start = Instant::now();
            let ended = command.spawn()?.wait4()?;
            best = best.min(start.elapsed().as_secs_f64());
            ensure!(ended.status.success(), "{command:?} failed");
            total.peak_bytes = total.peak_bytes.max(ended.rusage.maxrss);
        }
        total.seconds += best;
    }
    Ok(total)
}

/// Runs `tests/browser/worker.bench.ts`, which writes seconds and bytes to a file.
fn in_chromium(sh: &Shell, job: &Job, files: &[PathBuf], runs: u32, dir: &Path) -> Result<Cost> {
    let list: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
    sh.write_file(dir.join("files"), list.join("\n"))?;
    cmd!(sh, "node node_modules/playwright/cli.js test -c tests/browser --project bench")
        .env("BENCH_DIR", dir)
        .env("BENCH_PIPELINE", job.passes.join(","))
        .env("BENCH_RUNS", runs.to_string())
        .run()?;
    let result = sh.read_file(dir.join("result"))?;
    let (seconds, bytes) = result.split_once(' ').context("the browser's result is damaged")?;
    Ok(Cost { seconds: seconds.parse()?, peak_bytes: bytes.parse()? })
}
