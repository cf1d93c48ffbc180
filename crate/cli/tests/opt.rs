//! `firlab opt` as a process: exit statuses, messages and files.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

fn firlab_opt(arguments: &[&str], input: &[u8]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firlab"));
    command
        .arg("opt")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // It may have refused its arguments and gone.
    let _ = child.stdin.take().unwrap().write_all(input);
    let done = child.wait_with_output().unwrap();
    (done.status.code().unwrap(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

#[test]
fn a_wrong_command_line_exits_with_2_and_names_the_nearest() {
    for (arguments, advice) in [
        (&["--csee"][..], "did you mean '--cse'?"),
        (&["-mlir-print-op-genric"], "did you mean '--mlir-print-op-generic'?"),
        (&["--canonicalize=top-dawn"], "did you mean 'top-down'?"),
        (&["--pass-pipeline", "builtin.module(canonicalise)"], "did you mean 'canonicalize'?"),
        (&["--pass-pipeline=builtin.module(cse"], "unbalanced parentheses"),
        (&["--sccp"], "does not have fir-opt's pass 'sccp'"),
        (&["a.mlir", "b.mlir"], "both given as the input"),
    ] {
        let (status, said) = firlab_opt(arguments, b"");
        assert!(status == 2 && said.contains(advice), "{arguments:?}: {status} {said}");
    }
}

#[test]
fn refused_input_exits_with_1_and_says_where() {
    for (input, message) in [
        (&b"\n  %0 = fir.aloca i32"[..], "<stdin>:2:8: error: custom op 'fir.aloca' is unknown"),
        (b"%0 = fir.aloca i32", "did you mean 'fir.alloca'?"),
        (b"omp.barrier", "the 'omp' dialect"),
        (b"omp.barrier", "--mlir-print-op-generic"),
        (b"\xff", "cannot read <stdin>"),
    ] {
        let (status, said) = firlab_opt(&[], input);
        assert!(status == 1 && said.contains(message), "{status} {said}");
    }
}

#[test]
fn an_op_of_another_dialect_is_carried_through_in_generic_form() {
    let op = "\"omp.barrier\"() <{a = 1 : i32}> {b} : () -> ()";
    assert_eq!(firlab_opt(&["--cse"], op.as_bytes()), (0, format!("module {{\n  {op}\n}}\n\n")));
}

#[test]
fn a_failed_run_leaves_the_old_output() {
    let path = format!("{}/kept.mlir", env!("CARGO_TARGET_TMPDIR"));
    assert_eq!(firlab_opt(&["-o", &path], b"").0, 0);
    assert_eq!(firlab_opt(&["-o", &path], b"nonsense").0, 1);
    assert_eq!(fs::read_to_string(&path).unwrap(), "module {\n}\n\n");
}
