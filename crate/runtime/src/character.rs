//! Comparing, searching and adjusting characters. Those of kinds 2 and 4 are widened to search them.

use std::cmp::Ordering;

use firlab_abi::Category;

use crate::elements::{self, copy_elements, pad, signed};
use crate::{Array, Machine, Ptr, Result, Stop, entries};

macro_rules! scalar {
    ($function:ident, $kind:literal) => {
        |m: &mut dyn Machine, text, len: u64, other, other_len: u64, back| {
            let (text, other) = (read(m, text, len, $kind)?, read(m, other, other_len, $kind)?);
            Ok(Search::$function.run(text, other, $kind, back))
        }
    };
}

macro_rules! elemental {
    ($function:ident) => {
        |m: &mut dyn Machine, result, text, other, back, kind| {
            search_each(m, result, [text, other, back], kind, Search::$function)
        }
    };
}

entries! { ENTRIES:
    "_FortranACharacterCompareScalar1" => compare_scalars::<1>,
    "_FortranACharacterCompareScalar2" => compare_scalars::<2>,
    "_FortranACharacterCompareScalar4" => compare_scalars::<4>,
    "_FortranACharacterCompareScalar" => |m: &mut dyn Machine, one, other| {
        let (one, other) = (Array::operand(m, one)?, Array::operand(m, other)?);
        Ok(compare(&one.bytes(m)?, &other.bytes(m)?, width(&one)) as i32)
    },
    "_FortranAIndex1" => scalar!(Index, 1), "_FortranAIndex2" => scalar!(Index, 2), "_FortranAIndex4" => scalar!(Index, 4),
    "_FortranAScan1" => scalar!(Scan, 1), "_FortranAScan2" => scalar!(Scan, 2), "_FortranAScan4" => scalar!(Scan, 4),
    "_FortranAVerify1" => scalar!(Verify, 1), "_FortranAVerify2" => scalar!(Verify, 2), "_FortranAVerify4" => scalar!(Verify, 4),
    "_FortranAIndex" => elemental!(Index), "_FortranAScan" => elemental!(Scan), "_FortranAVerify" => elemental!(Verify),
    "_FortranALenTrim1" => len_trim::<1>, "_FortranALenTrim2" => len_trim::<2>, "_FortranALenTrim4" => len_trim::<4>,
    "_FortranATrim" => trim,
    "_FortranARepeat" => repeat,
    "_FortranAAdjustl" => |m: &mut dyn Machine, result, text| adjust(m, result, text, true),
    "_FortranAAdjustr" => |m: &mut dyn Machine, result, text| adjust(m, result, text, false),
    "_FortranACharacterMax" => |m: &mut dyn Machine, best, other| keep(m, best, other, Ordering::Greater),
    "_FortranACharacterMin" => |m: &mut dyn Machine, best, other| keep(m, best, other, Ordering::Less),
}

const BLANK: [u8; 4] = [b' ', 0, 0, 0];

fn read(m: &dyn Machine, at: Ptr, len: u64, width: usize) -> Result<&[u8]> {
    m.read(at, ((len as i64).max(0) as u64).saturating_mul(width as u64))
}

/// The bytes of one character.
pub fn width(text: &Array) -> usize {
    (text.kind() as usize).clamp(1, 4)
}

fn widened(text: &[u8], width: usize) -> impl Iterator<Item = u32> {
    text.chunks(width).map(move |code| signed(code) as u32 & u32::MAX >> (32 - 8 * width))
}

/// The shorter text counts as padded with blanks.
pub fn compare(one: &[u8], other: &[u8], width: usize) -> Ordering {
    let common = one.len().min(other.len());
    let ((one, one_rest), (other, other_rest)) = (one.split_at(common), other.split_at(common));
    let to_blanks = |rest: &[u8]| {
        let first = widened(&rest[leading_blanks(rest, width)..], width).next();
        first.map_or(Ordering::Equal, |code| code.cmp(&b' '.into()))
    };
    let start =
        if width == 1 { one.cmp(other) } else { widened(one, width).cmp(widened(other, width)) };
    start.then_with(|| to_blanks(one_rest)).then_with(|| to_blanks(other_rest).reverse())
}

fn compare_scalars<const WIDTH: usize>(
    m: &mut dyn Machine,
    one: Ptr,
    other: Ptr,
    len: u64,
    other_len: u64,
) -> Result<i32> {
    Ok(compare(read(m, one, len, WIDTH)?, read(m, other, other_len, WIDTH)?, WIDTH) as i32)
}

/// In bytes.
fn leading_blanks(text: &[u8], width: usize) -> usize {
    match width {
        1 => text.iter().take_while(|&&byte| byte == b' ').count(),
        _ => width * text.chunks_exact(width).take_while(|code| **code == BLANK[..width]).count(),
    }
}

/// The bytes before the trailing blanks.
pub fn trimmed(mut text: &[u8], width: usize) -> &[u8] {
    while width == 1
        && let Some((rest, b"        ")) = text.split_last_chunk()
    {
        text = rest;
    }
    let blanks = match width {
        1 => text.iter().rev().take_while(|&&byte| byte == b' ').count(),
        _ => text.rchunks_exact(width).take_while(|code| **code == BLANK[..width]).count(),
    };
    &text[..text.len() - blanks * width]
}

