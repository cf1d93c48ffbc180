//! What code reads and writes, and whether two pieces of code can be reordered.

use firlab_abi::FirType;
use firlab_abi::names::{self, Name, NameKind};
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Access, Attr, Effects, Ir, Op, Region, Traits, Value};

use super::{Home, Overlap, Source, overlap};
use crate::explain::fortran;

/// One read or write.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub by: Op,
    pub writes: bool,
    /// `None` if it may be any memory.
    pub memory: Option<(Value, Source)>,
}

#[derive(Clone, Default, Debug)]
pub struct Touches {
    pub all: Vec<Touch>,
    /// The first op, such as a call, that does not say what it touches.
    pub opaque: Option<Op>,
}

/// A write and another access that may meet.
#[derive(Clone, Copy, Debug)]
pub enum Clash {
    Overlap(Overlap),
    /// An op that may touch anything, whether it writes, and the entity at stake if there is one.
    Anything {
        by: Op,
        writes: bool,
        entity: Option<Value>,
    },
}

impl Touch {
    pub fn of(ir: &Ir, by: Op, writes: bool, address: impl Into<Option<Value>>) -> Self {
        Self { by, writes, memory: address.into().map(|value| (value, Source::of(ir, value))) }
    }

    pub fn address(&self) -> Option<Value> {
        self.memory.map(|(address, _)| address)
    }

    /// Why the two may reach the same memory, be both only reads.
    pub fn meets(&self, ir: &Ir, other: &Self) -> Option<Clash> {
        let anything = |wild: &Self, other: &Self| {
            Some(Clash::Anything { by: wild.by, writes: wild.writes, entity: other.address() })
        };
        // Nothing can assign to the index of a FORALL.
        let is_index = |value: Value| value.defined_by::<hlfir::ForallIndex>(ir).is_some();
        match (&self.memory, &other.memory) {
            (None, _) => anything(self, other),
            (_, None) => anything(other, self),
            (Some((one, _)), Some((two, _))) if is_index(*one) || is_index(*two) => None,
            (Some((one, ours)), Some((two, theirs))) => {
                Overlap::between(ir, (*one, ours), (*two, theirs)).map(Clash::Overlap)
            }
        }
    }

    /// As `meets`, but a call of a Fortran procedure only reaches what the language lets it.
    pub fn may_reach(&self, ir: &Ir, variable: Value) -> Option<Clash> {
        match self.by.cast::<fir::Call>(ir) {
            Some(call) if is_out_of_reach(ir, call, variable) => None,
            _ => Self::of(ir, self.by, true, variable).meets(ir, self),
        }
    }
}

impl Touches {
    /// Those of some ops and of all inside them. If the code is `pure`, its calls only read.
    pub fn of(ir: &Ir, ops: impl IntoIterator<Item = Op>, pure: bool) -> Self {
        let mut touches = Self::default();
        ops.into_iter().for_each(|op| touches.add(ir, op, pure));
        touches
    }

    pub fn inside(ir: &Ir, region: Region, pure: bool) -> Self {
        Self::of(ir, region.ops(ir), pure)
    }

    /// Those of the ops that stand between two. `None` unless the second follows in the same block.
    pub fn between(ir: &Ir, first: Op, last: Op) -> Option<Self> {
        let following = std::iter::successors(first.next(ir), |op| op.next(ir));
        (first.block(ir) == last.block(ir))
            .then(|| Self::of(ir, following.take_while(|&op| op != last), false))
    }

    fn add(&mut self, ir: &Ir, op: Op, pure: bool) {
        let mut effects = Effects::default();
        if !op.own_effects(ir, &mut effects) {
            self.opaque.get_or_insert(op);
            return self.all.push(Touch::of(ir, op, !pure, None));
        }
        for effect in effects.0 {
            if matches!(effect.access, Access::Read | Access::Write) {
                self.all.push(Touch::of(ir, op, effect.access == Access::Write, effect.on));
            }
        }
        if op.has(ir, Traits::RECURSIVE_EFFECTS) {
            let inside = op.regions(ir).iter().flat_map(|region| region.ops(ir));
            inside.for_each(|op| self.add(ir, op, pure));
        }
    }

    pub fn extend(&mut self, other: &Self) {
        self.all.extend(&other.all);
        self.opaque = self.opaque.or(other.opaque);
    }

    /// Why the order of the two matters. A write of `self` is named first.
    pub fn clash(&self, ir: &Ir, other: &Self) -> Option<Clash> {
        let overwrites = |writer: &Self, rest: &Self| {
            let mut writes = writer.all.iter().filter(|touch| touch.writes);
            writes.find_map(|write| rest.all.iter().find_map(|touch| write.meets(ir, touch)))
        };
        overwrites(self, other).or_else(|| overwrites(other, self))
    }
}

impl Clash {
    pub fn explain(&self, ir: &Ir) -> String {
        match *self {
            Self::Overlap(overlap) => overlap.explain(ir),
            Self::Anything { by, writes, entity } => {
                let verb = if writes { "change" } else { "read" };
                let object = entity.map(|entity| format!("`{}`", fortran(ir, entity)));
                format!(
                    "{} may {verb} {}",
                    actor(ir, by),
                    object.as_deref().unwrap_or("any variable")
                )
            }
        }
    }
}

/// An op that may touch any memory, in a Fortran programmer's words.
fn actor(ir: &Ir, op: Op) -> String {
    let callee = op.attr(ir, "callee").and_then(Attr::as_symbol);
    match callee.or_else(|| op.attr(ir, "method")?.as_str()) {
        Some(symbol) => {
            let name = symbol.strip_prefix(firlab_abi::runtime::PREFIX);
            format!("the call of `{}`", name.unwrap_or_else(|| names::source_name(symbol)))
        }
        None if op.is::<fir::Call>(ir) => {
            "the call of a dummy procedure or procedure pointer".into()
        }
        None if op.is::<hlfir::Assign>(ir) => {
            format!("the assignment to `{}`", fortran(ir, op.operand(ir, 1)))
        }
        None if op.operands(ir).iter().any(|value| value.ty(ir).is_volatile()) => {
            "an access to a VOLATILE variable".into()
        }
        None if op.is::<fir::Store>(ir) => "a side effect of the evaluation".into(),
        None => format!("the op '{}'", op.def(ir).name),
    }
}

/// Whether a variable is private to the caller, and not among the arguments.
fn is_out_of_reach(ir: &Ir, call: fir::Call, variable: Value) -> bool {
    let callee = call.callee(ir).and_then(Attr::as_symbol);
    let is_fortran = fir::PROCEDURE_FLAGS.holds(call.procedure_attrs(ir), "bind_c")
        || callee.and_then(Name::parse).is_some_and(|name| name.kind == NameKind::Procedure);
    let source = Source::in_scope(ir, variable);
    let is_private = match source.home {
        Home::Local(_) | Home::Dummy(_) => true,
        Home::Global(symbol) => Name::parse(symbol).is_some_and(|name| !name.hosts.is_empty()),
        Home::Host(_) | Home::Unknown => false,
    };
    let passes_it = |&argument: &Value| {
        argument.ty(ir).conforms_with_pass_by_ref() && overlap(ir, argument, variable).is_some()
    };
    is_fortran
        && is_private
        && source.name(ir).is_some_and(|name| name.starts_with("_Q"))
        && !(source.may_be_pointed_to() || source.captured)
        && !call.arguments(ir).iter().any(passes_it)
}
