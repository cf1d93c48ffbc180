//! The table of the GPU simulator: the same work in a kernel and in the host's loops.

use anyhow::Result;

use super::Bench;
use crate::announce;

const PROGRAMS: [&str; 2] = ["saxpy", "product"];

pub fn table(bench: &Bench) -> Result<String> {
    let mut table = format!(
        "\nChecked runs of tests/cuda/speed, each less a run that skips the work; the best of {} runs.\n\n\
         {:<8} {:>8} {:>9} {:>6}\n",
        bench.runs, "program", "loops s", "kernel s", "ratio"
    );
    for name in PROGRAMS {
        announce(&format!("Timing: {name} in the simulator"));
        let work = |suffix: &str| -> Result<f64> {
            let program = format!("tests/cuda/speed/{name}{suffix}.mlir");
            Ok(bench.run_seconds(&program, "T")? - bench.run_seconds(&program, "F")?)
        };
        let (loops, kernel) = (work("_on_host")?, work("")?);
        table += &format!("{name:<8} {loops:>8.3} {kernel:>9.3} {:>6.1}\n", kernel / loops);
    }
    Ok(table)
}
