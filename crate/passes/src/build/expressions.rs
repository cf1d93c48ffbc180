//! The elements of arrays, and expressions that are made of them.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::arith::OVERFLOW_FLAGS;
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Attr, Point, Type, TypeKind, Value};

use super::{Builder, Entity};

impl Builder<'_> {
    /// The type of one element of an array variable.
    pub fn element_type(&self, variable: Value) -> Type {
        let (ty, element) = (variable.ty(self), variable.ty(self).element());
        match element.as_char() {
            _ if !variable.is_array(self) => ty,
            _ if ty.is_polymorphic() => Type::class(element).with_volatility(ty.is_volatile()),
            Some((kind, None)) => Type::new(TypeKind::BoxChar(kind)),
            _ if element.has_len_params() => Type::boxed(element).with_volatility(ty.is_volatile()),
            _ => Type::reference(element).with_volatility(ty.is_volatile()),
        }
    }

    /// An element of an array variable, by its own subscripts.
    pub fn designate(&mut self, variable: Value, subscripts: &[Value], lengths: &[Value]) -> Value {
        let draft = hlfir::Designate::draft(
            self.element_type(variable),
            variable,
            None,
            subscripts,
            &[],
            None,
            lengths,
        );
        draft
            .attr("is_triplet", Attr::dense_array(Type::I1, &vec![0; subscripts.len()]))
            .value(self)
    }

    /// The element of an array at indices that count from 1; a scalar itself.
    pub fn element(&mut self, entity: Value, indices: &[Value]) -> Value {
        if !entity.is_array(self) {
            return entity;
        }
        let lengths = self.lengths(entity);
        if let Some((_, element, polymorphic)) = entity.ty(self).as_expr() {
            let ty =
                if element.is_trivial() { element } else { Type::expr(&[], element, polymorphic) };
            return hlfir::Apply::draft(ty, entity, indices, &lengths).value(self);
        }
        let subscripts = self.subscripts(entity, indices);
        self.designate(entity, &subscripts, &lengths)
    }

    /// An array variable's own subscripts for indices that count from 1.
    pub fn subscripts(&mut self, entity: Value, indices: &[Value]) -> Vec<Value> {
        let mut subscripts = indices.to_vec();
        for (subscript, lower) in subscripts.iter_mut().zip(self.lower_bounds(entity)) {
            // Flang 22 promises `nuw` even if the shift is negative, and LLVM then reads wrong elements.
            let promised = self.overflow;
            if lower.constant_int(self).is_none_or(|lower| lower < 1) {
                self.overflow = promised.filter(|&flags| !OVERFLOW_FLAGS.holds(flags, "nuw"));
            }
            let (lower, index) = (self.to_index(lower), self.to_index(*subscript));
            let shift = self.decrement(lower);
            *subscript = self.add(index, shift);
            self.overflow = promised;
        }
        subscripts
    }

    /// The element at indices that count from 1: its value, if it is a number or logical.
    pub fn load_element(&mut self, entity: Value, indices: &[Value]) -> Value {
        let element = self.element(entity, indices);
        self.load_trivial(element)
    }

    /// Assigns to the element at indices that count from 1.
    pub fn set_element(&mut self, array: Value, indices: &[Value], value: Value) {
        let element = self.element(array, indices);
        hlfir::Assign::build(self, value, element);
    }

    /// Of two extents that the language requires to be equal, a constant one if there is one.
    pub fn common_extent(&self, one: Value, other: Value) -> Value {
        let is_constant = |extent: Value| extent.constant_int(self).is_some();
        if is_constant(other) && !is_constant(one) { other } else { one }
    }

    /// An expression of type `ty`, whose elements `element` computes in any order. `mold` gives a
    /// polymorphic one its dynamic type.
    pub fn elemental(
        &mut self,
        ty: Type,
        shape: Value,
        (mold, lengths): (Option<Value>, &[Value]),
        element: impl FnOnce(&mut Self, &[Value]) -> Value,
    ) -> Value {
        let mold = mold.filter(|_| ty.is_polymorphic());
        let op =
            hlfir::Elemental::draft(ty, shape, mold, lengths).flag("unordered", true).insert(self);
        let region = op.region(self);
        let block = self.new_block(region, None, &vec![Type::INDEX; ty.rank()]);
        let indices = block.arguments(self).to_vec();
        self.at(Point::End(block), |b| {
            let mut value = element(b, &indices);
            if value.ty(b).is_trivial() {
                value = b.convert(value, ty.element());
            }
            hlfir::YieldElement::build(b, value);
        });
        op.expr(self)
    }

    /// An array of numbers or logicals of type `ty`, which `compute` writes to the variable it is given.
    pub fn evaluated_in_memory(
        &mut self,
        ty: Type,
        shape: Value,
        compute: impl FnOnce(&mut Self, Value),
    ) -> Value {
        debug_assert!(ty.is_expr());
        let op = hlfir::EvalInMem::draft(ty, Some(shape), &[]).insert(self);
        let region = op.body(self);
        let block = self.new_block(region, None, &[Type::reference(ty.element_or_array())]);
        let address = block.arguments(self)[0];
        self.at(Point::End(block), |b| {
            let result = b.embox_contiguous(address, shape);
            compute(b, result);
            fir::End::build(b);
        });
        op.expr(self)
    }

    /// A descriptor for the numbers or logicals at an address.
    pub fn embox_contiguous(&mut self, address: Value, shape: Value) -> Value {
        let boxed = Type::boxed(address.ty(self).unwrap_ref());
        fir::Embox::draft(boxed, address, Some(shape), None, &[], None).value(self)
    }
}
