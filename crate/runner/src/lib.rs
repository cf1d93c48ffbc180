//! What reaches outside the process: an installed Flang, and the server that runs strangers' programs.
//!
//! The server never reads IR or Fortran itself. Each request becomes a [`job`]: a child process that
//! confines itself before it looks at the stranger's text.

pub mod flang;
pub mod job;
pub mod server;
