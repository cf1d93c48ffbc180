//! The table of a long run: natively, and in Chromium plainly, recorded and stepped back through.

use anyhow::Result;

use super::Bench;
use crate::announce;

const PROGRAM: &str = "tests/debug/stencil.mlir";
/// The size of the program's arrays, and the input that gives it.
const ROWS: [(&str, &str); 3] = [("0.2 MB", "160 40"), ("2 MB", "500 4"), ("8 MB", "1000 1")];

pub fn table(bench: &Bench) -> Result<String> {
    let runs = bench.runs;
    let mut table = format!(
        "\nA checked run of {PROGRAM}; the best of {runs} runs. All but `native` is in Chromium.\n\n\
         {:<8} {:>8} {:>9} {:>7} {:>9} {:>8} {:>9} {:>5}\n",
        "arrays", "M steps", "native s", "run s", "record s", "back ms", "worst ms", "MB"
    );
    for (name, input) in ROWS {
        announce(&format!("Timing: a run with {name}"));
        let native = bench.run_seconds(PROGRAM, input)?;
        let settings = [("BENCH_FILE", PROGRAM), ("BENCH_INPUT", input)];
        let [steps, plain, recorded, back, worst, bytes] =
            bench.in_chromium("replay", &settings)?;
        let (steps, size) = (steps / 1e6, bytes / 1e6);
        table += &format!(
            "{name:<8} {steps:>8.0} {native:>9.2} {plain:>7.2} {recorded:>9.2} {back:>8.1} {worst:>9.1} {size:>5.0}\n"
        );
    }
    Ok(table)
}
