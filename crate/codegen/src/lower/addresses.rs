//! The addresses of array elements, components and substrings.

use firlab_abi::FirType;
use firlab_abi::descriptor::Field;
use firlab_dialects::fir::{self, Step};
use firlab_dialects::fircg;
use firlab_dialects::llvm::{self, Add, GepIndex, Mul, Sub};
use firlab_ir::{Ir, Result, Type, TypeKind, Value};

use super::types::split_extents;
use super::{Lowering, Values, rules};

rules! {
    fircg::ArrayCoor => element,
    fir::Coordinate => coordinate,
    fir::FieldIndex => |l, op| {
        let record = op.on_type(l).as_type().and_then(Type::as_record);
        let found = record.zip(op.field_id(l).as_str()).and_then(|(ty, name)| ty.field(name));
        let (position, _) = found.ok_or_else(|| l.error("the type has no such component"))?;
        let position = l.int(position as i64, Type::I32);
        l.give(op, [position])
    },
}

/// One dimension of a slice, as old values.
#[derive(Clone, Copy)]
pub struct Triplet {
    pub first: Value,
    /// `None` for a single subscript.
    last: Option<Value>,
    pub step: Value,
}

impl Triplet {
    pub fn of(ir: &Ir, slice: &[Value], dim: usize) -> Option<Self> {
        let &[first, last, step] = slice.as_chunks().0.get(dim)?;
        let last = last.defined_by::<fir::Undefined>(ir).is_none().then_some(last);
        Some(Self { first, last, step })
    }

    pub fn is_scalar(self) -> bool {
        self.last.is_none()
    }

    pub fn extent(self, l: &mut Lowering) -> Value {
        let last = self.last.unwrap_or(self.first);
        let [first, last, step] = [self.first, last, self.step].map(|value| l.index(value));
        let span = l.binary::<Sub>(last, first);
        let span = l.binary::<Add>(span, step);
        let (count, zero) = (l.binary::<llvm::SDiv>(span, step), l.i64(0));
        let is_positive = l.icmp("sgt", count, zero);
        l.choose(is_positive, count, zero)
    }
}

impl Lowering<'_, '_> {
    /// Follows a path down from a type, and adds its indices to those of a `getelementptr`.
    /// Subscripts count from 0, and LLVM takes the last one first.
    fn follow(&mut self, mut ty: Type, path: &[Step], indices: &mut Vec<GepIndex>) -> Result<Type> {
        let mut rest = path;
        while let Some(&step) = rest.first() {
            let index = |l: &Self, step| match step {
                Step::Field(position) => GepIndex::Constant(position as i32),
                Step::Value(value) => GepIndex::Value(l.get(value)),
            };
            if let Some((shape, element)) = ty.as_array() {
                let subscripts = rest.split_off(..shape.len().clamp(1, rest.len()));
                let subscripts = subscripts.unwrap_or_default().iter().rev();
                indices.extend(subscripts.map(|&step| index(self, step)));
                ty = element;
                continue;
            }
            rest = &rest[1..];
            let position = match step {
                Step::Field(position) => Some(position),
                Step::Value(value) => self.get(value).constant_int(self).map(|at| at as usize),
            };
            let member = position.and_then(|at| match *ty.kind() {
                TypeKind::Record(record) => Some(record.fields().get(at)?.ty),
                TypeKind::Tuple(members) => members.get(at).copied(),
                TypeKind::Complex(part) => (at < 2).then_some(part),
                _ => None,
            });
            ty = match (member, ty.as_char()) {
                (Some(member), _) => {
                    indices.push(GepIndex::Constant(position.unwrap_or(0) as i32));
                    member
                }
                (_, Some((kind, Some(_)))) => {
                    indices.push(index(self, step));
                    Type::character(kind, None)
                }
                _ => return Err(self.unsupported(format_args!("this path into {ty:#}"))),
            };
        }
        Ok(ty)
    }

    /// The address of a part of an element: `indices` lead from `base` to the element, `path` to its
    /// component, and `substring` to a character of that.
    pub fn part_address(
        &mut self,
        base: Value,
        stored: Type,
        mut indices: Vec<GepIndex>,
        path: &[Value],
        substring: Option<Value>,
    ) -> Result<Value> {
        let path = Vec::from_iter(path.iter().copied().map(Step::Value));
        let part = self.follow(stored.unwrap_array(), &path, &mut indices)?;
        match (substring.map(|offset| self.get(offset)), indices[0]) {
            (Some(offset), GepIndex::Value(first)) if part.has_dynamic_len() => {
                let offset = self.resize(offset, Type::I64, true);
                indices[0] = GepIndex::Value(self.binary::<Add>(first, offset));
            }
            (offset, _) => indices.extend(offset.map(GepIndex::Value)),
        }
        let stored = self.stored_type(stored)?;
        Ok(self.gep(base, stored, &indices))
    }
}

