//! The intrinsics that rearrange elements of any type.
//!
//! Each copies bytes between views of its arrays, and then gives the result its own components.

use firlab_abi::Dim;
use firlab_abi::descriptor::MAX_RANK;

use crate::derived::deepen;
use crate::elements::{copy_bytes, copy_elements};
use crate::{Array, FaultKind, Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranAReshape" => reshape,
    "_FortranATranspose" => transpose,
    "_FortranASpread" => spread,
    "_FortranAPack" => pack,
    "_FortranAUnpack" => unpack,
    "_FortranACshift" => |m: &mut dyn Machine, result, source, by, dim| shift_lines(m, result, source, by, Ends::Circular, dim),
    "_FortranACshiftVector" => |m: &mut dyn Machine, result, source, by| shift_vector(m, result, source, by, Ends::Circular),
    "_FortranAEoshift" => |m: &mut dyn Machine, result, source, by, boundary, dim| {
        Ends::read(m, boundary).and_then(|ends| shift_lines(m, result, source, by, ends, dim))
    },
    "_FortranAEoshiftVector" => |m: &mut dyn Machine, result, source, by, boundary| {
        Ends::read(m, boundary).and_then(|ends| shift_vector(m, result, source, by, ends))
    },
    "_FortranATransfer" => |m: &mut dyn Machine, result, source, mold| transfer(m, result, source, mold, None),
    "_FortranATransferSize" => |m: &mut dyn Machine, result, source, mold, _: (Ptr, i32), size| transfer(m, result, source, mold, Some(size)),
}

fn result_like(m: &mut dyn Machine, at: Ptr, like: &Array, extents: &[i64]) -> Result<Array> {
    like.element(Ptr::NULL).shaped(extents).into_result(m, at)
}

/// A result with the shape and the elements of a view.
fn give_copy(m: &mut dyn Machine, result: Ptr, view: &Array) -> Result {
    let result = result_like(m, result, view, &view.extents())?;
    copy_bytes(m, &result, view)?;
    deepen(m, &result)
}

fn too_few(what: &str, has: u64, needs: u64) -> Box<Stop> {
    let message = format_args!("{what} has {has} elements, but {needs} are needed");
    Stop::fault(FaultKind::ShapeMismatch, message)
}

fn require_same_length(array: &Array, other: &Array, intrinsic: &str) -> Result {
    match (array.elem_len, other.elem_len) {
        (one, other) if one == other => Ok(()),
        (one, other) => Err(Stop::fatal(format_args!(
            "{intrinsic}: the arguments have elements of {one} and of {other} bytes"
        ))),
    }
}

fn transpose(m: &mut dyn Machine, result: Ptr, matrix: Ptr) -> Result {
    let mut view = Array::operand(m, matrix)?;
    view.dims.reverse();
    give_copy(m, result, &view)
}

fn spread(m: &mut dyn Machine, result: Ptr, source: Ptr, dim: i32, copies: i64) -> Result {
    let mut view = Array::operand(m, source)?;
    let rank = view.rank();
    if dim < 1 || dim as usize > rank + 1 {
        return Err(Stop::fatal(format_args!(
            "SPREAD: DIM={dim} argument for rank-{rank} source array must be greater than 1 and less than or equal to {}",
            rank + 1
        )));
    }
    view.dims.insert(dim as usize - 1, Dim { lower_bound: 1, extent: copies.max(0), stride: 0 });
    give_copy(m, result, &view)
}

