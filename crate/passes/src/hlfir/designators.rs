//! Lowers `hlfir.designate`: to a descriptor where the part needs one, and else to an address.

use firlab_abi::FirType;
use firlab_dialects::hlfir::Subscript;
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Attr, Result, Type, TypeKind, Value};

use crate::build::{Builder, Chars, Entity};

/// What FIR needs to address within a variable.
struct Base {
    address: Value,
    shape: Option<Value>,
    lengths: Vec<Value>,
}

impl Base {
    fn of(b: &mut Builder, variable: Value) -> Self {
        let place = b.place(variable);
        let (address, boxed) = (place.base, place.base.ty(b).is_box());
        // A descriptor takes no extents, and an address no bare shift.
        let fits = |shape: &Value| boxed == matches!(shape.ty(b).kind(), TypeKind::Shift(_));
        let shape = match variable.stated_shape(b).filter(fits) {
            _ if !variable.is_array(b) => None,
            None => b.place_shape(&place),
            stated => stated,
        };
        let lengths = if !boxed && address.ty(b).element().has_dynamic_len() {
            place.lengths
        } else {
            Vec::new()
        };
        Self { address, shape, lengths }
    }

    /// The address of the first element that the subscripts select.
    fn first_element(&self, b: &mut Builder, op: hlfir::Designate) -> Value {
        let first = |subscript| match subscript {
            Subscript::Index(index) | Subscript::Triplet { lower: index, .. } => index,
        };
        let (indices, ty) = (Vec::from_iter(op.subscripts(b).map(first)), self.address.ty(b));
        let element =
            Type::reference(ty.element()).with_volatility(op.variable(b).ty(b).is_volatile());
        fir::ArrayCoor::draft(element, self.address, self.shape, None, &indices, &self.lengths)
            .value(b)
    }
}

pub(super) fn lower(b: &mut Builder, op: hlfir::Designate) -> Result<Value> {
    let (whole, ty) = (op.memref(b), op.variable(b).ty(b));
    if whole.ty(b).is_box_address() {
        return Err(b.unsupported("a part of a pointer or allocatable that is not loaded first"));
    }
    let (mut base, mut field) = (Base::of(b, whole), None);
    if let Some(name) = op.component(b).and_then(Attr::as_str) {
        let record = whole.ty(b).element();
        let found = record
            .as_record()
            .and_then(|record| record.field(name))
            .filter(|_| !record.has_len_params());
        let (position, member) =
            found.ok_or_else(|| b.unsupported("a component of a type with length parameters"))?;
        field = Some(b.field(record, name)).filter(|_| whole.is_array(b));
        if field.is_none() {
            let address = b.component(
                Type::reference(member).with_volatility(ty.is_volatile()),
                base.address,
                position,
            );
            if member.is_box() {
                return Ok(address);
            }
            (base.address, base.shape) = (address, op.component_shape(b));
        }
    }
    Ok(if ty.is_box() || field.is_some() {
        described(b, op, base, field)
    } else {
        addressed(b, op, &base)
    })
}

fn addressed(b: &mut Builder, op: hlfir::Designate, base: &Base) -> Value {
    let ty = op.variable(b).ty(b);
    let address_type = if ty.is_boxchar() { Type::reference(ty.element()) } else { ty };
    let mut address =
        if op.indices(b).is_empty() { base.address } else { base.first_element(b, op) };
    if let Some(&first) = op.substring(b).first() {
        address = b.substring_start(address, first, address_type);
    }
    if let Some(imaginary) = op.complex_part(b).and_then(Attr::as_bool) {
        let part = b.index(imaginary);
        address = b.coordinate(
            Type::reference(ty.element()).with_volatility(ty.is_volatile()),
            address,
            &[part],
        );
    }
    match ty.is_boxchar() {
        true => b.boxchar(Chars { address, length: op.typeparams(b)[0] }),
        false => b.convert(address, ty),
    }
}

/// `lower:upper:1` for every dimension.
fn whole_array(b: &mut Builder, array: Value) -> Vec<Value> {
    let one = b.index(1);
    b.bounds(array).into_iter().flat_map(|(lower, upper)| [lower, upper, one]).collect()
}

fn described(b: &mut Builder, op: hlfir::Designate, mut base: Base, field: Option<Value>) -> Value {
    let (whole, wanted) = (op.memref(b), op.variable(b).ty(b));
    let (mut triplets, mut path, mut mold) = (Vec::new(), Vec::from_iter(field), None);
    if !op.variable(b).is_array(b) {
        // One polymorphic element, which takes its type from the array's descriptor.
        mold = Some(base.address).filter(|address| address.ty(b).is_box());
        if !op.indices(b).is_empty() {
            base = Base { address: base.first_element(b, op), shape: None, lengths: Vec::new() };
        }
    } else if field.is_some() {
        triplets = whole_array(b, whole);
        let lower_bounds =
            op.component_shape(b).and_then(|shape| fir::lower_bounds(b, shape)).unwrap_or_default();
        for (dim, subscript) in op.indices(b).to_vec().into_iter().enumerate() {
            let lower = lower_bounds.get(dim).copied().unwrap_or_else(|| b.index(1));
            let (subscript, lower) = (b.to_index(subscript), b.to_index(lower));
            path.push(b.subtract(subscript, lower));
        }
    } else {
        let none = b.undefined(Type::INDEX);
        triplets.extend(op.subscripts(b).flat_map(|subscript| match subscript {
            Subscript::Index(index) => [index, none, none],
            Subscript::Triplet { lower, upper, stride } => [lower, upper, stride],
        }));
    }
    let mut substring = Vec::new();
    if let Some(&first) = op.substring(b).first() {
        let first = b.to_index(first);
        substring = vec![b.decrement(first), op.typeparams(b)[0]];
    }
    let imaginary = op.complex_part(b).and_then(Attr::as_bool);
    if triplets.is_empty() && (imaginary.is_some() || !substring.is_empty()) {
        triplets = whole_array(b, whole);
    }
    path.extend(imaginary.map(|imaginary| b.index(imaginary)));

    let slice_type = Type::new(TypeKind::Slice(triplets.len() as u32 / 3));
    let slice = (!triplets.is_empty())
        .then(|| fir::Slice::draft(slice_type, &triplets, &path, &substring).value(b));
    let ty = if wanted.is_box() {
        wanted
    } else {
        Type::boxed(wanted).with_volatility(wanted.is_volatile())
    };
    let boxed = match base.address.ty(b).is_box() {
        true => fir::Rebox::draft(ty, base.address, base.shape, slice).value(b),
        false => {
            fir::Embox::draft(ty, base.address, base.shape, slice, &base.lengths, mold).value(b)
        }
    };
    if wanted.is_box() { boxed } else { fir::BoxAddr::draft(wanted, boxed).value(b) }
}

/// The parent part starts where the whole does, so only the type changes, and strides stay.
pub(super) fn parent(b: &mut Builder, op: hlfir::ParentComp) -> Result<Value> {
    let (whole, ty) = (op.memref(b), op.variable(b).ty(b));
    if !ty.is_box() {
        let address = b.address(whole);
        return Ok(b.convert(address, ty));
    } else if ty.element().has_len_params() {
        return Err(b.unsupported("the parent of a type with length parameters"));
    }
    let boxed = b.descriptor(whole);
    Ok(fir::Rebox::draft(ty, boxed, None, None).value(b))
}
