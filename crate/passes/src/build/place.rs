//! A variable as FIR sees it: an address or descriptor, with the bounds and lengths at hand.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::fir;
use firlab_ir::{Type, TypeKind, Value};

use super::{Builder, Chars, Entity};

#[derive(Clone, Debug)]
pub struct Place {
    /// An address; a descriptor; the address of a pointer's or allocatable's descriptor; or, for a
    /// number or logical that is not in memory, its value.
    pub base: Value,
    /// Empty where the descriptor holds them.
    pub extents: Vec<Value>,
    /// Empty where they are 1.
    pub lower_bounds: Vec<Value>,
    /// With a descriptor, only those that the declaration states.
    pub lengths: Vec<Value>,
}

impl Place {
    pub fn at(base: Value) -> Self {
        Self { base, extents: Vec::new(), lower_bounds: Vec::new(), lengths: Vec::new() }
    }
}

impl From<Chars> for Place {
    fn from(Chars { address, length }: Chars) -> Self {
        Self { lengths: vec![length], ..Self::at(address) }
    }
}

impl Builder<'_> {
    /// Where a variable is, without a descriptor if it can do without one. A value stands for itself.
    pub fn place(&mut self, entity: Value) -> Place {
        let ty = entity.ty(self);
        if !ty.is_variable() {
            return Place::at(entity);
        }
        let mut base = if ty.is_assumed_rank() { entity } else { entity.original(self) };
        let stated = || {
            entity
                .variable_or_owner(self)
                .map_or(Vec::new(), |variable| variable.lengths(self).to_vec())
        };
        if ty.is_box_address() {
            return Place { lengths: stated(), ..Place::at(base) };
        } else if base.ty(self).is_box() {
            let needs_descriptor = !entity.is_simply_contiguous(self)
                || ty.is_polymorphic()
                || ty.element().has_len_params();
            if ty.is_assumed_rank() {
                return Place { lengths: stated(), ..Place::at(base) };
            } else if needs_descriptor || entity.may_be_absent(self) {
                return Place {
                    lengths: stated(),
                    lower_bounds: self.lower_bounds(entity),
                    ..Place::at(base)
                };
            }
            base = self.address(entity);
        } else if base.ty(self).is_boxchar() {
            return self.unboxchar_declared(base).into();
        }
        let mut place = Place::at(base);
        if entity.variable(self).is_none() && entity.may_have_lower_bounds(self) {
            (place.lower_bounds, place.extents) = self.boxed_bounds(entity);
        } else if entity.is_array(self) {
            (place.extents, place.lower_bounds) =
                (self.variable_extents(entity), self.lower_bounds(entity));
        }
        place.lengths.extend(ty.element().is_char().then(|| self.variable_length(entity)));
        place
    }

    /// The lower bounds and the extents in a descriptor.
    pub fn boxed_bounds(&mut self, boxed: Value) -> (Vec<Value>, Vec<Value>) {
        let rank = boxed.ty(self).rank();
        let dimension = |dim| {
            let dims = self.box_dims(boxed, dim);
            (dims.lower_bound(self), dims.extent(self))
        };
        (0..rank).map(dimension).unzip()
    }

    /// Where the target of a pointer or allocatable is now.
    pub fn read_pointer(&mut self, pointer: &Place) -> Place {
        let boxed = self.load(pointer.base);
        let (ty, (lower_bounds, extents)) = (boxed.ty(self), self.boxed_bounds(boxed));
        if ty.is_polymorphic() || ty.is_pointer() && ty.rank() > 0 || ty.element().has_len_params()
        {
            return Place { lower_bounds, lengths: pointer.lengths.clone(), ..Place::at(boxed) };
        }
        let length = ty
            .element()
            .is_char()
            .then(|| pointer.lengths.first().copied().unwrap_or_else(|| self.boxed_length(boxed)));
        Place {
            base: self.box_address(boxed),
            extents,
            lower_bounds,
            lengths: Vec::from_iter(length),
        }
    }

    pub fn place_extent(&mut self, place: &Place, dim: usize) -> Value {
        place
            .extents
            .get(dim)
            .copied()
            .unwrap_or_else(|| self.box_dims(place.base, dim).extent(self))
    }

    /// What `fir.embox`, `fir.rebox` and `fir.array_coor` must be told of a place's bounds.
    pub fn place_shape(&mut self, place: &Place) -> Option<Value> {
        let rank = place.extents.len().max(place.lower_bounds.len()) as u32;
        let pairs = place
            .lower_bounds
            .iter()
            .zip(&place.extents)
            .flat_map(|(&lower, &extent)| [lower, extent]);
        let (kind, given) = match (&place.lower_bounds[..], &place.extents[..]) {
            ([], []) => return None,
            (lower_bounds, []) => (TypeKind::Shift(rank), lower_bounds.to_vec()),
            ([], extents) => return Some(self.shape_from(extents)),
            _ => (TypeKind::ShapeShift(rank), pairs.collect()),
        };
        let (ty, values) =
            (Type::new(kind), Vec::from_iter(given.into_iter().map(|value| self.to_index(value))));
        Some(match kind {
            TypeKind::Shift(_) => fir::Shift::draft(ty, &values).value(self),

            _ => fir::ShapeShift::draft(ty, &values).value(self),
        })
    }

    /// A descriptor for a place in memory.
    pub fn embox(&mut self, place: &Place) -> Value {
        let ty = place.base.ty(self);
        if ty.has_descriptor() {
            return self.dereference(place.base);
        }
        let shape = self.place_shape(place);
        let lengths = if ty.element().has_dynamic_len() { &place.lengths[..] } else { &[] };
        let boxed = Type::boxed(ty.unwrap_ref()).with_volatility(ty.is_volatile());
        fir::Embox::draft(boxed, place.base, shape, None, lengths, None).value(self)
    }

    /// The address and length of a scalar string.
    pub fn chars(&mut self, place: &Place) -> Chars {
        let boxed = place.base.ty(self).is_box();
        let address = if boxed { self.box_address(place.base) } else { place.base };
        Chars {
            address,
            length: place.lengths.first().copied().unwrap_or_else(|| self.boxed_length(place.base)),
        }
    }
}
