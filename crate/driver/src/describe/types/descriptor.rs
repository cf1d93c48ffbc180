//! Reads a derived type's type descriptor from its `fir.type_info`, and from the globals that hold
//! it for the runtime. Those may hold anything, so whatever is not as Flang writes it is left out.

use firlab_abi::{Target, names};
use firlab_api::types::{Binding, Origin, Special, TypeDescriptor};
use firlab_ir::{Attr, Ir, Module, Op, Type, Value};

use super::spelling::name_of;

/// Bounds the walk through parents, which wrong IR may join in a ring.
const ANCESTORS: usize = 100;
/// The most bindings, and the most extensions, that are listed.
const LISTED: usize = 500;

/// A `fir.type_info`.
#[derive(Clone, Copy)]
pub struct TypeInfo<'a> {
    module: &'a Module,
    ir: &'a Ir,
    op: Op,
    ty: Type,
}

/// A value in a global's initialiser.
#[derive(Clone, Copy)]
struct Constant<'a> {
    ir: &'a Ir,
    value: Value,
}

impl<'a> Constant<'a> {
    fn of_global(module: &'a Module, symbol: &str) -> Option<Self> {
        let respelt = names::assembly_name(symbol);
        let is_it = |name| name == symbol || name == respelt;
        let (ir, global) = module.ops().find(|(ir, op)| op.symbol_name(ir).is_some_and(is_it))?;
        let last = global.regions(ir).first()?.entry(ir)?.last_op(ir)?;
        Some(Self { ir, value: *last.operands(ir).first()? })
    }

    /// The members of an aggregate, the last first, each with the first step of its path.
    fn members(self) -> impl Iterator<Item = (Attr, Self)> {
        let ir = self.ir;
        let insertion = move |value: Value| {
            value.defining_op(ir).filter(|op| op.def(ir).name == "fir.insert_value")
        };
        let chain =
            std::iter::successors(insertion(self.value), move |op| insertion(op.operand(ir, 0)));
        chain.filter_map(move |op| {
            let step = *op.attr(ir, "coor")?.as_array()?.first()?;
            Some((step, Self { ir, value: op.operand(ir, 1) }))
        })
    }

    fn field(self, name: &str) -> Option<Self> {
        let (position, _) = self.value.ty(self.ir).as_record()?.field(name)?;
        let is_it =
            |step: Attr| step.as_str() == Some(name) || step.as_int() == Some(position as i128);
        Some(self.members().find(|member| is_it(member.0))?.1)
    }

    fn integer(self) -> Option<i128> {
        self.value.constant_int(self.ir)
    }

    /// The symbol whose address it is, through any boxes and conversions.
    fn symbol(self) -> Option<&'static str> {
        let ir = self.ir;
        let source = |op: &Op| op.operands(ir).first()?.defining_op(ir);
        let mut ops = std::iter::successors(self.value.defining_op(ir), source).take(ANCESTORS);
        ops.find_map(|op| op.attr(ir, "symbol")?.as_symbol())
    }
}

/// What the `which` of a special binding stands for.
fn role(which: i128) -> Option<String> {
    const ROLES: [&str; 9] = [
        "assignment(=), for scalars",
        "assignment(=), elemental",
        "read(formatted)",
        "read(unformatted)",
        "write(formatted)",
        "write(unformatted)",
        "final, elemental",
        "final, for any rank",
        "final, for scalars",
    ];
    let at = usize::try_from(which).ok()?.checked_sub(1)?;
    Some(ROLES.get(at).map_or_else(|| format!("final, for rank {}", at - 8), |&role| role.into()))
}

impl<'a> TypeInfo<'a> {
    fn all(module: &'a Module) -> impl Iterator<Item = Self> {
        let infos = module.ops().filter(|(ir, op)| op.def(ir).name == "fir.type_info");
        infos.filter_map(move |(ir, op)| {
            Some(Self { module, ir, op, ty: op.attr(ir, "type")?.as_type()? })
        })
    }

    pub fn of(module: &'a Module, ty: Type) -> Option<Self> {
        let plain = |ty: Type| Some(names::without_conversion_suffix(ty.as_record()?.name()));
        let wanted = plain(ty)?;
        Self::all(module).find(|info| plain(info.ty) == Some(wanted))
    }

    fn parent_type(&self) -> Option<Type> {
        self.op.attr(self.ir, "parent_type")?.as_type()
    }

    fn parent(&self) -> Option<Self> {
        Self::of(self.module, self.parent_type()?)
    }

