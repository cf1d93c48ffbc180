//! Finds the ops of a module that build descriptors, and describes them.

use std::ops::Range;
use std::sync::Arc;

use firlab_abi::descriptor::MAX_RANK;
use firlab_abi::{FirType, Target, names};
use firlab_api::descriptor::{Beside, Built, Description, Role, Site, StepDescriptors};
use firlab_api::timeline::Severity;
use firlab_ir::{
    Attr, Diagnostic, Ir, Loc, Module, Op, ParseOptions, PrintOptions, Printer, Result, Source,
    Type, TypeKind, VerifyOptions,
};
use rustc_hash::FxHashSet;

use super::fields::{self, finding};
use super::overlap;
use super::trace::{Tracer, Variable, opaque};
use super::view::View;
use crate::listing::fields::rank;

/// How many sites on either side of the chosen one are listed.
const NEARBY: usize = 250;
const COMPANIONS: usize = 20;
const DECLARE: &str = "hlfir.declare";

fn builds_descriptor(ir: &Ir, op: Op) -> bool {
    let may_build = match op.def(ir).name {
        "fir.embox" | "fir.rebox" | "fircg.ext_embox" | "fircg.ext_rebox" | "hlfir.designate" => {
            true
        }
        DECLARE => op.attr(ir, "skip_rebox").is_none(),
        _ => false,
    };
    may_build && op.result_types(ir).next().is_some_and(|ty| ty.is_box() && !ty.is_assumed_rank())
}

/// The ops that build descriptors, in the order of the text.
pub struct Sites<'a> {
    module: &'a Module,
    /// Each with the index of its unit.
    ops: Vec<(usize, Op)>,
    target: Target,
    /// Why `target` is not the module's own.
    foreign: Option<String>,
}

impl<'a> Sites<'a> {
    /// The module must be verified.
    pub fn find(module: &'a Module) -> Self {
        let mut ops = Vec::new();
        for (unit, ir) in module.units.iter().enumerate() {
            for top in ir.top().ops(ir) {
                top.walk(ir, &mut |op| ops.extend(builds_descriptor(ir, op).then_some((unit, op))));
            }
        }
        let target = Target::of(module);
        let foreign = target.as_ref().err().cloned();
        Self { module, ops, target: target.unwrap_or_default(), foreign }
    }

    /// Describes one site and names its neighbours. See `DescribeStep` for the choice.
    pub fn choose(&self, index: Option<usize>, beside: Beside) -> StepDescriptors {
        let total = self.ops.len();
        // The type information of a Fortran module comes first, and is full of descriptors.
        let dullness = |&index: &usize| {
            let (ir, op) = (&*self.module.units[self.ops[index].0], self.ops[index].1);
            let is_global = ir.root().is_some_and(|root| root.def(ir).name == "fir.global");
            (is_global, op.def(ir).name == DECLARE)
        };
        let index =
            index.filter(|&index| index < total).or_else(|| (0..total).min_by_key(dullness));
        let index = index.unwrap_or(0);
        let mut found = StepDescriptors { total, ..StepDescriptors::default() };
        self.visit(index.saturating_sub(NEARBY)..total.min(index + NEARBY), |unit| {
            if let Some(at) = unit.iter().position(|it| it.site.index == index) {
                found.chosen = Some(self.describe(unit, at, beside));
            }
            found.nearby.extend(unit.iter().map(|it| it.site.clone()));
        });
        found
    }

    /// Describes every site in turn: alone, or each with its usual companion.
    pub fn for_each(&self, beside: Beside, mut visit: impl FnMut(Built)) {
        self.visit(0..self.ops.len(), |unit| {
            (0..unit.len()).for_each(|at| visit(self.describe(unit, at, beside)));
        });
    }

    /// Visits the sites of one unit at a time.
    fn visit(&self, range: Range<usize>, mut visit: impl FnMut(&[Traced])) {
        let options = PrintOptions { local_scope: true, ..PrintOptions::default() };
        let mut printer = Printer::new(self.module, &options);
        let mut indices = range.clone();
        for ops in self.ops[range].chunk_by(|one, next| one.0 == next.0) {
            let unit = ops[0].0;
            let ir = &*self.module.units[unit];
            printer.select_unit(unit);
            let value_name = |value| printer.value_name(unit, value);
            let mut tracer = Tracer::new(ir, &self.target, &value_name);
            let trace = |(&(_, op), index): (&(usize, Op), usize)| {
                let result = op.result_at(ir, 0);
                let view = tracer.view(result);
                let scope =
                    op.ancestors(ir).find_map(|op| op.symbol_name(ir)).unwrap_or("the module");
                let op = format!("{} = {}", value_name(result), op.def(ir).name);
                let site =
                    Site { index, scope: names::demangle(scope), op, title: view.name.clone() };
                Traced { site, view, ty: result.ty(ir), variable: tracer.variable(result) }
            };
            visit(&Vec::from_iter(ops.iter().zip(indices.by_ref()).map(trace)));
        }
    }

