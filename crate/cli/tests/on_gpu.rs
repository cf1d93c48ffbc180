//! `firlab run --device gpu`. `cargo xtask test --gpu` runs the part that needs a GPU.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cuda/run");

fn on_gpu(program: &Path, variables: &[(&str, &str)]) -> Output {
    let mut firlab = Command::new(env!("CARGO_BIN_EXE_firlab"));
    firlab.args(["run", "--device", "gpu"]).arg(program).envs(variables.to_vec()).output().unwrap()
}

#[test]
fn without_a_gpu_nothing_runs() {
    let ran = on_gpu(&Path::new(FOLDER).join("saxpy.mlir"), &[("CUDA_VISIBLE_DEVICES", "")]);
    let said = String::from_utf8_lossy(&ran.stderr);
    assert!(
        said.starts_with("firlab: error: cannot run on a GPU: ") && said.contains("NVIDIA"),
        "{said}"
    );
    assert_eq!((ran.status.code(), &ran.stdout[..]), (Some(1), &b""[..]));
}

#[test]
#[ignore = "needs a GPU"]
fn every_program_prints_what_is_expected() {
    firlab_gpu::find().unwrap_or_else(|why| panic!("{why}"));
    let (mut count, mut failures) = (0, String::new());
    for path in fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|ending| ending == "out") {
            let ran = on_gpu(&path.with_extension("mlir"), &[]);
            let [printed, said] = [&ran.stdout, &ran.stderr].map(|it| String::from_utf8_lossy(it));
            count += 1;
            if !ran.status.success()
                || !said.contains("ran on")
                || ran.stdout != fs::read(&path).unwrap()
            {
                failures += &format!("{} differs:\n{printed}{said}\n", path.display());
            }
        }
    }
    assert!(count > 0 && failures.is_empty(), "{failures}");
}
