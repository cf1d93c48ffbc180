//! Temporaries that grow: array constructors, the stacks of FORALL and WHERE, and ragged arrays.
//!
//! All that they remember is in the program's memory.

use firlab_abi::descriptor::Field;
use firlab_abi::{Attribute, Category};

use crate::c_library::{calloc, realloc};
use crate::derived::{deep_copy, release};
use crate::{Addresses, Array, Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranAInitArrayConstructorVector" => begin_constructor,
    "_FortranAPushArrayConstructorValue" => push_value,
    "_FortranAPushArrayConstructorSimpleScalar" => |m: &mut dyn Machine, constructor, from| {
        let place = make_room(m, constructor, 1, None)?;
        m.copy(place.base(), from, place.elem_len)
    },
    "_FortranACreateValueStack" => |m: &mut dyn Machine| calloc(m, 1, 24),
    "_FortranACreateDescriptorStack" => |m: &mut dyn Machine| calloc(m, 1, 24),
    "_FortranAPushValue" => |m: &mut dyn Machine, stack, value| {
        let value = Array::operand(m, value)?;
        let mut copy = value.clone();
        copy.attribute = Attribute::Allocatable as u8;
        copy.allocate(m)?;
        deep_copy(m, &copy, &value)?;
        push(m, stack, copy)
    },
    "_FortranAPushDescriptor" => |m: &mut dyn Machine, stack, at| Array::read(m, at).and_then(|array| push(m, stack, array)),
    "_FortranAValueAt" => fetch,
    "_FortranADescriptorAt" => fetch,
    "_FortranAPopValue" => pop,
    "_FortranAPopDescriptor" => pop,
    "_FortranADestroyValueStack" => |m: &mut dyn Machine, stack| destroy_stack(m, stack, true),
    "_FortranADestroyDescriptorStack" => |m: &mut dyn Machine, stack| destroy_stack(m, stack, false),
    "_FortranARaggedArrayAllocate" => allocate_ragged,
    "_FortranARaggedArrayDeallocate" => free_ragged,
}

fn load<const N: usize>(m: &dyn Machine, at: Ptr) -> Result<[u64; N]> {
    let words = m.read(at, 8 * N as u64)?.as_chunks().0;
    Ok(std::array::from_fn(|index| u64::from_le_bytes(words[index])))
}

fn save<const N: usize>(m: &mut dyn Machine, at: Ptr, words: [u64; N]) -> Result {
    m.write_bytes(at, words.map(u64::to_le_bytes).as_flattened())
}

/// Moves a list to memory with room for more.
fn grow(m: &mut dyn Machine, items: Ptr, room: u64, each: u64) -> Result<Ptr> {
    let grown = realloc(m, items, room.saturating_mul(each))?;
    grown.present().ok_or_else(|| Stop::exhausted("a temporary array is too large"))
}

/// A constructor is its result's descriptor, the elements pushed, the room for elements, and whether
/// the values give the length of the characters.
fn begin_constructor(
    m: &mut dyn Machine,
    constructor: Ptr,
    result: Ptr,
    takes_length: bool,
) -> Result {
    let array = Array::read(m, result)?;
    let room = if array.is_allocated() { array.count() } else { 0 };
    save(m, constructor, [result.0, 0, room, takes_length.into()])
}

/// The next elements of the result. `length` is the bytes of each, in a value of characters.
fn make_room(
    m: &mut dyn Machine,
    constructor: Ptr,
    count: u64,
    length: Option<u64>,
) -> Result<Array> {
    let [result, used, mut room, takes_length] = load(m, constructor)?;
    let mut result = Array::read(m, Ptr(result))?;
    result.dimension(1, "Array constructor")?;
    match length.filter(|&length| takes_length != 0 && length != result.elem_len) {
        Some(length) if !result.is_allocated() => result.elem_len = length,
        Some(length) => {
            let (one, other) = (result.elem_len, length);
            return Err(Stop::fatal(format_args!(
                "Array constructor: mismatched character lengths ({one} != {other}) between values of an array constructor without type-spec"
            )));
        }
        None => {}
    }
    let extent = result.count().max(used + count);
    if extent > room || !result.is_allocated() {
        room = extent.max(2 * room);
        result.base_addr = grow(m, result.base(), room, result.elem_len)?.0;
        result = result.shaped(&[extent as i64]);
        result.store(m)?;
    } else {
        m.write_int(result.at + Field::Extent(0).offset(1), 8, extent)?;
    }
    save(m, constructor + 8, [used + count, room])?;
    Ok(result.section(0, used as i64, count as i64))
}

