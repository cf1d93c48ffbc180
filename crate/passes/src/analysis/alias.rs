//! Whether two addresses may reach the same memory, and by which of Fortran's rules.

use firlab_abi::FirType;
use firlab_ir::{Ir, Value};

use super::{Home, Source};
use crate::explain::fortran;

/// The rule that lets two entities share memory.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
enum Rule {
    SameVariable,
    SharedStorage,
    Pointers,
    /// The first is the pointer.
    PointerToTarget,
    Targets,
    HostVariables,
    /// The first is the dummy argument.
    Argument,

    /// Why the first cannot be traced.
    Untraced(&'static str),
}

/// Two entities that may share memory.
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    rule: Rule,
    pair: [Value; 2],
}

/// `None` if the two never share memory.
pub fn overlap(ir: &Ir, one: Value, other: Value) -> Option<Overlap> {
    Overlap::between(ir, (one, &Source::of(ir, one)), (other, &Source::of(ir, other)))
}

type Traced<'a> = (Value, &'a Source);

impl Overlap {
    pub(super) fn between(ir: &Ir, one: Traced, other: Traced) -> Option<Self> {
        let either_way = |rule: fn(&Ir, Traced, Traced) -> Option<Rule>| {
            let test = |one: Traced, other: Traced| {
                rule(ir, one, other).map(|rule| Self { rule, pair: [one.0, other.0] })
            };
            test(one, other).or_else(|| test(other, one))
        };
        either_way(by_storage)
            .or_else(|| either_way(by_association))
            .or_else(|| either_way(by_ignorance))
    }

    pub fn explain(&self, ir: &Ir) -> String {
        let [one, other] = self.pair.map(|value| fortran(ir, value));
        match self.rule {
            Rule::SameVariable if one == other => format!("`{one}` is both read and assigned"),
            Rule::SameVariable => format!("`{one}` and `{other}` may overlap"),
            Rule::SharedStorage => {
                format!("`{one}` and `{other}` lie in one COMMON block or EQUIVALENCE group")
            }
            Rule::Pointers => format!("`{one}` and `{other}` are both pointers"),
            Rule::PointerToTarget => format!("the pointer `{one}` may point to `{other}`"),
            Rule::Targets => format!("`{one}` and `{other}` are both targets"),
            Rule::HostVariables => {
                format!("`{one}` and `{other}` belong to the host, which may give them one storage")
            }
            Rule::Argument => format!("the dummy argument `{one}` may stand for `{other}`"),

            Rule::Untraced(why) => {
                format!("`{one}` {why}, so Flang assumes that it may overlap `{other}`")
            }
        }
    }
}

/// Any record counts as one that may hold a pointer.
fn holds_pointer(ir: &Ir, address: Value) -> bool {
    address.ty(ir).pointee().is_some_and(|held| held.is_record())
}

/// The rules for two that come from the same place.
fn by_storage(ir: &Ir, (address, one): Traced, (_, other): Traced) -> Option<Rule> {
    // A record holds the descriptors of its components.
    let same_layer = one.is_data == other.is_data || !other.is_data && holds_pointer(ir, address);
    let in_storage = |source: &Source| {
        source.declaration.is_some_and(|op| !op.named_operands(ir, "storage").is_empty())
    };
    match (one.home, other.home) {
        (Home::Unknown, _) => None,
        (home, same) if home == same && same_layer => {
            let named_apart = one.declaration != other.declaration && in_storage(one);
            Some(if named_apart { Rule::SharedStorage } else { Rule::SameVariable })
        }
        (Home::Host(_), Home::Host(_)) => Some(Rule::HostVariables),
        _ => None,
    }
}

/// The rules for pointers, targets and dummy arguments.
fn by_association(ir: &Ir, (_, one): Traced, (address, other): Traced) -> Option<Rule> {
    let is_global = |source: &Source| matches!(source.home, Home::Global(_));
    let is_passed = matches!(one.home, Home::Dummy(_) | Home::Host(_));
    let may_be_actual = !matches!(other.home, Home::Local(_));
    // The host may pass a variable to its own internal procedure, as if it were a target.
    let lent = matches!((one.home, other.home), (Home::Dummy(_), Home::Host(_)));
    if one.is_data && other.is_data && one.may_be_pointed_to() {
        match (one.pointer, other.pointer) {
            (true, true) => return Some(Rule::Pointers),
            (true, false) if other.target || lent => return Some(Rule::PointerToTarget),
            (false, false) if lent => return Some(Rule::Argument),
            (false, false) if other.target && !(is_global(one) && is_global(other)) => {
                return Some(Rule::Targets);
            }
            _ => {}
        }
    }
    let is_pointer_itself = |source: &Source| source.pointer && !source.is_data;
    let as_target = one.target && (other.target || lent);
    let as_pointer =
        is_pointer_itself(one) && (is_pointer_itself(other) || holds_pointer(ir, address));
    (is_passed && may_be_actual && (as_target || as_pointer)).then_some(Rule::Argument)
}

/// The rule for what Flang does not trace to a variable.
fn by_ignorance(_: &Ir, (_, one): Traced, _: Traced) -> Option<Rule> {
    Some(Rule::Untraced(match (one.home, one.through_descriptor) {
        (Home::Host(_), true) => "is reached through a pointer or allocatable of the host",
        (Home::Unknown, true) => "is reached through more than one pointer or allocatable",
        (Home::Unknown, false) => "is not traced to a variable",
        _ => return None,
    }))
}
