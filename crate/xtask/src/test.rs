//! Every check that a change must pass, the quickest first.

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::site::{self, Build};
use crate::{announce, tools};

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// rustfmt
    Format,
    /// tsc and ESLint
    Typescript,
    /// clippy on all targets, with warnings denied
    Clippy,
    /// Cargo's tests
    Rust,
    /// NVRTC and ptxas on the CUDA C of every CUDA program. It needs no GPU
    CudaC,
    /// Chromium driving the built page
    Browser,
}

/// The checks that need an NVIDIA GPU.
pub fn on_gpu(sh: &Shell) -> Result<()> {
    tools::cuda(sh)?;
    announce("Running the CUDA programs on the GPU");
    // One at a time, since the kernels are timed.
    let options = ["--ignored", "--nocapture", "--test-threads=1"];
    cmd!(sh, "cargo test --locked --test on_gpu --test bandwidth -- {options...}").run()?;
    announce("All checks on the GPU passed");
    Ok(())
}

pub fn run(sh: &Shell, parts: &[Part], build: Build) -> Result<()> {
    let parts = if parts.is_empty() { Part::value_variants() } else { parts };
    for &part in parts {
        check(sh, part, build)?;
    }
    announce("All checks passed");
    Ok(())
}

fn check(sh: &Shell, part: Part, build: Build) -> Result<()> {
    match part {
        Part::Format => {
            tools::rust_component(sh, "rustfmt", "fmt")?;
            announce("Checking the format");
            cmd!(sh, "cargo fmt --all --check").run()?;
        }
        Part::Typescript => {
            tools::node_packages(sh)?;
            announce("Checking the TypeScript");
            cmd!(sh, "node node_modules/typescript/bin/tsc").run()?;
            cmd!(sh, "node node_modules/eslint/bin/eslint.js --max-warnings 0").run()?;
        }
        Part::Clippy => {
            tools::rust_component(sh, "clippy", "clippy")?;
            announce("Linting the Rust");
            cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
        }
        Part::Rust => {
            announce("Running the Rust tests");
            cmd!(sh, "cargo test --locked").run()?;
        }
        Part::CudaC if !tools::can_have_cuda(sh) => {
            announce("Skipping the CUDA C: it needs Linux, and either Python's pip or CUDA")
        }
        Part::CudaC => {
            tools::cuda(sh)?;
            announce("Compiling the CUDA C");
            cmd!(sh, "cargo test --locked --test nvrtc -- --ignored").run()?;
        }
        Part::Browser => {
            site::dist(sh, build)?;
            // Some of the tests start a runner.
            cmd!(sh, "cargo build --locked -p firlab").run()?;
            tools::chromium(sh)?;
            announce("Testing the page in Chromium");
            cmd!(sh, "node node_modules/playwright/cli.js test -c tests/browser --project page")
                .run()?;
        }
    }
    Ok(())
}