    /// The ops inside that have a text in this attribute, each with that text.
    fn entries(&self, key: &'static str) -> impl Iterator<Item = (&'static str, Op)> + use<'a> {
        let ir = self.ir;
        let ops = self.op.regions(ir).iter().flat_map(move |region| region.ops(ir));
        ops.filter_map(move |op| Some((op.attr(ir, key)?.as_str()?, op)))
    }

    fn about_component(&self, name: &str, key: &str) -> Option<Attr> {
        self.entries("name").find(|entry| entry.0 == name)?.1.attr(self.ir, key)
    }

    /// Those of an array component, if they are not all 1.
    pub fn lower_bounds(&self, component: &str) -> &'static [i64] {
        let stated = self.about_component(component, "lower_bounds");
        stated.and_then(Attr::as_dense_array).unwrap_or_default()
    }

    pub fn note(&self, position: usize, component: &str) -> Option<&'static str> {
        let parent = (position == 0).then(|| self.parent_type()).flatten().map(|_| "parent");
        parent.or(self.about_component(component, "init_val").map(|_| "has a default value"))
    }

    fn procedure(&self, binding: &str) -> Option<&'static str> {
        self.entries("method").find(|it| it.0 == binding)?.1.attr(self.ir, "proc")?.as_symbol()
    }

    fn bindings(&self) -> Vec<Binding> {
        let ancestors = std::iter::successors(self.parent(), Self::parent).take(ANCESTORS);
        let ancestors = Vec::from_iter(ancestors);
        let binding = |(name, op): (&str, Op)| {
            let procedure = op.attr(self.ir, "proc")?.as_symbol()?;
            let alike = ancestors.iter().take_while(|it| it.procedure(name) == Some(procedure));
            let origin = match (alike.last(), ancestors.first().map(|it| it.procedure(name))) {
                (Some(oldest), _) => Origin::Inherited(name_of(oldest.ty).name),
                (_, Some(Some(earlier))) => Origin::Overrides(names::demangle(earlier)),
                (_, None) if self.parent_type().is_some() => Origin::Unknown,
                _ => Origin::New,
            };
            let is_deferred = op.attr(self.ir, "deferred").is_some();
            Some(Binding {
                name: name.into(),
                procedure: names::demangle(procedure),
                is_deferred,
                origin,
            })
        };
        self.entries("method").take(LISTED).filter_map(binding).collect()
    }

    fn symbol(&self) -> Option<String> {
        names::type_descriptor(self.ty.as_record()?.name())
    }

    fn global(&self) -> Option<Constant<'a>> {
        Constant::of_global(self.module, &self.symbol()?)
    }

    /// The entries of a table that the global points to.
    fn table(&self, global: Constant<'a>, field: &str) -> Vec<Constant<'a>> {
        let table = global.field(field).and_then(Constant::symbol);
        let table = table.and_then(|symbol| Constant::of_global(self.module, symbol));
        let mut entries =
            Vec::from_iter(table.into_iter().flat_map(Constant::members).map(|it| it.1));
        entries.reverse();
        entries
    }

    fn specials(&self) -> Option<Vec<Special>> {
        let special = |entry: Constant| {
            let procedure = entry.field("proc")?.field("__address")?.symbol()?;
            let role = role(entry.field("which")?.integer()?)?;
            Some(Special { role, procedure: names::demangle(procedure) })
        };
        Some(self.table(self.global()?, "special").into_iter().filter_map(special).collect())
    }

    /// Where the runtime is told of another layout than compiled code uses.
    pub fn disagreement(&self, target: &Target) -> Option<String> {
        let stated = self.global()?.field("sizeinbytes")?.integer()?;
        let size = target.size(self.ty).ok().filter(|&size| stated != size.into())?;
        Some(format!(
            "The type descriptor tells the runtime of {stated} bytes, but compiled code lays out {size}."
        ))
    }

    pub fn describe(&self) -> TypeDescriptor {
        let has = |flag| self.op.attr(self.ir, flag).is_some();
        let traits = [
            (has("abstract"), "abstract"),
            (!has("no_init"), "needs initialising"),
            (!has("no_destroy"), "needs destroying"),
            (!has("no_final"), "needs finalising"),
        ];
        let extensions = Self::all(self.module).filter(|it| it.parent_type() == Some(self.ty));
        TypeDescriptor {
            symbol: self.symbol().unwrap_or_default(),
            traits: traits.iter().filter(|it| it.0).map(|it| it.1.into()).collect(),
            parent: self.parent_type().map(name_of),
            extensions: extensions.take(LISTED).map(|it| name_of(it.ty)).collect(),
            bindings: self.bindings(),
            specials: self.specials(),
        }
    }
}
