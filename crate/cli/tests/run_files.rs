//! `firlab run` reads and writes the host's files only as its options ask.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/run/copy_lines.mlir");

/// A fresh folder with `given/data/in.txt` and standard input.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(folder.join("given/data")).unwrap();
    fs::write(folder.join("given/data/in.txt"), "one\r\ntwo").unwrap();
    fs::write(folder.join("typed"), "zero\n").unwrap();
    folder
}

fn run(folder: &Path, options: &[&str]) -> Output {
    let mut firlab = Command::new(env!("CARGO_BIN_EXE_firlab"));
    firlab.args(["run", PROGRAM]).args(options).current_dir(folder.join("given"));
    firlab.stdin(File::open(folder.join("typed")).unwrap()).output().unwrap()
}

#[test]
fn the_working_folder_is_neither_read_nor_written_unasked() {
    let folder = folder("unasked");
    assert_eq!(run(&folder, &[]).stdout, b"2\n");
    assert_eq!(run(&folder, &["--preload", "."]).stdout, b"0\n");
    assert!(!folder.join("given/data/out.txt").exists());
}

#[test]
fn what_was_written_before_a_fatal_error_is_saved_inside_the_folder() {
    let folder = folder("saved");
    let Output { status, stderr, .. } = run(&folder, &["--preload", ".", "--save-files", "../out"]);
    let said = String::from_utf8(stderr).unwrap();
    assert!(status.code() == Some(134) && said.contains("End of file during input"), "{said}");
    assert_eq!(fs::read(folder.join("out/data/out.txt")).unwrap(), b"1 zero\n2 one\n3 two\n");
    assert!(
        said.contains("'../above.txt' is not saved")
            && said.contains("'/tmp/other.txt' is not saved")
    );
    assert!(!folder.join("above.txt").exists() && !folder.join("out/data/in.txt").exists());
}

#[cfg(unix)]
#[test]
fn a_link_is_not_written_through() {
    let folder = folder("linked");
    std::os::unix::fs::symlink("../typed", folder.join("given/link")).unwrap();
    run(&folder, &["--preload", ".", "--save-files", "."]);
    assert!(folder.join("given/data/out.txt").exists());
    assert_eq!(fs::read(folder.join("typed")).unwrap(), b"zero\n");
}

#[test]
fn a_missing_file_is_named() {
    let Output { status, stderr, .. } = run(&folder("missing"), &["--preload", "absent"]);
    assert!(
        status.code() == Some(1)
            && String::from_utf8(stderr).unwrap().contains("cannot read absent")
    );
}
