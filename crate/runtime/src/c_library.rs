//! The C library's functions on memory and strings.

use crate::{Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "malloc" => |m: &mut dyn Machine, len: u64| Ok(m.allocate(len)?.unwrap_or_default()),
    "calloc" => calloc,
    "realloc" => realloc,
    "free" => |m: &mut dyn Machine, at: Ptr| m.free(at),
    "memcpy" => copy,
    "memmove" => copy,
    "memset" => set,
    "memcmp" => |m: &mut dyn Machine, a: Ptr, b: Ptr, len: u64| Ok(m.read(a, len)?.cmp(m.read(b, len)?) as i32),
    "strlen" => |m: &mut dyn Machine, text: Ptr| Ok(m.read_c_string(text)?.len() as u64),
    "abort" => |_: &mut dyn Machine| Err::<(), _>(Stop::fatal("the program called abort")),
}

fn calloc(m: &mut dyn Machine, count: u64, each: u64) -> Result<Ptr> {
    let len = count.saturating_mul(each);
    m.allocate(len)?.map_or(Ok(Ptr::NULL), |at| set(m, at, 0, len))
}

fn realloc(m: &mut dyn Machine, old: Ptr, len: u64) -> Result<Ptr> {
    let kept = m.heap_size(old)?.unwrap_or(0).min(len);
    let Some(new) = m.allocate(len)? else { return Ok(Ptr::NULL) };
    m.copy(new, old, kept)?;
    m.free(old).map(|()| new)
}

fn copy(m: &mut dyn Machine, to: Ptr, from: Ptr, len: u64) -> Result<Ptr> {
    m.copy(to, from, len).map(|()| to)
}

fn set(m: &mut dyn Machine, to: Ptr, byte: i8, len: u64) -> Result<Ptr> {
    m.write(to, len)?.fill(byte as u8);
    Ok(to)
}