fn element(l: &mut Lowering, op: fircg::ArrayCoor) -> Result {
    let [shape, shift, slice, path, subscripts] =
        [op.shape(l), op.shift(l), op.slice(l), op.path(l), op.indices(l)].map(Values::from_slice);
    let (array, element) = (op.memref(l), op.memref(l).ty(l).element());
    let boxed = array.ty(l).is_box().then(|| l.boxed(array)).transpose()?;
    let (one, mut offset) = (l.i64(1), l.i64(0));
    let mut stride = one;
    for (dim, &subscript) in subscripts.iter().enumerate() {
        let subscript = l.index(subscript);
        let origin = shift.get(dim).map_or(one, |&origin| l.index(origin));
        let triplet = Triplet::of(l, &slice, dim).filter(|triplet| !triplet.is_scalar());
        let step = triplet.map_or(one, |triplet| l.index(triplet.step));
        let steps = l.exact::<Sub>(subscript, origin);
        let mut skipped = l.exact::<Mul>(steps, step);
        if let Some(triplet) = triplet {
            let first = l.index(triplet.first);
            let before = l.exact::<Sub>(first, origin);
            skipped = l.exact::<Add>(skipped, before);
        }
        if let Some(boxed) = boxed {
            stride = l.read(boxed, Field::Stride(dim))?;
        }
        let skipped = l.exact::<Mul>(skipped, stride);
        offset = l.exact::<Add>(skipped, offset);
        if boxed.is_none() {
            let extent = shape.get(dim).ok_or_else(|| l.error("the array's shape is not given"))?;
            let extent = l.index(*extent);
            stride = l.exact::<Mul>(stride, extent);
        }
    }
    let mut address = l.get(array);
    if let Some(boxed) = boxed {
        let base = l.read(boxed, Field::BaseAddr)?;
        address = l.add_bytes(base, offset);
        if !path.is_empty() {
            address = l.part_address(address, element, vec![GepIndex::Constant(0)], &path, None)?;
        }
    } else {
        if element.has_dynamic_len() {
            let len = op.typeparams(l).last().copied();
            let len = l.index(len.ok_or_else(|| l.error("the characters' length is not given"))?);
            offset = l.exact::<Mul>(offset, len);
        }
        address = l.part_address(address, element, vec![GepIndex::Value(offset)], &path, None)?;
    }
    l.give(op, [address])
}

fn coordinate(l: &mut Lowering, op: fir::Coordinate) -> Result {
    let (base, path) = (op.base(l), Vec::from_iter(op.steps(l)));
    let address = match base.ty(l).is_box() {
        true => in_box(l, base, &path)?,
        false => in_memory(l, l.get(base), base.ty(l).unwrap_ref(), &path)?,
    };
    l.give(op, [address])
}

fn in_memory(l: &mut Lowering, base: Value, stored: Type, path: &[Step]) -> Result<Value> {
    let layout = l.stored_type(stored)?;
    if let (false, &[Step::Value(count)]) = (stored.is_aggregate() || stored.is_complex(), path) {
        return Ok(l.gep(base, layout, &[GepIndex::Value(l.get(count))]));
    }
    // An open last dimension takes the place of the index that counts whole objects.
    let mut indices = match split_extents(stored).1 {
        [] => vec![GepIndex::Constant(0)],
        [_] if !stored.unwrap_array().has_dynamic_size() => Vec::new(),
        _ => return Err(l.unsupported(format_args!("coordinates in {stored:#} without a box"))),
    };
    l.follow(stored, path, &mut indices)?;
    Ok(l.gep(base, layout, &indices))
}

fn in_box(l: &mut Lowering, array: Value, mut path: &[Step]) -> Result<Value> {
    let boxed = l.boxed(array)?;
    let (mut address, mut ty) = (l.read(boxed, Field::BaseAddr)?, boxed.ty.element_or_array());
    if let Some(subscripts) = path.split_off(..ty.rank()).filter(|_| ty.is_array()) {
        let mut offset = l.i64(0);
        for (dim, &subscript) in subscripts.iter().enumerate() {
            let Step::Value(subscript) = subscript else {
                return Err(l.error("a component stands where a subscript should"));
            };
            let (stride, subscript) = (l.read(boxed, Field::Stride(dim))?, l.index(subscript));
            let skipped = l.exact::<Mul>(subscript, stride);
            offset = l.exact::<Add>(skipped, offset);
        }
        (address, ty) = (l.add_bytes(address, offset), ty.unwrap_array());
    }
    while let Some(steps) =
        path.split_off(..ty.as_array().map_or(1, |(shape, _)| shape.len().max(1)))
    {
        let (layout, mut indices) = (l.stored_type(ty)?, vec![GepIndex::Constant(0)]);
        ty = l.follow(ty, steps, &mut indices)?;
        address = l.gep(address, layout, &indices);
    }
    Ok(address)
}
