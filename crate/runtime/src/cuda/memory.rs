//! Allocating on the device, and transfers to and from it.

use firlab_abi::Attribute;

use super::{End, Space, Span, Transfer};
use crate::allocate::{self, Stat};
use crate::elements::copy_bytes;
use crate::{Array, Machine, Ptr, Result, Stop, assign, entries};

/// The stream, and the logical of PINNED=.
type Options = (Ptr, Ptr);
/// The source file and line, and whether the data is the device's alone.
type Trailer = ((Ptr, i32), bool);

macro_rules! allocating {
    ($syncs:literal) => {
        |m: &mut dyn Machine, at, options, stat, (_, is_device): Trailer| {
            let status = allocate(m, at, Ptr::NULL, options, stat, is_device)?;
            sync_if(m, at, $syncs).map(|()| status)
        }
    };
    (source $syncs:literal) => {
        |m: &mut dyn Machine, at, source, options, stat| {
            let status = allocate(m, at, source, options, stat, false)?;
            sync_if(m, at, $syncs).map(|()| status)
        }
    };
}

entries! { ENTRIES:
    "_FortranACUFAllocatableAllocate" => allocating!(false),
    "_FortranACUFAllocatableAllocateSync" => allocating!(true),
    "_FortranACUFAllocatableAllocateSource" => allocating!(source false),
    "_FortranACUFAllocatableAllocateSourceSync" => allocating!(source true),
    "_FortranACUFPointerAllocate" => allocating!(false),
    "_FortranACUFPointerAllocateSync" => allocating!(true),
    "_FortranACUFPointerAllocateSource" => allocating!(source false),
    "_FortranACUFPointerAllocateSourceSync" => allocating!(source true),
    "_FortranACUFAllocatableDeallocate" => |m: &mut dyn Machine, at, stat| {
        let status = allocate::deallocate(m, at, None, stat)?;
        sync(m, at).map(|()| status)
    },
    "_FortranACUFMemAlloc" => |m: &mut dyn Machine, len, kind: i32| {
        let spaces = [Space::Device, Space::Managed, Space::Unified, Space::Pinned];
        let space = spaces.get(kind as usize).ok_or_else(|| Stop::fatal("unsupported memory type"))?;
        m.allocate_or_stop_in(*space, len)
    },
    "_FortranACUFMemFree" => |m: &mut dyn Machine, at| m.free(at),
    "_FortranACUFAllocDescriptor" => |m: &mut dyn Machine, len| m.allocate_or_stop_in(Space::Descriptor, len),
    "_FortranACUFFreeDescriptor" => |m: &mut dyn Machine, at| m.free(at),
    "_FortranACUFGetDeviceAddress" => |m: &mut dyn Machine, host| Ok(m.twin(host)?.map_or(host, |twin| twin.0)),
    "_FortranACUFDescriptorSync" => |m: &mut dyn Machine, to, from| {
        let len = Array::read(m, from)?.format().size();
        copy(m, to, from, len)
    },
    "_FortranACUFSyncGlobalDescriptor" => sync,
    "_FortranACUFDescriptorCheckSection" => |m: &mut dyn Machine, at| match Array::read_optional(m, at)? {
        Some(array) if !array.is_contiguous() => Err(Stop::fatal("device array section argument is not contiguous")),
        _ => Ok(()),
    },
    "_FortranACUFMemsetDescriptor" => |m: &mut dyn Machine, to, value| {
        let to = Array::operand(m, to)?;
        transfer(m, &to, &to.element(value))
    },
    "_FortranACUFDataTransferPtrPtr" => transfer_bytes,
    "_FortranACUFDataTransferPtrDesc" => |m: &mut dyn Machine, to, from| {
        let from = Array::operand(m, from)?;
        transfer(m, &from.element(to).shaped(&from.extents()), &from)
    },
    "_FortranACUFDataTransferDescDesc" => |m: &mut dyn Machine, to, from| assignment(m, to, from, true),
    "_FortranACUFDataTransferCstDesc" => |m: &mut dyn Machine, to, from| assignment(m, to, from, false),
    "_FortranACUFDataTransferDescDescNoRealloc" => |m: &mut dyn Machine, to, from| assignment(m, to, from, false),
    "_FortranACUFDataTransferGlobalDescDesc" => |m: &mut dyn Machine, to, from| {
        assignment(m, to, from, true)?;
        sync(m, to)
    },
}

