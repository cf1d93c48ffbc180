//! Passes for CUDA Fortran, and what they share: the GPU module, and where code and data live.
//!
//! Each leaves its own output as it is, so the pipeline can be resumed from any step.

pub mod allocation;
pub mod arguments;
pub mod constructor;
pub mod convert;
pub mod device_functions;
pub mod device_global;
pub mod finish;
pub(crate) mod imports;
pub mod kernel_loops;
pub mod predefined;
pub mod shared_memory;
pub mod small;
mod transfers;

use std::sync::Arc;

use firlab_abi::FirType;
use firlab_dialects::{cuf, fir, func, gpu};
use firlab_ir::{Attr, Ir, Module, Op, Result, Rewriter, Type, Value};

use crate::build::Builder;

/// The GPU module and the position of its unit. It is added if there is none.
fn device_module(module: &mut Module, pass: &'static str) -> (usize, gpu::Module) {
    if let Some(found) = cuf::device_module(module) {
        return found;
    }
    let (op, mut unit) = (module.op(), Arc::default());
    Rewriter::new(&mut module.header, pass).set_attr(op, "gpu.container_module", Attr::UNIT);
    let mut rw = Rewriter::new(&mut unit, pass);
    rw.loc = op.loc(&module.header);
    let name = Attr::string(cuf::DEVICE_MODULE);
    let device = gpu::Module::draft().attr("sym_name", name).insert(&mut rw);
    rw.new_block(device.body(&rw), None, &[]);
    module.units.push(unit);
    (module.units.len() - 1, device)
}

/// Whether an op holds device code.
fn runs_on_device(ir: &Ir, op: Op) -> bool {
    let place = op.attr(ir, cuf::PROC_ATTR);
    op.is::<cuf::Kernel>(ir)
        || op.is::<gpu::Module>(ir)
        || op.is::<func::Func>(ir) && place.is_some() && !cuf::PROCEDURE.holds(place, "host")
}

/// Whether only the device ever runs an op.
fn is_device_code(ir: &Ir, op: Op) -> bool {
    let is_for_both = |op: Op| cuf::PROCEDURE.holds(op.attr(ir, cuf::PROC_ATTR), "host_device");
    op.ancestors(ir)
        .any(|holder| holder != op && runs_on_device(ir, holder) && !is_for_both(holder))
}

/// Whether a data attribute puts a variable where device code can reach it.
fn is_on_device(place: Option<Attr>) -> bool {
    place.is_some() && !cuf::DATA.holds(place, "pinned")
}

/// Whether a global has a copy on the device that the host's stands for.
fn is_registered(ir: &Ir, global: fir::Global) -> bool {
    let place = global.data_attr(ir);
    ["device", "constant", "managed"].iter().any(|name| cuf::DATA.holds(place, name))
}

/// The global that a value is the address of, declared or not.
fn global_of(ir: &Ir, value: Value) -> Option<fir::AddressOf> {
    value.defined_by::<fir::Declare>(ir).map_or(value, |op| op.operand(ir, 0)).defined_by(ir)
}

/// The name and the address's type of that global, if it is registered.
fn registered_global(b: &Builder, value: Value) -> Option<(Attr, Type)> {
    let address = global_of(b, value)?;
    let symbol = address.symbol(b);
    let (ir, global) = b.symbols.get(symbol.as_symbol()?)?;
    is_registered(ir, global.cast(ir)?).then(|| (symbol, address.result(b).ty(b)))
}

/// The whole numbers in an attribute such as `#cuf.cluster_dims<x = 2 : i64, y = 1 : i64>`.
fn numbers_in(attr: Option<Attr>) -> Vec<i64> {
    let text = attr.map(|attr| attr.to_string()).unwrap_or_default();
    let values = text.split('=').skip(1);
    values.filter_map(|value| value.split([':', ',', '>']).next()?.trim().parse().ok()).collect()
}

/// The bytes of a type, less the extents and the length that it leaves open.
fn fixed_bytes(b: &Builder, ty: Type) -> Result<u64> {
    let element = match ty.unwrap_array().as_char() {
        Some((kind, None)) => Type::character(kind, Some(1)),
        _ => ty.unwrap_array(),
    };
    let shape = ty.as_array().map_or(&[][..], |(shape, _)| shape);
    let known = Vec::from_iter(shape.iter().filter(|extent| extent.is_some()).copied());
    let fixed = if known.is_empty() { element } else { Type::array(&known, element) };
    b.target.size(fixed).map_err(|why| b.unsupported(format_args!("{ty:#}: {why}")))
}

/// The bytes of one element, and how many elements a type has, if it says both.
fn width_and_count(b: &Builder, ty: Type) -> Result<(u64, u64)> {
    let width = fixed_bytes(b, ty.unwrap_array())?;
    Ok((width, fixed_bytes(b, ty)?.checked_div(width).unwrap_or(0)))
}
