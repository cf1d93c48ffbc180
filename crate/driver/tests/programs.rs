//! Runs the programs under `tests/`. `cargo xtask regenerate` makes their IR from their Fortran.
//!
//! - One in `tests/run` must print `NAME.out`, which is what Flang's own build prints: checked and
//!   unchecked, and from the end of each level's passes, which are verified one by one.
//! - One in `tests/faults` must stop as its `! FAULT: kind` comment says, on that line, with the report
//!   in `NAME.expected`. `UPDATE_EXPECT=1` rewrites those.
//! - `tests/cuda` has both kinds, for the simulator.

mod captured;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use captured::Captured;
use firlab_driver::Source;
use firlab_driver::opt::{self, Options};
use firlab_driver::run::{self, State, Stop};
use libtest_mimic::{Arguments, Trial};

/// What the program printed, and the report if it did not end well.
fn execute(text: &str, is_checked: bool) -> (String, Option<String>) {
    let module = run::load(&Arc::new(Source::new("program.mlir", text)), is_checked).unwrap();
    let mut machine =
        run::start(vec![module], is_checked, State::default(), Captured::default()).unwrap();
    let stop = machine.run_for(u64::MAX);
    let report = machine.report(&stop).map(|report| run::render(&machine.program, &report));
    let failure = report.or((stop != Stop::Exit(0)).then(|| format!("{stop:?}")));
    (String::from_utf8_lossy(&machine.host.0).into(), failure)
}

fn after(level: &str, text: &str) -> String {
    let (options, mut printed) = (Options::parse(vec![level.into()]).unwrap(), String::new());
    assert!(opt::run(Source::new("program.mlir", text), &options, &mut printed), "{printed}");
    printed
}

fn prints_as_expected(path: &Path) {
    let text = fs::read_to_string(path).unwrap();
    let wanted =
        String::from_utf8_lossy(&fs::read(path.with_extension("out")).unwrap()).into_owned();
    for (text, is_checked) in
        [(&text, true), (&after("--O0", &text), false), (&after("--O2", &text), true)]
    {
        let (printed, failure) = execute(text, is_checked);
        assert_eq!(failure, None);
        assert_eq!(printed.lines().zip(wanted.lines()).find(|(ours, theirs)| ours != theirs), None);
        assert_eq!(printed, wanted);
    }
}

fn stops_as_expected(path: &Path) {
    let ending = if path.with_extension("cuf").exists() { "cuf" } else { "f90" };
    let source = fs::read_to_string(path.with_extension(ending)).unwrap();
    let marked =
        |(line, text): (u32, &str)| Some((line, text.split_once("! FAULT: ")?.1.to_owned()));
    let (line, kind) = (1..).zip(source.lines()).find_map(marked).unwrap();
    let report = execute(&fs::read_to_string(path).unwrap(), true).1.unwrap();
    let first = report.lines().next().unwrap();
    assert!(
        first.contains(&format!(".{ending}:{line}:")) && first.contains(&format!("error[{kind}]")),
        "{report}"
    );
    expect_test::expect_file![path.with_extension("expected")].assert_eq(&report);
}

fn main() {
    let (root, mut trials) =
        (PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../tests"), Vec::new());
    let (prints, stops) = (prints_as_expected as fn(&Path), stops_as_expected as fn(&Path));
    for (folder, check) in
        [("run", prints), ("faults", stops), ("cuda/run", prints), ("cuda/faults", stops)]
    {
        let paths = fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path());
        for path in paths.filter(|path| path.extension().is_some_and(|end| end == "mlir")) {
            let name = format!("{folder}/{}", path.file_name().unwrap().display());
            trials.push(Trial::test(name, move || {
                check(&path);
                Ok(())
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
