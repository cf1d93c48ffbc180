//! The functions of `ISO_Fortran_binding.h`. Most give 0 or one of its error codes.

use firlab_abi::descriptor::MAX_RANK;
use firlab_abi::{Attribute, Category, Dim, TypeCode};

use crate::derived::between;
use crate::{Array, Machine, Ptr, Result, entries};

entries! { ENTRIES:
    "CFI_address" => address,
    "CFI_allocate" => allocate,
    "CFI_deallocate" => deallocate,
    "CFI_establish" => establish,
    "CFI_is_contiguous" => |m: &mut dyn Machine, at| Ok(Array::read(m, at)?.is_contiguous()),
    "CFI_section" => section,
    "CFI_select_part" => select_part,
    "CFI_setpointer" => set_pointer,
}

const BASE_NULL: i32 = 11;
const BASE_NOT_NULL: i32 = 12;
const BAD_LENGTH: i32 = 13;
const BAD_RANK: i32 = 14;
const BAD_TYPE: i32 = 15;
const BAD_ATTRIBUTE: i32 = 16;
const BAD_EXTENT: i32 = 17;
const BAD_DESCRIPTOR: i32 = 18;
const NO_MEMORY: i32 = 19;
const OUT_OF_BOUNDS: i32 = 20;

/// Returns the code of the first of these conditions that holds.
macro_rules! refuse {
    ($($condition:expr => $code:expr),* $(,)?) => {
        $(if $condition { return Ok($code); })*
    };
}

/// An index for each dimension, unless the address is null.
fn indices(m: &dyn Machine, at: Ptr, rank: usize) -> Result<Option<Vec<i64>>> {
    let mut list = Array::of(Category::Integer, 8)?.shaped(&[rank as i64]);
    list.base_addr = at.0;
    (rank == 0 || !at.is_null()).then(|| list.integers(m)).transpose()
}

fn element(array: &Array, subscripts: &[i64]) -> Ptr {
    array.dims.iter().zip(subscripts).fold(array.base(), |at, (dim, subscript)| {
        at.offset(subscript.wrapping_sub(dim.lower_bound).wrapping_mul(dim.stride))
    })
}

fn address(m: &mut dyn Machine, at: Ptr, subscripts: Ptr) -> Result<Ptr> {
    let array = Array::read(m, at)?;
    Ok(element(&array, &indices(m, subscripts, array.rank())?.unwrap_or_default()))
}

fn allocate(m: &mut dyn Machine, at: Ptr, lower: Ptr, upper: Ptr, elem_len: u64) -> Result<i32> {
    let Some(mut array) = Array::read_optional(m, at)? else { return Ok(BAD_DESCRIPTOR) };
    refuse! {
        array.is(Attribute::Other) => BAD_ATTRIBUTE,
        array.is(Attribute::Allocatable) && array.is_allocated() => BASE_NOT_NULL,
    }
    let bounds = indices(m, lower, array.rank())?.zip(indices(m, upper, array.rank())?);
    let Some((lower, upper)) = bounds else { return Ok(BAD_EXTENT) };
    if array.category() == Category::Character {
        array.elem_len = elem_len;
    }
    array.dims = lower.into_iter().zip(upper).map(|(lower, upper)| between(lower, upper)).collect();
    array.pack_strides(array.elem_len as i64);
    let Some(base) = m.allocate(array.size())? else { return Ok(NO_MEMORY) };
    array.base_addr = base.0;
    array.store(m).map(|()| 0)
}

fn deallocate(m: &mut dyn Machine, at: Ptr) -> Result<i32> {
    let Some(array) = Array::read_optional(m, at)? else { return Ok(BAD_DESCRIPTOR) };
    refuse! {
        array.is(Attribute::Other) => BAD_DESCRIPTOR,
        !array.is_allocated() => BASE_NULL,
        m.heap_size(array.base())? != Some(array.size()) => BAD_DESCRIPTOR,
    }
    m.free(array.base())?;
    m.write_int(at, 8, 0).map(|()| 0)
}

fn establish(
    m: &mut dyn Machine,
    at: Ptr,
    base: Ptr,
    attribute: i8,
    (code, elem_len): (i8, u64),
    rank: i8,
    extents: Ptr,
) -> Result<i32> {
    let (mut array, rank) = (Array::new(TypeCode(code), elem_len), usize::from(rank as u8));
    (array.at, array.base_addr, array.attribute) = (at, base.0, attribute as u8);
    if !matches!(array.category(), Category::Character | Category::Derived) {
        array.elem_len = array.type_code.min_elem_len();
    }
    refuse! {
        array.attribute > Attribute::Allocatable as u8 => BAD_ATTRIBUTE,
        rank > MAX_RANK => BAD_RANK,
        array.is_allocated() && array.is(Attribute::Allocatable) => BASE_NOT_NULL,
        array.type_code.c_name().is_none() => BAD_TYPE,
        at.is_null() => BAD_DESCRIPTOR,
        array.elem_len as i64 <= 0 => BAD_LENGTH,
    }
    let extents = if base.is_null() { Some(vec![0; rank]) } else { indices(m, extents, rank)? };
    let Some(extents) = extents.filter(|all| all.iter().all(|&extent| extent >= 0)) else {
        return Ok(BAD_EXTENT);
    };
    array = array.shaped(&extents);
    array.pack_strides(if base.is_null() { 0 } else { array.elem_len as i64 });
    array.dims.iter_mut().for_each(|dim| dim.lower_bound = 0);
    array.store(m).map(|()| 0)
}

