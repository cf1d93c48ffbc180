//! Times firlab: beside Flang's tools on given files, and alone on generated ones of two sizes.

mod beside_flang;
mod generated;
mod page;
mod replay;
mod scaling;
mod simulator;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;
use xshell::{Shell, cmd};

use crate::site::{self, Build};
use crate::{announce, tools};

/// `fir-opt`'s `fir-add-alias-tags` crashes on a module that has no data layout.
const EMPTY: &str =
    "module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<64> : vector<2xi64>>} {}";

#[derive(clap::Args)]
pub struct Options {
    /// Also times the .mlir files in these, beside fir-opt and tco, and in Chromium
    folders: Vec<PathBuf>,
    /// How often each job runs; the fastest run counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Only times the page, and builds nothing: it takes the dist/ that is there
    #[arg(long)]
    page: bool,
    #[command(flatten)]
    build: Build,
}

pub fn run(
    sh: &Shell,
    Options { folders, runs, page: is_page_only, build }: Options,
) -> Result<()> {
    let files = modules_in(sh, &folders)?;
    let profile = build.profile();
    let target = sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let firlab = sh.current_dir().join(target).join(profile).join("firlab");
    let scratch = sh.create_temp_dir()?;
    let bench = Bench { sh, firlab, runs, scratch: scratch.path() };
    tools::chromium(sh)?;
    if is_page_only {
        ensure!(sh.path_exists("dist/index.html"), "there is no dist/; run `cargo xtask dist`");
        print!("{}", page::table(&bench, &files)?);
        return Ok(());
    }
    announce("Building firlab");
    cmd!(sh, "cargo build --profile {profile} --package firlab").run()?;
    sh.write_file(bench.empty(), EMPTY)?;
    site::dist(sh, build)?;

    let mut report = String::new();
    if !files.is_empty() {
        report += &beside_flang::table(&bench, &files)?;
    }
    report += &page::table(&bench, &files)?;
    report += &scaling::table(&bench)?;
    report += &replay::table(&bench)?;
    report += &simulator::table(&bench)?;
    print!("{report}");
    Ok(())
}

fn modules_in(sh: &Shell, folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in folders {
        files.extend(sh.read_dir(std::path::absolute(folder)?)?);
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "mlir"));
    ensure!(folders.is_empty() || !files.is_empty(), "these folders hold no .mlir files");
    Ok(files)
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

    /// Runs `tests/browser/NAME.bench.ts`, which writes its result to a file.
    fn chromium_says(&self, name: &str, settings: &[(&str, &str)]) -> Result<String> {
        cmd!(
            self.sh,
            "node node_modules/playwright/cli.js test -c tests/browser --project=bench {name}.bench"
        )
        .env("BENCH_DIR", self.scratch)
        .env("BENCH_RUNS", self.runs.to_string())
        .envs(settings.iter().copied())
        .run()?;
        Ok(self.sh.read_file(self.scratch.join("result"))?)
    }

    /// The same for a result that is numbers.
    fn in_chromium<const N: usize>(
        &self,
        name: &str,
        settings: &[(&str, &str)],
    ) -> Result<[f64; N]> {
        let result = self.chromium_says(name, settings)?;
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
