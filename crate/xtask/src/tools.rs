//! Installs the tools that a task lacks. Rust tools go to a per-user cache, which clones share.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::announce;

const TRUNK_VERSION: &str = "0.21.14";
const CUDA_VERSION: &str = "12.9.86";
const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Sets up all that building the page needs, and returns the path of Trunk.
pub fn web(sh: &Shell) -> Result<PathBuf> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if !sh.path_exists(libraries) {
        announce("Installing Rust's WebAssembly target");
        cmd!(sh, "rustup target add {WASM_TARGET}").run()?;
    }
    node_packages(sh)?;
    let trunk = cargo_tool(sh, "trunk", "trunk", TRUNK_VERSION)?;
    // The tool must have the very version of the library.
    let library = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let (_, version) = library.rsplit_once('@').context("wasm-bindgen has no version")?;
    let bindgen = cargo_tool(sh, "wasm-bindgen-cli", "wasm-bindgen", version)?;

    let ours = [bindgen.with_file_name(""), sh.current_dir().join("node_modules/.bin")];
    let path = env::var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", env::join_paths(ours.into_iter().chain(env::split_paths(&path)))?);
    Ok(trunk)
}

fn cached(tool: &str, version: &str) -> Result<PathBuf> {
    let cache = dirs::cache_dir().context("this user has no cache folder")?;
    Ok(cache.join("firlab/tools").join(format!("{tool}-{version}")))
}

pub fn can_have_cuda(sh: &Shell) -> bool {
    let has_pip = || cmd!(sh, "python3 -m pip --version").ignore_stderr().read().is_ok();
    cfg!(target_os = "linux") && (which::which("ptxas").is_ok() || has_pip())
}

/// Puts NVRTC and `ptxas` on the paths. Unless they are there, they come from NVIDIA's packages for
/// Python, which need neither a GPU nor root.
pub fn cuda(sh: &Shell) -> Result<()> {
    let root = cached("cuda", CUDA_VERSION)?;
    for (variable, folder, file, package) in [
        ("LD_LIBRARY_PATH", "cuda_nvrtc/lib", "libnvrtc.so.12", "nvidia-cuda-nvrtc-cu12"),
        ("PATH", "cuda_nvcc/bin", "ptxas", "nvidia-cuda-nvcc-cu12"),
    ] {
        let target = root.join(package);
        let ours = target.join("nvidia").join(folder);
        let given = sh.var_os(variable).filter(|paths| !paths.is_empty());
        let folders = Vec::from_iter(given.iter().flat_map(env::split_paths).chain([ours]));
        if !folders.iter().any(|folder| folder.join(file).exists()) {
            announce(&format!("Installing {package} {CUDA_VERSION}"));
            let only_it = ["--quiet", "--no-deps", "--upgrade", "--only-binary=:all:", "--target"];
            cmd!(sh, "python3 -m pip install {only_it...} {target} {package}=={CUDA_VERSION}")
                .run()
                .with_context(|| format!("this needs Python's pip, or {file} in {variable}"))?;
        }
        sh.set_var(variable, env::join_paths(folders)?);
    }
    Ok(())
}

/// Finds this version of a program on the path or in the cache, or else builds it there.
fn cargo_tool(sh: &Shell, package: &str, program: &str, version: &str) -> Result<PathBuf> {
    let root = cached(program, version)?;
    let built = root.join("bin").join(program);
    let fits = |path: &PathBuf| {
        let said = cmd!(sh, "{path} --version").ignore_stderr().read();
        said.is_ok_and(|said| said.split_whitespace().any(|word| word == version))
    };
    if let Some(found) = [built.clone()].into_iter().chain(which::which(program)).find(fits) {
        return Ok(found);
    }
    announce(&format!("Building {program} {version}; this takes a few minutes, once"));
    let unoptimised = ["--debug", "--no-default-features", "--config", "profile.dev.debug=false"];
    cmd!(
        sh,
        "cargo install --locked {unoptimised...} --root {root} --bin {program} {package}@{version}"
    )
    .run()?;
    Ok(built)
}

/// Makes `node_modules` match the lock file.
pub fn node_packages(sh: &Shell) -> Result<()> {
    let stamp = "node_modules/.installed-lock.json";
    let lock = sh.read_file("package-lock.json")?;
    if sh.read_file(stamp).ok().as_ref() != Some(&lock) {
        announce("Installing npm packages");
        let npm = which::which("npm").context("firlab's page needs Node 20 or later, with npm")?;
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
        sh.write_file(stamp, lock)?;
    }
    Ok(())
}

/// Installs `rustfmt` or `clippy` if Cargo lacks its subcommand.
pub fn rust_component(sh: &Shell, component: &str, subcommand: &str) -> Result<()> {
    if cmd!(sh, "cargo {subcommand} --version").ignore_stderr().read().is_err() {
        announce(&format!("Installing {component}"));
        cmd!(sh, "rustup component add {component}").run()?;
    }
    Ok(())
}

/// Finds or installs a browser. Playwright's settings read its path from `CHROMIUM`, and use
/// Playwright's own download if that is unset.
pub fn chromium(sh: &Shell) -> Result<()> {
    if sh.var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    let names = ["chromium", "chromium-browser", "google-chrome"];
    let find = || names.into_iter().find_map(|name| which::which(name).ok());
    let is_root = || cmd!(sh, "id -u").read().is_ok_and(|user| user == "0");
    // Ubuntu's package is a Snap, which containers cannot run.
    let is_debian =
        sh.read_file("/etc/os-release").is_ok_and(|os| os.lines().any(|line| line == "ID=debian"));
    if find().is_none() && is_debian && is_root() {
        announce("Installing Debian's Chromium");
        cmd!(sh, "apt-get update").run()?;
        cmd!(sh, "apt-get install --yes --no-install-recommends chromium fonts-dejavu-core")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    match find() {
        Some(browser) => sh.set_var("CHROMIUM", browser),
        None => {
            announce("Setting up Playwright's Chromium");
            cmd!(sh, "node node_modules/playwright/cli.js install --only-shell chromium").run()?;
        }
    }
    Ok(())
}
