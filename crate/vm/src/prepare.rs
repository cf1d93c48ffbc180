//! From IR of any stage to what the machine runs, and back from an op of that to the IR given.

use cranelift_entity::EntityRef;
use firlab_abi::FirType;
use firlab_dialects::{cuf, func};
use firlab_ir::{Attr, Ir, Module, NamedAttr, Op, Result, Rewriter};
use firlab_pipeline::Level;
use rustc_hash::FxHashMap;

use crate::checks::{self, Check};
use crate::probes::{self, Scopes};
use crate::program::Symbol;

/// A check inside WHERE or FORALL would look like a call that may touch anything, and change what
/// is saved. So this pass comes before the checks.
const SCHEDULING: &str = "lower-hlfir-ordered-assignments";

/// This pass makes functions that have the program's variables, and so need probes of their own.
const OUTLINING: &str = "cuf-outline-kernel-loops";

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
    let mut scopes = Scopes::new();
    if has_probes {
        probes::add(&mut lowered, &mut scopes)?;
    }
    lowered.units.iter_mut().for_each(|unit| _ = mark_boxes(&mut Rewriter::new(unit, "")));
    for stage in &stages {
        stage.run(&mut lowered)?;
        if has_probes && stage.pass.name == OUTLINING {
            probes::add(&mut lowered, &mut scopes)?;
        }
    }
    Ok(Prepared { given, lowered, checks, scopes })
}

/// The op of a given unit that an op of its lowered form was made from. A unit keeps its ids through
/// every pass, and each new op knows the one that it stands for.
fn origin_in(given: &Ir, lowered: &Ir, op: Op) -> Option<Op> {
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

/// Leads from the ops of a lowered function back to the given module.
pub(crate) struct Origins<'a> {
    pub unit: usize,
    pub given: &'a Ir,
    lowered: &'a Ir,
    /// Device code has moved to another unit, which keeps no ids. Its ops are found by where they
    /// stand in the input.
    by_offset: Option<FxHashMap<u32, Op>>,
}

impl Origins<'_> {
    pub fn of(&self, op: Op) -> Option<Op> {
        match &self.by_offset {
            Some(ops) => ops.get(&op.loc(self.lowered).offset).copied(),
            None => origin_in(self.given, self.lowered, op),
        }
    }
}

impl Prepared {
    /// `None` for a function that a pass has made from nothing.
    pub(crate) fn origins(&self, function: Symbol) -> Option<Origins<'_>> {
        let lowered = &*self.lowered.units[function.unit];
        let internal = function.op.attr(lowered, "fir.internal_name").and_then(Attr::as_str);
        let is_named = |ir: &Ir, op: Op| {
            op.symbol_name(ir).is_some_and(|name| name == function.name || Some(name) == internal)
        };
        let units = || self.given.units.iter().enumerate();
        let find = |is_wanted: &dyn Fn(&Ir, Op) -> bool| {
            units().find_map(|(unit, ir)| {
                Some((unit, ir.top().ops(ir).find(|&op| is_wanted(ir, op))?))
            })
        };
        if !function.is_on_device {
            let (unit, _) = find(&is_named)?;
            return Some(Origins {
                unit,
                given: &self.given.units[unit],
                lowered,
                by_offset: None,
            });
        }
        let moved = cuf::device_module(&self.given).and_then(|(unit, device)| {
            let ir = &self.given.units[unit];
            Some((unit, device.body(ir).ops(ir).find(|&op| is_named(ir, op))?))
        });
        let offset = function.op.loc(lowered).offset;
        let has_its_loop = |ir: &Ir, op: Op| {
            let mut loops = op.regions(ir).iter().flat_map(|it| it.find::<cuf::Kernel>(ir));
            loops.any(|it| it.loc(ir).offset == offset)
        };
        let (unit, source) = moved.or_else(|| find(&is_named)).or_else(|| find(&has_its_loop))?;
        let (given, mut ops) = (&*self.given.units[unit], FxHashMap::default());
        source.walk(given, &mut |op| _ = ops.insert(op.loc(given).offset, op));
        Some(Origins { unit, given, lowered, by_offset: Some(ops) })
    }

    /// The op of the given module that an op of a lowered function was made from.
    pub(crate) fn origin(&self, function: Symbol, op: Op) -> Option<(&Ir, Op)> {
        let origins = self.origins(function)?;
        Some((origins.given, origins.of(op)?))
    }
}
