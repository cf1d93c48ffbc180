//! `opt-bufferization`: an array expression that is only assigned is computed straight into the
//! left side, where that cannot change its value.

use firlab_abi::FirType;
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Ir, Op, Point, Result, Rewritten, Type, Value};

use super::inline_elementals::only_user;
use crate::analysis::{Clash, Sections, Touch, Touches, compare_sections, one_based_indices};
use crate::build::{Builder, Entity};
use crate::explain::{Subject, Verdict, fortran};
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "opt-bufferization",
    title: "OptimizedBufferization",
    doc: "Computes an array expression straight into the array that it is assigned to, where no temporary is needed.",
    options: &[],
    run,
};

/// Why an expression cannot be computed in the left side.
enum Obstacle {
    Clash(Clash),
    /// What is so of the left side.
    Left(&'static str),
    Elsewhere,
}

impl From<Clash> for Obstacle {
    fn from(clash: Clash) -> Self {
        Self::Clash(clash)
    }
}

impl Obstacle {
    fn record(self, b: &mut Builder, assign: hlfir::Assign) {
        let (rhs, lhs) = (assign.rhs(b), assign.lhs(b));
        b.decide(Subject::Temporary, Verdict::Kept, rhs, |b| match self {
            Self::Clash(clash) => clash.explain(b),
            Self::Left(what) => format!("`{}` {what}", fortran(b, lhs)),
            Self::Elsewhere => {
                format!("`{}` is assigned in another branch or loop", fortran(b, rhs))
            }
        });
    }
}

const REALLOCATED: Obstacle =
    Obstacle::Left("is allocatable, and the assignment may allocate it anew");

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |_| true,
        |b| {
            let scope = b.top_region();
            Greedy::KEEPING_BLOCKS.run(b, scope, |b, op| match op.def(b).name {
                "hlfir.elemental" => elemental(b, op.cast(b)?),
                "hlfir.eval_in_mem" => Some(function_result(b, op.cast(b)?)),
                "hlfir.assign" => broadcast(b, op.cast(b)?),
                _ => None,
            });
            if b.decisions.is_some() {
                scope.find(b).into_iter().for_each(|kept| explain_kept(b, kept));
            }
            Ok(())
        },
    )
}

/// The assignment that is the only use of an expression, and the op that ends the expression.
fn only_assignment(ir: &Ir, expr: Value) -> Option<(hlfir::Assign, hlfir::Destroy)> {
    let (user, destroy) = only_user(ir, expr)?;
    Some((user.cast(ir)?, destroy))
}

fn explain_kept(b: &mut Builder, op: hlfir::Elemental) {
    if let Some((assign, _)) = only_assignment(b, op.expr(b))
        && let Err(obstacle) = check_elemental(b, op, assign)
    {
        b.begin(op, "kept");
        obstacle.record(b, assign);
    }
}

/// Whether the code that `touches` describes can move down to the assignment.
fn check_move(ir: &Ir, op: Op, touches: &Touches, assign: hlfir::Assign) -> Result<(), Obstacle> {
    let passed = Touches::between(ir, op, *assign).ok_or(Obstacle::Elsewhere)?;
    match passed.opaque {
        Some(by) => Err(Clash::Anything { by, writes: true, entity: Some(assign.lhs(ir)) }.into()),
        None => passed.clash(ir, touches).map_or(Ok(()), |clash| Err(clash.into())),
    }
}

fn check_elemental(ir: &Ir, op: hlfir::Elemental, assign: hlfir::Assign) -> Result<(), Obstacle> {
    let lhs = assign.lhs(ir);
    if assign.realloc(ir) {
        return Err(REALLOCATED);
    } else if !lhs.ty(ir).element().is_trivial() || !lhs.is_array(ir) {
        return Err(Obstacle::Left(
            "is of a character or derived type, which Flang never assigns in place",
        ));
    }
    let (touches, write) =
        (Touches::inside(ir, op.region(ir), false), Touch::of(ir, *assign, true, lhs));
    // Each iteration may read the element that it is about to assign, and no other.
    let is_harmless = |touch: &Touch| {
        let element =
            touch.address().and_then(|address| address.defined_by::<hlfir::Designate>(ir));
        element.filter(|_| !touch.writes).is_some_and(|element| {
            match compare_sections(ir, lhs, element.memref(ir)) {
                Sections::Disjoint => true,
                Sections::Unknown => false,
                _ => one_based_indices(ir, element) == op.region(ir).arguments(ir),
            }
        })
    };
    let mut risks = touches.all.iter().filter(|touch| !is_harmless(touch));
    match risks.find_map(|touch| write.meets(ir, touch)) {
        Some(clash) => Err(clash.into()),
        None => check_move(ir, *op, &touches, assign),
    }
}

