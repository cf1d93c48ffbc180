//! `firlab describe`, as a user runs it.

use std::process::Command;

/// The exit status, and both streams.
fn describe(arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firlab"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/descriptors"));
    let output = command.arg("describe").args(arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[test]
fn draws_each_subject_and_refuses_bad_ones() {
    let cases: [(&[&str], i32, &str); 9] = [
        (&["formulas.mlir"], 0, "byte stride 8*m"),
        (&["!fir.box<!fir.heap<!fir.array<?xf80>>>"], 0, "type code 29"),
        (&["--section", "a(2::2)", "--bounds", "-1:4"], 0, "·   ·   ·   ●   ·   ■"),
        (&["--bytes", "dumps/xxd.txt"], 0, "byte strides 72, 240"),
        (&["--type-codes"], 0, "CFI_type_uint128_t"),
        (&["dumps/xxd.txt"], 1, "xxd.txt:1:"),
        (&["!fir.ref<i32>"], 1, "only a !fir.box"),
        (&["--section", "a(9)", "--bounds", "4"], 1, "outside the bounds 1:4"),
        (&[], 2, "Usage"),
    ];
    for (arguments, status, text) in cases {
        let found = describe(arguments);
        assert!(found.0 == status && found.1.contains(text), "{arguments:?}: {found:?}");
    }
}

#[test]
fn a_file_is_one_json_array() {
    let all: serde_json::Value =
        serde_json::from_str(&describe(&["--json", "formulas.mlir"]).1).unwrap();
    assert_eq!(all[1]["site"]["title"], "a(2:m - 1, k)");
}
