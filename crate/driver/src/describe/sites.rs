//! Finds the ops of a module that build descriptors, and describes them.

use std::ops::Range;
use std::sync::Arc;

use firlab_abi::descriptor::MAX_RANK;
use firlab_abi::{FirType, Target, names};
use firlab_api::descriptor::{Built, Description, Role, Site, StepDescriptors};
use firlab_api::timeline::Severity;
use firlab_ir::{
    Attr, Diagnostic, Ir, Loc, Module, Op, ParseOptions, PrintOptions, Printer, Result, Source,
    Type, TypeKind, VerifyOptions,
};
use rustc_hash::FxHashSet;

use super::fields::{self, finding};
use super::trace::{Tracer, opaque};
use super::view::View;
use crate::listing::fields::rank;

/// How many sites on either side of the chosen one are listed.
const NEARBY: usize = 250;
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
    pub fn choose(&self, index: Option<usize>) -> StepDescriptors {
        let total = self.ops.len();
        let is_more = |&(unit, op): &(usize, Op)| op.def(&self.module.units[unit]).name != DECLARE;
        let index =
            index.filter(|&index| index < total).or_else(|| self.ops.iter().position(is_more));
        let index = index.unwrap_or(0);
        let mut found = StepDescriptors { total, ..StepDescriptors::default() };
        self.visit(index.saturating_sub(NEARBY)..total.min(index + NEARBY), |site, view, ty| {
            if site.index == index {
                found.chosen =
                    Some(Built { site: site.clone(), description: self.describe(view, ty) });
            }
            found.nearby.push(site);
        });
        found
    }

    /// Describes every site in turn.
    pub fn for_each(&self, mut visit: impl FnMut(Built)) {
        self.visit(0..self.ops.len(), |site, view, ty| {
            visit(Built { site, description: self.describe(view, ty) })
        });
    }

    fn visit(&self, range: Range<usize>, mut visit: impl FnMut(Site, &View, Type)) {
        let options = PrintOptions { local_scope: true, ..PrintOptions::default() };
        let mut printer = Printer::new(self.module, &options);
        let mut index = range.start;
        for ops in self.ops[range].chunk_by(|one, next| one.0 == next.0) {
            let unit = ops[0].0;
            let ir = &*self.module.units[unit];
            printer.select_unit(unit);
            let value_name = |value| printer.value_name(unit, value);
            let mut tracer = Tracer::new(ir, &self.target, &value_name);
            for &(_, op) in ops {
                let result = op.result_at(ir, 0);
                let view = tracer.view(result);
                let scope =
                    op.ancestors(ir).find_map(|op| op.symbol_name(ir)).unwrap_or("the module");
                let op = format!("{} = {}", value_name(result), op.def(ir).name);
                let site =
                    Site { index, scope: names::demangle(scope), op, title: view.name.clone() };
                visit(site, &view, result.ty(ir));
                index += 1;
            }
        }
    }

    fn describe(&self, view: &View, ty: Type) -> Description {
        let mut description = with_formulas(&self.target, view, ty);
        let warning =
            |why| finding(Severity::Warning, None, format!("This is drawn as for x86-64: {why}."));
        description.findings.extend(self.foreign.as_ref().map(warning));
        description
    }
}

fn with_formulas(target: &Target, view: &View, ty: Type) -> Description {
    let mut description = fields::describe(target, view, ty);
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
    Ok(with_formulas(&target, &opaque(&target, "x".into(), ty), ty))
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
    with_formulas(&target, &opaque(&target, "x".into(), ty), ty)
}

/// Parses and verifies a module, as [`Sites::find`] needs it.
pub fn read(source: Arc<Source>) -> Result<Module> {
    crate::input::read(source, &ParseOptions::default(), &VerifyOptions::default())
}
