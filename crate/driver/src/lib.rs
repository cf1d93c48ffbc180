//! The one facade over the compiler. It does no I/O, and hands out the plain data of `firlab-api`.

mod command_line;
pub mod compile;
mod debug;
pub mod describe;
mod graph;
mod history;
pub mod input;
pub mod language;
mod listing;
pub mod opt;
pub mod pipeline;
pub mod problem;
pub mod render;
pub mod run;
mod session;
mod sides;
mod temporaries;
mod timeline;

pub use firlab_ir::Source;
pub use session::Session;
