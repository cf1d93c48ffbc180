//! A `cuf.data_transfer` as a call of the runtime: of bytes where both sides are plain memory of one
//! type, and by descriptors otherwise.

use firlab_abi::FirType;
use firlab_dialects::{cuf, fir};
use firlab_ir::{Result, Type, Value};

use super::{fixed_bytes, global_of, width_and_count};
use crate::build::Builder;

pub(super) fn convert(b: &mut Builder, op: cuf::DataTransfer) -> Result {
    let modes = ["host_device", "device_host", "device_device"];
    let mode = modes.iter().position(|name| cuf::TRANSFER.holds(op.transfer_kind(b), name));
    let mode = b.int(mode.unwrap_or(0) as u32, Type::I32);
    let (source, destination) = (op.source(b), op.destination(b));
    let [from, to] = [source, destination].map(|side| side.ty(b).unwrap_ref());
    let is_one_value = !from.is_box() && !from.is_array();
    let differ_in_length = to.unwrap_array().is_char()
        && (to.unwrap_array().has_dynamic_len() || from.unwrap_array() != to.unwrap_array());
    let to_box = if global_of(b, destination).is_some() { "GlobalDescDesc" } else { "DescDesc" };
    if to.is_box() {
        // Flang declares it even where it then calls another.
        b.runtime_entry(&format!("CUFDataTransfer{to_box}"));
    }
    let entry = match () {
        () if is_one_value && (to.is_box() || to.is_array()) => "CstDesc",
        () if to.is_box() => to_box,
        () if from.is_box() || differ_in_length => "DescDescNoRealloc",
        () => return copy_bytes(b, op, mode),
    };
    let (source, destination) = if entry == "DescDescNoRealloc" {
        let destination = descriptor(b, op, destination)?;
        (descriptor(b, op, source)?, destination)
    } else {
        (descriptor(b, op, source)?, descriptor(b, op, destination)?)
    };
    b.call_runtime_here(&format!("CUFDataTransfer{entry}"), &[destination, source, mode]);
    Ok(())
}

/// The address of one side. A value is first put in memory, as the type that it is assigned to.
fn address(b: &mut Builder, op: cuf::DataTransfer, side: Value) -> Value {
    let (ty, element) = (side.ty(b), op.destination(b).ty(b).element());
    if ty.is_ref() {
        return side;
    }
    let is_number = ty.is_trivial() && element.is_trivial();
    let value = if is_number { b.convert_number(side, element) } else { side };
    b.spill(value)
}

fn shape(b: &Builder, op: cuf::DataTransfer, side: Value) -> Option<Value> {
    let declared = || side.defined_by::<fir::Declare>(b)?.shape(b);
    let fits = |shape: &Value| shape.ty(b).shape_rank() == Some(side.ty(b).unwrap_ref().rank());
    op.shape(b).filter(fits).or_else(declared)
}

/// The address of a descriptor of one side.
fn descriptor(b: &mut Builder, op: cuf::DataTransfer, side: Value) -> Result<Value> {
    let ty = side.ty(b);
    if ty.is_box_address() {
        return Ok(side);
    } else if ty.is_box() {
        return Ok(b.spill(side));
    }
    let address = address(b, op, side);
    let (ty, shape) = (address.ty(b).unwrap_ref(), shape(b, op, side));
    let declared =
        side.defined_by::<fir::Declare>(b).filter(|_| ty.unwrap_array().has_dynamic_len());
    let lengths = declared.map(|op| op.typeparams(b).to_vec()).unwrap_or_default();
    if ty.has_dynamic_extents() && shape.is_none()
        || ty.unwrap_array().has_dynamic_len() && lengths.is_empty()
    {
        return Err(b.unsupported(format_args!("a transfer of {ty:#}, whose size is not given")));
    }
    let boxed = fir::Embox::draft(Type::boxed(ty), address, shape, None, &lengths, None).value(b);
    Ok(b.spill(boxed))
}

fn copy_bytes(b: &mut Builder, op: cuf::DataTransfer, mode: Value) -> Result {
    let (source, destination) = (op.source(b), op.destination(b));
    let [from, to] = [source, destination].map(|side| side.ty(b).unwrap_ref());
    let fixed = [to, from].into_iter().find(|ty| !ty.has_dynamic_extents());
    let declared =
        || shape(b, op, destination).or(shape(b, op, source)).filter(|_| fixed.is_none());
    let extents = op.shape(b).or_else(declared).and_then(|shape| fir::extents(b, shape));
    let mut count = None;
    for extent in extents.unwrap_or_default() {
        let extent = b.convert(extent, Type::I64);
        count = Some(count.map_or(extent, |count| b.multiply(count, extent)));
    }
    let count = match (count, fixed) {
        (None, Some(ty)) if ty.is_array() => Some(b.int(width_and_count(b, ty)?.1, Type::I64)),
        (None, None) => {
            return Err(
                b.unsupported(format_args!("a transfer of {to:#}, whose size is not given"))
            );
        }
        (count, _) => count,
    };
    let width = b.int(fixed_bytes(b, to.unwrap_array())?, Type::I64);
    let bytes = count.map_or(width, |count| b.multiply(count, width));
    let [file, line] = b.source_position();
    let source = address(b, op, source);
    b.call_runtime("CUFDataTransferPtrPtr", &[destination, source, bytes, mode, file, line]);
    Ok(())
}
