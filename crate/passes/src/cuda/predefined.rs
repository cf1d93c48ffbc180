//! `cuf-predefined-var-to-gpu`: `threadIdx` and its kin become reads of the GPU's registers.

use firlab_abi::FirType;
use firlab_dialects::{fir, func, nvvm};
use firlab_ir::{Attr, Draft, Handle, Ir, Op, OpDef, Point, Type, Value};

use super::runs_on_device;
use crate::build::Builder;
use crate::pass::Pass;

pub static PASS: Pass = Pass {
    name: "cuf-predefined-var-to-gpu",
    title: "CUFPredefinedVarToGPU",
    doc: "Reads `threadIdx`, `blockIdx`, `gridDim` and `blockDim` from the GPU's registers.",
    options: &[],
    run: |cx| {
        cx.build_units(
            |def| def == func::Func::DEF,
            |b| {
                let function = b.root().and_then(|op| op.cast::<func::Func>(b));
                if let Some(op) = function.filter(|op| runs_on_device(b, **op)) {
                    read_registers(b, op);
                }
                Ok(())
            },
        )
    },
};

pub(super) type Registers = [&'static OpDef; 3];

pub(super) const THREAD: Registers =
    [nvvm::ThreadIdX::DEF, nvvm::ThreadIdY::DEF, nvvm::ThreadIdZ::DEF];
pub(super) const BLOCK: Registers = [nvvm::BlockIdX::DEF, nvvm::BlockIdY::DEF, nvvm::BlockIdZ::DEF];
pub(super) const BLOCKS: Registers =
    [nvvm::GridDimX::DEF, nvvm::GridDimY::DEF, nvvm::GridDimZ::DEF];
pub(super) const THREADS: Registers =
    [nvvm::BlockDimX::DEF, nvvm::BlockDimY::DEF, nvvm::BlockDimZ::DEF];

const PREFIX: &str = "_QM__fortran_builtinsE__builtin_";

/// Each variable, its registers, and whether it is a position, which Fortran counts from 1.
const VARIABLES: [(&str, Registers, bool); 4] = [
    ("threadidx", THREAD, true),
    ("blockidx", BLOCK, true),
    ("griddim", BLOCKS, false),
    ("blockdim", THREADS, false),
];

pub(super) fn read(b: &mut Builder, register: &'static OpDef) -> Value {
    Draft::new(register, &[Type::I32], &[]).value(b)
}

fn variable(ir: &Ir, op: fir::AddressOf) -> Option<usize> {
    let name = op.symbol(ir).as_symbol()?.strip_prefix(PREFIX)?;
    let fields = op.result(ir).ty(ir).unwrap_ref().as_record()?.fields();
    let is_dim3 = fields.len() == 3 && fields.iter().all(|field| field.ty == Type::I32);
    VARIABLES.iter().position(|row| row.0 == name).filter(|_| is_dim3)
}

fn read_registers(b: &mut Builder, function: func::Func) {
    let body = function.body(b);
    let addresses = body.find::<fir::AddressOf>(b).into_iter();
    let addresses = Vec::from_iter(addresses.filter_map(|op| Some((op, variable(b, op)?))));
    if addresses.is_empty() {
        return;
    }
    b.begin(function, "read-registers");
    b.point = Point::start(b, body.body(b));
    let one = b.int(1, Type::I32);
    let values = VARIABLES.map(|(_, registers, is_position)| {
        registers.map(|register| {
            let value = read(b, register);
            if is_position { b.add(value, one) } else { value }
        })
    });
    for (op, variable) in addresses {
        forward(b, *op, values[variable]);
        if op.is_erased(b) {
            continue;
        }
        // Something needs the variable in memory, as a procedure that is given the whole of it does.
        b.begin(op, "keep-in-memory");
        let copy = b.stack_temporary(op.result(b).ty(b).unwrap_ref(), "", &[], &[]);
        for (axis, value) in values[variable].into_iter().enumerate() {
            let component = b.component(Type::reference(Type::I32), copy, axis);
            b.store(value, component);
        }
        b.replace(op, [copy]);
    }
}

/// Replaces the loads of components of what `op` gives, and erases what that leaves unused.
fn forward(b: &mut Builder, op: Op, values: [Value; 3]) {
    for user in Vec::from_iter(op.result(b).users(b)) {
        let axis = user.attr(b, "field_indices").and_then(Attr::as_dense_array);
        let value = axis.and_then(|axis| values.get(usize::try_from(*axis.first()?).ok()?));
        if user.is::<fir::Declare>(b) && op.is::<fir::AddressOf>(b) {
            forward(b, user, values);
        } else if let Some(&value) = value.filter(|_| user.is::<fir::Coordinate>(b)) {
            for load in Vec::from_iter(user.result(b).users(b).filter(|op| op.is::<fir::Load>(b))) {
                if load.result(b).ty(b) == Type::I32 {
                    b.begin(load, "read-registers");
                    b.replace(load, [value]);
                }
            }
            erase_if_unused(b, user);
        }
    }
    erase_if_unused(b, op);
}

fn erase_if_unused(b: &mut Builder, op: Op) {
    if op.is_unused(b) {
        b.begin(op, "read-registers");
        b.erase(op);
    }
}
