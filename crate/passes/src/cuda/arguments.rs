//! `cuf-stage-arguments`: what the compiler made on the host's stack for a kernel goes where the
//! kernel can read it.
//!
//! That is each descriptor, and the copy of a record or an array that is passed by VALUE.

use firlab_abi::FirType;
use firlab_dialects::builtin::UnrealizedCast;
use firlab_dialects::{cuf, fir, gpu};
use firlab_ir::{Attr, Handle, Ir, Point, Result, Symbols, Type, Value};

use super::allocation::memory_kind;
use super::fixed_bytes;
use crate::build::{Builder, Variable};
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "cuf-stage-arguments",
    title: "CUFStageArguments",
    doc: "Copies the descriptors that a kernel is given into managed memory for the launch. Flang \
          has no such pass.",
    options: &[],
    run,
};

/// Marks a launch that is done.
const STAGED: &str = "cuf.staged";

fn run(cx: &mut Context) -> Result {
    let host = cx.module.clone();
    let Some((unit, device)) = cuf::device_module(&host) else { return Ok(()) };
    let kernels = Symbols::inside(&host.units[unit], *device);
    cx.build_units(
        |def| def == gpu::LaunchFunc::DEF,
        |b| {
            for op in b.top_region().find::<gpu::LaunchFunc>(b) {
                let name = op.kernel(b).as_symbol_path().and_then(<[_]>::last);
                let kernel = name.and_then(|name| kernels.get(name));
                if let Some((ir, kernel)) = kernel.filter(|_| op.attr(b, STAGED).is_none()) {
                    let parameters = kernel.regions(ir)[0].arguments(ir);
                    stage_all(
                        b,
                        op,
                        &Vec::from_iter(parameters.iter().map(|&it| is_value(ir, it))),
                    )?;
                }
            }
            Ok(())
        },
    )
}

pub(super) fn is_value(ir: &Ir, parameter: Value) -> bool {
    parameter.users(ir).any(|op| Variable::of(ir, op).is_some_and(|it| it.is(ir, "value")))
}

/// Whether an address is one that the runtime gave for the device's use.
fn is_from_runtime(ir: &Ir, mut address: Value) -> bool {
    while let Some(op) = address.defining_op(ir) {
        if !op.is::<fir::Convert>(ir) && !op.is::<fir::Declare>(ir) {
            let callee = op.attr(ir, "callee").and_then(Attr::as_symbol);
            return callee.is_some_and(|name| name.starts_with("_FortranACUF"));
        }
        address = op.operand(ir, 0);
    }
    false
}

fn stage_all(b: &mut Builder, op: gpu::LaunchFunc, by_value: &[bool]) -> Result {
    let mut arguments = op.arguments(b).to_vec();
    b.begin(op, "stage");
    for (position, argument) in arguments.iter_mut().enumerate() {
        let ty = argument.ty(b);
        let is_copy = by_value.get(position) == Some(&true) && ty.is_ref_to_fixed_aggregate();
        if ty.is_box() || (ty.is_box_address() || is_copy) && !is_from_runtime(b, *argument) {
            *argument = stage(b, op, *argument)?;
            b.set_attr(op, STAGED, Attr::UNIT);
        }
    }
    if arguments != op.arguments(b) {
        b.set_operands(op, "arguments", &arguments);
    }
    Ok(())
}

/// A copy of a descriptor, or of what an address leads to, that lasts for the launch.
fn stage(b: &mut Builder, launch: gpu::LaunchFunc, argument: Value) -> Result<Value> {
    let ty = argument.ty(b);
    let (content, after) = (ty.unwrap_ref(), Point::after(b, *launch));
    if content.is_assumed_rank() {
        return Err(b.unsupported("an assumed-rank argument of a kernel"));
    }
    let bytes = b.index(fixed_bytes(b, content)?);
    let (make, free, kind) = match content.is_box() {
        true => ("CUFAllocDescriptor", "CUFFreeDescriptor", None),
        false => ("CUFMemAlloc", "CUFMemFree", Some(memory_kind(b, cuf::DATA.named("managed"))?)),
    };
    let memory = b.call_runtime_here(make, &[&[bytes], kind.as_slice()].concat()).result(b);
    let copy = b.convert(memory, Type::reference(content));
    let is_present = b.is_present(argument);
    let fill = |b: &mut Builder| {
        let value = b.load_if_address(argument);
        b.store(value, copy);
        // A box is the address of its descriptor, but loading one would copy it to the stack.
        if ty.is_box() {
            UnrealizedCast::draft(&[ty], &[copy]).value(b)
        } else {
            b.convert(copy, ty)
        }
    };
    let staged = b.choose(is_present, ty, fill, |_| argument);
    b.at(after, |b| {
        if ty.is_box_address() {
            // The kernel may have associated the pointer anew.
            b.if_then(is_present, |b| {
                let descriptor = b.load(copy);
                b.store(descriptor, argument);
            });
        }
        b.call_runtime_here(free, &[&[memory], kind.as_slice()].concat());
    });
    Ok(staged)
}
