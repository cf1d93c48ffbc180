//! The types of a module, and all that is known of one of them.

mod descriptor;
mod questions;
mod spelling;

use firlab_abi::{FirType, PathStep, Target, names};
use firlab_api::types::{Component, Layout, Span, StepTypes, TypeName, TypeReport};
use firlab_ir::{Attr, Module, Type, TypeKind};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{fortran, joined};
use descriptor::TypeInfo;
pub(crate) use spelling::{component_name, element_name};
use spelling::{declaration, name_of};

/// The most members of a record that are laid out.
const MEMBERS: usize = 200;
/// A longer type is not offered, though it can be asked about.
const LISTED_BYTES: usize = 300;

/// The types that a module uses.
#[derive(Default)]
pub struct Types<'a> {
    module: Option<&'a Module>,
    /// The most telling first.
    types: Vec<Type>,
    target: Target,
    /// Why `target` is not the module's own.
    foreign: Option<String>,
}

/// Whether it is one of the records that describe types to the runtime, or another of Flang's own.
fn is_compilers(ty: Type) -> bool {
    let is_made_up =
        |name: &str| name.starts_with("_QM__") || names::source_name(name).starts_with('.');
    ty.unwrap_refs_and_boxes().derived().is_some_and(|record| is_made_up(record.name()))
}

/// Those of an array component of a record, if they are not all 1.
pub(crate) fn lower_bounds(module: &Module, record: Type, component: &str) -> &'static [i64] {
    TypeInfo::of(module, record).map_or(&[], |info| info.lower_bounds(component))
}

impl<'a> Types<'a> {
    pub fn find(module: &'a Module) -> Self {
        let mut found = IndexSet::<Type, FxBuildHasher>::default();
        for (ir, top) in module.ops() {
            top.walk(ir, &mut |op| {
                found.extend(op.result_types(ir));
                found.extend(op.attrs(ir).iter().filter_map(|it| Attr::as_type(it.value)));
            });
        }
        let mut next = 0;
        while let Some(&ty) = found.get_index(next) {
            ty.kind().for_each_child(|child| _ = found.insert(child));
            found.extend(ty.as_record().iter().flat_map(|it| it.fields()).map(|field| field.ty));
            next += 1;
        }
        let mut types = Vec::from_iter(found.into_iter().filter(|ty| ty.as_function().is_none()));
        types.sort_by_cached_key(|&ty| {
            let name = ty.as_record().map(|record| names::demangle(record.name()));
            (is_compilers(ty), name.is_none(), name, !ty.is_box(), !ty.is_array())
        });
        let target = Target::of(module);
        let foreign = target.as_ref().err().cloned();
        Self { module: Some(module), types, target: target.unwrap_or_default(), foreign }
    }

    /// At most `limit` of the types, and the one that a text names. See `DescribeType`.
    pub fn choose(&self, text: &str, limit: usize) -> StepTypes {
        let chosen = match text.trim() {
            "" => self.types.first().copied().map(Ok),
            text => Some(self.read(text)),
        };
        let names = self.types.iter().map(|&ty| name_of(ty));
        StepTypes {
            total: self.types.len(),
            listed: names.filter(|it| it.fir.len() <= LISTED_BYTES).take(limit).collect(),
            chosen: chosen.map(|ty| ty.map(|ty| self.report(ty))),
            is_earlier: false,
        }
    }

    fn records(&self) -> impl Iterator<Item = (Type, &'static str)> {
        self.types.iter().filter_map(|&ty| Some((ty, ty.as_record()?.name())))
    }

    /// The record with this symbol, or else with this name in Fortran.
    fn record(&self, name: &str) -> Option<Type> {
        let plain = names::without_conversion_suffix;
        let is_called = |symbol| {
            let source = names::source_name(symbol);
            let spellings =
                [&names::demangle(symbol), source, source.trim_start_matches("__builtin_")];
            spellings.iter().any(|it| it.eq_ignore_ascii_case(name))
        };
        let exact = self.records().find(|it| it.1 == name);
        let converted = || self.records().find(|it| plain(it.1) == plain(name));
        let called = || self.records().find(|it| is_called(it.1));
        Some(exact.or_else(converted).or_else(called)?.0)
    }

