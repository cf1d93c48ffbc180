//! The C library's functions on memory and strings, and the small ones that programs bind to.

use crate::{Machine, Ptr, Result, Stream, entries};

entries! { ENTRIES:
    "malloc" => malloc,
    "_FortranAMalloc" => malloc,
    "calloc" => calloc,
    "realloc" => realloc,
    "free" => free,
    "_FortranAFree" => free,
    "memcpy" => copy,
    "memmove" => copy,
    "memset" => set,
    "memcmp" => |m: &mut dyn Machine, a: Ptr, b: Ptr, len: u64| Ok(m.read(a, len)?.cmp(m.read(b, len)?) as i32),
    "strlen" => |m: &mut dyn Machine, text: Ptr| Ok(m.read_c_string(text)?.len() as u64),
    "strnlen" => |m: &mut dyn Machine, text, most| Ok(prefix(m, text, most)?.len() as u64),
    "strcmp" => |m: &mut dyn Machine, a, b| compare(m, a, b, u64::MAX),
    "strncmp" => compare,
    "strcpy" => copy_string,
    "strncpy" => |m: &mut dyn Machine, to, from, len| {
        let text = prefix(m, from, len)?;
        set(m, to, 0, len)?;
        m.write_bytes(to, &text).map(|()| to)
    },
    "strcat" => |m: &mut dyn Machine, to: Ptr, from| {
        let end = to + m.read_c_string(to)?.len() as u64;
        copy_string(m, end, from).map(|_| to)
    },
    "strdup" => |m: &mut dyn Machine, text| {
        let len = m.read_c_string(text)?.len() as u64 + 1;
        m.allocate_or_stop(len).and_then(|to| copy(m, to, text, len))
    },
    "strchr" => |m: &mut dyn Machine, text, byte| {
        let len = m.read_c_string(text)?.len() as u64 + 1;
        find(m, text, byte, len)
    },
    "memchr" => find,
    "atoi" => |m: &mut dyn Machine, text| parse_integer(m, text, Ptr::NULL, 10).map(|value| value as i32),
    "atol" => |m: &mut dyn Machine, text| parse_integer(m, text, Ptr::NULL, 10),
    "strtol" => parse_integer,
    "strtoll" => parse_integer,
    "puts" => |m: &mut dyn Machine, text| {
        let line = [&m.read_c_string(text)?[..], b"\n"].concat();
        m.print(Stream::Output, &line).map(|()| line.len() as i32)
    },
    "putchar" => |m: &mut dyn Machine, byte: i8| m.print(Stream::Output, &[byte as u8]).map(|()| i32::from(byte as u8)),
    "fflush" => |_: &mut dyn Machine| Ok(0),
    "qsort" => sort,
    "qsort_" => |m: &mut dyn Machine, items, count, each, order| {
        let (count, each) = (m.read_int(count, 4)?.max(0), m.read_int(each, 4)?.max(0));
        sort(m, items, count as u64, each as u64, order)
    },
}

entries! { pure FORMULAS:
    "abs" => i32::wrapping_abs,
    "labs" => i64::wrapping_abs,
    "llabs" => i64::wrapping_abs,
    "toupper" => |code: i32| u8::try_from(code).map_or(code, |byte| byte.to_ascii_uppercase().into()),
    "tolower" => |code: i32| u8::try_from(code).map_or(code, |byte| byte.to_ascii_lowercase().into()),
    "isdigit" => |code: i32| u8::try_from(code).is_ok_and(|byte| byte.is_ascii_digit()),
    "isalpha" => |code: i32| u8::try_from(code).is_ok_and(|byte| byte.is_ascii_alphabetic()),
    "isspace" => |code: i32| matches!(code, 9..=13 | 32),
}

fn malloc(m: &mut dyn Machine, len: u64) -> Result<Ptr> {
    Ok(m.allocate(len)?.unwrap_or_default())
}

fn free(m: &mut dyn Machine, at: Ptr) -> Result {
    m.free(at)
}

