//! The rules for constants, conversions, aggregates as values, and calls.

use firlab_abi::FirType;
use firlab_ir::{Attr, AttrKind, Ir, Op, Result, Type, TypeKind, Verifier};

use crate::arith::FLOAT_PREDICATES;
use crate::check::{fail, or_absent, require};
use crate::fir::{Call, Convert, Dispatch, InsertOnRange, TypeDesc, VolatileCast};

fn is_address(ty: Type) -> bool {
    use TypeKind::*;
    ty.is_ref()
        || matches!(ty.kind(), Function { .. } | TypeDesc(_) | LlvmPtr(_))
        || matches!(ty.kind(), Opaque(text) if text.starts_with("memref<"))
}

/// A `!fir.vector` and a builtin vector of the same lanes, whatever their signedness.
fn same_vector(fir: Type, builtin: Type) -> bool {
    match (*fir.kind(), *builtin.kind()) {
        (TypeKind::FirVector { len, element }, TypeKind::Vector { shape, element: lane }) => {
            let same_lane = element == lane
                || element.int_width().is_some_and(|width| lane.int_width() == Some(width));
            same_lane && shape == [Some(len as i64)]
        }
        _ => false,
    }
}

/// A CLASS variable, or a `TYPE(*)` one with or without a descriptor.
pub fn has_dynamic_type(ty: Type) -> bool {
    ty.unwrap_ref().is_class() || ty.referent().is_some() && ty.element() == Type::NONE
}

/// Whether `fir.convert` takes one type to the other.
pub fn can_convert(from: Type, to: Type) -> bool {
    let both = |test: fn(Type) -> bool| test(from) && test(to);
    let is_plain_box = |ty: Type| ty.is_box() && !ty.is_class();
    from == to
        || both(|ty| ty.is_integer() || ty.is_logical())
        || both(|ty| ty.is_integer() || is_address(ty))
        || both(|ty| ty.is_integer() || ty.is_real())
        || both(is_plain_box)
        || both(Type::is_boxproc)
        || both(Type::is_complex)
        || has_dynamic_type(to) && (has_dynamic_type(from) || from.is_boxed_record())
        || has_dynamic_type(from) && is_plain_box(to)
        || same_vector(from, to)
        || same_vector(to, from)
        || from.as_record().zip(to.as_record()).is_some_and(|(a, b)| a.fields() == b.fields())
}

pub fn convert(v: &Verifier, op: Convert) -> Result {
    let (from, to) = (op.value(v).ty(v), op.converted(v).ty(v));
    let leaves_fortran = || {
        to.is_integer()
            || to.unwrap_ref().is_box_none()
            || matches!(to.kind(), TypeKind::LlvmPtr(_))
    };
    require! { v, op,
        !v.options.strict_volatile || from.is_volatile() == to.is_volatile() || leaves_fortran(),
        "this conversion does not preserve volatility: '{from}' / '{to}'",
        "only fir.volatile_cast may add or remove VOLATILE"
    }
    require! { v, op, can_convert(from, to),
        "invalid type conversion'{from}' / '{to}'",
        "it converts among integers and reals; between an integer and a logical or address; \
         between addresses; between complex kinds; and between descriptors"
    }
    Ok(())
}

pub fn volatile_cast(ir: &Ir, op: VolatileCast) -> Result {
    let (from, to) = (op.value(ir).ty(ir), op.converted(ir).ty(ir));
    require! { ir, op, from.with_volatility(to.is_volatile()) == to,
        "types must be identical except for volatility '{from}' / '{to}'",
        "any other change is for fir.convert"
    }
    Ok(())
}

