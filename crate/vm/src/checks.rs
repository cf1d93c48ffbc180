//! The checks that are added to a program: each is a call that says a value lies within bounds.

use firlab_runtime::FaultKind;

/// `(number: i64, value: i64, low: i64, high: i64)`, where the number is a constant.
pub const CHECK: &str = "_FirlabCheck";

/// What it means if a check fails.
#[derive(Clone, Debug)]
pub struct Check {
    pub kind: FaultKind,
    /// `{value}`, `{low}` and `{high}` stand for what was found.
    pub message: String,
}

impl Check {
    pub fn describe(&self, found: [i64; 3]) -> String {
        let holes = ["{value}", "{low}", "{high}"].into_iter().zip(found);
        holes.fold(self.message.clone(), |text, (hole, value)| {
            text.replace(hole, &value.to_string())
        })
    }
}
