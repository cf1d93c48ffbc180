//! SUM, MAXVAL, DOT_PRODUCT, COUNT, ANY and ALL of whole arrays, without a mask.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir};
use firlab_ir::{Ir, Type, TypeKind, Value};

use super::{
    Array, Call, described, element_type, flags_text, is_absent, is_integer_or_real, unconverted,
};
use crate::build::{Builder, Extreme};

fn is_zero(ir: &Ir, dim: Value) -> bool {
    unconverted(ir, dim).and_then(|dim| dim.constant_int(ir)) == Some(0)
}

fn flags_suffix(b: &Builder) -> String {
    Some(flags_text(b))
        .filter(|text| !text.is_empty())
        .map_or(String::new(), |text| format!("_{text}"))
}

/// SUM or MAXVAL.
pub(super) fn of_numbers(b: &mut Builder, call: &Call, sums: bool) -> Option<()> {
    let &[array, _, _, dim, mask] = &call.arguments[..] else { return None };
    let (ty, rank) = described(b, array)?;
    let fits = rank > 0 && is_integer_or_real(ty) && call.result_type(b) == Some(ty);
    if !(fits && is_zero(b, dim) && is_absent(b, mask)) {
        return None;
    }
    let suffix = format!("x{rank}{}", flags_suffix(b));
    call.redirect(b, &suffix, &[array], |b, parameters| {
        let array = Array::new(b, parameters[0], (ty, rank));
        let initial = if sums { b.number(0, ty) } else { b.opposite_limit(Extreme::Greatest, ty) };
        Some(array.fold(b, initial, |b, at, so_far| {
            let element = array.read(b, at);
            if sums {
                b.add_numbers(element, so_far)
            } else if ty.is_real() {
                let is_greater = b.compare_reals("ogt", element, so_far);
                b.select(is_greater, element, so_far)
            } else {
                b.binary::<arith::MaxSI>(element, so_far)
            }
        }))
    });
    Some(())
}

pub(super) fn dot_product(b: &mut Builder, call: &Call) -> Option<()> {
    let &[lhs, rhs, _, _] = &call.arguments[..] else { return None };
    let (ty, left, right) = (call.result_type(b)?, element_type(b, lhs)?, element_type(b, rhs)?);
    if ![ty, left, right].into_iter().all(is_integer_or_real) {
        return None;
    }
    let suffix = format!("{}_{left}_{right}", flags_suffix(b));
    call.redirect(b, &suffix, &[lhs, rhs], |b, parameters| {
        let vectors = [(0, left), (1, right)]
            .map(|(at, element)| Array::new(b, parameters[at], (element, 1)));
        let zero = b.number(0, ty);
        Some(vectors[0].fold(b, zero, |b, at, total| {
            let [lhs, rhs] = vectors.map(|vector| {
                let element = vector.read(b, at);
                fir::Convert::draft(ty, element).value(b)
            });
            let product = b.multiply_numbers(lhs, rhs);
            b.add_numbers(product, total)
        }))
    });
    Some(())
}

/// COUNT, ANY or ALL, which read their logicals as integers.
pub(super) fn of_logicals(b: &mut Builder, call: &Call, entry: &str) -> Option<()> {
    let &[mask, _, _, dim] = &call.arguments[..] else { return None };
    let ((element, rank), counts) = (described(b, mask)?, entry == "Count");
    let &TypeKind::Logical(kind) = element.kind() else { return None };
    let ty = if counts { Type::I64 } else { Type::I1 };
    if rank == 0 || call.result_type(b) != Some(ty) || counts && !is_zero(b, dim) {
        return None;
    }
    let bits = Type::int(b.target.kinds.logical_bits(kind));
    call.redirect(b, &format!("Logical{kind}x{rank}"), &[mask], |b, parameters| {
        let (mask, no) = (Array::new(b, parameters[0], (bits, rank)), b.int(0, bits));
        if !counts {
            let (lasts, initial) = (mask.lasts(b), b.bool(entry == "All"));
            return Some(search(b, mask, entry == "All", &lasts, &[], initial)[1]);
        }
        let [zero, one] = [0, 1].map(|value| b.int(value, ty));
        Some(mask.fold(b, zero, |b, at, count| {
            let element = mask.read(b, at);
            let is_false = b.compare("eq", element, no);
            let more = b.select(is_false, zero, one);
            b.add(more, count)
        }))
    });
    Some(())
}

/// Loops that go on while elements are `usual`, inside those whose offsets are `outer`. Gives whether
/// to go on, and the last element read.
fn search(
    b: &mut Builder,
    mask: Array,
    usual: bool,
    lasts: &[Value],
    outer: &[Value],
    so_far: Value,
) -> Vec<Value> {
    let (first, step, yes) = (b.index(0), b.index(1), b.bool(true));
    let Some((&last, inner)) = lasts.split_last() else {
        let element = mask.read(b, outer);
        let no = b.int(0, element.ty(b));
        let holds = b.compare("ne", element, no);
        return vec![if usual { holds } else { b.binary::<arith::XOrI>(holds, yes) }, holds];
    };
    let op = fir::IterateWhile::draft(&[Type::I1; 2], first, last, step, yes, &[so_far]).insert(b);
    b.fill(op.region(b), &[Type::INDEX, Type::I1, Type::I1], |b, arguments| {
        search(b, mask, usual, inner, &[&arguments[..1], outer].concat(), arguments[2])
    });
    op.results(b).collect()
}
