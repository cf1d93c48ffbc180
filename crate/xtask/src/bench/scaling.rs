//! The table of how time and memory grow when a module grows tenfold in one direction.

use std::fs::File;
use std::io::{BufWriter, Write};

use anyhow::Result;

use super::generated::SHAPES;
use super::{Bench, words};
use crate::announce;

const FACTOR: usize = 10;
const JOBS: [&str; 4] = ["opt --O0", "opt --O2", "compile -O0", "compile -O2"];

pub fn table(bench: &Bench) -> Result<String> {
    let mut table = format!(
        "\nGrowth from 1× to {FACTOR}×, with start-up left out; {FACTOR} is linear. \
         Seconds and MB are those at {FACTOR}×.\n\n{:<26} {:<12} {:>9} {:>7} {:>7} {:>8}\n",
        "input", "job", "s", "MB", "CPU ×", "memory ×"
    );
    let files = ["small.mlir", "large.mlir"].map(|name| bench.scratch.join(name));
    for shape in SHAPES {
        let input = format!("{} {}", shape.count * FACTOR, shape.name);
        announce(&format!("Timing: {input}"));
        for (path, factor) in files.iter().zip([1, FACTOR]) {
            let mut file = BufWriter::new(File::create(path)?);
            (shape.make)(shape.count * factor).try_for_each(|it| file.write_all(it.as_bytes()))?;
            file.flush()?;
        }
        for job in JOBS {
            let measure = |file| bench.measure(&bench.firlab, &words(job), file);
            let cells = match (measure(&bench.empty())?, measure(&files[0])?, measure(&files[1])?) {
                (Some(none), Some(small), Some(large)) => {
                    let time = growth([none, small, large].map(|cost| cost.cpu_seconds));
                    let memory = growth([none, small, large].map(|cost| cost.peak_bytes as f64));
                    format!("{} {time:>7.1} {memory:>8.1}", large.cells())
                }
                _ => format!("{:>9}", "fails"),
            };
            table += &format!("{input:<26} {job:<12} {cells}\n");
        }
    }
    Ok(table)
}

fn growth([none, small, large]: [f64; 3]) -> f64 {
    (large - none) / (small - none)
}