pub fn string_lit(ir: &Ir, op: Op) -> Result {
    let Some(size) = op.attr(ir, "size").and_then(Attr::as_int) else {
        fail!(ir, op, "requires attribute 'size'", "it is the LEN of the string, as an integer");
    };
    require! { ir, op, size >= 0, "size must be non-negative", "the LEN is given as {size}" }
    let Some(codes) = op.attr(ir, "xlist") else {
        require! { ir, op, op.attr(ir, "value").is_some(),
            "requires attribute 'value' or 'xlist'",
            "one holds the characters as a string, and the other as their codes"
        }
        return Ok(());
    };
    require! { ir, op, matches!(codes.kind(), AttrKind::Dense(..) | AttrKind::Array(_)),
        "has unexpected attribute",
        "`xlist` is {codes:#}, but it must list the codes of the characters"
    }
    require! { ir, op, codes.as_array().unwrap_or_default().iter().all(|code| code.as_int().is_some()),
        "values in initializer must be integers",
        "the list is {codes:#}, but each item is the code of a character"
    }
    Ok(())
}

pub fn insert_on_range(ir: &Ir, op: InsertOnRange) -> Result {
    let array = op.sequence(ir).ty(ir);
    require! { ir, op, !array.has_dynamic_size(),
        "must have constant shape and size",
        "{array:#} has no fixed size, as an array value must"
    }
    let count = op.coor(ir).dense_ints().map_or(0, Iterator::count);
    require! { ir, op, count >= 2 && count.is_multiple_of(2),
        "has uneven number of values in ranges",
        "found {count}; each dimension has a first and a last index"
    }
    let mut ends = op.coor(ir).dense_ints().into_iter().flatten();
    // The last dimension varies slowest, so it is the one that decides.
    let (mut negative, mut empty) = (false, false);
    let mut order = std::cmp::Ordering::Equal;
    while let (Some(first), Some(last)) = (ends.next(), ends.next()) {
        order = first.cmp(&last).then(order);
        negative = first < 0 || last < 0 || negative && (first <= last || empty);
        empty = order.is_gt();
    }
    require! { ir, op, !negative, "negative range bound", "its indices count from 0" }
    require! { ir, op, !empty,
        "empty range", "in array element order, the last element comes before the first"
    }
    Ok(())
}

pub fn type_desc(ir: &Ir, op: TypeDesc) -> Result {
    let result = op.descriptor(ir).ty(ir);
    let TypeKind::TypeDesc(described) = *result.kind() else {
        fail!(ir, op, "must be !fir.tdesc type", "the result is {result:#}");
    };
    require! { ir, op, op.in_type(ir).as_type() == Some(described),
        "wrapped type mismatched",
        "the result describes {described:#}, but `in_type` is {:#}", op.in_type(ir)
    }
    Ok(())
}

pub fn cmpc(ir: &Ir, op: Op) -> Result {
    let predicate = op.attr(ir, "predicate").and_then(|attr| attr.as_int()?.try_into().ok());
    require! { ir, op, predicate.is_some_and(|value| FLOAT_PREDICATES.case(value).is_some()),
        "requires attribute 'predicate'",
        "it is one of arith.cmpf's; Fortran compares COMPLEX only with \"oeq\" and \"une\""
    }
    Ok(())
}

pub fn call(ir: &Ir, op: Call) -> Result {
    require! { ir, op, op.callee(ir).is_some() || !op.arguments(ir).is_empty(),
        "requires a callee",
        "without a `callee` attribute, the first operand is the procedure to call"
    }
    Ok(())
}

pub fn dispatch(ir: &Ir, op: Dispatch) -> Result {
    let Some(position) = op.pass_arg_pos(ir).and_then(Attr::as_int) else { return Ok(()) };
    let passed = usize::try_from(position).ok().and_then(|at| op.arguments(ir).get(at));
    let passed = passed.map(|passed| passed.ty(ir));
    require! { ir, op, passed.is_some() || op.arguments(ir).is_empty(),
        "pass_arg_pos must be smaller than the number of operands",
        "it is {position}, counted from 0, and there are {} arguments", op.arguments(ir).len()
    }
    require! { ir, op, passed.is_some_and(has_dynamic_type),
        "pass_arg_pos must be a polymorphic operand",
        "it is {}; the passed-object dummy argument of a binding is CLASS", or_absent(passed)
    }
    Ok(())
}