fn reshape(
    m: &mut dyn Machine,
    result: Ptr,
    source: Ptr,
    shape: Ptr,
    pad: Ptr,
    order: Ptr,
) -> Result {
    let (source, extents) = (Array::operand(m, source)?, Array::operand(m, shape)?.integers(m)?);
    if let Some(dim) = extents.iter().position(|&extent| extent < 0) {
        let (dim, extent) = (dim + 1, extents[dim]);
        return Err(Stop::fatal(format_args!("RESHAPE: bad value for SHAPE({dim})={extent}")));
    } else if extents.len() > MAX_RANK {
        let len = extents.len();
        return Err(Stop::fatal(format_args!(
            "RESHAPE: SHAPE= vector length {len} implies a bad result rank"
        )));
    }
    let result = result_like(m, result, &source, &extents)?;
    let ordered = Array::optional_operand(m, order)?.map(|order| permuted(m, &result, &order));
    let (given, needed) = (source.count(), result.count());
    let mut flat = result.clone().shaped(&[needed as i64]);
    if ordered.is_some() {
        flat.allocate(m)?;
    }
    copy_bytes(m, &flat, &source)?;
    if given < needed {
        let pad = Array::optional_operand(m, pad)?.filter(|pad| pad.count() > 0);
        let mut pad = pad.ok_or_else(|| too_few("the SOURCE= of RESHAPE", given, needed))?;
        require_same_length(&source, &pad, "RESHAPE")?;
        pad.dims.push(Dim { lower_bound: 1, extent: i64::MAX, stride: 0 });
        copy_bytes(m, &flat.section(0, given as i64, (needed - given) as i64), &pad)?;
    }
    if let Some(ordered) = ordered {
        copy_bytes(m, &ordered?, &flat)?;
        m.free(flat.base())?;
    }
    deepen(m, &result)
}

/// A view whose dimensions are in the order that ORDER= gives.
fn permuted(m: &dyn Machine, array: &Array, order: &Array) -> Result<Array> {
    let (mut unused, mut view) =
        (Vec::from_iter(array.dims.iter().copied().map(Some)), array.clone());
    let (order, rank) = (order.integers(m)?, array.rank());
    if order.len() != rank {
        return Err(too_few("the ORDER= of RESHAPE", order.len() as u64, rank as u64));
    }
    for (dim, number) in view.dims.iter_mut().zip(order) {
        let index = usize::try_from(number.saturating_sub(1)).ok();
        *dim = index.and_then(|index| unused.get_mut(index)?.take()).ok_or_else(|| {
            Stop::fatal(format_args!("RESHAPE: bad value for ORDER element ({number})"))
        })?;
    }
    Ok(view)
}

/// Whether a mask picks each element of an array, and how many it picks.
fn picks(m: &dyn Machine, array: &Array, mask: &Array) -> Result<(Vec<bool>, u64)> {
    array.require_conforming(mask, "an array and its MASK=")?;
    let truths = mask.expanded(&array.extents()).truths(m)?;
    let count = truths.iter().map(|&truth| u64::from(truth)).sum();
    Ok((truths, count))
}

fn pack(m: &mut dyn Machine, result: Ptr, source: Ptr, mask: Ptr, vector: Ptr) -> Result {
    let (source, vector) = (Array::operand(m, source)?, Array::optional_operand(m, vector)?);
    let (truths, count) = picks(m, &source, &Array::operand(m, mask)?)?;
    let extent = vector.as_ref().map_or(count, Array::count);
    let result = result_like(m, result, &source, &[extent as i64])?;
    if extent < count {
        return Err(too_few("the VECTOR= of PACK", extent, count));
    } else if let Some(vector) = vector {
        require_same_length(&source, &vector, "PACK")?;
        copy_bytes(m, &result, &vector)?;
    }
    let picked = source.addresses().zip(truths).filter(|(_, truth)| *truth);
    result
        .addresses()
        .zip(picked)
        .try_for_each(|(to, (from, _))| m.copy(to, from, source.elem_len))?;
    deepen(m, &result)
}

fn unpack(m: &mut dyn Machine, result: Ptr, vector: Ptr, mask: Ptr, field: Ptr) -> Result {
    let (vector, mask) = (Array::operand(m, vector)?, Array::operand(m, mask)?);
    let field = Array::operand(m, field)?.expanded(&mask.extents());
    let (truths, count) = picks(m, &field, &mask)?;
    if vector.count() < count {
        return Err(too_few("the VECTOR= of UNPACK", vector.count(), count));
    }
    require_same_length(&vector, &field, "UNPACK")?;
    let result = result_like(m, result, &field, &mask.extents())?;
    copy_bytes(m, &result, &field)?;
    let picked = result.addresses().zip(truths).filter(|(_, truth)| *truth);
    picked
        .zip(vector.addresses())
        .try_for_each(|((to, _), from)| m.copy(to, from, vector.elem_len))?;
    deepen(m, &result)
}

