//! The playground. It holds no compiler logic: every view shows an answer from the worker.

mod app;
mod bridge;
mod compiler;
mod descriptor;
mod example;
mod listing;
mod output;
mod passes;
mod problems;
mod repairs;
mod shell;

pub use app::App;