fn len_trim<const WIDTH: usize>(m: &mut dyn Machine, text: Ptr, len: u64) -> Result<u64> {
    Ok((trimmed(read(m, text, len, WIDTH)?, WIDTH).len() / WIDTH) as u64)
}

#[derive(Clone, Copy, PartialEq)]
enum Search {
    Index,
    Scan,
    Verify,
}

impl Search {
    /// The position that is found, from 1, or else 0.
    fn run(self, text: &[u8], other: &[u8], width: usize, back: bool) -> u64 {
        if width == 1 {
            return self.among(text, other, back);
        }
        let [text, other] = [text, other].map(|text| Vec::from_iter(widened(text, width)));
        self.among(&text, &other, back)
    }

    fn among<T: PartialEq>(self, text: &[T], other: &[T], back: bool) -> u64 {
        let found = match (self, other.first()) {
            (Self::Index, None) => Some(if back { text.len() } else { 0 }),
            (Self::Index, Some(first)) => {
                let mut places = text.windows(other.len());
                let is_it = |place: &[T]| place[0] == *first && place == other;
                if back { places.rposition(is_it) } else { places.position(is_it) }
            }
            _ => {
                let is_it =
                    |code| other.iter().any(|member| member == code) == (self == Self::Scan);
                if back { text.iter().rposition(is_it) } else { text.iter().position(is_it) }
            }
        };
        found.map_or(0, |at| at as u64 + 1)
    }
}

/// The operands are the text, what to look for, and BACK, which may be absent.
fn search_each(
    m: &mut dyn Machine,
    result: Ptr,
    operands: [Ptr; 3],
    kind: i32,
    search: Search,
) -> Result {
    let (text, other) = (Array::operand(m, operands[0])?, Array::operand(m, operands[1])?);
    let back = Array::optional_operand(m, operands[2])?;
    let all = [&text, &other].into_iter().chain(&back);
    let shape = all.clone().max_by_key(|operand| operand.rank()).unwrap_or(&text);
    all.into_iter().try_for_each(|operand| {
        shape.require_conforming(operand, "the arguments of an elemental function")
    })?;
    let extents = shape.extents();
    let backs = back.as_ref().map_or(Ok(vec![false]), |back| back.truths(m))?;
    let result = Array::of(Category::Integer, kind)?.shaped(&extents).into_result(m, result)?;
    let pairs = text.expanded(&extents).addresses().zip(other.expanded(&extents).addresses());
    for ((at, (one, two)), &back) in result.addresses().zip(pairs).zip(backs.iter().cycle()) {
        let found = search.run(
            m.read(one, text.elem_len)?,
            m.read(two, other.elem_len)?,
            width(&text),
            back,
        );
        m.write_int(at, result.elem_len, found)?;
    }
    Ok(())
}

fn trim(m: &mut dyn Machine, result: Ptr, text: Ptr) -> Result {
    let text = Array::operand(m, text)?;
    let len = trimmed(m.read(text.base(), text.elem_len)?, width(&text)).len() as u64;
    let result = Array::new(text.type_code, len).into_result(m, result)?;
    m.copy(result.base(), text.base(), len)
}

fn repeat(m: &mut dyn Machine, result: Ptr, text: Ptr, copies: i64) -> Result {
    if copies < 0 {
        return Err(Stop::fatal(format_args!("REPEAT has negative NCOPIES={copies}")));
    }
    let text = Array::operand(m, text)?;
    let len = text.elem_len.saturating_mul(copies as u64);
    let result = Array::new(text.type_code, len).into_result(m, result)?;
    m.copy(result.base(), text.base(), text.elem_len.min(len))?;
    elements::repeat(m, result.base(), text.elem_len, len)
}

fn adjust(m: &mut dyn Machine, result: Ptr, text: Ptr, to_left: bool) -> Result {
    let text = Array::operand(m, text)?;
    let result =
        Array::new(text.type_code, text.elem_len).shaped(&text.extents()).into_result(m, result)?;
    for (to, from) in result.addresses().zip(text.addresses()) {
        let (bytes, width) = (m.read(from, text.elem_len)?, width(&text));
        let blanks = match to_left {
            true => leading_blanks(bytes, width),
            false => bytes.len() - trimmed(bytes, width).len(),
        } as u64;
        let kept = text.elem_len - blanks;
        let (target, source, rest) =
            if to_left { (to, from + blanks, to + kept) } else { (to + blanks, from, to) };
        m.copy(target, source, kept)?;
        pad(m, rest, blanks, text.kind())?;
    }
    Ok(())
}

/// One step of MAX or MIN: replaces an allocatable's elements with those that are better.
fn keep(m: &mut dyn Machine, best: Ptr, other: Ptr, better: Ordering) -> Result {
    let (old, other) = (Array::read(m, best)?, Array::operand(m, other)?);
    let first = if old.is_allocated() { &old } else { &other };
    first.require_conforming(&other, "the arguments of MAX or MIN")?;
    let extents = if first.rank() > 0 { first.extents() } else { other.extents() };
    let len = first.elem_len.max(other.elem_len);
    let result = Array::new(other.type_code, len).shaped(&extents).into_result(m, best)?;
    copy_elements(m, &result, first)?;
    for (to, from) in result.addresses().zip(other.expanded(&extents).addresses()) {
        if compare(m.read(from, other.elem_len)?, m.read(to, len)?, width(&other)) == better {
            copy_elements(m, &result.element(to), &other.element(from))?;
        }
    }
    m.free(old.base())
}
