//! The ops that ask something of a box or a `!fir.boxchar`.

use firlab_abi::descriptor::Field;
use firlab_abi::{Attribute, FirType};
use firlab_dialects::fir;
use firlab_dialects::llvm::{self, GepIndex};
use firlab_ir::{Op, Result, Type, Value};

use super::{Lowering, rules};

/// The extent of the last dimension of an assumed-size array.
const ASSUMED_SIZE: i64 = -1;

rules! {
    fir::BoxAddr => address,
    fir::BoxEleSize => |l, op| integer_field(l, *op, Field::ElemLen),
    fir::BoxRank => |l, op| integer_field(l, *op, Field::Rank),
    fir::BoxTypeCode => |l, op| integer_field(l, *op, Field::Type),
    fir::BoxIsAlloc => |l, op| has_attribute(l, *op, Attribute::Allocatable),
    fir::BoxIsPtr => |l, op| has_attribute(l, *op, Attribute::Pointer),
    fir::BoxIsArray => |l, op| {
        let rank = field(l, *op, Field::Rank)?;
        let answer = l.icmp_with("ne", rank, 0);
        l.give(op, [answer])
    },
    fir::BoxTypeDesc => derived_type,
    fir::BoxDims => dimension,
    fir::BoxOffset => field_address,
    fir::TypeDesc => |l, op| {
        let address = l.type_descriptor(op.in_type(l).as_type().unwrap_or(Type::NONE))?;
        l.give(op, [address])
    },
    fir::IsPresent => is_present,
    fir::Absent => absent,
    fir::AssumedSizeExtent => |l, op| {
        let extent = l.i64(ASSUMED_SIZE);
        l.give(op, [extent])
    },
    fir::IsAssumedSizeExtent => |l, op| {
        let answer = l.icmp_with("eq", l.operand(op, 0), ASSUMED_SIZE);
        l.give(op, [answer])
    },
    fir::EmboxChar => |l, op| {
        let ty = l.result_type(op)?;
        let (empty, len) = (l.undef(ty), l.index(op.length(l)));
        let boxed = l.fill(empty, &[l.operand(op, 0), len]);
        l.give(op, [boxed])
    },
    fir::UnboxChar => |l, op| {
        let address = l.extract(l.operand(op, 0), &[0]);
        let len = length(l, *op, op.length(l))?;
        l.give(op, [address, len])
    },
    fir::BoxCharLen => |l, op| length(l, *op, op.length(l)).and_then(|len| l.give(op, [len])),
}

fn field(l: &mut Lowering, op: Op, field: Field) -> Result<Value> {
    let boxed = l.boxed(op.operand(l, 0))?;
    l.read(boxed, field)
}

fn integer_field(l: &mut Lowering, op: Op, wanted: Field) -> Result {
    let (value, ty) = (field(l, op, wanted)?, l.result_type(op)?);
    let value = l.resize(value, ty, true);
    l.give(op, [value])
}

fn address(l: &mut Lowering, op: fir::BoxAddr) -> Result {
    let address = match op.boxed(l).ty(l) {
        ty if ty.is_boxchar() => l.extract(l.operand(op, 0), &[0]),
        _ => field(l, *op, Field::BaseAddr)?,
    };
    l.give(op, [address])
}

fn has_attribute(l: &mut Lowering, op: Op, attribute: Attribute) -> Result {
    let held = field(l, op, Field::Attribute)?;
    let (held, mask) = (l.resize(held, Type::I32, true), l.int(attribute as i64, Type::I32));
    let (bit, zero) = (l.binary::<llvm::And>(held, mask), l.int(0, Type::I32));
    let answer = l.icmp("ne", bit, zero);
    l.give(op, [answer])
}

fn derived_type(l: &mut Lowering, op: fir::BoxTypeDesc) -> Result {
    let address = field(l, *op, Field::DerivedType)?;
    l.give(op, [address])
}

fn dimension(l: &mut Lowering, op: fir::BoxDims) -> Result {
    let (boxed, dim) = (l.boxed(op.boxed(l))?, l.get(op.dim(l)));
    let known = dim.constant_int(l).and_then(|dim| usize::try_from(dim).ok());
    let mut values = [dim; 3];
    for (value, field) in values.iter_mut().zip([Field::LowerBound, Field::Extent, Field::Stride]) {
        *value = match (boxed.value.ty(l) == Type::LLVM_PTR, known) {
            (true, _) if boxed.ty.element_or_array().is_array() => {
                let path = boxed.path(field(0));
                let [dims, part] = [path[0], path[2]].map(|at| GepIndex::Constant(at as i32));
                let address = l.field_address(boxed, &[dims, GepIndex::Value(dim), part]);
                l.load_field(address, Type::I64)
            }
            (_, Some(dim)) => l.read(boxed, field(dim))?,
            _ => return Err(l.unsupported("a dimension of this box that is not a constant")),
        };
    }
    l.give(op, values)
}

fn field_address(l: &mut Lowering, op: fir::BoxOffset) -> Result {
    let (address, ty) = (l.operand(op, 0), op.box_ref(l).ty(l).unwrap_ref());
    let is_base = llvm::case_name(&fir::BOX_FIELD, op.field(l)) == "base_addr";
    let at = match ty.is_boxchar() {
        true => 0,
        false if is_base => 0,
        false => l.boxed(op.box_ref(l))?.path(Field::DerivedType)[0],
    };
    let layout = l.stored_type(ty)?;
    let address = l.gep(address, layout, &[GepIndex::Constant(0), GepIndex::Constant(at as i32)]);
    l.give(op, [address])
}

fn length(l: &mut Lowering, op: Op, result: Value) -> Result<Value> {
    let (len, ty) = (l.extract(l.operand(op, 0), &[1]), l.value_type(result.ty(l))?);
    Ok(l.resize(len, ty, true))
}

fn is_present(l: &mut Lowering, op: fir::IsPresent) -> Result {
    let mut address = l.operand(op, 0);
    if llvm::is_struct(address.ty(l)) {
        address = l.extract(address, &[0]);
    }
    let number = l.cast::<llvm::PtrToInt>(address, Type::I64);
    let answer = l.icmp_with("ne", number, 0);
    l.give(op, [answer])
}

fn absent(l: &mut Lowering, op: fir::Absent) -> Result {
    let ty = l.result_type(op)?;
    let value = llvm::Zero::draft(ty).value(l);
    l.give(op, [value])
}
