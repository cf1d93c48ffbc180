//! The calls of CUDA's runtime API that programs declare with `bind(c)`. There is one device.

use super::memory::transfer_bytes;
use super::{End, Space, Span, Transfer};
use crate::{Machine, Ptr, Result, entries};

const SUCCESS: i32 = 0;
const INVALID_VALUE: i32 = 1;
const NO_MEMORY: i32 = 2;
pub(super) const INVALID_CONFIGURATION: i32 = 9;
const INVALID_DEVICE: i32 = 101;
const INVALID_HANDLE: i32 = 400;

/// Each error with its name and its message.
const ERRORS: [(i32, [&str; 2]); 6] = [
    (SUCCESS, ["cudaSuccess", "no error"]),
    (INVALID_VALUE, ["cudaErrorInvalidValue", "invalid argument"]),
    (NO_MEMORY, ["cudaErrorMemoryAllocation", "out of memory"]),
    (INVALID_CONFIGURATION, ["cudaErrorInvalidConfiguration", "invalid configuration argument"]),
    (INVALID_DEVICE, ["cudaErrorInvalidDevice", "invalid device ordinal"]),
    (INVALID_HANDLE, ["cudaErrorInvalidResourceHandle", "invalid resource handle"]),
];
const VERSION: i32 = 12090;
/// The memory that the device is said to have.
const MEMORY: u64 = 1 << 31;

entries! { ENTRIES:
    "cudaDeviceSynchronize" => succeed,
    "cudaThreadSynchronize" => succeed,
    "cudaDeviceReset" => succeed,
    "cudaDeviceSetCacheConfig" => succeed,
    "cudaDeviceSetLimit" => succeed,
    "cudaFuncSetAttribute" => succeed,
    "cudaFuncSetCacheConfig" => succeed,
    "cudaSetDeviceFlags" => succeed,
    "cudaProfilerStart" => succeed,
    "cudaProfilerStop" => succeed,
    "cudaGetLastError" => |m: &mut dyn Machine| Ok(std::mem::take(&mut m.state().cuda.error)),
    "cudaPeekAtLastError" => |m: &mut dyn Machine| Ok(m.state().cuda.error),
    "cudaGetErrorName" => |m: &mut dyn Machine, error| error_text(m, error, 0),
    "cudaGetErrorString" => |m: &mut dyn Machine, error| error_text(m, error, 1),
    "cudaGetDeviceCount" => |m: &mut dyn Machine, to| answer(m, to, 4, 1),
    "cudaGetDevice" => |m: &mut dyn Machine, to| answer(m, to, 4, 0),
    "cudaSetDevice" => |m: &mut dyn Machine, device: i32| if device == 0 { Ok(SUCCESS) } else { fail(m, INVALID_DEVICE) },
    "cudaDeviceGetAttribute" => attribute,
    "cudaDriverGetVersion" => |m: &mut dyn Machine, to| answer(m, to, 4, VERSION as u64),
    "cudaRuntimeGetVersion" => |m: &mut dyn Machine, to| answer(m, to, 4, VERSION as u64),
    "cudaMemGetInfo" => |m: &mut dyn Machine, free, total| answer(m, free, 8, MEMORY).and(answer(m, total, 8, MEMORY)),

    "cudaMalloc" => |m: &mut dyn Machine, to, len| allocate(m, to, len, Space::Device),
    "cudaMallocAsync" => |m: &mut dyn Machine, to, len| allocate(m, to, len, Space::Device),
    "cudaMallocManaged" => |m: &mut dyn Machine, to, len| allocate(m, to, len, Space::Managed),
    "cudaMallocHost" => |m: &mut dyn Machine, to, len| allocate(m, to, len, Space::Pinned),
    "cudaHostAlloc" => |m: &mut dyn Machine, to, len| allocate(m, to, len, Space::Pinned),
    "cudaFree" => free,
    "cudaFreeAsync" => free,
    "cudaFreeHost" => free,
    "cudaMemcpy" => copy,
    "cudaMemcpyAsync" => copy,
    "cudaMemcpy2D" => copy_rows,
    "cudaMemcpy2DAsync" => copy_rows,
    "cudaMemset" => set,
    "cudaMemsetAsync" => set,
    "cudaMemAdvise" => succeed,
    "cudaMemPrefetchAsync" => succeed,

    "cudaStreamCreate" => create_stream,
    "cudaStreamCreateWithFlags" => create_stream,
    "cudaStreamCreateWithPriority" => create_stream,
    "cudaStreamDestroy" => succeed,
    "cudaStreamQuery" => succeed,
    "cudaStreamSynchronize" => succeed,
    "cudaStreamWaitEvent" => succeed,
    "cudaEventCreate" => create_event,
    "cudaEventCreateWithFlags" => create_event,
    "cudaEventRecord" => record,
    "cudaEventElapsedTime" => elapsed,
    "cudaEventDestroy" => succeed,
    "cudaEventQuery" => succeed,
    "cudaEventSynchronize" => succeed,
}

