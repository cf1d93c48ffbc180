//! Fortran files on the command line.

mod stand_in;

use std::fs;
use std::path::Path;
use std::process::Command;

use stand_in::{FLANG, folder, giving};

const CALLER: &str = include_str!("../../../tests/debug/caller.mlir");
const LIBRARY: &str = include_str!("../../../tests/debug/library.mlir");

/// The exit status, the output and the messages.
fn firlab(folder: &Path, line: &str, variables: &[(&str, &str)]) -> (i32, String, String) {
    let mut firlab = Command::new(env!("CARGO_BIN_EXE_firlab"));
    firlab.args(line.split(' ')).current_dir(folder).env_clear().env("TMPDIR", folder);
    let output = firlab.env("PATH", FLANG.parent().unwrap()).envs(variables.iter().copied());
    let output = output.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn with_program(name: &str) -> std::path::PathBuf {
    let folder = folder(name);
    fs::write(folder.join("main.f90"), format!("use tools\n{}", giving(CALLER))).unwrap();
    fs::write(folder.join("tools.F"), format!("module tools\n{}", giving(LIBRARY))).unwrap();
    folder
}

#[test]
fn files_run_in_any_order_and_leave_nothing_behind() {
    let folder = with_program("any-order");
    fs::write(folder.join("tools.mod"), "another compiler's").unwrap();
    for line in ["run main.f90 tools.F", "run tools.F main.f90"] {
        assert_eq!(firlab(&folder, line, &[]), (0, " 42\n".into(), String::new()));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    assert_eq!(fs::read(folder.join("tools.mod")).unwrap(), b"another compiler's");
}

#[test]
fn every_command_takes_fortran_and_finds_a_module_beside_it() {
    let folder = with_program("every-command");
    for (command, expected) in [
        ("opt", "func.func @_QQmain"),
        ("compile", "define void @_QQmain"),
        ("steps", "convert-hlfir-to-fir"),
        ("tidy", "hlfir.declare"),
        ("describe --json", "["),
    ] {
        let (status, output, said) = firlab(&folder, &format!("{command} main.f90"), &[]);
        assert!(status == 0 && output.contains(expected), "{command}: {said}{output}");
        assert!(said.starts_with("firlab: note: module tools is taken from tools.F\n"), "{said}");
    }
}

#[test]
fn flangs_messages_are_passed_on() {
    let folder = folder("messages");
    fs::write(folder.join("a.cuf"), "!warn odd\nuse absent\n").unwrap();
    let (status, _, said) = firlab(&folder, "run a.cuf", &[]);
    assert!(said.starts_with("a.cuf:1:3: warning: odd\na.cuf:2:1: error: use:"), "{said}");
    assert!(status == 1 && said.ends_with("firlab: error: Flang could not compile a.cuf\n"));
    fs::write(folder.join("old.f"), "c sum\r      end\r").unwrap();
    assert!(firlab(&folder, "run old.f", &[]).2.contains("its lines end with CR alone"));
    assert!(firlab(&folder, "run b.f90", &[]).2.contains("cannot read b.f90"));
}

#[test]
fn the_users_flags_reach_flang() {
    let folder = folder("flags");
    fs::write(folder.join("a.F90"), format!("!arguments\n{}", giving(LIBRARY))).unwrap();
    let (_, output, _) = firlab(&folder, "tidy a.F90", &[("FIRLAB_FFLAGS", "-DN=3 -Iinc -I lib")]);
    let flags = format!("-DN=3 -I {0}/inc -I {0}/lib {0}/a.F90", folder.display());
    assert!(output.contains(&flags) && output.contains("--mlir-print-debuginfo"), "{output}");
}

#[test]
fn a_missing_or_other_flang_is_named() {
    let folder = with_program("no-flang");
    for (variable, expected) in [
        (("PATH", ""), "main.f90 is Fortran source, which needs Flang: neither flang-22 nor flang"),
        (
            ("STAND_IN_VERSION", "19.1.7"),
            "flang-22 is Flang 19.1.7, not Flang 22; install Flang 22",
        ),
        (("FIRLAB_FLANG", "absent"), "FIRLAB_FLANG names absent, which is no program"),
    ] {
        let (status, _, said) = firlab(&folder, "run main.f90", &[variable]);
        assert!(status == 1 && said.contains(expected), "{said}");
    }
}
