//! Builds and serves the playground with Trunk.

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::{announce, tools};

#[derive(Clone, Copy, Default, clap::Args)]
pub struct Build {
    /// Optimises only lightly, for a short rebuild
    #[arg(long)]
    quick: bool,
}

impl Build {
    /// Cargo's name for it.
    pub fn profile(self) -> &'static str {
        if self.quick { "quick" } else { "release" }
    }
}

pub fn dist(sh: &Shell, build: Build) -> Result<()> {
    let trunk = trunk(sh, "build", build)?;
    announce("Building the playground into dist/");
    Ok(trunk.run()?)
}

pub fn serve(sh: &Shell, build: Build, port: u16) -> Result<()> {
    let trunk = trunk(sh, "serve", build)?;
    announce(&format!("Building the playground, to serve it at http://127.0.0.1:{port}/"));
    // The served copy holds Trunk's reload script, so it must not pass for the site in dist/.
    sh.create_dir("target/serve")?;
    Ok(trunk.args(["--dist", "target/serve", "--port", &port.to_string()]).run()?)
}

pub fn screenshot(sh: &Shell, build: Build) -> Result<()> {
    dist(sh, build)?;
    tools::chromium(sh)?;
    announce("Writing docs/screenshot.png");
    let playwright = "node_modules/playwright/cli.js";
    Ok(cmd!(sh, "node {playwright} test -c tests/browser --project=screenshot").run()?)
}

fn trunk<'a>(sh: &'a Shell, verb: &str, build: Build) -> Result<Cmd<'a>> {
    let trunk = tools::web(sh)?;
    let profile: &[&str] = if build.quick { &["--cargo-profile", "quick"] } else { &["--release"] };
    // Panic messages name source files; this keeps the builder's home out of the site.
    let home = dirs::home_dir().unwrap_or_default();
    let remap = format!("--remap-path-prefix={}=~", home.display());
    Ok(cmd!(sh, "{trunk} {verb} {profile...}").env("CARGO_ENCODED_RUSTFLAGS", remap))
}
