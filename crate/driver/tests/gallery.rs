//! Opens each example of the gallery as the page does, and runs it from the step that it opens on.

use std::collections::BTreeSet;
use std::fs;

use firlab_api::gallery::{self, Example};
use firlab_api::run::{Ending, Go, Motion, Start};
use firlab_api::timeline::{Open, Outcome};
use firlab_driver::{Session, Source};
use libtest_mimic::{Arguments, Trial};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/examples");

fn read(name: &str) -> String {
    fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

fn opens_and_runs(example: &Example) {
    let (fortran, ir) = (read(&example.file), read(&example.beside("mlir")));
    assert!(ir.contains(&format!("loc(\"{}\":", example.file)));
    assert!(!ir.contains("loc(\"/"), "a location has a path");

    let mut session = Session::default();
    let source = Source::new("input.mlir", gallery::text(&fortran, &ir));
    let timeline = session.open(source, &Open { pipeline: Some(example.level.clone()) });
    assert_eq!((&timeline.problems[..], &timeline.repairs[..]), (&[][..], &[][..]));
    assert_eq!(timeline.steps.last().unwrap().outcome, Outcome::Translated);
    let step = example.step_among(&timeline.steps).expect("its pass changes something");

    session.start(&Start { step, is_checked: true, ..Start::default() }, || 0.0).unwrap();
    let proceed = Go { motion: Motion::Proceed, breakpoints: Vec::new() };
    let status = std::iter::from_fn(|| session.go(&proceed)).find(|it| !it.is_moving).unwrap();
    match (&example.fault, status.ending.unwrap()) {
        (None, Ending::Exit(0)) => assert_eq!(status.output, read(&example.beside("out"))),
        (Some(kind), Ending::Fault(report)) if report.label == *kind => {
            let (_, line) = status.stack[0].location.fortran.clone().unwrap();
            let line = fortran.lines().nth(line as usize - 1).unwrap();
            assert!(line.ends_with(&format!("! FAULT: {kind}")), "it stops at: {line}");
        }
        (_, ending) => panic!("it ends with {ending:?}"),
    }
}

fn no_file_is_left_over(examples: &[Example]) {
    let files = |example: &Example| {
        let output = example.fault.is_none().then(|| example.beside("out"));
        [example.file.clone(), example.beside("mlir")].into_iter().chain(output)
    };
    let listed = BTreeSet::from_iter(examples.iter().flat_map(files).chain(["index.json".into()]));
    let found = fs::read_dir(FOLDER).unwrap().map(|it| it.unwrap().file_name().into_string());
    assert_eq!(found.collect::<Result<BTreeSet<_>, _>>().unwrap(), listed);
}

fn main() {
    let examples: Vec<Example> = serde_json::from_str(&read("index.json")).unwrap();
    let trial = |example: Example| {
        Trial::test(example.file.clone(), move || {
            opens_and_runs(&example);
            Ok(())
        })
    };
    let mut trials = Vec::from_iter(examples.iter().cloned().map(trial));
    trials.push(Trial::test("no_file_is_left_over", move || {
        no_file_is_left_over(&examples);
        Ok(())
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
