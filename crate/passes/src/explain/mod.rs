//! Why a program has the temporaries that it has, in its own terms.

mod fortran;

use firlab_abi::{FirType, names};
use firlab_ir::{Loc, Traits, Value};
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
    /// The procedure, as Fortran names it.
    pub procedure: String,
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
        self.decide_sized(subject, verdict, |b| b.size_text(sized_like), reason);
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
        let function = self
            .point
            .block(self)
            .owner(self)
            .and_then(|op| op.ancestors(self).find(|op| op.has(self, Traits::SYMBOL)));
        let procedure =
            names::demangle(function.and_then(|op| op.symbol_name(self)).unwrap_or_default());
        let (size, reason, loc) = (size(self), reason(self), self.loc);
        if verdict == Verdict::Made {
            self.because(&reason);
        }
        // A greedy pass may look at one op several times.
        let all = self.decisions.as_mut().expect("checked above");
        let again = all
            .iter()
            .rev()
            .take_while(|one| one.procedure == procedure)
            .take(64)
            .any(|one| one.loc == loc && one.reason == reason);
        all.extend((!again).then_some(Decision { subject, verdict, loc, procedure, size, reason }));
    }

    /// The size of an entity: a number of bytes, times whatever is only known at run time.
    pub fn size_text(&self, entity: Value) -> String {
        let (ty, source) = (entity.ty(self), entity.shape_source(self));
        let stated =
            source.stated_shape(self).and_then(|shape| firlab_dialects::fir::extents(self, shape));
        let (mut factors, mut bytes) =
            (Vec::new(), self.target.size(ty.element()).ok().filter(|_| !ty.is_polymorphic()));
        let mut count = 1u64;
        for (dim, known) in ty.extents().iter().enumerate() {
            let extent = stated.as_ref().and_then(|extents| extents.get(dim).copied());
            match known.map(i128::from).or_else(|| extent?.constant_int(self)) {
                Some(known) => count = count.saturating_mul(known.try_into().unwrap_or(0)),
                None => factors.push(match extent {
                    Some(extent) => fortran::factor(self, extent),
                    None => format!("size({}, {})", fortran(self, source), dim + 1),
                }),
            }
        }
        bytes = bytes.map(|bytes| bytes.saturating_mul(count));
        factors.push(
            bytes.map_or_else(|| format!("{count} elements"), |bytes| format!("{bytes} bytes")),
        );
        factors.join(" × ")
    }
}
