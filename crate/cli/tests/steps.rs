//! `firlab steps`, run as a user runs it.

use std::process::{Command, Output};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/examples");

fn steps(flags: &[&str], example: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firlab"));
    command.arg("steps").args(flags).arg(format!("{EXAMPLES}/{example}"));
    command.env("NO_COLOR", "1").output().unwrap()
}

#[test]
fn prints_each_pass_with_its_changes() {
    let output = steps(&["--pipeline", "cse,cse"], "section.mlir");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(text.contains("\n1 cse: 115 ops, +0 -18 lines\n"), "{text}");
    assert!(text.contains("\n-       %c1_8 = arith.constant 1 : index\n"), "{text}");
    assert!(text.ends_with("\n2 cse: idle\n"), "{text}");
}

#[test]
fn json_holds_the_same_changes() {
    let output = steps(&["--pipeline", "cse", "--json"], "section.mlir");
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let changes = json["steps"][1]["changes"].as_array().unwrap();
    assert_eq!(changes.iter().filter(|row| row["mark"] == "removed").count(), 18);
}

#[test]
fn bad_input_exits_with_1_and_a_bad_pipeline_with_2() {
    let output = steps(&[], "../../tests/pastes/fortran.txt");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("error: this is Fortran source"));
    assert_eq!(steps(&["--pipeline", "nothing"], "section.mlir").status.code(), Some(2));
}

#[test]
fn a_level_chooses_the_passes() {
    let text = |level| String::from_utf8(steps(&[level], "section.mlir").stdout).unwrap();
    assert!(text("-O2").contains(" opt-bufferization: "));
    assert!(!text("-O0").contains(" opt-bufferization: "));
    assert_eq!(steps(&["-O1"], "section.mlir").status.code(), Some(2));
    assert_eq!(steps(&["-O2", "--pipeline", "cse"], "section.mlir").status.code(), Some(2));
}

#[test]
fn why_lists_temporaries_by_line() {
    let text = String::from_utf8(steps(&["--why", "-O2"], "temporaries.mlir").stdout).unwrap();
    assert!(
        text.starts_with("costs\n  temporaries.f90:6\n    temporary, (n-1) × 4 bytes: "),
        "{text}"
    );
    assert!(text.contains("\n      kept because `p` and `q` are both pointers ["), "{text}");

    let output = steps(&["--why", "--json"], "temporaries.mlir");
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let line = &json["procedures"][0]["lines"][0];
    assert_eq!((&json["total"], &line["line"]), (&8.into(), &5.into()));
    assert_eq!(line["costs"][1]["kind"], "runtime_call");
}

#[test]
fn follows_a_line_and_tells_which_pass_removed_an_op() {
    let text = |flags| String::from_utf8(steps(flags, "temporaries.mlir").stdout).unwrap();
    let line = text(&["-O2", "--follow", "5"]);
    assert!(line.starts_with("line 5 of the Fortran, at temporaries.f90:5\n"), "{line}");
    assert!(line.contains("\n  elemental-in-place: "), "{line}");
    let op = text(&["-O2", "--step", "input", "--follow-op", "3", "--json"]);
    assert!(op.contains(r#""removes_it":true"#), "{op}");
}

#[test]
fn shows_one_step_against_a_level_or_by_its_rewrites() {
    let text = |flags| String::from_utf8(steps(flags, "temporaries.mlir").stdout).unwrap();
    let compared = text(&["-O2", "--step", "bufferize-hlfir", "--against", "-O0"]);
    assert!(compared.contains(" lines against -O0 after bufferize-hlfir\n"), "{compared}");
    let rewrites = text(&["--step", "bufferize-hlfir", "--rewrites", "--function", "costs"]);
    assert!(rewrites.contains("\nrewrite 2 of "), "{rewrites}");
    for flags in [["--step", "nothing"], ["--function", "nothing"], ["--follow", "99"]] {
        assert_eq!(steps(&flags, "temporaries.mlir").status.code(), Some(2), "{flags:?}");
    }
}
