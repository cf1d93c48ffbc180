//! Intrinsic functions that are spelled as plain ops or were inlined, and the calls behind function results.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir, hlfir};
use firlab_ir::{Attr, Ir, Op, Value};

use crate::build::Builder;

/// The position that a `fir.insert_value` or `fir.extract_value` names.
fn position(ir: &Ir, op: Op) -> Option<i128> {
    op.attr(ir, "coor").and_then(Attr::as_array)?.first()?.as_int()
}

/// The intrinsic that gives this value, and its arguments. A complex constant has no name.
pub(super) fn intrinsic(ir: &Ir, op: Op, value: Value) -> Option<(&'static str, Vec<Value>)> {
    let operands = op.operands(ir).to_vec();
    let of_string = || operands[0].ty(ir).element().is_char();
    Some(match op.def(ir).name {
        "fir.insert_value" if value.ty(ir).is_char() => ("char", vec![operands[1]]),
        "fir.insert_value" if value.ty(ir).is_complex() => complex(ir, op)?,
        "fir.extract_value" if of_string() => ("ichar", operands),
        "fir.extract_value" if operands[0].ty(ir).is_complex() => {
            (if position(ir, op)? == 0 { "real" } else { "aimag" }, operands)
        }
        "fir.unboxchar" if value.position(ir) == 1 => ("len", vec![op.result(ir)]),
        "fir.box_elesize" | "fir.boxchar_len" | "hlfir.get_length" if of_string() => {
            ("len", operands)
        }
        "fir.alloca" if value.ty(ir).element().is_char() => {
            let stored =
                value.users(ir).find_map(|user| user.cast::<fir::Store>(ir))?.operand(ir, 0);
            return intrinsic(ir, stored.defining_op(ir)?, stored)
                .filter(|(name, _)| *name == "char");
        }
        "arith.subi" => {
            // Without a branch: `ieor(n, sign) - sign`, where `sign` is all of `n`'s sign bit.
            let number = operands[1].defined_by::<arith::ShRSI>(ir)?.lhs(ir);
            let flipped = operands[0].defined_by::<arith::XOrI>(ir)?;
            (flipped.operands(ir) == [number, operands[1]]).then_some(("abs", vec![number]))?
        }
        "arith.remsi" => ("mod", operands),
        "arith.maxsi" | "arith.maxnumf" | "arith.maximumf" => ("max", operands),
        "arith.minsi" | "arith.minnumf" | "arith.minimumf" => ("min", operands),
        "arith.select" => match extremum(ir, operands[0], &operands[1..]) {
            Some(name) => (name, operands[1..].to_vec()),
            None => ("merge", vec![operands[1], operands[2], operands[0]]),
        },
        _ => return None,
    })
}

/// `max` or `min`, if the condition compares the very values that it chooses between.
fn extremum(ir: &Ir, condition: Value, choices: &[Value]) -> Option<&'static str> {
    let test = condition.defining_op(ir).filter(|test| test.operands(ir) == choices)?;
    let of_integers = test.cast::<arith::CmpI>(ir).map(|test| test.predicate_name(ir));
    match of_integers.or_else(|| Some(test.cast::<arith::CmpF>(ir)?.predicate_name(ir)))? {
        "sgt" | "ogt" => Some("max"),
        "slt" | "olt" => Some("min"),
        _ => None,
    }
}

fn complex(ir: &Ir, last: Op) -> Option<(&'static str, Vec<Value>)> {
    let (before, part) = (last.operand(ir, 0), last.operand(ir, 1));
    let negated = part.defined_by::<arith::NegF>(ir).map(|negation| negation.operand(ir));
    let taken = negated.and_then(|part| part.defined_by::<fir::ExtractValue>(ir));
    if position(ir, last)? == 0 {
        return Some(("cmplx", vec![part]));
    } else if taken.is_some_and(|taken| taken.aggregate(ir) == before) {
        return Some(("conjg", vec![before]));
    }
    let parts = vec![before.defined_by::<fir::InsertValue>(ir)?.operand(ir, 1), part];
    let is_constant = parts.iter().all(|part| part.constant(ir).is_some());
    Some((if is_constant { "" } else { "cmplx" }, parts))
}

/// The result of the call that fills a function's result variable.
pub(super) fn result_call(ir: &Ir, declaration: Op) -> Option<Value> {
    let addresses = declaration.results(ir).chain([declaration.operand(ir, 0)]);
    let mut users = addresses.flat_map(|address| address.users(ir));
    users.find_map(|user| match user.cast::<fir::SaveResult>(ir) {
        Some(saved) => Some(saved.value(ir)),
        None => user
            .results(ir)
            .next()
            .filter(|result| user.is::<fir::Call>(ir) && result.ty(ir).is_boxchar()),
    })
}

/// The arguments of a call, less the address and length through which a string is returned.
pub(super) fn written_arguments(ir: &Ir, call: Op) -> &[Value] {
    let returns_string = call.result_types(ir).any(|ty| ty.is_boxchar());
    call.operands(ir).get(if returns_string { 2 } else { 0 }..).unwrap_or_default()
}

/// The variable that is declared in memory which has no name of its own, as that of a dummy argument.
pub(super) fn declared_in(ir: &Ir, memory: Value) -> Option<Value> {
    let declares = |user: &Op| {
        (user.is::<hlfir::Declare>(ir) || user.is::<fir::Declare>(ir))
            && user.operand(ir, 0) == memory
    };
    Some(memory.users(ir).find(declares)?.result(ir))
}

/// Ends the reason that the ops of an inlined intrinsic carry, after its text.
const INLINED: &str = "` is inlined";

impl Builder<'_> {
    /// Has the ops that are built next remember the intrinsic that they compute, if anyone will ask.
    pub fn remember_inlined(&mut self, result: Value) {
        if self.decisions.is_some() {
            let why = format!("`{}{INLINED}", super::fortran(self, result));
            self.because(&why);
        }
    }
}

/// The text of the intrinsic that an op helps to compute.
pub(super) fn inlined(ir: &Ir, op: Op) -> Option<&'static str> {
    op.made_by(ir)?.why?.strip_prefix('`')?.strip_suffix(INLINED)
}

/// The text of the expression that a temporary was made for, as the reason for making it quotes it.
pub(super) fn held_by(ir: &Ir, temporary: Op) -> Option<&'static str> {
    temporary.made_by(ir)?.why?.split('`').nth(1)
}