pub fn calloc(m: &mut dyn Machine, count: u64, each: u64) -> Result<Ptr> {
    let len = count.saturating_mul(each);
    m.allocate(len)?.map_or(Ok(Ptr::NULL), |at| set(m, at, 0, len))
}

pub fn realloc(m: &mut dyn Machine, old: Ptr, len: u64) -> Result<Ptr> {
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

fn find(m: &mut dyn Machine, start: Ptr, byte: i8, len: u64) -> Result<Ptr> {
    for at in (0..len).map(|offset| start + offset) {
        if m.read_array(at)? == [byte as u8] {
            return Ok(at);
        }
    }
    Ok(Ptr::NULL)
}

/// The bytes up to a NUL, or up to a limit.
fn prefix(m: &mut dyn Machine, text: Ptr, most: u64) -> Result<Vec<u8>> {
    let len = find(m, text, 0, most)?.present().map_or(most, |end| end.0 - text.0);
    Ok(m.read(text, len)?.to_vec())
}

/// The difference of the first bytes that differ.
fn compare(m: &mut dyn Machine, one: Ptr, other: Ptr, most: u64) -> Result<i32> {
    for offset in 0..most {
        let ([one], [other]) = (m.read_array(one + offset)?, m.read_array(other + offset)?);
        if one != other || one == 0 {
            return Ok(i32::from(one) - i32::from(other));
        }
    }
    Ok(0)
}

fn copy_string(m: &mut dyn Machine, to: Ptr, from: Ptr) -> Result<Ptr> {
    let len = m.read_c_string(from)?.len() as u64 + 1;
    copy(m, to, from, len)
}

/// A radix of 0 is taken from the text. `end`, unless it is null, is told where the number ends.
fn parse_integer(m: &mut dyn Machine, start: Ptr, end: Ptr, radix: i32) -> Result<i64> {
    let text = m.read_c_string(start)?;
    let (sign, rest) = match text.trim_ascii_start() {
        [b'-', rest @ ..] => (-1, rest),
        [b'+', rest @ ..] | rest => (1, rest),
    };
    let (radix, rest) = match (radix, rest) {
        (0 | 16, [b'0', b'x' | b'X', digit, ..]) if digit.is_ascii_hexdigit() => (16, &rest[2..]),
        (0, _) => (if rest.starts_with(b"0") { 8 } else { 10 }, rest),
        _ => (radix.clamp(2, 36) as u32, rest),
    };
    let digits = rest.iter().map_while(|&byte| char::from(byte).to_digit(radix));
    if !end.is_null() {
        let count = digits.clone().count();
        let used = if count == 0 { 0 } else { text.len() - rest.len() + count };
        m.write_int(end, 8, (start + used as u64).0)?;
    }
    let append = |value: i64, digit| {
        value.saturating_mul(radix.into()).saturating_add(sign * i64::from(digit))
    };
    Ok(digits.fold(0, append))
}

/// Stable, as glibc's is. The standard library's sort may panic on an order that is not total.
fn sort(m: &mut dyn Machine, items: Ptr, count: u64, each: u64, order: Ptr) -> Result {
    let len = count.saturating_mul(each);
    let (merged, mut width) = (m.allocate_or_stop(len)?, each);
    while width < len {
        for start in (0..len).step_by(2 * width as usize) {
            let (middle, end) = (len.min(start + width), len.min(start + 2 * width));
            let (mut left, mut right) = (start, middle);
            for to in (start..end).step_by(each as usize) {
                let takes_right = left == middle
                    || (right < end
                        && m.call(order, &[(items + left).0, (items + right).0])?
                            .first()
                            .is_some_and(|&sign| sign as i32 > 0));
                let from = if takes_right { &mut right } else { &mut left };
                m.copy(merged + to, items + *from, each)?;
                *from += each;
            }
        }
        m.copy(items, merged, len)?;
        width *= 2;
    }
    m.free(merged)
}
