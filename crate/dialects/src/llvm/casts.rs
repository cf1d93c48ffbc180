//! Conversions between scalar types.

use firlab_ir::{Op, Result, Verifier, ops};

use super::*;
use crate::rules::*;

const CAST: &str = "$value attr-dict `:` type($value) `to` type($result)";
const NON_NEGATIVE_CAST: &str =
    "(`nneg` $non_negative^)? $value attr-dict `:` type($value) `to` type($result)";

/// Declares conversions that have no attributes.
macro_rules! casts {
    ($(
        $(#[doc = $doc:literal])*
        $Name:ident = $name:literal $from:ident -> $to:ident { $($hooks:tt)* }
    )*) => {
        ops! { PLAIN_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { value: one($from) }
                results { result: one($to) }
                traits { PURE }
                format: CAST,
                $($hooks)*
            }
        )*}
    };
}

casts! {
    /// Widens an integer, and keeps its sign.
    SExt = "llvm.sext" INTEGERS -> INTEGERS { verify: verify_widening, }
    /// Widens a floating-point number.
    FPExt = "llvm.fpext" FLOATS -> FLOATS {}
    /// Rounds a floating-point number to a narrower type.
    FPTrunc = "llvm.fptrunc" FLOATS -> FLOATS {}
    /// The floating-point number nearest to a signed integer.
    SIToFP = "llvm.sitofp" INTEGERS -> FLOATS {}
    /// Rounds toward zero, to a signed integer.
    FPToSI = "llvm.fptosi" FLOATS -> INTEGERS {}
    /// Rounds toward zero, to an unsigned integer.
    FPToUI = "llvm.fptoui" FLOATS -> INTEGERS {}
    /// An address as an integer.
    PtrToInt = "llvm.ptrtoint" POINTERS -> INTEGERS {}
    /// An integer as an address.
    IntToPtr = "llvm.inttoptr" INTEGERS -> POINTERS {}
    /// The same bits as another type.
    Bitcast = "llvm.bitcast" NON_AGGREGATE -> NON_AGGREGATE {
        verify: verify_bitcast, fold: simplify::fold_cast_chain,
    }
    /// The same memory, as seen from another address space.
    AddrSpaceCast = "llvm.addrspacecast" POINTERS -> POINTERS { fold: simplify::fold_cast_chain, }
}

ops! { OPS;
    /// Keeps the low bits of an integer.
    Trunc = "llvm.trunc" {
        operands { value: one(INTEGERS) }
        results { result: one(INTEGERS) }
        attrs { overflow = "overflowFlags": one(I32_OR_ZERO) }
        traits { PURE }
        format: "$value `` custom<overflow> attr-dict `:` type($value) `to` type($result)",
        syntax: [OVERFLOW],
    }
    /// Widens an integer with zeros.
    ZExt = "llvm.zext" {
        operands { value: one(INTEGERS) }
        results { result: one(INTEGERS) }
        attrs { non_negative = "nonNeg": flag(UNIT) }
        traits { PURE }
        format: NON_NEGATIVE_CAST,
        verify: verify_widening,
        fold: simplify::fold_zext,
    }
    /// The floating-point number nearest to an unsigned integer.
    UIToFP = "llvm.uitofp" {
        operands { value: one(INTEGERS) }
        results { result: one(FLOATS) }
        attrs { non_negative = "nonNeg": flag(UNIT) }
        traits { PURE }
        format: NON_NEGATIVE_CAST,
    }
}

fn verify_widening(v: &Verifier, op: Op) -> Result {
    let (from, to) = (op.operand(v, 0).ty(v), op.result(v).ty(v));
    let message = match (from.as_shaped(), to.as_shaped()) {
        (Some(_), None) => "input type is a vector but output type is an integer",
        (None, Some(_)) => "input type is an integer but output type is a vector",
        (Some((from, _)), Some((to, _))) if from != to => {
            "input and output vectors are of incompatible shape"
        }
        _ if to.lane().int_width() > from.lane().int_width() => return Ok(()),
        _ => {
            "integer width of the output type is smaller or equal to the integer width of the input type"
        }
    };
    Err(firlab_ir::Diagnostic::error(op.loc(v), message)
        .note(format_args!("it takes {from:#} to {to:#}")))
}

fn verify_bitcast(v: &Verifier, op: Bitcast) -> Result {
    let (from, to) = (op.value(v).ty(v), op.result(v).ty(v));
    let message = match (address_space(from.lane()), address_space(to.lane())) {
        (Some(_), None) | (None, Some(_)) => "can only cast pointers from and to pointers",
        (from, to) if from != to => {
            "cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead"
        }
        _ => return Ok(()),
    };
    Err(op.error(v, message))
}
