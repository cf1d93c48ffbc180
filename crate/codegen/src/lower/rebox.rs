//! Making a descriptor from another: with new bounds, a new shape, or for a section.

use firlab_abi::FirType;
use firlab_abi::descriptor::Field;
use firlab_dialects::fircg;
use firlab_dialects::llvm::{self, GepIndex};
use firlab_ir::{Result, Value};

use super::addresses::Triplet;
use super::descriptor::Boxed;
use super::{Lowering, Values, rules};

rules! {
    fircg::Rebox => rebox,
}

/// The address of an array, and the extent and stride of each dimension.
struct View {
    base: Value,
    dims: Vec<(Value, Value)>,
}

fn rebox(l: &mut Lowering, op: fircg::Rebox) -> Result {
    let source = l.boxed(op.source(l))?;
    let mut boxed = start(l, op, source)?;
    let mut dims = Vec::new();
    for dim in 0..source.ty.rank() {
        l.read(source, Field::LowerBound(dim))?;
        dims.push((l.read(source, Field::Extent(dim))?, l.read(source, Field::Stride(dim))?));
    }
    let mut view = View { base: l.read(source, Field::BaseAddr)?, dims };
    let mut origins = Values::from_slice(op.shift(l));
    if [op.slice(l), op.path(l), op.substr(l)].iter().any(|group| !group.is_empty()) {
        section(l, op, source, &mut view)?;
        origins.clear();
    } else if !op.shape(l).is_empty() {
        reshape(l, op, &mut view);
    }
    if view.dims.len() != boxed.ty.rank() {
        return Err(l.error("the shape and the slice do not fit the rank of the box"));
    }
    let one = l.i64(1);
    for (dim, (extent, stride)) in view.dims.into_iter().enumerate() {
        let lower = origins.get(dim).map_or(one, |&origin| l.lower_bound(origin, extent));
        l.write(&mut boxed, Field::LowerBound(dim), lower);
        l.write(&mut boxed, Field::Extent(dim), extent);
        l.write(&mut boxed, Field::Stride(dim), stride);
    }
    l.give_descriptor(*op, boxed, view.base)
}

fn start(l: &mut Lowering, op: fircg::Rebox, source: Boxed) -> Result<Boxed> {
    let (ty, given) = (op.result(l).ty(l), source.ty.element());
    let mut len = match given.as_char() {
        Some((_, Some(len))) => Some(l.i64(len)),
        Some((kind, None)) => {
            let bytes = l.read(source, Field::ElemLen)?;
            let width = l.target.kinds.character_bits(kind) / 8;
            Some(if width == 1 {
                bytes
            } else {
                let width = l.i64(width.into());
                l.binary::<llvm::SDiv>(bytes, width)
            })
        }
        None => None,
    };
    len = op.substr(l).get(1).map(|&len| l.get(len)).or(len);
    let is_dynamic = ty.is_polymorphic() && source.ty.is_polymorphic();
    if is_dynamic && ty.is_class() {
        l.read(source, Field::DerivedType)?;
    }
    let element = if ty.is_unlimited_polymorphic() { given } else { ty.element() };
    let mut header = l.header_for(element, len)?;
    if ty.is_polymorphic() {
        l.take_dynamic_type(&mut header, source)?;
    }
    if is_dynamic {
        header.derived_type = Some(l.read(source, Field::DerivedType)?);
    }
    header.extra = Some(l.read(source, Field::Extra)?);
    l.new_descriptor(ty, header)
}

fn section(l: &mut Lowering, op: fircg::Rebox, source: Boxed, view: &mut View) -> Result {
    let [shift, slice, path, substring] =
        [op.shift(l), op.slice(l), op.path(l), op.substr(l)].map(Values::from_slice);
    if !path.is_empty() || !substring.is_empty() {
        let (element, first) = (source.ty.element(), vec![GepIndex::Value(l.i64(0))]);
        view.base = l.part_address(view.base, element, first, &path, substring.first().copied())?;
    }
    if slice.is_empty() {
        return Ok(());
    }
    let one = l.i64(1);
    for (dim, (_, stride)) in std::mem::take(&mut view.dims).into_iter().enumerate() {
        let triplet = Triplet::of(l, &slice, dim);
        let triplet = triplet.ok_or_else(|| l.error("the slice has too few dimensions"))?;
        let first = l.index(triplet.first);
        let origin = shift.get(dim).map_or(one, |&origin| l.index(origin));
        let skipped = l.binary::<llvm::Sub>(first, origin);
        let skipped = l.mul(skipped, stride);
        view.base = l.add_bytes(view.base, skipped);
        if !triplet.is_scalar() {
            let (extent, step) = (triplet.extent(l), l.index(triplet.step));
            view.dims.push((extent, l.mul(step, stride)));
        }
    }
    Ok(())
}

/// The elements stay as far apart as in the first dimension of the source.
fn reshape(l: &mut Lowering, op: fircg::Rebox, view: &mut View) {
    let mut stride = match view.dims.first() {
        Some(&(_, stride)) => stride,
        None => l.i64(1),
    };
    view.dims.clear();
    for extent in Values::from_slice(op.shape(l)) {
        let extent = l.index(extent);
        view.dims.push((extent, stride));
        stride = l.mul(extent, stride);
    }
}
