//! The playground. It holds no compiler logic: every view shows an answer from the worker.

mod app;
mod bridge;
mod compiler;
mod descriptor;
mod details;
mod gallery;
mod language;
mod listing;
mod numbers;
mod output;
mod passes;
mod pipeline;
mod problems;
mod repairs;
mod run;
mod runner;
mod shell;
mod sides;
mod temporaries;

pub use app::App;
