//! `firlab steps`, run as a user runs it.

use std::process::{Command, Output};

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/examples/section");

fn steps(flags: &[&str], extension: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firlab"));
    command.arg("steps").args(flags).arg(format!("{EXAMPLE}.{extension}"));
    command.env("NO_COLOR", "1").output().unwrap()
}

#[test]
fn prints_each_pass_with_its_changes() {
    let output = steps(&["--pipeline", "cse,cse"], "mlir");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success());
    assert!(text.contains("\n1 cse: 38 ops, +0 -13 lines\n"), "{text}");
    assert!(text.contains("\n-     %c8_0 = arith.constant 8 : index\n"), "{text}");
    assert!(text.ends_with("\n2 cse: idle\n"), "{text}");
}

#[test]
fn json_holds_the_same_changes() {
    let output = steps(&["--pipeline", "cse", "--json"], "mlir");
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let changes = json["steps"][1]["changes"].as_array().unwrap();
    assert_eq!(changes.iter().filter(|row| row["mark"] == "removed").count(), 13);
}

#[test]
fn bad_input_exits_with_1_and_a_bad_pipeline_with_2() {
    let output = steps(&[], "f90");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("error: this is Fortran source"));
    assert_eq!(steps(&["--pipeline", "nothing"], "mlir").status.code(), Some(2));
}
