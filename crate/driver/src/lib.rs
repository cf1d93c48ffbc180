//! The one facade over the compiler. It does no I/O, and hands out the plain data of `firlab-api`.

pub mod describe;
pub mod opt;
pub mod render;
mod session;

pub use session::Session;
