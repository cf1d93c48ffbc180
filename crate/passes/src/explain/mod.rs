//! Why a program has the temporaries that it has, in its own terms.

mod costs;
mod fortran;
mod undecided;

pub use costs::{Cost, History, costs};
use firlab_abi::{FirType, Target};
use firlab_ir::{Ir, Loc, Origin, Type, Value};
pub use fortran::fortran;

use crate::build::{Builder, Entity};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Subject {
    /// Memory for the value of an array expression.
    Temporary,
    /// A contiguous copy of an actual argument.
    CopyIn,
    /// The mask of a WHERE or FORALL, kept for later.
    SavedMask,
    /// Values or addresses that a WHERE or FORALL works out before it assigns any.
    SavedValue,
    /// A call of the runtime that may allocate.
    RuntimeCall,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Verdict {
    Made,
    /// A pass that could have removed it did not.
    Kept,
}

#[derive(Clone, Debug)]
pub struct Decision {
    pub subject: Subject,
    pub verdict: Verdict,
    pub loc: Loc,
    /// The symbol of the unit that it is in.
    pub unit: &'static str,
    /// What the ops that come of it are stamped with. It names the op that was being rewritten.
    pub origin: Origin,
    /// Such as `400 bytes` or `n × 8 bytes`.
    pub size: String,
    pub reason: String,
}

impl Builder<'_> {
    /// Records a decision about the op being rewritten, if anyone wants them. `sized_like` is the
    /// entity that the memory is for. The reason is a clause, with Fortran text in backticks.
    pub fn decide(
        &mut self,
        subject: Subject,
        verdict: Verdict,
        sized_like: Value,
        reason: impl FnOnce(&Self) -> String,
    ) {
        self.decide_sized(subject, verdict, |b| size_text(b, b.target, sized_like), reason);
    }

    /// The same, with the size in the caller's words.
    pub fn decide_sized(
        &mut self,
        subject: Subject,
        verdict: Verdict,
        size: impl FnOnce(&Self) -> String,
        reason: impl FnOnce(&Self) -> String,
    ) {
        if self.decisions.is_none() {
            return;
        }
        let (size, reason, loc) = (size(self), reason(self), self.loc);
        if verdict == Verdict::Made {
            self.because(&reason);
        }
        let (unit, origin) = (symbol_of(self), self.origin);
        let all = self.decisions.as_mut().expect("checked above");
        all.push(Decision { subject, verdict, loc, unit, origin, size, reason });
    }
}

fn symbol_of(unit: &Ir) -> &'static str {
    unit.symbol().unwrap_or_default()
}

/// The size of an entity: a number of bytes, times whatever is only known at run time.
pub fn size_text(ir: &Ir, target: &Target, entity: Value) -> String {
    let (ty, source) = (entity.ty(ir), entity.shape_source(ir));
    let stated = source.stated_shape(ir).and_then(|shape| firlab_dialects::fir::extents(ir, shape));
    let (mut factors, mut count) = (Vec::new(), 1u64);
    for (dim, known) in ty.extents().iter().enumerate() {
        let extent = stated.as_ref().and_then(|extents| extents.get(dim).copied());
        match known.map(i128::from).or_else(|| extent?.constant_int(ir)) {
            Some(known) => count = count.saturating_mul(known.try_into().unwrap_or(0)),
            None => factors.push(match extent {
                Some(extent) => fortran::factor(ir, extent),
                None => format!("size({}, {})", fortran(ir, source), dim + 1),
            }),
        }
    }
    let mut element = ty.element();
    if let Some((kind, None)) = element.as_char() {
        let stated = source.stated_length(ir);
        let known = stated.and_then(|length| length.constant_int(ir)?.max(0).try_into().ok());
        element = Type::character(kind, known.or(Some(1)));
        factors.extend(known.is_none().then(|| match stated {
            Some(length) => fortran::factor(ir, length),
            None => format!("len({})", fortran(ir, source)),
        }));
    }
    let is_told = !ty.is_assumed_rank() && !factors.iter().any(|factor| factor.contains('…'));
    let counted = |count: u64, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    match target.size(element).ok().filter(|_| !ty.is_polymorphic()) {
        Some(1) if is_told && count == 1 && !factors.is_empty() => {
            return factors.join(" × ") + " bytes";
        }
        Some(bytes) if is_told => factors.push(counted(bytes.saturating_mul(count), "byte")),
        Some(_) if element != ty.element() => return UNKNOWN_SIZE.into(),
        Some(bytes) => return counted(bytes, "byte") + " for each element",
        None if !is_told || !entity.is_array(ir) => return UNKNOWN_SIZE.into(),
        None if count == 1 && !factors.is_empty() => return factors.join(" × ") + " elements",
        None => factors.push(counted(count, "element")),
    }
    factors.join(" × ")
}

const UNKNOWN_SIZE: &str = "sized at run time";
