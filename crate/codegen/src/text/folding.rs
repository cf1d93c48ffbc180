//! Works out the ops whose operands are all constant. That gives globals their first values, and
//! arrays on the stack their fixed sizes.

use firlab_abi::Target;
use firlab_dialects::llvm::{self, GepIndex};
use firlab_ir::{Attr, Float, Ir, Op, Traits, Type, Value, bits};

use super::constants::Constant::{self, Address, Int};
use super::constants::Constants;
use super::types::{member_count, member_type};

pub struct Folder<'a, F> {
    pub ir: &'a Ir,
    pub target: &'a Target,
    pub constants: &'a mut Constants,
    pub known: F,
}

fn unsigned(value: i128, ty: Type) -> u128 {
    bits::low(value as u128, ty.int_width().unwrap_or(64))
}

impl<F: Fn(Value) -> Option<Constant>> Folder<'_, F> {
    pub fn fold(&mut self, op: Op) -> Option<Constant> {
        let ir = self.ir;
        let (operands, ty) = (op.operands(ir), op.results(ir).next()?.ty(ir));
        let name = op.def(ir).name.strip_prefix("llvm.")?;
        let Some(&first) = operands.first() else {
            return match name {
                "mlir.constant" => Constant::of(op.attr(ir, "value")?, ty),
                "mlir.addressof" => Constant::of(op.attr(ir, "global_name")?, ty),
                "mlir.zero" => Some(Constant::zero(ty)),
                "mlir.undef" => Some(Constant::Undef),
                "mlir.poison" => Some(Constant::Poison),
                _ => None,
            };
        };
        let (a, from) = ((self.known)(first)?, first.ty(ir));
        let other = |position: usize| (self.known)(*operands.get(position)?);
        let path = || op.attr(ir, "position").and_then(Attr::as_dense_array);
        match (name, a) {
            ("insertvalue", _) => Some(self.constants.insert(a, path()?, other(1)?)),
            ("extractvalue", _) => self.constants.extract(a, from, path()?),
            ("select", Int(condition)) => other(if condition != 0 { 1 } else { 2 }),
            _ if !op.has(ir, Traits::NO_MEMORY_EFFECT) || member_count(ty).is_some() => None,
            _ if ty.int_width().max(from.int_width()) > Some(128) => None,
            ("getelementptr", _) => moved(a, self.offset(op.cast(ir)?)?, ty),
            ("icmp", Int(a)) => {
                let Int(b) = other(1)? else { return None };
                Some(Constant::int(
                    compare(op.cast::<llvm::ICmp>(ir)?.relation(ir), a, b).into(),
                    ty,
                ))
            }
            _ if operands.len() == 1 => unary(name, a, from, ty),
            _ => binary(name, a, other(1)?, ty),
        }
    }

    /// The bytes that an `llvm.getelementptr` adds.
    fn offset(&self, op: llvm::Gep) -> Option<i64> {
        let (mut ty, mut offset) = (op.element(self.ir), 0i64);
        for (position, index) in op.indices(self.ir).enumerate() {
            let index = match index {
                GepIndex::Constant(index) => index.into(),
                GepIndex::Value(value) => match (self.known)(value)? {
                    Int(index) => index as i64,
                    _ => return None,
                },
            };
            let step = if position > 0 && llvm::is_struct(ty) {
                let start = self.target.record_layout(ty).ok()?.offsets[index as usize];
                ty = member_type(ty, index as u64);
                start as i64
            } else {
                if position > 0 {
                    ty.kind().for_each_child(|element| ty = element);
                }
                index.wrapping_mul(self.target.size(ty).ok()? as i64)
            };
            offset = offset.wrapping_add(step);
        }
        Some(offset)
    }
}

fn moved(address: Constant, bytes: i64, ty: Type) -> Option<Constant> {
    match address {
        Address(name, offset) => Some(Address(name, offset.wrapping_add(bytes))),
        Int(number) => Some(Constant::int(number.wrapping_add(bytes.into()), ty)),
        _ => None,
    }
}

/// Sign extension keeps the order of unsigned numbers too.
fn compare(relation: &str, a: i128, b: i128) -> bool {
    let order = if relation.starts_with('u') { (a as u128).cmp(&(b as u128)) } else { a.cmp(&b) };
    match relation.trim_start_matches(['s', 'u']) {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        _ => order.is_ge(),
    }
}

fn unary(name: &str, a: Constant, from: Type, to: Type) -> Option<Constant> {
    Some(match (name, a) {
        ("sext" | "trunc", Int(a)) => Constant::int(a, to),
        ("zext" | "inttoptr" | "ptrtoint" | "bitcast", Int(a)) => {
            Constant::from_bits(unsigned(a, from), to)
        }
        ("ptrtoint", Address(..)) if from == Type::LLVM_PTR => a,
        ("inttoptr", Address(..)) if from == Type::I64 && to == Type::LLVM_PTR => a,
        ("bitcast", _) if from == to => a,
        ("bitcast", Constant::Float(a)) => Constant::from_bits(a.bits, to),
        ("sitofp", Int(a)) => Constant::Float(Float::from_int(a, true, to.as_float()?)),
        ("uitofp", Int(a)) => {
            Constant::Float(Float::from_int(unsigned(a, from) as i128, false, to.as_float()?))
        }
        ("fptosi" | "fptoui", Constant::Float(a)) => {
            Constant::int(a.to_int(to.int_width()?, name == "fptosi")?, to)
        }
        ("fpext" | "fptrunc", Constant::Float(a)) => Constant::Float(a.convert(to.as_float()?).0),
        ("fneg", Constant::Float(a)) => Constant::Float(-a),
        ("trunc" | "bitcast" | "ptrtoint" | "inttoptr", Constant::Undef | Constant::Poison) => a,
        ("sext" | "zext", Constant::Undef) => Int(0),
        _ => return None,
    })
}

fn binary(name: &str, a: Constant, b: Constant, ty: Type) -> Option<Constant> {
    match (name, a, b) {
        (_, Int(a), Int(b)) => Some(Constant::int(integers(name, a, b, ty)?, ty)),
        ("add", Address(..), Int(bytes)) => moved(a, bytes as i64, ty),
        ("add", Int(bytes), Address(..)) => moved(b, bytes as i64, ty),
        ("sub", Address(..), Int(bytes)) => moved(a, (bytes as i64).wrapping_neg(), ty),
        (_, Constant::Float(a), Constant::Float(b)) => Some(Constant::Float(match name {
            "fadd" => a + b,
            "fsub" => a - b,
            "fmul" => a * b,
            "fdiv" => a / b,
            _ => return None,
        })),
        _ => None,
    }
}

fn integers(name: &str, a: i128, b: i128, ty: Type) -> Option<i128> {
    let shift = || u32::try_from(b).ok().filter(|&shift| Some(shift) < ty.int_width());
    Some(match name {
        "add" => a.wrapping_add(b),
        "sub" => a.wrapping_sub(b),
        "mul" => a.wrapping_mul(b),
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "sdiv" => a.checked_div(b)?,
        "srem" => a.checked_rem(b)?,
        "udiv" => unsigned(a, ty).checked_div(unsigned(b, ty))? as i128,
        "urem" => unsigned(a, ty).checked_rem(unsigned(b, ty))? as i128,
        "shl" => a << shift()?,
        "ashr" => a >> shift()?,
        "lshr" => (unsigned(a, ty) >> shift()?) as i128,
        _ => return None,
    })
}
