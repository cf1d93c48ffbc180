//! What was done to a text before it could be read.

use serde::{Deserialize, Serialize};

/// One kind of change, with all the places where it was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    pub message: String,
    /// The first and last line of each run, in the text as it was given. There is at least one.
    pub lines: Vec<(u32, u32)>,
}
