//! `firlab explain`, run as a user runs it.

use std::process::Command;

use serde_json::{Value, json};

/// The exit status, the output and the errors.
fn explain(arguments: &[&str]) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firlab"));
    let output = command
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .arg("explain")
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn data(arguments: &[&str]) -> Value {
    serde_json::from_str(&explain(&[&["--json"], arguments].concat()).1).unwrap()
}

#[test]
fn each_word_gets_a_paragraph() {
    let text = "\
fir.load (op)
  Reads the value at an address.
  Operands: `memref`
  Memory effects: Reads `memref`.

m::p (procedure)
  The procedure `p`, in the module `m`.
";
    assert_eq!(explain(&["fir.load", "_QMmPp"]), (Some(0), text.into(), String::new()));
}

#[test]
fn a_line_is_explained_word_by_word() {
    let found = data(&["fir.store %x to %p#0 : !fir.ref<f64>"]);
    let titles = Vec::from_iter(found.as_array().unwrap().iter().map(|it| &it["title"]));
    assert_eq!(titles, ["fir.store", "to", "!fir.ref", "f64"]);
    assert_eq!(
        found[0]["facts"][1],
        json!({ "label": "Memory effects", "text": "Writes `%p#0`." })
    );
}

#[test]
fn an_unknown_word_fails_with_the_nearest_and_spares_the_others() {
    let (status, output, errors) = explain(&["hlfir.desginate", "cse"]);
    assert_eq!(status, Some(1));
    assert!(output.starts_with("cse (pass)\n"));
    assert!(errors.ends_with("unknown word 'hlfir.desginate'; did you mean 'hlfir.designate'?\n"));
}

#[test]
fn a_place_in_a_file_has_a_meaning_uses_and_completions() {
    let text = "func.func @f(%arg: i32) -> i32 {\r\n  return %arg : i32\r\n}\r\n";
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/place.mlir"), text).unwrap();
    assert_eq!(data(&["--at", "place.mlir:2:3"])[0]["title"], "func.return");
    let uses = "place.mlir:1:14: definition: func.func @f(%arg: i32) -> i32 {\n\
                place.mlir:2:10: use: return %arg : i32\n";
    assert_eq!(explain(&["--at", "place.mlir:2:11", "--uses"]).1, uses);
    assert_eq!(data(&["--at", "place.mlir:2:12", "--complete"])["options"][0]["word"], "%arg");
    assert!(explain(&["--at", "place.mlir:9:1"]).2.ends_with("9:1: the file has no such line\n"));
    assert_eq!(explain(&["--at", "place.mlir:0:1"]).0, Some(2));
}
