//! An input and the snapshots of a pipeline on it.

#[derive(Default)]
pub struct Session {}
