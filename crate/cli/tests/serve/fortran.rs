//! Flang on a stranger's text. All that it tries to reach is made by the test.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use serde_json::json;

use crate::runner::{Answer, Runner, command};
use crate::stand_in::{FLANG, folder, giving};

/// Its working and temporary folder is `folder`.
fn runner_in(folder: &Path) -> Runner {
    let mut command = command("");
    command.current_dir(folder).env("TMPDIR", folder).env("PRIVATE", "private words");
    Runner::of(command.env("FIRLAB_FLANG", &*FLANG))
}

fn lower(runner: &Runner, source: &str) -> Answer {
    runner.post("fortran", json!({ "source": source }))
}

#[test]
fn source_becomes_ir_or_located_problems_and_leaves_nothing_behind() {
    let folder = folder("lowered");
    let runner = runner_in(&folder);
    assert_eq!(runner.health()["flang"], json!({ "available": true, "detail": "Flang 22.1.0" }));
    let lowered = lower(&runner, &format!("module m\nuse m\n!warn odd\n{}", giving("module {}")));
    assert_eq!(lowered.is(200, "odd")["ir"], "module {}\n");
    assert_eq!(lowered.json["problems"][0]["position"], json!({ "line": 3, "column": 3 }));
    // No job sees the modules of another.
    assert_eq!(lower(&runner, "\nuse m").is(422, "use:")["problems"][0]["position"]["line"], 2);
    for name in ["../a.f90", "-a.f90", "a\".f90", "a.c"] {
        runner.post("fortran", json!({ "source": "", "name": name })).is(400, "bare file name");
    }
    runner.post("fortran", json!({ "source": "!arguments", "name": "a.cuf" })).is(200, " a.cuf");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn no_file_of_the_host_is_read_or_told_of() {
    let folder = folder("private");
    fs::write(folder.join("private.mod"), "fresh").unwrap();
    let (runner, path) = (runner_in(&folder), folder.display());
    for word in ["include", "#include"] {
        let absent = lower(&runner, &format!("{word} \"{path}/absent\""));
        absent.is(422, "no files to include");
        for name in [&format!("{path}/private.mod"), "../private.mod", "private.mod"] {
            assert_eq!(lower(&runner, &format!("{word} \"{name}\"")).text, absent.text);
        }
    }
    lower(&runner, "use private").is(422, "No such file");
    lower(&runner, "use ../private").is(422, "Permission denied");
}

#[test]
fn flang_reaches_nothing_else() {
    let folder = folder("confined");
    let (runner, listener) = (runner_in(&folder), TcpListener::bind("127.0.0.1:0").unwrap());
    assert!(!lower(&runner, "!environment").is(200, "// [").to_string().contains("private words"));
    lower(&runner, "!write ../written").is(422, "Permission denied");
    lower(&runner, &format!("!connect {}", listener.local_addr().unwrap())).is(422, "!connect");
    lower(&runner, "!spawn").is(422, "!spawn");
}
