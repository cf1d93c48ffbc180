//! `firlab serve`, over HTTP. Jobs are only run where they can be confined, which is on Linux.
#![cfg(target_os = "linux")]

mod access;
mod fortran;
mod jobs;
mod runner;
#[path = "../stand_in/mod.rs"]
mod stand_in;
