//! Atomic operations, and the accesses of what is volatile.

use firlab_ir::bits;
use firlab_runtime::{Ptr, Result};

use super::KernelGuard;
use super::guard::visible;
use super::order::Scope;
use super::races::{Access, Touch};
use super::threads::Outcome;
use crate::calculate::{Calculation, Operation, Scalar};
use crate::code::{Shadow, Site};
use crate::memory::{Memory, slot_of};

/// Each takes an address and then its values, and gives the old value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Atomic {
    Load,
    Store,
    Exchange,
    /// It also gives whether it stored.
    CompareAndSwap,
    Apply(Operation),
    Nand,
    /// These two wrap at their operand.
    Increment,
    Decrement,
}

impl Atomic {
    /// By the name that `llvm.atomicrmw` has for it.
    pub fn named(name: &str) -> Option<Self> {
        use Operation::*;
        Some(Self::Apply(match name {
            "xchg" => return Some(Self::Exchange),
            "nand" => return Some(Self::Nand),
            "uinc_wrap" => return Some(Self::Increment),
            "udec_wrap" => return Some(Self::Decrement),
            "max" => SMax,
            "min" => SMin,
            "fmax" => MaxNum,
            "fmin" => MinNum,
            "fmaximum" => Maximum,
            "fminimum" => Minimum,
            _ => Operation::named(name.trim_start_matches('_'))?,
        }))
    }

    /// What it stores, if anything. The values are unsigned.
    fn new_value(self, scalar: Scalar, [old, operand, other]: [u64; 3]) -> Result<Option<u64>> {
        Ok(Some(match (self, scalar.bits()) {
            (Self::Load, _) => return Ok(None),
            (Self::CompareAndSwap, _) => return Ok((old == operand).then_some(other)),
            (Self::Store | Self::Exchange, _) => operand,
            (Self::Nand, _) => !(old & operand),
            (Self::Increment, _) => {
                if old >= operand {
                    0
                } else {
                    old + 1
                }
            }
            (Self::Decrement, _) => {
                if old == 0 || old > operand {
                    operand
                } else {
                    old - 1
                }
            }
            (Self::Apply(Operation::FAdd), 32) => {
                (f32::from_bits(old as u32) + f32::from_bits(operand as u32)).to_bits().into()
            }
            (Self::Apply(Operation::FAdd), 64) => {
                (f64::from_bits(old) + f64::from_bits(operand)).to_bits()
            }
            (Self::Apply(operation), _) => {
                let calculation = Calculation { operation, from: scalar, to: scalar, detail: 0 };
                calculation.apply([old.into(), operand.into(), 0], &mut Default::default())? as u64
            }
        }))
    }
}

pub struct Done {
    pub outcome: Outcome,
    /// Whether other threads can see the memory, and whether it now holds something else.
    pub is_visible: bool,
    pub has_changed: bool,
}

/// `shadow` is that of the operands. Without a guard, it is the host's.
pub fn perform(
    (atomic, scalar): (Atomic, Scalar),
    (at, operands, shadow): (Ptr, [u64; 2], Shadow),
    memory: &mut Memory,
    guard: Option<KernelGuard>,
    site: Site,
) -> Result<Done> {
    let (len, mask) = (scalar.bytes(), u64::MAX >> (64 - scalar.bits()));
    let found = guard.as_ref().map(|_| visible(memory, at, len as u64, atomic != Atomic::Load));
    let found = found.transpose()?.flatten();
    let old = bits::from_bytes(memory.peek(at, len as u64)?) as u64;
    let new = atomic.new_value(scalar, [old & mask, operands[0] & mask, operands[1] & mask])?;
    let is_visible = found.is_some();
    if let Some((found, mut guard)) = found.zip(guard) {
        let access = match atomic {
            Atomic::Load => Access::AtomicRead,
            Atomic::CompareAndSwap => Access::Swap,
            _ => Access::AtomicWrite,
        };
        if atomic != Atomic::Store {
            guard.launch.races.order.acquire(at);
        }
        guard.touch(Touch { found, at, len, access, site, other: &[] })?;
        if new.is_some() && guard.launch.races.is_on {
            // These two are what locks are made of, and they order accesses by themselves.
            if matches!(atomic, Atomic::Exchange | Atomic::CompareAndSwap) {
                guard.launch.races.order.fence(Scope::Device)?;
            }
            guard.launch.races.order.publish(at);
        }
    }
    let was_defined = memory.read(at, len as u64).is_ok();
    if let Some(new) = new {
        memory.write(at, len as u64)?.copy_from_slice(&new.to_le_bytes()[..len]);
        if !shadow.is_defined()
            || !(was_defined || matches!(atomic, Atomic::Store | Atomic::Exchange))
        {
            memory.forget(at, len);
        }
    }
    let shadow =
        if was_defined { Shadow(0) } else { Shadow::new(u8::MAX, site, Some(slot_of(at))) };
    let outcome = ([scalar.normal(old.into()) as u64, new.is_some().into()], shadow);
    Ok(Done { outcome, is_visible, has_changed: new.is_some_and(|new| (new ^ old) & mask != 0) })
}
