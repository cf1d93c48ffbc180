//! `firlab tidy`, run as a user runs it.

use std::process::{Command, Output};

fn firlab(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firlab"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/pastes"));
    command.args(arguments).output().unwrap()
}

#[test]
fn the_ir_and_the_repairs_go_to_different_streams() {
    let Output { status, stdout, stderr } = firlab(&["tidy", "shapes/section.quoted.txt"]);
    assert!(status.success());
    assert_eq!(stdout, include_bytes!("../../../tests/pastes/shapes/section.txt"));
    let repair = "shapes/section.quoted.txt:1: repair: dropped mail's quote marks (lines 1-11)\n";
    assert_eq!(String::from_utf8(stderr).unwrap(), repair);
}

#[test]
fn json_holds_the_ir_the_repairs_and_the_problem() {
    let output = firlab(&["tidy", "--json", "typo.txt"]);
    assert_eq!(output.status.code(), Some(1));
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(json["ir"].as_str().unwrap().starts_with("func.func"));
    assert_eq!(json["repairs"][0]["lines"], serde_json::json!([[1, 1]]));
    assert_eq!(json["problems"][0]["position"]["line"], 3);
}

#[test]
fn invalid_ir_leaves_the_output_file_alone() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/kept.mlir");
    std::fs::write(path, "kept").unwrap();
    assert_eq!(firlab(&["tidy", "typo.txt", "-o", path]).status.code(), Some(1));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "kept");
}

#[test]
fn utf_16_is_read_and_other_encodings_are_named() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/encoded.mlir");
    std::fs::write(
        path,
        Vec::from_iter("\u{feff}module {}".encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    assert_eq!(firlab(&["tidy", path]).stdout, b"module {}");
    std::fs::write(path, b"module {}\n// caf\xe9").unwrap();
    assert!(firlab(&["tidy", path]).stderr.ends_with(b": line 2 is not valid UTF-8\n"));
}

#[test]
fn every_command_reads_flang_19() {
    for command in ["opt", "steps", "describe", "tidy"] {
        assert!(firlab(&[command, "flang-19.txt"]).status.success(), "{command}");
    }
}

#[test]
fn steps_shows_an_error_as_tidy_and_opt_do() {
    let message = String::from_utf8(firlab(&["steps", "typo.txt"]).stderr).unwrap();
    assert!(message.contains("\n  retrun\n  ^\n"), "{message}");
}
