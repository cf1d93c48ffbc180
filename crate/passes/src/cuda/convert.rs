//! `cuf-convert`: transfers, launches and the host's view of device globals.

use firlab_abi::FirType;
use firlab_dialects::{arith, cuf, fir, gpu};
use firlab_ir::{Attr, AttrKind, Handle, Op, Point, Result, Type, Value, intern_list, intern_str};

use super::{allocation, numbers_in, registered_global, runs_on_device, transfers};
use crate::build::Builder;
use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "cuf-convert",
    title: "CUFOpConversion",
    doc: "Turns transfers into calls of the runtime and launches into `gpu.launch_func`, and has \
          host code use the device's address of each device global.",
    options: &[PassOption::flag("allocation-conversion", true, "Convert allocations too.")],
    run,
};

fn run(cx: &mut Context) -> Result {
    let converts_allocations = cx.flag("allocation-conversion");
    cx.build_units(
        |def| def.dialect() == "cuf" || def == fir::Declare::DEF,
        |b| {
            let ops = b.top_region().nested_ops(b);
            for &op in &ops {
                match allocation::is_allocation(op.def(b)) {
                    true if converts_allocations => allocation::convert(b, op)?,
                    _ => convert(b, op)?,
                }
            }
            // Last, since the others find a variable's global through its declaration.
            let declarations = ops.into_iter().filter(|op| !op.is_erased(b));
            for op in Vec::from_iter(declarations.filter_map(|op| op.cast(b))) {
                redirect(b, op);
            }
            Ok(())
        },
    )
}

fn convert(b: &mut Builder, op: Op) -> Result {
    b.begin(op, op.def(b).name);
    let mut result = None;
    if let Some(op) = op.cast(b) {
        transfers::convert(b, op)?;
    } else if let Some(op) = op.cast(b) {
        launch(b, op)?;
    } else if let Some(op) = op.cast::<cuf::DeviceAddress>(b) {
        result = Some(device_address(b, op.symbol(b), op.address(b).ty(b)));
    } else if let Some(op) = op.cast::<cuf::SyncDescriptor>(b) {
        let global = op.global(b).as_symbol().and_then(|name| b.symbols.get(name));
        let Some(ty) = global.and_then(|(ir, op)| op.cast::<fir::Global>(ir)?.ty(ir).as_type())
        else {
            return Err(op.error(b, format_args!("names no global: {}", op.global(b))));
        };
        let address = address_of(b, op.global(b), Type::reference(ty));
        b.call_runtime_here("CUFSyncGlobalDescriptor", &[address]);
    } else {
        return Ok(());
    }
    b.replace(op, result);
    Ok(())
}

fn address_of(b: &mut Builder, symbol: Attr, ty: Type) -> Value {
    fir::AddressOf::draft(ty).attr("symbol", symbol).value(b)
}

fn device_address(b: &mut Builder, symbol: Attr, ty: Type) -> Value {
    let raw = b.runtime_entry("CUFGetDeviceAddress").1.as_function().unwrap_or_default().0[0];
    let host = address_of(b, symbol, ty);
    let host = b.convert(host, raw);
    let device = b.call_runtime_here("CUFGetDeviceAddress", &[host]).result(b);
    b.convert(device, ty)
}

/// Has host code declare a device global at its address on the device. A descriptor stays the host's.
fn redirect(b: &mut Builder, op: fir::Declare) -> Option<()> {
    let (symbol, ty) = registered_global(b, op.result(b))?;
    if ty.is_box_address()
        || op.is_unused(b)
        || op.ancestors(b).any(|holder| runs_on_device(b, holder))
    {
        return None;
    }
    let address = op.operand(b, 0).defining_op(b)?;
    b.begin(op, "device-address");
    b.point = Point::after(b, address);
    let device = device_address(b, symbol, ty);
    b.set_operand(op, 0, device);
    Some(())
}

fn launch(b: &mut Builder, op: cuf::KernelLaunch) -> Result {
    let name = op.callee(b).as_symbol().unwrap_or_default();
    let callee = b.symbols.get(name);
    let attr = |key| callee.and_then(|(ir, callee)| callee.attr(ir, key));
    if cuf::device_module(b.module).is_none() {
        let error = b.unsupported("a launch without a GPU module");
        return Err(error.note("`cuf-transform-device-func` must run first"));
    }
    let sizes: [Value; 6] = std::array::from_fn(|axis| op.operand(b, axis));
    let [x, y, z, tx, ty, tz] =
        sizes.map(|size| arith::IndexCast::draft(Type::INDEX, size).value(b));
    let cluster = numbers_in(attr("cuf.cluster_dims"));
    let [cx, cy, cz] =
        [0, 1, 2].map(|axis| cluster.get(axis).filter(|_| cluster.len() == 3).map(|&n| b.index(n)));
    let mut arguments = op.arguments(b).to_vec();
    for argument in &mut arguments {
        let global = registered_global(b, *argument).filter(|(_, ty)| ty.is_box_address());
        *argument = global.map_or(*argument, |(symbol, ty)| device_address(b, symbol, ty));
    }
    let bytes = op.bytes(b).unwrap_or_else(|| b.int(0, Type::I32));
    let stream =
        op.stream(b).map(|stream| cuf::StreamCast::draft(cuf::async_token(), stream).value(b));
    let kernel = Attr::new(AttrKind::Symbol(intern_list(&[intern_str(cuf::DEVICE_MODULE), name])));
    let place = attr(cuf::PROC_ATTR).unwrap_or(cuf::PROCEDURE.named("global"));
    let after = stream.as_slice();
    gpu::LaunchFunc::draft(
        None,
        after,
        x,
        y,
        z,
        tx,
        ty,
        tz,
        cx,
        cy,
        cz,
        Some(bytes),
        &arguments,
        None,
    )
    .attr("kernel", kernel)
    .attr(cuf::PROC_ATTR, place)
    .insert(b);
    Ok(())
}
