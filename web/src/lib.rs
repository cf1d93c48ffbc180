//! The playground. It holds no compiler logic: every view shows an answer from the worker.

mod app;
mod bridge;
mod compiler;
mod descriptor;
mod details;
mod gallery;
mod graph;
mod language;
mod listing;
mod numbers;
mod output;
mod passes;
mod picker;
mod pipeline;
mod problems;
mod repairs;
mod run;
mod runner;
mod share;
mod shell;
mod sides;
mod temporaries;
mod types;

pub use app::App;
