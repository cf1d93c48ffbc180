//! The questions that HLFIR asks of a type: what sort of Fortran entity does it stand for?

use firlab_ir::{Extent, Type, TypeKind};

use crate::FirType;

/// Implemented by [`Type`] alone.
pub trait HlfirType: FirType {
    /// The shape (empty for a scalar), element type and polymorphism of an `!hlfir.expr`.
    fn as_expr(self) -> Option<(&'static [Extent], Type, bool)> {
        match *self.into().kind() {
            TypeKind::Expr { shape, element, polymorphic } => Some((shape, element, polymorphic)),
            _ => None,
        }
    }

    fn is_expr(self) -> bool {
        self.as_expr().is_some()
    }

    /// The `!hlfir.expr` for the value that a variable of this type holds.
    fn expr_type(self) -> Type {
        Type::expr(self.extents(), self.element(), self.is_polymorphic())
    }

    /// A type that tells all about a variable: a box, a `!fir.boxchar`, a vector, or a `!fir.ref`,
    /// `!fir.ptr` or `!fir.heap` to something of fixed size.
    fn is_variable(self) -> bool {
        match *self.into().kind() {
            TypeKind::Ref { to, .. } | TypeKind::Ptr(to) | TypeKind::Heap(to) => {
                !to.has_dynamic_size()
            }
            TypeKind::Box { .. } | TypeKind::BoxChar(_) | TypeKind::FirVector { .. } => true,
            _ => false,
        }
    }

    /// An expression, a trivial type or a procedure.
    fn is_value(self) -> bool {
        self.is_expr() || self.is_trivial() || self.is_procedure()
    }

    /// A variable or a value.
    fn is_entity(self) -> bool {
        self.is_value() || self.is_variable()
    }

    /// A `!fir.boxproc`, alone or with the length of its character result.
    fn is_procedure(self) -> bool {
        self.is_boxproc() || self.is_char_procedure_tuple(false)
    }

    /// A reference to a box of `!fir.ptr`.
    fn is_pointer_object(self) -> bool {
        self.is_box_address() && self.is_pointer()
    }

    /// A scalar character variable or expression, but not a pointer or allocatable by address.
    fn is_scalar_char(self) -> bool {
        self.is_scalar_char_expr() || self.is_boxchar() || self.unwrap_ref_or_box().is_char()
    }

    fn is_scalar_char_expr(self) -> bool {
        matches!(self.as_expr(), Some(([], element, _)) if element.is_char())
    }

    fn is_char_array_expr(self) -> bool {
        matches!(self.as_expr(), Some(([_, ..], element, _)) if element.is_char())
    }

    /// An integer, real or complex.
    fn is_numerical(self) -> bool {
        self.is_integer() || self.is_real() || self.is_complex()
    }

    /// An array variable or expression, but not the address of a box.
    fn is_array_object(self) -> bool {
        !self.is_box_address() && self.element_or_array().is_array()
    }

    fn is_numerical_array_object(self) -> bool {
        self.is_array_object() && self.element().is_numerical()
    }

    fn is_logical_array_object(self) -> bool {
        self.is_array_object() && self.element().is_logical()
    }

    fn is_numerical_or_logical_array_object(self) -> bool {
        self.is_numerical_array_object() || self.is_logical_array_object()
    }

    /// An integer scalar or array, in any form but the address of a box.
    fn is_integer_object(self) -> bool {
        !self.is_box_address() && self.element().int_width().is_some()
    }

    /// An integer, bare or behind one reference or box.
    fn is_integer_or_ref_to_one(self) -> bool {
        self.unwrap_ref_or_box().is_integer()
    }

    /// A logical scalar or array, or a scalar `i1`, in any form but the address of a box.
    fn is_mask(self) -> bool {
        !self.is_box_address()
            && (self.element().is_logical() || self.element_or_array() == Type::I1)
    }

    /// Polymorphic, or with an allocatable component.
    fn may_have_allocatable_component(self) -> bool {
        self.is_polymorphic() || self.element().has_allocatable_member()
    }
}

impl HlfirType for Type {}