fn succeed(_: &mut dyn Machine) -> Result<i32> {
    Ok(SUCCESS)
}

fn fail(m: &mut dyn Machine, error: i32) -> Result<i32> {
    m.state().cuda.error = error;
    Ok(error)
}

fn answer(m: &mut dyn Machine, to: Ptr, size: u64, value: u64) -> Result<i32> {
    m.write_int(to, size, value).map(|()| SUCCESS)
}

fn error_text(m: &mut dyn Machine, error: i32, which: usize) -> Result<Ptr> {
    let known = ERRORS.iter().find(|known| known.0 == error);
    let text = [known.map_or("unrecognized error code", |known| known.1[which]), "\0"].concat();
    let at = m.allocate_or_stop(text.len() as u64)?;
    m.write_bytes(at, text.as_bytes()).map(|()| at)
}

/// Those that bound a launch, by the numbers of `cudaDeviceAttr`.
fn attribute(m: &mut dyn Machine, to: Ptr, which: i32) -> Result<i32> {
    let value = match which {
        1..=3 => 1024,
        4 => 64,
        5 => i32::MAX as u64,
        6 | 7 => 65535,
        8 => 48 << 10,
        9 => 64 << 10,
        // The size of a warp, and the number of multiprocessors.
        10 => 32,
        16 => 1,
        // The compute capability.
        75 => 9,
        76 => 0,
        _ => return fail(m, INVALID_VALUE),
    };
    answer(m, to, 4, value)
}

fn allocate(m: &mut dyn Machine, to: Ptr, len: u64, space: Space) -> Result<i32> {
    match m.allocate_in(space, len)? {
        Some(at) => answer(m, to, 8, at.0),
        None => fail(m, NO_MEMORY),
    }
}

fn free(m: &mut dyn Machine, at: Ptr) -> Result<i32> {
    m.free(at).map(|()| SUCCESS)
}

/// The addresses say which way it goes.
fn copy(m: &mut dyn Machine, to: Ptr, from: Ptr, len: u64) -> Result<i32> {
    transfer_bytes(m, to, from, len).map(|()| SUCCESS)
}

/// Each side is an address and the bytes from one row to the next.
fn copy_rows(
    m: &mut dyn Machine,
    to: (Ptr, u64),
    from: (Ptr, u64),
    width: u64,
    rows: u64,
) -> Result<i32> {
    if width > to.1.min(from.1) {
        return fail(m, INVALID_VALUE);
    } else if width == 0 || rows == 0 {
        return Ok(SUCCESS);
    }
    let end = |at| End { space: m.space(at), descriptor: None };
    m.note(Transfer { from: end(from.0), to: end(to.0), bytes: width.saturating_mul(rows) });
    let span = |(at, pitch): (Ptr, u64)| {
        Span::read(at, pitch.saturating_mul(rows - 1).saturating_add(width))
    };
    let row = |(at, pitch): (Ptr, u64), row: u64| at + pitch.wrapping_mul(row);
    m.reach(&[Span { is_written: true, ..span(to) }, span(from)], &mut |m| {
        (0..rows).try_for_each(|at| m.copy(row(to, at), row(from, at), width))
    })?;
    Ok(SUCCESS)
}

fn set(m: &mut dyn Machine, to: Ptr, byte: i8, len: u64) -> Result<i32> {
    m.reach(&[Span::overwritten(to, len)], &mut |m| {
        m.write(to, len).map(|it| it.fill(byte as u8))
    })?;
    Ok(SUCCESS)
}

fn create_stream(m: &mut dyn Machine, to: Ptr) -> Result<i32> {
    m.state().cuda.streams += 1;
    // CUDA keeps 1 and 2 for its default streams.
    let handle = m.state().cuda.streams + 2;
    answer(m, to, 8, handle)
}

fn create_event(m: &mut dyn Machine, to: Ptr) -> Result<i32> {
    m.state().cuda.events.push(None);
    let handle = m.state().cuda.events.len() as u64;
    answer(m, to, 8, handle)
}

fn event(m: &mut dyn Machine, handle: u64) -> Option<&mut Option<u64>> {
    m.state().cuda.events.get_mut(usize::try_from(handle.checked_sub(1)?).ok()?)
}

fn record(m: &mut dyn Machine, handle: u64) -> Result<i32> {
    let now = m.steps();
    match event(m, handle) {
        Some(event) => *event = Some(now),
        None => return fail(m, INVALID_HANDLE),
    }
    Ok(SUCCESS)
}

/// In milliseconds of the program's own clock.
fn elapsed(m: &mut dyn Machine, to: Ptr, start: u64, end: u64) -> Result<i32> {
    let [Some(start), Some(end)] = [start, end].map(|handle| *event(m, handle)?) else {
        return fail(m, INVALID_HANDLE);
    };
    m.write_real(to, (end as f64 - start as f64) as f32 / 1e6).map(|()| SUCCESS)
}
