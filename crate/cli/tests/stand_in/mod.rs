//! Builds the program that stands in for Flang, so that no test needs the real one.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs, process};

pub static FLANG: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("stand-in");
    // Other processes may be running or building it.
    let (own, program) = (folder.join(process::id().to_string()), folder.join("flang-22"));
    fs::create_dir_all(&own).unwrap();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Cstrip=symbols", "--out-dir"]).arg(&own);
    rustc.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stand_in/flang.rs"));
    assert!(rustc.status().unwrap().success());
    let built = fs::read(own.join("flang")).unwrap();
    if fs::read(&program).ok() != Some(built) {
        fs::rename(own.join("flang"), &program).unwrap();
    }
    fs::remove_dir_all(own).unwrap();
    program
});

/// An empty folder of the test's own.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// A source for which it gives this IR.
pub fn giving(ir: &str) -> String {
    ir.lines().map(|line| format!("!ir {line}\n")).collect()
}
