//! `fir.convert`: between numbers of any kind, logicals and addresses.

use firlab_abi::FirType;
use firlab_dialects::{fir, llvm, vector};
use firlab_ir::{Attr, Result, Type, Value};

use super::{Lowering, rules};

rules! {
    fir::Convert => convert,
    fir::VolatileCast => |l, op| l.give(op, [l.operand(op, 0)]),
    fir::NoReassoc => |l, op| l.give(op, [l.operand(op, 0)]),
    vector::Bitcast => |l, op| {
        let ty = l.result_type(op)?;
        let value = l.cast::<llvm::Bitcast>(l.operand(op, 0), ty);
        l.give(op, [value])
    },
    vector::Extract => |l, op| {
        let at = match (op.dynamic_position(l), op.position(l).as_dense_array()) {
            (&[at], _) => l.get(at),
            (_, Some(&[at])) => l.i64(at),
            _ => return Err(l.unsupported("a vector of several dimensions")),
        };
        let value = llvm::ExtractElement::draft(l.result_type(op)?, l.operand(op, 0), at).value(l);
        l.give(op, [value])
    },
}

fn convert(l: &mut Lowering, op: fir::Convert) -> Result {
    let (old, to) = (op.value(l), op.converted(l).ty(l));
    let (from, value, ty) = (old.ty(l), l.get(old), l.value_type(to)?);
    let given = value.ty(l);
    let converted = if from == to || from.is_box() && to.is_box() {
        value
    } else if from.is_logical() || to.is_logical() {
        truth(l, old, ty)
    } else if given == ty {
        value
    } else if from.is_complex() && to.is_complex() {
        let part = to.complex_part().unwrap_or(to);
        let [re, im] = [0, 1].map(|at| l.extract(value, &[at]));
        let parts = [real(l, re, part)?, real(l, im, part)?];
        let empty = l.undef(ty);
        l.fill(empty, &parts)
    } else if from.is_record() && to.is_record() {
        record(l, value, ty)?
    } else {
        match (Class::of(given), Class::of(ty)) {
            (Class::Real, Class::Real) => real(l, value, ty)?,
            (Class::Real, Class::Integer) => {
                // Unlike the plain conversions, these are defined for what does not fit.
                let name = if to.is_unsigned_int() { "llvm.fptoui.sat" } else { "llvm.fptosi.sat" };
                let draft = llvm::CallIntrinsic::draft(Some(ty), &[value], &[]);
                draft.attr("intrin", Attr::string(name)).value(l)
            }
            (Class::Integer, Class::Integer) => {
                l.resize(value, ty, from != Type::I1 && !from.is_unsigned_int())
            }
            // Flang 22 converts these as signed, which makes large values negative.
            (Class::Integer, Class::Real) if from.is_unsigned_int() => {
                l.cast::<llvm::UIToFP>(value, ty)
            }
            (Class::Integer, Class::Real) => l.cast::<llvm::SIToFP>(value, ty),
            (Class::Integer, Class::Address) => l.cast::<llvm::IntToPtr>(value, ty),
            (Class::Address, Class::Integer) => l.cast::<llvm::PtrToInt>(value, ty),
            (Class::Address, Class::Address) => l.cast::<llvm::AddrSpaceCast>(value, ty),
            _ => return Err(l.error(format_args!("cannot convert '{from}' to '{to}'"))),
        }
    };
    l.give(op, [converted])
}

enum Class {
    Integer,
    Real,
    Address,
    Other,
}

impl Class {
    fn of(ty: Type) -> Self {
        match () {
            () if ty.int_width().is_some() => Self::Integer,
            () if ty.is_real() => Self::Real,
            () if llvm::address_space(ty).is_some() => Self::Address,
            () => Self::Other,
        }
    }
}

/// 0 or 1, by whether a value is 0.
fn truth(l: &mut Lowering, old: Value, ty: Type) -> Value {
    if let Some(known) = old.constant_int(l) {
        return l.wide_int((known != 0).into(), ty);
    }
    let mut value = l.get(old);
    if value.ty(l) != Type::I1 {
        value = l.icmp_with("ne", value, 0);
    }
    l.resize(value, ty, false)
}

fn real(l: &mut Lowering, value: Value, to: Type) -> Result<Value> {
    let bits = |ty: Type| ty.as_float().map(|kind| kind.bits());
    match bits(value.ty(l)).cmp(&bits(to)) {
        std::cmp::Ordering::Less => Ok(l.cast::<llvm::FPExt>(value, to)),
        std::cmp::Ordering::Greater => Ok(l.cast::<llvm::FPTrunc>(value, to)),
        std::cmp::Ordering::Equal => Err(l.error(
            "cannot implicitly convert between two floating-point representations of the same \
             bitwidth",
        )),
    }
}

/// The same members in a struct of another name.
fn record(l: &mut Lowering, value: Value, to: Type) -> Result<Value> {
    let mut converted = l.undef(to);
    for (at, ty) in (0..).map_while(|at| Some((at, llvm::member(to, at)?))) {
        if llvm::member(value.ty(l), at) != Some(ty) {
            return Err(l.unsupported("a conversion between records that are laid out differently"));
        }
        let member = l.extract(value, &[at]);
        converted = l.put(converted, &[at], member);
    }
    Ok(converted)
}