    fn read(&self, text: &str) -> Result<Type, String> {
        if let Some(&ty) = self.types.iter().find(|ty| format!("{ty:#}") == text) {
            return Ok(ty);
        }
        let mut path = text.split('%').map(str::trim);
        let head = path.next().unwrap_or(text);
        let mut ty = self.read_whole(head)?;
        for name in path {
            let owner = ty.element();
            let fields = owner.as_record().map_or(&[][..], |record| record.fields());
            let field = fields.iter().find(|it| component_name(it.name).eq_ignore_ascii_case(name));
            ty =
                field.and_then(|it| owner.follow([PathStep::Field(it.name)])).ok_or_else(|| {
                    let known = joined(fields.iter().take(20).map(|it| component_name(it.name)));
                    let known = if known.is_empty() { "none" } else { &known };
                    format!("{} has no component {name}. It has {known}.", name_of(owner).name)
                })?;
        }
        Ok(ty)
    }

    fn read_whole(&self, text: &str) -> Result<Type, String> {
        if let Some(record) = self.record(text) {
            return Ok(record);
        }
        let is_fir = text.contains(['!', '<']);
        let ty = match firlab_dialects::parse_type(text) {
            Ok(ty) => ty,
            Err(error) if is_fir => return Err(format!("That is no type: {}.", error.message)),
            Err(_) => fortran::element(&self.target, &text.to_lowercase()).map_err(
                |why| match text.contains('(') {
                    true => why,
                    false => format!(
                        "There is no derived type `{text}` here. Give one's name, a type such as \
                         real(8), or a FIR type such as !fir.array<3xf32>."
                    ),
                },
            )?,
        };
        // A record that is written by its name alone is the module's.
        match ty.derived().filter(|record| record.body().is_none()) {
            Some(named) => match self.record(named.name()) {
                Some(record) if !matches!(ty.kind(), TypeKind::Expr { .. }) => {
                    Ok(ty.with_element(record))
                }
                None => Err(format!("There is no derived type `{}` here.", named.name())),
                _ => Ok(ty),
            },
            None => Ok(ty),
        }
    }

    fn report(&self, ty: Type) -> TypeReport {
        let info = self.module.and_then(|module| TypeInfo::of(module, ty));
        let layout = self.layout(ty, info.as_ref());
        let mut summary = match self.target.layout(ty) {
            Ok(it) => format!("size {}; alignment {}", it.size, it.align),
            Err(why) => format!("no size: {why}"),
        };
        summary.extend(layout.as_ref().map(|layout| format!("; padding {}", layout.padding)));
        let foreign = self.foreign.iter().map(|why| format!("Sizes are as for x86-64: {why}."));
        let differing = info.as_ref().and_then(|info| info.disagreement(&self.target));
        TypeReport {
            ty: name_of(ty),
            declaration: declaration(&self.target, ty, &[]),
            summary,
            layout,
            descriptor: info.as_ref().map(TypeInfo::describe),
            questions: questions::answers(&self.target, ty),
            warnings: foreign.chain(differing).collect(),
        }
    }

    fn layout(&self, ty: Type, info: Option<&TypeInfo>) -> Option<Layout> {
        let laid_out = self.target.record_layout(ty).ok()?;
        let members: Vec<(String, Type)> = match *ty.kind() {
            TypeKind::Record(record) => {
                record.fields().iter().map(|field| (field.name.into(), field.ty)).collect()
            }
            TypeKind::Tuple(members) => {
                members.iter().enumerate().map(|(at, &ty)| (at.to_string(), ty)).collect()
            }
            _ => return None,
        };
        let size = laid_out.layout.size;
        let more = members.len().saturating_sub(MEMBERS);
        let mut layout = Layout { size, padding: 0, spans: Vec::new(), more };
        for (at, ((name, ty), &offset)) in members.iter().zip(&laid_out.offsets).enumerate() {
            let end = offset + self.target.size(*ty).ok()?;
            let gap = laid_out.offsets.get(at + 1).unwrap_or(&size) - end;
            layout.padding += gap;
            if at < MEMBERS {
                let lower = info.map_or(&[][..], |info| info.lower_bounds(name));
                let TypeName { fir, .. } = name_of(*ty);
                let component = Some(Component {
                    name: component_name(name).into(),
                    declaration: declaration(&self.target, *ty, lower).unwrap_or(fir.clone()),
                    fir,
                    note: info.and_then(|info| info.note(at, name)).map(Into::into),
                });
                layout.spans.push(Span { offset, size: end - offset, component });
                layout.spans.extend((gap > 0).then_some(Span {
                    offset: end,
                    size: gap,
                    component: None,
                }));
            }
        }
        Some(layout)
    }
}
