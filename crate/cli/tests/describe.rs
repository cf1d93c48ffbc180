//! `firlab describe` and `firlab flow`, as a user runs them.

use std::process::Command;

const SHAPES: &str = "../pictures/shapes.mlir";

/// The exit status, and both streams.
fn describe(arguments: &[&str]) -> (i32, String) {
    firlab("describe", arguments)
}

fn firlab(subcommand: &str, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firlab"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/descriptors"));
    let output = command.arg(subcommand).args(arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

#[test]
fn draws_each_subject_and_refuses_bad_ones() {
    let cases: [(&[&str], i32, &str); 18] = [
        (&["formulas.mlir"], 0, "byte stride 8*m"),
        (&["!fir.box<!fir.heap<!fir.array<?xf80>>>"], 0, "type code 29"),
        (&["--section", "a(2::2)", "--bounds", "-1:4"], 0, "·   ·   ·   ●   ·   ■"),
        (&["--bytes", "dumps/xxd.txt"], 0, "byte strides 72, 240"),
        (&["--type-codes"], 0, "CFI_type_uint128_t"),
        (&["dumps/xxd.txt"], 1, "xxd.txt:1:"),
        (&["!fir.ref<i32>"], 1, "only a !fir.box"),
        (&["--section", "a(9)", "--bounds", "4"], 1, "outside the bounds 1:4"),
        (&["--section", "a(2:)", "--with", "a(::2)", "--bounds", "4"], 0, "▲  ●  ◆  ■"),
        (&["--section", "a", "--bounds", "2,2,2"], 0, "a(:, :, 1)     a(:, :, 2)"),
        (&[SHAPES, "--overlaps"], 0, "share 4 elements of a."),
        (&[SHAPES, "--types"], 0, "shapes::circle\nshapes::shape\n"),
        (&[SHAPES, "--type", "circle"], 0, "26   2      (padding)"),
        (&[SHAPES, "--type", "circle", "--json"], 0, r#""origin":{"inherited":"shapes::shape"}"#),
        (&["--type", "real(10)"], 0, "size 16; alignment 16"),
        (&[SHAPES, "--type", "square"], 1, "no derived type `square`"),
        (&["--types"], 2, "Usage"),
        (&[], 2, "Usage"),
    ];
    for (arguments, status, text) in cases {
        let found = describe(arguments);
        assert!(found.0 == status && found.1.contains(text), "{arguments:?}: {found:?}");
    }
}

#[test]
fn lists_the_flow_of_a_function() {
    let cases: [(&[&str], i32, &str); 5] = [
        (&[SHAPES], 0, "case 1, 3:5"),
        (&[SHAPES, "--function", "move", "--after", "cfg-conversion"], 0, "↑ #2 (back)"),
        (&[SHAPES, "--json"], 0, r#""label":"type is circle""#),
        (&[SHAPES, "--function", "absent"], 1, "shapes::drop_many, main program, main"),
        (&[SHAPES, "--after", "absent"], 2, "no step `absent`"),
    ];
    for (arguments, status, text) in cases {
        let found = firlab("flow", arguments);
        assert!(found.0 == status && found.1.contains(text), "{arguments:?}: {found:?}");
    }
}

#[test]
fn a_file_is_one_json_array() {
    let all: serde_json::Value =
        serde_json::from_str(&describe(&["--json", "formulas.mlir"]).1).unwrap();
    assert_eq!(all[1]["site"]["title"], "a(2:m - 1, k)");
}