/// What comes in at the end of a shifted array.
enum Ends {
    Circular,
    /// Zeros or blanks.
    Cleared,
    Boundary(Array),
}

impl Ends {
    fn read(m: &dyn Machine, boundary: Ptr) -> Result<Self> {
        Ok(Array::optional_operand(m, boundary)?.map_or(Self::Cleared, Self::Boundary))
    }

    /// Shifts a whole array. A boundary is the scalar at `boundary`.
    fn shift(
        &self,
        m: &mut dyn Machine,
        [to, from]: [&Array; 2],
        dim: usize,
        by: i64,
        boundary: Ptr,
    ) -> Result {
        let extent = from.dims[dim].extent.max(0);
        let by = match self {
            Self::Circular => by.rem_euclid(extent.max(1)),
            _ => by.clamp(-extent, extent),
        };
        let kept = extent - by.abs();
        copy_bytes(m, &to.section(dim, (-by).max(0), kept), &from.section(dim, by.max(0), kept))?;
        let end = to.section(dim, if by < 0 { 0 } else { kept }, by.abs());
        match self {
            Self::Circular => copy_bytes(m, &end, &from.section(dim, 0, by)),
            Self::Cleared => end.clear(m),
            Self::Boundary(array) => {
                require_same_length(from, array, "EOSHIFT")?;
                copy_elements(m, &end, &array.element(boundary))
            }
        }
    }

    fn boundary(&self) -> Array {
        match self {
            Self::Boundary(array) => array.clone(),
            _ => Array::of_derived(Ptr::NULL, 0),
        }
    }
}

fn shift_vector(m: &mut dyn Machine, result: Ptr, source: Ptr, by: i64, ends: Ends) -> Result {
    let source = Array::operand(m, source)?;
    let result = result_like(m, result, &source, &source.extents())?;
    ends.shift(m, [&result, &source], source.dimension(1, "CSHIFT")?, by, ends.boundary().base())?;
    deepen(m, &result)
}

fn shift_lines(
    m: &mut dyn Machine,
    result: Ptr,
    source: Ptr,
    by: Ptr,
    ends: Ends,
    dim: i32,
) -> Result {
    let (source, by, boundary) =
        (Array::operand(m, source)?, Array::operand(m, by)?, ends.boundary());
    let dim =
        source.dimension(dim, if let Ends::Circular = ends { "CSHIFT" } else { "EOSHIFT" })?;
    let (result, distances) =
        (result_like(m, result, &source, &source.extents())?, by.integers(m)?);
    if let (0, 0, &[by]) = (by.rank(), boundary.rank(), &distances[..]) {
        ends.shift(m, [&result, &source], dim, by, boundary.base())?;
        return deepen(m, &result);
    }
    let mut across = source.clone();
    across.dims.remove(dim);
    across.require_conforming(&by, "the lines of a shifted array and their SHIFT=")?;
    across.require_conforming(&boundary, "the lines of a shifted array and their BOUNDARY=")?;
    let each = distances.iter().cycle().zip(boundary.expanded(&across.extents()).addresses());
    for ((to, from), (&by, boundary)) in result.lines(dim).zip(source.lines(dim)).zip(each) {
        ends.shift(m, [&to, &from], 0, by, boundary)?;
    }
    deepen(m, &result)
}

fn transfer(m: &mut dyn Machine, result: Ptr, source: Ptr, mold: Ptr, size: Option<i64>) -> Result {
    let (source, mold) = (Array::operand(m, source)?, Array::read(m, mold)?);
    let extent = match (size, mold.rank(), mold.elem_len) {
        (Some(_), ..) | (None, 0, _) => size,
        (None, _, 0) if source.size() > 0 => {
            return Err(Stop::fatal(
                "TRANSFER: zero-sized type of MOLD= when SOURCE= is not zero-sized",
            ));
        }
        (None, _, each) => Some(source.size().div_ceil(each.max(1)) as i64),
    };
    let result = result_like(m, result, &mold, extent.as_slice())?;
    copy_bytes(m, &result, &source)
}
