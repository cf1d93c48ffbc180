//! Descriptions of memory effects that several ops share.

use firlab_abi::FirType;
use firlab_ir::{Access, Effects, Ir, Op, Resource, Value};

/// A volatile access may neither be dropped nor pass another one.
pub fn order_if_volatile(ir: &Ir, values: &[Value], effects: &mut Effects) {
    if values.iter().any(|value| value.ty(ir).is_volatile()) {
        effects.add_to(Resource::Volatile, Access::Read, None);
        effects.add_to(Resource::Volatile, Access::Write, None);
    }
}

/// Reads or writes through an address that may be volatile.
pub fn access(ir: &Ir, access: Access, address: Value, effects: &mut Effects) {
    effects.add(access, address);
    order_if_volatile(ir, &[address], effects);
}

/// Allocates memory that it does not name, so it stays even when its results are unused.
pub fn allocates(_: &Ir, _: Op, effects: &mut Effects) {
    effects.add(Access::Allocate, None);
}

pub fn allocates_result(ir: &Ir, op: Op, effects: &mut Effects) {
    effects.add(Access::Allocate, op.result(ir));
}

pub fn frees(_: &Ir, _: Op, effects: &mut Effects) {
    effects.add(Access::Free, None);
}

pub fn frees_operand(ir: &Ir, op: Op, effects: &mut Effects) {
    effects.add(Access::Free, None);
    effects.add(Access::Free, op.operand(ir, 0));
}

/// Declares a variable: never dropped or merged, yet no barrier to loads.
pub fn declares(_: &Ir, _: Op, effects: &mut Effects) {
    effects.add_to(Resource::Debugging, Access::Allocate, None);
}

pub fn marks_scope(_: &Ir, _: Op, effects: &mut Effects) {
    effects.add_to(Resource::Debugging, Access::Write, None);
}

/// Reads its first operand if that is the address of a box rather than a box.
pub fn reads_box_address(ir: &Ir, op: Op, effects: &mut Effects) {
    if op.operand(ir, 0).ty(ir).is_box_address() {
        effects.add(Access::Read, op.operand(ir, 0));
    }
}
