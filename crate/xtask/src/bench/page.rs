//! The table of how quickly the page answers, with the gallery and with two large modules.

use std::path::PathBuf;

use anyhow::Result;

use super::Bench;
use crate::announce;

/// The size of a large module that is still to be worked on at ease.
const MEDIUM_BYTES: u64 = 2_400_000;

pub fn table(bench: &Bench, files: &[PathBuf]) -> Result<String> {
    announce("Timing: the page");
    let size = |file: &PathBuf| file.metadata().map_or(0, |it| it.len());
    let medium = files.iter().min_by_key(|file| size(file).abs_diff(MEDIUM_BYTES));
    let largest = files.iter().max_by_key(|file| size(file)).filter(|&it| Some(it) != medium);
    let modules = Vec::from_iter(medium.into_iter().chain(largest).map(|it| it.to_string_lossy()));
    let rows = bench.chromium_says("page", &[("BENCH_MODULES", &modules.join("\n"))])?;
    Ok(format!(
        "\nThe page in Chromium. A long task holds the main thread for over 50 ms.\n\n{rows}"
    ))
}