fn allocate(
    m: &mut dyn Machine,
    at: Ptr,
    source: Ptr,
    (_, pinned): Options,
    stat: Stat,
    is_device: bool,
) -> Result<i32> {
    let mut array = Array::read(m, at)?;
    // A descriptor that the runtime has made anew, as for a polymorphic object, names no allocator.
    if array.allocator == 0 {
        array.allocator = if is_device { Space::Device } else { Space::Managed } as u8;
        array.store(m)?;
    }
    let status = allocate::allocate(m, at, source, stat)?;
    // Flang passes a logical of any kind, of which it only means to set the first byte.
    if !pinned.is_null() {
        let len = [4, 2, 1].into_iter().find(|&len| m.peek(pinned, len).is_ok()).unwrap_or(1);
        m.write_int(pinned, len, status == 0)?;
    }
    Ok(status)
}

/// Brings the device's copy of a global descriptor up to date.
fn sync(m: &mut dyn Machine, host: Ptr) -> Result {
    m.twin(host)?.map_or(Ok(()), |(device, len)| copy(m, device, host, len))
}

fn sync_if(m: &mut dyn Machine, host: Ptr, is_wanted: bool) -> Result {
    if is_wanted { sync(m, host) } else { Ok(()) }
}

impl Span {
    pub(super) fn read(at: Ptr, len: u64) -> Self {
        Self { bytes: at.0..at.0.saturating_add(len), is_read: true, is_written: false }
    }

    pub(super) fn overwritten(at: Ptr, len: u64) -> Self {
        Self { is_read: false, is_written: true, ..Self::read(at, len) }
    }

    fn of(array: &Array) -> Self {
        let (low, high) = array.span().unwrap_or_default();
        Self::read(low, high.0 - low.0)
    }
}

fn copy(m: &mut dyn Machine, to: Ptr, from: Ptr, len: u64) -> Result {
    m.reach(&[Span::overwritten(to, len), Span::read(from, len)], &mut |m| m.copy(to, from, len))
}

pub(super) fn transfer_bytes(m: &mut dyn Machine, to: Ptr, from: Ptr, len: u64) -> Result {
    let end = |at| End { space: m.space(at), descriptor: None };
    m.note(Transfer { from: end(from), to: end(to), bytes: len });
    copy(m, to, from, len)
}

/// Does work that changes one array and may read another, either of which may be on the device.
pub(crate) fn reaching(
    m: &mut dyn Machine,
    changed: &Array,
    read: Option<&Array>,
    work: &mut dyn FnMut(&mut dyn Machine) -> Result,
) -> Result {
    let is_near = |array: &Array| m.space(array.base()).is_open_to_host();
    if is_near(changed) && read.is_none_or(is_near) {
        return work(m);
    }
    let spans = [Span { is_written: true, ..Span::of(changed) }, Span::of(read.unwrap_or(changed))];
    m.reach(&spans, work)
}

fn assignment(m: &mut dyn Machine, to: Ptr, from: Ptr, reallocates: bool) -> Result {
    let (mut to, from) = (Array::read(m, to)?, Array::operand(m, from)?);
    let mut old = Ptr::NULL;
    if reallocates
        && to.is(Attribute::Allocatable)
        && to.rank() == from.rank()
        && !(to.is_allocated() && to.has_shape_of(&from))
    {
        old = to.base();
        assign::take_bounds(&mut to, &from);
        to.allocate_own(m)?;
        to.store(m)?;
    }
    to.require_elements()?;
    transfer(m, &to, &from)?;
    m.free(old)
}

/// Records go as their bytes do: what their components point to stays where it is.
fn transfer(m: &mut dyn Machine, to: &Array, from: &Array) -> Result {
    let end = |array: &Array| End {
        space: m.space(array.base()),
        descriptor: Some(array.descriptor.clone()).filter(|_| !array.at.is_null()),
    };
    m.note(Transfer { from: end(from), to: end(to), bytes: to.size() });
    let written = Span { is_read: !to.is_contiguous(), is_written: true, ..Span::of(to) };
    m.reach(&[written, Span::of(from)], &mut |m| {
        let plain = |array: &Array| {
            let mut plain = array.clone();
            (plain.attribute, plain.addendum) = (Attribute::Other as u8, None);
            plain
        };
        match to.rank() != from.rank() && from.rank() > 0 && to.size() == from.size() {
            true => copy_bytes(m, to, from),
            false => assign::assign_plainly(m, plain(to), plain(from)),
        }
    })
}
