//! Which intrinsics are left to the runtime, and why.

use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Ir, Type, Value};

use super::reductions::Reduction;
use super::{Call, Intrinsic, strings};
use crate::explain::fortran;

/// An argument, and what is so of it. `{}` stands for its text.
pub(super) struct Obstacle(Value, &'static str);

impl Obstacle {
    pub(super) fn explain(&self, ir: &Ir) -> String {
        self.1.replace("{}", &format!("`{}`", fortran(ir, self.0)))
    }
}

/// Whether the ops of the arith and FIR dialects work on this type as it is.
fn is_arithmetic(ty: Type) -> bool {
    ty.is_signless_int() || ty.is_real() || ty.is_complex() || ty.is_logical()
}

pub(super) fn obstacle(ir: &Ir, intrinsic: Intrinsic, call: Call) -> Option<Obstacle> {
    let (subject, element) = (call.subject(ir), call.subject(ir).ty(ir).element());
    let any_operand = |test: fn(Type) -> bool, what| {
        let found = call.0.operands(ir).iter().find(|operand| test(operand.ty(ir)));
        found.map(|&operand| Obstacle(operand, what))
    };
    let given = |name, what| call.optional(ir, name).map(|operand| Obstacle(operand, what));
    let unknown_dim = || {
        given("dim", "its DIM, {}, is not a constant dimension").filter(|_| call.dim(ir).is_none())
    };
    let not_arithmetic = || {
        any_operand(
            |ty| !is_arithmetic(ty.element()) && ty != Type::INDEX,
            "{} is of character or unsigned type",
        )
    };
    let unranked = any_operand(Type::is_assumed_rank, "{} has assumed rank");
    let pointer =
        || any_operand(Type::is_box_address, "{} is given by the address of its descriptor");
    unranked.or_else(pointer).or_else(|| match intrinsic {
        Intrinsic::Reduction(reduction) => {
            let back = matches!(reduction, Reduction::Location(_))
                .then(|| given("back", "it has a BACK argument"));
            let along_dim = reduction.is_partial(ir, call);
            back.flatten().or_else(not_arithmetic).or_else(|| unknown_dim().filter(|_| along_dim))
        }
        Intrinsic::DotProduct | Intrinsic::Matmul | Intrinsic::MatmulTranspose => not_arithmetic(),
        Intrinsic::Transpose => any_operand(Type::is_polymorphic, "{} is polymorphic"),
        Intrinsic::Reshape => given("order", "it has an ORDER argument").or_else(|| {
            if call.result_type(ir).element() != element {
                return Some(Obstacle(subject, "the length of {} is not in its type"));
            }
            let pad = call.optional(ir, "pad")?;
            (!element.is_trivial() || pad.ty(ir).element() != element)
                .then_some(Obstacle(pad, "its PAD, {}, is of character or derived type"))
        }),
        Intrinsic::Cshift => unknown_dim(),
        Intrinsic::Eoshift => unknown_dim().or_else(|| {
            if element.is_trivial() {
                return None;
            }
            let has_boundary = call.optional(ir, "boundary").is_some();
            if !(element.is_char() || element == Type::NONE && has_boundary) {
                return Some(Obstacle(subject, "{} is of derived type"));
            }
            any_operand(
                |ty| ty.is_expr() && !ty.element().is_trivial(),
                "{} is a character or polymorphic expression, not a variable",
            )
            .or_else(|| {
                any_operand(
                    |ty| ty.is_polymorphic() && ty.is_volatile(),
                    "{} is polymorphic and volatile",
                )
            })
        }),
        Intrinsic::Comparison => None,
        Intrinsic::Index => strings::Search::of(ir, call)
            .is_none()
            .then_some(Obstacle(subject, "the runtime finds {} faster")),
    })
}
