//! Constants and aggregates: strings, and the members of records, tuples and arrays.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir, llvm};
use firlab_ir::{Attr, AttrKind, Ir, Op, Result, Type, TypeKind, Value, intern_list};

use super::{Lowering, rules};

rules! {
    fir::Undefined => |l, op| undefined(l, *op),
    fir::DummyScope => |l, op| undefined(l, *op),
    fir::ZeroBits => |l, op| {
        let zero = llvm::Zero::draft(constant_type(l, *op)?).value(l);
        l.give(op, [zero])
    },
    fir::StringLit => string,
    fir::ExtractValue => |l, op| {
        let path = position(l, *op)?;
        let mut member = l.extract(l.operand(op, 0), &path);
        if op.member(l).ty(l).is_box() {
            member = l.in_memory(member);
        }
        l.give(op, [member])
    },
    fir::InsertValue => |l, op| {
        let path = position(l, *op)?;
        let member = member_value(l, *op, &path)?;
        let updated = l.put(l.operand(op, 0), &path, member);
        l.give(op, [updated])
    },
    fir::InsertOnRange => range,
}

/// The most elements that a range is spelt out for, one op each.
const MOST_INSERTED: i64 = 1 << 24;
/// From this many elements on, a range of zeros is one op. Flang spells them all out.
const MANY: i64 = 1 << 12;

/// Outside a function, a box is its descriptor.
fn constant_type(l: &mut Lowering, op: Op) -> Result<Type> {
    if l.function.is_some() { l.result_type(op) } else { l.stored_type(op.result(l).ty(l)) }
}

fn undefined(l: &mut Lowering, op: Op) -> Result {
    let value = constant_type(l, op).map(|ty| l.undef(ty))?;
    l.give(op, [value])
}

fn string(l: &mut Lowering, op: fir::StringLit) -> Result {
    let ty = l.result_type(op)?;
    let given = op.attr(l, "value").or(op.attr(l, "xlist")).unwrap_or(Attr::UNIT);
    let value = match (given.as_array(), *ty.kind()) {
        (Some(codes), TypeKind::LlvmArray { element, len }) if codes.len() as u64 <= len => {
            let mut string = l.undef(ty);
            for (at, code) in (0..).zip(codes) {
                let code = l.constant(Attr::int(code.as_int().unwrap_or(0), element), element);
                string = l.put(string, &[at], code);
            }
            string
        }
        (Some(_), _) => return Err(l.error("the string has more characters than its type")),
        (None, _) => l.constant(given, ty),
    };
    l.give(op, [value])
}

/// The `coor` of an op as an LLVM position: components by number, and the last subscript first.
fn position(l: &mut Lowering, op: Op) -> Result<Vec<i64>> {
    let mut given = op.attr(l, "coor").and_then(Attr::as_array).unwrap_or_default().iter();
    let mut path = Vec::new();
    while let Some(step) = given.next() {
        let by_name = |name| {
            let record = given.next()?.as_type()?.as_record()?;
            Some(record.field(name)?.0 as i64)
        };
        let at = step.as_str().map_or(step.as_int().map(|at| at as i64), by_name);
        path.push(at.ok_or_else(|| l.error("the type has no such component"))?);
    }
    let (mut ty, mut rest) = (op.operand(l, 0).ty(l), &mut path[..]);
    while let Some(&at) = rest.first() {
        let taken = ty.as_array().map_or(1, |(shape, _)| shape.len()).clamp(1, rest.len());
        rest.split_off_mut(..taken).unwrap_or_default().reverse();
        ty = match ty.is_array() {
            true => ty.unwrap_array(),
            false => ty.follow([firlab_abi::PathStep::Constant(at)]).unwrap_or(Type::NONE),
        };
    }
    llvm::member_at(l.operand(op, 0).ty(l), &path).map_err(|why| l.error(why))?;
    Ok(path)
}

/// The second operand, as the aggregate holds it.
fn member_value(l: &mut Lowering, op: Op, path: &[i64]) -> Result<Value> {
    let wanted = llvm::member_at(l.operand(op, 0).ty(l), path).map_err(|why| l.error(why))?;
    match l.operand(op, 1) {
        member if member.ty(l) == wanted => Ok(member),
        address if op.operand(l, 1).ty(l).is_box() && address.ty(l) == Type::LLVM_PTR => {
            Ok(l.load_field(address, wanted))
        }
        other => {
            Err(l.error(format_args!("cannot insert '{}' in place of '{wanted}'", other.ty(l))))
        }
    }
}

