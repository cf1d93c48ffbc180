//! The bytes of constants, and the initial values of globals.

use firlab_abi::Target;
use firlab_dialects::llvm;
use firlab_ir::{Attr, AttrKind, Ir, Op, Region, Type, TypeKind, Value, bits};
use firlab_runtime::{Ptr, Result, Stop};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::calculate::{Calculation, Scalar};
use crate::{layout, limits};

/// The bytes of a value. Those past the end are zeros.
type Bytes = SmallVec<[u8; 16]>;

pub struct Evaluator<'a> {
    pub target: &'a Target,
    pub address_of: &'a dyn Fn(&'static str) -> Result<Ptr>,
}

fn of_bits(bits: u128, scalar: Scalar) -> Bytes {
    Bytes::from_slice(&bits.to_le_bytes()[..scalar.bytes()])
}

fn put(whole: &mut Bytes, offset: u64, size: u64, part: &[u8]) -> Result {
    if offset + part.len() as u64 > limits::ALLOCATION_BYTES.min(limits::HEAP_BYTES) {
        return Err(Stop::exhausted("a constant is larger than the heap"));
    }
    let (start, end) = (offset as usize, offset as usize + part.len());
    if whole.len() < end && !part.is_empty() {
        whole.resize(end, 0);
    }
    let kept = whole.len().min((offset + size).min(limits::ALLOCATION_BYTES) as usize);
    whole.get_mut(end..kept).unwrap_or_default().fill(0);
    whole.get_mut(start..end).unwrap_or_default().copy_from_slice(part);
    Ok(())
}

impl Evaluator<'_> {
    pub fn constant(&self, value: Attr, ty: Type) -> Result<Bytes> {
        let refuse = || Stop::unsupported(format_args!("a constant of type {ty:#} in this form"));
        let mut bytes = Bytes::new();
        match *value.kind() {
            AttrKind::String(text, _) => bytes.extend_from_slice(text),
            AttrKind::Opaque("#llvm.zero" | "#llvm.undef" | "#llvm.poison", _) => {}
            AttrKind::Symbol(&[name]) => {
                bytes = of_bits((self.address_of)(name)?.0.into(), Scalar::WORD)
            }
            AttrKind::Array(members) => {
                for (index, &member) in (0..).zip(members) {
                    let (offset, ty) = layout::member(self.target, ty, index)?;
                    put(&mut bytes, offset as u64, 0, &self.constant(member, ty)?)?;
                }
            }
            AttrKind::Dense(_, given) if given.iter().all(|&byte| byte == 0) => {}
            AttrKind::Dense(..) => {
                // A complex element is two scalars of one type, so all are evenly spaced.
                let mut lane = ty;
                while Scalar::of(lane).is_none() {
                    lane = match *lane.kind() {
                        TypeKind::LlvmArray { len: 0, .. } => return Ok(bytes),
                        _ => layout::member(self.target, lane, 0)?.1,
                    };
                }
                let (scalar, step) =
                    (Scalar::of(lane).ok_or_else(refuse)?, layout::size(self.target, lane)?);
                let count = layout::size(self.target, ty)? / step;
                for (index, bits) in (0..count).zip(value.dense_scalars().ok_or_else(refuse)?) {
                    put(&mut bytes, index * step, 0, &of_bits(bits, scalar))?;
                }
            }
            _ => {
                let scalar = Scalar::of(ty).ok_or_else(refuse)?;
                bytes = of_bits(scalar.constant(value).ok_or_else(refuse)?, scalar);
            }
        }
        Ok(bytes)
    }

    /// What the initialiser of a global returns.
    pub fn region(&self, ir: &Ir, region: Region) -> Result<Bytes> {
        let mut values = FxHashMap::default();
        for op in region.ops(ir) {
            if op.is::<llvm::Return>(ir) {
                return Ok(op
                    .operands(ir)
                    .first()
                    .and_then(|value| values.remove(value))
                    .unwrap_or_default());
            } else if op.results(ir).len() == 1 && !op.is_unused(ir) {
                let bytes = self.op(ir, op, &mut values)?;
                values.insert(op.result(ir), bytes);
            }
        }
        Ok(Bytes::new())
    }

    fn op(&self, ir: &Ir, op: Op, values: &mut FxHashMap<Value, Bytes>) -> Result<Bytes> {
        let ty = op.result(ir).ty(ir);
        // Taking a value on its only use keeps a chain of insertions linear.
        let mut take = |value: Value| match value.has_one_use(ir) {
            true => values.remove(&value).unwrap_or_default(),
            false => values.get(&value).cloned().unwrap_or_default(),
        };
        let mut operands: SmallVec<[Bytes; 3]> =
            op.operands(ir).iter().map(|&value| take(value)).collect();
        let place = || {
            let path = op.attr(ir, "position").and_then(Attr::as_dense_array).unwrap_or_default();
            let (offset, ty) = layout::member_at(self.target, op.operand(ir, 0).ty(ir), path)?;
            layout::size(self.target, ty).map(|size| (offset as u64, size))
        };
        Ok(match op.def(ir).name {
            "llvm.mlir.zero" | "llvm.mlir.undef" | "llvm.mlir.poison" => Bytes::new(),
            "llvm.mlir.constant" | "llvm.mlir.addressof" => {
                let value = op.attr(ir, "value").or(op.attr(ir, "global_name"));
                self.constant(value.unwrap_or(Attr::UNIT), ty)?
            }
            "llvm.insertvalue" => {
                let ((offset, size), mut whole) = (place()?, std::mem::take(&mut operands[0]));
                put(&mut whole, offset, size, &operands[1])?;
                whole
            }
            "llvm.extractvalue" => {
                let (offset, size) = place()?;
                operands[0].iter().skip(offset as usize).take(size as usize).copied().collect()
            }
            "llvm.select" => {
                operands.swap_remove(if bits::from_bytes(&operands[0]) & 1 == 1 { 1 } else { 2 })
            }
            _ if let Some(gep) = op.cast::<llvm::Gep>(ir) => {
                let (constant, terms) = layout::displacement(self.target, ir, gep)?;
                let mut address = Ptr(bits::from_bytes(&operands[0]) as u64).offset(constant);
                for (index, scale) in terms {
                    let at =
                        op.operands(ir).iter().position(|&operand| operand == index).unwrap_or(0);
                    let index = Scalar::of(index.ty(ir))
                        .unwrap_or(Scalar::WORD)
                        .normal(bits::from_bytes(&operands[at]));
                    address = address.offset((index as i64).wrapping_mul(scale));
                }
                of_bits(address.0.into(), Scalar::WORD)
            }
            name => {
                let refuse =
                    || Stop::unsupported(format_args!("`{name}` in the initial value of a global"));
                let calculation = Calculation::of(ir, op).ok_or_else(refuse)?;
                let operands = std::array::from_fn(|at| {
                    operands.get(at).map_or(0, |bytes| bits::from_bytes(bytes))
                });
                of_bits(calculation.apply(operands, &mut Default::default())?, calculation.to)
            }
        })
    }
}
