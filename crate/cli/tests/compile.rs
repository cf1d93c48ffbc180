//! `firlab compile` as a process: its files and its exit status.

use std::process::{Command, Output};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/compile");

fn compile(arguments: &[&str]) -> Output {
    let mut firlab = Command::new(env!("CARGO_BIN_EXE_firlab"));
    firlab.current_dir(FOLDER).arg("compile").args(arguments).output().unwrap()
}

#[test]
fn the_level_is_written_as_for_tco() {
    let at_o0 = compile(&["-O0", "levels.mlir"]).stdout;
    assert!(String::from_utf8_lossy(&at_o0).contains("define void @tenth_("));
    assert_eq!(compile(&["levels.mlir", "-O", "0"]).stdout, at_o0);
    assert_eq!(compile(&["-O=0", "levels.mlir"]).stdout, at_o0);
    assert_ne!(compile(&["levels.mlir"]).stdout, at_o0);
}

#[test]
fn refused_input_leaves_the_output_file_as_it_was() {
    let path = format!("{}/compiled.ll", env!("CARGO_TARGET_TMPDIR"));
    assert!(compile(&["levels.mlir", "-o", &path]).status.success());
    let before = std::fs::read(&path).unwrap();
    let refused = compile(&["cuda.mlir", "-o", &path]);
    assert_eq!(refused.status.code(), Some(1));
    assert!(refused.stderr.starts_with(b"cuda.mlir:2:1: error: "));
    assert_eq!(std::fs::read(&path).unwrap(), before);
}

#[test]
fn a_wrong_command_line_exits_with_2() {
    for arguments in [&["-O7"][..], &["--emit-fri"], &["a.mlir", "b.mlir"], &["-o"]] {
        assert_eq!(compile(arguments).status.code(), Some(2), "{arguments:?}");
    }
}