fn range(l: &mut Lowering, op: fir::InsertOnRange) -> Result {
    let ends = op.coor(l).dense_ints().into_iter().flatten().map(|at| at as i64);
    let ends = Vec::from_iter(ends);
    let extents = Vec::from_iter(op.sequence(l).ty(l).extents().iter().flatten().copied());
    // Both ends as offsets in array element order.
    let offset = |end: usize| {
        let subscripts = ends.iter().skip(end).step_by(2).zip(&extents).rev();
        subscripts.fold(0i64, |sum, (at, extent)| sum.saturating_mul(*extent).saturating_add(*at))
    };
    let subscripts = |mut offset: i64| {
        let mut next = |&extent: &i64| {
            let at = offset % extent.max(1);
            offset /= extent.max(1);
            at
        };
        let mut path = Vec::from_iter(extents.iter().map(&mut next));
        path.reverse();
        path
    };
    let (first, last) = (offset(0), offset(1));
    let (mut array, member) = (l.operand(op, 0), member_value(l, *op, &subscripts(last))?);
    let total = extents.iter().fold(1i64, |count, &extent| count.saturating_mul(extent));
    if first == 0
        && last.saturating_add(1) == total
        && let Some(whole) = uniform(l, op, member, &extents, total)
    {
        return l.give(op, [whole]);
    } else if last - first >= MOST_INSERTED {
        return Err(l.unsupported(format_args!("a range of over {MOST_INSERTED} initial values")));
    }
    for offset in first..=last {
        array = l.put(array, &subscripts(offset), member);
    }
    l.give(op, [array])
}

/// One constant for an array whose elements are all the same, if they are known.
fn uniform(
    l: &mut Lowering,
    op: fir::InsertOnRange,
    member: Value,
    extents: &[i64],
    total: i64,
) -> Option<Value> {
    let ty = l.operand(op, 0).ty(l);
    if member.defined_by::<llvm::Zero>(l).is_some() {
        return (total >= MANY).then(|| llvm::Zero::draft(ty).value(l));
    }
    let old = op.member(l);
    let source = old.defined_by::<fir::Convert>(l).map_or(old, |convert| convert.value(l));
    let scalar = source.constant(l).filter(|given| {
        let is_same =
            |own: Attr| own == *given || given.ty() == Some(Type::I1) && own.as_int().is_some();
        member.constant(l).is_some_and(is_same)
    });
    let value = match *scalar.or_else(|| known(l, member))?.kind() {
        AttrKind::Int(bits, element) => splat(extents, element, arith::unsigned(bits, element)),
        AttrKind::Float(value) => splat(extents, Type::float(value.kind), value.bits),
        AttrKind::Array(_) if total < MOST_INSERTED && llvm::is_struct(member.ty(l)) => {
            let repeat = |row, &extent: &i64| Attr::array(&vec![row; extent as usize]);
            extents.iter().fold(known(l, member)?, repeat)
        }
        _ => return None,
    };
    Some(l.constant(value, ty))
}

fn splat(extents: &[i64], element: Type, bits: u128) -> Attr {
    let shape = intern_list(&Vec::from_iter(extents.iter().copied().map(Some)));
    Attr::dense(Type::new(TypeKind::Vector { shape, element }), [bits])
}

/// The attribute that spells a new value, if it is a constant that holds no address.
fn known(ir: &Ir, value: Value) -> Option<Attr> {
    let (mut op, mut inserted) = (value.defining_op(ir)?, Vec::new());
    while let Some(insert) = op.cast::<llvm::InsertValue>(ir) {
        inserted.push(insert);
        op = insert.container(ir).defining_op(ir)?;
    }
    let mut whole = match op.def(ir).name {
        "llvm.mlir.constant" => op.attr(ir, "value")?,
        "llvm.mlir.zero" => Attr::opaque("#llvm.zero", &[]),
        "llvm.mlir.undef" => Attr::opaque("#llvm.undef", &[]),
        "llvm.trunc" | "llvm.sext" => {
            Attr::int(known(ir, op.operand(ir, 0))?.as_int()?, value.ty(ir))
        }
        _ => return None,
    };
    for insert in inserted.into_iter().rev() {
        whole = with_member(whole, value.ty(ir), insert.path(ir), known(ir, insert.value(ir))?)?;
    }
    Some(whole)
}

fn with_member(whole: Attr, ty: Type, path: &[i64], member: Attr) -> Option<Attr> {
    let Some((&at, rest)) = path.split_first() else { return Some(member) };
    let mut members = match whole.kind() {
        AttrKind::Array(members) => members.to_vec(),
        AttrKind::Opaque(..) => {
            // Each insertion copies the list, so a long one is better left as ops.
            let count = (0..=256).find(|&at| llvm::member(ty, at).is_none())?;
            vec![whole; count as usize]
        }
        _ => return None,
    };
    let slot = members.get_mut(at as usize)?;
    *slot = with_member(*slot, llvm::member(ty, at)?, rest, member)?;
    Some(Attr::array(&members))
}
