//! Two kernels from Fortran beside the same in CUDA C. `cargo xtask test --gpu` runs this.

mod common;

use std::path::Path;

use firlab_gpu::Gpu;
use firlab_pipeline::CudaC;
use firlab_vm::device::{Device, Launch};
use firlab_vm::{Configuration, Space};

/// Each array is a square of this side, and far larger than any cache.
const SIDE: u32 = 8192;
const COUNT: u32 = SIDE * SIDE;
const ROUNDS: usize = 20;

/// The best time of a kernel in milliseconds, and what it left in its second array.
fn measure(code: &CudaC, name: &str, sizes: [[u32; 3]; 2], scalars: &[[u8; 4]]) -> (f64, Vec<u8>) {
    let kernel = code.kernels.iter().find(|kernel| kernel.name == name).unwrap().symbol;
    let mut gpu = Gpu::load(code.clone()).unwrap_or_else(|why| panic!("{why}"));
    let mut data = Vec::from_iter((0..COUNT).flat_map(|at| ((at % 1021) as f32).to_le_bytes()));
    let arrays = [(); 2].map(|()| gpu.allocate(data.len() as u64, Space::Device).unwrap().unwrap());
    arrays.iter().for_each(|&array| gpu.copy_in(array, &data).unwrap());
    let [grid, block] = sizes;
    let configuration =
        Configuration { grid, block, cluster: None, is_cooperative: false, shared: 0 };
    let addresses = arrays.map(|array| array.0.to_le_bytes().to_vec());
    let arguments = scalars.iter().map(Vec::from).chain(addresses).collect();
    let (launch, record) = (Launch { kernel, module: 0, configuration, arguments }, gpu.record());
    let (mut best, mut before) = (f64::MAX, 0.0);
    for _ in 0..ROUNDS {
        gpu.launch(&launch).unwrap();
        let total = record.kernels()[0].milliseconds;
        (best, before) = (best.min(total - before), total);
    }
    gpu.copy_out(arrays[1], &mut data).unwrap();
    arrays.into_iter().for_each(|array| gpu.free(array).unwrap());
    (best, data)
}

/// `passes` is how many times the kernel reads or writes a whole array.
fn compare(name: &str, passes: u32, sizes: [[u32; 3]; 2], scalars: &[[u8; 4]]) {
    let stem = Path::new(common::FOLDER).join("bandwidth/kernels");
    let ours = common::cuda_c(&stem.with_extension("mlir"));
    let source = std::fs::read_to_string(stem.with_extension("cu")).unwrap();
    let theirs = CudaC { source, ..ours.clone() };
    let [ours, theirs] = [ours, theirs].map(|code| measure(&code, name, sizes, scalars));
    assert!(ours.1 == theirs.1, "the results differ");
    let [ours, theirs] = [ours.0, theirs.0].map(|ms| f64::from(4 * passes * COUNT) / ms / 1e6);
    let gpu = firlab_gpu::find().unwrap();
    println!("{name} on {gpu}: {ours:.0} GB/s from Fortran, {theirs:.0} GB/s from CUDA C");
    assert!(ours >= 0.9 * theirs);
}

#[test]
#[ignore = "needs a GPU"]
fn saxpy_reaches_nine_tenths_of_cuda_c() {
    let sizes = [[COUNT / 256, 1, 1], [256, 1, 1]];
    compare("saxpy_", 3, sizes, &[COUNT.to_le_bytes(), 2f32.to_le_bytes()]);
}

#[test]
#[ignore = "needs a GPU"]
fn the_transpose_reaches_nine_tenths_of_cuda_c() {
    compare("transposed_", 2, [[SIDE / 32, SIDE / 32, 1], [32, 8, 1]], &[SIDE.to_le_bytes()]);
}
