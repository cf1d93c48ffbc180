//! Runs the IR files under `tests/`.
//!
//! - A file in `tests/print` must print back unchanged, directly and by way of generic form.
//! - Any other file names its runs in lines of the form `// RUN: firlab opt FLAGS %s`, or with
//!   `compile`, and with `not` before `firlab` if the run must fail. All that they print must equal
//!   `NAME.expected`, except with `--verify-diagnostics`, where the file's own comments say what is
//!   expected.
//!
//! `UPDATE_EXPECT=1` rewrites the expected files.

use std::fs;
use std::path::{Path, PathBuf};

use firlab_driver::opt::{self, Options};
use firlab_driver::{Source, compile, render};
use libtest_mimic::{Arguments, Trial};

fn firlab_opt(flags: &str, name: &str, text: &str) -> (bool, String) {
    let options = Options::parse(shlex::split(flags).unwrap()).unwrap();
    let mut printed = String::new();
    (opt::run(Source::new(name, text), &options, &mut printed), printed)
}

fn firlab_compile(flags: &str, name: &str, text: &str) -> (bool, String) {
    let options = compile::Options::parse(shlex::split(flags).unwrap()).unwrap();
    let (source, mut said) = (Source::new(name, text).into(), String::new());
    match compile::run(&source, &options, &mut |message| said += message) {
        Ok(text) => (true, said + &text),
        Err(error) => (false, said + &render::diagnostic(&error, &source)),
    }
}

fn prints_back(name: &str, text: &str) {
    let locations = if text.contains(" loc(") { "--mlir-print-debuginfo" } else { "" };
    let (_, generic) = firlab_opt(&format!("{locations} --mlir-print-op-generic"), name, text);
    for given in [text, &generic] {
        let (_, printed) = firlab_opt(locations, name, given);
        let differing = printed.lines().zip(text.lines()).find(|(ours, wanted)| ours != wanted);
        assert_eq!(differing, None);
        assert_eq!(printed.trim_end(), text.trim_end());
    }
}

fn runs_as_expected(path: &Path, name: &str, text: &str) {
    let (mut all, mut runs) = (String::new(), 0);
    for run in text.lines().filter_map(|line| line.strip_prefix("// RUN: ")) {
        let (prefix, command) = run.split_once("firlab ").unwrap();
        let (command, flags) = command.split_once(' ').unwrap();
        let firlab = if command == "compile" { firlab_compile } else { firlab_opt };
        let (succeeded, printed) = firlab(&flags.replace("%s", ""), name, text);
        assert_eq!(succeeded, prefix.is_empty(), "{run}\n{printed}");
        if !flags.contains("verify-diagnostics") || !succeeded {
            all += &printed;
        }
        runs += 1;
    }
    assert!(runs > 0, "no RUN line");
    if !all.is_empty() {
        expect_test::expect_file![path.with_extension("expected")].assert_eq(&all);
    }
}

fn ir_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| if path.is_dir() { ir_files(&path) } else { vec![path] };
    paths
        .flat_map(within)
        .filter(|path| path.extension().is_some_and(|end| end == "mlir"))
        .collect()
}

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests");
    let mut files = Vec::from_iter(
        ["print", "opt", "invalid", "passes", "compile"]
            .iter()
            .flat_map(|name| ir_files(&root.join(name))),
    );
    files.sort();
    let trial = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().into_owned();
        Trial::test(name.clone(), move || {
            let text = fs::read_to_string(&path).unwrap();
            if name.starts_with("print") {
                prints_back(&name, &text)
            } else {
                runs_as_expected(&path, &name, &text)
            }
            Ok(())
        })
    };
    libtest_mimic::run(&Arguments::from_args(), files.into_iter().map(trial).collect()).exit();
}
