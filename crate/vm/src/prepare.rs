//! From IR of any stage to what the machine runs, and back from an op of that to the IR given.

use cranelift_entity::EntityRef;
use firlab_abi::FirType;
use firlab_dialects::func;
use firlab_ir::{Attr, Ir, Module, NamedAttr, Op, Result, Rewriter};
use firlab_pipeline::Level;

use crate::checks::{self, Check};
use crate::probes::{self, Scopes};
use crate::program::Symbol;

/// A check inside WHERE or FORALL would look like a call that may touch anything, and change what
/// is saved. So this pass comes before the checks.
const SCHEDULING: &str = "lower-hlfir-ordered-assignments";

/// Marks an argument that is a box. Such a descriptor stays as it is during the call, so its fields
/// need not be read in every round of a loop. The prefix makes passes keep it with its argument.
pub const FIXED: &str = "llvm.firlab.fixed";

pub struct Prepared {
    /// The module as it was given.
    pub given: Module,
    /// The same in the LLVM dialect.
    pub lowered: Module,
    pub(crate) checks: Vec<Check>,
    pub(crate) scopes: Scopes,
}

/// `has_probes` lets the variables of each frame be found, and slows the program down.
pub fn prepare(given: Module, is_checked: bool, has_probes: bool) -> Result<Prepared> {
    let mut lowered = given.clone();
    let mut stages = Level::O0.compiling(&lowered).stages;
    if is_checked || has_probes {
        for stage in stages.extract_if(.., |stage| stage.pass.name == SCHEDULING) {
            stage.run(&mut lowered)?;
        }
    }
    let checks = if is_checked { checks::add(&mut lowered)? } else { Vec::new() };
    let scopes = if has_probes { probes::add(&mut lowered)? } else { Vec::new() };
    lowered.units.iter_mut().for_each(|unit| _ = mark_boxes(&mut Rewriter::new(unit, "")));
    stages.iter().try_for_each(|stage| stage.run(&mut lowered))?;
    Ok(Prepared { given, lowered, checks, scopes })
}

/// The op of a given unit that an op of its lowered form was made from. A unit keeps its ids through
/// every pass, and each new op knows the one that it stands for.
pub fn origin_in(given: &Ir, lowered: &Ir, op: Op) -> Option<Op> {
    let mut chain = std::iter::successors(Some(op), |op| op.made_by(lowered)?.from);
    chain.find(|op| op.index() < given.all_ops().len()).filter(|op| !op.is_erased(given))
}

fn mark_boxes(rw: &mut Rewriter) -> Option<()> {
    let function = rw.root()?.cast::<func::Func>(rw)?;
    let mut all = function.arg_attrs(rw)?.as_array()?.to_vec();
    for (attrs, argument) in all.iter_mut().zip(function.body(rw).arguments(rw)) {
        // Only what the front end has named is sure to say whether it is optional.
        if argument.ty(rw).is_box()
            && attrs.get("fir.bindc_name").is_some()
            && attrs.get("fir.optional").is_none()
        {
            *attrs = Attr::dict(
                &mut [attrs.as_dict()?, &[NamedAttr { name: FIXED, value: Attr::UNIT }]].concat(),
            );
        }
    }
    rw.set_attr(function, "arg_attrs", Attr::array(&all));
    Some(())
}

impl Prepared {
    /// The unit of the given module that a lowered function was made from.
    pub(crate) fn given_unit(&self, function: Symbol) -> Option<usize> {
        let ir = &self.lowered.units[function.unit];
        let names =
            [function.op.attr(ir, "fir.internal_name").and_then(Attr::as_str), Some(function.name)];
        let is_named =
            |ir: &Ir, op: Op| op.symbol_name(ir).is_some_and(|name| names.contains(&Some(name)));
        self.given.units.iter().position(|ir| ir.top().ops(ir).any(|op| is_named(ir, op)))
    }

    /// The op of the given module that an op of a lowered function was made from.
    pub(crate) fn origin(&self, function: Symbol, op: Op) -> Option<(&Ir, Op)> {
        let given = &*self.given.units[self.given_unit(function)?];
        Some((given, origin_in(given, &self.lowered.units[function.unit], op)?))
    }
}
