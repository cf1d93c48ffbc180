//! Making a descriptor for memory that has none: a whole variable, or a section of a contiguous one.

use firlab_abi::FirType;
use firlab_abi::descriptor::Field;
use firlab_dialects::llvm::{self, GepIndex};
use firlab_dialects::{fir, fircg};
use firlab_ir::{Attr, Op, Result, Type, Value};

use super::addresses::Triplet;
use super::descriptor::Boxed;
use super::types::split_extents;
use super::{Lowering, Values, rules};

rules! {
    fir::Embox => |l, op| {
        if op.shape(l).is_some() || op.slice(l).is_some() {
            let error = l.error("failed to legalize operation 'fir.embox'");
            return Err(error.note("`cg-rewrite` must run first"));
        }
        let boxed = start(l, *op, op.typeparams(l).last().copied())?.0;
        l.give_descriptor(*op, boxed, l.operand(op, 0))
    },
    fircg::Embox => array,
}

/// The header of the op's descriptor, and the length of its elements in bytes.
fn start(l: &mut Lowering, op: Op, len: Option<Value>) -> Result<(Boxed, Value)> {
    let (ty, stored) = (op.result(l).ty(l), op.operand(l, 0).ty(l).unwrap_ref().unwrap_array());
    let element = if ty.is_unlimited_polymorphic() { stored } else { ty.element() };
    let mut header = l.header_for(element, len.map(|len| l.get(len)))?;
    header.allocator = op.attr(l, "allocator_idx").and_then(Attr::as_int).unwrap_or(0) as u8;
    if let Some(&source) = op.named_operands(l, "source_box").first() {
        let source = l.boxed(source)?;
        if source.ty.has_addendum() {
            header.derived_type = Some(l.read(source, Field::DerivedType)?);
        }
        l.take_dynamic_type(&mut header, source)?;
        header.extra = Some(l.read(source, Field::Extra)?);
    }
    let elem_len = header.elem_len;
    Ok((l.new_descriptor(ty, header)?, elem_len))
}

fn array(l: &mut Lowering, op: fircg::Embox) -> Result {
    let stored = op.memref(l).ty(l).unwrap_ref();
    let (element, fixed_rows) = (stored.unwrap_array(), split_extents(stored).0.len());
    let [shape, shift, slice, path, substring, params] =
        [op.shape(l), op.shift(l), op.slice(l), op.path(l), op.substr(l), op.typeparams(l)]
            .map(Values::from_slice);
    let len = params.last().copied();
    let (mut boxed, elem_len) = start(l, *op, substring.get(1).copied().or(len))?;
    let is_part = !path.is_empty() || !substring.is_empty();
    let is_section = is_part || !slice.is_empty();
    let rank = (0..shape.len())
        .filter(|&dim| !Triplet::of(l, &slice, dim).is_some_and(Triplet::is_scalar))
        .count();
    if rank != boxed.ty.rank() || !shift.is_empty() && shift.len() != shape.len() {
        return Err(l.error("the shape and the slice do not fit the rank of the box"));
    }

    let (zero, one) = (l.i64(0), l.i64(1));
    // How far apart the elements of the current dimension are: in bytes, and in units of `stored`.
    let mut units = match len.filter(|_| element.has_dynamic_len()) {
        Some(len) => l.index(len),
        None => one,
    };
    let mut bytes = match is_part {
        true => l.element_bytes(element, Some(units))?,
        false => elem_len,
    };
    let (mut offset, mut subscripts, mut kept) = (zero, Vec::new(), 0);
    for (dim, &whole) in shape.iter().enumerate() {
        let (whole, triplet) = (l.index(whole), Triplet::of(l, &slice, dim));
        if let Some(triplet) = triplet {
            let first = l.index(triplet.first);
            let origin = shift.get(dim).map_or(one, |&origin| l.index(origin));
            let skipped = l.binary::<llvm::Sub>(first, origin);
            if dim < fixed_rows {
                subscripts.push(GepIndex::Value(skipped));
            } else {
                let skipped = l.mul(skipped, units);
                offset = l.binary::<llvm::Add>(skipped, offset);
            }
        } else if dim < fixed_rows {
            subscripts.push(GepIndex::Value(zero));
        }
        if !triplet.is_some_and(Triplet::is_scalar) {
            let extent = triplet.map_or(whole, |triplet| triplet.extent(l));
            let lower = match shift.get(dim).filter(|_| !is_section) {
                Some(&origin) => l.lower_bound(origin, extent),
                None => one,
            };
            l.write(&mut boxed, Field::LowerBound(kept), lower);
            l.write(&mut boxed, Field::Extent(kept), extent);
            let stride = triplet.map_or(bytes, |triplet| {
                let step = l.index(triplet.step);
                l.mul(bytes, step)
            });
            l.write(&mut boxed, Field::Stride(kept), stride);
            kept += 1;
        }
        bytes = l.mul(bytes, whole);
        if dim >= fixed_rows {
            units = l.mul(units, whole);
        }
    }

    let mut base = l.operand(op, 0);
    if is_section {
        subscripts.push(GepIndex::Value(offset));
        subscripts.reverse();
        base = l.part_address(base, stored, subscripts, &path, substring.first().copied())?;
    }
    l.give_descriptor(*op, boxed, base)
}

impl Lowering<'_, '_> {
    /// The lower bound in a descriptor: that of an empty dimension is 1.
    pub fn lower_bound(&mut self, origin: Value, extent: Value) -> Value {
        let origin = self.index(origin);
        let (is_empty, one) = (self.icmp_with("eq", extent, 0), self.int(1, Type::I64));
        self.choose(is_empty, one, origin)
    }
}
