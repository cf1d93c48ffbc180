//! How the IR came to be as it is: the fate of single ops, and the single rewrites of a pass.

mod family;
mod patterns;
mod rewrites;
mod subject;

use firlab_ir::{Module, UnitId};
use firlab_pipeline::Timeline;

pub use family::Family;
pub use rewrites::Rewrites;

/// The module after each step, from the input on.
fn modules(recorded: &Timeline) -> impl Iterator<Item = &Module> {
    [&recorded.input].into_iter().chain(recorded.steps.iter().map(|step| &step.module))
}

pub fn pass_name(recorded: &Timeline, step: usize) -> &'static str {
    step.checked_sub(1).map_or("input", |pass| recorded.steps[pass].stage.pass.name)
}

/// The first unit that ever had this symbol.
pub fn unit_named(recorded: &Timeline, symbol: &str) -> Option<UnitId> {
    let mut units = modules(recorded).flat_map(|module| &module.units);
    units.find(|unit| unit.symbol() == Some(symbol)).map(|unit| unit.id())
}
