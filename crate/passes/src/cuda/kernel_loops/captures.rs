//! What a kernel loop takes from the procedure around it, and how each of those reaches the kernel.

use firlab_abi::FirType;
use firlab_dialects::{cuf, fir};
use firlab_ir::{Attr, Ir, Mapping, Op, Result, Traits, Value};
use rustc_hash::FxHashSet;

use super::reductions::{Reduction, Total};
use crate::build::{Builder, Variable};
use crate::cuda::{is_on_device, is_registered};

pub enum Role {
    /// The kernel has a copy of the op that gives it, as of a constant, a shape or a declaration.
    Remade(Op),
    /// An argument: a value, or the address of what the device can reach.
    Passed,
    /// A host scalar, of which each thread has its own. That starts with the host's value, unless
    /// the loop sets it before it is read.
    Private {
        is_read: bool,
        is_optional: bool,
    },
    Reduced(Reduction),
}

pub struct Captures {
    /// Each comes after those that it is remade from.
    pub outer: Vec<(Value, Role)>,
}

/// The ops that cost nothing, or whose results cannot be arguments.
const REMADE: &[&str] = &[
    "fir.absent",
    "fir.assumed_size_extent",
    "fir.declare",
    "fir.dummy_scope",
    "fir.field_index",
    "fir.len_param_index",
    "fir.shape",
    "fir.shape_shift",
    "fir.shift",
    "fir.slice",
    "fir.undefined",
    "fir.zero_bits",
];

/// The ops whose first operand leads to the same variable as their result.
const VIEWS: &[&str] = &[
    "fir.array_coor",
    "fir.box_addr",
    "fir.convert",
    "fir.coordinate_of",
    "fir.declare",
    "fir.embox",
    "fir.load",
    "fir.rebox",
];

pub fn is_inside(ir: &Ir, op: Op, kernel: cuf::Kernel) -> bool {
    op != *kernel && op.ancestors(ir).any(|holder| holder == *kernel)
}

/// Whether an address is that of a variable with a device attribute, or of part of one.
pub fn is_device_data(b: &Builder, address: Value) -> bool {
    let sources = std::iter::successors(Some(address), |value| {
        let op = value.defining_op(b).filter(|op| VIEWS.contains(&op.def(b).name))?;
        Some(op.operand(b, 0))
    });
    sources.filter_map(|value| value.defining_op(b)).any(|op| is_on_device(op.attr(b, "data_attr")))
}

/// Whether the device has its own copy of the global that an op takes the address of.
fn is_on_both_sides(b: &Builder, op: Op) -> bool {
    let name = op.cast::<fir::AddressOf>(b).and_then(|op| op.symbol(b).as_symbol());
    name.and_then(|name| b.symbols.get(name)).is_some_and(|(ir, op)| {
        op.cast::<fir::Global>(ir).is_none_or(|it| it.constant(ir) || is_registered(ir, it))
    })
}

/// Whether a store to a variable comes before a use of it, in each round of the loop.
pub fn is_set_before(ir: &Ir, variable: Value, user: Op, kernel: cuf::Kernel) -> bool {
    let entry = kernel.region(ir).body(ir);
    variable.users(ir).filter_map(|op| op.cast::<fir::Store>(ir)).any(|store| {
        let mut around = user.ancestors(ir).take_while(|&op| op != *kernel);
        let beside = around.find(|op| op.block(ir) == store.block(ir));
        store.memref(ir) == variable
            && beside.map_or(store.block(ir) == entry, |op| op != *store && store.is_before(ir, op))
    })
}

/// Whether the loop reads the value that a variable has before it.
pub fn is_read(ir: &Ir, variable: Value, kernel: cuf::Kernel) -> bool {
    variable.users(ir).filter(|&op| is_inside(ir, op, kernel)).any(|op| {
        let sets = op.cast::<fir::Store>(ir).is_some_and(|store| store.memref(ir) == variable);
        !sets && !is_set_before(ir, variable, op, kernel)
    })
}

impl Captures {
    pub fn of(b: &Builder, kernel: cuf::Kernel) -> Result<Self> {
        let (mut pending, mut seen, mut outer) = (Vec::new(), FxHashSet::default(), Vec::new());
        kernel.region(b).walk(b, &mut |op| {
            let is_outer = |value: &&Value| {
                let region = value.block(b).and_then(|block| block.region(b));
                !region.is_some_and(|region| kernel.region(b).contains(b, region))
            };
            pending.extend(op.operands(b).iter().filter(is_outer).map(|&value| (value, None)));
        });
        pending.reverse();
        while let Some((value, role)) = pending.pop() {
            if let Some(role) = role {
                outer.push((value, role));
            } else if seen.insert(value) {
                let role = Self::role(b, kernel, value)?;
                let sources = if let Role::Remade(op) = role { op.operands(b) } else { &[] };
                pending.push((value, Some(role)));
                pending.extend(sources.iter().rev().map(|&source| (source, None)));
            }
        }
        Ok(Self { outer })
    }