    fn describe(&self, unit: &[Traced], at: usize, beside: Beside) -> Built {
        let (Traced { site, view, ty, .. }, companions) = (&unit[at], companions(unit, at));
        let other = companions.iter().find(|other| match beside {
            Beside::Usual => {
                !overlap::is_whole(view)
                    && !overlap::is_whole(&other.view)
                    && overlap::shared(view, &other.view).is_some()
            }
            Beside::Nothing => false,
            Beside::Site(index) => other.site.index == index,
        });
        let mut description = with_formulas(&self.target, view, other.map(|it| &it.view), *ty);
        let warning =
            |why| finding(Severity::Warning, None, format!("This is drawn as for x86-64: {why}."));
        description.findings.extend(self.foreign.as_ref().map(warning));
        Built {
            site: site.clone(),
            description,
            beside: other.map(|other| other.site.index),
            companions: companions.iter().map(|other| other.site.clone()).collect(),
        }
    }
}

/// A site with what it describes.
struct Traced {
    site: Site,
    view: View,
    ty: Type,
    variable: Variable,
}

/// The sites near one that describe something else of the same variable: each such thing once, the
/// nearest first.
fn companions(unit: &[Traced], at: usize) -> Vec<&Traced> {
    let own = &unit[at];
    let near = (1..NEARBY).flat_map(|by| [at.checked_add(by), at.checked_sub(by)]);
    let mut found = Vec::<&Traced>::new();
    for other in near.filter_map(|at| unit.get(at?)) {
        let is_new = |known: &Traced| overlap::differ(&known.view, &other.view);
        if found.len() < COMPANIONS
            && (&other.variable, &other.site.scope) == (&own.variable, &own.site.scope)
            && overlap::has_same_parent(&own.view, &other.view)
            && is_new(own)
            && found.iter().copied().all(is_new)
        {
            found.push(other);
        }
    }
    found
}

fn with_formulas(target: &Target, view: &View, other: Option<&View>, ty: Type) -> Description {
    let mut description = fields::describe(target, view, other, ty);
    let is_bound = |role| matches!(role, Role::LowerBound(_) | Role::Extent(_) | Role::Stride(_));
    if description.fields.iter().any(|field| field.bytes.is_none() && is_bound(field.role)) {
        let text = "Names stand for values that are known only at run time, as they were when \
            read. The formulas hold where no dimension is empty.";
        description.findings.push(finding(Severity::Remark, None, text));
    }
    description
}

/// Describes any descriptor of a box type, or of a reference to one.
pub fn box_type(text: &str) -> Result<Description> {
    let (target, ty) = (Target::default(), firlab_dialects::parse_type(text)?.unwrap_ref());
    if !ty.is_box() {
        return Err(Diagnostic::error(
            Loc::at(0),
            "only a !fir.box or !fir.class has a descriptor",
        ));
    }
    Ok(with_formulas(&target, &opaque(&target, "x".into(), ty), None, ty))
}

/// Describes any descriptor of the greatest rank that a module of the LLVM dialect has.
pub fn general(module: &Module) -> Option<Description> {
    let mut types = FxHashSet::default();
    for (ir, top) in module.ops() {
        top.walk(ir, &mut |op| {
            types
                .extend(op.result_types(ir).chain(op.attr(ir, "elem_type").and_then(Attr::as_type)))
        });
    }
    let is_struct = |ty: &Type| matches!(ty.kind(), TypeKind::LlvmStruct { .. });
    let ranks = types.into_iter().filter(is_struct).filter_map(|ty| rank(&ty.to_string()));
    ranks.max().map(of_rank)
}

pub fn of_rank(rank: usize) -> Description {
    let ty = match rank.min(MAX_RANK) {
        0 => Type::class(Type::NONE),
        rank => Type::class(Type::array(&vec![None; rank], Type::NONE)),
    };
    let target = Target::default();
    with_formulas(&target, &opaque(&target, "x".into(), ty), None, ty)
}

/// Parses and verifies a module, as [`Sites::find`] needs it.
pub fn read(source: Arc<Source>) -> Result<Module> {
    crate::input::read(source, &ParseOptions::default(), &VerifyOptions::default())
}