fn elemental(b: &mut Builder, op: hlfir::Elemental) -> Option<Rewritten> {
    let (assign, destroy) = only_assignment(b, op.expr(b))?;
    check_elemental(b, op, assign).ok()?;
    b.begin(op, "elemental-in-place");
    b.point = Point::Before(*assign);
    let (mut extents, unordered) = (b.index_extents(op.shape(b)), op.unordered(b));
    // Both sides conform, so a constant extent of either serves.
    let stated = b.extents(assign.lhs(b));
    for (extent, other) in extents.iter_mut().zip(stated) {
        if extent.constant_int(b).is_none() && other.constant_int(b).is_some() {
            *extent = b.to_index(other);
        }
    }
    let indices;
    (indices, b.point) = b.loop_nest(&extents, unordered);
    let value = b.copy_element(op, &indices);
    let array = b.target_of(assign.lhs(b));
    let (each, is_temporary) =
        (b.assign_element(assign, value, array, &indices), assign.attr(b, "temporary_lhs"));
    b.set_attr(each, "temporary_lhs", is_temporary);
    b.erase(assign);
    b.erase(destroy);
    Some(b.erase(op))
}

/// `array = scalar` becomes loops; one loop, if the array is contiguous.
fn broadcast(b: &mut Builder, assign: hlfir::Assign) -> Option<Rewritten> {
    let (value, lhs) = (assign.rhs(b), assign.lhs(b));
    let ty = lhs.ty(b);
    if !value.ty(b).is_trivial() || ty.rank() == 0 || !ty.element().is_trivial() {
        return None;
    }
    b.begin(assign, "broadcast");
    let mut array = b.target_of(lhs);
    let shape = b.shape(array);
    let mut extents = b.index_extents(shape);
    if extents.len() > 1 && array.is_simply_contiguous(b) {
        let size = extents[1..].iter().fold(extents[0], |size, &extent| b.multiply(size, extent));
        (array, extents) = (flattened(b, array, size), vec![size]);
    }
    let indices;
    (indices, b.point) = b.loop_nest(&extents, true);
    b.assign_element(assign, value, array, &indices);
    Some(b.erase(assign))
}

/// A contiguous array as one of rank 1.
fn flattened(b: &mut Builder, array: Value, size: Value) -> Value {
    let ty = array.ty(b);
    let known = ty.extents().iter().try_fold(1i64, |size, &extent| size.checked_mul(extent?));
    let flat = ty.element().with_extents(&[known]);
    if !ty.is_box() {
        return b.convert(array, Type::reference(flat).with_volatility(ty.is_volatile()));
    }
    let (shape, boxed) =
        (b.shape_from(&[size]), Type::boxed(flat.with_rank(1)).with_volatility(ty.is_volatile()));
    fir::Rebox::draft(boxed, array, Some(shape), None).value(b)
}

fn check_result(ir: &Ir, op: hlfir::EvalInMem, assign: hlfir::Assign) -> Result<(), Obstacle> {
    let lhs = assign.lhs(ir);
    if assign.realloc(ir) {
        return Err(REALLOCATED);
    } else if !lhs.is_simply_contiguous(ir) {
        return Err(Obstacle::Left("may not be contiguous, as a function's result must be"));
    } else if lhs.ty(ir).element().is_char() {
        return Err(Obstacle::Left("may have another length than the result"));
    } else if lhs.ty(ir).rank() != op.expr(ir).ty(ir).rank() {
        return Err(Obstacle::Left("has another rank than the result"));
    }
    let touches = Touches::inside(ir, op.body(ir), false);
    let passed = Touches::between(ir, *op, *assign).ok_or(Obstacle::Elsewhere)?;
    let unreached =
        |variable| match touches.all.iter().find_map(|touch| touch.may_reach(ir, variable)) {
            Some(clash) => Err(Obstacle::Clash(clash)),
            None => Ok(()),
        };
    unreached(lhs)?;
    passed.all.iter().try_for_each(|touch| match touch.address() {
        Some(variable) => unreached(variable),
        None => {
            Err(Clash::Anything { by: touch.by, writes: touch.writes, entity: Some(lhs) }.into())
        }
    })
}

/// Has a function write its result to the left side if it can, and else to a temporary.
fn function_result(b: &mut Builder, op: hlfir::EvalInMem) -> Rewritten {
    b.begin(op, "result-in-place");
    if let Some((assign, destroy)) = only_assignment(b, op.expr(b)) {
        match check_result(b, op, assign) {
            Ok(()) => {
                b.point = Point::Before(*assign);
                let address = b.address(assign.lhs(b));
                b.evaluate_into(op, address);
                b.erase(assign);
                b.erase(destroy);
                return b.erase(op);
            }
            Err(obstacle) if op.expr(b).is_array(b) => obstacle.record(b, assign),
            Err(_) => {}
        }
    }
    b.begin(op, "result-in-temporary");
    let (variable, on_heap) = b.evaluate_in_temporary(op);
    let (must_free, ty) = (b.bool(on_heap), op.expr(b).ty(b));
    b.replace_with(op, hlfir::AsExpr::draft(ty, variable, Some(must_free)))
}