fn pair(m: &dyn Machine, result: Ptr, source: Ptr) -> Result<Option<(Array, Array)>> {
    Ok(Array::read_optional(m, result)?.zip(Array::read_optional(m, source)?))
}

fn section(
    m: &mut dyn Machine,
    result: Ptr,
    source: Ptr,
    lower: Ptr,
    upper: Ptr,
    strides: Ptr,
) -> Result<i32> {
    let Some((mut result, source)) = pair(m, result, source)? else { return Ok(BAD_DESCRIPTOR) };
    refuse! {
        source.rank() == 0 => BAD_RANK,
        result.is(Attribute::Allocatable) => BAD_ATTRIBUTE,
        result.type_code != source.type_code => BAD_TYPE,
        result.elem_len != source.elem_len => BAD_LENGTH,
        !source.is_allocated() => BASE_NULL,
    }
    let last = |dim: &Dim| dim.lower_bound.wrapping_add(dim.extent).wrapping_sub(1);
    let given = |at, default: &dyn Fn(&Dim) -> i64| -> Result<Vec<i64>> {
        Ok(indices(m, at, source.rank())?
            .unwrap_or_else(|| source.dims.iter().map(default).collect()))
    };
    let (lower, upper, steps) =
        (given(lower, &|dim| dim.lower_bound)?, given(upper, &last)?, given(strides, &|_| 1)?);
    let rank = std::mem::take(&mut result.dims).len();
    for (index, dim) in source.dims.iter().enumerate() {
        let (from, to, step) =
            (i128::from(lower[index]), i128::from(upper[index]), i128::from(steps[index]));
        let extent = (to - from + step).checked_div(step).unwrap_or(1).max(0);
        let is_inside = |at| (i128::from(dim.lower_bound)..=last(dim).into()).contains(&at);
        refuse! {
            step == 0 && from != to => OUT_OF_BOUNDS,
            extent > 0 && !(is_inside(from) && is_inside(from + (extent - 1) * step)) => OUT_OF_BOUNDS,
        }
        let stride = dim.stride.wrapping_mul(steps[index]);
        result.dims.extend((step != 0).then_some(Dim {
            lower_bound: 0,
            extent: extent as i64,
            stride,
        }));
    }
    refuse! { result.rank() != rank => BAD_RANK }
    result.base_addr = element(&source, &lower).0;
    result.store(m).map(|()| 0)
}

fn select_part(
    m: &mut dyn Machine,
    result: Ptr,
    source: Ptr,
    offset: u64,
    elem_len: u64,
) -> Result<i32> {
    let Some((mut result, source)) = pair(m, result, source)? else { return Ok(BAD_DESCRIPTOR) };
    if result.category() == Category::Character {
        result.elem_len = elem_len;
    }
    refuse! {
        result.rank() != source.rank() => BAD_RANK,
        result.is(Attribute::Allocatable) => BAD_ATTRIBUTE,
        !source.is_allocated() => BASE_NULL,
        source.dims.last().is_some_and(|dim| dim.extent == -1) => BAD_DESCRIPTOR,
        offset.saturating_add(result.elem_len) > source.elem_len => BAD_LENGTH,
    }
    result.base_addr = (source.base() + offset).0;
    result.dims = source.dims.iter().map(|&dim| Dim { lower_bound: 0, ..dim }).collect();
    result.store(m).map(|()| 0)
}

fn set_pointer(m: &mut dyn Machine, at: Ptr, source: Ptr, lower: Ptr) -> Result<i32> {
    let Some(mut result) = Array::read_optional(m, at)? else { return Ok(BAD_DESCRIPTOR) };
    refuse! { !result.is(Attribute::Pointer) => BAD_ATTRIBUTE }
    let Some(source) = Array::read_optional(m, source)? else {
        return m.write_int(at, 8, 0).map(|()| 0);
    };
    refuse! {
        result.rank() != source.rank() => BAD_RANK,
        result.type_code != source.type_code => BAD_TYPE,
        result.elem_len != source.elem_len => BAD_LENGTH,
        !source.is_allocated() && !source.is(Attribute::Pointer) => BASE_NULL,
    }
    let lower = indices(m, lower, source.rank())?.unwrap_or_default();
    (result.base_addr, result.dims) = (source.base_addr, source.descriptor.dims);
    result.dims.iter_mut().zip(lower).for_each(|(dim, lower)| dim.lower_bound = lower);
    result.store(m).map(|()| 0)
}
