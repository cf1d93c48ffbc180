//! `cuf-allocation-convert`: making and freeing variables with CUDA attributes, as runtime calls.

use firlab_abi::FirType;
use firlab_dialects::{cuf, fir};
use firlab_ir::{Attr, Handle, Op, OpDef, Result, Type, Value};

use super::{fixed_bytes, is_device_code, width_and_count};
use crate::build::Builder;
use crate::pass::Pass;

pub static PASS: Pass = Pass {
    name: "cuf-allocation-convert",
    title: "CUFAllocationConversion",
    doc: "Turns the allocation of device, managed and pinned variables into calls of the runtime.",
    options: &[],
    run: |cx| {
        cx.build_units(is_allocation, |b| {
            b.top_region().nested_ops(b).into_iter().try_for_each(|op| convert(b, op))
        })
    },
};

pub(super) fn is_allocation(def: &'static OpDef) -> bool {
    [cuf::Alloc::DEF, cuf::Free::DEF, cuf::Allocate::DEF, cuf::Deallocate::DEF].contains(&def)
}

/// Converts an op, if it is one of these.
pub(super) fn convert(b: &mut Builder, op: Op) -> Result {
    if !is_allocation(op.def(b)) {
        return Ok(());
    }
    b.begin(op, op.def(b).name);
    let result = if let Some(op) = op.cast(b) {
        Some(make(b, op)?)
    } else if let Some(op) = op.cast(b) {
        Some(allocate(b, op))
    } else if let Some(op) = op.cast(b) {
        Some(deallocate(b, op))
    } else {
        free(b, cuf::Free::unchecked(op))?;
        None
    };
    let result = result.map(|value| b.convert(value, op.result(b).ty(b)));
    b.replace(op, result);
    Ok(())
}

/// The runtime's number for a kind of memory.
pub(super) fn memory_kind(b: &mut Builder, place: Attr) -> Result<Value> {
    let kinds = ["device", "managed", "unified", "pinned"];
    match kinds.iter().position(|name| cuf::DATA.holds(place, name)) {
        Some(kind) => Ok(b.int(kind as u32, Type::I32)),
        None => Err(b.unsupported(format_args!("a local variable that is {place}"))),
    }
}

fn make(b: &mut Builder, op: cuf::Alloc) -> Result<Value> {
    let (ty, place) = (op.in_type(b).as_type().unwrap_or(Type::NONE), op.data_attr(b));
    if is_device_code(b, *op) {
        let draft = fir::Alloca::draft(op.address(b).ty(b), op.typeparams(b), op.shape(b));
        let names = ["in_type", "uniq_name", "bindc_name"];
        let draft = names.iter().fold(draft, |draft, name| draft.attr(name, op.attr(b, name)));
        return Ok(draft.attr(cuf::DATA_ATTR_NAME, place).value(b));
    }
    let [file, line] = b.source_position();
    let call = if ty.is_box() {
        let bytes = b.index(fixed_bytes(b, ty)?);
        b.call_runtime("CUFAllocDescriptor", &[bytes, file, line])
    } else {
        let (bytes, kind) = (bytes_of(b, op, ty)?, memory_kind(b, place)?);
        b.call_runtime("CUFMemAlloc", &[bytes, kind, file, line])
    };
    b.set_attr(call, cuf::DATA_ATTR_NAME, place);
    Ok(call.result(b))
}

fn bytes_of(b: &mut Builder, op: cuf::Alloc, ty: Type) -> Result<Value> {
    let lengths = if ty.unwrap_array().has_dynamic_len() { op.typeparams(b) } else { &[] };
    let mut count = None;
    for factor in [op.shape(b), lengths].concat() {
        let factor = b.to_index(factor);
        count = Some(count.map_or(factor, |count| b.multiply(count, factor)));
    }
    let (count, width) = match count {
        Some(count) => (count, fixed_bytes(b, ty)?),
        None if ty.is_array() => {
            let (width, count) = width_and_count(b, ty)?;
            (b.index(count), width)
        }
        None => return Ok(b.index(fixed_bytes(b, ty)?)),
    };
    let width = b.index(width);
    Ok(b.multiply(count, width))
}

fn free(b: &mut Builder, op: cuf::Free) -> Result {
    if is_device_code(b, *op) {
        return Ok(());
    }
    let (address, place, [file, line]) = (op.address(b), op.data_attr(b), b.source_position());
    if address.ty(b).is_box_address() {
        let call = b.call_runtime("CUFFreeDescriptor", &[address, file, line]);
        b.set_attr(call, cuf::DATA_ATTR_NAME, place);
    } else {
        let kind = memory_kind(b, place)?;
        b.call_runtime("CUFMemFree", &[address, kind, file, line]);
    }
    Ok(())
}

/// Whether there is a STAT=, the ERRMSG= variable, and the source position.
fn reporting(b: &mut Builder, op: Op) -> [Value; 4] {
    let [file, line] = b.source_position();
    let has_stat = b.bool(op.attr(b, "hasStat").is_some());
    let message = op.named_operands(b, "errmsg").first().copied();
    [has_stat, message.unwrap_or_else(|| b.absent(Type::boxed(Type::NONE))), file, line]
}

fn allocate(b: &mut Builder, op: cuf::Allocate) -> Value {
    let reporting = reporting(b, *op);
    let pinned = op.pinned(b).unwrap_or_else(|| b.zero_bits(Type::reference(Type::I1)));
    let stream = op.stream(b).unwrap_or_else(|| b.zero_bits(Type::reference(Type::I64)));
    let source = op.source(b);
    let on_device = match source {
        Some(_) => op.device_source(b),
        None => cuf::DATA.holds(op.data_attr(b), "device"),
    };
    let entry = format!(
        "CUF{}Allocate{}{}",
        if op.pointer(b) { "Pointer" } else { "Allocatable" },
        if source.is_some() { "Source" } else { "" },
        if op.double_descriptor(b) { "Sync" } else { "" },
    );
    let (boxed, on_device) = ([op.boxed(b)], [b.bool(on_device)]);
    let arguments = [&boxed, source.as_slice(), &[stream, pinned], &reporting, &on_device].concat();
    b.call_runtime(&entry, &arguments).result(b)
}

fn deallocate(b: &mut Builder, op: cuf::Deallocate) -> Value {
    let entry = match op.double_descriptor(b) {
        true => "CUFAllocatableDeallocate",
        false => "AllocatableDeallocate",
    };
    let arguments = [&[op.boxed(b)][..], &reporting(b, *op)].concat();
    b.call_runtime(entry, &arguments).result(b)
}
