//! The playground. It holds no compiler logic: every view shows an answer from the worker.

mod app;
pub mod compiler;
mod descriptor;

pub use app::App;