fn push_value(m: &mut dyn Machine, constructor: Ptr, value: Ptr) -> Result {
    let value = Array::operand(m, value)?;
    let length = (value.category() == Category::Character).then_some(value.elem_len);
    let place = make_room(m, constructor, value.count(), length)?;
    deep_copy(m, &place, &value)
}

/// A stack is a list of the addresses of descriptors, their number, and the room for them.
fn push(m: &mut dyn Machine, stack: Ptr, mut array: Array) -> Result {
    let [mut items, count, mut room] = load(m, stack)?;
    if count == room {
        room = 2 * room + 8;
        items = grow(m, Ptr(items), room, 8)?.0;
    }
    array.at = m.allocate_or_stop(array.format().size())?;
    array.store(m)?;
    save(m, Ptr(items) + 8 * count, [array.at.0])?;
    save(m, stack, [items, count + 1, room])
}

fn item(m: &dyn Machine, stack: Ptr, index: u64) -> Result<Array> {
    match load(m, stack)? {
        [items, count] if index < count => Array::read(m, m.read_ptr(Ptr(items) + 8 * index)?),
        _ => Err(Stop::fatal("temporary-stack: out of bounds access")),
    }
}

fn fetch(m: &mut dyn Machine, stack: Ptr, index: u64, result: Ptr) -> Result {
    item(m, stack, index)?.store_at(m, result).map(drop)
}

fn pop(m: &mut dyn Machine, stack: Ptr, result: Ptr) -> Result {
    let last = m.read_ptr(stack + 8)?.0.wrapping_sub(1);
    fetch(m, stack, last, result)?;
    m.free(item(m, stack, last)?.at)?;
    save(m, stack + 8, [last])
}

fn destroy_stack(m: &mut dyn Machine, stack: Ptr, owns_values: bool) -> Result {
    let [items, count] = load(m, stack)?;
    for index in 0..count {
        let array = item(m, stack, index)?;
        if owns_values {
            release(m, &array)?;
            m.free(array.base())?;
        }
        m.free(array.at)?;
    }
    m.free(Ptr(items))?;
    m.free(stack)
}

/// A header is twice its rank plus whether it holds headers, its elements, and their extents.
const RAGGED_HEADER: u64 = 24;

fn ragged_count(m: &dyn Machine, extents: Ptr, rank: u64) -> Result<u64> {
    Addresses::packed(extents, rank, 8)
        .try_fold(1u64, |count, at| Ok(count.saturating_mul(m.read_int(at, 8)?.max(0) as u64)))
}

fn allocate_ragged(
    m: &mut dyn Machine,
    header: Ptr,
    holds_headers: bool,
    rank: u64,
    each: u64,
    extents: Ptr,
) -> Result<Ptr> {
    let count = ragged_count(m, extents, rank)?;
    if header.is_null() || rank == 0 || count == 0 {
        return Ok(Ptr::NULL);
    }
    let elements = calloc(m, count, if holds_headers { RAGGED_HEADER } else { each })?;
    save(m, header, [rank << 1 | u64::from(holds_headers), elements.0, extents.0]).map(|()| header)
}

fn free_ragged(m: &mut dyn Machine, root: Ptr) -> Result {
    let (mut work, mut memory) = (Vec::from_iter(root.present()), Vec::new());
    while let Some(header) = work.pop() {
        let [flags, elements, extents] = load(m, header)?;
        if flags & 1 == 1 {
            let count = ragged_count(m, Ptr(extents), flags >> 1)?;
            m.read(Ptr(elements), count.saturating_mul(RAGGED_HEADER))?;
            work.extend(Addresses::packed(Ptr(elements), count, RAGGED_HEADER));
        }
        if flags != 0 {
            memory.extend([Ptr(elements), Ptr(extents)]);
            save(m, header, [0])?;
        }
    }
    memory.into_iter().try_for_each(|at| m.free(at))
}