    fn role(b: &Builder, kernel: cuf::Kernel, value: Value) -> Result<Role> {
        if let Some(reduction) = Reduction::of(b, kernel, value)? {
            return Ok(Role::Reduced(reduction));
        }
        let (source, ty) = (value.defining_op(b), value.ty(b));
        let declaration = value.defined_by::<fir::Declare>(b);
        let memory = declaration.map_or(source, |op| op.operand(b, 0).defining_op(b));
        let (content, is_used) =
            (ty.unwrap_ref(), value.users(b).any(|op| is_inside(b, op, kernel)));
        let is_host_scalar = ty.is_ref()
            && !content.is_array()
            && !content.is_box()
            && !content.has_dynamic_size()
            && !is_device_data(b, value)
            && !memory.is_some_and(|op| is_on_both_sides(b, op));
        let is_scratch = source.is_some_and(|op| op.is::<fir::Alloca>(b))
            && value.users(b).all(|op| is_inside(b, op, kernel));
        Ok(match source {
            Some(op) if is_scratch || is_on_both_sides(b, op) => Role::Remade(op),
            _ if is_host_scalar && is_used => Role::Private {
                is_read: is_read(b, value, kernel),
                is_optional: declaration
                    .and_then(|op| Variable::of(b, *op))
                    .is_some_and(|variable| variable.is(b, "optional")),
            },
            Some(op) if op.has(b, Traits::CONSTANT) || REMADE.contains(&op.def(b).name) => {
                Role::Remade(op)
            }
            _ => Role::Passed,
        })
    }

    pub fn reductions(&self) -> impl Iterator<Item = &Reduction> {
        self.outer.iter().filter_map(|(_, role)| match role {
            Role::Reduced(reduction) => Some(reduction),
            _ => None,
        })
    }

    /// Gives each of the host's values its stand-in in the kernel.
    pub fn rebuild(
        &self,
        b: &mut Builder,
        host: &Ir,
        parameters: &mut impl Iterator<Item = Value>,
        mapping: &mut Mapping,
    ) -> Vec<Total> {
        let (mut totals, mut take) =
            (Vec::new(), || parameters.next().expect("an argument for each"));
        for &(value, ref role) in &self.outer {
            let stand_in = match *role {
                Role::Remade(op) => b.import_op(host, op, mapping).result(b),
                Role::Passed => take(),
                Role::Private { is_read, is_optional } => {
                    let own = own_copy(b, host, value);
                    if is_read {
                        b.store(take(), own);
                    }
                    match is_optional {
                        true => {
                            let absent = b.absent(own.ty(b));
                            b.select(take(), own, absent)
                        }
                        false => own,
                    }
                }
                Role::Reduced(reduction) => {
                    let own = own_copy(b, host, value);
                    totals.push(reduction.start(b, own, take()));
                    own
                }
            };
            mapping.insert(value, stand_in);
        }
        totals
    }
}

/// A thread's own variable, under the name of the host's.
fn own_copy(b: &mut Builder, host: &Ir, variable: Value) -> Value {
    let (ty, source) = (variable.ty(host), variable.defining_op(host));
    let name = source.and_then(|op| op.attr(host, "uniq_name"));
    let label = name.and_then(Attr::as_str).map(firlab_abi::names::source_name);
    let memory = b.alloca(ty.unwrap_ref(), label.unwrap_or_default(), &[], &[]);
    let memory = b.convert_with_volatility(memory, ty);
    match name.filter(|_| ty.unwrap_ref().is_trivial()) {
        Some(name) => {
            let operands: [&[Value]; 5] = [&[memory], &[], &[], &[], &[]];
            let draft =
                firlab_ir::Draft::new(<fir::Declare as firlab_ir::Handle>::DEF, &[ty], &operands);
            draft.attr("uniq_name", name).value(b)
        }
        None => memory,
    }
}

/// What the host passes for a value that is not reduced.
pub fn arguments(b: &mut Builder, value: Value, role: &Role) -> Vec<Value> {
    match *role {
        Role::Passed => vec![value],
        Role::Private { is_read, is_optional: true } => {
            let (is_present, ty) = (b.is_present(value), value.ty(b).unwrap_ref());
            let read =
                |b: &mut Builder| b.choose(is_present, ty, |b| b.load(value), |b| b.zero_bits(ty));
            Vec::from_iter(is_read.then(|| read(b)).into_iter().chain([is_present]))
        }
        Role::Private { is_read: true, .. } => vec![b.load(value)],
        _ => Vec::new(),
    }
}
