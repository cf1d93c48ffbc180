//! The one facade over the compiler. It does no I/O, and hands out the plain data of `firlab-api`.

pub mod describe;
mod session;

pub use session::Session;
