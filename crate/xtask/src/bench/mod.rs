//! Times firlab: beside Flang's tools on given files, and alone on generated ones of two sizes.

mod beside_flang;
mod generated;
mod replay;
mod scaling;
mod simulator;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};
use wait4::Wait4;
use xshell::{Shell, cmd};

use crate::site::{self, Build};
use crate::{announce, tools};

/// `fir-opt`'s `fir-add-alias-tags` crashes on a module that has no data layout.
const EMPTY: &str =
    "module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>>} {}";

pub fn run(sh: &Shell, folders: &[PathBuf], runs: u32, build: Build) -> Result<()> {
    announce("Building firlab");
    let profile = build.profile();
    cmd!(sh, "cargo build --profile {profile} --package firlab").run()?;
    let target = sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let firlab = sh.current_dir().join(target).join(profile).join("firlab");
    let scratch = sh.create_temp_dir()?;
    let bench = Bench { sh, firlab, runs, scratch: scratch.path() };
    sh.write_file(bench.empty(), EMPTY)?;

    site::dist(sh, build)?;
    tools::chromium(sh)?;

    let mut report = String::new();
    if !folders.is_empty() {
        report += &beside_flang::table(&bench, folders)?;
    }
    report += &scaling::table(&bench)?;
    report += &replay::table(&bench)?;
    report += &simulator::table(&bench)?;
    print!("{report}");
    Ok(())
}

struct Bench<'a> {
    sh: &'a Shell,
    firlab: PathBuf,
    runs: u32,
    scratch: &'a Path,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    seconds: f64,
    /// It varies less than wall time on a busy machine, which matters to a ratio.
    cpu_seconds: f64,
    peak_bytes: u64,
}

impl Cost {
    fn cells(self) -> String {
        format!("{:>9.3} {:>7.0}", self.seconds, self.peak_bytes as f64 / 1e6)
    }

    /// The cost of this run and then another.
    fn then(self, next: Self) -> Self {
        Self {
            seconds: self.seconds + next.seconds,
            cpu_seconds: self.cpu_seconds + next.cpu_seconds,
            peak_bytes: self.peak_bytes.max(next.peak_bytes),
        }
    }
}

impl Bench<'_> {
    /// An empty module, on which a program only starts up.
    fn empty(&self) -> PathBuf {
        self.scratch.join("empty.mlir")
    }

    /// Runs `tests/browser/NAME.bench.ts`, which writes its numbers to a file.
    fn in_chromium<const N: usize>(
        &self,
        name: &str,
        settings: &[(&str, &str)],
    ) -> Result<[f64; N]> {
        cmd!(
            self.sh,
            "node node_modules/playwright/cli.js test -c tests/browser --project=bench {name}.bench"
        )
        .env("BENCH_DIR", self.scratch)
        .env("BENCH_RUNS", self.runs.to_string())
        .envs(settings.iter().copied())
        .run()?;
        let result = self.sh.read_file(self.scratch.join("result"))?;
        let numbers = result.split(' ').map(str::parse).collect::<Result<Vec<_>, _>>()?;
        numbers.try_into().ok().context("the browser's result is damaged")
    }

    /// The best time of `firlab run` on a program, given its input.
    fn run_seconds(&self, program: &str, input: &str) -> Result<f64> {
        let (firlab, mut best) = (&self.firlab, f64::INFINITY);
        for _ in 0..self.runs {
            let start = Instant::now();
            cmd!(self.sh, "{firlab} run {program}").stdin(input).quiet().ignore_stdout().run()?;
            best = best.min(start.elapsed().as_secs_f64());
        }
        Ok(best)
    }

    /// The best time and the most memory of a program on a file, or `None` if it fails.
    fn measure(&self, program: &Path, flags: &[String], file: &Path) -> Result<Option<Cost>> {
        let mut best = Cost { seconds: f64::INFINITY, cpu_seconds: f64::INFINITY, peak_bytes: 0 };
        for _ in 0..self.runs {
            let mut command = Command::new(program);
            command.args(flags).arg(file).arg("-o").arg(self.scratch.join("output"));
            let start = Instant::now();
            let ended = command.stderr(Stdio::null()).spawn()?.wait4()?;
            if !ended.status.success() {
                return Ok(None);
            }
            best.seconds = best.seconds.min(start.elapsed().as_secs_f64());
            let cpu = ended.rusage.utime + ended.rusage.stime;
            best.cpu_seconds = best.cpu_seconds.min(cpu.as_secs_f64());
            best.peak_bytes = best.peak_bytes.max(ended.rusage.maxrss);
        }
        Ok(Some(best))
    }
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}
