//! From IR of any stage to what the machine runs, and back from an op of that to the IR given.

use cranelift_entity::EntityRef;
use firlab_ir::{Attr, Ir, Module, Op, Result};
use firlab_pipeline::Level;

use crate::checks::{self, Check};
use crate::program::Symbol;

/// A check inside WHERE or FORALL would look like a call that may touch anything, and change what
/// is saved. So this pass comes before the checks.
const SCHEDULING: &str = "lower-hlfir-ordered-assignments";

pub struct Prepared {
    /// The module as it was given.
    pub given: Module,
    /// The same in the LLVM dialect.
    pub lowered: Module,
    pub(crate) checks: Vec<Check>,
}

pub fn prepare(given: Module, is_checked: bool) -> Result<Prepared> {
    let (mut lowered, mut checks) = (given.clone(), Vec::new());
    let mut stages = Level::O0.compiling(&lowered).stages;
    if is_checked {
        for stage in stages.extract_if(.., |stage| stage.pass.name == SCHEDULING) {
            stage.run(&mut lowered)?;
        }
        checks = checks::add(&mut lowered)?;
    }
    stages.iter().try_for_each(|stage| stage.run(&mut lowered))?;
    Ok(Prepared { given, lowered, checks })
}

impl Prepared {
    /// The op of the given module that an op of a lowered function was made from. A unit keeps its
    /// ids through every pass, and each new op knows the one that it stands for.
    pub(crate) fn origin(&self, function: Symbol, op: Op) -> Option<(&Ir, Op)> {
        let ir = &self.lowered.units[function.unit];
        let names =
            [function.op.attr(ir, "fir.internal_name").and_then(Attr::as_str), Some(function.name)];
        let (given, _) = self
            .given
            .ops()
            .find(|(ir, op)| op.symbol_name(ir).is_some_and(|name| names.contains(&Some(name))))?;
        let mut chain = std::iter::successors(Some(op), |op| op.made_by(ir)?.from);
        chain
            .find(|op| op.index() < given.all_ops().len())
            .filter(|op| !op.is_erased(given))
            .map(|op| (given, op))
    }
}
