//! The CUDA C of the programs in `tests/cuda`.

use std::path::Path;
use std::sync::Arc;

use firlab_driver::{Source, run};
use firlab_pipeline::CudaC;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/cuda");

/// Just what `firlab run --device gpu` compiles.
pub fn cuda_c(path: &Path) -> CudaC {
    let source = Source::new(path.display().to_string(), std::fs::read_to_string(path).unwrap());
    let module = run::load(&Arc::new(source), true).unwrap();
    firlab_pipeline::cuda_c(&[&module.lowered])
        .unwrap_or_else(|error| panic!("{}: {}", path.display(), error.message))
}
