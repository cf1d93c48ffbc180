//! What the verifiers of all dialects share.

use std::fmt::{self, Display};

use firlab_ir::{Extent, Ir, Type, Value};

/// `require! { ir, op, condition, "message", "note" }` leaves with an error unless the condition
/// holds. The message is `fir-opt`'s; the note is ours, and may take arguments as `format!` does.
macro_rules! require {
    ($ir:expr, $op:expr, $holds:expr, $message:literal, $($note:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            $crate::check::fail!($ir, $op, $message, $($note)+);
        }
    };
}

/// Leaves with an error, as `require!` does.
macro_rules! fail {
    ($ir:expr, $op:expr, $message:literal, $($note:tt)+) => {
        return Err($op.error($ir, format_args!($message)).note(format_args!($($note)+)))
    };
}

pub(crate) use {fail, require};

pub fn types_of(ir: &Ir, values: &[Value]) -> impl ExactSizeIterator<Item = Type> + Clone {
    values.iter().map(|value| value.ty(ir))
}

/// The first place at which two lists differ, as far as both go, with what each has there.
pub fn first_mismatch(
    left: impl IntoIterator<Item = Type>,
    right: impl IntoIterator<Item = Type>,
) -> Option<(usize, Type, Type)> {
    let pairs = left.into_iter().zip(right).enumerate();
    pairs.map(|(at, (left, right))| (at, left, right)).find(|(_, left, right)| left != right)
}

/// `(i32, f32)`, for a note.
pub fn listed(types: impl Iterator<Item = Type> + Clone) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("(")?;
        for (at, ty) in types.clone().enumerate() {
            write!(f, "{}{ty:#}", if at > 0 { ", " } else { "" })?;
        }
        f.write_str(")")
    })
}

/// `'i32', 'f32'`, as a message lists types.
pub fn quoted(types: impl Iterator<Item = Type>) -> String {
    Vec::from_iter(types.map(|ty| format!("'{ty}'"))).join(", ")
}

/// The type of an optional operand, for a note.
pub fn or_absent(ty: Option<Type>) -> impl Display {
    fmt::from_fn(move |f| match ty {
        Some(ty) => write!(f, "{ty:#}"),
        None => f.write_str("absent"),
    })
}

/// Whether two extents or lengths can be equal at run time.
pub fn may_equal(left: Extent, right: Extent) -> bool {
    left.is_none() || right.is_none() || left == right
}
