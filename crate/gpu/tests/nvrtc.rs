//! NVIDIA's tools take the CUDA C of every test program. `cargo xtask test cuda-c` sets them up.

mod common;

use std::fs;
use std::process::Command;

use firlab_gpu::nvrtc;

#[test]
#[ignore = "needs NVRTC and ptxas"]
fn every_program_compiles_and_assembles_for_sm_90() {
    let folders = fs::read_dir(common::FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let files = folders.filter(|path| path.is_dir()).flat_map(|path| fs::read_dir(path).unwrap());
    let (scratch, mut kernels) = (tempfile::tempdir().unwrap(), 0);
    for path in files.map(|entry| entry.unwrap().path()) {
        if path.extension().is_none_or(|ending| ending != "cuf") {
            continue;
        }
        let (name, code) = (path.display(), common::cuda_c(&path.with_extension("mlir")));
        let ptx =
            nvrtc::compile(&code.source, 90).unwrap_or_else(|log| panic!("{name}: {log}")).ptx;
        for kernel in &code.kernels {
            assert!(ptx.contains(&format!(".entry {}(", kernel.name)), "{name}: {kernel:?}");
            kernels += 1;
        }
        fs::write(scratch.path().join("kernels.ptx"), ptx).unwrap();
        let mut ptxas = Command::new("ptxas");
        let said =
            ptxas.current_dir(&scratch).args(["-arch=sm_90", "kernels.ptx"]).output().unwrap();
        assert!(said.status.success(), "{name}: {}", String::from_utf8_lossy(&said.stderr));
    }
    assert!(kernels > 0);
}

#[test]
#[ignore = "needs NVRTC"]
fn an_error_comes_with_the_log() {
    let log = nvrtc::compile("__global__ void k() { missing(); }", 90).err().unwrap();
    assert!(log.contains("\"missing\" is undefined"), "{log}");
}

#[test]
#[ignore = "needs NVRTC"]
fn a_gpu_that_nvrtc_does_not_know_gets_portable_ptx() {
    let compiled = nvrtc::compile("__global__ void k() {}", 990).unwrap();
    assert!(compiled.ptx.contains(".target sm_75"));
}
