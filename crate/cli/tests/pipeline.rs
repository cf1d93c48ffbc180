//! `firlab pipeline`, run as a user runs it.

use std::process::Command;

use serde_json::{Value, json};

/// Its exit status, standard output and standard error.
fn pipeline(arguments: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_firlab"))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/examples"))
        .arg("pipeline")
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn passes_become_quoted_flags() {
    let passes = "cse,canonicalize{top-down=false max-iterations=10},target-rewrite{target=$x;y}";
    assert_eq!(
        pipeline(&["--pipeline", passes]).1,
        "fir-opt input.mlir --cse '--canonicalize=top-down=false' '--target-rewrite=target=$x;y'\n"
    );
}

#[test]
fn a_nested_pass_makes_it_one_pipeline() {
    assert_eq!(
        pipeline(&["--pipeline", "func.func(cse),function-attr,cg-rewrite"]).1,
        "fir-opt input.mlir '--pass-pipeline=builtin.module(func.func(cse),func.func(function-attr),cg-rewrite)'\n"
    );
}

#[test]
fn what_fir_opt_lacks_is_named() {
    for (file, names) in [
        ("section.mlir", ["convert-math-to-llvm", "add-comdats=false"]),
        ("kernel_loop.mlir", ["cuf-outline-kernel-loops", "abstract-result"]),
    ] {
        let (_, line, notes) = pipeline(&["-O2", file]);
        assert!(line.starts_with(&format!("fir-opt {file} --hlfir-expression-simplification ")));
        for name in names {
            assert!(
                !line.contains(name) && notes.contains(&format!("`{name}`")),
                "{name}: {notes}"
            );
        }
    }
}

#[test]
fn json_has_each_option_with_its_value_and_default() {
    let read = |arguments| serde_json::from_str::<Value>(&pipeline(arguments).1).unwrap();
    let option =
        &read(&["--json", "--pipeline", "cg-rewrite{preserve-declare}"])["passes"][0]["options"][0];
    assert_eq!((&option["value"], &option["default"]), (&json!("true"), &json!("false")));
    assert_eq!(read(&["--json", "--list"])[0]["name"], "abstract-result");
}

#[test]
fn a_mistake_is_refused() {
    let (status, _, message) = pipeline(&["--pipeline", "ces"]);
    assert!(status == 2 && message.contains("'ces' does not refer"), "{message}");
    assert_eq!(pipeline(&["index.json"]).0, 1);
}
